answers:
  sleep.yes: ["Yes, wonderfully"]
  sleep.no: ["No, terribly", I sleep badly.]
  cause.pain: [The aching pain]
  cause.noise: [Loud traffic]
  site.answer: [My shoulder]
  hobby.answer: [Baking]
  sleep.no + cause.noise: ["No, the street is too loud and noisy"]
