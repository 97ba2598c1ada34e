<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<extra-credit>The translations are model-written, and no native speaker has reviewed them.</extra-credit>
<context>
<name>Luthier</name>
<message>
<location filename="../app/cli/check.cpp" />
<source>Timing a scale model</source>
<translation>Chronométrage d'un modèle réduit</translation>
</message>
<message>
<location filename="../app/cli/check.cpp" />
<source>A run is going on, so this speed is that of a shared computer, and is not kept.</source>
<translation>Une exécution est en cours : cette vitesse est celle d'un ordinateur partagé, et n'est pas conservée.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>There is nothing to compare this model with.</source>
<translation>Il n'y a rien à quoi comparer ce modèle.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Give two or more, such as RUN@0 RUN.</source>
<translation>Indiquez-en au moins deux, par exemple RUN@0 RUN.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>There must be at least two rows and one token.</source>
<translation>Il faut au moins deux lignes et un token.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Raise --rows or --max-tokens.</source>
<translation>Augmentez --rows ou --max-tokens.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>A comparison takes one dataset.</source>
<translation>Une comparaison prend un seul jeu de données.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Compare on each in turn.</source>
<translation>Comparez sur chacun tour à tour.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>%1 has no effect on a comparison.</source>
<translation>%1 est sans effet sur une comparaison.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Leave it out.</source>
<translation>Ne l'indiquez pas.</translation>
</message>
<message>
<location filename="../app/cli/completions.cpp" />
<source>Step %1 has no completions.</source>
<translation>L'étape %1 n'a pas de complétions.</translation>
</message>
<message>
<location filename="../app/cli/completions.cpp" />
<source>Give a step that a grpo run has taken.</source>
<translation>Indiquez une étape effectuée par une exécution grpo.</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>Standard output</source>
<translation>Sortie standard</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>There is more than the limit of %1.</source>
<translation>La limite de %1 est dépassée.</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>Standard input</source>
<translation>Entrée standard</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>Pass less at a time.</source>
<translation>Transmettez-en moins à la fois.</translation>
</message>
<message>
<location filename="../app/cli/data.cpp" />
<source>%1 is not accepted.</source>
<translation>%1 n'est pas accepté.</translation>
</message>
<message>
<location filename="../app/cli/data.cpp" />
<source>Use a whole number from 1 up.</source>
<translation>Utilisez un nombre entier à partir de 1.</translation>
</message>
<message>
<location filename="../app/cli/data.cpp" />
<source>A run would be refused. %1</source>
<translation>Une exécution serait refusée. %1</translation>
</message>
<message>
<location filename="../app/cli/delete.cpp" />
<source>Its checkpoints stay in %1, for the host %2.</source>
<translation>Ses checkpoints restent dans %1, pour l'hôte %2.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>A preset has its own way of scoring.</source>
<translation>Un préréglage a son propre mode de notation.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Leave one of them out.</source>
<translation>Retirez l'un des deux.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Only presets and multiple choice take worked examples.</source>
<translation>Seuls les préréglages et les QCM prennent des exemples résolus.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Presets and multiple choice are posed without the chat template.</source>
<translation>Les préréglages et les QCM sont soumis sans le template de chat.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>%1 has no effect on this evaluation.</source>
<translation>%1 est sans effet sur cette évaluation.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>There is nothing to evaluate on.</source>
<translation>Il n'y a rien sur quoi évaluer.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Give --data or --preset.</source>
<translation>Indiquez --data ou --preset.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>An evaluation takes one dataset.</source>
<translation>Une évaluation prend un seul jeu de données.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Evaluate each in turn.</source>
<translation>Évaluez chacun tour à tour.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>The worked examples need data of their own.</source>
<translation>Les exemples résolus ont besoin de leurs propres données.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Give --shot-data.</source>
<translation>Indiquez --shot-data.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>The host sent %1, which was not asked for.</source>
<translation>L'hôte a envoyé %1, qui n'était pas demandé.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>Set the host up again.</source>
<translation>Configurez l'hôte à nouveau.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>The result is in %1.</source>
<translation>Le résultat est dans %1.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>This exists already.</source>
<translation>Cet élément existe déjà.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>Give a new name.</source>
<translation>Indiquez un nouveau nom.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>The command %1.</source>
<translation>La commande %1.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>This host only takes runs.</source>
<translation>Cet hôte n'accepte que des exécutions.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>Leave it out, and the checkpoint is fetched to this computer.</source>
<translation>Ne l'indiquez pas : le checkpoint sera récupéré sur cet ordinateur.</translation>
</message>
<message>
<location filename="../app/cli/generate.cpp" />
<source>There must be either a prompt or a file of them.</source>
<translation>Il faut soit un prompt, soit un fichier de prompts.</translation>
</message>
<message>
<location filename="../app/cli/generate.cpp" />
<source>Give --prompt or --prompts.</source>
<translation>Indiquez --prompt ou --prompts.</translation>
</message>
<message>
<location filename="../app/cli/generationoptions.cpp" />
<source>The prompt is not valid UTF-8.</source>
<translation>Le prompt n'est pas en UTF-8 valide.</translation>
</message>
<message>
<location filename="../app/cli/generationoptions.cpp" />
<source>Set the terminal to UTF-8.</source>
<translation>Réglez le terminal sur UTF-8.</translation>
</message>
<message>
<location filename="../app/cli/hangguard.cpp" />
<source>A hang would not be noticed. %1</source>
<translation>Un blocage passerait inaperçu. %1</translation>
</message>
<message>
<location filename="../app/cli/host.cpp" />
<source>This host has no SSH address.</source>
<translation>Cet hôte n'a pas d'adresse SSH.</translation>
</message>
<message>
<location filename="../app/cli/host.cpp" />
<source>On %1 the command %2.</source>
<translation>Sur %1, la commande %2.</translation>
</message>
<message>
<location filename="../app/cli/hub.cpp" />
<source>HF_TOKEN is still set in the environment.</source>
<translation>HF_TOKEN est toujours défini dans l'environnement.</translation>
</message>
<message>
<location filename="../app/cli/hub.cpp" />
<source>HF_PROFILE is still set in the environment.</source>
<translation>HF_PROFILE est toujours défini dans l'environnement.</translation>
</message>
<message>
<location filename="../app/cli/import.cpp" />
<source>Use a whole number from 1 to 65536.</source>
<translation>Utilisez un nombre entier de 1 à 65536.</translation>
</message>
<message>
<location filename="../app/cli/judging.cpp" />
<source>A judge needs both --score judge and --judge.</source>
<translation>Un juge nécessite à la fois --score judge et --judge.</translation>
</message>
<message>
<location filename="../app/cli/judging.cpp" />
<source>Give both, or neither.</source>
<translation>Indiquez les deux, ou aucun.</translation>
</message>
<message>
<location filename="../app/cli/launch.cpp" />
<source>The run can no longer be shown here: %1</source>
<translation>L'exécution ne peut plus être affichée ici : %1</translation>
</message>
<message>
<location filename="../app/cli/launch.cpp" />
<source>The run goes on, on its host. To end it, use luthier-cli stop.</source>
<translation>L'exécution continue sur son hôte. Pour y mettre fin, utilisez luthier-cli stop.</translation>
</message>
<message>
<location filename="../app/cli/launch.cpp" />
<source>The run's process ended without warning.</source>
<translation>Le processus de l'exécution s'est arrêté sans prévenir.</translation>
</message>
<message>
<location filename="../app/cli/main.cpp" />
<source>The CUDA runtime cannot be started, so the GPU is not used. %1</source>
<translation>Le runtime CUDA ne peut pas démarrer, le GPU n'est donc pas utilisé. %1</translation>
</message>
<message>
<location filename="../app/cli/node.cpp" />
<source>This run is already running.</source>
<translation>Cette exécution est déjà en cours.</translation>
</message>
<message>
<location filename="../app/cli/noengine/noengine.cpp" />
<source>This Luthier was built without its engine, so it cannot run a model on this computer.</source>
<translation>Ce Luthier a été compilé sans son moteur, il ne peut donc pas exécuter de modèle sur cet ordinateur.</translation>
</message>
<message>
<location filename="../app/cli/noengine/noengine.cpp" />
<source>Choose a host, with --on on the command line, or install the full Luthier.</source>
<translation>Choisissez un hôte, avec --on en ligne de commande, ou installez la version complète de Luthier.</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>There is no command.</source>
<translation>Il n'y a pas de commande.</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>Give one after --, or a --preset.</source>
<translation>Indiquez-en une après --, ou un --preset.</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>%1 is no variable that is set.</source>
<translation>%1 n'est pas une variable définie.</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>Give NAME=VALUE, or set NAME first.</source>
<translation>Indiquez NAME=VALUE, ou définissez d'abord NAME.</translation>
</message>
<message>
<location filename="../app/cli/profile.cpp" />
<source>Waiting for the next steps</source>
<translation>En attente des prochaines étapes</translation>
</message>
<message>
<location filename="../app/cli/queue.cpp" />
<source>The queue was paused: %1</source>
<translation>La file d'attente a été mise en pause : %1</translation>
</message>
<message>
<location filename="../app/cli/queue.cpp" />
<source>Checking the recipes</source>
<translation>Vérification des recettes</translation>
</message>
<message>
<location filename="../app/cli/recipearguments.cpp" />
<source>Only a score by label has labels to tell.</source>
<translation>Seule une notation par étiquette a des étiquettes à fournir.</translation>
</message>
<message>
<location filename="../app/cli/recipearguments.cpp" />
<source>Add --score label.</source>
<translation>Ajoutez --score label.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>This run scores its replies with the program %1, which can do whatever you can. Run it only if you trust it.</source>
<translation>Cette exécution note ses réponses avec le programme %1, qui a les mêmes droits que vous. Ne l'exécutez que si vous lui faites confiance.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Pass --run-program to allow it.</source>
<translation>Passez --run-program pour l'autoriser.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Nothing was done.</source>
<translation>Rien n'a été fait.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>There is no run here.</source>
<translation>Il n'y a pas d'exécution ici.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Give the folder that holds state.json.</source>
<translation>Indiquez le dossier qui contient state.json.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>This is a command's run, which has no checkpoints.</source>
<translation>C'est l'exécution d'une commande, qui n'a pas de checkpoints.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Launch the command again.</source>
<translation>Relancez la commande.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>MaxText and Luthier's own engine cannot go on with each other's runs.</source>
<translation>MaxText et le moteur de Luthier ne peuvent pas poursuivre les exécutions l'un de l'autre.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Choose a host of the same sort, or start a new run from its checkpoint.</source>
<translation>Choisissez un hôte du même type, ou lancez une nouvelle exécution depuis son checkpoint.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>This run belongs to the host %1.</source>
<translation>Cette exécution appartient à l'hôte %1.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>To move it, resume it with train.bucket, stop it, and resume that address.</source>
<translation>Pour la déplacer, reprenez-la avec train.bucket, arrêtez-la, puis reprenez depuis cette adresse.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This data gives other examples than the run was trained on.</source>
<translation>Ces données produisent d'autres exemples que ceux sur lesquels l'exécution a été entraînée.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>Put the data back where it was, or start a new run from this one's checkpoint.</source>
<translation>Remettez les données à leur place, ou lancez une nouvelle exécution depuis le checkpoint de celle-ci.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This run has finished, so its settings cannot change.</source>
<translation>Cette exécution est terminée, ses réglages ne peuvent donc plus changer.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>To train on, start a new run with model.id=%1.</source>
<translation>Pour poursuivre l'entraînement, lancez une nouvelle exécution avec model.id=%1.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This run lives in its bucket.</source>
<translation>Cette exécution se trouve dans son bucket.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This setting cannot change within a run.</source>
<translation>Ce réglage ne peut pas changer en cours d'exécution.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>Start a new run from this one's checkpoint, with model.id=RUN@STEP.</source>
<translation>Lancez une nouvelle exécution depuis le checkpoint de celle-ci, avec model.id=RUN@STEP.</translation>
</message>
<message>
<location filename="../app/cli/reward.cpp" />
<source>None of the judge's verdicts could be read.</source>
<translation>Aucun verdict du juge n'a pu être lu.</translation>
</message>
<message>
<location filename="../app/cli/reward.cpp" />
<source>Choose a stronger judge.</source>
<translation>Choisissez un juge plus performant.</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>This run is %1, so there is nothing new to save.</source>
<translation>Cette exécution est %1, il n'y a donc rien de nouveau à enregistrer.</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>See its checkpoints with "luthier-cli checkpoints".</source>
<translation>Consultez ses checkpoints avec « luthier-cli checkpoints ».</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>The run ended before it could save.</source>
<translation>L'exécution a pris fin avant de pouvoir enregistrer.</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>Read its log.</source>
<translation>Lisez son journal.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>A request is longer than %1.</source>
<translation>Une requête dépasse %1.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>End each request with a line break.</source>
<translation>Terminez chaque requête par un saut de ligne.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>A request should be a JSON object.</source>
<translation>Une requête doit être un objet JSON.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>There is no op called %1.</source>
<translation>Il n'existe pas d'op nommée %1.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>Use generate or cancel.</source>
<translation>Utilisez generate ou cancel.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>On the standard streams, each request names its model.</source>
<translation>Sur les flux standard, chaque requête nomme son modèle.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>Add --http PORT.</source>
<translation>Ajoutez --http PORT.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>The HTTP server runs only on this computer.</source>
<translation>Le serveur HTTP ne fonctionne que sur cet ordinateur.</translation>
</message>
<message>
<location filename="../app/cli/servehttp.cpp" />
<source>There is no model to serve.</source>
<translation>Il n'y a pas de modèle à servir.</translation>
</message>
<message>
<location filename="../app/cli/servehttp.cpp" />
<source>Name one or more, such as RUN@best.</source>
<translation>Nommez-en un ou plusieurs, par exemple RUN@best.</translation>
</message>
<message>
<location filename="../app/cli/servehttp.cpp" />
<source>Loading the model</source>
<translation>Chargement du modèle</translation>
</message>
<message>
<location filename="../app/cli/stop.cpp" />
<source>Its host is out of reach, and will be told when it is back.</source>
<translation>Son hôte est injoignable, et sera prévenu à son retour.</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>This needs a teacher and a file to write.</source>
<translation>Il faut un enseignant et un fichier à écrire.</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>Give --teacher and --out, or --passages.</source>
<translation>Indiquez --teacher et --out, ou --passages.</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>This must be from %1 to %2.</source>
<translation>La valeur doit être comprise entre %1 et %2.</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>Give another number.</source>
<translation>Indiquez un autre nombre.</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Pass --yes to agree.</source>
<translation>Passez --yes pour accepter.</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>This host is not of the kind tpu.</source>
<translation>Cet hôte n'est pas de type tpu.</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Add one with "luthier-cli host add NAME --kind tpu".</source>
<translation>Ajoutez-en un avec « luthier-cli host add NAME --kind tpu ».</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Luthier did not make %1 for this host, and someone may be using it. Delete it?</source>
<translation>Luthier n'a pas créé %1 pour cet hôte, et quelqu'un l'utilise peut-être. Le supprimer ?</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>A run is going on there, and loses what it has not saved. Delete the TPU?</source>
<translation>Une exécution y est en cours et perdra ce qu'elle n'a pas enregistré. Supprimer le TPU ?</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Its zones do not have exactly one TPU of this id.</source>
<translation>Ses zones n'ont pas exactement un TPU portant cet identifiant.</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>See "luthier-cli tpu list".</source>
<translation>Consultez « luthier-cli tpu list ».</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Reboot every machine of %1?</source>
<translation>Redémarrer toutes les machines de %1 ?</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>End whatever holds the chips of %1?</source>
<translation>Arrêter tout ce qui occupe les puces de %1 ?</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>End the process %1 on %2?</source>
<translation>Arrêter le processus %1 sur %2 ?</translation>
</message>
<message>
<location filename="../app/cli/track.cpp" />
<source>%1 names no tracker.</source>
<translation>%1 ne désigne aucun outil de suivi.</translation>
</message>
<message>
<location filename="../app/cli/track.cpp" />
<source>This run has no tracker.</source>
<translation>Cette exécution n'a pas d'outil de suivi.</translation>
</message>
<message>
<location filename="../app/cli/track.cpp" />
<source>Add track.tensorboard=true or track.wandb=PROJECT.</source>
<translation>Ajoutez track.tensorboard=true ou track.wandb=PROJECT.</translation>
</message>
<message>
<location filename="../app/cli/train.cpp" />
<source>This computer's NVIDIA GPU cannot be used yet. Run "luthier-cli cuda install" to train on it.</source>
<translation>Le GPU NVIDIA de cet ordinateur n'est pas encore utilisable. Exécutez « luthier-cli cuda install » pour l'utiliser à l'entraînement.</translation>
</message>
<message>
<location filename="../app/cli/vote.cpp" />
<source>One model leaves nothing to choose.</source>
<translation>Avec un seul modèle, il n'y a rien à choisir.</translation>
</message>
<message>
<location filename="../app/cli/vote.cpp" />
<source>Give two or more.</source>
<translation>Indiquez-en au moins deux.</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Install the &amp;CUDA Runtime…</source>
<translation>Installer le runtime &amp;CUDA…</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>This computer has an NVIDIA GPU. To train on it, Luthier needs the CUDA runtime, which is a download of some gigabytes.</source>
<translation>Cet ordinateur a un GPU NVIDIA. Pour l'utiliser à l'entraînement, Luthier a besoin du runtime CUDA, soit quelques gigaoctets à télécharger.</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Install</source>
<translation>Installer</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Not now</source>
<translation>Plus tard</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>The Run menu offers it again.</source>
<translation>Il reste proposé dans le menu Exécution.</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>The CUDA runtime is installed. Runs that start from now on can use the GPU.</source>
<translation>Le runtime CUDA est installé. Les exécutions lancées désormais peuvent utiliser le GPU.</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Dismiss</source>
<translation>Masquer</translation>
</message>
<message>
<location filename="../app/gui/main.cpp" />
<source>A recipe to open.</source>
<translation>Une recette à ouvrir.</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Your choice could not be stored in %1. Check that folder's permissions and the disk's space.</source>
<translation>Votre choix n'a pas pu être enregistré dans %1. Vérifiez les droits de ce dossier et l'espace disque.</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Waiting in the queue: %L1</source>
<translation>En attente dans la file : %L1</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Nothing is running</source>
<translation>Rien en cours</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>An evaluation, comparison, export, transfer or server is under way, and closing stops it. Training runs go on.</source>
<translation>Une évaluation, une comparaison, un export, un transfert ou un serveur est en cours, et la fermeture y mettra fin. Les entraînements continuent.</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Close</source>
<translation>Fermer</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>The recipe could not be kept for the next window. Save it, then open Luthier again.</source>
<translation>La recette n'a pas pu être conservée pour la prochaine fenêtre. Enregistrez-la, puis rouvrez Luthier.</translation>
</message>
<message>
<location filename="../app/gui/manualwindow.cpp" />
<source>The Manual</source>
<translation>Le manuel</translation>
</message>
<message>
<location filename="../app/gui/manualwindow.cpp" />
<source>Back</source>
<translation>Retour</translation>
</message>
<message>
<location filename="../app/gui/manualwindow.cpp" />
<source>Contents</source>
<translation>Sommaire</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;File</source>
<translation>&amp;Fichier</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;New Recipe</source>
<translation>&amp;Nouvelle recette</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Open or Import Recipe…</source>
<translation>&amp;Ouvrir ou importer une recette…</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Open the &amp;First-Run Recipe</source>
<translation>Ouvrir la recette de &amp;première exécution</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Save Recipe As…</source>
<translation>&amp;Enregistrer la recette sous…</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Quit</source>
<translation>&amp;Quitter</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Run</source>
<translation>E&amp;xécution</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Start Run</source>
<translation>&amp;Lancer l'exécution</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>S&amp;top Run</source>
<translation>&amp;Arrêter l'exécution</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Resume Run</source>
<translation>&amp;Reprendre l'exécution</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Generate</source>
<translation>&amp;Générer</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Stop G&amp;enerating</source>
<translation>Arrê&amp;ter la génération</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Help</source>
<translation>&amp;Aide</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Help on &amp;This Page</source>
<translation>Aide sur cette &amp;page</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>The &amp;Manual</source>
<translation>Le &amp;manuel</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;About Luthier</source>
<translation>À &amp;propos de Luthier</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;View</source>
<translation>Affic&amp;hage</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Prepare</source>
<translation>Préparer</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Train</source>
<translation>Entraîner</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Put to use</source>
<translation>Utiliser</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Models</source>
<translation>Modèles</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Data</source>
<translation>Données</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>New run</source>
<translation>Nouvelle exécution</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Runs</source>
<translation>Exécutions</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Compare</source>
<translation>Comparer</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Playground</source>
<translation>Playground</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Deploy</source>
<translation>Déployer</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Hosts</source>
<translation>Hôtes</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;System Theme</source>
<translation>Thème du &amp;système</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Light Theme</source>
<translation>Thème &amp;clair</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Dark Theme</source>
<translation>Thème so&amp;mbre</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>L&amp;anguage</source>
<translation>&amp;Langue</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>System</source>
<translation>Système</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>The language changes when the window next opens. Restart it now? The recipe is kept, and training runs go on.</source>
<translation>La langue changera à la prochaine ouverture de la fenêtre. La redémarrer maintenant ? La recette est conservée, et les entraînements continuent.</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Restart</source>
<translation>Redémarrer</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>The translations are model-written</source>
<translation>Les traductions sont écrites par un modèle</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Luthier %1

A workbench for fine-tuning language models. It is free software under the GNU GPL, version 3 or later, and comes with no warranty.

That licence, and the notices of the libraries that it uses, are in %2</source>
<translation>Luthier %1

Un atelier de fine-tuning de modèles de langage. C'est un logiciel libre sous licence GNU GPL, version 3 ou ultérieure, fourni sans aucune garantie.

Cette licence et les mentions des bibliothèques utilisées se trouvent dans %2</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>About Luthier</source>
<translation>À propos de Luthier</translation>
</message>
<message>
<location filename="../core/base/checksum/checksum.cpp" />
<source>OpenSSL could not compute a checksum.</source>
<translation>OpenSSL n'a pas pu calculer une somme de contrôle.</translation>
</message>
<message>
<location filename="../core/base/checksum/checksum.cpp" />
<source>Check this system's OpenSSL policy.</source>
<translation>Vérifiez la politique OpenSSL de ce système.</translation>
</message>
<message>
<location filename="../core/base/cudasupport.h" />
<source>This GPU has compute capability %1.%2. Luthier needs 7.5 or later, as in a T4 or an RTX 2060, so it computes on the CPU.</source>
<translation>Ce GPU a une capacité de calcul de %1.%2. Luthier exige 7.5 ou plus, comme sur un T4 ou une RTX 2060, et calcule donc sur le CPU.</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>%1 is not an encoding that this system knows.</source>
<translation>%1 n'est pas un encodage connu de ce système.</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>Use a name such as UTF-8, windows-1252 or Shift_JIS.</source>
<translation>Utilisez un nom tel que UTF-8, windows-1252 ou Shift_JIS.</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>This line holds bytes that are not %1 text.</source>
<translation>Cette ligne contient des octets qui ne sont pas du texte %1.</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>%1, line %2</source>
<translation>%1, ligne %2</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>Save the file again as UTF-8.</source>
<translation>Réenregistrez le fichier en UTF-8.</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>Set data.encoding to the file's encoding, such as windows-1252, or save the file again as UTF-8.</source>
<translation>Réglez data.encoding sur l'encodage du fichier, par exemple windows-1252, ou réenregistrez le fichier en UTF-8.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Memory ran out.</source>
<translation>La mémoire est épuisée.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Close other programs, lower train.micro_batch_tokens or data.max_length, or use a smaller model.</source>
<translation>Fermez d'autres programmes, réduisez train.micro_batch_tokens ou data.max_length, ou utilisez un modèle plus petit.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is full.</source>
<translation>Le disque est plein.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is full. It is mounted at %1.</source>
<translation>Le disque est plein. Il est monté sur %1.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>There is no such file or folder.</source>
<translation>Ce fichier ou dossier n'existe pas.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Check the path.</source>
<translation>Vérifiez le chemin.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>This is a folder, not a file.</source>
<translation>C'est un dossier, pas un fichier.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Give the path of a file.</source>
<translation>Indiquez le chemin d'un fichier.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Free some space on that disk, then try again.</source>
<translation>Libérez de l'espace sur ce disque, puis réessayez.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Free some of your quota on that disk, then try again.</source>
<translation>Libérez une partie de votre quota sur ce disque, puis réessayez.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The file has grown larger than is allowed.</source>
<translation>Le fichier a dépassé la taille autorisée.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Raise the limit on the size of files, or choose another disk.</source>
<translation>Augmentez la limite de taille des fichiers, ou choisissez un autre disque.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is read-only.</source>
<translation>Le disque est en lecture seule.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is read-only. It is mounted at %1.</source>
<translation>Le disque est en lecture seule. Il est monté sur %1.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Mount it for writing, or choose a place on another disk.</source>
<translation>Montez-le en écriture, ou choisissez un emplacement sur un autre disque.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Permission was denied.</source>
<translation>L'accès a été refusé.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Make the folder %1 writable, or choose another place.</source>
<translation>Autorisez l'écriture dans le dossier %1, ou choisissez un autre emplacement.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Change the permissions, or choose another place.</source>
<translation>Modifiez les droits, ou choisissez un autre emplacement.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Check the path and its disk.</source>
<translation>Vérifiez le chemin et son disque.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The work was stopped.</source>
<translation>Le travail a été arrêté.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Something unexpected went wrong: %1</source>
<translation>Une erreur inattendue s'est produite : %1</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Please report this as a bug.</source>
<translation>Veuillez signaler ce bug.</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>This is a pipe or a device, not a file.</source>
<translation>C'est un tube ou un périphérique, pas un fichier.</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>Save it as a file first.</source>
<translation>Enregistrez-le d'abord dans un fichier.</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>This file holds %1, and the limit for its kind is %2.</source>
<translation>Ce fichier fait %1, et la limite pour ce type est de %2.</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>Check that it is the right file.</source>
<translation>Vérifiez que c'est le bon fichier.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>An embedded image</source>
<translation>Une image intégrée</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>The image %1</source>
<translation>L'image %1</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is damaged or cut short.</source>
<translation>%1 est endommagée ou tronquée.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Save it again.</source>
<translation>Réenregistrez-la.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>An image is given as the address %1, and Luthier fetches none.</source>
<translation>Une image est donnée par l'adresse %1, et Luthier n'en télécharge aucune.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Download it, and give its file or a data: URL.</source>
<translation>Téléchargez-la, et indiquez son fichier ou une URL data:.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is missing.</source>
<translation>%1 est introuvable.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Check its path. In a data file, a path starts at that file's folder.</source>
<translation>Vérifiez son chemin. Dans un fichier de données, un chemin part du dossier de ce fichier.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is larger than the limit of %2 MiB.</source>
<translation>%1 dépasse la limite de %2 Mio.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Scale it down.</source>
<translation>Réduisez-la.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is not a JPEG, PNG or WebP file.</source>
<translation>%1 n'est pas un fichier JPEG, PNG ou WebP.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Save it as one of those.</source>
<translation>Enregistrez-la dans l'un de ces formats.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 has %2 by %3 pixels, and the limit is %4 million.</source>
<translation>%1 fait %2 × %3 pixels, et la limite est de %4 millions.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 has changed while it was in use.</source>
<translation>%1 a changé pendant son utilisation.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Restore it, or start again.</source>
<translation>Restaurez-la, ou recommencez.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is drawn only in its transparency, which a model does not see.</source>
<translation>%1 n'est dessinée que dans sa transparence, qu'un modèle ne voit pas.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Save it on a background.</source>
<translation>Enregistrez-la sur un fond.</translation>
</message>
<message>
<location filename="../core/base/ini.cpp" />
<source>This is neither a [section] nor a setting within one.</source>
<translation>Ce n'est ni une [section] ni un réglage dans une section.</translation>
</message>
<message>
<location filename="../core/base/ini.cpp" />
<source>Correct the line, or delete it.</source>
<translation>Corrigez la ligne, ou supprimez-la.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON has more than %1 values.</source>
<translation>Ce JSON a plus de %1 valeurs.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON is nested more than %1 levels deep.</source>
<translation>Ce JSON est imbriqué sur plus de %1 niveaux.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON object has more than %1 keys.</source>
<translation>Cet objet JSON a plus de %1 clés.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON has too many very large objects.</source>
<translation>Ce JSON a trop d'objets très volumineux.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This is not valid JSON: it holds a zero byte.</source>
<translation>Ce JSON n'est pas valide : il contient un octet nul.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This is not valid JSON: %1.</source>
<translation>Ce JSON n'est pas valide : %1.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This file should hold one JSON object.</source>
<translation>Ce fichier doit contenir un seul objet JSON.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>Restore it, or download it again.</source>
<translation>Restaurez-le, ou téléchargez-le à nouveau.</translation>
</message>
<message>
<location filename="../core/base/json.h" />
<source>This file is not laid out as expected: %1.</source>
<translation>Ce fichier n'a pas la structure attendue : %1.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>This computer shows no RAPL counter, as virtual machines seldom do.</source>
<translation>Cet ordinateur n'expose aucun compteur RAPL, comme souvent les machines virtuelles.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>Only root may read %1.</source>
<translation>Seul root peut lire %1.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>The system forbids performance counters; see kernel.perf_event_paranoid.</source>
<translation>Le système interdit les compteurs de performance ; voir kernel.perf_event_paranoid.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>This processor shows no performance counters, as in most virtual machines.</source>
<translation>Ce processeur n'expose aucun compteur de performance, comme dans la plupart des machines virtuelles.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>Neither NVML nor ROCm SMI reports it for this GPU.</source>
<translation>Ni NVML ni ROCm SMI ne l'indiquent pour ce GPU.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>The run is not on a GPU.</source>
<translation>L'exécution n'est pas sur un GPU.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>These are counted only on a CPU.</source>
<translation>Ils ne sont comptés que sur un CPU.</translation>
</message>
<message>
<location filename="../core/base/mappedfile.cpp" />
<source>This file was written to while it was in use.</source>
<translation>Ce fichier a été modifié pendant son utilisation.</translation>
</message>
<message>
<location filename="../core/base/mappedfile.cpp" />
<source>Put it back as it was, and try again.</source>
<translation>Remettez-le dans son état d'origine, puis réessayez.</translation>
</message>
<message>
<location filename="../core/base/newfile.cpp" />
<source>This file exists already, or its folder does not.</source>
<translation>Ce fichier existe déjà, ou son dossier n'existe pas.</translation>
</message>
<message>
<location filename="../core/base/newfile.cpp" />
<source>Give a new file in an existing folder.</source>
<translation>Indiquez un nouveau fichier dans un dossier existant.</translation>
</message>
<message>
<location filename="../core/base/newfile.cpp" />
<source>There is something here already.</source>
<translation>Il y a déjà quelque chose ici.</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>This program was not found.</source>
<translation>Ce programme est introuvable.</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>Install it, or put it on PATH.</source>
<translation>Installez-le, ou ajoutez-le au PATH.</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>This program could not be started: %1.</source>
<translation>Ce programme n'a pas pu démarrer : %1.</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>If it is a script, check its #! line.</source>
<translation>Si c'est un script, vérifiez sa ligne #!.</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>A service's address may hold no password and no query.</source>
<translation>L'adresse d'un service ne peut contenir ni mot de passe ni paramètres de requête.</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>Leave that out, and put the key into %1.</source>
<translation>Retirez-les, et placez la clé dans %1.</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>This address names no model.</source>
<translation>Cette adresse ne nomme aucun modèle.</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>Add # and the model's name, as in http://127.0.0.1:8000/v1#NAME.</source>
<translation>Ajoutez # et le nom du modèle, comme dans http://127.0.0.1:8000/v1#NAME.</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>This is not an address of the machine that is to listen on it.</source>
<translation>Ce n'est pas une adresse de la machine qui doit y écouter.</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>Give the first machine the address by which the others reach it, with --peer-address.</source>
<translation>Donnez à la première machine l'adresse par laquelle les autres la joignent, avec --peer-address.</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>Port %1</source>
<translation>Port %1</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>Resume the run, which picks another port.</source>
<translation>Reprenez l'exécution, qui choisira un autre port.</translation>
</message>
<message>
<location filename="../core/base/system.cpp" />
<source>This folder is not yours alone.</source>
<translation>Ce dossier ne vous est pas réservé.</translation>
</message>
<message>
<location filename="../core/base/system.cpp" />
<source>Delete it, or set XDG_RUNTIME_DIR.</source>
<translation>Supprimez-le, ou définissez XDG_RUNTIME_DIR.</translation>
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
<translation>Ce fichier est endommagé (%1).</translation>
</message>
<message>
<location filename="../core/base/xml/xml.cpp" />
<source>Save it again, or get another copy.</source>
<translation>Réenregistrez-le, ou procurez-vous une autre copie.</translation>
</message>
<message>
<location filename="../core/base/zip/zipreader.cpp" />
<source>A part of this file unpacks to more than %1 MiB.</source>
<translation>Une partie de ce fichier dépasse %1 Mio une fois décompressée.</translation>
</message>
<message>
<location filename="../core/base/zip/zipreader.cpp" />
<source>Split it into smaller files.</source>
<translation>Découpez-le en fichiers plus petits.</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>Choose a model whose template can write this, or give the model's folder another chat_template.jinja.</source>
<translation>Choisissez un modèle dont le template sait l'écrire, ou placez un autre chat_template.jinja dans le dossier du modèle.</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>This row has tool calls, and the model's chat template would drop them.</source>
<translation>Cette ligne contient des appels d'outils, que le template de chat du modèle omettrait.</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>This row lists tools for tool calls, and the model's chat template would drop them.</source>
<translation>Cette ligne liste des outils à appeler, que le template de chat du modèle omettrait.</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>The model's chat template would drop this row's message %1, of the role %2.</source>
<translation>Le template de chat du modèle omettrait le message %1 de cette ligne, de rôle %2.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>There is no column called %1.</source>
<translation>Il n'existe pas de colonne nommée %1.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Either %1 or %2 could be meant.</source>
<translation>Il peut s'agir de %1 ou de %2.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>%1 The columns are: %2.</source>
<translation>%1 Les colonnes sont : %2.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Add one of them to data.ignore.</source>
<translation>Ajoutez l'une d'elles à data.ignore.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.text.</source>
<translation>Définissez data.columns.text.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.prompt, data.columns.chosen and data.columns.rejected.</source>
<translation>Définissez data.columns.prompt, data.columns.chosen et data.columns.rejected.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.prompt or data.columns.messages.</source>
<translation>Définissez data.columns.prompt ou data.columns.messages.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.prompt and data.columns.response, or data.columns.messages or data.columns.text.</source>
<translation>Définissez data.columns.prompt et data.columns.response, ou bien data.columns.messages ou data.columns.text.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which columns hold the better and the worse reply.</source>
<translation>Il est impossible de savoir quelles colonnes contiennent la meilleure et la moins bonne réponse.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which column holds the prompt.</source>
<translation>Il est impossible de savoir quelle colonne contient le prompt.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>%1 from %2</source>
<translation>%1 depuis %2</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which column says whether a reply is good.</source>
<translation>Il est impossible de savoir quelle colonne indique si une réponse est bonne.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.label. For pairs of replies, use the method dpo.</source>
<translation>Définissez data.columns.label. Pour des paires de réponses, utilisez la méthode dpo.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Pre-training needs a column of plain text.</source>
<translation>Le pré-entraînement nécessite une colonne de texte brut.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which columns hold the prompt and the response.</source>
<translation>Il est impossible de savoir quelles colonnes contiennent le prompt et la réponse.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>The model's chat template would drop part of this row's reply.</source>
<translation>Le template de chat du modèle omettrait une partie de la réponse de cette ligne.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>This row's reply has a thought, and the model's chat template asks for none.</source>
<translation>La réponse de cette ligne contient un raisonnement, et le template de chat du modèle n'en demande pas.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>The model's chat template writes this row's last reply otherwise than in chat.</source>
<translation>Le template de chat du modèle écrit la dernière réponse de cette ligne autrement qu'en chat.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>The model's chat template ends a reply with no end-of-turn token, so the model could never learn to stop.</source>
<translation>Le template de chat du modèle termine une réponse sans token de fin de tour, le modèle ne pourrait donc jamais apprendre à s'arrêter.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>This row's reply has a thought, and thinking is off.</source>
<translation>La réponse de cette ligne contient un raisonnement, alors que le raisonnement est désactivé.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>Set model.thinking to auto or on, or take the thought out, as data.ignore can.</source>
<translation>Réglez model.thinking sur auto ou on, ou retirez le raisonnement, par exemple avec data.ignore.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>This row's reply opens a thought and never closes it.</source>
<translation>La réponse de cette ligne ouvre un raisonnement sans jamais le fermer.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>Correct the row.</source>
<translation>Corrigez la ligne.</translation>
</message>
<message>
<location filename="../core/data/dataset.cpp" />
<source>To leave such rows out, set data.skip_invalid to true.</source>
<translation>Pour écarter ces lignes, réglez data.skip_invalid sur true.</translation>
</message>
<message>
<location filename="../core/data/documents/blocks.cpp" />
<source>This document has more than %1 MiB of text.</source>
<translation>Ce document contient plus de %1 Mio de texte.</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>This is not a kind of document that Luthier reads.</source>
<translation>Luthier ne lit pas ce type de document.</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>Save it as PDF, DOCX, XLSX, HTML, Markdown or plain text.</source>
<translation>Enregistrez-le en PDF, DOCX, XLSX, HTML, Markdown ou texte brut.</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>This document has no text.</source>
<translation>Ce document ne contient pas de texte.</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>Choose another file.</source>
<translation>Choisissez un autre fichier.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>page %1 takes over %2 s to read</source>
<translation>la lecture de la page %1 prend plus de %2 s</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>This PDF is encrypted with a password.</source>
<translation>Ce PDF est chiffré par un mot de passe.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>Save a copy without one.</source>
<translation>Enregistrez-en une copie sans mot de passe.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>This PDF has more than %1 pages.</source>
<translation>Ce PDF a plus de %1 pages.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>it cannot be read as a PDF</source>
<translation>il ne peut pas être lu comme un PDF</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>This PDF has no text that can be read, so it is probably scanned.</source>
<translation>Ce PDF n'a pas de texte lisible, il est donc sans doute numérisé.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>Add text to it with an OCR program, such as OCRmyPDF.</source>
<translation>Ajoutez-y du texte avec un logiciel d'OCR, comme OCRmyPDF.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>%1: these pages have no text that can be read, and may be scanned: %2.</source>
<translation>%1 : ces pages n'ont pas de texte lisible, et sont peut-être numérisées : %2.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>%1: the file has a fault, so text may be missing (%2).</source>
<translation>%1 : le fichier a un défaut, il peut donc manquer du texte (%2).</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>This row holds the chat template already, so the system prompt cannot be added to it.</source>
<translation>Cette ligne contient déjà le template de chat, le prompt système ne peut donc pas y être ajouté.</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>Set data.system to none.</source>
<translation>Réglez data.system sur none.</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>The sides of this pair differ in several replies, and the model's chat template rewrites the earlier ones.</source>
<translation>Les deux côtés de cette paire diffèrent sur plusieurs réponses, et le template de chat du modèle réécrit les premières.</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>Let them differ in the last reply alone.</source>
<translation>Faites-les différer sur la seule dernière réponse.</translation>
</message>
<message>
<location filename="../core/data/labels.cpp" />
<source>Either %1 or %2 could hold the labels.</source>
<translation>Les étiquettes peuvent se trouver dans %1 ou dans %2.</translation>
</message>
<message>
<location filename="../core/data/labels.cpp" />
<source>Set data.columns.response.</source>
<translation>Définissez data.columns.response.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A tool call has no function name.</source>
<translation>Un appel d'outil n'a pas de nom de fonction.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>The %1 of a message should be true or false, or 1 or 0.</source>
<translation>Le champ %1 d'un message doit valoir true ou false, ou bien 1 ou 0.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>%1 should be text, but holds something else.</source>
<translation>%1 doit être du texte, mais contient autre chose.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message should be an object with a role and a content.</source>
<translation>Un message doit être un objet avec les champs role et content.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message has the role %1.</source>
<translation>Un message a le rôle %1.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>Use system, user, assistant or tool.</source>
<translation>Utilisez system, user, assistant ou tool.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message has both a content and a value.</source>
<translation>Un message a à la fois les champs content et value.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message has no content.</source>
<translation>Un message n'a pas de contenu.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>This row holds messages as Python prints them, which is not JSON.</source>
<translation>Cette ligne contient des messages tels que Python les affiche, ce qui n'est pas du JSON.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>Write the cell with json.dumps(), or save the rows as JSONL.</source>
<translation>Écrivez la cellule avec json.dumps(), ou enregistrez les lignes en JSONL.</translation>
</message>
<message>
<location filename="../core/data/office/officefile.cpp" />
<source>This file is encrypted with a password, or is in Office's format from before 2007.</source>
<translation>Ce fichier est chiffré par un mot de passe, ou est au format Office d'avant 2007.</translation>
</message>
<message>
<location filename="../core/data/office/officefile.cpp" />
<source>Save it as DOCX or XLSX, without a password.</source>
<translation>Enregistrez-le en DOCX ou XLSX, sans mot de passe.</translation>
</message>
<message>
<location filename="../core/data/office/officefile.cpp" />
<source>it has no %1</source>
<translation>il lui manque %1</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>%1, sheet %2, cell %3</source>
<translation>%1, feuille %2, cellule %3</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>This cell holds the error %1.</source>
<translation>Cette cellule contient l'erreur %1.</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>Correct it, or empty it.</source>
<translation>Corrigez-la, ou videz-la.</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>The formula in this cell has no stored result.</source>
<translation>La formule de cette cellule n'a pas de résultat enregistré.</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>Open the file in a spreadsheet program, and save it.</source>
<translation>Ouvrez le fichier dans un tableur, et enregistrez-le.</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>This sheet has more than %1 MiB of text, or more than %2 columns.</source>
<translation>Cette feuille a plus de %1 Mio de texte, ou plus de %2 colonnes.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>There are %1 images for %2 places that ask for one.</source>
<translation>Il y a %1 images pour %2 emplacements qui en demandent une.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>Give one image for each %1 or part of the type image.</source>
<translation>Fournissez une image pour chaque %1 ou partie de type image.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>An image is neither a path nor the bytes of a JPEG, PNG or WebP file.</source>
<translation>Une image n'est ni un chemin ni les octets d'un fichier JPEG, PNG ou WebP.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>This row holds a list as Python prints it, which is not JSON.</source>
<translation>Cette ligne contient une liste telle que Python l'affiche, ce qui n'est pas du JSON.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>A reply holds an image, and a model can only read them.</source>
<translation>Une réponse contient une image, or un modèle ne peut que les lire.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>Move it to the user's message.</source>
<translation>Déplacez-la dans le message de l'utilisateur.</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>This file is damaged or cut short: %1</source>
<translation>Ce fichier est endommagé ou tronqué : %1</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>This file unpacks to more than 500 times its size.</source>
<translation>Décompressé, ce fichier fait plus de 500 fois sa taille.</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>If that is right, unpack it first.</source>
<translation>Si c'est normal, décompressez-le d'abord.</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>%1, row %2</source>
<translation>%1, ligne %2</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>One row of this file takes more than %1 MiB of memory to unpack.</source>
<translation>La décompression d'une ligne de ce fichier demande plus de %1 Mio de mémoire.</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>Write it again with smaller rows and pages, or as JSONL.</source>
<translation>Réécrivez-le avec des lignes et des pages plus petites, ou en JSONL.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>This folder has no files of the split %1.</source>
<translation>Ce dossier n'a aucun fichier du split %1.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Leave out ?split=, or name the files themselves.</source>
<translation>Retirez ?split=, ou nommez directement les fichiers.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Add ?split= with one of %1, or name the files themselves.</source>
<translation>Ajoutez ?split= avec une valeur parmi %1, ou nommez directement les fichiers.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>%1 and %2 more</source>
<translation>%1 et %2 de plus</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Skipped in %1, as not of this split: %2.</source>
<translation>Ignorés dans %1, car hors de ce split : %2.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Read in %1 only where a row names them: %2.</source>
<translation>Lus dans %1 seulement si une ligne les nomme : %2.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Skipped in %1, as not data: %2.</source>
<translation>Ignorés dans %1, car ce ne sont pas des données : %2.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Only a folder has splits.</source>
<translation>Seul un dossier a des splits.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Leave out ?split=.</source>
<translation>Retirez ?split=.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>No data file is here.</source>
<translation>Il n'y a aucun fichier de données ici.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Choose a JSONL, JSON, CSV, TSV, XLSX, Parquet or text file, or a folder of images.</source>
<translation>Choisissez un fichier JSONL, JSON, CSV, TSV, XLSX, Parquet ou texte, ou un dossier d'images.</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>This row is larger than the limit of %1 MiB.</source>
<translation>Cette ligne dépasse la limite de %1 Mio.</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>Look for an unclosed quotation mark or bracket, or split the row.</source>
<translation>Cherchez un guillemet, un crochet ou une accolade non fermés, ou découpez la ligne.</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>This file has more than %1 rows.</source>
<translation>Ce fichier a plus de %1 lignes.</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>Split it into several files.</source>
<translation>Découpez-le en plusieurs fichiers.</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>This file has no rows.</source>
<translation>Ce fichier n'a aucune ligne.</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>Choose a file with examples in it.</source>
<translation>Choisissez un fichier qui contient des exemples.</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>%1 has no rows.</source>
<translation>%1 n'a aucune ligne.</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>The slice %1 holds none of the %2 rows.</source>
<translation>La tranche %1 ne contient aucune des %2 lignes.</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>Widen it.</source>
<translation>Élargissez-la.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>The fault is on line %1 of this row.</source>
<translation>L'erreur est à la ligne %1 de cet enregistrement.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>This row is not a JSON object.</source>
<translation>Cette ligne n'est pas un objet JSON.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>Write it as {"prompt": ..., "response": ...}.</source>
<translation>Écrivez-la sous la forme {"prompt": ..., "response": ...}.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>This row has the same key twice, so one of its values would be lost.</source>
<translation>Cette ligne a deux fois la même clé, l'une de ses valeurs serait donc perdue.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>There is more text after the end of the JSON array.</source>
<translation>Il reste du texte après la fin du tableau JSON.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>Remove it, or move it into the array.</source>
<translation>Supprimez-le, ou déplacez-le dans le tableau.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>The file ends before this JSON is closed.</source>
<translation>Le fichier se termine avant la fermeture de ce JSON.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>Look for a missing bracket, or check that the file is complete.</source>
<translation>Cherchez un crochet ou une accolade manquants, ou vérifiez que le fichier est complet.</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>Split the row, or leave out the columns that are not text.</source>
<translation>Découpez la ligne, ou retirez les colonnes qui ne sont pas du texte.</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>This row holds bytes that are not UTF-8 text.</source>
<translation>Cette ligne contient des octets qui ne sont pas du texte UTF-8.</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>Two columns have the same name.</source>
<translation>Deux colonnes ont le même nom.</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>Rename one of them.</source>
<translation>Renommez l'une d'elles.</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>This is a spreadsheet, document or zip archive, not a data file.</source>
<translation>C'est un classeur, un document ou une archive zip, pas un fichier de données.</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>Save or unpack it as CSV, XLSX, JSONL or plain text. To train on documents, have "luthier-cli synthesize" write rows from them.</source>
<translation>Enregistrez-le ou décompressez-le en CSV, XLSX, JSONL ou texte brut. Pour entraîner sur des documents, tirez-en des lignes avec « luthier-cli synthesize ».</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>The format of this file cannot be told from its name.</source>
<translation>Le nom de ce fichier ne permet pas de connaître son format.</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>End its name in .jsonl, .json, .csv, .tsv, .xlsx, .parquet or .txt.</source>
<translation>Terminez son nom par .jsonl, .json, .csv, .tsv, .xlsx, .parquet ou .txt.</translation>
</message>
<message>
<location filename="../core/data/rows/sheetrows.cpp" />
<source>%1: the sheet %2 is read, and not %3.</source>
<translation>%1 : la feuille %2 est lue, et non %3.</translation>
</message>
<message>
<location filename="../core/data/rows/sheetrows.cpp" />
<source>This file has no visible sheet with anything in it.</source>
<translation>Ce fichier n'a aucune feuille visible avec du contenu.</translation>
</message>
<message>
<location filename="../core/data/rows/syntheticrows.cpp" />
<source>synthetic row %1</source>
<translation>ligne synthétique %1</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>%1: this is taken as the header, and the lines above it as a title.</source>
<translation>%1 : cette ligne sert d'en-tête, et celles qui la précèdent de titre.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>This row has %1 cells, and the header has %2.</source>
<translation>Cette ligne a %1 cellules, et l'en-tête en a %2.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>Put quotation marks around a cell that holds %1 or a line break.</source>
<translation>Mettez entre guillemets toute cellule qui contient %1 ou un saut de ligne.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>a tab</source>
<translation>une tabulation</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>A quotation mark in this row is never closed.</source>
<translation>Un guillemet de cette ligne n'est jamais fermé.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>Close it, and double any mark that is part of the text.</source>
<translation>Fermez-le, et doublez tout guillemet qui fait partie du texte.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>The header has the column %1 twice, or has too many columns.</source>
<translation>L'en-tête a deux fois la colonne %1, ou a trop de colonnes.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>Give each column its own name in the first row.</source>
<translation>Donnez un nom distinct à chaque colonne dans la première ligne.</translation>
</message>
<message>
<location filename="../core/data/rows/wrappedrows.cpp" />
<source>This file holds several lists of rows: %1.</source>
<translation>Ce fichier contient plusieurs listes de lignes : %1.</translation>
</message>
<message>
<location filename="../core/data/rows/wrappedrows.cpp" />
<source>Save each list as a file of its own.</source>
<translation>Enregistrez chaque liste dans son propre fichier.</translation>
</message>
<message>
<location filename="../core/data/rows/wrappedrows.cpp" />
<source>%1: the rows under %2 are read, and not %3.</source>
<translation>%1 : les lignes sous %2 sont lues, et non %3.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This row has no %1.</source>
<translation>Cette ligne n'a pas de %1.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This row has %1, and no image for it.</source>
<translation>Cette ligne contient %1, sans image correspondante.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Correct the row, or add %1 to data.ignore.</source>
<translation>Corrigez la ligne, ou ajoutez %1 à data.ignore.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>%1 should be a list of messages.</source>
<translation>%1 doit être une liste de messages.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>"history" should be a list of [prompt, response] pairs.</source>
<translation>"history" doit être une liste de paires [prompt, réponse].</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This conversation has more than %1 messages.</source>
<translation>Cette conversation a plus de %1 messages.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Split it into several rows.</source>
<translation>Découpez-la en plusieurs lignes.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This conversation has no assistant turn to learn from.</source>
<translation>Cette conversation n'a aucun tour de l'assistant à apprendre.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Add a reply.</source>
<translation>Ajoutez une réponse.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This row has %1, which the model cannot be given.</source>
<translation>Cette ligne contient %1, que le modèle ne peut pas recevoir.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>To train on the text alone, add it to data.ignore.</source>
<translation>Pour entraîner sur le texte seul, ajoutez ce champ à data.ignore.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This pair has no prompt, and its two texts do not start alike.</source>
<translation>Cette paire n'a pas de prompt, et ses deux textes ne commencent pas de la même façon.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Set data.columns.prompt.</source>
<translation>Définissez data.columns.prompt.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>%1 does not say whether the reply is good or bad.</source>
<translation>%1 n'indique pas si la réponse est bonne ou mauvaise.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Write true or false, 1 or 0, or good or bad.</source>
<translation>Écrivez true ou false, 1 ou 0, ou bien good ou bad.</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>This row has the token %1, and the model has only %2.</source>
<translation>Cette ligne contient le token %1, et le modèle n'en a que %2.</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Check that the tokenizer and the weights come from the same model.</source>
<translation>Vérifiez que le tokenizer et les poids viennent du même modèle.</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Ignored, %1</source>
<translation>Ignoré : %1</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>This row has changed since the run began.</source>
<translation>Cette ligne a changé depuis le début de l'exécution.</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Restore the file, then resume the run.</source>
<translation>Restaurez le fichier, puis reprenez l'exécution.</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Malformed, and left out</source>
<translation>Mal formées, et écartées</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Over a length limit, and left out</source>
<translation>Trop longues, et écartées</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Nothing to train on, and left out</source>
<translation>Sans rien à apprendre, et écartées</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Truncated at a length limit</source>
<translation>Tronquées à une limite de longueur</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>With an empty prompt or reply</source>
<translation>Avec un prompt ou une réponse vide</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Duplicate of an earlier row</source>
<translation>Doublons d'une ligne précédente</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Also in the evaluation data, and left out</source>
<translation>Aussi dans les données d'évaluation, et écartées</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>With a token that opens or ends a turn, kept as text</source>
<translation>Avec un token de début ou de fin de tour, gardé comme texte</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Holding the template's tokens already, used once</source>
<translation>Contenant déjà les tokens du template, utilisés une fois</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Split, so that each reply follows what chat sends</source>
<translation>Découpées, pour que chaque réponse suive ce qu'envoie le chat</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Opened by the template otherwise than in chat</source>
<translation>Ouvertes par le template autrement qu'en chat</translation>
</message>
<message>
<location filename="../core/engine/cluster/meetingstore.h" />
<source>not all came</source>
<translation>tous ne sont pas arrivés</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>This worker was not given the run's secret.</source>
<translation>Ce worker n'a pas reçu le secret de l'exécution.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Resume the run from the computer that launched it.</source>
<translation>Reprenez l'exécution depuis l'ordinateur qui l'a lancée.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>The first worker does not answer.</source>
<translation>Le premier worker ne répond pas.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>%1, port %2</source>
<translation>%1, port %2</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Check the network between the machines.</source>
<translation>Vérifiez le réseau entre les machines.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Not all of the %1 workers came.</source>
<translation>Les %1 workers ne sont pas tous arrivés.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Check that the other machines are up, and can reach %1 on port %2.</source>
<translation>Vérifiez que les autres machines sont allumées, et peuvent joindre %1 sur le port %2.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Another worker was lost: %1</source>
<translation>Un autre worker a été perdu : %1</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Worker %1: %2</source>
<translation>Worker %1 : %2</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>These rows were held out of %1. %2 had other data, and may have trained on them.</source>
<translation>Ces lignes ont été réservées dans %1. %2 avait d'autres données et a pu s'entraîner dessus.</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>it has fewer than two rows in common with the first model, so no change is given.</source>
<translation>il a moins de deux lignes en commun avec le premier modèle, aucun écart n'est donc indiqué.</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>its tokens are not the first model's, or its loss is not finite, so the losses cannot be compared.</source>
<translation>ses tokens ne sont pas ceux du premier modèle, ou sa perte n'est pas finie, les pertes ne sont donc pas comparables.</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>Nothing was evaluated, as no data was given and no SFT run has held-out rows.</source>
<translation>Rien n'a été évalué : aucune donnée n'a été fournie et aucune exécution SFT n'a de lignes réservées.</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>its shape is not the first model's, so the weights cannot be compared.</source>
<translation>sa forme n'est pas celle du premier modèle, les poids ne sont donc pas comparables.</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>the movement of its weights includes the rounding of a quantised base.</source>
<translation>le déplacement de ses poids inclut l'arrondi d'une base quantifiée.</translation>
</message>
<message>
<location filename="../core/engine/compare/movement.cpp" />
<source>Comparing the weights</source>
<translation>Comparaison des poids</translation>
</message>
<message>
<location filename="../core/engine/cpu/instructions.cpp" />
<source>This processor has no instruction set %1.</source>
<translation>Ce processeur n'a pas le jeu d'instructions %1.</translation>
</message>
<message>
<location filename="../core/engine/cpu/instructions.cpp" />
<source>Unset it, or use one of %1.</source>
<translation>Supprimez cette variable, ou utilisez une valeur parmi %1.</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>There are no rows here.</source>
<translation>Il n'y a aucune ligne ici.</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>Choose a file with problems in it.</source>
<translation>Choisissez un fichier qui contient des problèmes à résoudre.</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>An answer of %1 tokens leaves this model no room for the question.</source>
<translation>Une réponse de %1 tokens ne laisse à ce modèle aucune place pour la question.</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>Lower --max-tokens, or choose another model.</source>
<translation>Réduisez --max-tokens, ou choisissez un autre modèle.</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>Some prompts were longer than the model's context, and lost their start.</source>
<translation>Certains prompts dépassaient le contexte du modèle, et ont perdu leur début.</translation>
</message>
<message>
<location filename="../core/engine/eval/dataevaluation.cpp" />
<source>None of these rows has anything to score.</source>
<translation>Aucune de ces lignes n'a de contenu à noter.</translation>
</message>
<message>
<location filename="../core/engine/eval/dataevaluation.cpp" />
<source>Take more rows, or check the columns.</source>
<translation>Prenez plus de lignes, ou vérifiez les colonnes.</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>Answering row %1 of %2</source>
<translation>Réponse à la ligne %1 sur %2</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>Scoring row %1 of %2</source>
<translation>Notation de la ligne %1 sur %2</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>The model's output is not finite.</source>
<translation>La sortie du modèle n'est pas une valeur finie.</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>Try --precision fp32, or an earlier checkpoint.</source>
<translation>Essayez --precision fp32, ou un checkpoint antérieur.</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>%1 of %2 replies were cut off at %3 tokens, and judged as they stood. Allow longer answers (--max-tokens) to let them end.</source>
<translation>%1 réponses sur %2 ont été coupées à %3 tokens, et jugées telles quelles. Autorisez des réponses plus longues (--max-tokens) pour qu'elles se terminent.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Comparing it with the checkpoint</source>
<translation>Comparaison avec le checkpoint</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Read back, the export differs from the checkpoint by a KL divergence of %1, and the limit for %2 is %3. It was deleted.</source>
<translation>À la relecture, l'export s'écarte du checkpoint d'une divergence KL de %1, et la limite pour %2 est de %3. Il a été supprimé.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Choose a more precise type.</source>
<translation>Choisissez un type plus précis.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Writing the weights</source>
<translation>Écriture des poids</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Reading it back</source>
<translation>Relecture</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>This model has no adapter: all its weights were trained.</source>
<translation>Ce modèle n'a pas d'adaptateur : tous ses poids ont été entraînés.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Export it as a merged model or as GGUF.</source>
<translation>Exportez-le en modèle fusionné ou en GGUF.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>The adapter was trained on weights in %1. Load the base that way too, or export a merged model.</source>
<translation>L'adaptateur a été entraîné sur des poids en %1. Chargez la base de la même façon, ou exportez un modèle fusionné.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>The adapter needs its base model, which is the folder %1.</source>
<translation>L'adaptateur a besoin de son modèle de base, qui est le dossier %1.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>To read images, llama.cpp also needs %1, after --mmproj.</source>
<translation>Pour lire des images, llama.cpp a aussi besoin de %1, après --mmproj.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>This format has no type %1.</source>
<translation>Ce format n'a pas de type %1.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Use one of: %1.</source>
<translation>Utilisez une valeur parmi : %1.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>This format writes a folder, with the adapter and its chat template.</source>
<translation>Ce format écrit un dossier, avec l'adaptateur et son template de chat.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Leave .gguf out of the name.</source>
<translation>Retirez .gguf du nom.</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>llama.cpp cannot apply an adapter with %1.</source>
<translation>llama.cpp ne peut pas appliquer un adaptateur avec %1.</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>Export it as a whole model, with --format gguf.</source>
<translation>Exportez-le en modèle complet, avec --format gguf.</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>its own embeddings or head</source>
<translation>ses propres embeddings ou sa propre tête</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>an adapted image encoder</source>
<translation>un encodeur d'images adapté</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>adapted experts</source>
<translation>des experts adaptés</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>LoRA on %1</source>
<translation>LoRA sur %1</translation>
</message>
<message>
<location filename="../core/engine/export/gguffile.cpp" />
<source>Read back, the tensor %1 differs from the checkpoint's by more than rounding does. The export was deleted.</source>
<translation>À la relecture, le tenseur %1 s'écarte de celui du checkpoint au-delà de l'arrondi. L'export a été supprimé.</translation>
</message>
<message>
<location filename="../core/engine/export/gguffile.cpp" />
<source>Export again, or choose a more precise type.</source>
<translation>Exportez à nouveau, ou choisissez un type plus précis.</translation>
</message>
<message>
<location filename="../core/engine/export/importance.cpp" />
<source>Measuring which weights matter for the run's data</source>
<translation>Mesure des poids qui comptent pour les données de l'exécution</translation>
</message>
<message>
<location filename="../core/engine/export/importance.cpp" />
<source>The run's data cannot be read, so all weights are rounded with equal care: %1</source>
<translation>Les données de l'exécution sont illisibles, tous les poids sont donc arrondis avec le même soin : %1</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Choose a new or empty folder.</source>
<translation>Choisissez un dossier nouveau ou vide.</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Another export is being written here.</source>
<translation>Un autre export est en cours d'écriture ici.</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Wait for it, or choose another place.</source>
<translation>Attendez sa fin, ou choisissez un autre emplacement.</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>The disk is too full: the export needs %1, and %2 are free. It is mounted at %3.</source>
<translation>Le disque est trop plein : l'export nécessite %1, et il reste %2. Il est monté sur %3.</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Free some space, or choose another disk.</source>
<translation>Libérez de l'espace, ou choisissez un autre disque.</translation>
</message>
<message>
<location filename="../core/engine/generate/decodegraph.cpp" />
<source>CUDA graphs</source>
<translation>graphes CUDA</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>The prompt is empty.</source>
<translation>Le prompt est vide.</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>Give the model some text to continue.</source>
<translation>Donnez au modèle un texte à continuer.</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>The prompt has %1 tokens, and this model reads at most %2.</source>
<translation>Le prompt a %1 tokens, et ce modèle en lit au plus %2.</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>Shorten the prompt.</source>
<translation>Raccourcissez le prompt.</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>The prompt has the token %1, which is not in the model.</source>
<translation>Le prompt contient le token %1, qui n'est pas dans le modèle.</translation>
</message>
<message>
<location filename="../core/engine/generate/sampling.cpp" />
<source>The model's output is not a number.</source>
<translation>La sortie du modèle n'est pas un nombre.</translation>
</message>
<message>
<location filename="../core/engine/generate/sampling.cpp" />
<source>Its weights are damaged; try an earlier checkpoint.</source>
<translation>Ses poids sont endommagés ; essayez un checkpoint antérieur.</translation>
</message>
<message>
<location filename="../core/engine/gpu/module.cpp" />
<source>The GPU goes without %1, which is slower but gives the same results: %2</source>
<translation>Le GPU fonctionne sans %1, ce qui est plus lent mais donne les mêmes résultats : %2</translation>
</message>
<message>
<location filename="../core/engine/gpu/module.cpp" />
<source>Luthier's own kernels</source>
<translation>les kernels propres à Luthier</translation>
</message>
<message>
<location filename="../core/engine/gpu/module.cpp" />
<source>a trial gave other numbers than it should.</source>
<translation>un essai n'a pas donné les nombres attendus.</translation>
</message>
<message>
<location filename="../core/engine/load/ggufmodel.cpp" />
<source>This is not a whole model that this version of Luthier exported.</source>
<translation>Ce n'est pas un modèle complet exporté par cette version de Luthier.</translation>
</message>
<message>
<location filename="../core/engine/load/ggufmodel.cpp" />
<source>Export it again as GGUF, or use the model that it was made from.</source>
<translation>Réexportez-le en GGUF, ou utilisez le modèle dont il est issu.</translation>
</message>
<message>
<location filename="../core/engine/load/ggufreader.cpp" />
<source>This GGUF file is damaged or incomplete.</source>
<translation>Ce fichier GGUF est endommagé ou incomplet.</translation>
</message>
<message>
<location filename="../core/engine/load/ggufreader.cpp" />
<source>Check the disk, and export again.</source>
<translation>Vérifiez le disque, et exportez à nouveau.</translation>
</message>
<message>
<location filename="../core/engine/nn/modeltensors.cpp" />
<source>one of its values is not a number</source>
<translation>l'une de ses valeurs n'est pas un nombre</translation>
</message>
<message>
<location filename="../core/engine/nn/modeltensors.cpp" />
<source>one of its scales is not a finite number</source>
<translation>l'une de ses échelles n'est pas un nombre fini</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>attention by batched products</source>
<translation>l'attention par produits en batch</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>the kernels of convolutions</source>
<translation>les kernels de convolution</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>the kernels of recurrent layers</source>
<translation>les kernels des couches récurrentes</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>flash attention</source>
<translation>flash attention</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>flash attention with sinks</source>
<translation>flash attention avec sinks</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>Luthier's kernels for experts</source>
<translation>les kernels de Luthier pour les experts</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>grouped products</source>
<translation>les produits groupés</translation>
</message>
<message>
<location filename="../core/engine/optim/adamw.cpp" />
<source>The system does not pin enough memory for the optimizer, so offloading it is slower.</source>
<translation>Le système ne verrouille pas assez de mémoire pour l'optimiseur, son déchargement est donc plus lent.</translation>
</message>
<message>
<location filename="../core/engine/serve/backlog.cpp" />
<source>The %1 requests that wait already take up the %2 that there are for them.</source>
<translation>Les %1 requêtes en attente occupent déjà les %2 qui leur sont réservés.</translation>
</message>
<message>
<location filename="../core/engine/serve/backlog.cpp" />
<source>Send it again when some have been answered.</source>
<translation>Renvoyez-la quand certaines auront reçu leur réponse.</translation>
</message>
<message>
<location filename="../core/engine/serve/localchat.cpp" />
<source>This request may reach %1 tokens, and there is memory for %2.</source>
<translation>Cette requête peut atteindre %1 tokens, et la mémoire en permet %2.</translation>
</message>
<message>
<location filename="../core/engine/serve/localchat.cpp" />
<source>Shorten the prompt, lower max_tokens, or free some memory.</source>
<translation>Raccourcissez le prompt, réduisez max_tokens, ou libérez de la mémoire.</translation>
</message>
<message>
<location filename="../core/engine/serve/localchat.cpp" />
<source>The schema has let through a reply that is not JSON.</source>
<translation>Le schéma a laissé passer une réponse qui n'est pas du JSON.</translation>
</message>
<message>
<location filename="../core/engine/serve/residentmodels.cpp" />
<source>Downloading: %1</source>
<translation>Téléchargement : %1</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>This model needs %1, and only %2 can be spared beside the run.</source>
<translation>Ce modèle nécessite %1, et l'exécution ne laisse que %2.</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>This model needs %1, and only %2 are free.</source>
<translation>Ce modèle nécessite %1, et il ne reste que %2.</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>Load it with 4-bit weights, or on the CPU.</source>
<translation>Chargez-le avec des poids en 4 bits, ou sur le CPU.</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>Load it with 4-bit weights, or free some memory.</source>
<translation>Chargez-le avec des poids en 4 bits, ou libérez de la mémoire.</translation>
</message>
<message>
<location filename="../core/engine/train/checkpointer.cpp" />
<source>Saved the checkpoint %1</source>
<translation>Checkpoint %1 enregistré</translation>
</message>
<message>
<location filename="../core/engine/train/checkpointer.cpp" />
<source>Saving a checkpoint</source>
<translation>Enregistrement d'un checkpoint</translation>
</message>
<message>
<location filename="../core/engine/train/checkpointer.cpp" />
<source>Deleted the checkpoint %1, as train.keep_last is %2.</source>
<translation>Le checkpoint %1 a été supprimé, car train.keep_last vaut %2.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Set it to cpu.</source>
<translation>Réglez ceci sur cpu.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>No NVIDIA GPU can be used here.</source>
<translation>Aucun GPU NVIDIA n'est utilisable ici.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Check the driver with nvidia-smi, or set it to cpu.</source>
<translation>Vérifiez le pilote avec nvidia-smi, ou réglez ceci sur cpu.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>This GPU cannot multiply in bf16.</source>
<translation>Ce GPU ne peut pas multiplier en bf16.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Set it to fp16.</source>
<translation>Réglez ceci sur fp16.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>This LibTorch has no oneDNN.</source>
<translation>Ce LibTorch n'a pas oneDNN.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Set it to blas.</source>
<translation>Réglez ceci sur blas.</translation>
</message>
<message>
<location filename="../core/engine/train/objectives/grpoobjective.cpp" />
<source>For three steps in a row, all replies to a prompt got the same reward, which teaches nothing. Try the rewards on sample answers, raise the reply limit, or use easier prompts.</source>
<translation>Trois étapes de suite, toutes les réponses à un prompt ont eu la même récompense, ce qui n'apprend rien. Essayez les récompenses sur des réponses types, augmentez la limite de réponse, ou utilisez des prompts plus faciles.</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>At its longest examples this run may need %1, and %2 are free. %3</source>
<translation>Sur ses plus longs exemples, cette exécution peut nécessiter %1, et il reste %2. %3</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Start again with a lower data.max_length, or a smaller model.</source>
<translation>Recommencez avec un data.max_length plus bas, ou un modèle plus petit.</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Start again with %1.</source>
<translation>Recommencez avec %1.</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Resume with %1.</source>
<translation>Reprenez avec %1.</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Memory ran out, and smaller micro-batches could not help.</source>
<translation>La mémoire est épuisée, et des micro-batchs plus petits n'ont pas suffi.</translation>
</message>
<message>
<location filename="../core/engine/train/sampleprompts.cpp" />
<source>Answering the sample prompts</source>
<translation>Réponse aux prompts d'essai</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>%1: %2 with %3 parameters; %4 are trained, on %5 rows.</source>
<translation>%1 : %2 à %3 paramètres ; %4 sont entraînés, sur %5 lignes.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Computing on %1 in %2, with %3 threads, the %4 route and %5 tokens at a time.</source>
<translation>Calcul sur %1 en %2, avec %3 threads, la voie %4 et %5 tokens à la fois.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>%1 workers share each batch, and the weights and optimizer.</source>
<translation>%1 workers se partagent chaque batch, ainsi que les poids et l'optimiseur.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>%1 workers share each batch.</source>
<translation>%1 workers se partagent chaque batch.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>With one process, train.sharded has nothing to share.</source>
<translation>Avec un seul processus, train.sharded n'a rien à répartir.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>On a CPU everything is in main memory already, so train.offload moves nothing.</source>
<translation>Sur un CPU, tout est déjà en mémoire vive, train.offload ne déplace donc rien.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Free some, and resume the run.</source>
<translation>Libérez-en, et reprenez l'exécution.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>This version of Luthier makes other examples of the data than the one that trained up to step %1, as it corrects faults in reading it. The run goes on from its weights and optimizer state, and its later losses cannot be compared with the earlier ones.</source>
<translation>Cette version de Luthier tire des données d'autres exemples que celle qui a entraîné jusqu'à l'étape %1, car elle corrige des erreurs de lecture. L'exécution repart de ses poids et de l'état de son optimiseur, et ses pertes suivantes ne sont pas comparables aux précédentes.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Resuming from step %1.</source>
<translation>Reprise depuis l'étape %1.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>The reward program has been edited since step %1, so later rewards cannot be compared with the earlier ones.</source>
<translation>Le programme de récompense a été modifié depuis l'étape %1, les récompenses suivantes ne sont donc pas comparables aux précédentes.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>This worker holds %1 of trained weights and optimizer state.</source>
<translation>Ce worker détient %1 de poids entraînés et d'état de l'optimiseur.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Downloading %1: %2</source>
<translation>Téléchargement de %1 : %2</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Checking the model and the data</source>
<translation>Vérification du modèle et des données</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>NCCL is not available, so the GPUs exchange gradients through Gloo, which is slower.</source>
<translation>NCCL n'est pas disponible, les GPU échangent donc les gradients par Gloo, ce qui est plus lent.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Stopped at step %1.</source>
<translation>Arrêtée à l'étape %1.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Finished.</source>
<translation>Terminée.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Waiting for the other workers</source>
<translation>En attente des autres workers</translation>
</message>
<message>
<location filename="../core/engine/train/teamstart.cpp" />
<source>Worker %1 differs from the first in its %2.</source>
<translation>Le worker %1 diffère du premier sur ce point : %2.</translation>
</message>
<message>
<location filename="../core/engine/train/teamstart.cpp" />
<source>Give every machine the same files, and set each up again.</source>
<translation>Donnez les mêmes fichiers à toutes les machines, et configurez chacune à nouveau.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>loss %1</source>
<translation>perte %1</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Finishing early: the last %1 evaluations were no better than the best.</source>
<translation>Arrêt anticipé : les %1 dernières évaluations n'ont pas surpassé la meilleure.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Memory ran out. Trying %1 tokens at a time, which changes the result only by rounding.</source>
<translation>La mémoire est épuisée. Essai avec %1 tokens à la fois, ce qui ne change le résultat que par l'arrondi.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>The profile could not be saved: %1</source>
<translation>Le profil n'a pas pu être enregistré : %1</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Step %1 of %2: %3, %4 tokens/s</source>
<translation>Étape %1 sur %2 : %3, %4 tokens/s</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>The loss or its gradient is not finite. The rows of this batch: %1.</source>
<translation>La perte ou son gradient n'est pas une valeur finie. Lignes de ce batch : %1.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Step %1</source>
<translation>Étape %1</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Earlier checkpoints are intact. Some models overflow in fp16: start again in fp32, or with a lower train.learning_rate.</source>
<translation>Les checkpoints antérieurs sont intacts. Certains modèles débordent en fp16 : recommencez en fp32, ou avec un train.learning_rate plus bas.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Earlier checkpoints are intact. Start again with a lower train.learning_rate.</source>
<translation>Les checkpoints antérieurs sont intacts. Recommencez avec un train.learning_rate plus bas.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Evaluating</source>
<translation>Évaluation</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Evaluation at step %1: %2</source>
<translation>Évaluation à l'étape %1 : %2</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>The evaluation loss is not finite.</source>
<translation>La perte d'évaluation n'est pas une valeur finie.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Start again with a lower train.learning_rate.</source>
<translation>Recommencez avec un train.learning_rate plus bas.</translation>
</message>
<message>
<location filename="../core/engine/train/untrainedtokens.cpp" />
<source>The model has never learnt the tokens %1, and LoRA cannot reach them, so it may never end a reply. Set adapter.also_train to both, or start from the instruct model.</source>
<translation>Le modèle n'a jamais appris les tokens %1, et LoRA ne peut pas les atteindre : il risque de ne jamais finir une réponse. Réglez adapter.also_train sur both, ou partez du modèle instruct.</translation>
</message>
<message>
<location filename="../core/engine/train/untrainedtokens.cpp" />
<source>The model has never learnt the tokens %1, so their rows of the embeddings and the head are trained too.</source>
<translation>Le modèle n'a jamais appris les tokens %1, leurs lignes dans les embeddings et la tête sont donc aussi entraînées.</translation>
</message>
<message>
<location filename="../core/hosts/bucketjob.cpp" />
<source>Sending %1</source>
<translation>Envoi de %1</translation>
</message>
<message>
<location filename="../core/hosts/bucketjob.cpp" />
<source>The job names the file %1, which lies outside its folder.</source>
<translation>Le job nomme le fichier %1, situé hors de son dossier.</translation>
</message>
<message>
<location filename="../core/hosts/connection/engine.cpp" />
<source>This host has not been set up.</source>
<translation>Cet hôte n'a pas été configuré.</translation>
</message>
<message>
<location filename="../core/hosts/connection/engine.cpp" />
<source>Do so on the Hosts page, or with "luthier-cli host setup".</source>
<translation>Faites-le sur la page Hôtes, ou avec « luthier-cli host setup ».</translation>
</message>
<message>
<location filename="../core/hosts/connection/link.cpp" />
<source>This run is from a newer Luthier.</source>
<translation>Cette exécution provient d'un Luthier plus récent.</translation>
</message>
<message>
<location filename="../core/hosts/connection/link.cpp" />
<source>Use that version.</source>
<translation>Utilisez cette version-là.</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>NVIDIA's driver runs CUDA %1, and Luthier needs %2 or later, so it computes on the CPU.</source>
<translation>Le pilote NVIDIA prend en charge CUDA %1, et Luthier exige %2 ou plus : il calcule donc sur le CPU.</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>free</source>
<translation>libre</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>in use</source>
<translation>occupé</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>held by %1</source>
<translation>occupé par %1</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>load %1 on %2 cores · %3 of %4 memory free · %5 of disk free</source>
<translation>charge %1 sur %2 cœurs · mémoire libre : %3 sur %4 · disque libre : %5</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source> · chips held by process %1</source>
<translation> · puces occupées par le processus %1</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>It has no TPU that is ready.</source>
<translation>Il n'a aucun TPU prêt.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Create one, or wait for it.</source>
<translation>Créez-en un, ou attendez-le.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The host's key has changed, so someone may be listening in.</source>
<translation>La clé de l'hôte a changé, quelqu'un intercepte peut-être la connexion.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Ask its administrator. If the change is known, remove the old key with ssh-keygen -R.</source>
<translation>Renseignez-vous auprès de son administrateur. Si le changement est connu, supprimez l'ancienne clé avec ssh-keygen -R.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The host's key has not been approved.</source>
<translation>La clé de l'hôte n'a pas été approuvée.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Test the host from the window or a terminal, which shows the key, or pass --accept-key.</source>
<translation>Testez l'hôte depuis la fenêtre ou un terminal, ce qui affiche la clé, ou passez --accept-key.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The login was refused.</source>
<translation>L'authentification a été refusée.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Test the host to type a password, or check the user name and the key file.</source>
<translation>Testez l'hôte pour saisir un mot de passe, ou vérifiez le nom d'utilisateur et le fichier de clé.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The connection was lost.</source>
<translation>La connexion a été perdue.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The host cannot be reached (%1).</source>
<translation>L'hôte est injoignable (%1).</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Check its address, the network and any VPN.</source>
<translation>Vérifiez son adresse, le réseau et l'éventuel VPN.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>A command ended with code %1.</source>
<translation>Une commande s'est terminée avec le code %1.</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>The copy of %1 differs from the original.</source>
<translation>La copie de %1 diffère de l'original.</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Try again, once the file has stopped changing.</source>
<translation>Réessayez quand le fichier ne changera plus.</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Sending %1: %2 of %3</source>
<translation>Envoi de %1 : %2 sur %3</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>This exists already, and the host's file differs from it.</source>
<translation>Ce fichier existe déjà, et celui de l'hôte en diffère.</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Fetch into another folder, or pass --replace.</source>
<translation>Récupérez-le dans un autre dossier, ou passez --replace.</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Fetching %1: %2 of %3</source>
<translation>Récupération de %1 : %2 sur %3</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>The host named the file %1, which lies outside the folder.</source>
<translation>L'hôte a nommé le fichier %1, situé hors du dossier.</translation>
</message>
<message>
<location filename="../core/hosts/dispatch.cpp" />
<source>Starting on %1</source>
<translation>Lancement sur %1</translation>
</message>
<message>
<location filename="../core/hosts/dispatch.cpp" />
<source>Everyone can see what a job there is given, so it takes no variables.</source>
<translation>Tout le monde peut y voir ce que reçoit un job, il n'accepte donc pas de variables.</translation>
</message>
<message>
<location filename="../core/hosts/dispatch.cpp" />
<source>Set them on its nodes.</source>
<translation>Définissez-les sur ses nœuds.</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>These hosts are from a newer Luthier.</source>
<translation>Ces hôtes proviennent d'un Luthier plus récent.</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>There is no host with this name.</source>
<translation>Aucun hôte ne porte ce nom.</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>Add it with "luthier-cli host add".</source>
<translation>Ajoutez-le avec « luthier-cli host add ».</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>Did you mean %1?</source>
<translation>Vouliez-vous dire %1 ?</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Members</source>
<translation>Membres</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Names of SSH hosts, parted by commas. The first leads.</source>
<translation>Noms d'hôtes SSH, séparés par des virgules. Le premier dirige.</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>SSH address</source>
<translation>Adresse SSH</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>USER@MACHINE, or a name from ~/.ssh/config</source>
<translation>USER@MACHINE, ou un nom de ~/.ssh/config</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Port</source>
<translation>Port</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A number, if it is not the usual one</source>
<translation>Un numéro, s'il diffère du port habituel</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Key file</source>
<translation>Fichier de clé</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A private key, if ssh does not find it itself</source>
<translation>Une clé privée, si ssh ne la trouve pas seul</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Scratch folder</source>
<translation>Dossier scratch</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>For the engine, models and runs; by default ~/luthier</source>
<translation>Pour le moteur, les modèles et les exécutions ; par défaut ~/luthier</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Bucket</source>
<translation>Bucket</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A folder for the runs, such as gs://NAME/runs</source>
<translation>Un dossier pour les exécutions, comme gs://NAME/runs</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>GPUs a node</source>
<translation>GPU par nœud</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>How many a run asks for on each node</source>
<translation>Nombre demandé par une exécution sur chaque nœud</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Nodes</source>
<translation>Nœuds</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>How many machines a run gets (1)</source>
<translation>Nombre de machines par exécution (1)</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>LibTorch</source>
<translation>LibTorch</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>The absolute lib folder of your own, as for ROCm</source>
<translation>Chemin absolu de votre dossier lib, par ex. pour ROCm</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Reaches the Hub</source>
<translation>Accède au Hub</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>yes or no, where Test cannot tell</source>
<translation>yes ou no, si le test ne peut pas le dire</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>MaxText's image</source>
<translation>Image MaxText</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A container image that has MaxText 0.2.4</source>
<translation>Une image de conteneur avec MaxText 0.2.4</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>MaxText's Python</source>
<translation>Python de MaxText</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>One there that has it, if it is not to be installed</source>
<translation>Un Python de l'hôte qui l'a déjà, pour ne pas l'installer</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Webhook</source>
<translation>Webhook</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>An address that is called when a run ends</source>
<translation>Une adresse appelée à la fin d'une exécution</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Mail</source>
<translation>E-mail</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>An address that the host's sendmail then writes to</source>
<translation>Une adresse à laquelle écrit alors le sendmail de l'hôte</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>This Luthier was built without an engine, so it has none to send to a host.</source>
<translation>Ce Luthier a été compilé sans moteur, il n'en a donc aucun à envoyer à un hôte.</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Unpack Luthier's package for Linux, and set LUTHIER_ENGINE to its folder.</source>
<translation>Décompressez le paquet Linux de Luthier, et réglez LUTHIER_ENGINE sur son dossier.</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>This folder holds no unpacked package of Luthier.</source>
<translation>Ce dossier ne contient pas de paquet Luthier décompressé.</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Set LUTHIER_ENGINE to the one that has bin, lib and share.</source>
<translation>Réglez LUTHIER_ENGINE sur celui qui contient bin, lib et share.</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>The engine could not be packed: %1</source>
<translation>Le moteur n'a pas pu être empaqueté : %1</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Check the free space.</source>
<translation>Vérifiez l'espace libre.</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Packing the engine</source>
<translation>Empaquetage du moteur</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>Train on the CPU, or on a host with a newer GPU.</source>
<translation>Entraînez sur le CPU, ou sur un hôte au GPU plus récent.</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>This computer has no NVIDIA GPU that Luthier can use.</source>
<translation>Cet ordinateur n'a aucun GPU NVIDIA utilisable par Luthier.</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>Check that nvidia-smi shows one.</source>
<translation>Vérifiez que nvidia-smi en affiche un.</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>This run is going on.</source>
<translation>Cette exécution est en cours.</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>Stop it first.</source>
<translation>Arrêtez-la d'abord.</translation>
</message>
<message>
<location filename="../core/hosts/install/installation.cpp" />
<source>This file is not part of an engine for Linux.</source>
<translation>Ce fichier ne fait pas partie d'un moteur pour Linux.</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Getting LibTorch for CUDA needs micromamba or conda on this computer.</source>
<translation>Pour obtenir LibTorch pour CUDA, il faut micromamba ou conda sur cet ordinateur.</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Install one, or give the host a LibTorch folder.</source>
<translation>Installez l'un des deux, ou indiquez un dossier LibTorch pour l'hôte.</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>The disk is too full: the download needs %1, and %2 are free.</source>
<translation>Le disque est trop plein : le téléchargement nécessite %1, et il reste %2.</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Downloading LibTorch for CUDA, which is some gigabytes</source>
<translation>Téléchargement de LibTorch pour CUDA, soit quelques gigaoctets</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>LibTorch for CUDA %1 could not be downloaded: %2</source>
<translation>LibTorch pour CUDA %1 n'a pas pu être téléchargé : %2</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Check the network and the free space, and update the driver.</source>
<translation>Vérifiez le réseau et l'espace libre, et mettez à jour le pilote.</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>A host cannot be called %1.</source>
<translation>Un hôte ne peut pas s'appeler %1.</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>Use letters, digits, dots and hyphens, and not "local".</source>
<translation>Utilisez des lettres, des chiffres, des points et des tirets, et pas « local ».</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>A host of the kind %1 has no such setting.</source>
<translation>Un hôte de type %1 n'a pas ce réglage.</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>This value is not accepted.</source>
<translation>Cette valeur n'est pas acceptée.</translation>
</message>
<message>
<location filename="../core/hosts/local/detachedrun.cpp" />
<source>This process was not handed the run's lock.</source>
<translation>Ce processus n'a pas reçu le verrou de l'exécution.</translation>
</message>
<message>
<location filename="../core/hosts/local/detachedrun.cpp" />
<source>Leave out %1.</source>
<translation>Retirez %1.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 Google bills deleted checkpoints for seven more days, unless "luthier-cli tpu bucket" made the bucket or you run "gcloud storage buckets update gs://%2 --clear-soft-delete".</source>
<translation>%1 Google facture les checkpoints supprimés pendant encore sept jours, sauf si le bucket a été créé par « luthier-cli tpu bucket » ou si vous exécutez "gcloud storage buckets update gs://%2 --clear-soft-delete".</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>This computer can write there. The nodes need credentials of their own.</source>
<translation>Cet ordinateur peut y écrire. Les nœuds ont besoin de leurs propres identifiants.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It can write to %1.</source>
<translation>Il peut écrire dans %1.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Logged in to %1.</source>
<translation>Connecté à %1.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It is %1, and this Luthier is built for %2.</source>
<translation>Il est de type %1, et ce Luthier est compilé pour %2.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Launch from a computer of that kind.</source>
<translation>Lancez depuis un ordinateur de ce type.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It has %1, and the engine needs glibc 2.%2.</source>
<translation>Il a %1, et le moteur nécessite glibc 2.%2.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>no glibc</source>
<translation>un système sans glibc</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Use Ubuntu 22.04, Debian 12, RHEL 9 or later there.</source>
<translation>Utilisez-y Ubuntu 22.04, Debian 12, RHEL 9 ou plus récent.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It lacks %1.</source>
<translation>Il lui manque %1.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Ask its administrator to install that.</source>
<translation>Demandez à son administrateur de l'installer.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 with %2, %3 cores and %4 of memory.</source>
<translation>%1 avec %2, %3 cœurs et %4 de mémoire.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>A %1, for MaxText.</source>
<translation>Un %1, pour MaxText.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Its chips are held by process %1.</source>
<translation>Ses puces sont occupées par le processus %1.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Runs ask for no GPU.</source>
<translation>Les exécutions ne demandent aucun GPU.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Runs ask for %1 on each node.</source>
<translation>Les exécutions en demandent %1 sur chaque nœud.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It has AMD's driver. To use that GPU, give the folder of a LibTorch for ROCm.</source>
<translation>Il a le pilote AMD. Pour utiliser ce GPU, indiquez le dossier d'un LibTorch pour ROCm.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Check the driver, or change the setting.</source>
<translation>Vérifiez le pilote, ou modifiez le réglage.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Its GPUs are set to %1, and nvidia-smi lists %2.</source>
<translation>Ses GPU sont réglés sur %1, et nvidia-smi en liste %2.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 × %2, with %3 each.</source>
<translation>%1 × %2, avec %3 chacun.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>AMD's driver.</source>
<translation>Pilote AMD.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>None, so runs use the CPU.</source>
<translation>Aucun, les exécutions utilisent donc le CPU.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Only %1 are free in %2.</source>
<translation>Il ne reste que %1 dans %2.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Nothing can be written in %1.</source>
<translation>Rien ne peut être écrit dans %1.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Give the host another scratch folder.</source>
<translation>Donnez à l'hôte un autre dossier scratch.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 free in %2.</source>
<translation>%1 libres dans %2.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Unpacking the engine</source>
<translation>Décompression du moteur</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It is not there yet.</source>
<translation>Il n'y est pas encore.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It is of another version.</source>
<translation>Il est d'une autre version.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Set the host up.</source>
<translation>Configurez l'hôte.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Its LibTorch cannot use the GPU.</source>
<translation>Son LibTorch ne peut pas utiliser le GPU.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Update the driver, or give the folder of a LibTorch that suits it.</source>
<translation>Mettez à jour le pilote, ou indiquez le dossier d'un LibTorch compatible.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Luthier %1 with LibTorch %2.</source>
<translation>Luthier %1 avec LibTorch %2.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It downloads models and data for itself.</source>
<translation>Il télécharge lui-même les modèles et les données.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Out of its reach, so this computer sends it models and data.</source>
<translation>Il n'y a pas accès, cet ordinateur lui envoie donc les modèles et les données.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>LibTorch for CUDA is too large to go through Ray.</source>
<translation>LibTorch pour CUDA est trop volumineux pour passer par Ray.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Give the folder of one on the nodes, such as PyTorch's torch/lib.</source>
<translation>Indiquez le dossier d'un LibTorch sur les nœuds, comme torch/lib de PyTorch.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It goes with each job.</source>
<translation>Il est envoyé avec chaque job.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/checkpointfetch.cpp" />
<source>Fetching %1</source>
<translation>Récupération de %1</translation>
</message>
<message>
<location filename="../core/hosts/mirror/checkpointfetch.cpp" />
<source>This checkpoint is damaged: %1.</source>
<translation>Ce checkpoint est endommagé : %1.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/checkpointfetch.cpp" />
<source>Choose another step.</source>
<translation>Choisissez une autre étape.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/mirrorserver.cpp" />
<source>The run is no longer on its host.</source>
<translation>L'exécution n'est plus sur son hôte.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/sshchannel.cpp" />
<source>The host has stopped answering.</source>
<translation>L'hôte ne répond plus.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/sshchannel.cpp" />
<source>The host sent the file %1, which is no part of a run.</source>
<translation>L'hôte a envoyé le fichier %1, qui ne fait pas partie d'une exécution.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/sshchannel.cpp" />
<source>This file was changed here.</source>
<translation>Ce fichier a été modifié ici.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray does not answer at %1.</source>
<translation>Ray ne répond pas à l'adresse %1.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Check the address, and any tunnel to it.</source>
<translation>Vérifiez l'adresse, et l'éventuel tunnel qui y mène.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray asks for a token.</source>
<translation>Ray demande un jeton.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray refused the token.</source>
<translation>Ray a refusé le jeton.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Put the cluster's token in ~/.ray/auth_token or RAY_AUTH_TOKEN.</source>
<translation>Placez le jeton du cluster dans ~/.ray/auth_token ou RAY_AUTH_TOKEN.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray answered %1: %2</source>
<translation>Ray a répondu %1 : %2</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>This is not Ray's dashboard.</source>
<translation>Ce n'est pas le tableau de bord de Ray.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Its usual port is 8265.</source>
<translation>Son port habituel est 8265.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray has dropped a part of the job before it was whole.</source>
<translation>Ray a supprimé une partie du job avant qu'il soit complet.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Try again.</source>
<translation>Réessayez.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayjob.cpp" />
<source>Sending the engine to Ray</source>
<translation>Envoi du moteur à Ray</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayjob.cpp" />
<source>Ray no longer knows the job.</source>
<translation>Ray ne connaît plus le job.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayjob.cpp" />
<source>Waiting for Ray's nodes</source>
<translation>En attente des nœuds de Ray</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Dashboard</source>
<translation>Tableau de bord</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Such as http://127.0.0.1:8265</source>
<translation>Par ex. http://127.0.0.1:8265</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>A Ray cluster</source>
<translation>Un cluster Ray</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Give the address of Ray's dashboard.</source>
<translation>Indiquez l'adresse du tableau de bord de Ray.</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Ray cannot show a job's files. Give either a bucket, or an SSH address with a folder that all nodes share.</source>
<translation>Ray ne peut pas montrer les fichiers d'un job. Indiquez soit un bucket, soit une adresse SSH avec un dossier partagé par tous les nœuds.</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Ray shows everyone what a job is given. Set LUTHIER_WEBHOOK on its nodes instead.</source>
<translation>Ray montre à tous ce que reçoit un job. Définissez plutôt LUTHIER_WEBHOOK sur ses nœuds.</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Give an absolute path.</source>
<translation>Indiquez un chemin absolu.</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Ray %1 answers.</source>
<translation>Ray %1 répond.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Check the host's sbatch options.</source>
<translation>Vérifiez les options sbatch de l'hôte.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Waiting for Slurm: %1</source>
<translation>En attente de Slurm : %1</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Stopped while waiting for Slurm.</source>
<translation>Arrêtée pendant l'attente de Slurm.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Slurm's job %1 was cancelled, so the run stops.</source>
<translation>Le job Slurm %1 a été annulé, l'exécution s'arrête donc.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>sbatch options</source>
<translation>Options sbatch</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>Such as --partition=gpu --time=4:00:00</source>
<translation>Par ex. --partition=gpu --time=4:00:00</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>A Slurm cluster</source>
<translation>Un cluster Slurm</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>Give the address to log in to.</source>
<translation>Indiquez l'adresse de connexion.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>There is no sbatch.</source>
<translation>sbatch est introuvable.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>Give the address of a login node, and have ~/.bashrc load Slurm.</source>
<translation>Indiquez l'adresse d'un nœud de connexion, et faites charger Slurm par ~/.bashrc.</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>GPUs</source>
<translation>GPU</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Such as 0,1; or free, to wait for unused ones</source>
<translation>Par ex. 0,1 ; ou free, pour attendre des GPU libres</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Address in a group</source>
<translation>Adresse en groupe</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>How other machines reach it, if not as you do</source>
<translation>Comment les autres machines le joignent, si cela diffère</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>TPU type</source>
<translation>Type de TPU</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>If it is a TPU; MaxText then trains there</source>
<translation>Si c'est un TPU ; MaxText y fait alors l'entraînement</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>A machine, by SSH</source>
<translation>Une machine, par SSH</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>A group of such machines</source>
<translation>Un groupe de ces machines</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>It is a member of %1.</source>
<translation>Il est membre de %1.</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Take it out of that group first.</source>
<translation>Retirez-le d'abord de ce groupe.</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Only SSH hosts can be in a group.</source>
<translation>Seuls les hôtes SSH peuvent faire partie d'un groupe.</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Name the hosts of the group.</source>
<translation>Nommez les hôtes du groupe.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/announcement.cpp" />
<source>The run %1 is %2, at step %3.</source>
<translation>L'exécution %1 est %2, à l'étape %3.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/announcement.cpp" />
<source>The webhook could not be called.</source>
<translation>Le webhook n'a pas pu être appelé.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/announcement.cpp" />
<source>The mail could not be sent. The host needs a working sendmail.</source>
<translation>L'e-mail n'a pas pu être envoyé. L'hôte a besoin d'un sendmail fonctionnel.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>This folder holds another run, which is never overwritten.</source>
<translation>Ce dossier contient une autre exécution, qui n'est jamais écrasée.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>Choose another folder, or go on with "luthier-cli resume" and this address.</source>
<translation>Choisissez un autre dossier, ou continuez avec « luthier-cli resume » et cette adresse.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>This run is going on elsewhere.</source>
<translation>Cette exécution est en cours ailleurs.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>Stop it there first.</source>
<translation>Arrêtez-la d'abord là-bas.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>The bucket's checkpoint of step %1 is damaged, so the one before it is used.</source>
<translation>Le checkpoint de l'étape %1 dans le bucket est endommagé, le précédent est donc utilisé.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>Fetched step %1 from %2.</source>
<translation>L'étape %1 a été récupérée depuis %2.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>%1 The run goes on, and the bucket is tried again.</source>
<translation>%1 L'exécution continue, et l'accès au bucket sera retenté.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>The checkpoints are safe on the machine that trained. Resume the run to send them.</source>
<translation>Les checkpoints sont en sûreté sur la machine d'entraînement. Reprenez l'exécution pour les envoyer.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/foreignmetrics.cpp" />
<source>No metrics were found in %1. It should hold a JSON object on each line, or TensorBoard's events.</source>
<translation>Aucune métrique n'a été trouvée dans %1. Il doit contenir un objet JSON par ligne, ou des événements TensorBoard.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/gpuchoice.cpp" />
<source>The run waits for %1 free GPUs, and this machine has %2 in all.</source>
<translation>L'exécution attend %1 GPU libres, et cette machine en a %2 en tout.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/gpuchoice.cpp" />
<source>Lower train.processes, or change the host's GPUs.</source>
<translation>Réduisez train.processes, ou modifiez les GPU de l'hôte.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/hangwatch.cpp" />
<source>The run has made no progress for %1.</source>
<translation>L'exécution n'a pas progressé depuis %1.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/job.cpp" />
<source>This job is from a newer Luthier.</source>
<translation>Ce job provient d'un Luthier plus récent.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/job.cpp" />
<source>Start a new one, or resume it from its bucket.</source>
<translation>Lancez-en une nouvelle, ou reprenez-la depuis son bucket.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/job.cpp" />
<source>line %1</source>
<translation>ligne %1</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/maxtextattempt.cpp" />
<source>MaxText did not get to the end. %1</source>
<translation>MaxText n'est pas allé jusqu'au bout. %1</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/owncommand.cpp" />
<source>This machine has none of docker, podman and apptainer.</source>
<translation>Cette machine n'a ni docker, ni podman, ni apptainer.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/owncommand.cpp" />
<source>Leave out the image.</source>
<translation>N'indiquez pas d'image.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/retries.cpp" />
<source>%1 Starting again.</source>
<translation>%1 Nouvelle tentative.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/retries.cpp" />
<source>%1 No retry is left; there were %2.</source>
<translation>%1 Il ne reste aucune relance ; il y en avait %2.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Sending checkpoints to the bucket</source>
<translation>Envoi des checkpoints au bucket</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Converting the checkpoint</source>
<translation>Conversion du checkpoint</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>The checkpoint could not be converted, and is safe in MaxText's form. %1</source>
<translation>Le checkpoint n'a pas pu être converti, et reste intact au format de MaxText. %1</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>The run was cut short %1 times without getting further.</source>
<translation>L'exécution a été interrompue %1 fois sans progresser.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Give it a longer time limit, or raise train.retries.</source>
<translation>Accordez-lui une durée limite plus longue, ou augmentez train.retries.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Looking at the bucket</source>
<translation>Examen du bucket</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Waiting for a free GPU</source>
<translation>En attente d'un GPU libre</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Starting again</source>
<translation>Nouvelle tentative</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>The scheduler took the machine at step %1. The run goes on when it gives another.</source>
<translation>L'ordonnanceur a repris la machine à l'étape %1. L'exécution continuera quand il en attribuera une autre.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>There are %1 processes for %2 GPUs.</source>
<translation>Il y a %1 processus pour %2 GPU.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>Lower it.</source>
<translation>Réduisez cette valeur.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>was killed, as happens when memory runs out</source>
<translation>a subi un arrêt forcé, comme quand la mémoire manque</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>was ended by signal %1</source>
<translation>a pris fin sur le signal %1</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>ended with code %1</source>
<translation>a pris fin avec le code %1</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>Worker %1 could not start. See %2.</source>
<translation>Le worker %1 n'a pas pu démarrer. Voir %2.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>Worker %1 %2.</source>
<translation>Le worker %1 %2.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>A worker on another machine was lost.</source>
<translation>Un worker d'une autre machine a été perdu.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>You are not signed in to Google Cloud.</source>
<translation>Vous n'êtes pas connecté à Google Cloud.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Run "gcloud auth login".</source>
<translation>Exécutez « gcloud auth login ».</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Install gcloud, and run "gcloud auth login".</source>
<translation>Installez gcloud, et exécutez « gcloud auth login ».</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>The API is not enabled in this project.</source>
<translation>L'API n'est pas activée dans ce projet.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Run "gcloud services enable tpu.googleapis.com storage.googleapis.com --project %1".</source>
<translation>Exécutez "gcloud services enable tpu.googleapis.com storage.googleapis.com --project %1".</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>The project's quota does not allow this: %1</source>
<translation>Le quota du projet ne le permet pas : %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Ask for more under IAM &amp; Admin, Quotas, or choose another zone, type or capacity.</source>
<translation>Demandez-en davantage sous IAM et administration, Quotas, ou changez de zone, de type ou de capacité.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Your account lacks a permission: %1</source>
<translation>Il manque une autorisation à votre compte : %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Ask for the roles TPU Admin, Service Account User and Storage Admin, or sign in as another.</source>
<translation>Demandez les rôles TPU Admin, Service Account User et Storage Admin, ou connectez-vous avec un autre compte.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Google Cloud refused: %1</source>
<translation>Google Cloud a refusé : %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Check the host's settings.</source>
<translation>Vérifiez les réglages de l'hôte.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Google Cloud is busy, and answered %1.</source>
<translation>Google Cloud est surchargé, et a répondu %1.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Google Cloud cannot be reached.</source>
<translation>Google Cloud est injoignable.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Check the network.</source>
<translation>Vérifiez le réseau.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Name the Google Cloud project.</source>
<translation>Indiquez le projet Google Cloud.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Name a zone.</source>
<translation>Indiquez une zone.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Give the TPU's type.</source>
<translation>Indiquez le type du TPU.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Give a gs:// folder for the runs, which outlasts the TPU.</source>
<translation>Indiquez un dossier gs:// pour les exécutions, qui survivra au TPU.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>%1 in %2</source>
<translation>%1 dans %2</translation>
</message>
<message>
<location filename="../core/hosts/tpu/launcherfile.cpp" />
<source>This file says nothing of a TPU.</source>
<translation>Ce fichier ne mentionne aucun TPU.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/launcherfile.cpp" />
<source>Give a .env with GCP_PROJECT and ZONE, or Levanter's launcher file.</source>
<translation>Indiquez un .env avec GCP_PROJECT et ZONE, ou le fichier de lancement de Levanter.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/launcherfile.cpp" />
<source>Not carried over: %1. A run gets the tokens of your sign-in to the Hub and W&amp;B.</source>
<translation>Non repris : %1. Une exécution reçoit les jetons de votre connexion au Hub et à W&amp;B.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>%1 has no capacity.</source>
<translation>%1 n'a pas de capacité disponible.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU was preempted while it was being made.</source>
<translation>Le TPU a été préempté pendant sa création.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Asked for a %1 in %2, as %3.</source>
<translation>Un %1 a été demandé dans %2, en tant que %3.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 is ready in %2.</source>
<translation>Le TPU %1 est prêt dans %2.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 was preempted.</source>
<translation>Le TPU %1 a été préempté.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Someone has stopped the TPU %1.</source>
<translation>Quelqu'un a arrêté le TPU %1.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU in %1 is %2</source>
<translation>Le TPU dans %1 est à l'état %2</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU is being replaced</source>
<translation>Le TPU est en cours de remplacement</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The request for a TPU is on its way</source>
<translation>La demande de TPU est en cours</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 was deleted at the end of its lifetime.</source>
<translation>Le TPU %1 a été supprimé à la fin de sa durée de vie.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 was deleted.</source>
<translation>Le TPU %1 a été supprimé.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU was deleted.</source>
<translation>Le TPU a été supprimé.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU's lifetime is over, so it is not replaced.</source>
<translation>La durée de vie du TPU est écoulée, il n'est donc pas remplacé.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Create a new one, and resume the run.</source>
<translation>Créez-en un nouveau, et reprenez l'exécution.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>It has no TPU.</source>
<translation>Il n'a pas de TPU.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Create one on the Hosts page or with "luthier-cli tpu create", and resume the run.</source>
<translation>Créez-en un sur la page Hôtes ou avec « luthier-cli tpu create », et reprenez l'exécution.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>There is no capacity for a %1 in %2.</source>
<translation>Il n'y a pas de capacité pour un %1 dans %2.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>List further zones, choose another type, or try later.</source>
<translation>Indiquez d'autres zones, choisissez un autre type, ou réessayez plus tard.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 is deleted.</source>
<translation>Le TPU %1 est supprimé.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>The TPU may not delete itself, so it costs money until Luthier does so from here or you do. Give its service account the role TPU Admin.</source>
<translation>Le TPU n'a pas le droit de se supprimer : il reste facturé jusqu'à ce que Luthier le supprime d'ici, ou que vous le fassiez. Donnez le rôle TPU Admin à son compte de service.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>The TPU could not find out whether it may delete itself, so it may go on costing money. Enable cloudresourcemanager.googleapis.com, and give its service account the role TPU Admin.</source>
<translation>Le TPU n'a pas pu savoir s'il a le droit de se supprimer, il risque donc de rester facturé. Activez cloudresourcemanager.googleapis.com, et donnez le rôle TPU Admin à son compte de service.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>Create a %1 (%2) in the project %3?</source>
<translation>Créer un %1 (%2) dans le projet %3 ?</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>Google charges for it until it is deleted.</source>
<translation>Google le facture jusqu'à sa suppression.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It costs %1 an hour until it is deleted.</source>
<translation>Il coûte %1 par heure jusqu'à sa suppression.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It is kept when a run ends.</source>
<translation>Il est conservé à la fin d'une exécution.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It deletes itself when a run ends.</source>
<translation>Il se supprime à la fin d'une exécution.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It lives %1 hours at most.</source>
<translation>Il dure au plus %1 heures.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It has no limit on its lifetime.</source>
<translation>Sa durée de vie n'est pas limitée.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>Luthier has never run on a real TPU, so check in Google's console that it goes away.</source>
<translation>Luthier n'a jamais tourné sur un vrai TPU : vérifiez dans la console Google qu'il disparaît bien.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>A TPU in Google Cloud</source>
<translation>Un TPU dans Google Cloud</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>%1 finds %2 TPUs.</source>
<translation>%1 trouve %2 TPU.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Signed in. Its zones have %1 TPUs.</source>
<translation>Connecté. Ses zones ont %1 TPU.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Name an SSH host.</source>
<translation>Indiquez un hôte SSH.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>It has a TPU, which would go on costing money.</source>
<translation>Il a un TPU, qui resterait facturé.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Delete that first.</source>
<translation>Supprimez d'abord celui-ci.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>It is the keeper of %1.</source>
<translation>Il est le gardien de %1.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Change that host first.</source>
<translation>Modifiez d'abord cet hôte-là.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>The TPU may delete itself.</source>
<translation>Le TPU a le droit de se supprimer.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpurecord.cpp" />
<source>This TPU is from a newer Luthier.</source>
<translation>Ce TPU provient d'un Luthier plus récent.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The run keeps falling silent on the TPU, and no retry is left.</source>
<translation>L'exécution ne répond plus sur le TPU, à répétition, et il ne reste aucune relance.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU is up, but the run has fallen silent, so it is started again.</source>
<translation>Le TPU fonctionne, mais l'exécution ne répond plus : elle est donc relancée.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>Waiting for the TPU</source>
<translation>En attente du TPU</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>%1 Create a new one, and resume the run.</source>
<translation>%1 Créez-en un nouveau, et reprenez l'exécution.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU was preempted %1 times.</source>
<translation>Le TPU a été préempté %1 fois.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU could not be deleted from here, and may still cost money. %1</source>
<translation>Le TPU n'a pas pu être supprimé d'ici, et risque d'être encore facturé. %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU is kept, as it may have the only copy of a checkpoint.</source>
<translation>Le TPU est conservé, car il détient peut-être la seule copie d'un checkpoint.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The run is %1.</source>
<translation>L'exécution est %1.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>Waiting for %1</source>
<translation>En attente de %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Project</source>
<translation>Projet</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Its id in Google Cloud</source>
<translation>Son identifiant dans Google Cloud</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Zones</source>
<translation>Zones</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Such as us-east5-a; further ones are tried in turn</source>
<translation>Par ex. us-east5-a ; les suivantes sont essayées tour à tour</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Such as v5litepod-8, v4-32, v5p-8 or v6e-4</source>
<translation>Par ex. v5litepod-8, v4-32, v5p-8 ou v6e-4</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Capacity</source>
<translation>Capacité</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>on-demand (the default), spot or reserved</source>
<translation>on-demand (par défaut), spot ou reserved</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Price an hour</source>
<translation>Prix horaire</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Of the whole TPU, to show what it has cost</source>
<translation>Du TPU entier, pour afficher ce qu'il a coûté</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Lifetime</source>
<translation>Durée de vie</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Hours after which it deletes itself, even in a run</source>
<translation>Heures avant qu'il se supprime, même en pleine exécution</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>After a run</source>
<translation>Après exécution</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>delete (the default), or keep it for the next</source>
<translation>delete (par défaut), ou keep pour la suivante</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Runtime</source>
<translation>Runtime</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Its software version, if not the type's usual one</source>
<translation>Sa version logicielle, si ce n'est pas celle du type</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Subnetwork</source>
<translation>Sous-réseau</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>If not the default one</source>
<translation>Si ce n'est pas celui par défaut</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Keeper</source>
<translation>Gardien</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>An SSH host that is always on, to replace a lost TPU</source>
<translation>Un hôte SSH toujours allumé, qui remplace un TPU perdu</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>The cluster no longer has the workload %1.</source>
<translation>Le cluster n'a plus la charge de travail %1.</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>The workload has ended: %1</source>
<translation>La charge de travail a pris fin : %1</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>Waiting for the cluster</source>
<translation>En attente du cluster</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>xpk failed: %1</source>
<translation>xpk a échoué : %1</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>Sending the engine to the bucket</source>
<translation>Envoi du moteur au bucket</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.h" />
<source>Cluster</source>
<translation>Cluster</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.h" />
<source>Its name in GKE</source>
<translation>Son nom dans GKE</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>A GKE cluster, through xpk</source>
<translation>Un cluster GKE, via xpk</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>xpk is not on this computer's PATH.</source>
<translation>xpk n'est pas dans le PATH de cet ordinateur.</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>Install it with "pip install xpk".</source>
<translation>Installez-le avec « pip install xpk ».</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>Give the cluster, and an image with MaxText.</source>
<translation>Indiquez le cluster, et une image avec MaxText.</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>This adapter uses %1, which Luthier does not support.</source>
<translation>Cet adaptateur utilise %1, ce que Luthier ne prend pas en charge.</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>Merge it into its base model with PEFT, and use the merged model.</source>
<translation>Fusionnez-le dans son modèle de base avec PEFT, et utilisez le modèle fusionné.</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>This adapter has its experts in the order of an older Unsloth, which PEFT reads differently.</source>
<translation>Les experts de cet adaptateur suivent l'ordre d'un ancien Unsloth, que PEFT lit différemment.</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>Load it in a current Unsloth and save it again, or merge it there.</source>
<translation>Chargez-le dans un Unsloth récent et réenregistrez-le, ou fusionnez-le dans Unsloth.</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>trainable_token_indices beside a whole table</source>
<translation>trainable_token_indices en plus d'une table entière</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>With this adapter, the embeddings have %1 tokens and the head has %2.</source>
<translation>Avec cet adaptateur, les embeddings ont %1 tokens et la tête en a %2.</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>Save it from PEFT again, with save_embedding_layers=True.</source>
<translation>Réenregistrez-le depuis PEFT, avec save_embedding_layers=True.</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>no layer</source>
<translation>zéro couche</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>the tensor %1</source>
<translation>le tenseur %1</translation>
</message>
<message>
<location filename="../core/model/attentionspec.cpp" />
<source>%1 heads for %2 key-value heads</source>
<translation>%1 têtes pour %2 têtes clé-valeur</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>settings of more than %1 KiB</source>
<translation>des réglages de plus de %1 Kio</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>This model has %1, which Luthier does not support.</source>
<translation>Ce modèle a %1, ce que Luthier ne prend pas en charge.</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>Choose another model.</source>
<translation>Choisissez un autre modèle.</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>layers of one type with heads of several sizes</source>
<translation>des couches d'un même type avec des têtes de plusieurs tailles</translation>
</message>
<message>
<location filename="../core/model/convolutionspec.cpp" />
<source>the layer type %1</source>
<translation>le type de couche %1</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>more than %1 layers</source>
<translation>plus de %1 couches</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>a head apart from its embeddings</source>
<translation>une tête distincte de ses embeddings</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>llama.cpp cannot compute this model as it was trained: it has %1.</source>
<translation>llama.cpp ne peut pas calculer ce modèle tel qu'il a été entraîné : il a %1.</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>Export it as a merged model.</source>
<translation>Exportez-le en modèle fusionné.</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>biases in its attention</source>
<translation>des biais dans son attention</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>a bias in %1</source>
<translation>un biais dans %1</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>another soft cap than its family</source>
<translation>un autre soft cap que sa famille</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>another activation than its family</source>
<translation>une autre activation que sa famille</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>layers without experts</source>
<translation>des couches sans experts</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>no shared expert</source>
<translation>des experts dont aucun n'est partagé</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>more than %1 experts</source>
<translation>plus de %1 experts</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>expert weights that do not sum to one</source>
<translation>des poids d'experts dont la somme ne fait pas un</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no layer of attention</source>
<translation>uniquement des couches sans attention</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>a convolution over one token</source>
<translation>une convolution sur un seul token</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no recurrent layer</source>
<translation>uniquement des couches non récurrentes</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no biases in its attention</source>
<translation>une attention sans biais</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>heads that do not add up to its hidden size</source>
<translation>des têtes dont le total diffère de sa dimension cachée</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no soft caps</source>
<translation>une architecture sans soft caps</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>heads of several sizes</source>
<translation>des têtes de plusieurs tailles</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>its own order of sliding layers</source>
<translation>son propre ordre de couches à fenêtre glissante</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>windows of several sizes</source>
<translation>des fenêtres de plusieurs tailles</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>llama.cpp has no sliding window for this family, so the file states a context of %1 tokens, within which that makes no difference.</source>
<translation>llama.cpp n'a pas de fenêtre glissante pour cette famille : le fichier déclare donc un contexte de %1 tokens, dans lequel cela ne change rien.</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>its own order of layers that share keys</source>
<translation>son propre ordre de couches à clés partagées</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>q_lora_rank together with %1 layers</source>
<translation>q_lora_rank avec %1 couches</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>limits on Mamba's time step</source>
<translation>des limites sur le pas de temps de Mamba</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>a Mamba width that is no multiple of its state's size</source>
<translation>une largeur Mamba qui n'est pas un multiple de la taille de son état</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>a Mamba width that is not twice its hidden size</source>
<translation>une largeur Mamba qui n'est pas le double de sa dimension cachée</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>keys and values of different sizes in its delta rule</source>
<translation>des clés et des valeurs de tailles différentes dans sa règle delta</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>attention at uneven intervals</source>
<translation>de l'attention à intervalles irréguliers</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>its own order of layers without RoPE</source>
<translation>son propre ordre de couches sans RoPE</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>RoPE on a part of each head</source>
<translation>RoPE sur une partie de chaque tête</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>RoPE of the type %1</source>
<translation>un RoPE de type %1</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>Llama 3's RoPE scaling</source>
<translation>la mise à l'échelle RoPE de Llama 3</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>LongRoPE</source>
<translation>LongRoPE</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>llama.cpp picks LongRoPE's factors by its context size. For short texts, keep that to %1 tokens.</source>
<translation>llama.cpp choisit les facteurs de LongRoPE selon sa taille de contexte. Pour des textes courts, limitez-la à %1 tokens.</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>its own YaRN ramp</source>
<translation>sa propre rampe YaRN</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>llama.cpp rounds the ends of this family's YaRN ramp, as it does for the released models. Its predictions therefore differ a little from the checkpoint's.</source>
<translation>llama.cpp arrondit les extrémités de la rampe YaRN de cette famille, comme pour les modèles publiés. Ses prédictions diffèrent donc un peu de celles du checkpoint.</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>its own RoPE in the sliding layers</source>
<translation>son propre RoPE dans les couches à fenêtre glissante</translation>
</message>
<message>
<location filename="../core/model/layerinputspec.cpp" />
<source>per-layer embeddings for only %1 of its tokens</source>
<translation>des embeddings par couche pour seulement %1 de ses tokens</translation>
</message>
<message>
<location filename="../core/model/loratargets.cpp" />
<source>This model has no layer called %1 that LoRA can adapt.</source>
<translation>Ce modèle n'a aucune couche nommée %1 que LoRA puisse adapter.</translation>
</message>
<message>
<location filename="../core/model/loratargets.cpp" />
<source>Use all-linear, or some of: %1.</source>
<translation>Utilisez all-linear, ou des couches parmi : %1.</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Weights</source>
<translation>Poids</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Gradients</source>
<translation>Gradients</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Optimizer</source>
<translation>Optimiseur</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Activations</source>
<translation>Activations</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Cache</source>
<translation>Cache</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Program</source>
<translation>Programme</translation>
</message>
<message>
<location filename="../core/model/mlpspec.cpp" />
<source>the activation %1</source>
<translation>l'activation %1</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>The architecture %1 is not supported.</source>
<translation>L'architecture %1 n'est pas prise en charge.</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>Choose a model of one of these families: %1.</source>
<translation>Choisissez un modèle de l'une de ces familles : %1.</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>This model has no image encoder that Luthier can run.</source>
<translation>Ce modèle n'a aucun encodeur d'images que Luthier puisse exécuter.</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>This model's image encoder cannot be used. %1</source>
<translation>L'encodeur d'images de ce modèle est inutilisable. %1</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>Choose the folder of a SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 or Gemma 4, or leave out the images.</source>
<translation>Choisissez le dossier d'un SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 ou Gemma 4, ou retirez les images.</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>This folder has no config.json.</source>
<translation>Ce dossier n'a pas de config.json.</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>Choose the folder that holds the model's files.</source>
<translation>Choisissez le dossier qui contient les fichiers du modèle.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Check that the weights and their config come from the same model.</source>
<translation>Vérifiez que les poids et leur configuration viennent du même modèle.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>This copy of the model has its experts in Unsloth's own layout.</source>
<translation>Dans cette copie du modèle, les experts suivent la disposition propre à Unsloth.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Use the maker's release, whose experts are in 4 bits already.</source>
<translation>Utilisez la version de l'éditeur, dont les experts sont déjà en 4 bits.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>%1 is not the name of a shard.</source>
<translation>%1 n'est pas le nom d'un shard.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Restore the index, or download it again.</source>
<translation>Restaurez l'index, ou téléchargez-le à nouveau.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 is missing.</source>
<translation>Le tenseur %1 est manquant.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 has the shape %2, where the config needs %3.</source>
<translation>Le tenseur %1 a la forme %2, alors que la configuration exige %3.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 is stored as %2.</source>
<translation>Le tenseur %1 est stocké en %2.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Use the release with 16-bit weights.</source>
<translation>Utilisez la version aux poids en 16 bits.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>This folder has neither %1 nor %2.</source>
<translation>Ce dossier n'a ni %1 ni %2.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Add the model's safetensors weights, or set model.from_scratch to pre-train it. Pickled .bin files are never read, as they can run code.</source>
<translation>Ajoutez les poids safetensors du modèle, ou définissez model.from_scratch pour le pré-entraîner. Les fichiers pickle .bin ne sont jamais lus, car ils peuvent exécuter du code.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The shard %1 is missing.</source>
<translation>Le shard %1 est manquant.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Copy it into this folder, or give the model's Hub id so that Luthier downloads it.</source>
<translation>Copiez-le dans ce dossier, ou indiquez l'identifiant Hub du modèle pour que Luthier le télécharge.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 is stored twice.</source>
<translation>Le tenseur %1 est stocké deux fois.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>it is not a matrix</source>
<translation>ce n'est pas une matrice</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 has no place in this architecture.</source>
<translation>Le tenseur %1 n'a pas de place dans cette architecture.</translation>
</message>
<message>
<location filename="../core/model/modeltensor.cpp" />
<source>The quantised tensor %1 is damaged: %2.</source>
<translation>Le tenseur quantifié %1 est endommagé : %2.</translation>
</message>
<message>
<location filename="../core/model/quantizationconfig.cpp" />
<source>This model's weights are quantised in a way that Luthier cannot read: %1.</source>
<translation>Les poids de ce modèle sont quantifiés d'une façon que Luthier ne sait pas lire : %1.</translation>
</message>
<message>
<location filename="../core/model/quantizationconfig.cpp" />
<source>Use a release in 16 bits, FP8, MXFP4 or bitsandbytes' NF4.</source>
<translation>Utilisez une version en 16 bits, FP8, MXFP4 ou NF4 de bitsandbytes.</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>%1 is missing</source>
<translation>il manque %1</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>%1 is stored as %2</source>
<translation>%1 est stocké en %2</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its scales have the shape %1, where it needs %2</source>
<translation>ses échelles ont la forme %1, alors qu'il faut %2</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its quant_state does not describe it</source>
<translation>son quant_state ne le décrit pas</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its quant_map is not that of NF4</source>
<translation>sa quant_map n'est pas celle de NF4</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its blocks are %1 of the shape %2</source>
<translation>ses blocs sont des %1 de forme %2</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>it is stored plain as well</source>
<translation>il est aussi stocké non quantifié</translation>
</message>
<message>
<location filename="../core/model/recurrencespec.cpp" />
<source>%1 Mamba heads of size %2 for a width of %3</source>
<translation>%1 têtes Mamba de taille %2 pour une largeur de %3</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>This model's RoPE settings have %1, which Luthier does not support.</source>
<translation>Les réglages RoPE de ce modèle ont %1, ce que Luthier ne prend pas en charge.</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>Choose a model with plain, linear, llama3, yarn or longrope scaling.</source>
<translation>Choisissez un modèle à mise à l'échelle simple, linear, llama3, yarn ou longrope.</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>%1 rotated dimensions</source>
<translation>%1 dimensions en rotation</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>a frequency of %1</source>
<translation>une fréquence de %1</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>the type %1</source>
<translation>le type %1</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>This safetensors file is damaged: %1.</source>
<translation>Ce fichier safetensors est endommagé : %1.</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>the size of %1 does not match its shape</source>
<translation>la taille de %1 ne correspond pas à sa forme</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>it ends before %1 does</source>
<translation>il se termine avant la fin de %1</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>This is a Git LFS pointer, not the weights.</source>
<translation>C'est un pointeur Git LFS, pas les poids.</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>Run "git lfs pull" in its folder.</source>
<translation>Exécutez « git lfs pull » dans son dossier.</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>its header is cut short or missing</source>
<translation>son en-tête est tronqué ou manquant</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>its tensors overlap or leave gaps</source>
<translation>ses tenseurs se chevauchent ou laissent des vides</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>The number type %1 is not supported.</source>
<translation>Le type numérique %1 n'est pas pris en charge.</translation>
</message>
<message>
<location filename="../core/model/tokenrows.cpp" />
<source>This adapter's trainable_token_indices do not fit the model's embeddings and head.</source>
<translation>Les trainable_token_indices de cet adaptateur ne correspondent pas aux embeddings et à la tête du modèle.</translation>
</message>
<message>
<location filename="../core/model/visionspec.cpp" />
<source>The model's settings for images make %1 tokens of %2 by %3 pixels, which its encoder does not.</source>
<translation>Les réglages d'image du modèle tirent %1 tokens de %2 × %3 pixels, ce que ne fait pas son encodeur.</translation>
</message>
<message>
<location filename="../core/model/visionspec.cpp" />
<source>Restore its preprocessor_config.json, or choose another model.</source>
<translation>Restaurez son preprocessor_config.json, ou choisissez un autre modèle.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>the access key %1</source>
<translation>la clé d'accès %1</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>the AWS profile %1, or else this machine's role</source>
<translation>le profil AWS %1, ou à défaut le rôle de cette machine</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>this machine's service account</source>
<translation>le compte de service de cette machine</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>the login in %1</source>
<translation>les identifiants de %1</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>The bucket refused %1.</source>
<translation>Le bucket a refusé %1.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Allow it s3:ListBucket, GetObject, PutObject and DeleteObject there, or use other keys.</source>
<translation>Accordez-lui s3:ListBucket, GetObject, PutObject et DeleteObject sur ce bucket, ou utilisez d'autres clés.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Give it the role Storage Object User there. A VM also needs the scope cloud-platform.</source>
<translation>Donnez-lui le rôle Storage Object User sur ce bucket. Une VM a aussi besoin du scope cloud-platform.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>The bucket could not be used: %1</source>
<translation>Le bucket n'a pas pu être utilisé : %1</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Check that it exists, and the network.</source>
<translation>Vérifiez qu'il existe, et vérifiez le réseau.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>This is no address in a bucket.</source>
<translation>Ce n'est pas une adresse dans un bucket.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Give one such as s3://BUCKET/FOLDER.</source>
<translation>Indiquez-en une comme s3://BUCKET/FOLDER.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>This file became shorter while it was being sent.</source>
<translation>Ce fichier a raccourci pendant son envoi.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>What was written here could not be read back.</source>
<translation>Ce qui a été écrit ici n'a pas pu être relu.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Use another bucket.</source>
<translation>Utilisez un autre bucket.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucketcache.cpp" />
<source>The bucket has no file here.</source>
<translation>Le bucket n'a aucun fichier ici.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucketcache.cpp" />
<source>Check the address.</source>
<translation>Vérifiez l'adresse.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The key has several lines.</source>
<translation>La clé a plusieurs lignes.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Set it to the key alone.</source>
<translation>N'y mettez que la clé.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The service answered with status %1: %2</source>
<translation>Le service a répondu avec le statut %1 : %2</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Put its key into %1.</source>
<translation>Placez sa clé dans %1.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Check the model's name, and the address, which usually ends in /v1.</source>
<translation>Vérifiez le nom du modèle, et l'adresse, qui se termine en général par /v1.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Try again when that is mended.</source>
<translation>Réessayez une fois le problème corrigé.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>no reply in %1</source>
<translation>aucune réponse en %1</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The service cannot be reached (%1).</source>
<translation>Le service est injoignable (%1).</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Check the address, the network and any proxy.</source>
<translation>Vérifiez l'adresse, le réseau et l'éventuel proxy.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The service is busy or away, so the next try is in %1.</source>
<translation>Le service est surchargé ou indisponible, le prochain essai aura lieu dans %1.</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>The reply is larger than %1.</source>
<translation>La réponse dépasse %1.</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>Check HF_ENDPOINT.</source>
<translation>Vérifiez HF_ENDPOINT.</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>%1 is not a valid address.</source>
<translation>%1 n'est pas une adresse valide.</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>The network connection to the Hub broke (%1).</source>
<translation>La connexion réseau au Hub a été coupée (%1).</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>The Hub cannot be reached (%1).</source>
<translation>Le Hub est injoignable (%1).</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>Check the network and any proxy, then try again; a download goes on where it stopped. Offline, use a model folder.</source>
<translation>Vérifiez le réseau et l'éventuel proxy, puis réessayez ; un téléchargement reprend là où il s'est arrêté. Hors ligne, utilisez un dossier de modèle.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>The Hub sent more than the file holds.</source>
<translation>Le Hub a envoyé plus que le contenu du fichier.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Check HF_ENDPOINT and any proxy.</source>
<translation>Vérifiez HF_ENDPOINT et l'éventuel proxy.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>The Hub sends a file this large only by Xet, which Luthier does not speak.</source>
<translation>Le Hub n'envoie un fichier de cette taille que par Xet, que Luthier ne prend pas en charge.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Fetch it with "hf download"; Luthier then finds it in the cache.</source>
<translation>Récupérez-le avec « hf download » ; Luthier le trouvera ensuite dans le cache.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>the file ended early</source>
<translation>le fichier s'est terminé trop tôt</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>The downloaded file does not match the Hub's checksum, so it was thrown away.</source>
<translation>Le fichier téléchargé ne correspond pas à la somme de contrôle du Hub, il a donc été supprimé.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Try again. If it happens again, check any proxy or mirror.</source>
<translation>Réessayez. Si cela se reproduit, vérifiez l'éventuel proxy ou miroir.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Waiting for another program that is downloading the same file.</source>
<translation>En attente d'un autre programme qui télécharge le même fichier.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This dataset has no file of rows that Luthier can read.</source>
<translation>Ce jeu de données n'a aucun fichier de lignes lisible par Luthier.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>Name one file: %1%2/PATH.</source>
<translation>Nommez un fichier : %1%2/PATH.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This dataset has no split %1 in a configuration called %2.</source>
<translation>Ce jeu de données n'a pas de split %1 dans une configuration nommée %2.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>End the address with one of: %1</source>
<translation>Terminez l'adresse par l'une de ces valeurs : %1</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This is not the address of a Hub dataset.</source>
<translation>Ce n'est pas l'adresse d'un jeu de données du Hub.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>Write %1OWNER/NAME, and after it ?config=NAME&amp;split=NAME or /PATH if needed.</source>
<translation>Écrivez %1OWNER/NAME, suivi au besoin de ?config=NAME&amp;split=NAME ou de /PATH.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This Hub has no dataset viewer.</source>
<translation>Ce Hub n'a pas de visionneuse de jeux de données.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>Download the split to see its rows.</source>
<translation>Téléchargez le split pour voir ses lignes.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This dataset's card says how to read its files with %1, which Luthier does not follow.</source>
<translation>La fiche de ce jeu de données indique comment lire ses fichiers avec %1, ce que Luthier ne suit pas.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>%1 files of this split are left out, such as %2, as the others are of another format.</source>
<translation>%1 fichiers de ce split sont écartés, par exemple %2, car les autres sont d'un autre format.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>The Hub has converted only the first 5 GB of %1, and only those are used.</source>
<translation>Le Hub n'a converti que les 5 premiers Go de %1, et eux seuls sont utilisés.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>%1 of %2</source>
<translation>%1 sur %2</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>%1, %2/s, %3 left</source>
<translation>%1, %2/s, encore %3</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>This needs the Hub, but HF_HUB_OFFLINE is set.</source>
<translation>Cette action nécessite le Hub, mais HF_HUB_OFFLINE est défini.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>Unset it, or use files that are already on this computer.</source>
<translation>Supprimez cette variable, ou utilisez des fichiers déjà présents sur cet ordinateur.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>The Hub's rate limit was reached. Trying again in %1.</source>
<translation>La limite de requêtes du Hub est atteinte. Nouvel essai dans %1.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>The Hub is busy (status %1). Trying again in %2.</source>
<translation>Le Hub est surchargé (statut %1). Nouvel essai dans %2.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>The reply is not the Hub's JSON.</source>
<translation>La réponse n'est pas le JSON du Hub.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>Check HF_ENDPOINT, and whether the network wants a sign-in.</source>
<translation>Vérifiez HF_ENDPOINT, et si le réseau demande une authentification.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>This is not a token.</source>
<translation>Ce n'est pas un jeton.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>Copy one from %1/settings/tokens.</source>
<translation>Copiez-en un depuis %1/settings/tokens.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>sign in on the Models page or with "luthier-cli hub login"</source>
<translation>connectez-vous sur la page Modèles ou avec « luthier-cli hub login »</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your download allowance on the Hub is spent.</source>
<translation>Votre quota de téléchargement sur le Hub est épuisé.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your plan on the Hub does not allow this: %1.</source>
<translation>Votre offre sur le Hub ne le permet pas : %1.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>See your usage at %1/settings/billing, or use files that you have.</source>
<translation>Consultez votre consommation sur %1/settings/billing, ou utilisez des fichiers que vous avez déjà.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your fine-grained token lacks the permission to read gated repositories.</source>
<translation>Votre jeton à droits fins n'a pas le droit de lire les dépôts à accès restreint.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Turn that permission on at %1/settings/tokens, or sign in with a read token.</source>
<translation>Activez ce droit sur %1/settings/tokens, ou connectez-vous avec un jeton de lecture.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The Hub does not accept your token.</source>
<translation>Le Hub n'accepte pas votre jeton.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Make a new one at %1/settings/tokens, then %2.</source>
<translation>Créez-en un nouveau sur %1/settings/tokens, puis %2.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This repository is gated, and you have given no token.</source>
<translation>Ce dépôt est à accès restreint, et vous n'avez fourni aucun jeton.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Accept its terms at %1, then %2.</source>
<translation>Acceptez ses conditions sur %1, puis %2.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your account has not accepted this repository's terms, or is still waiting for approval.</source>
<translation>Votre compte n'a pas accepté les conditions de ce dépôt, ou attend encore une approbation.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Ask for access at %1.</source>
<translation>Demandez l'accès sur %1.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This revision was not found on the Hub.</source>
<translation>Cette révision est introuvable sur le Hub.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Check the name of the branch, tag or commit.</source>
<translation>Vérifiez le nom de la branche, du tag ou du commit.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The file was not found in this repository.</source>
<translation>Le fichier est introuvable dans ce dépôt.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Look at its files at %1.</source>
<translation>Consultez ses fichiers sur %1.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This repository has been disabled.</source>
<translation>Ce dépôt a été désactivé.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Choose another.</source>
<translation>Choisissez-en un autre.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This Hub cannot search or sign you in, as is usual for a mirror.</source>
<translation>Ce Hub ne permet ni de chercher ni de se connecter, ce qui est courant pour un miroir.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Give the full id of a model or dataset, or check HF_ENDPOINT.</source>
<translation>Indiquez l'identifiant complet d'un modèle ou d'un jeu de données, ou vérifiez HF_ENDPOINT.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This was not found on the Hub, or is private.</source>
<translation>Cet élément est introuvable sur le Hub, ou privé.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Check the spelling. If it is private, %1 as someone who may read it.</source>
<translation>Vérifiez l'orthographe. S'il est privé, %1 en utilisant un compte autorisé à le lire.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The Hub's rate limit was reached.</source>
<translation>La limite de requêtes du Hub est atteinte.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Wait five minutes, or %1 for a higher limit.</source>
<translation>Attendez cinq minutes, ou %1 pour une limite plus élevée.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The Hub answered with status %1%2.</source>
<translation>Le Hub a répondu avec le statut %1%2.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Try again later.</source>
<translation>Réessayez plus tard.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>A download into this folder is going on.</source>
<translation>Un téléchargement est en cours dans ce dossier.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>Pause it or let it finish, then try again.</source>
<translation>Mettez-le en pause ou laissez-le finir, puis réessayez.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>The cache holds %1, and this disk has %2 free.</source>
<translation>Le cache contient %1, et il reste %2 sur ce disque.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>Choose another disk.</source>
<translation>Choisissez un autre disque.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>This is not in the cache.</source>
<translation>Cet élément n'est pas dans le cache.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>"luthier-cli hub cache" lists what is.</source>
<translation>« luthier-cli hub cache » en liste le contenu.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>This folder is not empty, or is inside the cache.</source>
<translation>Ce dossier n'est pas vide, ou se trouve dans le cache.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>Choose an empty folder elsewhere.</source>
<translation>Choisissez un dossier vide ailleurs.</translation>
</message>
<message>
<location filename="../core/net/hub/repository.cpp" />
<source>%1 is not a Hub id.</source>
<translation>%1 n'est pas un identifiant Hub.</translation>
</message>
<message>
<location filename="../core/net/hub/repository.cpp" />
<source>Write it as owner/name.</source>
<translation>Écrivez-le sous la forme propriétaire/nom.</translation>
</message>
<message>
<location filename="../core/net/hub/search.cpp" />
<source>It has no config.json.</source>
<translation>Il n'a pas de config.json.</translation>
</message>
<message>
<location filename="../core/net/hub/search.cpp" />
<source>It has no safetensors weights.</source>
<translation>Il n'a pas de poids safetensors.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>The Hub's reply lacks a usable commit, checksum or size.</source>
<translation>Il manque à la réponse du Hub un commit, une somme de contrôle ou une taille utilisable.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>%1 cannot be the name of a file or revision.</source>
<translation>%1 ne peut pas être le nom d'un fichier ou d'une révision.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Check the name.</source>
<translation>Vérifiez le nom.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>The Hub cannot be reached, so the cached copy of %1 is used.</source>
<translation>Le Hub est injoignable, la copie en cache de %1 est donc utilisée.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>%1 is not in the cache, and HF_HUB_OFFLINE is set.</source>
<translation>%1 n'est pas dans le cache, et HF_HUB_OFFLINE est défini.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Unset it, so that the file can be downloaded.</source>
<translation>Supprimez cette variable, pour que le fichier puisse être téléchargé.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>This repository has no %1.</source>
<translation>Ce dépôt n'a pas de %1.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Choose a model in Transformers' format, with safetensors weights.</source>
<translation>Choisissez un modèle au format Transformers, avec des poids safetensors.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Delete models or move the cache, on the Models page or with "luthier-cli hub cache".</source>
<translation>Supprimez des modèles ou déplacez le cache, sur la page Modèles ou avec « luthier-cli hub cache ».</translation>
</message>
<message>
<location filename="../core/net/hub/tokenrenewal.cpp" />
<source>Sign in again.</source>
<translation>Reconnectez-vous.</translation>
</message>
<message>
<location filename="../core/net/hub/tokenrenewal.cpp" />
<source>Your sign-in to the Hub could not be renewed. %1</source>
<translation>Votre connexion au Hub n'a pas pu être renouvelée. %1</translation>
</message>
<message>
<location filename="../core/net/hub/tree.cpp" />
<source>This repository has more than %1 files.</source>
<translation>Ce dépôt a plus de %1 fichiers.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>This repository is public, so nothing was uploaded.</source>
<translation>Ce dépôt est public, rien n'a donc été envoyé.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Choose another name, or ask for a public upload.</source>
<translation>Choisissez un autre nom, ou demandez un envoi public.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>%1 is left out, as the repository's .gitignore says.</source>
<translation>%1 est écarté, comme l'indique le .gitignore du dépôt.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>This repository takes large files only by Xet, which Luthier does not speak.</source>
<translation>Ce dépôt n'accepte les gros fichiers que par Xet, que Luthier ne prend pas en charge.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Upload the export with "hf upload".</source>
<translation>Envoyez l'export avec « hf upload ».</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>These files of an older model are removed, and stay in the repository's history: %1</source>
<translation>Ces fichiers d'un ancien modèle sont supprimés, et restent dans l'historique du dépôt : %1</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Your token may not write to this repository.</source>
<translation>Votre jeton n'a pas le droit d'écrire dans ce dépôt.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Check the owner's name, and sign in with a write token from %1/settings/tokens.</source>
<translation>Vérifiez le nom du propriétaire, et connectez-vous avec un jeton d'écriture de %1/settings/tokens.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Uploading %1</source>
<translation>Envoi de %1</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>The Hub offered the wrong number of parts for %1.</source>
<translation>Le Hub a proposé un nombre de parties incorrect pour %1.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Reading %1</source>
<translation>Lecture de %1</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>The Hub refused %1: %2.</source>
<translation>Le Hub a refusé %1 : %2.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Check your storage quota.</source>
<translation>Vérifiez votre quota de stockage.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Uploading needs a token.</source>
<translation>L'envoi nécessite un jeton.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Sign in with a write token, on the Models page or with "luthier-cli hub login".</source>
<translation>Connectez-vous avec un jeton d'écriture, sur la page Modèles ou avec « luthier-cli hub login ».</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>%1 names a folder of this computer, which is left out of the copy that is sent.</source>
<translation>%1 nomme un dossier de cet ordinateur, qui est omis dans la copie envoyée.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>This file holds a path of this computer, in %1, so nothing was uploaded.</source>
<translation>Ce fichier contient un chemin de cet ordinateur, dans %1, rien n'a donc été envoyé.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>Take the path out, or export the model again.</source>
<translation>Retirez le chemin, ou réexportez le modèle.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>%1 is left out, as only a resume needs it.</source>
<translation>%1 est écarté, car il ne sert qu'à une reprise.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>There is nothing to upload here.</source>
<translation>Il n'y a rien à envoyer ici.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>There are more than %1 files here.</source>
<translation>Il y a plus de %1 fichiers ici.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>Give the folder that an export made.</source>
<translation>Indiquez le dossier créé par un export.</translation>
</message>
<message>
<location filename="../core/recipe/cadence.cpp" />
<source>Kept: about ten spread over the run, the newest, the best, pinned ones, those that you asked for, and any that another run starts from.</source>
<translation>Sont conservés : une dizaine répartis sur l'exécution, le plus récent, le meilleur, les épinglés, ceux que vous avez demandés et ceux dont part une autre exécution.</translation>
</message>
<message>
<location filename="../core/recipe/cadence.cpp" />
<source>Kept: the last %1, the best, pinned ones, and any that another run starts from.</source>
<translation>Sont conservés : les %1 derniers, le meilleur, les épinglés et ceux dont part une autre exécution.</translation>
</message>
<message>
<location filename="../core/recipe/cadence.cpp" />
<source>Every checkpoint is kept.</source>
<translation>Tous les checkpoints sont conservés.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>%1 is not a setting with its values.</source>
<translation>%1 n'est pas un réglage suivi de ses valeurs.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>The sweep</source>
<translation>Le balayage</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Write it as key=first,second, such as adapter.rank=8,16.</source>
<translation>Écrivez-le sous la forme clé=première,seconde, par exemple adapter.rank=8,16.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>%1 is swept twice.</source>
<translation>%1 est balayé deux fois.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Give all its values at once.</source>
<translation>Indiquez toutes ses valeurs en une fois.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>This makes more than %1 runs.</source>
<translation>Cela fait plus de %1 exécutions.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Give fewer values.</source>
<translation>Indiquez moins de valeurs.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>This is no setting that has an effect in this recipe.</source>
<translation>Ce n'est pas un réglage qui a un effet dans cette recette.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Leave it out of the sweep.</source>
<translation>Retirez-le du balayage.</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>axolotl's rewards are code. The reward here is the final number; reward.program can run your own.</source>
<translation>Les récompenses d'axolotl sont du code. Ici, la récompense porte sur le nombre final ; reward.program peut exécuter la vôtre.</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>Both of the experts' matrices are adapted, and no other parameter.</source>
<translation>Les deux matrices des experts sont adaptées, et aucun autre paramètre.</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>The rows of %1 go through the model's chat template, not axolotl's %2 prompt.</source>
<translation>Les lignes de %1 passent par le template de chat du modèle, et non par le prompt %2 d'axolotl.</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>axolotl also trains on the prompts here; Luthier trains on the replies.</source>
<translation>Ici, axolotl entraîne aussi sur les prompts ; Luthier entraîne sur les réponses.</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>The warm-up is 3% of the steps, without axolotl's limit of 100.</source>
<translation>Le warm-up couvre 3 % des étapes, sans la limite de 100 d'axolotl.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>With its aliases, references and includes, this is far larger or deeper than a trainer's config.</source>
<translation>Avec ses alias, références et inclusions, ce fichier est bien plus gros ou plus profond qu'une configuration d'entraînement.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Check that none of them refers to itself.</source>
<translation>Vérifiez qu'aucun d'eux ne renvoie à lui-même.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>This is not valid YAML: %1.</source>
<translation>Ce YAML n'est pas valide : %1.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Check its indentation, colons and brackets.</source>
<translation>Vérifiez son indentation, ses deux-points et ses crochets.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>It includes %1, which is not a YAML file.</source>
<translation>Il inclut %1, qui n'est pas un fichier YAML.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Write the value itself there.</source>
<translation>Écrivez-y directement la valeur.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>This line has %1, where YAML takes only plain spaces.</source>
<translation>Cette ligne contient %1, là où YAML n'accepte que des espaces ordinaires.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Replace each of them with spaces.</source>
<translation>Remplacez chaque occurrence par des espaces.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>%1 is not a number.</source>
<translation>%1 n'est pas un nombre.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Write the number itself there.</source>
<translation>Écrivez-y directement le nombre.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>%1 is neither true nor false.</source>
<translation>%1 n'est ni true ni false.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Write one of those.</source>
<translation>Écrivez l'un des deux.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>%1 cannot be read from there. Download it, and give the files.</source>
<translation>%1 ne peut pas être lu à cet endroit. Téléchargez-le, et indiquez les fichiers.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>%1 is a pattern. Give the bucket's folder, or its files.</source>
<translation>%1 est un motif. Indiquez le dossier du bucket, ou ses fichiers.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>There is no file %1.</source>
<translation>Le fichier %1 n'existe pas.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>the slice %1 of %2</source>
<translation>la tranche %1 de %2</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>This names more than %1 data files.</source>
<translation>Cela désigne plus de %1 fichiers de données.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>Name their folder, or a pattern with *.</source>
<translation>Indiquez leur dossier, ou un motif avec *.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>%1 in one dataset and %2 in another as %3</source>
<translation>%1 dans un jeu de données et %2 dans un autre comme %3</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>A recipe has nothing for these, which change what is trained on: %1. Prepare the data accordingly, or decide to do without, and then give it.</source>
<translation>Une recette n'a pas d'équivalent pour ces éléments, qui modifient ce qui est appris : %1. Préparez les données en conséquence, ou décidez de vous en passer, puis indiquez-les.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>The file names %1.</source>
<translation>Le fichier indique %1.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Missing:</source>
<translation>Manquant :</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Different here:</source>
<translation>Différent ici :</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Not carried over: %1</source>
<translation>Non repris : %1</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>This is only the shape of a MaxText model. It has no data, batch or learning rate.</source>
<translation>Ce n'est que la forme d'un modèle MaxText. Il n'y a ni données, ni batch, ni taux d'apprentissage.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Import the run's config, which names this one in model_name.</source>
<translation>Importez la configuration de l'exécution, qui nomme celle-ci dans model_name.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>This is only the data section of a Levanter config. It has no model or trainer.</source>
<translation>Ce n'est que la section data d'une configuration Levanter. Il n'y a ni modèle ni trainer.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Import the config that includes it.</source>
<translation>Importez la configuration qui l'inclut.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>This is not a config of torchtune, MaxText, Levanter, axolotl or LLaMA-Factory.</source>
<translation>Ce n'est pas une configuration torchtune, MaxText, Levanter, axolotl ou LLaMA-Factory.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Give the file that the trainer is started with. A Luthier recipe needs no import.</source>
<translation>Indiquez le fichier avec lequel l'entraînement est lancé. Une recette Luthier n'a pas besoin d'import.</translation>
</message>
<message>
<location filename="../core/recipe/import/levanter.cpp" />
<source>Save the model's shape as %1, adding the tokenizer's vocab_size: %2</source>
<translation>Enregistrez la forme du modèle sous %1, en ajoutant le vocab_size du tokenizer : %2</translation>
</message>
<message>
<location filename="../core/recipe/import/levanter.cpp" />
<source>lora.target_modules is a regular expression. Give the layers' names.</source>
<translation>lora.target_modules est une expression régulière. Indiquez les noms des couches.</translation>
</message>
<message>
<location filename="../core/recipe/import/levanter.cpp" />
<source>The file has a schedule of batch sizes. Choose one.</source>
<translation>Le fichier prévoit plusieurs tailles de batch successives. Choisissez-en une.</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>The names %1 stand for entries of dataset_info.json, which is not here. Give the files.</source>
<translation>Les noms %1 désignent des entrées de dataset_info.json, qui n'est pas ici. Indiquez les fichiers.</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>The entry %1 is far larger than a dataset's.</source>
<translation>L'entrée %1 est bien plus grosse que celle d'un jeu de données.</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>%1, for which %2 has no file or Hub dataset</source>
<translation>%1, pour lequel %2 n'a ni fichier ni jeu de données du Hub</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>LLaMA-Factory also trains on the prompts here; Luthier trains on the replies.</source>
<translation>Ici, LLaMA-Factory entraîne aussi sur les prompts ; Luthier entraîne sur les réponses.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Its base configs never end.</source>
<translation>Ses configurations de base s'enchaînent sans fin.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Check base_config.</source>
<translation>Vérifiez base_config.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Its base config %1 is not beside it.</source>
<translation>Sa configuration de base %1 n'est pas dans le même dossier.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Copy it there.</source>
<translation>Copiez-la à cet endroit.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>base.yml is not here, so MaxText 0.2.4's defaults stand in for it.</source>
<translation>base.yml n'est pas ici, les valeurs par défaut de MaxText 0.2.4 le remplacent donc.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The keys of base.yml that have no counterpart are not listed.</source>
<translation>Les clés de base.yml sans équivalent ne sont pas listées.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The file has no model_name; MaxText takes it on the command line.</source>
<translation>Le fichier n'a pas de model_name ; MaxText le reçoit en ligne de commande.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The Hub id of %1 is not known.</source>
<translation>L'identifiant Hub de %1 est inconnu.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The weights come from the Hub, not from %1.</source>
<translation>Les poids viennent du Hub, et non de %1.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>adapter.targets has the layers that lora_module_path names, in every block.</source>
<translation>adapter.targets contient les couches que nomme lora_module_path, dans chaque bloc.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Data of the type %1 cannot be read. Give files or a Hub dataset.</source>
<translation>Les données de type %1 ne peuvent pas être lues. Indiquez des fichiers ou un jeu de données du Hub.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>MaxText's rewards and answer tags are code. The reward here is the final number.</source>
<translation>Les récompenses et les balises de réponse de MaxText sont du code. Ici, la récompense porte sur le nombre final.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>MaxText also trains on the prompts here; Luthier trains on the replies.</source>
<translation>Ici, MaxText entraîne aussi sur les prompts ; Luthier entraîne sur les réponses.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>AdamW's second beta is 0.999, not %1.</source>
<translation>Le second bêta d'AdamW vaut 0.999, et non %1.</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>The model is the folder %1, which is not here. Give that folder or its Hub id.</source>
<translation>Le modèle est le dossier %1, qui n'est pas ici. Indiquez ce dossier ou son identifiant Hub.</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>The head gets no adapter. Set adapter.also_train to head to train it whole.</source>
<translation>La tête ne reçoit pas d'adaptateur. Réglez adapter.also_train sur head pour l'entraîner en entier.</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>%1, whose source is not known</source>
<translation>%1, dont la source est inconnue</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>torchtune also trains on this dataset's prompts; Luthier trains on the replies.</source>
<translation>torchtune entraîne aussi sur les prompts de ce jeu de données ; Luthier entraîne sur les réponses.</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>torchtune's rewards are code. The reward here is the final number.</source>
<translation>Les récompenses de torchtune sont du code. Ici, la récompense porte sur le nombre final.</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>It takes all %1 steps, even if an epoch is shorter than max_steps_per_epoch.</source>
<translation>Les %1 étapes sont toutes effectuées, même si une époque est plus courte que max_steps_per_epoch.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The file gives a batch of %1 for each device, but no number of devices. It is taken to be %2.</source>
<translation>Le fichier indique un batch de %1 par périphérique, mais pas le nombre de périphériques. Il est supposé égal à %2.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>There is no schedule like %1, so it is cosine.</source>
<translation>Aucun scheduler ne correspond à %1, cosine est donc utilisé.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The optimizer is AdamW, not %1, so the learning rate may not suit it.</source>
<translation>L'optimiseur est AdamW, et non %1 : le taux d'apprentissage peut ne pas lui convenir.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>%1 is a share of a run whose steps are not known yet, so %2 keeps its default.</source>
<translation>%1 est une part d'une exécution dont le nombre d'étapes est encore inconnu, %2 garde donc sa valeur par défaut.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>%1 holds out %2 rows. Give that as a share of the data, such as 0.05.</source>
<translation>%1 met de côté %2 lignes. Indiquez cela comme une part des données, par exemple 0.05.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>Only the embeddings and the head can be trained whole, not %1.</source>
<translation>Seuls les embeddings et la tête peuvent être entraînés en entier, pas %1.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The run starts from several adapters. Merge them, and give that model.</source>
<translation>L'exécution part de plusieurs adaptateurs. Fusionnez-les, et indiquez ce modèle.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>Conversations go through the model's own chat template, not the one called %1.</source>
<translation>Les conversations passent par le template de chat du modèle, et non par celui nommé %1.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The learning rate falls to 0, not to %1 of its peak.</source>
<translation>Le taux d'apprentissage descend à 0, et non à %1 de son maximum.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The original's batch counts packed sequences, each of several examples; here it counts examples. Raise train.batch_size to match.</source>
<translation>Le batch d'origine compte des séquences regroupées, de plusieurs exemples chacune ; ici, il compte des exemples. Augmentez train.batch_size en conséquence.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>This trains with %1, which Luthier does not offer.</source>
<translation>Cet entraînement utilise %1, que Luthier ne propose pas.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>Its methods are %1.</source>
<translation>Ses méthodes sont %1.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The file names none.</source>
<translation>Le fichier n'en indique pas.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>%1=%2 is left out, as it has no effect with this method here.</source>
<translation>%1=%2 est omis, car il est ici sans effet avec cette méthode.</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Accuracy</source>
<translation>Exactitude</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Macro F1</source>
<translation>F1 macro</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Margin</source>
<translation>Marge</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reward of the chosen</source>
<translation>Récompense de la choisie</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reward of the rejected</source>
<translation>Récompense de la rejetée</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>KL from the start</source>
<translation>KL depuis le départ</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Preferences</source>
<translation>Préférences</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Ratings</source>
<translation>Avis</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Distillation</source>
<translation>Distillation</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reinforcement</source>
<translation>Renforcement</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reward</source>
<translation>Récompense</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Spread in a group</source>
<translation>Dispersion par groupe</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reply length</source>
<translation>Longueur de réponse</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>%1 tokens</source>
<translation>%1 tokens</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Cut at the limit</source>
<translation>Coupées à la limite</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Groups with equal rewards</source>
<translation>Groupes à récompenses égales</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Unreadable verdicts</source>
<translation>Verdicts illisibles</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Synthetic data is for the method pretrain.</source>
<translation>Les données synthétiques sont réservées à la méthode pretrain.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Text is packed to 16 tokens or more.</source>
<translation>Le texte est regroupé en séquences d'au moins 16 tokens.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Only pretrain can start from scratch. Use it, or leave out model.from_scratch.</source>
<translation>Seul pretrain peut partir de zéro. Utilisez-le, ou retirez model.from_scratch.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Quantised weights cannot be trained. Use lora, or set model.quantize to none.</source>
<translation>Les poids quantifiés ne peuvent pas être entraînés. Utilisez lora, ou réglez model.quantize sur none.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>An adapter on random weights learns nothing of use. Set this to none.</source>
<translation>Un adaptateur sur des poids aléatoires n'apprend rien d'utile. Réglez ceci sur none.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>This method gives each prompt another row's reply, so a batch needs two rows or more.</source>
<translation>Cette méthode associe à chaque prompt la réponse d'une autre ligne, un batch doit donc avoir au moins deux lignes.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>DoRA runs without dropout. Set this to 0.</source>
<translation>DoRA fonctionne sans dropout. Réglez ceci sur 0.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>PEFT could not load an adapter on experts that has DoRA or dropout. Turn those off.</source>
<translation>PEFT ne pourrait pas charger un adaptateur sur des experts avec DoRA ou du dropout. Désactivez-les.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Moments in 8 bits cannot be sharded. Use adamw.</source>
<translation>Les moments en 8 bits ne peuvent pas être répartis. Utilisez adamw.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give an address such as s3://BUCKET/FOLDER or gs://BUCKET/FOLDER.</source>
<translation>Indiquez une adresse comme s3://BUCKET/FOLDER ou gs://BUCKET/FOLDER.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>This leaves a prompt under 16 of the %1 tokens in data.max_length. Lower it, or raise that.</source>
<translation>Cela laisse au prompt moins de 16 des %1 tokens de data.max_length. Réduisez cette valeur, ou augmentez l'autre.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give at least one reward a weight other than 0.</source>
<translation>Donnez un poids différent de 0 à au moins une récompense.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give either steps or epochs, not both.</source>
<translation>Indiquez soit des étapes, soit des époques, pas les deux.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give one weight for each entry of the training data.</source>
<translation>Indiquez un poids pour chaque entrée des données d'entraînement.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give either a messages column or a prompt column, not both.</source>
<translation>Indiquez soit une colonne de messages, soit une colonne de prompt, pas les deux.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Plain text has no prompt, response or messages. Give this column alone.</source>
<translation>Le texte brut n'a ni prompt, ni réponse, ni messages. Indiquez cette colonne seule.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Add it to the recipe, or pass %1=... after it.</source>
<translation>Ajoutez-le à la recette, ou passez %1=... après elle.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>There is no setting called %1.</source>
<translation>Il n'existe pas de réglage nommé %1.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>This should be a set of "key: value" lines.</source>
<translation>Il faut ici un ensemble de lignes « clé: valeur ».</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>See docs/recipe.md for the keys.</source>
<translation>Consultez docs/recipe.md pour les clés.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>%1 is given twice.</source>
<translation>%1 est indiqué deux fois.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Remove one of them.</source>
<translation>Supprimez l'un des deux.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>%1 cannot take this value.</source>
<translation>%1 ne peut pas prendre cette valeur.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Use %1.</source>
<translation>Utilisez %1.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Indent with plain spaces, not tabs, check its colons and brackets, and put quotation marks around list items that hold punctuation.</source>
<translation>Indentez avec des espaces ordinaires, pas des tabulations, vérifiez les deux-points et les crochets, et mettez entre guillemets les éléments de liste qui contiennent de la ponctuation.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>On the command line</source>
<translation>En ligne de commande</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>%1 is not an override.</source>
<translation>%1 n'est pas une surcharge de réglage.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Write it as key=value, such as train.steps=60.</source>
<translation>Écrivez-la sous la forme clé=valeur, par exemple train.steps=60.</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>from %1 to %2</source>
<translation>de %1 à %2</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>from %1 up</source>
<translation>à partir de %1</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>This is required.</source>
<translation>Ce réglage est obligatoire.</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 is not valid UTF-8. If it is a path, rename the file or folder, or link to it.</source>
<translation>%1 n'est pas en UTF-8 valide. Si c'est un chemin, renommez le fichier ou le dossier, ou créez un lien vers lui.</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 holds %2. Remove it.</source>
<translation>%1 contient %2. Supprimez ce caractère.</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 is not accepted. Use %2. Did you mean %3?</source>
<translation>%1 n'est pas accepté. Utilisez %2. Vouliez-vous dire %3 ?</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 is not accepted. Use %2.</source>
<translation>%1 n'est pas accepté. Utilisez %2.</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>text</source>
<translation>du texte</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a whole number %1</source>
<translation>un nombre entier %1</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a number %1</source>
<translation>un nombre %1</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a list of names</source>
<translation>une liste de noms</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a list of numbers %1</source>
<translation>une liste de nombres %1</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a list of texts</source>
<translation>une liste de textes</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a file</source>
<translation>un fichier</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a Hub id, a folder or RUN@STEP</source>
<translation>un identifiant Hub, un dossier ou RUN@STEP</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a file, folder, glob or Hub dataset, or a list of them</source>
<translation>un fichier, un dossier, un motif glob ou un jeu de données du Hub, ou une liste de ceux-ci</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>data as in data.train, or a share %1</source>
<translation>des données comme dans data.train, ou une part %1</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 or %2</source>
<translation>%1 ou %2</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Name</source>
<translation>Nom</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What the run is called. If empty, it is named after its data.</source>
<translation>Le nom de l'exécution. S'il est vide, elle prend celui de ses données.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Method</source>
<translation>Méthode</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>sft learns the replies in the data; pretrain learns plain text; dpo learns to prefer one reply to another; kto learns from replies that are rated good or bad; grpo learns from rewards for its own replies; distill learns a teacher's probabilities.</source>
<translation>sft apprend les réponses des données ; pretrain apprend du texte brut ; dpo apprend à préférer une réponse à une autre ; kto apprend de réponses jugées bonnes ou mauvaises ; grpo apprend des récompenses de ses propres réponses ; distill apprend les probabilités d'un enseignant.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Model</source>
<translation>Modèle</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model to start from. Starting from a LoRA checkpoint continues its adapter.</source>
<translation>Le modèle de départ. Partir d'un checkpoint LoRA poursuit l'entraînement de son adaptateur.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Revision</source>
<translation>Révision</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The branch, tag or commit of a model on the Hub. A run records the commit.</source>
<translation>La branche, le tag ou le commit d'un modèle du Hub. Une exécution consigne le commit.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Precision</source>
<translation>Précision</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The number type of the arithmetic; auto takes bf16 where the hardware has it. fp16, with loss scaling, is for GPUs before Ampere. Trained weights and the optimizer always use fp32.</source>
<translation>Le type numérique des calculs ; auto prend bf16 si le matériel le permet. fp16, avec mise à l'échelle de la perte, sert aux GPU antérieurs à Ampere. Les poids entraînés et l'optimiseur sont toujours en fp32.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Quantise</source>
<translation>Quantifier</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Holds the frozen layers in 4 bits (nf4, which makes it QLoRA) or 8 bits, to fit a larger model.</source>
<translation>Garde les couches gelées en 4 bits (nf4, ce qui donne QLoRA) ou en 8 bits, pour faire tenir un modèle plus grand.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>From scratch</source>
<translation>Depuis zéro</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Start from random weights, in the model's own shape (same), a preset size or that of a config.json. The tokenizer is still the model's.</source>
<translation>Part de poids aléatoires, avec la forme du modèle (same), une taille prédéfinie ou celle d'un config.json. Le tokenizer reste celui du modèle.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Thinking</source>
<translation>Raisonnement</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Whether the model thinks before it answers, in training, scoring and chat alike. With auto, it thinks if the data's replies have thoughts.</source>
<translation>Indique si le modèle raisonne avant de répondre, à l'entraînement comme à la notation et en chat. Avec auto, il raisonne si les réponses des données contiennent des raisonnements.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Template variables</source>
<translation>Variables du template</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Values for the chat template, such as [reasoning_effort=low]. Checkpoints and exports keep them.</source>
<translation>Valeurs pour le template de chat, par exemple [reasoning_effort=low]. Les checkpoints et les exports les conservent.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Adapter</source>
<translation>Adaptateur</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>lora trains a small adapter beside the model; none trains every weight and needs far more memory. From scratch, the default is none.</source>
<translation>lora entraîne un petit adaptateur à côté du modèle ; none entraîne tous les poids et demande bien plus de mémoire. Depuis zéro, la valeur par défaut est none.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rank</source>
<translation>Rang</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Higher learns more and needs more memory.</source>
<translation>Un rang plus élevé apprend davantage et demande plus de mémoire.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Alpha</source>
<translation>Alpha</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The adapter's effect is multiplied by alpha divided by rank.</source>
<translation>L'effet de l'adaptateur est multiplié par alpha divisé par le rang.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Dropout</source>
<translation>Dropout</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The share of the adapter's inputs that is hidden at random in training. Above 0, steps are slower.</source>
<translation>La part des entrées de l'adaptateur masquée au hasard à l'entraînement. Au-dessus de 0, les étapes sont plus lentes.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Layers</source>
<translation>Couches</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The layers to adapt, such as [q_proj, v_proj].</source>
<translation>Les couches à adapter, par exemple [q_proj, v_proj].</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Adapt the experts</source>
<translation>Adapter les experts</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>In a mixture of experts, adapt the experts too. That takes more memory.</source>
<translation>Dans un mélange d'experts, adapte aussi les experts. Cela demande plus de mémoire.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Train the image encoder</source>
<translation>Entraîner la vision</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>In a model that reads images, train the part that reads them too. Steps are several times slower.</source>
<translation>Dans un modèle qui lit des images, entraîne aussi l'encodeur d'images. Les étapes sont plusieurs fois plus lentes.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>rsLoRA</source>
<translation>rsLoRA</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Divide alpha by the square root of the rank, which suits high ranks.</source>
<translation>Divise alpha par la racine carrée du rang, ce qui convient aux rangs élevés.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>DoRA</source>
<translation>DoRA</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also train the length of each row of the adapted layers. Steps are slower.</source>
<translation>Entraîne aussi la norme de chaque ligne des couches adaptées. Les étapes sont plus lentes.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also train</source>
<translation>Entraîner aussi</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Train these whole, beside the adapter. It unties a head from the embeddings.</source>
<translation>Entraîne ces parties en entier, en plus de l'adaptateur. Cela dissocie la tête des embeddings.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Training data</source>
<translation>Données d'entraînement</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Conversations, prompts, preference pairs or plain text, as JSONL, JSON, CSV, TSV, Parquet or TXT. With pretrain, synthetic makes up text for a ten-step check of the hardware.</source>
<translation>Conversations, prompts, paires de préférences ou texte brut, en JSONL, JSON, CSV, TSV, Parquet ou TXT. Avec pretrain, synthetic invente du texte pour tester le matériel en dix étapes.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Mix</source>
<translation>Mélange</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>One weight for each entry of the training data: [3, 1] draws three examples of the first for one of the second. If empty, every row counts once.</source>
<translation>Un poids par entrée des données d'entraînement : [3, 1] tire trois exemples de la première pour un de la seconde. Si le champ est vide, chaque ligne compte une fois.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Evaluation data</source>
<translation>Données d'évaluation</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rows that are never trained on and show whether the model really learns: a file, or a share of the training data such as 0.05.</source>
<translation>Des lignes jamais utilisées à l'entraînement, qui montrent si le modèle apprend vraiment : un fichier, ou une part des données d'entraînement comme 0.05.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Evaluation rows</source>
<translation>Lignes d'évaluation</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Each evaluation uses the same sample of the evaluation rows, up to this many.</source>
<translation>Chaque évaluation utilise le même échantillon des lignes d'évaluation, de cette taille au plus.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Instruction</source>
<translation>Instruction</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A system prompt for every row that has none. Checkpoints and exports keep it, and use it in every chat that has none.</source>
<translation>Un prompt système pour chaque ligne qui n'en a pas. Les checkpoints et les exports le conservent, et l'utilisent dans chaque chat qui n'en a pas.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Prompt column</source>
<translation>Colonne prompt</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the user's words. Columns are guessed when none is given.</source>
<translation>La colonne qui contient les mots de l'utilisateur. Si aucune colonne n'est indiquée, elles sont devinées.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Response column</source>
<translation>Colonne réponse</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the reply to learn; for grpo, with the right answer.</source>
<translation>La colonne qui contient la réponse à apprendre ; pour grpo, la bonne réponse.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Chosen column</source>
<translation>Colonne choisie</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the better reply.</source>
<translation>La colonne qui contient la meilleure réponse.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rejected column</source>
<translation>Colonne rejetée</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the worse reply.</source>
<translation>La colonne qui contient la moins bonne réponse.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rating column</source>
<translation>Colonne avis</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column that says whether the reply is good.</source>
<translation>La colonne qui indique si la réponse est bonne.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Input column</source>
<translation>Colonne entrée</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column that is added to the prompt after a blank line, like Alpaca's input.</source>
<translation>Une colonne ajoutée au prompt après une ligne vide, comme input dans Alpaca.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>System column</source>
<translation>Colonne système</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column with the system prompt.</source>
<translation>Une colonne qui contient le prompt système.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Messages column</source>
<translation>Colonne messages</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column with a whole conversation, in place of a prompt.</source>
<translation>Une colonne qui contient une conversation entière, à la place d'un prompt.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Images column</source>
<translation>Colonne images</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column with an image or a list of them. A path starts at the data file.</source>
<translation>Une colonne qui contient une image ou une liste d'images. Un chemin part du fichier de données.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Text column</source>
<translation>Colonne texte</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column of plain text, of which every token is learnt.</source>
<translation>Une colonne de texte brut, dont chaque token est appris.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Encoding</source>
<translation>Encodage</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The encoding of text files that have no byte-order mark, by a name that iconv knows, such as windows-1252.</source>
<translation>L'encodage des fichiers texte sans BOM, sous un nom connu d'iconv, comme windows-1252.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Ignored fields</source>
<translation>Champs ignorés</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Columns, and fields of messages, to read as if they were not there, such as [input, thinking].</source>
<translation>Les colonnes et les champs de messages à traiter comme absents, par exemple [input, thinking].</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Maximum length</source>
<translation>Longueur max.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens that one example may have. auto takes the longest row, within the model's context and the memory. For pretrain it is the length that text is packed to, and auto is 1,024.</source>
<translation>Le nombre maximal de tokens d'un exemple. auto prend la ligne la plus longue, dans la limite du contexte du modèle et de la mémoire. Pour pretrain, c'est la longueur des séquences de texte regroupé, et auto vaut 1 024.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Prompt limit</source>
<translation>Limite du prompt</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens before the first reply. Cutting takes them from the middle, which keeps the template's opening and closing.</source>
<translation>Le nombre maximal de tokens avant la première réponse. La coupe se fait au milieu, ce qui préserve le début et la fin du template.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Response limit</source>
<translation>Limite de réponse</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most trained tokens in one example.</source>
<translation>Le nombre maximal de tokens entraînés dans un exemple.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Image limit</source>
<translation>Limite d'image</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens that one image may take. Larger ones are scaled down, also by the trained model and its exports. auto leaves it to the model.</source>
<translation>Le nombre maximal de tokens d'une image. Les plus grandes sont réduites, y compris par le modèle entraîné et ses exports. auto laisse le modèle décider.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Long rows</source>
<translation>Lignes longues</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Whether a row over a limit is cut or left out. Either way the run reports it. With data.max_length: auto, a run that would cut or lose over 2% of its rows is refused until this is set.</source>
<translation>Indique si une ligne qui dépasse une limite est coupée ou écartée. Dans les deux cas, l'exécution le signale. Avec data.max_length: auto, une exécution qui couperait ou perdrait plus de 2 % de ses lignes est refusée tant que ce réglage n'est pas défini.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Skip invalid rows</source>
<translation>Écarter les invalides</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Leave out and report malformed rows, in place of refusing the file.</source>
<translation>Écarte et signale les lignes mal formées, au lieu de refuser le fichier.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Shuffle</source>
<translation>Mélanger</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Take the rows in a new order each epoch. The order depends only on the seed and the epoch.</source>
<translation>Prend les lignes dans un nouvel ordre à chaque époque. L'ordre ne dépend que de la graine et de l'époque.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Loss</source>
<translation>Perte</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>sigmoid is DPO itself. It and ipo compare with the starting model; orpo and simpo need no such reference.</source>
<translation>sigmoid est le DPO d'origine. Comme ipo, il compare au modèle de départ ; orpo et simpo se passent de cette référence.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Beta</source>
<translation>Bêta</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Higher stays closer to the starting model; in orpo it weighs the preference. For simpo the default is 2.</source>
<translation>Une valeur plus élevée reste plus près du modèle de départ ; dans orpo, elle pondère la préférence. Pour simpo, la valeur par défaut est 2.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Target margin</source>
<translation>Marge cible</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The margin by which simpo wants the better reply to win.</source>
<translation>La marge avec laquelle simpo veut que la meilleure réponse l'emporte.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Higher stays closer to the starting model.</source>
<translation>Une valeur plus élevée reste plus près du modèle de départ.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weight of good replies</source>
<translation>Poids des bonnes</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Raise it if good replies are much rarer than bad ones.</source>
<translation>Augmentez-le si les bonnes réponses sont bien plus rares que les mauvaises.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weight of bad replies</source>
<translation>Poids des mauvaises</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Raise it if bad replies are much rarer than good ones.</source>
<translation>Augmentez-le si les mauvaises réponses sont bien plus rares que les bonnes.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Teacher</source>
<translation>Enseignant</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model whose probabilities are learnt. It must have the same tokenizer.</source>
<translation>Le modèle dont les probabilités sont apprises. Il doit avoir le même tokenizer.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Teacher's revision</source>
<translation>Révision enseignant</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>0 learns all that the teacher finds likely (forward KL), 1 only what it finds likeliest (reverse KL), and 0.5 is between.</source>
<translation>0 apprend tout ce que l'enseignant juge probable (KL directe), 1 seulement ce qu'il juge le plus probable (KL inverse), et 0.5 est entre les deux.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Temperature</source>
<translation>Température</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Above 1, the teacher's less likely tokens count for more.</source>
<translation>Au-dessus de 1, les tokens moins probables de l'enseignant comptent davantage.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Replies a prompt</source>
<translation>Réponses par prompt</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model answers each prompt this many times, and moves towards the replies that score best.</source>
<translation>Le modèle répond ce nombre de fois à chaque prompt, et se rapproche des réponses les mieux notées.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Reply limit</source>
<translation>Limite de réponse</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens in a reply. The prompt may have the rest of data.max_length.</source>
<translation>Le nombre maximal de tokens d'une réponse. Le prompt dispose du reste de data.max_length.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Replies are drawn and scored at this temperature, whatever the model's own defaults say.</source>
<translation>Les réponses sont tirées et notées à cette température, quelles que soient les valeurs par défaut du modèle.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Normalisation</source>
<translation>Normalisation</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>dapo averages over all tokens of the step; grpo over each reply first; dr_grpo divides by the reply limit.</source>
<translation>dapo fait la moyenne sur tous les tokens de l'étape ; grpo d'abord sur chaque réponse ; dr_grpo divise par la limite de réponse.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Scale rewards</source>
<translation>Normer les avantages</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Divide advantages by the spread of their group's rewards. Dr. GRPO turns this off.</source>
<translation>Divise les avantages par la dispersion des récompenses de leur groupe. Dr. GRPO désactive cette option.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>KL weight</source>
<translation>Poids KL</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Above 0, straying from the starting model is measured and penalised.</source>
<translation>Au-dessus de 0, l'écart au modèle de départ est mesuré et pénalisé.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Correct KL</source>
<translation>Corriger la KL</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weigh the KL term by the importance ratio, which makes its gradient unbiased.</source>
<translation>Pondère le terme KL par le ratio d'importance, ce qui rend son gradient non biaisé.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Updates a step</source>
<translation>Mises à jour/étape</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How often each step's replies are learnt from. Clipping acts from the second time on.</source>
<translation>Le nombre de fois où les réponses de chaque étape sont apprises. Le clipping agit dès la deuxième fois.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Clip</source>
<translation>Clipping</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A token stops counting once its probability has moved by this share within a step.</source>
<translation>Un token cesse de compter dès que sa probabilité a varié de cette proportion au cours d'une étape.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Upper clip</source>
<translation>Clipping haut</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The same for a rise, if that is to differ. DAPO uses 0.28.</source>
<translation>Le même seuil pour une hausse, s'il doit différer. DAPO utilise 0.28.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Final number</source>
<translation>Nombre final</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for ending on the right answer's number. With no other reward, the default is 1.</source>
<translation>La récompense pour finir sur le nombre de la bonne réponse. Sans autre récompense, la valeur par défaut est 1.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Exact match</source>
<translation>Égalité exacte</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for a reply that is the right answer, apart from white space around it.</source>
<translation>La récompense pour une réponse identique à la bonne réponse, hormis les espaces qui l'entourent.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Valid JSON</source>
<translation>JSON valide</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for a reply that is one JSON object or list.</source>
<translation>La récompense pour une réponse qui est un seul objet ou une seule liste JSON.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Format</source>
<translation>Format</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A regular expression that a rewarded reply contains, such as ^Answer: [0-9]+$.</source>
<translation>Une expression régulière que contient une réponse récompensée, par exemple ^Answer: [0-9]+$.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Format weight</source>
<translation>Poids du format</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for that.</source>
<translation>La récompense correspondante.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Length</source>
<translation>Longueur</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The best length, in characters. Half or twice that length gets half the reward.</source>
<translation>La longueur idéale, en caractères. La moitié ou le double obtient la moitié de la récompense.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Length weight</source>
<translation>Poids de longueur</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for exactly that length.</source>
<translation>La récompense pour cette longueur exacte.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Your own program or Python file. It reads a JSON line for each reply and prints a number.</source>
<translation>Votre propre programme ou fichier Python. Il lit une ligne JSON par réponse et affiche un nombre.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Program weight</source>
<translation>Poids du programme</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Its numbers are multiplied by this.</source>
<translation>Ses nombres sont multipliés par cette valeur.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Time-out</source>
<translation>Délai</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Seconds that the program may take for one reply before the run stops.</source>
<translation>Le nombre de secondes accordé au programme par réponse avant l'arrêt de l'exécution.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Judge</source>
<translation>Juge</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A model, or a service as URL#NAME, that gives each reply a mark from 0 to 1.</source>
<translation>Un modèle, ou un service sous la forme URL#NAME, qui donne à chaque réponse une note de 0 à 1.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rubric</source>
<translation>Critères</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What the judge looks for. If empty, it looks for the row's answer, or for a right and helpful one.</source>
<translation>Ce que le juge recherche. Si le champ est vide, il recherche la réponse de la ligne, ou une réponse juste et utile.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Judge weight</source>
<translation>Poids du juge</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for the best mark.</source>
<translation>La récompense pour la meilleure note.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps</source>
<translation>Étapes</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How many times the weights are updated. With neither steps nor epochs, the run is one epoch.</source>
<translation>Le nombre de mises à jour des poids. Sans étapes ni époques, l'exécution dure une époque.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Epochs</source>
<translation>Époques</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Passes over the data, in place of steps.</source>
<translation>Le nombre de passes sur les données, à la place des étapes.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Batch size</source>
<translation>Taille de batch</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Examples, pairs, prompts or packed sequences per step. The last batch of an epoch may be smaller.</source>
<translation>Exemples, paires, prompts ou séquences regroupées par étape. Le dernier batch d'une époque peut être plus petit.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Learning rate</source>
<translation>Taux d'apprentissage</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The highest rate of the schedule; auto is 2e-4 with LoRA and 2e-5 without, a tenth of that for dpo, kto and grpo, and 6e-4 from scratch.</source>
<translation>Le taux maximal du scheduler ; auto vaut 2e-4 avec LoRA et 2e-5 sans, le dixième pour dpo, kto et grpo, et 6e-4 depuis zéro.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>adamw8bit keeps the optimizer's state in a quarter of the memory.</source>
<translation>adamw8bit fait tenir l'état de l'optimiseur dans un quart de la mémoire.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Schedule</source>
<translation>Scheduler</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How the learning rate falls after the warm-up.</source>
<translation>La façon dont le taux d'apprentissage décroît après le warm-up.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Warm-up steps</source>
<translation>Étapes de warm-up</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps over which the learning rate rises from zero.</source>
<translation>Les étapes pendant lesquelles le taux d'apprentissage monte depuis zéro.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Warm-up share</source>
<translation>Part de warm-up</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The same as a share of all steps, rounded up.</source>
<translation>La même durée en proportion du total des étapes, arrondie au supérieur.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weight decay</source>
<translation>Weight decay</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>AdamW's pull towards zero. Biases and norm weights are spared.</source>
<translation>Le rappel vers zéro d'AdamW. Les biais et les poids de normalisation sont épargnés.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Gradient limit</source>
<translation>Limite du gradient</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A gradient with a larger norm is scaled down to this one; 0 turns that off.</source>
<translation>Un gradient de norme supérieure est ramené à celle-ci ; 0 désactive cette limite.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Expert balance</source>
<translation>Équilibre des experts</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>For a mixture of experts: the weight of a loss, taken per example, that spreads tokens evenly.</source>
<translation>Pour un mélange d'experts : le poids d'une perte, calculée sur chaque exemple, qui répartit uniformément les tokens.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Seed</source>
<translation>Graine</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Decides the data order, new weights, dropout and the replies that grpo draws.</source>
<translation>Détermine l'ordre des données, les nouveaux poids, le dropout et les réponses que tire grpo.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Evaluate every</source>
<translation>Évaluer toutes les</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps between evaluations; auto keeps them within a tenth of the run's work, or makes about ten with a score or early stopping. There is always one before the first step and one after the last.</source>
<translation>Le nombre d'étapes entre deux évaluations ; auto les limite à un dixième du travail de l'exécution, ou en fait une dizaine avec un score ou un arrêt anticipé. Il y en a toujours une avant la première étape et une après la dernière.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Score</source>
<translation>Score</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Each evaluation also has the model answer, and the share of right answers decides which checkpoint is the best. auto chooses the way of judging from the data.</source>
<translation>À chaque évaluation, le modèle répond aussi, et la part de bonnes réponses désigne le meilleur checkpoint. auto choisit la façon de juger d'après les données.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Early stopping</source>
<translation>Arrêt anticipé</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Finish after this many evaluations in a row that are no better than the best.</source>
<translation>Termine après ce nombre d'évaluations consécutives qui ne surpassent pas la meilleure.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Sample prompts</source>
<translation>Prompts d'essai</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model answers these at each evaluation; with pretrain it continues them.</source>
<translation>Le modèle y répond à chaque évaluation ; avec pretrain, il les continue.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Sample length</source>
<translation>Longueur d'essai</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens in each of those answers.</source>
<translation>Le nombre maximal de tokens de chacune de ces réponses.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Save every</source>
<translation>Enregistrer toutes les</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps between checkpoints; auto saves after each tenth of the run, and at least every ten minutes. There is always one at the end and at a stop.</source>
<translation>Le nombre d'étapes entre deux checkpoints ; auto enregistre après chaque dixième de l'exécution, et au moins toutes les dix minutes. Il y en a toujours un à la fin et lors d'un arrêt.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Keep last</source>
<translation>Garder les derniers</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How many of the newest checkpoints stay; auto keeps about ten, spread over the run. The best, a pinned one, and one that another run starts from are never deleted.</source>
<translation>Le nombre de checkpoints récents conservés ; auto en garde une dizaine, répartis sur l'exécution. Le meilleur, les épinglés et ceux dont part une autre exécution ne sont jamais supprimés.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Keep best</source>
<translation>Garder le meilleur</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also save whenever an evaluation is the best so far. With early stopping or train.save_every: auto, the default is true.</source>
<translation>Enregistre aussi dès qu'une évaluation est la meilleure jusque-là. Avec l'arrêt anticipé ou train.save_every: auto, la valeur par défaut est true.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Start anyway</source>
<translation>Forcer le lancement</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Start although the run is predicted to need more memory or disk than is free.</source>
<translation>Lance l'exécution même s'il est prévu qu'elle manque de mémoire ou d'espace disque.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Recompute layers</source>
<translation>Recalcul des couches</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Activation checkpointing: far less memory for long examples, a slower step, and the same numbers.</source>
<translation>Checkpointing des activations : bien moins de mémoire pour les longs exemples, une étape plus lente, et les mêmes résultats.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Offload</source>
<translation>Décharger</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What to keep in main memory rather than on the GPU. Offloading activations also recomputes layers.</source>
<translation>Ce qui reste en mémoire vive plutôt que sur le GPU. Décharger les activations recalcule aussi les couches.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Tokens at a time</source>
<translation>Tokens à la fois</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A batch is computed in parts of about this many tokens. It changes memory and speed, and the result only by rounding.</source>
<translation>Un batch est calculé par parties d'environ ce nombre de tokens. Cela change la mémoire et la vitesse, et le résultat seulement par l'arrondi.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Processes</source>
<translation>Processus</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>On each machine, usually one for each GPU. They share every batch, so the result stays the same.</source>
<translation>Sur chaque machine, en général un par GPU. Ils se partagent chaque batch, le résultat reste donc le même.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Sharded</source>
<translation>Sharding</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Each process holds only its share of the weights, the gradients and the optimizer.</source>
<translation>Chaque processus ne détient que sa part des poids, des gradients et de l'optimiseur.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Retries</source>
<translation>Relances</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Restarts in a row after a run hangs, or a worker of a run with a host, a bucket or several processes dies.</source>
<translation>Le nombre de redémarrages consécutifs après le blocage d'une exécution, ou la perte d'un worker d'une exécution avec un hôte, un bucket ou plusieurs processus.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>An s3:// or gs:// folder that gets a copy of the run, from which any host can resume it.</source>
<translation>Un dossier s3:// ou gs:// qui reçoit une copie de l'exécution, depuis laquelle tout hôte peut la reprendre.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Device</source>
<translation>Périphérique</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>auto takes an NVIDIA GPU if there is one.</source>
<translation>auto prend un GPU NVIDIA s'il y en a un.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Deterministic</source>
<translation>Déterministe</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Makes a GPU repeat its results bit for bit, also after a resume, at some cost in speed. A CPU always does.</source>
<translation>Le GPU reproduit ses résultats au bit près, même après une reprise, au prix d'un peu de vitesse. Un CPU le fait toujours.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>CPU threads</source>
<translation>Threads CPU</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>auto is one for each core.</source>
<translation>auto en prend un par cœur.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Matrix route</source>
<translation>Voie matricielle</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What does a CPU's products; auto takes the fastest for this processor. int8, with model.quantize: int8, also rounds activations to integers where that is faster.</source>
<translation>Ce qui calcule les produits sur un CPU ; auto prend le plus rapide pour ce processeur. int8, avec model.quantize: int8, arrondit aussi les activations en entiers quand c'est plus rapide.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>TensorBoard</source>
<translation>TensorBoard</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also write the metrics as TensorBoard events, into the run's folder.</source>
<translation>Écrit aussi les métriques en événements TensorBoard, dans le dossier de l'exécution.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>W&amp;B project</source>
<translation>Projet W&amp;B</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also send the settings and metrics to this Weights &amp; Biases project, given as PROJECT or ENTITY/PROJECT.</source>
<translation>Envoie aussi les réglages et les métriques à ce projet Weights &amp; Biases, indiqué sous la forme PROJECT ou ENTITY/PROJECT.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>MaxText's settings</source>
<translation>Réglages MaxText</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>On a TPU, key=value pairs that come after those that the recipe is translated into.</source>
<translation>Sur un TPU, des paires clé=valeur ajoutées après celles qui traduisent la recette.</translation>
</message>
<message>
<location filename="../core/recipe/straycharacters.cpp" />
<source>a no-break space (%1)</source>
<translation>une espace insécable (%1)</translation>
</message>
<message>
<location filename="../core/recipe/straycharacters.cpp" />
<source>an invisible character (%1)</source>
<translation>un caractère invisible (%1)</translation>
</message>
<message>
<location filename="../core/recipe/straycharacters.cpp" />
<source>an unusual space (%1)</source>
<translation>une espace inhabituelle (%1)</translation>
</message>
<message>
<location filename="../core/recipe/yamltext.cpp" />
<source>a comma or other mark is out of place</source>
<translation>une virgule ou un autre signe est mal placé</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>It names no file.</source>
<translation>Il ne nomme aucun fichier.</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>It names the file %1, which lies outside it.</source>
<translation>Il nomme le fichier %1, situé hors de son dossier.</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>This checkpoint is from a newer Luthier.</source>
<translation>Ce checkpoint provient d'un Luthier plus récent.</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>%1 is missing or has changed</source>
<translation>%1 est manquant ou a changé</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>its manifest is missing or unreadable</source>
<translation>son manifeste est manquant ou illisible</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>The checkpoint of step %1 is damaged: %2. It is now %3, and the one before it is used.</source>
<translation>Le checkpoint de l'étape %1 est endommagé : %2. Il s'appelle désormais %3, et le précédent est utilisé.</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>The checkpoint of step %1 arrived damaged: %2.</source>
<translation>Le checkpoint de l'étape %1 est arrivé endommagé : %2.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Stop it first, or follow it with "luthier-cli logs --follow".</source>
<translation>Arrêtez-la d'abord, ou suivez-la avec « luthier-cli logs --follow ».</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This path is not valid UTF-8, so a run could not record it.</source>
<translation>Ce chemin n'est pas en UTF-8 valide, une exécution ne pourrait donc pas le consigner.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Rename it, or choose another folder.</source>
<translation>Renommez-le, ou choisissez un autre dossier.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This folder already holds a run, which is never overwritten.</source>
<translation>Ce dossier contient déjà une exécution, qui n'est jamais écrasée.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Choose another folder, or go on with "luthier-cli resume".</source>
<translation>Choisissez un autre dossier, ou continuez avec « luthier-cli resume ».</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This is not an empty folder.</source>
<translation>Ce n'est pas un dossier vide.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Choose a new or empty one for the run.</source>
<translation>Choisissez un dossier nouveau ou vide pour l'exécution.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This recipe comes to %1, and the limit is %2.</source>
<translation>Cette recette fait %1, et la limite est de %2.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Shorten its lists, such as train.sample_prompts.</source>
<translation>Raccourcissez ses listes, comme train.sample_prompts.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The model is overfitting: the training loss still falls, but the evaluation loss has risen since step %1. Use the checkpoint nearest to that step, or add data.</source>
<translation>Le modèle surapprend : la perte d'entraînement baisse encore, mais la perte d'évaluation monte depuis l'étape %1. Utilisez le checkpoint le plus proche de cette étape, ou ajoutez des données.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The run is diverging: the loss has climbed from %1 to %2 and stays there. Start again with a lower train.learning_rate or a longer warm-up.</source>
<translation>L'exécution diverge : la perte est montée de %1 à %2 et y reste. Recommencez avec un train.learning_rate plus bas ou un warm-up plus long.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Learning has stalled: after %1 steps the loss is where it started. Raise train.learning_rate, or check what is trained on the Data page.</source>
<translation>L'apprentissage stagne : après %1 étapes, la perte est à son point de départ. Augmentez train.learning_rate ou vérifiez ce qui est appris sur la page Données.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Lower grpo.max_completion_length, or speed up the reward program.</source>
<translation>Réduisez grpo.max_completion_length, ou accélérez le programme de récompense.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Raise train.batch_size, or use a faster network.</source>
<translation>Augmentez train.batch_size, ou utilisez un réseau plus rapide.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Put the data on a faster disk.</source>
<translation>Placez les données sur un disque plus rapide.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>A larger train.batch_size makes updates rarer.</source>
<translation>Un train.batch_size plus grand espace les mises à jour.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Raise train.eval_every, or lower data.eval_rows.</source>
<translation>Augmentez train.eval_every, ou réduisez data.eval_rows.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Raise train.save_every.</source>
<translation>Augmentez train.save_every.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 takes %2 of the time. %3</source>
<translation>%1 : %2 du temps. %3</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The GPU often waits for work. Raise train.micro_batch_tokens or train.batch_size.</source>
<translation>Le GPU attend souvent du travail. Augmentez train.micro_batch_tokens ou train.batch_size.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The run gets only %1 of its cores. Other programs may be using them.</source>
<translation>L'exécution n'obtient que %1 de ses cœurs. D'autres programmes les utilisent peut-être.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Small operations and memory traffic are the limit, as with small models or few tokens at a time.</source>
<translation>Les petites opérations et les accès mémoire sont le facteur limitant, comme avec de petits modèles ou peu de tokens à la fois.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Matrix products are the limit, as they should be.</source>
<translation>Les produits matriciels sont le facteur limitant, comme il se doit.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The run has stalled: a step usually takes %1, and this one is far overdue. The computer may be swapping, or a disk not answering.</source>
<translation>L'exécution est bloquée : une étape prend d'habitude %1, et celle-ci a beaucoup de retard. L'ordinateur utilise peut-être le swap, ou un disque ne répond pas.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Reading data</source>
<translation>Lecture des données</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Generating</source>
<translation>Génération</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Forward</source>
<translation>Passe avant</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Backward</source>
<translation>Passe arrière</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Waiting for other workers</source>
<translation>Attente des autres workers</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The optimizer</source>
<translation>Optimiseur</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Saving</source>
<translation>Enregistrement</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Unavailable. %1</source>
<translation>Indisponible. %1</translation>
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
<translation>Utilisation des FLOP (MFU)</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 of the best matrix rate measured here</source>
<translation>%1 du meilleur débit matriciel mesuré ici</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Memory bandwidth</source>
<translation>Débit mémoire</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 GB/s, from cache misses</source>
<translation>%1 Go/s, d'après les défauts de cache</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Cache misses</source>
<translation>Défauts de cache</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 million a step</source>
<translation>%1 M par étape</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Power</source>
<translation>Puissance</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 W</source>
<translation>%1 W</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Energy</source>
<translation>Énergie</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 J a step, %2 Wh in all</source>
<translation>%1 J par étape, %2 Wh en tout</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Tokens per joule</source>
<translation>Tokens par joule</translation>
</message>
<message>
<location filename="../core/runs/history.cpp" />
<source>These metrics have more than %1 different figures.</source>
<translation>Ces métriques ont plus de %1 mesures différentes.</translation>
</message>
<message>
<location filename="../core/runs/history.cpp" />
<source>Read the file itself, which has a JSON object on each line.</source>
<translation>Lisez directement le fichier, qui a un objet JSON par ligne.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>A run cannot be called %1.</source>
<translation>Une exécution ne peut pas s'appeler %1.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Use up to 120 characters without / or @, such as %1.</source>
<translation>Utilisez jusqu'à 120 caractères sans / ni @, par exemple %1.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Another run is, or was, called %1.</source>
<translation>Une autre exécution s'appelle, ou s'appelait, %1.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Choose another name.</source>
<translation>Choisissez un autre nom.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Its step %1 is the start of %2.</source>
<translation>Son étape %1 est le point de départ de %2.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Its step %1 is the start of %2, which was in %3 and has been moved or removed.</source>
<translation>Son étape %1 est le point de départ de %2, qui était dans %3 et a été déplacée ou supprimée.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Delete that first. If it is gone for good, pass --force.</source>
<translation>Supprimez d'abord celle-ci. Si elle a définitivement disparu, passez --force.</translation>
</message>
<message>
<location filename="../core/runs/identity.cpp" />
<source>This run was in %1, and has been moved or removed.</source>
<translation>Cette exécution était dans %1, et a été déplacée ou supprimée.</translation>
</message>
<message>
<location filename="../core/runs/identity.cpp" />
<source>Give the folder that it is in now.</source>
<translation>Indiquez le dossier où elle se trouve maintenant.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It did not help: on held-out rows, %1. Try more epochs, another learning rate or more data.</source>
<translation>Cela n'a pas aidé : sur les lignes réservées, %1. Essayez plus d'époques, un autre taux d'apprentissage ou plus de données.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It helped: on held-out rows, %1.</source>
<translation>Cela a aidé : sur les lignes réservées, %1.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It helped until step %1, and then overfitted: on held-out rows, %2, but got worse again. Use the best checkpoint, not the last.</source>
<translation>Cela a aidé jusqu'à l'étape %1, puis il y a eu surapprentissage : sur les lignes réservées, %2, avant de se dégrader. Prenez le meilleur checkpoint, pas le dernier.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the reward never rose above %1</source>
<translation>la récompense n'a jamais dépassé %1</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the reward rose from %1 to %2</source>
<translation>la récompense est passée de %1 à %2</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It is unclear whether it helped: on held-out rows the loss fell, but the share of right answers never rose above %1. Try more epochs, or hold out more rows.</source>
<translation>On ne sait pas si cela a aidé : sur les lignes réservées la perte a baissé, mais la part de bonnes réponses n'a jamais dépassé %1. Essayez plus d'époques ou réservez plus de lignes.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the share of right answers never rose above %1</source>
<translation>la part de bonnes réponses n'a jamais dépassé %1</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the share of right answers rose from %1 to %2</source>
<translation>la part de bonnes réponses est passée de %1 à %2</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It diverged, so its last checkpoint is of no use.</source>
<translation>L'exécution a divergé : son dernier checkpoint est inutilisable.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>Its held-out rows changed on the way. Compare it with its base model.</source>
<translation>Ses lignes réservées ont changé en route. Comparez-la à son modèle de base.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>No held-out rows tell whether it helped. Try it on questions of your own.</source>
<translation>Aucune ligne réservée ne dit si cela a aidé. Essayez avec vos propres questions.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the loss stayed near %1 or rose</source>
<translation>la perte est restée proche de %1 ou a augmenté</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the loss fell from %1 to %2</source>
<translation>la perte est passée de %1 à %2</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>A profile cannot cover %1 steps.</source>
<translation>Un profil ne peut pas couvrir %1 étapes.</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>Choose from 1 to %1.</source>
<translation>Choisissez entre 1 et %1.</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>This run is %1, so it has no next steps.</source>
<translation>Cette exécution est %1, elle n'a donc pas de prochaines étapes.</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>Resume it first.</source>
<translation>Reprenez-la d'abord.</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>The run ended before the profile was complete.</source>
<translation>L'exécution a pris fin avant que le profil soit complet.</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>Resume it, and ask again.</source>
<translation>Reprenez-la, et refaites la demande.</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>The queue has no entry %1.</source>
<translation>La file d'attente n'a pas d'entrée %1.</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>It may have ended. List the queue again.</source>
<translation>Elle est peut-être terminée. Affichez à nouveau la file d'attente.</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>This queue is from a newer Luthier.</source>
<translation>Cette file d'attente provient d'un Luthier plus récent.</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>With these recipes the queue would be larger than %1. Nothing was added.</source>
<translation>Avec ces recettes, la file d'attente dépasserait %1. Rien n'a été ajouté.</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>Add fewer or shorter recipes, or wait until some have run.</source>
<translation>Ajoutez des recettes moins nombreuses ou plus courtes, ou attendez que certaines aient été exécutées.</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>%1 (%2% right)</source>
<translation>%1 (%2 % de réussite)</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>best</source>
<translation>meilleur</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>on the host</source>
<translation>sur l'hôte</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>pinned</source>
<translation>épinglé</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>start of %1</source>
<translation>départ de %1</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>This run has no checkpoint yet.</source>
<translation>Cette exécution n'a pas encore de checkpoint.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Wait for one, or ask for one with "luthier-cli save".</source>
<translation>Attendez-en un, ou demandez-en un avec « luthier-cli save ».</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>This run has no checkpoint at step %1.</source>
<translation>Cette exécution n'a pas de checkpoint à l'étape %1.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Its steps are %1.</source>
<translation>Ses étapes sont %1.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>This is both a folder here and the name of a run elsewhere.</source>
<translation>C'est à la fois un dossier ici et le nom d'une exécution ailleurs.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Write ./%1 for the folder, or %2 for the run.</source>
<translation>Écrivez ./%1 pour le dossier, ou %2 pour l'exécution.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>There is no run with this name or folder.</source>
<translation>Aucune exécution n'a ce nom ou ce dossier.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Start one with "luthier-cli train".</source>
<translation>Lancez-en une avec « luthier-cli train ».</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Did you mean %1? "luthier-cli runs" lists them all.</source>
<translation>Vouliez-vous dire %1 ? « luthier-cli runs » les liste toutes.</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>queued</source>
<translation>en attente</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>preparing</source>
<translation>en préparation</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>running</source>
<translation>en cours</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>stopped</source>
<translation>arrêtée</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>finished</source>
<translation>terminée</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>failed</source>
<translation>en échec</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>interrupted</source>
<translation>interrompue</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>stale</source>
<translation>sans contact</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>This run has format %1, and this version reads format %2.</source>
<translation>Cette exécution est au format %1, et cette version lit le format %2.</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>Use a newer Luthier.</source>
<translation>Utilisez un Luthier plus récent.</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>The state %1 is unknown.</source>
<translation>L'état %1 est inconnu.</translation>
</message>
<message>
<location filename="../core/runs/track/tracker.cpp" />
<source>Wait for its end, or resume it with the tracker's setting.</source>
<translation>Attendez sa fin, ou reprenez-la avec le réglage de l'outil de suivi.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Weights &amp; Biases does not answer.</source>
<translation>Weights &amp; Biases ne répond pas.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Check the network and WANDB_BASE_URL.</source>
<translation>Vérifiez le réseau et WANDB_BASE_URL.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Weights &amp; Biases refused the request (status %1).</source>
<translation>Weights &amp; Biases a refusé la requête (statut %1).</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Check the key, and that it may write to this project.</source>
<translation>Vérifiez la clé, et qu'elle permet d'écrire dans ce projet.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>This run was sent to a server of your own, and none is set now.</source>
<translation>Cette exécution a été envoyée à votre propre serveur, et aucun n'est défini actuellement.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Set WANDB_BASE_URL.</source>
<translation>Définissez WANDB_BASE_URL.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Weights &amp; Biases is set to the mode %1, so nothing is sent.</source>
<translation>Weights &amp; Biases est en mode %1, rien n'est donc envoyé.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Run "wandb online", and unset WANDB_MODE.</source>
<translation>Exécutez « wandb online », et supprimez la variable WANDB_MODE.</translation>
</message>
<message>
<location filename="../core/runs/track/wandbsettings.cpp" />
<source>There is no key for Weights &amp; Biases.</source>
<translation>Il n'y a pas de clé pour Weights &amp; Biases.</translation>
</message>
<message>
<location filename="../core/runs/track/wandbsettings.cpp" />
<source>Set WANDB_API_KEY, or run "wandb login".</source>
<translation>Définissez WANDB_API_KEY, ou exécutez « wandb login ».</translation>
</message>
<message>
<location filename="../core/tasks/api/apiserver.cpp" />
<source>Give a port, such as 8000, or an address and a port, such as 0.0.0.0:8000.</source>
<translation>Indiquez un port, comme 8000, ou une adresse et un port, comme 0.0.0.0:8000.</translation>
</message>
<message>
<location filename="../core/tasks/api/apiserver.cpp" />
<source>The server cannot listen on %1.</source>
<translation>Le serveur ne peut pas écouter sur %1.</translation>
</message>
<message>
<location filename="../core/tasks/api/apiserver.cpp" />
<source>Choose a port that is free, and an address of this computer.</source>
<translation>Choisissez un port libre, et une adresse de cet ordinateur.</translation>
</message>
<message>
<location filename="../core/tasks/api/chatbroker.cpp" />
<source>The server was stopped.</source>
<translation>Le serveur a été arrêté.</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>within chance</source>
<translation>non significatif</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>better</source>
<translation>meilleur</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>worse</source>
<translation>moins bon</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>won %1, tied %2, lost %3, unreadable %4: %5</source>
<translation>victoires %1, égalités %2, défaites %3, illisibles %4 : %5</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>%1 (%2 to %3): %4</source>
<translation>%1 (de %2 à %3) : %4</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>unbounded</source>
<translation>non borné</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>right, %1</source>
<translation>juste, %1</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>wrong, %1</source>
<translation>faux, %1</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>On %1 rows</source>
<translation>Sur %1 lignes</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Value (95% interval)</source>
<translation>Valeur (intervalle à 95 %)</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Change from the first (paired)</source>
<translation>Écart au premier (apparié)</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Setting</source>
<translation>Réglage</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Better</source>
<translation>Mieux</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Worse</source>
<translation>Moins bien</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>The data's answer</source>
<translation>La réponse des données</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>The judge, to whom %1 was reply A</source>
<translation>Le juge, pour qui %1 était la réponse A</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export answers as the checkpoint does.</source>
<translation>L'export répond comme le checkpoint.</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export answers almost as the checkpoint does.</source>
<translation>L'export répond presque comme le checkpoint.</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export is close to the checkpoint, but will now and then choose another word.</source>
<translation>L'export est proche du checkpoint, mais choisira parfois un autre mot.</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export differs noticeably from the checkpoint. Try it, or choose a higher precision.</source>
<translation>L'export diffère nettement du checkpoint. Essayez-le ou choisissez une précision plus haute.</translation>
</message>
<message>
<location filename="../core/tasks/export/ggufvocabulary.cpp" />
<source>llama.cpp has no pre-tokenizer that cuts text as this model's does.</source>
<translation>llama.cpp n'a aucun pré-tokenizer qui découpe le texte comme celui de ce modèle.</translation>
</message>
<message>
<location filename="../core/tasks/export/ggufvocabulary.cpp" />
<source>llama.cpp puts a space after each special token, which this model's own tokenizer does not.</source>
<translation>llama.cpp ajoute une espace après chaque token spécial, ce que ne fait pas le tokenizer de ce modèle.</translation>
</message>
<message>
<location filename="../core/tasks/export/ollama.cpp" />
<source>Ollama's Modelfile cannot name a file called %1.</source>
<translation>Le Modelfile d'Ollama ne peut pas désigner un fichier nommé %1.</translation>
</message>
<message>
<location filename="../core/tasks/export/ollama.cpp" />
<source>Choose a name in UTF-8, without quotation marks, tabs or line breaks.</source>
<translation>Choisissez un nom en UTF-8, sans guillemets, tabulations ni sauts de ligne.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its quantised weights</source>
<translation>ses poids quantifiés</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its parts for images</source>
<translation>ses composants pour les images</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its scaling of RoPE</source>
<translation>sa mise à l'échelle de RoPE</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its sliding windows</source>
<translation>ses fenêtres glissantes</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its scale of attention</source>
<translation>son échelle d'attention</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its mixture of experts</source>
<translation>son mélange d'experts</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its biases</source>
<translation>ses biais</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its activation or head</source>
<translation>son activation ou de sa tête</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its size of heads</source>
<translation>la taille de ses têtes</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>the %1 family</source>
<translation>la famille %1</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>This model cannot go through MaxText, because of %1. The nearest that can is %2.</source>
<translation>Ce modèle ne peut pas passer par MaxText, à cause de %1. Le plus proche qui le peut est %2.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText's DPO takes one reply, and this pair has several.</source>
<translation>Le DPO de MaxText prend une seule réponse, et cette paire en a plusieurs.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Leave such rows out.</source>
<translation>Écartez ces lignes.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText's DPO needs both replies to follow the same tokens.</source>
<translation>Le DPO de MaxText exige que les deux réponses suivent les mêmes tokens.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText's machines must all write to one place.</source>
<translation>Les machines de MaxText doivent toutes écrire au même endroit.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Give a gs:// folder.</source>
<translation>Indiquez un dossier gs://.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText did not draw every reply of step %1.</source>
<translation>MaxText n'a pas généré toutes les réponses de l'étape %1.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Leave out those that change how it generates.</source>
<translation>Retirez les réglages qui modifient sa façon de générer.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>The model has never learnt the tokens %1, and MaxText's LoRA cannot reach them.</source>
<translation>Le modèle n'a jamais appris les tokens %1, et le LoRA de MaxText ne peut pas les atteindre.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Start from the instruct model, or set adapter.kind to none.</source>
<translation>Partez du modèle instruct, ou réglez adapter.kind sur none.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>Luthier gives MaxText no images. Train on a GPU or a CPU.</source>
<translation>Luthier ne transmet pas d'images à MaxText. Entraînez sur un GPU ou un CPU.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText cannot do %1 here. %2</source>
<translation>MaxText ne prend pas en charge %1 ici. %2</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>The nearest is %1.</source>
<translation>Le plus proche est %1.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>On a TPU, the judge must be a service.</source>
<translation>Sur un TPU, le juge doit être un service.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText cannot start from an adapter. Export it merged, and start from that.</source>
<translation>MaxText ne peut pas partir d'un adaptateur. Exportez-le fusionné, et partez de cet export.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText must know it beforehand, and not all of the data has been read. Set it.</source>
<translation>MaxText doit connaître cette valeur à l'avance, et les données n'ont pas toutes été lues. Définissez-la.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>Each of the %1 chips needs the same number of rows. The nearest is %2.</source>
<translation>Chacune des %1 puces doit recevoir le même nombre de lignes. La valeur la plus proche est %2.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText's LoRA does not adapt experts. Set this to false.</source>
<translation>Le LoRA de MaxText n'adapte pas les experts. Réglez ceci sur false.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText adapts the same modules in every layer. The nearest is all-linear.</source>
<translation>MaxText adapte les mêmes modules dans chaque couche. Le plus proche est all-linear.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText's GRPO needs a single machine, or else Pathways. The nearest is a v5litepod-8.</source>
<translation>Le GRPO de MaxText exige une seule machine, ou bien Pathways. Le plus proche est un v5litepod-8.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>GRPO through MaxText takes Llama, Qwen2.5 and Qwen3. The nearest is Qwen/Qwen3-4B.</source>
<translation>GRPO via MaxText accepte Llama, Qwen2.5 et Qwen3. Le plus proche est Qwen/Qwen3-4B.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>%1 is not of the form key=value.</source>
<translation>%1 n'est pas de la forme clé=valeur.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>%1 comes from the recipe or your sign-in. Change it there.</source>
<translation>%1 vient de la recette ou de votre connexion. Modifiez-le à cet endroit.</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>Put the original back. If it is in another folder now, add that on the Models page or with "luthier-cli hub cache --add FOLDER".</source>
<translation>Remettez l'original en place. S'il est maintenant dans un autre dossier, ajoutez ce dossier sur la page Modèles ou avec « luthier-cli hub cache --add FOLDER ».</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>The model that this checkpoint was trained on is no longer in %1.</source>
<translation>Le modèle sur lequel ce checkpoint a été entraîné n'est plus dans %1.</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>The base model in %1 has changed since this checkpoint was trained on it.</source>
<translation>Le modèle de base dans %1 a changé depuis l'entraînement de ce checkpoint.</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>This model has changed since the run started from it.</source>
<translation>Ce modèle a changé depuis que l'exécution en est partie.</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>Put the original back, or name the model itself in place of step 0.</source>
<translation>Remettez l'original en place, ou nommez le modèle lui-même au lieu de l'étape 0.</translation>
</message>
<message>
<location filename="../core/tasks/models/featurecache.cpp" />
<source>a whole number from 0 up</source>
<translation>un nombre entier à partir de 0</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>Any kind</source>
<translation>Tout type</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>Its size is not known.</source>
<translation>Sa taille est inconnue.</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>Any kind of training should fit in this computer's %1.</source>
<translation>Tout type d'entraînement devrait tenir dans les %1 de cet ordinateur.</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>LoRA should fit in this computer's %1.</source>
<translation>LoRA devrait tenir dans les %1 de cet ordinateur.</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>QLoRA should fit in this computer's %1.</source>
<translation>QLoRA devrait tenir dans les %1 de cet ordinateur.</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>It is too large for this computer's %1.</source>
<translation>Il est trop grand pour les %1 de cet ordinateur.</translation>
</message>
<message>
<location filename="../core/tasks/models/integrity.cpp" />
<source>Restore it from a copy, or choose another step.</source>
<translation>Restaurez-le depuis une copie, ou choisissez une autre étape.</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>This list of models is from a newer Luthier.</source>
<translation>Cette liste de modèles provient d'un Luthier plus récent.</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>Luthier deletes no folder of yours, and lists one for as long as a run starts from it.</source>
<translation>Luthier ne supprime aucun de vos dossiers, et en liste un tant qu'une exécution en part.</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>The run %1 is using this.</source>
<translation>L'exécution %1 l'utilise.</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>Stop it, or let it finish.</source>
<translation>Arrêtez-la, ou laissez-la finir.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This run started from random weights, which were not saved.</source>
<translation>Cette exécution est partie de poids aléatoires, qui n'ont pas été enregistrés.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Choose a later step.</source>
<translation>Choisissez une étape ultérieure.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>No checkpoint of this run was evaluated.</source>
<translation>Aucun checkpoint de cette exécution n'a été évalué.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Give a step in place of best.</source>
<translation>Indiquez une étape à la place de best.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This checkpoint is no longer there.</source>
<translation>Ce checkpoint n'existe plus.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>A GGUF file can only answer and be scored, and only on this computer.</source>
<translation>Un fichier GGUF peut seulement répondre et être noté, et uniquement sur cet ordinateur.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Use the checkpoint that it was made from.</source>
<translation>Utilisez le checkpoint dont il est issu.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This is a file, and a model is a folder.</source>
<translation>C'est un fichier, or un modèle est un dossier.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Give the folder that holds config.json.</source>
<translation>Indiquez le dossier qui contient config.json.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>There is no such model folder or run, and this is not a Hub id.</source>
<translation>Ce n'est ni un dossier de modèle existant, ni une exécution, ni un identifiant Hub.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Check the path, or give an id of the form owner/name.</source>
<translation>Vérifiez le chemin, ou indiquez un identifiant de la forme propriétaire/nom.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This adapter names no base model; one from a hardware check has none.</source>
<translation>Cet adaptateur ne nomme aucun modèle de base ; celui d'un test du matériel n'en a pas.</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>This run has no step %1.</source>
<translation>Cette exécution n'a pas d'étape %1.</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>Choose one from 1 to %1.</source>
<translation>Choisissez-en une entre 1 et %1.</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>The data has changed since this run, so its batches can no longer be told.</source>
<translation>Les données ont changé depuis cette exécution, ses batchs ne peuvent donc plus être reconstitués.</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>Put the data back as it was.</source>
<translation>Remettez les données dans leur état d'origine.</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>Rejected:</source>
<translation>Rejetée :</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatchoice.cpp" />
<source>This model always thinks, and %1 rows have no thought. It learns their answers and goes on thinking. To teach it to leave its thoughts empty, set model.thinking to on.</source>
<translation>Ce modèle raisonne toujours, et %1 lignes n'ont pas de raisonnement. Il apprend leurs réponses et continue de raisonner. Pour lui apprendre à laisser ses raisonnements vides, réglez model.thinking sur on.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatchoice.cpp" />
<source>%1 of %2 rows have a thought, so the trained model thinks by default.</source>
<translation>%1 lignes sur %2 ont un raisonnement, le modèle entraîné raisonne donc par défaut.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatchoice.cpp" />
<source>%1 of %2 rows have a thought, so the trained model does not think by default.</source>
<translation>%1 lignes sur %2 ont un raisonnement, le modèle entraîné ne raisonne donc pas par défaut.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>A request has no field called %1.</source>
<translation>Une requête n'a pas de champ nommé %1.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a whole number from 1 up</source>
<translation>un nombre entier à partir de 1</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a number from 0 up</source>
<translation>un nombre à partir de 0</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a number above 0, up to 1</source>
<translation>un nombre supérieur à 0, jusqu'à 1</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>true or false</source>
<translation>true ou false</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of messages</source>
<translation>une liste de messages</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of tools</source>
<translation>une liste d'outils</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of up to 16 texts, each of 1 to 1,000 bytes</source>
<translation>une liste de 16 textes au plus, de 1 à 1 000 octets chacun</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of paths or data: URLs</source>
<translation>une liste de chemins ou d'URL data:</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Images need the chat template, and a raw prompt has none.</source>
<translation>Les images nécessitent le template de chat, et un prompt brut n'en a pas.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a JSON schema</source>
<translation>un schéma JSON</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a whole number from 0 to 20</source>
<translation>un nombre entier de 0 à 20</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>A reply that obeys a schema has no thought, no call and no other end.</source>
<translation>Une réponse conforme à un schéma n'a ni raisonnement, ni appel, ni autre fin.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Leave out the schema, or thinking, the tools and the stop strings.</source>
<translation>Retirez le schéma, ou bien le raisonnement, les outils et les chaînes d'arrêt.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Thinking and tools need the chat template, and a raw prompt has none.</source>
<translation>Le raisonnement et les outils nécessitent le template de chat, et un prompt brut n'en a pas.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>A request needs a model, and either a prompt or messages.</source>
<translation>Une requête nécessite un modèle, et soit un prompt, soit des messages.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Only a prompt can be raw.</source>
<translation>Seul un prompt peut être brut.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplan.cpp" />
<source>%1: %2 of %3 rows, the first at %4.</source>
<translation>%1 : %2 lignes sur %3, la première à %4.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplan.cpp" />
<source>Each evaluation takes the same sample, %1 of %2 rows.</source>
<translation>Chaque évaluation prend le même échantillon, %1 lignes sur %2.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>This leaves no room for a prompt in the model's %1 tokens.</source>
<translation>Cela ne laisse aucune place pour un prompt dans les %1 tokens du modèle.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>%1 of %2 rows of %3 would be cut or lost, as only %4 tokens fit in the memory.</source>
<translation>%1 des %2 lignes de %3 seraient coupées ou perdues, car seuls %4 tokens tiennent en mémoire.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>%1 of %2 rows of %3 would be cut or lost, as this model reads only %4 tokens.</source>
<translation>%1 des %2 lignes de %3 seraient coupées ou perdues, car ce modèle ne lit que %4 tokens.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Set data.long_rows to skip or cut, or set data.max_length, or shorten the rows.</source>
<translation>Réglez data.long_rows sur skip ou cut, définissez data.max_length, ou raccourcissez les lignes.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>%1 is read as %2 files, from %3 to %4.</source>
<translation>%1 est lu comme %2 fichiers, de %3 à %4.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Every row of %1 is an evaluation row too, which leaves none to train on.</source>
<translation>Chaque ligne de %1 est aussi une ligne d'évaluation, il n'en reste donc aucune pour l'entraînement.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Evaluate on other rows or on a share such as 0.1, or set it to none.</source>
<translation>Évaluez sur d'autres lignes ou sur une part comme 0.1, ou réglez ceci sur none.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>No row has anything to train on: each is empty, malformed, or loses its whole reply to the length limit.</source>
<translation>Aucune ligne n'a de contenu à apprendre : chacune est vide, mal formée, ou perd toute sa réponse à cause de la limite de longueur.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Raise data.max_length, or check the columns.</source>
<translation>Augmentez data.max_length, ou vérifiez les colonnes.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Holding out this share leaves no row to train on.</source>
<translation>Mettre cette part de côté ne laisse aucune ligne pour l'entraînement.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Add data, or set it to none.</source>
<translation>Ajoutez des données, ou réglez ceci sur none.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>None of the datasets can give %1.</source>
<translation>Aucun des jeux de données ne peut fournir %1.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Check their names.</source>
<translation>Vérifiez leurs noms.</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>This data is on a host, and can be read only there.</source>
<translation>Ces données sont sur un hôte, et ne peuvent être lues que là-bas.</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>Choose that host for the run.</source>
<translation>Choisissez cet hôte pour l'exécution.</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>Data cannot be read from this kind of address.</source>
<translation>Les données ne peuvent pas être lues depuis ce type d'adresse.</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>Download it first, or use hf://datasets/OWNER/NAME, s3:// or gs://.</source>
<translation>Téléchargez-les d'abord, ou utilisez hf://datasets/OWNER/NAME, s3:// ou gs://.</translation>
</message>
<message>
<location filename="../core/tasks/plan/heldout.cpp" />
<source>The data has changed since this run, so its held-out rows can no longer be told.</source>
<translation>Les données ont changé depuis cette exécution : ses lignes réservées ne peuvent plus être retrouvées.</translation>
</message>
<message>
<location filename="../core/tasks/plan/heldout.cpp" />
<source>Put the data back as it was, or give other data.</source>
<translation>Remettez les données comme avant ou donnez-en d'autres.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model has no experts to adapt.</source>
<translation>Ce modèle n'a pas d'experts à adapter.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>Set it to false.</source>
<translation>Réglez ceci sur false.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>data.max_length is lowered to %1, the most that this model reads.</source>
<translation>data.max_length est ramené à %1, le maximum que lit ce modèle.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model has no chat template, so conversations are written as plain "User:" and "Assistant:" turns.</source>
<translation>Ce modèle n'a pas de template de chat, les conversations sont donc écrites en simples tours « User: » et « Assistant: ».</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The dropout in this model's config.json is not applied; only adapter.dropout is.</source>
<translation>Le dropout du config.json de ce modèle n'est pas appliqué ; seul adapter.dropout l'est.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's %1 weights are expanded to fp32, as all weights are trained.</source>
<translation>Les poids %1 de ce modèle sont convertis en fp32, car tous les poids sont entraînés.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's %1 weights stay as they are stored.</source>
<translation>Les poids %1 de ce modèle restent tels qu'ils sont stockés.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's %1 weights stay as they are stored; model.quantize applies to its other layers.</source>
<translation>Les poids %1 de ce modèle restent tels qu'ils sont stockés ; model.quantize s'applique à ses autres couches.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The experts of this model stay as they are. Set adapter.experts to adapt them too.</source>
<translation>Les experts de ce modèle restent inchangés. Activez adapter.experts pour les adapter aussi.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>A revision is given, but the model is not on the Hub.</source>
<translation>Une révision est indiquée, mais le modèle n'est pas sur le Hub.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model has no experts to balance.</source>
<translation>Ce modèle n'a pas d'experts à équilibrer.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>Set it to 0.</source>
<translation>Réglez ceci sur 0.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's kind of router has no balance loss.</source>
<translation>Le type de routeur de ce modèle n'a pas de perte d'équilibrage.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The model's adapter has another number of tokens than its base, so it is first merged into a copy of the model, in the run's folder.</source>
<translation>L'adaptateur du modèle n'a pas le même nombre de tokens que sa base, il est donc d'abord fusionné dans une copie du modèle, dans le dossier de l'exécution.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The model's adapter has another %1, so it is first merged into a copy of the model, in the run's folder.</source>
<translation>L'adaptateur du modèle a une autre valeur pour %1, il est donc d'abord fusionné dans une copie du modèle, dans le dossier de l'exécution.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The run continues the model's adapter.</source>
<translation>L'exécution poursuit l'entraînement de l'adaptateur du modèle.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The run ends within its warm-up, so it never reaches the learning rate.</source>
<translation>L'exécution se termine pendant son warm-up, elle n'atteint donc jamais le taux d'apprentissage.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>%1: %2 rows, with %3.</source>
<translation>%1 : %2 lignes, avec %3.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The text is packed into %1 sequences of %2 tokens.</source>
<translation>Le texte est regroupé en %1 séquences de %2 tokens.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>No row has an image, so the image encoder learns nothing.</source>
<translation>Aucune ligne n'a d'image, l'encodeur d'images n'apprend donc rien.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>Only the text part of this model is used.</source>
<translation>Seule la partie texte de ce modèle est utilisée.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The first image has %1 by %2 pixels, and takes %3 tokens.</source>
<translation>La première image fait %1 × %2 pixels, et occupe %3 tokens.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The image encoder stays as it is. Set adapter.vision to train it too.</source>
<translation>L'encodeur d'images reste inchangé. Activez adapter.vision pour l'entraîner aussi.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The judge reads only the text of a prompt, without its images.</source>
<translation>Le juge ne lit que le texte d'un prompt, sans ses images.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>%1 replies are rated good, and %2 bad.</source>
<translation>%1 réponses sont jugées bonnes, et %2 mauvaises.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>For both kinds to count alike, set %1 to %2.</source>
<translation>Pour que les deux types comptent autant, réglez %1 sur %2.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>%1 has no effect with the other settings of this recipe.</source>
<translation>%1 est sans effet avec les autres réglages de cette recette.</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>This file should hold from 1 to %1 prompts.</source>
<translation>Ce fichier doit contenir de 1 à %1 prompts.</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>Put one on each line.</source>
<translation>Mettez-en un par ligne.</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>This file holds something other than votes.</source>
<translation>Ce fichier contient autre chose que des votes.</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>Give a new file, or one that votes were added to before.</source>
<translation>Indiquez un nouveau fichier, ou un fichier qui a déjà reçu des votes.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The replies are %1 labels.</source>
<translation>Les réponses forment %1 étiquettes.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>%1 and %2 count as two labels. If they mean the same, spell them alike.</source>
<translation>%1 et %2 comptent comme deux étiquettes. Si elles ont le même sens, écrivez-les de la même façon.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The model chooses among %1 labels, and is not told them.</source>
<translation>Le modèle choisit parmi %1 étiquettes, qui ne lui sont pas fournies.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The model chooses among %1 labels, and is told them.</source>
<translation>Le modèle choisit parmi %1 étiquettes, qui lui sont fournies.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>A label is asked for without a thought. To let the model think first, score by exact_match.</source>
<translation>Une étiquette est demandée sans raisonnement. Pour laisser le modèle raisonner d'abord, notez par exact_match.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Set data.max_prompt_length.</source>
<translation>Définissez data.max_prompt_length.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>It holds the list of labels. Pass --tell-labels no.</source>
<translation>Il contient la liste des étiquettes. Passez --tell-labels no.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The answers are not labels, which are at most %1 different lines of up to %2 bytes.</source>
<translation>Les réponses ne sont pas des étiquettes, c'est-à-dire au plus %1 lignes différentes de %2 octets au maximum.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Check the columns, or score by exact_match.</source>
<translation>Vérifiez les colonnes, ou notez par exact_match.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Every row has the same label, so there is nothing to choose.</source>
<translation>Toutes les lignes ont la même étiquette, il n'y a donc rien à choisir.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>This row holds the chat template already, so the labels cannot be added to it.</source>
<translation>Cette ligne contient déjà le template de chat, les étiquettes ne peuvent donc pas y être ajoutées.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Pass --tell-labels no.</source>
<translation>Passez --tell-labels no.</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>Put it back as it was, or start a new run from this one's checkpoint.</source>
<translation>Rétablissez l'état d'origine, ou lancez une nouvelle exécution depuis le checkpoint de celle-ci.</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>This setting was %1 and is now %2, so the run cannot be resumed.</source>
<translation>Ce réglage valait %1 et vaut maintenant %2, l'exécution ne peut donc pas être reprise.</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>The data, or the model's tokenizer or template, has changed since the checkpoint.</source>
<translation>Les données, ou le tokenizer ou le template du modèle, ont changé depuis le checkpoint.</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>The model's files have changed since the checkpoint.</source>
<translation>Les fichiers du modèle ont changé depuis le checkpoint.</translation>
</message>
<message>
<location filename="../core/tasks/plan/rewardtrial.cpp" />
<source>Only grpo has rewards.</source>
<translation>Seul grpo a des récompenses.</translation>
</message>
<message>
<location filename="../core/tasks/plan/rewardtrial.cpp" />
<source>Set it to grpo.</source>
<translation>Réglez ceci sur grpo.</translation>
</message>
<message>
<location filename="../core/tasks/plan/rewardtrial.cpp" />
<source>There is no such row.</source>
<translation>Cette ligne n'existe pas.</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Unicode</source>
<translation>Unicode</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Western European</source>
<translation>Europe occidentale</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Central European</source>
<translation>Europe centrale</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Cyrillic</source>
<translation>Cyrillique</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Greek</source>
<translation>Grec</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Turkish</source>
<translation>Turc</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Hebrew</source>
<translation>Hébreu</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Arabic</source>
<translation>Arabe</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Baltic</source>
<translation>Balte</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Vietnamese</source>
<translation>Vietnamien</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Thai</source>
<translation>Thaï</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Japanese</source>
<translation>Japonais</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Simplified Chinese</source>
<translation>Chinois simplifié</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Traditional Chinese</source>
<translation>Chinois traditionnel</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Korean</source>
<translation>Coréen</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>The teacher's token %1 is %2, and the model's is %3.</source>
<translation>Le token %1 de l'enseignant est %2, et celui du modèle est %3.</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>Choose a teacher with the same tokenizer, such as a larger model of its family.</source>
<translation>Choisissez un enseignant qui a le même tokenizer, comme un modèle plus grand de la même famille.</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>The teacher has %1 tokens, and the model has %2.</source>
<translation>L'enseignant a %1 tokens, et le modèle en a %2.</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>Prompts, right answers and replies are sent to %1, which judges them.</source>
<translation>Les prompts, les bonnes réponses et celles du modèle sont envoyés à %1, qui les juge.</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>It fits as it is.</source>
<translation>Elle tient en mémoire telle quelle.</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>With %1 it needs %2.</source>
<translation>Avec %1, il lui faut %2.</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>With %1 it needs %2. %3</source>
<translation>Avec %1, il lui faut %2. %3</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>That changes what the model learns.</source>
<translation>Cela change ce que le modèle apprend.</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>That changes the result only by rounding.</source>
<translation>Cela ne change le résultat que par l'arrondi.</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>data.max_length is %1, as the longest rows would need more memory than is free.</source>
<translation>data.max_length vaut %1, car les lignes les plus longues demanderaient plus de mémoire qu'il n'en reste.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run makes %1 steps</source>
<translation>L'exécution fait %1 étapes</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run goes %1 times through the data</source>
<translation>L'exécution parcourt %1 fois les données</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run covers %1 of the data</source>
<translation>L'exécution couvre %1 des données</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run covers %1 of the %2 examples in %3 steps</source>
<translation>L'exécution couvre %1 des %2 exemples en %3 étapes</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run goes once through the %1 examples in %2 steps</source>
<translation>L'exécution parcourt une fois les %1 exemples en %2 étapes</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run goes %1 times through the %2 examples in %3 steps</source>
<translation>L'exécution parcourt %1 fois les %2 exemples en %3 étapes</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1: Nothing can be written here. Change its permissions, or choose another place.</source>
<translation>%1 : rien ne peut être écrit ici. Modifiez ses droits, ou choisissez un autre emplacement.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1: This disk has %2 free, and %3 are needed. %4</source>
<translation>%1 : il reste %2 sur ce disque, et il faut %3. %4</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Free some, or choose another place.</source>
<translation>Libérez de l'espace, ou choisissez un autre emplacement.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The model's weights are not cached, and HF_HUB_OFFLINE is set. Unset it.</source>
<translation>Les poids du modèle ne sont pas en cache, et HF_HUB_OFFLINE est défini. Supprimez cette variable.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>A checkpoint would have a file of %1, and one that is sent to S3 can have at most %2.</source>
<translation>Un checkpoint aurait un fichier de %1, or un fichier envoyé à S3 ne peut pas dépasser %2.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Set train.optimizer to adamw8bit, use LoRA, or leave out the bucket.</source>
<translation>Réglez train.optimizer sur adamw8bit, utilisez LoRA, ou retirez le bucket.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Use LoRA, or leave out the bucket.</source>
<translation>Utilisez LoRA, ou retirez le bucket.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run needs more memory than a chip has. Lower data.max_length or train.batch_size, or take a TPU with more chips.</source>
<translation>L'exécution demande plus de mémoire que n'en a une puce. Réduisez data.max_length ou train.batch_size, ou prenez un TPU avec plus de puces.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>needs %1 of memory and %2 of disk</source>
<translation>demande %1 de mémoire et %2 de disque</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, and %2.</source>
<translation>%1 et %2.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, takes at most %2, and %3.</source>
<translation>%1, dure au plus %2 et %3.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, takes about %2, and %3.</source>
<translation>%1, dure environ %2 et %3.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Nothing is held out to tell whether it helps.</source>
<translation>Rien n'est réservé pour savoir si cela aide.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Rows held out to tell whether it helps: %1.</source>
<translation>Lignes réservées pour savoir si cela aide : %1.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>For each of %1 workers, %2</source>
<translation>Pour chacun des %1 workers, %2</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1. How much %2 has cannot be told from here</source>
<translation>%1. Impossible de savoir d'ici de combien dispose %2</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>About %1 of the %2 of each of %3 chips</source>
<translation>Environ %1 sur les %2 de chacune des %3 puces</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of the %2 free on the GPU</source>
<translation>%1 sur les %2 libres du GPU</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of the %2 free on this computer</source>
<translation>%1 sur les %2 libres de cet ordinateur</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of the %2 free on %3</source>
<translation>%1 sur les %2 libres de %3</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Not known for a TPU</source>
<translation>Inconnue pour un TPU</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Not measured yet</source>
<translation>Pas encore mesurée</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>At most %1 a step</source>
<translation>Au plus %1 par étape</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>About %1 a step</source>
<translation>Environ %1 par étape</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>At most %1, at %2 a step</source>
<translation>Au plus %1, à %2 par étape</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>About %1, at %2 a step</source>
<translation>Environ %1, à %2 par étape</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of checkpoints</source>
<translation>%1 de checkpoints</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 a checkpoint</source>
<translation>%1 par checkpoint</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, and a download of %2</source>
<translation>%1, et un téléchargement de %2</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>There are %1 processes for %2 GPUs. Lower train.processes.</source>
<translation>Il y a %1 processus pour %2 GPU. Réduisez train.processes.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>No NVIDIA GPU can be used here. Check the driver, or set train.device to cpu.</source>
<translation>Aucun GPU NVIDIA n'est utilisable ici. Vérifiez le pilote, ou réglez train.device sur cpu.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run needs more memory than is free. %1</source>
<translation>L'exécution demande plus de mémoire qu'il n'en reste. %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Lower data.max_length, or use a smaller model.</source>
<translation>Réduisez data.max_length, ou utilisez un modèle plus petit.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>To start it anyway, pass --force or set train.force.</source>
<translation>Pour la lancer quand même, passez --force ou activez train.force.</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>This row has no right answer to compare replies with.</source>
<translation>Cette ligne n'a pas de bonne réponse à laquelle comparer celles du modèle.</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>Name its column in data.columns.response.</source>
<translation>Indiquez sa colonne dans data.columns.response.</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>The right answer, %1, cannot be read as one number.</source>
<translation>La bonne réponse, %1, ne peut pas être lue comme un seul nombre.</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>The right answer, %1, has no number in it.</source>
<translation>La bonne réponse, %1, ne contient aucun nombre.</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>Correct it, or judge replies by something other than their final number.</source>
<translation>Corrigez-la, ou jugez les réponses sur autre chose que leur nombre final.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>Check that the data belongs to this task.</source>
<translation>Vérifiez que les données correspondent à cette tâche.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>The choices should be a list of at least two.</source>
<translation>Les choix doivent former une liste d'au moins deux éléments.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>The right answer is not one of the choices.</source>
<translation>La bonne réponse ne fait pas partie des choix.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>Give its text, its letter, or its index from 0.</source>
<translation>Indiquez son texte, sa lettre, ou son indice à partir de 0.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>There are only %1 worked examples to choose from.</source>
<translation>Il n'y a que %1 exemples résolus disponibles.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>Ask for fewer.</source>
<translation>Demandez-en moins.</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Preferred to the first</source>
<translation>Préféré au premier</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Accuracy, by length</source>
<translation>Exactitude, selon la longueur</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Accuracy, any format</source>
<translation>Exactitude, tout format</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Perplexity</source>
<translation>Perplexité</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>%1 to %2</source>
<translation>%1 à %2</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Label</source>
<translation>Étiquette</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Rows</source>
<translation>Lignes</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Precision (right when given)</source>
<translation>Précision (juste si prédite)</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Recall (found)</source>
<translation>Rappel (trouvée)</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Right answer</source>
<translation>Bonne réponse</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Taken for</source>
<translation>Prise pour</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Times</source>
<translation>Fois</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>In rows</source>
<translation>Aux lignes</translation>
</message>
<message>
<location filename="../core/tasks/score/judge.cpp" />
<source>Judging</source>
<translation>Jugement</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>This reward program cannot be run.</source>
<translation>Ce programme de récompense ne peut pas être exécuté.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Give it a #! line, and make it executable with chmod +x.</source>
<translation>Ajoutez-lui une ligne #!, et rendez-le exécutable avec chmod +x.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>%1 It reported:
%2
</source>
<translation>%1 Il a signalé :
%2
</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program gave no answer within %1 s.</source>
<translation>Le programme de récompense n'a pas répondu en %1 s.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Make it flush its output after each line, or raise reward.timeout.</source>
<translation>Faites-lui vider son tampon de sortie après chaque ligne, ou augmentez reward.timeout.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program printed %1, which answers no reply.</source>
<translation>Le programme de récompense a affiché %1, qui ne correspond à aucune réponse.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Print anything else to standard error.</source>
<translation>Écrivez tout le reste sur la sortie d'erreur.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program was ended by signal %1 before it answered.</source>
<translation>Le programme de récompense a été arrêté par le signal %1 avant de répondre.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program ended with exit code %1 before it answered.</source>
<translation>Le programme de récompense s'est terminé avec le code %1 avant de répondre.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>It must answer every line until its input ends. Correct it, then resume the run.</source>
<translation>Il doit répondre à chaque ligne jusqu'à la fin de son entrée. Corrigez-le, puis reprenez l'exécution.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program answered %1, which is not a reward.</source>
<translation>Le programme de récompense a répondu %1, ce qui n'est pas une récompense.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Print one line for each reply, such as 0.5 or {"reward": 0.5}, and anything else to standard error.</source>
<translation>Affichez une ligne par réponse, par exemple 0.5 ou {"reward": 0.5}, et tout le reste sur la sortie d'erreur.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewards.cpp" />
<source>%1 is not a valid regular expression.</source>
<translation>%1 n'est pas une expression régulière valide.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewards.cpp" />
<source>Write it as for Python or PCRE.</source>
<translation>Écrivez-la comme pour Python ou PCRE.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/replyjournal.cpp" />
<source>Another command is writing these rows.</source>
<translation>Une autre commande écrit ces lignes.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/replyjournal.cpp" />
<source>Wait for it, or choose another name.</source>
<translation>Attendez sa fin, ou choisissez un autre nom.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Writing questions: %1 of %2 passages</source>
<translation>Rédaction des questions : %1 passages sur %2</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Files read: %1 of %2. Passages: %3. Facts: %4. Rows to train on: %5. Questions held out: %6.</source>
<translation>Fichiers lus : %1 sur %2. Passages : %3. Faits : %4. Lignes d'entraînement : %5. Questions mises de côté : %6.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Dropped as unsupported: %1. As duplicates: %2. As unclear without the passage: %3. Unreadable replies: %4.</source>
<translation>Écartées car non étayées : %1. Car en double : %2. Car ambiguës sans le passage : %3. Réponses illisibles : %4.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Reading the documents</source>
<translation>Lecture des documents</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>No document here can be read.</source>
<translation>Aucun document n'est lisible ici.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Choose PDF, DOCX, XLSX, HTML, Markdown or text files.</source>
<translation>Choisissez des fichiers PDF, DOCX, XLSX, HTML, Markdown ou texte.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>The rows are written as JSON lines.</source>
<translation>Les lignes sont écrites au format JSON Lines.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>End the name in .jsonl.</source>
<translation>Terminez le nom par .jsonl.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>The teacher wrote nothing that can be used.</source>
<translation>L'enseignant n'a rien écrit d'utilisable.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Choose a stronger teacher. This file has its replies.</source>
<translation>Choisissez un enseignant plus performant. Ce fichier contient ses réponses.</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>The model's chat template does not write each of these images once.</source>
<translation>Le template de chat du modèle n'écrit pas chacune de ces images exactement une fois.</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>Put images into the user's messages, or give the model's folder another chat_template.jinja.</source>
<translation>Placez les images dans les messages de l'utilisateur, ou placez un autre chat_template.jinja dans le dossier du modèle.</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>This model cannot be given images, or its folder lacks the settings for them.</source>
<translation>Ce modèle ne peut pas recevoir d'images, ou son dossier n'a pas les réglages nécessaires.</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>Choose SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 or Gemma 4. To train on the text alone, add the images' column to data.ignore.</source>
<translation>Choisissez SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 ou Gemma 4. Pour entraîner sur le texte seul, ajoutez la colonne des images à data.ignore.</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>The model's tokenizer lacks the token %1.</source>
<translation>Le tokenizer du modèle n'a pas le token %1.</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>%1 gives no variable a value.</source>
<translation>%1 ne donne de valeur à aucune variable.</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>Write it as name=value, such as reasoning_effort=low.</source>
<translation>Écrivez-le sous la forme nom=valeur, par exemple reasoning_effort=low.</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>The variable %1 needs exactly one value, and null is none.</source>
<translation>La variable %1 doit avoir exactement une valeur, et null n'en est pas une.</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>Give it one, or leave it out.</source>
<translation>Donnez-lui-en une, ou retirez-la.</translation>
</message>
<message>
<location filename="../core/text/chatprobes.cpp" />
<source>This lists more than %1 end tokens.</source>
<translation>Cette liste a plus de %1 tokens de fin.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model has no place for a thought, so it cannot think.</source>
<translation>Ce modèle n'a pas d'emplacement pour un raisonnement, il ne peut donc pas raisonner.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Choose a reasoning model, or leave thinking on auto.</source>
<translation>Choisissez un modèle de raisonnement, ou laissez le raisonnement sur auto.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model's chat template has no switch that turns thinking off.</source>
<translation>Le template de chat de ce modèle n'a pas d'option pour désactiver le raisonnement.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Leave thinking on auto. For shorter thoughts, put reasoning_effort=low into model.template_variables.</source>
<translation>Laissez le raisonnement sur auto. Pour des raisonnements plus courts, mettez reasoning_effort=low dans model.template_variables.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Leave thinking on auto.</source>
<translation>Laissez le raisonnement sur auto.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model's chat template takes no variable called %1.</source>
<translation>Le template de chat de ce modèle n'accepte aucune variable nommée %1.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>%1 switches this model's thinking, as model.thinking does.</source>
<translation>%1 commande le raisonnement de ce modèle, comme model.thinking.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This holds one of the template's own tokens, which other programs would not keep as text.</source>
<translation>Ce texte contient un token propre au template, que d'autres programmes ne garderaient pas comme texte.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model's chat template has no place for a system prompt.</source>
<translation>Le template de chat de ce modèle n'a pas d'emplacement pour un prompt système.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Put the instruction into each prompt, or choose another model.</source>
<translation>Placez l'instruction dans chaque prompt, ou choisissez un autre modèle.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>A reply has a thought under %1, and this model has no place for one.</source>
<translation>Une réponse a un raisonnement sous %1, et ce modèle n'a pas d'emplacement pour cela.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>To learn the thought, choose a reasoning model or move it into the content. To leave it out, add %1 to data.ignore.</source>
<translation>Pour apprendre le raisonnement, choisissez un modèle de raisonnement ou déplacez-le dans le contenu. Pour l'écarter, ajoutez %1 à data.ignore.</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>This model's settings for images have %1, which Luthier does not support.</source>
<translation>Les réglages d'image de ce modèle ont %1, ce que Luthier ne prend pas en charge.</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>With this model, an image takes at least %1 tokens.</source>
<translation>Avec ce modèle, une image occupe au moins %1 tokens.</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>Raise it.</source>
<translation>Augmentez cette valeur.</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>An image has %1 by %2 pixels, and this model reads none so narrow.</source>
<translation>Une image fait %1 × %2 pixels, et ce modèle n'en lit pas d'aussi étroite.</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>Crop it, or put it on a wider background.</source>
<translation>Recadrez-la, ou placez-la sur un fond plus large.</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it builds a value of more than %1 MiB</source>
<translation>il construit une valeur de plus de %1 Mio</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it uses more than %1 MiB of memory</source>
<translation>il utilise plus de %1 Mio de mémoire</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it runs for more than %1 seconds</source>
<translation>il s'exécute pendant plus de %1 secondes</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it is nested more than %1 levels deep</source>
<translation>il est imbriqué sur plus de %1 niveaux</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>an expression has more than %1 parts in a row</source>
<translation>une expression a plus de %1 parties à la suite</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>a tag ends too early</source>
<translation>une balise se termine trop tôt</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>%1 is not expected here</source>
<translation>%1 n'est pas attendu ici</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>a chain of comparisons is too involved</source>
<translation>une chaîne de comparaisons est trop complexe</translation>
</message>
<message>
<location filename="../core/text/jinja/filters.cpp" />
<source>it maps the map filter, which is not supported</source>
<translation>il applique map au filtre map, ce qui n'est pas pris en charge</translation>
</message>
<message>
<location filename="../core/text/jinja/filters.cpp" />
<source>the filter %1 is not supported</source>
<translation>le filtre %1 n'est pas pris en charge</translation>
</message>
<message>
<location filename="../core/text/jinja/filters.cpp" />
<source>the test %1 is not supported</source>
<translation>le test %1 n'est pas pris en charge</translation>
</message>
<message>
<location filename="../core/text/jinja/globals.cpp" />
<source>it asks for a range of more than %1 numbers</source>
<translation>il demande une plage de plus de %1 nombres</translation>
</message>
<message>
<location filename="../core/text/jinja/globals.cpp" />
<source>it says %1</source>
<translation>il indique %1</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it unpacks %1 values into %2 names</source>
<translation>il répartit %1 valeurs sur %2 noms</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it assigns to something that is not a name</source>
<translation>il affecte une valeur à autre chose qu'un nom</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it calls %1, which is not defined</source>
<translation>il appelle %1, qui n'est pas défini</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it calls a stored method</source>
<translation>il appelle une méthode stockée</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a comment is never closed</source>
<translation>un commentaire n'est jamais fermé</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a tag is never closed</source>
<translation>une balise n'est jamais fermée</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a string is never closed</source>
<translation>une chaîne n'est jamais fermée</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a string has a malformed escape</source>
<translation>une chaîne a un échappement mal formé</translation>
</message>
<message>
<location filename="../core/text/jinja/methods.cpp" />
<source>it splits at an empty string</source>
<translation>il découpe sur une chaîne vide</translation>
</message>
<message>
<location filename="../core/text/jinja/methods.cpp" />
<source>it formats the field %1, which is missing or not supported</source>
<translation>il formate le champ %1, qui est manquant ou non pris en charge</translation>
</message>
<message>
<location filename="../core/text/jinja/methods.cpp" />
<source>it calls %1 on %2, which is not supported</source>
<translation>il appelle %1 sur %2, ce qui n'est pas pris en charge</translation>
</message>
<message>
<location filename="../core/text/jinja/operators.cpp" />
<source>it divides by zero</source>
<translation>il divise par zéro</translation>
</message>
<message>
<location filename="../core/text/jinja/operators.cpp" />
<source>it looks for %1 in an undefined value</source>
<translation>il cherche %1 dans une valeur indéfinie</translation>
</message>
<message>
<location filename="../core/text/jinja/operators.cpp" />
<source>it slices with a step of zero</source>
<translation>il extrait une tranche avec un pas nul</translation>
</message>
<message>
<location filename="../core/text/jinja/parser.cpp" />
<source>the tag %1 is out of place or not supported</source>
<translation>la balise %1 est mal placée ou non prise en charge</translation>
</message>
<message>
<location filename="../core/text/jinja/parser.cpp" />
<source>it is larger than %1 MiB</source>
<translation>il dépasse %1 Mio</translation>
</message>
<message>
<location filename="../core/text/jinja/printing.cpp" />
<source>it writes %1 as JSON</source>
<translation>il écrit %1 en JSON</translation>
</message>
<message>
<location filename="../core/text/jinja/printing.cpp" />
<source>it prints %1</source>
<translation>il affiche %1</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>The chat template cannot be read at its line %1: %2.</source>
<translation>Le template de chat est illisible à sa ligne %1 : %2.</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>Correct it, or put another in the model's folder as chat_template.jinja.</source>
<translation>Corrigez-le, ou placez-en un autre dans le dossier du modèle sous le nom chat_template.jinja.</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>The model's chat template stopped at its line %1: %2.</source>
<translation>Le template de chat du modèle s'est arrêté à sa ligne %1 : %2.</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>Change the conversation to a form that this template accepts.</source>
<translation>Donnez à la conversation une forme que ce template accepte.</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>it builds a value that is nested too deeply</source>
<translation>il construit une valeur trop profondément imbriquée</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>an undefined value</source>
<translation>une valeur indéfinie</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a boolean</source>
<translation>un booléen</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>an integer</source>
<translation>un entier</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a float</source>
<translation>un flottant</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a string</source>
<translation>une chaîne</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a list</source>
<translation>une liste</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a tuple</source>
<translation>un tuple</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a dict</source>
<translation>un dictionnaire</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a namespace</source>
<translation>un espace de noms</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a function</source>
<translation>une fonction</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>it needs %1 but has %2</source>
<translation>il attend %1 mais reçoit %2</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a number</source>
<translation>un nombre</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>it stores a namespace, or a value that is nested too deeply, in a namespace</source>
<translation>il stocke dans un espace de noms un autre espace de noms, ou une valeur trop profondément imbriquée</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Luthier cannot make every reply obey %1.</source>
<translation>Luthier ne peut pas garantir que chaque réponse respecte %1.</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>The schema, at %1</source>
<translation>Le schéma, à %1</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Leave it out of the schema, and check it in your program.</source>
<translation>Retirez-le du schéma, et vérifiez-le dans votre programme.</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>This is not a JSON schema.</source>
<translation>Ce n'est pas un schéma JSON.</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Correct it.</source>
<translation>Corrigez-le.</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>%1 together with %2</source>
<translation>%1 combiné à %2</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>The schema is longer than %1.</source>
<translation>Le schéma dépasse %1.</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Shorten it.</source>
<translation>Raccourcissez-le.</translation>
</message>
<message>
<location filename="../core/text/schema/schemafilter.cpp" />
<source>The model has no token with which the reply could go on to obey the schema.</source>
<translation>Le modèle n'a aucun token qui permette de poursuivre la réponse en respectant le schéma.</translation>
</message>
<message>
<location filename="../core/text/schema/schemafilter.cpp" />
<source>Loosen the schema.</source>
<translation>Assouplissez le schéma.</translation>
</message>
<message>
<location filename="../core/text/schema/schemafilter.cpp" />
<source>The schema cannot be used: %1</source>
<translation>Le schéma est inutilisable : %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/addedtokens.cpp" />
<source>an added token of more than %1 bytes</source>
<translation>un token ajouté de plus de %1 octets</translation>
</message>
<message>
<location filename="../core/text/tokenizer/addedtokens.cpp" />
<source>more than %1 MiB of added tokens</source>
<translation>plus de %1 Mio de tokens ajoutés</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>the token id %1</source>
<translation>l'identifiant de token %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>more than %1 merges</source>
<translation>plus de %1 fusions</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>a %1 model</source>
<translation>un modèle %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>The merge %1 does not fit the vocabulary.</source>
<translation>La fusion %1 ne correspond pas au vocabulaire.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>Restore the tokenizer's files, or download them again.</source>
<translation>Restaurez les fichiers du tokenizer, ou téléchargez-les à nouveau.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/normalizer.cpp" />
<source>the normalizer %1</source>
<translation>le normaliseur %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>the pattern %1</source>
<translation>le motif %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>A regular expression needs too much work for this text.</source>
<translation>Une expression régulière demande trop de calcul pour ce texte.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>Shorten the text, or check reward.regex and the model's tokenizer.json.</source>
<translation>Raccourcissez le texte, ou vérifiez reward.regex et le tokenizer.json du modèle.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>This tokenizer uses %1, which Luthier does not support.</source>
<translation>Ce tokenizer utilise %1, ce que Luthier ne prend pas en charge.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>Choose a model of a supported family.</source>
<translation>Choisissez un modèle d'une famille prise en charge.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>steps that make a text more than %1 times as long</source>
<translation>des étapes qui rendent un texte plus de %1 fois plus long</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>more than %1 steps in a row</source>
<translation>plus de %1 étapes à la suite</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pretokenizer.cpp" />
<source>the pre-tokenizer %1</source>
<translation>le pré-tokenizer %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/sentencepiece.cpp" />
<source>This is not a SentencePiece model.</source>
<translation>Ce n'est pas un modèle SentencePiece.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/sentencepiece.cpp" />
<source>Use the model's Transformers release, which has a tokenizer.json.</source>
<translation>Utilisez la version Transformers du modèle, qui a un tokenizer.json.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>This folder has no tokenizer.</source>
<translation>Ce dossier n'a pas de tokenizer.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>Add the model's tokenizer.json, or its tokenizer.model, or its vocab.json and merges.txt.</source>
<translation>Ajoutez le tokenizer.json du modèle, ou son tokenizer.model, ou ses vocab.json et merges.txt.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>The text is not valid UTF-8 at byte %1.</source>
<translation>Le texte n'est pas en UTF-8 valide à l'octet %1.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>Save it as UTF-8.</source>
<translation>Enregistrez-le en UTF-8.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>the decoder %1</source>
<translation>le décodeur %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>the post-processor %1</source>
<translation>le post-processeur %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>more than %1 tokens before every text</source>
<translation>plus de %1 tokens avant chaque texte</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>the class %1 without a tokenizer.json</source>
<translation>la classe %1 sans tokenizer.json</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>No verdict</source>
<translation>Pas de verdict</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>loss %L1</source>
<translation>perte %L1</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Which rows</source>
<translation>Quelles lignes</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Answers</source>
<translation>Réponses</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The chosen row</source>
<translation>La ligne choisie</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Search the rows</source>
<translation>Chercher dans les lignes</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>No row matches.</source>
<translation>Aucune ligne ne correspond.</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>All rows</source>
<translation>Toutes les lignes</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Wrong in any model</source>
<translation>Faux pour un modèle</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Wrong answers</source>
<translation>Mauvaises réponses</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Right in every model</source>
<translation>Juste pour tous</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Right answers</source>
<translation>Bonnes réponses</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The answers differ</source>
<translation>Réponses différentes</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Better than the first</source>
<translation>Mieux que le premier</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Worse than the first</source>
<translation>Pire que le premier</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The rows that changed most</source>
<translation>Les lignes qui ont le plus changé</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Row</source>
<translation>Ligne</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Prompt</source>
<translation>Prompt</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>%L1 of %L2</source>
<translation>%L1 sur %L2</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The judge's words</source>
<translation>L'avis du juge</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>A model to add</source>
<translation>Un modèle à ajouter</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>The models</source>
<translation>Les modèles</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Put its base model first</source>
<translation>Mettre sa base en premier</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Add</source>
<translation>Ajouter</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Make first</source>
<translation>En premier</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Remove</source>
<translation>Retirer</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Add one to score it, or several to measure them against the first.</source>
<translation>Ajoutez-en un pour le noter, ou plusieurs pour les comparer au premier.</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>base</source>
<translation>base</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>step %L1, best</source>
<translation>étape %L1, meilleur</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>step %L1</source>
<translation>étape %L1</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Thinking on</source>
<translation>Avec raisonnement</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Thinking off</source>
<translation>Sans raisonnement</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>%1, on %2</source>
<translation>%1, sur %2</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Evaluate</source>
<translation>Évaluer</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Results</source>
<translation>Résultats</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Export</source>
<translation>Exporter</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Delete…</source>
<translation>Supprimer…</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Every result is kept here</source>
<translation>Chaque résultat est conservé ici</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>The answers as a table (CSV)…</source>
<translation>Les réponses en tableau (CSV)…</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Save Answers</source>
<translation>Enregistrer les réponses</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>A report (HTML)…</source>
<translation>Un rapport (HTML)…</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Save Report</source>
<translation>Enregistrer le rapport</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Delete this result for %1?</source>
<translation>Supprimer ce résultat pour %1 ?</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Delete</source>
<translation>Supprimer</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Saved as %1.</source>
<translation>Enregistré sous %1.</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>%1: up to %2 of a matrix's size</source>
<translation>%1 : jusqu'à %2 de la norme d'une matrice</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>How far the weights moved</source>
<translation>Déplacement des poids</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>Layer %1, %2: %3</source>
<translation>Couche %1, %2 : %3</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>Layer</source>
<translation>Couche</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Labels</source>
<translation>Étiquettes</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>The rows of the chosen cell</source>
<translation>Les lignes de la cellule choisie</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Confusions</source>
<translation>Confusions</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Each row is a right answer, and each column what the model said.</source>
<translation>Chaque ligne est une bonne réponse, et chaque colonne ce qu'a dit le modèle.</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>%1, taken for %2</source>
<translation>%1, pris pour %2</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Row %1</source>
<translation>Ligne %1</translation>
</message>
<message>
<location filename="../widgets/compare/overlay.cpp" />
<source>Figure</source>
<translation>Mesure</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Views</source>
<translation>Vues</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Curves</source>
<translation>Courbes</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Scores</source>
<translation>Scores</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>There was no data to evaluate on.</source>
<translation>Il n'y avait pas de données d'évaluation.</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Settings that differ</source>
<translation>Réglages qui diffèrent</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Result</source>
<translation>Résultat</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>95% interval</source>
<translation>Intervalle à 95 %</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Task</source>
<translation>Tâche</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Tell the labels</source>
<translation>Fournir les étiquettes</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Told the labels unless trained on them</source>
<translation>Étiquettes fournies, sauf si apprises</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Told the labels</source>
<translation>Étiquettes fournies</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Not told the labels</source>
<translation>Étiquettes non fournies</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Loss and answers</source>
<translation>Perte et réponses</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Loss and perplexity</source>
<translation>Perte et perplexité</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, as one of the labels</source>
<translation>Réponses, parmi les étiquettes</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, by final number</source>
<translation>Réponses, par nombre final</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, by exact match</source>
<translation>Réponses, par égalité exacte</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, by a judge</source>
<translation>Réponses, par un juge</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Multiple choice</source>
<translation>QCM</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>More settings</source>
<translation>Autres réglages</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Sample of %1</source>
<translation>Échantillon de %1</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>From the Hub, unless you give a copy here</source>
<translation>Depuis le Hub, sauf copie indiquée ici</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Drop a file here, or browse</source>
<translation>Déposez un fichier, ou parcourez</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>The run's held-out rows</source>
<translation>Les lignes réservées</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Add a model.</source>
<translation>Ajoutez un modèle.</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>This task scores one model at a time.</source>
<translation>Cette tâche note un seul modèle à la fois.</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Choose a judge.</source>
<translation>Choisissez un juge.</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Choose data, or a benchmark as the task.</source>
<translation>Choisissez des données, ou un benchmark comme tâche.</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Check all rows</source>
<translation>Tout vérifier</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Add to a mix</source>
<translation>Ajouter au mélange</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Use in the new run</source>
<translation>Utiliser pour l'exécution</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Search the Hub</source>
<translation>Chercher sur le Hub</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>From documents…</source>
<translation>Depuis des docs…</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>What the model will see</source>
<translation>Ce que verra le modèle</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Health</source>
<translation>Santé</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Click a column's name to say what it is.</source>
<translation>Cliquez sur le nom d'une colonne pour indiquer son rôle.</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Name a model to see what it will make of these rows.</source>
<translation>Indiquez un modèle pour voir ce qu'il fera de ces lignes.</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Checking the rows…</source>
<translation>Vérification des lignes…</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Checking data from the Hub downloads it.</source>
<translation>Vérifier des données du Hub les télécharge.</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>All rows are checked: %1 examples to train on.</source>
<translation>Toutes les lignes sont vérifiées : %1 exemples d'entraînement.</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Only the start is checked: %1 examples.</source>
<translation>Seul le début est vérifié : %1 exemples.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Write questions</source>
<translation>Créer les questions</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Questions and answers</source>
<translation>Questions et réponses</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Use the ticked rows</source>
<translation>Utiliser les lignes cochées</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Rows from Documents</source>
<translation>Lignes tirées de documents</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Question</source>
<translation>Question</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Answer</source>
<translation>Réponse</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>The questions and answers appear here, for you to review.</source>
<translation>Les questions et les réponses s'affichent ici, pour relecture.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>These rows are model-written. Untick the wrong ones to delete them.</source>
<translation>Ces lignes sont écrites par un modèle. Décochez les fausses pour les supprimer.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Drop PDF, DOCX, XLSX, HTML, Markdown or text files, or a folder</source>
<translation>Déposez des fichiers PDF, DOCX, XLSX, HTML, Markdown ou texte, ou un dossier</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Save as</source>
<translation>Enregistrer sous</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>A new .jsonl file, or an earlier one to review</source>
<translation>Un nouveau fichier .jsonl, ou un ancien à relire</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Browse…</source>
<translation>Parcourir…</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>The teacher reads the documents and writes questions. Take one of 3 billion parameters or more.</source>
<translation>L'enseignant lit les documents et écrit des questions. Prenez-en un d'au moins 3 milliards de paramètres.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Documents</source>
<translation>Documents</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>A folder…</source>
<translation>Un dossier…</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>This file exists. Review it, or choose another name.</source>
<translation>Ce fichier existe. Relisez-le, ou choisissez un autre nom.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Choose documents.</source>
<translation>Choisissez des documents.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Choose a teacher.</source>
<translation>Choisissez un enseignant.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Choose a file for the rows.</source>
<translation>Choisissez un fichier pour les lignes.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>%1, page %2</source>
<translation>%1, page %2</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>The document says</source>
<translation>Le document dit</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Source</source>
<translation>Source</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>%L1 tokens, %L2 trained (highlighted)</source>
<translation>%L1 tokens, %L2 entraînés (surlignés)</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Sequence %L1 of %L2</source>
<translation>Séquence %L1 sur %L2</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Chosen</source>
<translation>Choisie</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Rejected</source>
<translation>Rejetée</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Rated bad</source>
<translation>Jugée mauvaise</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Dataset</source>
<translation>Jeu de données</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>The example as the model sees it</source>
<translation>L'exemple tel que le modèle le voit</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Row </source>
<translation>Ligne </translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Previous</source>
<translation>Précédent</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Next</source>
<translation>Suivant</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Findings</source>
<translation>Constats</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Rows with this finding</source>
<translation>Lignes concernées</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Finding</source>
<translation>Constat</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Click a row to see it</source>
<translation>Cliquez sur une ligne pour la voir</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Nothing is wrong with the rows that were checked.</source>
<translation>Les lignes vérifiées ne présentent aucun problème.</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>In the mix</source>
<translation>Dans le mélange</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>Weight</source>
<translation>Poids</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>auto</source>
<translation>auto</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>Weight of %1</source>
<translation>Poids de %1</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>With no weights, every row counts once.</source>
<translation>Sans poids, chaque ligne compte une fois.</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>Take %1 out of the mix</source>
<translation>Retirer %1 du mélange</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Columns</source>
<translation>Colonnes</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Open or drop a file or folder, or search the Hub.</source>
<translation>Ouvrez ou déposez un fichier ou un dossier, ou cherchez sur le Hub.</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Reading…</source>
<translation>Lecture…</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>There are no rows.</source>
<translation>Il n'y a aucune ligne.</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>%L1 rows.</source>
<translation>%L1 lignes.</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>The first %L1 rows.</source>
<translation>Les %L1 premières lignes.</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Use as: %1</source>
<translation>Utiliser comme : %1</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Guess all columns again</source>
<translation>Redétecter les colonnes</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Configuration and split</source>
<translation>Configuration et split</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Drop a file or folder here</source>
<translation>Déposez un fichier ou dossier</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Open</source>
<translation>Ouvrir</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>A file…</source>
<translation>Un fichier…</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Open a Dataset</source>
<translation>Ouvrir un jeu de données</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>The Hub has no Parquet copy of this dataset.</source>
<translation>Le Hub n'a pas de copie Parquet de ce jeu de données.</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Name one of its files: hf://datasets/%1/PATH.</source>
<translation>Nommez l'un de ses fichiers : hf://datasets/%1/PATH.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>GGUF, for llama.cpp and Ollama</source>
<translation>GGUF, pour llama.cpp et Ollama</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Merged model, for Transformers</source>
<translation>Modèle fusionné, pour Transformers</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Adapter alone, for PEFT</source>
<translation>Adaptateur seul, pour PEFT</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Adapter alone, for llama.cpp</source>
<translation>Adaptateur seul, pour llama.cpp</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>To Ollama, llama.cpp or Transformers</source>
<translation>Vers Ollama, llama.cpp ou Transformers</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Each export is read back and compared with the checkpoint before it gets its name.</source>
<translation>Chaque export est relu et comparé au checkpoint avant de recevoir son nom.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Place</source>
<translation>Emplacement</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>New folder</source>
<translation>Nouveau dossier</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Where the work is done. The result comes to this computer.</source>
<translation>L'endroit où le travail est fait. Le résultat arrive sur cet ordinateur.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Copy</source>
<translation>Copier</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Open folder</source>
<translation>Ouvrir le dossier</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>To chat with it in Ollama, run this in a terminal</source>
<translation>Pour discuter avec lui dans Ollama, lancez ceci dans un terminal</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>It picks the same likeliest token at %1% of places, with a KL divergence of %2.</source>
<translation>Il choisit le même token le plus probable à %1 % des positions, avec une divergence KL de %2.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Exported %1 to %2</source>
<translation>%1 exportés vers %2</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>The folder of an export</source>
<translation>Le dossier d'un export</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>owner/name</source>
<translation>propriétaire/nom</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Readers</source>
<translation>Visibilité</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Private</source>
<translation>Privé</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Public: anyone can download it</source>
<translation>Public : téléchargeable par tous</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Upload</source>
<translation>Envoyer</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>To the Hub</source>
<translation>Vers le Hub</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>The export's README.md becomes the model card. Sign in on the Models page first, with a write token.</source>
<translation>Le README.md de l'export devient la fiche du modèle. Connectez-vous d'abord sur la page Modèles, avec un jeton d'écriture.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Folder</source>
<translation>Dossier</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Repository</source>
<translation>Dépôt</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Export first, or choose a folder.</source>
<translation>Exportez d'abord, ou choisissez un dossier.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Name the repository.</source>
<translation>Nommez le dépôt.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Uploaded to %1
%2</source>
<translation>Envoyé vers %1
%2</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>As the model has it</source>
<translation>Comme dans le modèle</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>F16: 16 bits</source>
<translation>F16 : 16 bits</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>BF16: 16 bits</source>
<translation>BF16 : 16 bits</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>F32: exact, and twice the size</source>
<translation>F32 : exact, et deux fois plus gros</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q8_0: half the size, nearly the same</source>
<translation>Q8_0 : moitié de la taille, quasi identique</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q6_K: about two fifths of the size, very close</source>
<translation>Q6_K : environ 2/5 de la taille, très proche</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q5_K_M: a little smaller, and close</source>
<translation>Q5_K_M : un peu plus petit, et proche</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q4_K_M: about a third of the size, a little worse</source>
<translation>Q4_K_M : environ 1/3 de la taille, un peu moins bon</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Choose a model.</source>
<translation>Choisissez un modèle.</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Serve this model</source>
<translation>Servir ce modèle</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>A program that calls it</source>
<translation>Un programme qui l'appelle</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Any that is free</source>
<translation>Un port libre</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>To your own program</source>
<translation>Vers votre programme</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Programs on this computer can call the model as they call OpenAI's, until you close the window.</source>
<translation>Les programmes de cet ordinateur peuvent appeler le modèle comme ceux d'OpenAI, jusqu'à la fermeture de la fenêtre.</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Server</source>
<translation>Serveur</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Serving %1 at %2</source>
<translation>%1 est servi sur %2</translation>
</message>
<message>
<location filename="../widgets/forms/columnpicker.cpp" />
<source>Choose a column</source>
<translation>Choisir une colonne</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>Encodings</source>
<translation>Encodages</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>Script</source>
<translation>Écriture</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>The line would read</source>
<translation>La ligne se lirait</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>Use this encoding</source>
<translation>Utiliser cet encodage</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>This file is in another encoding. Choose the one in which it reads right.</source>
<translation>Ce fichier a un autre encodage. Choisissez celui dans lequel il se lit correctement.</translation>
</message>
<message>
<location filename="../widgets/forms/hostchoice.cpp" />
<source>Host</source>
<translation>Hôte</translation>
</message>
<message>
<location filename="../widgets/forms/hostchoice.cpp" />
<source>On this computer</source>
<translation>Sur cet ordinateur</translation>
</message>
<message>
<location filename="../widgets/forms/hostchoice.cpp" />
<source>On %1</source>
<translation>Sur %1</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Search results</source>
<translation>Résultats</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Show more</source>
<translation>Voir plus</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Search models on the Hub</source>
<translation>Chercher un modèle sur le Hub</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Search datasets on the Hub</source>
<translation>Chercher des données sur le Hub</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Size</source>
<translation>Taille</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Any size</source>
<translation>Toute taille</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Fits here</source>
<translation>Tient ici</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Up to %1B</source>
<translation>Jusqu'à %1B</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Family</source>
<translation>Famille</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Any family</source>
<translation>Toute famille</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Licence</source>
<translation>Licence</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Any licence</source>
<translation>Toute licence</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Order</source>
<translation>Tri</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Downloads</source>
<translation>Téléchargés</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Likes</source>
<translation>J'aime</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Trending</source>
<translation>Tendances</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Newest</source>
<translation>Récents</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Access</source>
<translation>Accès</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Searching…</source>
<translation>Recherche…</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Press Enter to search again.</source>
<translation>Appuyez sur Entrée pour relancer la recherche.</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Gated</source>
<translation>Restreint</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Nothing matches. Try fewer words.</source>
<translation>Aucun résultat. Essayez avec moins de mots.</translation>
</message>
<message>
<location filename="../widgets/forms/imagestrip.cpp" />
<source>%L1 by %L2 pixels</source>
<translation>%L1 × %L2 pixels</translation>
</message>
<message>
<location filename="../widgets/forms/imagestrip.cpp" />
<source>Images</source>
<translation>Images</translation>
</message>
<message>
<location filename="../widgets/forms/jobbar.cpp" />
<source>Stop</source>
<translation>Arrêter</translation>
</message>
<message>
<location filename="../widgets/forms/jobbar.cpp" />
<source>Progress</source>
<translation>Progression</translation>
</message>
<message>
<location filename="../widgets/forms/jobbar.cpp" />
<source>Starting…</source>
<translation>Démarrage…</translation>
</message>
<message>
<location filename="../widgets/forms/judgechoice.cpp" />
<source>What to look for (the same answer as the data's)</source>
<translation>Ce qu'il faut chercher (la même réponse que les données)</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>A checkpoint, Hub id, folder or .gguf file</source>
<translation>Checkpoint, id Hub, dossier ou fichier .gguf</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>%1 · step %2 (best)</source>
<translation>%1 · étape %2 (meilleur)</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>%1 · step %2</source>
<translation>%1 · étape %2</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>%1 · base model (%2)</source>
<translation>%1 · modèle de base (%2)</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Choose a Model</source>
<translation>Choisir un modèle</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Cancel</source>
<translation>Annuler</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Use this model</source>
<translation>Utiliser ce modèle</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>The Models page searches the Hub for more.</source>
<translation>La page Modèles en cherche d'autres sur le Hub.</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Choose…</source>
<translation>Choisir…</translation>
</message>
<message>
<location filename="../widgets/forms/pathedit.cpp" />
<source>Data files (*.jsonl *.json *.csv *.tsv *.xlsx *.parquet *.txt *.gz *.zst)</source>
<translation>Fichiers de données (*.jsonl *.json *.csv *.tsv *.xlsx *.parquet *.txt *.gz *.zst)</translation>
</message>
<message>
<location filename="../widgets/forms/pathedit.cpp" />
<source>All files (*)</source>
<translation>Tous les fichiers (*)</translation>
</message>
<message>
<location filename="../widgets/forms/pathedit.cpp" />
<source>Browse for %1</source>
<translation>Parcourir : %1</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Make it fit</source>
<translation>Faire tenir</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Allow it anyway</source>
<translation>Forcer</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Measure the speed</source>
<translation>Mesurer la vitesse</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Memory</source>
<translation>Mémoire</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Time</source>
<translation>Durée</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Disk</source>
<translation>Disque</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Before you start</source>
<translation>Avant de lancer</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Otherwise a run that is predicted not to fit is refused.</source>
<translation>Sinon, une exécution qui ne devrait pas tenir est refusée.</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>About %L1 s a step just now.</source>
<translation>Environ %L1 s par étape à l'instant.</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Choose a model and data.</source>
<translation>Choisissez un modèle et des données.</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Checking…</source>
<translation>Vérification…</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>MaxText can train this. Luthier has never run on a real TPU, so the memory is a rough guess.</source>
<translation>MaxText peut faire cet entraînement. Luthier n'a jamais tourné sur un vrai TPU, la mémoire n'est donc qu'une estimation grossière.</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>It fits. The model, the data and the disk are in order.</source>
<translation>Cela tient. Le modèle, les données et le disque sont en ordre.</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>The model and the data are in order.</source>
<translation>Le modèle et les données sont en ordre.</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>This recipe runs a program to score replies:

%1

It can do whatever you can, such as read or delete your files. Run it only if you trust it.</source>
<translation>Cette recette exécute un programme pour noter les réponses :

%1

Il a les mêmes droits que vous, comme lire ou supprimer vos fichiers. Ne l'exécutez que si vous lui faites confiance.</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>There is no such file on this computer, so you will be asked each time.</source>
<translation>Ce fichier n'existe pas sur cet ordinateur, la question vous sera donc posée à chaque fois.</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>You will be asked again if the file changes.</source>
<translation>La question vous sera reposée si le fichier change.</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>Run the program</source>
<translation>Exécuter le programme</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Advanced settings</source>
<translation>Réglages avancés</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Rewards</source>
<translation>Récompenses</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Training</source>
<translation>Entraînement</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Trackers</source>
<translation>Suivi</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>TPU</source>
<translation>TPU</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Model and data</source>
<translation>Modèle et données</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Still to choose: %1</source>
<translation>Reste à choisir : %1</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>%1: see the message under it.</source>
<translation>%1 : voir le message en dessous.</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Leave out such rows</source>
<translation>Écarter ces lignes</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Leave out the long rows</source>
<translation>Écarter les lignes longues</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Cut the long rows</source>
<translation>Couper les lignes longues</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Ignore %1</source>
<translation>Ignorer %1</translation>
</message>
<message>
<location filename="../widgets/forms/replylimit.h" />
<source>The longest answer</source>
<translation>La réponse la plus longue</translation>
</message>
<message>
<location filename="../widgets/forms/replylimit.h" />
<source>A model that thinks needs room for its thought too.</source>
<translation>Un modèle qui raisonne a aussi besoin de place pour son raisonnement.</translation>
</message>
<message>
<location filename="../widgets/forms/replylimit.h" />
<source>Answers of up to %1 tokens</source>
<translation>Réponses de %1 tokens max.</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Write a reply as the model might, and see what it would earn.</source>
<translation>Écrivez une réponse comme le ferait le modèle, et voyez ce qu'elle obtiendrait.</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Score it</source>
<translation>Noter</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Try the rewards</source>
<translation>Essayer les récompenses</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Row of the data</source>
<translation>Ligne des données</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Reply</source>
<translation>Réponse</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Reward %1 (%2)
Prompt: %3
Right answer: %4</source>
<translation>Récompense %1 (%2)
Prompt : %3
Bonne réponse : %4</translation>
</message>
<message>
<location filename="../widgets/forms/settingfield.cpp" />
<source>One on each line</source>
<translation>Un par ligne</translation>
</message>
<message>
<location filename="../widgets/forms/settingfield.cpp" />
<source>A Hub id such as owner/name, or drop a folder here</source>
<translation>Un id Hub (propriétaire/nom), ou déposez un dossier ici</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from examples (SFT)</source>
<translation>Par des exemples (SFT)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn plain text (pre-training)</source>
<translation>Par du texte brut (pré-entraînement)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from pairs of answers (DPO)</source>
<translation>Par des paires de réponses (DPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from thumbs up and down (KTO)</source>
<translation>Par des avis pour et contre (KTO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from rewards (GRPO)</source>
<translation>Par des récompenses (GRPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from a teacher (distillation)</source>
<translation>Par un enseignant (distillation)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>32 bits (fp32)</source>
<translation>32 bits (fp32)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>16 bits (bf16)</source>
<translation>16 bits (bf16)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>16 bits, for older GPUs (fp16)</source>
<translation>16 bits, anciens GPU (fp16)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Full weights</source>
<translation>Poids complets</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>4 bits (nf4, QLoRA)</source>
<translation>4 bits (nf4, QLoRA)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>8 bits (int8)</source>
<translation>8 bits (int8)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>As the data has it</source>
<translation>Selon les données</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>A small adapter (LoRA)</source>
<translation>Un petit adaptateur (LoRA)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>None: train every weight</source>
<translation>Aucun : entraîner tous les poids</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>The embeddings</source>
<translation>Les embeddings</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>The head</source>
<translation>La tête</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Cut them</source>
<translation>Les couper</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Leave them out</source>
<translation>Les écarter</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>DPO itself (sigmoid)</source>
<translation>DPO d'origine (sigmoid)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By the step's tokens (DAPO)</source>
<translation>Par les tokens de l'étape (DAPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By each reply (GRPO)</source>
<translation>Par réponse (GRPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By the reply limit (Dr. GRPO)</source>
<translation>Par la limite de réponse (Dr. GRPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>AdamW in 8 bits</source>
<translation>AdamW en 8 bits</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Falls along a cosine</source>
<translation>Baisse en cosinus</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Falls in a straight line</source>
<translation>Baisse en ligne droite</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Stays constant</source>
<translation>Reste constant</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By the loss alone</source>
<translation>Par la perte seule</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>The activations</source>
<translation>Les activations</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>NVIDIA GPU</source>
<translation>GPU NVIDIA</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Luthier's own</source>
<translation>Celle de Luthier</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Automatic</source>
<translation>Automatique</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Nothing</source>
<translation>Rien</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Both</source>
<translation>Les deux</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>On</source>
<translation>Activé</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Off</source>
<translation>Désactivé</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Added input</source>
<translation>Entrée ajoutée</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Conversation</source>
<translation>Conversation</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Plain text</source>
<translation>Texte brut</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Better answer</source>
<translation>Meilleure réponse</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Worse answer</source>
<translation>Moins bonne réponse</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Rating</source>
<translation>Avis</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>A Hub id, a folder, or a service as URL#NAME</source>
<translation>Un id Hub, un dossier ou un service (URL#NAME)</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>The service's key</source>
<translation>La clé du service</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>The service's key, unless it is in %1</source>
<translation>La clé du service, si elle n'est pas dans %1</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>The service's key. Your text is sent to this service.</source>
<translation>La clé du service. Votre texte est envoyé à ce service.</translation>
</message>
<message>
<location filename="../widgets/forms/thinkingchoice.h" />
<source>Thinking as trained</source>
<translation>Raisonnement appris</translation>
</message>
<message>
<location filename="../widgets/forms/thinkingchoice.h" />
<source>Whether a reasoning model thinks before it answers.</source>
<translation>Indique si un modèle de raisonnement raisonne avant de répondre.</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>The recipe as YAML</source>
<translation>La recette en YAML</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>Undo</source>
<translation>Annuler</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>Redo</source>
<translation>Rétablir</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>Line %1: %2</source>
<translation>Ligne %1 : %2</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Kind</source>
<translation>Type</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Fill in a TPU from a file…</source>
<translation>Remplir un TPU par fichier…</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Save</source>
<translation>Enregistrer</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Save and set up</source>
<translation>Enregistrer et installer</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>A .env, or Levanter's launcher file.</source>
<translation>Un .env, ou le fichier de lancement de Levanter.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Set up checks the host and installs the engine. It needs no root, compiler or Python there.</source>
<translation>« Configurer » vérifie l'hôte et installe le moteur. Il n'y faut ni root, ni compilateur, ni Python.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Fill In a TPU</source>
<translation>Remplir les réglages d'un TPU</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Forget %1? Its runs go on, but can no longer be followed or fetched from here.</source>
<translation>Oublier %1 ? Ses exécutions continuent, mais ne pourront plus être suivies ni récupérées d'ici.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Another host has this name. Choose a new one.</source>
<translation>Un autre hôte porte ce nom. Choisissez-en un autre.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Set up</source>
<translation>Configurer</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Machine</source>
<translation>Machine</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Step</source>
<translation>Étape</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Details</source>
<translation>Détails</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Busy</source>
<translation>Charge</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Use</source>
<translation>Usage</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Now</source>
<translation>Maintenant</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Test</source>
<translation>Tester</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Ready for runs.</source>
<translation>Prêt pour les exécutions.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Connection</source>
<translation>Connexion</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Scheduler</source>
<translation>Ordonnanceur</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Accelerators</source>
<translation>Accélérateurs</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Engine</source>
<translation>Moteur</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Hub access</source>
<translation>Accès au Hub</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Passed</source>
<translation>Réussite</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Failed</source>
<translation>Échec</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Ray's dashboard shows its nodes.</source>
<translation>Le tableau de bord de Ray affiche ses nœuds.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Asking…</source>
<translation>Interrogation…</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Where</source>
<translation>Où</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>TPUs</source>
<translation>TPU</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Overview</source>
<translation>Aperçu</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Files and shell</source>
<translation>Fichiers et shell</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Launch</source>
<translation>Lancer</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Settings</source>
<translation>Réglages</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Add a host</source>
<translation>Ajouter un hôte</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>This computer</source>
<translation>Cet ordinateur</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>New host</source>
<translation>Nouvel hôte</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Models and datasets</source>
<translation>Modèles et données</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Output</source>
<translation>Sortie</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Choose one to delete it.</source>
<translation>Choisissez-en un pour le supprimer.</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Models and datasets from the Hub</source>
<translation>Modèles et jeux de données du Hub</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>It holds none.</source>
<translation>Il n'en contient aucun.</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Delete %1 from %2?</source>
<translation>Supprimer %1 de %2 ?</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Such as nvidia-smi</source>
<translation>Par ex. nvidia-smi</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Run</source>
<translation>Exécuter</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>On each machine</source>
<translation>Sur chaque machine</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Command</source>
<translation>Commande</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>A file or folder</source>
<translation>Un fichier ou dossier</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Its path there, from the home folder</source>
<translation>Son chemin là-bas, depuis le dossier personnel</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Direction</source>
<translation>Sens</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>To each machine</source>
<translation>Vers chaque machine</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>From each machine</source>
<translation>Depuis chaque machine</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Copy files</source>
<translation>Copier des fichiers</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>On the host</source>
<translation>Sur l'hôte</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Give both paths.</source>
<translation>Indiquez les deux chemins.</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Copied.</source>
<translation>Copie terminée.</translation>
</message>
<message>
<location filename="../widgets/hosts/kindchooser.cpp" />
<source>One from your SSH config</source>
<translation>Un hôte de votre config SSH</translation>
</message>
<message>
<location filename="../widgets/hosts/kindchooser.cpp" />
<source>What kind of host is it?</source>
<translation>De quel type d'hôte s'agit-il ?</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Your own command</source>
<translation>Votre commande</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Such as python train.py --config small.yaml</source>
<translation>Par ex. python train.py --config small.yaml</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Preset</source>
<translation>Préréglage</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>None</source>
<translation>Aucun</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Levanter; the command is its arguments</source>
<translation>Levanter ; la commande donne ses arguments</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>EasyDeL's GRPO on GSM8K; the command is its arguments</source>
<translation>GRPO d'EasyDeL sur GSM8K ; la commande donne ses arguments</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Working folder</source>
<translation>Dossier de travail</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Where it starts</source>
<translation>Là où elle démarre</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Metrics</source>
<translation>Métriques</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Its file of JSON lines, or its TensorBoard folder</source>
<translation>Son fichier JSON Lines, ou son dossier TensorBoard</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Container image</source>
<translation>Image de conteneur</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>NAME=VALUE, one a line. They are kept out of the run's folder.</source>
<translation>NAME=VALUE, une par ligne. Elles restent hors du dossier de l'exécution.</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Environment</source>
<translation>Environnement</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Give the command.</source>
<translation>Indiquez la commande.</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>A run from a bucket</source>
<translation>Une exécution d'un bucket</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Address</source>
<translation>Adresse</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>The s3:// or gs:// folder of a run</source>
<translation>Le dossier s3:// ou gs:// d'une exécution</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Resume here</source>
<translation>Reprendre ici</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>It goes on from its newest whole checkpoint.</source>
<translation>Elle repart de son dernier checkpoint complet.</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>New Host Key</source>
<translation>Nouvelle clé d'hôte</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Log In</source>
<translation>Connexion</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Trust this key</source>
<translation>Approuver la clé</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Log in</source>
<translation>Se connecter</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Compare the fingerprint with one that the host's owner gave you.</source>
<translation>Comparez l'empreinte à celle que vous a donnée le propriétaire de l'hôte.</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Luthier does not store this.</source>
<translation>Luthier ne conserve pas cette saisie.</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Create a TPU</source>
<translation>Créer un TPU</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Id</source>
<translation>Id</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Zone</source>
<translation>Zone</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Type</source>
<translation>Type</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>State</source>
<translation>État</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Up</source>
<translation>Durée</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Cost</source>
<translation>Coût</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Made for</source>
<translation>Créé pour</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>None of this has run on a real TPU yet. Check in Google's console that a TPU is gone when you expect it to be.</source>
<translation>Rien de ceci n'a encore tourné sur un vrai TPU. Vérifiez dans la console Google qu'un TPU a bien disparu quand il le devrait.</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>More</source>
<translation>Plus</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Create the bucket</source>
<translation>Créer le bucket</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>End what holds the chips…</source>
<translation>Libérer les puces…</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>End the processes that hold the chips, a run's included?</source>
<translation>Arrêter les processus qui occupent les puces, y compris ceux d'une exécution ?</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>End them</source>
<translation>Les arrêter</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Reboot…</source>
<translation>Redémarrer…</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Reboot every machine of the TPU?</source>
<translation>Redémarrer toutes les machines du TPU ?</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Reboot</source>
<translation>Redémarrer</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Create</source>
<translation>Créer</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Done.</source>
<translation>Terminé.</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>There is no TPU in %1.</source>
<translation>Il n'y a pas de TPU dans %1.</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Delete %1? A run there loses what it has not saved.</source>
<translation>Supprimer %1 ? Une exécution en cours y perdra ce qu'elle n'a pas enregistré.</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign in…</source>
<translation>Connexion…</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign out</source>
<translation>Déconnexion</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Signed in as %1</source>
<translation>Connecté : %1</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Your token could not be checked</source>
<translation>Votre jeton n'a pas pu être vérifié</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign in to the Hub</source>
<translation>Connexion au Hub</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Token</source>
<translation>Jeton</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign in</source>
<translation>Se connecter</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Paste a token from %1/settings/tokens. It is stored where Hugging Face's own tools look for it, and only you can read it.</source>
<translation>Collez un jeton de %1/settings/tokens. Il est stocké là où les outils de Hugging Face le cherchent, et n'est lisible que par vous.</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>HF_TOKEN is still set in the environment</source>
<translation>HF_TOKEN est toujours défini dans l'environnement</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Pause</source>
<translation>Pause</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Resume</source>
<translation>Reprendre</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Download of %1</source>
<translation>Téléchargement de %1</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Cancel the download of %1</source>
<translation>Annuler le téléchargement de %1</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Paused</source>
<translation>En pause</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Library</source>
<translation>Bibliothèque</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Train this model</source>
<translation>Entraîner ce modèle</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Move the cache…</source>
<translation>Déplacer le cache…</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Used by</source>
<translation>Utilisé par</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Nothing is downloaded yet.</source>
<translation>Rien n'est encore téléchargé.</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Add a folder…</source>
<translation>Ajouter un dossier…</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Add a Model Folder</source>
<translation>Ajouter un dossier de modèle</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Move the Cache into an Empty Folder</source>
<translation>Déplacer le cache dans un dossier vide</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Local model</source>
<translation>Modèle local</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>%1, incomplete</source>
<translation>%1, incomplet</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>The cache holds %1, in %2. Other Hugging Face tools share it.</source>
<translation>Le cache contient %1, dans %2. D'autres outils Hugging Face le partagent.</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Take off the list</source>
<translation>Retirer de la liste</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Delete %1 from the cache? That frees %2.</source>
<translation>Supprimer %1 du cache ? Cela libère %2.</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>These runs will have to download it again: %1.</source>
<translation>Ces exécutions devront le télécharger à nouveau : %1.</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>No model chosen</source>
<translation>Aucun modèle choisi</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Choose one to read its card and see whether it fits, before you download it.</source>
<translation>Choisissez-en un pour lire sa fiche et voir s'il tient en mémoire, avant de le télécharger.</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Download</source>
<translation>Télécharger</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Open on the Hub</source>
<translation>Voir sur le Hub</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Model card</source>
<translation>Fiche du modèle</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Asking the Hub…</source>
<translation>Interrogation du Hub…</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>%1 parameters</source>
<translation>%1 paramètres</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>%1 to download</source>
<translation>%1 à télécharger</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>gated</source>
<translation>accès restreint</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Luthier can train it. %1</source>
<translation>Luthier peut l'entraîner. %1</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Luthier cannot train it. %1</source>
<translation>Luthier ne peut pas l'entraîner. %1</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>This model has no card.</source>
<translation>Ce modèle n'a pas de fiche.</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Downloaded</source>
<translation>Téléchargé</translation>
</message>
<message>
<location filename="../widgets/models/modelspage.cpp" />
<source>Find a model</source>
<translation>Trouver un modèle</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Try it on sample data</source>
<translation>Essayer sur des données d'exemple</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Teach a small model to answer as a pirate captain, in a few minutes on a laptop.</source>
<translation>Apprenez à un petit modèle à répondre en capitaine pirate, en quelques minutes sur un portable.</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>A blank recipe</source>
<translation>Une recette vierge</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Every setting, for pre-training, distillation and all else.</source>
<translation>Tous les réglages, pour le pré-entraînement, la distillation et le reste.</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>What should the model learn?</source>
<translation>Que doit apprendre le modèle ?</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Or start another way</source>
<translation>Ou commencez autrement</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To answer like my examples</source>
<translation>À répondre comme mes exemples</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Learn a tone, a format or a task from questions with good answers.</source>
<translation>Apprendre un ton, un format ou une tâche à partir de questions et de bonnes réponses.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table or a file of conversations, with a prompt and its answer in each row.</source>
<translation>Un tableau ou un fichier de conversations, avec un prompt et sa réponse par ligne.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To sort text into labels</source>
<translation>À classer des textes par étiquettes</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Route tickets, tag reviews or spot spam, from texts that are sorted already.</source>
<translation>Orienter des tickets, étiqueter des avis ou repérer le spam, d'après des textes déjà classés.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with a text and its label in each row.</source>
<translation>Un tableau avec un texte et son étiquette par ligne.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To know my documents</source>
<translation>À connaître mes documents</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A larger model writes questions and answers from your files, and yours learns them.</source>
<translation>Un modèle plus grand tire questions et réponses de vos fichiers, et le vôtre les apprend.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>First have questions written from your PDF, Word, HTML or text files.</source>
<translation>Faites d'abord écrire des questions à partir de vos fichiers PDF, Word, HTML ou texte.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To prefer better answers</source>
<translation>À préférer les meilleures réponses</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Learn from pairs of a better and a worse answer, or from thumbs up and down.</source>
<translation>Apprendre de paires de réponses meilleure et moins bonne, ou d'avis pour et contre.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with a prompt in each row, and either two answers or one with its rating.</source>
<translation>Un tableau avec un prompt par ligne, et soit deux réponses, soit une seule avec son avis.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To solve problems that can be checked</source>
<translation>À résoudre des problèmes vérifiables</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>The model tries each problem several times, and learns from the tries that were right.</source>
<translation>Le modèle tente chaque problème plusieurs fois et apprend des essais réussis.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with a problem and its right answer in each row.</source>
<translation>Un tableau avec un problème et sa bonne réponse par ligne.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To read images</source>
<translation>À lire des images</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Turn receipts, forms, screenshots or charts into text or JSON.</source>
<translation>Transformer reçus, formulaires, captures ou graphiques en texte ou en JSON.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with an image's path and its answer in each row, or a folder of images with captions or a subfolder for each label.</source>
<translation>Un tableau avec le chemin d'une image et sa réponse par ligne, ou un dossier d'images avec des légendes ou un sous-dossier par étiquette.</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Choose documents…</source>
<translation>Choisir des documents…</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>The kind of rows</source>
<translation>Le type de lignes</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Each row has a better and a worse answer</source>
<translation>Chaque ligne a une meilleure et une moins bonne réponse</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Each row has one answer, rated good or bad</source>
<translation>Chaque ligne a une réponse, jugée bonne ou mauvaise</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>A reply is right if it ends on the right number</source>
<translation>Une réponse est juste si elle finit par le bon nombre</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>A reply is right if it is the row's answer</source>
<translation>Une réponse est juste si c'est celle de la ligne</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>A reply is right if it is valid JSON</source>
<translation>Une réponse est juste si c'est du JSON valide</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Another goal</source>
<translation>Autre objectif</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>These suit most data. To try several values, one run for each, type them as 1e-4; 3e-4.</source>
<translation>Ces valeurs conviennent en général. Pour en essayer plusieurs, une par exécution, tapez 1e-4; 3e-4.</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Add a host…</source>
<translation>Ajouter un hôte…</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Create and start</source>
<translation>Créer et lancer</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Start %L1 runs</source>
<translation>Lancer %L1 exécutions</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Start run</source>
<translation>Lancer</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>They take turns in the queue. The prediction is for one of them.</source>
<translation>Elles passent tour à tour dans la file. La prévision vaut pour l'une d'elles.</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Runs on this computer, and goes on if you close the window.</source>
<translation>S'exécute sur cet ordinateur, même si vous fermez la fenêtre.</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Once it has started there, you can turn this computer off.</source>
<translation>Une fois l'exécution lancée là-bas, vous pouvez éteindre cet ordinateur.</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Checking the model and every row…</source>
<translation>Vérification du modèle et de chaque ligne…</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Add to queue</source>
<translation>Mettre en file</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Your first run is ready</source>
<translation>Votre première exécution est prête</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>It teaches a small chat model to answer as a pirate captain, and takes a few minutes on a laptop. Press Start run, watch the loss fall, then compare the answers in the Playground.</source>
<translation>Elle apprend à un petit modèle de chat à répondre en capitaine pirate, et prend quelques minutes sur un portable. Cliquez sur Lancer, regardez la perte baisser, puis comparez les réponses dans le Playground.</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Guided steps</source>
<translation>Pas à pas</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>All settings</source>
<translation>Tous les réglages</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Search the settings</source>
<translation>Chercher un réglage</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Starter recipes</source>
<translation>Recettes types</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Current models that fit this computer</source>
<translation>Modèles récents adaptés à cet ordinateur</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Open or import…</source>
<translation>Ouvrir/importer…</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>A recipe, or a config of torchtune, MaxText, Levanter, axolotl or LLaMA-Factory.</source>
<translation>Une recette, ou une configuration torchtune, MaxText, Levanter, axolotl ou LLaMA-Factory.</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Copy as command</source>
<translation>Copier la commande</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>The command is on the clipboard.</source>
<translation>La commande est dans le presse-papiers.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Default</source>
<translation>Par défaut</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>These were set for the starter's own data, and have been reset: %1.</source>
<translation>Ces réglages visaient les données de la recette de départ et ont été réinitialisés : %1.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>This recipe was not saved when its window closed, and has been restored.</source>
<translation>Cette recette n'était pas enregistrée à la fermeture de sa fenêtre, et a été restaurée.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Open Recipe</source>
<translation>Ouvrir une recette</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Recipes and configs (*.yaml *.yml)</source>
<translation>Recettes et configurations (*.yaml *.yml)</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Save Recipe</source>
<translation>Enregistrer la recette</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Changes</source>
<translation>Modifs</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>What the import left out</source>
<translation>Ce que l'import a omis</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Nothing differs from the recipe that you started with.</source>
<translation>Rien ne diffère de la recette de départ.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>YAML</source>
<translation>YAML</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Sweep</source>
<translation>Balayage</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Import</source>
<translation>Import</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>The settings to sweep</source>
<translation>Les réglages à balayer</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Add a setting</source>
<translation>Ajouter un réglage</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Devices</source>
<translation>Périphériques</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Devices it was run on: </source>
<translation>Périphériques d'origine : </translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Its batch size is for one device. Changing this imports the file again.</source>
<translation>Sa taille de batch vaut pour un périphérique. Modifier ce nombre réimporte le fichier.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Imported from %1.

</source>
<translation>Importée depuis %1.

</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Missing</source>
<translation>Manquant</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Different here</source>
<translation>Différent ici</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Not carried over</source>
<translation>Non repris</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Changes (%L1)</source>
<translation>Modifs (%L1)</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Type several numbers into a field of the form, as 8; 16, or add a setting here. Every combination gets a run.</source>
<translation>Tapez plusieurs nombres dans un champ, comme 8; 16, ou ajoutez un réglage ici. Chaque combinaison a son exécution.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>That makes %L1 runs.</source>
<translation>Cela fait %L1 exécutions.</translation>
</message>
<message>
<location filename="../widgets/parts/sidebar.cpp" />
<source>Pages</source>
<translation>Pages</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>%L1 tokens</source>
<translation>%L1 tokens</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>first after %L1 s</source>
<translation>premier après %L1 s</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>%L1 tokens/s</source>
<translation>%L1 tokens/s</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>%L1 s per 100</source>
<translation>%L1 s les 100</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>cut at the limit</source>
<translation>coupée à la limite</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>Writing</source>
<translation>Écriture</translation>
</message>
<message>
<location filename="../widgets/playground/chatstore.cpp" />
<source>This chat is damaged, or a newer Luthier wrote it.</source>
<translation>Cette discussion est endommagée, ou vient d'un Luthier plus récent.</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Ask the models something, or drop an image. Enter sends, and Shift+Enter starts a new line.</source>
<translation>Interrogez les modèles ou déposez une image. Entrée envoie, Maj+Entrée va à la ligne.</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Attach an image</source>
<translation>Joindre une image</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Remove the images</source>
<translation>Retirer les images</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Images (*.png *.jpg *.jpeg *.webp)</source>
<translation>Images (*.png *.jpg *.jpeg *.webp)</translation>
</message>
<message>
<location filename="../widgets/playground/correction.cpp" />
<source>Correct the Answer</source>
<translation>Corriger la réponse</translation>
</message>
<message>
<location filename="../widgets/playground/correction.cpp" />
<source>Save as a training row</source>
<translation>Garder comme ligne d'entraînement</translation>
</message>
<message>
<location filename="../widgets/playground/correction.cpp" />
<source>The answer that the model should have given</source>
<translation>La réponse que le modèle aurait dû donner</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>An image</source>
<translation>Une image</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Delete this chat…</source>
<translation>Supprimer cette discussion…</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Delete this chat?</source>
<translation>Supprimer cette discussion ?</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Saved. That was %1.</source>
<translation>Enregistré. C'était %1.</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>The answers are the same, so there is nothing to save.</source>
<translation>Les réponses sont identiques, il n'y a donc rien à enregistrer.</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Added to %1.</source>
<translation>Ajoutée à %1.</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Train on the votes</source>
<translation>Entraîner sur les votes</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Train on the corrections</source>
<translation>Entraîner sur les corrections</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>1 model</source>
<translation>1 modèle</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>2 models</source>
<translation>2 modèles</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>3 models</source>
<translation>3 modèles</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>4 models</source>
<translation>4 modèles</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Colouring</source>
<translation>Coloration</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Formatted</source>
<translation>Mis en forme</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Shade unlikely tokens</source>
<translation>Tokens improbables</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Mark differences</source>
<translation>Marquer les écarts</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Vote blind</source>
<translation>Vote aveugle</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Chats</source>
<translation>Discussions</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Prompts from a file…</source>
<translation>Fichier de prompts…</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>New chat</source>
<translation>Nouveau chat</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Regenerate</source>
<translation>Régénérer</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Generate</source>
<translation>Générer</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Shuffles the answers and hides whose they are. Your votes become DPO data.</source>
<translation>Mélange les réponses et masque leur auteur. Vos votes deviennent des données DPO.</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Model %1</source>
<translation>Modèle %1</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Answer %1</source>
<translation>Réponse %1</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Choose a model for each column.</source>
<translation>Choisissez un modèle pour chaque colonne.</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Waiting for the model</source>
<translation>En attente du modèle</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>A run has started, so the models were unloaded.</source>
<translation>Une exécution a démarré, les modèles ont donc été déchargés.</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Open Prompts</source>
<translation>Ouvrir des prompts</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Prompts (*.txt *.jsonl *.json *.csv *.tsv *.parquet)</source>
<translation>Prompts (*.txt *.jsonl *.json *.csv *.tsv *.parquet)</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Prompts to go: %L1</source>
<translation>Prompts restants : %L1</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Probability %L1%</source>
<translation>Probabilité %L1 %</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Thought</source>
<translation>Réflexion</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Correct…</source>
<translation>Corriger…</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>This is best</source>
<translation>La meilleure</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Write the answer that you wanted, and save it as a row to train on.</source>
<translation>Écrivez la réponse voulue et gardez-la comme ligne d'entraînement.</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Calls %1</source>
<translation>Appelle %1</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Mode</source>
<translation>Mode</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Chat</source>
<translation>Chat</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Raw completion</source>
<translation>Complétion brute</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>How the models are held</source>
<translation>Chargement des modèles</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>4-bit weights</source>
<translation>Poids 4 bits</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>On the CPU</source>
<translation>Sur le CPU</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>4-bit, on the CPU</source>
<translation>4 bits, sur le CPU</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>System prompt</source>
<translation>Prompt système</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>The model's own</source>
<translation>Celui du modèle</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>off</source>
<translation>non</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Tokens</source>
<translation>Tokens</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>The longest answer.</source>
<translation>La longueur maximale d'une réponse.</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>0 always takes the likeliest token.</source>
<translation>0 prend toujours le token le plus probable.</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Top-k</source>
<translation>Top-k</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Above temperature 0: draw from this many of the likeliest tokens.</source>
<translation>Si la température dépasse 0 : tire parmi ce nombre de tokens les plus probables.</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Top-p</source>
<translation>Top-p</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Above temperature 0: draw from the likeliest tokens that make up this share.</source>
<translation>Si la température dépasse 0 : tire parmi les tokens les plus probables qui totalisent cette part.</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>The same seed gives the same answer.</source>
<translation>La même graine donne la même réponse.</translation>
</message>
<message>
<location filename="../widgets/playground/transcript.cpp" />
<source>The answers appear here.</source>
<translation>Les réponses s'affichent ici.</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Chart of %1</source>
<translation>Graphique : %1</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Save this chart</source>
<translation>Enregistrer ce graphique</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Save Chart</source>
<translation>Enregistrer le graphique</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Step %L1</source>
<translation>Étape %L1</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>The run does not report this.</source>
<translation>L'exécution ne fournit pas cette mesure.</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>No value yet.</source>
<translation>Pas encore de valeur.</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Latest: %1</source>
<translation>Dernière valeur : %1</translation>
</message>
<message>
<location filename="../widgets/plots/chartinput.cpp" />
<source>Left and Right move the crosshair, and Up takes it to the highest value. + and - zoom, Shift with Left or Right pans, and 0 shows all.</source>
<translation>Gauche et Droite déplacent le réticule, et Haut l'amène à la valeur la plus élevée. + et - zooment, Maj avec Gauche ou Droite fait défiler, et 0 affiche tout.</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Histogram of the rows' lengths</source>
<translation>Histogramme des longueurs des lignes</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Left and Right go from bar to bar.</source>
<translation>Gauche et Droite passent d'une barre à l'autre.</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Rows by length in tokens</source>
<translation>Lignes par longueur en tokens</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Half have at most %L1, 95% at most %L2, and the longest has %L3.</source>
<translation>La moitié en ont au plus %L1, 95 % au plus %L2, et la plus longue en a %L3.</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Rows with %L1 to %L2 tokens: %L3</source>
<translation>Lignes de %L1 à %L2 tokens : %L3</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>cut-off %L1</source>
<translation>limite %L1</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Speed</source>
<translation>Vitesse</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1 tokens/s</source>
<translation>%1 tokens/s</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Peak memory</source>
<translation>Pic de mémoire</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1 GB</source>
<translation>%1 Go</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Gradient norm</source>
<translation>Norme du gradient</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Length reward</source>
<translation>Récompense de longueur</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1: spread</source>
<translation>%1 : dispersion</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>X axis</source>
<translation>Axe X</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>By step</source>
<translation>Par étape</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>By tokens</source>
<translation>Par tokens</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>By seconds</source>
<translation>Par secondes</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Smoothing</source>
<translation>Lissage</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>A short run is drawn as it is.</source>
<translation>Une exécution courte est tracée telle quelle.</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Log scale</source>
<translation>Échelle log</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>▲ checkpoint · click a spike for its rows</source>
<translation>▲ checkpoint · clic sur un pic : ses lignes</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Enter shows the step's rows.</source>
<translation>Entrée affiche les lignes de l'étape.</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>train</source>
<translation>entr.</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>eval</source>
<translation>éval.</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1, eval</source>
<translation>%1, éval.</translation>
</message>
<message>
<location filename="../widgets/plots/sweepplot.cpp" />
<source>Chart of the sweep</source>
<translation>Graphique du balayage</translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>The step's rows</source>
<translation>Les lignes de l'étape</translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>Step </source>
<translation>Étape </translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>Reading the data…</source>
<translation>Lecture des données…</translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>%1 · %2 tokens</source>
<translation>%1 · %2 tokens</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Checkpoints</source>
<translation>Checkpoints</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Pin</source>
<translation>Épingler</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Evaluation loss</source>
<translation>Perte d'évaluation</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Kept as</source>
<translation>Gardé comme</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>There is no checkpoint yet.</source>
<translation>Il n'y a pas encore de checkpoint.</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Train from here</source>
<translation>Entraîner d'ici</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Unpin</source>
<translation>Détacher</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Reply, cut at the limit</source>
<translation>Réponse, coupée à la limite</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Completions</source>
<translation>Complétions</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>The chosen completion</source>
<translation>La complétion choisie</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Advantage</source>
<translation>Avantage</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Latest</source>
<translation>Dernière</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>This step has not been taken yet.</source>
<translation>Cette étape n'a pas encore été effectuée.</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Clone</source>
<translation>Cloner</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Swept setting</source>
<translation>Réglage balayé</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Eval loss</source>
<translation>Perte éval.</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Time, in minutes</source>
<translation>Durée, en minutes</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Memory, in GB</source>
<translation>Mémoire, en Go</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Energy, in Wh</source>
<translation>Énergie, en Wh</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Search the runs</source>
<translation>Chercher une exécution</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Search names, tags, notes and models</source>
<translation>Chercher noms, tags, notes et modèles</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Sort</source>
<translation>Trier</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>by</source>
<translation>selon</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Move %1 to the trash, with its checkpoints?</source>
<translation>Mettre %1 à la corbeille, avec ses checkpoints ?</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Move %L1 runs to the trash, with their checkpoints?</source>
<translation>Mettre %L1 exécutions à la corbeille, avec leurs checkpoints ?</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Move to Trash</source>
<translation>Mettre à la corbeille</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>These runs start from what you are deleting, and have been moved or removed: %1. If they still exist, they may stop working.</source>
<translation>Ces exécutions partent de ce que vous supprimez, et ont été déplacées ou supprimées : %1. Si elles existent encore, elles risquent de ne plus fonctionner.</translation>
</message>
<message>
<location filename="../widgets/runs/labelscard.cpp" />
<source>Tags, parted by commas</source>
<translation>Tags, séparés par des virgules</translation>
</message>
<message>
<location filename="../widgets/runs/labelscard.cpp" />
<source>Notes</source>
<translation>Notes</translation>
</message>
<message>
<location filename="../widgets/runs/movedfiles.cpp" />
<source>These are no longer where the run had them. Say where they are now, then resume. Only the same contents are accepted.</source>
<translation>Ces éléments ne sont plus là où l'exécution les trouvait. Indiquez où ils sont maintenant, puis reprenez. Seul un contenu identique est accepté.</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Show that run</source>
<translation>La montrer</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Compare with the base</source>
<translation>Comparer à la base</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Scores the best checkpoint and the model that it started from on the held-out rows.</source>
<translation>Note le meilleur checkpoint et le modèle de départ sur les lignes réservées.</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Serve or export the best checkpoint.</source>
<translation>Servir ou exporter le meilleur checkpoint.</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>In its sweep, %1 ended with a lower loss.</source>
<translation>Dans son balayage, %1 a fini avec une perte plus basse.</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>No run of its sweep ended with a lower loss.</source>
<translation>Aucune exécution de son balayage n'a fini avec une perte plus basse.</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Profile</source>
<translation>Profiler</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Trace</source>
<translation>Trace</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>The costliest operations</source>
<translation>Les opérations les plus coûteuses</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Where a step's time goes</source>
<translation>Où passe le temps d'une étape</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Steps to profile</source>
<translation>Étapes à profiler</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Next steps: </source>
<translation>Étapes à venir : </translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Opens the folder with trace.json, for Perfetto.</source>
<translation>Ouvre le dossier qui contient trace.json, pour Perfetto.</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Operation</source>
<translation>Opération</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Calls</source>
<translation>Appels</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Own time</source>
<translation>Temps propre</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Share</source>
<translation>Part</translation>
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
<translation>Aucune étape n'a encore été effectuée.</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Only a running run can be profiled.</source>
<translation>Seule une exécution en cours peut être profilée.</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>A profile times every operation of the next few steps.</source>
<translation>Un profil chronomètre chaque opération des prochaines étapes.</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Operation, in steps %L1 to %L2</source>
<translation>Opération, aux étapes %L1 à %L2</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Queue</source>
<translation>File d'attente</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Earlier</source>
<translation>Plus tôt</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Later</source>
<translation>Plus tard</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Nothing is waiting. Add runs or a sweep on the New run page.</source>
<translation>Rien n'est en attente. Ajoutez des exécutions ou un balayage sur la page Nouvelle exécution.</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Each run starts when its host has no other, also after you close the window.</source>
<translation>Chaque exécution démarre quand son hôte n'en a pas d'autre, même après la fermeture de la fenêtre.</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Started</source>
<translation>Lancée</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Waiting</source>
<translation>En attente</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Start the queue</source>
<translation>Lancer la file</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Save now</source>
<translation>Enregistrer</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Try in Playground</source>
<translation>Essayer au Playground</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Timeline</source>
<translation>Chronologie</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Log</source>
<translation>Journal</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Charts</source>
<translation>Courbes</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Samples</source>
<translation>Essais</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Performance</source>
<translation>Performance</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Batch</source>
<translation>Batch</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>When</source>
<translation>Quand</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>What</source>
<translation>Quoi</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Open the run's folder</source>
<translation>Ouvrir le dossier de l'exécution</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Start a new recipe from this run's.</source>
<translation>Crée une recette à partir de celle de cette exécution.</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>On %1 · %2</source>
<translation>Sur %1 · %2</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Stopping</source>
<translation>Arrêt en cours</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Its process ended without warning. Resume goes on from the last checkpoint.</source>
<translation>Son processus s'est arrêté sans prévenir. « Reprendre » repart du dernier checkpoint.</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>Watch</source>
<translation>Suivre</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>All runs</source>
<translation>Toutes</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>No runs yet</source>
<translation>Aucune exécution</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>Say what the model should learn to start one.</source>
<translation>Dites ce que le modèle doit apprendre pour en lancer une.</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>Queue (%L1)</source>
<translation>File (%L1)</translation>
</message>
<message>
<location filename="../widgets/runs/runtable.cpp" />
<source>Tags</source>
<translation>Tags</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Starting</source>
<translation>Démarrage</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Preparing</source>
<translation>Préparation</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Running</source>
<translation>En cours</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Stopped</source>
<translation>Arrêtée</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Finished</source>
<translation>Terminée</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Interrupted</source>
<translation>Interrompue</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Out of reach</source>
<translation>Injoignable</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Diverged</source>
<translation>A divergé</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Step %L1 of %L2</source>
<translation>Étape %L1 sur %L2</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>ended early, as evaluation stopped improving</source>
<translation>terminée plus tôt, car l'évaluation ne s'améliorait plus</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>no news since %1</source>
<translation>sans nouvelles depuis %1</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>%1 left</source>
<translation>encore %1</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>Sample prompt</source>
<translation>Prompt d'essai</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>Answers, the newest first</source>
<translation>Réponses, la plus récente en premier</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>Some steps are left out here. The run's metrics.jsonl has them all.</source>
<translation>Certaines étapes sont omises ici. Le fichier metrics.jsonl de l'exécution les contient toutes.</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>(nothing)</source>
<translation>(rien)</translation>
</message>
<message>
<location filename="../widgets/services/chatclient.cpp" />
<source>The Playground is answering</source>
<translation>Le Playground répond</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>%1 could not be started. Build or install Luthier again.</source>
<translation>%1 n'a pas pu démarrer. Recompilez ou réinstallez Luthier.</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The engine was ended by the system, which usually means that memory ran out. Close other programs or use a smaller model.</source>
<translation>Le moteur a été arrêté par le système, en général par manque de mémoire. Fermez d'autres programmes ou utilisez un modèle plus petit.</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The engine crashed. Try again, and report it as a bug if it happens again.</source>
<translation>Le moteur a planté. Réessayez, et signalez le bug si cela se reproduit.</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The engine ended with code %1 and gave no reason. Try again.</source>
<translation>Le moteur s'est arrêté avec le code %1 sans donner de raison. Réessayez.</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The recipe could not be written to a temporary file: %1</source>
<translation>La recette n'a pas pu être écrite dans un fichier temporaire : %1</translation>
</message>
<message>
<location filename="../widgets/services/downloads.cpp" />
<source>Connecting</source>
<translation>Connexion</translation>
</message>
<message>
<location filename="../widgets/services/draftstore.cpp" />
<source>Unsaved edits to the recipe will be lost if the window closes. %1</source>
<translation>Les modifications non enregistrées de la recette seront perdues si la fenêtre se ferme. %1</translation>
</message>
<message>
<location filename="../widgets/services/modeloffers.cpp" />
<source>Used before</source>
<translation>Déjà utilisé</translation>
</message>
<message>
<location filename="../widgets/services/modeloffers.cpp" />
<source>Your checkpoint</source>
<translation>Votre checkpoint</translation>
</message>
<message>
<location filename="../widgets/services/modeloffers.cpp" />
<source>Recommended</source>
<translation>Recommandé</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>%L1 million</source>
<translation>%L1 M</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>%L1 billion</source>
<translation>%L1 Md</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>%1 family, %2 parameters.</source>
<translation>Famille %1, %2 de paramètres.</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>It reads images.</source>
<translation>Il lit les images.</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>It is downloaded when the run starts.</source>
<translation>Il est téléchargé au lancement de l'exécution.</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>%1 rows, with %2.</source>
<translation>%1 lignes, avec %2.</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>Over %1 rows, with %2.</source>
<translation>Plus de %1 lignes, avec %2.</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>Memory, time and disk are predicted once the recipe is in order.</source>
<translation>La mémoire, la durée et le disque sont estimés une fois la recette en ordre.</translation>
</message>
<message>
<location filename="../widgets/services/typednumbers.cpp" />
<source>A comma in %1 could part two values or mark the decimals of one.</source>
<translation>Une virgule dans %1 peut séparer deux valeurs ou marquer les décimales d'une seule.</translation>
</message>
<message>
<location filename="../widgets/services/typednumbers.cpp" />
<source>Put a semicolon after each value, as in 0,1; 0,25;</source>
<translation>Mettez un point-virgule après chaque valeur, comme dans 0,1; 0,25;</translation>
</message>
<message>
<location filename="../resources/recipes/distill.yaml" />
<source>Distillation on GSM8K</source>
<translation>Distillation sur GSM8K</translation>
</message>
<message>
<location filename="../resources/recipes/dpo.yaml" />
<source>DPO on UltraFeedback</source>
<translation>DPO sur UltraFeedback</translation>
</message>
<message>
<location filename="../resources/recipes/first-run.yaml" />
<source>First run</source>
<translation>Première exécution</translation>
</message>
<message>
<location filename="../resources/recipes/full-fine-tune.yaml" />
<source>Full fine-tune on Alpaca</source>
<translation>Fine-tuning complet sur Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/gemma-2-2b-lora.yaml" />
<source>Gemma 2 2B, LoRA on Alpaca</source>
<translation>Gemma 2 2B, LoRA sur Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/gemma-4-e4b-qlora.yaml" />
<source>Gemma 4 E4B, QLoRA on Alpaca</source>
<translation>Gemma 4 E4B, QLoRA sur Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/gpt-oss-20b-lora.yaml" />
<source>gpt-oss-20b, LoRA on Alpaca</source>
<translation>gpt-oss-20b, LoRA sur Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/grpo-format.yaml" />
<source>GRPO with a format reward</source>
<translation>GRPO avec récompense de format</translation>
</message>
<message>
<location filename="../resources/recipes/grpo-gsm8k.yaml" />
<source>GRPO on GSM8K</source>
<translation>GRPO sur GSM8K</translation>
</message>
<message>
<location filename="../resources/recipes/kto.yaml" />
<source>KTO on rated replies</source>
<translation>KTO sur des réponses notées</translation>
</message>
<message>
<location filename="../resources/recipes/llama-3.1-8b-lora.yaml" />
<source>Llama 3.1 8B, LoRA on Alpaca</source>
<translation>Llama 3.1 8B, LoRA sur Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/llama-3.1-8b-qlora.yaml" />
<source>Llama 3.1 8B, QLoRA on Alpaca</source>
<translation>Llama 3.1 8B, QLoRA sur Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/pretrain-stories.yaml" />
<source>Pre-training from scratch</source>
<translation>Pré-entraînement depuis zéro</translation>
</message>
<message>
<location filename="../resources/recipes/pretrain-synthetic.yaml" />
<source>Hardware check</source>
<translation>Test du matériel</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.5-0.8b-lora.yaml" />
<source>Qwen3.5 0.8B, LoRA on Alpaca</source>
<translation>Qwen3.5 0.8B, LoRA sur Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.5-4b-qlora.yaml" />
<source>Qwen3.5 4B, QLoRA on Alpaca</source>
<translation>Qwen3.5 4B, QLoRA sur Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.5-9b-qlora.yaml" />
<source>Qwen3.5 9B, QLoRA on Alpaca</source>
<translation>Qwen3.5 9B, QLoRA sur Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.6-27b-qlora.yaml" />
<source>Qwen3.6 27B, QLoRA on Alpaca</source>
<translation>Qwen3.6 27B, QLoRA sur Alpaca</translation>
</message>
<message>
<location filename="../resources/recipes/receipts.yaml" />
<source>Receipts to JSON</source>
<translation>Tickets de caisse en JSON</translation>
</message>
<message>
<location filename="../resources/recipes/tpu-gemma-2-2b-lora.yaml" />
<source>TPU, Gemma 2 2B with LoRA</source>
<translation>TPU, Gemma 2 2B avec LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/tpu-grpo-gsm8k.yaml" />
<source>TPU, GRPO on GSM8K</source>
<translation>TPU, GRPO sur GSM8K</translation>
</message>
</context>
</TS>
