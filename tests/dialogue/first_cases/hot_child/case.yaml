format: 1
title: Hot child
briefing: Ella, 2, is here with her mother.
patient: {title: Miss, first_name: Ella, last_name: Ward, age: 2, sex: female}
greeting: Thanks for seeing us.
fallback_replies: Sorry, I don't follow.
complaints: [{name: fever}]
