topic: History
questions:
  how are you: Bruised, and a little embarrassed. Otherwise perfectly well.
  i am medical student: A student. Good. I taught for thirty-eight years, so I shall notice if you skip a step.
  what should i call you: Mrs. Lindqvist, if you please.
  when were you born: The second of February. I'm 84.
  name and date of birth: Ingrid Lindqvist, the second of February. I'm 84.
  how did you get here today: My neighbor drove me.
  do you have any questions: One. Can this be put right, so that I may stay in my house?
  tell me about yourself: I taught mathematics for thirty-eight years. I'm a widow, I run my own house, and I intend to go on doing so.
  do you feel well: Apart from the hip and the dizziness, quite well. I've had no fever, cough or upset stomach.

  do you have any medical problems: High blood pressure and an underactive thyroid. I've had my cataracts done, and I broke a wrist six years ago.
  how is your blood pressure: It's been high for twenty-five years. Four weeks ago it was 162 over 84, so the doctor added hydrochlorothiazide to my amlodipine. Nobody has measured it since.
  any prior surgeries: Both cataracts, four years ago. Nothing else.
  have you ever been in the hospital: Only when my daughter was born.
  have you ever been in an accident: I slipped on the ice six years ago and broke my right wrist. And now this fall.
  when was the last time you saw a doctor: Four weeks ago, for my blood pressure.
  do you have any allergies: Codeine. It makes me vomit. Nothing else.
  do you have vision changes: I see well with my bifocals, since the cataracts were done. It only goes gray for a second when I'm lightheaded.
  do you have trouble with balance: I'm unsteady for a moment when I first stand. Once I'm walking I'm steady enough.
  what do you forget: My memory is good. I do the crossword every day, in ink.
  do you have any trouble sleeping: I have trouble getting to sleep, so for two months I've bought a sleeping pill. And I'm up twice for the bathroom.
  do you have any bladder problems: I go more often since the new pill, and twice at night. It doesn't burn, and I don't leak.
  how often do you urinate: Seven or eight times by day, and twice at night.
  do you have any bowel problems: I'm a little constipated, this last month or two. The color is normal.
  when was your last period: I went through menopause at fifty.

  are you taking any medication: Amlodipine and hydrochlorothiazide for blood pressure, and levothyroxine. Those are the prescribed ones.
  any prescription medication: Amlodipine and hydrochlorothiazide for blood pressure, and levothyroxine for my thyroid.
  are you taking any other medication: A sleeping pill from the drugstore, diphenhydramine, every night for two months. And acetaminophen last night.
  any otc medication: A sleeping pill, diphenhydramine, every night for two months. I hardly count it. And acetaminophen last night.
  are you taking any other medication for pain: Two acetaminophen last night, for the hip.
  are you taking supplements: No vitamins, calcium or herbs.
  have your medicines changed recently: Four weeks ago the doctor added a water pill, hydrochlorothiazide, for my blood pressure. The other prescriptions are as they were.
  how do you manage your medicines: I fill a weekly box myself, and take them exactly as written. I have never missed or doubled a dose.
  how much: Amlodipine 5 milligrams, hydrochlorothiazide 25 milligrams and levothyroxine 75 micrograms, each once in the morning.
  why do you take the medication: Amlodipine and hydrochlorothiazide are for blood pressure, and levothyroxine is for my thyroid.
  who prescribed the medicine: My doctor here prescribes three. The sleeping pill I buy myself.
  did your doctor prescribe the medicine: {falls_under: who prescribed the medicine}
  tell me more about the amlodipine: I take 5 milligrams every morning for blood pressure, and have for ten years, with no trouble.
  tell me more about the hydrochlorothiazide: It's 25 milligrams every morning, for blood pressure. I began it four weeks ago, and it sends me to the bathroom all day.
  tell me more about the levothyroxine: I take 75 micrograms before breakfast for my thyroid, and have for twenty years, with no trouble.
  tell me more about the diphenhydramine: I've taken 25 milligrams every night for two months. It gets me to sleep, but I wake groggy, with a dry mouth.
  tell me more about the acetaminophen: I took two pills of 500 milligrams last night for the hip, and they helped.

  any family history of illness: My father died of a heart attack at 79, and my mother broke her hip at 86. Nothing else that I know of.
  any heart problems in your family: My father died of a heart attack at 79. Nobody died young or suddenly.
  does anyone in your family have fall: My mother fell and broke her hip at 86.
  are your parents healthy: I am 84, so you may work it out. My father died of a heart attack at 79, and my mother at 87, a year after breaking her hip.
  do you have siblings: One brother, in Sweden. He is 80, and well.
  do you have any children: One daughter, Karin. She is well, lives two hours away, and telephones every morning.
  do you have a family: A daughter two hours away, two grandsons, and a brother in Sweden.
  are you married: I'm a widow. Nils died three years ago, after fifty-five years.
  who do you live with: I live alone, since my husband died, and I manage very well.
  where do you live: In my own house, here in town. It has two stories, and I've been there fifty years.
  what is your home like: Two stories, with the bedroom and bathroom up thirteen stairs and a banister. There's a loose rug in the hall, no night light, no grab rails and no alarm.
  how is home: It's my own house, and I'm happy in it.
  do you have support: My neighbor has a key and looks in most days, and my daughter telephones. I have no carers.
  who does your shopping and cooking: I do my own shopping, cooking, cleaning and accounts. Nobody comes in to help.
  can you care for yourself: I wash, dress and cook for myself, without any help.
  how do you normally get around: On my own feet, with no cane or walker. Lately I hold the furniture when I first stand.
  how far can you walk: Half a mile, to the library, though I haven't risked it these two weeks.
  can you hear me:
    replies: Yes, perfectly. There is no need to shout.
    phrasings: [can you hear me clearly, can you hear me all right, am i speaking loudly enough]
  would you accept help at home:
    replies: If it keeps me in my own house, I might have a rail or an alarm.
    phrasings: [would you accept some extra help, would you consider having carers, how would you feel about some support at home, would you wear an alarm]
  do you get out of the house:
    replies: I used to go out most days. These two weeks I've only been to bridge and the shops.
    phrasings: [do you go out much, how often do you leave the house, are you housebound]
  can you manage the stairs:
    replies: Yes, I manage all thirteen, holding the banister.
    phrasings: [how are you on the stairs, do you have trouble with stairs, can you get up and down stairs]
  has the fall affected your confidence:
    falls_under: how has this affected you
    phrasings: [have you lost confidence since the fall, are you avoiding anything since you fell]
  what do you wear on your feet:
    replies: I was barefoot when I fell. By day I wear proper lace-up shoes.
    phrasings: [what footwear did you have on, were you wearing slippers, do your shoes fit well]
  do you drive: I still drive, by day. I've never been dizzy sitting down.
  are you able to drive: {falls_under: do you drive}
  what do you do for a living: I'm retired. I taught high school mathematics for thirty-eight years.
  does the fall interfere with work: {falls_under: what do you do for a living}
  how far did you get in school: I have a master's degree in mathematics.
  what do you do for fun: The crossword, the library, and bridge on Thursdays.
  what is your religious preference: Lutheran, in moderation.
  are you sexually active: Not since my husband died.

  do you drink: One small sherry on Sundays. I'd had none before the fall, if that is what you mean.
  do you drink coffee: Two cups a day. I am Swedish.
  do you drink enough fluid: Probably not. I've cut down to two coffees and a glass of water a day, so as not to be forever in the bathroom.
  are you eating and drinking: I eat three small meals, as always. I've cut my drinks to three cups a day, because of the bathroom.
  appetite: My appetite is as it always was. Three small meals a day.
  how is your diet: Three small meals, which I cook myself. Fish, potatoes and crispbread, and not much milk.
  when did you last eat or drink: I had toast and coffee this morning. When I fell, I'd had nothing since supper.
  do you exercise: I walked half a mile to the library most days, until two weeks ago.
  how is your mood: My spirits are good. I'm cross with myself, that's all.
  do you feel anxious: {replies: "I'm not an anxious person. But I am afraid of falling again.", emotion: fear}
  do you still enjoy things: I enjoy my crossword and my bridge as much as ever.
  are you right or left handed: I'm right-handed.
  what time do you go to bed: At ten, and I'm up at seven.
  how tall are you: Five foot three.
  how much do you weigh: About 121 pounds.
  what is your ethnic background: I'm Swedish by birth.
