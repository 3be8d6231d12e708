# The patient's sentences that no author wrote. {term} is "a fever", {bare} is "fever", and several are joined by "or".

# That she has a term, by its kind. A term's own `affirmation` or `denial` comes first.
affirmation:
  symptom: I've had {term}.
  condition: I've had {term}.
  drug: I take {term}.
  procedure: I've had {term}.
  test: I've had {term}.
  habit: There's {term}.
  allergen: I have {term}.
  quality: It's {term}.
  allergy: I'm allergic to {term}.
  death: My {relative} died.
  relative: My {relative} had {term}.
  family: There's {bare} in my family.
denial:
  symptom: I haven't had {term}.
  condition: I haven't had {term}.
  drug: I don't take {term}.
  procedure: I haven't had {term}.
  test: I haven't had {term}.
  habit: No {bare}.
  allergen: I don't have {term}.
  quality: It isn't {term}.
  allergy: I'm not allergic to {term}.
  death: My {relative} didn't die.
  relative: My {relative} never had {term}, as far as I know.
  family: Nobody in my family has had {term}, as far as I know.

# A detail of a fact, where the author gave a few words and not a sentence. Where there are several sentences, the first
# is said whose regular expression is found in those words.
detail:
  since:
    '^(since|for) ': It's been {value}.
    '\bago\b': That was {value}.
    '^(the )?(last|past) (\w+ )+(hour|day|night|week|month|year)s$|^(all|most|about|around) \w+ \w+$': It's been {value}.
    '\b(yesterday|today|last|this|morning|afternoon|evening|noon|midnight|birth|childhood|(19|20)\d\d)\b|\w(time|day)\b': It's been since {value}.
    '': It's been {value}.
  frequency: It's {value}.
  dose: It's {value}.
  reason: It was because of {value}.
  treatment: I take {value} for it.
  age: That was at {value}.
  place:
    '^(my|his|her|the|both|either) ': It's in {value}.
    '': It's in my {value}.
  spreads to:
    '^(my|his|her|the|both|either) ': It spreads to {value}.
    '': It spreads to my {value}.
  character: It feels like {value}.
  onset: It was {value}.
  severity: It's {value}.
  pattern: It's {value}.
  course: It's {value}.

said:
  agreement with a negative: That's right.
  disagreement with a negative: Actually,
  healthy: That's fine.
  topic: As for {bare},
  not sure: I'm not sure.
  undecided: I'd want to talk that over first.
  not sure about: I'm not sure what to tell you about {bare}.
  not sure of a relative: I couldn't tell you that about my {relative}.
  deflection: I'd rather not talk about that just now.
  something held back: There's something else that I'd rather not go into.
  only a child: I'm only {age}, so that doesn't apply to me.
  informant is: I'm {patient}'s {relation}.
  informant is well: I'm well myself.
  of the patient: If you mean {patient},
  not sure of more: I'm not sure of the details.
  part not understood: I didn't follow the other thing you asked.
  too many: That was a lot at once, and I only caught the last few questions. Please ask me the others again.
  summary right: Yes, that's right.
  summary partly right: That's right about the {bare}.
  summary mostly right: Most of that is right.
  summary wrong: No, that's not quite right.
  summary unchecked: I'm not sure about the rest.
  echo wrong: That's not quite right.
  age: I'm {value}.
  male: I'm male.
  female: I'm female.
  scale: "{value} out of ten"

# How a report suggests asking about a term.
question:
  habit: Do you {term}?
  drug: Do you take {term}?
  family: Has anyone in your family had {term}?
  other: Have you had {term}?
# What it suggests saying first, where she is guarded.
opener:
  rapport: That must be hard.
  confidentiality: What you tell me is confidential.
