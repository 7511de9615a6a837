"""Schemathesis on every route, as each of two players who also share a party.

Each request is rolled back, so that one which deletes an account spoils no other.
"""

import json
from dataclasses import dataclass
from itertools import chain, cycle, islice
from uuid import uuid4

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection, transaction
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from game.accounts.models import User
from game.accounts.tokens import issue_token
from game.turns import feed
from tests.fuzz.cases import SEED, TIMES, fuzz
from tests.fuzz.damage import ODD_TEXTS, ODD_VALUES
from tests.support.player import Player, Story, publish, run_jobs

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
EXAMPLES = 4 * TIMES


@dataclass
class Person:
    player: Player
    token: str
    private_word: str
    story: Story  # that nobody else is in
    pin: int

    @classmethod
    def named(cls, name, word):
        player = Player(name)
        story = player.begin(name=word)
        story.type(f'"{word}," I say')
        pin = story.post("pins/", turn=1, quote=word).json()["id"]
        return cls(player, issue_token(User.objects.get(username=name)), word, story, pin)

    def belongings(self):
        return [self.story.get(path).json() for path in ("", "turns/", "pins/")]


@pytest.fixture
def schema(db, settings, monkeypatch):
    settings.TURNS_PER_MINUTE = 0
    monkeypatch.setattr(feed, "wait_until", lambda *_: None)  # no worker is there to wait for
    # Or each request would end the test's transaction.
    monkeypatch.setattr(connection, "close_if_unusable_or_obsolete", lambda: None)
    return schemathesis.openapi.from_wsgi("/api/v1/schema/?format=json", WSGIHandler())


class Two:
    def __init__(self):
        publish()
        self.people = [Person.named("ann", "Zymurgy"), Person.named("bob", "Quokka")]
        host, guest = (each.player for each in self.people)
        self.party = host.begin()
        self.party.choose("Customs")
        self.code = self.party.post("invitation/").json()["code"]
        assert guest.post(f"invitations/{self.code}/").status_code == 201
        run_jobs()
        self.before = {each.token: each.belongings() for each in self.people}
        self.choices = [x["id"] for x in (*self.party.campaign["choices"], *self._own_choices())]

    def _own_choices(self):
        return (choice for each in self.people for choice in each.story.campaign["choices"])

    def likely(self, me):
        """Values that a schema cannot suggest, without which few requests would get far."""
        return {
            **dict.fromkeys(("number", "to", "latest", "turn", "seat", "host"), (0, 1, 1, 2, 2)),
            "pin_id": [each.pin for each in self.people],
            "code": [self.code],
            "choice": self.choices,
            "world": ["salt_ledger"],
            "hero": [None],
            "revision": [None],
            "username": [me.player.name, "newcomer"],
            "password": ["a long password"],
            "quote": ["rain"],
        }

    def send(self, drawn, dice):
        case = drawn.derive()
        me, other = dice.sample(self.people, 2)
        story = dice.choice((me.story, me.story, self.party, self.party, other.story))
        _make_likely(case, self.likely(me), dice)
        trespass = "campaign_id" in case.path_parameters and story is other.story
        if "campaign_id" in case.path_parameters:
            case.path_parameters["campaign_id"] = story.id
        if case.path.endswith("/events/") and not trespass:
            return None  # it would never end
        with transaction.atomic():
            headers = {"Authorization": f"Token {me.token}"}
            reply = case.call(headers=headers)
            case.validate_response(reply, checks=CHECKS)
            assert other.private_word.encode() not in reply.content
            assert other.token.encode() not in reply.content
            if trespass and reply.status_code != 404:  # a bad body may be refused first
                case.path_parameters["campaign_id"] = str(uuid4())
                assert reply.status_code == 400
                assert reply.content == case.call(headers=headers).content
            if case.method != "GET" and reply.status_code < 300:
                run_jobs()
                assert other.belongings() == self.before[other.token]
            transaction.set_rollback(True)
        return reply.status_code


def _make_likely(case, likely, dice):
    for fields in (case.path_parameters, case.body):
        for name in fields if isinstance(fields, dict) else ():
            if name in likely and dice.random() < 0.8:
                fields[name] = dice.choice(likely[name])
    # What breaks databases, and Hypothesis seldom or never draws.
    for fields, odd in ((case.body, (*ODD_TEXTS, *ODD_VALUES)), (case.query, ODD_TEXTS)):
        if isinstance(fields, dict) and fields and dice.random() < 0.25:
            value = dice.choice(odd)
            if _can_be_sent(value, in_url=fields is case.query):
                fields[dice.choice(sorted(fields))] = value


def _can_be_sent(value, in_url):
    try:
        json.dumps(value, allow_nan=False, ensure_ascii=not in_url).encode()
    except ValueError:
        return False
    return True


def _cases(operation):
    """Half of them break the schema."""
    drawn = []

    @seed(f"{SEED} {operation.label}")
    @settings(
        max_examples=EXAMPLES,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode))
    def draw(case):
        drawn.append(case)

    draw()
    return drawn


def test_no_request_fails_strays_from_the_schema_or_reaches_the_other_player(schema):
    two = Two()
    operations = [each.ok() for each in schema.get_all_operations()]
    # A route that takes nothing has one case, which is sent again by others and to elsewhere.
    cases = chain.from_iterable(islice(cycle(_cases(each)), EXAMPLES) for each in operations)
    statuses = fuzz(len(operations) * EXAMPLES // TIMES, lambda dice: two.send(next(cases), dice))
    assert all(statuses[each] for each in (200, 201, 202, 400, 404, 409))
