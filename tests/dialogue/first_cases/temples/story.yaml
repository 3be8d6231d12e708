topic: Story
questions:
  what brings you in today: I've had a headache for a fortnight and I feel about ninety.
  where is the headache: Over my left temple. It's so tender I can't wear my cap.
  when did the headache start: Two weeks ago. It crept up on me.
  describe the headache: A steady boring ache.
  what makes the headache better: Paracetamol takes the edge off for an hour or so.
  does your jaw ache when you chew:
    replies: Funny you should ask. I had to give up on a steak on Saturday, and I've been living on soup.
  has anything happened to your sight:
    replies: Yesterday a curtain came down over the left eye for about five minutes, then it cleared. I haven't seen double.
    phrasings: [any visual symptoms]
  are you stiff in the mornings:
    replies: My shoulders and hips, for a good hour. My wife has to help me on with my jumper.
  how have you been in yourself: Washed out. I've gone off my food and dropped half a stone, and I sweat buckets at night.
  do you have any medical problems: Blood pressure, and a hiatus hernia. I had shingles last winter.
  are you taking any medication: Amlodipine 10 mg and omeprazole. And cod liver oil, if that counts.
  do you have any allergies: Aspirin makes me wheeze.
  any family history of illness: Mother had rheumatoid and went blind with glaucoma. Father's still going at 90.
  do you smoke: A pipe, in the shed.
  do you drink: Not since my son's wedding in 2015.
  what do you do for a living: I drive a school bus.
  have you banged your head: No, nothing like that.
  what were you hoping we could do: I'd like a brain scan, to be honest. A mate of mine had a tumour.
