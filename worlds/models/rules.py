"""Skills, items, beasts, heroes and the other game rules."""

from worlds.models import columns as c
from worlds.models.rows import Link, Named, Row, Thing, effects, once, within
from worlds.models.world import World

_DICE = "Dice, such as 2d4+2."
_ARMOR = "What an attack roll must reach to hit."
_ATTACK = "Added to attack rolls."


class Skill(Thing):
    world = within(World, "skills")


class Faction(Thing):
    world = within(World, "factions")


class Condition(Thing):
    world = within(World, "conditions")
    modifier = c.Number(default=0, help_text="Added to the hero's rolls while it lasts.")


class Resource(Thing):
    world = within(World, "resources")


class Rank(Row, Named):
    world = within(World, "ranks")
    xp = c.Amount(help_text="The experience needed. Each rank needs more than the one before.")
    do = effects("What changes on reaching it.", "train(wits)")

    def __str__(self) -> str:
        return self.name


class Ability(Thing):
    world = within(World, "abilities")
    damage = c.Dice(blank=True, help_text=_DICE)
    always_hits = c.Switch(help_text="No attack roll is needed.")
    do = effects("What using it changes.", "stress(-1)")

    class Meta(Thing.Meta):
        verbose_name_plural = "abilities"


class AbilityCost(Link):
    value_column = "amount"

    ability = within(Ability, "cost")
    target = c.Reference(Resource, verbose_name="resource")
    amount = c.Amount(default=1)

    class Meta(Link.Meta):
        verbose_name = "cost"
        constraints = once("ability", "target")


class Item(Thing):
    world = within(World, "items")
    base = c.Reference("self", blank=True, help_text="Supplies any mechanics left blank here.")
    damage = c.Dice(blank=True, help_text=f"Makes it a weapon. {_DICE}")
    # Null is not zero: it leaves the value to the base.
    armor = c.Number(
        null=True, blank=True, help_text="Added to the hero's armor while equipped.", example="2"
    )
    value = c.Amount(null=True, blank=True, help_text="What a shop pays for it.")
    consumable = c.Switch(null=True, blank=True, default=None, help_text="Using it uses it up.")
    keep = c.Switch(help_text="It cannot be dropped, sold or given away freely.")
    # An empty list in a file turns off the base's effects.
    do = c.Effects(
        "effects",
        blank=True,
        keeps_blank=True,
        help_text="What using it changes.",
        example="heal(1d4+2)",
    )


class Beast(Thing):
    world = within(World, "bestiary")
    hp = c.Count("hit points", help_text="The damage that it takes to beat it.", example="6")
    damage = c.Dice(help_text=_DICE)
    armor = c.Number(default=10, help_text=_ARMOR)
    attack = c.Number(default=0, help_text=_ATTACK)
    yields = c.Switch(help_text="When beaten, it is spared or killed as the player says.")
    do = effects("What defeating it changes.", "xp(10)")

    class Meta(Thing.Meta):
        verbose_name_plural = "bestiary"


class Hero(Thing):
    world = within(World, "heroes")
    hp = c.Count("hit points", help_text="Their starting and greatest health.", example="10")
    armor = c.Number(default=10, help_text=_ARMOR)
    attack = c.Number(default=0, help_text=_ATTACK)
    gold = c.Amount(default=0, help_text="The money that they start with.")
    stand_in_name = c.Switch(
        "stand-in name",
        help_text="Wherever your text has this hero's name, players read the one that they chose.",
    )

    class Meta(Thing.Meta):
        verbose_name_plural = "heroes"


class Stock(Link):
    """An item and a count."""

    value_column = "count"

    target = c.Reference(Item, verbose_name="item")
    count = c.Count(default=1)

    class Meta(Link.Meta):
        abstract = True
        verbose_name = "item"


class HeroSkill(Link):
    value_column = "bonus"

    hero = within(Hero, "skills")
    target = c.Reference(Skill, verbose_name="skill")
    bonus = c.Number(default=1)

    class Meta(Link.Meta):
        verbose_name = "skill"
        constraints = once("hero", "target")


class HeroResource(Link):
    value_column = "maximum"

    hero = within(Hero, "resources")
    target = c.Reference(Resource, verbose_name="resource")
    maximum = c.Amount(default=1)

    class Meta(Link.Meta):
        verbose_name = "resource"
        constraints = once("hero", "target")


class HeroAbility(Link):
    hero = within(Hero, "abilities")
    target = c.Reference(
        Ability, verbose_name="abilities", help_text="What they can use from the start."
    )

    class Meta(Link.Meta):
        verbose_name = "ability"
        verbose_name_plural = "abilities"


class HeroItem(Stock):
    hero = within(Hero, "items")

    class Meta(Stock.Meta):
        constraints = once("hero", "target")
