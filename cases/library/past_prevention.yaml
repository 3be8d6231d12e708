topic: Past medical history
questions:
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
      - are your immunizations up to date
      - have you had all of your shots
      - have you been immunized
      - are your jabs up to date
      - have you had your covid vaccines
      - did you have all your childhood immunisations
      - any shots due
      - have you kept up with your immunizations
      - when was your last flu jab
      - any vaccines you've missed
      - have you had all your jabs
      - have you kept up with your boosters, flu and covid and so on
      - has the little one had all the routine injections so far
      - are you all caught up on immunizations
      - has every shot on the schedule been given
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
      - have you had a tetanus booster in the past ten years
      - last tdap
      - how long ago were you jabbed for tetanus
      - have you had a tetanus injection within the past ten years
      - any idea what year you had the lockjaw shot
      - are you still covered for tetanus
      - when was your tetanus last topped up
      - how far back was your most recent td booster
      - can you put a date on your latest tetanus jab
      - when did somebody last give you a tetanus, after a cut for instance
      - where do you stand with your tetanus cover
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
      - how often do you go to the doctor
      - how often do you visit a doctor
      - are you registered with a gp
      - who's your gp
      - is there a regular physician you see
      - who looks after your primary care
      - are you under any specialists
      - do you attend any hospital clinics
      - do you see any other doctors regularly
      - have you got a gp
      - is there a family physician you usually go to
      - have you got a regular pcp
      - is there a practice that you're on the books of
      - when you're poorly, do you have your own doctor to call
    patterns:
      - (you have [a any] {regular family primary other} {care} ~hx_doctor)
      - (who be you *~2 ~hx_doctor)
      - (how often *~4 [see visit go] *~2 ~hx_doctor)
      - (see *~3 ~hx_doctor regularly)
      - (regularly see *~3 ~hx_doctor)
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
      - when was your most recent checkup
      - how long since you last had an appointment
      - when did you last visit your gp
      - how long is it since you set foot in a doctor's surgery
      - when did a physician last look you over
      - roughly when were you last in to see anyone medical
      - has it been months or years since your last consultation
      - how far back was your latest trip to the doctor's office
      - before today, when had you last been seen by a gp
      - can you recall when you last had cause to see your pcp
      - how recently has a doctor laid eyes on you
      - what was the date of your previous clinic visit
      - when were you last at the doctor's for anything at all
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
      - do you keep up with preventive care
      - do you get a once-over from the doctor every year
      - do you go in for a yearly mot
      - are you good about having routine health checks
      - do you get looked over regularly even when nothing's wrong
      - is a physical something you book each year
      - do you turn up for your well woman or well man checks
      - do you see someone every twelve months just for a general check
      - do you make a habit of preventive visits
      - when the surgery invites you for an annual review, do you go
      - do you have a routine medical once a year or so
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
      - any bowel cancer screening
      - have you done the stool test kit
      - ever had a camera test of the colon
      - have you ever had the camera up your back passage
      - has anyone looked inside your bowel with a scope
      - did you send back the poo test that comes in the post
      - have you been scoped from below
      - have you had your colon checked for polyps
      - ever had that test where you drink the prep and they look round the large bowel
      - have you done a fit kit or cologuard
      - did you ever go for a lower endoscopy or sigmoidoscopy
      - has a camera test of the bowel ever been done on you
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
      - ever had your psa tested
      - has anyone checked your prostate
      - been told your prostate is enlarged
      - has a doctor ever felt your prostate
      - have you had the finger test for the prostate
      - did anyone ever examine the gland through your back passage
      - have you ever had a dre
      - have you had the blood test men get for the prostate
      - has your gp ever had a look into how your prostate is doing
      - ever been in to get the prostate seen to
      - was a rectal check of the prostate part of any physical you've had
      - did they ever run a psa on you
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
      - has anyone tested your sugar
      - ever been screened for diabetes
      - when was your blood sugar last measured
      - what's your glucose first thing
      - what sugar readings do you get
      - what do your sugars usually run
      - has anybody done a finger prick for sugar
      - have you ever been screened for diabetes
      - did your last bloods include a sugar level
      - do you keep an eye on your sugars with a meter
      - have you had a fasting glucose done
      - has the nurse ever run an hba1c on you
      - when did someone last look at your blood sugar
      - have you had that test where you drink the sugary stuff and they take blood
      - what sort of numbers does your glucometer show
      - have they measured how much sugar is in your blood lately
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
      - do you have high blood pressure
      - have you ever had problems with your blood pressure
      - do you know your bp readings
      - ever been told your pressure runs high
      - do you check your blood pressure at home
      - does your bp tend to run high
      - what sort of readings do you get when they put the cuff on
      - has anyone told you your pressure is up
      - do you suffer with your blood pressure
      - what were the top and bottom numbers last time it was taken
      - are you being treated for raised blood pressure
      - where does your bp usually sit
      - are you hypertensive as far as you know
      - what does your home blood pressure machine tend to say
      - has your pressure been behaving itself or creeping up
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
      - have your lipids been checked
      - ever been told your cholesterol is raised
      - any hyperlipidemia
      - does your cholesterol run on the high side
      - has anyone said there's too much fat in your blood
      - what did your last lipid panel show
      - have you been advised to get your cholesterol down
      - where is your ldl at these days
      - were you ever offered a statin for your cholesterol
      - do you have bother with cholesterol
      - how did the cholesterol come back when they did your bloods
      - any idea what your good and bad cholesterol are like
      - have your triglycerides or cholesterol ever been flagged
    patterns:
      - (![~hx_kin chronic like] [cholesterol lipid hyperlipidemia])
