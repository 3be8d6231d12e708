# Words that mean one thing only just after another was spoken of. They are written as in grammar.yaml. Each tag is
# "THIS after THAT", and each of the two is a term's id or a library question's name. Any term under THAT will do.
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
  blood in my stool after when was your last bowel movement: &blood ["[any] blood [in it|in them|with it]"]
  blood in my stool after what is your stool like: *blood
  blood in my stool after how often do you open your bowels: *blood
  blood in my urine after how often do you urinate: *blood
  did you mean to lose weight after weight changes: &intended
    - "(intentional|intentionally|unintentional|deliberate|deliberately|on purpose|planned)"
    - "(were|are|did) you (try|mean|want) to"
    - have you been trying to
  did you mean to lose weight after how much weight have you lost: *intended
  how high was the fever after fever:
    - "(measure|check|take) it [with a thermometer]"
    - "how high [did it go|was it|has it been|has it gone]"
  when was the last time you had intercourse after sexual activity: &last ["when was the last time"]
  when was the last time you had intercourse after do you prefer men or women: *last
  when was the last time you had intercourse after how many sexual partners: *last
  how do you manage your medicines after medicines: &missing ["(forget|miss|skip) [to take] [them|it|any|one|a dose|doses]"]
  how do you manage your medicines after why do you take the medication: *missing
  have your medicines changed recently after medicines: &changed ["[the] dose [been] (change|increase|go up|go down|put up)"]
  have your medicines changed recently after high blood pressure: *changed
  missed period after when was your last period: ["[so] [that|it|you] late [for you]", overdue]
  do you have support after who do you live with: ["[are|is|can] (they|he|she) [able to] help [you] [out]"]
  what color is the phlegm after cough: ["what (color|colour)"]
  what color is the blood after unusual vaginal bleeding: ["what (color|colour)"]
  are you taking any other medication after medicines: ["(anything|nothing) (else|stronger)", any others]
  have your medicines changed recently after are you taking any medication: ["(start|stop) (any|anything)"]
  pain when i urinate after frequent urination: ["(does|is) it (hurt|burn|sting|painful)"]
  have you noticed pain while urinating after frequent urination: ["any (burning|stinging)"]
