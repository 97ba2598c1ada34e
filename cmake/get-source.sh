#!/usr/bin/env bash
# get-source.sh qcustomplot|gloo|xgrammar FOLDER: gets sources that conda-forge has no package of. QCustomPlot 2.1 must
# be compiled against our Qt; of Gloo only the headers are used. Takes the distribution's signed package if there
# is one (no root needed), else the makers' release. XGrammar's is a source package for Python, so it needs pip.
set -euo pipefail

package=$1
destination=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# from_distribution APT_GET_ARGUMENT...
from_distribution() {
    command -v apt-get >/dev/null || return 1
    mkdir -p parts lists/partial
    local list
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
        case $list in
        *.list) [ ! -f "$list" ] || sed -n '/^deb /{p;s/^deb /deb-src /p}' "$list" >"parts/${list##*/}" ;;
        *.sources) sed 's/^Types:.*/Types: deb deb-src/' "$list" >"parts/${list##*/}" ;;
        esac
    done
    # Only the distribution's own archives have it; leave other vendors' repositories alone.
    for list in parts/*; do
        grep -qE '/(debian|ubuntu)(-ports)?/?( |$)|debian\.list' "$list" || rm -f "$list"
    done
    local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/parts"
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update || true # one unreachable archive must not hide the others
    "${apt[@]}" "$@"
}

from_makers() {
    curl -fsSL "$1" | tar xz --strip-components=1 || {
        echo "Could not get the source of $package. Check the network, then run ./dev again." >&2
        exit 1
    }
}

rm -rf "$destination.part"
mkdir -p "$destination.part"
case $package in
qcustomplot)
    if from_distribution source --download-only qcustomplot; then
        tar xf qcustomplot_2.1.*.orig.tar.* --strip-components=1
    else
        from_makers https://www.qcustomplot.com/release/2.1.1/QCustomPlot-source.tar.gz
    fi
    # The header shows moc the QCP namespace as a class, and what today's moc makes of that does not compile.
    sed -i 's/^#ifndef Q_MOC_RUN/#if 1/' qcustomplot.h
    cp qcustomplot.h qcustomplot.cpp "$destination.part/"
    ;;
gloo)
    if from_distribution download libgloo-dev; then
        dpkg -x libgloo-dev_*.deb . && cd usr/include
    else
        from_makers https://github.com/pytorch/gloo/archive/refs/heads/main.tar.gz
    fi
    find gloo -name '*.h' -exec cp --parents -t "$destination.part" {} +
    ;;
xgrammar)
    echo 'xgrammar==0.2.9 --hash=sha256:87b466bca2475e29bb0323abc62c6c33cbcbcff47e5fb800a3e2099ac9620b90' >wanted
    pip download --quiet --no-deps --no-binary xgrammar --requirement wanted
    tar xf xgrammar-*.tar.gz --strip-components=1
    cp -r --parents LICENSE NOTICE cpp include 3rdparty/picojson 3rdparty/dlpack/include "$destination.part/"
    ;;
esac
mv -T "$destination.part" "$destination"
