# Answers for `bedside interviewer evaluate` alone: nothing is trained or tuned on them. Model-written.
answers:
  sleep_well.yes:
    - Out like a light, every night
    - Yes, that side of things is going great
    - Can't complain, my nights are peaceful
    - Really soundly, as it happens
  sleep_well.no:
    - No, it's been dreadful for weeks
    - Not well at all, doctor
    - I've been having rotten nights
    - Insomnia has been a big issue
  sleep_hours.enough:
    - Eight, give or take
    - I'd say a solid seven and a half
    - Somewhere between eight and ten
  sleep_hours.few:
    - I'm lucky to manage four
    - Barely five
    - Three, maybe four on a good night
  sleep_short.answer:
    - My shift begins at five
    - I go to bed far too late
  sleep_rested.yes:
    - Yes, fresh as a daisy
    - Generally I'm raring to go
    - I do, I start the day feeling great
  sleep_rested.no:
    - No, I'm wiped out from the start
    - More like a zombie
    - Not really, I'm worn out before breakfast
  sleep_snore.yes:
    - Oh yes, it's a family joke
    - Apparently I rattle the windows
    - My girlfriend has to wear earplugs because of it
  sleep_snore.no:
    - No, that's never come up
    - Not a peep out of me, they say
    - No one has mentioned anything
  sleep_breathing.answer:
    - He says I go quiet and then splutter
    - I'm not aware of that happening
  sleep_naps.yes:
    - Yes, usually in front of the TV
    - I'm always dropping off on the sofa
    - I have forty winks around two o'clock
  sleep_naps.no:
    - No, I push through
    - I'm not one for napping
    - Never in daylight
  sleep_driving.answer:
    - On long highway trips I do
    - Not so far, thankfully
  sleep_trouble.falling:
    - It's drifting off that I struggle with
    - I stare at the ceiling for hours before I go under
    - Definitely getting to sleep in the first place
    - The first one, falling asleep
  sleep_trouble.staying:
    - I never make it through the night
    - It's the constant waking
    - I go off fine, then I'm up at one, three and five
    - Remaining asleep, definitely
  sleep_cause.pain:
    - It's the aching, it never stops
    - I'm in agony when I lie down
    - Being in so much discomfort
  sleep_cause.thoughts:
    - My head won't stop churning
    - Overthinking, I guess
    - I start fretting as soon as the light is off
  sleep_cause.surroundings:
    - The dog next door barks nonstop
    - It's so stuffy and bright in my room
    - We live right by the railway
  sleep_cause.unknown:
    - Beats me
    - I really couldn't tell you
    - There's no obvious cause
  sleep_pain_site.answer:
    - The base of my spine
    - All down my right arm
  sleep_painkiller.yes:
    - Yes, a couple of Tylenol
    - Naproxen, around ten each night
    - I couldn't get by without my codeine
  sleep_painkiller.no:
    - No, I'm not keen on tablets
    - I steer clear of those
    - I haven't been taking any
  sleep_relief.answer:
    - Maybe half of it goes
    - Enough for a short while
  sleep_thoughts.answer:
    - Deadlines at the office
    - Old arguments, mainly
  sleep_unwind.answer:
    - Usually a bit of television
    - A crossword and some cocoa
  sleep_room.answer:
    - A fan, perhaps
    - Blackout blinds, I suppose
  sleep_caffeine.yes:
    - Yes, a latte around eight
    - I get through a pot of tea after supper
    - I'm always sipping Coke in front of the TV
  sleep_caffeine.no:
    - No, I cut all that out
    - My last cup is at ten in the morning
    - I stick to milk or juice
  sleep_cut_down.answer:
    - All right, I'll have a go
    - I doubt I'd last a week
  sleep_waking.pain:
    - A sudden spasm, usually
    - The aching gets too strong
    - Every time I move it's agony
  sleep_waking.toilet:
    - Needing to urinate
    - I'm forever going to the loo
    - Nature calls
  sleep_waking.dreams:
    - Awful, vivid dreams
    - I come to screaming from some nightmare
    - Frightening things I see in my sleep
  sleep_toilet.answer:
    - Five on a bad night
    - Just the once, normally
  sleep_dreams.answer:
    - Yes, my years in the army
    - No, they're just random
  sleep_aids.yes:
    - Yes, Ambien
    - I buy an over-the-counter sleep remedy
    - Valerian drops and sometimes wine
  sleep_aids.no:
    - No, I'm wary of getting hooked
    - Not a thing
    - I haven't resorted to that
  sleep_aid_often.answer:
    - Most nights lately
    - Perhaps twice a month
  mood_now.good:
    - Really upbeat, actually
    - I've been content
    - All good, I'm enjoying life
    - Better than it has been in years
  mood_now.low:
    - Pretty bleak
    - I've been tearful and flat
    - Rock bottom, to be honest
    - I'm in a dark place
  mood_now.irritable:
    - I fly off the handle over nothing
    - Cranky, my wife would say
    - I've got a very short fuse
    - I'm furious half the time
  mood_source.answer:
    - We just got a puppy
    - Looking forward to our vacation
  mood_dips.yes:
    - Sure, every so often
    - Once in a while I get a bit sad
    - There are a few rough ones
  mood_dips.no:
    - No, I'm steady
    - Not that I've noticed
    - I honestly don't get those
  mood_coping.answer:
    - Keeping busy, mostly
    - Prayer and a good cry
  mood_duration.days:
    - Since Friday
    - Four or five days
    - It's only been this week
  mood_duration.months:
    - Half a year at least
    - As long as I can remember
    - Going on two years
  mood_event.answer:
    - My partner walked out
    - I got some bad news
  mood_interest.yes:
    - Yes, fishing still cheers me up
    - Mostly I do
    - I still get a kick out of them
  mood_interest.no:
    - No, the joy has gone out of it all
    - Nothing appeals to me
    - I just go through the motions
  mood_appetite.answer:
    - I have to force food down
    - Same as it always was
  mood_hope.answer:
    - It looks pretty hopeless
    - I think I'll come through
  mood_harm.yes:
    - Yes, some nights I have
    - I've wondered about ending it all
    - I sometimes hope I won't wake up
    - I've thought about killing myself
  mood_harm.no:
    - No, absolutely not
    - I couldn't do that to my kids
    - It's never gone that far
    - No, I've no wish to die
  mood_help.answer:
    - My roommate is home
    - I could ring my mother
  mood_support.yes:
    - Yes, my pastor
    - My brother and I speak every day
    - I've got a couple of good mates
  mood_support.no:
    - No, there's no one
    - I'm pretty isolated
    - Not since my husband passed
  mood_counselor.answer:
    - It might be worth a shot
    - I'm not sure I'd open up
  mood_treatment.answer:
    - I was on sertraline for a while
    - No, this is the first I've spoken of it
  mood_trigger.answer:
    - Being kept waiting
    - When I can't do simple jobs
  mood_others.yes:
    - Yes, they tiptoe around me
    - My daughter ended up in tears
    - We're fighting much more at home
  mood_others.no:
    - No, I bottle it up
    - I don't believe so
    - They seem perfectly happy
  anxiety_now.yes:
    - Yes, I'm a bundle of nerves
    - Constantly wound up
    - There's a knot in my stomach all day
    - Very much so
  anxiety_now.no:
    - No, I'm pretty laid-back
    - I've been at peace, really
    - Not particularly
    - Cool as a cucumber
  anxiety_stress.answer:
    - I make a list and work through it
    - Meditation helps
  anxiety_about.health:
    - What's going on in my body
    - The scan I have coming up
    - That this illness is getting worse
  anxiety_about.money:
    - How we'll cover the mortgage
    - Finances, without a doubt
    - Being laid off
  anxiety_about.family:
    - My teenage daughter
    - Dad, who's getting frail
    - How the kids are doing
  anxiety_about.everything:
    - You name it, I fret over it
    - It's not any one thing
    - Anything and everything
  anxiety_illness.answer:
    - A tumor
    - The same thing that my father had
  anxiety_work.answer:
    - I've missed a lot of shifts
    - Not yet, but it might
  anxiety_family.answer:
    - I don't want to upset them
    - A little, but they brush it off
  anxiety_control.answer:
    - It just takes over
    - If I keep busy I can
  anxiety_panic.yes:
    - Yes, and they're terrifying
    - I had a bad one on the train
    - Every few weeks it hits me
  anxiety_panic.no:
    - No, nothing that dramatic
    - I've been spared those
    - It's never turned into panic
  anxiety_body.answer:
    - My chest tightens and my hands tingle
    - I go hot and feel faint
  anxiety_avoid.answer:
    - Elevators and malls
    - No, I make myself go
  leisure_what.active:
    - Jogging, mostly
    - I'm on a soccer team
    - Golf and a bit of kayaking
  leisure_what.quiet:
    - Curling up with a novel
    - Crosswords and the radio
    - I'm hooked on Netflix
  leisure_what.social:
    - Catching up with the girls over coffee
    - Visiting relatives
    - Hanging out with my buddies
  leisure_what.nothing:
    - Honestly, nothing
    - I've dropped all of that
    - I don't really have any pastimes
  leisure_pain.yes:
    - Yes, I often have to cancel
    - It limits me quite a bit
    - I'm in agony afterwards
  leisure_pain.no:
    - No, it actually loosens me up
    - It hasn't held me back
    - Not so you'd notice
  leisure_pacing.answer:
    - No, but I could
    - Yes, and it helps a bit
  leisure_exercise.yes:
    - Yes, aqua aerobics on Tuesdays
    - I cycle to the shops
    - A brisk stroll most mornings
  leisure_exercise.no:
    - No, I'm ashamed to say
    - Next to none
    - I haven't worked out in ages
  leisure_people.answer:
    - Every other Friday
    - Not as much as I'd like
  leisure_barrier.answer:
    - I just lack the energy
    - It all costs too much
  leisure_goal.answer:
    - Get the garden tidied
    - See a show
  sleep_well.yes + sleep_hours.enough:
    - Yes, I'm getting my eight hours easily
    - Very well, about nine hours straight
  sleep_well.yes + sleep_hours.few:
    - Deeply, but just four or five hours
  sleep_well.no + sleep_trouble.falling:
    - No, I lie there for hours trying to nod off
    - Terribly, I just can't get to sleep
  sleep_well.no + sleep_trouble.staying:
    - Not really, I'm awake every hour
    - No, I never sleep through
  sleep_hours.few + sleep_short.answer:
    - Five, because my alarm goes at four for work
  sleep_rested.no + sleep_snore.yes:
    - No, I'm shattered, and my wife says my snoring is awful
  sleep_trouble.falling + sleep_cause.pain:
    - Getting off to sleep, since I hurt so much
  sleep_trouble.falling + sleep_cause.thoughts:
    - Falling asleep, my thoughts won't quiet down
  sleep_trouble.falling + sleep_cause.surroundings:
    - Dropping off, with the racket from the street
  sleep_trouble.staying + sleep_waking.toilet:
    - Staying asleep, my bladder has me up all night
  sleep_trouble.staying + sleep_waking.pain:
    - I'm woken over and over by the aching
  sleep_trouble.staying + sleep_waking.dreams:
    - Staying asleep, because of the horrible dreams
  sleep_cause.pain + sleep_pain_site.answer:
    - My knees throb all night
    - The ache in my shoulder
  sleep_cause.thoughts + sleep_thoughts.answer:
    - I can't stop thinking about my debts
  sleep_waking.pain + sleep_pain_site.answer:
    - A shooting pain in my lower back
  sleep_waking.toilet + sleep_toilet.answer:
    - Going for a pee, four times most nights
  sleep_waking.dreams + sleep_dreams.answer:
    - Nightmares about the crash I was in
  sleep_painkiller.yes + sleep_relief.answer:
    - Yes, Advil, but it barely helps
  sleep_aids.yes + sleep_aid_often.answer:
    - Melatonin, about twice a week
    - Yes, I need tablets nightly
  mood_now.good + mood_source.answer:
    - Wonderful, since my granddaughter was born
  mood_now.low + mood_duration.months:
    - I've been in a slump since last spring
    - Very down, for about a year now
  mood_now.low + mood_duration.days:
    - A bit blue, just since Monday
  mood_now.irritable + mood_trigger.answer:
    - I lose my temper whenever the pain kicks in
  mood_dips.yes + mood_coping.answer:
    - Occasionally, but calling a friend gets me through
  mood_duration.days + mood_event.answer:
    - Since my cat died on Sunday
  mood_support.no + mood_counselor.answer:
    - No one, though I'd happily see a therapist
  anxiety_now.yes + anxiety_about.money:
    - Yes, I'm sick with worry over the bills
  anxiety_now.yes + anxiety_about.health:
    - Very, I keep thinking something is wrong with my health
  anxiety_now.yes + anxiety_about.family:
    - I'm on edge about my son
  anxiety_now.no + anxiety_stress.answer:
    - No, and when I'm stressed I just go running
  anxiety_about.health + anxiety_illness.answer:
    - My health, I'm convinced I have cancer
  anxiety_panic.yes + anxiety_body.answer:
    - Yes, my heart races and I can't breathe
  leisure_what.nothing + leisure_barrier.answer:
    - Nothing now, I'm too exhausted
  leisure_what.social + leisure_people.answer:
    - I play cards with friends each Thursday
  leisure_pain.yes + leisure_pacing.answer:
    - It does, so I stop for a breather every so often
  leisure_exercise.no + leisure_barrier.answer:
    - No, it hurts too much
