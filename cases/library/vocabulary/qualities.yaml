# How a complaint is described. A parent is the detail of a fact that the quality belongs to. Model-written.
kind: quality
terms:
  character: {}
  sharp: {names: [stabbing, knife like, like knife, piercing], parents: character, opposite: [dull], affirmation: "It's sharp."}
  dull: {parents: character, affirmation: "It's dull."}
  pressure: {names: [squeezing, crushing, heaviness, constricting], loose: [heavy, tight], parents: character, affirmation: "It's a pressure."}
  burning: {parents: character, affirmation: "It burns."}
  throbbing: {names: [pounding, pulsating, pulsing, thumping], parents: character, affirmation: "It throbs."}
  shooting: {names: [electric], parents: character}
  tearing: {names: [ripping], parents: character}
  onset: {}
  sudden: {names: [suddenly, abrupt, abruptly, all at once, out of blue, out of nowhere, instantly], parents: onset, opposite: [gradual], affirmation: "It came on suddenly."}
  gradual:
    names: [gradually, slowly, build up, built up, creep up, crept up, insidious, came on over hours, came on over few hours,
      came on over several hours, came on over days, came on over few days, built up over hours]
    parents: onset
    affirmation: It came on gradually.
  pattern: {}
  constant: {names: [constantly, all time, continuous, continuously, always there, nonstop, non stop, steady], parents: pattern, opposite: [intermittent], affirmation: "It's constant."}
  intermittent: {names: [intermittently, come and go, comes and goes, came and went, on and off, off and on, in waves, episodic], parents: pattern, affirmation: "It comes and goes."}
  severity: {}
  mild: {parents: severity, opposite: [severe]}
  moderate: {parents: severity}
  severe: {names: [excruciating, unbearable, agonizing, agonising], parents: severity}
  course: {}
  getting worse: {names: [worsening, got worse, gotten worse], parents: course, opposite: [getting better, unchanged]}
  getting better: {names: [improving, got better, gotten better], parents: course, opposite: [unchanged]}
  unchanged: {names: [stayed same, staying same, been same, about same], parents: course, affirmation: "It has stayed the same."}
  side: {}
  left: {names: [left side, left sided, on left], parents: side, opposite: [right side], affirmation: "It's on the left."}
  right side: {names: [right, right sided, on right], parents: side, affirmation: "It's on the right."}
