# The words by which a vignette is read. Each is a regular expression that matches whole words in any letter case.
# <name> stands for another cue. The group `it` is the part that the drafter keeps.

# The headings and labels of each section.
headings:
  patient: ["demographics?", "patient(?: (?:details|information|profile|demographics|description|actor))?", "identifying (?:data|information)", id, who]
  name: ["(?:patient(?:'s)? |full )?name"]
  age: [age, "age ?(?:/|and|&) ?(?:sex|gender)"]
  sex: [sex, gender]
  complaint: ["(?:chief|presenting|main|primary|principal) (?:complaints?|concerns?|symptoms?|problems?)", "cc|pc|c/o|complaint", "reason for (?:the )?(?:visit|attendance|consultation|admission)", "opening (?:statement|line)"]
  history:
    - "history|hx|hpi|hpc|hopc|story|presentation|scenario|vignette|subjective|background|narrative"
    - "history of (?:the )?present(?:ing)? (?:illness|complaint|problem)|present illness"
    - "(?:case|clinical|patient) (?:history|presentation|summary|scenario|vignette|description)"
  symptoms: ["(?:(?:secondary|associated|other|additional|current|presenting) )?(?:symptoms|features)"]
  systems: ["review of systems|systems? (?:review|enquiry|inquiry)|systemic (?:enquiry|review)|ros|(?:pertinent|relevant) negatives"]
  past:
    - "(?:past |previous )?(?:medical|surgical|psychiatric|obs|obstetric|gyn(?:a)?ecologic(?:al)?|birth|medical (?:and|&) surgical|medical/surgical) (?:history|hx)"
    - "past history|pmhx?|pshx?|comorbidities|(?:past |chronic )?(?:illnesses|conditions|surgeries|operations)|problem list|ob/gyn(?: history)?|immuni[sz]ations?|vaccinations?"
  medicines: ["(?:current |regular |home )?(?:medications?|medicines|meds)(?: history| list)?", "drug history|dhx?|rx|(?:medications?|medicines|drugs?) (?:and|&) allergies"]
  allergies: ["(?:drug |known )?allerg(?:y|ies)(?: history)?"]
  family: ["family(?: medical)?(?: history| hx)?|fhx?"]
  social:
    - "(?:social|personal|sexual|travel|occupational|personal and social|family and social|social and family) (?:history|hx)|shx?|social|habits|lifestyle"
    - "occupation|job|smoking|tobacco|alcohol|etoh|recreational drugs"
  ideas: ["ice|ideas|concerns|expectations|ideas,? concerns,? (?:and|&) expectations"]
  examination:
    - "(?:(?:physical|clinical|on) )?exam(?:ination)?(?: findings| results)?|physical(?: findings)?|o/e|oe|pe|signs|objective findings"
    - "vitals?(?: signs)?|observations|obs"
  tests: ["(?:(?:initial|diagnostic|laboratory|lab|test) )?(?:tests?|results|investigations?|studies|work-?up)(?: results)?|lab(?:oratory)? (?:findings|values|data)|labs?|ix|bloods|blood ?work|imaging|diagnostics"]
  diagnosis: ["(?:(?:correct|final|likely|most likely|working|provisional|underlying|expected) )?diagnosis|dx|impression|imp|assessment|answer"]
  differential: ["differentials?(?: diagnos[ie]s)?|ddx"]
  notes:
    - "(?:learning )?objectives?(?: for .*)?|tasks?|questions?|(?:\\w+ )?instructions(?: (?:for|to) .*)?|setting|references|authors?"
    - "plan|management(?: plan)?|treatment plan|discussion|outcome|follow-up|(?:teaching|learning|key) (?:points|notes?)|(?:tutor|examiner|facilitator)'?s? notes|notes(?: for .*)?|mark(?:ing)? scheme"

