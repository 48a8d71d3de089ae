# Model-written and model-labelled, by a writer who saw neither the code nor any other set.
# Do not change the code to pass one of these: see sets.yaml.
- id: u001
  note: "Wholly unrelated later memo"
  first:
    date: 2026-01-05
    department: "Human Resources"
    subject: "Employee Handbook"
    text: >-
      The handbook was last revised in 2018. It does not address remote work. A revised edition
      will go to all employees by the end of the third fiscal quarter. Legal review is being
      handled in house.
  later:
    date: 2026-05-11
    department: "Animal Services"
    subject: "Rabies Clinic Results"
    text: >-
      The May 2 clinic vaccinated 286 pets. Volunteers also placed 94 microchips. Fees covered
      all but $300 of the cost.
  promise: "A revised edition will go to all employees by the end of the third fiscal quarter."
  due: 2026-03-31
  expected: no_mention
- id: u002
  note: "Study dropped in soft language"
  first:
    date: 2026-01-05
    department: "Solid Waste"
    subject: "Collection Frequency"
    text: >-
      Recycling carts are on average only 40 percent full. Weekly pickup requires four trucks.
      Staff will complete a study of every-other-week collection by June 30. No service change
      is proposed now.
  later:
    date: 2026-04-20
    department: "Solid Waste"
    subject: "Retreat Direction"
    text: >-
      Members made clear at the retreat that weekly recycling is here to stay. Staff has
      accordingly closed the file on the biweekly analysis and will not be producing it. Cart
      orders continue as usual.
  promise: "Staff will complete a study of every-other-week collection by June 30."
  due: 2026-06-30
  expected: cancelled
- id: u003
  note: "Same dollar figure and date by coincidence"
  first:
    date: 2026-08-24
    department: "Library"
    subject: "Public Computers"
    text: >-
      The main library's 30 public computers are eight years old. They supported 26,000 sessions
      last year. We aim to replace all of them by December 31. The budget is $45,000.
  later:
    date: 2027-01-25
    department: "Police"
    subject: "Patrol Laptops"
    text: >-
      All 30 patrol car computers were replaced by December 31. The $45,000 cost came from
      forfeiture funds. The old drives were destroyed.
  promise: "We aim to replace all of them by December 31."
  due: 2026-12-31
  expected: no_mention
- id: u004
  note: "New date given without any word for delay"
  first:
    date: 2026-01-12
    department: "Parks and Recreation"
    subject: "Bellwether Pool Resurfacing"
    text: >-
      The pool shell is losing about 4,000 gallons a day. Council awarded a $390,000 repair
      contract in December. The pool will reopen by Memorial Day. Attendance last season was
      21,000.
  later:
    date: 2026-05-04
    department: "Parks and Recreation"
    subject: "Summer Camp Logistics"
    text: >-
      Camp enrollment is full at 240 children. Campers will ride to the County aquatic center
      until July 11, when Bellwether takes its first swimmers of the year. Buses will cost
      $6,200.
  promise: "The pool will reopen by Memorial Day."
  due: 2026-05-25
  expected: slipped
- id: u005
  note: "Training completion told in numbers"
  first:
    date: 2026-02-17
    department: "Police"
    subject: "Response to Mental Health Calls"
    text: >-
      Officers handled 884 behavioral health calls last year. Only 41 of 96 patrol officers hold
      crisis intervention certification. Every remaining patrol officer will be put through the
      40-hour course by August 31. A state grant covers tuition.
  later:
    date: 2026-09-08
    department: "Human Resources"
    subject: "Workforce Development Summary"
    text: >-
      City employees logged 9,300 classroom hours this summer. With the August 21 graduation,
      all 96 patrol officers now carry the CIT credential. Eleven sanitation employees earned
      commercial licenses.
  promise: "Every remaining patrol officer will be put through the 40-hour course by August 31."
  due: 2026-08-31
  expected: done
- id: u006
  note: "Sixty-day promise moved to a season"
  first:
    date: 2026-04-01
    department: "Municipal Court"
    subject: "Missed Court Dates"
    text: >-
      Nearly one defendant in five fails to appear. Similar courts have cut that rate with
      reminders. Within the next 60 days the Court will begin sending text reminders. Messages
      cost about two cents each.
  later:
    date: 2026-06-08
    department: "Municipal Court"
    subject: "Case System Upgrade"
    text: >-
      The case system upgrade has proved more involved than the vendor represented. Cell phone
      notices to defendants depend on it and are now looking like late fall. The docket stands
      at 2,260 cases.
  promise: "Within the next 60 days the Court will begin sending text reminders."
  due: 2026-05-31
  expected: slipped
- id: u007
  note: "Same firm, another job"
  first:
    date: 2026-03-16
    department: "Facilities"
    subject: "City Hall Chiller"
    text: >-
      The City Hall chiller failed three times last summer. Parts are no longer made. Coolbrook
      Mechanical will replace the unit by July 31. The price is $228,000.
  later:
    date: 2026-09-08
    department: "Airport"
    subject: "Terminal Air Conditioning"
    text: >-
      Coolbrook Mechanical replaced two rooftop units at the airport terminal in July. The job
      cost $46,000 from airport funds. Lobby temperatures have since held at 73 degrees.
  promise: "Coolbrook Mechanical will replace the unit by July 31."
  due: 2026-07-31
  expected: no_mention
- id: u008
  note: "Benefit withdrawn after the due date"
  first:
    date: 2026-07-13
    department: "Human Resources"
    subject: "Employee Health Clinic"
    text: >-
      Medical claims rose 13 percent last year. Much of the increase came from urgent care
      visits. The City will open an on-site employee clinic by January 1. The annex has suitable
      space.
  later:
    date: 2027-02-08
    department: "Risk Management"
    subject: "Health Fund Position"
    text: >-
      The fund ended December with $2.1 million. Management has decided against having our own
      medical office in the annex after all, since telehealth met the need. Stop-loss premiums
      rose four percent.
  promise: "The City will open an on-site employee clinic by January 1."
  due: 2027-01-01
  expected: cancelled
- id: u009
  note: "State law effective date"
  first:
    date: 2026-05-26
    department: "City Attorney"
    subject: "Legislative Session Summary"
    text: >-
      The legislature adjourned on May 14. Few enactments affect cities. The statutory threshold
      for sealed bids will rise to $100,000 on January 1, 2027. Cities remain free to keep a
      lower figure.
  later:
    date: 2027-01-19
    department: "Purchasing"
    subject: "Bid Thresholds"
    text: >-
      The higher state threshold took effect on January 1. The City's own limit remains $50,000.
      Eleven purchases last year fell between the two amounts.
  promise: "The statutory threshold for sealed bids will rise to $100,000 on January 1, 2027."
  due: null
  expected: not_a_promise
- id: u010
  note: "Same event, different preparation"
  first:
    date: 2025-12-08
    department: "Cultural Affairs"
    subject: "Sesquicentennial Planning"
    text: >-
      The City marks its 150th year in 2026. Council set aside $75,000 for the observance. We
      will select an artist for the depot mural by the last day of February. Nineteen portfolios
      are on file.
  later:
    date: 2026-03-30
    department: "Cultural Affairs"
    subject: "Sesquicentennial Update"
    text: >-
      The parade route has been approved by Police and Fire. Thirty-two units have registered,
      including three school bands. Sponsorships have reached $21,000.
  promise: "We will select an artist for the depot mural by the last day of February."
  due: 2026-02-28
  expected: same_project_silent
