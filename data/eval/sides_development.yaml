# Questions with two sides, and one-subject questions that only look so. Model-written and model-labelled.
- id: s001
  kind: cross
  question: Do the City Walks have anything to do with what people report to Reno Direct?
  sides:
  - [FEB-009, MAR-003, MAR-018, APR-015]
  - [JAN-015, MAR-016, MAR-017, APR-011]
  memos: [FEB-009, JAN-015]
  lead: [service request]
  answer: Yes, the City Walk memos say the walks respond to trends in the service requests that Reno Direct takes in.
  note: linked
- id: s002
  kind: cross
  question: are parking tickets part of why fine revenue is up in the quarterly financials
  sides:
  - [JAN-003, FEB-018, APR-004]
  - [FEB-016]
  memos: [JAN-003, FEB-016]
  lead: [parking ticket, '30.1 | 2,322,365 | 2.3 million | higher']
  answer: Yes, the second-quarter report credits parking tickets and late business license penalties for fines rising 30.1%, and the parking memos show $530,534.89 collected from June 20 through December.
  note: linked
- id: s003
  kind: cross
  question: Is Waste Management involved with the homeless camp cleanups in any way, or do they just do our trash contract?
  sides:
  - [MAR-004]
  - [MAR-009, MAR-008, FEB-011]
  memos: [MAR-004, MAR-009]
  lead: ['53,141']
  answer: Besides holding the trash franchise, the company gave $53,141 for Clean and Safe maintenance, which Council approved January 14.
  note: linked
- id: s004
  kind: cross
  question: park partners signs + reno direct, same system?
  sides:
  - [MAR-013]
  - [JAN-015, MAR-016, MAR-017, APR-011]
  memos: [MAR-013, JAN-015]
  lead: [QR]
  answer: Yes, the QR code on the Park Partners signs will route reports to Reno Direct, the City's customer service center.
  note: linked
- id: s005
  kind: cross
  question: Why would replacing the payroll software matter for union bargaining? I saw the city is also hiring a labor negotiator.
  sides:
  - [MAR-005]
  - [FEB-004]
  memos: [MAR-005, FEB-004]
  lead: [labor negotiation, cost]
  answer: The ERP memo says the present system is poor at costing labor negotiations, while a separate memo carries a negotiator agreement capped at $100,000.
  note: linked
- id: s006
  kind: cross
  question: what's the tie between the high school interns and the Clean and Safe team
  sides:
  - [FEB-007]
  - [FEB-008, MAR-004, APR-002, APR-014]
  memos: [FEB-007, FEB-008]
  lead: [spring | host | participat | placed]
  answer: Clean and Safe is one of the divisions hosting school district interns in spring 2026.
  note: linked
- id: s007
  kind: cross
  question: Does the homeless outreach team ever get people into the rental and deposit assistance program?
  sides:
  - [FEB-008]
  - [JAN-006]
  memos: [FEB-008, JAN-006]
  lead: [approved | couple]
  answer: Yes, the December outreach log records a couple being told they were approved for that aid, a program that helped 141 households that month.
  note: linked
- id: s008
  kind: cross
  question: Love Your Block and code enforcement -- how do those two fit together
  sides:
  - [JAN-011]
  - [MAR-002, FEB-019]
  memos: [JAN-011, MAR-002]
  lead: [Ward 1, violation]
  answer: Ward 1 was picked with Code Enforcement because of its many residential violations, which Code Enforcement otherwise handles through notices and rising fines.
  note: linked
- id: s009
  kind: cross
  question: Is the purified water project in the sewer fee study the same one the quarterly financial report says is running late?
  sides:
  - [APR-009]
  - [FEB-016]
  memos: [APR-009, FEB-016]
  lead: [purified water | APWF, mid-2026 | delay]
  answer: 'Both discuss the advanced purified water project: the financial report puts its delayed start at mid-2026 and the fee study moves 70% of its cost to connection fees.'
  note: linked
- id: s010
  kind: cross
  question: Did the Vintage at the Crossings complaints end up involving Reno Direct at all
  sides:
  - [FEB-013, APR-008]
  - [JAN-015, MAR-016, MAR-017, APR-011]
  memos: [FEB-013, JAN-015]
  lead: [service request]
  answer: Yes, Reno Direct staff attended the February 10 meeting, and on March 3 staff showed a resident how to file service requests through it.
  note: linked
