"""Reads another program's record leniently, and reports each field that goes unused."""

from collections.abc import Iterator
from typing import Any

from worlds.importers.report import MANY, Report, left_out
from worlds.importers.text_cleanup import ORDERS, clean

_UNUSED = left_out("Fields that have no use here", MANY)
_EMPTY = left_out("Fields that were empty or null", MANY)
_MISSING = left_out("Fields that were missing", MANY)
_WRONG_TYPE = left_out("Fields whose value was of the wrong type", MANY)

_ORDER_FIELDS = {"systemprompt", "posthistoryinstructions", "depthprompt", "jailbreak"}
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_SEPARATORS = str.maketrans("", "", "_- ")


def folded(name: str) -> str:
    return name.casefold().translate(_SEPARATORS)


def is_empty(value: object) -> bool:
    return value in (None, [], {}) or (isinstance(value, str) and not value.strip())


class Fields:
    """A field is asked for by every name that it goes by, and found in any letter case."""

    def __init__(self, record: dict[str, Any], report: Report, prefix: str = "") -> None:
        self.report = report
        self._prefix = prefix
        self._unread: dict[str, Any] = {}
        self._spellings: dict[str, list[str]] = {}
        self._add(record)

    @property
    def names(self) -> set[str]:
        return set(self._spellings)

    @property
    def unread(self) -> list[str]:
        return list(self._unread)

    def has(self, *names: str) -> bool:
        return any(folded(name) in self._spellings for name in names)

    def peek(self, *names: str) -> Any:
        return next((self._unread[name] for name in self._filled(names)), None)

    def expect(self, *names: str) -> None:
        if not self.has(*names):
            self.report.note(_MISSING, self._prefix + names[0])

    def text(self, *names: str) -> str:
        return "\n".join(self.texts(*names))

    def texts(self, *names: str) -> list[str]:
        name, value = self._take(names)
        values = [x for x in (value if isinstance(value, list) else [value]) if not is_empty(x)]
        usable = [each for each in values if type(each) in (str, int, float)]
        if len(usable) < len(values):
            self.report.note(_WRONG_TYPE, name)
        return list(filter(None, (clean(str(each)) for each in usable)))

    def flag(self, *names: str, default: bool = False) -> bool:
        name, value = self._take(names)
        flag = _FLAGS.get(str(value).strip().lower())
        if flag is None and value is not None:
            self.report.note(_WRONG_TYPE, name)
        return default if flag is None else flag

    def record(self, *names: str) -> "Fields":
        name, value = self._take(names)
        if value is not None and not isinstance(value, dict):
            self.report.note(_WRONG_TYPE, name)
        return Fields(value if isinstance(value, dict) else {}, self.report, f"{name}.")

    def members(self, *names: str) -> list[Any]:
        """The values of a list, or of a mapping that stands for one."""
        name, value = self._take(names)
        if isinstance(value, dict | list):
            return list(value.values() if isinstance(value, dict) else value)
        if value is not None:
            self.report.note(_WRONG_TYPE, name)
        return []

    def merge_record(self, name: str) -> None:
        """Merge in an inner record's fields. They win, unless they are empty."""
        inner = self.record(name)._unread
        self._add({k: x for k, x in inner.items() if not is_empty(x) or k not in self._unread})

    def close(self) -> None:
        """Report every field that was not read."""
        if isinstance(self.peek("extensions"), dict):
            self.record("extensions").close()
        for name, value in self._unread.items():
            used_for = ORDERS if folded(name) in _ORDER_FIELDS else _UNUSED
            self.report.note(_EMPTY if is_empty(value) else used_for, self._prefix + name)

    def _add(self, record: dict[str, Any]) -> None:
        self._unread |= record
        for name in record:
            self._spellings.setdefault(folded(name), []).insert(0, name)

    def _filled(self, names: tuple[str, ...]) -> Iterator[str]:
        spellings = (each for name in names for each in self._spellings.get(folded(name), ()))
        return (name for name in spellings if not is_empty(self._unread.get(name)))

    def _take(self, names: tuple[str, ...]) -> tuple[str, Any]:
        """Take the first name that has a value. Some programs repeat it under each name."""
        filled = list(self._filled(names))
        if not filled:
            return names[0], None
        value = self._unread[filled[0]]
        for name in filled:
            if self._unread.get(name) == value or name == filled[0]:
                self._unread.pop(name, None)
        return self._prefix + filled[0], value
