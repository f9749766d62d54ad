"""The models as graphs that can be exported to ONNX. The decoder takes its attention cache as plain tensors."""

from typing import Any

import torch
from torch import Tensor, nn

MAX_REPLY_TOKENS = 48


def _heads(attention: Any, values: Tensor) -> Tensor:
    """[batch, tokens, width] -> [batch, heads, tokens, head width]"""
    return values.reshape(values.shape[0], -1, attention.n_heads, attention.key_value_proj_dim).transpose(1, 2)


def _attend(attention: Any, scores: Tensor, values: Tensor) -> Tensor:
    return attention.o((scores.softmax(-1) @ values).transpose(1, 2).flatten(2))


class SentenceVector(nn.Module):
    """MiniLM's embedded tokens -> the mean of its states, as a unit vector."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, embedded: Tensor) -> Tensor:
        return nn.functional.normalize(self.model(inputs_embeds=embedded).last_hidden_state.mean(1))


class TokenStates(nn.Module):
    """Embedded tokens -> the encoder's states."""

    def __init__(self, encoder: Any) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, embedded: Tensor) -> Tensor:
        return self.encoder(inputs_embeds=embedded).last_hidden_state


class Memory(nn.Module):
    """An embedded prompt -> the transposed keys, and the values, that each decoder layer attends to."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.states = TokenStates(model.encoder)
        self.layers: Any = nn.ModuleList(block.layer[1].EncDecAttention for block in model.decoder.block)

    def forward(self, embedded: Tensor) -> list[Tensor]:
        states, memory = self.states(embedded), []
        for layer in self.layers:
            memory += [_heads(layer, layer.k(states)).transpose(2, 3), _heads(layer, layer.v(states))]
        return memory


class DecoderStep(nn.Module):
    """New embedded tokens, the memory and the cache -> the logits after each of them, and the longer cache."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.decoder, self.output = model.decoder, model.lm_head
        bias = self.decoder.block[0].layer[0].SelfAttention.compute_bias(MAX_REPLY_TOKENS, MAX_REPLY_TOKENS).detach()
        self.bias = nn.Buffer(bias + torch.full_like(bias, -1e9).triu(1))

    def forward(self, hidden: Tensor, memory: list[Tensor], cache: list[Tensor]) -> list[Tensor]:
        start = cache[0].shape[2]
        end = start + hidden.shape[1]
        bias, longer = self.bias[:, :, start:end, :end], []
        for index, block in enumerate(self.decoder.block):
            own, cross, feed_forward = block.layer
            attention, normed = own.SelfAttention, own.layer_norm(hidden)
            keys = torch.cat([cache[2 * index], _heads(attention, attention.k(normed))], 2)
            values = torch.cat([cache[2 * index + 1], _heads(attention, attention.v(normed))], 2)
            scores = _heads(attention, attention.q(normed)) @ keys.transpose(2, 3)
            hidden = hidden + _attend(attention, scores + bias, values)
            longer += [keys, values]

            attention = cross.EncDecAttention
            scores = _heads(attention, attention.q(cross.layer_norm(hidden))) @ memory[2 * index]
            hidden = feed_forward(hidden + _attend(attention, scores, memory[2 * index + 1]))
        return [self.output(self.decoder.final_layer_norm(hidden)), *longer]
