# shellcheck shell=bash
# Messages and Debian packages, for the scripts that install tools.

note() { printf '%s\n' "$*" >&2; }

# Exits with 3, which is also samebits' code for "could not run".
fail() {
    note "error: $*"
    exit 3
}

have() { command -v "$1" >/dev/null 2>&1; }

# Installs what is missing of the given needs. A need is PROBE=PACKAGE, where PROBE is
# a command or an absolute path; a tool that came from anywhere else is left alone.
install_missing() {
    local need probe package probes='' packages=''
    for need in "$@"; do
        probe=${need%%=*} package=${need#*=}
        case $probe in
        /*) [ -e "$probe" ] && continue ;;
        *) have "$probe" && continue ;;
        esac
        case "$packages " in *" $package "*) continue ;; esac
        probes+=" $probe" packages+=" $package"
    done
    [ -n "$packages" ] || return 0

    have apt-get || fail "missing:$probes
This system has no apt-get. Install its equivalent of these Debian packages, then run again:
 $packages"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
    if [ "$(id -u)" != 0 ]; then
        have sudo || fail "missing:$probes
There is no sudo here. Run this as root, then run again:
  apt-get install$packages"
        apt=(sudo "${apt[@]}")
    fi
    note "installing with apt-get:$packages"
    {
        # Scripts that run side by side take turns: apt-get waits for only one of its locks.
        ! have flock || flock 8
        # One unreachable third-party source fails the update, yet need not stop the install.
        "${apt[@]}" update >&2 || note "warning: apt-get update failed; trying the package lists at hand"
        # shellcheck disable=SC2086 # package names have no spaces
        "${apt[@]}" install -y --no-install-recommends $packages >/dev/null ||
            fail "apt-get could not install:$packages"
    } 8</etc
}

# Prints the nearest samebits.toml, from the current folder up.
nearest_settings() {
    local folder=$PWD
    until [ -e "$folder/samebits.toml" ]; do
        [ -n "$folder" ] || return 1
        folder=${folder%/*}
    done
    printf '%s\n' "$folder/samebits.toml"
}

# Whether that file names suites of the user's own.
has_own_suites() {
    local settings
    settings=$(nearest_settings) && names_suites "$settings"
}

names_suites() { has_line "$1" "package[\"']?[[:space:]]*=" || names_programs "$1"; }

names_programs() { has_line "$1" "program[\"']?[[:space:]]*(]]|=)"; }

# Whether the file $1 has a line that starts with $2, after any punctuation. Without the zero bytes,
# UTF-16 reads as ASCII.
has_line() {
    LC_ALL=C tr -d '\000' <"$1" | LC_ALL=C grep -aE "^[^#[:alnum:]]*$2" >/dev/null
}
