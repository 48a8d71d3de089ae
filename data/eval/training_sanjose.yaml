# Model-written and model-labelled, by a writer who saw neither the code nor any other set. The answers'
# weights are fitted to these. docs/answers.md explains the fields.
- id: e001
  source: sanjose
  subject: dumpster-days
  kind: single
  question: when is the vinci park dumpster day
  files: [SanJose10.pdf]
  lead: [September 25 | Sept. 25]
- id: e002
  source: sanjose
  subject: dumpster-days
  kind: single
  question: what street do i bring my junk to for the flickinger dumpster day
  files: [SanJose10.pdf]
  lead: [Ulster]
- id: e003
  source: sanjose
  subject: dumpster-days
  kind: single
  question: brooktree dumpster location
  files: [SanJose10.pdf]
  lead: [Fallingtree]
- id: e004
  source: sanjose
  subject: dumpster-days
  kind: single
  question: do i have to pay to drop stuff off at dumpster day
  files: [SanJose10.pdf]
  lead: [are free | free and open]
- id: e005
  source: sanjose
  subject: dumpster-days
  kind: single
  question: Which councilmember is behind the neighborhood dumpster days?
  files: [SanJose10.pdf]
  lead: [Cohen]
- id: e006
  source: sanjose
  subject: dumpster-days
  kind: single
  question: Did any of the District 4 dumpster days need approval after the fact?
  files: [SanJose10.pdf]
  lead: [Retroactively]
- id: e007
  source: sanjose
  subject: dumpster-days
  kind: single
  question: flickinger dumpster day is in november right
  files: [SanJose10.pdf]
  lead: [October 16 | Oct. 16]
- {id: e008, source: sanjose, subject: dumpster-days, kind: abstain, question: can i bring old paint or a matress to dumpster day}
- {id: e009, source: sanjose, subject: dumpster-days, kind: abstain, question: what time does the vinci park dumpster day start}
- {id: e010, source: sanjose, subject: dumpster-days, kind: abstain, question: 'How many tons of trash were collected at the Brooktree dumpster day?'}
- id: e011
  source: sanjose
  subject: car-show
  kind: single
  question: what day is the alviso car show
  files: [SanJose11.pdf]
  lead: [September 4]
- id: e012
  source: sanjose
  subject: car-show
  kind: single
  question: santos car show address
  files: [SanJose11.pdf]
  lead: ['5202']
- id: e013
  source: sanjose
  subject: car-show
  kind: single
  question: what time does the classic car show end
  files: [SanJose11.pdf]
  lead: ['3:00 p.m']
- id: e014
  source: sanjose
  subject: car-show
  kind: single
  question: how much are tickets for the santos car show
  files: [SanJose11.pdf]
  lead: [is free | free and open]
- id: e015
  source: sanjose
  subject: car-show
  kind: single
  question: What is the cap on the gift cards being raffled at the car show?
  files: [SanJose11.pdf]
  lead: [$50]
- id: e016
  source: sanjose
  subject: car-show
  kind: single
  question: Why is District 4 putting its name on a car show?
  files: [SanJose11.pdf]
  lead: [attract visitors]
- {id: e017, source: sanjose, subject: car-show, kind: abstain, question: how many cars are entered in the alviso car show}
- {id: e018, source: sanjose, subject: car-show, kind: abstain, question: 'What is the city''s total spending on the Santos car show?'}
- {id: e019, source: sanjose, subject: car-show, kind: abstain, question: 'Which businesses donated to the car show?'}
- id: e020
  source: sanjose
  subject: juneteenth
  kind: single
  question: how much extra will it cost to have people working on juneteenth
  files: [SanJose14.pdf]
  lead: ['130,000']
- id: e021
  source: sanjose
  subject: juneteenth
  kind: single
  question: when do city workers start getting juneteenth off
  files: [SanJose14.pdf]
  lead: ['June 19, 2022']
- id: e022
  source: sanjose
  subject: juneteenth
  kind: single
  question: How many paid holidays does the city have now, before adding Juneteenth?
  files: [SanJose14.pdf]
  lead: [14 holidays]
- id: e023
  source: sanjose
  subject: juneteenth
  kind: single
  question: will the libary be open on juneteenth
  files: [SanJose14.pdf]
  lead: [closed to the public]
- id: e024
  source: sanjose
  subject: juneteenth
  kind: single
  question: does the juneteenth holiday affect police and fire
  files: [SanJose14.pdf]
  lead: [not expected to disrupt]
- id: e025
  source: sanjose
  subject: juneteenth
  kind: single
  question: Which employees don't get paid time off on city holidays like Juneteenth?
  files: [SanJose14.pdf]
  lead: [unbenefited]
