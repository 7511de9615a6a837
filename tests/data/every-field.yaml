# Uses every key of the format, most of them in more than one spelling.
x-notes: {drafted: 2031-04-05, ready: no, weights: [1, 2.5, true, null, "7", "0o17", "1e3"]}
format: 1
id: every_field
title: The Lamp at Øster Fen 🕯
blurb: "The lamp is out: somebody wanted the dark."
voice: Second person, present tense.
premise: |
  Nobody in the fen is a stranger.

    The keeper least of all.
language: en-GB
opening:
  - {when: hero(warden), text: You know this causeway., x-mood: tired}
  - {text: "The causeway is new to you.\nSo is the smell. 灯が消えた。"}
start: causeway
currency: marks
clock: {turn_minutes: 15, x-why: slow country, start_hour: 8}

skills:
  x-first: before every skill
  nerve: {name: Nerve, description: Keeping still., aliases: [pluck], mask: a knack}
  "1984": {name: "007"}
factions:
  reeves: {name: the Reeves, aliases: bailiffs}
conditions:
  ague: {name: Ague, modifier: -2, description: Shivers., aliases: [], mask: a chill}
resources:
  oil: {name: Oil}
ranks:
  - {name: Wader, xp: 0, description: ~, aliases: [novice], mask: Newcomer}
  - {xp: 50, name: Pilot, do: [train(nerve), "gain(flask, 2)"], x-badge: reed}
abilities:
  glare:
    name: Glare
    description: A shuttered lamp, thrown open.
    aliases: [flash]
    mask: a trick
    cost: {oil: 1}
    damage: 3
    always_hits: yes
    do: stress(-1)
heroes:
  warden:
    name: The Warden
    description: {text: Grey and dry.}
    aliases: [warden]
    mask: A Traveller
    hp: 14
    armor: 11
    attack: +2
    gold: 4
    stand_in_name: false
    skills: {nerve: 2, x-todo: balance these, "1984": -1}
    resources: {oil: 3}
    abilities: glare
    items: {pole: 1, flask: 2}
  child: {name: "No", hp: 6, armor: 10, items: {}, abilities: }

items:
  blunt_pole: {name: Blunt Pole, base: pole, value: 0, consumable: false, do: []}
  pole: {name: Eel Pole, damage: 1d6 + 1, value: 5, armor: 1, do: stress(-1)}
  flask: {name: Flask, consumable: true, do: heal(1d4)}
  wick: {name: Ansa's Wick, mask: a wick, aliases: [wick], keep: true, description: Cut clean.}
bestiary:
  eel:
    {name: Great Eel, description: Long., aliases: [eel], mask: a ripple, hp: 5, damage: d4,
     armor: 9, attack: 1, yields: true, do: xp(50)}

places:
  causeway:
    name: The Causeway
    description: [Planks over black water.]
    aliases: [planks]
    mask: a path
    exits:
      - {to: tower, when: has(pole) or hero(child), refusal: The gap is too wide., x-map: [3, 4]}
      - hut
    items: {blunt_pole: 1}
    details:
      the water: It does not move.
      x-cut: {heron: too obvious}
      "on": [{when: hour >= 20, text: Dark.}, {text: Grey., x-tone: flat}]
    rest: false
  tower: {name: The Tower, exits: causeway, description: {when: flag(lit), text: Bright.}}
  hut: {name: The Hut, exits: [{to: causeway}], rest: true}

cast:
  brann:
    name: Brann
    description: The keeper.
    aliases: [keeper]
    mask: the keeper
    at: hut
    voice: Short words.
    greeting: [{when: revealed(cutter), text: '"So you know."'}, {text: '"Shut the door."'}]
    topics:
      - {keys: [lamp, light], text: It went out., label: Ask about the lamp, do: "add(asked)"}
      - keys: sister
        when: counter(asked) > 0
        hidden: true
        text: [{when: dead(ansa), text: Gone.}]
        x-voice: whisper
    shrug: He shrugs.
    faction: reeves
    ties: {ansa: His sister.}
    items: {wick: 1}
    sells: {flask: 2, pole: 0}
    fights_as: eel
  ansa: {name: Ansa, dead: true}

secrets:
  cut: {truth: The wick was cut at 0417., tokens: "0417", when: has(wick)}
  cutter:
    truth: Brann cut it himself.
    tokens: [Brann + cut|snipped, shears]
    reveal: Brann cut the wick, with his own shears.
    known_by: [brann]
    hint: His thumb is bandaged.
    cover: {brann: The wind did it.}
    after: [cut]
promises:
  relight:
    text: Light the lamp by dawn.
    to: brann
    due_in: 12
    kept_when: flag(lit)
    broken_when: dead(brann)
    on_kept: regard(brann, 2)
    on_broken: afflict(ague)
  supper: {text: A hot meal., to: hero, by: brann}
  quiet: {text: Say nothing., to: brann, by: hero}
quests:
  lamp:
    title: The Lamp
    objective: Light it.
    giver: brann
    terms: Ten marks.
    done_when: flag(lit)
    fails_when: day > 3
    reward: gold(10); reputation(reeves, 1)
    on_fail: send(brann, nowhere)
    consequence: Boats will founder.
beats:
  hired: {unprompted: true, with: brann, text: He hands you the wick., do: gain(wick); start(lamp); promise(relight)}
  light:
    label: Light the lamp
    phrases: [kindle it, "strike a match"]
    verb: use(wick)
    at: tower
    when: has(wick)
    refusal: There is no wick.
    check: {skill: nerve, dc: 8, x-odds: good}
    text: It catches.
    verbatim: true
    do:
      - set(lit)
      - |
        xp(5);
        stress(-1)
    fail:
      text: [{when: suffers(ague), text: Your hands shake.}, {text: It gutters.}]
      do: stress(1)
      final: false
    repeat: true
    last: true
  accuse:
    answers: [Brann, 0417, true]
    hidden: true
    when: true
    text: He sits down.
    do: reveal(cutter)
    fail: {text: Nobody stirs., final: true}

acts:
  - id: dusk
    title: Dusk
    opening: The light fails.
    direction: Keep it quiet.
    goal: Light the lamp.
    milestones:
      x-order: loose
      lit: {title: Lit the lamp, when: flag(lit), do: xp(5)}
      named:
        {title: Named him, question: "Did the hero accuse Brann?", shown_by: [accuse], optional: true}
    next:
      - {when: reached(named), act: dawn, x-hard: true}
      - {act: dawn}
  - id: dawn
    title: Dawn
    milestones:
      home: {title: Came back, when: at(hut) and flag(lit)}
endings:
  bright: {title: Bright Water, text: The boats come in., when: reached(home)}
epilogues:
  - {when: kept(relight), text: Brann sleeps.}
lore:
  - {title: The Fen, text: It was sea once., keys: [fen, sea], always: false, when: "true"}
  - {text: "# Not a comment: nor a key ", always: true}
walkthroughs:
  - {ending: bright, hero: warden, seed: 7, steps: [go to the hut, go to the tower, light the lamp]}
