# What people are allergic to, besides drugs. Model-written, and not reviewed by a clinician.
kind: allergen
terms:
  nuts: {parents: food}
  peanuts: {names: [groundnut, peanut butter], parents: nuts}
  tree nuts: {names: [almond, walnut, cashew, hazelnut, pecan, pistachio, brazil nut], parents: nuts}
  seafood: {parents: food}
  shellfish: {names: [shrimp, prawn, crab, lobster, mussel, oyster], parents: seafood}
  fish: {parents: seafood}
  eggs: {parents: food}
  dairy: {names: [dairy products, milk, cow milk], parents: food}
  wheat: {parents: food, near: [gluten]}
  gluten: {parents: food}
  soy: {names: [soya, soybean], parents: food}
  sesame: {names: [sesame seed], parents: food}
  fruit: {parents: food}
  strawberries: {names: [strawberry], parents: fruit}
  kiwi: {names: [kiwi fruit], parents: fruit}
  bananas: {parents: fruit}
  citrus: {parents: fruit}
  tomatoes: {names: [tomato], parents: food}
  celery: {parents: food}
  mustard: {parents: food}
  sulfites: {names: [sulphites]}
  food dye: {names: [food coloring, food colouring]}
  pollen: {names: [tree pollen, grass pollen, ragweed], loose: [grass]}
  dust mites: {names: [house dust, house dust mite], loose: [dust]}
  mold: {names: [mould]}
  animal dander: {names: [dander, pet dander, animal fur, animal hair, pet hair, animals]}
  cat dander: {names: [cat hair, cat fur], parents: animal dander}
  dog dander: {names: [dog hair, dog fur], parents: animal dander}
  feathers: {}
  insect stings: {names: [insect venom]}
  bee stings: {names: [bees, bee venom], parents: insect stings}
  wasp stings: {names: [wasps, hornets], parents: insect stings}
  latex: {names: [rubber]}
  adhesive tape: {names: [adhesive, sticking plaster, band aid, surgical tape]}
  nickel: {}
  contrast dye: {names: [iv contrast, contrast media, contrast medium, radiocontrast, x ray dye], loose: [contrast]}
  iodine: {names: [betadine, povidone iodine]}
  chlorhexidine: {}
  perfume: {names: [fragrance]}
  hair dye: {}
  detergent: {names: [laundry detergent, washing powder]}
  poison ivy: {names: [poison oak]}
