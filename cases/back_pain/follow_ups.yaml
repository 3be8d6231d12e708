# After "ibuprofen helps", a bare "anything else?" asks what else helps.
subjects:
  relief: [helps, helped]
follow_ups:
  - bare: [anything else, what else, any others]
    questions:
      relief: does anything else help the pain
