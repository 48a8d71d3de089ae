# Invented memos. Under `withheld`, no Placeholder may be left. Under `kept`, nothing may be cut.
withheld:
- subject: Cases
  body: |-
    Item Submitted By Street Address Concern
    1 Robin Placeholder 100 Example St Sidewalk
    2 Lee Placeholder 100 Example St Tree
- subject: Cases
  body: |-
    Case No. Opened Contact Site Category
    26-101 5/1/2026 Robin Placeholder 100 Example St Sidewalk
    26-102 5/2/2026 Lee Placeholder 100 Example St Parking
    26-103 5/2/2026 Kim Placeholder 100 Example St Signs
- subject: Cases
  body: |-
    Date Property Owner Parcel Location Lien
    5/1/2026 ROBIN PLACEHOLDER 012-345-67 100 EXAMPLE ST $450.00
    5/1/2026 LEE PLACEHOLDER 012-345-68 100 EXAMPLE ST $450.00
- subject: Calls
  body: |-
    Received Caller Phone Summary
    5/1/2026 Robin Placeholder 775-555-0100 Says the park lights are out and wants a call from the Director
    5/2/2026 Lee Placeholder 775-555-0101 Angry about the Mayor's budget
- subject: Calls
  body: |-
    Staff took these calls:
    - Robin Placeholder, 775-555-0100, barking dog
    - Lee Placeholder, 775-555-0101, blocked driveway
    - Kim Placeholder, 775-555-0102, noise
- subject: Calls
  body: |-
    On May 1, Robin Placeholder of 100 Example St called about weeds.
    On May 2, Lee Placeholder at 100 Example St reported a broken streetlight.
    On May 3, Kim Placeholder (100 Example St) asked about a tree.
- subject: Cases
  body: |-
    5/1/2026 Robin Placeholder 100 Example St Weeds Open
    5/2/2026 Lee Placeholder 100 Example St Weeds Open
- subject: Cases
  body: |-
    Date Person Problem Status
    5/1/2026 Robin Placeholder Water bill Pending
    5/2/2026 Lee Placeholder Sewer bill Paid
    5/2/2026 Kim Placeholder Parking fine Paid
- subject: Cases
  body: |-
    Date Name Location Type
    5/1/2026 Robin Placeholder Elm St & 4th St Towed
    5/2/2026 Lee Placeholder Oak Ave Cited
    5/2/2026 Kim Placeholder Wingfield Park Warned
- subject: Cases
  body: |-
    Date Name Location Type
    5/1/2026 Robin Placeholder 100 Example Towed
    5/2/2026 Lee Placeholder 2250 Plumas Cited
    5/2/2026 Kim Placeholder 14 Vista Grande Warned
- subject: Media
  body: |-
    Logged Via Caller Newsroom Office Topic
    Jun 4 2026 11:15AM T Robin Placeholder none RPD street broken curb the
    Jun 4 2026 02:40PM T Avery Placeholder Gazette City of Reno notice window at
    Jun 5 2026 08:05AM T Lee Placeholder Courier City of Reno bin near door
- subject: Outreach
  body: |-
    Homeless outreach notes
    5/1 Robin Placeholder - tent by river - wants detox - referred
    5/2 Lee Placeholder - in car - needs ID
    5/3 Kim Placeholder - no contact
- subject: Homeless Services
  body: |-
    Case Notes
    Robin Placeholder asked for help with an ID. Staff will follow up.
    Lee Placeholder was given a bus ticket to see a sister in Boise.

    Funding
    The contract is for $2,400,000, and runs through June 30, 2027 unless it is renewed.
- subject: Homeless Services
  body: Outreach staff spoke with Robin Placeholder, who has been living outside since 2023 and struggles with alcohol.
    Robin agreed to enter a program. The team made 40 contacts.
- subject: Homeless Services
  body: |-
    • Client is a 45 year old male with schizophrenia, staying near the river.
    • Transported client to Renown for wound care.
    • 40 contacts were made
- subject: Homeless Services
  body: Staff helped Robin Placeholder get a replacement birth certificate. She told staff that she has not had
    a home since her divorce.
- subject: Homeless Services
  body: An outreach worker met a woman behind the library who said she had stopped taking her medication. She was
    taken to the hospital.
