"""Every example in docs/findings.md gets the finding that it is listed under."""

import re
import subprocess
from pathlib import Path

import pytest

from tests.worlds.samples import read
from worlds.files import read_world

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs" / "findings.md").read_text()
BASE = re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1]
YAML_PART, SHELL_PART = PAGE.split("## Errors in the file")
ROW = re.compile(r"^\| `([\w-]+)` \|.*\| `(.*)` \|$", re.MULTILINE)
STORIES = re.findall(r"### `([\w-]+)`.*?```yaml\n(.*?)```", PAGE, re.DOTALL)
EDITS, COMMANDS = dict([*STORIES, *ROW.findall(YAML_PART)]), dict(ROW.findall(SHELL_PART))


def edited(example):
    keys = tuple(re.findall(r"^\w+:", example, re.MULTILINE))
    return "".join(line for line in BASE.splitlines(True) if not line.startswith(keys)) + example


def test_the_world_that_the_examples_change_has_no_findings():
    assert read(BASE).findings == []


@pytest.mark.parametrize("code", EDITS)
def test_a_changed_world_gets_its_finding_as_an_error_or_a_warning_as_listed(code):
    heading = re.findall(r"^## (\w+)", PAGE[: re.search(f"[#|] `{code}`", PAGE).start()], re.M)[-1]
    findings = [each for each in read(edited(EDITS[code])).findings if each.code == code]
    assert {f"{each.severity.title()}s" for each in findings} == {heading}
    assert all(each.message and each.fix for each in findings)


@pytest.mark.parametrize("code", COMMANDS)
def test_a_command_prints_a_file_with_its_error(code):
    data = subprocess.run(["sh", "-c", COMMANDS[code]], capture_output=True, check=True).stdout
    assert code in {each.code for each in read_world(data).errors}


def test_every_code_in_the_source_has_an_example():
    sources = [*(ROOT / "worlds" / "files").glob("*.py"), *ROOT.glob("worlds/spec/checks/*.py")]
    calls = r'(?:error|warning|blocker|report|Unreadable)\(\s*"([\w-]+)"|"(bad-\w+)"'
    found = {a or b for path in sources for a, b in re.findall(calls, path.read_text())}
    assert len(found) > 30
    assert found <= {*EDITS, *COMMANDS}
