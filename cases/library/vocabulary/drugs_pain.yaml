# Drugs for pain, inflammation and the bones. Model-written, and not reviewed by a clinician.
kind: drug
terms:
  over-the-counter medicines:
    names: [over counter, otc, otc medication, otc medicine, over counter medication, over counter drug, over counter meds,
      non prescription medication, nonprescription medication, from chemist, from pharmacy, from drugstore, bought in
      chemist, bought at pharmacy, anything you buy yourself, anything you buy from the chemist]
  painkillers: {names: [pain killer, analgesic, analgesia, pain medication, pain medicine, pain meds, pain reliever, pain pill,
    pain tablet], loose: [pain relief]}
  acetaminophen: {names: [paracetamol, Tylenol, Panadol, Calpol], parents: [painkillers, over-the-counter medicines]}
  anti-inflammatories: {names: [anti inflammatory, antiinflammatory, NSAID, NSAIDs, non steroidal, nonsteroidal,
    non steroidal anti inflammatory, nonsteroidal anti inflammatory, anti inflammatory drug, anti inflammatory medication],
    parents: painkillers}
  ibuprofen: {names: [Advil, Motrin, Nurofen, Brufen], parents: [anti-inflammatories, over-the-counter medicines]}
  naproxen: {names: [Aleve, naprosyn, naproxen sodium], parents: anti-inflammatories}
  aspirin: {names: [asa, baby aspirin, acetylsalicylic acid, Ecotrin, Disprin], parents: [anti-inflammatories, antiplatelet,
    over-the-counter medicines]}
  diclofenac: {names: [Voltaren, diclofenac potassium, Voltarol], parents: anti-inflammatories}
  celecoxib: {names: [celebrex], parents: anti-inflammatories}
  etoricoxib: {names: [Arcoxia], parents: anti-inflammatories}
  meloxicam: {names: [Mobic], parents: anti-inflammatories}
  indomethacin: {names: [indometacin, indocin], parents: anti-inflammatories}
  ketorolac: {names: [Toradol], parents: anti-inflammatories}
  mefenamic acid: {names: [Ponstan], parents: anti-inflammatories}
  etodolac: {parents: anti-inflammatories}
  nabumetone: {parents: anti-inflammatories}
  piroxicam: {parents: anti-inflammatories}
  opioid painkillers: {names: [opioid, opiate, narcotic, narcotic painkiller], parents: painkillers}
  codeine: {parents: opioid painkillers}
  co-codamol: {names: [cocodamol, tylenol 3, tylenol with codeine, Solpadol], parents: [codeine, acetaminophen]}
  dihydrocodeine: {parents: opioid painkillers}
  co-dydramol: {parents: [dihydrocodeine, acetaminophen]}
  tramadol: {names: [Ultram, Zydol], parents: opioid painkillers}
  morphine: {names: [Oramorph, ms contin, Zomorph], parents: opioid painkillers}
  oxycodone: {names: [oxycontin, oxynorm, Roxicodone], parents: opioid painkillers}
  Percocet: {names: [endocet], parents: [oxycodone, acetaminophen]}
  hydrocodone: {parents: opioid painkillers}
  Vicodin: {names: [norco, lortab], parents: [hydrocodone, acetaminophen]}
  hydromorphone: {names: [Dilaudid], parents: opioid painkillers}
  fentanyl: {names: [Duragesic, fentanyl patch], parents: opioid painkillers}
  buprenorphine: {names: [Subutex, Butrans, Suboxone], parents: opioid painkillers}
  methadone: {parents: opioid painkillers}
  tapentadol: {names: [Nucynta, Palexia], parents: opioid painkillers}
  meperidine: {names: [pethidine, Demerol], parents: opioid painkillers}
  Excedrin: {parents: [painkillers, acetaminophen, aspirin]}
  nefopam: {parents: painkillers}
  a local anesthetic: {names: [local anaesthetic]}
  lidocaine: {names: [lignocaine, lidoderm, Xylocaine], parents: local anesthetic}
  procaine: {names: [Novocaine, Novocain], parents: local anesthetic}
  bupivacaine: {names: [Marcaine], parents: local anesthetic}
  capsaicin cream: {names: [capsaicin]}
  a muscle rub: {names: [icy hot, bengay, deep heat, biofreeze, tiger balm], parents: over-the-counter medicines}
  muscle relaxants: {names: [muscle relaxer]}
  cyclobenzaprine: {names: [Flexeril], parents: muscle relaxants}
  methocarbamol: {names: [Robaxin], parents: muscle relaxants}
  baclofen: {names: [Lioresal], parents: muscle relaxants}
  tizanidine: {names: [Zanaflex], parents: muscle relaxants}
  carisoprodol: {parents: muscle relaxants}
  migraine medicine: {names: [migraine medication, migraine tablet, migraine pill, migraine meds]}
  a triptan: {parents: migraine medicine}
  sumatriptan: {names: [Imitrex, Imigran], parents: triptan}
  rizatriptan: {names: [Maxalt], parents: triptan}
  zolmitriptan: {names: [Zomig], parents: triptan}
  eletriptan: {names: [Relpax], parents: triptan}
  naratriptan: {parents: triptan}
  rimegepant: {names: [Nurtec, Vydura], parents: migraine medicine}
  ubrogepant: {names: [ubrelvy], parents: migraine medicine}
  erenumab: {names: [Aimovig], parents: migraine medicine}
  galcanezumab: {names: [Emgality], parents: migraine medicine}
  ergotamine: {names: [Cafergot], parents: migraine medicine}
  pizotifen: {parents: migraine medicine}
  gout medicine: {names: [gout medication, gout tablet]}
  allopurinol: {names: [Zyloprim, Zyloric], parents: gout medicine}
  febuxostat: {names: [Uloric, Adenuric], parents: gout medicine}
  colchicine: {names: [colcrys], parents: gout medicine}
  probenecid: {parents: gout medicine}
  osteoporosis medicine: {names: [osteoporosis medication]}
  a bisphosphonate: {parents: osteoporosis medicine}
  alendronate: {names: [alendronic acid, Fosamax], parents: bisphosphonate}
  risedronate: {names: [Actonel], parents: bisphosphonate}
  ibandronate: {names: [ibandronic acid, Boniva], parents: bisphosphonate}
  zoledronic acid: {names: [zoledronate, Reclast, Zometa], parents: bisphosphonate}
  denosumab: {names: [Prolia], parents: osteoporosis medicine}
  raloxifene: {names: [Evista], parents: osteoporosis medicine}
  teriparatide: {names: [Forteo], parents: osteoporosis medicine}
  steroids: {names: [corticosteroid, glucocorticoid, steroid medication]}
  prednisone: {names: [Deltasone], parents: steroids, near: [prednisolone]}
  prednisolone: {parents: steroids}
  methylprednisolone: {names: [Medrol, solu medrol], parents: steroids}
  dexamethasone: {names: [Decadron], parents: steroids}
  hydrocortisone: {names: [Cortef], parents: steroids}
  cortisone: {parents: steroids}
  fludrocortisone: {names: [Florinef], parents: steroids}
  triamcinolone: {names: [Kenalog, Nasacort], parents: steroids}
  betamethasone: {names: [betnovate], parents: steroids}
  fluticasone: {names: [Flonase, Flovent, Flixotide, Flixonase], parents: steroids}
  budesonide: {names: [Pulmicort, Entocort], parents: steroids}
  beclomethasone: {names: [beclometasone, beconase], parents: steroids}
  mometasone: {names: [Nasonex, Elocon], parents: steroids}
  steroid cream: {names: [topical steroid, steroid ointment], parents: [steroids, medicated cream]}
  clobetasol: {names: [Dermovate, Temovate], parents: steroid cream}
  clobetasone: {names: [Eumovate], parents: steroid cream}
  hydrocortisone cream: {names: [cortisone cream], parents: [steroid cream, hydrocortisone]}
  immunosuppressants: {names: [immunosuppressive, immunosuppressive drug, immunosuppressive medication, immune suppressant,
    anti rejection drug, medicine that suppress immune system, medication that suppress immune system,
      drugs that suppress immune system, medicine that weaken immune system, medication that weaken immune system]}
  methotrexate: {names: [Trexall], parents: [immunosuppressants, dmard]}
  azathioprine: {names: [Imuran], parents: immunosuppressants}
  mercaptopurine: {parents: immunosuppressants}
  mycophenolate: {names: [Cellcept, mycophenolate mofetil], parents: immunosuppressants}
  cyclosporine: {names: [ciclosporin, cyclosporin, Neoral], parents: immunosuppressants}
  tacrolimus: {names: [Prograf], parents: immunosuppressants}
  sirolimus: {names: [rapamycin], parents: immunosuppressants}
  leflunomide: {names: [Arava], parents: [immunosuppressants, dmard]}
  tofacitinib: {names: [Xeljanz], parents: immunosuppressants}
  upadacitinib: {names: [Rinvoq], parents: immunosuppressants}
  adalimumab: {names: [Humira], parents: [immunosuppressants, biologic]}
  infliximab: {names: [Remicade], parents: [immunosuppressants, biologic]}
  etanercept: {names: [Enbrel], parents: [immunosuppressants, biologic]}
  rituximab: {names: [rituxan, Mabthera], parents: [immunosuppressants, biologic]}
  tocilizumab: {names: [Actemra], parents: [immunosuppressants, biologic]}
  ustekinumab: {names: [Stelara], parents: [immunosuppressants, biologic]}
  secukinumab: {names: [Cosentyx], parents: [immunosuppressants, biologic]}
  a biologic: {names: [biologic drug, biological therapy, monoclonal antibody]}
  dupilumab: {names: [dupixent], parents: biologic}
  omalizumab: {names: [Xolair], parents: biologic}
  vedolizumab: {names: [Entyvio], parents: biologic}
  a DMARD: {names: [disease modifying drug]}
  hydroxychloroquine: {names: [Plaquenil], parents: dmard}
  sulfasalazine: {names: [sulphasalazine, Salazopyrin, Azulfidine], parents: dmard}
