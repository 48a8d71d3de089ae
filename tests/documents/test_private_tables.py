"""Tables are judged by what their rows hold. Each is tried in every layout that a reader gives."""

import pytest
from invented_documents import COVER, memo

from reno_build.documents.parsing import parse_document

BEFORE = "Staff closed 12 cases this month, at a cost of $48,500, and opened another 30 across the city.\n"
AFTER = "The Director will report to Council by July 30, 2027, and she expects to ask for $90,000.\n"

LAYOUTS = {
    "tabs": lambda rows: "\n".join("\t".join(row) for row in rows),
    "flattened": lambda rows: "\n".join(" ".join(row) for row in rows),
    "aligned": lambda rows: "\n".join("    ".join(row) for row in rows),
    "pipes": lambda rows: "\n".join(f"| {' | '.join(row)} |" for row in rows),
    "capitals": lambda rows: "\n".join(" ".join(row).upper() for row in rows),
    "double spaced": lambda rows: "\n\n".join(" ".join(row) for row in rows),
    "a cell to a line": lambda rows: "\n".join(cell for row in rows for cell in row),
    "forms": lambda rows: "\n\n".join(
        "\n".join(f"{label}: {cell}" for label, cell in zip(rows[0], row, strict=True)) for row in rows[1:]
    ),
}

# A starred cell must not be kept.
LOGS = {
    "reported by": """Date; Reported By; Location; Type; Status
        6/1/2027; *Maria Okonkwo; *12 Elm St; Weeds; Open
        6/2/2027; *Dennis Vale; *340 N. Alder Avenue; Noise; Closed
        6/2/2027; *Thuy Tran; *9 Heron Ct; Junk vehicle; Open""",
    "headings that say nothing": """When; Who; Where; What
        June 1; *Carla Brandt; *77 Larch Way; pothole
        June 3; *Omar Haddad; *1205 Fir Street; streetlight out
        June 4; *Peter Lindqvist; *5 Quarry Rd; missed pickup""",
    "headings in other words": """Ticket; Party; Premises; Matter; Disposition
        CE-20431; *Gloria Pruitt; *410 Birch Ln; Fence height; Notice sent
        CE-20432; *Hector Salas; *88 Cedar Dr; Shed; Hearing set
        CE-20437; *Nina Kowalski; *2 Aspen Pl; Carport; Complied""",
    "phones": """Logged; Person; Callback; Topic
        2027-06-01; *Ruth Abernathy; *(775) 555-0141; Sewer bill
        2027-06-01; *Leon Fairweather; *775-555-0162; Tree limb
        2027-06-02; *Irene Castellanos; *775.555.0133; Bus stop""",
    "emails": """No.; From; Reply to; About
        1; *Walter Nyberg; *wnyberg@example.com; Parking
        2; *Sofia Marchetti; *sofia.m@example.org; Crosswalk
        3; *Andre Whitlock; *aw77@example.net; Leaves""",
    "surname first": """Account; Holder; Service address; Past due
        #448120; *Pruitt, Gloria; *410 Birch Ln; $212.40
        #448377; *Salas, Hector; *88 Cedar Dr; $98.10
        #449002; *Kowalski, Nina; *2 Aspen Pl; $301.00""",
    "initials": """Date; Contact; Address; Issue
        6/1/27; *G. Pruitt; *410 Birch Ln; Barking dog
        6/2/27; *H. Salas; *88 Cedar Dr; Trash
        6/5/27; *N. Kowalski; *2 Aspen Pl; Overgrown yard""",
    "names in no list": """Date; Owner Name; Location; Type
        6/1/27; *Xiadani Quetzal; *410 Birch Ln; Fence
        6/2/27; *Tevita Fonoti; *88 Cedar Dr; Shed
        6/5/27; *Zbyszek Wrona; *2 Aspen Pl; Carport""",
    "with the inspector": """Case; Name; Address; Violation; Inspector
        27-0412; *Gloria Pruitt; *410 Birch Ln; Weeds; Officer Dale Munn
        27-0413; *Hector Salas; *88 Cedar Dr; Debris; Officer Dale Munn
        27-0419; *Nina Kowalski; *2 Aspen Pl; Junk; Officer Kay Ito""",
    "with assigned staff": """Date; Name; Address; Request; Assigned staff
        6/1/27; *Gloria Pruitt; *410 Birch Ln; Pothole; Dale Munn
        6/2/27; *Hector Salas; *88 Cedar Dr; Graffiti; Dale Munn
        6/3/27; *Nina Kowalski; *2 Aspen Pl; Streetlight; Kay Ito""",
    "records without addresses": """Tracking; Opened; By; Wanted
        PRR-1041; 6/1/2027; *Gloria Pruitt; Crash photos
        PRR-1042; 6/1/2027; *Hector Salas; Body camera video
        PRR-1043; 6/2/2027; *Nina Kowalski; Building plans""",
    "homes without names": """Case; Opened; Address; Problem
        CE-20431; 6/1/2027; *410 Birch Ln; Hoarding
        CE-20432; 6/1/2027; *88 Cedar Dr; Rodents
        CE-20437; 6/2/2027; *2 Aspen Pl; Barking dogs""",
    "aid": """Applicant; Address; Award
        *Gloria Pruitt; *410 Birch Ln Apt 4; $1,200
        *Hector Salas; *88 Cedar Dr; $950
        *Nina Kowalski; *2 Aspen Pl; $1,475""",
    "clients": """Client; Age; Need; Result
        *Gloria P.; 61; *Dialysis; Motel
        *Hector S.; 34; *Detox; Waitlist
        *Nina K.; 47; *Insulin; Housed""",
    "comments": """Date; Name; Address; Comment
        6/1/27; *Gloria Pruitt; *410 Birch Ln; *My neighbor runs a saw all night and nobody will come.
        6/2/27; *Hector Salas; *88 Cedar Dr; *The people next door have left a couch in the yard again.
        6/3/27; *Nina Kowalski; *2 Aspen Pl; *I am away in July and want someone to watch the house.""",
    "one row": """Date; Complainant; Address
        6/1/27; *Gloria Pruitt; *410 Birch Ln""",
}

