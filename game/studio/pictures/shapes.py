"""What a picture is made of, in pixels."""

from dataclasses import dataclass, field

from game.studio.entries import Entry


@dataclass(frozen=True)
class Box:
    id: str
    x: int
    y: int
    width: int
    height: int
    kind: str  # classes for the style sheet
    name: str
    note: str = ""
    tip: str = ""
    entry: Entry | None = None

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> int:
        return self.x + self.width // 2

    @property
    def middle(self) -> int:
        return self.y + self.height // 2


@dataclass(frozen=True)
class Line:
    source: str
    target: str
    path: str
    kind: str  # classes for the style sheet
    tip: str = ""


@dataclass
class Picture:
    width: int = 0
    height: int = 0
    bands: list[Box] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)


def horizontal_curve(one: Box, other: Box) -> str:
    """An SVG path between the facing sides of boxes in neighbouring columns."""
    start, end = (one.right, other.x) if one.x < other.x else (one.x, other.right)
    half, y, to_y = (start + end) // 2, one.middle, other.middle
    return f"M{start} {y}C{half} {y} {half} {to_y} {end} {to_y}"


def vertical_curve(one: Box, other: Box) -> str:
    """An SVG path between the facing sides of boxes in neighbouring rows."""
    start, end = (one.bottom, other.y) if one.y < other.y else (one.y, other.bottom)
    half, x, to_x = (start + end) // 2, one.centre, other.centre
    return f"M{x} {start}C{x} {half} {to_x} {half} {to_x} {end}"


def side_curve(x: int, y: int, to_y: int, reach: int) -> str:
    """An SVG path between two points of one column. A negative reach curves to the left."""
    return f"M{x} {y}C{x + reach} {y} {x + reach} {to_y} {x} {to_y}"
