"""A browser with its cookies, doing over HTTP what the site's pages do."""

import html
import re
from datetime import UTC, datetime

import httpx

from tests.support import NO_TLS

ROBIN = "robin-of-locksley"


def words_of(page):
    """Return a page's main part as one line of text."""
    main = page[page.find("<main") : page.find("</main>")]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", main)).split())


class Browser:
    def __init__(self, server, cookies=None):
        self.server = server
        self.http = httpx.Client(
            base_url=server.url, cookies=cookies, timeout=30, trust_env=False, verify=NO_TLS
        )

    def at(self, server):
        """The same browser at another server on this host."""
        return Browser(server, self.http.cookies.jar)

    def send(self, path, /, headers=None, **body):
        return self.http.post(f"/api{path}", json=body, headers=headers)

    def post(self, path, /, **body):
        response = self.send(path, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def error(self, path, /, **body):
        return self.send(path, **body).json().get("error")

    def page(self, path):
        response = self.http.get(f"/en{path}")
        assert response.status_code == 200, words_of(response.text)
        return response.text

    def text(self, path):
        return words_of(self.page(path))

    def me(self):
        return self.http.get("/api/me").json()

    def table_ids(self):
        return {table["id"] for table in self.me()["tables"]}

    @property
    def player_id(self):
        return self.post("/me/sync")["player"]["id"]

    def hold(self, *seats, keep=False):
        """Open the links of these seats, each a table and a number."""
        held = [{"id": table.id, "tokens": [table.tokens[n]], "keep": keep} for table, n in seats]
        self.adopted = self.post("/me/sync", tables=held)["adopted"]
        return self

    def as_seat(self, table_id, seat, route="", **body):
        """Read a table, or post to one of its routes, with the cookie alone."""
        address, headers = f"/api/tables/{table_id}", {"Authorization": f"Bearer seat:{seat}"}
        if route:
            return self.http.post(f"{address}/{route}", json=body, headers=headers)
        return self.http.get(address, headers=headers)

    def sign_in(self, how="switch", **secret):
        self.post("/me/sign-in", how=how, **secret)
        return self

    def recovery_secret(self):
        return self.post("/me/recovery")["link"].partition("#recovery=")[2]


def seated(server, name="Ana"):
    """Return a new player's device, and the table at which they have seat 0."""
    table = server.table(names=[name, "Rival"])
    return Browser(server).hold((table, 0)), table


class Club:
    """A club whose first member organises it. Its members' devices are `people`."""

    def __init__(self, server, *names, title="Meeples"):
        founder = Browser(server)
        self.server, self.people = server, [founder]
        self.id = founder.post("/clubs", title=title, name=names[0])["url"].split("/")[3]
        self.path = f"/clubs/{self.id}"
        for name in names[1:]:
            self.join(name)

    @property
    def invite(self):
        return re.search(r'#invite=([^"]+)', self.people[0].page(f"{self.path}/members"))[1]

    def join(self, name, device=None):
        device = device or Browser(self.server)
        device.post(f"{self.path}/join", invite=self.invite, name=name)
        self.people.append(device)
        return device

    def table(self, *players, seats=2):
        """Open a table with the first of these members, and seat the others."""
        body = {"game": ROBIN, "seats": ["open"] * seats, "club": self.id}
        table_id = players[0].post("/tables", **body)["id"]
        for player in players:
            player.post(f"{self.path}/tables/{table_id}/sit")
        return table_id

    def result(self, *scores, game=ROBIN, day=None):
        """Return the body that enters a result. Each score is a member or a name, and a number."""
        seats = [
            {"name": who, "score": score}
            if isinstance(who, str)
            else {"member": who.player_id, "score": score}
            for who, score in scores
        ]
        return {"game": game, "day": day or str(datetime.now(UTC).date()), "seats": seats}

    def enter(self, *scores, **fields):
        self.people[0].post(f"{self.path}/results", **self.result(*scores, **fields))

    def result_ids(self):
        page = self.people[0].page(f"{self.path}/results")
        return re.findall(rf"{self.path}/results/([0-9a-f]{{30}})", page)

    def csv(self):
        return self.people[0].http.get(f"/en{self.path}/results.csv").content
