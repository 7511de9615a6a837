# Written for the third set of fresh phrasings, after the parser was tuned again.
format: 1
id: low_tide_house
title: Low Tide House
opening: Your aunt's house is let to strangers, and one of them has locked the attic.
start: hall
currency: pounds
skills:
  nerve: {name: Nerve}
resources:
  faith: {name: Faith}
abilities:
  ward: {name: Warding Sign, cost: {faith: 1}, damage: 2, always_hits: true}
heroes:
  niece:
    name: Edith Crane
    hp: 30
    gold: 12
    attack: 20
    skills: {nerve: 20}
    resources: {faith: 2}
    abilities: [ward]
    items: {salts: 3, biscuit: 2, poker: 1, locket: 1, telegram: 1}
items:
  salts: {name: Smelling Salts, consumable: true, do: heal(2)}
  biscuit: {name: Ginger Biscuit, consumable: true, do: stress(-1)}
  poker: {name: Fire Poker, damage: 2}
  locket: {name: Jet Locket, value: 4}
  telegram: {name: Telegram, description: COME AT ONCE.}
  candle: {name: Tallow Candle}
  brass_key: {name: Brass Key}
  iron_key: {name: Iron Key}
  matches: {name: Box of Matches}
  laudanum: {name: Laudanum, consumable: true, do: stress(-2)}
bestiary:
  drowned: {name: Drowned Sailor, hp: 9, damage: 1}
places:
  hall:
    name: Entrance Hall
    description: A stair climbs into the dark past a stopped clock.
    exits: [library, kitchen, cellar, bedroom]
    items: {candle: 5, brass_key: 1, iron_key: 1}
    details: {grandfather clock: It says four., family portrait: One face is scraped away.}
  library: {name: The Library, exits: [hall]}
  kitchen: {name: The Kitchen, exits: [hall]}
  bedroom: {name: Guest Bedroom, exits: [hall], rest: true}
  cellar: {name: Wine Cellar, exits: [hall]}
cast:
  butler:
    name: Mr Grieve
    aliases: [butler]
    at: hall
    topics:
      - {keys: [aunt, Aunt Vera], text: '"Resting, miss."'}
      - {keys: [attic, noises], text: '"Gulls."'}
  cook: {name: Mrs Pell, aliases: [cook], at: kitchen, sells: {matches: 1, laudanum: 3}}
  lodger: {name: Professor Alban Voss, at: library}
secrets:
  well: {truth: Voss keeps Vera asleep with chloral., tokens: [chloral]}
beats:
  wind: {label: Wind the clock, at: hall, text: It will not go., do: xp(1)}
  sign: {label: Sign the guest book, at: hall, text: Yours is the first name., do: xp(1)}
  diary: {label: Read the professor's diary, at: library, text: Doses., do: reveal(well)}
  shelf: {label: Pull the loose bookcase from the wall, at: library, text: A door., do: xp(1)}
  confront: {label: Confront Voss about the chloral, with: lodger, when: revealed(well), text: He pales.}
  stove: {label: Light the stove, at: kitchen, text: It draws., do: xp(1)}
  dishes: {label: Help Mrs Pell with the washing up, with: cook, text: She thaws., do: xp(1)}
  rise: {at: cellar, text: The water stands up., do: fight(drowned)}
acts:
  - {id: only, title: Ebb, milestones: {woke: {title: Woke her, when: xp > 9}}}
endings:
  dawn: {title: Dawn, when: reached(woke), text: She wakes.}
