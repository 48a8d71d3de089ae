# Invented memos. Due dates: "mid-month" ends on the 20th; seasons end at the solstice or equinox;
# fiscal years start July 1; not_a_promise cases have due: null. Notes starting "Trap:" mark traps.
- id: b001
  note: "Developer default"
  first:
    date: 2026-04-06
    department: "Redevelopment"
    subject: "Plaza at Tanner Yards"
    text: |
      The plaza is a condition of the tax abatement. The developer will complete it by September 30.
  later:
    date: 2026-10-26
    department: "City Attorney"
    subject: "Notice of Default"
    text: |
      What was to be a public square at Tanner Yards is a gravel staging area. We have sent the developer a default letter.
  promise: "The developer will complete it by September 30."
  due: 2026-09-30
  expected: not_done
- id: b002
  note: "Trap: Other clinic"
  first:
    date: 2026-06-09
    department: "Public Health"
    subject: "Evening Hours at the Dock Street Clinic"
    text: |
      Working parents cannot come by five. Dock Street will add evening hours in September.
  later:
    date: 2026-10-16
    department: "Public Health"
    subject: "Hillcrest Clinic"
    text: |
      Hillcrest began staying open until eight in September. Visits rose 12 percent.
  promise: "Dock Street will add evening hours in September."
  due: 2026-09-30
  expected: no_mention
- id: b003
  note: "Trap: Other task dropped"
  first:
    date: 2026-01-20
    department: "Senior Services"
    subject: "Meal Delivery Changes"
    text: |
      Clients go without on weekends. Saturday deliveries will be added in April.
  later:
    date: 2026-05-19
    department: "Senior Services"
    subject: "Meal Delivery Changes"
    text: |
      The switch to reusable trays has been abandoned. Too few came back.
  promise: "Saturday deliveries will be added in April."
  due: 2026-04-30
  expected: same_project_silent
- id: b004
  note: "Trap: Other deliverable"
  first:
    date: 2026-08-12
    department: "Planetarium"
    subject: "Dome Modernization"
    text: |
      The projector is thirty years old. A digital projector will be installed by December 15.
  later:
    date: 2026-12-22
    department: "Planetarium"
    subject: "Dome Modernization"
    text: |
      New carpet was installed in the dome on December 4. School bookings are strong.
  promise: "A digital projector will be installed by December 15."
  due: 2026-12-15
  expected: same_project_silent
- id: b005
  note: "Task force seated"
  first:
    date: 2026-01-06
    department: "Mayor's Office"
    subject: "Child Care Shortage"
    text: |
      Employers raise this at every visit. I will appoint a task force by the end of February.
  later:
    date: 2026-03-19
    department: "City Clerk"
    subject: "New Advisory Bodies"
    text: |
      The eleven members of the Mayor's panel on child care were named February 12 and have met twice.
  promise: "I will appoint a task force by the end of February."
  due: 2026-02-28
  expected: done
- id: b006
  note: "Not pursuing"
  first:
    date: 2026-02-05
    department: "Police"
    subject: "Gunshot Sensors"
    text: |
      A two-square-mile trial area was chosen. Sensors will be activated in July.
  later:
    date: 2026-06-03
    department: "City Manager"
    subject: "Technology Decisions"
    text: |
      Having read the results from other cities, I have decided against acoustic gunfire detection. The vendor has been told there will be no trial.
  promise: "Sensors will be activated in July."
  due: 2026-07-31
  expected: cancelled
- id: b007
  note: "Preempted"
  first:
    date: 2026-04-17
    department: "Sustainability"
    subject: "Plastic Bag Fee"
    text: |
      Grocers have been briefed. Staff will bring a bag fee ordinance forward in September.
  later:
    date: 2026-07-09
    department: "Intergovernmental Relations"
    subject: "Session Wrap-Up"
    text: |
      A new state law bars local charges on checkout bags. Our own proposal is therefore dead, and drafting has stopped.
  promise: "Staff will bring a bag fee ordinance forward in September."
  due: 2026-09-30
  expected: cancelled
- id: b008
  note: "Benefit began"
  first:
    date: 2025-10-21
    department: "Benefits Office"
    subject: "Paid Parental Leave"
    text: |
      Council funded eight weeks. The benefit will become available in January.
  later:
    date: 2026-03-11
    department: "Human Resources"
    subject: "Retention"
    text: |
      Turnover is easing. Five new mothers and fathers have already taken paid time at home under the policy that kicked in January 1.
  promise: "The benefit will become available in January."
  due: 2026-01-31
  expected: done
