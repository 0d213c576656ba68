"""What to tell someone whose judge cannot be used, or left verdicts missing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date

from ndbench.judging.judgment import Judgment
from ndbench.judging.panels import LOCAL, judge_kind, known_judge, official_panel
from ndbench_core.render.formats import counted

_UNKNOWN_MODEL = re.compile(
    r"NotFound|not[ _]found|does not exist|no endpoints|not a valid model|model identifier is invalid"
    r"|unknown model|retired|deprecated|decommissioned|end of its life|not recognized",
    re.IGNORECASE,
)
_BAD_KEY = re.compile(r"Authentication|PermissionDenied|AccessDenied|api[ _-]?key|credential", re.IGNORECASE)
_TIMED_OUT = re.compile(r"timeout|timed out", re.IGNORECASE)
_MORE_TIME = "If it is only slow, allow it more seconds with `ndbench judge --timeout`."


def with_advice(name: str, problem: str) -> str:
    known, lines = known_judge(name), [problem]
    if judge_kind(name).is_in_process:
        return problem
    if known and known.retired and known.retired <= date.today():
        lines.append(f"Its developer retired it on {known.retired}.")
    elif _UNKNOWN_MODEL.search(problem):
        lines.append("No model is served under that name. It may be retired, or misspelt.")
    elif _TIMED_OUT.search(problem):
        lines.append(_MORE_TIME)
    elif _BAD_KEY.search(problem):
        lines.append("Check the provider's key.")
    official = " and ".join(official_panel().examples)
    return "\n".join([*lines, f"The official judges are {official}, by any route. {LOCAL} needs no key."])


def why_missing(missing: Sequence[Judgment]) -> Iterator[str]:
    kinds = [(each.judge, each.exhausted_limit) for each in missing]
    for (judge, limit), count in Counter(kinds).items():
        fix = "Raise the limit with `ndbench judge --max-tokens`." if limit else "Run the same command again."
        cause = missing[kinds.index((judge, limit))].error
        if _TIMED_OUT.search(cause or ""):
            fix += f" {_MORE_TIME}"
        yield f"{counted(count, 'verdict')} missing ({judge}: {cause}). {fix}"
