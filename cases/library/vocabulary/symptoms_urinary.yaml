# Symptoms of the bladder and of the male genitals. Model-written.
kind: symptom
terms:
  urinary problems:
    names: [urinary symptoms, urinary trouble, urinary issues, urinary changes, urinary complaints, bladder symptoms,
      bladder trouble, bladder issues, bladder changes, bladder complaints, urination symptoms, urination trouble,
      urination issues, urination changes, urination complaints, bladder problems, lower urinary tract symptoms, luts,
      problem urinating, problem peeing, problem passing urine, problem passing water, problem weeing, problem voiding,
      trouble urinating, trouble peeing, trouble passing urine, trouble passing water, trouble weeing, trouble voiding,
      difficulty urinating, difficulty peeing, difficulty passing urine, difficulty passing water, difficulty weeing,
      difficulty voiding, issue urinating, issue peeing, issue passing urine, issue passing water, issue weeing, issue voiding]
    parents: problems
    site: bladder
    functions: [urination, urinate, urine, pee, wee, passing urine, passing water, voiding, micturition, bladder function,
      bladder habits, urinary habits]
  pain when I urinate:
    names: [dysuria, painful urination, painful micturition, painful peeing, burning urination, burning micturition,
      burning peeing, pain on urinating, pain on peeing, pain on passing urine, pain with urinating, pain with peeing,
      pain with passing urine, pain during urinating, pain during peeing, pain during passing urine, pain when urinating,
      pain when peeing, pain when passing urine, pain while urinating, pain while peeing, pain while passing urine,
      burning on urinating, burning on peeing, burning on passing urine, burning with urinating, burning with peeing,
      burning with passing urine, burning during urinating, burning during peeing, burning during passing urine,
      burning when urinating, burning when peeing, burning when passing urine, burning while urinating, burning while peeing,
      burning while passing urine, stinging on urinating, stinging on peeing, stinging on passing urine,
      stinging with urinating, stinging with peeing, stinging with passing urine, stinging during urinating,
      stinging during peeing, stinging during passing urine, stinging when urinating, stinging when peeing,
      stinging when passing urine, stinging while urinating, stinging while peeing, stinging while passing urine,
      discomfort on urinating, discomfort on peeing, discomfort on passing urine, discomfort with urinating,
      discomfort with peeing, discomfort with passing urine, discomfort during urinating, discomfort during peeing,
      discomfort during passing urine, discomfort when urinating, discomfort when peeing, discomfort when passing urine,
      discomfort while urinating, discomfort while peeing, discomfort while passing urine, pain on urination,
      pain with urination, pain during urination, burning on urination, burning with urination, burning during urination,
      stinging on urination, stinging with urination, stinging during urination, discomfort on urination,
      discomfort with urination, discomfort during urination, pain when you urinate, pain when you pee, pain when you wee,
      pain when you pass urine, pain when you pass water, burn when you urinate, burn when you pee, burn when you wee,
      burn when you pass urine, burn when you pass water, sting when you urinate, sting when you pee, sting when you wee,
      sting when you pass urine, sting when you pass water, hurt when you urinate, hurt when you pee, hurt when you wee,
      hurt when you pass urine, hurt when you pass water, burning sensation when you urinate, burning sensation when you pee,
      burning sensation when you wee, burning sensation when you pass urine, burning sensation when you pass water, hurt to pee,
      hurt to urinate, hurt to wee, hurt to pass urine, burn to pee, burn to urinate, burn to wee, burn to pass urine,
      sting to pee, sting to urinate, sting to wee, sting to pass urine, painful to pee, painful to urinate, painful to wee,
      painful to pass urine, urinary burning, cry when you pee, cry when you wee, cry when you pass urine, cry when you urinate,
      cry when passing urine]
    parents: [pain, urinary problems]
  frequent urination:
    names: [urinary frequency, frequency of urination, frequency of micturition, increased urination, increased urinary
      frequency, urinate more, urinate more often, urinate more frequently, urinate frequently, urinate often, urinate lot,
      pee more, pee more often, pee more frequently, pee frequently, pee often, pee lot, wee more, wee more often, wee more
      frequently, wee frequently, wee often, wee lot, pass urine more, pass urine more often, pass urine more frequently,
      pass urine frequently, pass urine often, pass urine lot, pass water more, pass water more often, pass water more
      frequently, pass water frequently, pass water often, pass water lot, go to bathroom more, go to bathroom more often, go
      to bathroom more frequently, go to bathroom lot, go to toilet more, go to toilet more often, go to toilet more
      frequently, go to toilet lot, go to loo more, go to loo more often, go to loo more frequently, go to loo lot, go to
      restroom more, go to restroom more often, go to restroom more frequently, go to restroom lot, frequent peeing,
      frequency with urination]
    parents: urinary problems
    near: [urgency to urinate, urination at night, large amounts of urine]
    loose: [going more often, going more frequently]
  large amounts of urine:
    names: [polyuria, large volumes of urine, excessive urination, passing more urine, increased urine output,
      peeing loads]
    parents: urinary problems
  urination at night:
    names: [nocturia, urinate at night, urinate during night, urinate in night, pee at night, pee during night, pee in night,
      wee at night, wee during night, wee in night, pass urine at night, pass urine during night, pass urine in night, pass
      water at night, pass water during night, pass water in night, get up at night to urinate, get up at night to pee, get
      up at night to wee, get up at night to pass urine, get up at night to use bathroom, get up at night to go to toilet,
      get up in night to urinate, get up in night to pee, get up in night to wee, get up in night to pass urine, get up in
      night to use bathroom, get up in night to go to toilet, get up to urinate, get up to pee, get up to wee, get up to pass
      urine, get up to use bathroom, get up to go to toilet, getting up at night to urinate, getting up at night to pee,
      getting up at night to wee, getting up at night to pass urine, getting up at night to use bathroom, getting up at night
      to go to toilet, getting up in night to urinate, getting up in night to pee, getting up in night to wee, getting up in
      night to pass urine, getting up in night to use bathroom, getting up in night to go to toilet, getting up to urinate,
      getting up to pee, getting up to wee, getting up to pass urine, getting up to use bathroom, getting up to go to toilet,
      wake up at night to urinate, wake up at night to pee, wake up at night to wee, wake up at night to pass urine, wake up
      at night to use bathroom, wake up at night to go to toilet, wake up in night to urinate, wake up in night to pee, wake
      up in night to wee, wake up in night to pass urine, wake up in night to use bathroom, wake up in night to go to toilet,
      wake up to urinate, wake up to pee, wake up to wee, wake up to pass urine, wake up to use bathroom, wake up to go to
      toilet, nighttime urination, night time urination, nocturnal urination, up in night for toilet, up in night for loo, up
      at night for toilet, up at night for loo, up in night to wee, get up overnight to go, get up in the night to go]
    parents: urinary problems
    affirmation: I get up at night to urinate.
    denial: I don't get up at night to urinate.
  urgency to urinate:
    names: [urgency, urinary urgency, sudden urge to urinate, sudden urge to pee, sudden urge to wee, sudden urge to pass urine,
      strong urge to urinate, strong urge to pee, strong urge to wee, strong urge to pass urine, urgent need to urinate,
      urgent need to pee, urgent need to wee, urgent need to pass urine, sudden need to urinate, sudden need to pee,
      sudden need to wee, sudden need to pass urine, rush to bathroom, rush to toilet, rush to loo, run to bathroom,
      run to toilet, run to loo, hurry to bathroom, hurry to toilet, hurry to loo, dash to bathroom, dash to toilet, dash to loo,
      trouble holding urine, difficulty holding urine, rush to lavatory]
    parents: urinary problems
  trouble starting to urinate:
    names: [hesitancy, urinary hesitancy, trouble starting stream, trouble starting flow, trouble starting urination,
      trouble starting urine stream, trouble initiating stream, trouble initiating flow, trouble initiating urination,
      trouble initiating urine stream, difficulty starting stream, difficulty starting flow, difficulty starting urination,
      difficulty starting urine stream, difficulty initiating stream, difficulty initiating flow, difficulty initiating urination,
      difficulty initiating urine stream, problem starting stream, problem starting flow, problem starting urination,
      problem starting urine stream, problem initiating stream, problem initiating flow, problem initiating urination,
      problem initiating urine stream, trouble starting to pee, difficulty starting to pee, difficulty starting to urinate,
      hard to start stream, hard to start peeing, hard to start urinating, slow to start stream, slow to start peeing,
      slow to start urinating, wait for stream, wait for flow, wait before urine starts, wait for urine to start]
    parents: urinary problems
    near: [straining to urinate]
  straining to urinate:
    names: [strain to pee, strain to wee, strain to pass urine, strain to pass water, push to pee, push to wee,
      push to pass urine, push to pass water, push to urinate, strain when urinating, strain when you urinate,
      strain when you pee]
    parents: urinary problems
  a weak stream:
    names: [poor stream, poor urine flow, poor urine stream, poor urinary stream, slow stream, slow urine flow, slow urine stream,
      slow urinary stream, weaker stream, weaker urine flow, weaker urine stream, weaker urinary stream, reduced stream,
      reduced urine flow, reduced urine stream, reduced urinary stream, decreased stream, decreased urine flow,
      decreased urine stream, decreased urinary stream, weak flow, weak urine stream, weak urinary stream, weak urine flow,
      poor flow, stream is weak, stream is weaker, stream weaker, stream weak]
    parents: urinary problems
    functions: [stream, urine stream, urinary stream, urine flow, flow of urine]
  a stream that stops and starts:
    names: [intermittent stream, interrupted stream, intermittency, stream stop and start, stream start and stop]
    parents: urinary problems
    near: [weak stream]
  a split stream: {names: [spraying stream, stream splits, stream sprays], parents: urinary problems}
  dribbling:
    names: [terminal dribbling, post void dribbling, post micturition dribbling, urinary dribbling, dribble after urinating,
      dribble after peeing, dribble after you pee, dribble after you urinate, drip after urinating, drip after peeing,
      drip after you pee, drip after you urinate]
    parents: urinary problems
  incomplete emptying:
    names: [incomplete bladder emptying, incomplete voiding, trouble emptying bladder, difficulty emptying bladder,
      problem emptying bladder, bladder not empty, bladder still full, bladder still feel full, not emptying bladder,
      not emptying completely, not emptying fully]
    parents: urinary problems
    functions: [empty bladder, bladder emptying]
    affirmation: My bladder doesn't feel empty afterward.
    denial: My bladder empties completely.
  urinary retention:
    names: [retention of urine, urine retention, unable to urinate, unable to pee, unable to pass urine, unable to pass water,
      unable to void, inability to urinate, inability to pee, inability to pass urine, inability to pass water, inability to void,
      can't pee, can't urinate, can't pass urine]
    loose: [retention]
    parents: urinary problems
    near: [incomplete emptying, trouble starting to urinate]
  incontinence:
    names: [incontinent, loss of bowel or bladder control, loss of bladder or bowel control, lose bowel or bladder control, lose
      bladder or bowel control, lost bowel or bladder control, lost bladder or bowel control, loss of control of bowel or
      bladder, loss of control of bladder or bowel, lose control of bowel or bladder, lose control of bladder or bowel, lost
      control of bowel or bladder, lost control of bladder or bowel, bowel or bladder incontinence, bladder or bowel
      incontinence, accidents with urine, accidents with urine or stool, toilet accidents, soil underwear, soiling]
    functions: [continence]
  loss of bladder control:
    names: [urinary incontinence, bladder incontinence, urine incontinence, incontinent of urine, incontinence of urine,
      lose bladder control, lose control of bladder, lost bladder control, lost control of bladder, loss of control of bladder,
      leak urine, urine leak, urine leakage, urinary leak, urinary leakage, bladder leak, bladder leakage, leakage of urine,
      wet yourself, wet myself, wet pants, wetting yourself, wetting myself, wetting pants, accidents with bladder,
      accidents with waterworks, bladder accidents]
    parents: [incontinence, urinary problems]
    functions: [bladder control, control bladder]
  leaking when I cough or sneeze:
    names: [stress incontinence, leak when you cough, leak when you sneeze, leak when you laugh, leak urine when you cough, leak
      urine when you sneeze, leak urine when you laugh, leak urine when you laugh or sneeze, leak when you laugh or sneeze,
      "leak urine when you cough, laugh, or sneeze", "leak urine when you cough, sneeze or laugh"]
    parents: loss of bladder control
  leaking before I reach the toilet:
    names: [urge incontinence, urgency incontinence]
    parents: [loss of bladder control, urgency to urinate]
  bedwetting: {names: [wet bed, wetting bed, bed wetting, enuresis, nocturnal enuresis], parents: loss of bladder control}
  blood in my urine:
    names: [hematuria, haematuria, blood in pee, blood in wee, blood in water, bloody urine, red urine, pink urine,
      blood stained urine, pee blood, urinate blood, wee blood, blood when you pee, blood when you urinate, blood when you wee,
      blood when you pass urine, blood when urinating, bladder bleeding]
    parents: [bleeding, change in the color of my urine]
    site: bladder
  a change in the color of my urine:
    names: [change in urine color, change in urine colour, change in colour of urine, discolored urine, discoloured urine,
      urine discoloration, urine discolouration, urine changed color, urine changed colour, pee changed color,
      pee changed colour, urine different color, urine different colour]
    parents: urinary problems
    functions: [urine color, urine colour, color of urine, colour of urine]
  dark urine:
    names: [darker urine, brown urine, tea colored urine, tea coloured urine, cola colored urine, concentrated urine, dark pee,
      dark wee, urine darker, urine dark, urine been dark, colour of cola, color of cola, colour of tea, color of tea,
      cola coloured urine, water dark, dark water, urine gone dark]
    parents: change in the color of my urine
  cloudy urine:
    names: [murky urine, turbid urine, milky urine, cloudy pee, cloudy wee, urine cloudy, urine look cloudy, pus in urine, pyuria]
    parents: urinary problems
  foamy urine: {names: [frothy urine, bubbly urine, bubbles in urine, foam in urine], parents: urinary problems}
  foul-smelling urine:
    names: [urine odor, urine odour, urine smell, smelly urine, strong smelling urine, malodorous urine, offensive urine,
      bad smelling urine, odor in urine, odor to urine, odour in urine, odour to urine, smell in urine, smell to urine,
      smelly pee, smelly wee]
    parents: urinary problems
  less urine than usual:
    names: [oliguria, decreased urine output, decreased urination, reduced urine output, reduced urination, low urine output,
      low urination, urinate less, pee less, wee less, passing less urine, passing less water, peeing less, weeing less]
    parents: urinary problems
  grit in my urine: {names: [gravel in urine, sand in urine, sediment in urine], parents: urinary problems}
  air in my urine: {names: [pneumaturia], parents: urinary problems}
  flank pain:
    names: [loin pain, pain in side, pain in flank, pain in loin, side pain, loin to groin pain, pain round sides,
      pain in sides, pain around sides]
    parents: pain
    site: flank
    near: [back pain, kidney pain]
  kidney pain: {names: [renal angle pain], parents: pain, site: kidney}
  bladder pain: {names: [bladder pressure], parents: pain, site: bladder, near: [pain in my lower stomach]}
  groin pain: {names: [inguinal pain], parents: pain, site: groin}
  testicular pain:
    names: [scrotal pain, testicle pain, pain in balls, pain in testicles, orchialgia]
    parents: pain
    site: testicle
  a lump in my testicle:
    names: [testicular lump, testicular mass, scrotal lump, scrotal mass, testicle lump]
    parents: lump
    site: testicle
    near: [swollen testicle]
  a swollen testicle: {names: [testicular swelling, scrotal swelling, testicle swelling], parents: swelling, site: testicle}
  discharge from my penis: {names: [penile discharge, penis discharge, leaking from penis], parents: discharge from my urethra, site: penis}
  discharge from my urethra: {names: [urethral discharge], parents: discharge}
  genital sores:
    names: [genital ulcers, genital blisters, genital lesions, sores on genitals, sores on penis, sores on vulva, sores on vagina,
      ulcers on genitals, ulcers on penis, ulcers on vulva, ulcers on vagina, blisters on genitals, blisters on penis,
      blisters on vulva, blisters on vagina, penile ulcers, penile lesions, vulval ulcers, vulval lesions, vaginal ulcers,
      vaginal lesions, chancre]
    site: genitals
  sexual problems:
    names: [problems in bedroom, trouble in bedroom,
      sexual dysfunction, sexual difficulties, sexual issues, sexual trouble, problems with sex, problems with intercourse,
      problems during sex, problems during intercourse, trouble with sex, trouble with intercourse, trouble during sex,
      trouble during intercourse, difficulty with sex, difficulty with intercourse, difficulty during sex,
      difficulty during intercourse, difficulties in bedroom]
    functions: [sexual function, sexual performance]
  trouble with erections:
    names: [erectile dysfunction, erectile problems, erectile difficulties, impotence, impotent, erection problems,
      trouble getting erection, trouble keeping erection, trouble maintaining erection, trouble achieving erection,
      difficulty getting erection, difficulty keeping erection, difficulty maintaining erection, difficulty achieving erection,
      problem getting erection, problem keeping erection, problem maintaining erection, problem achieving erection]
    loose: [ed]
    parents: sexual problems
    functions: [erections, erectile function]
  a prolonged erection: {names: [priapism, painful erection]}
  a low sex drive:
    names: [low libido, decreased libido, reduced libido, loss of libido, lost libido, poor libido, decreased sex drive,
      reduced sex drive, loss of sex drive, lost sex drive, loss of interest in sex, lost interest in sex, less interest in sex,
      low sexual desire]
    parents: sexual problems
    functions: [libido, sex drive]
  premature ejaculation: {names: [ejaculate too soon, ejaculate too early, ejaculate too quickly], parents: sexual problems}
  pain when I ejaculate:
    names: [painful ejaculation, pain on ejaculation, pain with ejaculation]
    parents: [pain, sexual problems]
  trouble reaching orgasm:
    names: [anorgasmia, delayed ejaculation, difficulty reaching orgasm]
    parents: sexual problems
    functions: [orgasm, ejaculation]
  blood in my semen: {names: [hematospermia, haematospermia, blood in sperm, blood in ejaculate], parents: bleeding}
  pain during sex:
    names: [dyspareunia, painful sex, painful intercourse, pain with sex, pain with intercourse, pain on sex, pain on
      intercourse, pain during intercourse, pain during sexual intercourse, sex painful, sex hurt, intercourse painful,
      intercourse hurt, hurt to have sex, sex ever painful, sex ever hurt, pain when you have sex, hurt when you have sex,
      hurt during sex, intercourse painful, intercourse been painful, sex been painful]
    parents: [pain, sexual problems]
