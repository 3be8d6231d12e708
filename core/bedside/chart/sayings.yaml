# How patients put things, where the words are no name of the term. Model-written. The phrases are as in
# english/grammar.yaml. Endings, articles and possessives are ignored, and each outweighs a name that it overlaps.

# She has it.
means:
  lightheadedness: ["(about to|going to|close to) (black out|pass out|faint|collapse|keel over)"]
  death by suicide: ["(hanged|hung|shot|killed|drowned) (himself|herself)", took own life, committed suicide]
  hospital stay: ["(kept|keep) (me|him) in", "kept in (overnight|for)", "(day|night|week|month) in (special care|intensive care|hospital|icu)",
    "was in for (week|day|month|few)", "(was|were|ended up) in hospital"]
  special care after birth: [in special care]
  vomiting: ["(was|been|being) sick (once|twice|three times|four times|several times|all over|everywhere|this morning|last night|in night)",
    "(can|could) not keep (anything|food|water|it|thing) down", "(brought|bring) (everything|it all|feed) [back] up"]
  diarrhea: ["(had|have|got|with) runs", going straight through me]
  pain when i urinate: ["(sting|burn|hurt) when i (wee|pee|go to toilet|pass water)", like (peeing|passing) (razor|glass)]
  urination at night: ["(times|twice) [in] night to (wee|pee|go to toilet|pass water)"]
  ankle swelling: ["ankles (puff up|balloon)"]
  palpitations: ["heart [was|is|keeps] (going like|thumping|hammering|jumping)"]
  tiredness: ["(am|feel|felt|been|was|is) [so|just|completely|absolutely] (shattered|knackered|wiped out|done in)"]
  fever: ["(boiling|roasting|burning) hot"]
  early waking: ["wake [up] at (three|four|five|3|4|5)"]
  missed period: ["(am|period is) (week|two weeks|three weeks|few days|ten days|month) late"]
  irregular periods: ["periods (are|have been) all over place"]
  ear pulling: ["(tug|pull|rub|grab) [at|on] (left|right) ear"]
  premature birth: ["(born|came|arrived) (two|three|four|five|six|seven|eight|nine|ten|2|3|4|5|6|7|8|9|10) (week|month) early"]
  rash: ["(came|come|broke|break) out in (spots|blotches)"]
  cold: ["(of|after|had|has|have|got|caught|with) cold (she|he|i|for|last|that|since|about|two|three|week)"]
  vasectomy: [had snip]
  endoscopy: [camera down]
  colonoscopy: [camera up]
  heart disease: ["(dodgy|bad|weak) ticker", heart gave out]
  shortness of breath: ["(get|got|am|was|gets) [really|so|very] (puffed|winded)", out of puff]
  chest tightness: ["band (round|around|across) chest"]
  trouble sleeping: ["(kept|keep) me (awake|up)", "(awake|up) [crying] all night", "(hardly|barely) (sleep|slept)"]
  hip replacement: ["new [left|right] hip"]
  knee replacement: ["new [left|right] knee"]
  pet dog: ["(walk|feed|me and|live with) dog"]
  pet cat: ["(feed|me and|live with) cat"]

# She can no longer deny it, and says her sentence with no yes or no.
hints at:
  money problems: ["behind (on|with) (mortgage|rent|bills|payments)", in debt, can not afford, money is tight, make ends meet]
  stress: [made redundant, lost job, laid off]
  weight loss: ["(trousers|clothes|jeans|pants|skirt) (are|is) (hanging|falling) off", "(trousers|clothes|jeans|pants) (are|feel|have got) (loose|baggy|looser)"]
  loss of appetite: [food tastes of nothing, do not eat much, pick at food, "(barely|hardly) (eat|eaten|touched food)"]
  loss of interest: ["(can|could) not be bothered", given (both|everything|it all) up]
  thoughts of suicide: [better off without me, wish i (would|did) not wake up, not worth going on]
  feelings of guilt: ["let (everyone|everybody|them|family) down", all fault]
  breathlessness lying flat: ["(need|on|with|use) (three|four|five|3|4|5) pillows", "sleep (sitting up|in chair|in armchair)"]
  night sweats: [change sheets, "(soaked|drenched) [through] at night"]
  behavior changes: ["not [been] (himself|herself)"]
  gluten-free diet: ["(cut out|gave up|stopped eating|off) [milk and|dairy and] (bread|wheat)"]
  cannabis: ["(have|smoke) (joint|spliff) (at|on|most|every|before|now)"]
  diabetes: [on insulin, "(has|had|have|touch of) sugar"]
  cane: ["(use|need|with) stick"]
  broken sleep: ["(wake|woke) me", "at [about] (two|three|four) in morning"]
  kidney stones: ["passed [little|small|tiny] stone"]
  nicotine replacement: ["(tried|on|using) (patches|gum)"]
  sick contacts: ["caught [grandson|granddaughter|son|daughter|husband|wife|partner] (cold|flu|bug)", "caught it (from|off)", had something like it]
  contact sports: ["(play|with) (rugby|football|hockey)", "(rugby|football|hockey|boxing) (team|club|training|match)"]
  playing sports: [netball, five a side, "(soccer|football|basketball|volleyball|baseball|tennis|hockey) (practice|training|team)"]
  daycare: ["(at|to|from|round|around|started) (nursery|creche|preschool|childminder)"]
  iud: ["coil (taken out|removed|put in|fitted)"]
  falls: ["tripped (on|over)", slipped on, took tumble, "(ended up|found me|was lying) on [kitchen|bathroom|bedroom] floor", "when (you|i) fell"]

# A "no" in these denies nothing.
no denial: ["never (been|felt|had) (so|this|such)", "(can|could|will|does|did) not (stop|shake|shift|get rid of)",
  "nothing [really|much] (helps|touches|eases|shifts|stops)", "(have|had) to stop"]

# A name in these is no term.
names nothing: ["faint (line|positive|smell|rash|mark)", "(do|doing|job is) lab work", "lab work (at|for) (university|college|living)"]

# What follows was only looked for, or offered.
looked for: ["(skipped|missed|refused|declined|turned down|never got around to|never got round to|due for)", "(checked|tested|screened|check|test|screening) for"]
