# The word lists of the language layer. Each entry is a list of words parted by spaces.
# Write a phrase with underscores. Lists marked "any form" match every inflection of a word.
format: 1

# Words of one meaning, in any form. The first stands for the rest.
synonyms:
  - appoint appointment appointee
  - install installation
  - annex annexation
  - approve authorize okay sign_off signed_off greenlight vote_for accept adopt adoption approval ratify
  - complete completion finish wrap_up wrapped_up conclude done
  - begin began begun start launch kick_off kick_in kicks_in commence roll_out take_effect takes_effect effective
    got_under_way got_underway broke_ground break_ground broken_ground groundbreaking took_effect go_live went_live gone_live
  - end expire runs_out run_out deadline until
  - cost price expense expenditure expend spend spent bill charge
  - pay paid payment
  - fund money dollar finance
  - award grant win won
  - receive obtain took_in taken_in take_in takes_in
  - revenue receipt income brought_in bring_in brings_in collect collection
  - donate donation gift contribute contribution chip_in chipped_in
  - trim prune
  - waive forgive forgiven waiver
  - hire retain
  - delay postpone push_back pushed_back
  - manage management
  - recommend recommendation advise
  - require requirement mandate
  - reimburse reimbursement repay repaid pay_back
  - request ask complaint complain
  - agreement contract deal pact
  - citation cite ticket
  - fine penalty
  - vacancy vacant empty unfilled
  - position job seat
  - employee worker workforce
  - layoff lay_off laying_off laid_off lays_off
  - unemployment jobless
  - people person individual
  - participant attend attendee attendance turnout turned_out turn_out draw drew drawn attract
  - resign resignation quit step_down stepped_down
  - remove removal cut_down come_down take_out take_down
  - repair fix resolve
  - maintenance maintain upkeep
  - trash garbage rubbish
  - cleanup clean_up clean_ups cleaned_up
  - vehicle car automobile
  - restroom bathroom toilet
  - home house dwelling
  - homeless homelessness unsheltered unhoused
  - senior elderly
  - assistance assist help aid
  - facility plant
  - software system
  - construction construct built
  - convert conversion rehabilitate renovate remodel
  - acquire acquisition buy bought purchase
  - parcel lot
  - survey poll
  - response respond respondent reply
  - apply application applicant
  - estimate forecast
  - lead led in_charge
  - large big biggest largest top most highest
  - remain remaining left leftover
  - delinquent overdue back_taxes
  - police cop
  - inflation cpi
  - wait await
  - visitor tourist visit
  - rate price
  - choose chose select pick
  - record data
  - hear heard consider review
  - problem concern
  - cancel cancellation call_off called_off scrap
  - decline_services declined_services turned_down turn_down
  - year annual yearly
  - month monthly
  - day daily
  - week weekly

# Words that deny another, in any form.
opposites:
  reject: approve
  deny: approve
  voted_down: approve
  voted_against: approve
  oppose: support
  objected_to: support
  insufficient: sufficient
  inadequate: adequate
  unfunded: fund
  unfinished: complete
  incomplete: complete
  ineligible: eligible
  unavailable: available
  incompatible: compatible
  unsuccessful: successful

# Words that say nothing checkable, in any form.
filler: >-
  city memo say said according still now already just only also both each every either since during between
  across through within around roughly approximately nearly almost about some such other another per via while
  though although however because once again yet here much many several various number amount get got gotten make made go goes went
  gone going come came take took taken put see saw seen stood stand reach give gave given show note
  thing way lot_of them itself whether officially currently actually along toward towards upon onto off down under
  report update item issue handle log place one last next new_year ever even well like able a.m p.m
  together suggest appear seem likely probably perhaps reflect indicate imply uncertain unclear unknown reading inference
  pattern trend contrast tension describe listing loaded later earlier something largely mostly clearly sharply

# Any form.
rising: >-
  increase rise rose risen raise grow grew grown growth climb jump surge gain higher more_than_last up hike boost
  accelerate lift double triple spike soar uptick ahead_of_last
