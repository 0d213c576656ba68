"""The descriptive metadata of each dataset, which its card and its Croissant file share."""

from ndbench_core.io.datafiles import Record, Text, load_packaged
from ndbench_core.io.text import shipped_folder
from ndbench_core.publishing.spec import Dataset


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


IMPORTED_CAUTION = (
    "Some responses were imported from a table. How they were asked for is not recorded, and they and their "
    "messages have not been checked for real people's words or details."
)


def about_built(dataset: Dataset) -> About:
    """What we say of our own items does not hold for what a user imported."""
    about = read_about(dataset.name)
    if not dataset.facts.get("has_imported_answers"):
        return about
    return about.model_copy(update={"personal_information": IMPORTED_CAUTION})


def read_about(name: str) -> About:
    return load_packaged(About, shipped_folder("dataset_cards") / f"{name}.yaml")
