topic: Medicines
questions:
  how much:
    falls_under: are you taking any medication
    denies: [medicines]
    phrasings:
      - how much exactly
      - about how much
      - roughly how much
      - how many
      - and how much
      - how much would you say
      - how much of it
      - like how many
      - how much roughly
      - what amount
      - how many would that be
      - about how many
      - what sort of amount are we talking
      - can you put a number on that
      - give me a ballpark figure
      - a little or a lot
      - how many would that be, give or take
      - what kind of quantity
      - if you had to guess, how much
      - and that comes to how many altogether
      - just a couple or more than that
      - what does that add up to
    patterns:
      - (< {about roughly and} how [much many] >)
  tell me more about the {medicine}:
    role: medicine
    kind: open
    phrasings:
      - tell me about the {medicine}
      - can you say more about the {medicine}
      - what about the {medicine}
      - i'd like to hear more about your {medicine}
      - what is {medicine}
      - you mentioned {medicine}
      - tell me more about that medicine
      - could you elaborate on the {medicine}
      - let's talk about the {medicine}
      - what can you tell me about the {medicine}
      - explain how you use the {medicine}
      - so you take {medicine}
      - what's the story with the {medicine}
      - fill me in on the {medicine}
      - i'm not familiar with {medicine}, what is it
      - go on about the {medicine}
      - you mentioned {medicine} earlier, could you expand on that
      - talk me through this {medicine} you're on
      - can we circle back to the {medicine} for a second
      - what's the deal with your {medicine}
      - give me a bit of background on the {medicine}
      - go on, you were saying about the {medicine}
      - what should i know about you and the {medicine}
      - i'm curious about that {medicine}, give me the rundown
    patterns:
      - ([tell talk hear say] *~3 about *~2 ~medicine)
      - (< what be ~medicine >)
  how often do you take the {medicine}:
    falls_under: tell me more about the {medicine}
    phrasings:
      - how often are you using the {medicine}
      - how frequently do you take {medicine}
      - how many times a day do you use the {medicine}
      - how many times per day are you taking it
      - how often do you take them
      - how often have you been taking that
      - how frequently are you taking the medicine
      - do you take the {medicine} daily
      - how often do you need the {medicine}
      - how many hours between doses
      - is it once a day or more
      - do you take it regularly or as needed
      - "{medicine} how often"
      - how regularly do you take those pills
      - how often do you use that medication
      - how many doses a day
      - and how often for the {medicine}
      - how ofen do you take {medicine}
      - how often do you have to take it
      - what is your schedule for taking the {medicine}
      - are you taking {medicine} around the clock
      - how many times have you taken it each day
      - how often do you take it
      - how often are you taking it
      - is the {medicine} every day or just now and then
      - how many hours apart do you take it
      - do you take it morning and night
      - how many times in 24 hours do you have the {medicine}
      - frequency of the {medicine}
      - about how many times in a day are you needing the {medicine}
      - are you taking the {medicine} every few hours
      - is the {medicine} an everyday thing or just as and when
      - how frequently do you find yourself reaching for it
      - is that once a day or morning and night
      - how many days out of the week would you need the {medicine}
      - are you taking those round the clock or only now and again
    patterns:
      - (how [often frequently regularly] *~5 [~medicine ~med_word ~med_pill])
      - (![walk break shower bath] how [often frequently regularly] *~4 take)
      - (how many time *~6 [take ~medicine])
      - (take *~2 [it them ~medicine] [daily "every day"])
      - (how [often frequently] *~4 give)
  how long have you been taking the {medicine}:
    falls_under: tell me more about the {medicine}
    phrasings:
      - how long have you been on {medicine}
      - how long have you taken it
      - when did you start the {medicine}
      - when did you start taking that
      - for how long have you used the {medicine}
      - since when have you been taking them
      - how many days have you been taking {medicine}
      - how long have you been on that medicine
      - have you been taking it for long
      - when did you first go on {medicine}
      - how long have you been using those pills
      - is the {medicine} new for you
      - how many years have you been on the {medicine}
      - when were you put on {medicine}
      - is the {medicine} a long-term thing
      - how long ago did you begin using it
      - how far back does the {medicine} go
      - have you been on it for weeks, months or years
      - when did you first go on those tablets
      - since when has the {medicine} been part of your routine
      - have you been on the {medicine} a good while
      - how old were you when they started you on it
      - how many years have you been on that one now
      - was the {medicine} only started recently or ages ago
      - do you remember when you got your very first box of {medicine}
      - all told, how long have you been relying on them
    patterns:
      - (!ago how long *~4 [take use on] *~2 [~medicine ~med_word ~med_pill it that them])
      - (when *~3 [start begin] *~2 [taking ~medicine])
  did the {medicine} help:
    falls_under: tell me more about the {medicine}
    phrasings:
      - does the {medicine} help
      - is the {medicine} working
      - has the {medicine} been helping
      - does {medicine} relieve it
      - did the medicine help at all
      - do the pills work
      - how well does the {medicine} work
      - do you get any relief from the {medicine}
      - does taking it help
      - did that medication make a difference
      - how much does the {medicine} help
      - is it better after you take the {medicine}
      - so the {medicine} helps a little
      - has the medication been effective
      - does the {medicine} take the edge off
      - how long does the relief from the {medicine} last
      - do you feel better when you take it
      - does it help
      - did that work
      - does the {medicine} make it go away completely
      - is the {medicine} doing anything
      - does that make it better
      - how has the {medicine} been working for you
      - does it get better after you take the {medicine}
      - has the {medicine} helped much
      - does that help it feel better
      - does that relieve it
      - how much does it help
      - is it any better once you take it
      - did the {medicine} touch it
      - any benefit from the {medicine}
      - have you noticed a difference since starting the {medicine}
      - does the {medicine} bring the pain down
      - was the {medicine} any use
      - are the tablets doing the trick
      - when you take the {medicine}, does the {complaint} improve
      - has taking {medicine} given you any relief
      - how effective is the {medicine} for you
      - do you perk up afterwards
      - do you get any benefit from them
      - has it done you any good
      - did the {medicine} take the edge off
      - did those tablets touch it at all
      - have you got any joy out of the {medicine}
      - once it kicked in, did you feel any better
      - would you say the {medicine} has made a dent in it
    patterns:
      - (![~med_other any what take] [~medicine (the ~med_word)] *~2 [help work relieve effective ease])
      - (![~med_other] ~medicine make *~3 better)
      - (![~med_other] [relief better] *~4 [from after with] *~3 ~medicine)
      - (how *~2 ~medicine work)
      - (< {~talk_filler} {how} do [it that] [help work] {"at all"} {much} >)
      - (![~med_other what anything] better *~2 [after when] you take)
      - (respond to ~medicine)
  how much {medicine} have you taken:
    falls_under: tell me more about the {medicine}
    phrasings:
      - how much {medicine}
      - how much {medicine} do you use
      - how much of the {medicine} are you taking
      - how much do you take
      - how much of it do you take
      - how much have you been taking
      - how much did you take
      - how many pills do you take
      - how many tablets a day
      - how many {medicine} do you take in a day
      - how many do you take at a time
      - how much medication are you using
      - how much {medicine} a day
      - how much {medicine} did you take
      - what amount of {medicine} do you take
      - how many of them have you taken
      - how much {medicine} would you say you go through
      - about how much {medicine} are you using each day
      - and how much of that are you taking
      - how much {medicine} do you take each time
      - how many {medicine} tablets
      - how much of the medicine do you take daily
      - are you taking a lot of {medicine}
      - how much {medicine} in total
      - how much are you taking, and how often
      - how mcuh {medicine} do you take
      - can you tell me how much {medicine} you have been using
      - how much {medicine} does it take
      - one pill or two
      - what quantity do you take
      - how much {medicine} are you taking
      - how much {medicine} do you take
      - how much are you taking
      - how much medicine are you taking
      - how much do you take at a time
      - how many {medicine} are you getting through
      - two tablets at a time or more
      - what's the most {medicine} you've had in a day
      - how many capsules each time
      - total daily amount of {medicine}
      - what amount of the {medicine} have you needed to get through the day
      - how many of the {medicine} pills do you swallow at once
      - how many of those are you getting through in a day
      - all told, how much {medicine} have you had since it started
      - do you pop one or a couple each go
      - how much of the packet of {medicine} have you used up
      - what's the most tablets you've had in twenty four hours
    patterns:
      - (how [much many] {of} {the} [~medicine ~med_word ~med_pill])
      - (![times days lifting off ~habit_fluid] how [much many] *~5 you *~1 take)
      - (how much *~3 at a time)
  what was the dose of {medicine}:
    check: Do you mean, what dose of {medicine} do I take?
    falls_under: tell me more about the {medicine}
    phrasings:
      - dose
      - dosage
      - what dosage
      - what is the dose of the {medicine}
      - what is the dosage
      - what dose do you take
      - what strength is the {medicine}
      - how many milligrams
      - how many mg of {medicine}
      - do you know the dose
      - do you remember the dosage of your {medicine}
      - what dose of {medicine} are you on
      - which strength do you use
      - what size tablets are they
      - is it 200 mg
      - what is your {medicine} dose
      - at what dose
      - what dosage of {medicine} do you use
      - and the dose
      - can you tell me the dosage you take
      - how many milligrams is each pill
      - what strength
      - is it regular or extra strength
      - "{medicine} dosage"
      - what dose have you been using
      - do you know how many mg those are
      - how strong are the pills
      - what doseage do you take
      - what dose of it did you take
      - what does the bottle say the dose is
      - how big a dose are you taking
      - what dose
      - what dose are you on
      - what is the dose
      - what mg is the {medicine}
      - are they the 200s or the 400s
      - is it low dose or full strength
      - what's written on the box for strength
      - which dose of {medicine} were you given
      - what strength does it say on the box
      - do you know how many milligrams each one is
      - are you on the low dose or the high dose of {medicine}
      - are those the five hundreds or the two fifties
      - how strong is the {medicine} they've got you on
    patterns:
      - (![last many] [what which know remember] *~3 [dose dosage])
      - (how many [mg milligram])
      - ([dose dosage strength] of *~1 ~medicine)
      - (< {the} [dose dosage] >)
  when did you take the {medicine}:
    falls_under: tell me more about the {medicine}
    phrasings:
      - when did you last take the {medicine}
      - when was your last dose
      - when do you take the {medicine}
      - what time did you take it
      - when was the last time you took {medicine}
      - what time of day do you take it
      - how long ago did you take the {medicine}
      - when did you last have some
      - when do you usually take them
      - when did you take the medicine
      - how many hours since your last {medicine}
      - when was the most recent tablet
      - do you take it at bedtime or with breakfast
      - what time was the last one you took
      - how long ago did you last have some {medicine}
      - what time did you get that dose down you
      - was your most recent one last night or this morning
      - when did you last reach for the {medicine}
      - do you have it first thing or at bedtime
      - at what point in the day did you swallow the {medicine}
      - when did she last have a spoonful of {medicine}
      - can you pin down the hour you took those tablets
      - how recently did you pop one
      - what did the clock say when you had the {medicine}
    patterns:
      - (![better help] when *~1 you {last usually} take *~2 [~medicine ~med_word it them])
      - (last [dose (time you take)])
  did you take {medicine} today:
    falls_under: tell me more about the {medicine}
    phrasings:
      - have you had any {medicine} today
      - did you take it this morning
      - have you taken any today
      - any {medicine} so far today
      - did you take the {medicine} before coming in
      - have you taken your medicine today
      - did you have a dose today
      - are you on {medicine} right now
      - did you take any pills this morning
      - have you taken the {medicine} yet today
      - had your {medicine} yet this morning
      - any {medicine} in your system now
      - have you had today's dose
      - did you have some {medicine} before you came
      - did you remember your {medicine} this morning
      - has any {medicine} gone down since you woke up
      - did you get your tablets in before you left the house
      - is there any {medicine} in your system from earlier today
      - have you already had one today
      - did you have the {medicine} with breakfast as usual
      - has he been given any {medicine} since getting up
      - did you manage to fit the {medicine} in ahead of this appointment
      - you've had your morning pills, i take it
    patterns:
      - (![how when] take *~2 [~medicine ~med_word it any] *~1 [today "this morning"])
  any side effects from the {medicine}:
    falls_under: tell me more about the {medicine}
    phrasings:
      - any side effects
      - does the {medicine} give you side effects
      - have you had problems with the {medicine}
      - does the {medicine} upset your stomach
      - are you tolerating it well
      - have you noticed side effects from your medicines
      - does the {medicine} agree with you
      - any ill effects from taking it
      - any trouble since starting the {medicine}
      - do the pills cause any side effects
      - has the {medicine} caused you any bother
      - any bad effects from the tablets
      - does the {medicine} make you drowsy or queasy
      - do you get on alright with the {medicine}
      - does the {medicine} disagree with you at all
      - have those tablets been upsetting your stomach
      - do you feel funny after taking it
      - any unwanted effects you'd put down to the {medicine}
      - has the {medicine} been giving you any grief
      - have you noticed any downsides to being on it
      - does it knock you out or make you woozy when you take it
      - has the {medicine} thrown up anything unpleasant, a rash or a cough say
      - are you finding the {medicine} hard to tolerate
      - do those pills do anything to you that they shouldn't
    patterns:
      - (side effect)
