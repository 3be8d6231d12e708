# Parts of the body. A parent is the larger part that holds it. Model-written.
kind: site
terms:
  head: {names: [skull, cranial]}
  scalp: {parents: head}
  forehead: {names: [frontal], parents: head}
  temple: {parents: head}
  back of the head: {names: [occiput, occipital], parents: head}
  brain: {names: [cerebral]}
  face: {names: [facial, cheek]}
  eye: {names: [ocular, eyeball]}
  eyelid: {parents: eye}
  ear: {}
  nose: {names: [nasal, nostril]}
  sinuses: {names: [sinus]}
  mouth: {}
  lip: {parents: mouth}
  tongue: {parents: mouth}
  gum: {parents: mouth}
  teeth: {names: [tooth, dental], parents: mouth}
  jaw: {}
  throat: {names: [pharynx, larynx, back of throat]}
  tonsil: {parents: throat}
  neck: {}
  thyroid: {}
  chest: {names: [thorax, chest wall]}
  breastbone: {names: [sternum, retrosternal, substernal], parents: chest}
  rib: {names: [ribcage], parents: chest}
  breast: {names: [nipple, boob]}
  heart: {names: [cardiac, cardiovascular]}
  lung: {names: [pulmonary, respiratory, airway]}
  back: {names: [spine, spinal]}
  upper back: {names: [thoracic spine], parents: back}
  shoulder blade: {names: [scapula], parents: [upper back, shoulder]}
  lower back: {names: [low back, lumbar, small of back], parents: back}
  tailbone: {names: [coccyx, sacrum]}
  flank: {names: [loin]}
  abdomen: {names: [abdominal, stomach, tummy, belly]}
  upper abdomen: {names: [epigastric, epigastrium, upper abdominal, upper stomach], parents: abdomen}
  lower abdomen: {names: [lower abdominal, lower stomach, lower belly, lower tummy, suprapubic], parents: abdomen}
  esophagus: {names: [oesophagus, gullet]}
  bowel: {names: [gut, intestine, intestinal, colon, gastrointestinal, gi, digestive]}
  rectum: {names: [rectal, anus, anal, back passage]}
  liver: {names: [hepatic]}
  gallbladder: {names: [gall bladder]}
  pancreas: {names: [pancreatic]}
  spleen: {}
  kidney: {names: [renal]}
  bladder: {names: [urinary, urinary tract, waterworks]}
  pelvis: {names: [pelvic]}
  groin: {}
  genitals: {names: [genital, private parts, privates]}
  saddle area: {names: [perineum, perineal, between legs, saddle region]}
  prostate: {}
  penis: {names: [penile], parents: genitals}
  testicle: {names: [testicular, testes, scrotum, scrotal], parents: genitals}
  vagina: {names: [vaginal, vulva], parents: genitals}
  womb: {names: [uterus, uterine]}
  ovary: {names: [ovarian]}
  cervix: {}
  buttock: {names: [butt, bum, glute]}
  limb: {names: [extremity]}
  arm: {names: [upper limb, upper extremity], parents: limb}
  shoulder: {}
  armpit: {names: [axilla, underarm, under arms, under arm]}
  elbow: {parents: [arm, joint]}
  forearm: {parents: arm}
  wrist: {parents: [arm, joint]}
  hand: {names: [palm], parents: limb}
  finger: {names: [thumb, fingertip, knuckles], parents: hand}
  leg: {names: [lower leg, lower limb, lower extremity], parents: limb}
  hip: {parents: joint}
  thigh: {names: [hamstring], parents: leg}
  knee: {parents: [leg, joint]}
  calf: {names: [calves], parents: leg}
  shin: {parents: leg}
  ankle: {parents: [leg, joint]}
  foot: {names: [feet], parents: limb}
  heel: {parents: foot}
  toe: {parents: foot}
  joint: {}
  muscle: {names: [muscular]}
  bone: {}
  nerve: {names: [neurological, neurologic, nervous system]}
  skin: {}
  hair: {}
  nail: {names: [fingernail, toenail]}
  gland: {names: [lymph node, lymph gland]}
  blood vessel: {names: [artery, vein, vascular, circulation]}
