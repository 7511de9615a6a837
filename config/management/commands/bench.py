"""`storyhold bench`. The benchmarks and this command's options are in tests/benchmarks."""

import sys
from importlib import import_module

from config.environment import CODE_ROOT

# A wheel holds them in a folder of their own, so that it installs no package called `tests`.
_in_checkout = (CODE_ROOT / "tests" / "benchmarks").is_dir()
sys.path.insert(0, str(CODE_ROOT if _in_checkout else CODE_ROOT / "storyhold_benchmarks"))

Command = import_module("tests.benchmarks.command").Command
