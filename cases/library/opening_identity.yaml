topic: Opening
courtesy: yes
questions:
  what is your name:
    replies: "{first_name} {last_name}."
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
      - who are you
      - could i confirm your name please
      - could i take your full name
      - may i have your first and last name
      - and who have i got here today
      - sorry, i didn't catch your name
      - remind me who you are
      - can i grab your first and last name
      - what name is the appointment under
      - who do i have the pleasure of talking to
      - just so i've got the right notes, tell me your name
      - would you spell out your surname for me
      - mind giving me your name for the record
    patterns:
      - (![birth birthday dob born doctor medication medicine pill] ["what is" state confirm verify "tell me" have get] your {full} {first} {last} name)
      - (< who are you >)
  name and date of birth:
    check: Do you mean, what are my name and date of birth?
    falls_under: what is your name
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
      - can i just confirm your full name and date of birth please
      - before we go any further, could you confirm your name and date of birth for me
      - can i check your name and birthday
      - please confirm your full name and dob
      - for the record, your name and when you were born
      - could i get your name and age
      - to verify i have the right patient, state your name and birth date
      - name and dob please
      - before we start can i check who you are and when you were born
      - just run your full name and birth date past me
      - i need two identifiers, your name and your birthday
      - let me match you to the wristband, so name and date of birth
      - could you rattle off your surname and dob for the chart
    patterns:
      - (<< name [birth birthday dob birthdate born] >>)
  when were you born:
    check: Do you mean, when was I born?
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
      - what's your date of birth
      - when's your birthday
      - what year were you born in
      - can i grab your dob
      - remind me of the day, month and year you were born
      - what should i put down for birth date
      - just for the records, when's your birthday
      - which year were you born in
      - could you run your date of birth past me
      - i've got the name, now i just need the birth date
      - on what date did you come into the world
      - let me check the dob on this form against what you tell me
      - and you were born when exactly
  how old are you:
    check: Do you mean, how old am I?
    role: age
    replies: I'm {age}.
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
      - and how old are you, if you don't mind my asking
      - can i just check your age
      - what age are you now
      - can you confirm how old you are
      - and you're {age}, is that right
      - what age are you now, if it's not rude to ask
      - how old did you turn on your last birthday
      - remind me what age you'd be
      - what shall i put down for age
      - how many years young are you
      - can i be cheeky and ask your age
      - and you'd be how old these days
      - are you in your forties or your fifties
      - just so i have it right, what age have you reached
      - what age is the little one now
    patterns:
      - (how old are 'you {now} {today} {~patient_name} {~patient_name} >)
      - (["what is" "tell me" ask confirm] your {current} age)
      - (how old you are)
  are you {title} {last_name}:
    replies: Yes, that's me.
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
      - am i speaking to {first_name} {last_name}
      - is it {title} {last_name}
      - do i have the right room, {title} {last_name}
      - have i got the right person, {first_name} {last_name}
      - i'm looking for {title} {last_name}, is that you
      - it's {first_name}, isn't it
      - my list says {first_name} {last_name}, would that be you
      - am i right in thinking you're {title} {last_name}
      - do i have {first_name} {last_name} here
      - just making sure i'm in the right room, {title} {last_name}, yes
      - i take it you're {nickname}
    patterns:
      - (["are you" "is this" "you must be" "speaking with" "speaking to"] {mr} {mrs} {ms} ~patient_name {~patient_name} >)
  "{title} {last_name}":
    kind: statement
    replies: Yes?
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
      - right then, {title} {last_name}
      - well now {first_name}
      - er, {nickname}
      - listen, {title} {last_name}
      - ah, {first_name} {last_name}
      - say, {nickname}
      - now, {title} {last_name}, let's see
      - look, {first_name}
      - if i may, {title} {last_name}
    patterns:
      - (< ~patient_name ~patient_name >)
      - (< [mr mrs ms] ~patient_name >)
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
      - now then, ma'am
      - i say, sir
      - begging your pardon, madam
      - er, miss
      - if i may, ma'am
      - well, mister
      - young man
      - right then, {title}
  what should i call you:
    replies: "{nickname} is fine."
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
      - how do you like to be addressed
      - which do you prefer, {first_name} or {title} {last_name}
      - what are your pronouns
      - would you like me to use {title} {last_name} or something else
      - what would you prefer that i call you
      - is there a nickname you like
      - what would you like me to use, first name or surname
      - how do you want me to refer to you
      - what do people usually know you as
      - is it {first_name} or do you like to keep things formal
      - which name are you most comfortable with
      - what do your friends call you
      - shall i stick with {title} {last_name} or go with your first name
      - what do you answer to
      - tell me what you'd rather be known as while we chat
      - what's your preferred form of address
    patterns:
      - ([what how] *~6 [call address] 'you)
      - (you *~2 [like prefer want] to be [called addressed])
      - (["preferred name" "you go by"])
      - (do you prefer [mr mrs ms ~patient_name])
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
      - may i use your first name
      - alright if i say {first_name}
      - can i just call you {nickname}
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
      - do you go by anything other than what's on the chart
      - are you known by some other name, a middle name perhaps
      - is there a shortened version you like better
      - do people call you something different from what's in my notes
      - have you got a pet name you'd sooner i used
      - should i switch to another name for you
      - is there an alternative name you'd feel more at home with
      - would you like me to put a different preferred name on your file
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
      - have you been to this practice before
      - is this your first visit with us
      - have we seen you here previously
      - are you registered with us
      - have you only just registered with us
      - is this your first time through our doors
      - i don't think you've been to this clinic before, are you new
      - did you recently join the practice
      - are you here to establish care
      - am i right that you're new on our books
      - have you just transferred over from another surgery
      - are you a first-timer at this office
      - i can't find any old notes, are you new to us
      - have you newly signed up with this doctor
