topic: Small talk
courtesy: yes
questions:
  how are you:
    kind: open
    replies: I've been better, thanks for asking.
    phrasings:
      - how are you doing
      - how are you today
      - how are you feeling
      - how are you feeling today
      - how are you this morning
      - how are you doing this afternoon
      - how's it going
      - how is it going today
      - how have you been
      - how have you been feeling
      - how've you been lately
      - how do you feel
      - how do you feel today
      - how are things
      - how's everything
      - how do you do
      - what's up
      - you doing okay
      - are you doing alright today
      - how r u
      - how are yuo
      - hw are you doing
      - how you doing
      - how are we doing today
      - how are you {title} {last_name}
      - how are you feeling today {nickname}
      - hello, how are you
      - hi, how are you feeling
      - hi {nickname}, how's it going
      - hey there, how have you been
      - good morning, how are you doing
      - good afternoon {title} {last_name}, how are you
      - hello {title} {last_name}, how are you feeling this morning
      - hi {title} {last_name}, how are you doing
      - hello {title} {last_name} how do you feel today
      - nice to meet you, how are you doing today
      - i'm sara, a medical student, how are you today
      - first of all, how are you
      - tell me how you're feeling
      - how are you feeling overall
      - how are you feeling right now
      - apart from that, how are you doing
      - how do you usually feel
      - how is all this making you feel
      - how does it make you feel
      - how are you doing today
      - hi, how are you doing today
      - how do you feel on most days
      - how does this make you feel
      - how has the {complaint} made you feel
      - you alright
      - how are we doing this morning
      - how have you been keeping
      - how's life treating you
      - how are you feeling this afternoon {title} {last_name}
      - how have you been lately
      - are you doing okay today
      - how are you keeping
      - how's it going with you, {title} {last_name}
      - morning, how are we doing today
      - how have you been getting on
      - hi there, how's life treating you
    patterns:
      - (how are 'you {doing} {feeling} {today} {"right now"} {"this morning"} {"this afternoon"} {mr} {mrs} {ms} {sir} {~patient_name} {~patient_name} >)
      - (!about how ["do you feel" "have you been" "is it going" "are things"] {doing} {feeling} {today} {now} {"right now"} {lately} {"most days"} {overall} >)
      - (how *~7 make you feel)
  how has your day been going:
    falls_under: how are you
    phrasings:
      - how's your day going
      - how has your day been
      - how was your day
      - how is your day so far
      - how's your morning been
      - having a good day
      - how was your weekend
      - how's your week going
      - has it been a good day so far
      - hi, how's your afternoon going
      - having a good day so far
      - busy day
      - what sort of a day have you had
      - how's today been treating you
      - having a decent morning so far
      - has your day gone all right up to now
      - been up to much today
      - how's your afternoon shaping up
      - did the day get off to a good start
      - has it been a busy one or a quiet one for you today
      - did you get up to anything nice over the weekend
      - apart from ending up here, how has today panned out
    patterns:
      - (!affect how *~2 your [day morning week weekend afternoon] {be} {going} {"so far"} >)
  did you have any trouble finding us:
    replies: No, no trouble getting here.
    patterns:
      - ([trouble problem difficulty hard] *~2 [finding "getting here" "getting to"] *~1 [us office clinic place building here])
      - (you find *~1 [us office clinic place] [ok okay alright easily])
    phrasings:
      - did you find us okay
      - any trouble finding the clinic
      - was the office easy to find
      - did you get lost on the way
      - any problems getting here
      - did you find the building alright
      - was it hard to find our office
      - were the directions okay
      - did you have difficulty locating us
      - hope you found us easily
      - did you find the clinic okay
      - were the directions alright
      - was it easy to get to the office
      - hope you didn't get lost on the way
      - this place is a bit of a maze, did you get lost
      - were we tricky to track down
      - did you struggle to work out where the clinic was
      - did the sat nav send you round the houses
      - did you get turned around looking for the department
      - was it a hassle figuring out which door to come in
      - the signs aren't great, did you have to hunt for us
      - did you end up in the wrong building first
      - any bother finding your way to this room
      - we're a bit tucked away, did it take you long to find the surgery
  did you find a parking spot:
    falls_under: did you have any trouble finding us
    patterns:
      - ([parking "you park" "to park"])
    phrasings:
      - how was parking
      - any trouble parking
      - where did you park
      - was it easy to park
      - did you find somewhere to park
      - was the parking lot full
      - did you get a parking space
      - do you need your parking validated
      - was parking a problem today
      - was parking a nightmare
      - where did you leave the car
      - did you manage to park
      - any trouble with the car park
      - were you able to get parked all right
      - was there any room left in the car park
      - did you snag a space in the lot
      - it gets packed out there, did you find anywhere to leave the car
      - any luck with the parking this morning
      - did you get the car in somewhere close by
      - was there a free bay when you pulled in
      - did you get a spot in the garage or out on the street
      - i hope you got parked up without too much circling
      - parking's a nightmare round here, did you get a place in the end
  how did you get here today:
    replies: I made my own way here. It isn't far.
    patterns:
      - (how do you [get come travel] [here "to the clinic" "to the office"])
      - (you [drive walk] here)
    phrasings:
      - how did you get here
      - did you drive here
      - did you walk here today
      - how did you get to the clinic
      - did someone drive you
      - did you take the bus in
      - who brought you to the office
      - how did you travel here
      - how was the trip over
      - did you come by car
      - how was traffic
      - did someone drive you in
      - did you come by bus
      - who brought you today
      - how was the traffic coming over
      - did somebody drop you off
      - how did you make your way in this morning
      - did you get a lift or come under your own steam
      - was it a taxi or the train that got you here
      - did someone give you a ride over
      - what transport did you use to reach us
      - did you come in by ambulance or on your own
      - did you drive yourself in today
      - how did you travel to the appointment
      - did you come over on foot or catch an uber
  what do you think about this weather:
    replies: I haven't paid it much attention, to be honest.
    patterns:
      - (![pain worse better affect under] the weather)
    phrasings:
      - nice weather today
      - how about this weather
      - how do you like the weather
      - lovely day isn't it
      - is it still raining outside
      - cold enough for you
      - it's hot out there today
      - what's the weather like outside
      - are you enjoying the sunshine
      - crazy weather we're having
      - think it will snow
      - chilly out, isn't it
      - lovely day today
      - hot enough for you
      - it's chucking it down out there, isn't it
      - hot enough for you today
      - bit nippy this morning, don't you think
      - can you believe all this rain we've been having
      - what a scorcher it's turned out to be
      - miserable old day outside, eh
      - looks like spring has finally turned up
      - it's blowing a gale out there, what do you make of it
      - how are you liking this cold snap
      - nice to see the sun out for a change, isn't it
