topic: Family
concepts:
  kin_parent: [parent, parents, mother, father, mom, dad, mum, folks, moms, dads, mothers, fathers]
  kin_grandparent: [grandparent, grandparents, grandmother, grandfather, grandma, grandpa, grand parent, grand parents, grand mother, grand father]
  kin_sibling: [sibling, siblings, brother, sister]
  kin_child: [children, kids, kid, son, daughter, offspring]
  kin_group: [family, families, relative, relatives, familial]
  kin_anyone: [~kin_group, ~kin_parent, ~kin_grandparent, ~kin_sibling]
  kin_illness: [illness, disease, condition, disorder, sickness, problem, issue, diagnosis, diagnose]
  kin_alive: [alive, still living, still around, still with us, still with you, still here]
  kin_died: [die, died, death, pass, passed, dead, deceased]
  kin_heart: [heart, cardiac, coronary, cardiovascular, angina]
questions:
  any family history of illness:
    replies: No, nothing runs in the family that I know of.
    denies: [family history of illness, family history of heart disease, family history of high blood pressure, family history of diabetes, family history of cancer, family history of stroke, family history of migraine, family history of depression]
    phrasings:
      - is there anything that runs in the family
      - does anything run in your family
      - what sort of medical problems are there in your family
      - any significant family history
      - family history of any major disease
      - any hereditary conditions
      - are there inherited disorders that you know about
      - has any blood relative had a serious illness
      - walk me through your family's health history
      - tell me what you know of the medical history of your family
      - any health issues on either side of the family
      - do people in your family tend to get any particular disease
      - so nothing runs in the family
      - no medical problems in the family then
      - anything genetic i ought to know about
      - is anybody in your family living with a chronic condition
      - has a close relative been diagnosed with something serious
      - family illnesses
      - any pertinent family hx
      - what about health problems among your family members
      - does anybody in the family have ongoing medical issues
      - which illnesses have your family members had
      - is everybody in your family in good health
      - how is your family's health overall
      - switching gears, any diseases in your immediate family
      - has anybody in the family died young or been seriously ill
      - any kidney or liver disease in the family
      - is there a family history of arthritis or osteoporosis
      - any autoimmune or thyroid disease in your relatives
      - has anyone in the family had prostate trouble
      - does asthma or lung disease run in the family
      - any famly histroy of medical conditions
      - could you go over your family history for me
      - is there any family history i need to note down
      - what can you tell me about your family's medical background
      - are you aware of anything that gets passed down in your family
      - do any chronic diseases show up in your family
      - any major illness in your parents, siblings or other family
      - i'd like to hear about any medical conditions in your family
      - has anyone in your family needed surgery or a hospital stay
      - anything else in the family history
      - do you have a history of any conditions in the family
    patterns:
      - (!~complaint !~site !~kin_heart !pressure !hypertension !depression !mental run *~2 in *~2 family)
      - (!~complaint !~site !~kin_heart !pressure !hypertension !depression !mental !similar !same << ~kin_group ~kin_illness >>)
      - (!~complaint !~site !~kin_heart !pressure !hypertension !depression !mental [any what have] *~4 family *~2 history)
      - (!~complaint [hereditary genetic inherited] [~kin_illness illnesses])

  family history:
    kind: statement
    falls_under: any family history of illness
    phrasings:
      - next i have some questions about your family
      - let's turn to your family
      - i'd like to ask about your family now
      - would it be all right to talk about your family for a minute
      - the next few questions are about your relatives
      - we'll cover your family next
      - i am going to switch over to your family and their health
      - mind if i ask a few things about your family
      - moving on to the family section
      - let me get some background on your family members
      - now for some family questions
      - i want to spend a moment on your family if that's okay
    patterns:
      - (!what !any !how ask *~6 about you family {member} >)

  any family history of depression:
    falls_under: any family history of illness
    denies: [family history of depression]
    phrasings:
      - does depression run in your family
      - any mental illness in the family
      - has a relative ever been treated for depression
      - any psychiatric history in your family
      - do either of your parents have depression or anxiety
      - is there a family history of mental health problems
      - anyone in the family with bipolar disorder
      - has anybody in your family attempted suicide
      - any mood disorders among your relatives
      - was your mother or father ever depressed
      - family history of anxiety
    patterns:
      - (<< ~kin_anyone [depression psychiatric bipolar schizophrenia] >>)
      - (<< ~kin_anyone mental [illness health disorder] >>)

  any family history of hypertension:
    falls_under: any family history of illness
    denies: [family history of high blood pressure]
    phrasings:
      - does high blood pressure run in the family
      - anyone in your family with hypertension
      - do your parents have high blood pressure
      - is there a family history of blood pressure problems
      - any relatives on blood pressure pills
      - has your mom or dad been told they have hypertension
      - high bp in the family
      - so nobody in the family has high blood pressure
      - any hypertension on either side of the family
      - do your siblings have raised blood pressure
      - family history of htn
    patterns:
      - (<< ~kin_anyone hypertension >>)
      - (<< ~kin_anyone blood pressure >>)

  any heart problems in your family:
    falls_under: any family history of illness
    denies: [family history of heart disease]
    phrasings:
      - does heart disease run in your family
      - has anyone in your family had a heart attack
      - any family history of cardiac disease
      - did either parent have heart trouble
      - any relatives with coronary artery disease
      - has a family member died suddenly from their heart
      - anyone in the family with a stent or bypass
      - family history of heart attacks at a young age
      - did your father ever have a heart attack
      - any cardiovascular disease among your relatives
      - no heart disease in the family
      - do your brothers or sisters have heart conditions
      - does your mother have angina
      - is there any family history of heart disease
      - any sudden cardiac death in the family
      - does high cholesterol run in the family
    patterns:
      - (<< ~kin_anyone ~kin_heart >>)
      - (family history *~3 ~kin_heart)

  any family history of diabetes:
    falls_under: any family history of illness
    denies: [family history of diabetes]
    phrasings:
      - does diabetes run in the family
      - is anyone in your family diabetic
      - do either of your parents have diabetes
      - any relatives with high blood sugar
      - has a family member had type 2 diabetes
      - anybody in the family on insulin
      - diabetes in the family
      - so no one in your family has diabetes
      - is your mother or father a diabetic
      - any sugar problems among your relatives
    patterns:
      - (<< ~kin_group [diabetes diabetic] >>)

  any family history of cancer:
    falls_under: any family history of illness
    denies: [family history of cancer]
    phrasings:
      - does cancer run in the family
      - any relatives with cancer
      - did either of your parents have cancer
      - is there prostate cancer in your family
      - any breast or colon cancer in the family
      - has a family member had a tumor
      - any cancers on either side of the family
      - nobody in the family has had cancer
      - has a close relative died of cancer
      - any malignancy in your family history
    patterns:
      - (<< ~kin_anyone [cancer tumor malignancy] >>)

  any family history of stroke:
    falls_under: any family history of illness
    denies: [family history of stroke]
    phrasings:
      - has anyone in your family had a stroke
      - do strokes run in the family
      - did either parent have a stroke
      - any relatives with a brain aneurysm
      - any brain bleeds in the family
      - is there a family history of blood clots
      - strokes or mini strokes in your relatives
      - has a family member had a clot in the leg or lung
      - any clotting disorders in the family
      - no strokes in the family
    patterns:
      - (<< ~kin_anyone [stroke aneurysm clot] >>)

  any family history of migraine:
    falls_under: any family history of illness
    denies: [family history of migraine]
    phrasings:
      - do migraines run in the family
      - does anyone in your family get migraines
      - does your mother get migraines
      - any relatives who suffer from migraine
      - has either parent been diagnosed with migraines
      - migraines in the family
      - do your siblings get migraines
      - is there migraine on either side of your family
      - so nobody in your family has migraines
      - any family history of seizures or neurological disease
    patterns:
      - (<< ~kin_anyone migraine >>)

  does anyone in your family have {full_complaint}:
    falls_under: any family history of illness
    phrasings:
      - any family history of {full_complaint}
      - is {full_complaint} something that runs in the family
      - do your parents get {full_complaint}
      - has any relative had {full_complaint}
      - anybody else in the family with {site} trouble
      - is there a family history of {site} issues
      - did your mother or father ever have {complaint} like yours
      - do {site} problems run in the family
      - has a family member had this kind of {complaint}
      - are you the only one in the family with {full_complaint}
      - "{full_complaint} in the family"
      - do your brothers or sisters have {full_complaint} too
      - so nobody in your family gets {full_complaint}
      - did your dad have problems with his {site}
      - does this sort of thing run in your family
      - has anyone related to you had something similar
      - is {full_complaint} common among your relatives
      - did your grandparents ever complain of {full_complaint}
      - do you know of family members who have dealt with {full_complaint}
      - any relatives with a similar {complaint}
    patterns:
      - (!affect !impact !help [anyone anybody] *~3 ~kin_group * ~complaint)
      - (family *~4 history *~3 [~complaint ~site])
      - (~complaint *~2 run *~2 family)
      - ([history any] *~3 [~complaint ~site] *~2 in *~1 family)
      - (!affect !impact ~kin_parent *~2 [have get suffer] *~3 ~complaint)

  anyone sick at home:
    replies: No, nobody around me has been sick.
    denies: [sick contacts]
    phrasings:
      - any sick contacts
      - have you been around anyone who is ill
      - is anybody in your household unwell
      - does anyone around you have the same symptoms
      - has anyone close to you been sick lately
      - is anyone else at home feeling this way
      - any coworkers or friends out sick
      - have you been exposed to anybody with an infection
      - is something going around at home or work
      - anyone else in the house having these symptoms
      - nobody you live with is ill
      - has anybody in the family come down with the same symptoms recently
    patterns:
      - (sick contact)
      - ([anyone anybody someone] *~5 [sick ill unwell])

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
    patterns:
      - (!~kin_grandparent << ~kin_parent [healthy health] >>)
      - (!~complaint !~site !~kin_heart !pressure ~kin_parent *~2 have *~3 ~kin_illness)
      - (how be you ~kin_parent)
      - ([how what me] about you ~kin_parent >)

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
      - how did your father die
      - what did your mother die of
      - are your parents alive or have they passed
      - starting with your parents, are they living
      - do you have parents
      - your mother is still alive, right
      - are both parents still in the picture
    patterns:
      - (!~kin_grandparent ~kin_parent *~4 ~kin_alive)
      - (!~kin_grandparent !with !where ~kin_parent *~2 living)
      - (!~kin_grandparent you ~kin_parent *~2 ~kin_died)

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
    patterns:
      - (how old *~3 ~kin_parent)
      - (!~kin_died << age ~kin_parent >>)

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
      - did your grandmother have any medical conditions
      - what about your father's parents
      - how about your mother's parents
      - anything to note about your grandparents
      - are your grandparents healthy
      - do you know much about your grandparents' medical history
      - moving up a generation, how about the grandparents
      - were they healthy while they were living
      - what about the grandparents on your dad's side
      - any health issues with your grandparents
      - how is your grandfather's health
      - i'd like to hear about your grandparents
      - did your grandparents keep well
      - and your maternal grandparents
      - how did your grandparents do health wise
    patterns:
      - (!~kin_died !~kin_alive !living about *~2 ~kin_grandparent)
      - (!~kin_died << ~kin_grandparent [health healthy] >>)
      - (how be you ~kin_grandparent)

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
    patterns:
      - (!die !when ~kin_grandparent *~3 [~kin_alive living])
      - ([living surviving] ~kin_grandparent)
      - (< [be have] you ~kin_grandparent *~1 [dead deceased pass])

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
    patterns:
      - ([how what why when] *~4 ~kin_grandparent *~2 ~kin_died)
      - (!~kin_parent cause *~2 death)
      - ([how what why when] *~2 they *~1 [die pass])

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
    patterns:
      - (how old *~3 ~kin_grandparent)
      - (how old *~4 when *~2 ~kin_died)
      - (<< age ~kin_grandparent >>)

  do you have siblings:
    replies: No, I'm an only child.
    denies: [siblings]
    phrasings:
      - have you got any brothers or sisters
      - are you an only child
      - how many siblings do you have
      - do you have a brother
      - do you have a sister
      - siblings
      - got any siblings
      - how many brothers and sisters
      - so you're an only child
      - no brothers or sisters
      - did you grow up with siblings
      - and what about brothers and sisters
      - tell me about your siblings
      - any sisters
      - any brothers
      - did your parents have other children
      - are you the only child or do you have siblings
      - do you have older or younger siblings
      - how about siblings
      - any half brothers or half sisters
      - do you have any sibblings
      - sticking with family, have you any brothers and sisters
      - are there any siblings in the family
      - how old are your siblings
      - are your brothers and sisters alive
      - do you have any living siblings
      - were you the only kid growing up
      - can you tell me if you have a brother or sister
      - you have siblings, right
      - and siblings, do you have any
      - where do you fall among your siblings
      - is it just you or are there brothers and sisters
    patterns:
      - (!health !healthy !~kin_illness !~complaint [have any many about] *~3 ~kin_sibling)
      - (only child)
      - (!health !healthy !well !~kin_illness brother [or and] sister)

  are your siblings healthy:
    falls_under: do you have siblings
    phrasings:
      - are your brothers and sisters in good health
      - do your siblings have any medical problems
      - how is your brother's health
      - is your sister healthy
      - any illnesses in your siblings
      - does your brother have any conditions
      - are your siblings all well
      - what is your siblings' health like
      - any health issues with your brothers or sisters
      - is your sister doing okay medically
    patterns:
      - (!~kin_parent << ~kin_sibling [health healthy] >>)
      - (!~kin_parent ~kin_sibling *~1 have *~3 ~kin_illness)

  do you have any children:
    replies: No, I don't have any children.
    denies: [children]
    phrasings:
      - have you got kids
      - any kids
      - how many children do you have
      - are you a parent
      - are you a father
      - are you a mother
      - do you have sons or daughters
      - children
      - kids
      - so no children
      - you don't have any kids
      - have you ever had children
      - any little ones
      - do you have kids of your own
      - do you have a son
      - do you have a daughter
      - how many kids
      - did you ever have kids
      - any children or grandchildren
      - do you have grandkids
      - are there any children at home
      - and do you have any childern
      - what about kids
      - may i ask if you have children
      - are you raising any kids
      - do you have any dependents
      - any biological children
      - do you and your partner have children
      - on the subject of family, have you any children
      - are you a dad
      - any kids from a past relationship
      - you mentioned family, does that include kids
      - do you have a child
      - got any children
    patterns:
      - (!health !healthy !~kin_illness !~kin_parent [have any many] *~2 ~kin_child)
      - (you have a child)
      - (be you a [parent father mother dad mom] >)

  how are your children:
    falls_under: do you have any children
    phrasings:
      - how are your kids doing
      - are your children healthy
      - are the kids well
      - do your children have any health problems
      - how is your son
      - how is your daughter doing
      - is everything okay with your kids
      - how is your children's health
      - any medical issues with your kids
      - how are the kids
    patterns:
      - (how be [you a] ~kin_child)
      - (!~kin_parent << ~kin_child [healthy health] >>)

  tell me about your children:
    kind: open
    falls_under: do you have any children
    phrasings:
      - tell me about your kids
      - what are your children like
      - describe your kids for me
      - how old are your children
      - what are your kids' names
      - i'd love to hear about your children
      - tell me about your son
      - say more about your daughter
      - what do your kids do
      - what ages are your kids
    patterns:
      - (tell *~4 about you ~kin_child)
      - (how old *~2 ~kin_child)

  where are your children:
    falls_under: do you have any children
    phrasings:
      - where do your kids live
      - do your children live nearby
      - where are your kids now
      - are your children close by
      - where does your son live
      - does your daughter live in town
      - have your kids moved away
      - are the kids far from you
      - who has your kids right now
      - where are the children today
    patterns:
      - (where *~3 ~kin_child)

  do you have a family:
    replies: Yes, I have some family, and we keep in touch.
    phrasings:
      - have you got family
      - any family
      - do you have family nearby
      - is your family in the area
      - do you have family around here
      - do you have a family of your own
      - are you and your family close
      - do you see much of your family
      - do you get along with your family
      - how is your relationship with your parents
      - is there any family in town
      - do you have immediate family
      - are you in touch with your family
      - does your family live close by
      - do you have any family members living
      - so you have family around
      - are you close to your mom and dad
      - who is in your family
      - do you have a big family
      - where does your family live
    patterns:
      - (!history !~kin_illness !support !help !friend you have *~2 family {nearby around} >)
      - (you close [with to] you [family ~kin_parent])

  how is your family:
    kind: open
    falls_under: do you have a family
    phrasings:
      - how is the family doing
      - how's everyone in the family
      - what is your family like
      - describe your family to me
      - i'd like to hear about your family
      - and how about the rest of your family
      - how about the family
      - how are things with your family
      - is your family doing okay
      - tell me some more about your family
      - can you say a bit about your family
      - how is your family coping
      - how has your family been
      - how is your family life
      - what can you tell me about your immediate family
      - how is your family handling all this
      - give me a picture of your family
      - and your family
    patterns:
      - (!history !health !medical how be you family)
      - (!history !health !medical tell *~5 about you {immediate} family >)

  do you have relatives:
    falls_under: do you have a family
    phrasings:
      - any other relatives
      - do you have extended family
      - any aunts or uncles
      - do you have cousins
      - have you got any living relatives
      - what other relatives do you have
      - any nieces or nephews
      - are there relatives besides your parents
      - do you have any aunts, uncles or cousins
      - any relatives nearby
    patterns:
      - (!~kin_illness !health [have any] *~2 [aunt uncle cousin niece nephew])
      - (!~kin_illness !health !history you have *~2 relative >)

  are your relatives healthy:
    falls_under: any family history of illness
    phrasings:
      - are your other relatives in good health
      - how is the health of your extended family
      - are your aunts and uncles healthy
      - are your cousins well
      - how are your relatives
      - are all your relatives doing well
      - is your aunt in good health
      - your relatives are all healthy
      - how is your uncle's health
      - is your extended family well
    patterns:
      - (<< [relative aunt uncle cousin] healthy >>)
