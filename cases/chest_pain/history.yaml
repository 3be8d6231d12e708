topic: History
questions:
  how do you manage your medicines: I take the pills for my sugar and blood pressure, but I often forget the cholesterol one at night.
  are you short of breath: Yes, whenever the pressure comes, and on the stairs. Not when I'm sitting still.
  have you been sweating: Last night I broke out in a cold sweat with the pain.
  do you have chills or night sweats: No chills. Just that one cold sweat last night, with the pain.
  have you been nauseous: I felt queasy with the pain last night, but I didn't throw up.
  have you been tired: Yes, worn out, for about a month.
  do you have heartburn: Now and then after spicy food. That burns, and Tums fixes it. This is different.
  do you feel well: Not really. I'm tired, and I'm not myself.
  do you have any medical problems: I have type 2 diabetes, high blood pressure and high cholesterol. Nothing else.
  do you have diabetes: Yes, type 2, for twelve years. I take pills for it, not insulin.
  have you had your blood glucose checked: It runs about 160 in the mornings. My last A1c was 8.1.
  how is your blood pressure: It's been high for fifteen years. With the pill it's around 145 over 90.
  how is your cholesterol: It's high. I'm supposed to take a pill for it.
  any heart problems: None that anyone has told me about. No heart attack, no stents.
  any prior surgeries: I had my gallbladder out ten years ago. That's all.
  have you ever been in the hospital: Only for my gallbladder, and when my two children were born.
  when was the last time you saw a doctor: Six months ago, for my diabetes.
  have you had a colonoscopy: Yes, four years ago. It was clear.
  have you had a prostate exam: I haven't got a prostate, dear.
  do you have trouble with erections: That hardly applies to me, dear.
  do you have any allergies: Penicillin. It gives me hives. Nothing else.
  are you taking any medication: Metformin, lisinopril and atorvastatin.
  are you taking any other medication: Just Tums now and then, on top of my metformin, lisinopril and atorvastatin.
  are you taking any other medication for pain: No, I don't take painkillers.
  any otc medication: Only Tums, now and then.
  are you taking supplements: No vitamins or herbs.
  why do you take the medication: For my sugar, my blood pressure and my cholesterol.
  who prescribed the medicine: My doctor here prescribes all three.
  did your doctor prescribe the medicine: {falls_under: who prescribed the medicine}
  how much: Metformin is 1,000 milligrams twice a day. Lisinopril is 20 and atorvastatin 40, once a day.
  tell me more about the metformin: I've taken 1,000 milligrams twice a day for twelve years, this morning too. It helps my sugar and gives me no trouble.
  tell me more about the lisinopril: I take 20 milligrams every morning for my hypertension, and have for years. It helps, with no side effects.
  tell me more about the atorvastatin: It's 40 milligrams at night, for cholesterol. I've had it five years with no trouble, but I forget it about half the time.
  any family history of illness: Heart trouble in my father and my brother. My mother had diabetes, high blood pressure and a stroke. Nothing else.
  any heart problems in your family: {replies: "My father died of a heart attack at 54, and my brother had one at 52.", emotion: sadness}
  does anyone in your family have chest pain: {falls_under: any heart problems in your family}
  are your parents healthy: {replies: "They've both passed. My father of a heart attack at 54, my mother of a stroke at 81.", emotion: sadness}
  do you have siblings: One brother. He's 60, and had a heart attack and a bypass at 52.
  do you have any children: A daughter who lives nearby and a son in Texas, both healthy. And three grandchildren.
  have you ever been pregnant before: Twice, and both went smoothly.
  when was your last period: I went through menopause at 51. I've had no bleeding since, and never took hormones.
  are you married: {replies: "I was, for 36 years. My husband died two years ago, and there's been nobody since.", emotion: sadness}
  are you sexually active: Not since my husband died. He was my only partner.
  do you use any contraception: No, I've no need of it at my age.
  do you have support: My daughter lives ten minutes away, and I have friends at church.
  what is your religious preference: I'm Catholic.
  how did you get here today: My daughter drove me.
  what do you do for a living: I'm retired. I was a school secretary for thirty years, at a desk, and I loved it.
  do you smoke: Yes, I'm afraid so. I've tried to quit twice, but it never lasted.
  how much do you smoke: Half a pack a day, for forty years.
  how long have you smoked: {falls_under: how much do you smoke}
  do you drink: A glass of wine with Sunday dinner, no more.
  do you exercise: I used to walk a mile most days, until this started.
  how is your diet: Not what it should be. Cooking for one, I eat a lot of frozen dinners.
  are you stressed: A bit. Money has been tight since my husband died.
  do you feel anxious: {replies: "Since last night, yes. I'm usually quite calm.", emotion: fear}
  do you have a history of depression: No. I grieved for my husband, but I've never been treated for anything like that.
  when were you born: March the third. I'm 64.
  name and date of birth: Teresa Alvarez, March the third. I'm 64.
  have you been vomiting: No, I felt queasy last night, but I didn't throw up.
  have you ever had a blood clot: No, never a clot, in my legs or my lungs.
  how is your mood: I've been on edge since last night. Before that I was all right.
  are you happy: On the whole, yes, though I miss my husband.
  do you have a family: A daughter, a son and three grandchildren, and my brother.
  who do you live with: I live on my own, since my husband died.
  have your medicines changed recently: They've been the same for years, and I haven't stopped any of them.