- id: e026
  source: sanjose
  subject: juneteenth
  kind: single
  question: when did juneteenth become a national holiday
  files: [SanJose14.pdf]
  lead: ['June 17, 2021']
- id: e027
  source: sanjose
  subject: juneteenth
  kind: single
  question: Who should I call with questions about the Juneteenth holiday proposal?
  files: [SanJose14.pdf]
  lead: [Schembri | 535-8150]
- {id: e028, source: sanjose, subject: juneteenth, kind: abstain, question: 'How many city employees will have to work on Juneteenth?'}
- {id: e029, source: sanjose, subject: juneteenth, kind: abstain, question: 'What was the council vote on making Juneteenth a holiday?'}
- {id: e030, source: sanjose, subject: juneteenth, kind: abstain, question: are parking meters free on juneteenth}
- id: e031
  source: sanjose
  subject: auditor-review
  kind: single
  question: who audits the city auditor
  files: [SanJose4.pdf]
  lead: [Association of Local Government Auditors | ALGA]
- id: e032
  source: sanjose
  subject: auditor-review
  kind: single
  question: auditor peer review cost
  files: [SanJose4.pdf]
  lead: ['5,000']
- id: e033
  source: sanjose
  subject: auditor-review
  kind: single
  question: When does the outside review of the auditor's office start?
  files: [SanJose4.pdf]
  lead: [November 1]
- id: e034
  source: sanjose
  subject: auditor-review
  kind: single
  question: how often does the auditors office have to get checked
  files: [SanJose4.pdf]
  lead: [every two years]
- id: e035
  source: sanjose
  subject: auditor-review
  kind: single
  question: How many people are coming to do the peer review of the City Auditor?
  files: [SanJose4.pdf]
  lead: [two government auditors]
- id: e036
  source: sanjose
  subject: auditor-review
  kind: single
  question: What hourly rate are we paying the peer reviewers who audit the auditor's office?
  files: [SanJose4.pdf]
  lead: [not be charged]
- id: e037
  source: sanjose
  subject: auditor-review
  kind: single
  question: Which part of the charter calls for an audit of the auditor?
  files: [SanJose4.pdf]
  lead: ['805.2']
- {id: e038, source: sanjose, subject: auditor-review, kind: abstain, question: did the auditors office pass its last peer review}
- {id: e039, source: sanjose, subject: auditor-review, kind: abstain, question: 'What are the names of the ALGA reviewers coming to San Jose?'}
- {id: e040, source: sanjose, subject: auditor-review, kind: abstain, question: 'Which city will our auditors go review in return for the ALGA peer review?'}
- id: e041
  source: sanjose
  subject: pride
  kind: single
  question: when is the pride parade and festival this year
  files: [SanJose7.pdf]
  lead: [August 28]
- id: e042
  source: sanjose
  subject: pride
  kind: single
  question: where is the pride festival being held downtown
  files: [SanJose7.pdf]
  lead: [Plaza de]
- id: e043
  source: sanjose
  subject: pride
  kind: single
  question: pride 2021 theme
  files: [SanJose7.pdf]
  lead: [Love and Liberation]
- id: e044
  source: sanjose
  subject: pride
  kind: single
  question: how long will the rainbow flag be up at city hall
  files: [SanJose7.pdf]
  lead: [August 24-31]
- id: e045
  source: sanjose
  subject: pride
  kind: single
  question: Why was the Pride flag memo replaced?
  files: [SanJose7.pdf]
  lead: [in lieu of the Transgender]
- id: e046
  source: sanjose
  subject: pride
  kind: single
  question: what year did san jose have its first pride parade
  files: [SanJose7.pdf]
  lead: ['1977']
- id: e047
  source: sanjose
  subject: pride
  kind: single
  question: What colors will the rotunda be lit for Pride?
  files: [SanJose7.pdf]
  lead: [transgender themed]
- id: e048
  source: sanjose
  subject: pride
  kind: single
  question: Which councilmembers are sponsoring the Pride flag raising?
  files: [SanJose7.pdf]
  lead: [Foley, Davis]
- {id: e049, source: sanjose, subject: pride, kind: abstain, question: how much does it cost to light up city hall for pride}
- {id: e050, source: sanjose, subject: pride, kind: abstain, question: what streets are closed for the pride parade}
- {id: e051, source: sanjose, subject: pride, kind: abstain, question: 'How many people watched the virtual Pride festival in 2020?'}
- id: e052
  source: sanjose
  subject: wells
  kind: single
  question: how many new water wells is the city drilling in north san jose
  files: [SanJose8.pdf]
  lead: [four new | three wells]
