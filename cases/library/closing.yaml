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
      - while i've got you here, was there something else you wanted to bring up
      - is there any other business before we wrap up
      - anything further you'd like to get off your chest before i go
      - can i do anything more for you while you're in
      - was there something else on your list for today
      - before i let you go, is there more you wanted to go over
      - we've got a couple of minutes left if there's another thing you'd like to raise
      - is there anything more you think i ought to be aware of
      - would you like to throw anything else in before we finish up
      - do you need anything else from me before i head out
      - now's your chance if there's something further you wanted to mention
      - anything else you were hoping we'd get round to
      - is there something more you'd like to share, however small it seems
      - i don't want to rush you off, so is there anything else you'd like to talk through
      - what else can i sort out for you while we're at it
      - any last bits you want to add before we call it a day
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
      - has anything slipped through the net
      - is there anything important we haven't touched on
      - have i skipped over something that matters
      - are there any gaps in what i've got down
      - was there a question you were expecting that i never got to
      - is there a piece of the puzzle i'm missing
      - did i gloss over anything along the way
      - shout if there's something i've forgotten to ask about
      - have i failed to pick up on anything
      - is there any part of the story i haven't captured
      - did anything fall through the cracks while we were talking
      - i've gone through that quite fast, so did anything get left out
      - what haven't i asked that i really ought to have
      - is there any ground we haven't covered
      - have i dropped any details, even little ones
      - thinking back over our chat, did i neglect to ask about something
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
      - i've done all the asking, so is there anything you'd like to ask me
      - is there anything you'd like me to clear up
      - your turn now, what would you like to know
      - anything you're wondering about that i can answer
      - was any of that unclear or in need of explaining
      - fire away if there's something you want to ask
      - do you want to pick my brains about anything
      - that was a lot to take in, has it thrown up any questions
      - is there anything you'd like me to go over again or explain better
      - any burning questions before i step out
      - is there something you've been meaning to ask me
      - would you like to check anything with me, about the tests for example
      - did you come in with any questions jotted down
      - is there anything you're unsure of and want to run by me
      - over to you, anything you'd like to quiz me on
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
      - right, i think that gives me plenty to go on
      - you've been really thorough and i've got everything i was after
      - that's me done with the questions, you'll be glad to hear
      - i think i've grilled you enough for one day
      - okay, that ticks off everything on my list
      - i reckon i've got the full story now
      - that about wraps up what i wanted to ask
      - thanks for bearing with me, that was my last question
      - i've run out of things to ask you
      - that's filled in all the blanks for me
      - no more questions from me, you've explained it all very clearly
      - i have a pretty good handle on what's been going on, so we can stop there
      - we've been through everything i needed to cover
      - great, i've got enough down here to work with
      - i won't pester you with any more, i have what i came for
      - i think we can leave the questions there for now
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
      - i'm just going to pop out and have a word with my consultant
      - let me run this past my senior and i'll come straight back
      - make yourself comfortable while i fill the doctor in
      - i'll step out and present your case to the attending
      - bear with me while i bring the registrar up to speed
      - i'm off to relay what you've told me to the gp
      - you've been very helpful, i'll take all this back to my supervisor now
      - hang tight, i need to touch base with the resident
      - i'd like to put my head together with the doctor before we decide anything
      - finish your water and i'll go and let the team know what we talked about
      - i'll nip next door and hand this over to the doctor in charge
      - my next job is to feed this back to the physician looking after you
      - i want to get my boss's take on this, so i'll be gone a few minutes
      - you stay here with the little one while i go and brief the paediatrician
      - i'm going to check in with my preceptor and go over your story
      - let me write this up and go through it with one of the seniors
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
      - the consultant will pop in to see you in a bit
      - it shouldn't be long before the doctor gets to you
      - one of the seniors will be along in a few minutes
      - stay where you are and the registrar will come and find you
      - you're next on the doctor's list
      - the gp is just finishing up with someone and then she'll be through
      - have a seat on the bed, the attending will stop by soon
      - you'll be seen by the doctor very shortly
      - try to get comfortable, my colleague will be round before long
      - expect a knock on the door from the physician any minute
      - sorry about the wait, the doctor's just on his way down
      - the team will swing by on their rounds to see you
      - a qualified doctor is going to take over from here and will be with you soon
      - keep the blanket on, somebody senior will look in on you in a moment
      - the pediatrician will be coming by to see her in a little while
      - the next face you see will be the doctor's, in ten minutes or so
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
      - could you hop up on the couch so i can check you over
      - i'd like to have a listen to your chest if that's all right
      - let's give you a quick once over
      - pop your shirt off for me and i'll take a look
      - i'm just going to have a feel of your tummy, sorry about the cold hands
      - go ahead and climb onto the table and we'll move on to the physical
      - roll your trouser leg up so i can see what's going on
      - keep him on your lap while i look him over
      - time for the hands on bit, tell me if anything i do is uncomfortable
      - let me grab my stethoscope and check you out
      - i'll draw the curtain and then examine you properly
      - would you lie back for me so i can have a gentle prod
      - next i'd like to take your pulse and blood pressure
      - are you happy for me to take a peek in your ears and throat
      - let's have a proper look at that {site}
      - i'll step out while you change into a gown for the examination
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
      - pop back in a fortnight and we'll see how you're getting on
      - have a word with reception on your way out and they'll find you a slot
      - shall we pencil something in for next month
      - let's get another visit on the calendar
      - i'll put you down for a review once the results are back
      - we should touch base again in a week or so
      - bring her back on friday so we can see how she's doing
      - i want to keep an eye on this, so let's fix a date to meet again
      - would the same time next week suit you for a catch up
      - the office will call you to set up a return visit
      - i'll arrange for you to be seen in clinic in six weeks
      - give the tablets a month and then book in with me
      - can we get you back in before long to check on your progress
      - we'll schedule a phone review to see how things are going
      - you'll get a letter with the date of your next appointment
      - let's circle back in ten days, i'll have them put you on the schedule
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
      - i've really enjoyed our chat
      - it's been lovely chatting, even if the circumstances aren't ideal
      - you've been a delight to talk to
      - i'm so glad we had the chance to sit down and speak
      - it was great getting to know you a little
      - what a nice conversation that was, i learned a lot
      - it was really good to catch up with you today
      - talking with you has brightened up my morning
      - i've liked hearing your story, you tell it well
      - it's been a real treat spending this time with you
      - you've been great company and so easy to speak to
      - lovely to have had a natter with you
      - i sure enjoyed visiting with you today
      - i'm pleased we got to talk all this through together
      - it's been so nice speaking with you and your little one
      - that was a really pleasant chat, i appreciated it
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
      - cheerio then, mind how you go
      - take care of yourself and get home safe
      - all the best, bye for now
      - right, i'll be off, look after yourself
      - have a good one
      - i'll let you get on, enjoy the rest of your day
      - safe journey back, and don't forget your coat
      - ta ra, take it easy
      - i'll leave you in peace now, goodbye
      - you take care now, and say hi to the family
      - see you later, watch the step on your way out
      - thanks for coming in, have a lovely weekend
      - wave bye bye little man, get well soon
      - off you go then, best of luck with everything
      - i'll say goodnight and let you get some sleep
      - we're all set, drive safe and so long for now
    patterns:
      - (!~talk_asking [goodbye bye "good bye" farewell])
      - (!~talk_asking !thank 'have a [good great nice wonderful] *~3 [day afternoon evening weekend one] >)
      - (< {~talk_filler} take care {now} {~patient_name} {~patient_name} >)
      - (!~talk_asking 'was *~1 [nice great good pleasure] [(to meet) meeting] you)
      - (!~talk_asking !~hx_doctor !attending i will be {right} back)
