# Invented memos. Due dates: "mid-month" ends on the 20th; seasons end at the solstice or equinox;
# fiscal years start July 1; not_a_promise cases have due: null. Notes starting "Trap:" mark traps.
- id: a001
  note: "Seasonal repeat"
  first:
    date: 2026-05-01
    department: "Planning"
    subject: "Backyard Cottage Plans"
    text: |
      Architects are drawing four standard models. Preapproved plans will be offered this fall.
  later:
    date: 2026-08-13
    department: "Housing"
    subject: "Ways to Add Homes"
    text: |
      Lot splits are up. The free, ready-to-build cottage drawings remain on tap for autumn.
  promise: "Preapproved plans will be offered this fall."
  due: 2026-12-21
  expected: restated
- id: a002
  note: "Trap: Partly done"
  first:
    date: 2026-01-15
    department: "Transit"
    subject: "Bus Shelters"
    text: |
      Riders ranked shelter first in our survey. Twenty new shelters will be in place by June 30.
  later:
    date: 2026-07-21
    department: "Transit"
    subject: "Stop Improvements"
    text: |
      Eight of the twenty shelters have been installed. The others are in crates at the yard.
  promise: "Twenty new shelters will be in place by June 30."
  due: 2026-06-30
  expected: not_done
- id: a003
  note: "Translation"
  first:
    date: 2026-06-04
    department: "Equity Office"
    subject: "Tenant Rights Guide"
    text: |
      The guide exists only in English. Spanish and Somali editions are coming by mid-August.
  later:
    date: 2026-09-18
    department: "Housing"
    subject: "Renter Outreach"
    text: |
      At last month's fair we handed out 500 copies of the renters' booklet, fresh from the printer in Somali and Spanish. A second run has been ordered.
  promise: "Spanish and Somali editions are coming by mid-August."
  due: 2026-08-20
  expected: done
- id: a004
  note: "Planting"
  first:
    date: 2026-02-04
    department: "Forestry"
    subject: "Replacing Ash Trees"
    text: |
      The borer took 310 trees on the south side. Replacements will be planted by the end of April.
  later:
    date: 2026-05-13
    department: "Mayor's Office"
    subject: "Thank You, Volunteers"
    text: |
      Thanks to four muddy Saturdays, a sapling stands in every spot where the south side lost an ash. Watering help is welcome.
  promise: "Replacements will be planted by the end of April."
  due: 2026-04-30
  expected: done
- id: a005
  note: "Trap: Standing routine"
  first:
    date: 2026-01-16
    department: "Water"
    subject: "Discolored Water Calls"
    text: |
      Hydrants are flushed every April and October. Brief discoloration afterward is harmless.
  later:
    date: 2026-05-08
    department: "Water"
    subject: "Spring Maintenance"
    text: |
      Flushing ended April 28. Eleven customers called.
  promise: "Hydrants are flushed every April and October."
  due: null
  expected: not_a_promise
- id: a006
  note: "Trap: Shared words only"
  first:
    date: 2026-03-09
    department: "Engineering"
    subject: "Footbridge Inspection"
    text: |
      The footbridge at the falls sways. An inspection report will be completed in May.
  later:
    date: 2026-06-16
    department: "Youth Services"
    subject: "Summer Bridge Program"
    text: |
      The Summer Bridge enrollment report was completed in May. Ninety ninth graders will attend.
  promise: "An inspection report will be completed in May."
  due: 2026-05-31
  expected: no_mention
- id: a007
  note: "Trap: Other plan adopted"
  first:
    date: 2026-01-26
    department: "Aging Services"
    subject: "Age-Friendly Plan"
    text: |
      Listening sessions are over. The Age-Friendly Action Plan will be presented for adoption in May.
  later:
    date: 2026-06-10
    department: "Transportation"
    subject: "Freight Action Plan"
    text: |
      The Freight Action Plan was presented and adopted on May 26. Truck route signs come next.
  promise: "The Age-Friendly Action Plan will be presented for adoption in May."
  due: 2026-05-31
  expected: no_mention
- id: a008
  note: "Auction"
  first:
    date: 2026-04-10
    department: "Fleet Services"
    subject: "Surplus Vehicles"
    text: |
      Thirty-one retired units are crowding the yard. These will be disposed of by June 30.
  later:
    date: 2026-07-17
    department: "Finance"
    subject: "One-Time Revenue"
    text: |
      The June 13 auction found buyers for all of the old cars and trucks and netted $142,000. An insurance rebate added $20,000.
  promise: "These will be disposed of by June 30."
  due: 2026-06-30
  expected: done
- id: a009
  note: "Year changes"
  first:
    date: 2026-06-01
    department: "Planning"
    subject: "Zoning Code Rewrite"
    text: |
      Two of three modules are drafted. Staff aims to bring the full code for adoption by year's end.
  later:
    date: 2026-11-10
    department: "Planning"
    subject: "Consultant Amendment"
    text: |
      The amendment adds $40,000 for more outreach. Realistically, a vote on the new zoning rules is a spring 2027 matter.
  promise: "Staff aims to bring the full code for adoption by year's end."
  due: 2026-12-31
  expected: slipped
- id: a010
  note: "Trap: Bought but not installed"
  first:
    date: 2026-04-20
    department: "Risk Management"
    subject: "Defibrillators"
    text: |
      Nine buildings have no AED. Units will be mounted in all nine by July 31.
  later:
    date: 2026-08-24
    department: "Risk Management"
    subject: "Safety Committee Notes"
    text: |
      The defibrillators were delivered and paid for in June. None is on a wall yet, because the cabinets were the wrong size.
  promise: "Units will be mounted in all nine by July 31."
  due: 2026-07-31
  expected: not_done
- id: a011
  note: "Lights described by effect"
  first:
    date: 2026-06-25
    department: "Electric Utility"
    subject: "Dark Underpass on Vine"
    text: |
      Pedestrians avoid the Vine Street underpass after sunset. Before October is out, we will have lighting installed there.
  later:
    date: 2026-11-09
    department: "Police"
    subject: "Night Patrol Observations"
    text: |
      The walk beneath the tracks on Vine has been bright as noon since the new fixtures came on three weeks ago. Officers report more foot traffic.
  promise: "Before October is out, we will have lighting installed there."
  due: 2026-10-31
  expected: done
- id: a012
  note: "Pronoun in second sentence"
  first:
    date: 2026-02-11
    department: "Police"
    subject: "Drone Program Rules"
    text: |
      Council asked how long aerial footage is kept. At present there is no written standard. The Department commits to publishing a drone use policy no later than April 30.
  later:
    date: 2026-05-12
    department: "Police"
    subject: "Monthly Report"
    text: |
      Burglaries fell for a third month. Members will recall asking for written rules on unmanned aircraft. Those have been on our transparency page since April 24.
  promise: "The Department commits to publishing a drone use policy no later than April 30."
  due: 2026-04-30
  expected: done
- id: a013
  note: "Partner pushes"
  first:
    date: 2026-05-28
    department: "Public Works"
    subject: "Route 9 Signal"
    text: |
      The state owns the intersection. The highway department has committed to activating a signal by the end of October.
  later:
    date: 2026-09-24
    department: "Intergovernmental Relations"
    subject: "District Engineer Meeting"
    text: |
      We raised the light on Route 9. They are now telling us February, citing a shortage of mast arms.
  promise: "The highway department has committed to activating a signal by the end of October."
  due: 2026-10-31
  expected: slipped
- id: a014
  note: "Survey mailed"
  first:
    date: 2026-01-22
    department: "Communications"
    subject: "Resident Satisfaction Survey"
    text: |
      The questionnaire has been trimmed to four pages. It will be mailed to 3,000 households by mid-March.
  later:
    date: 2026-04-07
    department: "Communications"
    subject: "Early Response Rate"
    text: |
      Questionnaires landed in mailboxes the week of March 9. So far 611 have come back, which beats the last round.
  promise: "It will be mailed to 3,000 households by mid-March."
  due: 2026-03-20
  expected: done
- id: a015
  note: "Grant rescinded"
  first:
    date: 2026-02-19
    department: "Sustainability"
    subject: "Solar Canopy"
    text: |
      The canopy would shade 120 spaces at the transit center. Panels will be generating power by December.
  later:
    date: 2026-07-20
    department: "Grants Office"
    subject: "Federal Terminations"
    text: |
      Two awards were rescinded. Without its funding the transit center solar array will not be built. The tree program survives on local money.
  promise: "Panels will be generating power by December."
  due: 2026-12-31
  expected: cancelled
- id: a016
  note: "Same department, other matter"
  first:
    date: 2026-08-10
    department: "City Clerk"
    subject: "Lobbyist Registry"
    text: |
      Filings are kept in a binder. A searchable registry will be online by October 15.
  later:
    date: 2026-11-06
    department: "City Clerk"
    subject: "Board Vacancies"
    text: |
      Nine seats on advisory boards are empty. Interviews take place in December.
  promise: "A searchable registry will be online by October 15."
  due: 2026-10-15
  expected: no_mention
- id: a017
  note: "Training finished"
  first:
    date: 2026-02-02
    department: "Human Resources"
    subject: "Harassment Prevention"
    text: |
      State law now requires a two-hour course for managers. Every supervisor will be trained before the fiscal year ends. There are 143 of them.
  later:
    date: 2026-07-15
    department: "Risk Management"
    subject: "Annual Compliance Letter"
    text: |
      Claims were down slightly. The last of our 143 supervisors sat through the harassment course on June 11. Certificates are on file.
  promise: "Every supervisor will be trained before the fiscal year ends."
  due: 2026-06-30
  expected: done
