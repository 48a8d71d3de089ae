# Model-written and model-labelled, by a writer who saw neither the code nor any other set.
# Do not change the code to pass one of these: see sets.yaml.
- id: t001
  subject: parking
  kind: cross
  question: "how much has the city pulled in from parking tickets since it got DMV access back"
  memos: [APR-004]
  lead: ["633,339 | 633,340 | 633,000"]
- id: t002
  subject: parking
  kind: cross
  question: "When are the dead parking meters supposed to be working again?"
  memos: [APR-004]
  lead: ["end of March | March 31"]
- id: t003
  subject: parking
  kind: single
  question: "I fought my parking ticket and lost. how long do I have to take it to court"
  memos: [FEB-018, APR-004]
  lead: ["ten days | 10 days"]
- id: t004
  subject: parking
  kind: cross
  question: "Can Reno put a hold on my car registration for unpaid tickets yet?"
  memos: [APR-004]
  lead: ["awaiting | waiting | no update"]
- id: t005
  subject: parking
  kind: figure
  question: "How many people contested a parking ticket in January?"
  memos: [FEB-018, APR-004]
  lead: ["89 adjudication | adjudications: 89 | 89 parking | 89 appeal | 89 ticket | 89 hearing | 89 people | were 89 | 89 in January"]
- id: t006
  subject: parking
  kind: followup
  question: "and the month after?"
  after: "How many people contested a parking ticket in January?"
  memos: [APR-004]
  lead: ["119"]
- id: t007
  subject: parking
  kind: figure
  question: "Which month of 2025 brought in the most parking fine money, and how much?"
  memos: [JAN-003]
  lead: ["128,398 | 128,399"]
- id: t008
  subject: parking
  kind: abstain
  question: "How much is still owed in unpaid parking tickets?"
- id: t009
  subject: parking
  kind: abstain
  question: "how many parking tickets got paid in April 2026"
- id: t010
  subject: parking
  kind: count
  question: "How many parking program memos have there been this year?"
  lead: ["3 memo | three memo | 3 parking | three parking | are 3 | are three | memos: 3"]  # computed
- id: t011
  subject: boards
  kind: single
  question: "which council member is the contact for the Urban Forestry Commission"
  memos: [JAN-002, APR-013]
  lead: ["Duerr"]
- id: t012
  subject: boards
  kind: cross
  question: "Does the charter committee still have empty seats? Who gets to fill them?"
  memos: [APR-013]
  lead: ["Mayor Appointment | mayor’s appoint | mayor's appoint | appointed by the mayor | mayoral | mayor appoints"]
- id: t013
  subject: boards
  kind: abstain
  question: "Do neighborhood advisory board members get a stipend?"
- id: t014
  subject: vandalism
  kind: single
  question: "what happened to the bathroom at Paradise Park"
  memos: [JAN-005]
  lead: ["burned | fire"]
- id: t015
  subject: vandalism
  kind: single
  question: "Has the Oxbow gate been fixed since that car hit it?"
  memos: [JAN-005]
  lead: ["January 5 | Jan. 5 | Jan 5"]
- id: t016
  subject: vandalism
  kind: abstain
  question: "Was anybody arrested for the New Year park vandalism?"
- id: t017
  subject: rental-assistance
  kind: figure
  question: "how many families got help with rent in December"
  memos: [JAN-006]
  lead: ["141"]
- id: t018
  subject: rental-assistance
  kind: figure
  question: "Total spent on rent and deposit help so far this fiscal year?"
  memos: [JAN-006]
  lead: ["1,572,111 | 1,572,112 | 1.57 million"]
- id: t019
  subject: rental-assistance
  kind: abstain
  question: "whats the income limit to qualify for city rent help"
- id: t020
  subject: seniors
  kind: single
  question: "When does the money run out for the free senior classes?"
  memos: [JAN-008, APR-010]
  lead: ["December 2026 | end of 2026 | December 31, 2026"]
