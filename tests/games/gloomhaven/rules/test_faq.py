"""The answers of the official FAQ that the rulebook and the cards do not make plain."""

from collections import Counter
from functools import partial
from itertools import permutations

import pytest

import ludoteca
from ludoteca.engine.referee import Referee
from ludoteca.games.gloomhaven.rules import draws, odds, rooms
from ludoteca.games.gloomhaven.rules.components import modifier
from ludoteca.games.gloomhaven.rules.effects import element_bit
from ludoteca.games.gloomhaven.rules.map import CELLS
from ludoteca.games.gloomhaven.rules.outcomes import apply_outcome
from ludoteca.games.gloomhaven.rules.scenarios import SCENARIOS
from ludoteca.games.gloomhaven.rules.state import Deck
from tests.games.gloomhaven.positions import Room, entered, next_round, plainly, played, with_card
from tests.support import play, refusal_of, state_of

GUARD = "bandit-guard"


def with_goal(room, goal):
    return room.change(lambda state: setattr(state.heroes[0], "goal", goal))


def charges(room):
    return room.match.view(0)["characters"][0]["charges"]


@pytest.mark.parametrize(("guards", "after"), [(("h10",), 1), (("h10", "g11"), 2)])
def test_a_long_rest_refreshes_hide_armor_only_when_both_uses_have_gone(guards, after):
    room = Room("brute", *guards, items="hide", cards={GUARD: 50}, discard=(1, 2))
    room.do("rest long").finish_round()
    assert (charges(room), room.hero.tally["items"]) == ({"hide": after}, len(guards))


def test_the_iron_helmet_counts_as_used_when_it_works():
    room = Room("brute", "h10", items="helmet", their_draws=["x2"], cards={GUARD: 50})
    assert room.do("cards 006 001, suffer").hero.tally["items"] == 1


def test_a_card_lost_to_cancel_damage_saves_a_shields_charge():
    room = Room("brute", "h10", items="hide", cards={GUARD: 50}).do("cards 006 001, lose 002")
    assert (room.me.health, charges(room)) == (10, {"hide": 2})


@pytest.mark.parametrize(
    ("choice", "left", "spent"),
    [("use hide", (1, 0), []), ("charge 007", (2, 1), []), ("use shield", (2, 0), ["shield"])],
)
def test_the_player_chooses_which_shield_stops_one_damage(choice, left, spent):
    room = Room("brute", "h10", items="hide shield", their_draws=["-1"], cards={GUARD: 50})
    with_card(room, 7, 1).do(f"cards 006 001, {choice}")
    seen = room.match.view(0)["characters"][0]
    assert (seen["charges"]["hide"], seen["active"][0][2]) == left
    assert (seen["used_items"], room.me.health) == (spent, 10)


def test_clear_the_way_is_ranged_and_explosive_punch_is_not():
    setting = {"obstacles": "h10", "items": "bow hammer"}
    room = played("top 132", "target h10, place g10", "g11", "f10", **setting)
    assert [action for action in room.actions if "use" in action] == ["use bow"]
    room.do("target g11, apply")
    assert [len(blow.drawn) for blow in room.state.blows] == [2, 1]
    room = played("top 130", "target h10", "g11", **setting)
    assert [action for action in room.actions if "use" in action] == ["use hammer"]


def test_clear_the_way_takes_ranged_bonuses_but_no_added_target():
    room = with_card(Room("cragheart", "e10", "h12", obstacles="h10"), 121)
    with_card(room, 127, 1).use("top 132", "target h10, place f10, apply")
    assert (room.damage(), room.xp, room.state.steps[-1].kind) == ([3, 0], 2, "turn")


@pytest.mark.parametrize(("moves", "active"), [("take 008, apply", ()), ("apply", ((8, 1),))])
def test_an_allys_card_in_play_may_be_recovered_or_left(moves, active):
    room = with_card(Room("tinkerer", partner="h10"), 8, 1, n=1)
    ally = room.use("bottom 037", f"target h10, {moves}").state.heroes[1]
    assert (ally.active, ally.discard, 8 in ally.hand) == (active, (), not active)
    assert len(ally.bonuses) == len(active)


