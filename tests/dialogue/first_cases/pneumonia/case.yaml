format: 1
title: Cough
briefing: Mr. Grant, 45, has a cough.
patient: {title: Mr., first_name: Leon, last_name: Grant, age: 45, sex: male}
greeting: Hi doc.
fallback_replies: Sorry, I don't follow.
complaints: [{name: cough}]
medicines: [{name: metformin}, {name: lisinopril}]
findings: [cough, fever]
