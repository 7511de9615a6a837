format: 1
id: high_water
title: High Water
voice: Second person, present tense. Warm and weathered.
opening: The river has been rising for a week, and the levee money is gone.
start: landing
currency: dollars
skills: {grit: {name: Grit}, talk: {name: Talk}, sneak: {name: Sneak}}
resources: {charms: {name: Charms}}
abilities:
  hex: {name: Crossroads Hex, cost: {charms: 1}, damage: 1d4, always_hits: true}
heroes:
  cass: {name: Cass Delacroix, hp: 24, gold: 40, resources: {charms: 2}, abilities: [hex], items: {hatchet: 1, salve: 2, locket: 1}}
items:
  hatchet: {name: Hatchet, damage: 1d4}
  salve: {name: Camphor Salve, consumable: true, do: heal(3)}
  locket: {name: Tin Locket}
  deed: {name: Land Deed}
  shotgun: {name: Shotgun, damage: 1d10}
  map: {name: Survey Map, value: 5}
  compass: {name: Brass Compass, value: 9}
bestiary:
  gator: {name: Alligator, aliases: [gator], hp: 15, damage: 1d2}
places:
  landing: {name: Perrin's Landing, description: The water is over the second step., exits: [store, swamp], rest: true}
  store: {name: The General Store, description: Everything of value is on the top shelf., exits: [landing, courthouse]}
  courthouse: {name: The Courthouse, description: Sandbags line the hall., exits: [store]}
  swamp: {name: Cypress Brake, description: The trees stand in their own reflections., exits: [landing, chapel]}
  chapel: {name: The Sunken Chapel, description: Catfish keep the pews., exits: [swamp]}
cast:
  june: {name: June Abara, aliases: [pilot], at: landing, greeting: '"Mind the step," she says. "It left."'}
  lyle: {name: Lyle Fontenot, aliases: [storekeeper], at: store, sells: {map: 5, compass: 9}}
  sheriff: {name: Sheriff Boone, at: courthouse, items: {shotgun: 1}}
  judge: {name: Judge Whitlock, at: chapel, dead: true}
secrets:
  money: {truth: The levee money bought the Magnolia Queen., tokens: [Magnolia Queen], known_by: [sheriff]}
quests:
  levee: {title: Find the levee money, objective: Learn where it went., done_when: has(deed), reward: gold(50)}
beats:
  hired: {at: landing, text: The levee board has promised you fifty dollars., do: start(levee)}
  notice: {label: Read the notice, at: landing, text: The ink has run., do: reveal(money)}
  cabinet:
    label: Slip into the records room
    at: courthouse
    check: {skill: sneak, dc: 11}
    text: You ease past the sheriff unseen. The deed is in the second cabinet.
    do: gain(deed)
    fail: {text: A board creaks and the sheriff looks up.}
  credit:
    label: Talk Lyle into showing his accounts
    with: lyle
    check: {skill: talk, dc: 11}
    text: Lyle brings out the account book and shows you the page.
    fail: {text: Lyle says his books are his own affair.}
  swim:
    label: Swim the channel
    at: swamp
    check: {skill: grit, dc: 11}
    text: You reach the far bank and see a steeple through the trees.
    fail: {text: The current throws you back., do: harm(2)}
  log: {label: Prod the log, at: swamp, text: The log opens one eye., do: fight(gator)}
acts:
  - {id: flood, title: Flood, milestones: {paper: {title: Found the deed, when: has(deed) and at(chapel)}}}
endings:
  done: {title: Crest, when: reached(paper), text: The river turns.}