- id: a018
  note: "Same date in other words"
  first:
    date: 2026-04-15
    department: "Water"
    subject: "Smart Meter Rollout"
    text: |
      Installers average 90 homes a day. All meters will be exchanged by December 31.
  later:
    date: 2026-08-19
    department: "Water"
    subject: "Operations Report"
    text: |
      Main breaks were light. The meter swap has passed the halfway mark, and we still expect to knock on the last door before New Year's.
  promise: "All meters will be exchanged by December 31."
  due: 2026-12-31
  expected: restated
- id: a019
  note: "Next season"
  first:
    date: 2026-04-02
    department: "Streets"
    subject: "Chip Seal in Harlow Heights"
    text: |
      Eleven lane miles are cracking. Harlow Heights will be chip sealed by the end of September.
  later:
    date: 2026-10-06
    department: "Streets"
    subject: "End of Paving Season"
    text: |
      We ran out of warm nights before we ran out of streets. Harlow Heights goes to the top of the list for next June.
  promise: "Harlow Heights will be chip sealed by the end of September."
  due: 2026-09-30
  expected: slipped
- id: a020
  note: "Trap: Most but not all"
  first:
    date: 2026-05-22
    department: "Fire"
    subject: "High-Rise Inspections"
    text: |
      Eighteen towers are overdue. Each will be inspected by September 30.
  later:
    date: 2026-10-19
    department: "Fire"
    subject: "Prevention Bureau Report"
    text: |
      Inspectors have completed fifteen of the eighteen towers. Owners of three have not let us in.
  promise: "Each will be inspected by September 30."
  due: 2026-09-30
  expected: not_done
- id: a021
  note: "Not until"
  first:
    date: 2026-01-23
    department: "Zoo"
    subject: "Otter Habitat"
    text: |
      The pool is being tiled. Visitors will meet the otters in April.
  later:
    date: 2026-04-06
    department: "Zoo"
    subject: "Animal Care Report"
    text: |
      Both otters are healthy but face a longer quarantine. Don't look for them on exhibit before the Fourth of July.
  promise: "Visitors will meet the otters in April."
  due: 2026-04-30
  expected: slipped
- id: a022
  note: "Round-up omits it"
  first:
    date: 2026-01-05
    department: "Revenue"
    subject: "Business License Renewals"
    text: |
      Many owners missed the notice. Reminder letters will go out in February.
  later:
    date: 2026-03-16
    department: "City Manager"
    subject: "Friday Notes"
    text: |
      The ice rink closed for the season. Two officers graduated from the academy. Pothole crews finished the north side.
  promise: "Reminder letters will go out in February."
  due: 2026-02-28
  expected: no_mention
- id: a023
  note: "Hire described by first day"
  first:
    date: 2026-04-06
    department: "City Manager"
    subject: "Urban Forester Vacancy"
    text: |
      We have been without a forester since the winter. Tree permits are being reviewed by a consultant. Our goal is to fill the position by the end of August.
  later:
    date: 2026-09-08
    department: "Human Resources"
    subject: "Comings and Goings"
    text: |
      Two mechanics retired last month. The City's new urban forester reported for a first day of work on August 17. Recruitment for a deputy clerk continues.
  promise: "Our goal is to fill the position by the end of August."
  due: 2026-08-31
  expected: done
- id: a024
  note: "Within ten days"
  first:
    date: 2026-08-03
    department: "Transportation"
    subject: "Missing Stop Sign Complaint"
    text: |
      A resident reports that the sign at Wren and Ninth is hidden by a hedge, and she is right. We'll have the vegetation cut back within ten days.
  later:
    date: 2026-08-18
    department: "Constituent Services"
    subject: "Ward 3 Requests"
    text: |
      The alley light behind the bakery awaits a part. At Wren and Ninth the hedge got its haircut on Friday the 7th, and drivers can see the sign from a block away.
  promise: "We'll have the vegetation cut back within ten days."
  due: 2026-08-13
  expected: done
- id: a025
  note: "Off the table"
  first:
    date: 2026-04-23
    department: "Solid Waste"
    subject: "Pay-As-You-Throw"
    text: |
      Flat rates reward waste. Volume-based billing will take effect in November.
  later:
    date: 2026-08-28
    department: "Finance"
    subject: "Utility Rates for Next Year"
    text: |
      Water rises three percent. Charging for garbage by cart size is off the table following the retreat, so the flat fee stays.
  promise: "Volume-based billing will take effect in November."
  due: 2026-11-30
  expected: cancelled
- id: a026
  note: "Trap: Courtesy"
  first:
    date: 2026-03-16
    department: "Planning"
    subject: "March Permit Figures"
    text: |
      The tables are attached. I will be glad to answer any questions you may have.
  later:
    date: 2026-04-15
    department: "Planning"
    subject: "April Permit Figures"
    text: |
      Activity was steady. Decks and fences led the count.
  promise: "I will be glad to answer any questions you may have."
  due: null
  expected: not_a_promise
- id: a027
  note: "Trap: Private business news"
  first:
    date: 2026-06-10
    department: "Economic Development"
    subject: "Retail Notes"
    text: |
      According to a trade paper, a national grocer will announce its quarterly earnings in August. The chain has one store here.
  later:
    date: 2026-09-03
    department: "Economic Development"
    subject: "Retail Notes"
    text: |
      Downtown vacancy fell to eight percent. A bookshop has opened on Third.
  promise: "According to a trade paper, a national grocer will announce its quarterly earnings in August."
  due: null
  expected: not_a_promise
- id: a028
  note: "Trap: Option not chosen"
  first:
    date: 2026-08-06
    department: "Facilities"
    subject: "Options for the Armory"
    text: |
      Three choices were studied. Under Option B, which staff does not recommend, the building would be sold by December.
  later:
    date: 2026-11-24
    department: "Facilities"
    subject: "Armory Bookings"
    text: |
      The drill hall was rented 14 times this fall. Roller derby is the main user.
  promise: "Under Option B, which staff does not recommend, the building would be sold by December."
  due: null
  expected: not_a_promise
- id: a029
  note: "Trap: Contract is only a step"
  first:
    date: 2026-02-25
    department: "Parks"
    subject: "Tennis Courts at Brandt Park"
    text: |
      The courts have cracks an inch wide. Resurfacing will be finished by August 31.
  later:
    date: 2026-09-04
    department: "Purchasing"
    subject: "Contracts Signed in the First Half"
    text: |
      In April the City executed a $96,000 contract for resurfacing the Brandt Park tennis courts. Three firms competed.
  promise: "Resurfacing will be finished by August 31."
  due: 2026-08-31
  expected: same_project_silent
- id: a030
  note: "Trap: Other lift station slipped"
  first:
    date: 2026-01-19
    department: "Wastewater"
    subject: "Generator for Cove Lift Station"
    text: |
      Outages have caused two spills. A standby generator will be connected at Cove by June 30.
  later:
    date: 2026-07-06
    department: "Wastewater"
    subject: "Prairie Lift Station"
    text: |
      The standby generator for Prairie has been pushed back to December. A rental is on site.
  promise: "A standby generator will be connected at Cove by June 30."
  due: 2026-06-30
  expected: no_mention
- id: a031
  note: "Unrelated"
  first:
    date: 2026-04-29
    department: "Cemetery"
    subject: "Grave Locator"
    text: |
      Families often cannot find older plots. We intend to set up a lookup kiosk over the summer.
  later:
    date: 2026-10-13
    department: "Treasury"
    subject: "Investment Report"
    text: |
      The portfolio yielded 3.9 percent. All holdings comply with policy.
  promise: "We intend to set up a lookup kiosk over the summer."
  due: 2026-09-22
  expected: no_mention
- id: a032
  note: "Land closing"
  first:
    date: 2026-01-07
    department: "Real Estate"
    subject: "Purchase of the Cannery Parcel"
    text: |
      Title work turned up nothing of concern. Closing is set for the first quarter of 2026.
  later:
    date: 2026-04-09
    department: "Parks"
    subject: "Future Waterfront Park"
    text: |
      The old cannery land belongs to the City now; the deed was recorded March 27. Planning for its use has not started.
  promise: "Closing is set for the first quarter of 2026."
  due: 2026-03-31
  expected: done
- id: a033
  note: "Trap: Cancellation is the promise"
  first:
    date: 2026-03-26
    department: "Information Technology"
    subject: "Unused Phone Lines"
    text: |
      An inventory found 220 lines nobody answers. We will cancel them by the end of May.
  later:
    date: 2026-06-22
    department: "Budget"
    subject: "Savings Found"
    text: |
      All 220 idle telephone lines were cancelled on May 18. The monthly bill fell by $6,100.
  promise: "We will cancel them by the end of May."
  due: 2026-05-31
  expected: done
- id: a034
  note: "Bare new date"
  first:
    date: 2026-01-12
    department: "Planning"
    subject: "Historic Resources Inventory"
    text: |
      Volunteers photographed 900 buildings. The final inventory is due to the Landmarks Commission in April.
  later:
    date: 2026-03-30
    department: "Planning"
    subject: "Work Program"
    text: |
      The parking study is with the printer. The Landmarks Commission will receive the historic building inventory in September. Staffing is unchanged.
  promise: "The final inventory is due to the Landmarks Commission in April."
  due: 2026-04-30
  expected: slipped
- id: a035
  note: "Different approach"
  first:
    date: 2026-01-30
    department: "Police"
    subject: "Northside Substation"
    text: |
      A storefront has been identified. We will open a Northside police office by June 30.
  later:
    date: 2026-05-15
    department: "Police"
    subject: "Deployment Changes"
    text: |
      On reflection, officers do more good on foot than behind a desk. We have walked away from the Northside storefront idea and will fund a beat patrol in its place.
  promise: "We will open a Northside police office by June 30."
  due: 2026-06-30
  expected: cancelled
