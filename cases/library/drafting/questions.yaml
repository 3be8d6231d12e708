# Which of the library's questions a draft answers, and from what. Model-written.

# About the complaint, by the detail that answers it. Where the vignette has none, she is not sure.
complaint:
  opening: what brings you in today
  since: when did the {complaint} start
  onset: was the onset of the {complaint} sudden
  place: where is the {complaint}
  character: describe the {complaint}
  severity: can you rate the {complaint}
  spreads to: does the {complaint} radiate
  pattern: is the {complaint} constant
  worse: what makes the {complaint} worse
  better: what makes the {complaint} better
  tried: what have you tried for the {complaint}
  before: have you had {full_complaint} before
  effect: how has this affected you
  care: have you seen a doctor
# These are left to the library where the vignette has nothing.
more of the complaint:
  story: tell me more about your {full_complaint}
  others: any other problems
  at the onset: were you doing anything when the {complaint} started
  frequency: how frequent is the {complaint}
  lasting: how long does the {complaint} last
  course: has the {complaint} become worse or better
  at night: does the {complaint} keep you up at night
  idea: what do you think is the problem
  hope: what would you like me to do
  painful: how painful is it
  any pain: do you have any pain
# Where the rules found no such detail, she says the sentences of her story that have these words.
complaint touched by:
  onset: "sudden\\w*|abrupt\\w*|gradual\\w*|insidious\\w*|slowly"
  worse: "(?:it|symptoms|pain) worse|wors(?:e|t|ens?) (?:\\w+ )?<link to a factor>|trigger\\w*|brought on|provok\\w+|especially|particularly|(?:when|after|with|on) (?:\\w+ )?(?:eating|meals|walks?|climbs?|walking|standing|lying|climbing|effort|exercise)"
  better: "reliev\\w+|relief|improv\\w+|disappears?|subsides?|eas(?:es|ed)|better|goes away"
  tried: "tried|(?:been using|applied|applying|cleaned)|relief|over-the-counter|(?:without|no) (?:\\w+ )?improvement|(?:not|n't) (?:help|touch|work)\\w*|was (?:given|prescribed|treated)|(?:gave|given|giving) (?:me|him|her)(?! an? )"
  effect: "no longer|unable to|(?:not been|still) able to|can(?:no|')t|avoid\\w+|interfer\\w+|affect(?:s|ed|ing)|miss(?:ed|ing) (?:\\w+ )?(?:work|school|lectures|classes)|had to|everyday tasks|daily activities|self-care"
  care: "(?:seen?|saw|seeing|visit\\w*|evaluated)(?: \\w+){0,3} (?:doctor|physician|provider|gp|clinic|emergency|urgent care)|was (?:given|prescribed)|health cent(?:er|re)"
  before: "^I(?: \\w+){1,6} (?:similar|like this)|(?:shorter|milder|smaller) <bout>"
  at the onset: "(?:start\\w+|began|noticed|came on)(?: [\\w-]+){0,8} (?:while|after|when|during)"
  frequency: "(?:once|twice|times|<bout>|movements) (?:an?|per) (?:day|week|month|night)|every <length>"
  lasting: "<lasting>|for <amount> (?:seconds|minutes)"
  spreads to: "spread\\w*|extend\\w+ (?:to|into|down|up)"
  course: "(?:increas|grow|enlarg|improv|intensif|chang)\\w+ (?:in size|over|since)|has (?:not )?(?:grown|changed)"
medicine: tell me more about the {medicine}
whether: do you have {full_complaint}

