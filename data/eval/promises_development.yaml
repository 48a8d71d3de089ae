# Invented memos. Due dates: "mid-month" ends on the 20th; seasons end at the solstice or equinox;
# fiscal years start July 1; not_a_promise cases have due: null.
- id: d001
  note: "Look-alike library branch"
  first:
    date: 2026-06-08
    department: "Library"
    subject: "Self-Checkout at Southbank Branch"
    text: |
      Lines at the Southbank desk average seven minutes after school. The branch lends 160,000 items a year. Staff plans to add three self-checkout stations by the end of September. The Friends group donated $27,000.
  later:
    date: 2026-10-19
    department: "Library"
    subject: "Self-Checkout at Main Library"
    text: |
      Four self-checkout stations went into use at the Main Library on September 21. They already handle 55 percent of loans there. Patron comments have been favorable.
  promise: "Staff plans to add three self-checkout stations by the end of September."
  due: 2026-09-30
  expected: no_mention
- id: d002
  note: "Lot finished; lighting unmentioned"
  first:
    date: 2026-02-09
    department: "Parks and Recreation"
    subject: "Osprey Point Park Improvements"
    text: |
      Osprey Point is in the second year of a $1.6 million renovation. Evening users have raised safety concerns. Pathway lighting will be installed by the end of May. The park has about 90,000 visits a year.
  later:
    date: 2026-07-07
    department: "Parks and Recreation"
    subject: "Osprey Point Park Improvements"
    text: |
      Repaving of the Osprey Point parking lot was completed June 19. The lot now has 84 spaces, including five accessible ones. The work came in $12,000 under budget.
  promise: "Pathway lighting will be installed by the end of May."
  due: 2026-05-31
  expected: same_project_silent
- id: d003
  note: "Federal statistics release"
  first:
    date: 2026-03-10
    department: "Planning"
    subject: "Population Trends"
    text: |
      The latest official estimate puts the city at 128,400 residents. Several state aid formulas depend on that figure. The Census Bureau is scheduled to release new city estimates in May. Growth has averaged 0.9 percent a year.
  later:
    date: 2026-06-16
    department: "Planning"
    subject: "Building Activity"
    text: |
      Permits were issued for 388 homes through May. Apartments made up 60 percent. Total valuation was $104 million.
  promise: "The Census Bureau is scheduled to release new city estimates in May."
  due: null
  expected: not_a_promise
- id: d004
  note: "Funds reallocated; omnibus"
  first:
    date: 2026-03-30
    department: "Library"
    subject: "Book Vending Kiosk"
    text: |
      Residents of Westmoor live four miles from the nearest branch. A self-service kiosk can hold 340 items. The Library intends to install a kiosk at the Westmoor Community Center by the end of the year. The unit costs $68,000.
  later:
    date: 2026-08-31
    department: "Budget Office"
    subject: "Capital Amendments"
    text: |
      Three amendments were approved on August 25. The salt dome received an additional $90,000. The Westmoor book machine was struck from the program and its $68,000 returned to fund balance. The trail account was renamed.
  promise: "The Library intends to install a kiosk at the Westmoor Community Center by the end of the year."
  due: 2026-12-31
  expected: cancelled
- id: d005
  note: "Unrelated subject"
  first:
    date: 2026-02-10
    department: "Human Resources"
    subject: "Employee Handbook"
    text: |
      The handbook was last revised in 2017. It does not address remote work. A revised edition will be distributed to all employees by May 15. Both unions have been consulted.
  later:
    date: 2026-06-23
    department: "Animal Services"
    subject: "Shelter Capacity"
    text: |
      The shelter is housing 142 dogs in space meant for 110. Adoption fees were waived last weekend. Thirty-eight animals went home.
  promise: "A revised edition will be distributed to all employees by May 15."
  due: 2026-05-15
  expected: no_mention
- id: d006
  note: "Audit needs more time"
  first:
    date: 2026-09-21
    department: "Finance"
    subject: "FY26 Audit Schedule"
    text: |
      Fieldwork by the outside auditors began September 14. This is the first year under the new leave accounting standard. The Annual Comprehensive Financial Report will be delivered to Council by December 31. The audit fee is $96,000.
  later:
    date: 2026-12-15
    department: "Finance"
    subject: "Year-End Reporting"
    text: |
      Reconciling capital assets has taken longer than planned. Council should now expect the ACFR in mid-February. The state has granted the necessary extension.
  promise: "The Annual Comprehensive Financial Report will be delivered to Council by December 31."
  due: 2026-12-31
  expected: slipped
- id: d007
  note: "Next month; meeting rescheduled"
  first:
    date: 2026-03-10
    department: "Economic Development"
    subject: "Downtown Parking Rates"
    text: |
      Meter rates have been $1.00 an hour since 2015. Peak occupancy on Main Street is 97 percent. Staff will present rate options to Council next month. Meter revenue was $860,000 last year.
  later:
    date: 2026-04-21
    department: "City Clerk"
    subject: "Agenda Planning Calendar"
    text: |
      Several changes have been made to the calendar. The discussion of what to charge at downtown meters has been moved to June 9 at the department's request. The budget hearing date is unchanged.
  promise: "Staff will present rate options to Council next month."
  due: 2026-04-30
  expected: slipped
- id: d008
  note: "Look-alike differing by station number"
  first:
    date: 2026-04-14
    department: "Facilities"
    subject: "Fire Station 5 Roof"
    text: |
      The roof at Station 5 leaks over the dormitory. It is 26 years old. The roof is scheduled to be replaced in August. The low bid was $188,000.
  later:
    date: 2026-09-22
    department: "Facilities"
    subject: "Fire Station 9 Roof"
    text: |
      The roof at Station 9 was replaced in August following hail damage. Insurance paid all but the $25,000 deductible. The new membrane has a 20-year warranty.
  promise: "The roof is scheduled to be replaced in August."
  due: 2026-08-31
  expected: no_mention
- id: d009
  note: "County has not delivered"
  first:
    date: 2026-01-14
    department: "Emergency Management"
    subject: "Evacuation Mapping"
    text: |
      Current flood evacuation maps predate the Riverside annexation. About 3,000 residents are not shown in any zone. Tolliver County will provide updated maps by the end of March. There is no cost to the City.
  later:
    date: 2026-05-06
    department: "Emergency Management"
    subject: "Flood Exercise After-Action Report"
    text: |
      Sixty staff took part in the April 29 exercise. Participants had to use the old evacuation zones, as the revised maps have not been received from the County. Radio communications worked well.
  promise: "Tolliver County will provide updated maps by the end of March."
  due: 2026-03-31
  expected: not_done
- id: d010
  note: "Private layoff notice"
  first:
    date: 2026-02-03
    department: "Economic Development"
    subject: "WARN Notice Received"
    text: |
      The City received a federal layoff notice from Pellucid Glassworks on January 30. According to the notice, the company will eliminate 140 positions effective April 3. The plant employs 520. The company cited weak orders.
  later:
    date: 2026-05-05
    department: "Economic Development"
    subject: "Labor Market Update"
    text: |
      Local unemployment rose to 4.6 percent. The Pellucid layoffs took effect in April. Health care added 200 jobs over the year.
  promise: "According to the notice, the company will eliminate 140 positions effective April 3."
  due: null
  expected: not_a_promise
- id: d011
  note: "Undated promise abandoned"
  first:
    date: 2026-02-24
    department: "Real Estate"
    subject: "Former Station 2"
    text: |
      Old Fire Station 2 has been empty since 2022. It was appraised at $610,000. Staff will list the property for sale. Upkeep costs about $14,000 a year.
  later:
    date: 2026-06-15
    department: "Police"
    subject: "Evidence Storage"
    text: |
      The evidence room is at 110 percent of capacity. The City Manager has decided to keep old Station 2 for this purpose, and the plan to put it on the market has been dropped. The building is already alarmed.
  promise: "Staff will list the property for sale."
  due: null
  expected: cancelled
- id: d012
  note: "Postponed with no new date"
  first:
    date: 2026-04-14
    department: "Planning"
    subject: "Zoning Code Rewrite"
    text: |
      The zoning code was last overhauled in 1987 and has been amended 240 times. Two of three modules have been drafted. Staff expects to release a full public draft by the end of September. The consultant contract is for $395,000.
  later:
    date: 2026-09-15
    department: "Planning"
    subject: "Department Workload"
    text: |
      Two of five senior planner positions are vacant. Publication of the rewritten zoning code has accordingly been postponed, and a revised timetable has not been set. Development applications are being processed on time.
  promise: "Staff expects to release a full public draft by the end of September."
  due: 2026-09-30
  expected: slipped
- id: d013
  note: "Omnibus that omits it"
  first:
    date: 2026-01-27
    department: "Transportation"
    subject: "Downtown Bicycle Parking"
    text: |
      Downtown has 90 public bicycle spaces. Thefts rose by a third last year. Twenty secure bike lockers will be placed in the Union Street garage by the end of the fiscal year. The cost is $52,000.
  later:
    date: 2026-07-28
    department: "City Manager's Office"
    subject: "Fiscal Year Accomplishments"
    text: |
      Departments finished a number of projects by June 30.
      - Thirty-one lane miles were paved.
      - The police locker room was remodeled.
      - Two playgrounds were replaced.
      - The airport's perimeter fence was secured.
  promise: "Twenty secure bike lockers will be placed in the Union Street garage by the end of the fiscal year."
  due: 2026-06-30
  expected: no_mention
- id: d014
  note: "Data migration done; training unmentioned"
  first:
    date: 2026-03-10
    department: "Municipal Court"
    subject: "Case Management System"
    text: |
      The court is replacing software bought in 2006. It handles 28,000 cases a year. All clerks will be trained on the new system by June 30. The contract with Docketry Inc. is for $440,000.
  later:
    date: 2026-08-04
    department: "Municipal Court"
    subject: "Case Management System Update"
    text: |
      Conversion of historical case files was finished on July 17. Some 510,000 records were moved, with an error rate under 0.1 percent. The vendor has been paid for that milestone.
  promise: "All clerks will be trained on the new system by June 30."
  due: 2026-06-30
  expected: same_project_silent
