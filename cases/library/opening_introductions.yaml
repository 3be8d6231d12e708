topic: Opening
courtesy: yes
questions:
  i am medical student:
    role: introduction
    kind: statement
    replies: Nice to meet you. I'm happy to talk with a student.
    phrasings:
      - i'm a medical student
      - i am a med student
      - i'm a first year medical student
      - i am a third year student at the medical school
      - i'm the student on the team
      - i'm student doctor patel
      - i am student doctor nguyen
      - my name is alex and i'm a medical student
      - my name is maria lopez and i am a second year medical student
      - my name is chris, i'm a med student here at the clinic
      - hi, i'm jordan, a medical student
      - hello, my name is taylor reed and i am a medical student on your team
      - hi {title} {last_name}, i'm dana and i'm a first year med student
      - good morning, i am kevin, one of the medical students
      - i'm emily and i'm the medical student helping out today
      - my name is omar and i'm a medical student on your healthcare team
      - i am a medical student working with your doctor
      - i'm lee, a med student working in this office today
      - i'm nina, the student who will take your history
      - i'm a student at the college of medicine
      - i'm only a student, not the doctor
      - i am still in medical school
      - let me introduce myself, i'm ravi, a medical student
      - this is hannah, medical student
      - hello {title} {last_name}, my name is ben carter and i'm a medical student with the care team
      - i'm an m1 rotating here
      - i'm a medcial studnet
      - my name's grace and i'll be the medical student seeing you first
      - i am a student physician
      - i'm a nursing student
      - my name is tom hill, i am a medical student and part of the team looking after you
      - i'm a fourth year at the university
      - hey, i'm jo and i'm studying to be a doctor
      - i'm a medical student and i will be interviewing you
      - my name is ana and i am a medical student working with dr. kim
      - i'm the med student on dr. shah's team
      - hi, my name is sam and i'm a medical student
      - hello {title} {last_name}, my name is chris and i am the medical student on your care team today
      - my name is lee and i am a first year medical student at the university
      - i'm a third year student on the team
      - i'm alex, one of the med students
      - my name's priya and i'm a student doctor
      - i'm training to be a doctor and i'll be seeing you first
      - i'm an m2 working in the clinic this week
      - i'm the student helping out your physician
      - hello, i'm jordan smith, a first year medical student, and i'll be talking with you before the doctor
      - good morning {title} {last_name}, my name is casey and i am a student working with your doctor
      - hi, i'm a med student and i'll be taking your history
      - i'm in my fourth year at med school and i'm attached to this clinic
      - hi, i'm priya, i'm training to be a doctor and i've been asked to chat with you first
      - just so you know, i'm not qualified yet, i'm still studying medicine
      - i'm one of the students on placement here this month
      - morning, i'm tom, a final year medic shadowing the gp
      - the doctor has sent me ahead, i'm the med student
      - i'm on my family medicine rotation as a student
      - hello, my name's aisha and i'm a second year from the medical school
      - i'm here to learn, i'm a student working under the consultant
      - i'm an ms3 and i'll be getting your story before the attending comes
      - you've got the student today, i hope that's all right
      - i should say up front that i'm a medical student, so everything gets checked by my supervisor
      - i'm doing my clerkship with this team, my name's ben
      - hi there, i'm studying medicine at the university and practising taking histories
      - i'm sam, the student who's sitting in with the doctors this week
      - i'm partway through my medical degree and i'm helping out on the ward today
    patterns:
      - (!~talk_asking [i my] *~12 ["medical student" "med student" "student doctor" "year student"])
  i am doctor winslow:
    kind: statement
    falls_under: my name is bob
    patterns:
      - (!student ["i am" "my name is"] [doctor dr dr.] *~2 >)
    phrasings:
      - i am doctor patel
      - i'm dr. chen
      - my name is dr. garcia
      - hello, i'm doctor evans
      - hi, i am dr. brooks
      - i'm your doctor today
      - i am the physician on duty
      - i'm dr. ali, one of the residents
      - doctor moore here
      - good morning {title} {last_name}, i'm dr. young
      - i will be your physician
      - i'm dr. patel, one of the gps here
      - i'm the doctor on call
      - this is doctor lee speaking
      - i'm one of the physicians at the practice
      - i'm the registrar on call tonight, dr khan
      - good morning, dr murphy here, i'll be looking after you
      - i'm one of the gps, my name's doctor chen
      - hi, i'm the attending in charge of your care
      - i'm the junior doctor covering the ward this evening
      - dr okafor, i'm standing in for your usual doctor while she's away
      - sorry about the wait, i'm the emergency physician on duty
      - hello, my name is sarah and i'm one of the doctors here
      - you're seeing me today, i'm dr lewis, the locum
      - i'm the consultant, the nurses asked me to pop in
      - we haven't met, i'm doctor singh from the medical team
      - i'm the hospitalist who's picked up your case
      - afternoon, i'm james, the foundation doctor on this unit
      - i'm dr garcia and i've just taken over from the night shift
      - by way of introduction, i'm the duty doctor, dr hall
      - i'll be your physician today, doctor nguyen
  my name is bob:
    role: introduction
    kind: statement
    replies: Nice to meet you.
    patterns:
      - (![student doctor dr dr.] my name is *~2 >)
    phrasings:
      - my name is alex
      - my name is sarah miller
      - my name's pat
      - i'm jordan
      - hi, i'm casey
      - hello, my name is david
      - you can call me mike
      - call me jen
      - i go by kim
      - hi {title} {last_name}, my name is laura
      - the name is steve
      - i'm chris
      - you can call me jo
      - my name's taylor
      - the name is morgan
      - i'm alex, by the way
      - everyone calls me kit
      - i go by danny
      - hi, i'm hannah, i should have said that at the start
      - it's robert on the badge but bob is fine
      - let me introduce myself, i'm chris
      - just call me liz, no need to be formal
      - sorry, where are my manners, i'm omar
      - i'm called freya
      - hello, jamie's the name
      - before we get going, my name is nina shah
      - most people know me as tj
      - i don't think i told you who i am, i'm pete
      - morning, i'm grace and i'll be chatting with you for a bit
      - my first name's mohammed, mo for short
      - in case you can't read my lanyard, i'm ellie
  nice to meet you:
    kind: statement
    replies: Nice to meet you too.
    patterns:
      - (!~talk_asking !was [nice pleased pleasure good glad great lovely] *~1 [meet meeting] you)
    phrasings:
      - pleased to meet you
      - good to meet you
      - it's a pleasure to meet you
      - glad to meet you
      - great to meet you {nickname}
      - nice to meet you too
      - very nice to meet you {title} {last_name}
      - it is lovely to meet you
      - hi, nice to meet you
      - nice meeting you
      - likewise
      - the pleasure is mine
      - a pleasure to make your acquaintance
      - lovely to meet you
      - glad to meet you {nickname}
      - it's really nice meeting you {title} {last_name}
      - great meeting you
      - pleased to meet you, do sit down
      - it's good to put a face to the name
      - i don't believe we've met, it's a pleasure
      - delighted to meet you, {title} {last_name}
      - great to finally meet you in person
      - glad to meet you, though i'm sorry it's under these circumstances
      - likewise, the pleasure's all mine
      - lovely meeting you both, thanks for coming along
      - happy to make your acquaintance, {nickname}
      - it's a real pleasure, i've heard about you from the nurse
      - very nice to be introduced
      - so glad we get to meet, make yourself at home
      - an honour to meet you, sir
      - really good meeting you, let me pull up a chair
  nice to see you:
    kind: statement
    falls_under: nice to meet you
    patterns:
      - (!~talk_asking [nice good glad great happy] to see you)
    phrasings:
      - good to see you
      - great to see you
      - it's good to see you again
      - nice to see you too
      - glad to see you as well
      - happy to see you today
      - lovely to see you {title} {last_name}
      - good seeing you again
      - i'm glad to see you too
      - long time no see
      - good to see you again
      - glad you came in
      - i'm pleased you made it in today
      - welcome back
      - lovely to have you back with us
      - it's been a while, good to see your face
      - great seeing you again, come and sit down
      - there's a familiar face
      - always a pleasure to see you, {title} {last_name}
      - i'm glad you could come in, it's been ages
      - how nice to see you back in clinic
      - we meet again, and i'm glad of it
      - happy to see you, even if you'd rather be elsewhere
      - i was pleased to spot your name on my list this morning
      - hello stranger, it's been too long
      - wonderful to see you, i remember you from last time
      - so good to catch up with you again
      - nice seeing you both again, pop your bags down there
      - it's great that you've come back in to see us
  let me wash my hands:
    kind: statement
    replies: Sure, go ahead.
    patterns:
      - (!~talk_asking [wash sanitize clean] my hand)
    phrasings:
      - i'm going to wash my hands
      - i'll just wash my hands first
      - let me sanitize my hands
      - one second while i clean my hands
      - i need to wash up
      - washing my hands now
      - let me grab some hand sanitizer
      - give me a moment to wash up before we start
      - let me put on some gloves
      - washes hands
      - one second while i sanitize
      - i'll just gel my hands
      - just cleaning my hands first
      - bear with me while i gel my hands
      - i'll just nip over to the sink before we begin
      - one sec, quick squirt of hand rub
      - excuse my back while i give these a scrub
      - i'd shake your hand but let me clean mine first
      - just foaming in, then i'm all yours
      - have a seat while i sanitise
      - hand hygiene first, won't be a moment
      - let me get some soap and water on these
      - i'm just going to glove up, carry on getting comfortable
      - hang on while i use the alcohol gel by the door
      - i'll give my hands a quick rinse as i've come from another patient
      - two ticks, i need to disinfect my hands
      - let me hit the purell real quick
      - just drying my hands off and then we can start
      - sorry, infection control, i have to lather up first
  today we have 15 minutes:
    kind: statement
    replies: That sounds fine.
    phrasings:
      - we have fifteen minutes
      - we have about twenty minutes together
      - we've got around 10 minutes today
      - we have 20 minutes for this visit
      - this will take about fifteen minutes
      - our appointment is 15 minutes long
      - we'll have roughly ten minutes to chat
      - just so you know, we have about 20 minutes
      - i'll spend the next 15 minutes with you
      - the visit is booked for half an hour
      - we only have a short time today
      - i have about 15 minutes with you before the doctor comes
      - we'll use the next twenty minutes to go over your {full_complaint}
      - our time today is around 15 min
      - we have 10 minutes, ready to start
      - this should take 20 minutes or so
      - we'll have about 20 minutes today, are you ready to start
      - we've got around a quarter of an hour
      - this should take about ten minutes
      - our time today is a bit short
      - we have twenty minutes for this visit
      - we're booked in for a ten minute slot
      - i'll only need about a quarter of an hour of your time
      - this chat shouldn't run much past twenty minutes
      - just so you know, we've got until half past
      - they've given me fifteen minutes with you, so let's make the most of it
      - i've set aside half an hour for us
      - time's a bit tight today, we have roughly ten minutes
      - we should be wrapped up in fifteen or so
      - i'll keep an eye on the clock as it's a short appointment
      - it'll be ten to fifteen minutes tops, if that suits you
      - you've got me for the next twenty minutes
      - our visit is scheduled for fifteen minutes, which should be plenty
      - i won't keep you long, a quarter hour at most
      - to give you an idea of timing, this usually lasts around twelve minutes
      - we have a double appointment so there's no need to rush
      - make yourself comfy, we'll be talking for fifteen minutes give or take
    patterns:
      - (!~talk_asking !"come back" [we appointment visit consultation] *~8 minute)
