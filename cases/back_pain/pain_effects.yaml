topic: Back pain
questions:
  how has this affected you:
    replies:
      - It's been rough. I can't work, so I'm worried about money, and even putting on my shoes is a struggle.
      - Mostly it's the work. Jobs are piling up at the garage, and I'm not sleeping well either.
    emotion: sadness

  how else is the pain affecting you:
    replies: I'm not sleeping as well, and I can't work on my old pickup. It's frustrating.
    emotion: sadness

  has the pain affected your activity:
    replies: Yes, a lot. I can't work or bend, and I do everything slowly.
    emotion: sadness

  has the pain stopped you from doing anything:
    replies: It's stopped me from working, and from anything with bending or lifting.
    emotion: sadness

  can you do normal activities:
    replies: The basics, slowly. Anything with bending or lifting is out.

  can you care for yourself:
    replies: Yes, I can wash and dress myself. Shoes are the hard part.

  can you move around with the pain:
    replies: Yes, I can walk if I take it slow.

  are you able to drive:
    replies: I can manage short trips. Sitting much longer than that hurts.

  are you able to sit:
    replies: Yes, but my back gets worse if I sit for long.

  are you able to stand:
    replies: Yes, I can stand, just not for long.

  can you run:
    replies: No, I couldn't run right now. A slow walk is all I can manage.

  does the pain interfere with work:
    replies: Yes, I haven't been able to work since it happened. Fixing cars is all bending and lifting.
    phrasings:
      - does it keep you from working on cars
      - is your back affecting things at the garage
    emotion: sadness

  have you been able to work:
    replies: No, not since I hurt it. I can't bend over an engine like this.
    phrasings:
      - have you been able to fix any cars
      - can you still work in the garage
    emotion: sadness

  have you been off work:
    replies: Yes, ever since it happened four or five days ago. The jobs are piling up.
    emotion: sadness

  do you have problems working:
    replies: Yes, I can't do the job at all right now. There's too much bending and lifting.

  what can't you do at work:
    replies: I can't lean over an engine, get under a car or lift parts. That's most of the job.
    phrasings:
      - what can't you do at the garage

  does your back hurt when you work:
    replies: It hurts too much to work at all. Bending and lifting are what set it off.
    emotion: pain

  has the inability to work caused problems:
    replies: Yes. It's my own garage, so there's less money coming in, and my helper can't keep up alone.
    emotion: fear

  does the pain keep you up at night:
    replies: It wakes me sometimes when I roll over. I'm getting about six hours instead of my usual seven or eight.

  how have you been handling this:
    replies: I'm getting by with rest and ibuprofen, but I'm frustrated and a bit worried.
    emotion: sadness

  what concerns you about the pain:
    replies: I'm afraid it might be a slipped disc. If I can't work, the garage doesn't bring in any money.
    emotion: fear

  what have you tried for the pain:
    replies: Mostly ibuprofen and rest. I tried heat once, too.

  what else have you tried for the pain:
    replies: Besides the ibuprofen, just resting and lying flat. I used heat once, and it helped a little.

  have you tried anything else for the pain:
    replies: Just rest, and heat one time. That helped a little.

  have you tried any treatment:
    replies: "Only what I can do at home: ibuprofen, rest, and heat once."

  have you tried heat or ice:
    replies: I tried heat once, and it helped a little. I haven't used ice.

  have you tried ice:
    replies: No, I haven't tried ice.

  have you had physical therapy:
    replies: No, I haven't had any physical therapy.

  have you been resting:
    replies: Yes, I've been taking it easy and lying down a lot. It helps some.

  have you seen a doctor:
    replies: No, not for this. You're the first.

  have you seen anyone else:
    replies: No, I haven't seen anyone else about it.
