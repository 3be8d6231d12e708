# Facts of childhood and later life that are no illness. Model-written.
kind: habit
terms:
  the menopause:
    names: [menopausal, postmenopausal, post menopausal, change of life, through menopause, reach menopause]
    affirmation: I've been through the menopause.
    denial: I haven't been through the menopause.
  special care after birth:
    names: [nicu, scbu, neonatal unit, neonatal intensive care, special care baby unit, incubator, special care]
    affirmation: I needed special care after I was born.
    denial: "I didn't need special care after I was born."
  missed vaccinations:
    names: [unvaccinated, unimmunized, unimmunised, miss vaccines, miss jabs, miss shots, miss immunizations, miss immunisations,
      behind on vaccines, behind on shots, behind on jabs]
    affirmation: I've missed some vaccinations.
    denial: I haven't missed any vaccinations, as far as I know.
  driving: {names: [drive a car, driving licence, driver's license], affirmation: I drive., denial: I don't drive.}
