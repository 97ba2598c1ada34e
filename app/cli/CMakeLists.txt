luthier_layer(USES core/base core/data core/engine/serve core/engine/train core/hosts core/hub
    core/plan core/recipe core/runs core/text core/text/tokenizer CLI11::CLI11)
luthier_program(luthier-cli app/cli)
