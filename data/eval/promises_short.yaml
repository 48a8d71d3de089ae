# Invented, model-written pairs of very short memos. The rules were tuned on them. docs/promises.md gives the format.
- id: s001
  first:
    date: 2026-01-12
    subject: Elm Street Paving
    text: Repaving will be finished by March 31.
  later:
    date: 2026-04-06
    subject: Elm Street Paving
    text: Crews wrapped up on March 27.
  promise: Repaving will be finished by March 31.
  due: 2026-03-31
  expected: done
- id: s002
  first:
    date: 2026-03-02
    subject: Cedar Park Fence
    text: The fence will be installed by May 15.
  later:
    date: 2026-06-01
    subject: Cedar Park Fence
    text: The fence is up.
  promise: The fence will be installed by May 15.
  due: 2026-05-15
  expected: done
- id: s003
  first:
    date: 2026-03-02
    subject: Cedar Park Fence
    text: The fence will be installed by May 15.
  later:
    date: 2026-06-01
    subject: Cedar Park Fence
    text: The fence was never installed.
  promise: The fence will be installed by May 15.
  due: 2026-05-15
  expected: not_done
- id: s004
  first:
    date: 2026-03-02
    subject: Dog Run Fencing
    text: Dogs have escaped twice. A taller fence will go in by May 15.
  later:
    date: 2026-06-01
    subject: Parks Notes
    text: The taller dog run fence wasn't installed. Staff is looking into why.
  promise: A taller fence will go in by May 15.
  due: 2026-05-15
  expected: not_done
- id: s005
  first:
    date: 2026-02-09
    subject: Kestrel Library Roof
    text: The roof leaks. The contractor is to replace the roof by June 30, 2026.
  later:
    date: 2026-07-13
    subject: Facilities Update
    text: Kestrel Library has a new roof as of June 22. The City Hall elevator is still out of service.
  promise: The contractor is to replace the roof by June 30, 2026.
  due: 2026-06-30
  expected: done
- id: s006
  first:
    date: 2026-02-09
    subject: Kestrel Library Roof
    text: The roof leaks. The contractor is to replace the roof by June 30, 2026.
  later:
    date: 2026-06-15
    subject: Kestrel Library Roof Update
    text: Materials arrived late. Completion is now expected in September.
  promise: The contractor is to replace the roof by June 30, 2026.
  due: 2026-06-30
  expected: slipped
- id: s007
  first:
    date: 2026-02-09
    subject: Kestrel Library Repairs
    text: The building is 40 years old. Staff will replace the boiler by June 30.
  later:
    date: 2026-07-13
    subject: Kestrel Library Repairs
    text: The front steps were repaired on June 2. Patrons have been patient.
  promise: Staff will replace the boiler by June 30.
  due: 2026-06-30
  expected: same_project_silent
- id: s008
  first:
    date: 2026-04-06
    subject: Marlow Bridge
    text: The new Marlow Bridge will open to traffic in August.
  later:
    date: 2026-09-08
    subject: Marlow Bridge
    text: Council approved a public art budget for the bridge on September 2.
  promise: The new Marlow Bridge will open to traffic in August.
  due: 2026-08-31
  expected: same_project_silent
- id: s009
  first:
    date: 2026-04-06
    subject: Marlow Bridge
    text: Construction of the Marlow Bridge will be complete in August.
  later:
    date: 2026-09-08
    subject: Marlow Bridge
    text: The bridge is about 80 percent complete. Crews are pouring the deck.
  promise: Construction of the Marlow Bridge will be complete in August.
  due: 2026-08-31
  expected: not_done
- id: s010
  first:
    date: 2026-03-09
    subject: Ridge Trail Lights
    text: Lights will be installed on Ridge Trail by the end of July.
  later:
    date: 2026-08-17
    subject: Ridge Trail Lights
    text: The lights have been ordered. No installation date is available.
  promise: Lights will be installed on Ridge Trail by the end of July.
  due: 2026-07-31
  expected: not_done
- id: s011
  first:
    date: 2026-03-09
    subject: Ridge Trail Lights
    text: Staff will install 40 lights on Ridge Trail by the end of July.
  later:
    date: 2026-08-17
    subject: Trail Projects
    text: Only 12 of the 40 Ridge Trail lights have been installed so far.
  promise: Staff will install 40 lights on Ridge Trail by the end of July.
  due: 2026-07-31
  expected: not_done
- id: s012
  first:
    date: 2026-03-09
    subject: Downtown Shuttle
    text: Merchants asked for a shuttle. The City will begin a free downtown shuttle in September.
  later:
    date: 2026-07-20
    subject: Budget Reductions
    text: Revenue is below forecast. The downtown shuttle will not go ahead. Library hours are unchanged.
  promise: The City will begin a free downtown shuttle in September.
  due: 2026-09-30
  expected: cancelled
- id: s013
  first:
    date: 2026-03-09
    subject: Skate Plaza
    text: Parks staff plan to build a skate plaza at Orchard Park by October.
  later:
    date: 2026-07-20
    subject: Orchard Park
    text: Council voted on July 8 to drop the skate plaza from the capital plan.
  promise: Parks staff plan to build a skate plaza at Orchard Park by October.
  due: 2026-10-31
  expected: cancelled
