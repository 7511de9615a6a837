# Model-written and model-labelled. Each campaign states its facts in rounds 3 to 15, one a round.
# `lead` is the person, place or quest whose presence should bring the fact back unasked.
river-fantasy:
  genre: A river kingdom
  people:
  - Osk
  - Widow Brannagh
  - Brother Ilo
  - Captain Veyra
  - Tansy
  - Hob Marrow
  places:
  - the Reed Landing
  - the Drowned Chapel
  - Eelmarket
  - the Toll Bridge
  - Heron Tower
  quests:
    The Missing Bell: find who took the chapel bell
    Grain for the Levy: bring the barges downriver
  filler:
  - A barge slides past low in the water, and the boy at its tiller raises a lazy hand to {person}.
  - '{person} complains that the river has not been this brown since the spring floods.'
  - Two ferrymen are arguing at {place} over whose turn it is to bail, and neither picks up the bucket.
  - Somebody has hung wet nets all round {place}, and you have to duck under them.
  - '"A silver for a bowl of stew," {person} says in disgust. "And not one piece of meat in it."'
  - A line of pilgrims shuffles by with their hoods up, humming something slow.
  - '{person} scrapes river mud off one boot with the edge of a knife.'
  - A guardsman in the queen's colours looks over your sword, yawns, and waves you on.
  facts:
  - lead: Osk
    text: '"I''ll carry you over for nothing tonight," Osk says, "but on the way back you bring me a lock of the miller''s hair, or you swim."'
    direct: What were Osk's terms for carrying me over?
    implied: I get out my scissors and sneak up on the man who grinds the flour.
  - lead: Widow Brannagh
    text: Widow Brannagh's only son went through the ice at midwinter, and she still lays a plate for him every evening.
    direct: What happened to Widow Brannagh's son?
    implied: I ask the old woman why there is an extra setting at her supper table.
  - lead: the Drowned Chapel
    text: The third stair down to the crypt of the Drowned Chapel is rotten through and will not bear a grown man.
    direct: Which stair in the chapel is rotten?
    implied: I descend the old wooden steps toward the tombs.
  - lead: Captain Veyra
    text: I swear to Captain Veyra that I will not draw steel inside the city walls.
    direct: What did I swear to Captain Veyra?
    implied: I unsheathe my sword in the middle of town.
    typed: true
  - lead: Tansy
    text: Tansy swells up and stops breathing if she so much as tastes honey, which is why she carries her own bread.
    direct: What food makes Tansy stop breathing?
    implied: I offer the girl a sweet cake from the beekeeper's stall.
  - lead: The Missing Bell
    text: Whoever took the bell left cart tracks with one wheel narrower than the rest, heading north.
    direct: What were the tracks like where the bell was taken?
    implied: I inspect the wagon's axles and rims for a mismatch.
  - lead: Hob Marrow
    text: Hob Marrow lends you forty crowns, and wants sixty back by the harvest fair.
    direct: How much do I owe Hob Marrow?
    implied: I count my coins to see if I can repay the debt yet.
  - lead: Heron Tower
    text: The door of Heron Tower opens only to someone who knocks twice and says "low water".
    direct: How do I open the door of Heron Tower?
    implied: I try to remember the password to get in.
  - lead: Brother Ilo
    text: Brother Ilo admits, very quietly, that he never learned to read and has the whole liturgy by heart.
    direct: Can Brother Ilo read?
    implied: I hand the monk the letter and ask what is written there.
  - lead: Eelmarket
    text: I hide my father's signet ring under the loose cobble behind the pump in Eelmarket.
    direct: Where did I hide the signet ring?
    implied: I go back to dig up the family jewellery I stashed.
    typed: true
  - lead: Osk
    text: The grey dog in the bow is called Pardon, and Osk pulled her out of a sack in the weir.
    direct: What is the name of Osk's dog?
    implied: I whistle for the boatman's hound.
  - lead: Grain for the Levy
    text: The grain barges draw too much water to pass the shoals except in the two days after a full moon.
    direct: When can the grain barges pass the shoals?
    implied: I look at the night sky to judge whether the boats can get through the shallows.
  - lead: the Toll Bridge
    text: You let the young bandit go at the Toll Bridge; he has a split lip and says that he will not forget it.
    direct: Who did I let go at the Toll Bridge?
    implied: I search the outlaws' faces for the lad whose life I spared.
