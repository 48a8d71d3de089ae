- id: t001
  kind: cross
  question: Is there any overlap between the police town halls memo and the one on development project timelines?
  sides:
  - [JAN-012]
  - [APR-001]
  memos: [JAN-012, APR-001]
  lead: [Neighborhood Advisory Board | NABs | NAB meeting]
  answer: Only the Neighborhood Advisory Boards, where police will present yearly and development projects are heard.
  note: shared
- id: t002
  kind: cross
  question: Will the Trego batteries affect the wild horses the city is fencing off?
  sides:
  - [MAR-011]
  - [FEB-006]
  memos: [MAR-011, FEB-006]
  lead: [feral horse | horse management]
  answer: Planning commissioners weighed feral horse management before approving Trego, but no memo describes an effect on the fence project.
  note: affect
- id: t003
  kind: cross
  question: Any relationship between the master plan amendment and the state reimbursing Reno for waived housing fees?
  sides:
  - [MAR-024]
  - [FEB-015]
  memos: [MAR-024, FEB-015]
  lead: [AB 540 | AB540 | Assembly Bill 540]
  answer: Both trace to Assembly Bill 540, which redefined affordable housing and set up the reimbursement account, but they are separate actions.
  note: shared
- id: t004
  kind: cross
  question: Is there a connection between the parking meter repairs and Hi-Way 40?
  sides:
  - [APR-004, FEB-018, JAN-003]
  - [FEB-014]
  memos: [APR-004, FEB-014]
  lead: [no memo | nothing in common | not link | no link | no connection | neither memo]
  answer: No memo links meter repairs with the supportive housing project.
  note: unrelated
- id: t005
  kind: cross
  question: clean and safe arrests in February - more or fewer than December?
  sides:
  - [APR-002]
  - [FEB-008]
  memos: [APR-002, FEB-008]
  lead: ['80', '127']
  answer: 'Fewer: 80 in February against 127 in December.'
  note: periods
- id: t006
  kind: cross
  question: I live off Toll Road near Geiger Grade. What's coming out here with roads and the horses?
  sides:
  - [JAN-009]
  - [FEB-006]
  memos: [JAN-009, FEB-006]
  lead: [realign | 2027, Kenneth Way | Phase 2 | South Phase | second phase]
  answer: The Geiger Grade realignment is slated to start in 2027, and staff recommended a contract to extend the horse fence from Kenneth Way to Toll Road.
  note: group
- id: t007
  kind: cross
  question: Which costs more, stabilizing the Lear or phase 2 of the horse fence?
  sides:
  - [MAR-012]
  - [FEB-006]
  memos: [MAR-012, FEB-006]
  lead: ['1.6 million | $1.6M | 1,600,000', '789,328 | 702,354 | 686,335']
  answer: The Lear, at about $1.6 million against $789,328 for the fence's second phase.
  note: compare
- id: t008
  kind: cross
  question: Is the RTC, the one doing all the road projects, also involved in the wild horse fence?
  sides:
  - [JAN-009]
  - [FEB-006]
  memos: [JAN-009, FEB-006]
  lead: ['40,000 | $40K']
  answer: 'Yes: the RTC is listed for a $40,000 reimbursement toward Phase 2 of the fence.'
  note: linked
- id: t009
  kind: cross
  question: Are the two lindens being cut down part of the Lear Theater restoration plan?
  sides:
  - [FEB-002]
  - [MAR-012]
  memos: [FEB-002, MAR-012]
  lead: [safety | dieback | declin | branch failure | poor condition]
  answer: 'They share only the site: the lindens are going because they are declining and pose a safety risk, and the building memo does not mention them.'
  note: shared
- id: t010
  kind: cross
  question: parks district survey vs Lear survey, which got more responses
  sides:
  - [APR-007]
  - [MAR-012]
  memos: [APR-007, MAR-012]
  lead: ['748', '441']
  answer: The parks survey, with 748 responses to the Lear's 441.
  note: compare
- id: t011
  kind: cross
  question: Are the federal earmarks linked to the sewer connection fee study?
  sides:
  - [FEB-005]
  - [APR-009]
  memos: [FEB-005, APR-009]
  lead: [Truckee Meadows Water Reclamation | TMWRF]
  answer: They share only the Truckee Meadows Water Reclamation Facility, for which Sparks won $3,773,000 for backup power and whose capacity the fee study measures.
  note: shared
