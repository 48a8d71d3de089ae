# Model-written and model-labelled, by a writer who saw neither the code nor any other set. The answers'
# weights are fitted to these. docs/answers.md explains the fields.
- id: e081
  source: beaumont
  subject: opportunity-zone
  kind: single
  question: what part of town would be in the opportunity zone
  files: [item-g-13.pdf]
  lead: [Downtown Beaumont | Interstate 10]
- id: e082
  source: beaumont
  subject: opportunity-zone
  kind: single
  question: How many Beaumont census tracts qualify for the Opportunity Zone program?
  files: [item-g-13.pdf]
  lead: [one census tract]
- id: e083
  source: beaumont
  subject: opportunity-zone
  kind: single
  question: how much grant money does the city get for being an opportunity zone
  files: [item-g-13.pdf]
  lead: [not provide direct funding]
- id: e084
  source: beaumont
  subject: opportunity-zone
  kind: single
  question: Who has the last word on whether we get an Opportunity Zone?
  files: [item-g-13.pdf]
  lead: [Governor, Treasury]
- id: e085
  source: beaumont
  subject: opportunity-zone
  kind: single
  question: whats in it for investors in the opportunity zone
  files: [item-g-13.pdf]
  lead: [tax incentives]
- id: e086
  source: beaumont
  subject: opportunity-zone
  kind: single
  question: Which state office is running the Opportunity Zone nominations?
  files: [item-g-13.pdf]
  lead: [GO-Biz]
- id: e087
  source: beaumont
  subject: opportunity-zone
  kind: single
  question: when did congress renew opportunity zones
  files: [item-g-13.pdf]
  lead: ['2025']
- {id: e088, source: beaumont, subject: opportunity-zone, kind: abstain, question: 'What is the tract number of the proposed Opportunity Zone?'}
- {id: e089, source: beaumont, subject: opportunity-zone, kind: abstain, question: 'When is the state''s deadline for Opportunity Zone nominations?'}
- {id: e090, source: beaumont, subject: opportunity-zone, kind: abstain, question: how many jobs will the opportunity zone bring}
- id: e091
  source: beaumont
  subject: business-hub
  kind: single
  question: how much rent is the library paying at the business hub
  files: [item-g-9.pdf]
  lead: [one dollar | $1]
- id: e092
  source: beaumont
  subject: business-hub
  kind: single
  question: where is the pass area business hub
  files: [item-g-9.pdf]
  lead: [514 California]
- id: e093
  source: beaumont
  subject: business-hub
  kind: single
  question: when will the libary construction be done
  files: [item-g-9.pdf]
  lead: [February 2027 | early 2027]
- id: e094
  source: beaumont
  subject: business-hub
  kind: single
  question: can i get help with my resume at the biz hub
  files: [item-g-9.pdf]
  lead: [Librarian-by-Appointment]
- id: e095
  source: beaumont
  subject: business-hub
  kind: single
  question: Why is the library locked into a five year lease at the Business Hub?
  files: [item-g-9.pdf]
  lead: [month-to-month]
- id: e096
  source: beaumont
  subject: business-hub
  kind: single
  question: What did the city spend on upkeep and utilities at the Biz Hub last fiscal year?
  files: [item-g-9.pdf]
  lead: ['20,176']
- id: e097
  source: beaumont
  subject: business-hub
  kind: single
  question: when did the city buy the business hub building
  files: [item-g-9.pdf]
  lead: [January of 2024]
- id: e098
  source: beaumont
  subject: business-hub
  kind: single
  question: Which member of Congress has an office at the Business Hub?
  files: [item-g-9.pdf]
  lead: [Ruiz]
- {id: e099, source: beaumont, subject: business-hub, kind: abstain, question: 'How much did the city pay to buy the Business Hub building?'}
- {id: e100, source: beaumont, subject: business-hub, kind: abstain, question: how many square feet is the library getting at the hub}
- {id: e101, source: beaumont, subject: business-hub, kind: abstain, question: what is the library construction costing}
- id: e102
  source: beaumont
  subject: cip-amendment
  kind: single
  question: How many projects are being closed out in the capital plan amendment?
  files: [item-i-3.pdf]
  lead: [eight (8)]
