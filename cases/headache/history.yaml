topic: History
questions:
  do you have a stiff neck: {replies: "Yes, since yesterday. It hurts to put my chin down. I figured I pulled something.", emotion: pain}
  do you have stiffness or spasms: {falls_under: do you have a stiff neck}
  are your muscles sore: Only my neck.
  do your body-parts hurt: Only my head and my neck hurt.
  have you been nauseous: Yes, on and off since it started.
  have you been vomiting: Twice, the first night. Not since.
  are you sensitive to light or noise: Light really bothers me. Noise, not so much.
  do you get an aura: No, no flashing lights or zigzags, now or with my migraines.
  do you have vision changes: No, nothing blurry or double. Light just bothers me.
  do you have a fever: No. I checked last night and it was normal.
  do you have a rash: No, no rash.
  have you been tired: Yes, I'm wiped out.
  appetite: I haven't felt like eating since this began. Just toast.
  do you have any trouble sleeping: The pain has kept waking me these two nights. Normally I get seven hours.
  do you feel well: No, I feel pretty awful.
  do you have any medical problems: Just migraines. Otherwise I'm healthy.
  do you have a history of migraine: Yes, since I was fifteen. About one a month, usually around my period.
  are you taking any medication: The birth control pill, and sumatriptan for migraines. And ibuprofen these past two days.
  are you taking any other medication: Nothing besides the pill, the sumatriptan and the ibuprofen. No blood thinners or anything.
  any otc medication: Just the ibuprofen.
  are you taking supplements: No, no vitamins or supplements.
  why do you take the medication: The pill is for birth control, and the other two are for headaches.
  who prescribed the medicine: The doctor here prescribes the pill and the sumatriptan. I buy the ibuprofen.
  did your doctor prescribe the medicine: {falls_under: who prescribed the medicine}
  how much: Ibuprofen is 400 milligrams three times a day, and I took one 50 milligram sumatriptan.
  tell me more about the ibuprofen: I've taken 400 milligrams three times a day for two days, the last at breakfast. It barely helps. No side effects.
  tell me more about the sumatriptan: It's 50 milligrams, about once a month, for three years now. It usually works, with no side effects. I took one the first night and it did nothing.
  any family history of illness: My mom gets migraines and my dad has high blood pressure. And an aunt died young, of something in her brain.
  any family history of migraine: Yes, my mom gets them.
  does anyone in your family have headache: {falls_under: any family history of migraine}
  any family history of stroke: My mom's sister died of some kind of stroke at 41. A brain bleed, I think.
  any family history of aneurysm:
    replies: Yes, that's the word. My mom's sister died of a brain aneurysm at 41. Is that important?
    emotion: fear
    phrasings: [has anyone in your family had an aneurysm, do aneurysms run in your family, any relatives with a brain bleed,
      did your aunt have an aneurysm, what did your aunt die of, any family history of subarachnoid hemorrhage,
      has a relative had bleeding in the brain, tell me more about your aunt]
    patterns: ["(<< [family relative aunt anyone] [aneurysm subarachnoid] >>)", "([what how] *~2 your aunt *~1 die)"]
  are your parents healthy: They're both in their fifties and doing fine. Mom gets migraines, and Dad has high blood pressure.
  do you have siblings: A younger brother. He's healthy.
  do you have any children: No, no kids.
  have you ever been pregnant before: No, never.
  when was your last period: Two weeks ago. They're regular, and it was a normal one.
  could you be pregnant: I don't think so. I never miss a pill, and my period was two weeks ago.
  have you been through menopause: No, I'm only 24. My periods are regular.
  have you had a prostate exam: Um, I don't have one of those.
  do you have trouble with erections: Um, that doesn't apply to me.
  are you married: Not married. I've been with my boyfriend for two years.
  are you sexually active: Yes, only with my boyfriend, most recently last week. I had one boyfriend before him.
  do you use any contraception: I've been on the combined pill for two years. We don't use condoms.
  who do you live with: I share an apartment with a roommate.
  do you have any pets: One cat.
  how did you get here today: My roommate drove me.
  what do you do for a living: I'm a graduate student in biology, in my second year. It's long hours at a desk or a bench, but I like it.
  how far did you get in school: I finished college, and I'm working on my master's.
  do you drink: Two or three drinks at the weekend. Nothing this week.
  do you drink coffee: Two cups a day, and I've kept that up.
  do you exercise: I lift weights three times a week. Not since this started.
  what do you do for fun: The gym, hiking, and trivia nights with friends.
  are you stressed: Yes, pretty stressed. I have exams next week.
  how is your diet: Usually three decent meals a day. These two days I've hardly eaten.
  when were you born: June twelfth. I'm 24.
  name and date of birth: Katherine Novak, June twelfth. I'm 24.
  how is your mood: I'm stressed about exams and fed up with this headache, but I'm usually fine.
  tell me about your grandparents: I never heard of any particular illness in my grandparents.
  do you drink enough fluid: Normally, yes. I've been sipping water these two days.
  have your medicines changed recently: I've only added the ibuprofen, for this headache. The others are the same as ever.
  how do you manage your medicines: I never miss my birth control pill. The others I only take when I need them.
  are your migraines related to your periods:
    replies: "My usual migraines tend to come around my period. This one didn't. My period was two weeks ago."
    phrasings: [are they related to your periods, do the headaches follow your cycle, is there a link with your period]
    patterns: ["([migraine headache they] *~2 [related linked] *~2 period)"]
