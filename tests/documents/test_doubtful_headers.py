import json

from invented_documents import BODY, memo, rows, save

BUILD = ("build", "--no-catalog", "--documents", "documents")


def waiting(cli, kind):
    return [item["id"] for item in json.loads(cli("review", kind, "--json").stdout)]


def test_a_person_gives_the_title_and_date_that_a_document_lacks(cli):
    save("sure.txt", memo())
    save("2027-06-09 notes.txt", f"Notes From the Field\n{BODY}")
    assert "The title of 1 memo is in doubt" in cli(*BUILD).stderr
    assert (waiting(cli, "title"), waiting(cli, "date")) == (["title:JUN-002-2027"], ["date:JUN-002-2027"])

    cli("review", "title:JUN-002-2027", "same-as", "Footbridge Notes")
    cli("review", "date:JUN-002-2027", "same-as", "July 1, 2027")
    assert waiting(cli, "title") == waiting(cli, "date") == []
    assert "in doubt" not in cli(*BUILD).stderr
    assert rows("SELECT title, date_published FROM memos WHERE global_id = 'JUN-002-2027'") == [
        ("Footbridge Notes", "2027-07-01")
    ]
