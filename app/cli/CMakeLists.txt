luthier_layer(USES core/base core/data core/engine/eval core/engine/export core/engine/serve core/engine/train core/hosts core/hub
    core/model core/plan core/publish core/recipe core/runs core/score core/text core/text/tokenizer CLI11::CLI11)
luthier_program(luthier-cli app/cli)