- id: d015
  note: "Streetscape; other task finished"
  first:
    date: 2026-08-10
    department: "Public Works"
    subject: "Market Street Streetscape"
    text: |
      Construction on Market Street has entered its last phase. Merchants report sales down about 10 percent. Benches and bicycle racks are expected to be in place by the end of November. The project totals $5.4 million.
  later:
    date: 2026-12-15
    department: "Public Works"
    subject: "Market Street Streetscape"
    text: |
      Final paving and striping were completed on November 20. Two-way traffic resumed the next morning. Change orders stand at 3 percent of the contract.
  promise: "Benches and bicycle racks are expected to be in place by the end of November."
  due: 2026-11-30
  expected: same_project_silent
- id: d016
  note: "Fiscal Q1; unsigned agreement"
  first:
    date: 2026-06-16
    department: "Parks and Recreation"
    subject: "Shared Use of School Gyms"
    text: |
      Youth basketball turned away 210 children last winter for lack of space. The school district has six gyms that are idle on weekends. Staff expects to execute a joint use agreement with the district in the first quarter of FY27. Custodial costs are estimated at $30,000.
  later:
    date: 2026-11-02
    department: "Parks and Recreation"
    subject: "Winter League Registration"
    text: |
      Registration filled in two days. The gym-sharing deal with the schools remains unsigned, so capacity is the same as last year. The waiting list stands at 184.
  promise: "Staff expects to execute a joint use agreement with the district in the first quarter of FY27."
  due: 2026-09-30
  expected: not_done
- id: d017
  note: "Same verb, different object"
  first:
    date: 2026-04-13
    department: "Airport"
    subject: "Parking Garage Upgrades"
    text: |
      The airport garage has 1,200 spaces and is full most Tuesdays. Council appropriated $900,000 for upgrades. Ten electric vehicle chargers are to be installed by mid-July. Garage revenue was $3.4 million last year.
  later:
    date: 2026-08-24
    department: "Airport"
    subject: "Parking Garage Upgrades"
    text: |
      New pay stations were installed at all garage exits in July. Average exit time has fallen from 70 seconds to 25. Nine in ten customers now pay by card.
  promise: "Ten electric vehicle chargers are to be installed by mid-July."
  due: 2026-07-20
  expected: same_project_silent
- id: d018
  note: "Within two weeks; refunds"
  first:
    date: 2026-07-13
    department: "Utility Billing"
    subject: "Stormwater Fee Error"
    text: |
      A rate table error caused 1,932 accounts to be billed twice for stormwater in June. The overcharge totals $27,400. Affected customers will be credited within two weeks. Staff regrets the mistake.
  later:
    date: 2026-08-04
    department: "Finance"
    subject: "Miscellaneous Updates"
    text: |
      Year-end close is under way. Everyone who was double-billed for stormwater has been made whole, with adjustments posted July 22. The auditors began fieldwork Monday.
  promise: "Affected customers will be credited within two weeks."
  due: 2026-07-27
  expected: done
- id: d019
  note: "Developer undertaking; payment"
  first:
    date: 2026-06-15
    department: "Housing"
    subject: "Alder Commons In-Lieu Fee"
    text: |
      Alder Commons is a 210-unit market-rate project on Depot Street. The developer elected not to provide affordable units on site. Brackenridge Partners has agreed to pay $1.26 million into the Housing Trust Fund on or before October 1. The fund's present balance is $2.4 million.
  later:
    date: 2026-10-19
    department: "Finance"
    subject: "First Quarter Revenue Report"
    text: |
      General Fund receipts are tracking 1.5 percent above budget. Among special funds, the Housing Trust rose to $3.66 million on receipt of Brackenridge's wire on September 25. Hotel tax is flat.
  promise: "Brackenridge Partners has agreed to pay $1.26 million into the Housing Trust Fund on or before October 1."
  due: 2026-10-01
  expected: done
- id: d020
  note: "Land purchase"
  first:
    date: 2026-07-07
    department: "Real Estate"
    subject: "Site for Fire Station 8"
    text: |
      A 2.6-acre parcel at Kestrel Drive and Route 12 is under contract for $840,000. Environmental review found no concerns. Closing on the property is anticipated in October. Response times in the area average 8.5 minutes.
  later:
    date: 2026-11-16
    department: "Fire"
    subject: "Northwest Coverage"
    text: |
      Calls in the northwest district have grown 19 percent in three years. The City now owns the Kestrel Drive parcel, the deed having been recorded October 23. Mutual aid currently handles about one call in six there.
  promise: "Closing on the property is anticipated in October."
  due: 2026-10-31
  expected: done
- id: d021
  note: "Airline withdraws"
  first:
    date: 2026-05-12
    department: "Airport"
    subject: "New Air Service"
    text: |
      The airport has had no nonstop service to the Gulf Coast since 2020. Council approved a $400,000 revenue guarantee in April. Bluefinch Airways has agreed to begin twice-weekly flights on November 1. The aircraft seats 120.
  later:
    date: 2026-09-08
    department: "Airport"
    subject: "Carrier Notice"
    text: |
      Bluefinch informed us Friday that it is shrinking its network and has withdrawn its plans to serve the city. None of the guarantee was spent. The two incumbent carriers are unaffected.
  promise: "Bluefinch Airways has agreed to begin twice-weekly flights on November 1."
  due: 2026-11-01
  expected: cancelled
- id: d022
  note: "On track with no date repeated"
  first:
    date: 2026-03-23
    department: "Water Utilities"
    subject: "Well 14"
    text: |
      Drilling of Well 14 reached 820 feet, and test yields are good. The well adds two million gallons a day of capacity. The well will be placed in service by the end of November. The project budget is $3.1 million.
  later:
    date: 2026-08-18
    department: "Water Utilities"
    subject: "Drought Conditions"
    text: |
      The region is in moderate drought. Voluntary conservation has cut demand by 6 percent. Work to bring Well 14 online remains on schedule.
  promise: "The well will be placed in service by the end of November."
  due: 2026-11-30
  expected: restated
- id: d023
  note: "Deadline passed without action"
  first:
    date: 2026-06-08
    department: "Public Works"
    subject: "Ferry Street Rail Crossing"
    text: |
      The timber crossing on Ferry Street has deteriorated badly. Eleven tire damage claims have been filed. Cinder Valley Railroad says it will rebuild the crossing surface next month. The track carries four trains a day.
  later:
    date: 2026-09-21
    department: "Risk Management"
    subject: "Claims Report"
    text: |
      The City received 38 claims this quarter. Nine concern the Ferry Street tracks, where July came and went without the railroad making the promised repair. Those claims were forwarded to the railroad's insurer.
  promise: "Cinder Valley Railroad says it will rebuild the crossing surface next month."
  due: 2026-07-31
  expected: not_done
- id: d024
  note: "Revenue forecast"
  first:
    date: 2026-02-17
    department: "Budget Office"
    subject: "Midyear Forecast"
    text: |
      Sales tax receipts through December were $21.3 million. Vehicle sales were especially strong. Collections are expected to reach $43 million by June 30. That is 2 percent above budget.
  later:
    date: 2026-08-18
    department: "Budget Office"
    subject: "Preliminary Year-End Results"
    text: |
      Sales tax finished the year at $42.6 million. Spending was 1.4 percent under appropriations. These figures are unaudited.
  promise: "Collections are expected to reach $43 million by June 30."
  due: null
  expected: not_a_promise
- id: d025
  note: "Scrapped after opposition"
  first:
    date: 2026-03-16
    department: "Parks and Recreation"
    subject: "Linden Park Courts"
    text: |
      Demand for pickleball has tripled since 2022. The two tennis courts at Linden Park are lightly used. Staff plans to convert them to six pickleball courts in July. The cost is $48,000.
  later:
    date: 2026-05-26
    department: "Parks and Recreation"
    subject: "Park Board Actions"
    text: |
      The Board met May 20 and heard from 31 speakers. In light of a noise study, the Linden Park conversion has been scrapped and tennis stays. The Board also approved new shelter fees.
  promise: "Staff plans to convert them to six pickleball courts in July."
  due: 2026-07-31
  expected: cancelled
- id: d026
  note: "Never installed"
  first:
    date: 2026-02-02
    department: "Transportation"
    subject: "Speeding on Hawthorn Lane"
    text: |
      A count found that 15 percent of drivers exceed 38 mph in this 25 mph zone. The street qualifies for traffic calming. Three speed humps will be installed by the end of April. The cost is $21,000.
  later:
    date: 2026-07-06
    department: "Police"
    subject: "Hawthorn Lane Crash"
    text: |
      A cyclist was injured on Hawthorn Lane on June 29. Residents pointed out, correctly, that the humps approved last winter were never installed. The driver was cited.
  promise: "Three speed humps will be installed by the end of April."
  due: 2026-04-30
  expected: not_done
- id: d027
  note: "Done late"
  first:
    date: 2026-01-20
    department: "Water Utilities"
    subject: "Cobble Hill Tank"
    text: |
      Inspection of the two-million-gallon Cobble Hill tank found corrosion on about 15 percent of the interior. The tank was drained in December. Completion of the recoating is expected by April 30. The contract amount is $690,000.
  later:
    date: 2026-06-22
    department: "Water Utilities"
    subject: "Summer Supply Readiness"
    text: |
      All storage is available heading into the peak season. Painters finished at Cobble Hill on June 3, about five weeks behind plan, and the tank has been disinfected and refilled. Reservoir levels are at 96 percent of normal.
  promise: "Completion of the recoating is expected by April 30."
  due: 2026-04-30
  expected: done
- id: d028
  note: "No work has begun"
  first:
    date: 2026-04-28
    department: "Facilities"
    subject: "Senior Center Entrance"
    text: |
      The main doors at the Senior Center are too heavy for many users. An accessibility review ranked them the top priority. Automatic door openers are scheduled to be installed in August. The quote is $18,500.
  later:
    date: 2026-10-13
    department: "ADA Coordinator"
    subject: "Annual Accessibility Report"
    text: |
      The City built 140 curb ramps this year. No work has been done on the power-assisted doors at the Senior Center. Nine grievances were received, and seven were resolved.
  promise: "Automatic door openers are scheduled to be installed in August."
  due: 2026-08-31
  expected: not_done
