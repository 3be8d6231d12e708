topic: Review of systems, abdomen
concepts:
  ros_belly: [abdomen, abdominal, belly, stomach, tummy]
  ros_stool: [stool, bowel, poop, poo, feces, defecate, bm]
questions:
  have you been nauseous:
    replies: No, I haven't felt nauseous.
    denies: [nausea, feeling sick]
    phrasings:
      - nausea
      - any nausea
      - do you feel nauseated
      - any nausea or vomiting
      - have you felt sick to your stomach
      - are you queasy
      - do you feel like throwing up
      - does it make you nauseous
      - have you had nausea with it
      - so no nausea
      - any upset stomach
      - have you felt sick at all
      - any feeling of sickness
      - do you have any nausea
      - any queasiness
      - do you feel sick to your stomach
      - have you felt like throwing up
      - any nausea with it
      - felt nauseated at all
      - has it made you feel queasy
      - do you ever feel as though you're about to throw up
      - has your stomach been turning, like being carsick
    patterns:
      - (![~hx_kin ~ros_detail] ~ros_ask *~3 [nausea nauseous nauseated queasy])
      - (< [nausea nauseous nauseated queasy] >)
      - (sick to you stomach)
  have you been vomiting:
    falls_under: negative symptoms
    denies: [vomiting, throwing up]
    phrasings:
      - vomiting
      - any vomiting
      - have you thrown up
      - did you vomit
      - have you been throwing up
      - any blood in your vomit
      - did you puke
      - any retching
      - has it made you vomit
      - so no vomiting
      - have you actually been sick
      - any vomiting at all, anything like that
      - any puking
      - have you brought anything up from your stomach
      - any emesis
      - have you actually brought your food back up
      - has this made you physically sick, as in chucking up
      - have you barfed at any point since it began
    patterns:
      - (![nausea nauseous like] [vomit puke (throw up)])
  do you have abdominal pain:
    falls_under: negative symptoms
    denies: [abdominal pain, stomach pain, bloating]
    phrasings:
      - abdominal pain
      - any belly pain
      - does your stomach hurt
      - any pain in your abdomen
      - any stomach cramps
      - do you get stomach aches
      - any bloating
      - is your belly tender
      - any tummy trouble
      - so no abdominal pain
      - any pain in the lower abdomen
      - any tummy pain at all
      - any pain in your tummy
      - any tummy ache
      - does your belly hurt
      - any pain in your gut or flanks
      - any bloating or abdominal discomfort
      - has your tummy been giving you any gyp
      - any griping or cramping in your gut
      - are you sore anywhere between your ribs and your belly button
    patterns:
      - (![~hx_kin ~ros_detail go spread radiate] ~ros_belly [~ros_ache cramp])
      - (![~ros_detail] any *~2 ~ros_ache in *~2 ~ros_belly)
      - ([bloat bloating bloated])
  do you have heartburn:
    falls_under: negative symptoms
    denies: [heartburn, acid reflux, indigestion]
    phrasings:
      - heartburn
      - any acid reflux
      - do you get indigestion
      - any burning after meals
      - do you have gerd
      - any sour taste in your mouth
      - does acid come back up
      - do you burp a lot
      - have you had heartburn lately
      - so no reflux
      - any sour taste coming up
      - does your food tend to repeat on you
      - do you get acid coming back up your gullet
      - do you get that burning behind the breastbone that has you reaching for the antacids
    patterns:
      - (![~hx_kin ~ros_detail] ~ros_ask *~3 [heartburn reflux indigestion gerd])
      - (< [heartburn reflux indigestion gerd] >)
  do you have trouble swallowing:
    falls_under: negative symptoms
    denies: [trouble swallowing, dysphagia]
    phrasings:
      - swallowing
      - any difficulty swallowing
      - does food get stuck
      - is it painful to swallow
      - any dysphagia
      - can you swallow normally
      - do you choke on food
      - any problems getting food down
      - how is your swallowing
      - so swallowing is fine
      - does food get stuck going down
      - do you choke on drinks
      - do things seem to catch on the way down, like bread or meat
      - do drinks keep going down the wrong way
      - is it a struggle to get a mouthful past your throat
    patterns:
      - ([swallow swallowing dysphagia])
      - (~hx_problem swallow)
  do you have any bowel problems:
    replies: No, my bowels have been normal.
    denies: [constipation, diarrhea, bowel problems]
    phrasings:
      - how are your bowels
      - any constipation
      - any diarrhea
      - any change in bowel habits
      - are your bowel movements normal
      - any constipation or diarrhea
      - any trouble pooping
      - are you regular
      - any problems with bowel movements
      - have your stools changed
      - any digestive problems
      - does it hurt to have a bowel movement
      - are you able to move your bowels
      - so your bowels are fine
      - any loose stools
      - any diarrhoea
      - are you opening your bowels normally
      - any change in your poo
      - any problems with your bowels at all
      - can you go to the toilet okay
      - have you been constipated
      - are your bowels regular
      - is your poo normal
      - any change in your stools
      - are you opening your bowels okay
      - any trouble with number twos
      - does it hurt to pass stool
      - how are your bowel movements
      - since the {complaint} began have your bowel habits changed
      - any constipation or loose stools
      - have your bowels been playing up
      - have you been bunged up or had the runs at all
      - anything out of the ordinary with your number twos
    patterns:
      - (![~hx_kin] [constipation constipated diarrhea diarrhoea])
      - (![bladder control urine urination] [~hx_problem change] *~3 ~ros_stool)
      - (![bladder control] ~ros_stool {movement} [~hx_problem habit normal change])
  when was your last bowel movement:
    falls_under: do you have any bowel problems
    denies: [constipation, diarrhea, bowel problems]
    phrasings:
      - when did you last poop
      - last bowel movement
      - when did you last move your bowels
      - have you had a bowel movement today
      - how often do you move your bowels
      - when was your last bm
      - how long since you passed stool
      - how many bowel movements a day
      - did you poop today
      - when did you last have a stool
      - when did you last open your bowels
      - have you had a bm today
      - when did you last go to the toilet
      - when were you last able to go to the loo
      - when did you last have a poo
      - when did you last manage a number two
      - how many days is it since you had a poo
      - can you remember when your bowels last moved, today or yesterday
    patterns:
      - (last *~3 ~ros_stool)
      - (how [often many] *~5 ~ros_stool)
  is there blood in your stool:
    falls_under: negative symptoms
    denies: [blood in stool, black stools, rectal bleeding]
    phrasings:
      - blood in stool
      - any rectal bleeding
      - any black or tarry stools
      - have you seen blood when you wipe
      - any bloody bowel movements
      - is your poop dark
      - any blood in your poop
      - any melena
      - have you passed blood from your bottom
      - so no blood in the stool
      - any blood in your poo at all
      - have you noticed any blood when you open your bowels
      - any black, tarry poo
      - any bleeding from the back passage
      - blood on the paper when you wipe
      - have you spotted any red in the pan after a number two
      - have your motions been black and sticky, like tar
      - any bleeding from the back passage when you go
    patterns:
      - (![urine] << [blood bloody black tarry] ~ros_stool >>)
      - ([melena "rectal bleeding"])