- id: b009
  note: "Long project unchanged"
  first:
    date: 2026-02-23
    department: "Broadband Office"
    subject: "Fiber Ring"
    text: |
      The ring links 34 public buildings. It will be lit by June 2027.
  later:
    date: 2026-10-07
    department: "Broadband Office"
    subject: "Construction Progress"
    text: |
      Eleven of 26 miles are in the ground. We see no reason to change the June 2027 date.
  promise: "It will be lit by June 2027."
  due: 2027-06-30
  expected: restated
- id: b010
  note: "General news"
  first:
    date: 2026-01-14
    department: "Customer Service"
    subject: "311 Center"
    text: |
      Callers wait four minutes on average. A callback feature will be enabled by March 31.
  later:
    date: 2026-04-23
    department: "Customer Service"
    subject: "311 Center"
    text: |
      The center took 19,000 calls last quarter. Missed trash was again the leading topic.
  promise: "A callback feature will be enabled by March 31."
  due: 2026-03-31
  expected: same_project_silent
- id: b011
  note: "Report attached"
  first:
    date: 2026-08-26
    department: "Youth Services"
    subject: "Curfew Evaluation"
    text: |
      The curfew has been in force a year. We will report back on its effects in November.
  later:
    date: 2026-11-17
    department: "Youth Services"
    subject: "What the Curfew Did and Did Not Do"
    text: |
      As promised, our findings are attached. Late-night incidents involving minors were essentially unchanged.
  promise: "We will report back on its effects in November."
  due: 2026-11-30
  expected: done
- id: b012
  note: "Trap: Advocates' view"
  first:
    date: 2026-05-20
    department: "Council Office"
    subject: "Correspondence on Leaf Blowers"
    text: |
      We have had 60 letters. One writer insists that the City should ban gas blowers by October.
  later:
    date: 2026-11-02
    department: "Council Office"
    subject: "Correspondence Summary"
    text: |
      Most mail last month concerned parking. A few letters praised the new benches.
  promise: "One writer insists that the City should ban gas blowers by October."
  due: null
  expected: not_a_promise
- id: b013
  note: "Trap: Astronomy"
  first:
    date: 2026-06-26
    department: "Planetarium"
    subject: "Meteor Shower"
    text: |
      The Perseids will peak on August 12. The moon will be new.
  later:
    date: 2026-08-18
    department: "Planetarium"
    subject: "August Attendance"
    text: |
      The shower peaked as predicted. About 400 people watched from the lawn.
  promise: "The Perseids will peak on August 12."
  due: null
  expected: not_a_promise
- id: b014
  note: "Trap: Other task postponed"
  first:
    date: 2026-06-05
    department: "Campground"
    subject: "Pine Hollow Improvements"
    text: |
      Campers want hot water. A shower house will be built by the end of October.
  later:
    date: 2026-11-11
    department: "Campground"
    subject: "Pine Hollow Improvements"
    text: |
      Online booking for Pine Hollow now looks like spring. Occupancy this year was 78 percent.
  promise: "A shower house will be built by the end of October."
  due: 2026-10-31
  expected: same_project_silent
- id: b015
  note: "Trap: Interviews only"
  first:
    date: 2026-04-03
    department: "Civilian Review Board"
    subject: "Independent Monitor"
    text: |
      The post was created by ballot measure. A monitor will be appointed by July 31.
  later:
    date: 2026-08-11
    department: "Civilian Review Board"
    subject: "Search Expenses"
    text: |
      Interviews for the monitor post were completed in June. Candidate travel cost $4,300.
  promise: "A monitor will be appointed by July 31."
  due: 2026-07-31
  expected: same_project_silent
- id: b016
  note: "Stalled"
  first:
    date: 2025-12-16
    department: "Labor Relations"
    subject: "Dispatcher Contract"
    text: |
      Wages are the last open article. We expect to bring a tentative agreement to Council by the end of March.
  later:
    date: 2026-04-27
    department: "Labor Relations"
    subject: "Bargaining Status"
    text: |
      The two sides are no closer on dispatcher pay than at Christmas. There is nothing for Council to ratify.
  promise: "We expect to bring a tentative agreement to Council by the end of March."
  due: 2026-03-31
  expected: not_done
- id: b017
  note: "Trap: Bidders' instruction"
  first:
    date: 2026-03-13
    department: "Purchasing"
    subject: "Uniform Rental Bid"
    text: |
      Specifications are online. Sealed bids are due from vendors by April 9.
  later:
    date: 2026-04-24
    department: "Purchasing"
    subject: "Bid Tabulation"
    text: |
      Four uniform bids were received. The lowest was $58,000.
  promise: "Sealed bids are due from vendors by April 9."
  due: null
  expected: not_a_promise
