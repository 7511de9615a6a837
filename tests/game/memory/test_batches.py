"""Memory is stored eight turns at a time, and nobody can tell when, or how often, that ran."""

import pytest

from game.jobs import outbox
from game.jobs.lease import MAX_FAILURES
from game.llm import estimate_tokens
from game.memory import from_batch, pending
from game.memory.rows import Past
from game.memory.scribe import Scribe
from game.memory.turn_record import load_turns
from game.models import Article, Campaign, Entry, Job, Note, Turn
from game.turns import memory_job
from tests.game.memory.test_remembering import TO_THE_CONFESSION, fork, records
from tests.support.player import deliver, open_jobs, run_jobs
from tests.support.roles import prompt_of

HERRING = "Oswin wants two herring a crossing."


def rows(story, kind):
    return Past.whole(Campaign.objects.get(pk=story.id)).rows(kind)


def notes(story):
    return list(rows(story, Note).order_by("number", "id").values_list("number", "text"))


def noting(*texts):
    written = [{"text": text, "importance": 5, "emotion": 1, "themes": []} for text in texts]
    return {"notes": written}


def test_only_the_last_turn_of_a_batch_queues_a_job(marsh, roles):
    roles.play(scribe=noting(), judge={})
    marsh.queues = ("turns",)
    marsh.choose(*["Wait"] * 7)
    assert marsh.campaign["settled"]
    marsh.choose("Wait")
    assert [job.task for job in open_jobs()] == [outbox.REMEMBER.task]
    run_jobs()
    assert len(roles.requests("scribe")) == 1
    assert not Turn.objects.filter(remembered=False).exists()


def test_the_journal_codex_and_recap_are_the_same_before_and_after_their_batch(story):
    story.queues = ("turns", "milestones")
    story.choose(*TO_THE_CONFESSION, "Promise", "Quay", "Pay", "Island")
    before = records(story), story.get("recap/").json()
    assert "Heron" in str(before) and not Entry.objects.filter(number__gt=0).exists()
    run_jobs()
    assert (records(story), story.get("recap/").json()) == before
    assert Entry.objects.filter(text__contains="Heron").exists()


def test_a_backlog_is_one_job_and_comes_to_the_same_memory(story):
    prompt = story.player.begin()
    prompt.choose(*TO_THE_CONFESSION, *["Wait"] * 13)
    story.queues = ("turns", "milestones")
    story.choose(*TO_THE_CONFESSION, *["Wait"] * 13)
    job = open_jobs("memory").get()
    assert not story.campaign["settled"]
    deliver(job)
    deliver(job)
    assert (records(story), notes(story)) == (records(prompt), notes(prompt))


def test_a_long_backlog_does_not_wait_for_the_scribe(marsh, roles):
    roles.play(scribe=noting())
    marsh.queues = ("turns",)
    marsh.choose(*["Wait"] * 24)
    run_jobs()
    assert len(roles.requests("scribe")) == 2


@pytest.mark.parametrize("leave", ["rewind", "fork"])
def test_leaving_in_the_middle_of_a_batch_keeps_its_start_and_nothing_of_its_end(
    marsh, roles, leave
):
    roles.play(scribe=noting(HERRING, "The veiled woman sank the bell."))
    marsh.type("ask Oswin about terms")
    marsh.choose("Chapel")
    then = records(marsh)
    marsh.choose("veil")
    marsh.finish_batch()
    assert "sank the bell" in str(notes(marsh))
    if leave == "fork":
        marsh = fork(marsh, 2)
    else:
        marsh.rewind(2)
    assert records(marsh) == then
    assert "bell" not in str(notes(marsh))
    roles.play(scribe=noting(HERRING))
    marsh.finish_batch()
    assert [each for each in notes(marsh) if each[0]] == [(1, HERRING)]
    assert rows(marsh, Entry).filter(text__startswith="First came to The Chapel").count() == 1
    assert records(marsh)[1] == then[1]


def test_a_redo_brings_a_batch_back_with_no_model_call(marsh, roles):
    roles.play(scribe=noting(HERRING))
    marsh.type("ask Oswin about terms")
    marsh.finish_batch()
    then = records(marsh), notes(marsh)
    marsh.rewind(3)
    marsh.post("redo/", to=8)
    run_jobs()
    assert (records(marsh), notes(marsh)) == then
    assert len(roles.requests("scribe")) == 1


def test_retelling_the_last_turn_of_a_batch_writes_the_batch_again(marsh, roles):
    marsh.type("ask Oswin about terms")
    marsh.choose(*["Wait"] * 6)
    roles.play(narrator="Ferryman Oswin counts three cormorants.")
    marsh.choose("Wait")
    assert "cormorants" in str(notes(marsh))
    roles.play(narrator="Ferryman Oswin counts four lanterns.")
    marsh.retell()
    memory = str((records(marsh), notes(marsh)))
    assert "lanterns" in memory and "cormorants" not in memory
    assert str(notes(marsh)).count("herring") == 1


def test_a_turn_undone_while_its_job_waits_is_never_remembered(story):
    story.queues = ("turns",)
    story.choose("Customs", "Search", "Read")
    story.finish_batch()
    story.rewind(2)
    run_jobs()
    for kind in (Entry, Note):
        assert not kind.objects.filter(text__contains="Heron").exists()
    assert story.campaign["secrets"] == []


