topic: Frequent urination
concepts:
  voiding_trouble: [urination, urinate, urinating, urinary, pee, peeing, bathroom, bladder]
questions:
  when did the frequent urination start:
    replies: About three months ago, well before I hurt my back. It came on gradually, for no reason I can think of.
    phrasings:
      - when did you start peeing so much
      - when did the urinary issue begin
      - when did you start going to the bathroom more often
      - when did you first notice you were urinating more
      - how long have you been peeing this often
      - how long have you been urinating more frequently
      - how long have you had the urinary symptoms
      - how long have you had to go so often
      - how long has the urination problem been going on
      - how long have you been getting up at night to pee
      - when did the bladder trouble begin
      - since when have you needed to urinate so much
      - did the urination start before the back pain
      - did the peeing begin at the same time as your back
      - was the urinary problem there before you got hurt
      - how long ago did the increased urination begin
      - you mentioned urinating more, when did that come on
      - when did the urge to urinate more often start
      - how long have you needed to urinate so frequently
      - how long have you been feeling the need to urinate more often
      - when did the need to urinate more frequently start
      - when did you notice the trouble urinating
      - so the urinating came before you hurt your back
      - how long have you had the frequent urination
      - when did the urinary problems begin
      - did the urinating start when the back pain started
      - so you needed to urinate more often before the injury
    patterns:
      - (!~off_complaint ![does take] how long [have be] * ~voiding_trouble)
      - (!~off_complaint !last when 'did * ~voiding_trouble)
      - (!~off_complaint << ~voiding_trouble [start begin] [before "same time"] >>)
      - (!~off_complaint !last when 'did you [notice start] * ~voiding_trouble)

  describe the frequent urination:
    replies:
      - I go about every two hours during the day and get up twice a night. The stream is weaker than it was, and I don't feel like I quite empty.
      - Sometimes it's slow to start or I have to hurry, and it dribbles a bit after. It doesn't hurt, though.
    phrasings:
      - tell me about the urination
      - tell me more about the peeing
      - tell me more about going to the bathroom so often
      - can you tell me more about the urinary issue
      - tell me more about urinating more often
      - describe your urinary symptoms
      - what is going on with your urination
      - can you elaborate on needing to pee so much
      - let's talk about the urinary problem
      - i want to go back to the frequent urination
      - you said you are urinating more, tell me about that
      - what do you mean by urinating more often
      - explain the bathroom problem to me
      - what is it like when you pee
      - i would like to hear about your need to urinate
      - say more about the bladder trouble
      - tell me more about the frequent urination
      - can you tell me more about needing to urinate more frequently
      - tell me about the increased need to urinate
      - let's talk about your urination
      - you mentioned urinating more often, why don't you tell me about it
    patterns:
      - (!~off_complaint ![we will] [tell hear talk] *~5 about *~6 ~voiding_trouble)
      - (!~off_complaint [describe elaborate explain] *~5 ~voiding_trouble)
      - (< {~talk_filler} [what how] about [you the] {frequent} urination >)

  was the onset of the frequent urination sudden:
    replies: No, it crept up on me gradually.
    phrasings:
      - did the peeing start all at once
      - did the urinary issue come on slowly
      - was the change in urination gradual

  have you had frequent urination before:
    replies: No, I never had this until about three months ago.
    phrasings:
      - have you ever had to pee this often before
      - has the urinary issue happened before
      - have you urinated this frequently in the past

  is the frequent urination new:
    replies: Yes, it's new for me. It's only been the last three months or so.
    phrasings:
      - is peeing this much new for you
      - is the urinary issue recent
      - is going so often something new

  is the frequent urination constant:
    replies: Yes, it's pretty much the same every day and every night.
    phrasings:
      - does the urinary issue come and go
      - are you peeing this much every day
      - is the need to urinate always there

  how frequent is the frequent urination:
    replies: About every two hours, so eight to ten times a day, and twice at night.
    phrasings:
      - how frequent is the urinary issue
      - just how frequent is it when you say frequent urination
      - how often does the urinary problem happen

  when do you have the frequent urination:
    replies: All through the day, and a couple of times at night. It's more after coffee.
    phrasings:
      - when do you find yourself peeing more
      - when does the urinary issue happen
      - at what times do you need to go so often

  is the frequent urination worse in the morning or at night:
    replies: It's day and night. It picks up after my coffee, but getting up twice a night bothers me more.
    phrasings:
      - do you pee more in the day or at night
      - is the urinary issue worse at night
      - is the urination worse at a certain time of day

  has the frequent urination become worse or better:
    replies: It's slowly gotten worse over the three months.
    phrasings:
      - is the peeing getting better or worse
      - has the urinary issue gotten better or worse

  is the frequent urination improving:
    replies: No, it's slowly getting worse.
    phrasings:
      - is the urinary problem getting worse
      - has the peeing improved at all

  what makes the frequent urination better:
    replies: It's better when I cut back on coffee and don't drink much in the evening. I take saw palmetto too, but I'm not sure it helps.
    phrasings:
      - does anything help with the peeing
      - what helps the urinary issue
      - does anything make you go to the bathroom less
      - have you done anything to help the urination
      - is there anything that improves the urinary symptoms
      - does anything make the need to urinate better
      - is there anything you have done to help with the urinating

  what makes the frequent urination worse:
    replies: Coffee does, and drinking anything in the evening.
    phrasings:
      - does anything make you pee more
      - what makes the urinary issue worse
      - does anything aggravate the urination

  have you tried anything for the frequent urination:
    renames: what have you tried for the frequent urination
    replies: I've been taking saw palmetto for about two months. I'm not sure it's doing much.
    phrasings:
      - have you tried anything for the peeing
      - have you done anything about the urinary issue
      - what have you tried for the urination

  what else have you tried for the frequent urination:
    replies: Other than the saw palmetto, just cutting back on coffee and evening drinks. I haven't seen anyone about it.
    phrasings:
      - what else have you done about the peeing
      - have you tried anything besides saw palmetto for the urination

  does the frequent urination keep you up at night:
    replies: It gets me up about twice a night.
    phrasings:
      - does the peeing wake you up
      - does needing the bathroom disturb your sleep
      - does the urinary issue keep you awake

  has the frequent urination stopped you from doing anything:
    replies: Not really. It's a nuisance, and I plan around where the bathrooms are.
    phrasings:
      - does the peeing keep you from doing things
      - has the urinary issue limited you
      - is going to the bathroom so often a problem for you
      - has needing to urinate been a problem for you

  how else is the frequent urination affecting you:
    replies: It's mostly a nuisance. It breaks up my sleep, and I always have to know where a bathroom is.
    phrasings:
      - how else does the peeing affect you
      - how is the urinary issue affecting you
      - how has going to the bathroom so much affected your life
    patterns:
      - (how * ~voiding_trouble *~3 [affect impact effect] *~1 you)