- id: t021
  subject: seniors
  kind: cross
  question: "Did more seniors take part in EngAGED activities last fall or in the first three months of this year?"
  memos: [JAN-008, APR-010]
  lead: ["1,720 | 1720", "1,256 | 1256"]
- id: t022
  subject: seniors
  kind: abstain
  question: "what day and time is senior line dancing"
- id: t023
  subject: rtc-roads
  kind: single
  question: "When does work start on the new Keystone bridge?"
  memos: [JAN-009]
  lead: ["2028"]
- id: t024
  subject: rtc-roads
  kind: followup
  question: "what will it cost?"
  after: "When does work start on the new Keystone bridge?"
  memos: [JAN-009]
  lead: ["47,000,000 | 47 million"]
- id: t025
  subject: rtc-roads
  kind: single
  question: "Is there money for the Mt Rose Highway safety fixes?"
  memos: [JAN-009]
  lead: ["unfunded | not funded | no funding"]
- id: t026
  subject: rtc-roads
  kind: figure
  question: "price tag for making Military Road four lanes"
  memos: [JAN-009]
  lead: ["30,000,000 | 30 million"]
- id: t027
  subject: rtc-roads
  kind: abstain
  question: "Which contractor is building the new Sierra Street bridge?"
- id: t028
  subject: staffing
  kind: figure
  question: "How many city jobs are sitting empty in total?"
  memos: [JAN-010]
  lead: ["109.75 | 110"]
- id: t029
  subject: staffing
  kind: single
  question: "who has the last word on whether an open city job gets filled"
  memos: [JAN-010]
  lead: ["final determination | City Manager makes | City Manager decides | City Manager has the | City Manager who"]
- id: t030
  subject: love-your-block
  kind: single
  question: "What part of town is Love Your Block in this year?"
  memos: [JAN-011]
  lead: ["Ward 1 | Ward One"]
- id: t031
  subject: love-your-block
  kind: single
  question: "when can I apply for the grant to paint my fence and fix up my yard"
  memos: [JAN-011]
  lead: ["May 1"]
- id: t032
  subject: love-your-block
  kind: abstain
  question: "What's the most money one household can get from Love Your Block?"
- id: t033
  subject: police-town-halls
  kind: single
  question: "where was the first police town hall going to be"
  memos: [JAN-012]
  lead: ["North Valleys High"]
- id: t034
  subject: police-town-halls
  kind: single
  question: "Is there an email for sending the cops a question before the town hall?"
  memos: [JAN-012]
  lead: ["askrpd"]
- id: t035
  subject: police-town-halls
  kind: abstain
  question: "How many people showed up to the February 12 police town hall?"
- id: t036
  subject: economy
  kind: cross
  question: "what's an apartment go for in Reno these days"
  memos: [MAR-023]
  lead: ["1,769 | 1, 769 | 1769"]
- id: t037
  subject: economy
  kind: cross
  question: "Latest jobless rate for Reno?"
  memos: [MAR-001]
  lead: ["4.0 percent | 4.0% | 4 percent"]
- id: t038
  subject: economy
  kind: single
  question: "Any local companies laying people off this spring?"
  memos: [MAR-023]
  lead: ["SK Food | Water Safety Corp"]
- id: t039
  subject: economy
  kind: cross
  question: "Did we get more tourists in January than in December?"
  memos: [MAR-001, MAR-023]
  lead: ["307,686 | 22,524"]
- id: t040
  subject: economy
  kind: figure
  question: "How much consolidated tax did Reno get in FY2025?"
  memos: [JAN-014]
  lead: ["98.8"]
- id: t041
  subject: economy
  kind: abstain
  question: "average home price in Somersett"
- id: t042
  subject: economy
  kind: count
  question: "how many monthly economic updates did council get"
  lead: ["3 memo | three memo | 3 monthly | three monthly | 3 economic | three economic | 3 update | three update | are 3 | are three | memos: 3"]  # computed
