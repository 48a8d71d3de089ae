# The English that the claim checker reads. Each entry is a list of words parted by spaces.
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
    got_under_way got_underway broke_ground took_effect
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
  city reno memo say said according still now already just only also both each every either since during between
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
above: exceed above exceeds exceeded exceeding surpass surpassed topped beat outpace outpaced outpacing
below: below beneath short_of in_under trail trailed lag lagged lagging lags
# Phrases that only look like a direction, a plan or a denial.
idioms: >-
  falls_short fall_short fall_due as_possible than_expected than_anticipated than_planned as_planned as_expected as_anticipated as_scheduled due_to
  not_applicable not_otherwise_listed not_seasonally not_only not_to_exceed cannot_exceed no_later_than had_passed had_already_passed no_more_than no_less_than
  up_to set_up add_up adds_up added_up follow_up pick_up picked_up picks_up ended_up end_up make_up made_up
  makes_up sign_up lined_up take_up lease_up broke_down drop_off last_fall this_fall early_fall late_fall the_fall
  in_fall held_up holding_up drive_up drove_up driven_up show_up showed_up open_up bring_up coming_up shut_down

negators: not no never without cannot neither nor none unable nobody nothing yet_to failed_to lack lacks lacked
# These make a whole clause one about something that has not happened yet.
plans: >-
  will would shall should could might may_be plan plans planned planning_to propose proposes proposed expect expects
  expected anticipate anticipates anticipated scheduled slated due tentative tentatively intend intends upcoming
  pending awaiting awaits awaited waiting waits seeking seeks underway under_way in_progress ongoing on_track
  on_schedule next_steps is_to are_to is_due are_due was_due due_back was_to were_to set_to set_for going_to hopes aims recommending potential
# These keep a claim from being one of fact, but make no plan of a memo's sentence.
conditions: if can whether unless must may
# These leave what follows them undone, though they may be past themselves.
intentions: >-
  recommend recommends recommended promised promise committed commit commits pledged asked directed urged wants want
  applied agreed needs need delayed postponed
irregular_past: >-
  began begun built bought brought came chose chosen cut done drew drawn fell fallen found gave given gone got grew
  held hit kept laid left lost made met paid put quit ran rose risen sent sold spent took taken went won
# Any form. To say that one of these has happened is to say that a plan was carried out.
milestones: >-
  approve complete begin award receive acquire install hire appoint hold held attend remove open pass sign build built
  replace got went gone took happen occur deliver implement fix finalize secure launch close convert demolish clear lay_off fund
finished_states: in_place finished completed done live open operational complete operating in_effect up_and_running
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
labels: ward phase title chapter section item tier bill resolution policy option district
numbers: zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen
tens: twenty thirty forty fifty sixty seventy eighty ninety
ordinals: first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
weekdays: monday tuesday wednesday thursday friday saturday sunday
# Capitalised words that need not stand in the memo.
common_names: >-
  city reno nevada council mayor staff department office program project team inc llc co dr mr ms mrs councilmember
  councilman councilwoman director chief manager state u.s us american street avenue boulevard road drive area new
  year day memo sen rep senator i division
