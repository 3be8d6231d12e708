topic: Habits
questions:
  do you drink coffee:
    replies: A cup or so in the morning, and that's all the caffeine I have.
    phrasings:
      - any caffeine
      - how much coffee do you drink
      - how many cups of coffee a day
      - do you have much caffeine
      - are you a coffee drinker
      - do you drink tea or coffee
      - what is your caffeine intake
      - any energy drinks
      - do you drink soda
      - what about caffeine
      - do you have coffee in the evening
      - do you use caffeine
      - how much caffeine in a day
      - any coffee, tea or cola
      - has your coffee intake changed
      - so you drink a lot of coffee
      - do you have caffeinated drinks
      - have you cut back on caffeine
      - how much caffeine do you get
      - any energy drinks or soda
      - how many cups of tea or coffee a day
      - do you have cola or other caffeinated drinks
      - do you need a cup of joe to get going in the morning
      - how many cuppas do you get through
      - are you big on caffeinated stuff, energy drinks or espresso for example
      - do you run on coffee
      - are you one for a latte or a strong brew during the day
    patterns:
      - (~habit_caffeine)
      - ([drink much many] *~3 ~habit_caffeine)

  do you drink enough fluid:
    replies: I think so. I drink water through the day.
    phrasings:
      - are you staying hydrated
      - do you drink plenty of water
      - what is your fluid intake like
      - how much fluid do you have in a day
      - do you get enough water
      - could you be dehydrated
      - how many cups of water a day
      - are you drinking more water than usual
      - how is your hydration
      - have you been drinking a lot of fluids
      - how much liquid do you take in
      - do you drink much water before bed
      - daily water intake
      - are you keeping up with fluids
      - do you drink water
      - how much water do you drink
      - how many glasses of water a day
      - how much water are you drinking
      - how much water would you say you drink a day
      - how many bottles of water do you drink
      - do you feel dehydrated
      - are you managing to keep fluids down and drink enough
      - how much water do you get through in a day
      - what's your fluid intake like
      - have you been drinking more water than usual
      - are you keeping your fluids up
      - do you drink a lot before bed
      - how many glasses of water daily
      - have you increased how much you drink, like water or juice
      - are you drinking plenty
      - have you been drinking plenty of water
      - do you manage to drink plenty
      - are you drinking enough
      - are you keeping up with your fluids
      - are you managing to keep yourself well hydrated
      - do you get plenty of water down you over the day
      - would you say you hit your eight glasses
      - are you good at keeping your fluids topped up in this heat
      - how many times would you refill a water bottle on a normal day
    patterns:
      - (<< drink ~habit_fluid >>)
      - (~habit_fluid intake)
      - ([hydrated dehydrated hydration])

  how is your diet:
    kind: open
    replies: Pretty ordinary. Three meals a day with a bit of everything, and that hasn't changed.
    phrasings:
      - what's your diet like
      - describe your diet
      - how do you eat
      - how well do you eat
      - would you say your diet is good
      - is your diet healthy
      - do you have a good diet
      - diet
      - what about your diet
      - how is your nutrition
      - can you tell me a bit about your diet
      - do you eat well
      - do you eat a balanced diet
      - how would you rate your diet
      - are you on any special diet
      - do you follow a particular diet
      - any dietary restrictions
      - do you watch what you eat
      - how healthy is your eating
      - so your diet is pretty good
      - how has your diet been
      - what kind of diet do you keep
      - are you a healthy eater
      - let's talk about diet, how is it
      - how is you deit
      - are you happy with your diet
      - are you vegetarian
      - do you try to eat right
      - is your diet good or could it be better
      - what is your diet like
      - tell me about your diet
      - how would you describe your diet
      - do you eat healthy
      - do you eat fairly healthily
      - would you say you eat healthy
      - what are your eating habits like
      - tell me about your nutrition
      - do you follow a special diet
      - are you vegetarian or anything like that
      - how would you rate the way you eat
      - what's your diet like in general
      - could you describe how you generally eat
      - how do you feel about your diet
      - what about nutrition, how is that
      - how's your eating
      - what are your eating habits like on the whole
      - how would you rate yourself on the food front
      - how do you do nutrition wise, good, bad or middling
      - if you had to sum up the way you eat, what would you say
      - where do you stand with your diet, honestly
    patterns:
      - (![change new same fruit ~talk_signpost glad] [diet nutrition])
      - (![change new same] [how what] *~3 you diet)
      - (!food you eat *~1 [well healthy healthily right] >)

  what do you eat each day:
    kind: open
    falls_under: how is your diet
    phrasings:
      - what do you eat on a typical day
      - what do you usually have for meals
      - walk me through a day of eating
      - what do you have for breakfast, lunch and dinner
      - what sort of food do you normally have
      - what did you eat yesterday
      - what are your usual meals
      - how many times a day do you eat
      - which foods do you like
      - what does a normal dinner look like
      - describe your eating habits
      - what do you typically eat
      - which foods do you eat most
      - do you eat three meals a day
      - what do you snack on
      - what type of things do you eat
      - do you skip meals
      - what's a typical lunch for you
      - what kinds of foods do you like to eat
      - what sorts of healthy foods do you eat
      - tell me about your eating habits
      - run me through a day's meals
      - what do you usually have for breakfast, lunch and dinner
      - what kinds of food do you typically have
      - what's a normal supper for you
      - do you snack much
      - do you eat between meals
      - do you tend to rush your meals
      - what do you usually have for breakfast
      - what do you have for dinner as a rule
      - talk me through breakfast, lunch and dinner
      - what usually ends up on your plate
      - what would you normally have for your tea
      - from getting up to going to bed, what food do you get through
      - what do you mostly live on, sandwiches, cooked meals, that sort of thing
    patterns:
      - (![change watch] what *~5 you *~2 eat)
      - (![change watch] how many meal)
      - (![change watch] eating habit)
      - (what [kind type sort] of *~1 food)

  any changes in your diet:
    falls_under: how is your diet
    phrasings:
      - have you been eating differently
      - any recent dietary changes
      - is your diet different lately
      - have your eating habits changed
      - did you start a new diet
      - have you changed what you eat
      - any new foods recently
      - so your diet is the same as ever
      - have you made changes to your diet
      - has anything about your diet changed recently
      - have you been eating anything different
      - started any new foods lately
      - has the way you eat changed recently
      - have you cut anything out of your meals lately
      - have you switched up the way you eat
      - gone vegan or low carb or anything like that recently
      - are your meals any different from a few months back
      - have you been on a health kick with your food
      - has there been a shift in the kinds of things you're eating
      - have you added something to your diet that you never used to have
      - did you overhaul your eating habits around the time this began
      - have you taken up fasting or a slimming plan
      - has what goes in your shopping basket changed of late
    patterns:
      - (<< [diet dietary] [change different] >>)
      - (!when << [eat eating] ['changed differently] >>)

  do you eat fast food:
    falls_under: how is your diet
    phrasings:
      - how often do you get fast food
      - do you eat out a lot
      - do you eat junk food
      - any fried or greasy food
      - do you get takeout much
      - do you eat a lot of burgers and fries
      - much processed food
      - do you go to the drive through
      - how much fast food do you eat
      - do you eat a lot of fatty or salty food
      - how often do you get takeaways
      - much junk food
      - do you hit the drive-through often
      - do you get many takeaways
      - how often do you order takeout
      - are you a regular at the chippy
      - do you grab pizza or a kebab much
      - do you find yourself living on junk when you're busy
      - is mcdonald's or kfc a regular thing for you
      - do you tend to pick up a burger on the go
      - how many nights a week is dinner from a fast food place
      - are you partial to greasy stuff, chips and fried chicken say
      - do you rely on delivery apps for your meals
    patterns:
      - ([fast junk fried processed] food)

  do you eat fruit:
    falls_under: how is your diet
    phrasings:
      - do you eat fruits and vegetables
      - how much fruit do you eat
      - do you get enough vegetables
      - any fresh fruit
      - how many servings of fruit a day
      - do you eat your greens
      - do you like fruit
      - do you eat veggies
      - is there fruit in your diet
      - do you get enough fiber
      - do you get your five a day
      - how about vegetables, do you eat them
      - do you have much fruit and veg
      - any greens in your meals
      - do you get much fruit and veg down you
      - are you good about eating your greens
      - would you have an apple or a banana most days
      - does salad feature much in your meals
      - how much fresh produce do you get through
      - is there usually some veg on your plate
      - do you ever reach for the fruit bowl
      - are you a fan of things like berries and oranges
      - do vegetables get much of a look in
      - how many portions of veg would you manage in a day
    patterns:
      - ([fruit vegetable veggie veggies])

  do you eat healthy food:
    falls_under: how is your diet
    phrasings:
      - do you choose healthy foods
      - is the food you eat healthy
      - do you eat nutritious food
      - do you eat any health foods
      - do you buy healthy food
      - do you eat wholesome meals
      - are your meals healthy ones
      - do you cook healthy food
      - do you get any healthy food in
      - do you like healthy food
      - would you say you eat well
      - are your meals balanced
      - would you say you eat the right things
      - do you try to eat clean
      - are your meals mostly wholesome and home cooked
      - do you make an effort to eat sensibly
      - do you go for the healthier option when there is one
      - are you a healthy eater on the whole
      - do you get good balanced meals in you
      - is what you eat generally good for you
      - do you stick to nourishing stuff, whole grains and lean meat say
      - are you health conscious when it comes to food
    patterns:
      - (!what you *~2 [healthy nutritious] [food meal])

  do you exercise:
    replies: Nothing formal, but I walk a fair amount.
    phrasings:
      - do you get any exercise
      - do you work out
      - how much exercise do you get
      - how often do you work out
      - do you exercise regularly
      - what do you do for exercise
      - do you go to the gym
      - any regular physical activity
      - what is your exercise routine
      - exercise
      - what about exercise
      - tell me about your exercise habits
      - how many days a week do you exercise
      - what kind of workouts do you do
      - do you run, bike or swim
      - do you do any weight training
      - do you go for walks
      - so you don't exercise much
      - how do you stay in shape
      - do you do any cardio
      - how much physical activity do you get in a week
      - do you excercise
      - were you exercising before this
      - do you make time for exercise
      - apart from work, do you get exercise
      - do you do anything to keep fit
      - what type of exercise do you like
      - are you getting enough exercise
      - do you do yoga or stretching
      - do you get regular exercise
      - could you tell me about your exercise habits
      - how often do you walk or jog
      - do you do other physical activities
      - do you get to the gym
      - what do you do to keep fit
      - how many times a week do you work out
      - do you lift weights or do cardio
      - what's your workout routine
      - do you get much physical activity in
      - before the injury were you working out regularly
      - what type of exercise do you usually get
      - how much physical activity do you do in a week
      - how often do you get exercise
      - do you go for walks or runs
      - do you train at all
      - do you work out at all
      - do you do anything that gets you sweating, like jogging or swimming
      - do you manage to fit any sport into your week
      - what do you do to stay in shape
      - do you ever go for a run or get on a bike
    patterns:
      - (![wheeze therapy] !~complaint !help !better !worse !able !can you *~3 [exercise workout (work out)])
      - (![wheeze therapy] !~complaint [gym cardio])
      - (![wheeze therapy] !~complaint !help !better !worse !limit physical activity)
      - (![~complaint] about you exercise)
      - (how often *~6 [jog walk run swim])

  are you active:
    falls_under: do you exercise
    phrasings:
      - are you an active person
      - are you physically active
      - do you stay active
      - how active are you
      - would you call yourself active
      - do you lead an active lifestyle
      - are you active or sedentary
      - do you keep active
      - so you're fairly active
      - are you mostly sedentary
      - are you on your feet a lot generally
      - would you call yourself an active person
      - is your lifestyle fairly sedentary
      - are you normally pretty fit and active
      - are you usually on the go
      - do you keep yourself moving during the day
      - would you say you're out and about a fair bit
      - before all this, were you the energetic sort
      - are you someone who's always up and doing
      - how much of a normal day do you spend moving rather than sitting
      - do you get your steps in
      - are you more of a busy bee or a couch potato
      - how would you describe your general activity level
      - are you normally quite sprightly, pottering round the garden and so on
    patterns:
      - (![sexually sexual sex less resting prescription] 'you *~2 active)