- id: s011
  kind: cross
  question: 'litter on I-80: any connection to the company with the city''s garbage franchise?'
  sides:
  - [APR-006]
  - [MAR-009, MAR-008, FEB-011]
  memos: [APR-006, MAR-009]
  lead: [Waste Management, unsecured | secure | landfill]
  answer: Waste Management can turn away unsecured loads at Lockwood Landfill, has agreed to track them and put a reminder in its bills.
  note: linked
- id: s012
  kind: cross
  question: I keep mixing up City Walks and the Clean & Safe homeless reports. Are they one program?
  sides:
  - [FEB-009, MAR-003, MAR-018, APR-015]
  - [FEB-008, MAR-004, APR-002, APR-014]
  memos: [FEB-009, FEB-008]
  lead: [coordinat]
  answer: They are reported separately, but Clean and Safe coordinates the City Walks.
  note: linked
- id: s013
  kind: cross
  question: Hi-Way 40 motel and the affordable housing fee waivers, are these paid out of the same pot?
  sides:
  - [FEB-014]
  - [FEB-015]
  memos: [FEB-014, FEB-015]
  lead: [Attainable Housing Account | NAHA]
  answer: Both won Nevada Attainable Housing Account awards on February 5, $1,479,476 for the motel and $1,248,579 for waived fees.
  note: shared
- id: s014
  kind: cross
  question: What could a horse fence and a motel rehab possibly have in common
  sides:
  - [FEB-006]
  - [FEB-014]
  memos: [FEB-006, FEB-014]
  lead: [SLFRF | Fiscal Recovery]
  answer: Both drew on SLFRF recovery money, $537,211 for the fence and $2.35 million for Hi-Way 40.
  note: shared
- id: s015
  kind: cross
  question: Is the tree cutting at the Lear part of the theater restoration plan?
  sides:
  - [FEB-002]
  - [MAR-012]
  memos: [FEB-002, MAR-012]
  lead: [declin | dieback | safety | health, Lear]
  answer: They share the site, but the two lindens are coming out because of poor health and safety risk, and neither memo ties that to the building plans.
  note: shared
- id: s016
  kind: cross
  question: was Park Partners started because of the january vandalism
  sides:
  - [MAR-013]
  - [JAN-005]
  memos: [MAR-013, JAN-005]
  lead: [Oxbow]
  answer: No memo says so; Oxbow is both a pilot site and a park whose gate was rammed on January 1.
  note: shared
- id: s017
  kind: cross
  question: Any overlap between the master plan amendment and the state reimbursement for waived housing fees?
  sides:
  - [MAR-024]
  - [FEB-015]
  memos: [MAR-024, FEB-015]
  lead: [AB 540 | Assembly Bill 540 | AB540]
  answer: Both stem from Assembly Bill 540, which redefined affordable housing and created the account paying the reimbursement.
  note: shared
- id: s018
  kind: cross
  question: trego battery project / wild horse fencing - related??
  sides:
  - [MAR-011]
  - [FEB-006]
  memos: [MAR-011, FEB-006]
  lead: [horse, Mira Loma | feral]
  answer: 'No memo joins the projects, though both involve horses and the Mira Loma name: the battery review weighed feral horse management and the fence starts at Mira Loma Drive.'
  note: shared
- id: s019
  kind: cross
  question: Does the Redevelopment Agency have a hand in both the Lear and the park district study?
  sides:
  - [MAR-012]
  - [APR-007]
  memos: [MAR-012, APR-007]
  lead: ['60,000']
  answer: It put $60,000 toward the parks plan, while its part in Lear stabilization is only a recommended possibility.
  note: shared
- id: s020
  kind: cross
  question: Is the county evacuation study tied to the brush clearing in the landscape maintenance districts?
  sides:
  - [FEB-012]
  - [MAR-021]
  memos: [FEB-012, MAR-021]
  lead: [wildfire]
  answer: They are separate efforts that both address wildfire and involve Reno Fire and Parks.
  note: shared
- id: s021
  kind: cross
  question: Do the police town halls have any relation to the development timelines memo? Both mention NABs I think
  sides:
  - [JAN-012]
  - [APR-001]
  memos: [JAN-012, APR-001]
  lead: [Neighborhood Advisory Board | NAB]
  answer: They share only the neighborhood boards, which will get yearly police presentations and also hear development applications.
  note: shared
