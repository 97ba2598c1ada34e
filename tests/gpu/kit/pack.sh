#!/usr/bin/env bash
# pack.sh CACHE: makes build/gpu-kit from the programs in build/kit. Run from the repository root, by ./dev gpu pack.
set -euo pipefail
cache=$1
built=build/kit
stage=$built/stage
parts=$built/parts
out=build/gpu-kit
most=$((50 << 20))
programs=(bin/luthier-cli tests/luthier-measure tests/test_engine_{ops,recurrence,decoder,sharing})

rm -rf "$stage" "$out"
mkdir -p "$stage"/build/{bin,lib,tests} "$stage/data" "$parts" "$out"
for program in "${programs[@]}"; do
    strip -o "$stage/build/$program" "$built/$program"
    # shellcheck disable=SC2016 # the loader expands it
    patchelf --force-rpath --set-rpath '$ORIGIN/../torch:$ORIGIN/../lib' "$stage/build/$program"
    ldd "$built/$program"
done | awk -v prefix="$LUTHIER_ENV/" 'index($3, prefix) == 1 && $1 !~ /^lib(torch|c10|gomp)/ { print $1, $3 }' | sort -u |
    while read -r name file; do cp --dereference --no-clobber "$file" "$stage/build/lib/$name"; done
strip -o "$stage/build/tests/kernelprofile.so" "$built/tests/kernelprofile.so"
cp -r "$built/share" "$stage/build"
strip "$stage"/build/share/luthier/modules/*.so
git ls-files --cached --others --exclude-standard tests/{pytest.ini,conftest.py} tests/{peers,bench,gpu}/'*.py' |
    xargs cp --parents -t "$stage"
cp -r "$cache/site" "$stage"
(cd "$LUTHIER_TEST_DATA" && cp -r --no-preserve=mode --parents -t "$OLDPWD/$stage/data" \
    tokenizers/smollm2 model-configs newer/model-configs datasets/text/tinyshakespeare.txt datasets/gsm8k/train.jsonl)

# The archive is made of parts that are compressed one by one and kept, so that an edited kernel costs seconds.
# part PATH...: adds these, as a tar archive without its end mark. A later part leaves them out.
part() {
    tar -C "$stage" --sort=name --mtime=@0 --owner=0 --group=0 --blocking-factor=1 --remove-files -c "$@" |
        head -c -1024 >"$parts/draft"
    local kept
    kept=$parts/$(sha256sum <"$parts/draft" | cut -c1-32).xz
    [ -e "$kept" ] || { xz -6 -T0 <"$parts/draft" >"$kept.part" && mv "$kept.part" "$kept"; }
    cat "$kept"
}
{
    part build/lib
    part site data
    part "${programs[@]/#/build/}"
    part build tests
    head -c 1024 /dev/zero | xz
} >"$out/luthier-gpu-kit.tar.xz"
cp tests/gpu/kit/run.sh "$out"
du -h "$out"/*
[ "$(stat -c %s "$out/luthier-gpu-kit.tar.xz")" -le "$most" ] || { echo "The kit is over 50 MiB." >&2 && exit 1; }
