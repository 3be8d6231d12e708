topic: Review of systems, chest
questions:
  any chest pain:
    replies: No, no chest pain.
    denies: [chest pain, chest tightness]
    phrasings:
      - chest pain
      - do you have chest pain
      - have you had any pain in your chest
      - any chest tightness
      - any pressure in your chest
      - any chest discomfort
      - is your chest sore
      - do you ever get chest pains
      - so no chest pain
      - have you experienced chest pain or pressure
      - what about pain in the chest
      - does your chest feel tight
      - any pain in your chest at all
      - and no chest pain or tightness
      - have you had any chest pains with that
      - any tightness in the chest
      - does your chest ever hurt
      - any pressure or heaviness in your chest
      - no chest discomfort
      - any pains across the chest
      - has your chest been hurting you at all
      - do you get a heaviness or squeezing behind the breastbone
      - any twinges or aching across the front of your chest
    patterns:
      - (![~hx_kin ~ros_detail how what before] [any have get experience no] *~1 chest [~ros_ache tightness pressure] >)
      - (![~ros_detail how what] any [~ros_ache tightness pressure] in *~1 chest)
  do you have a cough:
    falls_under: negative symptoms
    denies: [cough]
    phrasings:
      - cough
      - any cough
      - have you been coughing
      - any coughing lately
      - do you have a dry cough
      - have you noticed a cough
      - do you cough at night
      - so no cough
      - are you coughing a lot
      - any cough or cold symptoms
      - have you had a cough at all
      - any cough or anything like that
      - and any coughing with it
      - been coughing at all
      - any tickly or dry cough
      - have you had a cough lately
      - no cough
      - have you been hacking away at all
      - have you picked up a cough along with this, even a slight one
      - do you find yourself coughing and spluttering
    patterns:
      - (![~hx_kin ~ros_detail up blood hurt sneeze pain] ~ros_ask *~3 cough)
      - (< cough >)
  are you coughing anything up:
    falls_under: negative symptoms
    denies: [sputum, phlegm]
    phrasings:
      - sputum
      - any phlegm
      - do you bring anything up when you cough
      - is the cough productive
      - are you coughing up mucus
      - any sputum production
      - do you cough up anything
      - is there mucus in your chest
      - so no phlegm
      - are you bringing up any phlegm at all
      - are you bringing up mucus
      - does any muck come off your chest
      - are you hacking up any gunk
      - when you cough, do you end up with something to spit out
    patterns:
      - (![blood] [sputum phlegm])
      - (![blood] cough {anything} up)
  have you coughed up blood:
    falls_under: negative symptoms
    denies: [coughing blood, hemoptysis]
    phrasings:
      - hemoptysis
      - coughing blood
      - any blood when you cough
      - is there blood in your phlegm
      - do you ever cough up blood
      - any bloody sputum
      - have you spat up blood
      - any blood streaks in the mucus
      - so you haven't coughed any blood
      - any pink frothy sputum
      - any blood in your phlegm
      - any haemoptysis
      - any red streaks when you cough
      - any red streaks in the tissue after a coughing fit
      - has the stuff from your chest ever been bloodstained
      - have you ever hacked up anything that looked like blood, even a speck
    patterns:
      - (<< blood [cough sputum phlegm] >>)
      - (hemoptysis)
  are you short of breath:
    falls_under: negative symptoms
    denies: [shortness of breath, short of breath, breathlessness]
    phrasings:
      - shortness of breath
      - any shortness of breath
      - any trouble breathing
      - how is your breathing
      - do you get out of breath
      - do you feel breathless
      - is it hard to catch your breath
      - any difficulty breathing
      - do you get winded on stairs
      - any sob
      - so your breathing is fine
      - have you been short of breath with it
      - any breathlessness at all
      - and have you felt puffed or short of breath
      - do you get winded easily
      - is your breathing okay
      - do you get puffed out
      - any trouble catching your breath
      - any dyspnea on exertion
      - do you find yourself getting puffed out
      - have you been getting winded more easily
      - does it ever feel like you can't get enough air in
    patterns:
      - (![~hx_kin lie flat night] [short shortness out] of breath)
      - (![~hx_kin lie flat night] [~hx_problem hard] *~1 [breathe breathing])
      - (![~hx_kin ~ros_detail lie flat] ~ros_ask *~3 [breathless dyspnea winded])
      - (< [breathless dyspnea winded] >)
  are you breathless lying flat:
    falls_under: negative symptoms
    denies: [breathlessness lying flat, orthopnea]
    phrasings:
      - orthopnea
      - do you get short of breath lying down
      - do you wake up gasping
      - can you breathe when you lie flat
      - do you need to prop yourself up to breathe
      - do you wake at night short of breath
      - any trouble breathing in bed
      - do you sleep sitting up to breathe
      - is your breathing worse lying down
      - any orthopnea
      - do you struggle for air when you're flat on your back
      - if you slip down off the pillows, do you get puffed
      - does stretching out in bed leave you gasping
    patterns:
      - (<< [breath breathe breathless breathing] [lie flat] >>)
      - (how many pillow)
      - ([orthopnea gasp])
  have you been wheezing:
    falls_under: negative symptoms
    denies: [wheezing, wheeze]
    phrasings:
      - wheezing
      - any wheeze
      - do you wheeze
      - any whistling when you breathe
      - is your breathing noisy
      - does your chest sound wheezy
      - have you noticed wheezing
      - do you wheeze with exercise
      - so no wheezing
      - do you ever get wheezy
      - is your chest wheezy
      - any noisy breathing
      - does your chest squeak when you breathe out
      - has anyone heard a whistle coming from your chest
      - does your breathing ever sound musical, a bit like an accordion
    patterns:
      - ([wheeze wheezing wheezy])
  do you have palpitations:
    falls_under: negative symptoms
    denies: [palpitations]
    phrasings:
      - palpitations
      - any palpitations
      - does your heart race
      - any skipped beats
      - have you felt your heart pounding
      - any fluttering in your chest
      - is your heartbeat irregular
      - does your heart beat fast
      - any racing heart
      - so no palpitations
      - any palpitations, like your heart's racing
      - ever feel your heart thumping in your chest
      - any fluttering or skipped beats
      - any awareness of your heartbeat
      - does your ticker ever go like the clappers
      - have you felt your heart flip flopping or thumping away
      - are you ever aware of your heart pounding when you're just sitting there
    patterns:
      - ([palpitation palpitations])
      - (heart *~2 [race pound skip flutter])
      - ([irregular racing fast] [heart heartbeat pulse])
  do your ankles swell:
    falls_under: negative symptoms
    denies: [ankle swelling, leg swelling, edema]
    phrasings:
      - ankle swelling
      - any swelling in your legs
      - are your feet swollen
      - any edema
      - have your ankles been puffy
      - do your legs swell up
      - any swollen ankles
      - do your shoes feel tight from swelling
      - any fluid in your legs
      - so no leg swelling
      - any swelling of your legs or ankles at all
      - have you noticed your ankles swelling up
      - any puffiness in your feet
      - any leg swelling
      - are your shoes tighter by evening
      - do your feet puff up by the end of the day
      - do your socks leave deep dents in your legs
      - have your ankles ballooned so your shoes feel tight
    patterns:
      - (<< [swell swelling swollen puffy] [ankle leg foot feet] >>)
      - (edema)
  do you have calf pain:
    falls_under: negative symptoms
    denies: [calf pain]
    phrasings:
      - calf pain
      - any pain in your calves
      - is either calf tender
      - do your calves hurt when you walk
      - any calf cramps
      - is one calf red or warm
      - any calf tenderness
      - do your calves ache
      - any claudication
      - so no calf pain
      - any tenderness in your calves
      - do your lower legs cramp when you walk
      - is either calf sore or hot
      - is it sore in the back of your leg below the knee
      - have your calves been giving you any grief
      - does it hurt if you squeeze the fleshy bit behind your shin
    patterns:
      - (![go spread radiate down] << [calf calves] [~ros_ache tender cramp tenderness] >>)
      - (claudication)
