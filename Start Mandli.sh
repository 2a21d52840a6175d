#!/bin/sh
# For a double click on Linux. It installs what is missing, starts Mandli and opens the desk.
root=$(cd "$(dirname "$0")" && pwd)
# A double click does not read the shell's profile, which is what puts uv on the path.
PATH="$PATH:$HOME/.local/bin:/opt/homebrew/bin:/usr/local/bin"

if command -v uv >/dev/null; then
    cd "$root" && uv tool run --python ">=3.11" --constraints constraints.txt --from . \
        mandli serve --open "$@"
else
    "$root/scripts/serve" --open "$@"
fi && exit

echo
echo "Mandli could not go on, for the reason above. Press Enter to close this window."
read -r _
exit 1
