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
    patterns:
      - (!safe !sexual !abuse !abusive you *~3 in *~3 relationship)
      - (!significant !sexual you *~1 have a {romantic steady} partner)
      - (relationship status)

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
    patterns:
      - (!birth !up you *~2 [dating dated])
      - ([have any] *~1 [girlfriend boyfriend])

  do you have a significant other:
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
    patterns:
      - (!where [who whom] *~3 live)
      - (!alone you *~1 live with)
      - ([anyone anybody someone] *~2 live *~3 [you ~home_place])
      - (living [situation arrangement arrangements])
      - ([roommate housemate])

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
    patterns:
      - (live *~1 alone)
      - (live [by on] [yourself (you own)])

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
      - are there stairs where you live
    patterns:
      - (!safe !~kin_anyone !~kin_child where *~2 you *~1 live)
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
    patterns:
      - (!~complaint home life)
      - (!~complaint !safe how be *~3 home)
      - (you personal life)

  do you feel safe at home:
    replies: Yes, I feel safe. Nobody has ever hurt or threatened me.
    denies: [abuse]
    phrasings:
      - do you feel safe where you are living
      - is your home safe
      - are you safe at home
      - do you ever feel unsafe
      - any safety concerns at home
      - do you feel secure in your house
      - is your neighborhood safe
      - do you feel safe in your relationship
      - do you feel safe with the people in your life
      - so you feel safe at home
      - safe at home
      - have you ever felt unsafe at home
      - is your living environment a safe one
      - do you worry about your safety
      - we ask everybody this, do you feel safe at home
      - do you feel safe living alone
      - do you feel safe at work and at home
      - are you afraid in your own home
      - do you feel physically and emotionally safe
      - would you say you are safe where you live
      - do you fell safe at home
      - any concerns for your personal safety
      - how safe do you feel at home
      - do you feel safe in your surroundings
      - do you wear a seatbelt
      - do you have smoke detectors
      - is it safe for you to go home
      - do you feel safe in your apartment
    patterns:
      - (feel *~1 [safe unsafe secure])
      - (!sex << [safe safety unsafe] [~home_place neighborhood] >>)
      - ([seatbelt (seat belt) (smoke [detector alarm])])

  are you abused:
    falls_under: do you feel safe at home
    phrasings:
      - is anyone hurting you
      - has anybody ever hit you
      - any history of abuse
      - have you experienced domestic violence
      - does your partner ever threaten you
      - have you been physically or emotionally abused
      - are you afraid of anyone
      - has anyone forced you to do something sexual
      - is somebody mistreating you
      - have you been in an abusive relationship
      - has someone kicked, slapped or pushed you
      - were you ever a victim of abuse
    patterns:
      - (!drug !substance !alcohol [abused abusive violence])
      - ([anyone anybody someone] *~2 [hit threaten harm mistreat] you)

  do you have a weapon:
    replies: No, I don't keep any weapons.
    denies: [weapons]
    phrasings:
      - any firearms at home
      - do you keep a gun
      - are there weapons in the home
      - do you have access to firearms
      - are you a gun owner
      - do you carry a weapon
      - any guns
      - is there a handgun or rifle where you live
      - are your guns locked up
      - no weapons in the house
      - do you own any firearms
    patterns:
      - ([gun firearm weapon handgun rifle])

  do you have any pets:
    replies: No, no pets.
    denies: [pets]
    phrasings:
      - any pets
      - do you have a dog
      - do you have a cat
      - any animals at home
      - have you got pets
      - what pets do you have
      - do you keep any animals
      - are you around animals much
      - any dogs or cats in the house
      - so no pets
    patterns:
      - ([have any] *~2 [pet dog animal])

  do you have support:
    replies: Yes, I have people I can count on if I need anything.
    phrasings:
      - do you have people you can rely on
      - is there someone who can help you out
      - how is your support system
      - do you have a support network
      - have you got good friends
      - do you feel supported
      - any social support
      - do you have anyone to lean on
      - is there anybody you can talk to
      - do you have help at home
      - are there friends nearby who could help
      - do you have enough support
      - can your family help you while you recover
      - do you have someone to turn to
      - tell me about your support system
      - any close friends around
      - so you have people to help you
      - is anyone able to give you a hand
      - do you have emotional support
      - are your friends and family supportive
    patterns:
      - (!who support [system network])
      - (!who you have *~5 support)
      - (do you have *~2 friend)

  who supports you:
    falls_under: do you have support
    phrasings:
      - who do you rely on
      - who helps you out
      - who can you turn to
      - who is your main support
      - who looks after you when you're sick
      - who do you confide in
      - who would you call in an emergency
      - who checks on you
      - who takes care of you
      - who do you talk to when things are hard
      - who is in your support system
    patterns:
      - (who *~3 [support rely confide lean])
      - (who *~1 [help helps] you)

  how is your social life:
    kind: open
    falls_under: do you have support
    phrasings:
      - what is your social life like
      - tell me about your social life
      - do you socialize much
      - do you get out with friends
      - are you a social person
      - how often do you see your friends
      - do you have an active social life
      - how are things socially
      - do you go out much
      - do you ever feel lonely or isolated
    patterns:
      - (!ask !question social life)

  what do you do for fun:
    kind: open
    replies: I like to read, watch a little TV and see friends.
    phrasings:
      - what do you enjoy doing
      - how do you spend your spare time
      - what do you do when you're not working
      - what do you get up to on weekends
      - what do you do to relax
      - how do you unwind
      - what do you like doing in your downtime
      - what is fun for you
      - what sorts of things do you enjoy
      - what do you do on your days off
      - how do you like to spend your time
      - what are your interests
      - tell me about your free time
      - what do you do after work
      - what keeps you busy outside of your job
      - any fun activities
      - what kinds of activities do you like
      - what do you do for enjoyment
      - what do you do for recreation
      - what are some things you like to do
      - how do you fill your leisure time
      - free time activities
      - do you do anything fun on the weekend
      - what brings you joy
      - what's your favorite thing to do
      - when you're off the clock, what do you like to do
      - what do you do for entertainment
      - besides work, what do you do
      - what activities do you take part in
      - how do you have fun
      - what do you do in your freetime
      - what do you normally do with your evenings
      - what do you like to do with your friends
      - do you make time for fun
      - what else do you enjoy
      - what kind of stuff do you do for fun
      - when you feel well, what do you enjoy
      - describe what you do away from work
    patterns:
      - (!drug do *~4 for [fun enjoyment recreation entertainment])
      - (!hobby [free spare leisure] time)
      - (!hobby what *~6 outside {of} {you} [work job])
      - (!me !us !today !about what do you [like enjoy] [doing (to do)])
      - (!~complaint you *~2 [unwind (to relax)])

  do you have any hobbies:
    falls_under: what do you do for fun
    phrasings:
      - what are your hobbies
      - hobbies
      - have you got a hobby
      - tell me about your hobbies
      - any hobbies or interests
      - what hobbies do you enjoy
      - do you have a favorite pastime
      - what kind of hobbies do you have
      - any other hobbies
      - so no hobbies
      - what about hobbies
      - are there hobbies you keep up
      - do you have any interests outside your job
      - any hobies
      - do you have a hobby you do on weekends
      - are you into any hobbies or clubs
    patterns:
      - (!~complaint [hobby hobbies pastime])
      - (!~complaint [have any what] *~2 [hobby hobbies])

  what is your religious preference:
    replies: I'm not especially religious. It doesn't affect my medical care.
    phrasings:
      - do you have a religion
      - what religion are you
      - do you practice a faith
      - is religion important to you
      - do you attend religious services
      - any spiritual beliefs
      - do you have beliefs that affect your care
      - are you a person of faith
      - do you believe in god
      - do you belong to a church
      - what role does spirituality play in your life
      - any religious affiliation
      - do you pray
      - are you christian
      - would you call yourself religious or spiritual
      - tell me about your faith
      - do you have a place of worship
      - any religious or cultural practices i should know of
      - so you're not religious
      - is spirituality a part of your life
    patterns:
      - ([religion religious spiritual spirituality church faith worship])

  tell me about yourself:
    kind: open
    replies: I'm {first_name}, I'm {age}, and I lead a pretty ordinary life. What would you like to know?
    phrasings:
      - tell me a bit about who you are
      - can you describe yourself
      - what should i know about you as a person
      - give me some background on yourself
      - share a little about yourself
      - what's your story
      - tell me about your life
      - could you say something about yourself
      - how would you describe yourself
      - tell me more about you
      - what is your background
    patterns:
      - (!care !hurt !harm tell *~5 about yourself)
      - (describe yourself)

  social history:
    kind: statement
    replies: Sure, go ahead.
    phrasings:
      - let's go over your social history
      - next i have some questions about your lifestyle
      - i'm going to ask about your habits now
      - now for a few social questions
      - can we talk about your social history
      - i'd like to turn to your lifestyle and habits
      - the next part is your social history
      - may i ask about your social habits
      - we'll cover some social background next
      - i need to take a social history
      - moving on to some lifestyle questions
      - these next questions are about your life outside the clinic
      - is it all right if we discuss your social situation
    patterns:
      - (!smoke !drink !tobacco !alcohol social history)
      - (ask *~5 social [activity habit question])
