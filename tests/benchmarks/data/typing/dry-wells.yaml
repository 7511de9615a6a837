# Written for the second set of fresh phrasings, after the parser was tuned.
format: 1
id: dry_wells
title: Dry Wells
opening: The stage leaves you in the dust outside the marshal's office.
start: street
currency: dollars
skills:
  grit: {name: Grit}
resources:
  luck: {name: Luck}
abilities:
  fan: {name: Fan the Hammer, cost: {luck: 1}, damage: 2, always_hits: true}
heroes:
  drifter:
    name: Cass Dunn
    hp: 30
    gold: 40
    attack: 20
    skills: {grit: 20}
    resources: {luck: 2}
    abilities: [fan]
    items: {revolver: 1, knife: 1, jerky: 4, whiskey: 2, watch: 1, duster: 1}
items:
  revolver: {name: Navy Revolver, damage: 2}
  knife: {name: Bowie Knife, damage: 1, value: 3}
  jerky: {name: Beef Jerky, consumable: true, do: stress(-1)}
  whiskey: {name: Bottle of Whiskey, consumable: true, do: heal(2)}
  watch: {name: Silver Pocket Watch, value: 12}
  duster: {name: Leather Duster, armor: 1}
  horseshoe: {name: Horseshoe}
  shovel: {name: Rusty Shovel}
  dynamite: {name: Stick of Dynamite}
  lantern: {name: Oil Lantern}
bestiary:
  outlaw: {name: Outlaw, hp: 9, damage: 1, yields: true}
places:
  street:
    name: Main Street
    description: Two rows of false fronts and a dry trough.
    exits: [saloon, store, mine, jail]
    items: {horseshoe: 3, shovel: 1}
    details: {wanted poster: A bad likeness., water trough: Dust.}
  saloon: {name: The Gilded Mule, aliases: [saloon], exits: [street], rest: true}
  store: {name: General Store, exits: [street]}
  jail: {name: The Jailhouse, exits: [street]}
  mine: {name: Abandoned Silver Mine, exits: [street]}
cast:
  marshal:
    name: Marshal Etta Boone
    description: She squints from the porch.
    at: street
    topics:
      - {keys: [drought, wells], text: '"Dry since May."'}
      - {keys: [Harlan Pike], text: '"He owns the water."'}
  barkeep: {name: Lucky Lou, aliases: [bartender], at: saloon}
  grocer: {name: Mr Abernathy, at: store, sells: {dynamite: 5, lantern: 7, jerky: 1}}
  prisoner: {name: Billy Tate, aliases: [prisoner], at: jail}
secrets:
  dam: {truth: Pike dammed the creek at Coffin Gap., tokens: [Coffin Gap, Pike + dammed]}
beats:
  badge: {label: Accept the deputy's badge, with: marshal, text: It is tin., do: xp(1)}
  bell: {label: Ring the fire bell, at: street, text: Heads turn., do: xp(1)}
  map: {label: Study the survey map, at: street, text: A line is missing., do: reveal(dam)}
  poker: {label: Join the poker game, at: saloon, text: You lose., do: gold(-5)}
  round: {label: Buy a round for the house, with: barkeep, text: Cheers., do: gold(-8)}
  piano: {label: Play the piano, hidden: true, at: saloon, text: Badly., do: xp(1)}
  free: {label: Free Billy from his cell, with: prisoner, text: He bolts., do: xp(1)}
  strongbox:
    {label: Open the strongbox, at: jail, answers: ["1849"], text: Click., fail: {text: Stuck.}}
  ambush: {at: mine, text: Someone cocks a gun., do: fight(outlaw)}
acts:
  - {id: only, title: Thirst, milestones: {water: {title: Found water, when: xp > 9}}}
endings:
  rain: {title: Rain, when: reached(water), text: It rains.}
