topic: History
questions:
  how are you: Tired, and behind schedule.
  i am medical student: A student? Fine, as long as we keep it moving.
  what should i call you: Vik is fine.
  when were you born: The twelfth of August. I'm 57.
  where were you born: In Delhi. I've been here since I was twenty-five.
  name and date of birth: Vikram Sharma, the twelfth of August. I'm 57.
  how did you get here today: I drove. The meter runs out at half past.
  do you have any questions: {replies: "It isn't anything serious, is it?", emotion: fear}
  tell me about yourself: I'm an accountant with my own firm. Born in Delhi, here since I was twenty-five. Married, two daughters.

  do you have any medical problems: High blood pressure, for six years. And I had piles ten years ago. That's all.
  how is your blood pressure: It's been high for six years. On the pill it's about 130 over 80.
  when was the last time you saw a doctor: Two years ago, for a checkup. I renew the prescription online.
  have you had a colonoscopy: No. I was sent for one at fifty, and canceled it.
  have you had any cancer screening: None. I canceled a colonoscopy at fifty, and the stool kit they sent is still in my desk.
  are you taking any medication: Amlodipine for blood pressure, and a multivitamin. Nothing else.
  any prescription medication: Only amlodipine, for blood pressure.
  are you taking any other medication: Only the amlodipine and the multivitamin.
  any otc medication: Only a multivitamin. No aspirin, ibuprofen or herbal things.
  are you taking any other medication for pain: No, I don't take painkillers.
  are you taking supplements: A multivitamin, for two months. Nothing herbal.
  have your medicines changed recently: Nothing new but the multivitamin. The amlodipine has been the same for six years.
  how do you manage your medicines: One pill with breakfast. I don't miss it.
  how much: Amlodipine is 5 milligrams once a day, and the multivitamin is one a day.
  who prescribed the medicine: My doctor here prescribes the amlodipine. My wife bought the vitamins.
  did your doctor prescribe the medicine: {falls_under: who prescribed the medicine}
  tell me more about the amlodipine: It's 5 milligrams every morning, for blood pressure. I've taken it for six years with no trouble.
  tell me more about the multivitamin: One a day, for two months. It has made no difference.

  any family history of illness: {replies: "My mother has diabetes. My father had bowel cancer, and died of it at 68.", emotion: sadness}
  any family history of cancer: {replies: "My father had bowel cancer. They found it at 66, and he died at 68. Nobody else.", emotion: sadness}
  does anyone in your family have tiredness: {replies: "My father was tired and thin like this, before they found his bowel cancer.", emotion: sadness}
  does anyone in your family have weight loss: {falls_under: does anyone in your family have tiredness}
  are your parents healthy: {replies: "My mother is 82, with diabetes. My father died of bowel cancer at 68.", emotion: sadness}
  do you have siblings: One younger sister. She's well.
  do you have any children: Two daughters, 26 and 21, both healthy. The elder is getting married in the spring.
  do you have a family: My wife, two daughters, my mother and a sister.
  are you married: Twenty-nine years, to Anjali.
  who do you live with: My wife and our younger daughter.
  what is your home like: An ordinary two-story house.
  how is home: Home is fine. My wife fusses about my weight.
  do you have support: My wife, and the girls. I don't like to worry them.
  who does your shopping and cooking: My wife and I share it. We need no help.
  do you drive: I drive every day.
  are you able to drive: {falls_under: do you drive}
  what do you do for a living: I'm an accountant, with my own small firm. It's all desk work, fifty hours a week when I'm well.
  is your job stressful: It's busy, but no more than any other year.
  how far did you get in school: I have a degree in commerce.
  what do you do for fun: Badminton, until I had to stop, and watching cricket.
  what is your religious preference: I'm Hindu.
  are you sexually active: Yes, only ever with my wife. Less often lately, as I'm so tired.
  do you use any contraception: We have no need of it now.
  have you traveled recently: No, not lately. I was last in Delhi three years ago, and I wasn't ill.
  where did you travel: {falls_under: have you traveled recently}

  do you drink: Two whiskies on a Saturday night. That's the whole account.
  do you drink coffee: I'm up to four cups a day, to keep going.
  how is your diet: Vegetarian, all my life. Dal, vegetables, roti and yogurt. It hasn't changed, except that I eat less of it.
  do you exercise: I played badminton twice a week, until two months ago. I haven't the stamina now.
  how is your mood: My mood is fine. I'm frustrated at being so slow, but I'm not down.
  are you depressed: No, I'm not down. I want to do things. I just haven't the energy.
  do you still enjoy things: I still enjoy the cricket and my family. I'd play badminton tomorrow if I had the energy.
  are you stressed: Work is busy, but no more than any other year.
  do you feel anxious: {replies: "I'm not the anxious type. This has been on my mind, I admit.", emotion: fear}
  has anything happened in your life recently: Nothing bad. Our elder daughter is getting married in the spring.
  are you right or left handed: I'm right-handed.
  how tall are you: Five foot nine.
  what is your ethnic background: My family is from India.