- id: a036
  note: "Trap: Another task slipped"
  first:
    date: 2026-01-14
    department: "Wastewater"
    subject: "Treatment Plant Odor Program"
    text: |
      Neighbors logged 80 complaints last summer. Covers will be placed on the primary clarifiers by April 30.
  later:
    date: 2026-05-20
    department: "Wastewater"
    subject: "Odor Program"
    text: |
      The neighborhood tour of the plant has been postponed to August. The complaint hotline has a new number.
  promise: "Covers will be placed on the primary clarifiers by April 30."
  due: 2026-04-30
  expected: same_project_silent
- id: a037
  note: "Agenda bumped"
  first:
    date: 2026-07-10
    department: "Housing"
    subject: "Inclusionary Zoning Options"
    text: |
      We are modeling three set-aside levels. Staff will brief the committee in September.
  later:
    date: 2026-09-08
    department: "City Clerk"
    subject: "Committee Calendar"
    text: |
      Budget hearings have eaten the month. The affordable set-aside briefing gives up its slot and lands on November 4.
  promise: "Staff will brief the committee in September."
  due: 2026-09-30
  expected: slipped
- id: a038
  note: "Trap: Rumored delay denied"
  first:
    date: 2026-03-11
    department: "Library"
    subject: "Cobb Hill Branch"
    text: |
      Interior work starts in April. The branch will reopen in September.
  later:
    date: 2026-07-14
    department: "Library"
    subject: "Correcting a News Report"
    text: |
      The paper said Cobb Hill has been postponed to next year. It has not. Doors open in September, as announced.
  promise: "The branch will reopen in September."
  due: 2026-09-30
  expected: restated
- id: a039
  note: "Plain repeat under new title"
  first:
    date: 2026-08-04
    department: "Human Resources"
    subject: "Pay Study"
    text: |
      A consultant is matching 180 titles. Findings will be shared in January.
  later:
    date: 2026-11-12
    department: "Budget"
    subject: "Forecast Assumptions"
    text: |
      We assume three percent raises. That could change when the salary comparison arrives, which is still expected in January.
  promise: "Findings will be shared in January."
  due: 2027-01-31
  expected: restated
- id: a040
  note: "Trap: Other garage"
  first:
    date: 2026-01-02
    department: "Parking"
    subject: "Chargers in the Union Garage"
    text: |
      Drivers queue for the one plug. Ten chargers will be added at Union by March 31.
  later:
    date: 2026-04-16
    department: "Airport"
    subject: "Long-Term Lot Amenities"
    text: |
      Ten chargers are now open to the public in the airport's long-term lot. They were paid for from rental car fees.
  promise: "Ten chargers will be added at Union by March 31."
  due: 2026-03-31
  expected: no_mention
- id: a041
  note: "Trap: Phase one versus two"
  first:
    date: 2026-04-07
    department: "Trails"
    subject: "Ridgeline Trail"
    text: |
      The trail is being built in two parts. Phase 2, from the quarry to the overlook, will be paved by October 31.
  later:
    date: 2026-11-16
    department: "Trails"
    subject: "Ridgeline Trail Counts"
    text: |
      Phase 1, between the depot and the quarry, was paved and opened in March. Its counter has recorded 31,000 trips.
  promise: "Phase 2, from the quarry to the overlook, will be paved by October 31."
  due: 2026-10-31
  expected: same_project_silent
- id: a042
  note: "Apologetic voice"
  first:
    date: 2026-04-27
    department: "Recreation"
    subject: "Eastlake Pool Repairs"
    text: |
      The liner tore over the winter. Swimmers will be back in the water by June 15.
  later:
    date: 2026-06-08
    department: "Recreation"
    subject: "A Note to Pass Holders"
    text: |
      I wish I had better news about Eastlake. Under the liner we found a cracked main drain, and the gates will stay shut until July 10.
  promise: "Swimmers will be back in the water by June 15."
  due: 2026-06-15
  expected: slipped
- id: a043
  note: "Grant sent"
  first:
    date: 2026-09-15
    department: "Grants Office"
    subject: "Brownfield Cleanup Funding"
    text: |
      The gasworks parcel is eligible for up to $2 million. The City will submit its application by November 13. No match is required.
  later:
    date: 2026-12-01
    department: "Grants Office"
    subject: "Pending Requests"
    text: |
      Our gasworks cleanup request went in with two days to spare. We do not expect an answer until May.
  promise: "The City will submit its application by November 13."
  due: 2026-11-13
  expected: done
- id: a044
  note: "Trap: Money raised only"
  first:
    date: 2026-03-24
    department: "Library"
    subject: "Teen Recording Studio"
    text: |
      A storeroom has been set aside. The studio will open in August.
  later:
    date: 2026-09-22
    department: "Library"
    subject: "Donor Recognition"
    text: |
      Fundraising for the teen recording studio was completed in the spring, at $61,000. Donors will be thanked at the October gala.
  promise: "The studio will open in August."
  due: 2026-08-31
  expected: same_project_silent
- id: a045
  note: "Meeting held"
  first:
    date: 2026-06-30
    department: "Planning"
    subject: "Quarry Rezoning"
    text: |
      Neighbors learned of the application from a sign. Staff will meet with the adjoining owners next month.
  later:
    date: 2026-08-07
    department: "Planning"
    subject: "Staff Report, Case 26-114"
    text: |
      The applicant seeks industrial zoning for the quarry. Planners sat down with eleven abutters at the grange hall on July 16. Dust was their chief worry.
  promise: "Staff will meet with the adjoining owners next month."
  due: 2026-07-31
  expected: done
- id: a046
  note: "Outcome implied by use"
  first:
    date: 2026-05-18
    department: "Municipal Court"
    subject: "Paying Citations"
    text: |
      Defendants must now come to the window or mail a check. An online payment option will launch in September. The vendor takes a $2 fee.
  later:
    date: 2026-11-03
    department: "Municipal Court"
    subject: "October Collections"
    text: |
      Receipts totaled $211,000. Since September 14, some 900 people have settled their tickets through the new web portal. The lobby is noticeably quieter.
  promise: "An online payment option will launch in September."
  due: 2026-09-30
  expected: done
- id: a047
  note: "Implied by continuing trouble"
  first:
    date: 2026-02-23
    department: "Parking"
    subject: "Garage Elevator"
    text: |
      The elevator at the Market Garage has a burned-out motor. It will be back in service by April 15.
  later:
    date: 2026-05-11
    department: "Disability Services"
    subject: "Access Complaints"
    text: |
      Seven complaints came in last month. Five concern the Market Garage, where the stairs are still the only way up.
  promise: "It will be back in service by April 15."
  due: 2026-04-15
  expected: not_done
- id: a048
  note: "Omnibus omits it"
  first:
    date: 2026-09-10
    department: "Weights and Measures"
    subject: "Fuel Pump Testing"
    text: |
      A complaint alleged short gallons. Every pump in the city will be tested by November 30.
  later:
    date: 2026-12-10
    department: "City Manager"
    subject: "December Update"
    text: |
      The tree lighting went well. Leaf pickup has been extended a week. The audit is on schedule.
  promise: "Every pump in the city will be tested by November 30."
  due: 2026-11-30
  expected: no_mention
- id: a049
  note: "Trap: Revenue projection"
  first:
    date: 2026-02-20
    department: "Budget"
    subject: "Hotel Tax"
    text: |
      Convention bookings are strong. Receipts will likely pass $3 million by June.
  later:
    date: 2026-07-24
    department: "Budget"
    subject: "Year-End Revenue"
    text: |
      Hotel tax came in at $3.08 million. Sales tax missed by a hair.
  promise: "Receipts will likely pass $3 million by June."
  due: null
  expected: not_a_promise
- id: a050
  note: "Unrelated completion"
  first:
    date: 2026-05-19
    department: "Veterans Services"
    subject: "Memorial Wall"
    text: |
      Twelve names were omitted. They will be engraved by the end of July.
  later:
    date: 2026-08-25
    department: "Stormwater"
    subject: "Catch Basin Cleaning"
    text: |
      The annual cleaning is done. Crews pulled 210 tons of grit from 4,000 basins.
  promise: "They will be engraved by the end of July."
  due: 2026-07-31
  expected: no_mention
- id: a051
  note: "Background only"
  first:
    date: 2026-01-09
    department: "Economic Development"
    subject: "Public Market"
    text: |
      Stall occupancy is 70 percent. We will issue a request for proposals for a market operator by March 31.
  later:
    date: 2026-04-22
    department: "Economic Development"
    subject: "Public Market Attendance"
    text: |
      Saturday foot traffic at the market averaged 2,900. The cheese stall has doubled its space.
  promise: "We will issue a request for proposals for a market operator by March 31."
  due: 2026-03-31
  expected: same_project_silent
- id: a052
  note: "Trap: Another task cancelled"
  first:
    date: 2026-03-05
    department: "Cultural Affairs"
    subject: "Orpheum Theater Renovation"
    text: |
      The house dates from 1928. New seats will be installed in July.
  later:
    date: 2026-08-12
    department: "Cultural Affairs"
    subject: "Orpheum Theater Renovation"
    text: |
      The rooftop bar has been dropped from the Orpheum project. Engineers found the trusses could not carry it.
  promise: "New seats will be installed in July."
  due: 2026-07-31
  expected: same_project_silent
