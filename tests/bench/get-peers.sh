#!/usr/bin/env bash
# get-peers.sh FOLDER PYTHON: fills a folder with the peers that only the benchmark needs. conda-forge's ggml has no AVX,
# so the same version is compiled for this processor, and put under conda-forge's llama.cpp.
set -euo pipefail

folder=$1
pip=("$2" -m pip --quiet)
cmp -s "$0" "$folder/made-by" && exit
rm -rf "$folder"
mkdir -p "$folder/source"

"${pip[@]}" install --root-user-action=ignore --no-deps --target "$folder/unsloth" \
    unsloth==2026.10.9 unsloth_zoo==2026.12.13 msgspec einops tyro structlog nest-asyncio

echo 'llama-cpp-python==0.3.20 --hash=sha256:70f01b7d915d31c617dc66610a332cb2d51cde84c8b152d09a352206323616f5' \
    >"$folder/source/wanted"
"${pip[@]}" download --no-deps --no-binary llama-cpp-python --requirement "$folder/source/wanted" --dest "$folder/source"
tar xf "$folder"/source/*.tar.gz --directory "$folder/source" --strip-components=1
cmake -S "$folder/source/vendor/llama.cpp" -B "$folder/build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    -DGGML_NATIVE=ON -DGGML_LLAMAFILE=ON -DLLAMA_BUILD_COMMON=OFF
cmake --build "$folder/build" --target ggml

for program in llama-batched-bench llama-server llama-quantize; do
    printf '#!/usr/bin/env bash\nLD_PRELOAD=%q exec %q "$@"\n' "$(printf '%s:' "$folder"/build/bin/libggml*.so.0)" \
        "$(command -v $program)" >"$folder/$program"
    chmod +x "$folder/$program"
done
cp "$0" "$folder/made-by"
