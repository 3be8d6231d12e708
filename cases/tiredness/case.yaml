# Model-written, and not reviewed by a clinician.
format: 2
number: 9
title: Tired and losing weight
briefing: Mr. Sharma, 57, has come to the clinic because he is tired and has lost weight.
patient: {title: Mr., first_name: Vikram, nickname: Vik, last_name: Sharma, age: 57, sex: male}
greeting: Morning. Will this take long? I have a client at eleven. I expect I just need some vitamins.
fallback_replies: ["Sorry, you've lost me. What's the question?", "I don't follow. Can you put it another way?"]
complaints:
  - name: tiredness
    called: [fatigue, exhaustion, lethargy, lack of energy, low energy]
    words: [tired, exhausted, energy, fatigued, drained]
  - {name: weight loss, called: [losing weight], words: [weight, pounds, kilos, thinner]}
  - name: pain
    full_name: stomach pain
    site: stomach
    called: [stomach pain, abdominal pain, stomach ache, tummy pain, belly pain]
    words: [painful, hurt, ache, discomfort]
medicines:
  - {name: amlodipine, called: [norvasc, blood pressure pill, blood pressure tablet, blood pressure medication]}
  - {name: multivitamin, called: [vitamin, vitamins]}
findings: [children, siblings]
facts:
  # The complaints
  tiredness:
    says: I'm tired all the time.
    since: about four months
    frequency: Every day.
    character: It's physical, like a flat battery. I want to do things, and my body won't.
    onset: It came on gradually.
    severity: Seven out of ten by the evening.
    constant: yes
    course: It's slowly getting worse.
    treated with: I've tried a multivitamin, more coffee and early nights. None of it helps.
  weight loss:
    says: I've lost fifteen pounds in four months, without trying.
    since: about four months
    dose: fifteen pounds
    severity: Fifteen pounds, from 172 to 157.
    onset: It came off gradually.
    course: It's still coming off, about a pound a week.
  trying to lose weight: {has: no, says: I haven't been dieting or trying to lose weight.}
  stomach pain:
    says: I get a dull ache low on the right side of my stomach. It's probably gas.
    since: about two months
    frequency: Three or four days a week.
    site: It's low on the right side.
    spreads to: It doesn't spread anywhere.
    character: It's a dull, nagging ache.
    onset: It came on gradually.
    severity: Three out of ten.
    constant: no
    course: It comes a bit more often than it did.
  pain low in my right side: {says: I get a dull ache low on the right side of my stomach., since: about two months}
  pain in my lower stomach: {says: I get a dull ache low on the right side of my stomach., since: about two months}
  # Other symptoms
  loss of appetite: {says: My appetite is down. I leave half my dinner., since: two or three months}
  change in bowel habit: {says: "My bowels are looser, two or three times a day. It was always once.", since: about three months, frequency: two or three times a day, course: It hasn't settled.}
  diarrhea: {says: "My stools are loose, though not watery, two or three times a day.", since: about three months, frequency: two or three times a day, character: "It's soft and loose, not watery."}
  frequent bowel movements: {says: I go two or three times a day. It was always once., since: about three months, frequency: two or three times a day}
  blood in my stool:
    says: Twice I've seen some dark red blood mixed in with the stool. I put it down to piles.
    since: The first time was six weeks ago, and the second was last week.
    frequency: Twice that I've seen. I don't usually look.
    character: It's dark red, and mixed in. It isn't on the paper.
    severity: Not much. A spoonful, perhaps.
    dose: Not much. A spoonful, perhaps.
  black stools: {has: no, says: "My stools aren't black or tarry, but twice there's been dark red blood mixed in."}
  gas: {says: I've had more gas than usual., since: about three months}
  shortness of breath: {says: "I get short of breath after two flights of stairs, which is new.", since: about two months, constant: no, course: It's slowly getting worse.}
  breathlessness on exertion: {says: "I get short of breath after two flights of stairs, which is new.", since: about two months}
  trouble keeping up with exercise: I had to give up badminton. I couldn't last a game.
  pallor: {says: My wife says that I look pale., since: a month or two}
  general weakness: {says: "I feel drained all over, but no arm or leg is weak.", since: about four months}
  unrefreshing sleep: {says: I sleep eight hours and wake up just as tired., since: about four months}
  sleepiness: {has: no, says: "I don't nod off in the day. I'm drained, not sleepy."}
  urination at night: {has: no, says: I don't get up at night to pass urine.}
  stress: {has: no, says: "Work is busy, but no more stressful than any other year."}
  worry: I'm more worried than I let on. My father started like this.
  # Conditions
  high blood pressure: {says: I've had high blood pressure for six years., since: six years, treated with: amlodipine}
  hemorrhoids: {says: "I had piles ten years ago. That blood was bright red, on the paper.", since: That was ten years ago., treated with: They cleared up with a cream., past: yes}
  # Medicines
  amlodipine: {says: "I take amlodipine for blood pressure, 5 milligrams every morning.", dose: 5 milligrams, frequency: every morning, since: six years, reason: It's for my blood pressure.}
  multivitamin: {says: I take a multivitamin that my wife bought., dose: one a day, frequency: once a day, since: two months, reason: It was meant to help the tiredness.}
  over-the-counter medicines: The only thing I buy is a multivitamin.
  # Tests
  colonoscopy: {has: no, says: "I've never had a colonoscopy. I was sent for one at fifty, and canceled it."}
  bowel cancer screening: {has: no, says: I've never done the bowel screening. The kit is still in my desk.}
  fecal blood test: {has: no, says: I've never done the stool test. The kit is still in my desk.}
  blood test: {says: "My last blood tests were two years ago, and they were normal.", since: That was two years ago., past: yes}
  checkup: {says: My last checkup was two years ago., since: That was two years ago.}
  flu shot: I have the flu shot at work.
  covid vaccine: I've had my COVID shots.
  # Habits and circumstances
  alcohol: {says: "I have two whiskies a week, on Saturday night.", dose: Two small whiskies., frequency: once a week}
  liquor: {says: "I have two whiskies a week, on Saturday night.", dose: Two small whiskies., frequency: once a week}
  coffee: {says: I'm up to four coffees a day., dose: four cups a day}
  vegetarian diet: {says: I've been a vegetarian all my life., since: All my life.}
  regular exercise: {says: "I played badminton twice a week, until two months ago.", past: yes}
  travel abroad: {says: "I last went abroad three years ago, to Delhi, and wasn't ill.", since: That was three years ago., past: yes}
  recent travel: {has: no, says: I haven't traveled lately. My last trip abroad was to Delhi three years ago.}
  marriage: {says: I've been married to Anjali for twenty-nine years., since: twenty-nine years}
  living alone: {has: no, says: I live with my wife and our younger daughter.}
  sexual activity: I'm sexually active, only with my wife.
  driving: I drive every day.
  glasses: I wear glasses for the screen.
  # His family
  bowel cancer: {of: father, says: "My father had bowel cancer. They found it at 66, and he died at 68.", age: He was 66 when they found it.}
  type 2 diabetes: {of: mother, says: My mother has type 2 diabetes.}
  death:
    - {of: father, says: My father died of bowel cancer at 68., age: He was 68., reason: He died of bowel cancer.}
    - {of: mother, has: no, says: My mother is alive. She's 82.}
  # Other answers
  hormones: {has: no, says: "I don't take any hormones."}
  constipation: {has: no, says: "I'm not constipated. It's the other way."}
  loss of interest: {has: no, says: "I still enjoy the cricket and my family. I just haven't the energy."}
  fast food: {has: no, says: "I hardly ever eat fast food."}
examination:
  General appearance: Pale and tired, but alert. His collar and belt are loose.
  Pallor and jaundice: {result: Pale conjunctivae and palms. No jaundice., value: key, why: Pallor suggests that the tiredness is anemia.}
  Outer eye: Pale conjunctivae. No jaundice, lid lag or bulging.
  Hands and nails: Pale palm creases and brittle nails. No clubbing.
  Mouth and throat: A pale, smooth tongue, and small cracks at the corners of the mouth. No ulcers.
  Skin examination: Pale. No rash, bruising or darkening.
  Heart rate: 92 a minute, regular
  Blood pressure: 126/78 mmHg
  Blood pressure in both arms: Right 126/78 mmHg, left 124/78 mmHg.
  Lying and standing blood pressure: Lying 128/78 mmHg, standing 122/78 mmHg, with no symptoms.
  Temperature: normal
  Respiratory rate: normal
  Oxygen saturation: normal
  Hydration: normal
  Weight and height: {result: "157 lb, 5 ft 9 in. Body mass index 23.2. He weighed 172 lb at his last visit.", value: key, why: It confirms that he has lost almost a tenth of his weight.}
  Lymph nodes: {result: normal, value: key, why: "Enlarged nodes would suggest lymphoma, tuberculosis or a cancer that has spread."}
  Thyroid examination: normal
  Heart sounds: Normal first and second sounds, with a soft systolic flow murmur at the left sternal edge.
  Breath sounds: normal
  Abdominal inspection: Flat, with loose skin. No scars or distension.
  Abdominal palpation:
    result: A firm, irregular, slightly tender mass of about 5 cm in the right lower quadrant. No guarding or rebound.
    reaction: That's the spot. Is something there?
    emotion: fear
    value: key
    why: A mass with iron deficiency is a cancer of the right colon until shown otherwise.
  Appendix signs: Slight tenderness over the mass. No rebound, and the Rovsing, psoas and obturator signs are negative.
  Liver and spleen: normal
  Bowel sounds: normal
  Abdominal percussion: normal
  Rectum and stool:
    result: No mass, fissure or hemorrhoids. Soft brown stool, with no visible blood.
    value: key
    why: It looks for a rectal tumor, and tests his belief that this is piles. A normal result says nothing of the colon above.
  Behavior and affect: Brisk and impatient. He goes quiet when his father is mentioned.
  PHQ-9: "4 of 27, all for tiredness and appetite. No low mood or loss of interest."
tests:
  Hemoglobin: {result: 9.2 g/dL (13.5-17.5), value: key, why: Anemia explains his tiredness and breathlessness.}
  Mean cell volume: 71 fL (80-100)
  White cell count: normal
  Platelets: 468 × 10⁹/L (150-400)
  Blood film: Small, pale red cells with pencil cells. No abnormal white cells.
  Reticulocytes: 0.9%, which is low for this degree of anemia.
  Iron studies:
    result: Ferritin 6 ng/mL (30-400), iron 22 µg/dL (60-170), transferrin saturation 5% (20-50)
    value: key
    why: Iron deficiency in a man means bleeding from the gut until shown otherwise, even in a vegetarian.
  Vitamin B12 and folate: normal
  CRP: 14 mg/L (below 5)
  ESR: 34 mm/h (below 20)
  Thyroid function tests: normal
  Blood glucose: normal
  HbA1c: normal
  Celiac serology: {result: normal, value: key, why: "Celiac disease also gives loose stools, weight loss and iron deficiency."}
  Urinalysis: normal
  Stool culture: normal
  Fecal occult blood: The immunochemical test is positive, at over 400 µg of hemoglobin per gram (below 10).
  Fecal calprotectin: 180 µg/g (below 50)
  CEA: {own: yes, called: [carcinoembryonic antigen, tumor markers, tumour markers], result: "CEA 11 ng/mL (below 3)"}
  Colonoscopy:
    result: An ulcerated 5 cm mass in the cecum and ascending colon, which bleeds on contact. Biopsies show adenocarcinoma. The rest of the colon is normal.
    value: key
    why: It finds the source of the bleeding and gives tissue.
  Upper endoscopy: normal
  CT of the abdomen and pelvis: Irregular thickening of the cecum and ascending colon, with three enlarged nodes nearby. No obstruction. The liver is clear.
  CT of the chest: normal
  Chest X-ray: normal
  Abdominal X-ray: {result: normal, value: needless, why: "Nothing suggests obstruction, and a plain film cannot exclude a tumor."}
  Abdominal ultrasound: A thick-walled segment of bowel in the right lower quadrant. Normal liver, gallbladder and kidneys.
  ECG: Sinus rhythm at 92. Otherwise normal.
  Troponin: normal
  CT pulmonary angiogram: normal
  Leg vein ultrasound: normal
  V/Q scan: normal
  D-dimer: {result: 720 ng/mL FEU (below 570 at his age), value: needless, why: "Nothing suggests a clot, and a tumor raises it."}
  Echocardiogram: normal
  Holter monitor: Sinus rhythm throughout, averaging 88 a minute.
  Exercise stress test: Stopped after five minutes for tiredness and breathlessness. No ischemia.
  CT coronary angiogram: normal
  Coronary angiogram: normal
  Peak flow: normal
  Spirometry: normal
  Bone scan: normal
teaching: |
  Most tiredness is not caused by serious disease, but tiredness with unintended weight loss needs a search, system by system. Here the search ends at the bowel: three months of looser stools, dark blood mixed in, a right-sided ache, and a father with bowel cancer. He volunteers none of it. You have to ask.

  He has an explanation for everything: work for the tiredness, piles for the blood, and a vegetarian diet would do for the anemia. Accept none of them. Piles bleed bright red, onto the paper. Iron deficiency in a man calls for a look at his gut, whatever he eats. Tumors of the right colon bleed slowly and obstruct late, so they often show themselves as anemia.

  His hurry is fear: he watched his father die of this. Ask what worries him, say plainly that cancer is one of the things to look for, and book the colonoscopy before he leaves. Start iron, but never in place of finding the cause.
sources:
  - "NHS Cornwall, referral criteria for iron deficiency anaemia: https://rms.cornwall.nhs.uk/rms/primary_care_clinical_referral_criteria/rms/primary_care_clinical_referral_criteria/gastro/ida"
key_facts: [weight loss, change in bowel habit or diarrhea, blood in my stool, stomach pain, shortness of breath, bowel cancer in family]
cues:
  - {says: a bit unsettled, questions: [do you have any bowel problems, what is your stool like, do you have abdominal pain, is there blood in your stool],
     why: It is as near as he will come to mentioning his bowels unasked.}
  - {says: I put it down to piles, questions: [what color is the blood, how heavy is the bleeding, what is your stool like],
     why: Dark blood mixed with the stool comes from higher up than piles.}
  - {says: I'd rather not think about the alternative, questions: [what concerns you about the tiredness, any family history of illness, any family history of cancer],
     why: The alternative is his father's cancer.}
  - {says: My father started like this, why: "He has named his fear. Answer it, or he may cancel this colonoscopy as he did the last."}
next_steps:
  - name: Refer him urgently for a colonoscopy
    called: [colonoscopy, endoscopy, two week wait, 2ww, cancer pathway, urgent referral, gastroenterology, colorectal]
    why: Bleeding, a changed bowel habit, weight loss and a mass must be investigated within days to two weeks.
  - {name: Check his blood count and ferritin, called: [cbc, fbc, blood count, ferritin, iron studies], why: They confirm iron deficiency and show how severe it is.}
  - {name: Replace his iron, called: [iron replacement, oral iron, iron tablets, iron infusion, ferrous, start iron], why: It treats his symptoms and prepares him for surgery. It must not delay the colonoscopy.}
  - {name: Treat it as piles and wait, harmful: yes, called: [hemorrhoid cream, watchful waiting, watch and wait, routine referral], why: A cancer that can now be cured may spread in the meantime.}
differential:
  - name: Colon cancer
    called: [colorectal cancer, bowel cancer, colorectal carcinoma, cecal cancer, caecal cancer, colonic malignancy, gi malignancy]
    why: Weight loss, a changed bowel habit, dark blood, iron deficiency and a right-sided mass, in an unscreened man whose father had it.
  - name: Inflammatory bowel disease
    called: [ibd, crohn's disease, ulcerative colitis]
    why: Crohn's disease can give all of this, mass included, but less often begins at 57. The biopsy decides.
  - name: Celiac disease
    why: It gives loose stools, weight loss and iron deficiency, but no visible blood or mass.
  - name: Upper gastrointestinal bleeding
    called: [peptic ulcer, stomach cancer, gastric cancer]
    why: He has no indigestion, trouble swallowing or black stools, and takes no anti-inflammatory.
  - name: Hyperthyroidism
    why: It gives weight loss and frequent stools, but with a good appetite, heat intolerance and tremor.
  - name: Diabetes
    why: His mother has it, but he has no thirst and passes no more urine.
  - name: Tuberculosis or lymphoma
    called: [tuberculosis, tb, lymphoma]
    why: Either can form a mass at the cecum, but he has no fever, night sweats or swollen glands.
  - name: Depression
    why: It is a common cause of tiredness and poor appetite, but his mood and interest are intact.
rubric:
  - section: Opening
    items:
      - {name: Introduces self, questions: [i am medical student, my name is bob]}
      - {name: Chief complaint, weight: 2, questions: [what brings you in today, tell me more about your tiredness]}
  - section: Tiredness
    items:
      - {name: Onset and course, weight: 2, questions: [when did the tiredness start, has the tiredness become worse or better],
         why: Four months of steady decline suggests disease rather than a busy spell., bears_on: [Colon cancer]}
      - {name: What he means by tired, questions: [what do you mean by tired, describe the tiredness, what makes the tiredness worse],
         why: "Loss of stamina, sleepiness and loss of interest have different causes. His is stamina.", bears_on: [Colon cancer, Depression]}
      - {name: Sleep, questions: [do you have any trouble sleeping], terms: [trouble sleeping, snoring],
         why: Poor sleep and sleep apnea are common causes. He sleeps eight hours., bears_on: [Depression]}
      - {name: Mood, weight: 2, questions: [how is your mood, are you depressed, do you still enjoy things], terms: [low mood, loss of interest],
         why: Depression must be asked about and never assumed., bears_on: [Depression]}
      - {name: Symptoms of anemia, weight: 2, questions: [are you short of breath, do you have palpitations, have you ever been dizzy, any chest pain], terms: [shortness of breath, pallor],
         why: New breathlessness on the stairs suggests anemia. Chest pain or fainting would make it urgent., bears_on: [Colon cancer, Celiac disease]}
      - {name: Thirst and thyroid symptoms, questions: [are you more thirsty than usual, do you have heat or cold intolerance, do you have a tremor], terms: [unusual thirst, frequent urination, temperature intolerance],
         why: Diabetes and an overactive thyroid both cause tiredness with weight loss., bears_on: [Diabetes, Hyperthyroidism]}
      - {name: Appetite, questions: [appetite, are you eating and drinking], terms: [appetite changes],
         why: Weight lost despite a good appetite would suggest the thyroid or diabetes. His is poor., bears_on: [Colon cancer, Hyperthyroidism, Diabetes]}
  - section: Red flags
    items:
      - {name: Weight lost, weight: 3, red_flag: true, questions: [has your weight changed, how much weight have you lost, did you mean to lose weight], terms: [weight changes],
         why: He has lost almost a tenth of his weight in four months without trying., bears_on: [Colon cancer]}
      - {name: Bowel habit, weight: 3, red_flag: true, questions: [do you have any bowel problems, what is your stool like, how often do you open your bowels], terms: [change in bowel habit, diarrhea, constipation],
         why: A lasting change at 57 needs a look at the colon., bears_on: [Colon cancer, Inflammatory bowel disease, Celiac disease]}
      - {name: Blood in the stool, weight: 3, red_flag: true, questions: [is there blood in your stool], terms: [blood in my stool, black stools],
         why: "Dark blood mixed with the stool comes from the colon, and he will not mention it unasked.", bears_on: [Colon cancer, Inflammatory bowel disease]}
      - {name: Abdominal pain, weight: 2, red_flag: true, questions: [do you have abdominal pain, do you have any pain], terms: [stomach pain],
         why: The ache shows where to feel. Colic with vomiting would mean obstruction., bears_on: [Colon cancer, Inflammatory bowel disease]}
      - {name: Swallowing and indigestion, red_flag: true, questions: [do you have trouble swallowing, do you have heartburn, have you been vomiting], terms: [trouble swallowing, indigestion, vomiting],
         why: The esophagus and stomach are the other places where a tumor bleeds unseen., bears_on: [Upper gastrointestinal bleeding]}
      - {name: "Fever, sweats or lumps", weight: 2, red_flag: true, questions: [do you have a fever, do you have chills or night sweats, have you noticed any lumps], terms: [fever, night sweats, swollen glands],
         why: With weight loss they would suggest a chronic infection or a lymphoma., bears_on: [Tuberculosis or lymphoma]}
      - {name: Cough, red_flag: true, questions: [do you have a cough, have you coughed up blood], terms: [cough, coughing up blood],
         why: Lung cancer and tuberculosis belong in any search for lost weight., bears_on: [Tuberculosis or lymphoma]}
  - section: Background
    items:
      - {name: Family history, weight: 3, questions: [any family history of illness, any family history of cancer, are your parents healthy], facts: [bowel cancer in father],
         why: "A parent with bowel cancer about doubles his risk, and explains his fear.", bears_on: [Colon cancer]}
      - {name: Bowel screening, weight: 2, questions: [have you had a colonoscopy, have you had any cancer screening], terms: [colonoscopy, bowel cancer screening],
         why: "He has never been screened, and has canceled one colonoscopy already.", bears_on: [Colon cancer]}
      - {name: Past illnesses, questions: [do you have any medical problems], why: His old piles are the false explanation that he has settled on.}
      - {name: Medicines, weight: 2, questions: [are you taking any medication, any otc medication],
         why: "Aspirin, anti-inflammatories and anticoagulants make the gut bleed. He takes none.", bears_on: [Upper gastrointestinal bleeding]}
      - {name: Allergies, questions: [do you have any allergies], terms: [allergies], why: He will need sedation and contrast.}
      - {name: Diet, questions: [how is your diet], terms: [vegetarian diet],
         why: "A vegetarian may be short of iron, but a lifelong diet does not explain a new illness.", bears_on: [Celiac disease]}
      - {name: Tobacco and alcohol, questions: [do you smoke, do you drink], terms: [tobacco, alcohol], why: Both raise the risk of several cancers., bears_on: [Colon cancer]}
      - {name: Travel and contacts, questions: [have you traveled recently, anyone sick at home], terms: [travel abroad, tuberculosis],
         why: Gut parasites and tuberculosis can both cause weight loss with anemia., bears_on: [Tuberculosis or lymphoma]}
      - {name: Ideas and concerns, weight: 2, questions: [what do you think is the problem, what concerns you about the tiredness],
         why: "He suspects his father's cancer, which is why he has stayed away."}