- id: b018
  note: "Trap: Other playground"
  first:
    date: 2026-02-20
    department: "Parks"
    subject: "Playground at Sorrel Park"
    text: |
      Wood chips defeat wheelchairs. Rubber surfacing will be poured at Sorrel Park by May 31.
  later:
    date: 2026-06-19
    department: "Parks"
    subject: "Playground at Juniper Commons"
    text: |
      Rubber surfacing was poured at Juniper Commons in May. Families have been delighted.
  promise: "Rubber surfacing will be poured at Sorrel Park by May 31."
  due: 2026-05-31
  expected: no_mention
- id: b019
  note: "Ferry back"
  first:
    date: 2026-01-13
    department: "Ferry Division"
    subject: "Overhaul of the Island Boat"
    text: |
      The vessel goes into dry dock Monday. She will return to service by the end of April.
  later:
    date: 2026-05-07
    department: "Tourism"
    subject: "Season Outlook"
    text: |
      Hotels are booking well. The island ferry has been carrying passengers again since April 18, with rebuilt engines.
  promise: "She will return to service by the end of April."
  due: 2026-04-30
  expected: done
- id: b020
  note: "Trap: Negated commitment"
  first:
    date: 2026-08-07
    department: "Dam Safety"
    subject: "Spillway Questions"
    text: |
      The cause of the cracking is unknown. Staff cannot promise that the spillway will be repaired by December.
  later:
    date: 2026-12-11
    department: "Dam Safety"
    subject: "Lake Level"
    text: |
      The lake is being held four feet low. Monitors show no new movement.
  promise: "Staff cannot promise that the spillway will be repaired by December."
  due: null
  expected: not_a_promise
- id: b021
  note: "Trap: Other annexation dropped"
  first:
    date: 2026-05-14
    department: "Planning"
    subject: "Annexation of Crowfoot Acres"
    text: |
      Owners petitioned for sewer service. The Crowfoot annexation will go to a hearing in October.
  later:
    date: 2026-11-04
    department: "Planning"
    subject: "Sable Farm Annexation"
    text: |
      The Sable Farm annexation hearing was cancelled after the owner withdrew. The fee is not refundable.
  promise: "The Crowfoot annexation will go to a hearing in October."
  due: 2026-10-31
  expected: no_mention
- id: b022
  note: "Partner backs out"
  first:
    date: 2026-06-17
    department: "Sister Cities Office"
    subject: "Trade Delegation"
    text: |
      Eight firms are interested. The City will lead a trade mission abroad in November.
  later:
    date: 2026-09-30
    department: "Economic Development"
    subject: "Fall Activities"
    text: |
      Only two companies paid deposits for the overseas trip. It's off, and we won't be rescheduling.
  promise: "The City will lead a trade mission abroad in November."
  due: 2026-11-30
  expected: cancelled
- id: b023
  note: "Trap: Written, not issued"
  first:
    date: 2026-07-21
    department: "Building Safety"
    subject: "Balcony Inspection Notices"
    text: |
      About 90 buildings fall under the new law. Owners will be notified by October 31.
  later:
    date: 2026-11-19
    department: "Building Safety"
    subject: "Balcony Program"
    text: |
      The letters were written and approved weeks ago. They have not left the building, for want of a reliable address list.
  promise: "Owners will be notified by October 31."
  due: 2026-10-31
  expected: not_done
- id: b024
  note: "Backlog gone"
  first:
    date: 2026-03-04
    department: "Crime Lab"
    subject: "Untested Fingerprint Cards"
    text: |
      Some 1,100 latent prints await comparison. We pledge to clear the backlog by September 30.
  later:
    date: 2026-10-15
    department: "Police"
    subject: "Investigations Quarterly"
    text: |
      The shelf of unexamined prints is empty. Examiners got through the last box in mid-September, producing 74 leads.
  promise: "We pledge to clear the backlog by September 30."
  due: 2026-09-30
  expected: done
- id: b025
  note: "Pronoun"
  first:
    date: 2026-02-17
    department: "Facilities"
    subject: "Town Clock"
    text: |
      The hands have read 4:10 for two years. A restorer will have the clock running by June 30.
  later:
    date: 2026-07-01
    department: "Mayor's Office"
    subject: "Small Pleasures"
    text: |
      You may have noticed the tower over the square at noon on Friday. It struck twelve, and it has kept perfect time since.
  promise: "A restorer will have the clock running by June 30."
  due: 2026-06-30
  expected: done
- id: b026
  note: "Not due"
  first:
    date: 2026-04-20
    department: "Flood Control"
    subject: "Buyouts in Shad Hollow"
    text: |
      Twenty-two owners have volunteered. All purchases will close by the end of 2027.
  later:
    date: 2026-08-05
    department: "Cultural Affairs"
    subject: "Poet Laureate"
    text: |
      Nominations close Friday. The term is two years.
  promise: "All purchases will close by the end of 2027."
  due: 2027-12-31
  expected: open
