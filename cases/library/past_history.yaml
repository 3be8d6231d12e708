topic: Past medical history
concepts:
  hx_illness: [illness, disease, condition, disorder, diagnosis, sickness, ailment]
  hx_problem: [problem, issue, trouble, difficulty, concern]
  hx_past: [past, previous, prior, ever, history, before, previously, childhood]
  hx_surgery: [surgery, surgeries, operation, surgical, operated]
  hx_hospital: [hospitalization, hospitalizations, hospitalized, hospitalize, hospitalisation, hospitalised, inpatient]
  hx_vaccine: [vaccine, vaccination, vaccinated, immunization, immunizations, immunized, immunisation]
  hx_doctor: [doctor, physician, pcp, gp, provider]
questions:
  do you have any medical problems:
    replies: No, I've always been pretty healthy.
    denies: [medical conditions]
    phrasings:
      - medical problems
      - any medical conditions
      - any health problems
      - any other health issues
      - do you have other medical conditions
      - do you have any health conditions
      - what medical problems do you have
      - are you being treated for anything
      - have you been diagnosed with anything
      - any diagnoses
      - do you have any illnesses
      - do you have any diseases
      - any current illnesses
      - any ongoing health issues
      - any existing conditions i should know about
      - any underlying medical issues
      - do you see a doctor for any conditions
      - so no medical problems
      - apart from this, do you have any health problems
      - are there any other conditions you have
      - what health conditions have you been diagnosed with
      - do you suffer from any medical condition
      - any active medical issues
      - is there any condition you are currently managing
      - do you have pre-existing conditions
      - tell me about any medical conditions you have
      - what about other medical issues
      - are you under treatment for any illness right now
      - any medcial problems
      - do you currently have any health issues
      - has a doctor ever told you that you have a medical condition
      - any comorbidities
      - any known medical conditions
      - do you have any major medical problems
      - any other illnesses
      - what other diseases do you have
      - you don't have any other conditions, do you
    patterns:
      - (![~hx_kin ~hx_past chronic mental sexually] [any have other what] *~2 [medical health] [~hx_problem ~hx_illness])
      - (![~hx_kin ~hx_past chronic mental sexually transmitted heart lung kidney] do you *~1 have {any} {other} {current ongoing preexisting underlying} ~hx_illness)
      - (![~hx_kin ~hx_past chronic] [diagnosed treated] [with for] [anything (any *~1 ~hx_illness)])
  what is your past medical history:
    falls_under: do you have any medical problems
    denies: [medical conditions]
    kind: open
    phrasings:
      - past medical history
      - medical history
      - pmh
      - any medical history
      - tell me your medical history
      - tell me about your health history
      - what is your medical history like
      - can you go over your past medical history with me
      - walk me through your medical background
      - do you have any significant medical history
      - anything in your medical history i should know
      - i'd like to ask about your past medical history
      - let's move on to your medical history
      - next i have some questions on your past medical history
      - can we discuss your medical history
      - i am going to switch to your past health now
      - now for some questions about your medical history
      - is it alright if i ask about your medical history
      - we'll turn to your past medical history next
      - could you summarize your medical past
      - what about your past medical history
      - any relevant past history
      - anything notable in your health history
      - so no significant medical history
      - describe your previous medical history
      - i want to learn about your health in the past
      - do you have a past medical history
      - past medcial history
      - what has your medical history been
      - i'd like to get some background on your health history
      - give me an overview of your medical history
      - any other medical history
    patterns:
      - (![~hx_kin social sexual] [medical health] history)
      - (![~hx_kin social sexual] past medical history)
      - (< pmh >)
  do you have any chronic illnesses:
    falls_under: do you have any medical problems
    denies: [medical conditions]
    phrasings:
      - chronic illnesses
      - chronic conditions
      - any chronic conditions
      - any chronic medical conditions
      - do you have a chronic disease
      - do you have any chronic conditions
      - do you suffer from any chronic illness
      - any long term health problems
      - any long-standing conditions
      - are you being treated for a chronic condition
      - do you live with any chronic disease
      - so no chronic illnesses
      - what chronic conditions do you have
      - what about chronic diseases
      - any chronic health concerns
      - any chronic issues like diabetes or hypertension
      - do you have chronic problems such as asthma or high blood pressure
      - anything chronic
      - any other chronic conditions
      - are there chronic illnesses you are managing
      - have you been diagnosed with a chronic illness
      - any cronic illnesses
      - do you have any lifelong conditions
      - tell me about any chronic medical issues
      - do you currently have a chronic medical condition
      - any chronic illness i should be aware of
      - do you see anyone for a long term illness
      - you have no chronic diseases, correct
      - do you have any ongoing chronic problems
      - how about chronic health conditions
    patterns:
      - (![~hx_kin ~hx_past 'had] chronic *~1 [~hx_illness ~hx_problem])
      - (![~hx_kin ~hx_past 'had] [any have] *~2 chronic *~1 [~hx_illness ~hx_problem])
      - (![~hx_kin] long term *~1 [~hx_illness ~hx_problem])
  have you ever had any chronic illnesses:
    falls_under: do you have any medical problems
    denies: [medical conditions]
    phrasings:
      - have you had any chronic illnesses in the past
      - any history of chronic disease
      - did you ever have a chronic condition
      - any past chronic illnesses
      - have you had chronic health problems before
      - ever had a long term illness
      - any previous chronic conditions
      - have you ever suffered from a chronic disease
      - have you had any chronic conditions
      - were you ever treated for anything chronic
      - any chronic illness, now or previously
    patterns:
      - (![~hx_kin] [~hx_past 'had] *~4 chronic *~1 [~hx_illness ~hx_problem])
      - (![~hx_kin] chronic *~1 [~hx_illness ~hx_problem] *~4 [past before])
  have you ever had any serious illnesses:
    falls_under: do you have any medical problems
    denies: [medical conditions]
    phrasings:
      - past illnesses
      - any serious illnesses
      - any previous illnesses
      - any major illnesses in the past
      - have you had any major illnesses
      - have you had a serious disease
      - any childhood illnesses
      - did you have any childhood diseases
      - what illnesses have you had
      - any prior medical problems
      - any past medical conditions
      - have you had health problems in the past
      - any history of serious illness
      - ever had anything serious
      - were you ever diagnosed with a major disease
      - did you have chickenpox or measles
      - any significant illnesses as a kid or adult
      - tell me about illnesses you have had before
      - so no serious illnesses
      - have you had any medical issues before
      - what conditions have you been treated for in the past
      - any previous diagnoses
      - have you ever had a life threatening illness
      - what about past diseases
      - have you had any significant sickness in your life
      - any serious ilnesses before
      - have you ever had a major medical problem
      - any illnesses growing up
      - have you had any other illnesses
      - any big health problems over the years
      - did you have any previous medical conditions
      - any adult illnesses
    patterns:
      - (![~hx_kin chronic sexually transmitted mental] [serious past previous prior childhood significant] {medical health} ~hx_illness)
      - (![~hx_kin chronic] [past previous prior] [medical health] ~hx_problem)
      - (![~hx_kin chronic sexually transmitted mental heart lung kidney] you {ever} 'had {any a} {other major serious} ~hx_illness)
      - (![~hx_kin chronic sexually transmitted] ~hx_illness *~2 [(as a [child kid]) (in the past) "growing up"])
  are you healthy:
    falls_under: do you have any medical problems
    denies: [medical conditions]
    phrasings:
      - general health
      - overall health
      - how is your health in general
      - how has your health been
      - are you generally healthy
      - are you in good health
      - would you say you are a healthy person
      - do you consider yourself healthy
      - how would you rate your health
      - describe your overall health
      - tell me about your general health
      - are you otherwise healthy
      - other than this, how is your health
      - so you are pretty healthy overall
      - you've been in good health otherwise
      - what is your health like
      - how do you feel about your health
      - how is your health these days
      - how is your current state of health
      - have you been healthy
      - is your health good
      - are you usually fit and well
      - how would you describe your health overall
      - apart from this problem are you in good shape
      - how has your general health been lately
      - what is your general health status
      - hows your helth
      - would you call your health good, fair or poor
      - how do you see your own health
      - are you normally a healthy guy
      - how is your physical health
      - tell me about your health
    patterns:
      - (![~hx_kin mental sexual emotional history insurance] how *~4 you {general overall current physical} health)
      - (![~hx_kin eat diet food] be you *~2 healthy)
      - (![~hx_kin] you *~3 in good health)
      - (![~hx_kin] [consider describe call] yourself *~2 healthy)
  were you healthy:
    falls_under: do you have any medical problems
    denies: [medical conditions]
    phrasings:
      - were you healthy as a child
      - were you a healthy kid
      - were you healthy before this
      - were you in good health growing up
      - were you well before all this
      - were you a sickly child
      - how was your health as a kid
      - were you healthy when you were younger
      - did you get sick a lot as a child
      - had you been healthy until now
    patterns:
      - (![~hx_kin] 'were you *~2 [healthy sickly])
      - (![~hx_kin] 'were you *~1 [sick ill] *~3 [child kid])
  are you sick:
    falls_under: do you have any medical problems
    denies: [medical conditions]
    phrasings:
      - are you ill
      - do you feel sick
      - are you sick right now
      - have you been sick
      - have you ever been really sick
      - do you get sick often
      - have you been very ill before
      - are you feeling ill
      - were you ever badly ill
      - are you unwell
    patterns:
      - (![~hx_kin stomach child kid anyone around] [be feel] {you} {ever} {very really seriously severely} [sick ill] >)
  do you feel well:
    replies: Apart from what brought me in, I feel all right.
    phrasings:
      - do you feel well otherwise
      - are you feeling okay otherwise
      - other than that do you feel fine
      - do you feel well in general
      - have you been feeling well
      - apart from this, do you feel all right
      - you feel fine otherwise
      - do you generally feel good
      - are you well in yourself
      - otherwise feeling ok
    patterns:
      - (![how] feel [well fine okay ok] otherwise)
      - (![how] otherwise feel [well fine okay ok])
  any prior surgeries:
    replies: No, I've never had surgery.
    denies: [surgery, operations]
    phrasings:
      - surgeries
      - surgery
      - past surgeries
      - surgical history
      - any operations
      - any surgical history
      - ever had an operation
      - have you had surgery
      - have you had surgery of any kind
      - have you undergone any operations
      - have you ever been operated on
      - did you ever have surgery
      - what surgeries have you had
      - what is your past surgical history
      - tell me about any operations you have had
      - so you have never had surgery
      - no prior operations then
      - any surgical procedures
      - have you had any procedures done
      - any major or minor surgeries
      - ever been under the knife
      - have you ever needed an operation
      - any recent surgery
      - have you had your appendix or tonsils out
      - any surgeries as a child
      - have you had surgery on your spine
      - do you have a history of surgeries
      - how about surgery
      - any surgeries i should know about
      - any sugeries
      - have you had any surgerys
      - any surgeries or hospital stays
      - have you had any operations or been admitted
      - were there any surgeries in your past
      - have you ever been put under anesthesia
      - when was your last surgery
      - any other surgeries
      - and have you had operations before
      - have you had any kind of medical procedure
      - do you have any past surgeries
    patterns:
      - (![~hx_kin need want will would might] [any have ever no about past prior previous] *~4 ~hx_surgery)
      - (![~hx_kin] surgical history)
      - (< ~hx_surgery >)
      - (![~hx_kin] you *~1 'had *~3 ~hx_surgery)
  have you ever been in the hospital:
    replies: No, I've never had to stay in the hospital.
    denies: [hospital stays, hospitalization]
    phrasings:
      - hospital stays
      - past hospitalizations
      - any hospital admissions
      - any hospital stays
      - ever been hospitalized
      - ever been admitted
      - were you ever hospitalized
      - have you ever stayed overnight in a hospital
      - have you ever had to stay in the hospital
      - have you been in the hospital before
      - have you been admitted to a hospital for anything
      - did you ever need to be hospitalized
      - any history of hospitalization
      - so you have never been hospitalized
      - no hospital stays then
      - what about hospital admissions
      - tell me about any hospitalizations
      - when were you last in the hospital
      - any trips to the emergency room
      - have you ever gone to the er
      - any recent hospital visits
      - have you ever been an inpatient
      - have you spent a night in hospital
      - were you in the hospital as a child
      - have you been hospitalized in the past
      - have you ever been hospitalised
      - any hospitalizatons
      - ever been hospitilized
      - do you have any previous hospitalizations
      - how many times have you been hospitalized
      - have you needed hospital care for any illness
      - have you been to the hospital
      - any prior admissions
      - has anything ever landed you in the hospital
      - any hospital stays or serious injuries
      - have you had any overnight stays
      - and were there any hospitalizations
      - have you ever had to visit a hospital
      - any times you were admitted
    patterns:
      - (![~hx_kin ~hx_surgery other] ~hx_hospital)
      - (![~hx_kin ~hx_surgery other] [any you] *~3 ~hx_hospital)
      - (![~hx_kin ~hx_surgery other today] [ever been stay admit] *~4 [in to at] {the} hospital)
      - (![~hx_kin other] hospital [stay admission visit])
  any other hospitalizations:
    falls_under: have you ever been in the hospital
    denies: [hospital stays, hospitalization]
    phrasings:
      - any other hospital stays
      - other hospitalizations
      - have you been in the hospital any other time
      - was that your only hospital stay
      - any other admissions
      - were you hospitalized for anything else
      - no other hospital visits
      - any more hospitalizations
      - besides that, any other times in the hospital
      - any additional hospital stays
    patterns:
      - (![~hx_kin] other [~hx_hospital (hospital [stay visit admission])])
  have you ever been in an accident:
    replies: No, I've never had a bad accident or injury.
    denies: [accidents, injuries]
    phrasings:
      - injuries
      - past injuries
      - any previous injuries
      - any serious injuries
      - any major injuries in the past
      - ever been injured
      - have you ever been badly hurt
      - have you ever had a serious injury
      - have you had injuries before
      - any history of trauma
      - any history of injuries
      - have you ever been in a car accident
      - ever been in a crash
      - have you ever broken a bone
      - any fractures
      - have you suffered any injuries
      - did you ever get injured playing sports
      - what injuries have you had
      - tell me about any past injuries
      - so no major injuries
      - how about injuries
      - any accidents or injuries in your life
      - have you ever had a major accident
      - any prior trauma
      - were you ever in a motor vehicle accident
      - have you had any significant accidents or injuries
      - any old injuries
      - have you ever hurt yourself seriously
      - any injuries as a child
      - have you had any injurys
      - have you been injured in the past
      - do you have any previous injuries
      - have you sustained any other injuries
      - have you had any kind of injury lately
    patterns:
      - (![~hx_kin ~site head this] [ever past previous prior major serious significant history] *~4 [injury injure trauma accident])
      - (![~hx_kin ~site head this] you 'had any *~1 injury)
      - (![~hx_kin] [break broken] *~2 bone)
      - (![~hx_kin ~site this] [injury injure accident] *~2 [past before])
  have you had an accident:
    falls_under: have you ever been in an accident
    denies: [accidents, injuries]
    phrasings:
      - accidents
      - were you in an accident
      - did you have an accident
      - any recent accidents
      - have you had an accident recently
      - any accidents lately
      - any recent trauma
      - were you in a car accident recently
      - what about accidents
      - no accidents
      - any recent injury
      - have you been in a wreck lately
    patterns:
      - (![~hx_kin] recent [accident trauma])
      - (< any [accident injury] >)
      - ([were did] you [in have] [a an] {car} accident)
  are you current on vaccinations:
    replies: Yes, as far as I know my shots are all up to date.
    phrasings:
      - immunizations
      - vaccines
      - vaccination status
      - are your shots up to date
      - are your vaccines current
      - are you up to date on your vaccines
      - up to date on shots
      - are you fully vaccinated
      - have you been vaccinated
      - did you get your childhood vaccines
      - have you received all the recommended immunizations
      - what vaccines have you had
      - tell me about your immunization history
      - did you get a flu shot this year
      - have you had the flu vaccine
      - have you had your covid vaccine
      - are you caught up on your shots
      - so your immunizations are all current
      - what about vaccinations
      - are you missing any vaccines
      - are you due for any shots
      - do you keep up with your immunizations
      - when were your last vaccinations
      - any recent vaccines
      - do you know if your vaccinations are current
      - are you current with your immunizations
      - are your imunizations current
      - did you get all your shots as a kid
      - do you get vaccinated regularly
      - have you kept your boosters up
      - is your immunization record complete
      - have you gotten all your vaccinations
    patterns:
      - (![~hx_kin tetanus] ~hx_vaccine)
      - (![~hx_kin tetanus] [date current] *~4 [~hx_vaccine shots])
      - (![~hx_kin tetanus] [flu covid you] [shot shots])
  when was your last tetanus shot:
    falls_under: are you current on vaccinations
    phrasings:
      - last tetanus
      - have you had a tetanus shot
      - when did you last get a tetanus booster
      - is your tetanus up to date
      - have you had tdap
      - tetanus vaccine
      - do you remember your last tetanus shot
      - how long since your tetanus booster
      - any tetanus shot in the past ten years
      - are you due for tetanus
    patterns:
      - ([tetanus tdap])
      - (last [tetanus tdap])
  do you have a doctor:
    replies: Yes, I come to this practice when I need to.
    phrasings:
      - do you have a primary care doctor
      - do you have a pcp
      - who is your regular doctor
      - do you have a family physician
      - who is your primary care provider
      - do you see a doctor regularly
      - how often do you see your doctor
      - do you have a gp
      - is there a doctor you usually see
      - do you go to the doctor much
      - who do you normally see for your care
      - do you see any specialists
      - how frequently do you go to a physician
      - do you have any other doctors
    patterns:
      - (you have [a any] {regular family primary other} {care} ~hx_doctor)
      - (who be you *~2 ~hx_doctor)
      - (how often *~4 [see visit go] *~2 ~hx_doctor)
      - (see *~3 ~hx_doctor regularly)
  when was the last time you saw a doctor:
    replies: About a year ago, for a routine checkup.
    phrasings:
      - when did you last see a doctor
      - when was your last doctor's visit
      - when was your last checkup
      - when was your last physical
      - how long since you saw a physician
      - last doctor visit
      - when were you last seen by your doctor
      - when was your most recent appointment
      - when did you last go to the doctor
      - how long ago was your last exam
      - has it been a while since you saw a doctor
    patterns:
      - (![prostate] when *~4 last *~5 [~hx_doctor checkup check-up physical])
      - (how long *~4 since *~4 ~hx_doctor)
  do you have annual exams:
    falls_under: when was the last time you saw a doctor
    phrasings:
      - do you get a yearly physical
      - do you go for regular checkups
      - do you have a physical every year
      - do you get annual checkups
      - do you keep up with routine exams
      - annual physicals
      - do you come in for wellness visits
      - do you get checked every year
      - have you had your annual exam
      - are you up to date on health screenings
      - any routine screening tests
    patterns:
      - (![when] [annual yearly regular routine] [exam physical checkup check-up screening])
  have you had a colonoscopy:
    replies: No, I haven't had one.
    denies: [colonoscopy]
    phrasings:
      - colonoscopy
      - ever had a colonoscopy
      - when was your last colonoscopy
      - have you been screened for colon cancer
      - any colon cancer screening
      - did you get a colonoscopy yet
      - have you had your colon checked
      - are you due for a colonoscopy
      - have you done a stool screening test
      - any bowel screening
    patterns:
      - (![~hx_kin] colonoscopy)
      - (![~hx_kin] [screen screening] *~2 colon)
  have you had a prostate exam:
    replies: No, I've never had that done.
    denies: [prostate exam]
    phrasings:
      - prostate exam
      - has your prostate been checked
      - when was your last prostate exam
      - ever had a psa test
      - have you had a rectal exam
      - any prostate screening
      - has a doctor examined your prostate
      - do you know your psa
      - did you ever get your prostate looked at
      - have you been tested for prostate cancer
    patterns:
      - (![~hx_kin] prostate *~2 [exam check screening examination test])
      - (![~hx_kin] [check screen examine test] *~2 prostate)
      - ([psa "rectal exam"])
  have you had your blood glucose checked:
    replies: It was normal the last time it was checked.
    denies: [diabetes, high blood sugar]
    phrasings:
      - how is your blood sugar
      - has your sugar been tested
      - have you been screened for diabetes
      - when was your glucose last checked
      - do you know your a1c
      - blood sugar
      - any high blood sugar readings
      - do you check your blood sugar
      - was your glucose normal
      - have you had a diabetes test
    patterns:
      - (![~hx_kin] [glucose a1c "blood sugar"])
      - (![~hx_kin] [test screen check] for diabetes)
  how is your blood pressure:
    replies: It's been normal whenever it was checked.
    denies: [high blood pressure, hypertension]
    phrasings:
      - blood pressure
      - any high blood pressure
      - do you have hypertension
      - any history of hypertension
      - what is your blood pressure usually
      - has your blood pressure been checked
      - is your bp normal
      - have you been told your blood pressure is high
      - any blood pressure problems
      - do you know your blood pressure
      - is your pressure under control
      - were you ever treated for hypertension
      - so no high blood pressure
    patterns:
      - (![~hx_kin chronic like diabetes] [hypertension bp "blood pressure"])
      - (![~hx_kin chronic like] you *~3 [hypertension "blood pressure"])
  how is your cholesterol:
    replies: It was fine the last time it was checked.
    denies: [high cholesterol]
    phrasings:
      - cholesterol
      - do you have high cholesterol
      - has your cholesterol been checked
      - any cholesterol problems
      - what are your cholesterol levels
      - have you had a lipid panel
      - any history of hyperlipidemia
      - is your cholesterol normal
      - were you ever told your cholesterol is high
      - do you know your cholesterol numbers
    patterns:
      - (![~hx_kin chronic like] [cholesterol lipid hyperlipidemia])
  any heart problems:
    replies: No, I've never had any heart trouble.
    denies: [heart disease, heart problems]
    phrasings:
      - do you have heart disease
      - any heart trouble
      - any cardiac problems
      - how is your heart
      - do you have a heart condition
      - any issues with your heart
      - is your heart okay
      - do you have a heart murmur
      - any cardiovascular disease
      - do you see a cardiologist
      - so no heart problems
      - what about your heart
    patterns:
      - (![~hx_kin ~hx_past] [heart cardiac] [~hx_problem ~hx_illness])
      - (![~hx_kin ~hx_past] ~hx_problem with you heart)
  any previous heart problems:
    falls_under: any heart problems
    denies: [heart disease, heart problems]
    phrasings:
      - have you ever had a heart attack
      - have you had heart trouble before
      - any past cardiac history
      - have you ever had heart problems
      - any prior heart conditions
      - do you have a history of heart problems
      - ever had a stent or bypass
      - were you ever diagnosed with angina
      - any heart issues in the past
      - have you had heart disease
    patterns:
      - (![~hx_kin] ~hx_past *~3 [heart cardiac] [~hx_problem ~hx_illness attack])
      - (![~hx_kin] heart [~hx_problem ~hx_illness] *~2 [past before])
  do you have diabetes:
    falls_under: do you have any medical problems
    denies: [diabetes]
    phrasings:
      - diabetes
      - are you diabetic
      - any diabetes
      - any history of diabetes
      - have you been diagnosed with diabetes
      - have you ever been told you have diabetes
      - so no diabetes
      - do you use insulin
      - are you prediabetic
      - what about diabetes
    patterns:
      - (![~hx_kin chronic like test screen check] [you any] *~4 [diabetes diabetic])
      - (< diabetes >)
  do you have a history of cancer:
    falls_under: have you ever had any serious illnesses
    denies: [cancer]
    phrasings:
      - cancer
      - any cancer
      - have you had cancer
      - ever been diagnosed with cancer
      - any personal history of cancer
      - have you been treated for a tumor
      - do you have cancer
      - any malignancy in the past
      - ever had chemo or radiation
      - so you have never had cancer
    patterns:
      - (![~hx_kin screen test worry think afraid] you *~4 [cancer tumor malignancy])
      - (![~hx_kin] personal history of cancer)
  do you have asthma:
    falls_under: do you have any medical problems
    denies: [asthma, lung disease, copd]
    phrasings:
      - asthma
      - any lung disease
      - do you have copd
      - any history of asthma
      - any lung problems
      - have you ever had pneumonia
      - do you use an inhaler
      - were you ever diagnosed with emphysema
      - have you had tuberculosis
      - how are your lungs
    patterns:
      - (![~hx_kin chronic like] [asthma copd emphysema inhaler tuberculosis pneumonia])
      - (![~hx_kin] lung [~hx_problem ~hx_illness])
  have you ever had a stroke:
    falls_under: have you ever had any serious illnesses
    denies: [stroke]
    phrasings:
      - stroke
      - any strokes
      - any history of stroke
      - have you had a mini stroke
      - ever had a tia
      - did you ever suffer a stroke
      - any bleeding in the brain before
      - so no strokes
      - have you had an aneurysm
      - what about a stroke in the past
    patterns:
      - (![~hx_kin] you *~4 [stroke tia aneurysm])
  have you ever had a blood clot:
    falls_under: have you ever had any serious illnesses
    denies: [blood clots]
    phrasings:
      - blood clots
      - any history of clots
      - ever had a dvt
      - have you had a clot in your leg or lung
      - any pulmonary embolism in the past
      - do you have a clotting disorder
      - were you ever treated for thrombosis
      - so no blood clots
      - any previous clots
      - do you tend to get clots
    patterns:
      - (![~hx_kin] [clot dvt embolism thrombosis])
  do you have a history of migraine:
    falls_under: do you have any medical problems
    denies: [migraine]
    phrasings:
      - migraines
      - do you get migraines
      - any history of migraines
      - have you been diagnosed with migraine
      - ever had a migraine
      - are you a migraine sufferer
      - did you have migraines when you were younger
      - so no migraines
      - has a doctor said you have migraines
      - what about migraines
    patterns:
      - (![~hx_kin think] [you any] *~4 migraine)
  do you have kidney disease:
    falls_under: do you have any medical problems
    denies: [kidney disease, kidney stones]
    phrasings:
      - kidney problems
      - any kidney trouble
      - have you ever had kidney stones
      - any history of kidney stones
      - how are your kidneys
      - ever had a kidney infection
      - any renal disease
      - do you get stones
      - so no kidney problems
      - any issues with your kidneys
    patterns:
      - (![~hx_kin] [kidney renal] [stone infection ~hx_problem ~hx_illness])
      - (![~hx_kin] ~hx_problem with you kidney)
  do you have osteoporosis:
    falls_under: do you have any medical problems
    denies: [osteoporosis, steroids]
    phrasings:
      - osteoporosis
      - any bone disease
      - have you been told your bones are thin
      - have you had a bone density scan
      - any long term steroid use
      - have you ever taken steroids
      - are you on prednisone
      - any history of osteoporosis
      - do you have brittle bones
      - have you used corticosteroids
    patterns:
      - (![~hx_kin] [osteoporosis osteopenia prednisone corticosteroid "bone density"])
      - (![~hx_kin] [take use on] *~2 steroid)
  do you have thyroid problems:
    falls_under: do you have any medical problems
    denies: [thyroid disease]
    phrasings:
      - thyroid
      - any thyroid disease
      - has your thyroid been checked
      - is your thyroid underactive
      - any history of thyroid trouble
      - do you have hypothyroidism
      - ever had an overactive thyroid
      - how is your thyroid
      - so no thyroid problems
      - ever had a goiter
    patterns:
      - (![~hx_kin] [thyroid hypothyroidism hyperthyroidism goiter])
  have you had ulcers or liver disease:
    falls_under: do you have any medical problems
    denies: [stomach ulcer, liver disease]
    phrasings:
      - any stomach ulcers
      - ever had an ulcer
      - any liver problems
      - have you had hepatitis
      - any history of peptic ulcer
      - how is your liver
      - have you had gallstones
      - any gallbladder trouble
      - ever had a stomach bleed
      - do you have liver disease
    patterns:
      - (![~hx_kin mouth ~hx_vaccine] [ulcer liver gallstone gallbladder])
  have you traveled recently:
    falls_under: negative symptoms
    denies: [recent travel]
    phrasings:
      - recent travel
      - any recent trips
      - have you been out of the country
      - any long flights lately
      - have you been on a long car ride
      - been abroad recently
      - any travel history
      - did you go anywhere recently
      - have you done any traveling
      - any foreign travel in the last few months
    patterns:
      - (![~complaint it] you *~2 travel *~3 [recently lately abroad outside])
      - ([recent foreign international] [travel trip flight])
      - (out of the country)
