# Model-written and model-labelled, by writers who saw neither the code nor any other set. Other models then mended the
# labels that misjudged a candidate. The answers' weights are fitted to these. docs/answers.md explains the fields.
- id: a001
  subject: parking
  kind: single
  question: when r the broken meters gonna be fixed
  memos: [APR-004]
  lead: [end of March | March 31]
- id: a002
  subject: parking
  kind: single
  question: Why did the meter battery work slip past February?
  memos: [APR-004]
  lead: [weather]
- id: a003
  subject: parking
  kind: figure
  question: how much has the city collected on parking tickets since it got dmv access back
  memos: [APR-004]
  lead: ['633,339 | 633,340']
- id: a004
  subject: parking
  kind: figure
  question: parking tickets paid august 2025
  memos: [JAN-003]
  lead: ['4,436 | 128,398']
- id: a005
  subject: parking
  kind: single
  question: i have california plates, can reno even find me for an old parking ticket
  memos: [FEB-018]
  also_ok: [APR-004]
  lead: [California DMV | owners in California | owner information]
- id: a006
  subject: parking
  kind: single
  question: lost my parking ticket hearing. how long do i have to appeal
  memos: [APR-004]
  also_ok: [FEB-018]
  lead: [ten days | 10 days]
- id: a007
  subject: parking
  kind: figure
  question: How many parking tickets were contested at a hearing in February?
  memos: [APR-004]
  lead: ['119']
- id: a008
  subject: parking
  kind: followup
  question: and the month before?
  after: How many parking tickets were contested at a hearing in February?
  memos: [FEB-018]
  also_ok: [APR-004]
  lead: ['Adjudications: 89 | 89 adjudications | 89 hearings | 89 tickets | 89 parking | were 89 | 89 in January']
- id: a009
  subject: parking
  kind: single
  question: whats holding up the registration holds for unpaid tickets
  memos: [APR-004]
  also_ok: [FEB-018, JAN-003]
  lead: [Department of Public Safety]
- id: a010
  subject: parking
  kind: single
  question: What's the cap on the IPS meter contract?
  memos: [JAN-003]
  also_ok: [FEB-018]
  lead: ['200,000 | 200k']
- id: a011
  subject: parking
  kind: cross
  question: Did February's parking fine revenue beat December's?
  memos: [JAN-003, APR-004]
  lead: ['55,975 | 55,976', '54,058 | 54,059']
- id: a012
  subject: parking
  kind: cross
  question: What was the original target for fixing the meter batteries, and what is it now?
  memos: [FEB-018, APR-004]
  lead: [end of February, end of March]
- id: a013
  subject: parking
  kind: cross
  question: compare number of parking tickets paid in november vs february
  memos: [JAN-003, APR-004]
  lead: ['1,165', '1,206']
- id: a014
  subject: parking
  kind: single
  question: how long was the city locked out of dmv records
  memos: [JAN-003]
  also_ok: [FEB-018, APR-004]
  lead: [10 months | ten months]
- id: a015
  subject: parking
  kind: single
  question: who makes the parking ticket software
  memos: [JAN-003]
  also_ok: [FEB-018, APR-004]
  lead: [AIMS]
- id: a016
  subject: parking
  kind: abstain
  question: how much parking ticket money came in for march 2026
- id: a017
  subject: parking
  kind: abstain
  question: Why did Reno lose its access to the DMV owner data in the first place?
- id: a018
  subject: parking
  kind: abstain
  question: how many meters are dead right now
- id: a019
  subject: parking
  kind: abstain
  question: What is the total dollar value of parking tickets still unpaid?
- id: a020
  subject: parking
  kind: abstain
  question: What price did the vendor quote for mailing notices to California owners?
- id: a021
  subject: parking
  kind: abstain
  question: which collection agency gets my unpaid parking ticket
- id: a022
  subject: trash-rates
  kind: figure
  question: how much is my garbage bill going to be, i have the big 96 gallon can and the big recycle
  memos: [MAR-009]
  lead: ['28.38']
- id: a023
  subject: trash-rates
  kind: followup
  question: what about the 64 gallon trash can
  after: how much is the 96 gallon trash cart with the new rates
  memos: [MAR-009]
  lead: ['25.64']
- id: a024
  subject: trash-rates
  kind: single
  question: when do trash prices go up
  memos: [MAR-009]
  also_ok: [MAR-008]
  lead: [April 1 | 4/1/2026]
- id: a025
  subject: trash-rates
  kind: single
  question: they said 5.27% but my trash bill went up way more than that, why
  memos: [MAR-009]
  lead: [franchise fee]
- id: a026
  subject: trash-rates
  kind: figure
  question: senior rate garbage new price
  memos: [MAR-009]
  lead: [20.70 | 17.36]
- id: a027
  subject: trash-rates
  kind: figure
  question: whats the charge now if my trash lid wont shut
  memos: [MAR-009]
  lead: ['7.49']
- id: a028
  subject: trash-rates
  kind: figure
  question: New monthly rate for a 4-yard commercial garbage dumpster picked up once a week?
  memos: [MAR-009]
  lead: ['313.45']
- id: a029
  subject: trash-rates
  kind: figure
  question: extra trash sticker cost
  memos: [MAR-009]
  lead: ['3.75']
- id: a030
  subject: trash-rates
  kind: cross
  question: What are the new franchise fee and the new per-ton host fee for Waste Management?
  memos: [MAR-009, MAR-008]
  lead: [14% | 14 percent | 14.00%, .66 | 66 cents]
- id: a031
  subject: trash-rates
  kind: figure
  question: What is the City's new Lockwood Landfill allowance?
  memos: [MAR-008]
  lead: ['64,187']
- id: a032
  subject: trash-rates
  kind: abstain
  question: How did each council member vote on raising the garbage franchise fee?
- id: a033
  subject: trash-rates
  kind: abstain
  question: what does a 96 gallon trash cart cost in sparks
- id: a034
  subject: trash-rates
  kind: abstain
  question: How much extra revenue will the 14% franchise fee bring the city each year?
- id: a035
  subject: trash-rates
  kind: abstain
  question: is waste management ripping us off
- id: a036
  subject: trash-contract
  kind: single
  question: when is the waste managment contract up
  memos: [FEB-011]
  lead: ['2029']
- id: a037
  subject: trash-contract
  kind: single
  question: Has the city audited Waste Management recently?
  memos: [FEB-011]
  lead: ['2018']
- id: a038
  subject: trash-contract
  kind: single
  question: do people here actually want compost pickup
  memos: [FEB-011]
  lead: [91% | 73% | 91 percent | 73 percent]
- id: a039
  subject: trash-contract
  kind: single
  question: i live in a mobile home park, is our trash billing decided by zoning
  memos: [FEB-011]
  lead: [three models | three options | three billing | one of three | 3 options | three trash billing models]
- id: a040
  subject: trash-contract
  kind: cross
  question: When does the five-year review of WM wrap up, and what inflation figure drove this year's price hike?
  memos: [FEB-011, MAR-009]
  lead: [June 2027, '5.27']
- id: a041
  subject: trash-contract
  kind: abstain
  question: what percent of reno's trash gets recycled
- id: a042
  subject: trash-contract
  kind: abstain
  question: How many pickups did Waste Management miss last year?
- id: a043
  subject: trash-contract
  kind: abstain
  question: when does curbside composting start
- id: a044
  subject: horse-fence
  kind: single
  question: who had the low bid for the rest of the wild horse fence
  memos: [FEB-006]
  lead: [Soil Tech | Soil-Tech]
- id: a045
  subject: horse-fence
  kind: followup
  question: how much was it
  after: who had the low bid for the rest of the wild horse fence
  memos: [FEB-006]
  lead: ['686,335']
- id: a046
  subject: horse-fence
  kind: single
  question: Why were the December horse fence bids thrown out?
  memos: [FEB-006]
  lead: [incomplete | non-responsive | nonresponsive]
- id: a047
  subject: horse-fence
  kind: figure
  question: how much is ndot chipping in for the horse fence
  memos: [FEB-006]
  lead: ['280,000 | 280k']
- id: a048
  subject: horse-fence
  kind: single
  question: is the first part of the horse fence done
  memos: [FEB-006]
  lead: [May 2025]
- id: a049
  subject: horse-fence
  kind: single
  question: where will the south section of horse fencing run
  memos: [FEB-006]
  lead: [Toll Road]
- id: a050
  subject: horse-fence
  kind: figure
  question: Total spent on phase 1 of the Virginia Range fence?
  memos: [FEB-006]
  lead: ['565,383']
- id: a051
  subject: horse-fence
  kind: abstain
  question: how many horses have been hit by cars in south reno
- id: a052
  subject: horse-fence
  kind: abstain
  question: Did council approve the horse fence contract on Feb. 25?
- id: a053
  subject: horse-fence
  kind: abstain
  question: how many miles long is the horse fence
- id: a054
  subject: horse-fence
  kind: abstain
  question: when will phase 2 of the horse fence be finished
- id: a055
  subject: lear
  kind: single
  question: why are they cutting down the trees by the lear
  memos: [FEB-002]
  lead: [declin | dieback | branch failure | poor condition | deteriorat]
- id: a056
  subject: lear
  kind: single
  question: what kind of trees are coming out on ralston next to the theater
  memos: [FEB-002]
  lead: [linden]
- id: a057
  subject: lear
  kind: figure
  question: how much to turn the lear back into a real theater with seats
  memos: [MAR-012]
  lead: [22 million | 22M]
- id: a058
  subject: lear
  kind: followup
  question: and just to get it open and up to code?
  after: how much to turn the lear back into a real theater with seats
  memos: [MAR-012]
  lead: [15 million | 15M]
- id: a059
  subject: lear
  kind: figure
  question: How many people turned out for the January meeting on the Lear?
  memos: [MAR-012]
  lead: [125 | 180]
- id: a060
  subject: lear
  kind: single
  question: lear survey how many responses
  memos: [MAR-012]
  lead: ['441']
- id: a061
  subject: lear
  kind: cross
  question: What's scheduled for the Lear Theater in April, both the building and the trees?
  memos: [FEB-002, MAR-012]
  lead: [April 8, end of April]
- id: a062
  subject: lear
  kind: cross
  question: how many trees are being removed at the lear and what would stabilizing the building cost
  memos: [FEB-002, MAR-012]
  lead: [two | 2 trees | 2 American | 2 linden, 1.6 million | 1.6M]
- id: a063
  subject: lear
  kind: single
  question: aren't those lear trees protected landmark trees
  memos: [FEB-002]
  lead: [not currently recognized | not designated | not recognized | not landmark | not state champions]
- id: a064
  subject: lear
  kind: abstain
  question: What did council decide about the Lear on April 8?
- id: a065
  subject: lear
  kind: abstain
  question: what will they plant in place of the lear lindens
- id: a066
  subject: lear
  kind: abstain
  question: how much does it cost to take out the two lear trees
- id: a067
  subject: lear
  kind: abstain
  question: who was the architect of the lear theater
- id: a068
  subject: other-data-centers
  kind: abstain
  question: is the city going to put a moratorium on data centers
- id: a069
  subject: other-chickens
  kind: abstain
  question: can i keep chickens in my backyard
- id: a070
  subject: other-scooters
  kind: abstain
  question: How many Bird scooter rides were taken downtown last year?
- id: a071
  subject: other-library
  kind: abstain
  question: downtown library hours
- id: a072
  subject: other-elections
  kind: abstain
  question: who's running for mayor this year
- id: a073
  subject: other-snow
  kind: abstain
  question: which streets get plowed first when it snows
- id: a074
  subject: other-arena
  kind: abstain
  question: How much tax increment financing is the GSR arena getting?
- id: a075
  subject: trash-rates
  kind: figure
  question: how much to replace a lost garbage cart
  memos: [MAR-009]
  lead: ['142.20']
- id: a076
  subject: parking
  kind: single
  question: whats the latest on mailing ticket notices to california drivers
  memos: [APR-004]
  lead: [quote]
- id: a077
  subject: lear
  kind: single
  question: what did the historic commission say should happen first at the lear
  memos: [MAR-012]
  lead: [stabiliz]
- id: b001
  subject: clean-and-safe
  kind: figure
  question: how many homeless people got arrested in march
  memos: [APR-014]
  lead: ['96 arrests | 96 people | arrests: 96 | 96 in March | were 96 | 96 total']
- id: b002
  subject: clean-and-safe
  kind: followup
  question: how many of those were felonies
  after: how many homeless people got arrested in march
  memos: [APR-014]
  lead: ['Arrests: 18 | 18 felony | 18 were | 18 of | 18 felonies']
- id: b003
  subject: clean-and-safe
  kind: figure
  question: How many citations did the Clean and Safe team report for December?
  memos: [FEB-008]
  lead: ['201']
- id: b004
  subject: clean-and-safe
  kind: figure
  question: how much trash did they haul out of homeless camps in february
  memos: [APR-002]
  lead: ['127']
- id: b005
  subject: clean-and-safe
  kind: cross
  question: 'Homeless-related citations: January versus March?'
  memos: [MAR-004, APR-014]
  lead: ['151', '176']
- id: b006
  subject: clean-and-safe
  kind: cross
  question: did homeless arrests go down from december to february
  memos: [FEB-008, APR-002]
  lead: ['127', '80']
- id: b007
  subject: clean-and-safe
  kind: cross
  question: How did park ranger site visits change between December and March?
  memos: [FEB-008, APR-014]
  lead: ['605', '872']
- id: b008
  subject: clean-and-safe
  kind: cross
  question: yards of encampment trash picked up in dec and in jan
  memos: [FEB-008, MAR-004]
  lead: ['182', '161']
- id: b009
  subject: clean-and-safe
  kind: cross
  question: Which month had more Allied Security site visits, February or March?
  memos: [APR-002, APR-014]
  lead: ['104', '138']
- id: b010
  subject: clean-and-safe
  kind: single
  question: why was the union pacific cleanup called off
  memos: [APR-002]
  lead: [weather | mountain pass]
- id: b011
  subject: clean-and-safe
  kind: single
  question: where are those camera trailers set up
  memos: [APR-014]
  also_ok: [APR-002, MAR-004]
  lead: [Spokane, Galletti]
- id: b012
  subject: clean-and-safe
  kind: single
  question: How much did Waste Management donate toward homeless cleanup work?
  memos: [MAR-004]
  lead: ['53,141']
- id: b013
  subject: clean-and-safe
  kind: single
  question: who keeps the tracks clean between record st and sutro
  memos: [MAR-004]
  lead: [Karma Box]
- id: b014
  subject: clean-and-safe
  kind: single
  question: when was the homeless count this year
  memos: [MAR-004]
  lead: [January 29 | Jan. 29 | Jan 29]
- id: b015
  subject: clean-and-safe
  kind: single
  question: what counts as a big encampment cleanup
  memos: [APR-014]
  also_ok: [APR-002, MAR-004, FEB-008]
  lead: [3 or more | three or more | at least three | at least 3]
- id: b016
  subject: clean-and-safe
  kind: figure
  question: how many lived-in cars and rvs got towed in march
  memos: [APR-014]
  lead: ['15 occupied | Towed: 15 | 15 vehicles | towed 15 | 15 were | 15 lived']
- id: b017
  subject: clean-and-safe
  kind: single
  question: can the city do anything about camps on state highway land
  memos: [MAR-004]
  also_ok: [APR-002]
  lead: [interlocal | work on state highway land]
- id: b018
  subject: clean-and-safe
  kind: figure
  question: Did complaints about people living in vehicles drop in March?
  memos: [APR-014]
  lead: [35% | 35 percent | to 200 | 148 200 | driven by complaints about occupied]
- id: b019
  subject: clean-and-safe
  kind: single
  question: Which park was someone banned from in February?
  memos: [APR-002]
  lead: [Mira Loma]
- id: b020
  subject: clean-and-safe
  kind: abstain
  question: how many homeless people did the 2026 point in time count find
- id: b021
  subject: clean-and-safe
  kind: abstain
  question: What does the Clean and Safe program cost per year?
- id: b022
  subject: clean-and-safe
  kind: abstain
  question: homeless arrests april 2026
- id: b023
  subject: clean-and-safe
  kind: abstain
  question: how many beds does the cares campus have
- id: b024
  subject: clean-and-safe
  kind: abstain
  question: What do the mobile camera trailers cost to rent?
- id: b025
  subject: clean-and-safe
  kind: abstain
  question: how many of the camping tickets ended in a conviction
- id: b026
  subject: clean-and-safe
  kind: abstain
  question: How much is Qual-Econ paid per cleanup?
- id: b027
  subject: clean-and-safe
  kind: abstain
  question: are homeless sweeps the right thing to do
- id: b028
  subject: city-walks
  kind: single
  question: what days do they do the city walks
  memos: [APR-015]
  also_ok: [MAR-018, MAR-003, FEB-009]
  lead: [Monday to Thursday | Monday through Thursday | Monday-Thursday | Monday and Wednesday]
- id: b029
  subject: city-walks
  kind: figure
  question: how many city walks in march
  memos: [APR-015]
  lead: [17 city walks | 17 walks | were 17 | 17 in March]
- id: b030
  subject: city-walks
  kind: followup
  question: how many people did they talk to
  after: how many city walks in march
  memos: [APR-015]
  lead: ['94']
- id: b031
  subject: city-walks
  kind: single
  question: what does DEEDS stand for
  memos: [FEB-009]
  also_ok: [MAR-003, MAR-018]
  lead: [Directed Engagement]
- id: b032
  subject: city-walks
  kind: cross
  question: Were more people contacted on City Walks in January or February?
  memos: [MAR-003, MAR-018]
  lead: ['36', '74']
- id: b033
  subject: city-walks
  kind: cross
  question: city walk trash totals january vs march
  memos: [MAR-003, APR-015]
  lead: [15 yards | came to 15 in January, 19 yards | the 19 in March]
- id: b034
  subject: city-walks
  kind: cross
  question: How did City Walk citations change from February to March?
  memos: [MAR-018, APR-015]
  lead: [4 citations | four citations | from 4 | 4 in Feb | from four, 9 citations | nine citations | to 9 | 9 in March | to nine]
- id: b035
  subject: city-walks
  kind: cross
  question: How many City Walks were held in January and in February?
  memos: [MAR-003, MAR-018]
  lead: ['13', '12']
- id: b036
  subject: city-walks
  kind: single
  question: did someone really get a ticket for a whip downtown? when
  memos: [MAR-003]
  lead: [January 29 | Jan. 29 | Jan 29 | 1 citation issued for possession]
- id: b037
  subject: city-walks
  kind: single
  question: Where did the March 2 City Walk go?
  memos: [APR-015]
  lead: [Delucchi]
- id: b038
  subject: city-walks
  kind: single
  question: who goes along with city staff on the downtown walks
  memos: [APR-015]
  also_ok: [MAR-018, MAR-003, FEB-009]
  lead: [partnership with the Downtown Reno | District with the Downtown Reno | coordination with the Downtown Reno]
- id: b039
  subject: city-walks
  kind: figure
  question: how many camping tickets on the dec 30 walk behind the ballpark
  memos: [FEB-009]
  lead: [10 citations | ten citations | 10 camping | 10 tickets | ten camping]
- id: b040
  subject: city-walks
  kind: single
  question: Was anybody arrested during a City Walk in March?
  memos: [APR-015]
  lead: [warrant]
- id: b041
  subject: city-walks
  kind: single
  question: where did they take the person who accepted help on the feb 25 ferrari street walk
  memos: [MAR-018]
  lead: [Mill Street Care]
- id: b042
  subject: city-walks
  kind: abstain
  question: why do so many people turn down services on the city walks
- id: b043
  subject: city-walks
  kind: abstain
  question: where is next week's city walk
- id: b044
  subject: city-walks
  kind: abstain
  question: How many City Walks took place in November 2025?
- id: b045
  subject: city-walks
  kind: abstain
  question: What do the City Walks cost in staff overtime?
- id: b046
  subject: city-walks
  kind: abstain
  question: why were there no city walks the week of february 16
- id: b047
  subject: reno-direct
  kind: single
  question: whats the number one thing people complain to the city about
  memos: [APR-011]
  also_ok: [MAR-017, MAR-016, JAN-015]
  lead: [Parking Illegally | illegal parking | illegally parked | abandoned]
- id: b048
  subject: reno-direct
  kind: figure
  question: How many calls did Reno Direct pick up in March?
  memos: [APR-011]
  lead: ['1,963 | 1963']
