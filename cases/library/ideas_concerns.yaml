topic: Ideas, concerns and expectations
questions:
  what bothers you the most:
    role: ideas
    kind: open
    replies: The {full_complaint}, and not knowing what's behind it.
    phrasings:
      - what worries you the most
      - what concerns you most
      - what is bothering you most
      - what's your biggest worry
      - what is your greatest fear about this
      - what's your biggest concern today
      - what are you most afraid of
      - what are you most concerned with
      - what has you most worried
      - what frightens you about this
      - what scares you
      - does anything about the {complaint} scare you
      - what's the worst part of this for you
      - what troubles you most about it
      - which problem bothers you more
      - which one is most important to you
      - which issue matters most today
      - which should we focus on first
      - what's your top priority
      - is the {full_complaint} your biggest worry
      - so the {complaint} is what bothers you most
      - what are your fears
      - of everything, what worries you most
      - what is the most bothersome thing
      - what is your biggest concern about the {full_complaint}
      - what scares you about the {complaint}
      - what concerns you most about it
      - which concern matters most to you right now
      - of the two, which is your main concern
      - what scares you the most about it
      - what frightens you about the {full_complaint}
      - which of these is the top priority for you
      - what's troubling you more than anything
      - what is the main worry
      - which should we tackle first
      - what's the hardest part
      - out of everything you've told me, what gets to you the most
      - if i could take away just one of these, which would you pick
      - what's the hardest bit to put up with
      - which of these is top of your list
      - what's your number one gripe with it
      - of all that, what's weighing on you heaviest
      - what is it about this that really drives you up the wall
      - which part is getting you down more than the rest
      - what's the biggest headache for you in all this
      - is it the tiredness or the breathlessness that troubles you more
      - if you had to single out one thing as the worst, what would it be
      - what bugs you above all else
      - which symptom is giving you the most grief
      - what would you say is the chief thing distressing you
      - when it comes down to it, what's hardest to live with
      - where does the biggest worry lie for you, out of all of these
    patterns:
      - (what *~2 [bother worry scare concern trouble frighten] you {the} most)
      - (what *~2 you most [worried concerned afraid scared])
      - ([what which] *~2 your [biggest greatest] [concern worry fear])
      - (which *~5 ["most important" "more important" "bothers you more"])
      - (what *~2 [scare frighten] you)
      - (which *~5 [primary main bigger biggest] [concern problem issue])
      - (~complaint be you [biggest main] [concern worry])
  what do you think is the problem:
    check: Do you mean, what do I think the problem is?
    role: ideas
    kind: open
    replies: I really don't know. I was hoping you could tell me.
    phrasings:
      - what do you think is wrong
      - what do you think is going on
      - what do you think it is
      - what do you think this could be
      - any idea what it might be
      - do you have a theory about what's wrong
      - what's your own take on it
      - what do you make of all this
      - what do you suspect
      - what do you believe is the matter with your {site}
      - what is wrong with your {site}
      - what are your thoughts on the {full_complaint}
      - what's your best guess
      - have you looked up what it could be
      - what do you think the diagnosis is
      - do you have any thoughts yourself about what might be causing it
      - and what do you reckon is going on
      - any ideas of your own about what it could be
      - what's your hunch
      - what do you reckon is going on
      - have you had any thoughts on the cause
      - did you look it up, what do you suspect
      - what do you believe is wrong
      - what's your best guess about the cause
      - do you have a theory
      - what do you think is causing your {full_complaint}
      - do you understand what might be going on
      - what does your family think it is
      - what makes you think that
      - why do you think it's that
      - what makes you say it's that
      - have you any theory of your own
      - what do you put it down to
      - what have you been blaming it on
      - has anything else crossed your mind
      - what do you understand about your condition
      - what have you made of it all
      - do you really believe that's all it is
      - have you got a hunch about what this might be
      - what does your gut tell you it is
      - you know your body best, so what do you make of it
      - did dr google give you any ideas
      - if you had to put a name to it, what would you call it
      - what's your own take on all this
      - have you had any thoughts yourself as to what's behind it
      - what have you been chalking it up to
      - any inkling what we might be dealing with
      - how have you been explaining it to yourself
      - did you come in with a diagnosis in mind
      - as her mum, what do you suspect is the matter with her
      - if you were the doctor, what would you say it was
      - where's your money, a bug or something else
    patterns:
      - (what do you think *~3 [wrong problem "going on" "it is" "this is" "might be" "could be"])
      - (!job [idea thought theory] *~2 what *~3 [wrong "going on" be])
      - (what be wrong with you ~site)
  what is your goal for this visit:
    role: ideas
    kind: open
    replies: I'd like to find out what's going on and start feeling better.
    phrasings:
      - what are your goals
      - what's your goal today
      - what are your goals for today's visit
      - what is your main goal
      - what are your treatment goals
      - do you have any goals for this appointment
      - tell me your goals for your care
      - what are you hoping to get out of today
      - what do you hope to achieve
      - what would you like to accomplish today
      - what do you want to get out of this visit
      - what are your expectations
      - what do you expect from us today
      - what would make this visit a success
      - what outcome are you hoping for
      - what are you hoping for
      - what do you want to get done in this appointment
      - what would you like to see happen
      - what do you want from treatment
      - is your goal to get back to normal
      - what is your goal for today
      - what is your goal
      - what are your goals for treatment
      - what would you like to get done
      - is there anything in particular you were hoping we could do today
      - and what were you hoping for from today's consultation
      - what were you hoping to get out of today
      - what would make this appointment worthwhile
      - what would you like to leave here with
      - what outcome are you looking for
      - what do you hope we accomplish in this appointment
      - what are you looking to get from seeing us
      - what sort of help would you like
      - what kind of help are you looking for
      - what would be most helpful for you today
      - were you expecting a scan
      - were you hoping for any tests
      - were you after a prescription
      - what matters most to you
      - did you have any treatment in mind
      - do you think you need a scan
      - what help would you accept
      - do you feel you need any tests
      - what would you like to come out of today
      - what are you hoping to walk away with
      - what would make this appointment worth the trip
      - when you booked in, what outcome did you have in mind
      - by the time you leave, what would you like to have sorted
      - what would a good result look like for you this morning
      - are you mainly after answers or some peace of mind
      - what were you looking to get out of coming in
      - how will you know this visit has been useful
      - in an ideal world, where would we be at the end of this consultation
      - what's on your wish list for today
      - did you come along with any particular expectations
      - what are you aiming to achieve by being seen
      - what needs to happen today for you to go home satisfied
      - what's the one thing you'd like to take away from our chat
      - tell me your hopes for this appointment
    patterns:
      - ([what tell] *~4 your *~1 [goal expectation])
      - (what *~2 you [hope hoping expect want like] to [get achieve accomplish gain])
      - (what *~2 you [like want hope expect] *~1 from *~2 [visit appointment consultation today us])
      - (< {and} be you [expect hope] *~3 [antibiotic painkiller scan prescription])
  what would you like me to do:
    role: ideas
    kind: open
    falls_under: what is your goal for this visit
    patterns:
      - (what *~1 you [like want need] [me us] to do)
    phrasings:
      - what do you want me to do
      - what would you like us to do for you
      - what do you want us to do about it
      - what do you need me to do
      - what were you hoping i would do
      - what would you like the doctor to do
      - is there something specific you want me to do
      - what would you like done about it
      - what are you asking me to do
      - what were you hoping i could do
      - how can i be of most use to you
      - is there something specific you want from me
      - what do you want us to do for you
      - how can i be of most use to you with this
      - is there something specific you wanted from me, a scan or a referral say
      - what is it you'd have me do
      - where would you like me to step in
      - if i could do one thing for you, what would it be
      - were you after a prescription from me or something else
      - tell me what you need from my end
      - what part would you like me to play in sorting it out
      - what should i be asking the doctor to do for you
      - did you want me to arrange anything in particular
      - what would you ask of me, if it were up to you
      - what action are you wanting me to take
      - just say what you'd like me to organise for you
      - how did you picture me helping with that
      - what were you counting on me to do about it
      - is there a particular test you'd like me to order
  what should we do:
    check: Do you mean, what do I think we should do?
    role: ideas
    kind: open
    falls_under: what is your goal for this visit
    phrasings:
      - what do you think we should do
      - what shall we do about it
      - what should we do next
      - how should we proceed
      - where do we go from here
      - what do you think the next step is
      - what do you suggest
      - what plan would work for you
      - how would you like to handle this
      - let's see what we can do
      - what treatment do you think you need
      - let's see what we can do to get you better
      - what would you prefer as a next step
      - how do you want to go about treating it
      - what approach sounds good to you
      - shall we work out a plan together
      - where do you think we should go from here
      - how do you want to play this
      - what do you reckon our next step ought to be
      - let's put our heads together and come up with a plan
      - which way are you leaning, treat it now or wait and see
      - what feels like the right way forward to you
      - how should we go about tackling it
      - what's our game plan, in your view
      - have you any thoughts on how we proceed
      - which of those options would you rather we went with
      - it's a joint decision, so what course shall we take
      - what would you suggest we try first
      - shall we work out together what happens next
      - if it were your call, what would our next move be
      - what route would you be happiest for us to go down
      - so how are we going to crack this between us
    patterns:
      - (what *~3 ["should we" "we should" "shall we"] do)
      - (let us see what we can do)
  do you need a note for work:
    replies: No thanks, I don't need a note.
    patterns:
      - ([need want like write] *~4 [note excuse letter] *~3 [work employer boss job])
      - (["work note" "sick note" "work excuse"])
    phrasings:
      - do you need a work note
      - would you like a doctor's note
      - do you want a sick note
      - should i write you a note for your employer
      - do you need an excuse for work
      - does your boss need a letter
      - can i give you a note for time off
      - need any paperwork for your job
      - i can write you a note for work
      - do you need a note
      - would a sick note help
      - do you need paperwork for your employer
      - should i write you a work excuse
      - do you want a fit note
      - will you be wanting a sick note
      - do you need signing off for a few days
      - is your boss going to want something in writing
      - shall i sort out a line for your employer
      - would a doctor's letter help with getting time off
      - does hr need any forms filled in
      - are you after a medical certificate to cover your shifts
      - do you need proof for your job that you were here today
      - want me to put something on paper for your manager
      - will work ask for a doctor's excuse
      - have you got fmla forms you need us to complete
      - would it be useful to have a letter asking for light duties
      - does your sick line need extending
      - before you go, do you need a slip to hand in at work
      - should we get you a return to work letter
      - will your supervisor need documentation for the days you missed
