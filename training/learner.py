"""Proximal policy optimisation of one pair of networks. Only this module needs PyTorch."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import numpy as np
import torch

from lemontable.games.good_deals.expert.network import IMPOSSIBLE, LAYERS, PHASES, Network
from lemontable.games.good_deals.expert.positions import Array, Positions
from training.selfplay import Examples
from training.settings import Settings


def fresh_weights(settings: Settings, example: Positions, seed: int) -> dict[str, Array]:
    chance, weights = np.random.default_rng(seed), {}
    for phase, describe in PHASES.items():
        shown = describe(example)
        sizes = len(shown.inputs), *settings.hidden, len(shown.guess) + 1 + len(shown.moves)
        for layer, (inputs, outputs) in enumerate(pairwise(sizes)):
            scale = (2 / inputs) ** 0.5 if layer < LAYERS - 1 else 0.001
            weights[f"{phase}.{layer}"] = chance.normal(0, scale, (outputs, inputs))
            weights[f"{phase}.{layer}.bias"] = np.zeros((outputs, 1))
    return weights


class Learner:
    """`network` shares its memory with the tensors, so it always plays by the newest weights."""

    def __init__(self, settings: Settings, weights: Mapping[str, Array], places: int) -> None:
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        self._settings = settings
        self._tensors = {
            name: torch.tensor(array, dtype=torch.float32, requires_grad=True)
            for name, array in weights.items()
        }
        self.network = Network({n: t.detach().numpy() for n, t in self._tensors.items()}, places)
        hidden = [f"{phase}.{layer}" for phase in PHASES for layer in range(LAYERS - 1)]
        self._momenta = {name: torch.zeros_like(self._tensors[name]) for name in hidden}
        rest = [tensor for name, tensor in self._tensors.items() if name not in hidden]
        self._adam = torch.optim.Adam(rest, betas=(0.9, 0.99))

    def study(self, phase: str, examples: Examples, progress: float) -> dict[str, float]:
        """One pass over the examples. `progress` runs from 0 to 1 over the whole training."""
        settings = self._settings
        rate = float(np.interp(progress, (0, 1), settings.learning_rate))
        entropy = float(np.exp(np.interp(progress, (0, 1), np.log(settings.entropy))))
        spread = examples.advantage[examples.chose].std() + 1e-6
        examples = examples._replace(advantage=examples.advantage / spread)
        tensors = [torch.from_numpy(np.ascontiguousarray(part)) for part in examples]
        count = len(examples.inputs)
        for rows in torch.randperm(count).chunk(max(round(count / settings.minibatch), 1)):
            loss, report = self._loss(phase, entropy, *[t.index_select(0, rows) for t in tensors])
            loss.backward()
            self._step(rate)
        return report | {"spread": float(spread)}

    def _loss(self, phase: str, bonus: float, *parts: Any) -> tuple[Any, dict[str, float]]:
        signal, legal, present, guess, choice, chance, chose, advantage, scores, wins = parts
        for layer in range(LAYERS):
            weights, bias = (self._tensors[f"{phase}.{layer}{end}"] for end in ("", ".bias"))
            signal = torch.nn.functional.linear(signal, weights, bias[:, 0])
            signal = signal.relu_() if layer < LAYERS - 1 else signal
        corrections, certainty, liking = signal.split([guess.shape[1], 1, legal.shape[1]], dim=1)

        logs = liking.masked_fill(~legal, IMPOSSIBLE).log_softmax(dim=1)
        ratio, clip = logs.gather(1, choice[:, None])[:, 0].exp() / chance, self._settings.clip
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - clip, 1 + clip) * advantage)
        entropy = -(logs.exp() * logs).sum(dim=1)

        expected = guess + corrections
        # What a bidding war takes from everyone alike is hard to foresee, and matters little.
        shared = ((expected - scores) * present).sum(dim=1, keepdim=True) / present.sum(1, True)
        excused = expected - 0.9 * self._settings.rivalry * shared
        errors = torch.nn.functional.huber_loss(excused, scores, reduction="none", delta=2.0)
        error = ((errors * present).sum(dim=1) / present.sum(dim=1)).mean()
        odds = (certainty.clamp(max=4).exp() * expected.detach()).masked_fill(~present, IMPOSSIBLE)
        surprise = -(odds.log_softmax(dim=1) * wins).sum(dim=1).mean()

        loss = self._settings.value_weight * error + surprise / 2
        loss = loss - ((gain + bonus * entropy) * chose).mean()
        return loss, {"error": error.item(), "entropy": entropy[chose].mean().item()}

    def _step(self, rate: float) -> None:
        """Muon for the hidden layers. PyTorch's own works in bfloat16, which is slow on a CPU."""
        with torch.no_grad():
            for name, momentum in self._momenta.items():
                if (tensor := self._tensors[name]).grad is not None:
                    momentum.lerp_(tensor.grad, 0.1)
                    step = _orthogonal(tensor.grad.lerp(momentum, 0.9))
                    tensor.mul_(1 - 0.02 * rate)
                    tensor.sub_(step, alpha=0.2 * rate * max(tensor.shape) ** 0.5)
                    tensor.grad = None
        self._adam.param_groups[0]["lr"] = rate / 2
        self._adam.step()
        self._adam.zero_grad()


def _orthogonal(matrix: Any) -> Any:
    """Newton-Schulz steps, which bring every singular value near to 1."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix
