# Model-written, and not reviewed by a clinician.
format: 2
number: 7
title: Short of breath
briefing: Mr. Haddad, 71, has come to the clinic because he is short of breath.
patient: {title: Mr., first_name: Samir, nickname: Sam, last_name: Haddad, age: 71, sex: male}
greeting: Good morning, my friend. Give me one moment. That is a long corridor you have.
fallback_replies: ["Forgive me, my friend, I didn't follow. Ask me another way.", "I'm sorry, what do you mean?"]
complaints:
  - name: breathlessness
    full_name: shortness of breath
    site: chest
    called: [shortness of breath, breathing trouble, trouble breathing, difficulty breathing, breathing problem, dyspnea, dyspnoea, sob]
    words: [breath, breathing, breathless, winded, puffed]
  - name: swelling
    full_name: ankle swelling
    site: ankle
    called: [ankle swelling, leg swelling, swollen ankles, edema, oedema]
    words: [swollen, swell, puffy]
medicines:
  - {name: aspirin, called: [baby aspirin]}
  - {name: atorvastatin, called: [lipitor, statin, cholesterol pill, cholesterol tablet]}
  - {name: lisinopril, called: [blood pressure pill, blood pressure tablet, blood pressure medication]}
  - {name: naproxen, called: [aleve, knee pill, anti-inflammatory, painkiller]}
