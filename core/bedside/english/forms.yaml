# The forms of single words.

# Written as one word, read as these. Regular contractions ("don't", "you've") need no entry.
spelled out:
  nonsmoker: non smoker
  nondrinker: non drinker
  teetotal: non drinker
  can't: can not
  cannot: can not
  cant: can not
  won't: will not
  wont: will not
  ain't: is not
  dont: do not
  doesnt: does not
  didnt: did not
  havent: have not
  hasnt: has not
  isnt: is not
  arent: are not
  wasnt: was not
  werent: were not
  youve: you have
  youre: you are
  im: i am
  ive: i have
  whats: what is
  hows: how is
  thats: that is
  let's: let us
  lets: let us
  y'know: you know
  gonna: going to
  wanna: want to
  u: you
  ur: your
  hx: history
  fh: family history
  "&": and

contractions: {"n't": not, "'ve": have, "'re": are, "'m": am, "'ll": will, "'d": would}

# After these, "'s" is "is". After any other word it is a possessive.
before is: [it, that, there, he, she, what, how, where, when, who, here]

irregular:
  felt: feel
  awaken: wake
  awakened: wake
  fainted: fainted # One may feel faint without having fainted.
  winded: winded # No form of "wind".
  peed: pee
  singing: sing
  swinging: swing
  took: take
  taken: take
  lost: lose
  threw: throw
  thrown: throw
  drank: drink
  ate: eat
  eaten: eat
  slept: sleep
  woke: wake
  woken: wake
  fell: fall
  fallen: fall
  came: come
  went: go
  gone: go
  goes: go
  going: go
  doing: do
  began: begin
  begun: begin
  made: make
  kept: keep
  ran: run
  died: die
  dying: die
  lying: lie
  using: use
  used: use
  paler: pale
  darker: dark
  heavier: heavy
  thirstier: thirsty
  feet: foot
  teeth: tooth

# These only look inflected.
uninflected: [morning, evening, during, nothing, something, anything, everything, always, sometimes, perhaps, besides, news,
  aids, does, tums, hundred, sibling, spotting, testes]

# A full stop after one of these ends no sentence.
abbreviations: [mr., mrs., ms., dr., e.g., i.e., vs.]

hesitations: [um, umm, uh, uhh, uhm, erm, ah, hmm, mm, mmm, mhm]
# No phrase ends with an `unfinished` word. After one, a hesitation or one of the `asides` is left out together with its
# commas: "any, like, spots?" is "any spots?".
unfinished: [the, a, an, any, some, your, his, of, to, for, with, in, more, have, had, been, get, "didn't", "don't", "haven't", do you,
  did you, have you, are you, is it, was there, "it's"]
asides: [like, sort of, kind of, you know]

numbers: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
  thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40,
  fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, once: 1, twice: 2, half: 0.5}

# The least and the most that each may mean.
vague numbers: {couple: [2, 3], few: [2, 5], several: [3, 8]}

# In days.
units of time: {second: 0.00001, minute: 0.0007, hour: 0.04, day: 1, week: 7, fortnight: 14, month: 30, year: 365}
times ago: {yesterday: 1, last night: 0.5, this morning: 0.2, last week: 7, last month: 30, last year: 365}
# After "for", a unit with no number means from this many days to that: "for years".
vague lengths: {hour: [0.06, 1], day: [2, 14], week: [12, 90], month: [50, 540], year: [600, 36500]}

# "A day" is a length of time only after one of these, or before "ago": compare "a pack a day".
before a length of time: [for, about, around, past, last, over, almost, nearly, been]

too common to compare: [a, about, an, and, any, are, at, be, been, can, could, did, do, does, for, had, has, have, i, in, is, it, me, mr,
  mrs, ms, of, ok, okay, on, or, please, so, tell, that, the, there, this, to, was, were, with, would, you, your]

fillers: [ok, okay, alright, and, so, about, roughly, approximately, exactly, then, well, sir, please, now, oh, um]

# These join the parts of a name such as "cough at night", and a follow-up may leave them out.
within a name: [at, in, on, with, when, while, during, i, up]

# Where a name's words are spread over a question, any word of a line may stand for another: "a hard time swallowing".
alike in a name:
  - [trouble, difficulty, difficult, problem, hard, struggle, unable, impossible]
  - [pain, painful, hurt, ache, sore, discomfort]
  - [swollen, swelling, puffy, larger, bigger, enlarged]
  - [lump, bulge, bump, mass]
  - [loss, lose, lost, decrease, reduce, less, diminish, poor, decline, low, lower]
  - [increase, more, excess, excessive, extra]
  - [stomach, belly, tummy, abdomen, abdominal]
  - [stool, poo, poop, motion, feces, faeces]
  - [urine, pee, wee, urinate, urination]
  - [fear, afraid, scare, frighten, terrify, avoid, dread]
  - [fast, rapid, quick, quickly, race]
  - [strange, odd, unusual, funny, abnormal]
  - [tire, tiredness, fatigue, exhaust]
  - [wake, awaken, waken]
  - [blood, bloody, bleed]
  - [eyesight, vision, sight]
  - [toilet, loo, bathroom, restroom]
  - [terrible, awful, bad, dreadful]

same measure: {mg: milligram, packet: pack, pill: tablet, capsule: tablet}
