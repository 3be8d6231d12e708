format: 1
title: A cough
briefing: Take a history.
patient: {first_name: Joy, last_name: Mensah, age: 34, sex: female}
greeting: Hello.
fallback_replies: Sorry, I don't follow.
complaints: [{name: cough}]
medicines: [{name: propranolol}]
findings: [cough, wheezing, shortness of breath]
