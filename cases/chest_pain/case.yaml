# Model-written, and not reviewed by a clinician.
format: 2
number: 2
title: Chest pain
briefing: Mrs. Alvarez, 64, has come to the clinic this morning with chest pain. Take a history before the doctor sees her.
patient: {title: Mrs., first_name: Teresa, nickname: Terry, last_name: Alvarez, age: 64, sex: female}
greeting: Good morning. I hope I'm not wasting your time. My daughter made me come.
fallback_replies: ["Sorry, dear, I didn't catch that. Could you ask it another way?", "I'm not sure what you mean."]
complaints:
  - name: pain
    full_name: chest pain
    site: chest
    called: [chest pain, chest pressure, chest discomfort, chest tightness]
    words: [painful, hurt, ache, pressure, tightness, discomfort, heaviness, episode]
medicines:
  - {name: metformin, called: [glucophage]}
  - {name: lisinopril, called: [zestril, blood pressure pill, blood pressure medication]}
  - {name: atorvastatin, called: [lipitor, statin, cholesterol pill, cholesterol medication]}
findings: [marriage, children, siblings]
facts:
  # The complaint
  chest pain:
    says: I keep getting a heavy pressure in my chest that comes and goes.
    since: It started about three weeks ago.
    frequency: At first it was twice a week. These last few days, it's two or three times a day.
    site: It's right in the middle of my chest, behind the breastbone.
    spreads_to: It spreads up into my jaw and down my left arm. Not into my back.
    character: It's a dull, heavy, squeezing pressure. It isn't sharp or tearing.
    onset: It builds up over a minute or two.
    severity: It's usually about five out of ten. Last night it was an eight.
    constant: no
    course: It's getting worse. It comes more often, and it takes less to set it off.
    treated_with: I rest, and I've chewed some Tums, which did nothing.
  # Symptoms
  chest tightness: I keep getting a heavy, squeezing pressure in my chest.
  jaw pain: {says: My jaw aches when the pressure comes., since: about three weeks, constant: no}
  arm pain: {says: My left arm aches when the pressure comes., since: about three weeks, site: left arm, constant: no}
  pain at night: {says: The pain woke me at three this morning. It had never done that., since: Only last night.}
  shortness of breath:
    says: I get short of breath whenever the pressure comes, and on the stairs.
    since: about three weeks
    constant: no
  breathlessness on exertion: {says: "I get short of breath whenever the pressure comes, and on the stairs.", since: about three weeks}
  breathlessness at rest: {has: no, says: I'm not short of breath when I'm just sitting still.}
  sweating: {says: Last night I broke out in a cold sweat with the pain., since: It was just last night., frequency: Only that once.}
  cold sweat: {says: Last night I broke out in a cold sweat with the pain., since: It was just last night., frequency: Only that once.}
  night sweats: {has: no, says: "I don't get night sweats. There was just that one cold sweat last night, with the pain."}
  nausea: {says: I felt queasy with the pain last night., since: It was just last night., frequency: Only that once.}
  tiredness: {says: I've been worn out for about a month., since: about a month}
  heartburn:
    says: I get heartburn now and then after spicy food, but this is different.
    frequency: Only now and then, after spicy food.
    character: burning
    treated_with: Tums
  indigestion: I get heartburn now and then after spicy food, but this is different.
  trouble sleeping: {says: "Last night the pain woke me and I hardly slept after, but I usually get my seven hours.", since: Only last night.}
  broken sleep: {says: "Last night the pain woke me and I hardly slept after, but I usually get my seven hours.", since: Only last night.}
  anxiety: {says: "I've been anxious since last night, though I'm not usually a worrier.", since: Since last night.}
  worry: I'm worried that it's my heart.
  stress: {says: I'm a bit stressed. Money has been tight since my husband died., reason: Money has been tight since my husband died.}
  grief: {says: I grieved for my husband when he died two years ago., past: yes}
  # Conditions
  excess weight: I weigh more than I should.
  type 2 diabetes: {says: I've had type 2 diabetes for twelve years., since: twelve years, treated_with: metformin}
  diabetes:
    - {says: I've had type 2 diabetes for twelve years., since: twelve years, treated_with: metformin}
    - {of: mother, says: My mother had diabetes.}
  type 1 diabetes: {has: no, says: My diabetes is type 2.}
  high blood pressure:
    - {says: I've had high blood pressure for fifteen years., since: fifteen years, treated_with: lisinopril}
    - {of: mother, says: My mother had high blood pressure.}
  high cholesterol:
    says: My cholesterol is high.
    since: I've been on a pill for it for five years.
    treated_with: I'm supposed to take atorvastatin for it, but I forget about half the time.
  menopause: {kind: habit, says: I went through menopause at 51., age: "51", since: I was 51.}
  # Medicines and allergies
  metformin:
    says: I take metformin for my sugar, 1,000 milligrams twice a day.
    dose: 1,000 milligrams twice a day
    frequency: twice a day
    since: twelve years
    reason: It's for my diabetes.
  lisinopril:
    says: I take lisinopril for my blood pressure, 20 milligrams every morning.
    dose: 20 milligrams once a day
    frequency: once a day, in the morning
    since: I've taken it for years.
    reason: It's for my high blood pressure.
  atorvastatin:
    says: I take atorvastatin for my cholesterol, 40 milligrams at night, when I remember.
    dose: 40 milligrams once a day
    frequency: It's meant to be every night, but I forget it about half the time.
    since: five years
    reason: It's for my high cholesterol.
  aspirin: {has: no, says: I don't take aspirin.}
  antacids: {says: I take Tums now and then for heartburn., frequency: Only now and then., reason: They're for heartburn.}
  over-the-counter medicines: The only thing I take over the counter is Tums, now and then.
  penicillin allergy: I'm allergic to penicillin. It gives me hives.
  # Operations and tests
  gallbladder surgery: {says: I had my gallbladder out ten years ago., since: That was ten years ago., age: "54", reason: gallstones, past: yes}
  gallstones: {says: I had gallstones. That is why they took my gallbladder out ten years ago., past: yes}
  hospital stay:
    says: I've only been in the hospital for my gallbladder, and when my two children were born.
    since: The last time was ten years ago.
    reason: It was for my gallbladder, and when my two children were born.
    past: yes
  past pregnancy: {says: "I've been pregnant twice, and both went smoothly.", past: yes}
  colonoscopy: {says: "I had a colonoscopy four years ago, and it was clear.", since: That was four years ago., past: yes}
  ecg: {says: "I had an EKG before my gallbladder operation, and it was normal.", since: That was ten years ago., past: yes}
  heart test: I had an EKG before my gallbladder operation, and it was normal.
  blood sugar test: My blood sugar runs about 160 in the mornings.
  hba1c: My last A1c was 8.1.
  blood pressure check: With the pill my blood pressure is around 145 over 90.
  cholesterol test: They've checked my cholesterol, and it's high.
  checkup: {says: "I last saw the doctor six months ago, for my diabetes.", since: That was six months ago.}
  prostate exam: {has: no, says: "I haven't got a prostate, dear."}
  trouble with erections: {has: no, says: "Erections hardly apply to me, dear."}
  # Habits and circumstances
  smoking:
    says: I smoke half a pack a day, and have for forty years.
    dose: half a pack a day
    frequency: Every day, about half a pack.
    since: forty years
  cigarettes: {says: "I smoke half a pack a day, and have for forty years.", dose: half a pack a day, since: forty years}
  alcohol:
    says: I have a glass of wine with Sunday dinner, no more.
    dose: Just the one glass.
    frequency: Once a week, with Sunday dinner.
  wine: {says: "I have a glass of wine with Sunday dinner, no more.", dose: Just the one glass., frequency: once a week}
  coffee: {says: I have a cup of coffee or so in the morning., dose: a cup or so a day}
  regular exercise: {says: "I used to walk a mile most days, until this started.", past: yes}
  marriage: {says: I was married for 36 years. My husband died two years ago., past: yes}
  widowhood: {says: I'm a widow. My husband died two years ago., since: two years}
  living alone: {says: I live on my own., since: Since my husband died two years ago.}
  money problems: {says: Money has been tight since my husband died., since: two years}
  sexual activity: {has: no, says: I haven't been sexually active since my husband died.}
  # Her family
  heart attack:
    - {of: father, says: My father died of a heart attack at 54., age: He was 54.}
    - {of: brother, says: My brother had a heart attack at 52., age: He was 52., since: That was eight years ago., treated_with: He had a bypass.}
  heart bypass: {of: brother, says: My brother had a bypass at 52., age: He was 52., reason: It was after his heart attack.}
  stroke: {of: mother, says: My mother died of a stroke at 81., age: She was 81.}
  death:
    - {of: father, says: My father died of a heart attack at 54., age: He was 54., reason: He died of a heart attack.}
    - {of: mother, says: My mother died of a stroke at 81., age: She was 81., reason: She died of a stroke.}
    - {of: husband, says: My husband died two years ago., since: That was two years ago.}
    - {of: brother, has: no, says: My brother is alive. He's 60.}
examination:
  General appearance: Anxious and tired, but not in pain at present. Not pale or sweating.
  Blood pressure:
    result: 154/92 mmHg
    value: key
    why: A low pressure would mean shock, and would make nitroglycerin unsafe.
  Heart rate:
    result: 84 a minute, regular
    value: key
    why: Ischemia can cause a dangerous rhythm, and a fast pulse would raise the question of an embolism.
  Oxygen saturation: {result: 96% on room air, value: key, why: A low saturation would suggest heart failure or an embolism.}
  Blood pressure in both arms: Right 154/92 mmHg, left 150/90 mmHg.
  Weight and height: 172 lb, 5 ft 3 in. Body mass index 30.5.
  Hands and nails: Warm hands, with tar stains on two fingers. No clubbing or cyanosis.
  Heart sounds:
    result: Normal first and second sounds, and a soft fourth sound. No murmur or rub.
    value: key
    why: Aortic stenosis also gives pain on exertion, and a new murmur could mean a damaged valve or a dissection.
  Breath sounds: {value: key, why: Crackles would mean that her heart is already failing.}
  Chest wall: Not tender. Pressing does not bring on her pain.
  Behavior and affect: Anxious, but cooperative.
  GAD-7: "3 of 21: minimal symptoms over the past two weeks."
  Abdominal inspection: Small, healed keyhole scars. Not distended.
tests:
  ECG:
    result: Sinus rhythm at 84. ST depression of 1 to 1.5 mm with inverted T waves in I, aVL and V4 to V6.
    value: key
    why: It is the first test in chest pain that may be ischemic, and ST elevation would call for reperfusion at once.
    picture:
      file: pictures/ecg.png
      alt: A simulated 12-lead ECG in sinus rhythm at 84. In leads I, aVL and V4 to V6 the ST segment lies 1 to 1.5 mm below the baseline, and the T wave points down.
  Troponin:
    result: 0.38 ng/mL (below 0.04)
    value: key
    why: A raised troponin tells an infarction from unstable angina. Waiting for it must not delay her transfer to hospital.
  Exercise stress test:
    result: Stopped in the second minute for chest pressure, with 3 mm of ST depression and a fall in blood pressure.
    reaction: Oh, it's coming on again. I have to stop.
    value: harmful
    why: She has had pain at rest within hours. Exercise could set off a larger infarction or a fatal rhythm.
  Echocardiogram: The lateral wall moves poorly. Ejection fraction 50%. Mild left ventricular hypertrophy. Normal valves, and no effusion.
  Coronary angiogram: A 90% narrowing with thrombus in the proximal circumflex artery. Mild disease elsewhere.
  CT coronary angiogram:
    result: Calcified plaque, with a severe narrowing of the proximal circumflex artery.
    value: needless
    why: It suits a patient at low risk. Her history, ECG and troponin already call for an invasive angiogram.
  Holter monitor: Sinus rhythm, with a few ventricular ectopic beats and spells of ST depression.
  Chest X-ray: normal
  CT of the chest: Calcified coronary arteries. Normal lungs, pleura and aorta.
  CT pulmonary angiogram:
    result: normal
    value: needless
    why: Her pain is not pleuritic, and she has no fast pulse, low saturation or swollen leg. It costs time, contrast and radiation.
  Arterial blood gas: normal
  Creatine kinase: 245 U/L (30-200)
  BNP: 130 pg/mL (below 100)
  Blood glucose: 178 mg/dL (70-140)
  HbA1c: 8.2% (below 5.7)
  Lipid panel: Total cholesterol 228 mg/dL, LDL 146, HDL 40, triglycerides 210
  Urinalysis: A trace of glucose. No blood, protein, ketones, nitrites or leukocytes.
  Urine albumin to creatinine ratio: 24 mg/g (below 30)
  Urine culture: normal
  Peak flow: 90% of that predicted for age, sex and height.
  Spirometry: FEV1 86% of that predicted, with a ratio of 0.73.
teaching: |
  The history alone makes this an acute coronary syndrome. Her pain is anginal in its character, its site and its link to effort. It is unstable in three ways: it is new, it comes with less and less effort, and last night it came at rest and lasted twenty minutes.

  Being free of pain in the clinic changes none of this, and a normal ECG would not either. She needs an ECG within ten minutes, aspirin, and an ambulance. Troponin separates unstable angina from infarction, but the transfer must not wait for it.

  Before you treat, spend two questions on each dangerous mimic: abrupt tearing pain for dissection, and the risks and signs of a clot for embolism.
sources:
  - "Initial evaluation of suspected non-ST-elevation ACS, guideline recommendations: https://acp-online.org/topic/nstemi-initial-evaluation-management-guidelines"
  - "GPnotebook, High risk features for a diagnosis of an aortic dissection: https://gpnotebook.com/en-GB/pages/cardiovascular-medicine/high-risk-features-for-a-diagnosis-of-an-aortic-dissection"
key_facts: [character, spreads to, course, shortness of breath, sweating, diabetes, smoking, heart attack in family]
cues:
  - {says: wasting your time, why: "She plays down her symptoms, so she may leave out the worst of them unless you tell her that she was right to come."}
  - {says: last night it frightened me, questions: [do you have pain when you are at rest, does the pain keep you up at night, what concerns you about the pain],
     why: Asking what happened last night uncovers the pain at rest.}
  - {says: I'm afraid it's my heart, why: "She has named her fear. Answer it before you go on, since you are about to send her to the hospital."}
  - {says: husband died, why: "She lives alone after a recent loss, which bears on who can help her at home."}
next_steps:
  - name: Send her to the emergency department now, by ambulance
    called: [emergency, ambulance, admit, admission, hospital, transfer, "911", "999", urgent cardiology, acs protocol]
    why: She needs monitoring, repeated ECGs and troponins, and early angiography.
  - {name: Give aspirin, called: [aspirin, asa, antiplatelet], why: "She is not allergic to it, and nothing suggests dissection or bleeding."}
  - name: Send her home
    harmful: yes
    called: [send home, go home, discharge home, outpatient, routine referral]
    why: Pain at rest last night means that an infarction may be under way, or hours off.
differential:
  - name: Acute coronary syndrome
    called: [acs, unstable angina, heart attack, myocardial infarction, nstemi, mi]
    why: Typical angina that is new, comes with less and less effort, and has now come at rest, in a woman with five risk factors.
  - name: Stable angina
    called: [angina, coronary artery disease, ischemic heart disease]
    why: It is the same disease, but stable angina keeps a steady threshold and does not wake the patient.
  - name: Gastroesophageal reflux
    called: [gerd, reflux, heartburn, esophageal spasm]
    why: She does get heartburn, but this pain follows effort and not meals, and antacids do nothing.
  - name: Pulmonary embolism
    called: [pe, pulmonary embolus]
    why: She is breathless, but the pain is not pleuritic, and she has no risk or sign of a clot.
  - name: Aortic dissection
    called: [dissection]
    why: She has high blood pressure, but the pain builds over minutes, comes and goes, and spares her back.
rubric:
  - section: Opening
    items:
      - {name: Introduces self, questions: [i am medical student, my name is bob]}
      - {name: Chief complaint, weight: 2, questions: [what brings you in today, any chest pain]}
  - section: Chest pain
    items:
      - {name: Onset, weight: 2, questions: [when did the pain start, were you doing anything when the pain started],
         why: "Angina that began only three weeks ago is new, and new angina is not yet stable.",
         bears_on: [Acute coronary syndrome, Stable angina]}
      - {name: Location, weight: 2, questions: [where is the pain],
         why: "A fist-sized area behind the breastbone suggests the heart or the esophagus, and not the chest wall.",
         bears_on: [Acute coronary syndrome, Gastroesophageal reflux]}
      - {name: Character, weight: 2, questions: [describe the pain, is the pain sharp],
         why: "Heavy pressure is typical of ischemia. Sharp, tearing or burning pain would lead elsewhere.",
         bears_on: [Acute coronary syndrome, Aortic dissection, Gastroesophageal reflux]}
      - {name: Severity, weight: 2, questions: [can you rate the pain, how is your pain now],
         why: "Last night's attack was her worst, which is part of a rising pattern.",
         bears_on: [Acute coronary syndrome]}
      - {name: Radiation, weight: 2, questions: [does the pain radiate], terms: [jaw pain, arm pain],
         why: "Spread to the jaw and the arm makes ischemia likelier. Spread to the back would suggest the aorta.",
         bears_on: [Acute coronary syndrome, Aortic dissection]}
      - {name: Duration, weight: 2, questions: [is the pain constant, how long does the pain last],
         why: "Stable angina settles within minutes. Last night's lasted twenty.",
         bears_on: [Acute coronary syndrome, Stable angina]}
      - {name: Link to exertion, weight: 3, questions: [what makes the pain worse, is the pain worse with exertion, how far can you walk],
         why: "Pain on effort is the mark of angina, and the effort that it takes has fallen from two flights to making a bed.",
         bears_on: [Acute coronary syndrome, Stable angina]}
      - {name: Relieving factors, questions: [what makes the pain better, what have you tried for the pain, have you taken nitroglycerin],
         why: "Rest helps and antacids do not, which counts against her own idea of indigestion.",
         bears_on: [Stable angina, Gastroesophageal reflux]}
      - {name: Other causes, questions: [is the pain worse with breathing, is the pain related to meals, does it hurt to press on your chest],
         why: "Pain that changes with breathing, meals or pressure would point to the lungs, the gut or the chest wall.",
         bears_on: [Pulmonary embolism, Gastroesophageal reflux]}
  - section: Red flags
    items:
      - {name: Pain at rest, weight: 3, red_flag: true, questions: [do you have pain when you are at rest, does the pain keep you up at night],
         why: "This is the answer that turns a routine referral into an emergency. It woke her last night.",
         bears_on: [Acute coronary syndrome]}
      - {name: Worsening pattern, weight: 3, red_flag: true, questions: [has the pain become worse or better, how frequent is the pain],
         why: "Attacks that come more often and more easily are unstable, even before any pain at rest.",
         bears_on: [Acute coronary syndrome, Stable angina]}
      - {name: Breathlessness, weight: 2, red_flag: true, questions: [are you short of breath, do you have other symptoms with the pain], terms: [shortness of breath],
         why: "Breathlessness with the pain suggests that much of the heart muscle is short of blood, or else a clot in the lung.",
         bears_on: [Acute coronary syndrome, Pulmonary embolism]}
      - {name: Sweating or nausea, weight: 2, red_flag: true, questions: [have you been sweating, have you been nauseous], terms: [sweating, nausea, vomiting],
         why: "A cold sweat with chest pain makes infarction likelier. With diabetes, such signs may be clearer than the pain.",
         bears_on: [Acute coronary syndrome]}
      - {name: Fainting or palpitations, weight: 2, red_flag: true, questions: [have you fainted, do you have palpitations, have you ever been dizzy], terms: [fainting, palpitations, dizziness, lightheadedness],
         why: "Either would suggest an arrhythmia, a large embolism or a dissection.",
         bears_on: [Acute coronary syndrome, Pulmonary embolism, Aortic dissection]}
      - {name: Features of dissection, weight: 2, red_flag: true, questions: [was the onset of the pain sudden, do you have back pain], terms: [back pain],
         why: "Abrupt, tearing pain, often into the back, means dissection until shown otherwise, and the treatment for a heart attack could then kill her.",
         bears_on: [Aortic dissection]}
      - {name: Risks for embolism, weight: 2, red_flag: true, questions: [have you ever had a blood clot, have you traveled recently], terms: [blood clot, immobility, recent travel, cancer],
         why: "An earlier clot, a long journey, time in bed or a cancer would each make embolism a real rival.",
         bears_on: [Pulmonary embolism]}
      - {name: Signs of a clot, red_flag: true, questions: [do you have calf pain, have you coughed up blood, do your ankles swell], terms: [calf pain, leg swelling, coughing up blood],
         why: "A painful, swollen calf or coughed-up blood would point to a clot that has reached the lung.",
         bears_on: [Pulmonary embolism]}
  - section: Risk factors and background
    items:
      - {name: Past illnesses, weight: 3, questions: [do you have any medical problems, do you have diabetes, how is your blood pressure, how is your cholesterol], terms: [diabetes, high blood pressure, high cholesterol],
         why: "She has diabetes, high blood pressure and high cholesterol, and each makes coronary disease likelier.",
         bears_on: [Acute coronary syndrome, Stable angina]}
      - {name: Heart history, weight: 2, questions: [any heart problems, have you had heart tests], terms: [heart disease, heart test],
         why: "Known coronary disease would raise her risk further, and an old ECG is a baseline for today's.",
         bears_on: [Acute coronary syndrome]}
      - {name: Medicines, weight: 2, questions: [are you taking any medication],
         why: "Her medicines reveal her risks, and she takes no aspirin or anticoagulant yet."}
      - {name: Allergies, weight: 2, questions: [do you have any allergies], terms: [allergies],
         why: "She is about to be given aspirin and perhaps contrast, so you need to know now."}
      - {name: Family history, weight: 2, questions: [any family history of illness, any heart problems in your family, are your parents healthy],
         why: "Her father and her brother both had heart attacks in their early fifties. That raises her risk, and explains her fear.",
         bears_on: [Acute coronary syndrome, Stable angina]}
      - {name: Tobacco, weight: 2, questions: [do you smoke, how much do you smoke], terms: [tobacco],
         why: "Forty years of smoking is her largest risk that can still be changed.",
         bears_on: [Acute coronary syndrome, Stable angina]}
      - {name: Alcohol and drugs, questions: [do you drink, do you use illegal drugs], terms: [alcohol, recreational drugs],
         why: "Cocaine can cause both coronary spasm and dissection, and nobody mentions it unasked.",
         bears_on: [Acute coronary syndrome, Aortic dissection]}
      - {name: Ideas and concerns, weight: 2, questions: [what do you think is the problem, what concerns you about the pain],
         why: "She fears her brother's heart attack and has been playing it down. You need her to agree to go to the hospital."}