- id: t043
  subject: economy
  kind: cross
  question: "what is a typical Reno house worth now"
  memos: [MAR-023]
  lead: ["566,802"]
- id: t044
  subject: reno-direct
  kind: single
  question: "What did people complain to the city about most in March?"
  memos: [APR-011]
  lead: ["Parking Illegally | illegal parking | illegally parked | abandoned"]
- id: t045
  subject: reno-direct
  kind: figure
  question: "how many phone calls did Reno Direct pick up in January"
  memos: [MAR-016]
  lead: ["2,058 | 2058"]
- id: t046
  subject: reno-direct
  kind: followup
  question: "what about February"
  after: "how many phone calls did Reno Direct pick up in January"
  memos: [MAR-017]
  lead: ["1,841 | 1841"]
- id: t047
  subject: reno-direct
  kind: cross
  question: "Total new service requests for January through March 2026 combined?"
  memos: [MAR-016, MAR-017, APR-011]
  lead: ["8,244 | 8244"]  # computed
- id: t048
  subject: reno-direct
  kind: figure
  question: "Ward 3 illegal parking complaints in February, how many?"
  memos: [MAR-017]
  lead: ["244"]
- id: t049
  subject: reno-direct
  kind: abstain
  question: "Average time on hold when you call Reno Direct?"
- id: t050
  subject: reno-direct
  kind: count
  question: "How many Reno Direct monthly reports are in here?"
  lead: ["4 memo | four memo | 4 Reno Direct | four Reno Direct | 4 monthly | four monthly | 4 report | four report | are 4 | are four | memos: 4"]  # computed
- id: t051
  subject: fees
  kind: figure
  question: "What does Reno charge to appeal a land use decision?"
  memos: [FEB-001]
  lead: ["1,200 | 1200"]
- id: t052
  subject: fees
  kind: figure
  question: "fee if my check to the city bounces"
  memos: [FEB-001]
  lead: ["39.00 | $39"]
- id: t053
  subject: lear-trees
  kind: single
  question: "why are they cutting down the big trees by the Lear"
  memos: [FEB-002]
  lead: ["declining | dieback | safety risk | branch failure | poor condition | deteriorat | safety hazard"]
- id: t054
  subject: lear-trees
  kind: abstain
  question: "What kind of trees will be planted to replace the lindens on Ralston?"
- id: t055
  subject: lear-theater
  kind: figure
  question: "How much would it take just to get the Lear open and legal again?"
  memos: [MAR-012]
  lead: ["15 million | 15,000,000"]
- id: t056
  subject: lear-theater
  kind: figure
  question: "how many people filled out the Lear Theater survey"
  memos: [MAR-012]
  lead: ["441"]
- id: t057
  subject: lear-theater
  kind: abstain
  question: "How did council vote on the Lear on April 8?"
- id: t058
  subject: lear-theater
  kind: cross
  question: "What's going on with the Lear Theater?"
  memos: [FEB-002, MAR-012]
  lead: ["stabiliz | feasibility study | linden | tree removal"]
- id: t059
  subject: annual-report
  kind: single
  question: "Who did the city send its plain-language annual finance report to for an award?"
  memos: [FEB-003]
  lead: ["Government Finance Officers | GFOA"]
- id: t060
  subject: quarterly-finances
  kind: single
  question: "Why is the fire department past half its budget already?"
  memos: [FEB-016]
  lead: ["retirement | severance"]
- id: t061
  subject: quarterly-finances
  kind: figure
  question: "What's the police budget this fiscal year?"
  memos: [FEB-016]
  lead: ["115,385,855 | 115.4 million | 115.39 million | 115 million"]
- id: t062
  subject: investments
  kind: figure
  question: "How big is the city's whole investment portfolio?"
  memos: [FEB-017]
  lead: ["408,126,893 | 408.1 million | 408 million"]