- id: b027
  note: "Same department"
  first:
    date: 2026-04-28
    department: "Airport"
    subject: "Hangar Waiting List"
    text: |
      Some names date from 2011. We will contact everyone on the list by July 31.
  later:
    date: 2026-08-26
    department: "Airport"
    subject: "Bird Strikes"
    text: |
      Three strikes were reported this summer. None caused damage.
  promise: "We will contact everyone on the list by July 31."
  due: 2026-07-31
  expected: no_mention
- id: b028
  note: "Looks like winter"
  first:
    date: 2026-04-14
    department: "Convention Center"
    subject: "Kitchen Expansion"
    text: |
      Banquets are capped at 600. The enlarged kitchen will be in operation by August 31.
  later:
    date: 2026-07-30
    department: "Convention Center"
    subject: "Booking Risks"
    text: |
      The exhaust hoods were built to the wrong size. Cooking in the new space now looks like January.
  promise: "The enlarged kitchen will be in operation by August 31."
  due: 2026-08-31
  expected: slipped
- id: b029
  note: "Trap: Half done"
  first:
    date: 2026-02-11
    department: "Housing Authority"
    subject: "Smoke Alarm Upgrade"
    text: |
      Battery units are often disabled. Hardwired alarms will be fitted in all 420 apartments by May 31.
  later:
    date: 2026-06-24
    department: "Housing Authority"
    subject: "Maintenance Report"
    text: |
      Electricians have finished 230 apartments. The remaining 190 still rely on battery alarms.
  promise: "Hardwired alarms will be fitted in all 420 apartments by May 31."
  due: 2026-05-31
  expected: not_done
- id: b030
  note: "Trap: Worry dismissed"
  first:
    date: 2026-03-12
    department: "Elections"
    subject: "Ballot Drop Boxes"
    text: |
      Five sites were approved. Boxes will be anchored in place by August 31.
  later:
    date: 2026-06-29
    department: "Elections"
    subject: "Shipping Strike"
    text: |
      Some feared the strike would delay the drop boxes. It won't; late August remains good.
  promise: "Boxes will be anchored in place by August 31."
  due: 2026-08-31
  expected: restated
- id: b031
  note: "Crews wrapped up"
  first:
    date: 2026-04-09
    department: "Gas Utility"
    subject: "Cast Iron Main on Bellamy Street"
    text: |
      The main was laid in 1931. Replacement should be complete in July.
  later:
    date: 2026-08-04
    department: "Neighborhood Services"
    subject: "East End Newsletter Items"
    text: |
      Bellamy Street residents have their driveways back. Gas crews wrapped up on the 24th with all the new plastic pipe in service. The picnic is August 15.
  promise: "Replacement should be complete in July."
  due: 2026-07-31
  expected: done
- id: b032
  note: "Trap: Permit is a step"
  first:
    date: 2026-03-06
    department: "Marina"
    subject: "Fuel Dock"
    text: |
      Boaters travel nine miles for diesel. Fuel sales will begin by September 30.
  later:
    date: 2026-10-09
    department: "Marina"
    subject: "Permits Received This Year"
    text: |
      The state fire marshal approved the fuel dock drawings in May. The approval is good for three years.
  promise: "Fuel sales will begin by September 30."
  due: 2026-09-30
  expected: same_project_silent
- id: b033
  note: "New start date, other office"
  first:
    date: 2026-01-27
    department: "Licensing"
    subject: "Food Truck Permits"
    text: |
      Operators visit four offices. A single combined permit will be introduced in April.
  later:
    date: 2026-05-05
    department: "Small Business Office"
    subject: "Vendor Questions"
    text: |
      Mobile food sellers keep asking about the one-stop application. Its new start date is August 3.
  promise: "A single combined permit will be introduced in April."
  due: 2026-04-30
  expected: slipped
- id: b034
  note: "Round-up omits it"
  first:
    date: 2026-01-29
    department: "Security"
    subject: "Employee Badges"
    text: |
      Many badges belong to former staff. All will be reissued by mid-March.
  later:
    date: 2026-04-06
    department: "City Manager"
    subject: "Items of Interest"
    text: |
      The cherry trees are in bloom. Our bond rating was affirmed. The boat show has moved to May.
  promise: "All will be reissued by mid-March."
  due: 2026-03-20
  expected: no_mention
- id: b035
  note: "Still dry"
  first:
    date: 2026-03-30
    department: "Parks"
    subject: "Centennial Fountain"
    text: |
      The pump seized last fall. Water will be flowing again by June 15.
  later:
    date: 2026-07-16
    department: "Downtown Office"
    subject: "Merchant Concerns"
    text: |
      Shopkeepers note that the Centennial Fountain is as dry as it was in March. They also want more trash cans.
  promise: "Water will be flowing again by June 15."
  due: 2026-06-15
  expected: not_done