- id: d029
  note: "Conversion finished early"
  first:
    date: 2026-02-23
    department: "Sustainability"
    subject: "Streetlight Conversion"
    text: |
      To date, 6,100 of the City's 8,900 streetlights have been converted to LED. Savings so far total $190,000 a year. Conversion of the remaining fixtures is targeted for year-end. The work is financed by a state energy loan.
  later:
    date: 2026-11-02
    department: "Finance"
    subject: "Utility Cost Trends"
    text: |
      Electricity spending is down 14 percent from last year. The main reason is that no sodium streetlamps remain on the system, crews having swapped out the final one on October 9. Natural gas costs rose slightly.
  promise: "Conversion of the remaining fixtures is targeted for year-end."
  due: 2026-12-31
  expected: done
- id: d030
  note: "Paving reported as a new driving surface in an omnibus"
  first:
    date: 2026-01-12
    department: "Public Works"
    subject: "Condition of Tamarack Avenue"
    text: |
      Tamarack Avenue between 4th and 11th Streets scored 38 out of 100 in the latest pavement survey. Crews patched 212 potholes on this segment last year at a cost of $41,000. The segment will be resurfaced by the end of March. Funding is available in the Street Maintenance Fund.
  later:
    date: 2026-04-20
    department: "City Manager's Office"
    subject: "Spring Roundup"
    text: |
      The following items may be of interest to Council. Pool pass sales are running 12 percent ahead of last year. Drivers on Tamarack have had fresh asphalt from 4th to 11th since March 24, when the contractor made its last pass. The spring shred event drew 640 vehicles.
  promise: "The segment will be resurfaced by the end of March."
  due: 2026-03-31
  expected: done
- id: d031
  note: "New date with no delay word"
  first:
    date: 2026-02-09
    department: "Parks and Recreation"
    subject: "Juniper Pool Renovation"
    text: |
      The shell and gutter work at Juniper Pool is 70 percent complete. The project remains within its $2.2 million budget. The pool is scheduled to reopen on May 23. It drew 38,000 visits in its last full season.
  later:
    date: 2026-04-27
    department: "Parks and Recreation"
    subject: "Summer Program Guide"
    text: |
      Registration for summer programs is brisk. Swimmers can look for the gates at Juniper to open on July 3. Lessons are being offered at the high school in the meantime.
  promise: "The pool is scheduled to reopen on May 23."
  due: 2026-05-23
  expected: slipped
- id: d032
  note: "Remains outstanding; second promise done"
  first:
    date: 2026-02-17
    department: "Finance"
    subject: "Response to Cash Handling Audit"
    text: |
      The audit made two recommendations, and management agrees with both. The City takes cash at 23 locations. Finance will adopt a written cash handling policy by May 31. Safe combinations will be changed by March 15.
  later:
    date: 2026-09-14
    department: "Internal Audit"
    subject: "Follow-Up on Prior Recommendations"
    text: |
      We checked the status of earlier findings. All safe combinations were changed in March. The written policy for handling cash remains outstanding. No shortages were found in surprise counts.
  promise: "Finance will adopt a written cash handling policy by May 31."
  due: 2026-05-31
  expected: not_done
- id: d033
  note: "Hiring reported as start; second promise"
  first:
    date: 2026-05-04
    department: "Human Resources"
    subject: "Dispatch Staffing"
    text: |
      The 911 center has 9 vacancies among 34 authorized positions. Overtime cost $510,000 last year. We expect to hire six dispatchers by September 30. A regional pay comparison will be provided to Council in November.
  later:
    date: 2026-10-12
    department: "Emergency Communications"
    subject: "Call Answering Performance"
    text: |
      In September, 92 percent of emergency calls were answered within 15 seconds. Six new telecommunicators joined the payroll on September 8 and are working alongside trainers. Mandatory overtime has dropped by a third.
  promise: "We expect to hire six dispatchers by September 30."
  due: 2026-09-30
  expected: done
- id: d034
  note: "Look-alike project cancelled"
  first:
    date: 2026-03-24
    department: "Engineering"
    subject: "Teal Creek Footbridge"
    text: |
      The footbridge over Teal Creek has rotted stringers. It is on a popular walking route to school. A replacement span is slated to be set this summer. The prefabricated bridge costs $230,000.
  later:
    date: 2026-10-13
    department: "Engineering"
    subject: "Badger Run Footbridge"
    text: |
      The proposed footbridge over Badger Run has been cancelled. Wetland mitigation would have doubled its cost. About $18,000 was spent on design.
  promise: "A replacement span is slated to be set this summer."
  due: 2026-09-22
  expected: no_mention
- id: d035
  note: "State agency undertaking; second promise"
  first:
    date: 2026-02-03
    department: "Transportation"
    subject: "Route 12 at Millrace Road"
    text: |
      There have been 14 injury crashes at this intersection in three years. It is under state jurisdiction. The State Highway Department has agreed to activate a traffic signal there by the end of May. City crews will clear brush at the corners this month.
  later:
    date: 2026-06-01
    department: "Intergovernmental Relations"
    subject: "Meeting with District Engineers"
    text: |
      Staff met state officials on May 27. They reported that mast arms for the Millrace light are still being fabricated and that it is now looking like September. They were receptive to a lower speed limit.
  promise: "The State Highway Department has agreed to activate a traffic signal there by the end of May."
  due: 2026-05-31
  expected: slipped
- id: d036
  note: "State law takes effect"
  first:
    date: 2026-06-23
    department: "City Attorney"
    subject: "Legislative Session Summary"
    text: |
      The legislature adjourned on June 12. One bill of note raises the state minimum wage by 75 cents. The new rate will take effect on January 1, 2027. All City positions already pay more.
  later:
    date: 2027-01-19
    department: "Human Resources"
    subject: "Turnover Report"
    text: |
      Turnover was 9.8 percent in 2026. Retirements made up a third of departures. Time to hire averaged 54 days.
  promise: "The new rate will take effect on January 1, 2027."
  due: null
  expected: not_a_promise
- id: d037
  note: "Contract expiry"
  first:
    date: 2026-01-20
    department: "Purchasing"
    subject: "Towing Contract Background"
    text: |
      Council asked for the terms of the towing contract. Redline Recovery has held it since 2021. The current agreement will expire on June 30, 2026. The firm performed 2,800 tows last year.
  later:
    date: 2026-07-14
    department: "Police"
    subject: "Abandoned Vehicles"
    text: |
      Officers tagged 310 abandoned vehicles in the first half of the year. Owners moved about two thirds of them. Complaints were concentrated in Ward 6.
  promise: "The current agreement will expire on June 30, 2026."
  due: null
  expected: not_a_promise
- id: d038
  note: "No date; next steps include"
  first:
    date: 2026-02-17
    department: "Planning"
    subject: "Old Mill District Study"
    text: |
      The existing conditions phase of the Old Mill District study is complete. It found that 31 percent of the land is vacant or used for surface parking. Next steps include holding a workshop with district property owners. The study budget is $140,000.
  later:
    date: 2026-05-05
    department: "Planning"
    subject: "What We Heard: Old Mill"
    text: |
      Forty-two landowners sat down with staff at the Grange Hall on April 16 for a three-hour working session. Most favored allowing apartments above shops. Truck access and flooding were the most common concerns.
  promise: "Next steps include holding a workshop with district property owners."
  due: null
  expected: done
- id: d039
  note: "Delay elsewhere in memo"
  first:
    date: 2026-05-05
    department: "Fire"
    subject: "Training Tower"
    text: |
      The burn building was condemned in 2024. Crews now travel 45 miles for live-fire drills. Construction of the new training tower is expected to wrap up in October. The contract is for $1.9 million.
  later:
    date: 2026-08-25
    department: "Facilities"
    subject: "Construction Status"
    text: |
      The animal shelter addition has slipped to spring. Steel is up at the fire training tower, and the contractor is holding to its October finish. The courthouse roof is complete.
  promise: "Construction of the new training tower is expected to wrap up in October."
  due: 2026-10-31
  expected: restated
- id: d040
  note: "Fiscal quarter restated as months"
  first:
    date: 2026-07-14
    department: "Information Technology"
    subject: "Telephone System"
    text: |
      The City's phone switch is no longer supported by its maker. It serves 1,100 extensions. Migration to a cloud phone service is targeted for Q3 of FY27. Annual savings are estimated at $60,000.
  later:
    date: 2026-11-10
    department: "Information Technology"
    subject: "Portfolio Review"
    text: |
      Fourteen projects are active. The help desk replacement was completed in October. Desk phones are still set to move to the hosted platform between January and March. The fiber audit is delayed.
  promise: "Migration to a cloud phone service is targeted for Q3 of FY27."
  due: 2027-03-31
  expected: restated
- id: d041
  note: "Within 45 days; still waiting"
  first:
    date: 2026-03-09
    department: "Housing"
    subject: "Conditions at Parkview Towers"
    text: |
      Inspectors cited 47 violations at the 120-unit building. The most serious is an inoperable fire pump. The owner, Halyard Residential, committed to replacing the pump within 45 days. A fire watch is in place.
  later:
    date: 2026-05-18
    department: "Fire"
    subject: "High-Rise Inspections"
    text: |
      Nine high-rise buildings were inspected this month. Eight passed. At Parkview Towers, the broken pump still hasn't been swapped out, and the round-the-clock watch continues.
  promise: "The owner, Halyard Residential, committed to replacing the pump within 45 days."
  due: 2026-04-23
  expected: not_done
- id: d042
  note: "Will not proceed"
  first:
    date: 2026-02-10
    department: "Transportation"
    subject: "Elm and Prospect Roundabout"
    text: |
      The all-way stop at Elm and Prospect backs up in both peaks. Design of a roundabout is 90 percent complete. Construction will start by September 30. The estimate is $1.7 million.
  later:
    date: 2026-07-28
    department: "Transportation"
    subject: "Bid Results"
    text: |
      The lowest of three bids for Elm and Prospect was $3.2 million. Given the gap, the City is not proceeding with the traffic circle and the stop signs are staying. All bids have been rejected.
  promise: "Construction will start by September 30."
  due: 2026-09-30
  expected: cancelled
