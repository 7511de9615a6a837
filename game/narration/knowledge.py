"""Who knows what: for each person present, what they may say, and what they must not."""

from dataclasses import dataclass

from game.engine.conditions import knows
from game.engine.gate import narrator_gate
from game.engine.play import Play


@dataclass(frozen=True)
class Dossier:
    name: str
    description: str
    voice: str
    faction: str
    regard: int
    companion: bool
    public: list[str]  # what they would tell anyone
    private: list[str]  # what colours their manner, and is not volunteered
    secrets: list[str]
    claims: list[str]
    witnessed: list[str]
    ignorant_of: list[str]


def dossier(play: Play, key: str, witnessed: list[str]) -> Dossier:
    """Sealed secrets are in none of it, whoever knows them."""
    world, state, who = play.world, play.state, play.catalogue.cast[key]
    names, gate = play.gate, narrator_gate(world, state).broad
    heard = state.topics_heard.get(key, ())
    topics = [
        topic
        for number, topic in enumerate(who.topics)
        if number in heard or (play.holds(topic.when) and not topic.do and not topic.hidden)
    ]
    unsealed = {each: world.secrets[each].truth for each in (*state.revealed, *state.tellable)}
    known = {each for each in unsealed if knows(world, state, key, each)}
    covers = [s.cover.get(key, "") for each, s in world.secrets.items() if not _is_out(play, each)]
    ties = [
        f"{names.person(other)}: {tie}" for other, tie in who.ties.items() if other in state.met
    ]

    def gated(texts: list[str]) -> list[str]:
        return list(filter(None, map(gate.text, texts)))

    return Dossier(
        name=names.person(key),
        description=gate.text(play.text(who.description)),
        voice=gate.text(who.voice),
        faction=names.name(world.factions[who.faction]) if who.faction else "",
        regard=state.regard.get(key, 0),
        companion=key in state.companions,
        public=gated([play.text(topic.text) for topic in topics]),
        private=gated(ties),
        secrets=gated([truth for each, truth in unsealed.items() if each in known]),
        claims=gated(covers),
        witnessed=witnessed,
        ignorant_of=gated([truth for each, truth in unsealed.items() if each not in known]),
    )


def hints(play: Play) -> list[str]:
    """Direction for the sealed secrets whose turn has come."""
    state, gate = play.state, narrator_gate(play.world, play.state).broad
    due = (
        secret
        for key, secret in play.world.secrets.items()
        if key not in (*state.tellable, *state.revealed)
        and set(secret.after) <= set(state.revealed)
    )
    return list(filter(None, (gate.text(secret.hint) for secret in due)))


def _is_out(play: Play, secret: str) -> bool:
    return secret in play.state.revealed or secret in play.state.must_tell
