#!/bin/sh
# Finds a Python that this pack has libraries for, and has it install and start Swedish Curtains.
installer="$(dirname "$0")/files/install.py"
versions="@PYTHONS@"

for version in $versions; do
    if "python$version" -I "$installer" --suits 2>/dev/null; then
        exec "python$version" -I "$installer" "$@"
    fi
done
# Without the developer tools, a Mac's own python3 is a stub that offers to download them.
is_apples_stub() {
    [ "$1" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ] && ! [ -d "$(xcode-select -p 2>/dev/null)" ]
}
if python=$(command -v python3) && ! is_apples_stub "$python"; then
    exec python3 -I "$installer" "$@"
fi
echo "This laptop has no Python. Ask your host for the bundle, which needs none." >&2
exit 2
