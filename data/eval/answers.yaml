# Questions that the keyless answers were developed on. Model-written and model-labelled.
# The fields are those of questions.yaml.
- id: A001
  question: What is holding up parking revenue recovery?
  kind: cross
  memos: [JAN-003, FEB-018, APR-004]
  facts: [Department of Public Safety]
- id: A002
  question: is the parking ticket money going up or down
  kind: cross
  memos: [JAN-003, FEB-018, APR-004]
  facts: ['$128,398.64', '$54,058.75']
- id: A003
  question: can the city go after california plates that dont pay their tickets
  kind: cross
  memos: [FEB-018, APR-004]
  facts: [quote]
- id: A004
  question: whats going on with the lear theater
  kind: cross
  memos: [FEB-002, MAR-012]
  facts: [$1.6 million, April 8]
- id: A005
  question: is the local economy getting better or worse
  kind: cross
  memos: [JAN-014, MAR-001, MAR-023]
  facts: ['4.0']
- id: A006
  question: are house prices coming down in reno
  kind: cross
  memos: [JAN-014, MAR-001, MAR-023]
  facts: []
- id: A007
  question: are tourists still coming? hows the casino business
  kind: cross
  memos: [JAN-014, MAR-001, MAR-023]
  facts: ['58.9']
- id: A008
  question: are homeless complaints going up
  kind: cross
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  facts: ['270', '351']
- id: A009
  question: are they writing more tickets to homeless people than before
  kind: cross
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  facts: ['201', '176']
- id: A010
  question: what is the city doing about camps by the railroad tracks
  kind: cross
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  facts: [Union Pacific]
- id: A011
  question: is graffiti getting worse
  kind: cross
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  facts: ['119']
- id: A012
  question: does the city keep up with service requests or is there a backlog
  kind: cross
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  facts: ['2,978', '3,030']
- id: A013
  question: are the free classes for old folks going away
  kind: cross
  memos: [JAN-008, APR-010]
  facts: [December 2026]
- id: A014
  question: is anybody keeping an eye on waste management? they keep raising prices
  kind: cross
  memos: [FEB-011, MAR-009]
  facts: ['2018', 5.27%]
- id: A015
  question: whats being done about vandalism in the parks
  kind: cross
  memos: [JAN-005, MAR-013]
  facts: [Oxbow, Park Partners]
- id: A016
  question: what laws is the city rewriting right now
  kind: cross
  memos: [FEB-019, MAR-022]
  facts: [nonprofit, tree]
- id: A017
  question: is the city broke? how does the budget look
  kind: cross
  memos: [FEB-016]
  facts: ['$139,899,319']
- id: A018
  question: what outside money has reno gotten from the feds or the state this year
  kind: cross
  memos: [FEB-005, FEB-014, FEB-015]
  facts: ['$4,200,000', '$1,248,579']
- id: A019
  question: are records requests piling up
  kind: cross
  memos: [JAN-004, MAR-007, APR-016]
  facts: ['411']
- id: A020
  question: what were the tenants at vintage complaining about and did anything change
  kind: cross
  memos: [FEB-013, APR-008]
  facts: [speed bumps]
- id: A021
  question: how can I give my two cents on stuff, any surveys or public meetings
  kind: cross
  memos: [FEB-012, APR-007, JAN-012]
  facts: [survey]
- id: A022
  question: does it matter that the neighborhood boards have empty seats
  kind: cross
  memos: [APR-013, APR-001]
  facts: [quorum]
- id: A023
  question: do we have enough sewer capacity for all the new houses and is the water plant on time
  kind: cross
  memos: [APR-009, FEB-016]
  facts: [30 years, mid-2026]
- id: A024
  question: What is stalled?
  kind: cross
  memos: [JAN-003, FEB-018, APR-004]
  facts: [DMV]
- id: A025
  question: What did Council decide about housing?
  kind: cross
  memos: [JAN-006, FEB-013]
  facts: [rental]
- id: A026
  question: Where do the memos contradict each other?
  kind: cross
  memos: [MAR-001, MAR-023]
  facts: ['2.1']
- id: A027
  question: What is coming up?
  kind: cross
  memos: [MAR-024, JAN-011]
  facts: [May 6]
- id: A028
  question: what should a new council member be worried about
  kind: cross
  memos: [MAR-009, MAR-005, JAN-008]
  facts: [December 2026]
- id: A029
  question: what did the city promise and never follow up on
  kind: cross
  memos: [FEB-006, FEB-014]
  facts: []
- id: A030
  question: is unemployment going up
  kind: cross
  memos: [JAN-014, MAR-001, MAR-023]
  facts: ['4.0']
