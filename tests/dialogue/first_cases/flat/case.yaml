format: 1
title: Not himself
briefing: Take a history.
patient: {title: Mr., first_name: Colin, last_name: Webb, age: 52, sex: male}
greeting: Hello.
fallback_replies: Sorry, I don't follow.
complaints: [{name: low mood}]
medicines: [{name: ramipril}, {name: zopiclone}]
findings: [low mood, trouble sleeping, weight loss, tiredness]
