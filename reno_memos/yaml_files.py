"""Reads the versioned YAML files of the registry and the catalog."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from reno_memos.errors import Fault, InputError
from reno_memos.paths import layers

YAML_FORMAT = 1
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(path: Path) -> Any:
    """The content of any YAML file, or an InputError that says where it is broken."""
    try:
        return yaml.load(path.read_bytes(), Loader=_LOADER)
    except OSError as error:
        fault = Fault(str(path), "", f"cannot be read ({error.strerror})", "Check the path.")
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"line {mark.line + 1}" if mark else ""
        problem = f"is not valid YAML ({getattr(error, 'problem', None) or error})"
        fault = Fault(str(path), place, problem, "Check its indentation and quotes, and save it as UTF-8.")
    raise InputError([fault])


def read_versioned(path: Path) -> dict[str, Any]:
    """A YAML mapping whose `format`, 1 where it is left out, this release can read."""
    content = read_yaml(path) or {}
    if not isinstance(content, dict):
        raise InputError.at(path, "line 1", "is not a mapping", "Start it with `format: 1`.")
    if (found := content.get("format", 1)) != YAML_FORMAT:
        problem = f"has format {found}, and this release reads format {YAML_FORMAT}"
        raise InputError.at(path, "format", problem, "Upgrade reno-memos.")
    return content


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def spellings(path: Path) -> list[Path]:
    """Return the YAML files of this name, in any case and with either suffix. The exact name comes last."""
    found = (file for file in path.parent.glob("*") if is_yaml(file) and file.stem.lower() == path.stem)
    return sorted(found, key=lambda file: (file.name == path.name, file))


def registry_file(name: str, folders: Sequence[Path] | None = None) -> dict[str, Any]:
    """registry/<name> as shipped, with the working directory's additions: lists grow, mappings update.

    `folders` replaces those two, for a file that belongs to one city.
    """
    folders = layers("registry") if folders is None else folders
    merged: dict[str, Any] = {}
    for path in (file for folder in folders for file in spellings(folder / name)):
        for key, value in read_versioned(path).items():
            earlier = merged.get(key)
            if isinstance(earlier, list) and isinstance(value, list):
                value = earlier + value
            elif isinstance(earlier, dict) and isinstance(value, dict):
                value = earlier | value
            merged[key] = value
    return merged
