topic: Sexual history
concepts:
  sex_infection: [std, stds, sti, stis, sexually transmitted, venereal, chlamydia, gonorrhea, syphilis, herpes, hiv]
  sex_male: [men, man, male, males, guys]
  sex_female: [women, woman, female, females]
  sex_act: [sex, intercourse, sexual, sexually]
questions:
  are you sexually active:
    replies: Not at the moment, and not for a while now.
    denies: [sexual activity]
    phrasings:
      - are you sexually active at the moment
      - sexually active
      - any sexual activity
      - are you having sex with anyone
      - are you currently having intercourse
      - do you engage in sexual activity
      - do you have sexual intercourse
      - have you had sex recently
      - have you been sexually active this year
      - have you ever been sexually active
      - are you intimate with anyone
      - are you sleeping with anybody
      - so you're not sexually active
      - you are sexually active, correct
      - how is your sex life
      - tell me about your sex life
      - tell me about your sexual history
      - do you have an active sex life
      - are you in a sexual relationship
      - is sex part of your life right now
      - may i ask if you are sexually active
      - this is personal, but are you having sex
      - are you sexualy active
      - are you active sexually
      - were you sexually active before this
      - have you been having sex lately
      - any recent sexual activity
      - are you physically intimate with a partner
      - do you have sexual relations
      - i ask every patient, are you sexually active
      - have you had intercourse in the last year
      - are you presently sexually involved with someone
      - what about sexual activity
      - have you ever had intercourse
      - are you sexually active or not
      - do you currently have sex
      - are you still sexually active
      - have you been intimate with someone lately
      - are you currently sexually active
      - do you have sex
      - have you been sexually active
      - are you having sex
      - are you intimate with anybody at present
      - have you been sexually active in the past year
      - how's your sex life
      - have you ever had sex
      - this is personal, but are you currently having sexual relations
      - are you involved with someone sexually
      - are you currently in a sexual relationship
      - any sexual activity recently
      - are you sleeping with anyone
      - are you sleeping with anyone these days
      - is sex a part of your life at the moment
      - if you don't mind my asking, are you physically intimate with anybody
      - do you have a sex life to speak of right now
      - have things been sexual with anyone in the past few months
    patterns:
      - (![who ago else] !~sex_male !~sex_female !when !many !protection !condom [sexually sexual] active)
      - (![who ago else] !~sex_male !~sex_female !when !many !protection !condom !unprotected !safe you *~2 have [sex intercourse])
      - (![who ago else] sex life)
      - (![who ago else] !when !~complaint sexual activity)
      - (!~sex_male ![many other] you 'had sexual partner *~2 past)

  when was the last time you had intercourse:
    falls_under: are you sexually active
    phrasings:
      - when did you last have sex
      - how long since you had sex
      - when were you last sexually active
      - how long ago was your last sexual activity
      - when was your most recent sexual contact
      - last intercourse
      - when were you last intimate with someone
      - how long has it been since you slept with anybody
      - how recently have you had intercourse
      - when did you last have a sexual partner
      - how long have you not been sexually active
      - how long since you were last intimate
      - when did the two of you last sleep together
      - how far back are we going since you last had sex, days or weeks
      - can you remember when you last made love
      - roughly when did you last hook up with anyone
      - if you don't mind telling me, how recently did you have sex
      - when would you say anything sexual last happened
      - could you put a date on the last time you slept with your partner
      - how many days ago was your latest sexual encounter
      - thinking back, when did you last go to bed with somebody
      - the most recent time you had penetrative sex, when was that
    patterns:
      - (!many !transmitted << when last ~sex_act >>)
      - (how long *~6 [sex intercourse sexually])

  do you prefer men or women:
    falls_under: are you sexually active
    phrasings:
      - do you sleep with men, women or both
      - men, women or both
      - what is your sexual orientation
      - are you straight, gay or bisexual
      - what gender are your partners
      - have your partners been male or female
      - are you interested in women or men
      - do you have sex with women
      - do you have sex with men
      - have you ever had sex with a man
      - are you heterosexual
      - who are you attracted to
      - what is your sexual preference
      - were your past partners women, men or both
      - male partners, female partners or both
      - so only women
      - do you date men or women
      - how do you identify sexually
      - is that with men or with women
      - what sex are the people you have been with
      - any same sex partners
      - when you were active, was it with women or men
      - are you gay
      - which gender do you prefer
      - are you intimate with males, females or both
      - do you have sex with woman, man or both
      - are your sexual partners men or women
      - are you sexually active with men, women or both
      - have you been sexually active with males or females
      - when you have had sex, has it been with men or women
      - are you straight, gay or bi
      - are your sexual partners male, female or both
      - are you attracted to men or women
      - are you into guys, girls or both
      - who do you tend to be attracted to, the same sex or the opposite sex
      - how would you describe your orientation
      - when you sleep with someone, is it usually a man or a woman
      - would you call yourself heterosexual, or something else
    patterns:
      - (<< ~sex_male ~sex_female >>)
      - (sexual [orientation preference])
      - ([heterosexual homosexual bisexual gay lesbian sexuality])
      - (sex with {a} [~sex_male ~sex_female])

  is your partner male:
    falls_under: are you sexually active
    phrasings:
      - is your partner a man
      - is your partner a woman
      - is your partner female
      - was your last partner a man
      - is your current partner a guy
      - your partner is male, right
      - was that partner female
      - is the person you are seeing a man
      - was your partner male
      - is your significant other a woman
      - is your partner a man or a woman
      - is that partner female
      - is it a guy you're seeing
      - is the person you're seeing a man
      - is your other half a bloke
      - when you say partner, do you mean a boyfriend
      - am i right in thinking you're with a man
      - is it a guy you've been going out with
      - just so i don't assume, is your partner a he
      - and this person you slept with, was that a man
      - would that be a male partner
      - is it a gentleman you're in a relationship with
      - can i check that the one you're sleeping with is male
    patterns:
      - (!or you *~1 partner {a} [~sex_male ~sex_female] >)

  how many sexual partners:
    check: Do you mean, how many sexual partners have I had?
    falls_under: are you sexually active
    phrasings:
      - how many people have you slept with
      - number of sexual partners
      - how many partners in your life
      - how many partners in the last year
      - how many people have you had sex with
      - what is your total number of partners
      - how many partners do you have now
      - one partner or more than one
      - roughly how many lifetime sexual partners
      - how many women have you been with
      - how many men have you been with
      - can you estimate the number of partners you've had
      - how many different partners recently
      - have you had many partners
      - do you have multiple partners
      - over the last twelve months, how many sexual partners
      - how many past partners
      - how many sexual parners
      - how many people have you been intimate with
      - how many partners altogether
      - number of partners in the last year
      - one partner or several
      - lifetime number of partners
      - how many partners do you currently have
      - roughly how many different people have you slept with, say in the past six months
      - could you put a number on the people you've been with sexually
      - over your lifetime, are we talking one or two partners or more like ten
      - how many people have you hooked up with lately
      - all told, how many lovers would you say you've had
    patterns:
      - (how many *~3 partner)
      - (number of *~2 partner)
      - (how many [people ~sex_male ~sex_female] *~4 [sex slept intimate sexually])

  any other sexual partners:
    falls_under: are you sexually active
    phrasings:
      - do you have other partners
      - are you having sex with anyone else
      - any partners outside your relationship
      - any new sexual partners
      - are you monogamous
      - is there any other partner
      - do you have a sexual partner at present
      - any current sexual partners
      - anyone else you are sleeping with
      - is that your only partner
      - have you got any sexual partners
      - anyone else besides your partner
      - any partners outside the relationship
      - any new or casual partners
      - are you sleeping with anybody else at the moment
      - is there anyone on the side
      - apart from your husband, is there someone you have sex with
      - do you hook up with other people as well
      - i ask everyone this, but have you been with anyone else while you've been together
      - is there more than one person you're intimate with right now
      - other than your wife, are you involved with anyone sexually
      - any flings or one night stands alongside your regular partner
      - is anybody else in the picture sexually
      - do you have any casual partners on top of that
    patterns:
      - (!many !past !previous any {other new current} sexual partner)
      - (monogamous)

  any other past sexual partners:
    falls_under: are you sexually active
    phrasings:
      - any previous sexual partners
      - were there other partners before that
      - did you have other partners in the past
      - any earlier partners
      - what about past partners
      - anyone else before your last partner
      - any other former partners
      - were there any prior sexual partners
      - other partners years ago
      - any partners before that one
      - did you have partners before this one
      - who were you with previously
      - any earlier sexual relationships
      - had you slept with anyone before you two got together
      - was there anybody sexually before your husband came along
      - going further back, have you been intimate with other people
      - are there any exes you had sex with
      - before you met your wife, had you been with anyone else
      - did you have sexual relationships earlier in life, at college for example
      - looking back over the years, have there been other lovers
      - did you hook up with anybody prior to this relationship
      - in your single days, did you go to bed with anyone
      - was there someone you used to sleep with before them
    patterns:
      - (!many !~sex_male [other any] [past previous prior former] {sexual} partner)

  who are your sexual partners:
    falls_under: are you sexually active
    phrasings:
      - who do you have sex with
      - who is your sexual partner
      - tell me about your sexual partners
      - who have you been sleeping with
      - who was your last partner
      - who are you sexually active with
      - describe your partners
      - who were your partners
      - with whom are you intimate
      - were your partners people you knew well
      - who are you having sex with
      - tell me about your partners
      - who are you intimate with
      - who is it that you've been sleeping with
      - could you fill me in on the people you have sex with
      - is the person you have sex with a regular partner or someone casual
      - who have you been hooking up with
      - if you don't mind saying, who was the sex with
      - how do you know the people you sleep with
      - what can you tell me about whoever you've been intimate with
      - who would that be with sexually, your spouse or somebody else
      - could you run me through who you've been with sexually
      - talk me through who your lovers have been lately
    patterns:
      - (!~sex_male who *~4 [(sexual partner) (sex with)])
