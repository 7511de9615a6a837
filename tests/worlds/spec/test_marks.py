import random

import pytest

from worlds.spec.marks import keep_sentences, outside_marks
from worlds.spec.sentences import join_sentences, split_sentences


def without(word, text):
    sentences = split_sentences(text)
    return join_sentences(keep_sentences(sentences, [word not in each.text for each in sentences]))


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ('"Wait. It was Zed." Tam spits.', '"Wait." Tam spits.'),
        ('"It was Zed. Go home," he says.', '"Go home," he says.'),
        ('"Wait. It was Zed. Go home."', '"Wait. Go home."'),
        ('"Wait. Zed," he says, "Zed. Go home."', '"Wait." "Go home."'),
        ("*It rains. Zed waits.* Go.", "*It rains.* Go."),
        ("**Zed waits. It rains.** _Go. Zed._", "**It rains.** _Go._"),
        ("***Zed waits. It rains.***", "***It rains.***"),
        ("“*Run. Zed comes.*” Go.", "“*Run.*” Go."),
        ("'Don't go. It's Zed.' The rats' nest stirs.", "'Don't go.' The rats' nest stirs."),
        ("‘It’s Zed. Don’t go,’ she says.", "‘Don’t go,’ she says."),
        ("„Warte. Es war Zed.“ Er geht.", "„Warte.“ Er geht."),
        ("»Es war Zed. Warte.« Er geht.", "»Warte.« Er geht."),
        ("« C'est Zed. » Il part.", "Il part."),
        ("« Attends. C'est Zed. » Il part.", "« Attends. » Il part."),
        ("「待て。Zedだ。」雨が降る。", "「待て。」雨が降る。"),
        ('Rain.\n\n"It was Zed. Go."', 'Rain.\n\n"Go."'),
        ('"Never closed. Go.\n\nRain.', '"Never closed. Go."\n\nRain.'),
        ('Never opened," he says.', '"Never opened," he says.'),
        ("An *unclosed mark.", "An unclosed mark."),
    ],
)
def test_marks_stay_paired_when_a_sentence_is_left_out(text, left):
    assert without("Zed", text) == left


@pytest.mark.parametrize(
    "text",
    [
        "'Tis the boys' boat, and nothin' else. 'Ere it comes.",
        'The plank is 6" wide. 2 * 3 is six, says file_name_two.',
        '"He said "no" to me. Then he left."',
        '"...and so," he says, "it ends—" The door slams.',
        '他说"你好"。',
    ],
)
def test_text_with_nothing_left_out_is_unchanged(text):
    assert without("Zed", text) == text


def test_whichever_sentences_are_left_out_every_mark_has_its_partner():
    dice = random.Random(7)
    text = '"One. *Two. Three.* Four," he says. “Five. Six.” *Seven. "Eight. Nine."*\n"Ten. End."'
    sentences = split_sentences(text)
    for _ in range(200):
        kept = keep_sentences(sentences, [dice.random() < 0.6 for _ in sentences])
        for paragraph in join_sentences(kept).split("\n\n"):
            assert paragraph.count('"') % 2 == paragraph.count("*") % 2 == 0, paragraph
            assert paragraph.count("“") == paragraph.count("”"), paragraph


def test_speech_is_told_from_narration_across_sentences():
    sentences = split_sentences('Tam says, "No. I will not." *I knew it.*')
    assert outside_marks(sentences) == ["Tam says, …", "…", "*I knew it.*"]
    assert outside_marks(sentences, emphasis=True)[-1] == "…"
