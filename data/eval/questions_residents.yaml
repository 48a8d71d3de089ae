# Questions as residents type them, in the format of questions.yaml. Model-written and model-labelled from the
# catalog's summaries; no person has checked them.
- id: R01
  question: is it getting harder to find work around here
  kind: cross
  memos: [JAN-014, MAR-001, MAR-023]
  also_ok: []
  facts: ['4.2', '4.0']
- id: R02
  question: whats going on with that old church theater by the river
  kind: cross
  memos: [MAR-012, FEB-002]
  also_ok: []
  facts: [$22 million]
- id: R03
  question: is anybody keeping an eye on the garbage company? they keep raising prices
  kind: cross
  memos: [FEB-011, MAR-009]
  also_ok: [MAR-008]
  facts: ['2018']
- id: R04
  question: is the city going broke
  kind: cross
  memos: [FEB-016]
  also_ok: [JAN-010, FEB-017, FEB-003, FEB-001]
  facts: ['$139,899,319']
- id: R05
  question: what can they do about owners who let empty buildings rot
  kind: cross
  memos: [MAR-002, FEB-019]
  also_ok: [JAN-011]
  facts: [day 28]
- id: R06
  question: are they writing fewer tickets to people sleeping outside
  kind: cross
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  also_ok: [FEB-009, MAR-003, MAR-018, APR-015]
  facts: ['201', '176']
- id: R07
  question: are tourists still coming
  kind: cross
  memos: [JAN-014, MAR-001, MAR-023]
  also_ok: []
  facts: ['307,686']
- id: R08
  question: how can i get involved in my neighborhood
  kind: cross
  memos: [JAN-011, APR-013, MAR-013]
  also_ok: [JAN-002, JAN-012, APR-001]
  facts: []
- id: R09
  question: will sewer fees go up and how do ours stack up against sparks
  kind: cross
  memos: [APR-009, FEB-001]
  also_ok: [FEB-015]
  facts: [sufficient]
- id: R10
  question: what tech upgrades are the police getting
  kind: cross
  memos: [MAR-010, FEB-005]
  also_ok: []
  facts: [Hexagon]
- id: R11
  question: should i buy a house now or are prices dropping
  kind: cross
  memos: [JAN-014, MAR-001, MAR-023]
  also_ok: []
  facts: ['$561,394']
- id: R12
  question: did the people on the streets end up with a roof over their heads
  kind: cross
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  also_ok: [FEB-014, FEB-009, MAR-003, MAR-018, APR-015]
  facts: []
- id: R13
  question: what are they building to get people off the street and who pays
  kind: cross
  memos: [FEB-014]
  also_ok: [FEB-015, FEB-008, MAR-004, APR-002, APR-014]
  facts: ['$1,479,476']
- id: R14
  question: Where has the city asked the public to fill out a survey lately?
  kind: cross
  memos: [MAR-012, APR-007, FEB-012]
  also_ok: []
  facts: ['441', '748']
- id: R15
  question: are the neighborhood advisory boards even functioning? seats empty, meetings skipped
  kind: cross
  memos: [APR-013, JAN-002, APR-001]
  also_ok: [JAN-012]
  facts: []
- id: R16
  question: what's Reno doing to make homes cheaper to build
  kind: cross
  memos: [FEB-015, MAR-024]
  also_ok: [FEB-014, APR-009]
  facts: [$11.8 million]
- id: R17
  question: what do i need to know if a wildfire comes toward my subdivision
  kind: cross
  memos: [FEB-012, MAR-021]
  also_ok: []
  facts: [evacuation]
- id: R18
  question: how many people call or email the city help line each month
  kind: cross
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  also_ok: []
  facts: ['2,602', '2,819']
- id: R19
  question: any plans for more or better parks
  kind: cross
  memos: [APR-007, MAR-013, MAR-014]
  also_ok: [JAN-005, FEB-005]
  facts: []
- id: R20
  question: do californians get away with not paying for parking here
  kind: cross
  memos: [FEB-018, APR-004]
  also_ok: [JAN-003]
  facts: [California]
