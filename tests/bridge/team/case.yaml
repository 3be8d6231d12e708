format: 1
number: 7
bot: tester
title: A team's own bot
briefing: Mr. Abbott has come about his back.
patient: {title: Mr., first_name: Lee, last_name: Abbott, age: 50}
greeting: Good morning.
fallback_replies: Pardon?
complaints:
  - {name: pain, site: back}
  - {name: cough}