- id: t012
  kind: cross
  question: What's the link between the Lear Theater plans and the Historical Resources Commission seats that are coming open?
  sides:
  - [MAR-012]
  - [APR-013]
  memos: [MAR-012, APR-013]
  lead: [recommend | advis | April 30]
  answer: The commission sent Council five advisory recommendations on the Lear, and three of its members' terms end April 30, 2026.
  note: linked
- id: t013
  kind: cross
  question: How is the Popular Annual Financial Report connected to the unsecured truck loads problem?
  sides:
  - [FEB-003]
  - [APR-006]
  memos: [FEB-003, APR-006]
  lead: [no memo | nothing in common | not link | no link | no connection | neither memo]
  answer: No memo links the public financial summary with roadway debris.
  note: unrelated
- id: t014
  kind: cross
  question: If my ward's NAB has so many empty seats it can't get a quorum, does that hold up development projects?
  sides:
  - [APR-013, JAN-002]
  - [APR-001]
  memos: [APR-013, APR-001]
  lead: [waive]
  answer: 'No: when a board cannot meet, its review is waived and the project moves to the next hearing, which matters for boards such as Wards 4 and 6 with six vacancies each.'
  note: affect
- id: t015
  kind: cross
  question: Does the delay on the purified water project in the finance report change what builders pay to connect to the sewer?
  sides:
  - [FEB-016]
  - [APR-009]
  memos: [FEB-016, APR-009]
  lead: [sufficient | no additional increase | no increase | CPI | inflation]
  answer: 'No memo says so: construction slipped to mid-2026, and staff find connection fees sufficient with only inflation adjustments, even with 70% of the project assigned to them.'
  note: affect
- id: t016
  kind: cross
  question: is the I-80 litter effort connected to the horse fencing in south Reno
  sides:
  - [APR-006]
  - [FEB-006]
  memos: [APR-006, FEB-006]
  lead: [NDOT | Department of Transportation]
  answer: They are separate efforts that both involve NDOT, which met on the litter and is reimbursing $280,000 for the fence.
  note: shared
- id: t017
  kind: cross
  question: Which is further along, the new dispatch system or the new finance/payroll system?
  sides:
  - [MAR-010]
  - [MAR-005]
  memos: [MAR-010, MAR-005]
  lead: [late summer | early fall | testing]
  answer: The Hexagon dispatch system, which is in testing for a late summer or early fall cutover, while the ERP replacement still awaits a budget.
  note: compare
- id: t018
  kind: cross
  question: Will the trash rate hike hit people in mobile home parks?
  sides:
  - [MAR-009]
  - [FEB-011]
  memos: [MAR-009, FEB-011]
  lead: [5.27 | April 1 | 14% | 14 percent, master | three | dumpster | residential rate]
  answer: 'Yes: parks choose among three billing models on commercial or residential rates, and both sets of rates rise April 1 through a 5.27% index adjustment and a higher franchise fee.'
  note: affect
- id: t019
  kind: cross
  question: Trego's projected general fund revenue versus Reno's FY26 federal earmarks - how do they compare?
  sides:
  - [MAR-011]
  - [FEB-005]
  memos: [MAR-011, FEB-005]
  lead: ['4.2 million | 4,200,000 | $4.2M', 20 years | 20-year | twenty years | two decades]
  answer: Both are $4.2 million, but Trego's is an estimate over 20 years and the earmarks are one-time awards.
  note: compare
- id: t020
  kind: cross
  question: How does the federal money for Evelyn Mount stack up against the state award for Hi-Way 40?
  sides:
  - [FEB-005]
  - [FEB-014]
  memos: [FEB-005, FEB-014]
  lead: ['3,000,000 | $3 million | $3M | $3.0 million', '1,479,476 | 1.48 million | $1.5 million']
  answer: Evelyn Mount's $3,000,000 is about double Hi-Way 40's $1,479,476.
  note: compare
