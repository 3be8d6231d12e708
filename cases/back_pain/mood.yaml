topic: Mood, ideas and concerns
questions:
  how is your mood: I'm frustrated and a bit worried right now, but I'm normally a pretty happy guy.
  what is your emotional state: Mostly frustrated, and a little worried. I'm not depressed or anything.
  having mood changes: Nothing big. I'm just frustrated, and a little tired from the broken sleep.
  does this bother you mentally:
    replies: It gets to me some. I'm frustrated and I worry about the garage, but I wouldn't call it depression.
    emotion: sadness
  are you depressed: No, I'm not depressed. Just frustrated with this back.
  do you have a history of depression: No, I've never had depression. I'm not one to get down for long.
  do you feel hopeless: No, nothing like that. I figure this can be fixed.
  are you suicidal:
    replies: No, never. I've had no thoughts of hurting myself.
    emotion: surprise
  do you feel anxious:
    replies: I'm not an anxious person, but I am worried about money and the work piling up at the garage.
    emotion: fear
  are you nervous: A little. I'm nervous this could keep me out of the garage for a long time.
  are you stressed: Not usually. Being off work is a bit stressful, though, with the bills and the cars waiting.
  are you happy:
    replies: Yes, on the whole. I like my work and I've got good people around me.
    emotion: happiness
  are you frustrated:
    replies: Yes, it's frustrating. I'm not used to sitting around while the work piles up.
    emotion: anger
  what bothers you the most:
    replies: The back, for sure. I'm afraid it's a slipped disc, and if I can't work, the garage doesn't bring anything in.
    emotion: fear
  what do you think is the problem: I think I pulled something in my back. I just hope it's not a slipped disc.
  what is your goal for this visit: I want some relief from this pain so I can get back to work.
  what would you like me to do: Help me get this pain under control, so I can get back to the garage.
  what should we do: I was hoping you'd tell me. I'll try whatever gets me back to work.
  do you need a note for work: No thanks. It's my own garage, so I'm the boss.
