- id: m001
  kind: cross
  question: Of the things Vintage at the Crossings tenants asked for in February, what was still unfinished two months later?
  memos: [FEB-013, APR-008]
  lead: [speed bump | ADA | automatic door | smoking]
  answer: Electronic accessible doors, speed bumps, smoking area upgrades and rent account meetings were still underway or planned in April.
- id: m002
  kind: cross
  question: The trash rate memo says 5.27 percent. Is that really what a household's bill goes up by?
  memos: [MAR-009, FEB-011]
  lead: [12.6 | 13% | 13 percent | franchise fee]
  answer: 'No: with the franchise fee moving from 8% to 14%, standard carts rise about 12.6%, such as $25.20 to $28.38.'
- id: m003
  kind: cross
  question: Which promised fixes in the parking program keep slipping from one update to the next?
  memos: [APR-004, FEB-018, JAN-003]
  lead: [DMV hold | holds | meter | batter]
  answer: Nevada DMV holds stayed stuck with the state in all three updates, and the meter battery target moved from the end of February to the end of March.
- id: m004
  kind: cross
  question: If the vacant-post freeze is squeezing staff, is there any sign the parks department is leaning on unpaid help?
  sides:
  - [JAN-010]
  - [MAR-013, FEB-007]
  memos: [JAN-010, MAR-013]
  lead: [volunteer | Park Partners | intern]
  answer: Parks is piloting volunteers to free staff time and hosts student interns, but no memo ties that to the roughly 28 frozen positions.
- id: m005
  kind: cross
  question: Over the winter, did the homeless team lean more on arrests or on getting people housed?
  memos: [MAR-004, FEB-008, APR-002, APR-014]
  lead: [arrest | enforcement]
  answer: 'On enforcement: December through March saw 376 arrests against 30 housing arrangements.'
- {id: m006, kind: abstain, question: 'How many abandoned commercial buildings have been fixed up since daily citations began?', answer: The memos describe the policy but report no results from it.}
- id: m007
  kind: cross
  question: What work has bad weather been blamed for holding up?
  memos: [APR-004, APR-002]
  lead: [meter, Union Pacific | railroad | rail]
  answer: Parking meter repairs and February's Union Pacific cleanup, which was cancelled.
- id: m008
  kind: cross
  question: Would a year of parking ticket money at February's pace cover the near-term work on the Lear?
  sides:
  - [APR-004]
  - [MAR-012]
  memos: [APR-004, MAR-012]
  lead: ['648, | 649, | 650,000 | 1.6 million | short | not cover']
  answer: 'No: $54,058.75 a month is about $649,000 a year, well short of roughly $1.6 million.'
- {id: m009, kind: abstain, question: 'Have horse and vehicle crashes dropped since the north fence was finished, and by how much?', answer: The memos mention past collisions but give no counts before or after the fence.}
- id: m010
  kind: cross
  question: Two police technology efforts show up in the memos. Is the federal award paying for the dispatch and records replacement?
  sides:
  - [FEB-005]
  - [MAR-010]
  memos: [FEB-005, MAR-010]
  lead: [Real Time Information Center | Real-Time Information Center | RTIC]
  answer: 'No memo says so: the $1.2 million is for the Real Time Information Center, and the Hexagon update names no funding source.'
- id: m011
  kind: cross
  question: Is Reno Direct keeping up, or does it close fewer requests than it opens?
  memos: [APR-011, MAR-017, MAR-016, JAN-015]
  lead: [January | three of | 3 of]
  answer: It closed more than it opened in three of four months, the exception being January with 2,464 closed against 2,760 new.
- id: m012
  kind: cross
  question: Does the complaint residents make most often match what the monthly parking updates actually report on?
  sides:
  - [APR-011, MAR-017, MAR-016, JAN-015]
  - [APR-004, FEB-018, JAN-003]
  memos: [APR-011, APR-004]
  lead: [illegal | abandoned]
  answer: 'Only partly: illegal or abandoned parking tops service requests every month, while the parking updates cover ticket revenue, appeals, software and meters.'
- id: m013
  kind: cross
  question: Is the city trying to protect trees and clear vegetation at the same time, and how would big trees along fences fare?
  sides:
  - [MAR-022]
  - [MAR-021]
  memos: [MAR-022, MAR-021]
  lead: [prun]
  answer: 'Yes: the tree code rewrite aims to preserve canopy while landscape districts get a five-foot fire clearance, with large trees that remain to be pruned.'
- id: m014
  kind: cross
  question: Reno has hundreds of millions invested, so is its general fund budgeted to break even this year?
  sides:
  - [FEB-017]
  - [FEB-016]
  memos: [FEB-017, FEB-016]
  lead: ['327,567,822 | 327.6 | 313,119,191 | 313.1 | 14.4 | exceed | more than']
  answer: 'No: despite a portfolio of about $408 million, the amended general fund budget has $327.6 million in spending against $313.1 million in revenue.'
- id: m015
  kind: cross
  question: Was franchise fee revenue already slipping before Council raised the fee on garbage service?
  sides:
  - [FEB-016]
  - [MAR-009, FEB-011]
  memos: [FEB-016, MAR-009]
  lead: ['23.8 | 9,767,427 | $9.8 million | 24%']
  answer: 'Yes: franchise fees of all kinds were down 23.8% through December, before the February 11 vote lifting the garbage fee from 8% to 14%, though no memo gives that as the reason.'
