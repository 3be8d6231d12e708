topic: Medicines
questions:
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
      - what's the supplement meant to do
      - what are you using the herbal for
      - what made you start that supplement
      - what are you hoping to get out of the vitamins
      - what got you on to taking the fish oil
      - is there a particular reason you're on those supplements
      - what are the herbal tablets meant to be helping with
      - do you take the vitamins for a deficiency or just general health
      - how come you began taking the turmeric
      - what prompted you to add supplements to your routine
      - what benefit are you after when you take that herbal remedy
      - talk me through your thinking in taking the multivitamin
      - what's the iron supplement you take supposed to do
    patterns:
      - (why *~4 take *~2 ~med_supplement)
      - (what *~4 ~med_supplement for >)
  why supplements:
    check: Do you mean, why do I take supplements?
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
      - how come supplements
      - vitamins, what for
      - why go down the herbal route
      - any reason for the supplements
      - why the natural stuff in particular
      - what's with the vitamins
      - why supplements rather than regular medicine
      - and the herbals are in aid of what
      - what's the appeal of supplements
      - why fish oil, of all things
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
      - what's that medicine for
      - what condition is the {medicine} treating
      - why were you put on it
      - what do you use the {medicine} for
      - what's the reason for those tablets
      - what's that one in aid of
      - do you know what those tablets are meant to be treating
      - how come you're on that
      - what condition did they give you it for
      - what job is that medicine supposed to be doing
      - is that one for your blood pressure or something else
      - what led to you needing those pills
      - did anyone explain the purpose of that medication
      - what was the thinking behind starting you on it
      - remind me what problem those are for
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
      - any medicines you used to take
      - have you stopped any medication recently
      - were you on anything in the past
      - any previous prescriptions
      - is there anything you used to be on but have come off
      - have you been taken off any tablets over the years
      - what meds have you been on previously that you no longer take
      - going back, were there other pills you tried
      - did you ever have a course of something else, steroids for instance
      - any old medicines you've since given up
      - before this one, were you on a different drug
      - have you been weaned off anything
      - was there ever a time you needed other regular medication
      - are there any discontinued meds i should know about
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
      - which painkiller was it
      - what did you end up taking
      - what sort of tablets have you had
      - which meds were those
      - what exactly did you swallow
      - which tablets did you end up reaching for
      - you said you took something, what was that
      - was it paracetamol you had or ibuprofen
      - what did you grab from the medicine cabinet
      - tell me which pills you popped
      - what have you dosed yourself up with
      - which meds did you go for in the end
      - when you say you had a couple of tablets, a couple of what
      - what was in the packet you took them from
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
      - do you remember the name of it
      - what's the name on the bottle
      - do you know the brand of those pills
      - can you recall what the medicine is called
      - what does it say on the box
      - do you happen to know the brand
      - what name do those tablets go by
      - can you read me the name off the label
      - any idea what they're called, even the first few letters
      - does the name of that drug come back to you
      - have you got the name of those pills written down anywhere
      - what did the pharmacist call it
      - do you know the generic name for that one
      - have a stab at pronouncing the medicine's name for me
    patterns:
      - (name of *~2 [~med_pill ~med_word drug])
      - ([~med_pill ~med_word] *~1 called)
  what kind of medicine is that:
    check: Do you mean, what kind of medicine do I take?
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
      - are those prescription
      - is the {medicine} over the counter
      - is your {medicine} a prescription
      - what type of drug is it
      - is that an anti-inflammatory
      - is it a painkiller or something else
      - what sort of drug is that one
      - is it an antibiotic or something else
      - do you know what family of medicines the {medicine} belongs to
      - is that some kind of steroid
      - would that be a water tablet or a blood thinner
      - what class of medication does it fall under
      - i'm not familiar with {medicine}, what type of thing is it
      - is that a tablet, an inhaler or an injection
      - are those opioid type painkillers
      - is the {medicine} the kind you need a script for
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
      - was that prescribed or did you buy it yourself
      - did a physician tell you to take it
      - is that on prescription
      - was it your doctor's idea to take it
      - did you get those from your gp
      - was that on doctor's orders
      - did a clinician write you a script for it
      - were those actually prescribed for you
      - are you taking it on medical advice
      - has your doctor signed off on you using that
      - did those tablets come from the surgery
      - was it your primary care doctor who started you on them
      - did the doctor okay that medicine
      - did you go on it because a physician said so
    patterns:
      - (![who which any anything] [doctor physician] [prescribe recommend] [it that them those the ~medicine])
      - (![who which any anything] [doctor physician] tell you to take)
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
      - who put you on that
      - which doctor gave you those
      - who recommended you take it
      - who writes that prescription
      - whose idea was it for you to go on those
      - was it your gp or the hospital that started it
      - who signs off on your refills
      - where did that prescription come from
      - which clinic issued those tablets
      - whose name is on the script
      - do you remember who first gave you that medication
      - who told you to start taking them
      - which specialist is behind that one
      - who's the prescriber for those pills
    patterns:
      - (who *~1 [prescribe recommend])
      - (who [tell advise] you to take)
  would you like some pain medication:
    role: ideas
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
      - what kind of medication would you like
      - do you want drugs for it
      - can i get you something for the pain
      - do you want a painkiller now
      - shall we give you some pain relief
      - would you be open to something stronger
      - are you hoping for pain pills
      - shall i see about getting you some painkillers
      - could you do with something to take the edge off
      - do you want me to ask the nurse for some pain relief
      - how about a couple of paracetamol while you wait
      - would it help if we got some pain meds into you now
      - do you need anything for the pain before we carry on
      - can i offer you a tablet to ease it
      - there's no need to suffer, say the word and i'll fetch some analgesia
      - fancy something to dull the ache
      - are you up for a shot to settle the pain
    patterns:
      - (you [want like need] *~4 [~med_painkiller (pain ~med_word)])
      - (![take] you [want like] *~3 something [stronger (for the pain)])
      - (![take use] do you want {any} {some} [drug ~med_word] >)
