# Vitamins, minerals and herbal remedies. Model-written, and not reviewed by a clinician.
kind: drug
terms:
  supplements: {names: [dietary supplement, nutritional supplement, food supplement], parents: over-the-counter medicines}
  vitamins: {names: [vitamin supplement, vitamin tablet], parents: supplements}
  a multivitamin: {names: [multi vitamin, centrum], parents: vitamins}
  prenatal vitamins: {names: [pregnancy vitamins, pregnacare], parents: multivitamin}
  vitamin B: {names: [b vitamins, vitamin b complex, b complex], parents: vitamins}
  vitamin B12: {names: [b12, b 12, cyanocobalamin, hydroxocobalamin, cobalamin], parents: vitamin b}
  vitamin B6: {names: [pyridoxine], parents: vitamin b}
  thiamine: {names: [vitamin b1, thiamin], parents: vitamin b}
  riboflavin: {names: [vitamin b2], parents: vitamin b}
  niacin: {names: [vitamin b3, nicotinic acid], parents: vitamin b}
  folic acid: {names: [folate], parents: vitamin b}
  biotin: {parents: vitamin b}
  vitamin C: {names: [ascorbic acid], parents: vitamins}
  vitamin D: {names: [vitamin d3, vit d, cholecalciferol, colecalciferol, ergocalciferol], parents: vitamins}
  vitamin E: {parents: vitamins}
  vitamin K: {names: [phytonadione, phytomenadione], parents: vitamins}
  mineral supplements: {names: [minerals], parents: supplements}
  iron tablets:
    names: [iron supplement, iron pill, ferrous sulfate, ferrous sulphate, ferrous fumarate, ferrous gluconate, needed iron]
    loose: [iron]
    parents: mineral supplements
  calcium: {names: [calcium supplement, calcium tablet, calcium carbonate, Adcal, calcichew, caltrate], parents: mineral supplements}
  potassium: {names: [potassium supplement, potassium chloride, klor con], parents: mineral supplements}
  magnesium: {parents: mineral supplements}
  zinc: {parents: mineral supplements}
  selenium: {parents: mineral supplements}
  herbal remedies: {names: [herbal, herbal supplement, herbal medicine, herbal medication, herbal product, natural remedy, herbs],
    parents: [supplements, alternative medicine]}
  saw palmetto: {names: [palmetto, serenoa repens], parents: herbal remedies}
  St John's wort: {names: [saint john wort, st johns wort, hypericum], parents: herbal remedies}
  ginkgo: {names: [ginkgo biloba, gingko], parents: herbal remedies}
  turmeric: {names: [curcumin], parents: herbal remedies}
  valerian: {names: [valerian root], parents: herbal remedies}
  evening primrose oil: {names: [evening primrose], parents: herbal remedies}
  garlic tablets: {names: [garlic supplement], parents: herbal remedies}
  cranberry tablets: {names: [cranberry supplement, cranberry pill], parents: herbal remedies}
  ginseng: {parents: herbal remedies}
  echinacea: {parents: herbal remedies}
  black cohosh: {parents: herbal remedies}
  milk thistle: {parents: herbal remedies}
  feverfew: {parents: herbal remedies}
  ashwagandha: {parents: herbal remedies}
  kava: {parents: herbal remedies}
  peppermint oil: {parents: herbal remedies}
  red yeast rice: {parents: herbal remedies}
  fish oil: {names: [omega 3, omega three, cod liver oil], parents: supplements}
  coenzyme Q10: {names: [coq10, co q10], parents: supplements}
  protein powder: {names: [protein shake, protein supplement, whey protein], parents: supplements}
  CBD: {names: [cbd oil, cannabidiol], parents: supplements}
  glucosamine: {parents: supplements}
  chondroitin: {parents: supplements}
  probiotics: {parents: supplements}
  creatine: {parents: supplements}
  collagen: {parents: supplements}
  alternative medicine: {names: [complementary medicine, alternative remedy, traditional medicine, alternative therapy,
    complementary therapy]}
  homeopathy: {names: [homeopathic, homeopathic remedy, homoeopathy], parents: alternative medicine}
  Chinese medicine: {names: [traditional chinese medicine], parents: alternative medicine}
  Ayurvedic medicine: {names: [ayurveda, ayurvedic], parents: alternative medicine}
