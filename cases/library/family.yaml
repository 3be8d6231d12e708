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
    role: family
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
      - what is your family history
      - any family history
      - tell me about your family's medical history
      - any medical history in the family
      - do you have a family history of any diseases
      - are there any illnesses that run in the family
      - any conditions that run in your family
      - does your family have a history of anything
      - do any family members have health problems
      - did your parents have any diseases
      - has your mother had any illnesses
      - have your parents been diagnosed with any illness
      - did your grandparents have medical problems
      - what health problems did your grandparents have
      - has either parent been in the hospital
      - is there anything in your family history i should know about
      - can we talk about your family history
      - i'd like to know about your family medical history
      - any health concerns in the family
      - and is there anything that runs in the family at all, anything i should know about
      - does your mother or father have any illnesses
      - have your parents ever had a disease
      - has your dad been diagnosed with any diseases
      - did any grandparent have health problems
      - what illnesses did your grandparents have
      - were your parents ever hospitalized
      - has anyone in the family had an operation
      - does your family have a history of obesity or arthritis
      - what conditions do people in your family have
      - any medical problems run in the family, mum, dad, brothers, sisters
      - is your family healthy
      - is your family generally healthy
      - tell me a bit more about your family history
      - is anyone in your family ill with anything long term
      - does anything run in the family
      - are there diseases that your blood relatives have had
      - anything significant on either side of the family
      - any medical issues among your parents or siblings
      - fhx
      - has anyone related to you had serious health trouble
      - nothing that runs in the family
      - what illnesses are common in your family
      - are you aware of any health conditions among your family members
      - does your family have a history of things like cancer, diabetes or heart disease
      - what diseases have your relatives been diagnosed with
      - is there anything genetic that i should know about
      - tell me about your family's medical background
      - any conditions that are passed down in your family
      - is there any family hx i should note
      - has anybody in your immediate family been seriously ill
      - what health problems do your family members have
      - any other diseases in the family
      - is there anything that tends to get passed down in your family
      - any conditions that crop up again and again among your blood relatives
      - does anything run in the family, say diabetes or heart trouble or anything else
      - anything hereditary i ought to know about
      - looking at your family tree, do any illnesses stand out
    patterns:
      - (![~complaint ~site ~kin_heart pressure hypertension depression mental cholesterol aneurysm] run *~2 in *~2 family)
      - (![~complaint ~site ~kin_heart pressure hypertension depression mental similar same bipolar mood] << ~kin_group ~kin_illness >>)
      - (![~complaint ~site ~kin_heart pressure hypertension depression mental anxiety htn aneurysm subarachnoid move ~talk_signpost] family *~3 history)
      - (![~complaint ~site ~kin_heart pressure hypertension depression mental psychiatric ~talk_signpost] history *~4 in *~1 family)
      - (!~complaint [hereditary genetic inherited] ~kin_illness)
      - (![~complaint ~site ~kin_heart pressure chronic health medical] ~kin_parent *~6 [illness disease])
      - (![~complaint ~site ~kin_died] << ~kin_grandparent [problem issue illness disease condition] >>)
      - (![~complaint ~site] << ~kin_anyone [~hx_hospital ~hx_surgery] >>)
      - (![~complaint ~site] be you family *~1 [healthy sick])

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
      - now i'm going to ask a bit about your family members
      - i'm going to ask about your family members and their health
      - i'll move on to your family history now
      - i'd like to ask some questions about your family members and how they are
      - can i ask you about your family now
      - let's switch to your family's health
      - i'm going to turn to your relatives for a moment
      - next up is family history
      - a few questions about your family now, if i may
      - time to cover your family background
      - let's switch gears and talk about your family's health for a minute
      - that's really helpful, i'll move on to the family side of things now
      - some things can be inherited, so the next few questions are about your relatives
      - we've covered your own health, so i'm going to turn to your family
      - bear with me while i go over a bit of family background
    patterns:
      - (![what any how question] ask *~6 about you family)
      - (![what any how] [move moving turn switch transition] *~2 to {you} {the} family)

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
      - has a relative had anxiety or bipolar disorder
      - do psychiatric problems run in your family
      - did either parent suffer from depression
      - any suicide in the family
      - has anyone in the family struggled with low mood
      - did either of your folks suffer with their nerves
      - are any of your relatives on antidepressants, as far as you know
      - has anybody related to you had a breakdown
      - do mental health difficulties crop up on either side of the family
      - growing up, did your mum or dad go through spells of being very down
      - has anyone in your family been under a psychiatrist
      - any blood relatives with a mood disorder, like depression or bipolar
      - do you know of a family member who has battled depression
      - is there mental illness anywhere in the family tree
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
      - do your parents have high bp
      - is anyone in the family hypertensive
      - do either of your folks have trouble with their blood pressure
      - has anyone in the family been told their pressure runs high
      - is raised blood pressure a bit of a family thing
      - does your mum or dad take tablets to keep their bp down
      - any high bp among your nearest relatives, parents or siblings say
      - do you come from a family with blood pressure problems
      - as far as you know, was anybody related to you treated for hypertension
      - what about elevated blood pressure on your mother's or father's side
      - has a brother or sister had to get their blood pressure under control
      - who in the family, if anyone, has high blood pressure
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
      - has a close relative had a heart attack
      - did your mum or dad have heart trouble
      - anyone related to you with stents or a bypass
      - does coronary disease run in your family
      - did your mum or dad ever have a dodgy ticker
      - has anybody in the family needed a stent or a bypass
      - any heart trouble on either side, angina for instance
      - has a close relative had a coronary before the age of sixty
      - are bad hearts a thing in your family
      - is anyone related to you under a cardiologist
      - did either of your folks ever have a heart attack
      - do you know of any inherited cardiac conditions among your relatives
      - has anyone in the family had a pacemaker put in
      - does anybody you're related to suffer with their heart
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
      - is anyone in the family diabetic
      - do your parents have sugar problems
      - any relatives on insulin
      - does diabetes run on either side
      - does anybody in the family have trouble with their sugars
      - did your mom or dad have sugar diabetes
      - do any of your relatives have to prick their finger to check their glucose
      - is diabetes something that's been passed down in your family
      - any diabetics among your parents, brothers or sisters
      - has someone related to you been told their blood sugar is too high
      - what about diabetes in your blood relatives, either type one or type two
      - are either of your folks on metformin or anything for diabetes
      - do you know if diabetes crops up anywhere in the family tree
      - has a close relative developed diabetes later in life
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
      - has anyone related to you had cancer
      - any prostate or breast cancer in your relatives
      - did your father have prostate cancer
      - any tumours or malignancy in the family
      - has the big c ever affected anyone in your family
      - have any of your relatives been through chemo or radiotherapy
      - any cancers on your mum's or dad's side, breast or bowel for example
      - has anybody in the family had a growth that turned out to be malignant
      - have you lost any blood relatives to cancer
      - is anyone related to you under an oncologist
      - do you know of a close relative who was diagnosed with cancer young
      - what about leukaemia or lymphoma among your family
      - has either of your folks ever battled cancer
      - sorry to ask, but does cancer crop up in your family tree
    patterns:
      - (<< ~kin_anyone [cancer tumor malignancy] >>)

  any family history of stroke:
    falls_under: any family history of illness
    denies: [family history of stroke]
    phrasings:
      - has anyone in your family had a stroke
      - do strokes run in the family
      - did either parent have a stroke
      - any brain bleeds in the family
      - is there a family history of blood clots
      - strokes or mini strokes in your relatives
      - has a family member had a clot in the leg or lung
      - any clotting disorders in the family
      - no strokes in the family
      - has a relative ever had a stroke
      - did either of your parents have a stroke
      - did your mum or dad ever suffer a stroke
      - has anyone related to you had a clot or a bleed on the brain
      - any tias among your nearest relatives
      - have you lost anybody in the family to a stroke
      - do you know of a blood relative who had a stroke early in life
      - has someone in the family been left paralysed by a stroke
      - what about strokes on either side, parents or grandparents say
      - are your family prone to clots, in the legs or lungs for instance
      - has either of your folks had a dvt
      - did a brother or sister ever have a stroke, even a small one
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
      - do bad headaches run in the family
      - any relatives who suffer with migraine
      - is there migraine on either side
      - is your mum or dad a migraine sufferer
      - do migraines get passed down in your family
      - does anyone related to you have to lie in a dark room with sick headaches
      - are any of your brothers or sisters prone to migraines
      - growing up, do you remember either parent being laid up with a migraine
      - does a relative take something for migraine, like a triptan
      - what about migraine attacks on your mother's side
      - do you come from a migrainey family
      - has anybody in the family seen a neurologist for migraines
      - any blood relatives who get migraines, with or without the flashing lights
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
      - any history of {site} problems in the family
      - do your grandparents have {full_complaint}
      - have they ever had {full_complaint}
      - has any relative had the same thing
      - do {site} problems run in your family
      - did your parents ever have {complaint} like this
      - anyone in the family with similar trouble
      - is there anything like this in the family
      - has anyone in your family had the same thing
      - has anybody related to you been through something similar
      - is this sort of thing a family trait
      - did your mum or dad ever suffer with their {site} the way you do
      - do you know of any relatives who've been troubled by {full_complaint} too
      - does this ring a bell with anyone in the family, a parent or sibling who had it
    patterns:
      - (!affect !impact !help [anyone anybody] *~3 ~kin_group * ~complaint)
      - (family *~4 history *~3 [~complaint ~site])
      - (~complaint *~2 run *~2 family)
      - ([history any] *~3 [~complaint ~site] *~2 in *~1 family)
      - (!affect !impact ~kin_parent *~2 [have get suffer] *~3 ~complaint)
      - (!affect !impact family have *~3 ~complaint)
      - (![affect impact] [history any] *~3 ~site *~2 in *~1 family)
      - (![affect impact] ~kin_grandparent *~2 [have get suffer] *~3 ~complaint)

  anyone sick at home:
    check: Do you mean, is anyone sick at home?
    role: contacts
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
      - is anyone else in your family having these symptoms
      - who else at home has had the same thing
      - has anyone around you had similar symptoms
      - is anyone else at home poorly
      - have you been in contact with anyone unwell
      - has anybody around you been poorly
      - is anyone you live with unwell
      - have you been near someone with the same symptoms
      - anything going round at work or at home
      - is anything going round at the moment
      - is there a bug going around there
      - has anyone you live with had a similar illness
      - has anything been going round at nursery
      - is there a bug going around at school or work
      - does anybody else at home get this
      - are your flatmates getting it too
      - do the people you live with have the same
      - has anybody else in the house come down with it
      - is there a bug doing the rounds at work or school
      - have you been around someone you could have caught this from
      - are any of the people you live with under the weather too
      - has anyone you've mixed with lately been poorly, coughs or tummy bugs say
    patterns:
      - (sick contact)
      - ([anyone anybody someone] *~5 [sick ill unwell])
      - (<< [anyone anybody who] [family home household] ([these same similar] *~2 symptom) >>)
      - (other [child kid] *~3 [sick ill unwell])
