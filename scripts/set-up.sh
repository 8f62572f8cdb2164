# What scripts/run and scripts/test share. They set $root to the checkout, and then source this file.
# It prints only to stderr, and only when there is work to do.
# shellcheck shell=bash disable=SC2154

venv=$root/.venv

# With their own dependencies, these hold every library that Qt's X11 and offscreen plugins link to.
qt_packages=(
    libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon0 libgssapi-krb5-2 fonts-dejavu-core
    libx11-xcb1 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-randr0
    libxcb-shape0 libxcb-sync1 libxcb-xfixes0
)

say() { printf '%s\n' "$@" >&2; }

has() { command -v "$1" >/dev/null; }

# Installs packages if that needs no password. Otherwise prints the line to run, and fails.
apt_install() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || as_root=(sudo -n "${as_root[@]}")
    if "${as_root[@]}" true 2>/dev/null; then
        # One broken source fails the update, yet the packages may well come from another.
        "${as_root[@]}" apt-get update -qq >&2 || true
        "${as_root[@]}" apt-get install -qq -y --no-install-recommends "$@" >&2 && return
    fi
    say "Run this, and then try again:" "    sudo apt-get update && sudo apt-get install -y $*"
    return 1
}

find_python() {
    local python
    for python in ${PYTHON:+"$PYTHON"} python3 python3.13 python3.12 python3.11 python3.14 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    return 1
}

make_venv() {
    local python
    if ! has python3 && has apt-get && ! find_python >/dev/null; then
        say "Python is missing."
        apt_install python3 python3-venv || exit 1
    fi
    if ! python=$(find_python); then
        say "rexqt needs Python 3.11 or later. Install it (on macOS: brew install python), and if it is" \
            "not on your PATH, name it: PYTHON=/path/to/python3 $0"
        exit 1
    fi

    say "Making $venv"
    if "$python" -c 'import ensurepip' 2>/dev/null; then
        "$python" -m venv --clear "$venv" >&2
    elif "$python" -m pip --version >/dev/null 2>&1; then
        # Debian ships ensurepip apart, but any pip can put one into an empty environment.
        "$python" -m venv --clear --without-pip "$venv" >&2
        "$python" -m pip --python "$venv/bin/python" install --quiet pip >&2
    elif has apt-get; then
        say "Python's venv module is missing."
        apt_install "$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')" || exit 1
        "$python" -m venv --clear "$venv" >&2
    else
        say "$python has no pip. Install your system's package of it, and then try again."
        exit 1
    fi
}

# Installs the checkout into .venv, with the development tools if $1 is "dev".
set_up_python() {
    local stamp=$venv/installed-$1 wanted project=$root
    wanted=$(echo "$root" | cat - "$root/pyproject.toml" "$root/constraints.txt" | cksum)
    [ -x "$venv/bin/python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && return

    # An environment does not survive a move of the checkout, or the removal of its Python.
    [[ $("$venv/bin/pip" --version 2>/dev/null) == *"$venv/"* ]] || make_venv
    say "Installing rexqt's libraries. The first time, this takes a minute or two."
    [ "$1" = dev ] && project="${root}[dev]"
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        --constraint "$root/constraints.txt" --editable "$project" >&2
    echo "$wanted" >"$stamp"
    echo "$wanted" >"$venv/installed-play"
}

missing_for_qt() {
    local qt=("$venv"/lib/python*/site-packages/PySide6/Qt)
    ldd "${qt[0]}/plugins/platforms/libqxcb.so" "${qt[0]}/lib/libQt6Network.so.6" 2>/dev/null |
        awk '/=> not found/ && !seen[$1]++ { printf "%s ", $1 }'
    if has apt-get && [ -z "$(find /usr/share/fonts -name '*.[ot]t[fc]' -print -quit 2>/dev/null)" ]; then
        printf 'fonts'
    fi
}

# Only on Linux does Qt need more than pip brings.
set_up_qt() {
    local missing
    [ "$(uname)" = Linux ] || return 0
    missing=$(missing_for_qt)
    [ -n "$missing" ] || return 0
    say "Qt needs what this system lacks: $missing"
    if has apt-get; then
        apt_install "${qt_packages[@]}"
    else
        say "Install the packages that hold them (dnf provides NAME, pacman -F NAME or zypper search" \
            "--provides NAME finds each), and then try again."
        return 1
    fi
}
