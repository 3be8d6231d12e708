topic: Periods and pregnancies
since_format: 2
questions:
  are your periods regular:
    replies: I haven't been keeping track closely enough to say.
    phrasings:
      - do your periods come regularly
      - how long is your cycle
      - how many days between your periods
      - is your cycle regular
      - what's your usual cycle length
      - do you get a period every month
      - tell me about your menstrual cycle
      - how often do you get your period
      - are your periods normally on time
      - what are your cycles like
      - do they come like clockwork each month
      - cycle length
      - do they come every month
      - how long is your cycle usually
      - is your cycle predictable
      - are your cycles regular
      - how many days between periods
      - do you come on like clockwork
      - can you usually tell what day your period will turn up
      - do your monthlies arrive on time
      - is there a steady pattern to your cycle
      - does it come round every four weeks or so, your period
      - is the gap from one period to the next about the same
      - does your time of the month keep to a schedule
      - could you set a calendar by your periods
      - are you on a fairly consistent twenty eight day cycle
      - do you menstruate at even intervals
    patterns:
      - (be your [period cycle] *~2 regular)
      - (how long be your *~1 cycle)
      - (< be [it that] late)
  how long do your periods last:
    replies: I couldn't tell you exactly how many days.
    phrasings:
      - how many days do you bleed for
      - how many days does your period go on
      - what's the usual length of a period for you
      - how long does each period last
      - duration of menses
      - for how many days do you menstruate
      - do your periods last about five days
      - how long are you normally on for
      - how many days of flow do you have
      - when you get your period, how long does it go on for
      - how long does each period go on
      - your periods last how many days
      - once you come on, how many days until it stops
      - does your monthly bleed go on for a few days or a full week
      - from first day to last, what length is a typical period
      - how long does your time of the month usually run
      - for how many days each cycle do you need pads or tampons
      - how soon is your period over and done with
      - what's the usual duration of your flow
      - when you menstruate, how long does it carry on
      - how many days of bleeding is normal for you each month
      - do your monthlies finish quickly or drag on
    patterns:
      - (how [long many] *~4 period *~1 last >)
      - (how many days *~3 [bleed menstruate])
  how old were you when your periods began:
    replies: I don't remember how old I was.
    phrasings:
      - age at menarche
      - when did you get your first period
      - at what age did you start menstruating
      - when did your periods first start
      - how old were you at your first period
      - do you remember what age you started your periods
      - when was your menarche
      - what age did you begin having periods
      - how young were you when you first had a period
      - menarche
      - at what age was your first period
      - when did you start menstruating
      - what age were you when you first came on
      - how young were you when your monthlies kicked in
      - were you an early or a late starter with periods
      - what grade were you in when you got your very first period
      - can you think back to the age you began having a monthly bleed
      - what was your age at menarche
      - did your periods arrive at twelve, thirteen or later
      - how far into your teens were you when your cycles got going
      - when you were a girl, at what point did the periods show up
      - you've been having periods since what age
    patterns:
      - (how old *~5 [period menstruate])
      - (what age *~5 [period menstruate])
      - (your first period)
      - (menarche)
  was your last period normal:
    replies: I'm not sure. I didn't pay it much attention.
    phrasings:
      - was that a normal period for you
      - was your last period like the others
      - was the last one lighter than usual
      - was there anything different about your last period
      - did the last period come on time
      - was it a proper period
      - was your most recent period the usual length and flow
      - was that last bleed typical
      - anything unusual about the last one you had
      - was your lmp normal
      - was the last one like your usual period
      - was your most recent period lighter than usual
      - anything different about your last period
      - was the most recent one just like all your other periods
      - when you last came on, was it the same as ever
      - did your latest period behave the way it usually does
      - would you call that last bleed a typical period for you
      - was last month's period par for the course
      - did the last one seem like a real full period
      - was your previous period true to form
      - thinking of your latest monthly, was everything as you'd expect
      - did you bleed your ordinary amount at your last period
      - was it a run of the mill period last time round
    patterns:
      - (be your last period [normal like usual typical])
  how heavy is the bleeding:
    replies: I haven't had any unusual bleeding.
    phrasings:
      - how much blood have you lost
      - how much are you bleeding
      - how many pads are you going through
      - how often do you change your pad or tampon
      - is it spotting or a proper flow
      - is the bleeding heavy or light
      - how much blood was there
      - was it a teaspoon of blood or more like a cupful
      - is it heavier than a period
      - are you soaking through
      - can you estimate the amount of blood
      - how many towels do you use in a day
      - is it a lot of blood
      - are you soaking through pads
      - is it spotting or more than that
      - how often are you having to change your tampon
      - are we talking a few spots or a proper gush
      - are you flooding onto your clothes or the sheets
      - do you have to double up on protection
      - roughly how much blood would you say you've lost
      - is it a trickle or is it pouring
      - would a panty liner be enough to cope with it
      - how quickly does a sanitary towel fill up
      - is the flow so strong that you're passing clots
      - give me an idea of the amount of blood, an egg cup or a mug
    patterns:
      - (how heavy be *~2 bleeding)
      - (how much blood)
      - (how many [pad tampon towel])
  what color is the blood:
    replies: I haven't had any unusual bleeding.
    phrasings:
      - what colour is the blood
      - is the blood bright red or dark
      - was it fresh blood
      - what does the blood look like
      - is it dark brown or red
      - describe the bleeding
      - what is the bleeding like
      - is the blood mixed in or just on the paper
      - were there clots in the blood
      - is it old blood or fresh
      - what colour was the bleeding
      - is it bright red or more of a dark brown
      - what shade was the blood when you saw it
      - did it look like blood from a cut or was it darker
      - would you call it pink, red or rusty
      - was the blood scarlet or closer to black
      - when you wipe, what colour is the blood on the paper
      - is what you're losing a cherry red or a maroon
      - how dark is the blood on the pad
      - was it more like red wine or like ketchup
      - can you tell me the tone of the blood, light or deep
    patterns:
      - (what [color colour] be *~1 [blood bleeding] >)
  what is the discharge like:
    replies: I haven't had any discharge.
    phrasings:
      - what color is the discharge
      - what colour is the discharge
      - does the discharge smell
      - describe the discharge
      - is the discharge thick or watery
      - how much discharge is there
      - what does the discharge look like
      - is the discharge yellow or green
      - is there blood in the discharge
      - tell me about the discharge you've noticed
      - is the discharge thick and creamy or thin and watery
      - is what's coming away yellow, green or clear
      - does it look a bit like cottage cheese
      - is there a fishy odour to the discharge
      - how would you describe the stuff you're seeing in your underwear
      - what sort of consistency does the discharge have
      - talk me through the appearance of the fluid from down below
      - is the discharge frothy at all
      - is the stuff that's leaking out like pus or more like mucus
      - in what way is this discharge different from your usual
    patterns:
      - (what [color colour] be *~1 discharge)
  how many weeks pregnant are you:
    replies: I don't know that I'm pregnant.
    phrasings:
      - how far along are you
      - when is the baby due
      - what is your due date
      - how many weeks are you
      - what's the gestation
      - how far gone are you
      - how many months pregnant are you
      - what trimester are you in
      - when are you due
      - what is your edd
      - how far into the pregnancy are you
      - what's your due date
      - what stage of the pregnancy have you reached
      - when's the baby expected
      - which trimester are you in
      - how many months along would you be now
      - what date did they give you at the dating scan
      - what's your gestation today
      - how long have you got to go until the birth
      - what week are you up to with this baby
      - how far on does the midwife reckon you are
      - when is the little one meant to arrive
    patterns:
      - (how far [along gone] be you)
      - (due date)
      - (how many [week month] pregnant)
  have you done a pregnancy test:
    replies: No, I haven't done one.
    phrasings:
      - have you taken a pregnancy test
      - did you do a home pregnancy test
      - what did the pregnancy test show
      - was the pregnancy test positive
      - when did you last test for pregnancy
      - have you checked whether you're pregnant
      - any pregnancy test at home
      - have you peed on a stick
      - has anyone done a pregnancy test on you
      - did you test to see if you were pregnant
      - have you tested to see if you're pregnant
      - did you take a home pregnancy test
      - did you pick up a test from the chemist to see if you're expecting
      - have you checked with one of those drugstore pregnancy kits
      - did you get one line or two when you tested
      - has anybody dipped your urine for pregnancy
      - since missing your period, have you taken a test
      - have you tried a clearblue or something like it
      - has an hcg been run yet
      - did you get round to testing for pregnancy
      - has the pregnancy been confirmed with a test
    patterns:
      - ([do take] a *~1 pregnancy test)
  how were your babies delivered:
    replies: I haven't given birth.
    phrasings:
      - how did you give birth
      - were your deliveries vaginal or cesarean
      - did you have normal deliveries
      - was it a natural birth or a caesarean
      - how did your labours go
      - any problems when you gave birth
      - mode of delivery for your children
      - tell me about the births of your children
      - did you carry your babies to term
      - how much did your babies weigh
      - how did your last delivery go
      - have you had any c sections
      - were your deliveries vaginal
      - were your children born naturally
      - did you have them naturally or by caesarean
      - were your children born the usual way or through the tummy
      - did you need forceps or a ventouse with any of yours
      - what sort of births did you have with your kids
      - did you push them out yourself or was it a section
      - talk me through how each of your labours ended
      - were your own deliveries straightforward or assisted
      - when you had your son, how did he come out
      - what type of delivery was it when you had your first
      - did they have to operate to get any of your babies out
  when was your last smear:
    replies: I'm not sure when that was.
    phrasings:
      - when was your last pap smear
      - are your smears up to date
      - when did you last have cervical screening
      - are you up to date with your pap tests
      - what did your last smear show
      - have your smears been normal
      - date of last pap
      - do you go for your smear tests
      - when was your cervix last checked
      - was your last pap normal
      - when did you last have a pap test
      - have you had cervical screening
      - how long is it since the nurse did your smear
      - when did you last have cells taken from the cervix
      - have you kept on top of your smears
      - what year was your most recent pap smear
      - did you go when you were last called up for a smear
      - has your cervix been screened in the last three to five years
      - how far back was your latest hpv screening
      - any idea when they last did that test on the neck of the womb
      - roughly when did your gynecologist last do a pap
      - was your smear done recently or a good while ago
    patterns:
      - (when *~4 [smear pap])
