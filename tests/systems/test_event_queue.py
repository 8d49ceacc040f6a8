from systems.event_queue import MOST_ROUNDS, EventQueue


def test_what_a_handler_posts_comes_in_the_same_call_after_all_that_was_waiting():
    queue, seen = EventQueue(), []
    queue.subscribe(int, lambda number: queue.post(str(number)))
    queue.subscribe(int, seen.append)
    queue.subscribe(str, seen.append)
    queue.post(1)
    queue.post(2)
    queue.deliver()
    assert seen == [1, 2, "1", "2"]


def test_a_long_chain_of_events_is_shared_between_calls_and_none_is_lost():
    queue, seen = EventQueue(), []
    queue.subscribe(int, lambda number: number < 3 * MOST_ROUNDS and queue.post(number + 1))
    queue.subscribe(int, seen.append)
    queue.post(0)
    queue.deliver()
    assert seen == list(range(MOST_ROUNDS))
    queue.deliver()
    assert seen == list(range(2 * MOST_ROUNDS))