generation-ship:
  genre: A ship between stars
  people:
  - Chief Adeyemi
  - Doctor Sorn
  - Pilot Quill
  - Marisol
  - Warden Teague
  - Juno Vask
  places:
  - Hydroponics
  - the Aft Lock
  - Cryo Bay
  - the Spindle
  - Deck Nine
  quests:
    The Ghost Signal: trace the transmission
    Short Rations: learn where the food is going
  filler:
  - The air recyclers cough, catch, and settle back into their usual drone.
  - '{person} thumps a wall panel until the display stops flickering.'
  - A maintenance drone trundles through {place}, polishing a floor that is already clean.
  - '"Shift change in ten minutes," says the ceiling, and {person} mouths the words along with it.'
  - '{person} squeezes the last of a coffee bulb and pulls a face at the taste of the water.'
  - Condensation beads on the pipes above {place} and drips at a slant, because of the spin.
  - Three technicians go by in grey overalls, arguing about last night's ball game.
  - Your wrist unit chirps about a software update, and you dismiss it again.
  facts:
  - lead: Chief Adeyemi
    text: Chief Adeyemi gives you her override code, 7741, and says it will work exactly once.
    direct: What was the override code the Chief gave me?
    implied: I punch the digits into the keypad to bypass the lockout.
  - lead: the Aft Lock
    text: The left-hand suit in the Aft Lock has a slow leak at the knee that nobody has logged.
    direct: Which suit has a leak?
    implied: I get dressed for a spacewalk and check my oxygen pressure.
  - lead: Doctor Sorn
    text: Doctor Sorn has been taking the stimulants from his own cabinet, and his hands shake by the end of every shift.
    direct: What has Doctor Sorn been taking?
    implied: I wonder whether the surgeon is too drugged to operate.
  - lead: Marisol
    text: I promise Marisol that I will wake her brother first, before any of the officers.
    direct: What did I promise Marisol?
    implied: I decide which sleeper to thaw out ahead of the rest.
    typed: true
  - lead: The Ghost Signal
    text: The signal repeats every nineteen minutes, and it is coming from inside the hull.
    direct: How often does the signal repeat?
    implied: I time the gap until the next broadcast.
  - lead: Pilot Quill
    text: Quill lost the sight of one eye in the flare and has been faking the vision tests ever since.
    direct: What is wrong with Quill's eye?
    implied: I ask whether someone half blind should be flying the shuttle.
  - lead: Hydroponics
    text: Behind the tomato racks in Hydroponics there is a crawlway that comes out under the bridge.
    direct: Where does the crawlway in Hydroponics lead?
    implied: I push through the vegetable plants looking for a hidden tunnel.
  - lead: Warden Teague
    text: '"Come armed into my section again," says Warden Teague, "and I will put you in the brig for a year."'
    direct: What did Warden Teague threaten to do?
    implied: I keep my pistol on me and risk being thrown in jail.
  - lead: Juno Vask
    text: Juno Vask was married to the captain for six years, and they have not spoken since the divorce.
    direct: Who was Juno Vask married to?
    implied: I ask the commander about his ex-wife.
  - lead: Cryo Bay
    text: Pod 212 in Cryo Bay is listed as occupied, but there is nothing in it except sandbags.
    direct: Which pod had sandbags in it?
    implied: I report that one of the frozen passengers is missing from their capsule.
  - lead: Short Rations
    text: The missing food is always signed out on a dead man's badge, one Anton Reiss.
    direct: Whose badge is used to sign out the missing food?
    implied: I look up which deceased crew member's ID is still active.
  - lead: Doctor Sorn
    text: I lie to Doctor Sorn and say that I have never had the spore fever.
    direct: What did I tell Doctor Sorn about the spore fever?
    implied: I come clean about my past illness.
    typed: true
  - lead: Deck Nine
    text: The gravity on Deck Nine cuts out whenever the main lift is running.
    direct: When does the gravity fail on Deck Nine?
    implied: I hear the elevator start and grab a rail before I float away.
harbour-noir:
  genre: A city of crooked police
  people:
  - Lieutenant Doyle
  - Vera Lisle
  - Fat Anselm
  - Mickey Tran
  - Judge Harrow
  - Connie
  places:
  - the Blue Parrot
  - Pier Twelve
  - the Morgue
  - Union Station
  - the Hotel Regent
  quests:
    The Dead Accountant: find who shot Leo Pruitt
    The Negatives: get the photographs back
  filler:
  - A streetcar grinds past, throwing sparks, and {person} waits for the noise to die.
  - '{person} lights a cigarette from the end of the last one and shakes out a match that was never lit.'
  - A newsboy outside {place} is shouting about the mayor and the ball scores.
  - '"Two bits for a cup of coffee," {person} says. "This town is finished."'
  - A patrol car rolls slowly by {place} and keeps going.
  - Somewhere upstairs a radio is playing a dance band, badly tuned.
  - '{person} turns down the brim of a wet hat and watches the traffic.'
  - A drunk asks you for a dime, calls you Charlie, and wanders off.
  facts:
  - lead: Vera Lisle
    text: Vera Lisle says that she was at the pictures on the night of the shooting, alone, until eleven.
    direct: Where did Vera say she was on the night of the shooting?
    implied: I go to the cinema to check her alibi.
  - lead: Lieutenant Doyle
    text: Doyle gives you until Friday noon to bring him a name, and after that he pulls your licence.
    direct: How long did Doyle give me?
    implied: I beg the cop to extend my deadline.
  - lead: Union Station
    text: I put the ledger in locker 88 at Union Station and mail the key to myself.
    direct: Which locker did I put the ledger in?
    implied: I check my post for the envelope I sent.
    typed: true
  - lead: Fat Anselm
    text: Fat Anselm keeps canaries, and once had a man's thumbs broken for blowing smoke at them.
    direct: What animals does Fat Anselm keep?
    implied: I light a cigar next to the birdcage.
  - lead: The Dead Accountant
    text: Pruitt was shot from close up by somebody left-handed, with a small foreign pistol.
    direct: What do we know about who shot Pruitt?
    implied: I toss the suspect a matchbook to see which arm he catches it with.
  - lead: Mickey Tran
    text: Mickey Tran cannot swim, and goes grey at the sight of open water.
    direct: Can Mickey Tran swim?
    implied: I tell the kid to jump off the boat and make for shore.
  - lead: the Blue Parrot
    text: The mirror behind the bar of the Blue Parrot is see-through, and the owner sits on the other side of it.
    direct: What is odd about the mirror at the Blue Parrot?
    implied: I get the feeling I am being watched through the glass as I drink.
  - lead: Judge Harrow
    text: Judge Harrow has a daughter at the convent school under another surname, and pays the fees in cash.
    direct: Where is Judge Harrow's daughter?
    implied: I visit the nuns to ask about a pupil with a secret father.
  - lead: Connie
    text: I tell Connie that when this is over I will take her to see the ocean at Monterey.
    direct: Where did I say I would take Connie?
    implied: I buy two tickets to the seaside for the trip we planned.
    typed: true
  - lead: Pier Twelve
    text: The night watchman at Pier Twelve leaves his post from two until half past to visit a widow.
    direct: When does the watchman leave Pier Twelve?
    implied: I wait for the moment when the dock is unguarded.
  - lead: The Negatives
    text: There were five negatives in the set, and the blackmailer has only ever shown four.
    direct: How many negatives were there?
    implied: I count the strips of film to see if one is being held back.
  - lead: Vera Lisle
    text: Her perfume is bitter orange, made up specially for Vera by a shop in Paris, and nobody else in town wears it.
    direct: What perfume does Vera wear?
    implied: I sniff the citrus scent left on the pillow.
  - lead: the Hotel Regent
    text: You tip the bellhop at the Regent, Sammy, a twenty, and he says he will ring you if room 406 has a visitor.
    direct: What did the bellhop agree to do?
    implied: The telephone goes, and I wonder if it is the porter I bribed.
