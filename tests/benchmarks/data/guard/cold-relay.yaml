format: 1
id: cold_relay
title: Cold Relay
voice: Third person, past tense. Spare and exact.
opening: The relay had been silent for nine days when Imre Kovac docked.
start: dock
currency: credits
skills: {systems: {name: Systems}}
resources: {charge: {name: Charge}}
abilities:
  pulse: {name: Static Pulse, cost: {charge: 1}, damage: 1d4, always_hits: true}
heroes:
  imre: {name: Imre Kovac, hp: 30, gold: 200, resources: {charge: 1}, abilities: [pulse], items: {wrench: 1, stim: 1, badge: 1}}
items:
  wrench: {name: Torque Wrench, damage: 1d4}
  stim: {name: Stim Patch, consumable: true, do: heal(3)}
  badge: {name: Inspector's Badge}
  keycard: {name: Red Keycard, aliases: [card]}
  pistol: {name: Flare Pistol, damage: 1d8}
  core: {name: Memory Core}
bestiary:
  drone: {name: Maintenance Drone, hp: 9, damage: 1d2}
places:
  dock: {name: Docking Bay, description: Frost furred the clamps., exits: [galley]}
  galley: {name: The Galley, description: One table was laid for five., exits: [dock, infirmary, reactor]}
  infirmary: {name: The Infirmary, description: A monitor ticked to itself., exits: [galley], items: {keycard: 1}}
  reactor: {name: Reactor Deck, description: The rails were warm., exits: [galley, {to: bridge, when: has(keycard)}]}
  bridge: {name: The Bridge, description: Every screen showed the same star., exits: [reactor], items: {core: 1}}
cast:
  sato: {name: Dr. Yumi Sato, aliases: [doctor], at: infirmary, sells: {stim: 50}}
  okoro: {name: Chief Engineer Okoro, at: galley, items: {pistol: 1}}
  pell: {name: Jonas Pell, aliases: [cook], at: galley, greeting: '"Soup is on," Pell said. "It has been on since Tuesday."'}
  vance: {name: Commander Vance, at: bridge}
secrets:
  signal:
    truth: The relay was silenced to hide Project Lazarus.
    tokens: [Lazarus]
    known_by: [okoro, vance]
beats:
  terminal:
    label: Break into the terminal
    at: galley
    check: {skill: systems, dc: 11}
    text: The log opened.
    do: reveal(signal)
    fail: {text: The screen asked for the password again.}
  vent: {label: Open the service hatch, at: reactor, text: A drone unfolded from the duct., do: fight(drone)}
  leak: {label: Answer the alarm, with: okoro, text: 'The pipe burst beside Okoro, and she was dead before Imre reached her.', do: kill(okoro)}
acts:
  - {id: silence, title: Silence, milestones: {core: {title: Found the core, when: has(core)}}}
endings:
  done: {title: Signal, when: reached(core), text: The relay spoke again.}