- id: u011
  note: "Deadline for the public"
  first:
    date: 2026-01-12
    department: "City Clerk"
    subject: "Board Vacancies"
    text: >-
      Seven seats are open on four advisory boards. Applicants must live within the city limits.
      Residents who wish to serve have until March 6 to apply. Forms are available at City Hall.
  later:
    date: 2026-03-23
    department: "City Clerk"
    subject: "Applications Received"
    text: >-
      Nineteen residents applied for board seats. The Tree Board drew the most interest. Their
      forms are attached.
  promise: "Residents who wish to serve have until March 6 to apply."
  due: null
  expected: not_a_promise
- id: u012
  note: "Look-alike project is delayed"
  first:
    date: 2026-04-27
    department: "Parks and Recreation"
    subject: "Tennis Courts at Laurel Hill"
    text: >-
      The four Laurel Hill courts have cracks up to an inch wide. League play has moved
      elsewhere. We will resurface them by September 30. The budget is $96,000.
  later:
    date: 2026-10-26
    department: "Parks and Recreation"
    subject: "Basketball Courts at Eastover"
    text: >-
      Resurfacing of the Eastover Center basketball courts is delayed until March. The private
      foundation paying for it has changed its award cycle. The courts remain open for play.
  promise: "We will resurface them by September 30."
  due: 2026-09-30
  expected: no_mention
- id: u013
  note: "Same deadline in other words"
  first:
    date: 2026-03-23
    department: "Water Resources"
    subject: "Hickory Knob Tank"
    text: >-
      Pressure in the north zone drops below 35 psi on summer mornings. A 750,000-gallon tank is
      under contract. We will place the tank in service by December 31, 2026. The cost is $3.9
      million.
  later:
    date: 2026-08-24
    department: "Fire"
    subject: "Insurance Rating Review"
    text: >-
      The rating bureau noted weak hydrant flows in the north zone. Water Resources confirms
      that the elevated storage at Hickory Knob will be feeding the system by year's end. Our
      present rating is Class 3.
  promise: "We will place the tank in service by December 31, 2026."
  due: 2026-12-31
  expected: restated
- id: u014
  note: "Report deferred with polite wording"
  first:
    date: 2026-01-26
    department: "Planning"
    subject: "Downtown Parking Study"
    text: >-
      Merchants report that customers cannot find spaces at midday. Downtown has 1,140 public
      stalls. Staff will return with recommendations at a Council meeting in April. The study
      budget is $45,000.
  later:
    date: 2026-04-13
    department: "City Manager's Office"
    subject: "Upcoming Agendas"
    text: >-
      Budget sessions will take up most of the next six weeks. The consultant wants summer
      counts, so members should look for the downtown parking item in September instead of this
      month. The April 27 meeting begins at 5 p.m.
  promise: "Staff will return with recommendations at a Council meeting in April."
  due: 2026-04-30
  expected: slipped
- id: u015
  note: "Same system, different module"
  first:
    date: 2025-11-17
    department: "Finance"
    subject: "Enterprise System Replacement"
    text: >-
      The City's accounting software is 21 years old. Its replacement is being introduced in
      stages. Vendor records will be cleaned of duplicates by March 31. The file now has 11,400
      entries.
  later:
    date: 2026-05-04
    department: "Information Technology"
    subject: "Enterprise System Replacement Status"
    text: >-
      The budgeting module went live on April 20. Forty-five employees completed training. The
      help desk has closed 58 of 63 related tickets.
  promise: "Vendor records will be cleaned of duplicates by March 31."
  due: 2026-03-31
  expected: same_project_silent
- id: u016
  note: "Different grant application"
  first:
    date: 2026-02-02
    department: "Fire"
    subject: "Breathing Apparatus"
    text: >-
      Our 64 air packs reach the end of their service life next year. Replacements cost
      $520,000. The department will apply for a federal equipment grant by April 15. The local
      match is ten percent.
  later:
    date: 2026-05-18
    department: "Police"
    subject: "Federal Grant Submitted"
    text: >-
      The department applied for a federal equipment grant on April 10. The request is for 45
      ballistic vests. Our match would be $19,000.
  promise: "The department will apply for a federal equipment grant by April 15."
  due: 2026-04-15
  expected: no_mention
- id: u017
  note: "Railroad delay with no replacement date"
  first:
    date: 2026-03-09
    department: "Engineering"
    subject: "Tannery Street Crossing"
    text: >-
      The timber crossing at Tannery Street has produced 19 damage claims. The surface belongs
      to the railroad. Okatawba and Gulf Railway says it will rebuild the crossing by the end of
      August. The City's role is limited to detour signs.
  later:
    date: 2026-08-17
    department: "Risk Management"
    subject: "Vehicle Damage Claims"
    text: >-
      Claims rose to 31 for the year to date. The railway has diverted its track gang to storm
      repairs, and the Tannery Street job is running behind as a result. We continue to refer
      motorists to its claims office.
  promise: "Okatawba and Gulf Railway says it will rebuild the crossing by the end of August."
  due: 2026-08-31
  expected: slipped
- id: u018
  note: "Refund reported in accounting language"
  first:
    date: 2026-01-05
    department: "Utility Billing"
    subject: "Irrigation Meter Overcharges"
    text: >-
      A rate table error applied sewer charges to 382 irrigation accounts. The overbilling
      totals $57,940. Affected customers will be made whole by the end of next month. The table
      was corrected on December 29.
  later:
    date: 2026-03-16
    department: "Internal Audit"
    subject: "Quarterly Testing Results"
    text: >-
      We examined purchasing cards and billing adjustments. Credits of $57,940 posted to 382
      irrigation accounts on February 17, and we traced each to the ledger without exception.
      Six card purchases lacked receipts.
  promise: "Affected customers will be made whole by the end of next month."
  due: 2026-02-28
  expected: done
- id: u019
  note: "Completion told as a physical result, under a new subject"
  first:
    date: 2026-01-12
    department: "Public Works"
    subject: "Sorrel Branch Culvert Failure"
    text: >-
      The December storms collapsed the 48-inch metal pipe beneath Gristmill Road. About 1,900
      vehicles a day are now using a three-mile detour. Public Works will replace the failed
      culvert by the end of March. The estimated cost of $214,000 is available in the emergency
      reserve.
  later:
    date: 2026-04-06
    department: "Transit"
    subject: "Route 4 Service Notice"
    text: >-
      Route 4 returned to its normal alignment on March 25. Gristmill Road now crosses Sorrel
      Branch on a new concrete box, set the week before where the old pipe gave way. The winter
      detour added roughly $8,300 in fuel and overtime.
  promise: "Public Works will replace the failed culvert by the end of March."
  due: 2026-03-31
  expected: done
- id: u020
  note: "Look-alike work on a different tank"
  first:
    date: 2026-01-26
    department: "Water Resources"
    subject: "Repainting the Southside Tank"
    text: >-
      The Southside tank's coating is 18 years old. Rust is visible on the legs and bowl. The
      tank will be repainted by May 31. The estimate is $310,000.
  later:
    date: 2026-06-22
    department: "Water Resources"
    subject: "Airport Road Tank Repainting"
    text: >-
      Repainting of the Airport Road tank was completed on May 29. The work was done under a
      separate agreement with the industrial authority. Its final cost was $275,000.
  promise: "The tank will be repainted by May 31."
  due: 2026-05-31
  expected: no_mention
