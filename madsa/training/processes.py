"""Training in several processes, as `accelerate launch` starts them. Each runs the recipe, and the first saves."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import torch
from accelerate import PartialState
from accelerate.utils import broadcast, broadcast_object_list, parse_flag_from_env, reduce
from torch import Tensor, nn

Value = TypeVar("Value")


def team() -> PartialState:
    """This process's device, and its place among the others."""
    # Unless it is told that they are on the CPU, Accelerate takes each process to be alone.
    return PartialState(cpu=parse_flag_from_env("ACCELERATE_USE_CPU") or not torch.accelerator.is_available())


def once(action: Callable[[], object]) -> None:
    """Have one process write files, while none of the others is reading them."""
    team().wait_for_everyone()
    if team().is_main_process:
        action()
    team().wait_for_everyone()


def from_main(value: Value) -> Value:
    """The first process's value, so that all of them decide alike."""
    return broadcast_object_list([value])[0]


def start_alike(weights: Iterable[Tensor]) -> None:
    team().wait_for_everyone()
    broadcast([value.detach() for value in weights])


def average_gradients(parameters: Sequence[Tensor], shares: int) -> None:
    """Over the `shares` processes that had a batch. A parameter that none of them used stays without a gradient."""
    if team().num_processes == 1:
        return
    own = [torch.zeros_like(each) if each.grad is None else each.grad for each in parameters]
    used = own[0].new_tensor([each.grad is not None for each in parameters])
    summed = reduce(nn.utils.parameters_to_vector([*own, used]), "sum") / shares
    *gradients, used = summed.split([*(each.numel() for each in parameters), len(parameters)])
    for each, gradient, is_used in zip(parameters, gradients, used.tolist(), strict=True):
        each.grad = gradient.view_as(each).to(each.dtype) if is_used else None
