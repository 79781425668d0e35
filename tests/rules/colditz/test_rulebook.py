"""Where each rule, ruling and card is tested.

A line of a table reads `what | topic: words`, and means the one test in `test_<topic>.py` whose name holds
those words. The rulings are numbered as in docs/colditz.md.
"""

import re
from importlib import import_module
from pathlib import Path

import pytest

from rules.colditz.cards import Effect

RULEBOOK = """
47 Opportunity, 16 Security, 5 Do or Die and 27 equipment cards | opening: the_box_holds
The number of rounds is agreed                                  | opening: round_marker_starts
One Security Officer, and a nation for each other seat          | opening: take_nations_clockwise
8, 7, 6, 5 or 4 POWs each, on the Appel area                    | opening: pows_start_on_the_appel
A card each, and a kit for each Escape Officer                  | opening: everyone_starts_with_a_card
16 Guards: inner posts, outer posts, Barracks                   | opening: one_inner_guard_for_each
The order of turns, and the round marker                        | turns: officers_go_clockwise
Two dice, split among one's pawns                               | turns: total_is_split_freely
Each side moves its own pawns                                   | turns: only_its_own_pawns
Pawns block                                                     | walking: every_pawn_blocks
Guards are blocked too                                          | guards: blocked_like_any_pawn
POWs in a tunnel do not block                                   | tunnels: crawls_over_the_diggers
A double is rolled again, twice at most                         | turns: doubles_may_be_rolled_again
A double frees a POW for one point                              | arrest: each_double_frees_one_pow
Barracks to a post for one point                                | guards: takes_a_vacant_post
A post to the office for one point                              | guards: recalled_guard_waits
Five or less draws a card                                       | turns: five_or_less_draws
The hand limit                                                  | turns: fourth_card_must_be
Cards are played at any point of one's turn                     | cards: before_or_after_the_roll
Interrupts are not played in one's turn                         | turns: only_a_card_in_ones_own_hand
Two POWs make equipment, and go to the Appel area               | workshop: two_pows_in_matching_rooms
Escape Officers trade                                           | workshop: only_by_consent
No trade in the Security Officer's turn                         | workshop: only_escape_officers_trade
Four POWs make a kit, and nobody holds two                      | workshop: four_pows_in_four_kinds
A kit is never confiscated                                      | cards: never_the_kit
Keys and passes                                                 | walking: a_key_or_pass_admits
Ropes, wire cutters, and the markers they leave                 | walking: a_crossing_takes_its_equipment
Another nation replaces a marker                                | walking: replaces_the_marker
Guards follow markers, never in reverse                         | guards: follows_a_marker_outward_only
Guards may remove markers                                       | guards: may_remove_a_marker
Inside, only equipment makes a POW liable                       | arrest: only_equipment_makes_a_pow_liable
Elsewhere, and on a post, he always is                          | arrest: always_liable
The POW goes to solitary and the Guard to the office            | arrest: an_arrest_inside_means
An arrest beyond the inner courtyard costs a card               | arrest: picks_the_card_to_forfeit
A POW can force an arrest                                       | arrest: forces_an_arrest
A POW from outer solitary is exempt on his way in               | arrest: immune_while_he_heads_home
The Appel comes before the roll                                 | appel: called_before_the_roll
A refusal allows a search in place of moving                    | appel: move_or_search_but_not_both
A search arrests every POW in range                             | appel: arrests_everyone_in_range
A tunnel takes its card and two POWs                            | tunnels: opened_by_its_own_card
An open tunnel serves every nation                              | tunnels: any_nation_crawls
Fewer than two POWs collapse it                                 | tunnels: with_one_pow_collapses
Guards enter only a discovered tunnel                           | tunnels: guards_enter_a_discovered
No POW stops in a searchlight                                   | walking: crosses_a_searchlight
No Guard stops on a walkway                                     | walking: nobody_stops_in_or_before
No Guard stops on the Appel area                                | guards: no_guard_stops_on_the_appel
Guards enter a safe area only for a marker, and never stop      | guards: passes_through_a_safe_area
A safe area protects from arrest                                | arrest: nobody_is_arrested_on
A safe area protects from Security cards                        | cards: safe_area_protects
An escape takes a kit, which two can share in a turn            | escape: entered_only_with_a_kit
Each later escape takes another                                 | escape: needs_a_new_kit
Two escapes win at the end of the round                         | escape: two_escapes_win
Victory can be shared                                           | escape: share_the_win
The Security Officer wins on time                               | escape: after_the_round_marked_one
With six seats, escapes earn the kit parts                      | escape: kit_parts_leave_the_deck
"""

