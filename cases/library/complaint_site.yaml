topic: Character of the complaint
questions:
  # Core: every case should answer this for its main complaint.
  where is the {complaint}:
    role: site
    phrasings:
      - where is it
      - where is it located
      - where exactly is the {complaint}
      - where is your {full_complaint}
      - where do you feel it
      - where do you feel the {complaint}
      - where are you hurting
      - where do you hurt
      - where are you having the {complaint}
      - where does your {site} hurt
      - where in your {site} is the {complaint}
      - where on your {site} do you feel it
      - where specifically
      - whereabouts is the {complaint}
      - location of the {complaint}
      - what is the exact location
      - location
      - which part of your {site} is it in
      - what part of your {site} is painful
      - what area hurts
      - which region is the {complaint} in
      - tell me where it hurts
      - can you tell me where you feel the {complaint}
      - show me where it hurts
      - can you show me where the {complaint} is
      - describe where the {complaint} is
      - can you describe the location of it
      - can you localize the {complaint}
      - can you pinpoint where it is
      - where does it hurt the most
      - where is the {complaint} worst
      - where is the {complaint} coming from
      - where is the discomfort
      - is there a specific spot that hurts
      - where is the {complaint} centered
      - were is the {complaint} located
      - just so i am clear, where is it that you feel this
      - could you point out where the {complaint} is
      - where is your {complaint}
      - where does it hurt
      - where exactly does it hurt
      - where is the {complaint} located
      - where would you say it is
      - describe the precise spot for me
      - can you show me exactly where it is
      - and whereabouts exactly are you feeling that
      - whereabouts do you feel it
      - which part of your {site} is it
      - where's it sore
      - what area is bothering you
      - where is it centred
      - is it in one spot or all over
      - where exactly does it get you
      - front or back, where is it
      - in what region of your {site} do you feel it
      - could you be more specific about the location
      - tell me exactly which area hurts
      - where on your body is this
      - what spot hurts the most
      - where would you say the {complaint} is coming from
      - which bit hurts
      - what's the exact site
      - where in your {site}
      - can you localize it
    patterns:
      - (!~off_complaint ![else ~complaint_spread go travel were scale doing idea start] where *~6 ~complaint)
      - (!~off_complaint where {exactly} be it {exactly} {located} >)
      - (!~off_complaint where *~1 [in on] *~2 ~site)
      - (!~off_complaint [what which] [part area region] of *~2 ~site)
      - (!~off_complaint ![other one change] << [location located] [it ~complaint exact precise specific] >>)
      - (< {and} [be (what about) (how about)] [the your] other [knee leg arm side hip ankle foot hand shoulder])

  can you point to the {complaint}:
    falls_under: where is the {complaint}
    phrasings:
      - point to it
      - point to the {complaint}
      - could you point at it
      - can you point to it for me
      - please point to the spot
      - can you put a finger on it
      - point with one finger
      - can you touch the spot
      - are you able to point to the {complaint}
      - put your hand on it
      - show me with one finger
      - put your hand where it hurts
      - could you show me the spot
      - can you indicate the place for me
    patterns:
      - (!where point [to at] *~1 [it spot place ~complaint])

  is the {complaint} on one side:
    falls_under: where is the {complaint}
    phrasings:
      - is it on one side
      - is it on both sides
      - is it one side or both
      - left or right
      - is it on the left or the right
      - which side is it on
      - which side hurts more
      - is one side worse
      - is the {complaint} more on the left side
      - is it mostly on the right side
      - does it hurt equally on both sides
      - is it bilateral
      - is the {complaint} unilateral
      - is it in the center or off to one side
      - does it favor one side of your {site}
      - so it is on both sides
      - is the {complaint} deep
      - is the {complaint} superficial or deep
      - does it feel deep or near the surface
      - does it feel deep inside
      - is it on the surface or further down
      - how deep is the {complaint}
      - is it close to the skin
      - would you say it is a deep {complaint} or a shallow one
      - is it only in one spot
      - deep or superficial
      - is it deep or superficial
      - is the {complaint} near the surface or deeper
      - is it only on one side
      - is it just in one location
      - is it worse on one side than the other
      - is it both sides
      - is it central or off to a side
      - which side is worse
      - is it right in the middle or more to the left
      - is one side of your {site} more painful
      - is it only on the right
      - does it affect the left and right equally
      - is it both sides or just one
      - is it one leg or both
    patterns:
      - (!~off_complaint ![weak weakness numb numbness sleep lie veer family] [one both which left right either] side)
      - ([superficial superficially bilateral unilateral])
      - (<< [deep deeper] [surface shallow] >>)
      - (!~off_complaint !handed left or *~1 right)
      - (!~off_complaint only in one [location spot place])

  # Core: every case should answer this for its main complaint.
  does the {complaint} radiate:
    check: Do you mean, does the {complaint} spread anywhere?
    role: spreads to
    phrasings:
      - does it radiate at all
      - does the {complaint} radiate to other areas
      - any radiation
      - is the {complaint} radiating anywhere
      - does it spread
      - does the {complaint} spread to other places
      - has it spread anywhere
      - does it travel
      - does the {complaint} travel to other parts of your body
      - does it move anywhere
      - does the {complaint} move anywhere else
      - does it go anywhere else
      - does the {complaint} shoot anywhere
      - where does it radiate to
      - where else does the {complaint} go
      - does it go down your legs
      - does the {complaint} shoot down your leg
      - does it run into your buttocks or thighs
      - does it radiate to your arm or jaw
      - does it go up into your neck or shoulders
      - does it wrap around to the front
      - does the {complaint} extend beyond your {site}
      - does it stay in one place
      - does it stay put or move around
      - does the {complaint} stay in your {site} or go elsewhere
      - is it localized
      - is the {complaint} localized or does it spread out
      - is it focal or diffuse
      - is it confined to that area
      - so it doesn't go anywhere
      - no radiation of the {complaint} then
      - has the {complaint} moved since it started
      - does it migrate
      - do you feel it traveling anywhere
      - any shooting {complaint} down the legs
      - does it raidate
      - apart from that spot, does it reach anywhere
      - has the location changed
      - does it radiate
      - does it radiate anywhere
      - does the {complaint} radiate anywhere else
      - does the {complaint} move around at all
      - is it moving to other parts of your body
      - how far does it reach
      - does the {complaint} go anywhere
      - is it in one area or does it spread
      - and does that {complaint} move anywhere, say into your arm or your leg
      - has it been spreading
      - is it spreading to any other part of your body
      - is it in one area or does it travel
      - how far up your {site} does it go
      - is it concentrated in one spot or diffuse
      - does it shoot down your leg
      - does it go through to anywhere
      - does it stay put or travel
      - do you feel it going into your arm or jaw
      - does it run down into your buttock or thigh
      - is it localized or does it move about
      - does it track anywhere
      - it doesn't spread, does it
      - does the {complaint} remain in your {site} or go other places
      - do you ever feel it moving into your hips or legs
      - does it extend beyond that area
      - any shooting down to your feet
      - does it seem to migrate
      - is it confined to that one spot
      - does it go anywhere from there
      - any sciatica type pain down the leg
      - does the {complaint} go up into your neck or shoulder
      - does it reach below the knee
      - does it stay local
      - does it go right through to your back
      - does it go through to the other side
      - left arm, right arm or both
      - how far does it go
    patterns:
      - (![chemo chemotherapy exposure exposed] [radiate radiation radiating])
      - (!~off_complaint [it this that ~complaint] *~3 [spread travel migrate])
      - (!~off_complaint [it ~complaint] [go move shoot extend] *~1 [anywhere elsewhere into])
      - (!~off_complaint [it ~complaint] *~1 [go move shoot run] down *~2 [leg arm thigh])
      - (!~off_complaint [localized diffuse])
      - (!~off_complaint do *~2 [it ~complaint] move {around} {"at all"} >)
      - (!~off_complaint [it ~complaint] *~1 [move moving] to *~4 other)
      - (!~off_complaint how far *~6 [it ~complaint] [go reach extend])
      - (< how far [up down] {do} {it} {go} >)
