topic: The fall
questions:
  what brings you in today: I had a fall at home yesterday morning. My neighbor heard about it this time, and insisted.
  any other problems: ["My hip is sore, and I have been a little dizzy lately. Nothing of consequence.", "No. That is the complete list."]
  how did you fall: The telephone rang, so I got out of bed quickly. Four steps on I went lightheaded, and down I went on my left side. I did not trip.
  tell me more about your fall: {falls_under: how did you fall}
  describe the fall: {falls_under: how did you fall}
  did you fall: Yes, yesterday morning, just after getting out of bed.
  when did the fall start: I fell yesterday morning, at seven.
  were you doing anything when the fall started: I had just got out of bed, rather quickly, to answer the telephone. I went lightheaded, and down I went.
  did anything happen to cause the fall: I didn't trip or slip. I stood up quickly, went lightheaded, and went down.
  was the onset of the fall sudden: I had a few seconds' warning. I went lightheaded, and then I was down.
  where is the fall: I fell at home, on the carpet just outside my bedroom. I landed on my left side.
  can you rate the fall: It was not a bad fall. I have a bruised hip, and that's all.
  does the fall radiate: {falls_under: does the pain radiate}
  is the fall constant: {falls_under: how many falls have you had}
  how frequent is the fall: {falls_under: how many falls have you had}
  what makes the fall worse: Both times I fell, I had just stood up quickly.
  what makes the fall better: If I get up slowly and hold on to something, I stay on my feet.
  what have you tried for the fall: I rested, and took two acetaminophen last night for the hip.
  have you had fall before: {falls_under: how many falls have you had}
  how many falls have you had:
    replies: Two, if you must know. Yesterday, and two weeks ago when I got up from my armchair and went dizzy. I told nobody. Before that, only on the ice six years ago.
    emotion: sadness
  how did you feel before you fell: Lightheaded, for a few seconds, and my sight went gray. No pain, no pounding, and nothing spun.
  how long were you on the floor: About ten minutes. I lay until my head cleared, then crawled to the bed and pulled myself up. I felt quite myself afterwards.
  how long were you unconscious: I was never unconscious. I remember going down, and I was not muddled afterwards.
  did anyone see it happen: Nobody saw it. I was alone in the house.
  have you fainted: No. I came close, but I didn't black out. I remember all of it.
  have you had a head injury: No, I didn't hit my head. I landed on my left hip.
  were you hurt:
    replies: I bruised my left hip, where I landed. Nothing else, and I can walk on it.
    phrasings: [did you injure yourself, did you hurt yourself when you fell, any injuries from the fall, what did you land on, did you break anything,
      did you put your hands out, did you hurt yourself, have you hurt yourself at all]
  did you trip:
    replies: No, I didn't trip or slip. The carpet was dry and clear, and it was daylight. I simply went lightheaded.
    patterns: (![asleep sleep] ['did have] you *~2 [trip slip])
    phrasings: [did you trip over something, did you slip, did you slip or trip, did you catch your foot on something, was the floor wet or slippery, was it dark,
      was there anything in the way, how was the lighting]
  where were you when you fell:
    replies: Upstairs, on the carpet just outside my bedroom.
    phrasings: [where in the house were you, where were you, where did it happen, which room were you in]
  had you just stood up:
    replies: Yes, I had just got out of bed, rather quickly.
    phrasings: [had you just got up, did it happen on standing up, did you get up quickly, had you just got out of bed]
  do you remember falling:
    replies: Yes, I remember all of it, going down and landing.
    phrasings: [do you remember the fall, do you remember hitting the ground, do you remember everything, can you recall landing on the floor]
  how did you feel afterwards:
    replies: Once my head had cleared I felt quite myself, and could walk. I was not muddled.
    phrasings: [how were you after the fall, how quickly did you recover, did you feel back to normal afterwards]
  did you call for help:
    replies: I called nobody. I have no alarm, and the telephone was out of reach. I got up by myself.
    phrasings: [how did you call for help, how did you get help, did anyone find you, did you call an ambulance, could you reach the phone]
  what happened in the earlier fall:
    replies: Two weeks ago I got up from my armchair, went lightheaded and sank to the carpet. I wasn't hurt, and I didn't black out.
    phrasings: [what happened the other time, what happened on those occasions, when was the last fall before this,
      were you hurt that time, was the other fall similar]
  what time did it happen:
    replies: It was seven in the morning.
    phrasings: [what time was it, was it in the morning or the evening]
  have you had any near misses:
    replies: Most mornings I have to catch hold of something when I stand. Only twice have I gone down.
    phrasings: [any near misses, any stumbles or close calls]
  have you seen a doctor: Not about this. I didn't call anyone.
  how has this affected you: {replies: "I've given up my walk to the library, and I wash at the sink rather than risk the bath.", emotion: sadness}
  what concerns you about the fall:
    replies: That I'll fall again, and my daughter will have me put in a home. My mother broke her hip and never went home again.
    emotion: fear
  what bothers you the most: {falls_under: what concerns you about the fall}
  what do you think is the problem: I got up too quickly, and I am 84. I assume that is the whole of the proof.
  what is your goal for this visit: I should like the dizziness stopped, and to go back to my own house.

  have you ever been dizzy: Yes, I go lightheaded when I stand up, as I did just before I fell. It's been so for three weeks.
  when did the dizziness start: The dizziness began about three weeks ago.
  what do you mean by dizzy: Faint and swimmy, as if my head were emptying. Nothing spins.
  describe the dizziness: {falls_under: what do you mean by dizzy}
  what brings on the dizziness: Standing up, from bed or from a chair. Never sitting or lying, and not turning my head or rolling over.
  what makes the dizziness worse: {falls_under: what brings on the dizziness}
  were you doing anything when the dizziness started: {falls_under: what brings on the dizziness}
  was the onset of the dizziness sudden: It comes within a few seconds of standing up.
  what makes the dizziness better: Sitting down again, or holding on until it passes.
  is the dizziness constant: It comes and goes, and only when I stand up.
  how long does the dizziness last: Half a minute or so. Less if I sit down.
  how frequent is the dizziness: Two or three times a day, and nearly every morning.
  is the dizziness worse in the morning or at night: It's worst first thing in the morning, and when I get up in the night.
  has the dizziness become worse or better: It's a little more frequent than at first.
  can you rate the dizziness: Mostly it's mild. Twice it has put me on the floor.
  how is your dizziness now: I'm not dizzy now, sitting down.
  have you had dizziness before: Never before these three weeks.
  what have you tried for the dizziness: I sit down until it passes. I've taken nothing for it.
  what concerns you about the dizziness: {falls_under: what concerns you about the fall}

  do you have any pain: My left hip is sore where I landed. Three out of ten.
  do you have any hip pain: Yes, my left hip is sore where I landed, but I can walk on it.
  do you have pain anywhere else: Only the left hip. My head, neck, back and wrists are all right.
  how painful is it: {falls_under: can you rate the pain}
  where is the pain: On the outside of my left hip, under the bruise. Not in the groin.
  when did the pain start: When I landed on it, yesterday morning.
  describe the pain: A dull ache, like any bruise.
  can you rate the pain: Three out of ten.
  does the pain radiate: The ache stays in the hip. It doesn't spread.
  is the pain constant: It comes and goes. I feel it when I press it or lie on it.
  has the pain become worse or better: The hip is a little better than yesterday.
  what makes the pain worse: Lying on that side, or pressing on it. Walking hardly troubles it.
  does it hurt to move: Hardly. I can walk and climb the stairs.
  what makes the pain better: Keeping off that side, and acetaminophen.
  what have you tried for the pain: Two acetaminophen last night, which helped.
  have you had hip pain before: My hips never troubled me before this.
  can you move around with the fall: I can walk, and put my full weight on the leg. I walked in here.
  can you move around with the pain: {falls_under: can you move around with the fall}
  have you been walking since: {falls_under: can you move around with the fall, phrasings: [been walking ok since, have you been able to get about since the fall]}
  are you able to stand: {falls_under: can you move around with the fall}
  what concerns you about the pain: {falls_under: what concerns you about the fall}
