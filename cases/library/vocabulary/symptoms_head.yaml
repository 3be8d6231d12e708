# Symptoms of the eyes, ears, nose, mouth and throat. Model-written.
kind: symptom
terms:
  vision problems:
    names: [vision changes, vision disturbance, vision symptoms, vision trouble, vision issues, vision difficulties,
      visual changes, visual disturbance, visual symptoms, visual trouble, visual issues, visual difficulties, sight changes,
      sight disturbance, sight symptoms, sight trouble, sight issues, sight difficulties, eyesight changes, eyesight disturbance,
      eyesight symptoms, eyesight trouble, eyesight issues, eyesight difficulties, visual problems, sight problems,
      eyesight problems, change in vision, change in eyesight, change in sight, trouble seeing, difficulty seeing, problem seeing,
      poor vision, poor eyesight, bad vision, bad eyesight, impaired vision, impaired eyesight, visual impairment,
      anything funny with eyes, anything odd with eyes, anything wrong with eyes, anything funny with vision]
    site: eye
    functions: [vision, eyesight, sight, see]
  blurred vision:
    names: [blurry vision, fuzzy vision, hazy vision, cloudy vision, misty vision, blurry, blurriness, blurring,
      blurring of vision, vision blurry, vision blurred, vision go blurry, vision been blurry, out of focus]
    parents: vision problems
    near: [double vision]
  double vision:
    names: [diplopia, see double, seeing double, saw double, seen double, seeing two of things, seeing two of everything,
      doubling of vision]
    parents: vision problems
  loss of vision:
    names: [vision loss, visual loss, sight loss, loss of sight, loss of eyesight, lose vision, lose sight, lose eyesight, lost
      vision, lost sight, lost eyesight, blindness, go blind, went blind, gone blind, decreased vision, reduced vision, eyesight
      blacked out, vision blacked out, vision went black, vision goes dark]
    parents: vision problems
  brief loss of vision:
    names: [amaurosis fugax, transient vision loss, transient visual loss, transient loss of vision, temporary vision loss,
      temporary visual loss, temporary loss of vision]
    parents: loss of vision
  a curtain over my vision:
    names: [curtain across vision, curtain in vision, shadow across vision, shadow in vision, veil across vision, veil in vision,
      curtain coming down, shadow over vision]
    parents: vision problems
    near: [loss of vision]
  tunnel vision:
    names: [loss of peripheral vision, loss of side vision, peripheral vision loss, visual field loss, visual field defect]
    parents: loss of vision
    functions: [peripheral vision, side vision]
  blind spots:
    names: [scotoma, dark patch in vision, dark area in vision, missing patch in vision, missing area in vision]
    parents: vision problems
  floaters:
    names: [spots in vision, specks in vision, dots in vision, cobwebs in vision, spots before eyes, spots in front of eyes,
      dots before eyes, dots in front of eyes, seeing spots, floating spots]
    parents: vision problems
    near: [flashing lights]
  flashing lights:
    names: [flashes of light, light flashes, photopsia, seeing stars, seeing flashes, flickering lights, sparkling lights,
      shimmering lights, flashes in vision]
    parents: vision problems
    near: [zigzag lines]
  zigzag lines:
    names: [zigzags, zig zags, zig zag lines, fortification spectra, jagged lines, shimmering lines]
    parents: vision problems
  distorted vision: {names: [metamorphopsia, wavy lines, wavy vision, lines look wavy], parents: vision problems}
  halos around lights: {names: [halos, haloes, rings around lights], loose: [glare], parents: vision problems}
  trouble seeing at night:
    names: [night blindness, poor night vision, nyctalopia]
    parents: vision problems
    functions: [night vision]
  changes in color vision:
    names: [colors look faded, colors washed out, colours look faded, colours washed out, changes in colour vision]
    parents: vision problems
    functions: [color vision, colour vision]
  eye pain: {names: [sore eyes, painful eyes, pain behind eye, pain around eye, retro orbital pain], parents: pain, site: eye}
  pain when I move my eyes:
    names: [pain on eye movement, pain with eye movement, painful eye movements, hurt to move eyes]
    parents: eye pain
  red eyes: {names: [eye redness, bloodshot, bloodshot eyes, conjunctival injection], parents: redness, site: eye}
  itchy eyes: {names: [eye itching], parents: itching, site: eye}
  watery eyes:
    names: [watering eyes, runny eyes, teary eyes, streaming eyes, tearing eyes, eyes water, eyes tear up, lacrimation,
      excessive tearing, epiphora, eye tearing]
    site: eye
  dry eyes: {names: [eye dryness, gritty eyes, grittiness, sand in eyes, dryness of eyes], site: eye}
  discharge from my eyes:
    names: [eye discharge, sticky eyes, crusty eyes, goopy eyes, eyes stuck together, crusting of eyelids, sticky eyelids,
      eyelids stuck together]
    parents: discharge
    site: eye
  a feeling of something in my eye: {names: [foreign body sensation, eyes gritty, sandy eyes], site: eye}
  eye strain: {names: [eyestrain, tired eyes], site: eye}
  a drooping eyelid:
    names: [ptosis, droopy eyelid, droopy eye, eyelid droop, eyelid drooping, keep eyelids open, keep one or both eyelids open,
      eyelids feel heavy, heavy eyelids, trouble opening eyes, trouble keeping eyes open]
    site: eyelid
  bulging eyes: {names: [proptosis, exophthalmos, protruding eyes, prominent eyes, eyes bulge], site: eye}
  puffy eyes:
    names: [periorbital swelling, periorbital edema, periorbital oedema, swelling around eyes, puffiness around eyes,
      eye swelling]
    parents: swelling
    site: eye
  unequal pupils: {names: [anisocoria, one pupil bigger, different sized pupils], site: eye}
  crossed eyes: {names: [cross eyed, eye turn], site: eye}
  hearing problems:
    names: [hearing changes, hearing trouble, hearing issues, hearing difficulties, change in hearing]
    site: ear
    near: [ringing in my ears]
    functions: [hearing]
  hearing loss:
    names: [loss of hearing, hard of hearing, deaf, deafness, trouble hearing, difficulty hearing, reduced hearing, decreased
      hearing, poor hearing, muffled hearing, lost hearing, impaired hearing, hearing impairment, turn television up, turn tv
      up, turn up volume, ask people to repeat]
    parents: hearing problems
  ringing in my ears:
    names: [tinnitus, buzzing in ears, humming in ears, hissing in ears, noises in ears, whistling in ears, roaring in ears,
      ears ring, ears buzz, ringing ears, ringing sound, ringing noise]
    loose: [ringing, buzzing]
    site: ear
  a whooshing in my ears: {names: [pulsatile tinnitus, hear heartbeat in ear], parents: ringing in my ears}
  an earache: {names: [ear pain, ear ache, otalgia, sore ears], parents: pain, site: ear}
  discharge from my ear:
    names: [ear discharge, ear drainage, otorrhea, otorrhoea, fluid from ear, drainage from ear, runny ear]
    parents: discharge
    site: ear
  blocked ears:
    names: [ear fullness, aural fullness, fullness in ears, pressure in ears, ear pressure, plugged ears, clogged ears, ears
      feel full, ears feel blocked, ears popping, ears feel plugged]
    site: ear
    near: [hearing loss]
  a runny nose:
    names: [rhinorrhea, rhinorrhoea, running nose, dripping nose, streaming nose, snotty nose, drippy nose, nose running,
      nose runny, nose been running, nasal discharge, nasal drainage, sniffles, sniffly, snot, nose discharge, snotty,
      running with clear fluid, clear nasal discharge]
    parents: discharge
    site: nose
    near: [blocked nose]
  a blocked nose:
    names: [stuffy nose, congested nose, stuffed nose, bunged up nose, plugged nose, nasal congestion, sinus congestion,
      nasal obstruction, nasal blockage, nasal stuffiness, congestion, congested, stuffed up, stuffiness, nose blocked,
      nose stuffy]
    site: nose
  sneezing: {names: [sneeze, sneezy, sneezing fits], near: [runny nose]}
  postnasal drip:
    names: [post nasal drip, post nasal drainage, catarrh, mucus down back of throat, drip down back of throat]
    near: [runny nose]
  nosebleeds:
    names: [nose bleeds, epistaxis, bloody nose, bleeding nose, blood from nose, nose bleeding]
    parents: bleeding
    site: nose
  sinus pain:
    names: [sinus pressure, facial pressure, pressure in sinuses, pressure in face, sinuses pain, pressure behind cheeks,
      fullness behind cheeks, pressure behind forehead, pressure in cheeks]
    parents: pain
    site: sinuses
  changes in my sense of smell: {names: [change in smell, altered smell, parosmia], functions: [sense of smell, smell]}
  loss of smell:
    names: [anosmia, hyposmia, lose smell, lost smell, loss of sense of smell, lose sense of smell, lost sense of smell,
      reduced sense of smell, can't smell]
    parents: changes in my sense of smell
    near: [loss of taste]
  phantom smells:
    names: [phantosmia, olfactory hallucinations, smell things that aren't there]
    parents: changes in my sense of smell
  changes in my sense of taste:
    names: [change in taste, altered taste, funny taste, strange taste, bad taste, dysgeusia, taste changes,
      food tastes different]
    functions: [sense of taste, taste]
  loss of taste:
    names: [ageusia, lose taste, lost taste, loss of sense of taste, lose sense of taste, lost sense of taste,
      reduced sense of taste, can't taste]
    parents: changes in my sense of taste
  a metallic taste: {names: [taste of metal], parents: changes in my sense of taste}
  a sore throat:
    names: [throat pain, throat soreness, throat irritation, throat hurts, scratchy throat, painful throat, raw throat,
      irritated throat, pain in throat]
    parents: pain
    site: throat
  a hoarse voice:
    names: [hoarse, hoarseness, husky voice, croaky voice, raspy voice, gravelly voice, lose voice, lost voice, loss of voice,
      dysphonia, voice hoarse, voice loss]
    parents: voice changes
  voice changes: {names: [change in voice, weaker voice, voice weaker], functions: [voice]}
  a muffled voice: {names: [hot potato voice], parents: voice changes}
  a deeper voice: {names: [deepening voice, deep voice, voice deepening], parents: voice changes}
  a feeling of a lump in my throat:
    names: [lump in throat, globus, globus sensation, something stuck in throat]
    near: [trouble swallowing]
  throat tightness:
    names: [tight throat, throat closing, throat closing up, throat feel tight, tightness in throat]
    site: throat
    near: [swollen throat]
  a swollen throat: {names: [throat swelling], parents: swelling, site: throat}
  throat clearing: {names: [clear throat], near: [cough]}
  white patches on my tonsils:
    names: [tonsillar exudate, tonsil exudate, white spots on tonsils, white spots in throat, pus on tonsils]
    site: tonsil
  a dry mouth:
    names: [xerostomia, mouth dry, mouth dryness, mouth feel dry, dryness in mouth, cotton mouth, parched, mouth look dry]
  mouth ulcers:
    names: [oral ulcers, aphthous ulcers, mouth sores, canker sores, oral sores, ulcers in mouth, sores in mouth, oral lesions]
    site: mouth
  white patches in my mouth: {names: [white coating on tongue, white patches on tongue, coated tongue, white tongue], site: mouth}
  cracks at the corners of my mouth:
    names: [angular cheilitis, angular stomatitis, cracked lips, chapped lips, cracks at sides of mouth]
    site: lip
  bleeding gums: {names: [gums bleed, gingival bleeding, gum bleeding], parents: bleeding, site: gum}
  a toothache: {names: [tooth ache, tooth pain, dental pain, teeth pain], parents: pain, site: teeth}
  loose teeth: {names: [loose tooth, wobbly tooth], site: teeth}
  a sore tongue: {names: [burning tongue, glossodynia, tongue pain], parents: pain, site: tongue}
  bad breath: {names: [halitosis, smelly breath, foul breath]}
  drooling: {names: [excess saliva, excessive salivation, increased salivation, sialorrhea, hypersalivation, more saliva,
      too much saliva, increased saliva]}
  jaw pain: {names: [jaw ache, sore jaw], parents: pain, site: jaw}
  trouble opening my mouth: {names: [trismus, difficulty opening mouth, jaw locking, locked jaw], site: jaw}
  a clicking jaw: {names: [jaw clicks, jaw pops], site: jaw}
  trouble chewing:
    names: [difficulty chewing, tire when chewing, jaw tires, tiring to chew, tire easily when chewing]
    functions: [chewing]
  facial swelling: {names: [swollen face, puffy face, face swelling], parents: swelling, site: face}
  swollen lips: {names: [lip swelling], parents: swelling, site: lip, near: [swollen tongue, facial swelling]}
  a swollen tongue: {names: [tongue swelling], parents: swelling, site: tongue}
  missing teeth: {names: [lost teeth, lost most of teeth, tooth loss, teeth taken out], site: teeth}
  frequent blinking: {names: [blink a lot, blink often, excessive blinking], site: eye}
  trouble closing my eyes: {names: [difficulty closing eyes, unable to close eye, trouble opening or closing eyes], site: eye}
