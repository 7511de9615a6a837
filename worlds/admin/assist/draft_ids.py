"""The ids in a draft, each with its display name."""

from functools import cached_property

from worlds.drafts.mentions import UNDECLARED, code_columns, names_in, sections_of
from worlds.drafts.tables import row_models, section_models
from worlds.models import World
from worlds.models import columns as c
from worlds.spec import vocabulary as words


class DraftIds:
    """Reads only the sections that it is asked about, since each pause in typing asks again."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._sections: dict[str, dict[str, str]] = {}

    def of_kind(self, kind: str) -> dict[str, str]:
        """Return the ids that an argument of this kind may take. Flags must be set somewhere."""
        ids = {words.NOWHERE: "nowhere"} if kind == words.DESTINATION else {}
        for section in sections_of(kind):
            ids = self._section(section) | ids
        return ids

    def _section(self, section: str) -> dict[str, str]:
        if section in UNDECLARED:
            return self._flags_and_counters[section]
        if section not in self._sections:
            rows = section_models()[section]._default_manager.filter(world=self.world)
            self._sections[section] = {row.slug: str(row) for row in rows}
        return self._sections[section]

    @cached_property
    def _flags_and_counters(self) -> dict[str, dict[str, str]]:
        found: dict[str, dict[str, str]] = {kind: {} for kind in UNDECLARED}
        for model in row_models():
            if columns := [
                each.name for each in code_columns(model) if isinstance(each, c.Effects)
            ]:
                texts = model._default_manager.filter(world=self.world).values_list(*columns)
                for name in names_in("\n".join(map("\n".join, texts)), words.EFFECTS):
                    if name.kind in UNDECLARED:
                        found[name.kind][name.slug] = name.slug
        return found
