# Questions as residents type them, in the format of questions.yaml. Model-written and model-labelled from the
# catalog's summaries; no person has checked them.
# Held out: measure on these, and never tune on them or on their misses.
- id: H01
  question: can they block my registration if i dont pay my tickets
  kind: cross
  memos: [JAN-003, FEB-018, APR-004]
  also_ok: []
  facts: [Department of Public Safety]
- id: H02
  question: are fewer old folks showing up to the free dance classes
  kind: cross
  memos: [JAN-008, APR-010]
  also_ok: []
  facts: ['1,720', '1,256']
- id: H03
  question: somebody keeps wrecking the park bathrooms, what is being done
  kind: cross
  memos: [JAN-005, MAR-013]
  also_ok: [APR-007]
  facts: [Oxbow]
- id: H04
  question: does the city keep up with all the stuff people report or is there a backlog
  kind: cross
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  also_ok: []
  facts: ['2,978', '3,030']
- id: H05
  question: how much outside money did we land this year from the state and DC
  kind: cross
  memos: [FEB-005, FEB-014, FEB-015]
  also_ok: [JAN-011]
  facts: ['$4,200,000']
- id: H06
  question: what new laws are in the works
  kind: cross
  memos: [FEB-019, MAR-022]
  also_ok: [MAR-024, MAR-002]
  facts: [alcohol]
- id: H07
  question: my mom lives at vintage and says its a dump. has anything improved
  kind: cross
  memos: [FEB-013, APR-008]
  also_ok: []
  facts: [trash]
- id: H08
  question: whats the city doing about trees
  kind: cross
  memos: [FEB-002, MAR-022]
  also_ok: [MAR-021, APR-013]
  facts: [Linden]
- id: H09
  question: do staff actually get out and walk the neighborhoods, what do they find
  kind: cross
  memos: [FEB-009, MAR-003, MAR-018, APR-015]
  also_ok: []
  facts: []
- id: H10
  question: What was council supposed to take up on April 22?
  kind: cross
  memos: [MAR-011, MAR-015]
  also_ok: []
  facts: [annexation]
- id: H11
  question: is ward 3 worse than the rest of town for abandoned cars
  kind: cross
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  also_ok: []
  facts: [Ward 3]
- id: H12
  question: is the city short staffed, and is overtime a problem
  kind: cross
  memos: [JAN-010, MAR-005]
  also_ok: [FEB-016]
  facts: ['109.75']
- id: H13
  question: anything about the oxbow nature area
  kind: cross
  memos: [JAN-005, MAR-013]
  also_ok: []
  facts: [gate]
- id: H14
  question: is the parking ticket revenue trending up or down
  kind: cross
  memos: [JAN-003, FEB-018, APR-004]
  also_ok: []
  facts: ['$55,975.81', '$54,058.75']
- id: H15
  question: how is the riverbank cleanup going, still lots of tents?
  kind: cross
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  also_ok: [FEB-009, MAR-003, MAR-018, APR-015]
  facts: []
- id: H16
  question: hows the local economy doing
  kind: cross
  memos: [JAN-014, MAR-001, MAR-023]
  also_ok: []
  facts: []
- id: H17
  question: Which memos had to be corrected?
  kind: cross
  memos: [FEB-004, MAR-020]
  also_ok: [MAR-019]
  facts: []
- id: H18
  question: what does waste managment give the city
  kind: cross
  memos: [MAR-008, MAR-004]
  also_ok: [MAR-009, FEB-011, APR-006]
  facts: [$0.66]
- id: H19
  question: where does the citys money come from and where is it kept
  kind: cross
  memos: [FEB-016, FEB-017]
  also_ok: [FEB-003, FEB-001]
  facts: ['$408,126,893']
- id: H20
  question: what is there for seniors and is it going away
  kind: cross
  memos: [JAN-008, APR-010]
  also_ok: [FEB-013, APR-008]
  facts: [December 2026]
- id: H21
  question: can my teenager get work experience at city hall
  kind: single
  memos: [FEB-007]
  also_ok: []
  facts: [eight]
- id: H22
  question: when will they finish keeping the mustangs off the roads
  kind: single
  memos: [FEB-006]
  also_ok: []
  facts: ['$686,335']
- id: H23
  question: who did they hire to bargain with the unions
  kind: single
  memos: [FEB-004]
  also_ok: []
  facts: [Simons Hall Johnston]
- id: H24
  question: when can i meet the cops who patrol my area
  kind: single
  memos: [JAN-012]
  also_ok: []
  facts: [February 12]
- id: H25
  question: im behind on rent does the city help with that
  kind: single
  memos: [JAN-006]
  also_ok: []
  facts: ['141']
- id: H26
  question: why are the paychecks coming out wrong for city workers
  kind: single
  memos: [MAR-005]
  also_ok: []
  facts: [overtime]
- id: H27
  question: who quit the airport board
  kind: single
  memos: [MAR-015]
  also_ok: []
  facts: [Kitty Jung]
- id: H28
  question: does the long range plan say anything about extreme heat
  kind: single
  memos: [MAR-024]
  also_ok: []
  facts: [heat mitigation]
- id: H29
  question: why r they chopping down the big lindens
  kind: single
  memos: [FEB-002]
  also_ok: []
  facts: [poor condition]
- id: H30
  question: what does APR-006 say
  kind: single
  memos: [APR-006]
  also_ok: []
  facts: ['75']
- id: H31
  question: any new bike lanes coming
  kind: single
  memos: [JAN-009]
  also_ok: []
  facts: [Biggest Little Bike Network]
- id: H32
  question: how many city jobs are sitting empty
  kind: single
  memos: [JAN-010]
  also_ok: []
  facts: ['109.75']
- id: H33
  question: what was the average rent in december
  kind: figure
  memos: [JAN-014]
  also_ok: [MAR-001]
  facts: ['$1,745']
- id: H34
  question: how many code complaints came in the week of april 17
  kind: figure
  memos: [APR-016]
  also_ok: []
  facts: ['125']
- id: H35
  question: what did our investments earn last year
  kind: figure
  memos: [FEB-017]
  also_ok: []
  facts: [6.09%]
- id: H36
  question: how much did parking fines bring in in december
  kind: figure
  memos: [JAN-003]
  also_ok: []
  facts: ['$55,975.81']
- id: H37
  question: how many public records requests were there the first week of january
  kind: figure
  memos: [JAN-004]
  also_ok: [JAN-001]
  facts: ['362']
- id: H38
  question: how many more complaints did reno direct get in march than february
  kind: figure
  memos: [APR-011, MAR-017]
  also_ok: []
  facts: ['472']
  computed: true
- id: H39
  question: how many weekly reports are there
  kind: count
  memos: []
  also_ok: []
  facts: ['16']
  computed: true
  value: 16
- id: H40
  question: number of memos in january
  kind: count
  memos: []
  also_ok: []
  facts: ['16']
  computed: true
  value: 16
- id: H41
  question: did council approve the extra money for the horse fence
  kind: abstain
  memos: []
  also_ok: [FEB-006]
  facts: []
- id: H42
  question: when is the next snow plow coming down my street
  kind: abstain
  memos: []
  also_ok: []
  facts: []
- id: H43
  question: how much did the park vandalism cost to repair
  kind: abstain
  memos: []
  also_ok: [JAN-005]
  facts: []
- id: H44
  question: and in March?
  kind: followup
  after: how many city walks were there in february
  memos: [APR-015]
  also_ok: []
  facts: ['17']
- id: H45
  question: what about january?
  kind: followup
  after: how many service requests came in during december
  memos: [MAR-016]
  also_ok: []
  facts: ['2,760']