- id: e053
  source: sanjose
  subject: wells
  kind: single
  question: how deep will the new wells go
  files: [SanJose8.pdf]
  lead: [800 feet]
- id: e054
  source: sanjose
  subject: wells
  kind: single
  question: trimble well address
  files: [SanJose8.pdf]
  lead: [491 West]
- id: e055
  source: sanjose
  subject: wells
  kind: single
  question: When does the water supply agreement with San Francisco run out?
  files: [SanJose8.pdf]
  lead: ['2034']
- id: e056
  source: sanjose
  subject: wells
  kind: single
  question: How much drinking water is North San Jose/Alviso expected to need in 2045?
  files: [SanJose8.pdf]
  lead: ['9.4']
- id: e057
  source: sanjose
  subject: wells
  kind: single
  question: How many comments came in on the environmental study for the wells?
  files: [SanJose8.pdf]
  lead: [Eleven]
- id: e058
  source: sanjose
  subject: wells
  kind: single
  question: why not buy private land for the wells instead of using the agnews park
  files: [SanJose8.pdf]
  lead: [needed now | higher water rates]
- id: e059
  source: sanjose
  subject: wells
  kind: single
  question: Is San Jose's water from San Francisco guaranteed?
  files: [SanJose8.pdf]
  lead: [interruptible | not included in the Supply Assurance]
- id: e060
  source: sanjose
  subject: wells
  kind: single
  question: what were people worried about with the agnews wells
  files: [SanJose8.pdf]
  lead: [added noise]
- {id: e061, source: sanjose, subject: wells, kind: abstain, question: 'What is the price tag for the Trimble and Agnews wells?'}
- {id: e062, source: sanjose, subject: wells, kind: abstain, question: when will the new wells be finished}
- {id: e063, source: sanjose, subject: wells, kind: abstain, question: 'How many gallons a day will the Agnews wells produce?'}
- id: e064
  source: sanjose
  subject: police-chief
  kind: single
  question: what headhunter is the city using to find a police chief
  files: [SanJose_Legistar.pdf]
  lead: [Public Sector Search]
- id: e065
  source: sanjose
  subject: police-chief
  kind: single
  question: When is the council expected to confirm a new police chief?
  files: [SanJose_Legistar.pdf]
  lead: [February]
- id: e066
  source: sanjose
  subject: police-chief
  kind: single
  question: how many community meetings were there about picking the police chief
  files: [SanJose_Legistar.pdf]
  lead: [Nine Community]
- id: e067
  source: sanjose
  subject: police-chief
  kind: single
  question: what languages was the police chief survey in
  files: [SanJose_Legistar.pdf]
  lead: [Chinese]
- id: e068
  source: sanjose
  subject: police-chief
  kind: figure
  question: When was the police chief input meeting for districts 7 and 8?
  files: [SanJose_Legistar.pdf]
  lead: [October 26]
- id: e069
  source: sanjose
  subject: police-chief
  kind: figure
  question: police chief meetings in vietnamese dates
  files: [SanJose_Legistar.pdf]
  lead: [October 29 | November 7]
- id: e070
  source: sanjose
  subject: police-chief
  kind: single
  question: will the council vote to confirm the police chief pick be in public or behind closed doors
  files: [SanJose_Legistar.pdf]
  lead: [Closed Session]
- id: e071
  source: sanjose
  subject: police-chief
  kind: single
  question: What share of San Jose residents were born outside the US?
  files: [SanJose_Legistar.pdf]
  lead: [40%]
- {id: e072, source: sanjose, subject: police-chief, kind: abstain, question: who got the police chief job}
- {id: e073, source: sanjose, subject: police-chief, kind: abstain, question: 'How many people applied to be chief of police?'}
- {id: e074, source: sanjose, subject: police-chief, kind: abstain, question: 'How much is the search firm being paid for the police chief recruitment?'}
- {id: e075, source: sanjose, subject: rent-control, kind: abstain, question: how much can my landlord raise the rent}
- {id: e076, source: sanjose, subject: bart, kind: abstain, question: when does the bart station downtown open}
- {id: e077, source: sanjose, subject: homelessness, kind: abstain, question: 'How many shelter beds does the city fund for homeless residents?'}
- {id: e078, source: sanjose, subject: pet-licenses, kind: abstain, question: dog license fee}
- {id: e079, source: sanjose, subject: airport-curfew, kind: abstain, question: 'What is the airport''s curfew for night flights?'}
- {id: e080, source: sanjose, subject: pensions, kind: abstain, question: 'How large is the city''s unfunded pension liability?'}