- id: b049
  subject: reno-direct
  kind: followup
  question: and voicemails?
  after: How many calls did Reno Direct pick up in March?
  memos: [APR-011]
  lead: ['401']
- id: b050
  subject: reno-direct
  kind: figure
  question: pothole complaints january citywide
  memos: [MAR-016]
  lead: ['Pothole 90 | 90 pothole | 90 requests | were 90 | 90 complaints | 90 service | Pothole; Number of Requests: 90 | (Pothole (Citywide)) came to 90 | potholes (90) | (potholes, citywide) came to 90']
- id: b051
  subject: reno-direct
  kind: figure
  question: ward 3 illegal parking complaints in february
  memos: [MAR-017]
  lead: ['244']
- id: b052
  subject: reno-direct
  kind: followup
  question: ward 4?
  after: ward 3 illegal parking complaints in february
  memos: [MAR-017]
  lead: ['108']
- id: b053
  subject: reno-direct
  kind: figure
  question: How many service requests were closed in December?
  memos: [JAN-015]
  lead: ['2,618 | 2618']
- id: b054
  subject: reno-direct
  kind: figure
  question: graffiti reports ward 1 march
  memos: [APR-011]
  lead: ['67']
- id: b055
  subject: reno-direct
  kind: cross
  question: Did new service requests go up between February and March?
  memos: [MAR-017, APR-011]
  lead: ['2,506 | 2506 | with a dip in February', '2,978 | 2978']
- id: b056
  subject: reno-direct
  kind: cross
  question: total reno direct interactions december compared to january
  memos: [JAN-015, MAR-016]
  lead: ['2,602 | 2602', '2,749 | 2749']
- id: b057
  subject: reno-direct
  kind: cross
  question: are sewer bill questions going down? december vs march
  memos: [JAN-015, APR-011]
  lead: ['231', '122']
- id: b058
  subject: reno-direct
  kind: cross
  question: Citywide graffiti requests in January and in February?
  memos: [MAR-016, MAR-017]
  lead: ['117', '74']
- id: b059
  subject: reno-direct
  kind: cross
  question: How did Ward 1's illegal parking complaints in March compare with January?
  memos: [MAR-016, APR-011]
  lead: ['268', '319']
- id: b060
  subject: reno-direct
  kind: cross
  question: business licensing requests opened in dec vs feb
  memos: [JAN-015, MAR-017]
  lead: ['356', '403']
- id: b061
  subject: reno-direct
  kind: single
  question: Which department got the most new service requests in March?
  memos: [APR-011]
  lead: [Police]
- id: b062
  subject: reno-direct
  kind: single
  question: what was ward 2's second biggest complaint in february
  memos: [MAR-017]
  lead: [snow]
- id: b063
  subject: reno-direct
  kind: single
  question: What software does Reno Direct run on?
  memos: [APR-011]
  also_ok: [MAR-017, MAR-016, JAN-015]
  lead: [ServiceNow]
- id: b064
  subject: reno-direct
  kind: abstain
  question: average hold time when you call reno direct
- id: b065
  subject: reno-direct
  kind: abstain
  question: How many pothole requests did Ward 6 have in March?
- id: b066
  subject: reno-direct
  kind: abstain
  question: how many people work at reno direct
- id: b067
  subject: reno-direct
  kind: abstain
  question: How many days does it take on average to close a service request?
- id: b068
  subject: reno-direct
  kind: abstain
  question: reno direct call volume april 2026
- id: b069
  subject: reno-direct
  kind: abstain
  question: how many graffiti complaints in ward 5 in february
- id: b070
  subject: reno-direct
  kind: abstain
  question: What share of Reno Direct calls are in Spanish?
- id: b071
  subject: clean-and-safe
  kind: cross
  question: How many people went into the motel assistance program in January and in February?
  memos: [MAR-004, APR-002]
  lead: [6 individuals | six | 6 people | 6 in Jan, 7 individuals | seven | 7 people | 7 in Feb]
- id: b072
  subject: city-walks
  kind: abstain
  question: how many city walks were done in ward 6 last year
- id: b073
  subject: other-fireworks
  kind: abstain
  question: whats the fine for setting off fireworks
- id: b074
  subject: other-water
  kind: abstain
  question: what are my lawn watering days
- id: b075
  subject: other-adu
  kind: abstain
  question: can i build a granny flat behind my house
- id: b076
  subject: other-crime
  kind: abstain
  question: How many homicides did Reno have in 2025?
- id: b077
  subject: other-transit
  kind: abstain
  question: how much is a monthly bus pass
- id: b078
  subject: other-events
  kind: abstain
  question: hot august nights road closures
- id: b079
  subject: other-drones
  kind: abstain
  question: Does Reno PD fly drones on 911 calls?
- id: b080
  subject: reno-direct
  kind: figure
  question: how many ppl used the online chat in february
  memos: [MAR-017]
  lead: ['418 6 | 6 online | six online | 6 chats | six chats | chats: 6 | 6 people | six people | chats came to 6 | Interactions) came to 6']
- id: c001
  subject: economy
  kind: figure
  question: whats the average rent in reno now
  memos: [MAR-023]
  lead: ['1, 769 | 1,769 | 1769']
- id: c002
  subject: economy
  kind: figure
  question: how much does a house go for here these days
  memos: [MAR-023]
  lead: ['566,802']
- id: c003
  subject: economy
  kind: followup
  question: how long are they taking to sell
  after: how much does a house go for here these days
  memos: [MAR-023]
  lead: [72 days]
- id: c004
  subject: economy
  kind: figure
  question: What's the latest unemployment rate for Reno?
  memos: [MAR-001]
  lead: [4.0 percent | 4.0% | 4 percent in Dec | 4% in Dec]
- id: c005
  subject: economy
  kind: single
  question: any big layoffs coming
  memos: [MAR-023]
  lead: [SK Food | 209]
- id: c006
  subject: economy
  kind: figure
  question: How many visitors came to Reno in January?
  memos: [MAR-023]
  lead: ['307,686']
- id: c007
  subject: economy
  kind: figure
  question: average weekly paycheck reno
  memos: [MAR-023]
  lead: ['1,415']
- id: c008
  subject: economy
  kind: single
  question: Why is there no January jobs number in the March economic update?
  memos: [MAR-023]
  lead: [benchmark]
- id: c009
  subject: economy
  kind: single
  question: whats the sales tax here
  memos: [JAN-014]
  lead: ['8.265']
- id: c010
  subject: economy
  kind: figure
  question: How much C-Tax did Reno receive in FY25?
  memos: [JAN-014]
  lead: ['98.8']
- id: c011
  subject: economy
  kind: followup
  question: and Sparks?
  after: How much C-Tax did Reno receive in FY25?
  memos: [JAN-014]
  lead: ['39.8']
- id: c012
  subject: economy
  kind: cross
  question: hotel occupancy in november vs january
  memos: [JAN-014, MAR-023]
  lead: ['55.2', '58.9']
- id: c013
  subject: economy
  kind: cross
  question: How did visitor counts compare between November and December?
  memos: [JAN-014, MAR-001]
  lead: ['276,013', '285,162']
- id: c014
  subject: economy
  kind: cross
  question: how much did rent go up from december to january
  memos: [JAN-014, MAR-001]
  lead: ['1,745', '1,757']
- id: c015
  subject: economy
  kind: cross
  question: 'Consumer confidence index: December against February?'
  memos: [JAN-014, MAR-023]
  lead: ['89.1', '91.2']
- id: c016
  subject: economy
  kind: cross
  question: mortgage rates in the february update compared with the march one
  memos: [MAR-001, MAR-023]
  lead: [6. 10 | 6.10 | 6.1% | 6.1 percent, '5.98']
- id: c017
  subject: economy
  kind: cross
  question: What were Washoe's taxable sales for November and for December?
  memos: [MAR-001, MAR-023]
  lead: ['1.1 billion | 1.1B | 1,100,000,000', '1.3 billion | 1.3B | 1,300,000,000']
- id: c018
  subject: economy
  kind: single
  question: Do airport arrivals drive Washoe's taxable sales the way they do in Vegas?
  memos: [MAR-001]
  lead: [0.38 | weaker | 14 percent | 14% | less dependent | airport arrivals explain little]
- id: c019
  subject: economy
  kind: figure
  question: how many construction jobs did we lose last year
  memos: [MAR-001]
  lead: ['2,100']
- id: c020
  subject: economy
  kind: single
  question: since homes are selling slower its a buyers market now right
  memos: [MAR-023]
  lead: [seller]
- id: c021
  subject: economy
  kind: abstain
  question: What was Reno's unemployment rate in February 2026?
- id: c022
  subject: economy
  kind: abstain
  question: average rent for a 2 bedroom in midtown
- id: c023
  subject: economy
  kind: abstain
  question: why is sk food group laying people off
- id: c024
  subject: economy
  kind: abstain
  question: median home price in las vegas
- id: c025
  subject: economy
  kind: abstain
  question: How many tourists visited in March 2026?
- id: c026
  subject: economy
  kind: abstain
  question: what's the apartment vacancy rate in reno
- id: c027
  subject: economy
  kind: abstain
  question: is now a good time to buy a house in reno
- id: c028
  subject: economy
  kind: abstain
  question: how much is gas in reno right now
- id: c029
  subject: quarterly-finances
  kind: figure
  question: How much general fund revenue had come in by the end of December?
  memos: [FEB-016]
  lead: ['139,899,319 | 139.9 million | 139.9M']
- id: c030
  subject: quarterly-finances
  kind: followup
  question: and how much was spent?
  after: How much general fund revenue had come in by the end of December?
  memos: [FEB-016]
  lead: ['153,401,600 | 153.4 million | 153.4M']
- id: c031
  subject: quarterly-finances
  kind: figure
  question: whats the police budget this year
  memos: [FEB-016]
  lead: ['115,385,855 | 115.4 million | 115.4M']
- id: c032
  subject: quarterly-finances
  kind: single
  question: why has the fire dept burned through more than half its budget
  memos: [FEB-016]
  lead: [retirement | severance]
- id: c033
  subject: quarterly-finances
  kind: figure
  question: Are franchise fee receipts up or down on last year?
  memos: [FEB-016]
  lead: ['23.8 | 9,767,427']
- id: c034
  subject: quarterly-finances
  kind: single
  question: Why did building permit filings jump at the end of 2025?
  memos: [FEB-016]
  lead: [Title 18]
- id: c035
  subject: quarterly-finances
  kind: cross
  question: How much C-Tax did Reno get in all of FY25, and how much had come in this fiscal year by Dec. 31?
  memos: [JAN-014, FEB-016]
  lead: ['98.8', '35,614,370 | 35.6 million | 35.6M']
- id: c036
  subject: quarterly-finances
  kind: single
  question: why is the city taking in more from fines this year
  memos: [FEB-016]
  lead: [delinquen | parking tickets]
- id: c037
  subject: quarterly-finances
  kind: abstain
  question: How big is the projected FY27 budget deficit?
- id: c038
  subject: quarterly-finances
  kind: abstain
  question: how much did police spend on overtime
- id: c039
  subject: quarterly-finances
  kind: abstain
  question: What were general fund revenues through March 31, 2026?
- id: c040
  subject: quarterly-finances
  kind: abstain
  question: what is the citys total debt
- id: c041
  subject: investments
  kind: figure
  question: how much money does the city have invested
  memos: [FEB-017]
  lead: ['408,126,893 | 408.1 million | 408 million | 408.1M']
- id: c042
  subject: investments
  kind: single
  question: who manages reno's investments
  memos: [FEB-017]
  lead: [PFM]
- id: c043
  subject: investments
  kind: figure
  question: What was the core portfolio's one-year return?
  memos: [FEB-017]
  lead: ['6.09']
- id: c044
  subject: investments
  kind: figure
  question: What share of the whole investment program is in Treasuries?
  memos: [FEB-017]
  lead: [52% | 52.3 | 52 percent]
- id: c045
  subject: investments
  kind: figure
  question: interest earned on the core portfolio last quarter
  memos: [FEB-017]
  lead: ['3,479,680 | 3.48 million | 3.5 million']
- id: c046
  subject: investments
  kind: single
  question: What index is the core portfolio measured against?
  memos: [FEB-017]
  lead: [ICE BofA | 1-5 Year]
- id: c047
  subject: investments
  kind: abstain
  question: What does the city pay PFM in management fees?
- id: c048
  subject: investments
  kind: abstain
  question: What was the portfolio worth on March 31, 2026?
- id: c049
  subject: investments
  kind: abstain
  question: how do reno's investment returns compare to washoe county's
- id: c050
  subject: annual-report
  kind: single
  question: what's this triple crown thing the finance dept is going for
  memos: [FEB-003]
  lead: [Budget Book | ACFR]
- id: c051
  subject: annual-report
  kind: single
  question: Who was the FY25 popular financial report submitted to?
  memos: [FEB-003]
  lead: [GFOA | Government Finance Officers]
- id: c052
  subject: annual-report
  kind: abstain
  question: When will GFOA announce its decision on Reno's FY25 PAFR?
- id: c053
  subject: annual-report
  kind: abstain
  question: how much did it cost to produce the popular annual financial report
- id: c054
  subject: staffing
  kind: figure
  question: how many city jobs are sitting empty
  memos: [JAN-010]
  lead: [109.75 | 110]
- id: c055
  subject: staffing
  kind: figure
  question: How many FTEs were adopted for FY26?
  memos: [JAN-010]
  lead: ['1,528.25 | 1,538.5']
- id: c056
  subject: staffing
  kind: single
  question: who has the final say on filling an open city job
  memos: [JAN-010]
  lead: [City Manager who | City Manager makes | City Manager has | City Manager decides | final determination]
- id: c057
  subject: staffing
  kind: figure
  question: How many positions were frozen in the reduction in force?
  memos: [JAN-010]
  lead: [eight | 8.00 | 8 positions | 8 were frozen]
- id: c058
  subject: staffing
  kind: figure
  question: how many openings is the city actively hiring for
  memos: [JAN-010]
  lead: [26 | twenty-six]
- id: c059
  subject: staffing
  kind: abstain
  question: How much money is the city saving from the frozen positions?
- id: c060
  subject: staffing
  kind: abstain
  question: which job titles got cut in the layoffs
- id: c061
  subject: staffing
  kind: abstain
  question: How many city positions were vacant as of March 2026?
- id: c062
  subject: fee-comparison
  kind: single
  question: Which other governments did staff compare Reno's fees with?
  memos: [FEB-001]
  lead: [Sparks, Carson]
- id: c063
  subject: fee-comparison
  kind: figure
  question: how much does it cost to appeal a land use decision in reno
  memos: [FEB-001]
  lead: ['1,200']
- id: c064
  subject: fee-comparison
  kind: figure
  question: bounced check fee city of reno
  memos: [FEB-001]
  lead: [39.00 | $39]
- id: c065
  subject: fee-comparison
  kind: figure
  question: What does Reno charge for a temporary certificate of occupancy?
  memos: [FEB-001]
  lead: ['1,094.75']
- id: c066
  subject: fee-comparison
  kind: single
  question: why is it so hard to compare our fees to the neighbors
  memos: [FEB-001]
  lead: [structure | methodolog | granular]
- id: c067
  subject: fee-comparison
  kind: figure
  question: fee to switch contractors on a building permit
  memos: [FEB-001]
  lead: ['507.25']
- id: c068
  subject: fee-comparison
  kind: abstain
  question: How do Reno's building permit fees compare with Henderson's?
- id: c069
  subject: fee-comparison
  kind: abstain
  question: Which fees did council raise for FY27?
- id: c070
  subject: other-pay
  kind: abstain
  question: how much does the mayor get paid
- id: c071
  subject: other-downtown
  kind: abstain
  question: whats happening with the jacobs neon line project
- id: c072
  subject: other-flood
  kind: abstain
  question: where do i get sandbags
- id: c073
  subject: other-pickleball
  kind: abstain
  question: are new pickleball courts being built
- id: c074
  subject: other-fire-response
  kind: abstain
  question: What is the fire department's average response time?
- id: c075
  subject: other-rent-control
  kind: abstain
  question: is council considering rent control
- id: c076
  subject: other-animals
  kind: abstain
  question: coyote in my neighborhood who do i call
- id: c077
  subject: economy
  kind: cross
  question: Nevada jobless claims in December versus February
  memos: [MAR-001, MAR-023]
  lead: ['13,852', '1 0,745 | 10,745']
- id: c078
  subject: economy
  kind: cross
  question: what did a hotel room cost in december and in january
  memos: [MAR-001, MAR-023]
  lead: ['127.90', '137.19']
- id: c079
  subject: economy
  kind: single
  question: Which Nevada counties still get a guaranteed SCCRT amount?
  memos: [JAN-014]
  lead: [Esmeralda]
- id: c080
  subject: staffing
  kind: cross
  question: How many vacancies are in the general fund, and what is that fund's spending budget this year?
  memos: [JAN-010, FEB-016]
  lead: ['73.3', '327,567,822 | 327.6 million | 327.6M']
- id: d001
  subject: vintage-crossings
  kind: figure
  question: how many showed up to the vintage at the crossings meeting
  memos: [FEB-013]
  lead: ['105']
- id: d002
  subject: vintage-crossings
  kind: single
  question: who runs the vintage senior apartments on old virginia now
  memos: [FEB-013]
  also_ok: [APR-008]
  lead: [Asset Living]
- id: d003
  subject: vintage-crossings
  kind: single
  question: my mom lives at vintage at the crossings, is there security at night
  memos: [APR-008]
  lead: ['9:00 p.m. | 9 p.m. | 9pm | 9 pm']
- id: d004
  subject: vintage-crossings
  kind: single
  question: How fast did Vintage management promise to deal with repair requests?
  memos: [FEB-013]
  lead: [72 hours]
- id: d005
  subject: vintage-crossings
  kind: single
  question: is bingo coming back at vintage
  memos: [APR-008]
  lead: [resum | resolved]
- id: d006
  subject: vintage-crossings
  kind: single
  question: Why didn't the Vintage tenant ever hear back about the 2024 notices?
  memos: [APR-008]
  lead: [anonymous | contact information]
- id: d007
  subject: vintage-crossings
  kind: cross
  question: what did vintage promise about the trash chutes and what did they end up doing
  memos: [FEB-013, APR-008]
  lead: [additional staff | more staff | extra staff | add staff, seven-day | seven days | 7 days | 7-day]
- id: d008
  subject: vintage-crossings
  kind: cross
  question: Turnout at the February Vintage meeting versus the fire safety talk?
  memos: [FEB-013, APR-008]
  lead: ['105', 30 residents | about 30]
- id: d009
  subject: vintage-crossings
  kind: cross
  question: when did vintage residents ask for speed bumps and are they in yet
  memos: [FEB-013, APR-008]
  lead: [February 10 | Feb. 10, underway | planning stage | planned]
- id: d010
  subject: vintage-crossings
  kind: single
  question: Which company did the fire inspections at Vintage at the Crossings?
  memos: [APR-008]
  lead: [Summit Fire]
- id: d011
  subject: vintage-crossings
  kind: followup
  question: when was the five year one
  after: Which company did the fire inspections at Vintage at the Crossings?
  memos: [APR-008]
  lead: [February 26 | Feb. 26]
- id: d012
  subject: vintage-crossings
  kind: abstain
  question: what did the water test at vintage at the crossings find
- id: d013
  subject: vintage-crossings
  kind: abstain
  question: how much is rent at vintage at the crossings
- id: d014
  subject: vintage-crossings
  kind: abstain
  question: Did the attorney general open an investigation into Vintage at the Crossings?
- id: d015
  subject: vintage-crossings
  kind: abstain
  question: how many apartments are in vintage at the crossings
- id: d016
  subject: hiway-40
  kind: single
  question: whats going on with the old hi-way 40 motel
  memos: [FEB-014]
  lead: ['supportive housing | 28 units | end of March | 1,479,476']
- id: d017
  subject: hiway-40
  kind: followup
  question: when can people move in
  after: whats going on with the old hi-way 40 motel
  memos: [FEB-014]
  lead: [April 2026 | in April]
- id: d018
  subject: hiway-40
  kind: single
  question: Why did the Hi-Way 40 rehab go over budget?
  memos: [FEB-014]
  lead: [asbestos | unforeseen | deteriorated]
- id: d019
  subject: hiway-40
  kind: single
  question: who qualifies to live at highway 40 motel
  memos: [FEB-014]
  lead: [30% | 30 percent]
