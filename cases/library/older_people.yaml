topic: Falls, function and memory
since_format: 2
questions:
  how did you fall:
    replies: I haven't had a fall.
    kind: open
    phrasings:
      - talk me through the fall
      - what happened when you fell
      - what were you doing when you fell
      - tell me about the fall
      - how did the fall happen
      - did you trip over something
      - what made you fall
      - where were you when you fell
      - describe how you went down
      - did your legs give way or did you trip
      - do you remember falling
      - which way did you land
      - how did you end up on the floor
      - what did you land on
      - talk me through how you ended up on the floor
      - did you slip or did your legs just give way
      - how did you come to take a tumble
      - did you go over forwards or backwards
      - what was it that sent you flying
      - did you catch your foot on anything, a rug or a kerb
      - can you give me a blow by blow of the fall itself
      - what were you in the middle of when you toppled over
      - how exactly did you lose your footing
      - walk me through the way you went down
    patterns:
      - (how do you fall >)
      - (what happen when you fall >)
      - (what be you do when you fall >)
      - (which way do you fall)
  how did you feel before you fell:
    replies: I haven't had a fall or a blackout.
    phrasings:
      - any warning before the fall
      - did you feel anything just before you went down
      - did you know you were going to fall
      - was there any warning before you passed out
      - how did you feel right before it happened
      - any symptoms before the fall
      - did you feel it coming on
      - what did you notice in the moments before you collapsed
      - did you feel funny beforehand
      - any prodrome
      - any warning before you went down
      - did you feel faint just before the fall
      - were you lightheaded right before you fell
      - what is the last thing you remember before falling
      - what do you recall just before you went down
      - did you have any inkling you were about to go down
      - in the seconds leading up to the fall, what did you notice
      - did you come over funny before you hit the floor
      - could you feel the fall coming on
      - were you woozy or clammy just ahead of collapsing
      - did your heart race right before you keeled over
      - how were you in yourself in the moments before the tumble
      - did anything tip you off that you were going to drop
      - did the room swim before your legs went
      - think back to just before you toppled, what sensations did you have
    patterns:
      - (< {do} {you} {have} {get} any warning >)
  how long were you on the floor:
    replies: I haven't had a fall or a blackout.
    phrasings:
      - could you get up by yourself
      - how did you get up afterwards
      - how long were you lying there
      - who found you
      - were you able to get back on your feet
      - did someone have to help you up
      - was there a long lie
      - how did you call for help
      - how long were you down for
      - what happened after you fell
      - could you stand up after the fall
      - how long before someone found you
      - could you get yourself up afterwards
      - how long before you were up again
      - how long did it take you to get up
      - were you stuck on the ground for minutes or hours
      - how much time went by before somebody helped you up
      - did you manage to pick yourself up straight away
      - were you down there all night
      - roughly how long did you lie before you were found
      - was it a long wait until you got off the floor
      - how soon were you upright again after the tumble
      - did you have a long lie
      - from hitting the deck to getting up, how long would you say
    patterns:
      - (how long *~4 on the [floor ground])
  did anyone see it happen:
    replies: I'm not sure whether anyone did.
    phrasings:
      - was it witnessed
      - was anyone with you when it happened
      - did anybody see you fall
      - were there any witnesses
      - were you alone at the time
      - did someone see you collapse
      - what did the people around you see
      - who was there when it happened
      - was the fall witnessed
      - can anyone describe what happened
      - was somebody with you when you collapsed
      - was anybody with you at the time
      - was there anybody around who saw you go down
      - did it happen in front of other people
      - who was watching when you keeled over
      - did a bystander tell you what it looked like
      - is there someone who was there that could fill me in
      - did anyone catch sight of you falling, a neighbour or a passer-by
      - could we get an eyewitness account from anybody
      - was anyone else in the room at the moment you blacked out
      - did your family actually see it with their own eyes
      - were there people nearby who saw the whole thing
  how long were you unconscious:
    replies: I haven't blacked out.
    phrasings:
      - how long were you out for
      - how long did it take to come round
      - how long did the blackout last
      - how did you feel when you came to
      - how quickly did you recover afterwards
      - were you confused when you woke up
      - how many minutes were you passed out
      - how long before you were back to yourself
      - what is the first thing you remember after
      - how long did the fit go on for
      - how quickly did you come round
      - were you awake the whole time
      - were you aware throughout
      - were you with it the entire time
      - were you out cold for seconds or minutes
      - any idea how much time you lost when you blacked out
      - how long did they say it was before you opened your eyes
      - did you come round straight away or did it take a while
      - what length of time were you unresponsive
      - did anybody time the blackout
      - how long before they could rouse you
      - roughly how long were you knocked out
      - from everything going black to waking up, how long was that
    patterns:
      - (how long be you [unconscious (out for) (pass out)])
  how many falls have you had:
    replies: I haven't had any falls.
    phrasings:
      - how many times have you fallen
      - how often do you fall
      - have you fallen before
      - any other falls in the past year
      - is this your first fall
      - when was your last fall before this
      - any previous falls
      - how many falls in the last twelve months
      - do you fall a lot
      - have you had falls like this in the past
      - how many times have you fallen this year
      - how many tumbles have you taken in the last six months
      - is this fall a one-off or have there been several
      - can you put a number on the times you've ended up on the floor
      - are falls becoming a regular thing for you
      - counting this one, how many times have you gone over
      - have you had a few spills like this since christmas
      - do you keep falling over
      - would you say you've fallen once, twice or more than that
      - how frequently do you find yourself taking a tumble
      - what's the tally of falls so far
    patterns:
      - (how many fall)
      - (how many time have you fall)
  who does your shopping and cooking:
    replies: I'm not sure what to tell you. I get by.
    phrasings:
      - who does the housework
      - do you do your own shopping
      - do you cook your own meals
      - who does the cleaning and laundry
      - do you manage your own money
      - who pays the bills
      - do you need help around the house
      - how do you get your groceries
      - who makes your meals
      - how independent are you normally
      - do you get any help at home
      - how do you usually manage day to day
      - who gets your groceries
      - does anyone do the shopping for you
      - can you manage your own shopping
      - are you able to get to the shops
      - who gets the groceries in
      - how do you go about getting your meals made
      - who sees to the cleaning and the laundry
      - do you fix your own dinner or does somebody bring it round
      - does someone run errands for you, like going to the store
      - who keeps on top of the chores
      - how does food get into the house, do you go out for it or is it delivered
      - do you have meals on wheels or a home help for the cooking
      - who takes care of the weekly supermarket run
      - when it comes to making lunch and washing up, who does that
    patterns:
      - (who do [the your] [shopping cooking cleaning housework laundry])
  how do you normally get around:
    replies: I don't use anything to help me walk.
    phrasings:
      - what is your usual mobility
      - how was your walking before this
      - do you walk with a stick or a frame
      - do you need anything to help you walk
      - baseline mobility
      - do you normally walk unaided
      - do you hold on to the furniture
      - how do you get about indoors
      - do you use a cane or a walker
      - how steady are you on your feet usually
      - do you walk with a stick
      - do you use a frame or a walker
      - do you usually need any walking aids
      - on an ordinary day how do you get from room to room
      - do you rely on a cane or a walker
      - before all this, how were you on your pins
      - do you tend to hold on to the furniture as you go about the house
      - what do you use to help you walk when you're out and about
      - are you ordinarily mobile under your own steam
      - do you have a zimmer or a rollator
      - is a wheelchair or scooter something you'd usually need
      - do you generally take somebody's arm to walk
      - what's your walking like at baseline
  what is your home like:
    replies: I'm not sure what to tell you about it.
    kind: open
    phrasings:
      - are there stairs at home
      - do you live in a house or a bungalow
      - is your bedroom upstairs
      - do you have grab rails
      - any loose rugs or trip hazards
      - is the lighting good at home
      - is the bathroom on the same floor
      - has the house been adapted
      - do you have a stairlift
      - do you have a pendant alarm
      - how many steps are there to your door
      - are there stairs where you live
      - describe your home for me
      - any loose rugs around the house
      - do you have grab bars in the bathroom
      - are there handrails at home
      - any rugs or clutter you could trip on
      - is it a house, a flat or a bungalow
      - talk me through the layout of your place
      - is everything on one level where you are
      - have you had grab rails or a stairlift put in
      - do you have to go upstairs to reach the bathroom
      - is there clutter about the house that you could catch your foot on
      - how is your apartment set up for getting about safely
      - has the house been adapted at all, a ramp or a walk-in shower say
      - what sort of accommodation is it
      - is there an elevator in your building or is it a walk-up
    patterns:
      - (any *~1 [rail handrail rug mat stairlift])
  how do you manage your medicines:
    replies: I'm not sure what to tell you about that.
    phrasings:
      - do you ever forget your tablets
      - do you take your medication as prescribed
      - do you use a pill box
      - who sorts out your tablets
      - do you have a dosette box
      - do you ever miss doses
      - does anyone help you with your pills
      - how good are you at remembering your meds
      - any trouble sticking to your medication
      - have you missed any pills
      - do you use a pill organiser
      - does someone help you with your medication
      - have you run out of any of your tablets
      - do you ever run out of your medication
      - do you skip doses to save money
      - do you ever go without your medicines
      - do you take everything as prescribed
      - are there days when you leave your pills out
      - do you take them all
      - do you remember to take them
      - are you good at taking them
      - are you good about taking them
      - do you ever get your tablets muddled
      - which ones do you actually take
      - how do you keep track of which pills to take when
      - do your tablets come in a dosette box or blister pack
      - does somebody lay your meds out for you or do you sort them yourself
      - lots of people find it hard to stick to their tablets, how do you get on
      - what's your system for staying on top of your prescriptions
    patterns:
      - ([forget miss skip] {to} {take} [them ~med_word ~med_pill] >)
      - (take *~4 as [prescribed directed instructed])
      - ([skip miss] *~2 or run out)
      - (mix up *~1 [~med_word ~med_pill])
      - (run out of *~3 [~med_word ~med_pill])
  have your medicines changed recently:
    replies: I'm not sure whether anything has changed.
    phrasings:
      - any new medications
      - have you started any new tablets
      - has the dose of anything been changed
      - any recent changes to your meds
      - have you stopped any medicines lately
      - has your doctor altered your prescription
      - were you put on anything new
      - any medication changes
      - did you begin a new drug before this started
      - have any of your pills been increased
      - has anyone altered your doses lately
      - any recent changes to your prescriptions
      - have any of your meds been stopped
      - have you stopped any of your medicines
      - why did you stop taking your tablets
      - have you come off any medication lately
      - did you quit taking your pills
      - has the doctor taken you off anything
      - why did you stop your medication
      - have any of your medicines been discontinued
      - are any of those tablets new
      - have you recently begun a new medicine
      - when did you stop taking your pills
      - have you started anything new lately
      - have you been put on anything new
      - has any dose gone up or down
      - has the doctor altered your tablets
      - what has your doctor started or stopped lately
      - have you stopped any of your tablets
      - has anyone tinkered with your tablets lately
      - have you been switched over to a different pill in the last few weeks
      - did the doctor take you off anything not long ago
      - have they upped or cut back any of your meds
      - has something been added to your repeat prescription of late
    patterns:
      - (any *~1 change to [them those] >)
      - (< have any be [start stop change])
      - ([did have] 'you [stop quit] {take} *~3 [~med_word ~med_pill] >)
  what do you forget:
    replies: I haven't had trouble with my memory.
    phrasings:
      - what sort of things do you forget
      - can you give me an example of the forgetfulness
      - do you forget names or appointments
      - do you misplace things
      - have you left the stove on
      - do you repeat yourself
      - is it recent things or old things you forget
      - has your family noticed you forgetting things
      - tell me about your memory
      - do you lose track of the date
      - have you ever left the gas on
      - what sort of things slip your mind
      - give me an example of the forgetfulness
      - what kind of things can't you remember
      - what tends to slip your mind
      - can you give me an example of when your memory let you down
      - is it recent things or things from way back that you lose
      - do you mislay things like your keys or your glasses
      - in what ways is your memory playing up
      - do you walk into a room and wonder what you came for
      - have you left the stove on without realising
      - what do you draw a blank on
      - which bits don't stick, conversations or dates for instance
      - what do these memory lapses look like day to day
  do you drive:
    replies: I'm not sure what to tell you about driving.
    phrasings:
      - are you still driving
      - do you have a driving licence
      - do you have a driver's license
      - do you drive a car
      - are you a driver
      - do you still get behind the wheel
      - do you drive for work
      - when did you stop driving
      - how much driving do you do
      - do you own a car
      - do you hold a driving licence
      - do you ever get behind the wheel
      - are you still on the road with your own car
      - is driving something you do
      - do you run a car
      - have you got a current driver's license
      - are you the one who does the driving in your household
      - do you take the car out much
      - do you operate any kind of vehicle, a van or a motorbike say
      - have you passed your driving test
      - would you normally drive yourself to places
    patterns:
      - (< do you {still} drive >)