- subject: Utility Relief
  body: Robin Placeholder, age 78, is on oxygen and could not pay the sewer bill. The fund paid $412.
- subject: Claims
  body: |-
    Claimant DOB Injury Paid
    Robin Placeholder 1/2/1960 Broken hip $12,000
    Lee Placeholder 3/4/1981 Concussion $4,000
- subject: Cases
  body: |-
    | Date | Filed by | Property | Issue |
    |---|---|---|---|
    | May 1 | Robin Placeholder | 100 Example St | Weeds |
    | May 2 | Lee Placeholder | 100 Example St | Pool |
- subject: Cases
  body: |-
    Date Resident Ward Topic
    5/1/2026 Xiadani Placeholder 1 Weeds
    5/2/2026 Tevita Placeholder 2 Noise
    5/2/2026 Zbyszek Placeholder 2 Noise
- subject: Cases
  body: "Date\tReported by\tLocation\tDepartment\tStatus\n5/1/2026\tRobin Placeholder\t100 Example St\tPublic Works\t\
    Referred to Engineer\n5/2/2026\tLee Placeholder\t100 Example St\tParks\tDone"
- subject: Code Cases in Ward 1
  body: |-
    This memo lists the week's cases for Council. Staff closed 12 cases this month.

    Date Owner Name Location Type Status
    5/1/2026 Robin Placeholder 100 Example St Weeds Open
    5/2/2026 Robin Placeholder 100 Example St Weeds Open
    5/3/2026 Robin Placeholder 100 Example St Weeds Open
    5/4/2026 Robin Placeholder 100 Example St Weeds Open
    5/5/2026 Robin Placeholder 100 Example St Weeds Open
- subject: Weekly Reports
  body: |-
    This memo lists the week's cases for Council. Staff closed 12 cases this month.

    Date Reported By Location Type Status
    5/1/2026 Robin Placeholder 100 Example St Weeds Open
    5/2/2026 Robin Placeholder 100 Example St Weeds Open
    5/3/2026 Robin Placeholder 100 Example St Weeds Open
    5/4/2026 Robin Placeholder 100 Example St Weeds Open
    5/5/2026 Robin Placeholder 100 Example St Weeds Open
- subject: Code Cases in Ward 5
  body: |-
    This memo lists the week's cases for Council. Staff closed 12 cases this month.

    Date Resident Location Type Status
    5/1/2026 Robin Placeholder 100 Example St Weeds Open
    5/2/2026 Robin Placeholder 100 Example St Weeds Open
    5/3/2026 Robin Placeholder 100 Example St Weeds Open
    5/4/2026 Robin Placeholder 100 Example St Weeds Open
    5/5/2026 Robin Placeholder 100 Example St Weeds Open
kept:
- subject: Appointments
  body: |-
    Name Board Term
    Robin Placeholder Planning Commission 2026-2029
    Lee Placeholder Parks Board 2026-2028
- subject: Appointments
  body: |-
    Appointee Address Seat
    Robin Placeholder 100 Example St Ward 1
- subject: Contacts
  body: |-
    Ward Liaison Phone Office
    1 Robin Placeholder 775-555-0100 1 E First St
    2 Lee Placeholder 775-555-0101 1 E First St
- subject: Contacts
  body: |-
    For more information, contact:
    Robin Placeholder
    1 E First St
    775-555-0100
- subject: Contacts
  body: |-
    Ward Name Phone
    Ward 1 Robin Placeholder 775-555-0100
    Ward 2 Lee Placeholder 775-555-0101
    Ward 3 Kim Placeholder 775-555-0102
- subject: Promotions
  body: |-
    Date Name Rank
    5/1/2026 Robin Placeholder Sergeant
    5/2/2026 Lee Placeholder Firefighter
    5/3/2026 Kim Placeholder Paramedic
- subject: Contracts
  body: |-
    Date Payee Address Amount
    5/1/2026 Acme Paving 100 Example St $40,000
    5/2/2026 Martin Marietta 200 Example St $12,000
    5/3/2026 John Deere 300 Example St $9,000
- subject: Contracts
  body: |-
    PO Number Name Location Amount
    PO-26001 Sierra Nevada Concrete 100 Example St $40,000
    PO-26002 Granite Rock 200 Example St $12,000
    PO-26003 Western Supply 300 Example St $9,000
