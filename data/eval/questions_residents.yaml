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
