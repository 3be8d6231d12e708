# Drugs for the mind, sleep, addiction and the nervous system. Model-written, and not reviewed by a clinician.
kind: drug
terms:
  psychiatric medicine: {names: [psychiatric medication, psych meds, psychotropic, psychiatric drug]}
  antidepressants: {names: [anti depressant, depression medication, depression tablet], parents: psychiatric medicine}
  an SSRI: {names: [ssris, selective serotonin reuptake inhibitor], parents: antidepressants}
  sertraline: {names: [Zoloft, Lustral], parents: ssri}
  fluoxetine: {names: [Prozac], parents: ssri}
  citalopram: {names: [Celexa, Cipramil], parents: ssri}
  escitalopram: {names: [Lexapro, Cipralex], parents: ssri}
  paroxetine: {names: [Paxil, Seroxat], parents: ssri}
  fluvoxamine: {names: [Luvox], parents: ssri}
  an SNRI: {parents: antidepressants}
  venlafaxine: {names: [Effexor, Efexor], parents: snri}
  desvenlafaxine: {names: [Pristiq], parents: snri}
  duloxetine: {names: [Cymbalta], parents: snri}
  a tricyclic: {names: [tricyclic antidepressant], parents: antidepressants}
  amitriptyline: {names: [Elavil, amitryptiline], parents: tricyclic}
  nortriptyline: {names: [Pamelor], parents: tricyclic}
  clomipramine: {names: [Anafranil], parents: tricyclic}
  dosulepin: {names: [dothiepin], parents: tricyclic}
  imipramine: {parents: tricyclic}
  doxepin: {parents: tricyclic}
  an MAOI: {names: [monoamine oxidase inhibitor, mao inhibitor], parents: antidepressants}
  phenelzine: {names: [Nardil], parents: maoi}
  tranylcypromine: {parents: maoi}
  moclobemide: {parents: maoi}
  mirtazapine: {names: [Remeron], parents: antidepressants}
  bupropion: {names: [Wellbutrin, Zyban], parents: antidepressants}
  trazodone: {names: [Desyrel], parents: antidepressants}
  vortioxetine: {names: [Trintellix, Brintellix], parents: antidepressants}
  anxiety medicine: {names: [anxiety medication, anti anxiety medication, anxiolytic, anxiety tablet, anxiety pill],
    parents: psychiatric medicine}
  buspirone: {names: [buspar], parents: anxiety medicine}
  antipsychotics: {names: [anti psychotic, neuroleptic], parents: psychiatric medicine}
  quetiapine: {names: [Seroquel], parents: antipsychotics}
  olanzapine: {names: [Zyprexa], parents: antipsychotics}
  risperidone: {names: [risperdal], parents: antipsychotics}
  aripiprazole: {names: [Abilify], parents: antipsychotics}
  clozapine: {names: [clozaril], parents: antipsychotics}
  haloperidol: {names: [haldol], parents: antipsychotics}
  chlorpromazine: {names: [Thorazine, Largactil], parents: antipsychotics}
  lurasidone: {names: [Latuda], parents: antipsychotics}
  ziprasidone: {names: [Geodon], parents: antipsychotics}
  paliperidone: {names: [Invega], parents: antipsychotics}
  amisulpride: {parents: antipsychotics}
  a mood stabilizer: {names: [mood stabiliser], parents: psychiatric medicine}
  lithium: {names: [Priadel, lithobid, lithium carbonate], parents: mood stabilizer}
  ADHD medicine: {names: [adhd medication, stimulant, stimulant drug, stimulant medication], parents: psychiatric medicine}
  methylphenidate: {names: [Ritalin, Concerta], parents: adhd medicine}
  Adderall: {parents: adhd medicine}
  lisdexamfetamine: {names: [Vyvanse, Elvanse], parents: adhd medicine}
  dextroamphetamine: {names: [dexamfetamine, dexedrine], parents: adhd medicine}
  atomoxetine: {names: [Strattera], parents: adhd medicine}
  guanfacine: {names: [Intuniv], parents: adhd medicine}
  sedatives: {names: [tranquilizer, tranquilliser, medicine that can make you drowsy, medicine that make you drowsy,
      medication that make you drowsy, medication that can make you drowsy]}
  a benzodiazepine: {names: [benzo], parents: sedatives}
  diazepam: {names: [Valium], parents: [benzodiazepine, anxiety medicine]}
  lorazepam: {names: [Ativan], parents: [benzodiazepine, anxiety medicine]}
  alprazolam: {names: [Xanax], parents: [benzodiazepine, anxiety medicine]}
  clonazepam: {names: [Klonopin, Rivotril], parents: benzodiazepine}
  chlordiazepoxide: {names: [Librium], parents: benzodiazepine}
  temazepam: {names: [Restoril], parents: [benzodiazepine, sleeping pills]}
  nitrazepam: {names: [Mogadon], parents: [benzodiazepine, sleeping pills]}
  midazolam: {parents: benzodiazepine}
  oxazepam: {parents: benzodiazepine}
  a barbiturate: {parents: sedatives}
  phenobarbital: {names: [phenobarbitone], parents: [barbiturate, seizure medicine]}
  butalbital: {names: [Fioricet], parents: barbiturate}
  sleeping pills:
    names: [sleeping tablet, sleep aid, sleep medication, sleep medicine, sleeping medication, hypnotic,
      anything to help you sleep, something to help you sleep, anything to help sleep, anything for sleep,
      medication to help you sleep, medication for sleep, medication to sleep, medicine to help you sleep,
      medicine for sleep, medicine to sleep, tablet to help you sleep, tablet for sleep, tablet to sleep,
      pill to help you sleep, pill for sleep, pill to sleep]
  zolpidem: {names: [Ambien, Stilnoct], parents: [sleeping pills, sedatives]}
  zopiclone: {names: [Zimovane, Imovane], parents: [sleeping pills, sedatives]}
  eszopiclone: {names: [Lunesta], parents: [sleeping pills, sedatives]}
  suvorexant: {names: [Belsomra], parents: sleeping pills}
  melatonin: {names: [Circadin], parents: sleeping pills}
  doxylamine: {names: [Unisom], parents: [sleeping pills, antihistamines]}
  modafinil: {names: [Provigil]}
  seizure medicine: {names: [seizure medication, epilepsy medication, epilepsy tablet, anticonvulsant, antiepileptic, anti epileptic,
    anti seizure medication]}
  levetiracetam: {names: [Keppra], parents: seizure medicine}
  lamotrigine: {names: [lamictal], parents: seizure medicine}
  valproate: {names: [sodium valproate, valproic acid, Divalproex, Depakote, Epilim], parents: seizure medicine}
  carbamazepine: {names: [Tegretol], parents: seizure medicine}
  oxcarbazepine: {names: [Trileptal], parents: seizure medicine}
  phenytoin: {names: [Dilantin, Epanutin], parents: seizure medicine}
  topiramate: {names: [topamax], parents: seizure medicine}
  lacosamide: {names: [Vimpat], parents: seizure medicine}
  zonisamide: {parents: seizure medicine}
  ethosuximide: {parents: seizure medicine}
  primidone: {parents: seizure medicine}
  gabapentin: {names: [Neurontin], near: [painkillers, seizure medicine]}
  pregabalin: {names: [Lyrica], near: [painkillers, seizure medicine]}
  levodopa: {names: [l dopa, Sinemet, Madopar, co careldopa, co beneldopa, carbidopa levodopa]}
  a dopamine agonist: {}
  ropinirole: {names: [Requip], parents: dopamine agonist}
  pramipexole: {names: [Mirapex], parents: dopamine agonist}
  rotigotine: {names: [Neupro], parents: dopamine agonist}
  rasagiline: {names: [Azilect]}
  selegiline: {}
  entacapone: {}
  amantadine: {}
  benztropine: {names: [benzatropine, Cogentin], parents: anticholinergic}
  procyclidine: {parents: anticholinergic}
  donepezil: {names: [Aricept]}
  rivastigmine: {names: [Exelon]}
  memantine: {names: [Namenda, Ebixa]}
  galantamine: {}
  pyridostigmine: {names: [Mestinon]}
  riluzole: {}
  interferon: {names: [Avonex, Rebif]}
  glatiramer: {names: [Copaxone]}
  ocrelizumab: {names: [ocrevus], parents: biologic}
  botulinum toxin: {names: [botox]}
  nicotine replacement: {names: [nicotine patch, nicotine gum, nicotine lozenge, nicorette, nicoderm, nicotine replacement therapy,
    nrt]}
  varenicline: {names: [Chantix, Champix]}
  naltrexone: {names: [Vivitrol]}
  naloxone: {names: [Narcan]}
  disulfiram: {names: [Antabuse]}
  acamprosate: {names: [Campral]}