- id: s022
  kind: cross
  question: dog park parcel on Lakeside and the Park Partners pilot, any link
  sides:
  - [MAR-014]
  - [MAR-013]
  memos: [MAR-014, MAR-013]
  lead: [Virginia Lake]
  answer: The parcel adjoins Virginia Lake Dog Park and Virginia Lake Park is a possible future pilot site, but no memo joins the two.
  note: shared
- id: s023
  kind: cross
  question: Are the Lear linden removals happening under the rewritten tree code?
  sides:
  - [FEB-002]
  - [MAR-022]
  memos: [FEB-002, MAR-022]
  lead: [Urban Forest | not yet | not been adopted | draft]
  answer: No memo says so; the Urban Forester figures in both, but the code rewrite had not been adopted and the removals rest on a risk assessment.
  note: shared
- id: s024
  kind: cross
  question: What connects the Seniors EngAGED classes with the Vintage at the Crossings meeting?
  sides:
  - [JAN-008, APR-010]
  - [FEB-013, APR-008]
  memos: [JAN-008, FEB-013]
  lead: [Senior Engagement Coordinator | Community Engagement | seniors]
  answer: Both serve seniors and are handled by Community Engagement and Services and its Senior Engagement Coordinator.
  note: shared
- id: s025
  kind: cross
  question: Did the battery storage permit and the master plan changes go to the same body?
  sides:
  - [MAR-011]
  - [MAR-024]
  memos: [MAR-011, MAR-024]
  lead: [Planning Commission]
  answer: Yes, the Planning Commission approved the battery permit March 4 and was due to hear the plan amendment April 1.
  note: shared
- id: s026
  kind: cross
  question: 'federal earmarks and sewer connection fee analysis: is there a facility that shows up in both'
  sides:
  - [FEB-005]
  - [APR-009]
  memos: [FEB-005, APR-009]
  lead: [Truckee Meadows Water Reclamation | TMWRF]
  answer: Yes, the Truckee Meadows Water Reclamation Facility, for which Sparks won $3,773,000 for backup power and where Reno has 6.1 MGD of capacity left.
  note: shared
- id: s027
  kind: cross
  question: Is RTC, the agency doing all the road projects, also mixed up in the horse fence?
  sides:
  - [JAN-009]
  - [FEB-006]
  memos: [JAN-009, FEB-006]
  lead: ['40,000']
  answer: Yes, apart from its road agreements RTC is listed for a $40,000 reimbursement toward Phase 2 of the fence.
  note: shared
- id: s028
  kind: cross
  question: Is the senior line dancing funded by the same covid relief money as Hi-Way 40?
  sides:
  - [JAN-008, APR-010]
  - [FEB-014]
  memos: [JAN-008, FEB-014]
  lead: [ARPA | American Rescue, SLFRF | Fiscal Recovery]
  answer: The senior program uses ARPA funds and Hi-Way 40 got Coronavirus fiscal recovery funds (SLFRF), both pandemic aid, though no memo joins them.
  note: shared
- id: s029
  kind: cross
  question: Is the Hexagon dispatch upgrade connected to the Lear Theater?
  sides:
  - [MAR-010]
  - [MAR-012, FEB-002]
  memos: [MAR-010, MAR-012]
  lead: [no memo | nothing in common | not link]
  answer: No memo links the dispatch software project with the Lear.
  note: unrelated
- id: s030
  kind: cross
  question: airport board appointments have anything to do w/ the linden trees being cut?
  sides:
  - [MAR-015]
  - [FEB-002]
  memos: [MAR-015, FEB-002]
  lead: [no memo | nothing in common | not link]
  answer: No memo links the two airport board seats with the tree removals.
  note: unrelated
- id: s031
  kind: cross
  question: A neighbor swears the horse fence is tied to the city's new ERP software. True?
  sides:
  - [FEB-006]
  - [MAR-005]
  memos: [FEB-006, MAR-005]
  lead: [no memo | nothing in common | not link]
  answer: No memo links the fence with the ERP replacement.
  note: unrelated
- id: s032
  kind: cross
  question: relationship between parking meter batteries and the Trego battery storage facility
  sides:
  - [JAN-003, FEB-018, APR-004]
  - [MAR-011]
  memos: [JAN-003, MAR-011]
  lead: [no memo | nothing in common | not link]
  answer: No memo links the meter repairs with the grid storage project.
  note: unrelated
