# A check-in with a patient who has long-term pain. Model-written, for teaching; no clinician has reviewed it.
format: 1
title: Sleep, mood, anxiety and leisure
closing: Thank you for talking with me. That is all I wanted to ask today.
topics:
  sleep:
    sleep_well:
      ask: Have you been sleeping well?
      always: true
      answers:
        yes:
          next: sleep_hours
          examples:
            - I sleep very well
            - Like a baby
            - My sleep has been fine
            - I have no trouble sleeping
            - Pretty well, thank you
            - I get a good night most nights
            - Not bad at all
            - I drop off quickly and sleep right through
        no:
          next: sleep_trouble
          examples:
            - I sleep very badly
            - My sleep has been terrible
            - I hardly sleep at all
            - I haven't had a decent night in ages
            - Poorly, to be honest
            - My nights are awful
            - I wish I did
            - Sleep is a real problem for me
    sleep_hours:
      ask: How many hours do you usually get?
      answers:
        enough:
          next: sleep_rested
          examples:
            - I get about eight hours
            - Seven hours or so
            - Seven or eight
            - Usually nine hours a night
            - A full night, around 8 hours
            - Plenty, at least 7
            - I sleep for eight or nine hours
        few:
          next: sleep_short
          examples:
            - I only get about five hours
            - Four hours or so
            - Five or six
            - Usually three hours a night
            - Not many, around 4 hours
            - Too few, 5 at most
            - I sleep for less than six hours
    sleep_short:
      ask: What cuts your nights short?
      next: sleep_rested
      examples:
        - I have to be up early for work
        - I stay up late watching television
        - The children get me up at dawn
        - I have never needed more than that
    sleep_rested:
      ask: Do you feel rested in the morning?
      answers:
        yes:
          examples:
            - I wake up refreshed
            - I feel ready for the day
            - I get up full of energy
            - I am never tired in the morning
            - Mornings are fine, I feel good
            - I am bright and alert when I wake
        no:
          next: sleep_snore
          examples:
            - I wake up exhausted
            - I am still tired when I get up
            - I feel groggy until noon
            - I never feel refreshed
            - I have to drag myself out of bed
            - It is as if I had not slept
    sleep_snore:
      ask: Has anyone told you that you snore?
      answers:
        yes:
          next: sleep_breathing
          examples:
            - My wife says I snore loudly
            - I snore every night
            - My partner complains about the noise
            - I am told I sound like a tractor
            - The whole house can hear me
        no:
          next: sleep_naps
          examples:
            - Nobody has ever said so
            - I don't snore
            - My husband says I am a quiet sleeper
            - I have had no complaints
            - I sleep silently as far as I know
    sleep_breathing:
      ask: Do you ever stop breathing or gasp in your sleep?
      next: sleep_naps
      examples:
        - My partner has seen me stop breathing
        - I sometimes wake up choking
        - I have never noticed any gasping
    sleep_naps:
      ask: Do you doze off during the day?
      answers:
        yes:
          next: sleep_driving
          examples:
            - I nap most afternoons
            - I nod off in my chair
            - I can't keep my eyes open after lunch
            - I fall asleep at my desk
            - I often need a snooze in the daytime
        no:
          examples:
            - I never nap
            - I stay awake all day
            - I keep going until bedtime
            - I can't sleep in the daytime
            - I am tired but I don't nod off
    sleep_driving:
      ask: Do you get sleepy while driving?
      always: true
      examples:
        - I have had to pull over once or twice
        - I am alert at the wheel
        - I don't drive
    sleep_trouble:
      ask: Is it harder to fall asleep or to stay asleep?
      answers:
        falling:
          next: sleep_cause
          examples:
            - Falling asleep is the hard part
            - It takes me hours to drop off
            - I lie awake for ages after going to bed
            - Getting to sleep
            - I can't get off to sleep
            - Once I am asleep I am fine, it is the start
            - I toss and turn until two before sleep comes
        staying:
          next: sleep_waking
          examples:
            - Staying asleep is the hard part
            - I keep waking up in the night
            - I wake every couple of hours
            - Staying asleep
            - My sleep is very broken
            - I drop off quickly but it doesn't last
            - I am wide awake at three in the morning
    sleep_cause:
      ask: What keeps you awake?
      answers:
        pain:
          next: sleep_pain_site
          examples:
            - The pain keeps me awake
            - I ache too much to settle
            - It hurts whichever way I lie
            - I am too sore to get comfortable
            - The throbbing won't let up
            - Pain, mostly
        thoughts:
          next: sleep_thoughts
          examples:
            - My mind keeps racing
            - I lie there worrying
            - I can't switch my brain off
            - Too many thoughts going round
            - I go over everything in my head
            - Stress, mostly
        surroundings:
          next: sleep_room
          examples:
            - The neighbors are noisy
            - There is traffic outside all night
            - My bedroom is too hot
            - The street light shines in
            - My partner's snoring disturbs me
            - Noise, mostly
        unknown:
          next: sleep_caffeine
          examples:
            - I don't know why
            - I have no idea
            - Nothing in particular
            - I am simply not sleepy
            - I can't think of a reason
            - Hard to say
    sleep_pain_site:
      ask: Where does it hurt at night?
      next: sleep_painkiller
      examples:
        - It is in my lower back
        - My legs and hips ache
        - Mostly my neck and shoulders
        - Both my knees are sore
    sleep_painkiller:
      ask: Do you take a painkiller before bed?
      answers:
        yes:
          next: sleep_relief
          examples:
            - I take two ibuprofen at bedtime
            - I have paracetamol every night
            - My doctor gave me tramadol for the night
            - I always take my pain pills last thing
            - A tablet with my evening tea
        no:
          next: sleep_aids
          examples:
            - I don't take any painkillers
            - I try to avoid pain pills
            - I manage without medicine
            - They upset my stomach so I stopped
            - I just put up with it
    sleep_relief:
      ask: How much relief does it give you?
      next: sleep_aids
      examples:
        - It takes the edge off
        - It wears off after a few hours
        - It hardly does anything
    sleep_thoughts:
      ask: What do you find yourself thinking about?
      next: sleep_unwind
      examples:
        - Mostly money and the bills
        - All that I have to do tomorrow
        - Whether I will ever get better
        - Problems with my family
    sleep_unwind:
      ask: What do you do to wind down in the evening?
      next: sleep_aids
      examples:
        - I read a book in bed
        - I scroll on my phone
        - I have a warm bath
    sleep_room:
      ask: Could anything make your bedroom more restful?
      next: sleep_aids
      examples:
        - I could try earplugs
        - Thicker curtains might help
        - I could move to the spare room
    sleep_caffeine:
      ask: Do you have coffee, tea or cola late in the day?
      answers:
        yes:
          next: sleep_cut_down
          examples:
            - I have a coffee after dinner
            - I drink tea all evening
            - A few cans of cola at night
            - I need an espresso in the late afternoon
            - I am on energy drinks until bedtime
        no:
          next: sleep_aids
          examples:
            - I only have coffee at breakfast
            - I don't touch caffeine
            - Just water in the evening
            - I switched to decaf
            - Nothing after midday
    sleep_cut_down:
      ask: Would you be willing to stop after lunch for a week?
      always: true
      next: sleep_aids
      examples:
        - I could give that a try
        - That would be hard for me
        - I suppose so, if it helps
    sleep_waking:
      ask: What wakes you?
      answers:
        pain:
          next: sleep_pain_site
          examples:
            - The pain wakes me
            - It hurts when I turn over
            - I get cramps and aches
            - I wake up stiff and sore
            - A stabbing feeling jolts me awake
        toilet:
          next: sleep_toilet
          examples:
            - I need the toilet
            - I have to get up to pee
            - My bladder wakes me
            - Trips to the bathroom
            - I have to pass water
        dreams:
          next: sleep_dreams
          examples:
            - I have nightmares
            - Bad dreams wake me
            - I wake up terrified from a dream
            - I dream horrible things
            - Night terrors
    sleep_toilet:
      ask: How many times a night do you get up to go?
      next: sleep_aids
      examples:
        - Three or four times a night
        - I get up twice as a rule
        - About once every hour
    sleep_dreams:
      ask: Are the dreams about something that happened to you?
      next: sleep_aids
      examples:
        - They are about my accident
        - I relive my time in hospital
        - They are different every time and make no sense
    sleep_aids:
      ask: Do you use anything to help you sleep?
      always: true
      answers:
        yes:
          next: sleep_aid_often
          examples:
            - I take sleeping pills
            - I use melatonin
            - A glass of whisky helps me drop off
            - My doctor prescribed zopiclone
            - Some herbal tablets from the pharmacy
        no:
          examples:
            - I don't use anything
            - I have never tried sleeping pills
            - I would rather not rely on drugs
            - Nothing at all
            - I do without
    sleep_aid_often:
      ask: How often do you need it?
      examples:
        - I need it every single night
        - Two or three times a week
        - Only now and then
  mood:
    mood_now:
      ask: How has your mood been lately?
      always: true
      answers:
        good:
          next: mood_source
          examples:
            - I have been in good spirits
            - Pretty cheerful
            - I feel happy
            - My mood is fine
            - Not bad at all
            - I am feeling positive
            - Great, no complaints
        low:
          next: mood_duration
          examples:
            - I have been feeling down
            - Quite depressed
            - I feel sad all the time
            - My mood is very low
            - Not good, I cry a lot
            - Everything seems gray and empty
            - Miserable
        irritable:
          next: mood_trigger
          examples:
            - I have been very irritable
            - I snap at everyone
            - I get angry easily
            - My temper is short
            - Grumpy and impatient
            - Every little thing annoys me
            - I am frustrated and cross
    mood_source:
      ask: What has been keeping your spirits up?
      next: mood_dips
      examples:
        - My grandchildren keep me going
        - Work is going well
        - I have good friends around me
        - The sunny weather helps
    mood_dips:
      ask: Are there days when you feel down?
      answers:
        yes:
          next: mood_coping
          examples:
            - I have the odd bad day
            - I get low when the pain flares
            - Now and then I feel blue
            - Some days are hard
            - Sundays can be gloomy
        no:
          examples:
            - I never get down
            - I am cheerful every day
            - Hardly ever
            - I stay on an even keel
            - I can't remember the last bad day
    mood_coping:
      ask: What gets you through those days?
      examples:
        - I phone my sister
        - I go out for some fresh air
        - I remind myself that it will pass
    mood_duration:
      ask: How long have you felt this way?
      answers:
        days:
          next: mood_event
          examples:
            - Just a few days
            - Only since the weekend
            - It started yesterday
            - For about a week
            - Not long, since Tuesday
            - It began three days ago
        months:
          next: mood_interest
          examples:
            - For several months
            - Ever since last year
            - It has gone on for years
            - About six weeks now
            - A long time, since the winter
            - It began three months ago
    mood_event:
      ask: Did something happen to bring it on?
      next: mood_support
      examples:
        - I had a row with my son
        - My dog died
        - I lost my job
        - It came out of nowhere
    mood_interest:
      ask: Do you still enjoy the things you used to?
      answers:
        yes:
          next: mood_appetite
          examples:
            - I still enjoy them
            - My hobbies still give me pleasure
            - I love my music as much as ever
            - I can still have fun
            - I haven't lost interest
        no:
          next: mood_hope
          examples:
            - Nothing gives me pleasure
            - I have lost interest in everything
            - I can't be bothered with them
            - It all feels like a chore
            - I don't enjoy anything now
    mood_appetite:
      ask: How is your appetite?
      next: mood_hope
      examples:
        - I am eating normally
        - I have gone off my food
        - I eat too much for comfort
    mood_hope:
      ask: How do you see the future?
      next: mood_harm
      examples:
        - I can't see things getting better
        - I hope that it will improve
        - I try not to look ahead
    mood_harm:
      ask: Have you had thoughts of harming yourself or ending your life?
      always: true
      answers:
        yes:
          next: mood_help
          examples:
            - I have thought about suicide
            - Sometimes I wish I were dead
            - It has crossed my mind
            - I think everyone would be better off without me
            - I don't want to be here any more
            - I have thought of taking all my pills
            - I have been hurting myself
            - I'd rather not say
        no:
          next: mood_support
          examples:
            - I would never do that
            - I have had no thoughts like that
            - I am not suicidal
            - I want to live
            - It has never crossed my mind
            - Nothing of that kind
    mood_help:
      ask: I am glad you told me. Please call a crisis line or your doctor today. Who can be with you?
      always: true
      next: mood_treatment
      examples:
        - My brother can come over
        - I will call my doctor
        - I don't have anyone
    mood_support:
      ask: Is there someone you can talk to?
      always: true
      answers:
        yes:
          next: mood_treatment
          examples:
            - I can talk to my wife
            - My best friend always listens
            - I have a close family
            - My daughter is there for me
            - I confide in a neighbor
        no:
          next: mood_counselor
          examples:
            - I have nobody
            - I am all on my own
            - I keep it to myself
            - I don't want to burden anyone
            - My friends have drifted away
    mood_counselor:
      ask: Would you consider seeing a counselor?
      examples:
        - I would be open to counseling
        - Therapy is not for me
        - Maybe, if it is not too expensive
    mood_treatment:
      ask: Have you ever had treatment for low mood?
      examples:
        - I took antidepressants years ago
        - I saw a therapist once
        - I have never been treated for it
    mood_trigger:
      ask: What tends to set you off?
      next: mood_others
      examples:
        - It is worst when the pain is bad
        - People telling me to cheer up
        - Noise and mess at home
    mood_others:
      ask: Is it affecting the people close to you?
      answers:
        yes:
          next: mood_support
          examples:
            - My wife and I argue all the time
            - The kids avoid me
            - My family bears the brunt of it
            - It is straining my marriage
            - I have upset my friends
        no:
          next: mood_coping
          examples:
            - I hide it from them
            - We get along fine
            - They haven't noticed
            - I never take it out on my family
            - Things at home are the same as ever
  anxiety:
    anxiety_now:
      ask: Have you been feeling anxious or on edge?
      always: true
      answers:
        yes:
          next: anxiety_about
          examples:
            - I feel anxious all the time
            - I am very nervous
            - I can't relax
            - I have been tense and jumpy
            - I worry constantly
            - My nerves are in shreds
        no:
          next: anxiety_stress
          examples:
            - I feel calm
            - I am quite relaxed
            - I am not a worrier
            - Nothing is bothering me
            - I feel at ease
            - I take things in my stride
    anxiety_stress:
      ask: How do you handle stress when it comes?
      examples:
        - I take deep breaths
        - I talk it over with someone
        - I go for a walk to clear my head
    anxiety_about:
      ask: What worries you most?
      answers:
        health:
          next: anxiety_illness
          examples:
            - I worry about my health
            - That the pain means something serious
            - I am afraid of getting sicker
            - My test results
            - That my condition will never heal
        money:
          next: anxiety_work
          examples:
            - I worry about money
            - Paying the rent and the bills
            - I am afraid of losing my job
            - My debts
            - Things at work
        family:
          next: anxiety_family
          examples:
            - I worry about my children
            - My elderly mother
            - I am afraid my marriage is failing
            - My family
            - That my son is in trouble
        everything:
          next: anxiety_control
          examples:
            - I worry about everything
            - Nothing in particular
            - It is just a general dread
            - I can't put my finger on it
            - All sorts of little things
    anxiety_illness:
      ask: What are you afraid it might be?
      next: anxiety_panic
      examples:
        - I am scared that it is cancer
        - I fear ending up in a wheelchair
        - Something the doctors have missed
    anxiety_work:
      ask: Has your health kept you from working?
      next: anxiety_panic
      examples:
        - I have been off sick for a month
        - I had to cut my hours
        - I still go in every day
    anxiety_family:
      ask: Have you told them how you feel?
      next: anxiety_panic
      examples:
        - I have tried to tell them
        - They have no idea how I feel
        - We talked about it last week
    anxiety_control:
      ask: Can you stop the worrying once it starts?
      next: anxiety_panic
      examples:
        - Once it starts it spirals
        - I can distract myself for a while
        - It is out of my control
    anxiety_panic:
      ask: Do you ever have sudden attacks of panic?
      always: true
      answers:
        yes:
          next: anxiety_body
          examples:
            - I get panic attacks
            - I had one last week
            - Terror comes over me out of the blue
            - It happens about twice a month
            - I panicked in the supermarket
        no:
          examples:
            - I have never had a panic attack
            - It is more of a steady worry
            - It doesn't get that bad
            - Nothing so sudden
            - I don't panic
    anxiety_body:
      ask: What happens in your body during one?
      next: anxiety_avoid
      examples:
        - My heart pounds and I sweat
        - I can't catch my breath
        - I shake and feel dizzy
    anxiety_avoid:
      ask: Do you avoid any places because of them?
      examples:
        - I stay away from crowds
        - I have stopped taking the bus
        - I still go everywhere
  leisure:
    leisure_what:
      ask: What do you like to do in your free time?
      always: true
      answers:
        active:
          next: leisure_pain
          examples:
            - I go swimming
            - Walking and hiking
            - I play tennis
            - I ride my bike
            - I work out at the gym
            - Gardening and being outdoors
        quiet:
          next: leisure_exercise
          examples:
            - I read a lot
            - Watching films and television
            - I knit and sew
            - I do puzzles
            - I listen to music at home
            - Painting and computer games
        social:
          next: leisure_people
          examples:
            - I meet up with friends
            - Spending time with my family
            - I go to a social club
            - I have people round for dinner
            - I see my grandchildren
            - Going out for a drink with the neighbors
        nothing:
          next: leisure_barrier
          examples:
            - I don't do anything
            - Nothing much these days
            - I have given up my hobbies
            - I have no hobbies
            - I just sit around
            - Not a lot any more
    leisure_pain:
      ask: Does pain get in the way of it?
      answers:
        yes:
          next: leisure_pacing
          examples:
            - The pain makes me stop early
            - I can't do as much as before
            - It hurts too much some days
            - I pay for it the next day
            - It slows me down a lot
        no:
          next: leisure_goal
          examples:
            - The pain doesn't stop me
            - I feel better when I am moving
            - I can do as much as I like
            - It is never a problem
            - I forget all about the pain
    leisure_pacing:
      ask: Have you tried shorter sessions with breaks?
      next: leisure_goal
      examples:
        - I take a rest every twenty minutes
        - I tend to push on until I am done
        - I have not thought of pacing myself
    leisure_exercise:
      ask: Do you get any exercise as well?
      answers:
        yes:
          next: leisure_pain
          examples:
            - I walk the dog every day
            - I do yoga twice a week
            - I jog a little
            - I do my stretches each morning
            - I keep fairly active
        no:
          next: leisure_barrier
          examples:
            - I don't exercise
            - I hardly move
            - I am a couch potato
            - I gave up sport years ago
            - I sit down most of the day
    leisure_people:
      ask: How often do you see them?
      next: leisure_exercise
      examples:
        - We meet every week
        - I see them most days
        - About once a month
    leisure_barrier:
      ask: What holds you back?
      next: leisure_goal
      examples:
        - The pain stops me
        - I am too tired for it
        - I never have the time
        - I have no motivation
    leisure_goal:
      ask: What is one thing you would like to do this month?
      always: true
      examples:
        - I would like a day at the seaside
        - I want to visit my sister
        - Maybe join a class
