#!/usr/bin/env bash
# get-qcustomplot.sh FOLDER: puts QCustomPlot 2.1's two source files in FOLDER. conda-forge has no package, and it
# must be compiled against our Qt. Takes the distribution's signed source package if there is one (no root needed),
# else the makers' release.
set -euo pipefail
destination=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

from_distribution() {
    command -v apt-get >/dev/null || return 1
    mkdir -p parts lists/partial
    local list
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
        case $list in
        *.list) [ ! -f "$list" ] || sed -n 's/^deb /deb-src /p' "$list" >"parts/${list##*/}" ;;
        *.sources) sed 's/^Types:.*/Types: deb-src/' "$list" >"parts/${list##*/}" ;;
        esac
    done
    # Only the distribution's own archives have it; leave other vendors' repositories alone.
    for list in parts/*; do
        grep -qE '/(debian|ubuntu)(-ports)?/?( |$)|debian\.list' "$list" || rm -f "$list"
    done
    local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/parts"
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update || true # one unreachable archive must not hide the others
    "${apt[@]}" source --download-only qcustomplot && tar xf qcustomplot_2.1.*.orig.tar.* --strip-components=1
}

from_makers() {
    curl -fsSL https://www.qcustomplot.com/release/2.1.1/QCustomPlot-source.tar.gz | tar xz --strip-components=1
}

if ! from_distribution && ! from_makers; then
    echo "Could not get QCustomPlot 2.1. Check the network, then run ./dev again." >&2
    exit 1
fi

# The header shows moc the QCP namespace as a class, and what today's moc makes of that does not compile.
sed -i 's/^#ifndef Q_MOC_RUN/#if 1/' qcustomplot.h
mkdir -p "$destination"
cp qcustomplot.h "$destination/"
cp qcustomplot.cpp "$destination/qcustomplot.cpp.part"
mv "$destination/qcustomplot.cpp.part" "$destination/qcustomplot.cpp"
