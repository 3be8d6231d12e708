topic: Story
questions:
  what brings you in today: I've had diarrhea for six weeks and it's wrecking my semester.
  when did the diarrhea start: Six weeks ago, right around midterms.
  how many times a day do you go: Six or seven, and it gets me out of bed a couple of times a night.
  what does the stool look like: Loose, with slime and sometimes dark red blood mixed in. It doesn't float or anything.
  do you ever not make it to the bathroom:
    replies: Once, on the bus. I wanted to die. Now I skip lectures if I can't sit by the door.
    phrasings: [any accidents]
  do you have abdominal pain: Cramps low on the left, that ease off after I go.
  have you changed your diet: I cut out milk and bread for two weeks and it made no difference.
  have you been camping or abroad: We went to Cancun for spring break last year, but nothing since.
  have you had antibiotics lately: I was on doxycycline for acne until August.
  what have you tried for the diarrhea: Imodium, which barely helped, and Pepto.
  any problems with your eyes joints or skin: My right knee swelled up last week, and I've got these sore red lumps on my shins. Eyes are fine.
  has your weight changed: Down twelve pounds without trying.
  any family history of illness: My aunt has Crohn's and has a bag. My parents are fine.
  do you smoke: I quit in the summer, actually. I still have an edible now and then.
  do you drink: Beer at parties, maybe five or six.
  who do you live with: Three roommates in a dorm. None of them is sick.
  any prior surgeries: Just my wisdom teeth and tonsils.