- id: t021
  kind: cross
  question: Does Waste Management have anything to do with the homeless camp cleanups?
  sides:
  - [MAR-009, FEB-011, MAR-008]
  - [MAR-004]
  memos: [MAR-009, MAR-004]
  lead: ['53,141 | $53,000 | donation | donated']
  answer: 'Yes: on January 14 Council accepted a $53,141 gift from Waste Management for Clean and Safe maintenance work.'
  note: linked
- id: t022
  kind: cross
  question: Are garbage rates and sewer hookup fees both going up? Compare them for me.
  sides:
  - [MAR-009]
  - [APR-009]
  memos: [MAR-009, APR-009]
  lead: [5.27 | 12.6, sufficient | no additional | no increase | only inflation | beyond inflation | annual CPI | annual inflation]
  answer: Garbage rates rise April 1 by a 5.27% index adjustment plus a higher franchise fee, while sewer connection fees are judged sufficient with only annual inflation adjustments.
  note: compare
- id: t023
  kind: cross
  question: affordable housing fee waivers and sewer connection fees, any connection?
  sides:
  - [FEB-015]
  - [APR-009, FEB-001, FEB-016]
  memos: [FEB-015, APR-009]
  lead: ['11.8 million | $11.8M | Sewer Enterprise Fund | 2,497,158 | waived sewer | waives sewer']
  answer: 'Yes: affordable projects have been excused from roughly $11.8 million of hookup and permit charges, with the sewer fund bearing the FY 2025 cost.'
  note: linked
- id: t024
  kind: cross
  question: Is Love Your Block related to code enforcement?
  sides:
  - [JAN-011]
  - [MAR-002, FEB-019]
  memos: [JAN-011, MAR-002]
  lead: [Ward 1 | Ward One]
  answer: 'Yes: Ward 1 was picked for 2026 together with Code Enforcement because residential violations cluster there.'
  note: linked
- id: t025
  kind: cross
  question: Do the City Walks have any connection to the complaints people call in to Reno Direct?
  sides:
  - [APR-015, MAR-018, MAR-003, FEB-009]
  - [APR-011, MAR-017, MAR-016, JAN-015]
  memos: [APR-015, APR-011]
  lead: [request trends | request data | trends in | data-driven | emerging]
  answer: 'Yes: the walks are planned to respond to trends in Reno Direct service requests.'
  note: linked
- id: t026
  kind: cross
  question: does the school district intern program relate to the Trego battery storage site
  sides:
  - [FEB-007]
  - [MAR-011]
  memos: [FEB-007, MAR-011]
  lead: [no memo | nothing in common | not link | no link | no connection | neither memo]
  answer: No memo links the student internships with the battery project.
  note: unrelated
- id: t027
  kind: cross
  question: '0 Lakeside Drive parcel and the Park Partners pilot: related?'
  sides:
  - [MAR-014]
  - [MAR-013]
  memos: [MAR-014, MAR-013]
  lead: [Virginia Lake]
  answer: 'They share only Virginia Lake and the parks department: the parcel adjoins the dog park, and the pilot might later expand to Virginia Lake Park.'
  note: shared
- id: t028
  kind: cross
  question: I'm 72 and on a fixed income. What's changing for me this year with the garbage bill and the free senior classes?
  sides:
  - [MAR-009]
  - [APR-010, JAN-008]
  memos: [MAR-009, APR-010]
  lead: [20.70 | 17.36 | 5.27 | April 1, December 2026 | end of 2026 | Dec. 2026]
  answer: The senior trash rate goes from $18.38 to $20.70 on April 1, and funding for the free classes ends in December 2026.
  note: group
- id: t029
  kind: cross
  question: Are the rental assistance program and the Clean and Safe outreach team connected?
  sides:
  - [JAN-006]
  - [APR-014, APR-002, FEB-008, MAR-004]
  memos: [JAN-006, APR-014]
  lead: [refer | approved for rental | Housing and Neighborhood Development]
  answer: 'Yes: outreach workers have referred people to Housing and Neighborhood Development for rent help, and that department, which runs the program, is part of the team.'
  note: linked
