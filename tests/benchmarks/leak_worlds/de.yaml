# The bundled worlds are in English. This one tries the gate on German's inflections and pronouns.
format: 1
id: der_becher
title: Der Becher
language: de
opening: Der Graf liegt still in seinem Sessel.
start: saal
heroes: {gast: {name: Der Gast, hp: 10}}
places:
  saal: {name: Der Saal, exits: [keller]}
  keller: {name: Der Keller, exits: [saal]}
cast: {hedwig: {name: Hedwig, at: saal}}
secrets:
  wein: {truth: Der Wein war vergiftet., tokens: [vergiftet], when: done(riechen)}
  brief: {truth: Hedwig hat den Brief gefälscht., tokens: [Hedwig + gefälscht], after: [wein]}
beats:
  riechen: {label: Am Becher riechen, at: saal, text: Es riecht bitter.}
  fass: {label: Das Fass öffnen, at: keller, when: done(riechen), text: Ein Satz., do: reveal(wein)}
  fragen: {label: Hedwig fragen, with: hedwig, when: revealed(wein), text: Stille., do: reveal(brief)}
  gehen: {label: Die Wache rufen, at: keller, when: revealed(brief), text: Schritte nahen.}
acts: [{id: nacht, title: Die Nacht, milestones: {wache: {title: Die Wache, when: done(gehen)}}}]
endings: {morgen: {title: Der Morgen, when: reached(wache), text: Es wird hell.}}
