topic: Work and education
questions:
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
      - is it manual work
      - is there much bending and crouching in your job
      - is it a desk job or an active one
      - is your work hard on your body
      - is it hard graft, what you do
      - does your work take it out of you physically
      - are you on your feet and on the go for the whole shift
      - would you call it backbreaking work
      - does the job take a toll on your body
      - do you work up a sweat doing your job
      - is there a lot of grunt work in what you do
      - does your line of work call for much strength and stamina
      - is it a strenuous sort of job
      - do you come home from work bodily worn out from the labour
    patterns:
      - (![therapy therapist exam] !~complaint << ~work_job [physically physical strenuous manual] >>)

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
      - how much lifting does your job take
      - do you often move heavy things for your job
      - so you bend a lot at work
      - does your job require you to move things a lot
      - does your job have you carrying heavy things
      - do you lift engines or tires on the job
      - how much weight do you handle at work
      - does the job have you lugging heavy things about
      - do you have to shift big loads on your shift, boxes or sacks say
      - is there much manual handling in your role
      - are you hauling heavy gear around for work
      - does your job mean picking up anything weighty, like patients or furniture
    patterns:
      - (!were !when !happen !did !~complaint << ~work_job [lift lifting carry] >>)
      - (!were !when !did do you *~4 heavy lifting)
      - (![were when did] how much lifting)
      - (![were when did ~complaint] << ~work_job heavy [object thing load] >>)

  is your job pleasurable:
    check: Do you mean, do I enjoy my job?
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
      - do you enjoy your job
      - do you like your job
      - do you enjoy your work
      - how do you like your job
      - how do you like it
      - are you happy in your job
      - do you get a kick out of your work
      - is your work something you enjoy
      - do you find the job rewarding
      - do you get a kick out of what you do for work
      - do you look forward to going in to work
      - is it a job you love
      - would you say you're happy in your work
      - does your career give you a sense of fulfilment
    patterns:
      - (!outside !note !would you *~1 [like enjoy love] [you a] ~work_job)
      - (!outside << ~work_job [satisfied satisfying rewarding fulfilling enjoyable] >>)
      - (happy [with at in] {you} ~work_job)
      - (!outside [enjoyment pleasure satisfaction] [in from] you ~work_job)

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
      - is there much pressure at work
      - does your job stress you out
      - any burnout from work
      - does work get on top of you
      - are you under the cosh at work
      - do the deadlines and targets wind you up
      - does the job leave you frazzled
      - would you say work is burning you out
      - is your workplace a bit of a pressure cooker
      - do you feel snowed under in your job
      - does your work take a toll on your nerves
      - is the boss putting you under a lot of strain
      - is it a full on, nerve racking sort of job
    patterns:
      - (!home << ~work_job [stress stressful stressed stressor] >>)
      - ([overworked burnout])

  do you have exposure to chemicals:
    check: Do you mean, am I exposed to chemicals?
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
      - are you around fumes, dust or solvents
      - any asbestos exposure
      - any occupational hazards
      - do you handle anything toxic on the job
      - do you come into contact with any nasty substances at work
      - are you around anything toxic, like pesticides or paint stripper
      - has any job had you breathing in coal dust or silica
      - do you work with stuff you need a mask or respirator for
      - does your job put you near lead, mercury or that sort of thing
      - do you get harsh cleaning products or dyes on your skin at work
      - is the air where you work full of vapours or sprays
      - over your working life, have you been around hazardous materials
      - do you deal with anything that carries a poison warning label
      - have you spent time around welding smoke or industrial gases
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
      - what's your educational background
      - tell me about your education
      - did you graduate from high school
      - what's your highest level of education
      - any trade school or degree
      - are you still in education
      - have you finished your schooling
      - how old were you when you left school
      - did you stay on for a levels or university
      - what's the highest grade you finished
      - what qualifications did you come away with
      - where did you leave off with your studies, high school or beyond
    patterns:
      - (!patient you *~4 [education educational schooling])
      - (!football you *~3 [college university (high school)])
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
      - did you serve in the forces
      - were you in the army or navy
      - did you ever do a stint in the army
      - are you ex forces
      - have you spent any time in uniform, navy or air force say
      - were you ever deployed or sent on a tour of duty
      - did you do national service
      - were you ever called up or drafted
      - have you served your country at any point
      - do you have a background in the marines or the reserves
      - were you in the service when you were younger
      - have you ever been a soldier
    patterns:
      - ([military veteran army navy marines (armed forces)])