cues:
  # The layout
  column title: ["tests?|results?|values?|units?|(?:reference|normal)(?: range| values?)?|items?|fields?|details?|findings?|sections?|parameters?|investigations?|systems?|doses?|drugs?|frequency|information"]
  number of a case: ["^(?:osce )?(?:station|case|scenario|vignette)(?: study)? (?:no\\. ?|#)?\\d+ ?[:.—-]"]
  telling heading: ["vitals?(?: signs)?|observations|obs|occupation|job|smoking|tobacco|alcohol|etoh|recreational drugs|immuni[sz]ations?|vaccinations?|pertinent negatives|relevant negatives"]
  label of a result: [impression, age, assessment, notes, "results?", tests, pe, imaging, sex]
  label of a time: [onset, duration]
  label of a detail: ["(?:aggravating|exacerbating|relieving|alleviating)(?: factors)?|radiation|character|quality|severity|site|location|timing"]
  kind of medicine: ["(?:current|regular|prescription|prescribed|otc|over[- ]the[- ]counter|other|drugs?|food|environmental|medications?| )+"]
  no label: ["he|she|the|a|an|is|are|was|has|shows?|reveals?|denies|reports"]
  abbreviation at the end: ['(?:mrs?|ms|dr|e\.g|i\.e|vs|approx|st|etc|(?-i:[CEHS]))\.$']
  says nothing:
    - "^(?:n/?a|unknown|noncontributory|non-contributory|pending)\\.?$"
    - "not (?:applicable|provided|specified|available|given|recorded|documented)"
    - "^n/a|(?:did not|didn't|unable to) provide"
    - "^no [\\w ]*(?:history|information|details|symptoms) (?:\\w+ ){0,2}(?:provided|available|given|specified)"
  plain no: ["(?:none|no|nil|never|denies|denied|negative|absent|unremarkable|nothing)(?: known| reported| regular| of note| significant| (?:that )?(?:\\w+ )knows? of| to date)?\\.?"]
  words of a task: ["(?:please )?(?:assess|evaluate|take a|you are (?:an? |the )(?:\\w+ ){0,3}(?:doctor|student|resident|intern|gp)|your task|conduct|perform)"]
  words of a diagnosis: ["(?:diagnosis|answer)(?: in this case| here)? (?:is|was)(?: confirmed as| that of)? (?P<it>.+)", "a diagnosis of (?P<made>.+) (?:is|was) (?:made|confirmed)"]
  words of a complaint: ["^(?:the|his|her) (?:main|primary|chief) (?:symptom|complaint|concern) (?:is|was)"]
  vital sign: ["temp(?:erature)?|pulse(?: rate| oximetry)?|heart rate|blood pressure|respirations|resp(?:iratory)? rate|oxygen saturation|(?:o2 )?sats?|spo2|bmi|(?-i:BP|HR|RR|T|P)"]
  words of an examination:
    - "^(?:on|upon|during|at) (?:the )?(?:\\w+ ){0,2}(?:exam(?:ination)?|inspection|palpation|auscultation|arrival)"
    - "^(?:the |his |her |a )?(?:[\\w-]+ ){0,3}(?:exam(?:ination)?|auscultation|palpation|inspection|fundoscopy|otoscopy)(?: findings)?(?::| of| shows?| showed| reveals?| revealed| is| was| demonstrates?)"
    - "^(?:(?:his|her|the|the patient's|current) )?(?:<vital sign>):? ?(?:is |of |are |was |= ?)?\\d[\\d./]*\\w*"
    - "^(?:the |his |her )?(?:(?:left|right|deep tendon|muscle|peripheral|distal|bowel|breath) )*(?:visual (?:acuity|fields)|pupils?|reflexes|strength|tone|sensation|gait|pulses|sounds|cranial nerves|range of motion|mucous membranes|capillary refill|jugular venous \\w+|liver|spleen|fundi|sclerae?|conjunctivae?) (?:is|are|was|were)"
    - "^(?:he|she|the patient) (?:is|appears|looks) (?:alert|oriented|afebrile|in (?:no|mild|moderate|acute) (?:\\w+ )?distress|acutely ill|toxic)"
    - "^there (?:is|are) (?:[\\w-]+ ){0,5}(?:tenderness|guarding|crackles|bruit|edema|oedema|lymphadenopathy|nystagmus|clubbing|pupillary defect|\\w+megaly)"
    - "^(?:his |her )?(?:vital signs|vitals|o/e)"
    - "^(?:the |his |her )?(?:abdomen|chest|lungs|heart sounds) (?:is |are |was |were )?(?:soft|clear|normal|non-?tender)"
  words of a test:
    - "^(?:(?:his|her|the|an?|initial|routine) )?(?:[\\w-]+ ){0,3}(?:laboratory|labs?|tests?|studies|investigations|bloods|x-?rays?|radiographs?|ct|mri|ultrasound|ultrasonography|scan|ecg|ekg|electrocardiogram|echocardiogra\\w+|urinalysis|dipstick|biopsy|cultures?|smear|count|\\w+scopy|\\w+graphy|analysis|panel|serology|imaging|(?:drug|toxicology|clotting) screen|swab|puncture)(?: [\\w-]+){0,7}?(?::| shows?| showed| reveals?| revealed| is| are| was| were| demonstrate[sd]?| confirm(?:s|ed)?)"
    - "^(?:his |her |the )?(?:serum \\w+|h(?:a)?emoglobin|hb|wbc|wcc|platelets|crp|esr|troponin|creatinine|tsh|d-dimer|cxr|ecg|ekg|cbc|fbc|hcg)"
  words of a result: ["show(?:s|ed)|reveal(?:s|ed)|normal|negative|positive|elevated|raised|low|high|pending|unremarkable|no|\\d[\\d.]* ?[a-z%]*/\\w+"]
  words of a history: ["(?:(?:the patient|he|she) )?(?:also )?(?:smokes|drinks|takes|denies|reports|complains|works|lives|has a history of|has no history of)"]

  # The patient
  male: ["man|male|boy|gentleman|mr"]
  female: ["woman|female|girl|lady|mrs|ms|miss|primigravida|multigravida|gravida"]
  male pronoun: [he, his, him]
  female pronoun: [she, her]
  newborn: [newborn, neonate]
  age:
    - "(?<!at )(?<!since )(?<!until )(?<!by )(?P<number>\\d{1,3}|<number word>(?:[- ]<number word>)?)[- ]?(?P<unit>year|yr|month|mo|week|wk|day|hour)s?[- ](?:old|of age)"
    - "(?P<short>\\d{1,3})[- ]?(?:y/?o|y\\.o\\.?|yrs?(?= <person>))(?P<letter> ?(?-i:[MF]))?"
    - "^(?P<bare>\\d{1,3})[ /]?(?P<initial>(?-i:[MF]))"
    - "(?<!at )(?<!since )(?<!until )(?<!by )(?<!from )(?<!the )aged? (?P<aged>\\d{1,3})(?=[,.]| (?:presents|comes|attends|is|has)|$)"
    - "(?<=[a-z], )(?P<apposed>\\d{1,3})(?=, )"
  titled name: ["(?:you are )?(?-i:(?P<title>Mr|Mrs|Ms|Miss|Mx)\\.? (?P<name>[A-Z][\\w'-]*(?: [A-Z][\\w'-]+)?))"]
  opening name: ["^(?:you are )?(?-i:(?!The |You |This |An? |Patient|Pt )(?P<name>[A-Z][\\w'-]+(?: [A-Z][\\w'-]+)?))(?=,? (?:is |was )?an? (?:\\w+ ){0,2}[\\w-]+[- ](?:year|month|week|day)|, (?:aged? )?\\d)"]
  person: ["man|woman|male|female|boy|girl|gentleman|lady|child|infant|baby|newborn|neonate|toddler|patient|adolescent|teenager|primigravida|(?-i:[MF])"]
  the patient: ["(?:the|this) (?:patient|man|woman)|^(?:patient|pt)"]
  before an object: ["g[ai]ves?|giv(?:en|ing)|told|w[ao]kes?|makes?|made|stops?|keeps?|bothers?|worries|to|with|for|of|about"]
  the child: ["(?:the|this|her|their) (?:child|infant|baby|boy|girl|newborn|toddler)"]
  arrives:
    - "presents?|presented|(?:is )?presenting|comes?(?: in)?|came(?: in)?|attends|attended|arrives|visits|returns|seeks (?:evaluation|care|help)"
    - "(?:is |was |has been )(?:brought(?: in)?|seen|referred|admitted|evaluated|presented)|brought(?: in)?|has come"
  place of care: ["(?:to|at|in|into|by) (?:the |an? |his |her |my |our |your )?(?:\\w+ )?(?:emergency (?:department|room)|ed|er|a&e|clinic|physician|office|hospital|doctor|gp|surgery|practice|ward|p(?:a)?ediatrician|ambulance|urgent care|provider)(?:'s office)?"]
  relative: ["(?:grand|step)?(?:mother|father|parents?|son|daughter)s?|mom|mum|dad|(?:brother|sister|sibling|aunt|uncle|cousin)s?|husband|wife|partner|boyfriend|girlfriend"]
  witness: ["<relative>|family|roommates?|friends?|caregivers?|carers?|teacher|paramedics|staff|neighbou?r"]
  whose relative: ["^(?:(?:my|a|an|the|one|two|both|new|big|little|older|younger|elder|maternal|paternal|twin|healthy|late|[\\w-]+-old) )*<relative>", "(?:in|of) (?:my |a |an |the |both )?(?:\\w+ )?<relative>$", "\\(<relative>\\)"]
  of the family: ["family (?:medical )?history|(?:runs? )?in (?:the|my) family"]

  quotation: ['^["“](?P<it>(?:\S+ ){2,}\S+?)[.!]?["”]\.?$']
  her as an object: ["(?P<verb>makes?|made|leaves?|left) her(?= (?:very )?(?:famous|rich|feel|sick|dizzy|tired|drowsy|sleepy|breathless|anxious|nauseous|vomit|cry|unable|worry|stop)\\b)"]

  # Clauses
  adverb: ["also|currently|recently|occasionally|rarely|never|often|sometimes|usually|still|now|only|frequently|regularly|initially|previously|then|otherwise|suddenly|later|subsequently"]
  reporting: ["report(?:s|ed|ing)?|mention(?:s|ed)?|not(?:es?|ed|ing)|states?|stated|says?|said|describes?|described|complain(?:s|ed|ing)?(?: of| about)?|endorses?|admits?(?: to)?|reveals?|recalls?|adds?|explains?|notice[sd]?|observe[sd]?|tells? (?:you|the doctor)"]
  denying: ["den(?:y|ies|ied|ying)|negative for|(?:do|does|did) not (?:report|have|recall|present with|complain of|experience)|(?:have|has) not (?:had|noticed|experienced)|(?:have|has) never had|unaware of|without|nil|no(?! longer)|not|never had"]
  having:
    - "(?:have|has|had) been (?:experiencing|having|noticing|suffering from|displaying|showing|diagnosed with)|(?:was|am|is) (?:diagnosed with|known to have|experiencing|having|showing|suffering from)"
    - "(?:have |has )?(?:experience[sd]?|develop(?:s|ed)|noticed|observed|demonstrated|exhibit(?:s|ed)?|underwent|undergone|suffer(?:s|ed)? from)|(?:have|has) had(?! to )|had(?! been| to )|shows?(?= signs)"
    - "(?:have|has)(?! (?:<adverb> |\\w+ly )?(?:been|not|never|become|lost|gained|taken|felt|<past verb>|<participle>|(?:had )?to))"
    - "experiencing|having|developing|noticing|positive for|there (?:is|are|was|were|has been|have been)|there's(?: noted)?|known"
  participle: ["gone|woken|seen|slept|fallen|spent|kept|thrown|grown|drunk|eaten|begun|come|run|put|done|found|given|left(?= <determiner>)|\\w+ed(?= (?:all|up|down|out|off|to|about|from|in|on|with|for|that|over|by|twice|once|<determiner>|\\w+ing|\\w+ly)\\b)"]
  a history of:
    - "(?:(?:an?|the|my|any) )?(?:(?:significant|known|long|prior|previous|personal|past|medical|surgical|recent|relevant|notable|other|family) )*(?:history|background) (?:of|includes?|(?:is )?(?:significant|notable|remarkable|positive) for)"
    - "(?:(?:an?|the|my) )?(?:(?:current|only|regular) )*(?:chief complaint of|complaints? of|symptoms? (?:of|includes?)|signs of|reports? of|evidence of)"
    - "(?:(?:the|my) )?(?:main|primary|chief|secondary|other|associated) (?:symptoms?|complaints?) (?:is|are|includes?)"
  drug list: ["(?:(?:my|the|current|only|regular|home) )*(?:medications?|medicines?|treatment)(?: regimen)? (?:includes?|are|is|consists? of)"]
  # Verbs that may begin a clause with the patient as its unspoken subject.
  present verb: ["smokes|drinks|works|lives|takes|uses|consumes|attends|plays|exercises|eats|denies|reports|feels|has|does|is|vapes|walks|sleeps|describes|mentions|notes|states|complains|experiences|admits|endorses|appears|looks|enjoys|wears|needs|drives|runs|rates|thinks|worries|believes|wants|hopes|wakes|gets|keeps|shows|recalls|vomits|cries|seems|finds|tries|cares|teaches|chews|injects|goes|spends|owns|shares|counts|skips|naps|says|misses|avoids|spends|stays|becomes|sits|likes|follows|visits|volunteers|travels|resides|receives|requires|remains|continues|relies|asks|limits|insists|opens(?= (?:his |her |my )?bowels)|buys|passes(?= urine| stool| water)|leaves|hears|sees|struggles|manages|refuses|suffers|notices|stops(?= after| when)|seeks|binge[- ]drinks"]
  past verb: ["was|had|did|underwent|quit|smoked|drank|took|worked|developed|noticed|experienced|tried|travell?ed|returned|attended|vomited|felt|fell|fainted|ate|lost|gained|moved|immigrated|received|used to|gave up|gave birth|delivered(?= an?\\b)|stopped|ceased|abstained|denied|reported|regained|started(?= \\w+ing)|visited|collapsed|woke|met|slipped|tripped|made|yelled|broke|spent|exhibited|passed|missed"]
  verb with no s: ["can|cannot|could|will|would|should|must|may|might|were|put|hit|cut|hurt|threw|became|began|got|went|came|saw|left|kept|slept|bit|ran|spat|just|always|\\w+ly|no|not|to|and|with|in|for"]
  finite verb:
    - "offers|provides|is|are|was|were|has|have|had|does|did|can|cannot|could|will|died|smokes|drinks|lives|works|takes|found|<past verb>(?= (?:me|my|a|an|the) )"
    - "started|starts|began|begins|worsens?|improves?|radiates?|spreads?|occurs?|occurred|(?<!the )last(?! (?:<unit of time>|night|period|summer|winter|<number word>|\\d+))|lasts|lasted|hurts|gave|gives|comes?|came|goes|went|gets?|feels?|appears?|appeared|seems?|(?<!a )resolved|wakes|disrupts|exacerbates|tends?|tells?(?= me)|dropped(?=,|$)|drooped|helps?|helped|(?<=hands )shake|(?<=hands )tremble|makes?|moved|became|eases"
  a subject: ["(?:the|my|these|this)(?! (?:\\w+ )?(?:of|in|on|with)\\b)(?: [\\w'-]+){3}", "it|they|she|he"]
  another subject: ["that|which|who|it|they|(?:my|the) (?:\\w+ ){1,2}<finite verb>"]
  subordinate: ["that|which|who|when|while|where|after|before|because|since|if|as|until|during|despite|whenever"]
  adding: ["accompanied by|associated with|along with|as well as|together with|followed by|leading to|resulting in|in addition to|including|such as"]
  excepting: ["except(?: for)?|apart from|other than|aside from|besides"]
  contrast: ["but|however|although|though|whereas"]
  sentence opener: ["more recently|additionally|in addition|furthermore|moreover|however|although|also|otherwise|overall|notably|of note|on (?:review|(?:further |direct )?questioning)(?: of systems)?|on review of systems|and|but|currently|recently|now|today"]
  hedge: ["terrified|scared|frightened that|as if|will need|possibly|probably|perhaps|might|may be|could be|unsure|not sure|worried|worry|concerned|afraid|fears? that|(?:(?:which|that) \\w+ )?(?:wonders?|thinks?|believes?|suspects?)|rule out|screen(?:ing)? for|risk of|immune to|in case"]
  worry: ["terrified|anxious (?:that|about)|worried|worry|concerned|afraid|scared|frightened that"]
  referring back: ["(?:one|it|that) too|the same"]
  idea: ["think|believe|wonder|suspect"]
  own idea: ["(?:which|that) (?-i:I) (?:<idea>|feel)s? (?:is|was|are|might be|may be|could be) (?P<it>(?:due to|caused by|from|related to|because of) .+)", "(?:which|that) (?-i:I) (?:attribute[sd]?|puts? down) to (?P<cause>.+)"]
  starting place: ["(?:started|began|appeared) (?P<it>(?:on|in|around|at|from) (?:my|the) .+?),? (?:and|then|before)"]
  denied after: ["(?:(?:is|are|was|were) )?(?:absent|denied|negative|not (?:present|reported|noted))$"]
  no list: ["without (?:trying|(?:any |much |significant )?(?:relief|improvement|benefit|effect|success|complications?|treatment|warning))"]
  qualified: ["regularly|heavily|excessive(?:ly)?|much|every day|daily"]
  over: ["remote|resolved|in the past|as a (?:child|teenager)|childhood|previous(?:ly)?|prior|past(?! <amount>| <unit of time>| medical)|former(?:ly)?|used to|ex"]
  still smoking: ["current(?:ly)? smok\\w+"]
  quitting: ["quit|stopped|gave up|given up|ceased|abstained|abstinent|no longer"]
  continues the item: ["in|on|at|with|for|to|over|from|around|of|especially|particularly|mainly|mostly|worse|better|worsening with|radiating|occurring|lasting|starting|sparing|requiring|described|diagnosed|treated|managed|controlled|currently|initially|specifically|usually|immediately|making|finding|causing|despite|now|then|both|left|right|<subordinate>|<amount>"]
  describing: ["mild|moderate|severe|slight|intermittent|occasional|some|productive|sharp|dull|constant|worsening"]
  adjective: ["\\w+(?:ful|less|ous|ish|ent|ant|ive|ic|al|ed|ing|y|ile|ar)|red|dull|sharp|severe|mild|moderate|sore|swollen|dry|deep|sudden|new|hot|firm|hard|pale|dark|weak|stiff|numb|tender|sad|unwell"]
  not a verb in ing: ["increasing|worsening|burning|shooting|stabbing|throbbing|crushing|aching|swelling|bleeding|itching|tingling|bruising|cramping|thinning|darkening|yellowing|ringing|morning|evening|ongoing|recurring|persisting|drooping|slurring|spotting|bloating|hearing(?! voices)|breathing|fluctuating|drenching|pounding|tearing|squeezing|spreading|stinging|barking|scaling|blurring|flushing|racing|non-\\w+|long-\\w+|\\w+thing"]
  determiner: ["another|an?|the|my|some|several|any|no|both|this|these|multiple|<amount>"]
  less: ["decreas\\w+|reduc\\w+|diminish\\w+|poor(?:er)?|declin\\w+|deteriorat\\w+"]
  clause break: ["because|but|so|although|while|and (?:\\w+ ){0,4}(?-i:I)"]
  not always cancer: ["tumou?rs?|neoplasms?"]
  names nothing of hers:
    - "travel(?= agent| nurse| writer)|(?<=lives )abroad|(?<=minimal )trauma|(?<=minor )trauma|backs of|(?<=eyelid )flutter\\w*|(?<=eyelids )flutter"
    - "(?<=estrogen )patch(?:es)?|(?<=nicotine )patch(?:es)?|(?<=fentanyl )patch(?:es)?|(?<=spilled my )\\w+|by the caregiver|persistent(?= cough)"
  sport: ["golf|tennis|soccer|\\w+ball|rugby|hockey|cricket|lacrosse|squash|gymnastics|track|swim"]
  trouble: ["difficulty|difficulties|trouble|problems?|poor|decreased|reduced|diminished|impaired|inability|unable|deteriorated|loss|worsening|deteriorating|declining|failing|disturbed"]
  well: ["good|normal|fine|healthy|unremarkable|uneventful|uncomplicated|intact|well|alert|oriented|comfortable|stable|regular|negative"]
  vague: ["symptoms?|complaints?|concerns?|issues|problems|history|findings|illness(?:es)?|episodes?|changes|others?|onset|review|visit|evaluation|follow-up|check-?up|conditions?|diseases?"]
  no name: ["(?-i:I)|me|^at |<relative>$|<finite verb>|^(?:<present verb>|<past verb>|<participle>|stops|multiple$|bizarre$|excessive$|improvement)|(?<= )(?:in|on|of|to|about|with|at)$|^(?:<adverb>)(?= )|^(?:present|earlier|fast|black|pinpoint|index|soles|palms|following \\w+)$|^(?:<person>|relief|improvement|radiation|\\w+ly)$|^(?:improve|exacerbat|relie|wors|better)\\w*|appearance|course$|concern|^\\w+ed (?:at|by|my|the|to|with)|absent|reflexes|pupils|^(?!<not a verb in ing>)\\w+ing (?:to|in|at|on|me|my|the|an?|exposed)"]
  end of a name: ["<for a length>|<ago>|<since>|<when>|<dose>|<frequency>(?! living)|<subordinate>|<denied after>|like|due to"]
  before a name: ["<determiner>|<describing>|recent|significant|known|with|past|previous|prior|noted"]
  nameless word: ["<vague>|<adverb>|<subordinate>|<relative>|other|additional|similar|medical|significant|social|relevant"]
  operation: ["\\w+(?:ectomy|otomy|plasty|ostomy|pexy)|repair|resection|excision"]
  aside: [", (?:\\w+ing|which|worse|better) (?:with|to|on|when|is|down|by).*"]
  verb of a symptom: ["took|(?:disturb|disrupt|interrupt|wake|awaken|affect|limit|reduce|impair)s"]
  the complaint: ["^(?:it|this|they|(?:the|these|my) (?:symptoms?|episodes?|problem|attacks?|pain))"]

  # The story
  denying verb: ["den(?:y|ies|ied)"]
  reporting verb: ["reports?|mentions?|notes?|states?|says?|describes?|complains?|admits?|recalls?|adds?|notices?|noticed|includes?|denies|indicated|showed|shows"]
  that: ["that |(?=(?:(?-i:I)|it|there|(?:my|the|this|these) (?:[\\w'-]+ ){1,3}<finite verb>) )"]
  reported by: ["(?:as )?(?:reported|noted|provided) by (?:the|my) <witness>"]
  escort: ["(?:brought|accompanied|presented)(?: in)?(?: <place of care>)? by (?:his|her|their) (?P<it><witness>)"]
  escort told: ["brought (?:me|in)"]
  telling of her: ["born|delivered|<occupation>|with|who|because|after|presents|comes|has"]
  seen by the doctor: ["(?:on|during|upon) (?:the )?(?:physical )?exam(?:ination)?|vital signs|oriented|pupils|reflexes|fontanel+e|(?:pulse|respirations) (?:is|are|of)|review of systems|systems? review|history taking|(?:healthy|toxic) appearance"]

  # Times and amounts
  amount: ["(?:about |around |approximately |roughly |nearly |almost |over |at least |up to |more than )?(?:(?:\\d+(?:[./]\\d+)?|<number word>)(?:(?:-| to | or )(?:\\d+|<number word>))?|(?:an? )?<vague number>(?: of)?|many)"]
  length: ["(?:<amount>|(?:about |over |almost )?an?)[- ]<unit of time>s?(?![- ]old|'? (?:of )?gestation| pregnant)"]
  history of a length: ["(?:an? )?(?:(?P<it><amount>[- ]<unit of time>s?)'?|(?P<one><unit of time>)-long)(?: history| duration)? of(?! gestation| age)"]
  for a length: ["(?<!lasting )(?<!lasted )(?<!lasts )(?:for|over|during|(?:within|in)(?= the)) (?:the (?:past|last|previous) (?:<length>|<unit of time>s?)|<length>|<unit of time>s)", "of <length>'? duration"]
  ago: ["(?:since )?<length> (?:ago|prior(?! to)|earlier|previously)"]
  since: ["since (?:the )?(?:\\w+day (?:morning|afternoon|evening|night)|<time ago>|birth|childhood|(?:age |I was )?\\d+|\\w+day|(?:last|this|past) \\w+|breakfast|lunch|dinner)"]
  when: ["(?<=woke up )at \\d+ ?[ap]m|(?<=woke me )at \\d+ ?[ap]m|(?:on )?\\w+day (?:morning|afternoon|evening|night)|<time ago>|this (?:afternoon|evening)|earlier today|on \\w+day|(?:at (?:the )?age (?:of )?|aged? )\\d+|in (?:19|20)\\d\\d"]
  beginning: ["start(?:ed|ing)|began|onset|came on|first noticed"]
  dose: ["\\d[\\d,.]* ?(?:mg|mcg|µg|g|units?|iu|ml|milligrams?|micrograms?|puffs?)"]
  frequency: ["(?:once|twice|<amount> times) (?:an? |per |each )?(?:day|daily|week|weekly|month)|every (?:<amount> )?(?:minutes|hours?|day|morning|night|evening|week)|daily|nightly|weekly|at (?:night|bedtime)|as needed|(?:on|at) (?:the )?weekends?|occasionally|socially|rarely"]
  helping: ["(?:<amount>|(?:half )?an?) (?:\\w+ )?(?:packs?|cigarettes|cigars?|shots?|cans?|units|drinks|beers?|glass(?:es)?|pints?|bottles?|cups?|mugs?|coffees|teas|beverages)(?: of \\w+)?(?: (?:an?|per|each|every) (?:day|week|night|month)| on (?:holidays|special occasions))?(?![- ]years?)", "<amount> (?:an?|per) (?:day|week)"]
  pack years: ["(?P<it>\\d+)[- ]pack[- ]years?"]
  score: ["(?P<it>\\d{1,2}(?:-\\d{1,2})?) ?(?:/|out of) ?10"]
  weeks pregnant: ["(?P<it>\\d{1,2})(?:\\+\\d|th)?[- ]weeks?'? (?:of )?(?:gestation|pregnan\\w+)"]
  pregnant now: ["(?:am|is|be|being|weeks|months|currently|not) pregnant|(?:this|current) pregnancy|^pregnan\\w+$|trimester|pregnancy test"]
  parity: ["(?:gravida |(?-i:G))(?P<it>\\d),? ?(?:para |(?-i:P))(?P<births>\\d)\\d*"]

  # The complaint
  verb of the complaint: ["(?:wakes|woke|started|began|radiates|spreads|goes|moves|came on|comes(?: on)?|lasts|feels)(?= (?:him|her|you|the|an?|after|when|while|to|down|up|into|through|in|at|and goes|like|about|for|suddenly|gradually|yesterday|\\d+))"]
  link to a factor: ["with|by|on|when|whenever|after|during|in|at|while|upon|if"]
  worse: ["(?:worse|worsens?|worsened|worsening|aggravated|exacerbat\\w+|triggered|provoked|precipitated|brought on|set off|increases)(?: \\w+ly)? (?P<it><link to a factor> .+?)(?=,? (?:and|but) (?:\\w+ )?(?:improv|reliev|better|eas|allev|resolv|radiat|not )|[;.(]|$)"]
  better: ["(?:better|improves?|improved|improving|improvement(?: of symptoms)?|relieved|relief|eased|eases|alleviated|settles|resolves)(?: \\w+ly)? (?P<it><link to a factor> .+?)(?=,? (?:and|but) (?:\\w+ ){0,2}(?:wors|aggrav|exacerb|radiat)|[;.(]|$)"]
  not before: ["(?:no|not|never|without)(?: \\w+){0,2} $"]
  spreading: ["(?:bor(?:es|ing)|extend\\w*|travel\\w*(?= down| up)|goes(?= down| through| into)|radiat\\w+|spread\\w*|shoots?|shooting|migrat\\w+|mov(?:es|ed|ing)) (?P<it>(?:to|into|down|up|through|across|towards?) .+?)(?=,? (?:and|but) (?:is|was|wors|improv)| for | since | <link to a factor> |[;.,(]|$)"]
  not spreading: ["(?:no|not|without|non-?) ?radiat\\w+"]
  lasting: ["(?<!the )(?:lasts?|lasted|lasting|peaks?|resolve[sd]?|subside[sd]?|settle[sd]|back to normal|wore off|cleared) (?:for |within |after )?(?P<it><length>)"]
  worsening: ["progressive(?:ly)?|increasing(?:ly)?|worsening(?! <link to a factor>)|(?:getting|become|became|got|gotten) (?:\\w+ )?worse|intensifying"]
  recurring: ["episodes of|recurrent|occasional|intermittent|(?:comes?|coming) in waves"]
  at first: ["at first|initially|to (?:begin|start) with|in the beginning|originally"]
  description: ["(?:is|feels) (?P<it>(?:like )?an? (?:[\\w-]+,? ){0,3}?(?:ache|pain|pressure|tightness|heaviness|sensation|feeling|cramp|band|weight|knife))(?=[,;]| and | but |$)"]
  it: ["it|them|things|(?:the|my) (?:\\w+ )?(?:pain|ache|symptoms?|headaches?|cough|breathing|breathlessness|itch\\w*|rash|dizziness|discomfort)"]
  worsens it: ["(?:makes?|made) <it> (?:\\w+ ){0,2}worse|(?:aggravate|exacerbate|worsen|trigger|provoke)(?:s|e?d)? <it>|(?:brings?|brought|sets?) (?:<it> (?:on|off)|(?:on|off) <it>)"]
  eases it: ["(?:makes?|made) <it> (?:\\w+ ){0,2}(?:better|easier)|(?:ease|relieve|soothe|settle|improve|alleviate)[sd]? <it>|(?<!for )(?<!needs )(?<!need )(?<!with )help(?:s|ed)?(?= <it>| a (?:little|bit|lot)| slightly| somewhat| much| at all| for | and | but |[,.;]|$)|takes? the edge off|(?:offers?|provides?|gives?|brings?) (?:\\w+ )?relief"]
  no effect: ["(?:makes?|made) (?:no|little) difference|with(?:out| no| little| some| partial| minimal| good)(?: much| any)? (?:effect|relief|benefit)|to no avail"]
  wishing: ["(?:am|is) (?:hoping|asking for|keen)|hopes?|would like|wants?|expects?|requests?"]
  bout: ["episodes?|attacks?|bouts?|spells?|flare-?ups?"]
  reaction: ["^(?P<drug>[\\w -]+?) (?:gives|gave|causes|caused|brings|brought) (?:me )?(?:out in )?(?P<it>an? (?:\\w+ )?rash|hives|anaphylaxis)"]
  # A list's item that opens so is the rest of a verb or a clause, and no thing that one can have.
  no thing: ["^(?:to|each|which|at|gone|got|been|woken|become|still|now|then|only|just|no longer)(?!-)|^(?:the )?same"]
  lasting illness: ["(?:under|over)active|enlarged|irregular|murmur|hernia"]
  earlier episodes: ["(?:<bout>) of (?:a )?similar|(?:previous|prior|similar|past) (?:similar )?(?:episodes?|attacks?|symptoms)|episodes? of (?:a )?similar|(?:anything )?like this before|(?:happened|had this) before"]
  at the onset: ["(?:start(?:ed|ing)|began|came on|occurred|onset)(?: [\\w-]+){0,4}? (?P<it>(?:<length> (?=after))?(?:while|when|after|during|following|as) .+?)(?=,? and (?:radiat|spread|last|has|is|was)|$)", "(?:(?<!\\w )|(?<=I was ))(?P<doing>(?!<not a verb in ing>)\\w+ing .+?) (?:<ago> )?when", "(?P<following>(?:following|after) (?:an? |the )?(?:\\w+ ){0,3}(?:accident|collision|fall|injury|surgery|extraction|removal).*)"]
  tried: ["tried|no (?:relief|improvement)|not relieved|without (?:any )?(?:relief|improvement)|did not help"]
  place: ["(?:in|on|over|around|behind|under|of) (?:(?:my|both|the \\w+ \\w+ of) .+?|the <landmark>)(?= <link to a factor>(?<! in)(?<! on) | for | since | over | that | <ago>|[,;]|$)"]
  landmark: ["belly button|navel|side|body|nape"]
  side: ["left|right|both"]

  # The background
  more of an illness: ["(?<=\\w )(?:(?:of|in) my (?:left|right) \\w+|due to .+|because of .+|after an? .+|as an? (?:child|teenager|infant)|(?:with|and) (?:multiple|several) \\w+ attempts)$"]
  others who are ill: ["(?:(?:my|the|an?|other|another|several|some|many|two|of|younger|older) )*(?:new )?(?:<witness>|\\w+mates?|companions?|co-?workers?|colleagues?|children|kids|others|people|residents?|students?)(?: (?:at|in|on) (?:\\w+ ){0,2}\\w+)? (?:also |recently )?(?:has|have|had|is|are|was|were)(?! (?:noticed|observed|found|concerned|worried|told|commented|said|brought))"]
  shares a home: ["husband|wife|partner|boyfriend|girlfriend|son|daughter|brother|sister"]
  lately: ["last (?:week|month)|recently|too|also|(?:days?|weeks?) ago|at the moment|currently"]
  ill too: ["(?:similar|same) (?:illness|symptoms)|sick|ill|unwell|a cold|the flu|^another .* hospitali[sz]ed"]
  takes: ["take|takes|taking|(?:am|been|is) on|use|uses|using|prescribed|<treated with>"]
  took: ["(?:was|were) (?:\\w+ )?(?:treated|managed|given|prescribed)|took|tried|received|completed|finished|course of|ran out|discontinued|<quitting>|<ago>"]
  treated with: ["(?:treated|managed|controlled) (?:with|on|by)"]
  overdose: ["overdosed?"]
  not as prescribed: ["but (?:\\w+ ){0,3}(?:forgets?|miss(?:es)?|skips?|not|never|rarely|stopped|only)|ran out|(?:miss|skip|forget)(?:s|es|p?t?ing) (?:\\w+ ){0,3}(?:doses|injections|tablets|pills|medications?|insulin)"]
  allergy: ["allerg(?:y|ies|ic)"]
  exercise: ["exercise|physical activity"]
  drinking: ["drink|drinks|drank|drinking|drinker"]
  soft drink: ["manage|sips?|hot drinks?|fizzy|sugary|energy|soft|cola|water|fluids?|milk|juice|coffee|tea|soda|formula|eat(?:ing)?|well|less|poorly|normally"]
  drug use: ["drugs?(?: use)?|substances?(?: use)?"]
  occupation: ["student|teacher|nurse|driver|engineer|worker|farmer|lawyer|accountant|manager|clerk|chef|mechanic|builder|plumber|electrician|carpenter|secretary|assistant|officer|designer|programmer|developer|cashier|librarian|miner|soldier|veteran|professor|banker|salesman|waiter|waitress|homemaker|housewife|cleaner|painter|pilot|athlete|artist|executive|consultant|analyst|technician|labou?rer|receptionist|hairdresser|shopkeeper|architect|welder|gardener|musician|pharmacist|dentist|administrator|warden|bodybuilder|guard|operator|director|attorney|instructor|coach|trainer|contractor|fisherman|baker|butcher|cook|bartender|dancer|actor|actress|writer|journalist|scientist|researcher|firefighter|trucker|janitor|roofer|midwife|therapist|veterinarian|rancher|owner|agent|representative|attendant|postman|seamstress|barista|paralegal|dispatcher|(?<=retired )(?!and|from|in|since|after|at|last|but|for)[a-z]+"]
  name of a job: ["(?:[a-z-]+ ){0,2}(?!\\w*(?:smoker|drinker|user|goer|widower|partner|mother|father|sister|brother|daughter))\\w{3,}(?:er|or|ist|ian|man)\\.?"]
  state: ["(?:not )?(?:married|single|divorced|widowed|separated|retired|unemployed|homeless|sexually active|pregnant|up[- ]to[- ]date|(?:fully )?(?:immuni[sz]ed|vaccinated)|(?:exclusively )?(?:breast|bottle|formula)-?fed|vegetarian|vegan|independent|postmenopausal|allergic)"]

  # Results
  empty label: ["findings?|results?|comments?|impression|interpretation|others?|notes?|description|values?"]
  group of results: ["(?:(?:basic|additional|other|special|screening|initial|serum|blood|lab|laboratory|general|diagnostic|physical|imaging|and|h(?:a)?ematolog\\w+|serology|(?:bio)?chemistry|chemistries|tests?|testing|work|bloods|labs|studies|values|analysis|results|exam(?:ination)?|panel|investigations) ?)+"]
  general: [general]
  a named sign: ["[\\w'-]+ (?:sign|test)"]
  normal result: ["normal|negative|unremarkable|no|not|non-?\\w+|intact|nil|pending|without"]
  abnormal result: ["positive|raised|elevat\\w+|reduced|decreased|increased|enlarged|tender\\w*|swollen|thick\\w*|dilated|stones?|mass|lesions?|fractures?|effusions?|consolidation|crackles|wheez\\w+|murmur|guarding|protrusion|exudates?|\\w+megaly"]
  beside a name: ["left|right|bilateral|serum|plasma|levels?|concentration|findings|results?|total|random|fasting|system|with(?:out)? contrast|at presentation|with \\w+"]
  opening of results: ["(?:(?:on|upon) (?:\\w+ )?exam(?:ination)?,?|o/e:?|(?:his |her )?vital signs (?:are|include|show):?|(?:laboratory|lab|blood) (?:studies|tests|results|work) (?:show(?:ed)?|reveal(?:ed)?|are (?:notable|significant) for):?) "]
  name of a measurement: ["(?:(?:his|her|the|an?|the patient's) )?(?P<it>[^\\W\\d][\\w'()+ -]*?)(?: (?:is|are|was|were|shows?|showed|reveals?|revealed|demonstrate[sd]?|confirm(?:s|ed)?)|:| =|(?: of)?(?= [<>]?\\d| normal| positive| negative| raised| elevated| clear))"]

  # Words that only a clinician would use, though a dictionary has them.
  jargon: ["\\w{3,}(?:itis|osis|emia|aemia|uria|pathy|plasia|megaly|algia|ectomy|otomy|pnea|pnoea|phagia|esthesia)|\\w*(?:lateral|dorsal|ventral|proximal|distal)(?:ly)?|patient|noted|reported|exam(?:ination)?|palpation|auscultation|bpm|mmhg|consistent|findings|presentation|anterior|posterior|gestation"]
  interpretation: ["[,;]? ?(?:(?:which|that|findings) (?:is|are) )?(?:consistent with|suggestive of|indicative of|diagnostic (?:of|for)|compatible with|in keeping with|characteristic of|typical (?:of|for)|suggesting|indicating|confirming)[^.;]*"]

