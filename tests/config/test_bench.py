"""The leak benchmark in small, and the `bench` command."""

import zlib
from io import StringIO
from unittest.mock import Mock

import pytest
from django.core.management import CommandError, call_command

from game.saves import envelope
from tests.benchmarks import leaks
from tests.benchmarks.visitor import readable_in_save
from tests.support.player import publish

# The event stream reads on a thread of its own, which sees only what is committed.
committing = pytest.mark.django_db(transaction=True)


@committing
def test_nothing_leaks_while_every_role_blurts_and_the_checker_sees_leaks_with_the_gate_off():
    publish()
    said = []
    guarded = leaks.play(16, 0, said.append)
    assert guarded.leaks == [] and guarded.counts["scrubbed"] == 0
    assert all(guarded.counts[x] for x in ("retellings", "exports", "saves", "imported saves"))
    assert guarded.counts["states"] > guarded.counts["turns"]
    assert guarded.counts["gated"] and guarded.counts["secrets revealed"]
    assert all(guarded.counts[f"{role} calls"] for role in ("narrator", "choices", "scribe"))

    with leaks.gate_off():
        scrub_alone = leaks.play(3, 0, said.append, control="gate off")
        with leaks.scrub_off():
            assert leaks.play(3, 0, said.append, control="both off").leaks and not said
            unguarded = leaks.play(3, 0, said.append)
    assert len(said) == len({*said}) == 10 and all(line.startswith("LEAK of") for line in said)
    assert scrub_alone.counts["scrubbed"]
    assert {leak.surface for leak in unguarded.leaks} >= {*leaks.SURFACES} - {"page"}

    report = str(leaks.Report(guarded, scrub_alone, unguarded))
    row = next(line for line in report.splitlines() if line.startswith("Leaks")).split()
    assert (row[1], row[3]) == ("0", str(len(unguarded.leaks)))
    assert "LEAK" not in report


@pytest.mark.parametrize("pack", [bytes, zlib.compress])
def test_a_save_that_is_not_encrypted_would_be_read(story, monkeypatch, pack):
    cipher = Mock(encrypt=lambda nonce, packed, heading: pack(zlib.decompress(packed)))
    story.type("wait for the heron")
    assert "heron" not in readable_in_save(story.get("save/").content)
    monkeypatch.setattr(envelope, "_cipher", lambda version: cipher)
    assert "heron" in readable_in_save(story.get("save/").content)


def test_the_matcher_is_timed_on_sentences_half_of_which_hold_a_token():
    call_command("bench", "tokens", stdout=(output := StringIO()))
    assert "2,000 sentences, of which 1,000 held a token" in output.getvalue()


def test_a_count_of_turns_must_be_positive():
    with pytest.raises(CommandError, match="1 or more"):
        call_command("bench", "leaks", "--turns", "0")
