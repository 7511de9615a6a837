"""`bench routes` covers every route, admin page and command, and each of its requests works."""

import re
from contextlib import suppress
from uuid import uuid4

from django.core.management import get_commands, load_command_class
from django.urls import Resolver404, get_resolver, resolve

from tests.benchmarks.routes.instance import Instance, Size, benchmark_settings
from tests.benchmarks.routes.measure import Cost, measure_route
from tests.benchmarks.routes.report import Result
from tests.benchmarks.routes.table import COMMANDS, EXCUSED, ROUTES, all_routes, model_pages

NUMBERS = {"latest", "next", "line", "pin", "kept", "conversion"}


def served(patterns=None, prefix=""):
    """Each pattern, with each method for the API's views and with None for the others."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        pattern = prefix + str(each.pattern).removeprefix("^" if prefix else "")
        if hasattr(each, "url_patterns"):
            yield from served(each.url_patterns, pattern)
        elif view := getattr(each.callback, "cls", None):
            methods = ("get", "post", "put", "patch", "delete")
            yield from ((pattern, name.upper()) for name in methods if hasattr(view, name))
        else:
            yield pattern, None


def pattern_of(route):
    path = re.sub(r"{(\w+)}", lambda m: "1" if m[1] in NUMBERS else str(uuid4()), route.path)
    with suppress(Resolver404):
        return resolve(path.partition("?")[0]).route
    return None


def commands():
    for name, app in get_commands().items():
        if app.partition(".")[0] in ("config", "game", "worlds", "milestones"):
            parser = load_command_class(app, name).create_parser("storyhold", name)
            actions = next((x.choices for x in parser._actions if x.dest == "action"), [""])
            yield from (f"storyhold {name} {action}".strip() for action in actions)


def test_everything_is_timed_or_excused():
    assert any("/lore/add/" in each.path for each in all_routes())
    routes = [*ROUTES, *(route for route, _ in model_pages())]
    timed = {(pattern_of(each), method) for each in routes for method in (each.method, None)}
    untimed = [pattern for pattern, method in served() if (pattern, method) not in timed]
    untimed += [x for x in commands() if not any(each.name.startswith(x) for each in COMMANDS)]
    unexcused = [x for x in untimed if not any(re.fullmatch(excuse, x) for excuse in EXCUSED)]
    assert not unexcused, "Add a line to tests/benchmarks/routes/table.py."
    assert [x for x in EXCUSED if not any(re.fullmatch(x, each) for each in untimed)] == []


def test_every_line_of_the_table_is_answered(db, tmp_path):
    """Of the pages that all of a world's sections share, only lore's are asked for."""
    section = re.compile(r"/admin/worlds/(?!world/|lore/)\w")
    with benchmark_settings("none"):
        instance = Instance(tmp_path)
        instance.grow_to(Size(worlds=3, players=6, turns=5, lore=3))
        for route in all_routes():
            if not section.match(route.path):
                assert measure_route(route, instance, tries=1).seconds


def test_growth_is_flagged_against_the_job():
    small, large = Cost(0.01, 0.01, 10, 5000), Cost(0.1, 0.1, 10, 500_000)
    assert Result("same job", False, small, large).flags == ["time", "bytes"]
    assert Result("larger job", True, small, large).flags == ["bytes"]
