topic: Small talk
questions:
  how are you:
    kind: open
    replies: I've been better, thanks for asking.
    patterns:
      - (how are 'you {doing} {feeling} {today} {"right now"} {"this morning"} {"this afternoon"} {~patient_name} {~patient_name} {~patient_name} >)
      - (how ["do you feel" "have you been" "is it going" "are things"] {doing} {feeling} {today} {now} {"right now"} {lately} >)
      - (how *~5 [make made] you feel)
    phrasings:
      - how are you doing
      - how are you today
      - how are you feeling
      - how are you feeling today
      - how are you this morning
      - how are you doing this afternoon
      - how's it going
      - how is it going today
      - how have you been
      - how have you been feeling
      - how've you been lately
      - how do you feel
      - how do you feel today
      - how are things
      - how's everything
      - how do you do
      - what's up
      - you doing okay
      - are you doing alright today
      - how r u
      - how are yuo
      - hw are you doing
      - how you doing
      - how are we doing today
      - how are you {title} {last_name}
      - how are you feeling today {nickname}
      - hello, how are you
      - hi, how are you feeling
      - hi {nickname}, how's it going
      - hey there, how have you been
      - good morning, how are you doing
      - good afternoon {title} {last_name}, how are you
      - hello {title} {last_name}, how are you feeling this morning
      - hi {title} {last_name}, how are you doing
      - hello {title} {last_name} how do you feel today
      - nice to meet you, how are you doing today
      - i'm sara, a medical student, how are you today
      - first of all, how are you
      - tell me how you're feeling
      - how are you feeling overall
      - how are you feeling right now
      - apart from that, how are you doing
      - how do you usually feel
      - how is all this making you feel
      - how does it make you feel
  how has your day been going:
    falls_under: how are you
    patterns:
      - (how *~2 your [day morning week weekend afternoon] {be} {going} {"so far"} >)
    phrasings:
      - how's your day going
      - how has your day been
      - how was your day
      - how is your day so far
      - how's your morning been
      - having a good day
      - how was your weekend
      - how's your week going
      - has it been a good day so far
      - hi, how's your afternoon going
  did you have any trouble finding us:
    replies: No, no trouble getting here.
    patterns:
      - ([trouble problem difficulty hard] *~2 [finding "getting here" "getting to"] *~1 [us office clinic place building here])
      - (you find *~1 [us office clinic place] [ok okay alright easily])
    phrasings:
      - did you find us okay
      - any trouble finding the clinic
      - was the office easy to find
      - did you get lost on the way
      - any problems getting here
      - did you find the building alright
      - was it hard to find our office
      - were the directions okay
      - did you have difficulty locating us
      - hope you found us easily
  did you find a parking spot:
    falls_under: did you have any trouble finding us
    patterns:
      - ([parking "you park" "to park"])
    phrasings:
      - how was parking
      - any trouble parking
      - where did you park
      - was it easy to park
      - did you find somewhere to park
      - was the parking lot full
      - did you get a parking space
      - do you need your parking validated
      - was parking a problem today
  how did you get here today:
    replies: I made my own way here. It isn't far.
    patterns:
      - (how do you [get come travel] [here "to the clinic" "to the office"])
      - (you [drive walk] here)
    phrasings:
      - how did you get here
      - did you drive here
      - did you walk here today
      - how did you get to the clinic
      - did someone drive you
      - did you take the bus in
      - who brought you to the office
      - how did you travel here
      - how was the trip over
      - did you come by car
      - how was traffic
  what do you think about this weather:
    replies: I haven't paid it much attention, to be honest.
    patterns:
      - (![pain worse better affect under] the weather)
    phrasings:
      - nice weather today
      - how about this weather
      - how do you like the weather
      - lovely day isn't it
      - is it still raining outside
      - cold enough for you
      - it's hot out there today
      - what's the weather like outside
      - are you enjoying the sunshine
      - crazy weather we're having
      - think it will snow
  good:
    kind: statement
    replies: Okay.
    patterns:
      - (< {~talk_filler} {"that is"} {very} {really} [good great excellent wonderful awesome fantastic] {"to hear"} {"to know"} >)
      - (!~talk_asking glad to hear)
      - (< {does} {that} sound [good great] {"to you"} >)
    phrasings:
      - great
      - very good
      - excellent
      - wonderful
      - awesome
      - fantastic
      - nice
      - cool
      - terrific
      - that's great
      - that is wonderful
      - that's excellent
      - that's really good
      - that's awesome
      - good to hear
      - good to know
      - great to hear that
      - that is good to know
      - that's good news
      - glad to hear it
      - i'm glad
      - i am happy to hear that
      - i'm so glad to hear that
      - good for you
      - good job
      - well done
      - keep it up
      - keep up the good work
      - that's a healthy choice
      - those are good habits
      - that's a smart decision
      - okay, good
      - alright, great
      - oh good
      - that sounds good
      - sounds great
      - sound good
      - does that sound good to you
      - that's reassuring
      - i'm glad you came in
      - we're happy you're here
      - glad you made it in today
      - i'm glad that helps
      - great, you seem healthy overall
      - it's good that you have support
      - good, i'm glad you don't smoke
      - great {title} {last_name}
      - graet
  ok then:
    kind: statement
    replies: Okay, that's fine.
    patterns:
      - (< {oh} [ok okay alright "all right" yes yeah yep sure right absolutely "of course" "i see" "got it" gotcha perfect] {then} >)
      - (< {is} {would} that {be} [ok okay alright "all right" fine] {"with you"} >)
      - (< {does} {that} sound [ok okay alright] >)
    phrasings:
      - ok
      - okay
      - k
      - alright
      - all right
      - alright then
      - okay then
      - alrighty
      - right
      - sure
      - sure thing
      - "yes"
      - yeah
      - yup
      - "no"
      - nope
      - mhm
      - uh huh
      - hmm
      - oh
      - ah
      - wow
      - i see
      - oh i see
      - got it
      - gotcha
      - noted
      - fine
      - fair enough
      - makes sense
      - interesting
      - perfect
      - of course
      - absolutely
      - definitely
      - certainly
      - me too
      - i hope so too
      - i agree
      - yes it is
      - well
      - let me see
      - one moment
      - let me write that down
      - i'll keep that in mind
      - okay {title} {last_name}
      - alright {nickname}
      - is that okay
      - is that ok with you
      - is that alright
      - would that be okay
      - will that be all right with you
      - does that sound okay
      - does that work for you
      - if that's okay with you
      - are you okay with that
      - shall we begin
      - let's get started
      - my mistake
      - never mind
      - i'd like to go over your history next, is that ok
      - we'll do some personal questions now, is that okay
  thanks:
    kind: statement
    replies: You're welcome.
    patterns:
      - (< {~talk_filler} {~talk_filler} ["thank you" thanks] {"so much"} {"very much"} {again} {~patient_name} {~patient_name} >)
      - (!~talk_asking ![ask question] ["thank you" thanks] *~2 for)
      - (!~talk_asking i *~1 appreciate [you that it])
    phrasings:
      - thank you
      - thanks a lot
      - thanks so much
      - thank you very much
      - many thanks
      - thx
      - thank u
      - thnak you
      - thanks again
      - thank you {title} {last_name}
      - thanks {nickname}
      - thank you sir
      - okay thanks
      - great, thank you
      - alright, thanks for telling me
      - perfect, thanks
      - thanks for sharing
      - thank you for sharing that
      - thank you for telling me all this
      - thanks for letting me know
      - thanks for the information
      - thank you for all that information {title} {last_name}
      - thanks for your time
      - thank you for your time today
      - thank you for talking with me
      - thanks for speaking with me today
      - thank you for answering my questions
      - thanks for being so open
      - thank you for being honest with me
      - thanks for your patience
      - thank you for waiting
      - thanks for coming in
      - thank you for coming to see us
      - thanks for clarifying
      - thank you for explaining
      - thanks for confirming
      - i appreciate it
      - i appreciate that
      - i appreciate your honesty
      - i really appreciate your time
      - i appreciate you telling me
      - much appreciated
      - that's helpful, thank you
      - you've been very helpful
      - thanks for bringing that up
      - thank you for your cooperation
  you are welcome:
    kind: statement
    replies: I appreciate it.
    patterns:
      - (< {you} {are} {very} welcome >)
      - (< ["no problem" "my pleasure" "no worries" anytime] >)
    phrasings:
      - you're welcome
      - you're very welcome
      - no problem
      - not a problem
      - my pleasure
      - no worries
      - don't mention it
      - anytime
      - happy to help
      - it's no trouble
      - that's what we're here for
  please repeat that:
    replies: Sorry, which part would you like me to go over again?
    patterns:
      - (![me back] [repeat say] [that it yourself] {again} {please} >)
      - ([you please] repeat)
      - (< [pardon huh what "come again" "excuse me"] >)
    phrasings:
      - could you say that again
      - say that again
      - repeat that
      - would you repeat that for me
      - pardon
      - come again
      - what did you say
      - sorry, i didn't catch that
      - i didn't hear you
      - one more time please
      - what was that
      - huh
      - can you repeat what you just said
  are you sure:
    replies: Yes, I'm sure.
    patterns:
      - (are you {absolutely} {really} {quite} [sure certain positive] {"about that"} >)
      - (< really >)
    phrasings:
      - are you certain
      - are you sure about that
      - you're sure
      - really
      - are you positive
      - you sure
      - are you absolutely sure
      - is that really true
      - seriously
      - are you telling me the truth
      - no doubt about it
