topic: Travel and infection
since_format: 2
questions:
  where did you travel:
    replies: I haven't been traveling.
    phrasings:
      - where did you go on your trip
      - which countries did you visit
      - where have you been abroad
      - where did you go on holiday
      - what was your itinerary
      - where was your vacation
      - were you in a city or the countryside
      - which part of the country did you travel to
      - tell me about your trip
      - where did you stay while you were away
      - what did you do on your travels
      - where did you fly from
      - where abroad did you go
      - whereabouts was your trip
      - whereabouts were you when you were away
      - which countries did you pass through
      - could you run me through your itinerary
      - what part of the world have you just come back from
      - where did your vacation take you
      - where was it you jetted off to
      - which places did you stop at overseas, including layovers
      - what was your destination, somewhere in asia or africa
      - were you staying in the cities or out in the sticks on that trip
      - which region were you backpacking around
    patterns:
      - (where do you [travel (go on holiday) (go on vacation)])
      - (which country *~3 [visit go travel])
  when did you get back from your trip:
    replies: I haven't been traveling.
    phrasings:
      - when did you return
      - how long were you away
      - how long ago was the trip
      - what were your travel dates
      - when did you fly home
      - how long have you been back in the country
      - how long were you abroad for
      - when did you travel
      - how soon after getting back did it start
      - how long was the flight
      - how long have you been back
      - when did you return from abroad
      - what day did you land
      - how many weeks is it since you came home from holiday
      - when did your plane touch down back here
      - did you get home from your travels this week or earlier
      - roughly when did the vacation wrap up
      - what date did you arrive back from overseas
      - how recently were you out there
      - how long have you been home since being away
      - can you remember when you made the journey back
  did you take precautions for your trip:
    replies: I haven't been traveling.
    phrasings:
      - did you take malaria tablets while you were away
      - did you get any jabs before you went
      - did you go to a travel clinic
      - did you sleep under a mosquito net
      - did you use insect repellent
      - did you finish the antimalarials
      - any shots before the trip
      - did you stick to bottled water
      - did you get travel advice beforehand
      - what protection did you use against mosquitoes
      - did you take malaria tablets
      - did you get travel jabs before you went
      - did you get your jabs before you went
      - did you pop into a travel clinic ahead of going
      - were you on antimalarials while you were out there
      - did you do anything to keep from getting bitten, like bug spray
      - did you get yourself covered for things like typhoid or yellow fever before flying
      - did you stick to bottled water while you were away
      - did you take any steps to avoid getting ill abroad
      - were your travel vaccines sorted before you set off
      - did you cover up against the mozzies on holiday
      - did you take anything along to protect yourself overseas, doxycycline or malarone say
  have you eaten anything unusual:
    replies: I can't think of anything.
    phrasings:
      - could it be something you ate
      - any dodgy food
      - have you eaten out recently
      - any takeaways or street food
      - what did you eat before it started
      - did you eat anything that might have been off
      - any seafood or leftovers
      - did anyone who ate the same food get sick
      - any new foods
      - have you had any takeout lately
      - anything different to eat in the last few days
      - did you eat out before this began
      - any undercooked meat or seafood
      - have you eaten any seafood lately
      - did you have fish or shellfish recently
      - have you eaten any fish or shellfish lately
      - had any takeaways or dodgy food
      - have you had any dodgy takeaways
      - did you eat something that tasted a bit off
      - could any of your recent meals have been undercooked, chicken for instance
      - have you tried any food you wouldn't normally touch
      - any street food or buffets just before it kicked off
      - did you have anything past its use by date
      - is there a meal you can think of that might have disagreed with you
      - have you had any sketchy leftovers or reheated rice
      - did you eat anything raw or unpasteurised, like oysters or farm milk
      - was there anything out of the ordinary on your plate the day before
  how high was the fever:
    replies: I haven't had a fever.
    phrasings:
      - what was your temperature
      - how high has the temperature been
      - what did the thermometer say
      - what was the highest reading
      - did you measure the fever
      - how high did it get
      - what's the highest your temperature has been
      - how did you take the temperature
      - what temperature did you record
      - was it over 38
      - was it above 101
      - tmax
      - have you measured your temperature
      - have you checked your temp
      - what was the highest temperature
      - how high has his temperature been
      - what reading did you get for the temperature
      - did you get a reading of it
      - did you check it with a thermometer
      - how hot have you been getting
      - what sort of temperatures have you had
      - what readings have you been getting
      - what was the last reading
      - was that measured or did you just feel hot
      - what did the thermometer say at its worst
      - what has her temperature been peaking at
      - are we talking thirty eight or up near forty
      - could you put a number on the fever
      - how many degrees did it spike to
    patterns:
      - (how high *~3 [fever temperature])
      - (what be [your the] *~1 temperature)
      - ([how what] *~2 you *~1 [measure take check] *~1 [temperature fever] )
      - (< how do you measure it >)
      - ([what which] *~2 thermometer)
      - (< {and} [have do] you *~1 [measure take check] your temperature)
  does the fever follow a pattern:
    replies: I haven't had a fever.
    phrasings:
      - does the fever come and go
      - is the temperature there all the time
      - when does the fever spike
      - is the fever worse in the evening
      - does the fever come every other day
      - does the temperature come down with paracetamol
      - does the fever break with tylenol
      - how often do you get the fevers
      - does your temperature go back to normal in between
      - what's the pattern of the fever
      - does the temperature come and go
      - is the fever worse at a certain time of day
      - is the fever there all the time
      - does the temperature spike at the same time each day
      - is there any rhyme or reason to when you burn up
      - do the fevers come round in cycles, every other day say
      - does her temperature go up and down like a yo-yo
      - can you predict when the fever is going to kick in
      - does the fever tend to creep up at night and settle by morning
      - is there a rhythm to the high temperatures
      - do you get fever free spells between the spikes
      - does the fever come in waves
      - does your temperature shoot up like clockwork
