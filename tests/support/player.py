"""Plays through the API in this process, and runs queued jobs where a worker would."""

from functools import cache
from importlib import import_module
from uuid import uuid4

from celery import current_app
from rest_framework.test import APIClient

from game.memory.batches import ends_batch
from game.models import Campaign, Job
from worlds import library
from worlds.files import read_world
from worlds.models import World
from worlds.proof import Waiver

SALT_LEDGER = (library.BUNDLED / "salt-ledger.yaml").read_text()
# With this seed, the first search of the desk succeeds.
LUCKY = 5


def publish(text=SALT_LEDGER):
    """Put a world in the library, from the text of its file."""
    return library.publish(library.import_world(_read(text)), Waiver.FORCED)


def offer_without_a_draft():
    """Storing the draft's rows takes longer than most tests do."""
    reading = _read(SALT_LEDGER)
    world, is_new = World.objects.get_or_create(slug=reading.world.id, title=reading.world.title)
    if is_new:
        world.published = library._freeze(world, reading, 1)
        world.save()


@cache
def _read(text):
    return read_world(text.encode())


def open_jobs(*queues):
    jobs = Job.objects.filter(finished=None).order_by("id")
    return jobs.filter(queue__in=queues) if queues else jobs


def deliver(job):
    import_module(f"{job.task.split('.')[0]}.tasks")
    current_app.tasks[job.task](job.pk)


def run_jobs(*queues):
    """Until none is left on these queues, or on any. A job that raises fails the test."""
    while job := open_jobs(*queues).first():
        deliver(job)
        job.refresh_from_db()
        assert job.finished, job.error


class Player:
    def __init__(self, name=None):
        self.client = APIClient()
        self.name = name or f"player-{uuid4().hex[:8]}"
        reply = self.post("accounts/", username=self.name, password="a long password")
        self.client.credentials(HTTP_AUTHORIZATION=f"Token {reply.json()['token']}")

    def get(self, path, **query):
        return self.client.get(f"/api/v1/{path}", query)

    def post(self, path, **body):
        return self.client.post(f"/api/v1/{path}", body)

    def begin(self, world="salt_ledger", seed=LUCKY, **body):
        reply = self.post("campaigns/", world=world, seed=seed, **body)
        assert reply.status_code == 201, reply.json()
        run_jobs()
        return Story(self, reply.json()["id"])


class Story:
    """One campaign. `queues` says which jobs are run after a turn is sent: by default, all."""

    def __init__(self, player, campaign_id):
        self.player = player
        self.id = campaign_id
        self.path = f"campaigns/{campaign_id}/"
        self.queues = ()

    def get(self, path="", **query):
        return self.player.get(self.path + path, **query)

    def post(self, path, **body):
        return self.player.post(self.path + path, **body)

    @property
    def campaign(self):
        return self.get().json()

    def turn(self, number):
        return self.get(f"turns/{number}/").json()

    def send(self, **body):
        """Submit the next turn, and leave it waiting."""
        # Many tests play many turns, and the API's whole account of a campaign is dear.
        latest = Campaign.objects.values_list("head__number", flat=True).get(pk=self.id)
        return self.post("turns/", **{"number": latest + 1, **body})

    def type(self, text):
        return self._play(text=text)

    def choose(self, *labels):
        """For each label in turn, play the first choice that holds it. Returns the last turn."""
        for label in labels:
            turn = self._play(choice=self.choice_id(label))
        return turn

    def finish_batch(self):
        """Wait until memory's batch ends, so that the turns played so far are stored in it."""
        while not ends_batch(Campaign.objects.get(pk=self.id).latest.number):
            self.type("wait")

    def choice_id(self, label):
        choices = self.campaign["choices"]
        matching = [each["id"] for each in choices if label.lower() in each["label"].lower()]
        assert matching, f"{label!r} is not among {[each['label'] for each in choices]}"
        return matching[0]

    def rewind(self, to):
        reply = self.post("rewind/", to=to)
        assert reply.status_code == 200, reply.json()
        run_jobs(*self.queues)

    def retell(self):
        number = self.campaign["turn"]
        reply = self.post(f"turns/{number}/retell/?wait=0")
        assert reply.status_code in (200, 202), reply.json()
        run_jobs(*self.queues)
        return self.turn(number)

    def _play(self, **body):
        reply = self.send(**body)
        assert reply.status_code == 202, reply.json()
        run_jobs(*self.queues)
        return self.turn(reply.json()["number"])
