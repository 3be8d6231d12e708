# The words of the grammar. Each heading is a tag, and lists the phrases that get it.
# In a phrase, (a|b) is either, [a] may be left out, and <tag> is any phrase of a tag that stands above it.
# Regular endings do not matter, and contractions are spelled out: write "do not", and "notice" for "noticed".
# To teach the parser a new wording, add it under the right tag.

# Phrases that are only used within others.
parts:
  number: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "12", "14", "18", "24", "30", "48", "72", "90",
    one, two, three, four, five, six, seven, eight, nine, ten, twelve, thirty, few, couple of, several]
  country: [afghanistan, africa, asia, bangladesh, bolivia, brazil, cambodia, china, colombia, congo, cuba, ecuador, egypt,
    ethiopia, europe, france, gambia, ghana, greece, guatemala, haiti, honduras, india, indonesia, iran, iraq, italy, jamaica,
    japan, kenya, malawi, malaysia, mexico, morocco, nepal, nigeria, pakistan, peru, philippines, poland, portugal, romania,
    russia, somalia, south africa, south america, spain, sri lanka, sudan, tanzania, thailand, turkey, uganda, ukraine, vietnam,
    zambia, zimbabwe]
  amount of weight: ["(<number>|15|20|25|40|fifteen|twenty|forty|a|half a|a few|a couple of) (stone|pound|lb|kilo|kilogram|kg)"]