- id: s014
  first:
    date: 2026-03-09
    subject: Skate Plaza
    text: Parks staff plan to build a skate plaza at Orchard Park by October.
  later:
    date: 2026-07-20
    subject: Orchard Park
    text: The summer concert at Orchard Park was cancelled. The skate plaza is still expected in October.
  promise: Parks staff plan to build a skate plaza at Orchard Park by October.
  due: 2026-10-31
  expected: restated
- id: s015
  first:
    date: 2026-03-09
    subject: Orchard Park
    text: New picnic shelters will be built at Orchard Park by June.
  later:
    date: 2026-07-20
    subject: Orchard Park
    text: The summer concert at Orchard Park was cancelled because of smoke.
  promise: New picnic shelters will be built at Orchard Park by June.
  due: 2026-06-30
  expected: same_project_silent
- id: s016
  first:
    date: 2026-03-09
    subject: Orchard Park
    text: New picnic shelters will be built at Orchard Park by June.
  later:
    date: 2026-07-20
    subject: Orchard Park
    text: The tennis courts will be resurfaced in November.
  promise: New picnic shelters will be built at Orchard Park by June.
  due: 2026-06-30
  expected: same_project_silent
- id: s017
  first:
    date: 2026-01-20
    subject: Fleet Replacement
    text: Four electric pickups will be delivered in April.
  later:
    date: 2026-06-08
    subject: Pool Season
    text: Pools opened on May 30. Lifeguard hiring is complete.
  promise: Four electric pickups will be delivered in April.
  due: 2026-04-30
  expected: no_mention
- id: s018
  first:
    date: 2026-01-20
    subject: Alder Street Sidewalks
    text: Sidewalks on Alder Street will be rebuilt by April 30.
  later:
    date: 2026-06-08
    subject: Vine Street Sidewalks
    text: The sidewalks were rebuilt in May. Residents are pleased.
  promise: Sidewalks on Alder Street will be rebuilt by April 30.
  due: 2026-04-30
  expected: no_mention
- id: s019
  first:
    date: 2026-01-20
    subject: Fleet Replacement
    text: Four electric pickups will be delivered in April.
  later:
    date: 2026-06-08
    subject: Sustainability Report
    text: The City took delivery of its four battery-powered trucks on April 21. Building energy use fell 3 percent.
  promise: Four electric pickups will be delivered in April.
  due: 2026-04-30
  expected: done
- id: s020
  first:
    date: 2026-02-02
    subject: Noise Study
    text: Staff will present the results of the noise study to Council on March 11.
  later:
    date: 2026-03-23
    subject: Follow-up from the March 11 Meeting
    text: At the March 11 meeting, Council heard the noise study findings and asked for cost estimates.
  promise: Staff will present the results of the noise study to Council on March 11.
  due: 2026-03-11
  expected: done
- id: s021
  first:
    date: 2026-02-02
    subject: Noise Study
    text: Staff will present the results of the noise study to Council on March 11.
  later:
    date: 2026-03-02
    subject: Agenda Changes
    text: The noise study presentation has been moved to April 22. The sewer item stays on March 11.
  promise: Staff will present the results of the noise study to Council on March 11.
  due: 2026-03-11
  expected: slipped
- id: s022
  first:
    date: 2026-02-02
    subject: Sewer Rate Study
    text: |-
      Next steps:
      - Collect billing data in March
      - Publish the draft rate study by May 31
  later:
    date: 2026-05-11
    subject: Sewer Rate Study
    text: Billing data took longer to collect. The draft study will now be published in August.
  promise: Publish the draft rate study by May 31
  due: 2026-05-31
  expected: slipped
- id: s023
  first:
    date: 2026-02-02
    subject: Sewer Rate Study
    text: |-
      Staff will take the following steps:
      - Collect billing data in March
      - Publish the draft rate study by May 31
  later:
    date: 2026-06-15
    subject: Utility Items
    text: |-
      - Rate study: draft posted online May 28
      - Lift station: bids due July 9
  promise: Publish the draft rate study by May 31
  due: 2026-05-31
  expected: done
- id: s024
  first:
    date: 2026-06-01
    subject: Transit Hub
    text: |-
      Timeline:
      - Groundbreaking: October 15, 2026
      - Opening: Fall 2027
  later:
    date: 2026-11-02
    subject: Transit Hub
    text: The City broke ground on October 14. About 90 people attended.
  promise: 'Groundbreaking: October 15, 2026'
  due: 2026-10-15
  expected: done
- id: s025
  first:
    date: 2026-06-01
    subject: Transit Hub
    text: Construction of the transit hub will begin by October 15.
  later:
    date: 2026-11-02
    subject: Transit Hub
    text: Final design of the transit hub was completed in September.
  promise: Construction of the transit hub will begin by October 15.
  due: 2026-10-15
  expected: same_project_silent
- id: s026
  first:
    date: 2026-06-01
    subject: Fire Station 9
    text: The new station will be finished by October 15.
  later:
    date: 2026-11-02
    subject: Fire Station 9
    text: The furniture contract for Station 9 was awarded to Hale Interiors on October 7.
  promise: The new station will be finished by October 15.
  due: 2026-10-15
  expected: same_project_silent
- id: s027
  first:
    date: 2026-01-12
    subject: Parks Board
    text: Ms. Ortega's term expires on March 31, 2026.
  later:
    date: 2026-05-04
    subject: Snow Removal
    text: Plows covered 900 miles.
  promise: Ms. Ortega's term expires on March 31, 2026.
  due: null
  expected: not_a_promise
