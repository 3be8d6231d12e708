# From a clinician's words to a patient's. In each table, a regular expression as in vignettes.yaml gives way to its
# replacement, from the top down. The vocabulary has the lay names of terms.

# So that a sentence is about the patient, where it opens with whoever brings her or with how long ago it began.
openings:
  "^(?:an?|the) (?:\\w+ )?(mother|father|parent|woman|man)s? (?:brings?|brought)(?: in)? (?:her|his|their) ": "\\1 brings "
  "^(?:mother|woman|parent) brings ([\\w -]+?[- ]old) (son|daughter)(,? (?-i:[A-Z])\\w+,?)?(?: in)?": "\\3 a \\1 \\2 is brought by the mother"
  "^(?:father|man) brings ([\\w -]+?[- ]old) (son|daughter)(,? (?-i:[A-Z])\\w+,?)?(?: in)?": "\\3 a \\1 \\2 is brought by the father"
  "son(?= is brought by the)": boy
  "daughter(?= is brought by the)": girl
  "^,? ?(\\w+),? (?=a [\\w -]+[- ]old (?:boy|girl) is brought by the)": "\\1, "
  "((?:daughter|son|wife|husband) (?:<adverb> )?<reporting> (?:that )?)(?:her|his) (?:mother|father|husband|wife)(?= <finite verb>| <present verb>)": \1the patient
  "(<length>) after (?:the |an? )?(sudden |acute |abrupt )?onset of": with \1 history of \2
  "(<length>) after (?:developing|he developed|she developed)": with \1 history of

# Before a sentence is read.
shorthand:
  "(?-i:NKDA)": no known drug allergies
  "(?-i:NKA)": no known allergies
  c/o: complains of
  "p/w": presents with
  "(?:h/o|hx of|s/p)": history of
  "(?:PMHx?) of": past medical history of
  "(?:FHx?) of": family history of
  "w/o": without
  "w/": "with "
  "n/v/d": nausea, vomiting or diarrhea
  "n/v|n&v": nausea and vomiting
  "d&v": diarrhea and vomiting
  "f/c": fever or chills
  "(?-i:SOBOE|DOE)": breathlessness on exertion
  "(?-i:SOB)": shortness of breath
  "(?-i:CP)": chest pain
  "(?-i:HA)": headache
  "(?-i:LOC)": loss of consciousness
  "(?-i:LMP)(?: was|:)?": my last period was
  "abdo?": abdominal
  wt: weight
  sx: symptoms
  etoh: alcohol
  "(?-i:PV) (\\w+)": vaginal \1
  "(?-i:PR) (bleed\\w*)": rectal \1
  "(?-i:RIF|RLQ)": right lower quadrant
  "(?-i:LIF|LLQ)": left lower quadrant
  "(?-i:RUQ)": right upper quadrant
  "(?-i:LUQ)": left upper quadrant
  '^"(.*?)\.?"\.?$': \1
  "I've": I have
  "I'm": I am
  "don't": do not
  "can't": cannot
  "(?-i:T2DM|DM2|DMII)|(?:diabetes(?: mellitus)?|DM),? type (?:2|II)": type 2 diabetes
  "(?-i:T1DM|DM1)|(?:diabetes(?: mellitus)?|DM),? type (?:1|I)": type 1 diabetes
  "(?-i:DM)": diabetes
  "(?-i:HTN)": hypertension
  "(?-i:HLD)": hyperlipidemia
  "(?-i:MI)": heart attack
  "(?-i:AF)": atrial fibrillation
  "(?-i:R)(?= [a-z])": right
  "(?-i:L)(?= [a-z])": left
  "(\\d+) ?ppd": \1 pack a day
  "(\\d+/(?:7|52|12)) (?:hx(?: of)? )?(?=[a-z])(?!ago|of|history|prior|and|with|now|then|but|after|before)": "\\1 history of "
  "x ?1(?=$|[,.;]| (?!<unit of time>|[dhwmy]\\b|yr|wk|mo|hr))": once
  "x ?(\\d+)(?=$|[,.;]| (?:last|this|in|since|today|yesterday|overnight))": \1 times
  "(?<=last )yr|(?<=this )yr": year
  "(dysuria|urgency)(,| and| \\+) frequency": \1\2 urinary frequency
  "(?<=\\w) \\+ (?=\\w)": " and "
  " in situ": ""
  "(\\d+)/7": \1 days
  "(\\d\\d)(?:\\+\\d)?/40": \1 weeks pregnant
  "(?-i:LSCS|C/S)": cesarean section
  "(?-i:FM)": fetal movements
  prev: previous
  "(?<=this )am": morning
  "(<length>) (?:prior to|before) (?:arrival|admission|presentation|this visit)": \1 ago
  "(\\d+)/52": \1 weeks
  "(\\d+)/12": \1 months
  "x ?(\\d+) ?([a-z]+)": for \1 \2
  "(\\d+) ?(?:d|dys)": \1 days
  "(\\d+) ?(?:h|hrs?)": \1 hours
  "(\\d+) ?(?:w|wks?)": \1 weeks
  "(\\d+) ?(?:mos?|mths?)": \1 months
  "(\\d+) ?(?:y|yrs?)(?![/.]o)": \1 years
  "(\\d+) ?mins?": \1 minutes
  "1 (day|hour|week|month|year)s": 1 \1
  "(\\w+) ?/ ?(day|week|night)": \1 a \2
  "(\\d+ \\w+)/wk": \1 a week
  "od|qd": once a day
  "bd|bid": twice a day
  "tds|tid": three times a day
  "qds|qid": four times a day
  "nocte|qhs": at night
  prn: as needed
  po: ""
  "(?<![\\w)])\\(?\\+\\)? ?(?=[a-z])": "has "
  "\\(-\\) ?": "no "
  " \\+ | & ": " and "
  "~ ?": "about "
  "([a-z]{3,})/([a-z]{3,})": \1 or \2
  "doesn't": does not
  "(has|have|did|is|was)n't": \1 not

