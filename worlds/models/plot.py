"""What can happen in a story: secrets, promises, quests and beats."""

from django.core.exceptions import ValidationError

from worlds.models import columns as c
from worlds.models.rows import HasVariants, Identified, Link, effects, once, when, within
from worlds.models.rules import Skill
from worlds.models.setting import Person, Place
from worlds.models.world import World


class Secret(Identified):
    world = within(World, "secrets")
    truth = c.Prose(
        help_text="The player's sheet says this once it is revealed.",
        example="Odile forged the ledger.",
    )
    tokens = c.Tokens(
        help_text="Words that would give it away, one token to a line. No sentence that holds "
        "one is shown while the secret is sealed. Write a|b for either spelling, a + b for both in "
        "one sentence, and =Wells to match capitals exactly.",
        example="Odile + forged|faked",
    )
    reveal = c.Prose(
        blank=True,
        help_text="Told when it comes out, so it should hold every token. Blank uses the truth.",
    )
    hint = c.Prose(
        blank=True,
        help_text="Direction for the narrator while it is sealed.",
        example="Odile keeps her inky hand out of sight.",
    )
    when = when(
        "The narrator may let it out once this holds. Left blank, only a reveal effect opens it.",
        "has(ledger)",
    )


class Knower(Link):
    secret = within(Secret, "known_by")
    target = c.Reference(Person, verbose_name="known by", help_text="Who knows it from the start.")


class Cover(Link):
    value_column = "text"

    secret = within(Secret, "cover")
    target = c.Reference(Person, verbose_name="told by")
    text = c.Prose(help_text="What they claim until the secret is out.")

    class Meta(Link.Meta):
        verbose_name = "cover story"
        verbose_name_plural = "cover stories"
        constraints = once("secret", "target")


class EarlierSecret(Link):
    secret = within(Secret, "after")
    target = c.Reference(
        Secret,
        verbose_name="comes out only after",
        help_text="Secrets that must be revealed first.",
    )


class Promise(Identified, HasVariants):
    world = within(World, "promises")
    text = c.VaryingText(needed=True, help_text="What is promised.", example="Be back by dusk.")
    to = c.Party(Person, blank=True, verbose_name="made to")
    by = c.Party(Person, blank=True, verbose_name="made by")
    due_in = c.Count(null=True, blank=True, help_text="Hours until, unkept, it is broken.")
    kept_when = when("It is kept once this holds.", "at(keep)")
    broken_when = when("It is broken once this holds.", "knows(tam, forger)")
    on_kept = effects("What keeping it changes.", "regard(odile, 2)", "if kept")
    on_broken = effects("What breaking it changes.", "regard(odile, -3)", "if broken")


class Quest(Identified):
    world = within(World, "quests")
    title = c.Line(example="The Seal")
    objective = c.Prose(help_text="Shown on the sheet.", example="Take the seal to the Duke.")
    giver = c.Reference(Person, blank=True, help_text="Who asks it of the hero.")
    terms = c.Prose(blank=True, help_text="What was agreed.", example="Never give it to Vex.")
    done_when = when("It is completed once this holds.", "holds(duke, seal)", blank=False)
    fails_when = when("It fails once this holds.", "day > 3")
    reward = effects("What completing it changes.", "gold(20); xp(50)", "reward")
    on_fail = effects("What failing it changes.", "reputation(crown, -2)", "if failed")
    consequence = c.Prose(blank=True, help_text="A sentence that the record keeps if it fails.")


class Beat(Identified, HasVariants):
    world = within(World, "beats")
    label = c.Line(
        blank=True,
        help_text="The choice that plays it. With no label, verb or answers it happens by itself.",
        example="Search the desk",
    )
    text = c.VaryingText(
        needed=True, help_text="What happens.", example="Under a false bottom lies the ledger."
    )
    do = effects("What it changes, in order.", "gain(ledger); reveal(forger)")
    at = c.Reference(
        Place, blank=True, verbose_name="place", help_text="Only here. Blank is anywhere."
    )
    with_person = c.Reference(
        Person, blank=True, verbose_name="with", help_text="Only in their company."
    )
    when = when("Only while this holds.")
    refusal = c.Prose(
        blank=True,
        help_text="What the player reads on trying it too soon. Without one, it stays unknown.",
        example="The drawer is locked.",
    )
    phrases = c.Names(
        blank=True, help_text="Other ways to type it, one to a line.", example="rifle the drawers"
    )
    verb = c.Verb(
        blank=True,
        help_text="An ordinary action that plays this beat instead of doing what it usually does.",
        example="give(ledger, odile)",
    )
    answers = c.Names(
        blank=True,
        help_text="For a riddle or an accusation: it succeeds only if the player types one of "
        "these. One to a line.",
        example="4417",
    )
    hidden = c.Switch(help_text="Kept off the menu, for the player to think of.")
    last = c.Switch(help_text="Offered after all the other choices, as suits a way to stop.")
    verbatim = c.Switch(help_text="Shown word for word, not retold.")
    repeat = c.Switch(help_text="It can happen more than once.")
    unprompted = c.Switch(help_text="It has no label on purpose, so the check need not ask.")
    check_skill = c.Reference(
        Skill, blank=True, verbose_name="skill", help_text="Rolled as d20 + this skill."
    )
    check_dc = c.Number(
        "difficulty", null=True, blank=True, help_text="What the roll must reach: 10 is about even."
    )
    fail_text = c.VaryingText("text on failure", example="Nothing but dust.")
    fail_do = effects("After a failed roll or a wrong answer.", "stress(1)", "effects on failure")
    fail_final = c.Switch("failure is final", help_text="It cannot be tried again.")

    def clean(self) -> None:
        if self.check_skill_id and self.check_dc is None:
            raise ValidationError({"check_dc": "A roll needs a difficulty, such as 10."})
        if self.check_dc is not None and not self.check_skill_id:
            raise ValidationError(
                {"check_skill": "Pick the skill to roll, or clear the difficulty."}
            )