- id: u021
  note: "Same contractor completed a different task"
  first:
    date: 2026-02-02
    department: "Wastewater"
    subject: "Clearwater Bend Plant Upgrade"
    text: >-
      The upgrade raises capacity to nine million gallons a day. Chlorine gas is being phased
      out. Ironvale Constructors will install the ultraviolet disinfection system by May 31. The
      contract totals $18 million.
  later:
    date: 2026-07-06
    department: "Wastewater"
    subject: "Clearwater Bend Progress"
    text: >-
      Ironvale Constructors installed the new influent screens on May 28. They are removing
      about two tons of debris a week. Council members may arrange tours through the plant
      office.
  promise: "Ironvale Constructors will install the ultraviolet disinfection system by May 31."
  due: 2026-05-31
  expected: same_project_silent
- id: u022
  note: "Residents' request"
  first:
    date: 2026-02-23
    department: "Neighborhood Services"
    subject: "Petition from Mimosa Terrace"
    text: >-
      The Clerk received a petition with 76 signatures. It concerns darkness along the alley
      behind Mimosa Terrace. The petitioners want the City to install six lights by August 1.
      Staff has taken no position on the request.
  later:
    date: 2026-09-08
    department: "Electric Utility"
    subject: "Summer Peak Demand"
    text: >-
      System demand peaked at 148 megawatts on August 11. That was two percent below the record.
      No load was shed.
  promise: "The petitioners want the City to install six lights by August 1."
  due: null
  expected: not_a_promise
- id: u023
  note: "Engineering prediction of capacity"
  first:
    date: 2026-03-02
    department: "Solid Waste"
    subject: "Debris Landfill Capacity"
    text: >-
      The debris landfill took in 19,000 tons last year. Storm waste made up a quarter of that.
      At the present rate, the active cell will be full by December 2027. The estimate comes
      from a January aerial survey.
  later:
    date: 2026-09-14
    department: "Solid Waste"
    subject: "Summer Tonnage"
    text: >-
      Debris tonnage fell nine percent over the summer. Roofing waste declined the most. Gate
      revenue was $142,000.
  promise: "At the present rate, the active cell will be full by December 2027."
  due: null
  expected: not_a_promise
- id: u024
  note: "Population forecast"
  first:
    date: 2026-02-09
    department: "Planning"
    subject: "Growth Estimates"
    text: >-
      The City added 1,150 residents last year. Most settled north of the bypass. The population
      will pass 60,000 by July 2029, according to state projections. This memo is for
      information only.
  later:
    date: 2026-08-17
    department: "Planning"
    subject: "Permit Activity"
    text: >-
      The City issued 214 home permits in the first half of the year. That is slightly behind
      last year's pace. Average construction value was $287,000.
  promise: "The population will pass 60,000 by July 2029, according to state projections."
  due: null
  expected: not_a_promise
- id: u025
  note: "Promise only to apply; rejection proves it was kept"
  first:
    date: 2026-06-22
    department: "Airport"
    subject: "Hangar Demand"
    text: >-
      Thirty-one aircraft owners are on the hangar waiting list. A ten-unit building would cost
      about $1.4 million. Airport staff will submit an application to the state aviation fund by
      September 30. A 25 percent match would be required.
  later:
    date: 2026-12-14
    department: "Airport"
    subject: "Capital Funding Outlook"
    text: >-
      The state aviation fund has turned down the hangar request we filed on September 24.
      Reviewers gave priority to runway safety work. The building cannot proceed without another
      source of money. The waiting list has grown to 34.
  promise: "Airport staff will submit an application to the state aviation fund by September 30."
  due: 2026-09-30
  expected: done
- id: u026
  note: "Future perfect that looks like completion"
  first:
    date: 2026-03-30
    department: "City Clerk"
    subject: "Historic Minute Books"
    text: >-
      The 62 bound minute books date to 1889. Several show mold damage. The Clerk's Office will
      scan the entire set by September 15. A $22,000 archives grant supports the effort.
  later:
    date: 2026-07-06
    department: "Library"
    subject: "Local History Room"
    text: >-
      The history room had 340 visitors this spring. By September 15 the Clerk's Office will
      have completed imaging of all 62 Council volumes, as planned. Researchers may use the
      originals by appointment.
  promise: "The Clerk's Office will scan the entire set by September 15."
  due: 2026-09-15
  expected: restated
- id: u027
  note: "On hold, expressly not cancelled"
  first:
    date: 2026-04-27
    department: "Cemeteries"
    subject: "Columbarium at Cedar Rest"
    text: >-
      Cremations account for 44 percent of interments. The existing niches are sold out. The
      division will build a 120-niche wall by the end of October. Sales should repay the
      $135,000 cost.
  later:
    date: 2026-09-21
    department: "Budget Office"
    subject: "Temporary Spending Controls"
    text: >-
      Storm cleanup has drawn down cash while reimbursement is pending. The Cedar Rest niche
      wall is not cancelled, but it is deferred until the federal money arrives. Travel is also
      restricted.
  promise: "The division will build a 120-niche wall by the end of October."
  due: 2026-10-31
  expected: slipped
- id: u028
  note: "Same park, another task done"
  first:
    date: 2026-01-12
    department: "Parks and Recreation"
    subject: "Ferry Landing Park Renovation"
    text: >-
      The $2.2 million renovation is in its second year. Anglers have asked about the closed
      pier. We will replace the pier decking by April 30. Composite boards were selected for
      durability.
  later:
    date: 2026-06-01
    department: "Parks and Recreation"
    subject: "Ferry Landing Park Renovation"
    text: >-
      The new parking lot was paved and striped in May. It provides 84 spaces, including ten for
      trailers. That work finished $12,000 under its allowance.
  promise: "We will replace the pier decking by April 30."
  due: 2026-04-30
  expected: same_project_silent
- id: u029
  note: "Upbeat on-track wording conceals a later date"
  first:
    date: 2026-02-02
    department: "Fire"
    subject: "Station 6 Construction"
    text: >-
      Foundations for Station 6 are complete. The $5.8 million station serves the Canebrake
      annexation area. The department will occupy the building by September 30, 2026. Current
      response times there average nine minutes.
  later:
    date: 2026-07-27
    department: "Capital Projects"
    subject: "Midyear Highlights"
    text: >-
      We are pleased to report strong progress across the program. The Canebrake firehouse is
      under roof and on track for crews to move in during February 2027. It remains within
      budget.
  promise: "The department will occupy the building by September 30, 2026."
  due: 2026-09-30
  expected: slipped
- id: u030
  note: "Completed preliminaries next to a slip"
  first:
    date: 2026-02-16
    department: "Solid Waste"
    subject: "Food Scrap Pilot"
    text: >-
      Food makes up 22 percent of household tonnage. Five hundred homes have volunteered for a
      trial. Curbside food scrap pickup starts July 1 under the schedule we have committed to. A
      grant pays for the pails.
  later:
    date: 2026-06-15
    department: "Sustainability"
    subject: "Grant Progress Report"
    text: >-
      Pails have been delivered and driver training is complete. The composting site still needs
      its state permit, so volunteers have been told to hold their kitchen waste out of the
      pails until the first collection on October 5. We have spent $18,000 of the award.
  promise: "Curbside food scrap pickup starts July 1 under the schedule we have committed to."
  due: 2026-07-01
  expected: slipped
- id: u031
  note: "Weather forecast from a named agency"
  first:
    date: 2026-03-09
    department: "Emergency Management"
    subject: "River Conditions"
    text: >-
      Five inches of rain fell upstream over the weekend. Flood stage at the ferry gauge is 21
      feet. The river forecast center says the Okatawba will crest at 23 feet by March 13. At
      that level only the boat ramp and low pasture are affected.
  later:
    date: 2026-03-23
    department: "Emergency Management"
    subject: "High Water Summary"
    text: >-
      The river peaked at 22.6 feet on March 12. No structures were damaged. Barricades and
      overtime cost $2,900.
  promise: "The river forecast center says the Okatawba will crest at 23 feet by March 13."
  due: null
  expected: not_a_promise