findings: [children, siblings]
facts:
  # The complaints
  shortness of breath:
    says: I get short of breath when I walk, and when I lie flat.
    since: It began about six weeks ago.
    frequency: Every day, whenever I walk any distance or lie flat.
    character: I cannot get enough air, as if I had run for a bus.
    onset: It came on gradually, a little more each week.
    severity: On the stairs it's seven out of ten. Sitting still, I hardly notice it.
    constant: no
    course: It's getting worse, above all these last two weeks.
    treated with: I rest, and I prop myself up on pillows.
  breathlessness on exertion: {says: I'm out of breath after half a block or half a flight of stairs., since: about six weeks, course: It's getting worse.}
  trouble keeping up with exercise: I used to walk a mile. Now I stop for breath after half a block.
  breathlessness at rest: {has: no, says: "Sitting up and keeping still, I'm not short of breath."}
  breathlessness lying flat: {says: I can't breathe lying flat. I need three pillows now. It used to be one., since: about three weeks, frequency: every night}
  breathlessness at night:
    says: I wake at about two in the morning gasping for air, and have to sit by the window for twenty minutes.
    since: about two weeks
    frequency: Three or four nights a week.
  ankle swelling:
    says: Both my ankles are swollen, halfway up the shin by evening.
    since: about a month
    site: It's both ankles the same, and halfway up the shins.
    onset: It came on gradually.
    course: It's getting worse, creeping up my legs.
  leg swelling: {says: "Both my legs are swollen, from the feet to halfway up the shin.", since: about a month}
  foot swelling: {says: Both my feet are swollen. I can't lace my shoes., since: about a month}
  fluid retention: {says: "My ankles are swollen, and I've put on twelve pounds.", since: about a month}
  calf swelling: {has: no, says: Neither calf is bigger than the other. The swelling is in both ankles and shins.}
  # Other symptoms
  less urine than usual: {has: no, says: "I pass as much water as ever, though more of it at night."}
  weight gain: {says: "I've put on twelve pounds in a month, although I'm eating less.", since: about a month, dose: twelve pounds}
  cough: {says: I have a dry cough when I lie down at night., since: about three weeks, character: It's a dry tickle., frequency: Most nights., constant: no, severity: mild}
  dry cough: {says: I have a dry cough when I lie down at night., since: about three weeks}
  cough at night: {says: I have a dry cough when I lie down at night., since: about three weeks}
  phlegm: {has: no, says: I don't bring up any phlegm or froth.}
  tiredness: {says: "I'm tired all day, as if I had done a night at the ovens.", since: about six weeks}
  loss of appetite: {says: My appetite is down. I'm full after half a plate., since: about two weeks}
  feeling full quickly: {says: I'm full after half a plate., since: about two weeks}
  bloating: {says: "My belly feels a little bloated, and my belt is tighter.", since: about two weeks}
  swollen stomach: {says: "My belly feels a little bloated, and my belt is tighter.", since: about two weeks}
  urination at night: {says: I get up twice a night to pass water. It used to be once., since: about a month, frequency: twice a night}
  trouble sleeping: {says: "I sleep badly, because my breathing wakes me.", since: about two weeks}
  broken sleep: {says: "I sleep badly, because my breathing wakes me.", since: about two weeks}
  knee pain:
    says: Both my knees ache from arthritis.
    since: For ten years, but worse these last two months.
    site: both knees
    character: It's a dull ache.
    severity: About three out of ten, with the naproxen.
    treated with: naproxen
  worry: I'm worried that it's my heart again.
  # Conditions
  excess weight: I weigh more than I should.
  heart attack:
    says: I had a heart attack eight years ago, and they put in one stent.
    since: That was eight years ago.
    age: "63"
    treated with: They put in one stent, and gave me pills.
    past: yes
  heart failure: {has: no, says: Nobody has ever told me that I have heart failure.}
  high blood pressure:
    - {says: I've had high blood pressure for twenty years., since: twenty years, treated with: lisinopril}
    - {of: father, says: My father had high blood pressure.}
  high cholesterol: {says: "I have high cholesterol, and take a pill for it.", since: eight years, treated with: atorvastatin}
  osteoarthritis: {says: I have wear-and-tear arthritis in both knees., since: ten years, site: both knees, treated with: naproxen}
  # Medicines
  aspirin: {says: "I take a baby aspirin, 81 milligrams every morning.", dose: 81 milligrams, frequency: every morning, since: eight years, reason: It's for the stent.}
  atorvastatin: {says: "I take atorvastatin, 40 milligrams at night.", dose: 40 milligrams, frequency: every night, since: eight years, reason: It's for my cholesterol.}
  lisinopril: {says: "I take lisinopril, 10 milligrams every morning.", dose: 10 milligrams, frequency: every morning, since: twenty years, reason: It's for my blood pressure.}
  naproxen:
    says: I buy naproxen for my knees, and take two pills twice a day.
    dose: two pills of 220 milligrams
    frequency: twice a day
    since: two months
    reason: It's for my knees.
  over-the-counter medicines: I buy naproxen over the counter for my knees.
  metoprolol: {says: "I used to take metoprolol. It ran out a year ago, and I never renewed it.", past: yes, since: I stopped it a year ago., reason: It was for my heart.}
  anticoagulant: {has: no, says: I take no blood thinner except the baby aspirin.}
  # Operations and tests
  stent: {says: "I had one stent put in eight years ago, for the heart attack.", since: That was eight years ago., reason: It was for my heart attack., past: yes}
  angioplasty: {says: They opened one artery and put in a stent eight years ago., since: That was eight years ago., past: yes}
  coronary angiogram: {says: "I had an angiogram eight years ago, when they put in the stent.", since: That was eight years ago., past: yes}
  hospital stay: {says: I was in the hospital five days with the heart attack., since: That was eight years ago., reason: It was for my heart attack., past: yes}
  echocardiogram: {says: I had an ultrasound of my heart after the heart attack. They said one wall was a little bruised., since: That was eight years ago., past: yes}
  ecg: {says: My last EKG was three years ago. They said it showed the old heart attack., since: That was three years ago., past: yes}
  chest x-ray: {says: "I had a chest X-ray with the heart attack, and none since.", since: That was eight years ago., past: yes}
  blood test: {says: My last blood tests were eighteen months ago. They said all was well., since: That was eighteen months ago., past: yes}
  checkup: {says: My last checkup was eighteen months ago., since: That was eighteen months ago.}
  flu shot: I have the flu shot every fall.
  covid vaccine: I've had my COVID shots.
  pneumonia vaccine: I had the pneumonia shot at 65.
  # Habits and circumstances
  smoking: {says: "I smoked a pack a day for forty years, and quit eight years ago.", past: yes, dose: a pack a day, since: "I smoked for forty years, and quit eight years ago."}
  cigarettes: {says: "I smoked a pack of cigarettes a day for forty years, and quit eight years ago.", past: yes, dose: a pack a day}
  alcohol: {says: "I have one small glass of arak with Sunday lunch, and I was never a heavy drinker.", dose: One small glass., frequency: Once a week.}
  liquor: {says: I have one small glass of arak with Sunday lunch., dose: One small glass., frequency: Once a week.}
  coffee: {says: I have two little cups of Arabic coffee a day., dose: two little cups a day}
  high-salt diet: "I do like my salt: olives, pickles and white cheese, every day."
  regular exercise: {says: "I used to walk a mile every morning, until this started.", past: yes}
  dust exposure: {says: "I breathed flour dust for forty-five years, but it never troubled my chest.", past: yes}
  marriage: {says: I've been married to Nadia for forty-six years., since: forty-six years}
  living alone: {has: no, says: "I live with my wife, Nadia."}
  driving: I still drive.
  glasses: I wear glasses for reading.
  # His family
  stroke: {of: father, says: My father died of a stroke at 74., age: He was 74.}
  diabetes: {of: [mother, sister], says: "My mother had diabetes, and my sister has it."}
  death:
    - {of: father, says: My father died of a stroke at 74., age: He was 74., reason: He died of a stroke.}
    - {of: mother, says: My mother died of old age at 88., age: She was 88., reason: It was old age.}
  # Other answers
  hormones: {has: no, says: "I don't take any hormones."}
  diarrhea: {has: no, says: "I've had no diarrhea."}
  weak stream: {has: no, says: "My water flows as well as ever."}
  trouble starting to urinate: {has: no, says: "I have no trouble getting it started."}
  urgency to urinate: {has: no, says: "I don't have to rush to the bathroom."}
  dribbling: {has: no, says: "There's no dribbling."}
  fast food: {has: no, says: "I don't eat fast food. It's all home cooking."}
  weight loss: {has: no, says: "I haven't lost any weight. I've put on twelve pounds in a month."}
  loss of interest: {has: no, says: "I still enjoy everything that I can do sitting down."}
  walking aid: {has: no, says: "I need no stick or frame."}
  carers at home: {has: no, says: "We have no outside help."}
  chest problems: It's my breathing that's the trouble, and a dry cough at night. I have no pain in my chest.
examination:
  General appearance: Breathless after the walk from the waiting room. Once seated, he is comfortable and speaks in full sentences.
  Blood pressure: {result: 148/88 mmHg, value: key, why: "A low pressure would mean a failing output, and would limit what you can give him."}
  Blood pressure in both arms: Right 148/88 mmHg, left 146/86 mmHg.
  Lying and standing blood pressure: "Reclining 148/88 mmHg, standing 144/88 mmHg. He cannot lie flat."
  Heart rate: {result: "96 a minute, regular", value: key, why: New atrial fibrillation is a common trigger of heart failure. His pulse is regular.}
  Respiratory rate: 22 a minute
  Oxygen saturation: {result: 93% on room air, value: key, why: It helps to decide how urgently he needs the hospital.}
  Temperature: normal
  Weight and height: 198 lb, 5 ft 8 in. Body mass index 30.1. He weighed 186 lb at his last visit.
  Hands and nails: Warm hands. No clubbing, cyanosis or tar stains.
  Hydration: Moist mouth. He is overloaded with fluid, not dry.
  Jugular venous pressure:
    result: Raised, 6 cm above the sternal angle. It rises further with pressure over the liver.
    value: key
    why: It shows that the swelling comes from high filling pressure, and not from his veins or a low albumin.
  Apex beat: Diffuse, and displaced to the anterior axillary line in the sixth space. No thrill.
  Heart sounds:
    result: A third heart sound, and a soft pansystolic murmur at the apex. No rub.
    value: key
    why: A third sound is strong evidence of a failing ventricle, and there is no murmur of aortic stenosis.
  Breath sounds: {result: Fine crackles over the lower third of both lungs. No wheeze., value: key, why: Crackles on both sides without wheeze favor congestion over COPD.}
  Chest percussion: Dull at both bases, and resonant elsewhere.
  Chest movement: Equal expansion and a central trachea. No use of the accessory muscles at rest.
  Leg swelling: {result: "Pitting edema to mid-shin, equal on both sides.", value: key, why: Equal pitting edema means retained fluid. One swollen leg would suggest a clot.}
  Calves: Equal in size, and not tender, warm or red.
  Peripheral pulses: normal
  Ankle and foot examination: Both ankles are swollen with pitting edema. No ulcer or tenderness. Full movement.
  Abdominal inspection: Slightly full. No scars or visible mass.
  Abdominal palpation: Soft and not tender. No guarding or mass.
  Liver and spleen: A smooth liver edge 2 cm below the ribs. The spleen is not enlarged.
  Abdominal percussion: normal
  Knee examination: Bony enlargement and crepitus in both knees. No warmth or effusion.
  Gait: Slow and steady. He stops once for breath.
  Timed up and go: 12 seconds, with no aid.
  Power in the legs: normal
  Wrist and hand examination: normal
tests:
  BNP: {result: "980 pg/mL (below 100). NT-proBNP 4,200 pg/mL.", value: key, why: A normal level would make heart failure unlikely. His is high enough to need an urgent echocardiogram.}
  ECG:
    result: Sinus rhythm at 96. Q waves in V1 to V4, as three years ago. No new ST or T wave change.
    value: key
    why: It shows his old anterior infarction, and looks for a new one and for atrial fibrillation.
  Chest X-ray:
    result: An enlarged heart, distended upper lobe veins, Kerley B lines and small effusions on both sides. No consolidation or mass.
    value: key
    why: It shows the congestion, and looks for a tumor, pneumonia or emphysema in a former smoker.
  Echocardiogram:
    result: A dilated left ventricle with a thin, motionless anterior wall. Ejection fraction 30%. Mild mitral regurgitation. No effusion.
    value: key
    why: It confirms the diagnosis, and the ejection fraction decides the treatment.
  Kidney function:
    result: BUN 28 mg/dL (7-20), creatinine 1.4 mg/dL (0.7-1.3), eGFR 54
    value: key
    why: Naproxen with lisinopril strains the kidneys, and you are about to add a diuretic.
  Sodium: 135 mEq/L (135-145)
  Potassium: 4.7 mEq/L (3.5-5.0)
  Chloride and bicarbonate: normal
  Hemoglobin: normal
  Ketones: normal
  Lactate: normal
  Respiratory virus swab: normal
  Troponin: 0.02 ng/mL (below 0.04), and unchanged after three hours
  Transaminases: ALT 48 U/L (below 40), AST 42 U/L (below 40), GGT 70 U/L (below 60)
  Thyroid function tests: normal
  Lipid panel: Total cholesterol 148 mg/dL, LDL 74, HDL 44, triglycerides 150
  D-dimer: {result: 640 ng/mL FEU (below 710 at his age), value: needless, why: "Nothing suggests a clot, and age and heart failure both raise it."}
  Arterial blood gas: pH 7.45, PaCO₂ 35 mmHg, PaO₂ 68 mmHg, bicarbonate 24 mEq/L
  Venous blood gas: normal
  Urinalysis: normal
  Spirometry: FEV1 74% and FVC 72% of those predicted, with a ratio of 0.77. No obstruction.
  Peak flow: 85% of that predicted for age, sex and height.
  CT of the chest: An enlarged heart, thickened septal lines and small effusions. No mass, fibrosis or emphysema.
  CT pulmonary angiogram:
    result: No pulmonary embolus. An enlarged heart and small effusions.
    value: needless
    why: Six weeks of orthopnea and equal swelling do not suggest a clot, and his kidneys are already strained.
  Leg vein ultrasound: normal
  Abdominal ultrasound: A slightly enlarged liver with distended hepatic veins. No free fluid.
  Holter monitor: Sinus rhythm, with occasional ventricular ectopic beats.
  Coronary angiogram: The stent in the left anterior descending artery is open. Mild disease elsewhere.
  CT coronary angiogram: The stent in the left anterior descending artery is open. Calcified plaque elsewhere, with no severe narrowing.
  V/Q scan: No mismatched defect.
  Abdominal X-ray: normal
  CT of the abdomen and pelvis: A slightly enlarged, congested liver. Small effusions at both lung bases.
  Ankle and foot X-ray: Swollen soft tissues. Normal bones and joints.
  MRI of the knee: Thinned cartilage and osteophytes. No tear.
  Joint aspiration: A little clear fluid from the knee, with few cells and no crystals or organisms.
  Knee X-ray: Narrowed medial joint spaces and osteophytes in both knees.
  Exercise stress test:
    result: Stopped in the first minute for breathlessness, with a saturation of 87%.
    reaction: Stop it, please. I have no air.
    value: harmful
    why: Exercise testing is unsafe until his congestion has been treated.
teaching: |
  Breathlessness on effort has many causes. Three answers point to the heart: he cannot lie flat, he wakes gasping, and he has gained twelve pounds with swollen ankles while eating less. With an old heart attack, that is heart failure until shown otherwise. The raised jugular pressure and the third sound support it, and the echocardiogram gives its type.

  Then ask why now. He began naproxen two months ago, which makes the kidneys hold on to salt and water. He does not count it as a medicine, so only a question about painkillers or what he buys for himself finds it. He also eats a lot of salt, and let his beta blocker lapse. Restart that only once the congestion has cleared.

  Put a number on it: how far he walks, how many pillows, how many pounds. Those are the measures by which his treatment will be judged. Take care with the words "heart failure", which he may hear as "my heart is about to stop".
sources:
  - "Diagnosis of heart failure, a referral pathway for general practice: https://heartfailureoxford.org.uk/?p=85"
key_facts: [course, breathlessness lying flat, breathlessness at night, ankle swelling, weight gain, no chest pain, heart attack, naproxen]
cues:
  - {says: afraid to go to bed, questions: [are you breathless lying flat, how many pillows do you sleep on, does the breathlessness keep you up at night, what concerns you about the breathlessness],
     why: Asking about his nights uncovers the two symptoms that point most clearly to the heart.}
  - {says: not counting what I buy for my knees, questions: [any otc medication, are you taking any other medication, are you taking any other medication for pain, tell me more about the naproxen],
     why: "What he buys is naproxen, the likeliest trigger."}
  - {says: who would look after Nadia, why: "His wife depends on him, so he may refuse the hospital unless her care is arranged."}
next_steps:
  - name: Have him assessed at the hospital today
    called: [admit, admission, hospital, emergency, same day, cardiology, cardiologist, heart failure clinic]
    why: He is congested, wakes gasping, and has a saturation of 93% and strained kidneys.
  - {name: Start a loop diuretic, called: [diuretic, diuretics, furosemide, frusemide, lasix, bumetanide, water pill, diurese, diuresis], why: It relieves the congestion. Follow his weight and kidney function.}
  - {name: Stop the naproxen, called: [stop naproxen, stop nsaid, stop nsaids, discontinue naproxen, hold naproxen, avoid nsaids, stop aleve], why: It holds salt and water and harms his kidneys.}
  - {name: Arrange an urgent echocardiogram, called: [echo, echocardiogram, bnp], why: The ejection fraction decides his long-term treatment.}
  - {name: Give intravenous fluids, harmful: yes, called: [fluid bolus, iv fluids, saline], why: He is already overloaded.}
differential:
  - name: Heart failure
    called: [chf, ccf, hfref, congestive heart failure, cardiac failure, left ventricular failure, ischemic cardiomyopathy]
    why: Orthopnea, waking breathless, swelling and quick weight gain, after an old heart attack and two months of naproxen.
  - name: COPD
    why: He smoked for forty years, but he has no wheeze or phlegm, and walked a mile two months ago.
  - name: Acute coronary syndrome
    called: [acs, heart attack, myocardial infarction, angina]
    why: New ischemia can set off heart failure, even without pain. His ECG and troponin show none.
  - name: Pulmonary embolism
    called: [pe]
    why: The onset was slow, both legs are equally swollen, and he has no pleuritic pain or risk of a clot.
  - name: Lung cancer
    why: A former smoker with a cough needs a chest X-ray, but he has gained weight and has coughed no blood.
  - name: Pneumonia
    why: He has crackles, but no fever or phlegm, and it has gone on for six weeks.
  - name: Anemia
    why: Aspirin with naproxen can make the stomach bleed, but anemia would not explain the orthopnea.
rubric:
  - section: Opening
    items:
      - {name: Introduces self, questions: [i am medical student, my name is bob]}
      - {name: Chief complaint, weight: 2, questions: [what brings you in today, tell me more about your shortness of breath, describe the breathlessness]}
  - section: Breathlessness
    items:
      - {name: Onset, weight: 2, questions: [when did the breathlessness start, was the onset of the breathlessness sudden],
         why: Six gradual weeks is too slow for most clots and infections and too quick for COPD., bears_on: [Heart failure, Pulmonary embolism, COPD]}
      - {name: Course, questions: [has the breathlessness become worse or better, is the breathlessness constant],
         why: "It has worsened in the last two weeks, so he cannot wait for a routine appointment.", bears_on: [Heart failure]}
      - {name: Exercise tolerance, weight: 2, questions: [how far can you walk, what makes the breathlessness worse, is the breathlessness worse with exertion], terms: [breathlessness on exertion],
         why: "From a mile to half a block grades the illness, and is the baseline for treatment.", bears_on: [Heart failure]}
      - {name: Lying flat, weight: 3, questions: [are you breathless lying flat, how many pillows do you sleep on, is breathlessness worse when you lie down], terms: [breathlessness lying flat],
         why: Going from one pillow to three suggests that fluid shifts to his lungs when he lies down., bears_on: [Heart failure]}
      - {name: Ankle swelling, weight: 3, questions: [do your ankles swell], terms: [leg swelling, ankle swelling],
         why: Swelling of both legs means retained fluid. One leg would suggest a clot., bears_on: [Heart failure, Pulmonary embolism]}
      - {name: Weight, weight: 2, questions: [has your weight changed], terms: [weight changes],
         why: Twelve pounds gained on a poor appetite is water. Weight loss would suggest a cancer., bears_on: [Heart failure, Lung cancer]}
      - {name: Cough and phlegm, questions: [do you have a cough, are you coughing anything up], terms: [cough, phlegm],
         why: A dry cough on lying down fits congestion. Daily or colored phlegm would point to the lungs., bears_on: [COPD, Pneumonia]}
      - {name: Wheeze or lung disease, questions: [have you been wheezing, do you have asthma], terms: [wheezing, lung disease],
         why: "After forty years of smoking, airway disease is the main rival.", bears_on: [COPD]}
  - section: Red flags
    items:
      - {name: Waking breathless, weight: 3, red_flag: true, questions: [does the breathlessness keep you up at night], terms: [breathlessness at night],
         why: "Waking gasping is among the most specific symptoms of heart failure, and means that he is congested now.", bears_on: [Heart failure]}
      - {name: Breathless at rest, weight: 2, red_flag: true, questions: [do you have breathlessness when you are at rest, how is your breathlessness now], terms: [breathlessness at rest],
         why: Breathlessness while sitting still would call for an ambulance., bears_on: [Heart failure, Pulmonary embolism]}
      - {name: Chest pain, weight: 3, red_flag: true, questions: [any chest pain], terms: [chest pain, chest tightness],
         why: "With a stent, new ischemia is the first trigger to exclude.", bears_on: [Acute coronary syndrome, Pulmonary embolism]}
      - {name: Palpitations or fainting, weight: 2, red_flag: true, questions: [do you have palpitations, have you fainted, have you ever been dizzy], terms: [palpitations, fainting, dizziness],
         why: "A scarred ventricle is prone to arrhythmia, which can both cause heart failure and kill.", bears_on: [Heart failure]}
      - {name: Coughing up blood, red_flag: true, questions: [have you coughed up blood], terms: [coughing up blood],
         why: In a former smoker it would mean a cancer or a clot until shown otherwise., bears_on: [Lung cancer, Pulmonary embolism]}
      - {name: Risks and signs of a clot, red_flag: true, questions: [have you ever had a blood clot, have you traveled recently, do you have calf pain], terms: [blood clot, immobility, recent travel, calf pain],
         why: Any of these would make an embolism a real rival., bears_on: [Pulmonary embolism]}
      - {name: Fever, red_flag: true, questions: [do you have a fever, have you had a recent infection], terms: [fever, chills],
         why: Infection both mimics heart failure and sets it off., bears_on: [Pneumonia]}
  - section: Background
    items:
      - {name: Heart history, weight: 3, questions: [any heart problems, do you have any medical problems], facts: [heart attack],
         why: Coronary disease is the commonest cause of a weak ventricle., bears_on: [Heart failure, Acute coronary syndrome]}
      - {name: Prescribed medicines, weight: 2, questions: [are you taking any medication],
         why: "He takes no diuretic, and no longer takes a beta blocker."}
      - {name: Medicines that he buys, weight: 3, questions: [any otc medication], facts: [naproxen],
         why: He began naproxen two weeks before the breathlessness. It is the trigger that you can remove., bears_on: [Heart failure, Anemia]}
      - {name: Allergies, questions: [do you have any allergies], terms: [allergies], why: He is about to start several new medicines.}
      - {name: Tobacco, weight: 2, questions: [do you smoke], terms: [tobacco],
         why: Forty pack-years put both his arteries and his lungs at risk., bears_on: [COPD, Lung cancer]}
      - {name: Alcohol, questions: [do you drink], terms: [alcohol], why: Heavy drinking weakens the heart muscle., bears_on: [Heart failure]}
      - {name: Salt, questions: [how is your diet], terms: [high-salt diet], why: Daily olives and pickles add to the fluid that he holds., bears_on: [Heart failure]}
      - {name: Home and daily life, questions: [who do you live with, how has this affected you, do you have support],
         why: He lives up a flight of stairs and cares for his wife.}
      - {name: Ideas and concerns, weight: 2, questions: [what do you think is the problem, what concerns you about the breathlessness],
         why: "He fears dying in the night and leaving his wife alone, which is also why he has put off coming."}
