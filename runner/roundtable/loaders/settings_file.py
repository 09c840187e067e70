"""The format of the user's settings.yaml."""

from roundtable.support.schema import Count, Keys, Texts

VERSION = 1


class SettingsFile(Keys, frozen=True):
    version: Count = VERSION
    include: Texts = ()
