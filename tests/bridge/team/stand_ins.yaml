questions:
  where is the pain: In my back.
