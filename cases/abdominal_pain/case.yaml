# Model-written, and not reviewed by a clinician.
format: 2
number: 4
title: Abdominal pain
briefing: Ms. Okafor, 26, has come to the emergency department with pain low in her abdomen. Take a history.
patient: {title: Ms., first_name: Adaeze, nickname: Ada, last_name: Okafor, age: 26, sex: female}
greeting: Hi. Sorry, I'm going to stay curled up like this. Will it take long? I'm supposed to be at work tonight.
fallback_replies: ["Sorry, I lost you there. What do you need to know?", "I don't follow. Can you ask that another way?"]
complaints:
  - name: pain
    full_name: stomach pain
    site: stomach
    called: [abdominal pain, belly pain, tummy pain, pelvic pain, lower abdominal pain]
    words: [painful, hurt, ache, sore, cramp, cramping, discomfort]
medicines:
  - {name: acetaminophen, called: [tylenol, paracetamol]}
findings: [siblings]
facts:
  # The complaint
  stomach pain:
    says: I have a sharp pain low in my stomach, on the right.
    since: It started yesterday evening, and got much worse three hours ago.
    site: It's low down on the right, just above the groin.
    spreads_to: It stays low on the right, but the tip of my right shoulder has started to ache too.
    character: It's sharp and stabbing now. Yesterday it was a dull cramp.
    onset: It crept up yesterday, and then turned sharp all at once three hours ago.
    severity: It's seven out of ten now. Yesterday it was a three.
    constant: yes
    course: It's getting worse.
    treated_with: I've tried Tylenol and a heating pad, and neither did much.
  pain in my lower stomach: {says: "The pain is low in my stomach, on the right.", since: yesterday evening}
  pain low in my right side: {says: The pain is low down on my right side., since: yesterday evening}
  pelvic pain: {says: "The pain is low in my pelvis, on the right.", since: yesterday evening}
  stomach cramps: {says: "It was cramping yesterday, before it turned sharp.", since: yesterday evening}
  stomach tenderness: My stomach is really tender low on the right.
  pain at rest: It hurts even when I lie still.
  # Symptoms
  pain at the tip of my shoulder:
    says: The tip of my right shoulder aches, mostly when I lie flat. I don't know what I did to it.
    since: about two hours
    site: It's the very tip of my right shoulder.
  unusual vaginal bleeding:
    says: I've had some dark brown spotting from the vagina for two days. I took it for my period starting.
    since: two days
    severity: It's light. One panty liner lasts the day.
    character: It's dark brown, with no clots or tissue.
    frequency: It comes and goes through the day.
  bleeding between periods: {says: "I've been spotting for two days, which I don't normally do.", since: two days}
  clots with my periods: {has: no, says: I haven't passed any clots or tissue.}
  missed period: {says: My period is about three weeks late. The last proper one was seven weeks ago., since: My last proper period was seven weeks ago.}
  painful periods: {has: no, says: "My periods only give me mild cramps, on the first day."}
  vaginal discharge: {has: no, says: "I've had no unusual discharge or smell, only the brown spotting."}
  nausea: {says: "I've felt queasy for about a week, mostly in the mornings.", since: about a week, frequency: most mornings}
  morning sickness: {says: "I've felt queasy most mornings this week, but I haven't thrown up.", since: about a week}
  breast tenderness: {says: My breasts have been tender for two weeks. I thought my period was coming., since: two weeks}
  breast pain: {says: My breasts have been sore for two weeks., since: two weeks}
  dizziness: {says: I get dizzy when I stand up., since: about three hours, character: "It's lightheaded, not spinning."}
  lightheadedness: {says: I get lightheaded when I stand up. I had to sit down on the bathroom floor., since: about three hours}
  dizziness when I stand up: {says: I get lightheaded when I stand up. I had to sit down on the bathroom floor., since: about three hours}
  fainting: {has: no, says: "I haven't passed out, but I came close when I stood up in the bathroom."}
  tiredness: {says: I've been more tired than usual for two weeks., since: two weeks}
  loss of appetite: {says: I haven't felt like eating today., since: this morning}
  bloating: {says: I feel a little bloated today., since: this morning}
  racing heart: {says: My heart races a bit when I stand up., since: about three hours}
  pallor: My boyfriend says I look washed out.
  worry: I'm worried that it's my appendix.
  anxiety: {says: "I'm anxious about this pain. It usually takes a lot to rattle me.", since: this morning}
  stress: {says: I'm a bit stressed. We're short two cooks at work., reason: We're short two cooks at work.}
  # Her past
  chlamydia:
    says: I had chlamydia when I was 21. It got into my tubes, and I took two weeks of antibiotics.
    past: yes
    age: "21"
    since: That was five years ago.
    treated_with: I had a shot and two weeks of antibiotics, and the test afterward was clear.
  pelvic inflammatory disease:
    says: I had a pelvic infection at 21, from chlamydia. It cleared with antibiotics.
    past: yes
    age: "21"
    since: That was five years ago.
    treated_with: I had a shot and two weeks of antibiotics.
  antibiotics: {says: "I last took antibiotics five years ago, for a pelvic infection.", past: yes, since: That was five years ago.}
  sti test: {says: "My last STI test was a year ago, and it was all negative.", since: That was a year ago., past: yes}
  hiv test: {says: "I had an HIV test a year ago, and it was negative.", since: That was a year ago., past: yes}
  pap smear: {says: "My last Pap smear was a year ago, and it was normal.", since: That was a year ago., past: yes}
  pregnancy: {has: no, says: "I hadn't thought I was pregnant. But I'm late, and I haven't done a test, so I guess I could be."}
  past pregnancy: {has: no, says: I've never been pregnant before.}
  trying for a baby: {has: no, says: "We aren't trying for a baby. Someday, but not yet."}
  appendectomy: {has: no, says: I still have my appendix.}
  vaccinations: My shots are up to date.
  hpv vaccine: {says: I had the HPV shots in middle school., past: yes}
  covid vaccine: {says: I've had my COVID shots., past: yes}
  # Medicines and allergies
  acetaminophen:
    says: I took two extra-strength Tylenol last night, and two more four hours ago.
    dose: two 500 milligram tablets
    frequency: Only twice, last night and four hours ago.
    since: last night
    reason: It's for this pain.
  over-the-counter medicines: The only thing I've taken over the counter is Tylenol.
  birth control pill: {says: I stopped the pill six months ago. I kept forgetting it., past: yes, since: I stopped it six months ago., reason: I stopped because I kept forgetting it.}
  sulfa drugs allergy: I'm allergic to sulfa antibiotics. They gave me an itchy rash.
  # Habits and circumstances
  sexual activity: {says: "I'm sexually active with my boyfriend, Marcus, and nobody else.", since: We've been together two years., frequency: a couple of times a week}
  condoms: {says: "We use condoms most of the time, but not always.", frequency: "Most of the time, but not always."}
  unprotected sex: We've had sex without a condom a few times in the last couple of months.
  smoking: {says: "I smoke about five cigarettes a day, on my breaks.", dose: about five cigarettes a day, frequency: every day, since: seven years}
  cigarettes: {says: "I smoke about five cigarettes a day, on my breaks.", dose: about five a day, since: seven years}
  alcohol: {says: "I have two or three beers a week, after a shift.", dose: two or three beers a week, frequency: once or twice a week}
  beer: {says: "I have two or three beers a week, after a shift.", dose: two or three a week}
  coffee: {says: "I normally drink two cups of coffee a day, but I've gone off it lately.", dose: two cups a day}
  shift work: I work late shifts in a restaurant kitchen.
  driving: I drive, but I couldn't have today.
  pet cat: We have a cat.
  living alone: {has: no, says: "I live with my boyfriend, Marcus."}
  marriage: {has: no, says: "I'm not married. I've been with my boyfriend, Marcus, for two years."}
  # Her family
  high blood pressure: {of: mother, says: My mother has high blood pressure.}
  fibroids: {of: mother, says: My mother had fibroids.}
  type 2 diabetes: {of: father, says: My father has type 2 diabetes.}
  # Other answers
  trouble passing gas: {has: no, says: "I'm passing gas as usual."}
  groin pain: {has: no, says: "The pain isn't in the groin, but just above it, on the right."}
  pain during sex: {has: no, says: "Sex hasn't hurt. The last time was about five days ago."}
examination:
  General appearance: Pale and anxious, lying still with her knees drawn up. Alert, and speaking in full sentences.
  Blood pressure: {result: 102/64 mmHg, value: key, why: A young woman can hold her pressure until she has lost a great deal of blood.}
  Heart rate: {result: "108 a minute, regular", value: key, why: A fast pulse without fever is the first sign of her bleeding.}
  Respiratory rate: 20 a minute
  Temperature: 98.4 °F (36.9 °C)
  Oxygen saturation: 99% on room air
  Lying and standing blood pressure:
    result: Lying 102/64 mmHg, pulse 108. Standing 84/56 mmHg, pulse 130.
    reaction: I need to lie back down. Everything's going gray.
  Blood pressure in both arms: Right 102/64 mmHg, left 100/64 mmHg.
  Capillary refill: 3 seconds.
  Hands and nails: Cool hands, with small old burn scars. No clubbing or cyanosis.
  Pallor and jaundice: Pale conjunctivae. No jaundice.
  Weight and height: 141 lb, 5 ft 6 in. Body mass index 22.8.
  Heart sounds: Fast and regular. No murmur.
  Breast examination: Both breasts are mildly tender. No lump or discharge.
  Abdominal inspection: Slightly full below the navel, and moves little with breathing. No scars or bruising.
  Abdominal palpation:
    result: Tender across the lower abdomen, most on the right, with guarding and rebound. No mass.
    reaction: Ow! There. It's worse when you let go.
    value: key
    why: Guarding and rebound mean that something, here blood, is irritating the peritoneum.
  Abdominal percussion: {result: Tender to percussion low on the right. No shifting dullness., reaction: Even that hurts.}
  Bowel sounds: Present, but quiet.
  Appendix signs: {result: "Tenderness is greatest below McBurney's point. Rovsing's, psoas and obturator signs are negative.", reaction: It's lower than that.}
  Bladder palpation: Not palpable. Tender above the pubic bone.
  Speculum examination: A little dark blood in the vagina. The cervical os is closed. No tissue or pus.
  Bimanual examination:
    result: Moving the cervix is very painful. The uterus is soft and barely enlarged. Tender fullness in the right adnexa.
    reaction: Oh, stop, please. That's the spot.
  Shoulder examination: Full, painless movement, and no tenderness. The ache at the right tip is unchanged by moving it.
  Gait: {result: "Walks a few steps bent forward, holding her right side, and has to sit.", reaction: I'm getting dizzy.}
  Behavior and affect: Anxious, but cooperative.
  GAD-7: "2 of 21: minimal symptoms over the past two weeks."
  Fundal height: The uterus cannot be felt above the pubic bone.
  Fetal heart rate: None is heard.
  Timed up and go: Not attempted. She is too faint to stand for long.
  Power in the legs: normal
tests:
  Pregnancy test:
    result: Urine positive. Serum hCG 4,200 IU/L.
    value: key
    why: It takes minutes, and makes this an ectopic pregnancy until shown otherwise.
  Pelvic ultrasound:
    result: No pregnancy in the uterus. A 3.2 cm mass beside the right ovary, and a moderate amount of echogenic free fluid. Both ovaries have normal blood flow.
    value: key
    why: An empty uterus with an adnexal mass and free blood settles the diagnosis. Do it at the bedside.
  Obstetric ultrasound: No pregnancy in the uterus. A 3.2 cm mass beside the right ovary, and a moderate amount of echogenic free fluid.
  Abdominal ultrasound: Free fluid in the pelvis, and a thin rim beneath the liver. Normal appendix, gallbladder and kidneys.
  Hemoglobin: {result: 10.4 g/dL (12.0-15.5), value: key, why: "It is a baseline. Early in a bleed, it understates the loss."}
  Mean cell volume: normal
  White cell count: 10,800/µL (4,000-11,000), normal differential
  Blood group and screen: {result: "O, RhD negative. No antibodies.", value: key, why: "She may need blood, and being RhD negative she should be offered anti-D."}
  Lactate: 2.3 mmol/L (below 2.0)
  CRP: normal
  Urinalysis: A trace of blood. No protein, glucose, ketones, nitrites or leukocytes.
  Urine culture: normal
  Chlamydia and gonorrhea test: normal
  Vaginal swab: normal
  ECG: Sinus tachycardia at 108. Otherwise normal.
  CT of the abdomen and pelvis:
    result: Blood in the pelvis, and a 3 cm right adnexal mass. Normal appendix.
    value: harmful
    why: It takes a bleeding patient away from the resuscitation room, and irradiates a pregnancy, to learn what a bedside scan shows.
  Abdominal X-ray: {result: normal, value: needless, why: It shows none of the likely causes.}
  Chloride and bicarbonate: Chloride 103 mEq/L (98-107), bicarbonate 22 mEq/L (22-29)
  Arterial blood gas: pH 7.39, PaCO₂ 36 mmHg, PaO₂ 98 mmHg, bicarbonate 22 mEq/L, on room air
  Venous blood gas: pH 7.35, PCO₂ 41 mmHg, bicarbonate 22 mEq/L
  FSH and LH: Both are suppressed.
  Prolactin: 34 ng/mL (below 20)
  Echocardiogram: A small, vigorous left ventricle. Normal valves, and no effusion.
  Holter monitor: Sinus tachycardia throughout.
  Exercise stress test: {result: Not done. She nearly faints on standing., value: harmful, why: "She is bleeding, and could collapse."}
  Cardiotocography: No trace can be obtained.
  Blood film: normal
  Iron studies: normal
  Ketones: normal
  Troponin: normal
  CT coronary angiogram: normal
  Coronary angiogram: normal
  Shoulder X-ray: normal
  Mammogram: normal
  Upper endoscopy: normal
  Colonoscopy: normal
  Chest X-ray: normal
  CT of the chest: normal
teaching: |
  Anyone who can be pregnant and has abdominal pain needs a pregnancy test, whatever she says about her periods. Ms. Okafor takes her spotting for a late period, and only the date of her last normal one shows that she is seven weeks along. A past pelvic infection and smoking both raise the risk that a pregnancy lodges in the tube.

  Three answers say that she is bleeding inside: the pain turned sharp all at once, the tip of her shoulder aches when she lies flat, and she nearly faints on standing. The little blood that can be seen is no guide, and nor is a blood pressure that is still near normal.

  Call the gynecologist at once. Meanwhile place two large cannulas, send blood for a crossmatch, and keep her fasting. She is about to learn both that she is pregnant and that the pregnancy cannot go on, so tell her in private and ask whom she wants with her.
key_facts: [site, course, missed period, unusual vaginal bleeding, pain at the tip of my shoulder, dizziness or lightheadedness, chlamydia or pelvic inflammatory disease, no fever]
cues:
  - {says: supposed to be at work tonight, why: "She does not know how ill she is, and may try to leave unless you explain."}
  - {says: I felt really strange when I stood up, questions: [have you ever been dizzy, have you fainted, what do you mean by dizzy], why: Faintness on standing is the sign that she is losing blood.}
  - {says: I'm scared I'll need an operation, why: "She probably will, so answer the fear honestly and do not wave it away."}
next_steps:
  - name: Call gynecology now for emergency surgery
    called: [gynecology, gynaecology, gynecologist, gyn, gynae, obgyn, ob, surgery, laparoscopy, salpingectomy, operating room, theatre]
    why: The tube is bleeding, and only an operation will stop it.
  - {name: Resuscitate, called: [iv access, iv fluids, fluids, cannula, crossmatch, transfusion, resuscitation, type and screen], why: Her pulse and her faintness show that she has already lost much blood.}
  - {name: Confirm with a pregnancy test and a bedside scan, called: [pregnancy test, hcg, ultrasound], why: "Both take minutes, and neither should delay the call."}
  - {name: Give methotrexate, harmful: yes, called: [methotrexate], why: "It is for a stable patient whose tube has not ruptured, and takes days to work."}
  - {name: Send her home, harmful: yes, called: [send home, go home, discharge home, outpatient], why: She could bleed to death.}
differential:
  - name: Ectopic pregnancy
    called: [ectopic, ruptured ectopic, tubal pregnancy, extrauterine pregnancy]
    why: Seven weeks without a period, one-sided pain and spotting after a pelvic infection, now with shoulder pain and faintness.
  - name: Miscarriage
    called: [threatened miscarriage, spontaneous abortion, threatened abortion, early pregnancy loss]
    why: It also gives pain and bleeding in early pregnancy, but the cramps are central, the bleeding is heavier, and there is no peritonism.
  - name: Ruptured ovarian cyst
    called: [ovarian cyst, hemorrhagic cyst, corpus luteum cyst]
    why: It can bleed in just this way, but would not explain an empty uterus with so high an hCG.
  - name: Ovarian torsion
    called: [torsion, twisted ovary, adnexal torsion]
    why: The pain is sudden and on one side, but torsion usually brings vomiting, and no signs of blood loss.
  - name: Appendicitis
    why: It is her own fear, but the pain did not begin at the navel, and she has no fever.
  - name: Pelvic inflammatory disease
    called: [pid, salpingitis, tubo-ovarian abscess]
    why: She has had it before, but now has no fever, discharge or new partner, and the pain is on one side.
rubric:
  - section: Opening
    items:
      - {name: Introduces self, questions: [i am medical student, my name is bob]}
      - {name: Chief complaint, weight: 2, questions: [what brings you in today]}
  - section: The pain
    items:
      - {name: Onset, weight: 2, questions: [when did the pain start, was the onset of the pain sudden, how did the pain start],
         why: A cramp that turns sharp all at once suggests that something has ruptured or twisted., bears_on: [Ectopic pregnancy, Ruptured ovarian cyst, Ovarian torsion]}
      - {name: Site, weight: 2, questions: [where is the pain, has the pain moved],
         why: "It began low on the right and stayed there, whereas appendicitis tends to begin at the navel.", bears_on: [Ectopic pregnancy, Appendicitis]}
      - {name: Character, questions: [describe the pain, is the pain sharp],
         why: "Steady, sharp pain comes from the peritoneum. A miscarriage gives waves of cramp.", bears_on: [Ectopic pregnancy, Miscarriage]}
      - {name: Severity and course, weight: 2, questions: [can you rate the pain, has the pain become worse or better, is the pain constant],
         why: It has gone from three to seven in a few hours., bears_on: [Ectopic pregnancy]}
      - {name: Worse and better, questions: [what makes the pain worse, what makes the pain better, does moving increase the pain],
         why: Pain with every cough and bump in the road is peritonism., bears_on: [Ectopic pregnancy, Appendicitis]}
  - section: Red flags
    items:
      - {name: Last period, weight: 3, red_flag: true, questions: [when was your last period, was your last period normal], terms: [missed period],
         why: "Her last normal period was seven weeks ago, and she will not say so unasked.", bears_on: [Ectopic pregnancy, Miscarriage]}
      - {name: Chance of pregnancy, weight: 3, red_flag: true, questions: [could you be pregnant, have you done a pregnancy test], terms: [pregnancy],
         why: It has not crossed her mind. It changes the differential and which tests are safe., bears_on: [Ectopic pregnancy, Miscarriage]}
      - {name: Vaginal bleeding, weight: 3, red_flag: true, questions: [how heavy is the bleeding], facts: [unusual vaginal bleeding],
         why: Scant dark blood suits an ectopic pregnancy. Heavy red bleeding with clots suits a miscarriage., bears_on: [Ectopic pregnancy, Miscarriage]}
      - {name: Faintness, weight: 3, red_flag: true, questions: [have you ever been dizzy, have you fainted], terms: [dizziness, lightheadedness, fainting],
         why: Nearly fainting on standing means that she has lost much more blood than can be seen., bears_on: [Ectopic pregnancy, Ruptured ovarian cyst]}
      - {name: Shoulder tip pain, weight: 2, red_flag: true, questions: [does the pain radiate], terms: [shoulder pain],
         why: Blood under the diaphragm is felt at the tip of the shoulder., bears_on: [Ectopic pregnancy, Ruptured ovarian cyst]}
      - {name: Fever, weight: 2, red_flag: true, questions: [do you have a fever], terms: [fever, chills],
         why: A fever would point to infection in the appendix or the tubes., bears_on: [Appendicitis, Pelvic inflammatory disease]}
  - section: Gynecological history
    items:
      - {name: Sexual activity, weight: 2, questions: [are you sexually active, how many sexual partners],
         why: One steady partner makes a new infection less likely., bears_on: [Ectopic pregnancy, Pelvic inflammatory disease]}
      - {name: Contraception, weight: 2, questions: [do you use any contraception, have you had unprotected sex], terms: [contraception],
         why: "She stopped the pill six months ago, and uses condoms only most of the time.", bears_on: [Ectopic pregnancy]}
      - {name: Past pelvic infection, weight: 2, questions: [have you ever had a sexually transmitted infection], terms: [sexually transmitted infection, pelvic inflammatory disease],
         why: Chlamydia at 21 may have scarred her tubes., bears_on: [Ectopic pregnancy, Pelvic inflammatory disease]}
      - {name: Past pregnancies, questions: [have you ever been pregnant before], terms: [past pregnancy, ectopic pregnancy, miscarriage],
         why: An earlier ectopic pregnancy would be the strongest risk of all., bears_on: [Ectopic pregnancy]}
      - {name: Discharge, questions: [have you noticed a discharge], terms: [vaginal discharge],
         why: Having none counts against an infection., bears_on: [Pelvic inflammatory disease]}
  - section: Other causes and background
    items:
      - {name: Nausea and bowels, questions: [have you been nauseous, do you have any bowel problems], terms: [nausea, vomiting, diarrhea, constipation],
         why: "Her nausea came a week before the pain, so it belongs to the pregnancy.", bears_on: [Appendicitis, Ovarian torsion]}
      - {name: Urinary symptoms, questions: [have you noticed pain while urinating, do you have any bladder problems], terms: [urinary problems],
         why: A urine infection or a stone can also give pain low on one side.}
      - {name: Illnesses and operations, weight: 2, questions: [do you have any medical problems, any prior surgeries],
         why: "She still has her appendix, and the surgeon needs to know of any earlier operation.", bears_on: [Appendicitis]}
      - {name: Medicines, questions: [are you taking any medication], why: A blood thinner would make the bleeding worse.}
      - {name: Allergies, weight: 2, questions: [do you have any allergies], terms: [allergies], why: She is about to be given several drugs.}
      - {name: Last meal, questions: [when did you last eat or drink], why: The anesthetist will ask.}
      - {name: Tobacco, questions: [do you smoke], terms: [tobacco], why: Smoking raises the risk of a tubal pregnancy., bears_on: [Ectopic pregnancy]}
      - {name: Safety at home, questions: [do you feel safe at home], terms: [abuse], why: "Abuse can begin in pregnancy, and this may be your one chance to ask her alone."}
      - {name: Ideas and concerns, weight: 2, questions: [what do you think is the problem, what concerns you about the pain],
         why: "She expects to hear about her appendix, so the real news will be a shock."}