falling: >-
  decrease decline fall fell fallen drop dip sink sank sunk shrink shrank lower fewer down cut reduce reduction
  ease plunge tumble slide slid shed loss lost lose halve weaken
above: exceed above exceeds exceeded exceeding surpass surpassed topped topping beat outpace outpaced outpacing
below: below beneath short_of in_under trail trailed lag lagged lagging lags
# Phrases that only look like a direction, a plan or a denial.
idioms: >-
  falls_short fall_short fall_due as_possible than_expected than_anticipated than_planned as_planned as_expected as_anticipated as_scheduled due_to
  not_applicable not_otherwise_listed not_seasonally not_only not_to_exceed cannot_exceed no_later_than had_passed had_already_passed no_more_than no_less_than
  up_to set_up add_up adds_up added_up follow_up pick_up picked_up picks_up ended_up end_up make_up made_up
  makes_up sign_up lined_up take_up lease_up broke_down drop_off last_fall this_fall early_fall late_fall the_fall
  in_fall held_up holding_up drive_up drove_up driven_up show_up showed_up open_up bring_up coming_up shut_down

negators: not no never without cannot neither nor none unable nobody nothing yet_to failed_to no_longer lack lacks lacked

# The status of what a clause tells: see status.py.
planned: >-
  planned plan_to plans_to planning_to plans_for intend intends intended expect expects expected anticipate anticipates
  anticipated scheduled slated targets targeted targeting due due_back set_to set_for going_to aim_to aims_to aiming_to hope_to hopes_to
  hoping_to commit_to commits_to committed_to agreed_to agrees_to promised promises_to promise_to pledged pledge_to pledges_to projected estimated_to
  forecast_to programmed poised_to supposed_to on_course on_target on_track on_schedule on_pace next_step next_steps tentative upcoming
asked_for: >-
  recommend recommends recommended recommending propose proposes proposed proposing requested requesting asks asked asking
  seek seeks seeking sought urge urges urged directed applied_for wants want needs_to need_to
possible: considering exploring possible potential
waiting: >-
  await awaits awaited awaiting wait waits waiting pending on_hold paused stalled suspended under_review outstanding no_movement no_progress
underway: continues_to_work continue_to_work underway under_way in_progress ongoing continue continues under_construction
delayed: >-
  delayed postponed deferred rescheduled slipped_to slipped_from pushed_back pushed_out pushed_to moved_back behind_schedule
  put_off slipped
cancelled: >-
  canceled cancelled called_off scrapped withdrawn withdrew rescinded discontinued terminated shelved abandoned
  fell_through decided_against decided_not_to opted_not_to chose_not_to elected_not_to
# Any form. With a date to come, these are a delay: "was moved to June".
rescheduling: move push extend shift revise reset change carry adjust
# Any form. Under a negation these cancel: "will not proceed".
proceeding: proceed pursue move_forward moving_forward go_ahead going_ahead go_forward
# Any form. What follows these is the news, not the telling.
reporting: say said report confirm announce notify inform advise indicate note state tell told learn find found determine
# Present tenses that set a date: "the pool opens on June 5".
timetable: opens closes begins starts ends expires concludes launches resumes runs takes_effect goes_live meets returns
conditions: if unless whether assuming provided_that in_the_event
# These open a clause about a time, which in the present tense has not come yet.
time_openers: once when until after before as_soon_as
adverbs: already now since also just still then again both all yet first soon later further subsequently instead therefore
irregular_past: >-
  began begun built bought brought came chose chosen cut done drew drawn fell fallen found gave given gone got grew
  held hit kept laid left lost made met paid put quit ran rose risen sent sold spent took taken went won
  upheld became broke broken dug hung led rebuilt said saw seen shown shut signed_off spoken swept told tore torn undertaken undertook
  withdrawn withdrew written wrote heard struck driven drove lit rewritten redone repaid
