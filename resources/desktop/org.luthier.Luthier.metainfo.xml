<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.luthier.Luthier</id>
  <name>Luthier</name>
  <summary>Fine-tune language models</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Pick a model and data from the Hugging Face Hub or your disk, and learn whether the run fits before it starts.
      Train on this computer or a remote GPU or TPU host, watch it live, and compare checkpoints side by side.
    </p>
  </description>
  <launchable type="desktop-id">luthier.desktop</launchable>
  <provides>
    <binary>luthier</binary>
    <binary>luthier-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