def test_an_ally_with_no_discards_but_a_card_in_play_is_a_target_for_the_elixir():
    room = with_card(Room("tinkerer", partner="h10"), 8, 1, n=1)
    room.change(lambda state: setattr(state.heroes[1], "discard", ()))
    assert 8 in room.use("bottom 037", "target h10, take 008").state.heroes[1].hand


def test_a_lost_card_that_is_recovered_from_play_starts_afresh():
    room = Room("spellweaver", "h9").do("cards 069 067, top 069, bottom 067, target h9")
    next_round(room).use("top 063")
    assert room.actions == ["take 069", "skip", "dismiss 069"]
    assert (room.do("take 069").hero.bonuses, 69 in room.hero.hand) == ((), True)


def test_a_stamina_potion_recovers_an_augment():
    room = with_card(Room("mindthief", items="stamina"), 151)
    assert 151 in room.do("cards 147 148, use stamina, take 151").hero.hand


@pytest.mark.parametrize(("moves", "conditions"), [("", ["disarm"]), ("waive disarm, ", [])])
def test_a_printed_effect_may_be_declined_at_no_cost_to_the_usual_attack(moves, conditions):
    room = played("top 004", f"{moves}target h10", "h10")
    assert (room.damage(), room.conditions(1)) == ([2], conditions)
    assert room.state.steps[-1].kind == "turn"


def test_an_effect_that_the_attack_lacks_cannot_be_declined():
    assert refusal_of(played("top 004", "", "h10").match, "waive stun").rule == "attacks"


@pytest.mark.parametrize(
    ("half", "moves", "monsters", "conditions"),
    [
        ("top 035", "waive immobilize, apply", ("h9", "g9"), ["", ""]),
        (
            "top 035",
            "target h9, waive immobilize, target g9, apply",
            ("h9", "g9"),
            ["", "immobilize"],
        ),
        ("top 156", "waive poison, target h10", ("h10",), ["muddle"]),
    ],
)
def test_effects_are_declined_one_by_one(half, moves, monsters, conditions):
    room = played(half, moves, *monsters)
    assert [" ".join(room.conditions(n + 1)) for n in range(len(monsters))] == conditions


def test_an_element_gives_its_experience_although_its_effect_is_declined():
    room = played("top 158", "waive stun, consume ice", "h10", elements="ice")
    assert (room.damage(), room.conditions(1), room.xp) == ([3], [], 1)


def test_an_added_target_has_its_own_choice_of_effects_and_elements():
    room = with_card(Room("cragheart", "h9", "f11", elements="earth"), 121)
    room.use("top 126", "target h9, consume earth, target f11")
    assert (room.conditions(1), room.conditions(2), room.xp) == ([], ["immobilize"], 2)


def test_what_modifiers_add_is_declined_one_by_one():
    room = Room("brute", "h10", draws=["+1 stun poison"]).use("top 001", "target h10")
    assert room.do("waive stun, apply").conditions(1) == ["poison"]


def test_an_augment_may_be_skipped_to_keep_the_one_in_play():
    room = with_card(Room("mindthief", "h10"), 151).do("cards 156 147, attack 156, target h10")
    assert (room.damage(), room.conditions(1), room.xp) == ([3], [], 1)
    assert (room.hero.active, room.hero.discard) == (((151, 0),), (156,))


@pytest.mark.parametrize(("moves", "shield"), [("target h10", 1), ("target h10, dismiss 149", 0)])
def test_feedback_loops_shield_leaves_with_the_card_or_the_round(moves, shield):
    room = played("top 149", moves, "h10")
    assert room.match.view(0)["dungeon"]["figures"][0]["shield"] == shield
    assert room.finish_round().match.view(0)["dungeon"]["figures"][0]["shield"] == 0


