# Symptoms that a parent reports of a baby or a child. Model-written.
kind: symptom
terms:
  poor feeding:
    names: [feeding problems, feeding difficulties, feeding poorly, feeding less, off feeds, refuse feeds, refuse bottle,
      refuse to feed, trouble feeding, difficulty feeding]
    functions: [feeding]
  fewer wet diapers:
    names: [fewer wet nappies, less wet nappies, reduced wet nappies, less wet diapers, reduced wet diapers, dry nappies,
      dry diapers]
    parents: less urine than usual
    functions: [wet nappies, wet diapers]
  drinking less than usual:
    names: [poor fluid intake, reduced fluid intake, poor oral intake, reduced oral intake, refuse fluids, refuse drinks, off fluids]
    near: [poor feeding]
    affirmation: I've been drinking less than usual.
    denial: I haven't been drinking less than usual.
  inconsolable crying:
    names: [excessive crying, persistent crying, constant crying, inconsolable, won't settle, won't stop crying, hard to settle,
      hard to console]
    functions: [console you, comfort you, settle you, soothe you, consoled, comforted, consolable]
  a high-pitched cry: {names: [weak cry, shrill cry, abnormal cry, cry sound different, unusual cry, strange cry,
      different cry]}
  fussiness: {names: [fussy, grizzly, clingy], near: [irritability]}
  floppiness: {names: [hypotonia, low muscle tone, poor muscle tone, floppy]}
  trouble waking:
    names: [hard to wake, hard to rouse, difficult to wake, difficult to rouse, unrousable, difficulty waking]
    near: [sleepiness]
  a bulging soft spot: {names: [bulging fontanelle, bulging fontanel]}
  a sunken soft spot: {names: [sunken fontanelle, sunken fontanel]}
  sunken eyes: {names: [eyes look sunken]}
  crying without tears:
    names: [no tears]
    functions: [tears when you cry, tears when crying, making tears, producing tears, crying tears, make tears when you cry,
      tears when you cry]
  poor weight gain: {names: [failure to thrive, faltering growth, not gaining weight, slow weight gain]}
  slow growth: {names: [poor growth, delayed growth, stunted growth, short stature, growth delay, short for age]}
  late milestones:
    names: [delayed milestones, missed milestones, late to walk, late to crawl, late to sit, slow to walk, slow to crawl,
      slow to sit]
    functions: [milestones, developmental milestones]
  late talking: {names: [speech delay, language delay, delayed speech, late to talk, slow to talk], parents: late milestones}
  loss of skills: {names: [developmental regression, lost skills, lose skills, loss of milestones]}
  poor eye contact: {names: [avoid eye contact, lack of eye contact, reduced eye contact], functions: [eye contact]}
  repetitive movements: {names: [hand flapping, stimming, stereotypies, repetitive behavior, repetitive behaviour]}
  tantrums: {names: [temper tantrums, meltdowns]}
  trouble at school:
    names: [problems at school, problems in school, difficulty at school, difficulty in school, struggling at school,
      struggling in school, school problems, school refusal, falling grades, poor school performance]
  ear pulling:
    names: [pull at ears, pull on ears, tug at ears, tug on ears, tugging at ears, tugging on ears, rub at ears, rub on ears,
      rubbing at ears, rubbing on ears, tug ears, tugging ears, ear tugging]
    near: [earache]
  spitting up: {names: [posseting, spit up milk], near: [vomiting]}
  swallowing an object:
    names: [swallowed anything, swallowed something, swallowed foreign body, foreign body ingestion, swallowed battery, swallowed coin]
    affirmation: I swallowed something that I shouldn't have.
    denial: I haven't swallowed anything that I shouldn't have.
  drawing up of the legs: {names: [draw knees up, draw legs up, pull knees up, pull legs up, draw up knees]}
  stools like red jelly:
    names: [redcurrant jelly stools, red currant jelly stools, currant jelly stools]
    parents: blood in my stool
  grunting: {names: [grunting breathing], parents: breathing problems}
  sucking in of the chest:
    names: [chest retractions, chest indrawing, chest recession, intercostal retractions, intercostal recession, subcostal
      retractions, subcostal recession, ribs sucking in, tracheal tug, ribs pulling in, ribs sucking in]
    parents: breathing problems
  flaring nostrils: {names: [nasal flaring], parents: breathing problems}
  breath-holding spells: {names: [breath holding attacks]}
  a diaper rash: {names: [nappy rash], parents: rash}
  a strawberry tongue: {names: [bright red tongue], site: tongue}
  teething pain: {names: [cutting teeth, teething troubles, teething]}
  picky eating: {names: [picky eater, fussy eater, fussy eating]}
  growing pains: {names: [growth pains], parents: limb pain}
  early puberty: {names: [precocious puberty]}
  late puberty: {names: [delayed puberty]}