- id: a053
  note: "Table-like"
  first:
    date: 2026-02-09
    department: "Information Technology"
    subject: "Council Chamber Audio"
    text: |
      Remote viewers cannot hear the dais. New microphones will be working by May 31.
  later:
    date: 2026-04-29
    department: "Information Technology"
    subject: "Project Tracker"
    text: |
      Firewall refresh: done. Chamber sound system: was May, now August. Laptop rollout: on schedule.
  promise: "New microphones will be working by May 31."
  due: 2026-05-31
  expected: slipped
- id: a054
  note: "Trap: Conditional completion"
  first:
    date: 2026-05-04
    department: "Parks"
    subject: "Boardwalk Repair"
    text: |
      Storm surge lifted 300 feet of decking. The marsh boardwalk will reopen by the end of August.
  later:
    date: 2026-09-17
    department: "Parks"
    subject: "Permit Status"
    text: |
      Had the wetland permit come through, the marsh boardwalk would have reopened last month. It remains fenced off.
  promise: "The marsh boardwalk will reopen by the end of August."
  due: 2026-08-31
  expected: not_done
- id: a055
  note: "Contract award by vote"
  first:
    date: 2026-02-24
    department: "Purchasing"
    subject: "Custodial Services Solicitation"
    text: |
      Five firms attended the walk-through. Staff anticipates awarding the janitorial contract in May. The current agreement lapses June 30.
  later:
    date: 2026-05-21
    department: "City Clerk"
    subject: "Actions of May 19"
    text: |
      Council continued the sign hearing. By a 6-1 vote it gave the three-year building cleaning job to Brightwell Services. The meeting adjourned at ten.
  promise: "Staff anticipates awarding the janitorial contract in May."
  due: 2026-05-31
  expected: done
- id: a056
  note: "Trap: Conditional offer"
  first:
    date: 2026-03-10
    department: "Transit"
    subject: "Late-Night Service"
    text: |
      Buses stop at nine. If a sponsor were to come forward, a midnight run could be tried as early as August. None has been sought.
  later:
    date: 2026-09-01
    department: "Transit"
    subject: "Ridership"
    text: |
      Boardings rose four percent over the summer. Evening trips were flat.
  promise: "If a sponsor were to come forward, a midnight run could be tried as early as August."
  due: null
  expected: not_a_promise
- id: a057
  note: "Admission"
  first:
    date: 2025-10-28
    department: "Emergency Management"
    subject: "Continuity Plan"
    text: |
      Our plan names buildings we no longer own. An updated version will be finalized in January.
  later:
    date: 2026-03-03
    department: "Emergency Management"
    subject: "Work Plan Check-In"
    text: |
      I owe you a revised continuity of operations plan and do not have one. Storm recovery took all our time.
  promise: "An updated version will be finalized in January."
  due: 2026-01-31
  expected: not_done
- id: a058
  note: "Terse status list"
  first:
    date: 2026-08-25
    department: "Facilities"
    subject: "Senior Center Boiler"
    text: |
      The boiler failed its inspection. Facilities intends to put in a new one this fall. Quotes range from $70,000 to $88,000.
  later:
    date: 2026-12-08
    department: "Facilities"
    subject: "Work Order Summary"
    text: |
      Annex carpet: on hold. Senior Center heating plant: swapped out and running as of November 12. Garage doors: out to bid.
  promise: "Facilities intends to put in a new one this fall."
  due: 2026-12-21
  expected: done
- id: a059
  note: "No longer needed"
  first:
    date: 2026-04-08
    department: "Facilities"
    subject: "Annex Roof"
    text: |
      Buckets are out on the third floor again. The Annex will get a new roof by the end of August.
  later:
    date: 2026-06-24
    department: "Real Estate"
    subject: "Sale of the Annex"
    text: |
      The buyer plans to tear the building down. There is accordingly no point in reroofing it, and that purchase order has been voided.
  promise: "The Annex will get a new roof by the end of August."
  due: 2026-08-31
  expected: cancelled
- id: a060
  note: "Bonds priced"
  first:
    date: 2025-12-09
    department: "Treasury"
    subject: "Refunding the 2016 Sewer Bonds"
    text: |
      Rates have fallen enough to justify a refunding. We plan to sell the refunding bonds in February.
  later:
    date: 2026-03-04
    department: "Finance"
    subject: "Good News on Debt Service"
    text: |
      The sewer refinancing priced on February 18 at 3.1 percent and closed yesterday. Ratepayers will save $1.4 million.
  promise: "We plan to sell the refunding bonds in February."
  due: 2026-02-28
  expected: done
- id: a061
  note: "Trap: Hypothetical harm"
  first:
    date: 2026-05-08
    department: "Solid Waste"
    subject: "Landfill Capacity"
    text: |
      Tonnage keeps rising. Without more diversion, Cell 4 would be full by next March.
  later:
    date: 2026-11-20
    department: "Solid Waste"
    subject: "Tonnage"
    text: |
      Disposal fell two percent this year. Cardboard recycling rose.
  promise: "Without more diversion, Cell 4 would be full by next March."
  due: null
  expected: not_a_promise
- id: a062
  note: "Trap: Hearing, not the change"
  first:
    date: 2026-02-02
    department: "Transportation"
    subject: "Lower Speed Limit on Bay Road"
    text: |
      Two cyclists were hurt last year. Signs showing 25 mph will be posted by June 30.
  later:
    date: 2026-07-10
    department: "Transportation"
    subject: "Bay Road Comments"
    text: |
      The March hearing on the Bay Road limit drew 70 speakers. A transcript has now been posted.
  promise: "Signs showing 25 mph will be posted by June 30."
  due: 2026-06-30
  expected: same_project_silent
- id: a063
  note: "Trap: Other audience"
  first:
    date: 2026-01-12
    department: "Information Technology"
    subject: "Two-Step Login"
    text: |
      Phishing attempts have doubled. Two-step login will be required of all contractors by March 31.
  later:
    date: 2026-04-14
    department: "Information Technology"
    subject: "Two-Step Login"
    text: |
      Council members were all enrolled in two-step login as of February. Each was given a hardware key.
  promise: "Two-step login will be required of all contractors by March 31."
  due: 2026-03-31
  expected: same_project_silent
- id: a064
  note: "Trap: Will have been done"
  first:
    date: 2026-06-19
    department: "Streets"
    subject: "Salt Storage"
    text: |
      The old shed leaks brine. A new salt barn will be built by October 31.
  later:
    date: 2026-09-02
    department: "Streets"
    subject: "Winter Readiness"
    text: |
      By the end of October the salt barn will have been completed and filled. Plow routes are unchanged.
  promise: "A new salt barn will be built by October 31."
  due: 2026-10-31
  expected: restated
- id: a065
  note: "Shelter beds"
  first:
    date: 2026-09-01
    department: "Homeless Services"
    subject: "Winter Overflow"
    text: |
      A church has offered its hall. Forty overflow beds will be ready by November 15.
  later:
    date: 2026-12-03
    department: "Homeless Services"
    subject: "Cold Snap Response"
    text: |
      Outreach teams worked through the night. The church hall, which took in its first guests on November 10, had all forty cots occupied.
  promise: "Forty overflow beds will be ready by November 15."
  due: 2026-11-15
  expected: done
- id: a066
  note: "Trap: Delay belongs to another item"
  first:
    date: 2026-01-08
    department: "Airport"
    subject: "Terminal Projects"
    text: |
      The single baggage belt fails about once a week. A replacement carousel will be operating by the end of April. A cafe is also planned.
  later:
    date: 2026-05-06
    department: "Airport"
    subject: "Terminal Projects"
    text: |
      The cafe has been delayed until October. Arriving passengers, however, have been collecting their bags from the new belt since April 20.
  promise: "A replacement carousel will be operating by the end of April."
  due: 2026-04-30
  expected: done
- id: a067
  note: "Vendor left"
  first:
    date: 2026-01-29
    department: "Mobility"
    subject: "Bike Share"
    text: |
      Twelve dock sites have been picked. Bike share will debut in May.
  later:
    date: 2026-04-13
    department: "Mobility"
    subject: "Operator Withdrawal"
    text: |
      The company that was to supply the rental bicycles has gone out of business. We do not intend to look for another, and the program ends here.
  promise: "Bike share will debut in May."
  due: 2026-05-31
  expected: cancelled
- id: a068
  note: "Council said no"
  first:
    date: 2026-06-22
    department: "Parking"
    subject: "Sunday Meter Enforcement"
    text: |
      Spaces do not turn over on Sundays. Enforcement will be extended to Sundays starting in November.
  later:
    date: 2026-09-16
    department: "City Clerk"
    subject: "Meeting Recap"
    text: |
      After hearing from six congregations, Council killed the plan. Meters will stay free on Sundays. The consent agenda passed.
  promise: "Enforcement will be extended to Sundays starting in November."
  due: 2026-11-30
  expected: cancelled
- id: a069
  note: "Dashboard"
  first:
    date: 2026-03-17
    department: "Performance Office"
    subject: "Response Time Data"
    text: |
      Members have asked for numbers they can check themselves. You can expect a public dashboard within 45 days.
  later:
    date: 2026-05-05
    department: "Performance Office"
    subject: "Open Data Additions"
    text: |
      Anyone can now look up how fast an ambulance reached their neighborhood. The interactive page went up April 27 and refreshes nightly.
  promise: "You can expect a public dashboard within 45 days."
  due: 2026-05-01
  expected: done
- id: a070
  note: "Trap: Negative wording, positive outcome"
  first:
    date: 2026-04-14
    department: "Water"
    subject: "Lead Lines in Millrace"
    text: |
      Sixty-two homes in Millrace still draw water through lead pipe. All 62 service lines will be replaced by July 31. Owners pay nothing.
  later:
    date: 2026-08-10
    department: "Water"
    subject: "Compliance Update"
    text: |
      No lead services remain in Millrace; the last was swapped for copper on July 23. Work in Old Town has not begun.
  promise: "All 62 service lines will be replaced by July 31."
  due: 2026-07-31
  expected: done
