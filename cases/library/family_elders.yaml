topic: Family
questions:
  are your parents healthy:
    replies: They're both alive and doing well for their age.
    denies: [family history of illness, family history of heart disease, family history of high blood pressure, family history of diabetes, family history of cancer, family history of stroke, family history of migraine, family history of depression]
    phrasings:
      - are your mother and father in good health
      - how is your mother's health
      - how is your dad doing health wise
      - do your parents have any medical conditions
      - does your mother have any medical problems
      - does your father have any health conditions
      - are mom and dad doing well
      - tell me about your parents
      - tell me about your mother
      - what about your father
      - and your mom
      - how about your mom and dad
      - is either parent dealing with a chronic illness
      - so both your parents are well
      - your parents have no medical issues
      - are your folks keeping well
      - what kind of shape are your parents in
      - has your mother ever been seriously ill
      - do your parents take medication for anything
      - what is your parents' medical history
      - any health concerns with your mother or father
      - parents healthy
      - are they both in good health
      - do they have any medical conditions
      - are the two of them healthy
      - does either of them have anything wrong
      - how are they doing medically
      - is your dad well
      - is your mother in good shape for her age
      - could you describe the health of your mother and father
      - are your parnets helthy
      - glad to hear it, do your parents have any ongoing health issues
      - is anything wrong with either of your parents
      - do your parents see a doctor for anything
      - what health issues does your dad have
      - are your parents generally well or do they have problems
      - how have your folks been
      - any medical issues with your parents
      - how are your parents
      - how is your parents' health
      - are your parents in good health
      - any chronic conditions in your mother or father
      - is your mother healthy
      - how about your parents
      - do they have any health problems
      - are they on any medications
      - do they have chronic conditions such as diabetes
      - how are your mom and dad
      - how are your parents doing these days
      - how's your mother
      - how's your father
      - do they have any problems that you're aware of
      - do either of them take medication
      - have they had any health issues
      - any diabetes or chronic illness in your parents
      - so neither parent has health issues
      - how's your mom's health
      - does your dad have any conditions
      - are mum and dad keeping well
      - what medical problems do your parents have
      - how are your folks doing
      - tell me about your mother and father
      - is your father in good shape
      - how is the health of your mother and father
      - do either of your parents have ongoing illnesses
      - are your mom and dad in good condition
      - has your mother had any medical issues
      - what about your father, any health problems
      - are both parents well
      - any illnesses in your mom or dad
      - does your mother suffer from anything
      - what's your father's health like
      - any medical history for your parents
      - are your mum and dad keeping well
      - how are your folks holding up health wise
      - would you say your mother and father are in good nick for their age
      - are both your parents still fit and well
      - how's your dad getting on these days, medically speaking
    patterns:
      - (!~kin_grandparent << ~kin_parent [healthy health] >>)
      - (![~kin_grandparent ~complaint ~site ~kin_heart pressure] << ~kin_parent [chronic medical problem issue condition] >>)
      - (!~kin_grandparent how be you ~kin_parent)
      - (!~kin_grandparent [how what me] about you ~kin_parent >)
      - (![~complaint] ~kin_they *~1 have *~3 [~kin_illness])
      - (be ~kin_they *~2 healthy)
      - (![~complaint] ~kin_they *~3 take *~1 ~med_word)

  are your parents living:
    falls_under: are your parents healthy
    phrasings:
      - are both of your parents alive
      - is your mother still living
      - is your father living
      - are your mom and dad still around
      - do you still have both parents
      - are your folks alive
      - parents living or deceased
      - has either of your parents passed away
      - have you lost a parent
      - is your dad still with us
      - so your parents are both alive
      - are your mother and father alive and well
      - is either parent deceased
      - mom and dad still alive
      - do you still have your mother
      - is your mum alive
      - are they both still living
      - if i may ask, are your mother and father still with us
      - are your parents around
      - did your father pass away
      - are your parants stil alive
      - may i ask whether your parents are alive
      - have your parents died
      - are your parents alive or have they passed
      - starting with your parents, are they living
      - do you have parents
      - your mother is still alive, right
      - are both parents still in the picture
      - are your parents alive
      - are your parents still living
      - are your parents still with us
      - are they alive
      - are your folks still around
      - is your mum still with us
      - is your dad alive
      - have either of your parents passed
      - are both your mother and father still alive and well
      - may i ask whether your parents are living
      - are your parents deceased
      - are your mum and dad still with us
      - i hope you don't mind me asking, is your father alive
      - have you still got your mum
      - are both your mom and dad still going
    patterns:
      - (!~kin_grandparent ~kin_parent *~4 ~kin_alive)
      - (!~kin_grandparent !with !where ~kin_parent *~2 living)
      - (!~kin_grandparent you ~kin_parent *~2 ~kin_died)

  how did your parents die:
    falls_under: are your parents living
    phrasings:
      - what did your parents die of
      - how did your mother pass away
      - what did your dad pass away from
      - what was your father's cause of death
      - when did your mother die
      - may i ask how your father died
      - what caused your mum's death
      - how old was your father when he died
      - what did your father pass away from
      - what was your mother's cause of death
      - how old was your dad when he died
      - what took your mum
      - how did your mother pass
      - what did you lose your dad to
      - if it's not too painful, what was it that took your mother
      - do you know what was on your father's death certificate
      - what happened to your mum at the end
      - was it an illness or an accident that your father died of
      - can you tell me the circumstances of your parents' deaths
      - did the doctors ever say why your mom died
      - how did you come to lose your folks
      - what was it that killed your dad, if you know
      - did your mother go from old age or something specific
    patterns:
      - (!~kin_grandparent [how what why when] *~4 ~kin_parent *~1 [die pass])

  how old are your parents:
    falls_under: are your parents healthy
    phrasings:
      - what are your parents' ages
      - how old is your mother
      - how old is your dad
      - what age is your father
      - how old are your mom and dad
      - do you know the ages of your parents
      - your parents' ages
      - are your parents elderly
      - and how old are they now
      - what age are they
      - how old would your mother be
      - roughly what age are your folks
      - are your parents in their seventies
      - when were your parents born
      - what age is your mother
      - how old's your dad now
      - ages of your mom and dad
      - are your folks elderly
      - what sort of age are your mum and dad now
      - are your parents in their sixties, seventies, older
      - how old will your dad be next birthday
      - your mom would be how old these days
      - are your folks getting on in years
      - could you give me a ballpark on your parents' ages
      - has your mother reached eighty yet
      - what year was your father born
      - remind me what age your mum has got to
      - and your dad is how many years old
    patterns:
      - (!~kin_grandparent how old *~3 ~kin_parent)
      - (![~kin_died ~kin_grandparent shape] << age ~kin_parent >>)
      - (how old [are were] they >)

  tell me about your grandparents:
    kind: open
    replies: They lived to a good age, and I never heard of any particular illness.
    phrasings:
      - what can you tell me about your grandparents
      - and what about your grandmother and grandfather
      - were your grandparents healthy
      - what was your grandparents' health like
      - how about grandma and grandpa
      - describe your grandparents' health for me
      - what do you know about your grandfather
      - tell me about your grandmother
      - grandparents
      - how are your grandparents doing
      - were your grandparents generally well
      - what about your father's parents
      - how about your mother's parents
      - anything to note about your grandparents
      - are your grandparents healthy
      - do you know much about your grandparents' medical history
      - moving up a generation, how about the grandparents
      - were they healthy while they were living
      - what about the grandparents on your dad's side
      - how is your grandfather's health
      - i'd like to hear about your grandparents
      - did your grandparents keep well
      - and your maternal grandparents
      - how did your grandparents do health wise
      - what about your grandparents
      - how about your grandparents
      - and your grandparents
      - how are your grandparents
      - how is your grandparents' health
      - how is the health of your dad's parents
      - how was their health while they were alive
      - what about your grandma and grandpa
      - how was your grandparents' health
      - did your grandmother have any conditions
      - what do you know of your grandfather's medical history
      - any illnesses in your grandparents
      - going back a generation, what do you know about your nan and grandad
      - fill me in on your grandma and grandpa
      - did your gran or grandad suffer with anything that you know of
      - how have your grandparents kept over the years, on either side
      - what can you remember about the health of your mum's parents
    patterns:
      - (!~kin_died !~kin_alive !living about *~2 ~kin_grandparent)
      - (![~kin_died problem issue] << ~kin_grandparent [health healthy] >>)
      - (how be you ~kin_grandparent)
      - (< {~talk_filler} {you} ~kin_grandparent >)

  are your grandparents living:
    falls_under: tell me about your grandparents
    phrasings:
      - are any of your grandparents alive
      - do you have any living grandparents
      - is your grandmother still alive
      - is your grandfather living
      - do you still have your grandparents
      - grandparents alive or deceased
      - have your grandparents passed away
      - are your grandma and grandpa still around
      - any surviving grandparents
      - so your grandparents have all passed
      - are all four grandparents gone
      - is either grandmother still with us
      - are your mother's parents still alive
      - are your dad's parents living
      - how many of your grandparents are alive
      - are your grandparents deceased
      - grandparents still living
      - may i ask if your grandparents are with us
      - are your granparents alive
      - and the grandparents, are they still around
      - have you lost your grandparents
      - are your maternal grandparents living
      - is your grandpa still with you
      - are your grandparents dead
      - do you have any grandparents left
      - are any of them still alive
      - are your grandparents alive
      - are your grandparents still alive
      - are your grandparents still with us
      - do you have grandparents
      - are they all still living
      - do you have any grandparents
      - do you have grand parents who are alive
      - is your gran still alive
      - do you have any surviving grandparents
      - have your grandparents passed on
      - is your grandpa still around
      - are any of the four grandparents alive
      - is your nan still around
      - have you got any grandparents left
      - are grandma and grandpa still going strong
      - do you still have your gran and grandad
      - any surviving grandparents on either side
    patterns:
      - (!die !when ~kin_grandparent *~3 [~kin_alive living])
      - ([living surviving] ~kin_grandparent)
      - (< [be have] you ~kin_grandparent *~1 [dead deceased pass])
      - (do you {still} have {any} ~kin_grandparent >)

  how did your grandparents die:
    falls_under: tell me about your grandparents
    phrasings:
      - what did your grandparents die of
      - what caused your grandparents' deaths
      - what did your grandfather pass away from
      - how did your grandmother pass
      - do you recall what they died of
      - how did they pass away
      - what took them
      - cause of death
      - may i ask how they passed
      - did they die of natural causes
      - was it old age or an illness
      - did your grandparents die of anything in particular
      - what happened to your grandparents
      - any idea what killed your grandfather
      - sorry for your loss, what did they pass from
      - how long ago did your grandparents pass away
      - when did they die
      - were you told the reason they died
      - what were their causes of death
      - why did your grandma die
      - how did your father's parents die
      - did they pass from any disease
      - so they all died of old age
      - how did each of them die
      - what led to their passing
      - how did your grandparnts pass away
      - can you tell me the circumstances of their deaths
      - what did your maternal grandfather die from
      - do you remember how your grandparents passed
      - how did they go
      - how did they die
      - what did they die from
      - when did they pass away
      - do you know how your grandparents died
      - what was their cause of death
      - what happened to your father's parents
      - what happened to your mom's parents
      - do you know why they died
      - do you know what your grandfather's cause of death was
      - what did your grandad die from
      - do you know your grandmother's cause of death
      - what did they pass from, your grandparents
      - was it old age that took your grandparents
      - how did your grandpa pass away
      - do you know why your grandmother died
      - did your grandparents die of natural causes
      - what did you lose your nan to
      - do you know what took your grandad in the end
      - was it old age or an illness that your grandma died of
      - were you ever told what your grandpa passed from
      - what was behind your grandparents' deaths, if you know
    patterns:
      - ([how what why when] *~4 ~kin_grandparent *~2 ~kin_died)
      - (!~kin_parent cause *~2 death)
      - ([how what why when] *~2 they *~1 [die pass])
      - (what 'happened to *~2 ~kin_grandparent)
      - (<< ~kin_grandparent death >>)

  how old are your grandparents:
    falls_under: tell me about your grandparents
    phrasings:
      - what ages are your grandparents
      - how old is your grandmother
      - how old was your grandfather
      - how old were your grandparents when they died
      - what age did your grandparents live to
      - at what age did they pass
      - how old were they when they passed
      - did your grandparents live long
      - your grandparents' ages
      - how long did your grandma live
      - do you know what ages your grandparents reached
      - what age did your grandparents reach
      - how old was your grandma when she passed
      - what age is your grandfather
      - what sort of age are your nan and grandad
      - did your grandparents make it to a ripe old age
      - is your gran in her eighties or nineties
      - how old would your grandpa be now
      - roughly how many years did your grandmother reach
      - can you give me a ballpark age for grandma and grandpa
      - what age was your grandad when you lost him
      - how far on in years are your grandparents
      - do you know what year your nana was born
      - and your mum's parents are how old
    patterns:
      - (how old *~3 ~kin_grandparent)
      - (how old *~4 when *~2 ~kin_died)
      - (<< age ~kin_grandparent >>)
