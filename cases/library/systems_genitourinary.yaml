topic: Review of systems, urinary and genital
questions:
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
      - any pain when urinating
      - does it hurt when you pee
      - does it hurt when you urinate
      - is there any burning when you urinate
      - is there a burning feeling
      - any odd sensations when you urinate
      - any stinging when you wee
      - any pain or burning when you pass water
      - does it sting when you wee
      - any burning on passing water
      - any dysuria
      - is peeing uncomfortable
      - does it hurt to pee
      - is there any pain or burning when you go to the bathroom to pee
      - does urinating cause you discomfort
      - does it sting when you spend a penny
      - is passing water uncomfortable, like peeing broken glass
      - does it smart when you go for a wee
    patterns:
      - (![always every] [~ros_ache burn sting] *~2 [when while with during on to] *~2 [urinate urination pee urine] >)
      - (![always every] [burn sting] *~5 ~ros_urinate)
      - (![always every] be *~2 [urination urinating peeing] painful)
      - (dysuria)
      - (![always every] be there *~1 burning {sensation} >)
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
      - does it burn every single time you go
      - is it sore each time you pee or only sometimes
      - does it sting without fail whenever you pass water
      - is every wee a sore one
      - is the pain there on each and every trip to pee
    patterns:
      - (<< [always "every time" "each time"] [hurt painful burn] [~ros_urinate bathroom] >>)
  have you noticed any blood in your urine:
    replies: No, no blood in my urine. It looks normal.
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
      - any blood in your wee
      - is your urine an odd color
      - have you noticed any blood when you pass water
      - is your pee ever pink or red
      - any blood when you wee
      - has your urine changed colour
      - is your urine dark
      - has your wee looked pink or red at all
      - any clots or streaks of blood when you pass water
      - has your pee ever come out the colour of red wine or cola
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
      - does your pee smell funny
      - is your urine foul smelling or cloudy
      - any strong smell to your wee
      - has your wee been a bit whiffy
      - does it stink when you pass water
      - have you caught a fishy or funky smell off your pee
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
      - any fluid leaking from the penis
      - any unusual vaginal discharge
      - any pus or drip down below
      - is anything unusual oozing out down below
      - have you found any gunk or pus in your underwear
      - any drip from your privates that isn't urine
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
      - do you ever leak urine
      - any accidents before you reach the toilet
      - do you need to wear pads
      - do you ever get caught short and end up with wet underwear
      - does a bit of wee escape when you sneeze
      - have you needed pads to soak up leaks of urine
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
      - can you still hold your urine and stool
      - any trouble controlling your bowels
      - any fecal incontinence
      - do you have full control when you go to the toilet
      - have you lost control of your urine or stool since the injury
      - any bowel or bladder accidents
      - have you passed poo or wee without being able to stop it
      - have you messed yourself without realising since this began
      - have your bowels or bladder let go on their own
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
      - any erectile dysfunction
      - any problems with sexual function
      - can you get and keep an erection
      - do you struggle to get it up
      - any difficulty staying hard during sex
      - have you had problems performing in the bedroom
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
      - any ulcers or blisters down there
      - any soreness in your private parts
      - have you noticed anything unusual down there
      - is everything all right down below
      - any soreness or broken skin on your privates
      - has anything painful cropped up on the penis or testicles
      - have you got any raw or tender spots around the vulva
    patterns:
      - (![~hx_kin ~ros_detail] ~ros_ask *~3 [testicle testicular scrotum "genital sores" "pelvic pain"])
      - (< [testicle testicular scrotum "genital sores" "pelvic pain"] >)
