# Drugs for the lungs, allergies, the gut, the skin and the eyes. Model-written, and not reviewed by a clinician.
kind: drug
terms:
  an inhaler: {names: [puffer, asthma pump, asthma inhaler]}
  a reliever inhaler: {names: [rescue inhaler, blue inhaler, blue puffer], parents: inhaler}
  albuterol: {names: [salbutamol, Ventolin, Proair, Proventil, Salamol], parents: [reliever inhaler, bronchodilator]}
  terbutaline: {names: [Bricanyl], parents: [reliever inhaler, bronchodilator]}
  a preventer inhaler: {names: [controller inhaler, maintenance inhaler], loose: [preventer], parents: inhaler}
  a steroid inhaler: {names: [inhaled steroid, inhaled corticosteroid, brown inhaler], parents: [preventer inhaler, steroids]}
  Clenil: {names: [qvar], parents: [steroid inhaler, beclomethasone]}
  Symbicort: {parents: [steroid inhaler, budesonide, formoterol]}
  Advair: {names: [seretide], parents: [steroid inhaler, fluticasone, salmeterol]}
  Fostair: {parents: [steroid inhaler, beclomethasone, formoterol]}
  Breo: {names: [relvar], parents: [steroid inhaler, fluticasone]}
  Trelegy: {parents: [steroid inhaler, fluticasone]}
  salmeterol: {names: [Serevent], parents: [preventer inhaler, bronchodilator]}
  formoterol: {parents: [preventer inhaler, bronchodilator]}
  tiotropium: {names: [Spiriva], parents: [preventer inhaler, bronchodilator]}
  ipratropium: {names: [Atrovent], parents: [inhaler, bronchodilator]}
  a bronchodilator: {}
  theophylline: {names: [aminophylline], parents: bronchodilator}
  a nebulizer: {names: [nebuliser, breathing treatment]}
  montelukast: {names: [Singulair]}
  carbocisteine: {names: [Mucodyne]}
  allergy medicine: {names: [allergy medication, allergy tablet, allergy pill, hay fever tablet]}
  antihistamines: {names: [anti histamine], parents: allergy medicine}
  cetirizine: {names: [Zyrtec, Piriteze, Zirtek], parents: [antihistamines, over-the-counter medicines]}
  loratadine: {names: [Claritin, Clarityn], parents: [antihistamines, over-the-counter medicines]}
  fexofenadine: {names: [Allegra, Telfast], parents: antihistamines}
  diphenhydramine: {names: [Benadryl, Nytol], parents: [antihistamines, over-the-counter medicines]}
  chlorpheniramine: {names: [chlorphenamine, Piriton], parents: [antihistamines, over-the-counter medicines]}
  levocetirizine: {names: [Xyzal], parents: antihistamines}
  desloratadine: {names: [Clarinex], parents: antihistamines}
  hydroxyzine: {names: [Atarax, Vistaril], parents: antihistamines}
  promethazine: {names: [Phenergan], parents: antihistamines}
  azelastine: {parents: antihistamines}
  an EpiPen: {names: [epi pen, epinephrine, adrenaline pen, adrenaline auto injector, jext]}
  cold medicine: {names: [cold medication, cold remedy, cold and flu medicine, flu medicine, cold tablet],
    parents: over-the-counter medicines}
  a decongestant: {parents: cold medicine}
  pseudoephedrine: {names: [Sudafed], parents: decongestant}
  oxymetazoline: {names: [Afrin], parents: [decongestant, nasal spray]}
  xylometazoline: {names: [Otrivine], parents: [decongestant, nasal spray]}
  phenylephrine: {parents: decongestant}
  NyQuil: {parents: [cold medicine, acetaminophen]}
  DayQuil: {parents: [cold medicine, acetaminophen]}
  Lemsip: {parents: [cold medicine, acetaminophen]}
  cough medicine: {names: [cough syrup, cough mixture, cough suppressant, cough medication, Robitussin, Benylin]}
  dextromethorphan: {names: [Delsym], parents: cough medicine}
  guaifenesin: {names: [Mucinex], parents: cough medicine}
  benzonatate: {names: [Tessalon], parents: cough medicine}
  throat lozenges: {names: [lozenge, cough drop, Strepsils], parents: over-the-counter medicines}
  a nasal spray: {names: [nose spray]}
  heartburn medicine: {names: [heartburn medication, reflux medication, acid reducer, acid blocker, indigestion tablet,
    indigestion remedy, medicine to reduce stomach acid, medication to reduce stomach acid, medication for stomach acid,
      acid suppressant]}
  antacids: {names: [anti acid, Tums, Rennie, Rolaids, Maalox, Mylanta], parents: [heartburn medicine, over-the-counter medicines]}
  Gaviscon: {names: [peptac], parents: antacids}
  a proton pump inhibitor: {names: [ppi, ppis], parents: heartburn medicine}
  omeprazole: {names: [Prilosec, omeprazole magnesium, Losec], parents: proton pump inhibitor}
  esomeprazole: {names: [Nexium, esomeprazole magnesium], parents: proton pump inhibitor}
  lansoprazole: {names: [Prevacid, Zoton], parents: proton pump inhibitor}
  pantoprazole: {names: [Protonix], parents: proton pump inhibitor}
  rabeprazole: {names: [Aciphex], parents: proton pump inhibitor}
  an H2 blocker: {names: [h2 antagonist], parents: heartburn medicine}
  famotidine: {names: [Pepcid], parents: h2 blocker}
  ranitidine: {names: [Zantac], parents: h2 blocker}
  cimetidine: {names: [Tagamet], parents: h2 blocker}
  sucralfate: {names: [Carafate]}
  Pepto-Bismol: {names: [pepto, bismuth, bismuth subsalicylate], parents: over-the-counter medicines}
  nausea medicine: {names: [nausea medication, anti nausea medication, anti sickness tablet, anti sickness medication, antiemetic,
    anti emetic]}
  ondansetron: {names: [Zofran], parents: nausea medicine}
  metoclopramide: {names: [Reglan, Maxolon], parents: nausea medicine}
  prochlorperazine: {names: [Compazine, Stemetil, Buccastem], parents: nausea medicine}
  domperidone: {names: [Motilium], parents: nausea medicine}
  meclizine: {names: [meclozine, Antivert], parents: nausea medicine}
  dimenhydrinate: {names: [Dramamine, Gravol], parents: nausea medicine}
  cinnarizine: {names: [Stugeron], parents: nausea medicine}
  cyclizine: {parents: nausea medicine}
  betahistine: {names: [Serc]}
  laxatives: {}
  senna: {names: [senokot, sennosides], parents: laxatives}
  bisacodyl: {names: [Dulcolax], parents: laxatives}
  polyethylene glycol: {names: [macrogol, Miralax, Movicol, Laxido], parents: laxatives}
  a stool softener: {parents: laxatives}
  docusate: {names: [Colace], parents: stool softener}
  psyllium: {names: [ispaghula, Metamucil, Fybogel, fiber supplement, fibre supplement], parents: laxatives}
  milk of magnesia: {names: [magnesium hydroxide], parents: laxatives}
  linaclotide: {names: [linzess], parents: laxatives}
  lactulose: {parents: laxatives}
  an enema: {}
  a suppository: {}
  diarrhea medicine: {names: [diarrhoea medicine, antidiarrheal, antidiarrhoeal, anti diarrheal]}
  loperamide: {names: [Imodium], parents: diarrhea medicine}
  diphenoxylate: {names: [Lomotil], parents: diarrhea medicine}
  rehydration salts: {names: [Dioralyte, Pedialyte, oral rehydration solution]}
  an antispasmodic: {}
  hyoscine: {names: [scopolamine, Buscopan], parents: antispasmodic}
  mebeverine: {names: [Colofac], parents: antispasmodic}
  dicyclomine: {names: [dicycloverine, Bentyl], parents: antispasmodic}
  simethicone: {names: [simeticone, gas x]}
  mesalamine: {names: [mesalazine, Asacol, Pentasa, Lialda, Octasa]}
  pancreatic enzymes: {names: [Creon, pancrelipase, pancreatin]}
  ursodiol: {names: [ursodeoxycholic acid]}
  a medicated cream: {names: [ointment, skin cream, topical medication], loose: [cream]}
  an emollient: {names: [moisturizer, moisturiser, aqueous cream, diprobase, e45], parents: medicated cream}
  calamine: {names: [calamine lotion], parents: medicated cream}
  benzoyl peroxide: {parents: medicated cream}
  tretinoin: {parents: medicated cream}
  adapalene: {names: [Differin], parents: medicated cream}
  calcipotriene: {names: [calcipotriol, Dovonex], parents: medicated cream}
  isotretinoin: {names: [Accutane, Roaccutane]}
  minoxidil: {names: [Rogaine, Regaine]}
  eye drops: {names: [eyedrops]}
  artificial tears: {names: [hypromellose], parents: eye drops}
  latanoprost: {names: [Xalatan], parents: eye drops}
  bimatoprost: {names: [Lumigan], parents: eye drops}
  brimonidine: {names: [Alphagan], parents: eye drops}
  timolol: {parents: eye drops}
  dorzolamide: {parents: eye drops}
  pilocarpine: {}
  atropine: {parents: anticholinergic}
  bacitracin: {parents: antibiotics}
  ear drops: {names: [eardrops]}
