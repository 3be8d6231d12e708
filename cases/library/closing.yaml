topic: Closing
questions:
  is there anything else i can help you with:
    role: closing
    kind: open
    replies: No, I think that covers it.
    phrasings:
      - anything else i can help with
      - can i help you with anything else
      - is there anything else i can do for you
      - is there something more we can do for you today
      - what else can i help you with
      - do you need anything else
      - anything to add
      - anything you'd like to add
      - do you want to add anything
      - do you have anything else to add
      - is there something you would like to add
      - anything more to add about the {complaint}
      - would you like to add anything to your history
      - is there anything you want to add before we move on
      - anything else to add on your medical history
      - anything else you'd like to discuss
      - anything else you want to discuss today
      - is there something else you wish to discuss
      - would you like to discuss anything else
      - did you want to discuss anything besides the {full_complaint}
      - what else would you like to discuss
      - is there anything more we need to discuss
      - anything else you'd like to address
      - is there something else you want addressed today
      - are there other things you'd like to address during this visit
      - do we need to address anything else
      - before we start, anything else you want to address
      - anything else i should know
      - is there anything else you think i need to know
      - anything else you'd like me to know
      - is there something more you want me to know about the {complaint}
      - what else should i know
      - anything else i ought to know about your health
      - is there anything else i should know about your history
      - anything else you want to tell me
      - is there more you'd like to tell me
      - anything else you can tell me about the {full_complaint}
      - is there anything more you need to tell me before i go
      - anything you'd like me to pass on to the doctor
      - anything else you'd like to mention
      - that's all i have, anything you'd like to add
      - we'll take care of that, anything else you wanted to discuss
      - is there anythign else you want to dicuss
      - any last things to add
      - is there anything else you want to tell me about the {full_complaint}
      - is there anything else you want to discuss
      - anything else you would like to add to your medical history
      - is there anything else about your family that i should know
      - is there something else you would like to address
      - before i step out, is there something more you wanted to raise
      - anything you were hoping to bring up that we haven't got to
      - was there something else you needed from us
      - any last things you want me to pass along to the doctor
      - is that everything for today
      - anything further you'd like to mention while you're here
      - do you want to add something before we wrap up
      - what else would be useful for me to know
      - what else can we do for you while you're in
      - anything else you'd like on the agenda
      - is there any other information you feel i should have
      - would you like to discuss something more before i get the doctor
      - anything else you want to tell me about yourself or your health
      - are there other topics you'd like to cover in this visit
      - is there anything i haven't asked about that matters
    patterns:
      - ([anything something] *~7 [add "want to address" "like to address" "want to discuss" "like to discuss"])
      - ([anything something] [else more] *~6 ["tell me" "me to know" "should know" "us to know"])
      - ([anything something] [else more] *~1 [i we] can [help do])
      - ([anything something] else *~6 add)
  did i miss anything:
    role: closing
    falls_under: is there anything else i can help you with
    patterns:
      - ([i we] *~1 [miss forget overlook "leave out"] [anything something])
      - (anything *~1 [i we] *~1 [miss forget overlook])
    phrasings:
      - have i missed anything
      - did i forget anything
      - is there anything i missed
      - am i missing something
      - did i leave anything out
      - anything i forgot to ask
      - did we cover everything
      - have i overlooked something
      - is there anything i haven't asked that i should
      - did i get everything
      - does that cover it all
      - have i left something out
      - is there something i should have asked and didn't
      - did we cover it all
      - anything i overlooked
      - have i forgotten to ask about something important
      - did i skip over anything
      - is there any part i got wrong or left off
  do you have any questions:
    role: ideas
    replies: Not right now. I'd just like to know what's going on.
    phrasings:
      - any questions
      - any questions for me
      - questions
      - any other questions
      - any more questions
      - any questions so far
      - any last questions
      - any questions or concerns
      - do you have questions for me
      - do you have any more questions for us
      - do you have any further questions
      - did you have any questions about that
      - do you have any questions before we finish
      - what questions do you have
      - what questions can i answer for you
      - is there anything you'd like to ask me
      - anything you want to ask
      - are there any questions i can answer
      - can i answer any questions
      - before i step out, any questions
      - do you have questions or concerns for the doctor
      - is anything unclear
      - do you have any questions about the plan
      - do you have any qestions
      - does that all make sense
      - do you have any other questions
      - any questions before i go
      - do you have any concerns about that
      - do you have questions or concerns about sexual health
      - any questions for me before the doctor comes in
      - is there something you'd like to ask me
      - anything you're unsure about that i can explain
      - questions for me before i go
      - did you want to ask me anything at all
      - anything you want me to ask the attending for you
      - is anything unclear so far
      - what would you like to ask
      - any questions or worries for me at this point
      - is there anything i can clarify
      - did you have any queries for me
      - is there anything you want to ask me
    patterns:
      - ([any have] {other} {more} {further} question [for before about or] !"ask you" ![your you])
      - (["do you have" "are there"] {any} {other} {more} question)
      - (< {~talk_filler} any {other} {more} question >)
      - (what question *~2 you have)
      - (!~hx_kin do you have any concern {about} {that} {privacy} {"so far"} >)
  i have all the information i need:
    kind: statement
    replies: Okay, I'm glad I could help.
    phrasings:
      - i have everything i need
      - i think i have enough information
      - that's all the questions i have
      - those are all my questions
      - that's all i needed to ask
      - i have no more questions
      - i think that's everything
      - that covers it
      - we're done with the questions
      - i've got what i need for now
      - that completes the history
      - that's it from me
      - that's all my questions
      - i think that covers everything i wanted to ask
      - i've got a good picture now
      - that's it from my side
      - no more questions from me
      - we're done with the history
      - i believe i have enough to go on
    patterns:
      - (!~talk_asking i {have} [have got] *~1 [all everything enough] *~4 [need information])
      - (!~talk_asking [that those] be all *~2 question)
      - (!~talk_asking that be all *~3 to ask)
  i'll go report to the doctor:
    kind: statement
    replies: Okay, I'll wait here.
    phrasings:
      - i'll go talk with the doctor
      - i'm going to speak with my attending
      - let me go get the doctor
      - i will report this to the physician
      - i'll present your case to my attending
      - i'm going to discuss this with my preceptor
      - let me check with my supervisor
      - i'll pass this information on to your doctor
      - i'm going to share all this with the doctor and come right back
      - i will go consult the attending and we'll return shortly
      - i'll let the doctor know what you told me
      - i need to run this by the physician
      - i'll step out and fill the doctor in
      - i'm going to relay this to dr. patel
      - let me talk to the doctor and see what we can do
      - i'll bring my notes to the attending so we can decide on next steps
      - i'll update the team and be back
      - thanks, i'll go speak to the doctor now
      - i will take this information to the attending and we'll see how we can help
      - i am going to talk with the doctor and we'll work out the next steps
      - i'll take all this to my attending and see what we can do for you
      - i'll write this down and go talk to the doctor
      - i'm going to run this by my preceptor
      - let me step out and fill in my supervisor
      - i'll relay everything to the resident and we'll both come back
      - give me a few minutes to talk it over with the team
      - i'll pop out and have a word with the consultant
      - i'm off to brief the physician on what you told me
      - let me grab my attending
      - i'll share my notes with the doctor and we'll work out a plan
      - thanks for all that, i'll discuss it with the physician and return shortly
      - i am going to leave now and tell the doctor what we talked about
      - let me consult with my attending about the next steps
      - i will pass all of this on to your doctor and we will make a plan
    patterns:
      - (!~talk_inquiring i [will "am going"] *~3 [talk speak consult report present discuss share take relay get] *~11 [doctor attending physician preceptor supervisor])
  the doctor will be in:
    kind: statement
    falls_under: i'll go report to the doctor
    patterns:
      - (!~talk_asking ![ask question] [doctor attending physician] [will should] *~1 ["be in" "be with" "be here" come see join])
    phrasings:
      - the doctor will be in shortly
      - the doctor will see you soon
      - the physician will be right with you
      - my attending will come in next
      - the doctor should be here in a few minutes
      - your doctor will join us in a moment
      - dr. lee will be in soon
      - please wait here for the doctor
      - someone will be with you shortly
      - sit tight, the doctor is on the way
      - the doctor will come talk with you
      - the attending will see you shortly
      - sit tight, the physician is on her way
      - someone will be right with you
      - the doctor should be along in a few minutes
      - my supervisor will come and see you next
  order a test:
    kind: statement
    role: tests
    replies: All right.
  do an exam now:
    role: examination
    kind: statement
    replies: Sure, go ahead.
    patterns:
      - (![last ever had annual] [do begin start perform "on to"] *~2 [exam examination] {now} >)
      - ([can may "let me" "going to" "like to"] {i} [examine inspect palpate "look at" "take a look" "listen to"] *~1 you)
    phrasings:
      - i'd like to examine you
      - i'm going to do a physical exam
      - let's start the exam
      - let's move on to the physical examination
      - time for the physical
      - can i examine your {site}
      - may i take a look
      - let me have a look at your {site}
      - is it okay if i examine you now
      - i'm going to press on your {site}
      - let me listen to your heart and lungs
      - i'll check your vitals now
      - please hop up on the exam table
      - we'll do a quick exam next
      - i need to check your reflexes
      - do you mind if i feel the area
      - the doctor and i will come back to examine you
      - please change into this gown
      - would it be okay if i had a look at you
      - hop up on the table for me
      - i'd like to listen to your heart and lungs
      - mind if i press on the area
      - next comes the physical
      - let me check your reflexes
      - i need to examine you, is that alright
      - could you change into a gown so i can take a look
  make a follow up appointment:
    kind: statement
    replies: Sure, I can come back whenever you need me to.
    patterns:
      - ([make schedule book "set up" arrange] *~3 ["follow up" follow-up followup "another appointment"])
    phrasings:
      - let's schedule a follow up
      - i'd like to see you again in two weeks
      - please book a follow-up visit
      - can you come back next week
      - we'll set up another appointment
      - stop at the front desk to make an appointment
      - come back if it doesn't improve
      - we should follow up in a month
      - would you like to schedule a return visit
      - let's plan to recheck this soon
      - we'll follow up with a plan
      - let's get you booked in again in two weeks
      - come back and see us if it doesn't settle
      - the front desk will schedule your next visit
      - i'd like to see you again next month
      - can you come back for a recheck
      - we'll arrange a review in a few days
  nice talking with you:
    kind: statement
    falls_under: goodbye
    patterns:
      - (!~talk_asking [nice pleasure good great enjoy lovely] *~1 [talk speak chat] [to with] you)
    phrasings:
      - nice talking to you
      - it was good talking with you
      - it was a pleasure speaking with you
      - i enjoyed talking with you
      - great chatting with you
      - it's been nice to talk to you
      - lovely speaking with you {title} {last_name}
      - it's been a pleasure
      - i enjoyed our conversation
      - good talk
      - it's been a pleasure speaking with you
      - lovely chatting to you
      - it was good getting to know you
      - really nice to have talked today
  goodbye:
    kind: statement
    replies: Goodbye, and thank you.
    phrasings:
      - bye
      - bye bye
      - good bye
      - goodbye {title} {last_name}
      - bye {nickname}
      - see you later
      - see you soon
      - see you next time
      - take care
      - take care of yourself
      - take it easy
      - have a nice day
      - have a great afternoon
      - feel better
      - get well soon
      - so long
      - it was nice meeting you
      - it was a pleasure to meet you
      - i'll be right back
      - i'll be back in a few minutes
      - we're all done, goodbye
      - it was very nice meeting you
      - i will be back soon
      - i'll be back shortly
      - have a great rest of the day
      - it was really nice to meet you
      - all the best, bye now
      - have a good day
      - enjoy the rest of the day
      - take care now
      - all the best, bye
      - cheerio
      - have a good rest of your day
      - see you in a bit
      - feel better soon, bye
      - look after yourself
      - safe trip home
    patterns:
      - (!~talk_asking [goodbye bye "good bye" farewell])
      - (!~talk_asking !thank 'have a [good great nice wonderful] *~3 [day afternoon evening weekend one] >)
      - (< {~talk_filler} take care {now} {~patient_name} {~patient_name} >)
      - (!~talk_asking 'was *~1 [nice great good pleasure] [(to meet) meeting] you)
      - (!~talk_asking !~hx_doctor !attending i will be {right} back)