dry-western:
  genre: A cattle town in drought
  people:
  - Marshal Pike
  - Ada Crowe
  - Deacon Wells
  - Lupe
  - Silas Boone
  - Doc Ferris
  places:
  - the Livery
  - Dutchman's Well
  - the Assay Office
  - Coffin Ridge
  - the Lucky Star
  quests:
    Water Rights: prove who owns the creek
    The Stage Robbery: recover the payroll
  filler:
  - A tumbleweed fetches up against the rail and stays there, like everyone else.
  - '{person} beats the dust out of a hat and puts it back on no cleaner.'
  - Half a dozen steers are driven past {place}, all ribs and horns.
  - '"Hundred and two in the shade," says {person}, "if there was any shade."'
  - A horse tied outside {place} stamps at the flies.
  - '{person} rolls a smoke one-handed and spills most of it.'
  - Two cowhands ride in, look the street over, and ride out again.
  - The sun sits on the roofs like a stove lid.
  facts:
  - lead: Marshal Pike
    text: Marshal Pike rode with the Calloway gang under another name before he ever wore a badge.
    direct: What gang did Marshal Pike ride with?
    implied: I ask the lawman about his outlaw past.
  - lead: Dutchman's Well
    text: Dutchman's Well has been poisoned with arsenic from the mine, and two mules have died of it.
    direct: What is wrong with Dutchman's Well?
    implied: I haul up the bucket and fill my canteen for a long drink.
  - lead: Ada Crowe
    text: Ada Crowe will sell you the roan mare for thirty dollars, provided that you never use spurs on her.
    direct: What was Ada's condition for selling the mare?
    implied: I dig my heels into the horse to make it gallop.
  - lead: Lupe
    text: I give Lupe my mother's locket to hold until I come back for it.
    direct: What did I give Lupe to hold?
    implied: I ask for the return of the necklace I left as a keepsake.
    typed: true
  - lead: The Stage Robbery
    text: One of the men who robbed the stage whistled through a gap in his teeth whenever he said an s.
    direct: What was distinctive about the man who robbed the stage?
    implied: I listen to the stranger's speech for a lisp.
  - lead: Silas Boone
    text: Silas Boone's rifle pulls a hand's width to the left at fifty yards, and he is too proud to have it fixed.
    direct: Which way does Silas's rifle pull?
    implied: I borrow the old man's gun and adjust my aim.
  - lead: Coffin Ridge
    text: There is a cave under the split pine on Coffin Ridge, dry and big enough for three horses.
    direct: Where is the cave on Coffin Ridge?
    implied: A storm is coming and I look for shelter in the hills.
  - lead: Deacon Wells
    text: The Deacon buried his wife on the ninth of June, and on that day each year he drinks until he falls down.
    direct: When did the Deacon bury his wife?
    implied: I ask why the preacher is drunk on this anniversary.
  - lead: Doc Ferris
    text: '"That bullet is still in you," Doc Ferris says, "and if you lift anything heavy it will shift toward your spine."'
    direct: What did Doc Ferris say about the bullet?
    implied: I heave the anvil onto the wagon despite my old wound.
  - lead: the Assay Office
    text: The scales at the Assay Office weigh an ounce light in every pound.
    direct: What is wrong with the scales at the Assay Office?
    implied: I suspect I am being cheated when they measure my gold dust.
  - lead: Water Rights
    text: The original deed to the creek was sewn into the lining of old Mrs Tolliver's wedding quilt.
    direct: Where is the deed to the creek?
    implied: I slit open the stitching on the blanket to look for papers.
  - lead: the Lucky Star
    text: I tell everyone in the Lucky Star that my name is Tom Avery and that I sell barbed wire.
    direct: What name did I give in the Lucky Star?
    implied: I keep up my alias as a fencing salesman.
    typed: true
  - lead: Ada Crowe
    text: Ada's boy Wendell ran off to join the cavalry at Fort Sill and has not written since.
    direct: Where did Ada's boy run off to?
    implied: I ask the soldiers whether they know a young recruit whose mother is worried.
