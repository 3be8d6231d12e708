topic: Review of systems, nerves and senses
questions:
  do you have headaches:
    replies: No, I don't get headaches.
    denies: [headache, headaches]
    phrasings:
      - headaches
      - any headaches
      - have you had a headache
      - do you suffer from headaches
      - any head pain
      - have you been having headaches lately
      - any pain in your head
      - so no headaches
      - do you ever get a headache
      - what about headaches
      - any headache with this
      - any headaches at all with this
      - and have you had any headache
      - does your head ache
      - been getting headaches at all
      - no headache
      - has your head been pounding at all
      - do you suffer with bad heads
      - have you had a sore or throbbing head along with this
    patterns:
      - (![~hx_kin ~ros_detail how before] [any get experience no] headache >)
      - (< headache >)
  do you have numbness or tingling:
    replies: No, no numbness or tingling.
    denies: [numbness, tingling]
    phrasings:
      - numbness
      - tingling
      - any numbness
      - any tingling
      - any pins and needles
      - do your legs feel numb
      - any loss of sensation
      - any numbness in your feet or toes
      - have you lost feeling anywhere
      - do your hands tingle
      - any numbness, tingling or weakness
      - have you noticed tingling down your legs
      - any odd sensations in your limbs
      - do your feet fall asleep
      - so nothing is numb
      - any changes in sensation
      - is there any numbness with it
      - is your face numb
      - have you experienced tingling or numbness anywhere
      - any paresthesia
      - any unusual sensations or feelings
      - any pins and needles in your arms or legs at all
      - do your feet go numb
      - any odd sensations in your legs
      - is the sensation normal in your limbs
      - along with the {complaint}, has there been any numb or tingly feeling
      - do your legs or toes ever feel asleep
      - can you feel your legs properly
      - is the feeling in your feet normal
      - can you feel your hands as usual
      - do your toes have normal feeling
      - do you get pins and needles anywhere
      - does any part of you go dead, as if it's fallen asleep
      - any prickling or loss of feeling, in your fingers or toes say
    patterns:
      - (![~hx_kin urinate groin saddle genital] [numb numbness tingle tingling paresthesia "pins and needles"])
      - (![groin saddle genital] [numbness tingling] [or and] [numbness tingling])
      - (![groin saddle] [loss lose change] *~1 [sensation feeling])
  do you have saddle numbness:
    falls_under: negative symptoms
    denies: [saddle numbness]
    phrasings:
      - saddle anesthesia
      - any numbness in your groin
      - any numbness between your legs
      - can you feel it when you wipe
      - any loss of feeling around your bottom
      - is your genital area numb
      - any tingling in the saddle area
      - any numbness around the anus
      - are your inner thighs numb
      - any perineal numbness
      - any loss of feeling around your bottom or genitals
      - any numbness in the groin or inner thighs
      - has the feeling gone when you wipe yourself after the toilet
      - are you numb in the bits that would touch a bike seat
      - any pins and needles between your legs or round your back passage
    patterns:
      - ([saddle perineal])
      - ([numb numbness tingling] *~4 [groin genital anus buttock])
  do you have any weakness:
    replies: No, my strength is normal.
    denies: [weakness]
    phrasings:
      - weakness
      - any weakness
      - do your legs feel weak
      - any weakness in your arms or legs
      - have you lost any strength
      - do your legs give out
      - any weakness on one side
      - do you feel weak
      - is your foot dragging
      - any trouble gripping things
      - have you noticed leg weakness
      - so no weakness
      - any facial droop
      - any weakness in your limbs at all
      - do your legs give way
      - any loss of strength
      - have you been dropping things
      - is one side weaker
      - any trouble with muscle strength
      - have your legs been giving out on you
      - has the power gone from an arm or a leg
      - does your grip feel feeble, so that you drop things
    patterns:
      - (![~hx_kin ~ros_detail stream flow numbness tingling] ~ros_ask *~3 [weakness weak])
      - (< [weakness weak] >)
      - ([loss lose] *~1 strength)
      - (leg *~1 give [out way])
  have you ever been dizzy:
    replies: No, I haven't been dizzy.
    denies: [dizziness, dizzy, lightheadedness, vertigo]
    phrasings:
      - dizziness
      - any dizziness
      - do you get dizzy
      - have you felt lightheaded
      - any vertigo
      - does the room spin
      - any dizzy spells
      - do you feel light headed when you stand
      - have you been woozy
      - so no dizziness
      - any dizziness or lightheadedness
      - have you felt dizzy or faint at all
      - any dizziness or feeling unsteady with it
      - any lightheadedness
      - do you feel woozy on standing
      - felt giddy at all
      - do you ever come over giddy
      - has the room seemed to spin at any point
      - have you had spells where your head swims
    patterns:
      - (![~hx_kin ~ros_detail] ~ros_ask *~3 [dizzy dizziness lightheaded lightheadedness vertigo woozy "light headed"])
      - (< [dizzy dizziness lightheaded lightheadedness vertigo woozy "light headed"] >)
  have you fainted:
    falls_under: negative symptoms
    denies: [fainting, loss of consciousness]
    phrasings:
      - fainting
      - have you passed out
      - any blackouts
      - did you lose consciousness
      - any syncope
      - have you ever fainted
      - did you nearly faint
      - any fainting spells
      - did you black out
      - so you haven't collapsed
      - any funny turns or blackouts
      - did you pass out at any point
      - did you pass out
      - any loss of consciousness
      - have you collapsed
      - have you keeled over and been out cold
      - did you pass out at any point, even for a second
      - have you ever blacked out and come round on the floor
    patterns:
      - ([faint syncope blackout ([pass black] out)])
      - ([lose loss] {of} consciousness)
  do you have vision changes:
    replies: No, my eyesight is the same as ever.
    denies: [vision changes, blurred vision]
    phrasings:
      - vision
      - any changes in your vision
      - any blurry vision
      - how is your eyesight
      - any double vision
      - any trouble seeing
      - have you lost any vision
      - any problems with your eyes
      - is your sight okay
      - any visual problems
      - so your vision is normal
      - any eye pain or redness
      - how is your vision
      - any problems with your vision, blurring or anything
      - any blurring
      - are you seeing double
      - is your eyesight okay
      - any loss of sight
      - any trouble with your eyes
      - have things been looking blurry or fuzzy
      - have your eyes been playing up, seeing two of things for instance
      - has your sight gone funny at all
    patterns:
      - (![~hx_kin] [vision eyesight])
      - ([blurry blurred double you] vision)
      - (~hx_problem [seeing (with you eye)])
  are you sensitive to light or noise:
    falls_under: negative symptoms
    denies: [light sensitivity, noise sensitivity, photophobia]
    phrasings:
      - photophobia
      - does light bother you
      - any sensitivity to light
      - do loud sounds bother you
      - any sensitivity to sound
      - do bright lights hurt your eyes
      - do you need to be in a dark room
      - are you bothered by noise
      - any phonophobia
      - is light or noise hard to tolerate
      - are bright lights bothering you at all
      - does the light hurt your eyes
      - do bright lights bother you
      - do you need to lie in a dark room
      - any photophobia
      - do loud sounds make it worse
      - do you have to shut yourself away in a dark quiet room
      - does daylight make you wince and want the curtains drawn
      - do everyday sounds go right through you
    patterns:
      - ([sensitive sensitivity] to *~1 [light noise sound])
      - ([light noise] *~1 [bother sensitivity])
      - ([photophobia phonophobia])
  do you get an aura:
    falls_under: negative symptoms
    denies: [aura]
    phrasings:
      - aura
      - any aura
      - do you see flashing lights
      - any zigzag lines
      - any warning signs before it starts
      - do you see spots beforehand
      - any blind spots or sparkles
      - can you tell when one is coming
      - any visual disturbance before it begins
      - so no aura
      - any zigzags or flashing lights beforehand
      - do you get a warning before it starts
      - do you see spots before it comes on
      - did you notice anything odd with your eyes before it came on
      - do you see zigzags or flashing lights in the run up to it
      - does anything tip you off that one is on its way, like shimmering vision
      - just before it hits, do you get odd smells or sparkles
    patterns:
      - ([aura zigzag])
      - ([flashing flash] *~1 light)
  do you have a stiff neck:
    falls_under: negative symptoms
    denies: [neck stiffness, stiff neck, neck pain]
    phrasings:
      - neck stiffness
      - is your neck stiff
      - any neck pain
      - can you touch your chin to your chest
      - does your neck hurt
      - any trouble moving your neck
      - any stiffness in the neck
      - can you turn your head normally
      - any neck problems
      - so no stiff neck
      - any stiffness in your neck at all
      - can you put your chin down on your chest for me
      - can you put your chin on your chest
      - is it hard to turn your head
      - any trouble with your neck
      - is it hard to get your chin down to your chest
      - have you got a crick in your neck
      - has your neck seized up at all
    patterns:
      - (<< neck [stiff stiffness] >>)
      - (![go spread radiate] neck ~ros_ache)
  do you have trouble speaking:
    falls_under: negative symptoms
    denies: [speech problems, slurred speech]
    phrasings:
      - speech problems
      - any slurred speech
      - any trouble finding words
      - has your speech changed
      - any difficulty talking
      - are you slurring
      - can you speak normally
      - do your words come out wrong
      - has anyone said you sound different
      - how is your speech
      - any slurring
      - is it hard to find your words
      - have your words been coming out jumbled
      - has anyone said you sound drunk when you talk
      - do you struggle to get your words out
    patterns:
      - ([speech slur])
      - (~hx_problem [speak talking])
  have you been confused:
    falls_under: negative symptoms
    denies: [confusion, memory problems]
    phrasings:
      - confusion
      - any confusion
      - any memory problems
      - how is your memory
      - have you been forgetful
      - any trouble thinking clearly
      - any difficulty concentrating
      - have you felt disoriented
      - any brain fog
      - any changes in personality
      - have you felt muddled or foggy
      - any trouble concentrating
      - been disoriented at all
      - have you been getting in a muddle
      - has he seemed out of it or not with it
      - have there been times you were mixed up about where you were or what day it was
    patterns:
      - (![~hx_kin ~ros_detail] ~ros_ask *~3 [confusion confused forgetful disoriented memory])
      - (< [confusion confused forgetful disoriented memory] >)
      - (~hx_problem [concentrate remember])
  have you had seizures:
    falls_under: negative symptoms
    denies: [seizures, epilepsy]
    phrasings:
      - seizures
      - any seizures
      - have you ever had a fit
      - do you have epilepsy
      - any convulsions
      - any history of seizures
      - have you had jerking you couldn't control
      - did you have a seizure
      - so no seizures
      - ever had a convulsion
      - any fits
      - any epilepsy
      - any funny turns with jerking
      - has anyone seen you go rigid and jerk all over
      - did she start fitting at any point
    patterns:
      - (![~hx_kin] [seizure epilepsy convulsion])
  do you have trouble with balance:
    falls_under: negative symptoms
    denies: [balance problems, unsteadiness]
    phrasings:
      - balance problems
      - how is your balance
      - are you unsteady on your feet
      - any loss of coordination
      - have you been clumsy
      - do you stumble
      - any trouble keeping your balance
      - do you feel off balance
      - do you veer to one side
      - any unsteadiness
      - any coordination problems
      - do you stagger when you walk
      - have you been wobbly when you're up and about
      - do you have to hang on to the furniture to steady yourself
      - do you find yourself staggering as if you'd had a few drinks
    patterns:
      - ([you of off with] balance)
      - (![~hx_kin ~ros_detail] ~ros_ask *~3 [unsteady coordination clumsy unsteadiness])
      - (< [unsteady coordination clumsy unsteadiness] >)
      - (be you [steady unsteady] on your [foot feet])
  do you have a tremor:
    falls_under: negative symptoms
    denies: [tremor]
    phrasings:
      - tremor
      - any tremors
      - do your hands shake
      - any shakiness
      - have you noticed trembling
      - any twitching
      - any involuntary movements
      - are your hands steady
      - do you get the shakes
      - so no tremor
      - any trembling
      - do your hands shake when you hold a cup of tea
      - have your fingers become trembly
      - does any part of you quiver on its own when you're sitting still
    patterns:
      - (![~hx_kin ~ros_detail] ~ros_ask *~3 [tremor tremble shakiness twitch])
      - (< [tremor tremble shakiness twitch] >)
      - (hand shake >)
  have you had a head injury:
    falls_under: negative symptoms
    denies: [head injury]
    phrasings:
      - head injury
      - did you hit your head
      - any head trauma
      - have you had a concussion
      - any recent blow to the head
      - have you banged your head lately
      - ever been knocked out
      - did you injure your head
      - any knocks to the head
      - so no head injuries
      - did you bang your head
      - any concussions
      - have you taken a whack to the head
      - did your head hit anything on the way down
      - have you bumped or cracked your head lately, even lightly
    patterns:
      - (head [injury trauma])
      - ([hit bang bump injure] you head)
      - (concussion)