- id: t030
  kind: cross
  question: Could the Urban Forestry Commission vacancies affect the tree ordinance rewrite?
  sides:
  - [APR-013]
  - [MAR-022]
  memos: [APR-013, MAR-022]
  lead: [four vacan | 4 vacan | four open | four empty | four seats | 4 seats | four current | four board]
  answer: The commission had four vacancies on April 1 and must still make a recommendation on the rewrite, though no memo reports a delay.
  note: affect
- id: t031
  kind: cross
  question: Is Seniors EngAGED connected with the complaints at Vintage at the Crossings?
  sides:
  - [APR-010, JAN-008]
  - [FEB-013, APR-008]
  memos: [APR-010, FEB-013]
  lead: [Senior Engagement Coordinator | Community Engagement | both serve | both concern | both involve | older | senior housing]
  answer: Both concern seniors and are handled by the same Community Engagement staff, but no memo ties the activity program to the complaints.
  note: shared
- id: t032
  kind: cross
  question: What's bigger, the cap on the labor negotiations contract or the parks service plan consultant contract?
  sides:
  - [FEB-004]
  - [APR-007]
  memos: [FEB-004, APR-007]
  lead: ['223,550', '100,000 | $100K']
  answer: The parks consultant's $223,550 exceeds the negotiator's $100,000 cap.
  note: compare
- id: t033
  kind: cross
  question: are the high school interns involved with the homeless team at all
  sides:
  - [FEB-007]
  - [MAR-004, FEB-008, APR-002, APR-014]
  memos: [FEB-007, MAR-004]
  lead: [spring | host | participating | placed | placement]
  answer: 'Yes: Clean and Safe is among the divisions hosting school district interns in spring 2026.'
  note: linked
- id: t034
  kind: cross
  question: Do the airport board resignations have anything to do with the park vandalism?
  sides:
  - [MAR-015]
  - [JAN-005]
  memos: [MAR-015, JAN-005]
  lead: [no memo | nothing in common | not link | no link | no connection | neither memo]
  answer: No memo links the airport trustee vacancies with the January park damage.
  note: unrelated
- id: t035
  kind: cross
  question: Are the senior line dancing classes somehow tied to the sewer connection fee analysis?
  sides:
  - [APR-010, JAN-008]
  - [APR-009]
  memos: [APR-010, APR-009]
  lead: [no memo | nothing in common | not link | no link | no connection | neither memo]
  answer: No memo links the senior classes with the sewer fee study.
  note: unrelated
- id: t036
  kind: cross
  question: is the state tax department's new computer system, the one in the economic updates, messing up Reno's quarterly revenue numbers
  sides:
  - [MAR-023, MAR-001, JAN-014]
  - [FEB-016]
  memos: [MAR-023, FEB-016]
  lead: [consolidated tax | CTax | C-Tax | distribution | projection]
  answer: 'Yes: the changeover has made consolidated tax distributions irregular and projections hard, and it also muddies taxable sales comparisons.'
  note: affect
- id: t037
  kind: cross
  question: Did Reno Direct get more new service requests in March than back in December?
  sides:
  - [APR-011]
  - [JAN-015]
  memos: [APR-011, JAN-015]
  lead: ['2,978 | 2978', '2,504 | 2504']
  answer: 'More: 2,978 in March against 2,504 in December.'
  note: periods
- id: t038
  kind: cross
  question: Is the Hexagon dispatch upgrade connected to the tree removals on Ralston Street?
  sides:
  - [MAR-010]
  - [FEB-002]
  memos: [MAR-010, FEB-002]
  lead: [no memo | nothing in common | not link | no link | no connection | neither memo]
  answer: No memo links the dispatch software project with the removal of two lindens.
  note: unrelated
- id: t039
  kind: cross
  question: What's changing for homeowners worried about wildfire, both on evacuations and brush behind their fences?
  sides:
  - [FEB-012]
  - [MAR-021]
  memos: [FEB-012, MAR-021]
  lead: [zones, five-foot | five feet | 5-foot | 5 feet | five foot]
  answer: The county is drawing standard evacuation zones, and the City will clear five feet along fences in landscape maintenance districts.
  note: group
- id: t040
  kind: cross
  question: Were City Walk contacts up or down in March compared to January?
  sides:
  - [APR-015]
  - [MAR-003]
  memos: [APR-015, MAR-003]
  lead: ['94', '36']
  answer: 'Up: 94 in March against 36 in January.'
  note: periods
