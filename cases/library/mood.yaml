topic: Mood
questions:
  how is your mood:
    kind: open
    replies: My mood has been fine, on the whole.
    denies: [low mood, mood changes]
    phrasings:
      - how's your mood
      - how has your mood been recently
      - what's your mood like
      - how would you describe your mood
      - how are your spirits
      - tell me about your mood
      - mood
      - is your mood okay
      - what has your mood been like this week
      - are you in good spirits
      - how is your mental health
      - any problems with your mood
      - how's your mood overall
      - any trouble with your mood lately
      - and how's your mood been with all this
      - how have your spirits been
      - how have you been in yourself
      - what's your mood been like lately
      - mood okay
      - how's your mental health
      - how would you describe your mood these past weeks
      - where would you put your mood out of ten
      - how have you been in yourself, mood wise
      - on the whole have you been feeling up or down
      - what sort of mood have you been in this past couple of weeks
      - if you had to sum up your mood in a word, what would it be
      - how's your morale these days
      - what kind of spirits are you in, good or not so good
      - give me a sense of where your mood sits on an average day
      - and how are things on the mood front
    patterns:
      - (how *~3 your [mood spirits])
      - ([describe about] your mood)
  what is your emotional state:
    falls_under: how is your mood
    patterns:
      - (your emotional [state health wellbeing])
      - (how *~4 emotionally)
    phrasings:
      - how are you emotionally
      - how are you doing emotionally
      - how do you feel emotionally
      - describe your emotional state
      - how is your emotional health
      - what emotions are you feeling
      - where are you at emotionally
      - how is your emotional wellbeing
      - what's your state of mind
      - where's your head at
      - how are you feeling mentally
      - what sort of headspace are you in
      - how are you doing on the inside, feelings wise
      - what frame of mind would you say you're in
      - what emotions are coming up for you right now
      - leaving the physical side for a moment, how are you psychologically
      - can you put a name to the feelings you're having
      - how's your mental wellbeing at the minute
      - talk me through where you are with your emotions
      - how are things on the emotional side
      - would you say you're in a good place or a bad place mentally
  having mood changes:
    check: Do you mean, has my mood changed?
    falls_under: how is your mood
    denies: [mood changes, mood swings, irritability]
    patterns:
      - (mood [change swing])
      - (change in *~1 mood)
    phrasings:
      - any mood changes
      - any mood swings
      - has your mood changed
      - have you noticed changes in your mood
      - have you been moody
      - are you more irritable than usual
      - is your mood different lately
      - does your mood go up and down
      - any changes in mood or personality
      - have you been short tempered
      - have you been more irritable than usual
      - has anyone noticed a change in your personality
      - any ups and downs in your mood
      - have you been snapping at people more than you used to
      - are your emotions all over the place lately
      - do you swing from high to low
      - have you had a shorter fuse recently
      - do you find you fly off the handle over little things now
      - has your family said you've become moody
      - have you been up one minute and down the next
      - has there been a shift in your temperament, more tearful or more touchy say
      - has it felt like an emotional rollercoaster compared with your normal self
      - have you turned grumpier than is usual for you
  does this bother you mentally:
    check: Do you mean, is the {complaint} affecting my mood?
    falls_under: how is your mood
    patterns:
      - ([bother affect toll] *~3 [mentally psychologically "mental health"])
    phrasings:
      - is this affecting you mentally
      - has this affected your mental health
      - is it taking a mental toll
      - does the {complaint} bother you psychologically
      - is this getting to you mentally
      - is it wearing on you mentally
      - does this weigh on your mind
      - has the {complaint} been getting you down
      - does it upset you
      - is the {complaint} affecting your mood
      - is this getting you down
      - has the {complaint} taken an emotional toll
      - is it affecting your mood
      - is it wearing on you psychologically
      - is all this wearing you down emotionally
      - does it get to you, living with this
      - has it knocked your spirits
      - is the {complaint} messing with your head
      - has putting up with it had an impact on your mental health
      - does having this drag your mood down
      - do you find the {complaint} gets on top of you psychologically
      - has it ever reduced you to tears, dealing with this
      - is it doing a number on you mentally
      - apart from the physical side, is it causing you distress
  are you depressed:
    replies: No, I haven't felt down or hopeless.
    denies: [depression, low mood, hopelessness, loss of interest]
    phrasings:
      - do you feel depressed
      - are you feeling down
      - are you sad
      - have you been feeling depressed
      - have you felt down or blue lately
      - any depression
      - feeling low at all
      - have you lost interest in things you enjoy
      - in the last two weeks have you felt down
      - little interest or pleasure in doing things
      - do you think you might be depressed
      - have you been crying a lot
      - you seem down
      - are there days you feel too low to do anything
      - have you been feeling low in mood at all
      - are there days when you feel very sad
      - have you been feeling low
      - feeling down or blue lately
      - have you been tearful
      - in the past two weeks have you felt sad most days
      - has all this left you feeling depressed
      - any sadness or depression recently
      - have you been down in the dumps lately
      - does it feel as though there's a black cloud over you at the moment
      - would you say you're in low spirits just now
      - have you been feeling bummed out or tearful most of the time
      - do you think you might have slipped into a depression
    patterns:
      - (![ever history family] [are do] you {feel} {feeling} [depressed down sad blue])
      - ([lose loss little] *~1 [interest pleasure] in)
      - (![ever history family] you *~1 feel *~1 [depressed sad])
  do you have a history of depression:
    replies: No, I've never had depression or anything like it.
    denies: [depression, mental illness]
    patterns:
      - (![family mother father parent relative anyone] [ever history diagnose treat] *~4 [depression depressed sad])
    phrasings:
      - have you ever been depressed
      - any history of depression
      - have you ever had depression
      - were you ever diagnosed with depression
      - have you been treated for depression
      - have you struggled with depression in the past
      - do you ever get down
      - do you ever have times of feeling sad
      - have you ever felt depressed
      - do you ever feel blue
      - do you suffer from depression
      - do you sometimes get depressed
      - ever been on antidepressants
      - have you suffered with depression in the past
      - have you been through spells of low mood earlier in life
      - has a doctor ever put a label of depression on it in years gone by
      - are you someone who's prone to getting depressed
      - was there ever a stretch when you were really down for weeks on end
      - have you battled depression at any point
      - did you ever have a bout of it before, depression i mean
      - is depression something that's come and gone over the years
      - looking back, have you had any depressive episodes, after a baby or as a teenager say
      - were you ever put on antidepressants for low mood
      - have you struggled with the blues in the past
  do you feel hopeless:
    falls_under: are you depressed
    denies: [hopelessness]
    phrasings:
      - are you feeling hopeless
      - any feelings of hopelessness
      - have you lost hope
      - do you feel helpless
      - do you feel worthless
      - do you feel overwhelmed
      - does it feel like things will never get better
      - do you feel like giving up
      - have you felt hopeless about the future
      - is it all too much for you
      - are you feeling overwhelmed by everything
      - does the future seem bleak
      - do you feel like things will never get better
      - any feelings of worthlessness
      - do you find yourself thinking what's the point
      - does it seem like there's no way out
      - have you given up on things ever turning around
      - do you feel you've hit rock bottom with no way back up
      - does everything look bleak to you
      - have you lost all hope
      - do you get a sense of despair, as if nothing anyone does will help
      - do you feel trapped, like it'll always be this way
      - does it all seem futile at the moment
      - do you feel like a lost cause
    patterns:
      - (you *~4 [hopeless hopelessness helpless worthless overwhelmed])
  are you suicidal:
    replies: No, I've never thought about hurting myself or anyone else.
    denies: [suicidal thoughts, self-harm]
    phrasings:
      - any suicidal thoughts
      - have you thought about suicide
      - do you think about killing yourself
      - any thoughts of hurting yourself
      - have you thought about ending your life
      - do you ever want to harm yourself or others
      - have you ever attempted suicide
      - do you feel life isn't worth living
      - do you wish you were dead
      - any self harm
      - do you ever feel you'd be better off dead
      - have you had any thoughts of harming yourself at all
      - have things ever felt so bad you thought of ending it
      - any thoughts of ending your life
      - have you thought of harming yourself
      - have you made a plan to kill yourself
      - thoughts of hurting yourself or others
      - has it ever got so bad that you've thought of ending it all
      - do you ever go to bed wishing you wouldn't wake up
      - have you felt that everyone would be better off if you were dead
      - has taking your own life crossed your mind
      - sometimes people who feel this low think about dying, has that happened to you
      - have you had times when you didn't want to be here any more
      - have you thought about doing away with yourself
      - i ask everyone this, have you had any urge to hurt yourself
      - do you ever feel you can't go on living
      - have you had any dark thoughts, like overdosing or not being alive
    patterns:
      - (![family anyone] [suicide suicidal])
      - ([thought think want plan] *~3 [kill harm hurt] yourself)
      - ([end take] your {own} life)
  do you feel anxious:
    replies: I'm a little worried about this, but I'm not an anxious person.
    denies: [anxiety, worry, panic attacks]
    phrasings:
      - are you anxious
      - do you have anxiety
      - any problems with anxiety
      - have you been feeling anxious lately
      - do you get panic attacks
      - do you worry a lot
      - are you worried
      - have you been worrying
      - is anything worrying you
      - are you worried about money
      - are you worried about missing work
      - are you worried about something
      - do you have other worries
      - anything else worrying you
      - what's worrying you
      - what do you worry about
      - does this make you anxious
      - have you ever had anxiety
      - you seem worried
      - try not to worry
      - are you worried about paying the bills
      - do you feel on edge
      - are you worried about anything else
      - is there something else you are worried about
      - any anxiety
      - what makes you worry
      - do you have a lot of worry
      - what are you worried about
      - any panic attacks
      - have you been on edge
      - do you suffer with anxiety
      - is it hard to stop worrying
      - have you been feeling worried or tense
      - has this been causing you anxiety
      - are you an anxious person
      - would you call yourself a bit of a worrier
      - do you get so wound up that you can't switch off
      - do you find yourself fretting over every little thing
      - do you get waves of panic or a sense of dread
      - have you been feeling keyed up a lot of the time
    patterns:
      - (![family] [you any] *~4 [anxious anxiety panic])
      - (< {~talk_filler} are you *~1 worried)
      - (anything {else} *~2 [worried worrying])
      - (![most ~complaint] what be you worried about)
  are you nervous:
    falls_under: do you feel anxious
    phrasings:
      - do you feel nervous
      - you seem nervous
      - are you nervous about being here
      - are you a nervous person
      - are you scared
      - are you afraid
      - feeling jittery
      - does this make you nervous
      - do doctors make you nervous
      - have you been nervous lately
      - are you feeling jittery about today
      - you seem a bit nervous, are you
      - does being here make you uneasy
      - have you got butterflies about today
      - is seeing the doctor a bit daunting for you
      - are you feeling apprehensive right now
      - do places like this give you the jitters
      - are you a little freaked out at the moment
      - you look a bit jumpy sitting there, is it nerves
      - were you dreading this appointment
      - does talking to me make you feel ill at ease
      - are you frightened just now
      - is this visit a bit nerve-racking
    patterns:
      - (![what anyone] you *~2 [nervous scared afraid frightened jittery] *~3 >)
  are you stressed:
    replies: No more than usual.
    denies: [stress]
    phrasings:
      - do you feel stressed
      - are you under a lot of stress
      - have you been stressed lately
      - any stress in your life
      - how is your stress level
      - how stressed are you
      - any major stressors
      - what stresses you out
      - is anything stressing you
      - are you stressed out
      - is this causing you stress
      - has life been stressful
      - do you get stressed easily
      - how do you manage stress
      - what do you do to deal with stress
      - how do you cope with stress
      - are you under pressure these days
      - more stress than usual
      - that must be stressing you out
      - do you have ways of relieving stress
      - any financial stress
      - tell me about the stress in your life
      - are you stresed
      - have you been more stressed lately
      - i'm sure that's stressing you out
      - are you under a lot of pressure
      - any big stressors in your life
      - how are your stress levels
      - has anything stressful happened lately
      - feeling overwhelmed at all
      - have you been experiencing more stress than usual
      - what are the sources of stress for you
      - is school stressful
      - are your studies getting on top of you
      - have you got a lot on your plate at the moment
      - have you been under much strain lately
      - do you feel stretched too thin, with deadlines or family demands
      - is life pretty full on and frazzling just now
      - would you say you're feeling burnt out from juggling everything
    patterns:
      - (![job work business garage] [stressed stress stressor])
      - (![job work] your stress level)
  are you happy:
    replies: Yes, I'd say I'm pretty content.
    denies: [low mood]
    phrasings:
      - do you feel happy
      - are you happy with your life
      - would you say you're happy
      - are you happy overall
      - are you content
      - are you satisfied with life
      - are you usually a cheerful person
      - in general are you happy
      - are you happy most of the time
      - do you enjoy life
      - aside from this, are you happy
      - are you happy with how things are going
      - do you feel fulfilled
      - is life good
      - are you satisfied socially
      - do you consider yourself happy
      - are you in a happy place
      - are you satisfied with your social life
      - do you feel happy most days
      - is life good on the whole
      - do you enjoy your life
      - are you generally in good spirits
      - on the whole are you content with your lot
      - would you say life is good
      - are you a cheerful sort of person most of the time
      - all things considered, do you feel fulfilled
      - are you pleased with the way your life has turned out
    patterns:
      - (![diet home career job work partner relationship weight] [are do] 'you *~3 [happy content satisfied])
  are you frustrated:
    replies: A little. I just want to feel normal again.
    patterns:
      - (!~talk_narrower [frustrated frustrating frustration])
    phrasings:
      - do you feel frustrated
      - is this frustrating
      - you sound really frustrated
      - you look frustrated
      - that must be frustrating
      - that sounds frustrating
      - how frustrating
      - i bet that's frustrating
      - i can imagine that is very frustrating for you
      - does the {complaint} frustrate you
      - i can hear your frustration
      - it's frustrating not being able to do things
      - are you angry
      - are you annoyed
      - you seem upset
      - are you fed up with it
      - i understand why you'd be frustrated
      - is this annoying you
      - do you feel angry about it
      - does it make you irritated that you can't do things
      - are you fed up with it all
      - is this driving you up the wall
      - you sound pretty exasperated, is that right
      - are you getting sick and tired of this
      - does it make you mad that it's dragging on
      - is it getting on your nerves
      - i get the sense you're cross about how this has gone
      - are you a bit ticked off
      - has your patience worn thin with all this
      - does it make you want to tear your hair out
