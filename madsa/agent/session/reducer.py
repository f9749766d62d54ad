"""The one reducer. A live chat, a resumed one and a transcript all get their state from it."""

from collections.abc import Iterable
from dataclasses import replace

from madsa.agent.content.script import SCORED_QUESTIONS
from madsa.agent.session import events
from madsa.agent.session.events import Event
from madsa.agent.session.state import CheckIn, State
from madsa.scales import ITEM_9

_TROUBLES_KEPT = 5


def replay(state: State, happened: Iterable[Event]) -> State:
    for event in happened:
        state = reduce(state, event)
    return state


def reduce(state: State, event: Event) -> State:
    match event:
        case events.Spoke(low, glad):
            state = replace(
                state, low_messages=state.low_messages + low, glad_messages=(state.glad_messages + 1) * glad
            )
            return replace(state, messages=state.messages + 1, suggested=())
        case events.Asked(question, retries):
            check_in = replace(state.check_in, item=question) if question in SCORED_QUESTIONS else state.check_in
            return replace(state, asks=question, retries=retries, check_in=check_in)
        case events.Raised(topic):
            return replace(state, topics=state.topics | {topic})
        case events.Concerned(flag):
            state = replace(state, risk=replace(state.risk, abuse_at=flag.turn)) if flag.kind == "abuse" else state
            return replace(state, concerns=(*state.concerns, flag), disputed=state.disputed - {flag.kind})
        case events.Disputed(concern):
            return replace(state, disputed=state.disputed | {concern})
        case events.Located():
            return replace(state, location=event)
        case events.AgeGiven(adult):
            return replace(state, adult=adult)
        case events.Erased():
            return State()
        case events.Suggested(entries):
            return replace(state, suggested=entries)
        case events.Guided(key):
            return replace(state, guide=event, guided={key: state.messages, **state.guided})
        case events.Troubled(key):
            return replace(state, troubles=(*state.troubles[-_TROUBLES_KEPT:], key))
        case events.Advised(key):
            return replace(state, advised=state.advised | {key})
        case events.Told(gist):
            return replace(state, told={gist: state.messages, **state.told})
        case events.Responded(response):
            return replace(state, responses=state.responses | {response})
        case events.SummedUp():
            return replace(state, summed_up_at=state.messages)
        case events.Chose(step):
            return replace(state, steps=tuple(dict.fromkeys((*state.steps, step))))
        case events.Probed(item):
            return replace(state, probed={**state.probed, item: state.messages})
        case events.ScalesChosen(keys):
            return _with_scales(replace(state, wanted_scales=()), keys)
        case events.ScalesWanted(keys):
            return replace(state, wanted_scales=keys)
        case events.Offered():
            return replace(state, offers=state.offers + 1)
        case events.OffersHeld(messages):
            return replace(state, no_offer_before=state.messages + messages)
        case events.CheckInBegan(date):
            return _begin(state, date)
        case events.PhaseChanged(phase):
            return _in_phase(state, phase)
        case events.Volunteered(item, answer):
            return replace(state, volunteered={**state.volunteered, item: answer or state.volunteered.get(item)})
        case events.ChangeProposed():
            return replace(state, changes=(*state.changes, event))
        case events.Rejected(item):
            return _without_proposal(state, item)
        case events.Answered(item, answer) | events.Corrected(item, answer):
            state = replace(state, check_in=replace(state.check_in, answers={**state.answers, item: answer}))
            denies_risk = (item, answer.score) == (ITEM_9, 0) and not state.risk.is_raised
            return replay(_dealt_with(state, item), (events.Learned("risk", "no"), events.Denied()) * denies_risk)
        case events.Skipped(item):
            return _dealt_with(state, item)
        case _:
            risk = state.risk.after(event, state.messages)
            return replace(state, risk=risk, check_in=replace(state.check_in, risk=risk.status))


def _begin(state: State, date: str | None) -> State:
    """What was said before the first check-in belongs to it."""
    if state.answers:
        earlier = (*state.earlier, state.check_in)
        state = replace(state, earlier=earlier, risk=state.risk.for_new_check_in(), volunteered={}, changes=())
    check_in = CheckIn(date, "active", risk=state.risk.status, scales=state.check_in.scales)
    return replace(state, check_in=check_in, offers=0)


def _with_scales(state: State, keys: tuple[str, ...]) -> State:
    """A finished check-in that gains items is open again."""
    check_in = replace(state.check_in, scales=keys)
    reopens = check_in.phase == "finished" and len(check_in.items) > len(state.check_in.items)
    return replace(state, check_in=replace(check_in, phase="paused", summarised=False) if reopens else check_in)


def _in_phase(state: State, phase: str) -> State:
    check_in = replace(state.check_in, phase=phase)
    if phase == "active":
        if state.check_in.phase == "finished":  # The skipped questions are put again.
            check_in = replace(check_in, order=tuple(each for each in check_in.order if each in check_in.answers))
        return replace(state, check_in=check_in, offers=0)
    if phase == "finished":
        check_in = replace(check_in, item=None, summarised=True)
    return replace(state, check_in=check_in)


def _dealt_with(state: State, item: str) -> State:
    before = state.check_in
    order, still_open = tuple(dict.fromkeys((*before.order, item))), None if before.item == item else before.item
    return replace(_without_proposal(state, item), check_in=replace(before, order=order, latest=item, item=still_open))


def _without_proposal(state: State, item: str) -> State:
    return replace(state, volunteered={key: answer for key, answer in state.volunteered.items() if key != item})
