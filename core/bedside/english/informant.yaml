# The words for an interview in which someone else, the informant, speaks for the patient.

pronouns:
  male: {subject: he, object: him, possessive: his, reflexive: himself}
  female: {subject: she, object: her, possessive: her, reflexive: herself}

# What an author may call an informant, and the relative that it is.
relations: {mum: mother, mom: mother, mummy: mother, mommy: mother, dad: father, daddy: father, parent: parents,
  grandma: grandmother, granny: grandmother, grandpa: grandfather, grandad: grandfather}

# By the informant's relation: what follows "your" where the patient is meant, and who the informant's other relatives are to the patient.
sides:
  - informants: [mother, father, parents]
    patient: [child, kid, baby, toddler, infant, little one, teenager]
    male: [son, boy, little boy, lad, baby boy]
    female: [daughter, girl, little girl, baby girl]
    relatives: {husband: father, wife: mother, mother: grandmother, mum: grandmother, mom: grandmother, father: grandfather,
      dad: grandfather, parents: grandparents, brother: uncle, sister: aunt, other children: siblings, other kids: siblings,
      other child: siblings, other son: brother, other daughter: sister, son: brother, daughter: sister}
  - informants: [mother]
    relatives: {partner: father}
  - informants: [father]
    relatives: {partner: mother}
  - informants: [daughter, son]
    male: [father, dad]
    female: [mother, mum, mom]
    relatives: {brother: son, sister: daughter, father: husband, dad: husband, mother: wife, mum: wife, mom: wife,
      children: grandchildren, grandparents: parents, grandmother: mother, grandfather: father, uncle: brother, aunt: sister}
  - informants: [wife, husband, partner]
    patient: [partner]
    male: [husband]
    female: [wife]
  - informants: [grandmother, grandfather]
    patient: [grandchild]
    male: [grandson]
    female: [granddaughter]
  - informants: [brother, sister]
    male: [brother]
    female: [sister]

# A verb beside "he" or "she", and its form beside "you".
with you: {is: are, was: were, has: have, does: do, "isn't": "aren't", "wasn't": "weren't", "hasn't": "haven't", "doesn't": "don't"}
# A verb beside "I", and its form beside "he" or "she".
with he: {am: is, have: has, do: does, "haven't": "hasn't", "don't": "doesn't", go: goes}
before a perfect: [had, been, got, lost, taken, never, ever, not, also, seen, gone, done, eaten]
# After "her", these show that it is an object, as "him" is, and owns nothing.
after an object: [a, an, the, any, anything, some, something, to, in, on, at, up, for, from, with, about, and, or, today, here, when, if,
  since, before, this, so, recently, lately, better, feel]
before a subject: [when, if, time, while, until, after, before, since, because]
# Before a relative, once "his" has become "your", these ask whether that is who the informant is.
guessing who: [are you, are you your, are you the, you are your, you must be your, you must be]
greetings: [hi, hello, hey, morning, afternoon, evening, you, this, be, must, call]

# Whole wordings, once "he" has become "you", and what the student would have asked the patient. Each is a regular expression.
wordings:
  '\b(have you given|did you give|have you been able to give) you anything( for it| for this)?$': what have you tried for it
  '\b(have|had) you (been giving|given) you\b': '\1 you taken'
  '\b(did|do) you give you\b': '\1 you take'
  '\bare you giving you\b': are you taking
  '\byou (gave|give) you\b': you took
  '\b(noticed?|seen?|heard?|tried) you\b': '\1'
  '\b(take|taken|took|brought|bring) you (to|in to) see\b': seen
  '^((?:\w+, )?(?:and |so )?)how (?:are you|have you been)(?: doing| feeling)?(?: today| now)?$': '\1how are you in yourself'
  "^what(?:'s| is) (?:the matter|wrong|going on|been going on) with you(?: today)?$": what brings you in today

# With one of these, "you" is a witness or a carer, and the question or the sentence is about the patient.
witnessing: [notice, see, saw, seen, spot, find, found, check, measure, give, gave, given, try, tried, think, thought, hear, heard, know,
  remember, bring, brought, keep, put]

# After "I", these are the informant's own, whoever the sentence is about.
own verbs: ["not sure", sure, sorry, glad, afraid, know, think, hope, suppose, guess, mean, understand, appreciate, noticed, heard, said,
  remember, recall, tell, say, follow, caught, rather, measured, thought that, been keeping track, point]
before a verb: [never, ever, only, just, really, always, usually, still, also, often, sometimes, normally]
helping verbs: [am, have, do, did, can, could, would, "don't", "haven't", "didn't", "can't", "couldn't", "wouldn't"]
# Verbs whose form does not change with "he", besides those that end in -ed.
unchanging: [was, "wasn't", had, "hadn't", did, "didn't", can, "can't", could, "couldn't", will, "won't", would, "wouldn't", may, might,
  must, should, came, made, went, got, took, felt, lost, fell, left, gave, quit, threw, ate, drank, slept, woke, saw]
