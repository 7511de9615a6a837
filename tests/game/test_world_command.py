"""`storyhold world`, whose `check` must work with no database."""

import pytest
from django.core.management import CommandError, call_command

from tests.worlds.samples import EXAMPLE, SMALLEST, changed, read
from worlds import library


def test_a_sound_file_passes(capsys):
    call_command("world", "check", str(EXAMPLE))
    assert capsys.readouterr().out == f"{EXAMPLE}: no errors, no warnings.\n"


def test_a_warning_is_printed_and_passes(tmp_path, capsys):
    (path := tmp_path / "w.yaml").write_text(changed(SMALLEST, "turn > 0", "turn > 0 or flag(up)"))
    call_command("world", "check", str(path))
    assert f"{path}:14: warning never-set: " in capsys.readouterr().out


@pytest.mark.parametrize("action", ["check", "import"])
def test_an_error_is_printed_with_its_line_and_fix_and_exits_1(tmp_path, capsys, action):
    (path := tmp_path / "w.yaml").write_text(changed(SMALLEST, "start: cell", "start: sell"))
    with pytest.raises(CommandError, match="1 error, no warnings") as failure:
        call_command("world", action, str(path))
    assert failure.value.returncode == 1
    assert capsys.readouterr().out == (
        f'{path}:5: error unknown-id: start: There is no "sell" in places. Did you mean "cell"?\n'
    )


def test_playtest_prints_each_route_with_no_database(tmp_path, capsys):
    (path := tmp_path / "w.yaml").write_text(SMALLEST)
    call_command("world", "playtest", str(path))
    printed = capsys.readouterr().out
    assert printed.startswith("Ending out: found. 1 step to out, as you with seed 0.\n    1. ")
    assert "Curious bots, 20 plays: 20 finished, typically in 1 turn;" in printed


@pytest.mark.parametrize("arguments", [["playtest"], ["import", "--publish"]])
@pytest.mark.parametrize(
    ("when", "said"), [("flag(up)", 'nothing sets the flag "up"'), ("turn > 2", "late: unknown")]
)
def test_an_ending_with_no_route_exits_1(tmp_path, capsys, arguments, when, said):
    late = f"  late: {{title: Late, when: {when}, text: Late.}}\n"
    (path := tmp_path / "w.yaml").write_text(changed(SMALLEST, "endings:\n", f"endings:\n{late}"))
    with pytest.raises(CommandError, match=r"no route to late|it has 1 error") as failure:
        call_command("world", *arguments, str(path))
    assert failure.value.returncode == 1
    assert said in capsys.readouterr().out


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*gone\.yaml: No such file"):
        call_command("world", "check", str(tmp_path / "gone.yaml"))


@pytest.mark.django_db
def test_a_file_is_imported_published_and_exported(capsys):
    call_command("world", "import", str(EXAMPLE))
    assert not library.published_versions()
    call_command("world", "import", str(EXAMPLE), "--publish")
    assert "Published salt_ledger, version 1." in capsys.readouterr().out
    call_command("world", "export", "salt_ledger")
    assert read(capsys.readouterr().out).world == read(EXAMPLE.read_text()).world


@pytest.mark.django_db
def test_exporting_an_unknown_id_suggests_the_nearest():
    library.import_world(read(EXAMPLE.read_text()))
    with pytest.raises(CommandError, match='Did you mean "salt_ledger"'):
        call_command("world", "export", "salt-ledger")
