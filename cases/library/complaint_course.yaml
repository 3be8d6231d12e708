topic: Course of the complaint
concepts:
  complaint_ease: [better, relieve, alleviate, ease, lessen, soothe, improve, relief, reduce]
  complaint_worsen: [worse, worsen, aggravate, exacerbate, intensify, provoke, irritate]
  complaint_lying: [lie down, lay down, lying, laying, lie flat, lay flat, recline]
  complaint_daytime: [morning, evening, night, nighttime, afternoon, time of day, time of the day, times of day, times of the day, end of the day]
questions:
  # Core: every case should answer this for its main complaint.
  is the {complaint} constant:
    role: pattern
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
      - is it a constant {complaint}
      - has it been constant
      - has it changed at all
      - has the {complaint} changed over time
      - does it change over time
      - does it hurt all the time or only sometimes
      - is it constant through the day
      - has it been persistent the whole time
      - is it there all the time, or does it sort of come and go
      - have you had it every day since then
      - has it been present ever since
      - does it hurt all of the time or only when you bend
      - does it ever let up
      - is it there the whole time or on and off
      - do you get any breaks from it
      - does it come in waves
      - are you ever completely free of it
      - is it 24/7
      - has it been nonstop
      - intermittent or continuous
      - so it never really goes away
      - does it wax and wane
      - would you say it's always present or does it come and go
      - are there times in the day when you don't feel it
      - has it hurt continuously since then
      - is it steady or does it fluctuate
      - do you feel it every minute of the day
      - is it persistent
      - does it ever stop
      - all day every day
      - is it episodic
      - is it always hurting
      - does it go away and come back
      - is there any time when you're free of it
      - are there any good days
      - do you ever get a break from it
      - is it with you round the clock or does it come and go
      - is it there morning, noon and night without a break
      - does it just sit there the whole time with no let up
      - are you stuck with it twenty four seven
    patterns:
      - (!~off_complaint ![easy must] [constant constantly continuous intermittent nonstop persistent])
      - (!~off_complaint [come 'comes] and go)
      - (!~off_complaint ![easy must long] ~complaint_it *~4 ["all the time" "all of the time" "on and off" "off and on"])
      - (!~off_complaint [it this that ~complaint] ever ["go away" "let up" stop])
      - (!~off_complaint ![how way intensity] have *~2 [it ~complaint] 'changed)
      - (!~off_complaint ![how with when intensity position] do *~2 [it ~complaint] [change vary fluctuate])
      - (!~off_complaint always hurt)
      - (!~off_complaint [last hurt] all day)
      - ([(like that) (like this) (this way) (that way)] [most every] day)
      - (any good day)
      - (< {be} {it} all day or)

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
      - and when it comes on, how long does it tend to last for
      - when it comes, how long does it stick around
      - are we talking seconds, minutes or hours each time
      - how long is a typical episode
      - how long before it eases off
      - duration of each attack
      - how long does each bout go on for
      - how long do the sharp pains go on
      - once it starts how long until it stops
      - has it ever gone on for more than half an hour
      - has an episode lasted longer than twenty minutes
      - what is the longest it has lasted
      - has the {complaint} ever lasted longer than half an hour
      - does it ever go on for more than a few minutes
      - how quickly does it settle
      - how soon does it pass
      - how long do they usually go on for
      - once it kicks in, how long are you stuck with it
      - how long does a typical spell take to wear off
      - when it comes, is it over in a flash or does it hang around
      - from start to finish, what's the length of one attack
      - how long do you usually have to wait for it to blow over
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
      - how often does it hurt
      - tell me how often you get it
      - how frequently do you feel the {complaint}
      - how many episodes do you get in a week
      - is it every day
      - how often does it flare up
      - how many times has it happened
      - how regularly are you getting these
      - how far apart are the attacks
      - how often are you getting it
      - how many times a day does it hit
      - how many days a month are you free of it
      - how many attacks have there been in all
      - how often does it rear its head
      - is it a daily thing or more once in a blue moon
      - in an average month, how many times would it play up
      - how far apart are the attacks coming
      - how regularly are you getting caught out by this
    patterns:
      - (!~off_complaint how [often frequently] do *~2 [it this that ~site] *~1 [happen occur hurt bother come])
      - (!~off_complaint how [often frequently] do you [get have feel experience] *~2 [it this pain headache])
      - (!~off_complaint how 'frequent be)
      - (!~off_complaint how [often frequently] [it ~complaint] [hurt happen occur])
      - (!~off_complaint how [often frequently] be you [have feel experience in] *~2 ~complaint_it)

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
      - in what setting
      - is there any pattern to when it shows up
      - at what points do you notice it
      - under what circumstances does it appear
      - when does it usually strike
      - does it come at particular moments
      - do you get it mainly at night
      - are your symptoms mostly during the night
      - at what sort of times does it tend to crop up
      - when in the day are you most likely to get it
      - are there particular occasions when it puts in an appearance
      - in what kind of situations do you find it happening
      - does it keep to a timetable, like evenings or weekends
      - when does it generally come over you
      - if you kept a diary of it, when would it be showing up
      - whereabouts in your day does this usually strike
      - under what circumstances are you aware of the {complaint}
      - when does he tend to get these spells
    patterns:
      - (!~off_complaint ![most worst worse] when ['do 'does] *~3 [hurt occur happen])
      - (!~off_complaint ![most worst worse] when 'do you *~1 [have get feel notice] *~2 [it this that ~complaint])
      - (!~off_complaint ![worse better many] time *~4 day *~5 [occur happen])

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
      - is it worse in the morning
      - are there times of day when the {complaint} is worse
      - is it worse at certain times
      - do you find it better or worse during the day
      - is it worse after a long day or when you first get up
      - are there times of the day when it's worse
      - are there particular times when it is worse
      - is the {complaint} better or worse at different times of the day
      - does time of day make a difference
      - is it bad first thing when you wake
      - does it build up towards the evening
      - any variation over the course of the day
      - are mornings or evenings harder
      - is it worse when you first get out of bed
      - is night time worse for it
      - is there a time of day that's worst
      - does it change from morning to evening
      - is it more noticeable at night
      - how is it when you wake up compared to bedtime
      - do your symptoms come mostly at night
      - are the symptoms more noticeable at night
      - which end of the day is harder, first thing or last thing
      - is it worse when you've just got up or by bedtime
      - does the time of day make any odds to it
      - does it ramp up towards the evening
      - are mornings rougher than nights with this
    patterns:
      - (!~off_complaint << [worse worsen better 'worst] ~complaint_daytime >>)
      - (!~off_complaint !take [certain particular specific what] time [of during in] {the} day)
      - (!~off_complaint be there *~1 time *~7 [worse better])
      - (!~off_complaint [worse better] *~2 [throughout during] the day)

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
      - when does it peak
      - at what point is it at its worst
      - when does it hurt most of all
      - what's the worst time for it
      - when does it really get you the hardest
      - at what point is it at its very worst
      - when does it give you the most grief
      - when would i catch you at your worst with this
      - when does it hit its height
      - which moments are the most unbearable
      - when do you suffer with it most of all
      - is there a point when the {complaint} is at full blast
      - when is it at its fiercest
      - when does that {site} play up the worst
    patterns:
      - (!~off_complaint ![~complaint_begin recent] < *~2 when [be do] *~6 ['worst 'most])
      - (!~off_complaint at what point *~8 'worst)

  # Core: every case should answer this for its main complaint.
  has the {complaint} become worse or better:
    role: course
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
      - has it gotten any better
      - has the {complaint} gotten better or worse over time
      - overall, which way is it heading, better or worse
      - compared with day one is it better, worse or the same
      - has it got better or worse since then
      - is the trend up or down
      - does it come on more easily than it used to
      - does it take less to bring it on now
      - was the last one any different from the others
      - was the latest attack like the rest
      - is each one worse than the last
      - is it worse now than it was an hour ago
      - are they becoming more frequent
      - is it taking less to bring it on
      - which way is it heading, would you say
      - are things picking up or going downhill
      - since it kicked off, has it eased, ramped up or stayed put
      - are you gaining ground or losing ground with this
      - set against last week, is he better, worse or much the same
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
      - has it been getting worse
      - is the {complaint} getting worse
      - has it been getting worse or staying the same
      - has it improved at all
      - has it been worsening since the start
      - has it gotten worse over the past few days
      - is it getting worse or has it stayed the same
      - has it gradually been getting worse
      - has it stayed the same
      - has the {complaint} got worse in the last few days
      - has it been worsening
      - is it easing at all as the days go by
      - are you on the mend
      - has it started to settle
      - do you feel it's progressing
      - any improvement so far
      - is it steadily worsening
      - so no better than it was
      - since that day would you say it has gotten any worse
      - do you think it's healing
      - has the {complaint} lessened over the week
      - is it worse now than at the start
      - do you feel you're on the mend
      - has it started to settle down at all
      - would you say you've turned a corner
      - is it beginning to clear up as the days go by
      - are things looking up compared with a few days ago
    patterns:
      - (!~off_complaint ![anything what make something when with better morning night time] [be have] *~4 get *~1 'worse)
      - (!~off_complaint ![anything what make something when with] [be have] *~3 [it this that ~complaint] *~2 ['improving 'improved 'worsening 'worsened])
      - (!~off_complaint ![anything what make something when with better] have *~3 be [worsen improve])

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
      - take me through the {complaint} from the first day to now
      - how has it evolved since it began
      - what's the course been like
      - has it changed in any way since the start
      - walk me through the timeline from then until now
      - does it feel different now than it did at first
      - has the character of it changed since it began
      - what's happened with it since that day
      - how have things panned out since it first appeared
      - take me through how it's evolved from day one
      - in what way is it different now from how it started out
      - how has this played out over the weeks
      - bring me up to date on what it's done between then and now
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
      - has the severity gone up or down
      - is it as strong as it was at first
      - has it always been that same number
      - does the level of {complaint} vary
      - was it always this intense
      - has the strength of it shifted at all since it began
      - has the level moved at all from where it started
      - would you give it a different score now than on day one
      - has the volume on it been turned up or down, so to speak
      - has there been any difference in how hard it hits you
      - has it altered in how fierce it is
      - has how bad it gets varied since you first had it
      - have you noticed the {complaint} change in strength along the way
      - has the needle moved on how severe it feels
      - is the degree of it any different these days
    patterns:
      - (!~off_complaint << [intensity severity] [change vary] >>)
