topic: Story
questions:
  what brings you in today: I keep getting dizzy when I stand up.
  when did the dizziness start: About two weeks ago, right after my urologist put me on a new pill.
  describe the dizziness: Everything goes gray, like I'm about to black out. The room doesn't spin.
  how long does each spell last:
    replies: Maybe thirty seconds. It passes if I sit back down.
    phrasings: [how long are the episodes]
  have you fallen:
    replies: Once, on Tuesday, getting up to use the bathroom at night. I bruised my hip but didn't hit my head.
    phrasings: [any falls]
  how much water do you drink: Not much, maybe two glasses. I cut back so I wouldn't have to pee so often.
  do you check your blood pressure at home: My wife does. It was 98 over 60 yesterday.
  when did you last have blood tests: I had lab work in March and they said my sugar was a little high.
  do you have any medical problems: High blood pressure, diabetes and an enlarged prostate.
  are you taking any medication: Lisinopril, metformin, and the new one, Flomax.
  do you have any allergies: Penicillin. My throat closed up.
  any family history of illness: My father had a pacemaker. My mother had Parkinson's.
  do you smoke: I quit twenty years ago.
  do you drink: One beer with dinner.
  what do you do for a living: I'm a retired mail carrier.
  who do you live with: My wife. We have a two-story house.
