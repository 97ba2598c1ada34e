#!/usr/bin/env bash
# tidy.sh STAMP_FOLDER: runs clang-tidy on each unit of compilation that has not yet passed as it now stands. A pass is
# remembered under a hash of the project's files in the unit, and the checks. Run from the repository root, after a
# build.
set -euo pipefail
stamps=$1
mkdir -p "$stamps" build/tidy

checks=$(clang-tidy --version | grep -i version | cat - .clang-tidy environment.yml | sha256sum)
pending=()
while read -r source; do
    parts=$(g++ -MM -MG -nostdinc -I. -x c++ "$source" 2>/dev/null | sed "s#$PWD/##g" |
        grep -oE '(^| )(app|core|widgets|tests)/[^ ]+\.(h|cpp|cu)' || true)
    # shellcheck disable=SC2086 # project paths hold no spaces
    stamp=$stamps/$({ echo "$checks"; sha256sum $parts; } | sha256sum | cut -c1-40)
    [ -e "$stamp" ] || pending+=("$source" "$stamp")
done < <(sed -nE 's/^ *"file": "(.*\.(cpp|cxx|cu))",?$/\1/p' build/compile_commands.json |
    grep -vE '_autogen/|/pch/|cmake_pch' | sort -u)

echo "clang-tidy: $((${#pending[@]} / 2)) units to check"
[ ${#pending[@]} -gt 0 ] || exit 0

# clang cannot read gcc's precompiled headers, so it gets its own.
sed -E -e 's/ -Winvalid-pch//; s/ -mno-direct-extern-access//; s/ -Wshadow=local/ -Wreserved-identifier/' \
    -e 's/ -include (\\"[^"]*|[^ ]*)(pch_[a-z]+)\.dir\/cmake_pch\.hxx(\\")?/ -include-pch tidy\/\2.pch/' \
    build/compile_commands.json >build/tidy/compile_commands.json
include=$LUTHIER_ENV/include
for name in plain torch widgets qtcore; do
    [ "build/tidy/pch_$name.pch" -nt "build/CMakeFiles/pch_$name.dir/cmake_pch.hxx.gch" ] ||
        clang++-22 --gcc-toolchain="$LUTHIER_ENV" --sysroot="$(g++ -print-sysroot)" \
            -std=c++20 -O2 -fPIC -w -DNDEBUG -DQT_NO_DEBUG -fpch-instantiate-templates \
            -isystem"$include"{,/torch/csrc/api/include,/qt6,/qt6/QtCore,/qt6/QtGui,/qt6/QtWidgets} \
            -x c++-header -o "build/tidy/pch_$name.pch" "build/CMakeFiles/pch_$name.dir/cmake_pch.hxx"
done

# shellcheck disable=SC2016 # the inner shell expands its own arguments
printf '%s\0' "${pending[@]}" | xargs -0 -n2 -P"$(nproc)" sh -c \
    'clang-tidy --quiet -p build/tidy --extra-arg=--gcc-toolchain="$LUTHIER_ENV" \
        --extra-arg=-isystem"$LUTHIER_ENV/include" \
        --extra-arg=--sysroot="$(g++ -print-sysroot)" "$0" && touch "$1"'