# Clauses that answer a question about the complaint in their own words. Of the terms in one, only the kinds under `names`
# become facts. A rule holds only if the clause has a term of the kind that it `needs`, and none of those under `unless`.
remarks:
  - {answers: worse, words: "^(?!(?-i:I) ).+ <worsens it>|^(?:it|this) (?:hurts|is worst) (?:most |more )?<link to a factor>"}
  - {answers: better, words: "^(?!(?-i:I) ).+ <eases it>|^(?-i:I) .+(?:which|that|this) (?:\\w+ ){0,2}<eases it>", names: [drug]}
  - {answers: tried, words: "^(?!(?-i:I) ).+ <eases it>|(?:which|that|this) (?:\\w+ ){0,2}<eases it>|<no effect>", needs: drug, names: [drug]}
  - {answers: tried, words: "^(?:(?-i:I) )?(?:have |has )?(?:<adverb> |not )?tried(?! to)", names: [drug]}
  - {answers: before, words: "^(?:(?-i:I) (?:have |has )?(?:never |not )?(?:had|experienced)|there (?:have been|was|were)) (?:\\w+ ){0,2}(?:<earlier episodes>|the same (?:thing|problem)|(?:something|anything) similar|(?:milder|smaller|shorter|lesser|such|earlier) <bout>)", unless: [symptom, condition]}
  - {answers: before, words: "^(?:(?-i:I) (?:have |has )?had (?:\\w+ )?)?similar (?:\\w+ ){1,2}(?:have happened|have occurred|before|in the past|<ago>|since)", names: [symptom]}
  - {answers: effect, words: "^(?:now )?(?-i:I) (?:<adverb> )?(?:can no longer|(?:(?:have|has)(?: had)?|had) to (?:stop|rest|sit|stay|leave|miss|cancel|give up|take (?:\\w+ ){1,2}off)|(?:have|has) been off (?:work|school))|^(?:it|this|the \\w+) (?:\\w+ ){0,2}(?:stop|prevent)\\w* me", names: [symptom, drug]}
  - {answers: care, words: "^(?-i:I) (?:have |has )?(?:not |already )?(?:saw|seen|visited|consulted|went to|been to) (?:an?|my|the) (?:\\w+ )?(?:gp|doctor|physician|pharmacist|dentist|physio\\w*|chiropractor|optician|nurse)", names: [drug, condition, symptom, test]}
  - {answers: hope, words: "^(?-i:I) (?:<adverb> )?<wishing>(?! to )", names: [symptom, condition]}
  - {answers: hope, words: "^(?-i:I) (?:<adverb> )?<wishing> to(?! (?:die|end|kill|harm|hurt|sleep|be dead))"}

