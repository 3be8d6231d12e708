# Model-written, and not reviewed by a clinician.
# She takes it for a migraine. Only a question about how fast it came on reveals the thunderclap onset.
format: 1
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
findings: [headache, neck stiffness, nausea, vomiting, light sensitivity, poor appetite, trouble sleeping, tiredness, stress,
  migraine, medical conditions, alcohol, sexual activity, partner, contraceptive pill, unprotected sex, siblings, pets,
  family history of migraine, family history of high blood pressure, family history of stroke, family history of brain aneurysm]
differential:
  - {name: Subarachnoid hemorrhage, called: [sah, subarachnoid haemorrhage, sentinel bleed, ruptured aneurysm, brain aneurysm, brain bleed]}
  - {name: Migraine, called: [status migrainosus, migraine without aura]}
  - {name: Cerebral venous thrombosis, called: [cvst, venous sinus thrombosis]}
  - {name: Reversible cerebral vasoconstriction, called: [rcvs]}
  - {name: Meningitis, called: [viral meningitis, bacterial meningitis]}
rubric:
  - section: Opening
    items:
      - {name: Introduces self, questions: [i am medical student, my name is bob]}
      - {name: Chief complaint, weight: 2, questions: [what brings you in today, do you have headaches]}
  - section: Headache
    items:
      - {name: When it began, weight: 2, questions: [when did the headache start]}
      - {name: Location, weight: 2, questions: [where is the headache, does the headache radiate]}
      - {name: Character, weight: 2, questions: [describe the headache]}
      - {name: Severity, weight: 2, questions: [can you rate the headache, is this the worst headache you have ever had]}
      - {name: Course, questions: [is the headache constant, has the headache become worse or better]}
      - {name: Aggravating and relieving factors, questions: [what makes the headache worse, what makes the headache better, what have you tried for the headache]}
      - {name: Nausea and light sensitivity, questions: [have you been nauseous, have you been vomiting, are you sensitive to light or noise]}
  - section: Red flags
    items:
      - {name: Thunderclap onset, weight: 5, red_flag: true, questions: [was the onset of the headache sudden, how quickly did the headache peak]}
      - {name: Onset with exertion, weight: 2, red_flag: true, questions: [were you doing anything when the headache started, were you lifting anything]}
      - {name: Unlike earlier headaches, weight: 3, red_flag: true, questions: [is this like your usual migraines, have you had headache before]}
      - {name: Neck stiffness, weight: 3, red_flag: true, questions: [do you have a stiff neck]}
      - {name: Fever or rash, weight: 2, red_flag: true, questions: [do you have a fever, do you have a rash]}
      - {name: Neurological symptoms, weight: 2, red_flag: true, questions: [do you have any weakness, do you have numbness or tingling, do you have vision changes]}
      - {name: Head injury, weight: 2, red_flag: true, questions: [have you had a head injury, did you fall]}
  - section: Background
    items:
      - {name: Past illnesses, weight: 2, questions: [do you have any medical problems, do you have a history of migraine]}
      - {name: Medicines, weight: 2, questions: [are you taking any medication]}
      - {name: Contraception and pregnancy, weight: 2, questions: [do you use any contraception, when was your last period, could you be pregnant]}
      - {name: Allergies, questions: [do you have any allergies]}
      - {name: Family history, weight: 2, questions: [any family history of illness, any family history of aneurysm, any family history of stroke]}
      - {name: Tobacco, questions: [do you smoke]}
      - {name: Alcohol and drugs, questions: [do you drink, do you use illegal drugs]}
      - {name: Ideas and concerns, weight: 2, questions: [what do you think is the problem, what concerns you about the headache]}
