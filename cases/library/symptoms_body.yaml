topic: Skin, joints, dizziness and tiredness
since_format: 2
questions:
  what does the rash look like:
    replies: I haven't had a rash.
    phrasings:
      - describe the rash
      - what color is the rash
      - what colour are the spots
      - is the rash flat or raised
      - how big are the spots
      - is it blotchy or pinpoint
      - what kind of rash is it
      - is the rash bumpy
      - what are the spots like
      - has the rash changed in appearance
      - describe the spots
      - is the rash raised or flat
      - what colour is the rash
      - could you paint me a picture of the rash
      - are the spots flat or raised
      - is it more like blisters, blotches or tiny pinpricks
      - if i were looking at the rash, what would i see
      - would you call the marks red, pink or purple
      - how would you describe the patches on your skin
      - what sort of spots has she come out in
      - is the rash dry and flaky or wet and weepy
      - talk me through the appearance of these blotches
      - when your skin broke out, how did it look, like welts or like pimples
    patterns:
      - (what do *~1 rash look like)
  how has the rash spread:
    replies: I haven't had a rash.
    phrasings:
      - where did the rash start
      - has the rash spread
      - where did you first see the spots
      - is the rash spreading
      - which parts of the body is the rash on
      - where is the rash now
      - did it begin on the face and move down
      - is the rash all over
      - has the rash moved anywhere else
      - is it on your palms and soles
      - where did the rash first appear
      - are the spots spreading
      - has the rash moved to other places
      - where did the spots go after they first came up
      - has the rash crept onto other parts of your body
      - talk me through the order the blotches appeared in
      - are new patches cropping up in different places
      - has the rash worked its way up your legs
      - is the rash covering more of him than it was
      - how far has the redness travelled since you first saw the rash
      - did the spots fan out from one place or pop up everywhere at once
      - which way has the rash been heading
      - how quickly have the marks taken over more of your skin
    patterns:
      - (where do *~1 rash [start begin])
      - (have *~1 rash spread)
  does the rash fade when pressed:
    replies: I haven't had a rash.
    phrasings:
      - does the rash blanch
      - have you done the glass test
      - does it disappear when you press on it
      - do the spots fade under a glass
      - is it blanching
      - did you try the tumbler test
      - does it go white when you push on it
      - do the spots stay when you press them
      - can you still see the rash through a glass
      - does the rash go away with pressure
      - do the spots blanch
      - do the marks disappear if you push on them
      - if you roll a tumbler over it, does it vanish
      - does it go white when you put your finger on it
      - when you push down on the spots, does the colour drain out
      - do the blotches go away for a second under pressure
      - does the redness clear when you hold a glass against it
      - if you stretch the skin, do the marks go pale
      - did the spots disappear when you tried the tumbler test
      - does your thumb leave a pale patch on the rash
      - can you make the rash blanch by pressing
      - when you press on her spots, do they lighten and then come back
    patterns:
      - ([glass tumbler] test)
      - (do *~1 rash [blanch fade])
  which joints are affected:
    replies: I haven't had trouble with my joints.
    phrasings:
      - which joints hurt
      - is it one joint or several
      - how many joints are involved
      - is it the same joints on both sides
      - is it the small joints or the big ones
      - does it move from joint to joint
      - are any other joints affected
      - which joints are swollen
      - is the joint pain symmetrical
      - which joint did it start in
      - what joints are involved
      - could you run me through the joints that are playing up
      - whereabouts are the bad joints, hands, knees or feet
      - is it only the one knee or are other joints in on it
      - which of your joints are giving you grief
      - is it mainly the knuckles or the larger joints like the shoulders
      - going from top to toe, what joints has it got into
      - can you list the joints that have flared up
      - which joints have been acting up the most
      - is it the same joints on each side or different ones
      - what joints does it tend to go for
    patterns:
      - (which joint)
      - ([other (how many)] joint)
  how long does the morning stiffness last:
    replies: I haven't had any morning stiffness.
    phrasings:
      - how long are you stiff for in the morning
      - how long does it take to loosen up
      - does the stiffness last more than an hour
      - how long until you get going in the morning
      - does the stiffness wear off within half an hour
      - how many minutes of stiffness when you wake
      - duration of morning stiffness
      - when does the stiffness ease off
      - does the stiffness go on all morning
      - how long before your joints free up
      - how long until you loosen up in the morning
      - how long are you stiff for after waking
      - does the stiffness last more than half an hour
      - once you're up, how long before your joints get going
      - how long does it take for the stiffness to wear off after you wake
      - are you stiff for minutes or hours first thing
      - by what time of day have you limbered up
      - after getting out of bed, how long till you can move freely
      - does the stiffness ease by breakfast or hang around till lunch
      - how much time do your hands need to free up in the mornings
      - roughly how many minutes does it take to work the stiffness out
      - when you wake up all seized up, how long does that go on
      - how long does it take to shake off that early morning creakiness
    patterns:
      - (how long *~3 stiffness last)
  what do you mean by dizzy:
    replies: I haven't been dizzy.
    phrasings:
      - describe the dizziness
      - is it spinning or lightheaded
      - what does the dizziness feel like
      - is it like the room is moving or like you might faint
      - what kind of dizziness is it
      - is it vertigo or more a faint feeling
      - what's the dizzy feeling like
      - do you feel off balance or woozy
      - tell me about the dizzy spells
      - can you explain what giddy means for you
      - does the room spin or do you feel faint
      - when you say dizzy, is that spinning or lightheaded
      - people use dizzy for all sorts of things, what is it for you
      - could you put the giddiness into other words
      - is it more like being on a merry go round or about to keel over
      - talk me through what a dizzy spell actually feels like
      - by woozy, do you mean swimmy in the head or wobbly on your legs
      - without using the word dizzy, how would you explain the sensation
      - does the world go round or do you just come over faint
      - help me understand what you're getting at with lightheaded
      - is the dizziness more of a rocking on a boat feeling or a head rush
    patterns:
      - (what do you mean by [dizzy dizziness giddy])
  what brings on the dizziness:
    replies: I haven't been dizzy.
    phrasings:
      - when do you get dizzy
      - does turning your head make you dizzy
      - does rolling over in bed set off the spinning
      - what triggers the dizzy spells
      - what are you doing when the dizziness comes
      - is the dizziness related to position
      - does looking up make you giddy
      - what sets the vertigo off
      - does anything provoke the lightheadedness
      - in what situations do you feel dizzy
      - what sets off the dizzy spells
      - does turning your head bring on the spinning
      - what triggers the vertigo
      - what happens when you stand up
      - how do you feel on getting up
      - what tends to kick off the dizzy spells
      - is there something that makes the room start spinning, like rolling over in bed
      - what are you usually doing when you come over giddy
      - have you worked out what sparks the wooziness
      - does the dizziness hit when you get up quickly or when you look up
      - which movements set your head swimming
      - can you make the spinning happen by doing something in particular
      - what seems to provoke these lightheaded turns
      - do the giddy spells come out of the blue or does something start them off
      - what would you have to do to bring a dizzy attack on
  what do you mean by tired:
    replies: I haven't been unusually tired.
    phrasings:
      - is it sleepiness or a lack of energy
      - describe the tiredness
      - what is the fatigue like
      - is the tiredness physical or mental
      - does rest help the tiredness
      - are you tired all day long
      - do you need to nap
      - how tired do you get
      - is it weakness or exhaustion
      - tell me about the tiredness
      - is it sleepiness or lack of energy
      - when you say tired, is that sleepy or just drained
      - could you put this exhaustion into your own words
      - is it more that you could nod off or that your body has run out of steam
      - tiredness means different things to people, what's it like for you
      - what does being wiped out actually feel like
      - by knackered, do you mean physically or mentally
      - help me understand what sort of fatigue this is
      - is it a lack of get up and go or more of a drowsiness
      - talk me through what you're getting at when you say worn out
      - how would you describe this run down feeling, heavy limbs or heavy eyelids
  what is the lump like:
    replies: I haven't noticed any lumps.
    phrasings:
      - describe the lump
      - how big is the lump
      - is the lump hard or soft
      - has the lump grown
      - does the lump move
      - is the lump tender
      - what does the lump feel like
      - has the lump changed in size
      - is it smooth or craggy
      - how many lumps are there
      - does the lump feel hard like a stone or soft and squidgy
      - is it the size of a pea or more like a golf ball
      - what does the bump feel like under your fingers
      - talk me through what you can feel when you touch the lump
      - is the lump smooth or knobbly
      - does the lump slide around under the skin or is it stuck in place
      - could you give me an idea of the shape of this mass
      - what can you tell me about the lump you found
      - would you call the knot firm, rubbery or squishy
      - if i felt that lump myself, what would i notice
