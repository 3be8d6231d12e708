# Operations and other treatments. Model-written, and not reviewed by a clinician.
kind: procedure
terms:
  heart surgery: {names: [cardiac surgery, heart operation], parents: surgery, site: heart}
  open heart surgery: {parents: heart surgery, site: heart}
  a heart bypass: {names: [bypass surgery, coronary bypass, coronary artery bypass, coronary artery bypass graft, cabg, triple bypass,
    double bypass, quadruple bypass, bypass], parents: heart surgery, site: heart}
  a valve replacement:
    names: [heart valve replacement, valve surgery, artificial valve, mechanical valve, prosthetic valve, tavi, tavr, artificial
      heart valve, prosthetic heart valve, mechanical heart valve]
    parents: [heart surgery, implant]
    site: heart
  a heart transplant: {parents: [heart surgery, transplant], site: heart}
  a stent: {names: [heart stent, cardiac stent, coronary stent], near: [angioplasty]}
  an angioplasty: {names: [pci, percutaneous coronary intervention, balloon angioplasty]}
  a pacemaker: {names: [pace maker], site: heart, parents: [implant]}
  an implanted defibrillator:
    names: [defibrillator, icd, implantable cardioverter defibrillator]
    site: heart
    parents: [implant]
  a cardiac ablation: {names: [catheter ablation], loose: [ablation], site: heart}
  a cardioversion: {site: heart}
  CPR: {names: [cardiopulmonary resuscitation, resuscitated]}
  vascular surgery: {parents: surgery, site: blood vessel}
  a carotid endarterectomy: {names: [endarterectomy], parents: vascular surgery, site: blood vessel}
  an aneurysm repair: {names: [aneurysm clipping, aneurysm coiling], parents: vascular surgery, site: blood vessel}
  varicose vein surgery: {names: [vein stripping], parents: vascular surgery, site: blood vessel}
  abdominal surgery: {names: [stomach surgery, belly surgery, tummy surgery, abdominal operation], parents: surgery, site: abdomen}
  an appendectomy:
    names: [appendix out, appendicectomy, appendix removed, appendix removal, appendix taken out, appendix surgery]
    parents: abdominal surgery
    site: abdomen
    functions: [still got appendix, still have appendix]
  gallbladder surgery: {names: [gallbladder out, cholecystectomy, gallbladder removed, gallbladder removal, gallbladder taken out,
    gallbladder operation, gall bladder out, gall bladder removed, lap chole], parents: abdominal surgery, site: gallbladder}
  a splenectomy: {names: [spleen out, spleen removed], parents: abdominal surgery, site: spleen}
  bowel surgery: {names: [bowel resection, colon surgery], parents: abdominal surgery, site: bowel}
  a colectomy: {names: [hemicolectomy, colon removed], parents: bowel surgery, site: bowel}
  a stoma: {names: [ostomy, stoma bag], parents: abdominal surgery, site: abdomen}
  a colostomy: {names: [colostomy bag], parents: stoma, site: abdomen}
  an ileostomy: {parents: stoma, site: abdomen}
  weight loss surgery: {names: [bariatric surgery], parents: abdominal surgery, site: abdomen}
  a gastric bypass: {names: [gastric bypass surgery, roux en y], parents: weight loss surgery, site: abdomen}
  a gastric sleeve: {names: [sleeve gastrectomy], parents: weight loss surgery, site: abdomen}
  a gastric band: {names: [lap band], parents: weight loss surgery, site: abdomen}
  a gastrectomy: {parents: abdominal surgery, site: abdomen}
  a fundoplication: {names: [nissen fundoplication, reflux surgery], parents: abdominal surgery, site: abdomen}
  a Whipple procedure: {names: [pancreaticoduodenectomy], parents: abdominal surgery, site: abdomen}
  a laparotomy: {parents: abdominal surgery, site: abdomen}
  a liver transplant: {parents: [abdominal surgery, transplant], site: liver}
  a cesarean:
    names: [caesarean, c section, cesarean section, caesarean section, caesarian, cesarian, csection]
    parents: [abdominal surgery, past pregnancy]
    site: abdomen
  keyhole surgery: {names: [laparoscopy, laparoscopic surgery], parents: surgery}
  a hernia repair: {names: [hernia surgery, hernia operation, herniorrhaphy], parents: surgery}
  hemorrhoid surgery: {names: [hemorrhoidectomy, haemorrhoidectomy], parents: surgery}
  a transplant: {names: [organ transplant, transplantation], parents: surgery}
  a kidney transplant: {names: [renal transplant], parents: transplant, site: kidney}
  a lung transplant: {parents: transplant, site: lung}
  a bone marrow transplant: {names: [stem cell transplant], near: [transplant]}
  a kidney removed: {names: [nephrectomy], parents: surgery, site: kidney}
  lithotripsy: {names: [shock wave lithotripsy]}
  prostate surgery: {names: [prostate operation], parents: surgery, site: prostate}
  a prostatectomy: {names: [prostate removed], parents: prostate surgery, site: prostate}
  a TURP: {names: [transurethral resection of prostate], parents: prostate surgery, site: prostate}
  bladder surgery: {parents: surgery, site: bladder}
  a vasectomy: {parents: [surgery, sterilization]}
  a circumcision: {names: [circumcised], parents: surgery}
  a testicle removed: {names: [orchiectomy, orchidectomy], parents: surgery, site: testicle}
  sterilization: {names: [sterilisation, sterilized, sterilised]}
  gynecological surgery: {names: [gynaecological surgery, gynecologic surgery], parents: surgery}
  a hysterectomy: {names: [womb removed, uterus removed, womb out], parents: gynecological surgery, site: womb}
  an oophorectomy: {names: [ovaries removed, ovaries out], parents: gynecological surgery, site: ovary}
  a tubal ligation: {names: [tubes tied], parents: [gynecological surgery, sterilization]}
  a myomectomy: {names: [fibroids removed], parents: gynecological surgery, site: womb}
  a D and C: {names: [dilation and curettage, dilatation and curettage], parents: gynecological surgery}
  an endometrial ablation: {parents: gynecological surgery, site: womb}
  a LEEP: {names: [lletz, cone biopsy], parents: gynecological surgery, site: cervix}
  an abortion: {names: [termination, termination of pregnancy, terminated pregnancy]}
  fertility treatment: {names: [assisted conception]}
  IVF: {names: [in vitro fertilization, in vitro fertilisation], parents: fertility treatment}
  an episiotomy: {}
  a forceps delivery: {names: [forceps]}
  breast surgery: {parents: surgery, site: breast}
  a mastectomy: {names: [breast removed], parents: breast surgery, site: breast}
  a lumpectomy: {parents: breast surgery, site: breast}
  breast implants: {names: [breast augmentation], parents: breast surgery, site: breast}
  a breast reduction: {parents: breast surgery, site: breast}
  orthopedic surgery: {names: [orthopaedic surgery], parents: surgery}
  a joint replacement: {names: [arthroplasty, artificial joint], parents: orthopedic surgery, site: joint}
  a hip replacement: {names: [hip replaced, total hip replacement, artificial hip], parents: joint replacement, site: hip}
  a knee replacement: {names: [knee replaced, total knee replacement, artificial knee], parents: joint replacement, site: knee}
  a shoulder replacement: {parents: joint replacement, site: shoulder}
  an arthroscopy: {names: [arthroscopic surgery], parents: orthopedic surgery, site: joint}
  an ACL repair: {names: [acl reconstruction, acl surgery], parents: orthopedic surgery, site: knee}
  a rotator cuff repair: {parents: orthopedic surgery, site: shoulder}
  a carpal tunnel release: {names: [carpal tunnel surgery], parents: orthopedic surgery, site: wrist}
  a fracture repair: {names: [internal fixation, orif, plates and screws], parents: orthopedic surgery}
  bunion surgery: {names: [bunionectomy], parents: orthopedic surgery, site: foot}
  back surgery: {names: [spinal surgery, spine surgery, back operation], parents: surgery, site: back}
  a spinal fusion: {parents: back surgery, site: back}
  a discectomy: {names: [microdiscectomy, diskectomy], parents: back surgery, site: back}
  a laminectomy: {names: [spinal decompression], parents: back surgery, site: back}
  an amputation: {names: [amputated], parents: surgery}
  brain surgery: {names: [neurosurgery, craniotomy], parents: surgery, site: brain}
  a brain shunt: {names: [vp shunt, ventriculoperitoneal shunt], loose: [shunt], parents: surgery}
  lung surgery: {names: [pneumonectomy, thoracotomy], parents: surgery, site: lung}
  thyroid surgery: {names: [thyroidectomy, thyroid removed], parents: surgery, site: thyroid}
  a tonsillectomy: {names: [tonsils out, tonsils removed, tonsils taken out, tonsil removal], parents: surgery, site: tonsil}
  an adenoidectomy: {names: [adenoids out, adenoids removed], parents: surgery}
  ear tubes: {names: [grommets, tympanostomy, myringotomy], parents: surgery, site: ear}
  a cochlear implant: {parents: surgery, site: ear}
  sinus surgery: {parents: surgery, site: sinuses}
  nose surgery: {names: [septoplasty, rhinoplasty, nose job], parents: surgery, site: nose}
  a tracheostomy: {names: [tracheotomy], parents: surgery}
  eye surgery: {parents: surgery, site: eye}
  cataract surgery: {names: [cataract operation, cataracts removed, cataract removal], parents: eye surgery, site: eye}
  laser eye surgery: {names: [lasik], parents: eye surgery, site: eye}
  plastic surgery: {names: [cosmetic surgery], parents: surgery}
  liposuction: {parents: plastic surgery}
  a tummy tuck: {names: [abdominoplasty], parents: plastic surgery}
  a facelift: {parents: plastic surgery}
  a skin graft: {parents: plastic surgery}
  a mole removed: {names: [mole removal]}
  dental work: {names: [dental treatment, dental procedure, dental surgery]}
  a tooth out: {names: [tooth extraction, tooth pulled, teeth pulled, dental extraction, tooth removed, teeth out],
    parents: dental work}
  wisdom teeth out: {names: [wisdom teeth removed, wisdom tooth removed, wisdom tooth out, wisdom teeth], parents: tooth out}
  a root canal: {parents: dental work}
  a hospital stay: {names: [hospitalization, hospitalisation, hospitalized, hospitalised, hospital admission, admitted to hospital,
    stay in hospital, been in hospital, inpatient, overnight in hospital], loose: [admitted, admission]}
  intensive care: {names: [icu, itu, intensive care unit, critical care], parents: hospital stay}
  a psychiatric admission:
    names: [psychiatric hospitalization, psychiatric hospital, psych ward, psychiatric ward, admitted to psychiatric hospital,
      admitted to psychiatric ward, admitted to psychiatric unit, psychiatric unit, sectioned, admitted to mental hospital]
    parents: hospital stay
  an emergency room visit: {names: [emergency room, emergency department, er visit, accident and emergency]}
  a breathing tube: {names: [intubation, intubated, ventilator, mechanical ventilation, life support, breathing machine]}
  oxygen therapy: {names: [home oxygen, oxygen at home, supplemental oxygen], loose: [oxygen]}
  CPAP: {names: [cpap machine, bipap]}
  a chest drain: {names: [chest tube]}
  a blood transfusion: {names: [transfusion, transfused, blood products]}
  an iron infusion: {}
  a drip: {names: [iv fluids, intravenous fluids], loose: [drip]}
  a central line: {names: [picc line, picc]}
  a feeding tube: {names: [peg tube, nasogastric tube, ng tube]}
  a urinary catheter: {names: [catheter, foley, foley catheter, catheterized, catheterised]}
  dialysis: {names: [kidney dialysis]}
  hemodialysis: {names: [haemodialysis], parents: dialysis}
  peritoneal dialysis: {parents: dialysis}
  cancer treatment: {names: [cancer therapy]}
  chemotherapy: {names: [chemo], parents: cancer treatment}
  radiotherapy: {names: [radiation therapy, radiation treatment, brachytherapy], parents: cancer treatment}
  immunotherapy: {}
  radioactive iodine: {names: [radioiodine]}
  an anesthetic: {names: [anaesthetic, anesthesia, anaesthesia]}
  a general anesthetic: {names: [general anaesthetic, general anesthesia, general anaesthesia], parents: anesthetic}
  an epidural: {names: [spinal anesthetic, spinal anaesthetic, spinal block], parents: anesthetic}
  a nerve block: {}
  a steroid injection:
    names: [cortisone shot, cortisone injection, steroid shot, joint injection, injection into knee, injection in knee,
      injection into joint, injection in joint, knee injection, needle in joint, needle in knee]
  stitches: {names: [sutures]}
  a plaster cast: {loose: [cast]}
  a splint: {}
  physical therapy: {names: [physiotherapy, physio, physical therapist, physiotherapist], loose: [pt]}
  occupational therapy: {names: [occupational therapist]}
  speech therapy: {names: [speech therapist, speech and language therapy]}
  cardiac rehabilitation: {names: [cardiac rehab]}
  pulmonary rehabilitation: {names: [pulmonary rehab]}
  addiction treatment: {names: [drug rehab, alcohol rehab, detox], loose: [rehab]}
  chiropractic treatment: {names: [chiropractor, chiropractic, spinal manipulation]}
  osteopathy: {names: [osteopath]}
  acupuncture: {names: [acupuncturist]}
  massage therapy: {names: [massage therapist]}
  a TENS machine: {names: [tens unit]}
  counseling: {names: [counselling, psychotherapy, talk therapy, talking therapy, counselor, counsellor, psychologist],
    loose: [therapist, therapy]}
  cognitive behavioral therapy: {names: [cognitive behavioural therapy, cbt], parents: counseling}
  electroconvulsive therapy: {names: [ect]}
  light therapy: {names: [phototherapy]}
  allergy shots: {names: [allergy injection, desensitization, desensitisation]}
  palliative care: {names: [hospice, hospice care]}
  an implant:
    names: [implanted device, metal implant, metal in body, metalwork, metal plate, prosthesis, medical device, shrapnel]
    denial: "I don't have any implants."
  dental crowns: {names: [crowns, capped teeth, dental caps, dental bridge, veneers], loose: [caps]}
