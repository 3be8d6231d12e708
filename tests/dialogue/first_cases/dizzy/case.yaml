format: 1
title: Dizzy spells
briefing: Mr. Owens, 67, has been dizzy.
patient: {title: Mr., first_name: Ray, last_name: Owens, age: 67, sex: male}
greeting: Good morning.
fallback_replies: Sorry, I don't follow.
complaints: [{name: dizziness}]
medicines: [{name: tamsulosin}, {name: lisinopril}, {name: metformin}]
findings: [dizziness, fatigue]