PUBLIC = {
    "staff roster": """Name; Title; Phone; Email
        Ada Marsh; City Engineer; 775-555-0101; marsha@example.gov
        Carl Dunn; Senior Planner; 775-555-0102; dunnc@example.gov
        Rita Lowe; Budget Analyst; 775-555-0103; lower@example.gov""",
    "roster without titles": """Name; Department; Phone
        Carl Dunn; Public Works; 775-555-0102
        Rita Lowe; Finance; 775-555-0103
        Sam Ortega; Parks and Recreation; 775-555-0104""",
    "board": """Member; Ward; Appointed; Term ends
        Carl Dunn; Ward 1; 6/1/2025; 5/31/2028
        Rita Lowe; Ward 2; 6/1/2024; 5/31/2027
        Sam Ortega; Ward 5; 1/9/2026; 1/8/2029""",
    "vendors": """Vendor; Contact; Address; Amount
        Acme Spans LLC; Carl Dunn; 120 Industrial Way; $412,000
        Basin Paving; Rita Lowe; 75 Depot Rd; $88,300
        Tule Signal; Sam Ortega; 9 Commerce St; $17,950""",
    "firms named for people": """Bidder; Address; Bid
        Carl Dunn Construction; 120 Industrial Way; $412,000
        Rita Lowe & Associates; 75 Depot Rd; $488,300
        Sam Ortega, Inc.; 9 Commerce St; $517,950""",
    "projects": """Project; Location; Manager; Budget; Due
        Sewer lining; 400 Mill St; Carl Dunn; $1,200,000; 9/1/2027
        Pothole repair; 75 Depot Rd; Rita Lowe; $88,300; 10/1/2027
        Trash enclosure; 9 Commerce St; Sam Ortega; $17,950; 11/1/2027""",
    "facilities": """Name; Address; Phone; Status
        Evelyn Marsh Community Center; 1301 Valley Rd; 775-555-0110; Open
        Teresa Dunn Park; 20 Lakeside Dr; 775-555-0111; Closed
        Fire Station 4; 1096 Ralston St; 775-555-0112; Open""",
    "licences": """Business; Owner; Address; Licence; Date
        Blue Heron Tavern; Carl Dunn; 12 Main St; Liquor; 6/1/2027
        Quick Suds; Rita Lowe; 340 Wells Ave; General; 6/2/2027
        Night Owl; Sam Ortega; 9 Commerce St; Cabaret; 6/2/2027""",
    "permits": """Permit; Address; Work; Value
        BLD27-00412; 400 Mill St; Warehouse; $4,200,000
        BLD27-00413; 75 Depot Rd; Tenant improvement; $88,300
        BLD27-00419; 9 Commerce St; Apartments; $17,950,000""",
    "planning cases": """Case; Applicant; Location; Hearing
        LDC27-00012; Basin Holdings LLC; 400 Mill St; 6/16/2027
        LDC27-00013; Tule Partners; 75 Depot Rd; 6/16/2027
        LDC27-00019; First Valley Church; 9 Commerce St; 7/7/2027""",
    "counts by kind": """Complaint; Resident calls; Closed; Open
        Weeds; 41; 30; 11
        Noise; 12; 12; 0
        Junk vehicles; 9; 4; 5""",
    "fees": """Customer class; Resident; Non-resident; Effective
        Single Family; $25.20; $31.00; 7/1/2027
        Senior Rate; $18.00; $22.50; 7/1/2027
        Small Commercial; $64.10; $70.00; 7/1/2027""",
    "meetings": """Date; Host; Place; Topic
        June 8; Councilmember Rita Lowe; 1301 Valley Rd; Resident concerns
        June 15; Mayor Carl Dunn; 20 Lakeside Dr; Noise
        June 22; Chief Sam Ortega; 1096 Ralston St; Weeds and fire""",
    "inspectors' workload": """Inspector; Area; Complaints; Closed
        Carl Dunn; North; 41; 30
        Rita Lowe; South; 12; 12
        Sam Ortega; Downtown; 9; 4""",
    "outreach totals": """Site; Contacts; Accepted; Notes
        River path; 14; 3; Cleanup held
        Rail yard; 9; 2; Fence repaired
        City Hall; 5; 5; Homeless outreach desk opened""",
    "street closures": """Date; From; To; Reason
        6/1/27; 100 Virginia St; 400 Virginia St; Paving
        6/2/27; 20 Martin Luther King Blvd; 90 Mary St; Parade
        6/3/27; 5 Robin Hood Dr; 60 Robin Hood Dr; Sewer""",
}


