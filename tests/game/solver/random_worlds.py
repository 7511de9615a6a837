"""Small worlds thrown together at random from the whole vocabulary, and aimless play in them."""

from random import Random

from game.engine.catalogue import catalogue_of
from game.engine.intents import Intent, Verb
from game.engine.view import observe
from game.playtest.bots import RandomBot
from game.playtest.session import Session
from game.solver.simulator import advance
from worlds.spec import vocabulary
from worlds.spec.world import World

IDS = {
    "places": ["hall", "yard", "cellar", "tower"],
    "cast": ["ada", "bram", "cora"],
    "items": ["rope", "lamp", "tonic"],
    "bestiary": ["wolf", "thug"],
    "heroes": ["knight", "thief"],
    "beats": [f"b{n}" for n in range(10)],
    "milestones": ["m0", "m1", "m2"],
    "secrets": ["s0", "s1"],
    "quests": ["subgoal"],
    "promises": ["oath"],
    "skills": ["wits"],
    "factions": ["guild"],
    "conditions": ["ague"],
    "resources": ["spark"],
    "abilities": ["flare"],
    "flag": ["f0", "f1", "f2"],
    "counter": ["tally"],
    "number": ["-2", "-1", "1", "2"],
    "count": ["1", "1", "1", "2"],
    "dice": ["2", "1d4"],
}
IDS["destination"] = [*IDS["places"], "nowhere"]
IDS["foe"] = IDS["cast"] + IDS["bestiary"]
IDS["anything"] = IDS["foe"] + IDS["items"] + IDS["places"]
TOKENS = {"s0": "Quillon", "s1": "Zephyr"}


