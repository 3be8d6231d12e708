topic: Onset of the complaint
questions:
  # Core: every case should answer this for its main complaint.
  were you doing anything when the {complaint} started:
    falls_under: when did the {complaint} start
    kind: open
    phrasings:
      - what were you doing when it began
      - what were you doing when the {complaint} began
      - what were you doing when this happened
      - what were you up to when the {complaint} came on
      - what were you doing right before it started
      - what exactly were you doing then
      - were you doing something in particular when it started
      - were you doing anything special at the time
      - do you remember what you were doing when your {site} started hurting
      - what was going on when it started
      - what was happening at that time
      - what activity were you doing when the {complaint} hit
      - were you active or resting when it began
      - where were you when it started
      - what happened
      - what happened that day
      - what happened a few days ago
      - and what happened next
      - what were the circumstances when the {complaint} began
      - tell me what you were doing at the onset
      - were you exerting yourself when it came on
      - what had you been doing just before you felt it
      - what were you in the middle of
      - what where you doing when it first hurt
      - thinking back, what were you doing the day it began
      - were you doing anything specific when you first felt it
      - what happened five days ago
      - what were you doing when you first felt the {complaint}
      - what were you up to when it hit
      - where were you and what were you doing at the time
      - were you in the middle of something when it came on
      - were you resting or active when it began
      - what was going on at the moment you first felt it
      - do you recall what activity you were doing at onset
      - set the scene for me, what were you doing right then
      - were you exerting yourself when it kicked in
      - can you remember what you were busy with when you first felt it
      - what exactly were you doing the moment your {site} began to hurt
      - was there a specific activity going on when it came on
      - what were the circumstances when it began
      - did it start at rest or while you were active
      - were you resting or exerting yourself when it began
      - what were you up to when it kicked off
      - were you busy with something at the moment it struck, gardening or housework say
      - set the scene for me, what were you in the midst of when you first felt it
      - did it catch you on the go or with your feet up
      - what was he getting up to right as this came on
    patterns:
      - (![previous last] what ['were 'where] you *~1 'doing)
      - (['were 'where] you 'doing [anything something] * [when time])
      - (what 'was [happening "going on"] *~2 [when time])
      - (![~hx_kin ~kin_grandparent] what 'happened [> (*~4 ago)])

  how did the {complaint} start:
    falls_under: were you doing anything when the {complaint} started
    kind: open
    phrasings:
      - how did it start
      - how did this begin
      - how did the {complaint} begin
      - how did this happen
      - how did that happen
      - how did it all get started
      - how did your {full_complaint} come about
      - do you know how the {complaint} began
      - tell me how it started
      - walk me through how the {complaint} began
      - how did you hurt yourself
      - how did you injure your {site}
      - how did the injury happen
      - how did you first notice it
      - how did you get this {complaint}
      - can you explain how it happened
      - take me back to the beginning of this
      - what was it like when it first started
      - take me back to the beginning, how did it come about
      - talk me through what happened
      - how'd you do it
      - what's the story of how you got hurt
      - how did you end up with this {complaint}
      - tell me how it first came on
      - can you go through the way it began
      - what happened to your {site}
      - how did you get this
      - how did the injury occur
      - what happened exactly
      - describe how it came about
      - what's happened to your {site}
      - what have you done to your {site}
      - did you wake up with it
      - was it there when you woke up
      - what did you notice first
      - what was the first sign
      - how did you first notice
      - what came first
      - what was the very first symptom
      - what exactly did you do to it
      - take me back to the very beginning, how did it all kick off
      - how did this whole business come about
      - what was the first sign that something wasn't right
      - run me through the way it first came on
      - how did you manage to do that to yourself
    patterns:
      - (![last previous "first time"] !~off_complaint how 'did *~4 [~complaint_begin happen occur])
      - (![last previous "first time"] !~off_complaint how [it this that ~complaint] *~1 ['started 'began 'happened])
      - (![last previous "first time"] how 'did you [hurt injure])

  did anything happen to cause the {complaint}:
    falls_under: were you doing anything when the {complaint} started
    phrasings:
      - what caused the {complaint}
      - what caused it
      - what brought this on
      - did something happen to bring it on
      - did anything happen before the {complaint} started
      - do you know what caused this
      - any idea what caused your {full_complaint}
      - what do you think brought on the {complaint}
      - what do you think set it off
      - did you do anything that might have caused it
      - was there an injury or event that started it
      - was there any trauma
      - any inciting event
      - did a specific incident lead to this
      - can you think of anything that could have started it
      - did anything unusual happen around then
      - did you do anything different that week
      - any new activities before it began
      - did anything change around the time it started
      - what might have led to the {complaint}
      - did something trigger it in the first place
      - what did you do to your {site}
      - why do you think it started
      - was there a precipitating event
      - do you know what might have caused it
      - any idea where the {complaint} came from
      - did anything out of the ordinary happen that day
      - did you do anything differently before the {complaint} started
      - do you remember doing something that could have caused this
      - do you have any idea what this came from
      - did you notice anything different before it started
      - do you recall what you did to cause it
      - have you changed your routine recently
      - what caused the onset of it
      - was there an event that set this off
      - did you do something to bring it on
      - any injury or strain just before it began
      - anything out of the ordinary in the days leading up to it
      - can you think of anything that might have kicked it off
      - did something specific precipitate this
      - any inciting incident
      - had anything changed around the time it appeared
      - did you overdo it or twist something beforehand
      - was there any trauma or incident that led to this
      - can you link it to something that happened that day
      - did some particular event bring about the {full_complaint}
      - what do you remember happening that could have caused it
      - has anything changed that could have caused the {complaint}
      - did you change your routine before it began
      - do you remember how it came about
      - is this the result of an injury or did it start by itself
      - did it follow an accident or just come on
      - what changed around then
      - what was going on for you at that point
      - you didn't twist it or land awkwardly
      - did you knock it or do anything to it
      - any changes in your training or routine lately
      - have you been doing anything different or more strenuous
      - was there some incident that kicked all this off
      - did anything out of the ordinary go on in the run up to it
      - had you overdone it at all in the days beforehand
      - can you trace it back to a particular event, a long trip or a new workout say
      - looking back, did something happen that might have set the ball rolling
    patterns:
      - (!~off_complaint ![past earlier we] [what anything something] *~5 cause *~2 [it this that ~complaint])
      - (!~off_complaint do [anything something] *~4 happen)
      - ([inciting precipitating specific particular] [event incident injury])
      - (!~off_complaint ![past earlier] what *~4 'brought {this} {it} on)
      - (!~off_complaint you *~3 'done to cause)
      - (!~off_complaint [idea know think] where *~5 come from)
      - (!~off_complaint anything different *~5 before)
      - (!~off_complaint what cause the onset)

  do you have a cause for the {complaint}:
    check: Do you mean, do I know what caused the {complaint}?
    falls_under: did anything happen to cause the {complaint}
    phrasings:
      - is there a cause for the {complaint}
      - do you have a cause for it
      - is there a known cause
      - was there a particular cause
      - is there a reason for the {complaint}
      - do you have an explanation for the {complaint}
      - can you name a cause
      - is there an obvious reason it hurts
      - any clear cause for this
      - can you pin the {complaint} on a cause
      - do you know what's behind it
      - any explanation for why it came on
      - has anyone told you the reason for it
      - is there something you put it down to
      - do you know the source of the {complaint}
      - is there an obvious reason you've ended up with this
      - has a cause ever been pinned down
      - is there anything that would account for it
      - do you know where this has come from
      - can it be explained by anything you're aware of
      - is there something clear cut to blame for the {complaint}
      - do you know what it stems from
      - is there any rhyme or reason to why you've got it
      - have you been able to identify the source of it
    patterns:
      - (!~off_complaint [have there] a *~1 [cause reason explanation] for [it this that ~complaint])

  # Core: every case should answer this for its main complaint.
  was the onset of the {complaint} sudden:
    role: onset
    falls_under: when did the {complaint} start
    phrasings:
      - was the onset sudden or gradual
      - did the {complaint} come on suddenly
      - did it start suddenly
      - was it sudden
      - sudden or gradual
      - did it come on slowly
      - did the {complaint} begin gradually
      - did it build up over time or hit all at once
      - was it an abrupt onset
      - did it creep up on you
      - did it come out of nowhere
      - how quickly did it come on
      - was the start of the {complaint} fast or slow
      - did it happen all of a sudden
      - so it came on gradually
      - did it develop little by little
      - was it a gradual thing
      - did it come on all of a sudden or did it build up gradually
      - did it start gradually
      - was it gradual
      - did it creep up on you or hit all at once
      - did it come out of the blue
      - was it a slow build
      - abrupt or gradual onset
      - did it build over hours or was it there in seconds
      - did it develop bit by bit
      - did it start all of a sudden or slowly
      - did it come up straight away or over a few hours
      - did it build over minutes or hours
      - seconds or hours to get bad
      - how long did it take to get bad
      - did it hit you out of the blue or creep up on you
      - was it like someone flicking a switch
      - were you fine one minute and then bam, there it was
      - did it come out of nowhere all at once
    patterns:
      - (!~off_complaint ![worse better weight] << [sudden suddenly gradual gradually abrupt abruptly] [~complaint_begin develop] >>)
      - ('was [it this that ~complaint] [sudden gradual abrupt])
      - ([sudden suddenly gradual gradually] or *~2 [sudden suddenly gradual gradually])

  did the {complaint} start immediately:
    falls_under: was the onset of the {complaint} sudden
    phrasings:
      - did it start immediately
      - did it hurt right away
      - did the {complaint} begin right away
      - did you feel it straight away
      - did you feel the {complaint} immediately afterward
      - was the {complaint} immediate
      - did it start right then or later
      - did it hurt at the time or the next day
      - was there a delay before the {complaint} began
      - did it come on instantly
      - how soon after did it start hurting
      - did you feel it the moment it happened
      - was there a delay before it began hurting
      - did it hurt there and then or only later on
      - how soon afterwards did you feel it
      - was it sore straight off
      - did you feel it there and then or not until the next morning
      - was it there the second you landed
      - did it kick in straight after or was there a delay
      - did you know about it as soon as you'd done it
      - was it hurting right off the bat
      - did the {complaint} set in directly afterwards
      - did it flare up on the spot or take a few hours to show
      - so you felt it the instant you twisted
      - did it follow straight on from the accident with no gap
      - were you in pain from the get go, right after it happened
    patterns:
      - (!~off_complaint << [immediately instantly "right away" "straight away"] [~complaint_begin hurt feel] >>)

  did it happen at work:
    check: Do you mean, did the {complaint} start at work?
    falls_under: were you doing anything when the {complaint} started
    phrasings:
      - did this happen on the job
      - were you at work when it happened
      - was it a work injury
      - is this work related
      - did you get hurt at work
      - did the {complaint} start at work
      - were you working when it began
      - is this a workers comp injury
      - did you injure yourself on the job
      - did it happen at work or at home
      - were you on the job when it happened
      - is this a workplace injury
      - is this a workers comp case
      - were you on the clock at the time
      - did you get hurt during a shift
      - were you on the clock when it happened
      - did you do this on the job or in your own time
      - was it during a shift that this came on
      - were you on duty at the time
      - is this something that went in the accident book at work
      - did it take place on your employer's premises
      - would this count as an industrial injury
      - were you at the office when it first hit
      - did you pick this up in the course of doing your job
      - was this out on the job site or at home
    patterns:
      - ([happen injure ~complaint_begin] *~1 ["at work" "on the job"])
      - ([work workplace] injury)

  did you fall:
    falls_under: did anything happen to cause the {complaint}
    phrasings:
      - did you fall down
      - have you had a fall
      - any recent falls
      - did you slip or trip
      - did you take a tumble
      - was there a fall
      - have you fallen lately
      - did you fall when it happened
      - so you didn't fall
      - did you land on your {site}
      - have you taken a tumble
      - any falls lately
      - did you land on it
      - did you end up on the ground
      - you didn't fall over, did you
      - did you take a spill
      - did your legs go from under you and put you on the floor
      - did you actually hit the deck
      - did you lose your footing and go down
      - did she topple over at any point
      - did you come a cropper, on the stairs or the ice for example
      - did you go all the way down or catch yourself in time
      - was there a fall involved in any of this
    patterns:
      - (![asleep sleep] ['did have] you *~2 [fall slip trip])
      - (any *~1 'falls)

  did you hurt your {site}:
    falls_under: did anything happen to cause the {complaint}
    phrasings:
      - did you injure your {site}
      - so you hurt your {site}
      - have you hurt your {site} recently
      - did you hurt yourself
      - did you strain your {site}
      - did you hit your {site}
      - any recent injury to your {site}
      - do you think you injured it
      - did you pull something
      - were you injured
      - did you injure yourself
      - do you think you pulled something
      - did you take a knock to the {site}
      - did you feel something pop or tear
      - was there a blow to the area
      - did you wrench it
      - have you bashed it on anything
      - could you have twisted or wrenched it lately
      - did you do yourself any damage
      - has it had a bump or a whack in the last few days
      - did you bang up your {site} somehow
      - was there any trauma to it, even something minor
      - might you have tweaked your {site} recently
      - did he catch his {site} on something, a door or a table say
      - did your {site} come off badly when it happened
      - have you done something to it, like jarred it or pulled it
    patterns:
      - (< !~complaint_earlier !ever 'did you [hurt injure strain] you ~site)

  were you lifting anything:
    falls_under: were you doing anything when the {complaint} started
    phrasings:
      - were you lifting something
      - did you lift anything heavy
      - were you lifting when it started
      - had you been lifting something heavy
      - were you carrying anything at the time
      - did it start while lifting
      - did you pick up something heavy
      - have you lifted anything heavy recently
      - so it began when you lifted something
      - was lifting involved
      - had you been carrying something heavy
      - did it happen while picking something up
      - were you hauling boxes or furniture
      - any heavy lifting before it came on
      - so it came on as you were lifting
      - were you picking something up at the time
      - had you been lugging anything heavy about that day
      - were you hauling boxes or furniture when it went
      - did you have a load in your arms when you felt it
      - had you just hoisted something off the floor
      - was there any heaving or carrying involved
      - were you shifting something weighty, shopping bags for instance
      - did it go as you took the weight of something
      - had you been humping stuff around just beforehand
      - were you scooping up a child or anything when it struck
    patterns:
      - (![how what work job] ['were 'did] you [lift carry] [anything something])
