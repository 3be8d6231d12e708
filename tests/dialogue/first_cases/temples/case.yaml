format: 1
title: Thirsty
briefing: Mr. Doyle, 61, is tired.
patient: {title: Mr., first_name: Pat, last_name: Doyle, age: 61, sex: male}
greeting: Hello doctor.
fallback_replies: Sorry, I don't follow.
complaints: [{name: headache, site: head}]
medicines: [{name: amlodipine}, {name: omeprazole}]
findings: [headache, fatigue]
