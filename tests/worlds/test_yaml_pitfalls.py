"""What an author plainly did not mean is read as they meant it, or reported."""

import pytest
from django.core.management import CommandError, call_command

from tests.worlds.authoring import edit, page, submit
from tests.worlds.samples import NEXT_LINE, SMALLEST, changed, only_finding, read
from worlds import library, models
from worlds.admin.links import add_url
from worlds.files import read_document
from worlds.spec.expressions import parse_condition, parse_effects

RICH = changed(SMALLEST, "hp: 5", "hp: 5, gold: 9, items: {ring: 2}") + "items: {ring: {name: R}}\n"
SECRET = "secrets:\n  s:\n    truth: A petrel, a wick.\n    when: true\n    tokens: "


@pytest.mark.parametrize(
    ("written", "lost"),
    [
        ("blurb: Berth #4 is empty.", "#4 is empty."),
        ("blurb: #1 in the harbour", "#1 in"),
        ("blurb: Café № 🦆 and room # 12\r", "# 12"),
        ("blurb: Press the # key to call.", "# key"),
        ("blurb: The sign reads # KEEP OUT", "# KEEP OUT"),
        ("lore:\n  - text: Dial # and wait", "# and wait"),
        ("blurb: They moor her at berth\n  #4, under the crane.", "#4, under"),
        ("blurb:\n  The sign reads\n  # KEEP OUT", "# KEEP OUT"),
    ],
)
def test_text_cut_at_a_hash_is_reported_and_still_loads(written, lost):
    finding = only_finding(text := f"{SMALLEST}{written}\n")
    assert (finding.code, finding.line) == ("cut-at-hash", NEXT_LINE + written.startswith("lore"))
    assert lost in finding.message and read(text).world


@pytest.mark.parametrize(
    "written",
    [
        'blurb: "Berth #4" #5',
        "blurb: A tale.  # rewrite this.",
        "blurb: A tale. # Rewrite this",
        "blurb: In C# minor  # for now",
        "lore:\n  - text: Old\n    # keys: [old]",
        "cast:\n  tam:\n    name: Tam # the porter\n    at: cell #start",
        "blurb: |\n  Berth #4",
        "clock: {start_hour: 4}  #4am\n#5",
    ],
)
def test_a_real_comment_or_a_quoted_hash_is_not_reported(written):
    assert read(f"{SMALLEST}{written}\n").findings == []


@pytest.mark.parametrize(
    "tokens",
    [
        "petrel, wick",
        '"petrel,wick"',
        "petrel、wick",
        "petrel; wick",
        "|\n      petrel\n      wick",
    ],
)
def test_tokens_with_commas_are_each_gated(tokens):
    reading = read(f"{SMALLEST}{SECRET}{tokens}\n")
    assert reading.world.matcher.find("A petrel cries.") == {"petrel"}
    assert [(each.code, each.line) for each in reading.findings] == [
        ("read-as-list", NEXT_LINE + 4)
    ]


@pytest.mark.parametrize(
    ("written", "answers", "codes"),
    [
        ("echo, an echo", ("echo", "an echo"), ["read-as-list"]),
        ("\n      - echo, an echo", ("echo, an echo",), ["comma-in-entry"]),
        ("4,417", ("4,417",), []),
        ('"echo, an echo"', ("echo, an echo",), ["comma-in-entry"]),
        ('["Paris, Texas"]', ("Paris, Texas",), []),
    ],
)
def test_a_comma_makes_a_list_unless_the_author_says_otherwise(written, answers, codes):
    reading = read(
        f"{SMALLEST}beats:\n  b:\n    label: Say\n    text: So.\n    answers: {written}\n"
    )
    assert reading.world.beats["b"].answers == answers
    assert [each.code for each in reading.findings] == codes


@pytest.mark.parametrize("written", ["lore: [{text: Berth #4 is}]", "blurb: Berth #4 is\n  empty."])
def test_a_hash_that_breaks_the_yaml_is_named_as_the_cause(written):
    assert "A # after" in only_finding(f"{SMALLEST}{written}\n").fix


def test_a_stored_document_keeps_its_meaning_and_has_an_error():
    secret = {"truth": "A petrel, wick.", "when": True, "tokens": "petrel, wick"}
    reading = read_document(read(SMALLEST).document | {"secrets": {"s": secret}})
    assert reading.world.secrets["s"].tokens == ("petrel, wick",)
    assert [each.code for each in reading.errors] == ["comma-in-token"]