- id: d043
  note: "Long horizon; unrelated memo"
  first:
    date: 2026-04-07
    department: "Wastewater"
    subject: "Digester Rehabilitation"
    text: |
      Digester 2 has been in continuous service since 1989. Its cover is corroded. Rehabilitation is expected to be complete by June 2027. The project is financed by a $7.5 million state loan.
  later:
    date: 2026-08-11
    department: "Library"
    subject: "Summer Reading Results"
    text: |
      A total of 4,300 children took part in summer reading. They logged 2.1 million minutes. Local businesses donated the prizes.
  promise: "Rehabilitation is expected to be complete by June 2027."
  due: 2027-06-30
  expected: open
- id: d044
  note: "Same date in different words"
  first:
    date: 2026-04-07
    department: "Planning"
    subject: "Historic Resources Survey"
    text: |
      The last survey of historic buildings was done in 1994. About 2,200 structures have since reached 50 years of age. An updated survey is expected to be complete by December 31. A state grant pays half the cost.
  later:
    date: 2026-09-09
    department: "Planning"
    subject: "Preservation Commission Annual Report"
    text: |
      The Commission reviewed 58 applications. Field teams have photographed 1,500 older buildings, and the new inventory is still due by year-end. Two properties were designated as landmarks.
  promise: "An updated survey is expected to be complete by December 31."
  due: 2026-12-31
  expected: restated
- id: d045
  note: "Warranty lapses"
  first:
    date: 2026-05-05
    department: "Fleet Services"
    subject: "Street Sweeper Repair History"
    text: |
      The City bought three sweepers in 2023. Repairs to date have cost the manufacturer $46,000. Warranty coverage on the units is scheduled to lapse at the end of September. Availability has averaged 88 percent.
  later:
    date: 2026-10-20
    department: "Fleet Services"
    subject: "Fuel Use"
    text: |
      The fleet used 96,000 gallons last quarter. Idling fell 11 percent. Diesel averaged $3.62 a gallon.
  promise: "Warranty coverage on the units is scheduled to lapse at the end of September."
  due: null
  expected: not_a_promise
- id: d046
  note: "Fiscal quarter not yet reached; second promise"
  first:
    date: 2026-07-21
    department: "Finance"
    subject: "Banking Services"
    text: |
      The City has used the same bank for 14 years. Fees run $112,000 annually. Staff plans to solicit banking proposals in the third quarter of FY27. A recommendation will follow by June 2027.
  later:
    date: 2026-10-13
    department: "Finance"
    subject: "Unclaimed Checks"
    text: |
      The City holds 412 uncashed checks worth $58,000. A list was posted online last week. So far 37 payees have come forward.
  promise: "Staff plans to solicit banking proposals in the third quarter of FY27."
  due: 2027-03-31
  expected: open
- id: d047
  note: "Nonprofit undertaking; shelter opens"
  first:
    date: 2026-09-08
    department: "Human Services"
    subject: "Cold Weather Plan"
    text: |
      The January count found 188 people sleeping outdoors. Existing shelters were full on 71 nights last winter. Lantern House Ministries plans to open a 50-bed overflow shelter at the former armory by November 15. The City's contribution is $175,000.
  later:
    date: 2026-12-10
    department: "Emergency Management"
    subject: "December 5-7 Storm Summary"
    text: |
      The storm dropped eleven inches of snow. The armory, where Lantern House has been taking in overnight guests since November 9, was at its 50-bed capacity all three nights. No exposure deaths were reported.
  promise: "Lantern House Ministries plans to open a 50-bed overflow shelter at the former armory by November 15."
  due: 2026-11-15
  expected: done
- id: d048
  note: "Six to eight weeks; terse"
  first:
    date: 2026-02-02
    department: "Library"
    subject: "Eastgate Branch Elevator"
    text: |
      The Eastgate elevator failed January 27. The controller board is obsolete. Repairs are expected to be finished in six to eight weeks. Second-floor programs have been moved to the lobby.
  later:
    date: 2026-04-02
    department: "Library"
    subject: "Storytime Locations"
    text: |
      Storytime at Eastgate is back upstairs. The elevator passed state inspection March 20 and has been carrying patrons since. Attendance averages 34 per session.
  promise: "Repairs are expected to be finished in six to eight weeks."
  due: 2026-03-30
  expected: done
- id: d049
  note: "Capacity projection"
  first:
    date: 2026-02-24
    department: "Cemetery Division"
    subject: "Columbarium Use"
    text: |
      Cremation now accounts for 62 percent of interments at Evergreen Rest. Forty niches remain unsold. At the current pace, the columbarium will be full by November. This memo is for information only.
  later:
    date: 2026-12-08
    department: "Cemetery Division"
    subject: "Perpetual Care Fund"
    text: |
      The fund's balance is $2.7 million. It earned 4.1 percent over twelve months. Earnings paid for mowing and tree work.
  promise: "At the current pace, the columbarium will be full by November."
  due: null
  expected: not_a_promise
- id: d050
  note: "Undated; has not happened"
  first:
    date: 2026-03-03
    department: "City Clerk"
    subject: "Archived Minutes"
    text: |
      Council minutes from 1921 to 1985 exist only on paper. They were scanned last year under a state grant. The Clerk's Office will post the scanned volumes online. The collection runs to 41,000 pages.
  later:
    date: 2026-10-05
    department: "City Clerk"
    subject: "Public Records Workload"
    text: |
      Requests are up 22 percent. About one in ten is for historical minutes, which have still not been put on the website. Median response time is six days.
  promise: "The Clerk's Office will post the scanned volumes online."
  due: null
  expected: not_done
- id: d051
  note: "Look-alike paving elsewhere"
  first:
    date: 2026-02-23
    department: "Public Works"
    subject: "Beacon Road Resurfacing"
    text: |
      Beacon Road was last paved in 2004. It carries 9,000 vehicles a day. Resurfacing of Beacon Road will be completed by the end of May. The contract is for $870,000.
  later:
    date: 2026-06-16
    department: "Public Works"
    subject: "Chandler Road Resurfacing"
    text: |
      Resurfacing of Chandler Road was completed on May 28. The contractor placed 4,100 tons of asphalt. The final cost was $795,000.
  promise: "Resurfacing of Beacon Road will be completed by the end of May."
  due: 2026-05-31
  expected: no_mention
- id: d052
  note: "Calendar quarter; training"
  first:
    date: 2026-01-05
    department: "Library"
    subject: "Overdose Response in Branches"
    text: |
      Four suspected overdoses occurred on library property in 2025. The county has donated 60 naloxone kits. All public-facing staff will receive naloxone training during the first quarter of 2026. Sessions take about 90 minutes.
  later:
    date: 2026-04-13
    department: "Library"
    subject: "Quarterly Report to Council"
    text: |
      Circulation reached 301,000 items. As of March 19, each of our 74 desk and floor employees had been through the county's class on administering the overdose reversal drug. Meeting room bookings rose 9 percent.
  promise: "All public-facing staff will receive naloxone training during the first quarter of 2026."
  due: 2026-03-31
  expected: done
- id: d053
  note: "Different study delivered"
  first:
    date: 2026-04-06
    department: "Transportation"
    subject: "Truck Traffic in Ashgrove"
    text: |
      Ashgrove residents report heavy trucks cutting through to the interstate. A one-day count recorded 212. Staff will report back with a truck route study within 60 days. No restrictions now apply.
  later:
    date: 2026-06-30
    department: "Transportation"
    subject: "University District Parking Study"
    text: |
      Attached is the parking study that Council requested for the University District. It found that 70 percent of curb spaces are taken by commuters. The study was prepared in-house.
  promise: "Staff will report back with a truck route study within 60 days."
  due: 2026-06-05
  expected: no_mention
- id: d054
  note: "Seasonal date; installation implied by use"
  first:
    date: 2026-04-06
    department: "Parks and Recreation"
    subject: "Heron Bend Park Playground"
    text: |
      The play structure at Heron Bend Park dates from 1998 and was fenced off after a failed inspection. Some 340 residents voted among three replacement designs. New playground equipment is slated for installation this summer. The $365,000 cost is covered by park impact fees.
  later:
    date: 2026-09-28
    department: "Parks and Recreation"
    subject: "Season in Review"
    text: |
      Day camps served 1,120 children, a record. About 200 neighbors attended the August 22 ribbon cutting at Heron Bend, where children have been on the new climbing tower and swings ever since. Pool attendance dipped 4 percent because of a wet July.
  promise: "New playground equipment is slated for installation this summer."
  due: 2026-09-22
  expected: done
- id: d055
  note: "No longer needed; second promise"
  first:
    date: 2026-04-06
    department: "Information Technology"
    subject: "Resident Service Requests"
    text: |
      The City receives 44,000 service requests a year, mostly by phone. Residents have asked for a mobile option. IT will launch a smartphone app for service requests in August. Call center hours will be extended on June 1.
  later:
    date: 2026-07-13
    department: "Information Technology"
    subject: "Website Redesign Results"
    text: |
      The redesigned site works well on phones, and 58 percent of requests now arrive that way. A standalone app is therefore no longer being pursued. This avoids $45,000 a year in licensing.
  promise: "IT will launch a smartphone app for service requests in August."
  due: 2026-08-31
  expected: cancelled
- id: d056
  note: "Same day repeated"
  first:
    date: 2026-03-24
    department: "Finance"
    subject: "User Fee Study"
    text: |
      Most City fees were last examined in 2018. Cost recovery in building inspection has fallen to 68 percent. Staff will present the results of the fee study on June 16. The study covers 430 fees.
  later:
    date: 2026-05-12
    department: "Budget Office"
    subject: "Proposed FY27 Budget"
    text: |
      The proposed General Fund budget is $184 million. It assumes no changes in charges for services, since the fee study findings come to Council on June 16 as planned. The property tax rate is unchanged.
  promise: "Staff will present the results of the fee study on June 16."
  due: 2026-06-16
  expected: restated
