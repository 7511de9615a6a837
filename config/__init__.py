"""Settings, entry points and the launcher."""

import gc
import sys

if sys.platform == "win32":  # before anything imports fcntl
    sys.exit("storyhold: Windows is not supported directly. Run this inside WSL, or Docker.")

# At the default of 700, each process starts slower, collecting what it has only just loaded.
gc.set_threshold(50_000)
