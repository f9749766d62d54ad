from madsa.experiments.bench.load import crowd


def test_a_hundred_people_at_once_each_get_their_own_conversation(screener):
    screener.chat()  # So that the server finds its models converted.
    result = crowd(seconds=1)
    assert (result.turns, result.errors, result.crossed) == (100, 0, 0)