- id: u032
  note: "Another task on the same project slips"
  first:
    date: 2026-03-09
    department: "Planning"
    subject: "Comprehensive Plan Update"
    text: >-
      The plan update began in January. Housing has dominated early comments. Staff will publish
      a housing needs assessment by June 30. The consultant's fee is $160,000.
  later:
    date: 2026-08-10
    department: "Planning"
    subject: "Comprehensive Plan Update"
    text: >-
      The transportation modeling has been delayed until November. The regional agency is late
      in releasing its traffic counts. The delay carries no added fee.
  promise: "Staff will publish a housing needs assessment by June 30."
  due: 2026-06-30
  expected: same_project_silent
- id: u033
  note: "Similar street names in separate projects"
  first:
    date: 2026-02-16
    department: "Public Works"
    subject: "Dogwood Lane Sidewalk"
    text: >-
      Dogwood Lane in Pecan Heights has a 900-foot sidewalk gap. Children walk in the ditch to
      reach their bus. Public Works will close the gap by June 30. The cost is $72,000.
  later:
    date: 2026-07-20
    department: "Public Works"
    subject: "Dogwood Parkway Sidewalk Finished"
    text: >-
      Crews finished 1,400 feet of sidewalk on Dogwood Parkway in the Northpoint business park.
      The work closes a gap between two distribution centers. Employers there paid half the
      cost.
  promise: "Public Works will close the gap by June 30."
  due: 2026-06-30
  expected: no_mention
- id: u034
  note: "Two similar assets, only the tested one finished"
  first:
    date: 2026-04-06
    department: "Wastewater"
    subject: "Backup Power at Heron Slough"
    text: >-
      The Heron Slough lift station overflowed twice during outages last year. The spills
      totaled 46,000 gallons. A permanent generator will be in service at the station by October
      15. The purchase price is $171,000.
  later:
    date: 2026-10-26
    department: "Emergency Management"
    subject: "October 20 Windstorm Review"
    text: >-
      About 6,000 customers lost power for up to 14 hours. Heron Slough kept pumping on the
      fixed standby unit commissioned there last month. The generator for the Kiln Road station
      has not arrived, so that site needed a portable. No spills occurred.
  promise: "A permanent generator will be in service at the station by October 15."
  due: 2026-10-15
  expected: done
- id: u035
  note: "Half-year wording; sale reported through proceeds"
  first:
    date: 2026-06-15
    department: "Fleet"
    subject: "Idle Vehicles"
    text: >-
      A utilization review found 17 sedans driven under 1,000 miles a year. Each costs about
      $1,900 annually to insure and maintain. Fleet will dispose of all 17 during the second
      half of calendar 2026. Departments have pool cars available.
  later:
    date: 2026-11-09
    department: "Finance"
    subject: "October Revenue Report"
    text: >-
      General Fund receipts are two percent ahead of budget. Miscellaneous income includes
      $96,400 from the October 17 auction, at which all seventeen low-mileage cars found buyers.
      Sales tax was slightly under forecast.
  promise: "Fleet will dispose of all 17 during the second half of calendar 2026."
  due: 2026-12-31
  expected: done
- id: u036
  note: "Contractor's warranty obligation"
  first:
    date: 2026-04-20
    department: "Facilities"
    subject: "Senior Center Roof"
    text: >-
      The two-year-old roof leaks at three seams above the dining room. An independent inspector
      attributed the failure to workmanship. Under the settlement, Copperhaw Roofing shall redo
      the defective seams on or before July 31, 2026. The City holds $24,000 in retainage.
  later:
    date: 2026-08-10
    department: "Purchasing"
    subject: "Release of Retained Funds"
    text: >-
      Staff has paid Copperhaw Roofing its final $24,000. The firm rewelded the membrane over
      the Senior Center dining room in mid-July, and it passed a flood test. The contract is
      closed.
  promise: "Under the settlement, Copperhaw Roofing shall redo the defective seams on or before July 31, 2026."
  due: 2026-07-31
  expected: done
- id: u037
  note: "Same department, unrelated business"
  first:
    date: 2026-07-31
    department: "Stormwater"
    subject: "Flooding on Wren Court"
    text: >-
      Five Wren Court yards flooded on July 22. A blocked pipe is suspected. We will run a
      camera through the line within two weeks. No homes took water.
  later:
    date: 2026-09-21
    department: "Stormwater"
    subject: "Fee Credit Program"
    text: >-
      Eleven businesses qualified for fee credits this year. Their ponds and rain gardens treat
      63 acres. The credits reduce revenue by $17,400.
  promise: "We will run a camera through the line within two weeks."
  due: 2026-08-14
  expected: no_mention
- id: u038
  note: "Hiring told as a first day on the job"
  first:
    date: 2026-01-20
    department: "Planning"
    subject: "Tree Ordinance Administration"
    text: >-
      The ordinance adopted in December requires professional review of tree surveys.
      Consultants now do this at $165 an hour. We expect to hire a staff arborist before the
      current fiscal year ends. The position is already authorized.
  later:
    date: 2026-06-15
    department: "Planning"
    subject: "Termination of Canopy Review Contract"
    text: >-
      Staff has ended the on-call agreement with Greenwhistle Associates. The City's own urban
      forester, a certified arborist, reported for work on June 1 and has taken over survey
      reviews. Savings should be near $28,000 a year.
  promise: "We expect to hire a staff arborist before the current fiscal year ends."
  due: 2026-06-30
  expected: done
- id: u039
  note: "Weekday deadline; short report"
  first:
    date: 2026-03-10
    department: "City Clerk"
    subject: "Missing Minutes on the Website"
    text: >-
      A resident pointed out that Planning Commission minutes for 2024 cannot be found online.
      Eleven sets were dropped when the site was migrated. My office will repost them by this
      Friday. Paper originals are unaffected.
  later:
    date: 2026-03-23
    department: "City Clerk"
    subject: "Public Records Activity"
    text: >-
      The office received 47 requests in the past month. All eleven 2024 Planning Commission
      records have been downloadable again since March 12. Median response time was three
      business days.
  promise: "My office will repost them by this Friday."
  due: 2026-03-13
  expected: done
- id: u040
  note: "Software launch described through usage"
  first:
    date: 2026-04-13
    department: "Information Technology"
    subject: "Business License Modernization"
    text: >-
      License renewals are currently accepted only by mail or at the counter. Clerks key about
      3,400 forms each year. IT intends to have an online renewal portal live by October. Annual
      hosting is quoted at $19,500.
  later:
    date: 2026-11-16
    department: "Revenue"
    subject: "Counter Traffic at City Hall"
    text: >-
      Average lobby waits have fallen from 22 minutes to nine. Since October 19, merchants have
      been able to renew their licenses from a phone or computer, and 610 have done so. One
      window has been reassigned to utility payments.
  promise: "IT intends to have an online renewal portal live by October."
  due: 2026-10-31
  expected: done
