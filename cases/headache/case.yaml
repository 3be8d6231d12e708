# Model-written, and not reviewed by a clinician.
# She takes it for a migraine. Only a question about how fast it came on reveals the thunderclap onset.
format: 2
number: 3
title: Headache
briefing: Ms. Novak, 24, has come to the student health clinic with a headache. Take a history before the doctor sees her.
patient: {title: Ms., first_name: Katherine, nickname: Katie, last_name: Novak, age: 24, sex: female}
greeting: Hi. Sorry, I'm not at my best today.
fallback_replies: ["Sorry, what do you mean?", "I didn't get that. Could you ask it a different way?"]
complaints:
  - name: headache
    site: head
    called: [headache, head pain, head ache]
    words: [pain, painful, hurt, ache, discomfort]
medicines:
  - {name: ibuprofen, called: [advil, motrin]}
  - {name: sumatriptan, called: [imitrex, triptan]}
findings: [partner, siblings]
facts:
  # The complaint
  headache:
    says: I've had this headache for two days, and it won't quit.
    since: It started two days ago, at about six in the evening.
    frequency: This one hasn't stopped. My usual migraines come about once a month.
    site: It's mostly the back of my head, on both sides.
    spreads_to: It goes down into my neck.
    character: It's a deep, heavy pounding. It isn't stabbing.
    onset: It came on suddenly. One second I was fine, and the next it was like being hit with a bat.
    severity: It's about a six out of ten right now. That first night it was a ten.
    constant: yes
    course: It eased a little after the first night, and it's been the same since.
    treated_with: I've tried ibuprofen, one sumatriptan, an ice pack and lying down. None of it did much.
  thunderclap headache: One second I was fine, and the next it was like being hit with a bat. It's the worst headache of my life.
  # Symptoms
  stiff neck: {says: My neck has been stiff since yesterday. It hurts to put my chin down., since: Since yesterday.}
  cramps: {has: no, says: "I haven't had cramps, though my neck is stiff."}
  neck pain: {says: "The headache goes down into my neck, and it hurts to put my chin down."}
  muscle aches: {has: no, says: "My muscles aren't sore, apart from my neck."}
  nausea: {says: I've felt sick to my stomach on and off since the headache started., since: two days, constant: no}
  vomiting: {says: "I threw up twice the first night, but not since.", since: "That was the first night, two days ago.", frequency: "Twice, the first night."}
  sensitivity to light: {says: Bright light really bothers me., since: two days}
  sensitivity to noise: {has: no, says: Noise doesn't bother me much.}
  eye pain: {has: no, says: My eyes only hurt in bright light.}
  loss of appetite: {says: I haven't felt like eating since this began., since: two days}
  trouble sleeping: {says: The pain has kept waking me these two nights., since: Just these two nights., reason: It's the headache that wakes me.}
  broken sleep: {says: The pain has kept waking me these two nights., since: Just these two nights.}
  pain at night: The pain has kept waking me these two nights.
  tiredness: I'm tired, just wiped out.
  stress: {says: I'm pretty stressed. I have exams next week., reason: I have exams next week.}
  worry: I'm worried that this isn't going away.
  # Conditions, hers and her mother's
  migraines:
    - says: I've had migraines since I was fifteen.
      since: Since I was fifteen, so nine years.
      age: I was fifteen.
      frequency: About once a month, usually around my period.
      site: They're behind my right eye.
      character: throbbing
      onset: They come on gradually, over hours.
      treated_with: sumatriptan
    - {of: mother, says: My mom gets migraines.}
  pregnancy: {has: no, says: "I don't think I'm pregnant. I never miss a pill, and my period was two weeks ago."}
  # Medicines
  ibuprofen:
    says: I've been taking ibuprofen for this headache, 400 milligrams three times a day.
    dose: 400 milligrams three times a day
    frequency: three times a day
    since: two days
    reason: It's for this headache.
  sumatriptan:
    says: I take sumatriptan for my migraines, 50 milligrams about once a month.
    dose: 50 milligrams
    frequency: about once a month
    since: three years
    reason: It's for my migraines.
  combined pill:
    says: I've been on the combined birth control pill for two years.
    frequency: Every day. I never miss one.
    since: two years
    reason: It's for birth control.
  contraceptive pill:
    says: I've been on the combined birth control pill for two years.
    frequency: Every day. I never miss one.
    since: two years
    reason: It's for birth control.
  over-the-counter medicines: The only thing I take over the counter is the ibuprofen.
  # Tests
  blood test: {has: no, says: I haven't had any blood tests for this.}
  prostate exam: {has: no, says: "Um, I don't have a prostate."}
  trouble with erections: {has: no, says: "Um, erections don't apply to me."}
  # Habits and circumstances
  alcohol: {says: "I have two or three drinks at the weekend, but nothing this week.", dose: two or three drinks, frequency: Just at the weekend.}
  heavy drinking: {has: no}
  binge drinking: {has: no}
  daily drinking: {has: no}
  morning drinking: {has: no}
  guilt about drinking: {has: no}
  need to cut down on drinking: {has: no}
  criticism of my drinking: {has: no}
  drunk driving: {has: no}
  coffee: {says: I drink two cups of coffee a day., dose: two cups a day, frequency: every day}
  weightlifting: {says: "I lift weights three times a week, but not since this started.", frequency: three times a week}
  going to the gym: {says: "I lift weights three times a week, but not since this started.", frequency: three times a week}
  regular exercise: {says: "I lift weights three times a week, but not since this started.", frequency: three times a week}
  hiking or camping: I go hiking for fun.
  sexual activity: {says: "I'm sexually active, only with my boyfriend.", since: We've been together for two years.}
  unprotected sex: My boyfriend and I don't use condoms, but I'm on the pill.
  living alone: {has: no, says: I share an apartment with a roommate.}
  pets: I have one cat.
  pet cat: I have one cat.
  # Her family
  high blood pressure: {of: father, says: My dad has high blood pressure.}
  stroke: {of: aunt, says: My mom's sister died of some kind of stroke at 41., age: She was 41.}
  brain bleed: {of: aunt, says: My mom's sister died of a bleed in her brain at 41., age: She was 41.}
  aneurysm: {of: aunt, says: My mom's sister died of a brain aneurysm at 41., age: She was 41.}
  brain aneurysm: {of: aunt, says: My mom's sister died of a brain aneurysm at 41., age: She was 41.}
  death:
    - {of: aunt, says: "My mom's sister died at 41, of something in her brain.", age: She was 41., reason: It was a brain aneurysm.}
    - {of: [father, mother, parents], has: no, says: My parents are both alive. They're in their fifties.}
  # Other answers
  missed period: {has: no, says: "I haven't missed a period. The last was two weeks ago."}
  irregular periods: {has: no, says: "My periods are regular."}
examination:
  General appearance: Tired and in pain. She holds her head still, and shades her eyes from the light.
  Blood pressure:
    result: 146/88 mmHg
    value: key
    why: The pressure often rises after a bleed, and a very high one raises the risk of another.
  Temperature: {result: 99.0 °F, value: key, why: A fever with a stiff neck would put meningitis first.}
  Level of consciousness: {value: key, why: "It grades a hemorrhage, and any fall means rebleeding or hydrocephalus."}
  Neck stiffness:
    result: The neck resists bending, and her chin stops well short of her chest. Kernig's sign is positive.
    reaction: Ow, please stop. That really hurts my neck.
    value: key
    why: Meningism means blood or infection around the brain. A migraine does not cause it.
  Cervical spine: No tenderness over the spine. Bending forward is limited by pain, but she can turn her head freely.
  Pupils:
    result: Equal, round and reactive. She flinches from the light.
    reaction: Ugh, that's so bright.
    value: key
    why: A wide pupil would mean that an aneurysm is pressing on the third nerve.
  Fundoscopy:
    result: Sharp discs, with no hemorrhages. The light is hard for her to bear.
    reaction: Ugh, that's so bright.
    value: key
    why: Swollen discs would mean raised pressure, as in a venous thrombosis, for which the pill is a risk.
  Power: {value: key, why: "Weakness on one side would point to a clot in the brain, a stroke or vasospasm."}
  Behavior and affect: Tired and worried, but cooperative.
tests:
  CT of the head:
    result: A thin layer of blood in the basal cisterns and the front of the interhemispheric fissure. No hydrocephalus or mass.
    value: key
    why: It is the first test after a thunderclap headache. Two days on, a normal scan would not have ruled out a bleed.
  CT angiogram of the head: A 6 mm aneurysm of the anterior communicating artery. No vasospasm.
  CT venogram of the head: normal
  MRI of the brain: Blood in the basal cisterns and the interhemispheric fissure. No infarct, mass or venous thrombosis.
  Lumbar puncture:
    result: Opening pressure 24 cm of water. 38,000 red cells/µL in both the first and the last tube, with xanthochromia. Normal glucose, and no organisms.
    value: needless
    why: It is for when the CT is normal. Hers shows the blood, so a puncture adds only delay and risk.
  EEG: {result: normal, value: needless, why: "She has had no seizure, and it cannot show a bleed."}
  Exercise stress test:
    declines: No way. I can barely move my head.
    value: harmful
    why: Exertion raises the blood pressure, and could make an aneurysm bleed again.
teaching: |
  She offers you a diagnosis, and her nausea and dislike of light seem to confirm it. One question overturns it: how fast did it reach its worst? Ask that of every severe headache.

  A thunderclap during exertion, followed by a stiff neck, is a subarachnoid hemorrhage until shown otherwise. The patients who look well are those in whom it is most often missed, and those with the most to gain.

  She needs emergency care and a CT of the head without contrast. More than six hours after the onset, a normal CT does not exclude a bleed, and a lumbar puncture for xanthochromia comes next.
sources:
  - "RCEMLearning, Non-traumatic subarachnoid haemorrhage: https://www.rcemlearning.co.uk/reference/non-traumatic-subarachnoid-haemorrhage/"
  - "Emergency Care BC, Subarachnoid hemorrhage: diagnosis (the Ottawa rule): https://emergencycarebc.ca/clinical_resource/subarachnoid-hemorrhage-diagnosis/"
key_facts: [onset, severity, stiff neck, vomiting, sensitivity to light, no fever, migraines, aneurysm in family]
cues:
  - {says: something stronger for my migraines, questions: [is this like your usual migraines, have you had headache before],
     why: She has made her own diagnosis. Test it by asking whether this one is like the others.}
  - {says: never had one quite like this, questions: [is this like your usual migraines, was the onset of the headache sudden, how quickly did the headache peak],
     why: Asking what is different leads to the thunderclap.}
  - {says: something in her brain, questions: [any family history of aneurysm, any family history of stroke], why: One more question turns this into an aneurysm in the family.}
  - {says: exams next week, why: "Her exams are why she wants a quick fix, and why she may refuse the hospital."}
next_steps:
  - name: Send her to the emergency department now
    called: [emergency, ambulance, admit, admission, hospital, transfer, neurosurgery, neurosurgical, neurosurgeon, "911", "999"]
    why: An aneurysm that has leaked may bleed again at any time.
  - {name: CT of the head without contrast, called: [ct, cta, head scan, brain imaging], why: "If it is normal two days on, she still needs a lumbar puncture."}
  - name: Treat it as a migraine at home
    harmful: yes
    called: [send home, go home, discharge home, outpatient, give triptan, give sumatriptan, prescribe triptan, prescribe sumatriptan]
    why: Pain relief does not exclude a bleed, and a triptan narrows arteries that may already be in spasm.
differential:
  - name: Subarachnoid hemorrhage
    called: [sah, subarachnoid haemorrhage, sentinel bleed, ruptured aneurysm, brain aneurysm, brain bleed]
    why: The worst headache of her life peaked within seconds during a lift, and vomiting and a stiff neck followed.
  - name: Migraine
    called: [status migrainosus, migraine without aura]
    why: She has migraines, but hers build over hours, sit behind one eye and yield to a triptan. This did none of that.
  - name: Cerebral venous thrombosis
    called: [cvst, venous sinus thrombosis]
    why: She takes the combined pill. The headache of a venous clot usually builds over days, though it can be sudden.
  - name: Reversible cerebral vasoconstriction
    called: [rcvs]
    why: Exertion and triptans can set it off, but its thunderclaps usually recur, and a bleed must be excluded first.
  - name: Meningitis
    called: [viral meningitis, bacterial meningitis]
    why: It fits the stiff neck and the dislike of light, but she has no fever, and it does not begin in one second.
rubric:
  - section: Opening
    items:
      - {name: Introduces self, questions: [i am medical student, my name is bob]}
      - {name: Chief complaint, weight: 2, questions: [what brings you in today, do you have headaches]}
  - section: Headache
    items:
      - {name: When it began, weight: 2, questions: [when did the headache start],
         why: "She can name the hour, which hints at a sudden onset. After two days, a normal CT no longer excludes a bleed.",
         bears_on: [Subarachnoid hemorrhage]}
      - {name: Location, weight: 2, questions: [where is the headache, does the headache radiate],
         why: "This pain is at the back of her head and in her neck. Her migraines are behind one eye.",
         bears_on: [Subarachnoid hemorrhage, Migraine]}
      - {name: Character, weight: 2, questions: [describe the headache],
         why: "Pounding fits migraine and a bleed alike, so do not let it settle the question.",
         bears_on: [Subarachnoid hemorrhage, Migraine]}
      - {name: Severity, weight: 2, questions: [can you rate the headache, is this the worst headache you have ever had],
         why: "It is a six now, but at the start it was the worst pain of her life. Ask about the peak.",
         bears_on: [Subarachnoid hemorrhage]}
      - {name: Course, questions: [is the headache constant, has the headache become worse or better],
         why: "It was worst at the start and has never stopped. Repeated thunderclaps would suggest vasoconstriction.",
         bears_on: [Subarachnoid hemorrhage, Reversible cerebral vasoconstriction]}
      - {name: Aggravating and relieving factors, questions: [what makes the headache worse, what makes the headache better, what have you tried for the headache],
         why: "Moving her head hurts, as it does when the meninges are irritated, and her usual triptan failed.",
         bears_on: [Subarachnoid hemorrhage, Migraine]}
      - {name: Nausea and light sensitivity, questions: [have you been nauseous, have you been vomiting, are you sensitive to light or noise], terms: [nausea, vomiting, sensitivity to light],
         why: "Both make it sound like migraine, but blood or infection around the brain causes them too.",
         bears_on: [Subarachnoid hemorrhage, Migraine, Meningitis]}
  - section: Red flags
    items:
      - {name: Thunderclap onset, weight: 5, red_flag: true, questions: [was the onset of the headache sudden, how quickly did the headache peak], terms: [thunderclap headache],
         why: "The case turns on this. A headache that peaks within a minute is a bleed until shown otherwise, and she will not mention it unasked.",
         bears_on: [Subarachnoid hemorrhage, Reversible cerebral vasoconstriction]}
      - {name: Onset with exertion, weight: 2, red_flag: true, questions: [were you doing anything when the headache started, were you lifting anything],
         why: "It began during a heavy lift. Straining can burst an aneurysm.",
         bears_on: [Subarachnoid hemorrhage, Reversible cerebral vasoconstriction]}
      - {name: Unlike earlier headaches, weight: 3, red_flag: true, questions: [is this like your usual migraines, have you had headache before],
         why: "People with migraine get other headaches too. A different headache needs a new diagnosis.",
         bears_on: [Subarachnoid hemorrhage, Migraine]}
      - {name: Neck stiffness, weight: 3, red_flag: true, questions: [do you have a stiff neck], terms: [stiff neck],
         why: "It came on a day later, as it does when blood irritates the meninges. She blames the gym.",
         bears_on: [Subarachnoid hemorrhage, Meningitis]}
      - {name: Fever or rash, weight: 2, red_flag: true, questions: [do you have a fever, do you have a rash], terms: [fever, rash],
         why: "With a stiff neck, either would mean antibiotics at once.",
         bears_on: [Meningitis]}
      - {name: Neurological symptoms, weight: 2, red_flag: true, questions: [do you have any weakness, do you have numbness or tingling, do you have vision changes], terms: [weakness, numbness, tingling, vision problems, speech problems, seizures, confusion],
         why: "A deficit, a seizure or confusion would mean damage to the brain. Their absence does not exclude a bleed.",
         bears_on: [Subarachnoid hemorrhage, Cerebral venous thrombosis]}
      - {name: Head injury, weight: 2, red_flag: true, questions: [have you had a head injury, did you fall], terms: [head injury],
         why: "A blow to the head would suggest a traumatic bleed, or a torn artery in the neck."}
  - section: Background
    items:
      - {name: Past illnesses, weight: 2, questions: [do you have any medical problems, do you have a history of migraine],
         why: "Her migraines are the trap here, since they offer an easy label.",
         bears_on: [Migraine]}
      - {name: Medicines, weight: 2, questions: [are you taking any medication],
         why: "A triptan narrows the arteries of the brain, and must not be repeated now. An anticoagulant would worsen a bleed.",
         bears_on: [Reversible cerebral vasoconstriction, Subarachnoid hemorrhage]}
      - {name: Contraception and pregnancy, weight: 2, questions: [do you use any contraception, when was your last period, could you be pregnant], terms: [contraception, pregnancy],
         why: "The combined pill and pregnancy both raise the risk of a clot in the brain's veins.",
         bears_on: [Cerebral venous thrombosis]}
      - {name: Allergies, questions: [do you have any allergies], terms: [allergies],
         why: "She may need contrast for an angiogram within hours."}
      - {name: Family history, weight: 2, questions: [any family history of illness, any family history of aneurysm, any family history of stroke],
         why: "Her aunt died of a brain aneurysm at 41, though she does not recall the word at first.",
         bears_on: [Subarachnoid hemorrhage]}
      - {name: Tobacco, questions: [do you smoke], terms: [tobacco],
         why: "Smoking is a main risk for aneurysms, and adds to the pill's risk of clots.",
         bears_on: [Subarachnoid hemorrhage, Cerebral venous thrombosis]}
      - {name: Alcohol and drugs, questions: [do you drink, do you use illegal drugs], terms: [alcohol, recreational drugs],
         why: "Cocaine and other stimulants can cause both a bleed and vasoconstriction.",
         bears_on: [Subarachnoid hemorrhage, Reversible cerebral vasoconstriction]}
      - {name: Ideas and concerns, weight: 2, questions: [what do you think is the problem, what concerns you about the headache],
         why: "She expects a stronger painkiller and has exams next week, so she may resist going to the hospital."}
