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
    role: since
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
      - when did it start
      - when did this start
      - when did this {complaint} start
      - when did the {full_complaint} start
      - when did this happen
      - when did the {complaint} begin
      - when did you first notice it
      - when did you first notice this {complaint}
      - can you tell me when it began
      - tell me when the {full_complaint} first started
      - could you tell me about when this started
      - how long ago did this {complaint} start
      - how long ago was all this
      - how long ago did you injure your {site}
      - so it started about five days ago
      - so the {complaint} began three days ago, correct
      - when did you first start having trouble with your {site}
      - when did all this kick off
      - and when did you first notice that, roughly
      - when and how did the {complaint} begin
      - did it start before or after the {complaint}
      - did that begin at the same time as the {full_complaint}
      - so that was there before the {full_complaint} started
      - when did you first become aware of it
      - what day did this begin
      - how far back does this go
      - when did it all kick off
      - when was the onset
      - when were you last completely well
      - did it begin today or earlier
      - and this came on when
      - when did you get hurt
      - can you pin down the date it began
      - do you remember the day you first felt the {complaint}
      - about when would you say all of this came on
      - when was it that your {site} first began hurting
      - how many days ago was the injury
      - when did you first realize something was wrong
      - how recently did this appear
      - when did you begin having to pee so much
      - since when has it hurt
      - when did your symptoms first show up
      - what time did it come on
      - when exactly did this happen to you
      - was it yesterday that it began
      - when's the first time you noticed
      - when did the trouble with your {site} begin
      - when did you last feel like yourself
      - when did you last feel normal
      - when did you first seem unwell
      - when did you first feel off
      - when did you start feeling that way
      - when were you last your normal self
      - when was your {site} last normal
      - when did you last feel completely well
      - when was everything last normal
    patterns:
      - (!~off_complaint ![last work job period career tend usually] when ['did 'was 'were] *~6 ~complaint_begin)
      - (!~off_complaint ![last work job doing happening anything something where were] [me remember recall know about] when *~4 ~complaint_begin)
      - (!~off_complaint ![last before] when 'did *~2 ~complaint_it *~1 [happen occur])
      - (!~off_complaint !last when 'did you *~2 [notice feel experience])
      - (!~off_complaint !last how [long many] *~1 ago *~6 [~complaint_begin happen occur notice ~complaint])
      - (!~off_complaint !last [when (how long ago)] 'was [this that it] >)
      - (!~off_complaint when 'did you *~1 [hurt injure])
      - (!~off_complaint ![how what where doing] [start begin] *~5 ago)
      - (!~off_complaint when and [where how] *~4 ~complaint_begin)
      - (how long have you [be feel] {feel} [unwell ill sick poorly] >)

  how long have you had the {complaint}:
    role: since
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
      - how long has this been bothering you
      - how long has the {full_complaint} been going
      - and how long's that been going on for now
      - how many days has it been now
      - how long have you been putting up with this
      - how long has your {site} been playing up
      - has it been days, weeks or months
      - for how long has this been an issue
      - how long's that been going on for
      - how long would you say you've been dealing with the {complaint}
      - how many weeks has your {site} been hurting
      - what's the duration of your symptoms so far
      - has this been going on for a while
      - how long have you been feeling like this
      - have your symptoms lasted more than a week
      - has it been going on for over a month
      - has this been there longer than two weeks
    patterns:
      - (!~off_complaint ![ago job garage shop dog] how long have you *~2 [have experience feel notice] *~3 [it this that ~complaint])
      - (!~off_complaint !ago !work how long have *~4 [going happen bother hurt persist occur])
      - (!~off_complaint !ago how long have you be *~2 ~complaint)
      - (!~off_complaint !ago how long have you be [deal suffer struggle live] with)
