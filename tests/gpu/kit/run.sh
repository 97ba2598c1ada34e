#!/usr/bin/env bash
# run.sh STAGE...: unpacks the kit beside this script, and runs each stage for at most eight minutes. With no stage, it
# lists them. It needs python3 with PyTorch, Transformers, PEFT and pytest. Results go to $OUT, or to ./results.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=${LUTHIER_KIT_FOLDER:-${TMPDIR:-/tmp}/luthier-kit}
export LUTHIER_KIT_RESULTS=${OUT:-$PWD/results} LUTHIER_KIT_SCRATCH=$work/scratch

rm -rf "$work/root"
mkdir -p "$work/root" "$LUTHIER_KIT_RESULTS"
tar -xJf "$here/luthier-gpu-kit.tar.xz" -C "$work/root"
cd "$work/root"
ln -s "$(python3 -c 'import importlib.util as u; print(u.find_spec("torch").submodule_search_locations[0])')/lib" build/torch

export PYTHONPATH=$PWD/tests/peers:$PWD/tests/bench:$PWD/tests/gpu:$PWD/site${PYTHONPATH:+:$PYTHONPATH}
export LUTHIER_TEST_DATA=$PWD/data PYTHONUNBUFFERED=1
[ $# -gt 0 ] || exec python3 tests/gpu/kit/stages.py --help
failed=()
for stage in "$@"; do
    timeout --kill-after=10 470 python3 tests/gpu/kit/stages.py "$stage" 2>&1 | tee -a "$LUTHIER_KIT_RESULTS/log.txt" ||
        failed+=("$stage")
done
[ ${#failed[@]} -eq 0 ] || { echo "Failed: ${failed[*]}" && exit 1; }
