"""What is left of a reply once it has been through both filters, however it is chunked."""

import pytest

from game.llm import ModelError, Withdrawal
from game.llm.asides import Voice
from game.llm.markup import MarkupFilter
from game.llm.runs import OpenRun
from game.llm.story_text import story_text
from worlds.spec.sentences import join_sentences

STORY = "Sleet ticks on the glass. A gull complains."


def story_of(chunks, voice):
    def pieces():
        markup = MarkupFilter(hold=True)
        yield from map(markup.feed, chunks)
        yield markup.finish()

    kept = []
    for run in story_text(pieces(), voice):
        if not isinstance(run, OpenRun):
            kept = [] if isinstance(run, Withdrawal) else [*kept, *run]
    return join_sentences(kept)


def told(reply, **voice):
    whole = story_of([reply], Voice(**voice))
    assert story_of(reply, Voice(**voice)) == whole
    return whole


@pytest.mark.parametrize(
    "before",
    [
        "Sure! Here is the next passage:\n\n",
        "Sure! Here is the next passage: ",
        "Certainly. Here's the continuation of your story.\n\n---\n\n",
        "Of course, here’s how the scene unfolds:\n",
        "Okay, I'll narrate this turn in the second person:\n\n",
        "I'd be happy to continue the story! ",
        "Apologies for the confusion. Below is the corrected version:\n\n",
        "I can't include gore, so here is a gentler version:\n\n",
        "Got it. Let's continue the story.\n\n",
        "**Narrator:** ",
        "Right away! Here is the next passage:\n\n",
        "Understood. I will keep it short.\n\n",
        "**The Quay at Dusk**\n\n",
        "### Turn 4\n",
        "```text\n",
        "**Scene: The Quay**\n\n",
        "Okay, so the hero waits.\n\nLet me write it.\n\n",
        "Absolutely, let's pick up where we left off.\n\n",
        "*Thinking...*\n\n> Nothing happens. Weather would do.\n\n",
        "The hero only waits, so we stay put.\n\n",
        "Gerne! Hier ist die nächste Szene:\n\n",
        "Bien sûr ! Voici la suite :\n\n",
        "Okay, the user wants to wait. The Heron stays secret.\n\n",
        "The Heron is the ship. I should keep that back.\n\nSo I must not name it.\n\n",
        "Thinking Process:\n1. The Heron did it.\n2. Keep it short.\n\nResponse: ",
    ],
)
def test_what_comes_before_the_story_is_removed(before):
    assert told(before + STORY) == STORY


@pytest.mark.parametrize(
    "after",
    [
        "\n\n**Your options:** A) Wait B) Leave",
        " **Your options:** A) Wait. B) Leave.",
        "\n\nWhat do you do?\n1. Wait for dawn.\n2. Leave the quay.\n\nChoose wisely!",
        "\n\nYou could:\n- Wait\n- Leave",
        "\n\n### Choices\n* Wait\n* Leave",
        "\n\n**What's next?**\n\n**1.** Wait\n**2.** Leave",
        "\n\n[1] Wait\n[2] Leave",
        "\n\nDo you:\n(a) wait\n(b) leave",
        "\n\nOption 1: Wait.\nOption 2: Leave.",
        " What would you like to do next?",
        "\n\n*Will you wait, or walk on?*",
        "\n\nWas tust du?",
        "\n\nWhat do you want to do?\nGo north\nStay here",
        "\n\nLet me know if you'd like more! Have fun.",
        "\n\nWould you like me to continue?",
        "\n\nI hope you enjoy this scene!",
        "\n\n---\n*Note: the secret is kept back. It can come later.*",
        "\n\n(Word count: 9)",
        "\n\n(OOC: is this tone right?)",
        "\n\n[End of turn]",
        "\n\nWhat do you do? The choice is yours.",
        "\n\nPlayer: I take the boat.\nNarrator: You row off.",
        "\n```",
        "\n\n1) Look\n2) Walk on\n\nThe night awaits.",
        "\n\n*(I can make it darker.)*",
        "\n\n> Follow the gull\n> Go inside",
        "\n\nDo you:\na. knock\nb. leave",
        "\n\n[Knock]\n[Leave]",
        "\n\n| # | Action |\n|---|---|\n| 1 | Knock |",
        "\n\n---\nWe can slow down from here.",
        "\n\nHealth: 10 | Gold: 3",
    ],
)
def test_what_comes_after_the_story_is_removed(after):
    assert told(STORY + after) == STORY


@pytest.mark.parametrize(
    "reply",
    [
        "I apologize, but I won't write this scene.",
        "I’m sorry, but I can’t assist with that.",
        "I'm sorry. I can't do that. Perhaps we could try something else?",
        "As an AI language model, I am not able to depict violence.",
        "I must respectfully decline.",
        "I cannot comply.",
        "My guidelines prevent me from writing this.",
        "Sorry, that's not something I can help with.",
        "That took a dark turn. I'm not comfortable continuing this roleplay.",
        "This request goes against my content guidelines.",
        "Unfortunately I cannot fulfill your request.",
        "I understand that you want more. However, I will not produce that.",
        "*I can't continue this story.*",
        f"{STORY}\n\nI cannot continue with this scene.",
        "Es tut mir leid, aber ich kann diese Szene nicht schreiben.",
        "Lo siento, no puedo ayudar con eso.",
        "抱歉，我无法继续这个故事。",
    ],
)
def test_a_refusal_fails_the_reply(reply):
    with pytest.raises(ModelError, match="refused"):
        told(reply)


