# The shorthand of clinical notes, in lower case. `patterns` are regular expressions, applied in order.
# `words` lists, under each wording, the short forms that stand for it.
anywhere:
  patterns:
    '(?:^|(?<=\s))\(?\d{1,2}[.)](?=\s|[a-z])': ' ; '  # The number of a list's item.
    '\s[-–—•*]+\s|^[-–—•*]+': ' , '
    '\+/-|±|\s\+\s|(?<=[a-z])\+(?=[a-z])': ' and '
    '(?<=\s)-ve\b': negative
    '(?<=\s)\+ve\b': positive
    '\bnon[- ]?smok(?:er|ing)\b': no smoking
    '\bnon[- ]?drinker\b|\bteetotal(?:er|ler)?\b': no alcohol
    '\bnon[- ]?(radiating|pleuritic|tender|diabetic)\b': 'not \1 ,'
  words:
    without: [w/o, w/out]
    with: [w/, a/w, assoc with, associated with]
    rule out: [r/o]
    due to: [2/2, d/t, 2°, secondary to, caused by]
    history of: [h/o, s/p]
    chest pain: [cp]
    low back pain: [lbp]
    musculoskeletal: [msk]
    shortness of breath: [sob, dib]
    breathlessness on exertion: [soboe, sobe, doe]
    hypertension: [htn]
    high cholesterol: [hld, hchol]
    diabetes: [dm]
    type 2 diabetes: [t2dm, t2d, dm2, dmii, dm ii, dm 2, niddm, type ii dm, type 2 dm]
    type 1 diabetes: [t1dm, t1d, dm1, iddm, type i dm, type 1 dm]
    heart attack: [ami]
    cancer: [ca]
    metastasis: [mets]
    fracture: [fx]
    combined pill: [cocp, coc]
    contraceptive pill: [ocp]
    iron: [fe]
    pulmonary: [pulm]
    abdominal: [abdo, abd]
    left: [l, lt]
    right: [r, rt]
    emergency department: [ed, er, a&e, a and e, emergency room]

summary:
  patterns:
    '\b(\d{1,3})[- ]?(?:y/?o|y\.o\.?|(?:years?|yrs?|y)[- ]old)(?:[- ]?[mf]\b|\b|(?<=\.))': '\1 year old ,'
    '\b(\d{1,3})(?:y|yrs?)? ?[mf♂♀](?![\w/])': '\1 year old ,'
    '^[mf]/? ?(\d{1,3})\b': '\1 year old ,'
    '^([^\d;]{0,40}?)(?:\baged?|,|\bis|\() ?(\d{1,3})(?=[,.)]| and| with)': '\1 , \2 year old ,'
    '(?<=\d)/52\b': ' weeks'
    '(?<=\d)/12\b': ' months'
    '(?<=\d)/7\b': ' days'
    '(?<=\d)/24\b': ' hours'
    '\bx ?(?=\d)': 'for '
    '(?<=\d)[- ]?(?:wks?|w)\b(?!/)': ' weeks'
    '(?<=\d)[- ]?(?:mos?|mths?)\b': ' months'
    '(?<=\d)[- ]?(?:yrs?|y)\b': ' years'
    '(?<=\d)[- ]?d\b': ' days'
    '(?<=\d)[- ]?(?:hrs?|h)\b': ' hours'
    '(?<=\d)[- ]?mins?\b': ' minutes'
    '(?<=\d)(?=mg\b)': ' '
    '\b(\d+)[- ]pack[- ]years?\b|\b[\d./]+ ?ppd\b': smoking
    '(?<![\d])°(?=[a-z])|\(-\) ?|(?:(?<=\s)|^)-(?=[a-z])': 'no '
    '\(\+\)|(?<![\w])\+(?=[a-z])': ' '
    '\b(?:heavy|tight)\b(?=[ ,a-z]{0,25}\b(?:pain|cp|pressure|discomfort))': squeezing
    '\bworst(?= (?:ever )?(?:headache|ha|pain)\b)': severe
    '→|->': ' radiating to '
    '\b(?:pe|exam|examination):': on examination
  words:
    worsening: [increasing in frequency, increasingly frequent, more frequent, crescendo, progressive, escalating, accelerating]
    sudden: [thunderclap onset, acute onset]
    sudden thunderclap: [thunderclap]
    history: [hx]
    family history: [fhx, fh, fam hx, fmhx]
    "; history of": [pmh, pmhx, "past medical history:", "past medical history of", "past medical history includes", "medical history of", bg, b/g, background of]
    no medical history: [no pmh, no pmhx, nil pmh, nil pmhx]
    ";": [p/w, c/o, pw, presents with, presenting with, presented with, complains of, complaining of, shx, sh, dhx, dh, pc, hpc, hpi, cc, ros, "meds:", "medications:", "social:", "allergies:"]
    "no": [nil, denies, denied, denying, negative for]
    no fever: [afebrile, apyrexial]
    no drug allergies: [nkda, no known drug allergies]
    no allergies: [nka, no known allergies]
    nausea or vomiting: [n/v, n&v, n and v]
    diarrhea or vomiting: [d&v, d/v]
    fever or chills: [f/c]
    loss of consciousness: [loc]
    headache: [ha, h/a]
    alcohol: [etoh]
    penicillin: [pcn]
    weight: [wt]
    symptoms: [sx]
    frequent urination: [luts, lower urinary tract symptoms]
    radiating: [rad, radiation]
    neurological: [neuro]
    on examination: [o/e]
    impression: [imp, dx, ddx]