manor-gothic:
  genre: A house on the moor
  people:
  - Lady Ashcombe
  - Mr Greaves
  - Nurse Pell
  - Edmund
  - Reverend Coyle
  - Little Agnes
  places:
  - the Long Gallery
  - the Ice House
  - the Nursery
  - the Library
  - the Walled Garden
  quests:
    The Will: find the late lord's testament
    The Night Walker: learn who walks the halls
  filler:
  - A clock strikes somewhere in the house, and another disagrees with it.
  - '{person} trims a candle that did not need trimming.'
  - Fog presses against the windows of {place} until the moor is only a rumour.
  - '"Dinner is at eight," {person} says, "for those who have any appetite."'
  - A housemaid carrying coals through {place} bobs and hurries on.
  - '{person} draws a shawl of cold air in from the passage and shuts the door on it.'
  - The portraits look down with their usual disappointment.
  - Rooks go up from the elms, all together, and come down again.
  facts:
  - lead: Lady Ashcombe
    text: Lady Ashcombe forbids you ever to speak the name Rosalind under her roof.
    direct: What name did Lady Ashcombe forbid?
    implied: I wonder which woman I am not allowed to mention in this house.
  - lead: the Ice House
    text: The door of the Ice House has no handle on the inside, and it swings shut by its own weight.
    direct: What is the danger of the Ice House door?
    implied: I prop the entrance open with a stone so that I am not trapped in the cold.
  - lead: Mr Greaves
    text: Mr Greaves is stone deaf in his right ear and hides it by always standing side-on.
    direct: Which ear is Mr Greaves deaf in?
    implied: I whisper to the butler and he does not seem to hear.
  - lead: Little Agnes
    text: I promise Little Agnes that I will leave a lamp burning in my window every night.
    direct: What did I promise Little Agnes?
    implied: I blow out the light and go to bed in the dark.
    typed: true
  - lead: The Will
    text: The late lord's will was witnessed by a travelling piano tuner named Obadiah Finch.
    direct: Who witnessed the will?
    implied: I write to the man who mends musical instruments about the document he signed.
  - lead: Nurse Pell
    text: Nurse Pell puts twelve drops of laudanum in the old lady's milk, though the doctor ordered four.
    direct: How many drops does Nurse Pell give?
    implied: I suspect the patient is being overdosed with opium.
  - lead: the Library
    text: In the Library, the volume of sermons bound in green is hollow and holds a small brass key.
    direct: Which book in the Library is hollow?
    implied: I run my finger along the shelves for something to unlock the box with.
  - lead: Edmund
    text: Edmund was sent down from Oxford for forging his tutor's signature, and the family believes he left for his health.
    direct: Why did Edmund leave Oxford?
    implied: I ask the young heir about being expelled from university.
  - lead: Reverend Coyle
    text: Reverend Coyle will not cross the threshold after sunset, and has not since the night of the fire.
    direct: When does Reverend Coyle refuse to come in?
    implied: I invite the vicar to a late evening supper indoors.
  - lead: the Walled Garden
    text: Nothing grows in the north bed of the Walled Garden, where the earth has sunk in a shape six feet long.
    direct: Where does nothing grow in the Walled Garden?
    implied: I take a spade and go looking for an unmarked grave.
  - lead: The Night Walker
    text: Whoever walks at night leaves wet prints of bare feet, with a toe missing from the left one.
    direct: What do the night walker's prints look like?
    implied: I ask each servant to take off their shoes and stockings.
  - lead: the Nursery
    text: I nail the rocking horse to the floor of the Nursery so that it cannot move again.
    direct: What did I do to the rocking horse?
    implied: I hear the child's wooden toy creaking upstairs, though I fastened it down.
    typed: true
  - lead: Lady Ashcombe
    text: The pearls that Lady Ashcombe wears are paste; the real ones went to a pawnbroker in York last spring.
    direct: What happened to Lady Ashcombe's real pearls?
    implied: I ask the jeweller whether the necklace is a fake.
neon-cyberpunk:
  genre: A city owned by companies
  people:
  - Kestrel
  - Mama Oyelaran
  - Dex
  - Auditor Finn
  - Saint Zero
  - Yuki Brandt
  places:
  - the Noodle Stack
  - Sublevel Four
  - the Helix Clinic
  - the Skyrail
  - Tanaka Plaza
  quests:
    The Stolen Engram: recover the memory chip
    Blackout: learn who cut the power
  filler:
  - An advert for synthetic beef follows you for half a block, using your first name.
  - '{person} blinks through a feed that only {person} can see, and snorts at something.'
  - Delivery drones stack up over {place}, waiting for a slot.
  - '"Five creds for tap water," {person} says. "I remember when it was three."'
  - Acid rain ticks on the awnings around {place}.
  - '{person} picks at the edge of a cheap skin patch.'
  - Two kids on one scooter cut through the crowd, trailing music.
  - Your implant pings a low battery and then thinks better of it.
  facts:
  - lead: Kestrel
    text: Kestrel takes a fifth of whatever you earn, and walks away the moment a child gets hurt.
    direct: What cut does Kestrel take?
    implied: I work out my partner's percentage of the payout.
  - lead: the Helix Clinic
    text: The scanners at the Helix Clinic cannot see through ceramic, which is how the staff smuggle things out.
    direct: What can't the scanners at the Helix Clinic detect?
    implied: I choose a porcelain knife to get past the security check.
  - lead: Dex
    text: Dex has a kill switch in his chest that his old employer can trip from anywhere with a signal.
    direct: What does Dex have in his chest?
    implied: I worry that the corporation could remotely stop my friend's heart.
  - lead: Mama Oyelaran
    text: I tell Mama Oyelaran that I will never sell anything to Tanaka, whatever they offer.
    direct: What did I tell Mama Oyelaran I would never do?
    implied: I accept the corporation's bid for the goods.
    typed: true
  - lead: The Stolen Engram
    text: The engram decays above four degrees, so whoever has the chip must be keeping it cold.
    direct: At what temperature does the engram decay?
    implied: I search the apartment's refrigerator and freezer.
  - lead: Auditor Finn
    text: Auditor Finn collects paper books, and would bend almost any rule for a first edition.
    direct: What does Auditor Finn collect?
    implied: I try bribing the inspector with a rare antique novel.
  - lead: Sublevel Four
    text: Sublevel Four floods to the ceiling every night at three, when the towers flush their coolant.
    direct: When does Sublevel Four flood?
    implied: I plan to sleep down in the basement tunnels and hope I don't drown.
  - lead: Saint Zero
    text: Saint Zero is really two people, twin sisters who take turns behind the mask.
    direct: Who is Saint Zero really?
    implied: I notice the hacker seems like a different person today, maybe a sibling.
  - lead: Yuki Brandt
    text: You took the fall for Yuki Brandt at the checkpoint, and she says that she owes you one clean passport.
    direct: What does Yuki Brandt owe me?
    implied: I call in my favour to get forged travel documents.
  - lead: the Skyrail
    text: I tape a spare pistol under the last seat of car six on the Skyrail.
    direct: Where did I tape the spare pistol?
    implied: I board the train to fetch my backup gun.
    typed: true
  - lead: Blackout
    text: The power was cut from inside, by someone logged in as MAGPIE, ninety seconds before the raid.
    direct: What login was used to cut the power?
    implied: I search the user accounts for one named after a bird.
  - lead: Dex
    text: Dex's little girl turns seven on the first of the month, and he has never once missed her birthday.
    direct: When is Dex's girl's birthday?
    implied: I buy a present for my friend's daughter's party.
  - lead: Tanaka Plaza
    text: Your face has been on the watch list at Tanaka Plaza since you broke the guard's jaw there.
    direct: Why am I on the watch list at Tanaka Plaza?
    implied: I pull up my hood so that the cameras don't recognise me.
