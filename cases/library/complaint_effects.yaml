topic: Effects of the complaint
concepts:
  complaint_affect: [affect, effect, impact, interfere, disrupt, influence]
  complaint_job: [work, job, working]
questions:
  # Core: every case should answer this for its main complaint.
  how has this affected you:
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
    patterns:
      - (!~off_complaint ![work job sleep else] how *~7 ~complaint_affect *~1 you)
      - (!~off_complaint ![work job sleep] how *~7 ~complaint_affect *~4 [life lifestyle routine living])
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
    patterns:
      - ([care look] [for of after] yourself)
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
    patterns:
      - ([can able] *~2 [move get] around)
      - (!through [can able] {you} {to} {still} walk)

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
    patterns:
      - (![through by test] [can able] {you} {to} {still} [run jog])

  # Core: every case should answer this for its main complaint.
  does the {complaint} interfere with work:
    falls_under: has the {complaint} stopped you from doing anything
    phrasings:
      - does it interfere with your job
      - is it affecting your work
      - has the {complaint} affected your job
      - is the {full_complaint} impacting your work
      - has this had an effect on your work
      - does the {complaint} get in the way at work
      - does it keep you from working
      - is the {complaint} keeping you from your job
      - has it stopped you from going to work
      - does it prevent you from doing your job
      - how does the {complaint} affect your work
      - how is this impacting your job
      - how has it interfered with work
      - does it affect your ability to work
      - has your work suffered because of the {complaint}
      - is it making your job harder
      - that must be affecting your work
      - so the {complaint} is keeping you from work
      - i imagine this makes your job difficult
      - has it hurt your performance at work
      - what impact has it had on your job
      - is the {complaint} disrupting your work
    patterns:
      - (!~off_complaint [it this that ~complaint] *~3 ~complaint_affect *~4 ~complaint_job)
      - (!~off_complaint [keep stop prevent] you from *~3 ~complaint_job)

  have you been able to work:
    falls_under: does the {complaint} interfere with work
    phrasings:
      - are you able to work
      - can you work
      - can you still work
      - are you still able to do your job
      - have you been able to go to work
      - have you managed to work with the {complaint}
      - can you work like this
      - have you been able to work since it started
      - have you worked at all since this began
      - have you been able to keep working
      - are you working through the {complaint}
      - could you go to work this week
    patterns:
      - (!not [able can] {you} {still} {to} {go} {to} work !out)

  have you been off work:
    falls_under: does the {complaint} interfere with work
    phrasings:
      - are you off work
      - have you missed any work
      - have you had to miss work
      - have you taken time off
      - did you have to take time off work for this
      - how much work have you missed
      - how many days have you been off
      - how long have you been out of work
      - have you been staying home from work
      - have you called in sick
      - are you on sick leave
      - so you haven't been able to work
      - you have not been going to work
      - so you can't work right now
      - when did you last go to work
      - it must be hard missing work
      - have you lost work days because of the {complaint}
      - did you stop working because of it
    patterns:
      - (!note [miss off] *~3 work)
      - (!note !need [take have] *~2 [time day] off)

  do you have problems working:
    falls_under: does the {complaint} interfere with work
    phrasings:
      - do you have trouble working
      - any problems doing your job
      - is it hard to work
      - is working difficult
      - are you having difficulty at work because of it
      - do you struggle to work
      - has work been hard with the {complaint}
      - how hard is it to work like this
      - any trouble getting your work done
      - is it a struggle to do your job
    patterns:
      - ([problem trouble difficulty] 'working)

  what can't you do at work:
    falls_under: does the {complaint} interfere with work
    kind: open
    phrasings:
      - what are you unable to do at work
      - which parts of your job can't you do
      - what tasks at work are hard now
      - what can you no longer do on the job
      - what work duties does it stop
      - is there anything at work you cannot do
      - what are your limitations at work
      - which jobs do you have to skip
      - what does the {complaint} keep you from doing at work
      - what part of your work is hardest with this
    patterns:
      - ([what which] * [not unable cannot] *~3 do *~2 ~complaint_job)

  does your {site} hurt when you work:
    falls_under: does the {complaint} interfere with work
    phrasings:
      - does it hurt when you work
      - does it hurt at work
      - do you get the {complaint} while working
      - is it worse at work
      - does work make it worse
      - does your job aggravate the {complaint}
      - is working painful
      - does your {site} bother you on the job
      - is the {complaint} worse when you are working
      - does it hurt too much to work
    patterns:
      - ([hurt worse painful] [when while at] {you} {be} work)
      - ([work job] make *~3 'worse)

  has the inability to work caused problems:
    falls_under: does the {complaint} interfere with work
    phrasings:
      - has not working caused problems
      - has being off work caused you any trouble
      - is missing work causing financial problems
      - are you losing income
      - has not being able to work been a hardship
      - are you managing financially while you are off
      - is money tight because you can't work
      - how has being unable to work affected you
      - can you pay your bills without working
      - what problems has the time off caused
    patterns:
      - ([inability unable "not able" "not being able"] to work * [cause problem financial financially money])

  # Core: every case should answer this for its main complaint.
  does the {complaint} keep you up at night:
    falls_under: how has this affected you
    phrasings:
      - does it keep you up
      - does the {complaint} keep you awake
      - does it wake you up
      - does the {complaint} wake you at night
      - has it woken you from sleep
      - is the {complaint} affecting your sleep
      - does it interfere with sleeping
      - can you sleep with the {complaint}
      - are you losing sleep over the {complaint}
      - has this disturbed your sleep
      - does your {site} bother you at night
      - does it stop you from falling asleep
      - how has it affected your sleep
      - do you wake up because of it
      - is it hard to sleep because of the {complaint}
    patterns:
      - (!~off_complaint [it this that ~complaint] *~1 [keep wake] you [up awake at from])
      - (!~off_complaint [it this that ~complaint] *~3 [~complaint_affect disturb] *~3 sleep)

  how have you been handling this:
    falls_under: how has this affected you
    kind: open
    phrasings:
      - how are you handling it
      - how are you coping
      - how have you been coping with this
      - how do you cope with the {complaint}
      - how are you dealing with the {complaint}
      - how have you been dealing with all this
      - how are you managing
      - how are you holding up
      - how have you been getting by
      - are you coping okay
      - how are you getting through the day with it
      - how does all this make you feel
      - how has the {complaint} made you feel
      - how do you feel about all of this
    patterns:
      - (!~off_complaint !stress how *~4 [cope handle deal])
      - (how *~3 "holding up")

  # Core: every case should answer this for its main complaint.
  what concerns you about the {complaint}:
    falls_under: how else is the {complaint} affecting you
    kind: open
    phrasings:
      - what worries you about the {complaint}
      - what concerns you most about it
      - what is your biggest concern about the {full_complaint}
      - what is your main worry with this
      - do you have any concerns about the {complaint}
      - are you worried about the {complaint}
      - is there anything about it that worries you
      - what are you afraid it might be
      - what are your fears about this
      - does the {complaint} scare you
      - what about it concerns you
      - why does it worry you
      - what are you most afraid of with your {site}
      - are you concerned it is something serious
      - tell me your worries about the {complaint}
      - what are you worried will happen
    patterns:
      - (!~off_complaint !else what *~4 [concern worry scare fear concerned worried afraid] *~6 [~complaint ~site])
      - (!~off_complaint [concern worry concerned worried] about *~2 ~complaint >)
