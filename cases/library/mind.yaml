topic: Mood and risk
since_format: 2
questions:
  how would you end your life:
    replies: I haven't made any plans to end my life.
    phrasings:
      - have you thought about how you would do it
      - what method have you thought of
      - what is your plan for ending it
      - have you worked out when or where you'd do it
      - how would you kill yourself
      - have you made any plans to end your life
      - do you have a specific plan
      - have you got as far as making a plan
      - did you have a way in mind
      - have you looked up ways to die
      - do you have a plan to hurt yourself
      - any plans to take your own life
      - do you have a method in mind
      - have you got a plan to kill yourself
      - have you thought about how you would go about it
      - when you picture ending things, what do you see yourself doing
      - is there a particular method you've had in mind
      - have the suicidal thoughts got as far as a plan
      - can you talk me through what you've imagined doing to end it all
      - if you were to take your life, what way would it be
      - have you settled on a time or a place to do it
      - have you mapped out how you'd die
      - when you say you'd end it, do you know how
      - i know it's hard to say aloud, but what have you planned to do to yourself
    patterns:
      - (how *~1 you *~1 [(kill yourself) (end your life) (end it)])
      - (< have you make any plan >)
      - (plan to [(kill yourself) (end your life) (take your own life)])
      - (< {and} [(do you have) (have you get) (is there)] a plan >)
      - (think about how you would do it)
  do you intend to act on these thoughts:
    replies: I haven't had thoughts of ending my life.
    phrasings:
      - would you ever act on those thoughts
      - do you think you would go through with it
      - how close have you come to acting on it
      - how likely are you to act on them
      - any suicidal intent
      - can you keep yourself safe
      - do you feel able to stay safe tonight
      - do you mean to do it
      - could you resist those thoughts
      - are you safe to go home today
      - do you actually want to die
      - how close have you come to acting on them
      - might you actually do it
      - do you think you can keep yourself safe today
      - would you tell someone if the thoughts got stronger
      - do you feel safe from yourself going home
      - do you think you'd really go through with it
      - can you see yourself following through
      - how close do you feel to actually doing it
      - have you made up your mind to end your life
      - is there a real chance you'd carry it out
      - if you went home tonight, might you try to kill yourself
      - do you mean to put that plan into action
      - could these thoughts turn into something you do
      - are you afraid you might give in to the urge to end it
      - has it gone beyond thinking about suicide to meaning to do it
    patterns:
      - (act on [these those the] thought)
      - (keep yourself safe)
      - (safe [going go (to go)] home)
      - (would you [tell call] *~2 if *~4 [worse unsafe stronger])
  have you made any preparations to die:
    replies: I haven't made any preparations like that.
    phrasings:
      - have you written a suicide note
      - have you written any goodbye letters
      - have you put your affairs in order
      - have you been giving your things away
      - have you said goodbye to anyone
      - any final acts
      - have you changed your will
      - have you taken any steps towards ending your life
      - did you leave a note
      - have you done anything to prepare for it
      - have you written a note to anyone
      - have you been putting your affairs in order
      - have you written a note or given things away
      - how close have you come
      - have you gone as far as writing a note to leave behind
      - have you started saying your goodbyes to people
      - have you been tying up loose ends for when you're gone
      - have you done anything to get ready for it, like a will or letters to your family
      - has it reached the point where you've rehearsed taking your life
      - did you sort out who would have the pets after your death
      - have you put anything in place so that nobody would find you in time
      - some people who feel suicidal settle their debts or close their accounts first, have you done that sort of thing
      - have you got as far as making arrangements for your own funeral
      - beyond thinking about dying, have you actually set anything in motion
    patterns:
      - ([write leave] *~1 [suicide goodbye] [note letter])
      - (affair in order)
      - (< {have} {you} write a note)
  do you have the means to harm yourself:
    replies: I haven't thought about harming myself, or about ways to do it.
    phrasings:
      - do you have access to anything you could use
      - have you been stockpiling tablets
      - have you been saving up pills
      - is there anything at home you could hurt yourself with
      - access to lethal means
      - have you bought anything to do it with
      - do you have the tablets at home to do it
      - could you get hold of the means
      - have you got hold of anything to end your life with
      - are you hoarding medication
      - do you have access to a gun
      - have you got tablets stored up
      - is there anything at home you could use to hurt yourself
      - could you get your hands on what you'd need to do it
      - have you been stockpiling pills
      - is the thing you'd use within easy reach
      - have you got enough medication lying around to overdose on
      - do you already have what you would kill yourself with
      - have you stashed anything away for that purpose, say a rope or blades
      - if the urge came tonight, would there be something to hand to do it with
      - are the things you've thought of using actually in the house
      - would it be easy for you to get hold of something lethal
      - are you carrying anything right now that you might use on yourself
    patterns:
      - ([stockpile stockpiling hoard] *~2 [pill tablet medication])
  what stops you from harming yourself:
    replies: I haven't had thoughts of ending my life.
    phrasings:
      - what keeps you going
      - what has stopped you so far
      - what holds you back from doing it
      - any protective factors
      - what are your reasons for living
      - is there anything that would stop you
      - what do you have to live for
      - who or what keeps you safe
      - what prevents you from acting on the thoughts
      - what makes life worth living for you
      - what has kept you from acting on it
      - what's kept you from going through with it so far
      - when it gets that dark, what pulls you back
      - who or what are you staying alive for
      - what made you step back from the edge that time
      - what do you hang on to when you feel like ending it
      - what gets in the way of acting on it, your family or your faith for instance
      - how have you managed to resist those urges until now
      - what's the thing that makes you think twice about taking your life
      - what would you say has protected you from doing it
      - when you talk yourself out of it, what do you tell yourself
    patterns:
      - (what *~1 stop you from *~2 [(harm yourself) (hurt yourself) (kill yourself) (end your life) (end it) act])
      - (what keep you go >)
  how often do you have these thoughts:
    replies: I haven't had thoughts of ending my life.
    phrasings:
      - how often do you think about suicide
      - how often do the thoughts come
      - when did the suicidal thoughts start
      - are the thoughts there every day
      - how strong are the thoughts
      - tell me more about those thoughts
      - how long have you been having these thoughts
      - when did you last think about ending it
      - are the thoughts getting stronger
      - what goes through your mind when you think of dying
      - how frequent are those thoughts
      - do the thoughts come every day
      - how much of the time do you think about dying
      - how much of the day is taken up with thinking about ending it
      - does the idea of dying cross your mind daily or just now and then
      - how many times a week do those dark thoughts creep in
      - are these fleeting thoughts or are they with you all the time
      - how regularly do you catch yourself wishing you were dead
      - is thinking that way an everyday thing for you
      - have those ideas of not being here been coming more frequently
      - how often does your mind go to that place
      - do the thoughts pop up once in a blue moon or most nights
      - over the last fortnight, on how many days did you think of taking your life
    patterns:
      - (how often *~4 [these those] thought)
  how do you see the future:
    replies: I'm not sure. I haven't thought that far ahead.
    kind: open
    phrasings:
      - how do you feel about the future
      - what does the future look like to you
      - is there anything you look forward to
      - do you see things getting better
      - where do you see yourself in a year
      - do you have hope for the future
      - what are your thoughts about what lies ahead
      - do you have things to look forward to
      - can you picture a future for yourself
      - how do things look going forward
      - what do you think lies ahead for you
      - where do you see yourself a year from now
      - when you look down the road, what do you see
      - how do you imagine life panning out from here
      - can you see any light at the end of the tunnel
      - what's your outlook on the months to come
      - looking ahead, does life seem bright or bleak
      - what do you reckon is in store for you
      - if you fast forward a few years, what do you picture
      - what comes to mind when you think about the rest of your life
      - how hopeful are you about where your life is heading
    patterns:
      - (how do you [see (feel about)] [the your] future)
  how do you feel about yourself:
    replies: I'm not sure how to answer that.
    kind: open
    phrasings:
      - how is your self esteem
      - what's your confidence like
      - how do you see yourself as a person
      - do you like yourself
      - what do you think of yourself
      - how's your self-worth
      - do you feel good about yourself
      - have you lost confidence in yourself
      - how do you rate yourself compared with other people
      - are you hard on yourself
      - how is your confidence
      - what's your opinion of yourself these days
      - what do you think of the person you see in the mirror
      - how do you rate yourself as a person
      - how do you feel you measure up to other people
      - are you comfortable in your own skin
      - what sort of view do you take of yourself, kind or critical
      - when you think about who you are, what feelings come up
      - would you say you value yourself
      - how's your self image holding up
      - what does your inner voice tend to say about the kind of person you are
      - deep down, do you believe you're good enough
  do you still enjoy things:
    replies: I haven't lost interest in things.
    phrasings:
      - do you still enjoy the things you used to
      - are you getting any pleasure out of life
      - does anything still give you joy
      - do you still enjoy your hobbies
      - can you still have fun
      - are you still interested in your usual activities
      - is there anything you still enjoy
      - do things feel as enjoyable as before
      - do you get any enjoyment from anything
      - can you still laugh at things
      - have you lost interest in things you used to enjoy
      - do you get pleasure from anything
      - do your hobbies still interest you
      - is there anything you look forward to doing
      - have things stopped being fun
      - do you get the same kick out of your hobbies as before
      - does anything put a smile on your face these days
      - can you still have a good laugh
      - are you getting any pleasure out of the little things, like music or a nice meal
      - is your heart still in the stuff you used to love
      - when you do something you've always liked, is it still fun
      - does seeing the grandchildren lift you the way it once did
      - can you get into a book or a tv show like you used to
      - do your old pastimes still appeal to you
      - even feeling like this, are there things that bring you joy
  has anything happened in your life recently:
    replies: Nothing comes to mind.
    phrasings:
      - any recent life events
      - have there been any big changes in your life
      - has anything upsetting happened lately
      - any recent losses
      - what's been going on in your life
      - any major life changes
      - have you been through anything difficult recently
      - has anything changed at home or at work
      - any break-ups or job losses
      - have you had any bad news lately
      - has something happened in your personal life
      - any big life events lately
      - have you had any losses or upheavals
      - has something happened to make you feel this way
      - has there been any big upheaval for you of late
      - have you had any knocks lately, like a break-up or losing a job
      - has life thrown you any curveballs these past few months
      - have you lost anyone close to you this year
      - was there something going on in your personal life around the time you began to feel low
      - have you had some bad news in the last little while
      - any major life events, a move or a bereavement for example
      - has anything turned your world upside down recently
      - have your circumstances taken a turn lately
      - have you been going through a rough patch in your private life
  have you had mental health care before:
    replies: I haven't had any help with my mental health.
    phrasings:
      - have you ever seen a psychiatrist
      - any psychiatric history
      - any past mental health problems
      - have you ever seen a therapist or psychiatrist
      - have you been under a mental health team
      - have you had talking therapy in the past
      - are you known to psychiatric services
      - have you ever had help for your mental health
      - past psychiatric history
      - have you ever been to a counsellor or psychologist
      - any previous treatment for your nerves
      - ever been treated for a mental health condition
      - have you seen a psychiatrist or counselor
      - have you ever had counselling
      - any psychiatric admissions
      - ever had talking therapy
      - have you ever been sent to see a psychiatrist
      - did you ever sit down with a counsellor or someone like that
      - have you had professional help for how you were feeling at any point
      - has a psychiatric nurse or crisis team ever been involved with you
      - were you ever sectioned
      - have you spent any time on a psych ward
      - are you known to the psychiatric services
      - have you been in therapy at any stage, cbt or anything similar
      - did you ever go and talk to a psychologist about things
      - has anyone ever looked after you for emotional difficulties
  what were you like before this:
    replies: I'm not sure how to describe myself.
    kind: open
    phrasings:
      - what were you like before all this began
      - how would your friends have described you before
      - what are you normally like
      - what sort of person are you when you are well
      - how would you describe your personality
      - what were you like a year ago
      - how would people who know you describe you
      - what kind of person were you before you became unwell
      - tell me what the old you was like
      - premorbid personality
      - what is your usual temperament
      - were you always like this, or is it a change
  what was your childhood like:
    replies: I'm not sure what to tell you about it.
    kind: open
    phrasings:
      - tell me about your childhood
      - how was it growing up
      - did you have a happy childhood
      - what was your upbringing like
      - who brought you up
      - how were things at home when you were little
      - tell me about your early years
      - what was family life like when you were a kid
      - anything difficult when you were growing up
      - how would you describe your upbringing
      - tell me about growing up
      - were you happy as a child
      - how was your upbringing
      - what were things like at home when you were little
      - how do you look back on being a kid
      - paint me a picture of the household you were raised in
      - did you have an easy time or a rough time growing up
      - how did you get on with your mum and dad as a youngster
      - take me back to when you were small, how was life then
      - what kind of start in life did you have
      - what memories stand out from your younger days
      - did you feel loved and looked after as a child
      - could you say a bit about how you were brought up
  what do the voices say:
    replies: I haven't been hearing voices.
    phrasings:
      - what do the voices tell you
      - do the voices tell you to do things
      - whose voices are they
      - how many voices do you hear
      - do the voices talk to you or about you
      - are the voices inside or outside your head
      - tell me about the voices
      - do you recognise the voices
      - any command hallucinations
      - what are the voices like
      - what sort of things do they come out with when you hear them
      - can you give me an example of the words you hear
      - when they speak to you, what's it about
      - are the voices friendly or do they put you down
      - do they order you to do things
      - is it like a running commentary on whatever you're doing
      - what kind of messages are you getting from the voice
      - if i could listen in on them, what would i hear
      - could you repeat something the voices said to you today
      - what do they go on about, these people you can hear
