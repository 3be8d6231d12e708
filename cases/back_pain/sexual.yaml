topic: Sexual history
questions:
  are you sexually active: Not right now. It's been about a year.
  when was the last time you had intercourse: About a year ago.
  do you prefer men or women: Women. I've only ever been with women.
  is your partner male: No. I don't have a partner now, and they've all been women.
  how many sexual partners: Four in my whole life, and nobody for about a year.
  any other sexual partners: Nobody now. I've had four partners in all, the last about a year ago.
  any other past sexual partners: There have been four altogether, and no one else.
  who are your sexual partners: I don't have one at the moment. My past partners were all women.
  do you use any contraception: Yes, I've always used condoms.
  have you had unprotected sex: No, I've always used a condom.
  have you ever had a sexually transmitted infection: No, I've never had one.
  do you have a sexually transmitted infection: No, I don't, and I never have.
  have you ever been pregnant before:
    replies: Uh, no. I'm a man.
    emotion: surprise
  when was your last period:
    replies: I'm a man, so that one doesn't apply to me.
    emotion: surprise
