# Model-written and model-labelled. The fields are those of questions.yaml.
- id: H001
  question: can they block my car registration if i ignore parking tickets or is that still not a thing
  kind: cross
  memos: [JAN-003, FEB-018, APR-004]
  facts: [Department of Public Safety]
- id: H002
  question: Is the outreach team actually talking to fewer people than it used to?
  kind: cross
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  facts: ['69', '41']
- id: H003
  question: my neighborhood (ward 1) feels like its going downhill. what do people here call the city about
  kind: cross
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  facts: ['319', graffiti]
- id: H004
  question: are people getting laid off around here, should i be nervous
  kind: cross
  memos: [JAN-014, MAR-001, MAR-023]
  facts: ['209']
- id: H005
  question: how are hotels doing this winter
  kind: cross
  memos: [JAN-014, MAR-001, MAR-023]
  facts: ['58.9']
- id: H006
  question: Who is responsible for keeping the wild horses off the roads and does that new battery plant affect
    them?
  kind: cross
  memos: [FEB-006, MAR-011]
  facts: ['$686,335', horse]
- id: H007
  question: what has the city done for seniors lately and whats at risk
  kind: cross
  memos: [JAN-008, APR-010]
  facts: ['1,256', December 2026]
- id: H008
  question: Waste Management gives the city money AND charges us more? explain the relationship
  kind: cross
  memos: [MAR-008, MAR-009]
  facts: [$0.66, 14%]
- id: H009
  question: I keep hearing about code enforcement getting tougher. true?
  kind: cross
  memos: [MAR-002, FEB-019]
  facts: [day 28, property maintenance]
- id: H010
  question: what did the new state housing law mean for reno
  kind: cross
  memos: [FEB-014, FEB-015, MAR-024]
  facts: ['$1,248,579', attainable]
- id: H011
  question: is oxbow safe after the break in, and are they doing anything so it doesnt happen again
  kind: cross
  memos: [JAN-005, MAR-013]
  facts: [gate, Park Partners]
- id: H012
  question: Are the street walks finding more people as it warms up?
  kind: cross
  memos: [FEB-009, MAR-003, MAR-018, APR-015]
  facts: ['36', '94']
- id: H013
  question: has the charter committee finally been filled
  kind: cross
  memos: [JAN-002, APR-013]
  facts: [Charter Committee]
- id: H014
  question: which city decisions are we still waiting to hear the result of
  kind: cross
  memos: [MAR-012, FEB-006]
  facts: [Lear]
- id: H015
  question: why do the city's numbers for people living in vehicles not match between reports
  kind: cross
  memos: [APR-014, APR-011]
  facts: ['200', '197']
- id: H016
  question: 'trees: is the city cutting more than it protects?'
  kind: cross
  memos: [FEB-002, MAR-022]
  facts: [linden, '8.32']
- id: H017
  question: How dependent is Reno on one-time federal money?
  kind: cross
  memos: [FEB-005, JAN-008, FEB-016]
  facts: ['$4,200,000', December 2026]
- id: H018
  question: do people feel good about the economy
  kind: cross
  memos: [JAN-014, MAR-001, MAR-023]
  facts: ['91.2']
- id: H019
  question: where is the money for the fancy water recycling plant coming from and why is it late
  kind: cross
  memos: [APR-009, FEB-016]
  facts: [70%, mid-2026]
- id: H020
  question: whats the hourly rate on that labor lawyer contract and how long does it run
  kind: single
  memos: [FEB-004]
  facts: ['April 1, 2027']
- id: H021
  question: when does moya blvd get more lanes
  kind: single
  memos: [JAN-009]
  facts: ['2027']
- id: H022
  question: my landlord wont return calls but i heard the city helps with deposits??
  kind: single
  memos: [JAN-006]
  facts: ['141']
- id: H023
  question: whats this park partners thing
  kind: single
  memos: [MAR-013]
  facts: [Oxbow]
- id: H024
  question: is the HOA-style landscaping behind my house going to be cut back for fire
  kind: single
  memos: [MAR-021]
  facts: [five]
