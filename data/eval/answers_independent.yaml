# Model-written and model-labelled from the memos, before their author had read the answering code or the catalog.
# The fields are those of questions.yaml. sets.yaml says which sets are unseen.
- id: I01
  question: whats going on with that old theater by the river, the lear
  kind: cross
  memos: [MAR-012, FEB-002]
  also_ok: []
  facts: [$22 million, Linden]
- id: I02
  question: can the city go after california drivers who skip out on parking tickets
  kind: cross
  memos: [FEB-018, APR-004]
  also_ok: [JAN-003]
  facts: [California, quote]
- id: I03
  question: are fewer old folks going to the free classes than last fall
  kind: cross
  memos: [JAN-008, APR-010]
  also_ok: []
  facts: ['1,720', '1,256']
- id: I04
  question: is graffiti getting worse around town
  kind: cross
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  also_ok: [JAN-005]
  facts: ['98', '119']
- id: I05
  question: are houses taking longer to sell here
  kind: cross
  memos: [JAN-014, MAR-001, MAR-023]
  also_ok: []
  facts: ['78', '72']
- id: I06
  question: Is the city's call center keeping up with the requests that come in?
  kind: cross
  memos: [JAN-015, MAR-016, MAR-017, APR-011]
  also_ok: []
  facts: ['2,978', '3,030']
- id: I07
  question: someone wrecked stuff at oxbow park, is anything being done about it
  kind: cross
  memos: [JAN-005, MAR-013]
  also_ok: []
  facts: [gate, Park Partners]
- id: I08
  question: are they writing more or fewer tickets to homeless ppl lately
  kind: cross
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  also_ok: []
  facts: ['201', '176']
- id: I09
  question: what city laws are being rewritten right now
  kind: cross
  memos: [FEB-019, MAR-022]
  also_ok: [MAR-002, MAR-024]
  facts: ['8.32', Property Maintenance]
- id: I10
  question: hows the job market in reno, any layoffs?
  kind: cross
  memos: [MAR-001, MAR-023]
  also_ok: [JAN-014]
  facts: ['4.0', '209']
- id: I11
  question: what has that new state housing law AB 540 meant for Reno
  kind: cross
  memos: [FEB-015, MAR-024]
  also_ok: [FEB-014]
  facts: ['$1,248,579', attainable]
- id: I12
  question: They keep saying DMV holds for unpaid tickets are coming. What's the holdup?
  kind: cross
  memos: [JAN-003, FEB-018, APR-004]
  also_ok: []
  facts: [Department of Public Safety]
- id: I13
  question: what outside money has the city landed this year, federal or state
  kind: cross
  memos: [FEB-005, FEB-015]
  also_ok: [FEB-014, JAN-011]
  facts: ['$4,200,000', '$1,248,579']
- id: I14
  question: does anybody keep an eye on waste management? audits, junk flying off trucks etc
  kind: cross
  memos: [FEB-011, APR-006]
  also_ok: [MAR-008, MAR-009]
  facts: ['2018', unsecured]
- id: I15
  question: what's the city doing about wild horses in south reno
  kind: cross
  memos: [FEB-006]
  also_ok: [MAR-011]
  facts: [Kenneth Way]
- id: I16
  question: are the big camp sweeps happening more often than in december
  kind: cross
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  also_ok: []
  facts: ['3']
- id: I17
  question: whats the fine if i ignore a code violation letter
  kind: single
  memos: [MAR-002]
  also_ok: []
  facts: [$100, $250]
- id: I18
  question: is somebody really building a giant tesla battery farm near mira loma
  kind: single
  memos: [MAR-011]
  also_ok: []
  facts: [200 MW]
- id: I19
  question: can my high schooler intern at city hall and does it cost taxpayers
  kind: single
  memos: [FEB-007]
  also_ok: []
  facts: [no cost]
- id: I20
  question: will the sewer plants run out of room with all these new houses
  kind: single
  memos: [APR-009]
  also_ok: []
  facts: [30 years]