- id: m016
  kind: cross
  question: Between the two vacancy reports, which boards turned around most and which got worse?
  memos: [APR-013, JAN-002]
  lead: [Charter, Forestry]
  answer: The Charter Committee went from nine vacancies to one and the Youth City Council from three to none, while Urban Forestry went from none to four.
- id: m017
  kind: cross
  question: Seniors keep coming up as a priority, but is the board that speaks for them any fuller than it was in January, with their program money about to lapse?
  sides:
  - [APR-013, JAN-002]
  - [APR-010, JAN-008]
  memos: [APR-013, APR-010]
  lead: [four | 4 vacan | 4 seats | 4 open]
  answer: 'No: the Senior Residents Advisory Board had four vacancies in both January and April, while program funding ends in December 2026.'
- id: m018
  kind: cross
  question: Going by the standard review rules, was the Planning Commission's vote the last step for the Trego project?
  sides:
  - [MAR-011]
  - [APR-001]
  memos: [MAR-011, APR-001]
  lead: [Regional Planning Commission | annexation | regional review | Regional Plan]
  answer: 'No: the commission decides the use permit, but regional conformance review follows and Council decides the annexation, set for April 22.'
- id: m019
  kind: cross
  question: Where does Washoe County put its own money into projects the city is running?
  memos: [APR-007, FEB-006]
  lead: [park, horse | fenc]
  answer: It gave $100,000 toward the parks service plan and is listed for $30,000 toward the horse fence.
- id: m020
  kind: cross
  question: What two appointment and land-use decisions were both headed to the same late April council meeting?
  sides:
  - [MAR-015]
  - [MAR-011]
  memos: [MAR-015, MAR-011]
  lead: [airport | RTAA, Trego | annex | battery]
  answer: Two airport authority appointments and the Trego site annexation were both expected on April 22, 2026.
- id: m021
  kind: cross
  question: Do the hiring slowdown in construction and the city's building permit revenue tell the same story?
  sides:
  - [MAR-001, JAN-014]
  - [FEB-016]
  memos: [MAR-001, FEB-016]
  lead: ['2,100 | 76.9 | 8,158,069 | $8.2 million | Title 18 | opposite | diverge']
  answer: 'No: construction shed 2,100 jobs over the year while building fund revenue rose to $8.16 million, helped by filings ahead of Title 18 changes.'
- {id: m022, kind: abstain, question: 'Which will end up costing taxpayers more, the Hexagon rollout or the ERP replacement?', answer: The memos give no price for either system.}
- id: m023
  kind: cross
  question: Which ward keeps generating the most parking complaints, and has the lead changed hands?
  memos: [APR-011, MAR-017, MAR-016, JAN-015]
  lead: [Ward 3, Ward 1]
  answer: Ward 3 led in December, January and February, and Ward 1 overtook it in March, 319 to 249.
- id: m024
  kind: cross
  question: How much of Reno's remaining sewer capacity at the main plant would the apartments behind the state fee reimbursement equal, roughly?
  sides:
  - [APR-009]
  - [FEB-015]
  memos: [APR-009, FEB-015]
  lead: ['2% | 2 percent | 1.9 | two percent | 36,970']
  answer: Counting each as a house, 703 units equal about 2% of the 36,970 homes' worth left at the Truckee Meadows plant.
- id: m025
  kind: cross
  question: Of the motel conversion and the southern horse fence, which needed the larger top-up, and why did each run over?
  sides:
  - [FEB-014]
  - [FEB-006]
  memos: [FEB-014, FEB-006]
  lead: [Hi-Way 40 | motel, '1,479,476 | 1.48 million | $1.5 million']
  answer: Hi-Way 40 needed $1,479,476 after asbestos and other surprises, whereas the fence's third-round low bid was $26,335 over its $660,000 authorization.
- id: m026
  kind: cross
  question: When staff approach people on the City Walks, what usually happens, and has that changed over the four months?
  memos: [APR-015, MAR-018, MAR-003, FEB-009]
  lead: [declin | refus | turn down | turned down]
  answer: Nearly everyone declines services, in every month from December to March, with only a handful of exceptions.
- id: m027
  kind: cross
  question: What in these memos depends on federal pandemic relief money, and which piece has nothing lined up once it ends?
  memos: [JAN-008, APR-010, FEB-014, FEB-006, FEB-016]
  lead: [senior | EngAGED]
  answer: Seniors EngAGED, Hi-Way 40 and the horse fence all used it, and the senior program has no funding past December 2026.
- id: m028
  kind: cross
  question: Is there evidence that the January park damage overlaps with homelessness, and did camping complaints in parks rise afterwards?
  sides:
  - [JAN-005]
  - [APR-002, MAR-004, APR-014]
  memos: [JAN-005, APR-002]
  lead: [Double Diamond | shelter]
  answer: Only at Double Diamond, where staff think a restroom was used as shelter; park camping requests held at 8 in January, hit 17 in February and fell to 9 in March.
- id: m029
  kind: cross
  question: Did the city's read on the local economy get steadily gloomier from January through March?
  memos: [MAR-023, MAR-001, JAN-014]
  lead: [moderating | still expanding | not steadily | mixed]
  answer: 'Not steadily: it went from mixed signals to a slowing economy and then to moderating but still growing.'
- {id: m030, kind: abstain, question: 'How did the January point-in-time homeless count come out compared with last year''s?', answer: The memos note that staff took part in the count but give no results.}
