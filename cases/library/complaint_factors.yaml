topic: Course of the complaint
questions:
  # Core: every case should answer this for its main complaint.
  what makes the {complaint} better:
    role: factors
    kind: open
    phrasings:
      - what helps
      - what helps the {complaint}
      - what helps with it
      - what makes your {full_complaint} better
      - what makes your {site} feel better
      - what seems to make it better
      - what relieves the {complaint}
      - what eases it
      - what alleviates your {complaint}
      - what gives you relief
      - what takes the edge off
      - does anything help
      - does anything help it
      - does anything relieve it
      - does anything ease the {complaint}
      - does anything make your {complaint} better
      - does anything improve the {complaint}
      - does anything make it go away
      - anything make the {complaint} better
      - anything that helps
      - has anything helped
      - has anything given you relief
      - is there anything that alleviates the {complaint}
      - is there something that makes it feel better
      - is there anything you can do to lessen it
      - have you found anything that helps
      - have you found a way to reduce the {complaint}
      - did you notice anything making it better
      - any alleviating factors
      - relieving factors
      - have you done anything to make it better
      - have you tried anything to ease the {complaint}
      - have you tried anything to relieve it
      - have you tried doing anything that helps
      - have you done anything to relieve your {full_complaint}
      - so nothing makes it better
      - and better
      - what about better
      - what makes it hurt less
      - can you think of things that calm it down
      - what makes it beter
      - i know it hurts, but is there anything that makes it more bearable
      - does anything make it better
      - does anything make the {complaint} feel better
      - what makes it better
      - has anything made it better
      - have you tried anything to help it
      - have you tried anything that makes it feel better
      - have you taken any steps to ease the {complaint}
      - what things make it better
      - anything you've found that takes the edge off it at all
      - have you tried anything to make the {complaint} go away
      - is there anything you do that makes it feel better
      - have you done anything to try to help it
      - anything make it better
      - does anything seem to help the {complaint}
      - and does anything ease it off
      - have you tried anything else to relieve it
      - did you try something else to ease the {complaint}
      - have you tried anything else to alleviate your {complaint}
      - have you found anything that eases it
      - is there something that takes the edge off
      - what calms it down
      - what do you do to get comfortable
      - does anything settle it
      - nothing helps at all
      - what seems to work for it
      - anything that makes it more bearable
      - is there any activity or position or medicine that relieves it
      - when it's bad, what do you do that improves it
      - have you discovered any way to lessen the {complaint}
      - does anything at all reduce it
      - what alleviates your symptoms
      - things that help it
      - is there something that makes your {site} feel a bit better
      - what have you noticed helps
      - is there any relief to be had
      - what improves things
      - what soothes it
      - how do you get it to stop
      - anything ease the discomfort
      - does it ease when you lean forward
      - is it relieved by sitting up and leaning forward
      - does it settle if you stop
      - does anything lift your spirits
      - does anything make you feel a bit better
      - is there anything that gives you a lift
      - do you feel better after a rest
      - does a lie down do any good
      - what do you have to do when it comes
      - does anything lift it
      - what do you do during an attack
      - is there anything that takes the edge off
      - what do you find calms it down
      - have you hit on any trick that gives you a bit of relief
      - when it's bad, what gets it to back off
      - what seems to do the trick for settling it
    patterns:
      - (!~off_complaint ![worse else position] ~talk_anything *~6 make *~4 ['better tolerable bearable "go away"])
      - (!~off_complaint ![worse worsen position what] [anything something thing measure] *~5 [relieve alleviate ease lessen improve] *~2 ~complaint_it)
      - (!~off_complaint ![worse worsen else position try 'done] what *~3 [relieve alleviate ease lessen improve] *~2 ~complaint_it)
      - (!~off_complaint ![else i we me take] [anything something] {that} {have} {seem} {to} {try} {and} help)
      - (!~off_complaint ![else i we me] what {seem} {to} help)
      - (!~off_complaint ![else i we me take] you [try 'done] anything *~3 help)
      - ([alleviating relieving palliating] factor)
      - (!~off_complaint try anything else to [relieve ease alleviate])

  does anything else help the {complaint}:
    role: factors
    falls_under: what makes the {complaint} better
    phrasings:
      - does anything else help
      - what else helps
      - anything else that makes it better
      - does anything else make the {complaint} better
      - is there anything else that relieves it
      - what else makes it feel better
      - has anything else helped
      - anything besides the medicine that helps
      - other than medication, does anything help
      - does anything other than {medicine} help
      - apart from rest, what eases it
      - any other things that give you relief
      - have you found anything else that works
      - is that the only thing that helps
      - besides that, does anything else ease the {complaint}
      - does anything else seem to help it
      - is there anything else you've tried that made it better
      - anything else you noticed that helps
      - is there anything else you have found that helped
      - anything else you have tried to make it better
      - besides the {medicine}, does anything else seem to help
      - what else have you tried that makes it feel better
      - aside from the tablets, does anything give relief
      - what else eases it
      - any other things that make it feel better
      - other than rest, what works
      - apart from that, does anything take the edge off
      - have you found any other tricks that settle it
      - is there something besides resting that gives you relief
      - what else calms it down, if anything
      - on top of the tablets, is there another thing that does some good
    patterns:
      - (![i we try 'doing] [anything what] else *~6 [help relieve ease alleviate])
      - (![i we worse] [anything what] else *~5 make *~3 'better)

  # Core: every case should answer this for its main complaint.
  what makes the {complaint} worse:
    role: factors
    kind: open
    phrasings:
      - what makes your {full_complaint} worse
      - what makes it feel worse
      - what makes it hurt more
      - what seems to make it worse
      - what things make the {complaint} worse
      - what aggravates it
      - what aggravates the {complaint}
      - what exacerbates your {complaint}
      - what worsens the {complaint}
      - what increases the {complaint}
      - what makes it flare up
      - what irritates your {site}
      - does anything aggravate it
      - does anything worsen it
      - does anything make your {site} feel worse
      - does anything in particular make the {complaint} worse
      - does anything increase the {complaint}
      - anything make it worse
      - anything that makes the {complaint} worse
      - is there something that makes it worse
      - is there anything you do that aggravates it
      - is there anything that intensifies the {complaint}
      - have you noticed things that make it worse
      - has anything made it worse
      - any aggravating factors
      - exacerbating factors
      - what else makes it worse
      - does anything else make it worse
      - what about worse
      - or worse
      - what makes the {complaint} better or worse
      - does anything make the {complaint} better or worse
      - anything make it better or worse
      - is there something that makes it worse or better
      - what improves or worsens it
      - have you found that anything makes your {full_complaint} better or worse
      - what activities make it worse
      - which movements make the {complaint} worse
      - so nothing makes it worse
      - what makes it wrose
      - on the other hand, what makes it harder to bear
      - what provokes the {complaint}
      - does anything make it worse
      - does anything make the {complaint} worse
      - what makes it worse
      - are there any movements that make it worse or better
      - what makes it hurt the most
      - how about things that make it worse
      - have you noticed anything making the {complaint} worse
      - and is there anything in particular that seems to set it off or make it worse
      - what sparks it off
      - what makes the {complaint} hurt most
      - does that make it worse
      - does anything you do make it worse
      - does anything make your symptoms worse
      - is there anything that really sets it off or ramps it up
      - any exacerbating factors
      - what do you avoid because it makes it flare
      - which activities make it hurt more
      - does anything intensify it
      - what tends to irritate it
      - have you found things that worsen it
      - is there any activity or movement that increases it
      - have you noticed it gets more painful with certain things
      - on the flip side, what worsens it
      - things that aggravate it
      - what do you do that makes your {site} hurt even more
      - does something in particular exacerbate your symptoms
      - and worse
      - what makes it act up
      - what increases your discomfort
      - is there anything you can't do without it getting worse
      - what makes it more intense
      - aggravating factors
      - do you get it in cold weather
      - does it come on when you are upset
      - is it worse going up or down stairs
      - is it worse on hills or steps
      - is it worse after a heavy meal or lying flat
      - is there anything that really winds it up once it's there
      - what seems to add fuel to the fire
      - have you found anything that sends it through the roof
      - what sort of thing does it no favours and leaves it worse
      - what turns it from bad to really bad
    patterns:
      - (!~off_complaint !position ~talk_anything *~6 make *~4 'worse)
      - (!~off_complaint !position ~talk_anything *~6 make *~4 'better or *~2 'worse)
      - (!~off_complaint ~talk_anything *~4 [aggravate exacerbate worsen provoke intensify spark])
      - (!~off_complaint !less ~talk_anything *~2 make *~3 hurt)
      - (!~off_complaint [any what which certain] [movement activity motion] *~1 make *~5 'worse)
      - ([aggravating exacerbating provoking] factor)

  what triggers the {complaint}:
    role: factors
    falls_under: what makes the {complaint} worse
    kind: open
    phrasings:
      - what triggers it
      - any triggers
      - does anything trigger the {complaint}
      - have you noticed any triggers
      - what usually brings it on
      - does anything bring on the {complaint}
      - what tends to set it off
      - do you know your triggers
      - is it brought on by anything in particular
      - does stress trigger it
      - do certain things set off an episode
      - what brings on an attack
      - have you spotted any triggers
      - does anything in particular provoke an episode
      - does stress or certain food bring it on
      - what tends to start it off each time
      - what are you usually doing when it comes
      - what are you normally doing when you get it
      - what activities bring it on
      - what sort of things set off the {complaint}
      - how much activity does it take to bring it on
      - do any foods set it off
      - do things like cheese or chocolate bring it on
      - can stress set it off
      - does cold weather provoke it
      - is it ever brought on by exercise or sex
      - have you worked out what sets it off
      - is there something that's guaranteed to spark an attack
      - if you wanted to bring it on, what would you have to do
      - what usually kicks off one of these spells, cold air or dust for instance
      - have you spotted a common thread in what comes just before each bout
    patterns:
      - (!~off_complaint [what anything] *~1 ['triggers 'trigger])
      - (any *~1 'triggers)
      - (what *~3 set [it this] off)

  is the {complaint} worse with exertion:
    role: factors
    falls_under: what makes the {complaint} worse
    phrasings:
      - is it worse when you exert yourself
      - does exertion bring it on
      - does exercise make it worse
      - does it come on with physical effort
      - do you get the {complaint} climbing stairs
      - does it hurt when you walk uphill
      - is the {complaint} exertional
      - does it get worse when you exercise
      - do you get it when you hurry
      - does strenuous activity bring on the {complaint}
      - does it come on when you climb stairs
      - do you get it walking uphill
      - does physical effort bring it on
      - is it there when you push yourself
      - does hurrying make it come on
      - is it any different when you're doing something physical
      - does it come on when you're on your feet and moving
      - does it play up when you push yourself
      - do you notice it more if you're rushing for a bus
      - does a flight of stairs set it off
      - is it worse when you get your heart rate up
      - does hard graft like digging or mowing bring it out
      - the harder you go, does it get worse
      - does it kick in when you pick up the pace
      - do you pay for it when you exert yourself
      - does it flare during a workout or a brisk walk
      - is it more of a problem when you're physically working up a sweat
    patterns:
      - (<< [exertion exert exertional] [it ~complaint worse] !breath >>)
      - (!~off_complaint exercise make *~2 'worse)

  is the {complaint} worse with breathing:
    role: factors
    falls_under: what makes the {complaint} worse
    phrasings:
      - does it hurt to breathe
      - does it hurt when you take a deep breath
      - is it worse when you breathe in
      - does breathing make it worse
      - does the {complaint} change with breathing
      - is it worse when you cough
      - does coughing or sneezing make it worse
      - is the {complaint} pleuritic
      - any {complaint} on inhaling
      - does straining or coughing aggravate it
      - does a deep breath catch
      - does it hurt more when you cough or sneeze
      - is it pleuritic
      - does breathing in change it
      - is it worse if you strain or cough
      - does it catch you when you take a big breath
      - do you feel it more as you fill your lungs
      - does a deep sigh or a yawn set it off
      - are you taking shallow breaths because a full one hurts
      - does it stab each time you inhale
      - if you breathe right in for me, does that make it worse
      - does drawing breath aggravate it
      - does it ramp up as your ribs go in and out
      - is there a twinge at the top of each breath
      - does it grab you when you suck in air
    patterns:
      - ([hurt worse] [when to with on if] *~4 [breathe breath breathing inhale cough sneeze])
      - ([breathing coughing sneezing] *~2 make *~2 'worse)

  is the {complaint} related to meals:
    role: factors
    falls_under: what makes the {complaint} worse
    phrasings:
      - is it worse after eating
      - does eating make it worse
      - does the {complaint} come on after meals
      - does food affect the {complaint}
      - any relation to food
      - is it worse on an empty stomach
      - does it change when you eat
      - do certain foods bring it on
      - does it happen after a big meal
      - is it better after you eat
      - does eating make any difference to it
      - does it come on after food
      - do spicy or fatty meals affect it
      - any link with eating
      - does it tie in with when you eat at all
      - do you tend to pay for it after a big dinner
      - does having something in your stomach make a difference to it
      - have you noticed it playing up around mealtimes
      - does a curry or a fry up set it off
      - is food part of the picture with this
      - does it kick in an hour or so after lunch
      - does it seem to follow on from eating
      - does it matter to the {complaint} whether you've eaten or not
      - does it act up when you've had something greasy
    patterns:
      - ([it ~complaint] *~3 [worse better related] [after with to when] *~2 [eat meal food])
      - ([eating food] [make affect] *~1 [it ~complaint])
