format: 1
id: night_train
title: The Night Train
voice: First person, past tense. Tired and wry.
opening: I boarded at midnight with one bag and a name to find.
start: sleeper
currency: francs
skills: {nerve: {name: Nerve}}
resources: {focus: {name: Focus}}
abilities:
  trance: {name: Mesmeric Stare, cost: {focus: 1}, do: stress(-1)}
heroes:
  lene: {name: Lene Varga, hp: 20, gold: 60, resources: {focus: 1}, abilities: [trance], items: {ticket: 1, brandy: 1, cosh: 1}}
items:
  ticket: {name: First-Class Ticket}
  brandy: {name: Flask of Brandy, consumable: true, do: heal(2)}
  cosh: {name: Lead Cosh, damage: 1d4}
  revolver: {name: Pearl-Handled Revolver, damage: 1d8}
  diary: {name: Countess's Diary}
  passkey: {name: Passkey}
bestiary:
  thug: {name: Hired Thug, hp: 14, damage: 1d2}
places:
  sleeper: {name: The Sleeping Car, description: A blue lamp burned at each end., exits: [dining]}
  dining: {name: The Dining Car, description: The glasses chimed on the curves., exits: [sleeper, baggage]}
  baggage: {name: The Baggage Van, description: Trunks stood roped to the wall., exits: [dining]}
cast:
  porter: {name: Émile Roux, aliases: [porter], at: sleeper, items: {passkey: 1}}
  countess: {name: Countess Orlova, at: dining, greeting: '"You may sit," she said, "if you do not talk."'}
  major: {name: Major Finch, at: baggage, dead: true}
secrets:
  spy: {truth: Finch was carrying the Trieste papers., tokens: [Trieste], known_by: [countess]}
beats:
  tip: {label: Tip the porter, with: porter, text: Émile made the note disappear., do: gold(-10)}
  wire: {label: Read the telegram, at: sleeper, text: It had been pushed under my pillow., do: reveal(spy)}
  trunk:
    label: Force the trunk
    at: baggage
    check: {skill: nerve, dc: 11}
    text: The hasp tore loose. The diary lay on top.
    do: gain(diary)
    fail: {text: I broke a nail.}
  ambush: {label: Look behind the crates, at: baggage, text: A big man stood up., do: fight(thug)}
acts:
  - {id: night, title: Night, milestones: {read: {title: Found the diary, when: has(diary)}}}
endings:
  done: {title: Morning, when: reached(read), text: I got off at the next stop.}
