"""The archive of a deposit. The same dataset gives the same bytes."""

import hashlib
import io
import json
import tarfile
import zipfile
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as parquet

from ndbench_core.errors import InputError
from ndbench_core.io.tables.writing import rows_to_csv
from ndbench_core.io.text import read_bytes
from ndbench_core.publishing.folder import Built


def _as_csv(data: bytes) -> bytes:
    table = parquet.read_table(pa.BufferReader(data))
    rows = [
        {
            name: json.dumps(value, ensure_ascii=False) if isinstance(value, list) else value
            for name, value in row.items()
        }
        for row in table.to_pylist()
    ]
    return rows_to_csv(table.column_names, rows).encode()


def archive_name(built: Built) -> str:
    return f"{built.manifest.name}-{built.manifest.version}"


def make_archive(built: Built, sdist: Path | None) -> bytes:
    files = dict(built.files)
    files |= {
        f"csv/{Path(name).stem}.csv": _as_csv(data)
        for name, data in built.files.items()
        if name.endswith(".parquet")
    }
    if sdist:
        code = read_bytes(sdist, limit_mb=500)
        if not tarfile.is_tarfile(io.BytesIO(code)):
            raise InputError(f"{sdist}: not a source distribution. Make one with `python -m build --sdist`.")
        files[f"code/{sdist.name}"] = code
    files["SHA256SUMS"] = "".join(
        f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in sorted(files)
    ).encode()
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name in sorted(files):
            member = zipfile.ZipInfo(f"{archive_name(built)}/{name}")
            member.create_system, member.external_attr = 3, 0o100644 << 16
            archive.writestr(member, files[name], zipfile.ZIP_DEFLATED)
    return output.getvalue()
