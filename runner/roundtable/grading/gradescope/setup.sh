#!/bin/bash
# Gradescope runs this once, as root, to make the image. For more compilers, add to packages.txt.
set -eu
cd "$(dirname "$0")"
chmod 700 .
umask 022

export DEBIAN_FRONTEND=noninteractive
apt-get update -qq
# Ubuntu 22.04 has Python 3.10, and 3.11 beside it.
python=python3
python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || python=python3.11
xargs apt-get install -y -qq --no-install-recommends g++ "$python-venv" <packages.txt

# Students' programs use this Python and the judge's headers, so both lie where they can read them.
"$python" -m venv /opt/roundtable
/opt/roundtable/bin/pip install -q --disable-pip-version-check -r requirements.txt
cp -r --no-preserve=mode judge /opt/roundtable/

# Builds the executor into the image, and shows in the log what this image can run.
ROUNDTABLE_CACHE=/var/cache/roundtable PYTHONPATH=/opt/roundtable/judge \
    /opt/roundtable/bin/python -m roundtable doctor || true
