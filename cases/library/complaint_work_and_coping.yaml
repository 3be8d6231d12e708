topic: Effects of the complaint
questions:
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
      - has the {complaint} been affecting your work
      - is your {full_complaint} affecting work
      - this must really be affecting your work
      - in what ways does the {complaint} keep you from doing your job
      - i'm sure the {complaint} is disruptive at work
      - does the {complaint} stop you from working
      - so the {complaint} has been keeping you from work, correct
      - i bet the {full_complaint} has been affecting your work
      - how has it been affecting you on the job
      - is your work suffering because of it
      - does it get in the way when you're working
      - with such a physical job, has the {complaint} been a problem there
      - how is the {full_complaint} impacting your ability to do your job
      - is your {site} keeping you from working properly
      - has your work been affected
      - have you had to cut back at work
      - have you reduced your hours because of it
      - are you doing less at work now
      - has the {complaint} limited your ability to work or study
      - is it getting in the way of your studies
      - how's the job going with your {site}
      - will this affect your work
      - is this going to be a problem for your job
      - is it getting in the way of your job
      - has this had a knock on effect at the office
      - does it put you off your stride at work
      - has your job taken a hit because of it
      - is it spilling over into your working day
    patterns:
      - (!~off_complaint ![life sorry] ~complaint_it *~3 ~complaint_affect *~4 ~complaint_job)
      - (!~off_complaint ![what sorry] [keep stop prevent prohibit] you from *~3 ~complaint_job)
      - ([miss skip] *~1 [class lecture school] *~2 [it this])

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
      - are you still going in to work
      - have you managed to keep working
      - can you do your job like this
      - have you made it to work this week
      - are you working through it
      - did you carry on working afterwards
      - did you keep working after it began
      - are light duties an option
      - have you been soldiering on at work in spite of it
      - are you still making it in for your shifts
      - have you been up to doing your job
      - have you managed to hold down your job through all this
      - are you still clocking in with it like this
      - have you felt fit enough to go to work
      - were you able to carry on at the office this week
      - have you been pushing through and showing up to work
      - has it been possible to stay at work since it began
      - could you still put in a day's work with the {complaint}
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
      - how do you feel about missing work
      - have you had to take sick days
      - how many days of work have you missed
      - have you been signed off
      - did you call in sick
      - how long have you been out of work with this
      - have you needed time off
      - so you've been home from work
      - have you been signed off with it
      - has this kept you home from your job
      - have you had to use up any sick days
      - are you on the sick at the moment
      - have you had to call out of any shifts because of this
    patterns:
      - (![cause financial] !note [miss off] *~3 work)
      - (![cause financial] !note !need [take have] *~2 [time day] off)
      - (you have not be able to work)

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
      - is it hard to do your job
      - are you struggling at work
      - any difficulty performing your duties
      - do you have trouble getting through a shift
      - is it a battle to get your job done
      - are you finding the working day an uphill slog
      - do you run into difficulties when you try to work
      - is it tough going at work the way you are
      - are you having a hard time keeping up on the job
      - do you find you're flagging before the end of a shift
      - is doing your job a real effort now
      - are you barely scraping through your workday
      - is it hard for you to pull your weight at work
      - do you come unstuck trying to carry out your duties
    patterns:
      - ([problem trouble difficulty] 'working)
      - (how [difficult hard] *~2 work)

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
      - which tasks at work are off limits now
      - what parts of the job are you unable to do
      - what duties have you had to hand over
      - are you on light duty
      - which duties have you had to hand over to someone else
      - what do your colleagues have to cover for you
      - what bits of the job are beyond you at the moment
      - what have you had to drop from your workload
      - which tasks are off limits on your shift now
      - where exactly do you come unstuck on the job, lifting, typing
      - what are you having to get out of doing at work
      - what would your boss ask of you that you'd have to turn down
      - run me through the work duties you can no longer manage
      - which side of your role has this ruled out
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
      - do you get the pain on the job
      - does working bring on the pain
      - is it sore during your shift
      - does it flare while you're at work
      - does it play up while you're on shift
      - are you in pain when you're doing your job
      - does it start aching once you're at your desk
      - do you feel it during the working day
      - does a day's work leave it throbbing
      - does your {site} give you grief on the job
      - is it sore while you're carrying out your duties
      - does it flare when you're on the clock
      - do the things you do at work set the pain off
      - does it act up at the office
    patterns:
      - (!'did [hurt worse painful] [when while at] {you} {be} work)
      - ([work job] make *~3 'worse)
      - (hurt too much to *~2 work)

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
      - is missing work hurting you financially
      - are you worried about money while you're off
      - is your boss okay with you being out
      - is your job at risk because of this
      - can you pay the bills without working
      - has being off left you short on the bills
      - is your job on the line because of the time away
      - has there been any fallout from missing work
      - are you feeling the pinch without your wages
      - has being signed off put a strain on things at home
      - are you getting grief from your employer for being away
      - is it hard to make ends meet while you can't earn
      - has being laid up and off the job landed you in difficulty
      - have the missed shifts had knock on effects for you
      - has losing your paycheck to this been a hardship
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
      - does it wake you from sleep
      - can you sleep through it
      - is it disturbing your nights
      - have you lost sleep over the {complaint}
      - is it hard to get comfortable enough to sleep
      - has it ever woken you up
      - can you get any sleep with your {site} like this
      - did the {complaint} wake you
      - were you woken by it
      - has it got you out of bed in the night
      - does it have you tossing and turning
      - does it stop you dropping off
      - are your nights broken because of it
      - does it rouse you in the small hours
    patterns:
      - (!~off_complaint [it this that ~complaint] *~1 [keep wake] you [up awake at (from sleep)])
      - (!~off_complaint [it this that ~complaint] *~3 [~complaint_affect disturb] *~3 sleep)
      - (!~off_complaint ~complaint_it *~1 ~complaint_affect [how you] *~1 sleep)

  how have you been handling this:
    check: Do you mean, how have I been coping with the {complaint}?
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
      - how do you feel about all of this
      - how are you holding up with all this
      - are you managing okay with everything
      - how do you deal with it
      - how are you bearing up under it all
      - what's been getting you through
      - how have you been managing to keep going with this
      - are you keeping your head above water
      - how have you been muddling through
      - what do you do to stay on top of it all emotionally
      - that's a lot on your plate, how are you dealing with everything
      - have you been able to take it in your stride
      - how are you weathering all of this
      - what's your way of getting by when it's like this
    patterns:
      - (!~off_complaint ![stress long would] how *~4 [cope handle deal])
      - (how *~3 "holding up")

  # Core: every case should answer this for its main complaint.
  what concerns you about the {complaint}:
    role: ideas
    falls_under: how else is the {complaint} affecting you
    kind: open
    phrasings:
      - what worries you about the {complaint}
      - what is your main worry with this
      - do you have any concerns about the {complaint}
      - are you worried about the {complaint}
      - is there anything about it that worries you
      - what are you afraid it might be
      - what are your fears about this
      - does the {complaint} scare you
      - what about it concerns you
      - why does it worry you
      - are you concerned it is something serious
      - tell me your worries about the {complaint}
      - what are you worried will happen
      - what are you most concerned about with the {full_complaint}
      - does that concern you because of work
      - is there something you're afraid this might be
      - what worries you about it
      - are you scared it's something serious
      - any particular fears about the {complaint}
      - what's on your mind about it
      - what are your worries regarding the {full_complaint}
      - is there something specific about this {complaint} that frightens you
      - is there anything you're particularly worried about
      - is there anything in particular you are concerned about
      - anything specific that you were worried about
      - is there anything else that's concerning you about this
      - was there something in particular worrying you
      - do you have any particular concerns
      - have you any other worries about it
      - what would it mean for you if this carried on
      - anything else on your mind about it
      - what's been going through your mind about all this
      - what's on your mind
      - some people fear something sinister, is that on your mind
      - is something playing on your mind
      - what's preying on your mind
      - what do you fear will happen
      - what's the worst you imagine
      - do you think you can get better
      - is there something at the back of your mind that you're dreading this might be
      - when you think about the {complaint}, what is it that frightens you
      - some people get scared it's something sinister, has that crossed your mind
      - you mentioned it's been playing on your mind, in what way
      - what's got you so rattled about it
    patterns:
      - (!~off_complaint ![else most biggest scare] what *~4 [concern worry scare fear concerned worried afraid] *~6 [~complaint ~site])
      - (!~off_complaint !anything [concern worry concerned worried] about *~2 ~complaint >)
