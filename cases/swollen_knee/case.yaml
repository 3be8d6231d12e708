# Model-written, and not reviewed by a clinician.
format: 2
number: 10
title: A swollen knee
briefing: Mr. Baptiste, 19, has come to the student health center with a painful, swollen knee. Take a history.
patient: {title: Mr., first_name: Andre, nickname: Andre, last_name: Baptiste, age: 19, sex: male}
greeting: Hey, doc. Excuse the hopping. I just need this fixed by Saturday, we've got a big game.
fallback_replies: ["Ha, you lost me. Say that another way?", "Sorry, I don't get what you're asking."]
complaints:
  - name: pain
    full_name: knee pain
    site: knee
    called: [knee pain, sore knee, painful knee, bad knee]
    words: [painful, hurt, ache, sore, throb, discomfort]
medicines:
  - {name: ibuprofen, called: [advil, motrin]}
findings: [siblings]
facts:
  # The knee
  knee pain:
    says: My right knee is really painful and swollen.
    since: The knee started two days ago.
    site: It's my right knee, all through the joint. The left one's fine.
    spreads_to: It stays in the knee.
    character: It's a deep, tight throb.
    onset: It built up over about a day.
    severity: It's seven out of ten, and nine if I try to bend it.
    constant: yes
    course: It's getting worse.
    treated_with: I've tried ice and ibuprofen, which barely help.
  knee swelling:
    says: My right knee is swollen up like a grapefruit.
    since: The swelling started two days ago, along with the pain.
    site: It's my right knee. The left one's fine.
    onset: It swelled up over about a day.
    course: It's getting bigger.
    constant: yes
  joint swelling: {says: My right knee is swollen up like a grapefruit., since: two days, site: It's my right knee.}
  hot joint: {says: "My right knee feels hot, and it's a bit red.", since: two days}
  warm skin: The skin over my right knee feels hot.
  knee redness: {says: My right knee is a bit red., since: since yesterday}
  knee tenderness: My right knee is tender all over.
  knee stiffness: {says: "My knee is stiff all day, from the swelling.", since: two days}
  joint stiffness: {says: "My knee is stiff all day, from the swelling.", since: two days}
  morning stiffness: {has: no, says: "The knee's stiff all day long, no worse in the morning."}
  limited range of motion: {says: "I can only bend the knee about halfway, and I can't get it straight.", since: two days}
  limp: {says: I've been limping since it started., since: two days}
  trouble bearing weight: {says: I can barely put weight on it. I can limp a few steps., since: since yesterday}
  trouble walking: {says: I can only limp a few steps., since: since yesterday}
  pain at rest: The knee throbs even when I keep it still.
  pain at night: {says: The knee kept waking me last night., since: two nights}
  injury: {has: no, says: "I don't remember any injury. No twist, no tackle, no pop."}
  # The rest of the illness
  joint pain: {says: "Besides the knee, my left wrist hurts, and my left ankle did for a couple of days.", since: The wrist started five days ago.}
  wrist pain: {says: "My left wrist hurts along the back, when I move my fingers.", since: five days, site: It's the back of my left wrist., course: It's a bit better than it was.}
  wrist swelling: {says: The back of my left wrist is a little puffy., since: five days}
  ankle pain: {says: "My left ankle ached four days ago, then cleared up as the knee started.", past: yes, since: That was four days ago., site: It was my left ankle.}
  fever: {says: "I've felt feverish on and off for five days, but I haven't taken my temperature.", since: five days, constant: no, severity: I haven't measured it.}
  chills: {says: I've had chills a couple of nights., since: five days}
  tiredness: {says: I've been wiped out all week., since: five days}
  malaise: {says: "I've felt run down all week, like I'm getting the flu.", since: five days}
  flu-like symptoms: {says: "I've felt feverish and run down all week, but with no cough or cold.", since: five days}
  loss of appetite: {says: I haven't been that hungry this week., since: five days}
  trouble sleeping: {says: The knee has kept waking me the last two nights., since: two nights}
  rash:
    says: I've got five or six little spots on my hands and one ankle, like pimples. They don't itch or hurt.
    since: I noticed the spots four days ago.
    site: The spots are on my fingers, one palm and my left ankle.
    character: "They're small and red, with a bit of pus in the middle."
  pimples: {says: "I've got five or six little spots on my hands and one ankle, like pimples.", since: four days}
  skin changes: {says: "I've got five or six little spots on my hands and one ankle, like pimples.", since: four days}
  pain when I urinate:
    says: It burned when I peed for a few days, about three weeks ago. Then it went away.
    past: yes
    since: That was about three weeks ago.
    guarded: [confidentiality, asking again]
    deflection: That's kind of personal. Does any of this get back to my coach?
  discharge from my penis:
    says: I had a little yellowish discharge from my penis three weeks ago, for a few days. It stopped, so I left it.
    past: yes
    since: That was about three weeks ago.
    guarded: [confidentiality, asking again]
    deflection: That's kind of personal. Does any of this get back to my coach?
  # Sex
  sexual activity: {says: "I'm sexually active. I've had two partners in the last three months, a guy and a girl.", guarded: [confidentiality, asking again], deflection: "That's kind of personal. Does any of this get back to my coach?"}
  new sexual partner: {says: "I had a new partner about four weeks ago, a guy I met at a party.", since: That was about four weeks ago., guarded: [confidentiality, asking again], deflection: "That's kind of personal. Does any of this get back to my coach?"}
  unprotected sex: {says: I had sex without a condom about four weeks ago., since: That was about four weeks ago., guarded: [confidentiality, asking again], deflection: "That's kind of personal. Does any of this get back to my coach?"}
  oral sex: {says: "I've had oral sex, both giving and getting, without a condom.", guarded: [confidentiality, asking again], deflection: "That's kind of personal. Does any of this get back to my coach?"}
  anal sex: {says: "I had anal sex that once, without a condom. I was the top.", guarded: [confidentiality, asking again], deflection: "That's kind of personal. Does any of this get back to my coach?"}
  condoms: {says: "I use condoms sometimes, but I didn't the last time.", frequency: Only sometimes., guarded: [confidentiality, asking again], deflection: "That's kind of personal. Does any of this get back to my coach?"}
  sexually transmitted infection: {has: no, says: "I've never been told I had an STI, but I've never been tested."}
  gonorrhea: {has: no, says: "I've never been told I had gonorrhea, but I've never been tested."}
  chlamydia: {has: no, says: "I've never been told I had chlamydia, but I've never been tested."}
  hiv: {has: no, says: I've never been tested for HIV.}
  # His past, and medicines
  asthma: {says: "I had mild asthma as a kid, and grew out of it.", past: yes}
  vaccinations: I had all my shots before college.
  meningitis vaccine: I had the meningitis shot before college.
  hepatitis b vaccine: I had the hepatitis B shots as a baby.
  tetanus shot: {says: I had a tetanus shot before college., since: That was last year.}
  ibuprofen:
    says: I've been taking ibuprofen, two tablets three times a day.
    dose: two 200 milligram tablets
    frequency: three times a day
    since: two days
    reason: It's for the knee.
  over-the-counter medicines: The only thing I take over the counter is ibuprofen.
  # Habits and circumstances
  alcohol: {says: "I have four or five beers at a party, a couple of times a month.", dose: four or five beers, frequency: a couple of times a month}
  beer: {says: "I have four or five beers at a party, a couple of times a month.", dose: four or five, frequency: a couple of times a month}
  playing sports: {says: I play midfield on the college soccer team., frequency: five days a week}
  regular exercise: {says: "I train five days a week for soccer, or I did until this week.", frequency: five days a week}
  going to the gym: I go to the gym with the team twice a week.
  energy drinks: I have an energy drink before games.
  living alone: {has: no, says: "I live in the dorms, with a roommate."}
  stress: I'm a bit stressed about my scholarship.
  worry: I'm worried about my season.
  # His family
  gout: {of: father, says: My father has gout.}
  high blood pressure: {of: mother, says: My mother has high blood pressure.}
  # Other answers
  hormones: {has: no, says: "I don't take any hormones."}
  broken sleep: The knee has kept waking me the last two nights.
  hepatitis b: {has: no, says: "I've never had hepatitis. I had the shots as a baby."}
examination:
  General appearance: Joking, but flushed and tired. He sits with his right knee propped and slightly bent.
  Temperature: {result: 101.1 °F (38.4 °C), value: key, why: A fever with a hot joint means infection until shown otherwise.}
  Heart rate: 96 a minute, regular
  Blood pressure: 122/74 mmHg
  Weight and height: 165 lb, 5 ft 11 in. Body mass index 23.0.
  Knee examination:
    result: The right knee is hot, slightly red and tender all over, with a large effusion. It moves only from 15 to 70 degrees, painfully, even when you move it. The ligaments feel stable. The left is normal.
    reaction: Okay, okay, that's as far as it goes!
    value: key
    why: An effusion with pain on passive movement puts the trouble inside the joint.
  Wrist and hand examination:
    result: The tendons on the back of the left wrist are swollen and tender, and hurt when stretched. Four small pustules on the fingers and one on the left palm.
    reaction: Yeah, right along there.
    value: key
    why: Tenosynovitis is typical of gonococcal infection, and rare in other septic arthritis.
  Hands and nails: Warm hands, with five small pustules. No nail pitting, splinter hemorrhages or clubbing.
  Ankle and foot examination: One pustule above the left ankle. No swelling or tenderness, including at the heels. Full movement.
  Skin examination:
    result: Six painless pustules of 3 to 5 mm, each on a dusky red base, on the hands and left ankle. No psoriasis, expanding ring or wound.
    value: key
    why: "The pustules are few and painless, and are missed unless you look."
  Gait: {result: "He limps a few steps, with little weight on the right leg.", reaction: That's about all I've got.}
  Power in the legs: Pain limits testing at the right knee. Otherwise 5/5.
  Reflexes in the legs: The right knee is too painful to test. The others are normal.
  Heart sounds: {value: key, why: A new murmur would suggest endocarditis.}
  Mouth and throat: normal
  Outer eye: normal
  Testicular examination: normal
  Timed up and go: Not attempted. He can only limp a few steps.
  Leg swelling: normal
  Calves: normal
  Hip examination: normal
tests:
  Joint aspiration:
    result: 45 mL of cloudy yellow fluid. 48,000 white cells/µL, 90% neutrophils. No crystals, and no organisms on Gram stain. Culture is pending.
    value: key
    why: Every hot, swollen joint needs it, before antibiotics if that causes no delay. A negative Gram stain does not rule out infection.
  Chlamydia and gonorrhea test:
    result: Gonorrhea detected in the urine and the throat swab, and not in the rectal swab. Chlamydia not detected.
    value: key
    why: "The organism is found at these sites far more often than in the joint or the blood, even without symptoms."
  Blood cultures: {result: Two sets taken. No growth so far., value: key, why: "They are often negative here, but would catch a staphylococcus."}
  HIV test: {result: normal, value: key, why: One sexually transmitted infection calls for tests for the others. Repeat it after the window period.}
  Syphilis serology: {result: normal, value: key, why: "It shares his risk, and can also mark the palms."}
  White cell count: 13,200/µL (4,000-11,000), 82% neutrophils
  CRP: 8.6 mg/dL (below 0.5)
  ESR: 52 mm/h (below 15)
  Uric acid: normal
  Urinalysis: A trace of leukocytes. No blood, protein, glucose, ketones or nitrites.
  Urine culture: normal
  Throat swab: No group A streptococcus. This swab does not test for other organisms.
  Lyme serology: {result: Negative., own: yes, called: [lyme test, lyme titer, lyme antibodies]}
  HLA-B27: {result: Negative., own: yes, called: [hla b27]}
  Knee X-ray: A large effusion. No fracture or erosion, and a normal joint space.
  MRI of the knee:
    result: A large effusion with a thickened synovium. Intact menisci and ligaments, and no osteomyelitis.
    value: needless
    why: "It cannot say what is in the fluid, and delays the needle that can."
  Wrist and hand X-ray: Slight soft tissue swelling over the back of the left wrist. Normal bones.
  Pelvis and hip X-ray: normal
  Ankle and foot X-ray: normal
  Respiratory virus swab: normal
  ECG: normal
  Holter monitor: normal
teaching: |
  A hot, swollen joint is septic until its fluid shows otherwise, even in an athlete who blames his sport. Mr. Baptiste recalls no injury, and was feverish before the knee began. Pain that moves from joint to joint, tenosynovitis and a few painless pustules point to disseminated gonococcal infection.

  He offers none of the sexual history, and dodges the first question. Say why you are asking and who will hear the answer, then ask about partners, practices and protection without assuming anything. Many patients have no genital symptoms by the time that the infection spreads, so test the urine, the throat and the rectum regardless.

  He needs the hospital today, for aspiration, cultures and intravenous ceftriaxone, with drainage of the knee as needed. Test for chlamydia, HIV and syphilis, arrange for his partners to be treated, and offer HIV prevention. Be honest that gonorrhea is reported to the health department, though not to his coach.
key_facts: [site, knee swelling or joint swelling, no injury, fever, wrist pain or joint pain, rash or pimples, unprotected sex or new sexual partner]
cues:
  - {says: fixed by Saturday, why: "He expects a quick fix, and needs to hear why he must go to the hospital."}
  - {says: a weird week, questions: [any other problems, do you have other symptoms with the pain, do you have a fever], why: The fever and the other joints came before the knee.}
  - {says: I lose my scholarship, why: The jokes cover a real fear. Prompt treatment usually leaves the joint unharmed.}
next_steps:
  - {name: Send him to the hospital today, called: [admit, admission, hospital, emergency, orthopedics, orthopaedics], why: An infected joint can lose its cartilage within days.}
  - {name: Aspirate the knee, called: [aspirate, aspiration, arthrocentesis, joint tap, synovial fluid], why: Only the fluid tells infection from crystals or blood.}
  - {name: Give ceftriaxone, called: [ceftriaxone, antibiotics, antibiotic], why: Start it as soon as the cultures are taken.}
  - {name: Test for sexually transmitted infections and treat his partners, called: [naat, sti, std, swabs, partner notification, contact tracing, hiv], why: His partners may be infected without knowing it.}
  - {name: Inject a steroid, harmful: yes, called: [steroid injection, cortisone, prednisone, steroids], why: It would let the infection spread.}
  - {name: Send him home to rest it, harmful: yes, called: [send home, go home, discharge home, physical therapy, physiotherapy], why: The infection is in his blood and his joint.}
differential:
  - name: Disseminated gonococcal infection
    called: [dgi, gonococcal arthritis, gonococcal septic arthritis, gonorrhea, gonorrhoea, disseminated gonorrhea, gonococcal infection]
    why: "Fever, moving joint pains, tenosynovitis and pustules, then a hot knee, weeks after unprotected sex and untreated urethritis."
  - name: Septic arthritis
    called: [septic joint, septic knee, joint infection, staphylococcal arthritis, infectious arthritis]
    why: "It is the right first thought. But a staphylococcus usually keeps to one joint, and he has no wound, injection or operation to let it in."
  - name: Reactive arthritis
    called: [reiter's syndrome]
    why: "It also follows urethritis by a few weeks, but he has no red eyes, back pain or heel pain, and it seldom gives tenosynovitis with scattered pustules."
  - name: Knee injury
    called: [meniscal tear, meniscus tear, acl tear, ligament injury, sprain, hemarthrosis]
    why: "It is his own idea, but he recalls no injury, and one would not explain the fever."
  - name: Gout
    called: [crystal arthritis, pseudogout]
    why: "His father has it, but it is rare at 19, and the fluid has no crystals."
  - name: Lyme arthritis
    called: [lyme disease, lyme]
    why: "It swells a knee, but usually with less pain, and he recalls no tick or expanding rash."
rubric:
  - section: Opening
    items:
      - {name: Introduces self, questions: [i am medical student, my name is bob]}
      - {name: Chief complaint, weight: 2, questions: [what brings you in today]}
  - section: The knee
    items:
      - {name: Onset, weight: 2, questions: [when did the pain start, was the onset of the pain sudden],
         why: "A torn ligament swells within hours of an injury, and gout overnight. His built up over a day.", bears_on: [Septic arthritis, Knee injury, Gout]}
      - {name: Injury, weight: 2, questions: [did anything happen to cause the pain, were you doing anything when the pain started], terms: [injury],
         why: "He blames soccer, but cannot recall any injury.", bears_on: [Knee injury]}
      - {name: Character and severity, questions: [describe the pain, can you rate the pain], why: A severe throb that goes on at rest is inflammatory., bears_on: [Septic arthritis, Gout]}
      - {name: Heat and redness, weight: 2, red_flag: true, terms: [hot joint, redness, warm skin], why: A hot joint is infected until shown otherwise., bears_on: [Septic arthritis, Gout]}
      - {name: Walking and bending, weight: 2, red_flag: true, questions: [can you move around with the pain, how far can you walk], terms: [trouble bearing weight, trouble walking, limited range of motion],
         why: A joint that will hardly move or bear weight needs care today., bears_on: [Septic arthritis]}
      - {name: Locking or giving way, terms: [joint that locks, joint that gives way], why: Either would suggest a torn meniscus or ligament., bears_on: [Knee injury]}
      - {name: Earlier attacks, questions: [have you had knee pain before, have you had joint pain before], why: Gout and inflammatory arthritis recur., bears_on: [Gout, Reactive arthritis]}
  - section: Beyond the knee
    items:
      - {name: Fever, weight: 3, red_flag: true, questions: [do you have a fever], terms: [fever, chills],
         why: It began before the knee did., bears_on: [Disseminated gonococcal infection, Septic arthritis]}
      - {name: Other joints, weight: 3, questions: [which joints are affected, do you have pain anywhere else], facts: [joint pain, wrist pain],
         why: Pain that moved from wrist to ankle to knee is the pattern to recognize., bears_on: [Disseminated gonococcal infection, Reactive arthritis]}
      - {name: Skin, weight: 3, questions: [do you have a rash], terms: [rash, skin changes],
         why: He does not think that a few painless pustules are worth mentioning., bears_on: [Disseminated gonococcal infection, Lyme arthritis]}
      - {name: Eyes, terms: [red eyes, eye pain], why: Conjunctivitis or uveitis would suggest a reactive arthritis., bears_on: [Reactive arthritis]}
      - {name: Recent diarrhea or sore throat, questions: [have you had a recent infection], terms: [diarrhea, sore throat], why: An arthritis can follow either., bears_on: [Reactive arthritis]}
      - {name: Ticks and travel, questions: [have you traveled recently], terms: [tick bite, recent travel, hiking or camping], why: Lyme disease favors the knee., bears_on: [Lyme arthritis]}
  - section: Sexual history
    items:
      - {name: Confidentiality, weight: 2, questions: [discussion is confidential], why: He fears that his coach or his mother will hear.}
      - {name: Asks about sex, weight: 3, red_flag: true, questions: [are you sexually active], terms: [sexual activity],
         why: It belongs in the history of every hot joint., bears_on: [Disseminated gonococcal infection, Reactive arthritis]}
      - {name: Partners, weight: 2, questions: [how many sexual partners, do you prefer men or women], terms: [new sexual partner],
         why: "They show which sites to test, and who else needs treatment.", bears_on: [Disseminated gonococcal infection]}
      - {name: Protection, weight: 2, questions: [do you use any contraception, have you had unprotected sex], terms: [condoms, unprotected sex],
         why: He used no condom with a new partner four weeks ago., bears_on: [Disseminated gonococcal infection]}
      - {name: Urethral symptoms, weight: 2, questions: [have you noticed pain while urinating, have you noticed a discharge], terms: [pain when I urinate, discharge from my penis],
         why: "They cleared by themselves, so he thinks that they are over.", bears_on: [Disseminated gonococcal infection, Reactive arthritis]}
      - {name: Past infections and tests, questions: [have you ever had a sexually transmitted infection], terms: [sexually transmitted infection, sti test],
         why: "He has never been tested, so his no means little."}
  - section: Background
    items:
      - {name: Past illnesses, questions: [do you have any medical problems, any prior surgeries], why: "Diabetes, weak immunity or knee surgery would favor other bacteria.", bears_on: [Septic arthritis]}
      - {name: Medicines, questions: [are you taking any medication, what have you tried for the pain], why: "Ibuprofen can hide a fever, and an antibiotic would spoil the cultures."}
      - {name: Allergies, weight: 2, questions: [do you have any allergies], terms: [allergies], why: He is about to be given a cephalosporin.}
      - {name: Drugs and alcohol, questions: [do you use illegal drugs, do you drink], terms: [recreational drugs, alcohol], why: "Injecting can seed a joint, and beer can bring on gout.", bears_on: [Septic arthritis, Gout]}
      - {name: Family history, questions: [any family history of illness], why: "Gout, psoriasis and bleeding disorders run in families.", bears_on: [Gout, Reactive arthritis]}
      - {name: Ideas and concerns, questions: [what do you think is the problem, what concerns you about the pain], why: "He thinks that it is a tear, and fears for his scholarship."}