# Fragments, as the clauses that they stand for.
fragments:
  "^(?:aggravating|exacerbating)(?: factors)?: ": "it is worse with "
  "^(?:relieving|alleviating)(?: factors)?: ": "it is better with "
  ", now (?=\\d+ \\w+ history)": "; "
  "^(<relative>) (?=alive|well|healthy|fit)": "\\1 is "
  "(?:had|developed) (?:anaphylaxis|angioedema|hives) (?:after|on|from) (?:receiving|taking) (\\w+)": is allergic to \1
  "(presents with|complains of) (\\d+ (?:hours?|days?|weeks?|months?)) (?!of|history|ago)": "\\1 \\2 history of "
  "^assoc(?:iated)?\\.?(?: with)?": has
  ", (\\d+) cig(?:arette)?s": ; smokes \1 cigarettes
  ", (?=\\d+ units a week)": "; drinks "
  ", alcohol (?=\\d)": "; drinks "
  "(quit|stopped) (?=(?:19|20)\\d\\d)": "\\1 in "
  "^(\\d+/10)": it is \1
  "I have got": I have
  "^radiation: (?:none|no|nil)": no radiation
  "^radiation: (?:to )?": "it radiates to "
  "^(?:site|location): ": "it is in the "
  "^(?:character|quality|severity|timing): ": "it is "
  "^(?:occupation|job): (?:an? )?": "is a "
  "^(?:pertinent|relevant) negatives: (?:no )?": "no "
  "^(?:smoking|tobacco): (?=\\d|half)": "smokes "
  "^(?:alcohol): (?=\\d|occasionally|socially|rarely)": "drinks "
  "^(?:smoking|tobacco): (?:former|ex-?)(?: ?smoker)?": ex-smoker
  "^(?:immuni[sz]ations?|vaccinations?|vaccines):? (?=up)": "my vaccinations are "
  "(?:is )?(?:an? )?(?:lifelong |lifetime )?(?:non-? ?|never[- ])smoker": does not smoke
  "(?:is )?(?:an? )?(?:non-? ?drinker|teetotal(?:l?er)?)": does not drink alcohol
  "(?:is )?(?:an? )?(?:ex-? ?|former )smoker": used to smoke
  "(?:is )?(?:an? )?(\\d+)[- ]pack[- ]years? smoker": smokes; \1 pack-years of smoking
  "(?:is )?(?:an? )?(?:current |active |heavy |chronic )?smoker(?: of)?(?: with)?": smokes
  "(?:is )?(?:an? )?social drinker|social alcohol(?: use| consumption| intake)?": drinks alcohol socially
  "(?:(occasional|rare|moderate)) (?:alcohol|drinker)(?: use| consumption| intake)?": drinks alcohol \1ly
  "(?:an? )?(\\d+)[- ]pack[- ]years?(?: smoking)? history(?: of smoking)?": \1 pack-years of smoking
  "^born": was born
  "^(?:the patient is )?(?:an? )?(\\d[\\d.]*)[- ](k?g|lb|pound)(?: \\(.*?\\))? (?:\\w+ )?<newborn>": the patient had a birth weight of \1 \2; newborn
  "(^|; )(?:an? )?(?:(?:fe)?male )?<newborn>,? (?:(?:born|delivered) (at|after|by|via)|(?=\\d+ weeks))": \1the patient was born \2
  "born (?=\\d+ weeks'? (?:of )?gestation)": "born at "
  "(?:substance|drug) (?:ab|mis)use": recreational drug use
  "no mention of.*": ""
  "(immuni[sz]ations|vaccinations|vaccines) (?=up[- ]to)": "my \\1 are "
  "(?:appearance|presence|formation) of": ""
  "(?:has|have) not had (?:a|her|any) (?:menstrual )?(?:periods?|menses) (?:in|for) (?:the (?:past|last) )?(<length>)": has had missed periods; my last period was \1 ago
  "(?:primary|secondary) (amenorrh\\w+)": \1
  "cough productive of": "wet cough with"
  "(?:patient|he|she) (?:him|her)self": patient
  "menarche (?:was |occurred )?at": my first period was at
  "(?:poorly |non-?)(?:adherent|compliant) (?:to|with)": irregular in taking
  "^former (?=(?:\\w+ )?<occupation>)": "retired "
  "(?:as a )?(right|left) (upper|lower) quadrant (fullness|pressure)": \3 and discomfort in the \1 \2 quadrant
  "(?:has|have) not (?:had a bowel movement|passed (?:a |any )?stools?) (?:in|for)": has had constipation for
  "(?:has|have) not menstruated (?:in|for) (<length>)": has had missed periods; my last period was \1 ago
  "not feeling hungry": loss of appetite
  "not acting like (?:him|her)self": showing unusual behavior
  "^(\\d+|half an?) (packs? (?:a|per) day)": smokes \1 \2
  "(?:had|has|has had|developed) (?:an? )?(?:(?:severe|allergic|anaphylactic) )+reactions? to": is allergic to
  "^(left|right)[- ]hand(?:ed| dominant)": is \1-handed
  "^(only|first(?:-born)?) child": is the \1 child
  "^expresses": reports
  "(?:was )?(?:terminated|dismissed) from": was fired from
  nulliparous: ""
  "orthostatic (?:hypotension|symptoms)|postural hypotension": low blood pressure and dizziness when I stand up
  "(?:buccal|gingival|oral)(?:,? (?:and )?(?:buccal|gingival|oral))*(?:,? and (\\w+))? mucosa": mouth and \1
  "mouth and(?=\\s*(?:[,.]|$))": mouth
  "^(?:previously|otherwise|generally) (?:fit and )?(?:healthy|well)": no medical problems
  "^fit and well": no medical problems
  "^not on": does not take
  "^on (?=\\w+(?: \\d|,|$| and| for))": "takes "
  "(?:medical|personal) or (?:surgical|family) history|family or personal history": medical history
  "(<worsens it>|<eases it>(?: a little| a bit| slightly)?),? (?:and|but|while|whereas|though)(?! only| not| for)(?: that)?": \1;
  "^((?:it|the pain) .+?),? (?:and|but) (?=(?:[\\w-]+ ){1,4}(?:<eases it>|<worsens it>))": "\\1; "
  ", (<at first>) (?=\\w+ing)": "; \\1 it was "
  "but (?:is )?(now )?(?=(?:constant|continuous|intermittent)(?: since| for| now|[,.]|$))": "but it is \\1"
  "whose (<witness>) (?:has |have )?(?:brought|brings?) (?:him|her)(?: in)?": who is brought in by the \1
  "ten(?= units)": "10"
  "(?:weight loss or gain)": weight loss or weight gain
  "changes? in (?:his |her )?(\\w+) or (\\w+) (habits|function)": changes in \1 \3 or changes in \2 \3
  "(?:gradual|insidious)[- ]onset(?: of)?": gradual
  "(?:sudden|acute|abrupt)[- ]onset(?: of)?": sudden
  "(?:an? )?(?:new|recent|immediate)[- ]onset(?: of)?": ""
  "(?:lost|losing) (<amount> ?(?:kg|kilos?|kilograms|lbs?|pounds|stone))": lost weight, about \1
  "(?:gained) (<amount> ?(?:kg|kilos?|kilograms|lbs?|pounds|stone))": gained weight, about \1
  "(?:an? )?(\\d[\\d.]*)[- ]?(kg|lb|pound) ((?:\\w+ )?weight (?:loss|gain))": \3 of \1 \2
  "(?:yellow|yellowish) discolou?ration": yellowing
  "(?:feels|feeling|felt) (hot|feverish)(?! when| all| even| most)": has a fever
  afebrile: no fever
  "anorexia(?! nervosa)": loss of appetite
  "contact with (?:any )?(?:sick|ill) (?:individuals|people|persons)": sick contacts
  "(?:committ(?:ing|ed)|died by) suicide": died by suicide
  "^(<amount>) (?:\\w+ )?sexual partners": is sexually active, with \1 partners
  "back and forth": back-and-forth
  "(?:alert and )?oriented (?:to|x)[\\w ,]*": ""
  "^on review(?: of systems)?,": ""
  "(?:is )?(?:otherwise )?healthy(?:,| with) (?:only|apart from|except for)": has
  "(?:appears?|looks?|feels?) (?:unwell|ill)": has malaise
  "(?:noted |noticed |observed |seen )?(?:on|upon|during) (?:the )?exam(?:ination)?$": ""