- id: d057
  note: "Two promises in bullets; other done"
  first:
    date: 2026-07-06
    department: "Transit"
    subject: "Downtown Transit Center"
    text: |
      The center serves 5,200 boardings a day. Two items remain on the improvement list:
      - The restrooms will be renovated by September 15.
      - Real-time arrival signs will be activated in October.
      Both are federally funded.
  later:
    date: 2026-11-23
    department: "Transit"
    subject: "Downtown Transit Center"
    text: |
      The renovated restrooms opened September 11. Cleanliness complaints have dropped by half. The final cost was $162,000.
  promise: "Real-time arrival signs will be activated in October."
  due: 2026-10-31
  expected: same_project_silent
- id: d058
  note: "Grant application inferred from award"
  first:
    date: 2026-02-09
    department: "Grants Office"
    subject: "Safe Crossings Funding Opportunity"
    text: |
      The state has made $30 million available for pedestrian safety near schools. Five intersections near Pinecrest Middle School appear competitive. Staff intends to submit an application for $1.8 million by March 13. The local match is 10 percent.
  later:
    date: 2026-06-08
    department: "Transportation"
    subject: "Good News from the Capitol"
    text: |
      The City was notified Friday that its Safe Crossings request, filed in March, was funded in full. The $1.8 million award is the third largest in the state. Only 19 of 84 applicants were successful.
  promise: "Staff intends to submit an application for $1.8 million by March 13."
  due: 2026-03-13
  expected: done
- id: d059
  note: "Six weeks; other task delayed"
  first:
    date: 2026-05-04
    department: "Engineering"
    subject: "Lake Verity Dam"
    text: |
      The state rated the dam in fair condition this spring. About 400 homes lie downstream. Staff will file an updated emergency action plan with the state in four to six weeks. The dam was built in 1938.
  later:
    date: 2026-07-27
    department: "Engineering"
    subject: "Lake Verity Dam"
    text: |
      Spillway concrete repairs have been postponed to November because of high water. The contractor is holding its price of $340,000. Seepage readings are normal.
  promise: "Staff will file an updated emergency action plan with the state in four to six weeks."
  due: 2026-06-15
  expected: same_project_silent
- id: d060
  note: "Body cameras; terse"
  first:
    date: 2026-07-20
    department: "Police"
    subject: "Body Camera Rollout"
    text: |
      Day shift has cameras. Evening and night shifts, 88 officers in all, do not. All patrol officers will be equipped by the end of November. Hardware cost is $264,000.
  later:
    date: 2026-11-17
    department: "Police"
    subject: "Technology Items"
    text: |
      Records upgrade: finished. Body-worn units for evening and night shifts: on backorder, revised target February 28. Radio encryption: in testing.
  promise: "All patrol officers will be equipped by the end of November."
  due: 2026-11-30
  expected: slipped
- id: d061
  note: "Not yet due; look-alike finished"
  first:
    date: 2026-05-12
    department: "Parks and Recreation"
    subject: "Quail Ridge Restrooms"
    text: |
      Quail Ridge Park relies on portable toilets. It hosts 300 soccer games a year. A permanent restroom building will be finished by the end of December. The budget is $390,000.
  later:
    date: 2026-08-03
    department: "Parks and Recreation"
    subject: "Marina Restrooms"
    text: |
      The new restroom building at the marina was finished in July. It includes two showers for boaters. Slip fees paid for the work.
  promise: "A permanent restroom building will be finished by the end of December."
  due: 2026-12-31
  expected: open
- id: d062
  note: "Mid-month; a short slip"
  first:
    date: 2026-06-22
    department: "Library"
    subject: "Northfield Branch Expansion"
    text: |
      The 6,000-square-foot addition is under roof. Private donations have reached $410,000. The branch is on course to reopen in mid-September. A bookmobile serves the area twice a week.
  later:
    date: 2026-09-03
    department: "Communications"
    subject: "Save the Date"
    text: |
      Council members are asked to update their calendars. Because shelving arrived damaged, Northfield will welcome patrons back on October 10 rather than in September. Parking is available at the church next door.
  promise: "The branch is on course to reopen in mid-September."
  due: 2026-09-20
  expected: slipped
- id: d063
  note: "Acronym versus plain words"
  first:
    date: 2026-03-09
    department: "Information Technology"
    subject: "Cyber Insurance Findings"
    text: |
      The City's carrier identified password-only access as its chief concern. About 400 of 1,350 employees now use a second factor. Multi-factor authentication will be extended to all employees by the close of the fiscal year. Licensing costs $38,000 annually.
  later:
    date: 2026-07-20
    department: "Risk Management"
    subject: "Insurance Renewals"
    text: |
      Total premiums rose 3 percent, less than budgeted. The cyber premium fell by $17,000 because every staff account has required MFA since June 12. Property coverage accounted for most of the increase.
  promise: "Multi-factor authentication will be extended to all employees by the close of the fiscal year."
  due: 2026-06-30
  expected: done
- id: d064
  note: "Hypothetical"
  first:
    date: 2026-04-21
    department: "Water Utilities"
    subject: "Reservoir Outlook"
    text: |
      Snowpack is 78 percent of normal. Storage is adequate at present. If there were no rain at all, the reservoir would fall to its lowest intake by September 15. Such a summer has never been recorded.
  later:
    date: 2026-10-06
    department: "Water Utilities"
    subject: "Water Quality Report"
    text: |
      All samples met state and federal standards. The laboratory ran 11,000 tests. Taste complaints numbered 14.
  promise: "If there were no rain at all, the reservoir would fall to its lowest intake by September 15."
  due: null
  expected: not_a_promise
- id: d065
  note: "Developer groundbreaking"
  first:
    date: 2026-03-16
    department: "Housing"
    subject: "Foundry Row Senior Apartments"
    text: |
      The project received tax credits in December and comprises 72 units. The City's loan is $1.5 million. Keelson Community Builders anticipates breaking ground in August. The site has been vacant since 2009.
  later:
    date: 2026-08-24
    department: "Housing"
    subject: "Affordable Pipeline"
    text: |
      Three projects totaling 205 units are in the pipeline. Maple Court is fully leased. At Foundry Row, the loss of an equity investor has set the start of construction back to early 2027. Orchard Flats is being framed.
  promise: "Keelson Community Builders anticipates breaking ground in August."
  due: 2026-08-31
  expected: slipped
- id: d066
  note: "Fiscal quarter; bond sale reported as pricing"
  first:
    date: 2026-10-05
    department: "Finance"
    subject: "Water Capital Financing Plan"
    text: |
      The five-year water capital program totals $71 million. Cash reserves can support roughly a third of that amount. The City plans to issue $24 million in water revenue bonds in Q3 of FY27. Debt service coverage is currently 2.1 times.
  later:
    date: 2027-03-18
    department: "Finance"
    subject: "Treasury Update"
    text: |
      The investment pool yielded 3.7 percent in February. On March 9 the City closed on its Series 2027 water borrowing, with par of $24 million and a true interest cost of 3.92 percent. Orders exceeded the amount offered threefold. Proceeds are on deposit with the trustee.
  promise: "The City plans to issue $24 million in water revenue bonds in Q3 of FY27."
  due: 2027-03-31
  expected: done
- id: d067
  note: "Reopening; first memo has second promise that slips"
  first:
    date: 2026-04-13
    department: "Engineering"
    subject: "Sorrel Creek Bridge"
    text: |
      The bridge was closed on April 2 after scour was found at the east pier. The detour adds 2.4 miles. The bridge is expected to reopen to traffic in August. Decorative railings will be added by October 15.
  later:
    date: 2026-09-14
    department: "Transit"
    subject: "Detours Ended"
    text: |
      Route 4 has returned to its regular path. Buses and cars have been crossing Sorrel Creek again since the barricades came down on August 26. Engineering advises that the ornamental railings are delayed until December. On-time performance has recovered to 88 percent.
  promise: "The bridge is expected to reopen to traffic in August."
  due: 2026-08-31
  expected: done
- id: d068
  note: "Utility undertaking"
  first:
    date: 2026-08-03
    department: "Engineering"
    subject: "Canal Street Widening: Utility Conflicts"
    text: |
      Fourteen power poles stand within the future travel lane on Canal Street. Under the franchise, moving them is at the utility's expense. Tri-Fork Electric has committed to relocating the poles by the end of November. All right-of-way has been acquired.
  later:
    date: 2026-12-07
    department: "Engineering"
    subject: "Capital Projects Digest"
    text: |
      The Fenn Road culvert is 60 percent complete. On Canal Street, Tri-Fork shifted its lines to the new alignment and pulled the last old pole on November 18. Design of the Station 3 roof is behind schedule.
  promise: "Tri-Fork Electric has committed to relocating the poles by the end of November."
  due: 2026-11-30
  expected: done
- id: d069
  note: "Demolition as razing"
  first:
    date: 2026-04-27
    department: "Code Enforcement"
    subject: "Former Starlite Motor Lodge"
    text: |
      The vacant motel at 2200 Quarry Road has generated 63 police calls and two fires since 2024. The court granted an abatement order on April 14. The City's contractor is scheduled to demolish the structure by the end of July. The estimated cost is $228,000.
  later:
    date: 2026-08-17
    department: "Police"
    subject: "Quarry Road Corridor Calls for Service"
    text: |
      Calls along the corridor are down 28 percent from a year ago. Officers attribute much of the decline to the fact that the old Starlite was razed on July 9, leaving a graded and fenced lot. Vehicle break-ins remain the most common complaint.
  promise: "The City's contractor is scheduled to demolish the structure by the end of July."
  due: 2026-07-31
  expected: done