- id: b036
  note: "Address fix"
  first:
    date: 2026-03-20
    department: "Mapping"
    subject: "Duplicate Addresses on Fern Court"
    text: |
      Two houses share a number, which misled an ambulance. New numbers will be assigned within two weeks.
  later:
    date: 2026-04-08
    department: "Dispatch"
    subject: "Data Quality"
    text: |
      The Fern Court mix-up is resolved. One home became 14 and the other 16 on March 30.
  promise: "New numbers will be assigned within two weeks."
  due: 2026-04-03
  expected: done
- id: b037
  note: "Optimistic"
  first:
    date: 2026-07-07
    department: "Beach Operations"
    subject: "Dune Crossovers"
    text: |
      Four stairways washed out. They will be rebuilt by October 15.
  later:
    date: 2026-09-28
    department: "Beach Operations"
    subject: "Storm Recovery"
    text: |
      Our estimate for the beach stairs was optimistic. Think Christmas.
  promise: "They will be rebuilt by October 15."
  due: 2026-10-15
  expected: slipped
- id: b038
  note: "Trap: Sibling slips, this holds"
  first:
    date: 2026-07-28
    department: "Ambulance Service"
    subject: "New Medic Unit"
    text: |
      Calls in the south end are up. A fifth ambulance will be staffed by year-end.
  later:
    date: 2026-10-21
    department: "Ambulance Service"
    subject: "Service Update"
    text: |
      The billing changeover has been put off to March. Medic 5 is unaffected and hits the street in December.
  promise: "A fifth ambulance will be staffed by year-end."
  due: 2026-12-31
  expected: restated
- id: b039
  note: "Agreement signed"
  first:
    date: 2026-07-14
    department: "Fire"
    subject: "Automatic Aid with Pellam Township"
    text: |
      Their station is closer to 400 of our homes. Staff hopes to conclude an agreement by the end of October.
  later:
    date: 2026-11-10
    department: "City Attorney"
    subject: "Documents Executed"
    text: |
      Both mayors put their names to the Pellam closest-engine pact on October 22. A billboard lease is still under review.
  promise: "Staff hopes to conclude an agreement by the end of October."
  due: 2026-10-31
  expected: done
- id: b040
  note: "Wi-Fi"
  first:
    date: 2026-05-21
    department: "Digital Inclusion"
    subject: "Internet at Garnet Court"
    text: |
      Half the tenants have no home connection. Free wireless service is planned for August.
  later:
    date: 2026-09-23
    department: "Housing Authority"
    subject: "Resident Council Minutes"
    text: |
      Garnet Court children are doing homework online in their own apartments, the network having been switched on August 19. Laundry prices were also discussed.
  promise: "Free wireless service is planned for August."
  due: 2026-08-31
  expected: done
- id: b041
  note: "Trap: Already done"
  first:
    date: 2026-07-17
    department: "Fleet Services"
    subject: "Car Wash Bay"
    text: |
      As scheduled, the wash bay reopened on July 6. It now recycles its water.
  later:
    date: 2026-09-11
    department: "Fleet Services"
    subject: "Water Use"
    text: |
      The garage used a third less water in August. The wash bay is the reason.
  promise: "As scheduled, the wash bay reopened on July 6."
  due: null
  expected: not_a_promise
- id: b042
  note: "Not due; weeks away"
  first:
    date: 2026-09-09
    department: "Tax Office"
    subject: "Delinquent Parcel List"
    text: |
      About 300 parcels are two years behind. The list will be advertised in October.
  later:
    date: 2026-09-24
    department: "Risk Management"
    subject: "Slips and Falls"
    text: |
      Claims dropped after mats were put down at entrances. Winter is the real test.
  promise: "The list will be advertised in October."
  due: 2026-10-31
  expected: open
- id: b043
  note: "Trap: Other audit"
  first:
    date: 2026-01-22
    department: "Internal Audit"
    subject: "Jail Commissary Audit"
    text: |
      Inmate accounts hold $80,000. The commissary audit will be released in April.
  later:
    date: 2026-05-12
    department: "Internal Audit"
    subject: "Golf Pro Shop Audit"
    text: |
      The pro shop audit was released April 28. It made four recommendations.
  promise: "The commissary audit will be released in April."
  due: 2026-04-30
  expected: no_mention
- id: b044
  note: "One more semester"
  first:
    date: 2026-04-22
    department: "Workforce Development"
    subject: "Electrician Apprenticeships"
    text: |
      The college will supply instructors. The first class will start in September.
  later:
    date: 2026-08-17
    department: "Workforce Development"
    subject: "Program Roundup"
    text: |
      Summer jobs placed 300 teens. Our would-be electricians must wait for the January term, as no instructor was found.
  promise: "The first class will start in September."
  due: 2026-09-30
  expected: slipped
