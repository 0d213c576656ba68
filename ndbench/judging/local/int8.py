"""Runs a model's linear layers in 8-bit integers, which is about twice as fast as float32 with AVX2."""

import torch
from scipy.linalg import hadamard

# A few channels are far larger than the rest, which would round to 0 unless each block is mixed first.
_BLOCK = 64
_MIXING = torch.tensor(hadamard(_BLOCK) / _BLOCK**0.5, dtype=torch.float32)
# AVX2 adds two products in 16 bits, which weights of a full 8 bits would overflow.
_LARGEST_WEIGHT = 63
_LARGEST_INPUT = 127
_INPUT_ZERO = 128


def _mixed_and_scaled(rows: torch.Tensor, largest: int) -> tuple[torch.Tensor, torch.Tensor]:
    mixed = (rows.unflatten(-1, (-1, _BLOCK)) @ _MIXING).flatten(-2)
    scales = mixed.abs().amax(-1, keepdim=True).clamp_(min=1e-12) / largest
    return mixed.div_(scales).round_(), scales


class _Int8Linear(torch.nn.Module):  # type: ignore[misc]
    """Each token has its own scale, so no token's result depends on the rounding of another."""

    def __init__(self, weight: torch.Tensor) -> None:
        super().__init__()
        whole, scales = _mixed_and_scaled(weight.float(), _LARGEST_WEIGHT)
        self._scales = scales[:, 0]
        self._zeros = torch.zeros(len(weight), dtype=torch.long)
        self._offsets = -_INPUT_ZERO * whole.sum(1) * self._scales
        self._packed = torch.ops.onednn.qlinear_prepack(whole.to(torch.int8), None)

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        whole, scales = _mixed_and_scaled(inputs, _LARGEST_INPUT)
        unsigned = whole.add_(_INPUT_ZERO).to(torch.uint8)
        weights = (self._packed, self._scales, self._zeros, self._offsets)
        outputs = torch.ops.onednn.qlinear_pointwise(
            unsigned, 1.0, 0, *weights, 1.0, 0, torch.float32, "none", [], ""
        )
        return outputs.mul_(scales)


def use_int8(model: torch.nn.Module) -> None:
    """For a model whose linear layers have no bias."""
    for name in [name for name, part in model.named_modules() if isinstance(part, torch.nn.Linear)]:
        model.set_submodule(name, _Int8Linear(model.get_parameter(f"{name}.weight").detach()))
