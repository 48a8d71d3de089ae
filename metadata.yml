# Beside Datasette's own keys, the site reads these:
#   example_questions  the home page shows the first four that the collection answers, once tried. These are Reno's.
#   shown              the columns of a table's page; JSON and CSV have them all
#   words              whose words a table or query holds: city, catalog or reading
#   page               a page that presents the same rows
#   plumbing           listed under "Supporting tables". `hidden` would also take it out of GraphQL.
#   fields             for each parameter of a query: its label, what blank means, and its suggestions,
#                      as SQL (`options`) or as one of the lists in web/typed_names.py (`names`).
#                      In SQL, meant(LIST, :parameter) gives the values of that list that the text means.
# The title, description and source come from city.yaml.
license_url: https://opensource.org/license/mit

example_questions:
  - What is holding up parking revenue recovery?
  - Are garbage rates going up?
  - How have contacts on City Walks changed?
  - What is happening with the Lear Theater?
  - Which promises are overdue?
  - How many memos were published?

databases:
  reno:
    tables:
      memos:
        title: Memos
        description: Every memo loaded, with a short summary.
        label_column: title
        fts_table: memos_fts
        sort_desc: date_published
        size: 30
        facet_size: 60
        facets: [department, category, month, list: departments, list: authors, list: keywords]
        columns:
          global_id: The memo's id, which never changes, such as JAN-003
          month: The month of publication. The figures inside are often for an earlier month.
          memo_id: The memo's number within its month
          date_published: The date on the City's listing
          title: The title on the City's listing
          department: The first department named
          departments: Every department that sent it
          authors: Who it is from
          category: The broad subject
          subcategory: The narrower subject
          keywords: Words for browsing
          series: The recurring report that it is an issue of
          period: The period that it reports on
          replaced_by: The memo that replaced it
          has_text: Whether its full text is loaded
          summary_origin: Who wrote the summary (a model, the catalog's keeper, or the City, as an excerpt)
          source_url: The City's PDF
          tldr: What happened, in a few sentences
          key_stats: Its main figures, one on each line
          key_decisions: The decisions that it reports, one on each line
          action_items: Next steps with owner and deadline, one on each line
          search_text: The text under the search index
      threads:
        title: Threads
        description: Issues that run through several memos.
        words: reading
        page: /threads
        label_column: name
        shown: [name, status, key_signal, memo_ids]
        facets: [status]
        columns:
          memo_ids: The memos in the thread
          key_signal: What stands out, in our reading
          automatic_ids: Those memos that the build added
      commitments:
        title: Promises
        description: What each memo says will happen, and what became of it.
        words: catalog
        page: /promises
        label_column: item
        shown: [what, due_date, outcome, global_id]
        facets: [outcome, who]
        columns:
          item: A short name, shared by every row about the same promise
          due_date: The last day that the memo's wording allows
          state: How the memo itself puts it
          outcome: Overdue means due with no later mention, never that it did not happen
          passage: The City's words, where the text is loaded
      findings:
        title: Findings
        description: What we computed or inferred by reading the memos together.
        words: catalog
        page: /findings
        label_column: text
        shown: [kind, text, basis, memo_ids]
        sort_desc: importance
        facets: [kind, basis]
        columns:
          basis: Stated, computed or inferred
          subject: The measure, promise or series that it is about
          importance: From 0 to 1, for ordering
          evidence: Passages behind it. Only those with the source "memo" are the City's words.
      flags:
        title: Flags
        description: Things that seem worth a second look.
        words: reading
        page: /flags
        label_column: flag
        shown: [flag, priority, signal, next_step, source_memos]
        facets: [priority, status]
      decisions:
        title: Decisions
        description: The decisions that the memos report, and who made them.
        words: catalog
        page: /decisions
        label_column: decision
        shown: [date, decision, made_by, global_id]
        sort_desc: date
        facets: [made_by, department, category]
        columns:
          date: The day or month of the decision, which may be well before the memo
      metrics:
        title: Measures
        description: The figures that we follow over time.
        words: catalog
        page: /metrics
        label_column: series_name
        shown: [series_name, unit, description, source_memo_ids]
        facets: [report]
        columns:
          periods: The reporting periods, in order
          data_values: The figure for each of those periods
          additive: Whether periods may be summed. Rates, balances and running totals may not.
      metric_points:
        title: Figures
        description: Each figure with the memo that states it. Later memos repeat figures, so add up only those counted in totals.
        shown: [series_name, period, value, counted, global_id]
        facets: [role]
        columns:
          period: A month (2026-02), a day, or a first and last day joined by a slash
          counted: True for one figure of each measure and period, so that a total counts nothing twice
      amounts:
        title: Sums of money
        description: The dollar amounts in the memos, with their project and status where the wording gives them.
        words: catalog
        shown: [value, status, project_id, passage, global_id]
        sort_desc: value
        facets: [status]
      relationships:
        title: Relations
        description: How one memo bears on another, and why.
        words: catalog
        label_column: reason
        shown: [source_id, rel_type, target_id, reason]
        facets: [rel_type, origin, review_state]
        columns:
          rel_type: One of eight types. A symmetric relation is stored once.
      entities:
        title: Names
        description: Departments, boards, projects, outside bodies and officials.
        page: /registry
        label_column: name
        shown: [name, type, role, parent_id]
        facets: [type]
      sections:
        title: Full text
        description: The memos by section, where their text is loaded.
        words: city
        label_column: heading
        fts_table: sections_fts
        size: 10
        shown: [global_id, heading, text]
      statements:
        title: Statements
        description: Each sentence, list item and table row of the memos and our summaries, with what we read in it.
        label_column: text
        shown: [global_id, source, text, status]
      meeting_items:
        title: Meeting items
        description: Statements that put a matter before the Council, a commission or a board on a date.
        page: /meetings
        label_column: text
        shown: [date, body, stage, text, source, global_id]
        sort_desc: date
        facets: [body, stage]
      meeting_outcomes:
        title: The keeper's outcomes
        description: What this site's keeper says came of an item at a meeting, with a source. No memo says it.
        page: /meetings
        label_column: outcome
        shown: [date, outcome, source_link, global_id]
      ward_mentions:
        title: Ward mentions
        description: Statements that name a ward.
        page: /wards
        label_column: text
        shown: [name, topic, text, source, global_id]
        facets: [name, topic]
      series:
        title: Recurring reports
        description: Reports that come out again and again, with their issues in order.
        label_column: name
      categories:
        title: Categories
        description: The subjects under which memos are filed.
        label_column: name
        shown: [name, description]
      listing:
        title: The City's listing
        description: Every document that the City lists, whether or not it is loaded here.
        label_column: title
        shown: [date, title, url, global_id]
        sort_desc: date
      memo_relationships:
        title: Relations with titles
        description: The relations, with the titles of both memos.
        words: catalog
        plumbing: true
        shown: [source_id, rel_type, target_id, reason]
      relation_types:
        title: Types of relation
        description: The eight ways in which memos can be related.
        plumbing: true
        label_column: label
        shown: [label, inverse_label, description]
      thread_months:
        title: Threads by month
        description: What happened in each thread, month by month.
        words: reading
        plumbing: true
        shown: [thread, month, summary, memo_ids]
      thread_memos: {title: Memos in threads, description: One row for each memo of each thread., plumbing: true}
      connections:
        title: Connections
        description: Memos on different subjects, and the thing that joins them.
        words: catalog
        page: /connections
        label_column: title
        shown: [title, joined_by, subject, why, origin, review_state]
        sort_desc: importance
        facets: [joined_by, origin]
        columns:
          subject: The thing that joins the memos
          review_state: One that awaits review is a model's proposal, and is shown on no other page
      finding_memos: {title: Memos in findings, description: One row for each memo of each finding., plumbing: true}
      aliases: {title: Other forms of names, description: The listed forms of each name., plumbing: true}
      background:
        title: Background from Wikidata
        description: What Wikidata says a name is. It is not from the memos.
        plumbing: true
      never_merge: {title: Look-alike names, description: Names that must never be merged., plumbing: true}
      mentions:
        title: Mentions
        description: Where each name occurs.
        plumbing: true
        shown: [entity_id, text, kind, global_id]
      memo_dates: {title: Dates in the memos, description: The dates that each memo names., plumbing: true}
      workings:
        title: Arithmetic in the memos
        description: The sums, changes and shares that memos show, which we redo.
        words: catalog
        plumbing: true
        shown: [subject, operation, operands, stated, global_id]
      cuts: {title: Withheld parts, description: Where words were withheld to protect private people., plumbing: true}
      documents: {title: Files, description: The file that each memo's text was read from., plumbing: true}
      log_counts: {title: Sizes of logs, description: How many rows each attached log has., plumbing: true}
      suggestions: {title: Awaiting review, description: Names and other details that the build is unsure of., plumbing: true}
      about: {title: About this build, description: Facts about the database itself., plumbing: true}
      # Datasette also hides every table whose name starts with that of a hidden one.
      index_: {hidden: true}

    queries:
      metric_by_period:
        title: A measure, period by period
        description: One figure for each reporting period, with the memo that gives it. Repeats and running totals are left out.
        fields:
          metric:
            label: Measure, or part of its name
            blank: The first main measure
            names: metric
            first_only: true
        sql: |
          select series_name, p.period, p.value, unit, p.basis, p.note, global_id, title as memo_title
          from metric_points p join metrics using (series_name) join memos using (global_id)
          where counted and series_name = json_extract(meant('metric', :metric), '$[0]')
          order by p.period_end, p.id
      conflicting_values:
        title: One measure and period, different figures
        description: Where two memos give different figures for the same measure and the same period.
        fields:
          metric: {label: "Measure, or part of its name", blank: All measures, names: metric}
        sql: |
          select a.series_name, a.period, a.value as earlier_value, a.global_id as earlier_id,
            b.value as later_value, b.global_id as later_id, round(b.value - a.value, 6) as difference,
            iif(a.basis = 'stated', b.basis, a.basis) as basis, coalesce(b.note, a.note) as note
          from metric_points a
            join metric_points b on b.series_name = a.series_name and b.period = a.period and b.value <> a.value
            join memos first on first.global_id = a.global_id
            join memos second on second.global_id = b.global_id
          where (first.date_published, a.global_id) < (second.date_published, b.global_id)
            and 'forecast' not in (a.role, b.role)
            and a.series_name in (select value from json_each(meant('metric', :metric)))
          order by a.series_name, a.period
      overdue_promises:
        title: Overdue promises
        description: Promises that fell due, and of which we found no later mention. That does not mean they were not kept.
        words: catalog
        fields:
          who: {label: Who, blank: Anyone, names: who}
        sql: |
          select due_date, what, who, outcome_text, global_id, title as memo_title
          from commitments join memos using (global_id)
          where outcome = 'overdue'
            and (trim(:who) = '' or who in (select value from json_each(meant('who', :who))))
          order by due_date
      moved_deadlines:
        title: Dates that moved
        description: Promises that a memo puts off to a later date, puts on hold or calls delayed. Each is listed once.
        words: catalog
        sql: |
          select what, due_date, global_id, title as memo_title,
            iif(outcome = 'slipped' or json_array_length(memo_ids) = 1, outcome_text, findings.text) as outcome_text,
            outcome_memo_id
          from findings join memos on global_id = json_extract(memo_ids, '$[0]')
            join commitments using (global_id)
          where kind = 'deadline_slip' and item = subject
          group by findings.id
          order by date_published desc
      coming_up:
        title: Promises not yet due
        description: Open promises that fall due on or after the date of the latest memo.
        words: catalog
        sql: |
          select due_date, what, who, global_id, title as memo_title
          from commitments join memos using (global_id)
          where (outcome = 'open' or outcome = 'restated' and not exists (
              select 1 from commitments as later
              where later.item = commitments.item and later.global_id = commitments.outcome_memo_id))
            and due_date >= coalesce((select value from about where key = 'today'), (select max(date_published) from memos))
          order by due_date
      issue_timeline:
        title: An issue's timeline
        description: The memos of a thread, or on any words, from first to last.
        words: catalog
        fields:
          issue: {label: A thread or any words, blank: The first thread, names: thread}
        sql: |
          with chosen as (select value from json_each(meant('thread', :issue)) limit 1)
          select date_published, global_id, title as memo_title, tldr, summary_origin
          from memos
          where global_id in (select global_id from thread_memos where thread in chosen)
            or not exists (select 1 from chosen) and (
              rowid in (select rowid from memos_fts where memos_fts match escape_fts(:issue))
              or global_id in (select global_id from mentions where entity_id = entity_id(:issue))
            )
          order by date_published, global_id
      series_gaps:
        title: Holes in a series
        description: Periods that a recurring report skips, and reports that stopped. Some issues are published but not loaded here.
        fields:
          series: {label: Report or measure, blank: All, names: series}
        sql: |
          select subject, kind, text as finding, memo_ids
          from findings
          where kind in ('series_gap', 'series_stopped')
            and (trim(:series) = '' or has_words(coalesce(subject, '') || ' ' || text, :series)
              or subject in (select value from json_each(meant('series', :series))))
          order by importance desc
      money_by_project:
        title: Money by project and status
        description: >-
          Each amount with its passage, and not added up, since one may be part of another or repeat it.
          Project and status are read by rule: check them against the passage.
        words: catalog
        fields:
          project: {label: Project, blank: All, names: project}
          status: {label: Status, blank: Any, names: status}
        sql: |
          with items as (
            -- One passage may give the same sum for two things.
            select *, row_number() over (partition by global_id, project_id, status, value, passage) as nth
            from amounts
            where project_id in (select value from json_each(meant('project', :project)))
          )
          select project_id, name as project_name, status, value as amount,
            passage, source, min(items.id) as amount_id,
            json_group_array(distinct global_id) as memo_ids
          from items join entities on entities.id = project_id
          where (trim(:status) = '' or status in (select value from json_each(meant('status', :status))))
            -- A sum with no status is left out where its memo gives it again with one.
            and (status is not null or not exists (
              select 1 from items again where again.status is not null
                and (again.global_id, again.project_id, again.value) = (items.global_id, items.project_id, items.value)
            ))
          group by project_id, status, value, passage, nth
          order by name, status nulls last, value desc, amount_id
      decisions_by_maker:
        title: Decisions by who made them
        description: The decisions that the memos report, under the body or official that made each.
        words: catalog
        fields:
          maker: {label: Made by, blank: Anyone, names: maker}
        sql: |
          select made_by, date, decision, global_id, title as memo_title
          from decisions join memos using (global_id)
          where trim(:maker) = '' or made_by in (select value from json_each(meant('maker', :maker)))
          order by made_by nulls last, date desc
      memos_by_department_and_month:
        title: Memos by department and month
        description: How many memos each department sent in each month. A joint memo counts for both departments.
        fields:
          department: {label: Department, blank: All, names: department}
        sql: |
          select coalesce(sender.value, 'None given') as department, substr(date_published, 1, 7) as month,
            count(*) as how_many, json_group_array(global_id) as memo_ids
          from memos left join json_each(departments) sender
          where trim(:department) = ''
            or sender.value in (select value from json_each(meant('department', :department)))
          group by 1, 2
          order by 1, 2
      entity_mentions:
        title: Everything that names a person, body or project
        description: The memos that name it in any form, with the forms that they use.
        fields:
          name:
            label: A name, short form or acronym
            blank: The most mentioned
            names: entity
        sql: |
          select entity_id, date_published, global_id, title as memo_title,
            json_group_array(distinct text) as written_as
          from mentions join memos using (global_id)
          where kind <> 'coreference' and entity_id in (
            select value from json_each(meant('entity', :name))
            where trim(:name) <> ''
              or value = (select entity_id from mentions group by 1 order by count(*) desc limit 1)
          )
          group by global_id, entity_id
          order by date_published desc
      biggest_changes:
        title: The biggest changes
        description: The main measures that moved most from one reported period to the next of like length. Small counts swing easily.
        fields:
          metric: {label: "Measure, or part of its name", blank: All main measures, names: metric}
        sql: |
          with steps as (
            select series_name, period, value, global_id, julianday(period_end) - julianday(period_start) as days,
              lag(period) over run as earlier_period, lag(value) over run as earlier_value,
              lag(global_id) over run as earlier_id,
              lag(julianday(period_end) - julianday(period_start)) over run as earlier_days
            from metric_points join metrics using (series_name)
            where counted and unit is not 'percent' and (headline or trim(:metric) <> '')
              and series_name in (select value from json_each(meant('metric', :metric)))
            window run as (partition by series_name order by period_end)
          )
          select series_name, earlier_period, earlier_value, period as later_period, value as later_value,
            round(100 * (value - earlier_value) / earlier_value, 1) as percent_change,
            iif(earlier_id = global_id, json_array(global_id), json_array(earlier_id, global_id)) as memo_ids
          from steps
          where earlier_value > 0 and abs(days - earlier_days) <= days / 8
          order by abs(percent_change) desc
          limit 100
      related_memos:
        title: Related memos
        description: Each pair of related memos, with the reason.
        words: catalog
        fields:
          memo: {label: "Memo, by id or title", blank: All memos, names: memo}
        sql: |
          with chosen as (select value from json_each(meant('memo', :memo)))
          select source_id, rel_type, target_id, reason
          from relationships
          where source_id in chosen or target_id in chosen
          order by rel_type, id
      connected_memos:
        title: Connections between subjects
        description: Memos on different subjects that one thing joins, best first.
        words: catalog
        page: /connections
        fields:
          memo: {label: "Memo, by id or title", blank: All memos, names: memo}
        sql: |
          with chosen as (select value from json_each(meant('memo', :memo)))
          select subject, text, basis, memo_ids, id as finding_id
          from findings
          where kind = 'connection' and id in (select finding_id from finding_memos where global_id in chosen)
          order by importance desc, id
      search_memos:
        title: Memos with certain words
        description: A plain list for a spreadsheet. Blank gives every memo.
        fields:
          words: {label: Words, blank: Every memo}
        sql: |
          select date_published, global_id, title as memo_title, departments, category, source_url
          from memos
          where trim(:words) = '' or rowid in (select rowid from memos_fts where memos_fts match escape_fts(:words))
          order by date_published desc
      not_loaded:
        title: Published, but not loaded here
        description: Documents that the City lists for the dates covered and that this site lacks, with the loaded memo just before each.
        sql: |
          select date, title, url,
            (select global_id from memos where date_published <= date order by date_published desc limit 1)
              as earlier_id
          from listing
          where global_id is null
            and date between (select min(date_published) from memos)
              and coalesce((select value from about where key = 'today'), (select max(date_published) from memos))
          order by date

plugins:
  reno-memos:
    public: false  # What `reno-memos serve --public` turns on.
  # The defaults, 100 queries and 1 second, stop one page of memos with two nested lists.
  datasette-graphql:
    num_queries_limit: 500
    time_limit_ms: 5000
