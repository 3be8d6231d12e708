# Conditions of the gut, the liver, the kidneys and the bladder. Model-written, and not reviewed by a clinician.
kind: condition
terms:
  digestive disease: {names: [gastrointestinal disease, gi disease, digestive disorder, gastrointestinal disorder]}
  reflux disease: {names: [gerd, gord, gastroesophageal reflux, gastroesophageal reflux disease, gastro oesophageal reflux,
    gastro oesophageal reflux disease, acid reflux disease], parents: digestive disease, near: [heartburn], site: esophagus}
  Barrett's esophagus: {names: [barrett oesophagus, barrett], parents: digestive disease, site: esophagus}
  esophagitis: {names: [oesophagitis], parents: digestive disease, site: esophagus}
  esophageal spasm: {names: [oesophageal spasm], parents: digestive disease, site: esophagus}
  esophageal varices: {names: [oesophageal varices, varices], parents: digestive disease, site: esophagus}
  achalasia: {parents: digestive disease, site: esophagus}
  a peptic ulcer: {names: [peptic ulcer disease, stomach ulcer, gastric ulcer, duodenal ulcer, bleeding ulcer], loose: [ulcer],
    parents: digestive disease, site: abdomen}
  gastritis: {parents: digestive disease, site: abdomen}
  gastroparesis: {parents: digestive disease, site: abdomen}
  bowel disease: {names: [bowel condition, intestinal disease], parents: digestive disease, site: bowel}
  irritable bowel syndrome: {names: [ibs, irritable bowel, spastic colon], parents: bowel disease, site: bowel}
  inflammatory bowel disease: {names: [ibd], parents: bowel disease, site: bowel}
  Crohn's disease: {names: [crohn, crohns, chrons], parents: inflammatory bowel disease, site: bowel}
  ulcerative colitis: {names: [uc], parents: [inflammatory bowel disease, colitis], site: bowel}
  colitis: {parents: bowel disease, site: bowel}
  celiac disease: {names: [coeliac disease, celiac, coeliac], parents: [bowel disease, autoimmune disease], near: [gluten intolerance],
    site: bowel}
  diverticular disease: {names: [diverticulosis, diverticula], parents: bowel disease, site: bowel}
  diverticulitis: {parents: diverticular disease, site: bowel}
  bowel polyps: {names: [colon polyps, colonic polyps], loose: [polyps], parents: bowel disease, site: bowel}
  a bowel obstruction: {names: [intestinal obstruction, blocked bowel, bowel blockage, small bowel obstruction], parents: bowel disease,
    site: bowel}
  a twisted bowel: {names: [volvulus], parents: bowel disease, site: bowel}
  a perforated bowel: {names: [bowel perforation], parents: bowel disease, site: bowel}
  mesenteric ischemia: {names: [mesenteric ischaemia, ischemic bowel, ischaemic bowel], parents: bowel disease, site: bowel}
  intussusception: {parents: bowel disease, site: bowel}
  liver disease: {names: [hepatic disease, liver condition, liver damage], parents: digestive disease, site: liver}
  hepatitis: {names: [liver inflammation, hep], parents: liver disease, site: liver}
  hepatitis B: {names: [hep b, hbv], parents: [hepatitis, viral infection], site: liver}
  hepatitis C: {names: [hep c, hcv], parents: [hepatitis, viral infection], site: liver}
  autoimmune hepatitis: {parents: [hepatitis, autoimmune disease], site: liver}
  cirrhosis: {names: [liver cirrhosis, cirrhosis of liver], parents: liver disease, site: liver}
  fatty liver: {names: [fatty liver disease, nafld, masld, hepatic steatosis], parents: liver disease, site: liver}
  alcoholic liver disease: {names: [alcohol related liver disease], parents: liver disease, site: liver}
  liver failure: {names: [hepatic failure], parents: liver disease, site: liver}
  primary biliary cholangitis: {names: [primary biliary cirrhosis], parents: liver disease, site: liver}
  primary sclerosing cholangitis: {parents: liver disease, site: liver}
  gallbladder disease: {names: [gall bladder disease], parents: digestive disease, site: gallbladder}
  gallstones:
    names: [gall stones, cholelithiasis, biliary colic]
    parents: gallbladder disease
    site: gallbladder
    near: [gallbladder surgery]
  cholecystitis: {names: [inflamed gallbladder], parents: gallbladder disease, site: gallbladder}
  cholangitis: {parents: digestive disease}
  pancreatitis: {names: [inflamed pancreas], parents: digestive disease, site: pancreas}
  Gilbert's syndrome: {site: liver}
  appendicitis: {names: [burst appendix, ruptured appendix]}
  peritonitis: {site: abdomen}
  malabsorption: {site: bowel}
  a hernia: {}
  a hiatal hernia: {names: [hiatus hernia], parents: hernia}
  a groin hernia: {names: [inguinal hernia, femoral hernia], parents: hernia, site: groin}
  an umbilical hernia: {names: [belly button hernia], parents: hernia}
  an incisional hernia: {parents: hernia}
  hemorrhoids: {names: [haemorrhoids], loose: [piles], site: rectum}
  an anal fissure: {loose: [fissure], site: rectum}
  an anal fistula: {names: [perianal fistula], site: rectum}
  a rectal prolapse: {site: rectum}
  a pilonidal cyst: {names: [pilonidal sinus]}
  a food intolerance: {names: [food sensitivity]}
  lactose intolerance:
    names: [lactose intolerant, dairy intolerance, milk disagree, milk products disagree, dairy upset, milk upset]
    parents: food intolerance
  gluten intolerance: {names: [gluten intolerant, gluten sensitivity], parents: food intolerance}
  an enlarged spleen: {names: [splenomegaly], site: spleen}
  kidney disease: {names: [renal disease, kidney condition, kidney damage, nephropathy], site: kidney}
  chronic kidney disease: {names: [ckd, renal impairment, renal insufficiency, kidneys are not working properly,
      kidneys not working, kidneys are not working, poor kidney function], parents: kidney disease, site: kidney}
  kidney failure: {names: [renal failure, end stage renal disease, esrd], parents: kidney disease, site: kidney}
  acute kidney injury: {names: [aki], parents: kidney disease, site: kidney}
  polycystic kidney disease: {names: [polycystic kidneys, pkd, adpkd], parents: [kidney disease, genetic condition], site: kidney}
  glomerulonephritis: {names: [nephritis], parents: kidney disease, site: kidney}
  nephrotic syndrome: {parents: kidney disease, site: kidney}
  diabetic kidney disease: {names: [diabetic nephropathy], parents: [kidney disease, diabetes], site: kidney}
  hydronephrosis: {parents: kidney disease, site: kidney}
  kidney stones: {names: [renal stones, renal calculi, renal calculus, nephrolithiasis, urolithiasis, renal colic, ureteric stone,
    ureteral stone], near: [kidney disease], site: kidney}
  bladder stones: {site: bladder}
  a urinary tract infection:
    names: [uti, urine infection, urinary infection, water infection, utis]
    parents: infection
    site: bladder
  a bladder infection: {names: [cystitis], parents: urinary tract infection, site: bladder}
  a kidney infection: {names: [pyelonephritis], parents: urinary tract infection, site: kidney}
  interstitial cystitis: {names: [painful bladder syndrome], site: bladder}
  an overactive bladder: {site: bladder}
  a neurogenic bladder: {site: bladder}
  urethritis: {}
  a urethral stricture: {}
