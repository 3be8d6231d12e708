topic: Opening
concepts:
  talk_asking:
    - what
    - when
    - where
    - how
    - why
    - which
    - who
    - do you
    - have you
    - are you
    - did you
    - were you
    - can you
    - could you
    - would you
    - is there
    - are there
    - does it
    - is it
    - has it
    - tell me
    - anything else
  talk_greeting:
    - hello
    - hi
    - hey
    - howdy
    - greetings
    - hiya
    - good morning
    - good afternoon
    - good evening
  talk_filler:
    - ok
    - okay
    - alright
    - all right
    - so
    - and
    - well
    - now
    - great
    - good
    - oh
    - wow
    - sure
    - perfect
  talk_narrower:
    - better
    - worse
    - help
    - relieve
    - alleviate
    - ease
    - aggravate
    - try
    - take
    - medication
    - medicine
    - family
    - mother
    - father
    - parent
    - relative
    - sibling
    - allergy
    - allergic
    - eat
    - drink
    - smoke
    - surgery
    - fun
    - hobby
    - past
    - history
    - urinate
    - urination
    - urine
    - bowel
    - bladder
    - hip
    - heart
    - sexual
  talk_problem:
    - problem
    - issue
    - concern
    - symptom
    - complaint
    - ailment
    - topic
