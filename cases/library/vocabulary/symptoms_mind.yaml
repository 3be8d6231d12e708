# Symptoms of mood, thought and behavior. Model-written.
kind: symptom
terms:
  mood changes: {names: [change in mood, mood problems, mood disturbance, mood issues], functions: [mood, spirits]}
  low mood:
    loose: [been low, been down]
    names: [depressed, depressed mood, feel down, feel low, feel blue, feel sad, feel miserable, feel depressed, felt down,
      felt low, felt blue, felt sad, felt miserable, felt depressed, sad, sadness, unhappy, down in dumps, low in mood,
      low in spirits, low spirits, mood low, mood been low, depressive symptoms, gloomy, been feeling low, been down in dumps]
    parents: mood changes
    near: [loss of interest, feelings of hopelessness]
    affirmation: I've been feeling low.
    denial: I haven't been feeling low or depressed.
  loss of interest:
    names: [anhedonia, lose interest, lost interest, little interest, less interest, lack of interest, reduced interest,
      decreased interest, loss of pleasure, loss of enjoyment, little pleasure, little enjoyment, less pleasure, less enjoyment,
      lack of pleasure, lack of enjoyment, no pleasure, no enjoyment, little interest or pleasure, lost interest in things,
      lost interest in activities, lost interest in hobbies, loss of interest in things, loss of interest in activities,
      loss of interest in hobbies, no longer enjoying things, not enjoying things, stopped enjoying things,
      little interest or pleasure in doing things, little interest in doing things]
  low motivation:
    names: [lack of motivation, loss of motivation, no motivation, lost motivation, poor motivation, unmotivated, apathy,
      apathetic, avolition, hard to get out of bed, struggle to get out of bed]
    near: [loss of interest]
    functions: [motivation]
  feelings of hopelessness: {names: [hopeless, hopelessness, despair, lost hope, no hope, without hope, helpless, helplessness]}
  feelings of worthlessness:
    names: [worthless, worthlessness, low self esteem, low self worth, poor self esteem, poor self worth, feel like failure,
      feel like burden, feel bad about yourself, feel bad about myself, feel useless, are a burden, being a burden,
      burden to others, burden on others]
    near: [feelings of guilt]
    functions: [self esteem]
  feelings of guilt:
    names: [excessive guilt, blame yourself, blame myself, self blame, feel guilty, felt guilty]
    loose: [guilt, guilty]
  crying spells:
    names: [tearful, tearfulness, weepy, cry easily, cry more, cry lot, burst into tears]
    loose: [crying]
    near: [low mood]
  mood swings:
    names: [moody, moodiness, emotional lability, mood lability, labile mood, ups and downs in mood, unstable mood]
    parents: mood changes
  irritability:
    names: [irritable, short tempered, short fuse, easily annoyed, easily irritated, snappy, grumpy, cranky, ratty, snap at
      people, snapping at people, get on your nerves, easily upset, lose patience]
    parents: mood changes
    near: [angry outbursts]
  angry outbursts:
    names: [anger problems, anger issues, anger outbursts, lose temper, lost temper, rage, outbursts]
    loose: [anger, angry]
  aggressive behavior:
    names: [aggression, aggressive behaviour, violent behaviour, violent behavior, lash out]
    near: [angry outbursts]
  frustration: {names: [frustrated], affirmation: I've been frustrated., denial: I'm not frustrated.}
  anxiety:
    names: [anxious, nervous, nervousness, on edge, edgy, keyed up, feel tense, uneasy, anxiousness, apprehensive, jittery,
      jitters]
    near: [worry, stress, panic attacks]
    affirmation: I've been anxious.
    denial: I haven't been anxious.
  worry:
    names: [excessive worry, constant worry, uncontrollable worry, worry too much, worry lot, worry all time, worrier,
      stop worrying, control worrying]
    near: [stress]
    affirmation: I've been worried.
    denial: I haven't been worrying much.
  panic attacks:
    names: [panic, panicky, anxiety attacks, panic episodes, attack of fear, attack of intense fear, attack of panic, sudden
      attack of fear, sudden attack of intense fear, sudden intense fear, sudden fear, attack of anxiety, scared for no reason,
      frightened for no reason]
    parents: anxiety
  a sense of doom:
    names: [impending doom, feeling of doom, feeling of dread, sense of dread, something awful might happen,
      something awful will happen, something terrible might happen, something terrible will happen, fear of dying,
      feel as if you were dying, feel like you were dying, feel like you are dying, about to die, afraid of dying,
      something terrible is about to happen, something terrible is going to happen, something bad is going to happen,
      going to die, scared of dying]
    near: [anxiety]
  stress:
    names: [stressed, stressed out, stressful, stressors, under pressure, under strain, overwhelmed, stressful events,
      stressful life events, stressed out at work, stressed at work, stress at work, stress at home]
    functions: [stress levels]
    affirmation: I've been under stress.
    denial: I haven't been under much stress.
  burnout: {names: [burned out, burnt out], near: [stress, tiredness]}
  restlessness:
    names: [restless, agitated, agitation, fidgety, fidget, akathisia, trouble relaxing, trouble sitting still,
      difficulty relaxing, difficulty sitting still, can't sit still, hard to sit still, unable to sit still]
    near: [anxiety]
  fear of social situations:
    names: [anxious around people, anxious in social situations, nervous around people, nervous in social situations, fear of
      being judged, shy, shyness, nervous around strangers, nervous with strangers]
    parents: anxiety
  fear of leaving home:
    names: [afraid to leave house, afraid to go out, fear of crowds, fear of going out, fear of leaving house, fear of open
      spaces, avoid crowds, avoid going out, avoid open spaces]
    parents: anxiety
  social withdrawal:
    names: [withdrawn, socially withdrawn, avoid people, avoid friends, withdraw from people, withdraw from friends, isolate
      yourself, isolate myself, keep to yourself, cut off from people]
  loneliness: {names: [lonely, feel isolated, feel alone, socially isolated, social isolation, feel left out]}
  grief:
    names: [grieve, bereavement, bereaved, mourning, lost anyone close, lost someone close, lost a loved one,
      loss of a loved one]
  thoughts of suicide:
    names: [suicidal, suicide, suicidal thoughts, suicidal ideation, suicidal ideas, suicidal feelings, suicidality,
      kill yourself, kill myself, killing yourself, killing myself, end own life, end it all, take own life, take it all,
      taking own life, taking it all, end life, life not worth living, life isn't worth living, life is not worth living,
      life wasn't worth living, better off dead, wish you were dead, wish I was dead, wish I were dead, want to die,
      thoughts of death, thoughts of dying, wish you wouldn't wake up, wish you would not wake up, wish you didn't wake up,
      sleep and not wake up, sleep and never wake up, better off without you, rather be dead, no point in living,
      no point going on, dark thoughts, si]
    near: [thoughts of harming myself]
  a plan for suicide:
    names: [suicide plan, suicide intent, suicidal plan, suicidal intent, plan to kill yourself, plan to end life,
      plan to take own life]
    parents: thoughts of suicide
  a suicide attempt:
    names: [attempt suicide, try suicide, tried suicide, try to kill yourself, try to kill myself, try to end life, try to
      take own life, try to commit suicide, tried to kill yourself, tried to kill myself, tried to end life, tried to take
      own life, tried to commit suicide, attempt to kill yourself, attempt to kill myself, attempt to end life, attempt to
      take own life, attempt to commit suicide, attempt on life, ever acted on them, ever acted on those thoughts, ever acted
      on these thoughts, previous attempts, past attempts]
    parents: thoughts of suicide
    affirmation: I have tried to end my life.
    denial: I've never tried to end my life.
    loose: [made an attempt]
  death by suicide:
    names: [die by suicide, died by suicide, die of suicide, died of suicide, die from suicide, died from suicide, committed
      suicide, completed suicide, killed themselves, killed himself, killed herself]
    parents: suicide attempt
  an overdose: {names: [overdosed, taken an overdose, took an overdose], near: [suicide attempt]}
  thoughts of harming myself:
    names: [thoughts of hurting yourself, thoughts of harming yourself, thoughts of self harm, thought about hurting yourself,
      thought about harming yourself, thought about self harm, think about hurting yourself, think about harming yourself,
      think about self harm, think of hurting yourself, think of harming yourself, think of self harm,
      thoughts of hurting myself, self harm thoughts, self harm ideation, want to hurt yourself, want to harm yourself,
      urge to hurt yourself, urge to harm yourself, plan to hurt yourself, plan to harm yourself, means to harm yourself,
      means to hurt yourself]
    near: [self-harm]
  self-harm:
    names: [self injury, self mutilation, harm yourself, harm myself, cutting yourself, cutting myself, deliberate self harm,
      hurt yourself on purpose, hurt yourself deliberately, selfharm, self harmed, cut yourself, try to hurt yourself]
    affirmation: I have harmed myself.
    denial: I've never harmed myself.
  thoughts of harming others:
    names: [homicidal, homicidal thoughts, homicidal ideation, harm others, harm someone else, harm anyone else,
      harm other people, harm somebody else, hurt others, hurt someone else, hurt anyone else, hurt other people,
      hurt somebody else, thoughts of hurting others, violent thoughts, harm anybody else, hurt anybody else, harm anyone,
      harm anybody, hurt anyone, hurt anybody, harm someone, hurt someone, harm your children, hurt your children, kill someone,
      kill anyone]
  hallucinations:
    names: [hallucinate, see or hear things, hear or see things, heard or seen things, seen or heard things,
      heard or seen anything, seen or heard anything, hear or see anything, see or hear anything]
  hearing voices:
    names: [auditory hallucinations, hear things, heard things, heard voices, voices in head, the voices]
    parents: hallucinations
    affirmation: "I've been hearing voices."
    denial: "I haven't been hearing voices."
  seeing things:
    names: [visual hallucinations, see things that aren't there, see things that are not there]
    parents: hallucinations
    affirmation: I've been seeing things.
    denial: I haven't been seeing things that aren't there.
  a crawling feeling on my skin:
    names: [formication, skin crawling, bugs crawling, insects crawling]
    parents: changes in sensation
  paranoia:
    names: [paranoid, paranoid thoughts, paranoid ideation, persecutory ideas, persecutory delusions, out to get you,
      being watched, being spied on, plotting against you, suspicious of people, suspicious of others,
      people are out to get you, someone is out to get you, anyone is out to get you, people are watching you,
      someone is watching you, being followed, people are against you, anyone is against you]
  unusual beliefs:
    names: [delusions, delusional, strange beliefs, odd beliefs, bizarre beliefs, strange thoughts, unusual thoughts,
      odd thoughts, others might find strange, others find strange, others find unusual]
    near: [paranoia]
  a feeling that my thoughts are controlled:
    names: [thought insertion, thought withdrawal, thought broadcasting, thought interference, control your thoughts,
      control your mind, read your thoughts, read your mind, thoughts put in head, thoughts put into head]
    parents: unusual beliefs
  a sense of special powers: {names: [grandiosity, grandiose, special powers, special abilities, delusions of grandeur,
      grand schemes, grand plans, grandiose ideas]}
  an unusually high mood:
    names: [elevated mood, high mood, elated mood, elation, elated, euphoria, euphoric, manic, hypomanic, on top of world,
      super hyper, full of energy, unusually high, high and full of energy]
    parents: mood changes
  racing thoughts: {names: [thoughts racing, mind racing, flight of ideas]}
  less need for sleep:
    names: [decreased need for sleep, reduced need for sleep, need less sleep, needing very little sleep, need little sleep,
      go without sleep, not need sleep, not need much sleep, not needing to sleep, no need for sleep]
  pressured speech: {names: [talking faster, talking too fast, more talkative]}
  impulsive behavior:
    names: [impulsive, impulsivity, reckless, risky behavior, risky behaviour, reckless behavior, reckless behaviour, spending
      sprees, risk taking, disinhibition, recklessly, overspending, spend money recklessly, spent money recklessly, spending
      loads, spending too much, act on impulse, act without thinking]
  hyperactivity: {names: [hyperactive, always on go], near: [restlessness]}
  intrusive thoughts:
    names: [obsessive thoughts, unwanted thoughts, repetitive thoughts, obsessional thoughts, obsessions, rumination, ruminate]
    near: [compulsions]
  compulsions:
    names: [compulsive behavior, compulsive behaviour, compulsive checking, compulsive washing, rituals, check things repeatedly,
      check things over and over]
  flashbacks:
    names: [relive event, relive trauma, intrusive memories, upsetting memories, distressing memories, traumatic memories]
    near: [nightmares]
  jumpiness:
    names: [hypervigilance, hypervigilant, easily startled, startle easily, jumpy, on guard, noises make you jump, jump at
      noises, startled by noises, jump at sudden noises]
    near: [anxiety]
  emotional numbness: {names: [emotionally numb, emotionally flat, feel empty inside, flat affect, blunted affect]}
  a feeling of being unreal:
    names: [depersonalization, depersonalisation, derealization, derealisation, dissociation, dissociate, feel detached,
      things feel unreal, cut off from own body, cut off from body, detached from own body, detached from body,
      detached from surroundings, outside own body, out of body, world is not real]
  binge eating:
    names: [binge on food, eating binges, loss of control over eating, lose control over eating, eat large amounts, eat huge
      amounts]
  purging:
    names: [make yourself sick, make yourself vomit, make yourself throw up, make myself sick, make myself vomit,
      make myself throw up, made yourself sick, made yourself vomit, made myself sick, made myself vomit, self induced vomiting]
    affirmation: I make myself sick.
    denial: I don't make myself sick.
  fear of gaining weight:
    names: [afraid of gaining weight, scared of gaining weight, fear of being fat, fear of getting fat, body image concerns,
      body image issues, feel fat]
    functions: [body image]
  self-neglect:
    names: [neglect yourself, neglect hygiene, poor hygiene, poor self care]
    functions: [showering, personal hygiene]
  nail biting: {names: [bite nails, chew nails]}
  trouble making decisions:
    names: [indecisive, indecision, hard to make up mind, hard to make decisions, difficulty making decisions, difficulty
      deciding]
    near: [trouble concentrating]
