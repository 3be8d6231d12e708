# Model-written. "Allergic to X" combines `allergies` with any drug or allergen.
kind: allergen
terms:
  allergies: {names: [allergic, allergic reaction, bad reaction, adverse reaction, medicines you can not take,
      medication you can not take, drugs you can not take, tablets you can not take, anything you can not take,
      react badly to medicine, react badly to medication, bad reaction to medicine, bad reaction to medication],
      loose: [reaction, react]}
  food: {}