- id: u041
  note: "Same corridor, another party's task"
  first:
    date: 2026-03-23
    department: "Engineering"
    subject: "Magnolia Avenue Streetscape"
    text: >-
      The project rebuilds five blocks of Magnolia Avenue. A shallow gas main conflicts with the
      drainage design. Piney Ridge Gas will lower its main by July 15. The company bears the
      cost.
  later:
    date: 2026-08-31
    department: "Engineering"
    subject: "Magnolia Avenue Streetscape Furnishings"
    text: >-
      The design committee has selected black steel benches and matching litter bins. An order
      for 24 pieces was placed on August 18. The price was $39,600.
  promise: "Piney Ridge Gas will lower its main by July 15."
  due: 2026-07-15
  expected: same_project_silent
- id: u042
  note: "Long horizon; unrelated later memo"
  first:
    date: 2026-07-27
    department: "Engineering"
    subject: "Shoal Creek Footbridge"
    text: >-
      The footbridge was closed after inspectors found rotted stringers. About 300 people used
      it daily. The City will open a replacement span before this fiscal year is over. Design is
      budgeted at $70,000.
  later:
    date: 2026-11-09
    department: "Revenue"
    subject: "Occupancy Tax Collections"
    text: >-
      Hotel tax receipts were $318,000 for the first quarter. That is six percent above last
      year. Two operators are delinquent.
  promise: "The City will open a replacement span before this fiscal year is over."
  due: 2027-06-30
  expected: open
- id: u043
  note: "Six months; a look-alike is done meanwhile"
  first:
    date: 2026-05-04
    department: "Fire"
    subject: "Smoke Alarms at Pine Hollow"
    text: >-
      A canvass found 140 homes in Pine Hollow without a working alarm. Two fatal fires have
      occurred there since 2021. Firefighters will equip each of those homes within six months
      of today. A charity donated the devices.
  later:
    date: 2026-08-03
    department: "Facilities"
    subject: "City Hall Fire Alarm Panel"
    text: >-
      The City Hall alarm panel was replaced in July. The system passed its acceptance test. The
      cost was $29,000.
  promise: "Firefighters will equip each of those homes within six months of today."
  due: 2026-11-04
  expected: open
- id: u044
  note: "Done far ahead of a fiscal year deadline"
  first:
    date: 2026-07-20
    department: "Water Resources"
    subject: "Service Line Materials"
    text: >-
      Records do not show the pipe material at 2,150 addresses. Most are in neighborhoods built
      before 1960. The department will identify the material at each of these addresses by the
      close of FY27. Vacuum excavation costs about $190 per site.
  later:
    date: 2027-02-22
    department: "Water Resources"
    subject: "State Revolving Fund Application"
    text: >-
      Staff seeks authority to apply for a $1.1 million loan. Crews dug the last of 2,150 test
      holes in January, leaving no unknowns in our service line inventory. They found 173
      galvanized lines and no lead. The loan would fund replacement of the galvanized lines.
  promise: "The department will identify the material at each of these addresses by the close of FY27."
  due: 2027-06-30
  expected: done
- id: u045
  note: "State agency moves a letting"
  first:
    date: 2026-01-20
    department: "Transportation"
    subject: "Signal at Highway 18 and Peach Orchard Road"
    text: >-
      The intersection had 14 injury crashes in three years. It meets two signal warrants. The
      state highway department has promised to award a signal contract by June 30. Construction
      is estimated at $620,000.
  later:
    date: 2026-05-26
    department: "Intergovernmental Affairs"
    subject: "Revised State Work Program"
    text: >-
      The state published its revised program on May 20. Peach Orchard Road at Highway 18 has
      been bumped from the June letting to November. Funding amounts are unchanged.
  promise: "The state highway department has promised to award a signal contract by June 30."
  due: 2026-06-30
  expected: slipped
- id: u046
  note: "Fiscal quarter moves to a later fiscal year"
  first:
    date: 2026-06-01
    department: "Human Resources"
    subject: "Timekeeping"
    text: >-
      Nine departments still use paper time sheets. Payroll corrects about 70 errors each cycle.
      We will move all employees to electronic timekeeping by the end of the second quarter of
      FY2027. Licenses have been purchased.
  later:
    date: 2026-11-02
    department: "Information Technology"
    subject: "Project Portfolio"
    text: >-
      The division has 14 active projects. Because the vendor cannot yet handle firefighter
      shift rules, retirement of paper time sheets now falls in FY2028. The email migration
      finished in October.
  promise: "We will move all employees to electronic timekeeping by the end of the second quarter of FY2027."
  due: 2026-12-31
  expected: slipped
- id: u047
  note: "Plain state of affairs shows nothing happened"
  first:
    date: 2026-01-20
    department: "Code Enforcement"
    subject: "Tire Pile on Sawyer Loop"
    text: >-
      Inspectors counted about 6,000 scrap tires at the former recapping plant. The pile is a
      fire and mosquito hazard. Redgum Salvage has agreed to remove every tire by April 30.
      Fines are stayed in the meantime.
  later:
    date: 2026-06-01
    department: "Fire"
    subject: "Target Hazard Inspections"
    text: >-
      Companies inspected 22 sites in May. The tires on Sawyer Loop are all still there, and
      Redgum Salvage has not hauled a load. We have updated our response plan for the property.
  promise: "Redgum Salvage has agreed to remove every tire by April 30."
  due: 2026-04-30
  expected: not_done
- id: u048
  note: "Company's gift reported as a deed recording"
  first:
    date: 2026-06-08
    department: "Economic Development"
    subject: "Brindlecote Mills Redevelopment"
    text: >-
      Brindlecote Holdings proposes 140 apartments in the former spinning mill. Private
      investment is estimated at $31 million. The developer has committed to donate the 4.2-acre
      riverfront strip to the City before the calendar year is out. Staff recommends approval of
      the term sheet.
  later:
    date: 2026-11-23
    department: "City Attorney"
    subject: "Recent Real Property Transactions"
    text: >-
      Three instruments were recorded this month. Title to 4.2 acres between the old spinning
      mill and the river passed from Brindlecote Holdings to the City on November 12, without
      payment. The other two were routine sewer easements on Quill Street.
  promise: "The developer has committed to donate the 4.2-acre riverfront strip to the City before the calendar year is out."
  due: 2026-12-31
  expected: done
- id: u049
  note: "Public meeting reported by what attendees said"
  first:
    date: 2026-03-16
    department: "Neighborhood Services"
    subject: "Cut-Through Traffic in Pecan Heights"
    text: >-
      Counts on Larkspur Drive show 2,700 vehicles a day. A petition for speed tables carries
      118 signatures. Staff plans to hold a neighborhood meeting in May to hear from residents.
      No design has been chosen.
  later:
    date: 2026-06-08
    department: "Transportation"
    subject: "Larkspur Drive Options"
    text: >-
      Sixty-four Pecan Heights residents joined staff at the fellowship hall on May 19. Most
      favored small traffic circles over speed tables. Two circles would cost approximately
      $88,000.
  promise: "Staff plans to hold a neighborhood meeting in May to hear from residents."
  due: 2026-05-31
  expected: done
- id: u050
  note: "Audit finds a policy unwritten"
  first:
    date: 2025-10-13
    department: "Information Technology"
    subject: "Recovery Planning"
    text: >-
      A ransomware attack shut down a nearby utility for nine days. The City has backups but no
      written recovery procedure. IT will issue a disaster recovery plan by March 31, 2026. No
      added funding is needed.
  later:
    date: 2026-05-18
    department: "Internal Audit"
    subject: "Status of Prior Recommendations"
    text: >-
      We revisited twelve recommendations and closed nine. No document yet exists describing how
      computer systems would be restored after a disaster. Management offered no timetable.
  promise: "IT will issue a disaster recovery plan by March 31, 2026."
  due: 2026-03-31
  expected: not_done
