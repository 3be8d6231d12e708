topic: Review of systems, urinary and genital
concepts:
  ros_urinate: [urinate, urination, urinating, pee, peeing, void, urine, urinary]
questions:
  do you have any bladder problems:
    replies: No, no trouble with my bladder.
    denies: [bladder problems, urinary problems]
    phrasings:
      - bladder problems
      - any bladder trouble
      - any bladder issues
      - any urinary symptoms
      - any urinary problems
      - do you have issues with your bladder
      - is your bladder working normally
      - any other urinary symptoms
      - are you able to urinate
      - can you pee okay
      - so no bladder trouble
      - any bowel or bladder problems
      - any changes in your bowel or bladder habits
      - any trouble with your waterworks
      - are your waterworks okay
      - any problems with your wee
      - are you passing water normally
      - how are the waterworks
      - is everything normal with your bladder
      - bladder behaving itself
      - have there been any changes with your bladder
      - any problems with your urine
      - any problems going to the loo
      - can you go to the bathroom all right
      - have your waterworks been playing up
      - does your bladder give you any grief
      - is anything amiss in the bladder department
    patterns:
      - (![~hx_kin ~hx_past ~ros_detail control how what] any *~2 [bladder urinary] [~hx_problem symptom])
      - (![~hx_kin ~hx_past ~ros_detail control] ~hx_problem with *~3 bladder)
      - ([can able] {you} {to} [urinate pee] {okay} {normally} >)
  do you have any problems urinating:
    falls_under: do you have any bladder problems
    denies: [bladder problems, urinary problems]
    phrasings:
      - any trouble urinating
      - any difficulty peeing
      - problems with urination
      - do you have trouble passing urine
      - is it hard to urinate
      - any issues when you pee
      - any changes in urination
      - how is your urination
      - are you urinating normally
      - any problems going to the bathroom
      - is peeing a problem for you
      - are you weeing okay
      - any bother passing water
      - anything different when you pee
      - any trouble when you void
      - any trouble when you go to the toilet
      - is going for a wee a struggle at all
      - do you run into difficulty when you take a leak
    patterns:
      - (![~hx_kin ~hx_past ~ros_detail frequent] [any have] *~1 [problem trouble difficulty issue] {with} [urinate urination pee])
  how about your bladder:
    falls_under: do you have any bladder problems
    denies: [bladder problems, urinary problems]
    phrasings:
      - what about your bladder
      - and your bladder
      - how is your bladder
      - bladder
      - how has your bladder been
      - anything with your bladder
      - any bladder changes
      - is your bladder okay
      - anything different about your bladder
      - and what's the story with the waterworks
      - how are things on the bladder front
      - turning to your bladder, how's that been
    patterns:
      - ([how what] [about be] you bladder)
      - (![bowel] change *~2 you bladder)
  have you had any past bladder problems:
    replies: No, I never had bladder trouble in the past.
    denies: [past bladder problems, urinary infections]
    phrasings:
      - any history of bladder problems
      - have you had bladder trouble before
      - any previous urinary problems
      - have you ever had a urinary tract infection
      - any utis in the past
      - ever had a bladder infection
      - did you ever have bladder issues
      - any prior bladder conditions
      - do you get urine infections
      - have you ever had problems with your bladder
      - ever had urine infections before
      - any bladder trouble in earlier years
      - any history of urinary issues
      - have your waterworks ever given you bother in years gone by
      - have you been prone to cystitis or water infections before
      - did you ever have to be treated for something with your bladder
    patterns:
      - (![~hx_kin] ~hx_past *~4 bladder)
      - (![~hx_kin] [uti utis ([bladder tract urine] infection)])
  do you have frequent urination:
    falls_under: do you have any bladder problems
    denies: [frequent urination]
    phrasings:
      - are you urinating more than usual
      - do you pee a lot
      - any urinary frequency
      - are you going to the bathroom more often
      - any increase in urination
      - have you been peeing more
      - do you have to urinate frequently
      - any frequent urination
      - have you noticed needing to pee more often
      - any polyuria
      - are you going to the loo more than usual
      - any increase in how often you wee
      - are you running to the bathroom more
      - have you been needing to urinate more than normal
      - are you peeing more frequently
      - are you forever nipping off for a wee
      - do you seem to be passing water every five minutes
      - are you making more pit stops to pee than you used to
    patterns:
      - (![~ros_detail how what night] you *~2 [urinate pee] [frequently "a lot" "more than" "more often"])
      - (< {do} {you} {have} any [(frequent urination) (urinary frequency)] >)
  how often do you urinate:
    replies: A normal amount, maybe five or six times a day.
    denies: [frequent urination]
    phrasings:
      - how often do you pee
      - how many times a day do you urinate
      - how often are you going to the bathroom
      - how frequently do you have to pee
      - how many times do you pee in a day
      - how often are you urinating
      - how many trips to the bathroom a day
      - about how often do you need to go
      - how often do you use the restroom
      - how many times per day do you pass urine
      - how long can you go between urinating
      - how often do you empty your bladder
      - how often do you feel the urge to pee
      - how much are you urinating
      - are you going every hour
      - how many times would you say you urinate daily
      - how often do you void
      - how often have you been urinating lately
      - can you estimate how many times you pee
      - how often do you urniate
      - how frequently do you need the toilet
      - how many times a day did you urinate before
      - and how often are you peeing now
      - how often do you normally urinate
      - how frequently do you urinate
      - how many times do you need to urinate
      - how often are you having to wee
      - how many times a day are you passing water
      - how many times a day do you pee
      - how many bathroom trips in a day
      - how long can you go between wees
      - how frequently are you passing water
      - roughly how many times are you urinating in 24 hours
      - how often do you find you need the restroom
      - when did you last pass urine
      - when did you last have a wee
      - how many wees would you do in a typical day
      - how long can you go between trips to pass water
      - are you peeing every hour or more like every four
    patterns:
      - (![night] how [often frequently] *~6 [urinate pee void bathroom restroom toilet])
      - (![night] how many time *~9 [urinate pee void bathroom restroom toilet])
      - (![night] how [often frequently] [do be] you *~3 [urinate pee])
  do you get up at night to urinate:
    falls_under: do you have any bladder problems
    denies: [getting up at night to urinate, nocturia]
    phrasings:
      - nocturia
      - do you wake up to pee
      - how many times do you urinate at night
      - do you have to use the bathroom during the night
      - are you up at night to pass urine
      - how often do you get up to pee overnight
      - any nighttime urination
      - do you pee at night
      - does your bladder wake you
      - any trips to the toilet at night
      - how many times a night do you go to the toilet
      - do you have to pee overnight
      - does needing a wee get you out of bed
      - are you traipsing to the loo in the small hours
      - once you've turned in, do you have to get back up to pass water
    patterns:
      - ([wake (get up)] *~5 to [urinate pee (*~3 bathroom)])
      - (how [often many] * [urinate pee bathroom] *~3 night)
      - (nocturia)
  do you have a weak stream:
    falls_under: do you have any bladder problems
    denies: [weak stream]
    phrasings:
      - weak stream
      - how is your stream
      - is your urine flow weaker
      - any change in the force of your stream
      - does the stream stop and start
      - is your flow strong
      - is the urine slow to come out
      - has your stream changed
      - do you have a good stream
      - any decrease in urine flow
      - is the flow poor
      - does your stream stop and start
      - has the pressure of your pee dropped
      - has your flow slowed to a trickle
      - has the pressure dropped off when you pass water
      - does your wee come out with less force than it used to
    patterns:
      - (![start] stream)
      - ([urine urinary weak] [flow stream])
  do you have trouble starting to urinate:
    falls_under: do you have any bladder problems
    denies: [hesitancy, straining to urinate]
    phrasings:
      - hesitancy
      - any hesitancy
      - is it hard to start your stream
      - do you have to push to pee
      - do you wait for the urine to start
      - any straining when you urinate
      - any difficulty initiating urination
      - does it take a while to get going when you pee
      - do you need to bear down to urinate
      - any trouble getting the flow started
      - do you have to wait for it to come
      - do you strain to get going
      - do you stand at the toilet for ages before anything happens
      - do you have to push to get the wee flowing
      - is it hard to get things under way when you go to pass water
    patterns:
      - ([hesitancy hesitation])
      - ([trouble difficulty hard] *~1 [start initiate] *~2 [~ros_urinate stream flow])
      - ([strain push] *~3 [urinate pee])
  do you have urinary urgency:
    falls_under: do you have any bladder problems
    denies: [urgency]
    phrasings:
      - urgency
      - any urgency
      - do you get a sudden urge to pee
      - do you have to rush to the bathroom
      - is it hard to hold your urine
      - when you need to go is it urgent
      - can you wait when you need to urinate
      - any strong urges to urinate
      - do you feel you have to go right away
      - so no urgency
      - do you have to rush to the toilet
      - do you get a sudden need to pee
      - can you hold it when the urge comes
      - when you need a wee, do you have to drop everything and go
      - do you find you're bursting for a pee with no warning
      - is it a mad dash for the loo once your bladder calls
    patterns:
      - (urgency)
      - ([sudden strong] urge)
      - (rush to *~1 [bathroom toilet restroom])
  do you dribble after urinating:
    falls_under: do you have any bladder problems
    denies: [dribbling]
    phrasings:
      - dribbling
      - any dribbling
      - do you drip after you finish
      - any dribble at the end
      - does urine trickle out afterward
      - any post void dribbling
      - do you keep dripping after peeing
      - have you noticed dribbling
      - a few drops after you are done
      - so no dribbling
      - any drips after you finish
      - does it trickle at the end
      - any terminal dribbling
      - do a few drops escape after you've zipped up
      - does it carry on dripping once you think you've finished weeing
      - do you get a damp patch just after you've passed water
    patterns:
      - ([dribble dribbling])
  does your bladder empty completely:
    falls_under: do you have any bladder problems
    denies: [incomplete emptying]
    phrasings:
      - incomplete emptying
      - do you feel empty after you pee
      - can you fully empty your bladder
      - does it feel like urine is left over
      - do you still feel full after urinating
      - any urinary retention
      - do you need to go again right after
      - are you able to get it all out
      - do you void completely
      - any trouble emptying your bladder
      - do you feel there's some left after you go
      - can you empty it completely
      - do you feel you've got it all out after a wee
      - once you've passed water, does it feel like you're properly done
      - are you able to drain your bladder right down when you pee
    patterns:
      - (![often hurt] << empty [bladder completely fully ~ros_urinate] >>)
      - ([urinary urine] retention)
