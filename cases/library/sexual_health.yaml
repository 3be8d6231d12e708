topic: Sexual history
questions:
  do you use any contraception:
    replies: When it has come up, I've always used condoms. Nothing else.
    denies: [unprotected sex, contraceptive pill]
    phrasings:
      - do you use birth control
      - what form of contraception do you use
      - do you wear a condom
      - do you practice safe sex
      - any protection
      - what do you use for protection
      - were condoms used
      - do you always use a condom
      - how do you prevent pregnancy
      - how do you protect yourself from stds
      - what method of birth control
      - do you and your partner use protection
      - how often do you use condoms
      - so you always used protection
      - did you use condoms with your past partners
      - when you have sex, is it protected
      - any contraceptives
      - are you careful when you have sex
      - do you take precautions during sex
      - do you use any barrier method
      - were you using protection
      - do you use protection
      - do you use condoms
      - did you use protection
      - which kind of protection do you use
      - are you safe when you have sex
      - when you have intercourse, do you stay safe
      - what sort of protection do you normally use
      - what do you do for birth control
      - do you practise safe sex
      - do you have a coil or implant
      - what protection do you use
      - are you doing anything to stop yourself falling pregnant
      - do the two of you use something to avoid a baby, condoms or a coil say
      - have you got birth control sorted
      - are you covered on the family planning front
      - do you have anything in place to prevent pregnancy, like an implant or an iud
    patterns:
      - ([condom contraception])
      - (!work !ear !eye use *~3 protection)
      - (!pill birth control)
      - (safe sex)
      - (![work ear eye] << protection use >>)
      - (<< [sex intercourse] [safe careful] >>)

  do you take the contraceptive pill:
    falls_under: do you use any contraception
    phrasings:
      - are you on the pill
      - do you take birth control pills
      - any oral contraceptives
      - are you on hormonal birth control
      - which contraceptive pill are you on
      - how long have you been on the pill
      - do you have an iud or implant
      - does your birth control contain estrogen
      - did you recently start the pill
      - are you on the patch, ring or shot
      - are you on any contraception like the pill
      - do you take the combined pill or the mini pill
      - any hormonal birth control tablets
      - are you on the mini pill or the combined one at all
      - do you take a tablet every day to stop you getting pregnant
      - has anyone put you on birth control pills
      - is it the pill you use for contraception
      - do you take something like microgynon or yasmin
      - is your birth control the kind you swallow
      - have you gone on the pill at all
      - what about the pill, is that something you take
      - are you taking hormone tablets to prevent pregnancy
      - people often forget to mention the pill, are you on it
    patterns:
      - ([contraceptive (birth control)] pill)
      - ([oral hormonal] [contraceptive contraception])
      - (you on the pill >)

  have you had unprotected sex:
    falls_under: do you use any contraception
    phrasings:
      - any unprotected intercourse
      - have you ever had sex without a condom
      - do you ever go without protection
      - any unprotected sex recently
      - was any of it unprotected
      - have you had unsafe sex
      - ever skipped the condom
      - when did you last have unprotected sex
      - any risky sexual encounters
      - so you have never had unprotected sex
      - any sex without a condom
      - have there been times you didn't use protection
      - any unprotected intercourse lately
      - have you had sex without a condom with different partners
      - have there been times you didn't bother with a condom
      - have you slept with anyone without using anything
      - did you ever get carried away and skip the protection
      - any slip ups where a condom wasn't used
      - has there been any unsafe sex, even just the once
      - have you had sex where the condom split or came off
      - do you sometimes leave the condom off
      - was there an occasion when you had sex and took no precautions
      - have you hooked up with anybody without protection in the last few weeks
      - have you ever chanced it without a condom
    patterns:
      - (unprotected)
      - ([sex intercourse] without *~1 [condom protection])
      - (< be [it that] protected >)

  have you ever had a sexually transmitted infection:
    replies: No, I've never had one.
    denies: [sexually transmitted infection]
    phrasings:
      - have you ever had an std
      - any history of stds
      - ever been diagnosed with a sexually transmitted disease
      - any stis in the past
      - have you been treated for chlamydia or gonorrhea
      - have you ever been tested for stds
      - did you ever catch anything from a partner
      - any past sexual infections
      - have you had herpes or syphilis
      - have you had an hiv test
      - so you've never had an sti
      - std history
      - have you ever tested positive for an sti
      - any previous venereal disease
      - when were you last screened for stis
      - have you had any sexually transmitted diseases before
      - ever had a sexualy transmited infection
      - have you ever contracted an std
      - were you ever told you had an sti
      - has a partner of yours ever had an std
      - have you ever had an sti
      - any history of sexually transmitted infections
      - any stds in the past
      - ever had chlamydia, gonorrhea or herpes
      - have you been tested for stis
      - ever had an hiv test
      - ever been treated at a sexual health clinic
      - any history of venereal disease
      - have you ever been diagnosed with an std or sti
      - have you ever been tested for infections
      - ever had a sexual health check
      - have you ever caught anything from a sexual partner
      - has a sexual health clinic ever had to treat you for something
      - at any point in the past have you picked up an std, syphilis or the clap for example
      - has a sexual health screen ever come back showing anything
      - going back over the years, any infections passed on through sex
    patterns:
      - ([ever history past previous had tested] *~5 ~sex_infection)
      - (~sex_infection *~3 [past before history])

  do you have a sexually transmitted infection:
    falls_under: have you ever had a sexually transmitted infection
    phrasings:
      - do you have an std
      - do you currently have an sti
      - any current sexually transmitted diseases
      - could you have an std right now
      - do you have hiv
      - do you think you might have an sti
      - are you being treated for an std at present
      - do you have herpes
      - any active stis
      - is there a chance this is a sexually transmitted infection
      - could you have an sti at the moment
      - are you worried you've caught an std
      - do you currently have any stds
      - as far as you know, are you carrying an sti right now
      - is there a chance you've currently got something you caught through sex
      - have you got anything at the moment that you could pass on to a sexual partner
      - are you living with hiv or any other sexual infection
      - might this be an std, chlamydia or something along those lines
      - is the sexual health clinic treating you for an infection just now
      - do you reckon you've got a sexually transmitted disease
      - any ongoing infections of the kind spread by sex
      - are you currently positive for anything like gonorrhoea or syphilis
      - is there an sti you're dealing with at present
    patterns:
      - (!ever !history !past !before do you *~1 have *~2 ~sex_infection)

  have you ever been pregnant before:
    falls_under: do you have any children
    phrasings:
      - any past pregnancies
      - have you been pregnant
      - how many times have you been pregnant
      - have you ever given birth
      - any miscarriages
      - were your pregnancies normal
      - tell me about your obstetric history
      - any complications in pregnancy
      - have you had any deliveries
      - number of pregnancies
      - were you ever pregnant
      - any previous pregnancies
      - how many times have you given birth
      - any miscarriages or terminations
      - obstetric history
      - have you fallen pregnant at any time in the past
      - have you ever been expecting, even if it didn't go to term
      - have there been any earlier pregnancies, including losses or terminations
      - have you ever carried a baby
      - at any point in your life have you conceived
      - have you been through a pregnancy before this
      - could you run me through any pregnancies you've had
      - counting ones that ended early, have you had any pregnancies
      - did you ever get pregnant when you were younger
      - is pregnancy something you've experienced previously
    patterns:
      - ([ever been times] *~1 pregnant)
      - ([many past previous any] pregnancies)

  when was your last period:
    replies: There's nothing to report there, and no chance of a pregnancy.
    denies: [menstrual problems, pregnancy]
    phrasings:
      - when was your last menstrual period
      - date of your last period
      - lmp
      - when did you last menstruate
      - how are your periods
      - are you on your period now
      - any changes in your cycle
      - are your periods heavy
      - have you missed a period
      - when did your last cycle start
      - and when was your last period, if you don't mind my asking
      - first day of your last cycle
      - when did you last come on
      - how long ago was your last time of the month
      - can you remember what date your most recent period kicked in
      - when did you last have your monthly bleed
      - how many weeks is it since you had a period
      - if you check your tracking app, when does it say you last bled
      - roughly when were you last on, this month or last
      - how far back was your last menstrual cycle
      - what day did your latest period show up
      - when would you say you last got your monthlies
    patterns:
      - (you last {menstrual} [period cycle])
      - ([menstrual menstruate menstruation lmp])
      - (you periods)

  have you been through menopause:
    falls_under: when was your last period
    phrasings:
      - are you postmenopausal
      - when did you go through menopause
      - have your periods stopped
      - do you still get periods
      - have you reached menopause
      - at what age was your menopause
      - any menopausal symptoms
      - have you gone through the change
      - are you still menstruating
      - any bleeding since menopause
      - have your periods stopped for good
      - are your periods a thing of the past now
      - has the change of life happened for you yet
      - have your monthlies finished for good
      - is the menopause behind you
      - have you hit menopause yet
      - has it been over a year since your periods dried up
      - are you done with having periods altogether
      - has a doctor told you that you're menopausal
      - would you say you've come out the other side of the change
    patterns:
      - ([menopause menopausal postmenopausal])

  could you be pregnant:
    falls_under: when was your last period
    phrasings:
      - are you pregnant
      - any chance you are pregnant
      - is pregnancy a possibility
      - might you be expecting
      - are you trying to get pregnant
      - are you pregnant or breastfeeding
      - so there's no way you're pregnant
      - do you think you could be pregnant right now
      - are you planning a pregnancy
      - is there any chance at all that you could be pregnant
      - any chance of pregnancy
      - are you expecting
      - is it possible you're pregnant right now
      - is there any way you might have fallen pregnant
      - could there be a baby on the way
      - i have to ask before any x-rays, is pregnancy a possibility
      - has it crossed your mind that you may be pregnant
      - is there even an outside chance you've conceived
      - do you reckon you might be in the early stages of a pregnancy
      - is pregnancy on the cards at the moment
      - for all you know, might you be carrying a baby
      - do we need to consider that you may have gotten pregnant
    patterns:
      - (!ever !before !been [chance could possible might] *~4 pregnant)
      - (pregnancy test)
      - (are you {currently} pregnant)