- id: s028
  first:
    date: 2026-01-12
    subject: Economic Update
    text: The Bureau of Labor Statistics will publish January figures on March 6.
  later:
    date: 2026-05-04
    subject: Snow Removal
    text: Plows covered 900 miles.
  promise: The Bureau of Labor Statistics will publish January figures on March 6.
  due: null
  expected: not_a_promise
- id: s029
  first:
    date: 2026-01-12
    subject: Economic Update
    text: Norvale Foods plans to lay off 80 workers by the end of March.
  later:
    date: 2026-05-04
    subject: Economic Update
    text: Norvale Foods laid off 80 workers in March.
  promise: Norvale Foods plans to lay off 80 workers by the end of March.
  due: null
  expected: not_a_promise
- id: s030
  first:
    date: 2026-01-12
    subject: Employer Notice
    text: Dunlin Mills has announced that it will close its plant on April 30. About 200 jobs are affected.
  later:
    date: 2026-06-01
    subject: Snow Removal
    text: Plows covered 900 miles.
  promise: Dunlin Mills has announced that it will close its plant on April 30.
  due: null
  expected: not_a_promise
- id: s031
  first:
    date: 2026-01-12
    subject: Pool Options
    text: Option 2 would close the pool by June 1. Staff recommends Option 1.
  later:
    date: 2026-07-06
    subject: Snow Removal
    text: Plows covered 900 miles.
  promise: Option 2 would close the pool by June 1.
  due: null
  expected: not_a_promise
- id: s032
  first:
    date: 2026-01-12
    subject: Pool Options
    text: Staff looked at two options. Under the second option, the pool will close by June 1. Staff does not recommend it.
  later:
    date: 2026-07-06
    subject: Snow Removal
    text: Plows covered 900 miles.
  promise: Under the second option, the pool will close by June 1.
  due: null
  expected: not_a_promise
- id: s033
  first:
    date: 2026-01-12
    subject: Enrollment
    text: Camp enrollment is projected to top 2,000 by July.
  later:
    date: 2026-09-08
    subject: Snow Removal
    text: Plows covered 900 miles.
  promise: Camp enrollment is projected to top 2,000 by July.
  due: null
  expected: not_a_promise
- id: s034
  first:
    date: 2026-01-12
    subject: Elections
    text: The primary election will be held on June 9.
  later:
    date: 2026-09-08
    subject: Snow Removal
    text: Plows covered 900 miles.
  promise: The primary election will be held on June 9.
  due: null
  expected: not_a_promise
- id: s035
  first:
    date: 2026-01-12
    subject: Tax Calendar
    text: Property tax payments are due on March 2.
  later:
    date: 2026-05-04
    subject: Snow Removal
    text: Plows covered 900 miles.
  promise: Property tax payments are due on March 2.
  due: null
  expected: not_a_promise
- id: s036
  first:
    date: 2026-01-12
    subject: Legislature
    text: The state legislature will convene on February 2.
  later:
    date: 2026-05-04
    subject: Snow Removal
    text: Plows covered 900 miles.
  promise: The state legislature will convene on February 2.
  due: null
  expected: not_a_promise
- id: s037
  first:
    date: 2026-01-12
    subject: Staff News
    text: Chief Adair will retire on May 1 after 30 years.
  later:
    date: 2026-06-15
    subject: Snow Removal
    text: Plows covered 900 miles.
  promise: Chief Adair will retire on May 1 after 30 years.
  due: null
  expected: not_a_promise
- id: s038
  first:
    date: 2026-01-12
    subject: Grant Status
    text: The grant period ends on June 30.
  later:
    date: 2026-08-03
    subject: Snow Removal
    text: Plows covered 900 miles.
  promise: The grant period ends on June 30.
  due: null
  expected: not_a_promise
- id: s039
  first:
    date: 2026-01-12
    subject: Weather
    text: Temperatures are expected to stay below freezing through January 20.
  later:
    date: 2026-03-02
    subject: Library Hours
    text: The branch opens on weekdays.
  promise: Temperatures are expected to stay below freezing through January 20.
  due: null
  expected: not_a_promise
- id: s040
  first:
    date: 2026-01-12
    subject: Resident Request
    text: A neighborhood group has asked that the City install speed humps by June. No decision has been made.
  later:
    date: 2026-08-03
    subject: Library Hours
    text: The branch opens on weekdays.
  promise: A neighborhood group has asked that the City install speed humps by June.
  due: null
  expected: not_a_promise
- id: s041
  first:
    date: 2026-01-12
    subject: Records System
    text: The new records system is expected to go live by December 31.
  later:
    date: 2026-05-04
    subject: Snow Removal
    text: Plows covered 900 miles.
  promise: The new records system is expected to go live by December 31.
  due: 2026-12-31
  expected: open
- id: s042
  first:
    date: 2026-05-04
    subject: Wetland Boardwalk
    text: We hope to have the boardwalk open by spring 2027.
  later:
    date: 2026-08-03
    subject: Library Hours
    text: The branch opens on weekdays.
  promise: We hope to have the boardwalk open by spring 2027.
  due: 2027-06-20
  expected: open
