topic: Review of systems, limbs and skin
concepts:
  ros_limb: [knee, shoulder, elbow, wrist, hand, finger, ankle, foot, feet, toe, arm]
questions:
  do you have back pain:
    falls_under: negative symptoms
    denies: [back pain]
    phrasings:
      - any back pain
      - do you get backaches
      - any trouble with your back
      - is your back sore at all
      - any back problems
      - so no back pain
      - what about back pain
      - any ache in your spine
      - do you suffer from a bad back
      - have you got a backache as well
      - any backache
      - any aching in the lower back
      - has your back been giving you gyp
      - do you get twinges in the small of your back
      - is your back acting up at all, aching or anything like that
    patterns:
      - (< {do} {you} {have} any back [pain ache problem] >)
      - (< do you have back pain >)
  are your muscles sore:
    replies: No, my muscles feel fine.
    denies: [muscle aches, sore muscles]
    phrasings:
      - muscle aches
      - any muscle pain
      - any muscle soreness
      - do your muscles ache
      - any body aches
      - do your muscles hurt
      - are the muscles tender
      - any cramping in your muscles
      - does it feel muscular
      - any myalgia
      - have you had sore muscles
      - do you have any muscle problems
      - tell me about the muscle soreness
      - are you achy all over
      - do your muscles feel tight
      - any other muscle pains
      - how do your muscles feel
      - so your muscles are sore
      - do your muscles feel tender
      - do you ache all over, as if you'd overdone it at the gym
      - have you had flu like aches in your muscles
      - do your muscles feel battered and tender
    patterns:
      - (![~hx_kin] [muscle muscular] *~1 [~ros_ache cramp tender])
      - ([sore aching] muscle)
      - (body ache)
  do you have stiffness or spasms:
    falls_under: are your muscles sore
    denies: [stiffness, muscle spasm]
    phrasings:
      - stiffness
      - any stiffness
      - any muscle spasms
      - do you feel stiff
      - are you stiff in the morning
      - any morning stiffness
      - does it seize up
      - have you had spasms
      - do you stiffen up after resting
      - does it lock up on you
      - are you stiff in the mornings
      - any muscle cramps or tightness
      - does it lock or spasm
      - do you stiffen up after sitting a while
      - do the muscles ever knot up or go into a cramp
      - do you feel creaky and hard to get moving first thing
    patterns:
      - (![~hx_kin ~ros_detail neck] ~ros_ask *~3 [stiff stiffness spasm])
      - (< [stiff stiffness spasm] >)
  have you had joint pain before:
    replies: No, my joints have never bothered me.
    denies: [joint pain, arthritis]
    phrasings:
      - joint pain
      - any joint pain
      - do your joints hurt
      - do you have arthritis
      - any history of joint problems
      - any swollen joints
      - have your joints ever bothered you
      - any pain in other joints
      - ever had gout
      - any aching joints in the past
      - how are your joints
      - any aches or pains in your joints at all
      - any arthritis
      - do your joints ache or swell
      - any trouble with your joints in the past
      - have your joints ever given you grief
      - have you been a martyr to achy joints over the years
      - has a joint ever flared up on you in the past, a knee or a wrist say
    patterns:
      - (![~hx_kin] joint [~ros_ache ~hx_problem swelling])
      - (![~hx_kin think] [you any] *~3 [arthritis gout])
      - (~ros_ache in *~2 joint)
  do your body-parts hurt:
    check: Do you mean, does any other part of my body hurt?
    replies: No, there's no pain there.
    denies: [limb pain, arm pain, leg pain, knee pain, shoulder pain, foot pain, hand pain, jaw pain]
    phrasings:
      - do your knees hurt
      - any shoulder pain
      - do your feet hurt
      - any knee pain
      - do your arms ache
      - are your hands sore
      - does your elbow hurt
      - any pain in your wrists
      - is your ankle painful
      - do your legs hurt
      - any problems with your knees
      - how are your shoulders
      - any arm pain
      - any leg pain
      - do you have jaw pain
      - do you have pain in your arm
      - are your wrists sore
      - any pain in your hands or fingers
      - is your heel painful
      - has your shoulder been giving you any gyp
      - any aching in the wrists or elbows
      - is your knee sore at all
    patterns:
      - (![go spread radiate down] do you ~ros_limb [hurt ache])
      - (![go spread radiate down] any ~ros_limb pain)
      - (![go spread radiate down] do you have {any} [~ros_limb jaw leg] pain)
  do you have any hip pain:
    replies: No, my hips are fine.
    denies: [hip pain]
    phrasings:
      - hip pain
      - any hip pain
      - have you had hip pain
      - are you having hip pain
      - do you get hip pain
      - so no hip pain
      - is there hip pain too
      - any hip soreness
      - is there any pain in either hip
      - any soreness around the hips
      - any hip pain to speak of, left or right
      - are you getting hip ache along with this
      - do you suffer with hip pain at all
    patterns:
      - (![go spread radiate] hip pain)
  do you have any pain in your hip:
    falls_under: do you have any hip pain
    denies: [hip pain]
    phrasings:
      - any pain in your hips
      - is there pain in the hip
      - do you feel pain in either hip
      - pain in the hips
      - have you had pain in your hip
      - any aching in the hip joint
      - any discomfort around your hips
      - no pain in the hips
      - do you get any twinges deep in the hip
      - is there an ache in the hip joint itself
      - do you feel pain anywhere in or around that hip
    patterns:
      - (![go spread radiate] ~ros_ache [in around] *~2 hip)
  does your hip hurt:
    falls_under: do you have any hip pain
    denies: [hip pain]
    phrasings:
      - do your hips hurt
      - is your hip sore
      - does either hip ache
      - are your hips painful
      - does the hip hurt too
      - is your hip hurting
      - do your hips hurt when you walk
      - your hips don't hurt
      - does that hip ache at all
      - has your hip been killing you
      - would you say either hip feels tender
    patterns:
      - (hip *~1 [hurt ache sore painful])
  do you have any problems with your hip:
    falls_under: do you have any hip pain
    denies: [hip pain]
    phrasings:
      - any hip problems
      - any trouble with your hips
      - do you have hip issues
      - are your hips giving you trouble
      - any issues with either hip
      - ever had hip problems
      - is anything wrong with your hip
      - no hip trouble
      - have your hips been giving you trouble
      - any hip issues
      - has your hip been playing up
      - have you got a dodgy hip
      - do your hips give you any bother
    patterns:
      - (~hx_problem with *~1 hip)
      - (hip ~hx_problem)
  how about your hip:
    falls_under: do you have any hip pain
    denies: [hip pain]
    phrasings:
      - what about your hips
      - and your hip
      - how about the hips
      - what about the hip
      - and the hips
      - hips
      - how about either hip
      - and what's the story with the hip
      - turning to the hips, anything there
      - what about on the hip front
    patterns:
      - ([how what] about *~1 hip)
  how is your hip:
    falls_under: do you have any hip pain
    denies: [hip pain]
    phrasings:
      - how are your hips
      - how does your hip feel
      - how has your hip been
      - is your hip okay
      - how are the hips doing
      - are your hips all right
      - how do your hips feel today
      - how's that hip holding up
      - how are you getting on with your hip
      - how have the hips been treating you
    patterns:
      - (how [be do] you hip)
  have you noticed any physical changes:
    replies: No, I haven't noticed anything look different.
    denies: [skin changes, swelling]
    phrasings:
      - any physical changes
      - any changes in your body
      - any changes to your skin
      - any swelling
      - is there any redness
      - does the area look different
      - any redness or swelling there
      - is it swollen
      - is the skin warm over it
      - have you noticed any visible changes
      - any discoloration
      - any deformity
      - has anything changed in your appearance
      - any new or changing moles
      - have you noticed any swelling anywhere on your body
      - have you noticed skin changes
      - is there redness around the painful area
      - have you noticed any changes in the area that hurts
      - does the area look any different
      - any bruising or swelling over the spot
      - is it hot or puffy to the touch
      - can you see anything there
      - has it puffed up or changed colour at all
      - is there anything to see where it hurts, like swelling or a mark
      - does it look out of shape compared with the other side
    patterns:
      - ([physical skin bodily visible] change)
      - (change [in to] you [skin body appearance])
      - (![~hx_kin ~ros_detail leg ankle foot feet joint gland scrotum] ~ros_ask *~3 [redness swelling discoloration])
      - (< [redness swelling discoloration] >)
  have you noticed an itch:
    replies: No, no itching.
    denies: [itching, itch]
    phrasings:
      - itching
      - any itching
      - are you itchy
      - does it itch
      - is your skin itchy
      - any itchiness down there
      - have you been scratching
      - do you itch anywhere
      - any genital itching
      - so no itching
      - is there itching where it hurts
      - any pruritus
      - have you been scratching a lot
      - do you find yourself scratching a lot
      - does it make you want to scratch
      - has your skin been driving you mad with itching
    patterns:
      - (![burn eine] [itch itchy itching itchiness])
  do you have a rash:
    falls_under: negative symptoms
    denies: [rash]
    phrasings:
      - rash
      - any rashes
      - have you noticed a rash anywhere
      - any spots on your skin
      - any hives
      - any blisters
      - has your skin broken out
      - any skin problems
      - any sores on your skin
      - so no rash
      - any rashes anywhere on your body at all
      - any spots or blotches on your skin
      - have you broken out in hives
      - any new skin eruptions
      - no rashes anywhere
      - have you come out in any spots or blotches
      - has anything cropped up on your skin, red patches or welts say
      - did you see any spots on her when you undressed her
    patterns:
      - (![~hx_kin ~ros_detail] ~ros_ask *~3 [rash hives blister eczema])
      - (< [rash hives blister eczema] >)
      - (skin ~hx_problem)
  do you bruise easily:
    falls_under: negative symptoms
    denies: [bruising, easy bleeding]
    phrasings:
      - bruising
      - any bruising
      - any unusual bruises
      - do you bleed easily
      - have you noticed any bruises
      - is there a bruise there
      - do cuts take long to stop bleeding
      - any abnormal bleeding
      - any easy bruising or bleeding
      - so no bruising
      - any unexplained bruises
      - do you bleed for a long time from cuts
      - any easy bleeding
      - do you go black and blue at the slightest knock
      - are bruises turning up that you can't account for
      - would you say you mark like a peach from little bumps
    patterns:
      - ([bruise bruising])
      - (bleed easily)
