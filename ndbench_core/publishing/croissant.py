"""Croissant 1.1 metadata, with the Responsible-AI extension."""

from collections.abc import Mapping
from typing import Any

from ndbench_core.publishing.about import about_built
from ndbench_core.publishing.spec import Column, Config, Dataset

_TYPES = {"string": "sc:Text", "int64": "sc:Integer", "float64": "sc:Float", "bool": "sc:Boolean"}
_TERMS = (
    "arrayShape", "citeAs", "column", "containedIn", "equivalentProperty", "extract", "field", "fileObject",
    "fileProperty", "fileSet", "format", "includes", "isArray", "isLiveDataset", "jsonPath", "key", "md5",
    "parentField", "path", "recordSet", "references", "regex", "repeated", "replace", "samplingRate",
    "separator", "source", "subField", "transform",
)  # fmt: skip
_CONTEXT = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "prov": "http://www.w3.org/ns/prov#",
    "conformsTo": "dct:conformsTo",
    "data": {"@id": "cr:data", "@type": "@json"},
    "examples": {"@id": "cr:examples", "@type": "@json"},
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
} | {term: f"cr:{term}" for term in _TERMS}


def _field(config: Config, column: Column) -> dict[str, Any]:
    name = f"{config.name}/{column.name}"
    source = {"fileObject": {"@id": f"{config.name}.parquet"}, "extract": {"column": column.name}}
    field = {"@type": "cr:Field", "@id": name, "name": column.name, "description": column.meaning}
    if column.kind != "messages":
        return field | {"dataType": _TYPES[column.kind], "source": source}
    parts = [
        {
            "@type": "cr:Field",
            "@id": f"{name}/{part}",
            "name": part,
            "dataType": "sc:Text",
            "source": source | {"transform": {"jsonPath": part}},
        }
        for part in ("role", "content")
    ]
    return field | {"isArray": True, "arrayShape": "-1", "subField": parts}


def croissant(
    dataset: Dataset, checksums: Mapping[str, str], date: str, repo: str | None, creator: str | None
) -> dict[str, Any]:
    about = about_built(dataset)
    return {
        "@context": _CONTEXT,
        "@type": "sc:Dataset",
        "conformsTo": ["http://mlcommons.org/croissant/1.1", "http://mlcommons.org/croissant/RAI/1.0"],
        "name": dataset.name,
        "description": about.description,
        "version": dataset.version,
        "datePublished": date,
        "license": "https://creativecommons.org/licenses/by/4.0/",
        # Until the publisher names a repository, the dataset's address is its own folder.
        "url": f"https://huggingface.co/datasets/{repo}" if repo else "README.md",
        "creator": {"@type": "sc:Organization", "name": creator or "The ndbench contributors"},
        "citeAs": f"{about.title}, version {dataset.version}.",
        "keywords": list(about.keywords),
        "inLanguage": list(about.languages),
        "rai:dataLimitations": [*about.limitations, *(f"Unfit for: {use}" for use in about.unfit_uses)],
        "rai:dataBiases": about.biases,
        "rai:personalSensitiveInformation": about.personal_information,
        "rai:dataUseCases": list(about.uses),
        "rai:dataSocialImpact": about.social_impact,
        "rai:hasSyntheticData": True,
        "prov:wasDerivedFrom": [about.derived_from, *filter(None, [dataset.credit])],
        "prov:wasGeneratedBy": about.how_made,
        "distribution": [
            {
                "@type": "cr:FileObject",
                "@id": f"{config.name}.parquet",
                "name": f"{config.name}.parquet",
                "contentUrl": f"data/{config.name}.parquet",
                "encodingFormat": "application/x-parquet",
                "sha256": checksums[config.name],
            }
            for config in dataset.configs
        ],
        "recordSet": [
            {
                "@type": "cr:RecordSet",
                "@id": config.name,
                "name": config.name,
                "description": config.description,
                "field": [_field(config, c) for c in config.columns],
            }
            for config in dataset.configs
        ],
    }