class Jumble:
    def __init__(self, seed):
        self.random = Random(seed)

    def pick(self, kind):
        return self.random.choice(IDS[kind])

    def maybe(self, chance, **fields):
        return fields if self.random.random() < chance else {}

    def call(self, signatures):
        name = self.random.choice(list(signatures))
        return f"{name}({', '.join(map(self.pick, signatures[name].kinds))})"

    def test(self):
        if self.random.random() < 0.3:
            comparison = self.random.choice(["<", "<=", "==", "!=", ">=", ">"])
            test = f"{self.call(vocabulary.MEASURES)} {comparison} {self.random.randint(0, 4)}"
        else:
            test = self.call(vocabulary.TESTS)
        return f"not {test}" if self.random.random() < 0.25 else test

    def when(self):
        tests = [self.test() for _ in range(self.random.randint(1, 2))]
        return self.random.choice([" and ", " or "]).join(tests)

    def do(self):
        return [self.call(vocabulary.EFFECTS) for _ in range(self.random.randint(1, 3))]

    def text(self):
        return self.random.choice(["Quiet.", "Quiet.", "Quiet.", *TOKENS.values()])

    def beat(self, key):
        trigger = self.random.choice(
            [
                {},
                {"label": f"Perform rite {key}"},
                {"label": f"Perform rite {key}"},
                {"label": f"Perform rite {key}", "answers": ["marigold"]},
                {"verb": self.call(vocabulary.VERBS)},
            ]
        )
        failure = {"text": "No.", "do": self.do(), **self.maybe(0.5, final=True)}
        return {
            **trigger,
            "text": self.text(),
            "do": self.do(),
            **self.maybe(0.5, at=self.pick("places")),
            **self.maybe(0.2, **{"with": self.pick("cast")}),
            **self.maybe(0.5, when=self.when(), **self.maybe(0.3, refusal="Not yet.")),
            **self.maybe(0.25, check={"skill": "wits", "dc": 12}, fail=failure),
            **self.maybe(0.15, repeat=True),
        }

    def place(self, key):
        others = [each for each in IDS["places"] if each != key]
        ways = self.random.sample(others, self.random.choice([0, 1, 2, 2, 2]))
        return {
            "name": key.title(),
            "description": self.text(),
            "exits": [{"to": way, **self.maybe(0.3, when=self.when())} for way in ways],
            **self.maybe(0.3, items={self.pick("items"): 1}),
            **self.maybe(0.3, rest=True),
        }

    def person(self, key):
        return {
            "name": key.title(),
            "greeting": self.text(),
            "topics": [{"keys": "weather", "text": self.text(), "do": self.do()}],
            **self.maybe(0.8, at=self.pick("places")),
            **self.maybe(0.4, items={self.pick("items"): 1}),
            **self.maybe(0.3, sells={self.pick("items"): 2}),
            **self.maybe(0.4, fights_as="thug"),
        }

    def act(self, number, key):
        milestone = {"title": key, "when": self.when(), **self.maybe(0.3, do=self.do())}
        milestone |= self.maybe(0.3, question="Did it?", shown_by=[self.pick("beats")])
        branch = self.maybe(0.4, next=[{"when": self.when(), "act": "a2"}])
        return {"id": f"a{number}", "title": key, "milestones": {key: milestone}, **branch}

    def world(self):
        hero = {"hp": 8, "gold": 3, "resources": {"spark": 2}}
        ending = {"title": "End", "text": "It ends."}
        return World.model_validate(
            {
                "format": 1,
                "id": "jumble",
                "title": "Jumble",
                "opening": "It begins.",
                "start": "hall",
                **{
                    section: {key: {"name": key.title()} for key in IDS[section]}
                    for section in ("skills", "factions", "conditions", "resources")
                },
                "ranks": [{"name": "Low", "xp": 0}, {"name": "High", "xp": 2, "do": self.do()}],
                "abilities": {"flare": {"name": "Flare", "cost": {"spark": 1}, "do": self.do()}},
                "heroes": {
                    "knight": {"name": "Knight", "abilities": ["flare"], **hero},
                    "thief": {"name": "Thief", "items": {"rope": 1}, **hero},
                },
                "items": {
                    "rope": {"name": "Rope", "value": 2},
                    "lamp": {"name": "Lamp", "keep": True, "damage": "1d4"},
                    "tonic": {"name": "Tonic", "consumable": True, "do": self.do()},
                },
                "bestiary": {
                    "wolf": {"name": "Wolf", "hp": 2, "damage": "1", "do": self.do()},
                    "thug": {"name": "Thug", "hp": 2, "damage": "1", "yields": True},
                },
                "places": {key: self.place(key) for key in IDS["places"]},
                "cast": {key: self.person(key) for key in IDS["cast"]},
                "secrets": {
                    key: {"truth": token, "tokens": token, **self.maybe(0.5, when=self.when())}
                    | self.maybe(0.5 * (key == "s1"), after=["s0"])
                    for key, token in TOKENS.items()
                },
                "promises": {
                    "oath": {"text": "Soon.", "to": "ada", "due_in": 3, "kept_when": self.when()}
                    | {"on_kept": self.do(), "on_broken": self.do()}
                },
                "quests": {
                    "subgoal": {"title": "Subgoal", "objective": "Run it.", "reward": self.do()}
                    | {"done_when": self.when(), "fails_when": self.test(), "on_fail": self.do()}
                },
                "beats": {key: self.beat(key) for key in IDS["beats"]},
                "acts": [self.act(number, key) for number, key in enumerate(IDS["milestones"])],
                "endings": {
                    f"e{n}": {**ending, "when": f"done({self.pick('beats')}) and ({self.when()})"}
                    for n in range(3)
                },
            }
        )


def aimless_states(world, hero, seed, turns):
    """The menu, and anything else that the parser could make of a player's words."""
    random, bot = Random(seed), RandomBot(world, seed)
    state = Session(world, hero, seed).state
    yield state
    for _ in range(turns):
        if state.over:
            return
        action = bot.decide(state) if random.random() < 0.6 else _any_intent(world, state, random)
        if after := advance(world, state, action):
            yield (state := after)


def _any_intent(world, state, random):
    view = observe(world, state)
    things = ["", "gold", *(thing.handle for thing in view.things())]
    things += [catalogue_of(world, state).handle("secrets", key) for key in state.revealed]
    targets = ["", *(each.handle for each in (*view.present, *view.foes))]
    verbs = [verb for verb in Verb if verb not in (Verb.BEAT, Verb.ASK, Verb.UNCLEAR)]
    return Intent(random.choice(verbs), random.choice(things), random.choice(targets))