- id: t063
  subject: investments
  kind: single
  question: "what firm handles Reno's investments"
  memos: [FEB-017]
  lead: ["PFM"]
- id: t064
  subject: labor-contract
  kind: single
  question: "Which firm is the city hiring to bargain with the unions?"
  memos: [FEB-004]
  lead: ["Simons Hall"]
- id: t065
  subject: labor-contract
  kind: followup
  question: "what's the most they can be paid in total?"
  after: "Which firm is the city hiring to bargain with the unions?"
  memos: [FEB-004]
  lead: ["100,000 | hundred thousand"]
- id: t066
  subject: labor-contract
  kind: abstain
  question: "What raise is the firefighters union asking for?"
- id: t067
  subject: federal-funds
  kind: figure
  question: "How much did the city itself get in federal earmarks this year, all together?"
  memos: [FEB-005]
  lead: ["4,200,000 | 4.2 million"]
- id: t068
  subject: federal-funds
  kind: single
  question: "Did the Evelyn Mount center get all the federal money it asked for?"
  memos: [FEB-005]
  lead: ["3,000,000 | $3 million | 150,000 less | 150,000 short"]
- id: t069
  subject: federal-funds
  kind: abstain
  question: "When will the Evelyn Mount remodel be finished?"
- id: t070
  subject: horse-fence
  kind: figure
  question: "what was the low bid for the south part of the wild horse fence"
  memos: [FEB-006]
  lead: ["686,335"]
- id: t071
  subject: horse-fence
  kind: single
  question: "Why did the December bids on the horse fence get thrown out?"
  memos: [FEB-006]
  lead: ["incomplete | non-responsive | nonresponsive | non- responsive"]
- id: t072
  subject: horse-fence
  kind: abstain
  question: "How many horses were hit by cars in south Reno last year?"
- id: t073
  subject: interns
  kind: single
  question: "How many high schoolers are interning with the city this spring?"
  memos: [FEB-007]
  lead: ["eight | 8 student | 8 intern | 8 high"]
- id: t074
  subject: clean-and-safe
  kind: figure
  question: "How many arrests came out of homeless enforcement in March?"
  memos: [APR-014]
  lead: ["96 arrests | arrests: 96 | 96 people | were 96 | made 96 | 96 in March"]
- id: t075
  subject: clean-and-safe
  kind: cross
  question: "Add up the yards of trash Clean and Safe hauled off from December through March"
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  lead: ["634"]  # computed
- id: t076
  subject: clean-and-safe
  kind: cross
  question: "Did Clean and Safe citations go up or down from January to February?"
  memos: [MAR-004, APR-002]
  lead: ["151 | 60 fewer", "91 | 60 fewer"]
- id: t077
  subject: clean-and-safe
  kind: single
  question: "why didn't the railroad do its camp cleanup in February"
  memos: [APR-002]
  lead: ["weather | mountain pass"]
- id: t078
  subject: clean-and-safe
  kind: single
  question: "Where are the camera trailers for homeless camps parked?"
  memos: [MAR-004, APR-002, APR-014]
  lead: ["Spokane", "Galletti"]
- id: t079
  subject: clean-and-safe
  kind: figure
  question: "How much did Waste Management give toward homeless cleanups?"
  memos: [MAR-004]
  lead: ["53,141"]
- id: t080
  subject: clean-and-safe
  kind: abstain
  question: "How many homeless people did the January point in time count find?"
- id: t081
  subject: clean-and-safe
  kind: abstain
  question: "what does the city pay Allied for the encampment patrols"
- id: t082
  subject: clean-and-safe
  kind: cross
  question: "Which month had the most lived-in cars towed, December to March, and how many?"
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  lead: ["15 occupied | 15 vehicles | towed: 15 | 15 cars | 15 towed | with 15 | (15) | 15 in March | March, 15"]
- id: t083
  subject: city-walks
  kind: figure
  question: "How many people did staff talk to on the March city walks?"
  memos: [APR-015]
  lead: ["94"]
