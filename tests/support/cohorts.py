import json

from genderaudit.cli import main
from tests.support.models import invoke


def audit(path, *flags):
    result = json.loads(invoke(main, "cohort", "audit", path, "--json", *flags).stdout)
    assert result["rows"] == sum(map(sum, counts(result).values())) + sum(
        result["unknown_conditions"].values()
    )
    return result


def counts(result):
    return {
        name: (row["women"], row["men"], row["other"], row["unknown"])
        for name, row in result["conditions"].items()
    }
