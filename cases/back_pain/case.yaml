format: 2
number: 1
title: Low back pain
briefing: Mr. Wilkins, 46, has come to the family practice about his back. Take a full history before the doctor sees him.
patient: {title: Mr., first_name: James, nickname: Jim, last_name: Wilkins, age: 46, sex: male}
greeting: Hi there. Thanks for fitting me in.
fallback_replies:
  - Sorry, I don't follow. Could you put that another way?
  - I'm not sure what you're asking. Can you say it differently?
  - You lost me there. Could you ask that again, one thing at a time?
complaints:
  - name: pain
    full_name: back pain
    site: back
    called: [back pain, backache, back ache, low back pain, lower back pain, backpain]
    words: [pain, painful, hurt, ache, sore, soreness, discomfort, spine, injury]
  - name: frequent urination
    called: [frequent urination, urinary frequency, increased urination, frequent peeing, urination problem]
    words: [urinate, urinating, urination, urinary, urine, pee, peeing, bathroom, restroom, toilet, bladder, frequency, void]
medicines:
  - {name: ibuprofen, called: [advil, motrin, ibuprofin, ibuprophen, ibeprofen, ibprofen]}
  - {name: aspirin, called: [baby aspirin, asa, asprin]}
  - {name: saw palmetto, called: [palmetto, palmeto, palmento]}
