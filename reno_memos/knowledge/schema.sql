-- The tables of reno.db. records.py has a record for each, and explains the columns.
-- The search indexes are derived from these by reno_memos.retrieval.

CREATE TABLE about (key TEXT PRIMARY KEY, value TEXT);

CREATE TABLE memos (
    global_id TEXT PRIMARY KEY,
    month TEXT NOT NULL,
    memo_id INTEGER NOT NULL,
    date_published TEXT NOT NULL,
    title TEXT NOT NULL,
    department TEXT,
    authors TEXT,
    category TEXT,
    subcategory TEXT,
    keywords TEXT,
    departments TEXT,
    series TEXT,
    period TEXT,
    period_start TEXT,
    period_end TEXT,
    replaced_by TEXT,
    has_text INTEGER NOT NULL,
    summary_origin TEXT,
    source_url TEXT,
    -- Long text comes last, so that SQLite reaches the columns above without reading it.
    tldr TEXT,
    key_stats TEXT,
    key_decisions TEXT,
    action_items TEXT,
    notes TEXT,
    search_text TEXT
);
CREATE INDEX memos_by_date ON memos (date_published, global_id);
CREATE INDEX memos_by_department ON memos (department);
CREATE INDEX memos_by_category ON memos (category);
CREATE INDEX memos_by_month ON memos (month);
CREATE INDEX memos_by_series ON memos (series, period_start);

CREATE TABLE sections (
    id INTEGER PRIMARY KEY,
    global_id TEXT NOT NULL REFERENCES memos (global_id),
    position INTEGER NOT NULL,
    heading TEXT,
    kind TEXT NOT NULL,
    page INTEGER,
    page_breaks TEXT,
    text TEXT NOT NULL,
    UNIQUE (global_id, position)
);

CREATE TABLE documents (
    global_id TEXT PRIMARY KEY REFERENCES memos (global_id),
    path TEXT NOT NULL,
    sha256 TEXT NOT NULL
);

CREATE TABLE statements (
    id INTEGER PRIMARY KEY,
    global_id TEXT NOT NULL REFERENCES memos (global_id),
    position INTEGER NOT NULL,
    source TEXT NOT NULL,
    part TEXT NOT NULL,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    section_position INTEGER,
    page INTEGER,
    start_offset INTEGER,
    end_offset INTEGER,
    paragraph INTEGER,
    heading TEXT,
    lead_in TEXT,
    cells TEXT,
    columns TEXT,
    quantities TEXT,
    periods TEXT,
    entity_ids TEXT,
    status TEXT NOT NULL,
    negated INTEGER NOT NULL,
    direction INTEGER NOT NULL,
    UNIQUE (global_id, position)
);

CREATE TABLE log_counts (
    id INTEGER PRIMARY KEY,
    global_id TEXT NOT NULL REFERENCES memos (global_id),
    name TEXT NOT NULL,
    row_count INTEGER NOT NULL
);
CREATE INDEX log_counts_by_memo ON log_counts (global_id);

CREATE TABLE cuts (
    id TEXT PRIMARY KEY,
    global_id TEXT NOT NULL REFERENCES memos (global_id),
    kind TEXT NOT NULL,
    count INTEGER NOT NULL,
    unit TEXT NOT NULL,
    first_page INTEGER,
    last_page INTEGER
);
CREATE INDEX cuts_by_memo ON cuts (global_id);

CREATE TABLE categories (name TEXT PRIMARY KEY, description TEXT, original_labels TEXT);

CREATE TABLE entities (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    type TEXT NOT NULL,
    role TEXT,
    parent_id TEXT REFERENCES entities (id),
    confirmed INTEGER NOT NULL
);

CREATE TABLE aliases (
    id INTEGER PRIMARY KEY,
    entity_id TEXT NOT NULL REFERENCES entities (id),
    alias TEXT NOT NULL
);
CREATE INDEX aliases_by_entity ON aliases (entity_id);

CREATE TABLE background (
    entity_id TEXT PRIMARY KEY REFERENCES entities (id),
    item TEXT NOT NULL,
    label TEXT NOT NULL,
    description TEXT NOT NULL
);

CREATE TABLE never_merge (
    id INTEGER PRIMARY KEY,
    first_id TEXT NOT NULL REFERENCES entities (id),
    second_id TEXT NOT NULL REFERENCES entities (id),
    reason TEXT
);

CREATE TABLE relation_types (
    name TEXT PRIMARY KEY,
    label TEXT NOT NULL,
    inverse_label TEXT NOT NULL,
    description TEXT NOT NULL
);