def test_a_turn_undone_while_the_scribe_writes_is_never_remembered(story, monkeypatch):
    story.queues = ("turns",)
    story.choose("Customs", "Search", "Read")
    story.finish_batch()
    write_entries = pending.write_entries

    def undo_once(record):
        monkeypatch.undo()
        story.rewind(2)
        return write_entries(record)

    monkeypatch.setattr(pending, "write_entries", undo_once)
    run_jobs()
    assert not Entry.objects.filter(number__gt=0).exists()


def test_a_visit_to_another_line_while_a_batch_is_written_brings_nothing_back(
    marsh, roles, monkeypatch
):
    roles.play(narrator="Ferryman Oswin counts three cormorants.")
    marsh.choose(*["Wait"] * 8)
    other = Campaign.objects.get().head_id
    marsh.rewind(0)
    roles.play(narrator="Ferryman Oswin counts four lanterns.")
    marsh.choose(*["Wait"] * 15)
    marsh.queues = ("turns", "milestones")
    roles.play(narrator="Ferryman Oswin mends a green net.")
    marsh.choose("Wait")
    own, then = Campaign.objects.get().head_id, records(marsh)

    def read_from_the_other_line(*batch):
        monkeypatch.undo()
        marsh.post(f"lines/{other}/")
        articles = from_batch.add_excerpts(*batch)
        marsh.post(f"lines/{own}/")
        return articles

    monkeypatch.setattr(from_batch, "add_excerpts", read_from_the_other_line)
    run_jobs()
    assert "cormorants" not in str(records(marsh))
    assert records(marsh) == then


def test_a_summary_is_made_again_once_a_redone_batch_is_stored(marsh, roles, brief_for):
    def summary():
        brief_for(marsh, "wait")
        return roles.prompts("narrator")[-1].partition("# THE LATEST ROUNDS")[0]

    roles.play(narrator="Ferryman Oswin counts three cormorants.")
    marsh.choose("Wait")
    roles.play(narrator="The reeds bend.")
    marsh.choose(*["Wait"] * 16)
    marsh.rewind(8)
    marsh.retell()
    marsh.post("redo/", to=17)
    marsh.queues = ("turns",)
    assert "cormorants" not in summary()
    run_jobs()
    assert "cormorants" in summary()


@pytest.mark.parametrize("waits", [0, 4])
def test_what_a_late_verdict_adds_is_remembered_too(story, waits):
    story.choose(*["Wait"] * waits, "Customs", "Search", "Read")
    story.queues = ("turns", "memory")
    story.choose("Confront")
    assert "Faced Odile" not in str(records(story))
    run_jobs()
    story.finish_batch()
    assert str(story.get("journal/").json()["discoveries"]).count("Faced Odile") == 1


def test_a_turn_that_cannot_be_remembered_takes_no_other_with_it(story, monkeypatch):
    write_entries = pending.write_entries
    monkeypatch.setattr(
        pending, "write_entries", lambda x: 1 / 0 if x.number == 2 else write_entries(x)
    )
    story.queues = ("turns",)
    story.choose("Customs", "Wait", "Search", "Read", *["Wait"] * 12)
    job = open_jobs("memory").get()
    for _ in range(MAX_FAILURES + 1):
        deliver(job)
    run_jobs()
    assert Job.objects.get(pk=job.pk).is_exhausted
    assert not Turn.objects.filter(remembered=False).exists()
    assert all(name in str(records(story)) for name in ("Odile Marsh", "Heron"))


def test_a_batch_that_was_begun_turn_by_turn_is_finished_without_repeats(marsh, roles):
    """Release 0.1 stored each turn's memory as it ended, and may have left a job for the next."""
    marsh.type("ask Oswin about terms")
    marsh.choose("Chapel")
    outbox.ask_to_remember(Campaign.objects.get().latest)
    first = load_turns(Campaign.objects.get(), range(1, 2))
    memory_job._store(first, memory_job._make_rows(first, Scribe()))
    before = notes(marsh), records(marsh)[1]
    roles.play(scribe=noting())
    run_jobs()
    marsh.finish_batch()
    [prompt] = roles.prompts("scribe")
    assert "herring" not in prompt and "Half a roof" in prompt
    assert [each for each in notes(marsh) if each[0] < 2] == before[0]
    assert records(marsh)[1] == before[1]
    assert rows(marsh, Article).filter(subject="cast:ferryman", number=8).count() == 0


def test_the_scribes_prompt_fits_a_small_context_and_keeps_every_turn(marsh, roles, settings):
    roles.play(narrator=lambda _: "The reeds bend under a long grey wind. " * 30, scribe=noting())
    marsh.queues = ("turns",)
    marsh.choose(*["Wait"] * 8)
    settings.MODEL_CONTEXT_TOKENS = 2048
    run_jobs()
    [request] = roles.requests("scribe")
    assert estimate_tokens(prompt_of(request)) + 2048 // 4 <= 2048
    assert prompt_of(request).count("Narration: ") == 8
