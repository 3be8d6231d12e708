topic: History
questions:
  do you have a fever: I've felt feverish on and off for five days. I don't own a thermometer.
  how high was the fever: I haven't measured it. I've just felt hot, on and off.
  do you have a rash: I've got five or six little spots on my hands and one ankle, like pimples. They don't itch or hurt.
  what does the rash look like: Small red spots with a bit of pus in the middle, on my fingers, one palm and my left ankle. I noticed them four days ago.
  does the rash fade when pressed: I haven't tried pressing them.
  have you noticed any physical changes: The knee's swollen and a bit red, and I've got a few little spots on my hands.
  have you had a recent infection: No cold or stomach bug. I've just felt feverish and run down this week.
  do you feel well: Not really. I've been run down all week.
  appetite: I haven't been that hungry this week, which is not like me.
  do you feel anxious: Only about my season.
  are you stressed: A bit, about my scholarship.
  # He keeps these to himself at first, as case.yaml says.
  have you noticed pain while urinating: It burned when I peed for a few days, about three weeks ago. Then it went away.
  have you noticed a discharge: I had a little yellowish discharge from my penis three weeks ago, for a few days. It stopped, so I left it.
  are you sexually active:
    replies: Yes. Two partners in the last three months. The last was someone new, about four weeks ago.
    guarded: [confidentiality, asking again]
    deflection: That's kind of personal. Does any of this get back to my coach?
  how many sexual partners:
    replies: Two in the last three months. My ex-girlfriend, and then a guy I met at a party four weeks ago. Four people ever.
    guarded: [confidentiality, asking again]
    deflection: That's kind of personal. Does any of this get back to my coach?
  do you prefer men or women:
    replies: Both. The last was a guy. Nobody on the team knows that, or at home.
    guarded: [confidentiality, asking again]
    deflection: That's kind of personal. Does any of this get back to my coach?
  when was the last time you had intercourse:
    replies: About four weeks ago, with a guy I met at a party. It was unprotected.
    guarded: [confidentiality, asking again]
    deflection: That's kind of personal. Does any of this get back to my coach?
  do you use any contraception: Condoms, sometimes. I didn't the last time, about four weeks ago.
  have you had unprotected sex: I had sex without a condom about four weeks ago, with someone new.
  have you ever had a sexually transmitted infection: I've never been told I had one, but I've never been tested.
  # His past and his life
  do you have any medical problems: Mild asthma as a kid, and I grew out of it. Nothing else.
  are you taking any medication: Just ibuprofen for the knee. Nothing regular.
  any prescription medication: Nothing on prescription.
  are you taking supplements: Only protein shakes.
  are you current on vaccinations: Yes, I had them all before college.
  do you have a doctor: Just my old pediatrician, back home.
  are you a new patient: Yes, first time here.
  when was the last time you saw a doctor: My sports physical, before the season. All good.
  any family history of illness: My father has gout, and my mother has high blood pressure. Nothing else that I know of.
  are your parents healthy: Pretty much. My father has gout, and my mother has high blood pressure.
  do you have siblings: Two little sisters, both healthy.
  do you have a family: My parents and two little sisters, back in Miami.
  are you married: No, I'm single. My girlfriend and I broke up two months ago.
  who do you live with: In the dorms, with a roommate. Third floor, which is great right now.
  where do you live: In the dorms, on campus.
  do you have support: My roommate and the guys on the team. And my mom calls every day.
  how did you get here today: My roommate drove me, and I hopped in from the car.
  what do you do for a living: I'm a sophomore, studying business, on a soccer scholarship. No job.
  how is school: Good. I'm a sophomore, in business. I've missed two days of class with this.
  how far did you get in school: I'm in my second year of college.
  what do you do for fun: Soccer, video games, and a party now and then.
  tell me about yourself: I'm Andre, I'm 19, from Miami. Business major, and the best midfielder you'll see today.
  what is your religious preference: My family's Catholic. I go when I'm home.
  do you exercise: Soccer, five days a week, until this week.
  do you drink: Four or five beers at a party, a couple of times a month. None this week.
  do you drink coffee: No coffee. An energy drink before games.
  how is your diet: Dining hall. Lots of chicken and pasta, and nothing new lately.
  how much do you weigh: About 165.
  when were you born: February the twentieth. I'm 19.
  name and date of birth: Andre Baptiste, February the twentieth. I'm 19.
  what kind of sex did you have:
    replies: Oral, both ways, and anal that once. I was the top.
    phrasings: [what types of sex do you have, was it oral or anal or vaginal, were you the insertive or receptive partner]
    guarded: [confidentiality, asking again]
    deflection: That's kind of personal. Does any of this get back to my coach?
  does your partner have symptoms:
    replies: I don't know whether either of them has had anything. We haven't talked.
    phrasings: [has your partner had any symptoms, has your partner been tested, have any of your partners had an infection]
  are you right or left handed: I'm right-handed, and I kick with my right.
  what time do you go to bed: Around midnight, most nights.
  how tall are you: Five eleven.
  have your medicines changed recently: The ibuprofen is new, for the knee. That's all.