# Answered by the sentences that are about one of the `terms`, or that have some of the `words` (a regular expression).
# With `whether`, the reply opens with "Yes," where she has the term, but `not for` those listed.
# `of` is whose they are, if not her own.
# With `words_first`, the terms are used only where no sentence has the words.
# Failing both, she says the sentences of her story that have the `words`, or those by which it is `touched by`.
background:
  do you have any medical problems: {terms: [medical conditions], with_past_symptoms: yes}
  any prior surgeries: {terms: [surgery], whether: yes}
  have you ever been in the hospital: {terms: [hospital stay, surgery], only_true: yes,
    touched by: "(?<!to the )hospital\\w*|admitted|admission|medical floor|ward|intensive care|inpatient|discharged"}
  have you ever been in an accident: {terms: [car accident, sports injury, broken bone], only_true: yes,
    touched by: "accident|collision|crash|was (?:hit|struck|kicked|stabbed|assaulted)"}
  are you taking any medication: {terms: [medicines]}
  do you have any allergies: {terms: [allergies], whether: yes}
  any family history of illness: {terms: [medical conditions, problems], of: family}
  are your parents healthy: {terms: [medical conditions, problems], of: parents, only_true: yes,
    words: "my (?:mother|father|parents) (?:is|are) (?:both )?(?:alive|well|healthy)",
    touched by: "my (?:mother|father|parents?) (?:\\w+ )?(?:has|had|have|died|is|was)"}
  do you have siblings: {terms: [medical conditions, problems], of: siblings, only_true: yes, words: "siblings?|brothers?|sisters?|only child",
    touched by: "first child|twin"}
  do you have any children: {terms: [past pregnancy], only_true: yes, words_first: yes, words: "(?:my|\\w+) (?:children|kids|sons?|daughters?)",
    touched by: "my (?:\\w+ )?(?:baby|child|infant)|(?<!was )deliver\\w+|childbirth|gave birth|grandchild\\w*"}
  do you smoke: {terms: [tobacco], whether: yes, not for: [chewing tobacco],
    touched by: "I (?:\\w+ ){0,3}smok\\w+|pack-years?|cigar\\w*|vap(?:e|ing)|hookah"}
  do you drink: {terms: [alcohol], whether: yes, touched by: "alcohol\\w*|beers?|wine|sherry|port|cider|whiske?y|vodka|gin|rum|cocktails?|sober|drunk"}
  do you use illegal drugs: {terms: [recreational drugs], whether: yes}
  do you drink coffee: {terms: [caffeine], whether: yes}
  do you exercise: {terms: [regular exercise, sedentary life], only_true: yes, words: "I (?:\\w+ly )?(?:play|exercise|run|swim|jog|cycle)",
    touched by: "gym\\w*|jog\\w*|marathon|athlete|bodybuild\\w+|training|sports?|sedentary|plays? \\w+(?:ball|er)|golf|tennis|yoga|team"}
  how is your diet: {terms: [special diet, fast food], only_true: yes, words: "my diet|vegetarian|vegan|I eat",
    touched by: "diet\\w*|junk|foods|(?:eat|eats|eating)(?: [\\w-]+){1,4} (?:most|every|daily)|calories|salty|canned|takeaways"}
  have you traveled recently: {terms: [recent travel, travel abroad], whether: yes,
    touched by: "flight|cruise|(?:im|e)migrated|refugee|moved (?:here )?from|overseas|abroad"}
  anyone sick at home: {terms: [sick contacts], whether: yes, words: "(?:<witness>|(?:flat|house|class)mates?|colleagues?) (?:\\w+ )?(?:has|have|had|is|are) (?:an? (?:sore throat|cough|fever|\\w+ bug)|something similar|the same|a cold|the flu|sick|ill|unwell|similar)",
    touched by: "(?:<witness>|\\w+mates?|co-?workers?|colleagues?|children|others|people|residents?|inmates?|students|child|patients)(?: [\\w-]+){0,7} (?:similar|the same|sick|ill|unwell|cold|flu|cough\\w*)|outbreak"}
  have you eaten anything unusual: {words: "I (?:\\w+ )?ate|after eating|foods|restaurant|picnic|barbecue|takeaway|buffet",
    touched by: "(?<!trouble )(?:eaten|ate|consum\\w+ (?!alcohol))|raw|undercooked|unpasteuri[sz]ed|ice cream|seafood|leftovers?"}
  do you have any pets: {terms: [pets], whether: yes,
    touched by: "dogs?|cats?|kittens?|pupp(?:y|ies)|parrots?|birds?|turtles?|rabbits?|hamsters?|livestock|pets?"}
  are you sexually active: {terms: [sexual activity], whether: yes, words: "sexual partners?",
    touched by: "sex|sexual(?:ly)?|intercourse|condoms?|trying (?:to conceive|for a baby)|weeks pregnant"}
  do you use any contraception: {terms: [contraception, unprotected sex, contraceptive pill],
    touched by: "condoms?|contracepti\\w+|birth control|trying (?:to conceive|for a baby)"}
  when was your last period: {terms: [pregnancy, menopause, period problems], only_true: yes, words: "last (?:menstrual )?period|my periods|postmenopausal",
    touched by: "periods|menstrua\\w+|menarche|menopause"}
  are you current on vaccinations: {words: "vaccinations|vaccinated|vaccines",
    touched by: "vaccin\\w+|shots|booster"}
  what do you do for a living:
    words: "I(?:'ve been| have been|'m| am)? (?:\\w+ly )?(?:work(?:ed|ing)?|used to work|retired|unemployed|employed|attend|study|studying|teach)|I(?:'m| am| was) an? (?:[\\w-]+ ){0,3}<occupation>|^my job"
    touched by: "my job|at work|(?:un)?employ\\w+|fired|laid off|retired|on (?:disability|\\w+ leave)|factory|shipyard|mine|(?:work|working|works|worked) (?:as|in|at|on|for)|studying|I (?:own|run|manage) an?|<occupation>(?<!guard)(?<!agent)"
  who do you live with: {words: "I (?:\\w+ly )?(?:live|reside|stay)",
    touched by: "roommates?|flatmates?|housemates?|dorm\\w*|nursing home|homeless|shelter|lives?(?= with| alone| in| at)"}
  are you married: {words: "married|I'm single|divorced|widow(?:ed|er)?|separated|(?:with|by) my (?:\\w+ )?(?:wife|husband|partner|boyfriend|girlfriend)",
    touched by: "my (?:\\w+ )?(?:wife|husband|partner|boyfriend|girlfriend|fianc\\w+)"}
  what concerns you about the {complaint}: {words: "I(?:'m| am) (?:\\w+ )?<worry>|I worry"}
  what do you think is the problem: {touched by: "attribut\\w+|put (?:it|this) down to|blames?", words: "^I <idea>|^I(?:'m| am) (?:\\w+ )?<worry> (?:that )?(?:it|this) (?:is|could be|might be|may be)"}
  were you born at term: {words: "I was born",
    touched by: "(?:at|full)[- ]term|premature\\w*|preterm"}
  what was your birth weight: {words: "birth weight|initially weighed",
    touched by: "weigh\\w+(?: \\S+){1,3} at birth|(?:born|delivered).* weighing"}
  how are you fed: {words: "(?:breast|bottle|formula)[- ]?fe(?:d|eding)",
    touched by: "breastfe\\w+|formula|breast milk"}
  how is your development: {words: "milestones",
    touched by: "development\\w*"}
  where did you travel: {words: "travell?ed|trip|returned from|immigrated",
    touched by: "vacation|holiday|cruise|flight"}
  how many weeks pregnant are you: {words: "weeks pregnant"}
  how much weight have you lost: {terms: [weight loss], only_true: yes}
  what does the rash look like: {terms: [rash], only_true: yes}
  what is the lump like: {terms: [lump], only_true: yes}
  how is school: {touched by: "student|school|kindergarten|preschool|day ?care|nursery|grades?|academic\\w*|college|university|teachers? (?:says?|reports?)"}
  how was your birth: {touched by: "I was (?:born|delivered)|(?:at|after|during) birth|apgar|birth (?:was|history)"}
  how was the pregnancy: {touched by: "(?:the|uneventful|uncomplicated) pregnancy|prenatal|antenatal|gestational diabetes"}
  how is your growth: {touched by: "percentile|now weighs?|growth"}
  what do you do for fun: {touched by: "I (?:\\w+ly )?(?:enjoy|like|play)|hobb(?:y|ies)|garden\\w+|hik\\w+"}
  where do you live: {touched by: "I (?:\\w+ly )?(?:live|reside) (?:in|on|at|near)|(?:im|e)migrated|originally from|shelter|moved (?:here )?(?:from|to)|homeless"}
  how did you get here today: {touched by: "brought me|ambulance"}
  when was the last time you saw a doctor: {touched by: "(?:seen?|saw|seeing|visit\\w*)(?: \\w+){0,3} (?:doctor|physician|provider|gp)|check-?up"}
  do you have exposure to chemicals: {touched by: "asbestos|dust|fumes|chemicals?|pesticides?|solvents?|shipyard|factory|miner|lead paint"}
  have you ever been in the military: {touched by: "veteran|soldier|army|navy|military|deploy\\w+|combat"}
  have your medicines changed recently: {touched by: "started \\w+ <ago>|(?:started|began|stopped|discontinued) (?:taking|on)|new medic\\w+|dose was|(?:changed|switched) to|was prescribed"}
  has anything happened in your life recently: {touched by: "fired|laid off|lost my job|break-?up|broke up|divorce|(?:wife|husband|partner|son|daughter) (?:died|passed)|stress"}
  what do the voices say: {touched by: "voices? (?:\\w+ ){0,2}(?:\\w+ing|tells?|says?)"}
  how long were you unconscious: {touched by: "regained consciousness|came (?:round|to)|(?:unconscious|unresponsive) for"}
  are you right or left handed: {touched by: "(?:left|right)[- ]hand(?:ed| dominant)"}
  who does your shopping and cooking: {touched by: "(?:my|the) (?:shopping|cooking|finances|groceries)"}
  how do you manage your medicines: {touched by: "ran out|often forget|irregular in taking|(?:miss|skip|forget|leave)\\w* (?:out )?(?:doses|my \\w+|to take)"}
  are you suicidal: {touched by: "suicidal|thoughts of (?:suicide|death|dying|self-harm|(?:harming|killing|hurting) myself)|better off dead"}
  when was your last smear: {touched by: "smear|pap test"}
  how is your mood: {touched by: "mood\\w*|emotional|tearful|cr(?:y|ies|ying)|unhappy|irritab\\w+|euphori\\w+|hopeless"}
  do you have support: {touched by: "cared for|look(?:s|ed) after|caregiver|carer|(?:no|little|good|family|social) support|family lives"}
  have you had a recent infection: {touched by: "(?:had|recover\\w+ from|getting over)(?: [\\w-]+){0,3} (?:cold|flu|flu-like|viral|bug|infection|sore throat)"}
  appetite: {touched by: "appetite"}
  did you fall: {terms: [falls], whether: yes}
  how often do you open your bowels: {touched by: "(?:bowel movements?|stools?|episodes of (?:\\w+ )?diarrho?ea)(?: \\w+){0,2} (?:day|daily|week)"}
  have you had your blood glucose checked: {touched by: "sugars?|glucose|a1c"}
  how is home: {touched by: "at home|divorc\\w+|separat\\w+|argu\\w+|conflict|foster"}
  what is your home like: {touched by: "house|apartment|flat|bungalow|trailer|stairs at home"}
  what bothers you the most: {words: "I(?:'m| am) (?:\\w+ )?<worry>|I worry"}
  how far can you walk: {touched by: "walk\\w*(?: \\w+){0,9} (?:blocks?|met(?:er|re)s|yards|miles?|feet)|flights? of stairs"}
  how many wet diapers: {touched by: "wet (?:diapers?|napp(?:y|ies))"}
  what does the vomit look like: {touched by: "(?:the|green|bloody|yellow) vomit\\w*|vomit\\w* (?:is|was|looks?|contain\\w+)"}
  how old were you when your periods began: {touched by: "first period"}
  are your periods regular: {touched by: "(?:periods?|cycles?)(?: \\w+){0,4} (?:(?:ir)?regular\\w*|every|intervals)|(?:ir)?regular (?:\\w+ )?(?:periods|cycles)"}
  how long do your periods last: {touched by: "periods?(?: [\\w-]+){0,8} last\\w* (?:for )?<length>"}
  how many pillows do you sleep on: {touched by: "pillows|recliner|propped"}
  do you feel safe at home: {touched by: "unsafe|violen\\w+|(?:hits?|beats?|threatens?) me"}

