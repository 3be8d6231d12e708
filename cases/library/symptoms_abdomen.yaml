topic: Stomach, bowels and weight
since_format: 2
questions:
  what is your stool like:
    replies: I haven't noticed anything different about my stool.
    phrasings:
      - what does your poo look like
      - describe your stools
      - what color is your stool
      - what colour are your motions
      - are the stools watery or formed
      - what's the consistency of your bowel movements
      - is your poop hard or soft
      - do your stools float
      - what is the diarrhoea like
      - how loose is it
      - where are you on the bristol stool chart
      - what's the consistency of the stool
      - describe your bowel movements
      - are your stools looser or harder than before
      - when you go for a number two, how does it come out
      - are your motions formed or more like water
      - could you describe what you see in the pan after opening your bowels
      - is it like rabbit droppings or more of a sausage shape
      - what sort of consistency are your bowel movements
      - how would you describe the poo, runny, mushy or solid
      - not a nice question, but how does your poop look in the bowl
      - are the stools pale and greasy or a normal brown
      - talk me through the appearance of what you pass from your bowels
      - when you have the runs, what's it like, pure liquid or with bits in
    patterns:
      - (what [color colour] be *~1 [stool poo poop])
      - (what do your [stool poo poop] look like)
  how often do you open your bowels:
    replies: There's been no change in how often I go.
    phrasings:
      - how often do you have a bowel movement
      - how many times a day do you poo
      - how often do you poop
      - how many episodes of diarrhea a day
      - how many loose stools have you had
      - how frequently do you pass stool
      - what's your normal bowel habit
      - how many times have you had diarrhoea today
      - do you move your bowels every day
      - stool frequency
      - how often are you passing stool
      - how many times a day do you go for a number two
      - are you a once a day person with your bowels, or less than that
      - in a typical week, how many poos would you do
      - how frequently are you passing a motion
      - how many trips to the toilet are you making with the runs
      - how many days do you usually go between bowel movements
      - roughly how many bms are you having in twenty four hours
      - do you poop daily or every few days
      - how regularly do your bowels move as a rule
      - could you put a number on the loose stools you're having each day
    patterns:
      - (how often do you [(open your bowels) (move your bowels) (have a bowel movement) poo poop])
  how many times have you vomited:
    replies: I haven't vomited.
    phrasings:
      - how often are you throwing up
      - how many times have you been sick today
      - how many episodes of vomiting
      - when did you last vomit
      - how much have you been vomiting
      - did you throw up once or several times
      - how frequently do you vomit
      - when was the last time you threw up
      - do you vomit after every meal
      - how often have you puked
      - how often are you being sick
      - how many times did you throw up
      - how frequent is the vomiting
      - how many bouts of being sick have you had since it started
      - was it just the once you threw up or over and over
      - could you put a number on the times you've been sick
      - how many times has it all come back up today
      - roughly how many trips to the bathroom to puke
      - are you vomiting every hour or only now and then
      - how many times did she bring her food up overnight
      - have you kept count of the vomits
      - since yesterday, how many times would you say you've barfed
      - are we talking two or three vomits or more like ten
    patterns:
      - (how many time *~3 [vomit (throw up)])
  what does the vomit look like:
    replies: I haven't vomited.
    phrasings:
      - what color is the vomit
      - what colour was your sick
      - what did you bring up when you vomited
      - was the vomit just food
      - describe the vomit
      - what's in the vomit
      - is it food or bile that comes up
      - what did you throw up
      - how did the vomit look
      - was there anything odd in the vomit
      - what colour was the sick
      - what are you throwing up
      - was the vomit green
      - when you're sick, what comes up
      - could you describe what you brought up from your stomach
      - was the sick green, yellow or more like coffee grounds
      - not pleasant i know, but how did the puke look
      - what did you see in the bowl after you threw up
      - is it undigested food you're vomiting or just liquid
      - what sort of stuff has he been sicking up
      - how would you describe the appearance of what you vomited
      - when it came back up, was it watery or had it got bits in
      - talk me through what was in the throw up
    patterns:
      - (what [color colour] be *~1 vomit)
      - (what do *~1 vomit look like)
  when did you last eat or drink:
    replies: I'm not sure exactly when.
    phrasings:
      - when was your last meal
      - what time did you last eat
      - when did you last have anything to eat
      - have you eaten today
      - last oral intake
      - when did you last have a drink of anything
      - how long since you ate
      - have you had breakfast
      - have you had anything by mouth this morning
      - what was the last thing you ate and when
      - what time did you last have food
      - have you had anything to eat today
      - when did anything last pass your lips
      - how many hours is it since you had a bite or a sip
      - in case you need an operation, when was your last meal
      - when did you last have something in your stomach, even a cup of tea
      - what time did you last grab a snack or a drink
      - how long have you been nil by mouth
      - was breakfast the last thing you had, or was it dinner last night
      - when did you most recently take anything by mouth, water included
      - how long ago did he last have any food or fluid
      - the anaesthetist will want to know what time you last ate
    patterns:
      - (when do you last eat)
      - (when be your last meal)
  how much weight have you lost:
    replies: I haven't lost any weight.
    phrasings:
      - how many pounds have you lost
      - how many kilos have you dropped
      - how much lighter are you
      - over what period did you lose the weight
      - how quickly has the weight come off
      - how much weight has come off
      - have you gone down a clothes size
      - how many stone have you lost
      - how much has your weight gone down
      - since when have you been losing weight
      - how many pounds have you dropped
      - how many kilos have you lost
      - how much did you weigh before
      - what was your weight before this
      - how many kilos have come off
      - roughly how much have you dropped, half a stone or more
      - could you put a figure on the weight loss
      - how much lighter are you than you used to be
      - how many dress sizes have you gone down
      - what do the scales say you've shed since this began
      - are we talking a couple of pounds off or more like twenty
      - how many notches have you taken your belt in
      - all in all, how much weight has fallen off you
      - by how much have you slimmed down over those months
    patterns:
      - (how much weight *~2 lose)
      - (< how many [pound kilo kilogram stone] >)
  did you mean to lose weight:
    replies: I haven't lost any weight.
    phrasings:
      - was the weight loss intentional
      - were you trying to lose it
      - was the weight loss on purpose
      - did you lose the weight by dieting
      - was it planned weight loss
      - is the weight loss deliberate
      - did the weight come off without trying
      - is there a reason you've lost weight
      - were you on a diet when you lost it
      - did you set out to slim down
      - was the weight loss deliberate
      - have you been dieting to get it off
      - were you trying to slim down
      - were you trying to
      - was that on purpose
      - was that deliberate
      - did you mean to
      - was it intentional
      - did you set out to shed those pounds
      - was getting thinner something you were aiming for
      - have you been cutting back on purpose to get the weight off
      - did the weight come off because you were working at it
      - was dropping that stone part of the plan
      - were you actively watching your weight when it went down
      - is the weight loss down to your own efforts, like the gym or a slimming club
      - did you want to get lighter
      - and losing all that, was it intentional
    patterns:
      - (be *~1 weight loss [intentional deliberate planned])
      - (< be [it that this] [intentional deliberate planned (on purpose)] >)
      - (< [(on purpose) intentionally deliberately] >)
  how much do you weigh:
    replies: I'm not sure of the exact figure.
    phrasings:
      - what is your weight
      - what do you weigh now
      - what's your usual weight
      - what are your height and weight
      - do you know your bmi
      - what did the scales say last time
      - how heavy are you
      - current weight
      - what was your weight when it was last checked
      - what is your current weight
      - do you know your weight
      - what do you weigh at the moment
      - do you ever weigh yourself
      - do you keep track of your weight
      - what do the scales say these days
      - what are you in stones and pounds
      - any idea what you come in at in kilos
      - could you give me a ballpark figure for your weight
      - last time you hopped on the scale, what was the number
      - if you don't mind me asking, what weight are you now
      - what weight shall i put down for you
      - roughly how many pounds are you at the moment
      - what do you tip the scales at
      - i need it to work out the dose, so what does she weigh now
  are you eating and drinking:
    replies: I haven't noticed any change in my eating or drinking.
    phrasings:
      - are you eating and drinking okay
      - are you eating and drinking normally
      - are you managing to eat and drink
      - how is your eating and drinking
      - are you keeping food and fluids down
      - are you still able to eat and drink
      - how's your oral intake
      - is he eating and drinking
      - have you been eating and drinking as usual
      - any trouble eating or drinking
      - are you taking food and fluids all right
      - eating and drinking as normal
      - are you able to drink
      - are you drinking ok
      - have you been able to eat and drink
      - are you drinking okay at the moment
      - managing to drink alright
      - is he still taking food and drink
      - are you managing to get both meals and fluids down you
      - is she still having her food and her drinks
      - have you been able to keep yourself fed and watered
      - are food and liquids still going in all right
      - is he taking his meals and his juice like he usually would
      - are you getting something to eat and drink through the day
      - have you kept up with eating and drinking while you've been poorly
      - are you doing okay with solids and liquids
      - are you managing a bite and a few sips here and there
      - is your little one still accepting snacks and water
    patterns:
      - (![when last] eat [and or] drink)
