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
    denies: [smoking, smoker, tobacco]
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
      - do you use tobacco
      - do you smoke cigarettes
      - do you use any tobacco products
      - are you a smoker
      - and you don't smoke
      - do you smoke tobacco
      - and do you smoke at all, or have you ever
      - do you use chewing tobacco or snuff
      - are you currently smoking cigarettes
      - any cigarettes, cigars or pipe
      - do you light up at all
      - how about e-cigarettes
      - do you currently use tobacco in any form
      - how about cigarettes, now or ever
      - do you use smokeless tobacco or smoke
      - do you use any kind of tobacco product at all
      - are you a non-smoker
      - do you smoke cigs
      - any hookah or juul
      - have you thought about quitting smoking
      - have you ever tried to give up smoking
      - would you like to stop smoking
      - have you tried nicotine patches or gum
      - do you ever light up, even just socially
      - are you on the cigs at the moment
      - do you use tobacco in any form, roll ups or a pipe for example
      - would you class yourself as a smoker
      - do you have the odd fag now and then
    patterns:
      - (![~habit_alcohol ever past before ~habit_drug secondhand second detector around near ~kin_anyone much long many often drink] do 'you *~1 smoke)
      - (![~habit_alcohol ever past before ~habit_drug ~kin_anyone glad] you do not smoke)
      - (![~habit_alcohol ever past before history secondhand many much long quit] ~hx_any *~3 ~habit_tobacco)
      - (![~habit_alcohol ever past before history secondhand many much long quit] use *~3 ~habit_tobacco)
      - (![~habit_alcohol ever past before history] ~habit_tobacco use)
      - (![~habit_alcohol] !ever !former !long be you *~2 smoker)
      - (![~habit_alcohol] < {~talk_filler} {any} {"what about"} {"how about"} smoking >)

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
      - have you ever been a smoker in the past
      - did you smoke previously
      - any tobacco in the past
      - never smoked, even as a teenager
      - are you an ex-smoker
      - was there ever a time in your life when you were a smoker
      - are you an ex smoker by any chance
      - did you use to have the odd cigarette back in the day
      - have you at any point been on the cigs
      - what about years ago, did you light up then
      - did you ever pick up the tobacco habit, in college say
      - have cigarettes ever been a part of your life
      - any history of smoking, however long ago
      - have you so much as tried a cigarette
      - you may not now, but were you once a smoker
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
      - and how many would you smoke in a day, roughly
      - how many cigarettes would you say you get through
      - how many packs a day
      - how many a day do you smoke
      - packs per day
      - how many cigarettes do you get through
      - how long does a pack last you
      - how long does a packet of twenty last you
      - are we talking five a day or more like twenty
      - how many fags are you on these days
      - how much tobacco do you go through in a week
      - how many times a day do you light up
      - would you call yourself a light or a heavy smoker
      - at your heaviest, how many packs were you getting through
      - what's your daily cigarette count, give or take
      - how many roll ups between getting up and going to bed
      - how quickly do you burn through a carton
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
      - how many years have you been smoking
      - what age did you take up cigarettes
      - for how many years did you smoke
      - how old were you when you had your first cigarette
      - how far back does the smoking go
      - have you been on the cigs since your teens
      - all told, how many years have you been lighting up
      - when did you first pick up the tobacco habit
      - are we talking years or decades of smoking
      - how much of your life have you been a smoker
      - since when have you been on twenty a day
      - what age were you when you got hooked on cigarettes
      - adding it up on and off, how long were you a smoker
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
      - how long since your last cigarette
      - when did you give up the cigarettes
      - have you tried to stop smoking
      - how long ago did you kick the habit
      - when did you pack in the fags
      - how long have you been off the cigarettes
      - when was it you kicked the smoking habit
      - what year did you stub out your last one
      - how long have you been smoke free now
      - how old were you when you knocked the smoking on the head
      - was giving up tobacco recent or years back
      - how long has it been since you last lit up
      - have you ever had a go at giving up smoking
      - do you feel ready to ditch the cigarettes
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
      - does anyone smoke in your house
      - are you around smokers much
      - do people smoke near you at work
      - does anyone light up indoors where you live
      - do you end up breathing in other people's smoke
      - is your other half a smoker
      - do you spend much time in smoky places
      - are there any smokers in the household, even if they go outside
      - do the people you work with smoke near you
      - did your parents smoke in the house when you were little
      - does anybody have a cigarette around the baby
      - are you ever stuck in a car with someone puffing away
      - is there much cigarette smoke about you from friends or family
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
      - do you drink alcohol
      - do you drink any alcohol
      - do you consume alcohol
      - any alcohol use
      - do you use alcohol
      - do you drink or smoke
      - do you use alcohol or drugs
      - and do you drink any alcohol at all
      - do you smoke or drink alcohol
      - any alcohol or drug use
      - do you drink beer or other alcohol
      - have you ever had alcohol
      - do you use alcohol or tobacco
      - any tobacco, alcohol or drugs
      - do you use cigarettes, alcohol or street drugs
      - any booze
      - do you have the odd beer or glass of wine
      - etoh use
      - do you take alcohol at all
      - what about alcohol, do you have any
      - do you ever have a pint
      - you don't drink, do you
      - do you consume any alcoholic drinks
      - how about beer, wine or liquor
      - do you ever have alcohol, even occasionally
      - any alcohol intake
      - do you enjoy a drink
      - are you teetotal
      - do you use alcohol socially or otherwise
      - do you like a tipple now and then
      - are you partial to a glass of wine or a pint
      - do you touch alcohol at all
      - is booze part of your week
      - would you call yourself a drinker, even just socially
    patterns:
      - (![much many often binge] do you *~1 drink {~habit_alcohol} {"at all"} {"or smoke"} >)
      - (![much many often long frequently intake besides good] ~habit_alcohol)
      - (![much many often] [drink use consume] *~3 ~habit_alcohol)
      - (![heavy ~habit_caffeine] be you *~2 drinker)
      - (![much many often] << ~habit_alcohol [~habit_tobacco smoke drug] you [use drink] >>)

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
      - how much would you say you drink in a typical week
      - how many alcoholic drinks per week
      - how many times per week do you drink
      - how much do you drink in an average week, in units
      - how many units a week
      - how many beers in a sitting
      - how many nights a week do you have alcohol
      - what's a typical week's drinking for you
      - do you ever have six or more drinks at once
      - have you felt you should cut down on your drinking
      - about how many drinks would you have in an average week
      - when you do drink, how many do you have
      - how much alcohol do you consume on weekends
      - how big a glass
      - are they large measures
      - what did you drink yesterday
      - take me through a typical day's drinking
      - how many units would you get through in an average week
      - how long does a bottle of wine last you
      - on a night out, how many pints do you put away
      - are we talking a couple of beers or more like a six pack
      - if you totted up all the alcohol over seven days, what would it come to
    patterns:
      - (!~habit_fluid !glass !~habit_caffeine !cup how [much often many frequently] *~6 drink)
      - (how [much often many] *~4 ~habit_alcohol)
      - (how many unit)
