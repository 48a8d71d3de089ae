# The reference for `reno-memos eval relations`. Model-labelled: a model read the 77 memos of January to
# April 2026 (of the weekly reports, the covers and log totals; of the fee and investment tables, the opening
# pages) and applied the definitions of the eight types, before it saw any extractor's output. The same model
# wrote data/relationships.csv, so the catalog's relations are no independent check on it.
#
# `relations` is complete: an edge in neither list counts as wrong.
# `acceptable` holds defensible edges, which count neither for nor against.
# `precedes` runs from an issue to the next loaded one, and a replaced memo drops out of its series.
# `same_project` is symmetric and listed once. It joins every pair of reports on one named program, but not
# the issues of a report that has no project (weekly logs, economic updates, board vacancies).
format: 1
relations:
  - {source: JAN-001, target: JAN-004, type: precedes, why: "The report for the week ending January 1, 2026 comes just before the one for the week ending January 8, 2026."}
  - {source: JAN-004, target: JAN-007, type: precedes, why: "The report for the week ending January 8, 2026 comes just before the one for the week ending January 15, 2026."}
  - {source: JAN-007, target: JAN-013, type: precedes, why: "The report for the week ending January 15, 2026 comes just before the one for the week ending January 22, 2026."}
  - {source: JAN-013, target: JAN-016, type: precedes, why: "The report for the week ending January 22, 2026 comes just before the one for the week ending January 29, 2026."}
  - {source: JAN-016, target: FEB-010, type: precedes, why: "The report for the week ending January 29, 2026 comes just before the one for the week ending February 5, 2026."}
  - {source: FEB-010, target: FEB-020, type: precedes, why: "The report for the week ending February 5, 2026 is the nearest loaded issue before the one for the week ending February 26, 2026; the two between them are published but not loaded."}
  - {source: FEB-020, target: MAR-006, type: precedes, why: "The report for the week ending February 26, 2026 comes just before the one for the week ending March 5, 2026."}
  - {source: MAR-006, target: MAR-007, type: precedes, why: "The report for the week ending March 5, 2026 comes just before the one for the week ending March 12, 2026."}
  - {source: MAR-007, target: MAR-020, type: precedes, why: "The report for the week ending March 12, 2026 comes just before the one for the week ending March 19, 2026."}
  - {source: MAR-020, target: MAR-025, type: precedes, why: "The report for the week ending March 19, 2026 comes just before the one for the week ending March 26, 2026."}
  - {source: MAR-025, target: APR-003, type: precedes, why: "The report for the week ending March 26, 2026 comes just before the one for the week ending April 2, 2026."}
  - {source: APR-003, target: APR-005, type: precedes, why: "The report for the week ending April 2, 2026 comes just before the one for the week ending April 9, 2026."}
  - {source: APR-005, target: APR-012, type: precedes, why: "The report for the week ending April 9, 2026 comes just before the one for the week ending April 16, 2026."}
  - {source: APR-012, target: APR-016, type: precedes, why: "The report for the week ending April 16, 2026 comes just before the one for the week ending April 23, 2026."}
  - {source: JAN-003, target: FEB-018, type: precedes, why: "The parking update for December 2025 comes just before the one for January 2026."}
  - {source: FEB-018, target: APR-004, type: precedes, why: "The parking update for January 2026 comes just before the one for February 2026."}
  - {source: FEB-008, target: MAR-004, type: precedes, why: "The Clean and Safe report for December 2025 comes just before the one for January 2026."}
  - {source: MAR-004, target: APR-002, type: precedes, why: "The Clean and Safe report for January 2026 comes just before the one for February 2026."}
  - {source: APR-002, target: APR-014, type: precedes, why: "The Clean and Safe report for February 2026 comes just before the one for March 2026."}
  - {source: FEB-009, target: MAR-003, type: precedes, why: "The City Walks report for December 2025 comes just before the one for January 2026."}
  - {source: MAR-003, target: MAR-018, type: precedes, why: "The City Walks report for January 2026 comes just before the one for February 2026."}
  - {source: MAR-018, target: APR-015, type: precedes, why: "The City Walks report for February 2026 comes just before the one for March 2026."}
  - {source: JAN-015, target: MAR-016, type: precedes, why: "The Reno Direct report for December 2025 comes just before the one for January 2026."}
  - {source: MAR-016, target: MAR-017, type: precedes, why: "The Reno Direct report for January 2026 comes just before the one for February 2026."}
  - {source: MAR-017, target: APR-011, type: precedes, why: "The Reno Direct report for February 2026 comes just before the one for March 2026."}
  - {source: JAN-014, target: MAR-001, type: precedes, why: "The economic update for January 2026 comes just before the one for February 2026."}
  - {source: MAR-001, target: MAR-023, type: precedes, why: "The economic update for February 2026 comes just before the one for March 2026."}
  - {source: JAN-008, target: APR-010, type: precedes, why: "The Seniors EngAGED update for September to December 2025 comes just before the one for January to March 2026."}
  - {source: JAN-002, target: APR-013, type: precedes, why: "The board vacancy report for January 1, 2026 comes just before the one for April 1, 2026."}
  - {source: FEB-013, target: APR-008, type: precedes, why: "The February memo records what was promised at the residents' meeting, and the April memo reports what was done about it."}
  - {source: JAN-003, target: FEB-018, type: same_project, why: "Both report on the Parking Program: ticket revenue, DMV holds and meter repairs."}
  - {source: JAN-003, target: APR-004, type: same_project, why: "Both report on the Parking Program: ticket revenue, DMV holds and meter repairs."}
  - {source: FEB-018, target: APR-004, type: same_project, why: "Both report on the Parking Program: ticket revenue, DMV holds and meter repairs."}
  - {source: FEB-008, target: MAR-004, type: same_project, why: "Both report the Clean and Safe Team's outreach, enforcement and clean-ups."}
  - {source: FEB-008, target: APR-002, type: same_project, why: "Both report the Clean and Safe Team's outreach, enforcement and clean-ups."}
  - {source: FEB-008, target: APR-014, type: same_project, why: "Both report the Clean and Safe Team's outreach, enforcement and clean-ups."}
  - {source: MAR-004, target: APR-002, type: same_project, why: "Both report the Clean and Safe Team's outreach, enforcement and clean-ups."}
  - {source: MAR-004, target: APR-014, type: same_project, why: "Both report the Clean and Safe Team's outreach, enforcement and clean-ups."}
  - {source: APR-002, target: APR-014, type: same_project, why: "Both report the Clean and Safe Team's outreach, enforcement and clean-ups."}
  - {source: FEB-009, target: MAR-003, type: same_project, why: "Both report the outcomes of the City Walks program."}
  - {source: FEB-009, target: MAR-018, type: same_project, why: "Both report the outcomes of the City Walks program."}
  - {source: FEB-009, target: APR-015, type: same_project, why: "Both report the outcomes of the City Walks program."}
  - {source: MAR-003, target: MAR-018, type: same_project, why: "Both report the outcomes of the City Walks program."}
  - {source: MAR-003, target: APR-015, type: same_project, why: "Both report the outcomes of the City Walks program."}
  - {source: MAR-018, target: APR-015, type: same_project, why: "Both report the outcomes of the City Walks program."}
  - {source: JAN-008, target: APR-010, type: same_project, why: "Both report attendance at Reno Seniors EngAGED and the coming end of its funding."}
  - {source: FEB-013, target: APR-008, type: same_project, why: "Both deal with residents' concerns at the Vintage at the Crossings senior apartments."}
  - {source: FEB-002, target: MAR-012, type: same_project, why: "Both concern the Lear Theater property: the trees beside it, and the future of the building."}
  - {source: FEB-011, target: MAR-008, type: same_project, why: "Both concern the City's franchise agreements with Waste Management."}
  - {source: FEB-011, target: MAR-009, type: same_project, why: "Both concern the City's franchise agreements with Waste Management."}
  - {source: MAR-008, target: MAR-009, type: same_project, why: "Both concern the City's franchise agreements with Waste Management."}
  - {source: FEB-018, target: JAN-003, type: references, why: "It opens by citing the previous parking memo by its date, January 11, 2026."}
  - {source: MAR-023, target: MAR-001, type: references, why: "Its labor market table sends readers to the last monthly memo for the December analysis."}
  - {source: MAR-020, target: MAR-019, type: references, why: "It is the corrected version of the weekly report of March 23, 2026, which its subject line names."}