diagnosis:
  patterns:
    '>+|(?<=\s)v\.?(?=\s)(?! (?:tach|fib|leiden))|\bvs\b\.?': ' versus '
    '\b(?:l[1-5](?:[-/] ?[ls]?[1-5])?|s1)\b': lumbar
    '\bc[3-7](?:[-/] ?[ct]?[1-7])?\b': cervical
    '\bnon[- ]?st[- ](?:segment )?elevation\b|\bnste\b': ''
    '\b(sub|non|intra|extra|hyper|hypo)[- ](?=arachnoid|specific|cranial|dural|cerebral|cardiac|thyroid)': '\1'
    '#': ' fracture '
    '\?|\.(?=\s|$)(?<!\b[a-z]\.)': ' ; '
  words:
    unstable angina: [ua, usa, uap, crescendo angina, preinfarction angina]
    stable angina: [exertional angina, effort angina, angina of effort]
    pulmonary embolism: [pte, pulmonary thromboembolism]
    aortic dissection: [aad, tad, dissecting aortic aneurysm, dissecting aneurysm, acute aortic syndrome]
    heart failure: [hf, hfref, hfpef, adhf, lvf]
    pneumothorax: [ptx]
    pneumonia: [pna]
    community acquired pneumonia: [cap]
    hospital acquired pneumonia: [hap]
    copd exacerbation: [aecopd, iecopd]
    lung cancer: [nsclc, sclc, bronchogenic carcinoma]
    appendicitis: [appy]
    gastroenteritis: [gastro, age]
    gastroesophageal: [gastro-oesophageal, gastro oesophageal, gastro-esophageal, gastro esophageal]
    reflux disease: [reflux esophagitis, reflux oesophagitis]
    peptic ulcer: [pud]
    bowel obstruction: [sbo, lbo]
    pyelonephritis: [pyelo]
    kidney stones: [ureteric colic, ureterolithiasis, ureteric calculus, ureteral calculus]
    iron deficiency anemia: [ida]
    slipped disc: [hnp, pivd, herniated nucleus pulposus]
    cauda equina syndrome: [ces]
    spinal cord compression: [mscc]
    degenerative disc disease: [ddd]
    mechanical back pain: [lumbago, nonspecific low back pain, nonspecific back pain, nonspecific lower back pain]
    enlarged prostate: [bpe]
    subarachnoid hemorrhage: [asah, sentinel headache, warning leak]
    subdural hematoma: [sdh]
    epidural hematoma: [edh]
    intracranial hemorrhage: [ich]
    cerebral venous thrombosis: [cvt, csvt, sinus thrombosis, sinus venous thrombosis]
    reversible cerebral vasoconstriction: [call-fleming, call fleming]
    intracranial hypertension: [iih]
    tension headache: [tth]
    medication overuse headache: [moh]
    ovarian torsion: [adnexal torsion]

# In what a student types to the patient. Short forms of a term belong among its names in the vocabulary.
question:
  words:
    nausea or vomiting: [n/v, n&v, n+v]
    diarrhea or vomiting: [d/v, d&v, d+v, v/d, v&d]
    nausea or vomiting or diarrhea: [n/v/d]
    fever or chills: [f/c]
    thoughts of suicide or thoughts of harming others: [si/hi]
    shortness of breath or chest pain: [sob/cp, cp/sob]
    without: [w/o]
    with: [w/]
    history of: [h/o]
    surgical history: [psh, pshx]
    social history: [soc hx]
    prescription: [rx]
    treatment: [tx]
    diagnosed: [dx]
    appointment: [appt]
    because: [bc, b/c]
    years: [yrs]
    weeks: [wks]
    hours: [hrs]
    family history: [fhx, fam hx, fh]
    medical history: [pmhx]
    weight: [wt]
    history: [hx]
    symptoms: [sx]
    associated: [assoc]
    previous: [prev]
    operations: [ops]
    immunizations: [imms]
    up to date: [utd]
