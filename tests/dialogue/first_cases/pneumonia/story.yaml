topic: Story
questions:
  what brings you in today: I've had a nasty cough for five days and I feel like I got hit by a truck.
  when did the cough start: Last Friday. I thought it was just the cold my kid brought home.
  are you bringing anything up:
    replies: Thick stuff, kind of rust colored. About a spoonful each time.
    phrasings: [is the cough productive]
  have you taken your temperature: It hit 102.5 last night and I shook so hard the bed rattled.
  does it hurt to breathe: There's a knife in my right side when I take a deep breath.
  how is your breathing: I had to stop halfway across the parking lot.
  what have you tried for the cough: NyQuil, and three leftover amoxicillin from my wife.
  did you get your shots this year: I got the COVID booster but skipped the flu shot.
  have you been anywhere lately: A sales conference in Vegas two weeks ago. I spent a lot of time in the hotel hot tub.
  how have your sugars been: Running in the 300s since I got sick.
  do you have any medical problems: Type 2 diabetes and high blood pressure. I lost my spleen after a motorcycle wreck.
  do you have any allergies: Erythromycin tears up my stomach.
  do you smoke: A pack a day for 25 years.
  do you drink: A few beers on Sundays.
  what do you do for a living: I sell air conditioners.
