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
