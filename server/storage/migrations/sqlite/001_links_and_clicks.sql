-- Times are milliseconds since 1970 in UTC. A "quarter" counts 15 minutes, and a "day" whole UTC days, from then.
-- An empty text and the id 0 mean "none". A statement ends with a semicolon at the end of a line.

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE api_keys (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL,
    name_key   TEXT NOT NULL UNIQUE,
    access     TEXT NOT NULL,
    hash       TEXT NOT NULL UNIQUE,
    created_at INTEGER NOT NULL
);

-- The token bucket of each key that has made links.
CREATE TABLE create_allowances (
    key_id     INTEGER PRIMARY KEY,
    nanotokens INTEGER NOT NULL,
    filled_at  INTEGER NOT NULL
);

-- Counters outlive a deleted campaign, so its id is never given out again.
CREATE TABLE campaigns (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    name         TEXT NOT NULL,
    name_key     TEXT NOT NULL UNIQUE,
    starts_at    INTEGER,
    ends_at      INTEGER,
    time_zone    TEXT NOT NULL,
    fallback_url TEXT NOT NULL
);

-- Every channel name that a link ever had. Links and counters refer to these.
CREATE TABLE channels (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
);

CREATE TABLE channel_presets (
    position     INTEGER PRIMARY KEY,
    name         TEXT NOT NULL,
    utm_source   TEXT NOT NULL,
    utm_medium   TEXT NOT NULL,
    alias_suffix TEXT NOT NULL
);

INSERT INTO channel_presets VALUES
    (0, 'Newsletter', 'newsletter', 'email', 'mail'),
    (1, 'SMS', 'sms', 'sms', 'sms'),
    (2, 'Social', 'social', 'social', 'social'),
    (3, 'Poster', 'poster', 'print', 'poster');

-- A row is never removed: a purged link keeps its code and nothing else.
CREATE TABLE links (
    -- The second of creation times 2^24, plus a serial number. Every index is thus in order of creation too.
    id               INTEGER PRIMARY KEY,
    code             TEXT NOT NULL,
    code_key         TEXT NOT NULL,    -- the code in lower case
    code_kind        INTEGER NOT NULL, -- 0 generated, 1 alias, 2 private
    presence         INTEGER NOT NULL, -- 0 present, 1 deleted, 2 purged
    disabled         INTEGER NOT NULL,
    starts_at        INTEGER,
    expires_at       INTEGER,          -- its own
    ends_at          INTEGER NOT NULL, -- its own, else the campaign's, else 2^62
    campaign_id      INTEGER NOT NULL,
    channel_id       INTEGER NOT NULL,
    redirect_status  INTEGER NOT NULL,
    forward_query    INTEGER NOT NULL,
    version          INTEGER NOT NULL,
    changed_at       INTEGER NOT NULL,
    screened_at      INTEGER NOT NULL, -- when Web Risk last gave a verdict; 0 if it has yet to
    long_url         TEXT NOT NULL,
    fallback_url     TEXT NOT NULL,
    title            TEXT NOT NULL,
    tags             TEXT NOT NULL,    -- one a line
    owner            TEXT NOT NULL,
    threat           TEXT NOT NULL,    -- the finding that disabled it
    pardoned_threat  TEXT NOT NULL,    -- a finding that an admin overruled
    idempotency_key  TEXT,
    idempotency_hash TEXT
);

CREATE UNIQUE INDEX links_by_code ON links (code);
CREATE INDEX links_by_code_key ON links (code_key, presence);
CREATE INDEX links_by_end ON links (presence, ends_at, id, disabled, starts_at);
CREATE INDEX links_by_campaign ON links (campaign_id, presence) WHERE campaign_id <> 0;
CREATE INDEX links_disabled ON links (presence) WHERE disabled = 1;
CREATE INDEX links_by_change ON links (changed_at);
CREATE INDEX links_by_screening ON links (screened_at) WHERE presence = 0;
CREATE UNIQUE INDEX links_by_idempotency_key ON links (idempotency_key) WHERE idempotency_key IS NOT NULL;

