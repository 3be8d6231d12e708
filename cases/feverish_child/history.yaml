topic: History
questions:
  how old are you: He's two. Twenty-six months.
  name and date of birth: Leo Tran, November the fourth. He's two.
  when were you born: November the fourth. He's two.
  what should i call you: I'm Mai, and this is Leo.
  do you have any medical problems: Nothing ongoing. He had one ear infection at 14 months, and otherwise just colds.
  are you taking any medication: Nothing regular. Just children's Tylenol, these last two days.
  any prescription medication: Nothing on prescription.
  are you taking supplements: No vitamins or herbs.
  do you have any allergies: No, none. He's had amoxicillin before with no trouble.
  are you current on vaccinations: Yes, he's had them all, on time. The last was his flu shot, two months ago.
  do you have a doctor: Yes, he has a pediatrician, but she had nothing until Thursday.
  when was the last time you saw a doctor: Two months ago, for his two-year checkup. Everything was fine.
  are you a new patient: Yes, it's our first time at this clinic.
  how was the pregnancy: It was an easy nine months, and all the scans were normal.
  were you born at term: He was born at 39 weeks.
  how was your birth: It was a normal vaginal birth at 39 weeks, with no problems. He came home with me after two days.
  what was your birth weight: He was born at seven pounds four ounces.
  how are you fed: I breastfed him for six months. Now he eats what we eat, and still has a bottle of milk in bed at night.
  how is your diet: Normally he eats what we eat, and has a bottle of milk at bedtime. Since the fever it's only a few bites.
  how is your growth: He's always been right in the middle of the chart.
  how much do you weigh: About 28 pounds at his checkup.
  how is your development: He's right on track. He walked at a year, and now he runs, climbs and puts two words together.
  how is school: He goes to daycare four days a week, and loves it. He's been home since the fever.
  what do you do for fun: Trucks, mostly, and following his sister around.
  do you exercise: Normally he never stops running.
  any family history of illness: I have mild asthma. Nothing else runs in the family.
  are your parents healthy: His dad and I are both well, apart from my mild asthma.
  do you have siblings: He has one sister, Lily, who's five. She had a cold last week, but she's fine now.
  do you have a family: There's me, his dad and his sister, and my mother lives nearby.
  who do you live with: He lives with me, his dad and his five-year-old sister.
  where do you live: We have an apartment about ten minutes from here.
  how is home: Home is good. We're just all very tired.
  do you have support: My husband helps, and my mother lives nearby. I can bring him back any time.
  how did you get here today: I drove us. It's ten minutes.
  are you exposed to secondhand smoke: His dad smokes, though only outside. I keep asking him to quit.
  do you smoke: I don't smoke. His dad does, though only outside.
  do you drink: I hardly ever drink.
  what do you do for a living: I'm a bookkeeper, and his dad drives a bus.
  are you married: Yes, to Leo's dad.
  do you have any children: I have two, Leo and his sister Lily, who's five.
  is he toilet trained:
    replies: Not yet. He's still in diapers.
    phrasings: [is he potty trained, does he still wear nappies]
  who looks after him in the daytime:
    replies: He's at daycare four days a week, and with me otherwise. I've kept him home since the fever.
    phrasings: [who looks after him during the day, where does he go in the daytime, who takes care of him while you work, what childcare do you use]
