"""Each kind of long work: how to start it, where its middle is, and how to tell that it is whole."""

from tests.faults.organiser import PLAYERS


class Pairing:
    middle = 'INSERT INTO "events_match"'  # before the seats

    def __init__(self, event):
        self.event, self.send = event, event.pairing()

    def has_left_nothing(self):
        return self.event.seated() == []

    def is_whole(self, job):
        return self.event.seated() == [PLAYERS]


class Importing:
    middle = 'INSERT INTO "events_player"'

    def __init__(self, event):
        self.event, self.send = event, event.importing()

    def has_left_nothing(self):
        return len(self.event.api("GET", "players/")) == PLAYERS

    def is_whole(self, job):
        return len(self.event.api("GET", "players/")) == PLAYERS + 4


class Printing:
    middle = 'UPDATE "jobs_job" SET "done"'

    def __init__(self, event):
        event.publish()
        self.event, self.send = event, event.printing()
        self._before = self._files()

    def has_left_nothing(self):
        return self._files() == self._before

    def is_whole(self, job):
        pdf = self.event.organiser.request("GET", f"/jobs/{job['id']}/file/").data
        return pdf.startswith(b"%PDF") and pdf.rstrip().endswith(b"%%EOF")

    def _files(self):
        return set(self.event.organiser.site.data.glob("files/**/*.pdf"))
