"""The words by which a private person is told from an official, a business or a place."""

import re


def _any_of(choices: str) -> re.Pattern[str]:
    """Compile choices that white space separates. `_` stands for the space within a phrase."""
    alternatives = "|".join(choice.replace("_", r"\s+") for choice in choices.split())
    return re.compile(rf"\b(?:{alternatives})(?!\w)", re.IGNORECASE)


JOB_TITLE = _any_of(
    r"""mayor council\s*(?:member|(?:wo)?man|person) commissioner chair(?:(?:wo)?man|person)? trustee
    senator assembly(?:member|(?:wo)?man) governor judge treasurer secretary president director chief
    (?<!property\s)manager administrator superintendent supervisor coordinator attorney counsel clerk auditor
    officer sergeant lieutenant captain sheriff deputy marshal inspector engineer planner analyst architect
    specialist technician assistant liaison ranger consultant spokes\w+ principal executive forester
    economist intern firefighter paramedic
    (?:board|staff|committee)_member (?:outreach|social|case)\s*worker ceo cfo sgt lt capt"""
)
# Beside a name or above a column, these say that the person is a member of the public.
PRIVATE_ROLE = _any_of(
    r"""residents?(?!\s+engineer) home\s*owners? tenants? occupants? neighbou?rs? complainants? callers?
    request[eo]rs? constituents? citizens? customers? clients? patients? claimants? victims? guests?
    account_holders? reporting_part(?:y|ies) (?:reported|requested|submitted|filed|called_in|raised)_by
    home_address date_of_birth dob"""
)
# These head a column of people, who may be private or not.
ANY_PERSON = _any_of("names? owners? applicants? participants? recipients? persons? party who")
# Above a table, these say that its rows are about officials, firms or works.
PUBLIC_SUBJECT = _any_of(
    r"""employees? members? officials? board commission(?:ers?)? committee roster directory appoint\w+ term
    title position rank role team sponsors? presenters? speakers? instructors? hosts? vendors? contractors?
    consultants? bidders? payees? suppliers? firms? compan(?:y|ies) business(?:es)? organi[sz]ations?
    developers? projects? facilit(?:y|ies) questions information contact: sincerely"""
)
# These head a column that says who deals with each row, as a job title does.
HANDLER = _any_of(r"staff(?!\s+(?:notes?|response|action|comments?)) assigned responsible leads? crew agency")
DEPARTMENT = _any_of("departments? dept divisions? office ext(?:ension)? ward district")
# These head a column that says what each case is about.
CASE_COLUMN = _any_of(
    "problem issue complaints? requests? concern violations? offense case type reason outcome disposition"
)
BUSINESS = _any_of(
    r"""inc llc llp ltd corp(?:oration)? co company group associates partners sons brothers holdings
    properties construction contracting builders paving engineering consulting architects electric plumbing
    roofing landscaping supply industries enterprises foundation association church bank hotel casino cafe
    restaurant market"""
)
PLACE_OR_WORKS = _any_of(
    r"""park center centre community library pool school elementary hall station plaza bridge trail plant
    building memorial complex lake creek ranch project improvements? rehabilitation replacement phase
    festival scholarship springs pond garden gym cemetery garage reservoir canyon heights village apartments
    estates manor lodge inn motel club"""
)
STREET = _any_of(
    r"""st street ave avenue rd road dr drive blvd boulevard ln lane ct court way pl place cir circle pkwy
    parkway hwy highway ter terrace trl trail loop row alley"""
)
# What a neighbour reports about a home.
NUISANCE = _any_of(
    r"""weeds overgrown nois[ey] loud junk debris barking dogs? trash garbage dumping hoard\w+ rodents? mold
    bed\s*bugs odou?r nuisance violations? complain\w* (?:abandoned|inoperable)_\w+ unpermitted shut\s*-?offs?
    past_due delinquent evict\w+ my_\w+ next_door"""
)
# What members of the public ask a city for.
REQUEST = _any_of(
    r"""requests? records police_report claims? potholes? graffiti street\s*lights? leaks? missed speeding
    citations? tickets? refunds? assistance appeals? inquiry open closed resolved pending"""
)
COMPLAINED = _any_of(
    r"""complain\w+ (?:called|phoned|wrote|emailed)_(?:in_)?(?:to|about) filed_a_\w+ was_cited
    reported"""
)

