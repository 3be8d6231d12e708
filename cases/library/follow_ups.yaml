# What a question is about when it leaves its subject out. Each complaint and medicine is a subject already.
# Replies are searched for these words too, so a word that a patient may use in passing ("work", "drink") is left out.
subjects:
  alcohol: [alcohol, alcoholic, you drink, drinker, beer, wine, liquor]
  smoking: [smoke, smoking, smoker, tobacco, cigarette]
  caffeine: [coffee, caffeine, caffeinated]
  water: [water, fluid, hydrated]
  drugs: [drugs, marijuana, cocaine]
  exercise: [exercise, exercising, work out, workout, gym]
  job: [retired, for a living, occupation, profession, your job, for work, do you work, employed]
  diet: [diet]
  sleep: [you sleep, your sleep, trouble sleeping]
  sex: [sex, sexual, sexually, intercourse]
  marriage: [married, marriage]
  surgery: [surgery, surgeries, operation]
  hospital: [hospital, hospitalized, hospitalization, hospitalised]
  allergy: [allergy, allergies, allergic]
  parents: [parent, mother, father, mom, dad, mum, folks]
  grandparents: [grandparent, grandmother, grandfather, grandma, grandpa, grand parent, grand mother, grand father,
    "mother's parent", "father's parent", "mom's parent", "dad's parent", mothers parent, fathers parent, moms parent, dads parent]
  siblings: [sibling, brother, sister]
  children: [children, kids, son, daughter]
  medication: [medication, medicine, meds]

