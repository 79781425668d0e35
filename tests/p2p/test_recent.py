from p2p import rates
from p2p.recent import Recent


def test_only_a_new_key_pushes_out_the_oldest():
    recent = Recent(2)
    for value, key in enumerate("abb"):
        recent[key] = value
    assert recent == {"a": 0, "b": 2}
    recent["c"] = 3
    assert recent == {"b": 2, "c": 3}


def test_a_sender_keeps_its_bucket_and_endless_senders_take_bounded_room():
    buckets = rates.Buckets((1, 0.0))
    assert [buckets["first"].take(0.0) for _ in range(2)] == [True, False]
    assert all(buckets[sender].take(0.0) for sender in range(2 * rates._MOST_BUCKETS))
    assert len(buckets) == rates._MOST_BUCKETS
