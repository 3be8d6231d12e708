topic: Medicines
concepts:
  med_word: [medicine, medication, med, meds, medicines, medications]
  med_pill: [pill, tablet, capsule]
  med_supplement: [supplement, vitamin, multivitamin, herbal, herb, fish oil, natural remedy, alternative remedy, homeopathic]
  med_painkiller: [painkiller, pain killer, pain reliever, analgesic, nsaid, anti-inflammatory, tylenol, acetaminophen, paracetamol, aleve, naproxen]
  med_other: [other, else, besides, additional, aside, apart, except]
  med_detail: [why, who, often, much, many, long, dose, dosage, allergic, allergy, reaction]
  hx_kin: [family, mother, mom, father, dad, parent, sibling, brother, sister, relative, grandparent, grandmother, grandfather, aunt, uncle, cousin, they, their, anyone, anybody, wife, husband]
questions:
  are you taking any medication:
    replies: No, I don't take any medicines.
    denies: [medicines]
    phrasings:
      - medications
      - meds
      - any meds
      - current medications
      - are you on any meds
      - do you take any medicine
      - what medicines are you on
      - which medications do you use at the moment
      - what meds do you take at home
      - can you list your medications for me
      - tell me about the medications you take
      - do you take anything on a daily basis
      - is there any medicine you take every day
      - are you on anything at the moment
      - so you are not on any medication
      - you don't take any medicines, right
      - i'd like to go over your medication list
      - moving on, what medicines are you taking these days
      - do you take any pills regularly
      - are you presently using any medication
      - any daily medicines
      - any regular medication
      - how about medicines
      - are there any medications that you take
      - what are your current meds
      - do you use any kind of medication
      - could you tell me what medications you are on right now
      - have you been taking any medications lately
      - are you currently on medication of any sort
      - do you take medicine for anything
      - what do you take at home
      - are you taking any medicaitons
      - do you take any medecine
      - any medications i should know about
      - what kinds of medications do you normally take
      - are you taking any drugs or medicines for your health
      - are you on any tablets
      - do you currently use medications
      - do you take any medications, prescribed or otherwise
      - have you started any new medicines recently
      - what medications are you on
      - are you taking anything right now
    patterns:
      - (![~med_other ~med_detail ~complaint ~hx_kin ~med_supplement prescription prescribe counter otc past it this] you *~2 [take use on] *~3 ~med_word)
      - (![~med_other ~med_detail ~complaint ~hx_kin prescription prescribe counter otc did past] [what which] *~2 ~med_word *~4 [take use on])
      - (![~med_other ~complaint] < {any} {current daily regular} ~med_word >)
      - (![~med_other ~med_detail] [list about] {you} {current} ~med_word >)
  are you taking any other medication:
    falls_under: are you taking any medication
    denies: [medicines]
    phrasings:
      - other meds
      - any other meds
      - any other medicines
      - any more medications
      - do you take any other medicine
      - are you on anything else
      - do you take anything else
      - are you taking anything else at the moment
      - what else do you take
      - what other medicines are you on
      - is that the only medication you take
      - is that all the medicine you are on
      - besides that, do you take any medications
      - apart from those, any medicines
      - aside from what you mentioned are you on any medication
      - any additional medications
      - so no other medicines
      - nothing else that you take
      - are there other medications you use regularly
      - do you take other pills too
      - any other medications that i should know about
      - what about other medicines
      - are you currently on any other meds
      - other than the painkiller, what medications do you take
      - is there anything else you take every day
      - do you take medications for anything else
      - are you on medication for any other condition
      - any othr medications
      - tell me about any other medication you are on
      - have i got all of your medications
      - any medicines we haven't covered
      - and are you using any other medication right now
      - have you been taking any other medicines
      - are those your only medications
      - do you currently take other medications as well
    patterns:
      - (![~med_detail ~complaint ~hx_kin ~med_supplement counter otc prescription ever past] [other additional more] ~med_word)
      - (![~med_detail ~complaint ~hx_kin ~med_supplement] ~med_word *~3 [besides except "other than" "apart from" "aside from"])
      - (![~med_detail ~complaint ~med_supplement] [besides "other than" "apart from" "aside from"] * take *~3 ~med_word)
      - (![~med_detail ~complaint it try] you *~1 take anything else)
      - (only ~med_word you)
  are you taking any medication for the {complaint}:
    falls_under: what have you tried for the {complaint}
    denies: [medicines]
    phrasings:
      - do you take anything for the {complaint}
      - have you taken anything for the {complaint}
      - did you take any medicine for your {complaint}
      - any medication for the {complaint}
      - are you on any meds for this {complaint}
      - what are you taking for the {complaint}
      - have you used any medicines to ease the {complaint}
      - are you taking anything for that
      - did you try any medication
      - have you tried medicine for this
      - have you tried any painkillers
      - are you using pain relievers
      - any pain meds
      - have you been taking pain medication
      - did you take tylenol or anything like that
      - which medicine do you use for the {complaint}
      - have you taken any pills to relieve it
      - is there a medication you take when the {complaint} is bad
      - so you haven't taken anything for the {complaint}
      - have you tried any over the counter medicine for the {complaint}
      - do you take something to help with it
      - have you tried any anti-inflammatories
      - does any medication help the {complaint}
    patterns:
      - (![~med_other ~med_detail] you *~2 take *~2 [anything something ~med_word] *~5 ~complaint)
      - (![~med_other ~med_detail] [try use] *~2 ~med_word *~4 [~complaint it this])
      - (![~med_other ~med_detail] take *~2 [anything something ~med_word] for [it this that])
      - (![~med_other ~med_detail] you *~2 [take try] *~2 ~med_painkiller)
  are you taking any other medication for pain:
    falls_under: are you taking any medication
    denies: [medicines]
    phrasings:
      - any other pain medication
      - do you take any other medicine for the pain
      - are you on other painkillers
      - have you used any other pain relievers
      - is that the only pain medicine you take
      - other meds for pain
      - besides that one, any medication for the pain
      - are you taking anything else for pain
      - what other pain medicines do you use
      - so no other painkillers
    patterns:
      - (other ~med_word *~4 for *~2 pain)
      - (other [~med_painkiller (pain ~med_word)])
  any otc medication:
    falls_under: are you taking any medication
    denies: [medicines]
    phrasings:
      - over the counter meds
      - anything over the counter
      - any otc meds
      - otc drugs
      - do you use anything over the counter
      - what about over-the-counter medicines
      - do you buy any medicines without a prescription
      - any nonprescription medicines
      - anything from the drugstore
      - are you on any otc products
      - which over the counter drugs do you take
      - so nothing over the counter
      - any other over the counter medicine
      - do you take anything you pick up yourself at the pharmacy
      - how about otc
      - are you using over the counter remedies
    patterns:
      - (![~med_supplement ~complaint ~med_detail ~medicine that it prescription] [any anything take use about] *~3 [otc otcs over-the-counter "over the counter"])
      - ([nonprescription non-prescription "without a prescription"])
  any prescription medication:
    falls_under: are you taking any medication
    denies: [medicines]
    phrasings:
      - prescriptions
      - prescription meds
      - any prescription drugs
      - are you on any prescriptions
      - do you take anything prescribed by a doctor
      - has a doctor prescribed you any medicines
      - what prescriptions do you have
      - what about prescription medicine
      - so nothing on prescription
      - are you taking any prescription meds
      - do you use prescription drugs
      - any rx meds
      - do you get any medicines filled at the pharmacy
      - have you been prescribed anything
      - are you currently on prescribed medication
      - which prescription medicines do you take
      - no prescription medications then
      - is there anything you take that needs a prescription
      - any other prescribed drugs
      - do you have any active prescriptions
      - any perscriptions
      - has anything else been prescribed for you
    patterns:
      - (![who would want like refill counter otc ~medicine] [any no about take on have] *~2 [prescription prescriptions])
      - (![who would want like counter otc ~medicine] [any take on] prescribed [~med_word drug])
      - (you {been} prescribed [any anything])
  are you taking supplements:
    falls_under: are you taking any medication
    denies: [medicines, supplements]
    phrasings:
      - supplements
      - vitamins
      - any herbals
      - vitamins or supplements
      - do you take vitamins
      - are you on any supplements
      - what about herbal remedies
      - how about vitamins or minerals
      - do you use any herbs or natural products
      - any dietary supplements
      - do you take a multivitamin
      - which supplements do you take
      - what vitamins are you on
      - so no supplements
      - anything herbal
      - do you use alternative medicine
      - any natural or homeopathic remedies
      - are you taking fish oil or anything like that
      - do you take anything from the health food store
      - tell me about any supplements you use
      - are there any vitamins, herbs or supplements you take
      - besides your medicines, do you take supplements
      - any other supplements
      - do you take nutritional supplements of any kind
      - are you currently using herbal products
      - any suplements
      - do you take any vitamines
      - have you been taking any supplements lately
      - any over the counter vitamins or herbal things
      - do you use complementary therapies or herbal medicine
      - you don't take vitamins, do you
      - what supplements are you taking, if any
      - any protein powders or supplements
      - and do you take herbal supplements as well
      - what is the supplement you take
    patterns:
      - (![why] [any take use on about] *~4 ~med_supplement)
      - (![why] [what which] *~2 ~med_supplement *~3 [take use on])
      - (< ~med_supplement >)
  why do you take the supplements:
    falls_under: are you taking supplements
    denies: [supplements]
    phrasings:
      - why do you take those supplements
      - what do you take the supplements for
      - what are the supplements for
      - why are you on these supplements
      - what is your reason for taking supplements
      - why do you take the vitamins
      - what are those vitamins for
      - how come you take supplements
      - what made you start the supplements
      - what do the supplements do for you
    patterns:
      - (why *~4 take *~2 ~med_supplement)
      - (what *~4 ~med_supplement for >)
  why supplements:
    falls_under: are you taking supplements
    denies: [supplements]
    phrasings:
      - why the supplement
      - why that supplement
      - why herbals
      - why vitamins
      - supplements for what
      - why a herbal remedy
      - why that herb
      - why choose a supplement
    patterns:
      - (< why {the that} ~med_supplement >)
  why do you take the medication:
    falls_under: are you taking any medication
    denies: [medicines]
    phrasings:
      - why do you take it
      - what do you take that for
      - what is that medicine for
      - why are you on those medications
      - what is the reason you take it
      - why did you start it
      - what are the pills for
      - how come you take that
      - what condition is the medication treating
      - why are you taking them
      - what made you begin taking that medicine
      - for what reason do you use that medication
      - what are you taking it for
    patterns:
      - (![~med_supplement palmetto] why *~4 [take on] *~2 [~med_word ~med_pill ~medicine it that them])
      - (![~med_supplement palmetto] what *~4 take *~2 [~med_word ~medicine it that them] for >)
  have you ever taken any other medication:
    falls_under: are you taking any medication
    denies: [medicines]
    phrasings:
      - any past medications
      - were you on any medicines in the past
      - did you use to take any medication
      - have you ever been on other medicines
      - any medications you have stopped
      - what medicines have you taken previously
      - have you ever been on long term medication
      - any previous meds
      - have you recently stopped any medicine
      - did you ever take other medications before these
    patterns:
      - (![~complaint allergic reaction] ever *~2 [take on] *~2 ~med_word)
      - (![~complaint allergic reaction] [take on] *~2 ~med_word *~2 [past previously])
      - ([past previous] ~med_word)
  what pills did you take:
    falls_under: are you taking any medication
    denies: [medicines]
    phrasings:
      - which pills did you take
      - what did you take
      - which medicine was it that you took
      - what tablets did you take
      - what pills were they
      - which medication did you use
      - what was it you took
      - what pills have you been taking
      - what exactly did you take
      - which ones did you take
    patterns:
      - (![~med_detail ~complaint] [what which] [~med_pill ~med_word] did you take)
  what were the pills called:
    falls_under: are you taking any medication
    denies: [medicines]
    phrasings:
      - what is the name of the pills
      - what is that medicine called
      - do you remember the name of the medication
      - what are the tablets called
      - name of the medicine
      - do you know what the pills are called
      - what brand were the pills
      - can you recall the name of the drug
      - what was the name on the bottle
      - can you spell the name of that medicine
    patterns:
      - (name of *~2 [~med_pill ~med_word drug])
      - ([~med_pill ~med_word] *~1 called)
  what kind of medicine is that:
    falls_under: are you taking any medication
    denies: [medicines]
    phrasings:
      - what type of medicine is it
      - what sort of drug is that
      - what kind of pills are those
      - is it over the counter
      - is that an otc medicine
      - is it prescription strength
      - are those over the counter or prescription
      - is that a prescription
      - what class of medication is that
      - is that a painkiller
      - do you get it over the counter
      - what kind of medication
    patterns:
      - (what [kind type sort] of [~med_word ~med_pill drug] be)
      - (< be *~1 [that it they those ~medicine] *~2 [prescription otc over-the-counter "over the counter"])
  did your doctor prescribe the medicine:
    falls_under: are you taking any medication
    denies: [medicines]
    phrasings:
      - did a doctor prescribe that
      - was it prescribed by your doctor
      - did your physician put you on it
      - did your doctor tell you to take it
      - was that recommended by a doctor
      - were those prescribed by a physician
      - did a doctor give you the medicine
      - is your doctor aware you take it
      - was taking it your doctor's idea
      - did your doctor recommend the medication
    patterns:
      - (![who any anything] [doctor physician] [prescribe recommend] [it that them those the ~medicine])
      - (![who any anything] [doctor physician] tell you to take)
  who prescribed the medicine:
    falls_under: are you taking any medication
    denies: [medicines]
    phrasings:
      - who prescribed that
      - who prescribes your medications
      - who put you on it
      - who told you to take that
      - which doctor prescribed them
      - who recommended it
      - who gave you the pills
      - who started you on the medicine
      - who wrote the prescription
      - who suggested you take it
    patterns:
      - (who *~1 [prescribe recommend])
      - (who [tell advise] you to take)
  would you like some pain medication:
    replies: Whatever you think is best. I'd like to know what's going on first.
    phrasings:
      - do you want something for the pain
      - would you like a painkiller
      - can i get you some pain medicine
      - shall i prescribe you something
      - do you need pain meds
      - would you like me to give you some medication
      - are you looking for pain medication
      - do you want a prescription
      - would you want something stronger
      - we can give you something for the pain if you like
      - do you want any medicine
    patterns:
      - (you [want like need] *~4 [~med_painkiller (pain ~med_word)])
      - (![take] you [want like] *~3 something [stronger (for the pain)])
  how much:
    falls_under: are you taking any medication
    denies: [medicines]
    phrasings:
      - how much exactly
      - about how much
      - roughly how much
      - how many
      - and how much
      - how much would you say
      - how much of it
      - like how many
    patterns:
      - (< {about roughly and} how [much many] >)
  tell me more about the {medicine}:
    kind: open
    phrasings:
      - tell me about the {medicine}
      - can you say more about the {medicine}
      - what about the {medicine}
      - i'd like to hear more about your {medicine}
      - what is {medicine}
      - you mentioned {medicine}
      - tell me more about that medicine
      - could you elaborate on the {medicine}
      - let's talk about the {medicine}
      - what can you tell me about the {medicine}
      - explain how you use the {medicine}
      - so you take {medicine}
    patterns:
      - ([tell talk hear say] *~3 about *~2 ~medicine)
      - (< what be ~medicine >)
  how often do you take the {medicine}:
    falls_under: tell me more about the {medicine}
    phrasings:
      - how often are you using the {medicine}
      - how frequently do you take {medicine}
      - how many times a day do you use the {medicine}
      - how many times per day are you taking it
      - how often do you take them
      - how often have you been taking that
      - how frequently are you taking the medicine
      - do you take the {medicine} daily
      - how often do you need the {medicine}
      - how many hours between doses
      - is it once a day or more
      - do you take it regularly or as needed
      - "{medicine} how often"
      - how regularly do you take those pills
      - how often do you use that medication
      - how many doses a day
      - and how often for the {medicine}
      - how ofen do you take {medicine}
      - how often do you have to take it
      - what is your schedule for taking the {medicine}
      - are you taking {medicine} around the clock
      - how many times have you taken it each day
    patterns:
      - (how [often frequently regularly] *~5 [~medicine ~med_word ~med_pill])
      - (![walk break shower bath] how [often frequently regularly] *~4 take)
      - (how many time *~6 [take ~medicine])
      - (take *~2 [it them ~medicine] [daily "every day"])
  how long have you been taking the {medicine}:
    falls_under: tell me more about the {medicine}
    phrasings:
      - how long have you been on {medicine}
      - how long have you taken it
      - when did you start the {medicine}
      - when did you start taking that
      - for how long have you used the {medicine}
      - since when have you been taking them
      - how many days have you been taking {medicine}
      - how long have you been on that medicine
      - have you been taking it for long
      - when did you first go on {medicine}
      - how long have you been using those pills
      - is the {medicine} new for you
    patterns:
      - (how long *~4 [take use on] *~2 [~medicine ~med_word ~med_pill it that them])
      - (when *~3 [start begin] *~2 [taking ~medicine])
  did the {medicine} help:
    falls_under: tell me more about the {medicine}
    phrasings:
      - does the {medicine} help
      - is the {medicine} working
      - has the {medicine} been helping
      - does {medicine} relieve it
      - did the medicine help at all
      - do the pills work
      - how well does the {medicine} work
      - do you get any relief from the {medicine}
      - does taking it help
      - did that medication make a difference
      - how much does the {medicine} help
      - is it better after you take the {medicine}
      - so the {medicine} helps a little
      - has the medication been effective
      - does the {medicine} take the edge off
      - how long does the relief from the {medicine} last
      - do you feel better when you take it
      - does it help
      - did that work
      - does the {medicine} make it go away completely
      - is the {medicine} doing anything
    patterns:
      - (![~med_other any what take] [~medicine (the ~med_word)] *~2 [help work relieve effective ease])
      - (![~med_other] ~medicine make *~3 better)
      - (![~med_other] [relief better] *~4 [from after with] *~3 ~medicine)
  how much {medicine} have you taken:
    falls_under: tell me more about the {medicine}
    phrasings:
      - how much {medicine}
      - how much {medicine} do you use
      - how much of the {medicine} are you taking
      - how much do you take
      - how much of it do you take
      - how much have you been taking
      - how much did you take
      - how many pills do you take
      - how many tablets a day
      - how many {medicine} do you take in a day
      - how many do you take at a time
      - how much medication are you using
      - how much {medicine} a day
      - how much {medicine} did you take
      - what amount of {medicine} do you take
      - how many of them have you taken
      - how much {medicine} would you say you go through
      - about how much {medicine} are you using each day
      - and how much of that are you taking
      - how much {medicine} do you take each time
      - how many {medicine} tablets
      - how much of the medicine do you take daily
      - are you taking a lot of {medicine}
      - how much {medicine} in total
      - how much are you taking, and how often
      - how mcuh {medicine} do you take
      - can you tell me how much {medicine} you have been using
      - how much {medicine} does it take
      - one pill or two
      - what quantity do you take
    patterns:
      - (how [much many] {of} {the} [~medicine ~med_word ~med_pill])
      - (![time day off] how [much many] *~5 you *~1 take)
  what was the dose of {medicine}:
    falls_under: tell me more about the {medicine}
    phrasings:
      - dose
      - dosage
      - what dosage
      - what is the dose of the {medicine}
      - what is the dosage
      - what dose do you take
      - what strength is the {medicine}
      - how many milligrams
      - how many mg of {medicine}
      - do you know the dose
      - do you remember the dosage of your {medicine}
      - what dose of {medicine} are you on
      - which strength do you use
      - what size tablets are they
      - is it 200 mg
      - what is your {medicine} dose
      - at what dose
      - what dosage of {medicine} do you use
      - and the dose
      - can you tell me the dosage you take
      - how many milligrams is each pill
      - what strength
      - is it regular or extra strength
      - "{medicine} dosage"
      - what dose have you been using
      - do you know how many mg those are
      - how strong are the pills
      - what doseage do you take
      - what dose of it did you take
      - what does the bottle say the dose is
      - how big a dose are you taking
    patterns:
      - (![last many] [what which know remember] *~3 [dose dosage])
      - (how many [mg milligram])
      - ([dose dosage strength] of *~1 ~medicine)
      - (< {the} [dose dosage] >)
  when did you take the {medicine}:
    falls_under: tell me more about the {medicine}
    phrasings:
      - when did you last take the {medicine}
      - when was your last dose
      - when do you take the {medicine}
      - what time did you take it
      - when was the last time you took {medicine}
      - what time of day do you take it
      - how long ago did you take the {medicine}
      - when did you last have some
      - when do you usually take them
      - when did you take the medicine
    patterns:
      - (when *~1 you {last usually} take *~2 [~medicine ~med_word it them])
      - (last [dose (time you take)])
  did you take {medicine} today:
    falls_under: tell me more about the {medicine}
    phrasings:
      - have you had any {medicine} today
      - did you take it this morning
      - have you taken any today
      - any {medicine} so far today
      - did you take the {medicine} before coming in
      - have you taken your medicine today
      - did you have a dose today
      - are you on {medicine} right now
      - did you take any pills this morning
      - have you taken the {medicine} yet today
    patterns:
      - (![how when] take *~2 [~medicine ~med_word it any] *~1 [today "this morning"])
  any side effects from the {medicine}:
    falls_under: tell me more about the {medicine}
    phrasings:
      - any side effects
      - does the {medicine} give you side effects
      - have you had problems with the {medicine}
      - does the {medicine} upset your stomach
      - are you tolerating it well
      - have you noticed side effects from your medicines
      - does the {medicine} agree with you
      - any ill effects from taking it
      - any trouble since starting the {medicine}
      - do the pills cause any side effects
    patterns:
      - (side effect)
