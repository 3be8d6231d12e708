topic: Habits
concepts:
  habit_tobacco: [tobacco, cigarette, cigarettes, cigar, nicotine, vape, vaping, smoker, snuff]
  habit_alcohol: [alcohol, alcoholic, beer, wine, liquor, booze, whiskey, spirits, etoh]
  habit_caffeine: [coffee, caffeine, caffeinated, espresso, tea, energy drink, energy drinks, soda]
  habit_fluid: [water, fluid, fluids, liquid, liquids]
  habit_drug: [marijuana, cannabis, weed, cocaine, heroin, meth, methamphetamine, ecstasy, lsd]
questions:
  do you smoke:
    replies: No, I've never smoked or used tobacco.
    denies: [smoking]
    phrasings:
      - would you call yourself a smoker
      - any smoking
      - do you smoke at all
      - tobacco use
      - do you use any form of tobacco
      - any cigarettes
      - do you smoke cigars or a pipe
      - do you vape
      - do you use e-cigarettes
      - do you chew or dip
      - any nicotine products
      - so you're a nonsmoker
      - you don't smoke, do you
      - no tobacco
      - what about smoking
      - how about tobacco
      - do you currently smoke
      - are you smoking these days
      - what is your smoking status
      - smoker or nonsmoker
      - do you smoke or chew tobacco
      - do you ever have a cigarette
      - is tobacco something you use
      - tell me about your tobacco use
      - can i ask if you smoke
      - i ask all my patients this, do you smoke
      - do you smok
      - do you use tabaco
      - do you smoke or vape anything
      - are you a cigarette smoker
      - do you use smokeless tobacco
      - do you light up now and then
      - any smoking habit
      - do you smoke, even socially
      - are you using any tobacco at present
      - on to your habits, any cigarette use
      - do you happen to smoke
      - do you take tobacco in any form
    patterns:
      - (!ever !past !before !~habit_drug !secondhand !second !detector !around !~kin_anyone do you *~1 smoke)
      - (!ever !past !before !history !secondhand !many !much [use any about] *~3 ~habit_tobacco)
      - (!ever !former be you *~2 smoker)

  have you ever smoked:
    falls_under: do you smoke
    phrasings:
      - did you ever smoke
      - have you smoked in the past
      - did you use to smoke
      - are you a former smoker
      - any history of smoking
      - were you ever a smoker
      - have you ever used tobacco
      - so you've never smoked
      - did you smoke when you were younger
      - any past tobacco use
      - ever tried cigarettes
      - have you smoked at any point in your life
    patterns:
      - (!~habit_drug you [ever never previously] *~2 [smoke ~habit_tobacco])
      - (!~habit_drug [smoke ~habit_tobacco] *~3 [past before younger])
      - ([former ex] smoker)

  how much do you smoke:
    falls_under: do you smoke
    phrasings:
      - how many cigarettes a day
      - how many packs a day do you smoke
      - how often do you smoke
      - how many do you smoke daily
      - about a pack a day
      - how heavy a smoker are you
      - how much did you smoke
      - how many packs per week
      - what is your pack year history
      - how much tobacco do you go through
      - how many cigarettes did you use to have
    patterns:
      - (how [much often] *~3 you *~2 smoke)
      - (how many [cigarette pack])

  how long have you smoked:
    falls_under: do you smoke
    phrasings:
      - how many years have you smoked
      - when did you start smoking
      - how long have you been a smoker
      - how long did you smoke for
      - at what age did you take up smoking
      - for how many years were you smoking
      - have you been smoking a long time
      - since when have you smoked
      - how old were you when you began smoking
      - how long have you used tobacco
    patterns:
      - (how [long (many year)] *~4 [smoke smoker tobacco])
      - ([start begin] smoking)

  when did you quit smoking:
    falls_under: do you smoke
    phrasings:
      - when did you quit
      - how long ago did you stop smoking
      - when was your last cigarette
      - have you tried to quit
      - have you thought about quitting
      - are you interested in giving up smoking
      - when did you give up cigarettes
      - how long since you last smoked
      - would you like help quitting tobacco
      - did you manage to quit smoking
    patterns:
      - ([quit stop] [smoking tobacco cigarette])

  are you exposed to secondhand smoke:
    replies: No, nobody else smokes around me.
    denies: [secondhand smoke]
    phrasings:
      - any secondhand smoke
      - does anyone smoke around you
      - does anybody at home smoke
      - do you live with a smoker
      - are you around people who smoke
      - any passive smoking
      - do your parents smoke
      - do your coworkers smoke near you
      - did you grow up around smokers
      - any exposure to second hand smoke
      - does your partner smoke
    patterns:
      - ([secondhand (second hand) passive] [smoke smoking])
      - ([anyone anybody ~kin_parent partner] *~3 smoke)

  do you drink:
    replies: No, I don't drink alcohol.
    denies: [alcohol]
    phrasings:
      - any alcohol
      - alcohol use
      - do you drink at all
      - are you a drinker
      - do you have any alcohol
      - what about alcohol
      - how about drinking
      - do you drink beer, wine or liquor
      - do you ever have a beer
      - do you have wine with dinner
      - do you drink socially
      - so you don't drink
      - no alcohol
      - do you take alcohol
      - do you have alcoholic beverages
      - do you enjoy a drink now and then
      - is alcohol part of your life
      - tell me about your alcohol use
      - do you currently drink
      - do you drink on occasion
      - any drinking
      - can i ask whether you drink
      - do you drink alchohol
      - do you partake in alcohol
      - have you been drinking lately
      - did you ever drink
      - any history of alcohol use
      - do you touch alcohol
      - do you drink on weekends
      - and alcohol, do you have any
      - are you a social drinker or not at all
      - do you drink any kind of alcohol
      - what do you drink, beer or spirits
      - have you ever had a problem with alcohol
      - you drink a little, right
      - do you like to drink
      - any etoh
      - do you ever go out for drinks
      - do you use any alcoholic products
    patterns:
      - (!much !many !often do you *~1 drink {~habit_alcohol} >)
      - (!much !many !often [drink use consume any about] *~2 ~habit_alcohol)
      - (be you *~2 drinker)

  how much do you drink:
    falls_under: do you drink
    phrasings:
      - how many drinks a week
      - how much alcohol do you have
      - how often do you drink
      - how many beers do you have
      - how many drinks in one sitting
      - how much alcohol in a typical week
      - how frequently do you have alcohol
      - what is your weekly alcohol intake
      - how many glasses of wine a night
      - do you drink every day
      - how many days a week do you drink
      - do you ever have more than five drinks at once
      - do you binge drink
      - when you drink, how much do you have
      - roughly how many units
      - how many drinks would that be
      - are you a heavy drinker
      - how much beer do you get through
      - how often do you have a drink
      - on average how many drinks per day
      - when was your last drink
    patterns:
      - (!~habit_fluid !~habit_caffeine !cup how [much often many frequently] *~6 drink)
      - (how [much often many] *~4 ~habit_alcohol)

  do you use illegal drugs:
    replies: No, I've never used drugs.
    denies: [recreational drugs]
    phrasings:
      - any street drugs
      - do you take recreational drugs
      - any illicit drug use
      - drug use
      - recreational drugs
      - do you use any substances
      - any substance use
      - have you ever tried drugs
      - have you experimented with drugs
      - do you use marijuana
      - do you smoke weed or pot
      - any cocaine, heroin or meth
      - have you ever injected drugs
      - any iv drug use
      - any history of drug abuse
      - so no drugs
      - you don't do drugs
      - how about street drugs
      - and what about recreational substances
      - do you use anything to get high
      - do you ever take pills that were prescribed for somebody else
      - do you misuse prescription medication
      - have you used anyone else's prescription pills
      - do you take prescription drugs without a prescription
      - any drugs that a doctor didn't prescribe for you
      - do you use cannabis in any form
      - are you using any illegal substances
      - have you done drugs in the past
      - this stays between us, do you use any drugs
      - do you take anything recreationally
      - any party drugs
      - do you use ilegal drugs
      - any recreatonal drug use
      - tell me about any drug use
      - do you use other drugs such as marijuana
      - are you on any illicit drugs
      - besides alcohol, do you use any other substances
      - have you ever had a drug problem
      - do you do any kind of drugs
      - any other drug use
      - do you use stimulants like cocaine or amphetamines
      - do you ever use drugs for fun
      - i have to ask, any illegal drug use
    patterns:
      - ([illegal illicit recreational street iv] *~2 [drug substance medication])
      - (!allergy !allergic !prescription !counter !~complaint you *~1 [do use] *~2 drug)
      - ([drug substance] [use abuse recreationally])
      - (~habit_drug)
      - ([drug medication] *~3 not *~1 prescribe [to for] you)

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
    patterns:
      - (!change !changed [diet nutrition])
      - (!change [how what] *~3 you diet)
      - (you eat *~1 [well healthy healthily right] >)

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
      - do you cook your own meals
      - do you skip meals
      - what's a typical lunch for you
    patterns:
      - (what *~5 you *~2 eat)
      - (how many meal)
      - (eating habit)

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
    patterns:
      - (<< [diet dietary] [change different] >>)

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
      - are you into any sports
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
    patterns:
      - (!~complaint !help !better !worse !able !can you *~3 [exercise workout (work out)])
      - (!~complaint [gym cardio sports])
      - (!~complaint !help !better !worse !limit physical activity)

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
    patterns:
      - (!sexually !sexual !sex you *~2 active)
