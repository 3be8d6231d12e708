format: 1
title: Tummy trouble
briefing: Jordan, 19, has diarrhea.
patient: {title: Mr., first_name: Jordan, last_name: Pike, age: 19, sex: male}
greeting: Hey.
fallback_replies: Sorry, what?
complaints: [{name: diarrhea}]
