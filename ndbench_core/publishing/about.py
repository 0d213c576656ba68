"""The descriptive metadata of each dataset, which its card and its Croissant file share."""

from ndbench_core.io.datafiles import Record, Text, load
from ndbench_core.publishing.spec import prose_folder


class About(Record):
    title: Text
    description: Text
    languages: tuple[Text, ...]
    keywords: tuple[Text, ...]
    limitations: tuple[Text, ...]
    biases: Text
    personal_information: Text
    uses: tuple[Text, ...]
    unfit_uses: tuple[Text, ...]
    social_impact: Text
    how_made: Text
    derived_from: Text


def read_about(name: str) -> About:
    return load(About, prose_folder("dataset_cards") / f"{name}.yaml")