CREATE TABLE link_tags (
    tag_key TEXT NOT NULL,
    link_id INTEGER NOT NULL,
    PRIMARY KEY (tag_key, link_id)
) WITHOUT ROWID;

CREATE VIRTUAL TABLE link_search USING fts5 (
    code, title, long_url, content = 'links', content_rowid = 'id', tokenize = 'trigram', columnsize = 0
);

CREATE TABLE link_history (
    link_id INTEGER NOT NULL,
    version INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    author  TEXT NOT NULL,
    reason  TEXT NOT NULL,
    changes TEXT NOT NULL, -- JSON, as the API shows it
    PRIMARY KEY (link_id, version)
);

-- Clicks are counted three times over: for scope 0, a link, for 1, a campaign, and for 2, the whole service.
-- The keys start with the day, so that a batch of clicks dirties a few neighbouring pages, not one for each link.
CREATE TABLE click_quarters (
    day         INTEGER NOT NULL,
    scope       INTEGER NOT NULL,
    subject_id  INTEGER NOT NULL,
    quarter     INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    phone       INTEGER NOT NULL, -- these four add up to the people
    tablet      INTEGER NOT NULL,
    desktop     INTEGER NOT NULL,
    other       INTEGER NOT NULL,
    bots        INTEGER NOT NULL,
    tests       INTEGER NOT NULL,
    late        INTEGER NOT NULL,
    PRIMARY KEY (day, scope, subject_id, quarter, campaign_id, channel_id)
) WITHOUT ROWID;

-- People who came from a page. The rest are "direct".
CREATE TABLE referrer_quarters (
    day        INTEGER NOT NULL,
    scope      INTEGER NOT NULL,
    subject_id INTEGER NOT NULL,
    name       TEXT NOT NULL,
    quarter    INTEGER NOT NULL,
    people     INTEGER NOT NULL,
    PRIMARY KEY (day, scope, subject_id, name, quarter)
) WITHOUT ROWID;

CREATE TABLE referrer_days (
    day        INTEGER NOT NULL,
    scope      INTEGER NOT NULL,
    subject_id INTEGER NOT NULL,
    name       TEXT NOT NULL,
    people     INTEGER NOT NULL,
    PRIMARY KEY (day, scope, subject_id, name)
) WITHOUT ROWID;

CREATE TABLE link_days (
    day         INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL,
    link_id     INTEGER NOT NULL,
    people      INTEGER NOT NULL,
    PRIMARY KEY (day, campaign_id, link_id)
) WITHOUT ROWID;

CREATE TABLE campaign_days (
    campaign_id INTEGER NOT NULL,
    day         INTEGER NOT NULL,
    people      INTEGER NOT NULL,
    bots        INTEGER NOT NULL,
    tests       INTEGER NOT NULL,
    late        INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, day)
) WITHOUT ROWID;

-- Every link has a row from its creation on, so that the list can be sorted by clicks.
CREATE TABLE link_totals (
    link_id   INTEGER PRIMARY KEY,
    people    INTEGER NOT NULL,
    bots      INTEGER NOT NULL,
    tests     INTEGER NOT NULL,
    late      INTEGER NOT NULL,
    first_day INTEGER,
    last_day  INTEGER
);

CREATE INDEX link_totals_by_people ON link_totals (people);

CREATE TABLE click_batches (
    producer INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    PRIMARY KEY (producer, sequence)
) WITHOUT ROWID;

CREATE INDEX click_batches_by_time ON click_batches (at);

-- Empty except while more links are being clicked than the counters can follow.
CREATE TABLE click_journal (
    number        INTEGER PRIMARY KEY,
    counted_first INTEGER NOT NULL,
    counted_last  INTEGER NOT NULL,
    added_rows    BLOB NOT NULL
);
