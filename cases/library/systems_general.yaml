topic: Review of systems, general
concepts:
  ros_ask: [any, have, get, notice, experience, feel, about, no, or, been]
  ros_detail: [when, where, why, long, often, describe, rate, worse, better, start, begin, cause, sorry, more]
  ros_ache: [pain, hurt, ache, sore, discomfort, painful, soreness]
questions:
  negative symptoms:
    role: denial
    replies:
      - No, nothing like that.
      - No, I haven't had that.
      - No, not that I've noticed.
    phrasings:
      - any hiccups
      - any hair loss
      - any nosebleeds
      - do your gums bleed
      - any toothache
      - any mouth sores
      - any changes in your nails
      - any change in taste or smell
      - is your mouth dry
      - do you snore
      - any hot flashes
      - any hallucinations
      - any mouth ulcers
      - have you had bad breath
      - any brittle nails
      - do you grind your teeth
      - are your eyes dry
      - any excess wind or burping
      - have you gone yellow at all
      - any restless legs
      - any breast changes
      - has your hair been coming out in clumps
      - have your fingernails gone brittle or ridged
      - do you keep getting canker sores
    patterns:
      - (![~hx_kin ~ros_detail] ~ros_ask *~3 [hiccup nosebleed toothache hallucination "hair loss"])
      - (< [hiccup nosebleed toothache hallucination "hair loss"] >)
  do you have a fever:
    falls_under: negative symptoms
    denies: [fever, high temperature]
    phrasings:
      - fever
      - any fevers
      - have you had a temperature
      - have you felt feverish
      - any fever or chills
      - have you been running a fever
      - did you take your temperature
      - so no fever
      - any fevers, chills or night sweats
      - have you been burning up
      - any recent fever with this
      - have you noticed a high temperature
      - any temperatures or fevers
      - have you been feeling hot and feverish at all
      - any temperature
      - been running hot
      - no fevers
      - any fevers since this began
      - have you had a high temp along with it
      - have you felt feverish, hot to the touch or anything like that
      - has she been spiking a temperature with it
    patterns:
      - (![~hx_kin ~ros_detail hay] ~ros_ask *~3 [fever feverish temperature])
      - (< [fever feverish temperature] >)
  do you have chills or night sweats:
    falls_under: negative symptoms
    denies: [chills, night sweats]
    phrasings:
      - chills
      - night sweats
      - any chills
      - have you been shivering
      - do you wake up drenched in sweat
      - any sweating at night
      - any shaking chills
      - have you had rigors
      - do you soak the sheets at night
      - no night sweats then
      - any shivers or shakes
      - any sweats at night at all
      - have you been feeling shivery
      - do you wake up drenched
      - any rigors
      - felt hot and cold
      - do you wake up drenched and have to change your pyjamas
      - have you had bouts of shivering where your teeth chatter
      - have you been going hot and cold and shivery with it
    patterns:
      - (![~hx_kin ~ros_detail fever] ~ros_ask *~3 [chill chills shiver rigor "night sweats"])
      - (< [chill chills shiver rigor "night sweats"] >)
  have you been sweating:
    falls_under: negative symptoms
    denies: [sweating]
    phrasings:
      - sweating
      - any sweating
      - were you sweaty
      - did you break out in a cold sweat
      - do you feel clammy
      - any diaphoresis
      - are you sweating more than usual
      - do you sweat with it
      - did it make you perspire
      - any unusual sweats
      - were you clammy
      - did you break into a sweat
      - are you sweatier than normal
      - did you come over all sweaty with it
      - has the sweat been pouring off you
      - do you find you're perspiring a lot, even sitting still
    patterns:
      - (![~hx_kin ~ros_detail night] ~ros_ask *~3 [sweat sweaty clammy diaphoresis])
      - (< [sweat sweaty clammy diaphoresis] >)
  have you been tired:
    falls_under: negative symptoms
    denies: [tiredness, fatigue]
    phrasings:
      - fatigue
      - any fatigue
      - do you feel tired
      - how is your energy
      - are you more tired than usual
      - have you felt run down
      - any lack of energy
      - are you exhausted during the day
      - do you tire easily
      - any change in your energy level
      - are you sleepy in the daytime
      - how have your energy levels been
      - feeling more tired or lethargic than normal
      - how are your energy levels
      - do you feel worn out
      - any fatigue or lethargy
      - more exhausted than usual
      - feeling drained
      - have you been feeling wiped out
      - do you feel like you're running on empty
      - has this left you shattered or run down
    patterns:
      - (![~hx_kin ~ros_detail] ~ros_ask *~3 [fatigue tired exhausted tiredness lethargic])
      - (< [fatigue tired exhausted tiredness lethargic] >)
      - (you energy {level})
  has your weight changed:
    replies: No, my weight has stayed about the same.
    denies: [weight loss, weight gain]
    phrasings:
      - weight loss
      - any weight loss
      - have you lost weight
      - have you gained any weight
      - any unexplained weight loss
      - any recent changes in weight
      - is your weight stable
      - have you lost weight without trying
      - are your clothes fitting differently
      - any weight gain or loss
      - so no change in your weight
      - how has your weight been
      - any weight change
      - have you noticed any weight loss at all recently
      - lost any weight without trying
      - are your clothes looser
      - have you put on any pounds
      - is your weight steady
      - any recent gain or loss of weight
      - have you dropped weight lately
      - how did you notice the weight
      - have other people commented on your weight
      - are your clothes fitting any looser or tighter than they did
      - have you piled on or dropped any pounds lately
      - has the number on the scales been creeping up or down
    patterns:
      - (![lift] [lose gain change] *~3 weight)
      - (weight [loss gain change stable])
  appetite:
    check: Do you mean, how is my appetite?
    replies: My appetite is fine.
    denies: [loss of appetite, poor appetite]
    phrasings:
      - how is your appetite
      - any change in appetite
      - have you lost your appetite
      - is your appetite normal
      - do you still feel hungry
      - any loss of appetite
      - are you hungrier than usual
      - has your appetite been okay
      - are you off your food
      - appetite changes
      - and how's your appetite been with all this
      - how's your appetite been
      - how are you doing for hunger these days
      - has this affected how much you fancy your food
      - what's your interest in food been like, up or down
    patterns:
      - (appetite)
      - ([you in of] appetite)
  can you eat:
    falls_under: appetite
    denies: [loss of appetite, poor appetite]
    phrasings:
      - are you able to eat
      - can you eat normally
      - any trouble eating
      - can you keep food down
      - can you still eat and drink
      - are you able to eat okay
      - is eating a problem
      - can you manage meals
      - do you have difficulty eating
      - are you managing to get food down
      - can you tolerate meals
      - are you able to keep fluids down
      - are you up to getting a meal down you
      - if i put a sandwich in front of you, could you manage it
      - is it still possible for you to take solid food
    patterns:
      - (["can you" "able to"] {still} eat)
      - ([trouble difficulty] eating)
  have you been eating:
    falls_under: appetite
    denies: [loss of appetite, poor appetite]
    phrasings:
      - have you been eating normally
      - are you eating okay
      - have you been eating enough
      - are you still eating
      - have you been eating as usual
      - are you eating less
      - have you been skipping meals
      - you've been eating all right
      - are you skipping meals
      - have you been getting your three square meals
      - have you kept up with your meals through all this
      - have you been feeding yourself properly these past few days
    patterns:
      - (![what how healthy] you {been} eating [normally okay ok enough less])
  do you have any trouble sleeping:
    replies: No, I sleep fine.
    denies: [trouble sleeping, insomnia, broken sleep]
    phrasings:
      - sleep
      - how do you sleep
      - are you sleeping well
      - are you sleeping okay
      - any sleep problems
      - any difficulty sleeping
      - do you have insomnia
      - any trouble falling asleep
      - can you stay asleep
      - how have you been sleeping lately
      - tell me about your sleep
      - any changes in your sleep
      - do you sleep through the night
      - is your sleep restful
      - are you able to sleep
      - what is your sleep like
      - so you are sleeping fine
      - how well do you sleep at night
      - any issues with sleep
      - did you sleep last night
      - how is your sleep
      - how has your sleep been
      - do you have problems sleeping
      - and are you sleeping all right
      - how's your sleep been with all this
      - how are you sleeping
      - any insomnia
      - is it hard to drop off
      - do you wake feeling rested
      - sleep okay
      - are you getting enough rest at night
      - and nights, how are they
      - what are your nights like
      - do you struggle to drop off at night
      - have you been tossing and turning
      - do you find yourself lying awake in the small hours
    patterns:
      - (![~complaint much many hour position long affect] how *~4 sleep)
      - (![~complaint] [~hx_problem change] *~2 [sleep asleep])
      - (![~complaint] sleep [well okay ok ~hx_problem])
      - (insomnia)
  how much sleep:
    check: Do you mean, how much sleep do I get?
    falls_under: do you have any trouble sleeping
    denies: [trouble sleeping, insomnia, broken sleep]
    phrasings:
      - how many hours do you sleep
      - how much do you sleep
      - how much sleep do you get a night
      - hours of sleep
      - are you getting enough sleep
      - how long do you sleep each night
      - how many hours of sleep do you usually get
      - do you get eight hours
      - about how much sleep are you getting
      - how many hours did you sleep last night
      - how many hours do you get a night
      - how much shut eye do you get on an average night
      - adding it all up, how many hours' kip are you managing
      - are you sleeping more like four hours a night or eight
    patterns:
      - (how [much (many hour)] *~6 sleep)
      - (enough sleep)
  are you more thirsty than usual:
    falls_under: negative symptoms
    denies: [thirst]
    phrasings:
      - thirst
      - any increased thirst
      - have you been very thirsty
      - are you thirsty all the time
      - any excessive thirst
      - do you feel thirstier lately
      - any polydipsia
      - is your thirst normal
      - can't you quench your thirst
      - so no unusual thirst
      - do you feel parched no matter how much you drink
      - have you been gasping for a drink a lot more lately
      - do you find you just can't quench your thirst
    patterns:
      - ([thirst thirsty thirstier polydipsia])
  do you have heat or cold intolerance:
    falls_under: negative symptoms
    denies: [heat intolerance, cold intolerance]
    phrasings:
      - heat intolerance
      - cold intolerance
      - do you feel cold when others don't
      - are you always hot
      - are you sensitive to the cold
      - do you have trouble tolerating heat
      - do you get cold easily
      - any temperature intolerance
      - do you overheat easily
      - have you felt unusually hot or cold
      - do you feel the cold more than others
      - are you always too warm
      - any sensitivity to temperature
      - are you bundled up in jumpers when everyone else is warm
      - do you find you can't stand a warm room like you used to
      - do you feel the cold or the heat more than the people around you
    patterns:
      - ([heat cold temperature] intolerance)
      - ([sensitive tolerate] *~2 [heat cold])
  have you noticed any lumps:
    falls_under: negative symptoms
    denies: [lumps, swollen glands]
    phrasings:
      - lumps
      - any lumps or bumps
      - any swollen glands
      - are your lymph nodes swollen
      - have you felt a mass anywhere
      - any lumps in your neck or armpits
      - any new growths
      - have you found a lump
      - any swelling of the glands
      - so no lumps
      - any bumps in your neck, armpits or groin
      - have you come across any bumps, in your neck or armpits say
      - have your glands been up
      - have you felt a knot or mass anywhere that wasn't there before
    patterns:
      - (![~hx_kin ~ros_detail] ~ros_ask *~3 [lump mass gland "lymph nodes"])
      - (< [lump mass gland "lymph nodes"] >)
  have you had a recent infection:
    falls_under: negative symptoms
    denies: [recent infection]
    phrasings:
      - any recent infections
      - have you had a cold lately
      - have you had the flu recently
      - any recent illness
      - have you been sick recently
      - were you ill in the last few weeks
      - any flu like symptoms
      - have you had covid lately
      - did you have a virus before this
      - have you needed antibiotics recently
      - have you been unwell recently, any coughs or colds
      - any recent bugs or viruses
      - any colds or flu lately
      - have you had a bug in the last few weeks
      - been on antibiotics recently
      - any recent uti or skin infection
      - have you been ill recently
      - have you been unwell in the last few weeks
      - were you poorly before this began
      - had you been well in the days before
      - were you well beforehand
      - any bugs in the run up to this
      - did you come down with a bug in the weeks before this
      - are you just getting over something, like a cold or the flu
      - have you picked up a virus or anything lately
    patterns:
      - (![~hx_kin sexually urinary] recent [infection illness cold flu virus])
      - (![~hx_kin sexually urinary] [infection cold flu virus] [recently lately])
  do you have a sore throat:
    falls_under: negative symptoms
    denies: [sore throat, hoarseness]
    phrasings:
      - sore throat
      - any throat pain
      - does your throat hurt
      - is your throat scratchy
      - any hoarseness
      - has your voice changed
      - is your throat sore
      - any problems with your throat
      - have you had a sore throat lately
      - so no sore throat
      - any sore throat or runny nose at all
      - and has your throat been sore
      - has your throat been feeling raw or scratchy
      - does the back of your throat feel like razor blades
      - have your tonsils been giving you grief
    patterns:
      - (sore throat)
      - (![go spread radiate] throat *~1 ~ros_ache)
      - ([hoarse hoarseness])
  do you have a runny nose:
    falls_under: negative symptoms
    denies: [runny nose, congestion]
    phrasings:
      - runny nose
      - any congestion
      - is your nose stuffy
      - any sinus trouble
      - have you been sneezing
      - any nasal discharge
      - is your nose blocked
      - any sinus pressure
      - does your nose run
      - any postnasal drip
      - are you congested
      - any sniffles or sneezing
      - have you had the sniffles
      - has your nose been streaming or stuffed up
      - has he been snotty with it
    patterns:
      - ([runny stuffy blocked] nose)
      - (![~hx_kin ~ros_detail] ~ros_ask *~3 [congestion sinus sneeze nasal])
      - (< [congestion sinus sneeze nasal] >)
  do you have ear or hearing problems:
    falls_under: negative symptoms
    denies: [hearing loss, ear pain, tinnitus]
    phrasings:
      - hearing
      - how is your hearing
      - any hearing loss
      - any ringing in your ears
      - do your ears hurt
      - any earache
      - any trouble hearing
      - has your hearing changed
      - any tinnitus
      - any discharge from the ears
      - any ear problems
      - is your hearing alright
      - any tinnitus or deafness
      - have your ears been playing up, ringing or blocked for instance
      - do you find you're turning the tv up louder to hear it
      - have you become a bit hard of hearing
    patterns:
      - ([you trouble problem difficulty] hearing)
      - (hearing [loss change problem])
      - (![~hx_kin ~ros_detail] ~ros_ask *~3 [tinnitus earache ear ringing])
      - (< [tinnitus earache ear ringing] >)