- id: b045
  note: "Scaffolding gone"
  first:
    date: 2026-06-23
    department: "Conservatory"
    subject: "Palm House Glazing"
    text: |
      Two hundred panes are cracked. Reglazing will be finished ahead of the cold, by October 31.
  later:
    date: 2026-11-13
    department: "Conservatory"
    subject: "Members' Update"
    text: |
      The scaffolding is gone and the palms are snug under all-new glass. Orchid show tickets go on sale soon.
  promise: "Reglazing will be finished ahead of the cold, by October 31."
  due: 2026-10-31
  expected: done
- id: b046
  note: "Trap: Pure hypothetical"
  first:
    date: 2026-02-13
    department: "Stadium Authority"
    subject: "Soccer Inquiry"
    text: |
      A league has made an informal call. Were a franchise ever awarded, the field might need widening by 2028.
  later:
    date: 2026-06-05
    department: "Stadium Authority"
    subject: "Spring Events"
    text: |
      The stadium hosted nine graduations. The turf held up.
  promise: "Were a franchise ever awarded, the field might need widening by 2028."
  due: null
  expected: not_a_promise
- id: b047
  note: "Trap: Same verb, other thing"
  first:
    date: 2026-03-02
    department: "Library"
    subject: "Seed Library"
    text: |
      Gardeners have donated 900 packets. The seed exchange will launch by June 30.
  later:
    date: 2026-07-07
    department: "Economic Development"
    subject: "Seed Fund"
    text: |
      The seed fund for startups launched June 29. Eleven founders have applied.
  promise: "The seed exchange will launch by June 30."
  due: 2026-06-30
  expected: no_mention
- id: b048
  note: "Signs up"
  first:
    date: 2026-09-08
    department: "Tourism"
    subject: "Wayfinding"
    text: |
      Visitors cannot find the riverwalk. Thirty directional signs will be erected by December 15.
  later:
    date: 2026-12-18
    department: "Downtown Office"
    subject: "Holiday Report"
    text: |
      Shoppers are following the blue pointer signs, the thirtieth of which was bolted down last week. Garage use is up.
  promise: "Thirty directional signs will be erected by December 15."
  due: 2026-12-15
  expected: done
- id: b049
  note: "Goats"
  first:
    date: 2026-05-12
    department: "Wildfire Mitigation"
    subject: "Brush on Signal Ridge"
    text: |
      Fuel loads are the heaviest in a decade. Sixty acres will be cleared by July 15.
  later:
    date: 2026-07-20
    department: "Wildfire Mitigation"
    subject: "Fire Season Briefing"
    text: |
      The goats have eaten their way across all sixty acres of Signal Ridge and were trucked home on the 8th. Fire danger is high.
  promise: "Sixty acres will be cleared by July 15."
  due: 2026-07-15
  expected: done
- id: b050
  note: "Holding"
  first:
    date: 2026-05-18
    department: "Ice Arena"
    subject: "Refrigeration Plant"
    text: |
      The old refrigerant is being phased out. Skating will resume by the end of November.
  later:
    date: 2026-09-15
    department: "Recreation"
    subject: "Hockey Registration"
    text: |
      Sign-ups are open. The contractor assures us there will be ice by November 30, just as planned.
  promise: "Skating will resume by the end of November."
  due: 2026-11-30
  expected: restated
- id: b051
  note: "Unrelated"
  first:
    date: 2026-06-16
    department: "Print Shop"
    subject: "Wide-Format Printer"
    text: |
      Banners are sent out at triple the cost. We will lease a printer by the end of August.
  later:
    date: 2026-09-21
    department: "Natural Resources"
    subject: "Deer Count"
    text: |
      The aerial count found 212 deer. That is down slightly from last year.
  promise: "We will lease a printer by the end of August."
  due: 2026-08-31
  expected: no_mention
- id: b052
  note: "Trap: Tested but launch moved"
  first:
    date: 2026-02-12
    department: "Transit"
    subject: "Tap-to-Pay Fares"
    text: |
      Readers are on order. Riders will be able to pay by bank card on July 1.
  later:
    date: 2026-06-15
    department: "Transit"
    subject: "Fare System"
    text: |
      Readers have been installed on every bus and passed testing. Bank certification is another matter, and so launch day becomes October 1.
  promise: "Riders will be able to pay by bank card on July 1."
  due: 2026-07-01
  expected: slipped
- id: b053
  note: "Into next year"
  first:
    date: 2026-06-08
    department: "Archives"
    subject: "Move to the New Vault"
    text: |
      The basement floods. The collection will be relocated by November 30.
  later:
    date: 2026-10-23
    department: "Facilities"
    subject: "Space Moves"
    text: |
      Payroll has settled on the second floor. Humidity in the vault is still too high, so the historical records stay put until February.
  promise: "The collection will be relocated by November 30."
  due: 2026-11-30
  expected: slipped
