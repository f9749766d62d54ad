"""People for whole conversations: an answer to each item, in their own words, with its right score."""

LOW = {
    "interest": ("I haven't enjoyed anything on most days", 2),
    "mood": ("pretty much every single day", 3),
    "sleep": ("I lie awake four or five nights a week", 2),
    "fatigue": ("exhausted all the time, every day", 3),
    "appetite": ("no, my eating has been normal", 0),
    "self_esteem": ("on a couple of days I did", 1),
    "concentration": ("maybe 3 or 4 days", 1),
    "moving": ("nothing like that", 0),
}
LOW_TOTAL = 12


def answer_items(chat, turn, person=LOW):
    """Answer until the questions are no longer items. Gives the last turn and the order they came in."""
    asked = []
    while turn.asks in person:
        assert turn.asks not in asked
        asked.append(turn.asks)
        turn = chat.send(person[turn.asks][0])
    return turn, asked