- id: s043
  first:
    date: 2026-03-02
    subject: Graffiti at the Underpass
    text: Public Works will paint over the graffiti within 30 days.
  later:
    date: 2026-04-13
    subject: Weekly Report
    text: Crews painted out the underpass graffiti on March 18. They also filled 90 potholes.
  promise: Public Works will paint over the graffiti within 30 days.
  due: 2026-04-01
  expected: done
- id: s044
  first:
    date: 2026-01-12
    subject: Website
    text: Our goal is to launch the redesigned website next month.
  later:
    date: 2026-03-09
    subject: Communications Update
    text: The new site went live on February 17 and has had 40,000 visits.
  promise: Our goal is to launch the redesigned website next month.
  due: 2026-02-28
  expected: done
- id: s045
  first:
    date: 2026-02-16
    subject: Police Staffing
    text: The department aims to fill the remaining five officer vacancies by June 30.
  later:
    date: 2026-07-13
    subject: Police Staffing
    text: All five positions were filled as of June 8.
  promise: The department aims to fill the remaining five officer vacancies by June 30.
  due: 2026-06-30
  expected: done
- id: s046
  first:
    date: 2026-02-16
    subject: Police Staffing
    text: The department aims to fill the remaining five officer vacancies by June 30.
  later:
    date: 2026-07-13
    subject: Police Staffing
    text: Three of the five officer positions remain vacant. Recruiting continues.
  promise: The department aims to fill the remaining five officer vacancies by June 30.
  due: 2026-06-30
  expected: not_done
- id: s047
  first:
    date: 2026-02-16
    subject: Harbor Street Signal
    text: The traffic signal at Harbor Street should be operating by mid-June.
  later:
    date: 2026-06-08
    subject: Public Works Update
    text: Poles for the Harbor Street signal are on back order, pushing activation to late August. Paving is ahead of schedule.
  promise: The traffic signal at Harbor Street should be operating by mid-June.
  due: 2026-06-20
  expected: slipped
- id: s048
  first:
    date: 2026-02-16
    subject: Harbor Street Signal
    text: The traffic signal at Harbor Street should be operating by mid-June.
  later:
    date: 2026-04-13
    subject: Harbor Street Signal
    text: Foundations were poured last week. The signal is on track for mid-June.
  promise: The traffic signal at Harbor Street should be operating by mid-June.
  due: 2026-06-20
  expected: restated
- id: s049
  first:
    date: 2026-02-16
    subject: Sign Code
    text: A draft sign ordinance will come before Council in April.
  later:
    date: 2026-05-04
    subject: Planning Work Program
    text: The sign ordinance, originally due in April, is now scheduled for July 22.
  promise: A draft sign ordinance will come before Council in April.
  due: 2026-04-30
  expected: slipped
- id: s050
  first:
    date: 2026-02-16
    subject: Sign Code Update
    text: A draft sign ordinance will come before Council in April.
  later:
    date: 2026-05-11
    subject: Sign Code Update
    text: Staff met with business owners on March 3. Most concerns were about banners.
  promise: A draft sign ordinance will come before Council in April.
  due: 2026-04-30
  expected: same_project_silent
- id: s051
  first:
    date: 2026-05-04
    subject: Water Main
    text: Crews are scheduled to replace the Finch Avenue water main by the end of September.
  later:
    date: 2026-10-12
    subject: Utilities Quarterly
    text: The Finch Avenue main replacement is complete. The Lark Avenue main will follow in 2027.
  promise: Crews are scheduled to replace the Finch Avenue water main by the end of September.
  due: 2026-09-30
  expected: done
- id: s052
  first:
    date: 2026-05-04
    subject: Water Main
    text: Crews are scheduled to replace the Finch Avenue water main by the end of September.
  later:
    date: 2026-10-12
    subject: Utilities Quarterly
    text: The Lark Avenue main replacement is complete. Work on Finch Avenue has not started.
  promise: Crews are scheduled to replace the Finch Avenue water main by the end of September.
  due: 2026-09-30
  expected: not_done
- id: s053
  first:
    date: 2026-05-04
    subject: Greenway
    text: Phase 2 of the greenway will be paved by September 30.
  later:
    date: 2026-10-12
    subject: Greenway
    text: Phase 1 of the greenway was paved in July.
  promise: Phase 2 of the greenway will be paved by September 30.
  due: 2026-09-30
  expected: same_project_silent
- id: s054
  first:
    date: 2026-05-04
    subject: Parking Kiosks
    text: The vendor has committed to installing ten pay kiosks by August 31.
  later:
    date: 2026-09-14
    subject: Parking Update
    text: The City terminated the kiosk contract, and the kiosks will not be installed. Meter revenue is steady.
  promise: The vendor has committed to installing ten pay kiosks by August 31.
  due: 2026-08-31
  expected: cancelled
- id: s055
  first:
    date: 2026-05-04
    subject: Parking Kiosks
    text: The vendor has committed to installing ten pay kiosks by August 31.
  later:
    date: 2026-09-14
    subject: Parking Update
    text: The kiosks will not be installed until November. Meter revenue is steady.
  promise: The vendor has committed to installing ten pay kiosks by August 31.
  due: 2026-08-31
  expected: slipped
- id: s056
  first:
    date: 2026-01-12
    subject: Shelter Beds
    text: By the end of March, the county will add 40 beds at the Mission Street shelter.
  later:
    date: 2026-04-20
    subject: Homeless Services
    text: Forty additional beds opened at the Mission Street shelter on March 23, and all are in use.
  promise: By the end of March, the county will add 40 beds at the Mission Street shelter.
  due: 2026-03-31
  expected: done