CREATE TABLE mentions (
    id INTEGER PRIMARY KEY,
    global_id TEXT NOT NULL REFERENCES memos (global_id),
    entity_id TEXT NOT NULL REFERENCES entities (id),
    text TEXT NOT NULL,
    kind TEXT NOT NULL,
    section_position INTEGER,
    start_offset INTEGER,
    end_offset INTEGER
);
CREATE INDEX mentions_by_memo ON mentions (global_id, entity_id);
CREATE INDEX mentions_by_entity ON mentions (entity_id, kind, global_id);

CREATE TABLE amounts (
    id INTEGER PRIMARY KEY,
    global_id TEXT NOT NULL REFERENCES memos (global_id),
    value REAL NOT NULL,
    status TEXT,
    project_id TEXT REFERENCES entities (id),
    passage TEXT NOT NULL,
    source TEXT NOT NULL
);
CREATE INDEX amounts_by_memo ON amounts (global_id);
CREATE INDEX amounts_by_project ON amounts (project_id);

CREATE TABLE memo_dates (
    id INTEGER PRIMARY KEY,
    global_id TEXT NOT NULL REFERENCES memos (global_id),
    period TEXT NOT NULL,
    is_deadline INTEGER NOT NULL,
    passage TEXT NOT NULL
);
CREATE INDEX memo_dates_by_memo ON memo_dates (global_id);

CREATE TABLE suggestions (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    memo_ids TEXT,
    entity_type TEXT,
    passage TEXT
);

CREATE TABLE relationships (
    id INTEGER PRIMARY KEY,
    source_id TEXT NOT NULL REFERENCES memos (global_id),
    target_id TEXT NOT NULL REFERENCES memos (global_id),
    rel_type TEXT NOT NULL CHECK (rel_type IN (
        'funds', 'authorizes', 'depends_on', 'same_project',
        'references', 'precedes', 'assigned_to', 'conflicts_with'
    )),
    reason TEXT,
    origin TEXT NOT NULL DEFAULT 'catalog',
    review_state TEXT NOT NULL DEFAULT 'unreviewed',
    evidence TEXT,
    CHECK (source_id <> target_id),
    UNIQUE (source_id, target_id, rel_type)
);
CREATE INDEX relationships_by_target ON relationships (target_id);

CREATE VIEW memo_relationships AS
SELECT r.source_id, source.title AS source_title, r.rel_type, r.target_id, target.title AS target_title,
    r.reason, r.origin, r.review_state
FROM relationships r
JOIN memos source ON source.global_id = r.source_id
JOIN memos target ON target.global_id = r.target_id;

CREATE TABLE threads (
    name TEXT PRIMARY KEY,
    status TEXT,
    memo_ids TEXT,
    key_signal TEXT,
    origin TEXT NOT NULL,
    automatic_ids TEXT
);

CREATE TABLE thread_months (
    id INTEGER PRIMARY KEY,
    thread TEXT NOT NULL REFERENCES threads (name),
    month TEXT NOT NULL,
    summary TEXT NOT NULL,
    memo_ids TEXT
);
CREATE INDEX thread_months_by_thread ON thread_months (thread);

CREATE TABLE thread_memos (
    id INTEGER PRIMARY KEY,
    thread TEXT NOT NULL REFERENCES threads (name),
    global_id TEXT NOT NULL REFERENCES memos (global_id),
    UNIQUE (global_id, thread)
);
CREATE INDEX thread_memos_by_thread ON thread_memos (thread);

CREATE TABLE flags (
    id INTEGER PRIMARY KEY,
    flag TEXT NOT NULL,
    priority TEXT,
    signal TEXT,
    source_memos TEXT,
    status TEXT,
    next_step TEXT,
    source_note TEXT
);

CREATE TABLE decisions (
    id INTEGER PRIMARY KEY,
    global_id TEXT NOT NULL REFERENCES memos (global_id),
    date TEXT,
    department TEXT,
    decision TEXT NOT NULL,
    made_by TEXT,
    category TEXT,
    impact TEXT
);
CREATE INDEX decisions_by_memo ON decisions (global_id);

CREATE TABLE series (name TEXT PRIMARY KEY, cadence TEXT, memo_ids TEXT);

CREATE TABLE metrics (
    series_name TEXT PRIMARY KEY,
    unit TEXT,
    description TEXT,
    periods TEXT,
    data_values TEXT,
    source_memo_ids TEXT,
    additive INTEGER NOT NULL,
    headline INTEGER NOT NULL,
    report TEXT,
    origin TEXT NOT NULL
);

