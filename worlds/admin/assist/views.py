"""JSON views for the forms' scripts: completions, field notes and token tests."""

from dataclasses import asdict

from django.http import HttpRequest, HttpResponse, JsonResponse

from worlds.admin.assist import field_notes
from worlds.admin.assist.draft_ids import DraftIds
from worlds.admin.assist.field_notes import COLUMNS, Note
from worlds.admin.assist.plain_english import meaning
from worlds.admin.world_pages import world_page
from worlds.drafts.mentions import sections_of
from worlds.models import World
from worlds.models import columns as c

LONGEST_EXPLAINED = 10_000
_TOO_LONG = [
    Note("unknown", f"This is over {LONGEST_EXPLAINED:,} characters, too long to try here.")
]


@world_page("names", "assist/names/")
def names(request: HttpRequest, world: World) -> HttpResponse:
    """Each language's functions, and the ids that each kind of argument can take."""
    draft_ids = DraftIds(world)
    functions = {
        language: [
            {
                "name": name,
                "kinds": signature.kinds,
                "required": len(signature.kinds) - signature.optional,
                "shape": signature.example(name) if signature.kinds else name,
                "meaning": meaning(signature),
            }
            for name, signature in column.signatures.items()
        ]
        for language, column in COLUMNS.items()
    }
    kinds = {k for column in COLUMNS.values() for s in column.signatures.values() for k in s.kinds}
    ids = {kind: list(draft_ids.of_kind(kind).items()) for kind in kinds if sections_of(kind)}
    return JsonResponse({"functions": functions, "ids": ids})


@world_page("explain", "assist/explain/")
def explain(request: HttpRequest, world: World) -> HttpResponse:
    """Notes for each pair of `language` and `text`, so that a page asks once for all its fields."""
    draft_ids, languages, texts = DraftIds(world), *map(request.POST.getlist, ("language", "text"))
    if len(languages) != len(texts) or not COLUMNS.keys() >= set(languages):
        return JsonResponse({"detail": "Give a known language for each text."}, status=400)
    notes = (
        _TOO_LONG
        if len(text) > LONGEST_EXPLAINED
        else field_notes.explain(language, text.replace("\r\n", "\n"), draft_ids)
        for language, text in zip(languages, texts, strict=True)
    )
    return JsonResponse({"notes": [list(map(asdict, each)) for each in notes]})


@world_page("try_tokens", "assist/tokens/")
def try_tokens(request: HttpRequest, world: World) -> HttpResponse:
    tokens, sample, reveal = (request.POST.get(key, "") for key in ("tokens", "sample", "reveal"))
    notes = _TOO_LONG
    if max(map(len, (tokens, sample, reveal))) <= LONGEST_EXPLAINED:
        people = world.cast.values_list("name", "aliases")
        cast = [[name, *c.Lines().to_file(aliases)] for name, aliases in people]
        notes = field_notes.try_tokens(tokens, sample, reveal, cast, world.language)
    return JsonResponse({"notes": list(map(asdict, notes))})
