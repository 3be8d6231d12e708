# Symptoms of the heart, the circulation and the lungs. Model-written.
kind: symptom
terms:
  chest pain:
    names: [chest discomfort, chest ache, pain in chest, discomfort in chest, ache in chest, pain across chest, sore chest,
      chest hurts, thoracic pain, precordial pain, heart pain]
    parents: pain
    site: chest
    near: [chest tightness, heartburn]
  chest tightness:
    names: [tight chest, tight chested, tightness in chest, tightness across chest, tightness on chest, pressure in chest,
      pressure across chest, pressure on chest, heaviness in chest, heaviness across chest, heaviness on chest,
      squeezing in chest, squeezing across chest, squeezing on chest, chest pressure, chest heaviness, chest squeezing,
      chest constriction, chest feel tight, chest feel heavy, heavy chest, weight on chest, band around chest, tight in chest]
    site: chest
  pain when I breathe:
    names: [pleuritic pain, pleuritic chest pain, pleuritic, painful breathing, hurt to breathe, pain when you breathe, pain
      when breathing, hurt when you breathe, hurt when breathing, pain on breathing, pain on inspiration, pain on deep breath,
      pain with breathing, pain with inspiration, pain with deep breath, hurt to take deep breath, pain when you breathe in,
      pain on taking breath, pain when you take deep breath]
    parents: pain
    near: [chest pain]
  chest pain on exertion:
    names: [exertional chest pain, chest pain with exercise, chest pain with activity, chest pain on exercise, chest pain on
      activity, chest pain during exercise, chest pain during activity, chest pain with exertion, chest pain when you walk,
      chest pain when walking, chest pain on walking, chest pain on stairs, chest pain when you exercise]
    parents: chest pain
  breathing problems:
    names: [breathing trouble, breathing issue, breathing symptom, respiratory trouble, respiratory issue, respiratory symptom,
      problem with breathing, problem breathing, issue with breathing, issue breathing]
    functions: [breathing, breathe]
  shortness of breath:
    names: [short of breath, short on breath, breathless, breathlessness, out of breath, out of puff, puffed out, get winded,
      got winded, feel winded, felt winded, easily winded, been winded, more winded, winded easily, catch breath, caught breath,
      dyspnea, dyspnoea, dyspneic, dyspnoeic, sob, difficulty breathing, trouble breathing, breathing difficulty,
      difficulty in breathing, hard to breathe, harder to breathe, struggle to breathe, difficult to breathe, can't breathe,
      gasp for air, gasp for breath, struggle for air, struggle for breath, fight for air, fight for breath, get enough air,
      labored breathing, laboured breathing, air hunger, winded, puffed, can not get enough air, can not get enough breath,
      can not get breath]
    parents: breathing problems
    near: [wheezing]
  breathlessness on exertion:
    names: [short breath on exertion, short breath with exertion, shortness of breath on exertion,
      shortness of breath with exertion, breathless on exertion, breathless with exertion, dyspnea on exertion,
      dyspnea with exertion, dyspnoea on exertion, dyspnoea with exertion, exertional dyspnea, exertional dyspnoea,
      exertional breathlessness, exertional shortness of breath, soboe, short of breath on stairs, short of breath when walking,
      short of breath with activity, short of breath climbing stairs, breathless on stairs, breathless when walking,
      breathless with activity, breathless climbing stairs, out of breath on stairs, out of breath when walking,
      out of breath with activity, out of breath climbing stairs]
    parents: shortness of breath
  breathlessness at rest:
    names: [shortness of breath at rest, short of breath at rest, breathless at rest, dyspnea at rest, dyspnoea at rest,
      out of breath at rest, short of breath when resting, short of breath sitting still, breathless when resting,
      breathless sitting still, resting dyspnea]
    parents: shortness of breath
  breathlessness lying flat:
    functions: [lie flat, lie flat at night, sleep lying flat, sleep flat]
    names: [orthopnea, orthopnoea, breathless lying flat, breathless lying down, breathless when lying flat,
      breathless when lying down, breathless when you lie flat, breathless when you lie down, short of breath lying flat,
      short of breath lying down, short of breath when lying flat, short of breath when lying down,
      short of breath when you lie flat, short of breath when you lie down, shortness of breath lying flat,
      shortness of breath lying down, shortness of breath when lying flat, shortness of breath when lying down,
      shortness of breath when you lie flat, shortness of breath when you lie down, trouble breathing lying flat,
      trouble breathing lying down, trouble breathing when lying flat, trouble breathing when lying down,
      trouble breathing when you lie flat, trouble breathing when you lie down, difficulty breathing lying flat,
      difficulty breathing lying down, difficulty breathing when lying flat, difficulty breathing when lying down,
      difficulty breathing when you lie flat, difficulty breathing when you lie down, extra pillows, more pillows,
      sleep propped up, prop yourself up, sleep sitting up]
    parents: shortness of breath
    near: [breathlessness at night]
  breathlessness at night:
    names: [paroxysmal nocturnal dyspnea, paroxysmal nocturnal dyspnoea, pnd, wake difficulty breathing, wake short of
      breath, wake up gasping, wake up breathless, wake up short of breath, wake up at night gasping, wake up at night
      breathless, wake up at night short of breath, woke up gasping, woke up breathless, woke up short of breath, woke up at
      night gasping, woke up at night breathless, woke up at night short of breath, wake up gasping for air, wake up gasping
      for breath, short of breath at night, shortness of breath at night, breathless at night, breathlessness that wakes you,
      shortness of breath that wakes you, choking that wakes you, woken by breathlessness, wake up unable to breathe, wake up
      fighting for breath, wake fighting for breath, wake up choking, breathing wake you, breathing ever wake you]
    parents: shortness of breath
  fast breathing:
    names: [rapid breathing, breathe fast, breathe faster, breathe quickly, breathe rapidly, tachypnea, tachypnoea,
      hyperventilate, hyperventilation]
    parents: breathing problems
    near: [shortness of breath]
  shallow breathing: {names: [shallow breaths], parents: breathing problems}
  noisy breathing:
    names: [noise when you breathe, noise when breathing, rattly chest, rattling in chest]
    parents: breathing problems
  wheezing:
    names: [wheeze, wheezy, wheeziness, whistling in chest, whistling sound, whistling noise, whistling breathing, whistle when
      you breathe, wheezy chest]
    parents: noisy breathing
    near: [asthma]
  stridor: {names: [high pitched breathing, high pitched sound when breathing in], parents: noisy breathing, near: [wheezing]}
  a cough: {names: [coughing, coughing fits, coughing spells, coughing bouts, coughing attacks, fits of coughing]}
  a dry cough:
    names: [tickly cough, hacking cough, non productive cough, nonproductive cough, unproductive cough]
    parents: cough
    near: [phlegm]
  a wet cough: {names: [productive cough, chesty cough, moist cough, phlegmy cough, loose cough], parents: [cough, phlegm]}
  a long-standing cough: {names: [chronic cough, persistent cough, lingering cough, nagging cough, ongoing cough], parents: cough}
  a cough at night: {names: [night cough, nocturnal cough, nighttime cough, night time cough], parents: cough}
  a barking cough: {names: [croupy cough, seal like cough], parents: cough, loose: [barking]}
  a whoop after coughing: {names: [whooping sound, whooping noise], parents: cough}
  phlegm:
    names: [sputum, cough up phlegm, cough up sputum, cough up mucus, cough up anything, bring up phlegm, bring up sputum,
      bring up mucus, bring up anything, brought up phlegm, brought up sputum, brought up mucus, brought up anything,
      cough anything up, bring anything up, cough stuff up, expectoration, sputum production, flem, phlem]
    loose: [mucus, mucous]
    near: [cough]
  colored phlegm:
    names: [green phlegm, green sputum, yellow phlegm, yellow sputum, purulent phlegm, purulent sputum, discolored phlegm,
      discolored sputum, discoloured phlegm, discoloured sputum, coloured phlegm, coloured sputum, rusty phlegm, rusty sputum]
    parents: phlegm
  frothy phlegm:
    names: [pink frothy sputum, frothy sputum, foamy sputum, frothy spit, pink spit, frothy or pink spit]
    parents: phlegm
  coughing up blood:
    names: [cough blood, spit blood, spat blood, spit up blood, spat up blood, hemoptysis, haemoptysis, blood in sputum,
      blood in phlegm, blood in cough, blood in spit, bloody sputum, bloody phlegm, blood stained sputum, blood stained phlegm,
      blood streaked sputum, blood streaked phlegm, blood tinged sputum, blood tinged phlegm, blood when you cough,
      blood when coughing]
    parents: [cough, bleeding]
    affirmation: I've coughed up blood.
    denial: I haven't coughed up any blood.
  chest congestion: {names: [congested chest, congestion in chest, chesty], near: [cough, phlegm]}
  choking:
    names: [choke on food, choking episode, choking spell, choking sensation, go down wrong way, cough when eating, cough when
      drinking, suffocating, suffocation, smothering, food go down wrong way, cough when you eat, cough when you drink]
    near: [trouble swallowing]
  hiccups: {names: [hiccoughs, singultus]}
  palpitations:
    names: [heart palpitations, heart flutter, heart pounding, heart thumping, pounding heart, pounding heartbeat,
      pounding in chest, thumping heart, thumping heartbeat, thumping in chest, fluttering heart, fluttering heartbeat,
      fluttering in chest, aware of heartbeat, awareness of heartbeat, funny heartbeat, funny heart beat, strange heartbeat,
      strange heart beat, abnormal heartbeat, abnormal heart beat, heart beating hard, heart beating funny, heart flip flop,
      notice heart beating, feel heart beating, aware of heart beating, feel heart more than normal, funny heart rhythm]
    loose: [flutter]
    functions: [heartbeat, heart beat, heart rhythm]
  a racing heart:
    names: [heart racing, heart is racing, heart been racing, heart was racing, heart ever racing, heart beating fast,
      heart beating faster, heart beating quickly, heart beating too fast, heart going fast, heart going faster,
      heart going quickly, heart going too fast, fast heartbeat, fast heart beat, fast heart rate, fast pulse, rapid heartbeat,
      rapid heart beat, rapid heart rate, rapid pulse, racing heartbeat, racing heart beat, racing heart rate, racing pulse,
      quick heartbeat, quick heart beat, quick heart rate, quick pulse, tachycardia]
    parents: palpitations
  an irregular heartbeat:
    names: [irregular heart beat, irregular pulse, irregular beats, irregular heart rate, heart beating irregularly,
      skipped beats, skipped heartbeats, missed beats, missed heartbeats, extra beats, extra heartbeats, heart skip beat,
      heart miss beat, heart skipping, ectopic beats]
    parents: palpitations
  a slow heartbeat: {names: [slow pulse, slow heart rate, slow heart beat, bradycardia, heart beating slowly]}
  leg swelling:
    names: [swollen legs, swelling in legs, swelling of legs, legs swell, leg edema, leg oedema, peripheral edema,
      peripheral oedema, lower extremity edema, lower extremity oedema, lower limb edema, lower limb oedema, pitting edema,
      pitting oedema, puffy legs]
    parents: swelling
    site: leg
    near: [foot swelling]
  ankle swelling:
    names: [swollen ankles, ankles swell, swelling in ankles, swelling around ankles, puffy ankles, ankle edema, ankle oedema]
    parents: swelling
    site: ankle
    near: [leg swelling, foot swelling]
  foot swelling: {names: [swollen feet, pedal edema, pedal oedema, shoes feel tight], parents: swelling, site: foot}
  calf swelling: {names: [swollen calf, swollen calves, one calf bigger, calf bigger than other], parents: swelling,
      site: calf, near: [calf pain]}
  fluid retention:
    names: [water retention, retain water, retain fluid, fluid build up, rings tighter, rings too tight, shoes tighter, shoes
      too tight, tight shoes, tight rings]
    near: [leg swelling]
  calf pain: {names: [sore calf, sore calves, pain in calf, pain in calves], parents: pain, site: calf, near: [leg cramps]}
  leg pain when I walk:
    names: [claudication, intermittent claudication, calf pain when walking, calf pain on walking, calf pain when you walk,
      leg pain when walking, leg pain on walking, leg pain when you walk, pain in legs when walking, pain in legs when you walk,
      pain in calves when walking, pain in calves when you walk]
    parents: leg pain
  cold hands or feet:
    names: [cold hands, cold feet, cold fingers, cold toes, cold extremities, cold leg, hands feel cold, hands get cold,
      feet feel cold, feet get cold, hands and feet cold, hands or feet cold, cold hands and feet, hands cold, feet cold,
      hands and feet been cold, hands or feet been cold, hands and feet feel cold, hands been cold, feet been cold]
  blue lips or skin:
    names: [cyanosis, cyanotic, blue lips, blue skin, bluish lips, bluish skin, turn blue, go blue, went blue, gone blue,
      lips turn blue, lips go blue]
    loose: [blue]
  fingers that turn white:
    names: [fingers turn white, fingers turn blue, fingers go white, fingers go blue, white fingers, fingers change color,
      fingers change colour, fingers turn white or blue, fingers go white or blue, toes turn white, toes turn blue]
  clubbing: {names: [finger clubbing, nail clubbing, digital clubbing, clubbed fingers, clubbed nails], loose: [clubbing]}
  trouble keeping up with exercise:
    names: [exercise intolerance, reduced exercise tolerance, reduced stamina, decreased exercise tolerance, decreased stamina,
      poor exercise tolerance, poor stamina, loss of stamina]
    near: [breathlessness on exertion]
    functions: [stamina]
  chest problems: {parents: problems, site: chest, near: [shortness of breath, cough, wheezing]}