- id: d070
  note: "Look-alike splash pad"
  first:
    date: 2026-03-09
    department: "Parks and Recreation"
    subject: "Splash Pad at Fox Run Park"
    text: |
      The wading pool at Fox Run closed in 2023. A splash pad needs no lifeguards. The new splash pad is expected to open in mid-June. The cost is $410,000.
  later:
    date: 2026-07-13
    department: "Parks and Recreation"
    subject: "Splash Pad Opening"
    text: |
      The splash pad at Willowmere Park opened on June 13. About 500 people came on the first day. It operates from 10 a.m. to 7 p.m.
  promise: "The new splash pad is expected to open in mid-June."
  due: 2026-06-20
  expected: no_mention
- id: d071
  note: "Look-alike project delayed"
  first:
    date: 2026-08-04
    department: "Transit"
    subject: "Hillcrest Park-and-Ride"
    text: |
      The Hillcrest lot fills by 7:15 a.m. The City owns an adjoining acre. An additional 80 spaces are expected to open by November 15. The expansion costs $480,000.
  later:
    date: 2026-12-01
    department: "Transit"
    subject: "Lakeshore Park-and-Ride"
    text: |
      The opening of the Lakeshore park-and-ride has been delayed until April. An unmarked gas line was found during grading. The added cost is $35,000.
  promise: "An additional 80 spaces are expected to open by November 15."
  due: 2026-11-15
  expected: no_mention
- id: d072
  note: "Environmental work done; appraisal unmentioned"
  first:
    date: 2026-05-11
    department: "Economic Development"
    subject: "Tannery Site Redevelopment"
    text: |
      The City acquired the nine-acre tannery site through tax foreclosure. Three developers have made inquiries. Staff will obtain an independent appraisal by the end of August. The site is zoned for mixed use.
  later:
    date: 2026-10-06
    department: "Economic Development"
    subject: "Tannery Site"
    text: |
      Soil and groundwater sampling at the tannery has been completed. Chromium was found above residential limits on about one acre. The results were sent to the state on September 28.
  promise: "Staff will obtain an independent appraisal by the end of August."
  due: 2026-08-31
  expected: same_project_silent
- id: d073
  note: "Fall planting; negative words nearby"
  first:
    date: 2026-06-01
    department: "Urban Forestry"
    subject: "Southbank Canopy"
    text: |
      Tree cover in Southbank is 11 percent, against 27 percent citywide. Afternoon temperatures there run up to seven degrees hotter. The division expects to plant 300 street trees in the neighborhood this fall. A foundation gift of $120,000 covers the cost.
  later:
    date: 2026-12-14
    department: "Parks and Recreation"
    subject: "Year-End Notes"
    text: |
      Despite a nursery delay and two cancelled volunteer days, all 300 saplings were in the ground in Southbank before Thanksgiving. The ice rink has not yet opened because of warm weather. Shelter rentals brought in $88,000 for the year.
  promise: "The division expects to plant 300 street trees in the neighborhood this fall."
  due: 2026-12-21
  expected: done
- id: d074
  note: "Has yet to; developer"
  first:
    date: 2026-01-20
    department: "Planning"
    subject: "Stonebridge Subdivision Obligations"
    text: |
      The last of 164 homes in Stonebridge was sold in December. The City holds a $300,000 bond. Corvid Homes has agreed to build the trail connection to Mill Creek by June 30. The segment is a quarter mile long.
  later:
    date: 2026-08-17
    department: "City Attorney"
    subject: "Open Performance Bonds"
    text: |
      The City holds eleven bonds totaling $4.2 million. Corvid has yet to construct the path linking Stonebridge with the creek. The other ten obligors are in good standing.
  promise: "Corvid Homes has agreed to build the trail connection to Mill Creek by June 30."
  due: 2026-06-30
  expected: not_done
- id: d075
  note: "Other task done, this one repeated; second promise"
  first:
    date: 2026-04-20
    department: "Transit"
    subject: "Student Fare Program"
    text: |
      The school district is contributing $150,000 toward student transit. About 6,800 students are eligible. Free rides for high school students will begin August 24. Passes will be printed by July 15.
  later:
    date: 2026-07-21
    department: "Transit"
    subject: "Back-to-School Preparations"
    text: |
      Student passes have been printed and delivered to all four campuses. As previously reported, teens can board at no charge starting August 24. Two morning trips have been added to Route 7.
  promise: "Free rides for high school students will begin August 24."
  due: 2026-08-24
  expected: restated
- id: d076
  note: "Bulleted promise and bulleted omnibus; second promise"
  first:
    date: 2026-05-18
    department: "Transit"
    subject: "Route 9 Improvements"
    text: |
      Route 9 carries 1,400 riders each weekday, and only six of its stops offer cover. Commitments under the state grant are as follows:
      - Twelve bus shelters will be installed along Larkspur Road by August 15.
      - Sunday service will begin in January 2027.
  later:
    date: 2026-09-01
    department: "City Manager's Office"
    subject: "Items of Note"
    text: |
      Recent department highlights follow.
      - Police: the citizens academy graduated 22.
      - Transit: the last of a dozen covered waiting areas on Larkspur Road was bolted down August 11.
      - Water: summer demand peaked at 31 million gallons a day.
  promise: "Twelve bus shelters will be installed along Larkspur Road by August 15."
  due: 2026-08-15
  expected: done
- id: d077
  note: "Undated; passive; signal timing"
  first:
    date: 2026-03-02
    department: "Transportation"
    subject: "Complaints at Ridgeway and Ninth"
    text: |
      Staff observed the intersection on three weekday mornings. Pedestrians get 14 seconds to cross five lanes, which is inadequate for residents of the adjacent senior building. The signal will be retimed to provide a longer crossing interval. No crashes have been recorded there since 2023.
  later:
    date: 2026-04-07
    department: "City Manager's Office"
    subject: "Responses to Council Inquiries"
    text: |
      Ward 2 asked about the walk light at Ridgeway and Ninth. Technicians reprogrammed the controller on March 18, and people on foot now have 24 seconds. Ward 5 asked about leaf bags, which are sold at all branches.
  promise: "The signal will be retimed to provide a longer crossing interval."
  due: null
  expected: done
- id: d078
  note: "Option not recommended"
  first:
    date: 2026-03-31
    department: "Parks and Recreation"
    subject: "Golf Course Options"
    text: |
      The municipal course lost $240,000 last year. Staff examined three options. Under Option C, the City would close the back nine by October 1. Staff does not recommend this option, as it would sacrifice league revenue.
  later:
    date: 2026-10-27
    department: "Parks and Recreation"
    subject: "Golf Season Results"
    text: |
      Golfers played 31,000 rounds this season. Revenue rose 8 percent. Dry weather helped.
  promise: "Under Option C, the City would close the back nine by October 1."
  due: null
  expected: not_a_promise
- id: d079
  note: "Grant rescinded"
  first:
    date: 2026-01-13
    department: "Sustainability"
    subject: "Solar at the Treatment Plant"
    text: |
      The wastewater plant is the City's largest electricity user. A $2.6 million federal award supports on-site generation. A 1.2-megawatt solar array is slated to be installed by the end of October. The site is a former drying bed.
  later:
    date: 2026-06-23
    department: "Grants Office"
    subject: "Federal Funding Changes"
    text: |
      Two of the City's 31 federal awards have been rescinded. With no substitute funding, the photovoltaic project at the wastewater plant has been terminated. The other award, for youth jobs, was already mostly spent.
  promise: "A 1.2-megawatt solar array is slated to be installed by the end of October."
  due: 2026-10-31
  expected: cancelled
- id: d080
  note: "Vendor promise; engine versus pumper"
  first:
    date: 2026-01-26
    department: "Fire"
    subject: "Apparatus Replacement Status"
    text: |
      Engine 6 has 148,000 miles on it and was out of service for 51 days in 2025. A replacement was ordered in 2024 for $912,000. Ironvale Apparatus has agreed to deliver the new engine no later than May 31. A reserve unit is covering in the interim.
  later:
    date: 2026-06-18
    department: "Fleet Services"
    subject: "Monthly Fleet Report"
    text: |
      Overall availability stood at 93 percent in May. The Fire Department took possession of its Ironvale pumper on May 19, and it is now answering calls from Station 6. Fuel spending is $22,000 under budget.
  promise: "Ironvale Apparatus has agreed to deliver the new engine no later than May 31."
  due: 2026-05-31
  expected: done
- id: d081
  note: "Program statistics; translation unmentioned"
  first:
    date: 2026-01-06
    department: "Housing"
    subject: "Home Repair Loan Program"
    text: |
      The program offers zero-interest loans of up to $25,000. Few applications have come from households with limited English. Application materials will be translated into Spanish and Vietnamese by the end of March. Available funds total $800,000.
  later:
    date: 2026-05-12
    department: "Housing"
    subject: "Home Repair Loan Program Update"
    text: |
      Staff has finished prequalifying contractors for the program. Fourteen firms made the list. Nineteen loans have closed since January, mostly for roofs.
  promise: "Application materials will be translated into Spanish and Vietnamese by the end of March."
  due: 2026-03-31
  expected: same_project_silent
- id: d082
  note: "Return to Council with ordinance"
  first:
    date: 2026-03-17
    department: "City Attorney"
    subject: "Short-Term Rental Regulation"
    text: |
      Council has asked about its authority to regulate short-term rentals. State law allows registration and inspection but bars outright prohibition. This office will bring a draft ordinance to the May 19 Council meeting. Roughly 380 listings are active in the city.
  later:
    date: 2026-06-02
    department: "City Clerk"
    subject: "Second Readings"
    text: |
      Two measures are before Council tonight. Ordinance 26-31, on vacation rental registration, was presented by the City Attorney on May 19 and passed first reading 6-1. Ordinance 26-32 vacates an alley off Birch Street. Both were noticed as required.
  promise: "This office will bring a draft ordinance to the May 19 Council meeting."
  due: 2026-05-19
  expected: done
- id: d083
  note: "Next month; RFP inferred from responses"
  first:
    date: 2026-05-11
    department: "Airport"
    subject: "Terminal Food Concession"
    text: |
      The terminal cafe has been run month to month since 2024. Passenger surveys rank food as the weakest part of the airport experience. Staff will release a request for proposals for the concession next month. Gross sales were $1.1 million last year.
  later:
    date: 2026-08-10
    department: "Airport"
    subject: "Director's Report"
    text: |
      July boardings were up 6 percent. Four restaurant operators responded to the solicitation that was advertised June 16 for the terminal dining space. Parking revenue reached $310,000 for the month.
  promise: "Staff will release a request for proposals for the concession next month."
  due: 2026-06-30
  expected: done