- id: t084
  subject: city-walks
  kind: single
  question: "Somebody got a ticket on a January city walk for carrying something odd downtown. What was it?"
  memos: [MAR-003]
  lead: ["whip"]
- id: t085
  subject: city-walks
  kind: cross
  question: "how many city walks total in Jan, Feb and March"
  memos: [MAR-003, MAR-018, APR-015]
  lead: ["42"]  # computed
- id: t086
  subject: city-walks
  kind: count
  question: "Count the City Walk outcome memos for me"
  lead: ["4 memo | four memo | 4 City Walk | four City Walk | are 4 | are four | memos: 4"]  # computed
- id: t087
  subject: city-walks
  kind: single
  question: "Did anyone get cited for camping on the December 30 walk by the ballpark?"
  memos: [FEB-009]
  lead: ["10 citations | ten citations | 10 people were cited"]
- id: t088
  subject: trash-rates
  kind: figure
  question: "I have the big 96 gallon trash can. what's my new rate"
  memos: [MAR-009]
  lead: ["28.38"]
- id: t089
  subject: trash-rates
  kind: single
  question: "when do garbage bills go up"
  memos: [MAR-009]
  lead: ["April 1 | 4/1/2026"]
- id: t090
  subject: trash-rates
  kind: single
  question: "What did council raise the garbage franchise fee to?"
  memos: [MAR-009]
  lead: ["14% | 14 percent | 14.00%"]
- id: t091
  subject: trash-rates
  kind: figure
  question: "How much per ton will WM pay the city as a host fee now?"
  memos: [MAR-008]
  lead: [".66 | 66 cents"]
- id: t092
  subject: trash-rates
  kind: figure
  question: "cheapest garbage rate for a low income senior after the increase"
  memos: [MAR-009]
  lead: ["17.36"]
- id: t093
  subject: trash-contract
  kind: single
  question: "When was the last time Reno audited Waste Management?"
  memos: [FEB-011]
  lead: ["2018"]
- id: t094
  subject: trash-contract
  kind: single
  question: "would people here actually pay for compost pickup"
  memos: [FEB-011]
  lead: ["73% | 73 percent"]
- id: t095
  subject: trash-contract
  kind: abstain
  question: "How many garbage pickups did Waste Management miss last year?"
- id: t096
  subject: evacuation
  kind: single
  question: "What's the deadline to give input on the wildfire evacuation study?"
  memos: [FEB-012]
  lead: ["March 30"]
- id: t097
  subject: evacuation
  kind: abstain
  question: "which evacuation zone is Caughlin Ranch in"
- id: t098
  subject: vintage
  kind: figure
  question: "turnout at the February tenant meeting at Vintage at the Crossings?"
  memos: [FEB-013]
  lead: ["105"]
- id: t099
  subject: vintage
  kind: cross
  question: "Vintage at the Crossings residents complained about overflowing trash. Did anything get done?"
  memos: [APR-008]
  lead: ["seven-day | seven day | 7 days | 7-day"]
- id: t100
  subject: vintage
  kind: cross
  question: "Are the seniors at Vintage at the Crossings getting the speed bumps they asked for?"
  memos: [APR-008]
  lead: ["underway | planning stage | planned | Installation of parking lot speed"]
- id: t101
  subject: vintage
  kind: abstain
  question: "How much is a one bedroom at Vintage at the Crossings?"
- id: t102
  subject: vintage
  kind: count
  question: "How many memos deal with Vintage at the Crossings?"
  lead: ["2 memo | two memo | 2 Vintage | two Vintage | 2 update | two update | are 2 | are two | memos: 2"]  # computed
- id: t103
  subject: hi-way-40
  kind: single
  question: "what's the old Hi-Way 40 motel turning into"
  memos: [FEB-014]
  lead: ["supportive housing | 28 units"]