- id: u051
  note: "Date anchored to an event elsewhere in the memo"
  first:
    date: 2026-05-11
    department: "Traffic Engineering"
    subject: "Crossing at Millrace Elementary"
    text: >-
      Classes resume on August 17. About 90 pupils cross Foundry Avenue on foot, and only a
      third of drivers yield. We will have flashing beacons working at the crossing by the first
      day of school. Equipment costs $27,000.
  later:
    date: 2026-08-24
    department: "Police"
    subject: "Back-to-School Enforcement"
    text: >-
      Officers wrote 73 school zone citations last week. At Millrace Elementary, the push-button
      warning lights energized on August 10 have raised yielding on Foundry Avenue to 85
      percent. No crashes were reported.
  promise: "We will have flashing beacons working at the crossing by the first day of school."
  due: 2026-08-17
  expected: done
- id: u052
  note: "Extension expressed as added days"
  first:
    date: 2025-10-06
    department: "Stormwater"
    subject: "Lake Verbena Dredging"
    text: >-
      Sediment has cut the lake's storage by a third. The contract covers 22,000 cubic yards.
      Mudlark Marine is to finish dredging by March 31. Liquidated damages are $500 a day.
  later:
    date: 2026-03-09
    department: "Purchasing"
    subject: "Change Orders Approved Administratively"
    text: >-
      Two change orders were signed in February. The first gives Mudlark Marine 75 more calendar
      days at Lake Verbena owing to buried stumps. The second adds $4,100 to the janitorial
      contract.
  promise: "Mudlark Marine is to finish dredging by March 31."
  due: 2026-03-31
  expected: slipped
- id: u053
  note: "Different study is cancelled"
  first:
    date: 2026-05-18
    department: "Transportation"
    subject: "Truck Route Study"
    text: >-
      Residents of Old Town have complained of log trucks on narrow streets. Counts show 140
      heavy vehicles daily. Transportation will finish a truck route study by Halloween. It is
      being prepared in house.
  later:
    date: 2026-11-16
    department: "Transit"
    subject: "Commuter Route Study"
    text: >-
      The study of an express bus route to the coast has been cancelled. The regional council
      withdrew its $60,000 share. No City money had been spent.
  promise: "Transportation will finish a truck route study by Halloween."
  due: 2026-10-31
  expected: no_mention
- id: u054
  note: "Same verb, different object"
  first:
    date: 2026-04-20
    department: "Housing"
    subject: "Old Brickyard Homes"
    text: >-
      The City is preparing nine acres for 48 starter homes. The parcel's east line is
      uncertain. Staff will complete a boundary survey by the end of August. The land was
      acquired through tax foreclosure.
  later:
    date: 2026-10-05
    department: "Housing"
    subject: "Old Brickyard Homes Buyer Interest"
    text: >-
      Staff completed a survey of prospective buyers at the end of August. Of 212 households
      responding, most want three bedrooms. Their median income is $51,000.
  promise: "Staff will complete a boundary survey by the end of August."
  due: 2026-08-31
  expected: same_project_silent
- id: u055
  note: "Has yet to begin"
  first:
    date: 2026-05-04
    department: "Water Resources"
    subject: "Hydrant Testing in Old Town"
    text: >-
      Old Town's 310 hydrants were last flow tested in 2020. The standard interval is five
      years. Crews are going to test all of them by the end of August. Brief discoloration of
      water is normal during such work.
  later:
    date: 2026-10-05
    department: "Water Resources"
    subject: "Field Staffing"
    text: >-
      Seven of 19 field positions are vacant. Main breaks have consumed the available hours, and
      we have yet to put a gauge on a single Old Town hydrant. Staff requests a hiring incentive
      of $2,000.
  promise: "Crews are going to test all of them by the end of August."
  due: 2026-08-31
  expected: not_done
- id: u056
  note: "Passive promise; demolition told as a vacant lot"
  first:
    date: 2026-01-26
    department: "Code Enforcement"
    subject: "Former Starlark Motor Court"
    text: >-
      The motor court at 900 Depot Highway has had three fires since it closed. The owner's
      appeal period expired last week. The structures are to be demolished by May 15. Costs will
      be recoverable through a lien.
  later:
    date: 2026-06-01
    department: "Finance"
    subject: "Liens Filed in May"
    text: >-
      The City filed nine liens totaling $131,200. The largest, $112,000, covers razing and
      hauling away the buildings at 900 Depot Highway, which is now a seeded lot. The rest are
      for mowing.
  promise: "The structures are to be demolished by May 15."
  due: 2026-05-15
  expected: done
- id: u057
  note: "Relative due date; done amid another item's delay"
  first:
    date: 2026-03-02
    department: "Parks and Recreation"
    subject: "Playground Inspection at Tupelo Commons"
    text: >-
      The annual inspection found a cracked spiral slide and worn swing hangers. The slide has
      been barricaded since February 24. We will install a replacement slide within 45 days of
      this memo. The part is covered by warranty.
  later:
    date: 2026-04-27
    department: "Parks and Recreation"
    subject: "Spring Facilities Notes"
    text: >-
      Restroom renovations at Tupelo Commons have been postponed to September because no bids
      were received. Children have been using the new spiral slide there since April 11. Youth
      baseball registration stands at 612.
  promise: "We will install a replacement slide within 45 days of this memo."
  due: 2026-04-16
  expected: done
- id: u058
  note: "Denied rumor of a delay"
  first:
    date: 2026-05-18
    department: "Economic Development"
    subject: "Westgate Grocery"
    text: >-
      The Westgate area has had no supermarket since 2019. Council approved a $400,000
      incentive. Fernhollow Markets has undertaken to open its store by November 30. It would
      employ about 55 people.
  later:
    date: 2026-09-08
    department: "Communications"
    subject: "Response to Recent Coverage"
    text: >-
      A radio report claimed that the Westgate supermarket had been postponed until spring. That
      report is wrong. Fernhollow told the City on Friday that its November 30 date stands.
  promise: "Fernhollow Markets has undertaken to open its store by November 30."
  due: 2026-11-30
  expected: restated
- id: u059
  note: "Neighboring item slips while this one holds"
  first:
    date: 2026-09-14
    department: "Animal Services"
    subject: "Shelter Crowding"
    text: >-
      The shelter held 112 dogs in space designed for 70 last month. Kennel cough has spread
      twice. We will open a 12-run isolation wing by the end of March. A bequest pays for it.
  later:
    date: 2026-12-14
    department: "Facilities"
    subject: "Work at the Animal Shelter"
    text: >-
      Parking lot paving at the shelter has been pushed to May. The quarantine addition is
      unaffected and is still due to take dogs by March 31. Framing passed inspection last week.
  promise: "We will open a 12-run isolation wing by the end of March."
  due: 2027-03-31
  expected: restated
- id: u060
  note: "One dropped while a sibling continues"
  first:
    date: 2026-05-26
    department: "Downtown Development"
    subject: "Gateway Arch"
    text: >-
      The branding plan calls for a stronger entrance from the bypass. Fabricators estimate
      $95,000. The Downtown Authority will erect an arch over Ferry Street in November. Hotel
      tax revenue is the source.
  later:
    date: 2026-09-28
    department: "Downtown Development"
    subject: "Authority Board Actions"
    text: >-
      The board met on September 22. It voted to continue with wayfinding signs and to abandon
      the span over Ferry Street, for which the low bid was $240,000. Three facade grants were
      approved.
  promise: "The Downtown Authority will erect an arch over Ferry Street in November."
  due: 2026-11-30
  expected: cancelled
