"""The words by which a private person is told from an official, a business or a place."""

import re


def _any_of(choices: str, flags: int = re.IGNORECASE) -> re.Pattern[str]:
    """Compile choices that white space separates. `_` stands for the space within a phrase."""
    alternatives = "|".join(choice.replace("_", r"\s+") for choice in choices.split())
    return re.compile(rf"\b(?:{alternatives})(?!\w)", flags)


JOB_TITLE = _any_of(
    r"""mayor council\s*(?:member|(?:wo)?man|person) commissioner chair(?:(?:wo)?man|person)? trustee
    senator assembly(?:member|(?:wo)?man) governor judge treasurer secretary president director chief
    (?<!property\s)manager administrator superintendent supervisor coordinator attorney counsel clerk auditor
    officer sergeant lieutenant captain sheriff deputy marshal inspector engineer planner analyst architect
    specialist technician assistant liaison ranger consultant spokes\w+ principal executive forester
    economist intern (?:board|staff|committee)_member (?:outreach|social|case)\s*worker ceo cfo sgt lt capt"""
)
# Beside a name or above a column, these say that the person is a member of the public.
PRIVATE_ROLE = _any_of(
    r"""residents?(?!\s+engineer) home\s*owners? tenants? occupants? neighbou?rs? complainants? callers?
    request[eo]rs? constituents? citizens? customers? clients? patients? claimants? victims? guests?
    account_holders? reporting_part(?:y|ies) (?:reported|requested|submitted|filed|called_in|raised)_by
    home_address date_of_birth dob"""
)
# These head a column of people, who may be private or not.
ANY_PERSON = _any_of("names? owners? applicants? participants? recipients? persons? who")
# Above a table, these say that the people in it are there for their work.
PUBLIC_ROLE = _any_of(
    r"""staff(?!\s+(?:notes?|response|action|comments?))
    employees? members? managers? directors? inspectors? engineers? planners? officers? officials?
    board commission(?:ers?)? committee roster directory appoint\w+ term title position role leads? sponsors?
    presenters? speakers? vendors? contractors? consultants? bidders? suppliers? firms? compan(?:y|ies)
    business(?:es)? organi[sz]ations? agenc(?:y|ies) developers? projects? facilit(?:y|ies) questions
    team sincerely"""
)
DEPARTMENT = _any_of("departments? dept divisions? office ext(?:ension)?")
BUSINESS = _any_of(
    r"""inc llc llp ltd corp(?:oration)? co company group associates partners sons brothers holdings
    properties construction contracting builders paving engineering consulting architects electric plumbing
    roofing landscaping supply industries enterprises foundation association church bank hotel casino cafe
    restaurant market"""
)
PLACE_OR_WORKS = _any_of(
    r"""park center centre community library pool school elementary hall station plaza bridge trail plant
    building memorial complex lake creek ranch project improvements? rehabilitation replacement phase
    festival scholarship"""
)
STREET = _any_of(
    r"""st street ave avenue rd road dr drive blvd boulevard ln lane ct court way pl place cir circle pkwy
    parkway hwy highway ter terrace trl trail loop row alley"""
)
# What a neighbour reports about a home.
NUISANCE = _any_of(
    r"""weeds overgrown nois[ey] loud junk debris barking dogs? trash garbage dumping hoard\w+ rodents? mold
    bed\s*bugs odou?r nuisance violations? complain\w* (?:abandoned|inoperable)_\w+ unpermitted shut\s*-?offs?
    past_due delinquent evict\w+"""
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
# Ways to speak of one person or household without a name.
SOMEONE = _any_of(
    r"""(?:an?|the|this|with|another)_(?:(?:young|older|elderly|homeless|unsheltered|unhoused|single|disabled
    |pregnant|male|female|local|former|senior|army|navy)\s+){0,2}(?:client|participant|patient|(?:wo)?man|lady
    |gentleman|couple(?!\s+of)|veteran|mother|father|widow|teen(?:ager)?|guest|resident|tenant
    |(?:individual|family|male|female|senior|person)(?=\s+(?:who|was|were|is|to|had|has|in|of|with|and|at
    |\w+ed|\w+ing)\b|[.,]))
    client['’]s (?-i:Client|Individual|Participant)(?=\s+(?:[a-z]|[A-Z]\b|\#?\d)) \d\d-year-old(?!\s+[a-z]{4,}s\b)
    family_of_\w+ a_(?:\w+\s+){0,3}move-in""".replace("\n    |", "|")
)
# A count may open a note, but is more often a statistic.
A_FEW = _any_of(r"(?:one|two|three)_(?:individual|client|participant|(?:wo)?m[ae]n|person|resident)s?")
HEALTH = _any_of(
    r"""diagnos\w+ diabet\w+ cancer dementia schizophreni\w+ bipolar ptsd hiv depression seizures? dialysis
    insulin pregnant wheelchair relapsed? overdosed sober sobriety detox rehab addict\w+ hospitali[sz]ed
    suicid\w+ surgery stroke medications? methadone psychiatric (?:his|her)_(?:mental|health|illness|disab\w+)
    (?:fled|fleeing|escap\w+)"""
)
# What befalls a person, as opposed to the topic of a policy.
HARDSHIP = _any_of(
    r"""(?:was|is|been|became|being)_(?:\w+\s+)?(?:homeless|unsheltered|unhoused|evicted|arrested|housed)
    (?:liv(?:ed|es|ing)|sle(?:pt|eps|eping)|camp(?:ed|ing)|stay(?:ed|ing))_(?:in|on|at|by|under|near|along|behind)
    _(?:\w+\s+){0,2}(?:car|van|truck|vehicle|rv|tent|streets?|river|bridge|overpass|park|motel|shelter|tracks)
    moved_in(?:to)? move-in move_into (?:declined|refused|accepted)_(?:\w+\s+){0,2}(?:services|shelter|help|bed)
    lost_(?:his|her|their)_\w+ behind_on_(?:\w+\s+)?rent eviction_notice reunited
    \d\d-year-old_(?:\w+\s+)?(?:veteran|(?:wo)?man|male|female|mother|father|widow|client)
    (?:referred|transported|drove|driven|placed|enrolled|admitted|taken|took|connected|helped|assisted)
    _(?:[\w.,'’-]+\s+){0,8}?(?:shelter|motel|clinic|treatment|hospital|housing|apartment|camp|benefits|voucher)
    (?:his|her)_(?:id|birth_certificate|benefits|voucher|case_manager|probation|parole|tent|belongings)
    """.replace("\n    _", "_")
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
