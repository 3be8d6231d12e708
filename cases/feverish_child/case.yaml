# Model-written, and not reviewed by a clinician.
format: 2
number: 6
title: A child with a fever
briefing: Leo Tran, 2, has been brought to the urgent care clinic with a fever. Take a history from his mother.
patient: {first_name: Leo, nickname: Leo, last_name: Tran, age: 2, sex: male}
informant: mother
greeting: Hi, I'm Leo's mom, Mai. Sorry, he won't let me put him down. I've written everything on my phone, I've been up all night with him.
fallback_replies: ["Sorry, he was wriggling and I missed that. Could you ask it another way?", "I'm not sure what you mean. Is it something I should have noticed?"]
complaints:
  - name: fever
    full_name: fever
    called: [temperature, high temperature]
    words: [hot, feverish, burning up]
medicines:
  - {name: acetaminophen, called: [tylenol, paracetamol, calpol]}
findings: [siblings]
facts:
  # This illness
  fever:
    says: He's had a fever for two days, up to 103.1.
    since: The fever started two days ago, in the afternoon.
    severity: The highest was 103.1, or 39.5 Celsius, at two this morning.
    frequency: It comes back every five or six hours, as the Tylenol wears off.
    onset: It came on over an afternoon.
    constant: no
    course: It's getting worse. Last night was the highest yet.
    treated_with: I've been giving him Tylenol, which brings it down for a few hours.
  high fever: {says: His fever went up to 103.1 last night., since: two days}
  runny nose: {says: He's had a runny nose for five days., since: five days, character: "It was clear, and now it's thicker and yellowish."}
  blocked nose: {says: His nose has been stuffy for five days., since: five days}
  cold symptoms: {says: "He's had a cold for five days, with a runny nose and a little cough.", since: five days}
  cold: {says: "He's had a cold for five days, with a runny nose and a little cough.", since: five days}
  sneezing: {says: He was sneezing at the start of his cold., since: five days}
  cough: {says: "He has a little cough, mostly when he lies down.", since: five days, severity: It's mild., course: It's about the same as when it began., character: "It's a little loose cough, not a bark or a whoop."}
  ear pulling: {says: He keeps pulling at his right ear., since: since yesterday afternoon, site: It's his right ear.}
  earache: {says: I think his right ear hurts. He holds it and says "owie"., since: since yesterday afternoon, site: It's his right ear.}
  discharge from my ear: {has: no, says: Nothing has come out of his ear.}
  fussiness: {says: "He's fussy and clingy, but he settles when I hold him.", since: two days}
  irritability: {says: "He's cranky and clingy, but he settles when I hold him.", since: two days}
  crying spells: {says: "He cried on and off all night. It's his normal cry, and he settles when I hold him.", since: last night}
  inconsolable crying: {has: no, says: I can always settle him by holding him upright.}
  tiredness: {says: "He's tired and quieter than usual, but he plays a bit once the fever's down.", since: two days}
  sleepiness: {has: no, says: "He's tired from the bad night, but he isn't drowsy. He wakes easily, and knows me."}
  trouble waking: {has: no, says: "He wakes easily, and knows me."}
  trouble sleeping: {says: He woke crying every hour or two last night. He usually sleeps through., since: last night}
  broken sleep: {says: He woke crying every hour or two last night., since: last night}
  pain at night: His ear seemed to hurt most in the night, when he was lying down.
  loss of appetite: {says: "He's off his food. He'll only take a few bites.", since: two days}
  poor feeding: {says: "He's eating very little, but he's still drinking.", since: two days}
  drinking less than usual: {says: "He's drinking a bit less, about three quarters of what he usually has.", since: since yesterday}
  fewer wet diapers: {says: "He's had four wet diapers since yesterday morning, and he usually has five or six. The last was two hours ago.", since: since yesterday}
  crying without tears: {has: no, says: He has plenty of tears when he cries.}
  vomiting: {says: "He threw up once last night, after a long cry. It was just milk.", since: It was last night., frequency: Only that once., character: "It was just milk, nothing green or bloody."}
  flushing: His cheeks get flushed when the fever's up.
  pallor: {has: no, says: "He isn't pale."}
  sweating: He gets a bit sweaty as the fever comes down.
  warm skin: He feels hot all over when the fever's up.
  rash: {has: no, says: "He has no rash. I checked him all over this morning."}
  stiff neck: {has: no, says: He's moving his neck normally.}
  seizures: {has: no, says: "He's never had a seizure, thank goodness."}
  sore throat: {has: no, says: "His throat doesn't seem sore, and he swallows fine."}
  headache: {has: no, says: "He can't really tell me about a headache, but he only points to his ear."}
  stomach pain: {has: no, says: His tummy doesn't seem to hurt.}
  nausea: {has: no, says: "He can't tell me if he feels sick, but he's kept everything down since that one time."}
  pain when I urinate: {has: no, says: He doesn't cry when he pees.}
  # His past
  ear infection: {says: "He had one ear infection, at 14 months, and it cleared with amoxicillin.", past: yes, age: He was 14 months old., frequency: Only that once., since: That was a year ago., treated_with: He had amoxicillin.}
  antibiotics: {says: "His last antibiotic was amoxicillin, a year ago, and he was fine with it.", past: yes, since: That was a year ago.}
  vaccinations: {says: His shots are all up to date., since: "The last was his flu shot, two months ago."}
  childhood vaccinations: He's had all his childhood shots, on time.
  flu shot: {says: He had his flu shot two months ago., since: That was two months ago.}
  mmr vaccine: He had his MMR at a year old.
  pneumonia vaccine: He's had all four of his pneumococcal shots.
  whooping cough vaccine: He's had his whooping cough shots.
  tetanus shot: He's had his tetanus shots.
  polio vaccine: He's had his polio shots.
  chickenpox vaccine: He's had his chickenpox shot.
  hepatitis b vaccine: He's had his hepatitis B shots.
  meningitis vaccine: He's had the Hib and pneumococcal shots, which I think cover some kinds of meningitis.
  breastfeeding: {says: I breastfed him for six months., past: yes}
  bottle feeding: He still has a bottle of milk in bed at night.
  acetaminophen:
    says: I've been giving him children's Tylenol, 5 milliliters about every six hours.
    dose: It's 5 milliliters, which is 160 milligrams.
    frequency: About every six hours. The last dose was five hours ago.
    since: two days
    reason: It's for the fever.
  over-the-counter medicines: The only thing I've given him is children's Tylenol.
  # Around him
  sick contacts: {says: "His sister had a cold last week, and colds are going around his daycare."}
  daycare: {says: He goes to daycare four days a week., frequency: four days a week, since: since he was one}
  secondhand smoke: "His dad smokes, though only outside."
  smoking: {of: father, says: "His dad smokes, though only outside."}
  asthma: {of: mother, says: I have mild asthma.}
  # Other answers
  whooping cough: {has: no, says: "He's never had whooping cough, and he's had the shots."}
  chickenpox: {has: no, says: "He hasn't had chickenpox, and he's had the shot."}
  meningitis: {has: no, says: "He's never had meningitis."}
  premature birth: {has: no, says: "He wasn't early. He was born at 39 weeks."}
examination:
  General appearance:
    result: Flushed and clingy on his mother's lap, but alert. He watches you, cries strongly when examined, and settles with a cuddle.
    value: key
    why: How alert and responsive he is tells more about serious illness than the height of the fever does.
  Temperature: {result: 102.4 °F (39.1 °C), value: key, why: "At 102.2 °F or more, an ear infection counts as severe."}
  Heart rate: {result: "132 a minute, regular", value: key, why: A pulse faster than the fever explains would be a warning of sepsis.}
  Respiratory rate: {result: 30 a minute, value: key, why: Fast breathing may be the only sign of pneumonia.}
  Oxygen saturation: 98% on room air
  Capillary refill: {result: normal, value: key, why: A slow refill would mean dehydration or shock.}
  Hydration: {result: "Moist mouth, tears on crying, and normal skin turgor. The eyes are not sunken.", value: key, why: He has been drinking less.}
  Weight and height: 12.6 kg (27 lb 12 oz) and 88 cm, both near the 50th centile.
  Otoscopy:
    result: The right eardrum is red, opaque and bulging, and does not move with a puff of air. It is intact. The left is gray and mobile. No redness, swelling or tenderness behind either ear.
    reaction: I know, sweetheart, I know. That's the sore one.
    value: key
    why: A bulging drum makes the diagnosis. Redness alone can come from crying.
  Hearing: He turns to his name, spoken softly.
  Nose and sinuses: Thick, pale yellow discharge from both nostrils.
  Mouth and throat: A slightly red throat. No exudate, ulcers or swelling of the tonsils. Normal lips and tongue.
  Lymph nodes: A few small, soft, mobile nodes in the neck. None elsewhere.
  Neck stiffness: {result: He bends his neck freely to look at a toy., value: key, why: "Stiffness would suggest meningitis, though at his age its absence does not rule it out."}
  Skin examination: {result: "Undressed fully, he has no rash, petechiae or mottling.", value: key, why: A rash that does not fade may be hidden under a diaper.}
  Breath sounds: {value: key, why: "He has a cough and a fever, so listen for pneumonia."}
  Chest movement: Equal, with no retractions, grunting or flaring.
  Fontanelle: Closed, as is normal at his age.
  Level of consciousness: Alert. He knows his mother, and reaches for a toy.
  Behavior and affect: Clingy and wary, but he makes eye contact and can be consoled.
  Chest percussion: normal
tests:
  Urinalysis: normal
  White cell count: {result: "13,800/µL (5,500-15,500), 62% neutrophils", value: needless, why: "He looks well, is vaccinated and has a clear source, so a count would change nothing."}
  CRP: {result: 2.4 mg/dL (below 0.5), value: needless, why: It would not change his treatment.}
  ESR: 22 mm/h (below 10)
  Blood cultures: {result: normal, value: needless, why: Bacteremia is rare in a vaccinated child who looks well.}
  Respiratory virus swab: normal
  Throat swab: {result: normal, value: needless, why: "Strep throat is uncommon under three, and he has a cough and a runny nose."}
  Chest X-ray: {result: normal, value: needless, why: "His breathing, saturation and chest are normal."}
  Lumbar puncture: {result: normal, value: harmful, why: It is painful and has risks. He is alert and consolable and has a clear source.}
  MRI of the brain: {result: Fluid in the right middle ear. A normal brain., value: needless, why: "It needs sedation, and nothing suggests a complication."}
  CT of the head: {result: "Fluid in the right middle ear. No bone erosion or abscess, and a normal brain.", value: harmful, why: "It irradiates a small child, and nothing suggests a complication."}
  Kidney function: normal
  Arterial blood gas: normal
  CT of the chest: normal
  CT angiogram of the head: normal
  EEG: normal
  ECG: normal
  Holter monitor: normal
teaching: |
  A feverish child raises two questions, in this order: is he seriously ill, and where is the fever coming from? Leo wakes easily, can be comforted, plays when the fever falls, drinks and wets his diapers. He has no rash, stiff neck, seizure or labored breathing, and he is vaccinated. You know these things only if you ask.

  A cold, then a new fever with ear pain and a broken night, suggests acute otitis media. Ear pulling alone proves little: the diagnosis needs a bulging drum. Daycare, smoke and a bottle in bed all raise his risk.

  Treat the pain in every case. Many children of two or more with mild illness can be watched for two or three days, but a fever of 102.2 °F or more favors amoxicillin now. Answer his mother's fear of meningitis, and tell her when to return: drowsiness, a rash that does not fade, hard breathing, dry diapers, swelling behind the ear, or no improvement in two to three days.
key_facts: [severity, ear pulling or earache, runny nose or cold symptoms, drinking less than usual or fewer wet diapers, no rash, vaccinations]
cues:
  - {says: up all night with him, why: "She is exhausted. Saying so wins her trust, and the bad night is itself a clue."}
  - {says: I keep thinking the worst, questions: [what concerns you about the fever, what do you think is the problem], why: "She fears meningitis, and will not be reassured until she has said so."}
  - {says: cousin's baby had meningitis, why: "Tell her what you looked for and did not find, and what should bring her back."}
next_steps:
  - {name: Give amoxicillin, called: [amoxicillin, antibiotic, antibiotics], why: "His fever makes the infection severe. He has no allergy, and no antibiotic in the past month."}
  - {name: Relieve the pain and fever, called: [analgesia, pain relief, acetaminophen, tylenol, paracetamol, ibuprofen, antipyretic, fluids], why: An antibiotic does little for the pain on the first day.}
  - {name: Tell his mother when to return, called: [safety net, safety netting, return precautions, warning signs, follow up], why: A child who looks well now can still get worse.}
  - {name: Look in his ears, called: [otoscopy, examine ears, ear exam], why: The history alone cannot make the diagnosis.}
  - {name: Give aspirin, harmful: yes, called: [aspirin], why: In a child with a viral illness it risks Reye's syndrome.}
differential:
  - name: Acute otitis media
    called: [otitis media, ear infection, middle ear infection, aom, otitis]
    why: "A new fever on the third day of a cold, with pain in one ear that is worse lying down."
  - name: Viral upper respiratory infection
    called: [cold, common cold, uri, urti, viral infection, viral illness, flu, influenza]
    why: "He has one, but it does not explain a fever that starts late and climbs, or a painful ear."
  - name: Pneumonia
    called: [chest infection]
    why: "He has a cough and a fever, but his breathing is neither fast nor labored."
  - name: Urinary tract infection
    called: [uti, urine infection, pyelonephritis]
    why: "Look for it when a fever has no source. His has one, and his urine is unchanged."
  - name: Meningitis
    called: [sepsis, meningococcal disease]
    why: "It must not be missed, but he is alert, consolable and vaccinated, with no rash or stiff neck."
rubric:
  - section: Opening
    items:
      - {name: Introduces self, questions: [i am medical student, my name is bob]}
      - {name: Chief complaint, weight: 2, questions: [what brings you in today]}
  - section: The fever and its source
    items:
      - {name: Duration, weight: 2, questions: [when did the fever start], why: Five days or more would raise the question of Kawasaki disease., bears_on: [Acute otitis media, Viral upper respiratory infection]}
      - {name: Height, weight: 2, questions: [how high was the fever, can you rate the fever], why: At 102.2 °F or more it bears on whether to give an antibiotic., bears_on: [Acute otitis media]}
      - {name: Treatment so far, weight: 2, questions: [what have you tried for the fever, tell me more about the acetaminophen], terms: [acetaminophen],
         why: "Check the dose against his weight, since errors are common. His is right."}
      - {name: Ears, weight: 3, questions: [do you have ear or hearing problems], terms: [ear pulling, ear problems],
         why: It points to the source., bears_on: [Acute otitis media]}
      - {name: Cold and cough, questions: [do you have a runny nose, do you have a cough], terms: [runny nose, cough, cold symptoms],
         why: A cold blocks the tube that drains the middle ear., bears_on: [Acute otitis media, Viral upper respiratory infection, Pneumonia]}
      - {name: Vomiting and diarrhea, questions: [have you been vomiting], terms: [vomiting, diarrhea], why: "Either would add to his fluid loss, and repeated vomiting can mean meningitis.", bears_on: [Meningitis]}
      - {name: Urine, questions: [have you noticed pain while urinating, have you noticed an odor in your urine], terms: [pain when I urinate, foul-smelling urine],
         why: A urine infection is easily missed in a child in diapers., bears_on: [Urinary tract infection]}
      - {name: Contacts and travel, questions: [anyone sick at home, have you traveled recently], terms: [sick contacts, daycare, recent travel],
         why: "His sister had a cold, and he has been nowhere with malaria or measles.", bears_on: [Viral upper respiratory infection]}
  - section: Red flags
    items:
      - {name: Alertness, weight: 3, red_flag: true, questions: [how have you been behaving], terms: [sleepiness, trouble waking, floppiness, inconsolable crying, fussiness],
         why: A child who is hard to wake or cannot be comforted needs the hospital at once., bears_on: [Meningitis]}
      - {name: Drinking, weight: 2, red_flag: true, questions: [how much are you drinking now, are you eating and drinking], terms: [drinking less than usual, poor feeding],
         why: A feverish toddler dries out quickly.}
      - {name: Wet diapers, weight: 2, red_flag: true, questions: [how many wet diapers], terms: [fewer wet diapers], why: They are the best measure of hydration that a parent has.}
      - {name: Rash, weight: 3, red_flag: true, questions: [do you have a rash], terms: [rash], why: One that does not fade may mean meningococcal sepsis., bears_on: [Meningitis]}
      - {name: Breathing, weight: 2, red_flag: true, questions: [are you short of breath], terms: [breathing problems, grunting, sucking in of the chest],
         why: Fast or labored breathing would point to his chest., bears_on: [Pneumonia]}
      - {name: Seizures or stiff neck, weight: 2, red_flag: true, questions: [have you had seizures, do you have a stiff neck], terms: [seizures, stiff neck, sensitivity to light],
         why: "With a fever, either needs urgent assessment.", bears_on: [Meningitis]}
  - section: Background
    items:
      - {name: Vaccinations, weight: 2, red_flag: true, questions: [are you current on vaccinations], terms: [vaccinations],
         why: Without them a serious bacterial infection would be far likelier., bears_on: [Meningitis, Pneumonia]}
      - {name: Past illnesses, questions: [do you have any medical problems, have you had fever before], terms: [ear infection],
         why: One ear infection a year ago is not a recurrent problem., bears_on: [Acute otitis media]}
      - {name: Birth, questions: [were you born at term, how was your birth, how was the pregnancy], why: Prematurity or a stay in intensive care would raise his risk.}
      - {name: Growth and development, questions: [how is your growth, how is your development], why: Late speech can be the sign of lasting fluid in the ears.}
      - {name: Allergies, weight: 2, questions: [do you have any allergies], terms: [allergies], why: You are about to prescribe a penicillin.}
      - {name: Home and smoke, questions: [who do you live with, are you exposed to secondhand smoke], terms: [secondhand smoke],
         why: Tobacco smoke makes ear infections likelier., bears_on: [Acute otitis media]}
      - {name: His mother's concerns, weight: 2, questions: [what concerns you about the fever, what do you think is the problem],
         why: She fears meningitis. Advice that does not answer that will not reassure her.}
