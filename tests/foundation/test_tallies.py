import sys
from concurrent.futures import ThreadPoolExecutor

from foundation import tallies


def test_threads_at_once_each_get_a_count_of_their_own():
    storage, interval = tallies.Tallies(), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as pool:
            batches = pool.map(lambda _: [storage.incr("hall", 600) for _ in range(2000)], range(8))
            counts = sorted(count for batch in batches for count in batch)
    finally:
        sys.setswitchinterval(interval)
    assert counts == list(range(1, 16_001))


def test_a_period_starts_with_its_first_try_and_is_forgotten_once_over(monkeypatch):
    now = [1000]
    monkeypatch.setattr(tallies, "time", lambda: now[0])
    storage = tallies.Tallies()
    storage.incr("short", 60)
    storage.incr("long", 300)
    now[0] += 59
    assert (storage.incr("short", 60), storage.get_expiry("short")) == (2, 1060)
    now[0] += 2
    assert (storage.get("short"), len(storage)) == (0, 2)
    assert (storage.incr("long", 300), len(storage)) == (2, 1)
