topic: Medicines
questions:
  are you taking any medication:
    replies:
      - For the last few days I've been taking ibuprofen.
      - I take a baby aspirin and a saw palmetto capsule every day, and lately the ibuprofen.
    emotion: neutral
  are you taking any other medication:
    replies:
      - Besides the ibuprofen, there's a supplement called saw palmetto, and every day I take a baby aspirin.
      - "No, that's all three of them: saw palmetto, aspirin and ibuprofen."
    emotion: neutral
    phrasings:
      - do you take anything besides ibuprofen
      - other than the advil, are you on any medicines
      - any medications apart from the ibuprofen
      - is ibuprofen the only thing you take
      - anything besides the aspirin and saw palmetto
      - aside from ibuprofen, what medications do you use
      - do you take any medicine in addition to the ibuprofen
  are you taking any medication for the pain:
    replies: Yes, over-the-counter ibuprofen. It takes the edge off for a few hours.
    emotion: neutral
    phrasings:
      - are you taking anything for your back
      - have you tried ibuprofen
      - any medicine for the back pain
      - did you take advil or tylenol for your back
  are you taking any medication for the frequent urination:
    falls_under: have you tried anything for the frequent urination
  are you taking any other medication for pain:
    replies: No, ibuprofen is the only thing I take for the pain.
    emotion: neutral
    phrasings:
      - any pain medicine besides the ibuprofen
      - have you taken anything other than advil for the pain
  any otc medication:
    replies: Everything I take is over the counter. That's saw palmetto, baby aspirin and ibuprofen.
    emotion: neutral
  any prescription medication:
    replies: No, I don't have any prescriptions.
    emotion: neutral
  are you taking supplements:
    replies: A friend said it might help with how often I go to the bathroom, so I take saw palmetto.
    emotion: neutral
  why do you take the supplements:
    replies: I've been urinating a lot, and a friend told me saw palmetto might help.
    emotion: neutral
  why supplements:
    replies: A friend said saw palmetto is good for frequent urination, so I figured I'd try it.
    emotion: neutral
    phrasings:
      - why saw palmetto
      - why do you take saw palmetto
      - what is the saw palmetto for
      - what do you use the saw palmetto for
      - why did you start the saw palmetto
      - what made you try saw palmetto
      - what are you treating with saw palmetto
      - reason for the saw palmetto
      - what have you been taking the saw palmetto for
      - why are you taking saw palmetto
    patterns:
      - (why *~6 palmetto)
      - (what *~7 palmetto for)
  why do you take the medication:
    replies: The ibuprofen is for my back, and I take the aspirin because I read it protects your heart. The saw palmetto is for urinating so often.
    emotion: neutral
    phrasings:
      - why do you take aspirin
      - what is the aspirin for
      - why are you on a baby aspirin
      - why the ibuprofen
      - what made you start aspirin
      - what do you take the ibuprofen for
    patterns:
      - (what be the *~1 [aspirin ibuprofen] for)
  have you ever taken any other medication:
    replies: Nothing regular before these. I've never needed much medicine.
    emotion: neutral
  what pills did you take:
    replies: Ibuprofen, the regular kind from the drugstore.
    emotion: neutral
  what were the pills called:
    replies: The ones for my back are ibuprofen. The others are baby aspirin and saw palmetto.
    emotion: neutral
  what kind of medicine is that:
    replies: It's all over the counter. Saw palmetto is an herbal supplement, the aspirin is the low-dose kind, and then there's plain ibuprofen.
    emotion: neutral
  did your doctor prescribe the medicine:
    replies: No, I started it on my own. It's all over the counter.
    emotion: neutral
  who prescribed the medicine:
    replies: Nobody did. The ibuprofen and aspirin were my idea, and a friend suggested the saw palmetto.
    emotion: neutral
  would you like some pain medication:
    replies: If there's something that would get me back to work, yes, please.
    emotion: pain
  how much:
    replies: If you mean the ibuprofen, two 200 mg tablets, three times a day.
    emotion: neutral
  tell me more about the ibuprofen:
    replies: For the last four or five days I've taken two 200 mg tablets three times a day. It helps for a few hours, and I haven't had any side effects.
    emotion: neutral
  tell me more about the aspirin:
    replies: It's one baby aspirin a day, for about two years now. I read that it protects your heart, and it's never given me any trouble.
    emotion: neutral
  tell me more about the saw palmetto:
    replies: A friend suggested it because I have to go so often. I've taken one capsule a day for about two months. No side effects, but I'm not sure it's doing anything.
    emotion: neutral
  what was the dose:
    renames: what was the dose of ibuprofen
    replies: The ibuprofen tablets are 200 mg. I take two at a time, three times a day.
    emotion: neutral
  what was the dose of aspirin:
    replies: It's the baby aspirin, 81 mg, once a day.
    emotion: neutral
  what was the dose of saw palmetto:
    replies: One capsule a day. I don't remember how many milligrams it is.
    emotion: neutral
  how much ibuprofen have you taken:
    replies: Two tablets at a time, three times a day, so six a day. They're 200 mg each.
    emotion: neutral
  how much aspirin have you taken:
    falls_under: what was the dose of aspirin
  how much saw palmetto have you taken:
    falls_under: what was the dose of saw palmetto
  how often do you take the ibuprofen:
    replies: Three times a day, two tablets each time.
    emotion: neutral
  how often do you take the aspirin:
    replies: Once a day, every day.
    emotion: neutral
  how often do you take the saw palmetto:
    replies: One capsule, once a day.
    emotion: neutral
  how long have you been taking the ibuprofen:
    replies: Four or five days, ever since all this started.
    emotion: neutral
  how long have you been taking the aspirin:
    replies: About two years now.
    emotion: neutral
  how long have you been taking the saw palmetto:
    replies: About two months.
    emotion: neutral
  did the ibuprofen help:
    replies: It takes the edge off for a few hours, but no more than that.
    emotion: pain
  did the aspirin help:
    replies: I only take the aspirin for my heart, so I couldn't say. I don't feel any different on it.
    emotion: neutral
  did the saw palmetto help:
    replies: I'm not sure the saw palmetto does much. I'm still going just as often.
    emotion: neutral
  when did you take the ibuprofen:
    replies: My last dose was this morning. I take it morning, afternoon and evening.
    emotion: neutral
  did you take ibuprofen today:
    replies: Yes, I took two this morning.
    emotion: neutral