questions:
  hello:
    kind: statement
    replies: Hello. Thanks for seeing me.
    patterns:
      - (< ~talk_greeting {there} {~patient_name} {~patient_name} {~patient_name} >)
      - (< ~talk_greeting {there} [sir madam again mr mr. mrs mrs. ms ms. miss mister] *~1 >)
    phrasings:
      - hi
      - hey
      - hi there
      - hey there
      - good morning
      - good afternoon
      - good evening
      - morning
      - afternoon
      - howdy
      - greetings
      - hiya
      - helo
      - hello again
      - well hello
      - oh hi
      - hello {title} {last_name}
      - hi {title} {last_name}
      - hello, {title} {last_name}
      - hi, {title} {last_name}
      - hey {title} {last_name}
      - good morning {title} {last_name}
      - good afternoon, {title} {last_name}
      - good evening {title} {last_name}
      - hi there {title} {last_name}
      - hello there, {title} {last_name}
      - hello {first_name}
      - hi {nickname}
      - hey {nickname}
      - hello {nickname}
      - morning {nickname}
      - hi {first_name} {last_name}
      - hello {title} {first_name} {last_name}
      - hello sir
      - hi sir
      - good morning sir
      - hello ma'am
      - good day to you
      - hello and welcome
      - welcome to the clinic
      - hi, come on in
      - hello mr. jones
      - hi mrs. baker
      - hi mr brown
      - good morning, welcome
      - hello, have a seat
  what brings you in today:
    kind: open
    replies: I came in because of this {full_complaint}.
    patterns:
      - (what *~2 bring you *~1 [in here to today by])
      - (why *~2 you *~2 ["come in" "came in" "come to" "came to" here visiting])
      - (!else [what how] [can may could] [i we] *~1 [help assist "do for"] *~2 [you today] {with} {today} >)
      - (![else other] what *~2 you *~4 [discuss address "talk about" "help with"])
      - (![else other] [reason purpose] [for of] *~1 [visit appointment coming])
      - (what ["seems to be" "appears to be"] the [problem trouble matter issue])
    phrasings:
      - what brings you to the clinic
      - what brings you to see us
      - what brings you by
      - what brings you in
      - what brought you to the office this morning
      - what's bringing you in this afternoon
      - why are you here today
      - why did you come to see us
      - why have you come in
      - what made you come in
      - what made you book this appointment
      - what is the reason for your visit
      - reason for visit
      - what's the purpose of today's appointment
      - what are you here for
      - what are we seeing you for today
      - how can i help you
      - how may i help you today
      - how can we help
      - what can i do for you today
      - what can we help you with
      - what do you need help with
      - what did you want our help with
      - what seems to be the problem
      - what seems to be the trouble today
      - what's the matter
      - what's going on
      - what's been going on with you
      - tell me what's been happening
      - what's been bothering you
      - what is troubling you today
      - what's wrong
      - what is your chief complaint
      - what problem are you having
      - what concerns do you have today
      - tell me about the issue you came in with
      - what did you want to talk about
      - what would you like to go over today
      - what were you hoping to discuss
      - what should we talk about first
      - could you explain why you came to the doctor
      - tell me in your own words why you're in today
      - let's start with why you're here
      - i'd like to hear what brought you to us
      - is that why you came in
      - is the {full_complaint} what brings you here
      - hi {title} {last_name}, what brings you to the clinic today
      - hello {nickname}, how can i help you today
      - good morning, what can i do for you
      - hi, i'm priya, what brings you in
      - nice to meet you, what brought you in
      - so {title} {last_name}, why are you in today
      - glad to see you too, what's going on today
      - what brngs you in todya
      - whats brings you here
      - what symptoms are you having
      - what brings you to our office {title} {last_name}
      - i'm a medical student, can you tell me why you've come today
  any other problems:
    kind: open
    replies: No, that's the only thing.
    patterns:
      - (!~talk_narrower [other additional further associated more] *~2 ~talk_problem)
      - (< {~talk_filler} {~talk_filler} {is} {there} [anything what] else {today} {"at all"} >)
      - (!~talk_narrower [anything something what] *~1 else *~7 ["talk about" cover bother "going on" bring concerned notice associated troubling])
      - (!~talk_narrower [anything something] ["other than" besides "apart from" "in addition"] *~9 ["talk about" cover bother])
    phrasings:
      - anything else
      - is there anything else
      - what else
      - and what else
      - something else
      - anything else at all
      - anything else today
      - anything else going on
      - anything besides that
      - is that all
      - is that the only problem
      - is that everything that's bothering you
      - other symptoms
      - other concerns
      - any other concerns
      - any other issues
      - any other complaints
      - any additional symptoms
      - any more problems
      - any further concerns today
      - any other health issues going on right now
      - any other medical concerns today
      - do you have other symptoms
      - do you have any other problems today
      - do you have any other complaints
      - do you have additional concerns for this visit
      - have you had other symptoms lately
      - have you noticed any other symptoms
      - have you noticed anything else
      - have you noticed anything else unusual
      - noticed any other changes lately
      - have you been having any other trouble
      - are you having other problems
      - are you feeling any other symptoms with it
      - are you dealing with any other issues
      - are there other things bothering you
      - are there any symptoms that go along with the {complaint}
      - are there other concerns you wanted to bring up
      - do any other symptoms come with the {full_complaint}
      - does anything else come along with it
      - did any other symptoms start around the same time
      - what other symptoms do you have
      - what other concerns do you have today
      - what other issues have come up
      - what else is bothering you
      - what else has been going on
      - what else brings you in
      - what else would you like to talk about
      - what else should we cover
      - what else have you noticed
      - anything else bothering you
      - anything else troubling you today
      - anything else on your mind
      - anything else you'd like to talk about
      - anything else you wanted to bring up
      - anything else we should cover today
      - anything else that concerns you
      - anything else we need to talk about during this visit
      - is anything else wrong
      - is something else bothering you too
      - is there something else you wanted to talk about
      - is there anything else you were hoping to talk about
      - is there anything else you want to cover in our time
      - is there anything else going on with your health
      - is there anything else that brought you to the clinic
      - is there anything else you feel concerned about
      - is there anything else you have been experiencing
      - is there anything else you'd like to share
      - is there anything else for our agenda
      - is there another problem you came in for
      - was there anything else you needed to talk about
      - would you like to talk about anything else today
      - do you want to talk about anything other than the {full_complaint}
      - apart from the {full_complaint}, any other symptoms
      - besides your {site}, is anything else bothering you
      - aside from that, do you have any other concerns
      - other than the {complaint}, have you noticed anything
      - in addition to the {full_complaint}, is there something you'd like to talk about
      - is the {full_complaint} your only concern today
      - before we dive in, is there anything else you want to talk about
      - before we get into the {full_complaint}, are there other issues to cover
      - we have fifteen minutes, is there anything else you'd like to talk about
      - sorry to hear that, anything else going on
      - we'll definitely get to that, any other concerns
      - so {full_complaint} is one thing, what else
      - thanks for telling me, is there anything else
      - any symptoms other than the {complaint}
      - any other things you've been feeling that might be connected
      - anythng else
      - any othr symtoms
      - is ther anything esle you want to talk abot
      - any other topics for today
      - do you have any other conditions bothering you at the moment
  what is your name:
    replies: "{first_name} {last_name}."
    patterns:
      - (![birth birthday dob born doctor medication medicine pill] ["what is" state confirm verify "tell me" have get] your {full} {first} {last} name)
      - (< who are you >)
    phrasings:
      - what's your name
      - your name please
      - name
      - can i get your name
      - may i have your full name
      - could you tell me your name
      - please state your name
      - can you confirm your name for me
      - what is your last name
      - what's your first name
      - who am i speaking with
      - and you are
      - who do i have the pleasure of meeting
      - hi, what's your name
      - how do you spell your name
      - how do you say your name
  name and date of birth:
    falls_under: what is your name
    patterns:
      - (<< name [birth birthday dob birthdate born] >>)
    phrasings:
      - name and dob
      - name and birthday please
      - can i have your name and date of birth
      - could you verify your name and birth date
      - please tell me your full name and birthday
      - would you confirm your name and dob
      - what's your full name and date of birth
      - i need your name and birthdate for the chart
      - tell me your name and when you were born
      - state your name and date of birth for the record
      - hello, could i get your name and date of birth
      - before we start, please confirm your name and birthday
      - just to be sure i have the right chart, what's your name and dob
      - date of birth and full name
      - can you give me your first and last name and your birth date
      - i'm a med student, may i check your name and date of birth
      - nmae and date of brith
      - let's verify your identity with name and birthday
  when were you born:
    falls_under: how old are you
    patterns:
      - (!name your ["date of birth" birthday dob birthdate "birth date"])
      - ([when year] *~1 you born)
    phrasings:
      - date of birth
      - dob
      - what's your birthday
      - when is your birthday
      - what year were you born
      - can i get your date of birth
      - could you confirm your birth date
      - please verify your dob
      - tell me your date of birth
      - your birthdate please
      - what day were you born
      - may i have your birthday for the chart
  how old are you:
    replies: I'm {age}.
    patterns:
      - (how old are 'you {now} {today} {~patient_name} {~patient_name} >)
      - (["what is" "tell me" ask confirm] your {current} age)
      - (how old you are)
    phrasings:
      - age
      - what is your age
      - what's your age
      - your age please
      - what age are you
      - may i ask your age
      - can you tell me how old you are
      - how old are you now
      - how old are you {title} {last_name}
      - could you confirm your age
      - are you {age}
      - do you mind telling me your age
      - how many years old are you
      - how old r u
      - and you're how old
      - remind me of your age
  are you {title} {last_name}:
    replies: Yes, that's me.
    patterns:
      - (["are you" "is this" "you must be" "speaking with" "speaking to"] ~patient_name {~patient_name} {~patient_name} >)
    phrasings:
      - are you {first_name} {last_name}
      - is this {title} {last_name}
      - you must be {title} {last_name}
      - am i speaking with {title} {last_name}
      - hello, are you {first_name}
      - is your name {first_name} {last_name}
      - you're {title} {last_name}, right
      - "{title} {last_name}, is that you"
      - do i have the right patient
      - are you {nickname}
      - good morning, is it {title} {last_name}
  "{title} {last_name}":
    kind: statement
    replies: Yes?
    patterns:
      - (< ~patient_name ~patient_name >)
    phrasings:
      - "{first_name} {last_name}"
      - "{last_name}"
      - "{first_name}"
      - "{nickname}"
      - "{title} {first_name} {last_name}"
      - so {title} {last_name}
      - well, {title} {last_name}
      - excuse me {title} {last_name}
      - now then {nickname}
      - um, {title} {last_name}
  "{title}":
    kind: statement
    falls_under: "{title} {last_name}"
    patterns:
      - (< [mister sir madam] >)
    phrasings:
      - mister
      - sir
      - ma'am
      - madam
      - miss
      - excuse me sir
      - um sir
      - pardon me ma'am
  what should i call you:
    replies: "{nickname} is fine."
    patterns:
      - ([what how] *~6 [call address] 'you)
      - (you *~2 [like prefer want] to be [called addressed])
      - (["preferred name" "you go by"])
    phrasings:
      - what would you like me to call you
      - how would you like to be addressed
      - what do you like to be called
      - what do you prefer to be called
      - how should i address you
      - what name do you go by
      - do you have a preferred name
      - what can i call you
      - do you prefer {first_name} or {title} {last_name}
      - would you prefer {title} {last_name}
      - is {title} {last_name} what you prefer
      - hi, what name would you like me to use
      - do you go by {first_name}
      - should i call you {title} {last_name}
  do you mind if i call you {nickname}:
    falls_under: what should i call you
    patterns:
      - (![what how] [can may if] i call you ~patient_name)
    phrasings:
      - can i call you {nickname}
      - may i call you {first_name}
      - is it okay if i call you {nickname}
      - is {nickname} okay
      - alright if i use your first name
      - mind if i call you {first_name}
      - would it be fine to call you {nickname}
      - hi {title} {last_name}, may i call you {nickname}
      - could i just call you {nickname}
      - i'll call you {nickname} if that's alright
  should i call you by a different name:
    falls_under: what should i call you
    patterns:
      - (<< [different another other] name [call prefer] >>)
    phrasings:
      - is there another name you prefer
      - do you use a different name
      - would you rather i used another name
      - do you have a nickname
      - should i call you something else
      - is there some other name i should use
      - any other name you like better
      - would you like to be called something different
  are you a new patient:
    replies: No, I've been to this practice before.
    patterns:
      - (you *~2 new [patient here])
      - (first [time visit] *~2 [here clinic office practice us])
    phrasings:
      - is this your first visit here
      - are you new to our practice
      - have you been to this clinic before
      - is this your first time at our office
      - have we seen you before
      - are you an established patient
      - you're a new patient, right
      - have you been a patient here long
      - have we met before
      - i see you are new here
      - since you're a new patient i'll need some background
  i am medical student:
    kind: statement
    replies: Nice to meet you. I'm happy to talk with a student.
    patterns:
      - (!~talk_asking [i my] *~12 ["medical student" "med student" "student doctor" "year student"])
    phrasings:
      - i'm a medical student
      - i am a med student
      - i'm a first year medical student
      - i am a third year student at the medical school
      - i'm the student on the team
      - i'm student doctor patel
      - i am student doctor nguyen
      - my name is alex and i'm a medical student
      - my name is maria lopez and i am a second year medical student
      - my name is chris, i'm a med student here at the clinic
      - hi, i'm jordan, a medical student
      - hello, my name is taylor reed and i am a medical student on your team
      - hi {title} {last_name}, i'm dana and i'm a first year med student
      - good morning, i am kevin, one of the medical students
      - i'm emily and i'm the medical student helping out today
      - my name is omar and i'm a medical student on your healthcare team
      - i am a medical student working with your doctor
      - i'm lee, a med student working in this office today
      - i'm nina, the student who will take your history
      - i'm a student at the college of medicine
      - i'm only a student, not the doctor
      - i am still in medical school
      - let me introduce myself, i'm ravi, a medical student
      - this is hannah, medical student
      - hello {title} {last_name}, my name is ben carter and i'm a medical student with the care team
      - i'm an m1 rotating here
      - i'm a medcial studnet
      - my name's grace and i'll be the medical student seeing you first
      - i am a student physician
      - i'm a nursing student
      - my name is tom hill, i am a medical student and part of the team looking after you
      - i'm a fourth year at the university
      - hey, i'm jo and i'm studying to be a doctor
      - i'm a medical student and i will be interviewing you
      - my name is ana and i am a medical student working with dr. kim
      - i'm the med student on dr. shah's team
  i am doctor winslow:
    kind: statement
    falls_under: my name is bob
    patterns:
      - (!student ["i am" "my name is"] [doctor dr dr.] *~2 >)
    phrasings:
      - i am doctor patel
      - i'm dr. chen
      - my name is dr. garcia
      - hello, i'm doctor evans
      - hi, i am dr. brooks
      - i'm your doctor today
      - i am the physician on duty
      - i'm dr. ali, one of the residents
      - doctor moore here
      - good morning {title} {last_name}, i'm dr. young
      - i will be your physician
  my name is bob:
    kind: statement
    replies: Nice to meet you.
    patterns:
      - (![student doctor dr dr.] my name is *~2 >)
    phrasings:
      - my name is alex
      - my name is sarah miller
      - my name's pat
      - i'm jordan
      - hi, i'm casey
      - hello, my name is david
      - you can call me mike
      - call me jen
      - i go by kim
      - hi {title} {last_name}, my name is laura
      - the name is steve
  nice to meet you:
    kind: statement
    replies: Nice to meet you too.
    patterns:
      - (!~talk_asking !was [nice pleased pleasure good glad great lovely] *~1 [meet meeting] you)
    phrasings:
      - pleased to meet you
      - good to meet you
      - it's a pleasure to meet you
      - glad to meet you
      - great to meet you {nickname}
      - nice to meet you too
      - very nice to meet you {title} {last_name}
      - it is lovely to meet you
      - hi, nice to meet you
      - nice meeting you
      - likewise
      - the pleasure is mine
  nice to see you:
    kind: statement
    falls_under: nice to meet you
    patterns:
      - (!~talk_asking [nice good glad great happy] to see you)
    phrasings:
      - good to see you
      - great to see you
      - it's good to see you again
      - nice to see you too
      - glad to see you as well
      - happy to see you today
      - lovely to see you {title} {last_name}
      - good seeing you again
      - i'm glad to see you too
      - long time no see
  let me wash my hands:
    kind: statement
    replies: Sure, go ahead.
    patterns:
      - (!~talk_asking [wash sanitize clean] my hand)
    phrasings:
      - i'm going to wash my hands
      - i'll just wash my hands first
      - let me sanitize my hands
      - one second while i clean my hands
      - i need to wash up
      - washing my hands now
      - let me grab some hand sanitizer
      - give me a moment to wash up before we start
      - let me put on some gloves
      - washes hands
  today we have 15 minutes:
    kind: statement
    replies: That sounds fine.
    patterns:
      - (!~talk_asking [we appointment visit consultation] *~8 minute)
    phrasings:
      - we have fifteen minutes
      - we have about twenty minutes together
      - we've got around 10 minutes today
      - we have 20 minutes for this visit
      - this will take about fifteen minutes
      - our appointment is 15 minutes long
      - we'll have roughly ten minutes to chat
      - just so you know, we have about 20 minutes
      - i'll spend the next 15 minutes with you
      - the visit is booked for half an hour
      - we only have a short time today
      - i have about 15 minutes with you before the doctor comes
      - we'll use the next twenty minutes to go over your {full_complaint}
      - our time today is around 15 min
      - we have 10 minutes, ready to start
      - this should take 20 minutes or so
