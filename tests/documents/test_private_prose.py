"""A private person's story goes, and no more. Officials' words stay, whatever their pronouns or topic."""

import pytest
from invented_documents import memo

from reno_build.documents.parsing import parse_document

BEFORE = "The outreach team made 214 contacts with homeless people in May, and 31 accepted shelter."
AFTER = "The Mayor signed the $2,400,000 shelter contract on May 30, and she thanked the team."


def parsed(passage, joint="\n\n", subject="Homeless Outreach in May"):
    return parse_document([memo(subject, body=joint.join([BEFORE, passage, AFTER]))])


def text_of(document):
    return "\n".join(f"{section.heading}\n{section.text}" for section in document.sections)


@pytest.mark.parametrize("joint", ["\n\n", "\n", " "])
@pytest.mark.parametrize(
    ("note", "secrets"),
    [
        ("Gloria Pruitt, 61, had been sleeping in her car. She moved into a flat on May 4.", "Pruitt flat"),
        ("Staff met a man at the rail yard. He has diabetes, and his insulin was stolen.", "diabetes rail"),
        ("A 34-year-old woman fleeing her husband was placed at the Tule Motel with two sons.", "Tule sons"),
        ("Mr. Salas was evicted in March. Salas now stays with a cousin on Fir Street.", "Salas cousin"),
        ("Nina came to us after she lost her job. Today Nina is six months sober.", "Nina sober"),
        ("Client A was referred to treatment on May 9. The client relapsed a week later.", "relapsed"),
        ("Officer Dale Munn found a veteran living under the Fir Street bridge with PTSD.", "PTSD Fir"),
        ("A couple was living in an RV on Depot Road. They declined services twice.", "Depot twice"),
        ("One individual was referred to the camp. The individual moved in on May 12.", "referred 12."),
        ("Met with client at the library. Discussed options. Client has a seizure disorder.", "seizure"),
        ("A family of five was placed in a motel on May 2. The mother is pregnant.", "five pregnant"),
        ("Tevita Fonoti, a 58-year-old man, was diagnosed with cancer in the shelter.", "Fonoti cancer"),
        ("J.D., a participant since March, was hospitalized on May 3.", "J.D. hospitalized"),
        ("Hector Salas is homeless and uses a wheelchair. An officer drove him to a clinic.", "Salas clinic"),
        ("A senior who was behind on her rent got a check on May 6. She lives at 9 Elm St.", "Elm check"),
    ],
)
def test_a_case_note_goes_and_the_sentences_around_it_stay(note, secrets, joint):
    document = parsed(note, joint)
    text = text_of(document)
    assert not [secret for secret in secrets.split() if secret in text]
    assert BEFORE in text
    assert AFTER in text
    assert [cut.kind for cut in document.cuts] == ["case_notes"]


@pytest.mark.parametrize(
    "passage",
    [
        "The Director toured the shelter. She said that her staff had moved in on May 2.",
        "Rita Lowe signed the lease for the shelter. She expects 40 beds to open by June.",
        "Councilmember Rita Lowe said that she was homeless as a child, and asked for a report.",
        "Rita Lowe, Housing Manager, met the provider. Ms. Lowe referred the lease to the housing board.",
        "Carl Dunn of the county asked for the data. He will present it in July.",
        "If a client declines services, staff leave a card. The client may call at any time.",
        "A client is referred to the shelter within a day, and the client keeps his or her belongings.",
        "Each participant who moved into housing received a $500 grant.",
        "Staff assisted 42 people with housing, and transported 17 to the shelter.",
        "Assisted 42 households with rent.\nReferred 17 people to treatment.\nMet with the county twice.",
        "One individual moved into permanent housing, and 12 entered the shelter.",
        "Two clients were referred to treatment, against nine in April.",
        "A resident asked the Mayor about the shelter, and she promised an answer by June.",
        "The owner of the hotel told staff that he had replaced the roof. His price is $9,000,000.",
        "The consultant told its client, the City, that the 40-year-old building needs a new roof.",
        "The Evelyn Marsh Center moved into its new building, and hosts a cancer screening in June.",
        "The Virginia Street camp was closed, and the people who lived in tents there were offered beds.",
        "A couple of providers declined to bid. The Veterans Office connected 9 people with housing.",
        "Questions may go to Ada Marsh at 775-555-0101, or to her office at 1 East First Street.",
        "Carl Dunn, the Resident Engineer, reported that work at 400 Mill St is on time.",
        "Resident Carl Dunn spoke in favor of the shelter, and Rita Lowe spoke against it.",
        "The applicant, Carl Dunn, asks to build 40 flats at 400 Mill St for $9,000,000.",
        "Sincerely,\nCarl Dunn\nBasin Disposal\n100 Depot Rd\nReno, NV 89502",
        "Rita Lowe reported that noise complaints fell to 41 in May.",
        "Timeline:\n• May 1: Rita Lowe requested the records\n• May 8: Carl Dunn closed the review",
        "Success Stories\nThe program housed 31 people in May, and its cost per bed fell to $48.",
    ],
)
def test_officials_words_and_figures_stay(passage):
    assert parsed(passage).cuts == ()


@pytest.mark.parametrize(
    ("sentence", "left"),
    [
        (
            "Homeowner Gloria Pruitt of 410 Birch Ln asked for the $18,000 repair. Ms. Pruitt agreed to it.",
            "Homeowner * of * asked for the $18,000 repair. * agreed to it.",
        ),
        (
            "Hector Salas, a tenant, complained of mold and can be reached at 775-555-0162 by day.",
            "*, a tenant, complained of mold and can be reached at * by day.",
        ),
        (
            "The City paid $85,000 to Nina Kowalski, who needed surgery after a fall on a City sidewalk.",
            "The City paid $85,000 to *, who needed surgery after a fall on a City sidewalk.",
        ),
    ],
)
def test_a_sentence_of_city_business_loses_only_the_personal_details(sentence, left):
    mark = "[Withheld: personal details, "
    pieces = text_of(parsed(sentence)).split(mark)
    assert left in "*".join([pieces[0], *(piece.partition("]")[2] for piece in pieces[1:])])


def test_an_unnamed_person_stays_in_a_memo_that_is_not_about_casework():
    body = "A 34-year-old man was arrested on May 3 for the theft of $60,000 in copper. He is in jail.\n"
    assert parse_document([memo("Copper Theft", body=body)]).cuts == ()


@pytest.mark.parametrize("joint", ["\t", " ", "\n"])
def test_a_table_of_notes_goes_whole_and_its_total_stays(joint):
    rows = [
        ("Place", "Met Helped" if joint != "\t" else "Met\tHelped", "What happened"),
        ("Rail yard", f"2{joint.strip(chr(10)) or ' '}1", "Drove a woman to the clinic."),
        ("Library", f"1{joint.strip(chr(10)) or ' '}0", "Gave out socks, no interest in a bed."),
        ("Tule Motel", f"1{joint.strip(chr(10)) or ' '}1", "Paid for a week, as room 12 awaits a voucher."),
    ]
    text = text_of(parsed("\n".join(joint.join(row) for row in rows) + "\nTotal 4 2"))
    assert "[Withheld: notes on a private person, 3 rows]\nTotal 4 2" in text
    assert not [word for word in ("clinic", "socks", "room 12") if word in text]
