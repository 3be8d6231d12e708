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
      - are you a righty or a southpaw
      - is that the hand you'd normally hold a pen in
      - which side do you favour for things like brushing your teeth
      - if you were throwing a ball, which arm would you use
      - do you do most things with your right or your left
      - is this your writing hand
      - would you call yourself right handed, left handed or ambidextrous
      - what hand would you naturally pick up scissors with
      - just for the notes, what's your handedness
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
      - when do you usually turn in for the night
      - what time do you tend to hit the sack
      - are you a night owl or early to bed
      - when is lights out for you, ten, eleven, later
      - on a normal evening, when do you head up to bed
      - how late do you generally stay up
      - around when do you call it a night
      - what time does your alarm go off on a weekday
      - do you settle down at about the same hour every night
      - when are you normally tucked up by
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
      - do you buckle up when you get in the car
      - are you good about belting up, even on short trips
      - do you strap yourself in as a passenger
      - when you're on the road, is your belt on
      - is fastening your seatbelt second nature to you
      - what about in the back of a taxi, do you buckle in
      - do you make a habit of using the safety belt
      - we ask everyone this, do you clip your belt in before you set off
      - how often would you say you're buckled up, always or just sometimes
      - behind the wheel, do you keep yourself strapped in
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
      - if a fire broke out at night, is there an alarm that would wake you
      - have you got working smoke alarms on each floor
      - has anybody put smoke detectors up in your flat
      - is there something on the ceiling that beeps if there's smoke
      - did your landlord install fire alarms
      - are the smoke alarms at your place in working order
      - do you keep fresh batteries in your smoke detector
      - on home safety, is the apartment equipped with detectors for fire
      - would an alarm go off if something caught fire in your kitchen
      - you've got a smoke alarm up, i take it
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
      - which ethnic group would you say you belong to
      - how do you identify in terms of race
      - what part of the world do your ancestors come from
      - some conditions are commoner in certain groups, so may i ask your ancestry
      - where are your family's roots
      - which box would you tick for ethnic origin
      - do you consider yourself hispanic or latino
      - would you describe yourself as white, black, asian, mixed or something else
      - do you have any mediterranean or ashkenazi ancestry
      - if you don't mind sharing, what's your cultural and racial background
    patterns:
      - ([ethnicity ethnic ancestry descent])
