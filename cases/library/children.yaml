topic: Birth, feeding and development
since_format: 2
questions:
  were you born at term:
    replies: I couldn't tell you exactly how many weeks it was.
    phrasings:
      - was he born on time
      - was she full term
      - how many weeks were you born at
      - at how many weeks was he born
      - were you born early or late
      - what gestation was she born at
      - were you a term baby
      - did he arrive on his due date
      - gestational age at birth
      - were you born on time
      - were you full term or premature
      - was he premature
      - was she born early
      - how many weeks was he at birth
    patterns:
      - (born [(at term) (on time)])
      - (full term)
  how was your birth:
    replies: I don't know of any problems with the birth.
    kind: open
    phrasings:
      - how was he delivered
      - tell me about her birth
      - birth history
      - how was the delivery
      - were there any problems at birth
      - were you born by cesarean or vaginally
      - any complications with the birth
      - was it a normal delivery
      - did you need special care after you were born
      - did he spend time in the nicu
      - any problems in the newborn period
      - how were you born
      - how were the pregnancy and birth
      - was he born by caesarean
      - any complications when she was born
      - did he need special care after birth
    patterns:
      - (how be [the your his her] [birth delivery] >)
      - (birth history)
  how was the pregnancy:
    replies: I don't know of any problems in the pregnancy.
    kind: open
    phrasings:
      - how was your pregnancy with him
      - any problems during the pregnancy
      - were the antenatal scans normal
      - was it a healthy pregnancy
      - did the pregnancy go smoothly
      - any issues before she was born
      - were the prenatal checks all right
      - antenatal history
      - were there any concerns before you were born
      - how did the pregnancy go
      - any problems while you were carrying him
      - were you well when you were expecting her
  what was your birth weight:
    replies: I can't remember the exact weight.
    phrasings:
      - how much did he weigh at birth
      - what did she weigh when she was born
      - birth weight
      - how heavy were you when you were born
      - how big a baby was he
      - how much did you weigh at birth
      - was she a good weight at birth
      - do you remember the birthweight
      - how many pounds were you at birth
      - were you a small baby
      - how much did he weigh when he was born
      - what did she weigh as a newborn
      - was he a small baby
    patterns:
      - (birth weight)
      - (weigh *~3 [birth born])
  how are you fed:
    replies: I'm not sure what to tell you about the feeds.
    phrasings:
      - is he breast or bottle fed
      - is she on formula or breast milk
      - what milk do you have
      - how often do you feed
      - how many ounces does he take
      - how many feeds a day
      - have you started solids
      - is she weaned yet
      - what's the usual feeding routine
      - are you breastfed or bottle fed
      - feeding history
      - how much milk do you normally take
      - breast or bottle
      - is he on formula
      - has she started solids
      - is the baby breastfeeding
  how much are you drinking now:
    replies: I haven't noticed any change in how much I drink.
    phrasings:
      - is he taking fluids
      - is she drinking as much as usual
      - are you keeping fluids down
      - how is your fluid intake since this started
      - are you managing to drink
      - how much has he had to drink today
      - are you still drinking okay
      - are you taking sips of water
      - is she taking at least half her usual feeds
      - are you drinking less than normal
      - are you drinking normally
      - how much fluid has he had today
      - how much have you managed to drink since this began
      - is she drinking less than usual
      - what have you had to drink today
      - how much fluid have you managed today
      - are you managing sips
  how many wet diapers:
    replies: I haven't noticed any fewer than usual.
    phrasings:
      - how many wet nappies has he had today
      - how many wet diapers in the last 24 hours
      - when was the last wet nappy
      - when was her last wet diaper
      - are you still wetting your nappies
      - are the diapers as wet as usual
      - how many nappies are you getting through
      - is he making wet diapers
      - how often are you changing nappies
      - are the nappies as heavy as normal
      - are you having wet nappies
      - is he having wet nappies
      - how many nappies has she wet today
    patterns:
      - (how many *~1 [nappy nappies diaper])
      - (last wet [nappy diaper])
  how is your growth:
    replies: I don't know of any problems with my growth.
    phrasings:
      - is he growing well
      - is she following her centiles
      - how are you doing on the growth chart
      - are you growing normally
      - what percentile is he on
      - any concerns about growth
      - is the health visitor happy with her weight
      - are you gaining weight as you should
      - what does the red book show
      - are you a normal size for your age
      - is she following her centile
      - is the baby putting on weight as expected
  how is your development:
    replies: I don't know of any delay in my development.
    phrasings:
      - is he meeting his milestones
      - any concerns about her development
      - when did you start walking
      - is he talking yet
      - how many words can you say
      - developmental history
      - are you developing normally
      - did you reach your milestones on time
      - when did she first sit up and crawl
      - are you keeping up with other children your age
      - at what age did he say his first words
      - are you walking and talking
      - is she walking and talking yet
      - any worries about his development
    patterns:
      - (milestone)
  how have you been behaving:
    replies: I haven't noticed any change in how I behave.
    kind: open
    phrasings:
      - how is he in himself
      - is she acting like herself
      - are you still playing
      - is he alert and interactive
      - are you your usual self
      - is she as active as usual
      - how are you in yourself
      - does he perk up between fevers
      - are you responding normally
      - is she interested in her toys
      - are you behaving normally
      - is he playful
      - is he his usual self
      - is she still playing
      - has he been clingy or irritable
      - how are you acting compared to usual
      - are you acting like yourself
      - have you been acting differently
      - when did you last smile or play
      - do you respond normally
    patterns:
      - (how be you in yourself)
      - ([console comfort soothe settle] you when)
      - (< {and} [be (have you be)] {you} {still} [alert responsive yourself (your usual self) (your normal self)])
  how is school:
    replies: I'm not at school.
    phrasings:
      - how are you getting on at school
      - how is he doing in class
      - do you like school
      - what year are you in at school
      - what grade are you in
      - how are your grades
      - have you missed any school
      - do the teachers have any concerns
      - do you have friends at school
      - is she keeping up with her schoolwork
      - do you go to school
      - how is she getting on at school
      - any problems at nursery
      - is he doing well in class
    patterns:
      - (how be school)
      - (how be you [do (get on)] [at in] school)
  are social services involved:
    replies: Not that I know of.
    phrasings:
      - do you have a social worker
      - is the family known to social services
      - any involvement with child protection
      - has children's services ever been involved
      - is he on a child protection plan
      - any safeguarding concerns
      - has cps ever been involved
      - any contact with social care
      - is there a caseworker for the family
      - have you ever had social work input
      - does the family have a social worker
      - has child protection ever been involved
      - are you known to children's services
    patterns:
      - (social [worker services])
      - (child protection)
