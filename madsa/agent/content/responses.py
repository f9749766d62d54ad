"""Written listening replies, read from `responses/`. Each assumes of the person only what its `when` says."""

from dataclasses import dataclass

from madsa.agent.content.advice import read_folder


@dataclass(frozen=True)
class Response:
    when: str
    say: str  # It must also stand alone, before another question.
    ask: str
    theme: str = ""  # What to call it when summing up.
    whole: bool = False  # No reflection goes before it.
    urgent: bool = False  # It meets a question, a complaint or fresh pain, so no other question takes its turn.
    light: bool = False  # It is not said once risk or a concern has come up.
    glad: bool = False  # It is said only if the reader, too, finds the message positive.
    loss: bool = False  # It is said only if the reader, too, has found that someone died.
    tells: str = ""  # What such a message makes known: its cause, its duration, or who gives support.
    seeks: str = ""  # Which of those the question asks for.

    @property
    def words(self) -> str:
        return f"{self.say} {self.ask}".strip()


RESPONSES = {key: Response(**fields) for key, fields in read_folder("responses")}