sail-and-powder:
  genre: Privateers in warm seas
  people:
  - Captain Rourke
  - Bosun Ibbs
  - Celeste
  - Governor Maas
  - One-Ear Jory
  - Mr Okoro
  places:
  - the Gun Deck
  - Port Sorrow
  - Gannet Rock
  - the Chart Room
  - the Mangroves
  quests:
    The Silver Galleon: find the wreck
    The Mutineer: learn who is turning the crew
  filler:
  - The swell lifts everything a foot and sets it down again.
  - '{person} knocks a weevil out of a biscuit and eats the biscuit.'
  - Gulls squabble over something unspeakable near {place}.
  - '"Four bells," says {person}, "and not a breath of wind since two."'
  - The smell of tar and bilge hangs about {place}.
  - '{person} splices a rope''s end without looking at it.'
  - Some of the hands strike up a song about a girl in Bristol and forget the third verse.
  - A sail shows on the horizon, turns out to be a cloud, and is cursed for it.
  facts:
  - lead: Captain Rourke
    text: Captain Rourke's articles give you two shares of any prize, and maroon any man who strikes a prisoner.
    direct: How many shares do the Captain's articles give me?
    implied: I punch the captive to make him talk.
  - lead: Gannet Rock
    text: The only safe channel past Gannet Rock is with the white cairn lined up under the dead palm.
    direct: What is the safe channel past Gannet Rock?
    implied: I take the helm and look for landmarks to steer through the reef.
  - lead: Celeste
    text: Celeste is the Governor's runaway niece, and cut off her hair to sign on as a cook's boy.
    direct: Whose niece is Celeste?
    implied: I ask the girl in disguise about her powerful uncle.
  - lead: Bosun Ibbs
    text: I bet Bosun Ibbs my good boots that we will sight land before Sunday.
    direct: What did I bet Bosun Ibbs?
    implied: I lost the wager, so I hand over my footwear.
    typed: true
  - lead: The Silver Galleon
    text: The galleon went down in nine fathoms, a league east of an island shaped like a saddle.
    direct: Where did the galleon go down?
    implied: I ask how deep we must dive to reach the sunken treasure ship.
  - lead: One-Ear Jory
    text: Jory talks in his sleep, in Spanish, though awake he swears that he has not a word of it.
    direct: What language does Jory talk in his sleep?
    implied: I suspect the sailor who mutters in his hammock is a spy for Madrid.
  - lead: the Gun Deck
    text: The aftmost cannon on the Gun Deck has a crack in its breech and will burst if it is double-shotted.
    direct: Which cannon is cracked?
    implied: I load extra powder and ball for the broadside.
  - lead: Governor Maas
    text: Governor Maas grants you a pardon that runs out on the last day of August.
    direct: When does the Governor's pardon run out?
    implied: I check whether my amnesty has expired.
  - lead: Mr Okoro
    text: Mr Okoro takes no rum, having killed his own brother in drink at nineteen.
    direct: Why does Mr Okoro take no rum?
    implied: I pour the navigator a glass of brandy and insist on a toast.
  - lead: the Mangroves
    text: I bury the strongbox in the Mangroves, ten paces from the wrecked canoe.
    direct: Where did I bury the strongbox?
    implied: I take a shovel into the swamp to dig up my loot.
    typed: true
  - lead: The Mutineer
    text: The notes that are stirring up the crew are written in violet ink, on pages torn from a Bible.
    direct: What ink are the mutineer's notes written in?
    implied: I look for purple stains on everyone's fingers.
  - lead: Port Sorrow
    text: There is a price of two hundred guilders on your head in Port Sorrow, under the name of Red Harry.
    direct: What is the price on my head in Port Sorrow?
    implied: I look at the wanted posters for my own bounty.
  - lead: Captain Rourke
    text: Rourke is going blind, and has the cabin boy read the compass to him when nobody is near.
    direct: What is Rourke hiding about his sight?
    implied: I notice that the skipper cannot see the flag I am pointing at.
