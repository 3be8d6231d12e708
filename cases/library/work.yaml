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
    patterns:
      - (for a living)
      - (what *~2 you do for *~1 [work job employment])
      - (what be you {current} [job occupation profession career employment])
      - (what [kind type sort line] of [work job] *~2 you)
      - (do you [work (have a job)] >)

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
    patterns:
      - (!able be you [currently still presently] working)
      - (be you working [now currently right])
      - (be you [retired unemployed])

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
    patterns:
      - (!~complaint where *~3 you *~1 [work employed])
      - (who *~2 you work for)
      - (you employer)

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
    patterns:
      - (!~complaint tell *~4 about you [job work])
      - (describe you [job work])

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
    patterns:
      - (!~complaint !affect how [be have] {you} [work job business] {be} {go} >)
      - (how be things *~2 [work job])

  how long have you been a worker:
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
    patterns:
      - (!off !out !miss !unable !able !~complaint !~medicine how long have you *~3 [work job employed])
      - (!off how many year *~5 [work job])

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
    patterns:
      - (!miss how many [hour day] *~5 you *~1 work)
      - (how much do you *~1 work >)
      - ([full part] time)

  is your job physically demanding:
    falls_under: what do you do for a living
    phrasings:
      - is your work very physical
      - is it a strenuous job
      - do you do manual labor
      - is your job hard on your body
      - are you on your feet all day at work
      - is it a desk job or a physical one
      - does your work take a lot of physical effort
      - that sounds like physically hard work
      - is your job labor intensive
      - how physical is your job
      - do you sit a lot at work
      - is your job an active one
    patterns:
      - (!therapy !exam !~complaint << ~work_job [physically physical strenuous manual] >>)

  do you do any heavy lifting at work:
    falls_under: what do you do for a living
    phrasings:
      - does your job involve lifting
      - do you carry heavy things at work
      - is there a lot of lifting in your work
      - do you have to lift much on the job
      - how much weight do you lift at work
      - does your work call for bending and lifting
      - do you regularly lift heavy things
      - any heavy lifting on the job
      - do you move heavy equipment at work
      - so you lift a lot at work
      - are you often lifting heavy loads
      - is heavy lifting part of your job
      - do you do much heavy lifting
      - do you bend or twist a lot for your job
      - how often do you have to lift things
      - does your job require carrying heavy items
      - do you usually do a lot of lifting
    patterns:
      - (!were !when !happen !did !~complaint << ~work_job [lift lifting carry] >>)
      - (!were !when !did do you *~4 heavy lifting)

  is your job pleasurable:
    falls_under: what do you do for a living
    phrasings:
      - do you like what you do
      - are you happy with your job
      - do you enjoy what you do for a living
      - is your work satisfying
      - do you love your job
      - do you find your work rewarding
      - how do you feel about your job
      - is it a good job
      - are you satisfied at work
      - do you like working there
      - so you enjoy your work
      - is your job fun
      - do you like the work
      - is your work fulfilling
      - do you like going to work
      - what do you like about your job
      - do you enjoy it
      - do you like it there
      - are you content in your career
      - do you enjoy that line of work
      - do you get pleasure from your work
      - do you like your job or is it just a paycheck
      - do you enjoi your work
      - how are you liking the job
      - is the work enjoyable
    patterns:
      - (!outside !note !would you *~1 [like enjoy love] [you a] ~work_job)
      - (!outside << ~work_job [satisfied satisfying rewarding fulfilling enjoyable] >>)
      - (happy [with at in] {you} ~work_job)

  is your job stressful:
    falls_under: what do you do for a living
    phrasings:
      - do you get stressed at work
      - is there much stress in your job
      - any work stress
      - are you under pressure at work
      - how stressful is your work
      - does your job cause you stress
      - is it a high stress job
      - that sounds like a stressful job
      - do you feel burned out at work
      - has work been stressful lately
      - is your workload too much
      - how is your stress level on the job
      - is your job mentally draining
      - do you feel overworked
      - do you find your work stressful
      - any stressors at work
    patterns:
      - (!home << ~work_job [stress stressful stressed stressor] >>)
      - ([overworked burnout])

  do you have exposure to chemicals:
    replies: No, nothing like that as far as I know.
    denies: [chemical exposure]
    phrasings:
      - are you around any chemicals at work
      - any occupational exposures
      - do you work with hazardous materials
      - are you exposed to fumes or dust
      - any contact with toxins
      - have you ever worked with asbestos
      - do you handle solvents
      - any environmental exposures
      - do you breathe in anything harmful on the job
      - are there any hazards at your workplace
      - do you wear protective equipment at work
      - any chance of carbon monoxide exposure
    patterns:
      - ([chemical toxin asbestos solvent fume fumes hazardous])
      - ([occupational environmental] [exposure hazard])

  how far did you get in school:
    replies: I finished high school and took some classes after that.
    phrasings:
      - what is your highest level of education
      - how much schooling have you had
      - did you finish high school
      - did you go to college
      - do you have a degree
      - what was the last grade you completed
      - education level
      - where did you go to school
      - tell me about your schooling
      - did you go to university or trade school
      - how many years of education do you have
      - what did you study
      - are you a student
      - do you have a diploma
      - are you still going to school
      - what kind of education did you get
      - are you a college graduate
    patterns:
      - (!patient you *~4 [education educational schooling])
      - (you *~3 [college university (high school)])
      - (!i you *~3 school)

  have you ever been in the military:
    replies: No, I never served.
    denies: [military service]
    phrasings:
      - any military service
      - are you a veteran
      - did you serve in the armed forces
      - were you in the army
      - have you ever been deployed
      - do you have a military background
      - were you ever in the service
      - did you serve in the navy or air force
      - ever been enlisted
      - so you never served
    patterns:
      - ([military veteran army navy marines (armed forces)])
