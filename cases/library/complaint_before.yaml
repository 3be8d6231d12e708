topic: Onset of the complaint
questions:
  # Core: every case should answer this for its main complaint.
  have you had {full_complaint} before:
    check: Do you mean, have I had this {complaint} before?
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
      - have you had this problem before
      - have you had anything like this before
      - has this ever happened before
      - have you had {site} problems before
      - tell me more about your earlier {full_complaint}
      - have you ever experienced {full_complaint} like this
      - any previous instances of {full_complaint}
      - and have you ever had anything like this in the past at all
      - tell me more about your previous {full_complaint}
      - have you had any {full_complaint} before now
      - is this something that has come up for you in earlier years
      - ever been through a spell like this
      - has your {site} given you grief in the past
      - had a bout of this at any other point in your life
      - does this remind you of anything you've had previously
      - nothing like this has ever happened, right
      - are you someone who tends to get {full_complaint}
      - any similar attacks in the past
      - how does this compare with the one you had years back
      - what helped when you had it that other time
      - is {full_complaint} an old problem for you
      - before this week had your {site} ever been a problem
      - is this similar to any pain you've had at another time
      - have there been other times in your life when this happened
      - do you have any past experience with this sort of thing
      - tell me about that episode a few years ago
      - is there a history of this
      - any {site} trouble prior to now
      - ever hurt like this
      - have you had episodes like it
      - was there ever a time you had this same {complaint}
      - have you had other problems with {full_complaint} in the past
      - is this the same as last time
      - does this ring any bells from the past
      - have you been down this road before with anything similar
      - has this sort of thing ever cropped up at another point in your life
      - has he ever had a bout like this one, even a mild one
      - is this something you've been troubled by in years gone by
    patterns:
      - (!~off_complaint ![when injury bladder] you *~2 ~complaint_have *~5 [this ~complaint ~site] *~4 [before previously "in the past"])
      - (!~off_complaint !when [have ever] *~5 ~complaint_alike *~4 [before previously past])
      - (!~off_complaint !when ~complaint_it *~1 [happen occur] *~2 [before previously "in the past"])
      - (!~off_complaint you ever *~1 ~complaint_have *~3 ~complaint_alike)
      - (!~off_complaint ![led cause when] [previous prior past similar] episode)
      - (!~off_complaint ![injury cause] about [you the] [previous prior earlier past] {~site} ~complaint)
      - (!~off_complaint have you {ever} hurt you ~site before)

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
      - how long back was that other episode
      - and that earlier time was when
      - roughly when did you last have a bout like this
      - how old were you the first time it happened
      - when was the last flare before this one
      - how far back was the last bout
      - you said it's happened once already, when would that have been
      - how long is it since the previous flare up
      - can you put a rough date on that earlier attack
      - was the other time months ago or years ago
      - what year was it that you last went through this
      - when did it last play up like this, before this time round
      - how long a gap was there between the last spell and this one
      - at what point in your life did you have the same thing
      - cast your mind back, when was that other occasion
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
      - and that time, what triggered it
      - was the old episode from an injury too
      - did they ever find out why it happened back then
      - what was behind the earlier bout
      - what had you done to it on that occasion
      - what did they put it down to the last time round
      - did you ever get to the bottom of that earlier attack
      - what did it turn out to be back then
      - when you had it before, what had brought it on
      - what was the culprit on that previous occasion
      - did anyone work out why it happened the other time
      - what explanation were you given for the old episode
      - thinking of the spell you had a while back, what kicked that one off
      - was the last flare down to anything in particular, an infection or a strain say
      - how did that earlier one come about
    patterns:
      - (!~off_complaint what cause *~3 [past previous earlier prior "last time"])

  have you had {site} injury before:
    check: Do you mean, have I injured my {site} before?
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
      - ever done any damage to your {site} before this
      - have you strained or sprained your {site} at some earlier point
      - any old sports injuries to the {site}
      - was your {site} ever hurt in an accident years ago
      - ever thrown your {site} out before
      - have you ever done your {site} in before now
      - any old war wounds in that area
      - had you damaged it at any point before all this
      - did you ever mess up your {site} playing sports back in the day
      - has that same spot taken a battering in years gone by
      - going back a bit, have you ever broken or sprained it
      - is there an old injury there that i should know about
      - leaving this time aside, have you ever banged up your {site}
      - is there any history of trauma to that part of you
      - have you done yourself a mischief in the same place on an earlier occasion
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
      - is that out of the ordinary for you
      - has it always been that way or is it a change
      - is that unusual for you
      - is this different from your normal
      - so that's only a recent development
      - is this something that's only just cropped up
      - has this only appeared lately or have you always had it
      - would you call this a departure from how you usually are
      - is it a fresh problem rather than a long standing one
      - so this has only come on the scene recently
      - is that a new thing for him
      - are we dealing with something brand new here
      - is the {complaint} a change from your baseline
      - is that something you've only started getting of late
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
      - first ever episode
      - so it's never happened until now, this is the first
      - is it a first for you
      - this is the very first time, correct
      - is this a first for you
      - so this is the first you've ever known of it
      - is this your first ever brush with something like this
      - am i right that this is the one and only time it's happened
      - is this her first bout of it
      - would this be episode number one
      - is it the first time in your life you've been hit with this
      - is this your first go round with the {complaint}
      - is this the first attack or have there been others
      - so it's the first occasion your {site} has played up like this
    patterns:
      - (!~off_complaint ![here clinic office visit see] [this it] *~2 first [time episode])
