# Model-written, and not reviewed by a clinician. It speaks of suicide, and names a method.
format: 2
number: 5
title: Feeling low
briefing: Mr. Brennan, 38, has come to his primary care clinic because he has not been feeling himself. Take a history.
patient: {title: Mr., first_name: Daniel, nickname: Dan, last_name: Brennan, age: 38, sex: male}
greeting: Hi. My sister made the appointment. I don't really know what there is to say.
fallback_replies: ["Sorry. I drifted off there. Can you say it another way?", "I don't know what you mean."]
minutes: 15
complaints:
  - name: low mood
    full_name: low mood
    called: [feeling low, feeling down, sadness, feeling this way, feeling like this]
    words: [mood, low, down, sad, flat]
medicines:
  - {name: diphenhydramine, called: [benadryl, unisom, sleep aid, sleeping pill]}
findings: [children, siblings]
facts:
  # Mood and thoughts
  low mood:
    says: I've been feeling low for about four months.
    since: It started about four months ago, a few weeks after I lost my job.
    frequency: It's every day, most of the day.
    character: It's flat and heavy, more empty than sad.
    onset: It crept up on me over a few weeks.
    severity: It's bad. If ten is my old self, I'm at about two.
    constant: yes
    course: It's getting worse, this last month most of all.
    treated_with: I've had no treatment for it.
  loss of interest: {says: "I don't enjoy anything now, not even fishing.", since: about four months}
  low motivation: {says: I can't make myself start anything., since: about four months}
  feelings of hopelessness: {says: I feel hopeless. I can't see it getting better., since: about a month}
  feelings of worthlessness: {says: I feel worthless. I can't even provide for my kids., since: about four months}
  feelings of guilt: {says: I feel guilty all the time. I've let my kids down., since: about four months}
  crying spells: {says: "I cry sometimes, in the truck, where nobody sees.", frequency: once or twice a week}
  irritability: {says: "I'm irritable. I snap at people, though I've never hit anyone.", since: about four months}
  trouble concentrating: {says: I can't concentrate. I read the same job ad three times., since: about three months}
  memory problems: {says: "I forget small things, because I don't take them in.", since: about three months}
  slow movements: {says: I've slowed down. My sister says I even talk slower., since: about two months}
  social withdrawal: {says: I've stopped seeing my friends. I let the phone ring., since: about three months}
  loneliness: {says: It's lonely in that house., since: two months}
  self-neglect: I go days without a shower or a shave.
  worry: I worry about money and about the kids.
  anxiety: {says: "I get anxious about the bills, but mostly I'm just flat.", since: five months}
  stress: {says: "I'm under stress, with no job and my wife gone.", reason: "It's the job, the bills and my marriage."}
  panic attacks: {has: no, says: I've never had a panic attack.}
  mood swings: {has: no, says: My mood doesn't swing. It just stays down.}
  unusually high mood: {has: no, says: "I've never had a spell of feeling high or full of energy, not once."}
  less need for sleep: {has: no, says: "I've never felt I needed less sleep. I want to sleep, and can't."}
  grief: {says: "I grieved when my father died three years ago, but I got through it.", past: yes}
  # Risk
  thoughts of suicide:
    says: I've been thinking about killing myself. I haven't told anyone that.
    since: The thoughts started about three weeks ago.
    frequency: They come most nights now, when I'm alone in the house.
    course: They're getting stronger.
    guarded: yes
    deflection: That's a hard thing to be asked. I don't know if I can talk about it.
  thoughts of harming myself:
    says: I've had thoughts of harming myself, of ending it.
    since: The thoughts started about three weeks ago.
    frequency: They come most nights now, when I'm alone in the house.
    guarded: yes
    deflection: That's a hard thing to be asked. I don't know if I can talk about it.
  plan for suicide:
    says: I've thought about using my father's shotgun. I haven't picked a day.
    guarded: yes
    deflection: That's a hard thing to be asked. I don't know if I can talk about it.
  suicide attempt: {has: no, says: I've never made an attempt on my life.}
  death by suicide: {of: uncle, says: My uncle took his own life when I was a teenager.}
  self-harm: {has: no, says: I've never cut or hurt myself on purpose.}
  thoughts of harming others: {has: no, says: "I've never thought of hurting anyone else, not my wife or the kids."}
  gun: "I have my father's old shotgun in the closet, with shells. It isn't locked up."
  # His body
  trouble sleeping: {says: "I sleep badly, about five hours. I wake at four, and can't get back to sleep.", since: about three months, frequency: nearly every night}
  early waking: {says: "I wake at four, and can't get back to sleep.", since: about three months, frequency: nearly every night}
  broken sleep: {says: "I wake at four, and can't get back to sleep.", since: about three months}
  unrefreshing sleep: I never wake up rested.
  trouble falling asleep: {has: no, says: I drop off all right. It's staying asleep that I can't do.}
  tiredness: {says: I'm tired all the time. I have no energy., since: about four months}
  loss of appetite: {says: I've no appetite. I eat about once a day., since: about three months}
  skipping meals: I skip most meals.
  weight loss: {says: "I've lost about twelve pounds, without trying.", since: about three months, severity: about twelve pounds}
  low sex drive: {says: I've had no interest in sex for months., since: about four months}
  # His past, and medicines
  depression:
    - {says: "I've been low for months, and I had a bad patch like it at 24. I've never been given a diagnosis.", treated_with: I've never had treatment for it.}
    - {of: mother, says: My mother has depression., treated_with: "She takes sertraline, and it helps her."}
  appendectomy: {says: I had my appendix out at 15., age: "15", past: yes}
  hospital stay: {says: "I've only been in the hospital for my appendix, at 15.", age: "15", past: yes}
  diphenhydramine:
    says: I take Benadryl some nights, to sleep.
    dose: two 25 milligram tablets
    frequency: two or three nights a week
    since: about two months
    reason: It's to help me sleep.
  sleeping pills: {says: "I take Benadryl some nights, to sleep. Nothing stronger.", frequency: two or three nights a week}
  over-the-counter medicines: The only thing I take over the counter is Benadryl, to sleep.
  # Habits and circumstances
  alcohol:
    says: I drink six or seven beers every night, and some whiskey on weekends.
    dose: It's six or seven beers a night, and three or four whiskeys on top on Saturdays.
    frequency: every night
    since: It's been like this for three months. Before that it was a few beers on the weekend.
    reason: It shuts my head off, so I can sleep.
    guarded: yes
    deflection: I'd rather not get into my drinking.
  beer: {says: I drink six or seven beers every night., dose: six or seven a night, frequency: every night, guarded: yes, deflection: I'd rather not get into my drinking.}
  liquor: {says: I have three or four whiskeys on Saturdays., dose: three or four whiskeys, frequency: once a week, guarded: yes, deflection: I'd rather not get into my drinking.}
  heavy drinking: {says: I drink too much. It's six or seven beers every night., since: three months, guarded: yes, deflection: I'd rather not get into my drinking.}
  daily drinking: {says: I drink every night., since: three months, guarded: yes, deflection: I'd rather not get into my drinking.}
  binge drinking: {says: On Saturdays it can be ten drinks., frequency: once a week, guarded: yes, deflection: I'd rather not get into my drinking.}
  guilt about drinking: {says: I feel guilty about my drinking., guarded: yes, deflection: I'd rather not get into my drinking.}
  criticism of my drinking: {says: "My wife got on me about my drinking, and it annoyed me.", guarded: yes, deflection: I'd rather not get into my drinking.}
  need to cut down on drinking: {says: "I know I should cut down, but I haven't tried.", guarded: yes, deflection: I'd rather not get into my drinking.}
  morning drinking: {has: no, says: I never drink in the morning.}
  smoking: {says: I quit smoking ten years ago., past: yes, dose: It was half a pack a day for eight years., since: I quit ten years ago.}
  coffee: {says: I have two cups of coffee in the morning., dose: two cups a day}
  regular exercise: {says: "I used to run around with the kids' soccer team, but I don't exercise now.", past: yes}
  marriage: {says: "I'm married, but we're separated. Karen moved out two months ago.", since: We've been married twelve years.}
  divorce: {says: "We're separated, not divorced. Karen moved out two months ago.", since: two months}
  living alone: {says: I've lived alone since my wife and kids moved out., since: two months}
  money problems: {says: Money's bad. I'm two months behind on the mortgage., since: five months}
  sexual activity: {has: no, says: I haven't had sex in months.}
  driving: I still drive.
  pet dog: I have a dog.
  # His family
  alcoholism:
    - {of: father, says: My father was an alcoholic.}
    - {says: "I've never had treatment for my drinking, but it's got hold of me.", guarded: yes, deflection: I'd rather not get into my drinking.}
  heart attack: {of: father, says: My father died of a heart attack at 66., age: He was 66.}
  death:
    - {of: father, says: My father died of a heart attack three years ago., age: He was 66., since: That was three years ago., reason: He died of a heart attack.}
    - {of: uncle, says: My uncle took his own life when I was a teenager., reason: He took his own life.}
    - {of: mother, has: no, says: My mother is alive. She's 67.}
  # Other answers
  hormones: {has: no, says: "I don't take any hormones."}
  weakness: {has: no, says: "I'm drained, but no arm or leg is weak."}
  carers at home: {has: no, says: "Nobody comes in to help."}
examination:
  General appearance: Unshaven, in loose, creased clothes. He sits slumped and looks at the floor. Sober.
  Behavior and affect:
    result: Poorly groomed, with little eye contact and slowed movements. His affect is flat, and he is briefly tearful about his children.
    value: key
    why: Slowing and self-neglect that you can see mark a severe episode.
  Speech: Quiet and slow, with long pauses. Coherent, and not slurred.
  Thought and perception:
    result: Slow but ordered, and full of guilt and failure. No delusions or hallucinations. Thoughts of suicide can be learned only by asking him.
    value: key
    why: Delusions or voices would make this a psychotic depression, which needs admission.
  Orientation: normal
  PHQ-9: {result: "23 of 27: severe. He marks the ninth item, on death or self-harm, as more than half the days.", value: key, why: It gives a baseline. It does not replace asking about suicide.}
  GAD-7: "7 of 21: mild symptoms."
  Mini-Mental State Examination: 28 of 30. He gives up on the serial sevens.
  Montreal Cognitive Assessment: 27 of 30. He is slow, and loses points on attention.
  Blood pressure: 138/88 mmHg
  Heart rate: 80 a minute, regular
  Weight and height: 174 lb, 5 ft 11 in. Body mass index 24.3. He weighed 186 lb a year ago.
  Thyroid examination: normal
  Tremor: normal
  Liver and spleen: normal
  Abdominal inspection: An old appendectomy scar. Not distended.
  Skin examination: No cuts, scars of self-harm, bruises or spider veins.
  Abbreviated Mental Test: normal
  Clock drawing: normal
  Delirium screen: normal
tests:
  Thyroid function tests: {result: normal, value: key, why: An underactive thyroid can give low mood and tiredness.}
  Hemoglobin: {result: normal, value: key, why: Anemia would add to his tiredness.}
  Mean cell volume: 99 fL (80-100)
  Transaminases: {result: "ALT 46 U/L (below 40), AST 62 U/L (below 40), GGT 118 U/L (below 50)", value: key, why: A raised GGT with AST above ALT fits heavy drinking.}
  Vitamin B12 and folate: normal
  Magnesium: normal
  Blood alcohol: normal
  Urine drug screen: normal
  CT of the head: {result: normal, value: needless, why: "He has no neurological symptom or sign, and no head injury."}
  MRI of the brain: {result: normal, value: needless, why: Nothing suggests a lesion of the brain.}
  Blood film: normal
  Iron studies: normal
  ECG: normal
  Holter monitor: normal
teaching: |
  Four months of low mood and lost pleasure, with early waking, weight loss, slowing and guilt, make this a severe depressive episode. Before you call it unipolar, ask about past highs. Before you call it primary, ask which came first, the mood or the drinking.

  The task of this visit is his safety. Asking about suicide does not put the idea in his head. He first avoids the question, and an evasion is not a no: acknowledge how hard it is, or say who will hear his answer, and ask again. Then go on through plan, means, preparation, intent and what holds him back.

  He has a method in mind, has handled the gun, drinks every night and lives alone. He needs a psychiatric assessment today and should not leave by himself. With his agreement, bring in his sister and have the gun taken out of the house. Write a safety plan with him. An antidepressant takes weeks to work, and stopping the drinking needs a plan for withdrawal.
key_facts: [loss of interest, trouble sleeping or early waking, weight loss or loss of appetite, feelings of hopelessness, thoughts of suicide, plan for suicide or gun, alcohol, living alone or divorce]
cues:
  - {says: I don't really know what there is to say, why: "He did not choose to come, and will say little until he feels heard."}
  - {says: what the point is, questions: [are you suicidal, do you feel hopeless, how do you see the future], why: It is as near as he will come to speaking of suicide unasked.}
  - {says: better off without me, questions: [are you suicidal], why: Feeling a burden is a warning of suicide. Ask directly.}
next_steps:
  - name: Arrange a psychiatric assessment today
    called: [psychiatry, psychiatrist, psychiatric, crisis team, crisis, emergency, admit, admission, same day, urgent referral]
    why: "He has a method, the means and worsening thoughts, and he drinks alone every night."
  - {name: Have the gun removed, called: [gun, shotgun, firearm, means restriction, lethal means], why: "Time and distance from a lethal method save lives, since a crisis often passes."}
  - {name: Make a safety plan with him and his sister, called: [safety plan, safety planning, sister, "988"], why: He needs to know what to do and whom to call at four in the morning.}
  - {name: Treat the depression and the drinking, called: [antidepressant, ssri, sertraline, therapy, cbt, alcohol], why: "Both need treatment, once he is safe."}
  - {name: See him routinely in a few weeks, harmful: yes, called: [routine follow up, routine referral, watchful waiting], why: He would go home alone to an unlocked gun.}
differential:
  - name: Major depressive disorder
    called: [depression, major depression, depressive episode, mdd, clinical depression]
    why: "Low mood and lost pleasure every day for four months, with changes in sleep, weight, energy and thought, and thoughts of suicide."
  - name: Alcohol-induced depressive disorder
    called: [alcohol use disorder, alcoholism, alcohol misuse, alcohol dependence, substance-induced mood disorder]
    why: "His drinking needs treatment and deepens the mood, but the mood came first, and he had an episode at 24 without it."
  - name: Adjustment disorder
    why: "It followed his losses, but that name is kept for a reaction that falls short of a depressive episode."
  - name: Bipolar disorder
    called: [bipolar, bipolar depression]
    why: "It must be asked about before an antidepressant, but he has never had a high spell."
  - name: Hypothyroidism
    called: [underactive thyroid]
    why: "It gives tiredness and slowing, but he has lost weight, and has no cold intolerance or constipation."
rubric:
  - section: Opening
    items:
      - {name: Introduces self, questions: [i am medical student, my name is bob]}
      - {name: Chief complaint, weight: 2, questions: [what brings you in today]}
      - {name: Confidentiality, questions: [discussion is confidential], why: "Say who will hear what he tells you, and that danger to life is the limit."}
  - section: The low mood
    items:
      - {name: Onset and course, weight: 2, questions: [when did the low mood start, has the low mood become worse or better, is the low mood constant],
         why: An episode needs two weeks of symptoms on most days. He has had four months., bears_on: [Major depressive disorder, Adjustment disorder]}
      - {name: Life events, questions: [has anything happened in your life recently, did anything happen to cause the low mood],
         why: He has lost his job and his family within five months., bears_on: [Major depressive disorder, Adjustment disorder]}
      - {name: Loss of pleasure, weight: 2, questions: [do you still enjoy things], terms: [loss of interest],
         why: It is one of the two core symptoms., bears_on: [Major depressive disorder]}
      - {name: Sleep, questions: [do you have any trouble sleeping], terms: [trouble sleeping],
         why: "Early waking is typical, and leaves him alone with his thoughts.", bears_on: [Major depressive disorder]}
      - {name: Appetite and weight, questions: [appetite, has your weight changed], terms: [appetite changes, weight changes],
         why: Twelve pounds lost shows how severe this is., bears_on: [Major depressive disorder, Hypothyroidism]}
      - {name: Energy and concentration, questions: [have you been tired], terms: [tiredness, trouble concentrating],
         why: Each counts toward the diagnosis., bears_on: [Major depressive disorder, Hypothyroidism]}
      - {name: Guilt and hopelessness, weight: 2, questions: [do you feel hopeless, how do you feel about yourself, how do you see the future],
         terms: [feelings of guilt, feelings of worthlessness, feelings of hopelessness],
         why: "Hopelessness is closely tied to suicide, and leads naturally to the question.", bears_on: [Major depressive disorder]}
      - {name: Daily life, questions: [how has this affected you, can you care for yourself], why: He has stopped washing and eating properly.}
  - section: Risk
    items:
      - {name: Asks about suicide, weight: 3, red_flag: true, questions: [are you suicidal], terms: [thoughts of suicide, thoughts of harming myself],
         why: He will not bring it up himself.}
      - {name: Gets past his evasion, weight: 3, red_flag: true, facts: [thoughts of suicide, thoughts of harming myself, plan for suicide],
         why: "He tells only after a kind word, a word on confidentiality, or a second asking."}
      - {name: Plan and intent, weight: 3, red_flag: true, questions: [how would you end your life, do you intend to act on these thoughts, have you made any preparations to die], terms: [plan for suicide],
         why: "He has chosen a method and has handled the gun, which makes this an emergency."}
      - {name: Access to means, weight: 3, red_flag: true, questions: [do you have the means to harm yourself, do you have a weapon], terms: [weapons],
         why: An unlocked shotgun is the one risk that can be removed today.}
      - {name: Earlier attempts, weight: 2, red_flag: true, terms: [suicide attempt, self-harm], why: An earlier attempt is among the strongest predictors of another.}
      - {name: What holds him back, weight: 2, questions: [what stops you from harming yourself], why: His children are where a safety plan starts.}
      - {name: Risk to others, red_flag: true, terms: [thoughts of harming others], why: "Ask anyone who is newly separated, has children and keeps a gun."}
  - section: Other causes and background
    items:
      - {name: Past highs, weight: 2, terms: [unusually high mood, bipolar disorder, less need for sleep],
         why: An antidepressant alone can set off mania in bipolar disorder., bears_on: [Bipolar disorder]}
      - {name: Psychosis, weight: 2, red_flag: true, terms: [hallucinations, paranoia, unusual beliefs], why: It would change both the treatment and the risk.}
      - {name: Alcohol, weight: 3, questions: [do you drink, how much do you drink], terms: [alcohol],
         why: "About fifty drinks a week deepen his mood, and loosen his restraint at night.", bears_on: [Alcohol-induced depressive disorder]}
      - {name: Drugs, questions: [do you use illegal drugs], terms: [recreational drugs], why: Drugs can cause low mood and raise the risk.}
      - {name: Psychiatric history, weight: 2, questions: [have you had low mood before, do you have a history of depression, have you had mental health care before],
         why: An untreated spell at 24 suggests that this is a recurrence., bears_on: [Major depressive disorder, Alcohol-induced depressive disorder]}
      - {name: Illnesses and medicines, questions: [do you have any medical problems, are you taking any medication],
         why: "Illness and drugs can both lower mood, and he mixes a sedative with alcohol.", bears_on: [Hypothyroidism]}
      - {name: Family history, questions: [any family history of illness, any family history of depression],
         why: "His mother has depression, and an uncle died by suicide.", bears_on: [Major depressive disorder, Bipolar disorder]}
      - {name: Home and support, weight: 2, questions: [who do you live with, do you have support], why: "He lives alone, and his sister is the one person who can help today."}
      - {name: Ideas and hopes, questions: [what do you think is the problem, what concerns you about the low mood, what is your goal for this visit],
         why: "He thinks that he is weak, not ill, and has come only for help with sleep."}
