topic: Work and education
concepts:
  work_job: [work, job, occupation, workplace, career, profession]
questions:
  what do you do for a living:
    replies: I've always done office work, with regular hours. It's light work and I like it well enough.
    phrasings:
      - what's your line of work
      - what job do you have
      - what is your profession
      - occupation
      - how do you earn a living
      - what sort of job do you do
      - what type of work are you in
      - what is it you do for work
      - how do you make your money
      - what's your job title
      - what field are you in
      - can i ask what your occupation is
      - tell me what you do for a job
      - what is your current employment
      - do you have an occupation
      - have you got a job
      - do you work at all
      - are you employed anywhere
      - do you work outside the home
      - what about work, what do you do
      - and your job is
      - what is your career
      - what's your trade
      - what do you do professionally
      - what do you do for employment
      - what did you do before you retired
      - what is your day job
      - remind me what your job is
      - so, what is it that you do
      - what do you work as
      - what kind of job is it
      - what is your ocupation
      - what do you do for a livng
      - do you work or study
      - how do you support yourself
      - what are your duties at work
      - what do you do at your job
      - you mentioned work, what do you do there
      - what's your role at work
      - what are you doing for work these days
      - what business are you in
      - what do you do for work
      - what is your job
      - what is your occupation
      - do you work
      - do you have a job
      - are you employed
      - what work do you do
      - what do you usually do at work
      - and what is it you do for a living, if you don't mind my asking
      - do you work for a living
      - do you currently have a job
      - are you employed at the moment
      - what sort of work do you do
      - remind me what you do
      - do you have work
      - and what do you do work wise
      - what do you do
      - do you own your own business
      - what did a normal working day look like for you
      - what do you do in a typical day at your job
      - what line of work are you in
      - how do you earn your living
      - what's your profession
      - what sort of job have you got
      - you mentioned work, what is it that you do
      - what kind of employment do you have
      - may i ask what your occupation is
      - what's your career
      - what are you employed as
      - you work as a teacher
      - so you're a nurse, is that right
      - you work in an office
      - and you work as a driver, don't you
      - you're a builder by trade
      - do you work with children
      - is your work outdoors
      - are you employed in a factory or on a building site
      - what do you study
      - what course are you doing
      - what subject are you studying
      - how do you support yourself financially
      - what do you do for money
      - what's your source of income
      - so you're a teacher
      - and you work as a nurse, is that right
      - you said you're a driver
      - how do you earn your crust
      - what's your line of business, if you don't mind me asking
      - what do you do to pay the bills
      - what's the day job
      - what trade or profession shall i put down for you
    patterns:
      - (![long enjoy like ~kin_anyone] for a living)
      - (what *~2 you do *~1 [for at] *~1 [work job employment])
      - (what be you {current} [job occupation profession career employment] !like !status)
      - (what [kind type sort line] of [work job] *~2 you)
      - (what [work job] do you [do have])
      - (![where whereabouts often much many when] do you [work (have a job)] >)
      - (!where [(be you) (you be)] employed >)
      - (< {~talk_filler} what do you do >)
      - (what do you do *~4 day at work)
      - (what be you study)
      - (what be your major)

  are you currently working:
    falls_under: what do you do for a living
    phrasings:
      - are you working at the moment
      - are you working right now
      - are you still working
      - do you currently work
      - are you working these days
      - are you retired
      - are you presently employed
      - are you unemployed
      - so you're currently working
      - are you in work at present
      - what is your employment status
      - are you working or retired
      - do you have a job at the moment
      - are you in work or studying
      - are you off work at the moment
      - are you in work just now
      - have you got a job on the go at present
      - are you holding down a job these days
      - are you on anyone's payroll right now
      - do you go out to work at all
      - are you in paid employment, full time or otherwise
      - are you still part of the workforce
      - are you earning a wage at the minute
      - do you have a nine to five or anything like that
      - is there a job you're doing nowadays
    patterns:
      - (!able be you [currently still presently] working)
      - (!where be you working [now currently right])
      - (be you [retired unemployed])
      - (employment status)

  where do you work:
    falls_under: what do you do for a living
    phrasings:
      - where is your job
      - who do you work for
      - where are you employed
      - what company are you with
      - who is your employer
      - where's your workplace
      - what is the name of the place you work
      - do you work nearby
      - where is it that you work
      - whereabouts do you work
      - place of work
      - where do you go to work
      - is your work close to home
      - where are you working now
      - can you tell me where you work
      - which business do you work at
      - do you work in town
      - where did you say you worked
      - do you work for yourself or a company
      - and your job is where
      - who's your employer
      - which company are you with
      - what shop do you work at
      - where's your job based
      - whereabouts is your job based
      - which firm or outfit has you on its books
      - where do you head off to when you go to work
      - what's the name of the place you work at
    patterns:
      - (!~complaint where *~3 you *~1 [work employed])
      - (who *~2 you work for)
      - (!long you employer)

  tell me about your work:
    kind: open
    falls_under: what do you do for a living
    phrasings:
      - tell me about your job
      - describe your work
      - tell me more about what your job involves
      - what is your job like
      - i'd like to hear more about your work
      - what does your work entail
      - say more about your job
      - walk me through your workday
      - can you describe your job for me
      - what is your work environment like
      - give me an idea of what your job is like
      - what does your job involve
      - walk me through a normal shift
      - what are your duties
      - what kind of tasks do you do all day
      - what's a day on the job like for you
      - say more about what you do at the shop
      - what does a typical shift look like for you
      - could you run me through what your job involves
      - what do you actually get up to at work day to day
      - paint me a picture of your working life
      - what are your main duties from clocking in to clocking off
      - fill me in on the ins and outs of your role
      - i don't know much about that line of work, what does it entail
      - give me a feel for what you do once you're on the job
      - what's the setup like at your workplace
      - what does your boss have you doing most days
    patterns:
      - (!~complaint tell *~4 about you [job work])
      - (describe you [job work])
      - (what be you [job work] like)

  how is work:
    kind: open
    falls_under: what do you do for a living
    phrasings:
      - how's the job going
      - how are things on the job
      - is work going well
      - how has your job been lately
      - everything okay at work
      - how is business
      - any trouble on the job
      - how is your work life
      - how's work treating you
      - how have things been at work
      - is the job going all right
      - so work is going fine
      - how are you getting on at work
      - what about work
      - how is everything at your job
      - how was work before all this
      - is work keeping you busy
      - how's work these days
      - how is work going
      - how has work been
      - how is your work going
      - how are things going with your job
      - how about work
      - everything okay at your job
      - how are things with your boss and coworkers
      - work treating you alright
      - how have things been at the shop
      - any problems at work
      - how's the job treating you
      - how are you getting on at work these days
      - what are things like on the work front
      - is everything ticking along okay at the office
      - how's the daily grind going
    patterns:
      - (!~complaint !affect how [be have] {you} [work job business] {be} {go} >)
      - (how be things *~2 [work job])
      - ([how what] about {you} work >)

  how long have you been a worker:
    check: Do you mean, how long have I had my job?
    falls_under: what do you do for a living
    phrasings:
      - how long have you had this job
      - how many years have you been doing that work
      - how long have you been in your line of work
      - when did you start this job
      - how long have you been working
      - how long have you been with your employer
      - have you worked there long
      - how many years at your current job
      - how long have you done that for a living
      - since when have you worked there
      - have you always done this kind of work
      - how long have you been in the business
      - years on the job
      - how long have you been employed there
      - for how long have you been at that job
      - when did you begin your career
      - how many years have you done that job
      - when did you start working there
      - how long have you been in that trade
      - how many years have you been in that game
      - how long have you been with the same firm
      - when did you first get into that line of work
      - how far back do you go with your employer
      - are you new to the job or an old hand
      - how long have you been earning your living that way
      - how many years of service have you clocked up
      - what year were you taken on there
      - has it been months or years that you've held that post
      - since when have you been in the trade
    patterns:
      - (!off !out !miss !unable !able !~complaint !~medicine how long have you *~3 [work job employed])
      - (!off how many year *~5 [work job])
      - (how long *~6 for a living)

  how much do you work:
    falls_under: what do you do for a living
    phrasings:
      - what are your work hours
      - how many hours do you put in
      - do you work full time
      - full time or part time
      - how many days a week do you work
      - do you work long hours
      - what is your work schedule
      - do you work overtime
      - how long are your shifts
      - do you work nights or weekends
      - how many hours a day are you at work
      - how often do you work
      - how many hours a week do you put in
      - do you work shifts or overtime
      - what are your hours
      - how long is your working week
      - how many shifts do you pick up
      - what sort of hours are you pulling
      - is it a nine to five or longer than that
      - how many hours do you clock up with overtime
      - are you part time or full time
      - how much of your week does the job eat up
      - what time do you clock on and off
      - roughly how long are your days at work
      - are you doing forty hours or more like sixty
    patterns:
      - (!miss how many [hour day] *~5 you *~1 work)
      - (how much do you *~1 work >)
      - ([full part] time)
