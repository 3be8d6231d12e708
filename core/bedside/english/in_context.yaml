# Words that name a term only just after another was spoken of. They are written as in grammar.yaml, and each tag is
# "TERM after TERM", by the terms' ids. Any term under the second will do.
content:
  suicide attempt after thoughts of suicide: &attempts
    - "(ever|you|have) (try|tried|attempt) [it|to|anything] [before|in the past]"
    - (try|tried|attempt) [it|anything] before
    - "(any|previous|past) attempt"
  suicide attempt after thoughts of harming myself: *attempts
  morning drinking after alcohol: ["[need|want] (one|it|any) (in the morning|first thing)"]
  need to cut down on drinking after alcohol: ["(cut|cutting) (down|back)"]
  clots with my periods after unusual vaginal bleeding: [any clot]
  clots with my periods after period problems: [any clot]
  unprotected sex after sexual activity: ["(was|is) (it|that) protected"]
  drinking less than usual after appetite changes: ["(and|what about|how about) (drink|fluid)"]
  trouble falling asleep after trouble sleeping: ["(get|drop) off"]
