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
      - tell me more
      - tell me more about that
      - can you tell me more
      - tell me more about the {complaint}
      - could you please tell me more about this {full_complaint} of yours
      - tell me a little more about what's going on
      - could you tell me a bit more about what has been happening
      - so tell me more about this {full_complaint}
      - tell me more about the {complaint} specifically
      - can you tell me more about the {full_complaint} you're experiencing
      - do you want to tell me more about what's been going on
      - okay, and can you tell me more about when you get it and what it's like
      - go on, tell me about this {full_complaint}
      - could you expand on the {full_complaint} a little
      - fill me in on the {full_complaint}
      - i'd like to hear the whole story of the {full_complaint}
      - what's been happening with your {site}
      - say a bit more about what's going on with the {complaint}
      - let's start with the {full_complaint}, what can you tell me
      - give me some more detail on that
      - help me understand this {full_complaint} better
      - what's the deal with your {site}
      - i'd like to understand the {full_complaint} better, please go on
      - why don't you tell me everything about this {full_complaint}
      - since the {full_complaint} is the main thing, tell me about it
      - could you go into more depth regarding your {site}
      - what more can you share about the {complaint} you've been having
      - back to the {full_complaint}, say more
      - please elaborate on what you've been feeling in your {site}
      - tell me all about it
      - can you give me the details
      - i'm listening, tell me about your {site}
      - keep going about the {complaint}
      - let's dive into the {full_complaint}
      - what else can you tell me about this {complaint}
      - can you elaborate
      - could you fill in the details for me
      - what's going on with your {site}
      - hey what's up with the {site}
      - so what's the story with your {site}
      - fill me in a bit on what's been happening with this
      - could you flesh that out for me
      - i'd like to hear all about it in your own words, take your time
      - go on, give me the lowdown on this {full_complaint}
      - can you expand on that a little so i get the background
    patterns:
      - (![previous past earlier affect impact when muscle] !~off_complaint ![little bit] tell me more about *~2 ~complaint)
      - (![previous past earlier affect impact when muscle] !~off_complaint tell me more {about} {[it this that]} {please} >)
      - (![previous past earlier affect impact when muscle] !~off_complaint [hear know say share] more about *~2 ~complaint)
      - (!~off_complaint tell me more about what *~2 ["going on" happen])

  # Core: every case should answer this for its main complaint.
  describe the {complaint}:
    role: character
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
      - can you describe the {complaint}
      - can you describe your {full_complaint}
      - how would you describe the {complaint}
      - could you describe the {complaint} in more detail
      - describe it in more detail please
      - what does it feel like
      - what does the {complaint} feel like
      - what kind of {complaint} is it
      - what type of {complaint} is it
      - tell me about your {full_complaint}
      - can you tell me a little bit more about the {full_complaint}
      - could you tell me some more about this {complaint}
      - can you expand on your {full_complaint}
      - how would you characterize the {complaint}
      - if you had to describe it, what sort of {complaint} would you say it is
      - and can you describe the nature of that {complaint} for me
      - tell me about the {full_complaint}
      - tell me about your {complaint}
      - please tell me about this {complaint}
      - tell me some more about the {full_complaint}
      - what else can you tell me about the {complaint}
      - could you start by telling me a little bit about the {full_complaint}
      - how would you put the feeling into words
      - is it more burning, throbbing or cramping
      - what's the nature of the {complaint}
      - what's the sensation like
      - if you had to pick a word for it, what would it be
      - is it a pressure or a tightness or something else
      - what does it actually feel like when it's there
      - paint me a picture of how it feels
      - achy, crampy, shooting, what kind
      - what words would you use for the way it hurts
      - could you characterize it, like dull, sharp, burning
      - does it feel sharp or dull or achy
      - what type of sensation are you getting in your {site}
      - explain to me how the {complaint} feels
      - is it stabbing or more of a throb
      - how would you explain this {complaint} to someone who never had it
      - what's the character of it
      - describe what you feel
      - is it a burning or electric kind of feeling
      - is it squeezing or crushing
      - is it pounding or like a tight band
      - how does it hurt
      - can you compare the feeling to anything
      - what's it like when it comes
      - what's it like when you get it
      - how does it feel when it's there
      - put the feeling into words for me
      - what is the sensation like
      - what sort of sensation are we talking about
      - what word sums it up best, throbbing, gripping, something else
      - give me an idea of what it's actually like when you've got it
      - how would you get across the nature of it to someone who's never had it
    patterns:
      - (!~off_complaint ![scale where location intensity severity 10 ten affect impact] [describe characterize explain] *~3 ~complaint)
      - (!~off_complaint ![scale where 10 ten] describe [it this that] {for} {to} {me} {"in more detail"} {"in detail"} {further} {please} >)
      - (!~off_complaint what *~4 ~complaint_it feel like)
      - (!~off_complaint what [kind type sort] of {~site} ~complaint)
      - (!~off_complaint ![past previous muscle any when how] tell me {a} {little} {bit} about *~2 ~complaint >)
      - (!~off_complaint ![past previous] tell me [(a {little} bit) (a little) some] more about *~2 ~complaint_it {~complaint} >)
      - (!~off_complaint ![sharp dull] [quality character nature] of *~2 ~complaint)
      - (!~off_complaint [expand elaborate] *~2 on *~2 ~complaint)
      - (!~off_complaint what {else} can you tell me about *~2 ~complaint)
      - (!~off_complaint how do [it (the {~site} ~complaint)] feel >)
      - (< what do [it they] look like >)

  is the {complaint} sharp:
    role: character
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
      - is it a sharp {complaint} or a dull one
      - would you describe it as stabbing or aching
      - earlier you said it was a sharp {complaint}
      - is the quality still sharp
      - would you describe it as aching, stabbing or something else
      - is it still a sharp {complaint}
      - so it was a sharp {complaint}
      - is it like a knife
      - would you call it stabbing
      - is it a piercing kind of {complaint}
      - does it feel like a jab
      - so it's quite sharp
      - is it a sharp sort of thing
      - is it like a knife going in
      - does it feel like being jabbed with a needle
      - would piercing be the right word for it
      - is it the stabby kind, as though something's sticking into you
      - has it got a sharp, cutting edge to it
    patterns:
      - (!'did be *~6 [sharp stabbing piercing])
      - (sharp *~4 dull)
      - (dull *~4 sharp)
      - (describe *~3 as *~3 [sharp stabbing])

  is the {complaint} dull:
    role: character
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
      - does it seem more like an ache or a burning
      - would you describe it as a soreness
      - so otherwise it's a dull {complaint}
      - is it more of an ache
      - is it a nagging, dull sort of feeling
      - so it's a dull ache
      - would you call it achy
      - is it like a deep soreness
      - is it more of a low nagging ache
      - does it sort of gnaw away like a toothache
      - is it a blunt, heavy kind of feeling
      - would you say it just grumbles and aches
      - is it on the dull side, a bit like a bruise
    patterns:
      - (![sharp urinate pee urine] be [it this that ~complaint] *~4 [dull ~complaint_quality])
      - (![sharp stabbing] describe *~3 as *~3 [dull shooting ~complaint_quality])
      - (![sharp urinate pee urine stabbing] [seem feel] *~2 [dull ~complaint_quality])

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
      - was it sharp at the very start
      - did you get a sudden stab when it happened
      - was there a sharp twinge at first
      - when it began was it a stabbing feeling
      - did you get a sharp twinge right as you did it
      - was there a jolt of pain at the moment it went
      - did anything go pop or ping when it happened
      - did it feel like you'd been stabbed in that split second
      - did you feel something tear as you moved
      - did a bolt shoot through you as you landed
      - at the instant you twisted, was there a searing jab
      - did you notice something go twang at the time
      - was there a sharp catch just as you picked it up
      - when it first went, was it like being kicked or shot there
    patterns:
      - ('did you [feel hear] *~2 [sharp pop snap crack twinge])
