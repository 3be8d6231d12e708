topic: Allergies
questions:
  do you have any allergies:
    role: allergies
    replies: No, no allergies that I know of.
    denies: [allergies]
    phrasings:
      - allergies
      - any known allergies
      - drug allergies
      - any medication allergies
      - any food allergies
      - any seasonal allergies
      - are you allergic to any drugs
      - are you allergic to any medicine or food
      - is there anything you are allergic to
      - what are you allergic to
      - what allergies do you have
      - so no allergies then
      - no known drug allergies
      - nkda
      - what about allergies
      - do you suffer from allergies
      - are you allergic to penicillin
      - any allergy to latex
      - do you get hay fever
      - have you ever reacted badly to a medication
      - ever had an allergic reaction to anything
      - any history of allergic reactions
      - any bad reactions to medicines
      - do you have allergies to medications, foods or the environment
      - before i prescribe anything, are you allergic to something
      - tell me about any allergies
      - any allergies that you are aware of
      - you're not allergic to anything, are you
      - any alergies
      - are you alergic to any meds
      - do you have any environmental allergies
      - are there any medicines you can't take
      - any sensitivities or intolerances
      - have you been diagnosed with any allergies
      - do you have an allergy
      - any allergies i should put in your chart
      - got any allergies
      - did you have allergies as a child
      - any other allergies
      - have you had a reaction to any drug or food
      - any allergies
      - are you allergic to anything
      - are you allergic to any medications
      - do you have any drug allergies
      - do you have allergies
      - have you had allergic reactions
      - and any allergies to medicines that you know of at all
      - has any medicine ever given you hives or made you swell up
      - is there anything that you react to
      - okay with penicillin and sulfa, as far as you know
      - nothing you're allergic to
      - do pollen, pets or dust bother you
      - any tablets that don't agree with you
      - ever been told to avoid a drug because of a reaction
      - allergic to nuts, shellfish, anything of that sort
      - should i flag any allergies before we give you something
      - ever reacted to contrast dye
      - any meds you can't have because of allergy
      - do you have seasonal or drug allergies of any kind
      - are there foods or medicines that you react badly to
      - has an allergy ever been noted for you
      - do you carry an epipen
      - is there anything you can't be given
      - are there any drugs you've been told you must never be given, penicillin for instance
      - has any medicine ever brought you out in hives or made you swell up
      - do we need to put an allergy band on you for anything
      - is there anything we should steer clear of because you'd react badly, like latex or plasters
      - have you ever had a funny reaction to an antibiotic or anything like that
    patterns:
      - (![~hx_kin happen] [any have no about known] *~3 [allergy allergies])
      - (![~hx_kin happen] allergic to)
      - (![~hx_kin what happen] [any have ever] *~3 [allergic bad adverse] reaction)
      - (< [allergy allergies nkda] >)
      - (![~hx_kin what] have any reaction >)
      - (< {any} allergic reaction >)
  what are your allergy reactions:
    role: allergies
    falls_under: do you have any allergies
    denies: [allergies]
    phrasings:
      - what reaction do you get
      - what kind of allergic reaction do you have
      - what happens when you are exposed to it
      - what happens with your allergy
      - describe your allergic reaction
      - how do you react to it
      - how severe is the allergy
      - what are your allergy symptoms
      - what was the reaction
      - what sort of reaction was it
      - what does it do to you when you take it
      - do you come out in a rash with it or does your throat close
      - was it anaphylaxis
      - how bad was the reaction you had
      - what happens if you have penicillin
      - did you need an epipen for it
      - what does it do to you
      - how does it affect you when you take it
      - and what does it do to you if you have it by mistake
      - when you say allergic, what actually happens
      - does penicillin just bring you out in a rash or does your throat close up
      - talk me through what went on the last time you were given the thing you're allergic to
      - how does the allergy show itself, hives, swelling, that kind of thing
      - in what way does that antibiotic disagree with you
      - what sort of state did that reaction leave you in
      - are we talking a bit of an itch or a full blown allergic attack
      - how does your body react when you come into contact with it
      - what happened that made them put it down as an allergy
    patterns:
      - (what *~4 reaction)
      - (what happen * [allergy allergic])