- id: a071
  note: "Not due; unrelated"
  first:
    date: 2026-05-20
    department: "Airport"
    subject: "Runway 14 Extension"
    text: |
      Environmental clearance is in hand. The longer runway will be in use by September 2027.
  later:
    date: 2026-10-05
    department: "Recreation"
    subject: "Halloween Events"
    text: |
      The costume parade starts at four. Candy donations can be left at any center.
  promise: "The longer runway will be in use by September 2027."
  due: 2027-09-30
  expected: open
- id: a072
  note: "Trap: Contract expiry"
  first:
    date: 2026-01-21
    department: "Communications"
    subject: "Cable Franchise"
    text: |
      The current franchise will expire on September 30. It yields about $700,000 a year.
  later:
    date: 2026-10-09
    department: "Communications"
    subject: "Government Channel"
    text: |
      The channel aired 96 meetings last year. Most viewers now stream them.
  promise: "The current franchise will expire on September 30."
  due: null
  expected: not_a_promise
- id: a073
  note: "Two sentences"
  first:
    date: 2026-03-16
    department: "Information Technology"
    subject: "Payroll System Replacement"
    text: |
      Data conversion has begun. The new payroll system will go live in August. Parallel runs come first.
  later:
    date: 2026-07-28
    department: "Finance"
    subject: "Parallel Test Results"
    text: |
      The new payroll software miscalculated police shift pay in both trials. We are not going to switch over until the first check of January.
  promise: "The new payroll system will go live in August."
  due: 2026-08-31
  expected: slipped
- id: a074
  note: "Site unsuitable"
  first:
    date: 2026-03-06
    department: "Parks"
    subject: "Community Garden on Pike Street"
    text: |
      Forty families want plots. Beds will be laid out this summer.
  later:
    date: 2026-06-12
    department: "Environmental Services"
    subject: "Soil Results"
    text: |
      Samples from the Pike Street lot show high arsenic. Parks has given up on growing vegetables there and has no other site in mind.
  promise: "Beds will be laid out this summer."
  due: 2026-09-22
  expected: cancelled
- id: a075
  note: "Not due; same department"
  first:
    date: 2026-08-18
    department: "Finance"
    subject: "Travel Policy"
    text: |
      Per diem rates date from 2014. A rewrite will be issued by the end of November.
  later:
    date: 2026-09-25
    department: "Finance"
    subject: "Petty Cash"
    text: |
      Surprise counts at six sites balanced to the penny. One lockbox needs a new key.
  promise: "A rewrite will be issued by the end of November."
  due: 2026-11-30
  expected: open
- id: a076
  note: "Trap: Step; not due"
  first:
    date: 2026-06-24
    department: "Recreation"
    subject: "Pickleball Complex"
    text: |
      Demand far exceeds our four courts. Twelve courts will open by May 2027.
  later:
    date: 2026-10-28
    department: "Recreation"
    subject: "Pickleball Complex"
    text: |
      The boundary survey and soil borings have been completed. No rock was found.
  promise: "Twelve courts will open by May 2027."
  due: 2027-05-31
  expected: open
- id: a077
  note: "Policy rescinded as promised"
  first:
    date: 2026-07-29
    department: "Human Resources"
    subject: "Degree Requirements"
    text: |
      Many postings demand a diploma the work does not need. HR will drop the degree requirement from 45 job classes by September 30.
  later:
    date: 2026-10-14
    department: "Human Resources"
    subject: "Hiring Trends"
    text: |
      The bachelor's degree line was scrapped in all 45 classifications effective September 1. Applications are up by a third.
  promise: "HR will drop the degree requirement from 45 job classes by September 30."
  due: 2026-09-30
  expected: done
- id: a078
  note: "Hours extended"
  first:
    date: 2025-11-20
    department: "Permit Center"
    subject: "Counter Hours"
    text: |
      Contractors say we open too late. Beginning in January, the counter will open at seven.
  later:
    date: 2026-02-26
    department: "Permit Center"
    subject: "Customer Feedback"
    text: |
      Builders love the earlier start. About fifteen a day have been coming in between seven and eight since the change on January 5.
  promise: "Beginning in January, the counter will open at seven."
  due: 2026-01-31
  expected: done
- id: a079
  note: "Shelved"
  first:
    date: 2026-03-18
    department: "Transportation"
    subject: "Roundabout at Five Points"
    text: |
      Crashes there average nine a year. Construction of the roundabout will begin in October.
  later:
    date: 2026-08-05
    department: "City Manager"
    subject: "Capital Program Changes"
    text: |
      Land costs have tripled. The Five Points traffic circle has been shelved, and its money goes to sidewalks.
  promise: "Construction of the roundabout will begin in October."
  due: 2026-10-31
  expected: cancelled
- id: a080
  note: "Now looks like autumn"
  first:
    date: 2026-02-17
    department: "Parks"
    subject: "Skate Park at Dunmore Field"
    text: |
      The bowl design was chosen by local riders. The skate park will open in June.
  later:
    date: 2026-05-27
    department: "Parks"
    subject: "Summer Preview"
    text: |
      Pools open Saturday. Skaters at Dunmore will need patience: with the shotcrete crew tied up elsewhere, it now looks like autumn.
  promise: "The skate park will open in June."
  due: 2026-06-30
  expected: slipped
- id: a081
  note: "Event dropped"
  first:
    date: 2026-07-07
    department: "Cultural Affairs"
    subject: "Lantern Festival"
    text: |
      The City will host a riverfront lantern festival in October. Sponsors are being approached.
  later:
    date: 2026-09-03
    department: "Cultural Affairs"
    subject: "Fall Calendar"
    text: |
      The mural walk is September 19. There will be no lanterns on the river after all, as sponsorship fell short; vendor deposits are being returned.
  promise: "The City will host a riverfront lantern festival in October."
  due: 2026-10-31
  expected: cancelled
- id: a082
  note: "Reassurance"
  first:
    date: 2026-03-27
    department: "Parks"
    subject: "Bandshell Restoration"
    text: |
      The stage has rotted. The bandshell will be ready by July 4.
  later:
    date: 2026-05-29
    department: "Cultural Affairs"
    subject: "Summer Concerts"
    text: |
      Several of you asked whether the band will have a stage on Independence Day. It will. Carpenters are right where they should be.
  promise: "The bandshell will be ready by July 4."
  due: 2026-07-04
  expected: restated
- id: a083
  note: "Trap: Approved but not paid"
  first:
    date: 2026-03-20
    department: "Economic Development"
    subject: "Facade Grants"
    text: |
      Fourteen shops applied. Grant checks will be in owners' hands by May 15.
  later:
    date: 2026-06-04
    department: "Economic Development"
    subject: "Storefront Program"
    text: |
      All fourteen awards were approved in April. Not a dollar has gone out, owing to a vendor setup problem.
  promise: "Grant checks will be in owners' hands by May 15."
  due: 2026-05-15
  expected: not_done
- id: a084
  note: "Trap: Part done, rest redated"
  first:
    date: 2026-03-13
    department: "Water"
    subject: "Valve Replacement Downtown"
    text: |
      Forty valves no longer close. All will be replaced by the end of July.
  later:
    date: 2026-08-11
    department: "Water"
    subject: "Distribution Update"
    text: |
      Twenty-six downtown valves are done. The other fourteen need night shutdowns and will keep us busy into November.
  promise: "All will be replaced by the end of July."
  due: 2026-07-31
  expected: slipped
- id: a085
  note: "Short back reference"
  first:
    date: 2026-02-27
    department: "City Attorney"
    subject: "Opinion on Abstentions"
    text: |
      A question arose over whether an abstention counts toward a majority. This office will circulate a written opinion by March 6.
  later:
    date: 2026-03-10
    department: "City Clerk"
    subject: "Voting Procedure"
    text: |
      Counsel has answered the abstention question. Her four-page letter reached your inboxes last Thursday, and I have amended the minutes to match.
  promise: "This office will circulate a written opinion by March 6."
  due: 2026-03-06
  expected: done
- id: a086
  note: "Deadline came and went"
  first:
    date: 2025-11-18
    department: "Real Estate"
    subject: "Ballpark Lease"
    text: |
      Talks with the club are cordial. We expect to sign a new lease by the end of February.
  later:
    date: 2026-03-23
    department: "City Attorney"
    subject: "Open Matters"
    text: |
      February came and went without ink on the ballpark deal. The team is occupying the stadium month to month.
  promise: "We expect to sign a new lease by the end of February."
  due: 2026-02-28
  expected: not_done
- id: a087
  note: "Outside party delivers"
  first:
    date: 2026-05-05
    department: "Public Works"
    subject: "Rough Rail Crossing at Depot Avenue"
    text: |
      The timbers at the crossing have split. The railroad has agreed to rebuild it this summer. The City will handle traffic control.
  later:
    date: 2026-09-10
    department: "Public Works"
    subject: "Street Notes"
    text: |
      Motorists on Depot Avenue no longer need to brace for the tracks. Railroad forces laid concrete panels over the weekend of August 22 and have left the site.
  promise: "The railroad has agreed to rebuild it this summer."
  due: 2026-09-22
  expected: done
- id: a088
  note: "Round-up among completions"
  first:
    date: 2026-02-05
    department: "Solid Waste"
    subject: "Food Scrap Collection"
    text: |
      Eight hundred households signed up. Curbside compost pickup begins in May.
  later:
    date: 2026-05-04
    department: "City Manager"
    subject: "Weekly Report"
    text: |
      The Elm Street signal is finished. The budget book has been printed. Those waiting on green food-waste carts should look for their first collection on July 13 rather than this month.
  promise: "Curbside compost pickup begins in May."
  due: 2026-05-31
  expected: slipped
