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
      - did you carry him the full nine months
      - was she a full term baby or did she come early
      - how far along were you when you had him
      - did you make it all the way to forty weeks with her
      - did the little one turn up roughly when she was due
      - was he term or a preemie
      - how close to your dates did you deliver
      - did she stay put until the due date, give or take
      - did your mum go the whole way to term with you
      - at how many weeks did he make his appearance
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
      - how did things go on the day you had him
      - talk me through her delivery
      - did he come out the usual way or did they need forceps or suction
      - was there any drama during labour with this little one
      - did she have to spend any time in the nicu afterwards
      - what sort of labor did you have with him
      - did he need a hand with his breathing when he first came out
      - how was her arrival into the world
      - were there any hiccups when she was being delivered
      - have you been told anything about how your own birth went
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
      - how were things while you were carrying him
      - what sort of time did you have when you were expecting her
      - did the midwife flag anything up while you were expecting
      - how did you keep during those nine months
      - did anything crop up when you were pregnant with him, like diabetes or high blood pressure
      - what did the prenatal checks show with this little one
      - take me back to when she was still in the womb, how did that go
      - how did your mum get on when she was carrying you
      - was it plain sailing while he was on the way or were there a few scares
      - did they have to keep a closer eye on you when you were pregnant with her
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
      - what did she tip the scales at on the day she was born
      - can you recall how many pounds and ounces he came out at
      - what weight did they write in the red book at delivery
      - was she a big newborn or on the small side
      - how many kilos was he when you had him
      - what did the midwife say she weighed straight after the birth
      - roughly what size was he at birth, seven pounds, eight
      - what weight did she start out at on day one
      - did your parents ever tell you how heavy you were as a newborn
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
      - is he on the breast or on formula
      - what do you normally do for her feeds
      - run me through his usual feeding routine
      - are you nursing her or giving bottles
      - has he been weaned onto proper food yet
      - what kind of milk is the little one on
      - how many ounces does she normally put away at each bottle
      - is it all milk still or does he have purees too
      - are you feeding her yourself or topping up with formula
      - on an ordinary day when he's well, how does he take his milk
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
      - how much have you been able to get down him in the way of fluids
      - how are her drinks going since she's been poorly
      - what's he managed to drink since this morning, a cup, half a cup
      - is she still finishing her bottles while she's like this
      - how does his fluid intake today compare with a normal day
      - can you coax any water or juice into her
      - roughly how many ounces has he taken since he got sick
      - is he still taking the breast as well as he did before this started
      - how much liquid is actually going in at the moment
      - have you been able to keep her fluids up through all this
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
      - how many soggy nappies have you had off him since last night
      - is she still soaking her diapers the way she usually does
      - what's the nappy count been like for wees
      - how many times has the baby peed since this morning
      - are his nappies as heavy as normal when you change him
      - when did you last take a wet one off her
      - how's he doing on the wet nappy front
      - is there still plenty of wee in her nappies
      - about how many pee diapers are you going through, three, four
      - has he been making a decent amount of urine in his pull ups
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
      - how's she tracking on the centile charts
      - is he following his line in the red book
      - what does the pediatrician say about her percentiles
      - has he been filling out and shooting up like he should
      - how does she measure up in size against other kids her age
      - is the little one thriving at his weigh ins
      - is she moving up through the clothes sizes as you'd expect
      - has he stayed on his curve for height and weight
      - how have things looked when you've taken her to be weighed and measured
      - has he been getting bigger at a steady rate since he was born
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
      - has she been hitting all her milestones
      - is he doing the things you'd expect for his age, like sitting up or crawling
      - how's she coming along with learning new skills
      - did he find his feet around the same time as other children
      - where is she up to with her words
      - is he keeping pace with other toddlers in what he can do
      - what sort of things can she do now, rolling over, pointing, waving
      - how did he get on at his two year developmental check
      - would you say she's on track with picking things up for her age
      - did he reach all the usual baby stages on time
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
      - how has he been in himself
      - what's she been like to be around since she got poorly
      - is he still interested in his toys
      - does she seem bright and with it or more floppy and listless
      - how's he acting compared with the boy you know
      - has she been grizzly and out of sorts
      - is he still running about getting into mischief
      - how has her temperament been today, fussy, quiet, cheerful
      - does he settle with a cuddle like he normally would
      - is the little one still engaging with you, making eye contact and so on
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
      - how's she getting on at nursery
      - is he keeping up with his lessons
      - what did they say about her at parents evening
      - how are you finding school this year
      - has he settled in all right at kindergarten
      - what was your last report card like
      - how do you get along with the other kids in your class
      - is everything going okay with schoolwork and homework
      - what's life like for her in the classroom these days
      - do you like going to school or is it a bit of a drag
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
      - do you have a social worker at all
      - we ask every family this, has social care ever had any input with the children
      - has cps ever opened a case on your household
      - have there been any safeguarding referrals for her
      - does anyone from the council's children's team come out to see you
      - have you had any dealings with child welfare
      - has he ever been on the at risk register
      - is there a family support worker or anyone like that attached to you
      - has the department of children and families ever paid you a visit
      - have any of the kids been under the social work team, now or in the past
    patterns:
      - (social [worker services])
      - (child protection)
