# Symptoms of the breasts, the periods and pregnancy. Model-written.
kind: symptom
terms:
  period problems:
    names: [menstrual problems, menstrual issues, menstrual changes, menstrual abnormalities, menstrual symptoms,
      change in periods, problems with periods, abnormal periods]
    functions: [periods, menstruation, menses, menstrual cycle]
  heavy periods:
    names: [menorrhagia, heavy menstrual bleeding, heavy menstrual flow, heavy flow, heavy menses, heavier periods, periods heavy,
      periods heavier, periods been heavy, soak through pads]
    parents: period problems
  painful periods:
    names: [dysmenorrhea, dysmenorrhoea, period pain, period cramps, menstrual pain, menstrual cramps, pain with periods,
      pain during periods, periods painful]
    parents: [period problems, pain]
  irregular periods:
    names: [irregular cycles, irregular menses, irregular menstruation, irregular menstrual cycle, menstrual irregularity,
      periods irregular, erratic periods]
    parents: period problems
  a missed period:
    names: [late period, skipped period, absent period, period late, amenorrhea, amenorrhoea]
    parents: period problems
  infrequent periods: {names: [oligomenorrhea, oligomenorrhoea], parents: irregular periods}
  light periods: {names: [lighter periods, scanty periods, hypomenorrhea], parents: period problems}
  long periods: {names: [prolonged periods, periods last longer], parents: period problems}
  clots with my periods:
    names: [menstrual clots, period clots, pass clots, pass tissue, passed clots or tissue]
    near: [heavy periods, blood clot]
  premenstrual symptoms: {names: [pms, pmt, premenstrual tension]}
  unusual vaginal bleeding:
    names: [vaginal bleeding, abnormal vaginal bleeding, abnormal uterine bleeding, irregular vaginal bleeding, irregular
      uterine bleeding, pv bleeding, bleeding from vagina, bleeding down below, vagina bleeding, spotting since, spotting]
    parents: bleeding
    site: vagina
  bleeding between periods:
    names: [intermenstrual bleeding, breakthrough bleeding, spotting between periods, metrorrhagia, vaginal spotting,
      bleeding in between periods]
    parents: unusual vaginal bleeding
  bleeding after sex:
    names: [postcoital bleeding, post coital bleeding, bleeding after intercourse, bleeding during sex,
      bleeding during intercourse]
    parents: unusual vaginal bleeding
  bleeding since the menopause:
    names: [postmenopausal bleeding, post menopausal bleeding, bleeding after menopause]
    parents: unusual vaginal bleeding
  vaginal discharge:
    names: [pv discharge, discharge from vagina, discharge down below, leukorrhea, abnormal vaginal discharge,
      unusual vaginal discharge, vagina discharge]
    parents: discharge
    site: vagina
  a vaginal odor:
    names: [vaginal odour, vaginal smell, fishy smell, fishy odor, fishy odour]
    site: vagina
    near: [vaginal discharge]
  vaginal itching: {names: [vulval itching, vulvar itching, pruritus vulvae, vagina itching], parents: itching, site: vagina}
  vaginal dryness: {names: [dry vagina, dryness down below], site: vagina}
  a bulge in my vagina: {names: [vaginal bulge, vaginal pressure, something coming down, dragging sensation], site: vagina}
  pelvic pain: {names: [pain in pelvis, pelvic discomfort, pelvic cramps, pelvis pain], parents: pain, site: pelvis}
  pelvic pressure: {names: [pelvic heaviness, pressure in pelvis], site: pelvis, near: [pelvic pain]}
  pain at ovulation: {names: [mittelschmerz, ovulation pain, mid cycle pain], parents: pelvic pain}
  menopausal symptoms: {names: [menopause symptoms, perimenopausal symptoms], near: [hot flashes]}
  trouble getting pregnant:
    names: [trouble conceiving, difficulty conceiving, problem conceiving, difficulty getting pregnant, unable to conceive,
      struggle to conceive]
    functions: [fertility]
  a breast lump: {names: [breast mass, lump in breast], parents: lump, site: breast}
  breast pain: {names: [mastalgia, sore breasts], parents: pain, site: breast, near: [breast tenderness]}
  breast tenderness: {names: [tender breasts], parents: tenderness, site: breast}
  nipple discharge:
    names: [discharge from nipple, leaking nipples, leaking from nipple, breast discharge]
    parents: discharge
    site: breast
  milky nipple discharge:
    names: [galactorrhea, galactorrhoea, leaking milk, milk from breasts, milk from nipples]
    parents: nipple discharge
  an inverted nipple: {names: [nipple inversion, nipple retraction, retracted nipple], site: breast}
  dimpling of my breast: {names: [breast dimpling, breast puckering, skin dimpling, skin puckering, peau d'orange], site: breast}
  breast enlargement: {names: [gynecomastia, gynaecomastia, enlarged breasts], site: breast}
  morning sickness:
    names: [pregnancy sickness, pregnancy nausea, pregnancy related sickness, pregnancy related nausea, nausea in pregnancy,
      nausea during pregnancy]
    parents: nausea
  bleeding in pregnancy:
    names: [bleeding during pregnancy, antepartum bleeding, antepartum hemorrhage, antepartum haemorrhage]
    parents: unusual vaginal bleeding
  contractions: {names: [labor pains, labour pains, tightenings, uterine contractions]}
  practice contractions: {names: [braxton hicks, false labor, false labour], parents: contractions}
  leaking fluid:
    names: [waters break, waters broke, waters broken, water break, water broke, water broken, rupture of membranes,
      ruptured membranes, gush of fluid, leakage of fluid, loss of fluid]
    affirmation: My waters have broken.
    denial: I haven't leaked any fluid.
  a bloody show: {names: [mucus plug]}
  fewer movements from the baby:
    names: [reduced fetal movements, reduced foetal movements, reduced baby movements, decreased fetal movements,
      decreased foetal movements, decreased baby movements, baby moving less, baby kicking less]
    functions: [fetal movements, foetal movements, baby moving, baby kicking]
  heavy bleeding after the birth:
    names: [postpartum bleeding, post partum bleeding, postnatal bleeding, heavy lochia]
    parents: unusual vaginal bleeding
  trouble breastfeeding:
    names: [difficulty breastfeeding, problem breastfeeding, poor latching, trouble latching, low milk supply]
  the baby blues: {names: [postpartum blues], parents: low mood}