- id: e103
  source: beaumont
  subject: cip-amendment
  kind: figure
  question: new budget for the traffic light at oak valley parkway and palm
  files: [item-i-3.pdf]
  lead: ['911,084']
- id: e104
  source: beaumont
  subject: cip-amendment
  kind: figure
  question: how much money was left over from the second street extension
  files: [item-i-3.pdf]
  lead: ['1,232,350']
- id: e105
  source: beaumont
  subject: cip-amendment
  kind: figure
  question: What did the fire squad replacement end up costing?
  files: [item-i-3.pdf]
  lead: ['278,999']
- id: e106
  source: beaumont
  subject: cip-amendment
  kind: single
  question: What is the Public Works Corporate Yard project being renamed to?
  files: [item-i-3.pdf]
  lead: [Transit Yard]
- id: e107
  source: beaumont
  subject: cip-amendment
  kind: single
  question: When did council adopt the five-year capital improvement plan?
  files: [item-i-3.pdf]
  lead: [June 16]
- id: e108
  source: beaumont
  subject: cip-amendment
  kind: figure
  question: how much is the sidewalk budget going up
  files: [item-i-3.pdf]
  lead: ['301,227 | 546,209']
- id: e109
  source: beaumont
  subject: cip-amendment
  kind: single
  question: How much in total is being moved to active projects in the CIP amendment?
  files: [item-i-3.pdf]
  lead: ['825,434']
- id: e110
  source: beaumont
  subject: cip-amendment
  kind: single
  question: where does the leftover cherry channel drainage money go
  files: [item-i-3.pdf]
  lead: [General Fund balance]
- {id: e111, source: beaumont, subject: cip-amendment, kind: abstain, question: when will the light at oak valley and palm be working}
- {id: e112, source: beaumont, subject: cip-amendment, kind: abstain, question: which streets are getting new sidewalks}
- {id: e113, source: beaumont, subject: cip-amendment, kind: abstain, question: 'Who was the contractor on the Second Street extension?'}
- id: e114
  source: beaumont
  subject: wastewater-plan
  kind: single
  question: who is getting the contract to redo the sewer master plan
  files: [item-j-2.pdf]
  lead: [Webb]
- id: e115
  source: beaumont
  subject: wastewater-plan
  kind: single
  question: What is the Webb contract worth including contingency?
  files: [item-j-2.pdf]
  lead: ['290,158']
- id: e116
  source: beaumont
  subject: wastewater-plan
  kind: single
  question: How many firms went after the wastewater master plan job?
  files: [item-j-2.pdf]
  lead: [four (4)]
- id: e117
  source: beaumont
  subject: wastewater-plan
  kind: single
  question: why does the sewer plan need updating already
  files: [item-j-2.pdf]
  lead: [significant growth | no longer supported | contain errors | growth levels | steady growth]
- id: e118
  source: beaumont
  subject: wastewater-plan
  kind: single
  question: When did council sign off on the original wastewater master plan?
  files: [item-j-2.pdf]
  lead: ['February 1, 2022']
- id: e119
  source: beaumont
  subject: wastewater-plan
  kind: single
  question: how many new sewer lift stations are coming
  files: [item-j-2.pdf]
  lead: [up to five]
- id: e120
  source: beaumont
  subject: wastewater-plan
  kind: single
  question: Was Webb picked for the wastewater plan because it was the cheapest?
  files: [item-j-2.pdf]
  lead: [most qualified]
- id: e121
  source: beaumont
  subject: wastewater-plan
  kind: single
  question: how long does the sewer plan consultant contract run
  files: [item-j-2.pdf]
  lead: [one-year term]
- {id: e122, source: beaumont, subject: wastewater-plan, kind: abstain, question: 'What price did Dudek propose for the wastewater master plan?'}
- {id: e123, source: beaumont, subject: wastewater-plan, kind: abstain, question: 'Which consultant wrote the original sewer master plan?'}
- {id: e124, source: beaumont, subject: wastewater-plan, kind: abstain, question: how much will my sewer bill go up from the new master plan}
- id: e125
  source: beaumont
  subject: street-paving
  kind: single
  question: whos doing the street repaving this year
  files: [item-j-3.pdf]
  lead: [Matich]
