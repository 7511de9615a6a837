"""Acts, milestones, endings and walkthroughs."""

from worlds.models import columns as c
from worlds.models.plot import Beat
from worlds.models.rows import HasVariants, Identified, Link, Row, effects, when, within
from worlds.models.rules import Hero
from worlds.models.world import World


class Act(Identified, HasVariants):
    world = within(World, "acts")
    title = c.Line(example="The Books")
    opening = c.VaryingText(help_text="Shown word for word as the act begins.")
    goal = c.VaryingText(help_text="What the player is told to aim for.", example="Find the clerk.")
    direction = c.Prose(
        blank=True, help_text="For the narrator alone.", example="Let nobody be in a hurry."
    )


class Milestone(Identified):
    act = within(Act, "milestones")
    title = c.Line(help_text="Shown once it is reached.", example="Found the ledger")
    when = when(
        "Reached once this holds. With a question, it is asked only while this holds.",
        "has(ledger)",
    )
    question = c.Prose(
        blank=True,
        help_text="For what no condition can test: a judge is asked this of each scene.",
        example="Did the hero confront Odile?",
    )
    optional = c.Switch(help_text="The act can end without it.")
    do = effects("What changes on reaching it.", "xp(50)")


class ShowingBeat(Link):
    milestone = within(Milestone, "shown_by")
    target = c.Reference(
        Beat,
        verbose_name="shown by",
        help_text="Beats that always answer the question with a yes, so that no model is needed.",
    )

    class Meta(Link.Meta):
        verbose_name = "beat that shows it"
        verbose_name_plural = "beats that show it"


class Branch(Row):
    origin = within(Act, "next")
    act = c.Reference(Act, verbose_name="leads to")
    when = when(
        "The first branch that holds is taken, else the next act in the list.", "dead(odile)"
    )

    class Meta(Row.Meta):
        verbose_name_plural = "branches"

    def __str__(self) -> str:
        return f"To {self.act}"


class Ending(Identified, HasVariants):
    world = within(World, "endings")
    title = c.Line(example="The Books Balance")
    when = when("The story ends as soon as this holds.", "reached(found_clerk)", blank=False)
    text = c.VaryingText(needed=True, help_text="The last scene, shown word for word.")


class Epilogue(Row, HasVariants):
    world = within(World, "epilogues")
    when = when("Every epilogue that holds follows the ending.", "kept(silence)", blank=False)
    text = c.VaryingText(needed=True, example="Odile keeps her post.")

    def __str__(self) -> str:
        return self.when


class Walkthrough(Row):
    world = within(World, "walkthroughs")
    ending = c.Reference(Ending, help_text="Where the steps should lead.")
    steps = c.Lines(help_text="What a player types, one step to a line.", example="go to the quay")
    hero = c.Reference(Hero, blank=True, help_text="Blank is the first hero.")
    seed = c.Number(default=0, help_text="Fixes the dice.")

    def __str__(self) -> str:
        return f"To {self.ending}"