- id: I21
  question: why are they chopping down the two big trees on ralston
  kind: single
  memos: [FEB-002]
  also_ok: []
  facts: [dieback]
- id: I22
  question: how many city jobs are sitting empty
  kind: single
  memos: [JAN-010]
  also_ok: []
  facts: ['109.75']
- id: I23
  question: i live in a trailer park, how does garbage billing work for us
  kind: single
  memos: [FEB-011]
  also_ok: []
  facts: [three]
- id: I24
  question: are we getting a regional park district
  kind: single
  memos: [APR-007]
  also_ok: []
  facts: [PROS]
- id: I25
  question: who quit the airport board
  kind: single
  memos: [MAR-015]
  also_ok: []
  facts: [Ableser, Kitty Jung]
- id: I26
  question: who burned the bathroom at paradise park and how bad was it
  kind: single
  memos: [JAN-005]
  also_ok: []
  facts: [changing station]
- id: I27
  question: so much junk on I-80 on the way to the dump. anyone get ticketed for that?
  kind: single
  memos: [APR-006]
  also_ok: []
  facts: ['75']
- id: I28
  question: evelyn mount comunity center remodel funding
  kind: single
  memos: [FEB-005]
  also_ok: []
  facts: ['$3,000,000']
- id: I29
  question: When do the new liquor license rules come back to council?
  kind: single
  memos: [FEB-019]
  also_ok: []
  facts: [May 2026]
- id: I30
  question: how many families got help with rent in december
  kind: single
  memos: [JAN-006]
  also_ok: []
  facts: ['141']
- id: I31
  question: how many people did the homeless team arrest in total from december thru march
  kind: figure
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  also_ok: []
  facts: ['376']
  computed: true
- id: I32
  question: how many parking tickets got paid in january and february together
  kind: figure
  memos: [APR-004]
  also_ok: [FEB-018]
  facts: ['2,501']
  computed: true
- id: I33
  question: which month did parking fines bring in the most money
  kind: figure
  memos: [JAN-003]
  also_ok: [FEB-018, APR-004]
  facts: ['$128,398.64']
- id: I34
  question: how many phone calls did reno direct answer in the first three months of 2026
  kind: figure
  memos: [MAR-016, MAR-017, APR-011]
  also_ok: []
  facts: ['5,862']
  computed: true
- id: I35
  question: how many lived-in vehicles got towed over the whole winter
  kind: figure
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  also_ok: []
  facts: ['40']
  computed: true
- id: I36
  question: by how much did new service requests go up from february to march
  kind: figure
  memos: [MAR-017, APR-011]
  also_ok: []
  facts: ['472']
  computed: true
- id: I37
  question: average number of citations a month from the clean and safe team
  kind: figure
  memos: [FEB-008, MAR-004, APR-002, APR-014]
  also_ok: []
  facts: ['154.75']
  computed: true
- id: I38
  question: how many city walks did they do in feb and march combined
  kind: figure
  memos: [MAR-018, APR-015]
  also_ok: []
  facts: ['29']
  computed: true
- id: I39
  question: what did phase one of the horse fence end up costing
  kind: figure
  memos: [FEB-006]
  also_ok: []
  facts: ['$565,383']
- id: I40
  question: How many people were banned from parks in January?
  kind: figure
  memos: [MAR-004]
  also_ok: []
  facts: ['3']
- id: I41
  question: how many memos has the parks dept written
  kind: count
  memos: []
  also_ok: []
  facts: ['6']
  computed: true
  value: 6
- id: I42
  question: number of memos published in march
  kind: count
  memos: []
  also_ok: []
  facts: ['25']
  computed: true
  value: 25
- id: I43
  question: Nathan Ullyot wrote or co-wrote how many?
  kind: count
  memos: []
  also_ok: []
  facts: ['6']
  computed: true
  value: 6
- id: I44
  question: who writes the most memos
  kind: count
  memos: []
  also_ok: []
  facts: [Cynthia Esparza]
  computed: true
  value: Cynthia Esparza
