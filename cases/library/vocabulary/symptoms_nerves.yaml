# Symptoms of the brain and the nerves. Model-written.
kind: symptom
terms:
  a headache:
    names: [head ache, head pain, pain in head, sore head, head hurts, cephalgia, cephalalgia, headachy]
    parents: pain
    site: head
    near: [migraines]
  a thunderclap headache: {names: [sudden severe headache, explosive headache], parents: headache}
  morning headaches:
    names: [headache in morning, headache on waking, wake up with headache, early morning headache]
    parents: headache
  pressure in my head: {names: [head pressure, heavy head], near: [headache]}
  facial pain: {names: [face pain, faceache], parents: pain, site: face, near: [sinus pain]}
  scalp tenderness:
    names: [tender scalp, pain combing hair, pain brushing hair, hurt combing hair, hurt brushing hair, hurt to comb hair,
      hurt to brush hair]
    parents: tenderness
    site: scalp
  jaw pain when I chew:
    names: [jaw claudication, pain when chewing, pain on chewing, pain with chewing, hurt to chew, jaw pain when chewing,
      jaw pain when you chew, fatigue in jaw, jaw fatigue, jaw gets tired, pain in jaw when you chew, jaw hurt when you chew]
    parents: jaw pain
  dizziness: {names: [dizzy, dizzy spells, giddy, giddiness, woozy, wooziness], near: [fainting, balance problems]}
  lightheadedness:
    names: [lightheaded, light headed, light headedness, feel faint, felt faint, faintness, presyncope, pre syncope, near
      syncope, near faint, nearly faint, nearly fainted, almost fainted, nearly pass out, nearly black out, almost faint,
      almost pass out, almost black out, going to faint, going to pass out, about to faint, about to pass out, might faint,
      might pass out, feel like fainting, feel like passing out, come close to fainting]
    parents: dizziness
    near: [vertigo, fainting]
  dizziness when I stand up:
    names: [dizzy on standing, dizzy when standing, dizzy when you stand, dizzy when you stand up, dizzy when you get up,
      dizziness on standing, dizziness when standing, dizziness when you stand, dizziness when you stand up,
      dizziness when you get up, lightheaded on standing, lightheaded when standing, lightheaded when you stand,
      lightheaded when you stand up, lightheaded when you get up, light headed on standing, light headed when standing,
      light headed when you stand, light headed when you stand up, light headed when you get up, postural dizziness,
      postural symptoms, orthostatic dizziness, orthostatic symptoms, head rush]
    parents: dizziness
  vertigo:
    names: [room spinning, room is spinning, room was spinning, spinning sensation, spinning feeling, world spinning,
      head spinning, everything spinning, sensation of spinning, vertiginous]
    loose: [spinning]
    parents: dizziness
  fainting:
    names: [faint, fainted, fainting spell, fainting episode, fainting fit, syncope, syncopal episode, syncopal, pass out, black out,
      blackout, keel over, swoon, loss of consciousness, lose consciousness, losing consciousness, lost consciousness,
      unconscious, unconsciousness, loc, out cold, knocked out cold]
    loose: [collapse, knocked out]
    near: [funny turns]
    affirmation: I've passed out.
    denial: I haven't fainted or passed out.
  funny turns: {names: [funny spells], near: [dizziness]}
  seizures:
    names: [convulsion, convulse, epileptic fit, epileptic seizure, seizure activity, tonic clonic, grand mal, had fit, shaking
      fit]
    loose: [fit, fitting]
    near: [epilepsy]
  staring spells:
    names: [absence seizures, blank spells, blank episodes, vacant spells, vacant episodes, petit mal, zone out, staring, losing
      time]
    near: [seizures]
  tongue biting:
    names: [bite tongue, bit tongue, bitten tongue]
    affirmation: I've bitten my tongue.
    denial: I haven't bitten my tongue.
  falls:
    names: [fall over, fall down, fell over, fell down, fallen over, fallen down, fallen, had fall, recent fall]
    loose: [falls, fell]
    near: [injury]
  drop attacks: {names: [sudden drop to ground], parents: falls}
  confusion:
    names: [confused, disoriented, disorientated, disorientation, muddled, mixed up, altered mental status, altered mental state,
      altered mentation, mental status changes, not making sense]
    near: [memory problems, brain fog]
    functions: [mental status]
  brain fog:
    names: [foggy, fogginess, foggy headed, fuzzy headed, muzzy, trouble thinking, difficulty thinking, slow thinking,
      cloudy thinking]
    near: [trouble concentrating]
    functions: [thinking clearly, think clearly]
  memory problems:
    names: [memory loss, memory decline, decline in memory, memory lapses, memory trouble, memory issues, memory difficulties,
      memory impairment, loss of memory, poor memory, bad memory, losing memory, forgetful, forgetfulness, forget things,
      forgetting things, trouble remembering, difficulty remembering, amnesia, short term memory loss]
    functions: [memory]
    near: [dementia]
  trouble concentrating:
    names: [difficulty concentrating, difficulty focusing, problem concentrating, problem focusing, trouble focusing, poor
      concentration, reduced concentration, loss of concentration, lack of concentration, decreased concentration, hard to
      concentrate, hard to focus, unable to concentrate, unable to focus, struggle to concentrate, struggle to focus, can't
      concentrate, can't focus, easily distracted, inattention, short attention span]
    functions: [concentration, concentrate, concentrate on things, attention span, focus, focus at work, concentration at
      work, concentrate on things, keep mind on things]
  getting lost:
    names: [get lost in familiar places, got lost in familiar places, wandering off, trouble finding way, lose way, disoriented
      in familiar places]
    near: [memory problems]
    affirmation: "I've been getting lost."
    denial: "I haven't been getting lost."
  personality changes: {names: [change in personality, out of character], near: [behavior changes], functions: [personality]}
  behavior changes:
    names: [behaviour changes, behavioral changes, behavioural changes, change in behavior, change in behaviour, acting strangely,
      acting oddly, acting differently, behaving strangely, behaving oddly, behaving differently, odd behavior, odd behaviour,
      strange behavior, strange behaviour, unusual behavior, unusual behaviour]
    functions: [behavior, behaviour]
  speech problems:
    names: [speech difficulty, speech disturbance, speech trouble, speech changes, speech issues, trouble speaking,
      trouble talking, difficulty speaking, difficulty talking, problem speaking, problem talking, change in speech,
      hard to speak, hard to talk, unable to speak, unable to talk, struggle to speak, struggle to talk, garbled speech,
      jumbled speech, jumbled words]
    functions: [speech, speaking]
  slurred speech:
    names: [slurring, slur words, slurring of speech, dysarthria, speech slurred, trouble pronouncing, hard to pronounce words,
      trouble articulating]
    parents: speech problems
  trouble finding words:
    names: [word finding difficulty, word finding problems, word finding, difficulty finding words, trouble finding right words,
      difficulty finding right words, trouble getting words out, difficulty getting words out, aphasia, dysphasia,
      expressive aphasia]
    parents: speech problems
  trouble understanding speech:
    names: [receptive aphasia, receptive dysphasia, trouble understanding people, trouble understanding others,
      trouble understanding words, difficulty understanding people, difficulty understanding others,
      difficulty understanding words]
  a stutter: {names: [stammer], parents: speech problems}
  facial drooping:
    names: [facial droop, facial weakness, facial asymmetry, facial palsy, facial paralysis, face droop, mouth droop, drooping
      face, drooping mouth, droopy face, droopy mouth, lopsided face, lopsided mouth, crooked smile, uneven smile, lopsided
      smile, drooping on one side of face, face weakness, face lopsided]
    parents: weakness
    site: face
  weakness on one side:
    names: [one sided weakness, unilateral weakness, focal weakness, weak on one side, weakness down one side, hemiparesis,
      weakness in one side of body, weakness on one side of body, could not move one side, unable to move one side, lost use of
      one side]
    parents: weakness
  numbness on one side:
    names: [one sided numbness, unilateral numbness, numb on one side, numbness down one side]
    parents: numbness
  leg weakness:
    names: [weak legs, legs give way, legs give out, legs gave way, legs gave out, legs giving way, legs giving out]
    parents: weakness
    site: leg
  arm weakness: {names: [weak arms], parents: weakness, site: arm}
  a weak grip:
    names: [poor grip, reduced grip, loss of grip, drop things, dropping things, trouble gripping, difficulty gripping, trouble
      opening jars, trouble holding things]
    parents: weakness
    site: hand
    functions: [grip, grip strength]
  foot drop: {names: [footdrop, drag foot, dragging foot, foot drags, foot slaps, foot catch, catch foot, toes catch],
      parents: weakness, site: foot}
  paralysis: {names: [paralyzed, paralysed, hemiplegia, paraplegia, loss of movement], parents: weakness}
  saddle numbness:
    names: [saddle anesthesia, saddle anaesthesia, saddle paresthesia, saddle paraesthesia, perineal numbness, perianal
      numbness, numb when you wipe, numb when wiping, numb around bottom, numb around back passage, numb around anus, numb
      between legs, numbness when you wipe, numbness when wiping, numbness around bottom, numbness around back passage, numbness
      around anus, numbness between legs, saddle area numbness]
    parents: numbness
    site: saddle area
    functions: [feel the toilet paper, feel the toilet paper when you wipe, feel it when you wipe, feel when you wipe,
      feeling when you wipe, feel normal when you wipe yourself, feel normal when you wipe]
  burning feet: {names: [burning in feet, burning sensation in feet, feet burn], parents: changes in sensation, near: [tingling]}
  pain from a light touch:
    names: [allodynia, hyperesthesia, hyperaesthesia, hyperalgesia]
    parents: [pain, changes in sensation]
  electric shocks down my spine: {names: [lhermitte, lhermitte sign], parents: changes in sensation}
  balance problems:
    names: [unsteady, unsteadiness, unsteady on feet, off balance, loss of balance, lose balance, lost balance, poor balance,
      imbalance, wobbly, disequilibrium, balance issues, balance trouble, balance difficulties, stagger, stumble, veer to one
      side]
    near: [clumsiness, trouble walking, falls]
    functions: [balance]
  clumsiness:
    names: [clumsy, clumsier, poor coordination, loss of coordination, lack of coordination, incoordination, uncoordinated,
      ataxia, bump into things, coordination problems, trouble with buttons, trouble doing up buttons]
    functions: [coordination, co ordination, dexterity]
  trouble walking:
    names: [difficulty walking, problem walking, walking difficulty, walking problems, gait problems, gait disturbance,
      gait changes, gait abnormality, abnormal gait, hard to walk, unable to walk, struggle to walk, can't walk,
      mobility problems, mobility issues]
    functions: [gait, walking, mobility]
  a shuffling walk: {names: [shuffling, shuffling gait, shuffle feet], parents: trouble walking}
  slow movements:
    names: [bradykinesia, slowness of movement, moving slowly, psychomotor retardation, psychomotor slowing, slowed down, slower
      than usual, moving or speaking slowly, speaking slowly, moving or speaking so slowly, moving or speaking more slowly,
      moving more slowly, speaking more slowly, talking more slowly]
  a tremor:
    names: [tremble, shaky, shakiness, shaky hands, shaking hands, trembling hands, hands shake, hands tremble, tremulous,
      hand tremor]
    loose: [shaking, shakes]
  a tremor at rest: {names: [resting tremor, pill rolling tremor], parents: tremor}
  involuntary movements:
    names: [abnormal movements, uncontrolled movements, unusual movements, uncontrollable movements, dyskinesia, chorea,
      writhing movements, keep tongue still]
    near: [tremor]
  twitching: {names: [twitch, muscle twitch, fasciculations, twitchy], parents: involuntary movements}
  jerking:
    names: [jerky movements, jerking movements, muscle jerks, limb jerks, myoclonus, myoclonic jerks]
    parents: involuntary movements
    near: [seizures]
  tics: {names: [motor tics, vocal tics, nervous tics, facial tics], parents: involuntary movements}
  restless legs: {names: [urge to move legs, jumpy legs, crawling sensation in legs, crawling feeling in legs]}
  changes in my handwriting: {names: [micrographia, small handwriting, smaller handwriting], functions: [handwriting]}
  an aura: {names: [migraine aura, visual aura], near: [flashing lights, zigzag lines, blind spots]}
  deja vu: {names: [déjà vu]}
  sensitivity to light:
    names: [light sensitivity, photophobia, photophobic, sensitive to light, sensitive to bright light, sensitivity to bright
      light, light sensitive, light bother, light hurt, bright light bother, bright light hurt, light hurt eyes, light bother
      eyes, bright light hurt eyes, bright light bother eyes, bothered by light, bothered by bright light, aversion to light,
      light really bothers, dislike bright light, dislike light, dislike of bright light, avoid light, avoid bright light,
      bright lights bother, light bother you, light bothering you, problem tolerating light, trouble tolerating light, mind
      the light, mind bright light]
    loose: [photosensitivity]
    near: [sensitivity to noise]
  sensitivity to noise:
    names: [noise sensitivity, sound sensitivity, phonophobia, sonophobia, hyperacusis, sensitive to noise, sensitive to
      sound, sensitive to loud noise, sensitivity to sound, sensitivity to loud noise, noise bother, sound bother, loud noise
      bother, bothered by noise, bothered by sound, bothered by loud noise]
  sensitivity to smells: {names: [osmophobia, smell sensitivity, sensitive to smells, smells bother, smells bother you]}
  a head injury:
    names: [head trauma, hit head, hitting head, bang head, bump head, knock head, struck head, blow to head, blow on head,
      knock to head, knock on head, bang to head, bang on head, bump to head, bump on head, hit on head, hit in head]
    parents: injury
    site: head
  motion sickness: {names: [travel sickness, car sickness, sea sickness, carsick, seasick]}
  trouble reading or writing:
    names: [trouble reading, difficulty reading, trouble writing, difficulty writing, difficulty reading or writing, problem
      reading, problem writing]
  weakness that grows with use:
    names: [muscles tire quickly, fatigable weakness, muscles weaker as day goes on]
    parents: [weakness]
