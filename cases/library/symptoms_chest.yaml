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
