# Hormonal, metabolic, nutritional and inherited conditions. Model-written, and not reviewed by a clinician.
kind: condition
terms:
  an endocrine disorder: {names: [endocrine disease, endocrine problem, hormone problem, hormonal problem, hormone disorder,
    hormonal disorder, hormone imbalance, hormonal imbalance]}
  diabetes: {names: [diabetic, diabetes mellitus, sugar diabetes], loose: [dm], parents: [endocrine disorder, high blood sugar],
    near: [prediabetes]}
  type 1 diabetes: {names: [type one diabetes, type i diabetes, diabetes type 1, diabetes type one, type 1 diabetic, t1dm,
    juvenile diabetes], parents: diabetes}
  type 2 diabetes: {names: [type two diabetes, type ii diabetes, diabetes type 2, diabetes type two, type 2 diabetic, t2dm,
    adult onset diabetes], parents: diabetes}
  diabetic ketoacidosis: {names: [dka, ketoacidosis], parents: diabetes}
  thyroid disease: {names: [thyroid disorder, thyroid condition], parents: endocrine disorder, site: thyroid}
  an underactive thyroid: {names: [hypothyroidism, hypothyroid, low thyroid, under active thyroid, myxedema, myxoedema,
      underactive thyroid gland],
    parents: thyroid disease, site: thyroid}
  an overactive thyroid: {names: [hyperthyroidism, hyperthyroid, thyrotoxicosis, over active thyroid,
      overactive thyroid gland], parents: thyroid disease,
    site: thyroid}
  Graves' disease: {parents: [overactive thyroid, autoimmune disease], site: thyroid}
  thyroiditis: {parents: thyroid disease, site: thyroid}
  Hashimoto's disease: {names: [hashimoto, hashimoto thyroiditis], parents: [thyroiditis, autoimmune disease], site: thyroid}
  a goiter: {names: [goitre, enlarged thyroid], parents: thyroid disease, site: thyroid}
  a thyroid nodule: {parents: thyroid disease, site: thyroid}
  adrenal insufficiency: {parents: endocrine disorder}
  Addison's disease: {names: [addison], parents: adrenal insufficiency}
  Cushing's syndrome: {names: [cushing, cushing disease], parents: endocrine disorder}
  hyperaldosteronism: {names: [conn syndrome], parents: endocrine disorder}
  a pheochromocytoma: {names: [phaeochromocytoma], parents: endocrine disorder}
  hyperparathyroidism: {names: [overactive parathyroid], parents: endocrine disorder}
  hypoparathyroidism: {parents: endocrine disorder}
  hypopituitarism: {parents: endocrine disorder}
  acromegaly: {parents: endocrine disorder}
  diabetes insipidus: {parents: endocrine disorder}
  low testosterone: {names: [testosterone deficiency], parents: endocrine disorder}
  prediabetes: {names: [pre diabetes, prediabetic, pre diabetic, borderline diabetes, impaired glucose tolerance]}
  high blood sugar: {names: [hyperglycemia, hyperglycaemia, high sugar, high blood glucose, raised blood sugar,
    sugar problems, sugar issues, sugar trouble],
    functions: [blood sugar]}
  low blood sugar: {names: [hypoglycemia, hypoglycaemia, low sugar, low blood glucose], loose: [hypo]}
  insulin resistance: {}
  metabolic syndrome: {}
  excess weight:
    names: [overweight, above ideal weight, over ideal weight, weigh too much, too heavy for height]
    affirmation: "I'm overweight."
    denial: "I'm not overweight."
  obesity: {names: [obese], parents: excess weight}
  malnutrition: {names: [malnourished]}
  a vitamin deficiency: {}
  vitamin D deficiency: {names: [low vitamin d], parents: vitamin deficiency}
  vitamin B12 deficiency: {names: [b12 deficiency, low b12, low vitamin b12], parents: vitamin deficiency}
  folate deficiency: {names: [folic acid deficiency], parents: vitamin deficiency}
  scurvy: {parents: vitamin deficiency}
  iron deficiency: {names: [low iron, iron deficient]}
  an electrolyte imbalance: {names: [electrolyte disturbance, electrolyte problem]}
  low sodium: {names: [hyponatremia, hyponatraemia], parents: electrolyte imbalance}
  low potassium: {names: [hypokalemia, hypokalaemia], parents: electrolyte imbalance}
  high potassium: {names: [hyperkalemia, hyperkalaemia], parents: electrolyte imbalance}
  low calcium: {names: [hypocalcemia, hypocalcaemia], parents: electrolyte imbalance}
  high calcium: {names: [hypercalcemia, hypercalcaemia], parents: electrolyte imbalance}
  amyloidosis: {}
  porphyria: {}
  a genetic condition: {names: [genetic disorder, genetic disease, inherited condition, inherited disease, inherited disorder]}
  Down syndrome: {names: [trisomy 21], parents: genetic condition}
  Turner syndrome: {parents: genetic condition}
  Klinefelter syndrome: {names: [klinefelter], parents: genetic condition}
  fragile X syndrome: {names: [fragile x], parents: genetic condition}
  hemochromatosis: {names: [haemochromatosis], parents: genetic condition}
  Wilson's disease: {parents: genetic condition}
  alpha-1 antitrypsin deficiency: {names: [alpha 1 antitrypsin], parents: genetic condition}
  phenylketonuria: {names: [pku], parents: genetic condition}
  neurofibromatosis: {parents: genetic condition}
  Lynch syndrome: {names: [hnpcc], parents: genetic condition}
  familial adenomatous polyposis: {parents: genetic condition}
  a BRCA mutation: {names: [brca, brca1, brca2, brca gene], parents: genetic condition}
  malignant hyperthermia: {parents: genetic condition}
  a birth defect: {names: [congenital abnormality, congenital anomaly, congenital condition]}
  a cleft palate: {parents: birth defect}
  a cleft lip: {parents: birth defect}
  a club foot: {names: [clubfoot, talipes], parents: birth defect}
  low body weight:
    names: [underweight, too thin, low bmi, very thin]
    denial: "I'm not underweight."
    affirmation: "I'm underweight."
