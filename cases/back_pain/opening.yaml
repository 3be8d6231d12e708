topic: Opening
questions:
  hello: Hello. I'm sure glad you could fit me in.
  what brings you in today:
    replies:
      - It's my lower back. It's been hurting so much that I can't work, and I'm hoping you can help.
      - Like I said, it's this back pain. I need to get it sorted out so I can work.
    emotion: pain
  any other problems:
    replies:
      - Well, there is one other thing. I've been having to urinate a lot more often than I used to.
      - No, that's all. Just my back and all the trips to the bathroom.
  what is your name: James Wilkins. Most people call me Jim.
  name and date of birth: James Wilkins, March 9th. I'm 46.
  when were you born: March 9th. I'm 46.
  how old are you: I'm 46.
  are you mr. wilkins: Yes, that's me. Jim Wilkins.
  mr. wilkins: Yes? That's me.
  mr.: Yes? You can just call me Jim.
  what should i call you: Jim is fine. Everybody calls me that.
  do you mind if i call you jim: Not at all. Jim is what I go by.
  should i call you by a different name: Just Jim is fine.
  are you a new patient: No, I've been coming here a while. I was last in for my physical about a year ago.
  i am medical student: Good to meet you. I don't mind talking to a student at all.
  i am doctor winslow: Good to meet you, Doctor.
  my name is bob: Good to meet you. I'm Jim.
  nice to meet you:
    replies: Nice to meet you too.
    emotion: happiness
  nice to see you:
    replies: Good to see you too. I wish it were for a better reason.
    emotion: happiness
  let me wash my hands: Sure, take your time.
  today we have 15 minutes: That's fine by me.
