#!/bin/sh
# Double-click this to start the site and open it in the browser. Only its first run needs the internet.
cd "$(dirname "$0")" || exit 1
PATH="$PATH:$HOME/.local/bin:/opt/homebrew/bin:/usr/local/bin"

if ! cmp -s requirements.txt .laptop/installed; then
    if ! command -v uv >/dev/null; then
        echo "Floorjudge is set up by uv. Install that, then open this file again:"
        echo "  https://docs.astral.sh/uv/getting-started/installation/"
        exit 1
    fi
    echo "Setting Floorjudge up. This needs the internet, once."
    uv venv --clear --python ">=3.11,<3.14" .laptop &&
        uv pip install --python .laptop --requirement requirements.txt --editable . &&
        cp requirements.txt .laptop/installed || exit 1
fi

# Where Homebrew keeps Pango. macOS drops the variable at a system shell, so Python is started directly.
export DYLD_FALLBACK_LIBRARY_PATH="/opt/homebrew/lib:/usr/local/lib:/usr/lib"
exec .laptop/bin/python -m floorjudge serve --lan --open "$@"