- id: I45
  question: which month was the busiest for memos
  kind: count
  memos: []
  also_ok: []
  facts: [March]
  computed: true
  value: March 2026
- id: I46
  question: count the weekly reports that came out in April
  kind: count
  memos: []
  also_ok: []
  facts: ['4']
  computed: true
  value: 4
- id: I47
  question: not counting the weekly reports, how many memos are there
  kind: count
  memos: []
  also_ok: []
  facts: ['61']
  computed: true
  value: 61
- id: I48
  question: how many different departments have sent council a memo
  kind: count
  memos: []
  also_ok: []
  facts: ['14']
  computed: true
  value: 14
- id: I49
  question: how many memos went out on March 17
  kind: count
  memos: []
  also_ok: []
  facts: ['7']
  computed: true
  value: 7
- id: I50
  question: how many memos are filed under public safety
  kind: count
  memos: []
  also_ok: []
  facts: ['5']
  computed: true
  value: 5
- id: I51
  question: how many memos did council get before February
  kind: count
  memos: []
  also_ok: []
  facts: ['16']
  computed: true
  value: 16
- id: I52
  question: how many times did community engagement write to council in feb and march
  kind: count
  memos: []
  also_ok: []
  facts: ['12']
  computed: true
  value: 12
- id: I53
  question: how much rent assistance was paid out in march
  kind: abstain
  memos: []
  also_ok: [JAN-006]
  facts: []
- id: I54
  question: did council approve annexing the battery site
  kind: abstain
  memos: []
  also_ok: [MAR-011]
  facts: []
- id: I55
  question: who won the love your block community grants
  kind: abstain
  memos: []
  also_ok: [JAN-011]
  facts: []
- id: I56
  question: why did kitty jung resign
  kind: abstain
  memos: []
  also_ok: [MAR-015]
  facts: []
- id: I57
  question: how much do the high school interns' mentors get paid
  kind: abstain
  memos: []
  also_ok: [FEB-007]
  facts: []
- id: I58
  question: what did it cost to repair the oxbow gate
  kind: abstain
  memos: []
  also_ok: [JAN-005]
  facts: []
- id: I59
  question: how many horses were hit by cars last year
  kind: abstain
  memos: []
  also_ok: [FEB-006]
  facts: []
- id: I60
  question: how many volunteers have signed up for park partners so far
  kind: abstain
  memos: []
  also_ok: [MAR-013]
  facts: []
- id: I61
  question: why did arrests drop in january
  kind: abstain
  memos: []
  also_ok: [FEB-008, MAR-004]
  facts: []
- id: I62
  question: what percent of people in the park district survey said they'd pay a new tax
  kind: abstain
  memos: []
  also_ok: [APR-007]
  facts: []
- id: I63
  question: what are parking meter rates in las vegas
  kind: abstain
  memos: []
  also_ok: []
  facts: []
- id: I64
  question: should I vote for the mayor again
  kind: abstain
  memos: []
  also_ok: []
  facts: []
- id: I65
  question: when does the public library open on sundays
  kind: abstain
  memos: []
  also_ok: []
  facts: []
- id: I66
  question: what about february?
  kind: followup
  memos: [APR-002]
  also_ok: []
  facts: ['91']
  after: how many citations did the clean and safe team issue in January?
- id: I67
  question: how much would it cost to fix up?
  kind: followup
  memos: [MAR-012]
  also_ok: [FEB-002]
  facts: [$15 million]
  after: what did people say they want done with the Lear Theater
- id: I68
  question: who approved it?
  kind: followup
  memos: [MAR-011]
  also_ok: []
  facts: [Planning Commission]
  after: tell me about the Trego battery storage project
- id: I69
  question: and ward 2?
  kind: followup
  memos: [APR-001]
  also_ok: []
  facts: [3rd Monday]
  after: when does the ward 5 NAB meet
- id: I70
  question: how does that compare to december
  kind: followup
  memos: [APR-011, JAN-015]
  also_ok: []
  facts: ['2,978', '2,504']
  after: how many new service requests came in during March
