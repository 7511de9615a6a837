"""The whole codex, as the player reads it."""

from game.engine.gate import player_gate
from game.memory.codex.articles import current
from game.memory.codex.subjects import subjects
from game.memory.codex.update_articles import add_excerpts
from game.memory.pending import entries_of, open_batch_records
from game.memory.rows import Past
from game.models import Article, Campaign


def whole_codex(campaign: Campaign) -> list[Article]:
    """Return the stored articles, with the excerpts of turns that wait for their batch added."""
    past, state, records = Past.whole(campaign), campaign.latest.state, open_batch_records(campaign)
    met = subjects(player_gate(campaign.world, state), state)
    updated = add_excerpts(past, records, {each.number: entries_of(each) for each in records})
    articles = current(past, met) | {article.subject: article for article in updated}
    for key in met.keys() & articles.keys():
        articles[key].title = met[key].title
    return [articles[key] for key in met if key in articles]
