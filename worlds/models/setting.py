"""Places, cast and lore."""

from django.core.validators import RegexValidator

from worlds.models import columns as c
from worlds.models.rows import HasVariants, Link, Row, Thing, effects, once, when, within
from worlds.models.rules import Beast, Faction, Item, Stock
from worlds.models.world import World
from worlds.spec.fields import EXTENSION_PREFIX


class Place(Thing):
    world = within(World, "places")
    rest = c.Switch(help_text="The hero can rest here.")


class Exit(Row):
    value_column = "to"

    place = within(Place, "exits")
    to = c.Reference(Place, help_text="An exit leads one way only.")
    when = when("Open only while this holds. Blank is always open.", "has(brass_key)")
    refusal = c.Prose(
        blank=True,
        help_text="What the player reads while it is shut. Without one, a shut exit is hidden.",
        example="The door is locked.",
    )

    def __str__(self) -> str:
        return f"To {self.to}"


class PlaceItem(Stock):
    place = within(Place, "items")

    class Meta(Stock.Meta):
        constraints = once("place", "target")


class Detail(Row, HasVariants):
    key_column, value_column = "thing", "text"

    place = within(Place, "details")
    thing = c.Line(
        help_text="Something that the player can look at, such as the desk.",
        validators=[
            RegexValidator(f"^{EXTENSION_PREFIX}", "Start it with a capital X.", inverse_match=True)
        ],
    )
    text = c.VaryingText(help_text="What they see.")

    class Meta(Row.Meta):
        constraints = once("place", "thing")

    def __str__(self) -> str:
        return self.thing


class Person(Thing):
    world = within(World, "cast")
    at = c.Reference(
        Place,
        blank=True,
        verbose_name="starts at",
        help_text="Blank keeps them offstage until an effect sends them somewhere.",
    )
    voice = c.Prose(
        blank=True, help_text="How they speak, for the narrator.", example="Short words, no names."
    )
    greeting = c.VaryingText(
        help_text="Their reply to being talked to.", example="“Three coins, and never after dark.”"
    )
    shrug = c.VaryingText(help_text="Their answer when asked about none of their topics.")
    faction = c.Reference(
        Faction, blank=True, help_text="Whose side they are on, for the narrator."
    )
    fights_as = c.Reference(
        Beast,
        blank=True,
        help_text="A beast whose numbers they use. Without one they cannot be attacked.",
    )
    dead = c.Switch(help_text="Dead from the start.")

    class Meta(Thing.Meta):
        verbose_name = "cast member"
        verbose_name_plural = "cast"


class Topic(Row, HasVariants):
    person = within(Person, "topics")
    keys = c.Names(help_text="Words that raise the topic, one to a line.", example="the clerk")
    text = c.VaryingText(needed=True, help_text="What they say.")
    label = c.Line(blank=True, help_text="Its wording as a choice. Blank asks about the first key.")
    hidden = c.Switch(help_text="Kept off the menu, for the player to think of.")
    when = when("They speak of it only while this holds.", "regard(tam) >= 1")
    do = effects("What hearing it changes, the first time.", "set(heard_of_ship)")

    def __str__(self) -> str:
        return self.label or self.keys.partition("\n")[0]


class Tie(Link):
    value_column = "text"

    person = within(Person, "ties")
    target = c.Reference(Person, verbose_name="to")
    text = c.Prose(help_text="What they are to each other.")

    class Meta(Link.Meta):
        constraints = once("person", "target")


class PersonItem(Stock):
    person = within(Person, "items")

    class Meta(Stock.Meta):
        constraints = once("person", "target")


class Ware(Link):
    value_column = "price"

    person = within(Person, "sells")
    target = c.Reference(Item, verbose_name="item")
    price = c.Amount()

    class Meta(Link.Meta):
        verbose_name = "item for sale"
        verbose_name_plural = "items for sale"
        constraints = once("person", "target")


class Lore(Row, HasVariants):
    world = within(World, "lore")
    title = c.Line(blank=True, example="The Salt Tax")
    text = c.VaryingText(needed=True, help_text="What the narrator should know.")
    keys = c.Names(blank=True, help_text="Words that bring it to the narrator, one to a line.")
    always = c.Switch(help_text="The narrator is told it whether or not a key comes up.")
    when = when("True of the world only while this holds.")

    class Meta(Row.Meta):
        verbose_name = "lore entry"
        verbose_name_plural = "lore"

    def __str__(self) -> str:
        return self.title or self.text[:60]
