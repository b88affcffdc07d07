import pytest

from lemontable.classroom.events import Pupil
from lemontable.classroom.lessons.seating import arrange_groups, move_pupils, pad_with_bots
from lemontable.games import GAMES, set_up
from tests.table.table_session import expect_error


def make_pupils(pupil_count, devices=None):
    return [Pupil(id, f"P{id}", "key", devices[id] if devices else id) for id in range(pupil_count)]


@pytest.mark.parametrize("name", GAMES)
def test_any_class_splits_into_legal_even_tables_with_bots_only_where_needed(name):
    player_counts = GAMES[name].player_counts
    for size in player_counts:
        for pupil_count in [*range(1, 45), 199, 200]:
            groups = arrange_groups(make_pupils(pupil_count), size)
            group_sizes = [len(group) for group in groups]
            assert sorted(id for group in groups for id in group) == list(range(pupil_count))
            assert len(groups) == -(-pupil_count // size)
            assert max(group_sizes) - min(group_sizes) <= 1
            for same_deal in (True, False):
                tables = pad_with_bots(groups, set_up(name, size, {}), same_deal=same_deal)
                min_seats = max(group_sizes) if same_deal and name == "good-deals" else 0
                assert [len(seats) for seats in tables] == [
                    max(p, min_seats, player_counts[0]) for p in group_sizes
                ]
                assert all(len(seats) in player_counts for seats in tables)


def test_teams_always_get_four_seats():
    tables = pad_with_bots(
        arrange_groups(make_pupils(5), 4), set_up("lemon", 4, {"teams": True}), same_deal=True
    )
    assert [seats.count(None) for seats in tables] == [1, 2]


def test_pupils_on_one_device_sit_together():
    groups = arrange_groups(make_pupils(9, devices=[0, 0, 0, 1, 1, 1, 2, 2, 3]), 4)
    assert sorted(groups) == [(0, 1, 2), (3, 4, 5), (6, 7, 8)]


def test_a_chosen_seating_survives_arrivals_and_departures():
    fixed_groups = move_pupils(((0, 1), (2, 3)), [0], table_index=1, table_size=3, swap=[])
    assert arrange_groups(make_pupils(5)[1:], 3, fixed_groups) == ((1, 4), (2, 3))
    assert arrange_groups(make_pupils(5), 3, fixed_groups) == ((1, 4), (2, 3, 0))


def test_a_full_table_accepts_only_a_swap():
    with expect_error("table-full"):
        move_pupils(((0, 1), (2, 3)), [0], table_index=1, table_size=2, swap=[])
    assert move_pupils(((0, 1), (2, 3)), [0], table_index=1, table_size=2, swap=[3]) == (
        (1, 3),
        (2, 0),
    )