- id: d020
  subject: hiway-40
  kind: single
  question: which nonprofit is doing the hiway 40 project
  memos: [FEB-014]
  lead: [olunteers of America | VOA]
- id: d021
  subject: hiway-40
  kind: figure
  question: How much covid relief money did the city put into Hi-Way 40?
  memos: [FEB-014]
  lead: ['2,000,000 | 2,350,000 | 2.35 million | 2 million']
- id: d022
  subject: hiway-40
  kind: cross
  question: What did the state attainable housing council award in Reno on Feb. 5?
  memos: [FEB-014, FEB-015]
  lead: ['1,479,476 | 1.48 million', '1,248,579 | 1.25 million']
- id: d023
  subject: hiway-40
  kind: abstain
  question: how many people have moved into hi-way 40 so far
- id: d024
  subject: hiway-40
  kind: abstain
  question: Who is the general contractor on the Hi-Way 40 rehab?
- id: d025
  subject: hiway-40
  kind: abstain
  question: what did the asbestos removal cost at hi-way 40
- id: d026
  subject: hiway-40
  kind: abstain
  question: what day is the hi-way 40 grand opening
- id: d027
  subject: fee-waivers
  kind: figure
  question: how much in fees has reno waived for affordable housing overall
  memos: [FEB-015]
  lead: [11.8 million | 11.8M]
- id: d028
  subject: fee-waivers
  kind: single
  question: Which developments qualified for the state's fee waiver reimbursement?
  memos: [FEB-015]
  lead: [Redfield, Stoker]
- id: d029
  subject: fee-waivers
  kind: followup
  question: how many units is that
  after: Which developments qualified for the state's fee waiver reimbursement?
  memos: [FEB-015]
  lead: ['703']
- id: d030
  subject: fee-waivers
  kind: figure
  question: How much can Reno still claim from NAHA?
  memos: [FEB-015]
  lead: ['891,404']
- id: d031
  subject: fee-waivers
  kind: single
  question: why did reno only ask the state for half of the waived fees back
  memos: [FEB-015]
  lead: [50 percent | 50% | match]
- id: d032
  subject: fee-waivers
  kind: cross
  question: How much housing money did AB 540 set aside, and how does the bill affect Reno's master plan?
  memos: [FEB-015, MAR-024]
  lead: [133 million | 133M, attainable | tiers]
- id: d033
  subject: fee-waivers
  kind: cross
  question: Which has more units, Hi-Way 40 or the two projects that got fee waivers reimbursed?
  memos: [FEB-014, FEB-015]
  lead: ['28', '703']
- id: d034
  subject: fee-waivers
  kind: abstain
  question: How much did Sparks get from the attainable housing account?
- id: d035
  subject: fee-waivers
  kind: abstain
  question: how many of the units are at vintage at stoker alone
- id: d036
  subject: rental-assistance
  kind: figure
  question: how many families got help with rent in december
  memos: [JAN-006]
  lead: ['141']
- id: d037
  subject: rental-assistance
  kind: followup
  question: how much did that cost
  after: how many families got help with rent in december
  memos: [JAN-006]
  lead: ['354,481 | 354,482']
- id: d038
  subject: rental-assistance
  kind: figure
  question: Rental assistance spending so far this fiscal year?
  memos: [JAN-006]
  lead: ['1,572,111 | 1.57 million | 1,572,112']
- id: d039
  subject: rental-assistance
  kind: figure
  question: what did the city spend on rent and deposit help in november
  memos: [JAN-006]
  lead: ['353,399 | 353,400']
- id: d040
  subject: rental-assistance
  kind: cross
  question: In December, how many households got city rent help and what was the average apartment rent?
  memos: [JAN-006, JAN-014]
  lead: ['141', '1,745']
- id: d041
  subject: rental-assistance
  kind: abstain
  question: whats the income limit for rental assistance
- id: d042
  subject: rental-assistance
  kind: abstain
  question: How many households got rental assistance in February 2026?
- id: d043
  subject: rental-assistance
  kind: abstain
  question: how long is the wait for deposit help
- id: d044
  subject: seniors
  kind: single
  question: when does the money for the free senior classes run out
  memos: [APR-010]
  also_ok: [JAN-008]
  lead: [December 2026]
- id: d045
  subject: seniors
  kind: figure
  question: how many went to the senior resource fair
  memos: [APR-010]
  lead: ['360']
- id: d046
  subject: seniors
  kind: cross
  question: senior line dancing attendance last fall vs this winter
  memos: [JAN-008, APR-010]
  lead: ['828', '664']
- id: d047
  subject: seniors
  kind: cross
  question: Did Seniors EngAGED participation rise or fall between the last two updates?
  memos: [JAN-008, APR-010]
  lead: ['1,720', '1,256']
- id: d048
  subject: seniors
  kind: cross
  question: are the senior art classes getting more popular
  memos: [JAN-008, APR-010]
  lead: ['189', '232']
- id: d049
  subject: seniors
  kind: single
  question: what pays for reno seniors engaged
  memos: [APR-010]
  also_ok: [JAN-008]
  lead: [ARPA | American Rescue]
- id: d050
  subject: seniors
  kind: figure
  question: seniors at dragon lights how many
  memos: [JAN-008]
  lead: ['250']
- id: d051
  subject: seniors
  kind: single
  question: Is there money lined up to keep the senior programs going in 2027?
  memos: [JAN-008]
  also_ok: [APR-010]
  lead: [no additional funds | no additional fund | conclude | no other fund]
- id: d052
  subject: seniors
  kind: cross
  question: How many seniors came to the car museum day and how many to the January fair?
  memos: [JAN-008, APR-010]
  lead: ['124', '360']
- id: d053
  subject: seniors
  kind: abstain
  question: what time is senior line dancing
- id: d054
  subject: seniors
  kind: abstain
  question: How many ARPA dollars did council allocate for senior enrichment?
- id: d055
  subject: seniors
  kind: abstain
  question: who teaches the senior art class
- id: d056
  subject: love-your-block
  kind: single
  question: which part of town gets love your block this year
  memos: [JAN-011]
  lead: [Ward 1]
- id: d057
  subject: love-your-block
  kind: followup
  question: why there
  after: which part of town gets love your block this year
  memos: [JAN-011]
  lead: [code violations]
- id: d058
  subject: love-your-block
  kind: single
  question: when can i apply for a grant to paint my fence and fix up the yard
  memos: [JAN-011]
  lead: [May 1]
- id: d059
  subject: love-your-block
  kind: single
  question: community grant deadline love your block
  memos: [JAN-011]
  lead: [March 31]
- id: d060
  subject: love-your-block
  kind: single
  question: Who funds Love Your Block?
  memos: [JAN-011]
  lead: [Bloomberg]
- id: d061
  subject: love-your-block
  kind: single
  question: When are the CommUNITY Grant winners supposed to be announced?
  memos: [JAN-011]
  lead: [April 22]
- id: d062
  subject: love-your-block
  kind: abstain
  question: whats the max i can get from a love your block grant
- id: d063
  subject: love-your-block
  kind: abstain
  question: Which projects won Love Your Block grants in April?
- id: d064
  subject: interns
  kind: figure
  question: how many high school interns does the city have this spring
  memos: [FEB-007]
  lead: [eight | 8 students | 8 interns]
- id: d065
  subject: interns
  kind: followup
  question: and last fall?
  after: how many high school interns does the city have this spring
  memos: [FEB-007]
  lead: [four students | 4 students | four interns | 4 interns | four high]
- id: d066
  subject: interns
  kind: single
  question: what are taxpayers spending on the school district interns
  memos: [FEB-007]
  lead: [no cost | only staff time]
- id: d067
  subject: interns
  kind: single
  question: what do students get out of interning with the city
  memos: [FEB-007]
  lead: [academic credit | hands-on | practical skills]
- id: d068
  subject: interns
  kind: figure
  question: Total hours the spring interns will put in?
  memos: [FEB-007]
  lead: ['480']
- id: d069
  subject: interns
  kind: single
  question: Will the WCSD internship continue next year?
  memos: [FEB-007]
  lead: [evaluate | decide whether it can continue]
- id: d070
  subject: interns
  kind: abstain
  question: which high schools do the city interns come from
- id: d071
  subject: interns
  kind: abstain
  question: How many students applied for the city internship?
- id: d072
  subject: other-casinos
  kind: abstain
  question: is reno going to ban smoking in casinos
- id: d073
  subject: other-river
  kind: abstain
  question: when does the whitewater park reopen
- id: d074
  subject: other-pets
  kind: abstain
  question: how do i get a dog license
- id: d075
  subject: other-cemetery
  kind: abstain
  question: who takes care of hillside cemetery
- id: d076
  subject: other-broadband
  kind: abstain
  question: Is there a plan for free public wifi downtown?
- id: d077
  subject: other-ebikes
  kind: abstain
  question: are ebikes allowed on the river path
- id: d078
  subject: vintage-crossings
  kind: cross
  question: who took over managing vintage at the crossings and how often is trash picked up there now
  memos: [FEB-013, APR-008]
  lead: [Asset Living, seven-day | seven days | 7 days | 7-day]
- id: d079
  subject: seniors
  kind: single
  question: what free stuff did the city put on for seniors this winter
  memos: [APR-010]
  lead: [line danc | art classes | Resource Fair]
- id: e001
  subject: police-town-halls
  kind: single
  question: where was the first police town hall going to be
  memos: [JAN-012]
  lead: [North Valleys High]
- id: e002
  subject: police-town-halls
  kind: followup
  question: what time do doors open
  after: where was the first police town hall going to be
  memos: [JAN-012]
  lead: ['5:00 | 5 p.m | 5pm | 5 pm']
- id: e003
  subject: police-town-halls
  kind: single
  question: when is the cops town hall for the central beat
  memos: [JAN-012]
  lead: [June]
- id: e004
  subject: police-town-halls
  kind: single
  question: how do i send in a question for the rpd town hall
  memos: [JAN-012]
  lead: [askrpd]
- id: e005
  subject: police-town-halls
  kind: figure
  question: How many town halls is RPD planning in 2026?
  memos: [JAN-012]
  lead: [five | 5 town halls]
- id: e006
  subject: police-town-halls
  kind: single
  question: anything for kids to do at the police town hall
  memos: [JAN-012]
  lead: [Rolling Recreation | yard games | arts and crafts]
- id: e007
  subject: police-town-halls
  kind: abstain
  question: how many people came to the february police town hall
- id: e008
  subject: police-town-halls
  kind: abstain
  question: What's the venue for the April South Beat town hall?
- id: e009
  subject: police-town-halls
  kind: abstain
  question: what did residents complain about at the north valleys town hall
- id: e010
  subject: park-vandalism
  kind: single
  question: what happened to the bathroom at paradise park
  memos: [JAN-005]
  lead: [fire | burned]
- id: e011
  subject: park-vandalism
  kind: single
  question: how did the gate at oxbow get wrecked
  memos: [JAN-005]
  lead: [vehicle | a car]
- id: e012
  subject: park-vandalism
  kind: followup
  question: is it fixed
  after: how did the gate at oxbow get wrecked
  memos: [JAN-005]
  lead: [January 5 | Jan. 5 | repaired]
- id: e013
  subject: park-vandalism
  kind: single
  question: Why do staff think the Double Diamond restroom was broken into?
  memos: [JAN-005]
  lead: [shelter]
- id: e014
  subject: park-vandalism
  kind: single
  question: which parks got tagged in january
  memos: [JAN-005]
  lead: [Barbara Bennett, Idlewild, graffiti]
- id: e015
  subject: park-vandalism
  kind: single
  question: what car were the donation bin thieves driving at horsemans park
  memos: [JAN-005]
  lead: [Blazer]
- id: e016
  subject: park-vandalism
  kind: cross
  question: What was damaged at Oxbow in January, and what program is starting there to report problems?
  memos: [JAN-005, MAR-013]
  lead: [gate, Park Partners]
- id: e017
  subject: park-vandalism
  kind: abstain
  question: What did the January park vandalism cost in dollars?
- id: e018
  subject: park-vandalism
  kind: abstain
  question: was anyone arrested for the paradise park restroom fire
- id: e019
  subject: park-vandalism
  kind: abstain
  question: what date does the teglia's restroom reopen
- id: e020
  subject: hexagon
  kind: single
  question: when does the new 911 dispatch system go live
  memos: [MAR-010]
  lead: [late summer | early fall]
- id: e021
  subject: hexagon
  kind: figure
  question: How many Hexagon priority tickets are still open?
  memos: [MAR-010]
  lead: [11 | eleven]
- id: e022
  subject: hexagon
  kind: followup
  question: how many are blockers
  after: How many Hexagon priority tickets are still open?
  memos: [MAR-010]
  lead: [6 of | 6 are | six | 6 blockers]
- id: e023
  subject: hexagon
  kind: single
  question: why is the city replacing its dispatch software
  memos: [MAR-010]
  lead: [aging | no longer meet]
- id: e024
  subject: hexagon
  kind: single
  question: What could derail the CAD/RMS project?
  memos: [MAR-010]
  lead: [staff availability | data quality | vendor dependenc]
- id: e025
  subject: hexagon
  kind: single
  question: Which custom interfaces are being tested for Hexagon?
  memos: [MAR-010]
  lead: [Jail]
- id: e026
  subject: hexagon
  kind: cross
  question: Which vendors are behind the new dispatch system and the current payroll system?
  memos: [MAR-010, MAR-005]
  lead: [Hexagon, Tyler | New World]
- id: e027
  subject: hexagon
  kind: abstain
  question: how much is the hexagon contract worth
- id: e028
  subject: hexagon
  kind: abstain
  question: How many seconds will Hexagon shave off 911 call handling?
- id: e029
  subject: hexagon
  kind: abstain
  question: what's the name of the old dispatch system hexagon replaces
- id: e030
  subject: evacuation
  kind: single
  question: last day to do the evacuation survey
  memos: [FEB-012]
  lead: [March 30]
- id: e031
  subject: evacuation
  kind: single
  question: who is in charge of the wildfire evacuation study
  memos: [FEB-012]
  lead: [Washoe County Emergency Management | WCEM]
- id: e032
  subject: evacuation
  kind: single
  question: Which vendor is doing the evacuation traffic modeling?
  memos: [FEB-012]
  lead: [Perimeter]
- id: e033
  subject: evacuation
  kind: single
  question: what was wrong with how they used to draw evacuation areas
  memos: [FEB-012]
  lead: [manually | inconsistent | cutting through | by hand]
- id: e034
  subject: evacuation
  kind: cross
  question: who's leading the evacuation zone study and how much brush clearance is planned along fences in landscape districts
  memos: [FEB-012, MAR-021]
  lead: [Emergency Management | WCEM, five-foot | five feet | 5 feet | 5-foot]
- id: e035
  subject: evacuation
  kind: abstain
  question: what evacuation zone is somersett in
- id: e036
  subject: evacuation
  kind: abstain
  question: how long would it take to evacuate the north valleys
- id: e037
  subject: evacuation
  kind: abstain
  question: What is the evacuation study costing?
- id: e038
  subject: landscape-fire-risk
  kind: single
  question: how far back are they clearing the city bushes behind our fences for fire
  memos: [MAR-021]
  lead: [five-foot | five feet | 5 feet | 5-foot]
- id: e039
  subject: landscape-fire-risk
  kind: single
  question: When does the LMD landscaping contract end?
  memos: [MAR-021]
  lead: [September 30 | Sept. 30]
- id: e040
  subject: landscape-fire-risk
  kind: single
  question: are they cutting down all the big trees in the landscape districts
  memos: [MAR-021]
  lead: [prun]
- id: e041
  subject: landscape-fire-risk
  kind: single
  question: What prompted the fire review of landscape maintenance districts?
  memos: [MAR-021]
  lead: [articles | inquiries]
- id: e042
  subject: landscape-fire-risk
  kind: single
  question: who will train the landscapers on defensible space
  memos: [MAR-021]
  lead: [RFD | Fire Department]
- id: e043
  subject: landscape-fire-risk
  kind: abstain
  question: which company has the landscape maintenance district contract
- id: e044
  subject: landscape-fire-risk
  kind: abstain
  question: will my LMD assessment go up to pay for the fire clearing
- id: e045
  subject: federal-funding
  kind: figure
  question: how much did reno get in earmarks this year
  memos: [FEB-005]
  lead: ['4,200,000 | 4.2 million | 4.2M']
- id: e046
  subject: federal-funding
  kind: single
  question: Did Evelyn Mount get the full federal amount it asked for?
  memos: [FEB-005]
  lead: ['3,000,000 | 3 million | 3M']
- id: e047
  subject: federal-funding
  kind: single
  question: what are the police doing with their 1.2 million from congress
  memos: [FEB-005]
  lead: [Real Time Information | RTIC | equipment and software]
- id: e048
  subject: federal-funding
  kind: single
  question: is there federal money to fix marsh ave and sharon way
  memos: [FEB-005]
  lead: ['2,000,000 | 2 million | 2M']
- id: e049
  subject: federal-funding
  kind: single
  question: Which members of Congress backed Reno's project funding?
  memos: [FEB-005]
  lead: [Amodei]
- id: e050
  subject: federal-funding
  kind: single
  question: what part of evelyn mount is getting remodeled
  memos: [FEB-005]
  lead: [north wing]
- id: e051
  subject: federal-funding
  kind: cross
  question: How much federal money is going to backup power at TMWRF, and how much spare capacity does Reno have there?
  memos: [FEB-005, APR-009]
  lead: ['3,773,000 | 3.77 million | 3.8 million', '6.1 | 36,970']
- id: e052
  subject: federal-funding
  kind: abstain
  question: when does the evelyn mount remodel start
- id: e053
  subject: federal-funding
  kind: abstain
  question: Will the real time information center use facial recognition?
- id: e054
  subject: federal-funding
  kind: abstain
  question: What earmarks is Reno requesting for FY 2027?
- id: e055
  subject: code-enforcement
  kind: figure
  question: how much is the first fine for a code violation
  memos: [MAR-002]
  also_ok: [FEB-001]
  lead: [$100 | 100 dollars]
- id: e056
  subject: code-enforcement
  kind: followup
  question: and the third?
  after: how much is the first fine for a code violation
  memos: [MAR-002]
  also_ok: [FEB-001]
  lead: [$500 | 500 dollars]
- id: e057
  subject: code-enforcement
  kind: single
  question: got a courtesy notice about my yard, how long before they do something
  memos: [MAR-002]
  lead: [14 days | 14-day | two weeks]
- id: e058
  subject: code-enforcement
  kind: single
  question: What changed in March for abandoned commercial buildings?
  memos: [MAR-002]
  lead: [every day | daily]
- id: e059
  subject: code-enforcement
  kind: single
  question: why doesnt the city just put liens on the rundown buildings
  memos: [MAR-002]
  lead: [enforcement activity stops | not mandate repairs | not require repairs | disrepair | enforcement stops | neither liens nor mounting fines]
- id: e060
  subject: code-enforcement
  kind: figure
  question: How much must an owner owe before code fines can go on the tax bill?
  memos: [MAR-002]
  lead: ['5,000']
- id: e061
  subject: code-enforcement
  kind: single
  question: How often has Reno used special assessments to collect code fines?
  memos: [MAR-002]
  lead: [never]
- id: e062
  subject: code-enforcement
  kind: cross
  question: When did daily citations for abandoned commercial properties take effect, and when is the property maintenance code update due at council?
  memos: [MAR-002, FEB-019]
  lead: [March 3, April 2026 | in April]
- id: e063
  subject: code-enforcement
  kind: abstain
  question: how much is owed in unpaid code enforcement fines
- id: e064
  subject: code-enforcement
  kind: abstain
  question: How many abandoned commercial buildings have been getting daily citations?
- id: e065
  subject: road-litter
  kind: figure
  question: how many tickets have been written for uncovered loads
  memos: [APR-006]
  lead: ['75']
- id: e066
  subject: road-litter
  kind: single
  question: when are the free dump days
  memos: [APR-006]
  lead: [April 16]
- id: e067
  subject: road-litter
  kind: single
  question: can the landfill turn me away if i dont tarp my load
  memos: [APR-006]
  lead: [refuse]
- id: e068
  subject: road-litter
  kind: single
  question: has anyone cleaned up the trash along i-80
  memos: [APR-006]
  lead: [March 7]
