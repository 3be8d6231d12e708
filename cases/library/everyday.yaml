topic: Home and social life
since_format: 2
questions:
  are you right or left handed:
    replies: I'm not sure what to tell you about that.
    phrasings:
      - are you left or right handed
      - which is your dominant hand
      - which hand do you write with
      - are you right handed
      - are you left handed
      - what's your handedness
      - is that your dominant side
      - are you a lefty
      - which hand do you use most
      - hand dominance
      - what's your dominant side
    patterns:
      - ([left right] handed)
      - (dominant hand)
  what time do you go to bed:
    replies: I couldn't give you an exact time.
    phrasings:
      - when do you usually go to bed
      - what's your bedtime
      - what time do you get up
      - when do you wake in the morning
      - what is your bedtime routine
      - what time do you turn in
      - do you go to bed late
      - what time do you normally go to sleep
      - when do you get out of bed each day
      - do you keep regular sleeping hours
      - when do you usually turn in
      - what time do you go to bed and get up
    patterns:
      - (what time *~4 [bed (get up)])
  do you wear a seat belt:
    replies: Yes, I wear a seat belt in the car.
    phrasings:
      - do you wear a seatbelt
      - do you always use your seat belt
      - do you buckle up in the car
      - seat belt use
      - are you strapped in when you travel by car
      - how often do you wear your seatbelt
      - do you put your seat belt on when you drive
      - do you ever ride without a seat belt
      - is a seatbelt something you always use
      - do you fasten your seat belt as a passenger
    patterns:
      - ([seatbelt (seat belt)])
  do you have smoke detectors:
    replies: Yes, there's a smoke detector at home.
    phrasings:
      - is there a smoke alarm in your home
      - do your smoke alarms work
      - have you got a working smoke detector
      - are there smoke detectors where you live
      - do you test your smoke alarm
      - smoke detectors in the house
      - is your home fitted with a fire alarm
      - do you have a fire alarm at home
      - any smoke alarms
      - does the house have smoke detectors on each floor
    patterns:
      - (smoke [detector alarm])
  what is your ethnic background:
    replies: I'm not sure what to tell you about my background.
    phrasings:
      - what is your ethnicity
      - how would you describe your ethnic origin
      - where is your family from originally
      - what is your ancestry
      - do you have mediterranean ancestry
      - are you of african descent
      - which ethnic group do you belong to
      - what is your heritage
      - is your family of south asian origin
      - what race do you identify as
    patterns:
      - ([ethnicity ethnic ancestry descent])
