topic: Back pain
concepts:
  back_load: [couch, sofa, furniture]
questions:
  when did the pain start:
    replies:
      - Four or five days ago, when I was helping a friend move a couch.
      - Like I said, four or five days ago.
    phrasings:
      - when did you lift the couch
      - how long ago were you moving the sofa
      - when did you help your friend move
      - what day did you carry the couch
      - how many days ago did you help your buddy
      - when did you throw your back out
      - so the couch was four or five days ago
    patterns:
      - (["how long ago" "when did" "when were"] *~4 [lift move help carry] *~3 [~back_load friend buddy])

  how long have you had the pain:
    replies: It's been four or five days now.

  were you doing anything when the pain started:
    replies: I was helping a friend carry a heavy couch downstairs. I bent and twisted, and felt a sharp catch in my back.

  how did the pain start:
    replies: It started while I was carrying a couch downstairs with a friend. I felt a sharp catch, and it has ached ever since.

  did anything happen to cause the pain:
    replies: Yes, I helped a friend move a heavy couch. I bent and twisted with it, and my back caught.

  do you have a cause for the pain:
    replies: It has to be that couch I helped my friend carry. I was fine before that.

  was the onset of the pain sudden:
    replies: It was sudden. One second I was fine, and the next I had this catch in my back.

  did the pain start immediately:
    replies: Yes, right away, while I still had the couch in my hands.
    phrasings:
      - did it hurt as soon as you lifted the couch
      - did the pain start the moment you picked it up

  did it happen at work:
    replies: No, it wasn't at work. I was helping a friend move.

  did you fall:
    replies: No, I didn't fall. I just bent and twisted the wrong way.
    phrasings:
      - did you fall on the stairs
      - did you drop the couch and fall

  did you hurt your back:
    replies: I think so. It feels like I pulled something carrying that couch.
    phrasings:
      - so you hurt your back moving the couch
      - did you throw your back out

  were you lifting anything:
    replies: Yes, a friend's couch. We were carrying it downstairs.
    phrasings:
      - so it started when you lifted the couch
      - you were lifting a couch, right
      - was it from moving the sofa

  how were you lifting:
    kind: open
    replies: Not the right way, I guess. I was bent at the waist, and I twisted as we went down the stairs.
    phrasings:
      - how did you lift it
      - how did you pick up the couch
      - did you lift with your legs or your back
      - did you bend your knees
      - were you twisting when you lifted
      - what position were you in when you lifted it
      - were you using proper lifting technique
      - how were you holding the sofa
      - show me how you were carrying it
      - were you bent over while lifting
    patterns:
      - (how ['were 'did] you [lift carry hold])
      - (lift with you [leg knee back])

  how heavy was the couch:
    replies: Pretty heavy, around 150 pounds. It was a sleeper sofa.
    phrasings:
      - how heavy was it
      - how much did the couch weigh
      - how much did it weigh
      - was the couch heavy
      - was it very heavy
      - how many pounds was the sofa
      - how much weight were you lifting
      - what was the weight of the furniture
      - so it was a heavy couch
      - about how heavy was the thing you lifted
    patterns:
      - (how heavy 'was)
      - (<< ~back_load [weigh weight pound] >>)

  describe the furniture you were lifting:
    kind: open
    replies: It was a big sleeper sofa, the kind with a bed folded inside. Heavy and awkward.
    phrasings:
      - what were you lifting
      - what kind of furniture was it
      - what kind of couch was it
      - tell me about the couch
      - describe the sofa
      - how big was the couch
      - what were you moving
      - what did you lift
      - what piece of furniture were you carrying
      - was it a large sofa
    patterns:
      - ([describe "what kind" "what type" "how big"] *~3 ~back_load)
      - (what 'were you [lift carry move] >)

  that was nice:
    kind: statement
    replies: Well, he'd have done the same for me. I just wish my back had held up.
    phrasings:
      - that was nice of you
      - that was kind of you
      - how nice of you to help
      - you are a good friend
      - it was good of you to help him move
      - that was generous
      - what a nice thing to do
      - your friend is lucky to have you
      - nice of you to help your buddy
      - that does sound lovely
    patterns:
      - ([nice kind good generous] of you)
    emotion: happiness

  have you had back pain before:
    replies: Once, about five years ago, after I lifted a transmission. It was milder than this and went away in a week with rest.
    phrasings:
      - what helped your back five years ago
      - tell me about the back pain you had years ago
      - did it clear up by itself five years ago
      - have you had low back trouble in the past
    patterns:
      - (!~off_complaint ![when injury] [history previous prior past] *~3 back [pain problem trouble issue])
      - (!~off_complaint ![when injury] you ever have *~2 back [pain problem trouble issue])

  when have you had back pain like this before:
    replies: About five years ago. It wasn't this bad, and it was gone in a week.

  what caused the past back pain:
    replies: I lifted a transmission at the garage. A week of rest took care of it.
    phrasings:
      - what did you do to your back five years ago

  have you had back injury before:
    replies: Nothing serious. I strained it lifting a transmission about five years ago, and it was fine in a week.

  is the pain new:
    replies: Yes, it only started four or five days ago. I had something milder about five years back.

  is this the first time you have had this pain:
    replies: It's the first time it's been this bad. I had a milder bout about five years ago.

  tell me more about your back pain:
    replies:
      - It started when I helped a friend carry a couch. Since then I've had a constant dull ache in my lower back, and it's worse when I bend.
      - It just won't let up. I can't work, and even putting on my shoes is hard.
    emotion: pain

  describe the pain:
    replies: It's a dull, steady ache in my lower back. It was sharp for a moment when it happened, but not since.
    emotion: pain

  is the pain sharp:
    replies: Not now. It was sharp for a moment at the start, but since then it's been a dull ache.

  is the pain dull:
    replies: Yes, it's a dull ache. It doesn't burn or shoot.

  did you feel a sharp pain:
    replies: Yes, a quick sharp catch right when I twisted. Then it settled into an ache.
    emotion: pain

  where is the pain:
    replies: It's in the middle of my lower back.
    phrasings:
      - where along your spine is it
      - where in the lower back exactly

  can you point to the pain:
    replies: Right here, in the middle of my lower back.

  is the pain in your upper or lower back:
    replies: My lower back, right in the middle.
    phrasings:
      - is it upper or lower back
      - is it in your lower back
      - is it your upper back
      - is the pain high or low in your back
      - upper, middle or lower
      - so it is in the low back
      - is it in the lumbar area
      - is it near your shoulders or down by your waist
      - is it the top or the bottom of your back
      - so the pain is in your lower back, correct
    patterns:
      - (upper *~3 ['lower low])
      - ('lower *~3 upper)

  is the pain on one side:
    replies: It's deep in the middle of my lower back, the same on both sides.

  does the pain radiate:
    replies: No, it stays in my lower back. It doesn't go down my legs or anywhere else.
    phrasings:
      - does it stay in the lower back
      - any sciatica
      - does it go further up your back
      - does the back pain go into your legs

  can you rate the pain:
    replies: About a 7 out of 10 at its worst, when I bend. It's a 4 when I rest, and maybe a 5 right now.
    emotion: pain

  how intense is the pain:
    replies: It's pretty bad, around a 7 out of 10 when I bend. At rest it's more like a 4.
    emotion: pain

  how painful is it:
    replies: Painful enough to keep me from working. It gets up to about a 7 out of 10.
    emotion: pain

  how is your pain now:
    replies: It's aching right now, about a 5 out of 10.
    emotion: pain

  do you have any pain:
    replies: Yes, my lower back has been aching for days.
    emotion: pain

  do you have pain anywhere else:
    replies: No, just my lower back.

  are you having any other pain:
    replies: No, nothing else hurts. It's only my back.

  is the pain constant:
    replies: Yes, it's always there, and it hasn't changed much since it started. It eases some when I rest and flares when I bend.

  how long does the pain last:
    replies: It never really stops. It just eases off for a few hours after the ibuprofen.

  how frequent is the pain:
    replies: It's there all the time, every day since it happened.

  when do you have the pain:
    replies: All the time, really. I notice it most when I bend or lift.

  is the pain worse in the morning or at night:
    replies: I'm stiff in the morning, but the pain is worst at the end of the day.

  when is the pain most severe:
    replies: When I bend over or try to lift something. The end of the day is bad too.
    emotion: pain

  has the pain become worse or better:
    replies: It's about the same. Maybe a little better, but not much.

  is the pain improving:
    replies: Maybe slightly. It isn't getting worse, but it's mostly stayed the same.

  how has the pain changed over time:
    replies: It was sharp for a moment, then turned into a dull ache. It's been about the same since, maybe slightly better.

  has the intensity of the pain changed:
    replies: Not much. It goes up and down with what I'm doing, but overall it's about the same.

  what makes the pain better:
    replies: Ibuprofen helps for a few hours. So does resting and lying flat.

  does anything else help the pain:
    replies: Besides the ibuprofen, lying flat and resting. Heat helped a little the one time I tried it.

  what makes the pain worse:
    replies: Bending, lifting and twisting make it worse. So does standing or sitting for a long time.
    emotion: pain

  do any positions make the pain worse or better:
    replies: Lying flat is best. Bending over is the worst, and I can't sit or stand for long.

  does any position make the pain worse:
    replies: Bending over is the worst. Sitting or standing for a long time makes it worse too.

  does any position relieve the pain:
    replies: Lying flat helps the most. Sitting and standing both get to me after a while.

  is pain better when you lie down:
    replies: Yes, lying flat takes the edge off.

  is pain worse when you lie down:
    replies: No, lying flat actually helps. It only grabs me when I roll over.

  does it hurt when you bend:
    replies: Yes, bending is the worst. I can hardly get my shoes on.
    emotion: pain

  does the pain increase when you stand:
    replies: It does if I'm on my feet for long.

  does moving increase the pain:
    replies: Yes, especially bending, twisting or lifting.
    emotion: pain

  does it hurt to move:
    replies: Yes, it does. I have to take everything slowly.
    emotion: pain

  do you have pain when you are at rest:
    replies: Yes, it still aches when I rest, about a 4 out of 10.

  does it hurt when not moving:
    replies: Yes, it aches even when I keep still, just not as much.

  does the pain improve with exercise:
    replies: No, I don't think so. Rest helps more than moving does.

  can you move your back:
    replies: I can, but it's stiff, and it hurts to bend or twist.
    phrasings:
      - are you able to move your back
      - can you bend over
      - can you twist
      - are you able to bend forward
      - how is your range of motion
      - can you touch your toes
      - can you straighten your back
      - is your back movement limited
      - how far can you bend
      - can you turn from side to side
    patterns:
      - ([can able] {you} {to} [bend twist])
      - ([can able] {you} {to} move you back)
      - ("range of motion")
    emotion: pain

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