def cells(table):
    return [[cell.strip() for cell in line.split(";")] for line in table.splitlines()]


def parsed(table, before=BEFORE):
    return parse_document([memo("Cases", body=f"{before}\n{table.replace('*', '')}\n\n{AFTER}")])


def text_of(document):
    return "\n".join(f"{section.heading}\n{section.text}" for section in document.sections)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", LOGS)
def test_a_log_goes_and_the_words_around_it_stay(name, layout):
    rows = cells(LOGS[name])
    document = parsed(LAYOUTS[layout](rows))
    text = text_of(document)
    assert not [cell for row in rows for cell in row if cell[0] == "*" and cell[1:].lower() in text.lower()]
    assert BEFORE.strip() in text
    assert AFTER.strip() in text
    assert "[Withheld: " in text
    assert document.log_counts == (("Other logs", len(rows) - 1),)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", PUBLIC)
def test_a_table_of_public_matters_stays(name, layout):
    assert parsed(LAYOUTS[layout](cells(PUBLIC[name]))).cuts == ()


@pytest.mark.parametrize("layout", ["tabs", "flattened"])
@pytest.mark.parametrize("name", PUBLIC)
@pytest.mark.parametrize("log_first", [True, False])
def test_a_public_table_stays_beside_a_log(name, layout, log_first):
    log, public = (LAYOUTS[layout](cells(table)) for table in (LOGS["reported by"], PUBLIC[name]))
    text = text_of(parsed(f"{log}\n\n{public}" if log_first else f"{public}\n\n{log}"))
    assert "Okonkwo" not in text
    assert all(line in text for line in public.splitlines()[1:])