# Any form. To say that one of these has happened is to say that a plan was carried out.
milestones: >-
  approve complete begin award receive acquire install hire appoint hold held attend remove open pass sign build built
  replace got went gone took happen occur deliver implement fix finalize secure launch close convert demolish clear lay_off fund
# Only what has happened has one of these.
outcomes: turnout attendance outcome outcomes results
finished_states: in_place finished completed done live open operational complete in_effect up_and_running in_service in_use
silences: mention mentions mentioned say says said give gives given state states explain explains specify specifies
  identify identifies identified follow follows confirm confirms describe describes addresses

hedges:
  about: about around roughly approximately some approx estimated
  over: more_than over at_least above upward_of upwards_of north_of in_excess_of
  under: nearly almost less_than fewer_than under below close_to just_shy_of
# Any form. Without one of these, a small figure is never taken for a sum or a difference.
sums: total combined together altogether sum in_all between across plus both overall add_up adds_up averaged
differences: more_than less_than fewer_than more fewer less than difference gap change short remaining left over rest leaving
shares: share of_the of_all of_its out_of account
# What a writer counts in laying out an argument: "for two reasons".
framing: reasons ways tools themes kinds patterns factors causes strands fronts approaches versions accounts things

# A number after one of these is part of a name.
labels: >-
  ward phase title chapter section item tier bill resolution policy option district zone station route page pg table
  figure exhibit suite part priority level
weekdays: monday tuesday wednesday thursday friday saturday sunday
# Capitalised words that need not stand in the memo.
common_names: >-
  city council mayor staff department office program project team inc llc co dr mr ms mrs councilmember
  councilman councilwoman director chief manager state u.s us american street avenue boulevard road drive area new
  year day memo sen sens rep reps senator i division someone somebody something anyone anybody everybody
decisions: >-
  approved adopted authorized directed denied rejected voted awarded allocated appointed selected accepted ratified upheld
  overturned decided passed enacted appropriated entered
# A sentence that opens with one of these needs the one before it.
leaning_back: >-
  this these that those it they he she however additionally also therefore similarly consequently finally further
  furthermore as_a_result in_addition by_comparison
# The words of any memo's title, which say nothing of its subject.
memo_form: >-
  memo memorandum update updates report reports summary overview notice progress status regarding city corrected annual
  monthly quarterly weekly through
causes: >-
  because due_to so_that cause caused causes causing driven drove result resulted resulting led_to reason reasons based_on
  in_response_to attributed reflects contribute contributed contributing purpose goal in_order_to since impacted
# Any form.
undertakings: promise commit plan supposed propose recommend expect
self_reference: this_memo this_memorandum this_report the_following as_follows please attached attachment
streets: street st avenue ave drive dr way road rd lane boulevard blvd parkway court circle highway

# How figures are reported: see roles.py, subjects.py and labels.py.
# After an amount, these make it a change: "a 4 percent increase", "3 days longer".
changes: >-
  increase decrease decline drop rise gain uptick reduction improvement growth jump change loss variance higher lower
  longer shorter slower faster more less fewer more_than less_than fewer_than above below ahead behind favorable unfavorable
# An amount "of" one of these is no result, and nor is a list or a column under one.
targets: >-
  goal goals target targets limit capacity budget budgeted forecast forecasts projected projection projections planned
  upcoming benchmark maximum minimum threshold
# Verbs that join a measure to its level: "rent is", "visits totaled". The next need "at" or "to".
measuring: is are was were be reach reached totaled totalled totals total averaged averages numbered hit equaled
resting: came amounted stood stands remained remains held holds stayed ended finished steady flat unchanged estimated
moving: edged ticked went moved improved slipped slowed
# Verbs that add nothing to the name of what is counted.
counting: >-
  recorded welcomed conducted had has have saw logged made counted drew included tallied posted experienced attracted
  reported expect expects projects anticipates including totaling totalling took_in took gave ran wrote responded
