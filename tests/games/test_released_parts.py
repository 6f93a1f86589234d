"""A host's guide may name any part of the first release's tables in a picture."""

from tests.games.bot_games import bot_game
from tests.games.random_games import random_history
from tests.games.test_conformance import every_game

PARTS = {
    "ascension-pirates": "chart fleets hand harbour play",
    "brass-birmingham": "actions era hand lenses map mat players receipt tally",
    "dune-house-secrets": "case crew town tracks",
    "gang-rush-breakout": "bridge dashboard order road shop tray",
    "gloomhaven": "board cards counter kit ledger order party piles stage world",
    "here-to-slay": "hand monsters party-0 party-1 stage",
    "lotr-duel": "area-0 area-1 landmarks layout map quest supply",
    "pachakuna": "board demands mat-0 mat-1 tray",
    "patchway": "cab key map round staff",
    "rivals-for-catan": "bank dice hand realm-0 realm-1 stacks supply tray",
    "robin-of-locksley": "board later-0 later-1 next-0 next-1 stash-0 stash-1",
    "tobago": "amulets decks hand island maps record sharing",
}


@every_game
def test_every_released_part_can_still_be_pictured(game):
    history = bot_game(game)
    definition = history[0].config.game
    say = definition.narrator.translations.say("en")
    moments = [*history[::5], *random_history(game, 1)[::20]]
    scenes = (definition.scene(each, min(each.to_move, default=0), say) for each in moments)
    zones = {zone.name for scene in scenes for zone in scene.zones}
    former = {part for part, zone in definition.renderer.former_parts if zone in zones}
    assert set(PARTS[game].split()) - zones - former == set()
