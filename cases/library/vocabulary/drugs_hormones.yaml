# Drugs for diabetes, the thyroid and the sex organs, and contraceptives. Model-written, and not reviewed by a clinician.
kind: drug
terms:
  diabetes medicine: {names: [diabetes medication, diabetic medication, diabetes tablet, diabetes pill, diabetes meds, diabetes drug,
    antidiabetic, sugar tablet]}
  metformin: {names: [Glucophage, Glumetza], parents: diabetes medicine}
  insulin: {names: [insulin injection, insulin shot], parents: diabetes medicine}
  insulin glargine: {names: [glargine, Lantus, Basaglar, Toujeo], parents: insulin}
  insulin detemir: {names: [detemir, Levemir], parents: insulin}
  insulin degludec: {names: [degludec, Tresiba], parents: insulin}
  insulin lispro: {names: [lispro, Humalog], parents: insulin}
  insulin aspart: {names: [Novolog, Novorapid], parents: insulin}
  human insulin: {names: [humulin, Novolin], parents: insulin}
  a sulfonylurea: {names: [sulphonylurea], parents: diabetes medicine}
  gliclazide: {names: [Diamicron], parents: sulfonylurea}
  glipizide: {names: [Glucotrol], parents: sulfonylurea}
  glimepiride: {names: [Amaryl], parents: sulfonylurea}
  glyburide: {names: [glibenclamide], parents: sulfonylurea}
  a gliptin: {names: [dpp 4 inhibitor, dpp4 inhibitor], parents: diabetes medicine}
  sitagliptin: {names: [Januvia], parents: gliptin}
  linagliptin: {names: [Tradjenta, Trajenta], parents: gliptin}
  saxagliptin: {names: [Onglyza], parents: gliptin}
  alogliptin: {parents: gliptin}
  an SGLT2 inhibitor: {names: [sglt 2 inhibitor, gliflozin], parents: diabetes medicine}
  empagliflozin: {names: [Jardiance], parents: sglt2 inhibitor}
  dapagliflozin: {names: [Farxiga, Forxiga], parents: sglt2 inhibitor}
  canagliflozin: {names: [Invokana], parents: sglt2 inhibitor}
  pioglitazone: {names: [Actos], parents: diabetes medicine}
  repaglinide: {parents: diabetes medicine}
  acarbose: {parents: diabetes medicine}
  a GLP-1 agonist: {names: [glp 1, glp1], near: [diabetes medicine, weight loss medicine]}
  semaglutide: {names: [Ozempic, Wegovy, Rybelsus], parents: glp-1 agonist}
  liraglutide: {names: [Victoza, Saxenda], parents: glp-1 agonist}
  dulaglutide: {names: [Trulicity], parents: glp-1 agonist}
  tirzepatide: {names: [Mounjaro, Zepbound], parents: glp-1 agonist}
  exenatide: {names: [Byetta], parents: glp-1 agonist}
  weight loss medicine: {names: [weight loss medication, weight loss pill, weight loss drug, weight loss injection, diet pill,
    slimming pill, medication to lose weight, medicine to lose weight, tablet to lose weight, pill to lose weight]}
  orlistat: {names: [Xenical], parents: weight loss medicine}
  phentermine: {names: [Adipex], parents: weight loss medicine}
  glucagon: {}
  thyroid medicine: {names: [thyroid medication, thyroid tablet, thyroid pill, thyroid meds, medication for thyroid,
      medicine for thyroid, tablet for thyroid, pill for thyroid]}
  levothyroxine: {names: [thyroxine, Synthroid, levoxyl, Eltroxin, thyroid hormone], parents: thyroid medicine}
  liothyronine: {names: [Cytomel], parents: thyroid medicine}
  carbimazole: {parents: thyroid medicine}
  methimazole: {names: [thiamazole, Tapazole], parents: thyroid medicine}
  propylthiouracil: {parents: thyroid medicine}
  hormones: {names: [hormone therapy, hormone treatment, hormonal medication, hormonal therapy, hormone tablet]}
  hormone replacement therapy: {names: [hrt, hormone replacement], parents: hormones}
  conjugated estrogens: {names: [Premarin], parents: [hormone replacement therapy, estrogen]}
  tibolone: {parents: hormone replacement therapy}
  estrogen: {names: [oestrogen], parents: hormones}
  estradiol: {names: [oestradiol, estrace, Vagifem, Oestrogel], parents: estrogen}
  ethinyl estradiol: {names: [ethinylestradiol], parents: estrogen, near: [combined pill]}
  progesterone: {names: [progestin, progestogen, Utrogestan, prometrium], parents: hormones, near: [hormonal contraception]}
  norethindrone: {names: [norethisterone], parents: progesterone, near: [hormonal contraception]}
  levonorgestrel: {parents: progesterone, near: [hormonal contraception]}
  drospirenone: {parents: progesterone, near: [hormonal contraception]}
  medroxyprogesterone: {names: [Provera], parents: progesterone}
  testosterone: {names: [Androgel, testogel, testosterone replacement], parents: hormones}
  growth hormone: {names: [somatropin], parents: hormones}
  hormonal contraception: {names: [hormonal birth control, hormonal contraceptive], parents: [hormones, contraception]}
  the contraceptive pill: {loose: [the pill], names: [birth control pill, oral contraceptive, oral contraception, oral contraceptive pill, ocp,
    birth control tablet], parents: hormonal contraception}
  the combined pill: {names: [combined oral contraceptive, combined oral contraceptive pill, combined contraceptive pill,
    combination pill, cocp, microgynon, rigevidon, yasmin, yaz, loestrin, sprintec],
    parents: [contraceptive pill, estrogen, progesterone]}
  the mini pill: {names: [minipill, progestogen only pill, progesterone only pill, progestin only pill, desogestrel, cerazette, cerelle,
    micronor], parents: contraceptive pill}
  the contraceptive injection: {names: [depo provera, depo, depo shot, birth control shot, sayana press],
    parents: hormonal contraception}
  the contraceptive implant: {names: [nexplanon, implanon, birth control implant], parents: hormonal contraception}
  the contraceptive patch: {names: [birth control patch, evra, xulane], parents: hormonal contraception}
  the vaginal ring: {names: [nuvaring, contraceptive ring], parents: hormonal contraception}
  a hormonal IUD: {names: [mirena, kyleena, hormonal coil, intrauterine system], parents: [hormonal contraception, iud]}
  the morning-after pill: {names: [emergency contraception, emergency contraceptive, plan b, levonelle, ellaone, ulipristal]}
  fertility drugs: {names: [fertility medication]}
  clomiphene: {names: [clomifene, clomid], parents: fertility drugs}
  cabergoline: {names: [Dostinex]}
  bromocriptine: {}
  desmopressin: {names: [DDAVP]}
  an alpha blocker: {}
  tamsulosin: {names: [Flomax], parents: [alpha blocker, prostate medicine]}
  alfuzosin: {names: [Uroxatral, Xatral], parents: [alpha blocker, prostate medicine]}
  prostate medicine: {names: [prostate medication, prostate tablet, prostate pill, medication for prostate,
      medicine for prostate, tablet for prostate, pill for prostate]}
  finasteride: {names: [Proscar, Propecia], parents: prostate medicine}
  dutasteride: {names: [Avodart], parents: prostate medicine}
  bladder medicine: {names: [bladder medication, bladder tablet]}
  oxybutynin: {names: [Ditropan], parents: [bladder medicine, anticholinergic]}
  tolterodine: {names: [Detrol, Detrusitol], parents: [bladder medicine, anticholinergic]}
  solifenacin: {names: [Vesicare], parents: [bladder medicine, anticholinergic]}
  mirabegron: {names: [Myrbetriq, Betmiga], parents: bladder medicine}
  phenazopyridine: {names: [Pyridium], parents: bladder medicine}
  an anticholinergic: {names: [antimuscarinic]}
  erection medicine: {names: [erectile dysfunction medication, ed medication, pde5 inhibitor]}
  sildenafil: {names: [Viagra], parents: erection medicine}
  tadalafil: {names: [Cialis], parents: erection medicine}
  vardenafil: {names: [Levitra], parents: erection medicine}
