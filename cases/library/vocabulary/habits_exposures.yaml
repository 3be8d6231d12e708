# Contact with illness, animals, and hazards at work or at home. Model-written.
kind: habit
terms:
  sick contacts:
    names: [ill contacts, unwell contacts, infectious contacts, around anyone sick, around anyone ill, around anyone unwell,
      around anyone who is sick, around anyone who was sick, around anyone who is ill, around anyone who is unwell,
      around someone sick, around someone ill, around someone unwell, around someone who is sick, around someone who was sick,
      around someone who is ill, around someone who is unwell, around anybody sick, around anybody ill, around anybody unwell,
      around anybody who is sick, around anybody who was sick, around anybody who is ill, around anybody who is unwell,
      around somebody sick, around somebody ill, around somebody unwell, around somebody who is sick,
      around somebody who was sick, around somebody who is ill, around somebody who is unwell, near anyone sick, near anyone ill,
      near anyone unwell, near anyone who is sick, near anyone who was sick, near anyone who is ill, near anyone who is unwell,
      near someone sick, near someone ill, near someone unwell, near someone who is sick, near someone who was sick,
      near someone who is ill, near someone who is unwell, near anybody sick, near anybody ill, near anybody unwell,
      near anybody who is sick, near anybody who was sick, near anybody who is ill, near anybody who is unwell,
      near somebody sick, near somebody ill, near somebody unwell, near somebody who is sick, near somebody who was sick,
      near somebody who is ill, near somebody who is unwell, contact with anyone sick, contact with anyone ill,
      contact with anyone unwell, contact with anyone who is sick, contact with anyone who was sick,
      contact with anyone who is ill, contact with anyone who is unwell, contact with someone sick, contact with someone ill,
      contact with someone unwell, contact with someone who is sick, contact with someone who was sick,
      contact with someone who is ill, contact with someone who is unwell, contact with anybody sick, contact with anybody ill,
      contact with anybody unwell, contact with anybody who is sick, contact with anybody who was sick,
      contact with anybody who is ill, contact with anybody who is unwell, contact with somebody sick, contact with somebody ill,
      contact with somebody unwell, contact with somebody who is sick, contact with somebody who was sick,
      contact with somebody who is ill, contact with somebody who is unwell, exposed to anyone sick, exposed to anyone ill,
      exposed to anyone unwell, exposed to anyone who is sick, exposed to anyone who was sick, exposed to anyone who is ill,
      exposed to anyone who is unwell, exposed to someone sick, exposed to someone ill, exposed to someone unwell,
      exposed to someone who is sick, exposed to someone who was sick, exposed to someone who is ill,
      exposed to someone who is unwell, exposed to anybody sick, exposed to anybody ill, exposed to anybody unwell,
      exposed to anybody who is sick, exposed to anybody who was sick, exposed to anybody who is ill,
      exposed to anybody who is unwell, exposed to somebody sick, exposed to somebody ill, exposed to somebody unwell,
      exposed to somebody who is sick, exposed to somebody who was sick, exposed to somebody who is ill,
      exposed to somebody who is unwell, anyone around you sick, anyone around you ill, anyone around you unwell,
      anyone around you been sick, anyone around you been unwell, anyone around you been ill, anyone at home sick,
      anyone at home ill, anyone at home unwell, anyone at home been sick, anyone at home been unwell, anyone at home been ill,
      anyone else at home sick, anyone else at home ill, anyone else at home unwell, anyone else at home been sick,
      anyone else at home been unwell, anyone else at home been ill, anybody around you sick, anybody around you ill,
      anybody around you unwell, anybody around you been sick, anybody around you been unwell, anybody around you been ill,
      anybody at home sick, anybody at home ill, anybody at home unwell, anybody at home been sick, anybody at home been unwell,
      anybody at home been ill, anybody else at home sick, anybody else at home ill, anybody else at home unwell,
      anybody else at home been sick, anybody else at home been unwell, anybody else at home been ill, around sick people,
      contact with sick people]
    affirmation: I've been around someone who was sick.
    denial: I haven't been around anyone who was sick.
  contact with tuberculosis:
    names: [tb contact, tb exposure, tuberculosis contact, tuberculosis exposure, exposed to tb, exposed to tuberculosis,
      exposure to tb, exposure to tuberculosis, contact with tb]
    parents: sick contacts
    affirmation: I've been around someone with TB.
    denial: I haven't been around anyone with TB.
    near: [tuberculosis]
  contact with COVID:
    names: [covid contact, covid exposure, exposed to covid, exposure to covid]
    parents: sick contacts
    affirmation: I've been around someone with COVID.
    denial: I haven't been around anyone with COVID.
  a needlestick injury:
    names: [needlestick, needle stick, needle stick injury, sharps injury]
    affirmation: I've had a needlestick injury.
    denial: I haven't had a needlestick injury.
  contact with body fluids:
    names: [exposed to blood, exposed to body fluids, exposed to bodily fluids, exposure to blood, exposure to body fluids,
      exposure to bodily fluids, contact with bodily fluids]
    affirmation: I've been exposed to someone's body fluids.
    denial: I haven't been exposed to anyone's body fluids.
  daycare:
    names: [day care, nursery, creche, preschool, playgroup]
    affirmation: There's contact with a daycare.
    denial: There's no contact with a daycare.
  contact with animals:
    names: [animal contact, animal exposure, around animals, exposed to animals, exposure to animals]
    affirmation: I'm around animals.
    denial: I'm not around animals.
  pets:
    names: [animals at home, household pets]
    parents: contact with animals
    affirmation: I have a pet.
    denial: I don't have any pets.
  a pet cat:
    names: [have cat, own cat, got cat, kitten, cat litter, litter box]
    parents: pets
    affirmation: I have a cat.
    denial: I don't have a cat.
  a pet dog: {names: [have dog, own dog, got dog, puppy], parents: pets, affirmation: I have a dog., denial: I don't have a dog.}
  contact with birds:
    names: [parrots, pigeons, budgies, bird exposure, bird droppings, keep birds, pet bird, keep chickens, poultry]
    parents: contact with animals
    affirmation: "I'm around birds."
    denial: "I'm not around birds."
  contact with farm animals:
    names: [farm animals, livestock, cattle, visit farm, been on farm, work on farm, live on farm, petting zoo]
    parents: contact with animals
    affirmation: I'm around farm animals.
    denial: I'm not around farm animals.
  contact with rodents or bats:
    names: [rodents, rats, mice, bat exposure, contact with bats]
    parents: contact with animals
    affirmation: I've been around rodents or bats.
    denial: I haven't been around rodents or bats.
  a bite:
    names: [bitten, bites or stings]
    loose: [bite]
    affirmation: I've been bitten.
    denial: I haven't been bitten by anything.
  an animal bite:
    names: [bitten by animal, animal scratch]
    parents: bite
    affirmation: I've been bitten by an animal.
    denial: I haven't been bitten by an animal.
  a dog bite:
    names: [bitten by dog]
    parents: animal bite
    affirmation: I've been bitten by a dog.
    denial: I haven't been bitten by a dog.
  a cat bite or scratch:
    names: [cat bite, cat scratch, bitten by cat, scratched by cat]
    near: [animal bite]
    affirmation: I've been bitten or scratched by a cat.
    denial: I haven't been bitten or scratched by a cat.
  a snake bite:
    names: [snakebite, bitten by snake]
    parents: animal bite
    affirmation: I've been bitten by a snake.
    denial: I haven't been bitten by a snake.
  an insect bite:
    names: [bug bite, bitten by insect, bitten by bug, spider bite, flea bite, bedbug bite]
    parents: bite
    affirmation: I've had an insect bite.
    denial: I haven't had any insect bites.
  a tick bite:
    names: [bitten by tick, tick exposure, exposed to ticks, exposure to ticks, around ticks, contact with ticks, tick on
      you]
    parents: insect bite
    affirmation: I've had a tick bite.
    denial: I haven't had any tick bites.
  a mosquito bite:
    names: [bitten by mosquito, mosquito exposure]
    parents: insect bite
    affirmation: I've had mosquito bites.
    denial: I haven't had any mosquito bites.
  hazards at work:
    names: [occupational exposure, occupational hazards, workplace exposure, workplace hazards, work exposure, work hazards,
      exposures at work]
    near: [chemical exposure, dust exposure, asbestos exposure]
    affirmation: I'm exposed to hazards at work.
    denial: I'm not exposed to anything harmful at work.
  chemical exposure:
    names: [chemicals, exposed to chemicals, exposed to toxins, exposure to chemicals, exposure to toxins, toxic exposure,
      toxic substances, toxins, hazardous substances, hazardous materials, harmful substances, harmful materials]
    affirmation: I've been exposed to chemicals.
    denial: I haven't been exposed to chemicals.
  solvent exposure:
    names: [solvents, paint thinner, benzene]
    parents: chemical exposure
    affirmation: I've been exposed to solvents.
    denial: I haven't been exposed to solvents.
  pesticide exposure:
    names: [pesticides, insecticides, herbicides, organophosphates, agent orange]
    parents: chemical exposure
    affirmation: I've been exposed to pesticides.
    denial: I haven't been exposed to pesticides.
  exposure to fumes:
    names: [fumes, exhaust fumes, welding fumes, paint fumes, diesel fumes]
    parents: chemical exposure
    affirmation: I've been exposed to fumes.
    denial: I haven't been exposed to fumes.
  heavy metal exposure:
    names: [heavy metals, lead exposure, lead paint, lead pipes, exposed to lead, exposure to lead, mercury, arsenic]
    parents: chemical exposure
    affirmation: I've been exposed to heavy metals.
    denial: I haven't been exposed to lead or other heavy metals.
  carbon monoxide exposure:
    names: [carbon monoxide, faulty boiler, faulty heater, faulty furnace, gas leak]
    affirmation: I may have been exposed to carbon monoxide.
    denial: "I haven't been exposed to carbon monoxide, as far as I know."
  asbestos exposure:
    names: [asbestos, exposed to asbestos, exposure to asbestos]
    affirmation: I've been exposed to asbestos.
    denial: I haven't been exposed to asbestos.
  dust exposure:
    names: [exposed to dust, exposure to dust, coal dust, silica dust, wood dust, silica, dusty environment, dusty job,
      dusty workplace]
    affirmation: I've been exposed to a lot of dust.
    denial: I haven't been exposed to much dust.
  mold exposure:
    names: [mould exposure, exposed to mold, exposed to mould, exposure to mold, exposure to mould, mold at home, mold in home,
      mould at home, mould in home, damp at home, damp in home, damp house, damp housing, damp, damp or mould, damp or mold,
      home have mould, home have mold]
    affirmation: "I've been exposed to mold."
    denial: "I haven't been exposed to mold."
  wood smoke:
    names: [wood burning stove, wood stove, biomass fuel, wildfire smoke, smoke inhalation]
    affirmation: I've been breathing wood smoke.
    denial: I haven't been breathing wood smoke.
  air pollution:
    names: [pollution, smog]
    affirmation: I'm exposed to a lot of pollution.
    denial: I'm not exposed to much pollution.
  radiation exposure:
    names: [exposed to radiation, exposure to radiation, radon]
    affirmation: I've been exposed to radiation.
    denial: I haven't been exposed to radiation.
  noise exposure:
    names: [exposed to noise, exposed to loud noise, exposure to noise, exposure to loud noise, noisy job, noisy workplace,
      noisy environment, loud noise at work]
    affirmation: "I've been exposed to loud noise."
    denial: "I haven't been exposed to loud noise."
  sun exposure:
    names: [sunbathe, exposed to sun, exposure to sun]
    affirmation: I get a lot of sun.
    denial: I don't get much sun.
  tanning beds: {names: [sunbeds, sun beds, indoor tanning], affirmation: I use tanning beds., denial: I don't use tanning beds.}
  hot tubs: {names: [jacuzzi, whirlpool], affirmation: I've been in a hot tub., denial: I haven't been in a hot tub.}
  new soaps or detergents:
    names: [new soap, new detergent, new lotion, new cosmetics, new shampoo, new washing powder, new laundry detergent,
      new skin products, change soap, change detergent, change washing powder, change in soap, change in detergent,
      change in washing powder]
    affirmation: I've been using a new product.
    denial: I haven't used any new soaps or detergents.
  military service:
    names: [military, armed forces, veteran, army, navy]
    affirmation: I've served in the military.
    denial: I've never served in the military.
  work in mining:
    names: [work underground, miner, coal mine, work in mine, mining, quarry]
    parents: [hazards at work]
    affirmation: "I've worked in a mine."
    denial: "I've never worked in a mine."
  swimming in lakes or rivers:
    names: [swim in lake, swum in lake, swim in river, swum in river, swum in lake or river, swim in lake or river, freshwater
      swimming]
    affirmation: "I've been swimming in fresh water."
    denial: "I haven't been swimming in lakes or rivers."