- id: A031
  question: why are they cutting down those big trees on ralston
  kind: single
  memos: [FEB-002]
  facts: [dieback]
- id: A032
  question: how much would it cost to fix up the lear
  kind: single
  memos: [MAR-012]
  facts: [$15 million]
- id: A033
  question: are the tesla batteries by mira loma safe
  kind: single
  memos: [MAR-011]
  facts: [Fire Marshal]
- id: A034
  question: can high school kids intern at city hall
  kind: single
  memos: [FEB-007]
  facts: [eight]
- id: A035
  question: what's the fine if I ignore a code violation
  kind: single
  memos: [MAR-002]
  facts: [$100, $250]
- id: A036
  question: how do mobile home parks get billed for garbage
  kind: single
  memos: [FEB-011]
  facts: [three]
- id: A037
  question: how many city jobs are sitting empty
  kind: single
  memos: [JAN-010]
  facts: ['109.75']
- id: A038
  question: who is the city hiring to bargain with the unions
  kind: single
  memos: [FEB-004]
  facts: [Simons Hall Johnston]
- id: A039
  question: so much junk blowing off trucks on I-80, is anyone doing anything
  kind: single
  memos: [APR-006]
  facts: ['75']
- id: A040
  question: are we getting a park district
  kind: single
  memos: [APR-007]
  facts: [August 2026]
- id: A041
  question: is there a fence going up for the wild horses
  kind: single
  memos: [FEB-006]
  facts: ['$702,354']
- id: A042
  question: how much is evelyn mount getting from congress
  kind: single
  memos: [FEB-005]
  facts: ['$3,000,000']
- id: A043
  question: when is the next police town hall for the south side
  kind: single
  memos: [JAN-012]
  facts: [April 2026]
- id: A044
  question: is our sewer bill higher than sparks
  kind: single
  memos: [FEB-001]
  facts: [$59.73, $43.57]
- id: A045
  question: what happened to the bathroom at paradise park
  kind: single
  memos: [JAN-005]
  facts: [fire]
- id: A046
  question: how do I apply for the airport board, whats the deadline
  kind: single
  memos: [MAR-015]
  facts: [April 6]
- id: A047
  question: whats wrong with the payroll software
  kind: single
  memos: [MAR-005]
  facts: [overtime]
- id: A048
  question: when are they widening military road
  kind: single
  memos: [JAN-009]
  facts: ['2026']
- id: A049
  question: why is the master plan being changed
  kind: single
  memos: [MAR-024]
  facts: [Regional Plan]
- id: A050
  question: can the city delay a development hearing so neighbors get more time
  kind: single
  memos: [APR-001]
  facts: [extension]
- id: A051
  question: how many families got rent help in december
  kind: single
  memos: [JAN-006]
  facts: ['141']
- id: A052
  question: summarize MAR-011
  kind: single
  memos: [MAR-011]
  facts: [Trego]
- id: A053
  question: did the city win some award for its financial report
  kind: single
  memos: [FEB-003]
  facts: [Popular Annual Financial Report]
- id: A054
  question: when are the free dump days
  kind: single
  memos: [APR-006]
  facts: [April 16]
- id: A055
  question: are sewer hookup fees going up
  kind: single
  memos: [APR-009]
  facts: [sufficient]
- id: A056
  question: how many people did the homeless team arrest from december thru march
  kind: figure
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  facts: ['376']
- id: A057
  question: how many RVs got towed in total
  kind: figure
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  facts: ['40']
- id: A058
  question: which month had the most parking ticket revenue
  kind: figure
  memos: [JAN-003]
  facts: ['$128,398.64']
- id: A059
  question: how much did parking tickets bring in in february
  kind: figure
  memos: [APR-004]
  facts: ['$54,058.75']
- id: A060
  question: parking ticket money for jan and feb together
  kind: figure
  memos: [APR-004]
  facts: ['$102,804.96']
- id: A061
  question: how many service requests came in during the first quarter
  kind: figure
  memos: [MAR-016, MAR-017, APR-011]
  facts: []
- id: A062
  question: how many calls did reno direct answer in march
  kind: figure
  memos: [APR-011]
  facts: ['1,963']
- id: A063
  question: how much did rent go up between december and february
  kind: figure
  memos: [JAN-014, MAR-023]
  facts: [$24]
- id: A064
  question: how many seniors went to the free events in all
  kind: figure
  memos: [JAN-008, APR-010]
  facts: ['2,976']
- id: A065
  question: which board has the most empty seats
  kind: figure
  memos: [APR-013]
  facts: [Access Advisory Board]
- id: A066
  question: which ward had the most graffiti complaints in march
  kind: figure
  memos: [APR-011]
  facts: ['67']
