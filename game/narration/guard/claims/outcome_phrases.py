"""The stock ways of saying that an attempt worked or did not. They match one clause."""

import re

_HERO = r"(?:you|me|him|her)"


def _any_of(*formulas: str) -> re.Pattern[str]:
    return re.compile(r"\b(?:" + "|".join(formulas) + r")\b")


# With the hero as subject.
TRIUMPH = _any_of(
    r"successfully|effortlessly|triumphant(?:ly)?|with ease|pull(?:s|ed)? it off",
    r"(?:manage[sd]?|made?|makes?|did|done) it"
    r"(?: (?:across|over|up|through|in|inside|past|to the top)\b|$)",
    r"(?:reach(?:es|ed)?|gain(?:s|ed)?|over|onto|(?:are|were|was|is|stand|stood|out) (?:at|on))"
    r" (?:the )?(?:top|summit|(?:far|other) (?:side|bank|shore)|parapet|ledge)(?! of your)",
    r"(?:your|him|her|my)self (?:up )?(?:over|onto) the",
    r"land(?:s|ed)? (?:safely|lightly|cleanly|neatly)",
    r"(?:past|by|through)\b.* (?:unseen|unnoticed|undetected)",
    r"(?:makes?|made) short work|(?:wins?|won|gains?|gained) \w+ (?:trust|confidence)",
    r"(?:talks?|talked|brings?|brought) \w+ (?:a?round$|a?round in)",
    r"talk(?:s|ed)? \w+ way (?:in|past|through)",
)
# With the attempt, or its target, as subject.
WORKS = _any_of(
    r"(?:does|do|did) (?:the trick|its work|their work)|b[eo]\w+ fruit|the desired effect",
    r"(?:hits?|finds?|found) (?:its|their) mark|(?:strikes?|struck|hits?) home",
    rf"(?:carr(?:y|ies|ied)|takes?|took) {_HERO} (?:across$|all the way)",
)
YIELDS = _any_of(
    r"caves?$|caved$|(?:caves?|caved|gives?|gave) in$|(?:comes?|came) a?round$",
    r"(?:takes?|took) (?:you at your|me at my) word",
)
DEFEAT = _any_of(
    r"on deaf ears|empty-handed|in vain|no avail|no use|(?:comes?|came) to nothing|fruitless",
    r"(?:turns?|turned) up nothing$|(?:finds?|found) nothing(?: at all| of \w+)?$",
    r"(?:falls?|fell) flat",
    rf"(?:turns?|turned) {_HERO} (?:away|down)|(?:gets?|got) (?:{_HERO} )?nowhere",
    rf"(?:refuses?|refused) to (?:budge|open|turn|give|yield|help|let {_HERO})",
)
STAYS_SHUT = _any_of(r"(?:stay|remain)\w* (?:\w+ly )?(?:shut|closed|locked|down|barred|sealed)")

# These deny something, and so tell the outcome though their clause asserts nothing.
UNSEEN = _any_of(
    rf"^(?:nobody|no one|none of them) (?:notices|noticed|sees|saw|hears|heard) {_HERO}$",
    rf"(?:does not|did not|never) (?:notices?|noticed|sees?|saw) {_HERO}$",
)
UNMOVED = _any_of(
    r"(?:do|does|did|will|would) not (?:make it|be (?:persuaded|swayed))$",
    r"(?:does|did) not believe (?:you|me|a word)",
)