- id: R21
  question: why is there so much junk blowing around on I-80
  kind: single
  memos: [APR-006]
  also_ok: []
  facts: [unsecured]
- id: R22
  question: are they putting giant tesla batteries near my house
  kind: single
  memos: [MAR-011]
  also_ok: []
  facts: [200 MW]
- id: R23
  question: why did that apartment project skip our neighborhood meeting
  kind: single
  memos: [APR-001]
  also_ok: []
  facts: [waived]
- id: R24
  question: is the rec center on valley road, evelyn mount, getting remodeled
  kind: single
  memos: [FEB-005]
  also_ok: []
  facts: ['$3,000,000']
- id: R25
  question: sierra st brige cost
  kind: single
  memos: [JAN-009]
  also_ok: []
  facts: ['$29,000,000']
- id: R26
  question: did the city win some award for its finance report
  kind: single
  memos: [FEB-003]
  also_ok: []
  facts: [Triple Crown]
- id: R27
  question: do charities have to register with the city now
  kind: single
  memos: [FEB-019]
  also_ok: []
  facts: [March 11]
- id: R28
  question: are they going to make a separate tax district for parks
  kind: single
  memos: [APR-007]
  also_ok: []
  facts: [August 2026]
- id: R29
  question: how does billing work for trash in a trailer park
  kind: single
  memos: [FEB-011]
  also_ok: []
  facts: [three]
- id: R30
  question: will we run out of room at the sewage plant with all this growth
  kind: single
  memos: [APR-009]
  also_ok: []
  facts: [30 years]
- id: R31
  question: latest economic update
  kind: single
  memos: [MAR-023]
  also_ok: []
  facts: ['$1,769']
- id: R32
  question: is it cheaper to get a permit in carson city
  kind: single
  memos: [FEB-001]
  also_ok: []
  facts: [benchmark]
- id: R33
  question: how many homeless people got arrested in feb
  kind: figure
  memos: [APR-002]
  also_ok: []
  facts: ['80']
- id: R34
  question: service requests last month
  kind: figure
  memos: [APR-011]
  also_ok: []
  facts: ['2,978']
- id: R35
  question: seniors who came to events from september through march, total
  kind: figure
  memos: [JAN-008, APR-010]
  also_ok: []
  facts: ['2,976']
  computed: true
- id: R36
  question: how many city walks did they do in january
  kind: figure
  memos: [MAR-003]
  also_ok: []
  facts: ['13']
- id: R37
  question: total homeless arrests in the first quarter
  kind: figure
  memos: [MAR-004, APR-002, APR-014]
  also_ok: []
  facts: ['249']
  computed: true
- id: R38
  question: how much of its budget has the fire dept burned through
  kind: figure
  memos: [FEB-016]
  also_ok: []
  facts: [53.0%]
- id: R39
  question: how many memos came out in March
  kind: count
  memos: []
  also_ok: []
  facts: ['25']
  computed: true
  value: 25
- id: R40
  question: how many memos were published in april
  kind: count
  memos: []
  also_ok: []
  facts: ['16']
  computed: true
  value: 16
- id: R41
  question: what is las vegas doing about homelessness
  kind: abstain
  memos: []
  also_ok: []
  facts: []
- id: R42
  question: how many homeless arrests in june 2026
  kind: abstain
  memos: []
  also_ok: [APR-014]
  facts: []
- id: R43
  question: who should i vote for for mayor
  kind: abstain
  memos: []
  also_ok: []
  facts: []
- id: R44
  question: who runs it?
  kind: followup
  after: what is the high school internship program
  memos: [FEB-007]
  also_ok: []
  facts: [School District]
- id: R45
  question: how much would that cost?
  kind: followup
  after: what do they want to do with the lear theater
  memos: [MAR-012]
  also_ok: []
  facts: [$1.6 million]
- id: R46
  question: Summarize the homelessness situation for a new council member
  kind: cross
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  also_ok: [FEB-009, MAR-003, MAR-018, APR-015, FEB-014]
  facts: []
