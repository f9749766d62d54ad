from madsa.experiments.bench.load import crowd


def test_thirty_people_at_once_each_get_their_own_conversation(screener):
    screener.chat()  # So that the server finds its models converted.
    result = crowd(seconds=1)
    assert (result.turns, result.errors, result.crossed) == (30, 0, 0)
