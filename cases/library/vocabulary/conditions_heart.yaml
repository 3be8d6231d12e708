# Conditions of the heart, the vessels and the blood. Model-written, and not reviewed by a clinician.
kind: condition
terms:
  cardiovascular disease: {names: [cvd, circulatory disease]}
  heart disease: {names: [cardiac disease, heart condition, cardiac condition, cardiac history], parents: cardiovascular disease,
    site: heart}
  coronary artery disease: {names: [coronary disease, coronary heart disease, ischemic heart disease, ischaemic heart disease, cad, ihd,
    blocked coronary artery, heart blockage], parents: heart disease, site: heart}
  acute coronary syndrome: {names: [acs], parents: coronary artery disease, site: heart}
  a heart attack: {names: [myocardial infarction, mi, stemi, nstemi, coronary thrombosis], parents: acute coronary syndrome,
    near: [angina, cardiac arrest], site: heart}
  angina: {names: [angina pectoris], parents: coronary artery disease, site: heart}
  stable angina: {parents: angina, site: heart}
  unstable angina: {parents: [angina, acute coronary syndrome], site: heart}
  heart failure:
    names: [cardiac failure, congestive heart failure, congestive cardiac failure, chf, ccf, weak heart, left ventricular
      failure, heart is weak]
    parents: heart disease
    site: heart
  an arrhythmia: {names: [dysrhythmia, heart rhythm problem, heart rhythm disorder, abnormal heart rhythm, irregular rhythm,
      irregular heart rhythm], parents: heart disease,
    site: heart}
  atrial fibrillation: {names: [afib, af], loose: [fib], parents: arrhythmia, site: heart}
  atrial flutter: {parents: arrhythmia, site: heart}
  supraventricular tachycardia: {names: [svt], parents: arrhythmia, site: heart}
  ventricular tachycardia: {names: [v tach, vtach], parents: arrhythmia, site: heart}
  ventricular fibrillation: {names: [v fib, vfib], parents: arrhythmia, site: heart}
  heart block: {names: [av block, atrioventricular block, bundle branch block], parents: arrhythmia, site: heart}
  long QT syndrome: {names: [long qt, prolonged qt], parents: arrhythmia, site: heart}
  Wolff-Parkinson-White syndrome: {names: [wolff parkinson white, wpw], parents: arrhythmia, site: heart}
  Brugada syndrome: {names: [brugada], parents: arrhythmia, site: heart}
  sick sinus syndrome: {parents: arrhythmia, site: heart}
  a cardiac arrest: {names: [heart stopped], parents: heart disease, site: heart}
  sudden cardiac death: {names: [sudden heart death], parents: [cardiac arrest, death], site: heart}
  heart valve disease:
    names: [valve disease, valvular disease, valvular heart disease, valve problem, heart valve problem, leaky valve, leaky
      heart valve, valve disorder, faulty valve, narrowed valve, damaged valve]
    parents: heart disease
    site: heart
  aortic stenosis: {parents: heart valve disease, site: heart}
  aortic regurgitation: {names: [aortic insufficiency], parents: heart valve disease, site: heart}
  mitral stenosis: {parents: heart valve disease, site: heart}
  mitral regurgitation: {names: [mitral insufficiency], parents: heart valve disease, site: heart}
  mitral valve prolapse: {parents: heart valve disease, site: heart}
  cardiomyopathy: {names: [heart muscle disease], parents: heart disease, site: heart}
  hypertrophic cardiomyopathy: {names: [hcm, hocm], parents: cardiomyopathy, site: heart}
  dilated cardiomyopathy: {parents: cardiomyopathy, site: heart}
  an enlarged heart: {names: [cardiomegaly], parents: heart disease, site: heart}
  congenital heart disease: {names: [heart defect, congenital heart defect], parents: heart disease, site: heart}
  a hole in the heart: {names: [septal defect, atrial septal defect, ventricular septal defect, vsd, patent foramen ovale, pfo],
    parents: congenital heart disease, site: heart}
  pericarditis:
    parents: heart disease
    site: heart
    names: [inflammation of lining around heart, inflammation around heart, inflamed heart lining]
  myocarditis: {parents: heart disease, site: heart}
  endocarditis: {names: [infective endocarditis], parents: heart disease, site: heart}
  a pericardial effusion: {names: [fluid around heart], parents: heart disease, site: heart}
  rheumatic heart disease: {parents: heart disease, site: heart}
  vascular disease: {names: [blood vessel disease], parents: cardiovascular disease, site: blood vessel}
  atherosclerosis: {names: [hardening of arteries, clogged arteries, blocked arteries, furred arteries, arteriosclerosis],
    parents: vascular disease, site: blood vessel}
  peripheral artery disease: {names: [peripheral arterial disease, peripheral vascular disease, pvd, poor circulation,
      bad circulation, poor circulation in legs, circulation problems in legs], parents: vascular disease,
    site: blood vessel}
  carotid artery disease: {names: [carotid stenosis, carotid disease], parents: vascular disease, site: blood vessel}
  an aneurysm: {names: [aneurism], parents: vascular disease, site: blood vessel}
  a brain aneurysm: {names: [cerebral aneurysm, intracranial aneurysm, berry aneurysm, aneurysm in brain, brain aneurism],
    parents: aneurysm, site: brain}
  an aortic aneurysm: {names: [abdominal aortic aneurysm, aaa], parents: aneurysm, site: blood vessel}
  an aortic dissection: {names: [torn aorta], loose: [dissection], parents: vascular disease, site: blood vessel}
  an arteriovenous malformation: {names: [avm], parents: vascular disease, site: blood vessel}
  a heart murmur: {names: [murmur], site: heart}
  rheumatic fever: {}
  high blood pressure: {names: [hypertension, hypertensive, htn, high bp, raised blood pressure, elevated blood pressure,
    blood pressure problem, blood pressure issue], functions: [blood pressure, bp]}
  low blood pressure: {names: [hypotension, low bp]}
  postural hypotension: {names: [orthostatic hypotension], parents: low blood pressure}
  postural tachycardia syndrome: {names: [postural orthostatic tachycardia syndrome, pots syndrome]}
  high cholesterol:
    names: [hypercholesterolemia, hypercholesterolaemia, hyperlipidemia, hyperlipidaemia, dyslipidemia, dyslipidaemia, raised
      cholesterol, elevated cholesterol, high lipids, cholesterol problem, cholesterol issue, hld]
    functions: [cholesterol, lipids]
    loose: [triglycerides]
  familial hypercholesterolemia: {names: [familial hypercholesterolaemia], parents: high cholesterol}
  high triglycerides: {names: [hypertriglyceridemia, hypertriglyceridaemia, elevated triglycerides, raised triglycerides],
    near: [high cholesterol]}
  varicose veins: {names: [varicosities], site: blood vessel}
  venous insufficiency: {names: [chronic venous insufficiency], site: blood vessel}
  phlebitis: {names: [thrombophlebitis], site: blood vessel}
  Raynaud's: {names: [raynaud disease, raynaud phenomenon, raynaud syndrome]}
  lymphedema: {names: [lymphoedema]}
  a blood clot: {names: [clot, thrombosis, thrombus, embolism, thromboembolism, venous thromboembolism, vte]}
  a deep vein thrombosis: {names: [dvt, deep venous thrombosis, clot in leg, blood clot in leg, leg clot], parents: blood clot,
    site: leg}
  a pulmonary embolism: {names: [pulmonary embolus, pulmonary emboli, clot in lung, blood clot in lung, clot on lung,
    blood clot on lung, lung clot], loose: [pe], parents: blood clot, site: lung}
  cerebral venous thrombosis: {names: [cvst, venous sinus thrombosis, cerebral venous sinus thrombosis], parents: blood clot,
    site: brain}
  a blood disorder: {names: [blood disease, blood condition, hematological disorder, haematological disorder]}
  anemia: {names: [anaemia, anemic, anaemic, low hemoglobin, low haemoglobin, low blood count], parents: blood disorder,
    near: [iron deficiency]}
  iron deficiency anemia: {names: [iron deficiency anaemia], parents: [anemia, iron deficiency]}
  pernicious anemia: {names: [pernicious anaemia], parents: [anemia, vitamin b12 deficiency, autoimmune disease]}
  hemolytic anemia: {names: [haemolytic anaemia], parents: anemia}
  aplastic anemia: {names: [aplastic anaemia], parents: anemia}
  sickle cell disease: {names: [sickle cell, sickle cell anemia, sickle cell anaemia], parents: [anemia, genetic condition]}
  sickle cell trait: {parents: blood disorder, near: [sickle cell disease]}
  thalassemia: {names: [thalassaemia], parents: [blood disorder, genetic condition]}
  G6PD deficiency: {names: [g6pd], parents: [blood disorder, genetic condition]}
  a clotting disorder: {names: [clotting problem, blood clotting disorder, blood clotting problem, coagulation disorder,
      coagulopathy, ability to clot],
    parents: blood disorder}
  a bleeding disorder: {names: [bleeding condition, bleeding diathesis], parents: clotting disorder}
  hemophilia: {names: [haemophilia], parents: bleeding disorder}
  von Willebrand disease: {names: [von willebrand], parents: bleeding disorder}
  thrombophilia: {names: [hypercoagulability, hypercoagulable state, sticky blood], parents: clotting disorder}
  factor V Leiden: {names: [factor five leiden, factor 5 leiden], parents: thrombophilia}
  antiphospholipid syndrome: {names: [hughes syndrome], parents: [thrombophilia, autoimmune disease]}
  low platelets: {names: [thrombocytopenia, low platelet count], parents: blood disorder}
  immune thrombocytopenia: {names: [itp], parents: low platelets}
  neutropenia: {names: [low neutrophils], parents: blood disorder}
  polycythemia: {names: [polycythaemia, polycythemia vera, polycythaemia vera], parents: blood disorder}
  myelodysplasia: {names: [myelodysplastic syndrome], parents: blood disorder}