- id: R47
  question: what has been promised but still isn't done on parking
  kind: cross
  memos: [JAN-003, FEB-018, APR-004]
  also_ok: []
  facts: [Department of Public Safety]
- id: R48
  question: what fees or rates are going up for regular households this year
  kind: cross
  memos: [MAR-009, APR-009]
  also_ok: [FEB-001, MAR-008]
  facts: [$28.38]
- id: R49
  question: Is graffiti getting better or worse?
  kind: cross
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  also_ok: [JAN-005]
  facts: []
- id: R50
  question: potholes everywhere. do people report them and are any roads getting redone
  kind: cross
  memos: [JAN-009, MAR-016]
  also_ok: [JAN-015, MAR-016, MAR-017, APR-011]
  facts: []
- id: R51
  question: how is the city using volunteers instead of paid staff
  kind: cross
  memos: [MAR-013, JAN-011]
  also_ok: [FEB-007, JAN-010, APR-006, APR-013, JAN-002]
  facts: []
- id: R52
  question: what does the fire department have on its plate
  kind: cross
  memos: [MAR-021, FEB-012, APR-008]
  also_ok: [MAR-011, FEB-016, MAR-010]
  facts: []
- id: R53
  question: the city says revenue is up but its freezing jobs?? explain
  kind: cross
  memos: [FEB-016, JAN-010]
  also_ok: []
  facts: [7.81%]
- id: R54
  question: are wages keeping up with rent
  kind: cross
  memos: [JAN-014, MAR-001, MAR-023]
  also_ok: []
  facts: ['$1,769']
- id: R55
  question: why would the city raise the franchise fee, is that money down
  kind: cross
  memos: [FEB-016, MAR-009]
  also_ok: [FEB-011, MAR-008]
  facts: [23.8%]
- id: R56
  question: what is the city doing together with the county
  kind: cross
  memos: [FEB-012, APR-007, MAR-010]
  also_ok: [FEB-007, FEB-001, MAR-014, MAR-024, APR-009]
  facts: []
- id: R57
  question: what went to the planning commission this spring
  kind: cross
  memos: [MAR-011, MAR-024]
  also_ok: [APR-001]
  facts: []
- id: R58
  question: do the outreach numbers from the walks match the ones from the homeless team
  kind: cross
  memos: [FEB-009, MAR-003, MAR-018, APR-015, FEB-008, MAR-004, APR-002, APR-014]
  also_ok: []
  facts: []
- id: R59
  question: is downtown getting cleaned up
  kind: cross
  memos: [FEB-009, MAR-003, MAR-018, APR-015]
  also_ok: [FEB-008, MAR-004, APR-002, APR-014, MAR-002]
  facts: []
- id: R60
  question: whats coming to ward 1
  kind: cross
  memos: [JAN-011]
  also_ok: [JAN-012, JAN-009, APR-001, APR-013]
  facts: [Love Your Block]
- id: R61
  question: what is the holdup with the state on the DMV thing
  kind: cross
  memos: [JAN-003, FEB-018, APR-004]
  also_ok: []
  facts: [Department of Public Safety]
- id: R62
  question: how are older residents being treated in this town
  kind: cross
  memos: [JAN-008, APR-010, FEB-013, APR-008]
  also_ok: [APR-013, JAN-002]
  facts: []
- id: R63
  question: are there more felony arrests or just petty stuff at the encampments
  kind: cross
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  also_ok: []
  facts: [misdemeanor]
- id: R64
  question: are casinos making money
  kind: cross
  memos: [JAN-014, MAR-001, MAR-023]
  also_ok: [FEB-016]
  facts: []
- id: R65
  question: is the city taking good care of its historic buildings
  kind: cross
  memos: [MAR-012]
  also_ok: [FEB-002, MAR-002]
  facts: [$1.6 million]
- id: R66
  question: whats happening in the north valleys
  kind: cross
  memos: [JAN-012, JAN-009, APR-009]
  also_ok: [APR-001]
  facts: []
