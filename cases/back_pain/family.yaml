topic: Family
questions:
  any family history of illness: Nothing that I know of. No cancer, diabetes or heart trouble. My grandparents lived into their 80s, and my parents are both well.
  family history: Sure. There isn't much to tell, we're a pretty healthy family.
  any family history of depression: No, nobody in the family has had depression that I know of.
  any family history of hypertension: No, no high blood pressure in the family.
  any heart problems in your family: No, nobody in the family has had heart trouble.
  does anyone in your family have back pain: No, nobody else in the family has back trouble.
  anyone sick at home: No. I live alone, and nobody around me has been sick or had anything like this.
  are your parents healthy:
    replies: Yes, Mom and Dad are both in good health. No medical problems that I know of.
    emotion: happiness
  are your parents living:
    replies: Yes, they're both alive and well. They live nearby.
    emotion: happiness
  how old are your parents: Dad is 72 and Mom is 70.
  tell me about your grandparents: They've all passed away. They made it into their 80s and were healthy, as far as I know.
  are your grandparents living:
    replies: No, they've all passed away.
    emotion: sadness
  how did your grandparents die:
    replies: Just old age, as far as I know. They were all in their 80s.
    emotion: sadness
  how old are your grandparents: They were all in their 80s when they passed.
  do you have siblings: No, I'm an only child.
  are your siblings healthy: I don't have any brothers or sisters.
  do you have any children: No, I don't have any kids.
  how are your children: I don't have any children, actually.
  tell me about your children: There's nothing to tell. I never had kids.
  where are your children: I don't have any kids.
  do you have a family: I have my parents, who live nearby, and we're close. No wife or kids.
  how is your family:
    replies: They're doing fine, thanks. It's mainly my mom and dad, and they're both healthy.
    emotion: happiness
  do you have relatives: Besides my parents, there's an aunt and a few cousins.
  are your relatives healthy: Yes, my aunt and cousins are all healthy as far as I know.
