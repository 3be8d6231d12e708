topic: Family
questions:
  do you have siblings:
    replies: No, I'm an only child.
    denies: [siblings]
    phrasings:
      - have you got any brothers or sisters
      - are you an only child
      - how many siblings do you have
      - do you have a brother
      - do you have a sister
      - siblings
      - got any siblings
      - how many brothers and sisters
      - so you're an only child
      - no brothers or sisters
      - did you grow up with siblings
      - and what about brothers and sisters
      - tell me about your siblings
      - any sisters
      - any brothers
      - did your parents have other children
      - are you the only child or do you have siblings
      - do you have older or younger siblings
      - how about siblings
      - any half brothers or half sisters
      - do you have any sibblings
      - sticking with family, have you any brothers and sisters
      - are there any siblings in the family
      - how old are your siblings
      - are your brothers and sisters alive
      - do you have any living siblings
      - were you the only kid growing up
      - can you tell me if you have a brother or sister
      - you have siblings, right
      - and siblings, do you have any
      - where do you fall among your siblings
      - is it just you or are there brothers and sisters
      - do you have any siblings
      - any siblings
      - what about your siblings
      - brothers or sisters
      - have you got a sister
      - how many of you were there growing up
      - did you grow up with brothers or sisters
      - what about siblings, do you have some
      - tell me about any brothers and sisters
      - how about brothers and sisters, any
      - do you come from a family with other kids
      - are you one of several children
      - have you got a brother or a sister at all
      - did your parents have any other kids besides you
      - how many of you were there growing up, brothers and sisters i mean
      - any sibs, including half brothers or sisters
    patterns:
      - (![where] !health !healthy !~kin_illness !~complaint [have any many about] *~3 ~kin_sibling)
      - (![where] only child)
      - (![where] !health !healthy !well !~kin_illness brother [or and] sister)
      - (how be you ~kin_sibling >)

  are your siblings healthy:
    falls_under: do you have siblings
    phrasings:
      - are your brothers and sisters in good health
      - do your siblings have any medical problems
      - how is your brother's health
      - is your sister healthy
      - any illnesses in your siblings
      - does your brother have any conditions
      - are your siblings all well
      - what is your siblings' health like
      - any health issues with your brothers or sisters
      - is your sister doing okay medically
      - so your brothers and sisters are well
      - does your brother have any medical issues
      - how is your sister's health
      - any illnesses among your siblings
      - are your brothers and sisters all well
      - are your brothers and sisters keeping well
      - how's your brother getting on health wise
      - is your sister fit and well as far as you know
      - would you say your siblings have a clean bill of health
      - what sort of shape are your brothers in, medically
      - is everything all right with your sister's health these days
      - have your brothers and sisters stayed in good health
      - fill me in on how your siblings are doing physically
      - your older brother, is he doing okay
      - how have your sisters fared with their health
    patterns:
      - (!~kin_parent << ~kin_sibling [health healthy] >>)
      - (!~kin_parent ~kin_sibling *~1 have *~3 ~kin_illness)
      - (~kin_sibling *~2 be {all} {doing} [well okay] >)

  do you have any children:
    replies: No, I don't have any children.
    denies: [children]
    phrasings:
      - have you got kids
      - any kids
      - how many children do you have
      - are you a parent
      - are you a father
      - are you a mother
      - do you have sons or daughters
      - children
      - kids
      - so no children
      - you don't have any kids
      - have you ever had children
      - any little ones
      - do you have kids of your own
      - do you have a son
      - do you have a daughter
      - how many kids
      - did you ever have kids
      - any children or grandchildren
      - do you have grandkids
      - are there any children at home
      - and do you have any childern
      - what about kids
      - may i ask if you have children
      - are you raising any kids
      - do you have any dependents
      - any biological children
      - do you and your partner have children
      - on the subject of family, have you any children
      - are you a dad
      - any kids from a past relationship
      - you mentioned family, does that include kids
      - do you have a child
      - got any children
      - any children
      - do you have kids
      - do you have children
      - do you have any kids
      - have you got sons or daughters
      - how many kids have you got
      - no kids
      - any grandchildren
      - have you had any children
      - how often do you see your kids
      - do you get to see your children much
      - have you got little ones of your own
      - any sons or daughters, grown up or otherwise
      - are you a parent yourself
      - is there anyone who calls you mum or dad
      - did you ever have kids along the way
    patterns:
      - (!health !healthy !~kin_illness !~kin_parent [have any many] *~2 ~kin_child)
      - (you have a child)
      - (be you a [parent father mother dad mom] >)
      - ([how what] about {any} ~kin_child >)

  how are your children:
    falls_under: do you have any children
    phrasings:
      - how are your kids doing
      - are your children healthy
      - are the kids well
      - do your children have any health problems
      - how is your son
      - how is your daughter doing
      - is everything okay with your kids
      - how is your children's health
      - any medical issues with your kids
      - how are the kids
      - are your kids healthy
      - do your children have any medical problems
      - is your son doing well
      - how's your daughter's health
      - are the kids keeping well
      - how are your little ones getting on health wise
      - is your daughter fit and well
      - are your boys doing all right
      - have your children all got a clean bill of health
      - is everything okay with the kiddos
      - how's your lad been keeping
      - would you say your kids are thriving
      - and your grown up children, are they in good shape
      - how have your son and daughter been doing lately
    patterns:
      - (how be [you a] ~kin_child)
      - (!~kin_parent << ~kin_child [healthy health] >>)

  tell me about your children:
    kind: open
    falls_under: do you have any children
    phrasings:
      - tell me about your kids
      - what are your children like
      - describe your kids for me
      - how old are your children
      - what are your kids' names
      - i'd love to hear about your children
      - tell me about your son
      - say more about your daughter
      - what do your kids do
      - what ages are your kids
      - how old are your kids
      - boys or girls, and what ages
      - say more about your kids
      - i'd love to hear a bit about your little ones
      - what are your kids like
      - have you got boys or girls
      - what sort of ages are your lot
      - fill me in on your son
      - what does your daughter do with herself these days
      - are your children grown up or still small
      - you mentioned your boys, go on
      - how old is your youngest now
      - paint me a picture of your children
    patterns:
      - (tell *~4 about you ~kin_child)
      - (how old *~2 ~kin_child)

  where are your children:
    falls_under: do you have any children
    phrasings:
      - where do your kids live
      - do your children live nearby
      - where are your kids now
      - are your children close by
      - where does your son live
      - does your daughter live in town
      - have your kids moved away
      - are the kids far from you
      - who has your kids right now
      - where are the children today
      - do your kids live nearby
      - are the children still at home
      - has your daughter moved away
      - whereabouts are your kids based these days
      - have your children flown the nest
      - who's got the little ones while you're here
      - is your daughter local or has she moved away
      - how far away is your son
      - where have your children ended up settling
      - are the kids at school or with a sitter right now
      - do your boys still live under your roof
      - what part of the country is your daughter in
      - are any of your children within driving distance
    patterns:
      - (where *~3 ~kin_child)

  do you have a family:
    replies: Yes, I have some family, and we keep in touch.
    phrasings:
      - have you got family
      - any family
      - do you have family nearby
      - is your family in the area
      - do you have family around here
      - do you have a family of your own
      - are you and your family close
      - do you see much of your family
      - do you get along with your family
      - how is your relationship with your parents
      - is there any family in town
      - do you have immediate family
      - are you in touch with your family
      - does your family live close by
      - do you have any family members living
      - so you have family around
      - are you close to your mom and dad
      - who is in your family
      - do you have a big family
      - where does your family live
      - are you close with your parents
      - any family nearby
      - who's in your family
      - how often do you visit your folks
      - have you got any family round about
      - who have you got in the way of family
      - are your folks nearby or further afield
      - would you say you're a close knit family
      - is there any family in the picture
    patterns:
      - (!history !~kin_illness !support !help !friend you have *~2 family {nearby around} >)
      - (you close [with to] you [family ~kin_parent])

  how is your family:
    kind: open
    falls_under: do you have a family
    phrasings:
      - how is the family doing
      - how's everyone in the family
      - what is your family like
      - describe your family to me
      - i'd like to hear about your family
      - and how about the rest of your family
      - how about the family
      - how are things with your family
      - is your family doing okay
      - tell me some more about your family
      - can you say a bit about your family
      - how is your family coping
      - how has your family been
      - how is your family life
      - what can you tell me about your immediate family
      - how is your family handling all this
      - give me a picture of your family
      - and your family
      - tell me about your family
      - what about your immediate family
      - how is your family affected by this
      - tell me a little about your family
      - is the family well
      - everyone doing okay in the family
      - what's your family like
      - how's everybody at your folks' place
      - how's everyone in the family getting along
      - are the family all keeping okay
      - how are your nearest and dearest bearing up
      - how have your loved ones taken all of this
      - how's the rest of the clan doing
    patterns:
      - (!history !health !medical how be you family)
      - (!history !health !medical tell *~5 about you {immediate} family >)
      - (< {~talk_filler} [how what] about you {immediate} family >)

  do you have relatives:
    falls_under: do you have a family
    phrasings:
      - any other relatives
      - do you have extended family
      - any aunts or uncles
      - do you have cousins
      - have you got any living relatives
      - what other relatives do you have
      - any nieces or nephews
      - are there relatives besides your parents
      - do you have any aunts, uncles or cousins
      - any relatives nearby
      - any aunts, uncles or cousins
      - any other living relations
      - who is your next of kin
      - is there any wider family, nieces or nephews for instance
      - outside your immediate family, have you got any relations
      - do you have kin apart from your parents and siblings
      - any aunties or uncles about
      - did your mum or dad have brothers and sisters
      - have you got any more distant family
      - are there cousins on either side
      - do you come from a big extended clan
      - any other blood relations still around
      - is there anybody further out on the family tree, like a great aunt
    patterns:
      - (!~kin_illness !health [have any] *~2 [aunt uncle cousin niece nephew])
      - (!~kin_illness !health !history you have *~2 relative >)

  are your relatives healthy:
    falls_under: any family history of illness
    phrasings:
      - are your other relatives in good health
      - how is the health of your extended family
      - are your aunts and uncles healthy
      - are your cousins well
      - how are your relatives
      - are all your relatives doing well
      - is your aunt in good health
      - your relatives are all healthy
      - how is your uncle's health
      - is your extended family well
      - are your aunts and uncles well
      - is the rest of the family in good health
      - any health issues in your extended family
      - is everyone else in the family healthy
      - are your aunties and uncles keeping well
      - how's the wider family doing health wise
      - are your cousins all fit and well as far as you know
      - is your uncle in decent shape
      - beyond your immediate family, is everybody in good health
      - have your more distant relations stayed healthy
      - how are your nieces and nephews, medically speaking
      - would you say the extended family are a healthy bunch
      - what's the state of your aunt's health these days
      - do the rest of your relations have a clean bill of health
    patterns:
      - (<< [relative aunt uncle cousin] healthy >>)
