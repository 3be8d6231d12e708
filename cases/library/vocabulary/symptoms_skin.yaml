# Symptoms of the skin, the hair and the nails. Model-written.
kind: symptom
terms:
  skin changes: {names: [change in skin, change to skin, skin lesions, skin marks, marks on skin], site: skin, near: [rash]}
  hives: {names: [urticaria, welts, wheals, nettle rash], parents: rash}
  an itchy rash: {names: [pruritic rash], parents: [rash, itching]}
  a rash that doesn't fade when pressed:
    names: [non blanching rash, nonblanching rash, purpuric rash, petechial rash, petechiae, purpura, purple spots,
      spots that don't fade, spots that do not fade]
    parents: rash
  a butterfly rash: {names: [malar rash, rash across cheeks, rash on cheeks], parents: rash}
  a bull's-eye rash: {names: [bullseye rash, target rash, target lesions, erythema migrans], parents: rash}
  a rash in the sun:
    names: [photosensitive rash, sun sensitivity, sensitive to sun, sensitive to sunlight, sensitivity to sun,
      sensitivity to sunlight]
    parents: rash
  blisters: {names: [vesicles, bullae, blistering rash, fluid filled bumps], parents: skin changes}
  pimples: {names: [zits, pustules, blackheads, whiteheads, breakouts], parents: skin changes}
  boils: {names: [furuncle, carbuncle], parents: skin changes}
  dry skin: {names: [skin dryness, skin dry, xerosis, rough skin, cracked skin], parents: skin changes}
  flaky skin:
    names: [scaly skin, peeling skin, flaking skin, scaling skin, skin peeling, skin flaking, scaly patches, desquamation]
    parents: skin changes
  oily skin: {names: [greasy skin], parents: skin changes}
  open sores:
    names: [skin ulcers, skin sores, skin breakdown, sores on skin, open wounds, sore that won't heal, sore that doesn't heal,
      sore that will not heal]
    parents: skin changes
  a cut:
    names: [laceration, gash, graze, abrasion, cuts or scrapes, puncture wound, broken skin, break in skin]
    loose: [cut, wound, scrape]
    parents: injury
  a changing mole:
    names: [mole changes, change in moles, new mole, unusual mole, suspicious mole, irregular mole, bleeding mole, growing mole,
      moles that have changed, moles changing, mole that has changed, mole that is changing, mole that has grown, mole that
      bleeds]
    parents: skin changes
    functions: [moles]
  changes in my skin color:
    names: [change in skin colour, skin discoloration, skin discolouration, discoloration, discolouration, discolored skin,
      discoloured skin, pigmentation changes]
    parents: skin changes
    functions: [skin color, skin colour, color been, colour been]
  darkening of my skin:
    names: [hyperpigmentation, darker skin, bronze skin, skin darkening, dark patches]
    parents: changes in my skin color
  pale patches on my skin: {names: [hypopigmentation, depigmentation, white patches on skin], parents: changes in my skin color}
  mottled skin: {names: [mottling, blotchy skin, livedo, blotchy], parents: changes in my skin color}
  red streaks on my skin: {names: [red streaks, tracking redness], parents: redness}
  warm skin: {names: [hot to touch skin, warm to touch skin, skin warmth, warm to touch], loose: [warmth]}
  stretch marks: {names: [striae], parents: skin changes}
  thin skin: {names: [fragile skin, thinning skin, papery skin], parents: skin changes}
  thickened skin: {names: [tight skin, hardened skin, skin thickening, skin tightening], parents: skin changes}
  skin tags: {names: [acrochordon], parents: skin changes}
  spider veins: {names: [spider naevi, spider nevi, spider angiomas, thread veins, telangiectasia], parents: skin changes}
  hair changes: {names: [change in hair, change to hair], site: hair}
  hair loss:
    names: [lose hair, losing hair, lost hair, loss of hair, hair falling out, hair thinning, hair shedding, thinning hair,
      baldness, bald patches, bald spots]
    parents: hair changes
  extra hair growth:
    names: [hirsutism, excess hair, excess hair growth, excess facial hair, excess body hair, excessive hair, excessive hair
      growth, excessive facial hair, excessive body hair, unwanted hair, unwanted hair growth, unwanted facial hair, unwanted
      body hair, increased hair, increased hair growth, increased facial hair, increased body hair, more hair on face, facial
      hair, more body hair]
    parents: hair changes
  brittle hair: {names: [dry hair, coarse hair], parents: hair changes}
  dandruff: {names: [flaky scalp, scaly scalp], site: scalp}
  nail changes:
    names: [change in nails, change to nails, discolored nails, discoloured nails, thickened nails, ridged nails]
    site: nail
  brittle nails: {names: [nails break easily, splitting nails], parents: nail changes}
  pitted nails: {names: [nail pitting], parents: nail changes}
  spoon-shaped nails: {names: [koilonychia], parents: nail changes}
  sensitive skin: {names: [skin sensitive, skin very sensitive, skin sensitivity], site: skin}
