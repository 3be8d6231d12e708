# Answers for `bedside interviewer evaluate` alone: nothing is trained or tuned on them. Model-written.
answers:
  introduction.answer:
    - Pleased to meet you, go ahead
  name.answer:
    - Chris Young, April tenth
  complaint.answer:
    - It's this backache
  onset.recent:
    - Two days back
    - Earlier this week
    - On Saturday morning
  onset.long_ago:
    - Must be three years now
    - Around eight months ago
    - Ages ago, last summer
  seen_before.answer:
    - An osteopath, twice
  cause.lifting:
    - I was hauling a fridge
    - Yes, picking up a sack of soil
    - Shifting crates at the warehouse
  cause.injury:
    - I came off my bike
    - Somebody rear-ended my car
    - Yes, I took a tumble on the stairs
  cause.no:
    - No, there was no accident
    - It simply appeared one day
    - Not that I recall
  lifting.answer:
    - Within seconds
  injury.answer:
    - Yes, by ambulance
  site.answer:
    - Just above my belt
  character.answer:
    - Like a knife
  severity.answer:
    - Eight, easily
  radiation.yes:
    - Yes, into my right leg
    - It travels to my backside
    - It radiates to my thigh
  radiation.no:
    - No, it's all in the back
    - It doesn't go anywhere
    - It keeps to the one area
  radiation_far.answer:
    - To my heel
  course.yes:
    - Yes, around the clock
    - There's no break from it
    - It's always with me
  course.no:
    - No, it's on and off
    - It comes in waves
    - Just now and again
  spells.answer:
    - Twenty minutes or so
  worse.answer:
    - Getting out of a chair
  better.answer:
    - Lying on the floor
  earlier.yes:
    - Yes, back in college
    - On and off over the years
    - I had a bout last year
  earlier.no:
    - No, not once
    - Never in my life
    - It's a first for me
  earlier_cause.answer:
    - Shoveling snow
  control.yes:
    - Yes, I've been leaking urine
    - I didn't make it to the toilet twice
    - I'm afraid I have
  control.no:
    - No, that's all fine
    - Nothing like that, thankfully
    - Both are under control
  urgent.answer:
    - Now that you ask, a little
  numbness.yes:
    - Yes, a prickly feeling
    - Some numbness, yes
    - I get a tingly sensation
  numbness.no:
    - No, neither
    - Sensation is fine
    - I haven't felt any
  numbness_site.answer:
    - The sole of my foot
  weakness.answer:
    - I keep tripping
  fever.answer:
    - I felt hot last night
  weight.yes:
    - I've dropped a stone
    - Yes, I'm fifteen pounds lighter
    - I've gained quite a bit
  weight.no:
    - No, it's steady
    - Same as last year
    - The scales haven't budged
  weight_meant.answer:
    - No, it just fell off
  night.answer:
    - I barely get a wink
  other.urinary:
    - I'm peeing all the time
    - My waterworks aren't right
    - Yes, constant trips to the restroom
  other.something:
    - My ankle has been sore
    - Yes, some heartburn
    - I've been getting dizzy
  other.no:
    - No, only this
    - That's the lot
    - Apart from that I'm okay
  other_more.answer:
    - It's worse after meals
  urine_onset.answer:
    - Around Christmas
  urine_often.answer:
    - Every ninety minutes
  urine_pain.answer:
    - A slight sting
  urine_blood.answer:
    - None I could see
  illnesses.answer:
    - An underactive thyroid
  operations.answer:
    - My gallbladder
  medicines.ibuprofen:
    - Only ibuprofen
    - I've been living on Advil
    - Lisinopril, plus Motrin this week
  medicines.others:
    - Insulin
    - Yes, something for cholesterol
    - Omeprazole and warfarin
  medicines.no:
    - No, no tablets
    - Not a single one
    - I'm not taking anything
  dose.answer:
    - Two with each meal
  supplements.answer:
    - Glucosamine
  allergies.yes:
    - Yes, amoxicillin
    - Shellfish
    - I react to bee stings
  allergies.no:
    - No, none
    - I'm not allergic to a thing
    - Not to my knowledge
  reaction.answer:
    - I get itchy all over
  family.answer:
    - Diabetes on my dad's side
  work.answer:
    - I teach school
  home.answer:
    - My parents
  smoking.yes:
    - Yes, I'm afraid so
    - I roll my own
    - Since I was sixteen
  smoking.no:
    - No, never have
    - I gave it up long ago
    - Not me
  smoking_amount.answer:
    - Fifteen or so daily
  alcohol.yes:
    - Yes, in moderation
    - I'm fond of whiskey
    - At parties I do
  alcohol.no:
    - No, I'm sober
    - Not a drop
    - I stay away from it
  alcohol_amount.answer:
    - Four pints a week
  drugs.answer:
    - Nothing of the sort
  sexual.answer:
    - Yes, with my boyfriend
  effect.answer:
    - I can't even drive
  mood.answer:
    - Fed up
  ideas.answer:
    - Wear and tear, I expect
  summary.answer:
    - Correct
  questions.answer:
    - Is it safe to exercise?
  onset.long_ago + seen_before.answer:
    - Two years ago, and I've seen a physio for it
  cause.lifting + lifting.answer:
    - I heaved a suitcase and it hurt instantly
  cause.injury + injury.answer:
    - I fell from a roof and was taken to the ER
  radiation.yes + radiation_far.answer:
    - It runs down my leg as far as the foot
  course.no + spells.answer:
    - No, I get attacks of about ten minutes
  earlier.yes + earlier_cause.answer:
    - Yes, once after a rugby match
  numbness.yes + numbness_site.answer:
    - My left toes are numb
  weight.yes + weight_meant.answer:
    - I've lost a lot without dieting
  other.urinary + urine_onset.answer:
    - I've been peeing constantly since March
  medicines.ibuprofen + dose.answer:
    - Ibuprofen, 600 mg three times daily
  allergies.yes + reaction.answer:
    - Aspirin makes my lips swell
  smoking.yes + smoking_amount.answer:
    - Half a pack daily
  alcohol.yes + alcohol_amount.answer:
    - A couple of beers each evening