- id: s057
  first:
    date: 2026-04-13
    subject: Audit Response
    text: Management agrees with the finding. Finance will adopt a written travel policy no later than July 31, 2026.
  later:
    date: 2026-08-24
    subject: Audit Follow-up
    text: A travel policy was issued on July 15. The recommendation on petty cash remains open.
  promise: Finance will adopt a written travel policy no later than July 31, 2026.
  due: 2026-07-31
  expected: done
- id: s058
  first:
    date: 2026-04-13
    subject: Audit Response
    text: Management agrees with the finding. Finance will adopt a written travel policy no later than July 31, 2026.
  later:
    date: 2026-08-24
    subject: Tree Planting
    text: Volunteers planted 60 trees in April. Watering will continue through September.
  promise: Finance will adopt a written travel policy no later than July 31, 2026.
  due: 2026-07-31
  expected: no_mention
- id: s059
  first:
    date: 2026-03-16
    subject: Community Meeting
    text: Staff will hold a neighborhood meeting on the Quarry Road rezoning in May.
  later:
    date: 2026-06-08
    subject: Quarry Road Rezoning
    text: About 45 residents attended the May 14 neighborhood meeting. Traffic was the main concern.
  promise: Staff will hold a neighborhood meeting on the Quarry Road rezoning in May.
  due: 2026-05-31
  expected: done
- id: s060
  first:
    date: 2026-02-02
    subject: Request for Proposals
    text: Staff intends to issue an RFP for the golf course restaurant in April.
  later:
    date: 2026-06-08
    subject: Golf Course Restaurant
    text: The request for proposals was released on April 20 and drew four responses.
  promise: Staff intends to issue an RFP for the golf course restaurant in April.
  due: 2026-04-30
  expected: done
- id: s061
  first:
    date: 2026-02-02
    subject: Golf Course
    text: Staff intends to issue an RFP for the golf course restaurant in April.
  later:
    date: 2026-06-08
    subject: Golf Course
    text: Irrigation repairs on the back nine were finished in May. Rounds are up 6 percent.
  promise: Staff intends to issue an RFP for the golf course restaurant in April.
  due: 2026-04-30
  expected: same_project_silent
- id: s062
  first:
    date: 2026-02-02
    subject: Radio Upgrade
    text: New radios will be in every patrol car by June 30.
  later:
    date: 2026-07-20
    subject: Radio Upgrade
    text: Installation of the radios began on July 6 and is ongoing.
  promise: New radios will be in every patrol car by June 30.
  due: 2026-06-30
  expected: not_done
- id: s063
  first:
    date: 2026-03-02
    subject: Splash Pad
    text: The Tern Park splash pad is set to open this summer.
  later:
    date: 2026-08-03
    subject: Tern Park
    text: The splash pad will miss this season. Staff now targets May 2027.
  promise: The Tern Park splash pad is set to open this summer.
  due: 2026-09-22
  expected: slipped
- id: s064
  first:
    date: 2026-03-02
    subject: Housing Plan
    text: The housing plan will be brought to Council for adoption in November.
  later:
    date: 2026-08-03
    subject: Planning Update
    text: Staff still expects to bring the housing plan forward in November. Permit volume is flat.
  promise: The housing plan will be brought to Council for adoption in November.
  due: 2026-11-30
  expected: restated
- id: s065
  first:
    date: 2026-02-18
    subject: Willow Apartments
    text: |-
      Management made these commitments:
      - Inspect all smoke alarms within 30 days
      - Add staff to watch the trash chutes
  later:
    date: 2026-04-13
    subject: Willow Apartments
    text: |-
      Completed items include:
      - Inspection of smoke alarms in every unit
      - Seven-day trash service
  promise: Inspect all smoke alarms within 30 days
  due: 2026-03-20
  expected: done
- id: s066
  first:
    date: 2026-02-18
    subject: Willow Apartments
    text: Management will add staff to watch the trash chutes within 30 days.
  later:
    date: 2026-04-13
    subject: Willow Apartments
    text: Trash service was restored to seven days a week. The lobby was painted.
  promise: Management will add staff to watch the trash chutes within 30 days.
  due: 2026-03-20
  expected: same_project_silent
- id: s067
  first:
    date: 2026-01-26
    subject: Crosswalk
    text: A child was hit here in 2025. The state transportation department has agreed to install a flashing beacon at Pine
      and 3rd by June 30.
  later:
    date: 2026-07-06
    subject: Traffic Safety
    text: The flashing beacon at Pine and 3rd has been operating since June 18.
  promise: The state transportation department has agreed to install a flashing beacon at Pine and 3rd by June 30.
  due: 2026-06-30
  expected: done
- id: s068
  first:
    date: 2026-01-26
    subject: Crosswalk
    text: A child was hit here in 2025. The state transportation department has agreed to install a flashing beacon at Pine
      and 3rd by June 30.
  later:
    date: 2026-07-06
    subject: Traffic Safety
    text: The state has decided not to install the beacon at Pine and 3rd.
  promise: The state transportation department has agreed to install a flashing beacon at Pine and 3rd by June 30.
  due: 2026-06-30
  expected: cancelled
