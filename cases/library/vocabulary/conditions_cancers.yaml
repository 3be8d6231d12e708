# Cancers and other growths. Model-written, and not reviewed by a clinician.
kind: condition
terms:
  lung cancer: {names: [lung carcinoma, bronchial carcinoma], parents: cancer, site: lung}
  mesothelioma: {parents: cancer}
  breast cancer: {names: [breast carcinoma], parents: cancer, site: breast}
  bowel cancer: {names: [colon cancer, colorectal cancer, rectal cancer, colorectal carcinoma], parents: cancer, site: bowel}
  prostate cancer: {names: [prostatic carcinoma], parents: cancer, site: prostate}
  stomach cancer: {names: [gastric cancer], parents: cancer, site: abdomen}
  esophageal cancer: {names: [oesophageal cancer], parents: cancer, site: esophagus}
  pancreatic cancer: {parents: cancer, site: pancreas}
  liver cancer: {names: [hepatocellular carcinoma, hepatoma], parents: cancer, site: liver}
  bile duct cancer: {names: [cholangiocarcinoma], parents: cancer}
  kidney cancer: {names: [renal cancer, renal cell carcinoma], parents: cancer, site: kidney}
  bladder cancer: {parents: cancer, site: bladder}
  testicular cancer: {names: [seminoma], parents: cancer, site: testicle}
  ovarian cancer: {parents: cancer, site: ovary}
  cervical cancer: {parents: cancer, site: cervix}
  womb cancer: {names: [uterine cancer, endometrial cancer], parents: cancer, site: womb}
  thyroid cancer: {parents: cancer, site: thyroid}
  head and neck cancer: {parents: cancer}
  throat cancer: {names: [laryngeal cancer, pharyngeal cancer], parents: head and neck cancer, site: throat}
  mouth cancer: {names: [oral cancer], parents: head and neck cancer, site: mouth}
  skin cancer: {parents: cancer, site: skin}
  melanoma: {names: [malignant melanoma], parents: skin cancer, site: skin}
  a basal cell carcinoma: {names: [bcc, basal cell, rodent ulcer], parents: skin cancer, site: skin}
  a squamous cell carcinoma: {names: [scc], parents: cancer}
  blood cancer: {names: [hematological malignancy, haematological malignancy], parents: [cancer, blood disorder]}
  leukemia: {names: [leukaemia], parents: blood cancer}
  acute myeloid leukemia: {names: [acute myeloid leukaemia, aml], parents: leukemia}
  acute lymphoblastic leukemia: {names: [acute lymphoblastic leukaemia], parents: leukemia}
  chronic myeloid leukemia: {names: [chronic myeloid leukaemia, cml], parents: leukemia}
  chronic lymphocytic leukemia: {names: [chronic lymphocytic leukaemia, cll], parents: leukemia}
  lymphoma: {parents: blood cancer}
  Hodgkin lymphoma: {names: [hodgkin disease, hodgkin], parents: lymphoma}
  non-Hodgkin lymphoma: {names: [non hodgkin], parents: lymphoma}
  myeloma: {names: [multiple myeloma], parents: blood cancer}
  a sarcoma: {parents: cancer}
  bone cancer: {parents: cancer, site: bone}
  an osteosarcoma: {parents: [bone cancer, sarcoma], site: bone}
  metastatic cancer: {names: [metastasis, metastases, secondary cancer, cancer that has spread, cancer spread,
      advanced cancer], parents: cancer}
  bone metastases: {names: [bone metastasis, spinal metastasis, spinal metastases, bone mets], parents: metastatic cancer, site: bone}
  a brain tumor: {names: [brain tumour], near: [cancer], site: brain, parents: [tumor]}
  brain cancer: {names: [glioblastoma], parents: [brain tumor, cancer], site: brain}
  a meningioma: {parents: brain tumor, site: brain}
  a pituitary tumor: {names: [pituitary tumour, pituitary adenoma, prolactinoma]}
  a benign tumor: {names: [benign tumour, benign growth], parents: [tumor]}
  a lipoma: {names: [fatty lump], parents: benign tumor}
  a cyst: {}
  a tumor: {takes_site: yes, names: [tumour, neoplasm]}