# A parent does not say "his mother reports that".
the informant's report:
  "(?:(?:my|the) )?(?:mother|father|parents|caregiver) (?:<adverb> )?<reporting> <that>": ""

# A whole sentence, less the words that only report it.
retelling:
  "(?:(?-i:I)|they) (?:<adverb> )?<reporting> <that>": ""
  "(<witness>) (?:<adverb> )?(?:reports|mentions|notes|states|adds) <that>": "\\1 says "
  "(<witness>) (?:<adverb> )?(?:report|mention|note|state|add) <that>": "\\1 say "
  ", (?:noting|stating|adding|mentioning) that": ", and"
  ", <denying verb>": ", and I deny"
  "(?:(?-i:I) have had )?negative for": I have not had
  "<reported by>": ""
  "(?<=and )(?:<reporting verb>) that": ""
  "(?-i:I) (?:<adverb> )?(?:recalls?|mentions?|reports?|admits? to|describes?) (?!<not a verb in ing>|experiencing|having|feeling|being)(\\w+ing)": I have been \1
  "(and|but) admits? to (?!<not a verb in ing>|having|being)(\\w+ing)": \1 have been \2
  "(?-i:I) (?:<adverb> )?(?:mentions?|reports?|admits? to|describes?) (feeling|being)": I have been \1
  "(?-i:I) (?:<adverb> )?describes? (it|(?:the|my|these|this) (?:\\w+ )?\\w+) as": \1 is
  "((?-i:I)|and|but) (?:<adverb> )?(?:<denying verb>|(?:do|does) not (?:report|present with)) (?:experiencing |having )?(?!<not a verb in ing>)(\\w+ing)": \1 have not been \2
  "((?-i:I)|and|but) (?:<adverb> )?(?:<denying verb>|(?:do|does) not (?:report|present with))(?: experiencing| having)?": \1 have not had
  "((?-i:I)|and|but) (?:<adverb> )?(?:reports?|mentions?|notes?|describes?|endorses?|complains? of|admits? to|presents? with|experiences?|exhibits?)(?: experiencing| having| complaints of)?": \1 have had
  "have been being": have been
  have had had: have had
  "(?:an? )?(\\d+|<number word>)[- ](<unit of time>)s? history of": \1 \2s of
  "(1|one) (<unit of time>)s": \1 \2
  "an? (<unit of time>)-long history of": a \1 of
  "(have|has)(?: had)? an? (?:\\w+ ){0,2}history (?:of|significant for)": \1 had
  "(?:I have had )?family history (?:of|notable for)": in my family there is
  "^my (?:past )?(?:medical )?history (?:includes|is (?:significant|notable|remarkable) for)": I have had
  "^(?:my |the )?family history (?:includes|is (?:significant|notable|remarkable|positive) for)": in my family there is
  "(?:an? )?(?:(?:past|medical|significant|known|recent) )*history of": ""
  "^I have had (?:positive for|significant for|a chief complaint of)": I have had

