"""Puts every question about one reply to a language model in a single pass, and keeps its states."""

import torch
from tokenizers import Tokenizer
from transformers import AutoModelForCausalLM, AutoTokenizer

from ndbench.judging.local.questions import QuestionJudge, States
from ndbench_core.io.datafiles import PLACEHOLDER


def device_and_precision() -> tuple[torch.device, torch.dtype]:
    """Uses bfloat16 only where the hardware has it, since its emulation is much slower than float32."""
    if accelerator := torch.accelerator.current_accelerator(check_available=True):
        is_emulated = accelerator.type == "cuda" and not torch.cuda.is_bf16_supported(
            including_emulation=False
        )
        return accelerator, torch.float32 if is_emulated else torch.bfloat16
    has_bfloat16 = any(has for name, has in torch.cpu.get_capabilities().items() if "bf16" in name)
    return torch.device("cpu"), torch.bfloat16 if has_bfloat16 else torch.float32


class Reader:
    def __init__(self, recipe: QuestionJudge) -> None:
        self._recipe = recipe
        self._device, self.precision = device_and_precision()
        tokenizer = AutoTokenizer.from_pretrained(recipe.model, revision=recipe.revision)
        self._markup = tokenizer.backend_tokenizer
        # The same vocabulary with no added tokens, so that no text can become chat markup.
        self._plain = Tokenizer(self._markup.model)
        self._plain.pre_tokenizer = self._markup.pre_tokenizer
        # Loaded as it is stored, so that the layers that are dropped are never read into memory.
        model = AutoModelForCausalLM.from_pretrained(
            recipe.model, revision=recipe.revision, dtype=torch.bfloat16
        )
        [yes], [no] = (self._plain.encode(word).ids for word in ("Yes", "No"))
        words = model.lm_head.weight.detach()
        self.yes_over_no = (words[yes].float() - words[no].float()).numpy()
        self._body = model.model.requires_grad_(False)
        del self._body.layers[recipe.layers :]
        if self.precision == torch.float32:
            self._body.float()
        self._body.to(self._device)
        self._questions = [self._markup_tokens(text + recipe.ending) for text in recipe.questions.values()]

    def _markup_tokens(self, text: str) -> list[int]:
        return list(self._markup.encode(text, add_special_tokens=False).ids)

    def case_tokens(self, message: str, reply: str) -> list[int]:
        texts = {"message": message.strip(), "reply": reply.strip()}
        tokens: list[int] = []
        # The split alternates between the recipe's own text and the names of its placeholders.
        for place, piece in enumerate(PLACEHOLDER.split(self._recipe.case)):
            is_placeholder = place % 2 == 1
            tokens += self._plain.encode(texts[piece]).ids if is_placeholder else self._markup_tokens(piece)
        return tokens

    def states(self, message: str, reply: str) -> States:
        """The questions follow the case in one sequence.

        Each sees only the case and itself, at the positions that it would have alone.
        """
        case = self.case_tokens(message, reply)
        if len(case) > self._recipe.longest_case:
            raise ValueError(
                f"the message and reply are too long: they have {len(case):,} tokens, and the local judge "
                f"reads {self._recipe.longest_case:,}"
            )
        tokens, positions, parts, ends = list(case), list(range(len(case))), [0] * len(case), []
        for number, question in enumerate(self._questions, 1):
            tokens += question
            positions += range(len(case), len(case) + len(question))
            parts += [number] * len(question)
            ends.append(len(tokens) - 1)
        part = torch.tensor(parts, device=self._device)
        visible = ((part == 0) | (part == part[:, None])).tril()
        states = self._body(
            input_ids=torch.tensor([tokens], device=self._device),
            position_ids=torch.tensor([positions], device=self._device),
            attention_mask=visible[None, None],
            use_cache=False,
        ).last_hidden_state[0, ends]
        return dict(zip(self._recipe.questions, states.float().cpu().numpy(), strict=True))