- id: A067
  question: average number of public records requests per week
  kind: figure
  memos: [APR-016]
  facts: []
- id: A068
  question: how many people got placed in housing by clean and safe over the four months
  kind: figure
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  facts: ['30']
- id: A069
  question: were there more homeless citations in march than january
  kind: figure
  memos: [MAR-004, APR-014]
  facts: ['176', '151']
- id: A070
  question: how much federal earmark money did the city get
  kind: figure
  memos: [FEB-005]
  facts: ['$4,200,000']
- id: A071
  question: how much more will the 96 gallon can cost per month
  kind: figure
  memos: [MAR-009]
  facts: [$3.18]
- id: A072
  question: how much covid money went into the hi-way 40 motel altogether
  kind: figure
  memos: [FEB-014]
  facts: ['$2,000,000', '$350,000']
- id: A073
  question: how much has the police department spent so far this fiscal year
  kind: figure
  memos: [FEB-016]
  facts: []
- id: A074
  question: what share of people on city walks accepted help
  kind: figure
  memos: [FEB-009, MAR-003, MAR-018, APR-015]
  facts: []
- id: A075
  question: what's the average rent
  kind: figure
  memos: [MAR-023]
  facts: ['$1,769']
- id: A076
  question: how many memos came out in March
  kind: count
  memos: []
  facts: ['25']
  value: 25
- id: A077
  question: how many weekly reports are there
  kind: count
  memos: []
  facts: ['16']
  value: 16
- id: A078
  question: number of memos from parks and rec
  kind: count
  memos: []
  facts: ['6']
  value: 6
- id: A079
  question: which month had the most memos
  kind: count
  memos: []
  facts: [March]
  value: March 2026
- id: A080
  question: how many memos did Cynthia Esparza write in April
  kind: count
  memos: []
  facts: ['7']
  value: 7
- id: A081
  question: how many public safety memos are there
  kind: count
  memos: []
  facts: ['5']
  value: 5
- id: A082
  question: who writes the most memos
  kind: count
  memos: []
  facts: [Esparza]
  value: Cynthia Esparza
- id: A083
  question: how many memos did the police send
  kind: count
  memos: []
  facts: ['1']
  value: 1
- id: A084
  question: count the memos published after April 15
  kind: count
  memos: []
  facts: ['8']
  value: 8
- id: A085
  question: how many memos did HAND put out in feb
  kind: count
  memos: []
  facts: ['2']
  value: 2
- id: A086
  question: how many economic updates have there been
  kind: count
  memos: []
  facts: ['3']
  value: 3
- id: A087
  question: what category has the most memos
  kind: count
  memos: []
  facts: [Weekly Report]
  value: Weekly Report
- id: A088
  question: how many homeless arrests were there in April
  kind: abstain
  memos: []
  facts: []
- id: A089
  question: what was the unemployment rate in 2019
  kind: abstain
  memos: []
  facts: []
- id: A090
  question: what is Sacramento doing about homeless camps
  kind: abstain
  memos: []
  facts: []
- id: A091
  question: how much does the new payroll system cost
  kind: abstain
  memos: []
  facts: []
- id: A092
  question: why did the two airport trustees quit
  kind: abstain
  memos: []
  facts: []
- id: A093
  question: what did council decide about the lear on april 8
  kind: abstain
  memos: []
  facts: []
- id: A094
  question: should I vote for the mayor
  kind: abstain
  memos: []
  facts: []
- id: A095
  question: how much does the police chief make
  kind: abstain
  memos: []
  facts: []
- id: A096
  question: when does the library open on sunday
  kind: abstain
  memos: []
  facts: []
- id: A097
  question: how many people died in car crashes this year
  kind: abstain
  memos: []
  facts: []
- id: A098
  question: who won the love your block grants
  kind: abstain
  memos: []
  facts: []
- id: A099
  question: how many homeless people live in reno
  kind: abstain
  memos: []
  facts: []
- id: A100
  question: what's the weather tomorrow
  kind: abstain
  memos: []
  facts: []
- id: A101
  question: how much is the hexagon contract worth
  kind: abstain
  memos: []
  facts: []
- id: A102
  question: how many parking tickets did Las Vegas write
  kind: abstain
  memos: []
  facts: []
- id: A103
  question: what's the murder rate in reno
  kind: abstain
  memos: []
  facts: []
- id: A104
  question: did they catch the person who rammed the oxbow gate
  kind: abstain
  memos: []
  facts: []
- id: A105
  question: how much rent assistance was paid in february
  kind: abstain
  memos: []
  facts: []
