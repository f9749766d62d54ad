"""The one training loop: resumable, with early stopping for models that give a validation score."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch
from accelerate import Accelerator
from accelerate.utils import send_to_device
from torch import Tensor, nn
from tqdm import tqdm

_SAVE_EVERY_SECONDS = 120
_WARM_UP = 0.05


@dataclass(frozen=True)
class Schedule:
    """Without `patience`, the rate warms up and falls to zero. With it, the rate halves on a plateau."""

    epochs: int
    learning_rate: float
    weight_decay: float = 0.01
    patience: int | None = None
    seed: int = 0


@dataclass
class _Progress:
    epoch: int = 0
    step: int = 0
    best_score: float = float("-inf")
    best_weights: dict[str, Tensor] = field(default_factory=dict)
    stale_epochs: int = 0


def has_fast_bfloat16() -> bool:
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def fit(
    model: nn.Module,
    loss: Callable[[Any], Tensor],
    batches: Callable[[int], Sequence[Any]],
    schedule: Schedule,
    resume_file: Path,
    *,
    validate: Callable[[], float] | None = None,
    bfloat16: bool = False,
) -> None:
    """Train in place. `batches(epoch)` must be repeatable, and `validate` is higher when better."""
    accelerator = Accelerator()
    model.to(accelerator.device)
    trained = {name: value for name, value in model.named_parameters() if value.requires_grad}
    optimizer = torch.optim.AdamW(trained.values(), schedule.learning_rate, weight_decay=schedule.weight_decay)
    plateau = torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, "max", factor=0.5, patience=2)
    progress = _Progress()
    if resume_file.exists():
        saved = torch.load(resume_file)
        model.load_state_dict(saved["weights"], strict=False)
        optimizer.load_state_dict(saved["optimizer"])
        plateau.load_state_dict(saved["plateau"])
        torch.set_rng_state(saved["random"])
        progress = _Progress(**saved["progress"])

    def save() -> None:
        state = {
            "weights": trained,
            "optimizer": optimizer.state_dict(),
            "plateau": plateau.state_dict(),
            "random": torch.get_rng_state(),
            "progress": asdict(progress),
        }
        resume_file.parent.mkdir(parents=True, exist_ok=True)
        accelerator.save(state, resume_file.with_suffix(".partial"))
        resume_file.with_suffix(".partial").replace(resume_file)

    saved_at = time.monotonic()
    while progress.epoch < schedule.epochs and progress.stale_epochs < (schedule.patience or schedule.epochs):
        model.train()
        epoch = batches(progress.epoch)
        label = f"epoch {progress.epoch + 1}/{schedule.epochs}"
        bar = tqdm(epoch[progress.step :], label, total=len(epoch), initial=progress.step, mininterval=10)
        recent: list[float] = []
        for batch in bar:
            if schedule.patience is None:
                done = (progress.epoch + (progress.step + 0.5) / len(epoch)) / schedule.epochs
                optimizer.param_groups[0]["lr"] = schedule.learning_rate * min(done / _WARM_UP, 1 - done)
            with torch.autocast(accelerator.device.type, torch.bfloat16, enabled=bfloat16):
                value = loss(send_to_device(batch, accelerator.device))
            accelerator.backward(value)
            accelerator.clip_grad_norm_(trained.values(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
            progress.step += 1
            recent = [*recent[-49:], value.item()]
            bar.set_postfix(loss=sum(recent) / len(recent), refresh=False)
            if time.monotonic() - saved_at > _SAVE_EVERY_SECONDS:
                save()
                saved_at = time.monotonic()
        if validate:
            model.eval()
            with torch.no_grad():
                score = validate()
            bar.write(f"{label}: development score {score:.4f}", file=bar.fp)
            if schedule.patience:
                plateau.step(score)
            progress.stale_epochs += 1
            if score > progress.best_score:
                progress.best_score, progress.stale_epochs = score, 0
                progress.best_weights = {name: value.detach().clone() for name, value in trained.items()}
        progress.epoch, progress.step = progress.epoch + 1, 0
        save()
    model.load_state_dict(progress.best_weights, strict=False)
    model.cpu().eval()


def similar_length_batches(lengths: Sequence[int], budget: int, seed: int) -> list[list[int]]:
    """Shuffled batches of indexes, each at most `budget` in size once padded."""
    rng = random.Random(seed)
    batches: list[list[int]] = [[]]
    longest = 0
    # The jitter mixes neighbouring lengths, so that a batch is not all of one task.
    for index in sorted(range(len(lengths)), key=lambda i: lengths[i] * rng.uniform(0.92, 1.08)):
        longest = max(longest, lengths[index])
        if batches[-1] and longest * (len(batches[-1]) + 1) > budget:
            batches.append([])
            longest = lengths[index]
        batches[-1].append(index)
    rng.shuffle(batches)
    return batches


def pad(rows: Sequence[Sequence[Any]], value: int = 0) -> Tensor:
    return nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=value)


def focal_loss(logits: Tensor, labels: Tensor, gamma: float) -> Tensor:
    """For each example."""
    entropy = nn.functional.binary_cross_entropy_with_logits(logits, labels, reduction="none")
    return (1 - torch.exp(-entropy)).clamp(min=1e-6) ** gamma * entropy