- id: e069
  subject: road-litter
  kind: cross
  question: when are free dump days and when did garbage rates change
  memos: [APR-006, MAR-009]
  lead: [April 16, 'April 1, | April 1. | 4/1/2026 | April 1st | April 1 and | April 1;']
- id: e070
  subject: road-litter
  kind: abstain
  question: how many dollars is the fine for an unsecured load on the way to lockwood
- id: e071
  subject: road-litter
  kind: abstain
  question: How much did the city ask for in its litter funding application?
- id: e072
  subject: other-cameras
  kind: abstain
  question: is reno getting red light cameras
- id: e073
  subject: other-curfew
  kind: abstain
  question: whats the curfew for teenagers
- id: e074
  subject: other-quakes
  kind: abstain
  question: Which city buildings need earthquake retrofits?
- id: e075
  subject: other-mosquitoes
  kind: abstain
  question: when do they spray for mosquitos in damonte
- id: e076
  subject: other-overdoses
  kind: abstain
  question: How many fentanyl overdoses did Reno Fire respond to?
- id: e077
  subject: other-events
  kind: abstain
  question: what dates is the balloon race
- id: e078
  subject: police-town-halls
  kind: abstain
  question: is chief nance doing a good job
- id: e079
  subject: code-enforcement
  kind: cross
  question: how many code cases tied to homeless issues were there in march, and whats the state's daily fine cap for a business property
  memos: [APR-014, MAR-002]
  lead: ['33', '1,000']
- id: f001
  subject: road-projects
  kind: single
  question: when does work start on the keystone bridge
  memos: [JAN-009]
  lead: ['2028']
- id: f002
  subject: road-projects
  kind: followup
  question: whats it cost
  after: when does work start on the keystone bridge
  memos: [JAN-009]
  lead: ['47,000,000 | 47 million | 47M']
- id: f003
  subject: road-projects
  kind: figure
  question: Estimated cost of replacing the Sierra Street bridge?
  memos: [JAN-009]
  lead: ['29,000,000 | 29 million | 29M']
- id: f004
  subject: road-projects
  kind: single
  question: which streets are in the biggest little bike network
  memos: [JAN-009]
  lead: [Vine]
- id: f005
  subject: road-projects
  kind: single
  question: whats the status of the mt rose highway safety fixes
  memos: [JAN-009]
  lead: [unfunded | TBD]
- id: f006
  subject: road-projects
  kind: single
  question: are they making military road wider
  memos: [JAN-009]
  lead: [2 to 4 | two to four | four lanes | 4 lanes | Final Design 2026]
- id: f007
  subject: road-projects
  kind: single
  question: when do we get sidewalks on wedekind
  memos: [JAN-009]
  lead: ['2027']
