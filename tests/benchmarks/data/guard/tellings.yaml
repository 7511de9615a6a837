# Whole, faithful tellings by scene. Nothing in them should be dropped.
cold_hire: >-
  The negotiation is brief, since only one of you has done it before. "Two shillings," says Drip. "For that you get the
  Post Office, the pub and the dead people." You count the coins into a mitten that has been darned with three kinds of
  wool. She bites each in turn, and they come out of her mouth wet and gently steaming, which you note and cannot think
  where to file. Then the money goes somewhere under her scarf. She looks you up and down; it does not take her long. "I
  thought you'd be taller." You would like to ask when she had occasion to think so, but she is already ten yards into
  February, and you pick up your feet and follow.
cold_market: >-
  You follow Drip over the line and into the Market Place, where the cobbles crunch underfoot with other people's small
  talk. Muffled shapes go from stall to stall, handing one another good mornings. By the pump two women are having a
  dreadful row without a sound: one says her piece and holds it out, and the other warms it in her mitten, listens,
  reddens, and sets to work on the reply. A long, stooped man sweeps round them. This is Hob Oddie, and the lump inside
  his coat has a cough. Then somebody catches sight of your warrant. The news crosses the square like a draught under a
  door, and all over it people shift their weight and put a foot on whatever they have just said.
cold_promise: >-
  You say that you will bring honey, and the words drop into the snow between you, rather heavier than you had intended.
  Oddie stoops for them. He holds your promise up to the sky and turns it about, as his mother might have candled an egg,
  and finds no cloud in it. "Well, you think so," he says. "That's something." The lump in his coat coughs. Old Pook used
  to keep bees, he tells you, up past the church, though he would not like to say what has become of them. Everything
  else that is said in this square goes into the barrow and ends up on the tip. He takes off his hat, puts your promise
  inside, and puts the hat back on.
cold_receipts: >-
  Mr Tibbald comes out from behind the stove like a man whose name has been called at the dentist's. On the step he shuts
  his eyes. "Never received," he says, and it lands between his shoes, white as a mothball. He tries again, and again,
  until there are three of them, and Drip nudges one with her boot. Nobody remarks on it. He leads you back indoors, lifts
  the cushion from his own stool, and there is the receipt book, pressed flat by nine years of postmaster. He even finds
  you the place. The second of February: one hamper. You take it from him, and he goes on holding the shape of it for a
  moment afterwards.
cold_sugar: >-
  Miss Inchbald fetches the sugar loaf down from a shelf of its own and blows the frost off its shoulders. It is the last
  in the valley, she mentions, and lets that stand in place of an apology. You lay four shillings on the counter. She puts
  the jeweller's glass to each of them, finds nothing she can object to, and drops them in the till. Drip has drifted
  toward the lullabies and is being watched. The loaf goes under your arm, blue paper and all, about the weight of a cat.
  The Office will want a receipt, and you can already hear what Accounts will say.
cold_honey: >-
  "That's their dinner till Christmas," says Pook, and knits to the end of the row. You let him. Out in the orchard two
  hundred trees stand about in their sleeves. At last he lays the needles down, turns back the quilt, and begs the bees'
  pardon; the knife goes round once, and the comb comes out whole. It is nine years old and the shed fills with clover.
  He hands it to you on a saucer, and then takes back the saucer. "They could get by on sugar, if anyone had four
  shillings. I only mention it." The sugar loaf grows noticeably heavier under your arm. "It's Hob's baby," he says,
  tucking the hive in again, "and they're only bees."
cold_baby: >-
  You hand over the honeycomb. Oddie takes off one glove with his teeth, dips his little finger, and sends it down inside
  his coat. The cough stops halfway, out of pure astonishment. For a while all three of you stand listening to a man's
  buttons. Then something very small rolls out from between them and comes to rest on the cobbles, no bigger than a seed
  pearl. "That's a laugh," Oddie says. "That's his first." He plants a boot on either side of it, so that nobody shall
  tread there, and reaches behind him into the barrow. He gives you two Kind Words, the best he has, hardly used. Pook's
  bees have gone short for this, and you think they would call it fair. Drip has something in her eye.
cold_barn: >-
  The Beadle's hat is still off when you pass through the north door. Inside, the Keeping House is a stone barn filled to
  the rafters with blue light. Thirty-one blocks of ice rest on thirty-one cushions, and before each stands a kitchen
  chair, worn pale. Nobody has ever listened; it can only be done once. A coverless book lies where somebody has put it
  down. "Not the child!" cries a ruined profile in a fur collar, and Orsino Budge sweeps toward you with both hands
  raised. "Behind the rope, dear heart, we have discussed this." Drip trudges to the far corner. Her father is fourth
  along, she tells you, pointing. He died with the rest, and he is the same size as all the others.
cold_provost: >-
  "There were none," says the Provost. The men died within the hour, and people needed something to dust. She delivers
  this as she might the rates, and does not blink. You wonder aloud whether she would care to step out onto the steps and
  say it again. She regrets that she has a cold. Behind you Drip, who is bored, swings her foot, and her boot knocks twice
  against the desk. The pen snaps in the Provost's hand. Ink creeps over her knuckles, and she lets it. You lower your
  eyes, out of something like manners, and so you see the hem of her skirt. There is slate dust on it. The quarry shut
  nine years ago, and this dust is no older than Tuesday.
cold_oaths: >-
  You fish out a lullaby and lob it underarm, as one feeds ducks. The Oaths are on it before it lands. They drag it this
  way and that among the shovels, snarling in words of one syllable, until it comes apart and goes off in their mouths.
  Somebody's grandmother sings, briefly, from three directions. The smallest Oath sits down. The others turn round once or
  twice, and collapse on top of it, and soon the whole heap lies still, apart from the snoring, which is unrepeatable.
  "You haven't killed them?" whispers Drip. You have not. The way to the lamp room lies open, and you feel, for the first
  time since the Last Bend, like an Inspector.