- id: s069
  first:
    date: 2026-01-26
    subject: Crosswalk
    text: A flashing beacon is to be installed at Pine and 3rd by June 30.
  later:
    date: 2026-07-06
    subject: Traffic Safety
    text: Residents were told that the beacon at Pine and 3rd would be installed by June. It still has not been.
  promise: A flashing beacon is to be installed at Pine and 3rd by June 30.
  due: 2026-06-30
  expected: not_done
- id: s070
  first:
    date: 2026-06-01
    subject: Cemetery Records
    text: Digitizing of the burial records is on track to finish by year's end.
  later:
    date: 2026-12-14
    subject: Clerk's Report
    text: All 18,000 burial records have now been scanned and are searchable online.
  promise: Digitizing of the burial records is on track to finish by year's end.
  due: 2026-12-31
  expected: done
- id: s071
  first:
    date: 2026-02-09
    subject: Ward 2 Cleanup
    text: A neighborhood cleanup will be held in Ward 2 in May.
  later:
    date: 2026-06-15
    subject: Ward 5 Cleanup
    text: The Ward 5 neighborhood cleanup was held on May 16. Volunteers filled nine dumpsters.
  promise: A neighborhood cleanup will be held in Ward 2 in May.
  due: 2026-05-31
  expected: no_mention
- id: s072
  first:
    date: 2026-01-12
    subject: Permit Software
    text: Staff anticipates that the permit software will be ready for testing by the end of the first quarter.
  later:
    date: 2026-04-06
    subject: Permit Software
    text: The vendor needs more time. Testing has been delayed.
  promise: Staff anticipates that the permit software will be ready for testing by the end of the first quarter.
  due: 2026-03-31
  expected: slipped
- id: s073
  first:
    date: 2026-05-11
    subject: Senior Center Kitchen
    text: Renovation of the kitchen begins in August.
  later:
    date: 2026-09-14
    subject: Senior Center Kitchen
    text: Demolition started August 10. The work should be done by January.
  promise: Renovation of the kitchen begins in August.
  due: 2026-08-31
  expected: done
- id: s074
  first:
    date: 2026-05-11
    subject: Senior Center Kitchen
    text: Renovation of the kitchen begins in August.
  later:
    date: 2026-06-15
    subject: Senior Center Kitchen
    text: Work will start in August and be finished in January.
  promise: Renovation of the kitchen begins in August.
  due: 2026-08-31
  expected: restated
- id: s075
  first:
    date: 2026-02-09
    subject: Juniper Park
    text: New lights will be installed on the ballfield by June 30.
  later:
    date: 2026-07-13
    subject: Juniper Park
    text: New lights were installed in the parking lot on June 12.
  promise: New lights will be installed on the ballfield by June 30.
  due: 2026-06-30
  expected: same_project_silent
- id: s076
  first:
    date: 2026-02-09
    subject: Water Plant Upgrades
    text: The plant dates from 1970. The backup generator will be replaced by June 30.
  later:
    date: 2026-07-13
    subject: Capital Projects Report
    text: The water plant's filters were replaced in May. The library roof is finished.
  promise: The backup generator will be replaced by June 30.
  due: 2026-06-30
  expected: same_project_silent
- id: s077
  first:
    date: 2026-02-09
    subject: Downtown Parking
    text: Staff will post new wayfinding signs at the garages by the end of May.
  later:
    date: 2026-06-15
    subject: Downtown Parking
    text: Garage rates increased on June 1. The new pay stations were installed in April.
  promise: Staff will post new wayfinding signs at the garages by the end of May.
  due: 2026-05-31
  expected: same_project_silent
- id: s078
  first:
    date: 2026-04-06
    subject: Animal Shelter Expansion
    text: We will hire a second veterinarian by September 30.
  later:
    date: 2026-10-12
    subject: Animal Shelter Expansion
    text: The new kennel wing opened on September 19. Two kennel attendants were hired.
  promise: We will hire a second veterinarian by September 30.
  due: 2026-09-30
  expected: same_project_silent
- id: s079
  first:
    date: 2026-04-06
    subject: Harbor Marina
    text: Dredging of the marina channel will be finished in July.
  later:
    date: 2026-08-17
    subject: Summer Roundup
    text: The marina's fuel dock reopened on July 4. Camps are full.
  promise: Dredging of the marina channel will be finished in July.
  due: 2026-07-31
  expected: same_project_silent
- id: s080
  first:
    date: 2026-04-06
    subject: Bike Plan
    text: Staff will publish an online bike map by July 31.
  later:
    date: 2026-08-17
    subject: Bike Plan Update
    text: Bike lanes were striped on Cole Street in July. Bike counts rose 12 percent.
  promise: Staff will publish an online bike map by July 31.
  due: 2026-07-31
  expected: same_project_silent
- id: s081
  first:
    date: 2026-04-06
    subject: Police Body Cameras
    text: The department will publish a camera use policy by July 31.
  later:
    date: 2026-08-17
    subject: Public Safety Update
    text: All patrol officers received body cameras in June. Burglaries are down.
  promise: The department will publish a camera use policy by July 31.
  due: 2026-07-31
  expected: same_project_silent
- id: s082
  first:
    date: 2026-04-06
    subject: Riverside Pool
    text: The pool's locker rooms will be retiled by August 31.
  later:
    date: 2026-09-14
    subject: Riverside Pool
    text: Replacement of the pool heater has been postponed to November.
  promise: The pool's locker rooms will be retiled by August 31.
  due: 2026-08-31
  expected: same_project_silent
