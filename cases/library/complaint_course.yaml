topic: Course of the complaint
concepts:
  complaint_ease: [better, relieve, alleviate, ease, lessen, soothe, improve, relief, reduce]
  complaint_worsen: [worse, worsen, aggravate, exacerbate, intensify, provoke, irritate]
  complaint_lying: [lie down, lay down, lying, laying, lie flat, lay flat, recline]
  complaint_daytime: [morning, evening, night, nighttime, afternoon, time of day, time of the day, times of day, times of the day, end of the day]
questions:
  # Core: every case should answer this for its main complaint.
  is the {complaint} constant:
    phrasings:
      - is it constant
      - is your {full_complaint} constant
      - has the {complaint} been constant
      - is it continuous
      - is the {complaint} persistent
      - is it there all the time
      - is the {complaint} always there
      - do you have it all the time
      - does your {site} hurt all the time
      - does it always hurt
      - are you in pain constantly
      - does it come and go
      - does the {complaint} come and go
      - is it intermittent
      - is the {complaint} constant or intermittent
      - constant or comes and goes
      - is it steady or does it come in waves
      - is it on and off
      - is it off and on or nonstop
      - is it all the time or only now and then
      - does it hurt all the time or just with certain movements
      - does it ever go away
      - does the {complaint} ever let up
      - are you ever free of it
      - is there any time it doesn't hurt
      - do you feel it all day long
      - is it the same all day
      - has it been there ever since
      - has it hurt the whole time since it began
      - so it never goes away
      - so it has been constant since then
      - is it consistent
      - does it fluctuate
      - does the {complaint} wax and wane
      - has the {complaint} changed
      - has it changed since it started
      - any change in the {complaint} since then
      - has it changed in any way
      - does the {complaint} vary at all
      - is it constnat
      - since that day, has it been continuous
    patterns:
      - (!~off_complaint [constant constantly continuous intermittent nonstop])
      - (!~off_complaint [come 'comes] and go)
      - (!~off_complaint [it this that ~complaint] *~4 ["all the time" "all of the time" "on and off" "off and on"])
      - (!~off_complaint [it this that ~complaint] ever ["go away" "let up" stop])
      - (!~off_complaint !how !intensity have *~2 [it ~complaint] 'changed)

  # Core: every case should answer this for its main complaint.
  how long does the {complaint} last:
    falls_under: is the {complaint} constant
    phrasings:
      - how long does it last
      - how long does each episode last
      - how long do the episodes go on
      - when it comes, how long does it stay
      - how long does the {complaint} usually stick around
      - does it last minutes or hours
      - how long until it goes away
      - how long is each attack
      - what is the duration of an episode
      - how many minutes does it last
      - how long does it hurt each time
      - how long before the {complaint} eases off
      - how long did it last
    patterns:
      - (!~off_complaint how long do *~4 last)
      - (how long *~2 [each a] [episode attack])

  # Core: every case should answer this for its main complaint.
  how frequent is the {complaint}:
    falls_under: is the {complaint} constant
    phrasings:
      - how often do you get the {complaint}
      - how often do you have it
      - how often does it happen
      - how often does this occur
      - how often do you feel the {complaint}
      - how often is your {site} painful
      - how frequently do you get it
      - how frequent is it
      - how many times a day does it happen
      - how many times a week do you get the {complaint}
      - how many episodes have you had
      - frequency of the {complaint}
      - do you get it often
      - does it happen every day
      - how often are you in pain
      - how often does the {complaint} come on
      - how often does it bother you
    patterns:
      - (!~off_complaint how [often frequently] do *~2 [it this that ~site] *~1 [happen occur hurt bother come])
      - (!~off_complaint how [often frequently] do you [get have feel experience] *~2 [it this pain headache])
      - (!~off_complaint how 'frequent be)

  when do you have the {complaint}:
    falls_under: is the {complaint} constant
    phrasings:
      - when do you get the {complaint}
      - when does it happen
      - when does it hurt
      - when do you feel it
      - when do you usually notice the {complaint}
      - when does it tend to come on
      - at what times do you have it
      - in what situations does it occur
      - when does your {site} bother you
      - in what setting do you get the {complaint}
      - is there a pattern to it
      - what is the timing of the {complaint}
    patterns:
      - (!~off_complaint ![most worst worse] when ['do 'does] *~3 [hurt occur happen])
      - (!~off_complaint ![most worst worse] when 'do you *~1 [have get feel notice] *~2 [it this that ~complaint])

  # Core: every case should answer this for its main complaint.
  is the {complaint} worse in the morning or at night:
    falls_under: is the {complaint} constant
    phrasings:
      - is it worse in the morning or the evening
      - is the {complaint} worse at night
      - is it worse when you wake up
      - is it bad first thing in the morning
      - is it worse at the end of the day
      - does it get worse as the day goes on
      - is it worse at a certain time of day
      - is there a particular time of day it is worse
      - what time of day is it worst
      - does the time of day matter
      - does the {complaint} vary with the time of day
      - is it better in the morning
      - is it any better at night
      - morning or night
      - does it hurt more in the evening
      - are mornings harder
      - any time of day when it is better or worse
      - is it worse during the day or overnight
      - are there certain times it gets worse
      - do you notice it more at any part of the day
      - is your {site} stiff in the morning
    patterns:
      - (!~off_complaint << [worse better 'worst] ~complaint_daytime >>)
      - (!~off_complaint [certain particular specific what] time of {the} day)

  when is the {complaint} most severe:
    falls_under: what makes the {complaint} worse
    phrasings:
      - when is it worst
      - when is the {complaint} at its worst
      - when does your {site} hurt most
      - when is it most painful
      - when is it the most intense
      - when is the {complaint} worse
      - when do you feel it the most
      - when does it bother you most
      - when does the {complaint} peak
      - when has it been the worst
      - at what point is it most severe
    patterns:
      - (!~off_complaint !~complaint_begin < *~2 when [be do] *~6 ['worst 'most])

  # Core: every case should answer this for its main complaint.
  has the {complaint} become worse or better:
    falls_under: is the {complaint} constant
    phrasings:
      - has it become better or worse
      - has it gotten worse or better
      - is it getting better or worse
      - is the {complaint} getting better or worse
      - has the {complaint} been getting better or worse since it began
      - is it better or worse than when it started
      - better, worse or the same
      - has it improved or worsened
      - has your {full_complaint} gotten better
      - has it gotten better since then
      - has it got any better at all
      - would you say it is better or worse now
      - compared with the first day, is it better or worse
      - over the last few days, has the {complaint} gone up or down
      - has the {complaint} become any better
    patterns:
      - (!~off_complaint ![anything what make something day morning night] [get become] *~1 [better worse] or *~1 [better worse])
      - (!~off_complaint ![anything what make something] have *~3 [get become] {any} 'better)

  is the {complaint} improving:
    falls_under: has the {complaint} become worse or better
    phrasings:
      - is it improving
      - has the {complaint} improved
      - any improvement
      - is it getting better
      - is it getting worse
      - is your {full_complaint} getting worse
      - has the {complaint} been getting any worse
      - has the {complaint} gotten worse
      - has it gotten worse since it started
      - has it worsened
      - is the {complaint} worsening
      - has it been progressively worsening
      - is it worse now than at first
      - is it getting worse or staying the same
      - has it stayed about the same
      - has the {complaint} gotten worse over time
      - has it become worse this week
      - is it easing off
      - do you feel like it is healing
      - so it is not improving
      - has the {complaint} been increasing
      - is it getting worse each day
    patterns:
      - (!~off_complaint ![anything what make something when with better morning night] [be have] *~4 get *~1 'worse)
      - (!~off_complaint ![anything what make something when with] [be have] *~3 [it this that ~complaint] *~2 ['improving 'improved 'worsening 'worsened])

  how has the {complaint} changed over time:
    falls_under: has the {complaint} become worse or better
    kind: open
    phrasings:
      - how has it changed
      - how has the {complaint} changed since it began
      - how has it progressed
      - how has your {full_complaint} developed
      - how has it evolved since then
      - what has the course of the {complaint} been
      - describe the progression
      - tell me how it has changed over the days
      - in what way has the {complaint} changed
      - how is it different now from the start
      - how has it been since then
      - what has happened with the {complaint} since
      - give me a timeline of the {complaint}
      - has the {complaint} progressed
    patterns:
      - (!~off_complaint !life how have *~3 [it ~complaint injury] [change progress evolve develop])
      - (!~off_complaint [progression course] of *~2 ~complaint)

  has the intensity of the {complaint} changed:
    falls_under: has the {complaint} become worse or better
    phrasings:
      - has the intensity changed
      - has the severity changed
      - any change in intensity
      - has the {complaint} changed in severity
      - is the intensity the same as before
      - does the intensity vary
      - has the level of the {complaint} changed
      - is it as intense as it was
      - has it become more intense
      - has it always been this severe
    patterns:
      - (!~off_complaint << [intensity severity] [change vary] >>)

  # Core: every case should answer this for its main complaint.
  what makes the {complaint} better:
    kind: open
    phrasings:
      - what helps
      - what helps the {complaint}
      - what helps with it
      - what makes your {full_complaint} better
      - what makes your {site} feel better
      - what seems to make it better
      - what relieves the {complaint}
      - what eases it
      - what alleviates your {complaint}
      - what gives you relief
      - what takes the edge off
      - does anything help
      - does anything help it
      - does anything relieve it
      - does anything ease the {complaint}
      - does anything make your {complaint} better
      - does anything improve the {complaint}
      - does anything make it go away
      - anything make the {complaint} better
      - anything that helps
      - has anything helped
      - has anything given you relief
      - is there anything that alleviates the {complaint}
      - is there something that makes it feel better
      - is there anything you can do to lessen it
      - have you found anything that helps
      - have you found a way to reduce the {complaint}
      - did you notice anything making it better
      - any alleviating factors
      - relieving factors
      - have you done anything to make it better
      - have you tried anything to ease the {complaint}
      - have you tried anything to relieve it
      - have you tried doing anything that helps
      - have you done anything to relieve your {full_complaint}
      - so nothing makes it better
      - and better
      - what about better
      - what makes it hurt less
      - can you think of things that calm it down
      - what makes it beter
      - i know it hurts, but is there anything that makes it more bearable
    patterns:
      - (!~off_complaint ![worse else position] [what anything something thing] *~5 make *~4 'better)
      - (!~off_complaint ![else position] [what anything something] *~3 [relieve alleviate ease lessen improve] *~2 [it this that ~complaint])
      - (!~off_complaint ![else i we] [anything what] {that} {seem} {to} help {with} [it the your >])
      - ([alleviating relieving palliating] factor)

  does anything else help the {complaint}:
    falls_under: what makes the {complaint} better
    phrasings:
      - does anything else help
      - what else helps
      - anything else that makes it better
      - does anything else make the {complaint} better
      - is there anything else that relieves it
      - what else makes it feel better
      - has anything else helped
      - anything besides the medicine that helps
      - other than medication, does anything help
      - does anything other than {medicine} help
      - apart from rest, what eases it
      - any other things that give you relief
      - have you found anything else that works
      - is that the only thing that helps
      - besides that, does anything else ease the {complaint}
    patterns:
      - (![i we try] [anything what] else *~4 [help relieve ease alleviate])
      - (![i we worse] [anything what] else *~5 make *~3 'better)

  # Core: every case should answer this for its main complaint.
  what makes the {complaint} worse:
    kind: open
    phrasings:
      - what makes your {full_complaint} worse
      - what makes it feel worse
      - what makes it hurt more
      - what seems to make it worse
      - what things make the {complaint} worse
      - what aggravates it
      - what aggravates the {complaint}
      - what exacerbates your {complaint}
      - what worsens the {complaint}
      - what increases the {complaint}
      - what makes it flare up
      - what irritates your {site}
      - does anything aggravate it
      - does anything worsen it
      - does anything make your {site} feel worse
      - does anything in particular make the {complaint} worse
      - does anything increase the {complaint}
      - anything make it worse
      - anything that makes the {complaint} worse
      - is there something that makes it worse
      - is there anything you do that aggravates it
      - is there anything that intensifies the {complaint}
      - have you noticed things that make it worse
      - has anything made it worse
      - any aggravating factors
      - exacerbating factors
      - what else makes it worse
      - does anything else make it worse
      - what about worse
      - or worse
      - what makes the {complaint} better or worse
      - does anything make the {complaint} better or worse
      - anything make it better or worse
      - is there something that makes it worse or better
      - what improves or worsens it
      - have you found that anything makes your {full_complaint} better or worse
      - what activities make it worse
      - which movements make the {complaint} worse
      - so nothing makes it worse
      - what makes it wrose
      - on the other hand, what makes it harder to bear
      - what provokes the {complaint}
    patterns:
      - (!~off_complaint !position [what anything something thing] *~5 make *~4 'worse)
      - (!~off_complaint !position [what anything something thing] *~5 make *~4 'better or *~2 'worse)
      - (!~off_complaint [what anything something] *~4 [aggravate exacerbate worsen provoke intensify])
      - (!~off_complaint [what anything] *~2 make *~3 hurt [more most])
      - ([aggravating exacerbating provoking] factor)

  what triggers the {complaint}:
    falls_under: what makes the {complaint} worse
    kind: open
    phrasings:
      - what triggers it
      - any triggers
      - does anything trigger the {complaint}
      - have you noticed any triggers
      - what usually brings it on
      - does anything bring on the {complaint}
      - what tends to set it off
      - do you know your triggers
      - is it brought on by anything in particular
      - does stress trigger it
      - do certain things set off an episode
    patterns:
      - (!~off_complaint [what anything] *~1 ['triggers 'trigger])
      - (any *~1 'triggers)

  is the {complaint} worse with exertion:
    falls_under: what makes the {complaint} worse
    phrasings:
      - is it worse when you exert yourself
      - does exertion bring it on
      - does exercise make it worse
      - does it come on with physical effort
      - do you get the {complaint} climbing stairs
      - does it hurt when you walk uphill
      - is the {complaint} exertional
      - does it get worse when you exercise
      - do you get it when you hurry
      - does strenuous activity bring on the {complaint}
    patterns:
      - (<< [exertion exert exertional] [it ~complaint worse] !breath >>)
      - (!~off_complaint exercise make *~2 'worse)

  is the {complaint} worse with breathing:
    falls_under: what makes the {complaint} worse
    phrasings:
      - does it hurt to breathe
      - does it hurt when you take a deep breath
      - is it worse when you breathe in
      - does breathing make it worse
      - does the {complaint} change with breathing
      - is it worse when you cough
      - does coughing or sneezing make it worse
      - is the {complaint} pleuritic
      - any {complaint} on inhaling
      - does straining or coughing aggravate it
    patterns:
      - ([hurt worse] [when to with on if] *~4 [breathe breath breathing inhale cough sneeze])
      - ([breathing coughing sneezing] *~2 make *~2 'worse)

  is the {complaint} related to meals:
    falls_under: what makes the {complaint} worse
    phrasings:
      - is it worse after eating
      - does eating make it worse
      - does the {complaint} come on after meals
      - does food affect the {complaint}
      - any relation to food
      - is it worse on an empty stomach
      - does it change when you eat
      - do certain foods bring it on
      - does it happen after a big meal
      - is it better after you eat
    patterns:
      - ([it ~complaint] *~3 [worse better related] [after with to when] *~2 [eat meal food])
      - ([eating food] [make affect] *~1 [it ~complaint])

  do any positions make the {complaint} worse or better:
    falls_under: what makes the {complaint} worse
    phrasings:
      - does position matter
      - is the {complaint} positional
      - does it change with position
      - do certain positions make it better or worse
      - does changing position affect the {complaint}
      - is it better or worse in any position
      - does your posture affect it
      - which positions help or hurt
      - does it depend on how you sit or stand
      - is it affected by body position
    patterns:
      - (<< [position posture] 'better 'worse >>)
      - ([positional])

  does any position make the {complaint} worse:
    falls_under: what makes the {complaint} worse
    phrasings:
      - is it worse in any position
      - do certain positions make it worse
      - which position hurts the most
      - what positions aggravate the {complaint}
      - is there a position that makes it hurt more
      - are any positions painful
      - is it worse when you sit
      - does sitting make the {complaint} worse
      - does it hurt to sit for long
      - any position you have to avoid
    patterns:
      - (!better << position [worse aggravate worsen] >>)
      - (!better 'sitting make *~2 'worse)

  does any position relieve the {complaint}:
    falls_under: what makes the {complaint} better
    phrasings:
      - does any position help
      - is there a position that makes it better
      - what position is most comfortable
      - do certain positions ease the {complaint}
      - can you find a comfortable position
      - is it better when you sit
      - does sitting help
      - does standing up relieve it
      - does leaning forward help
      - is it better sitting or standing
      - which position gives you relief
    patterns:
      - (!worse << position [~complaint_ease help comfortable] >>)
      - (!worse 'better when you [sit stand lean])

  is {complaint} better when you lie down:
    falls_under: what makes the {complaint} better
    phrasings:
      - is it better when you lie down
      - does lying down help
      - does laying down make it better
      - does the {complaint} ease when you lie flat
      - is it better lying down
      - do you get relief from lying down
      - does it go away when you lay down
      - does it feel better in bed
      - would lying down help
      - so lying flat helps
    patterns:
      - (!worse << ~complaint_lying [~complaint_ease help] >>)

  is {complaint} worse when you lie down:
    falls_under: what makes the {complaint} worse
    phrasings:
      - is it worse when you lie down
      - does lying down make it worse
      - does it hurt to lie down
      - does it hurt when you are lying flat
      - is the {complaint} worse laying down
      - do you have the {complaint} when lying down
      - does it hurt more in bed
      - is lying flat painful
      - does laying down aggravate it
      - any {complaint} when you recline
    patterns:
      - (!better !help << ~complaint_lying [~complaint_worsen hurt painful] >>)

  does it hurt when you bend:
    falls_under: what makes the {complaint} worse
    phrasings:
      - does bending hurt
      - does it hurt to bend over
      - is it worse when you bend forward
      - does bending make the {complaint} worse
      - any pain with bending
      - is bending down painful
      - does it hurt to lean over
      - does it hurt to touch your toes
      - so bending makes it worse
      - does it hurt when you bend or twist
      - is it only when you bend
    patterns:
      - (![constant time else besides other] << [bend bending] [hurt worse painful] >>)

  does the {complaint} increase when you stand:
    falls_under: what makes the {complaint} worse
    phrasings:
      - is it worse when you stand
      - does standing make it worse
      - does it hurt to stand
      - does it hurt when standing
      - is standing up painful
      - does the {complaint} get worse on your feet
      - any {complaint} when you get up from a chair
      - does standing for long aggravate it
      - is there more {complaint} when you stand up
      - does it hurt more standing
    patterns:
      - (!better << [stand standing] [hurt worse increase painful] >>)

  does moving increase the {complaint}:
    falls_under: what makes the {complaint} worse
    phrasings:
      - does movement make it worse
      - is it worse with movement
      - is the {complaint} worse when you move
      - does moving around make the {complaint} worse
      - does activity make it worse
      - is it worse with activity
      - does physical activity increase the {complaint}
      - does walking make it worse
      - does stretching aggravate it
      - does twisting make it worse
      - does lifting make the {complaint} worse
      - so moving makes it worse
      - does it get worse the more you move
    patterns:
      - (![what which anything any] [movement moving activity walking] *~1 [make increase] *~3 [worse ~complaint])
      - ('worse [with when] *~1 [movement move activity walk])

  does it hurt to move:
    falls_under: does moving increase the {complaint}
    phrasings:
      - does it hurt when you move
      - is it painful to move
      - does moving hurt
      - is movement painful
      - do you have pain when moving
      - does your {site} hurt when you move around
      - does it hurt to walk
      - any pain with movement
      - does it hurt when you walk around
      - does it only hurt when you move
    patterns:
      - (!not [hurt painful] [to when] {you} [move walk])

  do you have {complaint} when you are at rest:
    falls_under: is the {complaint} constant
    phrasings:
      - do you have the {complaint} at rest
      - does it hurt at rest
      - is there {complaint} when you are resting
      - any {complaint} at rest
      - does it hurt while you rest
      - is it there even when you are relaxing
      - does it come on at rest
      - do you still feel it when resting
      - does your {site} hurt even at rest
      - does it happen when you are resting or only when active
    patterns:
      - (![help better] [it ~complaint] *~5 ["at rest" resting])

  does it hurt when not moving:
    falls_under: do you have {complaint} when you are at rest
    phrasings:
      - does it hurt when you are not moving
      - does it hurt when you are still
      - does it hurt if you keep still
      - is it painful when you don't move
      - do you feel it without moving
      - does it hurt even sitting still
      - is there pain when you are stationary
      - does it ache when you are doing nothing
      - does it still hurt if you stay put
      - any pain while holding still
    patterns:
      - ([hurt pain painful] *~5 [not without] move)

  does the {complaint} improve with exercise:
    falls_under: what makes the {complaint} better
    phrasings:
      - does exercise help
      - does exercise make it better
      - is it better with exercise
      - does the {complaint} get better with activity
      - does stretching help
      - does walking ease it
      - does moving around help the {complaint}
      - does it loosen up once you get going
      - do you feel better after working out
      - does being active relieve it
    patterns:
      - (!worse [exercise stretching walking] *~1 [help relieve ease improve])
      - (!worse ['better improve] [with after] [exercise activity stretching])
