def texts(response):
    return [note["text"] for note in response.json()["notes"]]


def test_seats_share_notes_which_follow_a_campaign_and_stale_no_move(server):
    table = server.table("dune-house-secrets")
    decision = table.read(0)["decision"]
    first = table.post("notes", 0, text=" Who has\nthe key? ").json()["notes"][0]
    assert texts(table.post("notes", 1, text="Ñ")) == ["Who has the key?", "Ñ"]
    assert texts(table.post("notes", 1, remove=first["id"])) == ["Ñ"]
    assert table.read(0)["decision"] == decision
    for seat, action in [(0, "take water"), (1, "take spice"), (0, "reset 0"), (1, "agree")]:
        assert table.move(seat, action).status_code == 200
    address = f"/api/tables/{table.post('rematch', 0).json()['id']}/notes"
    assert texts(server.http.get(address, headers=table.headers(1))) == ["Ñ"]
    assert server.http.get(address).status_code == 401


def test_a_note_must_have_something_in_it_and_not_too_much(server):
    table = server.table()
    for text in (" ", "x" * 501):
        refused = table.post("notes", 0, text=text)
        assert (refused.status_code, refused.json()["error"]) == (422, "note-length")
