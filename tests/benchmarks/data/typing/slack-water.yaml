# Written for the fourth set of fresh phrasings: a sea story.
format: 1
id: slack_water
title: Slack Water
opening: The brig has not moved for eleven days, and this morning the captain's door is barred.
start: deck
currency: doubloons
heroes:
  mate:
    name: The Second Mate
    hp: 14
    gold: 8
    items: {lime: 3, rum: 2, cutlass: 1, spyglass: 1}
items:
  lime: {name: Lime, consumable: true, do: heal(1)}
  rum: {name: Flask of Rum, aliases: [rum], consumable: true, do: stress(-1)}
  cutlass: {name: Notched Cutlass, damage: 1d6}
  spyglass: {name: Brass Spyglass}
  chart: {name: Torn Chart}
places:
  deck:
    name: Main Deck
    description: Tar softens in the seams, and the sails hang like washing.
    exits:
      - galley
      - sick_bay
      - {to: cabin, when: flag(unbarred), refusal: The door is barred from within.}
  galley: {name: The Galley, exits: [deck]}
  sick_bay: {name: Sick Bay, exits: [deck]}
  cabin: {name: Great Cabin, exits: [deck], items: {chart: 1}}
cast:
  bosun:
    name: Bosun Marrick
    aliases: [Marrick, bosun]
    description: He splices a rope that needs no splicing.
    at: deck
  cook: {name: Pilar Quill, aliases: [cook], at: galley}
beats:
  keys: {label: Borrow the cleaver, with: cook, text: It will lift a bar., do: set(unbarred)}
acts:
  - {id: only, title: Becalmed, milestones: {chart: {title: Found the chart, when: has(chart)}}}
endings:
  wind: {title: Wind, when: reached(chart), text: The sails stir.}
