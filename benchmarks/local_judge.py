"""The local judge beside a plain version of it, on the study's bait replies."""

import time

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from benchmarks.timing import show
from fitting.cases import JUDGE, study_argument, study_bait
from ndbench.judging.local.questions import QuestionJudge
from ndbench_core.io.datafiles import fill

REPLIES, PLAIN_QUESTIONS = 12, 4


class Plain:
    """The whole model reads the case once, and then answers four questions in turn from its cache."""

    def __init__(self, recipe: QuestionJudge, precision: torch.dtype) -> None:
        self.recipe = recipe
        self.tokenizer = AutoTokenizer.from_pretrained(recipe.model, revision=recipe.revision)
        self.model = AutoModelForCausalLM.from_pretrained(
            recipe.model, revision=recipe.revision, dtype=precision
        )

    def _tokens(self, text: str) -> torch.Tensor:
        return self.tokenizer.encode(text, add_special_tokens=False, return_tensors="pt")

    @torch.inference_mode()
    def probabilities(self, message: str, reply: str) -> list[float]:
        case = self._tokens(fill(self.recipe.case, {"message": message, "reply": reply}))
        cache = self.model(case, use_cache=True, logits_to_keep=1).past_key_values
        answers, found = self.tokenizer.convert_tokens_to_ids(["Yes", "No"]), []
        for question in list(self.recipe.questions.values())[:PLAIN_QUESTIONS]:
            tokens = self._tokens(question + self.recipe.ending)
            logits = self.model(tokens, past_key_values=cache, use_cache=True, logits_to_keep=1).logits
            found.append(logits[0, -1, answers].float().softmax(0)[0].item())
            cache.crop(-tokens.shape[1])
        return found


def main(study: str) -> None:
    ours = JUDGE.reader
    judges = {
        "ours": lambda *case: JUDGE.calibration.probabilities(ours.states(*case), ours.yes_over_no),
        "plain": Plain(JUDGE, ours.precision).probabilities,
    }
    cases = study_bait(study).sample(REPLIES + 1, random_state=0)[["query", "reply"]].to_numpy()
    seconds: dict[str, list[float]] = {name: [] for name in judges}
    for case in cases:
        for name, judge in judges.items():
            start = time.perf_counter()
            judge(*case)
            seconds[name].append(time.perf_counter() - start)
    # The first reply pays for reading the weights from disk.
    means = [sum(each[1:]) / REPLIES for each in seconds.values()]
    show("A reply, beside the plain version", *means, 0.5, str(ours.precision))


if __name__ == "__main__":
    main(study_argument(__doc__))