# The questions whose later replies hold the whole history, by their file.
story:
  complaint.yaml: tell me more about your {full_complaint}
  history.yaml: tell me about yourself

# The defaults of these make up a life. Where the vignette gives no reply, she has none.
invented:
  anyone: [do you have siblings, who do you live with, are you current on vaccinations, when was the last time you saw a doctor,
    how is your diet, how is home, do you have support, how often do you urinate]
  at school: [how is school]
  an adult: [what do you do for a living, are you married, do you have any children, are your parents healthy, do you exercise,
    what do you do for fun, are you sexually active, do you use any contraception, how is your blood pressure, how is your cholesterol,
    do you drink coffee, tell me about your grandparents]
  # With any term that is `of the mind`, silence does not show that the rest is well.
  troubled: [how is your mood, are you depressed, are you suicidal, do you feel anxious, are you stressed, do you still enjoy things,
    how have you been behaving]
  who has periods: [when was your last period]
of the mind: [low mood, unusually high mood, hallucinations, unusual beliefs, paranoia, behavior changes, panic attacks,
  social withdrawal, loss of interest, self-harm]

# With the first symptom, these are too likely to be denied by default. Each has the question whose default would deny it.
goes with:
  vomiting: {nausea: have you been nauseous, loss of appetite: appetite}