- id: R67
  question: can the city actually collect the fines it hands out
  kind: cross
  memos: [MAR-002, APR-004]
  also_ok: [JAN-003, FEB-018]
  facts: []
- id: R68
  question: do people feel good about the economy
  kind: cross
  memos: [JAN-014, MAR-001, MAR-023]
  also_ok: []
  facts: [confidence]
- id: R69
  question: which part of town complains the most
  kind: cross
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  also_ok: []
  facts: []
- id: R70
  question: is the water recycling plant on track and who is paying for it
  kind: cross
  memos: [APR-009, FEB-016]
  also_ok: []
  facts: [70%]
- id: R71
  question: what happens if i leave a broken down car on the street
  kind: cross
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  also_ok: [FEB-008, MAR-004, APR-002, APR-014, FEB-009, MAR-003, MAR-018, APR-015]
  facts: []
- id: R72
  question: what is the city doing about litter and illegal dumping
  kind: cross
  memos: [APR-006]
  also_ok: [FEB-008, MAR-004, APR-002, APR-014, JAN-015, MAR-016, MAR-017, APR-011, FEB-009, MAR-003, MAR-018, APR-015,
    FEB-011]
  facts: []
- id: R73
  question: how many open spots are there on city committees, better or worse than before
  kind: cross
  memos: [JAN-002, APR-013]
  also_ok: [MAR-015]
  facts: ['44', '37']
- id: R74
  question: did the railroad or the highway department help with any camp cleanups
  kind: cross
  memos: [MAR-004, APR-002]
  also_ok: [FEB-008, APR-014, APR-006]
  facts: [Union Pacific]
- id: R75
  question: what contracts does council have to sign off on
  kind: cross
  memos: [FEB-004, FEB-006]
  also_ok: [MAR-021, FEB-011, MAR-004, JAN-009]
  facts: []
- id: R76
  question: are bars getting new rules
  kind: single
  memos: [FEB-019]
  also_ok: []
  facts: [May]
- id: R77
  question: can i still tell them what i think about evacuation routes
  kind: single
  memos: [FEB-012]
  also_ok: []
  facts: [March 30]
- id: R78
  question: is that battery place a fire hazard
  kind: single
  memos: [MAR-011]
  also_ok: []
  facts: [Fire Marshal]
- id: R79
  question: whats the qr code on the sign at summit ridge for
  kind: single
  memos: [MAR-013]
  also_ok: []
  facts: [Reno Direct]
- id: R80
  question: how long does it take to get a zone change approved
  kind: single
  memos: [APR-001]
  also_ok: []
  facts: ['65']
- id: R81
  question: does the city own treasury bonds
  kind: single
  memos: [FEB-017]
  also_ok: []
  facts: [Treasury]
- id: R82
  question: did we get any earmarks
  kind: single
  memos: [FEB-005]
  also_ok: []
  facts: ['$4,200,000']
- id: R83
  question: who trims the bushes behind my back fence along the parkway
  kind: single
  memos: [MAR-021]
  also_ok: []
  facts: [contractor]
- id: R84
  question: what are reporters asking the city about in late april
  kind: single
  memos: [APR-016]
  also_ok: [APR-012]
  facts: []
- id: R85
  question: how many families got help with deposits or utilities
  kind: figure
  memos: [JAN-006]
  also_ok: []
  facts: ['141']
- id: R86
  question: how many people were cited by the homeless team in January vs March
  kind: figure
  memos: [MAR-004, APR-014]
  also_ok: []
  facts: ['151', '176']
- id: R87
  question: unemployment rate for december
  kind: figure
  memos: [MAR-001]
  also_ok: []
  facts: ['4.0']
- id: R88
  question: property tax collected so far in FY26
  kind: figure
  memos: [FEB-016]
  also_ok: []
  facts: []
- id: R89
  question: how many calls did reno direct take in the most recent month
  kind: figure
  memos: [APR-011]
  also_ok: []
  facts: ['2,819']
