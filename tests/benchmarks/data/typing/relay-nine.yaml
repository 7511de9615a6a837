# A proving ground for the parser: things that share words, and one of every kind of beat.
format: 1
id: relay_nine
title: Relay Nine
opening: The relay has been silent for six days, and your shuttle has just docked.
start: dock
currency: credits
skills:
  tech: {name: Tech}
  charm: {name: Persuasion}
resources:
  charge: {name: Charges}
abilities:
  arc: {name: Arc Pulse, cost: {charge: 1}, damage: 2, always_hits: true}
  knit: {name: Nano Knit, cost: {charge: 1}, do: heal(3)}
heroes:
  pilot:
    name: Juno Park
    hp: 40
    gold: 60
    attack: 20
    skills: {tech: 20}
    resources: {charge: 3}
    abilities: [arc, knit]
    items: {stim: 3, ration: 2, wrench: 1, pistol: 1, blue_card: 1, vest: 1}
items:
  stim: {name: Stim Pack, aliases: [stim], consumable: true, value: 4, do: heal(2)}
  ration: {name: Ration Bar, consumable: true, value: 1, do: stress(-1)}
  wrench: {name: Pipe Wrench, damage: 1, value: 6}
  sidearm: {name: Pistol, damage: 3}
  pistol: {name: Last Word, base: sidearm}
  vest: {name: Flak Vest, armor: 2, value: 9}
  blue_card: {name: Blue Keycard}
  red_card: {name: Red Keycard}
  cell: {name: Power Cell}
  coolant: {name: Flask of Coolant, aliases: [coolant]}
  core: {name: Data Core, keep: true}
  tether: {name: Tether}
bestiary:
  drone: {name: Welder Drone, hp: 6, damage: 1}
  thug: {name: Smuggler, hp: 3, damage: 1, yields: true}
places:
  dock:
    name: Docking Bay
    description: Frost furs the rails under a cracked viewport.
    exits: [market, reactor, quarters]
    items: {red_card: 1, cell: 4, coolant: 1}
    details: {viewport: Stars., cargo crates: Stencilled and empty.}
  market: {name: Night Market, aliases: [bazaar], exits: [dock]}
  reactor: {name: Reactor Room, exits: [dock, hold]}
  quarters: {name: Okafor's Quarters, exits: [dock], rest: true}
  hold: {name: Cargo Hold, exits: [reactor]}
cast:
  okafor:
    name: Commander Ada Okafor
    description: A tall woman with her sleeves rolled.
    at: dock
    greeting: '"You took your time."'
    topics:
      - {keys: [signal, transmission], text: '"It stopped on the third."'}
      - {keys: [Dr. Lin], text: '"Lin keeps to the reactor."'}
      - {keys: [missing crew], text: '"Four of them."'}
  bex:
    name: Bex
    description: A wiry trader who never sits.
    at: market
    sells: {stim: 8, tether: 5}
  rusk: {name: Sergeant Rusk, description: He leans on the stall., at: market, fights_as: thug}
  lin: {name: Dr. Lin, aliases: [doctor], at: reactor}
secrets:
  jam: {truth: Rusk jammed the antenna for the Meridian Combine., tokens: [Meridian, Rusk + jammed]}
quests:
  relay: {title: Restore the relay, objective: Get the beacon lit., giver: okafor, done_when: flag(lit)}
beats:
  hired: {with: okafor, text: She points you inward., do: start(relay)}
  locker: {label: Force open the supply locker, at: dock, text: It gives., do: gain(tether)}
  log: {label: Read the station log, at: dock, text: It is damning., do: reveal(jam)}
  fee: {label: Pay the docking fee, with: okafor, text: She takes it., do: gold(-10)}
  vent: {label: Crawl into the air vent, hidden: true, at: dock, text: Dust., do: xp(1)}
  vow: {label: Promise Okafor your silence, with: okafor, when: revealed(jam), text: Good., do: xp(1)}
  shut: {label: Shut down the reactor, at: reactor, text: It sighs., do: set(off)}
  pump: {label: Repair the pump with the wrench, at: reactor, text: It turns., do: xp(1)}
  slot: {verb: use(cell), at: reactor, text: The beacon wakes., do: lose(cell); set(lit)}
  stand: {label: "Refuse to help, and walk away", with: lin, text: Lin sighs., do: xp(1)}
  safe:
    label: Open the wall safe
    phrases: [enter the code]
    at: quarters
    answers: ["7291"]
    text: It opens.
    do: gain(core)
    fail: {text: It buzzes.}
  blame:
    label: Name the saboteur
    at: reactor
    answers: [Rusk]
    text: Lin nods.
    do: xp(1)
    fail: {text: Lin frowns.}
  swarm: {at: hold, text: Two drones unfold., do: "fight(drone, 2)"}
acts:
  - {id: only, title: Silence, milestones: {lit: {title: Lit the beacon, when: flag(lit) and has(core)}}}
endings:
  heard: {title: Heard, when: reached(lit), text: Somebody answers.}
