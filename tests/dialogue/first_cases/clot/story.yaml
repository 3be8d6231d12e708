topic: Story
questions:
  what brings you in today: I've got a stabbing pain in my chest and I can't catch my breath.
  when did the pain start: Yesterday at lunchtime, out of the blue, while I was unpacking.
  where is the pain: On the right side, towards the back.
  what makes the pain worse: Breathing in. Laughing is agony.
  what have you tried for the pain: Two Advil and some Tums, neither did a thing.
  can you rate the pain: Six, or nine when I breathe in.
  have you been on any long journeys:
    replies: I flew back from Manila on Sunday. Fourteen hours in a window seat, and my left calf has been tight and puffy ever since.
    phrasings: [any long flights]
  have you coughed anything up: Once this morning there was a pink streak in the tissue.
  do you have any medical problems: Just anxiety. I broke my wrist skiing as a teenager and had a plate put in.
  are you taking any medication: Sertraline, and I started Yasmin three months ago for my skin.
  do you have any allergies: Sulfa drugs bring me out in hives.
  does anyone in your family get clots: My older sister had one in her leg after her baby, and she was on warfarin for six months.
  do you smoke: I vape. I swapped from cigarettes two years ago.
  do you drink: A cocktail or two on Fridays.
  what do you do for a living: I'm a paralegal, so I sit all day.
  who do you live with: My girlfriend and our two cats.
  what are you worried about: That it's my heart. My dad dropped dead of a heart attack at 58.
  have you felt faint: I went woozy on the stairs, but I didn't pass out.
  is your heart racing: Yes, my watch says 115 just sitting here.