CREATE TABLE metric_points (
    id INTEGER PRIMARY KEY,
    series_name TEXT NOT NULL REFERENCES metrics (series_name),
    period TEXT NOT NULL,
    value REAL NOT NULL,
    global_id TEXT NOT NULL REFERENCES memos (global_id),
    role TEXT NOT NULL,
    basis TEXT NOT NULL,
    counted INTEGER NOT NULL,
    period_start TEXT,
    period_end TEXT,
    note TEXT,
    passage TEXT,
    origin TEXT NOT NULL
);
CREATE INDEX metric_points_by_series ON metric_points (series_name, period);
CREATE INDEX metric_points_by_memo ON metric_points (global_id);

CREATE TABLE workings (
    id INTEGER PRIMARY KEY,
    global_id TEXT NOT NULL REFERENCES memos (global_id),
    subject TEXT NOT NULL,
    operation TEXT NOT NULL,
    operands TEXT NOT NULL,
    stated REAL NOT NULL,
    passage TEXT,
    note TEXT,
    earlier_id TEXT REFERENCES memos (global_id)
);
CREATE INDEX workings_by_memo ON workings (global_id);

CREATE TABLE commitments (
    id INTEGER PRIMARY KEY,
    global_id TEXT NOT NULL REFERENCES memos (global_id),
    item TEXT NOT NULL,
    what TEXT NOT NULL,
    who TEXT,
    due_text TEXT,
    due_date TEXT,
    state TEXT NOT NULL,
    outcome TEXT NOT NULL,
    outcome_text TEXT,
    outcome_memo_id TEXT REFERENCES memos (global_id),
    passage TEXT,
    origin TEXT NOT NULL
);
CREATE INDEX commitments_by_memo ON commitments (global_id);
CREATE INDEX commitments_by_item ON commitments (item);
CREATE INDEX commitments_by_outcome ON commitments (outcome, due_date);

CREATE TABLE findings (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    memo_ids TEXT NOT NULL,
    basis TEXT NOT NULL,
    subject TEXT,
    importance REAL NOT NULL,
    date TEXT,
    evidence TEXT
);
CREATE INDEX findings_by_kind ON findings (kind, importance);

CREATE TABLE finding_memos (
    id INTEGER PRIMARY KEY,
    finding_id TEXT NOT NULL REFERENCES findings (id),
    global_id TEXT NOT NULL REFERENCES memos (global_id),
    UNIQUE (global_id, finding_id)
);
CREATE INDEX finding_memos_by_finding ON finding_memos (finding_id);

CREATE TABLE connections (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    joined_by TEXT NOT NULL,
    subject TEXT NOT NULL,
    sides TEXT NOT NULL,
    why TEXT NOT NULL,
    basis TEXT NOT NULL,
    importance REAL NOT NULL,
    origin TEXT NOT NULL,
    review_state TEXT NOT NULL,
    cues TEXT,
    entity_ids TEXT
);

CREATE TABLE meeting_items (
    id INTEGER PRIMARY KEY,
    global_id TEXT NOT NULL REFERENCES memos (global_id),
    date TEXT NOT NULL,
    body TEXT NOT NULL,
    stage TEXT NOT NULL,
    source TEXT NOT NULL,
    text TEXT NOT NULL,
    heading TEXT
);
CREATE INDEX meeting_items_by_memo ON meeting_items (global_id);

CREATE TABLE meeting_outcomes (
    id INTEGER PRIMARY KEY,
    global_id TEXT NOT NULL REFERENCES memos (global_id),
    date TEXT NOT NULL,
    outcome TEXT NOT NULL,
    source_link TEXT NOT NULL
);

CREATE TABLE ward_mentions (
    id INTEGER PRIMARY KEY,
    global_id TEXT NOT NULL REFERENCES memos (global_id),
    ward INTEGER NOT NULL,
    name TEXT NOT NULL,
    topic TEXT NOT NULL,
    source TEXT NOT NULL,
    text TEXT NOT NULL,
    heading TEXT,
    is_alone INTEGER NOT NULL,
    person TEXT
);
CREATE INDEX ward_mentions_by_memo ON ward_mentions (global_id);

CREATE TABLE listing (
    doc_id INTEGER PRIMARY KEY,
    date TEXT,
    title TEXT NOT NULL,
    url TEXT NOT NULL,
    global_id TEXT REFERENCES memos (global_id)
);
CREATE INDEX listing_by_memo ON listing (global_id, date);
