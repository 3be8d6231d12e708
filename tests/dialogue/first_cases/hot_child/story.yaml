topic: Story
questions:
  what brings you in today: She's been burning up for three days and she's just not herself.
  when did the fever start: Monday night, so three days.
  how high has it been: 39.8 last night, under the arm.
  what have you given her: Calpol every six hours and Nurofen twice. It comes down for a bit and then shoots back up.
  is she taking fluids:
    replies: Sips of juice. About half of what she'd normally have, and she won't touch food.
    phrasings: [is she drinking]
  how are her nappies: Only two wet ones today, and they smell really strong. She cries when she wees.
  has she been sick: Twice yesterday, just milk. Her poos are normal.
  any spots on her skin: No, I did the glass test and everything.
  is she alert: She's clingy and sleepier than usual, but she perks up for Peppa Pig. She hasn't had a fit or anything.
  has she had her jabs: All except the MMR. We were away and never rebooked.
  is anyone else poorly: Her big brother had a tummy bug last week.
  how was the birth: Forceps, a week overdue. She was eight pounds.
  do you have any medical problems: She gets constipated, and has Movicol for it.
  do you have any allergies: Amoxicillin brought her out in a rash.
  any family history of illness: I had kidney reflux when I was little.
