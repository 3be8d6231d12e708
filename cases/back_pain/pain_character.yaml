topic: Back pain
questions:
  tell me more about your back pain:
    replies:
      - It started when I helped a friend carry a couch. Since then I've had a constant dull ache in my lower back, and it's worse when I bend.
      - It just won't let up. I can't work, and even putting on my shoes is hard.
    emotion: pain

  describe the pain:
    replies: It's a dull, steady ache in my lower back. It was sharp for a moment when it happened, but not since.
    emotion: pain

  is the pain sharp:
    replies: It was sharp for a moment at the start, but since then it's been a dull ache.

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
      - is it down low or up between the shoulder blades
      - is it in the lumbar region
      - lower, middle or upper back
    patterns:
      - (upper *~3 ['lower low])
      - ('lower *~3 upper)
      - (![radiate spread stay go] be *~2 [it pain] in {you} {the} [lower upper] back)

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
    phrasings:
      - has it hurt ever since you moved the couch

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
    replies: It isn't getting worse. It may be slightly better, but it's mostly stayed the same.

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
      - how is the range of movement in your back
      - can you straighten up and turn side to side
      - is your back too stiff to bend
    patterns:
      - ([can able] {you} {to} [bend twist])
      - ([can able] {you} {to} move you back)
      - ("range of motion")
    emotion: pain
