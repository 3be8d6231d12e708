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