- subject: Works
  body: |-
    Date Name Location Type Status
    5/1/2026 Idlewild Pool 1805 Idlewild Dr Roof Open
    5/2/2026 Moana Springs 240 W Moana Ln Paving Open
    5/3/2026 Paradise Pond 2745 Elementary Dr Dredging Closed
- subject: Works
  body: |-
    Date Location Type Status
    5/1/2026 100 Example St Pothole Open
    5/2/2026 200 Example St Paving Open
    5/3/2026 300 Example St Signal Closed
- subject: Works
  body: |-
    Date Site Work Assigned To Status
    5/1/2026 100 Example St Paving Robin Placeholder Open
    5/2/2026 200 Example St Signal Lee Placeholder Open
    5/3/2026 300 Example St Sewer Kim Placeholder Closed
- subject: Works
  body: |-
    Date Site Work Crew
    5/1/2026 100 Example St Trash pickup A
    5/2/2026 200 Example St Debris removal B
    5/3/2026 300 Example St Weeds sprayed A
- subject: Votes
  body: |-
    Resolution 26-1041 moved by Robin Placeholder Passed
    Resolution 26-1042 moved by Lee Placeholder Passed
- subject: Zoning
  body: |-
    Case: LDC26-00012
    Applicant: Robin Placeholder
    Location: 100 Example St
    Request: A permit for 40 apartments
    Zoning: Mixed use
- subject: Homeless Shelter
  body: Robin Placeholder, the shelter's director, said she moved into the role in May. Her team helped 40 people
    into housing.
- subject: Homeless Shelter
  body: Hillary Placeholder toured the shelter on May 1. She helped secure $2 million for housing. She thanked the
    staff.
- subject: Homeless Shelter
  body: The provider told the client agency that it had connected 40 people to housing. The family shelter was full
    on 12 nights.
- subject: Homeless Shelter
  body: The shelter is a 24-hour site. A resident of the shelter pays nothing, and a client who was housed keeps
    a case manager for six months.
- subject: Homeless Shelter
  body: Chief Placeholder said he was pleased. He drove the Mayor to the shelter. His officers placed 12 people
    in shelter.
- subject: Homeless Shelter
  body: The Council heard from a resident who opposed the shelter. The shelter moved into the old depot in May and
    has 40 beds.
- subject: Health
  body: Robin Placeholder of the Health District presented on cancer screening and addiction. She said that rates
    fell 4%.
- subject: Awards
  body: Robin Placeholder retired after 30 years. She led the stroke response program and the sobriety checkpoint
    unit.
- subject: 'Weekly Reports: Code Enforcement Cases'
  body: |-
    The weekly summary is attached.
    Code enforcement cases fell to 41 in April.

    Ward Cases Closed
    1 12 10
    2 9 9

    City Hall, 1 E First St, hosts a workshop on May 9.
    Robin Placeholder will lead the workshop, which is open to every landlord in the city.
- subject: 'Weekly Reports: Records Requests and Media Requests'
  body: |-
    The following reports are attached.

    Date Site Work
    5/1/2026 100 Example St Paving
    5/2/2026 200 Example St Signal
- subject: Sale
  body: The City will buy the lot at 100 Example St from Robin Placeholder for $400,000.
- subject: Parks
  body: |-
    Robin Placeholder Memorial Garden 100 Example St
    John Champion Park 957 Kuenzli St
    Dick Taylor Field 1140 Beech St
- subject: Training
  body: |-
    Date Instructor Location Topic
    5/1/2026 Robin Placeholder 100 Example St CPR
    5/2/2026 Lee Placeholder 100 Example St Records
- subject: Homeless Shelter Funding
  body: |-
    This memo updates Council on homeless shelter funding.

    The Mayor asked for the contract, and she signed it on April 30, 2026. The contract is for $2,400,000.

    Staff will report by June 30, 2026.
- subject: Change to Weekly Street Sweeping and Code Enforcement Cases
  body: |-
    Street sweeping moves to Tuesdays on June 1, 2026.

    The change saves $310,000 a year. Code enforcement cases fell to 41 in April.

    Staff will report by July 30, 2026.
