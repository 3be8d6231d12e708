topic: Past medical history
concepts:
  hx_illness: [illness, disease, condition, disorder, diagnosis, sickness, ailment]
  hx_problem: [problem, issue, trouble, difficulty, concern]
  hx_past: [past, previous, prior, ever, history, before, previously, childhood]
  hx_surgery: [surgery, surgeries, operation, surgical, operated]
  hx_hospital: [hospitalization, hospitalizations, hospitalized, hospitalize, hospitalisation, hospitalised, inpatient]
  hx_vaccine: [vaccine, vaccination, vaccinated, immunization, immunizations, immunized, immunisation, immunize, vaccinate]
  hx_doctor: [doctor, physician, pcp, gp, provider]
questions:
  do you have any medical problems:
    role: conditions
    replies: No, I've always been pretty healthy.
    denies: [medical conditions]
    phrasings:
      - medical problems
      - any medical conditions
      - any health problems
      - any other health issues
      - do you have other medical conditions
      - do you have any health conditions
      - what medical problems do you have
      - are you being treated for anything
      - have you been diagnosed with anything
      - any diagnoses
      - do you have any illnesses
      - do you have any diseases
      - any current illnesses
      - any ongoing health issues
      - any existing conditions i should know about
      - any underlying medical issues
      - do you see a doctor for any conditions
      - so no medical problems
      - apart from this, do you have any health problems
      - are there any other conditions you have
      - what health conditions have you been diagnosed with
      - do you suffer from any medical condition
      - any active medical issues
      - is there any condition you are currently managing
      - do you have pre-existing conditions
      - tell me about any medical conditions you have
      - what about other medical issues
      - are you under treatment for any illness right now
      - any medcial problems
      - do you currently have any health issues
      - has a doctor ever told you that you have a medical condition
      - any comorbidities
      - any known medical conditions
      - do you have any major medical problems
      - any other illnesses
      - what other diseases do you have
      - you don't have any other conditions, do you
      - do you have any medical conditions
      - do you have an illness at present
      - what other conditions have you got
      - do you have any conditions that you see another doctor for
      - and do you have any other medical problems, anything you see the gp for
      - any more medical problems
      - any other conditions
      - do you live with any health conditions
      - are there any illnesses you have that i should be aware of
      - what medical history do you have, if any
      - are you under a hospital or specialist for anything
      - and in terms of your past, any medical conditions
      - do you see a doctor for any condition
      - any underlying health issues
      - any other diagnoses i should be aware of
      - no medical conditions at all
      - what health problems do you have at present
      - do you currently carry any diagnoses
      - other than your {site}, are there health conditions you live with
      - are there medical issues that you're being followed for
      - have doctors ever told you that you have a condition of some kind
      - what conditions do you have
      - any known diseases
      - are you under a doctor for anything
      - do you have health problems of any kind
      - apart from that are you otherwise well
      - so other than those you are healthy
      - do you see your gp for anything
      - do you see a doctor about anything regularly
      - are you under the hospital for anything
      - is your doctor treating you for anything
      - has anyone ever given you a diagnosis
      - is there anything you're under the doctor for
      - do you suffer from anything, health wise
      - have you got any underlying conditions i ought to know of
      - are you being treated for any ailments at the moment
      - what health issues are you already known to have
    patterns:
      - (![~hx_kin ~hx_past ~kin_child chronic mental sexually concern] [medical health] [~hx_problem ~hx_illness])
      - (![~hx_kin ~hx_past ~kin_child chronic mental sexually concern] ~hx_any *~3 [medical health] [~hx_problem ~hx_illness])
      - (![~hx_kin ~hx_past chronic mental sexually transmitted heart lung kidney] do you *~1 have {a} {other} {current ongoing preexisting underlying} ~hx_illness)
      - (![~hx_kin ~hx_past ~med_word chronic ailment 'had] [what any] other ~hx_illness)
      - (![~hx_kin ~hx_past chronic] [diagnosed treated] [with for] [anything (any *~1 ~hx_illness)])
      - (what do you see *~1 [doctor gp] for >)
  what is your past medical history:
    falls_under: do you have any medical problems
    denies: [medical conditions]
    kind: open
    phrasings:
      - past medical history
      - medical history
      - pmh
      - any medical history
      - tell me your medical history
      - tell me about your health history
      - what is your medical history like
      - can you go over your past medical history with me
      - walk me through your medical background
      - do you have any significant medical history
      - anything in your medical history i should know
      - i'd like to ask about your past medical history
      - let's move on to your medical history
      - can we discuss your medical history
      - i am going to switch to your past health now
      - is it alright if i ask about your medical history
      - we'll turn to your past medical history next
      - could you summarize your medical past
      - what about your past medical history
      - any relevant past history
      - anything notable in your health history
      - so no significant medical history
      - describe your previous medical history
      - i want to learn about your health in the past
      - do you have a past medical history
      - past medcial history
      - what has your medical history been
      - i'd like to get some background on your health history
      - give me an overview of your medical history
      - any other medical history
      - any past medical history
      - now i'm going to ask about your past medical history
      - what is your medical history
      - i am going to move on to your past medical history
      - is it okay if we go on to your past medical history
      - run me through your medical background
      - what's your health been like over the years
      - anything in your records i ought to know
      - give me an overview of your previous health
      - could you give me a rundown of your health in the past
      - what should i know about your prior medical issues
      - do you have a significant medical history
      - let's hear about any health problems you've had before
      - could you run me through your medical background
      - give me a potted history of your health over the years
      - if i looked through your old notes, what would i find
      - bring me up to speed on what you've had wrong with you in the past
      - fill me in on your health record up to now
    patterns:
      - (![~hx_kin social sexual question add else student] [medical health] history)
      - (![~hx_kin social sexual question add else student] past medical history)
      - (< pmh >)
  do you have any chronic illnesses:
    falls_under: do you have any medical problems
    denies: [medical conditions]
    phrasings:
      - chronic illnesses
      - chronic conditions
      - any chronic conditions
      - any chronic medical conditions
      - do you have a chronic disease
      - do you have any chronic conditions
      - do you suffer from any chronic illness
      - any long term health problems
      - any long-standing conditions
      - are you being treated for a chronic condition
      - do you live with any chronic disease
      - so no chronic illnesses
      - what chronic conditions do you have
      - what about chronic diseases
      - any chronic health concerns
      - any chronic issues like diabetes or hypertension
      - do you have chronic problems such as asthma or high blood pressure
      - anything chronic
      - any other chronic conditions
      - are there chronic illnesses you are managing
      - have you been diagnosed with a chronic illness
      - any cronic illnesses
      - do you have any lifelong conditions
      - tell me about any chronic medical issues
      - do you currently have a chronic medical condition
      - any chronic illness i should be aware of
      - do you see anyone for a long term illness
      - you have no chronic diseases, correct
      - do you have any ongoing chronic problems
      - how about chronic health conditions
      - do you have any chronic diseases
      - do you have chronic illnesses or other medical problems
      - any long-term conditions
      - anything ongoing like diabetes, asthma or blood pressure
      - any longstanding health issues
      - are you managed for any chronic disease
      - do you live with any chronic health conditions
      - any ongoing diseases you take care of
      - are you living with any ongoing condition
      - is there something long term that the doctors keep an eye on
      - have you got an illness that needs managing year in year out
      - do you have anything lifelong, the sort that never fully goes away
      - do you get called in for reviews of a permanent condition
    patterns:
      - (![~hx_kin ~hx_past 'had] chronic *~1 [~hx_illness ~hx_problem])
      - (![~hx_kin ~hx_past 'had] [any have] *~2 chronic *~1 [~hx_illness ~hx_problem])
      - (![~hx_kin] long term *~1 [~hx_illness ~hx_problem])
      - (![~hx_kin past] do you have {any} {other} chronic)
  have you ever had any chronic illnesses:
    falls_under: do you have any medical problems
    denies: [medical conditions]
    phrasings:
      - have you had any chronic illnesses in the past
      - any history of chronic disease
      - did you ever have a chronic condition
      - any past chronic illnesses
      - have you had chronic health problems before
      - ever had a long term illness
      - any previous chronic conditions
      - have you ever suffered from a chronic disease
      - have you had any chronic conditions
      - were you ever treated for anything chronic
      - any chronic illness, now or previously
      - did you ever have a long-term condition
      - were you ever diagnosed with something chronic
      - any long-running illness in the past
      - have you ever had something that dragged on for years
      - was there ever a condition you needed long term treatment for
      - did you at any stage live with an ongoing illness
      - looking back, have you had any persistent health conditions
      - were you ever followed up for years over some disease
      - has a doctor ever described anything you had as chronic
      - did you use to have a long-standing complaint that's since cleared up
      - at any point in your life have you had an illness that wouldn't go away
      - have you previously had to manage a condition over many months or years
      - any lingering diseases in years gone by, even ones that are settled now
    patterns:
      - (![~hx_kin] [~hx_past 'had] *~4 chronic *~1 [~hx_illness ~hx_problem])
      - (![~hx_kin] chronic *~1 [~hx_illness ~hx_problem] *~4 [past before])
  have you ever had any serious illnesses:
    falls_under: do you have any medical problems
    denies: [medical conditions]
    phrasings:
      - past illnesses
      - any serious illnesses
      - any previous illnesses
      - any major illnesses in the past
      - have you had any major illnesses
      - have you had a serious disease
      - any childhood illnesses
      - did you have any childhood diseases
      - what illnesses have you had
      - any prior medical problems
      - any past medical conditions
      - have you had health problems in the past
      - any history of serious illness
      - ever had anything serious
      - were you ever diagnosed with a major disease
      - did you have chickenpox or measles
      - any significant illnesses as a kid or adult
      - tell me about illnesses you have had before
      - so no serious illnesses
      - have you had any medical issues before
      - what conditions have you been treated for in the past
      - any previous diagnoses
      - have you ever had a life threatening illness
      - what about past diseases
      - have you had any significant sickness in your life
      - any serious ilnesses before
      - have you ever had a major medical problem
      - any illnesses growing up
      - have you had any other illnesses
      - any big health problems over the years
      - did you have any previous medical conditions
      - any adult illnesses
      - tell me about your past illnesses
      - have you had any past illnesses
      - any past medical problems
      - have you ever had a serious disease or illness
      - is there anything you were diagnosed with in the past
      - have you had cancer or heart disease in the past
      - any history of prostate trouble
      - any illnesses, past or present
      - ever been seriously unwell
      - any major health scares
      - any significant illness as a child or adult
      - anything life threatening in the past
      - what big illnesses have you had
      - any major medical events in your past
      - were there any childhood illnesses
      - have you ever been really poorly with something
      - any big health scares over the years
      - did you ever come down with anything major, like meningitis or rheumatic fever
      - has there been a time you were dangerously ill
      - have you ever had an illness that knocked you flat for weeks
    patterns:
      - (![~hx_kin chronic sexually transmitted mental] [serious past previous prior childhood significant] {medical health} ~hx_illness)
      - (![~hx_kin chronic] [past previous prior] [medical health] ~hx_problem)
      - (![~hx_kin chronic sexually transmitted mental heart lung kidney] you {ever} 'had {any a} {other major serious} ~hx_illness)
      - (![~hx_kin chronic sexually transmitted] ~hx_illness *~2 [(as a [child kid]) (in the past) "growing up"])
      - (![~hx_kin chronic] [past "as a child"] *~4 diagnosed)
  are you healthy:
    check: Do you mean, am I healthy in general?
    falls_under: do you have any medical problems
    denies: [medical conditions]
    phrasings:
      - general health
      - overall health
      - how is your health in general
      - how has your health been
      - are you generally healthy
      - are you in good health
      - would you say you are a healthy person
      - do you consider yourself healthy
      - how would you rate your health
      - describe your overall health
      - tell me about your general health
      - are you otherwise healthy
      - other than this, how is your health
      - so you are pretty healthy overall
      - you've been in good health otherwise
      - what is your health like
      - how do you feel about your health
      - how is your health these days
      - how is your current state of health
      - have you been healthy
      - is your health good
      - are you usually fit and well
      - how would you describe your health overall
      - apart from this problem are you in good shape
      - how has your general health been lately
      - what is your general health status
      - hows your helth
      - would you call your health good, fair or poor
      - how do you see your own health
      - are you normally a healthy guy
      - how is your physical health
      - tell me about your health
      - how is your health
      - how is your overall health
      - how is your general health
      - how would you describe your current health
      - would you say you lead a healthy lifestyle
      - and otherwise you're normally fit and well
      - are you otherwise fit and well
      - normally in good shape
      - how's your health apart from this
      - would you consider yourself a healthy person
      - how has your health been overall
      - how would you rate your overall health
      - in general are you a well person
      - aside from this, is your health okay
      - do you generally keep well
      - would you say you're in pretty good nick overall
      - as a rule are you fit as a fiddle
      - do you normally enjoy a clean bill of health
      - by and large, is your health something you can count on
    patterns:
      - (![~hx_kin mental sexual emotional history insurance kid child] how *~3 [be describe rate] you {general overall current physical} health)
      - (![~hx_kin mental sexual emotional history insurance ~talk_signpost picture] about you {general overall current physical} health)
      - (![~hx_kin eat eater diet food meal 'were] be 'you *~2 healthy)
      - (![~hx_kin 'were] you *~3 in good health)
      - (![~hx_kin] [consider describe call] yourself *~2 healthy)
      - (healthy lifestyle)
  were you healthy:
    check: Do you mean, was I healthy before this?
    falls_under: do you have any medical problems
    denies: [medical conditions]
    phrasings:
      - were you healthy as a child
      - were you a healthy kid
      - were you healthy before this
      - were you in good health growing up
      - were you well before all this
      - were you a sickly child
      - how was your health as a kid
      - were you healthy when you were younger
      - did you get sick a lot as a child
      - had you been healthy until now
      - how was your health as a child
      - were you fine up until this began
      - had you been keeping well up until now
      - were you fit and well before all this kicked off
      - until this came along, were you in good shape
      - did you enjoy good health in your younger days
      - were you a robust sort of child
      - had you always had a clean bill of health up to that point
      - before this hit, would you have called yourself a well person
      - were you right as rain beforehand
      - growing up, were you generally strong and well
      - was your health good prior to this episode
    patterns:
      - (![~hx_kin] 'were you *~2 [healthy sickly])
      - (![~hx_kin] 'were you *~1 [sick ill] *~3 [child kid])
      - (![~hx_kin] you health *~2 [kid child "growing up"])
  are you sick:
    falls_under: do you have any medical problems
    denies: [medical conditions]
    phrasings:
      - are you ill
      - do you feel sick
      - are you sick right now
      - have you been sick
      - have you ever been really sick
      - do you get sick often
      - have you been very ill before
      - are you feeling ill
      - were you ever badly ill
      - are you unwell
      - have you been under the weather
      - are you coming down with something
      - have you felt poorly
      - been feeling run down or ill
      - are you feeling under the weather
      - do you feel poorly at the moment
      - have you been a bit off colour
      - do you think you've picked up a bug
      - are you feeling rough in yourself today
      - do you feel like you're fighting something off
      - have you been out of sorts, like you're sickening for something
      - would you say you're unwell just now
      - are you feeling crummy all over
      - do you feel below par at present
    patterns:
      - (![~hx_kin stomach child kid anyone around who nobody] be you {feeling} {very really} [sick ill] >)
      - (![~hx_kin stomach child kid anyone around who nobody] you {ever} [be feel] {very really seriously severely} [sick ill] {before} >)
  do you feel well:
    check: Do you mean, do I feel well in general?
    replies: Apart from what brought me in, I feel all right.
    phrasings:
      - do you feel well otherwise
      - are you feeling okay otherwise
      - other than that do you feel fine
      - do you feel well in general
      - have you been feeling well
      - apart from this, do you feel all right
      - you feel fine otherwise
      - do you generally feel good
      - are you well in yourself
      - otherwise feeling ok
      - do you feel alright in yourself
      - feeling okay otherwise
      - apart from that do you feel fine
      - do you feel like your usual self
      - apart from that, are you all right in yourself
      - this aside, do you feel your usual self
      - are you feeling pretty good on the whole
      - in every other way do you feel fine
      - would you say you feel a hundred percent otherwise
      - if it weren't for this, would you be feeling normal
      - does the rest of you feel okay
      - do you feel up to par generally
      - setting that to one side, are you feeling in good form
      - are you well in yourself at the moment
    patterns:
      - (![how] feel [well fine okay ok] otherwise)
      - (![how] otherwise feel [well fine okay ok])
      - (< {have} {you} be [poorly unwell ill] *~4 [week lately recently] >)
