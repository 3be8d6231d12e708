# Symptoms of the back, the joints and the muscles. Model-written.
kind: symptom
terms:
  back pain: {names: [backache, back ache, sore back, bad back, pain in back, back hurts, dorsalgia], parents: pain, site: back}
  lower back pain: {names: [low back pain, lumbar pain, lumbago, lbp], parents: pain, site: lower back}
  upper back pain:
    names: [thoracic back pain, pain between shoulder blades, interscapular pain]
    parents: pain
    site: upper back
  back stiffness: {names: [stiff back], parents: stiffness, site: back}
  back spasms: {names: [back seize up, back lock up, back cramps], parents: cramps, site: back}
  neck pain: {names: [sore neck, neck ache, neckache, cervicalgia], parents: pain, site: neck, near: [stiff neck]}
  a stiff neck:
    functions: [moving neck]
    names: [neck stiffness, neck stiff, neck rigidity, neck feel stiff, stiffness in neck, nuchal rigidity, meningism,
      meningismus, trouble bending neck, trouble moving neck, trouble turning neck, difficulty bending neck,
      difficulty moving neck, difficulty turning neck, crick in neck]
    parents: stiffness
    site: neck
  joint pain:
    names: [arthralgia, sore joints, painful joints, aching joints, achy joints, joint aches, joint discomfort, pain in joints,
      joints hurt, polyarthralgia]
    parents: pain
    site: joint
    near: [joint stiffness, joint swelling, arthritis]
  joint swelling: {names: [swollen joints, joint effusion, puffy joints], parents: swelling, site: joint}
  joint stiffness: {names: [stiff joints], parents: stiffness, site: joint}
  morning stiffness:
    names: [stiff in morning, stiff when you wake up, stiff on waking, stiffness in morning, stiffness when you wake up,
      stiffness on waking, early morning stiffness, wake up stiff]
    parents: stiffness
  a hot joint:
    names: [warm joint, joint warmth, red hot joint, joints feel hot, joints feel warm, hot knee, warm knee, knee hot,
      knee warm, knee feel hot, knee feel warm, joint hot, joint warm, hot ankle, ankle hot, ankle warm, hot elbow, elbow hot,
      elbow warm, hot wrist, wrist hot, wrist warm, hot toe, toe hot]
    site: joint
    near: [joint swelling]
  a joint that locks:
    names: [joint locking, joint catching, knee locking, knee catching, locked knee, locked joint, knee lock up, joint lock up,
      knee get stuck]
    loose: [locking, catching]
    site: joint
    denial: There's been no locking.
  a joint that gives way:
    names: [knee give way, knee give out, knee gave way, knee gave out, ankle give way, ankle give out, ankle gave way,
      ankle gave out, joint give way, joint give out, joint gave way, joint gave out, knee buckling, joint instability,
      knee instability, unstable knee, unstable joint, knee feel unstable, knee unstable]
    loose: [giving way, buckling]
    site: joint
    denial: No joint has given way.
  clicking joints:
    names: [joint clicking, joint popping, joint grinding, joint cracking, joint creaking, knee clicking, knee popping,
      knee grinding, knee cracking, knee creaking, crepitus, hear clicking, hear grinding]
    loose: [clicking, popping, grinding]
    site: joint
  a limited range of motion:
    names: [reduced range of motion, reduced range of movement, restricted range of motion, restricted range of movement,
      decreased range of motion, decreased range of movement, limited range of movement, restricted movement, limited movement]
    near: [stiffness]
    functions: [range of motion, range of movement, straighten, straighten it, bend it, move it, bend knee, straighten knee,
      move knee, bend leg, straighten leg, bend elbow, straighten elbow, straighten arm, bend and straighten,
      bend or straighten, bend and straighten it, bend or straighten it, bend and straighten knee, bend or straighten knee,
      bend it all the way, straighten it all the way, bend it fully, move it fully, fully bend it, fully straighten it]
  a deformity: {names: [deformed, misshapen, bent out of shape]}
  unusually flexible joints: {names: [double jointed, hypermobile]}
  muscle aches:
    names: [myalgia, muscle pain, muscle soreness, sore muscles, aching muscles, achy muscles, painful muscles, muscles hurt,
      muscles sore, muscular pain]
    parents: pain
    site: muscle
    near: [body aches]
  body aches:
    names: [aching all over, achy all over, body pain, generalized aches, generalised aches, general aches]
    parents: pain
    near: [pain all over]
  muscle stiffness:
    names: [stiff muscles, tight muscles, tense muscles, muscle tightness, muscle tension]
    parents: stiffness
    site: muscle
  muscle wasting:
    names: [muscle loss, muscle atrophy, loss of muscle bulk, loss of muscle mass, shrinking muscles]
    site: muscle
  leg cramps: {names: [calf cramps, night cramps, charley horse], parents: cramps, site: leg}
  bone pain: {names: [aching bones, sore bones, bony pain], parents: pain, site: bone}
  limb pain: {names: [extremity pain], parents: pain, site: limb}
  arm pain: {names: [sore arm], parents: pain, site: arm}
  shoulder pain: {names: [sore shoulder], parents: pain, site: shoulder}
  pain at the tip of my shoulder: {names: [shoulder tip pain], parents: shoulder pain}
  elbow pain: {names: [sore elbow], parents: pain, site: elbow}
  wrist pain: {names: [sore wrist], parents: pain, site: wrist}
  hand pain: {names: [sore hands], parents: pain, site: hand}
  leg pain: {names: [sore legs], parents: pain, site: leg}
  pain shooting down my leg:
    names: [radicular pain, sciatic pain, shooting pain down leg, shooting pain in leg]
    parents: leg pain
  hip pain: {names: [sore hip], parents: pain, site: hip}
  knee pain: {names: [sore knee], parents: pain, site: knee}
  ankle pain: {names: [sore ankle], parents: pain, site: ankle}
  foot pain: {names: [sore feet], parents: pain, site: foot}
  heel pain: {names: [sore heel], parents: pain, site: heel}
  pain in my big toe: {names: [big toe pain, podagra], parents: pain, site: toe}
  tailbone pain: {names: [coccydynia], parents: pain, site: tailbone}
  heavy legs: {names: [leg heaviness, heaviness in legs, legs feel heavy], site: leg}
  a limp: {names: [limping, walk with limp, hobble, antalgic gait], parents: trouble walking}
  trouble bearing weight:
    names: [unable to bear weight, unable to weight bear, can't bear weight, can't weight bear, difficulty bear weight,
      difficulty weight bear, unable to put weight on, can't put weight on, hardly put weight on, barely put weight on]
    parents: trouble walking
    functions: [bear weight, weight bear, put weight on it, put weight on knee, put weight on leg, put weight on that leg,
      put weight on foot, put weight on ankle, put weight through, bear weight on it, stand on it, walk on it,
      bear weight right after, bear weight afterwards, bear weight straight after]
  trouble getting up from a chair:
    names: [difficulty rising from chair, difficulty standing up from chair, trouble rising from chair,
      trouble standing up from chair, difficulty getting up from chair, difficulty getting out of chair,
      trouble getting out of chair]
  trouble lifting my arms:
    names: [difficulty raising arms, trouble raising arms, difficulty lifting arms, difficulty reaching overhead,
      trouble reaching overhead]
  a stooped posture: {names: [stoop, hunchback]}
  a car accident:
    names: [car crash, car collision, road crash, road collision, motor vehicle crash, motor vehicle collision, traffic crash,
      traffic collision, road accident, motor vehicle accident, traffic accident, road traffic accident, auto accident, car wreck,
      mva, mvc, rta, fender bender]
    near: [injury]
  a sports injury: {names: [sporting injury, injured playing sport], parents: injury}
  a pop when I was hurt:
    names: [hear a pop, heard a pop, feel a pop, felt a pop, hear a snap, heard a snap, hear a crack, heard a crack, pop or crack,
      pop or snap, hear a pop or crack, hear a pop or snap]
    affirmation: There was a pop.
    denial: I didn't hear or feel a pop.