- id: s083
  first:
    date: 2026-04-06
    subject: Riverside Pool
    text: The pool's locker rooms will be retiled by August 31.
  later:
    date: 2026-09-14
    subject: Parks Update
    text: The water slide planned for Riverside Pool has been cancelled.
  promise: The pool's locker rooms will be retiled by August 31.
  due: 2026-08-31
  expected: same_project_silent
- id: s084
  first:
    date: 2026-01-12
    subject: Sewer Master Plan
    text: The consultant will deliver a rate analysis in April.
  later:
    date: 2026-05-18
    subject: Sewer Master Plan
    text: The consultant delivered the flow monitoring report on April 9.
  promise: The consultant will deliver a rate analysis in April.
  due: 2026-04-30
  expected: same_project_silent
- id: s085
  first:
    date: 2026-01-12
    subject: Oak Street Bridge
    text: The Oak Street bridge will be repainted by April 30.
  later:
    date: 2026-05-18
    subject: Oak Street Bridge
    text: The bridge was closed for two days in March after a truck struck a railing.
  promise: The Oak Street bridge will be repainted by April 30.
  due: 2026-04-30
  expected: same_project_silent
- id: s086
  first:
    date: 2026-01-12
    subject: Wildfire Preparedness
    text: Crews will clear brush along Ridge Road by April 30.
  later:
    date: 2026-05-18
    subject: Wildfire Preparedness
    text: Two new brush trucks were delivered on April 20.
  promise: Crews will clear brush along Ridge Road by April 30.
  due: 2026-04-30
  expected: same_project_silent
- id: s087
  first:
    date: 2026-01-12
    subject: Library Wi-Fi
    text: Wireless access points will be upgraded at every branch by April 30.
  later:
    date: 2026-06-08
    subject: Street Sweeping
    text: Sweepers covered 4,000 curb miles this spring. A new sweeper arrived in April.
  promise: Wireless access points will be upgraded at every branch by April 30.
  due: 2026-04-30
  expected: no_mention
- id: s088
  first:
    date: 2026-01-12
    subject: Employee Survey
    text: Human Resources will survey all employees in April.
  later:
    date: 2026-06-08
    subject: Parks Survey
    text: A survey of park users was completed in April and drew 900 responses.
  promise: Human Resources will survey all employees in April.
  due: 2026-04-30
  expected: no_mention
- id: s089
  first:
    date: 2026-01-12
    subject: Fire Engine Purchase
    text: The new fire engine is expected to arrive in May.
  later:
    date: 2026-07-06
    subject: Police Fleet
    text: Six new patrol cars arrived in May. They replace cars with over 100,000 miles.
  promise: The new fire engine is expected to arrive in May.
  due: 2026-05-31
  expected: no_mention
- id: s090
  first:
    date: 2026-01-12
    subject: Annual Report
    text: The Clerk will publish the annual report by May 31.
  later:
    date: 2026-07-06
    subject: Mosquito Control
    text: Spraying began June 2. Residents can sign up for alerts.
  promise: The Clerk will publish the annual report by May 31.
  due: 2026-05-31
  expected: no_mention
- id: s091
  first:
    date: 2026-01-12
    subject: Fire Engine Purchase
    text: The new fire engine is expected to arrive in May.
  later:
    date: 2026-07-06
    subject: Fire Department Update
    text: Engine 7 was delivered on May 19 and entered service a week later. Call volume is flat.
  promise: The new fire engine is expected to arrive in May.
  due: 2026-05-31
  expected: done
- id: s092
  first:
    date: 2026-01-12
    subject: Library Wi-Fi
    text: Wireless access points will be upgraded at every branch by April 30.
  later:
    date: 2026-06-08
    subject: Technology Update
    text: The library wireless upgrade is complete. Email migration is next.
  promise: Wireless access points will be upgraded at every branch by April 30.
  due: 2026-04-30
  expected: done
- id: s093
  first:
    date: 2026-02-09
    subject: Juniper Park
    text: New lights will be installed on the ballfield by June 30.
  later:
    date: 2026-07-13
    subject: Juniper Park
    text: The ballfield lighting was switched on for the first night game on June 20.
  promise: New lights will be installed on the ballfield by June 30.
  due: 2026-06-30
  expected: done
- id: s094
  first:
    date: 2026-04-06
    subject: Animal Shelter Expansion
    text: We will hire a second veterinarian by September 30.
  later:
    date: 2026-10-12
    subject: Animal Shelter Expansion
    text: Dr. Amy Cole joined the shelter as its second veterinarian on September 14.
  promise: We will hire a second veterinarian by September 30.
  due: 2026-09-30
  expected: done
- id: s095
  first:
    date: 2026-04-06
    subject: Harbor Marina
    text: Dredging of the marina channel will be finished in July.
  later:
    date: 2026-08-17
    subject: Harbor Marina
    text: The contractor finished deepening the channel on July 24 and has left the site.
  promise: Dredging of the marina channel will be finished in July.
  due: 2026-07-31
  expected: done
- id: s096
  first:
    date: 2026-04-06
    subject: Bike Plan
    text: Staff will publish an online bike map by July 31.
  later:
    date: 2026-08-17
    subject: Bike Plan Update
    text: An interactive map of bike routes is now available on the City's website.
  promise: Staff will publish an online bike map by July 31.
  due: 2026-07-31
  expected: done
