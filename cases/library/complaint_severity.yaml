topic: Character of the complaint
questions:
  # Core: every case should answer this for its main complaint.
  can you rate the {complaint}:
    role: severity
    phrasings:
      - rate the {complaint}
      - rate your {complaint} from 1 to 10
      - can you rate it
      - how would you rate it
      - how do you rate the {full_complaint}
      - what would you rate it out of 10
      - please rate the {complaint} from zero to ten
      - on a scale of 1-10
      - on a scale of 0-10, how bad is it
      - on a scale from 1 to 10, how severe is it
      - on a scale of one to ten, what is your {complaint}
      - on a 1-10 scale, how much does your {site} hurt
      - on a ten point scale, how intense is the {complaint}
      - from 1 to 10, how painful is it
      - 1-10 how bad
      - out of ten, how bad is the {complaint}
      - what is it out of 10
      - what number would you give the {complaint}
      - can you put a number on it
      - give me a number between 1 and 10
      - what is your {complaint} score
      - where is it on the pain scale
      - where would you put the {complaint} on a scale of 0 to 10
      - if 10 is the worst pain of your life, what is this
      - with 0 being none and 10 being unbearable, where are you
      - if one is hardly anything and ten is the worst imaginable, how would you rate your {complaint}
      - using a scale of 1 to 10, describe the {complaint}
      - how would you score the severity from 1-10
      - could you rank your {complaint} from one to ten
      - can you grade the {complaint}
      - can you quantify the {complaint}
      - how strong is the {complaint} on a scale of 1-10, 10 being the worst
      - what is the {complaint} right now on a scale of 1 to 10
      - at its worst, what is it out of ten
      - would you say it is more like a 3 or an 8
      - so it is about a seven out of ten
      - rate the intensity for me
      - on a scael of 1-10 how bad is it
      - to get an idea of the severity, could you rate it for me
      - how would you rate your {complaint}
      - how would you describe it on a scale from 1 to 10
      - how intense is it from 1-10
      - if i asked you to score it, zero being no pain and ten the worst you can imagine, what would you say
      - give me a number from zero to ten
      - if ten is the worst imaginable, where are you
      - what would you score it out of ten
      - pain score
      - how many out of 10 at its worst
      - where does it sit on a 0-10 scale
      - with one being barely there and ten being agony, what is it
      - could you put a number on it
      - using a 1 to 10 scale where 10 is the most pain possible, what number is it today
      - how would you rank it from one through ten
      - what number is it when it's at its best
      - rate it for me, 0 is none and 10 is unbearable
      - on that same scale what was it when it began
      - severity out of ten
      - scale of 1-10
      - would you say it's a five, an eight
      - what's the highest number it has reached
      - how would you grade it numerically
      - tell me about the worst episode
      - how bad was the worst one
      - could you put a number on it for me
      - marks out of ten, where would it sit
      - if nought is nothing and ten is unbearable, whereabouts are you
      - what score would you give it, a three, a seven
      - ballpark it for me from zero to ten
    patterns:
      - (!~off_complaint ![stress mood happy] [rate rank score quantify] *~3 [it this ~complaint severity intensity])
      - (!~off_complaint ![stress mood happy] [on use] [a the] *~4 scale)
      - (!~off_complaint ![stress mood happy] [0 1 zero one] *~1 [10 ten])
      - (!~off_complaint "out of" [10 ten])

  how intense is the {complaint}:
    role: severity
    falls_under: can you rate the {complaint}
    phrasings:
      - how bad is it
      - how bad is your {full_complaint}
      - how severe is it
      - how severe is the {full_complaint}
      - how intense is it
      - how strong is the {complaint}
      - how badly does it hurt
      - how much does your {site} hurt
      - how much pain are you in
      - what is the severity of the {complaint}
      - severity
      - what is the intensity like
      - describe the severity of the {complaint}
      - tell me about the intensity of the {complaint}
      - is the {complaint} severe
      - is it mild, moderate or severe
      - is it really bad
      - does it hurt a lot
      - is the {complaint} bearable
      - what is your pain level
      - how bad does it get
      - how bad would you say the {complaint} is
      - just how severe does it feel
      - how bad is the {complaint}
      - how severe is your {complaint}
      - how much does it hurt
      - how would you describe the intensity
      - how severe is the {complaint} right now
      - what would you say your pain level is
      - how bad is the {complaint} now
      - how strong is it
      - just how bad are we talking
      - is it unbearable
      - what's the severity like
      - how severe would you call it
      - is it excruciating
      - how much does it hurt you
      - are we talking a niggle or something really severe
      - how bad does it get, in plain words
      - would you class it as mild, moderate or severe
      - how hard does it hit you
      - just how fierce is it when it's there
    patterns:
      - (!~off_complaint ![scale 10 ten rate] how ['bad badly severe intense strong] *~5 [it this that ~complaint])
      - (!~off_complaint ![scale 10 ten rate] how much do *~2 hurt)
      - (!~off_complaint ![scale 10 ten rate change] [severity intensity] of *~2 ~complaint)
      - (mild *~2 severe)
      - (!~off_complaint ![scale 10 ten rate change] pain level)

  how painful is it:
    check: Do you mean, how bad is the {complaint}?
    falls_under: how intense is the {complaint}
    phrasings:
      - how painful is this
      - how painful is that
      - how painful is your {site}
      - how painful would you say it is
      - how painful does it get
      - just how painful is it
      - is it very painful
      - how painful has it been
      - tell me how painful it is
      - how painful
      - is it very sore
      - how sore is it
      - is it really that painful
      - how much does that actually hurt
      - is it just a bit sore or absolute agony
      - how much pain is it putting you in
      - does it hurt a little or a whole lot
      - are we talking grit your teeth painful
      - just how badly does it smart
      - give me an idea of how much it's hurting you
      - is it painful enough to bring tears to your eyes
      - how much of an ouch is it
      - what kind of pain level are you dealing with there
    patterns:
      - (![scale 10 ten] how 'painful)

  how is your {complaint} now:
    role: severity
    falls_under: can you rate the {complaint}
    phrasings:
      - how is the {complaint} right now
      - how is the {complaint} today
      - how is it at the moment
      - how does your {site} feel right now
      - how is your {site} today
      - what is the {complaint} like at this moment
      - how is it feeling now
      - does it hurt right now
      - are you in pain at the moment
      - is the {complaint} there now
      - how is your {complaint} currently
      - how does it feel right this minute
      - is it hurting as we speak
      - what's it like at the moment
      - how is your {site} feeling today
      - have you still got it now
      - is it with you this minute
      - is it there at the moment
      - are you getting it as we speak
      - are you still having the {complaint}
      - are you still getting any symptoms
      - are you feeling okay right now or is it still there
      - where are things at with it this minute
      - sitting here with me, how does it feel
      - what's it doing at the moment
      - is it still with you just now or has it passed
      - how's that {site} behaving right this second
    patterns:
      - (!~off_complaint ![scale 10 ten] how be *~2 [~complaint ~site] *~2 [now today currently moment])

  is this the worst {complaint} you have ever had:
    falls_under: can you rate the {complaint}
    phrasings:
      - is it the worst {complaint} of your life
      - is this the worst you have ever felt
      - is it the worst ever
      - have you ever had {complaint} this bad
      - has it ever been this severe
      - would you call it the worst {complaint} you have experienced
      - is this worse than any you have had
      - worst {complaint} ever
      - have you ever hurt this much
      - is this the most severe one you have had
      - have you ever had one this bad
      - is it the most severe you've experienced
      - worst of your life
      - has anything ever hurt more than this
      - does this top anything you've had before
      - is this the most severe one you've ever known
      - would you say this one takes the cake as the worst yet
      - is it worse than anything you've been through
      - is this in a league of its own compared with all the others
      - of all the times you've had it, is this the baddest
      - is this as bad as you've ever felt in your life
      - does this beat every other {complaint} you've had
      - would this rank as your all time worst
      - is this the most pain you've ever been in
    patterns:
      - (![scale 10 ten 1 one rate if] be [this it] the 'worst * [ever life])

  do you have any pain:
    falls_under: describe the {complaint}
    phrasings:
      - are you in pain
      - are you in any pain
      - are you having pain
      - any pain
      - are you having any pain
      - do you have pain
      - does anything hurt
      - are you hurting
      - have you had any pain
      - are you experiencing any pain or discomfort
      - is there any pain
      - do you feel any pain
      - i hear you have been having some {full_complaint}
      - so you have {full_complaint}
      - do you have {full_complaint}
      - i see you are here for {full_complaint}
      - is your {site} hurting
      - any aches or pains
      - i understand you've got some {full_complaint}
      - so you don't have any {complaint}
      - are you sore at all
      - is there any discomfort
      - you look like you're hurting, are you in pain
      - the nurse says you're having some pain
      - are you sore anywhere
      - do you seem to be in pain anywhere
      - is anything hurting
      - do you have any pain to do with why you came in
      - is there pain anywhere along with this
      - is anything aching or giving you gyp
      - are you hurting anywhere
      - does he seem to be in any discomfort
      - is pain part of the picture at all
    patterns:
      - (< {do} {be} you [have in experience feel] {any} 'pain >)
      - (< {~talk_filler} [(i [understand hear see]) so] you [have be] {having} {some} {~site} 'pain >)

  do you have pain anywhere else:
    falls_under: does the {complaint} radiate
    phrasings:
      - do you hurt anywhere else
      - any pain elsewhere
      - is there pain anywhere else
      - does anywhere else hurt
      - does anything else hurt
      - are you having pain anywhere else
      - do you feel it anywhere else
      - where else does it hurt
      - do you have pain in other places
      - any pain in other parts of your body
      - is the pain only in your {site}
      - is it just your {site} that hurts
      - do any other areas hurt
      - are other parts of your body affected
      - anywhere besides your {site}
      - are you sore anywhere else
      - so no pain anywhere else
      - do you have discomfort in any other location
      - is that the only place it hurts
      - anywhere else
      - is it just in your {site}
      - has it affected any other part of the body
      - have you noticed any pain anywhere else
      - does any other part of you hurt
      - is anywhere else sore
      - is it only your {site} that hurts
      - any aches in other places
      - are other areas painful too
      - is the {site} the only place
      - are you hurting in other parts of your body
      - pain elsewhere
      - leaving the {site} aside, is any other part of you sore
      - is anywhere else giving you grief
      - are there other spots that are hurting too
      - from head to toe, does it ache in any other place
      - are you sore elsewhere, your arms or legs for instance
    patterns:
      - (![~complaint_spread go move travel shoot] [pain hurt feel sore] *~2 ["anywhere else" elsewhere "somewhere else"])
      - (![~complaint_spread go move travel shoot] [pain hurt] in *~1 other [part place area])
      - (< {~talk_filler} anywhere else >)
      - (![go move spread radiate] [it ~complaint] [only just] in you ~site >)
      - (![go move spread radiate] affect *~1 other part *~2 body)

  are you having any other pain:
    falls_under: do you have pain anywhere else
    phrasings:
      - any other pains
      - do you have other pain
      - are you having other pains
      - any other aches or pains
      - is there any other pain
      - have you had any other pain
      - are you experiencing any other kind of pain
      - any pain besides this one
      - any pain other than the {full_complaint}
      - apart from your {site}, any other pain
      - have you noticed any other pains lately
      - so no other pain
      - is this your only pain
      - any additional pain
      - are you feeling any other discomfort
      - other pain i should know about
      - any other pain
      - do you have any other pain
      - any different kind of pain as well
      - any additional aches or pains
      - no other pain besides that
      - is there a second pain too
      - have you got any other niggles or twinges going on
      - is there a second pain, separate from this one
      - on top of that one, are you putting up with any more pains
      - are you getting another sort of ache besides the one you described
      - any pains we haven't talked about yet
    patterns:
      - (![medication medicine pill killer reliever med relief] any [other additional] {kind} {type} {of} ['pain 'pains 'aches])

  do you have other symptoms with the {complaint}:
    role: other symptoms
    falls_under: any other problems
    phrasings:
      - any associated symptoms
      - are there any symptoms that go along with it
      - does anything else come with the {complaint}
      - do you notice anything else when you have the {complaint}
      - is the {complaint} accompanied by anything
      - any accompanying symptoms
      - what else do you feel when it happens
      - did any other symptoms start at the same time
      - anything associated with the {full_complaint}
      - do you get other symptoms along with it
      - have you noticed anything else alongside the {complaint}
      - any symptoms related to the {complaint}
      - any other symptoms that happen with the {complaint}
      - do other symptoms occur at the same time as the {complaint}
      - and when you get it, do you notice anything else with it
      - do you notice anything accompanying it
      - does anything else come with it
      - when it hits, what else do you feel
      - have you noticed anything alongside the {complaint}
      - do you feel unwell in other ways during an episode
      - what other things happen when the {complaint} comes
      - is it accompanied by anything
      - any symptoms that came on together with it
      - does anything else happen along with the {complaint}
      - what else do you get together with the {complaint}
      - what else goes hand in hand with the {complaint}
      - what else do you notice when it comes
      - does it bring anything else along with it
      - have you noticed anything going hand in hand with this
      - when it hits, do you feel off in any other way
      - what else goes on in your body during one of these spells
      - does anything tag along with the {complaint}, feeling sick or sweaty for instance
    patterns:
      - ([associated accompanying] symptom)
      - (!~off_complaint symptom *~3 [with accompany alongside] *~2 [it this that ~complaint])
