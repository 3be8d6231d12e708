- patients: {age_from: 68}
  replies:
    what do you do for a living: I'm retired.
    do you need a note for work: No thanks, I'm retired.
    are your parents healthy: I'm not sure what to tell you about my parents.
    do you exercise: I don't do any regular exercise.

- patients: {age_from: 16}
  unknown: [driving]

- patients: {age_from: 5}
  replies:
    how many wet diapers: I'm not a baby, so that doesn't apply to me.

- patients: {age_below: 40}
  replies:
    tell me about your grandparents: I've never heard of any particular illness in my grandparents.

- patients: {age_from: 18, age_below: 25}
  replies:
    how is school: I'm not sure what to tell you about that.
    what do you do for a living: I'm not sure what to tell you about work.
    how far did you get in school: I'm not sure what to tell you about that.

- patients: {age_below: 18}
  replies:
    what do you do for a living: I'm still at school.
    how far did you get in school: I'm still at school.
    how is school: I'm at school, and I don't know of any problems there.
    do you need a note for work: No thanks, I don't work.
    who do you live with: I live with my family.
    are you married: I'm too young to be married.
    do you drink coffee: I don't drink coffee.
    do you exercise: I don't do any regular sport.
    are your parents healthy: I don't know of any illness in my parents.
    have you ever been in the military: I'm too young for that.

- patients: {age_below: 16}
  replies:
    do you drive: I'm too young to drive.
    are you able to drive: I'm too young to drive.
  denials:
    driving: I'm too young to drive.

- patients: {age_below: 12}
  informants_questions: [do you smoke, how much do you smoke, do you drink, how much do you drink, do you use illegal drugs,
    what do you do for a living, are you married, do you have any children]
  answered_by:
    are you exposed to secondhand smoke: {do you smoke: []}
    how were your babies delivered: {how was your birth: []}
  speaks_for:
    how was your birth: {cesarean: the birth, forceps delivery: the birth}
  replies:
    do you smoke: I'm only a child, so that doesn't apply to me.
    do you drink: I'm only a child, so that doesn't apply to me.
    do you use illegal drugs: I'm only a child, so that doesn't apply to me.
    do you have any children: I'm only a child, so that doesn't apply to me.
    have you ever been pregnant before: I'm only a child, so that doesn't apply to me.
    how were your babies delivered: I'm only a child, so that doesn't apply to me.
    are you sexually active: I'm only a child, so that doesn't apply to me.
    do you use any contraception: I'm only a child, so that doesn't apply to me.
    do you have trouble with erections: I'm only a child, so that doesn't apply to me.
    have you had a prostate exam: I'm only a child, so that doesn't apply to me.
    who does your shopping and cooking: I'm only a child, so that doesn't apply to me.
    what do you do for fun: I like to play.
    tell me about yourself: I'm {first_name}, and I'm {age}. What would you like to know?
    do you feel anxious: I'm not usually anxious.
    how is your diet: I'm not on any special diet.
    do you drink enough fluid: I haven't noticed any change in how much I drink.
    how did you get here today: We came together.
    how often do you urinate: I haven't noticed any change in how often I go.
    when was the last time you saw a doctor: I'm not sure when that was.
    how is your blood pressure: I'm not sure that it has been checked.
    how is your cholesterol: I'm not sure that it has been checked.
    have you had your blood glucose checked: I'm not sure that it has been checked.
  denials:
    smoking: I'm only a child, so that doesn't apply to me.
    alcohol: I'm only a child, so that doesn't apply to me.
    recreational drugs: I'm only a child, so that doesn't apply to me.
    sexual activity: I'm only a child, so that doesn't apply to me.
    contraception: I'm only a child, so that doesn't apply to me.
    marriage: I'm only a child, so that doesn't apply to me.

- patients: {age_below: 5}
  replies:
    what do you do for a living: I'm too young for school or work.
    how far did you get in school: I'm too young for school.
    how is school: I'm too young for school.
    do you exercise: I'm too young for that.
    how far can you walk: I'm not sure how far.
  unknown: [breastfeeding, bottle feeding, daycare]