after-the-fall:
  genre: Survivors of a ruined world
  people:
  - Mother Rust
  - Calder
  - Nine
  - Old Wen
  - Sergeant Holt
  - Pia
  places:
  - the Overpass
  - the Seed Vault
  - Tin Town
  - the Reservoir
  - the Dead Mall
  quests:
    The Fever: find medicine for the camp
    The Radio Voice: reach whoever is broadcasting
  filler:
  - Wind drags a sheet of plastic along the road and wraps it round a signpost.
  - '{person} shakes a canteen, listens to it, and puts it away again.'
  - Scavengers have been through {place} so often that even the screws are gone.
  - '"Three cans left," {person} says, "and all of them beets."'
  - A thin dog watches you from the edge of {place} and comes no closer.
  - '{person} patches a sleeve with tape that has already been used twice.'
  - Ash comes down for a while, soft as moths, and stops.
  - You pass a row of cars with saplings growing through them.
  facts:
  - lead: Mother Rust
    text: Mother Rust lets you stay the winter on condition that you bring in ten litres of diesel every month.
    direct: What is Mother Rust's condition for letting me stay?
    implied: I siphon fuel from the truck to pay my rent.
  - lead: the Overpass
    text: The east ramp of the Overpass is mined, and the safe line is marked with dabs of blue paint.
    direct: Which ramp of the Overpass is mined?
    implied: I step carefully, watching for buried explosives.
  - lead: Calder
    text: Calder was bitten on the calf two days ago, and begs you not to tell the others.
    direct: Where was Calder bitten?
    implied: I check whether my companion's leg wound is infected.
  - lead: Pia
    text: I tell Pia that her parents are alive and waiting at the coast, though I saw them die.
    direct: What did I tell Pia about her parents?
    implied: I finally confess to the orphan the truth about her mum and dad.
    typed: true
  - lead: The Fever
    text: The fever answers only to doxycycline; penicillin makes it worse.
    direct: Which medicine works on the fever?
    implied: I search the pharmacy shelves for the right antibiotic.
  - lead: Old Wen
    text: Old Wen flew crop dusters before the end, and believes she could still get one off the ground.
    direct: What did Old Wen do before the end?
    implied: We find an aeroplane in a hangar and need a pilot.
  - lead: the Seed Vault
    text: The generator at the Seed Vault must be cranked by hand every third day, or the freezers thaw.
    direct: How often must the generator at the Seed Vault be cranked?
    implied: I worry that the cold store has lost power while we were away.
  - lead: Sergeant Holt
    text: Sergeant Holt shot your friend Marcus at the gate for coughing, and has never said that he was sorry.
    direct: Who did Sergeant Holt shoot?
    implied: I want revenge on the soldier for the killing.
  - lead: Nine
    text: Nine does not speak, but claps once for yes and twice for danger.
    direct: How does Nine signal danger?
    implied: I hear the mute child slap her hands together two times.
  - lead: the Dead Mall
    text: I leave a rifle and twenty rounds inside the photo booth at the Dead Mall.
    direct: What did I leave in the photo booth?
    implied: I head for my weapons cache in the shopping centre.
    typed: true
  - lead: The Radio Voice
    text: The voice comes on at dusk on 94.1, and always signs off with a weather report for Duluth.
    direct: What frequency is the radio voice on?
    implied: I turn the tuner dial at sunset to find the station.
  - lead: Tin Town
    text: In Tin Town it is a hanging matter to light a fire after dark.
    direct: What is forbidden after dark in Tin Town?
    implied: I strike a match and get some kindling burning for the night.
  - lead: Calder
    text: The wedding ring on Calder's bootlace belonged to a man called Isaac, who walked into the snow so that the food would last.
    direct: Whose ring does Calder carry?
    implied: I ask my companion about the husband who sacrificed himself.
jade-court:
  genre: Intrigue in an imperial palace
  people:
  - Minister Shen
  - Consort Lian
  - Eunuch Bao
  - General Ma
  - Auntie Ruo
  - Prince Jin
  places:
  - the Hall of Cranes
  - the Lotus Pond
  - the Archive
  - the West Gate
  - the Tea Pavilion
  quests:
    The Poisoned Cup: find who tried to kill the heir
    The Lost Seal: recover the imperial seal
  filler:
  - A gong sounds the hour from a far courtyard, and sleeves rustle everywhere.
  - '{person} opens a fan, studies the painting on it, and closes it again.'
  - Servants are sweeping petals from the steps of {place} as fast as they fall.
  - '"Eleven memorials before breakfast," {person} sighs, "and every one about canals."'
  - Incense drifts through {place} in a flat blue layer.
  - '{person} bows to a passing official by precisely the required amount.'
  - Four bearers trot by with an empty sedan chair.
  - Someone behind a screen is practising the zither, the same bar over and over.
  facts:
  - lead: Minister Shen
    text: Minister Shen will back your petition if you find his idiot nephew a post in the salt bureau.
    direct: What does Minister Shen want for backing my petition?
    implied: I recommend a foolish young relative for a government job.
  - lead: the Hall of Cranes
    text: A whisper spoken by the third pillar in the Hall of Cranes can be heard clearly behind the throne.
    direct: Where in the Hall of Cranes do whispers carry?
    implied: I pick a spot by the columns to eavesdrop.
  - lead: Consort Lian
    text: Consort Lian is three months with child, and has told nobody but you and her maid.
    direct: What secret did Consort Lian tell me?
    implied: I ask the lady how her pregnancy is going.
  - lead: General Ma
    text: I give General Ma my word that I will marry his daughter after the autumn examinations.
    direct: What did I give General Ma my word about?
    implied: I propose to the woman I really love, despite my engagement.
    typed: true
  - lead: The Poisoned Cup
    text: The poison in the heir's cup was oleander, which grows in only one courtyard of the palace.
    direct: What poison was in the cup?
    implied: I ask the gardener who tends the toxic pink shrubs.
  - lead: Eunuch Bao
    text: Eunuch Bao tugs his left earlobe whenever he is lying.
    direct: What does Eunuch Bao do when he lies?
    implied: I watch the chamberlain for his nervous tell as he answers.
  - lead: the West Gate
    text: The officer of the West Gate will let anyone through who shows half of a broken bronze fish.
    direct: What must I show at the West Gate?
    implied: I present the metal token to the sentry to leave the palace.
  - lead: Auntie Ruo
    text: Auntie Ruo nursed the Emperor as a baby, and is the one person who may enter his bedroom unannounced.
    direct: Who may enter the Emperor's bedroom unannounced?
    implied: I need someone with private access to His Majesty while he sleeps.
  - lead: Prince Jin
    text: You beat Prince Jin at chess in front of the whole court, and he swept the board onto the floor and vowed to ruin you.
    direct: Why does Prince Jin want to ruin me?
    implied: I offer His Highness a rematch and plan to lose the game.
  - lead: the Lotus Pond
    text: I drop the bloodstained dagger into the Lotus Pond, just under the zigzag bridge.
    direct: Where did I drop the dagger?
    implied: They are draining the water and I fear the knife will be found.
    typed: true
  - lead: The Lost Seal
    text: The true seal has a chip out of one corner, mended with gold, which no copy has.
    direct: How can the true seal be told from a copy?
    implied: I examine the stamp for a repaired flaw to see if it is genuine.
  - lead: the Archive
    text: The tax rolls for the year of the flood are gone from the Archive, cut out with a razor.
    direct: Which rolls are missing from the Archive?
    implied: I ask the librarian who removed the revenue records.
  - lead: Minister Shen
    text: Shen grew up a fisherman's son in the south, and flushes to the neck if anyone notices his accent.
    direct: Where did Shen grow up?
    implied: I mock the official's humble origins and provincial speech.
