topic: History
questions:
  how are you: A little out of breath, my friend, but still standing.
  i am medical student: A student! Good. I trained many apprentices. Ask whatever you like.
  what should i call you: Call me Sam. Everybody at the bakery does.
  when were you born: The ninth of May. I'm 71.
  where were you born: In Lebanon. I came here at twenty.
  name and date of birth: Samir Haddad, the ninth of May. I'm 71.
  how did you get here today: My son drove me to the door.
  do you have any questions: Only one. Is it my heart?
  tell me about yourself: I came from Lebanon at twenty, and baked bread for forty-five years. Now I look after my wife, and tell my son how to run the bakery.

  do you have any medical problems: I had a heart attack eight years ago, with a stent. And I have high blood pressure, high cholesterol, and arthritis in my knees.
  any heart problems: I had a heart attack eight years ago, and they put in one stent. It has given me no trouble since.
  how is your blood pressure: It's been high for twenty years. With the pill it's usually about 140 over 85, but I haven't checked lately.
  how is your cholesterol: I have high cholesterol, but the pill keeps it down.
  have you had joint pain before: Both my knees ache from arthritis. They've been worse these two months, so I take naproxen.
  which joints are affected: Both knees, nothing else.
  any prior surgeries: Only the stent, eight years ago. They went in through my wrist.
  have you ever been in the hospital: Once, for five days, with the heart attack eight years ago.
  when was the last time you saw a doctor: Eighteen months ago, for a checkup. I've been busy with my wife's appointments.
  do you see a heart specialist:
    replies: I saw a cardiologist until three years ago. Then he retired, and I never found another.
    phrasings: [are you under a cardiologist, when did you last see your cardiologist, does anyone follow up your heart]
  would you go to the hospital:
    replies: Only if I must, and only if somebody will look after Nadia.
    phrasings: [would you be willing to go to hospital, how would you feel about being admitted]
  are you current on vaccinations: I have the flu shot every fall, and I've had the COVID and pneumonia shots.
  do you have any allergies: No allergies, to medicines or anything else.

  are you taking any medication: Aspirin, atorvastatin and lisinopril. That's not counting what I buy for my knees.
  any prescription medication: Aspirin, atorvastatin and lisinopril are from the doctor.
  are you taking any other medication: Naproxen for my knees, from the drugstore. Two pills twice a day, for two months now.
  any otc medication: I buy naproxen for my knees. Two pills twice a day, for two months now.
  are you taking any other medication for pain: Naproxen for my knees, two pills twice a day, for two months now.
  are you taking supplements: No vitamins or herbs.
  have you ever taken any other medication: I used to take metoprolol. It ran out a year ago, and I never renewed it.
  have your medicines changed recently: I started naproxen for my knees two months ago. And my metoprolol ran out a year ago. The rest is the same.
  how do you manage your medicines: I keep them in a weekly box, and never miss a day. Only the metoprolol I let run out, a year ago.
  how much: Aspirin 81 milligrams, atorvastatin 40 and lisinopril 10, each once a day. The naproxen is two pills twice a day.
  why do you take the medication: Aspirin for the stent, atorvastatin for cholesterol, and lisinopril for blood pressure.
  who prescribed the medicine: My doctor here prescribes the three. The naproxen I buy myself.
  did your doctor prescribe the medicine: {falls_under: who prescribed the medicine}
  tell me more about the aspirin: I take 81 milligrams every morning for the stent, and have for eight years. It gives me no trouble.
  tell me more about the atorvastatin: I take 40 milligrams every night for cholesterol, and have for eight years. It gives me no trouble.
  tell me more about the lisinopril: I take 10 milligrams every morning for blood pressure, and have for twenty years. It gives me no trouble.
  tell me more about the naproxen: Two pills of 220 milligrams, twice a day, for two months. It does wonders for my knees. I didn't think to tell the doctor.

  any family history of illness: My father had high blood pressure and died of a stroke. My mother had diabetes, and so does my sister.
  any heart problems in your family: No heart trouble in the family but mine. My father died of a stroke at 74.
  does anyone in your family have shortness of breath: Nobody in the family has had trouble with their breathing.
  are your parents healthy: They are both gone. My father of a stroke at 74, my mother of old age at 88.
  do you have siblings: One sister, in Beirut. She is 68, and has diabetes.
  do you have any children: A son, Karim, who runs the bakery, and a daughter in Chicago. Both are healthy. And five grandchildren.
  do you have a family: My wife, a son, a daughter and five grandchildren.
  are you married: Forty-six years, to Nadia. She has lost most of her sight, so I am her eyes.
  who do you live with: With my wife, Nadia. She can hardly see, so I look after her.
  where do you live: In the apartment over our bakery, up one flight of stairs.
  what is your home like: It's an apartment over the bakery, up fourteen stairs, with no elevator. I stop halfway now.
  how is home: It's a happy home, but Nadia depends on me, and I'm not much use lately.
  do you have support: My son is downstairs in the bakery every day, and his wife helps too.
  who does your shopping and cooking: I do the cooking. My son has done the shopping since this began. We have no outside help.
  how do you normally get around: On my own two feet, with no stick. Only slowly, now.
  do you drive: I still drive.
  what do you do for a living: I'm retired. I was a baker for forty-five years, and my son has the shop now.
  do you have exposure to chemicals: Only flour dust, and it never troubled my chest. No asbestos or chemicals.
  what do you do for fun: Backgammon with my friends, and my tomato plants.
  what is your religious preference: I'm a Maronite Catholic.
  are you sexually active: Not for a year or two. There has only ever been my wife.
  do you use any contraception: At our age there is no need.

  do you smoke: Not any more. I smoked a pack a day for forty years, and quit eight years ago, the day of my heart attack.
  do you drink: One small glass of arak with Sunday lunch. I was never a heavy drinker.
  do you drink coffee: Two little cups of Arabic coffee a day.
  do you drink enough fluid: About six glasses of water a day, the same as ever. Nobody has told me to limit it.
  how is your diet: "Home cooking, and I do like my salt: olives, pickles and white cheese every day. And bread, of course."
  do you exercise: I walked a mile every morning, until this started.
  how is your mood: I'm a cheerful man, as a rule. These nights have shaken me a little.
  do you feel anxious: {replies: "When I wake without air, I'm frightened. Otherwise I'm not a nervous man.", emotion: fear}
  are you stressed: Looking after Nadia is more work than it was, but I don't complain.
  do you still enjoy things: I still enjoy everything that I can do sitting down.
  are you right or left handed: I'm right-handed.
  how tall are you: Five foot eight.
  what time do you go to bed: About ten, though lately I put it off.
