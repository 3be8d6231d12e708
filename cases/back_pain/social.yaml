topic: Social history
questions:
  are you married: No, I'm single. I've never been married.
  how long have you been married: I've never been married, and I've been on my own for a while now.
  are you in a relationship: No, I'm not in a relationship right now.
  are you dating anyone: No, I'm not dating anybody these days.
  do you have a significant other: No, there's nobody right now.
  who do you live with: Nobody, it's just me. I have an apartment near here.
  do you live alone: Yes, I live by myself.
  where do you live: In an apartment not far from here.
  how is home: Home is fine. It's just me in the apartment, so it's pretty quiet.
  do you feel safe at home: Yes, I feel perfectly safe.
  are you abused: No, nobody has ever mistreated me.
  do you have a weapon: No, I don't own any weapons.
  do you have any pets: No, no pets.
  do you have support:
    replies: Yes. My parents are close by, and I have a few good friends I can count on.
    emotion: happiness
  who supports you: My parents and a few good friends. They'd come over if I needed anything.
  how is your social life:
    replies: It's good. I have a few close friends, and we get together to watch football.
    emotion: happiness
  what do you do for fun:
    replies: I'm restoring an old pickup, and I like watching Buckeyes football with my friends.
    emotion: happiness
  do you have any hobbies:
    replies: I've got an old pickup I'm restoring. That and Buckeyes football.
    emotion: happiness
  what is your religious preference: I was raised Methodist, but I don't get to church much.
  tell me about yourself: Well, I'm 46, single, and I run a small garage a few blocks from here. I'm usually pretty healthy.
  social history: Sure, ask whatever you need to.
  what do you do for a living:
    replies: I'm an auto mechanic. I have my own small garage.
    phrasings:
      - so you're a mechanic
      - you work on cars, right
      - do you fix cars for a living
      - do you run your own garage
      - what kind of mechanic are you
      - are you self employed
    patterns:
      - (< {~talk_filler} [(be you) (you be)] a {auto} mechanic >)
  are you currently working:
    replies: Not since I hurt my back. Normally I'm at my garage every workday, and the jobs are piling up.
    emotion: sadness
  where do you work:
    replies: At my own garage, Wilkins Auto. It's a few blocks from here.
    phrasings:
      - where is your garage
      - what is your shop called
      - which garage do you work at
      - is the shop nearby
    patterns:
      - (where *~2 you [garage shop])
  tell me about your work:
    replies: I run a small garage with one helper, and we do all kinds of car repairs. It's hard physical work, but I like it.
    phrasings:
      - tell me about your garage
      - what is it like being a mechanic
      - what sort of repairs do you do
      - does anyone work with you at the shop
  how is work:
    replies: It was going well until this. I've been off since I hurt my back, and I'm worried about the money and the backlog.
    emotion: fear
    phrasings:
      - how is the garage doing
      - how are things at the shop
      - is the repair business going well
    patterns:
      - (how be *~3 [garage shop])
  how long have you been a worker:
    replies: I've been a mechanic for 25 years.
    phrasings:
      - how many years have you been fixing cars
      - how long have you had the shop
      - when did you become a mechanic
      - when did you open your garage
      - have you been a mechanic long
    patterns:
      - (![hour day] how [long (many year)] *~6 [mechanic garage shop car])
  how much do you work:
    replies: Full time, normally. I've been off these last few days, though.
    phrasings:
      - how many hours are you at the garage
      - how many days a week is the shop open
  is your job physically demanding:
    replies: Yes, it's hard on the body. I'm on my feet and bent over engines most of the day.
    phrasings:
      - is being a mechanic hard on your body
      - working on cars must be pretty physical
      - that must be a physical job
  do you do any heavy lifting at work:
    replies: Some, yes. Tires, parts, that kind of thing. But that isn't how I hurt my back this time.
    phrasings:
      - do you lift heavy parts at the garage
      - does being a mechanic involve much lifting
      - do you have to lift tires and engines
    patterns:
      - (!were !when !happen << [garage mechanic shop] lift >>)
  is your job pleasurable:
    replies: Yes, I really like it. I've always enjoyed working on cars.
    emotion: happiness
    phrasings:
      - do you like being a mechanic
      - do you enjoy fixing cars
      - do you like having your own garage
    patterns:
      - (!would you [like enjoy love] *~3 [mechanic garage])
  is your job stressful:
    replies: Not very. It's being away from it that worries me.
    phrasings:
      - is running a garage stressful
      - does owning a business stress you out
      - is being a mechanic a stressful job
    patterns:
      - (<< [garage mechanic shop business] [stress stressful] >>)
  do you have exposure to chemicals:
    replies: There's oil, solvents and exhaust at the garage. I wear gloves and keep the place ventilated.
    phrasings:
      - do you breathe exhaust at the garage
      - are you around oil and brake dust
  how far did you get in school: I finished high school and then went to trade school.
  have you ever been in the military: No, I never served.
  do you smoke: No, I've never smoked or used tobacco.
  have you ever smoked: No, never.
  are you exposed to secondhand smoke: No, nobody smokes around me.
  do you drink: Yes, a little. Two or three beers on the weekend.
  how much do you drink: Two or three beers over the weekend, and that's about it.
  do you use illegal drugs: No, I don't do drugs, and I don't take anybody else's prescriptions.
  do you drink coffee: Yes, about three cups of coffee a day.
  do you drink enough fluid: I think so. I drink plenty of water through the day.
  how is your diet: So-so. Lunch is fast food most days, but I cook a simple dinner and eat some fruit.
  what do you eat each day: Usually fast food for lunch, then I cook something simple for dinner. Some fruit here and there.
  any changes in your diet: No, I'm eating the same as always.
  do you eat fast food: Yes, for lunch most days. It's quick when I'm at the garage.
  do you eat fruit: I eat some fruit, though probably not as much as I should.
  do you eat healthy food: Some of the time. My dinners are all right, but my lunches aren't.
  do you exercise: Nothing formal. I walk, and work normally keeps me moving.
  are you active: Normally, yes, between work and walking. Not so much since I hurt my back.
