topic: Treatment tried for the complaint
concepts:
  complaint_carer: [doctor, physician, provider, specialist, chiropractor]
questions:
  # Core: every case should answer this for its main complaint.
  what have you tried for the {complaint}:
    kind: open
    phrasings:
      - what have you tried
      - what have you tried so far
      - what have you tried for it
      - what have you done for the {complaint}
      - what have you done about it
      - what have you been doing for your {full_complaint}
      - what are you doing to manage it
      - what do you do for the {complaint}
      - what did you try for relief
      - what have you used on it
      - what remedies have you tried
      - what things have you tried at home
      - how have you been treating it
      - how are you managing the {complaint} at home
      - have you tried anything
      - have you tried anything for it
      - have you done anything for the {complaint}
      - did you try anything for this
      - tell me what you have tried
      - what have you tried to get rid of it
      - what have you tried to relieve the {complaint}
      - what have you tried to help it
      - what have you been doing to manage it
      - what have you tried to help the {complaint}
      - what have you tried to ease it
      - what have you been taking to manage it
      - how have you been treating it at home
      - any home remedies so far
      - what have you done about it up to now
      - have you tried anything to ease it
      - what steps have you taken for relief
      - what sorts of things have you attempted so far to treat it
      - have you done anything on your own for the {complaint}
      - what remedies have you used on your {site}
      - how have you been dealing with the {complaint} so far, any treatments
      - tried anything for it yet
      - have you been doing any stretches or exercises for it
      - have you bought anything for it yourself
      - what have you been doing at home to help it
      - have you been able to take anything for it
      - have you reached for anything to help
      - what have you done about it so far
      - has anyone given you anything for it
      - have you tried a brace or a bandage
      - have you been elevating it
      - have you used a support or strapping
      - what have you been doing to try and shift it
      - how have you been treating it at home so far
      - what have you thrown at it up to now
      - have you had a go at sorting it out yourself
      - what steps have you taken to get on top of this
    patterns:
      - (!~off_complaint ![else other] what *~1 [have do] you *~1 try)
      - (!~off_complaint ![else other] what [have be] you *~1 do [for about (to [manage treat help relieve])] *~2 [it this that ~complaint])
      - (!~off_complaint ![else other] you [try do] anything for *~2 [it this that ~complaint] >)

  what else have you tried for the {complaint}:
    falls_under: what have you tried for the {complaint}
    kind: open
    phrasings:
      - what else have you tried
      - what else have you done for it
      - what else are you doing for the {complaint}
      - what other things have you tried
      - what else did you try
      - what other remedies have you used
      - besides medicine, what have you tried
      - what have you tried other than {medicine}
      - what else do you do to manage it
      - apart from that, what have you done for the {complaint}
      - have you tried something other than {medicine}
      - what other remedies have you had a go at
      - besides the pills what have you done for it
      - what other measures have you taken
      - and what else have you used
      - besides that, what have you had a go at
      - what other things have you thrown at it
      - and when that didn't work, what did you turn to next
      - what else has been in your bag of tricks
      - apart from the tablets, what have you been doing for it
      - run me through the rest of the things you've attempted
      - what other home remedies have you given a shot
      - on top of resting, how else have you tackled it
      - which other approaches have you experimented with
      - what more have you done to try and shift the {complaint}
    patterns:
      - (!take what else *~3 [try 'done 'doing])
      - (!take !medication !medicine what other *~4 try)
      - (!take try anything ["other than" besides] ~medicine)

  have you tried anything else for the {complaint}:
    falls_under: what else have you tried for the {complaint}
    phrasings:
      - have you tried anything else
      - did you try anything else
      - tried anything else for it
      - have you done anything else for it
      - anything else you have tried
      - have you used anything else on it
      - is that all you have tried
      - have you attempted anything else for this
      - did you do anything else about the {complaint}
      - so you have tried nothing else
      - did you try any other remedies
      - have you had a go at something other than medication
      - is that all you've tried
      - tried any other approaches
      - have you given anything else a go
      - did you take a stab at any other fixes
      - was there something besides that you tried
      - have you resorted to anything further to shift it
      - any other tricks you've had a crack at
      - did you move on to something different after that
      - have you dabbled in any other cures, home remedies and the like
      - is there anything more you've tried that we haven't mentioned
      - has anything else been given a shot for the {complaint}
    patterns:
      - (![relieve ease better help] you try anything else {for} {it} >)

  have you tried any treatment:
    falls_under: what have you tried for the {complaint}
    phrasings:
      - have you had any treatment for it
      - have you tried any treatments for the {complaint}
      - any treatment so far
      - what treatments have you tried
      - has it been treated
      - have you treated it at all
      - have you received any kind of treatment
      - any home remedies
      - have you tried any therapies
      - have you tried massage or acupuncture
      - have you used any creams or patches
      - did you get treatment for this
      - have you tried any alternative treatments
      - have you tried anything to treat it
      - have you tried some sort of treatment
      - have you had acupuncture or massage for it
      - has anyone treated it yet
      - any rubs or gels
      - have you been given any therapy for this
      - have you had anything done for it
      - has it been treated in any way so far
      - have you been through any kind of therapy to fix this
      - were you ever started on a course of treatment for it
      - have you gone down the complementary route, reflexology or the like
      - have you undergone anything for this, injections for example
      - are you having any treatment for it at the moment
      - has he received any sort of treatment up to now
      - has there been any attempt at treating the {complaint}
    patterns:
      - (!~off_complaint [try use have receive] any *~2 [treatment remedy])
      - (!~off_complaint what treatment have you)
      - (!~off_complaint try anything to treat)

  have you tried heat or ice:
    falls_under: what have you tried for the {complaint}
    phrasings:
      - have you used ice or heat
      - did you try heat or cold
      - have you put heat or ice on it
      - does heat or ice help
      - have you tried heat
      - have you used a heating pad
      - does heat help
      - any hot or cold packs
      - have you tried a warm compress
      - what about heat
      - have you tried icing or heating it
      - does a hot shower help
      - have you put a heating pad on it
      - does a hot water bottle help
      - have you tried a warm bath or shower for it
      - did you use a warm compress
      - have you had a go with anything hot or cold on it
      - did you try a wheat bag or a cold pack
      - have you tried warming it up or cooling it down
      - have you given a soak in a hot bath a go for it
      - have you stuck one of those heat patches on
      - any luck with hot and cold packs
      - have you been alternating warmth and ice
      - did you hold a hot towel against it at all
      - have you reached for either the hot water bottle or the frozen peas
      - have you used temperature on it, like a heat wrap
    patterns:
      - (<< [heat heating] [ice icing] >>)
      - ([try use apply] *~2 [heat heating "hot pack" "warm compress"])

  have you tried ice:
    falls_under: have you tried heat or ice
    phrasings:
      - did you try ice
      - have you iced it
      - have you been icing your {site}
      - have you put ice on it
      - does ice help
      - what about ice
      - have you used an ice pack
      - any ice
      - have you tried a cold pack
      - did you apply something cold
      - does icing it do anything
      - did you put a cold pack on
      - does icing do anything
      - tried a bag of frozen peas on it
      - have you had a bag of frozen peas on it
      - did you get a cold compress on there
      - have you been icing the {site} at all
      - did you grab anything from the freezer to put on it
      - have you tried cooling it down with a gel pack
      - have you given ice a go
      - did you wrap some ice cubes in a towel and hold them on
      - have you tried numbing it with something frozen
      - has it had any cold therapy
      - did anyone slap a cold pack on it afterwards
    patterns:
      - (![heat heating cream hot code] ['ice 'icing 'iced "cold pack"])

  have you had physical therapy:
    falls_under: what have you tried for the {complaint}
    phrasings:
      - have you tried physical therapy
      - have you done any physical therapy
      - have you been to pt
      - any physiotherapy
      - have you gone to physical therapy for this
      - did you ever do rehab for it
      - are you in physical therapy
      - has a physical therapist worked with you
      - did you have physio last time
      - have you been given therapy exercises
      - have you seen a physio
      - ever done pt for it
      - have you been to rehab for your {site}
      - were you given exercises by a therapist
      - have you been under a physio for it
      - did they ever send you for pt
      - have you done any rehab on that {site}
      - have you been to anyone who took you through strengthening exercises
      - has physiotherapy been tried
      - did you ever get round to those physio sessions
      - have you had a course of hands on physio
      - were you put on a rehab programme with a therapist
      - have you given pt a shot
      - has a physiotherapist had a go at sorting it out
    patterns:
      - (["physical therapy" physiotherapy physio])
      - (physical therapist)

  have you been resting:
    falls_under: what have you tried for the {complaint}
    phrasings:
      - have you rested
      - have you tried resting
      - have you been taking it easy
      - are you getting some rest
      - have you been able to rest
      - have you been resting your {site}
      - did you rest after it happened
      - have you stayed off your feet
      - have you been on bed rest
      - are you giving it a rest
      - have you been able to get some rest since it started
      - have you been able to rest while you're off work
      - have you been able to lie low and rest it
      - have you tried bed rest
      - are you giving it a break
      - have you managed to put your feet up since it started
      - have you been staying off it
      - did you take to your bed for a bit
      - have you been going easy on that {site}
      - are you giving yourself some downtime to recover
      - have you been laid up on the sofa letting it settle
      - have you eased off and given it a chance to heal
      - have you been keeping the weight off it and resting up
      - has she been having quiet days and plenty of rest
    patterns:
      - (!of have you *~6 rest)
      - (you *~2 take it easy)

  # Core: every case should answer this for its main complaint.
  have you seen a doctor:
    phrasings:
      - have you seen a doctor for this
      - have you seen a doctor about the {complaint}
      - did you go to a doctor for it
      - have you been to a physician about this
      - has a doctor looked at it
      - have you had it checked out
      - did you get medical attention
      - have you sought care for the {complaint}
      - did you go to urgent care or the er for it
      - have you seen a chiropractor
      - have you been to a specialist for your {site}
      - did you see a doctor when it happened
      - has this been evaluated
      - have you seen your gp about this before
      - have you been to a and e with it
      - have you talked to a doctor about it
      - have you had this looked at
      - have you been to your gp about it
      - is this the first time you've sought care for it
      - has anyone checked this out yet
      - did you get medical attention at the time
      - have you talked to a physician about this yet
      - did you seek any help for it before today
      - did you call an ambulance
      - did you ring for any medical help
      - did you go to the emergency room about it
      - have you had this checked out by a medic yet
      - did you run it by your primary care doc
      - did you get it looked at, at urgent care or a walk in say
      - have you taken her to be seen for this before today
    patterns:
      - (![last other else regularly when condition] you [see visit consult] a ~complaint_carer *~1 [for about])
      - (![last other else regularly when i we] you [talk speak go be] to a ~complaint_carer [for about])
      - ([seek sought get] *~1 medical [attention care help])

  have you seen anyone else:
    check: Do you mean, have I seen anyone else about the {complaint}?
    falls_under: have you seen a doctor
    phrasings:
      - have you seen anyone else about it
      - have you seen anybody for the {complaint}
      - have you seen anyone about this
      - did you see another doctor
      - have you been to any other providers
      - has anyone else looked at your {site}
      - who else have you seen for it
      - am i the first person you have seen for this
      - have you talked to another physician about it
      - have you consulted anyone else
      - has anyone else treated you for this
      - have you been to a chiropractor
      - any other providers involved for this
      - have you consulted a specialist about it
      - did you get a second opinion
      - who else have you seen about it
      - have you seen a specialist about it
      - apart from us, has somebody had a look at it
      - did you get a second opinion anywhere
      - have you been to anybody besides your gp, a chiropractor or osteopath say
      - has any other professional weighed in on this
      - who else has been involved in looking into it
      - have you taken this to a different clinic as well
      - other than that doctor, did you run it past anyone
      - have you done the rounds of any other specialists
      - is there another practitioner you've been going to for it
      - did you ask anyone else's advice, the pharmacist for instance
    patterns:
      - (![condition illness sexually date] you *~1 [see consult] [anyone anybody someone] *~1 [for about])
      - (![condition illness] you [see visit consult] *~1 [other another] ~complaint_carer)
