"""The minimal story that makes converted content playable: a hero, a place and an ending."""

from worlds.spec.shapes import Document

_HERO_NAMES = ("Traveller", "Wanderer", "Newcomer", "Wayfarer")
START = "opening_scene"
CLOSING_CHOICE = "Bring the story to a close"


def stand_in_name(text: str) -> str:
    """Pick a name that the text does not use, as players' own names will replace it."""
    return next((name for name in _HERO_NAMES if name not in text), "Protagonist")


def skeleton(world_id: str, title: str, blurb: str, hero: str) -> Document:
    """Return the minimal document. It has empty keys too, to fix their order in the file."""
    closing = {
        "label": CLOSING_CHOICE,
        "phrases": ["end the story", "finish the story"],
        "last": True,
        "text": "You take a last look around, and turn to go.",
    }
    act = {
        "id": "the_story",
        "title": "The Story",
        "goal": "Explore for as long as you like, then bring the story to a close.",
        "milestones": {"closed": {"title": "Reached the end", "when": "done(close_story)"}},
    }
    ending = {"title": "The End", "when": "reached(closed)", "text": "Here the story rests."}
    start = {"name": "The Opening Scene", "description": "This is where the story begins."}
    return {
        "format": 1,
        "id": world_id,
        "title": title,
        "blurb": blurb,
        "language": None,
        "premise": None,
        "opening": f"The story of {title} begins here.",
        "start": START,
        "heroes": {hero.lower(): {"name": hero, "hp": 10, "stand_in_name": True}},
        "places": {START: start | {"rest": True}},
        **dict.fromkeys(("cast", "factions", "items")),
        "beats": {"close_story": closing},
        "acts": [act],
        "endings": {"the_end": ending},
        "walkthroughs": [{"ending": "the_end", "steps": [CLOSING_CHOICE]}],
    }