short:
  sleep_well.yes + sleep_hours.enough:
    - I sleep soundly for eight hours
    - Yes, a good seven hours every night
  sleep_well.yes + sleep_hours.few:
    - I sleep well but only for five hours
    - Yes, though four hours is all I get
  sleep_well.no + sleep_trouble.falling:
    - No, it takes me forever to fall asleep
    - Badly, because I can't drop off
  sleep_well.no + sleep_trouble.staying:
    - No, I wake up again and again
    - Badly, because I am up half the night
  sleep_trouble.falling + sleep_cause.pain:
    - I can't fall asleep for the pain
    - Dropping off is hard when everything aches
  sleep_trouble.falling + sleep_cause.thoughts:
    - I can't fall asleep for worrying
  sleep_trouble.staying + sleep_waking.toilet:
    - I keep waking to go to the toilet
  sleep_trouble.staying + sleep_waking.pain:
    - I keep being woken by the pain
  sleep_trouble.staying + sleep_waking.dreams:
    - I keep waking from nightmares
  sleep_cause.pain + sleep_pain_site.answer:
    - The pain in my legs keeps me awake
    - My sore back
  sleep_waking.pain + sleep_pain_site.answer:
    - The pain in my hip wakes me
    - My aching neck
  sleep_cause.thoughts + sleep_thoughts.answer:
    - I lie there worrying about money
  sleep_waking.toilet + sleep_toilet.answer:
    - I need the toilet three times a night
  sleep_aids.yes + sleep_aid_often.answer:
    - I take a sleeping pill every night
  mood_now.low + mood_duration.months:
    - I have been depressed for months
  mood_now.low + mood_duration.days:
    - I have felt sad for the last few days
  mood_now.good + mood_source.answer:
    - I am happy thanks to my new job
  anxiety_now.yes + anxiety_about.money:
    - Yes, I am anxious about money
  anxiety_now.yes + anxiety_about.health:
    - Yes, I am nervous about my illness
  anxiety_now.yes + anxiety_about.family:
    - Yes, I keep fretting over my children
  leisure_what.nothing + leisure_barrier.answer:
    - Nothing, because of the pain
  leisure_what.social + leisure_people.answer:
    - I see my friends every weekend
