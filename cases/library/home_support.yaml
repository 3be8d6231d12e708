topic: Home and social life
questions:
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
      - is it safe for you to go home
      - do you feel safe in your apartment
      - do you feel safe
      - are you safe
      - is your home a safe place
      - do you feel secure in your relationship
      - any safety concerns where you live
      - are you ever afraid at home
      - i ask all my patients, do you feel safe where you live
    patterns:
      - (feel *~1 [safe unsafe secure])
      - (!sex << [safe safety unsafe] [~home_place neighborhood] >>)
      - (< {~talk_filler} are you safe >)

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
      - has anyone hit, kicked or threatened you
      - is someone hurting you
      - any domestic violence
      - has a partner ever harmed you
      - does anyone control or mistreat you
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
      - any firearms in the house
      - do you own a gun
      - are guns kept locked up at home
      - do you have access to weapons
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
      - do you have a dog or cat
      - have you been around animals
      - got any pets in the house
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
      - do you have any friends
      - do you have a support system
      - do you have close friends
      - have you got anyone at home who can look after you
      - do you have people to lean on
      - have you got a good support network
      - anyone who could look after you while you recover
      - do you have someone to talk to
      - do you have family or friends who can pitch in while you're hurt
      - is anybody around to give you a hand
      - what's your support system like
      - do you feel supported by people around you
      - any help around the house
      - is there someone who helps out at home
      - does your family know what has been happening
      - have you told anyone at home about this
      - is there anyone who can help out
      - are they able to help you
    patterns:
      - (![sound glad] !who support [system network])
      - (![sound glad] !who you have *~5 support)
      - (![sound glad] do you have *~2 friend)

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
      - is there anyone who checks on you
      - do you have someone you confide in
      - is there anyone else you confide in
      - does anybody check in on you
      - who do you turn to when things are hard
      - who's been helping you
      - who can you count on
    patterns:
      - (who *~3 [support rely confide lean])
      - (< *~2 who [help helps] you)
      - ([anyone someone] *~4 [confide (check {in} on)])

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
      - do you have many friends
      - do you get out and see people
      - do you ever feel isolated
      - do you hang out with your buddies
      - do you get much company
      - do you get to mix with people
    patterns:
      - (!ask !question social life)
