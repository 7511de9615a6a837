"""Files as people save them, files that are not YAML, and files past a limit."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.worlds.samples import (
    EVERY_FIELD,
    EXAMPLE,
    NEXT_LINE,
    SMALLEST,
    changed,
    only_finding,
    read,
)
from worlds.files import InvalidWorld, load_world, read_file, read_world, shape_errors, tree
from worlds.files.load import MAX_FINDINGS

TEXT = EVERY_FIELD.read_text()
DOCUMENT = read(TEXT).document


@pytest.mark.parametrize("path", [EXAMPLE, EVERY_FIELD])
def test_a_sound_world_has_no_findings(path):
    assert read_file(path).findings == []


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        f"%YAML 1.2\n---\n{TEXT}...\n",
        f"---\n{TEXT}---\n",
        json.dumps(DOCUMENT),
        json.dumps(DOCUMENT, separators=(",", ":"), ensure_ascii=False),
        json.dumps(DOCUMENT, indent="\t"),
    ],
    ids=["bom", "crlf", "cr", "directive", "fenced", "json", "tight json", "json with tabs"],
)
def test_however_it_was_saved_the_document_is_the_same(saved):
    assert json.dumps(read(saved).document) == json.dumps(DOCUMENT)


@pytest.mark.parametrize("word", ["no", "on", "2031-04-05", "12:30", "007", "1.10", "True", ".inf"])
def test_text_stays_as_it_was_typed(word):
    assert read(changed(SMALLEST, "title: Tiny", f"title: {word}")).world.title == word


def test_values_under_x_keys_are_read_as_yaml_1_2():
    notes = read(SMALLEST + "x-a: [no, 2031-04-05, 010, 0o10, 0x10, 1e3, ~, !!str 1]").document
    assert notes["x-a"] == ["no", "2031-04-05", 10, 8, 16, 1000.0, None, "1"]


def test_anchors_and_merges_are_expanded_with_the_mapping_s_own_keys_winning():
    beasts = "x-a: &a {hp: 1, damage: 2}\nx-b: &b {hp: 9, armor: 3}\n"
    rat = read(f"{SMALLEST}{beasts}bestiary:\n  rat: {{armor: 4, <<: [*a, *b], name: Rat}}")
    assert rat.document["bestiary"]["rat"] == {"hp": 1, "damage": 2, "armor": 4, "name": "Rat"}


@pytest.mark.parametrize(
    ("last_line", "code", "advice"),
    [
        ("title: Again", "duplicate-key", "line 3"),
        ('blurb: "a\\0b"', "bad-character", "NUL"),
        ("blurb: a\0b", "bad-character", "U+0000"),
        ('blurb: "\\ud800"', "syntax", "surrogate"),
        ("x-a: .nan", "bad-number", "quotes"),
        ("x-a: !!python/name:os.getcwd x", "custom-tag", "!!python/name"),
        ("x-a: {[a]: 1}", "bad-key", "quotes"),
        ("x-a: &a [*a]", "syntax", "&a"),
        ("<<: 3", "syntax", "merged"),
        ("--- {id: second}", "several-documents", "---"),
        ("blurb: He said: go", "syntax", "colon"),
        ('blurb: "Go," he said.', "syntax", "single quotes"),
        ('blurb: "Never closed\nvoice: Dry.', "syntax", "Close the quotation"),
        ("x-a: [one, two\nvoice: Dry.\npremise: None.", "syntax", "Close the bracket"),
        ("```", "syntax", "Remove the ```"),
        ("blurb:\xa0Hi\nvoice: Dry.", "syntax", "no-break"),
        ("blurb：Hi\nvoice: Dry.", "syntax", "wide colon"),
        ("blurb:Hi\nvoice: Dry.", "syntax", "space after the colon"),
        ("\tblurb: Tabbed", "syntax", "not tabs"),
        ("x-a: " + "[" * 100_000, "too-deep", "40"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_of_yaml_is_named_on_its_line(last_line, code, advice):
    finding = only_finding(SMALLEST + last_line)
    assert (finding.code, finding.line) == (code, NEXT_LINE)
    assert advice in str(finding)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty-file"),
        (b"# Nothing yet\n\n", "empty-file"),
        (b"- a list", "not-a-world"),
        (SMALLEST.encode("utf-16"), "not-utf8"),
        ("title: Café".encode("cp1252"), "not-utf8"),
        (b"#" * (tree.MAX_BYTES + 1), "too-large"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_a_file_that_holds_no_world_says_why(data, code):
    reading = read_world(data)
    assert (reading.world, [finding.code for finding in reading.findings]) == (None, [code])


@pytest.mark.parametrize(
    ("first", "step", "code"),
    [
        ("[ha]", "[*, *, *, *, *, *, *, *, *]", "too-many-aliases"),
        ("{a: 1}", "{<<: [*, *, *, *, *, *, *, *, *]}", "too-many-aliases"),
        ("x" * 1_000_000, "[*]", "too-many-aliases"),
        ("[]", "[[[[*]]]]", "too-deep"),
    ],
    ids=["laughs", "merges", "long text", "depth"],
)
def test_aliases_cannot_expand_past_the_limits(first, step, code):
    levels = [f"x-{n}: &a{n} {step.replace('*', f'*a{n - 1} ')}" for n in range(1, 30)]
    assert only_finding("\n".join([f"{SMALLEST}x-0: &a0 {first}", *levels])).code == code


def test_too_many_values_are_refused(monkeypatch):
    monkeypatch.setattr(tree, "MAX_VALUES", 100)
    assert only_finding(f"{SMALLEST}x-a: {[0] * 100}").code == "too-large"


def test_a_flood_of_errors_is_cut_short():
    findings = read(SMALLEST + "".join(f"k{n}: 1\n" for n in range(2 * MAX_FINDINGS))).findings
    assert (len(findings), findings[-1].code) == (MAX_FINDINGS + 1, "too-many")


def test_more_errors_than_can_be_explained_are_only_counted(monkeypatch):
    monkeypatch.setattr(shape_errors, "MOST_EXPLAINED", 2)
    assert "3 errors" in only_finding(f"{SMALLEST}lore: [1, 2, 3]").message


def test_a_flood_of_warnings_is_no_error():
    lore = "".join(f"  - {{text: T, when: flag(f{n})}}\n" for n in range(MAX_FINDINGS + 1))
    assert read(f"{SMALLEST}lore:\n{lore}").world


def test_loading_a_bad_file_raises_with_its_findings(tmp_path):
    (path := tmp_path / "w.yaml").write_text(SMALLEST + "blurp: Hello")
    with pytest.raises(InvalidWorld, match=rf"w\.yaml:{NEXT_LINE}: error unknown-key"):
        load_world(path)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["text", "when", "to", "id", "a"]), inner, max_size=2)
    ),
    max_leaves=4,
)


def slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def assert_is_a_world_or_explained(reading):
    errors = [finding for finding in reading.findings if finding.stops_loading]
    assert (reading.world is None) == bool(errors)
    assert all(finding.line >= 1 and finding.message and finding.fix for finding in errors)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 10_000), JUNK), min_size=1, max_size=6))
def test_junk_values_never_crash_the_reader(edits):
    document = json.loads(json.dumps(DOCUMENT))
    spots = list(slots(document))
    for index, junk in edits:
        holder, key = spots[index % len(spots)]
        holder[key] = junk
    assert_is_a_world_or_explained(read(json.dumps(document)))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.integers(0, len(TEXT)),
    st.binary(max_size=4) | st.text("[]{}:-&*!|'\"%?,\n\t<").map(str.encode),
)
def test_junk_bytes_never_crash_the_reader(at, junk):
    data = TEXT.encode()
    assert_is_a_world_or_explained(read_world(data[:at] + junk + data[at:]))


def test_a_comment_above_json_is_named_as_the_cause():
    finding = only_finding('// saved by hand\n{\n "format": 1,\n "id": "tiny"\n}')
    assert (finding.line, finding.fix) == (1, "Remove this comment, or start it with #.")