@pytest.mark.parametrize("name", ["staff roster", "vendors", "projects", "counts by kind", "fees"])
def test_a_public_table_stays_though_the_cover_announces_logs(name):
    assert parsed(LAYOUTS["flattened"](cells(PUBLIC[name])), before=COVER).cuts == ()


@pytest.mark.parametrize(
    "log",
    [
        "• Gloria Pruitt, 410 Birch Ln: weeds\n• Hector Salas, 88 Cedar Dr: noise",
        "1. Gloria Pruitt (410 Birch Ln) asked that the City trim the tree that hangs over the alley.\n"
        "2. Hector Salas (88 Cedar Dr) wants a speed bump, and says that cars race past the house\n"
        "every night.",
        "6/1 - Gloria Pruitt - 775-555-0141 - sewer smell\n6/2 - Hector Salas - 775-555-0162 - tree",
        "Date,Name,Address,Issue\n6/1/27,Gloria Pruitt,410 Birch Ln,weeds\n"
        "6/2/27,Hector Salas,88 Cedar Dr,tree",
        "Case Name Address Notes\nCE-20431 Gloria\nPruitt\n410 Birch\nLn\nsaw runs\nevery night\n"
        "CE-20432 Hector\nSalas\n88 Cedar\nDr\ncouch in yard\nevery night",
        "Date Name Address\n6/1/27 Gloria Pruitt 410 Birch Ln\n6/1/27 Nina Vale 2 Aspen Pl\nPage 1 of 2\n\n"
        "Date Name Address\n6/2/27 Tevita Salas 88 Cedar Dr",
        "CE-20431 Gloria Pruitt 410 Birch Ln\nThe man next door runs a saw every night, and nobody comes.\n"
        "CE-20432 Hector Salas 88 Cedar Dr\nA couch has been in the yard, and rats come out every night.",
    ],
)
def test_a_log_goes_as_a_list_with_wrapped_cells_or_over_pages(log):
    text = text_of(parsed(log))
    assert not [word for word in ("Pruitt", "Salas", "Birch", "Cedar", "every night") if word in text]
    assert BEFORE.strip() in text
    assert AFTER.strip() in text


def test_the_total_of_a_log_stays():
    table = LAYOUTS["tabs"](cells(LOGS["aid"]))
    assert "3 rows]\nTotal\t\t$3,625" in text_of(parsed(f"{table}\nTotal\t\t$3,625"))


def test_the_memos_words_between_two_logs_stay():
    first, second = (LAYOUTS["flattened"](cells(LOGS[name])) for name in ("reported by", "phones"))
    between = "Staff cleared these lots for $7,400, and then turned to the calls that came to the front desk."
    document = parsed(f"{first}\n{between}\n{second}")
    assert between in text_of(document)
    assert [cut.count for cut in document.cuts] == [3, 3]


@pytest.mark.parametrize("layout", ["tabs", "flattened"])
def test_one_name_does_not_make_a_log_of_a_long_work_plan(layout):
    rows = [("Goal", "Resident benefit", "Status")]
    rows += [(f"Goal {number}", "Safer streets", f"Due June {number}") for number in range(1, 12)]
    rows.insert(5, ("Library", "Named for Gloria Pruitt at 410 Birch Ln", "Due June 30"))
    assert parsed(LAYOUTS[layout](rows)).cuts == ()
