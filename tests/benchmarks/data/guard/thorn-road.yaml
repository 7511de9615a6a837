format: 1
id: thorn_road
title: The Thorn Road
opening: The road to the abbey is closed, and you mean to learn who closed it.
start: inn
currency: crowns
skills: {stealth: {name: Stealth}, persuasion: {name: Persuasion}, athletics: {name: Athletics}}
resources: {slot: {name: Spell Slots}}
abilities:
  bolt: {name: Fire Bolt, cost: {slot: 1}, damage: 1d4, always_hits: true}
  mend: {name: Mend, cost: {slot: 1}, do: heal(2)}
heroes:
  wren:
    name: Wren Halloway
    hp: 40
    gold: 30
    resources: {slot: 2}
    abilities: [bolt, mend]
    items: {sword: 1, potion: 2, letter: 1}
items:
  sword: {name: Short Sword, damage: 1d4}
  dagger: {name: Dagger, damage: 1d4}
  whisper: {name: Nightglass, base: dagger}
  potion: {name: Healing Potion, consumable: true, do: heal(4)}
  letter: {name: Sealed Letter}
  key: {name: Brass Key}
  lantern: {name: Storm Lantern, value: 4}
  rope: {name: Coil of Rope, aliases: [rope]}
  ring: {name: Abbot's Ring, aliases: [signet]}
  chalice: {name: Silver Chalice}
bestiary:
  wolf: {name: Grey Wolf, hp: 12, damage: 1d2}
  bandit: {name: Bandit, hp: 1, damage: 1d2, yields: true}
places:
  inn: {name: The Drowned Bell, aliases: [inn], description: Low beams and a peat fire., exits: [market], rest: true}
  market: {name: Market Square, description: Six stalls stand where there is room for sixty., exits: [inn, gate, wood], items: {rope: 1}}
  gate: {name: The North Gatehouse, description: The portcullis is down., exits: [market, {to: abbey, when: flag(let_in)}]}
  wood: {name: Blackthorn Wood, description: The path narrows between wet thorns., exits: [market, mill]}
  mill: {name: The Old Mill, description: The wheel has not turned in years., exits: [wood]}
  abbey: {name: Saint Orrin's Abbey, description: Rooks own the roof., exits: [gate, crypt]}
  crypt: {name: The Crypt, description: Cold air and old wax., exits: [abbey], items: {chalice: 1}}
cast:
  hesper:
    name: Hesper Quill
    aliases: [innkeeper]
    at: inn
    greeting: '"Sit anywhere," she says. "Captain Dray drinks here on Fridays, and pays me in promises."'
  bram: {name: Bram the Pedlar, at: market, sells: {lantern: 6, potion: 8}}
  dray: {name: Captain Ilse Dray, at: gate, items: {key: 1}}
  corvin: {name: Corvin Ashe, mask: the hooded man, at: mill, fights_as: bandit, items: {ring: 1}}
  anselm: {name: Brother Anselm, aliases: [monk], at: abbey}
  abbot: {name: Abbot Maur, at: crypt, dead: true}
secrets:
  poison:
    truth: The abbot was poisoned with nightshade.
    tokens: [nightshade]
    reveal: The note in the rafters has one word underlined, nightshade.
    known_by: [anselm, corvin]
  name: {truth: The hooded man is Corvin Ashe., tokens: [Corvin|Ashe], known_by: [corvin]}
beats:
  rafters: {label: Search the rafters, at: inn, text: You stand on a bench and feel along the beam., do: reveal(poison)}
  wages: {label: Split logs for Hesper, with: hesper, text: Hesper pays you for an hour's work., do: gold(4)}
  gift: {label: Offer to escort the cart, with: dray, text: Captain Dray unbuckles a dagger and gives it to you. "Its name is Nightglass.", do: gain(whisper)}
  persuade:
    label: Talk your way through the gate
    with: dray
    check: {skill: persuasion, dc: 11}
    text: She hears you out, and has the portcullis raised.
    do: set(let_in)
    fail: {text: She has heard better from drunks.}
  strongbox:
    label: Pick the lock of the strongbox
    at: mill
    check: {skill: stealth, dc: 11}
    text: The lock turns. There are twelve crowns inside.
    do: gold(12)
    fail: {text: The pick bends.}
  wall:
    label: Climb the town wall
    at: market
    check: {skill: athletics, dc: 11}
    text: From the top you can see smoke over the mill.
    fail: {text: The mortar crumbles under your fingers., do: harm(1)}
  howl: {label: Follow the tracks, at: wood, text: A wolf rises out of the bracken., do: fight(wolf)}
  alms: {label: Watch the beggars, at: market, text: 'You toss a copper to a blind fiddler. Far off, Brother Anselm rings the abbey bell.'}
acts:
  - {id: road, title: The Road, milestones: {cup: {title: Found the cup, when: has(chalice)}}}
endings:
  done: {title: The Road Opens, when: reached(cup), text: The road is open again.}
