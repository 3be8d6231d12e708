topic: History
questions:
  # Periods, pregnancy and sex
  when was your last period: My last proper one started about seven weeks ago, so I'm late. I've had some spotting for two days, and figured that was it finally coming.
  are your periods regular: They come every 28 days as a rule, but this one is late.
  how long do your periods last: About five days, with a medium flow and mild cramps on the first day.
  how old were you when your periods began: I was twelve.
  was your last period normal: The one seven weeks ago was normal. This spotting is much lighter and darker than a period.
  how heavy is the bleeding: It's only spotting. One panty liner lasts the day, and there are no clots or tissue.
  what color is the blood: Dark brown, not red like a period.
  have you noticed a discharge: No unusual discharge or smell, only the brown spotting.
  could you be pregnant: {replies: "I hadn't thought so. But I'm late, and we aren't always careful, so I guess I could be.", emotion: surprise}
  how many weeks pregnant are you: I don't know that I am. My last proper period was seven weeks ago.
  have you done a pregnancy test: No, I haven't done one. It didn't cross my mind.
  have you ever been pregnant before: No, never. No miscarriages or abortions either.
  when was your last smear: A year ago, and it was normal. They always have been.
  are you sexually active: Yes, with my boyfriend, Marcus.
  when was the last time you had intercourse: About five days ago. It didn't hurt, and I had no bleeding after sex.
  do you prefer men or women: Men. It's only been Marcus for two years.
  how many sexual partners: Only Marcus, for the last two years. There were three men before him.
  do you use any contraception: Condoms, most of the time, but not always. I stopped the pill six months ago.
  do you take the contraceptive pill: Not any more. I stopped it six months ago, because I kept forgetting it.
  have you had unprotected sex: Yes, a few times in the last couple of months.
  have you ever had a sexually transmitted infection: I had chlamydia at 21. It got into my tubes, and I took two weeks of antibiotics. My tests have been clear since.
  do you have a sexually transmitted infection: Not that I know of. I had chlamydia at 21, but my test a year ago was clear.
  does your partner have symptoms:
    replies: Marcus is fine. He hasn't had any symptoms, and he tested clear when we got together.
    phrasings: [has your boyfriend had any symptoms, has your partner been tested, is your partner well]
    patterns: ["([partner boyfriend marcus] *~3 [symptom tested discharge sti std])"]
  how would you feel about being pregnant:
    replies: Shocked, honestly. We want kids someday, but we weren't planning it now.
    phrasings: [would a pregnancy be welcome, would this be a planned pregnancy, do you want children in the future, how would you feel if the test were positive]
  # Other symptoms
  have you been nauseous: Yes, for about a week, mostly in the mornings. I haven't thrown up.
  have you been vomiting: No, I've felt queasy, but I haven't thrown up.
  have you ever been dizzy: Yes, I get lightheaded when I stand up, since the pain got bad. I had to sit down on the bathroom floor.
  what do you mean by dizzy: Lightheaded, as if I might black out. The room doesn't spin.
  what brings on the dizziness: Standing up. It settles when I lie down.
  have you fainted: I haven't passed out, but I came close when I stood up in the bathroom.
  have you been tired: Yes, more than usual, for about two weeks.
  do you have palpitations: My heart races a bit when I stand up.
  appetite: I haven't felt like eating today. Before that it was okay, apart from the queasy mornings.
  when did you last eat or drink: Half a piece of toast about five hours ago, and some water with the Tylenol an hour later.
  have you eaten anything unusual: No, just the staff meal last night, and nobody else got sick.
  do you have any bowel problems: No, my bowels have been normal, and I'm passing gas.
  when was your last bowel movement: This morning, and it was normal.
  do you feel well: No, I feel awful.
  do you feel anxious: {replies: "Right now, yes. It takes a lot to rattle me.", emotion: fear}
  are you stressed: A bit. We're short two cooks at work.
  how much do you weigh: About 140 pounds.
  # Her past
  do you have any medical problems: Nothing ongoing. I had a pelvic infection at 21, and that's the only time I've been really sick.
  any prior surgeries: No, I've never had surgery. I still have my appendix.
  are you taking any medication: Nothing regular. Just Tylenol for this, last night and today.
  any prescription medication: Nothing on prescription now. I stopped the pill six months ago.
  are you taking supplements: No vitamins or herbs.
  do you have any allergies: Sulfa antibiotics. They gave me an itchy rash. Nothing else.
  do you have a doctor: I go to a women's clinic once a year. I don't have a regular doctor.
  are you a new patient: Yes, I've never been to this hospital.
  do you know your blood type:
    replies: I don't know my blood type.
    phrasings: [what is your blood group, are you rhesus negative, are you rh positive or negative]
  # Family and life
  any family history of illness: My mother has high blood pressure and had fibroids. My father has type 2 diabetes. Nothing else.
  are your parents healthy: They're both alive, in their late fifties. My mother has high blood pressure, and my father has type 2 diabetes.
  do you have siblings: A sister who's 29 and a brother who's 22. They're both healthy.
  do you have a family: My parents, my sister and my brother. They're all about an hour away.
  are you married: I'm not married. I've been with my boyfriend, Marcus, for two years.
  are you in a relationship: Yes, with Marcus, for two years. We're good together.
  who do you live with: With my boyfriend, Marcus, in an apartment.
  where do you live: In an apartment downtown, with my boyfriend.
  do you have support: Marcus is in the waiting room, and my sister would come if I called.
  how did you get here today: My boyfriend drove me.
  is anyone here with you:
    replies: My boyfriend, Marcus, is in the waiting room. I'd like him to come in when we're done.
    phrasings: [did anyone come with you today, would you like me to call someone, is there anyone you want with you, who brought you in]
  do you have any pets: One cat.
  what do you do for a living: I'm a line cook, and have been for five years. Late shifts, on my feet all night, but I love it.
  how far did you get in school: I did two years of culinary school.
  what do you do for fun: I cook for friends, and go dancing when I get a night off.
  tell me about yourself: I'm Ada, I'm 26, and I cook in a restaurant. I live with my boyfriend and our cat.
  what is your religious preference:
    replies: I'm Anglican. There's no treatment I'd refuse, blood included.
    phrasings: [would you accept a blood transfusion]
  do you smoke: Yes, about five cigarettes a day, on my breaks. I have for seven years.
  do you drink: Two or three beers a week, after a shift. None this past week.
  do you drink coffee: Normally two cups a day, but I've gone off it lately.
  do you exercise: Not really, but I'm on my feet ten hours a night.
  how is your diet: I eat a bit of everything, at odd hours. No special diet.
  do you drive: Yes, but I couldn't have today.
  when were you born: June the ninth. I'm 26.
  name and date of birth: Adaeze Okafor, June the ninth. I'm 26.
  are you right or left handed: I'm right-handed.
  how tall are you: Five foot six.
  when did you last see the dentist: About a year ago, for a cleaning.
  have your medicines changed recently: I came off the pill six months ago. Nothing else has changed.
  what is your ethnic background: My parents are from Nigeria, and I was born here.
