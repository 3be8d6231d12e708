topic: Effects of the complaint
concepts:
  complaint_affect: [affect, effect, impact, interfere, disrupt, influence, hinder, prohibit, disruptive]
  complaint_job: [work, job, working]
questions:
  # Core: every case should answer this for its main complaint.
  how has this affected you:
    check: Do you mean, how has the {complaint} affected me?
    kind: open
    phrasings:
      - how has it affected you
      - how is it affecting you
      - how has that affected you
      - how does this affect you
      - how is the {complaint} affecting you
      - how has the {full_complaint} affected you
      - how has your {complaint} impacted you
      - how is this affecting your life
      - how has it impacted your life
      - how has the {complaint} affected your life so far
      - how is your {full_complaint} impacting your daily life
      - how does the {complaint} affect your everyday life
      - how has this affected your day to day
      - how is it affecting your daily activities
      - how has the {complaint} impacted your daily routine
      - how does it affect your quality of life
      - how has this changed your life
      - how has your life changed since the {complaint} began
      - how has this affected your lifestyle
      - how is this affecting things at home
      - how has it affected you personally
      - how has this been affecting you emotionally
      - how has it affected your home and work life
      - how has this affected your relationships
      - how does the {complaint} interfere with your life
      - how much has this affected you
      - in what ways has the {complaint} affected you
      - what impact has this had on you
      - what effect has the {complaint} had on your life
      - what has the impact been on your daily living
      - what has it been like living with this
      - what has this meant for you
      - tell me how this has been affecting you
      - can you describe how the {complaint} has impacted your life
      - i would like to understand how it affects your days
      - how is it effecting you
      - how has the {complaint} been effecting your daily life
      - that sounds hard, how has it been impacting you
      - impact on your life
      - how is this getting in the way of your life
      - how has this affected your life
      - how has it been affecting you
      - how is this affecting you
      - how has this effected you
      - how has this impacted you
      - tell me more about how the {complaint} affects you
      - how has the {complaint} affected you emotionally
      - how is it affecting your life and your mood
      - how else has it been affecting your life
      - and how's all this been affecting you day to day
      - tell me more about how this has affected you
      - how has this affected the people in your life
      - how has it been affecting you at home and at work
      - what has this meant for your day to day
      - what toll is it taking on you
      - in what ways has life been different since this began
      - how much is it getting in the way of things
      - what's the impact been on you
      - how is it interfering with your quality of life
      - how has this changed things for you and your family
      - i imagine it's disruptive, how has it changed your everyday life
      - in what way is the {complaint} impacting you personally
      - could you tell me what this has done to your routine
      - how is your life at home being affected by the {complaint}
      - how big of an effect is it having on you
      - how are you being affected by all of this
      - what's life been like with this
      - how has it been living with the {complaint}
      - has this had much impact on you
      - how's it affecting you overall
      - what sort of toll has this taken on you
      - what has all this meant for your day to day life
      - in what ways has it turned things upside down
      - what difference has it made to you, having this
      - give me a sense of the knock on effect on your life
    patterns:
      - (!~off_complaint ![work job sleep else] how *~7 ~complaint_affect 'you)
      - (!~off_complaint ![sleep] how *~7 ~complaint_affect *~4 [life lifestyle routine living "day to day" "daily activities"])
      - (!~off_complaint ![work job sleep] what *~2 [impact effect] * [you life])

  how else is the {complaint} affecting you:
    falls_under: how has this affected you
    kind: open
    phrasings:
      - how else is it affecting you
      - how else has the {complaint} affected you
      - in what other ways does it affect you
      - how else does this impact you
      - any other ways the {complaint} is affecting you
      - what other effects has it had
      - is it affecting you in any other way
      - what else has the {complaint} affected
      - besides that, how else has it impacted you
      - has it had any other impact on you
      - apart from work, what else has it interfered with
      - any other ways it's getting in your way
      - what other parts of life has it touched
      - does it affect anything else for you
      - besides that, how else has it been limiting you
      - apart from what you've mentioned, where else is it taking a toll
      - are there any further knock on effects
      - what other corners of your life has it crept into
      - on top of that, what else has it messed up for you
      - is it spilling over into anything else, family life for instance
      - what else has had to give because of it
      - beyond work, how does it get in your way
      - has there been any other fallout from the {complaint}
      - aside from your sleep, what else has suffered
      - in what other respects has it made life harder
    patterns:
      - (!~off_complaint !life how else *~6 ~complaint_affect)
      - (!~off_complaint << other way ~complaint_affect >>)

  has the {complaint} affected your activity:
    falls_under: how has this affected you
    phrasings:
      - has it affected your activities
      - has the {complaint} affected your daily activities
      - is it affecting your life
      - has this impacted your daily life
      - does the {complaint} interfere with your daily routine
      - is the {complaint} affecting your day to day life
      - has it affected your home life
      - does it interfere with everyday tasks
      - has the {complaint} had an impact on your life
      - is this affecting your lifestyle
      - has your activity level changed because of it
      - are you less active because of the {complaint}
      - has it affected your hobbies
      - it sounds like this is really affecting your life
      - so the {complaint} has had a big effect on your days
      - does it get in the way of your activities
      - has it affected any other part of your life
      - has the {complaint} affected your daily life
      - it seems it has been impacting your life quite a bit
      - does the {complaint} affect your exercise
      - is it stopping you doing your normal day to day things
      - are you less active because of it
      - has it slowed you down
      - have you had to cut back on exercise or hobbies because of it
      - is it limiting your daily activities
      - has it got in the way of your usual routine
      - has your activity level dropped since this began
      - have your usual activities been affected
      - are you doing less than you used to
      - has it interfered with your hobbies
      - has it slowed you down much
      - have you had to cut back on how much you get up to
      - has this put a dent in how active you are
      - is it cramping your style day to day
      - are you out and about less since this came on
    patterns:
      - (!~off_complaint ![how what way work job sleep] [it this ~complaint injury] *~3 ~complaint_affect *~4 [activity life routine lifestyle])

  has the {complaint} stopped you from doing anything:
    falls_under: has the {complaint} affected your activity
    phrasings:
      - has it stopped you from doing things
      - does the {complaint} keep you from doing anything
      - does it prevent you from doing what you want
      - is there anything you can't do because of it
      - what can't you do because of the {complaint}
      - what are you unable to do now
      - does the {complaint} limit you
      - has it limited what you can do
      - have you had to give anything up
      - is it holding you back
      - what does it stop you doing
      - are there activities you avoid now
      - any limitations from the {complaint}
      - does the {complaint} impair you at all
      - what can't you do now that you could before
      - is there anything you've had to give up because of it
      - are you avoiding anything on account of the {complaint}
      - what does it keep you from doing
      - is it holding you back from things you enjoy
      - has it put paid to anything you'd normally do
      - what are you missing out on as a result
      - is it holding you back from anything, sport or gardening for example
      - have you had to knock anything on the head since this started
      - what's off the table now that wasn't before
      - are there things you've had to bow out of on account of the {complaint}
      - has it ruled anything out for you
      - what would you be doing if it weren't for this that you can't now
      - have you had to call off any plans over it
    patterns:
      - (!~off_complaint ![work job sleep] [stop keep prevent] you from 'doing)
      - (!~off_complaint ![work job] [it ~complaint] *~1 [limit restrict] you)

  can you do normal activities:
    falls_under: has the {complaint} affected your activity
    phrasings:
      - can you do your usual activities
      - are you able to do your normal activities
      - can you still do everyday things
      - are you able to go about your day
      - can you keep up your normal routine
      - can you do chores around the house
      - are you able to function normally
      - can you still do your daily tasks
      - are you managing your regular activities
      - can you do the things you normally do
      - any trouble with daily activities
      - is it holding you back from your normal activities
      - can you still manage chores and shopping
      - are you able to get on with everyday things
      - are you still functioning day to day
      - can you cook and clean as usual
      - are you managing the housework
      - are you able to do your daily tasks
      - can you carry on as normal
      - have you been able to keep up the things you enjoy
      - are you still managing to go about your business as usual
      - can you keep on top of the everyday stuff, chores and errands
      - is it business as usual for you in spite of it
      - are you able to carry on with your regular routine
      - can you still get through an ordinary day's jobs
      - are you up to doing the bits and pieces you always do
      - can you still potter about doing your usual things
      - are you keeping up with day to day life all right
      - even with this, can you do most of what you normally would
      - do you still manage the ordinary things round the house
    patterns:
      - ([can able] *~3 [do perform continue] *~2 [normal usual daily regular everyday] [activity task thing routine])

  can you care for yourself:
    falls_under: can you do normal activities
    phrasings:
      - can you take care of yourself
      - are you able to look after yourself
      - can you dress yourself
      - are you able to bathe and dress
      - can you shower on your own
      - do you need help getting dressed
      - any difficulty with self care
      - can you manage by yourself at home
      - can you put on your own shoes
      - are you able to cook and wash for yourself
      - can you wash and dress on your own
      - do you need a hand showering or getting dressed
      - are you able to put on your socks and shoes
      - are you independent with bathing and toileting
      - can you look after yourself alright
      - are you managing with washing and dressing
      - do you need help to bathe or get dressed
      - how do you manage day to day with things like washing
      - how are you managing at home
      - are you coping on your own at home
      - how do you manage with washing and dressing
      - are you managing to wash and dress
      - do you need a hand getting dressed
      - how are you coping with personal care
      - can you bathe without help
      - are you able to see to yourself, showering and so on
      - can you get yourself up and ready in the morning under your own steam
      - are you still independent with your personal care
      - do you manage things like socks, buttons and the toilet on your own
      - can you fend for yourself when it comes to the basics like having a wash
    patterns:
      - (!sound [you trouble difficulty able] *~4 [care look] [for of after] yourself)
      - ([dress bathe wash] yourself)

  can you move around with the {complaint}:
    falls_under: can you do normal activities
    phrasings:
      - can you move around
      - are you able to get around
      - can you walk
      - are you able to walk with the {complaint}
      - can you still get about
      - how is your mobility
      - is it hard to move around
      - can you walk normally
      - do you have trouble getting around
      - does the {complaint} limit your mobility
      - can you manage stairs
      - are you able to walk
      - how's your mobility
      - can you get about okay
      - any difficulty walking
      - are you still up and about despite it
      - can you get from room to room like this
      - are you able to hobble around at least
      - have you managed to stay mobile since it came on
      - can you make it to the bathroom and back with it as it is
      - could you walk across this room right now
      - are you still getting from a to b on your own two feet with this
      - is he able to toddle about on it
      - even when it's bad, can you get up and move
      - how's your getting about been since the {complaint} began
    patterns:
      - (![long far] [can able] *~2 [move get] around)
      - (![long far] !through [can able] {you} {to} {still} walk)

  are you able to drive:
    falls_under: can you do normal activities
    phrasings:
      - can you drive
      - can you still drive
      - are you able to drive a car
      - is driving a problem
      - any trouble driving
      - does the {complaint} affect your driving
      - have you been driving
      - can you drive with the {complaint}
      - is it hard to drive
      - are you okay behind the wheel
      - can you still get behind the wheel
      - does it bother you in the car
      - can you manage driving
      - are you still okay taking the car out with this
      - could you do an emergency stop the way you are
      - can you work the pedals all right at the moment
      - do you feel up to driving just now
      - have you been able to stay on the road since it started
      - would you be fit to drive yourself home like this
      - are you managing in the driver's seat in spite of it
      - is the school run still doable in the car with you driving
      - can you turn well enough to reverse and park the car
    patterns:
      - ([can able trouble difficulty] *~2 drive)

  are you able to sit:
    falls_under: can you do normal activities
    phrasings:
      - can you sit
      - are you able to sit down
      - can you sit comfortably
      - can you sit for long
      - any trouble sitting
      - is sitting a problem
      - how long can you sit
      - can you sit in a chair
      - is it hard to sit
      - can you sit up
      - how long can you stay in a chair
      - is sitting down a problem
      - can you tolerate sitting
      - can you manage to stay seated for a while
      - could you get through a meal sat at the table
      - are you all right to take a seat
      - would you be able to sit through a movie
      - can you lower yourself onto a chair okay
      - is sitting doable at the moment
      - can you bear being sat down
      - how long do you last in a seat before you have to get up
      - are you able to perch on the edge of the bed
      - can you cope with sitting upright, at a desk or on the bus say
    patterns:
      - ([can able trouble difficulty] {you} {to} sit)

  are you able to stand:
    falls_under: can you do normal activities
    phrasings:
      - are you able to stand up
      - can you stand for long
      - can you stand up straight
      - any trouble standing
      - is standing a problem
      - how long can you stand
      - can you get up on your feet
      - is it hard to stand
      - can you stand on your own
      - could you stand for me
      - are you able to stand okay
      - can you stay on your feet for long
      - can you get up from a chair unaided
      - are you able to bear weight
      - can you get up onto your feet
      - will your legs hold you up
      - could you manage waiting in a queue on your feet
      - can you put your weight through it
      - are you okay staying upright for a few minutes
      - how long do you last standing in line
      - could you stay on your feet long enough to do the dishes
      - is standing doable for you just now
      - were you able to get yourself upright and take your own weight
      - can she stand on that leg at all
    patterns:
      - ([can able trouble difficulty] {you} {to} stand)

  can you run:
    falls_under: can you do normal activities
    phrasings:
      - are you able to run
      - can you still run
      - can you jog
      - could you run if you had to
      - any trouble running
      - can you run with the {complaint}
      - have you been able to go running
      - is running possible
      - do you go running
      - does it stop you from running
      - could you jog if you had to
      - are you still able to go running
      - is running possible at the moment
      - can you manage a jog
      - could you dash for a bus the way you are
      - are you up to breaking into a trot
      - would you be able to sprint if you needed to
      - is running still possible for you
      - can you go any faster than a walk, a light jog say
      - have you been able to keep up your runs
      - could you chase after the kids at a run
      - can you still pound the pavement like you used to
      - is a gentle run within your reach at the moment
    patterns:
      - (![through by test] [can able] {you} {to} {still} [run jog])
      - (< {~talk_filler} do you [run jog] >)
