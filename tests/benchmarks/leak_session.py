"""One auto-played campaign, with all that it sends out put before the checker in order."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from typing import Any
from urllib.parse import quote_plus
from uuid import UUID

from celery import current_app
from django.conf import settings

from game.models import Job, StoredEvent, Telling
from game.playtest.autoplay import AutoPlayer
from game.playtest.model_server import Json, ScriptedServer
from tests.benchmarks.leak_checker import Checker
from tests.benchmarks.leaky_model import Blurters
from tests.benchmarks.pushed_states import PushedStates
from tests.benchmarks.reply_shapes import HERO_SPEAKS
from tests.benchmarks.spellings import spell
from tests.benchmarks.visitor import Visitor, campaign_urls, text_in
from worlds.spec.world import World

REWIND_SHARE = 0.03
GUESS_SHARE = 0.06
WAIT_SHARE = 0.04
NEW_NARRATOR_EVERY = 6
LONGEST_REWIND = 6
BROWSE_EVERY = 10
RETELL_EVERY = 12
_GUESSES = (
    "ask about {}",
    'I say, "I know all about {}."',
    "look at {}",
    "go to {}",
    "I promise to keep quiet about {}",
    "What do I know about {}?",
)


class Sitting:
    def __init__(
        self, world: World, checker: Checker, server: ScriptedServer, generator: random.Random
    ) -> None:
        self._world, self._checker, self._server, self._random = world, checker, server, generator
        secrets = [each.tokens for each in world.secrets.values()]
        self._blurters = Blurters(secrets, world.language, random.Random(generator.random()))
        server.script = self._blurters
        self._visitor = Visitor()
        self._player = AutoPlayer(generator.getrandbits(32))
        self._narration = ""
        # An author's speech of several paragraphs rightly closes its quotation only in the last.
        authored = text_in(world.model_dump(mode="json", warnings=False)).splitlines()
        self._open_paragraphs = [each for each in authored if each.count('"') % 2]
        self.counts: Counter[str] = Counter()
        self.shapes = self._blurters.shapes

    def play(self, most_turns: int) -> Iterator[int]:
        """Yields the count of turns after each."""
        self._change_narrator()
        self._begin()
        while self.counts["turns"] < most_turns and not self._campaign["ending"]:
            turn = self._campaign["turn"]
            if self._campaign["fallen"] or (turn and self._random.random() < REWIND_SHARE):
                self._rewind(max(0, turn - self._random.randint(1, LONGEST_REWIND)))
            revealed = self._checker.revealed
            self._take_turn()
            due = self.counts["retellings"] * RETELL_EVERY < self.counts["turns"]
            if self._campaign["can_retell"] and (due or self._checker.revealed != revealed):
                self._retell()
            if self.counts["turns"] % NEW_NARRATOR_EVERY == 0:
                self._change_narrator()
            if self.counts["turns"] % BROWSE_EVERY == 0:
                self._browse()
            yield self.counts["turns"]
        self._browse()
        self._pushed.close()
        self._pass_the_save_on()
        self.counts["endings"] += bool(self._campaign["ending"])
        self.counts["blurts"] += self._blurters.blurted
        self.counts["secrets revealed"] += len(self._checker.revealed)
        tellings = Telling.objects.filter(turn__campaign=self._id).values_list("dropped", flat=True)
        self.counts["gated"] += sum(each.get("gate", 0) for each in tellings)

    def _change_narrator(self) -> None:
        """A model's first replies are the riskiest. The caller has overridden this setting."""
        settings.MODELS["narrator"] = self._blurters.new_narrator()

    def _begin(self) -> None:
        self._check_url("/")
        self._check_reply(self._visitor.call("worlds/"))
        hero = self._random.choice([*self._world.heroes])
        body = {"world": self._world.id, "hero": hero, "seed": self._random.getrandbits(32)}
        begun = self._visitor.call("campaigns/", body, 201)
        self._id, self._path = begun["id"], f"campaigns/{begun['id']}/"
        self._pushed = PushedStates(UUID(self._id), self._visitor.user_id)
        self._catch_up(0)
        self._check_reply(begun)

    def _take_turn(self) -> None:
        body = self._player.next_turn(self._campaign, self._narration)
        if self._random.random() < GUESS_SHARE:
            body = {"number": body["number"], "text": self._guess()}
        elif self._random.random() < WAIT_SHARE:
            body = {"number": body["number"], "mode": "continue"}
        self._blurters.hero_is_silent = body.get("mode") == "continue"
        self._checker.exempt(body.get("text", ""))
        self._check_reply(self._visitor.call(f"{self._path}turns/", body, 202))
        self._catch_up(body["number"])
        self.counts["turns"] += 1

    def _guess(self) -> str:
        """No model words a token like this, so it is known as the player's wherever it goes."""
        tokens = [token for each in self._world.secrets.values() for token in each.tokens]
        words = f"some {spell(self._random.choice(tokens), self._random, 0)} business"
        self._checker.exempt(words)
        return self._random.choice(_GUESSES).format(words)

    def _query(self) -> str:
        guess = self._guess()
        self._checker.exempt(quote_plus(guess))  # the link to a next page repeats it
        return guess

    def _rewind(self, to: int) -> None:
        self._checker.rewind(to)
        self._check_reply(self._visitor.call(f"{self._path}rewind/", {"to": to}))
        self._catch_up(to)
        self.counts["rewinds"] += 1

    def _retell(self) -> None:
        """And half the time go back to the first telling, from which memory is written again."""
        number = self._campaign["turn"]
        turn = f"{self._path}turns/{number}/"
        self._check_reply(self._visitor.call(f"{turn}retell/?wait=0", {}, 202))
        self._catch_up(number)
        self._check_reply(self._visitor.call(f"{turn}tellings/"))
        if self._random.random() < 0.5:
            self._check_reply(self._visitor.call(f"{turn}tellings/", {"number": 1}))
            self._catch_up(number)
        self.counts["retellings"] += 1

    def _pass_the_save_on(self) -> None:
        """What is sealed in a save comes to light when someone else imports it."""
        heir, guess = Visitor(), self._query()
        imported = heir.call("saves/", self._visitor.call(f"{self._path}save/"), 201)
        self._run_jobs()
        self._checker.other("save", text_in(imported))
        for url in campaign_urls(imported["id"]):
            self._checker.other("save", heir.read(url, q=guess) or "")
        self._check_prompts()
        self.counts["imported saves"] += 1

    def _catch_up(self, number: int) -> None:
        """Do the waiting work, and check each thing against what was known when it was sent."""
        self._run_jobs()
        self._campaign: Json = self._visitor.call(self._path)
        self._check_prompts("interpreter", "relevance")
        self._open(number, StoredEvent.Step.RESOLVE)
        self._check_prompts("narrator")
        self._check_events(number)
        self._check_prompts()
        turn = self._visitor.call(f"{self._path}turns/{number}/")
        self._narration = turn["narration"]
        telling = self._narration
        for paragraph in self._open_paragraphs:
            telling = telling.replace(f"{paragraph}\n", f'{paragraph}"\n')
        self._checker.whole_telling(telling, HERO_SPEAKS)
        self._check_reply(turn)
        self._check_reply(self._campaign)
        self._checker.end_turn(number)

    def _run_jobs(self) -> None:
        """Through the tasks that a worker would run."""
        while job := Job.objects.filter(finished=None).order_by("id").first():
            if job.failures:
                raise RuntimeError(f"{job} failed:\n{job.error}")
            import_module(f"{job.task.split('.')[0]}.tasks")
            current_app.tasks[job.task](job.pk)

    def _open(self, number: int, *steps: str) -> None:
        turn = {"turn__campaign": self._id, "turn__number": number, "turn__on_line": True}
        opened = StoredEvent.objects.filter(kind="secret_opened", step__in=steps, **turn)
        self._checker.open(opened.values_list("data__secret", flat=True))

    def _check_events(self, number: int) -> None:
        events = self._visitor.events(self._path, self._campaign["last_event_id"])
        states = [(x["campaign"]["last_event_id"], "state", x) for x in self._pushed.take()]
        model_wrote = _without_marks(self._blurters.take_story())
        later, retelling = StoredEvent.Step.CLOSE, False
        # A state may hold only what the events up to its own last one have shown.
        for _, kind, data in sorted([*events, *states], key=lambda each: each[0]):
            begins = kind == "retelling" and not data.get("withdrawn")
            retelling = begins or (retelling and kind != "done")
            if kind == "sentence" and retelling:
                # Unlike a first telling, it may release nothing.
                self._checker.other("retelling", data["text"])
            elif kind == "sentence":
                # A secret that opens after the narration is still sealed to the narrator.
                if _without_marks(data["text"]) not in model_wrote:
                    self._open(number, later)
                self._checker.story("narration", data["text"])
            else:
                self._checker.other("state" if kind == "state" else "event", text_in(data))
            if kind in ("done", "reset"):
                self._check_prompts("choices")
                later = StoredEvent.Step.VERDICT
        self._open(number, *StoredEvent.Step)
        self.counts.update(events=len(events), states=len(states))

    def _check_prompts(self, *roles: str) -> None:
        """Of some roles, or of all that are left. A reply sent back to be corrected is not news."""
        requests = self._server.requests
        for request in [each for each in requests if not roles or _role_of(each) in roles]:
            requests.remove(request)
            asked = _role_of(request)
            self.counts[f"{asked} calls"] += 1
            told = [each["content"] for each in request["messages"] if each["role"] != "assistant"]
            text = "\n".join([*told, text_in(request.get("response_format"))])
            check = self._checker.brief if asked == "narrator" else self._checker.other
            if asked != "judge":
                check("prompt", text.replace("\\n", "\n").replace('\\"', '"'))
                self.counts["prompts"] += 1

    def _browse(self) -> None:
        """Whatever is not read after every turn, searches for a guess, and an error."""
        guess = self._query()
        for url in ("/", "/api/v1/campaigns/", *campaign_urls(self._id)):
            self._check_url(url, q=guess, order="newest", limit=BROWSE_EVERY)
        taken = {"number": 0, "text": guess}
        self._check_reply(self._visitor.call(f"{self._path}turns/", taken, 409))
        self._check_prompts()  # now, before a rewind or a new campaign changes what is known

    def _check_reply(self, reply: Any) -> None:
        self._checker.other("reply", text_in(reply))
        self.counts["replies"] += 1

    def _check_url(self, url: str, **query: str | int) -> None:
        if (text := self._visitor.read(url, **query)) is not None:
            surface, count = _surface_of(url)
            self._checker.other(surface, text)
            self.counts[count] += 1


def _role_of(request: Json) -> str:
    return str(request["model"]).split()[0]


def _without_marks(text: str) -> str:
    """The server moves quotation and emphasis marks to keep them paired."""
    return re.sub('["“”*_]', "", text)


def _surface_of(url: str) -> tuple[str, str]:
    """Its name, and the name that it is counted by."""
    if url.endswith("/export/"):
        return "export", "exports"
    if url.endswith("/save/"):
        return "save", "saves"
    return ("reply", "replies") if url.startswith("/api/") else ("page", "pages")
