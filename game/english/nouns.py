"""Nouns, grouped by what they tell the guard."""

from game.english import word_set

HANDS = word_set("hand hands palm palms fist fingers grip grasp arms lap keeping possession")
BODY = HANDS | word_set(
    """arm shoulder shoulders chest ribs side hip back neck throat head face jaw skull leg legs knee
    thigh calf shin ankle wrist forearm belly gut stomach flank spine flesh hide heart eye eyes skin
    temple cheek finger waist lips mouth tongue foot feet body snout muzzle haunch breast brow
    forehead ear nose scalp elbow tail foreleg hindquarters wing knuckles"""
)
LUGGAGE = word_set(
    """pocket pockets coat cloak jacket satchel pack bag pouch purse belt sleeve shirt tunic vest
    waistcoat knapsack backpack rucksack haversack boot boots sheath scabbard holster inventory
    belongings robe robes apron bodice wallet jerkin doublet greatcoat overcoat waistband kit"""
)
# What is put into one of these is gone.
DEPTHS = word_set(
    """fire flames stove grate hearth furnace brazier embers sea harbour harbor river canal lake
    waves chasm abyss"""
)
FURNITURE = word_set("desk table counter bar bench blotter lectern shelf bed chair")
# "A vial of tonic" is the tonic, and "the hilt of the dagger" is as good as the dagger.
PORTIONS = word_set(
    """vial phial flask bottle dose draught swig mouthful coil length pair handful fistful purse
    pouch bag sack stack pile sum roll wad couple few one two three both last rest each all hilt
    handle weight pages contents words syllables bulk piece pieces reward fee payment bribe
    advance gift present tin tins jar jars pot tube vials bottles flasks doses barrel barrels"""
)

MONEY = word_set(
    """coin coins gold silver copper coppers silvers money cash coinage pennies penny pence shilling
    shillings dollar dollars bills banknotes florins ducats sovereigns guineas"""
)
SUMS = word_set("fare fee payment bribe wages toll reward bounty")
NOT_PAYMENT = word_set(
    """attention heed mind respects respect visit call compliment compliments tribute homage court
    dearly price penalty notice rope line courtesy off back debt dues"""
)

WEAPONS = word_set(
    """blade sword steel weapon edge point axe spear knife dagger club staff arrow bolt shot bullet
    fist tip"""
)
FANGS = word_set("teeth fangs jaws claws claw talons tusks beak")
WEAPONS |= FANGS
WOUNDS = word_set(
    "wound wounds gash gashes cut cuts bite injury injuries bruises burns blisters furrow"
)
BLOWS = word_set("blow strike swing thrust attack stroke slash cut stab punch lunge jab aim bite")
FOES = word_set(
    "beast creature brute animal foe enemy opponent attacker monster adversary assailant"
)
CORPSES = word_set("corpse carcass cadaver")
LOCKS = word_set("lock padlock tumblers tumbler latch catch mechanism compartment panel hasp safe")
EFFORTS = word_set(
    """search attempt effort efforts plan ruse trick bluff gamble gambit lie plea argument words
    strokes holds charm persistence patience appeal story flattery luck tongue"""
)

TITLES = {
    **dict.fromkeys(
        word_set("mr sir lord king prince duke baron brother father uncle abbot"), "he"
    ),
    **dict.fromkeys(
        word_set("mrs ms miss madam dame lady queen princess duchess sister mother aunt widow"),
        "she",
    ),
    **dict.fromkeys(
        word_set(
            """dr doctor captain sergeant commander lieutenant colonel general major corporal chief
            clerk master mistress warden professor inspector detective constable officer mayor judge
            elder marshal sheriff magistrate governor quartermaster engineer steward reverend prior
            bishop count countess admiral agent nurse deacon keeper"""
        ),
        "",
    ),
}
# An item may bear one of these names, and prose still "gets the message" or has "a kind word".
FIGURATIVE = word_set(
    """word words message retort reply answer proposal promise oath tally favour favor blessing
    charm song tune hint clue lead secret memory wish warning invitation apology"""
)
# Too common to stand, alone, for the one thing whose name holds them.
COMMONPLACE = (BODY | LUGGAGE | MONEY) | word_set(
    """man woman boy girl child stranger figure one person lad old young little big tall mad black
    white red grey gray green blue good great saint st room hall house road street path way lane
    door gate yard ground floor stairs stair steps place end edge water shore wall walls corner
    passage corridor field light stone glass air fire page word words paper thing piece set mark
    sign hat gloves scarf hood breath drink meal step look watch seat note line guard voice shadow
    deck level chamber top bottom side crossing rest point landing entrance"""
)
# As a sentence's first word these are weather and scenery sooner than someone's name.
ALSO_NAMES = word_set(
    "ash rain dawn frost snow storm smoke moss hope mist dust silence night winter wind sorrow"
)
MATERIALS = word_set(
    """iron brass silver gold golden copper bronze steel wooden bone glass stone tin leather paper
    red blue green black white yellow different other wrong ordinary own empty imaginary"""
)
