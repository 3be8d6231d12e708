# Model-written.
kind: condition
terms:
  medical conditions:
    names: [medical problem, health problem, health condition, health issue, medical issue, chronic illness, chronic condition,
      chronic disease, medical illness, medical history, past medical history, serious illness, major illness, long term condition, comorbidity]
    loose: [illness, diagnosis]
  cancer: {takes_site: yes, names: [malignancy, carcinoma, cancerous], near: [tumor]}
  an infection: {takes_site: yes, names: [infected]}
  a broken bone: {takes_site: yes, names: [fracture, break bone, broke bone], loose: [broken, broke], parents: injury}
