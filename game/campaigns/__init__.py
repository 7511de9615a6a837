"""Starting, reading, rewinding, forking, pruning and deleting campaigns."""