- id: s033
  kind: cross
  question: Could the Lakeside Drive parcel and the labor negotiations contract be related?
  sides:
  - [MAR-014]
  - [FEB-004]
  memos: [MAR-014, FEB-004]
  lead: [no memo | nothing in common | not link]
  answer: No memo links the lapsed land acquisition with the negotiator agreement.
  note: unrelated
- id: s034
  kind: cross
  question: Where does the sewer connection fee study intersect with the senior art classes, if anywhere
  sides:
  - [APR-009]
  - [JAN-008, APR-010]
  memos: [APR-009, JAN-008]
  lead: [no memo | nothing in common | not link]
  answer: No memo links sewer connection fees with the senior classes.
  note: unrelated
- id: s035
  kind: cross
  question: love your block hexagon connection
  sides:
  - [JAN-011]
  - [MAR-010]
  memos: [JAN-011, MAR-010]
  lead: [no memo | nothing in common | not link]
  answer: No memo links the Ward 1 grants with the dispatch system.
  note: unrelated
- id: s036
  kind: cross
  question: 'For a story: is there a thread running from the Hi-Way 40 project to the tree and shrub code rewrite?'
  sides:
  - [FEB-014]
  - [MAR-022]
  memos: [FEB-014, MAR-022]
  lead: [no memo | nothing in common | not link]
  answer: No memo links the supportive housing project with the tree code.
  note: unrelated
- id: s037
  kind: cross
  question: does the school district intern program have something to do with unsecured truck loads on the freeway
  sides:
  - [FEB-007]
  - [APR-006]
  memos: [FEB-007, APR-006]
  lead: [no memo | nothing in common | not link]
  answer: No memo links the interns with roadway debris.
  note: unrelated
- id: s038
  kind: cross
  question: Popular Annual Financial Report and the evacuation zones study - do they go together?
  sides:
  - [FEB-003]
  - [FEB-012]
  memos: [FEB-003, FEB-012]
  lead: [no memo | nothing in common | not link]
  answer: No memo links the financial report submission with the evacuation study.
  note: unrelated
- id: s039
  kind: cross
  question: Was the park vandalism behind the resignations from the airport authority board?
  sides:
  - [JAN-005]
  - [MAR-015]
  memos: [JAN-005, MAR-015]
  lead: [no memo | nothing in common | not link]
  answer: No memo links the vandalism with the resignations, for which no reason is given.
  note: unrelated
- id: s040
  kind: cross
  question: Will the Waste Management rate hike hit mobile home parks under the billing options council asked about?
  sides:
  - [MAR-009]
  - [FEB-011]
  memos: [MAR-009, FEB-011]
  lead: [5.27 | 14% | April 1, residential | commercial]
  answer: Mobile home communities pay commercial or residential franchise rates, both of which rise April 1 with a 5.27% index adjustment and a 14% franchise fee.
  note: affect
- id: s041
  kind: cross
  question: do the affordable housing fee waivers mean sewer hookup fees have to go up
  sides:
  - [FEB-015]
  - [APR-009]
  memos: [FEB-015, APR-009]
  lead: [sufficient | no additional | no increase | CPI | inflation]
  answer: The sewer fund absorbed waived fees, but the April study finds connection fees sufficient with only inflation adjustments and does not discuss the waivers.
  note: affect
- id: s042
  kind: cross
  question: How might empty seats on the neighborhood boards affect development reviews?
  sides:
  - [APR-013, JAN-002]
  - [APR-001]
  memos: [APR-013, APR-001]
  lead: [quorum | waive]
  answer: Every ward board had vacancies, and if a meeting fails for lack of quorum the board review is waived, though no memo says vacancies have caused that.
  note: affect
- id: s043
  kind: cross
  question: Could vacancies on the Urban Forestry Commission slow the tree ordinance down?
  sides:
  - [APR-013]
  - [MAR-022]
  memos: [APR-013, MAR-022]
  lead: [four | 4 vacan | 4 open | 4 seats]
  answer: The commission had four vacancies on April 1 and must still recommend the ordinance, but no memo says this will delay it.
  note: affect
- id: s044
  kind: cross
  question: Are rising rents pushing up what the city spends on rental assistance?
  sides:
  - [JAN-014, MAR-001, MAR-023]
  - [JAN-006]
  memos: [JAN-014, JAN-006]
  lead: ['354,481 | 354,482 | 354,000', '1,745 | 1,757 | 1,769 | rent']
  answer: Average rent climbed to $1,769 and December aid was $354,481.96, but no memo says one drove the other.
  note: affect