# With one of these, a figure is what is usual and not what happened.
habitual: annually typical typically usually historically each every
durations: second seconds minute minutes hour hours day days week weeks month months year years business
# Those who do the work of any report.
anyone: staff city we council it they team crews department
# Measures of how things stand at a time, which cannot be summed over periods.
levels: >-
  average avg median mean rate rates index per share ratio score price rent value time days minutes open pending backlog
  current currently active outstanding remaining inventory wait waiting waitlist vacancy vacancies enrolled enrollment
  balance balances unique membership memberships cardholders population occupancy
# Words that come and go in a label or a heading.
captions: number count key highlights overview summary update updates following monthly month comparison glance
# Words that name no measure by themselves.
bookkeeping: >-
  total totals subtotal grand amount amounts actual actuals budget variance change difference percent percentage net
  other page pg packet table figure item date year month week quarter ytd thousands millions current prior value
# Statistics that their publishers revise as a matter of course.
often_revised: unemployment employment jobs payroll payrolls inflation cpi confidence wage wages gdp taxable home
money: >-
  spending revenue revenues rent wage wages price prices cost costs fee fees funding expenses allowance budgeted tax taxes
# With one of these, a sum of money is a limit, a part or an addition.
partial: >-
  exceed additional another second remaining amend amended amendment match request requested applied application spent
  per each annual annually phase fy

# What is to happen: see plans.py and progress.py. lexicon.py says which of these match in any form.
deadlines: by on in at for to until through within before during starting beginning no_later_than around
cutoffs: due close closes closing deadline open_through open_until accepted_through accepted_until
# As written. A month before one of these is its name, and no deadline.
documents: >-
  report reports financials statement statements memo newsletter edition minutes figures numbers data results totals
  estimates receipts invoice invoices
# Those who undertake things.
actors: >-
  staff we i city department division office team crew contractor vendor consultant council management manager developer
  county agency district authority commission committee board engineer owner operator partner
# A line with one of these introduces a list of promises.
agendas: commitment next_step next_steps following_steps action_items deliverable underway
schedules: milestone timeline schedule key_dates
# What is no deed, what recurs, and people whose waits are their own affair.
states: be continue remain have receive need allow require qualify
no_deeds: used required needed included asked allowed funded paid
habits: typically usually annually each_year every_year each_month every_month each_spring each_fall
individuals: client clients individual individuals couple they he she
in_hand: working continues_to_work continue_to_work developing preparing drafting seeking
holds: on_hold paused suspended
# As written. A promise, or an ending, with one of these ranks higher among the findings.
weighty: construction ordinance contract units consider consideration
funding: funds funding contract grant
funds: funds funding
# One of `terms` that does one of `endings` is a date, and no promise. So is anything that does one of `lapses`.
terms: fund contract term agreement pilot program lease grant period moratorium permit license warranty coverage authority
endings: end expire lapse sunset conclude run_out runs_out spent exhausted expended effective
lapses: expire lapse sunset run_out runs_out
# What comes by the calendar, and what the public hands in by one of `cutoffs`.
comings: take_effect takes_effect into_effect become_effective becomes_effective
intakes: application applicant comment input payment nomination entry registration renewal tax ballot cycle
# Nobody undertakes `drifts`, and a thing does not undertake `happenings`. What `measures` will do is a forecast.
drifts: trend total exceed peak crest average cost outpace persist
happenings: reach top remain stay generate yield last turn mark save include
measures: >-
  revenue receipt collection sales population enrollment price rent temperature demand deficit shortfall balance reserve
  attendance ridership inflation unemployment growth cost premium weather storm snow rain level economy data figures statistics
# What these do is no promise of the City's.
outsiders: memo purpose bureau census federal national congress legislature election supreme holiday anniversary eclipse
private_news: lay_off laying_off laid_off layoff furlough retire resign step_down close_its cease
# As written. To drop these is private news too.
jobs: jobs positions workers employees
options: option alternative scenario

# What a text is about: see topics.py. Any form.
places: >-
  park creek river lake trail bridge footbridge plaza square library branch center station school pool hall hill point
  apartments garage canyon valley heights
