luthier_layer(USES app/cli)
