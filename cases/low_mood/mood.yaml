topic: Mood
questions:
  what brings you in today: {replies: "I've just been low, for a few months. Tired, not sleeping. Some days I don't know what the point is.", emotion: sadness}
  how are you: {replies: "Not good, I guess.", emotion: sadness}
  i am sorry: Yeah. Thanks.
  that must be hard: ["It is. Nobody's said that.", "Yeah. It is."]
  you seem uncomfortable: I'm not used to talking about this stuff.
  discussion is confidential: Okay. That helps.
  any other problems: ["I'm not sleeping, and I'm not eating much.", "Nothing that's easy to talk about."]
  is there anything else i can help you with: Nothing that's easy to talk about.
  do you have other symptoms with the low mood: I'm tired, I wake early, and I'm not eating much.
  when did the low mood start: About four months ago. A few weeks after I lost my job.
  was the onset of the low mood sudden: It crept up on me over a few weeks.
  did anything happen to cause the low mood:
    replies: I got laid off five months ago. Then two months ago my wife moved out, with the kids.
    emotion: sadness
  describe the low mood:
    replies: Flat. Heavy. More empty than sad, like there's nothing in the tank.
    emotion: sadness
    phrasings: [what do you mean by not feeling yourself, in what way are you not yourself]
  how is your mood: {replies: "Low. Flat and heavy, every day, for about four months.", emotion: sadness}
  are you depressed: {replies: "I guess so. I've been down every day for about four months.", emotion: sadness}
  are you happy: No. I can't remember the last time I was.
  can you rate the low mood: If ten is my old self and zero is the bottom, about a two.
  is the low mood constant: It's there every day, most of the day. There aren't any good days now.
  is the low mood worse in the morning or at night: My mood is worst in the morning. It eases a bit by evening.
  when is the low mood most severe: {falls_under: is the low mood worse in the morning or at night}
  has the low mood become worse or better: Worse. This last month most of all.
  what makes the low mood worse: Being alone in the house. Opening the bills.
  what makes the low mood better: Not much. Seeing the kids helps for an hour or so.
  what have you tried for the low mood: Nothing, really. Just Benadryl to sleep. I figured it would pass.
  have you had low mood before: Once, at 24, after a breakup. It lasted a few months and lifted by itself. It wasn't this bad.
  do you have a history of depression: I had a bad patch at 24, for a few months. I never saw anyone, so it was never diagnosed.
  have you had mental health care before: Never. No counseling, no pills, no hospital.
  have you seen a doctor: Not about this. You're the first.
  how has this affected you: I don't do much of anything. I sit on the couch. I've stopped seeing people, and stopped applying for jobs.
  can you care for yourself: Barely. I go days without a shower or a shave, and I eat about once a day.
  does the low mood interfere with work: I've been out of work for five months, and now I can't face applying.
  how have you been handling this: Badly. I keep to myself, and try to shut my head off at night.
  what concerns you about the low mood: {replies: That this is just who I am now. And that the kids will remember me like this., emotion: sadness}
  what bothers you the most: {falls_under: what concerns you about the low mood}
  what do you think is the problem: I lost my job and couldn't handle it. I figure I'm just weak.
  what is your goal for this visit: I don't know. Something to help me sleep, maybe. I'd like to feel like myself.
  do you have any questions: Does this ever get better?
  would you be open to treatment:
    replies: I'd try, I guess. Talking to someone, or pills, if you think it would do any good.
    phrasings: [would you consider counseling or therapy, how would you feel about taking an antidepressant, are you willing to see a psychiatrist today, would you accept some help,
      what kind of help would you be open to, what support might you accept]
  do you still enjoy things: Nothing, really. I used to fish, and coach my son's soccer team. I haven't wanted to in months.
  what do you do for fun: Nothing now. I used to fish, and coach my son's soccer team.
  how do you feel about yourself: {replies: Like a failure. I've let everybody down. They'd be better off without me., emotion: sadness}
  what were you like before this: Easygoing. I was the one who organized things, the fishing trips and the barbecues.
  how do you see the future: {replies: I don't see one. I can't picture it getting better., emotion: sadness}
  do you feel hopeless: {replies: Yes. I can't picture it getting better., emotion: sadness}
  do you feel anxious: I get anxious about the bills. Mostly I'm just flat.
  are you stressed: Yes. No job, the mortgage, my marriage.
  are you frustrated: With myself, mostly.
  do you feel well: No. I haven't for months.
  do you have any trouble sleeping: Yes. I drop off all right, but I wake at four and just lie there. I get about five hours.
  does the low mood keep you up at night: {falls_under: do you have any trouble sleeping}
  what time do you go to bed: I go to bed around eleven, and I'm awake again at four.
  have you been tired: Yes, all the time. I have no energy.
  appetite: I've no appetite. I eat about once a day.
  has your weight changed: I've lost about twelve pounds in three months, without trying.
  # Risk
  are you suicidal:
    guarded: yes
    deflection: That's a hard thing to be asked. I don't know if I can talk about it.
    replies: ["Yes. For about three weeks I've been thinking about killing myself. I haven't told anyone that.", "Yes. Most nights now."]
    emotion: sadness
  how often do you have these thoughts: Most nights, for about three weeks. They're getting stronger.
  how would you end your life: {replies: I've thought about using my father's shotgun. I haven't picked a day., emotion: sadness}
  have you made any preparations to die: Last week I took the gun out one night and sat with it, unloaded. Then I put it back. I haven't written a note or given anything away.
  do you intend to act on these thoughts: {replies: "I don't mean to do anything today. But late at night I'm not sure I trust myself.", emotion: fear}
  what stops you from harming yourself: {replies: My kids. I don't want them to grow up with that., emotion: sadness}
  do you have the means to harm yourself: There's my father's shotgun in the closet, with shells. It isn't locked up. I haven't saved up any pills.
  do you have a weapon: My father's old shotgun. It's in the closet, with shells. It isn't locked up.
  could someone take the gun:
    replies: My sister would take it, if I asked her. I'd be okay with that.
    phrasings: [would you be willing to give the gun to someone, can we get the firearm out of the house, could your sister keep the shotgun for now]
    patterns: ["([take give remove hand hold get] *~1 the [gun shotgun firearm])"]
  is it loaded:
    replies: It isn't loaded, but the shells are right next to it, and it isn't locked up.
    phrasings: [is it locked away, do you have ammunition, how is it stored]
  have you told anyone how you feel:
    replies: I haven't told anyone how bad it is. My sister has guessed some of it.
    phrasings: [have you told anyone, does anyone know about this, have you talked to anybody about these feelings, does your sister know,
      who else knows how you have been feeling]
    patterns: ["(you tell [anyone anybody] {else} how)"]
  what is a typical day like:
    replies: I'm awake at four, and lie there. I let the dog out, and then I sit on the couch until it's dark.
    phrasings: [how do you spend your days, take me through a normal day, what do you do all day]
