# Conditions of the nervous system and of the mind. Model-written, and not reviewed by a clinician.
kind: condition
terms:
  a neurological condition: {names: [neurological disease, neurological disorder, neurologic disease, neurologic disorder,
    neurologic condition], site: nerve}
  a stroke: {names: [cva, cerebrovascular accident], parents: [neurological condition, cardiovascular disease], near: [mini stroke],
    site: brain}
  an ischemic stroke: {names: [ischaemic stroke, cerebral infarction], parents: stroke, site: brain}
  a hemorrhagic stroke: {names: [haemorrhagic stroke, intracerebral hemorrhage, intracerebral haemorrhage], parents: [stroke,
    brain bleed], site: brain}
  a mini stroke: {names: [ministroke, tia, transient ischemic attack, transient ischaemic attack], parents: [neurological condition,
    cardiovascular disease], site: brain}
  a brain bleed: {names: [brain hemorrhage, brain haemorrhage, bleed in brain, bleed on brain, intracranial hemorrhage,
    intracranial haemorrhage, cerebral hemorrhage, cerebral haemorrhage], parents: neurological condition, near: [stroke,
    brain aneurysm], site: brain}
  a subarachnoid hemorrhage: {names: [subarachnoid haemorrhage, subarachnoid, sah, sentinel bleed], parents: brain bleed, site: brain}
  a subdural hematoma: {names: [subdural haematoma, subdural], parents: brain bleed, site: brain}
  an epidural hematoma: {names: [extradural haematoma], parents: brain bleed, site: brain}
  reversible cerebral vasoconstriction: {names: [rcvs, reversible cerebral vasoconstriction syndrome], parents: neurological condition,
    site: brain}
  epilepsy: {names: [epileptic, seizure disorder], parents: neurological condition, near: [seizures], site: nerve}
  migraines: {names: [migraine headache, migrainous, migraine attack], parents: neurological condition, site: head}
  migraine with aura: {names: [classic migraine], parents: migraines, site: head}
  migraine without aura: {parents: migraines, site: head}
  hemiplegic migraine: {parents: migraines, site: head}
  status migrainosus: {parents: migraines, site: head}
  cluster headaches: {parents: neurological condition, site: head}
  trigeminal neuralgia: {parents: neurological condition, site: nerve}
  multiple sclerosis: {loose: [ms], parents: neurological condition, site: nerve}
  Parkinson's disease: {names: [parkinson, parkinsons], parents: neurological condition, site: nerve}
  dementia: {parents: neurological condition, site: brain}
  Alzheimer's disease: {names: [alzheimer, alzheimers], parents: dementia, site: brain}
  vascular dementia: {parents: dementia, site: brain}
  Lewy body dementia: {names: [dementia with lewy bodies], parents: dementia, site: brain}
  frontotemporal dementia: {parents: dementia, site: brain}
  mild cognitive impairment: {parents: neurological condition, site: nerve}
  motor neuron disease: {names: [motor neurone disease, mnd, amyotrophic lateral sclerosis, als, lou gehrig disease],
    parents: neurological condition, site: nerve}
  Huntington's disease: {names: [huntington, huntington chorea], parents: [neurological condition, genetic condition], site: nerve}
  myasthenia gravis: {names: [myasthenia], parents: [neurological condition, autoimmune disease], site: nerve}
  Guillain-Barre syndrome: {names: [guillain barre], parents: neurological condition, site: nerve}
  neuropathy: {names: [peripheral neuropathy, nerve damage, polyneuropathy], parents: neurological condition, site: nerve}
  diabetic neuropathy: {parents: [neuropathy, diabetes], site: nerve}
  Bell's palsy: {names: [bell palsy], parents: neurological condition, site: nerve}
  essential tremor: {parents: neurological condition, site: nerve}
  cerebral palsy: {parents: neurological condition, site: nerve}
  spina bifida: {parents: neurological condition, site: nerve}
  hydrocephalus: {names: [water on brain], parents: neurological condition, site: brain}
  intracranial hypertension: {names: [idiopathic intracranial hypertension, pseudotumor cerebri, raised intracranial pressure],
    parents: neurological condition, site: brain}
  Tourette's syndrome: {names: [tourette], parents: neurological condition, site: nerve}
  cauda equina syndrome: {names: [cauda equina], parents: neurological condition, site: nerve}
  spinal cord compression: {names: [cord compression, myelopathy], parents: neurological condition, site: nerve}
  postherpetic neuralgia: {names: [post herpetic neuralgia], parents: neurological condition, site: nerve}
  tension headaches: {names: [tension type headache], parents: headache}
  medication overuse headaches: {names: [rebound headache], parents: headache}
  febrile seizures:
    names: [febrile convulsion, febrile fit, fits with fevers, seizures with fevers, convulsions with fevers]
  delirium: {}
  a concussion: {names: [concussed], parents: head injury}
  a brain injury: {names: [traumatic brain injury, tbi], parents: head injury, site: brain}
  a spinal cord injury: {parents: injury, site: back}
  muscular dystrophy: {parents: genetic condition, site: muscle}
  carpal tunnel syndrome: {names: [carpal tunnel], site: wrist}
  a pinched nerve: {names: [trapped nerve, radiculopathy, nerve compression], site: nerve}
  a sleep disorder: {}
  narcolepsy: {parents: sleep disorder}
  restless legs syndrome: {names: [restless leg syndrome], parents: sleep disorder}
  chronic fatigue syndrome: {names: [cfs, myalgic encephalomyelitis]}
  fibromyalgia: {}
  a mental illness: {names: [mental health condition, mental health problem, mental health issue, mental health disorder,
    mental disorder, psychiatric illness, psychiatric condition, psychiatric disorder, psychiatric problem, psychiatric history,
    mental health history, psychological problem], functions: [mental health]}
  a mood disorder: {names: [affective disorder], parents: mental illness}
  depression: {names: [major depression, major depressive disorder, clinical depression, depressive disorder, mdd],
    parents: mood disorder, near: [low mood]}
  postpartum depression: {names: [postnatal depression, post natal depression, post partum depression], parents: depression}
  seasonal affective disorder: {parents: depression}
  dysthymia: {names: [persistent depressive disorder], parents: depression}
  bipolar disorder: {names: [bipolar, manic depression, bipolar affective disorder], parents: mood disorder}
  an anxiety disorder: {parents: mental illness, near: [anxiety]}
  generalized anxiety disorder: {names: [generalised anxiety disorder, generalized anxiety, generalised anxiety, gad],
    parents: anxiety disorder}
  panic disorder: {parents: anxiety disorder}
  social anxiety disorder: {names: [social anxiety, social phobia], parents: anxiety disorder}
  a phobia: {parents: anxiety disorder}
  agoraphobia: {parents: phobia}
  claustrophobia: {names: [claustrophobic], parents: phobia}
  obsessive-compulsive disorder: {names: [ocd], parents: mental illness}
  post-traumatic stress disorder: {names: [ptsd, post traumatic stress, posttraumatic stress disorder], parents: mental illness}
  psychosis: {names: [psychotic disorder, psychotic episode, psychotic illness], parents: mental illness}
  schizophrenia: {names: [schizophrenic], parents: psychosis}
  schizoaffective disorder: {names: [schizoaffective], parents: psychosis}
  an eating disorder: {parents: mental illness}
  anorexia nervosa: {names: [anorexic], loose: [anorexia], parents: eating disorder}
  bulimia: {names: [bulimia nervosa, bulimic], parents: eating disorder}
  binge eating disorder: {parents: eating disorder}
  a personality disorder: {parents: mental illness}
  borderline personality disorder: {names: [emotionally unstable personality disorder, eupd], parents: personality disorder}
  antisocial personality disorder: {parents: personality disorder}
  adjustment disorder: {parents: mental illness}
  body dysmorphic disorder: {names: [body dysmorphia], parents: mental illness}
  a nervous breakdown: {names: [mental breakdown], parents: mental illness}
  an addiction: {names: [addicted, substance use disorder], loose: [dependence]}
  alcoholism: {names: [alcohol use disorder, alcohol dependence, alcohol addiction, alcohol abuse], parents: addiction}
  drug addiction: {names: [drug dependence], parents: addiction}
  opioid addiction: {names: [opioid use disorder, opioid dependence], parents: drug addiction}
  gambling addiction: {names: [gambling problem], parents: addiction}
  ADHD: {names: [attention deficit disorder, attention deficit hyperactivity disorder]}
  autism: {names: [autistic, autism spectrum disorder, asperger, asperger syndrome]}
  a learning disability: {names: [intellectual disability, learning difficulty]}
  dyslexia: {names: [dyslexic]}
  developmental delay: {}