- id: a089
  note: "Trap: Design done, build promised"
  first:
    date: 2026-02-12
    department: "Engineering"
    subject: "Orchard Lane Sidewalk"
    text: |
      Children walk in the ditch to reach school. The sidewalk will be built by the end of September.
  later:
    date: 2026-10-12
    department: "Engineering"
    subject: "Orchard Lane Sidewalk"
    text: |
      Design of the Orchard Lane sidewalk was completed in May. The drawings won a regional award last week for their treatment of street trees.
  promise: "The sidewalk will be built by the end of September."
  due: 2026-09-30
  expected: same_project_silent
- id: a090
  note: "Workshop rescheduled"
  first:
    date: 2025-12-02
    department: "Sustainability"
    subject: "Climate Plan Outreach"
    text: |
      A community workshop on the climate plan will be held in January. Child care and interpretation are budgeted.
  later:
    date: 2026-01-26
    department: "Communications"
    subject: "Storm Closures"
    text: |
      City offices open at noon tomorrow. Tonight's climate plan session is called off because of ice; we will try again February 23.
  promise: "A community workshop on the climate plan will be held in January."
  due: 2026-01-31
  expected: slipped
- id: a091
  note: "Despite setback"
  first:
    date: 2026-02-26
    department: "Engineering"
    subject: "Levee Repair"
    text: |
      Seepage was found at two points. Repairs will be complete by August 31.
  later:
    date: 2026-06-17
    department: "Engineering"
    subject: "Wet Spring Impacts"
    text: |
      Rain cost the levee contractor twelve days. By working Saturdays it has made them up, and the end-of-August finish stands.
  promise: "Repairs will be complete by August 31."
  due: 2026-08-31
  expected: restated
- id: a092
  note: "Trap: Another task done, this not"
  first:
    date: 2026-03-12
    department: "Recreation"
    subject: "Hale Center Upgrades"
    text: |
      The gym reaches 95 degrees in summer. Air conditioning will be running by the end of June.
  later:
    date: 2026-07-27
    department: "Recreation"
    subject: "Hale Center Upgrades"
    text: |
      The new floor is finished and looks wonderful. Campers are still making do with box fans, though, as the chiller has not been hooked up.
  promise: "Air conditioning will be running by the end of June."
  due: 2026-06-30
  expected: not_done
- id: a093
  note: "Fines ended"
  first:
    date: 2026-04-21
    department: "Library"
    subject: "Overdue Charges"
    text: |
      Fines bring in less than they cost to collect. The Library will eliminate late fees on July 1. Lost items will still be billed.
  later:
    date: 2026-09-02
    department: "Library"
    subject: "Summer Circulation"
    text: |
      Nobody has been charged for a tardy book since the start of July. Some 1,200 lapsed cardholders have returned.
  promise: "The Library will eliminate late fees on July 1."
  due: 2026-07-01
  expected: done
- id: a094
  note: "Trap: Earlier delay recounted"
  first:
    date: 2026-05-15
    department: "Public Art"
    subject: "Viaduct Mural"
    text: |
      The wall has been primed. Painting is to conclude in August.
  later:
    date: 2026-09-11
    department: "Public Art"
    subject: "Commission Report"
    text: |
      The viaduct mural was delayed twice by rain and at one point nearly cancelled. The artist nonetheless put down her brush on August 29, and the finished work was dedicated the next day.
  promise: "Painting is to conclude in August."
  due: 2026-08-31
  expected: done
- id: a095
  note: "Demolition in other words"
  first:
    date: 2026-07-22
    department: "Code Compliance"
    subject: "Former Starlite Motel"
    text: |
      The court has authorized abatement after a third fire. The structure is to be razed by October 15. A lien will be placed for the cost.
  later:
    date: 2026-10-27
    department: "Economic Development"
    subject: "Highway 12 Opportunity Sites"
    text: |
      Three parcels are being marketed. Where the Starlite stood there is now a graded, empty lot, the last debris having been hauled off on the 9th. Two brokers have called.
  promise: "The structure is to be razed by October 15."
  due: 2026-10-15
  expected: done
- id: a096
  note: "Trap: Question"
  first:
    date: 2026-02-24
    department: "Council Office"
    subject: "Questions for the Budget Workshop"
    text: |
      Members submitted the following. Will the animal shelter expansion be finished by December? How is it being paid for?
  later:
    date: 2026-04-02
    department: "Budget"
    subject: "Workshop Attendance"
    text: |
      Six members attended the workshop. Slides are on the website.
  promise: "Will the animal shelter expansion be finished by December?"
  due: null
  expected: not_a_promise
- id: a097
  note: "Trap: Hypothetical elsewhere in project"
  first:
    date: 2026-02-06
    department: "Parks"
    subject: "Dog Park at Miller Bottoms"
    text: |
      Mud is the top complaint. Drainage will be installed by May 31.
  later:
    date: 2026-06-26
    department: "Parks"
    subject: "Miller Bottoms Dog Park"
    text: |
      If the kennel club's gift is finalized, an agility course could be added next year. Tag sales stand at 840.
  promise: "Drainage will be installed by May 31."
  due: 2026-05-31
  expected: same_project_silent
- id: a098
  note: "Unrelated"
  first:
    date: 2026-03-04
    department: "Golf"
    subject: "Cart Fleet"
    text: |
      Batteries no longer last 18 holes. Sixty new carts will arrive in April.
  later:
    date: 2026-05-18
    department: "Elections"
    subject: "Poll Worker Recruitment"
    text: |
      We need 210 workers and have 164. The stipend has been raised to $175.
  promise: "Sixty new carts will arrive in April."
  due: 2026-04-30
  expected: no_mention
- id: a099
  note: "Trap: Staff trained, launch promised"
  first:
    date: 2026-03-02
    department: "Dispatch"
    subject: "Text-to-911"
    text: |
      Deaf residents have long asked for this. Text-to-911 will be available to the public by June 30.
  later:
    date: 2026-07-08
    department: "Dispatch"
    subject: "Training Hours"
    text: |
      All dispatchers finished the text-to-911 classroom module in April. The center logged 640 training hours for the year.
  promise: "Text-to-911 will be available to the public by June 30."
  due: 2026-06-30
  expected: same_project_silent
- id: a100
  note: "Project news only"
  first:
    date: 2026-01-28
    department: "Housing"
    subject: "Down Payment Assistance"
    text: |
      The program has helped 58 buyers. Revised income limits will be brought to Council in April.
  later:
    date: 2026-05-22
    department: "Housing"
    subject: "Down Payment Assistance"
    text: |
      A school bus driver became our seventieth buyer this month. Two more lenders have joined.
  promise: "Revised income limits will be brought to Council in April."
  due: 2026-04-30
  expected: same_project_silent
- id: a101
  note: "Trap: Residents' deadline"
  first:
    date: 2026-02-06
    department: "Assessor"
    subject: "Senior Exemption"
    text: |
      The income limit rose this year. Homeowners must file their applications by April 1.
  later:
    date: 2026-04-17
    department: "Assessor"
    subject: "Exemption Totals"
    text: |
      We received 1,140 applications. Most were renewals.
  promise: "Homeowners must file their applications by April 1."
  due: null
  expected: not_a_promise
- id: a102
  note: "Trap: Other street"
  first:
    date: 2026-05-07
    department: "Traffic"
    subject: "Speed Humps on Larch Street"
    text: |
      The petition met the threshold. Speed humps will go in on Larch Street by the end of August.
  later:
    date: 2026-09-15
    department: "Traffic"
    subject: "Traffic Calming on Linden Avenue"
    text: |
      Three speed humps went in on Linden Avenue in August. Average speed dropped by seven miles an hour.
  promise: "Speed humps will go in on Larch Street by the end of August."
  due: 2026-08-31
  expected: no_mention
- id: a103
  note: "Round-up on pace"
  first:
    date: 2026-06-03
    department: "Finance"
    subject: "Fee Study"
    text: |
      User fees were last reviewed in 2018. Results of the fee study will be presented in October.
  later:
    date: 2026-08-31
    department: "City Manager"
    subject: "Looking Ahead"
    text: |
      The retreat has been moved to January. Nothing has changed for the review of user charges, which comes to you October 13.
  promise: "Results of the fee study will be presented in October."
  due: 2026-10-31
  expected: restated
- id: a104
  note: "Fiscal year move"
  first:
    date: 2025-10-14
    department: "Police"
    subject: "Evidence Room Shelving"
    text: |
      Storage is at 98 percent. High-density shelving will be installed by the end of FY26.
  later:
    date: 2026-05-19
    department: "Budget"
    subject: "Carryforward Requests"
    text: |
      Police asks to roll $115,000 forward. The movable racks for evidence storage, once planned for this year, will go in during the second quarter of FY27.
  promise: "High-density shelving will be installed by the end of FY26."
  due: 2026-06-30
  expected: slipped
- id: a105
  note: "Waiting on consultant"
  first:
    date: 2026-02-10
    department: "Stormwater"
    subject: "Drainage Study for Willow Flats"
    text: |
      The consultant will hand in its drainage study in May. Forty homes flooded last year.
  later:
    date: 2026-07-02
    department: "Stormwater"
    subject: "Reply to Ward 5 Inquiry"
    text: |
      You asked what the engineers recommend for Willow Flats. We would like to know too; we have yet to see a page from them.
  promise: "The consultant will hand in its drainage study in May."
  due: 2026-05-31
  expected: not_done