- id: d084
  note: "Station project in omnibus"
  first:
    date: 2026-06-01
    department: "Fire"
    subject: "Station 4 Renovation"
    text: |
      Station 4 was built in 1971 and is being renovated in stages. Air testing found diesel particulates in the living quarters. An exhaust capture system is scheduled to be operating in the bays by September 30. The crew remains on site.
  later:
    date: 2026-10-26
    department: "Facilities"
    subject: "Building Projects Summary"
    text: |
      Three jobs were closed out this month.
      - Fire Station 4: the kitchen and bunk room remodel is finished.
      - Main Library: carpet has been replaced.
      - City Hall: the front steps were repointed.
  promise: "An exhaust capture system is scheduled to be operating in the bays by September 30."
  due: 2026-09-30
  expected: same_project_silent
- id: d085
  note: "Meter project; portal unmentioned"
  first:
    date: 2026-04-21
    department: "Water Utilities"
    subject: "Advanced Metering"
    text: |
      About 30,000 of 42,000 meters have been exchanged. The new units report hourly. Customers will be able to sign up for leak alerts by text message by the end of Q1 of FY27. Leak adjustments cost the utility $180,000 last year.
  later:
    date: 2026-11-03
    department: "Water Utilities"
    subject: "Advanced Metering Milestone"
    text: |
      The last of eight radio collectors was mounted on October 14. The network now covers the entire service area. The old meters brought $61,000 as scrap.
  promise: "Customers will be able to sign up for leak alerts by text message by the end of Q1 of FY27."
  due: 2026-09-30
  expected: same_project_silent
- id: d086
  note: "Different grant submitted"
  first:
    date: 2026-03-02
    department: "Grants Office"
    subject: "Brownfield Assessment Grant"
    text: |
      Twenty-two former industrial parcels along the river have never been tested. Federal assessment grants require no match. The City will submit a $500,000 application next month. Letters of support are in hand.
  later:
    date: 2026-05-11
    department: "Grants Office"
    subject: "Arts Grant Application"
    text: |
      The City submitted a $75,000 application to the State Arts Council on April 24. The request is for murals in three underpasses. The match comes from hotel tax.
  promise: "The City will submit a $500,000 application next month."
  due: 2026-04-30
  expected: no_mention
- id: d087
  note: "Spring to fall; second promise done"
  first:
    date: 2026-01-27
    department: "Public Works"
    subject: "Wren Street Sidewalks"
    text: |
      Wren Street has no sidewalk between the elementary school and Dover Lane. Easements have been secured from 17 of 19 owners. Sidewalk construction is slated to begin this spring. School zone flashers will be installed by March 1.
  later:
    date: 2026-05-11
    department: "Public Works"
    subject: "School Area Safety"
    text: |
      The flashers on Wren Street have been operating since February. One easement has gone to condemnation, which means that crews won't break ground on the walkway until October. A crossing guard has been added at Dover Lane.
  promise: "Sidewalk construction is slated to begin this spring."
  due: 2026-06-20
  expected: slipped
- id: d088
  note: "Weather forecast"
  first:
    date: 2026-03-16
    department: "Emergency Management"
    subject: "River Conditions"
    text: |
      Snowmelt has raised the Sable River to 14 feet. Flood stage is 18 feet. The National Weather Service expects the river to crest at 17 feet on March 21. No roads are closed.
  later:
    date: 2026-04-06
    department: "Parks and Recreation"
    subject: "Trail Conditions"
    text: |
      All riverside trails are open. High water in March left some silt near the boat ramp. Volunteers removed it on Saturday.
  promise: "The National Weather Service expects the river to crest at 17 feet on March 21."
  due: null
  expected: not_a_promise
- id: d089
  note: "Deferred to a later fiscal year"
  first:
    date: 2026-08-11
    department: "Facilities"
    subject: "City Hall Chiller"
    text: |
      The City Hall chiller is 27 years old and failed twice in July. A rental unit costs $9,000 a week. Facilities plans to replace the chiller by the end of FY27. The estimate is $720,000.
  later:
    date: 2027-02-08
    department: "Budget Office"
    subject: "Midyear Balancing Measures"
    text: |
      Sales tax is $2.1 million below forecast. Twelve vacant positions have been frozen. The new cooling plant for City Hall is deferred to FY28. Reserves remain at policy level.
  promise: "Facilities plans to replace the chiller by the end of FY27."
  due: 2027-06-30
  expected: slipped
- id: d090
  note: "Different system upgraded; second promise"
  first:
    date: 2026-01-13
    department: "Information Technology"
    subject: "Council Chamber Audio"
    text: |
      Microphones in the chamber failed during three meetings last fall. The equipment is 14 years old. The sound system will be replaced by the end of March. Live captioning will be added in May.
  later:
    date: 2026-04-28
    department: "Information Technology"
    subject: "Email Migration"
    text: |
      The City's email system was replaced over the weekend of March 21. All 1,400 mailboxes moved without loss. Help desk calls returned to normal within a week.
  promise: "The sound system will be replaced by the end of March."
  due: 2026-03-31
  expected: no_mention
- id: d091
  note: "Mailing reported through replies"
  first:
    date: 2026-01-08
    department: "Water Utilities"
    subject: "Service Line Inventory"
    text: |
      The inventory lists 2,740 service lines of unknown material. Most serve homes built before 1955. Notification letters are to be mailed to each affected address by the end of February. Printing and postage come to about $4,100.
  later:
    date: 2026-03-23
    department: "Customer Service"
    subject: "Call Center Volumes"
    text: |
      Call volume rose 40 percent in the first half of March. The spike followed the notices that went out February 24 to all 2,740 households whose pipe material is unknown. Average hold time peaked at six minutes and is now back under two.
  promise: "Notification letters are to be mailed to each affected address by the end of February."
  due: 2026-02-28
  expected: done
- id: d092
  note: "Event called off"
  first:
    date: 2026-05-04
    department: "Special Events"
    subject: "Open Streets"
    text: |
      Open Streets events close a corridor to cars for walking and cycling. Peer cities report crowds of 10,000 or more. The City will hold its first Open Streets day on Commerce Avenue on September 19. The budget is $55,000.
  later:
    date: 2026-08-10
    department: "City Manager's Office"
    subject: "Weekly Notes"
    text: |
      The car-free day on Commerce has been called off for lack of sponsors and is not being rescheduled. Vendor deposits have been returned. Separately, the farmers market set an attendance record on Saturday.
  promise: "The City will hold its first Open Streets day on Commerce Avenue on September 19."
  due: 2026-09-19
  expected: cancelled
- id: d093
  note: "Within 60 days; report issued in other words"
  first:
    date: 2026-02-10
    department: "Finance"
    subject: "Purchasing Card Controls"
    text: |
      At the February 3 meeting, questions were raised regarding purchasing card use. There are 186 active cards, with annual spending of approximately $2.3 million. The Office of Internal Audit has committed to completing a review of all cardholder accounts within 60 days. No misuse has been identified to date.
  later:
    date: 2026-04-15
    department: "Internal Audit"
    subject: "Transmittal of Report 26-04"
    text: |
      Attached are the results of our examination of every P-card account, which concluded April 6. Of the transactions tested, 97 percent were properly supported. Eleven cards had been idle for over a year. Management concurs with the findings.
  promise: "The Office of Internal Audit has committed to completing a review of all cardholder accounts within 60 days."
  due: 2026-04-11
  expected: done
- id: d094
  note: "Look-alike lift station; second promise"
  first:
    date: 2026-03-17
    department: "Wastewater"
    subject: "Pelican Lift Station"
    text: |
      The Pelican station overflowed twice during outages last year. It has no backup power. A standby generator will be installed by July 31. Staff will also replace the alarm dialer in April.
  later:
    date: 2026-08-18
    department: "Wastewater"
    subject: "Dunmore Lift Station"
    text: |
      A standby generator was installed at the Dunmore station on July 22. It carried the full load during a four-hour test. Dunmore serves 900 homes on the north side.
  promise: "A standby generator will be installed by July 31."
  due: 2026-07-31
  expected: no_mention
- id: d095
  note: "Fiscal quarter to later fiscal quarter"
  first:
    date: 2026-06-09
    department: "Transit"
    subject: "Electric Bus Order"
    text: |
      Six battery-electric buses were ordered from Norvane Coach for $6.3 million. Federal funds cover 80 percent. Delivery of the buses is expected in Q2 of FY27. They replace diesels built in 2011.
  later:
    date: 2026-11-09
    department: "Transit"
    subject: "Fleet Reliability"
    text: |
      Road calls rose to 41 in October. Norvane has advised that a battery pack shortage moves our six vehicles to the fourth quarter of the fiscal year. The 2011 diesels are being kept running with salvaged parts.
  promise: "Delivery of the buses is expected in Q2 of FY27."
  due: 2026-12-31
  expected: slipped
- id: d096
  note: "Software launch reported through usage; second promise in first memo"
  first:
    date: 2026-03-03
    department: "Information Technology"
    subject: "Online Permitting Project"
    text: |
      Council approved a $780,000 agreement with Vellumgate Systems last August. Data conversion covered some 94,000 historical records. Staff anticipates launching the public permit portal in mid-June. The legacy server will be retired by December 31.
  later:
    date: 2026-07-14
    department: "Development Services"
    subject: "Second Quarter Counter Activity"
    text: |
      Walk-in visits fell sharply toward the end of the quarter. Builders have been applying and paying for permits through the new website since it went live on June 15, and 418 have done so. Median plan review time was unchanged at 16 days.
  promise: "Staff anticipates launching the public permit portal in mid-June."
  due: 2026-06-20
  expected: done
