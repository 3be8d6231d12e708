topic: Story
questions:
  what brings you in today: I can't stop coughing, and my chest whistles.
  when did the cough start: Three months ago, soon after I started at the bakery.
  describe the cough: Dry and tickly. Nothing comes up.
  is the cough constant: It's worst at about three in the morning. It cleared up completely on holiday in Spain.
  what makes the cough worse: Flour dust, cold air and my sister's cat.
  what makes the cough better: I borrowed my nephew's Ventolin and it worked in minutes.
  have you had cough before: I was chesty as a child but grew out of it.
  are you short of breath: Yes, running for the bus. It's like a band round my chest.
  do you have any medical problems: Migraines and hay fever. I get eczema on my hands in winter.
  are you taking any medication: Propranolol for the migraines, and Piriton in summer.
  tell me more about the propranolol: Eighty milligrams a day. I started it in the spring.
  do you have any allergies: Aspirin made my face swell up once.
  any prior surgeries: I had polyps taken out of my nose.
  any family history of illness: My mother has asthma. My uncle had TB back in Ghana.
  do you smoke: Never, but my partner smokes in the flat.
  do you drink: A gin and tonic now and then.
  what do you do for a living: I'm a baker. Before that I was in an office.
  who do you live with: My partner and our little girl. The bedroom wall is black with mould.
  have you tried anything from the pharmacy:
    replies: Cough syrup and lozenges. Useless.
  are you worried about anything:
    replies: That I'll have to give up my job. I've had five days off already.
    phrasings: [any concerns]