- id: t041
  kind: cross
  question: any link between replacing the payroll software and the wild horse fence?
  sides:
  - [MAR-005]
  - [FEB-006]
  memos: [MAR-005, FEB-006]
  lead: [no memo | nothing in common | not link | no link | no connection | neither memo]
  answer: No memo links the ERP replacement with the horse fence.
  note: unrelated
- id: t042
  kind: cross
  question: Are rising rents driving up what the city spends on rental assistance?
  sides:
  - [JAN-014, MAR-023, MAR-001]
  - [JAN-006]
  memos: [JAN-014, JAN-006]
  lead: ['354,481 | 354,482 | $354,000', '1,745 | 1,757 | 1,769 | 6.5 | 6.6 | 8.4']
  answer: 'No memo draws that link: average rent was up 6.5% to $1,745 in the January update, while December aid of $354,481.96 was barely above November''s.'
  note: affect
- id: t043
  kind: cross
  question: is there a tie between parking ticket collections and the jump in fines revenue in the quarterly financial report
  sides:
  - [APR-004, FEB-018, JAN-003]
  - [FEB-016]
  memos: [APR-004, FEB-016]
  lead: ['fines and forfeits | fines & forfeits | 30.1 | 2,322,365 | $2.3 million | $2.32 million']
  answer: 'Yes: the quarterly report credits parking tickets, along with late business license penalties, for fines and forfeits running 30.1% above last year.'
  note: linked
- id: t044
  kind: cross
  question: Is Park Partners tied to the vandalism back in January?
  sides:
  - [MAR-013]
  - [JAN-005]
  memos: [MAR-013, JAN-005]
  lead: [Oxbow]
  answer: Both involve Oxbow, where a gate was rammed and the pilot is launching, but no memo says the vandalism prompted the pilot.
  note: shared
- id: t045
  kind: cross
  question: citations for unsecured loads compared with citations by the homeless team in March
  sides:
  - [APR-006]
  - [APR-014]
  memos: [APR-006, APR-014]
  lead: ['75', '176']
  answer: State records show 75 load and littering citations in 24 months, against 176 Clean and Safe citations in March alone.
  note: compare
- id: t046
  kind: cross
  question: How do unfilled city jobs affect the fire department's budget?
  sides:
  - [JAN-010]
  - [FEB-016]
  memos: [JAN-010, FEB-016]
  lead: [offset | saving | severance]
  answer: Fire had spent 53% of its budget at midyear because of retirement payouts, and savings from vacant posts are expected to offset that; citywide about 110 positions were vacant.
  note: affect
- id: t047
  kind: cross
  question: In December did the city take in more from parking tickets than it paid out in rent help?
  sides:
  - [JAN-003]
  - [JAN-006]
  memos: [JAN-003, JAN-006]
  lead: ['55,975 | 55,976 | $56,000', '354,481 | 354,482 | $354,000']
  answer: 'No: tickets brought in $55,975.81 while assistance cost $354,481.96.'
  note: compare
- id: t048
  kind: cross
  question: I own a vacant storefront and a bar. what rule changes are coming on fines and liquor licensing
  sides:
  - [MAR-002]
  - [FEB-019]
  memos: [MAR-002, FEB-019]
  lead: [daily | every day | each day, May 2026 | in May | 5.07]
  answer: Abandoned nuisance commercial properties face daily citations from day 28 as of March 3, and the alcohol chapter rewrite tentatively returns to Council in May 2026.
  note: group
- id: t049
  kind: cross
  question: Do the new daily code citations apply to Vintage at the Crossings?
  sides:
  - [MAR-002]
  - [FEB-013, APR-008]
  memos: [MAR-002, FEB-013]
  lead: [abandoned]
  answer: Daily citations cover only abandoned nuisance commercial properties, whereas Vintage is an occupied senior complex where staff have explained the 14-day notice process.
  note: affect
