# Model-written. "Allergic to X" combines `allergies` with any drug or allergen.
kind: allergen
terms:
  allergies: {names: [allergic, allergic reaction, bad reaction, adverse reaction], loose: [reaction, react]}
  food: {}