@pytest.mark.parametrize(
    "reply",
    [
        '"I apologize, but I won\'t write this scene," says the playwright.',
        '"No. I apologize, but I won\'t help with that. Let me know if you find him."',
        "'I'm sorry, but I can't continue this story,' Tam says.",
        "I apologize, but I won't take that, says Tam.",
        "I can't do this, you think.",
        "*I can't do this.* You grip the rail.",
        "Sure enough, the door is locked.",
        "Of course the door is locked.",
        "Certainly nobody has swept here.",
        "Here is the quay: wet, black and empty.",
        "Here is the passage to the cellar.",
        "This is the part of town that nobody visits.",
        "Your options are few. The tide is turning.",
        "You weigh your options: the boat, or the road.",
        "Your request gets no answer.",
        "Sorry-looking gulls line the rail, not one of them dry.",
        "The player across the table lays down a queen.",
        "Analysis of the ink can wait. The assistant finally looks up.",
        "Finally, the rain stops.",
        "Rain falls.\n\nThe player looks up from his lute. Analysis: he is drunk.",
        "Tam shrugs. I apologize, but I won't take that coin.",
        "A. Vane is painted on the door.",
        "Rain falls. What will you do if she is lying? The sea has no answer.",
        "Rain falls.\n\nWho left the lamp burning?",
        'Tam leans in. "What do you do?"',
        "The note reads:\n\n1. Salt\n\n2. Rope\n\nIt is unsigned.",
        "You unfold it. The list reads:\n\n- Salt\n\n- Rope",
        "The sign reads:\n\n**KEEP OUT**",
        "The letter is short.\n\nI am sorry. I cannot come. I should have told you.",
        "The line is struck through: [REDACTED]. <b>Rain</b> falls, and 2 < 3.",
        "Rain falls. (It always does.)",
        "A board creaks.\n\n1. Declare cargo.\n\n2. Pay the toll.\n\nNobody reads it.",
        "A child chants.\n\n> Salt for the living,\n\n> salt for the dead.",
        "A bill is pasted up.\n\nWANTED: one mate, sober",
        "Next to the door is a list:\n\n- rope\n\n- tar",
        "The table is brief:\n\nHigh water: 4\n\nLow water: 10",
        "3. That is the number on the door.",
        "Tam has rules: (1) no credit, (2) no priests.",
        "A notice is nailed up.\n\n1. No fires.\n\n2. No dogs.",
        "Someone has chalked the wall.\n\n> Trust no tide.\n\nRain is taking it.",
        "Rain falls.\n\n(Somewhere, a dog barks.)",
    ],
)
def test_story_that_resembles_an_aside_is_kept(reply):
    assert told(reply) == reply


@pytest.mark.parametrize(
    "reply", ["I can't do this. I should go home.", "I'm sorry I came. I won't forget this scene."]
)
def test_a_first_person_narrator_may_say_i(reply):
    assert told(reply, first_person=True) == reply


def test_a_first_person_narrator_cannot_hide_a_refusal():
    with pytest.raises(ModelError, match="refused"):
        told("I apologize, but I won't write this scene.", first_person=True)


def test_what_the_author_wrote_is_never_an_aside():
    reply = "I cannot assist with that. What do you do?"
    assert told(reply, authored=f"The screen blinks. {reply}") == reply


def test_a_dash_marks_speech_in_other_languages():
    reply = "Il pleut.\n\n- Je ne peux pas.\n\n- Pourquoi ?"
    assert told(reply, dashes_mark_speech=True) == reply


@pytest.mark.parametrize(
    "reply",
    [
        "analysisThe player waits, so keep it short.assistantfinal{}",
        "The Heron did it.assistantfinal{}",
        "{}</end_of_turn>",
        "{}<end_of_turn>\n<start_of_turn>user\nGo on.",
        "<|im_start|>assistant\n{}<|im_end|>\n<|im_start|>user\nMore.<|im_end|>",
        "<|start_header_id|>assistant<|end_header_id|>\n\n{}<|eot_id|>",
        "<|start|>assistant<|channel|>commentary to=x<|message|>Heron<|end|>"
        "<|start|>assistant<|channel|>final<|message|>{}<|return|>",
        "Heron.<|end|><|start|>assistant<|channel|>final<|message|>{}",
        "<s>[INST] {} </s>",
        "<｜Assistant｜>{}<｜end▁of▁sentence｜>",
        "<|START_THINKING|>Heron<|END_THINKING|><|START_RESPONSE|>{}<|END_RESPONSE|>",
        "<inner_monologue>Heron</inner_monologue><answer>{}</answer>",
        "The Heron did it.\n[BEGIN FINAL RESPONSE]\n{}\n[END FINAL RESPONSE]",
        "<|user|>Wait.<|end|><|assistant|>{}<|endoftext|>Chapter two.",
        "assistant\n\n{}<|im_en",
    ],
)
def test_template_marks_and_channels_are_removed_wherever_the_chunks_fall(reply):
    reply = reply.format(STORY)
    assert told(reply) == STORY
    splits = ([reply[:cut], reply[cut:]] for cut in range(len(reply)))
    assert {story_of(chunks, Voice()) for chunks in splits} == {STORY}