- id: s045
  kind: cross
  question: what does the higher garbage franchise fee mean for the general fund, weren't franchise fees down?
  sides:
  - [MAR-009]
  - [FEB-016]
  memos: [MAR-009, FEB-016]
  lead: [14% | 14 percent, '23.8 | 9,767,427 | 9.8 million']
  answer: The fee goes from 8% to 14% on April 1, after franchise revenue ran 23.8% lower through December; neither memo estimates the added money.
  note: affect
- id: s046
  kind: cross
  question: Do the legal review deadlines apply to the Trego battery annexation?
  sides:
  - [APR-001]
  - [MAR-011]
  memos: [APR-001, MAR-011]
  lead: [90 days | 90-day, April 22]
  answer: Annexations carry a 90-day review timeline and go to Council, which was scheduled to take up Trego's on April 22.
  note: affect
- id: s047
  kind: cross
  question: will the new daily code citations be used on Vintage at the Crossings
  sides:
  - [MAR-002]
  - [FEB-013, APR-008]
  memos: [MAR-002, FEB-013]
  lead: [abandoned]
  answer: Daily citations cover abandoned nuisance commercial properties, and no memo applies them to the occupied senior complex.
  note: affect
- id: s048
  kind: cross
  question: With terms ending on the Historical Resources Commission, what happens to the Lear recommendations?
  sides:
  - [APR-013]
  - [MAR-012]
  memos: [APR-013, MAR-012]
  lead: [April 30 | three]
  answer: Three commission terms end April 30, but its Lear recommendations were already forwarded for April 8 and no memo says the turnover affects them.
  note: affect
- id: s049
  kind: cross
  question: does tourism being up do anything for the room tax in the city's quarterly numbers
  sides:
  - [MAR-023, JAN-014, MAR-001]
  - [FEB-016]
  memos: [MAR-023, FEB-016]
  lead: [flat]
  answer: Visitor counts were up on the year, but the quarterly report describes room tax as relatively flat over the years.
  note: affect
- id: s050
  kind: cross
  question: Will the Geiger Grade realignment interfere with the horse fence?
  sides:
  - [JAN-009]
  - [FEB-006]
  memos: [JAN-009, FEB-006]
  lead: [Toll Road | 2027]
  answer: Both reach Toll Road, with the realignment due to start in 2027, but no memo describes a conflict.
  note: affect
- id: s051
  kind: cross
  question: Does the pending property maintenance code update change the fines code enforcement hands out?
  sides:
  - [FEB-019]
  - [MAR-002]
  memos: [FEB-019, MAR-002]
  lead: [2024 | $100]
  answer: The update would adopt the 2024 model code, and no memo says it alters the $100, $250, $500 and $1,000 citation ladder.
  note: affect
- id: s052
  kind: cross
  question: Which costs more, stabilizing the Lear or phase 2 of the horse fence?
  sides:
  - [MAR-012]
  - [FEB-006]
  memos: [MAR-012, FEB-006]
  lead: [1.6 million, '789,328 | 702,354']
  answer: Lear stabilization, at about $1.6 million against $789,328 for Phase 2.
  note: compare
- id: s053
  kind: cross
  question: evelyn mount federal money vs the state award for hi-way 40, which is bigger
  sides:
  - [FEB-005]
  - [FEB-014]
  memos: [FEB-005, FEB-014]
  lead: ['3,000,000 | 3 million', '1,479,476 | 1.48 million | 1.5 million']
  answer: Evelyn Mount's $3,000,000 is about double the $1,479,476 for Hi-Way 40.
  note: compare
- id: s054
  kind: cross
  question: Did more people turn out for the Lear meeting or the one at Vintage at the Crossings?
  sides:
  - [MAR-012]
  - [FEB-013]
  memos: [MAR-012, FEB-013]
  lead: [125 | 180, '105']
  answer: The Lear meeting, with 125 in the room and 55 online against 105.
  note: compare
- id: s055
  kind: cross
  question: 'Park district survey versus Lear survey: response counts please'
  sides:
  - [APR-007]
  - [MAR-012]
  memos: [APR-007, MAR-012]
  lead: ['748', '441']
  answer: The parks survey collected 748 responses and the Lear survey 441.
  note: compare