@pytest.mark.parametrize("tokens", ["\n      - petrel, wick", '["petrel; wick"]', '["1984,2001"]'])
def test_a_token_with_a_comma_is_imported_and_not_published(client, author, tmp_path, tokens):
    (file := tmp_path / "world.yaml").write_text(f"{SMALLEST}{SECRET}{tokens}\n")
    with pytest.raises(CommandError, match="comma"):
        call_command("world", "import", str(file), "--publish", "--force")
    world = library.import_world(read(file.read_text()), author)
    assert "is not held back" in client.post(page("publish", world), follow=True).text
    assert not world.versions.exists()


@pytest.mark.parametrize("token", ["1,000", "12,34,567 rupees", "3,5"])
def test_a_number_with_commas_is_one_token(token):
    reading = read(f"{SMALLEST}{SECRET}{token}\n")
    assert reading.world.secrets["s"].tokens == (token,) and not reading.errors


def test_commas_in_a_form_make_a_list_and_the_page_says_so(client, world):
    saved = edit(client, world.secrets.get(slug="cut"), tokens="rope\r\npetrel, wick, 4,417")
    assert "each comma began a new entry" in client.get(saved.url).text
    edit(
        client, world.cast.get(slug="brann"), aliases="pilot, old man", **{"topics-0-keys": "a, b"}
    )
    draft = library.check_draft(world).world
    assert draft.secrets["cut"].tokens == ("rope", "petrel", "wick", "4,417")
    assert draft.cast["brann"].aliases == ("pilot", "old man")
    assert draft.cast["brann"].topics[0].keys == ("a", "b")


@pytest.mark.parametrize(
    ("cell", "path"),
    [
        ("description: [Day., {when: hour > 19, text: Night.}]", "description[1]"),
        ("description: [{when: true, text: A.}, B.]", "description[1]"),
        ("details: {sky: [{when: hp>1, text: A.}, {when: HP > 1, text: B.}]}", "details.sky[2]"),
    ],
)
def test_a_variant_that_hides_another_is_reported(cell, path):
    finding = only_finding(changed(SMALLEST, "name: Cell", f"name: Cell, {cell}"))
    assert (finding.code, finding.path) == ("hidden-variant", f"places.cell.{path}")


@pytest.mark.parametrize(
    ("beat", "is_reported"),
    [
        ("when: gold >= 5, do: gold(-5)", True),
        ("when: hour >= 20 and gold >= 5, do: gold(-5)", True),
        ("do: lose(ring)", True),
        ("phrases: [knock]", True),
        ("do: gold(5)", False),
        ("when: hour >= 8, do: gold(-1)", False),
        ("unprompted: true, do: lose(ring)", False),
    ],
)
def test_a_beat_that_looks_like_a_choice_and_has_no_label_is_reported(beat, is_reported):
    findings = read(f"{RICH}beats: {{b: {{text: So., {beat}}}}}\n").findings
    assert [each.code for each in findings] == ["no-label"] * is_reported


def test_an_entry_that_play_would_take_for_a_note_is_reported():
    items = "items: {x-ray: {name: An X-ray}, x-spare: {name: Rope}}\n"
    assert only_finding(SMALLEST + items).path == "items.x-ray"


@pytest.mark.parametrize(
    ("parse", "source", "advice"),
    [
        (parse_condition, "act == one", "as in act == 1"),
        (parse_condition, "gold > 'five'", "in digits"),
        (parse_condition, "hour >= dusk and at(quay)", "0 to 23"),
        (parse_condition, "not has coin", r"Write has\(coin\)"),
        (parse_condition, "holds tam, rope or true", r"Write holds\(tam, rope\)"),
        (parse_condition, "at == quay", r"Write at\(quay\)"),
        (parse_condition, "one", r"flag\(one\)"),
        (parse_effects, "gold -5; set(paid)", r"Write gold\(-5\)"),
    ],
)
def test_an_expressions_error_says_what_to_write(parse, source, advice):
    with pytest.raises(ValueError, match=advice):
        parse(source)


def test_blank_ids_on_one_page_differ_from_each_other_and_from_those_typed(client, world):
    titles = [f"Found the old key {where}" for where in ("upstairs", "below", "outside")]
    rows = {"milestones-TOTAL_FORMS": "3", "milestones-2-slug": "found_the_old_key_2"}
    for number, title in enumerate(titles):
        rows |= {f"milestones-{number}-title": title, f"milestones-{number}-when": "true"}
    assert submit(client, add_url(models.Act, world), title="Keys", **rows).status_code == 302
    ids = world.acts.get(title="Keys").milestones.values_list("slug", flat=True)
    assert list(ids) == ["found_the_old_key", "found_the_old_key_3", "found_the_old_key_2"]
