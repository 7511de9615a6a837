"""Machines on which the usual install cannot work get other packages, or are told why not."""

import runpy
import subprocess
import sys

import pytest
from packaging.requirements import Requirement

from config import environment
from config.environment import CODE_ROOT


def pins(machine, python, darwin):
    mac = {
        "sys_platform": "darwin",
        "platform_machine": machine,
        "platform_version": f"Darwin Kernel Version {darwin}.6.0: root",
        "python_full_version": f"{python}.5",
    }
    listed = map(Requirement, (CODE_ROOT / "requirements.lock").read_text().splitlines())
    chosen = [each for each in listed if not each.marker or each.marker.evaluate(mac)]
    assert len({each.name for each in chosen}) == len(chosen)
    return {each.name: next(iter(each.specifier)).version for each in chosen}


@pytest.mark.parametrize(("machine", "darwin"), [("x86_64", 24), ("arm64", 22)])
def test_an_older_mac_gets_the_last_runtime_built_for_it_or_none(machine, darwin):
    assert pins(machine, "3.12", darwin)["onnxruntime"].startswith("1.23.")
    assert "onnxruntime" not in pins(machine, "3.14", darwin)
    assert "onnxruntime" in pins("arm64", "3.14", 24)


def test_without_the_runtime_memory_goes_by_keywords(monkeypatch):
    monkeypatch.delenv("STORYHOLD_MODEL_EMBEDDER")
    assert environment.embedder_name() == "built-in"
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert environment.embedder_name() == "none"


@pytest.mark.parametrize("script", ["run", "manage.py"])
def test_windows_is_pointed_to_wsl(script):
    as_on_windows = (
        "import platform, runpy, shutil, subprocess, sys; "
        "sys.platform, sys.modules['fcntl'] = 'win32', None; "
        f"runpy.run_path({script!r}, run_name='__main__')"
    )
    done = subprocess.run(
        [sys.executable, "-c", as_on_windows], cwd=CODE_ROOT, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "WSL" in done.stderr


@pytest.mark.parametrize(
    ("output", "advice"),
    [
        ("ERROR: No matching distribution found for tale==2", "tale==2 has no ready-made build"),
        ("Because tale==2 has no wheels with a matching platform tag", "tale==2 has no ready"),
        ("Collecting a==1\nCollecting tale==2\n  error: subprocess-exited-with-error", "tale==2"),
        (
            "WARNING: Retrying (Retry(total=1)) after connection broken\n"
            "ERROR: No matching distribution found for tale==2",
            "Check the connection",
        ),
    ],
)
def test_a_missing_wheel_is_told_from_a_missing_connection(output, advice):
    assert runpy.run_path(str(CODE_ROOT / "run"))["advice"](output).startswith(advice)