# A memo that has these is about helping people one by one.
CASEWORK = _any_of(
    r"""homeless\w* unsheltered unhoused encampments? outreach shelters? case\s*(?:work|manage|note)\w*
    social_(?:work|service)\w* crisis behavioral_health (?:rental|housing|emergency)_assistance
    (?:welfare|wellness)_checks? senior_services"""
)
STORY_HEADING = _any_of(
    r"(?:success|client|impact|participant)_(?:stor(?:y|ies)|spotlights?|highlights?) (?:case|field)_notes?"
)
_DESCRIBED = (
    r"(?:(?:young|older|elderly|homeless|unsheltered|unhoused|single|disabled|pregnant|male|female|local"
    r"|former|senior|army|navy)_){0,2}"
)
_PERSON = (
    r"(?:client|participant|patient|(?:wo)?man|lady|gentleman|couple(?!_of)|veteran|mother|father|widow"
    r"|teen(?:ager)?|guest|resident|tenant)(?!_(?:agency|list|count|services|survey|data|fee|rate)\b)"
)
# These are adjectives too, as in "a family shelter".
_PERSON_BEFORE_VERB = (
    r"(?:individual|family|male|female|senior|person)"
    r"(?=_(?:who|was|were|is|to|had|has|in|of|with|and|at|\w+ed|\w+ing)\b|[.,])"
)
# Notes leave out the article: "Client is…", "Transported client to…".
NOTED_CLIENT = _any_of(
    r"""(?-i:Client|Individual|Participant)(?=_(?:is|was|has|had|will|[a-z]+ed|(?-i:[A-Z]))\b|_\#?\d)
    (?:\w+ed|met|drove|took|with)_client(?=_(?:to|with|at|in|into|on|about|and|for)\b|[.,])"""
)
# Ways to speak of one person or household without a name.
SOMEONE = _any_of(
    rf"""(?:an?|the|this|with|another)_{_DESCRIBED}(?:{_PERSON}|{_PERSON_BEFORE_VERB}) client['’]s
    {NOTED_CLIENT.pattern} \d\d[-\s]year[-\s]old_{_DESCRIBED}(?:{_PERSON}|male|female)
    family_of_\w+ a_(?:\w+_){{0,3}}move-in"""
)
# A count may open a note, but is more often a statistic.
A_FEW = _any_of(r"(?:one|two|three)_(?:individual|client|participant|(?:wo)?m[ae]n|person|resident)s?")
_CONDITION = (
    r"(?:diabetes|cancer|dementia|schizophrenia|bipolar|ptsd|hiv|depression|seizures?|dialysis|insulin"
    r"|wheelchair|oxygen|detox|rehab|addiction|alcohol(?:ism)?|surgery|stroke|medications?|methadone|wound"
    r"|mental_(?:illness|health)|illness|disability|substance_(?:ab)?use)"
)
_PROGRAM = r"(?:screening|program|response|center|unit|services|rates?|prevention|awareness|providers?|beds)"
_HAS = r"(?:has|had|with|from|(?:is|was)_on|need(?:s|ed)|uses|wants|for|his|her)"
# What is said of one person's health, as opposed to the topic of a program.
HEALTH = _any_of(
    rf"""diagnosed diabetic pregnant relapsed overdosed sober hospitali[sz]ed suicidal fled fleeing
    {_HAS}_(?:\w+_){{0,2}}{_CONDITION}\b(?!_{_PROGRAM})"""
)
_STAYS = r"(?:liv(?:ed|es|ing)|sle(?:pt|eps|eping)|camp(?:ed|ing)|stay(?:ed|ing))"
_NO_HOME = r"(?:car|van|truck|vehicle|rv|tent|streets?|river|bridge|overpass|park|motel|shelter|tracks)"
HELPED = _any_of(
    "referred transported drove driven placed enrolled admitted connected helped assisted housed"
)
_HELP = r"(?:shelter|motel|clinic|treatment|hospital|housing|apartment|camp|benefits|voucher)"
# What befalls one person, as opposed to a count of people or the topic of a policy.
HARDSHIP = _any_of(
    rf"""(?:was|is|been|became|being)_(?:\w+_)?(?:homeless|unsheltered|unhoused|evicted|arrested|housed)
    {_STAYS}_(?:outside|outdoors|(?:in|on|at|by|under|near|along|behind)_(?:\w+_){{0,3}}{_NO_HOME})
    moved_in(?:to)? move-in move_into reunited eviction_notice could_not_(?:pay|afford)
    (?:declined|refused|accepted)_(?:\w+_){{0,2}}(?:services|shelter|help|bed)
    lost_(?:his|her|their)_\w+ behind_on_(?:\w+_)?rent
    \d\d[-\s]year[-\s]old_{_DESCRIBED}(?:{_PERSON}|male|female)
    (?:{HELPED.pattern}|taken|took)(?!_(?:\w+_)?[\d$]|_(?:people|clients))_(?:[\w.,'’-]+_){{0,8}}?{_HELP}
    (?:his|her|replacement)_(?:id|birth_certificate|benefits|voucher|probation|parole|tent|belongings)"""
)
# A sentence with one of these states a rule, not what happened to someone.
IN_GENERAL = _any_of(
    r"""if when(?:ever)? once unless must shall should may(?!\s+\d) can could would each every per any
    typical(?:ly)? average eligible means"""
)
PAST_TENSE = _any_of(
    r"""was were had met came left got took went found slept lost spoke drove brought became fled told said
    (?<!\bis\s)(?<!\bare\s)(?<!\bbe\s)\w{3,}ed"""
)
