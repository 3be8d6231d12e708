# Model-written, and not reviewed by a clinician.
format: 2
number: 8
title: A fall at home
briefing: Mrs. Lindqvist, 84, has come to the clinic after a fall at home.
patient: {title: Mrs., first_name: Ingrid, nickname: Mrs. Lindqvist, last_name: Lindqvist, age: 84, sex: female}
greeting: Good morning. I should say at once that this is a fuss about nothing, and that I am not going into a home.
fallback_replies: ["I didn't follow that. One clear question, please.", "You will have to put that another way."]
complaints:
  - {name: fall, called: [tumble, accident], words: [fell, fallen, falling]}
  - name: dizziness
    called: [lightheadedness, dizzy spell, giddiness]
    words: [dizzy, lightheaded, giddy, woozy, spell]
  - {name: pain, full_name: hip pain, site: hip, called: [hip pain, sore hip], words: [painful, hurt, ache, sore]}
medicines:
  - {name: amlodipine, called: [norvasc]}
  - {name: hydrochlorothiazide, called: [hctz, water pill, water tablet, diuretic, new pill, new tablet]}
  - {name: levothyroxine, called: [synthroid, thyroxine, thyroid pill, thyroid tablet]}
  - {name: diphenhydramine, called: [benadryl, sleeping pill, sleeping tablet, sleep aid]}
  - {name: acetaminophen, called: [tylenol, paracetamol, painkiller]}
