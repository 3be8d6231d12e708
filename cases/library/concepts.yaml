# Words that the patterns of several topics share.
concepts:
  talk_signpost: [going to ask, gonna ask, will ask, will now ask, will be asking, questions about, question about, questions on,
    questions regarding, some questions, few questions, more questions, personal questions]
  talk_will_ask: [going to, gonna, like to, need to, want to, have to]
  talk_inquiring: [do you, have you, are you, did you, were you, can you, is there, are there, does it, is it, has it, tell me,
    anything else, what is, what are, what do, what bring, how is, how are, how long, how has, how do, when did]
  talk_anything: [anything, something, what, thing]
  talk_praise: [good, great, excellent, wonderful, awesome, fantastic, terrific]
  talk_hard: [hard, tough, rough]
  talk_awful: [awful, terrible, difficult, horrible, miserable]
  complaint_it: [it, this, that, ~complaint]
  complaint_have: [have, experience, feel, notice, suffer, get]
  hx_any: [any, have, no, about, known, ever]
  kin_elders: [mother parents, father parents, mom parents, dad parents, mothers parents, fathers parents, moms parents,
    dads parents, parents parents]
  kin_grandparent: [~kin_elders, granny, grandad, granddad]
  kin_they: [they, them]