- id: A106
  question: which is the best ward to live in
  kind: abstain
  memos: []
  facts: []
- id: A107
  question: is the city building a new casino or stadium
  kind: abstain
  memos: []
  facts: []
- id: A108
  question: and in March?
  kind: followup
  after: how many arrests did clean and safe report in january
  memos: [APR-014]
  facts: ['96']
- id: A109
  question: what about ward 2
  kind: followup
  after: when does the ward 4 NAB meet
  memos: [APR-001]
  facts: [3rd Monday]
- id: A110
  question: who runs it?
  kind: followup
  after: whats the hi-way 40 project
  memos: [FEB-014]
  facts: [Volunteers of America]
- id: A111
  question: how much will it cost
  kind: followup
  after: when is the keystone bridge getting replaced
  memos: [JAN-009]
  facts: ['$47,000,000']
- id: A112
  question: and the month before?
  kind: followup
  after: how many illegal parking complaints were there in march
  memos: [MAR-017]
  facts: ['751']
- id: A113
  question: what about citations
  kind: followup
  after: how many arrests did the homeless team make in february
  memos: [APR-002]
  facts: ['91']
- id: A114
  question: when does the money run out
  kind: followup
  after: what free stuff is there for seniors
  memos: [JAN-008, APR-010]
  facts: [December 2026]
- id: A115
  question: and April?
  kind: followup
  after: how many memos came out in March
  memos: []
  facts: ['16']
- id: A116
  question: why?
  kind: followup
  after: are they removing trees at the lear theater
  memos: [FEB-002]
  facts: [dieback]
- id: A117
  question: when does the 911 software go live
  kind: followup
  after: why did my trash bill go up
  memos: [MAR-010]
  facts: [late summer]
- id: A118
  question: why did franchise fee revenue drop
  kind: abstain
  memos: []
  facts: []
- id: A119
  question: why did police contacts with homeless people fall so much
  kind: abstain
  memos: []
  facts: []
- id: A120
  question: how much will the parking meter repairs end up costing after the delay in May
  kind: abstain
  memos: []
  facts: []
- id: A121
  question: did council approve the horse fence contract
  kind: abstain
  memos: []
  facts: []
- id: A122
  question: how many people applied for love your block
  kind: abstain
  memos: []
  facts: []
- id: A123
  question: what are the names of the people who got arrested
  kind: abstain
  memos: []
  facts: []
- id: A124
  question: how much does it cost to clean up a homeless camp
  kind: abstain
  memos: []
  facts: []
- id: A125
  question: how long is the wait when you call 911
  kind: abstain
  memos: []
  facts: []
- id: A126
  question: what is my property tax going to be next year
  kind: abstain
  memos: []
  facts: []
- id: A127
  question: when will my street be plowed
  kind: abstain
  memos: []
  facts: []
- id: A128
  question: is reno safer than boise
  kind: abstain
  memos: []
  facts: []
- id: A129
  question: how many cops does reno have
  kind: abstain
  memos: []
  facts: []
- id: A130
  question: what did the mayor say in her state of the city speech
  kind: abstain
  memos: []
  facts: []
- id: A131
  question: how many parking tickets were written in 2022
  kind: abstain
  memos: []
  facts: []
- id: A132
  question: recipe for banana bread
  kind: abstain
  memos: []
  facts: []
- id: A133
  question: who is running for city council
  kind: abstain
  memos: []
  facts: []
- id: A134
  question: what were the results of the evacuation survey
  kind: abstain
  memos: []
  facts: []
- id: A135
  question: are the schools any good
  kind: abstain
  memos: []
  facts: []
- id: A136
  question: how much did the park vandalism cost to repair
  kind: abstain
  memos: []
  facts: []
- id: A137
  question: what happened at the council meeting in july 2026
  kind: abstain
  memos: []
  facts: []
- id: A138
  question: is the tree removal a good idea
  kind: abstain
  memos: []
  facts: []
- id: A139
  question: how many fires did the fire department put out last year
  kind: abstain
  memos: []
  facts: []
- id: A140
  question: what are the data center rules
  kind: abstain
  memos: []
  facts: []
- id: A141
  question: how many service requests were there in june 2025
  kind: abstain
  memos: []
  facts: []
- id: A142
  question: why cant the city buy that lot by the dog park
  kind: single
  memos: [MAR-014]
  facts: [delinquent]
- id: A143
  question: why did the hi-way 40 project cost more than planned
  kind: single
  memos: [FEB-014]
  facts: [asbestos]
- id: A144
  question: why do projects hit the planning commission right after the neighborhood board
  kind: single
  memos: [APR-001]
  facts: [deadline]