def test_hostile_takeover_ends_when_its_card_leaves_play():
    room = Room("mindthief", "h9", "g9 hound", cards={GUARD: 50})
    assert room.use("bottom 160", "target h9, dismiss 160").finish_round().damage() == [0, 0]


@pytest.mark.parametrize(("move", "strong"), [("stay", element_bit("air")), ("skip", 0)])
def test_a_move_of_nothing_is_performed(move, strong):
    assert played("bottom 009", f"{move}, end", "e9").state.strong == strong


def test_a_loot_that_finds_nothing_and_a_granted_attack_on_nobody_are_not_performed():
    room = played("bottom 033", "", "e9")
    assert (room.xp, room.hero.discard) == (0, (33,))
    room = played("top 157", "target h10", "e9", partner="h10")
    assert (room.xp, room.hero.discard) == (0, (157,))


def test_a_summons_owner_decides_what_is_granted_to_it():
    def summoned(state):
        figure = rooms.add_monster(state, GUARD, 0, CELLS["h10"], Referee(bytes(16)))
        figure.kind, figure.group, figure.owner, figure.acted = "decoy", "brute", 1, True

    room = Room("mindthief", "h9").change(summoned).use("top 157", "target h10")
    assert room.match.to_move == (1,)


def test_an_invisible_brute_draws_no_attacks():
    room = Room("brute", "h9", partner="h10", cards={GUARD: 50}, items="cloak")
    room.use("bottom 004", "use cloak").finish_round()
    assert (room.me.health, "takes the attack" in room.log()) == (10, False)


@pytest.mark.parametrize(("end", "damage"), [("h8", [2]), ("g8", [0])])
def test_trample_needs_sight_from_where_it_ends(end, damage):
    room = Room("brute", "g9", at="f9")
    room.change(lambda state: setattr(state, "opened", 1 << CELLS["h8"]))
    room.use("bottom 001", "move g9, move h8")
    room.do("done, apply" if end == "h8" else "move g8, done")
    assert room.damage() == damage


@pytest.mark.parametrize(
    ("moves", "damage"),
    [
        ("target h9, apply", [3, 3, 0]),
        ("target h9, done", [0, 3, 0]),
        ("apply", [3, 3, 3]),
    ],
)
def test_impaling_eruptions_path_may_wind(moves, damage):
    assert played("top 062", moves, "h10", "h9", "g11").damage() == damage


def test_massive_boulder_hurts_the_neighbours_of_each_target():
    room = with_card(Room("cragheart", "g9", "i9", "h9"), 121)
    assert room.use("top 120", "target g9, target i9, apply").damage() == [3, 3, 2]


def test_a_steered_monsters_kill_is_nobodys():
    room = played("bottom 146", "target h9, target g9", "h9", "g9 1")
    assert (room.where(2), room.hero.tally.get("kills")) == (None, None)


def test_potent_potables_adds_to_a_potion_and_a_long_rest():
    room = with_card(Room("tinkerer", "e9", health=1, items="healing"), 44)
    assert room.do("cards 030 031, use healing").me.health == 6
    room = with_card(Room("tinkerer", "e9", health=1, discard=(30, 31)), 44)
    assert room.do("rest long, first tinkerer, lose 030").me.health == 5


def test_poison_does_not_count_when_advantage_compares_cards():
    def second_counts(draws_):
        room = Room("mindthief", "h10 20 poison", conditions="strengthen", draws=draws_)
        blow = room.use("top 148", "target h10").state.blows[0]
        return blow.used != blow.drawn[:1]

    # On an attack of 2 the two are equal, so whichever comes first stands.
    assert not second_counts(["+2", "x2"])
    assert not second_counts(["x2", "+2"])


@pytest.mark.parametrize("edge", [-1, 0, 1])
def test_the_chance_of_a_kill_counts_rolling_cards(edge):
    pile = ("+0 stun", "+2", "null", "rolling +1", "rolling muddle", "rolling pierce=3", "x2")
    dealt = Counter()
    for order in permutations(pile):
        _, used = draws.draw_for_attack(
            iter(order).__next__, edge, partial(draws.advantage_rank, 3)
        )
        shield = 0 if any(modifier(card).pierce for card in used) else 2
        dealt[max(0, draws.modified_value(3, used) - shield)] += 1 / 5040
    chances = {n: p for n, p in odds.damage_chances(Deck(pile), 3, 3, 2, edge, False) if p}
    assert chances == pytest.approx(dealt)


