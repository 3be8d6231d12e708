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
    patterns:
      - (![when last] eat [and or] drink)
