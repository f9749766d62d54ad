"""A language model that speaks for a persona: behind an OpenAI-compatible endpoint, or loaded here."""

import os
import time
from collections.abc import Sequence
from dataclasses import dataclass

import urllib3

from madsa.backbone.text import without_surrogates
from madsa.data_synth.character import Message
from madsa.data_synth.guide import GUIDE
from madsa.errors import InputError, ModelError

Messages = list[dict[str, str]]
_MAX_CHARS = 1500
_TIMEOUT_SECONDS = 300
# It waits as long as Retry-After asks, and follows no redirect, so the key goes to one host only.
_RETRY = urllib3.Retry(
    6, redirect=0, status_forcelist=(408, 429, 500, 502, 503, 504), allowed_methods=None, backoff_factor=0.5
)


@dataclass(frozen=True)
class LlmSettings:
    model: str
    endpoint: str | None = None
    examples: tuple[tuple[str, str], ...] = ()  # Questions and replies, for the voice only.
    seconds_between: float = 0  # Requests from one worker.
    temperature: float = 0.8


class Llm:
    def __init__(self, settings: LlmSettings) -> None:
        self._complete = Endpoint(settings) if settings.endpoint else _LocalModel(settings)
        self._examples = "\n".join(f"Interviewer: {asked}\nPerson: {said}" for asked, said in settings.examples)

    def reply(self, message: Message, draft: str, phrases: Sequence[str], seed: int) -> str:
        persona, prompt = message.character.persona, GUIDE["llm"]
        system = prompt["system"].format(background=persona.background, manner=persona.manner, style=persona.style)
        messages = [{"role": "system", "content": system + (f"\n\n{self._examples}" if self._examples else "")}]
        for shot in (*prompt["shots"], {"question": message.question, "draft": draft, "phrases": phrases}):
            quoted = ", ".join(f'"{phrase}"' for phrase in shot["phrases"])
            messages.append({"role": "user", "content": prompt["request"].format_map({**shot, "phrases": quoted})})
            messages += [{"role": "assistant", "content": shot["reply"]}] if "reply" in shot else []
        text = without_surrogates(self._complete(messages, 30 + 2 * len(draft.split()), seed)).strip()
        return text.partition("\n")[0].strip('"“” ')[:_MAX_CHARS]


class Endpoint:
    def __init__(self, settings: LlmSettings) -> None:
        self._settings, self._next_at = settings, 0.0
        self._url = f"{settings.endpoint}".rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
        key = os.environ.get("MADSA_API_KEY", "").strip()
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._pool = urllib3.PoolManager(headers=headers, retries=_RETRY, timeout=_TIMEOUT_SECONDS)

    def __call__(self, messages: Messages, tokens: int, seed: int) -> str:
        time.sleep(max(0.0, self._next_at - time.monotonic()))
        self._next_at = time.monotonic() + self._settings.seconds_between
        body = {"model": self._settings.model, "messages": messages, "max_tokens": tokens, "seed": seed}
        try:
            response = self._pool.request("POST", self._url, json=body | {"temperature": self._settings.temperature})
        except urllib3.exceptions.HTTPError as error:
            cause = getattr(error, "reason", error)
            detail = cause if isinstance(cause, urllib3.exceptions.ResponseError) else type(cause).__name__
            raise ModelError(f"{self._url}: no reply ({detail}); the same command will resume") from None
        if response.status != 200:
            hint = "set MADSA_API_KEY" if response.status in (401, 403) else "check --endpoint and --model"
            raise ModelError(f"{self._url}: status {response.status}; {hint}")
        try:
            return response.json()["choices"][0]["message"]["content"] or ""
        except (ValueError, LookupError, TypeError):
            raise ModelError(f"{self._url}: the reply is not a chat completion") from None


class _LocalModel:
    def __init__(self, settings: LlmSettings) -> None:
        import transformers

        name, self._temperature = settings.model, settings.temperature
        transformers.logging.set_verbosity_error()
        self._set_seed = transformers.set_seed
        try:
            self._pipeline = transformers.pipeline("text-generation", name, model_kwargs={"use_kernels": False})
        except (OSError, ValueError):
            raise InputError(f"{name}: not a folder or a Hugging Face model that generates text") from None
        if not self._pipeline.tokenizer.chat_template:
            raise InputError(f"{name}: has no chat template; choose an instruct model")

    def __call__(self, messages: Messages, tokens: int, seed: int) -> str:
        self._set_seed(seed)
        result = self._pipeline(messages, max_new_tokens=tokens, do_sample=True, temperature=self._temperature)
        return result[0]["generated_text"][-1]["content"]
