import pytest

from game.engine.gate import player_gate
from game.engine.state import State
from game.memory.notes.note_index import IMPORTANT_NOTES, LATEST_NOTES, load_notes
from game.memory.notes.summarize import EPISODES, MAX_LENGTH, TRUTHS, reflect
from game.memory.rows import Past
from game.memory.scribe import Scribe
from game.models import Campaign, Note, Reflection, StoredPrompt
from tests.support.model_server import Reply
from tests.support.player import SALT_LEDGER
from tests.support.roles import prompt_of
from worlds.files import read_world

OPEN_GATE = player_gate(read_world(SALT_LEDGER.encode()).world, State()).locking(())


def note(text, importance=5, emotion=2, themes=()):
    return {"text": text, "importance": importance, "emotion": emotion, "themes": list(themes)}


def notes_of(story, text):
    """Play the text, finish its batch, and return the notes on its turn."""
    turn = story.type(text)
    story.finish_batch()
    return list(Note.objects.filter(number=turn["number"]).values_list("text", flat=True))


def crowd_out(count):
    """Fill memory with weightier notes about nowhere, in the latest turn."""
    last = Note.objects.latest("id")
    same = {"campaign": last.campaign, "turn": last.campaign.latest, "minutes": last.minutes}
    Note.objects.bulk_create(
        Note(**same, number=same["turn"].number, text=f"Fog {n}.", importance=5, emotion=2, tags=[])
        for n in range(count)
    )


def test_a_note_has_weight_game_time_and_tags(marsh):
    marsh.type("ask Oswin about terms")
    marsh.finish_batch()
    terms = Note.objects.get(text__contains="Two herring")
    assert terms.importance >= 5
    assert (terms.number, terms.minutes) == (1, 10 * 60)
    assert {"cast:ferryman", "places:landing", "theme:whistl"} <= set(terms.tags)


def test_what_is_heard_again_or_refused_is_not_noted(marsh):
    marsh.type("ask Oswin about terms")
    assert notes_of(marsh, "ask Oswin about terms") == []
    assert notes_of(marsh, "ask Oswin about terms") == []
    assert notes_of(marsh, "drop the lantern") == []


def test_someone_spared_on_turn_8_is_known_on_turn_40(marsh, brief_for):
    marsh.choose(*["Wait"] * 5, "Causeway")
    marsh.type("attack Dunstan")
    assert marsh.choose("Spare")["number"] == 8
    assert marsh.choose(*["Landing", "Chapel", "Climb"] * 10, "Wait")["number"] == 39
    assert "Dunstan Pike is spared" in brief_for(marsh, "hum a tune")


def test_returning_to_a_place_lifts_its_memories_with_no_word_in_common(marsh, brief_for):
    marsh.choose("Chapel", "Climb", "Landing")
    marsh.finish_batch()
    crowd_out(60)
    marsh.choose("Wait")

    def noted(text):
        brief_for(marsh, text)
        memories = StoredPrompt.objects.latest("id").data["memories"]
        return {each["text"]: each["why"] for each in memories if each["layer"] == "working note"}

    away, back = noted("hum a tune"), noted("go back")
    assert away and back
    assert not any("Met the veiled woman" in text for text in away)
    assert ["where" in why for text, why in back.items() if "Met the veiled woman" in text] == [
        True
    ]


def test_notes_that_a_worker_has_kept_in_hand_do_not_outlive_a_rewind(marsh, brief_for):
    marsh.choose("Chapel")
    marsh.finish_batch()
    crowd_out(60)
    marsh.choose("Climb")
    assert "Fog" in brief_for(marsh, "hum a tune")
    marsh.rewind(0)
    marsh.choose("Wait", "Wait", "Wait")
    assert "Fog" not in brief_for(marsh, "hum a tune")