RULINGS = """
1  | opening: one_inner_guard_for_each
1  | opening: none_boxed_in
1  | escape: after_the_round_marked_one
2  | cards: before_or_after_the_roll
2  | turns: a_pawn_may_move_again
2  | turns: unspent_points_are_lost
3  | turns: again_twice_before_moving
3  | turns: only_a_final_total
3  | turns: played_at_once
4  | turns: is_claimed_and_ends_the_move
4  | turns: discards_are_reshuffled
5  | walking: every_pawn_blocks
5  | walking: nobody_stops_in_or_before
5  | guards: a_target_or_a_tunnel_mouth
6  | guards: for_one_point_and_walks_on
6  | guards: until_the_turn_ends
7  | guards: inspection_points_freely
7  | guards: enters_a_room_only_where
8  | workshop: for_no_points
8  | workshop: a_card_in_the_pile
9  | walking: returns_to_its_pile
9  | walking: a_crossing_takes_its_equipment
9  | cards: confiscation_takes
10 | walking: drops_are_one_way
10 | guards: outward_only
10 | walking: pays_in_full
11 | workshop: only_by_consent
11 | workshop: a_gift_goes_either_way
12 | guards: enters_a_room_only_where
12 | arrest: only_equipment_makes
12 | arrest: nobody_is_arrested_on
13 | arrest: picks_the_card
13 | arrest: when_there_is_no_choice
13 | arrest: forces_an_arrest
13 | walking: may_surrender
14 | arrest: means_inner_solitary
14 | arrest: always_liable
14 | arrest: next_to_his_cell
15 | arrest: passes_inward_for_nothing
15 | arrest: immune_while_he_heads_home
16 | tunnels: in_both_directions
16 | tunnels: opened_by_its_own_card
17 | tunnels: any_two_pows_keep
17 | tunnels: without_a_forfeit
17 | tunnels: guard_in_a_collapsing_tunnel
18 | tunnels: from_either_end
19 | appel: clockwise_pow_by_pow
19 | appel: neither_called_nor_found
20 | appel: move_or_search
20 | appel: the_guards_stay_put
20 | appel: reaches_into_rooms
20 | appel: costs_a_card
21 | escape: covers_two_pows_in_one_turn
21 | escape: a_path_ends_at_a_target
22 | workshop: stands_in_for_its_component
22 | escape: earns_one_by_lot
22 | workshop: each_pow_shot_waives
23 | cards: whenever_he_holds_any_card
23 | cards: cannot_be_interrupted
23 | tunnels: each_officer_in_the_tunnel
24 | escape: once_the_round_is_played_out
24 | escape: despite_single_escapes
24 | escape: when_no_officer_is_left
25 | escape: dealt_only_as_an_option
25 | escape: replaces_a_whole_turn
25 | escape: through_doors_and_gates
25 | escape: puts_the_officer_out
26 | leaving: with_an_empty_hand
27 | leaving: who_resigns_is_out
27 | leaving: security_officer_resigns
"""

CARDS = """
TUNNEL            | tunnels: opened_by_its_own_card
KIT_PART          | workshop: a_kit_part_stands_in
CACHE             | cards: a_cache_yields
RELEASE           | cards: release_frees
MOVE_FREELY       | cards: move_freely_takes
HIDEAWAY          | cards: hideaway_takes
DIVERSION         | cards: diversion_keeps
SPRINT            | cards: sprint_and_alarm
STAFF_CAR         | cards: the_staff_car
TALISMAN          | cards: an_interrupt_cancels
ADVANCE_WARNING   | cards: an_interrupt_cancels
ADVANCE_WARNING   | tunnels: may_give_advance_warning
BRIBE             | cards: a_bribed_guard
APPEL             | appel: officers_answer_clockwise
TUNNEL_DISCOVERED | tunnels: guards_enter_a_discovered
SHOOT_TO_KILL     | cards: shoot_to_kill_loses
ROOM_SEARCH       | cards: room_search_arrests
CONFISCATION      | cards: confiscation_takes
DETAIN            | cards: detain_arrests
ALARM             | cards: sprint_and_alarm
DO_OR_DIE         | escape: do_or_die_gives_its_rolls
"""


def rows(table):
    return [[cell.strip() for cell in line.split("|")] for line in table.strip().splitlines()]


@pytest.mark.parametrize("table", [RULEBOOK, RULINGS, CARDS], ids=["rulebook", "rulings", "cards"])
def test_each_line_names_exactly_one_test(table):
    for what, test in rows(table):
        topic, words = test.split(": ")
        names = dir(import_module(f"tests.rules.colditz.test_{topic}"))
        assert sum(name.startswith("test_") and words in name for name in names) == 1, (what, test)


def test_every_ruling_in_the_manual_is_in_the_table():
    manual = Path(__file__).parents[3] / "docs" / "colditz.md"
    numbers = re.findall(r"^(\d+)\. ", manual.read_text(encoding="utf-8"), flags=re.MULTILINE)
    assert set(numbers) == {what for what, _ in rows(RULINGS)}


def test_every_kind_of_card_is_in_the_table():
    assert {what for what, _ in rows(CARDS)} == set(Effect.__members__)
