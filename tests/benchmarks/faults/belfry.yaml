# The fault run's own world. The bundled ones take many turns to give the judge a question, and
# this one gives it one after every scene. Each yes pays, so one that landed twice would show.
format: 1
id: belfry
title: The Belfry
opening: The sexton hands you the rope, and goes back to her sweeping.
start: nave
skills:
  grip: {name: Grip}
heroes:
  ringer: {name: The Ringer, hp: 30, skills: {grip: 2}}
bestiary:
  jackdaw: {name: Jackdaw, hp: 2, damage: 1d2, do: xp(1)}
places:
  nave: {name: The Nave, exits: [tower], rest: true}
  tower: {name: The Tower, exits: [nave]}
cast:
  sexton: {name: Hesper, aliases: [sexton], at: nave}
beats:
  haul:
    label: Haul on the rope
    repeat: true
    check: {skill: grip, dc: 12}
    text: The rope comes down sweetly.
    do: gold(1)
    fail: {text: The rope burns your palms., do: stress(1)}
  nest: {label: Clear the nest, at: tower, text: Its owner objects., do: fight(jackdaw)}
  toll: {label: Toll the great bell, at: tower, text: The great bell speaks., do: gold(5)}
acts:
  - id: matins
    title: Matins
    milestones:
      first: {title: Rang for matins, question: "Did a bell ring for matins?", do: gold(10)}
  - id: vespers
    title: Vespers
    opening: The light goes from the east window.
    milestones:
      second:
        title: Rang for vespers
        question: Did a bell ring for vespers?
        when: reached(first)
        do: gold(10)
      great: {title: Tolled the great bell, question: "Did the great bell ring?", shown_by: [toll]}
  - id: compline
    title: Compline
    opening: Hesper lights the last candle.
    milestones:
      third:
        title: Rang for compline
        question: Did a bell ring for compline?
        when: reached(second)
        do: gold(10)
endings:
  silence: {title: The Great Silence, when: reached(third), text: You coil the rope and go home.}