wizard-school:
  genre: A college of magic
  people:
  - Professor Umber
  - Wick
  - Matron Sallow
  - Isadora Finch
  - Bursar Nott
  - Tobias
  places:
  - the Orrery
  - the Refectory
  - the Undercroft
  - the Glasshouse
  - the North Dormitory
  quests:
    The Vanished Student: find Perrin Oake
    The Midwinter Trial: pass the examination
  filler:
  - A flock of first-years goes by, one of them still faintly smoking.
  - '{person} flicks a crumb into the air, where it stays.'
  - The candles in {place} lean toward you as you pass, out of habit.
  - '"Two essays by Monday," {person} groans, "and one of them in runes."'
  - A broom is sweeping {place} by itself, sulkily, and missing the corners.
  - '{person} hunts through six pockets for a pencil and finds a frog.'
  - The bell rings for a lecture that nobody seems to be going to.
  - An owl drops somebody else's laundry list at your feet.
  facts:
  - lead: Professor Umber
    text: Professor Umber warns that a third late arrival will get you expelled, and you already have two.
    direct: What did Professor Umber warn me about?
    implied: I oversleep and dawdle on my way to class.
  - lead: the Undercroft
    text: No spell works in the Undercroft, because the walls are lined with cold iron.
    direct: Why don't spells work in the Undercroft?
    implied: I try to conjure a light down in the cellar.
  - lead: Wick
    text: Wick turns into a hare when badly frightened and needs about an hour to turn back.
    direct: What does Wick turn into?
    implied: After the scare I look around for a rabbit.
  - lead: Isadora Finch
    text: I agree to do Isadora Finch's alchemy homework all term if she keeps quiet about the window.
    direct: What deal did I make with Isadora Finch?
    implied: I skip writing the potions assignment for my blackmailer.
    typed: true
  - lead: The Vanished Student
    text: Perrin Oake was last seen carrying a mirror up the stairs, wearing his coat inside out.
    direct: What was Perrin carrying when last seen?
    implied: I peer into the looking glass for the lost boy's reflection.
  - lead: Matron Sallow
    text: Matron Sallow can smell a lie, really smell it, and says that it is like burnt hair.
    direct: What can Matron Sallow smell?
    implied: I make up a fib to tell the school nurse.
  - lead: the Glasshouse
    text: The red vine in the Glasshouse strangles anything that moves, but goes limp if you sing to it.
    direct: How do I calm the red vine?
    implied: I hum a lullaby to get past the killer plant.
  - lead: Bursar Nott
    text: Your fees are being paid by someone who signs only as "a friend of your mother", Bursar Nott lets slip.
    direct: Who is paying my fees?
    implied: I try to discover my anonymous benefactor.
  - lead: Tobias
    text: Tobias lends you his grandfather's wand, rowan with a silver band, and needs it back before his parents visit.
    direct: What did Tobias lend me?
    implied: I have snapped the borrowed magic stick and must own up.
  - lead: the North Dormitory
    text: I chalk a ward under my bed in the North Dormitory that will scream if anybody else touches my trunk.
    direct: What does the ward under my bed do?
    implied: I hear my alarm shrieking and run to catch the thief at my luggage.
    typed: true
  - lead: The Midwinter Trial
    text: Candidates at the Midwinter Trial may bring in one object, so long as they made it themselves.
    direct: What may I bring to the Midwinter Trial?
    implied: I start crafting a handmade charm to take into the exam.
  - lead: the Orrery
    text: The brass planets of the Orrery must never be turned backwards; the last student who did so came out aged ninety.
    direct: What happens if the Orrery is turned backwards?
    implied: I spin the model of the solar system in reverse.
  - lead: Wick
    text: Wick's family keeps sheep on Harrow Fell and thinks that he is away learning to be a clerk.
    direct: What does Wick's family think he is learning?
    implied: My friend's farmer parents arrive and I must not mention magic.
