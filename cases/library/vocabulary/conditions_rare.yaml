# Uncommon conditions. Model-written, and not reviewed by a clinician.
kind: condition
terms:
  cardiac tamponade: {names: [tamponade], parents: heart disease}
  coarctation of the aorta: {names: [coarctation], parents: congenital heart disease}
  tetralogy of Fallot: {parents: congenital heart disease}
  a bicuspid aortic valve: {parents: heart valve disease}
  takotsubo cardiomyopathy: {names: [takotsubo, broken heart syndrome], parents: cardiomyopathy}
  cor pulmonale: {parents: heart disease}
  coronary spasm: {names: [coronary artery spasm, prinzmetal angina], parents: heart disease}
  a carotid dissection: {names: [carotid artery dissection], parents: vascular disease}
  fibromuscular dysplasia: {parents: vascular disease}
  renal artery stenosis: {parents: vascular disease}
  Buerger's disease: {parents: vascular disease}
  Takayasu arteritis: {names: [takayasu], parents: vasculitis}
  polyarteritis nodosa: {parents: vasculitis}
  Henoch-Schonlein purpura: {names: [iga vasculitis], parents: vasculitis}
  Goodpasture syndrome: {names: [goodpasture], parents: autoimmune disease}
  thoracic outlet syndrome: {}
  myelofibrosis: {parents: blood disorder}
  thrombocytosis: {names: [high platelets, essential thrombocythemia, essential thrombocythaemia], parents: blood disorder}
  hereditary spherocytosis: {names: [spherocytosis], parents: [blood disorder, genetic condition]}
  monoclonal gammopathy: {names: [mgus], parents: blood disorder}
  mastocytosis: {}
  an empyema: {parents: infection, site: chest}
  atelectasis: {site: lung}
  pneumonitis: {names: [hypersensitivity pneumonitis], parents: lung disease}
  acute respiratory distress syndrome: {names: [ards], parents: lung disease}
  aspergillosis: {parents: fungal infection}
  histoplasmosis: {parents: fungal infection}
  valley fever: {names: [coccidioidomycosis], parents: fungal infection}
  brucellosis: {parents: bacterial infection}
  leptospirosis: {names: [weil disease], parents: bacterial infection}
  listeriosis: {names: [listeria], parents: bacterial infection}
  leprosy: {names: [hansen disease], parents: bacterial infection}
  Rocky Mountain spotted fever: {parents: bacterial infection}
  necrotizing fasciitis: {names: [necrotising fasciitis], parents: bacterial infection}
  toxic shock syndrome: {}
  botulism: {}
  Ebola: {parents: viral infection}
  West Nile virus: {names: [west nile], parents: viral infection}
  chikungunya: {parents: viral infection}
  Chagas disease: {names: [chagas], parents: parasitic infection}
  leishmaniasis: {parents: parasitic infection}
  amebiasis: {names: [amoebiasis], parents: parasitic infection}
  dysentery: {parents: gastroenteritis}
  mastoiditis: {parents: infection, site: ear}
  a cholesteatoma: {site: ear}
  keratoconus: {parents: eye disease}
  retinitis pigmentosa: {parents: eye disease}
  scleritis: {parents: eye disease}
  episcleritis: {parents: eye disease}
  papilledema: {names: [papilloedema], site: eye}
  nystagmus: {site: eye}
  Horner syndrome: {}
  eosinophilic esophagitis: {names: [eosinophilic oesophagitis], parents: esophagitis}
  a Mallory-Weiss tear: {names: [mallory weiss], site: esophagus}
  pyloric stenosis: {parents: digestive disease}
  Hirschsprung disease: {names: [hirschsprung], parents: bowel disease}
  an ileus: {names: [paralytic ileus], site: bowel}
  proctitis: {site: rectum}
  portal hypertension: {site: liver}
  an enlarged liver: {names: [hepatomegaly], site: liver}
  hepatic encephalopathy: {parents: liver disease}
  Budd-Chiari syndrome: {names: [budd chiari], parents: liver disease}
  IgA nephropathy: {parents: glomerulonephritis}
  Alport syndrome: {names: [alport], parents: [kidney disease, genetic condition]}
  vesicoureteral reflux: {names: [vesicoureteric reflux], site: bladder}
  proteinuria: {names: [protein in urine, albuminuria]}
  hypospadias: {site: penis}
  hypogonadism: {parents: endocrine disorder}
  hyperprolactinemia: {names: [hyperprolactinaemia, high prolactin], parents: endocrine disorder}
  congenital adrenal hyperplasia: {parents: [endocrine disorder, genetic condition]}
  multiple endocrine neoplasia: {parents: [endocrine disorder, genetic condition]}
  SIADH: {parents: endocrine disorder}
  a carcinoid tumor: {names: [carcinoid, carcinoid tumour, neuroendocrine tumor, neuroendocrine tumour], near: [cancer]}
  an insulinoma: {}
  a thymoma: {}
  a neuroblastoma: {parents: cancer}
  a retinoblastoma: {parents: cancer, site: eye}
  a Wilms tumor: {names: [wilms tumour, nephroblastoma], parents: kidney cancer}
  a glioma: {names: [astrocytoma], parents: brain tumor}
  Kaposi sarcoma: {names: [kaposi], parents: sarcoma}
  a hemangioma: {names: [haemangioma], parents: benign tumor}
  high uric acid: {names: [hyperuricemia, hyperuricaemia]}
  low magnesium: {names: [hypomagnesemia, hypomagnesaemia], parents: electrolyte imbalance}
  high sodium: {names: [hypernatremia, hypernatraemia], parents: electrolyte imbalance}
  Gaucher disease: {names: [gaucher], parents: genetic condition}
  Fabry disease: {names: [fabry], parents: genetic condition}
  Tay-Sachs disease: {names: [tay sachs], parents: genetic condition}
  homocystinuria: {parents: genetic condition}
  tuberous sclerosis: {parents: genetic condition}
  osteogenesis imperfecta: {names: [brittle bone disease], parents: [genetic condition, bone disease]}
  achondroplasia: {parents: genetic condition}
  albinism: {parents: genetic condition}
  Noonan syndrome: {parents: genetic condition}
  Prader-Willi syndrome: {names: [prader willi], parents: genetic condition}
  familial Mediterranean fever: {parents: genetic condition}
  hereditary hemorrhagic telangiectasia: {names: [hereditary haemorrhagic telangiectasia], parents: genetic condition}
  mitochondrial disease: {parents: genetic condition}
  spinal muscular atrophy: {parents: [neurological condition, genetic condition]}
  Charcot-Marie-Tooth disease: {names: [charcot marie tooth], parents: [neuropathy, genetic condition]}
  Friedreich's ataxia: {names: [friedreich], parents: [neurological condition, genetic condition]}
  Creutzfeldt-Jakob disease: {names: [creutzfeldt jakob, cjd], parents: neurological condition}
  a Chiari malformation: {names: [chiari], parents: neurological condition}
  syringomyelia: {parents: neurological condition}
  transverse myelitis: {parents: neurological condition}
  neuromyelitis optica: {parents: neurological condition}
  parkinsonism: {parents: neurological condition, near: [parkinson's disease]}
  dystonia: {parents: neurological condition}
  tardive dyskinesia: {}
  Wernicke-Korsakoff syndrome: {names: [wernicke korsakoff, korsakoff, wernicke encephalopathy], parents: neurological condition}
  occipital neuralgia: {parents: neurological condition}
  complex regional pain syndrome: {}
  functional neurological disorder: {names: [conversion disorder, fnd]}
  serotonin syndrome: {}
  trichotillomania: {parents: mental illness}
  a dissociative disorder: {names: [dissociative identity disorder], parents: mental illness}
  myopathy: {site: muscle}
  myositis: {site: muscle}
  compartment syndrome: {}
  sacroiliitis: {site: back}
  piriformis syndrome: {}
  torticollis: {names: [wry neck], site: neck}
  hip dysplasia: {site: hip}
  Osgood-Schlatter disease: {names: [osgood schlatter], site: knee}
  de Quervain's tenosynovitis: {names: [de quervain tendinitis], site: wrist}
  Morton's neuroma: {site: foot}
  a hammer toe: {names: [hammertoe], site: toe}
  paronychia: {parents: infection, site: nail}
  folliculitis: {parents: skin disease}
  erythema nodosum: {parents: skin disease}
  erythema multiforme: {parents: skin disease}
  pityriasis rosea: {parents: skin disease}
  keratosis pilaris: {parents: skin disease}
  seborrheic keratosis: {names: [seborrhoeic keratosis], parents: skin disease}
  acanthosis nigricans: {parents: skin disease}
  melasma: {names: [chloasma], parents: skin disease}
  ichthyosis: {parents: skin disease}
  molluscum contagiosum: {names: [molluscum], parents: [skin infection, viral infection]}
  a bad reaction to an anesthetic:
    names: [reaction to anesthetic, reaction to anaesthetic, reaction to anesthesia, reaction to anaesthesia, allergic reaction
      to anesthetic, allergic reaction to anaesthetic, allergic reaction to anesthesia, allergic reaction to anaesthesia,
      problem with anesthetic, problem with anaesthetic, problem with anesthesia, problem with anaesthesia, trouble with
      anesthetic, trouble with anaesthetic, trouble with anesthesia, trouble with anaesthesia, complication with anesthetic,
      complication with anaesthetic, complication with anesthesia, complication with anaesthesia, complication from anesthetic,
      complication from anaesthetic, complication from anesthesia, complication from anaesthesia, reacted to anesthetic, reacted
      to anaesthetic, reacted to anesthesia, reacted to anaesthesia, reacted badly to anesthetic, reacted badly to anaesthetic,
      reacted badly to anesthesia, reacted badly to anaesthesia, allergic to anesthetic, allergic to anaesthetic, allergic to
      anesthesia, allergic to anaesthesia, allergy to anesthetic, allergy to anaesthetic, allergy to anesthesia, allergy to
      anaesthesia, anesthetic reaction, anaesthetic reaction, anesthetic complication, anaesthetic complication, anesthetic
      problem, anaesthetic problem, bad reaction to anaesthetic, bad reaction to anesthesia, bad reaction to anaesthesia,
      reaction to general anaesthetic, reaction to general anesthetic, problems with general anaesthetic,
      problems with general anesthetic]
  a disability: {names: [disabled, physical disability, handicap], denial: "I don't have a disability."}
  a bad reaction to a vaccine:
    names: [reaction to vaccine, reaction to vaccination, allergic reaction to vaccine, allergic reaction to vaccination,
      reacted to vaccine, reacted to vaccination, allergic to vaccine, allergic to vaccination, vaccine reaction]
