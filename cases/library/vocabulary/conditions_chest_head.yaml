# Conditions of the lungs, ears, nose, throat, mouth and eyes. Model-written, and not reviewed by a clinician.
kind: condition
terms:
  lung disease: {names: [respiratory disease, pulmonary disease, lung condition, respiratory condition, breathing condition,
    chronic lung disease], site: lung}
  asthma: {names: [asthmatic, reactive airway disease], parents: lung disease, site: lung}
  COPD: {names: [chronic obstructive pulmonary disease, chronic obstructive lung disease, chronic obstructive airways disease],
    parents: lung disease, near: [asthma], site: lung}
  emphysema: {parents: copd, site: lung}
  chronic bronchitis: {parents: [copd, bronchitis], site: lung}
  bronchiectasis: {parents: lung disease, site: lung}
  cystic fibrosis: {parents: [lung disease, genetic condition], site: lung}
  interstitial lung disease: {names: [ild], parents: lung disease, site: lung}
  pulmonary fibrosis: {names: [lung fibrosis, lung scarring, idiopathic pulmonary fibrosis], parents: interstitial lung disease,
    site: lung}
  asbestosis: {parents: interstitial lung disease, site: lung}
  silicosis: {parents: interstitial lung disease, site: lung}
  pulmonary hypertension: {parents: lung disease, site: lung}
  a collapsed lung: {names: [pneumothorax, punctured lung], parents: lung disease, site: lung}
  a pleural effusion: {names: [fluid around lung], parents: lung disease, site: lung}
  pulmonary edema: {names: [pulmonary oedema, fluid on lung, fluid in lung, water on lung], parents: lung disease, site: lung}
  pleurisy: {parents: lung disease, site: lung}
  respiratory failure: {parents: lung disease, site: lung}
  bronchitis: {near: [chest infection], site: lung}
  sarcoidosis: {names: [sarcoid]}
  sleep apnea: {names: [sleep apnoea, obstructive sleep apnea, obstructive sleep apnoea, osa], parents: sleep disorder}
  costochondritis: {names: [tietze syndrome], site: chest}
  a respiratory infection: {names: [respiratory tract infection, respiratory illness], parents: infection}
  a chest infection: {names: [lung infection, lower respiratory tract infection, lower respiratory infection, lrti],
    parents: respiratory infection, site: lung}
  pneumonia: {names: [bronchopneumonia], parents: chest infection, site: lung}
  bronchiolitis: {parents: chest infection, site: lung}
  an upper respiratory infection: {names: [upper respiratory tract infection, uri, urti], parents: respiratory infection}
  a cold: {names: [common cold, head cold, recent cold, catch cold, caught cold], loose: [cold], parents: [upper respiratory infection,
    viral infection], near: [cold symptoms, flu]}
  a sinus infection: {names: [sinusitis, rhinosinusitis], parents: upper respiratory infection, site: sinuses}
  a throat infection: {names: [pharyngitis], parents: upper respiratory infection, site: throat}
  strep throat: {names: [streptococcal pharyngitis, strep], parents: [throat infection, bacterial infection], site: throat}
  tonsillitis: {names: [tonsilitis], parents: throat infection, site: tonsil}
  quinsy: {names: [peritonsillar abscess], parents: throat infection, site: throat}
  croup: {parents: upper respiratory infection}
  the flu: {names: [influenza], parents: [respiratory infection, viral infection]}
  COVID: {names: [covid 19, covid19, coronavirus, corona virus, sars cov 2], parents: [respiratory infection, viral infection]}
  RSV: {names: [respiratory syncytial virus], parents: [respiratory infection, viral infection]}
  whooping cough: {names: [pertussis], parents: [respiratory infection, bacterial infection]}
  long COVID: {names: [post covid syndrome]}
  laryngitis: {site: throat}
  epiglottitis: {site: throat}
  hay fever: {names: [hayfever, allergic rhinitis, seasonal allergies], parents: allergies, near: [pollen]}
  nasal polyps: {names: [polyps in nose, nose polyps], site: nose}
  a deviated septum: {names: [deviated nasal septum, crooked septum, nasal septum crooked, crooked nasal septum], site: nose}
  an ear infection: {names: [otitis], parents: infection, site: ear}
  a middle ear infection: {names: [otitis media], parents: ear infection, site: ear}
  an outer ear infection: {names: [otitis externa, swimmer ear], parents: ear infection, site: ear}
  glue ear: {site: ear}
  a perforated eardrum: {names: [burst eardrum, ruptured eardrum], site: ear}
  impacted earwax: {names: [earwax, ear wax], site: ear}
  labyrinthitis: {names: [vestibular neuritis, inner ear infection], site: ear}
  Meniere's disease: {names: [meniere], site: ear}
  positional vertigo: {names: [bppv, benign paroxysmal positional vertigo, benign positional vertigo], site: ear}
  otosclerosis: {site: ear}
  an acoustic neuroma: {names: [vestibular schwannoma]}
  a jaw joint disorder: {names: [tmj, tmj disorder, temporomandibular joint disorder, temporomandibular disorder], site: jaw}
  gum disease: {names: [gingivitis, periodontitis, periodontal disease], site: gum}
  tooth decay: {names: [dental caries, dental cavities], loose: [cavities], site: teeth}
  a tooth infection: {names: [dental abscess, tooth abscess, dental infection], parents: infection, site: teeth}
  eye disease: {names: [eye condition], site: eye}
  glaucoma: {parents: eye disease, site: eye}
  cataracts: {parents: eye disease, site: eye}
  macular degeneration: {names: [age related macular degeneration], parents: eye disease, site: eye}
  retinopathy: {parents: eye disease, site: eye}
  diabetic retinopathy: {names: [diabetic eye disease], parents: [retinopathy, diabetes], site: eye}
  a detached retina: {names: [retinal detachment], parents: eye disease, site: eye}
  conjunctivitis: {names: [pink eye, pinkeye], parents: eye disease, site: eye}
  uveitis: {names: [iritis], parents: eye disease, site: eye}
  keratitis: {names: [corneal ulcer], parents: eye disease, site: eye}
  optic neuritis: {parents: eye disease, site: eye}
  blepharitis: {parents: eye disease, site: eye}
  a stye: {names: [chalazion], parents: eye disease, site: eye}
  a lazy eye: {names: [amblyopia], parents: eye disease, site: eye}
  strabismus: {parents: eye disease, near: [crossed eyes], site: eye}
  short sight: {names: [myopia, short sighted, shortsighted, nearsighted, near sighted], site: eye}
  long sight: {names: [hyperopia, hypermetropia, long sighted, farsighted, far sighted], site: eye}
  astigmatism: {site: eye}
  color blindness: {names: [colour blindness, color blind, colour blind], site: eye}
