# Drugs for the heart, blood pressure, clotting and cholesterol. Model-written, and not reviewed by a clinician.
kind: drug
terms:
  blood pressure medicine: {names: [blood pressure medication, blood pressure tablet, blood pressure pill, blood pressure meds,
    blood pressure drug, bp medication, bp meds, bp tablet, antihypertensive, anti hypertensive,
      medication to lower blood pressure, medicine to lower blood pressure, tablet to lower blood pressure,
      pill to lower blood pressure], near: [heart medicine]}
  an ACE inhibitor: {names: [angiotensin converting enzyme inhibitor], parents: blood pressure medicine}
  lisinopril: {names: [Zestril, Prinivil], parents: ace inhibitor}
  ramipril: {names: [Altace, Tritace], parents: ace inhibitor}
  enalapril: {names: [Vasotec], parents: ace inhibitor}
  perindopril: {names: [Coversyl], parents: ace inhibitor}
  benazepril: {names: [Lotensin], parents: ace inhibitor}
  captopril: {parents: ace inhibitor}
  quinapril: {parents: ace inhibitor}
  an angiotensin receptor blocker: {names: [arb, sartan], parents: blood pressure medicine}
  losartan: {names: [Cozaar, losartan potassium], parents: angiotensin receptor blocker}
  valsartan: {names: [Diovan], parents: angiotensin receptor blocker}
  Entresto: {names: [sacubitril], parents: [valsartan, heart medicine]}
  candesartan: {names: [Atacand], parents: angiotensin receptor blocker}
  irbesartan: {names: [Avapro], parents: angiotensin receptor blocker}
  olmesartan: {names: [Benicar], parents: angiotensin receptor blocker}
  telmisartan: {names: [Micardis], parents: angiotensin receptor blocker}
  a beta blocker: {names: [betablocker], parents: [blood pressure medicine, heart medicine]}
  metoprolol: {names: [Lopressor, Toprol], parents: beta blocker}
  atenolol: {names: [Tenormin], parents: beta blocker}
  bisoprolol: {names: [Cardicor], parents: beta blocker}
  propranolol: {names: [Inderal, propanolol], parents: beta blocker}
  carvedilol: {names: [Coreg], parents: beta blocker}
  nebivolol: {names: [Bystolic], parents: beta blocker}
  labetalol: {parents: beta blocker}
  nadolol: {parents: beta blocker}
  sotalol: {parents: beta blocker}
  a calcium channel blocker: {names: [calcium blocker, calcium antagonist], parents: blood pressure medicine}
  amlodipine: {names: [Norvasc, Istin], parents: calcium channel blocker}
  nifedipine: {names: [Adalat, Procardia], parents: calcium channel blocker}
  diltiazem: {names: [Cardizem, Tildiem], parents: [calcium channel blocker, heart medicine]}
  verapamil: {names: [Calan], parents: [calcium channel blocker, heart medicine]}
  felodipine: {parents: calcium channel blocker}
  lercanidipine: {parents: calcium channel blocker}
  doxazosin: {names: [Cardura], parents: [blood pressure medicine, alpha blocker]}
  prazosin: {names: [Minipress], parents: [blood pressure medicine, alpha blocker]}
  terazosin: {names: [Hytrin], parents: [blood pressure medicine, alpha blocker]}
  clonidine: {names: [Catapres], parents: blood pressure medicine}
  hydralazine: {parents: blood pressure medicine}
  methyldopa: {parents: blood pressure medicine}
  moxonidine: {parents: blood pressure medicine}
  water pills: {names: [water tablet, diuretic, fluid pill, fluid tablet]}
  a loop diuretic: {parents: water pills}
  furosemide: {names: [frusemide, Lasix], parents: loop diuretic}
  bumetanide: {names: [bumex], parents: loop diuretic}
  torsemide: {names: [torasemide], parents: loop diuretic}
  a thiazide: {names: [thiazide diuretic], parents: [water pills, blood pressure medicine]}
  hydrochlorothiazide: {names: [HCTZ], parents: thiazide}
  bendroflumethiazide: {names: [bendrofluazide], parents: thiazide}
  chlorthalidone: {names: [chlortalidone], parents: thiazide}
  indapamide: {parents: thiazide}
  metolazone: {parents: thiazide}
  spironolactone: {names: [Aldactone], parents: water pills}
  eplerenone: {names: [Inspra], parents: water pills}
  acetazolamide: {names: [Diamox], parents: water pills}
  amiloride: {parents: water pills}
  triamterene: {parents: water pills}
  heart medicine: {names: [heart medication, heart tablet, heart pill, heart meds, cardiac medication, medication for heart,
      medicine for heart, tablet for heart, pill for heart]}
  nitrates: {parents: heart medicine}
  nitroglycerin: {names: [nitroglycerine, nitro, gtn, glyceryl trinitrate, gtn spray, nitro spray, nitrostat, angina spray,
    spray under tongue], parents: nitrates}
  isosorbide: {names: [isosorbide mononitrate, isosorbide dinitrate, Imdur], parents: nitrates}
  an antiarrhythmic: {names: [anti arrhythmic], parents: heart medicine}
  amiodarone: {names: [Cordarone, Pacerone], parents: antiarrhythmic}
  flecainide: {names: [Tambocor], parents: antiarrhythmic}
  dronedarone: {names: [Multaq], parents: antiarrhythmic}
  propafenone: {parents: antiarrhythmic}
  digoxin: {names: [Lanoxin, digitalis], parents: heart medicine}
  ranolazine: {names: [ranexa], parents: heart medicine}
  ivabradine: {parents: heart medicine}
  nicorandil: {parents: heart medicine}
  blood thinners: {names: [blood thinning medication, blood thinning tablet, blood thinning medicine, antithrombotic,
      medication that thins blood, medication to thin blood, medicine that thins blood, medicine to thin blood,
      tablet that thins blood, tablet to thin blood, pill that thins blood, pill to thin blood, medication to prevent clots],
    loose: [thinners]}
  an anticoagulant: {names: [anticoagulation, anti coagulant], parents: blood thinners}
  warfarin: {names: [Coumadin, Jantoven], parents: anticoagulant}
  a direct oral anticoagulant: {names: [doac, noac], parents: anticoagulant}
  apixaban: {names: [Eliquis], parents: direct oral anticoagulant}
  rivaroxaban: {names: [Xarelto], parents: direct oral anticoagulant}
  dabigatran: {names: [Pradaxa], parents: direct oral anticoagulant}
  edoxaban: {names: [Lixiana, Savaysa], parents: direct oral anticoagulant}
  heparin: {parents: anticoagulant}
  enoxaparin: {names: [Lovenox, Clexane], parents: heparin}
  dalteparin: {names: [Fragmin], parents: heparin}
  tinzaparin: {parents: heparin}
  fondaparinux: {names: [Arixtra], parents: anticoagulant}
  an antiplatelet: {names: [anti platelet], parents: blood thinners}
  clopidogrel: {names: [Plavix], parents: antiplatelet}
  ticagrelor: {names: [Brilinta, Brilique], parents: antiplatelet}
  prasugrel: {names: [Effient], parents: antiplatelet}
  dipyridamole: {names: [Persantine], parents: antiplatelet}
  tranexamic acid: {names: [Lysteda, Cyklokapron]}
  cholesterol medicine: {names: [cholesterol medication, cholesterol tablet, cholesterol pill, cholesterol meds, cholesterol drug,
    cholesterol lowering medication, lipid lowering drug, medication to lower cholesterol, medicine to lower cholesterol,
      tablet to lower cholesterol, pill to lower cholesterol]}
  a statin: {parents: cholesterol medicine}
  atorvastatin: {names: [Lipitor, atorvastatin calcium], parents: statin}
  simvastatin: {names: [Zocor], parents: statin}
  rosuvastatin: {names: [Crestor, rosuvastatin calcium], parents: statin}
  pravastatin: {names: [pravachol], parents: statin}
  lovastatin: {names: [Mevacor], parents: statin}
  fluvastatin: {parents: statin}
  pitavastatin: {parents: statin}
  ezetimibe: {names: [Zetia, ezetrol], parents: cholesterol medicine}
  a fibrate: {parents: cholesterol medicine}
  fenofibrate: {names: [Tricor], parents: fibrate}
  gemfibrozil: {names: [Lopid], parents: fibrate}
  bezafibrate: {parents: fibrate}
  evolocumab: {names: [Repatha], parents: cholesterol medicine}
  alirocumab: {names: [Praluent], parents: cholesterol medicine}
  cholestyramine: {names: [colestyramine, Questran], parents: cholesterol medicine}
  midodrine: {}
  quinidine: {parents: antiarrhythmic}
