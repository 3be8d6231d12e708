title: A small tree
closing: Goodbye for now.
topics:
  sleep:
    sleep:
      ask: Do you sleep well?
      answers:
        yes:
          examples: [I sleep soundly, Very well indeed, My nights are good]
        no:
          next: cause
          examples: [I sleep badly, My nights are awful, I hardly sleep]
    cause:
      ask: What keeps you awake?
      answers:
        pain:
          next: site
          examples: [The pain is too strong, It hurts too much, I am sore and aching]
        noise:
          examples: [The neighbors are loud, There is traffic noise, A dog keeps barking]
    site:
      ask: Where does it hurt?
      always: true
      examples: [In my back, Both knees]
  leisure:
    hobby:
      ask: What do you do for fun?
      always: true
      examples: [I go fishing, Chess]
