topic: Signposting
concepts:
  talk_will_ask:
    - going to
    - gonna
    - like to
    - need to
    - want to
    - have to
questions:
  i have more questions:
    kind: statement
    replies: Sure, ask away.
    patterns:
      - (![what when where how why "do you" "have you" "are you" "is there" "anything else" okay ok] ~talk_will_ask *~1 ask *~6 question)
      - ([can may if "me to"] {i} ask *~5 question)
      - (!~talk_asking i {just} have *~3 [more few couple] *~1 question)
    phrasings:
      - i have a few more questions
      - i've got a couple more questions for you
      - just a few more questions
      - one more question
      - i still have some questions
      - i'm going to ask you some questions
      - i'm going to ask several more questions
      - i am now going to ask some general questions
      - i'm gonna ask a few quick questions
      - i'd like to ask you a few questions
      - i need to ask you some more things
      - let me ask a few more questions
      - can i ask you a few questions
      - may i ask some more questions
      - is it okay if i ask some personal questions
      - do you mind if i ask a few more questions
      - would it be alright to ask you some questions about your health
      - next i'm going to ask some questions about your past medical history
      - now i'm going to ask a couple of questions about your family
      - i'm going to ask some questions about your social history
      - i am going to ask about your lifestyle with a few questions
      - now i'd like to ask a few questions about your home life
      - i'm going to ask a few questions about your sexual history
      - i'm going to ask some questions so i can get to know you
      - i'd like to ask a few questions to get a fuller picture of your health
      - i'm going to ask you some specific questions about the {complaint}
      - the next few questions are more personal
      - some of these questions may seem unrelated
      - these are questions we ask everyone
      - i ask all my patients these questions
      - these are just routine questions
      - now i'm going to switch gears
      - let's shift gears a bit
      - i'm going to change topics now
      - we're switching gears and i'll be asking some different questions
      - i have a few questions about your habits
      - bear with me for a few more questions
      - i'm going to run through some yes or no questions
      - thanks, now i'm going to ask a few questions about your background
      - before the doctor comes i need to ask you some questions
      - i'm going to ask some more focused questions, if that's alright
      - i have to ask a few standard questions for our records
      - im goign to ask some more questons
      - first i'm going to ask a few questions to help us treat you
  want to ask about:
    kind: statement
    falls_under: i have more questions
    patterns:
      - (!~talk_asking i will {now} ask *~4 about)
      - (!~talk_asking [move moving turn] {on} to *~4 [history questions lifestyle])
    phrasings:
      - i want to ask about your history
      - i want to ask about your family
      - i will ask about your medical history next
      - i'll now ask about your social history
      - i will now ask some questions on your family history
      - i will be asking about your lifestyle
      - i'd like to move on to your past medical history
      - let's move on to some personal questions
      - moving on to your social history
      - now let's turn to your history
      - next we'll go over your background
      - we also need to go through your history
      - now i want to talk about your habits
      - let's talk about your health in general next
      - i'd like to focus on the {full_complaint} first
      - we'll start with the {complaint} and then cover your history
      - i will be taking your history today
      - next comes the review of systems
      - i'll gather some information and then the doctor will join us
      - i'll be part of your care team today
      - i am a member of your healthcare team
      - let's move on
      - we'll come back to that later
  i would like to get to know more:
    kind: statement
    falls_under: i have more questions
    patterns:
      - (!~talk_asking ![ask question] i *~1 [like want] to [get learn know collect gather] *~4 [more better] *~1 {about} 'you >)
    phrasings:
      - i'd like to get to know you better
      - i want to get to know you a bit
      - i would like to learn more about you
      - i'd like to know a little more
      - let me get some more information
      - i want to gather more details
      - i'd like to understand more
      - let's dig into that a bit more
      - let's explore that further
      - i need a bit more information from you
      - let's get to know each other
  discussion is confidential:
    kind: statement
    replies: Thanks, that's good to know.
    patterns:
      - (!~talk_asking [confidential confidentiality])
      - (!~talk_asking [stay remain kept] *~1 ["between us" "in this room" private])
    phrasings:
      - everything you say is confidential
      - this conversation is confidential
      - your answers will be kept private
      - what you tell me stays between us
      - it all stays in this room
      - anything we discuss remains confidential
      - i won't share this with anyone outside your care team
      - your information is protected
      - this is a safe space
      - just a reminder that this is all confidential
      - these may be sensitive topics, but it's all kept confidential
      - nothing leaves this room without your permission
      - you don't have to answer anything you don't want to
  to summarize:
    kind: statement
    replies: Thanks for going over it. I'll speak up if I think of anything else.
    patterns:
      - (!"anything else" [summarize summarise summary recap "sum up"])
      - (< {~talk_filler} {is} {does} {that} {this} {all} {sound} [correct accurate] >)
      - (["is that right" "is that correct" "is this correct" "sound right" "get that right" "have that right"] >)
      - (!"anything else" ["i am hearing" "i heard you" "what i heard" "make sure i understand" "make sure i have"])
    phrasings:
      - let me summarize
      - let me recap
      - to sum up
      - just to recap what you've told me
      - i'll summarize what i have so far
      - here's a quick summary
      - let me go over what we've discussed
      - let me make sure i have this right
      - i want to be sure i understood everything
      - let me repeat that back to you
      - correct me if i'm wrong
      - stop me if i get anything wrong
      - is that correct
      - is that right
      - is all of that accurate
      - did i get that right
      - does that sound right
      - do i have that right
      - does that sum it up
      - what i'm hearing is that you've had {full_complaint} for several days
      - so to summarize, you have {full_complaint} that is worse with movement and better with rest
      - so you've had this {complaint} for a few days and it keeps you from working, is that correct
      - you told me the {complaint} began last week and {medicine} helps a little
      - from what you've said, it started suddenly and hasn't gone away
      - so you live alone, don't smoke and drink now and then, correct
      - you are otherwise healthy, with no surgeries and no allergies, is that right
      - in short, you came in for {full_complaint} and want some relief
      - if i understand correctly, it's a constant ache that you rate a seven
      - so you have a dull {complaint} that started days ago, gets worse when you move and eases with {medicine}