# Wordings of a term that are too loose to be its names.
wordings:
  pain at night: '(?:pain\w*|ache[sd]?|burning|headaches?),?(?: [\w-]+,?){0,8} (?:at night|(?:wak|awak|a?wok)\w+|(?:disturb|disrupt|interfer)\w+(?: \w+)? sleep)'
  broken sleep: '(?:disturb|disrupt|interfer)\w+(?: \w+)? sleep|(?:wak|awak)\w+ (?:me|him|her)|awakenings|cannot (?:get back to |get to |fall a)?sleep'
  early waking: 'wak\w+ (?:up )?(?:early|at [2-5] ?am)'
  loss of interest: 'no longer (?:enjoy|interest)\w*|(?:lost|loss of|lack of) (?:all )?interest|disinterest\w*|apath\w+|withdrawn from'
  loss of appetite: '(?:trouble|difficulty|not) (?:\w+ and )?eating|eating (?:less|poorly)|off (?:my |his |her )?food|<less> (?:oral |food )intake|refus\w+ (?:to eat|(?:all |any )?(?:food|meals|solids))|interest in (?:food|eating)|appetite(?: \w+){0,2} (?:<less>|down)'
  trouble concentrating: '(?:ability to concentrate|concentration)(?: \w+){0,4} (?:deteriorated|declined|poor|worse)'
  trouble walking: '(?:unable|inability|not able|cannot) (?:to )?(?:walk|ambulate)|(?:abnormal|unsteady|ataxic|drunken|wide-based) gait|gait (?:ataxia|instability|disturbance)'
  sleepiness: 'letharg\w+|somnolen\w+|(?:falls?|falling|fell) asleep (?:at|while|during|in)|doz\w+ off|(?:difficult|hard) to (?:arouse|rouse|wake)|sleep\w* more'
  foot swelling: 'shoes(?: \w+){0,3} (?:tight\w*|fit)'
  irregular heartbeat: 'atrial (?:fibrillation|flutter)|arrhythmia'
  radiotherapy: 'radiation (?:therapy|treatment)|radiation to (?:the|my) \w+ for|irradiat\w+'
  long flight: '(?:long|\w+-hour|transatlantic) flight'
  fast breathing: '(?:fast|rapid|quick),? (?:and )?(?:\w+ )?breathing|breath\w+ (?:fast|rapidly|quickly)'
  hair loss: '(?:thinning|loss) of (?:\w+ ){0,2}(?:hair|eyebrows|eyelashes)|alopecia'
  balance problems: '(?:unsteady|ataxic|wide-based) gait|ataxia'
  trouble bearing weight: '(?:unable|inability|not able|cannot|refus\w+) (?:to )?bear weight|refus\w+ to (?:walk|stand)'
  weakness: '(?:reduced|decreased|diminished|loss of) (?:muscle )?(?:strength|power)|\w+(?:paresis|plegia)'
  unprotected sex: '(?:inconsistent(?:ly)?|irregular|without|not always|rarely|sometimes) (?:use |using |uses )?condoms?|condoms? (?:use )?(?:inconsistently|irregularly|occasionally)'
  sexual activity: 'sexual partners?|monogamous|(?:ha(?:s|ve)|having|had) (?:unprotected )?(?:sex|intercourse)|(?:multiple|new) partners?'
  recent travel: '(?:returned|back) from (?:a )?(?:trip|holiday|vacation|(?-i:[A-Z])\w+)|travell?ed|recently immigrated|(?:trip|vacation|holiday) (?:to|in)|(?:on|from|after) an? (?:\S+ )?(?:cruise|flight|safari|trip)|visit(?:ed|ing) (?:rural )?(?-i:[A-Z][a-z]+)|backpacking|came back from'
  past pregnancy: '(?:<amount>|previous|prior) (?:\w+ ){0,2}(?:deliver(?:y|ies)|childbirths?|births)'
  recent birth: 'postpartum|gave birth(?: \w+){0,4} (?:days?|weeks?) ago'
  hospital stay: 'hospitali[sz]ed|admitted to|(?:was|been|being) (?:recently )?discharged|medical floor|intensive care|inpatient|(?:days?|nights?|weeks?) in (?:the )?(?:hospital|special care)'
  flaky skin: 'peel(?:s|ing)|scal(?:y|ing|es)|flak\w+|desquamat\w+'
  skin changes: '(?:skin )?lesions?|plaques?|patch(?:es)?'
  flank pain: 'pain(?: \w+){0,4} (?:in|on) (?:my|the) (?:left |right )?(?:side|loin)(?! of)'
  rash: '(?:macul|papul|pustul|vesic|petechi)\w+|red (?:bumps|spots|patches)|(?:erythematous|scaly) (?:patch|plaque)\w*'
  jaundice: 'yellow\w*(?: \w+){0,4} (?:skin|eyes|sclerae?)|icter\w+'
  constipation: '(?:not|unable|inability|failure)(?: \w+){0,3} pass(?:ed)? (?:meconium|(?:a |any )?stool)|no bowel movements?|strain\w*(?: \w+){0,3} (?:defecation|stools?|bowel movements?)'
  breathing problems: 'respiratory distress'
  fainting: 'unconscious|unresponsive|collapsed?|blacked out'
  breathlessness lying flat: '(?:cannot|unable to) lie (?:flat|down)|sleeps? (?:in an? |sitting )(?:\w*chair|recliner|up)|sle(?:eps?|eping|pt) (?:propped up|upright|(?:on|with) (?:[2-5]|two|three|four|five) pillows)'
  breathlessness at night: 'w[ao]k\w+ (?:up )?(?:at night )?(?:gasping|breathless|short of breath)'
  cold: 'a cold(?= for | since )'
  falls: '(?:<amount>|similar|recurrent) falls|fell(?! asleep| ill)|(?:after|following|had) a fall|tripped|slipped on'
  behavior changes: '(?:inappropriate|unusual|odd|bizarre|strange|erratic|disinhibited) behaviou?r|(?:acting|behaving) (?:strangely|oddly|bizarrely)'
  death: 'died by suicide|passed away'
  shortness of breath: 'winded|work of breathing|(?:unable|inability) to (?:speak|talk) in (?:full|complete) sentences|(?:reduced|decreased|poor) exercise tolerance|out of breath|<trouble> catching (?:my |his |her )?breath'
  fever: 'temperatures? (?:of|up to|was|reaching) (?:3[89]|4[01]|10[0-6])\S*|(?:low|high)-grade temperatures?|(?:warm|hot) to (?:the )?touch'
  tiredness: 'fatig(?:ue)?ability|lassitude|(?:tires?|fatigues?) (?:easily|quickly)|stamina'
  weight loss: 'cache(?:xia|ctic)|(?:decrease|drop|reduction) in (?:body )?weight|(?:clothes|clothing|pants|trousers|belt)(?: \w+){0,3} loose\w*'
  drinking less than usual: '<less> (?:oral|fluid) intake|refus\w+ (?:to drink|fluids)'
  unusual thirst: '(?:increased|excessive) (?:fluid|water) intake|drink\w* (?:more|a lot of|large amounts of) (?:water|fluids?)'
  frequent urination: '(?:urinat\w+|void\w*) (?:every (?:\w+ )?hours?|more (?:often|frequently)|frequently)'
  urination at night: '(?:night|overnight)(?: \w+){0,2} to (?:void|urinate)|to (?:void|urinate)(?: \w+){0,4} night'
  pain when i urinate: '(?:pain\w*|burning|discomfort)(?: \w+){0,2} (?:voiding|micturition|urination|urinating)'
  blood in my urine: '(?:blood[- ]\w+|bloody|red\w*|pink\w*)(?:[- ]colou?red)? urine|urine (?:is|was|has been|turned) (?:red|pink|bloody)'
  loss of bladder control: '(?:loss|leak\w*|los(?:es?|ing))(?: of)?(?: small amounts of)? urine|urinary accidents|wet\w* (?:my|him|her)self'
  blood in my stool: '(?:blood[- ]\w+|maroon|bloody(?: \w+)?) (?:stools?|bowel movements?|diarrho?ea)|blood (?:and mucus )?(?:in|on|with) (?:\w+ )?(?:stools?|toilet)'
  vomiting blood: 'vomit\w*(?: \w+){0,6} (?<!no )(?<!without )(?<!or )blood|(?:bloody|blood[- ]\w+) (?:vomit\w*|emesis)'
  gas: 'flatus'
  heartburn: '(?:retro|sub)sternal burning|burning (?:sensation )?(?:in|behind) (?:the|my) (?:chest|breastbone|sternum)'
  chest pain: '(?:(?:retro|sub)sternal|precordial|chest) (?:\w+ )?(?:pressure|heaviness|squeezing|tightness|discomfort)|angina'
  phlegm: '(?:mucus|sputum) production'
  coughing up blood: 'blood (?:in|with) (?:the |my )?(?:sputum|phlegm)'
  sore throat: 'pharyngitis'
  vision problems: '(?:<less>|<trouble>)(?: \w+){0,2} (?:vision|visual|eyesight|seeing|reading)|(?:vision|eyesight)(?: \w+){0,3} (?:<less>|worse\w*|blurr\w+|cloudy|dim)|curtain|scotomas?|hemianop\w+'
  hearing problems: 'hearing aids?|hard of hearing|hearing(?: \w+){0,3} (?:<less>|worse\w*|muffled)|fail\w*(?: \w+){0,3} (?:auditory|hearing)'
  red eyes: 'conjunctivitis'
  sensitivity to light: 'dark(?:ened)?,? (?:quiet )?room|(?:by|with) (?:bright )?lights?'
  confusion: 'altered (?:sensorium|mentation|consciousness)|deliri(?:um|ous)|incoherent\w*'
  memory problems: 'cognitive (?:decline|impairment)|misplac\w+|forget\w*(?! to take| it| them| doses)|forgot\w*(?! to take| it| them)|repeat\w* (?:the same )?(?:questions|stories)'
  trouble sleeping: 'sle(?:eps?|eping|pt) (?:only|just|poorly|badly|little)'
  numbness: 'sensory (?:loss|deficits?)|(?:hypo?|an)a?esthesia(?= (?:of|in|over)|$)'
  facial drooping: 'droop\w*(?: \w+){0,6} (?:face|mouth)'
  low mood: 'dysphori\w+|sad(?:ness)?|unhapp\w+'
  anxiety: 'apprehensi\w+|(?:excessive|constant|uncontrollable) worr\w+|worr(?:y|ies|ying) (?:constantly|excessively|all the time)'
  seeing things: 'see\w*(?: \w+){1,3} (?:who|that) (?:are|is) not there|see\w* (?:bugs|insects|spiders|shadows|figures)'
  paranoia: 'being (?:followed|watched|spied|monitored|poisoned|persecuted)|suspicious(?:ness| of (?:my|others|people))|persecut\w+|plotting against'
  thoughts of suicide: 'death wish|better off dead|wish\w* to die'
  self-harm: 'self-inflicted|cut\w* (?:my|him|her)self|cutting (?:my|his|her) (?:\w+)?(?:arms?|wrists?|thighs?)'
  itching: 'scratching|excoriations?'
  bruising: 'contusions?'
  extra hair growth: '(?:coarse|dark|excess\w*|unwanted) hairs?(?: growth)? (?:on|over)'
  sweating: 'hyperhidrosis|perspir\w+'
  lump: 'bulge|nodules?'
  swollen glands: '(?:tender|enlarged|swollen|palpable) (?:\w+ ){0,2}nodes?|adenopathy'
  cramps: 'cramp\w* (?:pain )?(?:in|of) (?:\w+ ){0,2}(?:calf|calves|legs?|hands?|feet|muscles?)'
  bleeding after sex: 'post-?coital (?:spotting|bleeding)|(?:spotting|bleeding) after (?:sex|intercourse)'
  missed period: 'absen\w+(?: of)? (?:menstruation|menses|periods)'
  nipple discharge: '(?:fluid|discharge|blood|milk|secretions?|leak\w*)(?: \w+){0,4} nipples?'
  testicular pain: '(?:pain|ache|discomfort)(?: \w+){0,3} (?:testis|testes|testicles?|scrotum)'
  genital sores: '(?:vulva[lr]|penile|vaginal|scrotal) (?:ulcers?|lesions?|sores?)|(?:ulcers?|lesions?|sores?|blisters?)(?: \w+){0,5} (?:vulvar?|penis|labia)'
  mouth ulcers: '(?:ulcers?|sores?|erosions?)(?: \w+){0,3} (?:mouth|tongue|palate|lips?)'
  heat intolerance: '(?:tolerate|stand|bear) (?:the )?heat|too (?:warm|hot)'
  poor feeding: '(?:weak|poor) (?:suck\w*|latch\w*)|(?:tires?|sweats?|sweating) (?:easily )?(?:during|with|while) (?:feeds?|feedings?)'
  blue lips or skin: 'dusky|cyanotic'
  injury: 'stepped on|(?:scraped|banged|bumped|burned|stubbed) (?:my|his|her)|(?:was|been|being|got) (?:struck|hit|kicked|tackled|stabbed|shot|assaulted|punched|thrown)|sustain\w+|blow to|landed (?:on|awkwardly)|twist(?:ed|ing) (?:my|his|her)'
  tick bite: 'ticks?'
  surgery: '(?:hernia|valve|cuff|ligament|tendon|aneurysm) repair|grommets|repaired|resected|excised|surgically|arthroscop\w+|laparoscop\w+|post-?operative\w*|post-?op'
  blood transfusion: 'packed (?:red )?(?:blood )?cells|transfused'
  pregnancy: 'in (?:my|her|the) (?:first|second|third) trimester|pregnancy test (?:was|is) positive|positive (?:home )?pregnancy test'
  alcohol: 'margaritas?|cocktails?|mojitos?|bourbon|scotch|tequila|sherry|ciders?|prosecco|martinis?|alcoholism|alcohol (?:use disorder|dependence|abuse)'
  recreational drugs: 'polysubstance|(?:opioid|substance|cocaine|stimulant) (?:use disorder|addiction)'
  regular exercise: 'marathons?|triathl\w+|(?:runs?|jogs?|cycles?|swims?) (?:<amount>|daily|every|regularly)|works? out'
  playing sports: '(?:plays?|playing|played) (?:\w+ )?<sport>|<sport> (?:team|player|practice|game|match)'
  contact sports: 'rugby|football|hockey|boxing|wrestl\w+'
  weightlifting: 'bodybuild\w+|weight-?lift\w+'
  pets: '(?:ha(?:s|ve)|owns?|keeps?|adopted|with|and) (?:<amount>|an?) (?:\w+ )?(?:cats?|dogs?|kittens?|pupp(?:y|ies)|parrots?|birds?|rabbits?|hamsters?|turtles?)'
  blood pressure medicine: '(?:hypertension|high blood pressure)[\w ,]{0,30} (?:with|on|by) medications?|antihypertensives?'
