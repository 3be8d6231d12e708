# Symptoms of the stomach and the bowels. Model-written.
kind: symptom
terms:
  stomach pain:
    names: [abdominal pain, tummy pain, belly pain, abdo pain, abd pain, gut pain, stomach ache, tummy ache, belly ache,
      stomachache, bellyache, tummyache, abdominal discomfort, stomach discomfort, tummy discomfort, pain in abdomen,
      pain in stomach, pain in tummy, pain in belly, sore tummy, sore stomach, abdomen pain]
    parents: pain
    site: abdomen
    near: [bloating, heartburn, pelvic pain]
  stomach cramps:
    names: [abdominal cramps, tummy cramps, belly cramps, griping pain, colicky pain]
    parents: [stomach pain, cramps]
  pain in my upper stomach:
    names: [epigastric pain, upper abdominal pain, pain in pit of stomach, upper abdomen pain,
      pain in upper part of abdomen, pain in upper part of stomach, upper belly pain, upper tummy pain]
    parents: pain
    site: upper abdomen
  pain in my lower stomach:
    names: [lower abdominal pain, suprapubic pain, lower abdomen pain, pain in lower part of abdomen,
      pain in lower part of stomach]
    parents: pain
    site: lower abdomen
    near: [pelvic pain]
  pain under my right ribs:
    names: [right upper quadrant pain, ruq pain, pain in right upper quadrant, ache under right ribs, pain below right ribs]
    parents: pain in my upper stomach
  pain under my left ribs:
    names: [left upper quadrant pain, luq pain, pain in left upper quadrant, ache under left ribs, pain below left ribs]
    parents: pain in my upper stomach
  pain low in my right side:
    names: [right lower quadrant pain, rlq pain, right iliac fossa pain, rif pain, pain in right lower quadrant,
      pain in right iliac fossa]
    parents: pain in my lower stomach
  pain low in my left side:
    names: [left lower quadrant pain, llq pain, left iliac fossa pain, lif pain, pain in left lower quadrant,
      pain in left iliac fossa]
    parents: pain in my lower stomach
  pain around my navel:
    names: [periumbilical pain, umbilical pain, pain around belly button, pain around navel]
    parents: stomach pain
  nausea:
    names: [nauseous, nauseated, queasy, queasiness, feel sick, felt sick, sick to stomach, sick in stomach, feel like
      vomiting, feel like throwing up, feel like being sick, feel like puking, felt like vomiting, felt like throwing up,
      felt like being sick, felt like puking, want to vomit, want to throw up, urge to vomit, urge to throw up, need to
      vomit, need to throw up, going to be sick, feeling of sickness]
    loose: [sickness, sickly, sickness]
    near: [vomiting]
  vomiting:
    names: [vomit, throw up, threw up, thrown up, puke, barf, emesis, actually been sick, actually sick, physically been sick,
      physically sick, being sick, spew, upchuck, bring up food, brought up food, trouble keeping food down,
      trouble keeping fluids down, trouble keeping anything down, difficulty keeping food down, difficulty keeping fluids down,
      difficulty keeping anything down, unable to keep down food, unable to keep food down, unable to keep anything down,
      unable to keep down food or fluids, sick a few times, sick several times, been sick with it, been sick with this,
      been sick at all]
    loose: [been sick]
  retching: {names: [dry heave, dry retching, gagging], near: [vomiting, nausea]}
  vomiting blood:
    names: [hematemesis, haematemesis, blood in vomit, blood in sick, throw up blood, threw up blood, thrown up blood,
      vomit up blood, bloody vomit, bloody emesis, blood when you vomit]
    parents: [vomiting, bleeding]
    affirmation: I've vomited blood.
    denial: I haven't vomited any blood.
  vomit like coffee grounds: {names: [coffee grounds, coffee ground vomit, coffee ground emesis,
      material that looks like coffee grounds, something that looks like coffee grounds,
      anything that looks like coffee grounds, looks like coffee grounds], parents: vomiting blood}
  green vomit:
    names: [bilious vomiting, bilious emesis, vomit bile, bile in vomit, throw up bile, threw up bile]
    parents: vomiting
  projectile vomiting: {names: [forceful vomiting], parents: vomiting}
  an upset stomach:
    names: [upset tummy, stomach upset, tummy upset, gi upset]
    near: [nausea, diarrhea, stomach pain, indigestion]
  heartburn:
    names: [heart burn, acid reflux, reflux, pyrosis, acid indigestion, acid coming up, acidity, reflux symptoms, acid in
      throat, acid in mouth, burning from stomach to throat, burning rises from stomach, burning that rises, burning feeling
      that rises, burning up into throat]
    near: [indigestion]
  indigestion: {names: [dyspepsia, dyspeptic, fatty food upset, fatty food disagree], functions: [digestion]}
  regurgitation: {names: [regurgitate, food coming back up, food come back up, acid regurgitation, food come back up,
      food ever come back up, bring food back up, acid into throat, bring up acid], near: [heartburn, vomiting]}
  a sour taste: {names: [acid taste, acidic taste, bitter taste, water brash, waterbrash], near: [heartburn]}
  burping: {names: [belch, eructation], near: [gas]}
  gas:
    names: [flatulence, gassy, excess gas, excess wind, trapped wind, trapped gas, fart, windy, passing more gas, passing more
      wind, pass lot of wind, pass lot of gas, lot of wind]
    loose: [gas, wind]
    near: [bloating]
  trouble passing gas:
    names: [unable to pass gas, unable to pass wind, unable to pass flatus, inability to pass gas, inability to pass wind,
      inability to pass flatus, can't pass gas, can't pass wind, obstipation]
    near: [constipation]
    functions: [pass gas, pass wind, pass flatus]
  bloating:
    names: [bloated, abdominal bloating, abdominal distension, abdominal distention, abdominal fullness, stomach bloating,
      stomach distension, stomach distention, stomach fullness, distended, distension, distention, distended abdomen,
      distended stomach, distended belly]
    near: [swollen stomach]
    site: abdomen
  a swollen stomach:
    names: [abdominal swelling, swollen abdomen, swollen belly, swollen tummy, increased abdominal girth, abdomen swelling,
      stomach getting larger, waist getting bigger]
    parents: swelling
    site: abdomen
  a rumbling stomach: {names: [borborygmi, stomach gurgling, stomach rumbling, stomach noises, gurgling]}
  feeling full quickly:
    names: [early satiety, full quickly, full quicker, full easily, full early, full sooner, full after small meal,
      full after few bites, full after eating little, fill up quickly]
    affirmation: I feel full quickly.
    denial: I don't feel full any sooner than usual.
  trouble swallowing:
    names: [dysphagia, difficulty swallowing, problem swallowing, issue swallowing, swallowing difficulty, swallowing problem,
      swallowing trouble, difficulty in swallowing, hard to swallow, difficult to swallow, struggle to swallow, unable to swallow,
      can't swallow, food sticking, food getting stuck, food stuck, food get stuck, refuse to swallow,
      sense of something stuck, feeling of something stuck, food feels stuck]
    near: [pain when i swallow]
    functions: [swallowing]
  pain when I swallow:
    names: [odynophagia, painful swallowing, hurt to swallow, painful to swallow, pain on swallowing, pain with swallowing,
      pain when swallowing, pain while swallowing, pain when you swallow, hurt when you swallow]
    parents: pain
    near: [sore throat]
  bowel problems:
    names: [bowel trouble, bowel issue, bowel symptom]
    parents: problems
    site: bowel
    functions: [bowel movements, bowel motions, bowel function, stools, poo, poop, opening bowels, number twos, bms]
  a change in bowel habit:
    names: [change in bowel movements, change in bowels, change in stools, change in poo, change in poop, change in bowel pattern,
      bowel changes, altered bowel habit, irregular bowel movements, irregular bowels, stool changes]
    parents: bowel problems
    functions: [bowel habits]
  diarrhea:
    names: [diarrhoea, diarrea, loose stools, loose poo, loose poop, loose motions, loose bowel movements, watery stools,
      watery poo, watery poop, watery motions, watery bowel movements, runny stools, runny poo, runny poop, runny motions,
      runny bowel movements, liquid stools, liquid poo, liquid poop, liquid motions, liquid bowel movements, looser stools,
      looser poo, looser poop, looser motions, looser bowel movements, loose bowels, runny tummy]
    parents: change in bowel habit
    near: [constipation]
  constipation:
    names: [constipated, hard stools, hard poo, hard poop, hard bowel movements, harder stools, harder poo, harder poop,
      harder bowel movements, infrequent stools, infrequent poo, infrequent poop, infrequent bowel movements, bunged up,
      trouble pooping, trouble passing stool, trouble opening bowels, trouble having bowel movement, trouble moving bowels,
      difficulty pooping, difficulty passing stool, difficulty opening bowels, difficulty having bowel movement,
      difficulty moving bowels, pellet stools]
    loose: [backed up]
    parents: change in bowel habit
  straining to pass stool:
    names: [strain at stool, strain to poop, strain to poo, strain with bowel movements, strain to open bowels, strain on toilet]
    parents: bowel problems
    near: [constipation]
  frequent bowel movements:
    names: [frequent stools, poop more often, poo more often, increased stool frequency, opening bowels more]
    parents: change in bowel habit
    near: [diarrhea]
  bowel urgency:
    names: [fecal urgency, faecal urgency, rectal urgency, stool urgency, rush to open bowels, rush to poop, rush to poo,
      urgency to open bowels, urgency to poop, urgency to poo]
    parents: bowel problems
  a feeling that my bowels haven't emptied:
    names: [tenesmus, incomplete evacuation, incomplete bowel emptying, bowel has not emptied, bowels have not emptied,
      bowel does not empty, bowels do not empty]
    parents: bowel problems
  loss of bowel control:
    names: [bowel incontinence, fecal incontinence, faecal incontinence, stool incontinence, incontinent of stool, incontinent
      of feces, incontinent of faeces, incontinence of stool, incontinence of bowel, lose bowel control, lose control of bowels,
      lost bowel control, lost control of bowels, loss of control of bowels, soil yourself, soil myself, leak stool, encopresis,
      leakage from back passage, leaking from back passage, accidents with bowels, bowel accidents]
    parents: [incontinence, bowel problems]
    functions: [bowel control, control bowels]
  blood in my stool:
    names: [blood in poo, blood in poop, blood in feces, blood in faeces, blood in bowel movements, blood in motions, bloody
      stools, bloody poo, bloody poop, bloody bowel movements, hematochezia, haematochezia, blood on toilet paper, blood when
      you wipe, blood when wiping, blood in toilet bowl, rectal bleeding, anal bleeding, pr bleeding, blood from back passage,
      blood from rectum, blood from bottom, blood from anus, bleeding from back passage, bleeding from rectum, bleeding from
      bottom, bleeding from anus, blood per rectum, brbpr, blood when you poop, blood when you poo, blood when you open bowels,
      rectum bleeding, clots in stool]
    parents: [bleeding, bowel problems]
    site: rectum
    near: [black stools]
  bloody diarrhea: {names: [bloody diarrhoea, blood in diarrhea, blood in diarrhoea], parents: [diarrhea, blood in my stool]}
  black stools:
    names: [melena, melaena, tarry stools, dark stools, black tarry stools, tar like stools, black sticky stools, darker stools,
      black poo, black poop, black bowel movements, black motions, dark poo, dark poop, dark bowel movements, dark motions,
      tarry poo, tarry poop, tarry bowel movements, tarry motions, stools black, stools turn black, stools been black,
      black or tarry stools]
    parents: bowel problems
  pale stools:
    names: [clay colored stools, clay coloured stools, light colored stools, light coloured stools, white stools, putty colored
      stools, acholic stools, pale poo, pale poop, poo pale, stool pale, stool been pale, stool lighter, lighter stools,
      motions gone pale, stools gone pale]
    parents: bowel problems
  greasy stools:
    names: [steatorrhea, steatorrhoea, fatty stools, oily stools, floating stools, stools float, hard to flush,
      difficult to flush]
    parents: bowel problems
  mucus in my stool:
    names: [mucus in stools, mucus in poo, mucus in poop, mucous in stools, mucous in poo, mucous in poop, slime in stools,
      slime in poo, slime in poop, slimy stools, rectal mucus, slime in stool, mucus in motions, slime in motions]
    parents: bowel problems
  thin stools:
    names: [narrow stools, pencil thin stools, ribbon stools, change in stool caliber, change in stool calibre]
    parents: change in bowel habit
  foul-smelling stools: {names: [smelly stools, offensive stools, smelly poo, smelly poop], parents: bowel problems}
  worms in my stool: {names: [worms in poo, worms in poop], parents: bowel problems}
  pain when I pass stool:
    names: [painful bowel movements, painful defecation, painful defaecation, pain with bowel movements, pain with defecation,
      pain with defaecation, pain during bowel movements, pain during defecation, pain during defaecation, pain on bowel
      movements, pain on defecation, pain on defaecation, hurt to poop, hurt to poo, pain when you poop, pain when you poo, pain
      when you open bowels, dyschezia, hurt when you open bowels, pain opening bowels, pain when having bowel movement]
    parents: [pain, bowel problems]
    near: [rectal pain]
  rectal pain: {names: [anal pain, proctalgia, sore bottom, rectum pain], parents: pain, site: rectum}
  anal itching: {names: [itchy bottom, pruritus ani, rectum itching], parents: itching, site: rectum}
  jaundice:
    names: [jaundiced, yellow skin, yellow eyes, yellowish skin, yellowish eyes, yellowing of skin, yellowing of eyes,
      yellowing of skin or eyes, yellowing of whites of eyes, turn yellow, look yellow, go yellow, gone yellow, skin turn yellow,
      skin look yellow, skin gone yellow, eyes turn yellow, eyes look yellow, eyes gone yellow, icterus, scleral icterus,
      yellow tinge]
