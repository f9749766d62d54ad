"""The speaker at run time: greedy decoding on the int8 model."""

from collections.abc import Iterator, Sequence

import numpy as np

from madsa.backbone.checkpoint import Checkpoint
from madsa.backbone.graphs import MAX_REPLY_TOKENS
from madsa.backbone.runtime import Runtime
from madsa.backbone.text import END, START, speaker_prompt, speaker_target, token_ids, tokenizer
from madsa.dialogue import Turn

_ALTERNATIVES = 3
_UNLIKELY = -3.0  # In log-probability below the likeliest first word.
_QUESTION_OPENING = 4  # Tokens that a question may not share with one that was already asked.


class Speaker:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.vocabulary = frozenset(checkpoint.settings["vocabulary"].split())
        self._runtime = Runtime(checkpoint, "speaker")
        self._decoder = self._runtime.session("decoder")
        self._inputs = [each.name for each in self._decoder.get_inputs()]

    def drafts(self, history: Sequence[Turn], emotion: str, asked: Sequence[str] = ()) -> Iterator[str]:
        """The likeliest reply and then, only if more are wanted, replies that open with the next likeliest words.

        The speaker names the emotion itself, but is not let to be glad at what the reader's `emotion` calls negative.
        """
        memory = self._runtime.encode([*token_ids(speaker_prompt(history)), END])
        _, heads, _, width = memory[1].shape
        empty = [np.zeros((1, heads, 0, width), np.float32)] * len(memory)
        logits, cache = self._step([[START]], memory, empty)
        tones = ["negative", "neutral", *(["positive"] if emotion != "negative" else [])]
        tone = max((token_ids(speaker_target(name)) for name in tones), key=lambda ids: logits[0, ids[0]])
        logits, cache = self._step([tone], memory, cache)
        scores = logits[0] - logits[0].max()
        first_words = [int(word) for word in np.argsort(-scores)[: 1 + _ALTERNATIVES] if scores[word] > _UNLIKELY]
        if len(history) > 1 and first_words[:1] == token_ids(history[-2].text)[:1]:
            first_words.append(first_words.pop(0))  # So that two replies running do not open alike.
        used = [ids[:_QUESTION_OPENING] for ids in map(token_ids, asked) if len(ids) >= _QUESTION_OPENING]
        yield from self._finish(first_words[:1], memory, cache, used)
        yield from self._finish(first_words[1:], memory, cache, used)

    def _finish(
        self, first_words: list[int], memory: list[np.ndarray], cache: list[np.ndarray], used: list[list[int]]
    ) -> Iterator[str]:
        """Decode a reply from each first word, in one batch. Each is given as soon as it ends."""
        replies = [[word] for word in first_words]
        cache = [np.repeat(part, len(replies), axis=0) for part in cache]
        while replies and cache[0].shape[2] < MAX_REPLY_TOKENS:
            logits, cache = self._step([reply[-1:] for reply in replies], memory, cache)
            for reply, row in zip(replies, logits, strict=True):
                row[[last for *opening, last in used if reply[-len(opening) :] == opening]] = -np.inf
                reply.append(int(row.argmax()))
            texts = tokenizer().decode_batch(replies)
            going = [i for i, text in enumerate(texts) if replies[i][-1] != END and not text.endswith("?")]
            if len(going) < len(replies):
                yield from (text for index, text in enumerate(texts) if index not in going)
                replies, cache = [replies[index] for index in going], [part[going] for part in cache]

    def _step(
        self, ids: list[list[int]], memory: list[np.ndarray], cache: list[np.ndarray]
    ) -> tuple[np.ndarray, list[np.ndarray]]:
        feed = dict(zip(self._inputs, [self._runtime.embed(ids), *memory, *cache], strict=True))
        logits, *longer = self._decoder.run(None, feed)
        return logits, longer