- id: u061
  note: "Company withdraws"
  first:
    date: 2026-03-02
    department: "Sustainability"
    subject: "Library Deck Charging"
    text: >-
      There are no fast chargers downtown. The library deck has spare electrical capacity.
      Voltmarsh LLC will install four fast chargers there at its own expense by the end of 2026.
      The City provides only the spaces.
  later:
    date: 2026-08-17
    department: "City Attorney"
    subject: "Terminated Agreements"
    text: >-
      Voltmarsh LLC is leaving the Southeast and has surrendered its license at the library
      deck. No equipment will be put in. The City keeps the $5,000 deposit.
  promise: "Voltmarsh LLC will install four fast chargers there at its own expense by the end of 2026."
  due: 2026-12-31
  expected: cancelled
- id: u062
  note: "Month without year crosses New Year"
  first:
    date: 2026-10-12
    department: "Library"
    subject: "Service to the East Side"
    text: >-
      East side residents live an average of five miles from a branch. The Friends of the
      Library bought a used step van for $42,000. Bookmobile service will begin in January.
      Existing employees will staff it.
  later:
    date: 2027-02-15
    department: "Library"
    subject: "Circulation Trends"
    text: >-
      Checkouts are up seven percent from a year ago. Our library on wheels has made 18 east
      side stops since its first run on January 12, lending 930 items. Digital borrowing was
      flat.
  promise: "Bookmobile service will begin in January."
  due: 2027-01-31
  expected: done
- id: u063
  note: "Utility promise; negative words express completion"
  first:
    date: 2026-07-06
    department: "Engineering"
    subject: "Court Street Sidewalk Obstructions"
    text: >-
      Fourteen abandoned poles stand in the Court Street sidewalk. At six of them the clear path
      is under three feet. Longleaf Basin Electric has assured the City that it will pull all
      fourteen by the end of November. There is no charge under the franchise.
  later:
    date: 2026-12-07
    department: "ADA Coordinator"
    subject: "Downtown Accessibility Walk"
    text: >-
      The advisory committee toured eight blocks on December 2. Not one of the old Longleaf
      Basin poles remains on Court Street, and wheelchair users no longer have to enter the
      roadway. Members noted two steep ramps on Cotton Alley.
  promise: "Longleaf Basin Electric has assured the City that it will pull all fourteen by the end of November."
  due: 2026-11-30
  expected: done
- id: u064
  note: "Cancellation told as reallocation"
  first:
    date: 2026-02-09
    department: "Parks and Recreation"
    subject: "Dog Park at Cane Landing"
    text: >-
      An off-leash area ranked first in the resident survey. Two acres are available at Cane
      Landing. The City will build the dog park by October 31. The budget is $180,000.
  later:
    date: 2026-06-22
    department: "Budget Office"
    subject: "Capital Amendment No. 3"
    text: >-
      Soil tests found buried ash at Cane Landing. The off-leash area has been struck from the
      capital plan for good, and its $180,000 moved to gym roofing. Total appropriations do not
      change.
  promise: "The City will build the dog park by October 31."
  due: 2026-10-31
  expected: cancelled
- id: u065
  note: "Same county, another agreement"
  first:
    date: 2026-02-09
    department: "City Manager's Office"
    subject: "Landfill Access Road"
    text: >-
      City trucks make 60 trips a week on the County landfill road. Potholes have damaged two
      axles. Okatawba County has committed to repave the road by June 1. Tipping fees are
      unaffected.
  later:
    date: 2026-07-13
    department: "City Clerk"
    subject: "Election Services Agreement"
    text: >-
      Okatawba County signed the election services agreement on June 1, as it had committed to
      do. The County will bill actual costs, estimated at $38,000. Polling places are unchanged.
  promise: "Okatawba County has committed to repave the road by June 1."
  due: 2026-06-01
  expected: no_mention
- id: u066
  note: "Draft promised; adoption pending is a decoy"
  first:
    date: 2026-02-23
    department: "City Attorney"
    subject: "Short-Term Rentals"
    text: >-
      Roughly 210 dwellings are advertised for nightly stays. The code does not address the use.
      This office will deliver a draft ordinance to Council by the end of June. Recent state
      court decisions limit registration requirements.
  later:
    date: 2026-07-13
    department: "Planning"
    subject: "Vacation Lodging Hearing"
    text: >-
      Council received the City Attorney's proposed text on nightly rentals at its June 22
      meeting. It has not been adopted. The hearing was moved from July to August because of an
      advertising error. Forty comments have come in.
  promise: "This office will deliver a draft ordinance to Council by the end of June."
  due: 2026-06-30
  expected: done
- id: u067
  note: "Same program, another component cancelled"
  first:
    date: 2026-05-11
    department: "Police"
    subject: "Body Camera Program"
    text: >-
      The department has received 110 cameras. Residents have asked how recordings may be
      obtained. We will post a footage release policy on the City website by September 1. State
      law sets minimum retention periods.
  later:
    date: 2026-10-12
    department: "Police"
    subject: "Body Camera Program Costs"
    text: >-
      Staff has cancelled the order for holster activation sensors. They triggered falsely in
      field trials. The decision saves $23,000 over the contract term.
  promise: "We will post a footage release policy on the City website by September 1."
  due: 2026-09-01
  expected: same_project_silent
- id: u068
  note: "County as promisor; done late"
  first:
    date: 2026-02-09
    department: "City Manager's Office"
    subject: "Joint Meeting with Okatawba County"
    text: >-
      The two governing bodies met on February 4 to discuss emergency communications. Portable
      radios lose signal across much of the Ninemile area. Okatawba County has agreed to put a
      repeater on the Ninemile water tank no later than June 1. The City's share is $36,000.
  later:
    date: 2026-08-03
    department: "Fire"
    subject: "Summer Operations Report"
    text: >-
      Crews answered 1,412 calls in June and July. The Ninemile dead zone is gone, as County
      technicians switched on their equipment atop the tank on July 16. Portables passed at all
      40 test points. Heat-related calls rose by a fifth.
  promise: "Okatawba County has agreed to put a repeater on the Ninemile water tank no later than June 1."
  due: 2026-06-01
  expected: done
- id: u069
  note: "Small slip of two weeks"
  first:
    date: 2026-08-10
    department: "Finance"
    subject: "Annual Audit Timetable"
    text: >-
      Fieldwork for the year ended June 30 is under way. Federal spending requires a single
      audit. We will publish the audited statements no later than November 15. The fee is
      $68,000.
  later:
    date: 2026-11-02
    department: "Finance"
    subject: "Pension Valuation"
    text: >-
      The actuary's figures arrived three weeks late. They show the plan 81 percent funded. As
      the auditors must test them, the annual financial report will be out on November 30.
  promise: "We will publish the audited statements no later than November 15."
  due: 2026-11-15
  expected: slipped
- id: u070
  note: "Fiscal quarter due date; the later memo is itself the deliverable"
  first:
    date: 2026-05-18
    department: "Finance"
    subject: "Budget Workshop Follow-Up"
    text: >-
      Council asked whether development review charges recover their cost. The schedule was last
      revised in 2017, when the division had four fewer employees. Finance will furnish Council
      a cost-of-service analysis of those charges in the first quarter of FY2027. The
      recommended budget assumes current rates.
  later:
    date: 2026-09-14
    department: "Finance"
    subject: "What It Costs to Process a Permit"
    text: >-
      Attached is the comparison of development review expenses and receipts that members
      requested in May. Applicants pay about 61 cents of each dollar spent on their projects.
      The General Fund absorbs the remaining $740,000. No action is requested tonight.
  promise: "Finance will furnish Council a cost-of-service analysis of those charges in the first quarter of FY2027."
  due: 2026-09-30
  expected: done