facts:
  # The complaints
  back pain:
    says: My lower back has been aching for four or five days.
    since: It started four or five days ago.
    frequency: It's there all the time, every day since it happened.
    reason: I bent and twisted while I was carrying a couch with a friend.
    site: It's in the middle of my lower back, the same on both sides.
    spreads_to: It stays in my lower back. It doesn't go down my legs or anywhere else.
    character: It's a dull ache. It was sharp for a moment at the start, but it doesn't burn or shoot.
    onset: It was sudden. I felt a catch while I was carrying a couch.
    severity: It's about a 7 out of 10 when I bend, a 4 when I rest, and maybe a 5 right now.
    constant: yes
    course: It's about the same. Maybe a little better, but not much.
    treated_with: I've been taking ibuprofen and resting, and I tried heat once.
  lower back pain: {says: My lower back has been aching for four or five days., since: It started four or five days ago.}
  upper back pain: {has: no, says: "My upper back is fine. It's my lower back that hurts."}
  frequent urination:
    says: I've been having to urinate a lot more often, about every two hours.
    since: about three months
    frequency: I go about every two hours, so eight to ten times a day, and twice at night.
    onset: gradual
    constant: yes
    course: It's slowly getting worse.
    treated_with: I take saw palmetto, but I'm not sure it's doing much.
  # Symptoms
  back stiffness: {says: "My back is stiff, mostly in the morning.", since: four or five days}
  stiffness: My back is stiff, mostly in the morning.
  morning stiffness: {says: "My back is stiff, mostly in the morning.", since: four or five days}
  muscle aches: {says: The muscles in my low back are sore and tight., since: four or five days, site: lower back}
  back weakness: {has: no, says: My back isn't weak. It just hurts to move.}
  pain at night: My back wakes me sometimes when I roll over.
  urination at night: {says: I get up about twice a night to urinate., frequency: about twice a night, since: about three months}
  urgency to urinate: {says: Sometimes I have to hurry to the bathroom., since: about three months}
  trouble starting to urinate: {says: The stream is a little slow to start., since: about three months}
  weak stream: {says: My stream is weaker than it used to be., since: about three months}
  dribbling: {says: I dribble a bit after I urinate., since: about three months}
  incomplete emptying: {says: My bladder doesn't feel quite empty after I go., since: about three months}
  trouble sleeping:
    says: My sleep has been broken lately. I'm getting about six hours.
    reason: My back wakes me when I roll over, and I'm up twice a night to urinate.
  broken sleep: My sleep has been broken lately. I'm getting about six hours.
  unrefreshing sleep: I wake up a little tired, since my sleep has been broken.
  tiredness: {says: I'm a little tired from the broken sleep., reason: It's the broken sleep.}
  worry: {says: I'm worried about money and the work piling up at the garage., since: Since I hurt my back.}
  stress: {says: "Being off work is a bit stressful, with the bills and the cars waiting.", since: Since I hurt my back.}
  frustration: I'm frustrated. I'm not used to sitting around while the work piles up.
  mood changes: {has: no, says: "My mood hasn't changed much. I'm just frustrated and a bit worried."}
  # Injuries
  back injury:
    says: I hurt my back carrying a couch four or five days ago. About five years ago I strained it lifting a transmission.
    since: This time it was four or five days ago. The other was about five years ago.
    reason: I bent and twisted while I was carrying a couch with a friend.
  # Medicines
  ibuprofen:
    says: I've been taking ibuprofen for my back, two 200 mg tablets three times a day.
    dose: It's two 200 mg tablets, so 400 mg, three times a day.
    frequency: three times a day
    since: four or five days
    reason: It's for my back pain.
  aspirin:
    says: I take one baby aspirin a day.
    dose: 81 mg, once a day
    frequency: once a day
    since: about two years
    reason: I read that it protects your heart.
  saw palmetto:
    says: I take one saw palmetto capsule a day.
    dose: One capsule a day. I don't remember how many milligrams it is.
    frequency: once a day
    since: about two months
    reason: A friend suggested it because I have to urinate so often.
  herbal remedies: I take one saw palmetto capsule a day.
  # Tests
  checkup: {says: "I get a physical every year, and the last one was normal.", since: The last one was about a year ago., frequency: once a year}
  blood sugar test: {says: My blood sugar was normal at my physical last year., since: That was about a year ago.}
  cholesterol test: {says: My cholesterol was normal at my physical last year., since: That was about a year ago.}
  blood pressure check: {says: My blood pressure was normal at my physical last year., since: That was about a year ago.}
  vaccinations: All my shots are up to date.
  tetanus shot: {says: My last tetanus shot was about three years ago., since: That was about three years ago.}
  # Habits and circumstances
  alcohol: {says: I have two or three beers on the weekend., dose: two or three beers, frequency: Just on the weekend.}
  beer: {says: I have two or three beers on the weekend., dose: two or three beers, frequency: Just on the weekend.}
  coffee: {says: I drink about three cups of coffee a day., dose: about three cups a day, frequency: every day}
  fast food: {says: I eat fast food for lunch most days., frequency: most days, reason: It's quick when I'm at the garage.}
  regular exercise: {has: no, says: "I don't do any formal exercise. I walk, and work normally keeps me moving."}
  living alone: I live by myself, in an apartment near here.
  money problems: {says: There's less money coming in while I can't work., since: Since I hurt my back.}
  chemical exposure: There's oil, solvents and exhaust at the garage. I wear gloves and keep the place ventilated.
  solvent exposure: There's oil, solvents and exhaust at the garage. I wear gloves and keep the place ventilated.
  exposure to fumes: There's oil, solvents and exhaust at the garage. I wear gloves and keep the place ventilated.
  sexual activity: {has: no, says: I'm not sexually active right now. It's been about a year.}
  condoms: I've always used condoms.
  # His family
  death:
    - of: [grandparents, grandfather, grandmother]
      says: My grandparents have all passed away. They made it into their 80s.
      age: They were all in their 80s.
      reason: Just old age, as far as I know.
    - {of: [father, mother, parents], has: no, says: My parents are both alive and well. Dad is 72 and Mom is 70.}
  # Other answers
  hormones: {has: no, says: "I don't take any hormones."}
  loss of appetite: {has: no, says: "My appetite is fine, same as always."}
  carers at home: {has: no, says: "Nobody comes in to help me."}
examination:
  General appearance: Looks well. He sits stiffly, and pushes on the arms of the chair to stand.
  Temperature: {value: key, why: A fever with back pain would raise the question of a spinal or kidney infection.}
  Back inspection: The lumbar curve is a little flattened. No swelling, bruising or rash.
  Back palpation:
    result: The muscles on both sides of L3 to L5 are tight and tender. No tenderness over the spine itself, also on percussion.
    reaction: Ow. Yeah, that's the spot.
    value: key
    why: Tender muscles and a spine that is not tender favor a strain over a fracture, an infection or a metastasis.
  Back movement:
    result: Bending forward is limited by pain, with the fingertips at the knees. Extension and side bending are nearly full.
    reaction: Ah, that's as far as it goes.
  Straight leg raise:
    result: Negative on both sides. At 70 degrees he feels a pull in the lower back, with no pain in the leg.
    value: key
    why: Pain down the leg would point to a nerve root pressed by a disc.
  Timed up and go: "11 seconds, slowed by pain as he stands."
  Power in the legs: {result: normal, value: key, why: Weakness would mean that a nerve root or the cauda equina is compressed.}
  Reflexes in the legs: {value: key, why: "A lost knee or ankle jerk would place a root lesion at L4 or S1."}
  Sensation in the legs: {value: key, why: Numbness in a dermatome would point to a nerve root.}
  Gait: Slow and guarded, but even. He can walk on his heels and on his toes.
  Prostate examination:
    result: Moderately and evenly enlarged, smooth and rubbery, with its midline groove. No nodule, and not tender.
    value: key
    why: With urinary symptoms and back pain, a hard or nodular prostate would suggest cancer.
tests:
  Urinalysis: {value: key, why: "It looks for infection, blood and glucose as causes of his frequent urination."}
  PSA: 1.9 ng/mL (below 2.5)
  Bladder scan: 60 mL left after voiding (below 50). No retention.
  Urine flow study: Peak flow 12 mL/s (above 15), with a long, flat curve.
  Cystoscopy:
    result: Enlarged side lobes of the prostate. The bladder lining is normal.
    value: needless
    why: He has no blood in his urine, and his symptoms are mild and not yet treated.
  Lumbar spine X-ray:
    result: normal
    value: needless
    why: After five days of mechanical pain, with a normal examination of the nerves, it gives radiation and changes nothing.
  CT of the lumbar spine:
    result: normal
    value: needless
    why: Nothing suggests a fracture, and the dose of radiation is large.
  MRI of the lumbar spine:
    result: Slight drying of the L4-L5 disc, common at his age. No herniation, nerve compression, infection or tumor.
    value: needless
    why: With no deficit and no sign of cancer or infection, it finds harmless changes that lead to worry and more tests.
  Bone scan: {value: needless, why: His prostate feels benign and the pain followed a lift.}
teaching: |
  Most back pain is mechanical, and the work of the history is to show that this one is. Ask by name about the four things that cannot wait: cauda equina syndrome (saddle numbness, retention, incontinence, weak legs), infection (fever, injecting), cancer (an earlier one, weight loss, pain that no position eases) and fracture (a fall, steroids).

  His urinary symptoms sound like a red flag until you date them. They began slowly, three months before the injury, so they are a second problem, and most likely his prostate. He mentions them only if you ask what else is wrong.

  With no red flag, imaging does not help. He needs pain relief, advice to keep moving, and to know which symptoms should bring him back at once.
sources:
  - "Academy of Medical Royal Colleges, Evidence-based interventions, Low back pain imaging: https://www.aomrc.org.uk/ebi/clinicians/low-back-pain-imaging/"
  - "NHS Gloucestershire G-care, Red flags for spinal conditions: https://g-care.glos.nhs.uk/pathway/71/resource/3"
key_facts: [character, spreads to, frequent urination, no numbness or weakness, no incontinence or saddle numbness, no fever or weight loss, ibuprofen]
cues:
  - {says: I can't work, questions: [does the pain interfere with work, has the inability to work caused problems, how has this affected you, have you been off work],
     why: "His garage earns nothing while he is off, which is what he most wants you to understand."}
  - {says: having to urinate a lot more often, questions: [when did the frequent urination start, describe the frequent urination, how often do you urinate],
     why: Only its timing tells a second problem from a red flag.}
  - {says: slipped disc, why: "He has named his fear. If you pass over it, he will not be reassured without a scan."}
next_steps:
  - name: Pain relief, and advice to stay active
    called: [analgesia, analgesic, pain relief, painkiller, nsaid, ibuprofen, naproxen, acetaminophen, paracetamol, active, physiotherapy, physio, physical therapy, conservative]
    why: Most strains settle within weeks, and sooner with movement. Review his aspirin while he takes ibuprofen.
  - name: Tell him which symptoms need urgent care
    called: [safety net, safety netting, return precautions, red flag, warning signs]
    why: Saddle numbness, retention or weak legs would need an MRI the same day.
  - name: Follow up the urinary symptoms
    called: [urinalysis, urine, urinary, psa, prostate, bph, luts, urology, tamsulosin]
    why: They need a urinalysis, a prostate examination, and a talk about PSA testing.
  - {name: Bed rest, harmful: yes, why: "Rest in bed slows recovery, and keeps him off work for longer."}
  - {name: Opioids, harmful: yes, called: [oxycodone, morphine, hydrocodone, percocet], why: "They add little in a simple strain, risk dependence, and can tip a large prostate into retention."}
differential:
  - name: Lumbar strain
    called: [muscle strain, back strain, lumbar sprain, pulled muscle, mechanical back pain, musculoskeletal back pain]
    why: It began with a twist under a load, depends on movement, stays in the back, and comes with no red flag.
  - name: Lumbar disc herniation
    called: [herniated disc, slipped disc, disc prolapse, bulging disc]
    why: The mechanism fits, but he has no pain, numbness or weakness in a leg.
  - name: Benign prostatic hyperplasia
    called: [bph, enlarged prostate, benign prostatic hypertrophy]
    why: This is his second problem. Frequency, a weak stream and dribbling have crept up over three months.
  - name: Prostate cancer with spinal metastasis
    called: [prostate cancer, spinal metastasis, bone metastasis, metastatic cancer]
    why: It would explain both complaints, but he is 46, his weight is steady, and the pain began with an injury.
rubric:
  - section: Opening
    items:
      - name: Confirms identity
        weight: 1
        questions:
          - what is your name
          - name and date of birth
          - are you mr. wilkins
          - when were you born
          - what should i call you
          - do you mind if i call you jim
      - name: Introduces self
        weight: 1
        questions:
          - i am medical student
          - i am doctor winslow
          - my name is bob
      - name: Chief complaint
        weight: 2
        questions:
          - what brings you in today
          - how are you
          - tell me more about your back pain
          - do you have any pain
      - name: Asks about other concerns
        weight: 2
        questions:
          - any other problems
        why: He mentions his urinary trouble only if you ask, and with back pain it needs an explanation.
        bears_on: [Benign prostatic hyperplasia, Prostate cancer with spinal metastasis]
  - section: Back pain
    items:
      - name: Onset
        weight: 2
        questions:
          - when did the pain start
          - how long have you had the pain
          - did the pain start immediately
          - was the onset of the pain sudden
        why: Pain that began days ago, at one moment, fits an injury. A tumor's pain creeps up over weeks.
        bears_on: [Lumbar strain, Prostate cancer with spinal metastasis]
      - name: Location
        weight: 2
        questions:
          - where is the pain
          - can you point to the pain
          - is the pain in your upper or lower back
          - is the pain on one side
        why: Pain across the low back is usually mechanical. Pain in the upper back or in one flank needs another explanation.
        bears_on: [Lumbar strain]
      - name: Character
        weight: 2
        questions:
          - describe the pain
          - is the pain dull
          - is the pain sharp
          - did you feel a sharp pain
          - tell me more about your back pain
        why: A dull ache suggests muscle. Burning or shooting pain suggests a nerve root.
        bears_on: [Lumbar strain, Lumbar disc herniation]
      - name: Severity
        weight: 2
        questions:
          - can you rate the pain
          - how intense is the pain
          - how painful is it
          - how is your pain now
        why: It is a 7 when he bends and a 4 at rest, so it depends on movement. It also guides pain relief.
        bears_on: [Lumbar strain]
      - name: Radiation
        weight: 2
        questions:
          - does the pain radiate
          - do you have pain anywhere else
        why: Pain down a leg is the best sign of a trapped root. He has none, which answers his own fear.
        bears_on: [Lumbar disc herniation]
      - name: Timing and course
        weight: 1
        questions:
          - is the pain constant
          - how frequent is the pain
          - how long does the pain last
          - when do you have the pain
          - when is the pain most severe
          - is the pain worse in the morning or at night
          - has the pain become worse or better
          - how has the pain changed over time
          - has the intensity of the pain changed
          - is the pain improving
        why: A strain starts to settle within days. Pain that climbs steadily is a warning.
        bears_on: [Lumbar strain, Prostate cancer with spinal metastasis]
      - name: Aggravating factors
        weight: 2
        questions:
          - what makes the pain worse
          - does any position make the pain worse
          - do any positions make the pain worse or better
          - does it hurt to move
          - does it hurt when you bend
          - does moving increase the pain
          - does the pain increase when you stand
        why: Pain that depends on movement and posture is mechanical.
        bears_on: [Lumbar strain, Lumbar disc herniation]
      - name: Relieving factors and treatment tried
        weight: 2
        questions:
          - what makes the pain better
          - does any position relieve the pain
          - do any positions make the pain worse or better
          - does anything else help the pain
          - is pain better when you lie down
          - did the ibuprofen help
          - what have you tried for the pain
          - what else have you tried for the pain
          - have you tried anything else for the pain
          - have you tried any treatment
          - have you tried heat or ice
          - are you taking any medication for the pain
        why: Rest eases it, as it would not ease a tumor or an infection. What he has tried shapes the plan.
        bears_on: [Lumbar strain]
      - name: Earlier episodes
        weight: 1
        questions:
          - have you had back pain before
          - have you had back injury before
          - is the pain new
          - is this the first time you have had this pain
          - when have you had back pain like this before
          - what caused the past back pain
        why: He strained it once before and recovered, which makes a strain likelier and is a reason for hope.
        bears_on: [Lumbar strain]
  - section: Red flags
    items:
      - name: Trauma and mechanism
        weight: 3
        red_flag: true
        questions:
          - did anything happen to cause the pain
          - how did the pain start
          - do you have a cause for the pain
          - were you doing anything when the pain started
          - were you lifting anything
          - how were you lifting
          - did you hurt your back
          - did you fall
          - have you had an accident
          - did it happen at work
        why: A twist under a load explains a strain. A fall or a crash would raise the question of a fracture.
        bears_on: [Lumbar strain, Lumbar disc herniation]
      - name: Sphincter control
        weight: 3
        red_flag: true
        questions:
          - do you have loss of bowel or bladder control
          - have you been incontinent
          - do you have any bowel problems
        terms: [incontinence, urinary retention]
        why: New loss of bladder or bowel control means cauda equina syndrome until shown otherwise, and an MRI today.
        bears_on: [Lumbar disc herniation]
      - name: Saddle numbness
        weight: 3
        red_flag: true
        questions: [do you have saddle numbness]
        terms: [saddle numbness]
        why: Numbness between the legs is a sign of cauda equina syndrome, and patients rarely mention it unasked.
        bears_on: [Lumbar disc herniation]
      - name: Urinary retention
        weight: 2
        red_flag: true
        questions: [does your bladder empty completely, do you have trouble starting to urinate]
        terms: [urinary retention]
        why: In cauda equina syndrome, retention comes before incontinence. His slow stream is months older than the pain, which points to the prostate.
        bears_on: [Lumbar disc herniation, Benign prostatic hyperplasia]
      - name: Numbness or weakness
        weight: 3
        red_flag: true
        questions:
          - do you have numbness or tingling
          - do you have any weakness
        terms: [numbness, tingling, weakness]
        why: Either would mean that a nerve root is compressed. In both legs, it is an emergency.
        bears_on: [Lumbar disc herniation]
      - name: Weight loss
        weight: 2
        red_flag: true
        questions:
          - has your weight changed
        terms: [weight loss]
        why: With back pain and urinary symptoms, weight loss would put cancer near the top.
        bears_on: [Prostate cancer with spinal metastasis]
      - name: Fever
        weight: 2
        red_flag: true
        questions: [do you have a fever, do you have chills or night sweats]
        terms: [fever, chills, night sweats]
        why: With back pain, fever suggests an infection of the spine or of a kidney.
      - name: History of cancer
        weight: 2
        red_flag: true
        questions: [do you have a history of cancer]
        terms: [cancer]
        why: In someone who has had a cancer, new back pain is a metastasis until shown otherwise.
        bears_on: [Prostate cancer with spinal metastasis]
      - name: Steroids or weak bones
        weight: 1
        red_flag: true
        questions: [do you have osteoporosis]
        terms: [steroids, osteoporosis]
        why: After long use of steroids, even lifting a couch can break a vertebra. They also hide infection.
      - name: Injecting drugs
        weight: 1
        red_flag: true
        terms: [injecting drugs]
        why: Injecting carries bacteria to the spine, and an abscess there may cause no fever.
      - name: Pain at night or at rest
        weight: 2
        red_flag: true
        questions:
          - does the pain keep you up at night
          - do you have pain when you are at rest
          - does it hurt when not moving
          - is pain worse when you lie down
          - do you have any trouble sleeping
        why: Pain that no position eases suggests a tumor or an infection. His wakes him only when he rolls over.
        bears_on: [Prostate cancer with spinal metastasis, Lumbar strain]
  - section: Urinary symptoms
    items:
      - name: Frequency and nocturia
        weight: 2
        questions:
          - do you have frequent urination
          - how often do you urinate
          - how frequent is the frequent urination
          - describe the frequent urination
          - do you have any problems urinating
          - do you have any bladder problems
          - how about your bladder
          - does the frequent urination keep you up at night
          - when do you have the frequent urination
          - is the frequent urination worse in the morning or at night
        terms: [frequent urination, urination at night]
        why: Going often, by day and by night, points to the prostate. Diabetes and his three coffees are rivals.
        bears_on: [Benign prostatic hyperplasia]
      - name: Onset and course of the frequency
        weight: 1
        questions:
          - when did the frequent urination start
          - was the onset of the frequent urination sudden
          - has the frequent urination become worse or better
          - is the frequent urination improving
          - is the frequent urination new
          - have you had frequent urination before
        why: It began three months before the back pain, and slowly. Had it begun with the pain, it would be a red flag.
        bears_on: [Benign prostatic hyperplasia, Lumbar disc herniation]
      - name: Dysuria, blood or discharge
        weight: 2
        questions:
          - have you noticed pain while urinating
          - is urination always painful
          - have you noticed any blood in your urine
          - have you noticed a discharge
        terms: [pain when I urinate, blood in my urine, discharge]
        why: Pain or blood would suggest an infection, a stone or a cancer, each of which can also hurt the back.
        bears_on: [Benign prostatic hyperplasia, Prostate cancer with spinal metastasis]
  - section: Past history and medicines
    items:
      - name: Past illnesses
        weight: 2
        questions:
          - what is your past medical history
          - do you have any medical problems
          - do you have any chronic illnesses
          - have you ever had any chronic illnesses
          - have you ever had any serious illnesses
          - are you healthy
          - were you healthy
        why: An ulcer or kidney disease would rule out ibuprofen, and diabetes would raise the risk of a spinal infection.
      - name: Operations and hospital stays
        weight: 1
        questions:
          - any prior surgeries
          - have you ever been in the hospital
          - any other hospitalizations
        why: Recent surgery, above all on the spine, would raise the risk of infection.
      - name: Current medicines
        weight: 2
        questions:
          - are you taking any medication
          - are you taking any other medication
          - any prescription medication
          - any otc medication
          - are you taking any medication for the pain
          - what pills did you take
          - what were the pills called
        why: He takes aspirin as well as ibuprofen, which raises his risk of a stomach bleed.
      - name: Ibuprofen dose
        weight: 1
        questions:
          - how much ibuprofen have you taken
          - how often do you take the ibuprofen
          - what was the dose
        why: You need the dose to know whether it is safe, and whether there is room to raise it.
      - name: Supplements
        weight: 1
        questions:
          - are you taking supplements
          - tell me more about the saw palmetto
          - how often do you take the saw palmetto
          - why do you take the supplements
          - why supplements
          - have you tried anything for the frequent urination
        why: His saw palmetto is a second way to discover the urinary symptoms.
        bears_on: [Benign prostatic hyperplasia]
      - name: Allergies
        weight: 2
        questions:
          - do you have any allergies
          - what are your allergy reactions
        terms: [allergies]
  - section: Family and social history
    items:
      - name: Family history
        weight: 2
        questions:
          - any family history of illness
          - are your parents healthy
          - are your parents living
          - are your relatives healthy
          - how is your family
          - does anyone in your family have back pain
          - any heart problems in your family
          - any family history of hypertension
          - any family history of depression
        why: Prostate cancer in a father or a brother would raise his own risk.
        bears_on: [Prostate cancer with spinal metastasis]
      - name: Occupation
        weight: 2
        questions:
          - what do you do for a living
          - tell me about your work
          - where do you work
          - are you currently working
          - is your job physically demanding
          - do you do any heavy lifting at work
          - how long have you been a worker
          - tell me about yourself
        why: He lifts for a living and has no income while he is off, so the plan must get him back to work safely.
        bears_on: [Lumbar strain]
      - name: Home and support
        weight: 1
        questions:
          - do you live alone
          - who do you live with
          - where do you live
          - how is home
          - do you have support
          - who supports you
          - do you feel safe at home
      - name: Tobacco
        weight: 1
        questions:
          - do you smoke
          - have you ever smoked
        terms: [tobacco]
      - name: Alcohol and drugs
        weight: 1
        questions:
          - do you drink
          - how much do you drink
          - do you use illegal drugs
        terms: [alcohol, recreational drugs]
        why: Alcohol adds to the bleeding risk of his two painkillers, and to his trips to the bathroom.
      - name: Sexual history
        weight: 1
        questions:
          - are you sexually active
          - when was the last time you had intercourse
          - how many sexual partners
          - who are your sexual partners
          - do you prefer men or women
          - do you use any contraception
          - have you had unprotected sex
          - have you ever had a sexually transmitted infection
          - do you have a sexually transmitted infection
  - section: Patient's perspective
    items:
      - name: Effect on work and daily life
        weight: 2
        questions:
          - how has this affected you
          - how else is the pain affecting you
          - has the pain affected your activity
          - has the pain stopped you from doing anything
          - can you do normal activities
          - can you care for yourself
          - does the pain interfere with work
          - have you been able to work
          - have you been off work
          - do you have problems working
          - what can't you do at work
          - has the inability to work caused problems
        why: Time off work and worry about money make it likelier that back pain will become chronic.
        bears_on: [Lumbar strain]
      - name: Ideas, concerns and expectations
        weight: 2
        questions:
          - what do you think is the problem
          - what bothers you the most
          - what concerns you about the pain
          - do you feel anxious
          - what is your goal for this visit
          - what would you like me to do
          - what should we do
        why: He fears a slipped disc. If you do not know that, you cannot explain why he needs no scan.
      - name: Mood
        weight: 1
        questions:
          - how is your mood
          - what is your emotional state
          - having mood changes
          - does this bother you mentally
          - are you depressed
          - do you have a history of depression
          - do you feel hopeless
          - are you stressed
          - are you happy
          - how have you been handling this
  - section: Closing
    items:
      - name: Summarizes
        weight: 1
        questions:
          - to summarize
      - name: Invites questions
        weight: 1
        questions:
          - do you have any questions
          - is there anything else i can help you with
          - did i miss anything
