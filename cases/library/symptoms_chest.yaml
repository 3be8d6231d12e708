topic: Cough and breathing
since_format: 2
questions:
  is the cough dry or wet:
    replies: I haven't had a cough.
    phrasings:
      - what kind of cough is it
      - what does the cough sound like
      - is the cough productive or dry
      - describe your cough
      - is it a tickly cough
      - is it a hacking cough or a loose one
      - what sort of cough have you got
      - what's the cough like
      - is the cough dry or do you bring something up
      - is it a dry cough or a chesty one
      - is it a productive cough
      - is the cough tickly or chesty
      - is it a hacking cough or a phlegmy one
      - does the cough sound loose or tight
      - would you call it a rattly cough or just a tickle
      - is it more of a dry bark or a gunky sort of cough
      - how does the cough sound, moist or dry
      - is this cough the productive type or the dry type
      - when she coughs, is it fruity or harsh and dry
      - how would you characterise the cough, mucusy or scratchy
      - is it a dry irritating one or a wet one from deep in the chest
      - what sort of cough are we talking about, chesty or not
    patterns:
      - (cough dry or)
      - (dry cough or)
  what color is the phlegm:
    replies: I haven't been bringing up any phlegm.
    phrasings:
      - what colour is the phlegm
      - what color is your sputum
      - what does the mucus look like
      - is the phlegm green or yellow
      - what are you coughing up
      - is the sputum clear
      - describe what you bring up
      - is it thick or frothy
      - has the colour of your sputum changed
      - what colour is the stuff you cough up
      - sputum colour
      - what colour is the sputum
      - is the mucus green or yellow
      - what does the phlegm look like
      - is the stuff you cough up green, yellow or white
      - when you spit it into a tissue, what shade is it
      - what colour is the muck coming off your chest
      - how does the gunk look when you hack it up
      - would you say the mucus is clear or more of a rusty brown
      - have you had a look at the colour of what you're coughing up
      - is the phlegm mucky looking or see through
      - could you describe the shade of the catarrh you bring up
      - what color is the junk coming out of your lungs
      - has the phlegm turned green or stayed pale
    patterns:
      - (what [color colour] *~3 [phlegm sputum mucus])
  how much phlegm do you bring up:
    replies: I haven't been bringing up any phlegm.
    phrasings:
      - how much sputum is there
      - how much do you cough up in a day
      - is it a teaspoon or a cupful of phlegm
      - are you bringing up more than usual
      - what volume of sputum
      - is there a lot of mucus
      - how much phlegm would you say
      - has the amount of phlegm gone up
      - do you cough up a lot of it
      - how often do you bring up phlegm
      - a teaspoon or a cupful of phlegm
      - is there more mucus than usual
      - are you coughing up a teaspoon or more like an egg cup full
      - over a whole day, how much muck comes off your chest
      - if you collected all the phlegm, what would it fill
      - is it just a bit of gunk you cough up or loads
      - how many tissues do you get through with the sputum
      - could you give me an idea of the amount you're hacking up
      - what sort of quantity of mucus are we talking about
      - how much stuff do you clear from your chest of a morning
      - is it mouthfuls of phlegm or only specks
      - roughly how many spoonfuls do you cough up each day
    patterns:
      - (how much [phlegm sputum mucus])
  how far can you walk:
    replies: I've never measured how far.
    phrasings:
      - what's your exercise tolerance
      - how far can you walk before you get breathless
      - how far can you go on the flat
      - how many stairs can you climb before stopping
      - how many blocks before you're out of breath
      - can you walk up a hill without stopping
      - how far could you walk before all this
      - what distance can you manage
      - how many yards can you do
      - can you keep up with people your own age
      - how much can you do before you get puffed
      - can you manage two flights of stairs without a rest
      - could you climb a flight of stairs without trouble
      - can you walk up a hill
      - how are you on the stairs
      - how many flights can you climb
      - how are you managing with stairs
      - do you walk more slowly than other people your age
      - can you keep up with others on the flat
      - how far do you get on the flat before you have to stop
      - could you make it to the end of the road without a breather
      - how many yards can you cover before you're puffed
      - what's the furthest you can go on foot these days
      - can you get to the mailbox and back without resting
      - are we talking a few steps or half a mile before you need to sit down
      - how long can you keep walking before it pulls you up
      - at what point on a walk do you run out of steam
      - would you manage a lap of the supermarket in one go
      - how much ground can you cover at your own pace
    patterns:
      - (how far [can could] you [walk go])
      - (exercise tolerance)
      - ([manage climb] *~1 flight of stair)
      - (how many [stair step flight] can you)
      - (can you [get walk go] [round around] the block)
  how many pillows do you sleep on:
    replies: I don't get breathless lying flat.
    phrasings:
      - how many pillows do you use
      - do you sleep propped up
      - do you need extra pillows at night
      - do you have to sleep in a chair
      - have you added any pillows lately
      - do you sleep sitting up
      - how many pillows do you need to breathe comfortably
      - do you raise the head of the bed
      - number of pillows
      - do you sleep in a recliner
      - how many pillows do you need at night
      - have you had to add pillows
      - how propped up do you need to be at night
      - is it one pillow or a whole stack
      - how many cushions do you pile behind you in bed
      - what's your pillow count these days
      - do you bolster yourself up with extra pillows to sleep
      - how many pillows have you got under your head when you turn in
      - are you on two pillows, three, or more
      - have you taken to spending the night in the recliner
      - how high do you have to stack the pillows to settle
      - do you sleep fairly flat or banked up on pillows
    patterns:
      - (how many pillow)
  how often do you use your inhaler:
    replies: I don't use an inhaler.
    phrasings:
      - how many puffs do you take
      - are you using your inhaler more than usual
      - how often do you need your reliever
      - does the inhaler help
      - how much are you using the blue inhaler
      - do you use a spacer
      - how many times a day do you use your puffer
      - do you take your preventer every day
      - how often do you reach for your rescue inhaler
      - when did you last use your inhaler
      - how many puffs a day do you need
      - are you using your reliever more
      - how much are you needing the blue inhaler
      - how many times a week do you reach for the blue one
      - how many puffs are you getting through in a day
      - how much are you relying on your rescue inhaler
      - is the ventolin an everyday thing or just now and then
      - how frequently do you find yourself grabbing the albuterol
      - how quickly do you go through an inhaler
      - how long can you go between puffs of your reliever
      - how regularly are you having to take your asthma pump
      - on a bad day, how many goes on the puffer do you need
      - how many times has he had his salbutamol since yesterday
  what are the palpitations like:
    replies: I haven't had palpitations.
    phrasings:
      - describe the palpitations
      - can you tap out the rhythm
      - is the beat regular or irregular
      - how fast does your heart go
      - do the palpitations start and stop suddenly
      - is it a flutter or a thump
      - how long do the palpitations last
      - what brings the palpitations on
      - what does your heartbeat feel like when it happens
      - have you counted your pulse during one
      - does the heartbeat feel fast or irregular
      - describe the fluttering
      - could you tap out the rhythm for me
      - when your heart plays up, is it steady or all over the place
      - does it feel more like racing, pounding or skipping
      - what do you actually notice when your heart goes funny
      - talk me through the sensation when your heart takes off
      - is it like butterflies in the chest or a hammering
      - when you say palpitations, what do you mean exactly
      - during an attack, is the beat regular or higgledy piggledy
      - how would you put those flip flops in your chest into words
      - is it one big thud or a run of quick beats