acceptable:
  - {source: JAN-015, target: MAR-016, type: same_project, why: "Both report on Reno Direct, which is a service more than a project."}
  - {source: JAN-015, target: MAR-017, type: same_project, why: "Both report on Reno Direct, which is a service more than a project."}
  - {source: JAN-015, target: APR-011, type: same_project, why: "Both report on Reno Direct, which is a service more than a project."}
  - {source: MAR-016, target: MAR-017, type: same_project, why: "Both report on Reno Direct, which is a service more than a project."}
  - {source: MAR-016, target: APR-011, type: same_project, why: "Both report on Reno Direct, which is a service more than a project."}
  - {source: MAR-017, target: APR-011, type: same_project, why: "Both report on Reno Direct, which is a service more than a project."}
  - {source: FEB-014, target: FEB-015, type: same_project, why: "Both report February 5 awards from the Nevada Attainable Housing Account, though for different purposes."}
  - {source: MAR-019, target: MAR-020, type: same_project, why: "They are two versions of one report."}
  - {source: FEB-008, target: FEB-009, type: same_project, why: "Clean and Safe coordinates City Walks, and both cover the same month."}
  - {source: MAR-003, target: MAR-004, type: same_project, why: "Clean and Safe coordinates City Walks, and both cover the same month."}
  - {source: MAR-018, target: APR-002, type: same_project, why: "Clean and Safe coordinates City Walks, and both cover the same month."}
  - {source: APR-014, target: APR-015, type: same_project, why: "Clean and Safe coordinates City Walks, and both cover the same month."}
  - {source: MAR-019, target: MAR-020, type: precedes, why: "The first version came before its correction."}
  - {source: MAR-007, target: MAR-019, type: precedes, why: "True until the correction replaced the later memo."}
  - {source: MAR-019, target: MAR-025, type: precedes, why: "True until the correction replaced the earlier memo."}
  - {source: APR-008, target: FEB-013, type: references, why: "It cites the February 10 meeting that the earlier memo reports, though not the memo."}
  - {source: MAR-001, target: JAN-014, type: references, why: "Its standard introduction speaks of the last memo without naming it."}
  - {source: APR-004, target: FEB-018, type: references, why: "It revises the earlier deadline and repeats the earlier figures without naming the memo."}
  - {source: FEB-011, target: MAR-009, type: precedes, why: "The February 11 franchise fee action that the first mentions feeds the rates in the second."}