- id: t104
  subject: hi-way-40
  kind: followup
  question: "when can people start moving in?"
  after: "what's the old Hi-Way 40 motel turning into"
  memos: [FEB-014]
  lead: ["April 2026 | in April"]
- id: t105
  subject: hi-way-40
  kind: single
  question: "Why did the Hi-Way 40 rehab go over budget?"
  memos: [FEB-014]
  lead: ["asbestos | unforeseen | deteriorated"]
- id: t106
  subject: fee-waivers
  kind: figure
  question: "How much is the state paying Reno back for fees it waived on affordable apartments?"
  memos: [FEB-015]
  lead: ["1,248,579 | 1.25 million"]
- id: t107
  subject: fee-waivers
  kind: cross
  question: "What did the state attainable housing council award in Reno on February 5, for the motel and for fee waivers?"
  memos: [FEB-014, FEB-015]
  lead: ["1,479,476 | 1.48 million | 2,728,055", "1,248,579 | 1.25 million | 2,728,055"]
- id: t108
  subject: ordinances
  kind: single
  question: "When do the new liquor license rules come back to council?"
  memos: [FEB-019]
  lead: ["May 2026 | in May"]
- id: t109
  subject: ordinances
  kind: abstain
  question: "How much will nonprofits have to pay to register under the new ordinance?"
- id: t110
  subject: code-enforcement
  kind: figure
  question: "what's the fine for a third code violation ticket"
  memos: [MAR-002]
  lead: ["3rd Citation: $500 | third citation is $500 | $500 for the third | $500 for a third | $250, $500 | is $500 | costs $500"]
- id: t111
  subject: code-enforcement
  kind: single
  question: "What changed in March for owners of abandoned commercial buildings?"
  memos: [MAR-002]
  lead: ["every day | daily citation | cited daily | daily fine | citations daily"]
- id: t112
  subject: erp
  kind: single
  question: "Why does the city need new payroll and accounting software?"
  memos: [MAR-005]
  lead: ["end-of-life | end of life | no longer be supported | discontinuation of support | losing support"]
- id: t113
  subject: erp
  kind: abstain
  question: "How much is the replacement ERP system going to cost?"
- id: t114
  subject: hexagon
  kind: single
  question: "when does the new 911 dispatch system go live"
  memos: [MAR-010]
  lead: ["late summer | early fall"]
- id: t115
  subject: hexagon
  kind: abstain
  question: "total value of the Hexagon contract"
- id: t116
  subject: battery-storage
  kind: single
  question: "Did the big battery project near Mira Loma get its permit?"
  memos: [MAR-011]
  lead: ["unanimous | March 4"]
- id: t117
  subject: battery-storage
  kind: figure
  question: "How many Tesla batteries are going in at the Trego site?"
  memos: [MAR-011]
  lead: ["256"]
- id: t118
  subject: battery-storage
  kind: abstain
  question: "How many jobs will the Trego battery plant create?"
- id: t119
  subject: park-partners
  kind: single
  question: "Which parks are trying out Park Partners first?"
  memos: [MAR-013]
  lead: ["Oxbow", "Summit Ridge"]
- id: t120
  subject: lakeside-parcel
  kind: single
  question: "Is the Virginia Lake dog park getting that extra lot next door?"
  memos: [MAR-014]
  lead: ["redeemed | no longer eligible | will not transfer | expired | paid the | paying the"]
- id: t121
  subject: airport-board
  kind: figure
  question: "How many people applied for the open airport board seats?"
  memos: [MAR-015]
  lead: ["34"]
- id: t122
  subject: airport-board
  kind: abstain
  question: "Who did council end up picking for the airport board?"
- id: t123
  subject: lmd-fire-risk
  kind: single
  question: "How far back from fences will the city clear brush in landscape districts?"
  memos: [MAR-021]
  lead: ["five-foot | five feet | 5 feet | 5-foot | five foot"]
- id: t124
  subject: lmd-fire-risk
  kind: single
  question: "When is the landscaping contract for the maintenance districts up?"
  memos: [MAR-021]
  lead: ["September 30 | Sept. 30 | Sept 30"]