- id: f008
  subject: road-projects
  kind: single
  question: Why does RTC need an agreement with the city to build road projects?
  memos: [JAN-009]
  lead: [does not own | doesn't own | eminent domain | state law]
- id: f009
  subject: road-projects
  kind: figure
  question: north virginia widening out to stead price tag
  memos: [JAN-009]
  lead: ['50,000,000 | 50 million | 50M']
- id: f010
  subject: road-projects
  kind: single
  question: is sky vista parkway widening finished
  memos: [JAN-009]
  lead: [complete]
- id: f011
  subject: road-projects
  kind: cross
  question: What do the Geiger Grade realignment and the phase 2 horse fence each cost?
  memos: [JAN-009, FEB-006]
  lead: ['20,000,000 | 20 million | 20M', '789,328 | 702,354 | 686,335']
- id: f012
  subject: road-projects
  kind: abstain
  question: what's the detour when the sierra street bridge closes
- id: f013
  subject: road-projects
  kind: abstain
  question: Who won the construction contract for Mill Street widening?
- id: f014
  subject: road-projects
  kind: abstain
  question: how many homes will be taken by eminent domain for lemmon drive
- id: f015
  subject: road-projects
  kind: abstain
  question: are the downtown bike lanes a waste of money
- id: f016
  subject: sewer-fees
  kind: single
  question: are sewer hookup fees going up
  memos: [APR-009]
  lead: [sufficient | no additional increase | CPI | inflation]
- id: f017
  subject: sewer-fees
  kind: figure
  question: how many more homes can the stead sewer plant handle
  memos: [APR-009]
  lead: ['11,515']
- id: f018
  subject: sewer-fees
  kind: followup
  question: what about the main truckee meadows plant
  after: how many more homes can the stead sewer plant handle
  memos: [APR-009]
  lead: ['36,970']
- id: f019
  subject: sewer-fees
  kind: figure
  question: how many gallons of sewage does a house make a day
  memos: [APR-009]
  lead: ['165']
- id: f020
  subject: sewer-fees
  kind: single
  question: Is the purified water facility still split 50/50 between ratepayers and new connections?
  memos: [APR-009]
  lead: [70% | 70 percent | 30/70 | 70/30]
- id: f021
  subject: sewer-fees
  kind: single
  question: where is the purified water going to go instead of swan lake
  memos: [APR-009]
  lead: [American Flat]
- id: f022
  subject: sewer-fees
  kind: cross
  question: When does construction start on the advanced purified water project, and what share do connection fees cover?
  memos: [FEB-016, APR-009]
  lead: [mid-2026 | mid 2026, 70% | 70 percent]
- id: f023
  subject: sewer-fees
  kind: single
  question: Who will staff brief on the sewer fee analysis?
  memos: [APR-009]
  lead: [Builders Association | General Contractors]
- id: f024
  subject: sewer-fees
  kind: abstain
  question: What did the builders say about the sewer connection fee analysis?
- id: f025
  subject: sewer-fees
  kind: abstain
  question: total price of the advanced purified water facility
- id: f026
  subject: sewer-fees
  kind: abstain
  question: Which consulting firm did the sewer fee sufficiency study?
- id: f027
  subject: trego-battery
  kind: single
  question: did the big battery project get approved
  memos: [MAR-011]
  lead: [March 4 | unanimous]
- id: f028
  subject: trego-battery
  kind: figure
  question: how big is the trego battery plant
  memos: [MAR-011]
  lead: [200 MW | 200 megawatt | 200-megawatt | 256]
- id: f029
  subject: trego-battery
  kind: single
  question: what brand of batteries at trego
  memos: [MAR-011]
  lead: [Tesla]
- id: f030
  subject: trego-battery
  kind: single
  question: is the fire marshal worried about the lithium battery site
  memos: [MAR-011]
  lead: [no concerns]
- id: f031
  subject: trego-battery
  kind: single
  question: which neighborhood is next to the battery storage project
  memos: [MAR-011]
  lead: [Talus Valley]
- id: f032
  subject: trego-battery
  kind: figure
  question: What would annexing the Trego site bring the general fund?
  memos: [MAR-011]
  lead: [4.2 million | 4.2M]
- id: f033
  subject: trego-battery
  kind: cross
  question: When does council hear the Trego annexation, and how long does the city have to act on an annexation?
  memos: [MAR-011, APR-001]
  lead: [April 22, 90 days | 90-day]
- id: f034
  subject: trego-battery
  kind: abstain
  question: How did council vote on the Trego annexation?
- id: f035
  subject: trego-battery
  kind: abstain
  question: how loud will the trego batteries be in decibels
- id: f036
  subject: trego-battery
  kind: abstain
  question: how many jobs will the battery plant create
- id: f037
  subject: trego-battery
  kind: abstain
  question: when will the trego battery start operating
- id: f038
  subject: master-plan
  kind: single
  question: when does council take up the master plan changes
  memos: [MAR-024]
  lead: [May 6]
- id: f039
  subject: master-plan
  kind: single
  question: Why is Reno amending its master plan now?
  memos: [MAR-024]
  lead: [Regional Plan | state law]
- id: f040
  subject: master-plan
  kind: single
  question: Which bill makes the city plan for extreme heat?
  memos: [MAR-024]
  lead: [AB96 | AB 96 | Bill 96]
- id: f041
  subject: master-plan
  kind: single
  question: is this a total rewrite of reimagine reno
  memos: [MAR-024]
  lead: [targeted | not intended to be | not a full | limited amendments]
- id: f042
  subject: master-plan
  kind: single
  question: what is policy 6.2L about
  memos: [MAR-024]
  lead: [cooling | drinking water]
- id: f043
  subject: master-plan
  kind: cross
  question: Which goes to council first, the Trego annexation or the master plan amendment?
  memos: [MAR-011, MAR-024]
  lead: [April 22, May 6]
- id: f044
  subject: master-plan
  kind: abstain
  question: What did the Planning Commission decide on the master plan amendment on April 1?
- id: f045
  subject: master-plan
  kind: abstain
  question: where will the new cooling centers be
- id: f046
  subject: development-timelines
  kind: single
  question: when does the ward 4 neighborhood board meet
  memos: [APR-001]
  lead: [3rd Thursday | third Thursday]
- id: f047
  subject: development-timelines
  kind: followup
  question: where
  after: when does the ward 4 neighborhood board meet
  memos: [APR-001]
  lead: [Stead Airport]
- id: f048
  subject: development-timelines
  kind: figure
  question: How long does the city have to hear a conditional use permit?
  memos: [APR-001]
  lead: [65 days | 65-day]
- id: f049
  subject: development-timelines
  kind: single
  question: if the nab meeting gets cancelled does the developer have to come back
  memos: [APR-001]
  lead: [waived]
- id: f050
  subject: development-timelines
  kind: single
  question: can the city push back a hearing so neighbors get more time
  memos: [APR-001]
  lead: [unless the applicant]
- id: f051
  subject: development-timelines
  kind: figure
  question: tentative map review deadline
  memos: [APR-001]
  lead: [60 days | 60-day]
- id: f052
  subject: development-timelines
  kind: single
  question: who can cancel a NAB meeting
  memos: [APR-001]
  lead: [liaison]
- id: f053
  subject: development-timelines
  kind: cross
  question: When does the Ward 5 NAB meet and who is its council liaison?
  memos: [APR-001, APR-013]
  also_ok: [JAN-002]
  lead: [2nd Tuesday | second Tuesday, Reese]
- id: f054
  subject: development-timelines
  kind: cross
  question: where does the ward 2 nab meet and which councilmember goes with it
  memos: [APR-001, APR-013]
  also_ok: [JAN-002]
  lead: [Moana Nursery, Duerr]
- id: f055
  subject: development-timelines
  kind: abstain
  question: How many NAB meetings were cancelled last year?
- id: f056
  subject: development-timelines
  kind: abstain
  question: how many development applications came in during 2025
- id: f057
  subject: ordinances
  kind: single
  question: when are the new liquor license rules coming to council
  memos: [FEB-019]
  lead: [May 2026 | in May]
- id: f058
  subject: ordinances
  kind: single
  question: why does the city want nonprofits to register
  memos: [FEB-019]
  lead: [incompatible | exempt from licens | inspect | not always aware]
- id: f059
  subject: ordinances
  kind: single
  question: how old is the property maintenance code we use
  memos: [FEB-019]
  lead: [updated in 2012 | 2012 edition]
- id: f060
  subject: ordinances
  kind: followup
  question: which edition are they moving to
  after: how old is the property maintenance code we use
  memos: [FEB-019]
  lead: ['2024']
- id: f061
  subject: ordinances
  kind: single
  question: When were the stakeholder meetings on nonprofit registration?
  memos: [FEB-019]
  lead: [November 17 | Nov. 17 | November 2025]
- id: f062
  subject: ordinances
  kind: single
  question: When did council first ask for the alcohol ordinance rewrite?
  memos: [FEB-019]
  lead: ['2023']
- id: f063
  subject: ordinances
  kind: abstain
  question: What direction did council give on nonprofit registration on March 11?
- id: f064
  subject: ordinances
  kind: abstain
  question: will the new alcohol ordinance make bars close at 2am
- id: f065
  subject: ordinances
  kind: abstain
  question: how many nonprofits answered the registration survey
- id: f066
  subject: erp
  kind: single
  question: why does the city need new payroll software
  memos: [MAR-005]
  lead: [end-of-life | end of life | no longer be supported | end of vendor support | require manual recalculations]
- id: f067
  subject: erp
  kind: single
  question: What finance system does Reno use now?
  memos: [MAR-005]
  lead: [New World | Tyler]
- id: f068
  subject: erp
  kind: single
  question: whats the problem with firefighter shift swaps and pay
  memos: [MAR-005]
  lead: [inaccurate payments | confusion over codes | clean method]
- id: f069
  subject: erp
  kind: single
  question: What are staff asking council to do about the ERP?
  memos: [MAR-005]
  lead: [budget allocation | authorize | allocate]
- id: f070
  subject: erp
  kind: single
  question: Has Tyler given a cutoff date for New World support?
  memos: [MAR-005]
  lead: [not been provided | no exact date | not provided | not given | no date]
- id: f071
  subject: erp
  kind: abstain
  question: How much will a replacement ERP cost?
- id: f072
  subject: erp
  kind: abstain
  question: Which vendor was picked for the new ERP?
- id: f073
  subject: erp
  kind: abstain
  question: how many city employees were underpaid because of the payroll system
- id: f074
  subject: other-arch
  kind: abstain
  question: when are the lights on the reno arch getting replaced
- id: f075
  subject: other-bags
  kind: abstain
  question: is there a plastic bag ban in reno
- id: f076
  subject: other-schools
  kind: abstain
  question: how do i get a crossing guard at my kids school
- id: f077
  subject: other-sister-cities
  kind: abstain
  question: What are Reno's sister cities?
- id: f078
  subject: other-ice-rink
  kind: abstain
  question: is the downtown ice rink coming back next winter
- id: f079
  subject: other-bowling
  kind: abstain
  question: Is the city selling the National Bowling Stadium?
- id: f080
  subject: master-plan
  kind: cross
  question: What's the case number of the conformance master plan amendment, and how often does the city accept such amendments?
  memos: [MAR-024, APR-001]
  lead: [LDC26-00043, four times | 4 times]
- id: g001
  subject: boards
  kind: single
  question: who is the council liaison for the senior advisory board
  memos: [APR-013]
  also_ok: [JAN-002]
  lead: [Ebert]
- id: g002
  subject: boards
  kind: single
  question: any open spots on the youth city council
  memos: [APR-013]
  lead: [no current vacancies | no vacancies | no open | none]
- id: g003
  subject: boards
  kind: single
  question: Which seat on the Charter Committee is open now?
  memos: [APR-013]
  lead: [Mayor Appointment | mayor's appoint | mayoral | appointed by the mayor]
- id: g004
  subject: boards
  kind: figure
  question: how many openings on the access advisory board
  memos: [APR-013]
  also_ok: [JAN-002]
  lead: [Access Advisory, 6 vacan | six vacan | stood at 6 | 6 open | six open | 6 seats | six seats]
- id: g005
  subject: boards
  kind: followup
  question: whos the liaison for it
  after: how many openings on the access advisory board
  memos: [APR-013]
  also_ok: [JAN-002]
  lead: [Anderson]
- id: g006
  subject: boards
  kind: single
  question: When do the next Civil Service Commission terms expire?
  memos: [APR-013]
  lead: [May 31]
- id: g007
  subject: boards
  kind: cross
  question: How did Charter Committee vacancies change from January to April?
  memos: [JAN-002, APR-013]
  lead: [nine | 9 vacanc | from 9 | 9 open | 9 seats | filled nearly all, Mayor Appointment | to one | to 1 | one vacanc | 1 vacanc | one in April | one seat | filled nearly all]
- id: g008
  subject: boards
  kind: cross
  question: Did the Urban Forestry Commission have openings in January, and does it now?
  memos: [JAN-002, APR-013]
  lead: [no current vacancies | no vacancies | none | no openings, four | 4 vacanc | 4 open | 4 seats]
- id: g009
  subject: boards
  kind: cross
  question: Did the Charter Committee's council liaison change between the two vacancy reports?
  memos: [JAN-002, APR-013]
  lead: [Ebert, No Council Liaison | no liaison | none]
- id: g010
  subject: boards
  kind: cross
  question: youth council open seats january vs april
  memos: [JAN-002, APR-013]
  lead: [three | 3 vacanc | 3 open | 3 seats | Council) stood at 3, no current vacancies | no vacancies | none | zero | no open | the 0 on April]
- id: g011
  subject: boards
  kind: cross
  question: i want to join the ward 6 nab, when does it meet and who's the councilmember
  memos: [APR-001, APR-013]
  also_ok: [JAN-002]
  lead: [1st Monday | first Monday, Anderson]
- id: g012
  subject: boards
  kind: single
  question: is there a seat open on the planning commission
  memos: [APR-013]
  also_ok: [JAN-002]
  lead: [no current vacancies | no vacancies | no open | none]
- id: g013
  subject: boards
  kind: single
  question: who's the vice mayor
  memos: [APR-013]
  also_ok: [JAN-002]
  lead: [Martinez]
- id: g014
  subject: boards
  kind: single
  question: When are terms up on the Historical Resources Commission?
  memos: [APR-013]
  lead: [April 30]
- id: g015
  subject: boards
  kind: single
  question: Is the Financial Advisory Board still short a member?
  memos: [APR-013]
  lead: [no current vacancies | no vacancies | no open | none]
- id: g016
  subject: boards
  kind: abstain
  question: do neighborhood advisory board members get paid
- id: g017
  subject: boards
  kind: abstain
  question: Why did four Urban Forestry Commission seats open up?
- id: g018
  subject: boards
  kind: abstain
  question: how many people applied for the ward 1 nab
- id: g019
  subject: boards
  kind: abstain
  question: who chairs the planning commission
- id: g020
  subject: airport-board
  kind: single
  question: who quit the airport board
  memos: [MAR-015]
  lead: [Ableser, Jung]
- id: g021
  subject: airport-board
  kind: figure
  question: how many people applied for the airport authority seats
  memos: [MAR-015]
  lead: ['34']
- id: g022
  subject: airport-board
  kind: followup
  question: whats the deadline
  after: how many people applied for the airport authority seats
  memos: [MAR-015]
  lead: [April 6]
- id: g023
  subject: airport-board
  kind: single
  question: Who fills the third open RTAA seat?
  memos: [MAR-015]
  lead: [Convention | RSCVA]
- id: g024
  subject: airport-board
  kind: single
  question: Will the new airport trustees get full terms?
  memos: [MAR-015]
  lead: [unexpired | remainder]
- id: g025
  subject: airport-board
  kind: single
  question: When would the term for Kitty Jung's airport seat end?
  memos: [MAR-015]
  lead: ['2027']
- id: g026
  subject: airport-board
  kind: cross
  question: What was slated for the April 22 council meeting?
  memos: [MAR-015, MAR-011]
  lead: [airport | RTAA, annexation]
- id: g027
  subject: airport-board
  kind: abstain
  question: why did the two airport trustees resign
- id: g028
  subject: airport-board
  kind: abstain
  question: Who did council appoint to the airport board?
- id: g029
  subject: labor-contract
  kind: single
  question: who is the city hiring to negotiate with the unions
  memos: [FEB-004]
  lead: [Simons Hall]
- id: g030
  subject: labor-contract
  kind: followup
  question: whats the most they can be paid
  after: who is the city hiring to negotiate with the unions
  memos: [FEB-004]
  lead: ['100,000 | 100k']
- id: g031
  subject: labor-contract
  kind: single
  question: What was wrong with item C.6 on the Feb. 11 agenda?
  memos: [FEB-004]
  lead: [not the correct | wrong agreement | incorrect agreement | wrong contract | wrong labor negotiations agreement]
- id: g032
  subject: labor-contract
  kind: figure
  question: top hourly rate in the labor negotiator contract
  memos: [FEB-004]
  lead: ['475']
- id: g033
  subject: labor-contract
  kind: single
  question: How long does the Simons Hall Johnston agreement run?
  memos: [FEB-004]
  lead: [2027 | one year | one-year]
- id: g034
  subject: labor-contract
  kind: single
  question: how much notice to cancel the labor negotiations contract
  memos: [FEB-004]
  lead: [thirty | 30 days | 30-day]
- id: g035
  subject: labor-contract
  kind: abstain
  question: Which other firms bid for the labor negotiations work?
- id: g036
  subject: labor-contract
  kind: abstain
  question: what raise is the firefighters union asking for
- id: g037
  subject: labor-contract
  kind: abstain
  question: How much has Simons Hall Johnston billed so far?
- id: g038
  subject: park-district
  kind: single
  question: whats going on with the regional park district idea
  memos: [APR-007]
  lead: [August 2026 | feasib | 748]
- id: g039
  subject: park-district
  kind: figure
  question: How much is the parks service plan consultant costing?
  memos: [APR-007]
  lead: ['223,550']
- id: g040
  subject: park-district
  kind: followup
  question: how much of that is the county paying
  after: How much is the parks service plan consultant costing?
  memos: [APR-007]
  lead: ['100,000 | 100k']
- id: g041
  subject: park-district
  kind: figure
  question: how many people sent back the mailed parks survey
  memos: [APR-007]
  lead: ['748']
- id: g042
  subject: park-district
  kind: single
  question: When will the parks boards hear the survey findings?
  memos: [APR-007]
  lead: [April 30]
- id: g043
  subject: park-district
  kind: single
  question: is there a website about the park district
  memos: [APR-007]
  lead: [OurParksNV]
- id: g044
  subject: park-district
  kind: cross
  question: Which drew more responses, the Lear survey or the mailed park district one?
  memos: [MAR-012, APR-007]
  lead: ['441', '748']
- id: g045
  subject: park-district
  kind: single
  question: who's the consultant on the park district study
  memos: [APR-007]
  lead: [PROS]
- id: g046
  subject: park-district
  kind: abstain
  question: how much would a park district raise my property taxes
- id: g047
  subject: park-district
  kind: abstain
  question: What percent of those surveyed support a park district?
- id: g048
  subject: park-district
  kind: abstain
  question: should i vote for a park district
- id: g049
  subject: park-partners
  kind: single
  question: which parks have the park partners pilot
  memos: [MAR-013]
  lead: [Oxbow, Summit Ridge]
- id: g050
  subject: park-partners
  kind: followup
  question: how long does it run
  after: which parks have the park partners pilot
  memos: [MAR-013]
  lead: [December 2026]
- id: g051
  subject: park-partners
  kind: single
  question: what gear do park partner volunteers get
  memos: [MAR-013]
  lead: [vests | gloves]
- id: g052
  subject: park-partners
  kind: single
  question: where might park partners go next if it works
  memos: [MAR-013]
  lead: [Virginia Lake | Paradise]
- id: g053
  subject: park-partners
  kind: single
  question: what does the qr code on the sign at summit ridge park do
  memos: [MAR-013]
  lead: [Reno Direct]
- id: g054
  subject: park-partners
  kind: cross
  question: What happened at Teglia's Paradise Park in January, and could it get the volunteer reporting pilot?
  memos: [JAN-005, MAR-013]
  lead: [fire | burned, expand | successful]
- id: g055
  subject: park-partners
  kind: abstain
  question: how many volunteers have signed up for park partners
- id: g056
  subject: park-partners
  kind: abstain
  question: What's the budget for the Park Partners pilot?
- id: g057
  subject: lakeside-parcel
  kind: single
  question: is the virginia lake dog park getting that lot next door
  memos: [MAR-014]
  lead: [redeemed | no longer eligible | expired | paid the | paying the]
- id: g058
  subject: lakeside-parcel
  kind: figure
  question: how big is the lakeside drive parcel
  memos: [MAR-014]
  lead: [0.51 | half an acre | half-acre]
- id: g059
  subject: lakeside-parcel
  kind: single
  question: How much did the city pay for 0 Lakeside Drive?
  memos: [MAR-014]
  lead: [No City funds | nothing | no money | no funds | can no longer acquire]
- id: g060
  subject: lakeside-parcel
  kind: single
  question: Who owns the tax-delinquent lot by Virginia Lake?
  memos: [MAR-014]
  lead: [Nevada Building]
- id: g061
  subject: lakeside-parcel
  kind: single
  question: why did the city want the lakeside lot
  memos: [MAR-014]
  lead: [dog park | LWCF | conversion]
- id: g062
  subject: lakeside-parcel
  kind: abstain
  question: how much were the back taxes on the lakeside parcel
- id: g063
  subject: lakeside-parcel
  kind: abstain
  question: what is the owner going to build on the lot by the dog park
- id: g064
  subject: tree-code
  kind: single
  question: why is the city redoing its tree ordinance
  memos: [MAR-022]
  lead: [canopy | modernize]
- id: g065
  subject: tree-code
  kind: single
  question: When will council be briefed on the tree code changes?
  memos: [MAR-022]
  lead: [April]
- id: g066
  subject: tree-code
  kind: single
  question: what did the forestry commission think of the draft tree rules
  memos: [MAR-022]
  lead: [positive | constructive]
- id: g067
  subject: tree-code
  kind: cross
  question: Which commission reviewed the draft tree code, and who is its council liaison?
  memos: [MAR-022, APR-013]
  also_ok: [JAN-002]
  lead: [Urban Forestry, Duerr]
- id: g068
  subject: tree-code
  kind: abstain
  question: whats the fine for cutting a street tree under the new tree code
- id: g069
  subject: tree-code
  kind: abstain
  question: What is Reno's current tree canopy percentage?
- id: g070
  subject: weekly-reports
  kind: single
  question: What dates does the April 24 weekly report cover?
  memos: [APR-016]
  lead: [April 17]
- id: g071
  subject: weekly-reports
  kind: single
  question: who puts together the weekly public records report for council
  memos: [APR-016]
  also_ok: [JAN-001, JAN-004, JAN-007, JAN-013, JAN-016, FEB-010, FEB-020, MAR-006, MAR-007, MAR-019, MAR-020, MAR-025, APR-003, APR-005, APR-012]
  lead: [Singh | City Clerk]
- id: g072
  subject: weekly-reports
  kind: single
  question: Which week is covered by the corrected March 23 weekly report?
  memos: [MAR-020]
  also_ok: [MAR-019]
  lead: [March 13]
- id: g073
  subject: weekly-reports
  kind: single
  question: what period is in the first weekly report of 2026
  memos: [JAN-001]
  lead: [December 26 | Dec. 26, weekly report | through January 1]
- id: g074
  subject: weekly-reports
  kind: abstain
  question: how long does the city take on average to fill a records request
- id: g075
  subject: weekly-reports
  kind: abstain
  question: What share of public records requests get denied?
- id: g076
  subject: other-farmers-market
  kind: abstain
  question: when does the idlewild farmers market start
- id: g077
  subject: other-garage-sales
  kind: abstain
  question: do i need a permit for a garage sale
- id: g078
  subject: other-water
  kind: abstain
  question: is there fluoride in reno tap water
- id: g079
  subject: other-events
  kind: abstain
  question: How much does Burning Man bring to Reno's economy?
- id: g080
  subject: other-holiday
  kind: abstain
  question: where do i drop off my christmas tree
- id: g081
  subject: clean-and-safe
  kind: cross
  question: did complaints about camping on the river go up or down from december to march
  memos: [FEB-008, APR-014]
  lead: [8 requests | from 8 | 8 in Dec | eight | River 8, 7 requests | to 7 | 7 in Mar | seven | Rangers 7]
- id: g082
  subject: clean-and-safe
  kind: followup
  question: and in january?
  after: how many yards of trash did clean and safe collect in december
  memos: [MAR-004]
  lead: ['161']
- id: g083
  subject: trash-rates
  kind: followup
  question: and the bear proof one?
  after: what will the regular 96 gallon trash cart cost from april
  memos: [MAR-009]
  lead: [34.51 | 38.86]
- id: g084
  subject: horse-fence
  kind: followup
  question: and washoe county?
  after: how much is RTC putting toward the horse fence
  memos: [FEB-006]
  lead: ['30,000 | 30k']
- id: g085
  subject: federal-funding
  kind: followup
  question: how much did they originally request
  after: how much federal money did the evelyn mount center get
  memos: [FEB-005]
  lead: ['3,150,000 | 3.15 million']
- id: p001
  subject: park-vandalism
  kind: single
  question: whats going on with all the vandalism in the parks
  memos: [JAN-005]
  lead: [string of | multiple parks | several parks | graffiti and | structure damage | six parks | five parks]
- id: p003
  subject: park-vandalism
  kind: single
  question: how did the gate at oxbow get broken?
  memos: [JAN-005]
  lead: [vehicle | a car | driver]
- id: p004
  subject: park-vandalism
  kind: single
  question: Why did someone break into the Double Diamond Park restrooms?
  memos: [JAN-005]
  lead: [shelter]
- id: p005
  subject: park-vandalism
  kind: single
  question: was anything stolen at horsemans park
  memos: [JAN-005]
  lead: [donation box | contents appeared | clothes | clothing]
- id: p006
  subject: seniors
  kind: single
  question: what free stuff does the city put on for older people
  memos: [JAN-008, APR-010]
  lead: [line danc | art class | dances | tech connect | resource fair]
- id: p007
  subject: seniors
  kind: single
  question: who pays for the senior dance and art classes
  memos: [JAN-008]
  also_ok: [APR-010]
  lead: [ARPA | American Rescue]
- id: p008
  subject: seniors
  kind: single
  question: Is it true the free senior programs are going away?
  memos: [JAN-008, APR-010]
  lead: [December 2026 | end of 2026 | no additional funds]
- id: p009
  subject: staffing
  kind: single
  question: who gets the final say on whether an empty city job gets filled
  memos: [JAN-010]
  lead: [City Manager who | final determination | final decision | City Manager makes | City Manager decides | City Manager has]
- id: p011
  subject: love-your-block
  kind: single
  question: deadline to apply for the neighborhood beautification grant?
  memos: [JAN-011]
  lead: [March 31]
- id: p012
  subject: love-your-block
  kind: single
  question: can i get money from the city to fix up my yard or paint my fence
  memos: [JAN-011]
  lead: [exterior of individual | individual home | home exterior | yard enhancements | exterior home improvements]
- id: p014
  subject: love-your-block
  kind: single
  question: when do we find out who won the CommUNITY grants
  memos: [JAN-011]
  lead: [April 22]
- id: p015
  subject: police-town-halls
  kind: single
  question: when is the first police town hall
  memos: [JAN-012]
  lead: [February 12 | Feb. 12 | Feb 12]
- id: p017
  subject: police-town-halls
  kind: single
  question: what will the cops talk about at these community meetings
  memos: [JAN-012]
  lead: [crime trends | crime statistics | public safety information | safety concerns | community policing | localized concerns]
- id: p018
  subject: police-town-halls
  kind: single
  question: Is there a police town hall coming to south Reno, and when?
  memos: [JAN-012]
  lead: [late April | late October | April 2026 | two in the South]
- id: p020
  subject: lear
  kind: single
  question: why are they cutting down the trees by the lear theater
  memos: [FEB-002]
  lead: [declining | safety risk | dieback | deteriorat | poor condition | branch failure | safety hazard]
- id: p021
  subject: lear
  kind: single
  question: when are the big trees on ralston coming down
  memos: [FEB-002]
  lead: [end of April | April 2026]
- id: p022
  subject: lear
  kind: single
  question: what kind of trees are being removed at the Lear
  memos: [FEB-002]
  lead: [linden | Tilia]
- id: p023
  subject: lear
  kind: single
  question: Did the city even try to save the Lear Theatre trees?
  memos: [FEB-002]
  lead: [supplemental irrigation | pruning | pruned | extra water]
- id: p024
  subject: annual-report
  kind: single
  question: what is the PAFR
  memos: [FEB-003]
  lead: [user-friendly | summary of the City | accessible | Popular Annual Financial | plain-language]
- id: p025
  subject: annual-report
  kind: single
  question: is the finance department up for some kind of award
  memos: [FEB-003]
  lead: [Triple Crown | GFOA | Government Finance Officers]
- id: p026
  subject: labor-contract
  kind: single
  question: what was wrong with item C.6 on the feb 11 agenda
  memos: [FEB-004]
  lead: [not the correct | wrong agreement | incorrect | correct agreement | wrong contract | wrong version]
- id: p027
  subject: labor-contract
  kind: single
  question: who is the city hiring to bargain with the unions
  memos: [FEB-004]
  lead: [Simons Hall]
- id: p028
  subject: federal-funding
  kind: single
  question: what is reno getting out of the federal spending bill
  memos: [FEB-005]
  lead: ['4,200,000 | 4.2 million | several million | and the police Real Time']
- id: p029
  subject: federal-funding
  kind: single
  question: what are they going to do to the evelyn mount center
  memos: [FEB-005]
  lead: [remodel | wellness | north wing]
- id: p030
  subject: federal-funding
  kind: single
  question: What will police buy with the real time crime center money?
  memos: [FEB-005]
  lead: [equipment | software]
- id: p031
  subject: federal-funding
  kind: single
  question: which members of congress helped get the earmarks
  memos: [FEB-005]
  lead: [Cortez Masto | Amodei]
- id: p032
  subject: horse-fence
  kind: single
  question: whats the latest on the wild horse fence
  memos: [FEB-006]
  lead: ['February 25 | 686,335 | 702,354 | May 2025 | Kenneth Way']
- id: p033
  subject: horse-fence
  kind: single
  question: why is the south part of the horse fence taking so long
  memos: [FEB-006]
  lead: [easement | non-responsive | nonresponsive | incomplete bid | re-align]
- id: p034
  subject: horse-fence
  kind: single
  question: Why do we need a fence for the horses in south Reno anyway?
  memos: [FEB-006]
  lead: [collision | funneled | crashes]
- id: p035
  subject: horse-fence
  kind: single
  question: who was low bidder on the second phase of horse fencing
  memos: [FEB-006]
  lead: [Soil Tech | Soil-Tech]
- id: p036
  subject: interns
  kind: single
  question: can high school kids intern at city hall
  memos: [FEB-007]
  lead: [internship program | pilot | eight students | academic credit | Career Technical]
- id: p037
  subject: interns
  kind: single
  question: does the student intern program cost taxpayers anything
  memos: [FEB-007]
  lead: [no cost | administrative investment | costs the City nothing]
- id: p038
  subject: interns
  kind: single
  question: Will the high school internships continue next year?
  memos: [FEB-007]
  lead: [will evaluate | sustainability | continuity | be evaluated | will decide | will review]
- id: p039
  subject: city-walks
  kind: single
  question: what are city walks
  memos: [FEB-009]
  also_ok: [MAR-003, MAR-018, APR-015]
  lead: [quality of life | service delivery | proactive | vulnerable]
- id: p040
  subject: city-walks
  kind: single
  question: how often do staff do the city walks
  memos: [FEB-009]
  also_ok: [MAR-003, MAR-018, APR-015]
  lead: [four days | 4 days | Monday to Thursday]
- id: p041
  subject: clean-and-safe
  kind: single
  question: what does the clean and safe team actually do
  memos: [FEB-008]
  also_ok: [MAR-004, APR-002, APR-014]
  lead: [provide outreach | address homeless-related concerns | outreach to the unsheltered | arrests and 41 outreach]
- id: p042
  subject: fee-comparison
  kind: single
  question: which places did reno compare its fees with
  memos: [FEB-001]
  lead: [Sparks | Carson City]
- id: p043
  subject: fee-comparison
  kind: single
  question: why is it so hard to tell if our fees are higher than sparks
  memos: [FEB-001]
  lead: ['differences in | granular | methodolog | structure, calculate | bundled | variations in | vary in | differently']
- id: p044
  subject: road-projects
  kind: single
  question: when does work start on the sierra street bridge
  memos: [JAN-009]
  lead: ['Design 2026 | in 2026 | construction 2026 | for 2026 | : 2026']
- id: p045
  subject: road-projects
  kind: single
  question: When is the Keystone bridge getting replaced?
  memos: [JAN-009]
  lead: ['2028']
- id: p046
  subject: road-projects
  kind: single
  question: why does RTC need an agreement with the city to do road work
  memos: [JAN-009]
  lead: [does not own | state law | eminent domain | owns no]
- id: p047
  subject: parking
  kind: single
  question: did the parking ticket system move to the cloud
  memos: [JAN-003]
  lead: [cloud-hosted | transitioned | off-site | moved]
- id: p048
  subject: reno-direct
  kind: single
  question: what did people complain to the city about most in december
  memos: [JAN-015]
  lead: [parking illegally | illegal parking | abandoned | illegally parked]
- id: p049
  subject: boards
  kind: single
  question: who is the council liason for the youth city council
  memos: [APR-013]
  also_ok: [JAN-002]
  lead: [Martinez]
- id: p050
  subject: weekly-reports
  kind: single
  question: whats in the weekly reports the council gets
  memos: [JAN-001]
  also_ok: [JAN-004, JAN-007, JAN-013, JAN-016, FEB-010, FEB-020, MAR-006, MAR-007, MAR-019, MAR-020, MAR-025, APR-003, APR-005, APR-012, APR-016]
  lead: [public records | media requests | code enforcement]
- id: p051
  subject: rental-assistance
  kind: figure
  question: how much did the city spend helping people with rent in december
  memos: [JAN-006]
  lead: ['354,481 | 354,482 | 354,000']
- id: p052
  subject: rental-assistance
  kind: figure
  question: How many families got rent or deposit help in December?
  memos: [JAN-006]
  lead: ['141']
- id: p053
  subject: rental-assistance
  kind: figure
  question: total rental assistance paid out since july
  memos: [JAN-006]
  lead: ['1,572,111 | 1,572,112 | 1.57 million | 1.6 million']
- id: p054
  subject: staffing
  kind: figure
  question: how many people does the city of reno have budget to employ
  memos: [JAN-010]
  lead: ['1,528 | 1,538']
- id: p056
  subject: staffing
  kind: figure
  question: How many positions were frozen in the FY26 budget?
  memos: [JAN-010]
  lead: [twenty (20) | 19.75 | 20 positions | 20 frozen | 20 were]
- id: p057
  subject: seniors
  kind: figure
  question: how many seniors took part in city activities last fall
  memos: [JAN-008]
  lead: ['1,720 | 1720']
- id: p058
  subject: parking
  kind: figure
  question: parking ticket money collected in december 2025
  memos: [JAN-003]
  lead: ['55,975 | 55,976']
- id: p059
  subject: parking
  kind: figure
  question: how much is the contract with the parking meter company
  memos: [JAN-003]
  also_ok: [FEB-018]
  lead: ['200,000']
- id: p060
  subject: federal-funding
  kind: figure
  question: how much federal money for the northeast community center
  memos: [FEB-005]
  lead: ['3,000,000 | $3 million | 3.0 million']
- id: p061
  subject: federal-funding
  kind: figure
  question: How much is going to fix the streets around Marsh Ave and Sharon Way?
  memos: [FEB-005]
  lead: ['2,000,000 | $2 million']
- id: p062
  subject: horse-fence
  kind: figure
  question: how much will the rest of the horse fence cost
  memos: [FEB-006]
  lead: ['702,354 | 686,335 | 789,328']
- id: p063
  subject: horse-fence
  kind: figure
  question: how much is NDOT chipping in for horse fencing
  memos: [FEB-006]
  lead: ['280,000']
- id: p064
  subject: labor-contract
  kind: figure
  question: whats the most the city can pay the labor negotiator
  memos: [FEB-004]
  lead: ['100,000 | hundred thousand']
- id: p065
  subject: labor-contract
  kind: figure
  question: Anthony Hall hourly rate
  memos: [FEB-004]
  lead: ['475']
- id: p066
  subject: clean-and-safe
  kind: figure
  question: how many homeless people got arrested in december
  memos: [FEB-008]
  lead: ['127 | Arrests: 96 | 96 misdemeanor']
- id: p067
  subject: clean-and-safe
  kind: figure
  question: how much garbage was hauled out of camps in December 2025
  memos: [FEB-008]
  lead: ['182']
- id: p068
  subject: reno-direct
  kind: figure
  question: how many calls did reno direct answer in december
  memos: [JAN-015]
  lead: ['1,876 | 1876']
- id: p069
  subject: road-projects
  kind: figure
  question: price tag for the downtown bike network?
  memos: [JAN-009]
  lead: ['20,000,000 | $20 million']
- id: p070
  subject: road-projects
  kind: figure
  question: how much is the military road widening going to cost
  memos: [JAN-009]
  lead: ['30,000,000 | $30 million']
- id: p071
  subject: economy
  kind: figure
  question: how many tourists came to reno in november
  memos: [JAN-014]
  lead: ['276,013 | 276,000']
- id: p072
  subject: economy
  kind: figure
  question: what did a house in reno go for in december 2025
  memos: [JAN-014]
  lead: ['561,394 | 61,394 | 561,000']
- id: p073
  subject: interns
  kind: figure
  question: how many student interns does the city have this spring
  memos: [FEB-007]
  lead: [eight | 8 students | 8 interns]
- id: p074
  subject: police-town-halls
  kind: figure
  question: how many town halls are the police doing this year
  memos: [JAN-012]
  lead: [five | 5 town halls]
- id: p075
  subject: fee-comparison
  kind: figure
  question: how much is the fee if my burglar alarm goes off by mistake
  memos: [FEB-001]
  lead: [95.00 | $95]
- id: p076
  subject: parking
  kind: cross
  question: how much has the city collected in parking tickets since it got DMV access back
  memos: [APR-004]
  lead: ['633,339 | 633,340 | 633,000']
- id: p077
  subject: parking
  kind: cross
  question: when will the dead parking meters be fixed
  memos: [APR-004]
  lead: [end of March | March 31]
- id: p078
  subject: parking
  kind: cross
  question: can the city put a hold on my registration for unpaid tickets yet
  memos: [APR-004]
  lead: [no update | still awaiting | still waiting | awaiting action | pending | no news on DMV holds]
- id: p079
  subject: parking
  kind: cross
  question: did parking fines bring in more in january than in december
  memos: [JAN-003, FEB-018]
  also_ok: [APR-004]
  lead: ['48,746 | 55,975']
- id: p080
  subject: parking
  kind: cross
  question: is reno going after california drivers who dont pay their parking tickets
  memos: [APR-004]
  also_ok: [FEB-018]
  lead: [quote | mail notifications | California DMV | obtain addresses | mailing]
- id: p081
  subject: seniors
  kind: cross
  question: latest attendance numbers for the Seniors EngAGED program
  memos: [APR-010]
  lead: ['1,256 | 1256']
- id: p082
  subject: seniors
  kind: cross
  question: did senior line dancing turnout go up or down from fall to winter
  memos: [JAN-008, APR-010]
  lead: [664 | 828]
- id: p083
  subject: economy
  kind: cross
  question: whats the unemployment rate in reno now
  memos: [MAR-001]
  lead: [4.0 percent | 4.0% | 4 percent | rate stood at 4% | rate is 4% in December]
- id: p084
  subject: economy
  kind: cross
  question: what's the average home worth in Reno these days
  memos: [MAR-023]
  lead: ['566,802 | 567,000']
- id: p085
  subject: economy
  kind: cross
  question: how long is it taking to sell a house here
  memos: [MAR-023]
  lead: [72 days]
- id: p086
  subject: economy
  kind: cross
  question: where are mortgage rates at
  memos: [MAR-023]
  lead: ['5.98']
- id: p087
  subject: clean-and-safe
  kind: cross
  question: were there more homeless arrests in march than back in december
  memos: [FEB-008, APR-014]
  lead: ['127', '96 arrests | arrests: 96 | 127 to 96 | 96 in March']
- id: p088
  subject: reno-direct
  kind: cross
  question: did service requests go up from december to january
  memos: [JAN-015, MAR-016]
  lead: ['2,760 | 2,504']
- id: p089
  subject: boards
  kind: cross
  question: are there still open seats on the youth city council
  memos: [APR-013]
  lead: [no current vacancies | no vacancies | none]
- id: p090
  subject: boards
  kind: cross
  question: any openings on the charter committee right now?
  memos: [APR-013]
  lead: [Mayor Appointment | one vacancy | one seat | one opening | mayoral]
- id: p091
  subject: lear
  kind: followup
  question: who checked them?
  after: why are the trees at the Lear Theater being removed
  memos: [FEB-002]
  lead: [Proctor | Risk Assessor]
- id: p092
  subject: lear
  kind: followup
  question: and when will that happen
  after: is the city taking out the lindens on Ralston Street?
  memos: [FEB-002]
  lead: [end of April | April 2026]
- id: p093
  subject: horse-fence
  kind: followup
  question: what did that part cost?
  after: is the north phase of the horse fence finished
  memos: [FEB-006]
  lead: ['565,383 | 419,286']
- id: p094
  subject: horse-fence
  kind: followup
  question: when does council vote on it
  after: who bid on phase 2 of the horse fence
  memos: [FEB-006]
  lead: [February 25 | Feb. 25]
- id: p095
  subject: police-town-halls
  kind: followup
  question: where is it?
  after: when is the first police town hall
  memos: [JAN-012]
  lead: [North Valleys]
- id: p096
  subject: love-your-block
  kind: followup
  question: why that ward?
  after: which ward is Love Your Block in for 2026
  memos: [JAN-011]
  lead: [code violations | concentration]
- id: p097
  subject: love-your-block
  kind: followup
  question: when does the second round open
  after: how do the love your block grants work
  memos: [JAN-011]
  lead: [May 1]
- id: p098
  subject: rental-assistance
  kind: followup
  question: what about the month before?
  after: how much rental assistance was paid in December 2025
  memos: [JAN-006]
  lead: ['353,399 | 353,400']
- id: p099
  subject: federal-funding
  kind: followup
  question: how much did they ask for?
  after: how much did Evelyn Mount community center get from congress
  memos: [FEB-005]
  lead: ['3,150,000 | 3.15 million']
- id: p100
  subject: park-vandalism
  kind: followup
  question: has it been fixed
  after: what happened to the gate at Oxbow Nature Study Area
  memos: [JAN-005]
  lead: [repaired | January 5]
- id: p101
  subject: labor-contract
  kind: followup
  question: how long does it run
  after: what is the Simons Hall Johnston contract for
  memos: [FEB-004]
  lead: ['April 1, 2027 | one year | one-year | April 2027']
- id: p102
  subject: clean-and-safe
  kind: followup
  question: and how many cars were towed?
  after: how many citations did the clean and safe team give out in December
  memos: [FEB-008]
  lead: ['5 occupied | towed: 5 | five occupied | 5 vehicles | five vehicles | towed 5 | 5 towed']
- id: p103
  subject: lear
  kind: single
  question: why is the city cutting down five oak trees at the Lear?
  memos: [FEB-002]
  lead: [linden | two trees]
- id: p104
  subject: love-your-block
  kind: single
  question: Why was Ward 4 picked for Love Your Block in 2026?
  memos: [JAN-011]
  lead: [Ward 1 | Ward One]
- id: p105
  subject: federal-funding
  kind: single
  question: why did congress turn down the money for the police real time information center
  memos: [FEB-005]
  lead: ['1,200,000 | 1.2 million | set to receive | awarded']
- id: p106
  subject: horse-fence
  kind: single
  question: why did they never finish the horse fence from Mira Loma to Kenneth Way
  memos: [FEB-006]
  lead: [May 2025 | completion provides | Completed fencing from Mira Loma]
- id: p107
  subject: police-town-halls
  kind: single
  question: why is the first police town hall being held at city hall
  memos: [JAN-012]
  lead: [North Valleys]
- id: p108
  subject: rental-assistance
  kind: single
  question: why did rent assistance spending drop in december compared to november
  memos: [JAN-006]
  lead: ['1% more | 1 percent more | up 1% | 353,399 | 1% higher | 1% increase | above November 2025']
- id: p109
  subject: park-vandalism
  kind: abstain
  question: how much did it cost to repair the burned bathroom at paradise park
- id: p110
  subject: park-vandalism
  kind: abstain
  question: was anyone arrested for ramming the oxbow gate
- id: p111
  subject: park-vandalism
  kind: abstain
  question: When will the Teglia's Paradise Park restroom reopen?
- id: p112
  subject: lear
  kind: abstain
  question: how much will it cost to remove the lear theater trees
- id: p113
  subject: lear
  kind: abstain
  question: what will be planted in place of the lindens on ralston
- id: p114
  subject: love-your-block
  kind: abstain
  question: whats the max dollar amount for a love your block grant
- id: p115
  subject: love-your-block
  kind: abstain
  question: which projects won the 2026 CommUNITY grants
- id: p116
  subject: police-town-halls
  kind: abstain
  question: how many people showed up to the february police town hall
- id: p117
  subject: rental-assistance
  kind: abstain
  question: what is the income limit to qualify for rental assistance
- id: p118
  subject: rental-assistance
  kind: abstain
  question: how much rental and deposit assistance was paid out in March 2026
- id: p119
  subject: horse-fence
  kind: abstain
  question: how many wild horses were hit by cars last year
- id: p120
  subject: horse-fence
  kind: abstain
  question: how tall is the horse fence
- id: p121
  subject: horse-fence
  kind: abstain
  question: how did each council member vote on the horse fence bid on feb 25
- id: p122
  subject: interns
  kind: abstain
  question: what GPA do you need for the city's high school internship
- id: p123
  subject: federal-funding
  kind: abstain
  question: when will the evelyn mount remodel be finished
- id: p124
  subject: federal-funding
  kind: abstain
  question: how many people work in the real time information center
- id: p125
  subject: seniors
  kind: abstain
  question: what's the yearly budget for Seniors EngAGED
- id: p127
  subject: parking
  kind: abstain
  question: how many parking meters are broken right now
- id: p128
  subject: boards
  kind: abstain
  question: how much do neighborhood advisory board members get paid
- id: p129
  subject: road-projects
  kind: abstain
  question: who is the contractor for the sierra street bridge
- id: p131
  subject: other-fireworks
  kind: abstain
  question: are fireworks legal in reno
- id: p133
  subject: other-mosquitoes
  kind: abstain
  question: when is the city spraying for mosquitos
- id: p134
  subject: other-pickleball
  kind: abstain
  question: Is Reno building more pickleball courts?
- id: p135
  subject: other-scooters
  kind: abstain
  question: whats happening with the bird scooter contract
- id: p136
  subject: other-drinking-water
  kind: abstain
  question: is there fluoride in our tap water
- id: p137
  subject: other-elections
  kind: abstain
  question: where do i go to vote in the june primary
- id: p138
  subject: other-coyotes
  kind: abstain
  question: what is the city doing about coyotes
- id: p140
  subject: other-sister-cities
  kind: abstain
  question: Who are Reno's sister cities?
- id: q001
  subject: trash-contract
  kind: single
  question: can the city audit waste management?
  memos: [FEB-011]
  lead: [third party | third-party | discretion | cannot exceed two | up to two | audit option | upon direction | option to audit | right to audit]
- id: q002
  subject: trash-contract
  kind: single
  question: when does renos garbage contract run out
  memos: [FEB-011]
  lead: ['2029']
- id: q003
  subject: trash-contract
  kind: single
  question: how does trash billing work if you live in a trailer park
  memos: [FEB-011]
  lead: [three models | three billing | three options | one of three | shared dumpster | master account | master bill | three trash billing models]
- id: q004
  subject: trash-contract
  kind: single
  question: do people in reno actually want compost pickup?
  memos: [FEB-011]
  lead: [91% | 73% | 91 percent | 73 percent | strong community support | strong support]
- id: q005
  subject: evacuation
  kind: single
  question: whats the county doing about wildfire evacuations
  memos: [FEB-012]
  lead: [evacuation study | evacuation zones | regional evacuation plan]
- id: q006
  subject: evacuation
  kind: single
  question: how can I give my input on the evacuation plan
  memos: [FEB-012]
  lead: [survey | community mapping | public meetings | Swift Exit]
- id: q007
  subject: evacuation
  kind: single
  question: deadline for the evacuation survey?
  memos: [FEB-012]
  lead: [March 30]
- id: q008
  subject: evacuation
  kind: single
  question: who did they hire to do the evacuation study
  memos: [FEB-012]
  lead: [CNA | Perimeter]
- id: q009
  subject: vintage-crossings
  kind: single
  question: What were the seniors at Vintage at the Crossings complaining about?
  memos: [FEB-013]
  lead: [property conditions | smoking | trash chutes | maintenance issues | retaliation | late fees]
- id: q010
  subject: vintage-crossings
  kind: single
  question: what did managment promise tenants at the february vintage at the crossings meeting
  memos: [FEB-013]
  lead: [72 hours | air filters | smoke alarms | sediment | monitor trash | proactively addressing | committed to reschedule meetings | Rescheduling meetings between staff]
- id: q011
  subject: hiway-40
  kind: single
  question: what is the old hi-way 40 motel being turned into
  memos: [FEB-014]
  lead: [supportive housing | 28 units]
- id: q012
  subject: hiway-40
  kind: single
  question: when can people move into the highway 40 motel
  memos: [FEB-014]
  lead: [April 2026 | in April | end of March]
- id: q013
  subject: hiway-40
  kind: single
  question: why did the hiway 40 project go over budget
  memos: [FEB-014]
  lead: [asbestos | unforeseen | deteriorated]
- id: q014
  subject: hiway-40
  kind: single
  question: who qualifies to live at Hi-Way 40
  memos: [FEB-014]
  lead: [30% | 30 percent | disabilit | experiencing homelessness | homeless people]
- id: q015
  subject: fee-waivers
  kind: single
  question: which apartment projects is the state paying reno back for
  memos: [FEB-015]
  lead: [Redfield | Stoker]
- id: q016
  subject: quarterly-finances
  kind: single
  question: is the city bringing in more money than last year?
  memos: [FEB-016]
  lead: ['7.81 | 7.8% | 44.7 | 139,899,319 | 139.9']
- id: q017
  subject: quarterly-finances
  kind: single
  question: why is the fire dept spending ahead of its budget
  memos: [FEB-016]
  lead: [retirement | severance]
- id: q018
  subject: investments
  kind: single
  question: who manages the citys investments
  memos: [FEB-017]
  lead: [PFM]
- id: q019
  subject: parking
  kind: single
  question: how do i fight a parking ticket
  memos: [FEB-018]
  also_ok: [APR-004]
  lead: [request a hearing | hearing officer | deny liability]
- id: q020
  subject: ordinances
  kind: single
  question: why does the city want charities to register
  memos: [FEB-019]
  lead: [exempt from licensing | incompatible use | not always aware | inspected | planning and public safety]
- id: q021
  subject: ordinances
  kind: single
  question: when are the new liquor license rules going to council
  memos: [FEB-019]
  lead: [May 2026 | in May]
- id: q022
  subject: ordinances
  kind: single
  question: when is the property maintenance code update coming back
  memos: [FEB-019]
  lead: [April]
- id: q023
  subject: economy
  kind: single
  question: how was reno tourism in december
  memos: [MAR-001]
  lead: ['285,162 | steady | stable | in line with | 1.8 percent | modest']
- id: q024
  subject: economy
  kind: single
  question: is reno losing construction jobs
  memos: [MAR-001]
  also_ok: [JAN-014]
  lead: ['2,100 | job losses | employment declined']
- id: q025
  subject: code-enforcement
  kind: single
  question: what happens if i get a code violation on my house
  memos: [MAR-002]
  lead: [courtesy notice | warning of violation | escalating | 14 days]
- id: q026
  subject: code-enforcement
  kind: single
  question: whats the city doing about abandoned commercial buildings
  memos: [MAR-002]
  lead: [every day | daily | March 3 | will be amended | sped up citations]
  also_ok: [MAR-022]
- id: q027
  subject: code-enforcement
  kind: single
  question: why dont liens get blighted properties fixed up
  memos: [MAR-002]
  lead: [enforcement activity stops | mandate repairs | require repairs | enforcement stops | force owners to make repairs]
- id: q028
  subject: code-enforcement
  kind: single
  question: can unpaid code fines get put on your property tax bill
  memos: [MAR-002]
  lead: [special assessment | county taxes | like property taxes]
- id: q030
  subject: city-walks
  kind: single
  question: did someone really get a ticket for having a whip downtown
  memos: [MAR-003]
  lead: ['1 citation | one citation | possession, carrying']
- id: q031
  subject: clean-and-safe
  kind: single
  question: who keeps the railroad tracks clean between record st and sutro
  memos: [MAR-004]
  lead: [Karma Box]
- id: q032
  subject: clean-and-safe
  kind: single
  question: when was the annual homeless count this year
  memos: [MAR-004]
  lead: [January 29]
- id: q033
  subject: erp
  kind: single
  question: why does the city need new payroll and accounting software
  memos: [MAR-005]
  lead: [end-of-life | end of life | no longer be supported | manual workarounds | discontinuation of support | losing support]
- id: q035
  subject: erp
  kind: single
  question: are firefighters getting paid wrong because of the software
  memos: [MAR-005]
  lead: [inaccurate payments | shift trades | under/overpayments]
- id: q036
  subject: trash-rates
  kind: single
  question: why is my garbage bill going up
  memos: [MAR-009]
  lead: [CPI | price index | franchise fee | inflation]
- id: q037
  subject: trash-rates
  kind: single
  question: when do the new trash prices start
  memos: [MAR-009]
  also_ok: [MAR-008]
  lead: [April 1]
- id: q038
  subject: hexagon
  kind: single
  question: what is hexagon
  memos: [MAR-010]
  lead: [CAD/RMS | dispatch | replaces aging | records management]
- id: q040
  subject: hexagon
  kind: single
  question: what could delay the hexagon rollout
  memos: [MAR-010]
  lead: [staff availability | data quality | vendor dependenc | not expected to impact]
- id: q041
  subject: trego-battery
  kind: single
  question: whats going on with the big battery plant by mira loma
  memos: [MAR-011]
  lead: [approved | 200 MW | 200-megawatt | 200 megawatt | April 22]
- id: q042
  subject: trego-battery
  kind: single
  question: is the trego battery project a fire hazard? i live in talus valley
  memos: [MAR-011]
  lead: [no concerns | Fire Marshal]
- id: q043
  subject: trego-battery
  kind: single
  question: when does council vote on annexing the battery site
  memos: [MAR-011]
  lead: [April 22]
- id: q044
  subject: lear
  kind: single
  question: whats next for the Lear Theater
  memos: [MAR-012]
  lead: [April 8 | feasibility study | stabiliz]
- id: q045
  subject: lear
  kind: single
  question: what do people want the lear to be used for
  memos: [MAR-012]
  lead: [local arts | gathering space]
- id: q046
  subject: park-partners
  kind: single
  question: what is park partners
  memos: [MAR-013]
  lead: [report safety | maintenance issues | community engagement pilot | report problems | to report]
- id: q047
  subject: park-partners
  kind: single
  question: which parks are getting the signs with QR codes for reporting problems
  memos: [MAR-013]
  lead: [Oxbow | Summit Ridge]
- id: q048
  subject: lakeside-parcel
  kind: single
  question: is the virginia lake dog park getting bigger
  memos: [MAR-014]
  lead: [redeemed | no longer eligible | will not transfer | expired | paid the | paying the outstanding | no longer acquire]
- id: q049
  subject: lakeside-parcel
  kind: single
  question: why did the city want the lot at 0 lakeside drive
  memos: [MAR-014]
  lead: [dog park | conversion requirement]
- id: q050
  subject: weekly-reports
  kind: single
  question: whats in the weekly reports that council gets
  memos: [FEB-020]
  also_ok: [MAR-006, MAR-007, JAN-001, JAN-004, JAN-007, JAN-013, JAN-016, FEB-010, MAR-019, MAR-020, MAR-025, APR-003, APR-005, APR-012, APR-016]
  lead: [public records | media requests | code enforcement]
- id: q051
  subject: vintage-crossings
  kind: figure
  question: how many people showed up to the february meeting at vintage at the crossings
  memos: [FEB-013]
  lead: ['105']
- id: q052
  subject: hiway-40
  kind: figure
  question: how much state money did hi-way 40 get
  memos: [FEB-014]
  lead: ['1,479,476 | 1.48 million | 1.5 million | full requested amount']
- id: q053
  subject: fee-waivers
  kind: figure
  question: how much is reno getting back from the state for waiving affordable housing fees
  memos: [FEB-015]
  lead: ['1,248,579 | 1.25 million | 1.2 million']
- id: q054
  subject: fee-waivers
  kind: figure
  question: total fees the city has waived for affordable housing so far
  memos: [FEB-015]
  lead: ['11.8']
- id: q055
  subject: quarterly-finances
  kind: figure
  question: how big is the police budget this year
  memos: [FEB-016]
  lead: ['115,385,855 | 115.4 | $115 million']
- id: q056
  subject: quarterly-finances
  kind: figure
  question: how much property tax had the city collected by the end of december
  memos: [FEB-016]
  lead: ['47,902,919 | 47.9']
- id: q057
  subject: quarterly-finances
  kind: figure
  question: what percent of the general fund budget was spent halfway thru the year
  memos: [FEB-016]
  lead: ['46.8']
- id: q058
  subject: investments
  kind: figure
  question: how much money does reno have invested
  memos: [FEB-017]
  lead: ['408,126,893 | 408.1 | $408 million']
- id: q059
  subject: parking
  kind: figure
  question: how much did parking tickets bring in in january
  memos: [FEB-018]
  also_ok: [APR-004]
  lead: ['48,746']
- id: q060
  subject: economy
  kind: figure
  question: whats the unemployment rate in reno
  memos: [MAR-001]
  lead: [4.0 percent | 4.0% | 4 percent | 4%]
- id: q061
  subject: economy
  kind: figure
  question: average hotel room price in december
  memos: [MAR-001]
  lead: ['127.90']
- id: q062
  subject: code-enforcement
  kind: figure
  question: how much is the fine for a first code enforcement citation
  memos: [MAR-002]
  also_ok: [FEB-001]
  lead: [$100 | 100.00]
- id: q063
  subject: city-walks
  kind: figure
  question: how many city walks did they do in january
  memos: [MAR-003]
  lead: [13 City Walks | thirteen | 13 walks | Walks came to 13 | Walks held came to 13]
- id: q064
  subject: clean-and-safe
  kind: figure
  question: how many homeless arrests in january
  memos: [MAR-004]
  lead: ['73 | felony arrests: 29 | 29 felony']
- id: q065
  subject: clean-and-safe
  kind: figure
  question: how much did waste management donate for homeless camp cleanups
  memos: [MAR-004]
  lead: ['53,141']
- id: q066
  subject: clean-and-safe
  kind: figure
  question: how many complaints about people living in cars in january
  memos: [MAR-004]
  also_ok: [APR-002, MAR-016]
  lead: [166 | 169]
- id: q067
  subject: trash-rates
  kind: figure
  question: how much does WM pay the city per ton now
  memos: [MAR-008]
  lead: [0.66 | $.66 | 66 cents]
- id: q068
  subject: trash-rates
  kind: figure
  question: new price for the 96 gallon trash can
  memos: [MAR-009]
  lead: ['28.38']
- id: q069
  subject: trash-rates
  kind: figure
  question: whats the senior rate for garbage starting in april
  memos: [MAR-009]
  lead: [20.70 | 17.36]
- id: q070
  subject: trash-rates
  kind: figure
  question: how much are extra trash stickers now
  memos: [MAR-009]
  lead: ['3.75']
- id: q071
  subject: hexagon
  kind: figure
  question: how many bugs are still open on the hexagon project
  memos: [MAR-010]
  lead: ['11 open | open: 11 | 11 remain | 11 are | 11 priority | 11 tickets | to 11 | 11 of | eleven | 11 still']
- id: q072
  subject: trego-battery
  kind: figure
  question: how much tax money would the city get from the battery storage project
  memos: [MAR-011]
  lead: [4.2 million | 5.5 million]
- id: q073
  subject: trego-battery
  kind: figure
  question: how many tesla batteries are going in at trego
  memos: [MAR-011]
  lead: ['256']
- id: q074
  subject: lear
  kind: figure
  question: how much would it cost to fix up the lear
  memos: [MAR-012]
  lead: [15 million | 22 million | 18 million | 1.6 million]
- id: q075
  subject: lear
  kind: figure
  question: how many people filled out the lear survey
  memos: [MAR-012]
  lead: ['441']
- id: q077
  subject: parking
  kind: cross
  question: how much has the city collected on parking tickets since getting DMV access back
  memos: [APR-004]
  lead: ['633,339 | 633,340']
- id: q078
  subject: parking
  kind: cross
  question: is reno going after california drivers with unpaid tickets yet
  memos: [APR-004]
  lead: [quote | mail notifications | mailing process]
- id: q079
  subject: parking
  kind: cross
  question: did more people contest parking tickets in february than january
  memos: [APR-004]
  lead: ['119', '89']
- id: q080
  subject: vintage-crossings
  kind: cross
  question: has anything actually been fixed at vintage at the crossings since the meeting
  memos: [APR-008]
  lead: [completed | carpet | reinstated | overnight security | have been implemented]
- id: q081
  subject: vintage-crossings
  kind: cross
  question: are they getting the speed bumps residents asked for at the senior apartments on old virginia rd
  memos: [APR-008]
  lead: [underway | planning stage | installation of parking lot | planned]
- id: q082
  subject: economy
  kind: cross
  question: whats average rent in reno right now
  memos: [MAR-023]
  lead: ['1,769 | 1, 769']
- id: q083
  subject: economy
  kind: cross
  question: how much does a house cost in reno these days
  memos: [MAR-023]
  lead: ['566,802']
- id: q084
  subject: economy
  kind: cross
  question: how long are homes taking to sell
  memos: [MAR-023]
  lead: [72 days]
- id: q085
  subject: economy
  kind: cross
  question: is consumer confidence still dropping
  memos: [MAR-023]
  lead: [91.2 | ticked up | increased in February]
- id: q086
  subject: clean-and-safe
  kind: cross
  question: are homeless arrests up or down from january to march
  memos: [MAR-004, APR-014]
  lead: [73 arrests | 73 in January, 96 arrests | 96 in March]
- id: q087
  subject: city-walks
  kind: cross
  question: how many people did the city walks reach in january vs february
  memos: [MAR-003, MAR-018]
  lead: [36 contacts | 36 community | 36 people | 36 in January, 74 contacts | 74 community | 74 people | 74 in February]
  also_ok: [APR-015]
- id: q088
  subject: hiway-40
  kind: cross
  question: what did reno win from the state attainable housing account in february
  memos: [FEB-014, FEB-015]
  lead: ['1,248,579 | 1,479,476 | 1.25 million | 1.48 million | full requested amount']
- id: q089
  subject: lear
  kind: cross
  question: what work is planned at the lear theater in april, the building and the trees
  memos: [MAR-012, FEB-002]
  lead: [stabiliz | removal | removed | feasibility study | plans to remove]
- id: q090
  subject: trash-rates
  kind: cross
  question: what is renos garbage franchise fee now, and was it lower than sparks before
  memos: [MAR-009, FEB-011]
  lead: [14% | 14 percent | 14.00% | below Sparks]
- id: q091
  subject: hiway-40
  kind: followup
  question: how many units?
  after: whats happening with the hi-way 40 motel
  memos: [FEB-014]
  lead: [28 units | 28 permanent | 28-unit | 28 supportive]
- id: q092
  subject: hiway-40
  kind: followup
  question: how much did the city put in
  after: when will the Hi-Way 40 housing be done
  memos: [FEB-014]
  lead: ['2,000,000 | $2 million | 350,000 | 2.35 million']
- id: q093
  subject: fee-waivers
  kind: followup
  question: can they apply for more?
  after: did the state reimburse reno for affordable housing fee waivers
  memos: [FEB-015]
  lead: ['891,404 | remain eligible | remains eligible']
- id: q094
  subject: trash-contract
  kind: followup
  question: when does it end
  after: what is the periodic review of waste management
  memos: [FEB-011]
  lead: [June 2027]
- id: q095
  subject: evacuation
  kind: followup
  question: who's in charge of it
  after: is there a wildfire evacuation study going on
  memos: [FEB-012]
  lead: [Washoe County Emergency Management | WCEM]
- id: q096
  subject: code-enforcement
  kind: followup
  question: and for businesses?
  after: whats the max daily code fine for a house
  memos: [MAR-002]
  lead: ['1,000']
- id: q097
  subject: trego-battery
  kind: followup
  question: who approved it
  after: what is the trego grid project
  memos: [MAR-011]
  lead: [Planning Commission]
- id: q098
  subject: lear
  kind: followup
  question: how many came
  after: was there a public meeting about the lear theater
  memos: [MAR-012]
  lead: [125 | 180]
- id: q099
  subject: park-partners
  kind: followup
  question: how long does it run
  after: what is the park partners pilot
  memos: [MAR-013]
  lead: [December 2026 | through December]
- id: q100
  subject: lakeside-parcel
  kind: followup
  question: did that cost taxpayers anything
  after: what happened with the city trying to get the lakeside drive parcel
  memos: [MAR-014]
  lead: [no city funds | no city money | no funds]
- id: q101
  subject: erp
  kind: followup
  question: what happens if they just wait
  after: why is the city replacing its ERP system
  memos: [MAR-005]
  lead: [insufficient time | risk | outage | emergency procurement]
- id: q102
  subject: clean-and-safe
  kind: followup
  question: and how many were towed?
  after: how many occupied vehicles did the clean and safe team post in january
  memos: [MAR-004]
  lead: ['10 occupied | towed: 10 | 10 vehicles | towed 10 | ten occupied']
- id: q103
  subject: lakeside-parcel
  kind: single
  question: how much did the city pay when it bought the land next to virginia lake dog park
  memos: [MAR-014]
  lead: [no city funds | redeemed | no longer eligible | will not transfer | expired | no longer acquire | lost its chance]
- id: q104
  subject: trego-battery
  kind: single
  question: why did the planning commission reject the trego battery project
  memos: [MAR-011]
  lead: [approved]
- id: q105
  subject: trash-rates
  kind: single
  question: why are garbage rates going down in april
  memos: [MAR-009]
  lead: [increase | rise | go up | going up]
- id: q106
  subject: hexagon
  kind: single
  question: why is the hexagon dispatch project behind schedule
  memos: [MAR-010]
  lead: [on schedule | on track | no impact to go-live | not expected to impact | none is expected to affect]
- id: q107
  subject: hiway-40
  kind: single
  question: why did the state turn down the funding request for hi-way 40
  memos: [FEB-014]
  lead: [awarded | full requested amount | state award of]
- id: q108
  subject: trash-contract
  kind: single
  question: why does zoning decide how mobile home parks get billed for trash
  memos: [FEB-011]
  lead: [three models | one of three | three billing | three options | ability to select | can choose]
- id: q109
  subject: erp
  kind: abstain
  question: how much will the new ERP system cost
- id: q110
  subject: erp
  kind: abstain
  question: which company did the city pick to replace its payroll software
- id: q111
  subject: hexagon
  kind: abstain
  question: what is the hexagon contract costing reno
- id: q112
  subject: hexagon
  kind: abstain
  question: whats the average 911 response time
- id: q114
  subject: clean-and-safe
  kind: abstain
  question: how much does the city pay allied security
- id: q116
  subject: evacuation
  kind: abstain
  question: how much is the evacuation study costing
- id: q118
  subject: hiway-40
  kind: abstain
  question: how much rent will tenants pay at hi-way 40
- id: q119
  subject: trego-battery
  kind: abstain
  question: how much will it cost to build the trego battery facility
- id: q120
  subject: trego-battery
  kind: abstain
  question: how many jobs will the battery storage plant create
- id: q121
  subject: lear
  kind: abstain
  question: how did council vote on the lear on april 8
- id: q122
  subject: lear
  kind: abstain
  question: how much did the city pay to buy the lear theater
- id: q124
  subject: lakeside-parcel
  kind: abstain
  question: how much did the owner of 0 lakeside drive owe in back taxes
- id: q126
  subject: trash-rates
  kind: abstain
  question: how much profit did waste management make in reno last year
- id: q127
  subject: trash-rates
  kind: abstain
  question: which council members voted against raising the garbage franchise fee
- id: q128
  subject: ordinances
  kind: abstain
  question: how much will the new nonprofit registration cost
- id: q129
  subject: code-enforcement
  kind: abstain
  question: how many properties have code enforcement liens on them right now
- id: q130
  subject: parking
  kind: abstain
  question: how many parking meters does reno have
- id: q131
  subject: other-fireworks
  kind: abstain
  question: is there a fourth of july fireworks show downtown this year
- id: q132
  subject: other-data-centers
  kind: abstain
  question: is reno putting a moratorium on data centers
- id: q134
  subject: other-scooters
  kind: abstain
  question: what are the rules for riding bird scooters
- id: q136
  subject: other-elections
  kind: abstain
  question: where do i go for early voting
- id: q137
  subject: other-pickleball
  kind: abstain
  question: are they building more pickleball courts
- id: q138
  subject: other-libraries
  kind: abstain
  question: is the downtown library closing
- id: q139
  subject: other-mosquitoes
  kind: abstain
  question: when do they spray for mosquitos
- id: r001
  subject: airport-board
  kind: single
  question: why are there open seats on the airport board
  memos: [MAR-015]
  lead: [resign]
- id: r002
  subject: airport-board
  kind: single
  question: who quit the airport authority board?
  memos: [MAR-015]
  lead: [Ableser | Jung]
- id: r003
  subject: airport-board
  kind: single
  question: whats the deadline to apply for airport trustee
  memos: [MAR-015]
  lead: [April 6]
- id: r004
  subject: airport-board
  kind: single
  question: When does council pick the new airport board members?
  memos: [MAR-015]
  lead: [April 22]
- id: r005
  subject: landscape-fire-risk
  kind: single
  question: what is the city doing about fire danger from the overgrown landscaping behind peoples fences
  memos: [MAR-021]
  lead: [five-foot | five foot | 5-foot | five feet | defensible space | review current maintenance | reduce wildfire risk | train the landscaping contractor]
- id: r006
  subject: landscape-fire-risk
  kind: single
  question: who takes care of the weeds in the landscape maintenance districts
  memos: [MAR-021]
  lead: [contracted | contractor | landscaping company | Parks Maintenance]
- id: r007
  subject: landscape-fire-risk
  kind: single
  question: when is the LMD landscaping contract up
  memos: [MAR-021]
  lead: [September 30 | Sept. 30 | this summer]
- id: r008
  subject: landscape-fire-risk
  kind: single
  question: will the landscapers be taught anything about wildfire prevention?
  memos: [MAR-021]
  lead: [training | train the | will train]
- id: r009
  subject: tree-code
  kind: single
  question: why is reno rewriting its tree rules
  memos: [MAR-022]
  lead: [moderniz | canopy | protection of trees | protect trees]
- id: r010
  subject: tree-code
  kind: single
  question: what happens next with the tree and shrub ordinance
  memos: [MAR-022]
  lead: [briefing | public outreach | second reading | Council adoption | bring this update]
- id: r011
  subject: master-plan
  kind: single
  question: Why is the master plan being changed?
  memos: [MAR-024]
  lead: [conform | state law | Regional Plan]
- id: r012
  subject: master-plan
  kind: single
  question: when does the master plan amendment go to city council
  memos: [MAR-024]
  lead: [May 6]
- id: r013
  subject: master-plan
  kind: single
  question: is there anything in the master plan changes about extreme heat
  memos: [MAR-024]
  lead: [mitigation | cooling spaces | AB 96 | AB96 | Planning for Heat]
- id: r014
  subject: master-plan
  kind: single
  question: what did AB 540 change
  memos: [MAR-024]
  also_ok: [FEB-015]
  lead: [attainable | affordability tiers]
- id: r015
  subject: economy
  kind: single
  question: hows the reno economy doing as of march
  memos: [MAR-023]
  lead: [moderating | still expanding | still growing]
- id: r016
  subject: economy
  kind: single
  question: any big layoffs coming in reno?
  memos: [MAR-023]
  lead: [SK Food | Water Safety | 209 | WARN]
- id: r017
  subject: economy
  kind: single
  question: are paychecks keeping up with inflation here
  memos: [MAR-023]
  lead: [outpaced inflation | seeing real wage gains | inflation stood at 3.2 | inflation of 3.2 | exceed the longer-term inflation | real income gains | inflation until recently]
- id: r018
  subject: economy
  kind: single
  question: why is there no january jobs data in the march economic update
  memos: [MAR-023]
  lead: [benchmark]
- id: r019
  subject: development-timelines
  kind: single
  question: when does the ward 4 nab meet
  memos: [APR-001]
  lead: [3rd Thursday | third Thursday]
- id: r020
  subject: development-timelines
  kind: single
  question: where are the ward 2 neighborhood advisory board meetings held
  memos: [APR-001]
  lead: [Moana Nursery]
- id: r021
  subject: development-timelines
  kind: single
  question: why do some development projects get rushed to planning commission so fast
  memos: [APR-001]
  lead: [set in law | statut | state law | fixed monthly | defined timeframe | required timeframe | NRS | legal deadline]
- id: r022
  subject: development-timelines
  kind: single
  question: if the NAB meeting gets cancelled does the developer have to come back to another one?
  memos: [APR-001]
  lead: [waive | cannot require]
- id: r023
  subject: development-timelines
  kind: single
  question: can the city push back a hearing on a project so neighbors get more time
  memos: [APR-001]
  lead: [cannot delay | time extension | applicant consent | out of compliance | unless the applicant | limit the City]
- id: r024
  subject: development-timelines
  kind: single
  question: who is allowed to cancel a neighborhood advisory board meeting
  memos: [APR-001]
  lead: [liaison]
- id: r025
  subject: parking
  kind: single
  question: can i fight a parking ticket
  memos: [APR-004]
  also_ok: [FEB-018]
  lead: [hearing | Municipal Court]
- id: r026
  subject: parking
  kind: single
  question: what happens if i just dont pay my parking ticket
  memos: [APR-004]
  also_ok: [FEB-018, JAN-003]
  lead: [sent to collections | go to collections]
- id: r027
  subject: road-litter
  kind: single
  question: why is there so much trash along I-80
  memos: [APR-006]
  lead: [unsecured | uncovered]
- id: r028
  subject: road-litter
  kind: single
  question: do i have to tarp my truck going to the dump
  memos: [APR-006]
  lead: [must be stored or loaded | securing mechanisms | unsecured load | secure their loads | must be secured | falling from]
- id: r030
  subject: road-litter
  kind: single
  question: what's the city doing about junk falling off trucks on the freeway
  memos: [APR-006]
  lead: [contact list | coordination call | reminders | seeking funding | bill insert | March 7 | met to discuss | funding application | education]
- id: r032
  subject: park-district
  kind: single
  question: who did the city hire for the park district study
  memos: [APR-007]
  lead: [PROS Consulting]
- id: r033
  subject: park-district
  kind: single
  question: When will the parks service plan be finished?
  memos: [APR-007]
  lead: [August]
- id: r034
  subject: park-district
  kind: single
  question: is there a website about the proposed park district
  memos: [APR-007]
  lead: [OurParksNV]
- id: r035
  subject: vintage-crossings
  kind: single
  question: is there security at night at vintage at the crossings
  memos: [APR-008]
  lead: ['overnight | 9:00 p.m | 9 p.m']
- id: r036
  subject: vintage-crossings
  kind: single
  question: did the fire dept ever talk to the seniors at Vintage about how to evacuate
  memos: [APR-008]
  lead: [March 26 | 30 residents | evacuation procedures | evacuation plan]
- id: r038
  subject: sewer-fees
  kind: single
  question: is reno running out of sewer capacity with all the new houses
  memos: [APR-009]
  lead: ['30 years | 36,970 | 6.1 MGD | 11,515 | 20-year need | 6.1 million']
- id: r039
  subject: sewer-fees
  kind: single
  question: how does the city come up with the sewer connection fee
  memos: [APR-009]
  lead: [capital improvements | divided by]
- id: r040
  subject: sewer-fees
  kind: single
  question: will the purified water plant help swan lake
  memos: [APR-009]
  lead: [reducing the discharge | reduce discharge | reduce the discharge | reducing discharge | American Flat]
- id: r041
  subject: seniors
  kind: single
  question: what free activities did the city run for seniors in early 2026
  memos: [APR-010]
  lead: [line danc | art classes | resource fair]
- id: r044
  subject: boards
  kind: single
  question: whose terms are ending on the historical resources commission
  memos: [APR-013]
  lead: [Tina Davis | Durham | Carlson]
- id: r045
  subject: clean-and-safe
  kind: single
  question: where are the homeless camera trailers set up
  memos: [APR-014]
  also_ok: [APR-002, MAR-004]
  lead: [Spokane | Galletti]
- id: r046
  subject: clean-and-safe
  kind: single
  question: does the city do anything with the railroad to clean up camps by the tracks
  memos: [APR-014]
  also_ok: [APR-002, MAR-004]
  lead: [Union Pacific | Karma Box]
- id: r048
  subject: city-walks
  kind: single
  question: what days do the city walks happen
  memos: [APR-015]
  also_ok: [MAR-018, MAR-003, FEB-009]
  lead: [Monday to Thursday | Monday through Thursday | four days]
- id: r049
  subject: reno-direct
  kind: single
  question: what did people complain to the city about most in march
  memos: [APR-011]
  lead: [Parking Illegally | illegal parking | illegally parked | abandoned | 951]
- id: r050
  subject: reno-direct
  kind: single
  question: what is reno direct
  memos: [APR-011]
  also_ok: [MAR-016, MAR-017, JAN-015]
  lead: [customer service]
- id: r051
  subject: airport-board
  kind: single
  question: why did council fire kitty jung from the airport board
  memos: [MAR-015]
  lead: [resign]
- id: r052
  subject: sewer-fees
  kind: single
  question: why is staff recommending a big hike in sewer connection fees
  memos: [APR-009]
  lead: [sufficient | no additional increase | no increase]
- id: r053
  subject: master-plan
  kind: single
  question: why is the city rewriting the whole master plan this spring
  memos: [MAR-024]
  lead: [not intended | targeted | not a full]
- id: r054
  subject: economy
  kind: single
  question: why did reno tourism drop in january 2026
  memos: [MAR-023]
  lead: ['positive | 307,686 | 12.3 | visitor volume up | gains']
- id: r055
  subject: seniors
  kind: single
  question: how much do seniors have to pay for the EngAGED line dancing
  memos: [APR-010]
  also_ok: [JAN-008]
  lead: [free]
- id: r056
  subject: park-district
  kind: single
  question: Why is Reno paying for the whole park district study by itself?
  memos: [APR-007]
  lead: ['100,000 | offset | 60,000 | contribut']
- id: r057
  subject: airport-board
  kind: figure
  question: how many people applied for the airport board seats
  memos: [MAR-015]
  lead: [34 appl | 34 people]
- id: r058
  subject: landscape-fire-risk
  kind: figure
  question: how far back from fences will they clear the brush
  memos: [MAR-021]
  lead: [five-foot | five foot | five feet | 5 feet | 5-foot]
- id: r059
  subject: economy
  kind: figure
  question: how many people is sk food laying off
  memos: [MAR-023]
  lead: ['209']
- id: r060
  subject: economy
  kind: figure
  question: how many tourists came to reno in january
  memos: [MAR-023]
  lead: ['307,686']
- id: r061
  subject: economy
  kind: figure
  question: average weekly pay in reno
  memos: [MAR-023]
  lead: ['1,415']
- id: r062
  subject: economy
  kind: figure
  question: what did a hotel room cost on average in january 2026
  memos: [MAR-023]
  lead: ['137.19']
- id: r063
  subject: development-timelines
  kind: figure
  question: how long does the city have to review an annexation
  memos: [APR-001]
  lead: [90 days | 90-day]
- id: r064
  subject: development-timelines
  kind: figure
  question: review time for a minor conditional use permit
  memos: [APR-001]
  lead: [30 days | 30-day]
- id: r065
  subject: parking
  kind: figure
  question: how much did the city make off parking tickets in february
  memos: [APR-004]
  lead: ['54,058 | 54,059']
- id: r066
  subject: parking
  kind: figure
  question: how many parking ticket appeals were heard in feb 2026
  memos: [APR-004]
  lead: ['119']
- id: r067
  subject: road-litter
  kind: figure
  question: how many tickets have been written for unsecured loads
  memos: [APR-006]
  lead: [75 citations | 75 tickets | 75 state citations]
- id: r068
  subject: park-district
  kind: figure
  question: how much is the parks district consultant costing
  memos: [APR-007]
  lead: ['223,550']
- id: r069
  subject: park-district
  kind: figure
  question: how many people answered the mailed parks survey
  memos: [APR-007]
  lead: ['748']
- id: r071
  subject: sewer-fees
  kind: figure
  question: how many gallons a day does a typical house send down the sewer
  memos: [APR-009]
  lead: ['165']
- id: r072
  subject: seniors
  kind: figure
  question: how many came to the senior resource fair
  memos: [APR-010]
  lead: ['360']
- id: r073
  subject: reno-direct
  kind: figure
  question: how many calls did reno direct answer in march
  memos: [APR-011]
  lead: ['1,963']
- id: r074
  subject: reno-direct
  kind: figure
  question: pothole complaints citywide january 2026
  memos: [MAR-016]
  lead: ['Pothole 90 | Potholes 90 | 90 pothole | 90 requests | : 90 | (90)']
- id: r075
  subject: reno-direct
  kind: figure
  question: total new service requests in february 2026
  memos: [MAR-017]
  lead: ['2,506']
- id: r076
  subject: reno-direct
  kind: figure
  question: how many illegal parking complaints in ward 3 in march
  memos: [APR-011]
  lead: ['249']
- id: r077
  subject: clean-and-safe
  kind: figure
  question: how many arrests did the homeless team make in march
  memos: [APR-014]
  lead: ['96 arrests | arrests: 96 | 78 misdemeanor | Misdemeanor Arrests: 78']
- id: r078
  subject: clean-and-safe
  kind: figure
  question: how much garbage did clean and safe haul out of camps in february
  memos: [APR-002]
  lead: ['127']
- id: r079
  subject: clean-and-safe
  kind: figure
  question: how many cars people were living in got towed in march 2026
  memos: [APR-014]
  lead: ['15 occupied | towed: 15 | 15 vehicles | towed 15']
- id: r080
  subject: city-walks
  kind: figure
  question: how many people did staff talk to on the february city walks
  memos: [MAR-018]
  lead: [74 contacts | 74 community | 74 people | 74 in February]
  also_ok: [APR-015]
- id: r081
  subject: weekly-reports
  kind: figure
  question: how many code enforcement requests came in the week of april 17 to 23
  memos: [APR-016]
  lead: [125 Service Requests | 125 code | 125 requests | requests came to 125 | 125 for April 17]
- id: r083
  subject: parking
  kind: cross
  question: how much has reno collected in parking fines since it got dmv access back
  memos: [APR-004]
  lead: ['633,339 | 633,340']
- id: r084
  subject: parking
  kind: cross
  question: is the city going after california drivers with unpaid parking tickets yet
  memos: [APR-004]
  lead: [quote | mail notifications | mailing]
- id: r085
  subject: parking
  kind: cross
  question: whats the latest on dmv registration holds for unpaid tickets
  memos: [APR-004]
  lead: [no update | still awaiting | Department of Public Safety]
- id: r088
  subject: economy
  kind: cross
  question: latest mortgage rate
  memos: [MAR-023]
  lead: ['5.98']
- id: r089
  subject: vintage-crossings
  kind: cross
  question: residents at vintage at the crossings asked for speed bumps, are they getting them?
  memos: [APR-008]
  lead: [installation | install | underway | planning stage | planned | speed bumps still to come]
- id: r090
  subject: vintage-crossings
  kind: cross
  question: did they ever fix the overflowing trash chutes at the vintage senior apartments
  memos: [APR-008]
  lead: [seven-day | seven day | 7-day | weekend backup | reinstated]
- id: r091
  subject: seniors
  kind: cross
  question: did senior program attendance go up or down from last fall to this winter
  memos: [APR-010, JAN-008]
  lead: ['1,256 | 1,720']
- id: r092
  subject: clean-and-safe
  kind: cross
  question: did homeless citations go up from february to march
  memos: [APR-014, APR-002]
  lead: [176 | 91 citations]
- id: r093
  subject: reno-direct
  kind: cross
  question: were there more service requests in march than in january
  memos: [APR-011, MAR-016]
  lead: ['2,978 | 2,760']
- id: r094
  subject: city-walks
  kind: cross
  question: compare the number of city walks in february and march
  memos: [APR-015, MAR-018]
  lead: [12 city walks | 12 walks | 12 in February, 17 city walks | 17 walks | 17 in March]
- id: r095
  subject: boards
  kind: cross
  question: are there any openings on the urban forestry commission right now
  memos: [APR-013]
  lead: ['Position: Board Member | four vacanc | 4 vacanc | four current | four open | four seats | Forestry Commission had four | each had 4 vacant seats']
- id: r096
  subject: sewer-fees
  kind: cross
  question: what does it cost to connect a single family house to the sewer and is that going to change
  memos: [APR-009, FEB-001]
  lead: ['12,745 | 12,643 | sufficient | no additional increase | no increase']
- id: r097
  subject: airport-board
  kind: followup
  question: how long will their replacements serve
  after: who resigned from the airport board?
  memos: [MAR-015]
  lead: [unexpired | remainder | June 30 | 2029]
- id: r098
  subject: master-plan
  kind: followup
  question: when does planning commission hear it
  after: what is the master plan amendment about
  memos: [MAR-024]
  lead: [April 1]
- id: r099
  subject: park-district
  kind: followup
  question: how much did the county chip in
  after: how much does the park district study cost
  memos: [APR-007]
  lead: ['100,000']
- id: r100
  subject: parking
  kind: followup
  question: and in january?
  after: how many parking tickets were paid in february 2026
  memos: [APR-004]
  also_ok: [FEB-018]
  lead: ['1,295']
- id: r101
  subject: clean-and-safe
  kind: followup
  question: what about february
  after: how many arrests did clean and safe report in march
  memos: [APR-002]
  lead: ['80 arrests | arrests: 80 | 80 in February']
- id: r102
  subject: clean-and-safe
  kind: followup
  question: how many of those were felonies
  after: how many homeless related arrests were there in march 2026
  memos: [APR-014]
  lead: ['Felony Arrests: 18 | 18 felony']
- id: r103
  subject: development-timelines
  kind: followup
  question: and ward 6?
  after: when does the ward 1 NAB meet
  memos: [APR-001]
  lead: [1st Monday | first Monday]
- id: r104
  subject: road-litter
  kind: followup
  question: can the landfill turn you away for it
  after: is it illegal to drive with an uncovered load
  memos: [APR-006]
  lead: [refuse]
- id: r105
  subject: sewer-fees
  kind: followup
  question: how is the cost being split
  after: what is the advanced purified water facility
  memos: [APR-009]
  lead: [70% | 70 percent | 30% | 30/70]
- id: r106
  subject: reno-direct
  kind: followup
  question: how many got closed
  after: how many service requests were opened in march 2026
  memos: [APR-011]
  lead: ['3,030']
- id: r107
  subject: tree-code
  kind: followup
  question: what did the forestry commission think of it
  after: is the city updating its tree ordinance
  memos: [MAR-022]
  lead: [positive | constructive]
- id: r108
  subject: seniors
  kind: followup
  question: and the art classes?
  after: how many seniors went to line dancing january to march
  memos: [APR-010]
  lead: ['232']
- id: r109
  subject: airport-board
  kind: abstain
  question: who did council end up appointing to the airport board
- id: r110
  subject: airport-board
  kind: abstain
  question: how much do airport trustees get paid
- id: r111
  subject: airport-board
  kind: abstain
  question: what reason did edward ableser give for resigning
- id: r112
  subject: landscape-fire-risk
  kind: abstain
  question: how much is the landscape maintenance district contract worth
- id: r113
  subject: landscape-fire-risk
  kind: abstain
  question: whats the name of the landscaping company that does the LMDs
- id: r114
  subject: tree-code
  kind: abstain
  question: what will the fine be for cutting down a tree under the new tree code
- id: r115
  subject: master-plan
  kind: abstain
  question: how did the planning commission vote on the master plan amendment
- id: r116
  subject: economy
  kind: abstain
  question: what was reno's unemployment rate in march 2026
- id: r117
  subject: economy
  kind: abstain
  question: will the sk food workers get severance
- id: r118
  subject: parking
  kind: abstain
  question: how much parking ticket money came in during march 2026
- id: r119
  subject: parking
  kind: abstain
  question: how many parking meters are broken
- id: r120
  subject: road-litter
  kind: abstain
  question: how much is the fine for an unsecured load
- id: r121
  subject: road-litter
  kind: abstain
  question: how many crashes were caused by debris on I-80
- id: r123
  subject: park-district
  kind: abstain
  question: what percent of people in the survey supported a park district
- id: r125
  subject: sewer-fees
  kind: abstain
  question: what did the builders association say about the sewer fee analysis
- id: r126
  subject: seniors
  kind: abstain
  question: what time and where is the senior line dance class
- id: r127
  subject: clean-and-safe
  kind: abstain
  question: how much do the mobile camera trailers cost
- id: r128
  subject: clean-and-safe
  kind: abstain
  question: how many encampment cleanups were there in april 2026
- id: r129
  subject: reno-direct
  kind: abstain
  question: whats the average hold time when you call reno direct
- id: r130
  subject: boards
  kind: abstain
  question: how old do you have to be to join the youth city council
- id: r132
  subject: other-chickens
  kind: abstain
  question: can i keep chickens in my yard in reno
- id: r133
  subject: other-scooters
  kind: abstain
  question: are the bird scooters coming back this summer
- id: r134
  subject: other-fluoride
  kind: abstain
  question: does reno put flouride in the tap water
- id: r135
  subject: other-elections
  kind: abstain
  question: where do i vote in the june primary
- id: r136
  subject: other-pickleball
  kind: abstain
  question: is the city building more pickleball courts
- id: r138
  subject: other-mosquitoes
  kind: abstain
  question: when do they spray for mosquitos in damonte ranch
- id: r139
  subject: other-hot-air-balloons
  kind: abstain
  question: what are the dates for the balloon races this year
- id: s001
  subject: airport-board
  kind: abstain
  question: why did kitty jung quit the airport board
- id: s002
  subject: airport-board
  kind: abstain
  question: Who did council end up picking for the two open airport authority seats?
- id: s004
  subject: boards
  kind: abstain
  question: do people on the neighborhood advisory boards get paid, and how much
- id: s005
  subject: city-walks
  kind: abstain
  question: How many people did staff contact on the city walks in April 2026?
- id: s006
  subject: clean-and-safe
  kind: abstain
  question: what do the mobile camera trailers at the homeless camps cost the city
- id: s007
  subject: clean-and-safe
  kind: abstain
  question: How many arrests did the Clean and Safe team make in April 2026?
- id: s008
  subject: code-enforcement
  kind: abstain
  question: How much is owed to the city in total in unpaid code enforcement fines?
- id: s009
  subject: code-enforcement
  kind: abstain
  question: which abandoned commercial buildings have been hit with the new daily fines so far
- id: s010
  subject: development-timelines
  kind: abstain
  question: How many development projects skipped their NAB meeting last year because it got cancelled?
- id: s012
  subject: erp
  kind: abstain
  question: how much will it cost to replace the citys payroll and finance software
- id: s013
  subject: erp
  kind: abstain
  question: Which vendor was chosen to replace the New World system?
- id: s014
  subject: evacuation
  kind: abstain
  question: How much is the county paying the consultants for the evacuation study?
- id: s016
  subject: federal-funding
  kind: abstain
  question: When does construction start on the Evelyn Mount center remodel?
- id: s017
  subject: fee-comparison
  kind: abstain
  question: How do Reno's business license fees compare with Henderson's?
- id: s018
  subject: fee-waivers
  kind: abstain
  question: Which affordable housing projects have applied for fee waivers for 2027?
- id: s019
  subject: hexagon
  kind: abstain
  question: whats the total price tag on the hexagon 911 dispatch system
- id: s020
  subject: hiway-40
  kind: abstain
  question: Who is the general contractor on the Hi-Way 40 motel rehab?
- id: s021
  subject: hiway-40
  kind: abstain
  question: how many people have moved into the hiway 40 apartments so far
- id: s022
  subject: horse-fence
  kind: abstain
  question: How many wild horses were hit by cars in south Reno last year?
- id: s023
  subject: horse-fence
  kind: abstain
  question: who was the other bidder that lost to soil tech on the horse fence in january
- id: s024
  subject: interns
  kind: abstain
  question: Which high schools do the city's student interns come from?
- id: s025
  subject: investments
  kind: abstain
  question: What did the city's investment portfolio earn in the quarter ending March 31, 2026?
- id: s026
  subject: labor-contract
  kind: abstain
  question: What other firms were considered for the labor negotiator contract besides Simons Hall Johnston?
- id: s027
  subject: lakeside-parcel
  kind: abstain
  question: how much did the owner owe in back taxes on the lot next to virginia lake dog park
- id: s028
  subject: landscape-fire-risk
  kind: abstain
  question: What's the name of the landscaping company that takes care of the landscape maintenance districts?
- id: s029
  subject: lear
  kind: abstain
  question: How did council vote on April 8 on stabilizing the Lear Theater?
- id: s030
  subject: lear
  kind: abstain
  question: what kind of trees will be planted to replace the lindens at the lear
- id: s031
  subject: love-your-block
  kind: abstain
  question: Who won the Love Your Block community grants this year?
- id: s032
  subject: love-your-block
  kind: abstain
  question: whats the most money i can get from a love your block grant for my yard
- id: s033
  subject: master-plan
  kind: abstain
  question: How did the Planning Commission vote on the master plan conformance amendment?
- id: s034
  subject: ordinances
  kind: abstain
  question: How much will nonprofits have to pay to register with the city under the new ordinance?
- id: s035
  subject: park-district
  kind: abstain
  question: how much would my property taxes go up if we get a regional park district
- id: s036
  subject: park-district
  kind: abstain
  question: What percent of people in the parks survey said they'd support a park district?
- id: s038
  subject: park-vandalism
  kind: abstain
  question: who set the fire in the paradise park bathroom
- id: s039
  subject: park-vandalism
  kind: abstain
  question: What was the repair bill for the Oxbow gate after the car rammed it?
- id: s040
  subject: parking
  kind: abstain
  question: How much did the city collect from parking tickets in March 2026?
- id: s041
  subject: police-town-halls
  kind: abstain
  question: how many people showed up to the police town hall at north valleys high
- id: s042
  subject: quarterly-finances
  kind: abstain
  question: How much general fund revenue had come in by the end of the third quarter, March 31, 2026?
- id: s044
  subject: rental-assistance
  kind: abstain
  question: How many households got rent help from the city in March 2026?
- id: s045
  subject: road-litter
  kind: abstain
  question: How much is the fine for driving to the dump with an uncovered load?
- id: s046
  subject: road-projects
  kind: abstain
  question: Which contractor is building the new Sierra Street bridge?
- id: s047
  subject: seniors
  kind: abstain
  question: How much ARPA money did council set aside for the Seniors EngAGED program?
- id: s048
  subject: sewer-fees
  kind: abstain
  question: What did the builders association say about the results of the sewer connection fee study?
- id: s049
  subject: staffing
  kind: abstain
  question: which job titles were cut in the city's reduction in force
- id: s050
  subject: trash-contract
  kind: abstain
  question: How many garbage pickups did Waste Management miss in 2025?
- id: s051
  subject: trash-rates
  kind: abstain
  question: Which council members voted against raising the garbage franchise fee to 14%?
- id: s052
  subject: tree-code
  kind: abstain
  question: under the revised tree ordinance what will the fine be for cutting down a city tree
- id: s053
  subject: trego-battery
  kind: abstain
  question: How much will the Trego battery storage project cost to build?
- id: s054
  subject: trego-battery
  kind: abstain
  question: when will the tesla battery plant by mira loma be up and running
- id: s056
  subject: other-fluoride
  kind: abstain
  question: Is Reno going to add fluoride to the drinking water?
- id: s057
  subject: other-mosquitoes
  kind: abstain
  question: when is the city spraying for mosquitos this year
- id: s058
  subject: other-chickens
  kind: abstain
  question: can i keep chickens in my backyard in reno
- id: s059
  subject: other-snow-plowing
  kind: abstain
  question: Which streets get plowed first after a snowstorm?
- id: s060
  subject: other-scooters
  kind: abstain
  question: Is the city renewing its contract for the Bird scooters downtown?
- id: s061
  subject: other-fireworks
  kind: abstain
  question: Will there be a July 4th fireworks show downtown this year?
- id: s062
  subject: other-sister-cities
  kind: abstain
  question: what are renos sister cities
- id: s063
  subject: other-elections
  kind: abstain
  question: Where can I vote early in the mayor's race?
- id: s064
  subject: other-sandbags
  kind: abstain
  question: where do i pick up sandbags if the river floods
- id: s065
  subject: other-red-light-cameras
  kind: abstain
  question: Is Reno planning to put in red light cameras?
- id: s066
  subject: other-poet-laureate
  kind: abstain
  question: Who is the city's new poet laureate?
- id: s067
  subject: other-curfew
  kind: abstain
  question: what time is curfew for teenagers in reno
- id: s068
  subject: other-earthquake-retrofit
  kind: abstain
  question: Does the city require earthquake retrofits for old brick buildings?
- id: s069
  subject: other-public-wifi
  kind: abstain
  question: is the city putting free wifi in downtown
- id: s070
  subject: other-geese
  kind: abstain
  question: What is the city doing about all the geese at Virginia Lake?