- id: e126
  source: beaumont
  subject: street-paving
  kind: single
  question: What is the most the paving contract can cost with contingency?
  files: [item-j-3.pdf]
  lead: ['3,771,402']
- id: e127
  source: beaumont
  subject: street-paving
  kind: single
  question: Who else bid on the street rehab job besides Matich?
  files: [item-j-3.pdf]
  lead: [All American Asphalt, Noble]
- id: e128
  source: beaumont
  subject: street-paving
  kind: single
  question: did anybody challenge the paving bids
  files: [item-j-3.pdf]
  lead: [no bid protests]
- id: e129
  source: beaumont
  subject: street-paving
  kind: single
  question: how much extra is the highland springs paving
  files: [item-j-3.pdf]
  lead: ['633,849']
- id: e130
  source: beaumont
  subject: street-paving
  kind: figure
  question: How much SB1 money is in the street rehabilitation project?
  files: [item-j-3.pdf]
  lead: ['1,506,411']
- id: e131
  source: beaumont
  subject: street-paving
  kind: single
  question: What was Matich's base bid?
  files: [item-j-3.pdf]
  lead: ['2,794,698']
- id: e132
  source: beaumont
  subject: street-paving
  kind: figure
  question: total budget for citywide street rehab fy26
  files: [item-j-3.pdf]
  lead: ['4,384,761']
- {id: e133, source: beaumont, subject: street-paving, kind: abstain, question: 'How much did All American Asphalt bid on the paving?'}
- {id: e134, source: beaumont, subject: street-paving, kind: abstain, question: how many miles of road are getting repaved}
- {id: e135, source: beaumont, subject: street-paving, kind: abstain, question: 'How much is Banning paying toward the Highland Springs paving?'}
- id: e136
  source: beaumont
  subject: stewart-park
  kind: single
  question: how much more are we paying the stewart park designer
  files: [item-j-5.pdf]
  lead: ['161,817']
- id: e137
  source: beaumont
  subject: stewart-park
  kind: single
  question: What was the Placeworks contract worth when it was first awarded?
  files: [item-j-5.pdf]
  lead: ['647,971']
- id: e138
  source: beaumont
  subject: stewart-park
  kind: single
  question: Why does Stewart Park phase 2 have to go out to bid?
  files: [item-j-5.pdf]
  lead: [federal funding | federal procurement | condition of this funding]
- id: e139
  source: beaumont
  subject: stewart-park
  kind: figure
  question: stewart park total project cost
  files: [item-j-5.pdf]
  lead: ['16,676,008']
- id: e140
  source: beaumont
  subject: stewart-park
  kind: figure
  question: How much of Stewart Park is paid from the general fund?
  files: [item-j-5.pdf]
  lead: ['9,850,000']
- id: e141
  source: beaumont
  subject: stewart-park
  kind: figure
  question: What was the second Placeworks amendment for?
  files: [item-j-5.pdf]
  lead: [NEPA]
- id: e142
  source: beaumont
  subject: stewart-park
  kind: figure
  question: How much has been paid so far on Stewart Park construction?
  files: [item-j-5.pdf]
  lead: ['6,326,478']
- {id: e143, source: beaumont, subject: stewart-park, kind: abstain, question: when does the skate park open}
- {id: e144, source: beaumont, subject: stewart-park, kind: abstain, question: 'How big is the federal grant for Stewart Park phase 2?'}
- {id: e145, source: beaumont, subject: stewart-park, kind: abstain, question: will stewart park have a splash pad or pool}
- {id: e146, source: beaumont, subject: trash, kind: abstain, question: what day is trash pickup}
- {id: e147, source: beaumont, subject: fireworks, kind: abstain, question: are fireworks legal in beaumont}
- {id: e148, source: beaumont, subject: police-staffing, kind: abstain, question: 'How many sworn officers does the police department have?'}
- {id: e149, source: beaumont, subject: short-term-rentals, kind: abstain, question: do i need a permit to run an airbnb}
- {id: e150, source: beaumont, subject: manager-pay, kind: abstain, question: 'What is the city manager''s salary?'}
