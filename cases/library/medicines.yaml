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
    role: medicines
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
      - are you on any medications
      - do you take any medications
      - what medications do you take
      - are you currently taking any medications
      - any medications
      - what medications are you taking
      - are you on any regular medications or tablets at all
      - what meds are you on
      - do you take anything regularly
      - any daily tablets
      - can you list your medicines for me
      - are you on any pills, inhalers or injections
      - current meds
      - you're not on any medication
      - what do you take on a day to day basis
      - any regular medicines at all
      - let's go through your medication list
      - are there any medicines you take, prescribed or otherwise
      - i'd like to know which drugs you're currently prescribed or taking
      - do you use any medications on a regular basis
      - tell me everything that you take
      - what's in your medicine cabinet that you use daily
      - medication history
      - what do you take every day
      - do you take pills for anything
      - which medicines are you using these days
      - could you run me through your tablets
      - are you on any meds at the minute
      - is there anything you take regularly, pills, inhalers, injections
      - what have you got in your pill box these days
      - do you have to take anything to keep you ticking over
    patterns:
      - (![addition alternative reason previously ~med_other ~med_detail ~complaint ~hx_kin ~med_supplement prescription prescribe counter otc past it this] you *~2 [take use on] *~3 ~med_word)
      - (![addition alternative reason previously ~med_other ~med_detail ~complaint ~hx_kin prescription prescribe counter otc did past] [what which] *~2 ~med_word *~4 [take use on])
      - (![addition alternative reason previously ~med_other ~complaint] < {any} {current daily regular} ~med_word >)
      - (![addition alternative reason previously ~med_other ~med_detail] [list about] {you} {current} ~med_word >)
      - (![~med_other ~med_detail ~complaint ~hx_kin ~med_supplement] < {~talk_filler} take any ~med_word >)
      - (![~med_other ~med_detail ~complaint ~hx_kin ~med_supplement] current ~med_word)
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
      - any other medications
      - are you on any other medications
      - do you take any other medications
      - what other medications are you taking
      - how about other medications
      - no other medications then
      - do you take any medications besides the {medicine}
      - is that the only thing you take
      - anything besides the {medicine}
      - what other pills are you on
      - no other meds
      - do you take something else as well
      - apart from those, any more tablets
      - is that the full list of medicines
      - in addition to the {medicine}, what else do you take
      - you mentioned {medicine}, are there other medicines too
      - any additional medications i should write down
      - do you take more drugs for other reasons
      - apart from those, is there any medicine we've left off
      - anything on top of that, like creams or eye drops
      - are there more tablets besides the ones you've just told me about
      - what else do you take alongside it
      - any meds that might have slipped your mind, aside from that one
    patterns:
      - (![~med_detail ~complaint ~hx_kin ~med_supplement counter otc prescription ever past] [other additional more] ~med_word)
      - (![~med_detail ~complaint ~hx_kin ~med_supplement] ~med_word *~3 ["in addition" besides except "other than" "apart from" "aside from"])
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
      - are you taking anything to help the {complaint}
      - have you taken any tylenol for the {full_complaint}
      - do you take any medicine for it
      - are you on any medication for this
      - have you taken any painkillers for it at all, paracetamol or anything
      - have you taken something to help with the {complaint}
      - what medicines do you take for the {complaint}
      - have you taken any painkillers
      - did you take something for it
      - are you using any pills to control it
      - what are you taking to ease the {complaint}
      - any pain relief so far
      - have you tried tylenol or advil for it
      - had any paracetamol for it
      - has the {complaint} made you take any medicine
      - do you use any drugs to relieve your {site}
      - what medicine have you been using to manage this
      - did you try any over the counter pain relievers for it
      - have you been popping anything for it
      - did you reach for any tablets when the {complaint} came on
      - are you dosing yourself with something to keep it at bay
      - have you given her any medicine to bring it down, calpol for instance
      - have you been using any meds to take the edge off the {complaint}
    patterns:
      - (![~med_other ~med_detail] you *~2 take *~2 [anything something ~med_word] *~5 ~complaint)
      - (![~med_other ~med_detail] [try use] *~2 ~med_word *~4 [~complaint it this])
      - (![~med_other ~med_detail] take *~2 [anything something ~med_word] for [it this that])
      - (![~med_other ~med_detail] you *~2 [take try] *~2 ~med_painkiller)
      - (![~med_other ~med_detail] [what which] ~med_word *~3 take for *~2 ~complaint)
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
      - any painkillers other than the {medicine}
      - are you using a second pain reliever
      - anything stronger for the pain
      - what other pain meds have you used
      - are you topping that up with any other painkillers
      - apart from the paracetamol, do you take something else when it hurts
      - is there a second pain reliever you use as well
      - when that one doesn't cut it, do you reach for another painkiller
      - any more pain pills on top of those, codeine for example
      - are you alternating it with a different pain med
      - what else have you been swallowing to dull the ache
      - have you added in any other analgesics
      - aside from what you've mentioned, any tablets for the soreness
      - do you double up with another kind of pain relief medicine
    patterns:
      - (other ~med_word *~4 for *~2 pain)
      - (other [~med_painkiller (pain ~med_word)])
  any otc medication:
    check: Do you mean, do I take any over-the-counter medicine?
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
      - do you use any otcs
      - are you taking any over the counter medicines
      - are you on any over the counter medications right now
      - do you take over the counter drugs
      - anything from the chemist without a prescription
      - do you buy any medicines off the shelf
      - any drugstore remedies
      - any non-prescription meds
      - what over the counter things do you use
      - how about medicines you can get without a script
      - do you take any otc drugs other than that
      - anything you pick up at the drugstore yourself
      - anything you buy yourself
      - do you buy any remedies yourself
      - anything not from the doctor
      - do you pick anything up from the chemist without a prescription
      - any medicines you just buy off the shelf
      - what about stuff from the drugstore, like antacids or cold remedies
      - do you take any tablets you get yourself at the supermarket
      - are you using any shop bought meds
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
      - any prescriptions
      - do you have any prescriptions
      - are you taking any prescribed medications
      - anything prescribed by a doctor
      - do you have any repeat prescriptions
      - do you fill any scripts at the pharmacy
      - are you prescribed anything at present
      - has your gp got you on anything regular
      - do you have any tablets on repeat
      - is there anything you get refills for
      - are you on medicines that a doctor has to sign for
      - do you collect anything prescribed from the chemist each month
    patterns:
      - (![not another without else who would want like refill counter otc ~medicine] [any no about take on have] *~2 [prescription prescriptions])
      - (![not another without else who would want like counter otc ~medicine] [any take on] prescribed [~med_word drug])
      - (![not another without else] you {been} prescribed [any anything])
      - (![not another] anything *~5 be prescribed >)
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
      - do you take any supplements
      - any vitamins or supplements
      - do you take any vitamins
      - do you take any herbal supplements
      - are you taking any vitamins or herbal medications
      - any vitamins
      - do you take herbal medications
      - any herbal medicines or vitamins
      - any over the counter remedies such as vitamins or herbs
      - do you use herbal remedies
      - any natural or homeopathic products
      - do you take fish oil, protein powder or the like
      - how about a multivitamin
      - which supplements are you on
      - do you use vitamins, herbs or other alternative products
      - any dietary supplements in addition to that
      - what about things from the health food store
      - do you take anything like cod liver oil or a multivitamin
      - are you on any natural or alternative remedies
      - what about protein powders, minerals, that kind of thing
      - do you top up with iron or vitamin d at all
      - do you use botanicals, turmeric or st john's wort for instance
    patterns:
      - (![why reason come] [any take use on about] *~7 ~med_supplement)
      - (![why] [what which] *~2 ~med_supplement *~3 [take use on])
      - (< ~med_supplement >)