- id: d097
  note: "Legal deadline for the public"
  first:
    date: 2026-01-13
    department: "Finance"
    subject: "Business License Renewals"
    text: |
      The city has 5,600 licensed businesses. Renewal notices were mailed last week. Businesses must renew by March 1 or pay a 10 percent penalty. License revenue was $1.9 million in 2025.
  later:
    date: 2026-04-07
    department: "Finance"
    subject: "License Revenue"
    text: |
      About 91 percent of businesses renewed on time. Penalties totaled $16,000. Seven in ten renewals were made online.
  promise: "Businesses must renew by March 1 or pay a 10 percent penalty."
  due: null
  expected: not_a_promise
- id: d098
  note: "Within 90 days; still running"
  first:
    date: 2026-09-14
    department: "Police"
    subject: "False Alarm Response"
    text: |
      Officers answered 3,900 burglar alarms last year. Ninety-seven percent were false. The Department will propose a revised fine schedule within 90 days. Current fines date from 2005.
  later:
    date: 2026-10-20
    department: "Public Works"
    subject: "Leaf Collection"
    text: |
      Leaf collection began Monday in the northern zones. Eight vacuum trucks are in use. Last year crews gathered 19,000 cubic yards.
  promise: "The Department will propose a revised fine schedule within 90 days."
  due: 2026-12-13
  expected: open
- id: d099
  note: "Same department, other inspection drive"
  first:
    date: 2026-06-08
    department: "Fire"
    subject: "Hydrant Testing in Ward 3"
    text: |
      Crews found two dry hydrants at a May house fire in Ward 3. The ward has 610 hydrants. Every hydrant in the ward will be flow tested in the next six to eight weeks. Discolored water is a common side effect.
  later:
    date: 2026-09-01
    department: "Fire"
    subject: "School Inspections"
    text: |
      Annual fire inspections of all 27 schools were completed before classes began. Every alarm system was tested. Blocked exits were the most common violation and were corrected on the spot.
  promise: "Every hydrant in the ward will be flow tested in the next six to eight weeks."
  due: 2026-08-03
  expected: no_mention
- id: d100
  note: "Board terms end"
  first:
    date: 2026-04-14
    department: "City Clerk"
    subject: "Planning Commission Roster"
    text: |
      The Planning Commission has seven members serving staggered terms. The terms for Seats 2 and 5 will end on August 31. Both incumbents are eligible for another term. Attendance averaged 92 percent last year.
  later:
    date: 2026-09-15
    department: "City Clerk"
    subject: "Records Retention"
    text: |
      The office disposed of 340 boxes of expired records this summer. Each was checked against the state schedule. Storage costs fell by $3,000.
  promise: "The terms for Seats 2 and 5 will end on August 31."
  due: null
  expected: not_a_promise
- id: d101
  note: "Within 90 days; behind schedule"
  first:
    date: 2026-03-06
    department: "Stormwater"
    subject: "Briar Hollow Flooding"
    text: |
      Twenty-three homes took on water during the February 26 storm. The neighborhood's pipes date from the 1960s. Our consultant, Oxbow Engineering, will complete a drainage study within 90 days. The task order is for $84,000.
  later:
    date: 2026-05-28
    department: "Stormwater"
    subject: "Response to Resident Petition"
    text: |
      Residents of Briar Hollow have asked when they can see recommendations. Oxbow's analysis is running about two months behind because camera crews found collapsed pipe. Inlets in the area were cleaned in April.
  promise: "Our consultant, Oxbow Engineering, will complete a drainage study within 90 days."
  due: 2026-06-04
  expected: slipped
- id: d102
  note: "Two promises; only the other is reported"
  first:
    date: 2026-01-26
    department: "Water Utilities"
    subject: "Garnet Street Main Replacement"
    text: |
      The 1928 main under Garnet Street broke five times last year. New pipe will be in service by March 31. Disturbed lawns and driveways will be restored by April 30. The project affects 66 properties.
  later:
    date: 2026-05-19
    department: "Water Utilities"
    subject: "Garnet Street Main"
    text: |
      The new 12-inch main was put into service on March 27. All 66 properties are connected, and bacteriological samples were clean. Pressure at the top of the hill is up 9 psi.
  promise: "Disturbed lawns and driveways will be restored by April 30."
  due: 2026-04-30
  expected: same_project_silent
- id: d103
  note: "Airport; holdover to next season"
  first:
    date: 2026-05-19
    department: "Airport"
    subject: "Taxiway B Rehabilitation"
    text: |
      Bids for Taxiway B came in 7 percent under the estimate. The award to Graystoke Paving is for $4.8 million. The work is scheduled for completion by October 15. Airline schedules are unaffected.
  later:
    date: 2026-10-06
    department: "Airport"
    subject: "Winter Operations Briefing"
    text: |
      Snow equipment has been inspected and deicer tanks are full. Owing to September rains, the final 1,200 feet of Taxiway B will carry over to May 2027. Aircraft are using Taxiway C in the interim.
  promise: "The work is scheduled for completion by October 15."
  due: 2026-10-15
  expected: slipped
- id: d104
  note: "Same developer, other building"
  first:
    date: 2026-05-19
    department: "Housing"
    subject: "Sycamore Lofts"
    text: |
      Sycamore Lofts is a conversion of a former school into 44 affordable apartments. The City lent $900,000. Tidewell Housing expects to begin leasing in October. Rents are limited to 60 percent of median income levels.
  later:
    date: 2026-11-17
    department: "Housing"
    subject: "Cannery Court"
    text: |
      Tidewell Housing began leasing at Cannery Court in October. Half of the 60 newly built townhomes are occupied. The City donated the land in 2023.
  promise: "Tidewell Housing expects to begin leasing in October."
  due: 2026-10-31
  expected: no_mention
- id: d105
  note: "Survey done; committee unmentioned"
  first:
    date: 2026-03-02
    department: "Planning"
    subject: "Comprehensive Plan Kickoff"
    text: |
      The current comprehensive plan was adopted in 2010. Population has since grown by 18,000. A 15-member steering committee will be appointed within 60 days. The update is budgeted at $520,000.
  later:
    date: 2026-06-09
    department: "Planning"
    subject: "Comprehensive Plan Progress"
    text: |
      The community survey for the plan closed May 29 with 3,412 responses. Housing cost was the leading concern. Renters were somewhat underrepresented among respondents.
  promise: "A 15-member steering committee will be appointed within 60 days."
  due: 2026-05-01
  expected: same_project_silent
- id: d106
  note: "Company reaffirms"
  first:
    date: 2026-06-02
    department: "Economic Development"
    subject: "Fiber Franchise"
    text: |
      Lumenreach Broadband holds a franchise granted in 2025. The east side has the lowest subscription rate in the city, at 61 percent. Lumenreach has committed to making service available to 4,000 east side homes by January 31, 2027. No City funds are involved.
  later:
    date: 2026-10-20
    department: "Public Works"
    subject: "Right-of-Way Activity"
    text: |
      Excavation permits are up 35 percent, mostly for fiber. Lumenreach has passed 2,600 east side addresses and last week reaffirmed its end-of-January date for the full 4,000. Restoration complaints have declined.
  promise: "Lumenreach has committed to making service available to 4,000 east side homes by January 31, 2027."
  due: 2027-01-31
  expected: restated
- id: d107
  note: "Dashboard published"
  first:
    date: 2026-02-24
    department: "Police"
    subject: "Traffic Stop Data"
    text: |
      The Public Safety Committee has requested greater access to stop data. Officers made 17,300 stops in 2025. The Department will publish an online dashboard of traffic stops by April 15. No additional funding is needed.
  later:
    date: 2026-05-12
    department: "Communications"
    subject: "Website Analytics"
    text: |
      The City website had 212,000 visits in April. The most viewed new page was the Police Department's interactive tool for exploring traffic stops, posted April 10. Mobile devices made up 64 percent of traffic.
  promise: "The Department will publish an online dashboard of traffic stops by April 15."
  due: 2026-04-15
  expected: done
- id: d108
  note: "Go-live pushed; omnibus"
  first:
    date: 2026-01-21
    department: "Information Technology"
    subject: "Payroll System Replacement"
    text: |
      The present payroll system is 19 years old. Configuration of its replacement is largely finished. The new system will go live on July 1. Spending to date is $1.4 million of $2.1 million.
  later:
    date: 2026-05-26
    department: "City Manager's Office"
    subject: "Major Initiatives"
    text: |
      The downtown wayfinding signs are up. Parallel test runs turned up errors in firefighter overtime, so the payroll cutover has been pushed to the first pay period of January. The recycling survey received 2,900 responses.
  promise: "The new system will go live on July 1."
  due: 2026-07-01
  expected: slipped
- id: d109
  note: "Wordy passive extension"
  first:
    date: 2026-05-26
    department: "Solid Waste"
    subject: "Food Scrap Collection Pilot"
    text: |
      Food waste makes up 24 percent of what the City landfills. Some 1,500 households have signed up for a pilot. It is anticipated that curbside collection will commence in October. Carts were bought with a state grant.
  later:
    date: 2026-09-29
    department: "Solid Waste"
    subject: "Processing Facility Permit"
    text: |
      The composting site has not received its operating permit. It has therefore been determined that additional time is required before organics pickup can be offered to pilot households, with a start no earlier than March now contemplated. Enrollees have been notified.
  promise: "It is anticipated that curbside collection will commence in October."
  due: 2026-10-31
  expected: slipped
- id: d110
  note: "Season repeated"
  first:
    date: 2026-02-16
    department: "Parks and Recreation"
    subject: "Off-Leash Area"
    text: |
      A petition for a dog park drew 1,900 signatures. Three acres at Gannet Field have been identified as suitable. The Department plans to open the off-leash area this summer. Fencing and water service cost $95,000.
  later:
    date: 2026-05-18
    department: "City Manager's Office"
    subject: "Ward 4 Questions"
    text: |
      Several questions came up at the ward meeting. On the Gannet Field dog park, nothing has changed and a summer opening is still the plan. On speeding, officers wrote 46 citations in April.
  promise: "The Department plans to open the off-leash area this summer."
  due: 2026-09-22
  expected: restated
