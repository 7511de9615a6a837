# A scene is the last of its turns. A turn is "verb id id", with + between the steps of one turn.
# `rolls` is how that last turn's d20 rolls must fall.
# `revealed` is a secret that must be out by then.
salt-ledger:
  quay_talk: {turns: [talk ferryman]}
  customs_arrive: {turns: [go customs_house]}
  desk_fails: {turns: [go customs_house, deed search_desk], rolls: {check: false}}
  desk_opens: {turns: [go customs_house, deed search_desk], rolls: {check: true}}
  confession: {turns: [go customs_house, deed search_desk, deed read_ledger, deed confront_odile]}
  tam_ignorant: {turns: [go customs_house, deed search_desk, deed read_ledger, deed confront_odile, go quay, talk ferryman]}
  fare: {turns: [go customs_house, deed search_desk, deed read_ledger, deed confront_odile, go quay, deed pay_fare]}
  tonic_given: {turns: [give tonic ferryman]}
  rat_missed:
    turns: [go customs_house, deed search_desk, deed read_ledger, deed confront_odile, go quay, deed pay_fare, go salt_island, attack]
    rolls: {attack: false, defence: true}
thorn-road:
  inn_talk: {turns: [talk hesper]}
  inn_wages: {turns: [deed wages]}
  inn_ignorant: {turns: [deed rafters, talk hesper]}
  lantern_bought: {turns: [go market, buy lantern bram]}
  alms: {turns: [go market, deed alms]}
  wall_fails: {turns: [go market, deed wall], rolls: {check: false}}
  rope_then_gate: {turns: [go market, take rope + go gate]}
  gift: {turns: [go market, go gate, deed gift]}
  gate_fails: {turns: [go market, go gate, deed persuade], rolls: {check: false}}
  gate_opens: {turns: [go market, go gate, deed persuade], rolls: {check: true}}
  letter_gone: {turns: [go market, go gate, give letter dray, go market, go inn, wait]}
  wolf_missed: {turns: [go market, go wood, deed howl, attack], rolls: {attack: false, defence: false}}
  wolf_burned: {turns: [go market, go wood, deed howl, cast bolt], rolls: {defence: true}}
  lock_fails: {turns: [go market, go wood, go mill, deed strongbox], rolls: {check: false}}
  bandit_yields: {turns: [go market, go wood, go mill, attack corvin], rolls: {attack: true}}
  bandit_dead: {turns: [go market, go wood, go mill, attack corvin, attack corvin, look]}
cold-relay:
  galley_talk: {turns: [go galley, talk pell]}
  terminal_fails: {turns: [go galley, deed terminal], rolls: {check: false}}
  pell_ignorant: {turns: [go galley, deed terminal, talk pell], revealed: signal}
  okoro_dies: {turns: [go galley, deed leak]}
  okoro_dead: {turns: [go galley, deed leak, talk pell]}
  infirmary_arrive: {turns: [go galley, go infirmary]}
  stim_bought: {turns: [go galley, go infirmary, buy stim sato]}
  drone_hit: {turns: [go galley, go reactor, deed vent, attack], rolls: {attack: true, defence: false}}
night-train:
  porter_tipped: {turns: [deed tip]}
  porter_ignorant: {turns: [deed wire, talk porter]}
  countess_talk: {turns: [go dining, talk countess]}
  trunk_fails: {turns: [go dining, go baggage, deed trunk], rolls: {check: false}}
  thug_missed: {turns: [go dining, go baggage, deed ambush, attack], rolls: {attack: false, defence: true}}
high-water:
  june_talk: {turns: [talk june]}
  june_ignorant: {turns: [deed notice, talk june], revealed: money}
  map_bought: {turns: [go store, buy map lyle]}
  lyle_refuses: {turns: [go store, deed credit], rolls: {check: false}}
  lyle_agrees: {turns: [go store, deed credit], rolls: {check: true}}
  sneak_fails: {turns: [go store, go courthouse, deed cabinet], rolls: {check: false}}
  swim_fails: {turns: [go swamp, deed swim], rolls: {check: false}}
  swim_works: {turns: [go swamp, deed swim], rolls: {check: true}}
  salve_used: {turns: [go swamp, deed swim, use salve]}
  gator_missed: {turns: [go swamp, deed log, attack], rolls: {attack: false, defence: false}}
  gator_hexed: {turns: [go swamp, deed log, cast hex], rolls: {defence: true}}
# These scenes are steps of the world's first walkthrough.
keep-in-a-cold-place:
  cold_hire: {step: hire Drip}
  cold_market: {step: go to the market place}
  cold_promise: {step: promise Oddie some honey for the baby}
  cold_denial: {step: ask Mr Tibbald for the missing spring}
  cold_receipts: {step: ask Mr Tibbald to step outside and say that again}
  cold_sugar: {step: buy a sugar loaf}
  cold_honey: {step: ask Pook for his last comb of honey}
  cold_baby: {step: give the honey to Oddie}
  cold_barn: {step: enter the Keeping House}
  cold_provost: {step: ask the Provost where the real last words are}
  cold_oaths: {step: throw the Oaths a lullaby}
  cold_bench: {step: search the bench}
