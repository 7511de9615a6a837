"""Streams run into their own cap, and its 429, before any limit of the system's."""

import subprocess
import sys

import pytest

from config.environment import CODE_ROOT

AS_A_WEB_SERVER_STARTS = """
import resource, sys
from django.conf import settings
from config.launcher import open_files

resource.setrlimit(resource.RLIMIT_NOFILE, (256, int(sys.argv[1])))
settings.configure(STREAMS_PER_PROCESS=200)
open_files.raise_limit()
open_files.fit_streams()
print(resource.getrlimit(resource.RLIMIT_NOFILE)[0], settings.STREAMS_PER_PROCESS)
"""


@pytest.mark.parametrize(("hard", "streams"), [(1024, 200), (300, 150)])
def test_the_soft_limit_is_raised_and_the_cap_on_streams_fits_the_hard_one(hard, streams):
    command = [sys.executable, "-c", AS_A_WEB_SERVER_STARTS, str(hard)]
    done = subprocess.run(command, cwd=CODE_ROOT, capture_output=True, text=True)
    assert done.stdout.split() == [str(hard), str(streams)], done.stderr
    assert ("may open only 300 files" in done.stderr) == (hard == 300)