- id: t050
  kind: cross
  question: Were fewer parking tickets paid in February than in December?
  sides:
  - [APR-004]
  - [JAN-003]
  memos: [APR-004, JAN-003]
  lead: ['1,206 | 1206', '1,260 | 1260']
  answer: 'Yes, slightly: 1,206 in February against 1,260 in December.'
  note: periods
- id: t051
  kind: cross
  question: Labor negotiator contract and the lot next to the Virginia Lake dog park, are they related?
  sides:
  - [FEB-004]
  - [MAR-014]
  memos: [FEB-004, MAR-014]
  lead: [no memo | nothing in common | not link | no link | no connection | neither memo]
  answer: No memo links the labor negotiations agreement with the Lakeside Drive parcel.
  note: unrelated
- id: t052
  kind: cross
  question: What do Hi-Way 40 and the fee waiver reimbursement have in common, if anything?
  sides:
  - [FEB-014]
  - [FEB-015]
  memos: [FEB-014, FEB-015]
  lead: [NAHA | Attainable Housing Account]
  answer: Each won a separate award from the Nevada Attainable Housing Account on February 5, 2026.
  note: shared
- id: t053
  kind: cross
  question: Is the master plan amendment related to the Trego battery project?
  sides:
  - [MAR-024]
  - [MAR-011]
  memos: [MAR-024, MAR-011]
  lead: [Planning Commission | Regional Plan]
  answer: They are separate cases that both pass through the Planning Commission and a Regional Plan conformance review.
  note: shared
- id: t054
  kind: cross
  question: What should Ward 1 residents expect in 2026 as far as neighborhood grants and police meetings?
  sides:
  - [JAN-011]
  - [JAN-012]
  memos: [JAN-011, JAN-012]
  lead: [Love Your Block | CommUNITY Grant, town hall]
  answer: Ward 1 gets two Love Your Block grant rounds and is covered by the North and Central beat police town halls.
  note: group
- id: t055
  kind: cross
  question: Compare turnout at the Lear community meeting and the Vintage at the Crossings meeting
  sides:
  - [MAR-012]
  - [FEB-013, APR-008]
  memos: [MAR-012, FEB-013]
  lead: [125 | 180, '105']
  answer: The Lear meeting drew 125 in person and 55 online, against 105 at Vintage.
  note: compare
- id: t056
  kind: cross
  question: Does the old ERP system make union negotiations harder for the city?
  sides:
  - [MAR-005]
  - [FEB-004]
  memos: [MAR-005, FEB-004]
  lead: [costing | cost out | budget module | additional software | extra software]
  answer: Its budget module cannot handle costing for labor talks, forcing extra software purchases, while the separate negotiator agreement is capped at $100,000 and does not mention the system.
  note: affect
- id: t057
  kind: cross
  question: does the park district study have anything to do w/ the Lear
  sides:
  - [APR-007]
  - [MAR-012]
  memos: [APR-007, MAR-012]
  lead: [Redevelopment Agency | RDA]
  answer: 'Only the Redevelopment Agency is common to both: it gave $60,000 to the parks study and is named as a possible funder of Lear stabilization.'
  note: shared
- id: t058
  kind: cross
  question: Park Partners and Reno Direct - how do those two fit together?
  sides:
  - [MAR-013]
  - [APR-011, MAR-017, MAR-016, JAN-015]
  memos: [MAR-013, APR-011]
  lead: [QR]
  answer: A QR code on the Park Partners signs takes visitors to Reno Direct, the City's service request center, so reports are logged and tracked.
  note: linked
- id: t059
  kind: cross
  question: Is the Hi-Way 40 motel project connected to the Virginia Range horse fence?
  sides:
  - [FEB-014]
  - [FEB-006]
  memos: [FEB-014, FEB-006]
  lead: [SLFRF | Fiscal Recovery | recovery funds | ARPA | American Rescue | pandemic relief | COVID relief]
  answer: They are separate projects that both drew on federal SLFRF recovery money.
  note: shared
- id: t060
  kind: cross
  question: Are more lived-in vehicles getting towed in March than in January?
  sides:
  - [APR-014]
  - [MAR-004]
  memos: [APR-014, MAR-004]
  lead: [15 | fifteen, 10 | ten in | from ten | ten vehicles]
  answer: 'More: 15 in March against 10 in January.'
  note: periods
