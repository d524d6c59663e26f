"""A widget that is behind is never taken for a move, and a move is never taken for one."""

from warsim._dashboard.mirror import Mirror


def after_a_preset():
    """A slider that shows 13, to which 9 is on its way as revision 1."""
    mirror = Mirror(13)
    assert mirror.needs(9)
    mirror.send(9, revision=1)
    return mirror


def test_a_move_counts_once_and_is_not_sent_back():
    mirror = Mirror(13)
    assert [mirror.is_move(report, seen=0) for report in (13, 12, 12)] == [False, True, False]
    assert not mirror.needs(12)


def test_the_old_value_is_no_move_until_the_new_one_has_been_seen():
    mirror = after_a_preset()
    assert not mirror.is_move(13, seen=0)
    assert not mirror.is_move(9, seen=1)
    assert mirror.is_move(13, seen=1)


def test_a_move_made_before_the_new_value_arrives_wins_and_is_put_back_after_it():
    mirror = after_a_preset()
    assert mirror.is_move(12, seen=0)
    assert not mirror.is_move(9, seen=1)
    assert mirror.needs(12)
    mirror.send(12, revision=2)
    assert not mirror.is_move(12, seen=2)
    assert not mirror.needs(12)


def test_quick_moves_are_not_echoed_while_the_browser_has_yet_to_say_what_it_has_seen():
    mirror = after_a_preset()
    for report, seen in ((10, 0), (11, 0), (12, 1)):
        assert mirror.is_move(report, seen)
        assert not mirror.needs(report)
