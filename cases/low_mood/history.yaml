topic: History
questions:
  do you have any medical problems: Nothing that's been diagnosed. I've hardly ever needed a doctor.
  any prior surgeries: I had my appendix out at 15.
  have you ever been in the hospital: Only for my appendix, at 15.
  when was the last time you saw a doctor: About a year ago, for a work physical.
  are you taking any medication: Nothing prescribed. Just Benadryl some nights, to sleep.
  any prescription medication: Nothing prescribed.
  are you taking supplements: No vitamins or herbs.
  tell me more about the diphenhydramine: Two 25 milligram tablets, two or three nights a week, for a couple of months. I still wake at four.
  any family history of illness: My mother has depression. My father was an alcoholic, and died of a heart attack. And my uncle took his own life.
  any family history of depression: My mother has depression. My father was an alcoholic. And my uncle took his own life, when I was a teenager.
  does anyone in your family have low mood: {falls_under: any family history of depression}
  are your parents healthy: My father died of a heart attack three years ago, at 66. My mother is 67. She has depression, but does all right.
  do you have siblings: One sister, Maureen. She's 41, and healthy. She checks on me.
  do you have any children: {replies: "Two. Ellie's ten and Sam's seven. They live with their mother, and they're fine. I see them on Sundays.", emotion: sadness}
  do you have a family: My two kids, my sister and my mother. My wife and I are separated.
  are you married: {replies: "We've been married twelve years, but we're separated. Karen moved out two months ago. She said it was like living with a ghost.", emotion: sadness}
  who do you live with: Nobody, since my wife and kids moved out. Just the dog.
  where do you live: In our house, here in town, for as long as I can keep it.
  how is home: Quiet. My wife moved out two months ago, with the kids.
  do you feel safe at home: Nobody's hurting or threatening me, if that's what you mean.
  do you have support: My sister, Maureen. She calls every day, but I don't tell her much. I've stopped seeing my friends.
  do you have any pets: A dog. He gets me out of bed, at least.
  how did you get here today: My sister drove me. She's in the waiting room.
  what was your childhood like: All right. My father could be hard to be around, but nobody hurt us.
  what do you do for a living: I was a warehouse supervisor for eleven years, and I liked it. They laid me off five months ago, and I haven't worked since.
  do you need a note for work: There's no work to give it to.
  how far did you get in school: I finished high school.
  what is your religious preference: I was raised Catholic. I haven't been in a while.
  tell me about yourself: Not much to tell. I'm 38, out of work, separated, two kids.
  do you drink:
    replies: Yes. Six or seven beers every night, and some whiskey on weekends. It's crept up over the last three months.
    phrasings: [are you drinking more than you used to, has your drinking increased, do you drink to cope]
    guarded: yes
    deflection: I'd rather not get into my drinking.
  how much are you drinking now: {falls_under: how much do you drink}
  how much do you drink:
    replies: Six or seven beers every night, and three or four whiskeys on top on Saturdays. Until three months ago it was a few on the weekend.
    guarded: yes
    deflection: I'd rather not get into my drinking.
  do you smoke: I quit ten years ago. It was half a pack a day, for eight years.
  do you drink coffee: Two cups in the morning.
  do you exercise: Not any more. I let the dog out in the yard, and that's it.
  how is your diet: Toast, cereal, whatever's there. About once a day.
  how much do you weigh: About 174. I was 186.
  do you drive: Yes, I still drive.
  are you sexually active: Not for months. There's only been my wife, and I've had no interest.
  do you use any contraception: It hasn't come up in months.
  when were you born: October the twelfth. I'm 38.
  name and date of birth: Daniel Brennan, October the twelfth. I'm 38.
  would you like your sister to come in:
    replies: My sister's in the waiting room. You can bring her in, if you think it would help.
    phrasings: [may i speak to your sister, can we involve your family, is there anyone you would like me to call]
  why did your wife leave:
    replies: She said it was like living with a ghost. I'd stopped talking to her. There was nobody else.
    phrasings: [what happened with your marriage, why did you separate]
  are you right or left handed: I'm right-handed.
  how tall are you: Five eleven.
  have your medicines changed recently: I started the Benadryl a couple of months ago. There's nothing else.
