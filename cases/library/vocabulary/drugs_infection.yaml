# Drugs for infections and cancer. Model-written, and not reviewed by a clinician.
kind: drug
terms:
  antibiotics: {names: [antibacterial, abx]}
  penicillin: {names: [penicillin v, phenoxymethylpenicillin, benzylpenicillin, pcn], parents: antibiotics}
  amoxicillin: {names: [amoxil, amoxycillin], parents: penicillin}
  co-amoxiclav: {names: [Augmentin, amoxicillin clavulanate], parents: amoxicillin}
  flucloxacillin: {names: [floxacillin], parents: penicillin}
  piperacillin: {names: [Tazocin, Zosyn], parents: penicillin}
  ampicillin: {parents: penicillin}
  dicloxacillin: {parents: penicillin}
  pivmecillinam: {parents: penicillin}
  a cephalosporin: {parents: antibiotics}
  cephalexin: {names: [cefalexin, Keflex], parents: cephalosporin}
  ceftriaxone: {names: [Rocephin], parents: cephalosporin}
  cefuroxime: {names: [ceftin, Zinnat], parents: cephalosporin}
  cefdinir: {names: [Omnicef], parents: cephalosporin}
  cefazolin: {names: [Ancef], parents: cephalosporin}
  cefixime: {parents: cephalosporin}
  a macrolide: {parents: antibiotics}
  azithromycin: {names: [Zithromax, z pak, z pack, Zpack], parents: macrolide}
  clarithromycin: {names: [Biaxin, Klaricid], parents: macrolide}
  erythromycin: {parents: macrolide}
  tetracycline: {parents: antibiotics}
  doxycycline: {names: [Vibramycin], parents: tetracycline}
  minocycline: {parents: tetracycline}
  lymecycline: {parents: tetracycline}
  a quinolone: {names: [fluoroquinolone], parents: antibiotics}
  ciprofloxacin: {names: [cipro], parents: quinolone}
  levofloxacin: {names: [levaquin], parents: quinolone}
  moxifloxacin: {names: [Avelox], parents: quinolone}
  ofloxacin: {parents: quinolone}
  sulfa drugs: {names: [sulfa, sulpha, sulpha drug, sulfa antibiotic, sulpha antibiotic, sulfonamide, sulphonamide], parents: antibiotics}
  co-trimoxazole: {names: [Bactrim, Septra, Septrin, sulfamethoxazole, trimethoprim sulfamethoxazole], parents: [sulfa drugs,
    trimethoprim]}
  trimethoprim: {parents: antibiotics}
  nitrofurantoin: {names: [Macrobid, Macrodantin], parents: antibiotics}
  fosfomycin: {names: [Monurol], parents: antibiotics}
  metronidazole: {names: [Flagyl], parents: antibiotics}
  clindamycin: {names: [Cleocin, Dalacin], parents: antibiotics}
  linezolid: {names: [Zyvox], parents: antibiotics}
  rifampin: {names: [rifampicin], parents: antibiotics}
  rifaximin: {names: [Xifaxan], parents: antibiotics}
  mupirocin: {names: [Bactroban], parents: antibiotics}
  fusidic acid: {names: [Fucidin], parents: antibiotics}
  vancomycin: {parents: antibiotics}
  gentamicin: {parents: antibiotics}
  tobramycin: {parents: antibiotics}
  neomycin: {parents: antibiotics}
  meropenem: {parents: antibiotics}
  chloramphenicol: {parents: antibiotics}
  isoniazid: {parents: antibiotics}
  ethambutol: {parents: antibiotics}
  pyrazinamide: {parents: antibiotics}
  dapsone: {parents: antibiotics}
  antivirals: {names: [anti viral]}
  acyclovir: {names: [aciclovir, Zovirax], parents: antivirals}
  valacyclovir: {names: [valaciclovir, valtrex], parents: antivirals}
  famciclovir: {names: [famvir], parents: antivirals}
  oseltamivir: {names: [Tamiflu], parents: antivirals}
  Paxlovid: {names: [nirmatrelvir], parents: antivirals}
  sofosbuvir: {names: [Sovaldi], parents: antivirals}
  HIV medicine: {names: [hiv medication, antiretroviral, antiretroviral therapy, haart], parents: antivirals}
  tenofovir: {names: [Viread], parents: hiv medicine}
  Truvada: {names: [descovy], parents: tenofovir}
  Biktarvy: {parents: tenofovir}
  dolutegravir: {names: [Tivicay], parents: hiv medicine}
  efavirenz: {parents: hiv medicine}
  lamivudine: {parents: hiv medicine}
  zidovudine: {parents: hiv medicine}
  abacavir: {parents: hiv medicine}
  ritonavir: {parents: hiv medicine}
  antifungals: {names: [anti fungal]}
  fluconazole: {names: [Diflucan], parents: antifungals}
  clotrimazole: {names: [Canesten], parents: antifungals}
  miconazole: {names: [Monistat, Daktarin], parents: antifungals}
  terbinafine: {names: [Lamisil], parents: antifungals}
  ketoconazole: {names: [Nizoral], parents: antifungals}
  itraconazole: {parents: antifungals}
  nystatin: {parents: antifungals}
  antimalarials: {names: [anti malarial, malaria tablet, malaria pill, malaria prophylaxis]}
  Malarone: {names: [atovaquone proguanil], parents: antimalarials}
  mefloquine: {names: [Lariam], parents: antimalarials}
  chloroquine: {parents: antimalarials}
  quinine: {parents: antimalarials}
  ivermectin: {names: [Stromectol]}
  mebendazole: {names: [Vermox]}
  albendazole: {}
  permethrin: {}
  cisplatin: {parents: chemotherapy}
  carboplatin: {parents: chemotherapy}
  cyclophosphamide: {names: [Cytoxan]}
  doxorubicin: {names: [Adriamycin], parents: chemotherapy}
  paclitaxel: {names: [Taxol], parents: chemotherapy}
  docetaxel: {names: [Taxotere], parents: chemotherapy}
  capecitabine: {names: [Xeloda], parents: chemotherapy}
  fluorouracil: {names: [Efudex, Efudix]}
  hydroxyurea: {names: [hydroxycarbamide]}
  tamoxifen: {names: [Nolvadex]}
  anastrozole: {names: [Arimidex]}
  letrozole: {names: [Femara]}
  exemestane: {names: [Aromasin]}
  bicalutamide: {names: [Casodex]}
  leuprolide: {names: [leuprorelin, Lupron]}
  goserelin: {names: [Zoladex]}
  trastuzumab: {names: [Herceptin], parents: biologic}
  pembrolizumab: {names: [Keytruda], parents: biologic}
  imatinib: {names: [Gleevec, Glivec]}
  thalidomide: {}