- id: A145
  question: why did the horse fence have to be rebid
  kind: single
  memos: [FEB-006]
  facts: [easement]
- id: A146
  question: why was ward 1 picked for the block grants
  kind: single
  memos: [JAN-011]
  facts: [code violations]
- id: A147
  question: how many people answered the lear survey
  kind: single
  memos: [MAR-012]
  facts: ['441']
- id: A148
  question: how many people came to the vintage meeting
  kind: single
  memos: [FEB-013]
  facts: ['105']
- id: A149
  question: who was picked to do the parks district study and what does it cost
  kind: single
  memos: [APR-007]
  facts: [PROS, '$223,550']
- id: A150
  question: what does a swim at the city pool cost
  kind: single
  memos: [FEB-001]
  facts: [$4]
- id: A151
  question: how can I report a problem at oxbow
  kind: single
  memos: [MAR-013]
  facts: [QR]
- id: A152
  question: do nonprofits have to register with the city now
  kind: single
  memos: [FEB-019]
  facts: [March 11]
- id: A153
  question: how will I know my evacuation zone
  kind: single
  memos: [FEB-012]
  facts: [Perimeter]
- id: A154
  question: how did the city's investments do last year
  kind: single
  memos: [FEB-017]
  facts: [6.09%]
- id: A155
  question: how many homeless camp cleanups were there in january and february
  kind: figure
  memos: [MAR-004, APR-002]
  facts: []
- id: A156
  question: how many fewer parking tickets were paid in february than back in august
  kind: figure
  memos: [JAN-003, APR-004]
  facts: ['3,230']
- id: A157
  question: what percent of the homeless arrests were felonies
  kind: figure
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  facts: []
- id: A158
  question: total calls answered by reno direct dec-march
  kind: figure
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  facts: []
- id: A159
  question: what was the slowest month for homeless citations
  kind: figure
  memos: [APR-002]
  facts: ['91']
- id: A160
  question: how many board seats were empty in april compared to january
  kind: figure
  memos: [JAN-002, APR-013]
  facts: ['44', '37']
- id: A161
  question: how many graffiti complaints in ward 1 over the four months
  kind: figure
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  facts: []
- id: A162
  question: how many abandoned car complaints citywide from december to march
  kind: figure
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  facts: ['3,398']
- id: A163
  question: how many parking appeals were heard this year
  kind: figure
  memos: [FEB-018, APR-004]
  facts: ['208']
- id: A164
  question: how much rent help went out in november and december combined
  kind: figure
  memos: [JAN-006]
  facts: ['$707,881.71']
- id: A165
  question: how many code enforcement requests came in during march
  kind: figure
  memos: [MAR-007, MAR-020, MAR-025]
  facts: []
- id: A166
  question: which department gets the most service requests
  kind: figure
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  facts: [Police]
- id: A167
  question: how many intern hours across both semesters
  kind: figure
  memos: [FEB-007]
  facts: ['240', '480']
- id: A168
  question: how many memos are there not counting the weekly reports
  kind: count
  memos: []
  facts: ['61']
  value: 61
- id: A169
  question: how many memos are about housing
  kind: count
  memos: []
  facts: ['4']
  value: 4
- id: A170
  question: how many memos did the city manager's office issue in january
  kind: count
  memos: []
  facts: ['9']
  value: 9
- id: A171
  question: how many different categories of memos are there
  kind: count
  memos: []
  facts: ['18']
  value: 18
- id: A172
  question: how many city walk reports do you have
  kind: count
  memos: []
  facts: ['4']
  value: 4
- id: A173
  question: how many memos were published on march 17
  kind: count
  memos: []
  facts: ['7']
  value: 7
- id: A174
  question: how many memos did public works write
  kind: count
  memos: []
  facts: ['4']
  value: 4
- id: A175
  question: what month had the fewest weekly reports
  kind: count
  memos: []
  facts: [February]
  value: February 2026
- id: A176
  question: what about january
  kind: followup
  after: how many illegal parking complaints were there in march
  memos: [MAR-016]
  facts: ['901']
- id: A177
  question: how many of those were felonies
  kind: followup
  after: how many arrests did the homeless team make in march
  memos: [APR-014]
  facts: ['18']
- id: A178
  question: and from Finance?
  kind: followup
  after: how many memos did parks and rec write
  memos: []
  facts: ['5']
- id: A179
  question: has that been fixed
  kind: followup
  after: whats wrong with the parking meters
  memos: [APR-004]
  facts: [end of March]
- id: A180
  question: who paid for it
  kind: followup
  after: tell me about the hi-way 40 motel
  memos: [FEB-014]
  facts: ['$2,000,000']