def test_the_players_order_a_monsters_attacks_when_one_target_retaliates():
    def fight():
        return Room("brute", "h10 living-bones 2", partner="h9", cards={"living-bones": 45})

    room = fight().use("top 002", "end")
    assert room.actions == ["target h11", "target h9", "dismiss 002"]
    assert ludoteca.bot("normal", 1).choose(room.match, 0) == "target h11"
    step = room.do("target h9").state.steps[-1]
    assert (step.kind, step.who) == ("suffer", 1)
    assert fight().do("cards 006 001").state.steps[-1].kind == "suffer"


def test_a_summoned_monster_draws_a_card_for_its_initiative():
    room = Room("brute", "h9 cultist", cards={"cultist": 63}, options={"ties": "auto"})
    assert "living-bones" in room.do("cards 006 001").state.initiatives


def test_a_trap_goes_where_an_enemy_takes_least_movement():
    setting = {
        "cards": {"bandit-archer": 14},
        "partner": "e13",
        "at": "h12",
        "obstacles": "h11 g11 i11 f10",
    }
    room = Room("brute", "h9 bandit-archer immobilize disarm", **setting)
    assert [trap.at for trap in room.do("cards 006 001").state.traps] == [CELLS["i10"]]


def test_a_boss_whose_door_is_taken_lands_where_the_players_choose():
    boss = "bandit-commander"
    room = Room(
        "brute",
        f"f3 {boss}",
        at="c3",
        partner="f12",
        cards={boss: 73},
        options={"scenario": "broken-keep"},
    )
    opened = 1 << CELLS["f10"] | 1 << CELLS[SCENARIOS["broken-keep"].locked[:2]]
    room.change(lambda state: setattr(state, "opened", opened)).do("cards 006 001")
    assert room.actions == ["move b2", "move b3", "move d2", "move d3"]
    assert room.do("move d3").where(1) == "d3"


def near_the_end(goal, **setting):
    """The goal is met in the round that is about to be played."""
    room = with_goal(Room("brute", **setting), goal)
    return room.change(lambda state: setattr(state, "outcome", "won"))


def test_a_short_rest_after_the_last_round_can_meet_a_battle_goal():
    def last_round(goal):
        room = near_the_end(goal, hand=(1, 2, 3, 4)).do("cards 001 002, end")
        plainly(room.match, lambda state: state.steps[-1].kind == "last-rest")
        return room

    assert last_round("hunter").match.result
    room = last_round("zealot").do("rest short")
    assert play(room.match, room.actions[0]).result.outcome == "won"
    assert room.hero.tally["checks"] == 1


def test_a_long_rests_heal_may_be_declined_for_a_battle_goal():
    room = with_goal(Room("brute", "e9", health=2, discard=(1, 2)), "masochist")
    assert room.do("rest long, first brute, waive heal, lose 001").me.health == 2


def test_a_party_that_is_exhausted_after_meeting_the_goal_loses():
    room = near_the_end("hunter", health=1, conditions="wound", partner_health=1)
    room.change(lambda state: setattr(state.figures[1], "conditions", state.figures[0].conditions))
    assert room.do("cards 001 002, suffer, suffer").match.result.outcome == "lost"


def test_an_item_found_when_no_copy_is_left_is_worth_its_sale():
    state = state_of(entered("brute", "tinkerer", "scoundrel")).clone()
    apply_outcome(state, "item dagger", state.heroes[:2], Referee(bytes(16)))
    before = state.heroes[2].sheet
    apply_outcome(state, "item dagger", [state.heroes[2]], Referee(bytes(16)))
    assert (state.heroes[2].sheet.items, state.heroes[2].sheet.gold) == ((), before.gold + 10)
