# The kinds of section. A heading is of the first kind that has a cue in it.
# `holds` tells the user how the heading was read, and `question` is what the statements are ranked against.
format: 1

roles:
  sources:
    holds: the list of sources, which comes last
    cues: ['^(?:sources?|references|citations|bibliography|memos cited)$']
  gaps:
    holds: what the memos leave out
    question: What is not said about {}?
    cues: ["(?:do(?:es)? not|don'?t|doesn'?t) (?:yet )?(?:say|know|tell|cover|answer)", 'unknowns?', 'gaps?',
      unanswered, missing, '(?:open|outstanding|remaining) questions?', 'questions?(?= (?:to|for))', ^questions,
      'not (?:yet )?known', unclear, 'caveats?', 'limitations?', unsaid, 'uncertaint\w+']
  summary:
    holds: a summary
    question: What is the status of {}?
    cues: ['summar\w+', overview, bottom line, bluf, 'tl;?dr', 'in (?:brief|short)', at a glance, 'takeaways?',
      'highlights?', gist, lede, '(?:key|main|talking) (?:points?|messages?|findings?)', 'top ?lines?', 'headlines?',
      nutshell, need to know, synopsis, purpose, '^(?:the )?(?:issue|lead|story|news)$', big picture, abstract,
      snapshot, short version, nut graf]
  connections:
    holds: connections to other subjects
    cues: ['connections?(?! fees?)', 'related (?:issues|items|matters|memos|topics|subjects|work|projects)', links,
      'overlaps?', see also, cross-cutting]
  opinion:
    holds: what the memos recommend
    question: What does staff recommend on {}?
    cues: ['recommend\w*', 'opinions?', 'our (?:view|position)']
  new memos:
    holds: one statement from each memo
    question: What is the status of {}?
    cues: ['new memos?', "what(?:'?s| is) new"]
  reasons:
    holds: the reasons that the memos give
    question: Why {}?
    cues: ['why(?! (?:\w+ ){1,2}matters?)', 'reasons?', 'causes?', rationale, drivers]
  kept:
    holds: promises that were kept
    cues: ['(?:promises|commitments) (?:kept|met)$', 'accomplish\w+']
  slipped:
    holds: promises that slipped or are overdue
    cues: ['slip\w*', overdue, 'delay\w*', behind schedule, stalled]
  voices:
    holds: what residents said
    question: What did residents say about {}?
    cues: ['complain\w+', feedback, 'reactions?', input, "(?:residents?'?|public|community) (?:concerns|comments?)",
      '(?:residents|people|neighbors) (?:are )?(?:say|said|saying|think)']
  tensions:
    holds: conflicts and delays
    question: What problems are there with {}?
    cues: ['tensions?', 'risks?', 'concerns?', 'conflicts?', 'discrepanc\w+', 'contradict\w+', 'inconsisten\w+',
      'disagree\w*', 'problems?', 'challenges?', issues, '(?:red )?flags?', 'controvers\w+', 'obstacles?',
      'sticking points?', 'watch.?outs?', contention]
  promises:
    holds: what is still to happen
    question: What will happen next with {}?
    cues: ['promis\w+', 'commit(?:ments?|ted)', next, upcoming, ahead, outstanding, pending, 'deadlines?',
      'follow.?ups?', to watch, '(?:action|open) items?', outlook, 'coming(?: up)?', forward, future, to come,
      loose ends, 'still (?:open|owed)', due]
  timeline:
    holds: events in order of date
    question: When did {} happen?
    cues: ['time ?lines?', 'chronolog\w+', dates, 'milestones?', sequence, events, happened, 'in (?:date )?order',
      developments]
  decisions:
    holds: decisions
    question: What was decided on {}?
    cues: ['decisions?', 'decided?', 'actions?', 'approv\w+', direction, '(?:has|have|was|been) (?:\w+ ){0,2}done']
  money:
    holds: sums of money
    question: How much money for {}?
    cues: [fiscal, 'financ\w+', 'costs?', 'budget\w*', money, 'fund(?:s|ing)', 'dollars?', spending, 'price\w*',
      'pa(?:y|ys|id)', 'amounts?']
  figures:
    holds: figures
    question: How many for {}?
    cues: ['figures?', 'numbers?', data, statistics, stats, 'metrics?', 'trends?', 'indicators?', measures,
      performance, results, outcomes, 'how (?:many|much)', 'tables?', 'charts?']
  people:
    holds: who sent the memos
    cues: ['who(?! (?:is|are) affected)', 'stakeholders?', players, '(?<!police )contacts?', 'responsib\w+',
      'departments?', parties, agencies, 'owners?']
  status:
    holds: the latest word
    question: What is the status of {}?
    cues: [status, 'current\w*', 'stands?', latest, now, today, situation, state of play, 'updates?', progress,
      'recent\w*', happening, 'chang(?:e|es|ed|ing)', 'conclusions?']
  background:
    holds: background
    question: What is {}?
    cues: [background, context, history, 'intro(?:duction)?', 'g[eo]t here', so far, 'origins?', discussion,
      analysis, 'details?', facts, basics]

# Words of a heading that name no subject.
plain_words: >-
  affect already anything area attention available basic brief briefing bullet chief citizen city community
  consideration constituent council councilmember cover date describe effect else executive expect explain far find
  finding found further general get give go happen identify impact implication important include information involve
  item key know language level list local look made main major make manager matter mayor mean member memo month move
  need new notable note one open order other over overall paragraph past people period plain play please point policy
  possible potential previous prior provide public question quick reader related relevant remain report required
  resident s say section sentence short show significant since source staff state step still take taken tell thing time
  top topic unresolved use watch work worth write yet

# Words of a topic that only say what sort of briefing is wanted.
framing_words: >-
  background brief briefing chronology city council current everything going happen history issue item latest memo news
  overview program progress project situation status summary tell timeline update
