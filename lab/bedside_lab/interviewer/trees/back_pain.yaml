# A history of back pain. Model-written, for teaching; no clinician has reviewed it.
format: 1
title: A back-pain history
closing: Thank you. I will go over all of this with the doctor, and we will be back shortly.
topics:
  opening:
    introduction:
      ask:
        - Hello. I am a medical student working with the doctor today.
        - I am a medical student.
      always: true
      next: name
      examples: [Nice to meet you, Hello there, That is fine with me]
    name:
      ask:
        - Could you tell me your name and date of birth?
        - What is your name?
      always: true
      next: complaint
      examples: [I am Alex Moore, "Sam Carter, the second of June", My name is Pat Lee]
    complaint:
      ask: What brings you in today?
      always: true
      examples: [My back is killing me, I have hurt my back, I came about a pain in my back]
  pain:
    onset:
      ask: When did the pain start?
      always: true
      answers:
        recent:
          next: cause
          examples:
            - It started three days ago
            - Just yesterday
            - About a week ago
            - Last weekend
            - It began on Monday
            - A couple of weeks back
        long_ago:
          next: seen_before
          examples:
            - It started six months ago
            - Years ago
            - I have had it for over a year
            - Last winter
            - It began when I was a teenager
            - Several months back
    seen_before:
      ask: Have you seen anyone else about it?
      next: cause
      examples: [I saw a chiropractor, I had some physical therapy, You are the first I have seen]
    cause:
      ask:
        - Did anything happen to cause the pain?
        - How did the pain start?
      always: true
      answers:
        lifting:
          next: lifting
          examples:
            - I lifted a heavy box
            - Yes, I was moving furniture
            - I was carrying bags of cement
            - It went when I bent to pick up my son
            - Yes, I strained it at the gym with weights
        injury:
          next: injury
          examples:
            - I fell off a ladder
            - Yes, I was in a car crash
            - I slipped on the ice
            - I was tackled playing football
            - Yes, I tripped and landed hard
        no:
          next: site
          examples:
            - It came out of nowhere
            - I just woke up with it
            - Nothing that I can think of
            - It crept up on me
            - I did nothing unusual
    lifting:
      ask: Did the pain start immediately?
      next: site
      examples: [It hurt straight away, It only came on the next morning, I felt it go that very second]
    injury:
      ask: Did you go to the hospital?
      next: site
      examples: [They took me in for an x-ray, I did not get it looked at, I went to the emergency room]
    site:
      ask:
        - Where is the pain?
        - Can you point to the pain?
      always: true
      next: character
      examples: [It is low down on the left, Between my shoulder blades, Right across the small of my back]
    character:
      ask: Can you describe the pain?
      always: true
      next: severity
      examples: [It is a nagging ache, Sharp and stabbing, It burns and throbs]
    severity:
      ask:
        - How would you rate the pain on a scale of 1 to 10?
        - Can you rate the pain?
      always: true
      next: radiation
      examples: [About a six, Nine at its worst, Only a three today]
    radiation:
      ask:
        - Does the pain travel anywhere else?
        - Does the pain radiate?
      always: true
      answers:
        yes:
          next: radiation_far
          examples:
            - It shoots down my leg
            - It spreads into my buttock
            - It runs along the back of my thigh
            - I feel it wrap round to my groin
            - It goes into my hip
        no:
          next: course
          examples:
            - It stays in one place
            - It is only in my back
            - It doesn't spread
            - My legs are fine
            - Just that one spot
    radiation_far:
      ask: How far down does it go?
      next: course
      examples: [All the way to my toes, It stops at the knee, As far as my calf]
    course:
      ask: Is the pain constant?
      always: true
      answers:
        yes:
          next: worse
          examples: [It never goes away, It is there day and night, I feel it all the time, It doesn't let up]
        no:
          next: spells
          examples: [It comes and goes, Only at certain times, I get it in spells, Some days I am free of it]
    spells:
      ask: How long does the pain last?
      next: worse
      examples: [Each bout lasts an hour, A few minutes at a time, It can go on for half a day]
    worse:
      ask: What makes the pain worse?
      always: true
      next: better
      examples: [Leaning forward is worst, Coughing or sneezing, Sitting in the car]
    better:
      ask: What makes the pain better?
      always: true
      next: earlier
      examples: [A hot bath helps, Painkillers and rest, Nothing seems to help]
    earlier:
      ask: Have you had back pain before?
      always: true
      answers:
        yes:
          next: earlier_cause
          examples:
            - I had it a few years ago
            - Once, in my twenties
            - It flares up every winter
            - I have had several episodes
            - Twice before
        no:
          examples: [This is the first time, I have never had it, My back has always been fine, It is new to me]
    earlier_cause:
      ask:
        - What caused the back pain that time?
        - What caused the past back pain?
      examples: [That time it was after digging, It was a sports injury, I had been lifting something heavy]
  red_flags:
    control:
      ask:
        - Have you lost control of your bladder or bowels?
        - Do you have loss of bowel or bladder control?
      always: true
      answers:
        yes:
          next: urgent
          examples: [I wet myself yesterday, I have had some accidents, I can't hold it in, I soiled the bed]
        no:
          next: numbness
          examples: [I can control both, I have had no accidents, All that works normally, No trouble there]
    urgent:
      ask: That needs an urgent examination. Are you numb between your legs?
      always: true
      next: numbness
      examples: [I can't feel the toilet paper, It feels normal there, It is a bit numb when I sit]
    numbness:
      ask: Do you have any numbness or tingling?
      always: true
      answers:
        yes:
          next: numbness_site
          examples: [I get pins and needles, Part of me has gone numb, There is some tingling, It feels dead at times]
        no:
          next: weakness
          examples: [I can feel everything, I have no numbness, The feeling is normal, Nothing tingles]
    numbness_site:
      ask: Where do you feel that?
      next: weakness
      examples: [In my left foot, Down the outside of my leg, In the toes on both sides]
    weakness:
      ask: Do you have any weakness?
      always: true
      next: fever
      examples: [My leg gives way, I am as strong as ever, My foot drags]
    fever:
      ask: Have you had a fever?
      always: true
      next: weight
      examples: [I have had chills, My temperature is normal, I have been sweating at night]
    weight:
      ask: Has your weight changed?
      always: true
      answers:
        yes:
          next: weight_meant
          examples: [I have lost ten pounds, My clothes hang off me, I have put on weight, I am getting thinner]
        no:
          next: night
          examples: [I weigh the same, It has been stable, It hasn't moved in years, I am neither up nor down]
    weight_meant:
      ask: Were you trying to change it?
      next: night
      examples: [I have been on a diet, It happened without trying, I eat the same as always]
    night:
      ask: Does the pain keep you up at night?
      always: true
      examples: [It wakes me every night, I sleep through it, Only if I lie on that side]
  other_concerns:
    other:
      ask:
        - Are you having any other problems?
        - Any other problems?
      always: true
      answers:
        urinary:
          next: urine_onset
          examples:
            - I keep needing to pee
            - Yes, I go to the toilet very often
            - I have trouble passing urine
            - My bladder has been playing up
            - I am up at night to urinate
        something:
          next: other_more
          examples:
            - I have had a cough
            - Yes, I get headaches
            - My knee is swollen too
            - There is a rash on my arm
            - My stomach has been upset
        no:
          examples: [Just the back, That is all, Nothing else, Otherwise I am well, Everything else is fine]
    other_more:
      ask: Can you tell me more about that?
      examples: [It has been there for a week, It is mild but annoying, It comes on in the evening]
    urine_onset:
      ask: When did the frequent urination start?
      next: urine_often
      examples: [That began in the spring, It has been so for a year, It started two weeks ago]
    urine_often:
      ask: How often do you urinate?
      always: true
      next: urine_pain
      examples: [About every hour, A dozen times a day, Three times each night]
    urine_pain:
      ask:
        - Do you have any pain when you urinate?
        - Have you noticed pain while urinating?
      always: true
      next: urine_blood
      examples: [It stings, It is painless, There is some burning]
    urine_blood:
      ask: Have you noticed any blood in your urine?
      always: true
      examples: [It was pink once, It looks clear, I have seen no blood]
  history:
    illnesses:
      ask: Do you have any medical problems?
      always: true
      next: operations
      examples: [I have diabetes, I am in good health, High blood pressure and asthma]
    operations:
      ask:
        - Have you had any surgeries?
        - Any prior surgeries?
      always: true
      next: medicines
      examples: [I had my appendix out, I have had no operations, A hernia repair]
    medicines:
      ask: Are you taking any medication?
      always: true
      answers:
        ibuprofen:
          next: dose
          examples:
            - I take ibuprofen
            - Advil for the pain
            - Yes, Motrin and my blood pressure pills
            - Some ibuprofen and a vitamin
            - Metformin, and ibuprofen when it hurts
        others:
          next: supplements
          examples:
            - I take metformin
            - Tylenol for the pain
            - Yes, my blood pressure pills
            - An inhaler and a statin
            - Thyroid tablets every morning
        no:
          next: supplements
          examples: [I take nothing, I am not on any medicine, I don't like pills, None at the moment]
    dose:
      ask:
        - How much ibuprofen have you been taking?
        - How much ibuprofen have you taken?
      next: supplements
      examples: [400 mg twice a day, Three tablets every six hours, One pill at bedtime]
    supplements:
      ask: Are you taking any supplements?
      always: true
      next: allergies
      examples: [Fish oil and vitamin D, I take no supplements, Just a multivitamin]
    allergies:
      ask: Do you have any allergies?
      always: true
      answers:
        yes:
          next: reaction
          examples: [I am allergic to penicillin, I can't have peanuts, Codeine and latex, Sulfa drugs]
        no:
          next: family
          examples: [I have no allergies, None that I know of, I can take anything, I have never reacted to a drug]
    reaction:
      ask:
        - What reaction do you get?
        - What are your allergy reactions?
      next: family
      examples: [I come out in hives, My throat swells up, It makes me vomit]
    family:
      ask:
        - Do any illnesses run in your family?
        - Any family history of illness?
      always: true
      examples: [My father had cancer, They are all healthy, My mother has arthritis]
  social:
    work:
      ask: What do you do for a living?
      always: true
      next: home
      examples: [I am a nurse, I drive a truck, I am retired]
    home:
      ask: Who do you live with?
      always: true
      next: smoking
      examples: [With my husband, I am on my own, My wife and two kids]
    smoking:
      ask: Do you smoke?
      always: true
      answers:
        yes:
          next: smoking_amount
          examples: [I am a smoker, I smoke cigarettes, I keep trying to quit, I like a cigar]
        no:
          next: alcohol
          examples: [I have never smoked, I quit years ago, I am a non-smoker, I can't stand tobacco]
    smoking_amount:
      ask: How much do you smoke?
      next: alcohol
      examples: [A pack a day, About ten a day, A few at weekends]
    alcohol:
      ask:
        - Do you drink alcohol?
        - Do you drink?
      always: true
      answers:
        yes:
          next: alcohol_amount
          examples: [I like a drink, I drink socially, I enjoy wine, I have beer now and then]
        no:
          next: drugs
          examples: [I don't drink, I am teetotal, I gave up alcohol, I never touch it]
    alcohol_amount:
      ask: How much do you drink?
      next: drugs
      examples: [Two glasses a night, About six beers a week, One or two drinks on Saturdays]
    drugs:
      ask:
        - Do you use any recreational drugs?
        - Do you use illegal drugs?
      always: true
      next: sexual
      examples: [I smoke a little cannabis, I have never used drugs, Not since college]
    sexual:
      ask: Are you sexually active?
      always: true
      examples: [With my wife only, Not for some time, I have one partner]
  perspective:
    effect:
      ask:
        - How has this affected your daily life?
        - How has this affected you?
      always: true
      next: mood
      examples: [I have had to take time off, I can't do the housework, I carry on as usual]
    mood:
      ask:
        - How has your mood been?
        - How is your mood?
      always: true
      next: ideas
      examples: [It is getting me down, I am in good spirits, A bit short-tempered]
    ideas:
      ask:
        - What do you think is causing it?
        - What do you think is the problem?
      always: true
      next: summary
      examples: [Perhaps a trapped nerve, I fear it is something serious, I have no idea]
    summary:
      ask:
        - "To summarize, you have come about pain in your back, and we have been over your health."
        - To summarize.
      always: true
      next: questions
      examples: [That is right, That sums it up, I think you have it all]
    questions:
      ask: Do you have any questions for me?
      always: true
      examples: ["Will I need a scan?", I have no questions, "How long will it take to heal?"]
short:
  radiation.yes + radiation_far.answer:
    - Yes, right down to my ankle
  numbness.yes + numbness_site.answer:
    - Yes, my right foot tingles
  allergies.yes + reaction.answer:
    - Penicillin gives me a rash
  smoking.yes + smoking_amount.answer:
    - Yes, twenty a day
  alcohol.yes + alcohol_amount.answer:
    - Yes, a bottle of wine a week