- id: b054
  note: "Trap: Temporary versus permanent"
  first:
    date: 2026-03-23
    department: "Engineering"
    subject: "Slide on Bluff Drive"
    text: |
      The slope moved two feet in February. A permanent retaining wall will be finished by August 31.
  later:
    date: 2026-09-10
    department: "Finance"
    subject: "Bluff Drive Reimbursement"
    text: |
      The temporary barrier on Bluff Drive was finished in April at a cost of $52,000. The state has repaid three quarters of that.
  promise: "A permanent retaining wall will be finished by August 31."
  due: 2026-08-31
  expected: same_project_silent
- id: b055
  note: "Trap: Other site; not due"
  first:
    date: 2026-09-02
    department: "Facilities"
    subject: "Heat Pumps at the Courthouse"
    text: |
      The furnaces are at the end of their life. Heat pumps will be installed at the courthouse by February 2027.
  later:
    date: 2026-11-23
    department: "Facilities"
    subject: "Heat Pumps at the Nature Center"
    text: |
      The Nature Center's heat pumps were installed this month. Its gas line has been capped.
  promise: "Heat pumps will be installed at the courthouse by February 2027."
  due: 2027-02-28
  expected: open
- id: b056
  note: "Boat launch open"
  first:
    date: 2026-02-10
    department: "Lakes Division"
    subject: "Kayak Launch"
    text: |
      Paddlers now climb over riprap. An accessible launch will be added at Teal Cove this spring.
  later:
    date: 2026-06-11
    department: "Communications"
    subject: "Weekend Guide"
    text: |
      The book sale has been cancelled. Teal Cove's floating dock with rollers and a transfer bench is now open to the public. Expect road closures for the 10K.
  promise: "An accessible launch will be added at Teal Cove this spring."
  due: 2026-06-21
  expected: done
- id: b057
  note: "Nesting birds"
  first:
    date: 2026-02-19
    department: "Engineering"
    subject: "Smokestack Removal"
    text: |
      The mill stack is shedding brick. It is scheduled to come down in June.
  later:
    date: 2026-05-26
    department: "Natural Resources"
    subject: "Falcons at the Mill"
    text: |
      A pair is raising three chicks on the chimney. The wrecking crew has been told to come back in September.
  promise: "It is scheduled to come down in June."
  due: 2026-06-30
  expected: slipped
- id: b058
  note: "Pronoun; after the harvest"
  first:
    date: 2026-03-17
    department: "Irrigation District Liaison"
    subject: "Lining the Mesa Ditch"
    text: |
      A fifth of the flow is lost to seepage. Concrete lining is to be in place by the end of June.
  later:
    date: 2026-05-22
    department: "Irrigation District Liaison"
    subject: "Growers' Meeting"
    text: |
      Orchard owners objected to draining the Mesa Ditch for lining in midseason. It will wait until November, once the fruit is in.
  promise: "Concrete lining is to be in place by the end of June."
  due: 2026-06-30
  expected: slipped
- id: b059
  note: "Trap: Demographic forecast"
  first:
    date: 2026-01-09
    department: "Aging Services"
    subject: "An Older City"
    text: |
      By 2030, one resident in four will be over 65. Most hope to stay in their homes.
  later:
    date: 2026-05-28
    department: "Aging Services"
    subject: "Ride Program"
    text: |
      Volunteers gave 1,300 rides this spring. Medical trips made up most.
  promise: "By 2030, one resident in four will be over 65."
  due: null
  expected: not_a_promise
- id: b060
  note: "Repair instead"
  first:
    date: 2026-05-05
    department: "Fleet Services"
    subject: "Street Sweeper"
    text: |
      Unit 41 is down more than it is up. We will buy a replacement by the end of October.
  later:
    date: 2026-08-14
    department: "Fleet Services"
    subject: "Equipment Plan Revisions"
    text: |
      A rebuilt engine has given Unit 41 years more life. The request for a new sweeper is withdrawn.
  promise: "We will buy a replacement by the end of October."
  due: 2026-10-31
  expected: cancelled
- id: b061
  note: "Trap: Other task"
  first:
    date: 2026-02-04
    department: "Fairgrounds"
    subject: "Livestock Barn Repairs"
    text: |
      The barn failed a safety review. Rewiring will be completed by June 30.
  later:
    date: 2026-07-14
    department: "Fairgrounds"
    subject: "Livestock Barn Repairs"
    text: |
      Painting of the livestock barn was completed June 22. The 4-H clubs chose red.
  promise: "Rewiring will be completed by June 30."
  due: 2026-06-30
  expected: same_project_silent
