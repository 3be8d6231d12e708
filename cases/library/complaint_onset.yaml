topic: Onset of the complaint
concepts:
  off_complaint: [~medicine, ~complaint_kin, medication, medicine, pill, supplement, taking, smoke, drink, hip, sex, sexually, married, relationship, surgery, allergy, diet]
  complaint_kin: [family, mother, father, mom, dad, parent, brother, sister, sibling, relative, grandparent]
  complaint_begin: [start, begin, onset, come on, came on, kick in, set in]
  complaint_earlier: [before, previously, previous, prior, past, history]
  complaint_alike: [like this, like that, like it, similar]
questions:
  # Core: every case should answer this for its main complaint.
  when did the {complaint} start:
    phrasings:
      - when did the {complaint} first begin
      - when exactly did your {complaint} start
      - when did it begin
      - when did it first start
      - when did all of this begin
      - when did that begin
      - when did that happen
      - when did it happen
      - when was that
      - how long ago
      - how long ago was it
      - how long ago did it begin
      - about how long ago did the {complaint} come on
      - how many days ago did this start
      - how many days ago was that
      - what day did it happen
      - do you remember when the {full_complaint} began
      - can you recall when you first felt it
      - when did you first become aware of the {complaint}
      - when was the first time you noticed this
      - when did you start noticing it
      - when did you start having the {full_complaint}
      - when did your {site} start hurting
      - when did your {site} start bothering you
      - when did it start to hurt
      - onset
      - when was the onset of the {complaint}
      - when did your symptoms start
      - when did the problem first appear
      - so this began a few days ago
      - and it started about a week ago, right
      - did it start today or a while back
      - remind me when this began
      - roughly when did you first feel the {complaint}
      - when did the injury occur
      - how long ago did you get hurt
      - when did you injure yourself
      - how long ago did that take place
      - wen did the {complaint} begin
      - going back to the {complaint}, when did that come on
      - tell me when it all began
      - how recently did this happen
      - since when
      - how long ago did you first notice the {complaint}
    patterns:
      - (!~off_complaint ![last work job period] when [do be] *~5 ~complaint_begin)
      - (!~off_complaint !last when do *~2 [it this that ~complaint] *~1 [happen occur] !usually)
      - (!~off_complaint !last when do you *~2 [notice feel experience] *~3 [it this that ~complaint])
      - (!~off_complaint !last how [long many] *~1 ago *~6 [~complaint_begin happen occur notice ~complaint])
      - (!~off_complaint !last when 'was [this that] >)

  how long have you had the {complaint}:
    falls_under: when did the {complaint} start
    phrasings:
      - how long have you had it
      - how long have you had this
      - how long have you had this {full_complaint} for
      - for how long have you had the {complaint}
      - how long has the {complaint} been going on
      - how long has it been going on for
      - how long has that been happening
      - how long has it hurt
      - how long has your {site} hurt like this
      - how long has your {site} been bothering you
      - how long have you been having the {full_complaint}
      - how long have you been dealing with this
      - how long have you been feeling this way
      - how long have you been experiencing these symptoms
      - how long has the {complaint} been there
      - how long has the {complaint} been present
      - how long has it been like this
      - how long has this been a problem
      - how long has it been troubling you
      - how many days have you had the {complaint}
      - how many days has it been hurting
      - for how long
      - how long now
      - duration of the {complaint}
      - have you had the {complaint} for long
      - has this been going on for a long time
      - has it been days or weeks
      - how long have you been suffering with it
      - how long has the {complaint} lasted so far
      - about how long have you noticed this
      - how long has it persisted
      - how long have you felt the {complaint}
      - how lng have you had the {complaint}
      - that sounds rough, how long have you been putting up with it
      - so you have had it for about a week
    patterns:
      - (!~off_complaint ![ago job garage shop] how long have you *~2 [have experience feel notice] *~3 [it this that ~complaint])
      - (!~off_complaint !ago !work how long have *~4 ["going on" happen bother hurt persist occur])
      - (!~off_complaint !ago how long have you be *~2 ~complaint)

  # Core: every case should answer this for its main complaint.
  were you doing anything when the {complaint} started:
    falls_under: when did the {complaint} start
    kind: open
    phrasings:
      - what were you doing when it began
      - what were you doing when the {complaint} began
      - what were you doing when this happened
      - what were you up to when the {complaint} came on
      - what were you doing right before it started
      - what exactly were you doing then
      - were you doing something in particular when it started
      - were you doing anything special at the time
      - do you remember what you were doing when your {site} started hurting
      - what was going on when it started
      - what was happening at that time
      - what activity were you doing when the {complaint} hit
      - were you active or resting when it began
      - where were you when it started
      - what happened
      - what happened that day
      - what happened a few days ago
      - and what happened next
      - what were the circumstances when the {complaint} began
      - tell me what you were doing at the onset
      - were you exerting yourself when it came on
      - what had you been doing just before you felt it
      - what were you in the middle of
      - what where you doing when it first hurt
      - thinking back, what were you doing the day it began
    patterns:
      - (what 'were you *~1 'doing)
      - ('were you 'doing [anything something] * [when time])
      - (what 'was [happening "going on"] *~2 [when time])

  how did the {complaint} start:
    falls_under: were you doing anything when the {complaint} started
    kind: open
    phrasings:
      - how did it start
      - how did this begin
      - how did the {complaint} begin
      - how did this happen
      - how did that happen
      - how did it all get started
      - how did your {full_complaint} come about
      - do you know how the {complaint} began
      - tell me how it started
      - walk me through how the {complaint} began
      - how did you hurt yourself
      - how did you injure your {site}
      - how did the injury happen
      - how did you first notice it
      - how did you get this {complaint}
      - can you explain how it happened
      - take me back to the beginning of this
      - what was it like when it first started
    patterns:
      - (!~off_complaint how 'did *~4 [~complaint_begin happen occur])
      - (!~off_complaint how [it this that ~complaint] *~1 ['started 'began 'happened])
      - (how 'did you [hurt injure])

  did anything happen to cause the {complaint}:
    falls_under: were you doing anything when the {complaint} started
    phrasings:
      - what caused the {complaint}
      - what caused it
      - what brought this on
      - did something happen to bring it on
      - did anything happen before the {complaint} started
      - do you know what caused this
      - any idea what caused your {full_complaint}
      - what do you think brought on the {complaint}
      - what do you think set it off
      - did you do anything that might have caused it
      - was there an injury or event that started it
      - was there any trauma
      - any inciting event
      - did a specific incident lead to this
      - can you think of anything that could have started it
      - did anything unusual happen around then
      - did you do anything different that week
      - any new activities before it began
      - did anything change around the time it started
      - what might have led to the {complaint}
      - did something trigger it in the first place
      - what did you do to your {site}
      - why do you think it started
      - was there a precipitating event
    patterns:
      - (!~off_complaint ![past earlier] [what anything something] *~5 cause *~2 [it this that ~complaint])
      - (!~off_complaint do [anything something] *~4 happen)
      - ([inciting precipitating specific particular] [event incident injury])

  do you have a cause for the {complaint}:
    falls_under: did anything happen to cause the {complaint}
    phrasings:
      - is there a cause for the {complaint}
      - do you have a cause for it
      - is there a known cause
      - was there a particular cause
      - is there a reason for the {complaint}
      - do you have an explanation for the {complaint}
      - can you name a cause
      - is there an obvious reason it hurts
      - any clear cause for this
      - can you pin the {complaint} on a cause
    patterns:
      - (!~off_complaint [have there] a *~1 [cause reason explanation] for [it this that ~complaint])

  # Core: every case should answer this for its main complaint.
  was the onset of the {complaint} sudden:
    falls_under: when did the {complaint} start
    phrasings:
      - was the onset sudden or gradual
      - did the {complaint} come on suddenly
      - did it start suddenly
      - was it sudden
      - sudden or gradual
      - did it come on slowly
      - did the {complaint} begin gradually
      - did it build up over time or hit all at once
      - was it an abrupt onset
      - did it creep up on you
      - did it come out of nowhere
      - how quickly did it come on
      - was the start of the {complaint} fast or slow
      - did it happen all of a sudden
      - so it came on gradually
      - did it develop little by little
      - was it a gradual thing
    patterns:
      - (!~off_complaint ![worse better weight] << [sudden suddenly gradual gradually abrupt abruptly] [~complaint_begin develop] >>)
      - ('was [it this that ~complaint] [sudden gradual abrupt])
      - ([sudden suddenly gradual gradually] or *~2 [sudden suddenly gradual gradually])

  did the {complaint} start immediately:
    falls_under: was the onset of the {complaint} sudden
    phrasings:
      - did it start immediately
      - did it hurt right away
      - did the {complaint} begin right away
      - did you feel it straight away
      - did you feel the {complaint} immediately afterward
      - was the {complaint} immediate
      - did it start right then or later
      - did it hurt at the time or the next day
      - was there a delay before the {complaint} began
      - did it come on instantly
      - how soon after did it start hurting
    patterns:
      - (!~off_complaint << [immediately instantly "right away" "straight away"] [~complaint_begin hurt feel] >>)

  did it happen at work:
    falls_under: were you doing anything when the {complaint} started
    phrasings:
      - did this happen on the job
      - were you at work when it happened
      - was it a work injury
      - is this work related
      - did you get hurt at work
      - did the {complaint} start at work
      - were you working when it began
      - is this a workers comp injury
      - did you injure yourself on the job
      - did it happen at work or at home
    patterns:
      - ([happen injure ~complaint_begin] *~1 ["at work" "on the job"])
      - ([work workplace] injury)

  did you fall:
    falls_under: did anything happen to cause the {complaint}
    phrasings:
      - did you fall down
      - have you had a fall
      - any recent falls
      - did you slip or trip
      - did you take a tumble
      - was there a fall
      - have you fallen lately
      - did you fall when it happened
      - so you didn't fall
      - did you land on your {site}
    patterns:
      - (![asleep sleep] [do have] you *~2 [fall slip trip])
      - (any *~1 'falls)

  did you hurt your {site}:
    falls_under: did anything happen to cause the {complaint}
    phrasings:
      - did you injure your {site}
      - so you hurt your {site}
      - have you hurt your {site} recently
      - did you hurt yourself
      - did you strain your {site}
      - did you hit your {site}
      - any recent injury to your {site}
      - do you think you injured it
      - did you pull something
      - were you injured
    patterns:
      - (< !~complaint_earlier !ever 'did you [hurt injure strain] you ~site)

  were you lifting anything:
    falls_under: were you doing anything when the {complaint} started
    phrasings:
      - were you lifting something
      - did you lift anything heavy
      - were you lifting when it started
      - had you been lifting something heavy
      - were you carrying anything at the time
      - did it start while lifting
      - did you pick up something heavy
      - have you lifted anything heavy recently
      - so it began when you lifted something
      - was lifting involved
    patterns:
      - (![how what work job] ['were 'did] you [lift carry] [anything something])

  # Core: every case should answer this for its main complaint.
  have you had {full_complaint} before:
    phrasings:
      - have you ever had {full_complaint} previously
      - have you had this before
      - has this happened before
      - has it ever happened in the past
      - have you had this kind of {complaint} before
      - have you ever felt anything like this
      - have you ever felt this way before
      - ever had this before
      - ever had {full_complaint} in the past
      - any history of {full_complaint}
      - do you have a history of {site} problems
      - any prior episodes
      - any previous episodes of {full_complaint}
      - have you had similar {complaint} in the past
      - have you had similar symptoms before
      - has anything similar ever happened to you
      - have you experienced this in the past
      - have you experienced this type of {complaint} previously
      - has your {site} ever hurt like this before
      - has your {site} bothered you in the past
      - have you had trouble with your {site} before
      - any past issues with your {site}
      - did you have {full_complaint} before this started
      - prior to this, had you ever had {full_complaint}
      - is this something you have had before
      - have you dealt with this before
      - have you suffered from {full_complaint} in the past
      - so you have had this before
      - you never had anything like it before
      - has something like this occurred previously
      - is this a recurring problem for you
      - tell me about the last time you had {full_complaint}
      - what did you do for it the last time
      - how did the earlier episode go away
      - was the previous episode like this one
      - how long did it last the previous time
      - have you had this befor
      - looking back over the years, any {complaint} like this one
      - have you ever had {site} problems
    patterns:
      - (!~off_complaint ![when injury] you *~2 [have experience feel] *~4 [this ~complaint] *~3 [before previously "in the past"])
      - (!~off_complaint !when [have ever] *~5 ~complaint_alike *~4 [before previously past])
      - (!~off_complaint [this that it] *~1 [happen occur] *~2 [before previously "in the past"])
      - (!~off_complaint you ever *~1 [have experience feel] *~3 ~complaint_alike)
      - (!~off_complaint [previous prior past similar] episode)

  when have you had {full_complaint} like this before:
    falls_under: have you had {full_complaint} before
    phrasings:
      - when did you have this before
      - when was the last time you had {complaint} like this
      - when was the previous episode
      - when did it happen before
      - how long ago was the earlier episode
      - when have you felt like this before
      - when was the last time your {site} hurt this way
      - what year did you have it before
      - how many years ago was the first episode
      - when else have you had {full_complaint}
    patterns:
      - (!~off_complaint when [have do] you have *~4 [this ~complaint] *~3 before)
      - (!~off_complaint when be the [previous earlier prior] episode)

  what caused the past {full_complaint}:
    falls_under: have you had {full_complaint} before
    kind: open
    phrasings:
      - what caused it last time
      - what caused the previous {full_complaint}
      - what brought on the earlier episode
      - how did it happen the last time
      - what were you doing the previous time
      - do you know why you had it back then
      - what was the cause of your old {full_complaint}
      - how did you hurt it the first time
      - what set it off years ago
      - what led to the prior episode
    patterns:
      - (!~off_complaint what cause *~3 [past previous earlier prior "last time"])

  have you had {site} injury before:
    falls_under: have you had {full_complaint} before
    phrasings:
      - any previous {site} injuries
      - have you injured your {site} in the past
      - ever had a {site} injury
      - any prior injury to your {site}
      - do you have any old {site} injuries
      - is there a history of trauma to your {site}
      - had you injured it before this
      - have you ever had an injury there
      - has your {site} been injured before
      - any past injuries to that area
      - did you ever injure your {site} when you were younger
    patterns:
      - (!~off_complaint << [injure injury trauma] ~site [ever before previous previously prior past history] >>)

  is the {complaint} new:
    falls_under: have you had {full_complaint} before
    phrasings:
      - is this new
      - is it new for you
      - is this a new problem
      - is that a new symptom
      - is the {complaint} something new
      - is this a recent thing
      - is the {complaint} recent
      - is it new or old
      - so the {complaint} is new
      - is that a recent change
    patterns:
      - (!~off_complaint be [it this that ~complaint] *~2 [new recent] {problem symptom thing} >)

  is this the first time you have had this {complaint}:
    falls_under: have you had {full_complaint} before
    phrasings:
      - is this the first time
      - is it the first time this has happened
      - is this your first episode
      - first time having {full_complaint}
      - so this is your first time with this {complaint}
      - is this the first time your {site} has hurt
      - was that the first time you felt it
      - is this the only time you have had it
      - is this the first occurrence
      - would this be the first time you have felt this way
    patterns:
      - (!~off_complaint ![here clinic office visit see] [this it] *~2 first [time episode])