- id: a106
  note: "Duration of delay"
  first:
    date: 2025-12-15
    department: "Internal Audit"
    subject: "Purchasing Card Review"
    text: |
      We are sampling 400 transactions. Our report will be issued by March 31.
  later:
    date: 2026-03-12
    department: "Internal Audit"
    subject: "Quarterly Status"
    text: |
      A hotline case has absorbed two auditors. The p-card work will take about six weeks longer than we told you.
  promise: "Our report will be issued by March 31."
  due: 2026-03-31
  expected: slipped
- id: a107
  note: "Trap: Other place done; not due"
  first:
    date: 2026-06-11
    department: "Parks"
    subject: "Restroom at Heron Landing"
    text: |
      Portable toilets cost $9,000 a year. A permanent restroom will open at Heron Landing by December 31.
  later:
    date: 2026-08-20
    department: "Parks"
    subject: "Restroom at Foundry Green"
    text: |
      The permanent restroom at Foundry Green opened on Saturday. It locks itself at ten.
  promise: "A permanent restroom will open at Heron Landing by December 31."
  due: 2026-12-31
  expected: open
- id: a108
  note: "The later memo is the deliverable"
  first:
    date: 2026-01-13
    department: "Budget"
    subject: "Question on Fire Overtime"
    text: |
      Fire overtime is running 22 percent above plan. The causes are not obvious from payroll codes alone. I will send Council an analysis of the overrun in March.
  later:
    date: 2026-03-24
    department: "Budget"
    subject: "Why Fire Overtime Is Up"
    text: |
      This memorandum provides the analysis requested in January. Injury leave explains half of the overrun and vacancies most of the rest.
  promise: "I will send Council an analysis of the overrun in March."
  due: 2026-03-31
  expected: done
- id: a109
  note: "Trap: Past event"
  first:
    date: 2026-06-05
    department: "Streets"
    subject: "Striping"
    text: |
      Crews finished repainting school crosswalks by the end of May. They used 400 gallons of paint.
  later:
    date: 2026-08-14
    department: "Streets"
    subject: "Back to School"
    text: |
      Flashing beacons have been tested at every campus. Two needed batteries.
  promise: "Crews finished repainting school crosswalks by the end of May."
  due: null
  expected: not_a_promise
- id: a110
  note: "Trap: Same task, other station"
  first:
    date: 2026-02-18
    department: "Fire"
    subject: "Exhaust Capture at Station 3"
    text: |
      Diesel fumes reach the bunk room. An exhaust capture system will be installed at Station 3 by June 30.
  later:
    date: 2026-07-13
    department: "Fire"
    subject: "Exhaust Capture at Station 6"
    text: |
      Installation of the exhaust capture system at Station 6 was completed June 25. Air readings there have improved.
  promise: "An exhaust capture system will be installed at Station 3 by June 30."
  due: 2026-06-30
  expected: no_mention
- id: a111
  note: "Target revised"
  first:
    date: 2026-06-16
    department: "Public Health"
    subject: "Mobile Dental Clinic"
    text: |
      A donated van is being refitted. It should be seeing patients by September.
  later:
    date: 2026-09-09
    department: "Public Health"
    subject: "Program Notes"
    text: |
      Flu shots start October 1. State licensing of the dental van is dragging, so pencil in early December for its first appointments.
  promise: "It should be seeing patients by September."
  due: 2026-09-30
  expected: slipped
- id: a112
  note: "Trap: Step done, finish moved"
  first:
    date: 2026-03-09
    department: "Fire"
    subject: "Station 8"
    text: |
      Framing starts next week. Firefighters will move into Station 8 by the end of November.
  later:
    date: 2026-10-01
    department: "Fire"
    subject: "Station 8 Milestone"
    text: |
      The roof and masonry are complete, and the bay doors have been installed. Move-in day is now February 8.
  promise: "Firefighters will move into Station 8 by the end of November."
  due: 2026-11-30
  expected: slipped
- id: a113
  note: "Trap: Other school"
  first:
    date: 2026-05-06
    department: "Police"
    subject: "Crossing Guard at Adler Elementary"
    text: |
      Counts justify a post. A guard will be assigned to Adler by mid-August.
  later:
    date: 2026-09-09
    department: "Police"
    subject: "Crossing Guard at Tamarack Middle"
    text: |
      A guard has been on duty at Tamarack Middle since the first day of classes. Parents have sent thanks.
  promise: "A guard will be assigned to Adler by mid-August."
  due: 2026-08-20
  expected: no_mention
- id: a114
  note: "Crews wrapped up; round-up"
  first:
    date: 2026-03-03
    department: "Public Works"
    subject: "Culvert Failure on Tannery Road"
    text: |
      The corrugated pipe under Tannery Road has rusted through along its bottom. A steel plate is covering the dip. We will replace the culvert by the end of June.
  later:
    date: 2026-07-09
    department: "City Manager"
    subject: "Around Town"
    text: |
      Fireworks drew a record crowd. Crews wrapped up on Tannery Road two weeks ago, and the creek now runs through a new concrete box. Paving on Sixth Street has been postponed to August.
  promise: "We will replace the culvert by the end of June."
  due: 2026-06-30
  expected: done
- id: a115
  note: "Trap: Other component"
  first:
    date: 2026-04-24
    department: "Harbor"
    subject: "Fishing Pier Rehabilitation"
    text: |
      The pier has several needs. Railings will be replaced by the end of September.
  later:
    date: 2026-10-20
    department: "Harbor"
    subject: "Fishing Pier Rehabilitation"
    text: |
      Crews wrapped up work on the pier's fish-cleaning station last week. It has running water for the first time.
  promise: "Railings will be replaced by the end of September."
  due: 2026-09-30
  expected: same_project_silent
- id: a116
  note: "Buried surprise"
  first:
    date: 2026-04-16
    department: "Engineering"
    subject: "Court Street Reconstruction"
    text: |
      One lane stays open throughout. Two-way traffic will be restored by August 15.
  later:
    date: 2026-07-23
    department: "Economic Development"
    subject: "Help for Court Street Merchants"
    text: |
      Excavators struck old trolley rails. That means the one-lane pattern is with us through the end of October. Small grants are available.
  promise: "Two-way traffic will be restored by August 15."
  due: 2026-08-15
  expected: slipped
- id: a117
  note: "Trap: Weather forecast"
  first:
    date: 2026-04-03
    department: "Emergency Management"
    subject: "River Outlook"
    text: |
      Snowpack is well above normal. The river is expected to crest by April 12.
  later:
    date: 2026-04-24
    department: "Emergency Management"
    subject: "After the High Water"
    text: |
      The river crested April 11, a foot under flood stage. No homes were damaged.
  promise: "The river is expected to crest by April 12."
  due: null
  expected: not_a_promise
- id: a118
  note: "Never left the desk"
  first:
    date: 2026-02-16
    department: "Purchasing"
    subject: "Towing Contract"
    text: |
      The towing agreement is nine years old. A solicitation will be advertised in April.
  later:
    date: 2026-06-09
    department: "Internal Audit"
    subject: "Follow-Up on Prior Findings"
    text: |
      The towing RFP is still sitting in draft. Management offered no timetable.
  promise: "A solicitation will be advertised in April."
  due: 2026-04-30
  expected: not_done
- id: a119
  note: "Trap: Explicit refusal"
  first:
    date: 2026-04-13
    department: "Streets"
    subject: "Alley Paving Requests"
    text: |
      We get about ten requests a year. The City has no plans to pave alleys in 2026.
  later:
    date: 2026-10-02
    department: "Streets"
    subject: "Alley Grading"
    text: |
      Gravel alleys were graded twice this season. Complaints were few.
  promise: "The City has no plans to pave alleys in 2026."
  due: null
  expected: not_a_promise
- id: a120
  note: "Pulled the plug"
  first:
    date: 2026-05-26
    department: "Information Technology"
    subject: "Website Chat Assistant"
    text: |
      Testing begins shortly. We will add a chat assistant to the City website by September 30.
  later:
    date: 2026-08-27
    department: "Information Technology"
    subject: "Portfolio Review"
    text: |
      The automated helper gave wrong trash days in one test out of five. We have pulled the plug on it for good.
  promise: "We will add a chat assistant to the City website by September 30."
  due: 2026-09-30
  expected: cancelled
- id: a121
  note: "Late but done"
  first:
    date: 2025-11-04
    department: "Fleet Services"
    subject: "Ladder Truck Order"
    text: |
      The chassis has reached the factory floor. Delivery of the new ladder truck is anticipated in February. The 2003 unit will go into reserve.
  later:
    date: 2026-04-20
    department: "Fire"
    subject: "Apparatus Notes"
    text: |
      It was five weeks late, but our new aerial rolled into Station 2 on April 6. Driver training is half over.
  promise: "Delivery of the new ladder truck is anticipated in February."
  due: 2026-02-28
  expected: done
- id: a122
  note: "Trap: Another task"
  first:
    date: 2026-02-03
    department: "Cemetery"
    subject: "Evergreen Cemetery Upgrades"
    text: |
      Cremations now exceed burials. A 200-niche columbarium will be erected by the end of May.
  later:
    date: 2026-06-15
    department: "Cemetery"
    subject: "Evergreen Cemetery Upgrades"
    text: |
      The Evergreen front gate has been restored and rehung. Volunteers placed 600 flags for the holiday.
  promise: "A 200-niche columbarium will be erected by the end of May."
  due: 2026-05-31
  expected: same_project_silent
