# The symptoms that combine with a site, and the terms at the top of each tree. Model-written.
kind: symptom
terms:
  problems: {takes_site: yes, loose: [problem, trouble, issue, difficulty, symptom, complaint, disorder, disease, condition, change, abnormality, stuff]}
  pain: {takes_site: yes, names: [painful, hurt, ache, achy, sore, soreness, discomfort]}
  tenderness: {takes_site: yes, names: [tender], near: [pain]}
  swelling: {takes_site: yes, names: [swollen, swell, swell up, puffy, puffiness, edema, oedema]}
  numbness: {takes_site: yes, names: [numb, loss of sensation, loss of feeling, lost feeling, lost sensation, lose feeling, decreased sensation, reduced sensation], functions: [can you feel, able to feel], parents: changes in sensation, near: [tingling]}
  tingling: {takes_site: yes, names: [pins and needles, tingly, paresthesia, paraesthesia, prickling], parents: changes in sensation}
  changes in sensation: {takes_site: yes, names: [altered sensation, sensory changes, sensory symptoms, funny sensations], functions: [sensation]}
  weakness: {takes_site: yes, names: [weak, loss of strength, lost strength, loss of power, muscle weakness, weaker], functions: [strength, power, can you move, able to move]}
  stiffness: {takes_site: yes, names: [stiff, rigidity]}
  cramps: {takes_site: yes, names: [spasm, muscle spasm, muscle cramp, crampy]}
  a rash: {takes_site: yes, names: [skin rash, skin eruption], loose: [spots], site: skin}
  itching: {takes_site: yes, names: [itchy, itchiness, pruritus]}
  redness: {takes_site: yes, loose: [red]}
  bleeding:
    takes_site: yes
    names: [bled, hemorrhage, haemorrhage, blood loss, streaks of blood, specks of blood, flecks of blood]
    loose: [blood]
  bruising: {takes_site: yes}
  a lump: {takes_site: yes, names: [lumps and bumps, nodule, bulge], loose: [bump, mass, growth]}
  discharge: {takes_site: yes, names: [pus, oozing], loose: [drainage]}
  an injury: {takes_site: yes, names: [injure, trauma, blow to], loose: [accident, knock, hurt yourself, injure yourself]}
  death: {names: [die, died, dying, dead, deceased, pass away], loose: [passed], functions: [alive, still living, still with us]}