- id: H025
  question: how long do they have to decide on a variance
  kind: single
  memos: [APR-001]
  facts: ['65']
- id: H026
  question: when is the garbage contract up
  kind: single
  memos: [FEB-011]
  facts: [November 2029]
- id: H027
  question: how many people want those airport seats
  kind: single
  memos: [MAR-015]
  facts: ['34']
- id: H028
  question: what is the real time crime center and who is paying
  kind: single
  memos: [FEB-005]
  facts: ['$1,200,000']
- id: H029
  question: how many vehicles did police tag with a move notice from december through march
  kind: figure
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  facts: ['185']
- id: H030
  question: how much did parking tickets make in the last three months of 2025
  kind: figure
  memos: [JAN-003]
  facts: ['$164,842.58']
- id: H031
  question: sewer billing complaints, all four months together?
  kind: figure
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  facts: ['668']
- id: H032
  question: how many city walks happened in total
  kind: figure
  memos: [FEB-009, MAR-003, MAR-018, APR-015]
  facts: ['58']
- id: H033
  question: how many more homeless related requests came in march compared to december
  kind: figure
  memos: [FEB-008, APR-014]
  facts: ['81']
- id: H034
  question: how many fewer seniors took part in jan-march than in the fall
  kind: figure
  memos: [JAN-008, APR-010]
  facts: ['464']
- id: H035
  question: which month had the fewest service requests
  kind: figure
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  facts: ['2,504']
- id: H036
  question: how much did the county and the redevelopment agency chip in for the parks study combined
  kind: figure
  memos: [APR-007]
  facts: ['$160,000']
- id: H037
  question: how many memos were put out in January
  kind: count
  memos: []
  facts: ['16']
  value: 16
- id: H038
  question: How many has Kaytlin Canner written?
  kind: count
  memos: []
  facts: ['8']
  value: 8
- id: H039
  question: how many memos are filed under technology
  kind: count
  memos: []
  facts: ['2']
  value: 2
- id: H040
  question: community engagement memos in march, how many?
  kind: count
  memos: []
  facts: ['7']
  value: 7
- id: H041
  question: how many parking updates have been published
  kind: count
  memos: []
  facts: ['3']
  value: 3
- id: H042
  question: which department wrote the most in february
  kind: count
  memos: []
  facts: [Community Engagement]
  value: Community Engagement and Services
- id: H043
  question: how many yards of trash were picked up from camps in April
  kind: abstain
  memos: []
  facts: []
- id: H044
  question: what does henderson charge for sewer
  kind: abstain
  memos: []
  facts: []
- id: H045
  question: how much is the city paying for the evacuation study
  kind: abstain
  memos: []
  facts: []
- id: H046
  question: who did council appoint to the forestry commission
  kind: abstain
  memos: []
  facts: []
- id: H047
  question: why did visitor numbers go down in 2023
  kind: abstain
  memos: []
  facts: []
- id: H048
  question: would you say the trash company is ripping us off
  kind: abstain
  memos: []
  facts: []
- id: H049
  question: how do i renew my drivers license
  kind: abstain
  memos: []
  facts: []
- id: H050
  question: how many volunteers signed up for park partners
  kind: abstain
  memos: []
  facts: []
- id: H051
  question: what did the vintage water tests find
  kind: abstain
  memos: []
  facts: []
- id: H052
  question: when is the burning man festival
  kind: abstain
  memos: []
  facts: []
- id: H053
  question: and february?
  kind: followup
  after: how many city walks were there in march
  memos: [MAR-018]
  facts: ['12']
- id: H054
  question: is that up from november?
  kind: followup
  after: how much rent assistance went out in december
  memos: [JAN-006]
  facts: ['$353,399.75']
- id: H055
  question: who is building it
  kind: followup
  after: is there any new housing for homeless people being built
  memos: [FEB-014]
  facts: [Volunteers of America]
- id: H056
  question: what about the sierra street one
  kind: followup
  after: what will the keystone bridge cost
  memos: [JAN-009]
  facts: ['$29,000,000']
