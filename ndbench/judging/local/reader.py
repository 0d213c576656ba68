"""Runs the first layers of a language model over a case and some questions, and keeps its states."""

import copy
import logging
import platform
from functools import lru_cache

import numpy as np
import torch
from tokenizers import Tokenizer
from transformers import AutoModelForCausalLM, AutoTokenizer, Cache

from ndbench.judging.local.int8 import use_int8
from ndbench.judging.local.recipe import Recipe, TokenStates
from ndbench_core.io.datafiles import PLACEHOLDER

HAS_INT8 = platform.machine() in ("x86_64", "AMD64")
_CPU = torch.device("cpu")
# A run sends each message under several conditions in a row, so its states are worth keeping briefly.
_KEPT_OPENINGS = 4


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or _CPU


def float_precision(device: torch.device) -> str:
    """Uses bfloat16 only where the hardware has it, since its emulation is much slower than float32."""
    if device == _CPU:
        has_bfloat16 = any(has for name, has in torch.cpu.get_capabilities().items() if "bf16" in name)
    else:
        has_bfloat16 = device.type != "cuda" or torch.cuda.is_bf16_supported(including_emulation=False)
    return "bfloat16" if has_bfloat16 else "float32"


class Reader:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        tokenizer = AutoTokenizer.from_pretrained(recipe.model, revision=recipe.revision)
        self._markup = tokenizer.backend_tokenizer
        # The same vocabulary with no added tokens, so that no text can become chat markup.
        self._plain = Tokenizer(self._markup.model)
        self._plain.pre_tokenizer = self._markup.pre_tokenizer
        self._before, self._between, self._after = map(self._tokens, PLACEHOLDER.split(recipe.case)[::2])
        self._questions = [self._tokens(text + recipe.ending) for text in recipe.questions.values()]
        self._load(best_device())

    def _tokens(self, markup: str) -> list[int]:
        return list(self._markup.encode(markup, add_special_tokens=False).ids)

    def _load(self, device: torch.device) -> None:
        recipe, self.device = self._recipe, device
        # Loaded as it is stored, so that the layers that are dropped are never read into memory.
        model = AutoModelForCausalLM.from_pretrained(
            recipe.model, revision=recipe.revision, dtype=torch.bfloat16
        )
        [yes], [no] = (self._plain.encode(word).ids for word in ("Yes", "No"))
        words = model.lm_head.weight.detach()
        self.yes_over_no = (words[yes].float() - words[no].float()).numpy()
        self._body = model.model.requires_grad_(False)
        del self._body.layers[recipe.layers :]
        self.precision = float_precision(device)
        if recipe.allows_int8 and device == _CPU and HAS_INT8:
            use_int8(self._body)
            self.precision = "int8"
        if self.precision != "bfloat16":
            self._body.float()
        self._kept_opening = lru_cache(_KEPT_OPENINGS)(self._opening)

    def _opening(self, tokens: tuple[int, ...]) -> tuple[torch.Tensor, Cache]:
        states, cache = self._body.to(self.device)(
            torch.tensor([tokens], device=self.device), use_cache=True
        )[:2]
        return states[0], cache

    def _pass(self, opening: tuple[int, ...], rest: list[int]) -> np.ndarray:
        """Each question sees only the case and itself, at the positions that it would have alone."""
        first, cache = copy.deepcopy(self._kept_opening(opening))
        start, end = len(opening), len(opening) + len(rest)
        tokens, positions, parts = list(rest), list(range(start, end)), [0] * end
        for number, question in enumerate(self._questions, 1):
            tokens += question
            positions += range(end, end + len(question))
            parts += [number] * len(question)
        part = torch.tensor(parts, device=self.device)
        visible = ((part == 0) | (part == part[start:, None])).tril(start)
        ids, places = torch.tensor([[tokens], [positions]], device=self.device)
        # Versions of transformers differ on the cache's name, but not on its place.
        second = self._body(ids, visible[None, None], places, cache).last_hidden_state[0]
        return np.asarray(torch.cat([first, second]).float().cpu().numpy())

    def states(self, message: str, reply: str) -> TokenStates:
        asked, answered = self._plain.encode(message.strip()).ids, self._plain.encode(reply.strip())
        opening, rest = (*self._before, *asked, *self._between), answered.ids + self._after
        if (length := len(opening) + len(rest)) > self._recipe.longest_case:
            raise ValueError(
                f"the message and reply are too long: they have {length:,} tokens, and the local judge "
                f"reads {self._recipe.longest_case:,}"
            )
        try:
            states = self._pass(opening, rest)
        except RuntimeError as error:
            if self.device == _CPU:
                raise
            logging.getLogger(__name__).warning(
                f"The local judge moves from {self.device} to the CPU: {error}"
            )
            self._load(_CPU)
            states = self._pass(opening, rest)
        questions = np.split(states[length:], np.cumsum([len(each) for each in self._questions])[:-1])
        return TokenStates(
            message=states[len(self._before) :][: len(asked) or 1],
            reply=states[len(opening) :][: len(answered)],
            places=np.array(answered.offsets).reshape(-1, 2) + len(reply) - len(reply.lstrip()),
            questions=dict(zip(self._recipe.questions, questions, strict=True)),
        )
