luthier_layer(USES core/base core/buckets core/compare core/data core/engine/compare core/engine/eval core/engine/export
    core/engine/serve core/engine/train core/hosts core/hub core/import core/maxtext core/model core/node core/plan
    core/preflight core/publish core/recipe core/remote core/runs core/score core/text core/text/tokenizer core/tpu
    core/track CLI11::CLI11)
luthier_program(luthier-cli app/cli)
# Where a host's copy finds its libraries: a LibTorch for its GPUs, if it was given one, and then the rest.
set_target_properties(luthier-cli PROPERTIES BUILD_RPATH "$ORIGIN/../torch;$ORIGIN/../lib")