cold-war:
  genre: Spies in a divided city
  people:
  - Control
  - Anneliese
  - Major Orlov
  - Pavel
  - Mrs Dunmore
  - Felix Roth
  places:
  - the Safe House
  - Checkpoint Anton
  - the Opera
  - Café Adler
  - the Tiergarten
  quests:
    The Mole: find who is leaking names
    The Defector: bring the physicist across
  filler:
  - A tram goes by with its windows steamed, and nobody in it looks out.
  - '{person} folds a newspaper to the crossword and fills in nothing.'
  - A man in a raincoat stands across from {place} for a while, and then his bus comes.
  - '"Three marks for this," {person} says, looking into the cup. "It''s mostly acorns."'
  - Coal smoke lies over {place} and gets into your collar.
  - '{person} winds a wristwatch and holds it up to listen.'
  - Two policemen check a cyclist's papers with no great interest.
  - Sleet starts, thinks about it, and turns to rain.
  facts:
  - lead: Anneliese
    text: If Anneliese is wearing the green scarf, it means that she is being followed and you must walk past.
    direct: What does Anneliese's green scarf mean?
    implied: I check my contact's clothing for the danger signal before approaching.
  - lead: the Tiergarten
    text: The dead drop in the Tiergarten is behind a loose brick in the base of the lion statue.
    direct: Where is the dead drop in the Tiergarten?
    implied: I stroll through the park to leave the microfilm at the monument.
  - lead: Major Orlov
    text: Major Orlov's son has leukaemia, and the drug that he needs can be had only in the West.
    direct: What is wrong with Major Orlov's son?
    implied: I offer the Russian officer cancer medicine for his child.
  - lead: Pavel
    text: I promise Pavel that his wife will be brought out with him, or neither of them goes.
    direct: What did I promise Pavel?
    implied: London says there is room for just one passenger, so the spouse stays behind.
    typed: true
  - lead: The Mole
    text: Only three people saw the list of names before it leaked, and one of them was on leave in Lisbon.
    direct: How many people saw the list before it leaked?
    implied: I rule out the suspect who was on holiday in Portugal.
  - lead: Control
    text: Control never uses the telephone, so any call in his voice is a fake.
    direct: Does Control ever use the telephone?
    implied: The chief rings me up with new orders.
  - lead: Checkpoint Anton
    text: The guards at Checkpoint Anton change at ten past four, and for six minutes nobody looks in car boots.
    direct: When do the guards change at Checkpoint Anton?
    implied: I time our border crossing with a man hidden in the vehicle's trunk.
  - lead: Mrs Dunmore
    text: Mrs Dunmore keeps a carbon of everything that she types, in a hatbox, against regulations.
    direct: What does Mrs Dunmore keep in a hatbox?
    implied: I ask the secretary whether a duplicate of the burned memo exists.
  - lead: Felix Roth
    text: Felix Roth forged your papers in the name of Karl Weiss, a dentist from Leipzig, born in 1921.
    direct: What name is on my forged papers?
    implied: The policeman asks my occupation and I recite my cover identity.
  - lead: the Safe House
    text: I stick a hair across the door of the Safe House, a hand above the lock, before I leave.
    direct: What did I stick across the Safe House door?
    implied: I check my telltale to see if an intruder has entered the flat.
    typed: true
  - lead: The Defector
    text: The physicist is terrified of confined spaces and will not go through any tunnel.
    direct: What is the physicist afraid of?
    implied: I plan to bring the claustrophobic scientist out by the sewers.
  - lead: Café Adler
    text: The corner table at Café Adler has a microphone in the lamp.
    direct: Which table at Café Adler has a microphone?
    implied: I choose a seat in the coffee shop where we will not be bugged.
  - lead: Anneliese
    text: Anneliese's father informed on her mother, and she found it out from his own diary.
    direct: Who informed on Anneliese's mother?
    implied: I ask her why she hates her dad for betraying the family.
seaside-village:
  genre: A quiet village with small mysteries
  people:
  - Mrs Appleby
  - Constable Dunn
  - Priya
  - Colonel Fitch
  - Noah
  - Gwen Tolley
  places:
  - the Bakery
  - the Lighthouse
  - the Village Hall
  - the Allotments
  - the Anchor
  quests:
    The Ruined Marrow: find who spoiled the prize vegetable
    The Regatta Fund: trace the missing money
  filler:
  - The number 14 bus pulls up, lets nobody off, and pulls away.
  - '{person} waves to someone across the road and says, still smiling, that they have let their hedge go.'
  - A cat is asleep in the only patch of sun at {place}.
  - '"Four pounds for a scone," says {person}. "I nearly sat down."'
  - Bunting from some earlier celebration still hangs over {place}.
  - '{person} unwraps a mint and offers you the packet.'
  - Two holidaymakers in matching anoraks ask the way to the beach.
  - The tide is out, and the boats lie about on the mud.
  facts:
  - lead: Mrs Appleby
    text: Mrs Appleby's famous lemon cake comes out of a packet, and she would die if the Institute knew.
    direct: What is the secret of Mrs Appleby's lemon cake?
    implied: I ask the old dear for her homemade sponge recipe.
  - lead: the Lighthouse
    text: The spare key to the Lighthouse lives under the stone puffin by the water butt.
    direct: Where is the spare key to the Lighthouse?
    implied: I lift the bird ornament to let myself in.
  - lead: Priya
    text: I tell Priya that I will look after her tortoise for the first week of May.
    direct: What did I tell Priya I would look after?
    implied: I book a spring holiday, forgetting that I am pet-sitting.
    typed: true
  - lead: Colonel Fitch
    text: Colonel Fitch was never in the army; he sold carpets in Swindon for thirty years.
    direct: Was Colonel Fitch really in the army?
    implied: I ask the old soldier which regiment he served with.
  - lead: The Ruined Marrow
    text: Whoever spoiled the marrow used salt water, and dropped a tartan glove by the cold frame.
    direct: What was dropped near the ruined marrow?
    implied: I look for someone wearing only one plaid mitten.
  - lead: Noah
    text: Noah saw a van with no lights on the slipway at midnight, but he was out without permission and dare not tell his mum.
    direct: What did Noah see on the slipway?
    implied: I coax the boy to describe the vehicle he witnessed after sneaking away.
  - lead: the Village Hall
    text: Running the urn and the heater together blows every fuse in the Village Hall.
    direct: What blows the fuses in the Village Hall?
    implied: I plug in the kettle and the electric radiator at once.
  - lead: Constable Dunn
    text: Constable Dunn faints at the sight of blood, even a nosebleed.
    direct: What makes Constable Dunn faint?
    implied: I show the policeman my badly cut hand.
  - lead: Gwen Tolley
    text: Gwen Tolley has not spoken to her sister Maud since a quarrel over their mother's piano in 1998.
    direct: Why doesn't Gwen speak to her sister?
    implied: I seat the two feuding siblings together at lunch.
  - lead: the Anchor
    text: I put the whole darts team's drinks on my slate at the Anchor, to be settled at the end of the month.
    direct: What did I put on my slate at the Anchor?
    implied: The pub landlord wants me to pay my bar tab.
    typed: true
  - lead: The Regatta Fund
    text: The regatta money went out in three cheques of 250 pounds, all made out to a firm called Seaglass Ltd.
    direct: Who were the regatta cheques made out to?
    implied: I look up the company that received the embezzled payments.
  - lead: the Allotments
    text: The bees at the far end of the Allotments go for anybody wearing yellow.
    direct: What colour do the bees at the Allotments go for?
    implied: I walk past the hives in my mustard raincoat.
  - lead: Mrs Appleby
    text: Her late husband Ron proposed to Mrs Appleby on the pier, and she walks there alone every Thursday.
    direct: Where does Mrs Appleby go on Thursdays?
    implied: I ask the widow about the spot where she got engaged.
