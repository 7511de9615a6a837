"""A generated world of any size: a chain of districts, each about one act of the flagship."""

from random import Random
from typing import Any

from worlds.spec.shapes import Document

_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
_PROSE = (
    "The light comes in low and finds dust on everything that nobody has thought to move. "
    "Somebody has been here before you, and has taken some trouble to put things back. "
    "You stand a while, and listen, and write down what there is to write."
)
_HEROES = 3
_ENDINGS = 5


def generate(districts: int, *, hopeless: bool = False) -> Document:
    """If `hopeless`, its endings ask for one coin to be spent twice, which no proof here sees."""
    maker = _Maker()
    for number in range(districts):
        maker.add_district(f"d{number}", f"d{number + 1}" if number + 1 < districts else "")
    last = f"d{districts - 1}"
    if hopeless:
        maker.beat("wage", f"{last}_p6", "", "gold(1)")
        for toll in ("toll0", "toll1"):
            maker.beat(toll, f"{last}_p6", "", "gold(-1)")
    for number in range(_ENDINGS):
        when = f"reached({last}_gate) and not flag(chosen)"
        when += " and done(toll0) and done(toll1)" * hopeless
        maker.beat(f"choose{number}", f"{last}_p6", when, f"set(chosen); set(end{number})")
        ending = {"title": maker.name(), "text": _PROSE, "when": f"flag(end{number})"}
        maker.add("endings", f"end{number}", **ending)
    return maker.world


class _Maker:
    def __init__(self) -> None:
        self._random = Random(0)
        self._names: set[str] = set()
        self.world: Document = {
            "format": 1,
            "id": "districts",
            "title": "The Districts",
            "opening": _PROSE,
            "start": "d0_p0",
            "acts": [],
        }
        self.thing("skills", "wits")
        for number in range(_HEROES):
            self.thing("heroes", f"h{number}", hp=20, attack=4, skills={"wits": number})

    def name(self) -> str:
        while (name := "".join(self._random.choices(_SYLLABLES, k=4)).title()) in self._names:
            pass
        self._names.add(name)
        return name

    def add(self, section: str, key: str, **fields: Any) -> None:
        self.world.setdefault(section, {})[key] = {k: v for k, v in fields.items() if v}

    def thing(self, section: str, key: str, **fields: Any) -> None:
        self.add(section, key, name=self.name(), description=_PROSE, **fields)

    def beat(self, key: str, at: str, when: str, do: str, **fields: Any) -> None:
        fields = {"label": f"See to {self.name()}", **fields}
        self.add("beats", key, text=_PROSE * 2, at=at, when=when, do=do, **fields)

    def add_district(self, d: str, following: str) -> None:
        self._furnish(d, following)
        self._plot(d)
        for n in range(36):  # side business, which the search must leave alone
            when = f"visited({d}_p{(n + 3) % 7}) and not flag({d}_f{(n + 5) % 36})"
            automatic = {"label": ""} if n % 3 == 0 else {}
            self.beat(f"{d}_side{n}", f"{d}_p{n % 7}", when, f"set({d}_f{n}); xp(1)", **automatic)
        for n in range(2):
            goal, title = f"flag({d}_f{n + 1})", self.name()
            self.add("quests", f"{d}_q{n}", title=title, objective=_PROSE, done_when=goal)
            self.add("promises", f"{d}_v{n}", text=_PROSE, to=f"{d}_c{n}", kept_when=goal)

    def _furnish(self, d: str, following: str) -> None:
        for n in range(7):
            exits: list[Any] = [f"{d}_p{way}" for way in ([0] if n else range(1, 7))]
            if n == 6 and following:
                exits.append({"to": f"{following}_p0", "when": f"reached({d}_gate)"})
            if n == 0 and (previous := int(d[1:])):
                exits.append(f"d{previous - 1}_p6")
            details = {self.name(): _PROSE for _ in range(3)}
            items = {f"{d}_i{n}": 1}
            self.thing("places", f"{d}_p{n}", exits=exits, details=details, items=items, rest=not n)
            self.thing("items", f"{d}_i{n}", keep=n < 2)
        for n in range(4):
            topics = [{"keys": [self.name()], "text": _PROSE * 2} for _ in range(6)]
            self.thing("cast", f"{d}_c{n}", at=f"{d}_p{n + 1}", greeting=_PROSE, topics=topics)
        for n in range(2):
            self.thing("bestiary", f"{d}_b{n}", hp=2, damage="1")

    def _plot(self, d: str) -> None:
        for n in range(3):
            token, after = self.name(), [f"{d}_s{n - 1}"] * bool(n)
            self.add("secrets", f"{d}_s{n}", truth=f"It was {token}.", tokens=[token], after=after)
        oaths = "; ".join(f"start({d}_q{n}); promise({d}_v{n})" for n in range(2))
        check = {"skill": "wits", "dc": 10}
        self.beat(f"{d}_arrive", f"{d}_p0", "", oaths, label="")
        self.beat(f"{d}_search", f"{d}_p2", f"has({d}_i1)", f"reveal({d}_s0)", check=check)
        self.beat(f"{d}_ask", f"{d}_p3", f"here({d}_c2)", f"reveal({d}_s1)")
        self.beat(f"{d}_ambush", f"{d}_p5", f"revealed({d}_s1)", f"fight({d}_b0)", label="")
        self.beat(f"{d}_learn", f"{d}_p5", f"defeated({d}_b0) > 0", f"reveal({d}_s2)")
        self.beat(f"{d}_open", f"{d}_p6", f"revealed({d}_s2) and has({d}_i0)", f"set({d}_open)")
        marks = {f"{d}_m{n}": f"revealed({d}_s{n})" for n in range(3)}
        marks[f"{d}_gate"] = f"flag({d}_open)"
        milestones = {key: {"title": self.name(), "when": when} for key, when in marks.items()}
        self.world["acts"].append({"id": d, "title": self.name(), "milestones": milestones})