- id: s056
  kind: cross
  question: Is the city paying more for the parks consultant or the labor negotiator?
  sides:
  - [APR-007]
  - [FEB-004]
  memos: [APR-007, FEB-004]
  lead: ['223,550', '100,000']
  answer: The parks contract is larger, $223,550 against a $100,000 cap, though $160,000 of it is offset by contributions.
  note: compare
- id: s057
  kind: cross
  question: In December did Reno take in more from parking tickets than it gave out in rent help?
  sides:
  - [JAN-003]
  - [JAN-006]
  memos: [JAN-003, JAN-006]
  lead: ['55,975 | 55,976', '354,481 | 354,482']
  answer: No, tickets brought $55,975.81 while rental aid cost $354,481.96.
  note: compare
- id: s058
  kind: cross
  question: Stack the Sierra Street bridge replacement up against turning the Lear into a performing arts venue, cost-wise.
  sides:
  - [JAN-009]
  - [MAR-012]
  memos: [JAN-009, MAR-012]
  lead: ['29,000,000 | 29 million', 22 million]
  answer: The bridge is estimated at $29 million and the venue at about $22 million.
  note: compare
- id: s059
  kind: cross
  question: 'whats larger: Trego''s general fund revenue or Reno''s FY26 federal earmarks'
  sides:
  - [MAR-011]
  - [FEB-005]
  memos: [MAR-011, FEB-005]
  lead: ['4.2 million | 4,200,000']
  answer: Both are $4.2 million, but Trego's is an estimate spread over 20 years.
  note: compare
- id: s060
  kind: cross
  question: Who hauled off more trash in March, the City Walks or the Clean and Safe team overall?
  sides:
  - [APR-015]
  - [APR-014]
  memos: [APR-015, APR-014]
  lead: ['164', '19']
  answer: Clean and Safe reported 164 yards against 19 on the City Walks.
  note: compare
- id: s061
  kind: cross
  question: How does the garbage price index increase compare with how fast apartment rents are going up?
  sides:
  - [MAR-009, MAR-008]
  - [MAR-023, MAR-001, JAN-014]
  memos: [MAR-009, MAR-023]
  lead: ['5.27', 8.4 | 6.6 | 6.5]
  answer: The garbage index rose 5.27%, below the latest 8.4% yearly rise in rent.
  note: compare
- id: s062
  kind: cross
  question: Which wraps up first, the parks service plan or the Seniors EngAGED funding?
  sides:
  - [APR-007]
  - [JAN-008, APR-010]
  memos: [APR-007, JAN-008]
  lead: [August, December]
  answer: The parks plan, due by August 2026, while senior funding runs to the end of December 2026.
  note: compare
- id: s063
  kind: cross
  question: Hi-Way 40 units compared to the number of affordable units that got fee waivers in FY25
  sides:
  - [FEB-014]
  - [FEB-015]
  memos: [FEB-014, FEB-015]
  lead: ['28', '703']
  answer: Hi-Way 40 has 28 units against 703 in the two fee-waiver developments.
  note: compare
- id: s064
  kind: cross
  question: I'm 74 and on a fixed income. What's changing for me with trash bills and the free senior activities?
  sides:
  - [MAR-009]
  - [JAN-008, APR-010]
  memos: [MAR-009, JAN-008]
  lead: [20.70 | 17.36, December]
  answer: The senior cart rate goes from $18.38 to $20.70 on April 1, and funding for the free programs ends in December 2026.
  note: group
- id: s065
  kind: cross
  question: ward 1 resident here, what grants can we get and when do the police come do a town hall
  sides:
  - [JAN-011]
  - [JAN-012]
  memos: [JAN-011, JAN-012]
  lead: [Love Your Block | CommUNITY, February 12 | North Beat | Central Beat]
  answer: Love Your Block offers two Ward 1 grant rounds, and the ward falls in the North and Central beats, with the first town hall February 12.
  note: group
- id: s066
  kind: cross
  question: What should a Reno business owner watch for on licensing ordinances and on dumpster prices?
  sides:
  - [FEB-019]
  - [MAR-009]
  memos: [FEB-019, MAR-009]
  lead: [alcohol | nonprofit, April 1 | 5.27 | 222.71]
  answer: Nonprofit and alcohol rules were tentatively due back in March and May, and commercial trash rates rise April 1.
  note: group