- id: b062
  note: "Trap: No longer"
  first:
    date: 2026-03-03
    department: "Natural Resources"
    subject: "Weir on Otter Brook"
    text: |
      The weir blocks spawning fish. It will be removed by May 31.
  later:
    date: 2026-06-18
    department: "Natural Resources"
    subject: "Stream Monitoring"
    text: |
      The Otter Brook weir is no longer there. Nothing has stopped the herring since excavators took it out in early May.
  promise: "It will be removed by May 31."
  due: 2026-05-31
  expected: done
- id: b063
  note: "Exact day given"
  first:
    date: 2026-06-12
    department: "Environmental Services"
    subject: "Household Chemical Collection"
    text: |
      Garages are full of old paint. A drop-off event will be held in October.
  later:
    date: 2026-09-04
    department: "Communications"
    subject: "Dates to Share"
    text: |
      Residents can bring paint, solvents and pesticides to the fairgrounds on October 17. Leaf pickup starts in November.
  promise: "A drop-off event will be held in October."
  due: 2026-10-31
  expected: restated
- id: b064
  note: "Shelved"
  first:
    date: 2026-03-25
    department: "Tourism"
    subject: "Downtown Trolley"
    text: |
      Two replica cars are available for lease. Trolley service will begin by December.
  later:
    date: 2026-08-21
    department: "Budget"
    subject: "Balancing Measures"
    text: |
      Twelve vacancies are frozen. The downtown circulator has been shelved. Travel is cut by half.
  promise: "Trolley service will begin by December."
  due: 2026-12-31
  expected: cancelled
- id: b065
  note: "Hearing moved"
  first:
    date: 2026-03-10
    department: "Charter Commission"
    subject: "Ward Boundaries"
    text: |
      Annexation has unbalanced the wards. Draft maps will be released in May.
  later:
    date: 2026-05-14
    department: "City Clerk"
    subject: "Redistricting Timeline"
    text: |
      The demographer needs corrected housing counts. The public will get its first look at proposed lines in late July.
  promise: "Draft maps will be released in May."
  due: 2026-05-31
  expected: slipped
- id: b066
  note: "Trap: Delay elsewhere in the sentence"
  first:
    date: 2026-06-02
    department: "Jail Administration"
    subject: "Video Visits"
    text: |
      Families drive up to two hours. Remote visitation will start by the end of September.
  later:
    date: 2026-10-06
    department: "Jail Administration"
    subject: "Facility Update"
    text: |
      While the kitchen remodel has slipped to winter, relatives have been seeing inmates by video since September 21. Slots fill quickly.
  promise: "Remote visitation will start by the end of September."
  due: 2026-09-30
  expected: done
- id: b067
  note: "Trap: Denied completion"
  first:
    date: 2026-05-27
    department: "Cybersecurity"
    subject: "Offsite Backups"
    text: |
      All copies sit in one building. A second backup site will be established by August 31.
  later:
    date: 2026-09-18
    department: "Internal Audit"
    subject: "Verification of Closed Items"
    text: |
      The tracker lists the second backup site as complete. That is incorrect; no data has ever been copied there.
  promise: "A second backup site will be established by August 31."
  due: 2026-08-31
  expected: not_done
- id: b068
  note: "Debt paid"
  first:
    date: 2026-03-18
    department: "Treasury"
    subject: "Ice Arena Loan"
    text: |
      A balance of $410,000 remains. The City will retire the note by the close of the fiscal year.
  later:
    date: 2026-07-22
    department: "Finance"
    subject: "Debt Position"
    text: |
      We owe nothing more on the arena. The final wire went to the bank June 26.
  promise: "The City will retire the note by the close of the fiscal year."
  due: 2026-06-30
  expected: done
- id: b069
  note: "Two more months"
  first:
    date: 2026-01-15
    department: "Retirement Office"
    subject: "Pension Statements"
    text: |
      We are changing actuaries. Members will get their annual statements by March 31.
  later:
    date: 2026-03-17
    department: "Retirement Office"
    subject: "Data Conversion"
    text: |
      Service dates for 200 people came over wrong. Add two months to the date we gave for the yearly mailing.
  promise: "Members will get their annual statements by March 31."
  due: 2026-03-31
  expected: slipped
- id: b070
  note: "Equipment issued"
  first:
    date: 2026-01-08
    department: "Fire"
    subject: "Second Set of Turnout Gear"
    text: |
      Soiled gear carries carcinogens. Each firefighter will receive a spare set by March 31.
  later:
    date: 2026-04-10
    department: "Labor Relations"
    subject: "Joint Committee Summary"
    text: |
      The union thanked management for the backup coats and pants, which everyone has had since mid-March. Shift bidding remains in dispute.
  promise: "Each firefighter will receive a spare set by March 31."
  due: 2026-03-31
  expected: done