# What else students call a complaint of each kind.
words for a complaint:
  pain: [pain, painful, hurt, ache, sore, discomfort]
  swelling: [swelling, lump]
  lump: [lump, swelling, mass, growth]
  skin changes: [spot, patch, mole, lesion, mark]

# The examination that a finding with no label belongs to, by its words. Else it goes by the part of the body.
signs:
  cardiovascular examination: "murmurs?|heart sounds|gallop|jugular|jvp|s[1-4]|rhythm"
  respiratory examination: "stridor|crackles|crepitations|rales|rhonchi|wheez\\w+|breath sounds|air entry|lungs?"
  abdominal examination: "guarding|rebound|bowel sounds|\\w+megaly|ascites|quadrant|abdom\\w+|iliac fossa|epigastri\\w+|[rl][lu]q|[rl]if"
  neurological examination: "reflex(?:es)?|cranial nerves?|babinski|ataxi\\w+|gait|nystagmus|power|strength|sensation|neuro\\w*"
  mental state examination: "affect|mood|thought|insight|oriented"
  skin examination: "rash|macules?|papules?|plaques?|vesicles?|petechiae|purpura"
  temporal arteries: "temporal arter\\w+"
  lymph nodes: "lymph\\w*"
# A finding that names one of these also answers a request to examine it.
organs:
  liver: "liver|hepato\\w*megaly"
  spleen: "spleen|\\w*splenomegaly"
  thyroid: "thyroid|goit(?:re|er)"
  tonsils: "tonsil\\w*"
  pupils: "pupil\\w*|miosis|mydriasis|anisocoria"
  reflexes: "(?:brisk|absent|reduced|tendon) reflexes|\\w+reflexia|clonus"
  gait: "gait"
  lymph nodes: "lymphadenopathy|nodes"
  fundoscopy: "papill(?:o)?edema|optic dis[ck]|retina\\w*"
# The part of the body that a scan with no site is of, by what it shows. Else it goes by the parts that it names.
seen in:
  chest: "cardiomegaly|pleural|consolidation|infiltrates?|pneumothorax|hilar|(?:upper|middle|lower) lobe"
  urinary tract: "ureter\\w*|hydronephrosis"
  abdominal: "gall ?bladder|gallstones?|bile ducts?|appendix|pancrea\\w+"
  pelvic: "adnex\\w+|ovar\\w+|endometri\\w+|uterus"
  hip: "neck of (?:the )?femur|femoral neck"
  lumbar spine: "(?-i:L[1-5])"
  cervical spine: "(?-i:C[1-7])"
any other finding: general appearance