# Tags of words that say nothing by themselves. What is left of a clause is its content.
structure:
  auxiliary: [do, does, did, have, has, had, is, are, was, were, can, could, would]
  negation: [not, no, never, without, nor, neither, none, nothing, nobody, no one, deny, free of, non, negative for]
  separator: [",", and, or, nor, but, plus, as well as]
  example: [like, such as, for example, for instance, including, things like, say, maybe, perhaps, specifically, in particular,
    "(particularly|especially) to"]
  # Ends the reach of a negation: "no chills, just a cold sweat".
  contrast: [but, just, only, except, apart from, besides, other than, although, though, however, instead]
  acknowledgement: [ok, okay, alright, all right, right, yeah, yes, yep, no, so, well, oh, and, now, then, sure, fine, i see, got it]
  opener: [<acknowledgement>, ",", also, but, again, anyway, next, finally, lastly, just, great, good, you know, i mean, like,
    sorry, first, tell me something, "one more (thing|question)", "(sir|madam|ma'am)", refresh my memory, remind me]
  question word: [what, when, where, whereabouts, who, why, how, which]
  invitation: ["tell me [a little|a bit|some] [more] about", tell me more, describe, walk me through, talk me through]
  wondering:
    - "[i was|i am] (wonder|curious) [if|whether|about]"
    - "(can|could|may) i [just] (ask|check|double check) [you] [if|whether|about]"
    - "[can you|could you] tell me [if|whether]"
    - "[i] (want|need|like) to (know|check|hear more) [if|whether|about]"
    - "(let me know|do you know) [if|whether]"
    - "(what|how) about"
    - "is [not] it (true|correct|right|the case|fair to say) that"
    - "(can|shall|should) i (put|write|note) [down] [here] that"
  subject: [i, we, you, your, it, its, that, this, the, my, they, he, she, there, let, sounds, glad, back to, moving on,
    everything]
  yes or no opening:
    - <auxiliary> [not] (you|your|it|there|the|this|that|they|he|she|any|anyone|anybody|anything|either)
  question opening: [<yes or no opening>, <question word>, any, anything, anyone, anybody, tell me]
  period: ["[over the|within the|during the] (last|past|previous) [<number>] (hour|day|week|fortnight|month|year)",
    "this (week|month|year|winter|season)"]
  # The "or" or "like" in these lists nothing.
  no list:
    - would like
    - "[by] a (doctor|physician|nurse) or [any] other (health|healthcare|medical) [care] (professional|provider|worker)"
    - "or (those|people|anyone|someone) close to you"
    - "<number> or more times"
    - or (more|less|longer|higher|greater|older)
    - one or (both|more|several)
    - "[by] day or [by] night"
  # Around a term, these ask no more than whether she has it.
  frame:
    - (you|your|i|my|a|an|the|any|some|of|to|for|from|with|in|on|at|by|as|it|there|that|this|these|those|be|been|being|am|ve)
    - (having|get|got|gotten|getting|feel|notice|experience|suffer|develop|see|seen|show|find|found|report|complain|bother|describe)
    - (take|use|try|tried|prescribe|receive|undergo|undergone|done|known|diagnose|tell|told|treat|aware|deal|struggle|prone|tend|consume)
    - (ever|currently|recently|lately|recent|current|presently|still|usually|generally|normally|regularly|sometimes|occasionally|often|actually|personally|else|other|too|either|both)
    - (history|episode|bout|sign|evidence|feeling|sensation|kind|sort|type|form|chance|personal|unusual|weird|abnormal|unexplained|significant|particular|associated|new|noticeable|obvious|real|really)
    - (at all|at the moment|right now|these days|nowadays|as well|by any chance|so far|of any (kind|sort)|anywhere|please|sir|madam|ma'am)
    - (before|previous|previously|prior|past|in the past|in your life)
    - "(compared (with|to)|than) [other|most] (people|the general population) [of (the same|your) (height|age)]"
    - "[much] more than (usual|normal|before|you used to)"
    - (member|one or both|one or several)
    - (occur|accompanied by|in close|by a (doctor|physician))
    - "(anyone|anybody|someone) [ever] (observe|notice|seen|heard|said) [that] you"
    - "[a|any] (doctor|anyone|anybody) [ever] (told|tell) you"
    - (anyone|anybody|people) [ever] (say|said|mention|comment|notice) [that] you
    - (anything|something|things|stuff) (like|similar to) (that|this|it) [ring any bells|ring a bell]
    - (anywhere|somewhere|(any|one or more) (part|area|place)) [else] [(in|on|of) your body]
    - (significantly|markedly|noticeably|unusually|particularly|especially|fully|to your knowledge|as far as you (know|are aware))
    - (about anything|than (usual|normal|before|you used to)|out of the ordinary|or anything|or something|and so on|etc|if you do not mind [me asking|my asking]|or not|you know|that you know of|along with|would you say)
    - "[that|which] (other people|others) (can|could|do|did) not [see|hear]"
    - "[that|which] (nobody|no one) else (can|could|does|did) [see|hear]"
    - (that|this|those) (kind|sort|type) of (thing|stuff)
    - (anything|something) like (that|this|it) ring any bells
    - infected with
    - "(a little bit|at present|wise|in terms of)"
    - "than (it|they) (did|was|were|used to)"
    - than is usual for you
    - "(been|feel|become|get) more"
    - seem to be
    - "(several|a few) (day|week) of"
    - (spell|stretch|run) of
    - you seem to have
    - yes or no
    - "(your|the) usual (activity|thing)"
    - beforehand
    - "(around|throughout) your body"
  aspect: ["(back|front|inside|outside) of (your|my|the|either|one|both)"]
  trouble: [problem, trouble, issue, difficulty, change, concern]
  healthy: [normal, normally, okay, ok, fine, alright, all right, properly, as usual, regular, good, well, healthy,
    "how (is|are|has|have)", "work (normally|okay|ok|properly|well|fine|alright|all right|as usual)"]
  # What is asked about a fact. Each of these names a detail of the chart.
  since:
    - "[for] how (long|many years|many months|many days) [ago|for]"
    - since when
    - "(over|in) (what|what sort of|what kind of|how long a) (period|time|timeframe|time frame|time period|period of time)"
    - which (came|start) first
    - when (did|was|were)
    - when
    - over how long
  occasion: ["when (do|does)"]
  frequency: ["how (often|frequent|frequently|regularly)", "how many times [a day|a week|per day|per week]",
    "how many (days|nights|times) (a|per|each|every|in a) (day|week|month|year)"]
  dose: ["how (much|many) [a day|a week|per day|per week|milligrams|mg]", "(what|which) [is the|was the] (dose|dosage|strength)", dose, dosage,
    units, pack years, by how much]
  reason: [why, what for, for what, how come, "(of|from) what", what caused, "how did", "what (from|of)",
    "what (is|was|are|were) (it|that|they|those) for"]
  treatment:
    - "what (do|did|are|have) you [been] (take|use|on|do) for"
    - "(take|on) (anything|something) for"
    - "(medicine|medication|meds|pill|tablet|treatment) [do you take|are you taking|are you on] for"
    - "(medicine|medication|meds|pill|tablet) to (treat|lower|control|manage) (it|that|them)"
    - "how (is|was) (it|that) (treated|managed|controlled)"
    - "(was|were) (it|that|you) [ever|fully|properly] treated [for it|for that]"
    - "did you (get|have|receive) [any] treatment [for it|for that]"
    - "(are|is) (you|it|that) [being] treated [for it|for that]"
    - what (do|did) you do (then|about it|about that)
    - what do you do when (one|it|that|they) (come on|happen|start|hit)
    - what do you do when you get (one|it|them)
    - how (are|were) they (treated|managed)
  onset: ["how (quickly|fast|soon|rapidly) did"]
  age: [how old, "[at] what age", how young]
  place: [where, whereabouts, "which (side|arm|leg|shoulder|elbow|wrist|hand|hip|knee|calf|ankle|foot|eye|ear|breast|testicle)"]
  more: ["what (color|colour)", "[can you|could you] tell me [a little|a bit] more", go on, "what (kind|type|sort)", which one, who, what happened, what happens,
    "which (kind|type|sort)"]
  beginning: [start, begin, first, happen, go on, come on, diagnose]
  # A statement's words for the student's own memory of what she said.
  recalling:
    - "you [have|also] (said|say|mention|told me|tell me|report|describe) [that]"
    - "i (understand|hear|gather|see|believe|know|heard) [that]"
    - "[it] (sound|seem|look) like"
    - "it says [here|in your notes|on your record] [that]"
    - "(your|the|my) (notes|chart|record|nurse) [here] (say|show|tell me) [that]"
    - "i see here [that]"
    - "i (am|was|have been) told [that]"
  summary:
    - "[just] (to|let me|let us|i will|if i can|can i) [just|quickly|briefly] (summarize|summarise|sum up|sum it up|recap|go over (it|that|everything|things|what you told me|what you have told me))"
    - (in summary|in short|summary|recap|summarizing|summarising)
    - "(make sure|check|see if) [that] i (have|understand|understood|got|have got) [this|that|everything|it|you] [all] (right|straight|correct|correctly)"
    - "[let me|just to|i want to] (make sure|check) [that] i (have|understand|understood|got|have got) (this|everything|it all)"
    - "if i (understand|understood|have this|have that|got that|heard) [you] (right|correctly)"
    - from what (you have told me|you told me|you have said|you said|i understand|i have heard)
    - "let me [just] (check|confirm) ,"
    - "[just] to (confirm|clarify|check|be clear|be sure|double check)"
    - "(make sure|check|see if) [that] i (have|understand|understood|got|have got) [this|that|it|everything] ,"
    - "(here is|this is) what i (have|have got|have heard|heard) [so far]"
    - "what i (am hearing|have so far|have got so far|understand) is [that]"
    - "let me (repeat|read|play|say) [that|it|this] back [to you]"
    - "what i have [got] is [that]"
    - "if i [have] (understand|understood|got this|got it|got that) ,"
    - "[just] to (pull|put|bring|tie) (that|this|it|everything) [all] together"
    - "[just] to (play|read|repeat) (that|this|it) back"
    - "if i have understood [you|that|this] [right|correctly]"
    - "[just] so (i am|we are) (clear|on the same page)"

# Tags of words that are content too.
content:
  greeting: [how are you, how have you been]
  # A clause that begins so only puts something off: "before I ask about smoking, how long does it last?".
  lead-in: ["before (i|we) (ask|talk|come|get|go|move)"]
  # After a lead-in, this begins the question: "infections can reach the joints, so may I ask about your sex life?".
  asking leave: ["(can|could|may) i [just] ask [you] about"]
  # At the end of a statement, these make it a question.
  tag question:
    - ", <auxiliary> [not] (you|it|they|there|he|she)"
    - "[,] (do|did|have|has|is|are|was|does) not (you|it|they)"
    - "[,] (is|was|would) (that|this) [all|about|be] (right|correct|accurate|true|fair)"
    - "[,] (does|did) that [all] sound [about] (right|correct|accurate)"
    - "[,] (do|did|have) i (have|get|got) (that|this|it|everything) [all] (right|correct)"
    - "[,] am i (right|correct)"
    - "[,] correct"
    - ", (right|yes|yeah|no|okay|then)"
    - i (take it|assume|presume|suppose)
    - "[,] sound [about] right"
    - "[,] is that (it|everything|about it|the story)"
    - "[,] (have|did) i (got|get) that"
    - "[,] (is|does) that (fair|cover it|sum it up)"
    - "[,] agreed"
    - "[,] is that (so|your account|what you are (saying|telling me)|the case|the picture)"
    - "[,] (have|did) i (got|get) that straight"
    - "[,] have i understood [that|you] [right|correctly]"
  repeat:
    - (repeat|say|go over|run through) (that|it|this) [by me] (again|once more|one more time)
    - repeat (that|it|this|yourself|what you said|what you just said|the last part|please)
    - (can|could|would|please) [you] [please] repeat
    - i did not [quite] (catch|hear|get) (that|you|it|what you said)
    - (say again|come again|pardon|i missed that|what did you [just] say|what was that again|sorry [,] what was that)
  decline:
    - (will not|am not going to|are not going to|do not need to|do not have to|no need to|do not want to|would rather not|need not|shall not|let us not) [need to|be] (ask|discuss|go into|get into|talk about|cover|know about|tell me|hear about|pry|bother you)
    - (am|are) not asking
    - (i will|we will|let us|we can|i am going to) (skip|leave out|leave aside|pass over)
  # What came before is withdrawn.
  correction:
    - (sorry|no|wait|actually) [,] i (mean|meant)
    - (or rather|scratch that|scrap that|strike that|never mind|forget that|no wait|wait [,] no|let me rephrase [that]|actually [,] no)
  # A clause that begins so sets the scene for the question after it.
  condition: ["when (you|it|the|your)", if, on a scale]
  # Nothing is asserted in a clause with one of these.
  hedge: [cancel, may, might, could, should, would, will, if, whether, hope, wonder, afraid, worry, guess, figured, need, (am|are|is) going to, protect, in case, want, told myself,
    (they|doctor|gp|i|we|he|she) thought, suspected,
    (is|are) to do with, booked, scheduled, waiting for, due for, (was|been) offered, refused, can not be easy]
  # What follows is taken for granted, whatever was denied before it: "not since I hurt my back".
  premise: [since, because]
  # After a negation, what follows is neither denied nor asserted: "it doesn't hurt when I cough".
  circumstance: [when, whenever, while, after, before, until, during, unless]
  past: [used to, quit, gave up, no longer, stop, former, ex]
  # A reply with one of these states the term after "means", which no name can hold since a number or a place is part of it.
  means weight loss: ["(lost|dropped|shed) [about|around|nearly|almost|over|maybe|roughly] <amount of weight>"]
  means weight gain: ["(gained|put on) [about|around|nearly|almost|over|maybe|roughly] <amount of weight>"]
  means travel abroad: ["(been|went|back|travel|trip|flew) to [the] <country>", "(back|return) from [the] <country>", "(holiday|vacation) in <country>"]
  a rate: ["(a|per|every|each) (day|week|night)", daily]
  # A term after one of these is only a comparison: "dark, like strong tea".
  likening: ["(,|is|was|feel|felt|look|sound|bit|just|more|much) like", as if, as though]
  # In a sentence with one of these, what she had is over.
  over: ["(it|that|they) (went away|cleared up|got better|resolved)", grew out of]
  took: [took, "(was|were) (on|given|prescribed|treated with)", gave me]
  # In a reply about allergies, a drug in a clause with one of these is not an allergy.
  tolerating: ["(with no|without) [any] (trouble|problem|reaction|issue)", "(am|is|are|was) (fine|okay|ok|all right)", "can (take|have)", instead]
  # The clause is about what brings something on or eases it.
  effect: [make, (increased|reduced) by, cause, help, trigger, relieve, ease, aggravate, worsen, worse, better, improve, affect, "bring (it|this) on", "(come on|go away|settle) (with|on|when)", brought on, "set (it|this) off",
    "(go away|settle|ease off) (if|once)", "bring (it|the fever|the temperature) down"]
  # After a question on what sets her complaint off, a bare one of these asks whether it does.
  trigger: [coughing, sneezing, straining, bear down, laughing, breathing, deep breath, exercise, stress, alcohol, drink alcohol, caffeine, coffee,
    walking, eating, food, meal, stairs, bending, lifting, moving, movement, sitting, standing, lying down, exertion]
  having: [do you have, does it hurt]
  missing doses: ["(skip|miss|forget|run out of|stop|stop taking) [to take] [any] [of] [your] (medication|medicine|meds|dose|pill|tablet)"]
  # These stand for what the sentence before named: "Some people feel hopeless. Have you felt that way?"
  that feeling: ["feel (that way|this way|like that)", "(such|those) (thought|feeling)", "(thought|feeling) like that"]
  wish: ["hope (for|to)", "(were|are) you (expect|after|look for)", "do you (think|feel) you need"]
  # Asked with one of these, "yes" may be false of a fact that is true: "any surgery recently?".
  time: [<period>, other, recently, recent, lately, currently, current, presently, now, still, today, new, at the moment,
    these days, before, previous, previously, prior, past, often, regularly, beforehand]
  before now: [before, before this, before now, previously, in the past]
  worsening: ["(worse|worsen|aggravated|triggered|brought on) [out|outside] (in|with|when|by|after|on)", increased by, "bring (it|this) on", "set (it|this) off",
    "(it|this|that|pain|headache) [is] [not] (related|linked|connected) to", "(it|this|that) [have] (anything|something) to do with",
    "come on (when|while|with|after|during)", "(drive|ride|journey|bump) [here|in|over] (painful|hurt)",
    "what [sort of|kind of|type of] [activity|thing] (make|get|leave) you", "(does|is) <trigger> (hurt|painful)",
    "(provoke|trigger|aggravate) (it|this)"]
  easing: ["(better|improve|ease|ease off|settle|stop|subside|go away|go off|wear off|relieved) (with|within|when|by|after|on)",
    "(better|improve|ease|settle|go away|subside) (if|once|as soon as)"]
  inability: [can not you, can you not, unable to]
  proposal: ["would you (accept|agree to|be willing|be prepared)", are you willing, how would you feel about,
    "mind if (i|we) (talk|speak) (to|with) your",
    "would you (be open to|consider (taking|trying|having|seeing|going)|be interested in|be happy to try|like to try)",
    "(are you|would you be) (happy|okay|ok|prepared) to (take|try|have|start)"]
  or the like: ["(anything|something) (like (it|that|this)|similar)"]
  telling of it: [it was, it turned out, that was]
  earlier bout: [before, past, previous, first time]
  the same: [one, them, it, too, as well, the same]
  past auxiliary: [was, were, did]
  a time: [since, ago, yesterday, last night, this morning, years, when i was, as a child]
  a frequency: [every, daily, now and then, sometimes, on and off, all the time, whenever, most days]
  spreading: [spread, radiate, go, travel, move, shoot]
  # Here nothing spreads.
  other moving: [move on, go back, "you [do not|can not] move"]
  lasting: [lasts, lasting, at a time, each time]
  narrating: [come in, here, today, now, about, around, ago, up, down, into, which, is located, rate, out, also, along, main, mainly, pretty, quite, very, bit, little, last, since, after, left, sound, so far, middle,
    central]
  male: [man, male, gentleman, boy]
  female: [woman, female, lady, girl]
  offer: [would you like, do you want, do you need, shall i, should i]
  # This negates only the word after it: "a non-smoker with asthma".
  prefix: [non]
  plain denial: [no, none, never]
  ability to take: [can you take]
  ability: [can you, able to]
  # These leave a follow-up bare: "how much in a normal week, roughly?".
  approximation: [day, night, week, month, think, roughly, about, average, typical, exactly, approximately, remember, know, recall, last, time]
  # A term's name in one of these is not that term.
  idiom:
    - ((i|must) admit|walk me through|mix up (your|the) (tablet|pill|medicine|medication|dose))
    - (over|in) (what|what sort of|what kind of|how long a) [time] period
    - (i see|i hear|let us see|let me see|to hear|to see you|seeing you|do not worry|no worries|not to worry|smoke (detector|alarm))
    - (it|pain|headache|ache|discomfort|that|this) [ever] [radiate or|spread or|move or] travel
    - (drink (ok|okay|normally|enough|plenty|well)|able to drink)
    - with the pregnancy
    - (cold (weather|air|day|water|drink)|in the cold|your symptom)
    - (to eat|last eat|last ate) (or|and) (drink|drank)
    - (anyone|anybody|someone) (see|saw)
    - seeing (anyone|anybody|someone)
    - (were|are) you (expect|hope|hoping) [for|to get] [some|any] (antibiotic|painkiller|scan|x ray|prescription)
    - fit and (well|healthy)
    - the (drive|ride) (here|in|over)
    - (as|i was|you were) a [little|young] (kid|child|baby|boy|girl)
    - (anything|something|what) [else] [that|in particular] (are you|you are) [particularly|most] (worried|nervous|anxious) about
    - blood (type|group)
    - (part|area|place) (of|in|on) your body
    - (in|during) the pregnancy
    - infected with
    - (come|bring) back
    - pop (in|round|by)
    - "(partner|husband|wife|boyfriend|girlfriend) [ever] (hurt|hit) [or threaten] you"
    - (pain|hurt|ache|sore) all over the
    - (medicine|medication|drug|tablet) [that] you are allergic
    - "work (in|at) [a|the] [hospital or] (care home|nursing home|hospital)"
    - "what makes you (think|say|feel)"
  # What follows is left out of the question: "anything besides ibuprofen?".
  exception: [besides, other than, apart from, aside from, except, in addition to, "before (i|we)"]
  # A piece of a list that begins so only qualifies the others: "during any pregnancy, did you have...?".
  qualifier: [especially, particularly, during]
  # A last item that begins so stands for more of the same: "a statin, or other medicine that lowers cholesterol".
  more of the kind: ["[any|some] other", another]
  cause: [because of, due to]
  determiner: [the, my, your]
  about a thing: ["<auxiliary> (it|that|this)"]
  # These stand for her complaint without naming it.
  the complaint: [it, this, symptom, problem, "(the|this|these|those|each|every|last|first|worst) episode",
    "(does|did|is|was|has|makes|with|from|about) that", "you feel (better|worse)"]
  # Alone and with a question mark, these ask her to repeat.
  puzzled: [sorry, what, huh, excuse me, i am sorry, eh]
  # In a summary these begin a claim of their own: "you smoke and work as a nurse".
  verb of her life: [work, live]
  putting off: ["(going to|will) [be] (ask|talk|come to|get to|move on)", later]
  particle: [up, out, off, down, over, about, around, side]
  # In "red or itchy eyes" the first of these is about the eyes too.
  adjective: [swollen, puffy, painful, sore, tender, achy, red, itchy, stiff, numb, tingly, weak, dry, watery, runny, blocked, heavy, irregular, hot, warm]
  # Here "it" is not the pain but the place of it, where that is a limb or a joint.
  said of a limb:
    - (is|was|has|does|did) it [ever|still|also] [been|get|got|go|gone|feel|look|become] (red|hot|warm|stiff|swollen|swell|bruised|lock|click|pop|grind|give way|give out|buckle|unstable)
  at the onset: ["when (it|this|the pain) (happen|start|began|came on)", at the time]
  contact: [contact, exposed, exposure]
  sympathy: ["you (must be|must feel|look|sound|seem) [so|very|really] (exhausted|tired|shattered|worn out|worried|anxious|scared|frightened|stressed)"]
  clarifying: ["what [do|did] you mean"]
  # Put to an informant, these ask who she is.
  kinship: ["how are you related", "(what is|what) your (relation|relationship) (to|with)"]
  # After a list of her medicines, this asks for their names alone.
  naming: [which one, "what (kind|type|sort)"]
  # Before a relative, this makes two asks: "have you or your parents had migraines?".
  her or another: [you or]
  article: [a, an, any, some]
  making: [make]
  direction: [better, worse]
  # Other things than terms that may stand in a list.
  topic: [drink (ok|okay|normally|enough|plenty|well), able to drink, job, occupation, hobby, pet, marital status,
    "[loose] (rug|mat)", trip hazard, "[grab] rail", "(anyone|anybody|no one|nobody) [else] (sick|ill|unwell)", me your age,
    your diet]
  other people: [anyone, anybody, someone, somebody, people, friend, colleague, coworker, roommate, flatmate, housemate, neighbor, neighbour, classmate,
    "(do|did|have) they [also|ever] (get|have|had)", nobody, no one]
  pronoun: [it, this, that, them, those]
  # Unlike "it", this stands for what the last ask named, and not for her complaint.
  something else: [them]
  person: [he, she, they, his, her, him, their]
  second person: [you, yourself]
  first person: [i, my, me]
  # These may stand between a symptom and its site: "pain in either of your legs", "do your legs ever feel numb".
  link: [come, out, in, on, around, round, with, to, of, over, at, behind, under, from, your, my, the, a, any, either, both, one, left, right, lower, upper, for,
    "<aspect>", down, along, across, near, inside]
  linking verb: [is, are, was, were, been, feel, get, go, ever, do, does, did, have, has, not, still, seem, become, look, at all, really, very]
  # What is left of a reply such as "Yes, I'm afraid so" says nothing without its question.
  empty reply: [i am afraid so, i think so, i do not think so, i do, i have, i am, it does, it is, i do not, i have not, never, not really,
    of course, sure, certainly, absolutely, definitely, not at all]
  # These too leave a follow-up without a subject of its own: "have you thought about stopping?", "what did it show?".
  following up: [every, each, more, less, since, always, same, thought, want, plan, show, say, result, mean, far, all, one, again, then,
    come, than, complication, "go (well|okay|smoothly)", both, either, usual, normal, "go (up|down)", increase, decrease,
    change]
  once a day: [once a day, daily, "(every|each) (day|morning|night)", at night, in the morning]
  # The student says what will happen.
  announcing: ["(i|we) (will|shall|am going to|are going to|would like to|would also like to|want to|need to)", let (me|us)]
  # Within a term's name, these are only hesitations.
  filler: [", (like|you know|sort of|kind of) ,"]
  # After a heading, these ask whether it is well.
  resumed:
    - ", (they are|it is|that is|are they|is it|is that|are those|have they|has it|has that) [all|both] [been] (okay|ok|fine|normal|alright|all right)"
    - ", how (is|are|has|have) (it|that|they|those) [been]"
    - ", (any|no) <trouble> [there|with that|with it|with them|with those]"
  # These are one question, though each half could stand in a list.
  one question: [eat (and|or) drink, hear or feel, feel or hear]
  # Before a relative, these show that the ask is not about that relative.
  towards someone: [with, about, without, around, towards, toward, in front of, because of, interest in]
  amount: [a lot of, lots of, a bit of, a little, much, under]
  # After a "No," these say nothing of what is denied.
  relief: ["thank (god|goodness|heaven|you)", thankfully, luckily, fortunately, touch wood, knock on wood]
  other times: [other, previous, earlier, prior]
  # A fragment that begins so adds to the last question: "with food?".
  preposition: [with, without, after, during, on, in, at, from, when, while, even]
  # With one of these, that she has a term is not the answer: "are they like yours?".
  comparison: [like (yours|this one|that one), "(same as|similar to|different from|different to) (yours|this|that)",
    "in (it|them)"]
  # These ask when something began, by its place in time.
  order: [before or after, after or before]
  how long it lasts: [last, go on for]
  # With this, what is named is said to be all that she has of its kind.
  exclusive: [only]
  # The student's own view, which asks nothing.
  opinion: ["i (think|suspect|reckon|am worried|am concerned) [that] (it|this|that|you have|you may|you might|you could)"]
  likeness: ["(does|did) it feel (like|as if|as though)"]
  last time: [you last, last time, your last, most recently]
  # At the end of a question, this asks how: "was the hepatitis treated?".
  treated: [treated]
  # With a site, these ask whether something is wrong there.
  asking after her body: ["(do|did|have) you [ever|recently] (have|had|get|notice|feel)", "(is|are|has|have|do|does) your"]
  her own view: ["do you [ever] (think|feel|believe|worry)"]
  occasion of hers: ["(when|whenever|if) you"]
  # Within a name, these add nothing: "are your periods very painful?".
  intensifier: [very, quite, rather, extremely, terribly]
  degree: [above, below, more than, at least, degrees, a lot]
  # How long, or how often, she is said to have had something.
  length of time:
    - "for [about|around|nearly|over|the last|the past] (a|an|<number>|a few|a couple of) (hour|day|week|month|year)"
    - "(<number>|a few|a couple of) times"
  # Before the name of her complaint, these mean her earlier bouts of it.
  usual bout: ["your (usual|normal|typical|ordinary|old)"]
  # That she has had something does not tell whether this was the first time.
  first of its kind: ["(your|the) [very] first", "never had (it|this|one) before"]
  # After an "and", one of these begins a claim of its own: "...and nothing helps".
  denying subject: [nothing, nobody, no one]
  # In a reply, these tell when something happened, and not for how long it has gone on.
  one occasion: [ago, last, yesterday, that was]
  # Asked for her medicines with one of these, she holds none back.
  all of them: [<a rate>, regular, regularly, everything, "all (your|the)", full list]
  # With these, "anyone" is someone whom she went to, and nobody who is ill.
  consulting: ["(see|seen|saw|consult|tell|told) (anyone|anybody|someone)",
    "(speak|spoke|spoken|talk) to (anyone|anybody|someone)"]
  # In a statement, these say which way something changes her complaint.
  for the better: [better, help, relieve, ease, improve, settle, go away, reduced by]
  for the worse: [worse, worsen, aggravate, trigger, increased by, brought on, come on, "bring (it|this) on", "set (it|this) off"]
  # That she has a pain does not tell whether she has it at this moment.
  this moment: ["(pain|it|discomfort|ache) [right] now", "(pain|it|discomfort|ache) at the moment"]
  # A length of time after one of these is that of each bout.
  each bout: ["(it|they|and|that|which|,) last [for] [about|around|up to]"]
  # Here "help" is no effect on her complaint.
  lending a hand: ["(was|were) help", "help (a|your|my) (friend|buddy|neighbor|neighbour)"]
