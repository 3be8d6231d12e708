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
      - is home somewhere you feel out of harm's way
      - when you shut your front door, do you feel secure
      - do you feel safe around the people you live with
      - would you feel safe going back there tonight
      - we ask everyone this in private, is your home a safe place for you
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
      - has anybody ever laid a hand on you
      - does your partner get physical when he's angry
      - is someone knocking you about
      - has anyone forced you into things you didn't want to do
      - does anybody at home put you down or control what you do
      - did somebody give you those bruises
      - do arguments with your other half ever turn violent
      - are you being mistreated by the person who looks after you
      - has anyone been rough with you or bullied you
      - have you been on the receiving end of domestic violence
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
      - do you keep a gun in the house
      - is there a rifle or a shotgun anywhere on the property
      - do you ever go out armed, with a knife for instance
      - does anyone you live with own a handgun
      - have you got anything like a pistol for protection
      - could you lay your hands on a firearm
      - are there hunting guns at your place, locked up or not
      - do you have a blade or any other weapon on you
      - is there a gun in your car or nightstand
      - i ask all my patients, do you own firearms of any kind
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
      - any furry friends at home
      - are there animals in the house
      - do you keep birds, like pigeons or a parrot
      - have you got a four legged companion
      - is there a dog waiting for you to walk it
      - any critters living with you
      - do you share your home with a cat or anything
      - have you taken in a puppy or kitten lately
      - are you a pet owner
      - do the kids have a hamster or a rabbit or the like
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
      - have you got people you can lean on
      - is there someone who could pop in and keep an eye on you
      - if things got worse, would anybody be there for you
      - do you have folks in your corner
      - would friends or neighbours rally round if you needed them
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
      - who do you lean on when times are tough
      - who's your go to person
      - who would you ring in the middle of the night
      - who's got your back through all this
      - whose shoulder do you cry on
      - who looks out for you, family or friends
      - when it all gets too much, who do you open up to
      - who would you say is your rock
      - who steps in when you need a hand
      - which people can you really count on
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
      - do you get to see your mates much
      - have you got a good circle of friends
      - how often do you hang out with people
      - do you do much socialising these days
      - are you getting out and mixing with others
      - do you have much company in the week, clubs or coffee mornings say
      - what's your social calendar looking like
      - do you keep in touch with your buddies
      - are you a mixer or do you keep yourself to yourself
    patterns:
      - (!ask !question social life)
