"""Replaces idioms with the plain words that the guard understands."""

import re

_WHOSE = r"(?:his|her|its|your|my|their)"
_REPLACEMENTS = {
    r"before long|after a (?:\w+ )?while|(?<=[ ,])as well(?! as)|just like that"
    r"|it (?:is|was) then that"
    r"|one by one|step by step|inch by inch|little by little|hand over hand"
    r"|before (?:\w+ ){1,2}(?:can|could) \w+(?: \w+){0,2}(?=,)|before (?:you|I) kn[eo]w it": "",
    r"(?:far from|as good as|all but|anything but|half|not yet|less than)[ -]dead": "alive",
    rf"breath(?:es?|ed) {_WHOSE} last|(?:stops|stopped) breathing|(?:bleeds?|bled) (?:out|to death)"
    rf"|(?:draws?|drew|takes?|took) {_WHOSE} (?:last|final) breath"
    r"|(?:moves|moved|breathes|breathed|is|was) no more(?! \w)"
    r"|(?:goes|went) still for ?(?:ever|good)"
    r"|(?:does not|doesn't|did not|didn't|never) (?:rises?|gets? up|move|stir) again(?! \w)"
    r"|never to (?:rise|move) again": "expires/expired",
    r"(?:life|light) (?:goes|went|fades|faded|drains|drained) (?:out of|from)": "life leaves",
    r"(?:takes?|took|ha(?:ve|s|d)) an? (?:\w+,? ){0,2}"
    r"(?:pull|swig|sip|nip|gulp|swallow|draught|mouthful|drink|bite)"
    r" (?:of|from|at|on)": "quaffs/quaffed",
    r"(?:takes?|took|gets?|got|lays?|laid) (?:possession of|hold of|claim to)"
    r"|(?:comes?|came) into possession of"
    rf"|(?:gets?|got|lays?|laid) (?:{_WHOSE} )?hands on": "grabs/grabbed",
    r"(?:puts?|pulls?|pulled|slips?|slipped|shrugs?|shrugged|straps?) on"
    r"(?= (?:the|your|a) )": "dons/donned",
    r"(?:comes?|came|springs?|sprang) to mind": "matters",
    r"(?:does|did)(?: not|n't) work": "fails/failed",
    r"not (?:persuaded|convinced)": "unconvinced",
    r"lets? (?:go|fly|loose)(?= an? )": "unleashes",
    r"(?:finds?|found|makes?|made) (?:its|their) way(?= (?:in|on)?to )": "passes/passed",
    r"settle[sd]? up(?: with)?": "pays/paid",
    r"(?<=the )till": "cashbox",
    r"brings up(?= the )": "mentions",
    r"(?:makes?|made)(?= \w+ a (?:gift|present) of)": "gives/gave",
    r"(?:comes?|came) face to face with|(?:shakes?|shook) hands with": "greets/greeted",
    r"half(?= an? )": "",
    r"key(?= to (?:\w+ ){0,2}(?:mystery|puzzle|riddle|business|matter|affair|heart)\b)": "answer",
    r"armed with": "wielding",
    r"lets? (?:it )?slip(?= that)|(?:lays?|laid) bare": "reveals",
    r"(?:an?|a few|some|two|ten) (?:moments?|seconds?|minutes?|hours?|heartbeats?) later": "later",
    r"what (?:you|he|she|I) (?:\w+ ){1,2}(?:looking|searching|hunting) for"
    r"|what (?:you|he|she|I) came for": "the clue",
}
_IDIOM = re.compile(r"\b(?=\w)(?:" + "|".join(f"({each})" for each in _REPLACEMENTS) + r")\b", re.I)
_MEANINGS = list(_REPLACEMENTS.values())
_PAST = re.compile(r"(?i)took|came|got|laid|went|bled|was|did|had|found|made|drew|shook|\w+ed\b")


def replace_idioms(narration: str) -> str:
    return _IDIOM.sub(_meaning, narration)


def _meaning(idiom: re.Match[str]) -> str:
    """Return an idiom's replacement, in the idiom's tense if the table gives "present/past"."""
    tenses = _MEANINGS[(idiom.lastindex or 1) - 1].split("/")
    return tenses[-1] if _PAST.match(idiom[0]) else tenses[0]
