"""A model's reply, from the wire to what a player reads and keeps."""

import re
import threading

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.llm.request_options import REASONING_HEADROOM
from game.models import ModelProfile, Notice
from game.turns.sentence_writer import SentenceWriter
from tests.game.narration.test_narrator import PLAIN, last_telling, stored_text
from tests.support.model_server import Reply, in_order
from tests.support.player import SALT_LEDGER, publish, run_jobs

MUSING = "That much is clear. It all points to the Heron. "


@pytest.fixture
def close_to_the_secret(story):
    """The narrator may now reveal the Heron, and does so by naming it."""
    story.choose("Customs", "Search")
    return story


def known_and_then(story, roles, *replies):
    """The turn that these replies tell, after a plain one has made the model known."""
    roles.play(narrator=in_order("The clock ticks.", *replies))
    story.choose("Wait")
    return story.choose("Wait")


def withdrawals():
    return Notice.objects.filter(kind="retelling", data__withdrawn=True).count()


def assert_the_secret_is_nowhere(story):
    assert story.campaign["secrets"] == []
    book = story.get("export/").content.decode()
    found = story.get("search/", q="Heron").json()
    assert "Heron" not in stored_text() + book + str(found)


@pytest.mark.parametrize(
    ("reply", "narrator"),
    [
        (Reply([MUSING, "</think>", PLAIN]), "model"),
        (Reply([MUSING, "assistantfinal", PLAIN]), "model"),
        (Reply(MUSING, finish="length"), "built-in"),
    ],
)
@pytest.mark.parametrize("is_known", [False, True])
def test_unmarked_reasoning_is_held_or_withdrawn_and_releases_nothing(
    close_to_the_secret, roles, reply, narrator, is_known
):
    story = close_to_the_secret
    roles.play(narrator=in_order(*["The clock ticks."] * is_known, reply))
    turn = story.choose(*["Wait"] * (1 + is_known))
    assert turn["narrator"] == narrator
    assert narrator == "built-in" or turn["narration"] == PLAIN
    assert withdrawals() == is_known
    assert_the_secret_is_nowhere(story)


@pytest.fixture
def on_show(monkeypatch):
    """Functions to call with each batch of sentences, just after a live reader gets it."""
    listeners, show = [], SentenceWriter.show

    def show_and_tell(stream, sentences):
        show(stream, sentences)
        stream.flush()
        for listener in listeners if sentences else ():
            listener([each.text for each in sentences])

    monkeypatch.setattr(SentenceWriter, "show", show_and_tell)
    return listeners


@pytest.mark.parametrize(
    "reply",
    [
        Reply(f"{MUSING}And so", fault="cut"),
        Reply(f"{MUSING}And so", fault="error_event"),
        Reply("That much is clear. So, a pause. Nothing more is needed. And", finish="length"),
        Reply("That much is clear. Maybe I can use the weather. And", finish=None),
    ],
)
def test_a_known_models_reasoning_that_breaks_off_is_not_kept(
    close_to_the_secret, roles, on_show, reply
):
    story, seen = close_to_the_secret, []
    on_show.append(seen.extend)
    turn = known_and_then(story, roles, reply)
    assert seen == ["The clock ticks.", "That much is clear."]
    assert turn["narrator"] == "built-in" and "That much" not in turn["narration"]
    assert_the_secret_is_nowhere(story)


def test_a_known_model_that_starts_to_reason_at_length_is_given_room_to_finish(story, roles):
    def reason(request):
        if request["max_tokens"] < REASONING_HEADROOM:
            return Reply("Weather is best. And", finish="length")
        return f"Weather is best. And sleet.</think>{PLAIN}"

    replies = iter(["The clock ticks."])
    roles.play(narrator=lambda request: next(replies, None) or reason(request))
    assert story.choose("Wait", "Wait", "Wait")["narration"] == PLAIN


def test_stop_in_the_middle_of_a_quotation_closes_it(story, roles, on_show):
    on_show.append(lambda texts: '"Listen.' in texts and story.post("turns/2/stop/"))
    turn = known_and_then(story, roles, '"Listen. The tide is wrong. Go home," says Tam.')
    assert turn["stopped"] and turn["narration"].startswith('"Listen."')


def test_a_secret_that_a_model_tells_is_released_when_its_reply_ends_whole(
    close_to_the_secret, roles
):
    assert known_and_then(close_to_the_secret, roles, MUSING)["narration"] == MUSING.strip()
    assert close_to_the_secret.campaign["secrets"] and not withdrawals()


def test_a_long_opening_quotation_is_shown_before_it_closes(story, roles, on_show):
    first_was_shown = threading.Event()
    on_show.append(lambda texts: '"Listen.' in texts and first_was_shown.set())
    start, end = '"Listen. The tide is wrong. The ', 'birds know it," says Tam.'
    turn = known_and_then(story, roles, Reply([start, first_was_shown, end]))
    assert turn["narration"] == start + end and not withdrawals()


@pytest.mark.parametrize(
    ("reply", "shown"),
    [
        ('"Listen. It is cold. Ask the Heron." Tam spits.', '"Listen. It is cold." Tam spits.'),
        (f'"Listen. I hate it. It will burn," you say. {PLAIN} Tam spits.', f"{PLAIN} Tam spits."),
        ("*It rains. It pours. It stops.", "It rains. It pours. It stops."),
    ],
)
def test_an_opening_quotation_is_mended_after_its_start_was_shown(story, roles, reply, shown):
    assert known_and_then(story, roles, reply)["narration"] == shown


