topic: Course of the complaint
questions:
  do any positions make the {complaint} worse or better:
    role: factors
    falls_under: what makes the {complaint} worse
    phrasings:
      - does position matter
      - is the {complaint} positional
      - does it change with position
      - do certain positions make it better or worse
      - does changing position affect the {complaint}
      - is it better or worse in any position
      - does your posture affect it
      - which positions help or hurt
      - does it depend on how you sit or stand
      - is it affected by body position
      - is it positional
      - does it matter how you sit or lie
      - does changing posture alter it
      - does your position have any effect on it
      - is it worse lying down and better sitting up
      - is it easier sitting up than lying flat
      - are your symptoms different when you lie down or sit up
      - does it matter how you're sitting or lying
      - does the way you hold yourself make any odds
      - have you noticed posture coming into it, for better or worse
      - does it alter depending on whether you're upright or flat
      - if you shift into another position, does it feel any different
      - does it vary with which way you're lying
      - is it sensitive to how you're positioned, one way or the other
      - what happens to it when you go from one posture to another
      - are some positions kinder and others harsher
      - does it depend on how you're propped, leaning forward versus back for instance
    patterns:
      - (<< [position posture] 'better 'worse >>)
      - ([positional])

  does any position make the {complaint} worse:
    role: factors
    falls_under: what makes the {complaint} worse
    phrasings:
      - is it worse in any position
      - do certain positions make it worse
      - which position hurts the most
      - what positions aggravate the {complaint}
      - is there a position that makes it hurt more
      - are any positions painful
      - is it worse when you sit
      - does sitting make the {complaint} worse
      - does it hurt to sit for long
      - any position you have to avoid
      - which positions are the most painful
      - is it worse sitting down
      - is there a posture you can't tolerate
      - does sitting for a long time aggravate it
      - is there a way of sitting or lying that you just can't tolerate
      - which posture does it really object to
      - does it flare if you hold yourself a certain way
      - are there positions that set it off, like crouching or slouching
      - what's the worst position to be in with this
      - do you steer clear of any postures because they aggravate it
      - is there an angle that really makes you wince
      - does being stuck in one particular position wind it up
      - is it more of a bother when you're curled up or slumped in a chair
      - does any way of arranging yourself make the {complaint} act up
    patterns:
      - (!better << position [worse aggravate worsen] >>)
      - (!better 'sitting make *~2 'worse)

  does any position relieve the {complaint}:
    role: factors
    falls_under: what makes the {complaint} better
    phrasings:
      - does any position help
      - is there a position that makes it better
      - what position is most comfortable
      - do certain positions ease the {complaint}
      - can you find a comfortable position
      - is it better when you sit
      - does sitting help
      - does standing up relieve it
      - does leaning forward help
      - is it better sitting or standing
      - which position gives you relief
      - does it get better if you stand
      - does it get better if you sit down
      - what's the most comfortable position for you
      - can you find a way to sit or lie that eases it
      - is it better sitting up
      - does curling up help
      - is there any way you can get yourself comfy
      - does leaning forward take the edge off
      - have you found a sweet spot where it lets up
      - how do you prop yourself to get some relief
      - does curling up in a ball ease it
      - which posture gives you a break from it
      - is there a way of holding yourself that calms it down
      - does it settle if you sit bolt upright
      - what's your go to position for easing it
      - can you take the pressure off by arranging yourself a certain way
    patterns:
      - (!worse << position [~complaint_ease help comfortable] >>)
      - (!worse 'better when you [sit stand lean])

  is {complaint} better when you lie down:
    check: Do you mean, is the {complaint} better when I lie down?
    falls_under: what makes the {complaint} better
    phrasings:
      - is it better when you lie down
      - does lying down help
      - does laying down make it better
      - does the {complaint} ease when you lie flat
      - is it better lying down
      - do you get relief from lying down
      - does it go away when you lay down
      - does it feel better in bed
      - would lying down help
      - so lying flat helps
      - does lying flat ease it
      - do you get relief in bed
      - does it settle once you're lying down
      - does laying down help
      - does having a lie down take the edge off
      - do you get some relief once you're horizontal
      - does it settle when you stretch out on the sofa
      - if you get flat on your back, does it let up
      - is it a relief to climb into bed and lie there
      - does it calm down once your head hits the pillow
      - are you more comfortable with it laid out flat
      - do you go and lie down to make it ease off
      - does the {complaint} back off when you recline
      - does laying on the floor do it any good
    patterns:
      - (!worse << ~complaint_lying [~complaint_ease help] >>)

  is {complaint} worse when you lie down:
    check: Do you mean, is the {complaint} worse when I lie down?
    falls_under: what makes the {complaint} worse
    phrasings:
      - is it worse when you lie down
      - does lying down make it worse
      - does it hurt to lie down
      - does it hurt when you are lying flat
      - is the {complaint} worse laying down
      - do you have the {complaint} when lying down
      - does it hurt more in bed
      - is lying flat painful
      - does laying down aggravate it
      - any {complaint} when you recline
      - does lying flat aggravate it
      - is it bad when you lay on your back
      - does it get worse once you're horizontal
      - what happens when you lie down
      - what's it like at night when you lie flat
      - does it ramp up as soon as you're horizontal
      - does it play up when you stretch out on the bed
      - do you avoid lying flat because it aggravates it
      - does it flare the minute your head hits the pillow
      - if i laid this couch right back, would that make it worse
      - is being flat on your back harder on it than being upright
      - does reclining set it off
      - do you feel it more once you've laid yourself down
      - does having a lie down actually wind it up
      - does the {complaint} act up when you're laid out flat
    patterns:
      - (!better !help << ~complaint_lying [~complaint_worsen hurt painful] >>)

  does it hurt when you bend:
    falls_under: what makes the {complaint} worse
    phrasings:
      - does bending hurt
      - does it hurt to bend over
      - is it worse when you bend forward
      - does bending make the {complaint} worse
      - any pain with bending
      - is bending down painful
      - does it hurt to lean over
      - does it hurt to touch your toes
      - so bending makes it worse
      - does it hurt when you bend or twist
      - is it only when you bend
      - is bending over painful
      - does stooping set it off
      - does it hurt to reach for your toes
      - worse with bending or twisting
      - does leaning down make it worse
      - does it catch you when you stoop
      - is it sore doing up your shoelaces
      - do you feel it when you reach down to the floor for something
      - does folding forward at the waist set it off
      - do you wince leaning down to load the dishwasher
      - is bending down a killer
      - does it grab when you double over to pull your socks on
      - does flexing it bring the pain on
      - do you get a twinge hunching over the sink
      - does it give you grief when you try to bend it
    patterns:
      - (![constant time else besides other] << [bend bending] [hurt worse painful] >>)

  does the {complaint} increase when you stand:
    falls_under: what makes the {complaint} worse
    phrasings:
      - is it worse when you stand
      - does standing make it worse
      - does it hurt to stand
      - does it hurt when standing
      - is standing up painful
      - does the {complaint} get worse on your feet
      - any {complaint} when you get up from a chair
      - does standing for long aggravate it
      - is there more {complaint} when you stand up
      - does it hurt more standing
      - is it worse on your feet
      - does standing for a while aggravate it
      - does it hurt getting up from sitting
      - does it ramp up once you're upright
      - do you feel it more waiting in a queue
      - does it kick in as you rise out of a chair
      - the longer you're stood there, does it get worse
      - does being up on your feet wind it up
      - does it build when you're standing at the sink or the stove
      - is it more of a bother stood up than sat down
      - does getting to your feet make it flare
      - does it act up when you've been standing around in line
      - does the {complaint} step up a notch when you stand and take your weight
    patterns:
      - (!better << [stand standing] [hurt worse increase painful] >>)

  does moving increase the {complaint}:
    role: factors
    falls_under: what makes the {complaint} worse
    phrasings:
      - does movement make it worse
      - is it worse with movement
      - is the {complaint} worse when you move
      - does moving around make the {complaint} worse
      - does activity make it worse
      - is it worse with activity
      - does physical activity increase the {complaint}
      - does walking make it worse
      - does stretching aggravate it
      - does twisting make it worse
      - does lifting make the {complaint} worse
      - so moving makes it worse
      - does it get worse the more you move
      - is there an activity that makes it worse
      - does walking around aggravate it
      - does activity make it hurt more
      - the more you move the worse it gets, is that so
      - do certain movements make it worse
      - does twisting or turning set it off
      - is it aggravated by walking
      - does lifting make it worse
      - does it ramp up once you start moving about
      - the more you move, the worse it gets, is that right
      - does being on the go stir it up
      - do certain movements wind it up, twisting or reaching say
      - is it worse when you're up and about than when you keep still
      - does using it make it flare
      - does it step up a gear when you turn or shift
      - does pottering around aggravate it
      - does any kind of motion add to the {complaint}
      - do you feel it more with every move you make
    patterns:
      - (![summarize recap what which anything any] [movement moving activity walking stretching twisting lifting] *~1 [make increase] *~3 [worse ~complaint])
      - (![summarize recap] 'worse [with when] *~1 [movement move activity walk])

  does it hurt to move:
    falls_under: does moving increase the {complaint}
    phrasings:
      - does it hurt when you move
      - is it painful to move
      - does moving hurt
      - is movement painful
      - do you have pain when moving
      - does your {site} hurt when you move around
      - does it hurt to walk
      - any pain with movement
      - does it hurt when you walk around
      - does it only hurt when you move
      - is moving painful
      - is it sore when you shift about
      - any pain on movement
      - does it hurt to turn or walk
      - do you wince when you try to move
      - is it agony to budge
      - does it give you pain just to turn over
      - do you get a twinge whenever you stir
      - is it sore if you try and wiggle it
      - does she cry out when she moves it
      - is it uncomfortable to move that {site} at all
      - does the slightest movement hurt
      - is there pain when you go to shift yourself
      - does it smart when you try to get it moving
    patterns:
      - (![not hip calf calves uphill knee] [hurt painful] [to when] {you} [move walk])

  do you have {complaint} when you are at rest:
    falls_under: is the {complaint} constant
    phrasings:
      - do you have the {complaint} at rest
      - does it hurt at rest
      - is there {complaint} when you are resting
      - any {complaint} at rest
      - does it hurt while you rest
      - is it there even when you are relaxing
      - does it come on at rest
      - do you still feel it when resting
      - does your {site} hurt even at rest
      - does it happen when you are resting or only when active
      - is it there even when you're relaxing
      - do you get it while resting
      - does it ever come on when you're just sitting quietly
      - any rest pain
      - do you still feel it while sitting still
      - do you get it at rest or only on exertion
      - has it ever come on while you were just sitting watching television
      - does it happen when you are relaxing
      - do you get it even with your feet up
      - does it bother you when you're just lounging on the sofa
      - can it come on when you're not exerting yourself at all
      - is it still there when you're taking it easy
      - have you had it while doing nothing more than reading the paper
      - does it show up during your downtime too
      - do you feel it even sat in your armchair doing nothing
      - does it happen without any effort, just chilling out
      - is he like that even when he's resting quietly
      - does the {complaint} carry on when you've stopped for a breather
    patterns:
      - (![help better] [it ~complaint] *~5 ["at rest" resting])

  does it hurt when not moving:
    check: Do you mean, does it hurt when I keep still?
    falls_under: do you have {complaint} when you are at rest
    phrasings:
      - does it hurt when you are not moving
      - does it hurt when you are still
      - does it hurt if you keep still
      - is it painful when you don't move
      - do you feel it without moving
      - does it hurt even sitting still
      - is there pain when you are stationary
      - does it ache when you are doing nothing
      - does it still hurt if you stay put
      - any pain while holding still
      - if you keep perfectly still is it still there
      - does it ache even when you're motionless
      - is it okay so long as you don't move
      - does staying still stop it
      - if you keep perfectly still, is the pain there anyway
      - does it throb even when you don't move a muscle
      - is it sore even if you hold it steady
      - does it nag away when you stay stock still
      - even without budging, are you in pain
      - if you freeze in one spot, does it go on hurting
      - does it hurt of its own accord with no movement at all
      - is there an ache even when it's propped up and completely still
      - does staying put and not stirring still leave you sore
    patterns:
      - ([hurt pain painful] *~5 [not without] move)

  does the {complaint} improve with exercise:
    role: factors
    falls_under: what makes the {complaint} better
    phrasings:
      - does exercise help
      - does exercise make it better
      - is it better with exercise
      - does the {complaint} get better with activity
      - does stretching help
      - does walking ease it
      - does moving around help the {complaint}
      - does it loosen up once you get going
      - do you feel better after working out
      - does being active relieve it
      - is it better after a walk
      - does keeping active ease it
      - does it ease with activity
      - can you walk it off
      - do you find a good stretch eases it
      - is it better on the days you keep active
      - does it wear off as you warm up
      - does a trip to the gym do it good
      - does getting out for a brisk walk lift it at all
      - the more you move, the better it feels, is that right
      - does a swim or a bike ride take the edge off
      - does the {complaint} settle once you've limbered up
    patterns:
      - (!worse [exercise stretching walking] *~1 [help relieve ease improve])
      - (!worse ['better improve] [with after] [exercise activity stretching])
