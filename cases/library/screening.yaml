topic: Past medical history
since_format: 2
questions:
  when did you last see the dentist:
    replies: I'm not sure when that was.
    phrasings:
      - when was your last dental check
      - do you see a dentist regularly
      - do you go to the dentist
      - when were your teeth last checked
      - are you registered with a dentist
      - last dental visit
      - how often do you have dental checkups
      - have you been to the dentist this year
      - when was your last dental cleaning
      - do you have a dentist
      - do you get dental check ups
      - have you been to a dentist lately
      - how long is it since anyone had a look at your teeth
      - can you remember the last time you were in the dentist's chair
      - roughly when did you last get a scale and polish
      - when did you last pop in to the dentist, this year or longer ago
      - how far back was your most recent dental appointment
      - when did the hygienist last get a look at you
      - and teeth wise, when were you last seen
      - how long has it been since you had your teeth and gums gone over
      - when would you say you last made it to the dental office
      - what about the dentist, how recently have you been
    patterns:
      - (when *~4 dentist)
  have you had any cancer screening:
    replies: I'm not sure what screening I've had.
    phrasings:
      - have you ever been screened for cancer
      - are you up to date with your cancer screening
      - what cancer checks have you had
      - do you go for screening when you're invited
      - when were you last screened for cancer
      - have you had any tests to look for cancer
      - did your cancer screening show anything
      - do you take part in the screening programmes
      - any screening for cancer in the past
      - is your cancer screening current
      - are you up to date on screenings
      - have you had a mammogram
      - do you go for your screening tests
      - are your cancer checks up to date
      - have you been along for any of the routine cancer checks
      - when the cancer screening invitations come through, do you take them up
      - have you ever been screened for cancer, breast or lung for instance
      - do you keep on top of the tests that pick up cancer early
      - has anyone ever checked you over for cancer just as a precaution
      - have you taken part in any of the national screening programmes
      - did you go when you were called up for your mammogram
      - are you all caught up on the cancer tests recommended at your age
      - has your doctor ever sent you for one of those early detection tests for cancer
      - have you had any screening done, the sort that looks for tumours before there are symptoms
  how tall are you:
    replies: I'm not sure of my exact height.
    phrasings:
      - what is your height
      - do you know how tall you are
      - what height are you
      - roughly how tall would you say you are
      - when was your height last measured
      - can you tell me your height
      - height in centimetres
      - how many feet tall are you
      - and your height
      - do you know your height
      - what do you stand at in your bare feet
      - what are you in feet and inches
      - any idea what you measure without your shoes on
      - could you give me a ballpark on your height
      - what would you be height wise, five eight or so
      - last time someone measured how tall you were, what did they get
      - what height shall i put down for you
      - are you over or under six foot
      - what does your driver's license say for height
      - off the top of your head, how tall would you be in metres