- id: t125
  subject: tree-code
  kind: single
  question: "Has the new tree ordinance passed?"
  memos: [MAR-022]
  lead: ["second reading | policy briefings | public outreach | moving through the steps | not yet"]
- id: t126
  subject: master-plan
  kind: single
  question: "When will council take up the master plan changes?"
  memos: [MAR-024]
  lead: ["May 6"]
- id: t127
  subject: development-timelines
  kind: single
  question: "where does the Ward 4 NAB meet"
  memos: [APR-001]
  lead: ["Stead Airport"]
- id: t128
  subject: development-timelines
  kind: single
  question: "If the neighborhood board meeting gets cancelled does the developer have to come back later?"
  memos: [APR-001]
  lead: ["waived | cannot require | voluntar"]
- id: t129
  subject: road-debris
  kind: figure
  question: "How many tickets have been written for uncovered loads?"
  memos: [APR-006]
  lead: ["75"]
- id: t130
  subject: road-debris
  kind: single
  question: "when are the free dump days"
  memos: [APR-006]
  lead: ["April 16"]
- id: t131
  subject: park-district
  kind: single
  question: "Who's the consultant studying a regional park district?"
  memos: [APR-007]
  lead: ["PROS Consulting"]
- id: t132
  subject: park-district
  kind: followup
  question: "how much of that bill is the county covering?"
  after: "Who's the consultant studying a regional park district?"
  memos: [APR-007]
  lead: ["100,000"]
- id: t133
  subject: park-district
  kind: abstain
  question: "How much would a park district add to my property taxes?"
- id: t134
  subject: sewer-fees
  kind: single
  question: "Are sewer hookup fees going up?"
  memos: [APR-009]
  lead: ["are sufficient | no additional increase | CPI | inflation"]
- id: t135
  subject: sewer-fees
  kind: figure
  question: "How many more houses can the Stead sewer plant handle?"
  memos: [APR-009]
  lead: ["11,515"]
- id: t136
  subject: weekly-reports
  kind: single
  question: "Who puts together the weekly public records and media request memo?"
  memos: [JAN-001, MAR-020, APR-016]
  lead: ["Singh"]
- id: t137
  subject: weekly-reports
  kind: count
  question: "How many weekly report memos came out in April?"
  lead: ["4 memo | four memo | 4 weekly | four weekly | 4 report | four report | are 4 | are four | were 4 | were four | memos: 4"]  # computed
- id: t138
  subject: data-centers
  kind: abstain
  question: "Is Reno going to ban new data centers?"
- id: t139
  subject: chickens
  kind: abstain
  question: "can I keep chickens in my backyard"
- id: t140
  subject: scooters
  kind: abstain
  question: "How many e-scooters are allowed downtown?"
- id: t141
  subject: crime
  kind: abstain
  question: "how many murders were there in Reno in 2025"
- id: t142
  subject: elections
  kind: abstain
  question: "Where do I go for early voting?"
- id: t143
  subject: water-quality
  kind: abstain
  question: "Is there fluoride in our tap water?"
- id: t144
  subject: mayor-pay
  kind: abstain
  question: "What is the mayor's salary?"
- id: t145
  subject: fireworks
  kind: abstain
  question: "will there be a July 4th fireworks or drone show downtown"
- id: t146
  subject: libraries
  kind: abstain
  question: "Are library hours getting cut?"
- id: t147
  subject: transit-fares
  kind: abstain
  question: "how much is a monthly bus pass"
- id: t148
  subject: mosquitoes
  kind: abstain
  question: "When do they spray for mosquitoes in Damonte Ranch?"
- id: t149
  subject: fire-response
  kind: abstain
  question: "How long does it take a fire engine to get to a call on average?"
- id: t150
  subject: pickleball
  kind: abstain
  question: "any new pickleball courts being built"