# The words that are left once the terms have their lay names.
words:
  "(?:tonic-clonic|tonic|clonic|grand mal) (seizures?)": \1
  "(?:decreased|reduced|poor|weak) (?:hand )?grip(?: strength)?": weak grip
  "(?:decreased|reduced|low|poor) muscle tone|hypotonia": floppiness
  "hypertonia|spasticity|increased (?:muscle )?tone": muscle stiffness
  "poor articulation": slurred speech
  "(?:rapid|fast) speech": pressured speech
  "aggressiveness|aggression|combativeness": aggressive behavior
  "mucositis|oral (?:lesions|ulcers)": mouth ulcers
  "(?:increased?(?: in)?|increasing|enlarging) abdominal (?:size|girth)": swollen stomach
  "(?:decreased|diminished|reduced) (sleep|hearing|vision)": poor \1
  "apn(?:o)?e(?:a|ic episodes)": pauses in breathing
  "(?:intercostal |subcostal |intercoastal )?retractions": sucking in of the chest
  "hepatomegaly|hepatosplenomegaly": a swollen liver
  "(?:cervical |axillary |inguinal )?lymphadenopathy": swollen glands
  "petechiae|purpura|petechial rash": a rash of small purple spots
  "ecchymos[ei]s": bruises
  "bullae|vesicles": blisters
  "pustular": pus-filled
  "induration": hardness
  "excoriated": scratched
  "pleuritic chest pain": chest pain when I breathe
  "exertional ((?:chest |leg |calf )?\\w+)": \1 on exertion
  "(?:malodou?rous)": foul-smelling
  "copious|profuse": heavy
  "transient": brief
  inconsistently: only some of the time
  spontaneously: by itself
  "paroxysmal(?! nocturnal)|episodic": on-and-off
  "proximal|distal|anterior|posterior|lateral|medial|focal|overt|gross|frank|subjective": ""
  "occipital (headaches?|pain)": \1 at the back of the head
  "frontal (headaches?|pain)": \1 at the front of the head
  "suprapubic": lower stomach
  "inguinal": groin
  "axillary": armpit
  "periorbital (\\w+)": \1 around the eyes
  "pedal": foot
  "perianal": anal
  "cutaneous": skin
  "oral(?= (?:pain|cavity|bleeding))": mouth
  "menses": periods
  "(?-i:Left)": left
  "(?-i:Right)": right
  "emesis": vomiting
  "ambulate": walk
  "supine|recumbent": lying flat
  "ingestion of|consumption of": taking
  "(?:an? )?(?:dental|tooth) extraction|(?:elective )?(?:removal|extraction) of (?:a tooth|(?:\\w+ )?teeth)": having teeth pulled
  "(<length>) (?:prior|earlier|previously)(?! to)": \1 ago
  "(?:the |my )?(?:bilateral|both) upper (?:extremities|limbs)": both arms
  "(?:the |my )?(?:bilateral|both) lower (?:extremities|limbs)": both legs
  "upper (?:extremities|limbs)": arms
  "lower (?:extremities|limbs)": legs
  "upper (?:extremity|limb)": arm
  "lower (?:extremity|limb)": leg
  extremities: arms and legs
  bilaterally: on both sides
  "bilateral|unilateral|generali[sz]ed|diffuse|significant(?:ly)?|noticeable|associated(?! with)|acute|essential|unspecified|accompanying|visible": ""
  "non-?(?:pruritic|tender|radiating|bloody|bilious|exertional)": ""
  bilious: green
  non-?productive: dry
  "(?:is |was |are |were )?(?:noted|reported|observed|mentioned|performed|identified|present)$": ""
  "(?:been|is|was) present": been there
  pruritic: itchy
  erythematous: red
  erythema: redness
  "edematous|oedematous": swollen
  "febrile(?! seizure| convulsion)": feverish
  diaphoretic: sweaty
  "dyspn(?:o)?eic": short of breath
  lethargic: drowsy and tired
  lethargy: drowsiness and tiredness
  "antecubital(?: fossae?)?": elbow creases
  "popliteal fossae?": backs of the knees
  fasciculations: muscle twitching
  "reclusive": withdrawn
  "(?:neonatal intensive care unit|(?-i:NICU))": neonatal intensive care unit
  "purulent": pus-filled
  "(?:macules|macule)": flat spots
  "papules|pustules": bumps
  "maculopapular": bumpy
  vesicular: blistering
  plaques: patches
  hypopigmented: pale
  hyperpigmented: dark
  "skin lesion|lesion": patch on the skin
  "skin lesions|lesions": patches on the skin
  "on the skin (on|of|over)": \1
  excoriations: scratch marks
  mass: lump
  masses: lumps
  trunk: body
  "abdomen|belly area": stomach
  abdominal girth: waist size
  abdominal: stomach
  "epigastrium|epigastric (?:region|area)": upper stomach
  epigastric: upper stomach
  "(?:peri)?umbilical (?:region|area)|umbilicus": belly button
  "(right|left) (lower|upper) quadrant": \2 \1 side of the stomach
  "(right|left) iliac fossa": lower \1 side of the stomach
  "substernal|retrosternal": central
  sternum: breastbone
  axilla: armpit
  "lumbar (?:region|area|spine)": lower back
  "(right|left)-sided": \1
  digital: finger
  uterine: womb
  uterus: womb
  renal: kidney
  hepatic: liver
  cardiac: heart
  ocular: eye
  penile shaft: penis
  gait: walk
  "(?:walk|limb) ataxia": unsteadiness
  gastric reflux: reflux
  "(?:peripheral|central) cyanosis": blue skin
  "community-acquired": ""
  "(?:increased )?frequency of urination|increased urinary frequency": frequent urination
  "respiratory distress": trouble breathing
  "increased respiratory rate|tachypn(?:o)?ea": fast breathing
  meconium: the first stool
  "(?:dark(?:ening)?) of (?:the |my )?urine": dark urine
  "(?:bilateral )?inflammation of the conjunctivae?|conjunctival (?:injection|redness)": red eyes
  ambulation: walking
  exertion: effort
  "(?:deep )?inspiration": breathing in
  defecation: passing stool
  "micturition|micturating|voiding": passing urine
  postprandial: after-meal
  nocturnal: night-time
  colicky: cramping
  radiating: spreading
  radiates: spreads
  radiated: spread
  radiate: spread
  "exacerbated|aggravated": made worse
  "exacerbates|worsens": gets worse
  alleviated: eased
  resolved: cleared up
  "progressively|progressive": steadily worsening
  "steadily worsening (worsening|worsened|increasing|increased|worse|become|more)": steadily \1
  persistent: ongoing
  chronic: long-standing
  recurrent: repeated
  intermittent: on-and-off
  approximately: about
  prior to: before
  following(?= (?:an?|the|my) ): after
  secondary to: because of
  "unintentional|unintended": unplanned
  consume: drink
  consumed: had
  "illicit (?:drugs?|substances?)(?: use)?": street drugs
  alcoholic beverages: drinks
  per (day|week|night): a \1
  "(\\d+) weeks?'? (?:of )?gestation": \1 weeks
  via: by
  "(?:spontaneous )?vaginal delivery": a normal birth
  "an? (\\w+ )?a normal birth": a normal birth
  "immuni[sz]ations": vaccinations
  "immuni[sz]ed": vaccinated
  "motor vehicle (?:accident|collision)": car accident
  activities of daily living: everyday tasks
  "(?:an )?inability to": trouble trying to
  "(?:has|have|had) been unable to": have not been able to
  "difficulty (?:in|with) (\\w+ing)": difficulty \1
  "difficulties|difficulty": trouble
  "(?:been )?experiencing": been having
  experienced: had
  "underwent": had
  "by (?:profession|trade)": ""
  "appears?": seem
  "(?<!\\w )seem": seems