- id: s067
  kind: cross
  question: What's happened at Teglia's Paradise Park, and is it getting the volunteer program?
  sides:
  - [JAN-005]
  - [MAR-013]
  memos: [JAN-005, MAR-013]
  lead: [fire | burn, expand | successful | future]
  answer: A restroom stall was found burned January 3, and the park may join Park Partners if the pilot succeeds.
  note: group
- id: s068
  kind: cross
  question: 'For homebuilders: what''s new on sewer hookup charges and how long do project reviews take?'
  sides:
  - [APR-009]
  - [APR-001]
  memos: [APR-009, APR-001]
  lead: [sufficient | CPI | inflation, 65 | 60 | 30]
  answer: No connection fee rise beyond inflation is recommended, and fixed review timelines run from 30 to 90 days.
  note: group
- id: s069
  kind: cross
  question: What is being done for homeless people, both on the street and in new housing?
  sides:
  - [APR-014, FEB-008, MAR-004, APR-002]
  - [FEB-014]
  memos: [APR-014, FEB-014]
  lead: ['28', outreach | Clean and Safe]
  answer: Clean and Safe does street outreach, with 41 interactions in March, and Hi-Way 40 is to add 28 supportive units.
  note: group
- id: s070
  kind: cross
  question: north valleys - any road widening coming, and is there sewer capacity out in Stead for more homes
  sides:
  - [JAN-009]
  - [APR-009]
  memos: [JAN-009, APR-009]
  lead: [Military | Moya | Buck | Lemmon | North Virginia, '11,515 | 1.9']
  answer: Buck Drive and Military Road work is slated for 2026 and Moya for 2027, and the Stead plant has room for about 11,515 homes.
  note: group
- id: s071
  kind: cross
  question: What's in it for young people, between the internships and the Youth City Council openings?
  sides:
  - [FEB-007]
  - [APR-013, JAN-002]
  memos: [FEB-007, APR-013]
  lead: [eight | 8 students | 8 interns, no current vacanc | no vacanc | three | none | filled]
  answer: Eight students are interning this spring, and the Youth City Council went from three openings in January to none in April.
  note: group
- id: s072
  kind: cross
  question: As a city employee what should I know about frozen jobs and the payroll system?
  sides:
  - [JAN-010]
  - [MAR-005]
  memos: [JAN-010, MAR-005]
  lead: [frozen, end-of-life | end of life]
  answer: About 20 positions were frozen at adoption and eight more in the reduction in force, and the payroll system is nearing end of life.
  note: group
- id: s073
  kind: cross
  question: Were there fewer homeless-related arrests in March than back in December?
  sides:
  - [FEB-008]
  - [APR-014]
  memos: [FEB-008, APR-014]
  lead: ['96', '127']
  answer: Yes, 96 in March against 127 in December.
  note: periods
- id: s074
  kind: cross
  question: reno direct new requests march vs january up or down
  sides:
  - [MAR-016]
  - [APR-011]
  memos: [MAR-016, APR-011]
  lead: ['2,978', '2,760']
  answer: Up, from 2,760 in January to 2,978 in March.
  note: periods
- id: s075
  kind: cross
  question: Did City Walks reach more people in February than the month before?
  sides:
  - [MAR-003]
  - [MAR-018]
  memos: [MAR-003, MAR-018]
  lead: ['74', '36']
  answer: Yes, 74 contacts against 36.
  note: periods
- id: s076
  kind: cross
  question: Has attendance at the senior programs dropped since last fall?
  sides:
  - [JAN-008]
  - [APR-010]
  memos: [JAN-008, APR-010]
  lead: ['1,256', '1,720']
  answer: The total fell from 1,720 to 1,256, though the earlier report covers four months and the later three.
  note: periods
- id: s077
  kind: cross
  question: Were more parking tickets paid in February than in December?
  sides:
  - [JAN-003]
  - [APR-004]
  memos: [JAN-003, APR-004]
  lead: ['1,206', '1,260']
  answer: No, 1,206 in February against 1,260 in December.
  note: periods
- id: s078
  kind: cross
  question: clean and safe citations, feb compared w jan
  sides:
  - [MAR-004]
  - [APR-002]
  memos: [MAR-004, APR-002]
  lead: ['91', '151']
  answer: Citations fell from 151 in January to 91 in February.
  note: periods
