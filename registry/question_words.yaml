# Words that tell the keyless engine what sort of answer a question wants. Any form of a word matches.
# Add your own in registry/question_words.yaml of the working directory.
format: 1

# These shape the answer and say nothing of its subject.
shaping: [across, add, added, altogether, amount, approximately, average, basically, better, between, big,
  biggest, change, christmas, combined, compare, comparison, count, current, deal, detail, difference, during,
  entire, fewer, fewest, figure, find, five, following, four, half, high, higher, highest, holidays, large,
  largest, last, lately, least, less, long, lot, low, lower, lowest, month, monthly, new, next, number, odd,
  overall, part, per, percent, percentage, period, plus, previous, prior, promise, quarter, ready, recent,
  recently, report, result, roughly, share, situation, six, smallest, spring, status, story, sum, summarize,
  summary, summer, three, thru, time, together, took, top, total, trend, two, update, versus, vs, week, weird,
  whole, winter, worse, worth, year]

# These say which way a figure moved. A metric's name need not have them.
moving: [climb, decrease, down, drop, fall, fell, go down, go up, going down, going up, gone up, grew, grow,
  increase, jump, rise, rose, shrink, spike, stay, went down, went up]

# These may stand in a question that counts memos without narrowing the count.
counting: [agency, archive, author, authored, byline, addressed, appear, available, category, city, classified, co,
  coauthor, collection, contain, contribute, corpus, council, cover, create, credited, data, database, dataset,
  date, dated, deliver, department, dept, division, document, draft, edition, end, exist, fall, far, file, filed,
  generate, gotten, group, hold, include, issue, issued, label, listed, loaded, mayor, name, office, originate, pen,
  person, post, prepare, produce, publish, put, receive, record, release, responsible, send, sent, set, sign,
  site, staff, staffer, start, submit, system, tag, team, topic, type, under, website, work, write, writer,
  written, wrote]

# These may stand in a question about a figure without narrowing it.
reporting: [bring, cause, citywide, department, fiscal, handle, level, log, receive, record, related, running, team]

# These may stand in a metric's name without the question saying them.
measuring: [all, area, average, city, citywide, collected, created, current, date, department, fiscal, held, issued,
  median, monthly, msa, new, number, rate, running, total, type, weekly, year]

# A figure for one of these does not answer a question that names the city.
wider_places: [county, national, nevada, statewide, u.s.]

# These ask for a subject's story, and are no part of the subject.
story: [doing, going, happen, happening, holding, latest, news, progress, stand, tell]

# These may stand in a question about the whole collection without giving it a subject.
general: [agenda, ahead, brief, briefing, calendar, council, councilmember, date, deadline, department, event,
  important, initiative, issue, item, job, key, main, major, mayor, member, plan, problem, program, project,
  promise, resident, soon, staff, work]

# A question that names one of these is answered only by a statement that names it too.
other_places: [albuquerque, atlanta, austin, bay area, boise, boston, carson city, chicago, clark county,
  dallas, dayton, denver, douglas county, elko, fallon, fernley, fresno, henderson, houston, incline village,
  las vegas, los angeles, lyon county, miami, minden, new york, oakland, phoenix, portland, reno, sacramento,
  salt lake, san diego, san francisco, san jose, seattle, sparks, spokane, storey county, tucson, vegas,
  winnemucca]

# In the next four lists, a star stands for any ending.
# These ask how two subjects bear on each other, and are no part of either.
linking: [affect*, any connection, anything to do, because of, behind, both, connect, connected, connection between, connection to,
  connection with, connects, effect of, effect on, fit together, go together, have to do, impact*, in common,
  influenc*, interact*, interfer*, intersect, intersects, involved, involving, link*, mean for, overlap*, part of,
  relat*, same, something to do, tie, tied, ties]

# These set two subjects side by side.
comparing: [against, bigger, cheaper, compar*, differ*, earlier, fewer, greater, higher, larger, later, less, longer,
  lower, more, side by side, smaller, sooner, than, versus, vs]

# These may stand between two subjects.
joining: [and, as well as, or]

# These ask for all that touches a group or a place.
touching: [affect*, available for, chang* for, doing for, done for, happening for, impact*, in it for, in store for,
  mean for, need to know, new for, offer*]
