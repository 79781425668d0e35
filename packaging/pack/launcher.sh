#!/bin/sh
# Finds a Python that this pack has libraries for, and has it install and start Swedish Curtains.
installer="$(dirname "$0")/files/install.py"
versions="@PYTHONS@"

for version in $versions; do
    if "python$version" -I "$installer" --suits 2>/dev/null; then
        exec "python$version" -I "$installer" "$@"
    fi
done
if command -v python3 >/dev/null; then
    exec python3 -I "$installer" "$@"
fi
echo "This laptop has no Python. Ask your host for the bundle, which needs none." >&2
exit 2
