topic: Character of the complaint
concepts:
  complaint_spread: [radiate, radiation, radiating, spread, migrate]
  complaint_quality: [burning, throbbing, aching, achy, cramping, squeezing, pressure, gnawing]
questions:
  # Core: every case should answer this for its main complaint.
  tell me more about your {full_complaint}:
    falls_under: describe the {complaint}
    kind: open
    phrasings:
      - tell me more about it
      - tell me more about this
      - tell me more about your {complaint}
      - tell me more about this {complaint}
      - tell me more please
      - please tell me more about that
      - could you tell me more
      - can you tell me more about this {full_complaint}
      - could you tell me more about your {complaint}
      - would you tell me more about it
      - will you tell me more about the {full_complaint} you are having
      - tell me more about your {site}
      - tell me more about what is going on with your {site}
      - tell me more about what has been happening
      - i would like to hear more about the {complaint}
      - i want to know more about your {full_complaint}
      - i'd like you to tell me more about it
      - can you say more about that
      - say more
      - go on
      - please continue
      - keep going
      - why don't you tell me more about the {full_complaint}
      - let's start with the {full_complaint}, tell me more
      - let's talk more about your {full_complaint}
      - that sounds bad, tell me more about it
      - sorry you are hurting, can you tell me more about the {complaint}
      - more about the {complaint} please
      - tell me mroe about the {full_complaint}
      - do you mind telling me more about the {complaint}
      - go ahead and tell me more
      - what is going on with your {site}
      - tell me the whole story of the {complaint}
      - can you share more about your {full_complaint}
      - give me more information on the {complaint}
      - tell me more about the problem
    patterns:
      - (!~off_complaint ![little bit] tell me more about *~2 ~complaint)
      - (!~off_complaint tell me more {about} {[it this that]} {please} >)
      - (!~off_complaint [hear know say share] more about *~2 ~complaint)

  # Core: every case should answer this for its main complaint.
  describe the {complaint}:
    kind: open
    phrasings:
      - describe it
      - describe your {complaint}
      - describe the {full_complaint} for me
      - please describe the {complaint}
      - can you describe it
      - could you describe this {complaint} to me
      - can you describe what you are feeling
      - how would you describe it
      - how would you describe your {full_complaint}
      - describe how it feels
      - would you mind describing the {complaint} in detail
      - try to put the {complaint} into words
      - what is the {complaint} like
      - what is it like
      - what does your {full_complaint} feel like
      - what does that feel like
      - how does the {complaint} feel
      - how does it feel
      - tell me what it feels like
      - what sort of {complaint} is it
      - what kind of {complaint} are you having
      - what type of {complaint} do you feel
      - what is the character of the {complaint}
      - quality of the {complaint}
      - what is the nature of the {complaint}
      - can you characterize it
      - what words would you use for the {complaint}
      - tell me about the {complaint}
      - tell me about this {full_complaint}
      - could you tell me about the {complaint} you are having
      - tell me a little about your {complaint}
      - tell me a bit more about the {complaint}
      - can you tell me a little more about it
      - would you tell me a little bit more about your {full_complaint}
      - what can you tell me about the {full_complaint}
      - anything else you can tell me about the {complaint}
      - can you elaborate on the {complaint}
      - could you expand on that
      - explain the {complaint} to me
      - give me some details about the {complaint}
      - can you be more specific about the {complaint}
      - discribe the {complaint}
      - what sensation do you get in your {site}
    patterns:
      - (!~off_complaint ![scale where location intensity severity] [describe characterize explain] *~3 ~complaint)
      - (!~off_complaint ![scale where] describe [it this that] {for} {to} {me} >)
      - (!~off_complaint what *~4 [it this that ~complaint] feel like)
      - (!~off_complaint what [kind type sort] of ~complaint)
      - (!~off_complaint tell me {a} {little} {bit} {more} about *~2 ~complaint >)
      - (!~off_complaint [quality character nature] of *~2 ~complaint)

  is the {complaint} sharp:
    falls_under: describe the {complaint}
    phrasings:
      - is it sharp
      - is it a sharp {complaint}
      - is it sharp or dull
      - is the {complaint} dull or sharp
      - sharp or dull
      - would you call it sharp
      - is it stabbing
      - does it feel like a knife
      - is the {complaint} sharp, dull or burning
      - is it more of a sharp {complaint} or an ache
      - is it still sharp
      - would you say it is stabbing or aching
      - so the {complaint} is sharp
      - does it feel piercing
      - is it a sharp, stabbing feeling
      - would you describe the {complaint} as sharp or dull
      - is it tearing or ripping
    patterns:
      - (be *~6 [sharp stabbing piercing])
      - (sharp *~3 dull)
      - (dull *~3 sharp)

  is the {complaint} dull:
    falls_under: describe the {complaint}
    phrasings:
      - is it dull
      - is it a dull ache
      - is it an aching {complaint}
      - would you call it dull
      - so it is a dull {complaint}
      - is it achy
      - is it more of a soreness
      - is the {complaint} throbbing
      - does it burn
      - is it a burning {complaint}
      - is it burning, throbbing or aching
      - does it feel like pressure
      - is it a squeezing feeling
      - is it crampy
      - does it throb
      - is it a shooting {complaint}
    patterns:
      - (![sharp urinate pee urine] be [it this that ~complaint] *~4 [dull ~complaint_quality])

  did you feel a sharp {complaint}:
    falls_under: is the {complaint} sharp
    phrasings:
      - did you feel a sharp {complaint} at the time
      - was there a sharp {complaint} when it happened
      - did you feel anything sharp at first
      - was it sharp at the start
      - did you feel a pop
      - did you hear a snap or a crack
      - did you feel a sudden twinge
      - did you feel something give
      - did you get a jolt when it began
      - did you feel something tear
    patterns:
      - ('did you [feel hear] *~2 [sharp pop snap crack twinge])

  # Core: every case should answer this for its main complaint.
  where is the {complaint}:
    phrasings:
      - where is it
      - where is it located
      - where exactly is the {complaint}
      - where is your {full_complaint}
      - where do you feel it
      - where do you feel the {complaint}
      - where are you hurting
      - where do you hurt
      - where are you having the {complaint}
      - where does your {site} hurt
      - where in your {site} is the {complaint}
      - where on your {site} do you feel it
      - where specifically
      - whereabouts is the {complaint}
      - location of the {complaint}
      - what is the exact location
      - location
      - which part of your {site} is it in
      - what part of your {site} is painful
      - what area hurts
      - which region is the {complaint} in
      - tell me where it hurts
      - can you tell me where you feel the {complaint}
      - show me where it hurts
      - can you show me where the {complaint} is
      - describe where the {complaint} is
      - can you describe the location of it
      - can you localize the {complaint}
      - can you pinpoint where it is
      - where does it hurt the most
      - where is the {complaint} worst
      - where is the {complaint} coming from
      - where is the discomfort
      - is there a specific spot that hurts
      - where is the {complaint} centered
      - were is the {complaint} located
      - just so i am clear, where is it that you feel this
      - could you point out where the {complaint} is
    patterns:
      - (!~off_complaint ![else ~complaint_spread go travel were] where *~6 ~complaint)
      - (!~off_complaint where {exactly} be it {exactly} {located} >)
      - (!~off_complaint where *~1 [in on] *~2 ~site)
      - (!~off_complaint [what which] [part area region] of *~2 ~site)
      - (!~off_complaint << [location located] [it ~complaint exact] >>)

  can you point to the {complaint}:
    falls_under: where is the {complaint}
    phrasings:
      - point to it
      - point to the {complaint}
      - could you point at it
      - can you point to it for me
      - please point to the spot
      - can you put a finger on it
      - point with one finger
      - can you touch the spot
      - are you able to point to the {complaint}
      - put your hand on it
    patterns:
      - (!where point [to at] *~1 [it spot ~complaint])

  is the {complaint} on one side:
    falls_under: where is the {complaint}
    phrasings:
      - is it on one side
      - is it on both sides
      - is it one side or both
      - left or right
      - is it on the left or the right
      - which side is it on
      - which side hurts more
      - is one side worse
      - is the {complaint} more on the left side
      - is it mostly on the right side
      - does it hurt equally on both sides
      - is it bilateral
      - is the {complaint} unilateral
      - is it in the center or off to one side
      - does it favor one side of your {site}
      - so it is on both sides
      - is the {complaint} deep
      - is the {complaint} superficial or deep
      - does it feel deep or near the surface
      - does it feel deep inside
      - is it on the surface or further down
      - how deep is the {complaint}
      - is it close to the skin
      - would you say it is a deep {complaint} or a shallow one
      - is it only in one spot
      - deep or superficial
    patterns:
      - (!~off_complaint ![weak weakness numb numbness sleep lie] [one both which left right either] side)
      - ([superficial superficially bilateral unilateral])
      - (<< [deep deeper] [surface shallow] >>)
      - (!~off_complaint left or *~1 right)

  # Core: every case should answer this for its main complaint.
  does the {complaint} radiate:
    phrasings:
      - does it radiate at all
      - does the {complaint} radiate to other areas
      - any radiation
      - is the {complaint} radiating anywhere
      - does it spread
      - does the {complaint} spread to other places
      - has it spread anywhere
      - does it travel
      - does the {complaint} travel to other parts of your body
      - does it move anywhere
      - does the {complaint} move anywhere else
      - does it go anywhere else
      - does the {complaint} shoot anywhere
      - where does it radiate to
      - where else does the {complaint} go
      - does it go down your legs
      - does the {complaint} shoot down your leg
      - does it run into your buttocks or thighs
      - does it radiate to your arm or jaw
      - does it go up into your neck or shoulders
      - does it wrap around to the front
      - does the {complaint} extend beyond your {site}
      - does it stay in one place
      - does it stay put or move around
      - does the {complaint} stay in your {site} or go elsewhere
      - is it localized
      - is the {complaint} localized or does it spread out
      - is it focal or diffuse
      - is it confined to that area
      - so it doesn't go anywhere
      - no radiation of the {complaint} then
      - has the {complaint} moved since it started
      - does it migrate
      - do you feel it traveling anywhere
      - any shooting {complaint} down the legs
      - does it raidate
      - apart from that spot, does it reach anywhere
      - has the location changed
    patterns:
      - ([radiate radiation radiating])
      - (!~off_complaint [it this that ~complaint] *~3 [spread travel migrate])
      - (!~off_complaint [it ~complaint] [go move shoot extend] *~1 [anywhere elsewhere into])
      - (!~off_complaint [it ~complaint] *~1 [go move shoot run] down *~2 [leg arm thigh])
      - (!~off_complaint [localized diffuse])

  # Core: every case should answer this for its main complaint.
  can you rate the {complaint}:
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
    patterns:
      - (!~off_complaint ![stress mood happy] [rate rank score quantify] *~3 [it this ~complaint severity intensity])
      - (!~off_complaint ![stress mood happy] [on use] [a the] *~4 scale)
      - (!~off_complaint ![stress mood happy] [0 1 zero one] *~1 [10 ten])
      - (!~off_complaint "out of" [10 ten])

  how intense is the {complaint}:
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
    patterns:
      - (!~off_complaint ![scale 10 ten rate] how ['bad badly severe intense strong] *~5 [it this that ~complaint])
      - (!~off_complaint ![scale 10 ten rate] how much do *~2 hurt)
      - (!~off_complaint ![scale 10 ten rate change] [severity intensity] of *~2 ~complaint)
      - (mild *~2 severe)

  how painful is it:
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
    patterns:
      - (![scale 10 ten] how 'painful)

  how is your {complaint} now:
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
    patterns:
      - (< {do} {be} you [have in experience feel] {any} 'pain >)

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
    patterns:
      - (![~complaint_spread go move travel shoot] [pain hurt feel sore] *~2 ["anywhere else" elsewhere "somewhere else"])
      - (![~complaint_spread go move travel shoot] [pain hurt] in *~1 other [part place area])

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
    patterns:
      - (![medication medicine pill killer reliever med relief] any [other additional] {kind} {type} {of} ['pain 'pains 'aches])

  do you have other symptoms with the {complaint}:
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
    patterns:
      - ([associated accompanying] symptom)
      - (!~off_complaint symptom *~3 [with accompany alongside] *~2 [it this that ~complaint])
