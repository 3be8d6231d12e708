format: 1
title: Short of breath
briefing: Ms. Reyes, 34, is short of breath.
patient: {title: Ms., first_name: Carla, last_name: Reyes, age: 34, sex: female}
greeting: Hi.
fallback_replies: Sorry, I don't follow.
complaints: [{name: pain, full_name: chest pain, site: chest}]
medicines: [{name: sertraline}]
