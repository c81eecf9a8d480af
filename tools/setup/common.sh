# shellcheck shell=sh
# Shared by the set-up scripts, which run from the top folder. Each fetches one thing into $TOOLS, once.

set -eu

mkdir -p "${TOOLS:=.tools}"
TOOLS=$(cd "$TOOLS" && pwd)

STB_COMMIT=f75e8d1cad7d90d72ef7a4661f1b994ef78b4e31
# shellcheck disable=SC2034 # for the scripts that fetch stb's files
STB_URL=https://raw.githubusercontent.com/nothings/stb/$STB_COMMIT

have() { command -v "$1" >/dev/null 2>&1; }
say() { echo "set-up: $*" >&2; }

is_ubuntu() { grep -Eqs '^ID(_LIKE)?=.*ubuntu' "${OS_RELEASE:-/etc/os-release}"; }

fail() {
    say "$@"
    exit 1
}

# Ends the script for want of something that cannot be had here. tools/run-checks reports the check as skipped.
missing() {
    say "missing $*"
    exit 77
}

# Makes any other make wait here until this script ends. The system lets go of the lock if the script is killed.
# Without Perl, which `make cli` does not ask for, there is no lock.
lock() {
    have perl || return 0
    exec 9>"$TOOLS/.$1.lock"
    perl -MFcntl=:flock -e 'open(my $file, ">&=", 9) or die $!; flock($file, LOCK_EX) or die $!'
}

# once NAME VERSION FUNCTION: calls FUNCTION unless it has run to its end for this version.
once() {
    stamp=$TOOLS/.$1.done
    [ "$(cat "$stamp" 2>/dev/null)" = "$2" ] && return
    lock "$1"
    [ "$(cat "$stamp" 2>/dev/null)" = "$2" ] && return
    "$3"
    echo "$2" >"$stamp"
}

# download URL FILE
download() {
    say "fetching $1"
    if have curl; then
        curl --fail --silent --show-error --location --connect-timeout 20 --output "$2" "$1"
    else
        wget --no-verbose --tries=1 --connect-timeout=20 --output-document="$2" "$1"
    fi
}

# conda_install FOLDER PACKAGE=VERSION...: leaves no folder if it fails.
conda_install() {
    prefix=$1
    shift
    say "fetching $* from conda-forge"
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" && return
    rm -rf "$prefix"
    return 1
}

# Puts micromamba on this script's PATH. Where the user has none, it and its downloads stay in $TOOLS.
use_micromamba() {
    have micromamba && return
    tools/setup/micromamba || return
    export PATH="$TOOLS/micromamba/bin:$PATH" MAMBA_ROOT_PREFIX="$TOOLS/micromamba"
}

# debian_source PACKAGE FOLDER PATTERN...: unpacks those files of a source package of Debian 13, which has the
# versions that we want. apt-get gets lists of its own, so it needs no root.
debian_source() (
    have apt-get && ! is_ubuntu || return
    say "fetching the source of $1 from Debian"
    package=$1 target=$2 scratch=$TOOLS/$1-download
    shift 2
    # shellcheck disable=SC2016 # apt-get's own variable
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -v security | head -n 1)
    trap 'rm -rf "$scratch"' EXIT
    mkdir -p "$scratch/lists/partial" "$scratch/tree" && cd "$scratch" || return
    echo "deb-src $mirror trixie main" >sources.list
    apt() {
        apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
            -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)" "$@" >/dev/null
    }
    # apt unpacks it, since a minimal system has no xz.
    apt update && apt source --download-only "$package" &&
        /usr/lib/apt/apt-helper cat-file "$package"_*.orig.tar.?z |
        tar -xf - -C tree --strip-components=1 --wildcards --no-wildcards-match-slash "$@" &&
        rm -rf "$target" && mv tree "$target"
)
