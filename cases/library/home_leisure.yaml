topic: Home and social life
questions:
  what do you do for fun:
    kind: open
    replies: I like to read, watch a little TV and see friends.
    phrasings:
      - what do you enjoy doing
      - how do you spend your spare time
      - what do you do when you're not working
      - what do you get up to on weekends
      - what do you do to relax
      - how do you unwind
      - what do you like doing in your downtime
      - what is fun for you
      - what sorts of things do you enjoy
      - what do you do on your days off
      - how do you like to spend your time
      - what are your interests
      - tell me about your free time
      - what do you do after work
      - what keeps you busy outside of your job
      - any fun activities
      - what kinds of activities do you like
      - what do you do for enjoyment
      - what do you do for recreation
      - what are some things you like to do
      - how do you fill your leisure time
      - free time activities
      - do you do anything fun on the weekend
      - what brings you joy
      - what's your favorite thing to do
      - when you're off the clock, what do you like to do
      - what do you do for entertainment
      - besides work, what do you do
      - what activities do you take part in
      - how do you have fun
      - what do you do in your freetime
      - what do you normally do with your evenings
      - what do you like to do with your friends
      - do you make time for fun
      - what else do you enjoy
      - what kind of stuff do you do for fun
      - when you feel well, what do you enjoy
      - describe what you do away from work
      - what do you like to do
      - what activities do you like to do
      - which activities are you involved with
      - what other activities do you take part in
      - what sort of activities do you do
      - do you get any time to relax
      - do you do anything for fun
      - what do you like doing
      - what do you do outside work
      - what things do you like to do
      - what do you like to do in your own time
      - what activities do you enjoy
      - what do you spend your time on
      - how do you spend your weekends
      - what do you like doing when you're off
      - what do you get up to in your spare time
      - what do you enjoy outside of your job
      - when you're not at work, what do you like to do
      - how do you like to pass your free time
      - what makes you happy outside work
      - what do you do on days off
      - what are some things you love doing
      - any fun activities you're into
      - how do you like to unwind
      - what do you do with yourself on a day off
      - how do you let your hair down
      - when you get a bit of downtime, how do you spend it
    patterns:
      - (!drug do *~4 for [fun enjoyment recreation entertainment])
      - (!hobby [free spare leisure] time)
      - (!hobby what *~6 outside {of} {you} [work job])
      - (!me !us !today !about what do you [like enjoy] [doing (to do)])
      - (!~complaint you *~2 [unwind (to relax)])
      - (!drug for fun)
      - (![~complaint sexual physical able can work normal daily] what *~3 activity *~2 you *~1 [do enjoy like involved participate])
      - (what *~2 you spend you time)

  do you have any hobbies:
    falls_under: what do you do for fun
    phrasings:
      - what are your hobbies
      - hobbies
      - have you got a hobby
      - tell me about your hobbies
      - any hobbies or interests
      - what hobbies do you enjoy
      - do you have a favorite pastime
      - what kind of hobbies do you have
      - any other hobbies
      - so no hobbies
      - what about hobbies
      - are there hobbies you keep up
      - do you have any interests outside your job
      - any hobies
      - do you have a hobby you do on weekends
      - are you into any hobbies or clubs
      - any hobbies
      - do you have hobbies outside of work
      - do you do other activities outside your job
      - any pastimes
      - are you into any hobbies
      - got any projects or things you're keen on
      - have you got anything you do as a pastime, like gardening or knitting
      - is there something you like to tinker with or collect
      - have you taken up any crafts or leisure pursuits
      - do you have a hobby that keeps you occupied
      - are you into anything on the side, music or painting say
    patterns:
      - (![affect sound] !~complaint [hobby hobbies pastime])
      - (![affect sound] !~complaint [have any what] *~2 [hobby hobbies])

  what is your religious preference:
    replies: I'm not especially religious. It doesn't affect my medical care.
    phrasings:
      - do you have a religion
      - what religion are you
      - do you practice a faith
      - is religion important to you
      - do you attend religious services
      - any spiritual beliefs
      - do you have beliefs that affect your care
      - are you a person of faith
      - do you believe in god
      - do you belong to a church
      - what role does spirituality play in your life
      - any religious affiliation
      - do you pray
      - are you christian
      - would you call yourself religious or spiritual
      - tell me about your faith
      - do you have a place of worship
      - any religious or cultural practices i should know of
      - so you're not religious
      - is spirituality a part of your life
      - do you go to church
      - is faith important to you
      - any spiritual beliefs that affect your care
      - do you practise a religion
      - are there cultural or religious things we should know
      - are you a spiritual person
      - do you belong to a faith community
      - does religion play a role in your life
      - do you worship anywhere, a mosque or a temple for example
      - were you brought up in a religion that you still follow
      - would you call yourself a believer
      - what denomination should i put down, if any
    patterns:
      - ([religion religious spiritual spirituality church faith worship])

  tell me about yourself:
    kind: open
    replies: I'm {first_name}, I'm {age}, and I lead a pretty ordinary life. What would you like to know?
    phrasings:
      - tell me a bit about who you are
      - can you describe yourself
      - what should i know about you as a person
      - give me some background on yourself
      - share a little about yourself
      - what's your story
      - tell me about your life
      - could you say something about yourself
      - how would you describe yourself
      - tell me more about you
      - what is your background
      - give me a little background on you
      - who are you outside of being a patient
      - tell me a bit about your life
      - give me a sense of who you are as a person
      - what should i know about you, medical stuff aside
      - fill me in a bit on your background
      - paint me a picture of your life
      - if we'd just met at a party, what would you say about yourself
      - who's the person behind the chart
      - sum yourself up for me in a few words
      - what makes you tick
      - go ahead and give me the potted version of your life story
      - leaving the symptoms to one side, what are you all about
    patterns:
      - (!care !hurt !harm tell *~5 about yourself)
      - (describe yourself)

  social history:
    kind: statement
    replies: Sure, go ahead.
    phrasings:
      - let's go over your social history
      - next i have some questions about your lifestyle
      - i'm going to ask about your habits now
      - now for a few social questions
      - can we talk about your social history
      - i'd like to turn to your lifestyle and habits
      - the next part is your social history
      - may i ask about your social habits
      - we'll cover some social background next
      - i need to take a social history
      - moving on to some lifestyle questions
      - these next questions are about your life outside the clinic
      - is it all right if we discuss your social situation
      - moving on to your social history
      - i'll now ask about your social history
      - now i'm going to move to your social history
      - may i ask about your social activities
      - now i will ask about social history
      - i am going to move on to the social history
      - i have to ask about some of your social activities
      - now some questions on your lifestyle
      - let's talk about your habits and home life
      - i'll turn to your life outside the clinic now
      - on to social history
      - let's change tack and talk about your day to day life
      - the next few are about home, work and habits, we ask everybody
      - that's the medical side done, so i'll move on to how you live
      - i'm going to switch gears to some lifestyle stuff if that's all right
      - it helps to know your circumstances, so i'll run through the social side now
    patterns:
      - (!smoke !drink !tobacco !alcohol social history)
      - (ask *~5 social [activity habit question])
      - (![smoke drink] ask about you social)
