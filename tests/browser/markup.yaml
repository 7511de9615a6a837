# A world whose every text is markup, with a riddle, a foe and two ways to fall.
format: 1
id: markup
title: <i>Markup</i> & Co
blurb: <img src=x onerror="document.title='blurb'">
language: ar
opening: |-
  يهطل المطر على الرصيف.

  <script>document.title='opening'</script> hangs over the door.
start: hall
currency: <i>coins</i>
heroes:
  first: {name: <i>First</i>, hp: 5, items: {key: 1}, description: <i>Plain.</i>}
  second: {name: Second, hp: 9, items: {rope: 3}}
items:
  key: {name: <i>Key</i>, description: Wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww}
  rope: {name: Rope}
places:
  hall: {name: <i>Hall</i> of a name far too long for the running head of any phone}
cast:
  porter: {name: <i>Porter</i>, at: hall}
bestiary:
  moth: {name: <i>Moth</i>, hp: 30, damage: 1d2, attack: -20}
promises:
  soon: {text: <i>Come back soon.</i>, to: porter, due_in: 3}
beats:
  vow: {at: hall, text: You give your word., do: promise(soon)}
  riddle: {label: Name the password, at: hall, answers: [lantern], text: The door opens., verbatim: true}
  lamp: {label: Light the <i>lamp</i>, at: hall, text: Wings stir., do: fight(moth)}
  leap: {label: Leap from the gallery, at: hall, text: It is a long way down., do: harm(20)}
  cup: {label: Drain the black cup, at: hall, text: It is *very* bitter., do: harm(20), verbatim: true}
acts:
  - id: only
    title: <i>Only</i>
    goal: <i>Get out.</i>
    milestones:
      opened: {title: <i>Opened</i>, when: done(riddle)}
endings:
  out: {title: <i>Out</i>, when: reached(opened), text: You are out.}
  dregs: {title: Dregs, when: done(cup), text: The cup rolls away.}