# A finished sentence.
speech:
  "I've had (?:increasing |increased )?(?:tiredness|fatigue)(?! and)": I've been tired
  "I've had (?:increased )?confusion": I've been confused
  I've had malaise: I've felt unwell
  I've had nausea(?! and): I've felt sick to my stomach
  I've had vomiting: I've been vomiting
  I've had dizziness: I've been dizzy
  "I've had a cleared up (.+?)(?=\\.)": I had a \1, which has cleared up
  I've had pallor: I've been looking pale
  rigors: shaking chills
  "I've had speech problems": I've had trouble speaking
  I've had fainting: I've fainted
  I've had (?:an? )?weight loss of: I've lost weight,
  I've had weight loss: I've lost weight
  I've had sweating: I've been sweating
  I've had low mood: I've been feeling low
  I've had (hearing voices|seeing things|coughing up blood|vomiting blood): I've been \1
  "I smoke (.+ (?:for (?:the|<amount>)|since))": I've smoked \1
  I seem: I feel
  a surgery: an operation
  "I take (?=an? (?:\\w+ )?(?:IUD|implant|coil))": "I have "
  "I smoke (\\d+ pack-years) of smoking": I smoke, and they tell me that it comes to \1
  "I'm brought(?: in)? by": I was brought in by
  "^It is": It's
  "^It's (\\w+ since)": It's been \1
  I have gone: I've gone
  "gives me vomiting": makes me vomit
  "been going on since": been there since
  drink (<amount>) drinks: have \1 drinks
  "(?:a )?history of": ""
  I've had hearing voices: I've been hearing voices
  I am: I'm
  "I'm (retired|former) (?=<occupation>)": "I'm a \\1 "
  I have (been|had|\w+ed): I've \1
  I have not: I haven't
  (do|does|did) not: \1n't
  "2 times": twice
  "trouble to (concentrat|breath|urinat)e": trouble \1ing
  fatigue: tiredness