- id: s097
  first:
    date: 2026-01-12
    subject: Wildfire Preparedness
    text: Crews will clear brush along Ridge Road by April 30.
  later:
    date: 2026-05-18
    subject: Wildfire Preparedness
    text: Vegetation removal along Ridge Road wrapped up in mid-April.
  promise: Crews will clear brush along Ridge Road by April 30.
  due: 2026-04-30
  expected: done
- id: s098
  first:
    date: 2026-01-12
    subject: Oak Street Bridge
    text: The Oak Street bridge will be repainted by April 30.
  later:
    date: 2026-05-18
    subject: Oak Street Bridge
    text: Painters applied the final coat on April 22.
  promise: The Oak Street bridge will be repainted by April 30.
  due: 2026-04-30
  expected: done
- id: s099
  first:
    date: 2026-01-12
    subject: Sewer Master Plan
    text: The consultant will deliver a rate analysis in April.
  later:
    date: 2026-04-20
    subject: Sewer Master Plan
    text: The consultant has asked for more time, and the rate analysis is now due June 15.
  promise: The consultant will deliver a rate analysis in April.
  due: 2026-04-30
  expected: slipped
- id: s100
  first:
    date: 2026-04-06
    subject: Riverside Pool
    text: The pool's locker rooms will be retiled by August 31.
  later:
    date: 2026-08-10
    subject: Riverside Pool
    text: Because tile is on back order, the locker room work won't be finished until October.
  promise: The pool's locker rooms will be retiled by August 31.
  due: 2026-08-31
  expected: slipped
- id: s101
  first:
    date: 2026-01-12
    subject: Fire Engine Purchase
    text: The new fire engine is expected to arrive in May.
  later:
    date: 2026-05-04
    subject: Fleet Update
    text: The manufacturer has revised the delivery date for the engine to December.
  promise: The new fire engine is expected to arrive in May.
  due: 2026-05-31
  expected: slipped
- id: s102
  first:
    date: 2026-04-06
    subject: Bike Plan
    text: Staff will publish an online bike map by July 31.
  later:
    date: 2026-08-17
    subject: Bike Plan Update
    text: Staff has dropped the idea of an online map, since the county now offers one.
  promise: Staff will publish an online bike map by July 31.
  due: 2026-07-31
  expected: cancelled
- id: s103
  first:
    date: 2026-04-06
    subject: Animal Shelter Expansion
    text: We will hire a second veterinarian by September 30.
  later:
    date: 2026-08-10
    subject: Midyear Budget
    text: The second veterinarian position was eliminated from the budget.
  promise: We will hire a second veterinarian by September 30.
  due: 2026-09-30
  expected: cancelled
- id: s104
  first:
    date: 2026-04-06
    subject: Harbor Marina
    text: Dredging of the marina channel will be finished in July.
  later:
    date: 2026-08-17
    subject: Harbor Marina
    text: The dredge arrived on July 20, but no material has been removed from the channel.
  promise: Dredging of the marina channel will be finished in July.
  due: 2026-07-31
  expected: not_done
- id: s105
  first:
    date: 2026-02-09
    subject: Juniper Park
    text: New lights will be installed on the ballfield by June 30.
  later:
    date: 2026-07-13
    subject: Juniper Park
    text: The ballfield lights were supposed to be installed in June. They are still in storage.
  promise: New lights will be installed on the ballfield by June 30.
  due: 2026-06-30
  expected: not_done
- id: s106
  first:
    date: 2026-02-09
    subject: Juniper Park
    text: New lights will be installed on the ballfield by June 30.
  later:
    date: 2026-07-13
    subject: Juniper Park
    text: The ballfield lights were delivered on June 25 and await an electrician.
  promise: New lights will be installed on the ballfield by June 30.
  due: 2026-06-30
  expected: not_done
- id: s107
  first:
    date: 2026-01-12
    subject: Library Wi-Fi
    text: Wireless access points will be upgraded at every branch by April 30.
  later:
    date: 2026-06-08
    subject: Library Wi-Fi
    text: Access points have been upgraded at two of the six branches.
  promise: Wireless access points will be upgraded at every branch by April 30.
  due: 2026-04-30
  expected: not_done
- id: s108
  first:
    date: 2026-01-12
    subject: Oak Street Bridge
    text: The Oak Street bridge will be repainted by April 30.
  later:
    date: 2026-05-18
    subject: Oak Street Bridge
    text: The April 30 date passed without the bridge being repainted.
  promise: The Oak Street bridge will be repainted by April 30.
  due: 2026-04-30
  expected: not_done
- id: s109
  first:
    date: 2026-04-06
    subject: Animal Shelter Expansion
    text: We will hire a second veterinarian by September 30.
  later:
    date: 2026-07-13
    subject: Animal Shelter Expansion
    text: Interviews for the veterinarian job are under way, and staff still expects to fill it by the end of September.
  promise: We will hire a second veterinarian by September 30.
  due: 2026-09-30
  expected: restated
- id: s110
  first:
    date: 2026-04-06
    subject: Riverside Pool
    text: The pool's locker rooms will be retiled by August 31.
  later:
    date: 2026-06-15
    subject: Riverside Pool
    text: The locker room retiling has not been delayed and will be done in August.
  promise: The pool's locker rooms will be retiled by August 31.
  due: 2026-08-31
  expected: restated