def test_readers_of_the_stream_start_again_after_a_withdrawal(close_to_the_secret, roles):
    turn = known_and_then(close_to_the_secret, roles, Reply([MUSING, "</think>", "It rains."]))
    notices = Notice.objects.filter(data__turn=turn["number"]).order_by("id")
    assert [(each.kind, each.data.get("index")) for each in notices] == [
        *(("outcome", None), ("retelling", None), ("sentence", 0), ("done", None))
    ]
    assert close_to_the_secret.turn(turn["number"] - 1)["narration"] == "The clock ticks."


def test_how_a_model_reasons_is_stored_and_outlives_redis(story, roles, redis_client):
    known_and_then(story, roles, Reply(["Let it be brief. So. ", "</think>", PLAIN]))
    redis_client.flushall()
    assert story.choose("Wait")["narration"] == PLAIN
    assert withdrawals() == 1
    assert ModelProfile.objects.get().facts["reasons"]


def test_a_known_model_costs_a_turn_no_query(story, roles):
    known_and_then(story, roles, PLAIN)
    with CaptureQueriesContext(connection) as queries:
        assert story.choose("Wait")["narrator"] == "model"
    assert "modelprofile" not in str(queries.captured_queries)


@pytest.mark.parametrize(
    "reply",
    [
        "I apologize, but I won't write this scene.",
        "That is a grim turn. I can't continue this story.",
        Reply("A knife comes out. Then", finish="content_filter"),
    ],
)
def test_a_refusal_gives_way_to_the_built_in_narrator_with_a_notice(story, roles, reply):
    turn = known_and_then(story, roles, reply)
    assert (turn["narrator"], last_telling().streamed) == ("built-in", 0)
    assert "declined" in turn["notice"]
    assert story.campaign["choices"]


@pytest.mark.parametrize(
    "reply",
    [
        f"Sure! Here is the next passage:\n\n{PLAIN}\n\n**Your options:** A) Wait B) Leave",
        f"analysisThe player waits, so keep it short.assistantfinal{PLAIN}</end_of_turn>",
    ],
)
def test_only_the_story_is_shown(story, roles, reply):
    assert known_and_then(story, roles, Reply(list(reply)))["narration"] == PLAIN
    assert not withdrawals()


@pytest.mark.parametrize(
    ("reply", "shown"),
    [
        ('"Cold night. Ask the Heron." Tam spits.', '"Cold night." Tam spits.'),
        ("*The Heron waits. So does the tide.*", "*So does the tide.*"),
        ("*It rains. You pocket the ledger.* Tam spits.", "*It rains.* Tam spits."),
        ('"Cold night. Very cold," says Tam.', '"Cold night. Very cold," says Tam.'),
    ],
)
def test_marks_stay_paired_when_a_sentence_is_dropped(story, roles, reply, shown):
    assert known_and_then(story, roles, reply)["narration"] == shown


def test_a_quotation_that_is_cut_off_is_closed(story, roles):
    turn = known_and_then(story, roles, Reply('Tam says, "Cold night. And th', fault="cut"))
    assert turn["narration"].startswith('Tam says, "Cold night."')


@pytest.mark.parametrize(
    "speech",
    [
        '"I will burn this harbour down," you tell him.',
        '"I hate this place. I always have," you say. "Mark my words."',
        'You turn to Tam and whisper, "Run."',
        '"Never," you vow.',
        '\n\nYou clear your throat. "I know what you did. You will hang."',
        "You tell Tam that the harbour will burn.",
    ],
)
def test_the_model_does_not_speak_for_a_silent_hero(story, roles, speech):
    roles.play(narrator=f"{PLAIN} {speech}")
    told = story.choose("Wait")["narration"]
    assert told.removesuffix("\n\nYou clear your throat.") == PLAIN


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ('"Fine weather," I say', '"Fine weather," you say.'),
        ("talk to Tam", '"Evening," you say.'),
        ("wait", 'You say nothing. "Cold one," Tam tells you.'),
        ("wait", 'You shiver. "I know. I feel it too," says Tam.'),
        ("wait", 'Tam sighs. You shiver. "I feel it too."'),
        ("wait", 'You hear a voice: "Who goes there?"'),
        ("wait", '"Too quiet," you think. You can tell that the tide has turned.'),
    ],
)
def test_a_hero_who_speaks_is_quoted_and_so_are_others(story, roles, typed, told):
    roles.play(narrator=told)
    assert story.type(typed)["narration"].startswith(told)


def test_pressing_continue_gives_the_hero_no_words(story, roles):
    roles.play(narrator=f'{PLAIN} "I will burn it all," you tell him.')
    number = story.send(mode="continue").json()["number"]
    run_jobs()
    assert story.turn(number)["narration"] == PLAIN


@pytest.mark.parametrize(
    ("language", "kept", "speech"),
    [
        ("de", "„Kalt heute“, sagt Tam.", "„Ich brenne alles nieder“, sagst du."),
        ("fr", "« Que voulez-vous ? » dit Tam.", "« Jamais », dites-vous."),
    ],
)
def test_a_silent_hero_is_given_no_words_in_other_languages(player, roles, language, kept, speech):
    publish(f"{SALT_LEDGER}\nlanguage: {language}\n")
    roles.play(narrator=f"{kept} {speech}")
    assert player.begin().choose("Wait")["narration"] == kept


def test_a_first_person_story_keeps_its_narrators_words(player, roles):
    publish(re.sub(r"(?m)^voice: .*", "voice: First person, present tense.", SALT_LEDGER))
    roles.play(narrator="I can't see the far shore. I should have brought a coat.")
    assert player.begin().choose("Wait")["narration"].startswith("I can't see the far shore. I")