follow_ups:
  # With no `bare`, a group's questions are one question asked of different people: "are they healthy?"
  - questions:
      parents: are your parents living
      grandparents: are your grandparents living
  - questions:
      parents: how old are your parents
      grandparents: how old are your grandparents
  - questions:
      parents: are your parents healthy
      grandparents: tell me about your grandparents
      siblings: are your siblings healthy
      children: how are your children

  - bare: [how old, how old are they, how old were they, how old is he, how old is she, how old was he, how old was she,
      what age, what ages, what age are they, what are their ages, at what age]
    questions:
      parents: how old are your parents
      grandparents: how old are your grandparents
      siblings: do you have siblings
      children: tell me about your children
  - bare: [are they alive, are they living, are they still alive, are they still living, are they both alive, are they all alive,
      is he alive, is she alive, is he still alive, is she still alive]
    questions:
      parents: are your parents living
      grandparents: are your grandparents living
      siblings: do you have siblings
      children: how are your children
  - bare: [are they healthy, were they healthy, is he healthy, is she healthy, how are they, how are they doing, how is their health,
      how was their health, how is his health, how is her health, are they in good health, do they have any problems]
    questions:
      parents: are your parents healthy
      grandparents: tell me about your grandparents
      siblings: are your siblings healthy
      children: how are your children
  - bare: [of what, from what, how did he die, how did she die]
    questions:
      parents: how did your parents die
      grandparents: how did your grandparents die

  - bare: [how often, how frequently, how regularly, how often is that, how often is it, how often would you say, how many times,
      how many times a day, how many times per day, how many times a week, how many times per week, how many days a week,
      how often per week, how often a week, how often per day, how often a day, every day, daily, how often do you do that,
      how often do you go]
    questions:
      "{complaint}": how frequent is the {complaint}
      "{medicine}": how often do you take the {medicine}
      alcohol: how much do you drink
      smoking: how much do you smoke
      caffeine: do you drink coffee
      water: do you drink enough fluid
      drugs: do you use illegal drugs
      exercise: do you exercise
      job: how much do you work
      sex: are you sexually active
      surgery: any prior surgeries
      hospital: have you ever been in the hospital
  - bare: [how much, how much is that, how much would you say, how much of it, how much a day, how much per day, how much each day,
      how much a week, how much per week, how much at a time, how much each time, a lot]
    questions:
      "{medicine}": how much {medicine} have you taken
      alcohol: how much do you drink
      smoking: how much do you smoke
      caffeine: do you drink coffee
      water: do you drink enough fluid
      drugs: do you use illegal drugs
      exercise: do you exercise
      job: how much do you work
      sleep: how much sleep
  - bare: [how many, how many is that, how many would you say, how many a day, how many per day, how many a week, how many per week,
      how many at a time, how many do you have]
    questions:
      "{medicine}": how much {medicine} have you taken
      alcohol: how much do you drink
      smoking: how much do you smoke
      caffeine: do you drink coffee
      sex: how many sexual partners
      surgery: any prior surgeries
      siblings: do you have siblings
      children: do you have any children
  - bare: [from what, as what, doing what, what did you do]
    questions:
      job: what do you do for a living
  - bare: [ever, have you ever, never, in the past]
    questions:
      smoking: do you smoke
      alcohol: do you drink
      drugs: do you use illegal drugs
  - bare: [anything new, any new ones, any changes, any recent changes, is it new, are they new, is any of those new,
      are any of those new, are any of them new, is any of that new, any of them new, any of those new]
    questions:
      "{medicine}": have your medicines changed recently
      medication: have your medicines changed recently
  - bare: [now, right now, what now, how now, at the moment, what at the moment, today, what today]
    questions:
      "{complaint}": how is your {complaint} now
      smoking: do you smoke
      alcohol: do you drink
  - bare: [at its worst, at worst, at its best, at best, what at its worst, how bad at its worst, on average]
    questions:
      "{complaint}": can you rate the {complaint}
  - bare: [how long does it last, how long does that last, how long do they last, how long does each one last]
    questions:
      "{complaint}": how long does the {complaint} last
  - bare: [how quickly, how fast, how suddenly, suddenly, suddenly or gradually]
    questions:
      "{complaint}": was the onset of the {complaint} sudden
  - bare: [how many hours]
    questions:
      job: how much do you work
      sleep: how much sleep
      exercise: do you exercise
  - bare: [how long, for how long, how long for, since when, how many years, for how many years, how long has it been,
      how long has that been, how long have you done that, how long have you been there, how long have you been doing that]
    questions:
      "{complaint}": how long have you had the {complaint}
      "{medicine}": how long have you been taking the {medicine}
      alcohol: how much do you drink
      smoking: how long have you smoked
      exercise: do you exercise
      job: how long have you been a worker
      sleep: how much sleep
      sex: when was the last time you had intercourse
      marriage: how long have you been married
  - bare: [when, when was that, when was this, how long ago, how long ago was that, how long ago was this, how long ago was it]
    questions:
      "{complaint}": when did the {complaint} start
      "{medicine}": when did you take the {medicine}
      sex: when was the last time you had intercourse
      marriage: how long have you been married
      surgery: any prior surgeries
      hospital: have you ever been in the hospital
      grandparents: how did your grandparents die
      parents: how did your parents die
  - bare: [when did you start, when did you begin]
    questions:
      "{medicine}": how long have you been taking the {medicine}
      smoking: how long have you smoked
      job: how long have you been a worker
  - bare: [what kind, what type, what sort, which kind, what kinds, like what, such as]
    questions:
      "{complaint}": describe the {complaint}
      "{medicine}": what kind of medicine is that
      alcohol: do you drink
      smoking: do you smoke
      caffeine: do you drink coffee
      drugs: do you use illegal drugs
      exercise: do you exercise
      job: tell me about your work
      diet: what do you eat each day
      surgery: any prior surgeries
      allergy: do you have any allergies
  - bare: [where, where is that, where at, whereabouts]
    questions:
      "{complaint}": where is the {complaint}
      job: where do you work
      children: where are your children
  - bare: [why, why is that, what for, for what, how come]
    questions:
      "{complaint}": did anything happen to cause the {complaint}
      "{medicine}": tell me more about the {medicine}
      surgery: any prior surgeries
      hospital: have you ever been in the hospital
  - bare: [anything else, what else, any others]
    questions:
      "{complaint}": anything else besides the {full_complaint}
      medication: are you taking any other medication
      allergy: do you have any allergies
      surgery: any prior surgeries
      hospital: any other hospitalizations
  - bare: [do you like it, do you enjoy it, how do you like it]
    questions:
      job: is your job pleasurable
  - bare: [does it work, did it work, is it working, does that work, did that work, do they work, did they work,
      has it worked, has that worked, has it helped, has that helped, did it bring it down, did it bring the fever down]
    questions:
      "{medicine}": did the {medicine} help
  - bare: [is it stressful, is that stressful, was it stressful, was that stressful, do you find it stressful]
    questions:
      job: is your job stressful
  - bare: [what happens, what is the reaction]
    questions:
      allergy: what are your allergy reactions
  - bare: [tell me more, can you tell me more, could you tell me more, why don't you tell me that]
    questions:
      "{complaint}": tell me more about your {full_complaint}
      "{medicine}": tell me more about the {medicine}
      alcohol: how much do you drink
      smoking: how much do you smoke
      exercise: do you exercise
      job: tell me about your work
      diet: what do you eat each day
      parents: are your parents healthy
      grandparents: tell me about your grandparents
      children: tell me about your children
