topic: Home and social life
concepts:
  home_place: [home, house, apartment, household]
  home_pastime: [fun, leisure, relax, unwind, enjoyment, recreation]
questions:
  are you married:
    replies: No, I'm single, and I'm not seeing anyone at the moment.
    denies: [marriage, partner]
    phrasings:
      - what is your marital status
      - married or single
      - are you single
      - do you have a wife
      - do you have a husband
      - do you have a spouse
      - were you ever married
      - are you divorced
      - so you're not married
      - you never married
      - are you currently married
      - is there a wife or husband at home
      - are you single, married or divorced
      - have you ever been divorced or widowed
      - did you ever get married
      - marital status
      - are you maried
      - may i ask whether you are married
      - ever tied the knot
      - are you a widow
      - tell me about your spouse
      - how is your wife
      - how is your husband
      - were you previously married
      - are you engaged or married
      - and you're married, right
      - are you married or single
      - have you been married before
      - is there a husband at home
      - ever been married
      - single, married or divorced
      - have you got a spouse
      - are you married or living with a partner
      - have you been divorced or widowed
      - how are things with your ex
      - are you separated
      - are you still together
      - have you got a husband or wife
      - did you ever walk down the aisle
      - are you and your partner hitched
      - for the form, shall i put married, single, divorced or widowed
      - is that a wedding ring i see
    patterns:
      - (!long !significant you *~3 [married divorced widowed])
      - (marital status)
      - (you have a [wife husband spouse])
      - (be you single)

  how long have you been married:
    falls_under: are you married
    phrasings:
      - how many years have you been married
      - when did you get married
      - how long have you two been together
      - how long was your marriage
      - how long have you been with your partner
      - what year was your wedding
      - been married long
      - how long did your last relationship last
      - when did your last relationship end
      - how long have you been single
      - how many years have you and your wife been together
      - when was the wedding
      - how many years have you two been together
      - when did you tie the knot
      - which wedding anniversary are you coming up to
      - how far back do you and your husband go
      - what year was the wedding
      - how long ago did you and your wife get hitched
      - are you newlyweds or has it been a good while
      - how long have the pair of you been an item
      - how many years of marriage have you clocked up
      - since when have you been husband and wife
    patterns:
      - (how [long many] *~5 [married marriage together])

  are you in a relationship:
    falls_under: are you married
    phrasings:
      - are you in a relationship right now
      - are you involved with anyone
      - are you with anybody at the moment
      - what is your relationship status
      - any romantic relationships
      - are you in a committed relationship
      - is there a partner in your life
      - have you got a partner
      - any current relationship
      - so you're not in a relationship
      - are you in a serious relationship or on your own
      - have you had any recent relationships
      - is there anyone special
      - do you have a romantic partner
      - are you in an intimate relationship
      - relationship status
      - how is your love life
      - are you in a long term relationship
      - are you partnered
      - tell me about your relationships
      - are you in a realtionship
      - if you don't mind my asking, are you in any sort of relationship
      - have you had a relationship in the past
      - are you attached
      - do you have a steady partner
      - is there someone special at the moment
      - any partner
      - are you presently in a relationship with someone
      - are you currently in a relationship
      - do you have a partner
      - are you in a romantic relationship
      - are you with anyone at the moment
      - is there someone special
      - what's your relationship status
      - are you romantically involved with anybody
      - do you have a romantic partner currently
      - how's your love life
      - are you attached or single
      - is there a partner on the scene
      - are you part of a couple these days
      - have you settled down with somebody long term
    patterns:
      - (!safe !sexual !abuse !abusive you *~3 in *~3 relationship)
      - (!significant !sexual you *~1 have a {romantic steady} partner)
      - (relationship status)
      - (special someone)

  are you dating anyone:
    falls_under: are you married
    phrasings:
      - are you dating
      - are you seeing anybody
      - do you date
      - have you been dating lately
      - do you have a girlfriend
      - do you have a boyfriend
      - are you going out with someone
      - been on any dates recently
      - so you aren't dating right now
      - are you seeing someone romantically
      - any girlfriend or boyfriend
      - is there anyone you are dating
      - how is the dating life
      - have you dated anyone this year
      - are you romantically involved with someone
      - are you seeing or dating anybody
      - are you involved with anyone romantically
      - were you dating someone recently
      - seeing anybody
      - do you have a girlfriend or boyfriend
      - been on any dates lately
      - are you going out with anybody
      - is there a boyfriend on the scene
      - have you been out on the dating scene at all
      - anything going on in your love life
      - are you on the apps, meeting people for dates
      - have you started seeing someone, even casually
      - is there a guy or girl you're going steady with
      - are you courting at the moment
      - any romance on the go
      - has anyone been taking you out on dates
    patterns:
      - (!birth !up you *~5 [dating dated])
      - ([have any] *~1 [girlfriend boyfriend])
      - ([romantically] [involved seeing])
      - (are you {currently} seeing [anyone someone] {"right now"} >)

  do you have a significant other:
    check: Do you mean, do I have a partner?
    falls_under: are you married
    phrasings:
      - any significant other
      - is there a significant other in your life
      - have you got a significant other
      - do you have a spouse or significant other
      - what about a significant other
      - so there's no significant other
      - tell me about your significant other
      - who is your significant other
      - do you have a better half
      - significant other
      - is there an other half
      - do you have a long-term partner
      - any significant other in the picture
      - is there a special someone in your life
      - have you got somebody you'd call your other half
      - is there a man or woman in your life
      - do you have a life partner
      - is there anyone you think of as your significant other
      - got a sweetheart at home
      - is there a missus or a fella
      - do you have someone special you share your life with
      - any significant other i should put down in the notes
      - may i ask if there's a better half in the picture
    patterns:
      - (significant other)

  who do you live with:
    replies: It's just me. I live on my own.
    phrasings:
      - who else lives with you
      - who is in your household
      - who's at home
      - does anybody share your home
      - what is your living situation
      - describe your living arrangements
      - do you live with somebody
      - do you have roommates
      - do you live with family
      - do you live with your parents
      - is anyone else at home with you
      - who do you share your place with
      - who else is in the house
      - how many people live with you
      - anyone else in the household
      - tell me who lives in your house
      - with whom are you living
      - do you live with a partner or spouse
      - who all lives there
      - is there anybody living with you
      - living situation
      - what's your setup at home, who is there
      - who stays with you
      - do you stay with anyone
      - who do you go home to
      - are there other people in your apartment
      - any housemates
      - who makes up your household
      - how about your living situation
      - who do you liv with
      - turning to home, who else is living there
      - can i ask who you live with
      - does someone else live at your place
      - so you live with your family
      - do you live with others or on your own
      - what are things like living wise, is anyone with you
      - are you living with anybody at the moment
      - who's living under your roof
      - who lives with you
      - who lives at home
      - who lives at home with you
      - do you live with anyone
      - does anyone live with you
      - who is at home with you
      - and who's at home with you at the moment
      - who's at home with you
      - who else is in the household
      - any roommates or flatmates
      - do you share your place with anyone
      - what's your living situation
      - does anybody stay with you
      - is there anybody living in your home with you
      - tell me who lives under your roof
      - do you have someone at home with you
      - who shares your home
      - who lives there with you
      - what are your living arrangements
      - anyone else at your place
      - do you live in halls or with friends
      - do you share a house with anyone
      - who else is under your roof
      - who do you share the place with, family or flatmates
      - talk me through who's in the house day to day
      - have you got roommates or anyone living in
    patterns:
      - (!where [who whom] *~3 live)
      - (![alone smoker] you *~1 live with)
      - ([anyone anybody someone] *~2 live *~3 [you ~home_place])
      - (living [situation arrangement arrangements])
      - ([roommate housemate])
      - (who be *~1 [at in] {you} ~home_place)

  do you live alone:
    falls_under: who do you live with
    phrasings:
      - do you live by yourself
      - are you living alone
      - do you live on your own
      - so you live by yourself
      - you live alone, correct
      - is it just you at home
      - are you alone at home
      - are you the only one in the house
      - live alone
      - are you on your own at home
      - do you currently live alone
      - have you always lived alone
      - do you have the place to yourself
      - just you in the apartment
      - how long have you lived alone
      - do you like living by yourself
      - is it just you in the house
      - nobody else lives with you
      - is it only you rattling around in there
      - are you flying solo in your apartment
      - do you go back to an empty house
      - is yours a one person household
      - have you been living on your own since she passed
      - am i right in thinking nobody else lives there
      - are you all by yourself in the flat, day and night
      - do you stay on your own these days
      - is it a case of just you and no one else at your place
    patterns:
      - (![safe] live *~1 alone)
      - (![safe] live [by on] [yourself (you own)])

  where do you live:
    replies: Here in town, not far from the clinic.
    phrasings:
      - where is home for you
      - do you live nearby
      - what part of town are you in
      - do you live in a house or an apartment
      - where are you living now
      - what is your address
      - do you live around here
      - what kind of place do you live in
      - which neighborhood do you live in
      - where are you from
      - do you have stable housing
      - do you live far from here
      - where do you stay
      - do you rent or own
      - could you confirm your address for me
      - whereabouts do you live
      - house or apartment
      - do you live in a flat or a house
      - are you local
      - what sort of place do you live in
      - what neighborhood do you live in
      - is your home in a city or in the country
      - do you live in a town or somewhere rural
      - are you out in the suburbs
      - is it a rural area where you live
      - whereabouts is home for you
      - which neck of the woods are you in
      - what part of town are you based in
      - where do you call home these days
      - what neighborhood is your place in
    patterns:
      - (![safe like gun handgun rifle] !~kin_anyone !~kin_child where *~2 you *~1 live)
      - (you live *~1 [nearby close near far around])

  how is home:
    kind: open
    replies: Things at home are fine, thanks.
    phrasings:
      - how is everything at home
      - how are things going at home
      - what is life like at home
      - describe your home life
      - is everything okay at home
      - any trouble at home
      - how's home
      - what is your home environment like
      - is home life good
      - are you happy at home
      - any stress at home
      - how would you describe things at home
      - i'd like to hear about life at home
      - what's it like at home
      - how has home been lately
      - everything all right on the home front
      - home life
      - so things are fine at home
      - how is your personal life going
      - tell me about your personal life
      - do you like where you live
      - what about your home life
      - how are you getting on at home
      - can you say a bit about your home
      - is anything difficult going on at home
      - how is your home situation
      - aside from work, how is life at home
      - any recent changes at home
      - how are things at home
      - how is your home life
      - how is life at home
      - tell me about your home life
      - what is your home life like
      - do you like your home
      - are things alright at home
      - what's home life like
      - any difficulties in the household
      - are you happy with your living arrangements
      - how are things going domestically
      - what's the atmosphere like at home
      - how is your life at home going
      - any problems at the house
      - how are things on the home front
      - what's the atmosphere like in the house
      - is everything all right behind closed doors
      - how's everybody getting along under your roof
      - would you say things at your place are calm or a bit tense
    patterns:
      - (![~complaint ~talk_signpost affect] home life)
      - (![~complaint safe affect] how be *~3 home)
      - (!~talk_signpost you personal life)
      - (do you like [(you home) (where you live)])
