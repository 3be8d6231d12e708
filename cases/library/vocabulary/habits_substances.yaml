# Tobacco, alcohol, caffeine and recreational drugs. Model-written.
kind: habit
terms:
  tobacco:
    names: [tobacco use, tobacco products, use tobacco]
    near: [vaping]
    affirmation: I use tobacco.
    denial: I don't use tobacco.
  smoking:
    names: [smoke, smoker, smoke tobacco, smoking tobacco, tobacco smoking, current smoker]
    parents: tobacco
    near: [vaping]
    affirmation: I smoke.
    denial: I don't smoke.
  cigarettes:
    names: [smoke cigarettes, cigarette smoking, cigs, ciggies, fags, roll ups, rollies, rolling tobacco]
    parents: smoking
    near: [smoking]
    affirmation: I smoke cigarettes.
    denial: I don't smoke cigarettes.
  cigars: {names: [smoke cigars, cigarillos], parents: smoking, affirmation: I smoke cigars., denial: I don't smoke cigars.}
  pipe smoking:
    names: [smoke pipe, pipe tobacco]
    loose: [pipe]
    parents: smoking
    affirmation: I smoke a pipe.
    denial: I don't smoke a pipe.
  hookah:
    names: [shisha, water pipe, smoke hookah, smoke shisha]
    parents: smoking
    affirmation: I smoke a hookah.
    denial: I don't smoke a hookah.
  chewing tobacco:
    names: [smokeless tobacco, snuff, snus, dipping tobacco]
    parents: tobacco
    affirmation: I use smokeless tobacco.
    denial: I don't use smokeless tobacco.
  vaping:
    names: [vape, vaper, e cigarettes, ecigarettes, e cigs, ecigs, electronic cigarettes, juul, vape pen]
    affirmation: I vape.
    denial: I don't vape.
  secondhand smoke:
    names: [second hand smoke, passive smoking, passive smoke, exposed to secondhand smoke, exposed to second hand smoke,
      exposed to cigarette smoke, exposure to secondhand smoke, exposure to second hand smoke, exposure to cigarette smoke,
      smoke around you, smoke around me, live with smoker, around smokers, anyone else smoke, anybody else smoke,
      other smokers, smoke from other people, other people smoke, smoke from others, around cigarette smoke, around smoke]
    affirmation: I'm around other people's smoke.
    denial: I'm not around other people's smoke.
  betel nut: {names: [areca nut, paan, gutka], affirmation: I chew betel nut., denial: I don't chew betel nut.}
  alcohol:
    names: [drink alcohol, drank alcohol, consume alcohol, use alcohol, alcohol use, alcohol intake, alcohol consumption,
      alcoholic drinks, alcoholic beverages, booze, drinker, etoh, social drinker, drink socially, tipple, ethanol]
    loose: [drink, drank]
    affirmation: I drink alcohol.
    denial: I don't drink alcohol.
  beer: {names: [drink beer, lager, ale], parents: alcohol, affirmation: I drink beer., denial: I don't drink beer.}
  wine:
    names: [drink wine, red wine, white wine, prosecco, champagne]
    parents: alcohol
    affirmation: I drink wine.
    denial: I don't drink wine.
  liquor:
    names: [hard liquor, drink spirits, drink liquor, vodka, whiskey, whisky, gin, rum, tequila, brandy, cocktails]
    parents: alcohol
    affirmation: I drink liquor.
    denial: I don't drink liquor.
  heavy drinking:
    names: [heavy drinker, drink heavily, drink too much, drink excessively, drink to excess, excessive alcohol, excess alcohol,
      heavy alcohol, excessive drinking, big drinker]
    parents: alcohol
    affirmation: I drink heavily.
    denial: I don't drink heavily.
  binge drinking:
    names: [alcohol binge, drinking binge, binge drinker, get drunk, got drunk]
    parents: alcohol
    affirmation: I sometimes drink a lot at once.
    denial: I don't binge drink.
  daily drinking:
    names: [drink every day, drink daily, drink every night, daily drinker]
    parents: alcohol
    affirmation: I drink every day.
    denial: I don't drink every day.
  morning drinking:
    names: [eye opener, drink first thing, drink in morning]
    parents: alcohol
    affirmation: I sometimes need a drink in the morning.
    denial: I never need a drink in the morning.
  guilt about drinking:
    names: [guilty about drinking, feel bad about drinking, feel guilty about drinking, felt guilty about drinking,
      felt bad about drinking]
    parents: alcohol
    affirmation: I've felt guilty about my drinking.
    denial: I've never felt guilty about drinking.
  a need to cut down on drinking:
    names: [cut down on drinking, cut back on drinking, cut down drinking, cut down on alcohol, cut back on alcohol,
      ought to drink less, should drink less]
    loose: [should cut down, need to cut down, ought to cut down, should cut back]
    parents: alcohol
    affirmation: I've felt that I should cut down on my drinking.
    denial: I've never felt that I should cut down on drinking.
  criticism of my drinking:
    names: [criticize drinking, criticise drinking, annoyed by criticism, annoyed by people criticizing]
    parents: alcohol
    affirmation: People have criticized my drinking.
    denial: Nobody has criticized me for drinking.
  drunk driving:
    names: [drink driving, drink and drive, drinking and drive, dui, dwi, drive under influence]
    parents: alcohol
    affirmation: I have driven after drinking.
    denial: I don't drink and drive.
  caffeine:
    names: [caffeinated drinks, caffeinated beverages, caffeine intake, caffeine use, drink caffeine]
    affirmation: I have caffeine.
    denial: I don't have caffeine.
  coffee:
    names: [drink coffee, coffee drinker, espresso]
    parents: caffeine
    affirmation: I drink coffee.
    denial: I don't drink coffee.
  tea: {names: [drink tea, tea drinker], parents: caffeine, affirmation: I drink tea., denial: I don't drink tea.}
  energy drinks:
    names: [drink energy drinks, red bull]
    parents: caffeine
    affirmation: I have energy drinks.
    denial: I don't have energy drinks.
  soda:
    names: [soft drinks, fizzy drinks, carbonated drinks, sugary drinks, drink soda, drink pop, cola]
    affirmation: I drink soda.
    denial: I don't drink soda.
  recreational drugs:
    names: [illegal drugs, illicit drugs, street drugs, party drugs, hard drugs, recreational substances, recreational drug
      use, illicit substances, illicit drug use, illegal substances, illegal drug use, use drugs, do drugs, did drugs, done
      drugs, use recreational drugs, use illegal drugs, use illicit drugs, use street drugs, drug use, drug user, substance
      use, drugs recreationally, use or inject drugs, taken or injected drugs]
    loose: [drugs, substances]
    affirmation: I use recreational drugs.
    denial: I don't use recreational drugs.
  cannabis:
    names: [marijuana, weed, smoke cannabis, smoke marijuana, smoke weed, smoke pot, use cannabis, use marijuana, use weed,
      use pot, hashish, ganja, spliff, thc, skunk]
    loose: [hash, pot]
    parents: recreational drugs
    affirmation: I use cannabis.
    denial: I don't use cannabis.
  synthetic cannabis:
    names: [synthetic cannabinoids, synthetic marijuana, k2]
    parents: recreational drugs
    affirmation: I use synthetic cannabis.
    denial: I don't use synthetic cannabis.
  cocaine:
    names: [use cocaine, snort cocaine]
    loose: [coke]
    parents: recreational drugs
    affirmation: I use cocaine.
    denial: I don't use cocaine.
  crack cocaine: {names: [smoke crack], loose: [crack], parents: cocaine, affirmation: I use crack., denial: I don't use crack.}
  heroin:
    names: [use heroin, smoke heroin]
    parents: recreational drugs
    affirmation: I use heroin.
    denial: I don't use heroin.
  opium: {names: [smoke opium], parents: recreational drugs, affirmation: I use opium., denial: I don't use opium.}
  methamphetamine:
    names: [meth, crystal meth, smoke meth]
    parents: recreational drugs
    affirmation: I use meth.
    denial: I don't use meth.
  street amphetamines:
    names: [illegal amphetamines, illegal stimulants, illicit amphetamines, illicit stimulants, recreational amphetamines,
      recreational stimulants]
    loose: [speed]
    parents: recreational drugs
    affirmation: I use speed.
    denial: I don't use speed.
  ecstasy: {names: [mdma, molly], parents: recreational drugs, affirmation: I use ecstasy., denial: I don't use ecstasy.}
  hallucinogens:
    names: [psychedelics, hallucinogenic drugs, dmt, mescaline, peyote]
    parents: recreational drugs
    affirmation: I use hallucinogens.
    denial: I don't use hallucinogens.
  LSD: {names: [drop acid], parents: hallucinogens, affirmation: I use LSD., denial: I don't use LSD.}
  magic mushrooms:
    names: [psilocybin, shrooms]
    parents: hallucinogens
    affirmation: I use magic mushrooms.
    denial: I don't use magic mushrooms.
  PCP use: {names: [phencyclidine, angel dust], parents: recreational drugs, affirmation: I use PCP., denial: I don't use PCP.}
  recreational ketamine:
    names: [special k, ket]
    parents: recreational drugs
    affirmation: I use ketamine.
    denial: I don't use ketamine.
  GHB: {names: [gbl, liquid ecstasy], parents: recreational drugs, affirmation: I use GHB., denial: I don't use GHB.}
  inhalants:
    names: [sniff glue, glue sniffing, solvent abuse, sniff solvents]
    parents: recreational drugs
    affirmation: I use inhalants.
    denial: I don't use inhalants.
  laughing gas:
    names: [whippets, whippits, recreational nitrous oxide]
    parents: recreational drugs
    affirmation: I use laughing gas.
    denial: I don't use laughing gas.
  poppers:
    names: [amyl nitrite, amyl nitrate]
    parents: recreational drugs
    affirmation: I use poppers.
    denial: I don't use poppers.
  legal highs:
    names: [bath salts, mephedrone, designer drugs, novel psychoactive substances]
    parents: recreational drugs
    affirmation: I use legal highs.
    denial: I don't use legal highs.
  khat: {names: [qat], parents: recreational drugs, affirmation: I chew khat., denial: I don't chew khat.}
  kratom: {names: [use kratom], parents: recreational drugs, affirmation: I use kratom., denial: I don't use kratom.}
  injecting drugs:
    names: [iv drug use, intravenous drug use, injection drug use, iv drugs, iv drug user, intravenous drugs, intravenous
      drug user, inject recreational drugs, inject illegal drugs, inject street drugs, ivdu, ivda, use iv drugs, use
      intravenous drugs, needles to take drugs, needles to use drugs, shoot up, inject anything, inject yourself, inject any
      substance, injected substance]
    parents: recreational drugs
    affirmation: I inject drugs.
    denial: I don't inject drugs.
    loose: [anything injected]
  sharing needles:
    names: [needle sharing, dirty needles, unclean needles]
    parents: injecting drugs
    affirmation: I have shared needles.
    denial: I've never shared needles.
  misuse of prescription drugs:
    names: [prescription drug misuse, prescription drug abuse, misuse prescription medications, misuse painkillers,
      abuse prescription medications, abuse painkillers, someone else prescriptions, someone else medication,
      anyone else prescriptions, anyone else medication, somebody else prescriptions, somebody else medication,
      anybody else prescriptions, anybody else medication, borrow painkillers, anyone else painkillers,
      someone else painkillers]
    affirmation: I've taken medicines that weren't prescribed for me.
    denial: I don't misuse prescription drugs.
  gambling: {names: [gamble, gambler, betting shop, sports betting], affirmation: I gamble., denial: I don't gamble.}
