# Symptoms of the whole body, sleep and the hormones. Model-written.
kind: symptom
terms:
  a fever:
    names: [feverish, febrile, pyrexia, pyrexial, high temperature, raised temperature, elevated temperature, running temperature,
      run temperature, ran temperature, spike temperature, high temp, burning up, feel hot, felt hot, hot to touch]
    loose: [temperature, temp]
    near: [chills]
  a high fever: {names: [high grade fever], parents: fever}
  a low-grade fever: {names: [mild fever, slight fever, slight temperature], parents: fever}
  recurrent fevers: {names: [cyclical fever, intermittent fever, swinging fever], parents: fever}
  chills: {names: [shivers, shivery, shivering, chilly, hot and cold, hot and shivery, cold chills, goosebumps]}
  rigors: {names: [rigours, shaking chills, teeth chattering, uncontrollable shivering], parents: chills}
  sweating:
    names: [sweaty, sweatiness, perspiration, perspire, diaphoresis, diaphoretic, excessive sweating, increased sweating,
      profuse sweating, heavy sweating, break out in sweat, broke out in sweat, hot and sweaty, feel hot and sweaty]
  a cold sweat:
    names: [clammy, clamminess, cold and clammy, break out in cold sweat, broke out in cold sweat]
    parents: sweating
    near: [night sweats]
  night sweats:
    names: [sweat at night, sweat during night, sweat in night, sweaty at night, nighttime sweats, night time sweats,
      nocturnal sweats, drenching sweats, wake up sweating, wake up drenched, wake up soaked, wake up sweaty, woke up sweating,
      woke up drenched, woke up soaked, woke up sweaty, soak sheets, sweat in sleep]
    parents: sweating
  hot flashes: {names: [hot flushes, hot spells], near: [flushing, night sweats]}
  flushing: {names: [facial flushing, red in face, blushing, flushed cheeks, cheeks flushed, flushed face, face flushed,
      cheeks turn red], loose: [flushing]}
  tiredness:
    names: [tired, fatigue, exhausted, exhaustion, worn out, wiped out, run down, lethargy, lethargic, low energy, no energy,
      less energy, little energy, lack energy, loss energy, decreased energy, reduced energy, lacking in energy, low in energy,
      low on energy, knackered, weary, sluggish, listless]
    near: [sleepiness, malaise]
    functions: [energy, energy levels]
  malaise:
    names: [feel unwell, felt unwell, generally unwell, feel ill, felt ill, under weather, feel poorly, off colour, off color,
      out of sorts, feel rough, feel lousy, general malaise, sick in general, unwell in general, ill in general,
      feel sick in general]
  flu-like symptoms:
    names: [flu symptoms, fluey, flu like illness, flu like, feel like flu, viral symptoms]
    near: [fever, muscle aches, chills]
  cold symptoms:
    names: [coryza, coryzal symptoms, coryzal, cold like symptoms, upper respiratory symptoms]
    near: [runny nose, sore throat, cough, blocked nose]
  general weakness:
    names: [generalized weakness, generalised weakness, overall weakness, weak all over, weakness all over, generally weak,
      asthenia]
    parents: weakness
    near: [tiredness]
  weight changes:
    names: [change in weight, fluctuation in weight, weight fluctuation, weight gone up or down, weight going up or down]
    functions: [weight]
  weight loss:
    names: [lose weight, losing weight, lost weight, loss weight, dropped weight, shed weight, lose some weight, lose much weight,
      lost some weight, lost much weight, lose pounds, lost pounds, weight drop, drop in weight, getting thinner, got thinner,
      gotten thinner, clothes looser, clothes loose, clothes feel looser, clothes fit looser, clothes getting looser,
      weight gone down, weight going down, unintentional weight loss, unexplained weight loss, unintended weight loss,
      unexpected weight loss, involuntary weight loss, lose weight without trying, lost weight without trying, weigh loss]
    parents: weight changes
    near: [weight gain]
  weight gain:
    names: [gain weight, gained weight, increased weight, put on weight, putting on weight, put weight on, putting weight on,
      put on pounds, weight increase, increase in weight, weight gone up, weight going up,
      clothes tighter, clothes feel tighter, unintentional weight gain, unexplained weight gain, unexpected weight gain]
    loose: [getting heavier, got heavier, gotten heavier]
    parents: weight changes
  appetite changes:
    names: [change in appetite, change in eating habits, eating more or less, eating less or more]
    functions: [appetite, eating, hungry]
  loss of appetite:
    names: [poor appetite, reduced appetite, decreased appetite, low appetite, no appetite, less appetite, lack appetite,
      lost appetite, lose appetite, diminished appetite, appetite loss, off food, eating less, not hungry, less hungry,
      not feel like eating, decrease in appetite, lost interest in food, go right off food, go off food]
    parents: appetite changes
    near: [feeling full quickly]
  an increased appetite:
    names: [hungrier, more hungry, always hungry, excessive hunger, increased hunger, constant hunger, polyphagia, hyperphagia,
      eating more, bigger appetite, increase in appetite, overeating]
    parents: appetite changes
  unusual thirst:
    names: [thirst, thirsty, thirstier, excessive thirst, increased thirst, extreme thirst, polydipsia, drinking more water,
      drinking more fluids, drinking lot more water, drinking more water than usual]
    near: [dry mouth]
  salt cravings: {names: [crave salt, crave salty food]}
  cravings for ice or clay: {names: [pica, crave ice, eat dirt, crave clay]}
  heat intolerance:
    names: [intolerance to heat, intolerant to heat, sensitive to heat, sensitivity to heat, intolerant of heat, heat sensitivity,
      feel heat more, always hot, hotter than others, hotter than usual, hot all time, difficulty tolerating heat,
      trouble tolerating heat, dislike heat, bothered by heat, feel hot when other people, feel hot when others,
      feel hotter than other people, feel hot all time, always feel hot, too hot all time]
    parents: temperature intolerance
  cold intolerance:
    names: [intolerance to cold, intolerant to cold, sensitive to cold, sensitivity to cold, intolerant of cold, cold sensitivity,
      feel cold more, always cold, colder than others, colder than usual, cold all time, difficulty tolerating cold,
      trouble tolerating cold, dislike cold, bothered by cold, feel cold, feel cold when other people,
      feel cold when others, feel colder than other people]
    near: [chills]
    parents: temperature intolerance
  temperature intolerance:
    names: [heat or cold intolerance, cold or heat intolerance, intolerance to heat or cold, sensitive to heat or cold,
      sensitivity to heat or cold, temperature sensitivity, hot or cold when other people, hot or cold when others, trouble
      with the heat]
  swollen glands:
    names: [swollen lymph nodes, swollen lymph glands, swollen nodes, enlarged lymph nodes, enlarged lymph glands, enlarged nodes,
      enlarged glands, lymphadenopathy, adenopathy, glands up, raised glands, gland swelling, glands in neck up, glands are up,
      glands swollen in neck, glands around neck, feel glands]
    parents: swelling
    site: gland
    near: [lump]
  pallor: {functions: [colour normal, color normal, colour okay, color okay, good colour, good color], names: [pale, paler,
      paleness, pale skin, look pale, pasty, ashen, white as sheet, look washed out]}
  easy bruising:
    names: [bruise easily, bruise more easily, easily bruised, unexplained bruising, unusual bruising, abnormal bruising,
      excessive bruising, tendency to bruise]
    parents: bruising
    near: [easy bleeding]
  easy bleeding:
    names: [bleed easily, bleed more easily, prolonged bleeding, excessive bleeding, bleeding tendency, bleed for long time,
      trouble stopping bleeding]
    parents: bleeding
  frequent infections:
    names: [recurrent infections, repeated infections, recurring infections, get sick often, keep getting infections, infections
      easily, infections more easily, frequent colds]
  slow healing:
    functions: [healing, cuts healing, wounds healing]
    names: [slow wound healing, poor wound healing, delayed wound healing, wounds heal slowly, wounds slow to heal,
      cuts heal slowly, cuts slow to heal, slow to heal, non healing wound, wound that has not healed,
      wound that will not heal, sore that has not healed, sores that have not healed, wounds that have not healed,
      wounds that do not heal, sores that do not heal, cuts that do not heal, take longer to heal, take long time to heal,
      sores or wounds that have not healed]
  trouble sleeping:
    names: [insomnia, sleeplessness, sleepless nights, poor sleep, bad sleep, lack sleep, loss sleep, losing sleep, lost sleep,
      sleep poorly, sleep badly, sleep less, sleep problem, sleep disturbance, sleep trouble, sleep difficulty, sleep issue,
      difficulty sleeping, problem sleeping, issue sleeping, struggle sleeping, unable to sleep, hard to sleep, struggle to sleep,
      can't sleep, hardly slept]
    functions: [sleep, sleep pattern]
  trouble falling asleep:
    names: [difficulty falling asleep, problem falling asleep, trouble getting to sleep, difficulty getting to sleep,
      problem getting to sleep, hard to fall asleep, struggle to fall asleep, trouble dropping off, difficulty dropping off,
      lie awake, initial insomnia]
    parents: trouble sleeping
  broken sleep:
    names: [disturbed sleep, interrupted sleep, restless sleep, fragmented sleep, disrupted sleep, trouble staying asleep,
      difficulty staying asleep, problem staying asleep, frequent waking, night waking, toss and turn]
    parents: trouble sleeping
  early waking:
    names: [early morning waking, early morning wakening, early morning awakening, wake up early, wake up too early, wake too
      early, wake early, woke up early, woke up too early, woke too early, woke early, wake up earlier, wake earlier, wake up
      earlier]
    parents: trouble sleeping
  unrefreshing sleep:
    names: [wake up tired, wake up unrefreshed, non restorative sleep, unrefreshed, wake up exhausted, sleep without feeling
      refreshed]
    near: [tiredness]
  sleepiness:
    names: [sleepy, drowsy, drowsiness, somnolence, somnolent, daytime sleepiness, nod off, doze off, fall asleep during day,
      groggy, trouble staying awake, difficulty staying awake, nod off while driving]
  oversleeping: {names: [hypersomnia, sleep too much, sleeping more than usual, excessive sleep], near: [sleepiness]}
  snoring: {names: [snore, snorer, snore loudly]}
  pauses in my breathing at night:
    names: [stop breathing in sleep, stop breathing at night, stop breathing while asleep, stop breathing during sleep, apnea,
      apnoea, pauses in breathing, witnessed apnea, witnessed apnoea, stop breathing while you sleep,
      stop breathing when you sleep, stop breathing while sleeping, stop breathing when you are asleep]
    near: [snoring]
  nightmares: {names: [bad dreams, night terrors, disturbing dreams, frightening dreams, scary dreams, terrifying dreams]}
  vivid dreams: {names: [strange dreams], near: [nightmares]}
  sleepwalking: {names: [sleep walk, walk in sleep, somnambulism]}
  sleep paralysis: {names: [paralyzed on waking, paralysed on waking]}
  teeth grinding: {names: [grind teeth, bruxism, clench teeth, clench jaw, jaw clenching]}
  pain at night: {names: [night pain, nocturnal pain, nighttime pain, night time pain], parents: pain}
  pain at rest: {names: [rest pain, resting pain], parents: pain}
  pain all over:
    names: [widespread pain, generalized pain, generalised pain, hurt all over]
    parents: pain
    near: [muscle aches]
  growth of my hands or feet:
    names: [bigger hands, bigger feet, larger hands, larger feet, enlarged hands, enlarged feet, change in ring size, change in
      shoe size]
  loss of height: {names: [height loss, lost height, getting shorter, got shorter, gotten shorter]}
  a swelling in my neck:
    names: [neck swelling, swollen neck]
    parents: swelling
    site: neck
    near: [swollen glands, lump in my neck]
  a lump in my neck: {names: [neck lump, neck mass], parents: lump, site: neck, near: [swollen glands]}
  body odor: {names: [body odour, bromhidrosis]}
  fruity breath: {names: [acetone breath, ketotic breath, sweet smelling breath]}
