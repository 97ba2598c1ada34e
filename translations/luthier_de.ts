<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<extra-credit>The translations are model-written, and no native speaker has reviewed them.</extra-credit>
<context>
<name>Luthier</name>
<message>
<location filename="../app/cli/check.cpp" />
<source>Timing a scale model</source>
<translation>Messung an einem verkleinerten Modell</translation>
</message>
<message>
<location filename="../app/cli/check.cpp" />
<source>A run is going on, so this speed is that of a shared computer, and is not kept.</source>
<translation>Es läuft ein Training. Diese Geschwindigkeit gilt daher für einen geteilten Rechner und wird nicht gespeichert.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>There is nothing to compare this model with.</source>
<translation>Es gibt nichts, womit sich dieses Modell vergleichen ließe.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Give two or more, such as RUN@0 RUN.</source>
<translation>Geben Sie zwei oder mehr an, etwa RUN@0 RUN.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>There must be at least two rows and one token.</source>
<translation>Es braucht mindestens zwei Zeilen und ein Token.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Raise --rows or --max-tokens.</source>
<translation>Erhöhen Sie --rows oder --max-tokens.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>A comparison takes one dataset.</source>
<translation>Ein Vergleich nimmt nur einen Datensatz.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Compare on each in turn.</source>
<translation>Vergleichen Sie nacheinander auf jedem.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>%1 has no effect on a comparison.</source>
<translation>%1 hat keine Wirkung auf einen Vergleich.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Leave it out.</source>
<translation>Lassen Sie es weg.</translation>
</message>
<message>
<location filename="../app/cli/completions.cpp" />
<source>Step %1 has no completions.</source>
<translation>Schritt %1 hat keine Antworten.</translation>
</message>
<message>
<location filename="../app/cli/completions.cpp" />
<source>Give a step that a grpo run has taken.</source>
<translation>Geben Sie einen Schritt an, den ein grpo-Lauf ausgeführt hat.</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>Standard output</source>
<translation>Standardausgabe</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>There is more than the limit of %1.</source>
<translation>Die Grenze von %1 ist überschritten.</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>Standard input</source>
<translation>Standardeingabe</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>Pass less at a time.</source>
<translation>Übergeben Sie weniger auf einmal.</translation>
</message>
<message>
<location filename="../app/cli/data.cpp" />
<source>%1 is not accepted.</source>
<translation>%1 ist nicht zulässig.</translation>
</message>
<message>
<location filename="../app/cli/data.cpp" />
<source>Use a whole number from 1 up.</source>
<translation>Verwenden Sie eine ganze Zahl ab 1.</translation>
</message>
<message>
<location filename="../app/cli/data.cpp" />
<source>A run would be refused. %1</source>
<translation>Ein Lauf würde abgelehnt. %1</translation>
</message>
<message>
<location filename="../app/cli/delete.cpp" />
<source>Its checkpoints stay in %1, for the host %2.</source>
<translation>Seine Checkpoints bleiben in %1, für den Host %2.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>A preset has its own way of scoring.</source>
<translation>Eine Vorgabe hat ihre eigene Bewertung.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Leave one of them out.</source>
<translation>Lassen Sie eines davon weg.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Only presets and multiple choice take worked examples.</source>
<translation>Nur Vorgaben und Multiple Choice nehmen gelöste Beispiele.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Presets and multiple choice are posed without the chat template.</source>
<translation>Vorgaben und Multiple Choice werden ohne die Chatvorlage gestellt.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>%1 has no effect on this evaluation.</source>
<translation>%1 hat keine Wirkung auf diese Auswertung.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>There is nothing to evaluate on.</source>
<translation>Es gibt keine Daten zum Auswerten.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Give --data or --preset.</source>
<translation>Geben Sie --data oder --preset an.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>An evaluation takes one dataset.</source>
<translation>Eine Auswertung nimmt nur einen Datensatz.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Evaluate each in turn.</source>
<translation>Werten Sie sie nacheinander aus.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>The worked examples need data of their own.</source>
<translation>Die gelösten Beispiele brauchen eigene Daten.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Give --shot-data.</source>
<translation>Geben Sie --shot-data an.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>The host sent %1, which was not asked for.</source>
<translation>Der Host hat ungefragt %1 gesendet.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>Set the host up again.</source>
<translation>Richten Sie den Host erneut ein.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>The result is in %1.</source>
<translation>Das Ergebnis liegt in %1.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>This exists already.</source>
<translation>Das existiert bereits.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>Give a new name.</source>
<translation>Geben Sie einen neuen Namen an.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>The command %1.</source>
<translation>Der Befehl %1.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>This host only takes runs.</source>
<translation>Dieser Host nimmt nur Läufe an.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>Leave it out, and the checkpoint is fetched to this computer.</source>
<translation>Lassen Sie es weg, dann wird der Checkpoint auf diesen Rechner geholt.</translation>
</message>
<message>
<location filename="../app/cli/generate.cpp" />
<source>There must be either a prompt or a file of them.</source>
<translation>Es braucht entweder einen Prompt oder eine Datei mit Prompts.</translation>
</message>
<message>
<location filename="../app/cli/generate.cpp" />
<source>Give --prompt or --prompts.</source>
<translation>Geben Sie --prompt oder --prompts an.</translation>
</message>
<message>
<location filename="../app/cli/generationoptions.cpp" />
<source>The prompt is not valid UTF-8.</source>
<translation>Der Prompt ist kein gültiges UTF-8.</translation>
</message>
<message>
<location filename="../app/cli/generationoptions.cpp" />
<source>Set the terminal to UTF-8.</source>
<translation>Stellen Sie das Terminal auf UTF-8.</translation>
</message>
<message>
<location filename="../app/cli/hangguard.cpp" />
<source>A hang would not be noticed. %1</source>
<translation>Ein Stillstand bliebe unbemerkt. %1</translation>
</message>
<message>
<location filename="../app/cli/host.cpp" />
<source>This host has no SSH address.</source>
<translation>Dieser Host hat keine SSH-Adresse.</translation>
</message>
<message>
<location filename="../app/cli/host.cpp" />
<source>On %1 the command %2.</source>
<translation>Auf %1: Der Befehl %2.</translation>
</message>
<message>
<location filename="../app/cli/hub.cpp" />
<source>HF_TOKEN is still set in the environment.</source>
<translation>HF_TOKEN ist in der Umgebung noch gesetzt.</translation>
</message>
<message>
<location filename="../app/cli/hub.cpp" />
<source>HF_PROFILE is still set in the environment.</source>
<translation>HF_PROFILE ist in der Umgebung noch gesetzt.</translation>
</message>
<message>
<location filename="../app/cli/import.cpp" />
<source>Use a whole number from 1 to 65536.</source>
<translation>Verwenden Sie eine ganze Zahl von 1 bis 65536.</translation>
</message>
<message>
<location filename="../app/cli/judging.cpp" />
<source>A judge needs both --score judge and --judge.</source>
<translation>Ein Gutachter braucht sowohl --score judge als auch --judge.</translation>
</message>
<message>
<location filename="../app/cli/judging.cpp" />
<source>Give both, or neither.</source>
<translation>Geben Sie beides an oder keines.</translation>
</message>
<message>
<location filename="../app/cli/launch.cpp" />
<source>The run can no longer be shown here: %1</source>
<translation>Der Lauf kann hier nicht mehr angezeigt werden: %1</translation>
</message>
<message>
<location filename="../app/cli/launch.cpp" />
<source>The run goes on, on its host. To end it, use luthier-cli stop.</source>
<translation>Der Lauf geht auf seinem Host weiter. Beenden Sie ihn mit luthier-cli stop.</translation>
</message>
<message>
<location filename="../app/cli/launch.cpp" />
<source>The run's process ended without warning.</source>
<translation>Der Prozess des Laufs endete ohne Vorwarnung.</translation>
</message>
<message>
<location filename="../app/cli/main.cpp" />
<source>The CUDA runtime cannot be started, so the GPU is not used. %1</source>
<translation>Die CUDA-Laufzeit lässt sich nicht starten, daher bleibt die GPU ungenutzt. %1</translation>
</message>
<message>
<location filename="../app/cli/node.cpp" />
<source>This run is already running.</source>
<translation>Dieser Lauf läuft bereits.</translation>
</message>
<message>
<location filename="../app/cli/noengine/noengine.cpp" />
<source>This Luthier was built without its engine, so it cannot run a model on this computer.</source>
<translation>Dieses Luthier wurde ohne Engine gebaut und kann auf diesem Rechner kein Modell ausführen.</translation>
</message>
<message>
<location filename="../app/cli/noengine/noengine.cpp" />
<source>Choose a host, with --on on the command line, or install the full Luthier.</source>
<translation>Wählen Sie einen Host, in der Befehlszeile mit --on, oder installieren Sie das vollständige Luthier.</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>There is no command.</source>
<translation>Es fehlt ein Befehl.</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>Give one after --, or a --preset.</source>
<translation>Geben Sie einen nach -- an, oder ein --preset.</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>%1 is no variable that is set.</source>
<translation>%1 ist keine gesetzte Variable.</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>Give NAME=VALUE, or set NAME first.</source>
<translation>Geben Sie NAME=VALUE an, oder setzen Sie zuerst NAME.</translation>
</message>
<message>
<location filename="../app/cli/profile.cpp" />
<source>Waiting for the next steps</source>
<translation>Warten auf die nächsten Schritte</translation>
</message>
<message>
<location filename="../app/cli/queue.cpp" />
<source>The queue was paused: %1</source>
<translation>Die Warteschlange wurde angehalten: %1</translation>
</message>
<message>
<location filename="../app/cli/queue.cpp" />
<source>Checking the recipes</source>
<translation>Rezepte werden geprüft</translation>
</message>
<message>
<location filename="../app/cli/recipearguments.cpp" />
<source>Only a score by label has labels to tell.</source>
<translation>Nur eine Bewertung nach Label hat Labels, die sich nennen lassen.</translation>
</message>
<message>
<location filename="../app/cli/recipearguments.cpp" />
<source>Add --score label.</source>
<translation>Fügen Sie --score label hinzu.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>This run scores its replies with the program %1, which can do whatever you can. Run it only if you trust it.</source>
<translation>Dieser Lauf bewertet seine Antworten mit dem Programm %1, das alles tun kann, was Sie können. Führen Sie es nur aus, wenn Sie ihm vertrauen.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Pass --run-program to allow it.</source>
<translation>Erlauben Sie es mit --run-program.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Nothing was done.</source>
<translation>Es wurde nichts getan.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>There is no run here.</source>
<translation>Hier gibt es keinen Lauf.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Give the folder that holds state.json.</source>
<translation>Geben Sie den Ordner an, der state.json enthält.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>This is a command's run, which has no checkpoints.</source>
<translation>Dies ist der Lauf eines Befehls und hat keine Checkpoints.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Launch the command again.</source>
<translation>Starten Sie den Befehl erneut.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>MaxText and Luthier's own engine cannot go on with each other's runs.</source>
<translation>MaxText und Luthiers eigene Engine können die Läufe des jeweils anderen nicht fortsetzen.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Choose a host of the same sort, or start a new run from its checkpoint.</source>
<translation>Wählen Sie einen Host derselben Art, oder starten Sie einen neuen Lauf von seinem Checkpoint.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>This run belongs to the host %1.</source>
<translation>Dieser Lauf gehört zum Host %1.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>To move it, resume it with train.bucket, stop it, and resume that address.</source>
<translation>Zum Verschieben setzen Sie ihn mit train.bucket fort, stoppen ihn und setzen dann diese Adresse fort.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This data gives other examples than the run was trained on.</source>
<translation>Diese Daten ergeben andere Beispiele als die, mit denen der Lauf trainiert wurde.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>Put the data back where it was, or start a new run from this one's checkpoint.</source>
<translation>Legen Sie die Daten zurück oder starten Sie einen neuen Lauf von diesem Checkpoint.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This run has finished, so its settings cannot change.</source>
<translation>Dieser Lauf ist abgeschlossen, daher lassen sich seine Einstellungen nicht ändern.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>To train on, start a new run with model.id=%1.</source>
<translation>Um weiterzutrainieren, starten Sie einen neuen Lauf mit model.id=%1.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This run lives in its bucket.</source>
<translation>Dieser Lauf liegt in seinem Bucket.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This setting cannot change within a run.</source>
<translation>Diese Einstellung lässt sich innerhalb eines Laufs nicht ändern.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>Start a new run from this one's checkpoint, with model.id=RUN@STEP.</source>
<translation>Starten Sie mit model.id=RUN@STEP einen neuen Lauf von seinem Checkpoint.</translation>
</message>
<message>
<location filename="../app/cli/reward.cpp" />
<source>None of the judge's verdicts could be read.</source>
<translation>Keines der Urteile des Gutachters war lesbar.</translation>
</message>
<message>
<location filename="../app/cli/reward.cpp" />
<source>Choose a stronger judge.</source>
<translation>Wählen Sie einen stärkeren Gutachter.</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>This run is %1, so there is nothing new to save.</source>
<translation>Dieser Lauf ist %1, es gibt also nichts Neues zu speichern.</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>See its checkpoints with "luthier-cli checkpoints".</source>
<translation>Seine Checkpoints zeigt „luthier-cli checkpoints“.</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>The run ended before it could save.</source>
<translation>Der Lauf endete, bevor er speichern konnte.</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>Read its log.</source>
<translation>Lesen Sie sein Protokoll.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>A request is longer than %1.</source>
<translation>Eine Anfrage ist länger als %1.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>End each request with a line break.</source>
<translation>Beenden Sie jede Anfrage mit einem Zeilenumbruch.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>A request should be a JSON object.</source>
<translation>Eine Anfrage muss ein JSON-Objekt sein.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>There is no op called %1.</source>
<translation>Es gibt kein op namens %1.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>Use generate or cancel.</source>
<translation>Verwenden Sie generate oder cancel.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>On the standard streams, each request names its model.</source>
<translation>Auf den Standardströmen nennt jede Anfrage ihr Modell.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>Add --http PORT.</source>
<translation>Fügen Sie --http PORT hinzu.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>The HTTP server runs only on this computer.</source>
<translation>Der HTTP-Server läuft nur auf diesem Computer.</translation>
</message>
<message>
<location filename="../app/cli/servehttp.cpp" />
<source>There is no model to serve.</source>
<translation>Es gibt kein Modell zum Bereitstellen.</translation>
</message>
<message>
<location filename="../app/cli/servehttp.cpp" />
<source>Name one or more, such as RUN@best.</source>
<translation>Nennen Sie eines oder mehrere, etwa RUN@best.</translation>
</message>
<message>
<location filename="../app/cli/servehttp.cpp" />
<source>Loading the model</source>
<translation>Modell wird geladen</translation>
</message>
<message>
<location filename="../app/cli/stop.cpp" />
<source>Its host is out of reach, and will be told when it is back.</source>
<translation>Sein Host ist nicht erreichbar und erfährt es, sobald er zurück ist.</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>This needs a teacher and a file to write.</source>
<translation>Dafür braucht es einen Lehrer und eine Zieldatei.</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>Give --teacher and --out, or --passages.</source>
<translation>Geben Sie --teacher und --out an, oder --passages.</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>This must be from %1 to %2.</source>
<translation>Der Wert muss zwischen %1 und %2 liegen.</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>Give another number.</source>
<translation>Geben Sie eine andere Zahl an.</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Pass --yes to agree.</source>
<translation>Stimmen Sie mit --yes zu.</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>This host is not of the kind tpu.</source>
<translation>Dieser Host ist nicht von der Art tpu.</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Add one with "luthier-cli host add NAME --kind tpu".</source>
<translation>Fügen Sie einen mit „luthier-cli host add NAME --kind tpu“ hinzu.</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Luthier did not make %1 for this host, and someone may be using it. Delete it?</source>
<translation>Luthier hat %1 nicht für diesen Host erstellt, und vielleicht nutzt sie jemand. Löschen?</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>A run is going on there, and loses what it has not saved. Delete the TPU?</source>
<translation>Dort läuft ein Training, das Ungespeichertes verliert. Die TPU löschen?</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Its zones do not have exactly one TPU of this id.</source>
<translation>In seinen Zonen gibt es nicht genau eine TPU mit dieser ID.</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>See "luthier-cli tpu list".</source>
<translation>Siehe „luthier-cli tpu list“.</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Reboot every machine of %1?</source>
<translation>Alle Maschinen von %1 neu starten?</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>End whatever holds the chips of %1?</source>
<translation>Alles beenden, was die Chips von %1 belegt?</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>End the process %1 on %2?</source>
<translation>Den Prozess %1 auf %2 beenden?</translation>
</message>
<message>
<location filename="../app/cli/track.cpp" />
<source>%1 names no tracker.</source>
<translation>%1 nennt keinen Tracker.</translation>
</message>
<message>
<location filename="../app/cli/track.cpp" />
<source>This run has no tracker.</source>
<translation>Dieser Lauf hat keinen Tracker.</translation>
</message>
<message>
<location filename="../app/cli/track.cpp" />
<source>Add track.tensorboard=true or track.wandb=PROJECT.</source>
<translation>Ergänzen Sie track.tensorboard=true oder track.wandb=PROJECT.</translation>
</message>
<message>
<location filename="../app/cli/train.cpp" />
<source>This computer's NVIDIA GPU cannot be used yet. Run "luthier-cli cuda install" to train on it.</source>
<translation>Die NVIDIA-GPU dieses Rechners ist noch nicht nutzbar. Führen Sie „luthier-cli cuda install“ aus, um darauf zu trainieren.</translation>
</message>
<message>
<location filename="../app/cli/vote.cpp" />
<source>One model leaves nothing to choose.</source>
<translation>Bei einem Modell gibt es nichts zu wählen.</translation>
</message>
<message>
<location filename="../app/cli/vote.cpp" />
<source>Give two or more.</source>
<translation>Geben Sie zwei oder mehr an.</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Install the &amp;CUDA Runtime…</source>
<translation>&amp;CUDA-Laufzeit installieren…</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>This computer has an NVIDIA GPU. To train on it, Luthier needs the CUDA runtime, which is a download of some gigabytes.</source>
<translation>Dieser Rechner hat eine NVIDIA-GPU. Zum Trainieren darauf braucht Luthier die CUDA-Laufzeit, einen Download von einigen Gigabyte.</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Install</source>
<translation>Installieren</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Not now</source>
<translation>Nicht jetzt</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>The Run menu offers it again.</source>
<translation>Das Menü „Lauf“ bietet es wieder an.</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>The CUDA runtime is installed. Runs that start from now on can use the GPU.</source>
<translation>Die CUDA-Laufzeit ist installiert. Ab jetzt gestartete Läufe können die GPU nutzen.</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Dismiss</source>
<translation>Ausblenden</translation>
</message>
<message>
<location filename="../app/gui/main.cpp" />
<source>A recipe to open.</source>
<translation>Ein Rezept zum Öffnen.</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Your choice could not be stored in %1. Check that folder's permissions and the disk's space.</source>
<translation>Ihre Wahl ließ sich nicht in %1 speichern. Prüfen Sie die Rechte des Ordners und den freien Platz.</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Waiting in the queue: %L1</source>
<translation>In der Warteschlange: %L1</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Nothing is running</source>
<translation>Nichts läuft</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>An evaluation, comparison, export, transfer or server is under way, and closing stops it. Training runs go on.</source>
<translation>Eine Auswertung, ein Vergleich, ein Export, eine Übertragung oder ein Server läuft, und das Schließen beendet dies. Trainingsläufe gehen weiter.</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Close</source>
<translation>Schließen</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>The recipe could not be kept for the next window. Save it, then open Luthier again.</source>
<translation>Das Rezept ließ sich nicht für das nächste Fenster aufbewahren. Speichern Sie es und öffnen Sie Luthier erneut.</translation>
</message>
<message>
<location filename="../app/gui/manualwindow.cpp" />
<source>The Manual</source>
<translation>Das Handbuch</translation>
</message>
<message>
<location filename="../app/gui/manualwindow.cpp" />
<source>Back</source>
<translation>Zurück</translation>
</message>
<message>
<location filename="../app/gui/manualwindow.cpp" />
<source>Contents</source>
<translation>Inhalt</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;File</source>
<translation>&amp;Datei</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;New Recipe</source>
<translation>&amp;Neues Rezept</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Open or Import Recipe…</source>
<translation>Rezept ö&amp;ffnen oder importieren…</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Open the &amp;First-Run Recipe</source>
<translation>Rezept des &amp;ersten Laufs öffnen</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Save Recipe As…</source>
<translation>Rezept &amp;speichern unter…</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Quit</source>
<translation>&amp;Beenden</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Run</source>
<translation>&amp;Lauf</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Start Run</source>
<translation>Lauf &amp;starten</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>S&amp;top Run</source>
<translation>Lauf s&amp;toppen</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Resume Run</source>
<translation>Lauf &amp;fortsetzen</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Generate</source>
<translation>&amp;Generieren</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Stop G&amp;enerating</source>
<translation>Generieren &amp;abbrechen</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Help</source>
<translation>&amp;Hilfe</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Help on &amp;This Page</source>
<translation>Hilfe zu dieser &amp;Seite</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>The &amp;Manual</source>
<translation>Das &amp;Handbuch</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;About Luthier</source>
<translation>Ü&amp;ber Luthier</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;View</source>
<translation>&amp;Ansicht</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Prepare</source>
<translation>Vorbereiten</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Train</source>
<translation>Trainieren</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Put to use</source>
<translation>Nutzen</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Models</source>
<translation>Modelle</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Data</source>
<translation>Daten</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>New run</source>
<translation>Neuer Lauf</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Runs</source>
<translation>Läufe</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Compare</source>
<translation>Vergleichen</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Playground</source>
<translation>Playground</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Deploy</source>
<translation>Bereitstellen</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Hosts</source>
<translation>Hosts</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;System Theme</source>
<translation>&amp;Systemdesign</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Light Theme</source>
<translation>&amp;Helles Design</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Dark Theme</source>
<translation>&amp;Dunkles Design</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>L&amp;anguage</source>
<translation>Spr&amp;ache</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>System</source>
<translation>System</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>The language changes when the window next opens. Restart it now? The recipe is kept, and training runs go on.</source>
<translation>Die Sprache wechselt beim nächsten Öffnen des Fensters. Jetzt neu starten? Das Rezept bleibt erhalten, und Trainingsläufe gehen weiter.</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Restart</source>
<translation>Neu starten</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>The translations are model-written</source>
<translation>Die Übersetzungen stammen von einem Sprachmodell</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Luthier %1

A workbench for fine-tuning language models. It is free software under the GNU GPL, version 3 or later, and comes with no warranty.

That licence, and the notices of the libraries that it uses, are in %2</source>
<translation>Luthier %1

Eine Werkbank zum Feintuning von Sprachmodellen. Sie ist freie Software unter der GNU GPL, Version 3 oder später, und kommt ohne Gewährleistung.

Diese Lizenz und die Hinweise zu den verwendeten Bibliotheken liegen in %2</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>About Luthier</source>
<translation>Über Luthier</translation>
</message>
<message>
<location filename="../core/base/checksum/checksum.cpp" />
<source>OpenSSL could not compute a checksum.</source>
<translation>OpenSSL konnte keine Prüfsumme berechnen.</translation>
</message>
<message>
<location filename="../core/base/checksum/checksum.cpp" />
<source>Check this system's OpenSSL policy.</source>
<translation>Prüfen Sie die OpenSSL-Richtlinie dieses Systems.</translation>
</message>
<message>
<location filename="../core/base/cudasupport.h" />
<source>This GPU has compute capability %1.%2. Luthier needs 7.5 or later, as in a T4 or an RTX 2060, so it computes on the CPU.</source>
<translation>Diese GPU hat die Compute Capability %1.%2. Luthier braucht mindestens 7.5, wie bei einer T4 oder RTX 2060, und rechnet daher auf der CPU.</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>%1 is not an encoding that this system knows.</source>
<translation>Die Kodierung %1 ist diesem System unbekannt.</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>Use a name such as UTF-8, windows-1252 or Shift_JIS.</source>
<translation>Verwenden Sie einen Namen wie UTF-8, windows-1252 oder Shift_JIS.</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>This line holds bytes that are not %1 text.</source>
<translation>Diese Zeile enthält Bytes, die kein %1-Text sind.</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>%1, line %2</source>
<translation>%1, Zeile %2</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>Save the file again as UTF-8.</source>
<translation>Speichern Sie die Datei erneut als UTF-8.</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>Set data.encoding to the file's encoding, such as windows-1252, or save the file again as UTF-8.</source>
<translation>Setzen Sie data.encoding auf die Kodierung der Datei, etwa windows-1252, oder speichern Sie die Datei erneut als UTF-8.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Memory ran out.</source>
<translation>Der Speicher ist ausgegangen.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Close other programs, lower train.micro_batch_tokens or data.max_length, or use a smaller model.</source>
<translation>Schließen Sie andere Programme, senken Sie train.micro_batch_tokens oder data.max_length, oder nehmen Sie ein kleineres Modell.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is full.</source>
<translation>Der Datenträger ist voll.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is full. It is mounted at %1.</source>
<translation>Der Datenträger ist voll. Er ist unter %1 eingehängt.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>There is no such file or folder.</source>
<translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Check the path.</source>
<translation>Prüfen Sie den Pfad.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>This is a folder, not a file.</source>
<translation>Dies ist ein Ordner, keine Datei.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Give the path of a file.</source>
<translation>Geben Sie den Pfad einer Datei an.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Free some space on that disk, then try again.</source>
<translation>Schaffen Sie Platz auf diesem Datenträger und versuchen Sie es erneut.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Free some of your quota on that disk, then try again.</source>
<translation>Geben Sie etwas von Ihrem Kontingent auf diesem Datenträger frei und versuchen Sie es erneut.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The file has grown larger than is allowed.</source>
<translation>Die Datei ist größer geworden als erlaubt.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Raise the limit on the size of files, or choose another disk.</source>
<translation>Erhöhen Sie die Grenze für Dateigrößen, oder wählen Sie einen anderen Datenträger.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is read-only.</source>
<translation>Der Datenträger ist schreibgeschützt.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is read-only. It is mounted at %1.</source>
<translation>Der Datenträger ist schreibgeschützt. Er ist unter %1 eingehängt.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Mount it for writing, or choose a place on another disk.</source>
<translation>Hängen Sie ihn beschreibbar ein, oder wählen Sie einen Ort auf einem anderen Datenträger.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Permission was denied.</source>
<translation>Der Zugriff wurde verweigert.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Make the folder %1 writable, or choose another place.</source>
<translation>Machen Sie den Ordner %1 beschreibbar, oder wählen Sie einen anderen Ort.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Change the permissions, or choose another place.</source>
<translation>Ändern Sie die Rechte, oder wählen Sie einen anderen Ort.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Check the path and its disk.</source>
<translation>Prüfen Sie den Pfad und seinen Datenträger.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The work was stopped.</source>
<translation>Die Arbeit wurde gestoppt.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Something unexpected went wrong: %1</source>
<translation>Ein unerwarteter Fehler ist aufgetreten: %1</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Please report this as a bug.</source>
<translation>Bitte melden Sie dies als Fehler.</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>This is a pipe or a device, not a file.</source>
<translation>Dies ist eine Pipe oder ein Gerät, keine Datei.</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>Save it as a file first.</source>
<translation>Speichern Sie es zuerst als Datei.</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>This file holds %1, and the limit for its kind is %2.</source>
<translation>Diese Datei umfasst %1, und die Grenze für ihre Art ist %2.</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>Check that it is the right file.</source>
<translation>Prüfen Sie, ob es die richtige Datei ist.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>An embedded image</source>
<translation>Ein eingebettetes Bild</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>The image %1</source>
<translation>Das Bild %1</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is damaged or cut short.</source>
<translation>%1 ist beschädigt oder unvollständig.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Save it again.</source>
<translation>Speichern Sie es erneut.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>An image is given as the address %1, and Luthier fetches none.</source>
<translation>Ein Bild ist als Adresse %1 angegeben, und Luthier ruft keine ab.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Download it, and give its file or a data: URL.</source>
<translation>Laden Sie es herunter und geben Sie seine Datei oder eine data:-URL an.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is missing.</source>
<translation>%1 fehlt.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Check its path. In a data file, a path starts at that file's folder.</source>
<translation>Prüfen Sie den Pfad. In einer Datendatei beginnt ein Pfad in deren Ordner.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is larger than the limit of %2 MiB.</source>
<translation>%1 ist größer als die Grenze von %2 MiB.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Scale it down.</source>
<translation>Verkleinern Sie es.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is not a JPEG, PNG or WebP file.</source>
<translation>%1 ist keine JPEG-, PNG- oder WebP-Datei.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Save it as one of those.</source>
<translation>Speichern Sie es in einem dieser Formate.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 has %2 by %3 pixels, and the limit is %4 million.</source>
<translation>%1 hat %2 mal %3 Pixel, und die Grenze liegt bei %4 Millionen.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 has changed while it was in use.</source>
<translation>%1 hat sich während der Verwendung geändert.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Restore it, or start again.</source>
<translation>Stellen Sie es wieder her oder beginnen Sie neu.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is drawn only in its transparency, which a model does not see.</source>
<translation>%1 ist nur in seiner Transparenz gezeichnet, die ein Modell nicht sieht.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Save it on a background.</source>
<translation>Speichern Sie es auf einem Hintergrund.</translation>
</message>
<message>
<location filename="../core/base/ini.cpp" />
<source>This is neither a [section] nor a setting within one.</source>
<translation>Dies ist weder ein [Abschnitt] noch eine Einstellung darin.</translation>
</message>
<message>
<location filename="../core/base/ini.cpp" />
<source>Correct the line, or delete it.</source>
<translation>Korrigieren oder löschen Sie die Zeile.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON has more than %1 values.</source>
<translation>Dieses JSON hat mehr als %1 Werte.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON is nested more than %1 levels deep.</source>
<translation>Dieses JSON ist mehr als %1 Ebenen tief verschachtelt.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON object has more than %1 keys.</source>
<translation>Dieses JSON-Objekt hat mehr als %1 Schlüssel.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON has too many very large objects.</source>
<translation>Dieses JSON hat zu viele sehr große Objekte.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This is not valid JSON: it holds a zero byte.</source>
<translation>Dies ist kein gültiges JSON: Es enthält ein Nullbyte.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This is not valid JSON: %1.</source>
<translation>Dies ist kein gültiges JSON: %1.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This file should hold one JSON object.</source>
<translation>Diese Datei muss genau ein JSON-Objekt enthalten.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>Restore it, or download it again.</source>
<translation>Stellen Sie sie wieder her, oder laden Sie sie erneut herunter.</translation>
</message>
<message>
<location filename="../core/base/json.h" />
<source>This file is not laid out as expected: %1.</source>
<translation>Diese Datei ist nicht wie erwartet aufgebaut: %1.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>This computer shows no RAPL counter, as virtual machines seldom do.</source>
<translation>Dieser Computer zeigt keinen RAPL-Zähler, wie die meisten virtuellen Maschinen.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>Only root may read %1.</source>
<translation>Nur root darf %1 lesen.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>The system forbids performance counters; see kernel.perf_event_paranoid.</source>
<translation>Das System verbietet Leistungszähler; siehe kernel.perf_event_paranoid.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>This processor shows no performance counters, as in most virtual machines.</source>
<translation>Dieser Prozessor zeigt keine Leistungszähler, wie in den meisten virtuellen Maschinen.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>Neither NVML nor ROCm SMI reports it for this GPU.</source>
<translation>Weder NVML noch ROCm SMI meldet das für diese GPU.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>The run is not on a GPU.</source>
<translation>Der Lauf nutzt keine GPU.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>These are counted only on a CPU.</source>
<translation>Das wird nur auf einer CPU gezählt.</translation>
</message>
<message>
<location filename="../core/base/mappedfile.cpp" />
<source>This file was written to while it was in use.</source>
<translation>In diese Datei wurde geschrieben, während sie in Gebrauch war.</translation>
</message>
<message>
<location filename="../core/base/mappedfile.cpp" />
<source>Put it back as it was, and try again.</source>
<translation>Stellen Sie den vorigen Zustand wieder her und versuchen Sie es erneut.</translation>
</message>
<message>
<location filename="../core/base/newfile.cpp" />
<source>This file exists already, or its folder does not.</source>
<translation>Diese Datei existiert schon, oder ihr Ordner fehlt.</translation>
</message>
<message>
<location filename="../core/base/newfile.cpp" />
<source>Give a new file in an existing folder.</source>
<translation>Geben Sie eine neue Datei in einem vorhandenen Ordner an.</translation>
</message>
<message>
<location filename="../core/base/newfile.cpp" />
<source>There is something here already.</source>
<translation>Hier liegt schon etwas.</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>This program was not found.</source>
<translation>Dieses Programm wurde nicht gefunden.</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>Install it, or put it on PATH.</source>
<translation>Installieren Sie es, oder nehmen Sie es in PATH auf.</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>This program could not be started: %1.</source>
<translation>Dieses Programm ließ sich nicht starten: %1.</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>If it is a script, check its #! line.</source>
<translation>Falls es ein Skript ist, prüfen Sie seine #!-Zeile.</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>A service's address may hold no password and no query.</source>
<translation>Die Adresse eines Dienstes darf weder Passwort noch Abfrage enthalten.</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>Leave that out, and put the key into %1.</source>
<translation>Lassen Sie das weg und setzen Sie den Schlüssel in %1.</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>This address names no model.</source>
<translation>Diese Adresse nennt kein Modell.</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>Add # and the model's name, as in http://127.0.0.1:8000/v1#NAME.</source>
<translation>Hängen Sie # und den Modellnamen an, wie in http://127.0.0.1:8000/v1#NAME.</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>This is not an address of the machine that is to listen on it.</source>
<translation>Dies ist keine Adresse des Rechners, der darauf lauschen soll.</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>Give the first machine the address by which the others reach it, with --peer-address.</source>
<translation>Geben Sie dem ersten Rechner mit --peer-address die Adresse, unter der ihn die anderen erreichen.</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>Port %1</source>
<translation>Port %1</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>Resume the run, which picks another port.</source>
<translation>Setzen Sie den Lauf fort; er wählt dann einen anderen Port.</translation>
</message>
<message>
<location filename="../core/base/system.cpp" />
<source>This folder is not yours alone.</source>
<translation>Dieser Ordner gehört nicht Ihnen allein.</translation>
</message>
<message>
<location filename="../core/base/system.cpp" />
<source>Delete it, or set XDG_RUNTIME_DIR.</source>
<translation>Löschen Sie ihn, oder setzen Sie XDG_RUNTIME_DIR.</translation>
</message>
<message>
<location filename="../core/base/units.cpp" />
<source>%1 s</source>
<translation>%1 s</translation>
</message>
<message>
<location filename="../core/base/units.cpp" />
<source>%1 min %2 s</source>
<translation>%1 min %2 s</translation>
</message>
<message>
<location filename="../core/base/units.cpp" />
<source>%1 h %2 min</source>
<translation>%1 h %2 min</translation>
</message>
<message>
<location filename="../core/base/xml/xml.cpp" />
<source>This file is damaged (%1).</source>
<translation>Diese Datei ist beschädigt (%1).</translation>
</message>
<message>
<location filename="../core/base/xml/xml.cpp" />
<source>Save it again, or get another copy.</source>
<translation>Speichern Sie sie erneut oder besorgen Sie eine andere Kopie.</translation>
</message>
<message>
<location filename="../core/base/zip/zipreader.cpp" />
<source>A part of this file unpacks to more than %1 MiB.</source>
<translation>Ein Teil dieser Datei ist entpackt größer als %1 MiB.</translation>
</message>
<message>
<location filename="../core/base/zip/zipreader.cpp" />
<source>Split it into smaller files.</source>
<translation>Teilen Sie sie in kleinere Dateien auf.</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>Choose a model whose template can write this, or give the model's folder another chat_template.jinja.</source>
<translation>Wählen Sie ein Modell, dessen Vorlage das schreiben kann, oder legen Sie ein anderes chat_template.jinja in den Modellordner.</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>This row has tool calls, and the model's chat template would drop them.</source>
<translation>Diese Zeile hat Werkzeugaufrufe, und die Chatvorlage des Modells würde sie verwerfen.</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>This row lists tools for tool calls, and the model's chat template would drop them.</source>
<translation>Diese Zeile nennt Werkzeuge für Aufrufe, und die Chatvorlage des Modells würde sie verwerfen.</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>The model's chat template would drop this row's message %1, of the role %2.</source>
<translation>Die Chatvorlage des Modells würde Nachricht %1 dieser Zeile, mit der Rolle %2, weglassen.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>There is no column called %1.</source>
<translation>Es gibt keine Spalte namens %1.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Either %1 or %2 could be meant.</source>
<translation>Sowohl %1 als auch %2 könnte gemeint sein.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>%1 The columns are: %2.</source>
<translation>%1 Die Spalten sind: %2.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Add one of them to data.ignore.</source>
<translation>Fügen Sie eines davon zu data.ignore hinzu.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.text.</source>
<translation>Setzen Sie data.columns.text.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.prompt, data.columns.chosen and data.columns.rejected.</source>
<translation>Setzen Sie data.columns.prompt, data.columns.chosen und data.columns.rejected.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.prompt or data.columns.messages.</source>
<translation>Setzen Sie data.columns.prompt oder data.columns.messages.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.prompt and data.columns.response, or data.columns.messages or data.columns.text.</source>
<translation>Setzen Sie data.columns.prompt und data.columns.response, oder data.columns.messages oder data.columns.text.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which columns hold the better and the worse reply.</source>
<translation>Es ist unklar, welche Spalten die bessere und die schlechtere Antwort enthalten.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which column holds the prompt.</source>
<translation>Es ist unklar, welche Spalte den Prompt enthält.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>%1 from %2</source>
<translation>%1 aus %2</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which column says whether a reply is good.</source>
<translation>Es ist unklar, welche Spalte sagt, ob eine Antwort gut ist.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.label. For pairs of replies, use the method dpo.</source>
<translation>Setzen Sie data.columns.label. Für Antwortpaare verwenden Sie die Methode dpo.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Pre-training needs a column of plain text.</source>
<translation>Vortraining braucht eine Spalte mit reinem Text.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which columns hold the prompt and the response.</source>
<translation>Es ist unklar, welche Spalten den Prompt und die Antwort enthalten.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>The model's chat template would drop part of this row's reply.</source>
<translation>Die Chatvorlage des Modells würde einen Teil der Antwort dieser Zeile verwerfen.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>This row's reply has a thought, and the model's chat template asks for none.</source>
<translation>Die Antwort dieser Zeile enthält einen Gedanken, doch die Chatvorlage des Modells verlangt keinen.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>The model's chat template writes this row's last reply otherwise than in chat.</source>
<translation>Die Chatvorlage des Modells schreibt die letzte Antwort dieser Zeile anders als im Chat.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>The model's chat template ends a reply with no end-of-turn token, so the model could never learn to stop.</source>
<translation>Die Chatvorlage des Modells beendet eine Antwort ohne End-Token, sodass das Modell nie lernen könnte aufzuhören.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>This row's reply has a thought, and thinking is off.</source>
<translation>Die Antwort dieser Zeile enthält einen Gedanken, und das Nachdenken ist aus.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>Set model.thinking to auto or on, or take the thought out, as data.ignore can.</source>
<translation>Setzen Sie model.thinking auf auto oder on, oder entfernen Sie den Gedanken, etwa mit data.ignore.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>This row's reply opens a thought and never closes it.</source>
<translation>Die Antwort dieser Zeile beginnt einen Gedanken und schließt ihn nie.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>Correct the row.</source>
<translation>Korrigieren Sie die Zeile.</translation>
</message>
<message>
<location filename="../core/data/dataset.cpp" />
<source>To leave such rows out, set data.skip_invalid to true.</source>
<translation>Um solche Zeilen auszulassen, setzen Sie data.skip_invalid auf true.</translation>
</message>
<message>
<location filename="../core/data/documents/blocks.cpp" />
<source>This document has more than %1 MiB of text.</source>
<translation>Dieses Dokument hat mehr als %1 MiB Text.</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>This is not a kind of document that Luthier reads.</source>
<translation>Diese Art von Dokument liest Luthier nicht.</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>Save it as PDF, DOCX, XLSX, HTML, Markdown or plain text.</source>
<translation>Speichern Sie es als PDF, DOCX, XLSX, HTML, Markdown oder reinen Text.</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>This document has no text.</source>
<translation>Dieses Dokument enthält keinen Text.</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>Choose another file.</source>
<translation>Wählen Sie eine andere Datei.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>page %1 takes over %2 s to read</source>
<translation>das Lesen von Seite %1 dauert über %2 s</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>This PDF is encrypted with a password.</source>
<translation>Dieses PDF ist mit einem Passwort verschlüsselt.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>Save a copy without one.</source>
<translation>Speichern Sie eine Kopie ohne Passwort.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>This PDF has more than %1 pages.</source>
<translation>Dieses PDF hat mehr als %1 Seiten.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>it cannot be read as a PDF</source>
<translation>sie ist nicht als PDF lesbar</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>This PDF has no text that can be read, so it is probably scanned.</source>
<translation>Dieses PDF hat keinen lesbaren Text, ist also wohl gescannt.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>Add text to it with an OCR program, such as OCRmyPDF.</source>
<translation>Fügen Sie mit einem OCR-Programm wie OCRmyPDF Text hinzu.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>%1: these pages have no text that can be read, and may be scanned: %2.</source>
<translation>%1: Diese Seiten haben keinen lesbaren Text und sind vielleicht gescannt: %2.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>%1: the file has a fault, so text may be missing (%2).</source>
<translation>%1: Die Datei hat einen Fehler, daher kann Text fehlen (%2).</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>This row holds the chat template already, so the system prompt cannot be added to it.</source>
<translation>Diese Zeile enthält die Chatvorlage schon, daher lässt sich der Systemprompt nicht hinzufügen.</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>Set data.system to none.</source>
<translation>Setzen Sie data.system auf none.</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>The sides of this pair differ in several replies, and the model's chat template rewrites the earlier ones.</source>
<translation>Die Seiten dieses Paars unterscheiden sich in mehreren Antworten, und die Chatvorlage des Modells schreibt die früheren um.</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>Let them differ in the last reply alone.</source>
<translation>Lassen Sie sie nur in der letzten Antwort abweichen.</translation>
</message>
<message>
<location filename="../core/data/labels.cpp" />
<source>Either %1 or %2 could hold the labels.</source>
<translation>Die Labels könnten in %1 oder in %2 stehen.</translation>
</message>
<message>
<location filename="../core/data/labels.cpp" />
<source>Set data.columns.response.</source>
<translation>Setzen Sie data.columns.response.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A tool call has no function name.</source>
<translation>Ein Werkzeugaufruf hat keinen Funktionsnamen.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>The %1 of a message should be true or false, or 1 or 0.</source>
<translation>%1 einer Nachricht muss true oder false sein, oder 1 oder 0.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>%1 should be text, but holds something else.</source>
<translation>%1 muss Text sein, enthält aber etwas anderes.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message should be an object with a role and a content.</source>
<translation>Eine Nachricht muss ein Objekt mit role und content sein.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message has the role %1.</source>
<translation>Eine Nachricht hat die Rolle %1.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>Use system, user, assistant or tool.</source>
<translation>Verwenden Sie system, user, assistant oder tool.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message has both a content and a value.</source>
<translation>Eine Nachricht hat sowohl content als auch value.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message has no content.</source>
<translation>Eine Nachricht hat keinen Inhalt.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>This row holds messages as Python prints them, which is not JSON.</source>
<translation>Diese Zeile enthält Nachrichten, wie Python sie ausgibt; das ist kein JSON.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>Write the cell with json.dumps(), or save the rows as JSONL.</source>
<translation>Schreiben Sie die Zelle mit json.dumps() oder speichern Sie die Zeilen als JSONL.</translation>
</message>
<message>
<location filename="../core/data/office/officefile.cpp" />
<source>This file is encrypted with a password, or is in Office's format from before 2007.</source>
<translation>Diese Datei ist mit einem Passwort verschlüsselt oder im Office-Format von vor 2007.</translation>
</message>
<message>
<location filename="../core/data/office/officefile.cpp" />
<source>Save it as DOCX or XLSX, without a password.</source>
<translation>Speichern Sie sie ohne Passwort als DOCX oder XLSX.</translation>
</message>
<message>
<location filename="../core/data/office/officefile.cpp" />
<source>it has no %1</source>
<translation>ihr fehlt %1</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>%1, sheet %2, cell %3</source>
<translation>%1, Blatt %2, Zelle %3</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>This cell holds the error %1.</source>
<translation>Diese Zelle enthält den Fehler %1.</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>Correct it, or empty it.</source>
<translation>Korrigieren oder leeren Sie sie.</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>The formula in this cell has no stored result.</source>
<translation>Die Formel in dieser Zelle hat kein gespeichertes Ergebnis.</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>Open the file in a spreadsheet program, and save it.</source>
<translation>Öffnen und speichern Sie die Datei in einer Tabellenkalkulation.</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>This sheet has more than %1 MiB of text, or more than %2 columns.</source>
<translation>Dieses Blatt hat mehr als %1 MiB Text oder mehr als %2 Spalten.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>There are %1 images for %2 places that ask for one.</source>
<translation>Es gibt %1 Bilder für %2 Stellen, die eines verlangen.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>Give one image for each %1 or part of the type image.</source>
<translation>Geben Sie für jedes %1 und jeden Teil vom Typ image ein Bild an.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>An image is neither a path nor the bytes of a JPEG, PNG or WebP file.</source>
<translation>Ein Bild ist weder ein Pfad noch der Inhalt einer JPEG-, PNG- oder WebP-Datei.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>This row holds a list as Python prints it, which is not JSON.</source>
<translation>Diese Zeile enthält eine Liste, wie Python sie ausgibt, und das ist kein JSON.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>A reply holds an image, and a model can only read them.</source>
<translation>Eine Antwort enthält ein Bild, doch ein Modell kann Bilder nur lesen.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>Move it to the user's message.</source>
<translation>Verschieben Sie es in die Nachricht des Benutzers.</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>This file is damaged or cut short: %1</source>
<translation>Diese Datei ist beschädigt oder unvollständig: %1</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>This file unpacks to more than 500 times its size.</source>
<translation>Diese Datei wird entpackt mehr als 500-mal so groß.</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>If that is right, unpack it first.</source>
<translation>Wenn das stimmt, entpacken Sie sie zuerst.</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>%1, row %2</source>
<translation>%1, Datenzeile %2</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>One row of this file takes more than %1 MiB of memory to unpack.</source>
<translation>Eine Zeile dieser Datei braucht zum Entpacken mehr als %1 MiB Speicher.</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>Write it again with smaller rows and pages, or as JSONL.</source>
<translation>Schreiben Sie sie mit kleineren Zeilen und Seiten neu, oder als JSONL.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>This folder has no files of the split %1.</source>
<translation>Dieser Ordner hat keine Dateien des Splits %1.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Leave out ?split=, or name the files themselves.</source>
<translation>Lassen Sie ?split= weg oder nennen Sie die Dateien selbst.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Add ?split= with one of %1, or name the files themselves.</source>
<translation>Hängen Sie ?split= mit einem von %1 an oder nennen Sie die Dateien selbst.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>%1 and %2 more</source>
<translation>%1 und %2 weitere</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Skipped in %1, as not of this split: %2.</source>
<translation>In %1 übersprungen, da nicht aus diesem Split: %2.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Read in %1 only where a row names them: %2.</source>
<translation>In %1 nur gelesen, wo eine Zeile sie nennt: %2.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Skipped in %1, as not data: %2.</source>
<translation>In %1 übersprungen, da keine Daten: %2.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Only a folder has splits.</source>
<translation>Nur ein Ordner hat Splits.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Leave out ?split=.</source>
<translation>Lassen Sie ?split= weg.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>No data file is here.</source>
<translation>Hier liegt keine Datendatei.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Choose a JSONL, JSON, CSV, TSV, XLSX, Parquet or text file, or a folder of images.</source>
<translation>Wählen Sie eine JSONL-, JSON-, CSV-, TSV-, XLSX-, Parquet- oder Textdatei oder einen Ordner mit Bildern.</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>This row is larger than the limit of %1 MiB.</source>
<translation>Diese Zeile überschreitet die Grenze von %1 MiB.</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>Look for an unclosed quotation mark or bracket, or split the row.</source>
<translation>Suchen Sie nach einem offenen Anführungszeichen oder einer offenen Klammer, oder teilen Sie die Zeile.</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>This file has more than %1 rows.</source>
<translation>Diese Datei hat mehr als %1 Zeilen.</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>Split it into several files.</source>
<translation>Teilen Sie sie in mehrere Dateien.</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>This file has no rows.</source>
<translation>Diese Datei hat keine Zeilen.</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>Choose a file with examples in it.</source>
<translation>Wählen Sie eine Datei mit Beispielen.</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>%1 has no rows.</source>
<translation>%1 hat keine Zeilen.</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>The slice %1 holds none of the %2 rows.</source>
<translation>Der Ausschnitt %1 enthält keine der %2 Zeilen.</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>Widen it.</source>
<translation>Erweitern Sie ihn.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>The fault is on line %1 of this row.</source>
<translation>Der Fehler liegt in Textzeile %1 dieses Eintrags.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>This row is not a JSON object.</source>
<translation>Diese Zeile ist kein JSON-Objekt.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>Write it as {"prompt": ..., "response": ...}.</source>
<translation>Schreiben Sie sie als {"prompt": ..., "response": ...}.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>This row has the same key twice, so one of its values would be lost.</source>
<translation>Diese Zeile hat denselben Schlüssel zweimal, sodass einer seiner Werte verloren ginge.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>There is more text after the end of the JSON array.</source>
<translation>Nach dem Ende des JSON-Arrays folgt weiterer Text.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>Remove it, or move it into the array.</source>
<translation>Entfernen Sie ihn, oder verschieben Sie ihn in das Array.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>The file ends before this JSON is closed.</source>
<translation>Die Datei endet, bevor dieses JSON geschlossen ist.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>Look for a missing bracket, or check that the file is complete.</source>
<translation>Suchen Sie nach einer fehlenden Klammer, oder prüfen Sie, ob die Datei vollständig ist.</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>Split the row, or leave out the columns that are not text.</source>
<translation>Teilen Sie die Zeile oder lassen Sie die Spalten weg, die kein Text sind.</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>This row holds bytes that are not UTF-8 text.</source>
<translation>Diese Zeile enthält Bytes, die kein UTF-8-Text sind.</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>Two columns have the same name.</source>
<translation>Zwei Spalten haben denselben Namen.</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>Rename one of them.</source>
<translation>Benennen Sie eine davon um.</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>This is a spreadsheet, document or zip archive, not a data file.</source>
<translation>Dies ist eine Tabellenmappe, ein Dokument oder ein ZIP-Archiv, keine Datendatei.</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>Save or unpack it as CSV, XLSX, JSONL or plain text. To train on documents, have "luthier-cli synthesize" write rows from them.</source>
<translation>Speichern oder entpacken Sie sie als CSV, XLSX, JSONL oder reinen Text. Um auf Dokumenten zu trainieren, lassen Sie „luthier-cli synthesize“ Zeilen daraus schreiben.</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>The format of this file cannot be told from its name.</source>
<translation>Das Format dieser Datei ist am Namen nicht zu erkennen.</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>End its name in .jsonl, .json, .csv, .tsv, .xlsx, .parquet or .txt.</source>
<translation>Lassen Sie den Namen auf .jsonl, .json, .csv, .tsv, .xlsx, .parquet oder .txt enden.</translation>
</message>
<message>
<location filename="../core/data/rows/sheetrows.cpp" />
<source>%1: the sheet %2 is read, and not %3.</source>
<translation>%1: Das Blatt %2 wird gelesen, nicht aber %3.</translation>
</message>
<message>
<location filename="../core/data/rows/sheetrows.cpp" />
<source>This file has no visible sheet with anything in it.</source>
<translation>Diese Datei hat kein sichtbares Blatt mit Inhalt.</translation>
</message>
<message>
<location filename="../core/data/rows/syntheticrows.cpp" />
<source>synthetic row %1</source>
<translation>synthetische Zeile %1</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>%1: this is taken as the header, and the lines above it as a title.</source>
<translation>%1: Dies gilt als Kopfzeile, die Zeilen darüber als Titel.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>This row has %1 cells, and the header has %2.</source>
<translation>Diese Zeile hat %1 Zellen, die Kopfzeile aber %2.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>Put quotation marks around a cell that holds %1 or a line break.</source>
<translation>Setzen Sie eine Zelle in Anführungszeichen, wenn sie %1 oder einen Zeilenumbruch enthält.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>a tab</source>
<translation>einen Tabulator</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>A quotation mark in this row is never closed.</source>
<translation>Ein Anführungszeichen in dieser Zeile wird nie geschlossen.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>Close it, and double any mark that is part of the text.</source>
<translation>Schließen Sie es, und verdoppeln Sie jedes, das zum Text gehört.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>The header has the column %1 twice, or has too many columns.</source>
<translation>Die Kopfzeile hat die Spalte %1 doppelt oder zu viele Spalten.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>Give each column its own name in the first row.</source>
<translation>Geben Sie jeder Spalte in der ersten Zeile einen eigenen Namen.</translation>
</message>
<message>
<location filename="../core/data/rows/wrappedrows.cpp" />
<source>This file holds several lists of rows: %1.</source>
<translation>Diese Datei enthält mehrere Listen von Zeilen: %1.</translation>
</message>
<message>
<location filename="../core/data/rows/wrappedrows.cpp" />
<source>Save each list as a file of its own.</source>
<translation>Speichern Sie jede Liste als eigene Datei.</translation>
</message>
<message>
<location filename="../core/data/rows/wrappedrows.cpp" />
<source>%1: the rows under %2 are read, and not %3.</source>
<translation>%1: Gelesen werden die Zeilen unter %2, nicht aber %3.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This row has no %1.</source>
<translation>Dieser Zeile fehlt %1.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This row has %1, and no image for it.</source>
<translation>Diese Zeile enthält %1, aber kein Bild dafür.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Correct the row, or add %1 to data.ignore.</source>
<translation>Korrigieren Sie die Zeile oder fügen Sie %1 zu data.ignore hinzu.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>%1 should be a list of messages.</source>
<translation>%1 muss eine Liste von Nachrichten sein.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>"history" should be a list of [prompt, response] pairs.</source>
<translation>„history“ muss eine Liste von Paaren [prompt, response] sein.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This conversation has more than %1 messages.</source>
<translation>Dieses Gespräch hat mehr als %1 Nachrichten.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Split it into several rows.</source>
<translation>Teilen Sie es in mehrere Zeilen.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This conversation has no assistant turn to learn from.</source>
<translation>Dieses Gespräch hat keinen Beitrag des Assistenten, aus dem sich lernen ließe.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Add a reply.</source>
<translation>Fügen Sie eine Antwort hinzu.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This row has %1, which the model cannot be given.</source>
<translation>Diese Zeile hat %1, was dem Modell nicht gegeben werden kann.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>To train on the text alone, add it to data.ignore.</source>
<translation>Um nur mit dem Text zu trainieren, fügen Sie es zu data.ignore hinzu.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This pair has no prompt, and its two texts do not start alike.</source>
<translation>Dieses Paar hat keinen Prompt, und seine beiden Texte beginnen nicht gleich.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Set data.columns.prompt.</source>
<translation>Setzen Sie data.columns.prompt.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>%1 does not say whether the reply is good or bad.</source>
<translation>%1 sagt nicht, ob die Antwort gut oder schlecht ist.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Write true or false, 1 or 0, or good or bad.</source>
<translation>Schreiben Sie true oder false, 1 oder 0, good oder bad.</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>This row has the token %1, and the model has only %2.</source>
<translation>Diese Zeile enthält das Token %1, das Modell hat aber nur %2.</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Check that the tokenizer and the weights come from the same model.</source>
<translation>Prüfen Sie, ob Tokenizer und Gewichte vom selben Modell stammen.</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Ignored, %1</source>
<translation>Ignoriert, %1</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>This row has changed since the run began.</source>
<translation>Diese Zeile hat sich seit Beginn des Laufs geändert.</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Restore the file, then resume the run.</source>
<translation>Stellen Sie die Datei wieder her und setzen Sie den Lauf fort.</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Malformed, and left out</source>
<translation>Fehlerhaft, ausgelassen</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Over a length limit, and left out</source>
<translation>Über einer Längengrenze, ausgelassen</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Nothing to train on, and left out</source>
<translation>Nichts zu trainieren, ausgelassen</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Truncated at a length limit</source>
<translation>An einer Längengrenze gekürzt</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>With an empty prompt or reply</source>
<translation>Mit leerem Prompt oder leerer Antwort</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Duplicate of an earlier row</source>
<translation>Duplikat einer früheren Zeile</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Also in the evaluation data, and left out</source>
<translation>Auch in den Evaluierungsdaten, daher weggelassen</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>With a token that opens or ends a turn, kept as text</source>
<translation>Mit einem Token, das einen Beitrag öffnet oder beendet, als Text behalten</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Holding the template's tokens already, used once</source>
<translation>Enthalten die Tokens der Vorlage schon, einmal verwendet</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Split, so that each reply follows what chat sends</source>
<translation>Geteilt, damit jede Antwort auf das folgt, was der Chat sendet</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Opened by the template otherwise than in chat</source>
<translation>Von der Vorlage anders eröffnet als im Chat</translation>
</message>
<message>
<location filename="../core/engine/cluster/meetingstore.h" />
<source>not all came</source>
<translation>nicht alle haben sich gemeldet</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>This worker was not given the run's secret.</source>
<translation>Dieser Worker hat das Geheimnis des Laufs nicht erhalten.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Resume the run from the computer that launched it.</source>
<translation>Setzen Sie den Lauf von dem Rechner aus fort, der ihn gestartet hat.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>The first worker does not answer.</source>
<translation>Der erste Worker antwortet nicht.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>%1, port %2</source>
<translation>%1, Port %2</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Check the network between the machines.</source>
<translation>Prüfen Sie das Netzwerk zwischen den Maschinen.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Not all of the %1 workers came.</source>
<translation>Nicht alle der %1 Worker haben sich gemeldet.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Check that the other machines are up, and can reach %1 on port %2.</source>
<translation>Prüfen Sie, ob die anderen Maschinen laufen und %1 auf Port %2 erreichen.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Another worker was lost: %1</source>
<translation>Ein anderer Worker ist ausgefallen: %1</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Worker %1: %2</source>
<translation>Worker %1: %2</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>These rows were held out of %1. %2 had other data, and may have trained on them.</source>
<translation>Diese Zeilen wurden bei %1 zurückgehalten. %2 hatte andere Daten und wurde vielleicht mit ihnen trainiert.</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>it has fewer than two rows in common with the first model, so no change is given.</source>
<translation>Es hat weniger als zwei Zeilen mit dem ersten Modell gemeinsam, daher wird keine Änderung angegeben.</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>its tokens are not the first model's, or its loss is not finite, so the losses cannot be compared.</source>
<translation>Seine Tokens sind nicht die des ersten Modells, oder sein Verlust ist nicht endlich; die Verluste sind daher nicht vergleichbar.</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>Nothing was evaluated, as no data was given and no SFT run has held-out rows.</source>
<translation>Nichts wurde evaluiert, da keine Daten angegeben wurden und kein SFT-Lauf zurückgehaltene Zeilen hat.</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>its shape is not the first model's, so the weights cannot be compared.</source>
<translation>Seine Form ist nicht die des ersten Modells; die Gewichte sind daher nicht vergleichbar.</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>the movement of its weights includes the rounding of a quantised base.</source>
<translation>Die Bewegung seiner Gewichte enthält die Rundung einer quantisierten Basis.</translation>
</message>
<message>
<location filename="../core/engine/compare/movement.cpp" />
<source>Comparing the weights</source>
<translation>Gewichte werden verglichen</translation>
</message>
<message>
<location filename="../core/engine/cpu/instructions.cpp" />
<source>This processor has no instruction set %1.</source>
<translation>Dieser Prozessor hat keinen Befehlssatz %1.</translation>
</message>
<message>
<location filename="../core/engine/cpu/instructions.cpp" />
<source>Unset it, or use one of %1.</source>
<translation>Entfernen Sie die Variable, oder nehmen Sie einen von %1.</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>There are no rows here.</source>
<translation>Hier gibt es keine Zeilen.</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>Choose a file with problems in it.</source>
<translation>Wählen Sie eine Datei mit Aufgaben.</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>An answer of %1 tokens leaves this model no room for the question.</source>
<translation>Eine Antwort von %1 Tokens lässt diesem Modell keinen Platz für die Frage.</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>Lower --max-tokens, or choose another model.</source>
<translation>Senken Sie --max-tokens, oder wählen Sie ein anderes Modell.</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>Some prompts were longer than the model's context, and lost their start.</source>
<translation>Einige Prompts waren länger als der Kontext des Modells und haben ihren Anfang verloren.</translation>
</message>
<message>
<location filename="../core/engine/eval/dataevaluation.cpp" />
<source>None of these rows has anything to score.</source>
<translation>Keine dieser Zeilen hat etwas zu bewerten.</translation>
</message>
<message>
<location filename="../core/engine/eval/dataevaluation.cpp" />
<source>Take more rows, or check the columns.</source>
<translation>Nehmen Sie mehr Zeilen, oder prüfen Sie die Spalten.</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>Answering row %1 of %2</source>
<translation>Zeile %1 von %2 wird beantwortet</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>Scoring row %1 of %2</source>
<translation>Zeile %1 von %2 wird bewertet</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>The model's output is not finite.</source>
<translation>Die Ausgabe des Modells ist nicht endlich.</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>Try --precision fp32, or an earlier checkpoint.</source>
<translation>Versuchen Sie --precision fp32 oder einen früheren Checkpoint.</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>%1 of %2 replies were cut off at %3 tokens, and judged as they stood. Allow longer answers (--max-tokens) to let them end.</source>
<translation>%1 von %2 Antworten wurden bei %3 Tokens abgeschnitten und so bewertet. Erlauben Sie längere Antworten (--max-tokens), damit sie enden können.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Comparing it with the checkpoint</source>
<translation>Vergleich mit dem Checkpoint</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Read back, the export differs from the checkpoint by a KL divergence of %1, and the limit for %2 is %3. It was deleted.</source>
<translation>Zurückgelesen weicht der Export um eine KL-Divergenz von %1 vom Checkpoint ab; die Grenze für %2 ist %3. Er wurde gelöscht.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Choose a more precise type.</source>
<translation>Wählen Sie einen genaueren Typ.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Writing the weights</source>
<translation>Gewichte werden geschrieben</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Reading it back</source>
<translation>Wird zurückgelesen</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>This model has no adapter: all its weights were trained.</source>
<translation>Dieses Modell hat keinen Adapter: Alle seine Gewichte wurden trainiert.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Export it as a merged model or as GGUF.</source>
<translation>Exportieren Sie es als zusammengeführtes Modell oder als GGUF.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>The adapter was trained on weights in %1. Load the base that way too, or export a merged model.</source>
<translation>Der Adapter wurde auf Gewichten in %1 trainiert. Laden Sie die Basis ebenso, oder exportieren Sie ein zusammengeführtes Modell.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>The adapter needs its base model, which is the folder %1.</source>
<translation>Der Adapter braucht sein Basismodell, den Ordner %1.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>To read images, llama.cpp also needs %1, after --mmproj.</source>
<translation>Um Bilder zu lesen, braucht llama.cpp auch %1, nach --mmproj.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>This format has no type %1.</source>
<translation>Dieses Format hat keinen Typ %1.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Use one of: %1.</source>
<translation>Verwenden Sie eines von: %1.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>This format writes a folder, with the adapter and its chat template.</source>
<translation>Dieses Format schreibt einen Ordner mit dem Adapter und seiner Chat-Vorlage.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Leave .gguf out of the name.</source>
<translation>Lassen Sie .gguf im Namen weg.</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>llama.cpp cannot apply an adapter with %1.</source>
<translation>llama.cpp kann keinen Adapter mit %1 anwenden.</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>Export it as a whole model, with --format gguf.</source>
<translation>Exportieren Sie ihn mit --format gguf als ganzes Modell.</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>its own embeddings or head</source>
<translation>eigenen Embeddings oder eigenem Kopf</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>an adapted image encoder</source>
<translation>einen angepassten Bild-Encoder</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>adapted experts</source>
<translation>angepassten Experten</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>LoRA on %1</source>
<translation>LoRA auf %1</translation>
</message>
<message>
<location filename="../core/engine/export/gguffile.cpp" />
<source>Read back, the tensor %1 differs from the checkpoint's by more than rounding does. The export was deleted.</source>
<translation>Zurückgelesen weicht der Tensor %1 stärker vom Checkpoint ab, als Rundung erklärt. Der Export wurde gelöscht.</translation>
</message>
<message>
<location filename="../core/engine/export/gguffile.cpp" />
<source>Export again, or choose a more precise type.</source>
<translation>Exportieren Sie erneut oder wählen Sie einen genaueren Typ.</translation>
</message>
<message>
<location filename="../core/engine/export/importance.cpp" />
<source>Measuring which weights matter for the run's data</source>
<translation>Messen, welche Gewichte für die Daten des Laufs wichtig sind</translation>
</message>
<message>
<location filename="../core/engine/export/importance.cpp" />
<source>The run's data cannot be read, so all weights are rounded with equal care: %1</source>
<translation>Die Daten des Laufs sind nicht lesbar, daher werden alle Gewichte gleich sorgfältig gerundet: %1</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Choose a new or empty folder.</source>
<translation>Wählen Sie einen neuen oder leeren Ordner.</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Another export is being written here.</source>
<translation>Hierher wird gerade ein anderer Export geschrieben.</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Wait for it, or choose another place.</source>
<translation>Warten Sie darauf, oder wählen Sie einen anderen Ort.</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>The disk is too full: the export needs %1, and %2 are free. It is mounted at %3.</source>
<translation>Der Datenträger ist zu voll: Der Export braucht %1, frei sind %2. Er ist unter %3 eingehängt.</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Free some space, or choose another disk.</source>
<translation>Schaffen Sie Platz, oder wählen Sie einen anderen Datenträger.</translation>
</message>
<message>
<location filename="../core/engine/generate/decodegraph.cpp" />
<source>CUDA graphs</source>
<translation>CUDA-Graphen</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>The prompt is empty.</source>
<translation>Der Prompt ist leer.</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>Give the model some text to continue.</source>
<translation>Geben Sie dem Modell Text zum Fortsetzen.</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>The prompt has %1 tokens, and this model reads at most %2.</source>
<translation>Der Prompt hat %1 Tokens, und dieses Modell liest höchstens %2.</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>Shorten the prompt.</source>
<translation>Kürzen Sie den Prompt.</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>The prompt has the token %1, which is not in the model.</source>
<translation>Der Prompt enthält das Token %1, das dem Modell fehlt.</translation>
</message>
<message>
<location filename="../core/engine/generate/sampling.cpp" />
<source>The model's output is not a number.</source>
<translation>Die Ausgabe des Modells ist keine Zahl.</translation>
</message>
<message>
<location filename="../core/engine/generate/sampling.cpp" />
<source>Its weights are damaged; try an earlier checkpoint.</source>
<translation>Seine Gewichte sind beschädigt; versuchen Sie einen früheren Checkpoint.</translation>
</message>
<message>
<location filename="../core/engine/gpu/module.cpp" />
<source>The GPU goes without %1, which is slower but gives the same results: %2</source>
<translation>Die GPU arbeitet ohne %1; das ist langsamer, liefert aber dieselben Ergebnisse: %2</translation>
</message>
<message>
<location filename="../core/engine/gpu/module.cpp" />
<source>Luthier's own kernels</source>
<translation>Luthiers eigene Kernel</translation>
</message>
<message>
<location filename="../core/engine/gpu/module.cpp" />
<source>a trial gave other numbers than it should.</source>
<translation>Ein Probelauf ergab andere Zahlen als erwartet.</translation>
</message>
<message>
<location filename="../core/engine/load/ggufmodel.cpp" />
<source>This is not a whole model that this version of Luthier exported.</source>
<translation>Dies ist kein ganzes Modell, das diese Version von Luthier exportiert hat.</translation>
</message>
<message>
<location filename="../core/engine/load/ggufmodel.cpp" />
<source>Export it again as GGUF, or use the model that it was made from.</source>
<translation>Exportieren Sie es erneut als GGUF oder nehmen Sie das Modell, aus dem es stammt.</translation>
</message>
<message>
<location filename="../core/engine/load/ggufreader.cpp" />
<source>This GGUF file is damaged or incomplete.</source>
<translation>Diese GGUF-Datei ist beschädigt oder unvollständig.</translation>
</message>
<message>
<location filename="../core/engine/load/ggufreader.cpp" />
<source>Check the disk, and export again.</source>
<translation>Prüfen Sie den Datenträger und exportieren Sie erneut.</translation>
</message>
<message>
<location filename="../core/engine/nn/modeltensors.cpp" />
<source>one of its values is not a number</source>
<translation>einer seiner Werte ist keine Zahl</translation>
</message>
<message>
<location filename="../core/engine/nn/modeltensors.cpp" />
<source>one of its scales is not a finite number</source>
<translation>einer seiner Skalierungsfaktoren ist keine endliche Zahl</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>attention by batched products</source>
<translation>Attention durch gebündelte Produkte</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>the kernels of convolutions</source>
<translation>die Kernel für Faltungen</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>the kernels of recurrent layers</source>
<translation>die Kernel für rekurrente Schichten</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>flash attention</source>
<translation>Flash Attention</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>flash attention with sinks</source>
<translation>Flash Attention mit Sinks</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>Luthier's kernels for experts</source>
<translation>Luthiers Kernel für Experten</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>grouped products</source>
<translation>gruppierte Produkte</translation>
</message>
<message>
<location filename="../core/engine/optim/adamw.cpp" />
<source>The system does not pin enough memory for the optimizer, so offloading it is slower.</source>
<translation>Das System fixiert nicht genug Speicher für den Optimierer, daher ist seine Auslagerung langsamer.</translation>
</message>
<message>
<location filename="../core/engine/serve/backlog.cpp" />
<source>The %1 requests that wait already take up the %2 that there are for them.</source>
<translation>Die %1 wartenden Anfragen belegen schon die %2, die für sie vorgesehen sind.</translation>
</message>
<message>
<location filename="../core/engine/serve/backlog.cpp" />
<source>Send it again when some have been answered.</source>
<translation>Senden Sie sie erneut, wenn einige beantwortet sind.</translation>
</message>
<message>
<location filename="../core/engine/serve/localchat.cpp" />
<source>This request may reach %1 tokens, and there is memory for %2.</source>
<translation>Diese Anfrage kann %1 Tokens erreichen, und der Speicher reicht für %2.</translation>
</message>
<message>
<location filename="../core/engine/serve/localchat.cpp" />
<source>Shorten the prompt, lower max_tokens, or free some memory.</source>
<translation>Kürzen Sie den Prompt, senken Sie max_tokens oder geben Sie Speicher frei.</translation>
</message>
<message>
<location filename="../core/engine/serve/localchat.cpp" />
<source>The schema has let through a reply that is not JSON.</source>
<translation>Das Schema hat eine Antwort durchgelassen, die kein JSON ist.</translation>
</message>
<message>
<location filename="../core/engine/serve/residentmodels.cpp" />
<source>Downloading: %1</source>
<translation>Download: %1</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>This model needs %1, and only %2 can be spared beside the run.</source>
<translation>Dieses Modell braucht %1, und neben dem Lauf sind nur %2 übrig.</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>This model needs %1, and only %2 are free.</source>
<translation>Dieses Modell braucht %1, und nur %2 sind frei.</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>Load it with 4-bit weights, or on the CPU.</source>
<translation>Laden Sie es mit 4-Bit-Gewichten oder auf der CPU.</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>Load it with 4-bit weights, or free some memory.</source>
<translation>Laden Sie es mit 4-Bit-Gewichten, oder geben Sie Speicher frei.</translation>
</message>
<message>
<location filename="../core/engine/train/checkpointer.cpp" />
<source>Saved the checkpoint %1</source>
<translation>Checkpoint %1 gespeichert</translation>
</message>
<message>
<location filename="../core/engine/train/checkpointer.cpp" />
<source>Saving a checkpoint</source>
<translation>Checkpoint wird gespeichert</translation>
</message>
<message>
<location filename="../core/engine/train/checkpointer.cpp" />
<source>Deleted the checkpoint %1, as train.keep_last is %2.</source>
<translation>Checkpoint %1 gelöscht, da train.keep_last %2 ist.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Set it to cpu.</source>
<translation>Setzen Sie es auf cpu.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>No NVIDIA GPU can be used here.</source>
<translation>Hier ist keine NVIDIA-GPU nutzbar.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Check the driver with nvidia-smi, or set it to cpu.</source>
<translation>Prüfen Sie den Treiber mit nvidia-smi, oder setzen Sie es auf cpu.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>This GPU cannot multiply in bf16.</source>
<translation>Diese GPU kann nicht in bf16 multiplizieren.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Set it to fp16.</source>
<translation>Setzen Sie es auf fp16.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>This LibTorch has no oneDNN.</source>
<translation>Dieses LibTorch hat kein oneDNN.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Set it to blas.</source>
<translation>Setzen Sie es auf blas.</translation>
</message>
<message>
<location filename="../core/engine/train/objectives/grpoobjective.cpp" />
<source>For three steps in a row, all replies to a prompt got the same reward, which teaches nothing. Try the rewards on sample answers, raise the reply limit, or use easier prompts.</source>
<translation>Drei Schritte in Folge bekamen alle Antworten auf einen Prompt dieselbe Belohnung; daraus lernt das Modell nichts. Testen Sie die Belohnungen an Beispielantworten, erhöhen Sie die Antwortgrenze, oder nehmen Sie leichtere Prompts.</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>At its longest examples this run may need %1, and %2 are free. %3</source>
<translation>Bei seinen längsten Beispielen braucht dieser Lauf vielleicht %1, frei sind %2. %3</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Start again with a lower data.max_length, or a smaller model.</source>
<translation>Starten Sie neu mit kleinerem data.max_length oder einem kleineren Modell.</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Start again with %1.</source>
<translation>Starten Sie neu mit %1.</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Resume with %1.</source>
<translation>Setzen Sie mit %1 fort.</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Memory ran out, and smaller micro-batches could not help.</source>
<translation>Der Speicher ging aus, und kleinere Mikro-Batches halfen nicht.</translation>
</message>
<message>
<location filename="../core/engine/train/sampleprompts.cpp" />
<source>Answering the sample prompts</source>
<translation>Beispiel-Prompts werden beantwortet</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>%1: %2 with %3 parameters; %4 are trained, on %5 rows.</source>
<translation>%1: %2 mit %3 Parametern; %4 werden trainiert, auf %5 Zeilen.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Computing on %1 in %2, with %3 threads, the %4 route and %5 tokens at a time.</source>
<translation>Rechnet auf %1 in %2, mit %3 Threads, der Route %4 und %5 Tokens auf einmal.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>%1 workers share each batch, and the weights and optimizer.</source>
<translation>%1 Worker teilen sich jeden Batch sowie Gewichte und Optimierer.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>%1 workers share each batch.</source>
<translation>%1 Worker teilen sich jeden Batch.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>With one process, train.sharded has nothing to share.</source>
<translation>Mit einem Prozess hat train.sharded nichts zu verteilen.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>On a CPU everything is in main memory already, so train.offload moves nothing.</source>
<translation>Auf einer CPU liegt schon alles im Hauptspeicher, train.offload verschiebt also nichts.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Free some, and resume the run.</source>
<translation>Geben Sie Platz frei und setzen Sie den Lauf fort.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>This version of Luthier makes other examples of the data than the one that trained up to step %1, as it corrects faults in reading it. The run goes on from its weights and optimizer state, and its later losses cannot be compared with the earlier ones.</source>
<translation>Diese Version von Luthier bildet aus den Daten andere Beispiele als die, die bis Schritt %1 trainiert hat, da sie Lesefehler behebt. Der Lauf geht von seinen Gewichten und seinem Optimiererzustand aus weiter; seine späteren Verluste sind mit den früheren nicht vergleichbar.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Resuming from step %1.</source>
<translation>Fortsetzung ab Schritt %1.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>The reward program has been edited since step %1, so later rewards cannot be compared with the earlier ones.</source>
<translation>Das Belohnungsprogramm wurde seit Schritt %1 geändert; spätere Belohnungen sind daher nicht mit den früheren vergleichbar.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>This worker holds %1 of trained weights and optimizer state.</source>
<translation>Dieser Worker hält %1 an trainierten Gewichten und Optimiererzustand.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Downloading %1: %2</source>
<translation>%1 wird heruntergeladen: %2</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Checking the model and the data</source>
<translation>Modell und Daten werden geprüft</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>NCCL is not available, so the GPUs exchange gradients through Gloo, which is slower.</source>
<translation>NCCL fehlt, daher tauschen die GPUs Gradienten über das langsamere Gloo aus.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Stopped at step %1.</source>
<translation>Bei Schritt %1 gestoppt.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Finished.</source>
<translation>Fertig.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Waiting for the other workers</source>
<translation>Warten auf die anderen Worker</translation>
</message>
<message>
<location filename="../core/engine/train/teamstart.cpp" />
<source>Worker %1 differs from the first in its %2.</source>
<translation>Worker %1 weicht vom ersten ab: %2.</translation>
</message>
<message>
<location filename="../core/engine/train/teamstart.cpp" />
<source>Give every machine the same files, and set each up again.</source>
<translation>Geben Sie allen Maschinen dieselben Dateien und richten Sie jede neu ein.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>loss %1</source>
<translation>Verlust %1</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Finishing early: the last %1 evaluations were no better than the best.</source>
<translation>Vorzeitiges Ende: Die letzten %1 Auswertungen waren nicht besser als die beste.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Memory ran out. Trying %1 tokens at a time, which changes the result only by rounding.</source>
<translation>Der Speicher ging aus. Neuer Versuch mit je %1 Tokens; das Ergebnis ändert sich nur durch Rundung.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>The profile could not be saved: %1</source>
<translation>Das Profil ließ sich nicht speichern: %1</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Step %1 of %2: %3, %4 tokens/s</source>
<translation>Schritt %1 von %2: %3, %4 Tokens/s</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>The loss or its gradient is not finite. The rows of this batch: %1.</source>
<translation>Der Verlust oder sein Gradient ist nicht endlich. Zeilen dieses Batches: %1.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Step %1</source>
<translation>Schritt %1</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Earlier checkpoints are intact. Some models overflow in fp16: start again in fp32, or with a lower train.learning_rate.</source>
<translation>Frühere Checkpoints sind intakt. Manche Modelle laufen in fp16 über: Starten Sie neu in fp32 oder mit kleinerer train.learning_rate.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Earlier checkpoints are intact. Start again with a lower train.learning_rate.</source>
<translation>Frühere Checkpoints sind intakt. Starten Sie neu mit kleinerer train.learning_rate.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Evaluating</source>
<translation>Auswertung läuft</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Evaluation at step %1: %2</source>
<translation>Auswertung bei Schritt %1: %2</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>The evaluation loss is not finite.</source>
<translation>Der Auswertungsverlust ist nicht endlich.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Start again with a lower train.learning_rate.</source>
<translation>Starten Sie neu mit kleinerer train.learning_rate.</translation>
</message>
<message>
<location filename="../core/engine/train/untrainedtokens.cpp" />
<source>The model has never learnt the tokens %1, and LoRA cannot reach them, so it may never end a reply. Set adapter.also_train to both, or start from the instruct model.</source>
<translation>Das Modell hat die Tokens %1 nie gelernt, und LoRA erreicht sie nicht; es beendet daher vielleicht nie eine Antwort. Setzen Sie adapter.also_train auf both, oder beginnen Sie mit dem Instruct-Modell.</translation>
</message>
<message>
<location filename="../core/engine/train/untrainedtokens.cpp" />
<source>The model has never learnt the tokens %1, so their rows of the embeddings and the head are trained too.</source>
<translation>Das Modell hat die Tokens %1 nie gelernt, daher werden auch ihre Zeilen in Embeddings und Kopf trainiert.</translation>
</message>
<message>
<location filename="../core/hosts/bucketjob.cpp" />
<source>Sending %1</source>
<translation>%1 wird gesendet</translation>
</message>
<message>
<location filename="../core/hosts/bucketjob.cpp" />
<source>The job names the file %1, which lies outside its folder.</source>
<translation>Der Job nennt die Datei %1, die außerhalb seines Ordners liegt.</translation>
</message>
<message>
<location filename="../core/hosts/connection/engine.cpp" />
<source>This host has not been set up.</source>
<translation>Dieser Host ist nicht eingerichtet.</translation>
</message>
<message>
<location filename="../core/hosts/connection/engine.cpp" />
<source>Do so on the Hosts page, or with "luthier-cli host setup".</source>
<translation>Tun Sie das auf der Seite „Hosts“ oder mit „luthier-cli host setup“.</translation>
</message>
<message>
<location filename="../core/hosts/connection/link.cpp" />
<source>This run is from a newer Luthier.</source>
<translation>Dieser Lauf stammt von einem neueren Luthier.</translation>
</message>
<message>
<location filename="../core/hosts/connection/link.cpp" />
<source>Use that version.</source>
<translation>Nutzen Sie jene Version.</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>NVIDIA's driver runs CUDA %1, and Luthier needs %2 or later, so it computes on the CPU.</source>
<translation>NVIDIAs Treiber unterstützt CUDA %1, und Luthier braucht mindestens %2, daher rechnet es auf der CPU.</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>free</source>
<translation>frei</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>in use</source>
<translation>belegt</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>held by %1</source>
<translation>belegt von %1</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>load %1 on %2 cores · %3 of %4 memory free · %5 of disk free</source>
<translation>Last %1 auf %2 Kernen · %3 von %4 Speicher frei · %5 Platz frei</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source> · chips held by process %1</source>
<translation> · Chips belegt von Prozess %1</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>It has no TPU that is ready.</source>
<translation>Er hat keine bereite TPU.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Create one, or wait for it.</source>
<translation>Erstellen Sie eine oder warten Sie auf sie.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The host's key has changed, so someone may be listening in.</source>
<translation>Der Schlüssel des Hosts hat sich geändert; jemand könnte mithören.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Ask its administrator. If the change is known, remove the old key with ssh-keygen -R.</source>
<translation>Fragen Sie die Administration. Ist die Änderung bekannt, entfernen Sie den alten Schlüssel mit ssh-keygen -R.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The host's key has not been approved.</source>
<translation>Der Schlüssel des Hosts wurde nicht bestätigt.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Test the host from the window or a terminal, which shows the key, or pass --accept-key.</source>
<translation>Testen Sie den Host im Fenster oder Terminal, wobei der Schlüssel gezeigt wird, oder nutzen Sie --accept-key.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The login was refused.</source>
<translation>Die Anmeldung wurde abgelehnt.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Test the host to type a password, or check the user name and the key file.</source>
<translation>Testen Sie den Host, um ein Passwort einzugeben, oder prüfen Sie Nutzername und Schlüsseldatei.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The connection was lost.</source>
<translation>Die Verbindung ging verloren.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The host cannot be reached (%1).</source>
<translation>Der Host ist nicht erreichbar (%1).</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Check its address, the network and any VPN.</source>
<translation>Prüfen Sie Adresse, Netzwerk und VPN.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>A command ended with code %1.</source>
<translation>Ein Befehl endete mit Code %1.</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>The copy of %1 differs from the original.</source>
<translation>Die Kopie von %1 weicht vom Original ab.</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Try again, once the file has stopped changing.</source>
<translation>Versuchen Sie es erneut, sobald sich die Datei nicht mehr ändert.</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Sending %1: %2 of %3</source>
<translation>%1 wird gesendet: %2 von %3</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>This exists already, and the host's file differs from it.</source>
<translation>Dies existiert bereits, und die Datei des Hosts weicht davon ab.</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Fetch into another folder, or pass --replace.</source>
<translation>Holen Sie sie in einen anderen Ordner oder geben Sie --replace an.</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Fetching %1: %2 of %3</source>
<translation>%1 wird geholt: %2 von %3</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>The host named the file %1, which lies outside the folder.</source>
<translation>Der Host nannte die Datei %1, die außerhalb des Ordners liegt.</translation>
</message>
<message>
<location filename="../core/hosts/dispatch.cpp" />
<source>Starting on %1</source>
<translation>Start auf %1</translation>
</message>
<message>
<location filename="../core/hosts/dispatch.cpp" />
<source>Everyone can see what a job there is given, so it takes no variables.</source>
<translation>Dort sieht jeder, was ein Job erhält, daher nimmt er keine Variablen an.</translation>
</message>
<message>
<location filename="../core/hosts/dispatch.cpp" />
<source>Set them on its nodes.</source>
<translation>Setzen Sie sie auf den Knoten.</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>These hosts are from a newer Luthier.</source>
<translation>Diese Hosts stammen von einem neueren Luthier.</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>There is no host with this name.</source>
<translation>Es gibt keinen Host mit diesem Namen.</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>Add it with "luthier-cli host add".</source>
<translation>Fügen Sie ihn mit „luthier-cli host add“ hinzu.</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>Did you mean %1?</source>
<translation>Meinten Sie %1?</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Members</source>
<translation>Mitglieder</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Names of SSH hosts, parted by commas. The first leads.</source>
<translation>Namen von SSH-Hosts, mit Kommas getrennt. Der erste führt.</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>SSH address</source>
<translation>SSH-Adresse</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>USER@MACHINE, or a name from ~/.ssh/config</source>
<translation>NUTZER@RECHNER oder ein Name aus ~/.ssh/config</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Port</source>
<translation>Port</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A number, if it is not the usual one</source>
<translation>Eine Zahl, falls nicht die übliche</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Key file</source>
<translation>Schlüsseldatei</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A private key, if ssh does not find it itself</source>
<translation>Ein privater Schlüssel, falls ssh ihn nicht selbst findet</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Scratch folder</source>
<translation>Arbeitsordner</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>For the engine, models and runs; by default ~/luthier</source>
<translation>Für Engine, Modelle und Läufe; Vorgabe ~/luthier</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Bucket</source>
<translation>Bucket</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A folder for the runs, such as gs://NAME/runs</source>
<translation>Ein Ordner für die Läufe, etwa gs://NAME/runs</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>GPUs a node</source>
<translation>GPUs je Knoten</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>How many a run asks for on each node</source>
<translation>Wie viele ein Lauf je Knoten anfordert</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Nodes</source>
<translation>Knoten</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>How many machines a run gets (1)</source>
<translation>Wie viele Maschinen ein Lauf erhält (1)</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>LibTorch</source>
<translation>LibTorch</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>The absolute lib folder of your own, as for ROCm</source>
<translation>Der absolute lib-Ordner einer eigenen, etwa für ROCm</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Reaches the Hub</source>
<translation>Erreicht den Hub</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>yes or no, where Test cannot tell</source>
<translation>yes oder no, wo der Test es nicht erkennt</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>MaxText's image</source>
<translation>MaxText-Image</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A container image that has MaxText 0.2.4</source>
<translation>Ein Container-Image mit MaxText 0.2.4</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>MaxText's Python</source>
<translation>MaxText-Python</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>One there that has it, if it is not to be installed</source>
<translation>Eines dort, das es hat, falls nichts installiert werden soll</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Webhook</source>
<translation>Webhook</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>An address that is called when a run ends</source>
<translation>Eine Adresse, die am Ende eines Laufs aufgerufen wird</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Mail</source>
<translation>E-Mail</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>An address that the host's sendmail then writes to</source>
<translation>Eine Adresse, an die das sendmail des Hosts dann schreibt</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>This Luthier was built without an engine, so it has none to send to a host.</source>
<translation>Dieses Luthier wurde ohne Engine gebaut und kann keine an einen Host senden.</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Unpack Luthier's package for Linux, and set LUTHIER_ENGINE to its folder.</source>
<translation>Entpacken Sie Luthiers Linux-Paket und setzen Sie LUTHIER_ENGINE auf dessen Ordner.</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>This folder holds no unpacked package of Luthier.</source>
<translation>Dieser Ordner enthält kein entpacktes Luthier-Paket.</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Set LUTHIER_ENGINE to the one that has bin, lib and share.</source>
<translation>Setzen Sie LUTHIER_ENGINE auf den Ordner mit bin, lib und share.</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>The engine could not be packed: %1</source>
<translation>Die Engine ließ sich nicht packen: %1</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Check the free space.</source>
<translation>Prüfen Sie den freien Platz.</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Packing the engine</source>
<translation>Engine wird gepackt</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>Train on the CPU, or on a host with a newer GPU.</source>
<translation>Trainieren Sie auf der CPU oder auf einem Host mit neuerer GPU.</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>This computer has no NVIDIA GPU that Luthier can use.</source>
<translation>Dieser Computer hat keine NVIDIA-GPU, die Luthier nutzen kann.</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>Check that nvidia-smi shows one.</source>
<translation>Prüfen Sie, ob nvidia-smi eine zeigt.</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>This run is going on.</source>
<translation>Dieser Lauf ist aktiv.</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>Stop it first.</source>
<translation>Stoppen Sie ihn zuerst.</translation>
</message>
<message>
<location filename="../core/hosts/install/installation.cpp" />
<source>This file is not part of an engine for Linux.</source>
<translation>Diese Datei gehört zu keiner Engine für Linux.</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Getting LibTorch for CUDA needs micromamba or conda on this computer.</source>
<translation>Für LibTorch mit CUDA braucht dieser Computer micromamba oder conda.</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Install one, or give the host a LibTorch folder.</source>
<translation>Installieren Sie eines oder geben Sie dem Host einen LibTorch-Ordner.</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>The disk is too full: the download needs %1, and %2 are free.</source>
<translation>Der Datenträger ist zu voll: Der Download braucht %1, frei sind %2.</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Downloading LibTorch for CUDA, which is some gigabytes</source>
<translation>LibTorch für CUDA wird heruntergeladen (einige Gigabyte)</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>LibTorch for CUDA %1 could not be downloaded: %2</source>
<translation>LibTorch für CUDA %1 ließ sich nicht herunterladen: %2</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Check the network and the free space, and update the driver.</source>
<translation>Prüfen Sie Netzwerk und freien Platz und aktualisieren Sie den Treiber.</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>A host cannot be called %1.</source>
<translation>Ein Host kann nicht %1 heißen.</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>Use letters, digits, dots and hyphens, and not "local".</source>
<translation>Nutzen Sie Buchstaben, Ziffern, Punkte und Bindestriche, und nicht „local“.</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>A host of the kind %1 has no such setting.</source>
<translation>Ein Host der Art %1 hat diese Einstellung nicht.</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>This value is not accepted.</source>
<translation>Dieser Wert ist nicht zulässig.</translation>
</message>
<message>
<location filename="../core/hosts/local/detachedrun.cpp" />
<source>This process was not handed the run's lock.</source>
<translation>Diesem Prozess wurde die Sperre des Laufs nicht übergeben.</translation>
</message>
<message>
<location filename="../core/hosts/local/detachedrun.cpp" />
<source>Leave out %1.</source>
<translation>Lassen Sie %1 weg.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 Google bills deleted checkpoints for seven more days, unless "luthier-cli tpu bucket" made the bucket or you run "gcloud storage buckets update gs://%2 --clear-soft-delete".</source>
<translation>%1 Google berechnet gelöschte Checkpoints noch sieben Tage, außer der Bucket stammt von „luthier-cli tpu bucket“ oder Sie führen „gcloud storage buckets update gs://%2 --clear-soft-delete“ aus.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>This computer can write there. The nodes need credentials of their own.</source>
<translation>Dieser Computer kann dort schreiben. Die Knoten brauchen eigene Zugangsdaten.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It can write to %1.</source>
<translation>Er kann in %1 schreiben.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Logged in to %1.</source>
<translation>Bei %1 angemeldet.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It is %1, and this Luthier is built for %2.</source>
<translation>Er ist %1, und dieses Luthier ist für %2 gebaut.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Launch from a computer of that kind.</source>
<translation>Starten Sie von einem Computer dieser Art.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It has %1, and the engine needs glibc 2.%2.</source>
<translation>Er hat %1, und die Engine braucht glibc 2.%2.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>no glibc</source>
<translation>keine glibc</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Use Ubuntu 22.04, Debian 12, RHEL 9 or later there.</source>
<translation>Nutzen Sie dort Ubuntu 22.04, Debian 12, RHEL 9 oder neuer.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It lacks %1.</source>
<translation>Ihm fehlt %1.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Ask its administrator to install that.</source>
<translation>Bitten Sie die Administration, das zu installieren.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 with %2, %3 cores and %4 of memory.</source>
<translation>%1 mit %2, %3 Kernen und %4 Speicher.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>A %1, for MaxText.</source>
<translation>Eine %1, für MaxText.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Its chips are held by process %1.</source>
<translation>Prozess %1 belegt die Chips.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Runs ask for no GPU.</source>
<translation>Läufe fordern keine GPU an.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Runs ask for %1 on each node.</source>
<translation>Läufe fordern %1 je Knoten an.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It has AMD's driver. To use that GPU, give the folder of a LibTorch for ROCm.</source>
<translation>Er hat AMDs Treiber. Geben Sie für diese GPU den Ordner einer LibTorch für ROCm an.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Check the driver, or change the setting.</source>
<translation>Prüfen Sie den Treiber oder ändern Sie die Einstellung.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Its GPUs are set to %1, and nvidia-smi lists %2.</source>
<translation>Seine GPUs stehen auf %1, und nvidia-smi zeigt %2.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 × %2, with %3 each.</source>
<translation>%1 × %2 mit je %3.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>AMD's driver.</source>
<translation>AMDs Treiber.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>None, so runs use the CPU.</source>
<translation>Keine, daher nutzen Läufe die CPU.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Only %1 are free in %2.</source>
<translation>In %2 sind nur %1 frei.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Nothing can be written in %1.</source>
<translation>In %1 lässt sich nichts schreiben.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Give the host another scratch folder.</source>
<translation>Geben Sie dem Host einen anderen Arbeitsordner.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 free in %2.</source>
<translation>%1 frei in %2.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Unpacking the engine</source>
<translation>Engine wird entpackt</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It is not there yet.</source>
<translation>Sie ist noch nicht dort.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It is of another version.</source>
<translation>Sie hat eine andere Version.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Set the host up.</source>
<translation>Richten Sie den Host ein.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Its LibTorch cannot use the GPU.</source>
<translation>Seine LibTorch kann die GPU nicht nutzen.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Update the driver, or give the folder of a LibTorch that suits it.</source>
<translation>Aktualisieren Sie den Treiber oder geben Sie den Ordner einer passenden LibTorch an.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Luthier %1 with LibTorch %2.</source>
<translation>Luthier %1 mit LibTorch %2.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It downloads models and data for itself.</source>
<translation>Er lädt Modelle und Daten selbst herunter.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Out of its reach, so this computer sends it models and data.</source>
<translation>Für ihn unerreichbar, daher sendet dieser Computer Modelle und Daten.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>LibTorch for CUDA is too large to go through Ray.</source>
<translation>LibTorch für CUDA ist zu groß für den Weg über Ray.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Give the folder of one on the nodes, such as PyTorch's torch/lib.</source>
<translation>Geben Sie den Ordner einer auf den Knoten an, etwa torch/lib von PyTorch.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It goes with each job.</source>
<translation>Sie geht mit jedem Job mit.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/checkpointfetch.cpp" />
<source>Fetching %1</source>
<translation>%1 wird geholt</translation>
</message>
<message>
<location filename="../core/hosts/mirror/checkpointfetch.cpp" />
<source>This checkpoint is damaged: %1.</source>
<translation>Dieser Checkpoint ist beschädigt: %1.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/checkpointfetch.cpp" />
<source>Choose another step.</source>
<translation>Wählen Sie einen anderen Schritt.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/mirrorserver.cpp" />
<source>The run is no longer on its host.</source>
<translation>Der Lauf ist nicht mehr auf seinem Host.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/sshchannel.cpp" />
<source>The host has stopped answering.</source>
<translation>Der Host antwortet nicht mehr.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/sshchannel.cpp" />
<source>The host sent the file %1, which is no part of a run.</source>
<translation>Der Host hat die Datei %1 gesendet, die zu keinem Lauf gehört.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/sshchannel.cpp" />
<source>This file was changed here.</source>
<translation>Diese Datei wurde hier geändert.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray does not answer at %1.</source>
<translation>Ray antwortet unter %1 nicht.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Check the address, and any tunnel to it.</source>
<translation>Prüfen Sie die Adresse und etwaige Tunnel dorthin.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray asks for a token.</source>
<translation>Ray verlangt ein Token.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray refused the token.</source>
<translation>Ray hat das Token abgelehnt.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Put the cluster's token in ~/.ray/auth_token or RAY_AUTH_TOKEN.</source>
<translation>Legen Sie das Token des Clusters in ~/.ray/auth_token oder RAY_AUTH_TOKEN ab.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray answered %1: %2</source>
<translation>Ray antwortete %1: %2</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>This is not Ray's dashboard.</source>
<translation>Das ist nicht Rays Dashboard.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Its usual port is 8265.</source>
<translation>Sein üblicher Port ist 8265.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray has dropped a part of the job before it was whole.</source>
<translation>Ray hat einen Teil des Jobs verworfen, bevor er vollständig war.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Try again.</source>
<translation>Versuchen Sie es erneut.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayjob.cpp" />
<source>Sending the engine to Ray</source>
<translation>Engine wird an Ray gesendet</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayjob.cpp" />
<source>Ray no longer knows the job.</source>
<translation>Ray kennt den Job nicht mehr.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayjob.cpp" />
<source>Waiting for Ray's nodes</source>
<translation>Warten auf Rays Knoten</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Dashboard</source>
<translation>Dashboard</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Such as http://127.0.0.1:8265</source>
<translation>Etwa http://127.0.0.1:8265</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>A Ray cluster</source>
<translation>Ein Ray-Cluster</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Give the address of Ray's dashboard.</source>
<translation>Geben Sie die Adresse von Rays Dashboard an.</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Ray cannot show a job's files. Give either a bucket, or an SSH address with a folder that all nodes share.</source>
<translation>Ray kann die Dateien eines Jobs nicht zeigen. Geben Sie einen Bucket an oder eine SSH-Adresse mit einem Ordner, den alle Knoten teilen.</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Ray shows everyone what a job is given. Set LUTHIER_WEBHOOK on its nodes instead.</source>
<translation>Ray zeigt allen, was ein Job erhält. Setzen Sie stattdessen LUTHIER_WEBHOOK auf den Knoten.</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Give an absolute path.</source>
<translation>Geben Sie einen absoluten Pfad an.</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Ray %1 answers.</source>
<translation>Ray %1 antwortet.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Check the host's sbatch options.</source>
<translation>Prüfen Sie die sbatch-Optionen des Hosts.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Waiting for Slurm: %1</source>
<translation>Warten auf Slurm: %1</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Stopped while waiting for Slurm.</source>
<translation>Beim Warten auf Slurm gestoppt.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Slurm's job %1 was cancelled, so the run stops.</source>
<translation>Der Slurm-Job %1 wurde abgebrochen, daher stoppt der Lauf.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>sbatch options</source>
<translation>sbatch-Optionen</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>Such as --partition=gpu --time=4:00:00</source>
<translation>Etwa --partition=gpu --time=4:00:00</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>A Slurm cluster</source>
<translation>Ein Slurm-Cluster</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>Give the address to log in to.</source>
<translation>Geben Sie die Adresse für die Anmeldung an.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>There is no sbatch.</source>
<translation>sbatch fehlt.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>Give the address of a login node, and have ~/.bashrc load Slurm.</source>
<translation>Geben Sie einen Login-Knoten an und lassen Sie ~/.bashrc Slurm laden.</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>GPUs</source>
<translation>GPUs</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Such as 0,1; or free, to wait for unused ones</source>
<translation>Etwa 0,1; oder free, um auf ungenutzte zu warten</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Address in a group</source>
<translation>Adresse in der Gruppe</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>How other machines reach it, if not as you do</source>
<translation>Wie andere Maschinen ihn erreichen, falls anders als Sie</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>TPU type</source>
<translation>TPU-Typ</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>If it is a TPU; MaxText then trains there</source>
<translation>Falls es eine TPU ist; dann trainiert dort MaxText</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>A machine, by SSH</source>
<translation>Eine Maschine, per SSH</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>A group of such machines</source>
<translation>Eine Gruppe solcher Maschinen</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>It is a member of %1.</source>
<translation>Er ist Mitglied von %1.</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Take it out of that group first.</source>
<translation>Nehmen Sie ihn zuerst aus dieser Gruppe.</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Only SSH hosts can be in a group.</source>
<translation>Nur SSH-Hosts können in einer Gruppe sein.</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Name the hosts of the group.</source>
<translation>Nennen Sie die Hosts der Gruppe.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/announcement.cpp" />
<source>The run %1 is %2, at step %3.</source>
<translation>Der Lauf %1 ist %2, bei Schritt %3.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/announcement.cpp" />
<source>The webhook could not be called.</source>
<translation>Der Webhook ließ sich nicht aufrufen.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/announcement.cpp" />
<source>The mail could not be sent. The host needs a working sendmail.</source>
<translation>Die Mail ließ sich nicht senden. Der Host braucht ein funktionierendes sendmail.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>This folder holds another run, which is never overwritten.</source>
<translation>Dieser Ordner enthält einen anderen Lauf, der nie überschrieben wird.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>Choose another folder, or go on with "luthier-cli resume" and this address.</source>
<translation>Wählen Sie einen anderen Ordner oder setzen Sie mit „luthier-cli resume“ und dieser Adresse fort.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>This run is going on elsewhere.</source>
<translation>Dieser Lauf ist anderswo aktiv.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>Stop it there first.</source>
<translation>Stoppen Sie ihn zuerst dort.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>The bucket's checkpoint of step %1 is damaged, so the one before it is used.</source>
<translation>Der Checkpoint von Schritt %1 im Bucket ist beschädigt, daher wird der vorige genutzt.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>Fetched step %1 from %2.</source>
<translation>Schritt %1 aus %2 geholt.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>%1 The run goes on, and the bucket is tried again.</source>
<translation>%1 Der Lauf geht weiter, und der Bucket wird erneut versucht.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>The checkpoints are safe on the machine that trained. Resume the run to send them.</source>
<translation>Die Checkpoints liegen sicher auf der Trainingsmaschine. Setzen Sie den Lauf fort, um sie zu senden.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/foreignmetrics.cpp" />
<source>No metrics were found in %1. It should hold a JSON object on each line, or TensorBoard's events.</source>
<translation>In %1 wurden keine Metriken gefunden. Erwartet wird ein JSON-Objekt je Zeile oder TensorBoard-Ereignisse.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/gpuchoice.cpp" />
<source>The run waits for %1 free GPUs, and this machine has %2 in all.</source>
<translation>Der Lauf wartet auf %1 freie GPUs, und diese Maschine hat insgesamt %2.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/gpuchoice.cpp" />
<source>Lower train.processes, or change the host's GPUs.</source>
<translation>Senken Sie train.processes oder ändern Sie die GPUs des Hosts.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/hangwatch.cpp" />
<source>The run has made no progress for %1.</source>
<translation>Der Lauf ist seit %1 nicht vorangekommen.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/job.cpp" />
<source>This job is from a newer Luthier.</source>
<translation>Dieser Job stammt von einem neueren Luthier.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/job.cpp" />
<source>Start a new one, or resume it from its bucket.</source>
<translation>Starten Sie einen neuen oder setzen Sie ihn aus seinem Bucket fort.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/job.cpp" />
<source>line %1</source>
<translation>Zeile %1</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/maxtextattempt.cpp" />
<source>MaxText did not get to the end. %1</source>
<translation>MaxText kam nicht bis zum Ende. %1</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/owncommand.cpp" />
<source>This machine has none of docker, podman and apptainer.</source>
<translation>Diese Maschine hat weder docker noch podman noch apptainer.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/owncommand.cpp" />
<source>Leave out the image.</source>
<translation>Lassen Sie das Image weg.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/retries.cpp" />
<source>%1 Starting again.</source>
<translation>%1 Neustart.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/retries.cpp" />
<source>%1 No retry is left; there were %2.</source>
<translation>%1 Kein Versuch ist übrig; es gab %2.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Sending checkpoints to the bucket</source>
<translation>Checkpoints werden in den Bucket gesendet</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Converting the checkpoint</source>
<translation>Checkpoint wird konvertiert</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>The checkpoint could not be converted, and is safe in MaxText's form. %1</source>
<translation>Der Checkpoint ließ sich nicht konvertieren und bleibt in MaxTexts Form erhalten. %1</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>The run was cut short %1 times without getting further.</source>
<translation>Der Lauf wurde %1-mal abgebrochen, ohne weiterzukommen.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Give it a longer time limit, or raise train.retries.</source>
<translation>Geben Sie ihm mehr Zeit oder erhöhen Sie train.retries.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Looking at the bucket</source>
<translation>Bucket wird geprüft</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Waiting for a free GPU</source>
<translation>Warten auf eine freie GPU</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Starting again</source>
<translation>Neustart</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>The scheduler took the machine at step %1. The run goes on when it gives another.</source>
<translation>Der Scheduler hat die Maschine bei Schritt %1 entzogen. Der Lauf geht weiter, sobald er eine andere vergibt.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>There are %1 processes for %2 GPUs.</source>
<translation>Es gibt %1 Prozesse für %2 GPUs.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>Lower it.</source>
<translation>Senken Sie den Wert.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>was killed, as happens when memory runs out</source>
<translation>wurde abgeschossen, wie es bei Speichermangel geschieht</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>was ended by signal %1</source>
<translation>wurde durch Signal %1 beendet</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>ended with code %1</source>
<translation>endete mit Code %1</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>Worker %1 could not start. See %2.</source>
<translation>Worker %1 konnte nicht starten. Siehe %2.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>Worker %1 %2.</source>
<translation>Worker %1 %2.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>A worker on another machine was lost.</source>
<translation>Ein Worker auf einer anderen Maschine ging verloren.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>You are not signed in to Google Cloud.</source>
<translation>Sie sind nicht bei Google Cloud angemeldet.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Run "gcloud auth login".</source>
<translation>Führen Sie „gcloud auth login“ aus.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Install gcloud, and run "gcloud auth login".</source>
<translation>Installieren Sie gcloud und führen Sie „gcloud auth login“ aus.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>The API is not enabled in this project.</source>
<translation>Die API ist in diesem Projekt nicht aktiviert.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Run "gcloud services enable tpu.googleapis.com storage.googleapis.com --project %1".</source>
<translation>Führen Sie „gcloud services enable tpu.googleapis.com storage.googleapis.com --project %1“ aus.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>The project's quota does not allow this: %1</source>
<translation>Das Kontingent des Projekts erlaubt das nicht: %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Ask for more under IAM &amp; Admin, Quotas, or choose another zone, type or capacity.</source>
<translation>Beantragen Sie unter „IAM und Verwaltung“, „Kontingente“ mehr oder wählen Sie Zone, Typ oder Kapazität anders.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Your account lacks a permission: %1</source>
<translation>Ihrem Konto fehlt eine Berechtigung: %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Ask for the roles TPU Admin, Service Account User and Storage Admin, or sign in as another.</source>
<translation>Beantragen Sie die Rollen TPU Admin, Service Account User und Storage Admin oder nutzen Sie ein anderes Konto.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Google Cloud refused: %1</source>
<translation>Google Cloud hat abgelehnt: %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Check the host's settings.</source>
<translation>Prüfen Sie die Einstellungen des Hosts.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Google Cloud is busy, and answered %1.</source>
<translation>Google Cloud ist ausgelastet und antwortete %1.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Google Cloud cannot be reached.</source>
<translation>Google Cloud ist nicht erreichbar.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Check the network.</source>
<translation>Prüfen Sie das Netzwerk.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Name the Google Cloud project.</source>
<translation>Nennen Sie das Google-Cloud-Projekt.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Name a zone.</source>
<translation>Nennen Sie eine Zone.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Give the TPU's type.</source>
<translation>Geben Sie den TPU-Typ an.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Give a gs:// folder for the runs, which outlasts the TPU.</source>
<translation>Geben Sie für die Läufe einen gs://-Ordner an, der die TPU überdauert.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>%1 in %2</source>
<translation>%1 in %2</translation>
</message>
<message>
<location filename="../core/hosts/tpu/launcherfile.cpp" />
<source>This file says nothing of a TPU.</source>
<translation>Diese Datei sagt nichts über eine TPU.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/launcherfile.cpp" />
<source>Give a .env with GCP_PROJECT and ZONE, or Levanter's launcher file.</source>
<translation>Geben Sie eine .env mit GCP_PROJECT und ZONE oder Levanters Startdatei an.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/launcherfile.cpp" />
<source>Not carried over: %1. A run gets the tokens of your sign-in to the Hub and W&amp;B.</source>
<translation>Nicht übernommen: %1. Ein Lauf erhält die Tokens Ihrer Anmeldung beim Hub und bei W&amp;B.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>%1 has no capacity.</source>
<translation>%1 hat keine Kapazität.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU was preempted while it was being made.</source>
<translation>Die TPU wurde während der Erstellung entzogen.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Asked for a %1 in %2, as %3.</source>
<translation>Eine %1 in %2 angefordert, als %3.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 is ready in %2.</source>
<translation>Die TPU %1 ist in %2 bereit.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 was preempted.</source>
<translation>Die TPU %1 wurde entzogen.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Someone has stopped the TPU %1.</source>
<translation>Jemand hat die TPU %1 gestoppt.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU in %1 is %2</source>
<translation>Die TPU in %1 ist %2</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU is being replaced</source>
<translation>Die TPU wird ersetzt</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The request for a TPU is on its way</source>
<translation>Die TPU-Anforderung ist unterwegs</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 was deleted at the end of its lifetime.</source>
<translation>Die TPU %1 wurde am Ende ihrer Lebensdauer gelöscht.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 was deleted.</source>
<translation>Die TPU %1 wurde gelöscht.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU was deleted.</source>
<translation>Die TPU wurde gelöscht.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU's lifetime is over, so it is not replaced.</source>
<translation>Die Lebensdauer der TPU ist abgelaufen, daher wird sie nicht ersetzt.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Create a new one, and resume the run.</source>
<translation>Erstellen Sie eine neue und setzen Sie den Lauf fort.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>It has no TPU.</source>
<translation>Er hat keine TPU.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Create one on the Hosts page or with "luthier-cli tpu create", and resume the run.</source>
<translation>Erstellen Sie eine auf der Seite „Hosts“ oder mit „luthier-cli tpu create“ und setzen Sie den Lauf fort.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>There is no capacity for a %1 in %2.</source>
<translation>In %2 gibt es keine Kapazität für eine %1.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>List further zones, choose another type, or try later.</source>
<translation>Nennen Sie weitere Zonen, wählen Sie einen anderen Typ oder versuchen Sie es später.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 is deleted.</source>
<translation>Die TPU %1 ist gelöscht.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>The TPU may not delete itself, so it costs money until Luthier does so from here or you do. Give its service account the role TPU Admin.</source>
<translation>Die TPU darf sich nicht selbst löschen und kostet daher Geld, bis Luthier es von hier aus tut oder Sie. Geben Sie ihrem Dienstkonto die Rolle TPU Admin.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>The TPU could not find out whether it may delete itself, so it may go on costing money. Enable cloudresourcemanager.googleapis.com, and give its service account the role TPU Admin.</source>
<translation>Die TPU konnte nicht feststellen, ob sie sich selbst löschen darf, und kostet womöglich weiter Geld. Aktivieren Sie cloudresourcemanager.googleapis.com und geben Sie ihrem Dienstkonto die Rolle TPU Admin.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>Create a %1 (%2) in the project %3?</source>
<translation>Eine %1 (%2) im Projekt %3 erstellen?</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>Google charges for it until it is deleted.</source>
<translation>Google berechnet sie, bis sie gelöscht wird.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It costs %1 an hour until it is deleted.</source>
<translation>Sie kostet %1 je Stunde, bis sie gelöscht wird.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It is kept when a run ends.</source>
<translation>Sie bleibt nach einem Lauf bestehen.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It deletes itself when a run ends.</source>
<translation>Sie löscht sich nach einem Lauf selbst.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It lives %1 hours at most.</source>
<translation>Sie besteht höchstens %1 Stunden.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It has no limit on its lifetime.</source>
<translation>Ihre Lebensdauer ist unbegrenzt.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>Luthier has never run on a real TPU, so check in Google's console that it goes away.</source>
<translation>Luthier lief noch nie auf einer echten TPU; prüfen Sie in Googles Konsole, dass sie verschwindet.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>A TPU in Google Cloud</source>
<translation>Eine TPU in Google Cloud</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>%1 finds %2 TPUs.</source>
<translation>%1 findet %2 TPUs.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Signed in. Its zones have %1 TPUs.</source>
<translation>Angemeldet. Die Zonen haben %1 TPUs.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Name an SSH host.</source>
<translation>Nennen Sie einen SSH-Host.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>It has a TPU, which would go on costing money.</source>
<translation>Er hat eine TPU, die weiter Geld kosten würde.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Delete that first.</source>
<translation>Löschen Sie diese zuerst.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>It is the keeper of %1.</source>
<translation>Er ist der Wächter von %1.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Change that host first.</source>
<translation>Ändern Sie zuerst jenen Host.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>The TPU may delete itself.</source>
<translation>Die TPU darf sich selbst löschen.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpurecord.cpp" />
<source>This TPU is from a newer Luthier.</source>
<translation>Diese TPU stammt von einem neueren Luthier.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The run keeps falling silent on the TPU, and no retry is left.</source>
<translation>Der Lauf verstummt auf der TPU immer wieder, und kein Versuch ist übrig.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU is up, but the run has fallen silent, so it is started again.</source>
<translation>Die TPU läuft, doch der Lauf ist verstummt und wird neu gestartet.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>Waiting for the TPU</source>
<translation>Warten auf die TPU</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>%1 Create a new one, and resume the run.</source>
<translation>%1 Erstellen Sie eine neue und setzen Sie den Lauf fort.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU was preempted %1 times.</source>
<translation>Die TPU wurde %1-mal entzogen.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU could not be deleted from here, and may still cost money. %1</source>
<translation>Die TPU ließ sich von hier nicht löschen und kostet womöglich weiter Geld. %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU is kept, as it may have the only copy of a checkpoint.</source>
<translation>Die TPU bleibt bestehen, da sie die einzige Kopie eines Checkpoints haben könnte.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The run is %1.</source>
<translation>Der Lauf ist %1.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>Waiting for %1</source>
<translation>Warten auf %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Project</source>
<translation>Projekt</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Its id in Google Cloud</source>
<translation>Seine ID in Google Cloud</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Zones</source>
<translation>Zonen</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Such as us-east5-a; further ones are tried in turn</source>
<translation>Etwa us-east5-a; weitere werden der Reihe nach versucht</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Such as v5litepod-8, v4-32, v5p-8 or v6e-4</source>
<translation>Etwa v5litepod-8, v4-32, v5p-8 oder v6e-4</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Capacity</source>
<translation>Kapazität</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>on-demand (the default), spot or reserved</source>
<translation>on-demand (Vorgabe), spot oder reserved</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Price an hour</source>
<translation>Preis je Stunde</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Of the whole TPU, to show what it has cost</source>
<translation>Der ganzen TPU, um die Kosten zu zeigen</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Lifetime</source>
<translation>Lebensdauer</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Hours after which it deletes itself, even in a run</source>
<translation>Stunden, nach denen sie sich löscht, auch mitten im Lauf</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>After a run</source>
<translation>Nach einem Lauf</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>delete (the default), or keep it for the next</source>
<translation>delete (Vorgabe) oder keep für den nächsten</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Runtime</source>
<translation>Laufzeitumgebung</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Its software version, if not the type's usual one</source>
<translation>Die Softwareversion, falls nicht die übliche des Typs</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Subnetwork</source>
<translation>Subnetz</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>If not the default one</source>
<translation>Falls nicht das vorgegebene</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Keeper</source>
<translation>Wächter</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>An SSH host that is always on, to replace a lost TPU</source>
<translation>Ein stets laufender SSH-Host, der eine verlorene TPU ersetzt</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>The cluster no longer has the workload %1.</source>
<translation>Der Cluster hat den Workload %1 nicht mehr.</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>The workload has ended: %1</source>
<translation>Der Workload ist beendet: %1</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>Waiting for the cluster</source>
<translation>Warten auf den Cluster</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>xpk failed: %1</source>
<translation>xpk ist fehlgeschlagen: %1</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>Sending the engine to the bucket</source>
<translation>Engine wird in den Bucket gesendet</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.h" />
<source>Cluster</source>
<translation>Cluster</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.h" />
<source>Its name in GKE</source>
<translation>Sein Name in GKE</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>A GKE cluster, through xpk</source>
<translation>Ein GKE-Cluster, über xpk</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>xpk is not on this computer's PATH.</source>
<translation>xpk ist nicht im PATH dieses Computers.</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>Install it with "pip install xpk".</source>
<translation>Installieren Sie es mit „pip install xpk“.</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>Give the cluster, and an image with MaxText.</source>
<translation>Geben Sie den Cluster und ein Image mit MaxText an.</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>This adapter uses %1, which Luthier does not support.</source>
<translation>Dieser Adapter nutzt %1, was Luthier nicht unterstützt.</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>Merge it into its base model with PEFT, and use the merged model.</source>
<translation>Führen Sie ihn mit PEFT mit dem Basismodell zusammen und nutzen Sie das Ergebnis.</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>This adapter has its experts in the order of an older Unsloth, which PEFT reads differently.</source>
<translation>Dieser Adapter hat seine Experten in der Reihenfolge eines älteren Unsloth, die PEFT anders liest.</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>Load it in a current Unsloth and save it again, or merge it there.</source>
<translation>Laden Sie ihn in einem aktuellen Unsloth und speichern Sie ihn erneut, oder führen Sie ihn dort zusammen.</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>trainable_token_indices beside a whole table</source>
<translation>trainable_token_indices neben einer ganzen Tabelle</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>With this adapter, the embeddings have %1 tokens and the head has %2.</source>
<translation>Mit diesem Adapter haben die Embeddings %1 Tokens und der Kopf %2.</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>Save it from PEFT again, with save_embedding_layers=True.</source>
<translation>Speichern Sie ihn in PEFT erneut, mit save_embedding_layers=True.</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>no layer</source>
<translation>keine Schicht</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>the tensor %1</source>
<translation>den Tensor %1</translation>
</message>
<message>
<location filename="../core/model/attentionspec.cpp" />
<source>%1 heads for %2 key-value heads</source>
<translation>%1 Köpfe für %2 Key-Value-Köpfe</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>settings of more than %1 KiB</source>
<translation>Einstellungen von mehr als %1 KiB</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>This model has %1, which Luthier does not support.</source>
<translation>Dieses Modell hat %1, was Luthier nicht unterstützt.</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>Choose another model.</source>
<translation>Wählen Sie ein anderes Modell.</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>layers of one type with heads of several sizes</source>
<translation>Schichten eines Typs mit verschieden großen Köpfen</translation>
</message>
<message>
<location filename="../core/model/convolutionspec.cpp" />
<source>the layer type %1</source>
<translation>den Schichttyp %1</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>more than %1 layers</source>
<translation>mehr als %1 Schichten</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>a head apart from its embeddings</source>
<translation>einen von den Embeddings getrennten Kopf</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>llama.cpp cannot compute this model as it was trained: it has %1.</source>
<translation>llama.cpp kann dieses Modell nicht so rechnen, wie es trainiert wurde: Es hat %1.</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>Export it as a merged model.</source>
<translation>Exportieren Sie es als zusammengeführtes Modell.</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>biases in its attention</source>
<translation>Bias-Werte in der Attention</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>a bias in %1</source>
<translation>einen Bias in %1</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>another soft cap than its family</source>
<translation>ein anderes Soft-Cap als seine Familie</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>another activation than its family</source>
<translation>eine andere Aktivierung als seine Familie</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>layers without experts</source>
<translation>Schichten ohne Experten</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>no shared expert</source>
<translation>keinen gemeinsamen Experten</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>more than %1 experts</source>
<translation>mehr als %1 Experten</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>expert weights that do not sum to one</source>
<translation>Expertengewichte, deren Summe nicht eins ist</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no layer of attention</source>
<translation>keine Attention-Schicht</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>a convolution over one token</source>
<translation>eine Faltung über ein einziges Token</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no recurrent layer</source>
<translation>keine rekurrente Schicht</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no biases in its attention</source>
<translation>keine Bias-Werte in der Attention</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>heads that do not add up to its hidden size</source>
<translation>Köpfe, die zusammen nicht die verborgene Größe ergeben</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no soft caps</source>
<translation>keine Soft-Caps</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>heads of several sizes</source>
<translation>verschieden große Köpfe</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>its own order of sliding layers</source>
<translation>eine eigene Reihenfolge gleitender Schichten</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>windows of several sizes</source>
<translation>verschieden große Fenster</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>llama.cpp has no sliding window for this family, so the file states a context of %1 tokens, within which that makes no difference.</source>
<translation>llama.cpp hat für diese Familie kein gleitendes Fenster, daher nennt die Datei einen Kontext von %1 Tokens, in dem das nichts ausmacht.</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>its own order of layers that share keys</source>
<translation>eine eigene Reihenfolge der Schichten mit gemeinsamen Schlüsseln</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>q_lora_rank together with %1 layers</source>
<translation>q_lora_rank zusammen mit %1 Schichten</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>limits on Mamba's time step</source>
<translation>Grenzen für Mambas Zeitschritt</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>a Mamba width that is no multiple of its state's size</source>
<translation>eine Mamba-Breite, die kein Vielfaches der Zustandsgröße ist</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>a Mamba width that is not twice its hidden size</source>
<translation>eine Mamba-Breite, die nicht das Doppelte der verborgenen Größe ist</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>keys and values of different sizes in its delta rule</source>
<translation>verschieden große Schlüssel und Werte in seiner Delta-Regel</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>attention at uneven intervals</source>
<translation>Attention in ungleichen Abständen</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>its own order of layers without RoPE</source>
<translation>eine eigene Reihenfolge der Schichten ohne RoPE</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>RoPE on a part of each head</source>
<translation>RoPE auf einem Teil jedes Kopfes</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>RoPE of the type %1</source>
<translation>RoPE vom Typ %1</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>Llama 3's RoPE scaling</source>
<translation>die RoPE-Skalierung von Llama 3</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>LongRoPE</source>
<translation>LongRoPE</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>llama.cpp picks LongRoPE's factors by its context size. For short texts, keep that to %1 tokens.</source>
<translation>llama.cpp wählt LongRoPEs Faktoren nach der Kontextgröße. Belassen Sie diese für kurze Texte bei %1 Tokens.</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>its own YaRN ramp</source>
<translation>eine eigene YaRN-Rampe</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>llama.cpp rounds the ends of this family's YaRN ramp, as it does for the released models. Its predictions therefore differ a little from the checkpoint's.</source>
<translation>llama.cpp rundet die Enden der YaRN-Rampe dieser Familie, wie auch bei den veröffentlichten Modellen. Seine Vorhersagen weichen daher ein wenig von denen des Checkpoints ab.</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>its own RoPE in the sliding layers</source>
<translation>ein eigenes RoPE in den gleitenden Schichten</translation>
</message>
<message>
<location filename="../core/model/layerinputspec.cpp" />
<source>per-layer embeddings for only %1 of its tokens</source>
<translation>Einbettungen je Schicht für nur %1 seiner Tokens</translation>
</message>
<message>
<location filename="../core/model/loratargets.cpp" />
<source>This model has no layer called %1 that LoRA can adapt.</source>
<translation>Dieses Modell hat keine Schicht %1, die LoRA adaptieren kann.</translation>
</message>
<message>
<location filename="../core/model/loratargets.cpp" />
<source>Use all-linear, or some of: %1.</source>
<translation>Nutzen Sie all-linear oder einige von: %1.</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Weights</source>
<translation>Gewichte</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Gradients</source>
<translation>Gradienten</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Optimizer</source>
<translation>Optimierer</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Activations</source>
<translation>Aktivierungen</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Cache</source>
<translation>Cache</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Program</source>
<translation>Programm</translation>
</message>
<message>
<location filename="../core/model/mlpspec.cpp" />
<source>the activation %1</source>
<translation>die Aktivierung %1</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>The architecture %1 is not supported.</source>
<translation>Die Architektur %1 wird nicht unterstützt.</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>Choose a model of one of these families: %1.</source>
<translation>Wählen Sie ein Modell aus einer dieser Familien: %1.</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>This model has no image encoder that Luthier can run.</source>
<translation>Dieses Modell hat keinen Bild-Encoder, den Luthier ausführen kann.</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>This model's image encoder cannot be used. %1</source>
<translation>Der Bild-Encoder dieses Modells ist nicht verwendbar. %1</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>Choose the folder of a SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 or Gemma 4, or leave out the images.</source>
<translation>Wählen Sie den Ordner eines SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 oder Gemma 4, oder lassen Sie die Bilder weg.</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>This folder has no config.json.</source>
<translation>Dieser Ordner hat keine config.json.</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>Choose the folder that holds the model's files.</source>
<translation>Wählen Sie den Ordner mit den Dateien des Modells.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Check that the weights and their config come from the same model.</source>
<translation>Prüfen Sie, ob Gewichte und Konfiguration vom selben Modell stammen.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>This copy of the model has its experts in Unsloth's own layout.</source>
<translation>Diese Kopie des Modells hat ihre Experten in Unsloths eigener Anordnung.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Use the maker's release, whose experts are in 4 bits already.</source>
<translation>Verwenden Sie die Fassung des Herstellers, deren Experten schon 4 Bit haben.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>%1 is not the name of a shard.</source>
<translation>%1 ist kein Name eines Shards.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Restore the index, or download it again.</source>
<translation>Stellen Sie den Index wieder her oder laden Sie ihn neu.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 is missing.</source>
<translation>Der Tensor %1 fehlt.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 has the shape %2, where the config needs %3.</source>
<translation>Der Tensor %1 hat die Form %2, die Konfiguration verlangt %3.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 is stored as %2.</source>
<translation>Der Tensor %1 ist als %2 gespeichert.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Use the release with 16-bit weights.</source>
<translation>Nutzen Sie die Fassung mit 16-Bit-Gewichten.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>This folder has neither %1 nor %2.</source>
<translation>Dieser Ordner hat weder %1 noch %2.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Add the model's safetensors weights, or set model.from_scratch to pre-train it. Pickled .bin files are never read, as they can run code.</source>
<translation>Legen Sie die safetensors-Gewichte dazu oder setzen Sie model.from_scratch zum Vortrainieren. Pickle-Dateien (.bin) werden nie gelesen, da sie Code ausführen können.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The shard %1 is missing.</source>
<translation>Der Shard %1 fehlt.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Copy it into this folder, or give the model's Hub id so that Luthier downloads it.</source>
<translation>Kopieren Sie ihn in diesen Ordner oder geben Sie die Hub-ID an, damit Luthier ihn lädt.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 is stored twice.</source>
<translation>Der Tensor %1 ist doppelt gespeichert.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>it is not a matrix</source>
<translation>er ist keine Matrix</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 has no place in this architecture.</source>
<translation>Der Tensor %1 hat in dieser Architektur keinen Platz.</translation>
</message>
<message>
<location filename="../core/model/modeltensor.cpp" />
<source>The quantised tensor %1 is damaged: %2.</source>
<translation>Der quantisierte Tensor %1 ist beschädigt: %2.</translation>
</message>
<message>
<location filename="../core/model/quantizationconfig.cpp" />
<source>This model's weights are quantised in a way that Luthier cannot read: %1.</source>
<translation>Die Gewichte dieses Modells sind auf eine Art quantisiert, die Luthier nicht lesen kann: %1.</translation>
</message>
<message>
<location filename="../core/model/quantizationconfig.cpp" />
<source>Use a release in 16 bits, FP8, MXFP4 or bitsandbytes' NF4.</source>
<translation>Verwenden Sie eine Fassung in 16 Bit, FP8, MXFP4 oder dem NF4 von bitsandbytes.</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>%1 is missing</source>
<translation>%1 fehlt</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>%1 is stored as %2</source>
<translation>%1 ist als %2 gespeichert</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its scales have the shape %1, where it needs %2</source>
<translation>seine Skalierungsfaktoren haben die Form %1, nötig ist %2</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its quant_state does not describe it</source>
<translation>sein quant_state beschreibt ihn nicht</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its quant_map is not that of NF4</source>
<translation>seine quant_map ist nicht die von NF4</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its blocks are %1 of the shape %2</source>
<translation>seine Blöcke sind %1 in der Form %2</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>it is stored plain as well</source>
<translation>er ist auch unquantisiert gespeichert</translation>
</message>
<message>
<location filename="../core/model/recurrencespec.cpp" />
<source>%1 Mamba heads of size %2 for a width of %3</source>
<translation>%1 Mamba-Köpfe der Größe %2 bei einer Breite von %3</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>This model's RoPE settings have %1, which Luthier does not support.</source>
<translation>Die RoPE-Einstellungen dieses Modells haben %1, was Luthier nicht unterstützt.</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>Choose a model with plain, linear, llama3, yarn or longrope scaling.</source>
<translation>Wählen Sie ein Modell ohne Skalierung oder mit linear, llama3, yarn oder longrope.</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>%1 rotated dimensions</source>
<translation>%1 rotierte Dimensionen</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>a frequency of %1</source>
<translation>eine Frequenz von %1</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>the type %1</source>
<translation>den Typ %1</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>This safetensors file is damaged: %1.</source>
<translation>Diese safetensors-Datei ist beschädigt: %1.</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>the size of %1 does not match its shape</source>
<translation>die Größe von %1 passt nicht zur Form</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>it ends before %1 does</source>
<translation>sie endet mitten in %1</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>This is a Git LFS pointer, not the weights.</source>
<translation>Das ist ein Git-LFS-Zeiger, nicht die Gewichte.</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>Run "git lfs pull" in its folder.</source>
<translation>Führen Sie im Ordner „git lfs pull“ aus.</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>its header is cut short or missing</source>
<translation>der Header ist abgeschnitten oder fehlt</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>its tensors overlap or leave gaps</source>
<translation>die Tensoren überlappen oder lassen Lücken</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>The number type %1 is not supported.</source>
<translation>Der Zahlentyp %1 wird nicht unterstützt.</translation>
</message>
<message>
<location filename="../core/model/tokenrows.cpp" />
<source>This adapter's trainable_token_indices do not fit the model's embeddings and head.</source>
<translation>Die trainable_token_indices dieses Adapters passen nicht zu Embeddings und Kopf des Modells.</translation>
</message>
<message>
<location filename="../core/model/visionspec.cpp" />
<source>The model's settings for images make %1 tokens of %2 by %3 pixels, which its encoder does not.</source>
<translation>Die Bildeinstellungen des Modells machen %1 Tokens aus %2 mal %3 Pixeln, sein Encoder aber nicht.</translation>
</message>
<message>
<location filename="../core/model/visionspec.cpp" />
<source>Restore its preprocessor_config.json, or choose another model.</source>
<translation>Stellen Sie seine preprocessor_config.json wieder her oder wählen Sie ein anderes Modell.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>the access key %1</source>
<translation>den Zugriffsschlüssel %1</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>the AWS profile %1, or else this machine's role</source>
<translation>das AWS-Profil %1 oder sonst die Rolle dieser Maschine</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>this machine's service account</source>
<translation>das Dienstkonto dieser Maschine</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>the login in %1</source>
<translation>die Anmeldung in %1</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>The bucket refused %1.</source>
<translation>Der Bucket hat %1 abgelehnt.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Allow it s3:ListBucket, GetObject, PutObject and DeleteObject there, or use other keys.</source>
<translation>Erlauben Sie dort s3:ListBucket, GetObject, PutObject und DeleteObject, oder nehmen Sie andere Schlüssel.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Give it the role Storage Object User there. A VM also needs the scope cloud-platform.</source>
<translation>Vergeben Sie dort die Rolle Storage Object User. Eine VM braucht zudem den Scope cloud-platform.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>The bucket could not be used: %1</source>
<translation>Der Bucket ließ sich nicht nutzen: %1</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Check that it exists, and the network.</source>
<translation>Prüfen Sie, ob er existiert, und das Netzwerk.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>This is no address in a bucket.</source>
<translation>Dies ist keine Adresse in einem Bucket.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Give one such as s3://BUCKET/FOLDER.</source>
<translation>Geben Sie eine wie s3://BUCKET/FOLDER an.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>This file became shorter while it was being sent.</source>
<translation>Diese Datei wurde während des Sendens kürzer.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>What was written here could not be read back.</source>
<translation>Was hier geschrieben wurde, ließ sich nicht zurücklesen.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Use another bucket.</source>
<translation>Nehmen Sie einen anderen Bucket.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucketcache.cpp" />
<source>The bucket has no file here.</source>
<translation>Der Bucket hat hier keine Datei.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucketcache.cpp" />
<source>Check the address.</source>
<translation>Prüfen Sie die Adresse.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The key has several lines.</source>
<translation>Der Schlüssel hat mehrere Zeilen.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Set it to the key alone.</source>
<translation>Setzen Sie dort nur den Schlüssel.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The service answered with status %1: %2</source>
<translation>Der Dienst antwortete mit Status %1: %2</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Put its key into %1.</source>
<translation>Setzen Sie seinen Schlüssel in %1.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Check the model's name, and the address, which usually ends in /v1.</source>
<translation>Prüfen Sie den Modellnamen und die Adresse, die meist auf /v1 endet.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Try again when that is mended.</source>
<translation>Versuchen Sie es erneut, sobald das behoben ist.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>no reply in %1</source>
<translation>keine Antwort in %1</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The service cannot be reached (%1).</source>
<translation>Der Dienst ist nicht erreichbar (%1).</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Check the address, the network and any proxy.</source>
<translation>Prüfen Sie Adresse, Netzwerk und einen etwaigen Proxy.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The service is busy or away, so the next try is in %1.</source>
<translation>Der Dienst ist ausgelastet oder nicht da; der nächste Versuch folgt in %1.</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>The reply is larger than %1.</source>
<translation>Die Antwort ist größer als %1.</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>Check HF_ENDPOINT.</source>
<translation>Prüfen Sie HF_ENDPOINT.</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>%1 is not a valid address.</source>
<translation>%1 ist keine gültige Adresse.</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>The network connection to the Hub broke (%1).</source>
<translation>Die Verbindung zum Hub ist abgebrochen (%1).</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>The Hub cannot be reached (%1).</source>
<translation>Der Hub ist nicht erreichbar (%1).</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>Check the network and any proxy, then try again; a download goes on where it stopped. Offline, use a model folder.</source>
<translation>Prüfen Sie Netzwerk und Proxy und versuchen Sie es erneut; ein Download macht weiter, wo er stand. Nutzen Sie offline einen Modellordner.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>The Hub sent more than the file holds.</source>
<translation>Der Hub hat mehr gesendet, als die Datei enthält.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Check HF_ENDPOINT and any proxy.</source>
<translation>Prüfen Sie HF_ENDPOINT und etwaige Proxys.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>The Hub sends a file this large only by Xet, which Luthier does not speak.</source>
<translation>Eine so große Datei sendet der Hub nur über Xet, das Luthier nicht beherrscht.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Fetch it with "hf download"; Luthier then finds it in the cache.</source>
<translation>Holen Sie sie mit „hf download“; Luthier findet sie dann im Cache.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>the file ended early</source>
<translation>die Datei endete zu früh</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>The downloaded file does not match the Hub's checksum, so it was thrown away.</source>
<translation>Die geladene Datei passt nicht zur Prüfsumme des Hubs und wurde verworfen.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Try again. If it happens again, check any proxy or mirror.</source>
<translation>Versuchen Sie es erneut. Passiert es wieder, prüfen Sie Proxy oder Spiegel.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Waiting for another program that is downloading the same file.</source>
<translation>Warten auf ein anderes Programm, das dieselbe Datei lädt.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This dataset has no file of rows that Luthier can read.</source>
<translation>Dieser Datensatz hat keine Datei mit Zeilen, die Luthier lesen kann.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>Name one file: %1%2/PATH.</source>
<translation>Nennen Sie eine Datei: %1%2/PFAD.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This dataset has no split %1 in a configuration called %2.</source>
<translation>Dieser Datensatz hat keinen Split %1 in einer Konfiguration namens %2.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>End the address with one of: %1</source>
<translation>Beenden Sie die Adresse mit einem von: %1</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This is not the address of a Hub dataset.</source>
<translation>Das ist keine Adresse eines Hub-Datensatzes.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>Write %1OWNER/NAME, and after it ?config=NAME&amp;split=NAME or /PATH if needed.</source>
<translation>Schreiben Sie %1BESITZER/NAME und bei Bedarf ?config=NAME&amp;split=NAME oder /PFAD dahinter.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This Hub has no dataset viewer.</source>
<translation>Dieser Hub hat keine Datensatzvorschau.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>Download the split to see its rows.</source>
<translation>Laden Sie den Split herunter, um seine Zeilen zu sehen.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This dataset's card says how to read its files with %1, which Luthier does not follow.</source>
<translation>Die Karte dieses Datensatzes legt mit %1 fest, wie seine Dateien zu lesen sind; dem folgt Luthier nicht.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>%1 files of this split are left out, such as %2, as the others are of another format.</source>
<translation>%1 Dateien dieses Splits werden weggelassen, etwa %2, da die übrigen ein anderes Format haben.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>The Hub has converted only the first 5 GB of %1, and only those are used.</source>
<translation>Der Hub hat nur die ersten 5 GB von %1 konvertiert; nur diese werden genutzt.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>%1 of %2</source>
<translation>%1 von %2</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>%1, %2/s, %3 left</source>
<translation>%1, %2/s, noch %3</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>This needs the Hub, but HF_HUB_OFFLINE is set.</source>
<translation>Dafür ist der Hub nötig, aber HF_HUB_OFFLINE ist gesetzt.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>Unset it, or use files that are already on this computer.</source>
<translation>Entfernen Sie die Variable oder nutzen Sie Dateien auf diesem Computer.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>The Hub's rate limit was reached. Trying again in %1.</source>
<translation>Das Anfragelimit des Hubs ist erreicht. Neuer Versuch in %1.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>The Hub is busy (status %1). Trying again in %2.</source>
<translation>Der Hub ist ausgelastet (Status %1). Neuer Versuch in %2.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>The reply is not the Hub's JSON.</source>
<translation>Die Antwort ist kein JSON des Hubs.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>Check HF_ENDPOINT, and whether the network wants a sign-in.</source>
<translation>Prüfen Sie HF_ENDPOINT und ob das Netzwerk eine Anmeldung verlangt.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>This is not a token.</source>
<translation>Das ist kein Token.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>Copy one from %1/settings/tokens.</source>
<translation>Kopieren Sie eines von %1/settings/tokens.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>sign in on the Models page or with "luthier-cli hub login"</source>
<translation>melden Sie sich auf der Seite „Modelle“ oder mit „luthier-cli hub login“ an</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your download allowance on the Hub is spent.</source>
<translation>Ihr Download-Kontingent auf dem Hub ist aufgebraucht.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your plan on the Hub does not allow this: %1.</source>
<translation>Ihr Tarif auf dem Hub erlaubt dies nicht: %1.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>See your usage at %1/settings/billing, or use files that you have.</source>
<translation>Sehen Sie Ihre Nutzung unter %1/settings/billing nach oder verwenden Sie vorhandene Dateien.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your fine-grained token lacks the permission to read gated repositories.</source>
<translation>Ihrem feingranularen Token fehlt das Recht, beschränkte Repositorys zu lesen.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Turn that permission on at %1/settings/tokens, or sign in with a read token.</source>
<translation>Aktivieren Sie das Recht unter %1/settings/tokens oder melden Sie sich mit einem Lese-Token an.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The Hub does not accept your token.</source>
<translation>Der Hub akzeptiert Ihr Token nicht.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Make a new one at %1/settings/tokens, then %2.</source>
<translation>Erstellen Sie unter %1/settings/tokens ein neues und %2.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This repository is gated, and you have given no token.</source>
<translation>Dieses Repository ist beschränkt, und Sie haben kein Token angegeben.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Accept its terms at %1, then %2.</source>
<translation>Akzeptieren Sie die Bedingungen unter %1 und %2.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your account has not accepted this repository's terms, or is still waiting for approval.</source>
<translation>Ihr Konto hat die Bedingungen dieses Repositorys nicht akzeptiert oder wartet noch auf Freigabe.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Ask for access at %1.</source>
<translation>Beantragen Sie Zugriff unter %1.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This revision was not found on the Hub.</source>
<translation>Diese Revision wurde im Hub nicht gefunden.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Check the name of the branch, tag or commit.</source>
<translation>Prüfen Sie den Namen von Branch, Tag oder Commit.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The file was not found in this repository.</source>
<translation>Die Datei wurde in diesem Repository nicht gefunden.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Look at its files at %1.</source>
<translation>Sehen Sie sich die Dateien unter %1 an.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This repository has been disabled.</source>
<translation>Dieses Repository wurde deaktiviert.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Choose another.</source>
<translation>Wählen Sie ein anderes.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This Hub cannot search or sign you in, as is usual for a mirror.</source>
<translation>Dieser Hub bietet weder Suche noch Anmeldung, wie bei einem Spiegel üblich.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Give the full id of a model or dataset, or check HF_ENDPOINT.</source>
<translation>Geben Sie die volle ID eines Modells oder Datensatzes an, oder prüfen Sie HF_ENDPOINT.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This was not found on the Hub, or is private.</source>
<translation>Das wurde im Hub nicht gefunden oder ist privat.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Check the spelling. If it is private, %1 as someone who may read it.</source>
<translation>Prüfen Sie die Schreibweise. Ist es privat, %1, und zwar mit einem Konto, das es lesen darf.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The Hub's rate limit was reached.</source>
<translation>Das Anfragelimit des Hubs ist erreicht.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Wait five minutes, or %1 for a higher limit.</source>
<translation>Warten Sie fünf Minuten oder %1, um ein höheres Limit zu erhalten.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The Hub answered with status %1%2.</source>
<translation>Der Hub antwortete mit Status %1%2.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Try again later.</source>
<translation>Versuchen Sie es später erneut.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>A download into this folder is going on.</source>
<translation>In diesen Ordner wird gerade heruntergeladen.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>Pause it or let it finish, then try again.</source>
<translation>Pausieren Sie den Download oder warten Sie sein Ende ab.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>The cache holds %1, and this disk has %2 free.</source>
<translation>Der Cache enthält %1, und dieser Datenträger hat %2 frei.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>Choose another disk.</source>
<translation>Wählen Sie einen anderen Datenträger.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>This is not in the cache.</source>
<translation>Das ist nicht im Cache.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>"luthier-cli hub cache" lists what is.</source>
<translation>„luthier-cli hub cache“ zeigt den Inhalt.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>This folder is not empty, or is inside the cache.</source>
<translation>Dieser Ordner ist nicht leer oder liegt im Cache.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>Choose an empty folder elsewhere.</source>
<translation>Wählen Sie anderswo einen leeren Ordner.</translation>
</message>
<message>
<location filename="../core/net/hub/repository.cpp" />
<source>%1 is not a Hub id.</source>
<translation>%1 ist keine Hub-ID.</translation>
</message>
<message>
<location filename="../core/net/hub/repository.cpp" />
<source>Write it as owner/name.</source>
<translation>Schreiben Sie sie als Besitzer/Name.</translation>
</message>
<message>
<location filename="../core/net/hub/search.cpp" />
<source>It has no config.json.</source>
<translation>Es hat keine config.json.</translation>
</message>
<message>
<location filename="../core/net/hub/search.cpp" />
<source>It has no safetensors weights.</source>
<translation>Es hat keine safetensors-Gewichte.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>The Hub's reply lacks a usable commit, checksum or size.</source>
<translation>Der Antwort des Hubs fehlt ein brauchbarer Commit, eine Prüfsumme oder Größe.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>%1 cannot be the name of a file or revision.</source>
<translation>%1 kann kein Name einer Datei oder Revision sein.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Check the name.</source>
<translation>Prüfen Sie den Namen.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>The Hub cannot be reached, so the cached copy of %1 is used.</source>
<translation>Der Hub ist nicht erreichbar, daher wird %1 aus dem Cache genutzt.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>%1 is not in the cache, and HF_HUB_OFFLINE is set.</source>
<translation>%1 ist nicht im Cache, und HF_HUB_OFFLINE ist gesetzt.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Unset it, so that the file can be downloaded.</source>
<translation>Entfernen Sie die Variable, damit die Datei geladen werden kann.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>This repository has no %1.</source>
<translation>Dieses Repository enthält %1 nicht.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Choose a model in Transformers' format, with safetensors weights.</source>
<translation>Wählen Sie ein Modell im Transformers-Format mit safetensors-Gewichten.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Delete models or move the cache, on the Models page or with "luthier-cli hub cache".</source>
<translation>Löschen Sie Modelle oder verschieben Sie den Cache, auf der Seite „Modelle“ oder mit „luthier-cli hub cache“.</translation>
</message>
<message>
<location filename="../core/net/hub/tokenrenewal.cpp" />
<source>Sign in again.</source>
<translation>Melden Sie sich erneut an.</translation>
</message>
<message>
<location filename="../core/net/hub/tokenrenewal.cpp" />
<source>Your sign-in to the Hub could not be renewed. %1</source>
<translation>Ihre Anmeldung beim Hub ließ sich nicht erneuern. %1</translation>
</message>
<message>
<location filename="../core/net/hub/tree.cpp" />
<source>This repository has more than %1 files.</source>
<translation>Dieses Repository hat mehr als %1 Dateien.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>This repository is public, so nothing was uploaded.</source>
<translation>Dieses Repository ist öffentlich, daher wurde nichts hochgeladen.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Choose another name, or ask for a public upload.</source>
<translation>Wählen Sie einen anderen Namen oder laden Sie öffentlich hoch.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>%1 is left out, as the repository's .gitignore says.</source>
<translation>%1 wird gemäß der .gitignore des Repositorys ausgelassen.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>This repository takes large files only by Xet, which Luthier does not speak.</source>
<translation>Dieses Repository nimmt große Dateien nur über Xet an, das Luthier nicht beherrscht.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Upload the export with "hf upload".</source>
<translation>Laden Sie den Export mit „hf upload“ hoch.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>These files of an older model are removed, and stay in the repository's history: %1</source>
<translation>Diese Dateien eines älteren Modells werden entfernt und bleiben im Verlauf des Repositorys: %1</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Your token may not write to this repository.</source>
<translation>Ihr Token darf in dieses Repository nicht schreiben.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Check the owner's name, and sign in with a write token from %1/settings/tokens.</source>
<translation>Prüfen Sie den Besitzernamen und melden Sie sich mit einem Schreib-Token von %1/settings/tokens an.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Uploading %1</source>
<translation>%1 wird hochgeladen</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>The Hub offered the wrong number of parts for %1.</source>
<translation>Der Hub hat für %1 die falsche Anzahl Teile angeboten.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Reading %1</source>
<translation>%1 wird gelesen</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>The Hub refused %1: %2.</source>
<translation>Der Hub hat %1 abgelehnt: %2.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Check your storage quota.</source>
<translation>Prüfen Sie Ihr Speicherkontingent.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Uploading needs a token.</source>
<translation>Zum Hochladen ist ein Token nötig.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Sign in with a write token, on the Models page or with "luthier-cli hub login".</source>
<translation>Melden Sie sich mit einem Schreib-Token an, auf der Seite „Modelle“ oder mit „luthier-cli hub login“.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>%1 names a folder of this computer, which is left out of the copy that is sent.</source>
<translation>%1 nennt einen Ordner dieses Rechners, der in der gesendeten Kopie weggelassen wird.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>This file holds a path of this computer, in %1, so nothing was uploaded.</source>
<translation>Diese Datei enthält in %1 einen Pfad dieses Rechners, daher wurde nichts hochgeladen.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>Take the path out, or export the model again.</source>
<translation>Entfernen Sie den Pfad oder exportieren Sie das Modell erneut.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>%1 is left out, as only a resume needs it.</source>
<translation>%1 wird weggelassen, da es nur zum Fortsetzen nötig ist.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>There is nothing to upload here.</source>
<translation>Hier gibt es nichts hochzuladen.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>There are more than %1 files here.</source>
<translation>Hier liegen mehr als %1 Dateien.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>Give the folder that an export made.</source>
<translation>Geben Sie den Ordner eines Exports an.</translation>
</message>
<message>
<location filename="../core/recipe/cadence.cpp" />
<source>Kept: about ten spread over the run, the newest, the best, pinned ones, those that you asked for, and any that another run starts from.</source>
<translation>Behalten werden etwa zehn über den Lauf verteilte, der neueste, der beste, angeheftete, von Ihnen angeforderte und alle, von denen ein anderer Lauf ausgeht.</translation>
</message>
<message>
<location filename="../core/recipe/cadence.cpp" />
<source>Kept: the last %1, the best, pinned ones, and any that another run starts from.</source>
<translation>Behalten werden die letzten %1, der beste, angeheftete und alle, von denen ein Lauf ausgeht.</translation>
</message>
<message>
<location filename="../core/recipe/cadence.cpp" />
<source>Every checkpoint is kept.</source>
<translation>Jeder Checkpoint wird behalten.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>%1 is not a setting with its values.</source>
<translation>%1 ist keine Einstellung mit Werten.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>The sweep</source>
<translation>Die Versuchsreihe</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Write it as key=first,second, such as adapter.rank=8,16.</source>
<translation>Schreiben Sie Schlüssel=erster,zweiter, etwa adapter.rank=8,16.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>%1 is swept twice.</source>
<translation>%1 wird zweimal variiert.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Give all its values at once.</source>
<translation>Geben Sie alle Werte auf einmal an.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>This makes more than %1 runs.</source>
<translation>Das ergibt mehr als %1 Läufe.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Give fewer values.</source>
<translation>Geben Sie weniger Werte an.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>This is no setting that has an effect in this recipe.</source>
<translation>Das ist keine Einstellung, die in diesem Rezept wirkt.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Leave it out of the sweep.</source>
<translation>Nehmen Sie sie aus der Versuchsreihe.</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>axolotl's rewards are code. The reward here is the final number; reward.program can run your own.</source>
<translation>axolotls Belohnungen sind Code. Hier zählt die letzte Zahl; reward.program kann eigene ausführen.</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>Both of the experts' matrices are adapted, and no other parameter.</source>
<translation>Beide Matrizen der Experten werden adaptiert, und kein anderer Parameter.</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>The rows of %1 go through the model's chat template, not axolotl's %2 prompt.</source>
<translation>Die Zeilen von %1 nutzen die Chatvorlage des Modells, nicht axolotls %2-Prompt.</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>axolotl also trains on the prompts here; Luthier trains on the replies.</source>
<translation>axolotl trainiert hier auch auf den Prompts; Luthier trainiert auf den Antworten.</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>The warm-up is 3% of the steps, without axolotl's limit of 100.</source>
<translation>Das Aufwärmen umfasst 3 % der Schritte, ohne axolotls Grenze von 100.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>With its aliases, references and includes, this is far larger or deeper than a trainer's config.</source>
<translation>Mit Aliasen, Verweisen und Einbindungen ist das weit größer oder tiefer als eine Trainer-Konfiguration.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Check that none of them refers to itself.</source>
<translation>Prüfen Sie, dass nichts davon auf sich selbst verweist.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>This is not valid YAML: %1.</source>
<translation>Das ist kein gültiges YAML: %1.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Check its indentation, colons and brackets.</source>
<translation>Prüfen Sie Einrückung, Doppelpunkte und Klammern.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>It includes %1, which is not a YAML file.</source>
<translation>Sie bindet %1 ein, das keine YAML-Datei ist.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Write the value itself there.</source>
<translation>Schreiben Sie dort den Wert selbst.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>This line has %1, where YAML takes only plain spaces.</source>
<translation>Diese Zeile enthält %1, wo YAML nur einfache Leerzeichen erlaubt.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Replace each of them with spaces.</source>
<translation>Ersetzen Sie jedes davon durch Leerzeichen.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>%1 is not a number.</source>
<translation>%1 ist keine Zahl.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Write the number itself there.</source>
<translation>Schreiben Sie dort die Zahl selbst.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>%1 is neither true nor false.</source>
<translation>%1 ist weder true noch false.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Write one of those.</source>
<translation>Schreiben Sie eines von beiden.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>%1 cannot be read from there. Download it, and give the files.</source>
<translation>%1 ist von dort nicht lesbar. Laden Sie es herunter und geben Sie die Dateien an.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>%1 is a pattern. Give the bucket's folder, or its files.</source>
<translation>%1 ist ein Muster. Geben Sie den Ordner des Buckets oder seine Dateien an.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>There is no file %1.</source>
<translation>Die Datei %1 gibt es nicht.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>the slice %1 of %2</source>
<translation>den Ausschnitt %1 von %2</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>This names more than %1 data files.</source>
<translation>Dies nennt mehr als %1 Datendateien.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>Name their folder, or a pattern with *.</source>
<translation>Nennen Sie ihren Ordner oder ein Muster mit *.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>%1 in one dataset and %2 in another as %3</source>
<translation>%1 in einem Datensatz und %2 in einem anderen als %3</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>A recipe has nothing for these, which change what is trained on: %1. Prepare the data accordingly, or decide to do without, and then give it.</source>
<translation>Ein Rezept hat keine Entsprechung für Folgendes, das ändert, womit trainiert wird: %1. Bereiten Sie die Daten entsprechend vor oder verzichten Sie darauf, und geben Sie sie dann an.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>The file names %1.</source>
<translation>Die Datei nennt %1.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Missing:</source>
<translation>Es fehlt:</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Different here:</source>
<translation>Hier anders:</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Not carried over: %1</source>
<translation>Nicht übernommen: %1</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>This is only the shape of a MaxText model. It has no data, batch or learning rate.</source>
<translation>Das ist nur die Form eines MaxText-Modells, ohne Daten, Batch und Lernrate.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Import the run's config, which names this one in model_name.</source>
<translation>Importieren Sie die Konfiguration des Laufs, die diese in model_name nennt.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>This is only the data section of a Levanter config. It has no model or trainer.</source>
<translation>Das ist nur der Datenteil einer Levanter-Konfiguration, ohne Modell und Trainer.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Import the config that includes it.</source>
<translation>Importieren Sie die Konfiguration, die sie einbindet.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>This is not a config of torchtune, MaxText, Levanter, axolotl or LLaMA-Factory.</source>
<translation>Das ist keine Konfiguration von torchtune, MaxText, Levanter, axolotl oder LLaMA-Factory.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Give the file that the trainer is started with. A Luthier recipe needs no import.</source>
<translation>Geben Sie die Datei an, mit der der Trainer startet. Ein Luthier-Rezept braucht keinen Import.</translation>
</message>
<message>
<location filename="../core/recipe/import/levanter.cpp" />
<source>Save the model's shape as %1, adding the tokenizer's vocab_size: %2</source>
<translation>Speichern Sie die Form des Modells als %1 und ergänzen Sie vocab_size des Tokenizers: %2</translation>
</message>
<message>
<location filename="../core/recipe/import/levanter.cpp" />
<source>lora.target_modules is a regular expression. Give the layers' names.</source>
<translation>lora.target_modules ist ein regulärer Ausdruck. Geben Sie die Namen der Schichten an.</translation>
</message>
<message>
<location filename="../core/recipe/import/levanter.cpp" />
<source>The file has a schedule of batch sizes. Choose one.</source>
<translation>Die Datei hat einen Zeitplan von Batchgrößen. Wählen Sie eine.</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>The names %1 stand for entries of dataset_info.json, which is not here. Give the files.</source>
<translation>Die Namen %1 stehen für Einträge der dataset_info.json, die hier fehlt. Geben Sie die Dateien an.</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>The entry %1 is far larger than a dataset's.</source>
<translation>Der Eintrag %1 ist weit größer als der eines Datensatzes.</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>%1, for which %2 has no file or Hub dataset</source>
<translation>%1, wofür %2 weder Datei noch Hub-Datensatz hat</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>LLaMA-Factory also trains on the prompts here; Luthier trains on the replies.</source>
<translation>LLaMA-Factory trainiert hier auch auf den Prompts; Luthier trainiert auf den Antworten.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Its base configs never end.</source>
<translation>Ihre Basiskonfigurationen enden nie.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Check base_config.</source>
<translation>Prüfen Sie base_config.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Its base config %1 is not beside it.</source>
<translation>Ihre Basiskonfiguration %1 liegt nicht daneben.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Copy it there.</source>
<translation>Kopieren Sie sie dorthin.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>base.yml is not here, so MaxText 0.2.4's defaults stand in for it.</source>
<translation>base.yml fehlt, daher gelten die Vorgaben von MaxText 0.2.4.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The keys of base.yml that have no counterpart are not listed.</source>
<translation>Schlüssel der base.yml ohne Gegenstück sind nicht aufgeführt.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The file has no model_name; MaxText takes it on the command line.</source>
<translation>Die Datei hat kein model_name; MaxText erhält es auf der Befehlszeile.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The Hub id of %1 is not known.</source>
<translation>Die Hub-ID von %1 ist unbekannt.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The weights come from the Hub, not from %1.</source>
<translation>Die Gewichte kommen vom Hub, nicht aus %1.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>adapter.targets has the layers that lora_module_path names, in every block.</source>
<translation>adapter.targets enthält die Schichten aus lora_module_path, in jedem Block.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Data of the type %1 cannot be read. Give files or a Hub dataset.</source>
<translation>Daten vom Typ %1 sind nicht lesbar. Geben Sie Dateien oder einen Hub-Datensatz an.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>MaxText's rewards and answer tags are code. The reward here is the final number.</source>
<translation>MaxTexts Belohnungen und Antwort-Tags sind Code. Hier zählt die letzte Zahl.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>MaxText also trains on the prompts here; Luthier trains on the replies.</source>
<translation>MaxText trainiert hier auch auf den Prompts; Luthier trainiert auf den Antworten.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>AdamW's second beta is 0.999, not %1.</source>
<translation>AdamWs zweites Beta ist 0,999, nicht %1.</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>The model is the folder %1, which is not here. Give that folder or its Hub id.</source>
<translation>Das Modell ist der Ordner %1, der hier fehlt. Geben Sie ihn oder seine Hub-ID an.</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>The head gets no adapter. Set adapter.also_train to head to train it whole.</source>
<translation>Der Kopf erhält keinen Adapter. Setzen Sie adapter.also_train auf head, um ihn ganz zu trainieren.</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>%1, whose source is not known</source>
<translation>%1, dessen Quelle unbekannt ist</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>torchtune also trains on this dataset's prompts; Luthier trains on the replies.</source>
<translation>torchtune trainiert auch auf den Prompts dieses Datensatzes; Luthier trainiert auf den Antworten.</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>torchtune's rewards are code. The reward here is the final number.</source>
<translation>torchtunes Belohnungen sind Code. Hier zählt die letzte Zahl.</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>It takes all %1 steps, even if an epoch is shorter than max_steps_per_epoch.</source>
<translation>Es werden alle %1 Schritte ausgeführt, auch wenn eine Epoche kürzer als max_steps_per_epoch ist.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The file gives a batch of %1 for each device, but no number of devices. It is taken to be %2.</source>
<translation>Die Datei nennt einen Batch von %1 je Gerät, aber keine Gerätezahl. Angenommen wird %2.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>There is no schedule like %1, so it is cosine.</source>
<translation>Einen Zeitplan wie %1 gibt es nicht, daher gilt cosine.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The optimizer is AdamW, not %1, so the learning rate may not suit it.</source>
<translation>Der Optimierer ist AdamW, nicht %1; die Lernrate passt vielleicht nicht.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>%1 is a share of a run whose steps are not known yet, so %2 keeps its default.</source>
<translation>%1 ist ein Anteil eines Laufs, dessen Schrittzahl noch unbekannt ist, daher behält %2 seinen Standardwert.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>%1 holds out %2 rows. Give that as a share of the data, such as 0.05.</source>
<translation>%1 hält %2 Zeilen zurück. Geben Sie das als Anteil der Daten an, etwa 0.05.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>Only the embeddings and the head can be trained whole, not %1.</source>
<translation>Nur die Embeddings und der Kopf lassen sich ganz trainieren, nicht %1.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The run starts from several adapters. Merge them, and give that model.</source>
<translation>Der Lauf geht von mehreren Adaptern aus. Führen Sie sie zusammen und geben Sie dieses Modell an.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>Conversations go through the model's own chat template, not the one called %1.</source>
<translation>Gespräche laufen durch die eigene Chatvorlage des Modells, nicht durch die namens %1.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The learning rate falls to 0, not to %1 of its peak.</source>
<translation>Die Lernrate fällt auf 0, nicht auf %1 ihres Höchstwerts.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The original's batch counts packed sequences, each of several examples; here it counts examples. Raise train.batch_size to match.</source>
<translation>Der Batch des Originals zählt gepackte Sequenzen aus mehreren Beispielen; hier zählt er Beispiele. Erhöhen Sie train.batch_size entsprechend.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>This trains with %1, which Luthier does not offer.</source>
<translation>Hier wird mit %1 trainiert, was Luthier nicht bietet.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>Its methods are %1.</source>
<translation>Seine Methoden sind %1.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The file names none.</source>
<translation>Die Datei nennt nichts.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>%1=%2 is left out, as it has no effect with this method here.</source>
<translation>%1=%2 entfällt, da es hier bei dieser Methode nichts bewirkt.</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Accuracy</source>
<translation>Trefferquote</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Macro F1</source>
<translation>Makro-F1</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Margin</source>
<translation>Abstand</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reward of the chosen</source>
<translation>Belohnung, gewählt</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reward of the rejected</source>
<translation>Belohnung, abgelehnt</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>KL from the start</source>
<translation>KL vom Start</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Preferences</source>
<translation>Präferenzen</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Ratings</source>
<translation>Bewertungen</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Distillation</source>
<translation>Destillation</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reinforcement</source>
<translation>Verstärkung</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reward</source>
<translation>Belohnung</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Spread in a group</source>
<translation>Streuung je Gruppe</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reply length</source>
<translation>Antwortlänge</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>%1 tokens</source>
<translation>%1 Tokens</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Cut at the limit</source>
<translation>Abgeschnitten</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Groups with equal rewards</source>
<translation>Gruppen gleicher Belohnung</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Unreadable verdicts</source>
<translation>Unlesbare Urteile</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Synthetic data is for the method pretrain.</source>
<translation>Synthetische Daten sind für die Methode pretrain.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Text is packed to 16 tokens or more.</source>
<translation>Text wird auf mindestens 16 Tokens gepackt.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Only pretrain can start from scratch. Use it, or leave out model.from_scratch.</source>
<translation>Nur pretrain kann bei null beginnen. Nutzen Sie es oder lassen Sie model.from_scratch weg.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Quantised weights cannot be trained. Use lora, or set model.quantize to none.</source>
<translation>Quantisierte Gewichte sind nicht trainierbar. Nutzen Sie lora oder setzen Sie model.quantize auf none.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>An adapter on random weights learns nothing of use. Set this to none.</source>
<translation>Ein Adapter auf zufälligen Gewichten lernt nichts Nützliches. Setzen Sie dies auf none.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>This method gives each prompt another row's reply, so a batch needs two rows or more.</source>
<translation>Diese Methode gibt jedem Prompt die Antwort einer anderen Zeile, daher braucht ein Batch mindestens zwei Zeilen.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>DoRA runs without dropout. Set this to 0.</source>
<translation>DoRA läuft ohne Dropout. Setzen Sie dies auf 0.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>PEFT could not load an adapter on experts that has DoRA or dropout. Turn those off.</source>
<translation>PEFT könnte einen Adapter auf Experten mit DoRA oder Dropout nicht laden. Schalten Sie beides aus.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Moments in 8 bits cannot be sharded. Use adamw.</source>
<translation>8-Bit-Momente lassen sich nicht aufteilen. Nutzen Sie adamw.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give an address such as s3://BUCKET/FOLDER or gs://BUCKET/FOLDER.</source>
<translation>Geben Sie eine Adresse wie s3://BUCKET/ORDNER oder gs://BUCKET/ORDNER an.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>This leaves a prompt under 16 of the %1 tokens in data.max_length. Lower it, or raise that.</source>
<translation>So bleiben dem Prompt weniger als 16 der %1 Tokens von data.max_length. Senken Sie dies oder erhöhen Sie jenes.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give at least one reward a weight other than 0.</source>
<translation>Geben Sie mindestens einer Belohnung ein Gewicht ungleich 0.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give either steps or epochs, not both.</source>
<translation>Geben Sie Schritte oder Epochen an, nicht beides.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give one weight for each entry of the training data.</source>
<translation>Geben Sie je Eintrag der Trainingsdaten ein Gewicht an.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give either a messages column or a prompt column, not both.</source>
<translation>Geben Sie eine Nachrichten- oder eine Prompt-Spalte an, nicht beide.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Plain text has no prompt, response or messages. Give this column alone.</source>
<translation>Reiner Text hat weder Prompt noch Antwort noch Nachrichten. Geben Sie nur diese Spalte an.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Add it to the recipe, or pass %1=... after it.</source>
<translation>Ergänzen Sie es im Rezept oder hängen Sie %1=... an.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>There is no setting called %1.</source>
<translation>Eine Einstellung %1 gibt es nicht.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>This should be a set of "key: value" lines.</source>
<translation>Hier werden Zeilen der Form „Schlüssel: Wert“ erwartet.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>See docs/recipe.md for the keys.</source>
<translation>Die Schlüssel stehen in docs/recipe.md.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>%1 is given twice.</source>
<translation>%1 ist doppelt angegeben.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Remove one of them.</source>
<translation>Entfernen Sie eines davon.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>%1 cannot take this value.</source>
<translation>%1 kann diesen Wert nicht annehmen.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Use %1.</source>
<translation>Erlaubt ist: %1.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Indent with plain spaces, not tabs, check its colons and brackets, and put quotation marks around list items that hold punctuation.</source>
<translation>Rücken Sie mit Leerzeichen statt Tabs ein, prüfen Sie Doppelpunkte und Klammern und setzen Sie Listeneinträge mit Satzzeichen in Anführungszeichen.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>On the command line</source>
<translation>Auf der Befehlszeile</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>%1 is not an override.</source>
<translation>%1 ist keine Überschreibung.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Write it as key=value, such as train.steps=60.</source>
<translation>Schreiben Sie Schlüssel=Wert, etwa train.steps=60.</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>from %1 to %2</source>
<translation>von %1 bis %2</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>from %1 up</source>
<translation>ab %1</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>This is required.</source>
<translation>Dies ist erforderlich.</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 is not valid UTF-8. If it is a path, rename the file or folder, or link to it.</source>
<translation>%1 ist kein gültiges UTF-8. Ist es ein Pfad, benennen Sie die Datei oder den Ordner um oder verlinken Sie darauf.</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 holds %2. Remove it.</source>
<translation>%1 enthält %2. Entfernen Sie es.</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 is not accepted. Use %2. Did you mean %3?</source>
<translation>%1 wird nicht akzeptiert. Verwenden Sie %2. Meinten Sie %3?</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 is not accepted. Use %2.</source>
<translation>%1 ist nicht zulässig. Erlaubt: %2.</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>text</source>
<translation>Text</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a whole number %1</source>
<translation>eine ganze Zahl %1</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a number %1</source>
<translation>eine Zahl %1</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a list of names</source>
<translation>eine Liste von Namen</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a list of numbers %1</source>
<translation>eine Liste von Zahlen %1</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a list of texts</source>
<translation>eine Liste von Texten</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a file</source>
<translation>eine Datei</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a Hub id, a folder or RUN@STEP</source>
<translation>eine Hub-ID, ein Ordner oder LAUF@SCHRITT</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a file, folder, glob or Hub dataset, or a list of them</source>
<translation>Datei, Ordner, Muster oder Hub-Datensatz, oder eine Liste davon</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>data as in data.train, or a share %1</source>
<translation>Daten wie in data.train oder ein Anteil %1</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 or %2</source>
<translation>%1 oder %2</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Name</source>
<translation>Name</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What the run is called. If empty, it is named after its data.</source>
<translation>Wie der Lauf heißt. Ohne Angabe wird er nach seinen Daten benannt.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Method</source>
<translation>Methode</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>sft learns the replies in the data; pretrain learns plain text; dpo learns to prefer one reply to another; kto learns from replies that are rated good or bad; grpo learns from rewards for its own replies; distill learns a teacher's probabilities.</source>
<translation>sft lernt die Antworten der Daten; pretrain lernt reinen Text; dpo lernt, eine Antwort einer anderen vorzuziehen; kto lernt aus als gut oder schlecht bewerteten Antworten; grpo lernt aus Belohnungen für eigene Antworten; distill lernt die Wahrscheinlichkeiten eines Lehrers.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Model</source>
<translation>Modell</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model to start from. Starting from a LoRA checkpoint continues its adapter.</source>
<translation>Das Ausgangsmodell. Ein Start von einem LoRA-Checkpoint führt dessen Adapter fort.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Revision</source>
<translation>Revision</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The branch, tag or commit of a model on the Hub. A run records the commit.</source>
<translation>Branch, Tag oder Commit eines Modells im Hub. Ein Lauf hält den Commit fest.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Precision</source>
<translation>Genauigkeit</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The number type of the arithmetic; auto takes bf16 where the hardware has it. fp16, with loss scaling, is for GPUs before Ampere. Trained weights and the optimizer always use fp32.</source>
<translation>Der Zahlentyp der Berechnung; auto nimmt bf16, wo die Hardware es kann. fp16 mit Verlustskalierung ist für GPUs vor Ampere. Trainierte Gewichte und der Optimierer nutzen immer fp32.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Quantise</source>
<translation>Quantisieren</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Holds the frozen layers in 4 bits (nf4, which makes it QLoRA) or 8 bits, to fit a larger model.</source>
<translation>Hält die eingefrorenen Schichten in 4 Bit (nf4, also QLoRA) oder 8 Bit, damit ein größeres Modell passt.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>From scratch</source>
<translation>Von null</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Start from random weights, in the model's own shape (same), a preset size or that of a config.json. The tokenizer is still the model's.</source>
<translation>Beginnt mit zufälligen Gewichten, in der Form des Modells (same), einer vorgegebenen Größe oder der einer config.json. Der Tokenizer bleibt der des Modells.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Thinking</source>
<translation>Nachdenken</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Whether the model thinks before it answers, in training, scoring and chat alike. With auto, it thinks if the data's replies have thoughts.</source>
<translation>Ob das Modell vor der Antwort nachdenkt, gleichermaßen in Training, Bewertung und Chat. Bei auto denkt es nach, wenn die Antworten der Daten Gedanken enthalten.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Template variables</source>
<translation>Vorlagenvariablen</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Values for the chat template, such as [reasoning_effort=low]. Checkpoints and exports keep them.</source>
<translation>Werte für die Chatvorlage, etwa [reasoning_effort=low]. Checkpoints und Exporte behalten sie.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Adapter</source>
<translation>Adapter</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>lora trains a small adapter beside the model; none trains every weight and needs far more memory. From scratch, the default is none.</source>
<translation>lora trainiert einen kleinen Adapter neben dem Modell; none trainiert jedes Gewicht und braucht weit mehr Speicher. Von null an ist none die Vorgabe.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rank</source>
<translation>Rang</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Higher learns more and needs more memory.</source>
<translation>Höher lernt mehr und braucht mehr Speicher.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Alpha</source>
<translation>Alpha</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The adapter's effect is multiplied by alpha divided by rank.</source>
<translation>Die Wirkung des Adapters wird mit Alpha geteilt durch Rang multipliziert.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Dropout</source>
<translation>Dropout</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The share of the adapter's inputs that is hidden at random in training. Above 0, steps are slower.</source>
<translation>Der Anteil der Adaptereingaben, der im Training zufällig verdeckt wird. Über 0 sind Schritte langsamer.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Layers</source>
<translation>Schichten</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The layers to adapt, such as [q_proj, v_proj].</source>
<translation>Die zu adaptierenden Schichten, etwa [q_proj, v_proj].</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Adapt the experts</source>
<translation>Experten adaptieren</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>In a mixture of experts, adapt the experts too. That takes more memory.</source>
<translation>Adaptiert bei einem Expertenmodell auch die Experten. Das braucht mehr Speicher.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Train the image encoder</source>
<translation>Bild-Encoder trainieren</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>In a model that reads images, train the part that reads them too. Steps are several times slower.</source>
<translation>Trainiert bei einem Modell, das Bilder liest, auch den Teil, der sie liest. Schritte sind mehrfach langsamer.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>rsLoRA</source>
<translation>rsLoRA</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Divide alpha by the square root of the rank, which suits high ranks.</source>
<translation>Teilt Alpha durch die Wurzel des Rangs, was zu hohen Rängen passt.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>DoRA</source>
<translation>DoRA</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also train the length of each row of the adapted layers. Steps are slower.</source>
<translation>Trainiert auch die Länge jeder Zeile der adaptierten Schichten. Schritte sind langsamer.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also train</source>
<translation>Mittrainieren</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Train these whole, beside the adapter. It unties a head from the embeddings.</source>
<translation>Diese neben dem Adapter ganz trainieren. Das löst einen Kopf von den Embeddings.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Training data</source>
<translation>Trainingsdaten</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Conversations, prompts, preference pairs or plain text, as JSONL, JSON, CSV, TSV, Parquet or TXT. With pretrain, synthetic makes up text for a ten-step check of the hardware.</source>
<translation>Gespräche, Prompts, Präferenzpaare oder reiner Text als JSONL, JSON, CSV, TSV, Parquet oder TXT. Mit pretrain erzeugt synthetic Text für einen Hardwaretest von zehn Schritten.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Mix</source>
<translation>Mischung</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>One weight for each entry of the training data: [3, 1] draws three examples of the first for one of the second. If empty, every row counts once.</source>
<translation>Ein Gewicht je Eintrag der Trainingsdaten: [3, 1] zieht drei Beispiele des ersten auf eines des zweiten. Ohne Angabe zählt jede Zeile einmal.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Evaluation data</source>
<translation>Auswertungsdaten</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rows that are never trained on and show whether the model really learns: a file, or a share of the training data such as 0.05.</source>
<translation>Zeilen, die nie trainiert werden und zeigen, ob das Modell wirklich lernt: eine Datei oder ein Anteil der Trainingsdaten wie 0,05.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Evaluation rows</source>
<translation>Auswertungszeilen</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Each evaluation uses the same sample of the evaluation rows, up to this many.</source>
<translation>Jede Evaluierung verwendet dieselbe Stichprobe der Evaluierungszeilen, höchstens so viele.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Instruction</source>
<translation>Anweisung</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A system prompt for every row that has none. Checkpoints and exports keep it, and use it in every chat that has none.</source>
<translation>Ein Systemprompt für jede Zeile, die keinen hat. Checkpoints und Exporte behalten ihn und verwenden ihn in jedem Chat, der keinen hat.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Prompt column</source>
<translation>Prompt-Spalte</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the user's words. Columns are guessed when none is given.</source>
<translation>Die Spalte mit den Worten des Nutzers. Ohne Angabe werden die Spalten erraten.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Response column</source>
<translation>Antwortspalte</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the reply to learn; for grpo, with the right answer.</source>
<translation>Die Spalte mit der zu lernenden Antwort; bei grpo mit der richtigen Lösung.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Chosen column</source>
<translation>Spalte „gewählt“</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the better reply.</source>
<translation>Die Spalte mit der besseren Antwort.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rejected column</source>
<translation>Spalte „abgelehnt“</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the worse reply.</source>
<translation>Die Spalte mit der schlechteren Antwort.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rating column</source>
<translation>Bewertungsspalte</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column that says whether the reply is good.</source>
<translation>Die Spalte, die sagt, ob die Antwort gut ist.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Input column</source>
<translation>Eingabespalte</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column that is added to the prompt after a blank line, like Alpaca's input.</source>
<translation>Eine Spalte, die nach einer Leerzeile an den Prompt gehängt wird, wie input bei Alpaca.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>System column</source>
<translation>Systemspalte</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column with the system prompt.</source>
<translation>Eine Spalte mit dem System-Prompt.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Messages column</source>
<translation>Nachrichtenspalte</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column with a whole conversation, in place of a prompt.</source>
<translation>Eine Spalte mit einem ganzen Gespräch statt eines Prompts.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Images column</source>
<translation>Bildspalte</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column with an image or a list of them. A path starts at the data file.</source>
<translation>Eine Spalte mit einem Bild oder einer Liste von Bildern. Ein Pfad beginnt bei der Datendatei.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Text column</source>
<translation>Textspalte</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column of plain text, of which every token is learnt.</source>
<translation>Eine Spalte reinen Texts, von dem jedes Token gelernt wird.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Encoding</source>
<translation>Kodierung</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The encoding of text files that have no byte-order mark, by a name that iconv knows, such as windows-1252.</source>
<translation>Die Kodierung von Textdateien ohne Byte-Order-Mark, unter einem Namen, den iconv kennt, etwa windows-1252.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Ignored fields</source>
<translation>Ignorierte Felder</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Columns, and fields of messages, to read as if they were not there, such as [input, thinking].</source>
<translation>Spalten und Felder von Nachrichten, die als nicht vorhanden gelten, etwa [input, thinking].</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Maximum length</source>
<translation>Höchstlänge</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens that one example may have. auto takes the longest row, within the model's context and the memory. For pretrain it is the length that text is packed to, and auto is 1,024.</source>
<translation>Die höchste Tokenzahl eines Beispiels. auto nimmt die längste Zeile, im Rahmen von Kontext und Speicher. Bei pretrain ist es die Länge, auf die Text gepackt wird, und auto ist 1.024.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Prompt limit</source>
<translation>Prompt-Grenze</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens before the first reply. Cutting takes them from the middle, which keeps the template's opening and closing.</source>
<translation>Die meisten Tokens vor der ersten Antwort. Gekürzt wird in der Mitte, damit Anfang und Schluss der Vorlage bleiben.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Response limit</source>
<translation>Antwortgrenze</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most trained tokens in one example.</source>
<translation>Die meisten trainierten Tokens je Beispiel.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Image limit</source>
<translation>Bildgrenze</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens that one image may take. Larger ones are scaled down, also by the trained model and its exports. auto leaves it to the model.</source>
<translation>Die meisten Tokens, die ein Bild belegen darf. Größere werden verkleinert, auch vom trainierten Modell und seinen Exporten. auto überlässt es dem Modell.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Long rows</source>
<translation>Lange Zeilen</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Whether a row over a limit is cut or left out. Either way the run reports it. With data.max_length: auto, a run that would cut or lose over 2% of its rows is refused until this is set.</source>
<translation>Ob eine Zeile über einer Grenze gekürzt oder weggelassen wird. Der Lauf meldet beides. Mit data.max_length: auto wird ein Lauf, der über 2 % seiner Zeilen kürzen oder verlieren würde, abgelehnt, bis dies gesetzt ist.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Skip invalid rows</source>
<translation>Ungültige überspringen</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Leave out and report malformed rows, in place of refusing the file.</source>
<translation>Lässt fehlerhafte Zeilen aus und meldet sie, statt die Datei abzulehnen.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Shuffle</source>
<translation>Mischen</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Take the rows in a new order each epoch. The order depends only on the seed and the epoch.</source>
<translation>Nimmt die Zeilen in jeder Epoche in neuer Reihenfolge. Sie hängt nur von Seed und Epoche ab.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Loss</source>
<translation>Verlust</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>sigmoid is DPO itself. It and ipo compare with the starting model; orpo and simpo need no such reference.</source>
<translation>sigmoid ist DPO selbst. Es und ipo vergleichen mit dem Ausgangsmodell; orpo und simpo brauchen keine Referenz.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Beta</source>
<translation>Beta</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Higher stays closer to the starting model; in orpo it weighs the preference. For simpo the default is 2.</source>
<translation>Höher bleibt näher am Ausgangsmodell; bei orpo gewichtet es die Präferenz. Für simpo ist 2 die Vorgabe.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Target margin</source>
<translation>Zielabstand</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The margin by which simpo wants the better reply to win.</source>
<translation>Der Abstand, mit dem die bessere Antwort bei simpo gewinnen soll.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Higher stays closer to the starting model.</source>
<translation>Höhere Werte bleiben näher am Ausgangsmodell.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weight of good replies</source>
<translation>Gewicht guter Antworten</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Raise it if good replies are much rarer than bad ones.</source>
<translation>Erhöhen Sie es, wenn gute Antworten viel seltener sind als schlechte.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weight of bad replies</source>
<translation>Gewicht schlechter Antworten</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Raise it if bad replies are much rarer than good ones.</source>
<translation>Erhöhen Sie es, wenn schlechte Antworten viel seltener sind als gute.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Teacher</source>
<translation>Lehrer</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model whose probabilities are learnt. It must have the same tokenizer.</source>
<translation>Das Modell, dessen Wahrscheinlichkeiten gelernt werden. Es muss denselben Tokenizer haben.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Teacher's revision</source>
<translation>Revision des Lehrers</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>0 learns all that the teacher finds likely (forward KL), 1 only what it finds likeliest (reverse KL), and 0.5 is between.</source>
<translation>0 lernt alles, was der Lehrer für wahrscheinlich hält (Vorwärts-KL), 1 nur das Wahrscheinlichste (Rückwärts-KL), und 0,5 liegt dazwischen.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Temperature</source>
<translation>Temperatur</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Above 1, the teacher's less likely tokens count for more.</source>
<translation>Über 1 zählen die weniger wahrscheinlichen Tokens des Lehrers mehr.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Replies a prompt</source>
<translation>Antworten je Prompt</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model answers each prompt this many times, and moves towards the replies that score best.</source>
<translation>So oft beantwortet das Modell jeden Prompt und bewegt sich zu den am besten bewerteten Antworten.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Reply limit</source>
<translation>Antwortlänge</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens in a reply. The prompt may have the rest of data.max_length.</source>
<translation>Die meisten Tokens je Antwort. Der Prompt darf den Rest von data.max_length haben.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Replies are drawn and scored at this temperature, whatever the model's own defaults say.</source>
<translation>Antworten werden bei dieser Temperatur gezogen und bewertet, ungeachtet der Vorgaben des Modells.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Normalisation</source>
<translation>Normierung</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>dapo averages over all tokens of the step; grpo over each reply first; dr_grpo divides by the reply limit.</source>
<translation>dapo mittelt über alle Tokens des Schritts; grpo erst über jede Antwort; dr_grpo teilt durch die Antwortlänge.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Scale rewards</source>
<translation>Belohnung skalieren</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Divide advantages by the spread of their group's rewards. Dr. GRPO turns this off.</source>
<translation>Teilt die Vorteile durch die Streuung der Belohnungen ihrer Gruppe. Dr. GRPO schaltet das ab.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>KL weight</source>
<translation>KL-Gewicht</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Above 0, straying from the starting model is measured and penalised.</source>
<translation>Über 0 wird das Abweichen vom Ausgangsmodell gemessen und bestraft.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Correct KL</source>
<translation>KL korrigieren</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weigh the KL term by the importance ratio, which makes its gradient unbiased.</source>
<translation>Gewichtet den KL-Term mit dem Importance-Verhältnis, was seinen Gradienten erwartungstreu macht.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Updates a step</source>
<translation>Updates je Schritt</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How often each step's replies are learnt from. Clipping acts from the second time on.</source>
<translation>Wie oft aus den Antworten eines Schritts gelernt wird. Das Kappen wirkt ab dem zweiten Mal.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Clip</source>
<translation>Kappung</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A token stops counting once its probability has moved by this share within a step.</source>
<translation>Ein Token zählt nicht mehr, sobald sich seine Wahrscheinlichkeit in einem Schritt um diesen Anteil bewegt hat.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Upper clip</source>
<translation>Obere Kappung</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The same for a rise, if that is to differ. DAPO uses 0.28.</source>
<translation>Dasselbe für einen Anstieg, falls abweichend. DAPO nutzt 0,28.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Final number</source>
<translation>Letzte Zahl</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for ending on the right answer's number. With no other reward, the default is 1.</source>
<translation>Die Belohnung dafür, mit der Zahl der richtigen Lösung zu enden. Ohne andere Belohnung ist 1 die Vorgabe.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Exact match</source>
<translation>Exakter Treffer</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for a reply that is the right answer, apart from white space around it.</source>
<translation>Die Belohnung für eine Antwort, die bis auf umgebenden Leerraum die richtige Lösung ist.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Valid JSON</source>
<translation>Gültiges JSON</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for a reply that is one JSON object or list.</source>
<translation>Die Belohnung für eine Antwort, die ein JSON-Objekt oder eine JSON-Liste ist.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Format</source>
<translation>Format</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A regular expression that a rewarded reply contains, such as ^Answer: [0-9]+$.</source>
<translation>Ein regulärer Ausdruck, den eine belohnte Antwort enthält, etwa ^Answer: [0-9]+$.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Format weight</source>
<translation>Formatgewicht</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for that.</source>
<translation>Die Belohnung dafür.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Length</source>
<translation>Länge</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The best length, in characters. Half or twice that length gets half the reward.</source>
<translation>Die beste Länge in Zeichen. Die halbe oder doppelte Länge erhält die halbe Belohnung.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Length weight</source>
<translation>Längengewicht</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for exactly that length.</source>
<translation>Die Belohnung für genau diese Länge.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Your own program or Python file. It reads a JSON line for each reply and prints a number.</source>
<translation>Ihr eigenes Programm oder eine Python-Datei. Es liest je Antwort eine JSON-Zeile und gibt eine Zahl aus.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Program weight</source>
<translation>Programmgewicht</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Its numbers are multiplied by this.</source>
<translation>Seine Zahlen werden hiermit multipliziert.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Time-out</source>
<translation>Zeitlimit</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Seconds that the program may take for one reply before the run stops.</source>
<translation>Sekunden, die das Programm für eine Antwort brauchen darf, bevor der Lauf stoppt.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Judge</source>
<translation>Gutachter</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A model, or a service as URL#NAME, that gives each reply a mark from 0 to 1.</source>
<translation>Ein Modell oder ein Dienst als URL#NAME, das jeder Antwort eine Note von 0 bis 1 gibt.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rubric</source>
<translation>Kriterien</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What the judge looks for. If empty, it looks for the row's answer, or for a right and helpful one.</source>
<translation>Worauf der Gutachter achtet. Ohne Angabe achtet er auf die Antwort der Zeile oder auf eine richtige und hilfreiche.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Judge weight</source>
<translation>Gewicht des Gutachters</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for the best mark.</source>
<translation>Die Belohnung für die beste Note.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps</source>
<translation>Schritte</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How many times the weights are updated. With neither steps nor epochs, the run is one epoch.</source>
<translation>Wie oft die Gewichte aktualisiert werden. Ohne Schritte und Epochen dauert der Lauf eine Epoche.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Epochs</source>
<translation>Epochen</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Passes over the data, in place of steps.</source>
<translation>Durchgänge durch die Daten, statt Schritten.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Batch size</source>
<translation>Batchgröße</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Examples, pairs, prompts or packed sequences per step. The last batch of an epoch may be smaller.</source>
<translation>Beispiele, Paare, Prompts oder gepackte Sequenzen je Schritt. Der letzte Batch einer Epoche kann kleiner sein.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Learning rate</source>
<translation>Lernrate</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The highest rate of the schedule; auto is 2e-4 with LoRA and 2e-5 without, a tenth of that for dpo, kto and grpo, and 6e-4 from scratch.</source>
<translation>Die höchste Rate des Verlaufs; auto ist 2e-4 mit LoRA und 2e-5 ohne, ein Zehntel davon für dpo, kto und grpo, und 6e-4 von Grund auf.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>adamw8bit keeps the optimizer's state in a quarter of the memory.</source>
<translation>adamw8bit hält den Optimiererzustand in einem Viertel des Speichers.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Schedule</source>
<translation>Zeitplan</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How the learning rate falls after the warm-up.</source>
<translation>Wie die Lernrate nach dem Aufwärmen fällt.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Warm-up steps</source>
<translation>Aufwärmschritte</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps over which the learning rate rises from zero.</source>
<translation>Schritte, in denen die Lernrate von null ansteigt.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Warm-up share</source>
<translation>Aufwärmanteil</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The same as a share of all steps, rounded up.</source>
<translation>Dasselbe als Anteil aller Schritte, aufgerundet.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weight decay</source>
<translation>Gewichtszerfall</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>AdamW's pull towards zero. Biases and norm weights are spared.</source>
<translation>AdamWs Zug gegen null. Bias- und Normgewichte sind ausgenommen.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Gradient limit</source>
<translation>Gradientengrenze</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A gradient with a larger norm is scaled down to this one; 0 turns that off.</source>
<translation>Ein Gradient mit größerer Norm wird auf diese verkleinert; 0 schaltet das ab.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Expert balance</source>
<translation>Expertenausgleich</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>For a mixture of experts: the weight of a loss, taken per example, that spreads tokens evenly.</source>
<translation>Für Expertenmodelle: das Gewicht eines Verlusts je Beispiel, der Tokens gleichmäßig verteilt.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Seed</source>
<translation>Seed</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Decides the data order, new weights, dropout and the replies that grpo draws.</source>
<translation>Bestimmt Datenreihenfolge, neue Gewichte, Dropout und die Antworten, die grpo zieht.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Evaluate every</source>
<translation>Auswerten alle</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps between evaluations; auto keeps them within a tenth of the run's work, or makes about ten with a score or early stopping. There is always one before the first step and one after the last.</source>
<translation>Schritte zwischen Auswertungen; auto hält sie unter einem Zehntel der Arbeit des Laufs, oder macht mit Bewertung oder frühem Stopp etwa zehn. Es gibt immer eine vor dem ersten und eine nach dem letzten Schritt.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Score</source>
<translation>Bewertung</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Each evaluation also has the model answer, and the share of right answers decides which checkpoint is the best. auto chooses the way of judging from the data.</source>
<translation>Jede Auswertung lässt das Modell auch antworten, und der Anteil richtiger Antworten entscheidet, welcher Checkpoint der beste ist. auto wählt die Art der Bewertung nach den Daten.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Early stopping</source>
<translation>Frühes Stoppen</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Finish after this many evaluations in a row that are no better than the best.</source>
<translation>Endet nach so vielen Auswertungen in Folge, die nicht besser als die beste sind.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Sample prompts</source>
<translation>Beispiel-Prompts</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model answers these at each evaluation; with pretrain it continues them.</source>
<translation>Das Modell beantwortet sie bei jeder Auswertung; bei pretrain setzt es sie fort.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Sample length</source>
<translation>Beispiellänge</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens in each of those answers.</source>
<translation>Die meisten Tokens in jeder dieser Antworten.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Save every</source>
<translation>Speichern alle</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps between checkpoints; auto saves after each tenth of the run, and at least every ten minutes. There is always one at the end and at a stop.</source>
<translation>Schritte zwischen Checkpoints; auto speichert nach jedem Zehntel des Laufs und mindestens alle zehn Minuten. Am Ende und beim Stoppen gibt es immer einen.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Keep last</source>
<translation>Letzte behalten</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How many of the newest checkpoints stay; auto keeps about ten, spread over the run. The best, a pinned one, and one that another run starts from are never deleted.</source>
<translation>Wie viele der neuesten Checkpoints bleiben; auto behält etwa zehn, über den Lauf verteilt. Der beste, angeheftete und solche, von denen ein anderer Lauf ausgeht, werden nie gelöscht.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Keep best</source>
<translation>Besten behalten</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also save whenever an evaluation is the best so far. With early stopping or train.save_every: auto, the default is true.</source>
<translation>Speichert auch, wenn eine Auswertung die bisher beste ist. Mit frühem Stopp oder train.save_every: auto ist die Vorgabe true.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Start anyway</source>
<translation>Trotzdem starten</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Start although the run is predicted to need more memory or disk than is free.</source>
<translation>Starten, obwohl der Lauf voraussichtlich mehr Speicher oder Plattenplatz braucht, als frei ist.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Recompute layers</source>
<translation>Schichten neu rechnen</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Activation checkpointing: far less memory for long examples, a slower step, and the same numbers.</source>
<translation>Aktivierungs-Checkpointing: weit weniger Speicher bei langen Beispielen, ein langsamerer Schritt, dieselben Zahlen.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Offload</source>
<translation>Auslagern</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What to keep in main memory rather than on the GPU. Offloading activations also recomputes layers.</source>
<translation>Was im Hauptspeicher statt auf der GPU liegt. Ausgelagerte Aktivierungen bewirken auch das Neurechnen der Schichten.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Tokens at a time</source>
<translation>Tokens auf einmal</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A batch is computed in parts of about this many tokens. It changes memory and speed, and the result only by rounding.</source>
<translation>Ein Batch wird in Teilen von etwa so vielen Tokens gerechnet. Das ändert Speicher und Tempo, das Ergebnis nur durch Rundung.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Processes</source>
<translation>Prozesse</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>On each machine, usually one for each GPU. They share every batch, so the result stays the same.</source>
<translation>Je Maschine, meist einer je GPU. Sie teilen jeden Batch, daher bleibt das Ergebnis gleich.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Sharded</source>
<translation>Aufgeteilt</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Each process holds only its share of the weights, the gradients and the optimizer.</source>
<translation>Jeder Prozess hält nur seinen Teil der Gewichte, Gradienten und des Optimierers.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Retries</source>
<translation>Neuversuche</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Restarts in a row after a run hangs, or a worker of a run with a host, a bucket or several processes dies.</source>
<translation>Neustarts in Folge, nachdem ein Lauf hängt oder ein Worker eines Laufs mit Host, Bucket oder mehreren Prozessen ausfällt.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>An s3:// or gs:// folder that gets a copy of the run, from which any host can resume it.</source>
<translation>Ein s3://- oder gs://-Ordner, der eine Kopie des Laufs erhält, aus der jeder Host ihn fortsetzen kann.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Device</source>
<translation>Gerät</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>auto takes an NVIDIA GPU if there is one.</source>
<translation>auto nimmt eine NVIDIA-GPU, falls vorhanden.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Deterministic</source>
<translation>Deterministisch</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Makes a GPU repeat its results bit for bit, also after a resume, at some cost in speed. A CPU always does.</source>
<translation>Lässt eine GPU ihre Ergebnisse Bit für Bit wiederholen, auch nach dem Fortsetzen, auf Kosten von etwas Tempo. Eine CPU tut das immer.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>CPU threads</source>
<translation>CPU-Threads</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>auto is one for each core.</source>
<translation>auto ist einer je Kern.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Matrix route</source>
<translation>Matrixweg</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What does a CPU's products; auto takes the fastest for this processor. int8, with model.quantize: int8, also rounds activations to integers where that is faster.</source>
<translation>Was auf einer CPU die Produkte rechnet; auto nimmt das Schnellste für diesen Prozessor. int8 rundet mit model.quantize: int8 auch Aktivierungen auf ganze Zahlen, wo das schneller ist.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>TensorBoard</source>
<translation>TensorBoard</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also write the metrics as TensorBoard events, into the run's folder.</source>
<translation>Schreibt die Metriken auch als TensorBoard-Ereignisse in den Ordner des Laufs.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>W&amp;B project</source>
<translation>W&amp;B-Projekt</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also send the settings and metrics to this Weights &amp; Biases project, given as PROJECT or ENTITY/PROJECT.</source>
<translation>Sendet Einstellungen und Metriken auch an dieses Projekt bei Weights &amp; Biases, als PROJEKT oder ENTITY/PROJEKT.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>MaxText's settings</source>
<translation>MaxText-Einstellungen</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>On a TPU, key=value pairs that come after those that the recipe is translated into.</source>
<translation>Auf einer TPU: Schlüssel=Wert-Paare, die nach den aus dem Rezept übersetzten folgen.</translation>
</message>
<message>
<location filename="../core/recipe/straycharacters.cpp" />
<source>a no-break space (%1)</source>
<translation>ein geschütztes Leerzeichen (%1)</translation>
</message>
<message>
<location filename="../core/recipe/straycharacters.cpp" />
<source>an invisible character (%1)</source>
<translation>ein unsichtbares Zeichen (%1)</translation>
</message>
<message>
<location filename="../core/recipe/straycharacters.cpp" />
<source>an unusual space (%1)</source>
<translation>ein ungewöhnliches Leerzeichen (%1)</translation>
</message>
<message>
<location filename="../core/recipe/yamltext.cpp" />
<source>a comma or other mark is out of place</source>
<translation>ein Komma oder anderes Zeichen steht falsch</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>It names no file.</source>
<translation>Es nennt keine Datei.</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>It names the file %1, which lies outside it.</source>
<translation>Es nennt die Datei %1, die außerhalb liegt.</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>This checkpoint is from a newer Luthier.</source>
<translation>Dieser Checkpoint stammt von einem neueren Luthier.</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>%1 is missing or has changed</source>
<translation>%1 fehlt oder wurde geändert</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>its manifest is missing or unreadable</source>
<translation>sein Manifest fehlt oder ist unlesbar</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>The checkpoint of step %1 is damaged: %2. It is now %3, and the one before it is used.</source>
<translation>Der Checkpoint von Schritt %1 ist beschädigt: %2. Er heißt jetzt %3, und der vorige wird genutzt.</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>The checkpoint of step %1 arrived damaged: %2.</source>
<translation>Der Checkpoint von Schritt %1 kam beschädigt an: %2.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Stop it first, or follow it with "luthier-cli logs --follow".</source>
<translation>Stoppen Sie ihn zuerst oder verfolgen Sie ihn mit „luthier-cli logs --follow“.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This path is not valid UTF-8, so a run could not record it.</source>
<translation>Dieser Pfad ist kein gültiges UTF-8, daher könnte ein Lauf ihn nicht festhalten.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Rename it, or choose another folder.</source>
<translation>Benennen Sie ihn um oder wählen Sie einen anderen Ordner.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This folder already holds a run, which is never overwritten.</source>
<translation>Dieser Ordner enthält schon einen Lauf, der nie überschrieben wird.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Choose another folder, or go on with "luthier-cli resume".</source>
<translation>Wählen Sie einen anderen Ordner oder setzen Sie mit „luthier-cli resume“ fort.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This is not an empty folder.</source>
<translation>Das ist kein leerer Ordner.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Choose a new or empty one for the run.</source>
<translation>Wählen Sie für den Lauf einen neuen oder leeren.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This recipe comes to %1, and the limit is %2.</source>
<translation>Dieses Rezept umfasst %1, und die Grenze ist %2.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Shorten its lists, such as train.sample_prompts.</source>
<translation>Kürzen Sie seine Listen, etwa train.sample_prompts.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The model is overfitting: the training loss still falls, but the evaluation loss has risen since step %1. Use the checkpoint nearest to that step, or add data.</source>
<translation>Das Modell überanpasst: Der Trainingsverlust fällt noch, doch der Auswertungsverlust steigt seit Schritt %1. Nutzen Sie den nächstgelegenen Checkpoint oder mehr Daten.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The run is diverging: the loss has climbed from %1 to %2 and stays there. Start again with a lower train.learning_rate or a longer warm-up.</source>
<translation>Der Lauf divergiert: Der Verlust ist von %1 auf %2 gestiegen und bleibt dort. Starten Sie neu mit kleinerer train.learning_rate oder längerem Aufwärmen.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Learning has stalled: after %1 steps the loss is where it started. Raise train.learning_rate, or check what is trained on the Data page.</source>
<translation>Das Lernen stockt: Nach %1 Schritten ist der Verlust, wo er anfing. Erhöhen Sie train.learning_rate oder prüfen Sie auf der Seite Daten, was trainiert wird.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Lower grpo.max_completion_length, or speed up the reward program.</source>
<translation>Senken Sie grpo.max_completion_length oder beschleunigen Sie das Belohnungsprogramm.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Raise train.batch_size, or use a faster network.</source>
<translation>Erhöhen Sie train.batch_size oder nutzen Sie ein schnelleres Netzwerk.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Put the data on a faster disk.</source>
<translation>Legen Sie die Daten auf einen schnelleren Datenträger.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>A larger train.batch_size makes updates rarer.</source>
<translation>Eine größere train.batch_size macht Updates seltener.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Raise train.eval_every, or lower data.eval_rows.</source>
<translation>Erhöhen Sie train.eval_every oder senken Sie data.eval_rows.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Raise train.save_every.</source>
<translation>Erhöhen Sie train.save_every.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 takes %2 of the time. %3</source>
<translation>%1 braucht %2 der Zeit. %3</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The GPU often waits for work. Raise train.micro_batch_tokens or train.batch_size.</source>
<translation>Die GPU wartet oft auf Arbeit. Erhöhen Sie train.micro_batch_tokens oder train.batch_size.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The run gets only %1 of its cores. Other programs may be using them.</source>
<translation>Der Lauf erhält nur %1 seiner Kerne. Andere Programme nutzen sie vielleicht.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Small operations and memory traffic are the limit, as with small models or few tokens at a time.</source>
<translation>Kleine Operationen und Speicherverkehr begrenzen, wie bei kleinen Modellen oder wenigen Tokens auf einmal.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Matrix products are the limit, as they should be.</source>
<translation>Matrixprodukte begrenzen, wie es sein soll.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The run has stalled: a step usually takes %1, and this one is far overdue. The computer may be swapping, or a disk not answering.</source>
<translation>Der Lauf hängt: Ein Schritt dauert sonst %1, und dieser ist längst überfällig. Vielleicht lagert der Computer aus, oder ein Datenträger antwortet nicht.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Reading data</source>
<translation>Daten lesen</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Generating</source>
<translation>Generieren</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Forward</source>
<translation>Vorwärts</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Backward</source>
<translation>Rückwärts</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Waiting for other workers</source>
<translation>Warten auf andere Worker</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The optimizer</source>
<translation>Der Optimierer</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Saving</source>
<translation>Speichern</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Unavailable. %1</source>
<translation>Nicht verfügbar. %1</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>CPU</source>
<translation>CPU</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>GPU</source>
<translation>GPU</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Model FLOP utilisation</source>
<translation>Modell-FLOP-Auslastung</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 of the best matrix rate measured here</source>
<translation>%1 der besten hier gemessenen Matrixrate</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Memory bandwidth</source>
<translation>Speicherbandbreite</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 GB/s, from cache misses</source>
<translation>%1 GB/s, aus Cache-Fehlzugriffen</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Cache misses</source>
<translation>Cache-Fehlzugriffe</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 million a step</source>
<translation>%1 Millionen je Schritt</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Power</source>
<translation>Leistung</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 W</source>
<translation>%1 W</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Energy</source>
<translation>Energie</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 J a step, %2 Wh in all</source>
<translation>%1 J je Schritt, %2 Wh insgesamt</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Tokens per joule</source>
<translation>Tokens je Joule</translation>
</message>
<message>
<location filename="../core/runs/history.cpp" />
<source>These metrics have more than %1 different figures.</source>
<translation>Diese Metriken haben mehr als %1 verschiedene Kennzahlen.</translation>
</message>
<message>
<location filename="../core/runs/history.cpp" />
<source>Read the file itself, which has a JSON object on each line.</source>
<translation>Lesen Sie die Datei selbst; sie hat je Zeile ein JSON-Objekt.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>A run cannot be called %1.</source>
<translation>Ein Lauf kann nicht %1 heißen.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Use up to 120 characters without / or @, such as %1.</source>
<translation>Nutzen Sie bis zu 120 Zeichen ohne / und @, etwa %1.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Another run is, or was, called %1.</source>
<translation>Ein anderer Lauf heißt oder hieß %1.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Choose another name.</source>
<translation>Wählen Sie einen anderen Namen.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Its step %1 is the start of %2.</source>
<translation>Sein Schritt %1 ist der Ausgangspunkt von %2.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Its step %1 is the start of %2, which was in %3 and has been moved or removed.</source>
<translation>Sein Schritt %1 ist der Ausgangspunkt von %2, das in %3 lag und verschoben oder entfernt wurde.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Delete that first. If it is gone for good, pass --force.</source>
<translation>Löschen Sie das zuerst. Ist es endgültig fort, geben Sie --force an.</translation>
</message>
<message>
<location filename="../core/runs/identity.cpp" />
<source>This run was in %1, and has been moved or removed.</source>
<translation>Dieser Lauf lag in %1 und wurde verschoben oder entfernt.</translation>
</message>
<message>
<location filename="../core/runs/identity.cpp" />
<source>Give the folder that it is in now.</source>
<translation>Geben Sie den Ordner an, in dem er jetzt liegt.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It did not help: on held-out rows, %1. Try more epochs, another learning rate or more data.</source>
<translation>Es hat nicht geholfen. Auf zurückgehaltenen Zeilen: %1. Versuchen Sie mehr Epochen, eine andere Lernrate oder mehr Daten.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It helped: on held-out rows, %1.</source>
<translation>Es hat geholfen. Auf zurückgehaltenen Zeilen: %1.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It helped until step %1, and then overfitted: on held-out rows, %2, but got worse again. Use the best checkpoint, not the last.</source>
<translation>Es half bis Schritt %1 und hat dann überangepasst. Auf zurückgehaltenen Zeilen: %2, doch dann wurde es wieder schlechter. Nehmen Sie den besten Checkpoint, nicht den letzten.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the reward never rose above %1</source>
<translation>die Belohnung stieg nie über %1</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the reward rose from %1 to %2</source>
<translation>die Belohnung stieg von %1 auf %2</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It is unclear whether it helped: on held-out rows the loss fell, but the share of right answers never rose above %1. Try more epochs, or hold out more rows.</source>
<translation>Ob es geholfen hat, ist unklar: Auf zurückgehaltenen Zeilen fiel der Verlust, doch der Anteil richtiger Antworten stieg nie über %1. Versuchen Sie mehr Epochen oder halten Sie mehr Zeilen zurück.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the share of right answers never rose above %1</source>
<translation>der Anteil richtiger Antworten stieg nie über %1</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the share of right answers rose from %1 to %2</source>
<translation>der Anteil richtiger Antworten stieg von %1 auf %2</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It diverged, so its last checkpoint is of no use.</source>
<translation>Der Lauf ist divergiert, daher ist sein letzter Checkpoint unbrauchbar.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>Its held-out rows changed on the way. Compare it with its base model.</source>
<translation>Seine zurückgehaltenen Zeilen haben sich unterwegs geändert. Vergleichen Sie ihn mit seinem Basismodell.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>No held-out rows tell whether it helped. Try it on questions of your own.</source>
<translation>Keine zurückgehaltenen Zeilen zeigen, ob es geholfen hat. Probieren Sie eigene Fragen aus.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the loss stayed near %1 or rose</source>
<translation>der Verlust blieb bei %1 oder stieg</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the loss fell from %1 to %2</source>
<translation>der Verlust fiel von %1 auf %2</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>A profile cannot cover %1 steps.</source>
<translation>Ein Profil kann nicht %1 Schritte umfassen.</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>Choose from 1 to %1.</source>
<translation>Wählen Sie 1 bis %1.</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>This run is %1, so it has no next steps.</source>
<translation>Dieser Lauf ist %1 und hat daher keine nächsten Schritte.</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>Resume it first.</source>
<translation>Setzen Sie ihn zuerst fort.</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>The run ended before the profile was complete.</source>
<translation>Der Lauf endete, bevor das Profil fertig war.</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>Resume it, and ask again.</source>
<translation>Setzen Sie ihn fort und fragen Sie erneut.</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>The queue has no entry %1.</source>
<translation>Die Warteschlange hat keinen Eintrag %1.</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>It may have ended. List the queue again.</source>
<translation>Er ist vielleicht beendet. Listen Sie die Warteschlange erneut auf.</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>This queue is from a newer Luthier.</source>
<translation>Diese Warteschlange stammt von einem neueren Luthier.</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>With these recipes the queue would be larger than %1. Nothing was added.</source>
<translation>Mit diesen Rezepten wäre die Warteschlange größer als %1. Es wurde nichts hinzugefügt.</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>Add fewer or shorter recipes, or wait until some have run.</source>
<translation>Fügen Sie weniger oder kürzere Rezepte hinzu oder warten Sie, bis einige gelaufen sind.</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>%1 (%2% right)</source>
<translation>%1 (%2 % richtig)</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>best</source>
<translation>bester</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>on the host</source>
<translation>auf dem Host</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>pinned</source>
<translation>angeheftet</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>start of %1</source>
<translation>Start von %1</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>This run has no checkpoint yet.</source>
<translation>Dieser Lauf hat noch keinen Checkpoint.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Wait for one, or ask for one with "luthier-cli save".</source>
<translation>Warten Sie auf einen oder fordern Sie ihn mit „luthier-cli save“ an.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>This run has no checkpoint at step %1.</source>
<translation>Dieser Lauf hat bei Schritt %1 keinen Checkpoint.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Its steps are %1.</source>
<translation>Seine Schritte sind %1.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>This is both a folder here and the name of a run elsewhere.</source>
<translation>Dies ist sowohl ein Ordner hier als auch der Name eines Laufs anderswo.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Write ./%1 for the folder, or %2 for the run.</source>
<translation>Schreiben Sie ./%1 für den Ordner oder %2 für den Lauf.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>There is no run with this name or folder.</source>
<translation>Es gibt keinen Lauf mit diesem Namen oder Ordner.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Start one with "luthier-cli train".</source>
<translation>Starten Sie einen mit „luthier-cli train“.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Did you mean %1? "luthier-cli runs" lists them all.</source>
<translation>Meinten Sie %1? „luthier-cli runs“ zeigt alle.</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>queued</source>
<translation>eingereiht</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>preparing</source>
<translation>in Vorbereitung</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>running</source>
<translation>aktiv</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>stopped</source>
<translation>gestoppt</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>finished</source>
<translation>fertig</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>failed</source>
<translation>fehlgeschlagen</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>interrupted</source>
<translation>unterbrochen</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>stale</source>
<translation>ohne Kontakt</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>This run has format %1, and this version reads format %2.</source>
<translation>Dieser Lauf hat Format %1, und diese Version liest Format %2.</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>Use a newer Luthier.</source>
<translation>Nutzen Sie ein neueres Luthier.</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>The state %1 is unknown.</source>
<translation>Der Zustand %1 ist unbekannt.</translation>
</message>
<message>
<location filename="../core/runs/track/tracker.cpp" />
<source>Wait for its end, or resume it with the tracker's setting.</source>
<translation>Warten Sie sein Ende ab oder setzen Sie ihn mit der Einstellung des Trackers fort.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Weights &amp; Biases does not answer.</source>
<translation>Weights &amp; Biases antwortet nicht.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Check the network and WANDB_BASE_URL.</source>
<translation>Prüfen Sie das Netzwerk und WANDB_BASE_URL.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Weights &amp; Biases refused the request (status %1).</source>
<translation>Weights &amp; Biases hat die Anfrage abgelehnt (Status %1).</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Check the key, and that it may write to this project.</source>
<translation>Prüfen Sie den Schlüssel und ob er in dieses Projekt schreiben darf.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>This run was sent to a server of your own, and none is set now.</source>
<translation>Dieser Lauf wurde an einen eigenen Server gesendet, und jetzt ist keiner eingestellt.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Set WANDB_BASE_URL.</source>
<translation>Setzen Sie WANDB_BASE_URL.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Weights &amp; Biases is set to the mode %1, so nothing is sent.</source>
<translation>Weights &amp; Biases steht im Modus %1, daher wird nichts gesendet.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Run "wandb online", and unset WANDB_MODE.</source>
<translation>Führen Sie „wandb online“ aus und entfernen Sie WANDB_MODE.</translation>
</message>
<message>
<location filename="../core/runs/track/wandbsettings.cpp" />
<source>There is no key for Weights &amp; Biases.</source>
<translation>Es gibt keinen Schlüssel für Weights &amp; Biases.</translation>
</message>
<message>
<location filename="../core/runs/track/wandbsettings.cpp" />
<source>Set WANDB_API_KEY, or run "wandb login".</source>
<translation>Setzen Sie WANDB_API_KEY oder führen Sie „wandb login“ aus.</translation>
</message>
<message>
<location filename="../core/tasks/api/apiserver.cpp" />
<source>Give a port, such as 8000, or an address and a port, such as 0.0.0.0:8000.</source>
<translation>Geben Sie einen Port an, etwa 8000, oder Adresse und Port, etwa 0.0.0.0:8000.</translation>
</message>
<message>
<location filename="../core/tasks/api/apiserver.cpp" />
<source>The server cannot listen on %1.</source>
<translation>Der Server kann nicht auf %1 lauschen.</translation>
</message>
<message>
<location filename="../core/tasks/api/apiserver.cpp" />
<source>Choose a port that is free, and an address of this computer.</source>
<translation>Wählen Sie einen freien Port und eine Adresse dieses Computers.</translation>
</message>
<message>
<location filename="../core/tasks/api/chatbroker.cpp" />
<source>The server was stopped.</source>
<translation>Der Server wurde beendet.</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>within chance</source>
<translation>im Zufallsbereich</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>better</source>
<translation>besser</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>worse</source>
<translation>schlechter</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>won %1, tied %2, lost %3, unreadable %4: %5</source>
<translation>gewonnen %1, unentschieden %2, verloren %3, unlesbar %4: %5</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>%1 (%2 to %3): %4</source>
<translation>%1 (%2 bis %3): %4</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>unbounded</source>
<translation>unbeschränkt</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>right, %1</source>
<translation>richtig, %1</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>wrong, %1</source>
<translation>falsch, %1</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>On %1 rows</source>
<translation>Auf %1 Zeilen</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Value (95% interval)</source>
<translation>Wert (95-%-Intervall)</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Change from the first (paired)</source>
<translation>Änderung zum ersten (gepaart)</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Setting</source>
<translation>Einstellung</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Better</source>
<translation>Besser</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Worse</source>
<translation>Schlechter</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>The data's answer</source>
<translation>Antwort in den Daten</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>The judge, to whom %1 was reply A</source>
<translation>Der Gutachter, für den %1 Antwort A war</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export answers as the checkpoint does.</source>
<translation>Der Export antwortet wie der Checkpoint.</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export answers almost as the checkpoint does.</source>
<translation>Der Export antwortet fast wie der Checkpoint.</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export is close to the checkpoint, but will now and then choose another word.</source>
<translation>Der Export ist nah am Checkpoint, wählt aber hin und wieder ein anderes Wort.</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export differs noticeably from the checkpoint. Try it, or choose a higher precision.</source>
<translation>Der Export weicht merklich vom Checkpoint ab. Probieren Sie ihn aus oder wählen Sie eine höhere Genauigkeit.</translation>
</message>
<message>
<location filename="../core/tasks/export/ggufvocabulary.cpp" />
<source>llama.cpp has no pre-tokenizer that cuts text as this model's does.</source>
<translation>llama.cpp hat keinen Pre-Tokenizer, der Text wie dieses Modell zerlegt.</translation>
</message>
<message>
<location filename="../core/tasks/export/ggufvocabulary.cpp" />
<source>llama.cpp puts a space after each special token, which this model's own tokenizer does not.</source>
<translation>llama.cpp setzt nach jedem Spezialtoken ein Leerzeichen, der Tokenizer dieses Modells nicht.</translation>
</message>
<message>
<location filename="../core/tasks/export/ollama.cpp" />
<source>Ollama's Modelfile cannot name a file called %1.</source>
<translation>Ollamas Modelfile kann keine Datei namens %1 nennen.</translation>
</message>
<message>
<location filename="../core/tasks/export/ollama.cpp" />
<source>Choose a name in UTF-8, without quotation marks, tabs or line breaks.</source>
<translation>Wählen Sie einen Namen in UTF-8, ohne Anführungszeichen, Tabulatoren oder Zeilenumbrüche.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its quantised weights</source>
<translation>seine quantisierten Gewichte</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its parts for images</source>
<translation>seine Teile für Bilder</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its scaling of RoPE</source>
<translation>seine RoPE-Skalierung</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its sliding windows</source>
<translation>seine gleitenden Fenster</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its scale of attention</source>
<translation>seine Attention-Skalierung</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its mixture of experts</source>
<translation>seine Mischung von Experten</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its biases</source>
<translation>seine Bias-Werte</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its activation or head</source>
<translation>seine Aktivierung oder sein Kopf</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its size of heads</source>
<translation>seine Kopfgröße</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>the %1 family</source>
<translation>die Familie %1</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>This model cannot go through MaxText, because of %1. The nearest that can is %2.</source>
<translation>Dieses Modell läuft nicht mit MaxText; der Grund: %1. Am nächsten kommt %2.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText's DPO takes one reply, and this pair has several.</source>
<translation>MaxTexts DPO nimmt eine Antwort, und dieses Paar hat mehrere.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Leave such rows out.</source>
<translation>Lassen Sie solche Zeilen weg.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText's DPO needs both replies to follow the same tokens.</source>
<translation>Für MaxTexts DPO müssen beide Antworten auf dieselben Tokens folgen.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText's machines must all write to one place.</source>
<translation>MaxTexts Maschinen müssen alle an einen Ort schreiben.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Give a gs:// folder.</source>
<translation>Geben Sie einen gs://-Ordner an.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText did not draw every reply of step %1.</source>
<translation>MaxText hat nicht jede Antwort von Schritt %1 erzeugt.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Leave out those that change how it generates.</source>
<translation>Lassen Sie die weg, die das Generieren ändern.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>The model has never learnt the tokens %1, and MaxText's LoRA cannot reach them.</source>
<translation>Das Modell hat die Tokens %1 nie gelernt, und das LoRA von MaxText erreicht sie nicht.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Start from the instruct model, or set adapter.kind to none.</source>
<translation>Beginnen Sie mit dem Instruct-Modell, oder setzen Sie adapter.kind auf none.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>Luthier gives MaxText no images. Train on a GPU or a CPU.</source>
<translation>Luthier gibt MaxText keine Bilder. Trainieren Sie auf einer GPU oder CPU.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText cannot do %1 here. %2</source>
<translation>MaxText kann %1 hier nicht. %2</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>The nearest is %1.</source>
<translation>Am nächsten kommt %1.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>On a TPU, the judge must be a service.</source>
<translation>Auf einer TPU muss der Gutachter ein Dienst sein.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText cannot start from an adapter. Export it merged, and start from that.</source>
<translation>MaxText kann nicht von einem Adapter starten. Exportieren Sie ihn zusammengeführt und starten Sie davon.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText must know it beforehand, and not all of the data has been read. Set it.</source>
<translation>MaxText muss das vorher wissen, und nicht alle Daten wurden gelesen. Legen Sie es fest.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>Each of the %1 chips needs the same number of rows. The nearest is %2.</source>
<translation>Jeder der %1 Chips braucht gleich viele Zeilen. Am nächsten kommt %2.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText's LoRA does not adapt experts. Set this to false.</source>
<translation>MaxTexts LoRA adaptiert keine Experten. Setzen Sie dies auf false.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText adapts the same modules in every layer. The nearest is all-linear.</source>
<translation>MaxText adaptiert in jeder Schicht dieselben Module. Am nächsten kommt all-linear.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText's GRPO needs a single machine, or else Pathways. The nearest is a v5litepod-8.</source>
<translation>MaxTexts GRPO braucht eine einzelne Maschine oder Pathways. Am nächsten kommt eine v5litepod-8.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>GRPO through MaxText takes Llama, Qwen2.5 and Qwen3. The nearest is Qwen/Qwen3-4B.</source>
<translation>GRPO über MaxText nimmt Llama, Qwen2.5 und Qwen3. Am nächsten kommt Qwen/Qwen3-4B.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>%1 is not of the form key=value.</source>
<translation>%1 hat nicht die Form Schlüssel=Wert.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>%1 comes from the recipe or your sign-in. Change it there.</source>
<translation>%1 kommt aus dem Rezept oder Ihrer Anmeldung. Ändern Sie es dort.</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>Put the original back. If it is in another folder now, add that on the Models page or with "luthier-cli hub cache --add FOLDER".</source>
<translation>Legen Sie das Original zurück. Liegt es jetzt in einem anderen Ordner, fügen Sie diesen auf der Seite Modelle oder mit „luthier-cli hub cache --add FOLDER“ hinzu.</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>The model that this checkpoint was trained on is no longer in %1.</source>
<translation>Das Modell, auf dem dieser Checkpoint trainiert wurde, liegt nicht mehr in %1.</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>The base model in %1 has changed since this checkpoint was trained on it.</source>
<translation>Das Basismodell in %1 hat sich geändert, seit dieser Checkpoint darauf trainiert wurde.</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>This model has changed since the run started from it.</source>
<translation>Dieses Modell hat sich geändert, seit der Lauf davon ausging.</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>Put the original back, or name the model itself in place of step 0.</source>
<translation>Legen Sie das Original zurück oder nennen Sie statt Schritt 0 das Modell selbst.</translation>
</message>
<message>
<location filename="../core/tasks/models/featurecache.cpp" />
<source>a whole number from 0 up</source>
<translation>eine ganze Zahl ab 0</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>Any kind</source>
<translation>Jede Art</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>Its size is not known.</source>
<translation>Seine Größe ist unbekannt.</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>Any kind of training should fit in this computer's %1.</source>
<translation>Jede Art Training sollte in die %1 dieses Computers passen.</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>LoRA should fit in this computer's %1.</source>
<translation>LoRA sollte in die %1 dieses Computers passen.</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>QLoRA should fit in this computer's %1.</source>
<translation>QLoRA sollte in die %1 dieses Computers passen.</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>It is too large for this computer's %1.</source>
<translation>Es ist zu groß für die %1 dieses Computers.</translation>
</message>
<message>
<location filename="../core/tasks/models/integrity.cpp" />
<source>Restore it from a copy, or choose another step.</source>
<translation>Stellen Sie ihn aus einer Kopie wieder her oder wählen Sie einen anderen Schritt.</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>This list of models is from a newer Luthier.</source>
<translation>Diese Modellliste stammt von einem neueren Luthier.</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>Luthier deletes no folder of yours, and lists one for as long as a run starts from it.</source>
<translation>Luthier löscht keinen Ihrer Ordner und führt ihn auf, solange ein Lauf von ihm ausgeht.</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>The run %1 is using this.</source>
<translation>Der Lauf %1 nutzt das.</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>Stop it, or let it finish.</source>
<translation>Stoppen Sie ihn oder warten Sie sein Ende ab.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This run started from random weights, which were not saved.</source>
<translation>Dieser Lauf begann mit zufälligen Gewichten, die nicht gespeichert wurden.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Choose a later step.</source>
<translation>Wählen Sie einen späteren Schritt.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>No checkpoint of this run was evaluated.</source>
<translation>Kein Checkpoint dieses Laufs wurde ausgewertet.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Give a step in place of best.</source>
<translation>Geben Sie statt best einen Schritt an.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This checkpoint is no longer there.</source>
<translation>Dieser Checkpoint ist nicht mehr vorhanden.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>A GGUF file can only answer and be scored, and only on this computer.</source>
<translation>Eine GGUF-Datei kann nur antworten und bewertet werden, und nur auf diesem Computer.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Use the checkpoint that it was made from.</source>
<translation>Nehmen Sie den Checkpoint, aus dem sie stammt.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This is a file, and a model is a folder.</source>
<translation>Das ist eine Datei, ein Modell ist aber ein Ordner.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Give the folder that holds config.json.</source>
<translation>Geben Sie den Ordner mit der config.json an.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>There is no such model folder or run, and this is not a Hub id.</source>
<translation>Es gibt keinen solchen Modellordner oder Lauf, und es ist keine Hub-ID.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Check the path, or give an id of the form owner/name.</source>
<translation>Prüfen Sie den Pfad oder geben Sie eine ID der Form Besitzer/Name an.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This adapter names no base model; one from a hardware check has none.</source>
<translation>Dieser Adapter nennt kein Basismodell; einer aus einem Hardwaretest hat keines.</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>This run has no step %1.</source>
<translation>Dieser Lauf hat keinen Schritt %1.</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>Choose one from 1 to %1.</source>
<translation>Wählen Sie einen von 1 bis %1.</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>The data has changed since this run, so its batches can no longer be told.</source>
<translation>Die Daten haben sich seit diesem Lauf geändert, daher sind seine Batches nicht mehr bestimmbar.</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>Put the data back as it was.</source>
<translation>Stellen Sie die Daten wieder her.</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>Rejected:</source>
<translation>Abgelehnt:</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatchoice.cpp" />
<source>This model always thinks, and %1 rows have no thought. It learns their answers and goes on thinking. To teach it to leave its thoughts empty, set model.thinking to on.</source>
<translation>Dieses Modell denkt immer nach, und %1 Zeilen haben keinen Gedanken. Es lernt deren Antworten und denkt weiterhin nach. Damit es seine Gedanken leer lässt, setzen Sie model.thinking auf on.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatchoice.cpp" />
<source>%1 of %2 rows have a thought, so the trained model thinks by default.</source>
<translation>%1 von %2 Zeilen haben einen Gedanken, daher denkt das trainierte Modell standardmäßig nach.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatchoice.cpp" />
<source>%1 of %2 rows have a thought, so the trained model does not think by default.</source>
<translation>%1 von %2 Zeilen haben einen Gedanken, daher denkt das trainierte Modell standardmäßig nicht nach.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>A request has no field called %1.</source>
<translation>Eine Anfrage hat kein Feld namens %1.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a whole number from 1 up</source>
<translation>eine ganze Zahl ab 1</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a number from 0 up</source>
<translation>eine Zahl ab 0</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a number above 0, up to 1</source>
<translation>eine Zahl über 0, bis 1</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>true or false</source>
<translation>true oder false</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of messages</source>
<translation>eine Liste von Nachrichten</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of tools</source>
<translation>eine Liste von Werkzeugen</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of up to 16 texts, each of 1 to 1,000 bytes</source>
<translation>eine Liste von bis zu 16 Texten mit je 1 bis 1.000 Bytes</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of paths or data: URLs</source>
<translation>eine Liste von Pfaden oder data:-URLs</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Images need the chat template, and a raw prompt has none.</source>
<translation>Bilder brauchen die Chat-Vorlage, und ein roher Prompt hat keine.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a JSON schema</source>
<translation>ein JSON-Schema</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a whole number from 0 to 20</source>
<translation>eine ganze Zahl von 0 bis 20</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>A reply that obeys a schema has no thought, no call and no other end.</source>
<translation>Eine Antwort, die einem Schema folgt, hat keinen Gedanken, keinen Aufruf und kein anderes Ende.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Leave out the schema, or thinking, the tools and the stop strings.</source>
<translation>Lassen Sie das Schema weg, oder das Nachdenken, die Werkzeuge und die Stopptexte.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Thinking and tools need the chat template, and a raw prompt has none.</source>
<translation>Nachdenken und Werkzeuge brauchen die Chatvorlage, und ein roher Prompt hat keine.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>A request needs a model, and either a prompt or messages.</source>
<translation>Eine Anfrage braucht ein Modell und entweder einen Prompt oder Nachrichten.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Only a prompt can be raw.</source>
<translation>Nur ein Prompt kann roh sein.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplan.cpp" />
<source>%1: %2 of %3 rows, the first at %4.</source>
<translation>%1: %2 von %3 Zeilen, die erste bei %4.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplan.cpp" />
<source>Each evaluation takes the same sample, %1 of %2 rows.</source>
<translation>Jede Evaluierung nimmt dieselbe Stichprobe, %1 von %2 Zeilen.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>This leaves no room for a prompt in the model's %1 tokens.</source>
<translation>Damit bleibt in den %1 Tokens des Modells kein Platz für einen Prompt.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>%1 of %2 rows of %3 would be cut or lost, as only %4 tokens fit in the memory.</source>
<translation>%1 von %2 Zeilen aus %3 würden gekürzt oder gingen verloren, da nur %4 Tokens in den Speicher passen.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>%1 of %2 rows of %3 would be cut or lost, as this model reads only %4 tokens.</source>
<translation>%1 von %2 Zeilen aus %3 würden gekürzt oder gingen verloren, da dieses Modell nur %4 Tokens liest.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Set data.long_rows to skip or cut, or set data.max_length, or shorten the rows.</source>
<translation>Setzen Sie data.long_rows auf skip oder cut, setzen Sie data.max_length oder kürzen Sie die Zeilen.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>%1 is read as %2 files, from %3 to %4.</source>
<translation>%1 wird als %2 Dateien gelesen, von %3 bis %4.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Every row of %1 is an evaluation row too, which leaves none to train on.</source>
<translation>Jede Zeile von %1 ist auch eine Evaluierungszeile, daher bleibt keine zum Trainieren.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Evaluate on other rows or on a share such as 0.1, or set it to none.</source>
<translation>Evaluieren Sie auf anderen Zeilen oder einem Anteil wie 0.1, oder setzen Sie es auf none.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>No row has anything to train on: each is empty, malformed, or loses its whole reply to the length limit.</source>
<translation>Keine Zeile bietet etwas zum Trainieren: Jede ist leer, fehlerhaft oder verliert ihre ganze Antwort an die Längengrenze.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Raise data.max_length, or check the columns.</source>
<translation>Erhöhen Sie data.max_length oder prüfen Sie die Spalten.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Holding out this share leaves no row to train on.</source>
<translation>Wird dieser Anteil zurückgehalten, bleibt keine Zeile zum Trainieren.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Add data, or set it to none.</source>
<translation>Fügen Sie Daten hinzu oder setzen Sie es auf none.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>None of the datasets can give %1.</source>
<translation>Keiner der Datensätze liefert %1.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Check their names.</source>
<translation>Prüfen Sie ihre Namen.</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>This data is on a host, and can be read only there.</source>
<translation>Diese Daten liegen auf einem Host und sind nur dort lesbar.</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>Choose that host for the run.</source>
<translation>Wählen Sie diesen Host für den Lauf.</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>Data cannot be read from this kind of address.</source>
<translation>Von dieser Art Adresse lassen sich keine Daten lesen.</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>Download it first, or use hf://datasets/OWNER/NAME, s3:// or gs://.</source>
<translation>Laden Sie sie erst herunter oder nutzen Sie hf://datasets/BESITZER/NAME, s3:// oder gs://.</translation>
</message>
<message>
<location filename="../core/tasks/plan/heldout.cpp" />
<source>The data has changed since this run, so its held-out rows can no longer be told.</source>
<translation>Die Daten haben sich seit diesem Lauf geändert, daher lassen sich seine zurückgehaltenen Zeilen nicht mehr bestimmen.</translation>
</message>
<message>
<location filename="../core/tasks/plan/heldout.cpp" />
<source>Put the data back as it was, or give other data.</source>
<translation>Stellen Sie die Daten wieder her oder geben Sie andere an.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model has no experts to adapt.</source>
<translation>Dieses Modell hat keine Experten zum Adaptieren.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>Set it to false.</source>
<translation>Setzen Sie es auf false.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>data.max_length is lowered to %1, the most that this model reads.</source>
<translation>data.max_length wird auf %1 gesenkt; mehr liest dieses Modell nicht.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model has no chat template, so conversations are written as plain "User:" and "Assistant:" turns.</source>
<translation>Dieses Modell hat keine Chatvorlage, daher werden Gespräche schlicht mit „User:“ und „Assistant:“ geschrieben.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The dropout in this model's config.json is not applied; only adapter.dropout is.</source>
<translation>Der Dropout aus der config.json wird nicht angewandt, nur adapter.dropout.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's %1 weights are expanded to fp32, as all weights are trained.</source>
<translation>Die %1-Gewichte dieses Modells werden zu fp32 erweitert, da alle Gewichte trainiert werden.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's %1 weights stay as they are stored.</source>
<translation>Die %1-Gewichte dieses Modells bleiben, wie sie gespeichert sind.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's %1 weights stay as they are stored; model.quantize applies to its other layers.</source>
<translation>Die %1-Gewichte dieses Modells bleiben, wie sie gespeichert sind; model.quantize gilt für seine übrigen Schichten.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The experts of this model stay as they are. Set adapter.experts to adapt them too.</source>
<translation>Die Experten dieses Modells bleiben unverändert. Setzen Sie adapter.experts, um auch sie zu adaptieren.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>A revision is given, but the model is not on the Hub.</source>
<translation>Eine Revision ist angegeben, doch das Modell liegt nicht im Hub.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model has no experts to balance.</source>
<translation>Dieses Modell hat keine Experten zum Ausgleichen.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>Set it to 0.</source>
<translation>Setzen Sie es auf 0.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's kind of router has no balance loss.</source>
<translation>Der Router-Typ dieses Modells hat keinen Ausgleichsverlust.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The model's adapter has another number of tokens than its base, so it is first merged into a copy of the model, in the run's folder.</source>
<translation>Der Adapter des Modells hat eine andere Anzahl Tokens als seine Basis und wird daher zuerst im Ordner des Laufs mit einer Kopie des Modells zusammengeführt.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The model's adapter has another %1, so it is first merged into a copy of the model, in the run's folder.</source>
<translation>Der Adapter des Modells weicht in %1 ab und wird daher zuerst im Ordner des Laufs mit einer Kopie des Modells zusammengeführt.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The run continues the model's adapter.</source>
<translation>Der Lauf führt den Adapter des Modells fort.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The run ends within its warm-up, so it never reaches the learning rate.</source>
<translation>Der Lauf endet im Aufwärmen und erreicht die Lernrate nie.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>%1: %2 rows, with %3.</source>
<translation>%1: %2 Zeilen, mit %3.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The text is packed into %1 sequences of %2 tokens.</source>
<translation>Der Text wird in %1 Sequenzen zu %2 Tokens gepackt.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>No row has an image, so the image encoder learns nothing.</source>
<translation>Keine Zeile hat ein Bild, daher lernt der Bild-Encoder nichts.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>Only the text part of this model is used.</source>
<translation>Nur der Textteil dieses Modells wird genutzt.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The first image has %1 by %2 pixels, and takes %3 tokens.</source>
<translation>Das erste Bild hat %1 mal %2 Pixel und belegt %3 Tokens.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The image encoder stays as it is. Set adapter.vision to train it too.</source>
<translation>Der Bild-Encoder bleibt, wie er ist. Setzen Sie adapter.vision, um ihn mitzutrainieren.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The judge reads only the text of a prompt, without its images.</source>
<translation>Der Gutachter liest nur den Text eines Prompts, ohne dessen Bilder.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>%1 replies are rated good, and %2 bad.</source>
<translation>%1 Antworten sind als gut bewertet und %2 als schlecht.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>For both kinds to count alike, set %1 to %2.</source>
<translation>Damit beide Arten gleich zählen, setzen Sie %1 auf %2.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>%1 has no effect with the other settings of this recipe.</source>
<translation>%1 bewirkt mit den übrigen Einstellungen dieses Rezepts nichts.</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>This file should hold from 1 to %1 prompts.</source>
<translation>Diese Datei sollte 1 bis %1 Prompts enthalten.</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>Put one on each line.</source>
<translation>Schreiben Sie einen je Zeile.</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>This file holds something other than votes.</source>
<translation>Diese Datei enthält etwas anderes als Stimmen.</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>Give a new file, or one that votes were added to before.</source>
<translation>Geben Sie eine neue Datei an oder eine, der schon Stimmen hinzugefügt wurden.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The replies are %1 labels.</source>
<translation>Die Antworten sind %1 Labels.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>%1 and %2 count as two labels. If they mean the same, spell them alike.</source>
<translation>%1 und %2 zählen als zwei Labels. Wenn sie dasselbe meinen, schreiben Sie sie gleich.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The model chooses among %1 labels, and is not told them.</source>
<translation>Das Modell wählt unter %1 Labels, die ihm nicht genannt werden.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The model chooses among %1 labels, and is told them.</source>
<translation>Das Modell wählt unter %1 Labels, die ihm genannt werden.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>A label is asked for without a thought. To let the model think first, score by exact_match.</source>
<translation>Nach einem Label wird ohne Gedanken gefragt. Damit das Modell erst nachdenkt, bewerten Sie mit exact_match.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Set data.max_prompt_length.</source>
<translation>Setzen Sie data.max_prompt_length.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>It holds the list of labels. Pass --tell-labels no.</source>
<translation>Er enthält die Liste der Labels. Übergeben Sie --tell-labels no.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The answers are not labels, which are at most %1 different lines of up to %2 bytes.</source>
<translation>Die Antworten sind keine Labels; das wären höchstens %1 verschiedene Zeilen mit bis zu %2 Bytes.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Check the columns, or score by exact_match.</source>
<translation>Prüfen Sie die Spalten, oder bewerten Sie mit exact_match.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Every row has the same label, so there is nothing to choose.</source>
<translation>Jede Zeile hat dasselbe Label, daher gibt es nichts zu wählen.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>This row holds the chat template already, so the labels cannot be added to it.</source>
<translation>Diese Zeile enthält die Chatvorlage schon, daher lassen sich die Labels nicht hinzufügen.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Pass --tell-labels no.</source>
<translation>Übergeben Sie --tell-labels no.</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>Put it back as it was, or start a new run from this one's checkpoint.</source>
<translation>Stellen Sie den alten Zustand her oder starten Sie einen neuen Lauf von diesem Checkpoint.</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>This setting was %1 and is now %2, so the run cannot be resumed.</source>
<translation>Diese Einstellung war %1 und ist jetzt %2, daher lässt sich der Lauf nicht fortsetzen.</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>The data, or the model's tokenizer or template, has changed since the checkpoint.</source>
<translation>Die Daten, der Tokenizer oder die Vorlage des Modells haben sich seit dem Checkpoint geändert.</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>The model's files have changed since the checkpoint.</source>
<translation>Die Dateien des Modells haben sich seit dem Checkpoint geändert.</translation>
</message>
<message>
<location filename="../core/tasks/plan/rewardtrial.cpp" />
<source>Only grpo has rewards.</source>
<translation>Nur grpo hat Belohnungen.</translation>
</message>
<message>
<location filename="../core/tasks/plan/rewardtrial.cpp" />
<source>Set it to grpo.</source>
<translation>Setzen Sie es auf grpo.</translation>
</message>
<message>
<location filename="../core/tasks/plan/rewardtrial.cpp" />
<source>There is no such row.</source>
<translation>Diese Zeile gibt es nicht.</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Unicode</source>
<translation>Unicode</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Western European</source>
<translation>Westeuropäisch</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Central European</source>
<translation>Mitteleuropäisch</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Cyrillic</source>
<translation>Kyrillisch</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Greek</source>
<translation>Griechisch</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Turkish</source>
<translation>Türkisch</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Hebrew</source>
<translation>Hebräisch</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Arabic</source>
<translation>Arabisch</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Baltic</source>
<translation>Baltisch</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Vietnamese</source>
<translation>Vietnamesisch</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Thai</source>
<translation>Thailändisch</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Japanese</source>
<translation>Japanisch</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Simplified Chinese</source>
<translation>Vereinfachtes Chinesisch</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Traditional Chinese</source>
<translation>Traditionelles Chinesisch</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Korean</source>
<translation>Koreanisch</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>The teacher's token %1 is %2, and the model's is %3.</source>
<translation>Das Token %1 des Lehrers ist %2, das des Modells %3.</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>Choose a teacher with the same tokenizer, such as a larger model of its family.</source>
<translation>Wählen Sie einen Lehrer mit demselben Tokenizer, etwa ein größeres Modell derselben Familie.</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>The teacher has %1 tokens, and the model has %2.</source>
<translation>Der Lehrer hat %1 Tokens, das Modell %2.</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>Prompts, right answers and replies are sent to %1, which judges them.</source>
<translation>Prompts, richtige Antworten und Antworten gehen zur Beurteilung an %1.</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>It fits as it is.</source>
<translation>Es passt so, wie es ist.</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>With %1 it needs %2.</source>
<translation>Mit %1 braucht er %2.</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>With %1 it needs %2. %3</source>
<translation>Mit %1 braucht es %2. %3</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>That changes what the model learns.</source>
<translation>Das ändert, was das Modell lernt.</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>That changes the result only by rounding.</source>
<translation>Das Ergebnis ändert sich nur durch Rundung.</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>data.max_length is %1, as the longest rows would need more memory than is free.</source>
<translation>data.max_length ist %1, da die längsten Zeilen mehr Speicher bräuchten, als frei ist.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run makes %1 steps</source>
<translation>Der Lauf macht %1 Schritte</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run goes %1 times through the data</source>
<translation>Der Lauf geht %1-mal durch die Daten</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run covers %1 of the data</source>
<translation>Der Lauf deckt %1 der Daten ab</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run covers %1 of the %2 examples in %3 steps</source>
<translation>Der Lauf deckt in %3 Schritten %1 der %2 Beispiele ab</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run goes once through the %1 examples in %2 steps</source>
<translation>Der Lauf geht in %2 Schritten einmal durch die %1 Beispiele</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run goes %1 times through the %2 examples in %3 steps</source>
<translation>Der Lauf geht in %3 Schritten %1-mal durch die %2 Beispiele</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1: Nothing can be written here. Change its permissions, or choose another place.</source>
<translation>%1: Hier lässt sich nichts schreiben. Ändern Sie die Rechte oder wählen Sie einen anderen Ort.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1: This disk has %2 free, and %3 are needed. %4</source>
<translation>%1: Auf diesem Datenträger sind %2 frei, nötig sind %3. %4</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Free some, or choose another place.</source>
<translation>Geben Sie Platz frei oder wählen Sie einen anderen Ort.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The model's weights are not cached, and HF_HUB_OFFLINE is set. Unset it.</source>
<translation>Die Gewichte des Modells sind nicht im Cache, und HF_HUB_OFFLINE ist gesetzt. Entfernen Sie die Variable.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>A checkpoint would have a file of %1, and one that is sent to S3 can have at most %2.</source>
<translation>Ein Checkpoint hätte eine Datei von %1; an S3 gesendete dürfen höchstens %2 haben.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Set train.optimizer to adamw8bit, use LoRA, or leave out the bucket.</source>
<translation>Setzen Sie train.optimizer auf adamw8bit, verwenden Sie LoRA oder lassen Sie den Bucket weg.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Use LoRA, or leave out the bucket.</source>
<translation>Verwenden Sie LoRA oder lassen Sie den Bucket weg.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run needs more memory than a chip has. Lower data.max_length or train.batch_size, or take a TPU with more chips.</source>
<translation>Der Lauf braucht mehr Speicher, als ein Chip hat. Senken Sie data.max_length oder train.batch_size, oder nehmen Sie eine TPU mit mehr Chips.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>needs %1 of memory and %2 of disk</source>
<translation>braucht %1 Arbeitsspeicher und %2 Plattenplatz</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, and %2.</source>
<translation>%1 und %2.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, takes at most %2, and %3.</source>
<translation>%1, dauert höchstens %2 und %3.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, takes about %2, and %3.</source>
<translation>%1, dauert etwa %2 und %3.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Nothing is held out to tell whether it helps.</source>
<translation>Nichts wird zurückgehalten, um den Nutzen zu prüfen.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Rows held out to tell whether it helps: %1.</source>
<translation>Zurückgehaltene Zeilen, um den Nutzen zu prüfen: %1.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>For each of %1 workers, %2</source>
<translation>Für jeden der %1 Worker: %2</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1. How much %2 has cannot be told from here</source>
<translation>%1. Wie viel %2 hat, ist von hier nicht erkennbar</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>About %1 of the %2 of each of %3 chips</source>
<translation>Etwa %1 der %2 auf jedem der %3 Chips</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of the %2 free on the GPU</source>
<translation>%1 von %2, die auf der GPU frei sind</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of the %2 free on this computer</source>
<translation>%1 von %2, die auf diesem Computer frei sind</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of the %2 free on %3</source>
<translation>%1 von %2, die auf %3 frei sind</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Not known for a TPU</source>
<translation>Für eine TPU unbekannt</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Not measured yet</source>
<translation>Noch nicht gemessen</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>At most %1 a step</source>
<translation>Höchstens %1 je Schritt</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>About %1 a step</source>
<translation>Etwa %1 je Schritt</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>At most %1, at %2 a step</source>
<translation>Höchstens %1, bei %2 je Schritt</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>About %1, at %2 a step</source>
<translation>Etwa %1, bei %2 je Schritt</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of checkpoints</source>
<translation>%1 an Checkpoints</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 a checkpoint</source>
<translation>%1 je Checkpoint</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, and a download of %2</source>
<translation>%1 und ein Download von %2</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>There are %1 processes for %2 GPUs. Lower train.processes.</source>
<translation>Es gibt %1 Prozesse für %2 GPUs. Senken Sie train.processes.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>No NVIDIA GPU can be used here. Check the driver, or set train.device to cpu.</source>
<translation>Hier ist keine NVIDIA-GPU nutzbar. Prüfen Sie den Treiber oder setzen Sie train.device auf cpu.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run needs more memory than is free. %1</source>
<translation>Der Lauf braucht mehr Speicher, als frei ist. %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Lower data.max_length, or use a smaller model.</source>
<translation>Senken Sie data.max_length oder nutzen Sie ein kleineres Modell.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>To start it anyway, pass --force or set train.force.</source>
<translation>Um ihn trotzdem zu starten, geben Sie --force an oder setzen Sie train.force.</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>This row has no right answer to compare replies with.</source>
<translation>Diese Zeile hat keine richtige Lösung zum Vergleich.</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>Name its column in data.columns.response.</source>
<translation>Nennen Sie ihre Spalte in data.columns.response.</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>The right answer, %1, cannot be read as one number.</source>
<translation>Die richtige Antwort, %1, lässt sich nicht als eine Zahl lesen.</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>The right answer, %1, has no number in it.</source>
<translation>Die richtige Lösung, %1, enthält keine Zahl.</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>Correct it, or judge replies by something other than their final number.</source>
<translation>Korrigieren Sie sie oder bewerten Sie Antworten anders als nach der letzten Zahl.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>Check that the data belongs to this task.</source>
<translation>Prüfen Sie, ob die Daten zu dieser Aufgabe gehören.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>The choices should be a list of at least two.</source>
<translation>Die Optionen sollten eine Liste von mindestens zweien sein.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>The right answer is not one of the choices.</source>
<translation>Die richtige Lösung ist keine der Optionen.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>Give its text, its letter, or its index from 0.</source>
<translation>Geben Sie ihren Text, Buchstaben oder Index ab 0 an.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>There are only %1 worked examples to choose from.</source>
<translation>Es gibt nur %1 gelöste Beispiele zur Auswahl.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>Ask for fewer.</source>
<translation>Fordern Sie weniger an.</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Preferred to the first</source>
<translation>Dem ersten vorgezogen</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Accuracy, by length</source>
<translation>Trefferquote, nach Länge</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Accuracy, any format</source>
<translation>Trefferquote, jedes Format</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Perplexity</source>
<translation>Perplexität</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>%1 to %2</source>
<translation>%1 bis %2</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Label</source>
<translation>Label</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Rows</source>
<translation>Zeilen</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Precision (right when given)</source>
<translation>Präzision (richtig, wenn vergeben)</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Recall (found)</source>
<translation>Trefferquote (gefunden)</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Right answer</source>
<translation>Richtige Lösung</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Taken for</source>
<translation>Gehalten für</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Times</source>
<translation>Anzahl</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>In rows</source>
<translation>In den Zeilen</translation>
</message>
<message>
<location filename="../core/tasks/score/judge.cpp" />
<source>Judging</source>
<translation>Beurteilen</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>This reward program cannot be run.</source>
<translation>Dieses Belohnungsprogramm lässt sich nicht ausführen.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Give it a #! line, and make it executable with chmod +x.</source>
<translation>Geben Sie ihm eine #!-Zeile und machen Sie es mit chmod +x ausführbar.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>%1 It reported:
%2
</source>
<translation>%1 Es meldete:
%2
</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program gave no answer within %1 s.</source>
<translation>Das Belohnungsprogramm hat in %1 s nicht geantwortet.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Make it flush its output after each line, or raise reward.timeout.</source>
<translation>Lassen Sie es nach jeder Zeile die Ausgabe leeren oder erhöhen Sie reward.timeout.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program printed %1, which answers no reply.</source>
<translation>Das Belohnungsprogramm hat %1 ausgegeben, was zu keiner Antwort gehört.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Print anything else to standard error.</source>
<translation>Geben Sie alles andere auf der Standardfehlerausgabe aus.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program was ended by signal %1 before it answered.</source>
<translation>Das Belohnungsprogramm wurde vor seiner Antwort durch Signal %1 beendet.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program ended with exit code %1 before it answered.</source>
<translation>Das Belohnungsprogramm endete vor seiner Antwort mit Code %1.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>It must answer every line until its input ends. Correct it, then resume the run.</source>
<translation>Es muss jede Zeile beantworten, bis die Eingabe endet. Korrigieren Sie es und setzen Sie den Lauf fort.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program answered %1, which is not a reward.</source>
<translation>Das Belohnungsprogramm antwortete %1, was keine Belohnung ist.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Print one line for each reply, such as 0.5 or {"reward": 0.5}, and anything else to standard error.</source>
<translation>Geben Sie je Antwort eine Zeile aus, etwa 0.5 oder {"reward": 0.5}, und alles andere auf der Standardfehlerausgabe.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewards.cpp" />
<source>%1 is not a valid regular expression.</source>
<translation>%1 ist kein gültiger regulärer Ausdruck.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewards.cpp" />
<source>Write it as for Python or PCRE.</source>
<translation>Schreiben Sie ihn wie für Python oder PCRE.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/replyjournal.cpp" />
<source>Another command is writing these rows.</source>
<translation>Ein anderer Befehl schreibt gerade diese Zeilen.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/replyjournal.cpp" />
<source>Wait for it, or choose another name.</source>
<translation>Warten Sie darauf oder wählen Sie einen anderen Namen.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Writing questions: %1 of %2 passages</source>
<translation>Fragen schreiben: %1 von %2 Abschnitten</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Files read: %1 of %2. Passages: %3. Facts: %4. Rows to train on: %5. Questions held out: %6.</source>
<translation>Gelesene Dateien: %1 von %2. Abschnitte: %3. Fakten: %4. Trainingszeilen: %5. Zurückgehaltene Fragen: %6.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Dropped as unsupported: %1. As duplicates: %2. As unclear without the passage: %3. Unreadable replies: %4.</source>
<translation>Als unbelegt verworfen: %1. Als Duplikate: %2. Als ohne den Abschnitt unklar: %3. Unlesbare Antworten: %4.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Reading the documents</source>
<translation>Dokumente lesen</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>No document here can be read.</source>
<translation>Hier ist kein Dokument lesbar.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Choose PDF, DOCX, XLSX, HTML, Markdown or text files.</source>
<translation>Wählen Sie PDF-, DOCX-, XLSX-, HTML-, Markdown- oder Textdateien.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>The rows are written as JSON lines.</source>
<translation>Die Zeilen werden als JSON Lines geschrieben.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>End the name in .jsonl.</source>
<translation>Lassen Sie den Namen auf .jsonl enden.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>The teacher wrote nothing that can be used.</source>
<translation>Der Lehrer hat nichts Brauchbares geschrieben.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Choose a stronger teacher. This file has its replies.</source>
<translation>Wählen Sie einen stärkeren Lehrer. Diese Datei enthält seine Antworten.</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>The model's chat template does not write each of these images once.</source>
<translation>Die Chat-Vorlage des Modells schreibt nicht jedes dieser Bilder genau einmal.</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>Put images into the user's messages, or give the model's folder another chat_template.jinja.</source>
<translation>Setzen Sie Bilder in die Nachrichten des Benutzers oder geben Sie dem Modellordner eine andere chat_template.jinja.</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>This model cannot be given images, or its folder lacks the settings for them.</source>
<translation>Diesem Modell können keine Bilder gegeben werden, oder seinem Ordner fehlen die Einstellungen dafür.</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>Choose SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 or Gemma 4. To train on the text alone, add the images' column to data.ignore.</source>
<translation>Wählen Sie SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 oder Gemma 4. Um nur den Text zu trainieren, tragen Sie die Bildspalte in data.ignore ein.</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>The model's tokenizer lacks the token %1.</source>
<translation>Dem Tokenizer des Modells fehlt das Token %1.</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>%1 gives no variable a value.</source>
<translation>%1 gibt keiner Variablen einen Wert.</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>Write it as name=value, such as reasoning_effort=low.</source>
<translation>Schreiben Sie es als Name=Wert, etwa reasoning_effort=low.</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>The variable %1 needs exactly one value, and null is none.</source>
<translation>Die Variable %1 braucht genau einen Wert, und null ist keiner.</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>Give it one, or leave it out.</source>
<translation>Geben Sie ihr einen, oder lassen Sie sie weg.</translation>
</message>
<message>
<location filename="../core/text/chatprobes.cpp" />
<source>This lists more than %1 end tokens.</source>
<translation>Hier stehen mehr als %1 Endtokens.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model has no place for a thought, so it cannot think.</source>
<translation>Dieses Modell hat keinen Platz für einen Gedanken und kann daher nicht nachdenken.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Choose a reasoning model, or leave thinking on auto.</source>
<translation>Wählen Sie ein Reasoning-Modell, oder lassen Sie das Nachdenken auf auto.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model's chat template has no switch that turns thinking off.</source>
<translation>Die Chatvorlage dieses Modells hat keinen Schalter, der das Nachdenken ausschaltet.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Leave thinking on auto. For shorter thoughts, put reasoning_effort=low into model.template_variables.</source>
<translation>Lassen Sie das Nachdenken auf auto. Für kürzere Gedanken tragen Sie reasoning_effort=low in model.template_variables ein.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Leave thinking on auto.</source>
<translation>Lassen Sie das Nachdenken auf auto.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model's chat template takes no variable called %1.</source>
<translation>Die Chatvorlage dieses Modells kennt keine Variable namens %1.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>%1 switches this model's thinking, as model.thinking does.</source>
<translation>%1 schaltet das Nachdenken dieses Modells um, wie es model.thinking tut.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This holds one of the template's own tokens, which other programs would not keep as text.</source>
<translation>Dies enthält eines der eigenen Tokens der Vorlage, das andere Programme nicht als Text behalten würden.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model's chat template has no place for a system prompt.</source>
<translation>Die Chatvorlage dieses Modells hat keinen Platz für einen Systemprompt.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Put the instruction into each prompt, or choose another model.</source>
<translation>Schreiben Sie die Anweisung in jeden Prompt, oder wählen Sie ein anderes Modell.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>A reply has a thought under %1, and this model has no place for one.</source>
<translation>Eine Antwort hat unter %1 einen Gedanken, und dieses Modell hat dafür keinen Platz.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>To learn the thought, choose a reasoning model or move it into the content. To leave it out, add %1 to data.ignore.</source>
<translation>Um den Gedanken zu lernen, wählen Sie ein Reasoning-Modell oder verschieben Sie ihn in den Inhalt. Um ihn wegzulassen, fügen Sie %1 zu data.ignore hinzu.</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>This model's settings for images have %1, which Luthier does not support.</source>
<translation>Die Bildeinstellungen dieses Modells enthalten %1, was Luthier nicht unterstützt.</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>With this model, an image takes at least %1 tokens.</source>
<translation>Bei diesem Modell belegt ein Bild mindestens %1 Tokens.</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>Raise it.</source>
<translation>Erhöhen Sie den Wert.</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>An image has %1 by %2 pixels, and this model reads none so narrow.</source>
<translation>Ein Bild hat %1 mal %2 Pixel, und so schmale liest dieses Modell nicht.</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>Crop it, or put it on a wider background.</source>
<translation>Schneiden Sie es zu oder setzen Sie es auf einen breiteren Hintergrund.</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it builds a value of more than %1 MiB</source>
<translation>sie baut einen Wert von mehr als %1 MiB</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it uses more than %1 MiB of memory</source>
<translation>sie nutzt mehr als %1 MiB Speicher</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it runs for more than %1 seconds</source>
<translation>sie läuft länger als %1 Sekunden</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it is nested more than %1 levels deep</source>
<translation>sie ist tiefer als %1 Ebenen verschachtelt</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>an expression has more than %1 parts in a row</source>
<translation>ein Ausdruck hat mehr als %1 Teile in Folge</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>a tag ends too early</source>
<translation>ein Tag endet zu früh</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>%1 is not expected here</source>
<translation>%1 wird hier nicht erwartet</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>a chain of comparisons is too involved</source>
<translation>eine Vergleichskette ist zu verwickelt</translation>
</message>
<message>
<location filename="../core/text/jinja/filters.cpp" />
<source>it maps the map filter, which is not supported</source>
<translation>sie wendet map auf den Filter map an, was nicht unterstützt wird</translation>
</message>
<message>
<location filename="../core/text/jinja/filters.cpp" />
<source>the filter %1 is not supported</source>
<translation>der Filter %1 wird nicht unterstützt</translation>
</message>
<message>
<location filename="../core/text/jinja/filters.cpp" />
<source>the test %1 is not supported</source>
<translation>der Test %1 wird nicht unterstützt</translation>
</message>
<message>
<location filename="../core/text/jinja/globals.cpp" />
<source>it asks for a range of more than %1 numbers</source>
<translation>sie verlangt einen Bereich von mehr als %1 Zahlen</translation>
</message>
<message>
<location filename="../core/text/jinja/globals.cpp" />
<source>it says %1</source>
<translation>sie meldet %1</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it unpacks %1 values into %2 names</source>
<translation>sie entpackt %1 Werte in %2 Namen</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it assigns to something that is not a name</source>
<translation>sie weist etwas zu, das kein Name ist</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it calls %1, which is not defined</source>
<translation>sie ruft das undefinierte %1 auf</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it calls a stored method</source>
<translation>sie ruft eine gespeicherte Methode auf</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a comment is never closed</source>
<translation>ein Kommentar wird nie geschlossen</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a tag is never closed</source>
<translation>ein Tag wird nie geschlossen</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a string is never closed</source>
<translation>eine Zeichenkette wird nie geschlossen</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a string has a malformed escape</source>
<translation>eine Zeichenkette hat ein fehlerhaftes Escape</translation>
</message>
<message>
<location filename="../core/text/jinja/methods.cpp" />
<source>it splits at an empty string</source>
<translation>sie trennt an einer leeren Zeichenkette</translation>
</message>
<message>
<location filename="../core/text/jinja/methods.cpp" />
<source>it formats the field %1, which is missing or not supported</source>
<translation>sie formatiert das Feld %1, das fehlt oder nicht unterstützt wird</translation>
</message>
<message>
<location filename="../core/text/jinja/methods.cpp" />
<source>it calls %1 on %2, which is not supported</source>
<translation>sie ruft %1 auf %2 auf, was nicht unterstützt wird</translation>
</message>
<message>
<location filename="../core/text/jinja/operators.cpp" />
<source>it divides by zero</source>
<translation>sie teilt durch null</translation>
</message>
<message>
<location filename="../core/text/jinja/operators.cpp" />
<source>it looks for %1 in an undefined value</source>
<translation>sie sucht %1 in einem undefinierten Wert</translation>
</message>
<message>
<location filename="../core/text/jinja/operators.cpp" />
<source>it slices with a step of zero</source>
<translation>sie schneidet mit Schrittweite null</translation>
</message>
<message>
<location filename="../core/text/jinja/parser.cpp" />
<source>the tag %1 is out of place or not supported</source>
<translation>das Tag %1 steht falsch oder wird nicht unterstützt</translation>
</message>
<message>
<location filename="../core/text/jinja/parser.cpp" />
<source>it is larger than %1 MiB</source>
<translation>sie ist größer als %1 MiB</translation>
</message>
<message>
<location filename="../core/text/jinja/printing.cpp" />
<source>it writes %1 as JSON</source>
<translation>sie schreibt %1 als JSON</translation>
</message>
<message>
<location filename="../core/text/jinja/printing.cpp" />
<source>it prints %1</source>
<translation>sie gibt %1 aus</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>The chat template cannot be read at its line %1: %2.</source>
<translation>Die Chatvorlage ist in Zeile %1 nicht lesbar: %2.</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>Correct it, or put another in the model's folder as chat_template.jinja.</source>
<translation>Korrigieren Sie sie oder legen Sie eine andere als chat_template.jinja in den Modellordner.</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>The model's chat template stopped at its line %1: %2.</source>
<translation>Die Chatvorlage des Modells brach in Zeile %1 ab: %2.</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>Change the conversation to a form that this template accepts.</source>
<translation>Bringen Sie das Gespräch in eine Form, die diese Vorlage annimmt.</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>it builds a value that is nested too deeply</source>
<translation>sie baut einen zu tief verschachtelten Wert</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>an undefined value</source>
<translation>einen undefinierten Wert</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a boolean</source>
<translation>einen Wahrheitswert</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>an integer</source>
<translation>eine ganze Zahl</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a float</source>
<translation>eine Gleitkommazahl</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a string</source>
<translation>eine Zeichenkette</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a list</source>
<translation>eine Liste</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a tuple</source>
<translation>ein Tupel</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a dict</source>
<translation>ein Dict</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a namespace</source>
<translation>einen Namensraum</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a function</source>
<translation>eine Funktion</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>it needs %1 but has %2</source>
<translation>sie braucht %1, hat aber %2</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a number</source>
<translation>eine Zahl</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>it stores a namespace, or a value that is nested too deeply, in a namespace</source>
<translation>sie legt einen Namensraum oder einen zu tief verschachtelten Wert in einem Namensraum ab</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Luthier cannot make every reply obey %1.</source>
<translation>Luthier kann nicht sicherstellen, dass jede Antwort %1 einhält.</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>The schema, at %1</source>
<translation>Das Schema, bei %1</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Leave it out of the schema, and check it in your program.</source>
<translation>Lassen Sie es im Schema weg, und prüfen Sie es in Ihrem Programm.</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>This is not a JSON schema.</source>
<translation>Dies ist kein JSON-Schema.</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Correct it.</source>
<translation>Korrigieren Sie es.</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>%1 together with %2</source>
<translation>%1 zusammen mit %2</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>The schema is longer than %1.</source>
<translation>Das Schema ist länger als %1.</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Shorten it.</source>
<translation>Kürzen Sie es.</translation>
</message>
<message>
<location filename="../core/text/schema/schemafilter.cpp" />
<source>The model has no token with which the reply could go on to obey the schema.</source>
<translation>Das Modell hat kein Token, mit dem die Antwort dem Schema weiter folgen könnte.</translation>
</message>
<message>
<location filename="../core/text/schema/schemafilter.cpp" />
<source>Loosen the schema.</source>
<translation>Lockern Sie das Schema.</translation>
</message>
<message>
<location filename="../core/text/schema/schemafilter.cpp" />
<source>The schema cannot be used: %1</source>
<translation>Das Schema ist nicht verwendbar: %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/addedtokens.cpp" />
<source>an added token of more than %1 bytes</source>
<translation>ein Zusatztoken von mehr als %1 Bytes</translation>
</message>
<message>
<location filename="../core/text/tokenizer/addedtokens.cpp" />
<source>more than %1 MiB of added tokens</source>
<translation>mehr als %1 MiB an Zusatztokens</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>the token id %1</source>
<translation>die Token-ID %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>more than %1 merges</source>
<translation>mehr als %1 Merges</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>a %1 model</source>
<translation>ein %1-Modell</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>The merge %1 does not fit the vocabulary.</source>
<translation>Der Merge %1 passt nicht zum Vokabular.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>Restore the tokenizer's files, or download them again.</source>
<translation>Stellen Sie die Dateien des Tokenizers wieder her oder laden Sie sie neu.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/normalizer.cpp" />
<source>the normalizer %1</source>
<translation>den Normalisierer %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>the pattern %1</source>
<translation>das Muster %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>A regular expression needs too much work for this text.</source>
<translation>Ein regulärer Ausdruck braucht für diesen Text zu viel Aufwand.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>Shorten the text, or check reward.regex and the model's tokenizer.json.</source>
<translation>Kürzen Sie den Text oder prüfen Sie reward.regex und die tokenizer.json des Modells.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>This tokenizer uses %1, which Luthier does not support.</source>
<translation>Dieser Tokenizer nutzt %1, was Luthier nicht unterstützt.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>Choose a model of a supported family.</source>
<translation>Wählen Sie ein Modell einer unterstützten Familie.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>steps that make a text more than %1 times as long</source>
<translation>Schritte, die einen Text mehr als %1-mal so lang machen</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>more than %1 steps in a row</source>
<translation>mehr als %1 Schritte in Folge</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pretokenizer.cpp" />
<source>the pre-tokenizer %1</source>
<translation>den Pre-Tokenizer %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/sentencepiece.cpp" />
<source>This is not a SentencePiece model.</source>
<translation>Das ist kein SentencePiece-Modell.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/sentencepiece.cpp" />
<source>Use the model's Transformers release, which has a tokenizer.json.</source>
<translation>Nutzen Sie die Transformers-Fassung des Modells, die eine tokenizer.json hat.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>This folder has no tokenizer.</source>
<translation>Dieser Ordner hat keinen Tokenizer.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>Add the model's tokenizer.json, or its tokenizer.model, or its vocab.json and merges.txt.</source>
<translation>Legen Sie tokenizer.json, tokenizer.model oder vocab.json und merges.txt des Modells dazu.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>The text is not valid UTF-8 at byte %1.</source>
<translation>Der Text ist bei Byte %1 kein gültiges UTF-8.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>Save it as UTF-8.</source>
<translation>Speichern Sie ihn als UTF-8.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>the decoder %1</source>
<translation>den Decoder %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>the post-processor %1</source>
<translation>den Postprozessor %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>more than %1 tokens before every text</source>
<translation>mehr als %1 Tokens vor jedem Text</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>the class %1 without a tokenizer.json</source>
<translation>die Klasse %1 ohne tokenizer.json</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>No verdict</source>
<translation>Kein Urteil</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>loss %L1</source>
<translation>Verlust %L1</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Which rows</source>
<translation>Welche Zeilen</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Answers</source>
<translation>Antworten</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The chosen row</source>
<translation>Die gewählte Zeile</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Search the rows</source>
<translation>Zeilen durchsuchen</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>No row matches.</source>
<translation>Keine Zeile passt.</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>All rows</source>
<translation>Alle Zeilen</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Wrong in any model</source>
<translation>Bei einem Modell falsch</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Wrong answers</source>
<translation>Falsche Antworten</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Right in every model</source>
<translation>Bei allen Modellen richtig</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Right answers</source>
<translation>Richtige Antworten</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The answers differ</source>
<translation>Antworten verschieden</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Better than the first</source>
<translation>Besser als das erste</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Worse than the first</source>
<translation>Schlechter als das erste</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The rows that changed most</source>
<translation>Die am stärksten veränderten Zeilen</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Row</source>
<translation>Zeile</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Prompt</source>
<translation>Prompt</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>%L1 of %L2</source>
<translation>%L1 von %L2</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The judge's words</source>
<translation>Die Worte des Gutachters</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>A model to add</source>
<translation>Hinzuzufügendes Modell</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>The models</source>
<translation>Die Modelle</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Put its base model first</source>
<translation>Basismodell voranstellen</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Add</source>
<translation>Hinzufügen</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Make first</source>
<translation>Als Erstes</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Remove</source>
<translation>Entfernen</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Add one to score it, or several to measure them against the first.</source>
<translation>Fügen Sie eines zum Bewerten hinzu, oder mehrere zum Vergleich mit dem ersten.</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>base</source>
<translation>Basis</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>step %L1, best</source>
<translation>Schritt %L1, bester</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>step %L1</source>
<translation>Schritt %L1</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Thinking on</source>
<translation>Nachdenken an</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Thinking off</source>
<translation>Nachdenken aus</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>%1, on %2</source>
<translation>%1, auf %2</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Evaluate</source>
<translation>Auswerten</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Results</source>
<translation>Ergebnisse</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Export</source>
<translation>Exportieren</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Delete…</source>
<translation>Löschen…</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Every result is kept here</source>
<translation>Jedes Ergebnis bleibt hier erhalten</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>The answers as a table (CSV)…</source>
<translation>Die Antworten als Tabelle (CSV)…</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Save Answers</source>
<translation>Antworten speichern</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>A report (HTML)…</source>
<translation>Ein Bericht (HTML)…</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Save Report</source>
<translation>Bericht speichern</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Delete this result for %1?</source>
<translation>Dieses Ergebnis für %1 löschen?</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Delete</source>
<translation>Löschen</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Saved as %1.</source>
<translation>Als %1 gespeichert.</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>%1: up to %2 of a matrix's size</source>
<translation>%1: bis zu %2 der Größe einer Matrix</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>How far the weights moved</source>
<translation>Bewegung der Gewichte</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>Layer %1, %2: %3</source>
<translation>Schicht %1, %2: %3</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>Layer</source>
<translation>Schicht</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Labels</source>
<translation>Labels</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>The rows of the chosen cell</source>
<translation>Die Zeilen der gewählten Zelle</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Confusions</source>
<translation>Verwechslungen</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Each row is a right answer, and each column what the model said.</source>
<translation>Jede Zeile ist eine richtige Antwort, jede Spalte die des Modells.</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>%1, taken for %2</source>
<translation>%1, gehalten für %2</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Row %1</source>
<translation>Zeile %1</translation>
</message>
<message>
<location filename="../widgets/compare/overlay.cpp" />
<source>Figure</source>
<translation>Kennzahl</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Views</source>
<translation>Ansichten</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Curves</source>
<translation>Kurven</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Scores</source>
<translation>Ergebnisse</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>There was no data to evaluate on.</source>
<translation>Es gab keine Daten zum Auswerten.</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Settings that differ</source>
<translation>Abweichende Einstellungen</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Result</source>
<translation>Ergebnis</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>95% interval</source>
<translation>95-%-Intervall</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Task</source>
<translation>Aufgabe</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Tell the labels</source>
<translation>Labels nennen</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Told the labels unless trained on them</source>
<translation>Labels nennen, außer wenn darauf trainiert</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Told the labels</source>
<translation>Labels nennen</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Not told the labels</source>
<translation>Labels nicht nennen</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Loss and answers</source>
<translation>Verlust und Antworten</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Loss and perplexity</source>
<translation>Verlust und Perplexität</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, as one of the labels</source>
<translation>Antworten, als eines der Labels</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, by final number</source>
<translation>Antworten, nach letzter Zahl</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, by exact match</source>
<translation>Antworten, nach exaktem Treffer</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, by a judge</source>
<translation>Antworten, per Gutachter</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Multiple choice</source>
<translation>Multiple Choice</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>More settings</source>
<translation>Weitere Einstellungen</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Sample of %1</source>
<translation>Stichprobe von %1</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>From the Hub, unless you give a copy here</source>
<translation>Aus dem Hub, sofern Sie hier keine Kopie angeben</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Drop a file here, or browse</source>
<translation>Datei hier ablegen oder wählen</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>The run's held-out rows</source>
<translation>Zurückgehaltene Zeilen des Laufs</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Add a model.</source>
<translation>Fügen Sie ein Modell hinzu.</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>This task scores one model at a time.</source>
<translation>Diese Aufgabe bewertet jeweils ein Modell.</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Choose a judge.</source>
<translation>Wählen Sie einen Gutachter.</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Choose data, or a benchmark as the task.</source>
<translation>Wählen Sie Daten oder als Aufgabe einen Benchmark.</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Check all rows</source>
<translation>Alle prüfen</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Add to a mix</source>
<translation>Zur Mischung</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Use in the new run</source>
<translation>Im neuen Lauf nutzen</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Search the Hub</source>
<translation>Im Hub suchen</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>From documents…</source>
<translation>Aus Dokumenten …</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>What the model will see</source>
<translation>Was das Modell sieht</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Health</source>
<translation>Befund</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Click a column's name to say what it is.</source>
<translation>Klicken Sie auf einen Spaltennamen, um die Rolle festzulegen.</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Name a model to see what it will make of these rows.</source>
<translation>Nennen Sie ein Modell, um zu sehen, was es aus diesen Zeilen macht.</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Checking the rows…</source>
<translation>Zeilen werden geprüft…</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Checking data from the Hub downloads it.</source>
<translation>Zum Prüfen werden Daten vom Hub heruntergeladen.</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>All rows are checked: %1 examples to train on.</source>
<translation>Alle Zeilen geprüft: %1 Beispiele zum Trainieren.</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Only the start is checked: %1 examples.</source>
<translation>Nur der Anfang ist geprüft: %1 Beispiele.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Write questions</source>
<translation>Fragen schreiben</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Questions and answers</source>
<translation>Fragen und Antworten</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Use the ticked rows</source>
<translation>Angehakte Zeilen verwenden</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Rows from Documents</source>
<translation>Zeilen aus Dokumenten</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Question</source>
<translation>Frage</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Answer</source>
<translation>Antwort</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>The questions and answers appear here, for you to review.</source>
<translation>Die Fragen und Antworten erscheinen hier zur Durchsicht.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>These rows are model-written. Untick the wrong ones to delete them.</source>
<translation>Diese Zeilen hat ein Modell geschrieben. Entfernen Sie bei falschen den Haken, um sie zu löschen.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Drop PDF, DOCX, XLSX, HTML, Markdown or text files, or a folder</source>
<translation>PDF-, DOCX-, XLSX-, HTML-, Markdown- oder Textdateien oder einen Ordner ablegen</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Save as</source>
<translation>Speichern als</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>A new .jsonl file, or an earlier one to review</source>
<translation>Eine neue .jsonl-Datei oder eine frühere zur Durchsicht</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Browse…</source>
<translation>Wählen…</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>The teacher reads the documents and writes questions. Take one of 3 billion parameters or more.</source>
<translation>Der Lehrer liest die Dokumente und schreibt Fragen. Nehmen Sie einen mit mindestens 3 Milliarden Parametern.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Documents</source>
<translation>Dokumente</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>A folder…</source>
<translation>Einen Ordner…</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>This file exists. Review it, or choose another name.</source>
<translation>Diese Datei gibt es schon. Sehen Sie sie durch oder wählen Sie einen anderen Namen.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Choose documents.</source>
<translation>Wählen Sie Dokumente.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Choose a teacher.</source>
<translation>Wählen Sie einen Lehrer.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Choose a file for the rows.</source>
<translation>Wählen Sie eine Datei für die Zeilen.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>%1, page %2</source>
<translation>%1, Seite %2</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>The document says</source>
<translation>Im Dokument steht</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Source</source>
<translation>Quelle</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>%L1 tokens, %L2 trained (highlighted)</source>
<translation>%L1 Tokens, %L2 trainiert (hervorgehoben)</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Sequence %L1 of %L2</source>
<translation>Sequenz %L1 von %L2</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Chosen</source>
<translation>Gewählt</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Rejected</source>
<translation>Abgelehnt</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Rated bad</source>
<translation>Als schlecht bewertet</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Dataset</source>
<translation>Datensatz</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>The example as the model sees it</source>
<translation>Das Beispiel, wie das Modell es sieht</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Row </source>
<translation>Zeile </translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Previous</source>
<translation>Zurück</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Next</source>
<translation>Weiter</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Findings</source>
<translation>Befunde</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Rows with this finding</source>
<translation>Zeilen mit diesem Befund</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Finding</source>
<translation>Befund</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Click a row to see it</source>
<translation>Zeile anklicken, um sie zu sehen</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Nothing is wrong with the rows that were checked.</source>
<translation>Die geprüften Zeilen sind in Ordnung.</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>In the mix</source>
<translation>In der Mischung</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>Weight</source>
<translation>Gewicht</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>auto</source>
<translation>auto</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>Weight of %1</source>
<translation>Gewicht von %1</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>With no weights, every row counts once.</source>
<translation>Ohne Gewichte zählt jede Zeile einmal.</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>Take %1 out of the mix</source>
<translation>%1 aus der Mischung nehmen</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Columns</source>
<translation>Spalten</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Open or drop a file or folder, or search the Hub.</source>
<translation>Öffnen Sie eine Datei oder einen Ordner, legen Sie sie hier ab oder suchen Sie im Hub.</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Reading…</source>
<translation>Wird gelesen…</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>There are no rows.</source>
<translation>Es gibt keine Zeilen.</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>%L1 rows.</source>
<translation>%L1 Zeilen.</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>The first %L1 rows.</source>
<translation>Die ersten %L1 Zeilen.</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Use as: %1</source>
<translation>Verwenden als: %1</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Guess all columns again</source>
<translation>Alle Spalten neu erraten</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Configuration and split</source>
<translation>Konfiguration und Split</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Drop a file or folder here</source>
<translation>Datei oder Ordner hier ablegen</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Open</source>
<translation>Öffnen</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>A file…</source>
<translation>Eine Datei…</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Open a Dataset</source>
<translation>Datensatz öffnen</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>The Hub has no Parquet copy of this dataset.</source>
<translation>Der Hub hat keine Parquet-Kopie dieses Datensatzes.</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Name one of its files: hf://datasets/%1/PATH.</source>
<translation>Nennen Sie eine seiner Dateien: hf://datasets/%1/PFAD.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>GGUF, for llama.cpp and Ollama</source>
<translation>GGUF, für llama.cpp und Ollama</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Merged model, for Transformers</source>
<translation>Zusammengeführtes Modell, für Transformers</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Adapter alone, for PEFT</source>
<translation>Nur Adapter, für PEFT</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Adapter alone, for llama.cpp</source>
<translation>Nur der Adapter, für llama.cpp</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>To Ollama, llama.cpp or Transformers</source>
<translation>Zu Ollama, llama.cpp oder Transformers</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Each export is read back and compared with the checkpoint before it gets its name.</source>
<translation>Jeder Export wird zurückgelesen und mit dem Checkpoint verglichen, bevor er seinen Namen erhält.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Place</source>
<translation>Ort</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>New folder</source>
<translation>Neuer Ordner</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Where the work is done. The result comes to this computer.</source>
<translation>Wo gerechnet wird. Das Ergebnis kommt auf diesen Computer.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Copy</source>
<translation>Kopieren</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Open folder</source>
<translation>Ordner öffnen</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>To chat with it in Ollama, run this in a terminal</source>
<translation>Um in Ollama damit zu chatten, führen Sie dies in einem Terminal aus</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>It picks the same likeliest token at %1% of places, with a KL divergence of %2.</source>
<translation>Er wählt an %1 % der Stellen dasselbe wahrscheinlichste Token, bei einer KL-Divergenz von %2.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Exported %1 to %2</source>
<translation>%1 nach %2 exportiert</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>The folder of an export</source>
<translation>Der Ordner eines Exports</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>owner/name</source>
<translation>Besitzer/Name</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Readers</source>
<translation>Leser</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Private</source>
<translation>Privat</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Public: anyone can download it</source>
<translation>Öffentlich: Jeder kann es herunterladen</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Upload</source>
<translation>Hochladen</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>To the Hub</source>
<translation>Zum Hub</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>The export's README.md becomes the model card. Sign in on the Models page first, with a write token.</source>
<translation>Die README.md des Exports wird zur Modellkarte. Melden Sie sich zuerst auf der Seite „Modelle“ mit einem Schreib-Token an.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Folder</source>
<translation>Ordner</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Repository</source>
<translation>Repository</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Export first, or choose a folder.</source>
<translation>Exportieren Sie zuerst oder wählen Sie einen Ordner.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Name the repository.</source>
<translation>Nennen Sie das Repository.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Uploaded to %1
%2</source>
<translation>Nach %1 hochgeladen
%2</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>As the model has it</source>
<translation>Wie im Modell</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>F16: 16 bits</source>
<translation>F16: 16 Bit</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>BF16: 16 bits</source>
<translation>BF16: 16 Bit</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>F32: exact, and twice the size</source>
<translation>F32: exakt, doppelt so groß</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q8_0: half the size, nearly the same</source>
<translation>Q8_0: halb so groß, fast gleich</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q6_K: about two fifths of the size, very close</source>
<translation>Q6_K: etwa zwei Fünftel der Größe, sehr nah dran</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q5_K_M: a little smaller, and close</source>
<translation>Q5_K_M: etwas kleiner und nah dran</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q4_K_M: about a third of the size, a little worse</source>
<translation>Q4_K_M: etwa ein Drittel, etwas schlechter</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Choose a model.</source>
<translation>Wählen Sie ein Modell.</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Serve this model</source>
<translation>Dieses Modell bereitstellen</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>A program that calls it</source>
<translation>Ein Programm, das es aufruft</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Any that is free</source>
<translation>Ein beliebiger freier</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>To your own program</source>
<translation>An Ihr eigenes Programm</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Programs on this computer can call the model as they call OpenAI's, until you close the window.</source>
<translation>Programme auf diesem Computer können das Modell wie das von OpenAI aufrufen, bis Sie das Fenster schließen.</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Server</source>
<translation>Server</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Serving %1 at %2</source>
<translation>%1 wird unter %2 bereitgestellt</translation>
</message>
<message>
<location filename="../widgets/forms/columnpicker.cpp" />
<source>Choose a column</source>
<translation>Spalte wählen</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>Encodings</source>
<translation>Kodierungen</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>Script</source>
<translation>Schrift</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>The line would read</source>
<translation>Die Zeile lautete dann</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>Use this encoding</source>
<translation>Diese Kodierung verwenden</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>This file is in another encoding. Choose the one in which it reads right.</source>
<translation>Diese Datei hat eine andere Kodierung. Wählen Sie die, in der sie richtig lesbar ist.</translation>
</message>
<message>
<location filename="../widgets/forms/hostchoice.cpp" />
<source>Host</source>
<translation>Host</translation>
</message>
<message>
<location filename="../widgets/forms/hostchoice.cpp" />
<source>On this computer</source>
<translation>Auf diesem Computer</translation>
</message>
<message>
<location filename="../widgets/forms/hostchoice.cpp" />
<source>On %1</source>
<translation>Auf %1</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Search results</source>
<translation>Suchergebnisse</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Show more</source>
<translation>Mehr zeigen</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Search models on the Hub</source>
<translation>Modelle im Hub suchen</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Search datasets on the Hub</source>
<translation>Datensätze im Hub suchen</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Size</source>
<translation>Größe</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Any size</source>
<translation>Jede Größe</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Fits here</source>
<translation>Passt hier</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Up to %1B</source>
<translation>Bis %1 Mrd.</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Family</source>
<translation>Familie</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Any family</source>
<translation>Jede Familie</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Licence</source>
<translation>Lizenz</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Any licence</source>
<translation>Jede Lizenz</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Order</source>
<translation>Reihenfolge</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Downloads</source>
<translation>Downloads</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Likes</source>
<translation>Likes</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Trending</source>
<translation>Im Trend</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Newest</source>
<translation>Neueste</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Access</source>
<translation>Zugang</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Searching…</source>
<translation>Suche läuft…</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Press Enter to search again.</source>
<translation>Die Eingabetaste sucht erneut.</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Gated</source>
<translation>Beschränkt</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Nothing matches. Try fewer words.</source>
<translation>Kein Treffer. Versuchen Sie weniger Wörter.</translation>
</message>
<message>
<location filename="../widgets/forms/imagestrip.cpp" />
<source>%L1 by %L2 pixels</source>
<translation>%L1 × %L2 Pixel</translation>
</message>
<message>
<location filename="../widgets/forms/imagestrip.cpp" />
<source>Images</source>
<translation>Bilder</translation>
</message>
<message>
<location filename="../widgets/forms/jobbar.cpp" />
<source>Stop</source>
<translation>Stoppen</translation>
</message>
<message>
<location filename="../widgets/forms/jobbar.cpp" />
<source>Progress</source>
<translation>Fortschritt</translation>
</message>
<message>
<location filename="../widgets/forms/jobbar.cpp" />
<source>Starting…</source>
<translation>Startet…</translation>
</message>
<message>
<location filename="../widgets/forms/judgechoice.cpp" />
<source>What to look for (the same answer as the data's)</source>
<translation>Worauf zu achten ist (dieselbe Antwort wie in den Daten)</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>A checkpoint, Hub id, folder or .gguf file</source>
<translation>Ein Checkpoint, eine Hub-ID, ein Ordner oder eine .gguf-Datei</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>%1 · step %2 (best)</source>
<translation>%1 · Schritt %2 (bester)</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>%1 · step %2</source>
<translation>%1 · Schritt %2</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>%1 · base model (%2)</source>
<translation>%1 · Basismodell (%2)</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Choose a Model</source>
<translation>Modell wählen</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Cancel</source>
<translation>Abbrechen</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Use this model</source>
<translation>Dieses Modell verwenden</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>The Models page searches the Hub for more.</source>
<translation>Die Seite Modelle sucht im Hub nach weiteren.</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Choose…</source>
<translation>Wählen…</translation>
</message>
<message>
<location filename="../widgets/forms/pathedit.cpp" />
<source>Data files (*.jsonl *.json *.csv *.tsv *.xlsx *.parquet *.txt *.gz *.zst)</source>
<translation>Datendateien (*.jsonl *.json *.csv *.tsv *.xlsx *.parquet *.txt *.gz *.zst)</translation>
</message>
<message>
<location filename="../widgets/forms/pathedit.cpp" />
<source>All files (*)</source>
<translation>Alle Dateien (*)</translation>
</message>
<message>
<location filename="../widgets/forms/pathedit.cpp" />
<source>Browse for %1</source>
<translation>%1 wählen</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Make it fit</source>
<translation>Passend machen</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Allow it anyway</source>
<translation>Trotzdem erlauben</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Measure the speed</source>
<translation>Tempo messen</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Memory</source>
<translation>Speicher</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Time</source>
<translation>Zeit</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Disk</source>
<translation>Platz</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Before you start</source>
<translation>Vor dem Start</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Otherwise a run that is predicted not to fit is refused.</source>
<translation>Sonst wird ein Lauf abgelehnt, der voraussichtlich nicht passt.</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>About %L1 s a step just now.</source>
<translation>Gerade etwa %L1 s je Schritt.</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Choose a model and data.</source>
<translation>Wählen Sie Modell und Daten.</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Checking…</source>
<translation>Prüfung läuft…</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>MaxText can train this. Luthier has never run on a real TPU, so the memory is a rough guess.</source>
<translation>MaxText kann das trainieren. Luthier lief noch nie auf einer echten TPU, daher ist der Speicher grob geschätzt.</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>It fits. The model, the data and the disk are in order.</source>
<translation>Es passt. Modell, Daten und Datenträger sind in Ordnung.</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>The model and the data are in order.</source>
<translation>Modell und Daten sind in Ordnung.</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>This recipe runs a program to score replies:

%1

It can do whatever you can, such as read or delete your files. Run it only if you trust it.</source>
<translation>Dieses Rezept führt ein Programm aus, um Antworten zu bewerten:

%1

Es kann alles, was Sie können, etwa Ihre Dateien lesen oder löschen. Führen Sie es nur aus, wenn Sie ihm vertrauen.</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>There is no such file on this computer, so you will be asked each time.</source>
<translation>Diese Datei gibt es auf diesem Computer nicht, daher werden Sie jedes Mal gefragt.</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>You will be asked again if the file changes.</source>
<translation>Ändert sich die Datei, werden Sie erneut gefragt.</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>Run the program</source>
<translation>Programm ausführen</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Advanced settings</source>
<translation>Erweiterte Einstellungen</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Rewards</source>
<translation>Belohnungen</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Training</source>
<translation>Training</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Trackers</source>
<translation>Tracker</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>TPU</source>
<translation>TPU</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Model and data</source>
<translation>Modell und Daten</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Still to choose: %1</source>
<translation>Noch zu wählen: %1</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>%1: see the message under it.</source>
<translation>%1: Siehe die Meldung darunter.</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Leave out such rows</source>
<translation>Solche Zeilen weglassen</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Leave out the long rows</source>
<translation>Lange Zeilen weglassen</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Cut the long rows</source>
<translation>Lange Zeilen kürzen</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Ignore %1</source>
<translation>%1 ignorieren</translation>
</message>
<message>
<location filename="../widgets/forms/replylimit.h" />
<source>The longest answer</source>
<translation>Die längste Antwort</translation>
</message>
<message>
<location filename="../widgets/forms/replylimit.h" />
<source>A model that thinks needs room for its thought too.</source>
<translation>Ein Modell, das nachdenkt, braucht auch Platz für seinen Gedanken.</translation>
</message>
<message>
<location filename="../widgets/forms/replylimit.h" />
<source>Answers of up to %1 tokens</source>
<translation>Antworten bis %1 Tokens</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Write a reply as the model might, and see what it would earn.</source>
<translation>Schreiben Sie eine Antwort, wie das Modell es täte, und sehen Sie, was sie einbringt.</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Score it</source>
<translation>Bewerten</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Try the rewards</source>
<translation>Belohnungen ausprobieren</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Row of the data</source>
<translation>Zeile der Daten</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Reply</source>
<translation>Antwort</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Reward %1 (%2)
Prompt: %3
Right answer: %4</source>
<translation>Belohnung %1 (%2)
Prompt: %3
Richtige Lösung: %4</translation>
</message>
<message>
<location filename="../widgets/forms/settingfield.cpp" />
<source>One on each line</source>
<translation>Einer je Zeile</translation>
</message>
<message>
<location filename="../widgets/forms/settingfield.cpp" />
<source>A Hub id such as owner/name, or drop a folder here</source>
<translation>Eine Hub-ID wie Besitzer/Name, oder Ordner hier ablegen</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from examples (SFT)</source>
<translation>Aus Beispielen (SFT)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn plain text (pre-training)</source>
<translation>Aus reinem Text (Vortraining)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from pairs of answers (DPO)</source>
<translation>Aus Antwortpaaren (DPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from thumbs up and down (KTO)</source>
<translation>Aus Daumen hoch und runter (KTO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from rewards (GRPO)</source>
<translation>Aus Belohnungen (GRPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from a teacher (distillation)</source>
<translation>Von einem Lehrer (Destillation)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>32 bits (fp32)</source>
<translation>32 Bit (fp32)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>16 bits (bf16)</source>
<translation>16 Bit (bf16)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>16 bits, for older GPUs (fp16)</source>
<translation>16 Bit, für ältere GPUs (fp16)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Full weights</source>
<translation>Volle Gewichte</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>4 bits (nf4, QLoRA)</source>
<translation>4 Bit (nf4, QLoRA)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>8 bits (int8)</source>
<translation>8 Bit (int8)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>As the data has it</source>
<translation>Wie in den Daten</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>A small adapter (LoRA)</source>
<translation>Ein kleiner Adapter (LoRA)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>None: train every weight</source>
<translation>Keiner: alle Gewichte trainieren</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>The embeddings</source>
<translation>Die Einbettungen</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>The head</source>
<translation>Den Kopf</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Cut them</source>
<translation>Kürzen</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Leave them out</source>
<translation>Auslassen</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>DPO itself (sigmoid)</source>
<translation>DPO selbst (sigmoid)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By the step's tokens (DAPO)</source>
<translation>Nach Tokens des Schritts (DAPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By each reply (GRPO)</source>
<translation>Nach Antwort (GRPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By the reply limit (Dr. GRPO)</source>
<translation>Nach Antwortgrenze (Dr. GRPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>AdamW in 8 bits</source>
<translation>AdamW in 8 Bit</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Falls along a cosine</source>
<translation>Fällt im Kosinusbogen</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Falls in a straight line</source>
<translation>Fällt geradlinig</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Stays constant</source>
<translation>Bleibt konstant</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By the loss alone</source>
<translation>Nur nach dem Verlust</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>The activations</source>
<translation>Die Aktivierungen</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>NVIDIA GPU</source>
<translation>NVIDIA-GPU</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Luthier's own</source>
<translation>Luthiers eigene</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Automatic</source>
<translation>Automatisch</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Nothing</source>
<translation>Nichts</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Both</source>
<translation>Beides</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>On</source>
<translation>An</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Off</source>
<translation>Aus</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Added input</source>
<translation>Zusätzliche Eingabe</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Conversation</source>
<translation>Gespräch</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Plain text</source>
<translation>Reiner Text</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Better answer</source>
<translation>Bessere Antwort</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Worse answer</source>
<translation>Schlechtere Antwort</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Rating</source>
<translation>Bewertung</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>A Hub id, a folder, or a service as URL#NAME</source>
<translation>Eine Hub-ID, ein Ordner oder ein Dienst als URL#NAME</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>The service's key</source>
<translation>Der Schlüssel des Dienstes</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>The service's key, unless it is in %1</source>
<translation>Der Schlüssel des Dienstes, sofern er nicht in %1 steht</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>The service's key. Your text is sent to this service.</source>
<translation>Der Schlüssel des Dienstes. Ihr Text wird an diesen Dienst gesendet.</translation>
</message>
<message>
<location filename="../widgets/forms/thinkingchoice.h" />
<source>Thinking as trained</source>
<translation>Nachdenken wie trainiert</translation>
</message>
<message>
<location filename="../widgets/forms/thinkingchoice.h" />
<source>Whether a reasoning model thinks before it answers.</source>
<translation>Ob ein Reasoning-Modell vor der Antwort nachdenkt.</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>The recipe as YAML</source>
<translation>Das Rezept als YAML</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>Undo</source>
<translation>Rückgängig</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>Redo</source>
<translation>Wiederholen</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>Line %1: %2</source>
<translation>Zeile %1: %2</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Kind</source>
<translation>Art</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Fill in a TPU from a file…</source>
<translation>TPU aus Datei ausfüllen…</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Save</source>
<translation>Speichern</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Save and set up</source>
<translation>Speichern und einrichten</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>A .env, or Levanter's launcher file.</source>
<translation>Eine .env oder Levanters Startdatei.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Set up checks the host and installs the engine. It needs no root, compiler or Python there.</source>
<translation>„Einrichten“ prüft den Host und installiert die Engine. Dort sind weder root noch Compiler noch Python nötig.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Fill In a TPU</source>
<translation>TPU ausfüllen</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Forget %1? Its runs go on, but can no longer be followed or fetched from here.</source>
<translation>%1 vergessen? Seine Läufe gehen weiter, lassen sich von hier aber nicht mehr verfolgen oder holen.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Another host has this name. Choose a new one.</source>
<translation>Ein anderer Host heißt so. Wählen Sie einen neuen Namen.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Set up</source>
<translation>Einrichten</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Machine</source>
<translation>Maschine</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Step</source>
<translation>Schritt</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Details</source>
<translation>Details</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Busy</source>
<translation>Auslastung</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Use</source>
<translation>Nutzung</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Now</source>
<translation>Jetzt</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Test</source>
<translation>Testen</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Ready for runs.</source>
<translation>Bereit für Läufe.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Connection</source>
<translation>Verbindung</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Scheduler</source>
<translation>Scheduler</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Accelerators</source>
<translation>Beschleuniger</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Engine</source>
<translation>Engine</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Hub access</source>
<translation>Hub-Zugang</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Passed</source>
<translation>Bestanden</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Failed</source>
<translation>Fehlgeschlagen</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Ray's dashboard shows its nodes.</source>
<translation>Rays Dashboard zeigt die Knoten.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Asking…</source>
<translation>Abfrage läuft…</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Where</source>
<translation>Wo</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>TPUs</source>
<translation>TPUs</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Overview</source>
<translation>Übersicht</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Files and shell</source>
<translation>Dateien und Shell</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Launch</source>
<translation>Starten</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Settings</source>
<translation>Einstellungen</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Add a host</source>
<translation>Host hinzufügen</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>This computer</source>
<translation>Dieser Computer</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>New host</source>
<translation>Neuer Host</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Models and datasets</source>
<translation>Modelle und Datensätze</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Output</source>
<translation>Ausgabe</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Choose one to delete it.</source>
<translation>Wählen Sie eines zum Löschen.</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Models and datasets from the Hub</source>
<translation>Modelle und Datensätze aus dem Hub</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>It holds none.</source>
<translation>Er hat keine.</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Delete %1 from %2?</source>
<translation>%1 von %2 löschen?</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Such as nvidia-smi</source>
<translation>Etwa nvidia-smi</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Run</source>
<translation>Ausführen</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>On each machine</source>
<translation>Auf jeder Maschine</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Command</source>
<translation>Befehl</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>A file or folder</source>
<translation>Eine Datei oder ein Ordner</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Its path there, from the home folder</source>
<translation>Der Pfad dort, ab dem Heimatordner</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Direction</source>
<translation>Richtung</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>To each machine</source>
<translation>Zu jeder Maschine</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>From each machine</source>
<translation>Von jeder Maschine</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Copy files</source>
<translation>Dateien kopieren</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>On the host</source>
<translation>Auf dem Host</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Give both paths.</source>
<translation>Geben Sie beide Pfade an.</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Copied.</source>
<translation>Kopiert.</translation>
</message>
<message>
<location filename="../widgets/hosts/kindchooser.cpp" />
<source>One from your SSH config</source>
<translation>Einer aus Ihrer SSH-Konfiguration</translation>
</message>
<message>
<location filename="../widgets/hosts/kindchooser.cpp" />
<source>What kind of host is it?</source>
<translation>Welche Art von Host ist es?</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Your own command</source>
<translation>Ihr eigener Befehl</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Such as python train.py --config small.yaml</source>
<translation>Etwa python train.py --config small.yaml</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Preset</source>
<translation>Vorlage</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>None</source>
<translation>Keine</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Levanter; the command is its arguments</source>
<translation>Levanter; der Befehl sind die Argumente</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>EasyDeL's GRPO on GSM8K; the command is its arguments</source>
<translation>EasyDeLs GRPO auf GSM8K; der Befehl sind die Argumente</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Working folder</source>
<translation>Startordner</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Where it starts</source>
<translation>Wo er startet</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Metrics</source>
<translation>Metriken</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Its file of JSON lines, or its TensorBoard folder</source>
<translation>Seine Datei mit JSON-Zeilen oder sein TensorBoard-Ordner</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Container image</source>
<translation>Container-Image</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>NAME=VALUE, one a line. They are kept out of the run's folder.</source>
<translation>NAME=WERT, einer je Zeile. Sie gelangen nicht in den Ordner des Laufs.</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Environment</source>
<translation>Umgebung</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Give the command.</source>
<translation>Geben Sie den Befehl an.</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>A run from a bucket</source>
<translation>Ein Lauf aus einem Bucket</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Address</source>
<translation>Adresse</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>The s3:// or gs:// folder of a run</source>
<translation>Der s3://- oder gs://-Ordner eines Laufs</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Resume here</source>
<translation>Hier fortsetzen</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>It goes on from its newest whole checkpoint.</source>
<translation>Er geht vom neuesten vollständigen Checkpoint aus weiter.</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>New Host Key</source>
<translation>Neuer Host-Schlüssel</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Log In</source>
<translation>Anmeldung</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Trust this key</source>
<translation>Schlüssel vertrauen</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Log in</source>
<translation>Anmelden</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Compare the fingerprint with one that the host's owner gave you.</source>
<translation>Vergleichen Sie den Fingerabdruck mit dem, den Ihnen der Betreiber des Hosts gab.</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Luthier does not store this.</source>
<translation>Luthier speichert das nicht.</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Create a TPU</source>
<translation>TPU erstellen</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Id</source>
<translation>ID</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Zone</source>
<translation>Zone</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Type</source>
<translation>Typ</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>State</source>
<translation>Zustand</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Up</source>
<translation>Laufzeit</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Cost</source>
<translation>Kosten</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Made for</source>
<translation>Erstellt für</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>None of this has run on a real TPU yet. Check in Google's console that a TPU is gone when you expect it to be.</source>
<translation>Nichts davon lief bisher auf einer echten TPU. Prüfen Sie in Googles Konsole, ob eine TPU wie erwartet verschwunden ist.</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>More</source>
<translation>Mehr</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Create the bucket</source>
<translation>Bucket erstellen</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>End what holds the chips…</source>
<translation>Chips freigeben…</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>End the processes that hold the chips, a run's included?</source>
<translation>Die Prozesse beenden, die die Chips belegen, auch die eines Laufs?</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>End them</source>
<translation>Beenden</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Reboot…</source>
<translation>Neu starten…</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Reboot every machine of the TPU?</source>
<translation>Jede Maschine der TPU neu starten?</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Reboot</source>
<translation>Neu starten</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Create</source>
<translation>Erstellen</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Done.</source>
<translation>Erledigt.</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>There is no TPU in %1.</source>
<translation>In %1 gibt es keine TPU.</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Delete %1? A run there loses what it has not saved.</source>
<translation>%1 löschen? Ein Lauf dort verliert, was er nicht gespeichert hat.</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign in…</source>
<translation>Anmelden…</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign out</source>
<translation>Abmelden</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Signed in as %1</source>
<translation>Angemeldet als %1</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Your token could not be checked</source>
<translation>Ihr Token ließ sich nicht prüfen</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign in to the Hub</source>
<translation>Beim Hub anmelden</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Token</source>
<translation>Token</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign in</source>
<translation>Anmelden</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Paste a token from %1/settings/tokens. It is stored where Hugging Face's own tools look for it, and only you can read it.</source>
<translation>Fügen Sie ein Token von %1/settings/tokens ein. Es liegt dort, wo Hugging Faces Werkzeuge es suchen, und nur Sie können es lesen.</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>HF_TOKEN is still set in the environment</source>
<translation>HF_TOKEN ist in der Umgebung noch gesetzt</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Pause</source>
<translation>Pausieren</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Resume</source>
<translation>Fortsetzen</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Download of %1</source>
<translation>Download von %1</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Cancel the download of %1</source>
<translation>Download von %1 abbrechen</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Paused</source>
<translation>Pausiert</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Library</source>
<translation>Bibliothek</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Train this model</source>
<translation>Modell trainieren</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Move the cache…</source>
<translation>Cache verschieben…</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Used by</source>
<translation>Genutzt von</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Nothing is downloaded yet.</source>
<translation>Noch nichts heruntergeladen.</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Add a folder…</source>
<translation>Ordner hinzufügen…</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Add a Model Folder</source>
<translation>Modellordner hinzufügen</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Move the Cache into an Empty Folder</source>
<translation>Cache in einen leeren Ordner verschieben</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Local model</source>
<translation>Lokales Modell</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>%1, incomplete</source>
<translation>%1, unvollständig</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>The cache holds %1, in %2. Other Hugging Face tools share it.</source>
<translation>Der Cache enthält %1, in %2. Andere Hugging-Face-Werkzeuge nutzen ihn mit.</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Take off the list</source>
<translation>Von der Liste nehmen</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Delete %1 from the cache? That frees %2.</source>
<translation>%1 aus dem Cache löschen? Das gibt %2 frei.</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>These runs will have to download it again: %1.</source>
<translation>Diese Läufe müssen es erneut herunterladen: %1.</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>No model chosen</source>
<translation>Kein Modell gewählt</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Choose one to read its card and see whether it fits, before you download it.</source>
<translation>Wählen Sie eines, um vor dem Download seine Karte zu lesen und zu sehen, ob es passt.</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Download</source>
<translation>Herunterladen</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Open on the Hub</source>
<translation>Im Hub öffnen</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Model card</source>
<translation>Modellkarte</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Asking the Hub…</source>
<translation>Hub wird abgefragt…</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>%1 parameters</source>
<translation>%1 Parameter</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>%1 to download</source>
<translation>%1 herunterzuladen</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>gated</source>
<translation>beschränkt</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Luthier can train it. %1</source>
<translation>Luthier kann es trainieren. %1</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Luthier cannot train it. %1</source>
<translation>Luthier kann es nicht trainieren. %1</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>This model has no card.</source>
<translation>Dieses Modell hat keine Karte.</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Downloaded</source>
<translation>Heruntergeladen</translation>
</message>
<message>
<location filename="../widgets/models/modelspage.cpp" />
<source>Find a model</source>
<translation>Modell finden</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Try it on sample data</source>
<translation>Mit Beispieldaten ausprobieren</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Teach a small model to answer as a pirate captain, in a few minutes on a laptop.</source>
<translation>Ein kleines Modell lernt, wie ein Piratenkapitän zu antworten, in wenigen Minuten auf einem Laptop.</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>A blank recipe</source>
<translation>Ein leeres Rezept</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Every setting, for pre-training, distillation and all else.</source>
<translation>Alle Einstellungen, für Vortraining, Destillation und alles Weitere.</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>What should the model learn?</source>
<translation>Was soll das Modell lernen?</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Or start another way</source>
<translation>Oder anders beginnen</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To answer like my examples</source>
<translation>Wie meine Beispiele antworten</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Learn a tone, a format or a task from questions with good answers.</source>
<translation>Einen Ton, ein Format oder eine Aufgabe aus Fragen mit guten Antworten lernen.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table or a file of conversations, with a prompt and its answer in each row.</source>
<translation>Eine Tabelle oder eine Datei mit Gesprächen, mit einem Prompt und seiner Antwort in jeder Zeile.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To sort text into labels</source>
<translation>Texte in Kategorien sortieren</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Route tickets, tag reviews or spot spam, from texts that are sorted already.</source>
<translation>Tickets zuordnen, Rezensionen einordnen oder Spam erkennen, anhand bereits sortierter Texte.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with a text and its label in each row.</source>
<translation>Eine Tabelle mit einem Text und seinem Label in jeder Zeile.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To know my documents</source>
<translation>Meine Dokumente kennen</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A larger model writes questions and answers from your files, and yours learns them.</source>
<translation>Ein größeres Modell schreibt Fragen und Antworten aus Ihren Dateien, und Ihres lernt sie.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>First have questions written from your PDF, Word, HTML or text files.</source>
<translation>Lassen Sie zuerst Fragen aus Ihren PDF-, Word-, HTML- oder Textdateien schreiben.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To prefer better answers</source>
<translation>Bessere Antworten bevorzugen</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Learn from pairs of a better and a worse answer, or from thumbs up and down.</source>
<translation>Aus Paaren einer besseren und einer schlechteren Antwort lernen, oder aus Daumen hoch und runter.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with a prompt in each row, and either two answers or one with its rating.</source>
<translation>Eine Tabelle mit einem Prompt in jeder Zeile und entweder zwei Antworten oder einer mit ihrer Bewertung.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To solve problems that can be checked</source>
<translation>Prüfbare Aufgaben lösen</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>The model tries each problem several times, and learns from the tries that were right.</source>
<translation>Das Modell versucht jede Aufgabe mehrmals und lernt aus den richtigen Versuchen.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with a problem and its right answer in each row.</source>
<translation>Eine Tabelle mit einer Aufgabe und ihrer richtigen Antwort in jeder Zeile.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To read images</source>
<translation>Bilder lesen</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Turn receipts, forms, screenshots or charts into text or JSON.</source>
<translation>Kassenbons, Formulare, Bildschirmfotos oder Diagramme in Text oder JSON verwandeln.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with an image's path and its answer in each row, or a folder of images with captions or a subfolder for each label.</source>
<translation>Eine Tabelle mit einem Bildpfad und seiner Antwort in jeder Zeile, oder ein Ordner mit Bildern samt Beschriftungen oder einem Unterordner je Label.</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Choose documents…</source>
<translation>Dokumente wählen…</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>The kind of rows</source>
<translation>Die Art der Zeilen</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Each row has a better and a worse answer</source>
<translation>Jede Zeile hat eine bessere und eine schlechtere Antwort</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Each row has one answer, rated good or bad</source>
<translation>Jede Zeile hat eine Antwort, gut oder schlecht bewertet</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>A reply is right if it ends on the right number</source>
<translation>Richtig ist, was auf die richtige Zahl endet</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>A reply is right if it is the row's answer</source>
<translation>Richtig ist die Antwort der Zeile</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>A reply is right if it is valid JSON</source>
<translation>Richtig ist gültiges JSON</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Another goal</source>
<translation>Anderes Ziel</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>These suit most data. To try several values, one run for each, type them as 1e-4; 3e-4.</source>
<translation>Diese Werte passen zu den meisten Daten. Um mehrere mit je einem Lauf zu probieren, schreiben Sie 1e-4; 3e-4.</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Add a host…</source>
<translation>Host hinzufügen…</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Create and start</source>
<translation>Erstellen und starten</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Start %L1 runs</source>
<translation>%L1 Läufe starten</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Start run</source>
<translation>Lauf starten</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>They take turns in the queue. The prediction is for one of them.</source>
<translation>Sie laufen nacheinander in der Warteschlange. Die Vorhersage gilt für einen.</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Runs on this computer, and goes on if you close the window.</source>
<translation>Läuft auf diesem Computer, auch wenn Sie das Fenster schließen.</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Once it has started there, you can turn this computer off.</source>
<translation>Sobald er dort läuft, können Sie diesen Computer ausschalten.</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Checking the model and every row…</source>
<translation>Modell und alle Zeilen werden geprüft…</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Add to queue</source>
<translation>Einreihen</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Your first run is ready</source>
<translation>Ihr erster Lauf ist bereit</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>It teaches a small chat model to answer as a pirate captain, and takes a few minutes on a laptop. Press Start run, watch the loss fall, then compare the answers in the Playground.</source>
<translation>Er bringt einem kleinen Chatmodell bei, als Piratenkapitän zu antworten, und dauert auf einem Laptop wenige Minuten. Drücken Sie „Lauf starten“, sehen Sie den Verlust fallen und vergleichen Sie die Antworten im Playground.</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Guided steps</source>
<translation>Geführt</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>All settings</source>
<translation>Alle Einstellungen</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Search the settings</source>
<translation>Einstellungen suchen</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Starter recipes</source>
<translation>Startrezepte</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Current models that fit this computer</source>
<translation>Aktuelle Modelle, die auf diesen Computer passen</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Open or import…</source>
<translation>Öffnen, importieren…</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>A recipe, or a config of torchtune, MaxText, Levanter, axolotl or LLaMA-Factory.</source>
<translation>Ein Rezept oder eine Konfiguration von torchtune, MaxText, Levanter, axolotl oder LLaMA-Factory.</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Copy as command</source>
<translation>Als Befehl kopieren</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>The command is on the clipboard.</source>
<translation>Der Befehl ist in der Zwischenablage.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Default</source>
<translation>Standard</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>These were set for the starter's own data, and have been reset: %1.</source>
<translation>Diese galten für die Daten der Vorlage und wurden zurückgesetzt: %1.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>This recipe was not saved when its window closed, and has been restored.</source>
<translation>Dieses Rezept war beim Schließen des Fensters nicht gespeichert und wurde wiederhergestellt.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Open Recipe</source>
<translation>Rezept öffnen</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Recipes and configs (*.yaml *.yml)</source>
<translation>Rezepte und Konfigurationen (*.yaml *.yml)</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Save Recipe</source>
<translation>Rezept speichern</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Changes</source>
<translation>Änderungen</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>What the import left out</source>
<translation>Was der Import ausließ</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Nothing differs from the recipe that you started with.</source>
<translation>Nichts weicht vom Ausgangsrezept ab.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>YAML</source>
<translation>YAML</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Sweep</source>
<translation>Versuchsreihe</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Import</source>
<translation>Import</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>The settings to sweep</source>
<translation>Die zu variierenden Einstellungen</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Add a setting</source>
<translation>Einstellung hinzufügen</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Devices</source>
<translation>Geräte</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Devices it was run on: </source>
<translation>Geräte im Original: </translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Its batch size is for one device. Changing this imports the file again.</source>
<translation>Die Batchgröße gilt für ein Gerät. Eine Änderung importiert die Datei erneut.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Imported from %1.

</source>
<translation>Importiert aus %1.

</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Missing</source>
<translation>Es fehlt</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Different here</source>
<translation>Hier anders</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Not carried over</source>
<translation>Nicht übernommen</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Changes (%L1)</source>
<translation>Änderungen (%L1)</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Type several numbers into a field of the form, as 8; 16, or add a setting here. Every combination gets a run.</source>
<translation>Tippen Sie mehrere Zahlen in ein Feld, etwa 8; 16, oder fügen Sie hier eine Einstellung hinzu. Jede Kombination bekommt einen Lauf.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>That makes %L1 runs.</source>
<translation>Das ergibt %L1 Läufe.</translation>
</message>
<message>
<location filename="../widgets/parts/sidebar.cpp" />
<source>Pages</source>
<translation>Seiten</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>%L1 tokens</source>
<translation>%L1 Tokens</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>first after %L1 s</source>
<translation>erstes nach %L1 s</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>%L1 tokens/s</source>
<translation>%L1 Tokens/s</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>%L1 s per 100</source>
<translation>%L1 s je 100</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>cut at the limit</source>
<translation>an der Grenze abgeschnitten</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>Writing</source>
<translation>Schreibt</translation>
</message>
<message>
<location filename="../widgets/playground/chatstore.cpp" />
<source>This chat is damaged, or a newer Luthier wrote it.</source>
<translation>Dieser Chat ist beschädigt oder stammt von einem neueren Luthier.</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Ask the models something, or drop an image. Enter sends, and Shift+Enter starts a new line.</source>
<translation>Fragen Sie die Modelle oder legen Sie ein Bild ab. Eingabe sendet, Umschalt+Eingabe beginnt eine neue Zeile.</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Attach an image</source>
<translation>Bild anhängen</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Remove the images</source>
<translation>Bilder entfernen</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Images (*.png *.jpg *.jpeg *.webp)</source>
<translation>Bilder (*.png *.jpg *.jpeg *.webp)</translation>
</message>
<message>
<location filename="../widgets/playground/correction.cpp" />
<source>Correct the Answer</source>
<translation>Antwort korrigieren</translation>
</message>
<message>
<location filename="../widgets/playground/correction.cpp" />
<source>Save as a training row</source>
<translation>Als Trainingszeile speichern</translation>
</message>
<message>
<location filename="../widgets/playground/correction.cpp" />
<source>The answer that the model should have given</source>
<translation>Die Antwort, die das Modell hätte geben sollen</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>An image</source>
<translation>Ein Bild</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Delete this chat…</source>
<translation>Diesen Chat löschen…</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Delete this chat?</source>
<translation>Diesen Chat löschen?</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Saved. That was %1.</source>
<translation>Gespeichert. Das war %1.</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>The answers are the same, so there is nothing to save.</source>
<translation>Die Antworten sind gleich; es gibt nichts zu speichern.</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Added to %1.</source>
<translation>Zu %1 hinzugefügt.</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Train on the votes</source>
<translation>Mit Stimmen trainieren</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Train on the corrections</source>
<translation>Mit Korrekturen trainieren</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>1 model</source>
<translation>1 Modell</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>2 models</source>
<translation>2 Modelle</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>3 models</source>
<translation>3 Modelle</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>4 models</source>
<translation>4 Modelle</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Colouring</source>
<translation>Färbung</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Formatted</source>
<translation>Formatiert</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Shade unlikely tokens</source>
<translation>Unsichere Tokens tönen</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Mark differences</source>
<translation>Unterschiede zeigen</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Vote blind</source>
<translation>Blind abstimmen</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Chats</source>
<translation>Chats</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Prompts from a file…</source>
<translation>Prompts aus Datei…</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>New chat</source>
<translation>Neuer Chat</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Regenerate</source>
<translation>Neu generieren</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Generate</source>
<translation>Generieren</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Shuffles the answers and hides whose they are. Your votes become DPO data.</source>
<translation>Mischt die Antworten und verbirgt ihre Herkunft. Ihre Stimmen werden zu DPO-Daten.</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Model %1</source>
<translation>Modell %1</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Answer %1</source>
<translation>Antwort %1</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Choose a model for each column.</source>
<translation>Wählen Sie für jede Spalte ein Modell.</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Waiting for the model</source>
<translation>Warten auf das Modell</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>A run has started, so the models were unloaded.</source>
<translation>Ein Lauf hat begonnen, daher wurden die Modelle entladen.</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Open Prompts</source>
<translation>Prompts öffnen</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Prompts (*.txt *.jsonl *.json *.csv *.tsv *.parquet)</source>
<translation>Prompts (*.txt *.jsonl *.json *.csv *.tsv *.parquet)</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Prompts to go: %L1</source>
<translation>Verbleibende Prompts: %L1</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Probability %L1%</source>
<translation>Wahrscheinlichkeit %L1 %</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Thought</source>
<translation>Gedanke</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Correct…</source>
<translation>Korrigieren…</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>This is best</source>
<translation>Diese ist am besten</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Write the answer that you wanted, and save it as a row to train on.</source>
<translation>Schreiben Sie die gewünschte Antwort und speichern Sie sie als Trainingszeile.</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Calls %1</source>
<translation>Ruft %1 auf</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Mode</source>
<translation>Modus</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Chat</source>
<translation>Chat</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Raw completion</source>
<translation>Reine Fortsetzung</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>How the models are held</source>
<translation>Wie die Modelle geladen werden</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>4-bit weights</source>
<translation>4-Bit-Gewichte</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>On the CPU</source>
<translation>Auf der CPU</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>4-bit, on the CPU</source>
<translation>4 Bit, auf der CPU</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>System prompt</source>
<translation>System-Prompt</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>The model's own</source>
<translation>Der des Modells</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>off</source>
<translation>aus</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Tokens</source>
<translation>Tokens</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>The longest answer.</source>
<translation>Die längste Antwort.</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>0 always takes the likeliest token.</source>
<translation>0 nimmt immer das wahrscheinlichste Token.</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Top-k</source>
<translation>Top-k</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Above temperature 0: draw from this many of the likeliest tokens.</source>
<translation>Über Temperatur 0: aus so vielen der wahrscheinlichsten Tokens ziehen.</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Top-p</source>
<translation>Top-p</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Above temperature 0: draw from the likeliest tokens that make up this share.</source>
<translation>Über Temperatur 0: aus den wahrscheinlichsten Tokens ziehen, die diesen Anteil ausmachen.</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>The same seed gives the same answer.</source>
<translation>Derselbe Seed ergibt dieselbe Antwort.</translation>
</message>
<message>
<location filename="../widgets/playground/transcript.cpp" />
<source>The answers appear here.</source>
<translation>Hier erscheinen die Antworten.</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Chart of %1</source>
<translation>Diagramm: %1</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Save this chart</source>
<translation>Dieses Diagramm speichern</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Save Chart</source>
<translation>Diagramm speichern</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Step %L1</source>
<translation>Schritt %L1</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>The run does not report this.</source>
<translation>Der Lauf meldet das nicht.</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>No value yet.</source>
<translation>Noch kein Wert.</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Latest: %1</source>
<translation>Zuletzt: %1</translation>
</message>
<message>
<location filename="../widgets/plots/chartinput.cpp" />
<source>Left and Right move the crosshair, and Up takes it to the highest value. + and - zoom, Shift with Left or Right pans, and 0 shows all.</source>
<translation>Links und Rechts bewegen das Fadenkreuz, Hoch springt zum höchsten Wert. + und - zoomen, Umschalt mit Links oder Rechts verschiebt, 0 zeigt alles.</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Histogram of the rows' lengths</source>
<translation>Histogramm der Zeilenlängen</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Left and Right go from bar to bar.</source>
<translation>Links und Rechts gehen von Balken zu Balken.</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Rows by length in tokens</source>
<translation>Zeilen nach Länge in Tokens</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Half have at most %L1, 95% at most %L2, and the longest has %L3.</source>
<translation>Die Hälfte hat höchstens %L1, 95 % höchstens %L2, die längste %L3.</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Rows with %L1 to %L2 tokens: %L3</source>
<translation>Zeilen mit %L1 bis %L2 Tokens: %L3</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>cut-off %L1</source>
<translation>Grenze %L1</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Speed</source>
<translation>Tempo</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1 tokens/s</source>
<translation>%1 Tokens/s</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Peak memory</source>
<translation>Speicherspitze</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1 GB</source>
<translation>%1 GB</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Gradient norm</source>
<translation>Gradientennorm</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Length reward</source>
<translation>Längenbelohnung</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1: spread</source>
<translation>%1: Streuung</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>X axis</source>
<translation>X-Achse</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>By step</source>
<translation>Nach Schritt</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>By tokens</source>
<translation>Nach Tokens</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>By seconds</source>
<translation>Nach Sekunden</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Smoothing</source>
<translation>Glättung</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>A short run is drawn as it is.</source>
<translation>Ein kurzer Lauf wird unverändert gezeichnet.</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Log scale</source>
<translation>Logarithmisch</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>▲ checkpoint · click a spike for its rows</source>
<translation>▲ Checkpoint · Spitze anklicken für Zeilen</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Enter shows the step's rows.</source>
<translation>Die Eingabetaste zeigt die Zeilen des Schritts.</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>train</source>
<translation>Training</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>eval</source>
<translation>Auswertung</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1, eval</source>
<translation>%1, Auswertung</translation>
</message>
<message>
<location filename="../widgets/plots/sweepplot.cpp" />
<source>Chart of the sweep</source>
<translation>Diagramm der Versuchsreihe</translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>The step's rows</source>
<translation>Die Zeilen des Schritts</translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>Step </source>
<translation>Schritt </translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>Reading the data…</source>
<translation>Daten werden gelesen…</translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>%1 · %2 tokens</source>
<translation>%1 · %2 Tokens</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Checkpoints</source>
<translation>Checkpoints</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Pin</source>
<translation>Anheften</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Evaluation loss</source>
<translation>Auswertungsverlust</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Kept as</source>
<translation>Behalten als</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>There is no checkpoint yet.</source>
<translation>Es gibt noch keinen Checkpoint.</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Train from here</source>
<translation>Ab hier trainieren</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Unpin</source>
<translation>Lösen</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Reply, cut at the limit</source>
<translation>Antwort, abgeschnitten</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Completions</source>
<translation>Antworten</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>The chosen completion</source>
<translation>Die gewählte Antwort</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Advantage</source>
<translation>Vorteil</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Latest</source>
<translation>Neuester</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>This step has not been taken yet.</source>
<translation>Dieser Schritt steht noch aus.</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Clone</source>
<translation>Klonen</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Swept setting</source>
<translation>Variierte Einstellung</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Eval loss</source>
<translation>Ausw.-Verlust</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Time, in minutes</source>
<translation>Zeit, in Minuten</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Memory, in GB</source>
<translation>Speicher, in GB</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Energy, in Wh</source>
<translation>Energie, in Wh</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Search the runs</source>
<translation>Läufe suchen</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Search names, tags, notes and models</source>
<translation>Namen, Tags, Notizen und Modelle suchen</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Sort</source>
<translation>Sortieren</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>by</source>
<translation>nach</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Move %1 to the trash, with its checkpoints?</source>
<translation>%1 samt Checkpoints in den Papierkorb verschieben?</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Move %L1 runs to the trash, with their checkpoints?</source>
<translation>%L1 Läufe samt Checkpoints in den Papierkorb verschieben?</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Move to Trash</source>
<translation>In den Papierkorb</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>These runs start from what you are deleting, and have been moved or removed: %1. If they still exist, they may stop working.</source>
<translation>Diese Läufe gehen von dem aus, was Sie löschen, und wurden verschoben oder entfernt: %1. Falls es sie noch gibt, funktionieren sie womöglich nicht mehr.</translation>
</message>
<message>
<location filename="../widgets/runs/labelscard.cpp" />
<source>Tags, parted by commas</source>
<translation>Tags, mit Kommas getrennt</translation>
</message>
<message>
<location filename="../widgets/runs/labelscard.cpp" />
<source>Notes</source>
<translation>Notizen</translation>
</message>
<message>
<location filename="../widgets/runs/movedfiles.cpp" />
<source>These are no longer where the run had them. Say where they are now, then resume. Only the same contents are accepted.</source>
<translation>Diese liegen nicht mehr dort, wo der Lauf sie hatte. Geben Sie an, wo sie jetzt sind, und setzen Sie dann fort. Nur derselbe Inhalt wird akzeptiert.</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Show that run</source>
<translation>Diesen Lauf zeigen</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Compare with the base</source>
<translation>Mit Basis vergleichen</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Scores the best checkpoint and the model that it started from on the held-out rows.</source>
<translation>Bewertet den besten Checkpoint und das Ausgangsmodell auf den zurückgehaltenen Zeilen.</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Serve or export the best checkpoint.</source>
<translation>Den besten Checkpoint bereitstellen oder exportieren.</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>In its sweep, %1 ended with a lower loss.</source>
<translation>In seiner Versuchsreihe endete %1 mit einem niedrigeren Verlust.</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>No run of its sweep ended with a lower loss.</source>
<translation>Kein Lauf seiner Versuchsreihe endete mit einem niedrigeren Verlust.</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Profile</source>
<translation>Profil</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Trace</source>
<translation>Trace</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>The costliest operations</source>
<translation>Die teuersten Operationen</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Where a step's time goes</source>
<translation>Wohin die Zeit eines Schritts geht</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Steps to profile</source>
<translation>Schritte für das Profil</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Next steps: </source>
<translation>Nächste Schritte: </translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Opens the folder with trace.json, for Perfetto.</source>
<translation>Öffnet den Ordner mit trace.json, für Perfetto.</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Operation</source>
<translation>Operation</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Calls</source>
<translation>Aufrufe</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Own time</source>
<translation>Eigenzeit</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Share</source>
<translation>Anteil</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>%L1 ms</source>
<translation>%L1 ms</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>%L1 s</source>
<translation>%L1 s</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>No step has been taken yet.</source>
<translation>Es gab noch keinen Schritt.</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Only a running run can be profiled.</source>
<translation>Ein Profil gibt es nur für aktive Läufe.</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>A profile times every operation of the next few steps.</source>
<translation>Ein Profil misst jede Operation der nächsten Schritte.</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Operation, in steps %L1 to %L2</source>
<translation>Operation, in den Schritten %L1 bis %L2</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Queue</source>
<translation>Warteschlange</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Earlier</source>
<translation>Früher</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Later</source>
<translation>Später</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Nothing is waiting. Add runs or a sweep on the New run page.</source>
<translation>Nichts wartet. Fügen Sie auf der Seite „Neuer Lauf“ Läufe oder eine Versuchsreihe hinzu.</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Each run starts when its host has no other, also after you close the window.</source>
<translation>Jeder Lauf startet, sobald sein Host frei ist, auch nach dem Schließen des Fensters.</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Started</source>
<translation>Gestartet</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Waiting</source>
<translation>Wartet</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Start the queue</source>
<translation>Warteschlange starten</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Save now</source>
<translation>Jetzt speichern</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Try in Playground</source>
<translation>Im Playground testen</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Timeline</source>
<translation>Zeitleiste</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Log</source>
<translation>Protokoll</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Charts</source>
<translation>Diagramme</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Samples</source>
<translation>Beispiele</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Performance</source>
<translation>Leistung</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Batch</source>
<translation>Batch</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>When</source>
<translation>Wann</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>What</source>
<translation>Was</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Open the run's folder</source>
<translation>Ordner des Laufs öffnen</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Start a new recipe from this run's.</source>
<translation>Beginnt ein neues Rezept aus dem dieses Laufs.</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>On %1 · %2</source>
<translation>Auf %1 · %2</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Stopping</source>
<translation>Stoppt</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Its process ended without warning. Resume goes on from the last checkpoint.</source>
<translation>Sein Prozess endete unerwartet. „Fortsetzen“ macht beim letzten Checkpoint weiter.</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>Watch</source>
<translation>Beobachten</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>All runs</source>
<translation>Alle Läufe</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>No runs yet</source>
<translation>Noch keine Läufe</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>Say what the model should learn to start one.</source>
<translation>Sagen Sie, was das Modell lernen soll, um einen zu starten.</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>Queue (%L1)</source>
<translation>Warteschlange (%L1)</translation>
</message>
<message>
<location filename="../widgets/runs/runtable.cpp" />
<source>Tags</source>
<translation>Tags</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Starting</source>
<translation>Startet</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Preparing</source>
<translation>Vorbereitung</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Running</source>
<translation>Aktiv</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Stopped</source>
<translation>Gestoppt</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Finished</source>
<translation>Fertig</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Interrupted</source>
<translation>Unterbrochen</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Out of reach</source>
<translation>Nicht erreichbar</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Diverged</source>
<translation>Divergiert</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Step %L1 of %L2</source>
<translation>Schritt %L1 von %L2</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>ended early, as evaluation stopped improving</source>
<translation>vorzeitig beendet, da die Auswertung nicht mehr besser wurde</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>no news since %1</source>
<translation>keine Meldung seit %1</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>%1 left</source>
<translation>noch %1</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>Sample prompt</source>
<translation>Beispiel-Prompt</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>Answers, the newest first</source>
<translation>Antworten, die neueste zuerst</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>Some steps are left out here. The run's metrics.jsonl has them all.</source>
<translation>Einige Schritte fehlen hier. Die metrics.jsonl des Laufs hat alle.</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>(nothing)</source>
<translation>(nichts)</translation>
</message>
<message>
<location filename="../widgets/services/chatclient.cpp" />
<source>The Playground is answering</source>
<translation>Der Playground antwortet</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>%1 could not be started. Build or install Luthier again.</source>
<translation>%1 ließ sich nicht starten. Bauen oder installieren Sie Luthier neu.</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The engine was ended by the system, which usually means that memory ran out. Close other programs or use a smaller model.</source>
<translation>Das System hat die Engine beendet, meist wegen Speichermangels. Schließen Sie andere Programme oder nutzen Sie ein kleineres Modell.</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The engine crashed. Try again, and report it as a bug if it happens again.</source>
<translation>Die Engine ist abgestürzt. Versuchen Sie es erneut und melden Sie einen Fehler, falls es wieder passiert.</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The engine ended with code %1 and gave no reason. Try again.</source>
<translation>Die Engine endete ohne Begründung mit Code %1. Versuchen Sie es erneut.</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The recipe could not be written to a temporary file: %1</source>
<translation>Das Rezept ließ sich nicht in eine temporäre Datei schreiben: %1</translation>
</message>
<message>
<location filename="../widgets/services/downloads.cpp" />
<source>Connecting</source>
<translation>Verbinden</translation>
</message>
<message>
<location filename="../widgets/services/draftstore.cpp" />
<source>Unsaved edits to the recipe will be lost if the window closes. %1</source>
<translation>Ungespeicherte Änderungen am Rezept gehen verloren, wenn das Fenster schließt. %1</translation>
</message>
<message>
<location filename="../widgets/services/modeloffers.cpp" />
<source>Used before</source>
<translation>Schon verwendet</translation>
</message>
<message>
<location filename="../widgets/services/modeloffers.cpp" />
<source>Your checkpoint</source>
<translation>Ihr Checkpoint</translation>
</message>
<message>
<location filename="../widgets/services/modeloffers.cpp" />
<source>Recommended</source>
<translation>Empfohlen</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>%L1 million</source>
<translation>%L1 Mio.</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>%L1 billion</source>
<translation>%L1 Mrd.</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>%1 family, %2 parameters.</source>
<translation>Familie %1, %2 Parameter.</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>It reads images.</source>
<translation>Es liest Bilder.</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>It is downloaded when the run starts.</source>
<translation>Es wird beim Start des Laufs heruntergeladen.</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>%1 rows, with %2.</source>
<translation>%1 Zeilen, mit %2.</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>Over %1 rows, with %2.</source>
<translation>Über %1 Zeilen, mit %2.</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>Memory, time and disk are predicted once the recipe is in order.</source>
<translation>Speicher, Zeit und Platz werden vorhergesagt, sobald das Rezept stimmt.</translation>
</message>
<message>
<location filename="../widgets/services/typednumbers.cpp" />
<source>A comma in %1 could part two values or mark the decimals of one.</source>
<translation>Ein Komma in %1 könnte zwei Werte trennen oder ein Dezimalkomma sein.</translation>
</message>
<message>
<location filename="../widgets/services/typednumbers.cpp" />
<source>Put a semicolon after each value, as in 0,1; 0,25;</source>
<translation>Setzen Sie hinter jeden Wert ein Semikolon, wie in 0,1; 0,25;</translation>
</message>
<message>
<location filename="../resources/recipes/distill.yaml" />
<source>Distillation on GSM8K</source>
<translation>Destillation mit GSM8K</translation>
</message>
<message>
<location filename="../resources/recipes/dpo.yaml" />
<source>DPO on UltraFeedback</source>
<translation>DPO auf UltraFeedback</translation>
</message>
<message>
<location filename="../resources/recipes/first-run.yaml" />
<source>First run</source>
<translation>Erster Lauf</translation>
</message>
<message>
<location filename="../resources/recipes/full-fine-tune.yaml" />
<source>Full fine-tune on Alpaca</source>
<translation>Volles Feintuning auf Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/gemma-2-2b-lora.yaml" />
<source>Gemma 2 2B, LoRA on Alpaca</source>
<translation>Gemma 2 2B, LoRA auf Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/gemma-4-e4b-qlora.yaml" />
<source>Gemma 4 E4B, QLoRA on Alpaca</source>
<translation>Gemma 4 E4B, QLoRA auf Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/gpt-oss-20b-lora.yaml" />
<source>gpt-oss-20b, LoRA on Alpaca</source>
<translation>gpt-oss-20b, LoRA auf Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/grpo-format.yaml" />
<source>GRPO with a format reward</source>
<translation>GRPO mit Formatbelohnung</translation>
</message>
<message>
<location filename="../resources/recipes/grpo-gsm8k.yaml" />
<source>GRPO on GSM8K</source>
<translation>GRPO auf GSM8K</translation>
</message>
<message>
<location filename="../resources/recipes/kto.yaml" />
<source>KTO on rated replies</source>
<translation>KTO mit bewerteten Antworten</translation>
</message>
<message>
<location filename="../resources/recipes/llama-3.1-8b-lora.yaml" />
<source>Llama 3.1 8B, LoRA on Alpaca</source>
<translation>Llama 3.1 8B, LoRA auf Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/llama-3.1-8b-qlora.yaml" />
<source>Llama 3.1 8B, QLoRA on Alpaca</source>
<translation>Llama 3.1 8B, QLoRA auf Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/pretrain-stories.yaml" />
<source>Pre-training from scratch</source>
<translation>Vortraining von null</translation>
</message>
<message>
<location filename="../resources/recipes/pretrain-synthetic.yaml" />
<source>Hardware check</source>
<translation>Hardwaretest</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.5-0.8b-lora.yaml" />
<source>Qwen3.5 0.8B, LoRA on Alpaca</source>
<translation>Qwen3.5 0.8B, LoRA auf Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.5-4b-qlora.yaml" />
<source>Qwen3.5 4B, QLoRA on Alpaca</source>
<translation>Qwen3.5 4B, QLoRA auf Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.5-9b-qlora.yaml" />
<source>Qwen3.5 9B, QLoRA on Alpaca</source>
<translation>Qwen3.5 9B, QLoRA auf Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.6-27b-qlora.yaml" />
<source>Qwen3.6 27B, QLoRA on Alpaca</source>
<translation>Qwen3.6 27B, QLoRA auf Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/receipts.yaml" />
<source>Receipts to JSON</source>
<translation>Kassenbons zu JSON</translation>
</message>
<message>
<location filename="../resources/recipes/tpu-gemma-2-2b-lora.yaml" />
<source>TPU, Gemma 2 2B with LoRA</source>
<translation>TPU, Gemma 2 2B mit LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/tpu-grpo-gsm8k.yaml" />
<source>TPU, GRPO on GSM8K</source>
<translation>TPU, GRPO auf GSM8K</translation>
</message>
</context>
</TS>
