topic: Past medical history
questions:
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
      - any problems with your heart at all
      - heart problems
      - any trouble with your ticker
      - do you have angina or heart failure
      - any murmur or irregular rhythm that you know of
      - is there anything wrong with your ticker
      - does your heart give you any bother
      - are you under a cardiologist for anything
      - do you live with a heart condition, like af or heart failure
      - anything going on cardiac wise
      - are you being treated for something to do with the heart
      - have you got a bad heart
      - is your heart playing up these days
      - do you have a dodgy valve or a murmur or anything of that kind
      - any issues in the heart department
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
      - any history of heart disease
      - ever had a heart attack
      - have you had stents or a bypass
      - any cardiac history
      - was your heart ever a problem in the past
      - has your heart ever given you trouble in years gone by
      - have you had a stent or a bypass at any point
      - did you ever have a scare with your heart
      - looking back, has anybody found something wrong with your ticker
      - ever ended up on the coronary care unit
      - have you suffered a coronary before
      - were you ever treated for something cardiac, even a long time ago
      - is there an mi anywhere in your past
      - did you once have to see a heart specialist
      - prior to this, had your heart ever acted up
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
      - do you have diabetes or anything like that
      - any trouble with your sugars
      - ever been told you're prediabetic
      - type 1 or type 2 diabetes
      - are you diabetic at all
      - do you suffer with sugar diabetes
      - has anyone said you've got a touch of sugar
      - are you living with type two
      - are you on the diabetic register
      - do you have a sugar problem, the kind that needs insulin or metformin
      - is diabetes one of the things you're treated for
      - do you attend the diabetes clinic
      - am i right in thinking you're a diabetic
      - has a doctor ever picked up diabetes, even the diet controlled sort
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
      - have you ever been diagnosed with cancer
      - any tumours in the past
      - ever had chemo or radiotherapy
      - any personal history of malignancy
      - have you yourself ever had a tumour of any kind
      - were you ever under an oncologist
      - are you a cancer survivor
      - has anything ever turned out to be malignant
      - have you had a brush with cancer at any stage
      - did you ever have a cancerous growth taken away
      - ever been treated for something like leukaemia or lymphoma
      - are you in remission from any cancer
      - has the big c ever come up for you personally
      - have you battled any form of cancer, skin ones included
    patterns:
      - (![~hx_kin screen test worry think afraid] you *~4 [cancer tumor malignancy])
      - (![~hx_kin] personal history of cancer)
      - (![~hx_kin] any history of cancer >)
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
      - any asthma, eczema or anything like that
      - do you suffer from asthma at all
      - any lung conditions like copd
      - are you asthmatic
      - were you wheezy as a child
      - any emphysema or chronic bronchitis
      - do you suffer with your chest, asthma or copd say
      - have you ever been given a puffer
      - has anybody labelled you as asthmatic
      - is there a lung condition you're known to have
      - did you have asthma as a kid
      - do you go to the asthma nurse
      - have you got bad lungs
      - are you under a chest specialist for your airways
      - has a doctor ever mentioned reactive airway disease
      - is asthma something you've had to deal with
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
      - any mini strokes
      - no strokes in the past
      - any history of a bleed on the brain
      - have you suffered a tia at any point
      - did a doctor ever say a funny turn was a small stroke
      - were you ever on a stroke unit
      - have you had a clot or a bleed in the brain before
      - is there a cva in your past
      - are you a stroke survivor
      - has a brain scan ever shown an old stroke
      - ever had one of those warning strokes that clears up in a day
      - have you yourself been treated for a stroke, however slight
      - did you at any stage have what they call a transient ischaemic attack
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
      - any dvt or pe in the past
      - ever had a clot in your leg or lung
      - any clotting disorder
      - history of thrombosis
      - has a clot ever travelled to your lungs
      - were you ever put on blood thinners because of a clot
      - have you suffered a deep vein thrombosis at any point
      - did a leg scan ever show a blocked vein
      - are you prone to clots
      - is there a pulmonary embolism in your past
      - did you ever develop a clot, after an operation or a flight for example
      - has anyone treated you for an embolus
      - have you yourself had trouble with clots forming in your veins
      - ever been told there was a thrombosis in your calf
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
      - ever been diagnosed with migraines
      - did you get migraines when you were younger
      - are you prone to migraines
      - have you been a martyr to migraine over the years
      - is migraine something you're known to get
      - did anyone ever put your headaches down to migraine
      - have you ever been laid up with a migraine
      - do you get migraine attacks from time to time
      - were you ever given triptans for migraine
      - did you go through a phase of migraines, in your teens say
      - is migraine on your list of diagnoses
      - have you had run-ins with migraine before now
    patterns:
      - (![usual usually ~hx_kin think] [you any] *~4 migraine)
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
      - ever had kidney stones
      - any renal problems
      - are your kidneys alright
      - any history of kidney infections
      - have your kidneys ever played up
      - has anyone said your kidney function is down
      - are you under the renal team
      - do you have ckd
      - have you ever needed dialysis
      - did a blood test ever show your kidneys were struggling
      - is there anything the matter with your kidneys that you know of
      - have you got bad kidneys
      - do you see a nephrologist for anything
      - ever had bother with the kidneys, stones or damage for example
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
      - ever had a bone density scan
      - any brittle bones
      - any osteopenia
      - has anyone said your bones are on the weak side
      - do you suffer from thinning of the bones
      - did a dexa scan ever show bone loss
      - are you being treated for fragile bones
      - have you got osteopenia or anything along those lines
      - are you on that weekly tablet to strengthen your bones
      - has a doctor warned you that your bones could break easily
      - is low bone density something you're known to have
      - were you told you've got crumbly bones
      - has osteoporosis ever come up for you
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
      - is your thyroid under or overactive
      - any goitre
      - ever been treated for your thyroid
      - any hypothyroidism
      - is your thyroid underactive or overactive at all
      - has that gland in your neck ever played up
      - have you been told you've got a sluggish thyroid
      - do you need thyroxine for a low thyroid
      - did your thyroid levels ever come back off
      - anything like graves or hashimoto's
      - are you under anyone for your thyroid gland
      - is there something the matter with your thyroid that you know of
      - has a doctor said your thyroid runs too fast
      - do you suffer with your thyroid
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
      - ever had a stomach ulcer
      - any hepatitis or cirrhosis
      - any trouble with your liver
      - any history of a gi bleed
      - were you ever told you had an ulcer in your stomach
      - has your liver ever played up
      - ever had hepatitis or cirrhosis
      - did a camera test ever find an ulcer
      - has anyone mentioned a fatty liver to you
      - have your liver tests ever come back abnormal
      - have you been treated for a peptic or duodenal ulcer
      - are you known to have any scarring of the liver
      - did you ever suffer with gallstones
      - is there a bleeding ulcer anywhere in your past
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
      - have you been abroad at all lately
      - any foreign travel recently
      - been anywhere on holiday recently
      - been abroad lately
      - any long flights or car journeys
      - any foreign travel
      - been away on holiday anywhere
      - have you been out of the country in the last few months
      - been away anywhere lately
      - are you just back from holiday
      - did you go on vacation not long ago
      - have you been on any long haul flights these past weeks
      - have you been anywhere exotic, africa or asia for instance
      - has your passport had any use lately
      - were you overseas shortly before this came on
      - have you been out of town at all this month
      - any long journeys of late, by plane or coach
    patterns:
      - (![~complaint it] you *~2 travel *~3 [recently lately abroad outside])
      - ([recent foreign international] [travel trip flight])
      - (out of the country)
