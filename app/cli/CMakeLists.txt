luthier_layer(USES core/base core/compare core/data core/engine/compare core/engine/eval core/engine/export
    core/engine/serve core/engine/train core/hosts core/hub core/import core/model core/plan core/preflight core/publish
    core/recipe core/runs core/score core/text core/text/tokenizer core/track CLI11::CLI11)
luthier_program(luthier-cli app/cli)