findings: [children, siblings]
facts:
  # The complaints
  falls:
    says: I fell yesterday morning, just after getting out of bed, and once two weeks ago.
    since: I fell yesterday, at seven in the morning.
    frequency: Twice, yesterday and two weeks ago. Before that, not for six years.
    site: It was on the upstairs landing, just outside my bedroom.
    onset: I went lightheaded for a few seconds, and then I was down.
    reason: I stood up quickly and went lightheaded. I didn't trip.
  dizziness:
    says: I get dizzy for a moment when I stand up.
    since: about three weeks
    frequency: Two or three times a day, and nearly every morning.
    character: It's a faint, swimmy feeling. Nothing spins.
    onset: It comes within a few seconds of standing up.
    severity: Mostly it's mild, and I hold on to something. Twice it has put me on the floor.
    constant: no
    course: It's a little more frequent than at first.
    treated with: I sit down again until it passes.
  lightheadedness: {says: "I go lightheaded when I stand up, as I did just before I fell.", since: about three weeks, frequency: two or three times a day}
  dizziness when i stand up: {says: "I get dizzy when I stand up, above all from bed.", since: about three weeks, frequency: two or three times a day}
  vertigo: {has: no, says: "The room doesn't spin, and turning my head or rolling over in bed does nothing."}
  fainting: {has: no, says: "I came close, but I didn't black out. I remember all of it."}
  head injury: {has: no, says: I didn't hit my head. I landed on my left hip.}
  hip pain:
    says: My left hip is sore where I landed, but I can walk on it.
    since: Since the fall yesterday morning.
    site: It's on the outside of my left hip, under the bruise. Not in the groin.
    spreads to: It doesn't spread anywhere.
    character: It's a dull ache, like any bruise.
    onset: It began when I landed on it.
    severity: Three out of ten.
    constant: no
    course: It's a little better than yesterday.
    treated with: I took acetaminophen last night.
  injury: I bruised my left hip when I fell. Nothing else was hurt.
  hip injury: {says: I bruised my left hip when I fell. Nothing else was hurt., since: That was yesterday morning.}
  bruising: {says: I have one large bruise on my left hip from the fall., since: Since yesterday., site: my left hip}
  easy bruising: {has: no, says: "I don't bruise easily. I have just the one, on my hip."}
  trouble bearing weight: {has: no, says: I can put my full weight on the leg. I walked in here.}
  # Other symptoms
  balance problems: {says: I'm unsteady for a moment when I first stand. Once I'm walking I'm steady enough., since: about three weeks}
  blurred vision: {has: no, says: "My sight goes gray for a second when I'm lightheaded. Otherwise it's clear, with my glasses."}
  memory problems: {has: no, says: "My memory is good. I do the crossword every day, in ink."}
  dry mouth: {says: My mouth is very dry., since: a month or two}
  constipation: {says: "I'm a little constipated. I go every second day, and it used to be daily.", since: a month or two}
  frequent urination: {says: I pass water more often since the new pill., since: four weeks, frequency: Seven or eight times by day and twice at night.}
  urination at night: {says: I get up twice a night to pass water. It used to be once., since: four weeks, frequency: twice a night}
  drinking less than usual: {says: "I've cut down to three cups a day, so as not to be forever in the bathroom.", since: three or four weeks, dose: three cups a day}
  trouble sleeping: {says: "I have trouble getting to sleep, so I buy a sleeping pill.", since: two months, treated with: diphenhydramine}
  trouble falling asleep: {says: "I have trouble getting to sleep, so I buy a sleeping pill.", since: two months}
  sleepiness: {says: I'm rather groggy for the first hour of the morning., since: two months}
  tiredness: {says: "I'm a little tired and groggy in the mornings, no more.", since: two months}
  worry: I'm worried that I'll be made to leave my house.
  fear of falling: {says: I am afraid of falling again. I've stopped taking baths and going to the library., since: two weeks, called: [afraid of falling, scared of falling, worried about falling, frightened of falling, lost confidence]}
  # Conditions
  high blood pressure: {says: I've had high blood pressure for twenty-five years., since: twenty-five years, treated with: amlodipine and hydrochlorothiazide}
  underactive thyroid: {says: I've had an underactive thyroid for twenty years., since: twenty years, treated with: levothyroxine}
  broken bone: {says: "I broke my right wrist six years ago, slipping on ice.", since: That was six years ago., site: my right wrist, treated with: It was in a cast for six weeks., past: yes}
  cataracts: {says: I had cataracts removed from both eyes four years ago., since: That was four years ago., past: yes}
  osteoporosis: {has: no, says: "Nobody has told me that I have osteoporosis, but my bones have never been scanned."}
  menopause: {says: I went through menopause at fifty., age: "50"}
  # Medicines and allergies
  amlodipine: {says: "I take amlodipine for blood pressure, 5 milligrams every morning.", dose: 5 milligrams, frequency: every morning, since: ten years, reason: It's for my blood pressure.}
  hydrochlorothiazide:
    says: Four weeks ago I was started on a water pill, hydrochlorothiazide, 25 milligrams every morning.
    dose: 25 milligrams
    frequency: every morning
    since: four weeks
    reason: It's for my blood pressure, which was 162 at my last visit.
  levothyroxine: {says: "I take levothyroxine for my thyroid, 75 micrograms before breakfast.", dose: 75 micrograms, frequency: every morning, since: twenty years, reason: It's for my thyroid.}
  diphenhydramine: {says: "I buy a sleeping pill, diphenhydramine, and take 25 milligrams every night.", dose: 25 milligrams, frequency: every night, since: two months, reason: It's to help me sleep.}
  sleeping pills: {says: "I buy a sleeping pill, diphenhydramine, and take 25 milligrams every night.", dose: 25 milligrams, frequency: every night, since: two months}
  acetaminophen: {says: I took two acetaminophen last night for the hip., dose: two pills of 500 milligrams, frequency: "Just once, last night.", since: Only since the fall., reason: It was for my hip.}
  over-the-counter medicines: I buy diphenhydramine to help me sleep, and I took acetaminophen last night.
  codeine allergy: Codeine makes me vomit, so it's on my record as an allergy.
  # Operations and tests
  cataract surgery: {says: I had both cataracts done four years ago., since: That was four years ago., past: yes}
  hospital stay: {says: I've only stayed in the hospital when my daughter was born., since: That was fifty-six years ago., past: yes}
  past pregnancy: {says: "I was pregnant once, and it went smoothly.", past: yes}
  checkup: {says: "I saw the doctor four weeks ago, for my blood pressure.", since: That was four weeks ago.}
  blood pressure check: {says: "It was 162 over 84 four weeks ago, sitting down. Nobody has measured it since.", since: That was four weeks ago.}
  blood test: {says: "My last blood tests were six months ago, and they were normal.", since: That was six months ago., past: yes}
  ecg: {says: "I had an EKG before my cataracts were done, and it was normal.", since: That was four years ago., past: yes}
  x-ray: {says: "My wrist was X-rayed six years ago. I've had no X-ray since this fall.", since: That was six years ago., past: yes}
  eye test: {says: "I had my eyes tested in the spring, and the glasses are right.", since: That was in the spring.}
  flu shot: I have the flu shot every year.
  covid vaccine: I've had my COVID shots.
  pneumonia vaccine: I've had the pneumonia shot.
  # Habits and circumstances
  alcohol: {says: I have one small sherry on Sundays. I'd had none before the fall., dose: One small glass., frequency: "Once a week, on Sundays."}
  wine: {says: I have one small sherry on Sundays., dose: One small glass., frequency: once a week}
  coffee: {says: I have two cups of coffee a day., dose: two cups a day}
  regular exercise: {says: "I walked half a mile to the library most days, until two weeks ago.", past: yes}
  marriage: {says: I was married to Nils for fifty-five years., past: yes}
  widowhood: {says: I'm a widow. My husband died three years ago., since: three years}
  living alone: {says: "I live alone, in my own house.", since: Since my husband died three years ago.}
  driving: I still drive, by day. I've never been dizzy sitting down.
  glasses: I wear bifocals. I hadn't stopped to put them on when I fell.
  walking aid: {has: no, says: I walk without a cane or a walker.}
  carers at home: {has: no, says: "I have no carers, and need none."}
  personal alarm: {has: no, kind: habit, says: "I have no alarm. My daughter keeps sending me brochures.", called: [pendant alarm, pendant, alarm, call button, lifeline, medical alert, emergency button]}
  # Her family
  broken hip: {of: mother, says: "My mother broke her hip at 86, and never went home again.", age: She was 86.}
  heart attack: {of: father, says: My father died of a heart attack at 79., age: He was 79.}
  death:
    - {of: father, says: My father died of a heart attack at 79., age: He was 79., reason: He died of a heart attack.}
    - {of: mother, says: "My mother died at 87, in a nursing home, a year after breaking her hip.", age: She was 87., reason: She never recovered from a broken hip.}
    - {of: husband, says: My husband died three years ago., since: That was three years ago., reason: It was pneumonia.}
  # Other answers
  diarrhea: {has: no, says: "I've had no diarrhea. If anything I'm constipated."}
  weak stream: {has: no, says: "My water flows as well as ever."}
  trouble starting to urinate: {has: no, says: "I have no trouble getting it started."}
  urgency to urinate: {has: no, says: "I don't have to rush to the bathroom."}
  dribbling: {has: no, says: "There's no dribbling."}
  loss of appetite: {has: no, says: "My appetite is as it always was."}
  loss of interest: {has: no, says: "I enjoy my crossword and my bridge as much as ever."}
  fast food: {has: no, says: "I never eat fast food."}
  brief loss of vision: My sight goes gray for a second when I'm lightheaded, as it did before I fell.
  water pills: {says: "Four weeks ago I was started on a water pill, hydrochlorothiazide.", since: four weeks}
examination:
  General appearance: Slight, neatly dressed and alert. She pauses and holds the chair when she stands.
  Blood pressure: 134/76 mmHg, seated
  Lying and standing blood pressure:
    result: Lying 142/78 mmHg, pulse 72. Standing 108/62 at one minute and 112/64 at three, pulse 84. It brings on her usual dizziness.
    reaction: There, that's the feeling. I had better sit down.
    emotion: fear
    value: key
    why: A drop of 20 systolic or 10 diastolic within three minutes is orthostatic hypotension. Hers is 34, with her own symptoms, and a seated reading misses it.
  Blood pressure in both arms: Right 134/76 mmHg, left 132/76 mmHg, seated.
  Heart rate: {result: "72 a minute, regular", value: key, why: A slow or irregular pulse would point to an arrhythmia.}
  Temperature: normal
  Hydration: Dry mouth and tongue. The jugular veins are flat.
  Mouth and throat: Dry mouth. The tongue is not bitten.
  Weight and height: 121 lb, 5 ft 3 in. Body mass index 21.4.
  Skin examination: A fresh 7 cm bruise over the left greater trochanter. No other bruise, wound or pressure mark.
  Scalp and face: No bruise, swelling or tenderness.
  Heart sounds: {result: normal, value: key, why: "Aortic stenosis causes faints and falls at her age, and would give a murmur."}
  Hip examination:
    result: A tender bruise over the left greater trochanter. No shortening or rotation, and no groin tenderness. Full movement without pain. She lifts the straight leg and bears weight.
    reaction: That is the bruise, yes.
    value: key
    why: Groin pain, pain on rotation or trouble bearing weight would mean a fracture until shown otherwise.
  Gait: {result: "Once the dizziness has passed she walks steadily without an aid, with short, careful steps. No limp or shuffle.", value: key, why: "Watching her walk tests the hip, and looks for a stroke or parkinsonism."}
  Timed up and go: 14 seconds, with a pause after rising.
  Power in the legs: normal
  Coordination: normal
  Romberg's test: normal
  Dix-Hallpike test: normal
  Visual acuity: 20/30 in each eye, with glasses.
  Visual fields: normal
  Outer eye: Lens implants in both eyes. Otherwise normal.
  Mini-Mental State Examination: 29 of 30
  Montreal Cognitive Assessment: 27 of 30
  Orientation: normal
  Abbreviated Mental Test: normal
  Clock drawing: normal
  Delirium screen: normal
  Thyroid examination: normal
  Wrist and hand examination: The right wrist is a little thickened from the old fracture. No tenderness or swelling. Full movement.
  Rectum and stool: Some firm brown stool. No mass or blood.
  Behavior and affect: Composed and precise. She becomes tense when her home is mentioned.
tests:
  ECG: {result: "Sinus rhythm at 72. Normal PR, QRS and QT intervals. No block or ischemia.", value: key, why: "Anyone who nearly faints needs one, to look for heart block or a long QT."}
  Sodium: {result: 132 mEq/L (135-145), value: key, why: "A thiazide lowers sodium, above all in older women, and that adds to unsteadiness."}
  Potassium: 3.4 mEq/L (3.5-5.0)
  Chloride and bicarbonate: Chloride 95 mEq/L (98-107), bicarbonate 28 mEq/L (22-29)
  Kidney function: BUN 27 mg/dL (7-20), creatinine 1.0 mg/dL (0.6-1.1), eGFR 56
  Hemoglobin: {result: normal, value: key, why: Hidden bleeding also makes the pressure drop on standing.}
  Blood glucose: normal
  Creatine kinase: normal
  Thyroid function tests: normal
  Vitamin D: 19 ng/mL (20-50)
  Urinalysis: Concentrated, with a specific gravity of 1.025. No blood, protein, glucose, nitrites or leukocytes.
  Urine culture: {result: normal, value: needless, why: "She has no burning or fever. Bacteria are common in the urine at her age, and would only distract you."}
  Pelvis and hip X-ray: No fracture. The bones look thin.
  Wrist and hand X-ray: An old, healed fracture of the right distal radius.
  Bone density scan: T-score -2.7 at the femoral neck and -2.5 at the lumbar spine.
  CT of the head:
    result: Mild atrophy, in keeping with her age. No bleed, infarct or fracture.
    value: needless
    why: She did not hit her head, remembers everything, takes no anticoagulant and has no neurological sign.
  MRI of the brain: {result: Mild atrophy and small vessel change. No infarct., value: needless, why: Nothing in her story or examination is focal.}
  Carotid ultrasound: {result: Minor plaque. No significant narrowing., value: needless, why: A narrowed carotid does not cause lightheadedness on standing.}
  EEG: {result: normal, value: needless, why: She was aware throughout and nothing suggests a seizure.}
  Echocardiogram: Mild left ventricular hypertrophy. Ejection fraction 60%. Normal valves.
  Ketones: normal
  Chest X-ray: normal
  CT of the chest: normal
  Lactate: normal
  Arterial blood gas: pH 7.44, PaCO₂ 42 mmHg, PaO₂ 82 mmHg, bicarbonate 28 mEq/L
  Venous blood gas: pH 7.40, PCO₂ 47 mmHg, bicarbonate 28 mEq/L
  Troponin: normal
  CT coronary angiogram: Mild calcified plaque. No significant narrowing.
  Coronary angiogram: Minor irregularities. No significant narrowing.
  Exercise stress test: Stopped after three minutes for tiredness. No ischemia or arrhythmia.
  CT angiogram of the head: normal
  Lumbar puncture: normal
  Thyroid ultrasound: A small gland with a coarse texture. No nodule.
  Bone scan: No recent fracture. Mild degenerative change.
  Holter monitor: Sinus rhythm throughout, including two spells of dizziness. No pauses.
teaching: |
  A fall is a symptom, and "mechanical fall" is no diagnosis. Take it in three parts. Before: she stood up quickly and went lightheaded. During: she stayed aware and did not hit her head. After: she got up in ten minutes and can walk. That story points to her blood pressure, and away from an arrhythmia, a seizure or a stroke.

  Then ask what changed. A thiazide was added four weeks ago, and the dizziness began a week later. She drinks less to avoid the bathroom, and buys a sedating anticholinergic that she does not count as a medicine. Her seated pressure is normal: only a lying and standing measurement shows the drop.

  Finish with the next fall. She has broken a wrist, her mother broke a hip, and she lives alone with stairs and no alarm. If the hip hurts more or she cannot bear weight, a normal X-ray does not exclude a fracture. She plays all this down for fear of losing her house, so tell her that the cause can be treated.
sources:
  - "Scottish Government, draft polypharmacy guidance 2025 to 2028, on falls: https://consult.gov.scot/health-and-social-care/polypharmacy-guidance-2025-to-2028/consultation/subpage.2025-04-28.2290998808"
key_facts: [dizziness when i stand up or lightheadedness or dizziness, no fainting, no head injury, hip pain, hydrochlorothiazide, diphenhydramine, living alone]
cues:
  - {says: I am not going into a home, questions: [what concerns you about the fall, what is your goal for this visit],
     why: "Until that fear is answered, she will make light of everything."}
  - {says: this time, questions: [how many falls have you had, have you had fall before], why: '"This time" means that there was another.'}
  - {says: Those are the prescribed ones, questions: [any otc medication, are you taking any other medication, tell me more about the diphenhydramine],
     why: She also buys a sleeping pill that makes falls likelier.}
  - {says: never went home again, why: Her mother's broken hip is the future that she dreads.}
next_steps:
  - name: Stop the hydrochlorothiazide and recheck her pressure and sodium
    called: [stop hydrochlorothiazide, stop thiazide, stop diuretic, stop hctz, hold hydrochlorothiazide, hold diuretic, stop water pill, medication review, review medications, review medicines, deprescribe]
    why: It is the likeliest cause of both the drop in pressure and the low sodium.
  - {name: Stop the diphenhydramine, called: [stop diphenhydramine, stop benadryl, stop sleeping pill, stop antihistamine, stop sleep aid], why: It sedates her and makes falls and confusion likelier.}
  - {name: Advise her to drink more and to rise in stages, called: [fluids, hydration, rehydrate, drink more, stand slowly, rise slowly], why: Both lessen the drop while the thiazide wears off.}
  - {name: Arrange a falls and home safety assessment, called: [falls clinic, falls assessment, physiotherapy, physical therapy, occupational therapy, home assessment, alarm], why: Balance training and a safer house help her to stay in it.}
  - {name: Assess and treat her bones, called: [dexa, dxa, bone density, osteoporosis, bisphosphonate, bone health], why: She has broken a wrist and her mother broke a hip.}
  - {name: Prescribe a sedative for the dizziness, harmful: yes, called: [meclizine, prochlorperazine, diazepam, zolpidem], why: "She has no vertigo, and it would make another fall likelier."}
differential:
  - name: Orthostatic hypotension
    called: [postural hypotension, orthostasis, postural drop, drug-induced hypotension, medication side effect]
    why: She is lightheaded only on standing, since a week after a thiazide was added, and her pressure drops by 34.
  - name: Arrhythmia
    called: [cardiac syncope, heart block, atrial fibrillation, bradycardia]
    why: It must be considered at her age, but she has a warning, no palpitations, and no spells while sitting or lying.
  - name: Simple trip
    called: [mechanical fall, accidental fall, trip]
    why: She has a loose rug and was without her glasses, but she was lightheaded first and caught her foot on nothing.
  - name: Benign positional vertigo
    called: [bppv, vertigo]
    why: It also comes on getting out of bed, but it spins, and is set off by rolling over or looking up.
  - name: Stroke or TIA
    called: [stroke, tia, transient ischemic attack]
    why: She has had no weakness, and no trouble with her face or speech.
  - name: Seizure
    called: [epilepsy]
    why: She stayed aware, with no jerking, bitten tongue or confusion afterwards.
  - name: Hip fracture
    called: [broken hip, fractured neck of femur]
    why: It is the injury to exclude. She bears weight, and has no groin pain or pain on rotation.
rubric:
  - section: Opening
    items:
      - {name: Introduces self, questions: [i am medical student, my name is bob]}
      - {name: Chief complaint, weight: 2, questions: [what brings you in today, tell me more about your fall]}
  - section: The fall
    items:
      - {name: What she was doing, weight: 3, questions: [how did you fall, were you doing anything when the fall started, did anything happen to cause the fall, describe the fall],
         why: She fell within seconds of getting out of bed and tripped on nothing., bears_on: [Orthostatic hypotension, Simple trip]}
      - {name: Warning symptoms, weight: 3, questions: [how did you feel before you fell, have you ever been dizzy], terms: [dizziness],
         why: Lightheadedness first suggests low pressure. No warning at all would suggest the heart., bears_on: [Orthostatic hypotension, Arrhythmia]}
      - {name: Kind of dizziness, weight: 2, questions: [what do you mean by dizzy, describe the dizziness, what brings on the dizziness, what makes the dizziness worse], terms: [vertigo, dizziness when i stand up],
         why: "Faintness on standing and spinning on turning over are both called dizziness, and have different causes.", bears_on: [Orthostatic hypotension, Benign positional vertigo]}
      - {name: Time on the floor, weight: 2, questions: [how long were you on the floor],
         why: "A long lie brings muscle breakdown and hypothermia, and shows that she could not call for help."}
      - {name: Earlier falls, weight: 3, questions: [how many falls have you had, have you had fall before],
         why: "This is her second in two weeks, and she has told nobody of the first.", bears_on: [Orthostatic hypotension, Simple trip]}
  - section: Red flags
    items:
      - {name: Loss of consciousness, weight: 3, red_flag: true, questions: [have you fainted, how long were you unconscious], terms: [fainting],
         why: A blackout would widen the search to her heart and brain., bears_on: [Arrhythmia, Seizure]}
      - {name: Head injury, weight: 3, red_flag: true, questions: [have you had a head injury], terms: [head injury],
         why: At 84 a slight blow can cause a subdural bleed.}
      - {name: Hip pain and walking, weight: 3, red_flag: true, questions: [do you have any pain, do you have any hip pain, where is the pain, were you hurt], terms: [hip pain, trouble bearing weight],
         why: Groin pain or trouble bearing weight would mean a fracture until shown otherwise., bears_on: [Hip fracture]}
      - {name: Heart symptoms, weight: 2, red_flag: true, questions: [any chest pain, do you have palpitations, are you short of breath], terms: [chest pain, palpitations, shortness of breath],
         why: Any of these before a fall would make it cardiac until shown otherwise., bears_on: [Arrhythmia]}
      - {name: Stroke symptoms, weight: 2, red_flag: true, questions: [do you have any weakness, do you have trouble speaking, do you have numbness or tingling], terms: [weakness, speech problems, facial drooping, numbness],
         why: A stroke can first show itself as a fall., bears_on: [Stroke or TIA]}
      - {name: Signs of a seizure, red_flag: true, questions: [have you had seizures, have you been confused], terms: [seizures, tongue biting, jerking, confusion],
         why: "Nobody saw it, so a bitten tongue or confusion afterwards might be the only sign.", bears_on: [Seizure]}
      - {name: Infection or blood loss, red_flag: true, questions: [do you have a fever, have you had a recent infection, have you noticed pain while urinating, is there blood in your stool], terms: [fever, black stools, vomiting, diarrhea],
         why: In an older person a fall may be the only sign of an acute illness., bears_on: [Orthostatic hypotension]}
  - section: Medicines and background
    items:
      - {name: Prescribed medicines, weight: 2, questions: [are you taking any medication, any prescription medication],
         why: "Two of them lower her pressure, and none thins her blood.", bears_on: [Orthostatic hypotension]}
      - {name: Recent changes of medicine, weight: 3, questions: [have your medicines changed recently, tell me more about the hydrochlorothiazide],
         why: The dizziness began a week after the thiazide was added., bears_on: [Orthostatic hypotension]}
      - {name: Medicines that she buys, weight: 2, questions: [any otc medication], facts: [diphenhydramine, sleeping pills],
         why: Diphenhydramine sedates her and is not on her record., bears_on: [Orthostatic hypotension]}
      - {name: Fluids, questions: [do you drink enough fluid, are you eating and drinking], facts: [drinking less than usual],
         why: She has answered a diuretic by drinking less., bears_on: [Orthostatic hypotension]}
      - {name: Past illnesses, questions: [do you have any medical problems],
         why: "Heart disease, diabetes or Parkinson's disease would each offer another cause.", bears_on: [Arrhythmia, Orthostatic hypotension]}
      - {name: Bone health, weight: 2, questions: [do you have osteoporosis], terms: [osteoporosis, broken bone, bone density scan],
         why: A broken wrist and her mother's broken hip make a fracture likely next time., bears_on: [Hip fracture]}
      - {name: Eyesight, questions: [do you have vision changes], terms: [vision problems, glasses], why: Poor sight and bifocals both cause falls on stairs., bears_on: [Simple trip]}
      - {name: Alcohol, questions: [do you drink], terms: [alcohol], why: It is an often unasked cause of falls in older people.}
      - {name: Allergies, questions: [do you have any allergies], terms: [allergies], why: "You may offer a painkiller, and codeine makes her vomit."}
  - section: Life at home
    items:
      - {name: Who is there to help, weight: 2, questions: [who do you live with, do you have support], terms: [living alone, carers at home, personal alarm],
         why: "She lives alone with no alarm, so a worse fall could leave her on the floor all day."}
      - {name: Usual mobility and self-care, weight: 2, questions: [how do you normally get around, can you care for yourself, who does your shopping and cooking], terms: [walking aid],
         why: Her independence is the baseline that treatment should restore.}
      - {name: Hazards at home, questions: [what is your home like], why: "She has stairs, a loose rug and no rails in the bathroom.", bears_on: [Simple trip]}
      - {name: Fears and their effect, weight: 2, questions: [what concerns you about the fall, how has this affected you, what do you think is the problem], terms: [fear of falling],
         why: "Fear has stopped her walks, and the weakness that follows brings more falls."}
