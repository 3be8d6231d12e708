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
