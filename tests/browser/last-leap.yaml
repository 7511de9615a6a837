# A world in which a fall has an ending of its own.
format: 1
id: last_leap
title: The Last Leap
opening: The gallery is *very* high.
start: gallery
heroes:
  climber: {name: The Climber, hp: 5}
places:
  gallery: {name: The Gallery}
beats:
  leap: {label: Leap from the gallery, at: gallery, text: It is a long way down., do: harm(20), verbatim: true}
  stairs: {label: Take the stairs, at: gallery, text: You go down.}
acts:
  - id: only
    title: Down
    goal: Get down.
    milestones:
      down: {title: Down, when: done(stairs)}
endings:
  safe: {title: Safe, when: reached(down), text: You are down.}
  broken: {title: Broken, when: hp <= 0, text: The floor is stone.}