- id: u071
  note: "Hypothetical in an option not recommended"
  first:
    date: 2026-04-06
    department: "Budget Office"
    subject: "Options for the Golf Course"
    text: >-
      The course lost $190,000 last year. Staff makes no recommendation among the three options
      attached. If Council were to choose a lease, a private operator could take over as early
      as January 2027. Rounds played have been flat.
  later:
    date: 2026-07-20
    department: "Parks and Recreation"
    subject: "Golf Course Season Report"
    text: >-
      Golfers played 9,800 rounds from April through June. Cart revenue rose five percent. Rain
      closed the course on six days.
  promise: "If Council were to choose a lease, a private operator could take over as early as January 2027."
  due: null
  expected: not_a_promise
- id: u072
  note: "Fiscal year restated as a calendar date"
  first:
    date: 2026-08-03
    department: "Public Works"
    subject: "Unpaved Streets"
    text: >-
      Six dirt streets remain in the Sandhill community. Grading them costs $52,000 a year. All
      six will be paved in FY2027. Block grant money covers the work.
  later:
    date: 2027-01-11
    department: "Community Development"
    subject: "Block Grant Performance"
    text: >-
      The City met its federal spending test. Drainage pipe is in on the six Sandhill streets,
      and asphalt will be down by June 30. Fourteen homes received emergency repairs.
  promise: "All six will be paved in FY2027."
  due: 2027-06-30
  expected: restated
- id: u073
  note: "Month without year is still ahead"
  first:
    date: 2026-10-19
    department: "Urban Forestry"
    subject: "Replanting Along Veterans Boulevard"
    text: >-
      The September storm destroyed 85 street trees on the boulevard. Insurance paid $31,000. We
      will plant replacements by the end of February. Live oak and bald cypress have been
      chosen.
  later:
    date: 2026-12-07
    department: "Solid Waste"
    subject: "Holiday Collection"
    text: >-
      There is no collection on December 25. Friday routes run on Saturday that week. Residents
      may leave Christmas trees at the curb.
  promise: "We will plant replacements by the end of February."
  due: 2027-02-28
  expected: open
- id: u074
  note: "On track, with no date repeated"
  first:
    date: 2026-04-06
    department: "Transit"
    subject: "Fare Payment"
    text: >-
      Riders must now carry exact change. Cash handling costs $41,000 a year. Transit will
      accept contactless cards on all buses by October 1. The fleet numbers 16 vehicles.
  later:
    date: 2026-07-20
    department: "Transit"
    subject: "Fourth Quarter Ridership"
    text: >-
      Boardings reached 88,000 for the quarter. Tap-to-pay readers are on five buses so far, and
      the rollout is keeping to the schedule given in April. On-time performance was 84 percent.
  promise: "Transit will accept contactless cards on all buses by October 1."
  due: 2026-10-01
  expected: restated
- id: u075
  note: "Contract expiry"
  first:
    date: 2026-01-20
    department: "Purchasing"
    subject: "Uniform Rental Contract"
    text: >-
      The City spends $88,000 a year on uniform rental. Service has been satisfactory. The
      current agreement with Starchfield Linen will expire on September 30, 2026. It contains no
      renewal option.
  later:
    date: 2026-10-12
    department: "Purchasing"
    subject: "Quarterly Contract Report"
    text: >-
      Four agreements ended last quarter, including the one with Starchfield Linen. Purchasing
      issued 612 orders. Local firms received 34 percent of spending.
  promise: "The current agreement with Starchfield Linen will expire on September 30, 2026."
  due: null
  expected: not_a_promise
- id: u076
  note: "Purchased but not installed"
  first:
    date: 2026-02-23
    department: "Transit"
    subject: "Shelter at the Medical Park"
    text: >-
      The Medical Park stop serves 130 riders a day. It has neither seating nor shade. We will
      set a covered shelter at the stop by mid-June, specifically June 15. The unit costs
      $14,000.
  later:
    date: 2026-07-27
    department: "Citizen Services"
    subject: "Top Complaints in July"
    text: >-
      The call center logged 1,870 contacts. Twenty-six came from riders waiting in the sun at
      the Medical Park. The shelter was bought and delivered but is sitting in its crate at the
      City yard.
  promise: "We will set a covered shelter at the stop by mid-June, specifically June 15."
  due: 2026-06-15
  expected: not_done
- id: u077
  note: "Nonprofit promisor; was delayed but is now finished"
  first:
    date: 2025-11-10
    department: "Housing"
    subject: "Juniper Row Accessibility Loan"
    text: >-
      The City lent $160,000 for improvements at the Juniper Row apartments. Twelve tenants
      there use mobility devices. Open Porch Housing Trust pledges to have an elevator operating
      by April 30. The loan is forgivable over ten years.
  later:
    date: 2026-06-22
    department: "Housing"
    subject: "Annual Subrecipient Monitoring"
    text: >-
      Staff visited five funded properties. After weeks of delay over a controller, the state
      certified the Juniper Row elevator on June 3, and upstairs tenants ride it daily. No
      findings were issued.
  promise: "Open Porch Housing Trust pledges to have an elevator operating by April 30."
  due: 2026-04-30
  expected: done
- id: u078
  note: "Second slip in a list of statuses"
  first:
    date: 2026-05-04
    department: "Electric Utility"
    subject: "Streetlight Conversion"
    text: >-
      The City owns 4,800 sodium streetlights. Conversion was originally planned for last year.
      We now commit to changing every fixture to LED by December 31. Savings are estimated at
      $210,000 annually.
  later:
    date: 2026-10-19
    department: "Electric Utility"
    subject: "Quarterly Work Plan"
    text: >-
      Substation 2 breaker replacement is finished. Tree trimming is on schedule. The last of
      the sodium lamps will not come down until April, as the factory shorted our order. Outage
      minutes fell by eight percent.
  promise: "We now commit to changing every fixture to LED by December 31."
  due: 2026-12-31
  expected: slipped
- id: u079
  note: "Superseded by a different solution"
  first:
    date: 2026-01-26
    department: "Police"
    subject: "Evidence Storage"
    text: >-
      The property room is at 97 percent of capacity. It holds some 31,000 items. The department
      will put up a storage annex behind headquarters by September 30. A metal building would
      cost $260,000.
  later:
    date: 2026-05-11
    department: "City Manager's Office"
    subject: "Shared Services with the County"
    text: >-
      The Okatawba County Sheriff's Office has leased us 3,000 square feet of its evidence
      vault. In light of that, we no longer intend to build anything behind police headquarters.
      Rent is $14,000 a year.
  promise: "The department will put up a storage annex behind headquarters by September 30."
  due: 2026-09-30
  expected: cancelled
- id: u080
  note: "County has not paid; other payment is a decoy"
  first:
    date: 2026-04-13
    department: "Finance"
    subject: "Library Cost Sharing"
    text: >-
      County residents hold 38 percent of library cards. The County's share for last year was
      settled at $212,000. Okatawba County will remit that amount by the end of July. It is
      budgeted as revenue.
  later:
    date: 2026-09-14
    department: "Finance"
    subject: "Aged Receivables"
    text: >-
      Receivables over 30 days total $344,000. The County paid its fire protection invoice in
      full in August. Its $212,000 library contribution remains outstanding.
  promise: "Okatawba County will remit that amount by the end of July."
  due: 2026-07-31
  expected: not_done
