#!/bin/sh
# Adds the Swedish Curtains in this folder to the desktop's menu. Run it again after moving the folder.
set -eu
cd "$(dirname "$0")"
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
here=$(pwd | sed 's/\\/\\\\/g')
mkdir -p "$menu"
# The folder is given as Path, which unlike Exec needs no quoting.
cat > "$menu/swedish-curtains.desktop" <<ENTRY
[Desktop Entry]
Type=Application
Name=Swedish Curtains
Comment=Prison-break games for LAN parties
Comment[de]=Ausbruchsspiele für LAN-Partys
Categories=Game;BoardGame;
Path=$here
Exec=env ./curtains %f
Icon=$here/icon.png
StartupWMClass=Swedish Curtains
ENTRY
echo "Swedish Curtains is now in the menu, under Games." >&2
