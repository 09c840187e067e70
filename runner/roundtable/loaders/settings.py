"""The user's own settings.yaml."""

import os
from pathlib import Path
from typing import NamedTuple

from roundtable.support.errors import JudgeError
from roundtable.support.paths import config_folder


class Settings(NamedTuple):
    include: tuple[Path, ...] = ()  # folders of the user's own headers


def read_settings() -> Settings:
    path = config_folder() / "settings.yaml"
    if not path.exists():
        return Settings()
    from roundtable.loaders.settings_file import VERSION, SettingsFile
    from roundtable.support.schema import Document

    stated = Document.load_cached(path).read(SettingsFile, VERSION)
    folders = tuple(path.parent / os.path.expanduser(name) for name in stated.include)
    for folder in folders:
        if not folder.is_dir():
            raise JudgeError(f"{path}: include: {folder} is not a folder")
    return Settings(folders)