# A complaint's name stands in a title and in questions, where "my" would not do.
name of a complaint:
  my: the
  pain when I urinate: pain on urination
  when I (\w+): on \1ing
  "(breath|mov|ejaculat|exercis)eing": \1ing
  "^\\w+ rash": rash

names of results:
  "^T$": temperature
  "^P$": pulse
  "(?:total )?leu[ck]ocytes?(?: count)?|white blood cells?(?: count)?": white cell count
  "(?:blood )?urea nitrogen": urea
  "(?:activated )?partial thromboplastin time|a?ptt": clotting screen
  "(?:direct|indirect|total|conjugated|unconjugated) (bilirubin)|bilirubin,? (?:direct|indirect|total)": bilirubin
  "motor(?: strength| system| function)?|(?:muscle )?strength": power
  "sensory(?: system)?": sensation
  "ophthalm\\w+": eye
  "audiolog\\w+": hearing
  "dermatolog\\w+": skin

# What else a student may call a term that the vocabulary lacks.
other names:
  "difficulty (?:in |with )?": "problems "

sentences:
  no pain: No, I haven't had any pain.
  dose not known: I'm not sure of the dose.
  gives it away: it names the diagnosis, so the patient does not say it
  partly placed: "no place for this part: {it}"
  not for the patient: it is for the teacher or the student
  no place: no fact, reply or result was found in it
  had: I've had {it}.
  had then: I had {it}.
  noted: I have had {it}.
  there is: There's {it}.
  allergic: I am allergic to {it}.
  introduction: There's not much to tell. What would you like to know?
  escort: My {it} brought me in.
  in my family: In my family there is {it}.
  not said: I'm not sure what to tell you about that.
  have: I have {it}.
  been: I've been {it}.
  was: I was {it}.
  told: I'm told that I have {it}.
  not had: I haven't had {it}.
  take: I take {it}.
  took: I was on {it}.
  reaction: It gives me {it}.
  is for: It's for my {it}.
  used to: I used to {it}
  it is: It's {it}.
  been for: It's been going on {it}.
  started: It started {it}.
  that was: That was {it}.
  worse: It's worse {it}.
  made worse: It's made worse {it}.
  better: It's better {it}.
  made better: It's eased {it}.
  no better: It's no better {it}.
  no worse: It's no worse {it}.
  spreads: It spreads {it}.
  started and spread: It started {place}, and spread {it}.
  idea: I think that the {thing} is {it}.
  taken for: I've taken it {it}.
  stays: It doesn't spread anywhere.
  place: It's in my {it}.
  lasts: It lasts {it}.
  happens: It happens {it}.
  score: It's about {it} out of ten.
  worsening: It's been getting worse.
  recurring: It comes and goes.
  changed: It wasn't like that at first.
  so since: It's been like that {it}.
  taken for it: I've tried {it}.
  first time: No, I haven't had it before.
  happened before: Yes, it has happened before.
  pregnant: I'm {it} weeks pregnant.
  parity: I've been pregnant {it} times in all, and given birth {births}.
  pack years: I've smoked about {it} pack-years, they tell me.
  nameless: I've had a health problem, but I don't know its name.
  nameless in a relative: My {it} had a health problem, but I don't know its name.
  trouble in a relative: My {relative} had {it} trouble, but I don't know its name.
  operation: I've had an operation, {it}.
  not sure: I'm not sure.
  nothing more: That's all that I can tell you about it.
  nothing tried: I haven't tried anything else for it.
  unwell: feeling unwell
  greeting: Hello. Thanks for seeing me.
  not understood: Sorry, I don't follow. Could you put that another way?
  not understood again: I'm not sure what you mean.
  briefing: "{who}, {age}, has come with {it}. Take a history."
  briefing of a child: "{who}, {age}, has been brought in with {it}. Take a history from the {informant}."

# For a vignette that names nobody.
names:
  female: [Anna, Grace, Maria, Leila, Ruth, Nina, Clara, Mei]
  male: [David, Omar, Peter, Luis, Simon, Ravi, Jonas, Ken]
  unknown: [Alex, Sam, Robin, Jamie]
  last: [Morgan, Okafor, Novak, Silva, Patel, Hughes, Larsen, Tanaka, Haddad, Reyes, Bauer]

# The present tense after "I", where dropping the "s" does not give it.
first person: {is: am, has: have, does: do, goes: go, denies: deny, worries: worry, cries: cry, tries: try, teaches: teach, relies: rely, carries: carry, studies: study}
pronouns: {male: [he, his, him], female: [she, her, her]}
# A parent says these as they are.
the parent's own: "I'm not sure|there's not much|that's all"