- id: s079
  kind: cross
  question: Does the Charter Committee have as many empty seats now as it did in January?
  sides:
  - [JAN-002]
  - [APR-013]
  memos: [JAN-002, APR-013]
  lead: [nine | 9, one | 1]
  answer: No, vacancies fell from nine to one.
  note: periods
- id: s080
  kind: cross
  question: Did Reno get more visitors in January than it did in November?
  sides:
  - [JAN-014]
  - [MAR-023]
  memos: [JAN-014, MAR-023]
  lead: ['307,686', '276,013']
  answer: Yes, 307,686 in January against 276,013 in November.
  note: periods
- id: s101
  kind: single
  question: What's the difference between phase 1 and phase 2 of the horse fence?
  memos: [FEB-006]
  lead: [Kenneth Way, Toll Road]
- id: s102
  kind: single
  question: How much are the first and second code enforcement citations?
  memos: [MAR-002]
  lead: ['100', '250']
- id: s103
  kind: single
  question: when and where is the first police town hall
  memos: [JAN-012]
  lead: [February 12, North Valleys High School]
- id: s104
  kind: single
  question: Did the city buy the Lakeside Drive parcel or not?
  memos: [MAR-014]
  lead: [redeem | paid | paying]
- id: s105
  kind: single
  question: How does the April rate increase affect a 96 gallon trash cart?
  memos: [MAR-009]
  lead: ['28.38']
- id: s106
  kind: single
  question: December rental assistance compared to November
  memos: [JAN-006]
  lead: ['354,481 | 354,482', '353,399 | 353,400 | 1%']
- id: s107
  kind: single
  question: What risks are related to keeping the old ERP system?
  memos: [MAR-005]
  lead: [payroll | compliance | outage]
- id: s108
  kind: single
  question: Is the Hexagon go-live on schedule or delayed?
  memos: [MAR-010]
  lead: [on schedule | late summer | early fall]
- id: s109
  kind: single
  question: How is APWF cost split between user fees and connection fees?
  memos: [APR-009]
  lead: ['30', '70']
- id: s110
  kind: single
  question: which parks were affected by the vandalism and graffiti in january
  memos: [JAN-005]
  lead: [Oxbow, Double Diamond | Idlewild | Paradise]
- id: s111
  kind: single
  question: Why are the two lindens coming down, and by when?
  memos: [FEB-002]
  lead: [April, dieback | declin | safety | health]
- id: s112
  kind: single
  question: How many people attended the Lear meeting in person and online?
  memos: [MAR-012]
  lead: ['125', '55']
- id: s113
  kind: single
  question: What will the Trego battery system be connected to?
  memos: [MAR-011]
  lead: [Mira Loma]
- id: s114
  kind: single
  question: Can mobile home parks choose between one bill and individual bills?
  memos: [FEB-011]
  lead: [three | option | yes]
- id: s115
  kind: single
  question: What is the agreement between the City and PROS Consulting for?
  memos: [APR-007]
  lead: [Service Plan | park district]
- id: s116
  kind: single
  question: trees and shrubs code update status
  memos: [MAR-022]
  lead: [April | outreach | briefing]
- id: s117
  kind: single
  question: How many citations related to unsecured loads have been written?
  memos: [APR-006]
  lead: ['75']
- id: s118
  kind: single
  question: Which ward is Love Your Block in this year and when do applications open?
  memos: [JAN-011]
  lead: [Ward 1, February 13]
- id: s119
  kind: single
  question: How many interns were there in the fall versus the spring?
  memos: [FEB-007]
  lead: [four | 4, eight | 8]
- id: s120
  kind: single
  question: Did asbestos affect the Hi-Way 40 rehab?
  memos: [FEB-014]
  lead: [abatement]
- id: s121
  kind: single
  question: How much space is needed between plants and fences in the LMD areas?
  memos: [MAR-021]
  lead: [five | 5]
- id: s122
  kind: single
  question: 'airport board: how many seats and how many applicants'
  memos: [MAR-015]
  lead: [two | 2, '34']
- id: s123
  kind: single
  question: Who decides a conditional use permit, Council or the Planning Commission?
  memos: [APR-001]
  lead: [Planning Commission]
- id: s124
  kind: single
  question: How much did the police Real Time Information Center get compared with what was requested?
  memos: [FEB-005]
  lead: ['1,200,000 | 1.2 million']
- id: s125
  kind: single
  question: Is there a link or QR code for reporting problems under Park Partners?
  memos: [MAR-013]
  lead: [QR, Reno Direct]