- id: a123
  note: "Rebid"
  first:
    date: 2026-03-23
    department: "Harbor"
    subject: "Marina Dredging"
    text: |
      Boats are touching bottom at low tide. Dredging is slated to start in July.
  later:
    date: 2026-06-18
    department: "Purchasing"
    subject: "Rejection of Bids"
    text: |
      The lone bid for deepening the marina basin was double the estimate. We will advertise again, which puts the start of digging in November.
  promise: "Dredging is slated to start in July."
  due: 2026-07-31
  expected: slipped
- id: a124
  note: "Ribbon cutting"
  first:
    date: 2026-02-13
    department: "Transit"
    subject: "Westside Transfer Hub"
    text: |
      Steel is on order. The hub is on course for completion by the end of 2026.
  later:
    date: 2026-12-14
    department: "Mayor's Office"
    subject: "Year in Review"
    text: |
      We passed a balanced budget. We cut the ribbon on the Westside bus station, where six routes now meet. We did not get the stadium deal.
  promise: "The hub is on course for completion by the end of 2026."
  due: 2026-12-31
  expected: done
- id: a125
  note: "Trap: Other report of same program"
  first:
    date: 2026-07-01
    department: "Health"
    subject: "Mosquito Control"
    text: |
      Trapping began in June. A map of spray zones will be published by October 31.
  later:
    date: 2026-11-18
    department: "Health"
    subject: "Mosquito Control"
    text: |
      Trap counts for the season were published on October 30. Two pools tested positive for West Nile virus.
  promise: "A map of spray zones will be published by October 31."
  due: 2026-10-31
  expected: same_project_silent
- id: a126
  note: "Narrowed to a day"
  first:
    date: 2026-01-21
    department: "Animal Services"
    subject: "Low-Cost Spay Clinic"
    text: |
      The surgical suite is being equipped. Surgeries will begin this spring.
  later:
    date: 2026-03-25
    department: "Animal Services"
    subject: "Kitten Season"
    text: |
      Intake is rising early. Our veterinarian will perform the first reduced-price sterilizations on May 5.
  promise: "Surgeries will begin this spring."
  due: 2026-06-21
  expected: restated
- id: a127
  note: "Trap: Step done; date holds"
  first:
    date: 2026-05-13
    department: "Emergency Management"
    subject: "Warning Sirens"
    text: |
      The west side is out of earshot. Three sirens will be operational by November 30.
  later:
    date: 2026-09-21
    department: "Emergency Management"
    subject: "Preparedness Month"
    text: |
      Poles for the west side sirens have been set. We are holding to the end of November for switching them on.
  promise: "Three sirens will be operational by November 30."
  due: 2026-11-30
  expected: restated
- id: a128
  note: "Promise to start"
  first:
    date: 2026-01-27
    department: "Housing"
    subject: "Ferris Street Apartments"
    text: |
      Financing for the 54 units closed last week. Ground will be broken this spring. Building takes about 18 months.
  later:
    date: 2026-05-14
    department: "Housing"
    subject: "Pipeline Report"
    text: |
      Shovels went into the dirt at Ferris Street on April 29, and footings are being poured. The Canal Lofts proposal is still seeking tax credits.
  promise: "Ground will be broken this spring."
  due: 2026-06-21
  expected: done
- id: a129
  note: "Ordinance brought forward"
  first:
    date: 2026-06-09
    department: "City Attorney"
    subject: "Vacation Rentals"
    text: |
      Council directed this office to prepare licensing rules. A draft ordinance will come before you in October. We are reviewing six peer cities.
  later:
    date: 2026-11-05
    department: "Planning"
    subject: "Short-Term Rental Next Steps"
    text: |
      Council took up the City Attorney's proposed licensing language at first reading on October 20. Forty people spoke. Second reading has yet to be scheduled.
  promise: "A draft ordinance will come before you in October."
  due: 2026-10-31
  expected: done
- id: a130
  note: "Trap: Someone's request"
  first:
    date: 2026-05-12
    department: "Neighborhood Services"
    subject: "Meeting with Glenrock Association"
    text: |
      About thirty people came. The association would like the City to fence the retention pond by July. Staff made no commitment.
  later:
    date: 2026-08-03
    department: "Neighborhood Services"
    subject: "Block Parties"
    text: |
      Twenty-two permits were issued this summer. Glenrock's party was the largest.
  promise: "The association would like the City to fence the retention pond by July."
  due: null
  expected: not_a_promise
- id: a131
  note: "Trap: Other tank cancelled"
  first:
    date: 2026-04-01
    department: "Water"
    subject: "Summit Tank Painting"
    text: |
      Rust is showing on the north face. The Summit tank will be repainted by September 30.
  later:
    date: 2026-10-08
    department: "Water"
    subject: "Airport Road Tank"
    text: |
      Repainting of the Airport Road tank has been cancelled. That structure will be retired instead.
  promise: "The Summit tank will be repainted by September 30."
  due: 2026-09-30
  expected: no_mention
- id: a132
  note: "Trap: Other task; not due"
  first:
    date: 2026-07-16
    department: "Museum"
    subject: "Depot Museum Expansion"
    text: |
      The freight room is being converted. The railroad exhibit will be unveiled in March 2027.
  later:
    date: 2026-11-02
    department: "Museum"
    subject: "Depot Museum Expansion"
    text: |
      The museum's gift shop remodel is finished. Sales rose by a fifth in its first month.
  promise: "The railroad exhibit will be unveiled in March 2027."
  due: 2027-03-31
  expected: open
- id: a133
  note: "Open to the public"
  first:
    date: 2026-01-20
    department: "Parks"
    subject: "Quillan Park Splash Pad"
    text: |
      Construction of the splash pad should be finished by Memorial Day. The design recirculates its water. A hospital foundation paid for the shade sails.
  later:
    date: 2026-06-02
    department: "Communications"
    subject: "Ways to Stay Cool"
    text: |
      Highs near 100 are forecast. The spray ground at Quillan Park is now open to the public from ten until dusk. Libraries will keep their usual hours.
  promise: "Construction of the splash pad should be finished by Memorial Day."
  due: 2026-05-25
  expected: done
- id: a134
  note: "Overdue with a new date"
  first:
    date: 2025-12-11
    department: "Health"
    subject: "Restaurant Grade Placards"
    text: |
      The board approved letter grades. Inspectors will start posting them in March.
  later:
    date: 2026-04-21
    department: "Health"
    subject: "Food Safety Program"
    text: |
      No letter grades are in restaurant windows yet. The scoring software needed a fix, and the first cards should appear June 1.
  promise: "Inspectors will start posting them in March."
  due: 2026-03-31
  expected: slipped
- id: a135
  note: "Supply chain"
  first:
    date: 2026-05-11
    department: "Electric Utility"
    subject: "Northgate Substation"
    text: |
      Foundations are in. We expect to energize the substation by October 31.
  later:
    date: 2026-09-14
    department: "Electric Utility"
    subject: "Supply Problems"
    text: |
      Our transformer lost its slot at the factory. As a result Northgate cannot carry load before March 2027. Existing feeders can cover the winter.
  promise: "We expect to energize the substation by October 31."
  due: 2026-10-31
  expected: slipped
- id: a136
  note: "Trap: Negated completion"
  first:
    date: 2026-01-06
    department: "City Clerk"
    subject: "Digitizing Minutes"
    text: |
      Bound minutes go back to 1891. Scanning will be completed by the end of March.
  later:
    date: 2026-04-28
    department: "City Clerk"
    subject: "Records Program"
    text: |
      Scanning of the minute books has not been completed. The oldest volumes proved too brittle for the feeder.
  promise: "Scanning will be completed by the end of March."
  due: 2026-03-31
  expected: not_done
- id: a137
  note: "Trap: Old promise recalled"
  first:
    date: 2026-07-02
    department: "Internal Audit"
    subject: "History of the Radio Project"
    text: |
      In 2019 the vendor said it would finish the towers by December of that year. It took until 2022.
  later:
    date: 2026-09-14
    department: "Internal Audit"
    subject: "Audit Plan"
    text: |
      Next year's topics are cash handling and fuel cards. Suggestions are welcome.
  promise: "In 2019 the vendor said it would finish the towers by December of that year."
  due: null
  expected: not_a_promise
- id: a138
  note: "Bridge reopened early"
  first:
    date: 2026-04-28
    department: "Engineering"
    subject: "Kettle Creek Bridge Closure"
    text: |
      The deck must come off entirely. The detour adds four miles. The bridge is scheduled to reopen in November.
  later:
    date: 2026-10-22
    department: "Transit"
    subject: "Route 7 Returns to Normal"
    text: |
      With traffic flowing over Kettle Creek again as of Monday, Route 7 has left its detour. Temporary stops have been removed.
  promise: "The bridge is scheduled to reopen in November."
  due: 2026-11-30
  expected: done
- id: a139
  note: "Long horizon"
  first:
    date: 2026-03-31
    department: "Water"
    subject: "Second Reservoir"
    text: |
      Land has been assembled. The reservoir should be filled by June 2028.
  later:
    date: 2026-09-29
    department: "Municipal Court"
    subject: "Jury Summons"
    text: |
      Response rates improved to 71 percent. Postcards seem to help.
  promise: "The reservoir should be filled by June 2028."
  due: 2028-06-30
  expected: open
- id: a140
  note: "Trap: Other vacancy filled"
  first:
    date: 2026-03-19
    department: "Human Resources"
    subject: "Building Official Search"
    text: |
      The posting closes April 10. A chief building official will be hired by the end of July.
  later:
    date: 2026-08-06
    department: "Human Resources"
    subject: "Chief Information Officer Search"
    text: |
      A chief information officer was hired in July after a national search. Sixty people applied.
  promise: "A chief building official will be hired by the end of July."
  due: 2026-07-31
  expected: no_mention
