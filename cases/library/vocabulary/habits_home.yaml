# Living circumstances, safety, sex and pregnancy. Model-written.
kind: habit
terms:
  marriage: {names: [married, marry], affirmation: I'm married., denial: I'm not married.}
  divorce: {names: [divorced], affirmation: I've been divorced., denial: I've never been divorced.}
  widowhood: {names: [widow, widowed, widower], affirmation: I'm widowed., denial: I'm not widowed.}
  living alone: {names: [live by yourself, live by myself, live on own], affirmation: I live alone., denial: I don't live alone.}
  homelessness:
    names: [homeless, sleep rough, sleeping rough, unstable housing, insecure housing, live on streets, live in shelter]
    affirmation: I've been homeless.
    denial: I haven't been homeless.
  living in a care home:
    names: [care home, nursing home, residential home, retirement home, assisted living, long term care facility,
      sheltered housing]
    affirmation: I live in a care home.
    denial: I don't live in a care home.
  crowded housing:
    names: [overcrowding, crowded living conditions, barracks, hostel]
    affirmation: I live in crowded housing.
    denial: I don't live in crowded housing.
  living in a dorm:
    names: [dormitory, dorm, halls of residence, student halls]
    parents: crowded housing
    affirmation: I live in a dorm.
    denial: I don't live in a dorm.
  carers at home:
    names: [carers, caregivers, home help, home carers, home care, home health aide, package of care, care package]
    affirmation: I have carers who come in.
    denial: I don't have carers coming in.
  time in prison:
    names: [prison, jail, incarcerated, incarceration]
    affirmation: I've been in prison.
    denial: I've never been in prison.
  trouble with the law:
    names: [criminal record, legal trouble, legal problems, trouble with police]
    affirmation: I've been in trouble with the law.
    denial: I haven't been in trouble with the law.
  money problems:
    names: [financial problems, financial difficulties, financial trouble, financial hardship, financial worries, financial
      stress, financial concerns, money worries, money trouble, debt, trouble paying bills, trouble paying for medicines,
      trouble affording medicines, trouble making ends meet]
    affirmation: I have money problems.
    denial: "I don't have serious money problems."
    functions: [finances, financial situation, money situation, financially, money]
  going without food:
    names: [food insecurity, run out of food, can't afford food, trouble affording food]
    affirmation: I sometimes can't afford food.
    denial: I don't go without food.
  weapons: {names: [own weapon, keep weapon], affirmation: I have a weapon., denial: I don't have any weapons.}
  a gun: {names: [firearms, handgun, rifle], parents: weapons, affirmation: I have a gun., denial: I don't have a gun.}
  abuse:
    names: [abused, abusive, mistreated, mistreatment, maltreatment]
    affirmation: I have been abused.
    denial: Nobody has abused me.
  domestic violence:
    names: [domestic abuse, intimate partner violence, partner violence, abusive relationship, abusive partner, violence at home,
      afraid of partner]
    parents: abuse
    affirmation: I've been hurt at home.
    denial: Nobody hurts me at home.
  physical abuse:
    names: [physically abused, beaten up, physical assault, physical violence]
    parents: abuse
    affirmation: I've been physically abused.
    denial: I haven't been physically abused.
  emotional abuse:
    names: [emotionally abused, verbally abused, verbal abuse, psychological abuse, coercive control]
    parents: abuse
    affirmation: I've been emotionally abused.
    denial: I haven't been emotionally abused.
  sexual abuse:
    names: [sexually abused, sexually assaulted, sexual assault, sexual violence, rape, molested, forced to have sex]
    parents: abuse
    affirmation: I've been sexually abused.
    denial: I haven't been sexually abused.
  abuse in childhood:
    names: [child abuse, childhood abuse, abused as child]
    parents: abuse
    affirmation: I was abused as a child.
    denial: I wasn't abused as a child.
  bullying: {names: [bullied, bully], affirmation: I've been bullied., denial: I haven't been bullied.}
  sexual activity:
    names: [sexually active, have sex, have intercourse, having sex, having intercourse, had sex, had intercourse,
      sexual intercourse, sexual relations]
    affirmation: I'm sexually active.
    denial: I'm not sexually active.
  unprotected sex:
    names: [unprotected intercourse, unprotected sexual intercourse, have unprotected sex, having unprotected sex,
      had unprotected sex, unsafe sex, condomless sex, sex without condom, sex without protection]
    affirmation: I've had unprotected sex.
    denial: I haven't had unprotected sex.
  a new sexual partner:
    names: [new partner, change in sexual partner, sex with anyone new, sex with someone new, slept with anyone new]
    parents: sexual activity
    affirmation: I have a new sexual partner.
    denial: I haven't had a new sexual partner.
  several sexual partners at once:
    names: [multiple partners, multiple sexual partners, casual sex, casual partners, one night stand]
    affirmation: I've had more than one partner lately.
    denial: I haven't had multiple or casual partners lately.
  anal sex: {names: [anal intercourse], affirmation: I've had anal sex., denial: I don't have anal sex.}
  oral sex: {names: [oral intercourse], affirmation: I've had oral sex., denial: I don't have oral sex.}
  paid sex:
    names: [pay for sex, paid for sex, sex work, sex worker, exchange sex, trade sex, sex for money, prostitute,
      transactional sex]
    affirmation: I've been involved in paid sex.
    denial: I've never paid or been paid for sex.
  douching: {names: [douche], affirmation: I douche., denial: I don't douche.}
  pregnancy: {names: [pregnant, currently pregnant, expecting baby], affirmation: I'm pregnant., denial: I'm not pregnant.}
  a past pregnancy:
    names: [previous pregnancy, prior pregnancy, been pregnant before, pregnant before, ever been pregnant, when i was pregnant,
      while i was pregnant, when you were pregnant, last pregnancy, first pregnancy]
    affirmation: I've been pregnant before.
    denial: I've never been pregnant before.
  a recent birth:
    names: [recently given birth, recently gave birth, just given birth, recent childbirth, recent delivery, recently had baby,
      had baby recently, given birth recently, given birth in last, given birth in past, given birth recently, given birth within]
    parents: past pregnancy
    affirmation: I gave birth recently.
    denial: I haven't given birth recently.
  trying for a baby:
    names: [trying to conceive, trying to get pregnant, trying to become pregnant, planning to conceive, planning to get pregnant,
      planning to become pregnant, planning pregnancy]
    affirmation: I'm trying for a baby.
    denial: I'm not trying for a baby.
  breastfeeding:
    names: [breastfeed, breast feeding, breastfed, lactating, lactation]
    affirmation: I'm breastfeeding.
    denial: I'm not breastfeeding.
  bottle feeding:
    names: [formula fed, bottle fed, formula feeding, bottle to bed, bottle in bed, bottle at night]
    affirmation: I bottle-feed.
    denial: I don't bottle-feed.
  a living will:
    names: [advance directive, advance decision, power of attorney, health care proxy]
    affirmation: I have a living will.
    denial: "I haven't made a living will."
  adoption: {names: [adopted, fostered, foster care], affirmation: I was adopted., denial: "I wasn't adopted."}
  parents who are related:
    names: [consanguinity, consanguineous, parents related to each other, parents cousins, parents blood relatives]
    affirmation: My parents are related.
    denial: "My parents aren't related to each other."
  need for an interpreter:
    names: [need interpreter, need translator, interpreter]
    affirmation: I need an interpreter.
    denial: "I don't need an interpreter."
  caring for a sick person:
    names: [care for someone, carer for someone, caregiver for someone, look after someone ill, caring responsibilities]
    affirmation: I look after someone who is ill.
    denial: "I'm not anyone's carer."
  sex with someone who has HIV:
    names: [sex with someone with hiv, sex with anyone who has hiv, sex with anyone with hiv,
      partner with hiv, hiv positive partner,
      partner who has hiv, intercourse with someone who has hiv,
      sex with hiv positive person]
    affirmation: I've had a partner who has HIV.
    denial: None of my partners has had HIV,
      as far as I know.
