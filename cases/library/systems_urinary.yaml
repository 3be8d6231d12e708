topic: Review of systems, urinary and genital
concepts:
  ros_urinate: [urinate, urination, urinating, pee, peeing, void, urine, urinary]
questions:
  do you have any bladder problems:
    replies: No, no trouble with my bladder.
    denies: [bladder problems, urinary problems]
    phrasings:
      - bladder problems
      - any bladder trouble
      - any bladder issues
      - any urinary symptoms
      - any urinary problems
      - do you have issues with your bladder
      - is your bladder working normally
      - any other urinary symptoms
      - are you able to urinate
      - can you pee okay
      - so no bladder trouble
      - any bowel or bladder problems
      - any changes in your bowel or bladder habits
      - any trouble with your waterworks
    patterns:
      - (![~hx_kin ~hx_past ~ros_detail control how what] any *~2 [bladder urinary] [~hx_problem symptom])
      - (![~hx_kin ~hx_past ~ros_detail control] ~hx_problem with *~3 bladder)
  do you have any problems urinating:
    falls_under: do you have any bladder problems
    denies: [bladder problems, urinary problems]
    phrasings:
      - any trouble urinating
      - any difficulty peeing
      - problems with urination
      - do you have trouble passing urine
      - is it hard to urinate
      - any issues when you pee
      - any changes in urination
      - how is your urination
      - are you urinating normally
      - any problems going to the bathroom
      - is peeing a problem for you
    patterns:
      - (![~hx_kin ~hx_past ~ros_detail frequent] [any have] *~1 [problem trouble difficulty issue] {with} [urinate urination pee])
  how about your bladder:
    falls_under: do you have any bladder problems
    denies: [bladder problems, urinary problems]
    phrasings:
      - what about your bladder
      - and your bladder
      - how is your bladder
      - bladder
      - how has your bladder been
      - anything with your bladder
      - any bladder changes
      - is your bladder okay
      - anything different about your bladder
    patterns:
      - ([how what] [about be] you bladder)
  have you had any past bladder problems:
    replies: No, I never had bladder trouble in the past.
    denies: [past bladder problems, urinary infections]
    phrasings:
      - any history of bladder problems
      - have you had bladder trouble before
      - any previous urinary problems
      - have you ever had a urinary tract infection
      - any utis in the past
      - ever had a bladder infection
      - did you ever have bladder issues
      - any prior bladder conditions
      - do you get urine infections
      - have you ever had problems with your bladder
    patterns:
      - (![~hx_kin] ~hx_past *~4 bladder)
      - (![~hx_kin] [uti utis ([bladder tract urine] infection)])
  do you have frequent urination:
    falls_under: do you have any bladder problems
    denies: [frequent urination]
    phrasings:
      - are you urinating more than usual
      - do you pee a lot
      - any urinary frequency
      - are you going to the bathroom more often
      - any increase in urination
      - have you been peeing more
      - do you have to urinate frequently
      - any frequent urination
      - have you noticed needing to pee more often
      - any polyuria
    patterns:
      - (![~ros_detail how what night] you *~3 [urinate pee] [frequently "a lot" "more than"])
      - (< {do} {you} {have} any [(frequent urination) (urinary frequency)] >)
  how often do you urinate:
    replies: A normal amount, maybe five or six times a day.
    denies: [frequent urination]
    phrasings:
      - how often do you pee
      - how many times a day do you urinate
      - how often are you going to the bathroom
      - how frequently do you have to pee
      - how many times do you pee in a day
      - how often are you urinating
      - how many trips to the bathroom a day
      - about how often do you need to go
      - how often do you use the restroom
      - how many times per day do you pass urine
      - how long can you go between urinating
      - how often do you empty your bladder
      - how often do you feel the urge to pee
      - how much are you urinating
      - are you going every hour
      - how many times would you say you urinate daily
      - how often do you void
      - how often have you been urinating lately
      - can you estimate how many times you pee
      - how often do you urniate
      - how frequently do you need the toilet
      - how many times a day did you urinate before
      - and how often are you peeing now
      - how often do you normally urinate
    patterns:
      - (![night] how [often frequently] *~6 [urinate pee void bathroom restroom toilet])
      - (![night] how many time *~9 [urinate pee void bathroom restroom toilet])
      - (![night] how [often frequently] [do be] you *~3 [urinate pee])
  do you get up at night to urinate:
    falls_under: do you have any bladder problems
    denies: [getting up at night to urinate, nocturia]
    phrasings:
      - nocturia
      - do you wake up to pee
      - how many times do you urinate at night
      - do you have to use the bathroom during the night
      - are you up at night to pass urine
      - how often do you get up to pee overnight
      - any nighttime urination
      - do you pee at night
      - does your bladder wake you
      - any trips to the toilet at night
    patterns:
      - ([wake (get up)] *~5 to [urinate pee (*~3 bathroom)])
      - (how [often many] * [urinate pee bathroom] *~3 night)
      - (nocturia)
  do you have a weak stream:
    falls_under: do you have any bladder problems
    denies: [weak stream]
    phrasings:
      - weak stream
      - how is your stream
      - is your urine flow weaker
      - any change in the force of your stream
      - does the stream stop and start
      - is your flow strong
      - is the urine slow to come out
      - has your stream changed
      - do you have a good stream
      - any decrease in urine flow
    patterns:
      - (![start] stream)
      - ([urine urinary weak] [flow stream])
  do you have trouble starting to urinate:
    falls_under: do you have any bladder problems
    denies: [hesitancy, straining to urinate]
    phrasings:
      - hesitancy
      - any hesitancy
      - is it hard to start your stream
      - do you have to push to pee
      - do you wait for the urine to start
      - any straining when you urinate
      - any difficulty initiating urination
      - does it take a while to get going when you pee
      - do you need to bear down to urinate
      - any trouble getting the flow started
    patterns:
      - ([hesitancy hesitation])
      - ([trouble difficulty hard] *~1 [start initiate] *~2 [~ros_urinate stream flow])
      - ([strain push] *~3 [urinate pee])
  do you have urinary urgency:
    falls_under: do you have any bladder problems
    denies: [urgency]
    phrasings:
      - urgency
      - any urgency
      - do you get a sudden urge to pee
      - do you have to rush to the bathroom
      - is it hard to hold your urine
      - when you need to go is it urgent
      - can you wait when you need to urinate
      - any strong urges to urinate
      - do you feel you have to go right away
      - so no urgency
    patterns:
      - (urgency)
      - ([sudden strong] urge)
      - (rush to *~1 [bathroom toilet restroom])
  do you dribble after urinating:
    falls_under: do you have any bladder problems
    denies: [dribbling]
    phrasings:
      - dribbling
      - any dribbling
      - do you drip after you finish
      - any dribble at the end
      - does urine trickle out afterward
      - any post void dribbling
      - do you keep dripping after peeing
      - have you noticed dribbling
      - a few drops after you are done
      - so no dribbling
    patterns:
      - ([dribble dribbling])
  does your bladder empty completely:
    falls_under: do you have any bladder problems
    denies: [incomplete emptying]
    phrasings:
      - incomplete emptying
      - do you feel empty after you pee
      - can you fully empty your bladder
      - does it feel like urine is left over
      - do you still feel full after urinating
      - any urinary retention
      - do you need to go again right after
      - are you able to get it all out
      - do you void completely
      - any trouble emptying your bladder
    patterns:
      - (![often] << empty [bladder completely fully ~ros_urinate] >>)
      - ([urinary urine] retention)
  have you noticed pain while urinating:
    replies: No, it doesn't hurt or burn when I urinate.
    denies: [painful urination, burning on urination, dysuria]
    phrasings:
      - dysuria
      - painful urination
      - any burning with urination
      - any pain with urination
      - does it burn when you pee
      - is it painful to urinate
      - does it sting to pass urine
      - any discomfort when you pee
      - does peeing hurt
      - do you have pain on urination
      - is urinating painful
      - any burning or stinging while urinating
      - so it doesn't hurt to pee
      - no burning when you go
      - have you had pain while peeing
      - do you experience any pain during urination
      - is there any pain associated with urinating
      - is the urination painful
      - any pain when you go to the bathroom
      - does it hurt to empty your bladder
      - have you felt burning as the urine comes out
      - do you get pain before or after you pee
      - is it uncomfortable to urinate
      - any burning sensation down there when you go
      - does it hurt to urniate
      - are you having any pain or burning when passing urine
      - what about pain with peeing
      - does your urine burn
      - any stinging
      - have you noticed it hurting when you urinate
    patterns:
      - (![always every] [~ros_ache burn sting] *~2 [when while with during on to] *~2 [urinate urination pee urine] >)
      - (![always every] [burn sting] *~5 ~ros_urinate)
      - (![always every] be *~2 [urination urinating peeing] painful)
      - (dysuria)
  is urination always painful:
    falls_under: have you noticed pain while urinating
    denies: [painful urination, burning on urination, dysuria]
    phrasings:
      - does it hurt every time you pee
      - is it always painful to urinate
      - does it burn each time you urinate
      - is the burning there every time
      - does peeing always hurt
      - is it painful each time you go
      - does it sting every time or just sometimes
      - do you always have pain with urination
    patterns:
      - (<< [always "every time" "each time"] [hurt painful burn] [~ros_urinate bathroom] >>)
  have you noticed any blood in your urine:
    replies: No, no blood. It looks normal.
    denies: [blood in urine, hematuria]
    phrasings:
      - blood in urine
      - any blood when you pee
      - is there blood in the urine
      - any hematuria
      - what color is your urine
      - has your urine changed color
      - is your urine dark or cloudy
      - does your pee look red or pink
      - how does the urine look
      - have you ever peed blood
      - so no blood in your urine
      - any blood in your urine or stool
    patterns:
      - (<< [blood bloody] ~ros_urinate >>)
      - (<< [color colour cloudy dark] [urine pee] >>)
      - (hematuria)
  have you noticed an odor in your urine:
    replies: No, it smells the same as ever.
    denies: [urine odor, foul-smelling urine]
    phrasings:
      - does your urine smell
      - any odor to the urine
      - is your pee foul smelling
      - any change in the smell of your urine
      - does it smell different when you pee
      - any strong smell
      - does your urine smell sweet
      - any unusual odor
      - urine odor
      - is there a bad smell when you urinate
    patterns:
      - (<< [odor odour smell] ~ros_urinate >>)
  have you noticed a discharge:
    replies: No, no discharge.
    denies: [discharge]
    phrasings:
      - discharge
      - any discharge
      - any penile discharge
      - any vaginal discharge
      - is there any pus or fluid coming out
      - any unusual discharge down there
      - do you have discharge when you urinate
      - any genital discharge
      - any drainage from the urethra
      - so no discharge
    patterns:
      - (![~hx_kin ~ros_detail nasal ear nose hospital] ~ros_ask *~3 discharge)
      - (< discharge >)
      - ([penile vaginal urethral genital] discharge)
  have you been incontinent:
    replies: No, I haven't had any leaks or accidents.
    denies: [incontinence]
    phrasings:
      - incontinence
      - any incontinence
      - do you leak urine
      - have you wet yourself
      - any urinary leakage
      - do you ever not make it to the bathroom in time
      - any accidents with urine
      - do you leak when you cough or laugh
      - are you incontinent
      - have you wet the bed
      - any urinary or fecal incontinence
    patterns:
      - ([incontinence incontinent])
      - (<< [leak leakage] ~ros_urinate >>)
      - (wet [yourself (the bed)])
  do you have loss of bowel or bladder control:
    falls_under: have you been incontinent
    denies: [incontinence]
    phrasings:
      - any loss of bladder control
      - have you lost control of your bowels
      - can you control your bladder and bowels
      - any trouble controlling your bladder
      - loss of bowel control
      - do you have full control of your bowels and bladder
      - have you soiled yourself
      - any problems with bowel or bladder control
      - is your bowel and bladder function intact
      - have you lost bowel or bladder function
      - so no loss of control of urine or stool
    patterns:
      - (<< control [bowel bladder] >>)
      - ([loss lose] *~4 [bowel bladder] *~3 [control function])
  do you have trouble with erections:
    falls_under: negative symptoms
    denies: [erectile dysfunction, sexual problems]
    phrasings:
      - erectile dysfunction
      - any problems with erections
      - can you get an erection
      - any sexual dysfunction
      - any trouble keeping an erection
      - any impotence
      - any pain with ejaculation
      - any change in sexual function
      - how is your libido
      - any change in your sex drive
    patterns:
      - ([erection erectile impotence ejaculation libido])
      - (sexual [dysfunction function])
  do you have genital pain or sores:
    falls_under: negative symptoms
    denies: [testicular pain, genital sores, pelvic pain]
    phrasings:
      - any testicular pain
      - any sores on your genitals
      - any swelling in the scrotum
      - do your testicles hurt
      - any pelvic pain
      - any genital lesions
      - any pain in your private parts
      - any lumps on your testicles
      - any genital warts or blisters
      - is there soreness in the groin
    patterns:
      - (![~hx_kin ~ros_detail] ~ros_ask *~3 [testicle testicular scrotum "genital sores" "pelvic pain"])
      - (< [testicle testicular scrotum "genital sores" "pelvic pain"] >)