general: >-
  project work effort program task job plan time timeline schedule date target goal status progress new additional
  remain early mid late day week month quarter year fiscal spring summer fall autumn winter season
  original revised move push extend shift municipal property structure segment site
  hope aim end final full ready current soon further future provide need
# Steps on the way. That one of these is done, moved or dropped says nothing of the work itself.
preliminaries: >-
  design bid contract agreement order permit fund budget grant approve award authorize select draft study survey test
  estimate quote application easement ask request discuss complain question meet meeting propose recommend
  interview recruit recruitment fundraising negotiation procurement
deliveries: arrive deliver delivery receive ship buy bought purchase
# As written. With one of these, only some of the work is done.
partly: partly partial partially half halfway nearly almost mostly largely so_far only some percent portion first_of still remain remains
# As written: a sign that a date is a new one, and what is done to a plan that is given up.
revisions: now instead revised new later until rather longer behind delay delays additional_time more_time no_earlier_than originally
dropping: >-
  drop dropped strike scrubbed eliminate eliminated defunded killed axed nixed ditched scuttled voided repeal repealed
  abolish abolished discontinue terminate gave_up given_up walked_away backed_out pulled_out pulled_the_plug fell_through
  fallen_through ruled_out struck_from
# As written. With "will" and no date, these are a delay: "it will take longer".
overruns: longer more_time additional_time extra_time later_than
# Any form. To promise one of these is to promise a beginning.
openings: ready able open reopen live resume return available offer activate operate service use

# What gives a statement a stake in a connection between subjects.
troubles: >-
  damage vandalism vandalize graffiti burned broken complaint shortfall deficit gap challenge complicate outage
  leak contamination collision lawsuit violation overrun deteriorate unfunded unsafe

vacancies: vacancy vacant resign resignation unfilled

hearings: recommend recommendation review approve approval consider consideration hearing vote quorum

prices: rate fee price fare rent tuition charge

closings: close discontinue eliminate cease terminate

offerings: program service center clinic route

purses: fund account tax money

# How far a writer stands behind a sentence: see assertions.py. All are as written.
guessing: >-
  suggest suggests suggesting may might could would likely unlikely probably possibly perhaps apparently plausibly presumably
  appear appears seem seems look looks imply implies implying hint hints inference inferred infer reading interpretation
  uncertain unclear unknown unsettled arguably my mine
# What a writer calls the evidence, and what the evidence does.
papers: >-
  memo memos report reports update updates evidence summary summaries figures numbers counts document documents
  source sources analysis letter neither none nothing
telling: >-
  mention mentions say says give gives state states explain explains specify specifies identify identifies follow follows
  confirm confirms describe describes address addresses offer offers comment comments discuss discusses list lists name names
  show shows report reports provide provides indicate indicates include includes break breaks settle settles prove proves
  establish establishes tell tells cite cites record records refer refers contain contains note notes reconcile reconciles
  set sets put puts measure measures compare compares
told: given mentioned stated reported shown explained specified named described discussed confirmed known
concluding: mean evidence proof comparable compared related overlap
mentioning: mention mentions discuss discusses address addresses refer refers
linking: link links linked connect connects connected connection tie ties tied draw draws relate relates attribute attributes
# A claim with one of these says more than one without it.
absolutes: >-
  all every everyone always never guarantee guarantees guaranteed eliminate eliminates eliminated entire entirely completely
  permanently fully exception unanimous unanimously solved definitely proves proven
# Words of rising and falling that as often mean something else: "raised concerns", "lost its chance".
figurative: raise raised raises raising lift lifted lose loses losing lost loss cut cuts shed ease gain gained gains declining
# Words that deny without a "not".
hindering: >-
  prevent prevents prevented missing failed fails prohibit prohibits exempt unless waived instead rather unavailable wrong
  error errors
# Those who work for a city, and are not it.
hired_hands: contractor contractors vendor vendors consultant consultants developer owner nonprofit volunteers