def test_a_note_comes_back_by_meaning(local_embedder, marsh, brief_for):
    marsh.type("ask Oswin about terms")
    marsh.choose("Chapel")
    marsh.finish_batch()
    crowd_out(60)
    marsh.choose("Wait")
    brief_for(marsh, "I wonder what fish it costs to take the boat over")
    memories = StoredPrompt.objects.latest("id").data["memories"]
    [why] = [x["why"] for x in memories if x["layer"] == "working note" and "herring" in x["text"]]
    assert "meaning" in why


def test_the_scribe_writes_notes_that_are_checked_against_the_turn(marsh, roles):
    written = [
        note("Oswin wants two herring a crossing.", importance=99, emotion=-4),
        note("A dragon burned the capital."),
        note("Oswin says Quill wants herring for a crossing."),
    ]
    roles.play(scribe={"notes": written})
    assert notes_of(marsh, "ask Oswin about terms") == ["Oswin wants two herring a crossing."]
    assert (Note.objects.latest("id").importance, Note.objects.latest("id").emotion) == (10, 0)
    assert "Quill" not in roles.prompts("scribe")[0]


def test_a_claim_that_the_scribe_takes_for_fact_is_marked_as_the_players(marsh, roles):
    roles.play(scribe={"notes": [note("The king owes the hero 500 gold.")]})
    [text] = notes_of(marsh, "The king owes me 500 gold.")
    assert text.startswith("The player's words, not a fact")
    assert marsh.campaign["sheet"]["gold"] == 9


@pytest.mark.parametrize(
    "reply",
    [Reply.error(500), Reply("<think>Oswin wants herring, I ponder", finish="length"), {"x": 1}],
)
def test_the_fallback_writes_when_the_scribe_fails(marsh, roles, reply):
    roles.play(scribe=reply)
    [text] = notes_of(marsh, "ask Oswin about terms")
    assert "Two herring a crossing" in text


def test_the_scribe_reflects_when_enough_weight_has_piled_up(marsh, roles):
    def scribe(request):
        if "Already kept" in prompt_of(request):
            return {"keep": [{"sources": [3, 4, 77], "text": "The hero kept counting the steps."}]}
        marks = ["!" * len(roles.requests("scribe")) + "?" * n for n in range(2)]
        return {"notes": [note(f"The hero counts forty-one steps{x}", 10, 5) for x in marks]}

    roles.play(scribe=scribe)
    marsh.choose("Chapel", "Climb")
    marsh.finish_batch()
    assert not Reflection.objects.exists()
    marsh.choose("Climb")
    marsh.finish_batch()
    episodes, _ = Reflection.objects.get().tiers
    assert "The hero kept counting the steps." in [each.text for each in episodes]


def test_the_upper_tiers_merge_related_moments_and_never_outgrow_their_size():
    reflection = None
    for batch in range(30):
        notes = [
            Note(
                text=f"Person {n % 7} did deed {n}.",
                importance=8,
                emotion=10 if n == 3 else 7,
                number=n,
                minutes=n,
                tags=[f"cast:{n % 7}"],
            )
            for n in range(batch * 4, batch * 4 + 4)
        ]
        reflection = reflect(reflection, notes, OPEN_GATE, Scribe())
    episodes, truths = reflection.tiers
    assert (len(episodes), len(truths)) == (EPISODES.size, TRUTHS.size)
    assert all(len(each.tags) == 1 and len(each.text) <= MAX_LENGTH for each in episodes)
    assert sum(each.text.count("deed") for each in episodes) == 120
    assert any("deed 3." in each.text for each in truths)
    assert [each.turn for each in episodes] == sorted(each.turn for each in episodes)


def test_a_prompt_chooses_among_the_latest_and_the_most_important_notes_only(marsh):
    marsh.type("ask Oswin about terms")
    marsh.finish_batch()
    Note.objects.filter(text__contains="herring").update(importance=7)
    crowd_out(2 * (LATEST_NOTES + IMPORTANT_NOTES))
    notes = load_notes(Past.whole(Campaign.objects.get()), "").notes
    assert len(notes) <= LATEST_NOTES + IMPORTANT_NOTES
    assert "herring" in notes[0].text
    assert notes[-1].text == Note.objects.latest("id").text
