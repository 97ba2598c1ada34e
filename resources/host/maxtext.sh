#!/bin/sh
# maxtext.sh FOLDER EXTRA [ARGUMENT...]: installs MaxText with that extra into FOLDER, unless it is there, and runs its
# Python with the arguments. A TPU VM has an older Python, which is only used to get uv.
set -eu
folder=$1
extra=$2
shift 2
ready=$folder/ready-$(cksum <"$0" | cut -d ' ' -f 1)
if [ ! -e "$ready" ]; then
    echo "Installing MaxText, which takes some minutes."
    python3 -m pip install --quiet --upgrade --target "$folder/uv" uv
    export PATH="$folder/python/bin:$folder/uv/bin:$PATH" UV_NATIVE_TLS=1
    uv venv --quiet --clear --seed --python 3.12 "$folder/python"
    set -- "$folder/python/bin/python" "$@"
    if [ "$extra" = cpu ]; then # without vLLM and what only it needs, and with the release nearest to its Tunix
        printf '%s; sys_platform == "none"\n' torch torchvision libtpu >"$folder/overrides.txt"
        printf '%s\n' google-tunix==0.1.8 'sqlalchemy>=2.0.40' 'greenlet>=3.1' >>"$folder/overrides.txt"
        uv pip install --quiet --python "$1" --resolution=lowest --override "$folder/overrides.txt" \
            'maxtext[tpu-post-train]==0.2.4'
    else
        UV_TORCH_BACKEND=cpu uv pip install --quiet --python "$1" --resolution=lowest "maxtext[$extra]==0.2.4"
        [ "$extra" = tpu ] && stage=pre || stage=post
        VIRTUAL_ENV=$folder/python "install_tpu_${stage}_train_extra_deps"
    fi
    shift
    touch "$ready"
fi
exec "$folder/python/bin/python" "$@"
