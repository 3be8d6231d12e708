# Exercise, diet, travel and daily life. Model-written.
kind: habit
terms:
  regular exercise:
    names: [exercise regularly, do exercise, get exercise, work out, physically active, keep fit, stay fit, stay active,
      regular physical activity]
    loose: [exercise, physical activity]
    affirmation: I exercise.
    denial: I don't exercise regularly.
  going to the gym: {names: [gym], parents: regular exercise, affirmation: I go to the gym., denial: I don't go to the gym.}
  weightlifting:
    names: [weight lifting, weight training, lift weights, strength training, resistance training, bodybuilding]
    parents: regular exercise
    affirmation: I lift weights.
    denial: I don't lift weights.
  jogging:
    names: [jog, go running, go for runs, runner]
    parents: regular exercise
    affirmation: I go running.
    denial: I don't go running.
  cycling for exercise:
    names: [ride bike, ride bicycle, biking, cyclist, go cycling]
    parents: regular exercise
    affirmation: I ride a bike.
    denial: I don't ride a bike.
  swimming: {names: [swim, swimmer, swam, swum, swam], affirmation: I swim., denial: I don't swim.}
  yoga or Pilates:
    names: [yoga, pilates]
    parents: regular exercise
    affirmation: I do yoga or Pilates.
    denial: I don't do yoga or Pilates.
  playing sports: {names: [sports, athlete], parents: regular exercise, affirmation: I play sports., denial: I don't play sports.}
  contact sports:
    names: [play rugby, play football, play hockey, martial arts]
    parents: playing sports
    affirmation: I play contact sports.
    denial: I don't play contact sports.
  hiking or camping:
    names: [hike, camping, been in woods, time in woods, been in woods, long grass, tall grass, wooded area]
    affirmation: I go hiking or camping.
    denial: I haven't been hiking or camping.
  scuba diving: {names: [scuba, deep sea diving], affirmation: I go diving., denial: I don't go diving.}
  a sedentary life:
    names: [sedentary, sedentary lifestyle, physically inactive, couch potato, most of day sitting, sit for long periods,
      sitting for long periods, sit most of day]
    affirmation: I don't move about much.
    denial: I wouldn't say I'm inactive.
  immobility:
    names: [immobile, immobilization, immobilisation, immobilized, immobilised, prolonged immobility, prolonged bed rest,
      bed rest, bedridden, bedbound, bed bound, laid up, stuck in bed, confined to bed, in bed for days,
      in bed for several days, unable to get out of bed, off feet, unable to move or get up]
    affirmation: I've been laid up.
    denial: I haven't been laid up or immobile.
  a special diet:
    names: [dietary restrictions, restricted diet, particular diet, specific diet]
    affirmation: I follow a special diet.
    denial: I don't follow a special diet.
  a vegetarian diet: {names: [vegetarian], parents: special diet, affirmation: I'm a vegetarian., denial: I'm not a vegetarian.}
  a vegan diet: {names: [vegan, plant based diet], parents: vegetarian diet, affirmation: I'm a vegan., denial: I'm not a vegan.}
  a gluten-free diet:
    names: [gluten free, avoid gluten]
    parents: special diet
    affirmation: I avoid gluten.
    denial: I don't avoid gluten.
  a dairy-free diet:
    names: [dairy free, lactose free, avoid dairy]
    parents: special diet
    affirmation: I avoid dairy.
    denial: I don't avoid dairy.
  a low-carb diet:
    names: [keto, keto diet, ketogenic diet, atkins diet, low carb]
    parents: special diet
    affirmation: I'm on a low-carb diet.
    denial: I'm not on a low-carb diet.
  a low-salt diet:
    names: [low sodium diet, salt restriction]
    parents: special diet
    affirmation: I'm on a low-salt diet.
    denial: I'm not on a low-salt diet.
  a high-salt diet:
    names: [high sodium diet, lot of salt, too much salt, add salt, add salt to food, salty food]
    affirmation: I eat a lot of salt.
    denial: "I don't eat a lot of salt."
  trying to lose weight:
    names: [weight loss diet, weight loss program, crash diet, intentional weight loss, restrict calories, count calories]
    affirmation: I've been trying to lose weight.
    denial: I haven't been trying to lose weight.
  intermittent fasting: {names: [religious fasting, ramadan], affirmation: I fast at times., denial: I don't fast.}
  skipping meals: {names: [miss meals, skip breakfast], affirmation: I skip meals., denial: I don't skip meals.}
  fast food:
    names: [junk food, takeaways, takeout, eat fast food, eat junk food, takeout, takeaway]
    affirmation: I eat fast food.
    denial: I don't eat much fast food.
  a change in diet:
    names: [dietary changes, diet changes, change to diet, changed diet, new foods]
    affirmation: My diet has changed.
    denial: My diet hasn't changed.
  undercooked food:
    names: [undercooked meat, undercooked chicken, undercooked eggs, undercooked fish, undercooked seafood, raw meat, raw chicken,
      raw eggs, raw fish, raw seafood, spoiled food, contaminated food, dodgy food, suspicious food, street food,
      eat anything unusual, eat anything dodgy, eat anything off, eat anything undercooked, ate anything unusual,
      ate anything dodgy, ate anything off, ate anything undercooked, eaten anything unusual, eaten anything dodgy,
      eaten anything off, eaten anything undercooked]
    affirmation: I've eaten something that may have been off.
    denial: I haven't eaten anything undercooked or off.
  unpasteurized dairy:
    names: [unpasteurized milk, unpasteurized cheese, unpasteurised milk, unpasteurised cheese, raw milk, raw cheese,
      unpasteurised dairy]
    affirmation: I've had unpasteurized dairy.
    denial: I haven't had any unpasteurized dairy.
  untreated water:
    names: [contaminated water, unclean water, dirty water, unfiltered water, stream water, water from well,
      water from a well, water from a stream, water from a river, water from a well or stream]
    affirmation: I've drunk untreated water.
    denial: I haven't drunk any untreated water.
  recent travel:
    names: [travel, travelled, travelling, travel recently, travelled recently, recent trips, recent holiday, recent vacation,
      travel history, been away, out of town, family travel, family travelled]
    loose: [trips, vacation, holiday]
    affirmation: I've traveled recently.
    denial: I haven't traveled recently.
  travel abroad:
    names: [abroad, overseas, foreign travel, international travel, overseas travel, travel overseas, travel internationally,
      travel out of country, travel outside country, travelled overseas, travelled internationally, travelled out of country,
      travelled outside country, travelled abroad, out of country, outside country, left country]
    parents: recent travel
    affirmation: I've been abroad recently.
    denial: I haven't been abroad recently.
  travel to the tropics:
    names: [tropical country, tropical travel, malaria area, malaria region, malarial area, malarial region, endemic area,
      endemic region, tropics]
    parents: travel abroad
    affirmation: I've been to the tropics.
    denial: I haven't been to the tropics.
  a long journey:
    names: [long trip, long car ride, long car journey, long car trip, long drive, long bus ride, long train ride,
      long distance travel, prolonged travel, flight or car journey, flight or drive, long flight or drive,
      long flight or car ride, long flight or journey, car journey of more than, journey of more than, journey longer than,
      road trip]
    parents: recent travel
    affirmation: I've been on a long journey recently.
    denial: I haven't been on any long journeys.
  a recent flight:
    names: [air travel, been on plane, travel by plane, flown]
    parents: recent travel
    affirmation: I've flown recently.
    denial: I haven't flown recently.
  a long flight:
    names: [long haul flight, long haul travel, long plane ride, long plane trip, long plane journey, flight of more than,
      flight longer than, flight lasting more than]
    parents: [long journey, recent flight]
    affirmation: I've been on a long flight recently.
    denial: I haven't been on any long flights.
  time at high altitude:
    names: [high altitude]
    affirmation: I've been at high altitude.
    denial: I haven't been at high altitude.
  shift work:
    names: [night shifts, rotating shifts, work nights, work shifts, work night shifts, shift worker]
    affirmation: I work shifts.
    denial: I don't work shifts.
  a tattoo: {names: [body art], affirmation: I have a tattoo., denial: I don't have any tattoos.}
  body piercings:
    names: [ear piercing, nose piercing, tongue piercing, piercings]
    affirmation: I have a piercing.
    denial: "I don't have any body piercings."
  glasses:
    names: [wear glasses, eyeglasses, spectacles, reading glasses, prescription glasses, need glasses, glasses to read, glasses
      to see, glasses to see things]
    loose: [glasses]
    affirmation: I wear glasses.
    denial: "I don't wear glasses."
  contact lenses:
    names: [wear contacts, wear contact lenses]
    affirmation: I wear contact lenses.
    denial: I don't wear contact lenses.
  a hearing aid: {names: [wear hearing aid], affirmation: I wear a hearing aid., denial: I don't wear a hearing aid.}
  dentures: {names: [false teeth], affirmation: I wear dentures., denial: "I don't wear dentures."}
  a walking aid: {names: [mobility aid, assistive device], affirmation: I use a walking aid., denial: I don't use a walking aid.}
  a cane:
    names: [walking stick]
    parents: walking aid
    affirmation: I use a cane.
    denial: "I don't use a cane."
    loose: [stick]
  a walker:
    names: [zimmer frame, walking frame, rollator]
    parents: walking aid
    affirmation: I use a walker.
    denial: I don't use a walker.
  crutches: {names: [use crutches], parents: walking aid, affirmation: I use crutches., denial: I don't use crutches.}
  a wheelchair: {names: [wheel chair, mobility scooter], affirmation: I use a wheelchair., denial: I don't use a wheelchair.}
  blood donation:
    names: [donate blood, gave blood, given blood, blood donor]
    affirmation: "I've given blood."
    denial: "I haven't given blood."
    loose: [give blood]
