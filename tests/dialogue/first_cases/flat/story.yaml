topic: Story
questions:
  what brings you in today: My daughter made me come. I've just been feeling flat and I can't be bothered with anything.
  when did the low mood start: About four months ago, after I was made redundant from the brewery.
  describe the low mood: Like a grey fog. I cry at nothing.
  is the low mood constant: Every day. Mornings are the worst.
  what makes the low mood better: Walking the dog helps a bit.
  what makes the low mood worse: Letters from the bank. We're behind on the mortgage.
  have you had low mood before: Once, after my divorce ten years ago. I had counselling and took fluoxetine for a year.
  do you have any trouble sleeping: I drop off all right but I wake at four and just lie there.
  appetite: Food tastes of nothing. My trousers are hanging off me.
  has your weight changed: I've lost about a stone.
  have you been tired: Shattered, all the time.
  what do you do for fun: I used to go fishing and sing in a choir, but I've given both up.
  do you have any medical problems: High blood pressure, and gout now and then. I had lab work done last month and my thyroid was normal.
  are you taking any medication: Ramipril, and I've been borrowing my neighbour's zopiclone.
  tell me more about the ramipril: Five milligrams at night.
  tell me more about the zopiclone: One tablet, maybe three nights a week.
  do you have headaches: Only when I'm hungover. Then the light hurts my eyes.
  do you drink: Half a bottle of whisky most nights. It used to be just a pint on Sundays.
  do you smoke: I packed it in fifteen years ago.
  who do you live with: Just me and the dog. My daughter rings every day.
  any family history of illness: My father hanged himself when I was twenty. My sister has bipolar.
  have you thought about ending your life:
    replies: Sometimes I think they'd be better off without me. I haven't made any plans, and I've never tried anything.
    phrasings: [any suicidal thoughts, do you feel life is not worth living]
  can you concentrate:
    replies: No. I read the same page over and over, and I can't follow the football.
  do you feel guilty:
    replies: I feel I've let everyone down.
    phrasings: [do you blame yourself]
  have you ever felt unusually high: No, never anything like that.
