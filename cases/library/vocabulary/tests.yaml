# Tests that a patient may have had. Model-written, and not reviewed by a clinician.
kind: test
terms:
  medical tests: {names: [investigations]}
  a blood test: {names: [blood work, bloodwork, lab work, lab test, blood drawn, blood draw, blood taken, blood panel], loose: [labs],
    parents: medical tests}
  a complete blood count: {names: [cbc, full blood count, fbc, blood count], parents: blood test}
  a metabolic panel: {names: [basic metabolic panel, comprehensive metabolic panel, bmp, cmp, electrolytes, urea and electrolytes],
    parents: blood test}
  a kidney function test: {names: [renal function test, creatinine, egfr, renal panel], parents: blood test}
  a liver function test: {names: [lft, lfts, liver test, liver enzymes, liver panel], parents: blood test}
  a thyroid test: {names: [thyroid function test, tsh, tft, tfts, thyroid checked], parents: blood test}
  a cholesterol test: {names: [lipid panel, lipid profile, cholesterol checked, cholesterol check, cholesterol tested],
    parents: blood test}
  a blood sugar test: {names: [glucose test, blood glucose test, fasting glucose, blood sugar checked, blood glucose checked,
    sugar checked, diabetes test], parents: blood test}
  an HbA1c: {names: [a1c, hemoglobin a1c, haemoglobin a1c, glycated hemoglobin], parents: blood sugar test}
  a glucose tolerance test: {names: [ogtt], parents: blood sugar test}
  a troponin: {names: [troponin test, cardiac enzymes], parents: blood test}
  a BNP: {names: [nt probnp, natriuretic peptide], parents: blood test}
  a D-dimer: {parents: blood test}
  a clotting test: {names: [coagulation screen, clotting screen, inr, prothrombin time, aptt], parents: blood test}
  a CRP: {names: [c reactive protein], parents: blood test}
  an ESR: {names: [sed rate, sedimentation rate, erythrocyte sedimentation rate], parents: blood test}
  a PSA test: {names: [psa, prostate specific antigen, prostate blood test], parents: blood test}
  iron studies: {names: [ferritin, iron level], parents: blood test}
  a blood culture: {parents: blood test}
  a blood gas: {names: [arterial blood gas, abg], parents: blood test}
  a lipase: {parents: blood test}
  an amylase: {parents: blood test}
  a lactate level: {parents: blood test}
  a uric acid test: {names: [uric acid, urate], parents: blood test}
  a rheumatoid factor: {parents: blood test}
  an antinuclear antibody test: {names: [antinuclear antibodies], parents: blood test}
  a creatine kinase: {names: [cpk], parents: blood test}
  a blood group test: {names: [type and screen, group and save, crossmatch], parents: blood test}
  a urine test: {names: [urinalysis, urine sample, urine dip, urine dipstick, urine analysis, urine tested], parents: medical tests}
  a urine culture: {names: [midstream urine, msu], parents: urine test}
  a pregnancy test: {names: [hcg, beta hcg], parents: medical tests}
  a drug test: {names: [drug screen, toxicology screen, tox screen], parents: medical tests}
  a stool test: {names: [stool sample, poo sample, poo test], parents: medical tests}
  a stool culture: {parents: stool test}
  a fecal blood test: {names: [fecal occult blood test, faecal occult blood test, fobt, fecal immunochemical test,
    faecal immunochemical test, cologuard], parents: stool test}
  a calprotectin: {names: [fecal calprotectin, faecal calprotectin], parents: stool test}
  an STI test: {names: [std test, sti screen, std screen, sexual health screen, sexual health check, tested for sti, tested for std,
    tested for stis, tested for stds, sti check], parents: medical tests}
  an HIV test: {names: [tested for hiv], parents: sti test}
  a COVID test: {names: [covid swab, lateral flow test, tested for covid], parents: medical tests}
  a TB test: {names: [mantoux, ppd test, tuberculin test, quantiferon, tested for tb], parents: medical tests}
  a swab: {parents: medical tests}
  a throat swab: {names: [throat culture, strep test, rapid strep test], parents: swab}
  a sputum test: {names: [sputum culture, sputum sample], parents: medical tests}
  an allergy test: {names: [skin prick test, patch test], parents: medical tests}
  a genetic test: {names: [genetic screening, dna test], parents: medical tests}
  a heart test: {names: [cardiac test, cardiac workup, heart checked], parents: medical tests, site: heart}
  an ECG: {names: [ekg, electrocardiogram, heart tracing], parents: heart test, site: heart}
  an echocardiogram: {names: [echo, heart ultrasound, cardiac ultrasound, echocardiography], parents: [heart test, ultrasound],
    site: heart}
  a stress test: {names: [exercise stress test, treadmill test, exercise tolerance test, exercise ecg, cardiac stress test],
    parents: heart test, site: heart}
  a heart monitor: {names: [holter, holter monitor, event monitor, 24 hour ecg, loop recorder], parents: heart test, site: heart}
  a coronary angiogram: {names: [cardiac catheterization, cardiac catheterisation, heart catheterization, cardiac cath, heart cath,
    coronary angiography], loose: [catheterization], parents: [heart test, angiogram], site: heart}
  a tilt table test: {names: [tilt test], parents: heart test, site: heart}
  imaging: {names: [imaging test, imaging study, radiology], parents: medical tests}
  an X-ray: {names: [xray, radiograph, plain film], parents: imaging}
  a chest X-ray: {names: [cxr, chest xray, chest radiograph], parents: x-ray, site: chest}
  a back X-ray: {names: [spine x ray, spinal x ray, lumbar x ray, lumbar spine x ray], parents: x-ray, site: back}
  an abdominal X-ray: {names: [kub], parents: x-ray, site: abdomen}
  a scan: {parents: imaging}
  a CT scan: {names: [ct, cat scan, computed tomography], parents: scan}
  a head CT: {names: [ct head, brain ct, ct brain, head ct scan], parents: [ct scan, brain scan], site: head}
  a chest CT: {names: [ct chest], parents: ct scan, site: chest}
  a CT pulmonary angiogram: {names: [ctpa], parents: chest ct, site: chest}
  an abdominal CT: {names: [ct abdomen], parents: ct scan, site: abdomen}
  a CT angiogram: {names: [ct angiography, cta], parents: [ct scan, angiogram]}
  an MRI: {names: [mri scan, magnetic resonance imaging], parents: scan}
  a brain MRI: {names: [mri brain, head mri, mri head], parents: [mri, brain scan], site: head}
  a spine MRI: {names: [mri spine, back mri, mri back, lumbar mri], parents: mri, site: back}
  a brain scan: {names: [head scan], parents: scan, site: head}
  an ultrasound: {names: [ultrasound scan, sonogram, sonography], parents: scan}
  an abdominal ultrasound: {parents: ultrasound, site: abdomen}
  a pelvic ultrasound: {names: [transvaginal ultrasound], parents: ultrasound, site: pelvis}
  a kidney ultrasound: {names: [renal ultrasound], parents: ultrasound, site: kidney}
  a Doppler scan: {names: [doppler, doppler ultrasound, duplex scan], parents: ultrasound}
  a bladder scan: {names: [post void residual], parents: ultrasound, site: bladder}
  a PET scan: {names: [pet ct, positron emission tomography], parents: scan}
  a bone scan: {names: [bone scintigraphy], parents: scan}
  a bone density scan: {names: [dexa, dexa scan, dxa, bone density test], parents: scan}
  a V/Q scan: {names: [vq scan, ventilation perfusion scan], parents: scan}
  a mammogram: {names: [mammography, breast screening, breast cancer screening], parents: [imaging, cancer screening]}
  an angiogram: {names: [angiography, arteriogram], parents: imaging}
  a barium swallow: {names: [barium meal, barium test], parents: imaging}
  a barium enema: {parents: imaging}
  an endoscopy: {names: [camera test, scope], parents: medical tests}
  a colonoscopy: {parents: endoscopy, near: [bowel cancer screening]}
  a sigmoidoscopy: {names: [flexible sigmoidoscopy], parents: endoscopy}
  a gastroscopy: {names: [upper endoscopy, egd, ogd, upper gi endoscopy], parents: endoscopy}
  a bronchoscopy: {parents: endoscopy}
  a cystoscopy: {parents: endoscopy}
  a hysteroscopy: {parents: endoscopy}
  a laryngoscopy: {parents: endoscopy}
  an ERCP: {parents: endoscopy}
  a colposcopy: {parents: medical tests}
  a biopsy: {names: [biopsies, tissue sample], parents: medical tests}
  a bone marrow biopsy: {parents: biopsy}
  a lumbar puncture: {names: [spinal tap], parents: medical tests}
  an EEG: {names: [electroencephalogram], parents: medical tests}
  a nerve conduction study: {names: [nerve conduction test, emg, electromyography], parents: medical tests}
  a sleep study: {names: [polysomnography], parents: medical tests}
  a breathing test: {names: [lung function test, pulmonary function test, spirometry, pft, pfts], parents: medical tests, site: lung}
  a peak flow test: {names: [peak flow], parents: breathing test, site: lung}
  a hearing test: {names: [audiogram, audiometry, hearing checked], parents: medical tests}
  an eye test: {names: [eye exam, vision test, eyes tested, eyes checked, sight test, eyes last tested,
    eyes last checked], parents: medical tests}
  a prostate exam: {names: [prostate check, prostate checked, prostate examination], parents: medical tests, near: [rectal exam,
    psa test]}
  a rectal exam: {names: [rectal examination, digital rectal exam, digital rectal examination, dre], parents: medical tests}
  a pelvic exam: {names: [pelvic examination, vaginal examination, internal examination], parents: medical tests}
  a breast exam: {names: [breast examination], parents: medical tests}
  a blood pressure check: {names: [blood pressure checked, blood pressure measured, blood pressure taken], parents: medical tests}
  urodynamic tests: {names: [urodynamics, uroflowmetry], parents: medical tests}
  a semen analysis: {names: [sperm count], parents: medical tests}
  an amniocentesis: {parents: medical tests}
  cancer screening: {names: [screened for cancer, screening for cancer, cancer check, checked for cancer],
      parents: medical tests}
  a Pap smear: {names: [pap test, smear test, cervical smear, cervical screening, cervical cancer screening, pap], loose: [smear],
    parents: cancer screening}
  bowel cancer screening: {names: [colon cancer screening, colorectal cancer screening, bowel screening], parents: cancer screening}
  a checkup: {names: [check up, annual physical, annual exam, health check, yearly physical, wellness visit]}
