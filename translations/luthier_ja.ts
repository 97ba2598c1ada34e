<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<extra-credit>The translations are model-written, and no native speaker has reviewed them.</extra-credit>
<context>
<name>Luthier</name>
<message>
<location filename="../app/cli/check.cpp" />
<source>Timing a scale model</source>
<translation>縮小モデルで計測中</translation>
</message>
<message>
<location filename="../app/cli/check.cpp" />
<source>A run is going on, so this speed is that of a shared computer, and is not kept.</source>
<translation>学習が実行中のため、この速度は共有時の値であり、保存されません。</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>There is nothing to compare this model with.</source>
<translation>このモデルの比較対象がありません。</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Give two or more, such as RUN@0 RUN.</source>
<translation>RUN@0 RUN のように 2 つ以上指定してください。</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>There must be at least two rows and one token.</source>
<translation>2 行以上、1 トークン以上が必要です。</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Raise --rows or --max-tokens.</source>
<translation>--rows か --max-tokens を増やしてください。</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>A comparison takes one dataset.</source>
<translation>比較に使えるデータセットは 1 つです。</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Compare on each in turn.</source>
<translation>1 つずつ比較してください。</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>%1 has no effect on a comparison.</source>
<translation>%1 は比較に影響しません。</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Leave it out.</source>
<translation>指定を外してください。</translation>
</message>
<message>
<location filename="../app/cli/completions.cpp" />
<source>Step %1 has no completions.</source>
<translation>ステップ %1 に生成結果はありません。</translation>
</message>
<message>
<location filename="../app/cli/completions.cpp" />
<source>Give a step that a grpo run has taken.</source>
<translation>grpo の実行で完了したステップを指定してください。</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>Standard output</source>
<translation>標準出力</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>There is more than the limit of %1.</source>
<translation>上限の %1 を超えています。</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>Standard input</source>
<translation>標準入力</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>Pass less at a time.</source>
<translation>一度に渡す量を減らしてください。</translation>
</message>
<message>
<location filename="../app/cli/data.cpp" />
<source>%1 is not accepted.</source>
<translation>%1 は使えません。</translation>
</message>
<message>
<location filename="../app/cli/data.cpp" />
<source>Use a whole number from 1 up.</source>
<translation>1 以上の整数にしてください。</translation>
</message>
<message>
<location filename="../app/cli/data.cpp" />
<source>A run would be refused. %1</source>
<translation>実行は拒否されます。%1</translation>
</message>
<message>
<location filename="../app/cli/delete.cpp" />
<source>Its checkpoints stay in %1, for the host %2.</source>
<translation>チェックポイントはホスト %2 の %1 に残ります。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>A preset has its own way of scoring.</source>
<translation>プリセットには独自の採点方法があります。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Leave one of them out.</source>
<translation>どちらかを外してください。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Only presets and multiple choice take worked examples.</source>
<translation>例題を使えるのはプリセットと多肢選択だけです。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Presets and multiple choice are posed without the chat template.</source>
<translation>プリセットと多肢選択はチャットテンプレートなしで出題されます。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>%1 has no effect on this evaluation.</source>
<translation>%1 はこの評価に影響しません。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>There is nothing to evaluate on.</source>
<translation>評価に使うデータがありません。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Give --data or --preset.</source>
<translation>--data か --preset を指定してください。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>An evaluation takes one dataset.</source>
<translation>評価に使えるデータセットは 1 つです。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Evaluate each in turn.</source>
<translation>1 つずつ評価してください。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>The worked examples need data of their own.</source>
<translation>例題には専用のデータが必要です。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Give --shot-data.</source>
<translation>--shot-data を指定してください。</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>The host sent %1, which was not asked for.</source>
<translation>ホストが要求していない %1 を送ってきました。</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>Set the host up again.</source>
<translation>ホストをセットアップし直してください。</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>The result is in %1.</source>
<translation>結果は %1 にあります。</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>This exists already.</source>
<translation>既に存在します。</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>Give a new name.</source>
<translation>新しい名前を指定してください。</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>The command %1.</source>
<translation>コマンドは%1。</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>This host only takes runs.</source>
<translation>このホストは学習の実行だけを受け付けます。</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>Leave it out, and the checkpoint is fetched to this computer.</source>
<translation>指定を外すと、チェックポイントをこのコンピューターに取得します。</translation>
</message>
<message>
<location filename="../app/cli/generate.cpp" />
<source>There must be either a prompt or a file of them.</source>
<translation>プロンプトかプロンプトのファイルのどちらか一方が必要です。</translation>
</message>
<message>
<location filename="../app/cli/generate.cpp" />
<source>Give --prompt or --prompts.</source>
<translation>--prompt か --prompts を指定してください。</translation>
</message>
<message>
<location filename="../app/cli/generationoptions.cpp" />
<source>The prompt is not valid UTF-8.</source>
<translation>プロンプトが正しい UTF-8 ではありません。</translation>
</message>
<message>
<location filename="../app/cli/generationoptions.cpp" />
<source>Set the terminal to UTF-8.</source>
<translation>端末を UTF-8 に設定してください。</translation>
</message>
<message>
<location filename="../app/cli/hangguard.cpp" />
<source>A hang would not be noticed. %1</source>
<translation>ハングしても検出されません。%1</translation>
</message>
<message>
<location filename="../app/cli/host.cpp" />
<source>This host has no SSH address.</source>
<translation>このホストには SSH アドレスがありません。</translation>
</message>
<message>
<location filename="../app/cli/host.cpp" />
<source>On %1 the command %2.</source>
<translation>%1 でコマンドは%2。</translation>
</message>
<message>
<location filename="../app/cli/hub.cpp" />
<source>HF_TOKEN is still set in the environment.</source>
<translation>環境変数 HF_TOKEN がまだ設定されています。</translation>
</message>
<message>
<location filename="../app/cli/hub.cpp" />
<source>HF_PROFILE is still set in the environment.</source>
<translation>環境変数 HF_PROFILE がまだ設定されています。</translation>
</message>
<message>
<location filename="../app/cli/import.cpp" />
<source>Use a whole number from 1 to 65536.</source>
<translation>1 から 65536 の整数にしてください。</translation>
</message>
<message>
<location filename="../app/cli/judging.cpp" />
<source>A judge needs both --score judge and --judge.</source>
<translation>審査には --score judge と --judge の両方が必要です。</translation>
</message>
<message>
<location filename="../app/cli/judging.cpp" />
<source>Give both, or neither.</source>
<translation>両方を指定するか、両方とも省いてください。</translation>
</message>
<message>
<location filename="../app/cli/launch.cpp" />
<source>The run can no longer be shown here: %1</source>
<translation>この実行はここでは表示できなくなりました: %1</translation>
</message>
<message>
<location filename="../app/cli/launch.cpp" />
<source>The run goes on, on its host. To end it, use luthier-cli stop.</source>
<translation>実行はホスト上で続いています。終了するには luthier-cli stop を使ってください。</translation>
</message>
<message>
<location filename="../app/cli/launch.cpp" />
<source>The run's process ended without warning.</source>
<translation>実行のプロセスが予告なく終了しました。</translation>
</message>
<message>
<location filename="../app/cli/main.cpp" />
<source>The CUDA runtime cannot be started, so the GPU is not used. %1</source>
<translation>CUDA ランタイムを起動できないため、GPU は使われません。%1</translation>
</message>
<message>
<location filename="../app/cli/node.cpp" />
<source>This run is already running.</source>
<translation>この実行は既に動いています。</translation>
</message>
<message>
<location filename="../app/cli/noengine/noengine.cpp" />
<source>This Luthier was built without its engine, so it cannot run a model on this computer.</source>
<translation>この Luthier はエンジンなしでビルドされたため、このコンピューターではモデルを動かせません。</translation>
</message>
<message>
<location filename="../app/cli/noengine/noengine.cpp" />
<source>Choose a host, with --on on the command line, or install the full Luthier.</source>
<translation>ホストを選ぶ（コマンドラインでは --on）か、完全版の Luthier をインストールしてください。</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>There is no command.</source>
<translation>コマンドがありません。</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>Give one after --, or a --preset.</source>
<translation>-- の後に指定するか、--preset を指定してください。</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>%1 is no variable that is set.</source>
<translation>変数 %1 は設定されていません。</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>Give NAME=VALUE, or set NAME first.</source>
<translation>NAME=VALUE と指定するか、先に NAME を設定してください。</translation>
</message>
<message>
<location filename="../app/cli/profile.cpp" />
<source>Waiting for the next steps</source>
<translation>次のステップを待機中</translation>
</message>
<message>
<location filename="../app/cli/queue.cpp" />
<source>The queue was paused: %1</source>
<translation>キューは一時停止されました: %1</translation>
</message>
<message>
<location filename="../app/cli/queue.cpp" />
<source>Checking the recipes</source>
<translation>レシピを確認中</translation>
</message>
<message>
<location filename="../app/cli/recipearguments.cpp" />
<source>Only a score by label has labels to tell.</source>
<translation>ラベルを伝えられるのは、ラベルによる採点だけです。</translation>
</message>
<message>
<location filename="../app/cli/recipearguments.cpp" />
<source>Add --score label.</source>
<translation>--score label を追加してください。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>This run scores its replies with the program %1, which can do whatever you can. Run it only if you trust it.</source>
<translation>この実行はプログラム %1 で応答を採点します。このプログラムはあなたと同じ権限を持ちます。信頼できる場合にのみ実行してください。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Pass --run-program to allow it.</source>
<translation>許可するには --run-program を指定してください。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Nothing was done.</source>
<translation>何も行いませんでした。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>There is no run here.</source>
<translation>ここに実行はありません。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Give the folder that holds state.json.</source>
<translation>state.json があるフォルダーを指定してください。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>This is a command's run, which has no checkpoints.</source>
<translation>これはコマンドの実行で、チェックポイントはありません。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Launch the command again.</source>
<translation>コマンドをもう一度起動してください。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>MaxText and Luthier's own engine cannot go on with each other's runs.</source>
<translation>MaxText と Luthier のエンジンは、互いの実行を再開できません。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Choose a host of the same sort, or start a new run from its checkpoint.</source>
<translation>同じ種類のホストを選ぶか、チェックポイントから新しい実行を始めてください。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>This run belongs to the host %1.</source>
<translation>この実行はホスト %1 のものです。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>To move it, resume it with train.bucket, stop it, and resume that address.</source>
<translation>移動するには、train.bucket を付けて再開し、停止してから、そのアドレスを再開してください。</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This data gives other examples than the run was trained on.</source>
<translation>このデータからは、実行の学習に使われたものとは異なる例が得られます。</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>Put the data back where it was, or start a new run from this one's checkpoint.</source>
<translation>データを元の場所に戻すか、このチェックポイントから新しい実行を始めてください。</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This run has finished, so its settings cannot change.</source>
<translation>この実行は完了しているため、設定を変更できません。</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>To train on, start a new run with model.id=%1.</source>
<translation>学習を続けるには、model.id=%1 で新しい実行を始めてください。</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This run lives in its bucket.</source>
<translation>この実行はバケットに保存されています。</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This setting cannot change within a run.</source>
<translation>この設定は実行の途中では変更できません。</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>Start a new run from this one's checkpoint, with model.id=RUN@STEP.</source>
<translation>model.id=RUN@STEP で、このチェックポイントから新しい実行を始めてください。</translation>
</message>
<message>
<location filename="../app/cli/reward.cpp" />
<source>None of the judge's verdicts could be read.</source>
<translation>審査モデルの判定を一つも読み取れませんでした。</translation>
</message>
<message>
<location filename="../app/cli/reward.cpp" />
<source>Choose a stronger judge.</source>
<translation>より強力な審査モデルを選んでください。</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>This run is %1, so there is nothing new to save.</source>
<translation>この実行は%1のため、新たに保存するものはありません。</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>See its checkpoints with "luthier-cli checkpoints".</source>
<translation>チェックポイントは「luthier-cli checkpoints」で確認できます。</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>The run ended before it could save.</source>
<translation>保存する前に実行が終了しました。</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>Read its log.</source>
<translation>ログを確認してください。</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>A request is longer than %1.</source>
<translation>リクエストが %1 を超えています。</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>End each request with a line break.</source>
<translation>各リクエストを改行で終えてください。</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>A request should be a JSON object.</source>
<translation>リクエストは JSON オブジェクトにしてください。</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>There is no op called %1.</source>
<translation>%1 という op はありません。</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>Use generate or cancel.</source>
<translation>generate か cancel を使ってください。</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>On the standard streams, each request names its model.</source>
<translation>標準入出力では、リクエストごとにモデルを指定します。</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>Add --http PORT.</source>
<translation>--http PORT を追加してください。</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>The HTTP server runs only on this computer.</source>
<translation>HTTP サーバーはこのコンピューターでのみ動きます。</translation>
</message>
<message>
<location filename="../app/cli/servehttp.cpp" />
<source>There is no model to serve.</source>
<translation>提供するモデルがありません。</translation>
</message>
<message>
<location filename="../app/cli/servehttp.cpp" />
<source>Name one or more, such as RUN@best.</source>
<translation>RUN@best などを 1 つ以上指定してください。</translation>
</message>
<message>
<location filename="../app/cli/servehttp.cpp" />
<source>Loading the model</source>
<translation>モデルを読み込み中</translation>
</message>
<message>
<location filename="../app/cli/stop.cpp" />
<source>Its host is out of reach, and will be told when it is back.</source>
<translation>ホストに接続できません。復帰したら伝えます。</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>This needs a teacher and a file to write.</source>
<translation>教師モデルと出力ファイルが必要です。</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>Give --teacher and --out, or --passages.</source>
<translation>--teacher と --out、または --passages を指定してください。</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>This must be from %1 to %2.</source>
<translation>%1 から %2 の範囲で指定してください。</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>Give another number.</source>
<translation>別の数を指定してください。</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Pass --yes to agree.</source>
<translation>同意するには --yes を付けてください。</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>This host is not of the kind tpu.</source>
<translation>このホストの種類は tpu ではありません。</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Add one with "luthier-cli host add NAME --kind tpu".</source>
<translation>「luthier-cli host add NAME --kind tpu」で追加してください。</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Luthier did not make %1 for this host, and someone may be using it. Delete it?</source>
<translation>%1 は Luthier がこのホスト用に作ったものではなく、誰かが使用中かもしれません。削除しますか？</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>A run is going on there, and loses what it has not saved. Delete the TPU?</source>
<translation>実行中の学習があり、未保存の分は失われます。TPU を削除しますか？</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Its zones do not have exactly one TPU of this id.</source>
<translation>この ID の TPU をゾーン内で 1 つに特定できません。</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>See "luthier-cli tpu list".</source>
<translation>「luthier-cli tpu list」を参照してください。</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Reboot every machine of %1?</source>
<translation>%1 のすべてのマシンを再起動しますか？</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>End whatever holds the chips of %1?</source>
<translation>%1 のチップを占有しているものを終了しますか？</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>End the process %1 on %2?</source>
<translation>%2 のプロセス %1 を終了しますか？</translation>
</message>
<message>
<location filename="../app/cli/track.cpp" />
<source>%1 names no tracker.</source>
<translation>%1 はトラッカーを指定していません。</translation>
</message>
<message>
<location filename="../app/cli/track.cpp" />
<source>This run has no tracker.</source>
<translation>この実行にはトラッカーがありません。</translation>
</message>
<message>
<location filename="../app/cli/track.cpp" />
<source>Add track.tensorboard=true or track.wandb=PROJECT.</source>
<translation>track.tensorboard=true か track.wandb=PROJECT を追加してください。</translation>
</message>
<message>
<location filename="../app/cli/train.cpp" />
<source>This computer's NVIDIA GPU cannot be used yet. Run "luthier-cli cuda install" to train on it.</source>
<translation>このコンピューターの NVIDIA GPU はまだ使えません。学習に使うには「luthier-cli cuda install」を実行してください。</translation>
</message>
<message>
<location filename="../app/cli/vote.cpp" />
<source>One model leaves nothing to choose.</source>
<translation>モデルが 1 つでは選べません。</translation>
</message>
<message>
<location filename="../app/cli/vote.cpp" />
<source>Give two or more.</source>
<translation>2 つ以上指定してください。</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Install the &amp;CUDA Runtime…</source>
<translation>CUDA ランタイムをインストール(&amp;C)…</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>This computer has an NVIDIA GPU. To train on it, Luthier needs the CUDA runtime, which is a download of some gigabytes.</source>
<translation>このコンピューターには NVIDIA GPU があります。学習に使うには、数 GB の CUDA ランタイムをダウンロードする必要があります。</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Install</source>
<translation>インストール</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Not now</source>
<translation>今はしない</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>The Run menu offers it again.</source>
<translation>「実行」メニューから後でインストールできます。</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>The CUDA runtime is installed. Runs that start from now on can use the GPU.</source>
<translation>CUDA ランタイムをインストールしました。今後始める実行は GPU を使えます。</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Dismiss</source>
<translation>閉じる</translation>
</message>
<message>
<location filename="../app/gui/main.cpp" />
<source>A recipe to open.</source>
<translation>開くレシピ。</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Your choice could not be stored in %1. Check that folder's permissions and the disk's space.</source>
<translation>選択内容を %1 に保存できませんでした。フォルダーの権限と空き容量を確認してください。</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Waiting in the queue: %L1</source>
<translation>キューで待機中: %L1</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Nothing is running</source>
<translation>実行中のものはありません</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>An evaluation, comparison, export, transfer or server is under way, and closing stops it. Training runs go on.</source>
<translation>評価、比較、エクスポート、転送、サーバーのいずれかが動作中で、閉じると停止します。学習は続きます。</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Close</source>
<translation>閉じる</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>The recipe could not be kept for the next window. Save it, then open Luthier again.</source>
<translation>レシピを次のウィンドウに引き継げませんでした。保存してから Luthier を開き直してください。</translation>
</message>
<message>
<location filename="../app/gui/manualwindow.cpp" />
<source>The Manual</source>
<translation>マニュアル</translation>
</message>
<message>
<location filename="../app/gui/manualwindow.cpp" />
<source>Back</source>
<translation>戻る</translation>
</message>
<message>
<location filename="../app/gui/manualwindow.cpp" />
<source>Contents</source>
<translation>目次</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;File</source>
<translation>ファイル(&amp;F)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;New Recipe</source>
<translation>新しいレシピ(&amp;N)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Open or Import Recipe…</source>
<translation>レシピを開く/インポート(&amp;O)…</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Open the &amp;First-Run Recipe</source>
<translation>最初の実行のレシピを開く(&amp;F)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Save Recipe As…</source>
<translation>名前を付けてレシピを保存(&amp;S)…</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Quit</source>
<translation>終了(&amp;Q)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Run</source>
<translation>実行(&amp;R)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Start Run</source>
<translation>実行を開始(&amp;S)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>S&amp;top Run</source>
<translation>実行を停止(&amp;T)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Resume Run</source>
<translation>実行を再開(&amp;R)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Generate</source>
<translation>生成(&amp;G)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Stop G&amp;enerating</source>
<translation>生成を停止(&amp;E)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Help</source>
<translation>ヘルプ(&amp;H)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Help on &amp;This Page</source>
<translation>このページのヘルプ(&amp;T)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>The &amp;Manual</source>
<translation>マニュアル(&amp;M)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;About Luthier</source>
<translation>Luthier について(&amp;A)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;View</source>
<translation>表示(&amp;V)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Prepare</source>
<translation>準備</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Train</source>
<translation>学習</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Put to use</source>
<translation>活用</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Models</source>
<translation>モデル</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Data</source>
<translation>データ</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>New run</source>
<translation>新しい実行</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Runs</source>
<translation>実行</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Compare</source>
<translation>比較</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Playground</source>
<translation>プレイグラウンド</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Deploy</source>
<translation>デプロイ</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Hosts</source>
<translation>ホスト</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;System Theme</source>
<translation>システムのテーマ(&amp;S)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Light Theme</source>
<translation>ライトテーマ(&amp;L)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Dark Theme</source>
<translation>ダークテーマ(&amp;D)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>L&amp;anguage</source>
<translation>言語(&amp;A)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>System</source>
<translation>システム</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>The language changes when the window next opens. Restart it now? The recipe is kept, and training runs go on.</source>
<translation>言語は次にウィンドウを開いたときに変わります。今すぐ再起動しますか？レシピは保持され、学習は続きます。</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Restart</source>
<translation>再起動</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>The translations are model-written</source>
<translation>翻訳は言語モデルによるものです</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Luthier %1

A workbench for fine-tuning language models. It is free software under the GNU GPL, version 3 or later, and comes with no warranty.

That licence, and the notices of the libraries that it uses, are in %2</source>
<translation>Luthier %1

言語モデルをファインチューニングするためのワークベンチです。GNU GPL バージョン 3 以降に基づく自由ソフトウェアで、無保証です。

ライセンスと使用ライブラリの表示は次の場所にあります: %2</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>About Luthier</source>
<translation>Luthier について</translation>
</message>
<message>
<location filename="../core/base/checksum/checksum.cpp" />
<source>OpenSSL could not compute a checksum.</source>
<translation>OpenSSL がチェックサムを計算できませんでした。</translation>
</message>
<message>
<location filename="../core/base/checksum/checksum.cpp" />
<source>Check this system's OpenSSL policy.</source>
<translation>このシステムの OpenSSL ポリシーを確認してください。</translation>
</message>
<message>
<location filename="../core/base/cudasupport.h" />
<source>This GPU has compute capability %1.%2. Luthier needs 7.5 or later, as in a T4 or an RTX 2060, so it computes on the CPU.</source>
<translation>この GPU の Compute Capability は %1.%2 です。Luthier には T4 や RTX 2060 などの 7.5 以上が必要なため、CPU で計算します。</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>%1 is not an encoding that this system knows.</source>
<translation>%1 はこのシステムが認識できる文字コードではありません。</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>Use a name such as UTF-8, windows-1252 or Shift_JIS.</source>
<translation>UTF-8、windows-1252、Shift_JIS などの名前を使ってください。</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>This line holds bytes that are not %1 text.</source>
<translation>この行には %1 のテキストではないバイトがあります。</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>%1, line %2</source>
<translation>%1、%2 行目</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>Save the file again as UTF-8.</source>
<translation>ファイルを UTF-8 で保存し直してください。</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>Set data.encoding to the file's encoding, such as windows-1252, or save the file again as UTF-8.</source>
<translation>data.encoding にファイルの文字コード（windows-1252 など）を設定するか、UTF-8 で保存し直してください。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Memory ran out.</source>
<translation>メモリが不足しました。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Close other programs, lower train.micro_batch_tokens or data.max_length, or use a smaller model.</source>
<translation>他のプログラムを閉じるか、train.micro_batch_tokens か data.max_length を下げるか、小さいモデルを使ってください。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is full.</source>
<translation>ディスクがいっぱいです。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is full. It is mounted at %1.</source>
<translation>ディスクがいっぱいです。マウント先は %1 です。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>There is no such file or folder.</source>
<translation>そのファイルやフォルダーはありません。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Check the path.</source>
<translation>パスを確認してください。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>This is a folder, not a file.</source>
<translation>これはファイルではなくフォルダーです。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Give the path of a file.</source>
<translation>ファイルのパスを指定してください。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Free some space on that disk, then try again.</source>
<translation>そのディスクの容量を空けて、もう一度試してください。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Free some of your quota on that disk, then try again.</source>
<translation>そのディスクのクォータを空けて、もう一度試してください。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The file has grown larger than is allowed.</source>
<translation>ファイルが許可された大きさを超えました。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Raise the limit on the size of files, or choose another disk.</source>
<translation>ファイルサイズの上限を上げるか、別のディスクを選んでください。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is read-only.</source>
<translation>ディスクは読み取り専用です。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is read-only. It is mounted at %1.</source>
<translation>ディスクは読み取り専用です。マウント先は %1 です。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Mount it for writing, or choose a place on another disk.</source>
<translation>書き込み可能でマウントするか、別のディスクの場所を選んでください。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Permission was denied.</source>
<translation>アクセスが拒否されました。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Make the folder %1 writable, or choose another place.</source>
<translation>フォルダー %1 を書き込み可能にするか、別の場所を選んでください。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Change the permissions, or choose another place.</source>
<translation>権限を変更するか、別の場所を選んでください。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Check the path and its disk.</source>
<translation>パスとそのディスクを確認してください。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The work was stopped.</source>
<translation>処理を停止しました。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Something unexpected went wrong: %1</source>
<translation>予期しない問題が起きました: %1</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Please report this as a bug.</source>
<translation>バグとして報告してください。</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>This is a pipe or a device, not a file.</source>
<translation>これはファイルではなく、パイプかデバイスです。</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>Save it as a file first.</source>
<translation>先にファイルとして保存してください。</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>This file holds %1, and the limit for its kind is %2.</source>
<translation>このファイルは %1 で、この種類の上限は %2 です。</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>Check that it is the right file.</source>
<translation>正しいファイルか確認してください。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>An embedded image</source>
<translation>埋め込み画像</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>The image %1</source>
<translation>画像 %1</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is damaged or cut short.</source>
<translation>%1 は破損しているか、途中で切れています。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Save it again.</source>
<translation>保存し直してください。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>An image is given as the address %1, and Luthier fetches none.</source>
<translation>画像がアドレス %1 で指定されていますが、Luthier は取得しません。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Download it, and give its file or a data: URL.</source>
<translation>ダウンロードして、そのファイルか data: URL を指定してください。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is missing.</source>
<translation>%1 がありません。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Check its path. In a data file, a path starts at that file's folder.</source>
<translation>パスを確認してください。データファイル内のパスは、そのファイルのフォルダーから始まります。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is larger than the limit of %2 MiB.</source>
<translation>%1 は上限の %2 MiB を超えています。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Scale it down.</source>
<translation>縮小してください。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is not a JPEG, PNG or WebP file.</source>
<translation>%1 は JPEG、PNG、WebP のいずれでもありません。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Save it as one of those.</source>
<translation>いずれかの形式で保存してください。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 has %2 by %3 pixels, and the limit is %4 million.</source>
<translation>%1 は %2 × %3 ピクセルで、上限は %4 メガピクセルです。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 has changed while it was in use.</source>
<translation>%1 は使用中に変更されました。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Restore it, or start again.</source>
<translation>元に戻すか、最初からやり直してください。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is drawn only in its transparency, which a model does not see.</source>
<translation>%1 は透明度だけで描かれており、モデルには見えません。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Save it on a background.</source>
<translation>背景を付けて保存してください。</translation>
</message>
<message>
<location filename="../core/base/ini.cpp" />
<source>This is neither a [section] nor a setting within one.</source>
<translation>これは [セクション] でも、その中の設定でもありません。</translation>
</message>
<message>
<location filename="../core/base/ini.cpp" />
<source>Correct the line, or delete it.</source>
<translation>この行を修正するか削除してください。</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON has more than %1 values.</source>
<translation>この JSON の値は %1 個を超えています。</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON is nested more than %1 levels deep.</source>
<translation>この JSON の入れ子は %1 段を超えています。</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON object has more than %1 keys.</source>
<translation>この JSON オブジェクトのキーは %1 個を超えています。</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON has too many very large objects.</source>
<translation>この JSON には巨大なオブジェクトが多すぎます。</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This is not valid JSON: it holds a zero byte.</source>
<translation>正しい JSON ではありません: ゼロバイトを含んでいます。</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This is not valid JSON: %1.</source>
<translation>正しい JSON ではありません: %1。</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This file should hold one JSON object.</source>
<translation>このファイルの内容は JSON オブジェクト 1 つである必要があります。</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>Restore it, or download it again.</source>
<translation>復元するか、ダウンロードし直してください。</translation>
</message>
<message>
<location filename="../core/base/json.h" />
<source>This file is not laid out as expected: %1.</source>
<translation>このファイルの構造が想定と異なります: %1。</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>This computer shows no RAPL counter, as virtual machines seldom do.</source>
<translation>多くの仮想マシンと同様、このコンピューターには RAPL カウンターがありません。</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>Only root may read %1.</source>
<translation>%1 は root だけが読めます。</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>The system forbids performance counters; see kernel.perf_event_paranoid.</source>
<translation>システムが性能カウンターを禁止しています。kernel.perf_event_paranoid を参照してください。</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>This processor shows no performance counters, as in most virtual machines.</source>
<translation>多くの仮想マシンと同様、このプロセッサーには性能カウンターがありません。</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>Neither NVML nor ROCm SMI reports it for this GPU.</source>
<translation>NVML も ROCm SMI もこの GPU の値を報告しません。</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>The run is not on a GPU.</source>
<translation>この実行は GPU を使っていません。</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>These are counted only on a CPU.</source>
<translation>CPU でのみ計測されます。</translation>
</message>
<message>
<location filename="../core/base/mappedfile.cpp" />
<source>This file was written to while it was in use.</source>
<translation>このファイルは使用中に書き換えられました。</translation>
</message>
<message>
<location filename="../core/base/mappedfile.cpp" />
<source>Put it back as it was, and try again.</source>
<translation>元の状態に戻してから、もう一度お試しください。</translation>
</message>
<message>
<location filename="../core/base/newfile.cpp" />
<source>This file exists already, or its folder does not.</source>
<translation>このファイルは既に存在するか、フォルダーがありません。</translation>
</message>
<message>
<location filename="../core/base/newfile.cpp" />
<source>Give a new file in an existing folder.</source>
<translation>既存のフォルダー内の新しいファイルを指定してください。</translation>
</message>
<message>
<location filename="../core/base/newfile.cpp" />
<source>There is something here already.</source>
<translation>ここには既に何かがあります。</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>This program was not found.</source>
<translation>このプログラムが見つかりません。</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>Install it, or put it on PATH.</source>
<translation>インストールするか、PATH に追加してください。</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>This program could not be started: %1.</source>
<translation>このプログラムを起動できませんでした: %1。</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>If it is a script, check its #! line.</source>
<translation>スクリプトなら #! 行を確認してください。</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>A service's address may hold no password and no query.</source>
<translation>サービスのアドレスにパスワードやクエリは含められません。</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>Leave that out, and put the key into %1.</source>
<translation>それを省き、キーは %1 に設定してください。</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>This address names no model.</source>
<translation>このアドレスにはモデル名がありません。</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>Add # and the model's name, as in http://127.0.0.1:8000/v1#NAME.</source>
<translation>http://127.0.0.1:8000/v1#NAME のように # とモデル名を付けてください。</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>This is not an address of the machine that is to listen on it.</source>
<translation>これは待ち受けるマシンのアドレスではありません。</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>Give the first machine the address by which the others reach it, with --peer-address.</source>
<translation>最初のマシンに、他のマシンから到達できるアドレスを --peer-address で指定してください。</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>Port %1</source>
<translation>ポート %1</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>Resume the run, which picks another port.</source>
<translation>実行を再開してください。別のポートが選ばれます。</translation>
</message>
<message>
<location filename="../core/base/system.cpp" />
<source>This folder is not yours alone.</source>
<translation>このフォルダーはあなた専用ではありません。</translation>
</message>
<message>
<location filename="../core/base/system.cpp" />
<source>Delete it, or set XDG_RUNTIME_DIR.</source>
<translation>削除するか、XDG_RUNTIME_DIR を設定してください。</translation>
</message>
<message>
<location filename="../core/base/units.cpp" />
<source>%1 s</source>
<translation>%1 秒</translation>
</message>
<message>
<location filename="../core/base/units.cpp" />
<source>%1 min %2 s</source>
<translation>%1 分 %2 秒</translation>
</message>
<message>
<location filename="../core/base/units.cpp" />
<source>%1 h %2 min</source>
<translation>%1 時間 %2 分</translation>
</message>
<message>
<location filename="../core/base/xml/xml.cpp" />
<source>This file is damaged (%1).</source>
<translation>このファイルは破損しています（%1）。</translation>
</message>
<message>
<location filename="../core/base/xml/xml.cpp" />
<source>Save it again, or get another copy.</source>
<translation>保存し直すか、別のコピーを入手してください。</translation>
</message>
<message>
<location filename="../core/base/zip/zipreader.cpp" />
<source>A part of this file unpacks to more than %1 MiB.</source>
<translation>このファイルの一部は展開すると %1 MiB を超えます。</translation>
</message>
<message>
<location filename="../core/base/zip/zipreader.cpp" />
<source>Split it into smaller files.</source>
<translation>小さなファイルに分割してください。</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>Choose a model whose template can write this, or give the model's folder another chat_template.jinja.</source>
<translation>これを書けるテンプレートを持つモデルを選ぶか、モデルのフォルダーに別の chat_template.jinja を置いてください。</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>This row has tool calls, and the model's chat template would drop them.</source>
<translation>この行にはツール呼び出しがありますが、モデルのチャットテンプレートでは失われます。</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>This row lists tools for tool calls, and the model's chat template would drop them.</source>
<translation>この行には呼び出し用のツール一覧がありますが、モデルのチャットテンプレートでは失われます。</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>The model's chat template would drop this row's message %1, of the role %2.</source>
<translation>モデルのチャットテンプレートは、この行のメッセージ %1（ロール %2）を落としてしまいます。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>There is no column called %1.</source>
<translation>%1 という列はありません。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Either %1 or %2 could be meant.</source>
<translation>%1 と %2 のどちらか判断できません。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>%1 The columns are: %2.</source>
<translation>%1 列は次のとおりです: %2。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Add one of them to data.ignore.</source>
<translation>どちらかを data.ignore に追加してください。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.text.</source>
<translation>data.columns.text を設定してください。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.prompt, data.columns.chosen and data.columns.rejected.</source>
<translation>data.columns.prompt、data.columns.chosen、data.columns.rejected を設定してください。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.prompt or data.columns.messages.</source>
<translation>data.columns.prompt か data.columns.messages を設定してください。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.prompt and data.columns.response, or data.columns.messages or data.columns.text.</source>
<translation>data.columns.prompt と data.columns.response、または data.columns.messages か data.columns.text を設定してください。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which columns hold the better and the worse reply.</source>
<translation>良い応答と悪い応答がどの列か判断できません。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which column holds the prompt.</source>
<translation>プロンプトがどの列か判断できません。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>%1 from %2</source>
<translation>%1 は %2 から</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which column says whether a reply is good.</source>
<translation>応答の良し悪しを示す列がわかりません。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.label. For pairs of replies, use the method dpo.</source>
<translation>data.columns.label を設定してください。応答のペアには手法 dpo を使います。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Pre-training needs a column of plain text.</source>
<translation>事前学習にはプレーンテキストの列が必要です。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which columns hold the prompt and the response.</source>
<translation>プロンプトと応答がどの列か判断できません。</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>The model's chat template would drop part of this row's reply.</source>
<translation>モデルのチャットテンプレートでは、この行の応答の一部が失われます。</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>This row's reply has a thought, and the model's chat template asks for none.</source>
<translation>この行の応答には思考がありますが、モデルのチャットテンプレートは思考を求めません。</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>The model's chat template writes this row's last reply otherwise than in chat.</source>
<translation>モデルのチャットテンプレートは、この行の最後の応答をチャット時とは違う形で書きます。</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>The model's chat template ends a reply with no end-of-turn token, so the model could never learn to stop.</source>
<translation>モデルのチャットテンプレートは応答の最後に終了トークンを付けないため、モデルは止まることを学べません。</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>This row's reply has a thought, and thinking is off.</source>
<translation>この行の応答には思考がありますが、思考はオフです。</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>Set model.thinking to auto or on, or take the thought out, as data.ignore can.</source>
<translation>model.thinking を auto か on にするか、data.ignore などで思考を取り除いてください。</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>This row's reply opens a thought and never closes it.</source>
<translation>この行の応答は思考を始めたまま閉じていません。</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>Correct the row.</source>
<translation>この行を修正してください。</translation>
</message>
<message>
<location filename="../core/data/dataset.cpp" />
<source>To leave such rows out, set data.skip_invalid to true.</source>
<translation>こうした行を除くには、data.skip_invalid を true にしてください。</translation>
</message>
<message>
<location filename="../core/data/documents/blocks.cpp" />
<source>This document has more than %1 MiB of text.</source>
<translation>この文書のテキストは %1 MiB を超えています。</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>This is not a kind of document that Luthier reads.</source>
<translation>この種類の文書は Luthier では読めません。</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>Save it as PDF, DOCX, XLSX, HTML, Markdown or plain text.</source>
<translation>PDF、DOCX、XLSX、HTML、Markdown、またはプレーンテキストで保存してください。</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>This document has no text.</source>
<translation>この文書にはテキストがありません。</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>Choose another file.</source>
<translation>別のファイルを選んでください。</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>page %1 takes over %2 s to read</source>
<translation>%1 ページの読み取りに %2 秒以上かかります</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>This PDF is encrypted with a password.</source>
<translation>この PDF はパスワードで暗号化されています。</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>Save a copy without one.</source>
<translation>パスワードなしのコピーを保存してください。</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>This PDF has more than %1 pages.</source>
<translation>この PDF は %1 ページを超えています。</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>it cannot be read as a PDF</source>
<translation>PDF として読み取れません</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>This PDF has no text that can be read, so it is probably scanned.</source>
<translation>この PDF には読み取れるテキストがありません。スキャンされたものと思われます。</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>Add text to it with an OCR program, such as OCRmyPDF.</source>
<translation>OCRmyPDF などの OCR ソフトでテキストを追加してください。</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>%1: these pages have no text that can be read, and may be scanned: %2.</source>
<translation>%1: 次のページには読み取れるテキストがなく、スキャンの可能性があります: %2。</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>%1: the file has a fault, so text may be missing (%2).</source>
<translation>%1: ファイルに不具合があり、テキストが欠けている可能性があります（%2）。</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>This row holds the chat template already, so the system prompt cannot be added to it.</source>
<translation>この行にはすでにチャットテンプレートが含まれるため、システムプロンプトを追加できません。</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>Set data.system to none.</source>
<translation>data.system を none にしてください。</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>The sides of this pair differ in several replies, and the model's chat template rewrites the earlier ones.</source>
<translation>このペアは複数の応答で異なり、モデルのチャットテンプレートは前の応答を書き換えます。</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>Let them differ in the last reply alone.</source>
<translation>最後の応答だけが異なるようにしてください。</translation>
</message>
<message>
<location filename="../core/data/labels.cpp" />
<source>Either %1 or %2 could hold the labels.</source>
<translation>ラベルは %1 と %2 のどちらにもありえます。</translation>
</message>
<message>
<location filename="../core/data/labels.cpp" />
<source>Set data.columns.response.</source>
<translation>data.columns.response を設定してください。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A tool call has no function name.</source>
<translation>関数名のないツール呼び出しがあります。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>The %1 of a message should be true or false, or 1 or 0.</source>
<translation>メッセージの %1 は true か false、または 1 か 0 にしてください。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>%1 should be text, but holds something else.</source>
<translation>%1 はテキストのはずですが、別のものが入っています。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message should be an object with a role and a content.</source>
<translation>メッセージは role と content を持つオブジェクトにしてください。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message has the role %1.</source>
<translation>ロールが %1 のメッセージがあります。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>Use system, user, assistant or tool.</source>
<translation>system、user、assistant、tool のいずれかを使ってください。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message has both a content and a value.</source>
<translation>メッセージに content と value の両方があります。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message has no content.</source>
<translation>内容のないメッセージがあります。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>This row holds messages as Python prints them, which is not JSON.</source>
<translation>この行のメッセージは Python の表示形式で、JSON ではありません。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>Write the cell with json.dumps(), or save the rows as JSONL.</source>
<translation>セルを json.dumps() で書くか、行を JSONL で保存してください。</translation>
</message>
<message>
<location filename="../core/data/office/officefile.cpp" />
<source>This file is encrypted with a password, or is in Office's format from before 2007.</source>
<translation>このファイルはパスワードで暗号化されているか、2007 より前の Office 形式です。</translation>
</message>
<message>
<location filename="../core/data/office/officefile.cpp" />
<source>Save it as DOCX or XLSX, without a password.</source>
<translation>パスワードなしで DOCX または XLSX として保存してください。</translation>
</message>
<message>
<location filename="../core/data/office/officefile.cpp" />
<source>it has no %1</source>
<translation>%1 がありません</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>%1, sheet %2, cell %3</source>
<translation>%1、シート %2、セル %3</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>This cell holds the error %1.</source>
<translation>このセルにはエラー %1 が入っています。</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>Correct it, or empty it.</source>
<translation>修正するか、空にしてください。</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>The formula in this cell has no stored result.</source>
<translation>このセルの数式には保存された結果がありません。</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>Open the file in a spreadsheet program, and save it.</source>
<translation>表計算ソフトでファイルを開き、保存してください。</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>This sheet has more than %1 MiB of text, or more than %2 columns.</source>
<translation>このシートはテキストが %1 MiB を超えるか、列が %2 を超えています。</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>There are %1 images for %2 places that ask for one.</source>
<translation>画像を求める箇所が %2 個あるのに、画像は %1 枚です。</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>Give one image for each %1 or part of the type image.</source>
<translation>%1 または type が image の部分ごとに画像を 1 枚指定してください。</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>An image is neither a path nor the bytes of a JPEG, PNG or WebP file.</source>
<translation>画像がパスでも、JPEG、PNG、WebP ファイルのバイト列でもありません。</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>This row holds a list as Python prints it, which is not JSON.</source>
<translation>この行には Python の表示形式のリストがあり、JSON ではありません。</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>A reply holds an image, and a model can only read them.</source>
<translation>返答に画像がありますが、モデルは画像を読むことしかできません。</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>Move it to the user's message.</source>
<translation>ユーザーのメッセージに移してください。</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>This file is damaged or cut short: %1</source>
<translation>このファイルは破損しているか途中で切れています: %1</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>This file unpacks to more than 500 times its size.</source>
<translation>このファイルは展開すると 500 倍を超える大きさになります。</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>If that is right, unpack it first.</source>
<translation>それで正しければ、先に展開してください。</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>%1, row %2</source>
<translation>%1、行 %2</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>One row of this file takes more than %1 MiB of memory to unpack.</source>
<translation>このファイルの 1 行を展開するのに %1 MiB を超えるメモリが必要です。</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>Write it again with smaller rows and pages, or as JSONL.</source>
<translation>行とページを小さくして書き直すか、JSONL にしてください。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>This folder has no files of the split %1.</source>
<translation>このフォルダーには分割 %1 のファイルがありません。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Leave out ?split=, or name the files themselves.</source>
<translation>?split= を省くか、ファイルを直接指定してください。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Add ?split= with one of %1, or name the files themselves.</source>
<translation>?split= に %1 のいずれかを付けるか、ファイルを直接指定してください。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>%1 and %2 more</source>
<translation>%1 ほか %2 件</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Skipped in %1, as not of this split: %2.</source>
<translation>%1 で、この分割のものではないためスキップしました: %2。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Read in %1 only where a row names them: %2.</source>
<translation>%1 では、行が指定した場合にのみ読み込まれます: %2。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Skipped in %1, as not data: %2.</source>
<translation>%1 で、データではないためスキップしました: %2。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Only a folder has splits.</source>
<translation>分割があるのはフォルダーだけです。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Leave out ?split=.</source>
<translation>?split= を省いてください。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>No data file is here.</source>
<translation>ここにデータファイルはありません。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Choose a JSONL, JSON, CSV, TSV, XLSX, Parquet or text file, or a folder of images.</source>
<translation>JSONL、JSON、CSV、TSV、XLSX、Parquet、テキストのファイルか、画像のフォルダーを選んでください。</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>This row is larger than the limit of %1 MiB.</source>
<translation>この行は上限の %1 MiB を超えています。</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>Look for an unclosed quotation mark or bracket, or split the row.</source>
<translation>閉じていない引用符や括弧を探すか、行を分割してください。</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>This file has more than %1 rows.</source>
<translation>このファイルは %1 行を超えています。</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>Split it into several files.</source>
<translation>複数のファイルに分けてください。</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>This file has no rows.</source>
<translation>このファイルには行がありません。</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>Choose a file with examples in it.</source>
<translation>例が入ったファイルを選んでください。</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>%1 has no rows.</source>
<translation>%1 には行がありません。</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>The slice %1 holds none of the %2 rows.</source>
<translation>範囲 %1 には %2 行のどれも含まれません。</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>Widen it.</source>
<translation>範囲を広げてください。</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>The fault is on line %1 of this row.</source>
<translation>問題はこのデータの %1 行目にあります。</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>This row is not a JSON object.</source>
<translation>この行は JSON オブジェクトではありません。</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>Write it as {"prompt": ..., "response": ...}.</source>
<translation>{"prompt": ..., "response": ...} の形で書いてください。</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>This row has the same key twice, so one of its values would be lost.</source>
<translation>この行には同じキーが 2 回あり、一方の値が失われます。</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>There is more text after the end of the JSON array.</source>
<translation>JSON 配列の後にテキストが続いています。</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>Remove it, or move it into the array.</source>
<translation>削除するか、配列の中に移してください。</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>The file ends before this JSON is closed.</source>
<translation>この JSON が閉じる前にファイルが終わっています。</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>Look for a missing bracket, or check that the file is complete.</source>
<translation>括弧の不足や、ファイルが完全かを確認してください。</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>Split the row, or leave out the columns that are not text.</source>
<translation>行を分割するか、テキストでない列を除いてください。</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>This row holds bytes that are not UTF-8 text.</source>
<translation>この行には UTF-8 のテキストではないバイトがあります。</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>Two columns have the same name.</source>
<translation>同じ名前の列が 2 つあります。</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>Rename one of them.</source>
<translation>どちらかの名前を変えてください。</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>This is a spreadsheet, document or zip archive, not a data file.</source>
<translation>これはデータファイルではなく、表計算、文書、または zip です。</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>Save or unpack it as CSV, XLSX, JSONL or plain text. To train on documents, have "luthier-cli synthesize" write rows from them.</source>
<translation>CSV、XLSX、JSONL、またはプレーンテキストとして保存または展開してください。文書で学習するには「luthier-cli synthesize」で行を作成します。</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>The format of this file cannot be told from its name.</source>
<translation>ファイル名から形式を判断できません。</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>End its name in .jsonl, .json, .csv, .tsv, .xlsx, .parquet or .txt.</source>
<translation>名前の末尾を .jsonl、.json、.csv、.tsv、.xlsx、.parquet、.txt のいずれかにしてください。</translation>
</message>
<message>
<location filename="../core/data/rows/sheetrows.cpp" />
<source>%1: the sheet %2 is read, and not %3.</source>
<translation>%1: シート %2 を読み込みます。%3 は読み込みません。</translation>
</message>
<message>
<location filename="../core/data/rows/sheetrows.cpp" />
<source>This file has no visible sheet with anything in it.</source>
<translation>このファイルには内容のある表示シートがありません。</translation>
</message>
<message>
<location filename="../core/data/rows/syntheticrows.cpp" />
<source>synthetic row %1</source>
<translation>合成データの行 %1</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>%1: this is taken as the header, and the lines above it as a title.</source>
<translation>%1: これを見出し行とし、その上の行は表題とみなします。</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>This row has %1 cells, and the header has %2.</source>
<translation>この行のセルは %1 個ですが、見出しは %2 個です。</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>Put quotation marks around a cell that holds %1 or a line break.</source>
<translation>%1 や改行を含むセルは引用符で囲んでください。</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>a tab</source>
<translation>タブ</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>A quotation mark in this row is never closed.</source>
<translation>この行の引用符が閉じていません。</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>Close it, and double any mark that is part of the text.</source>
<translation>引用符を閉じ、本文中の引用符は 2 つ重ねてください。</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>The header has the column %1 twice, or has too many columns.</source>
<translation>見出しで列 %1 が重複しているか、列が多すぎます。</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>Give each column its own name in the first row.</source>
<translation>最初の行で各列に別々の名前を付けてください。</translation>
</message>
<message>
<location filename="../core/data/rows/wrappedrows.cpp" />
<source>This file holds several lists of rows: %1.</source>
<translation>このファイルには行のリストが複数あります: %1。</translation>
</message>
<message>
<location filename="../core/data/rows/wrappedrows.cpp" />
<source>Save each list as a file of its own.</source>
<translation>リストごとに別のファイルに保存してください。</translation>
</message>
<message>
<location filename="../core/data/rows/wrappedrows.cpp" />
<source>%1: the rows under %2 are read, and not %3.</source>
<translation>%1: %2 の下の行を読み、%3 は読みません。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This row has no %1.</source>
<translation>この行には %1 がありません。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This row has %1, and no image for it.</source>
<translation>この行には %1 がありますが、対応する画像がありません。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Correct the row, or add %1 to data.ignore.</source>
<translation>行を修正するか、%1 を data.ignore に追加してください。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>%1 should be a list of messages.</source>
<translation>%1 はメッセージのリストにしてください。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>"history" should be a list of [prompt, response] pairs.</source>
<translation>「history」は [prompt, response] の組のリストにしてください。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This conversation has more than %1 messages.</source>
<translation>この会話のメッセージは %1 件を超えています。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Split it into several rows.</source>
<translation>複数の行に分けてください。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This conversation has no assistant turn to learn from.</source>
<translation>この会話には学習できるアシスタントの発言がありません。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Add a reply.</source>
<translation>応答を追加してください。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This row has %1, which the model cannot be given.</source>
<translation>この行には、モデルに渡せない %1 があります。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>To train on the text alone, add it to data.ignore.</source>
<translation>テキストだけで学習するには、data.ignore に追加してください。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This pair has no prompt, and its two texts do not start alike.</source>
<translation>このペアにはプロンプトがなく、2 つのテキストの書き出しも同じではありません。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Set data.columns.prompt.</source>
<translation>data.columns.prompt を設定してください。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>%1 does not say whether the reply is good or bad.</source>
<translation>%1 では応答の良し悪しがわかりません。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Write true or false, 1 or 0, or good or bad.</source>
<translation>true か false、1 か 0、good か bad と書いてください。</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>This row has the token %1, and the model has only %2.</source>
<translation>この行にはトークン %1 がありますが、モデルには %2 個しかありません。</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Check that the tokenizer and the weights come from the same model.</source>
<translation>トークナイザーと重みが同じモデルのものか確認してください。</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Ignored, %1</source>
<translation>無視: %1</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>This row has changed since the run began.</source>
<translation>この行は実行の開始後に変更されました。</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Restore the file, then resume the run.</source>
<translation>ファイルを元に戻してから実行を再開してください。</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Malformed, and left out</source>
<translation>形式が不正のため除外</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Over a length limit, and left out</source>
<translation>長さの上限超過のため除外</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Nothing to train on, and left out</source>
<translation>学習する部分がないため除外</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Truncated at a length limit</source>
<translation>長さの上限で切り詰め</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>With an empty prompt or reply</source>
<translation>プロンプトか応答が空</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Duplicate of an earlier row</source>
<translation>前の行と重複</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Also in the evaluation data, and left out</source>
<translation>評価データにもあるため除外</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>With a token that opens or ends a turn, kept as text</source>
<translation>ターンの開始・終了トークンを含む（テキストとして保持）</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Holding the template's tokens already, used once</source>
<translation>テンプレートのトークンを既に含む（1 回だけ使用）</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Split, so that each reply follows what chat sends</source>
<translation>各応答がチャットの送る内容に続くよう分割</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Opened by the template otherwise than in chat</source>
<translation>テンプレートの書き出しがチャット時と異なる</translation>
</message>
<message>
<location filename="../core/engine/cluster/meetingstore.h" />
<source>not all came</source>
<translation>全員がそろいませんでした</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>This worker was not given the run's secret.</source>
<translation>このワーカーには実行のシークレットが渡されていません。</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Resume the run from the computer that launched it.</source>
<translation>実行を開始したコンピューターから再開してください。</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>The first worker does not answer.</source>
<translation>最初のワーカーが応答しません。</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>%1, port %2</source>
<translation>%1、ポート %2</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Check the network between the machines.</source>
<translation>マシン間のネットワークを確認してください。</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Not all of the %1 workers came.</source>
<translation>%1 個のワーカーがそろいませんでした。</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Check that the other machines are up, and can reach %1 on port %2.</source>
<translation>他のマシンが起動していて、%1 のポート %2 に接続できるか確認してください。</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Another worker was lost: %1</source>
<translation>別のワーカーが失われました: %1</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Worker %1: %2</source>
<translation>ワーカー %1: %2</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>These rows were held out of %1. %2 had other data, and may have trained on them.</source>
<translation>これらの行は %1 で取り分けたものです。%2 はデータが異なり、これらで学習した可能性があります。</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>it has fewer than two rows in common with the first model, so no change is given.</source>
<translation>最初のモデルと共通の行が 2 行未満のため、差は示しません。</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>its tokens are not the first model's, or its loss is not finite, so the losses cannot be compared.</source>
<translation>トークンが最初のモデルと異なるか、損失が有限でないため、損失は比較できません。</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>Nothing was evaluated, as no data was given and no SFT run has held-out rows.</source>
<translation>データが指定されず、取り分けた行のある SFT の実行もないため、何も評価していません。</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>its shape is not the first model's, so the weights cannot be compared.</source>
<translation>形状が最初のモデルと異なるため、重みは比較できません。</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>the movement of its weights includes the rounding of a quantised base.</source>
<translation>重みの変化には、量子化したベースの丸め誤差が含まれます。</translation>
</message>
<message>
<location filename="../core/engine/compare/movement.cpp" />
<source>Comparing the weights</source>
<translation>重みを比較中</translation>
</message>
<message>
<location filename="../core/engine/cpu/instructions.cpp" />
<source>This processor has no instruction set %1.</source>
<translation>このプロセッサーに命令セット %1 はありません。</translation>
</message>
<message>
<location filename="../core/engine/cpu/instructions.cpp" />
<source>Unset it, or use one of %1.</source>
<translation>設定を外すか、%1 のいずれかを使ってください。</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>There are no rows here.</source>
<translation>ここには行がありません。</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>Choose a file with problems in it.</source>
<translation>問題が入ったファイルを選んでください。</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>An answer of %1 tokens leaves this model no room for the question.</source>
<translation>回答に %1 トークン使うと、このモデルには質問の入る余地がありません。</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>Lower --max-tokens, or choose another model.</source>
<translation>--max-tokens を下げるか、別のモデルを選んでください。</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>Some prompts were longer than the model's context, and lost their start.</source>
<translation>一部のプロンプトはモデルのコンテキストより長く、先頭が切られました。</translation>
</message>
<message>
<location filename="../core/engine/eval/dataevaluation.cpp" />
<source>None of these rows has anything to score.</source>
<translation>どの行にも採点できる部分がありません。</translation>
</message>
<message>
<location filename="../core/engine/eval/dataevaluation.cpp" />
<source>Take more rows, or check the columns.</source>
<translation>行を増やすか、列を確認してください。</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>Answering row %1 of %2</source>
<translation>回答中: %1 / %2 行</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>Scoring row %1 of %2</source>
<translation>採点中: %1 / %2 行</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>The model's output is not finite.</source>
<translation>モデルの出力が有限ではありません。</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>Try --precision fp32, or an earlier checkpoint.</source>
<translation>--precision fp32 か、前のチェックポイントを試してください。</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>%1 of %2 replies were cut off at %3 tokens, and judged as they stood. Allow longer answers (--max-tokens) to let them end.</source>
<translation>%2 件中 %1 件の応答が %3 トークンで打ち切られ、そのまま判定されました。最後まで生成するには、より長い回答を許可してください（--max-tokens）。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Comparing it with the checkpoint</source>
<translation>チェックポイントと比較中</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Read back, the export differs from the checkpoint by a KL divergence of %1, and the limit for %2 is %3. It was deleted.</source>
<translation>読み戻したエクスポートとチェックポイントの KL ダイバージェンスは %1 で、%2 の上限 %3 を超えたため削除しました。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Choose a more precise type.</source>
<translation>より精度の高い型を選んでください。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Writing the weights</source>
<translation>重みを書き込み中</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Reading it back</source>
<translation>読み戻し中</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>This model has no adapter: all its weights were trained.</source>
<translation>このモデルにアダプターはありません。すべての重みを学習しました。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Export it as a merged model or as GGUF.</source>
<translation>マージ済みモデルか GGUF としてエクスポートしてください。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>The adapter was trained on weights in %1. Load the base that way too, or export a merged model.</source>
<translation>アダプターは %1 の重みで学習しました。ベースも同じ形式で読み込むか、マージ済みモデルをエクスポートしてください。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>The adapter needs its base model, which is the folder %1.</source>
<translation>アダプターにはベースモデル（フォルダー %1）が必要です。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>To read images, llama.cpp also needs %1, after --mmproj.</source>
<translation>画像を読むには、llama.cpp の --mmproj に %1 も指定します。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>This format has no type %1.</source>
<translation>この形式に型 %1 はありません。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Use one of: %1.</source>
<translation>次のいずれかを使ってください: %1。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>This format writes a folder, with the adapter and its chat template.</source>
<translation>この形式は、アダプターとチャットテンプレートを含むフォルダーを書き出します。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Leave .gguf out of the name.</source>
<translation>名前から .gguf を外してください。</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>llama.cpp cannot apply an adapter with %1.</source>
<translation>llama.cpp は %1 を含むアダプターを適用できません。</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>Export it as a whole model, with --format gguf.</source>
<translation>--format gguf でモデル全体としてエクスポートしてください。</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>its own embeddings or head</source>
<translation>独自の埋め込みまたはヘッド</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>an adapted image encoder</source>
<translation>適応済みの画像エンコーダー</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>adapted experts</source>
<translation>適応済みのエキスパート</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>LoRA on %1</source>
<translation>%1 への LoRA</translation>
</message>
<message>
<location filename="../core/engine/export/gguffile.cpp" />
<source>Read back, the tensor %1 differs from the checkpoint's by more than rounding does. The export was deleted.</source>
<translation>読み戻したテンソル %1 は、丸め誤差を超えてチェックポイントと異なります。エクスポートは削除されました。</translation>
</message>
<message>
<location filename="../core/engine/export/gguffile.cpp" />
<source>Export again, or choose a more precise type.</source>
<translation>もう一度エクスポートするか、より高精度の型を選んでください。</translation>
</message>
<message>
<location filename="../core/engine/export/importance.cpp" />
<source>Measuring which weights matter for the run's data</source>
<translation>実行のデータにとって重要な重みを測定中</translation>
</message>
<message>
<location filename="../core/engine/export/importance.cpp" />
<source>The run's data cannot be read, so all weights are rounded with equal care: %1</source>
<translation>実行のデータを読めないため、すべての重みを同じ精度で丸めます: %1</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Choose a new or empty folder.</source>
<translation>新しいフォルダーか空のフォルダーを選んでください。</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Another export is being written here.</source>
<translation>ここには別のエクスポートを書き込み中です。</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Wait for it, or choose another place.</source>
<translation>完了を待つか、別の場所を選んでください。</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>The disk is too full: the export needs %1, and %2 are free. It is mounted at %3.</source>
<translation>ディスク容量が足りません: エクスポートには %1 必要ですが、空きは %2 です。マウント先は %3 です。</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Free some space, or choose another disk.</source>
<translation>容量を空けるか、別のディスクを選んでください。</translation>
</message>
<message>
<location filename="../core/engine/generate/decodegraph.cpp" />
<source>CUDA graphs</source>
<translation>CUDA グラフ</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>The prompt is empty.</source>
<translation>プロンプトが空です。</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>Give the model some text to continue.</source>
<translation>続きを書かせるテキストを入力してください。</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>The prompt has %1 tokens, and this model reads at most %2.</source>
<translation>プロンプトは %1 トークンですが、このモデルが読めるのは %2 までです。</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>Shorten the prompt.</source>
<translation>プロンプトを短くしてください。</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>The prompt has the token %1, which is not in the model.</source>
<translation>プロンプトにモデルにないトークン %1 があります。</translation>
</message>
<message>
<location filename="../core/engine/generate/sampling.cpp" />
<source>The model's output is not a number.</source>
<translation>モデルの出力が数値ではありません。</translation>
</message>
<message>
<location filename="../core/engine/generate/sampling.cpp" />
<source>Its weights are damaged; try an earlier checkpoint.</source>
<translation>重みが壊れています。前のチェックポイントを試してください。</translation>
</message>
<message>
<location filename="../core/engine/gpu/module.cpp" />
<source>The GPU goes without %1, which is slower but gives the same results: %2</source>
<translation>GPU は %1 を使わずに動きます。遅くなりますが結果は同じです: %2</translation>
</message>
<message>
<location filename="../core/engine/gpu/module.cpp" />
<source>Luthier's own kernels</source>
<translation>Luthier 独自のカーネル</translation>
</message>
<message>
<location filename="../core/engine/gpu/module.cpp" />
<source>a trial gave other numbers than it should.</source>
<translation>試行で想定と異なる数値が出ました。</translation>
</message>
<message>
<location filename="../core/engine/load/ggufmodel.cpp" />
<source>This is not a whole model that this version of Luthier exported.</source>
<translation>これは、このバージョンの Luthier がエクスポートした完全なモデルではありません。</translation>
</message>
<message>
<location filename="../core/engine/load/ggufmodel.cpp" />
<source>Export it again as GGUF, or use the model that it was made from.</source>
<translation>GGUF としてエクスポートし直すか、元のモデルを使ってください。</translation>
</message>
<message>
<location filename="../core/engine/load/ggufreader.cpp" />
<source>This GGUF file is damaged or incomplete.</source>
<translation>この GGUF ファイルは破損しているか不完全です。</translation>
</message>
<message>
<location filename="../core/engine/load/ggufreader.cpp" />
<source>Check the disk, and export again.</source>
<translation>ディスクを確認して、エクスポートし直してください。</translation>
</message>
<message>
<location filename="../core/engine/nn/modeltensors.cpp" />
<source>one of its values is not a number</source>
<translation>数値でない値があります</translation>
</message>
<message>
<location filename="../core/engine/nn/modeltensors.cpp" />
<source>one of its scales is not a finite number</source>
<translation>有限でないスケールがあります</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>attention by batched products</source>
<translation>バッチ行列積によるアテンション</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>the kernels of convolutions</source>
<translation>畳み込みのカーネル</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>the kernels of recurrent layers</source>
<translation>再帰層のカーネル</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>flash attention</source>
<translation>Flash Attention</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>flash attention with sinks</source>
<translation>シンク付きの Flash Attention</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>Luthier's kernels for experts</source>
<translation>Luthier のエキスパート用カーネル</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>grouped products</source>
<translation>グループ化された行列積</translation>
</message>
<message>
<location filename="../core/engine/optim/adamw.cpp" />
<source>The system does not pin enough memory for the optimizer, so offloading it is slower.</source>
<translation>オプティマイザー用に十分なメモリを固定できないため、オフロードが遅くなります。</translation>
</message>
<message>
<location filename="../core/engine/serve/backlog.cpp" />
<source>The %1 requests that wait already take up the %2 that there are for them.</source>
<translation>待機中の %1 件のリクエストが、割り当ての %2 を使い切っています。</translation>
</message>
<message>
<location filename="../core/engine/serve/backlog.cpp" />
<source>Send it again when some have been answered.</source>
<translation>いくつか応答された後で送り直してください。</translation>
</message>
<message>
<location filename="../core/engine/serve/localchat.cpp" />
<source>This request may reach %1 tokens, and there is memory for %2.</source>
<translation>このリクエストは %1 トークンに達する可能性がありますが、メモリは %2 トークン分しかありません。</translation>
</message>
<message>
<location filename="../core/engine/serve/localchat.cpp" />
<source>Shorten the prompt, lower max_tokens, or free some memory.</source>
<translation>プロンプトを短くするか、max_tokens を下げるか、メモリを空けてください。</translation>
</message>
<message>
<location filename="../core/engine/serve/localchat.cpp" />
<source>The schema has let through a reply that is not JSON.</source>
<translation>スキーマが JSON でない応答を通しました。</translation>
</message>
<message>
<location filename="../core/engine/serve/residentmodels.cpp" />
<source>Downloading: %1</source>
<translation>ダウンロード中: %1</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>This model needs %1, and only %2 can be spared beside the run.</source>
<translation>このモデルには %1 必要ですが、実行中の学習を除くと %2 しか使えません。</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>This model needs %1, and only %2 are free.</source>
<translation>このモデルには %1 必要ですが、空きは %2 です。</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>Load it with 4-bit weights, or on the CPU.</source>
<translation>4 ビットの重みか CPU で読み込んでください。</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>Load it with 4-bit weights, or free some memory.</source>
<translation>4 ビットの重みで読み込むか、メモリを空けてください。</translation>
</message>
<message>
<location filename="../core/engine/train/checkpointer.cpp" />
<source>Saved the checkpoint %1</source>
<translation>チェックポイント %1 を保存しました</translation>
</message>
<message>
<location filename="../core/engine/train/checkpointer.cpp" />
<source>Saving a checkpoint</source>
<translation>チェックポイントを保存中</translation>
</message>
<message>
<location filename="../core/engine/train/checkpointer.cpp" />
<source>Deleted the checkpoint %1, as train.keep_last is %2.</source>
<translation>train.keep_last が %2 のため、チェックポイント %1 を削除しました。</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Set it to cpu.</source>
<translation>cpu に設定してください。</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>No NVIDIA GPU can be used here.</source>
<translation>ここでは NVIDIA GPU を使えません。</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Check the driver with nvidia-smi, or set it to cpu.</source>
<translation>nvidia-smi でドライバーを確認するか、cpu に設定してください。</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>This GPU cannot multiply in bf16.</source>
<translation>この GPU は bf16 の乗算ができません。</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Set it to fp16.</source>
<translation>fp16 に設定してください。</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>This LibTorch has no oneDNN.</source>
<translation>この LibTorch には oneDNN がありません。</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Set it to blas.</source>
<translation>blas に設定してください。</translation>
</message>
<message>
<location filename="../core/engine/train/objectives/grpoobjective.cpp" />
<source>For three steps in a row, all replies to a prompt got the same reward, which teaches nothing. Try the rewards on sample answers, raise the reply limit, or use easier prompts.</source>
<translation>3 ステップ続けて、同じプロンプトへの応答がすべて同じ報酬でした。これでは何も学べません。例の回答で報酬を試すか、応答の上限を上げるか、易しいプロンプトを使ってください。</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>At its longest examples this run may need %1, and %2 are free. %3</source>
<translation>最長の例ではこの実行に %1 必要になる可能性があり、空きは %2 です。%3</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Start again with a lower data.max_length, or a smaller model.</source>
<translation>data.max_length を下げるか、より小さいモデルでやり直してください。</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Start again with %1.</source>
<translation>%1 でやり直してください。</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Resume with %1.</source>
<translation>%1 で再開してください。</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Memory ran out, and smaller micro-batches could not help.</source>
<translation>メモリが不足し、マイクロバッチを小さくしても解決しませんでした。</translation>
</message>
<message>
<location filename="../core/engine/train/sampleprompts.cpp" />
<source>Answering the sample prompts</source>
<translation>サンプルプロンプトに応答中</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>%1: %2 with %3 parameters; %4 are trained, on %5 rows.</source>
<translation>%1: %2、パラメーター数 %3。うち %4 を %5 行で学習します。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Computing on %1 in %2, with %3 threads, the %4 route and %5 tokens at a time.</source>
<translation>%1 上で %2 により計算します（%3 スレッド、経路 %4、一度に %5 トークン）。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>%1 workers share each batch, and the weights and optimizer.</source>
<translation>%1 個のワーカーが各バッチ、重み、オプティマイザーを分担します。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>%1 workers share each batch.</source>
<translation>%1 個のワーカーが各バッチを分担します。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>With one process, train.sharded has nothing to share.</source>
<translation>プロセスが 1 つでは、train.sharded で分けるものがありません。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>On a CPU everything is in main memory already, so train.offload moves nothing.</source>
<translation>CPU ではすべてがメインメモリにあるため、train.offload は何も移しません。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Free some, and resume the run.</source>
<translation>空きを作ってから実行を再開してください。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>This version of Luthier makes other examples of the data than the one that trained up to step %1, as it corrects faults in reading it. The run goes on from its weights and optimizer state, and its later losses cannot be compared with the earlier ones.</source>
<translation>このバージョンの Luthier はデータ読み込みの不具合を修正しているため、ステップ %1 まで学習したバージョンとは異なる例を作ります。実行は重みとオプティマイザーの状態から続行しますが、以降の損失は以前のものと比較できません。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Resuming from step %1.</source>
<translation>ステップ %1 から再開します。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>The reward program has been edited since step %1, so later rewards cannot be compared with the earlier ones.</source>
<translation>報酬プログラムがステップ %1 の後に編集されたため、以降の報酬はそれ以前のものと比較できません。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>This worker holds %1 of trained weights and optimizer state.</source>
<translation>このワーカーは学習対象の重みとオプティマイザーの状態を %1 保持します。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Downloading %1: %2</source>
<translation>%1 をダウンロード中: %2</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Checking the model and the data</source>
<translation>モデルとデータを確認中</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>NCCL is not available, so the GPUs exchange gradients through Gloo, which is slower.</source>
<translation>NCCL がないため、GPU はより低速な Gloo で勾配を交換します。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Stopped at step %1.</source>
<translation>ステップ %1 で停止しました。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Finished.</source>
<translation>完了しました。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Waiting for the other workers</source>
<translation>他のワーカーを待機中</translation>
</message>
<message>
<location filename="../core/engine/train/teamstart.cpp" />
<source>Worker %1 differs from the first in its %2.</source>
<translation>ワーカー %1 は最初のワーカーと %2 が異なります。</translation>
</message>
<message>
<location filename="../core/engine/train/teamstart.cpp" />
<source>Give every machine the same files, and set each up again.</source>
<translation>すべてのマシンに同じファイルを置き、それぞれセットアップし直してください。</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>loss %1</source>
<translation>損失 %1</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Finishing early: the last %1 evaluations were no better than the best.</source>
<translation>早期終了: 直近 %1 回の評価が最良の値を超えませんでした。</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Memory ran out. Trying %1 tokens at a time, which changes the result only by rounding.</source>
<translation>メモリが不足しました。%1 トークンずつで再試行します。結果の違いは丸め誤差だけです。</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>The profile could not be saved: %1</source>
<translation>プロファイルを保存できませんでした: %1</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Step %1 of %2: %3, %4 tokens/s</source>
<translation>ステップ %1/%2: %3、%4 トークン/秒</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>The loss or its gradient is not finite. The rows of this batch: %1.</source>
<translation>損失またはその勾配が有限ではありません。このバッチの行: %1。</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Step %1</source>
<translation>ステップ %1</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Earlier checkpoints are intact. Some models overflow in fp16: start again in fp32, or with a lower train.learning_rate.</source>
<translation>以前のチェックポイントは無事です。fp16 で桁あふれするモデルもあります。fp32 にするか、train.learning_rate を下げてやり直してください。</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Earlier checkpoints are intact. Start again with a lower train.learning_rate.</source>
<translation>以前のチェックポイントは無事です。train.learning_rate を下げてやり直してください。</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Evaluating</source>
<translation>評価中</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Evaluation at step %1: %2</source>
<translation>ステップ %1 の評価: %2</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>The evaluation loss is not finite.</source>
<translation>評価損失が有限ではありません。</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Start again with a lower train.learning_rate.</source>
<translation>train.learning_rate を下げてやり直してください。</translation>
</message>
<message>
<location filename="../core/engine/train/untrainedtokens.cpp" />
<source>The model has never learnt the tokens %1, and LoRA cannot reach them, so it may never end a reply. Set adapter.also_train to both, or start from the instruct model.</source>
<translation>モデルはトークン %1 を学習しておらず、LoRA も届かないため、応答を終えられない可能性があります。adapter.also_train を both にするか、instruct モデルから始めてください。</translation>
</message>
<message>
<location filename="../core/engine/train/untrainedtokens.cpp" />
<source>The model has never learnt the tokens %1, so their rows of the embeddings and the head are trained too.</source>
<translation>モデルはトークン %1 を学習したことがないため、埋め込みとヘッドの該当行も学習します。</translation>
</message>
<message>
<location filename="../core/hosts/bucketjob.cpp" />
<source>Sending %1</source>
<translation>%1 を送信中</translation>
</message>
<message>
<location filename="../core/hosts/bucketjob.cpp" />
<source>The job names the file %1, which lies outside its folder.</source>
<translation>ジョブがフォルダー外のファイル %1 を指定しています。</translation>
</message>
<message>
<location filename="../core/hosts/connection/engine.cpp" />
<source>This host has not been set up.</source>
<translation>このホストはセットアップされていません。</translation>
</message>
<message>
<location filename="../core/hosts/connection/engine.cpp" />
<source>Do so on the Hosts page, or with "luthier-cli host setup".</source>
<translation>ホストページか「luthier-cli host setup」で行ってください。</translation>
</message>
<message>
<location filename="../core/hosts/connection/link.cpp" />
<source>This run is from a newer Luthier.</source>
<translation>この実行は新しい Luthier のものです。</translation>
</message>
<message>
<location filename="../core/hosts/connection/link.cpp" />
<source>Use that version.</source>
<translation>そのバージョンを使ってください。</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>NVIDIA's driver runs CUDA %1, and Luthier needs %2 or later, so it computes on the CPU.</source>
<translation>NVIDIA のドライバーは CUDA %1 対応ですが、Luthier には %2 以降が必要なため、CPU で計算します。</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>free</source>
<translation>空き</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>in use</source>
<translation>使用中</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>held by %1</source>
<translation>%1 が使用中</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>load %1 on %2 cores · %3 of %4 memory free · %5 of disk free</source>
<translation>負荷 %1（%2 コア） · メモリ空き %3 / %4 · ディスク空き %5</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source> · chips held by process %1</source>
<translation> · チップはプロセス %1 が使用中</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>It has no TPU that is ready.</source>
<translation>準備のできた TPU がありません。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Create one, or wait for it.</source>
<translation>作成するか、準備を待ってください。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The host's key has changed, so someone may be listening in.</source>
<translation>ホストの鍵が変わりました。盗聴されている可能性があります。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Ask its administrator. If the change is known, remove the old key with ssh-keygen -R.</source>
<translation>管理者に確認してください。既知の変更なら ssh-keygen -R で古い鍵を削除します。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The host's key has not been approved.</source>
<translation>ホストの鍵が承認されていません。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Test the host from the window or a terminal, which shows the key, or pass --accept-key.</source>
<translation>ウィンドウか端末でホストをテストして鍵を確認するか、--accept-key を付けてください。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The login was refused.</source>
<translation>ログインが拒否されました。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Test the host to type a password, or check the user name and the key file.</source>
<translation>ホストをテストしてパスワードを入力するか、ユーザー名と鍵ファイルを確認してください。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The connection was lost.</source>
<translation>接続が切れました。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The host cannot be reached (%1).</source>
<translation>ホストに接続できません（%1）。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Check its address, the network and any VPN.</source>
<translation>アドレス、ネットワーク、VPN を確認してください。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>A command ended with code %1.</source>
<translation>コマンドがコード %1 で終了しました。</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>The copy of %1 differs from the original.</source>
<translation>%1 のコピーが元と異なります。</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Try again, once the file has stopped changing.</source>
<translation>ファイルの変更が止まってから再試行してください。</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Sending %1: %2 of %3</source>
<translation>%1 を送信中: %2 / %3</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>This exists already, and the host's file differs from it.</source>
<translation>これは既に存在し、ホストのファイルとは内容が異なります。</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Fetch into another folder, or pass --replace.</source>
<translation>別のフォルダーに取得するか、--replace を指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Fetching %1: %2 of %3</source>
<translation>%1 を取得中: %2 / %3</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>The host named the file %1, which lies outside the folder.</source>
<translation>ホストがフォルダー外のファイル %1 を指定しました。</translation>
</message>
<message>
<location filename="../core/hosts/dispatch.cpp" />
<source>Starting on %1</source>
<translation>%1 で開始中</translation>
</message>
<message>
<location filename="../core/hosts/dispatch.cpp" />
<source>Everyone can see what a job there is given, so it takes no variables.</source>
<translation>そこではジョブに渡す内容が誰にでも見えるため、変数は指定できません。</translation>
</message>
<message>
<location filename="../core/hosts/dispatch.cpp" />
<source>Set them on its nodes.</source>
<translation>ノード側で設定してください。</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>These hosts are from a newer Luthier.</source>
<translation>これらのホストは新しい Luthier のものです。</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>There is no host with this name.</source>
<translation>この名前のホストはありません。</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>Add it with "luthier-cli host add".</source>
<translation>「luthier-cli host add」で追加してください。</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>Did you mean %1?</source>
<translation>%1 ではありませんか？</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Members</source>
<translation>メンバー</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Names of SSH hosts, parted by commas. The first leads.</source>
<translation>SSH ホスト名をカンマで区切ります。先頭がリーダーです。</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>SSH address</source>
<translation>SSH アドレス</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>USER@MACHINE, or a name from ~/.ssh/config</source>
<translation>USER@MACHINE、または ~/.ssh/config の名前</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Port</source>
<translation>ポート</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A number, if it is not the usual one</source>
<translation>通常と異なる場合の番号</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Key file</source>
<translation>鍵ファイル</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A private key, if ssh does not find it itself</source>
<translation>ssh が自動で見つけない場合の秘密鍵</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Scratch folder</source>
<translation>作業フォルダー</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>For the engine, models and runs; by default ~/luthier</source>
<translation>エンジン、モデル、実行用。既定は ~/luthier</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Bucket</source>
<translation>バケット</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A folder for the runs, such as gs://NAME/runs</source>
<translation>実行用のフォルダー。例: gs://NAME/runs</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>GPUs a node</source>
<translation>ノードごとの GPU</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>How many a run asks for on each node</source>
<translation>実行が各ノードで要求する数</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Nodes</source>
<translation>ノード数</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>How many machines a run gets (1)</source>
<translation>実行に割り当てるマシン数（1）</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>LibTorch</source>
<translation>LibTorch</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>The absolute lib folder of your own, as for ROCm</source>
<translation>ROCm 用など、独自版の lib フォルダーの絶対パス</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Reaches the Hub</source>
<translation>Hub に接続可能</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>yes or no, where Test cannot tell</source>
<translation>テストで判定できない場合に yes か no</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>MaxText's image</source>
<translation>MaxText のイメージ</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A container image that has MaxText 0.2.4</source>
<translation>MaxText 0.2.4 入りのコンテナーイメージ</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>MaxText's Python</source>
<translation>MaxText の Python</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>One there that has it, if it is not to be installed</source>
<translation>インストールしない場合の、導入済みの Python</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Webhook</source>
<translation>Webhook</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>An address that is called when a run ends</source>
<translation>実行の終了時に呼び出すアドレス</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Mail</source>
<translation>メール</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>An address that the host's sendmail then writes to</source>
<translation>そのときホストの sendmail が送る宛先</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>This Luthier was built without an engine, so it has none to send to a host.</source>
<translation>この Luthier はエンジンなしでビルドされたため、ホストに送るエンジンがありません。</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Unpack Luthier's package for Linux, and set LUTHIER_ENGINE to its folder.</source>
<translation>Luthier の Linux 用パッケージを展開し、LUTHIER_ENGINE にそのフォルダーを設定してください。</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>This folder holds no unpacked package of Luthier.</source>
<translation>このフォルダーに展開済みの Luthier パッケージはありません。</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Set LUTHIER_ENGINE to the one that has bin, lib and share.</source>
<translation>bin、lib、share があるフォルダーを LUTHIER_ENGINE に設定してください。</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>The engine could not be packed: %1</source>
<translation>エンジンをまとめられませんでした: %1</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Check the free space.</source>
<translation>空き容量を確認してください。</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Packing the engine</source>
<translation>エンジンを梱包中</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>Train on the CPU, or on a host with a newer GPU.</source>
<translation>CPU で学習するか、より新しい GPU を持つホストを使ってください。</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>This computer has no NVIDIA GPU that Luthier can use.</source>
<translation>このコンピューターに Luthier が使える NVIDIA GPU はありません。</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>Check that nvidia-smi shows one.</source>
<translation>nvidia-smi に表示されるか確認してください。</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>This run is going on.</source>
<translation>この実行は進行中です。</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>Stop it first.</source>
<translation>先に停止してください。</translation>
</message>
<message>
<location filename="../core/hosts/install/installation.cpp" />
<source>This file is not part of an engine for Linux.</source>
<translation>このファイルは Linux 用エンジンの一部ではありません。</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Getting LibTorch for CUDA needs micromamba or conda on this computer.</source>
<translation>CUDA 版 LibTorch の取得には、このコンピューターに micromamba か conda が必要です。</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Install one, or give the host a LibTorch folder.</source>
<translation>どちらかをインストールするか、ホストに LibTorch フォルダーを指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>The disk is too full: the download needs %1, and %2 are free.</source>
<translation>ディスクの空きが足りません。ダウンロードに %1 必要ですが、空きは %2 です。</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Downloading LibTorch for CUDA, which is some gigabytes</source>
<translation>CUDA 版 LibTorch をダウンロード中（数ギガバイト）</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>LibTorch for CUDA %1 could not be downloaded: %2</source>
<translation>CUDA %1 版 LibTorch をダウンロードできませんでした: %2</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Check the network and the free space, and update the driver.</source>
<translation>ネットワークと空き容量を確認し、ドライバーを更新してください。</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>A host cannot be called %1.</source>
<translation>ホストに %1 という名前は使えません。</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>Use letters, digits, dots and hyphens, and not "local".</source>
<translation>英字、数字、ドット、ハイフンを使い、「local」は避けてください。</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>A host of the kind %1 has no such setting.</source>
<translation>%1 のホストにその設定はありません。</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>This value is not accepted.</source>
<translation>この値は使えません。</translation>
</message>
<message>
<location filename="../core/hosts/local/detachedrun.cpp" />
<source>This process was not handed the run's lock.</source>
<translation>このプロセスには実行のロックが渡されていません。</translation>
</message>
<message>
<location filename="../core/hosts/local/detachedrun.cpp" />
<source>Leave out %1.</source>
<translation>%1 を省いてください。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 Google bills deleted checkpoints for seven more days, unless "luthier-cli tpu bucket" made the bucket or you run "gcloud storage buckets update gs://%2 --clear-soft-delete".</source>
<translation>%1 バケットを「luthier-cli tpu bucket」で作成した場合や「gcloud storage buckets update gs://%2 --clear-soft-delete」を実行した場合を除き、削除したチェックポイントにはさらに 7 日間課金されます。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>This computer can write there. The nodes need credentials of their own.</source>
<translation>このコンピューターは書き込めます。ノードには別途認証情報が必要です。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It can write to %1.</source>
<translation>%1 に書き込めます。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Logged in to %1.</source>
<translation>%1 にログインしました。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It is %1, and this Luthier is built for %2.</source>
<translation>ホストは %1 ですが、この Luthier は %2 用です。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Launch from a computer of that kind.</source>
<translation>同じ種類のコンピューターから起動してください。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It has %1, and the engine needs glibc 2.%2.</source>
<translation>ホストは %1 ですが、エンジンには glibc 2.%2 が必要です。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>no glibc</source>
<translation>glibc なし</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Use Ubuntu 22.04, Debian 12, RHEL 9 or later there.</source>
<translation>Ubuntu 22.04、Debian 12、RHEL 9 以降を使ってください。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It lacks %1.</source>
<translation>%1 がありません。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Ask its administrator to install that.</source>
<translation>管理者にインストールを依頼してください。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 with %2, %3 cores and %4 of memory.</source>
<translation>%1、%2、%3 コア、メモリ %4。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>A %1, for MaxText.</source>
<translation>MaxText 用の %1。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Its chips are held by process %1.</source>
<translation>チップはプロセス %1 が使用中です。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Runs ask for no GPU.</source>
<translation>実行は GPU を要求しません。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Runs ask for %1 on each node.</source>
<translation>実行は各ノードで %1 を要求します。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It has AMD's driver. To use that GPU, give the folder of a LibTorch for ROCm.</source>
<translation>AMD のドライバーがあります。その GPU を使うには ROCm 版 LibTorch のフォルダーを指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Check the driver, or change the setting.</source>
<translation>ドライバーを確認するか、設定を変更してください。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Its GPUs are set to %1, and nvidia-smi lists %2.</source>
<translation>GPU の設定は %1 ですが、nvidia-smi の表示は %2 です。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 × %2, with %3 each.</source>
<translation>%1 × %2、各 %3。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>AMD's driver.</source>
<translation>AMD のドライバー。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>None, so runs use the CPU.</source>
<translation>ないため、CPU で実行します。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Only %1 are free in %2.</source>
<translation>%2 の空きは %1 だけです。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Nothing can be written in %1.</source>
<translation>%1 に書き込めません。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Give the host another scratch folder.</source>
<translation>ホストに別の作業フォルダーを指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 free in %2.</source>
<translation>%2 の空きは %1。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Unpacking the engine</source>
<translation>エンジンを展開中</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It is not there yet.</source>
<translation>まだありません。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It is of another version.</source>
<translation>バージョンが異なります。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Set the host up.</source>
<translation>ホストをセットアップしてください。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Its LibTorch cannot use the GPU.</source>
<translation>その LibTorch は GPU を使えません。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Update the driver, or give the folder of a LibTorch that suits it.</source>
<translation>ドライバーを更新するか、適合する LibTorch のフォルダーを指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Luthier %1 with LibTorch %2.</source>
<translation>Luthier %1、LibTorch %2。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It downloads models and data for itself.</source>
<translation>モデルとデータを自分でダウンロードします。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Out of its reach, so this computer sends it models and data.</source>
<translation>ホストから接続できないため、このコンピューターがモデルとデータを送ります。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>LibTorch for CUDA is too large to go through Ray.</source>
<translation>CUDA 版 LibTorch は大きすぎて Ray 経由では送れません。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Give the folder of one on the nodes, such as PyTorch's torch/lib.</source>
<translation>PyTorch の torch/lib など、ノード上のフォルダーを指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It goes with each job.</source>
<translation>ジョブごとに送られます。</translation>
</message>
<message>
<location filename="../core/hosts/mirror/checkpointfetch.cpp" />
<source>Fetching %1</source>
<translation>%1 を取得中</translation>
</message>
<message>
<location filename="../core/hosts/mirror/checkpointfetch.cpp" />
<source>This checkpoint is damaged: %1.</source>
<translation>このチェックポイントは壊れています: %1。</translation>
</message>
<message>
<location filename="../core/hosts/mirror/checkpointfetch.cpp" />
<source>Choose another step.</source>
<translation>別のステップを選んでください。</translation>
</message>
<message>
<location filename="../core/hosts/mirror/mirrorserver.cpp" />
<source>The run is no longer on its host.</source>
<translation>実行はもうホスト上にありません。</translation>
</message>
<message>
<location filename="../core/hosts/mirror/sshchannel.cpp" />
<source>The host has stopped answering.</source>
<translation>ホストが応答しなくなりました。</translation>
</message>
<message>
<location filename="../core/hosts/mirror/sshchannel.cpp" />
<source>The host sent the file %1, which is no part of a run.</source>
<translation>ホストが実行に属さないファイル %1 を送ってきました。</translation>
</message>
<message>
<location filename="../core/hosts/mirror/sshchannel.cpp" />
<source>This file was changed here.</source>
<translation>このファイルは手元で変更されています。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray does not answer at %1.</source>
<translation>%1 で Ray が応答しません。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Check the address, and any tunnel to it.</source>
<translation>アドレスとトンネルを確認してください。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray asks for a token.</source>
<translation>Ray がトークンを求めています。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray refused the token.</source>
<translation>Ray がトークンを拒否しました。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Put the cluster's token in ~/.ray/auth_token or RAY_AUTH_TOKEN.</source>
<translation>クラスターのトークンを ~/.ray/auth_token か RAY_AUTH_TOKEN に入れてください。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray answered %1: %2</source>
<translation>Ray の応答 %1: %2</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>This is not Ray's dashboard.</source>
<translation>これは Ray のダッシュボードではありません。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Its usual port is 8265.</source>
<translation>通常のポートは 8265 です。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray has dropped a part of the job before it was whole.</source>
<translation>ジョブがそろう前に Ray がその一部を破棄しました。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Try again.</source>
<translation>再試行してください。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayjob.cpp" />
<source>Sending the engine to Ray</source>
<translation>エンジンを Ray に送信中</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayjob.cpp" />
<source>Ray no longer knows the job.</source>
<translation>Ray にこのジョブの記録がありません。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayjob.cpp" />
<source>Waiting for Ray's nodes</source>
<translation>Ray のノードを待機中</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Dashboard</source>
<translation>ダッシュボード</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Such as http://127.0.0.1:8265</source>
<translation>例: http://127.0.0.1:8265</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>A Ray cluster</source>
<translation>Ray クラスター</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Give the address of Ray's dashboard.</source>
<translation>Ray のダッシュボードのアドレスを指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Ray cannot show a job's files. Give either a bucket, or an SSH address with a folder that all nodes share.</source>
<translation>Ray はジョブのファイルを見せられません。バケットか、全ノード共有のフォルダーがある SSH アドレスを指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Ray shows everyone what a job is given. Set LUTHIER_WEBHOOK on its nodes instead.</source>
<translation>Ray はジョブに渡す内容を全員に見せます。代わりにノードで LUTHIER_WEBHOOK を設定してください。</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Give an absolute path.</source>
<translation>絶対パスを指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Ray %1 answers.</source>
<translation>Ray %1 が応答しました。</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Check the host's sbatch options.</source>
<translation>ホストの sbatch オプションを確認してください。</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Waiting for Slurm: %1</source>
<translation>Slurm を待機中: %1</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Stopped while waiting for Slurm.</source>
<translation>Slurm の待機中に停止しました。</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Slurm's job %1 was cancelled, so the run stops.</source>
<translation>Slurm のジョブ %1 が取り消されたため、実行を停止します。</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>sbatch options</source>
<translation>sbatch オプション</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>Such as --partition=gpu --time=4:00:00</source>
<translation>例: --partition=gpu --time=4:00:00</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>A Slurm cluster</source>
<translation>Slurm クラスター</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>Give the address to log in to.</source>
<translation>ログイン先のアドレスを指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>There is no sbatch.</source>
<translation>sbatch がありません。</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>Give the address of a login node, and have ~/.bashrc load Slurm.</source>
<translation>ログインノードのアドレスを指定し、~/.bashrc で Slurm を読み込んでください。</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>GPUs</source>
<translation>GPU</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Such as 0,1; or free, to wait for unused ones</source>
<translation>例: 0,1。free なら空きを待ちます</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Address in a group</source>
<translation>グループ内のアドレス</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>How other machines reach it, if not as you do</source>
<translation>他のマシンからのアドレスが異なる場合</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>TPU type</source>
<translation>TPU の種類</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>If it is a TPU; MaxText then trains there</source>
<translation>TPU の場合に指定。MaxText が学習します</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>A machine, by SSH</source>
<translation>SSH で接続するマシン</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>A group of such machines</source>
<translation>そのマシンのグループ</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>It is a member of %1.</source>
<translation>%1 のメンバーです。</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Take it out of that group first.</source>
<translation>先にそのグループから外してください。</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Only SSH hosts can be in a group.</source>
<translation>グループに入れられるのは SSH ホストだけです。</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Name the hosts of the group.</source>
<translation>グループのホストを指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/announcement.cpp" />
<source>The run %1 is %2, at step %3.</source>
<translation>実行 %1: %2（ステップ %3）。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/announcement.cpp" />
<source>The webhook could not be called.</source>
<translation>Webhook を呼び出せませんでした。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/announcement.cpp" />
<source>The mail could not be sent. The host needs a working sendmail.</source>
<translation>メールを送れませんでした。ホストに動作する sendmail が必要です。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>This folder holds another run, which is never overwritten.</source>
<translation>このフォルダーには別の実行があり、上書きはしません。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>Choose another folder, or go on with "luthier-cli resume" and this address.</source>
<translation>別のフォルダーを選ぶか、このアドレスを「luthier-cli resume」に渡して再開してください。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>This run is going on elsewhere.</source>
<translation>この実行は別の場所で進行中です。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>Stop it there first.</source>
<translation>先にそちらで停止してください。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>The bucket's checkpoint of step %1 is damaged, so the one before it is used.</source>
<translation>バケットのステップ %1 のチェックポイントが壊れているため、その前のものを使います。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>Fetched step %1 from %2.</source>
<translation>%2 からステップ %1 を取得しました。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>%1 The run goes on, and the bucket is tried again.</source>
<translation>%1 実行は続け、バケットは後で再試行します。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>The checkpoints are safe on the machine that trained. Resume the run to send them.</source>
<translation>チェックポイントは学習したマシンに残っています。送るには実行を再開してください。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/foreignmetrics.cpp" />
<source>No metrics were found in %1. It should hold a JSON object on each line, or TensorBoard's events.</source>
<translation>%1 に指標がありません。各行に JSON オブジェクトか、TensorBoard のイベントが必要です。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/gpuchoice.cpp" />
<source>The run waits for %1 free GPUs, and this machine has %2 in all.</source>
<translation>実行は空き GPU を %1 個待っていますが、このマシンには全部で %2 個しかありません。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/gpuchoice.cpp" />
<source>Lower train.processes, or change the host's GPUs.</source>
<translation>train.processes を下げるか、ホストの GPU を変更してください。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/hangwatch.cpp" />
<source>The run has made no progress for %1.</source>
<translation>実行が %1 の間進んでいません。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/job.cpp" />
<source>This job is from a newer Luthier.</source>
<translation>このジョブは新しい Luthier のものです。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/job.cpp" />
<source>Start a new one, or resume it from its bucket.</source>
<translation>新しく始めるか、バケットから再開してください。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/job.cpp" />
<source>line %1</source>
<translation>%1 行目</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/maxtextattempt.cpp" />
<source>MaxText did not get to the end. %1</source>
<translation>MaxText は最後まで進みませんでした。%1</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/owncommand.cpp" />
<source>This machine has none of docker, podman and apptainer.</source>
<translation>このマシンには docker、podman、apptainer のいずれもありません。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/owncommand.cpp" />
<source>Leave out the image.</source>
<translation>イメージの指定を省いてください。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/retries.cpp" />
<source>%1 Starting again.</source>
<translation>%1 再起動します。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/retries.cpp" />
<source>%1 No retry is left; there were %2.</source>
<translation>%1 再試行 %2 回を使い切りました。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Sending checkpoints to the bucket</source>
<translation>チェックポイントをバケットに送信中</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Converting the checkpoint</source>
<translation>チェックポイントを変換中</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>The checkpoint could not be converted, and is safe in MaxText's form. %1</source>
<translation>チェックポイントを変換できませんでしたが、MaxText の形式で残っています。%1</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>The run was cut short %1 times without getting further.</source>
<translation>実行が進まないまま %1 回中断されました。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Give it a longer time limit, or raise train.retries.</source>
<translation>制限時間を延ばすか、train.retries を増やしてください。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Looking at the bucket</source>
<translation>バケットを確認中</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Waiting for a free GPU</source>
<translation>空き GPU を待機中</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Starting again</source>
<translation>再起動中</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>The scheduler took the machine at step %1. The run goes on when it gives another.</source>
<translation>ステップ %1 でスケジューラーにマシンを回収されました。次の割り当てで再開します。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>There are %1 processes for %2 GPUs.</source>
<translation>GPU %2 個に対してプロセスが %1 個あります。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>Lower it.</source>
<translation>値を下げてください。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>was killed, as happens when memory runs out</source>
<translation>強制終了されました（メモリ不足のときに起こります）</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>was ended by signal %1</source>
<translation>シグナル %1 で終了しました</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>ended with code %1</source>
<translation>コード %1 で終了しました</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>Worker %1 could not start. See %2.</source>
<translation>ワーカー %1 を起動できませんでした。%2 を参照してください。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>Worker %1 %2.</source>
<translation>ワーカー %1 は%2。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>A worker on another machine was lost.</source>
<translation>別のマシンのワーカーが失われました。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>You are not signed in to Google Cloud.</source>
<translation>Google Cloud にサインインしていません。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Run "gcloud auth login".</source>
<translation>「gcloud auth login」を実行してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Install gcloud, and run "gcloud auth login".</source>
<translation>gcloud をインストールし、「gcloud auth login」を実行してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>The API is not enabled in this project.</source>
<translation>このプロジェクトで API が有効になっていません。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Run "gcloud services enable tpu.googleapis.com storage.googleapis.com --project %1".</source>
<translation>「gcloud services enable tpu.googleapis.com storage.googleapis.com --project %1」を実行してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>The project's quota does not allow this: %1</source>
<translation>プロジェクトの割り当てを超えます: %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Ask for more under IAM &amp; Admin, Quotas, or choose another zone, type or capacity.</source>
<translation>「IAM と管理」の「割り当て」で増量を申請するか、ゾーン、種類、容量を変えてください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Your account lacks a permission: %1</source>
<translation>アカウントに権限がありません: %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Ask for the roles TPU Admin, Service Account User and Storage Admin, or sign in as another.</source>
<translation>TPU Admin、Service Account User、Storage Admin のロールを申請するか、別のアカウントを使ってください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Google Cloud refused: %1</source>
<translation>Google Cloud が拒否しました: %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Check the host's settings.</source>
<translation>ホストの設定を確認してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Google Cloud is busy, and answered %1.</source>
<translation>Google Cloud が混雑しており、%1 を返しました。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Google Cloud cannot be reached.</source>
<translation>Google Cloud に接続できません。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Check the network.</source>
<translation>ネットワークを確認してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Name the Google Cloud project.</source>
<translation>Google Cloud のプロジェクトを指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Name a zone.</source>
<translation>ゾーンを指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Give the TPU's type.</source>
<translation>TPU の種類を指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Give a gs:// folder for the runs, which outlasts the TPU.</source>
<translation>TPU の削除後も残る、実行用の gs:// フォルダーを指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>%1 in %2</source>
<translation>%2 の %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/launcherfile.cpp" />
<source>This file says nothing of a TPU.</source>
<translation>このファイルに TPU の記述はありません。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/launcherfile.cpp" />
<source>Give a .env with GCP_PROJECT and ZONE, or Levanter's launcher file.</source>
<translation>GCP_PROJECT と ZONE を含む .env か、Levanter の起動ファイルを指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/launcherfile.cpp" />
<source>Not carried over: %1. A run gets the tokens of your sign-in to the Hub and W&amp;B.</source>
<translation>引き継がれない項目: %1。実行には Hub と W&amp;B のサインインのトークンが渡されます。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>%1 has no capacity.</source>
<translation>%1 に空きがありません。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU was preempted while it was being made.</source>
<translation>TPU が作成中にプリエンプトされました。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Asked for a %1 in %2, as %3.</source>
<translation>%2 に %1 を %3 として要求しました。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 is ready in %2.</source>
<translation>TPU %1 が %2 で準備できました。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 was preempted.</source>
<translation>TPU %1 がプリエンプトされました。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Someone has stopped the TPU %1.</source>
<translation>誰かが TPU %1 を停止しました。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU in %1 is %2</source>
<translation>%1 の TPU は %2</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU is being replaced</source>
<translation>TPU を作り直し中</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The request for a TPU is on its way</source>
<translation>TPU を要求中</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 was deleted at the end of its lifetime.</source>
<translation>TPU %1 は寿命が来て削除されました。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 was deleted.</source>
<translation>TPU %1 は削除されました。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU was deleted.</source>
<translation>TPU は削除されました。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU's lifetime is over, so it is not replaced.</source>
<translation>TPU の寿命が過ぎたため、作り直しません。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Create a new one, and resume the run.</source>
<translation>新しく作成して実行を再開してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>It has no TPU.</source>
<translation>TPU がありません。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Create one on the Hosts page or with "luthier-cli tpu create", and resume the run.</source>
<translation>ホストページか「luthier-cli tpu create」で作成し、実行を再開してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>There is no capacity for a %1 in %2.</source>
<translation>%2 に %1 の空きがありません。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>List further zones, choose another type, or try later.</source>
<translation>ゾーンを増やすか、種類を変えるか、後で試してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 is deleted.</source>
<translation>TPU %1 を削除しました。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>The TPU may not delete itself, so it costs money until Luthier does so from here or you do. Give its service account the role TPU Admin.</source>
<translation>TPU は自身を削除できないため、Luthier がここから、またはあなたが削除するまで課金されます。サービスアカウントにロール TPU Admin を付与してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>The TPU could not find out whether it may delete itself, so it may go on costing money. Enable cloudresourcemanager.googleapis.com, and give its service account the role TPU Admin.</source>
<translation>TPU が自身を削除できるか確認できなかったため、課金が続くおそれがあります。cloudresourcemanager.googleapis.com を有効にし、サービスアカウントにロール TPU Admin を付与してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>Create a %1 (%2) in the project %3?</source>
<translation>プロジェクト %3 に %1（%2）を作成しますか？</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>Google charges for it until it is deleted.</source>
<translation>削除するまで Google に課金されます。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It costs %1 an hour until it is deleted.</source>
<translation>削除するまで 1 時間あたり %1 かかります。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It is kept when a run ends.</source>
<translation>実行の終了後も残ります。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It deletes itself when a run ends.</source>
<translation>実行が終わると自動で削除されます。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It lives %1 hours at most.</source>
<translation>寿命は最長 %1 時間です。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It has no limit on its lifetime.</source>
<translation>寿命に制限はありません。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>Luthier has never run on a real TPU, so check in Google's console that it goes away.</source>
<translation>Luthier は実機の TPU で動かしたことがないため、削除されたことを Google のコンソールで確認してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>A TPU in Google Cloud</source>
<translation>Google Cloud の TPU</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>%1 finds %2 TPUs.</source>
<translation>%1 で TPU が %2 台見つかりました。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Signed in. Its zones have %1 TPUs.</source>
<translation>サインイン済み。ゾーン内の TPU は %1 台です。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Name an SSH host.</source>
<translation>SSH ホストを指定してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>It has a TPU, which would go on costing money.</source>
<translation>TPU があり、課金が続いてしまいます。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Delete that first.</source>
<translation>先にそれを削除してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>It is the keeper of %1.</source>
<translation>%1 の見張り役です。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Change that host first.</source>
<translation>先にそのホストを変更してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>The TPU may delete itself.</source>
<translation>TPU は自身を削除できます。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpurecord.cpp" />
<source>This TPU is from a newer Luthier.</source>
<translation>この TPU は新しい Luthier のものです。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The run keeps falling silent on the TPU, and no retry is left.</source>
<translation>TPU 上の実行が繰り返し応答しなくなり、再試行の回数も尽きました。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU is up, but the run has fallen silent, so it is started again.</source>
<translation>TPU は稼働中ですが実行が応答しないため、再起動します。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>Waiting for the TPU</source>
<translation>TPU を待機中</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>%1 Create a new one, and resume the run.</source>
<translation>%1 新しく作成して実行を再開してください。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU was preempted %1 times.</source>
<translation>TPU が %1 回プリエンプトされました。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU could not be deleted from here, and may still cost money. %1</source>
<translation>ここから TPU を削除できませんでした。課金が続く可能性があります。%1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU is kept, as it may have the only copy of a checkpoint.</source>
<translation>チェックポイントの唯一のコピーがある可能性があるため、TPU を残します。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The run is %1.</source>
<translation>実行の状態: %1。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>Waiting for %1</source>
<translation>%1 を待機中</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Project</source>
<translation>プロジェクト</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Its id in Google Cloud</source>
<translation>Google Cloud での ID</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Zones</source>
<translation>ゾーン</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Such as us-east5-a; further ones are tried in turn</source>
<translation>例: us-east5-a。複数あれば順に試します</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Such as v5litepod-8, v4-32, v5p-8 or v6e-4</source>
<translation>例: v5litepod-8、v4-32、v5p-8、v6e-4</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Capacity</source>
<translation>容量の種類</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>on-demand (the default), spot or reserved</source>
<translation>on-demand（既定）、spot、reserved</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Price an hour</source>
<translation>1 時間の料金</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Of the whole TPU, to show what it has cost</source>
<translation>TPU 全体の料金。費用の表示に使います</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Lifetime</source>
<translation>寿命</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Hours after which it deletes itself, even in a run</source>
<translation>実行中でも自動削除されるまでの時間数</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>After a run</source>
<translation>実行の後</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>delete (the default), or keep it for the next</source>
<translation>delete（既定）、または次のために keep</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Runtime</source>
<translation>ランタイム</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Its software version, if not the type's usual one</source>
<translation>通常と異なる場合のソフトウェアのバージョン</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Subnetwork</source>
<translation>サブネットワーク</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>If not the default one</source>
<translation>既定以外の場合</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Keeper</source>
<translation>見張り役</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>An SSH host that is always on, to replace a lost TPU</source>
<translation>失われた TPU を作り直す、常時稼働の SSH ホスト</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>The cluster no longer has the workload %1.</source>
<translation>クラスターにワークロード %1 はもうありません。</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>The workload has ended: %1</source>
<translation>ワークロードが終了しました: %1</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>Waiting for the cluster</source>
<translation>クラスターを待機中</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>xpk failed: %1</source>
<translation>xpk が失敗しました: %1</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>Sending the engine to the bucket</source>
<translation>エンジンをバケットに送信中</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.h" />
<source>Cluster</source>
<translation>クラスター</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.h" />
<source>Its name in GKE</source>
<translation>GKE での名前</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>A GKE cluster, through xpk</source>
<translation>xpk 経由の GKE クラスター</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>xpk is not on this computer's PATH.</source>
<translation>このコンピューターの PATH に xpk がありません。</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>Install it with "pip install xpk".</source>
<translation>「pip install xpk」でインストールしてください。</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>Give the cluster, and an image with MaxText.</source>
<translation>クラスターと、MaxText 入りのイメージを指定してください。</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>This adapter uses %1, which Luthier does not support.</source>
<translation>このアダプターは Luthier が対応していない %1 を使っています。</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>Merge it into its base model with PEFT, and use the merged model.</source>
<translation>PEFT でベースモデルにマージし、そのモデルを使ってください。</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>This adapter has its experts in the order of an older Unsloth, which PEFT reads differently.</source>
<translation>このアダプターのエキスパートは古い Unsloth の並びで、PEFT とは読み方が異なります。</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>Load it in a current Unsloth and save it again, or merge it there.</source>
<translation>最新の Unsloth で読み込んで保存し直すか、そこでマージしてください。</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>trainable_token_indices beside a whole table</source>
<translation>テーブル全体と併用された trainable_token_indices</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>With this adapter, the embeddings have %1 tokens and the head has %2.</source>
<translation>このアダプターでは、埋め込みは %1 トークン、ヘッドは %2 トークンになります。</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>Save it from PEFT again, with save_embedding_layers=True.</source>
<translation>PEFT から save_embedding_layers=True で保存し直してください。</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>no layer</source>
<translation>空の層指定</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>the tensor %1</source>
<translation>テンソル %1</translation>
</message>
<message>
<location filename="../core/model/attentionspec.cpp" />
<source>%1 heads for %2 key-value heads</source>
<translation>KV ヘッド %2 個に対するヘッド %1 個</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>settings of more than %1 KiB</source>
<translation>%1 KiB を超える設定</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>This model has %1, which Luthier does not support.</source>
<translation>このモデルには Luthier が対応していない %1 があります。</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>Choose another model.</source>
<translation>別のモデルを選んでください。</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>layers of one type with heads of several sizes</source>
<translation>同じ種類でヘッドの大きさが異なる層</translation>
</message>
<message>
<location filename="../core/model/convolutionspec.cpp" />
<source>the layer type %1</source>
<translation>層の種類 %1</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>more than %1 layers</source>
<translation>%1 を超える層</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>a head apart from its embeddings</source>
<translation>埋め込みと別のヘッド</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>llama.cpp cannot compute this model as it was trained: it has %1.</source>
<translation>llama.cpp はこのモデルを学習時と同じようには計算できません。理由: %1。</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>Export it as a merged model.</source>
<translation>マージ済みモデルとしてエクスポートしてください。</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>biases in its attention</source>
<translation>アテンションのバイアス</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>a bias in %1</source>
<translation>%1 のバイアス</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>another soft cap than its family</source>
<translation>ファミリーと異なるソフトキャップ</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>another activation than its family</source>
<translation>ファミリーと異なる活性化関数</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>layers without experts</source>
<translation>エキスパートのない層</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>no shared expert</source>
<translation>共有エキスパートなし</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>more than %1 experts</source>
<translation>%1 を超えるエキスパート</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>expert weights that do not sum to one</source>
<translation>合計が 1 にならないエキスパートの重み</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no layer of attention</source>
<translation>アテンション層なし</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>a convolution over one token</source>
<translation>1 トークンだけの畳み込み</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no recurrent layer</source>
<translation>再帰層なし</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no biases in its attention</source>
<translation>アテンションのバイアスなし</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>heads that do not add up to its hidden size</source>
<translation>合計が隠れ層の大きさにならないヘッド</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no soft caps</source>
<translation>ソフトキャップなし</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>heads of several sizes</source>
<translation>大きさの異なるヘッド</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>its own order of sliding layers</source>
<translation>独自のスライディング層の順序</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>windows of several sizes</source>
<translation>大きさの異なるウィンドウ</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>llama.cpp has no sliding window for this family, so the file states a context of %1 tokens, within which that makes no difference.</source>
<translation>llama.cpp はこのファミリーのスライディングウィンドウに対応しないため、差が出ない %1 トークンをコンテキスト長として記録します。</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>its own order of layers that share keys</source>
<translation>キーを共有する層の独自の順序</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>q_lora_rank together with %1 layers</source>
<translation>q_lora_rank と %1 層の組み合わせ</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>limits on Mamba's time step</source>
<translation>Mamba の時間ステップの制限</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>a Mamba width that is no multiple of its state's size</source>
<translation>状態の大きさの倍数でない Mamba の幅</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>a Mamba width that is not twice its hidden size</source>
<translation>隠れ層の大きさの 2 倍でない Mamba の幅</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>keys and values of different sizes in its delta rule</source>
<translation>デルタ則でのキーと値の大きさの違い</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>attention at uneven intervals</source>
<translation>不等間隔のアテンション</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>its own order of layers without RoPE</source>
<translation>RoPE のない層の独自の順序</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>RoPE on a part of each head</source>
<translation>各ヘッドの一部だけの RoPE</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>RoPE of the type %1</source>
<translation>%1 型の RoPE</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>Llama 3's RoPE scaling</source>
<translation>Llama 3 の RoPE スケーリング</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>LongRoPE</source>
<translation>LongRoPE</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>llama.cpp picks LongRoPE's factors by its context size. For short texts, keep that to %1 tokens.</source>
<translation>llama.cpp はコンテキスト長で LongRoPE の係数を選びます。短いテキストでは %1 トークン以内にしてください。</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>its own YaRN ramp</source>
<translation>独自の YaRN ランプ</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>llama.cpp rounds the ends of this family's YaRN ramp, as it does for the released models. Its predictions therefore differ a little from the checkpoint's.</source>
<translation>llama.cpp は、公開モデルの場合と同様に、このファミリーの YaRN ランプの両端を丸めます。そのため予測はチェックポイントとわずかに異なります。</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>its own RoPE in the sliding layers</source>
<translation>スライディング層の独自の RoPE</translation>
</message>
<message>
<location filename="../core/model/layerinputspec.cpp" />
<source>per-layer embeddings for only %1 of its tokens</source>
<translation>%1 個のトークンだけに対する層ごとの埋め込み</translation>
</message>
<message>
<location filename="../core/model/loratargets.cpp" />
<source>This model has no layer called %1 that LoRA can adapt.</source>
<translation>このモデルに LoRA を適用できる %1 という層はありません。</translation>
</message>
<message>
<location filename="../core/model/loratargets.cpp" />
<source>Use all-linear, or some of: %1.</source>
<translation>all-linear か、次から選んでください: %1。</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Weights</source>
<translation>重み</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Gradients</source>
<translation>勾配</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Optimizer</source>
<translation>オプティマイザー</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Activations</source>
<translation>活性値</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Cache</source>
<translation>キャッシュ</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Program</source>
<translation>プログラム</translation>
</message>
<message>
<location filename="../core/model/mlpspec.cpp" />
<source>the activation %1</source>
<translation>活性化関数 %1</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>The architecture %1 is not supported.</source>
<translation>アーキテクチャ %1 には対応していません。</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>Choose a model of one of these families: %1.</source>
<translation>次のファミリーのモデルを選んでください: %1。</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>This model has no image encoder that Luthier can run.</source>
<translation>このモデルには Luthier が実行できる画像エンコーダーがありません。</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>This model's image encoder cannot be used. %1</source>
<translation>このモデルの画像エンコーダーは使えません。%1</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>Choose the folder of a SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 or Gemma 4, or leave out the images.</source>
<translation>SmolVLM、Qwen3-VL、Qwen3.5、Gemma 3、Gemma 4 のフォルダーを選ぶか、画像を除いてください。</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>This folder has no config.json.</source>
<translation>このフォルダーに config.json がありません。</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>Choose the folder that holds the model's files.</source>
<translation>モデルのファイルがあるフォルダーを選んでください。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Check that the weights and their config come from the same model.</source>
<translation>重みと設定が同じモデルのものか確認してください。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>This copy of the model has its experts in Unsloth's own layout.</source>
<translation>このモデルのコピーは、エキスパートが Unsloth 独自の配置になっています。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Use the maker's release, whose experts are in 4 bits already.</source>
<translation>エキスパートがすでに 4 ビットである開発元の版を使ってください。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>%1 is not the name of a shard.</source>
<translation>%1 はシャードの名前ではありません。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Restore the index, or download it again.</source>
<translation>インデックスを復元するか、再ダウンロードしてください。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 is missing.</source>
<translation>テンソル %1 がありません。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 has the shape %2, where the config needs %3.</source>
<translation>テンソル %1 の形状は %2 ですが、設定では %3 が必要です。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 is stored as %2.</source>
<translation>テンソル %1 は %2 で保存されています。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Use the release with 16-bit weights.</source>
<translation>16 ビットの重みの版を使ってください。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>This folder has neither %1 nor %2.</source>
<translation>このフォルダーには %1 も %2 もありません。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Add the model's safetensors weights, or set model.from_scratch to pre-train it. Pickled .bin files are never read, as they can run code.</source>
<translation>safetensors の重みを追加するか、model.from_scratch を設定して事前学習してください。pickle 形式の .bin はコードを実行できるため読み込みません。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The shard %1 is missing.</source>
<translation>シャード %1 がありません。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Copy it into this folder, or give the model's Hub id so that Luthier downloads it.</source>
<translation>このフォルダーにコピーするか、Hub ID を指定して Luthier にダウンロードさせてください。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 is stored twice.</source>
<translation>テンソル %1 が重複して保存されています。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>it is not a matrix</source>
<translation>行列ではありません</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 has no place in this architecture.</source>
<translation>テンソル %1 はこのアーキテクチャにありません。</translation>
</message>
<message>
<location filename="../core/model/modeltensor.cpp" />
<source>The quantised tensor %1 is damaged: %2.</source>
<translation>量子化されたテンソル %1 は壊れています: %2。</translation>
</message>
<message>
<location filename="../core/model/quantizationconfig.cpp" />
<source>This model's weights are quantised in a way that Luthier cannot read: %1.</source>
<translation>このモデルの重みは Luthier が読めない方式で量子化されています: %1。</translation>
</message>
<message>
<location filename="../core/model/quantizationconfig.cpp" />
<source>Use a release in 16 bits, FP8, MXFP4 or bitsandbytes' NF4.</source>
<translation>16 ビット、FP8、MXFP4、または bitsandbytes の NF4 の版を使ってください。</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>%1 is missing</source>
<translation>%1 がありません</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>%1 is stored as %2</source>
<translation>%1 は %2 として保存されています</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its scales have the shape %1, where it needs %2</source>
<translation>スケールの形状は %1 ですが、%2 が必要です</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its quant_state does not describe it</source>
<translation>quant_state が一致しません</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its quant_map is not that of NF4</source>
<translation>quant_map が NF4 のものではありません</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its blocks are %1 of the shape %2</source>
<translation>ブロックは形状 %2 の %1 です</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>it is stored plain as well</source>
<translation>量子化なしでも保存されています</translation>
</message>
<message>
<location filename="../core/model/recurrencespec.cpp" />
<source>%1 Mamba heads of size %2 for a width of %3</source>
<translation>幅 %3 に対する大きさ %2 の Mamba ヘッド %1 個</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>This model's RoPE settings have %1, which Luthier does not support.</source>
<translation>このモデルの RoPE 設定には Luthier が対応していない %1 があります。</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>Choose a model with plain, linear, llama3, yarn or longrope scaling.</source>
<translation>スケーリングがなし、linear、llama3、yarn、longrope のモデルを選んでください。</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>%1 rotated dimensions</source>
<translation>%1 個の回転次元</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>a frequency of %1</source>
<translation>周波数 %1</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>the type %1</source>
<translation>種類 %1</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>This safetensors file is damaged: %1.</source>
<translation>この safetensors ファイルは壊れています: %1。</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>the size of %1 does not match its shape</source>
<translation>%1 の大きさが形状と一致しません</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>it ends before %1 does</source>
<translation>%1 の途中で終わっています</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>This is a Git LFS pointer, not the weights.</source>
<translation>これは重みではなく Git LFS のポインターです。</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>Run "git lfs pull" in its folder.</source>
<translation>そのフォルダーで「git lfs pull」を実行してください。</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>its header is cut short or missing</source>
<translation>ヘッダーが途切れているか、ありません</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>its tensors overlap or leave gaps</source>
<translation>テンソルに重なりか隙間があります</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>The number type %1 is not supported.</source>
<translation>数値型 %1 には対応していません。</translation>
</message>
<message>
<location filename="../core/model/tokenrows.cpp" />
<source>This adapter's trainable_token_indices do not fit the model's embeddings and head.</source>
<translation>このアダプターの trainable_token_indices はモデルの埋め込みとヘッドに合いません。</translation>
</message>
<message>
<location filename="../core/model/visionspec.cpp" />
<source>The model's settings for images make %1 tokens of %2 by %3 pixels, which its encoder does not.</source>
<translation>モデルの画像設定では %2 × %3 ピクセルが %1 トークンになりますが、エンコーダーと一致しません。</translation>
</message>
<message>
<location filename="../core/model/visionspec.cpp" />
<source>Restore its preprocessor_config.json, or choose another model.</source>
<translation>preprocessor_config.json を元に戻すか、別のモデルを選んでください。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>the access key %1</source>
<translation>アクセスキー %1</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>the AWS profile %1, or else this machine's role</source>
<translation>AWS プロファイル %1 またはこのマシンのロール</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>this machine's service account</source>
<translation>このマシンのサービスアカウント</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>the login in %1</source>
<translation>%1 のログイン情報</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>The bucket refused %1.</source>
<translation>バケットが%1を拒否しました。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Allow it s3:ListBucket, GetObject, PutObject and DeleteObject there, or use other keys.</source>
<translation>s3:ListBucket、GetObject、PutObject、DeleteObject を許可するか、別のキーを使ってください。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Give it the role Storage Object User there. A VM also needs the scope cloud-platform.</source>
<translation>Storage Object User ロールを付与してください。VM にはスコープ cloud-platform も必要です。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>The bucket could not be used: %1</source>
<translation>バケットを使えませんでした: %1</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Check that it exists, and the network.</source>
<translation>存在するかどうかと、ネットワークを確認してください。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>This is no address in a bucket.</source>
<translation>バケット内のアドレスではありません。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Give one such as s3://BUCKET/FOLDER.</source>
<translation>s3://BUCKET/FOLDER のように指定してください。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>This file became shorter while it was being sent.</source>
<translation>このファイルは送信中に短くなりました。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>What was written here could not be read back.</source>
<translation>ここに書いた内容を読み戻せませんでした。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Use another bucket.</source>
<translation>別のバケットを使ってください。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucketcache.cpp" />
<source>The bucket has no file here.</source>
<translation>バケットのこの場所にファイルはありません。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucketcache.cpp" />
<source>Check the address.</source>
<translation>アドレスを確認してください。</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The key has several lines.</source>
<translation>キーが複数行になっています。</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Set it to the key alone.</source>
<translation>キーだけを設定してください。</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The service answered with status %1: %2</source>
<translation>サービスがステータス %1 を返しました: %2</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Put its key into %1.</source>
<translation>そのキーを %1 に設定してください。</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Check the model's name, and the address, which usually ends in /v1.</source>
<translation>モデル名とアドレス（通常は /v1 で終わります）を確認してください。</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Try again when that is mended.</source>
<translation>解決してからもう一度試してください。</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>no reply in %1</source>
<translation>%1 以内に応答なし</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The service cannot be reached (%1).</source>
<translation>サービスに接続できません（%1）。</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Check the address, the network and any proxy.</source>
<translation>アドレス、ネットワーク、プロキシを確認してください。</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The service is busy or away, so the next try is in %1.</source>
<translation>サービスが混雑または停止中のため、%1 後に再試行します。</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>The reply is larger than %1.</source>
<translation>応答が %1 を超えています。</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>Check HF_ENDPOINT.</source>
<translation>HF_ENDPOINT を確認してください。</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>%1 is not a valid address.</source>
<translation>%1 は有効なアドレスではありません。</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>The network connection to the Hub broke (%1).</source>
<translation>Hub との接続が切れました（%1）。</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>The Hub cannot be reached (%1).</source>
<translation>Hub に接続できません（%1）。</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>Check the network and any proxy, then try again; a download goes on where it stopped. Offline, use a model folder.</source>
<translation>ネットワークとプロキシを確認して再試行してください。ダウンロードは続きから再開します。オフラインではモデルのフォルダーを使ってください。</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>The Hub sent more than the file holds.</source>
<translation>Hub がファイルの大きさを超えるデータを送ってきました。</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Check HF_ENDPOINT and any proxy.</source>
<translation>HF_ENDPOINT とプロキシを確認してください。</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>The Hub sends a file this large only by Xet, which Luthier does not speak.</source>
<translation>この大きさのファイルは Hub から Xet でしか送られませんが、Luthier は Xet に対応していません。</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Fetch it with "hf download"; Luthier then finds it in the cache.</source>
<translation>「hf download」で取得すれば、Luthier がキャッシュから見つけます。</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>the file ended early</source>
<translation>ファイルが途中で終わりました</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>The downloaded file does not match the Hub's checksum, so it was thrown away.</source>
<translation>ダウンロードしたファイルが Hub のチェックサムと一致しないため、破棄しました。</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Try again. If it happens again, check any proxy or mirror.</source>
<translation>再試行してください。繰り返す場合はプロキシやミラーを確認してください。</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Waiting for another program that is downloading the same file.</source>
<translation>同じファイルをダウンロード中の別のプログラムを待っています。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This dataset has no file of rows that Luthier can read.</source>
<translation>このデータセットには Luthier が読める行のファイルがありません。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>Name one file: %1%2/PATH.</source>
<translation>ファイルを 1 つ指定してください: %1%2/PATH。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This dataset has no split %1 in a configuration called %2.</source>
<translation>このデータセットの構成 %2 に分割 %1 はありません。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>End the address with one of: %1</source>
<translation>アドレスの末尾に次のいずれかを付けてください: %1</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This is not the address of a Hub dataset.</source>
<translation>Hub のデータセットのアドレスではありません。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>Write %1OWNER/NAME, and after it ?config=NAME&amp;split=NAME or /PATH if needed.</source>
<translation>%1OWNER/NAME と書き、必要なら ?config=NAME&amp;split=NAME か /PATH を続けてください。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This Hub has no dataset viewer.</source>
<translation>この Hub にはデータセットビューアーがありません。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>Download the split to see its rows.</source>
<translation>行を見るには分割をダウンロードしてください。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This dataset's card says how to read its files with %1, which Luthier does not follow.</source>
<translation>このデータセットのカードは %1 でファイルの読み方を指定していますが、Luthier はそれに対応していません。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>%1 files of this split are left out, such as %2, as the others are of another format.</source>
<translation>他のファイルと形式が異なるため、この分割の %1 個のファイル（%2 など）を除外します。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>The Hub has converted only the first 5 GB of %1, and only those are used.</source>
<translation>Hub は %1 の先頭 5 GB しか変換しておらず、その部分だけを使います。</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>%1 of %2</source>
<translation>%1 / %2</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>%1, %2/s, %3 left</source>
<translation>%1、%2/秒、残り %3</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>This needs the Hub, but HF_HUB_OFFLINE is set.</source>
<translation>Hub が必要ですが、HF_HUB_OFFLINE が設定されています。</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>Unset it, or use files that are already on this computer.</source>
<translation>設定を解除するか、手元のファイルを使ってください。</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>The Hub's rate limit was reached. Trying again in %1.</source>
<translation>Hub のレート制限に達しました。%1 後に再試行します。</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>The Hub is busy (status %1). Trying again in %2.</source>
<translation>Hub が混雑しています（ステータス %1）。%2 後に再試行します。</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>The reply is not the Hub's JSON.</source>
<translation>応答が Hub の JSON ではありません。</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>Check HF_ENDPOINT, and whether the network wants a sign-in.</source>
<translation>HF_ENDPOINT と、ネットワークがサインインを求めていないかを確認してください。</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>This is not a token.</source>
<translation>これはトークンではありません。</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>Copy one from %1/settings/tokens.</source>
<translation>%1/settings/tokens からコピーしてください。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>sign in on the Models page or with "luthier-cli hub login"</source>
<translation>モデルページか「luthier-cli hub login」でサインイン</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your download allowance on the Hub is spent.</source>
<translation>Hub のダウンロード枠を使い切りました。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your plan on the Hub does not allow this: %1.</source>
<translation>Hub のプランでは許可されていません: %1。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>See your usage at %1/settings/billing, or use files that you have.</source>
<translation>%1/settings/billing で使用量を確認するか、手元のファイルを使ってください。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your fine-grained token lacks the permission to read gated repositories.</source>
<translation>このきめ細かいトークンには制限付きリポジトリの読み取り権限がありません。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Turn that permission on at %1/settings/tokens, or sign in with a read token.</source>
<translation>%1/settings/tokens で権限を有効にするか、読み取りトークンでサインインしてください。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The Hub does not accept your token.</source>
<translation>Hub がトークンを受け付けません。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Make a new one at %1/settings/tokens, then %2.</source>
<translation>%1/settings/tokens で新しく作成し、%2してください。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This repository is gated, and you have given no token.</source>
<translation>このリポジトリは制限付きですが、トークンが指定されていません。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Accept its terms at %1, then %2.</source>
<translation>%1 で規約に同意し、%2してください。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your account has not accepted this repository's terms, or is still waiting for approval.</source>
<translation>アカウントがこのリポジトリの規約に未同意か、承認待ちです。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Ask for access at %1.</source>
<translation>%1 でアクセスを申請してください。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This revision was not found on the Hub.</source>
<translation>このリビジョンは Hub にありません。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Check the name of the branch, tag or commit.</source>
<translation>ブランチ、タグ、コミットの名前を確認してください。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The file was not found in this repository.</source>
<translation>このリポジトリにそのファイルはありません。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Look at its files at %1.</source>
<translation>%1 でファイルを確認してください。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This repository has been disabled.</source>
<translation>このリポジトリは無効化されています。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Choose another.</source>
<translation>別のものを選んでください。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This Hub cannot search or sign you in, as is usual for a mirror.</source>
<translation>この Hub では検索やサインインができません。ミラーではよくあることです。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Give the full id of a model or dataset, or check HF_ENDPOINT.</source>
<translation>モデルまたはデータセットの完全な ID を指定するか、HF_ENDPOINT を確認してください。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This was not found on the Hub, or is private.</source>
<translation>Hub に見つからないか、非公開です。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Check the spelling. If it is private, %1 as someone who may read it.</source>
<translation>綴りを確認してください。非公開の場合は、読み取り権限のあるアカウントで%1してください。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The Hub's rate limit was reached.</source>
<translation>Hub のレート制限に達しました。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Wait five minutes, or %1 for a higher limit.</source>
<translation>5 分待つか、%1して上限を引き上げてください。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The Hub answered with status %1%2.</source>
<translation>Hub がステータス %1%2 を返しました。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Try again later.</source>
<translation>後で再試行してください。</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>A download into this folder is going on.</source>
<translation>このフォルダーへのダウンロードが進行中です。</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>Pause it or let it finish, then try again.</source>
<translation>一時停止するか完了を待って、再試行してください。</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>The cache holds %1, and this disk has %2 free.</source>
<translation>キャッシュは %1 ですが、このディスクの空きは %2 です。</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>Choose another disk.</source>
<translation>別のディスクを選んでください。</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>This is not in the cache.</source>
<translation>キャッシュにありません。</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>"luthier-cli hub cache" lists what is.</source>
<translation>「luthier-cli hub cache」で内容を一覧できます。</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>This folder is not empty, or is inside the cache.</source>
<translation>このフォルダーは空でないか、キャッシュの中にあります。</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>Choose an empty folder elsewhere.</source>
<translation>別の場所の空のフォルダーを選んでください。</translation>
</message>
<message>
<location filename="../core/net/hub/repository.cpp" />
<source>%1 is not a Hub id.</source>
<translation>%1 は Hub の ID ではありません。</translation>
</message>
<message>
<location filename="../core/net/hub/repository.cpp" />
<source>Write it as owner/name.</source>
<translation>owner/name の形で書いてください。</translation>
</message>
<message>
<location filename="../core/net/hub/search.cpp" />
<source>It has no config.json.</source>
<translation>config.json がありません。</translation>
</message>
<message>
<location filename="../core/net/hub/search.cpp" />
<source>It has no safetensors weights.</source>
<translation>safetensors の重みがありません。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>The Hub's reply lacks a usable commit, checksum or size.</source>
<translation>Hub の応答に有効なコミット、チェックサムまたはサイズがありません。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>%1 cannot be the name of a file or revision.</source>
<translation>%1 はファイルやリビジョンの名前に使えません。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Check the name.</source>
<translation>名前を確認してください。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>The Hub cannot be reached, so the cached copy of %1 is used.</source>
<translation>Hub に接続できないため、%1 のキャッシュを使います。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>%1 is not in the cache, and HF_HUB_OFFLINE is set.</source>
<translation>%1 がキャッシュになく、HF_HUB_OFFLINE が設定されています。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Unset it, so that the file can be downloaded.</source>
<translation>ダウンロードできるよう設定を解除してください。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>This repository has no %1.</source>
<translation>このリポジトリに %1 はありません。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Choose a model in Transformers' format, with safetensors weights.</source>
<translation>safetensors の重みを持つ Transformers 形式のモデルを選んでください。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Delete models or move the cache, on the Models page or with "luthier-cli hub cache".</source>
<translation>モデルページか「luthier-cli hub cache」で、モデルを削除するかキャッシュを移動してください。</translation>
</message>
<message>
<location filename="../core/net/hub/tokenrenewal.cpp" />
<source>Sign in again.</source>
<translation>もう一度サインインしてください。</translation>
</message>
<message>
<location filename="../core/net/hub/tokenrenewal.cpp" />
<source>Your sign-in to the Hub could not be renewed. %1</source>
<translation>Hub へのサインインを更新できませんでした。%1</translation>
</message>
<message>
<location filename="../core/net/hub/tree.cpp" />
<source>This repository has more than %1 files.</source>
<translation>このリポジトリには %1 個を超えるファイルがあります。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>This repository is public, so nothing was uploaded.</source>
<translation>このリポジトリは公開されているため、何もアップロードしませんでした。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Choose another name, or ask for a public upload.</source>
<translation>別の名前にするか、公開アップロードを指定してください。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>%1 is left out, as the repository's .gitignore says.</source>
<translation>リポジトリの .gitignore に従い、%1 を除外します。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>This repository takes large files only by Xet, which Luthier does not speak.</source>
<translation>このリポジトリは大きなファイルを Xet でしか受け付けませんが、Luthier は Xet に対応していません。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Upload the export with "hf upload".</source>
<translation>エクスポートを「hf upload」でアップロードしてください。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>These files of an older model are removed, and stay in the repository's history: %1</source>
<translation>古いモデルの次のファイルを削除します（リポジトリの履歴には残ります）: %1</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Your token may not write to this repository.</source>
<translation>このトークンにはリポジトリへの書き込み権限がありません。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Check the owner's name, and sign in with a write token from %1/settings/tokens.</source>
<translation>所有者名を確認し、%1/settings/tokens の書き込みトークンでサインインしてください。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Uploading %1</source>
<translation>%1 をアップロード中</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>The Hub offered the wrong number of parts for %1.</source>
<translation>Hub が示した %1 のパート数が正しくありません。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Reading %1</source>
<translation>%1 を読み込み中</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>The Hub refused %1: %2.</source>
<translation>Hub が %1 を拒否しました: %2。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Check your storage quota.</source>
<translation>ストレージの割り当てを確認してください。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Uploading needs a token.</source>
<translation>アップロードにはトークンが必要です。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Sign in with a write token, on the Models page or with "luthier-cli hub login".</source>
<translation>モデルページか「luthier-cli hub login」で、書き込みトークンを使ってサインインしてください。</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>%1 names a folder of this computer, which is left out of the copy that is sent.</source>
<translation>%1 にはこのコンピューターのフォルダー名があるため、送信するコピーからは除きます。</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>This file holds a path of this computer, in %1, so nothing was uploaded.</source>
<translation>このファイルの %1 にこのコンピューターのパスがあるため、何もアップロードしませんでした。</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>Take the path out, or export the model again.</source>
<translation>パスを取り除くか、モデルをエクスポートし直してください。</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>%1 is left out, as only a resume needs it.</source>
<translation>%1 は再開にしか使わないため除外します。</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>There is nothing to upload here.</source>
<translation>アップロードするものがありません。</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>There are more than %1 files here.</source>
<translation>ファイルが %1 個を超えています。</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>Give the folder that an export made.</source>
<translation>エクスポートで作られたフォルダーを指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/cadence.cpp" />
<source>Kept: about ten spread over the run, the newest, the best, pinned ones, those that you asked for, and any that another run starts from.</source>
<translation>保持するもの: 実行全体に分散した約 10 個、最新、最良、ピン留めしたもの、保存を指示したもの、別の実行の起点になっているもの。</translation>
</message>
<message>
<location filename="../core/recipe/cadence.cpp" />
<source>Kept: the last %1, the best, pinned ones, and any that another run starts from.</source>
<translation>保持: 直近 %1 個、最良、固定済み、他の実行の起点。</translation>
</message>
<message>
<location filename="../core/recipe/cadence.cpp" />
<source>Every checkpoint is kept.</source>
<translation>すべてのチェックポイントを保持します。</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>%1 is not a setting with its values.</source>
<translation>%1 は設定とその値の形になっていません。</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>The sweep</source>
<translation>スイープ</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Write it as key=first,second, such as adapter.rank=8,16.</source>
<translation>adapter.rank=8,16 のように key=first,second の形で書いてください。</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>%1 is swept twice.</source>
<translation>%1 が 2 回指定されています。</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Give all its values at once.</source>
<translation>値をまとめて指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>This makes more than %1 runs.</source>
<translation>実行が %1 件を超えます。</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Give fewer values.</source>
<translation>値を減らしてください。</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>This is no setting that has an effect in this recipe.</source>
<translation>このレシピで効果のある設定ではありません。</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Leave it out of the sweep.</source>
<translation>スイープから外してください。</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>axolotl's rewards are code. The reward here is the final number; reward.program can run your own.</source>
<translation>axolotl の報酬はコードです。ここでは最後の数値で採点します。独自の報酬は reward.program で実行できます。</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>Both of the experts' matrices are adapted, and no other parameter.</source>
<translation>エキスパートの両方の行列に適用され、ほかのパラメーターには適用されません。</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>The rows of %1 go through the model's chat template, not axolotl's %2 prompt.</source>
<translation>%1 の行には axolotl の %2 プロンプトではなく、モデルのチャットテンプレートを使います。</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>axolotl also trains on the prompts here; Luthier trains on the replies.</source>
<translation>axolotl はここでプロンプトも学習しますが、Luthier は応答を学習します。</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>The warm-up is 3% of the steps, without axolotl's limit of 100.</source>
<translation>ウォームアップはステップ数の 3% で、axolotl の上限 100 は適用しません。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>With its aliases, references and includes, this is far larger or deeper than a trainer's config.</source>
<translation>エイリアス、参照、インクルードを展開すると、学習設定としては大きすぎるか深すぎます。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Check that none of them refers to itself.</source>
<translation>自分自身を参照していないか確認してください。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>This is not valid YAML: %1.</source>
<translation>有効な YAML ではありません: %1。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Check its indentation, colons and brackets.</source>
<translation>インデント、コロン、括弧を確認してください。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>It includes %1, which is not a YAML file.</source>
<translation>YAML ファイルではない %1 をインクルードしています。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Write the value itself there.</source>
<translation>値を直接書いてください。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>This line has %1, where YAML takes only plain spaces.</source>
<translation>この行には %1 がありますが、YAML では通常の空白しか使えません。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Replace each of them with spaces.</source>
<translation>それぞれ空白に置き換えてください。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>%1 is not a number.</source>
<translation>%1 は数値ではありません。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Write the number itself there.</source>
<translation>数値を直接書いてください。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>%1 is neither true nor false.</source>
<translation>%1 は true でも false でもありません。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Write one of those.</source>
<translation>どちらかを書いてください。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>%1 cannot be read from there. Download it, and give the files.</source>
<translation>%1 はそこからは読めません。ダウンロードしてファイルを指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>%1 is a pattern. Give the bucket's folder, or its files.</source>
<translation>%1 はパターンです。バケットのフォルダーかファイルを指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>There is no file %1.</source>
<translation>ファイル %1 がありません。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>the slice %1 of %2</source>
<translation>%2 の範囲 %1</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>This names more than %1 data files.</source>
<translation>%1 個を超えるデータファイルが指定されています。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>Name their folder, or a pattern with *.</source>
<translation>フォルダーか、* を使ったパターンを指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>%1 in one dataset and %2 in another as %3</source>
<translation>%3 として、あるデータセットの %1 と別のデータセットの %2</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>A recipe has nothing for these, which change what is trained on: %1. Prepare the data accordingly, or decide to do without, and then give it.</source>
<translation>次の項目は学習内容を変えますが、レシピに対応するものがありません: %1。データをそれに合わせて準備するか、なしで済ませると決めてから、データを指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>The file names %1.</source>
<translation>ファイルには %1 が指定されています。</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Missing:</source>
<translation>不足:</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Different here:</source>
<translation>相違点:</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Not carried over: %1</source>
<translation>引き継がれない項目: %1</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>This is only the shape of a MaxText model. It has no data, batch or learning rate.</source>
<translation>MaxText モデルの形状だけで、データ、バッチ、学習率がありません。</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Import the run's config, which names this one in model_name.</source>
<translation>model_name でこれを指定している実行の設定をインポートしてください。</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>This is only the data section of a Levanter config. It has no model or trainer.</source>
<translation>Levanter 設定のデータ部分だけで、モデルやトレーナーがありません。</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Import the config that includes it.</source>
<translation>これをインクルードしている設定をインポートしてください。</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>This is not a config of torchtune, MaxText, Levanter, axolotl or LLaMA-Factory.</source>
<translation>torchtune、MaxText、Levanter、axolotl、LLaMA-Factory のどの設定でもありません。</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Give the file that the trainer is started with. A Luthier recipe needs no import.</source>
<translation>トレーナーの起動に使うファイルを指定してください。Luthier のレシピはインポート不要です。</translation>
</message>
<message>
<location filename="../core/recipe/import/levanter.cpp" />
<source>Save the model's shape as %1, adding the tokenizer's vocab_size: %2</source>
<translation>トークナイザーの vocab_size を加えて、モデルの形状を %1 として保存してください: %2</translation>
</message>
<message>
<location filename="../core/recipe/import/levanter.cpp" />
<source>lora.target_modules is a regular expression. Give the layers' names.</source>
<translation>lora.target_modules が正規表現です。層の名前を指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/import/levanter.cpp" />
<source>The file has a schedule of batch sizes. Choose one.</source>
<translation>ファイルにバッチサイズのスケジュールがあります。1 つ選んでください。</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>The names %1 stand for entries of dataset_info.json, which is not here. Give the files.</source>
<translation>%1 は dataset_info.json の項目名ですが、そのファイルがありません。ファイルを指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>The entry %1 is far larger than a dataset's.</source>
<translation>項目 %1 はデータセットの項目としては大きすぎます。</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>%1, for which %2 has no file or Hub dataset</source>
<translation>%1（%2 に対応するファイルも Hub データセットもありません）</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>LLaMA-Factory also trains on the prompts here; Luthier trains on the replies.</source>
<translation>ここでは LLaMA-Factory はプロンプトも学習しますが、Luthier は応答を学習します。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Its base configs never end.</source>
<translation>ベース設定の参照が終わりません。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Check base_config.</source>
<translation>base_config を確認してください。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Its base config %1 is not beside it.</source>
<translation>ベース設定 %1 が同じ場所にありません。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Copy it there.</source>
<translation>そこにコピーしてください。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>base.yml is not here, so MaxText 0.2.4's defaults stand in for it.</source>
<translation>base.yml がないため、MaxText 0.2.4 の既定値を使います。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The keys of base.yml that have no counterpart are not listed.</source>
<translation>対応するものがない base.yml のキーは表示しません。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The file has no model_name; MaxText takes it on the command line.</source>
<translation>ファイルに model_name がありません。MaxText はコマンドラインで受け取ります。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The Hub id of %1 is not known.</source>
<translation>%1 の Hub ID は不明です。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The weights come from the Hub, not from %1.</source>
<translation>重みは %1 ではなく Hub から取得します。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>adapter.targets has the layers that lora_module_path names, in every block.</source>
<translation>adapter.targets は、lora_module_path が示す層を全ブロックで対象にします。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Data of the type %1 cannot be read. Give files or a Hub dataset.</source>
<translation>%1 型のデータは読めません。ファイルか Hub のデータセットを指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>MaxText's rewards and answer tags are code. The reward here is the final number.</source>
<translation>MaxText の報酬と解答タグはコードです。ここでは最後の数値で採点します。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>MaxText also trains on the prompts here; Luthier trains on the replies.</source>
<translation>MaxText はここでプロンプトも学習しますが、Luthier は応答を学習します。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>AdamW's second beta is 0.999, not %1.</source>
<translation>AdamW の第 2 ベータは %1 ではなく 0.999 です。</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>The model is the folder %1, which is not here. Give that folder or its Hub id.</source>
<translation>モデルのフォルダー %1 がありません。そのフォルダーか Hub ID を指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>The head gets no adapter. Set adapter.also_train to head to train it whole.</source>
<translation>ヘッドにはアダプターが付きません。全体を学習するには adapter.also_train を head にしてください。</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>%1, whose source is not known</source>
<translation>%1（出所が不明です）</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>torchtune also trains on this dataset's prompts; Luthier trains on the replies.</source>
<translation>torchtune はこのデータセットのプロンプトも学習しますが、Luthier は応答を学習します。</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>torchtune's rewards are code. The reward here is the final number.</source>
<translation>torchtune の報酬はコードです。ここでは最後の数値で採点します。</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>It takes all %1 steps, even if an epoch is shorter than max_steps_per_epoch.</source>
<translation>エポックが max_steps_per_epoch より短くても、%1 ステップすべてを実行します。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The file gives a batch of %1 for each device, but no number of devices. It is taken to be %2.</source>
<translation>ファイルにはデバイスごとのバッチ %1 だけがあり、デバイス数がありません。%2 とみなします。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>There is no schedule like %1, so it is cosine.</source>
<translation>%1 に当たるスケジュールがないため、cosine にします。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The optimizer is AdamW, not %1, so the learning rate may not suit it.</source>
<translation>オプティマイザーは %1 ではなく AdamW のため、学習率が合わない可能性があります。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>%1 is a share of a run whose steps are not known yet, so %2 keeps its default.</source>
<translation>%1 はステップ数が未確定の実行に対する割合なので、%2 は既定値のままです。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>%1 holds out %2 rows. Give that as a share of the data, such as 0.05.</source>
<translation>%1 は %2 行を取り置きます。0.05 のようにデータの割合で指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>Only the embeddings and the head can be trained whole, not %1.</source>
<translation>全体を学習できるのは埋め込みとヘッドだけで、%1 はできません。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The run starts from several adapters. Merge them, and give that model.</source>
<translation>この実行は複数のアダプターから始まります。マージしてそのモデルを指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>Conversations go through the model's own chat template, not the one called %1.</source>
<translation>会話には %1 ではなく、モデル自身のチャットテンプレートを使います。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The learning rate falls to 0, not to %1 of its peak.</source>
<translation>学習率はピークの %1 ではなく 0 まで下がります。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The original's batch counts packed sequences, each of several examples; here it counts examples. Raise train.batch_size to match.</source>
<translation>元のバッチは複数の例を詰めた系列を数えますが、ここでは例を数えます。train.batch_size を増やして合わせてください。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>This trains with %1, which Luthier does not offer.</source>
<translation>Luthier にない %1 で学習する設定です。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>Its methods are %1.</source>
<translation>使える手法は %1 です。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The file names none.</source>
<translation>ファイルに指定がありません。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>%1=%2 is left out, as it has no effect with this method here.</source>
<translation>%1=%2 はこの手法では効果がないため省きます。</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Accuracy</source>
<translation>正解率</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Macro F1</source>
<translation>マクロ F1</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Margin</source>
<translation>マージン</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reward of the chosen</source>
<translation>採用側の報酬</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reward of the rejected</source>
<translation>不採用側の報酬</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>KL from the start</source>
<translation>起点からの KL</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Preferences</source>
<translation>選好</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Ratings</source>
<translation>評価づけ</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Distillation</source>
<translation>蒸留</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reinforcement</source>
<translation>強化学習</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reward</source>
<translation>報酬</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Spread in a group</source>
<translation>グループ内のばらつき</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reply length</source>
<translation>応答の長さ</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>%1 tokens</source>
<translation>%1 トークン</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Cut at the limit</source>
<translation>上限で打ち切り</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Groups with equal rewards</source>
<translation>報酬が同じグループ</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Unreadable verdicts</source>
<translation>読み取れない判定</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Synthetic data is for the method pretrain.</source>
<translation>合成データは pretrain 用です。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Text is packed to 16 tokens or more.</source>
<translation>テキストを詰める長さは 16 トークン以上です。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Only pretrain can start from scratch. Use it, or leave out model.from_scratch.</source>
<translation>ゼロから始められるのは pretrain だけです。pretrain にするか、model.from_scratch を省いてください。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Quantised weights cannot be trained. Use lora, or set model.quantize to none.</source>
<translation>量子化した重みは学習できません。lora を使うか、model.quantize を none にしてください。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>An adapter on random weights learns nothing of use. Set this to none.</source>
<translation>ランダムな重みの上のアダプターは何も学べません。none にしてください。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>This method gives each prompt another row's reply, so a batch needs two rows or more.</source>
<translation>この手法は各プロンプトに別の行の応答を与えるため、バッチには 2 行以上必要です。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>DoRA runs without dropout. Set this to 0.</source>
<translation>DoRA はドロップアウトなしで動きます。0 にしてください。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>PEFT could not load an adapter on experts that has DoRA or dropout. Turn those off.</source>
<translation>DoRA やドロップアウトを使ったエキスパート上のアダプターは PEFT で読み込めません。これらをオフにしてください。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Moments in 8 bits cannot be sharded. Use adamw.</source>
<translation>8 ビットのモーメントは分割できません。adamw を使ってください。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give an address such as s3://BUCKET/FOLDER or gs://BUCKET/FOLDER.</source>
<translation>s3://BUCKET/FOLDER や gs://BUCKET/FOLDER のようなアドレスを指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>This leaves a prompt under 16 of the %1 tokens in data.max_length. Lower it, or raise that.</source>
<translation>data.max_length の %1 トークンのうち、プロンプトに残るのは 16 未満です。この値を下げるか、そちらを上げてください。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give at least one reward a weight other than 0.</source>
<translation>少なくとも 1 つの報酬に 0 以外の重みを付けてください。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give either steps or epochs, not both.</source>
<translation>ステップ数かエポック数の一方だけを指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give one weight for each entry of the training data.</source>
<translation>学習データの項目ごとに重みを 1 つ指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give either a messages column or a prompt column, not both.</source>
<translation>メッセージ列かプロンプト列の一方だけを指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Plain text has no prompt, response or messages. Give this column alone.</source>
<translation>プレーンテキストにはプロンプト、応答、メッセージがありません。この列だけを指定してください。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Add it to the recipe, or pass %1=... after it.</source>
<translation>レシピに追加するか、後ろに %1=... を付けてください。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>There is no setting called %1.</source>
<translation>%1 という設定はありません。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>This should be a set of "key: value" lines.</source>
<translation>「key: value」形式の行が必要です。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>See docs/recipe.md for the keys.</source>
<translation>キーは docs/recipe.md を参照してください。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>%1 is given twice.</source>
<translation>%1 が 2 回指定されています。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Remove one of them.</source>
<translation>一方を削除してください。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>%1 cannot take this value.</source>
<translation>%1 にこの値は使えません。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Use %1.</source>
<translation>%1 を使ってください。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Indent with plain spaces, not tabs, check its colons and brackets, and put quotation marks around list items that hold punctuation.</source>
<translation>タブではなく半角スペースでインデントし、コロンと括弧を確認し、記号を含むリスト項目は引用符で囲んでください。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>On the command line</source>
<translation>コマンドライン</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>%1 is not an override.</source>
<translation>%1 は上書き指定ではありません。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Write it as key=value, such as train.steps=60.</source>
<translation>train.steps=60 のように key=value の形で書いてください。</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>from %1 to %2</source>
<translation>%1～%2</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>from %1 up</source>
<translation>%1 以上</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>This is required.</source>
<translation>必須です。</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 is not valid UTF-8. If it is a path, rename the file or folder, or link to it.</source>
<translation>%1 は有効な UTF-8 ではありません。パスであれば、ファイルやフォルダーの名前を変えるか、リンクを作ってください。</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 holds %2. Remove it.</source>
<translation>%1 に %2 が含まれています。取り除いてください。</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 is not accepted. Use %2. Did you mean %3?</source>
<translation>%1 は使えません。%2 を使ってください。%3 のことですか？</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 is not accepted. Use %2.</source>
<translation>%1 は使えません。使える値: %2。</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>text</source>
<translation>テキスト</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a whole number %1</source>
<translation>整数（%1）</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a number %1</source>
<translation>数値（%1）</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a list of names</source>
<translation>名前のリスト</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a list of numbers %1</source>
<translation>数値のリスト（%1）</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a list of texts</source>
<translation>テキストのリスト</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a file</source>
<translation>ファイル</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a Hub id, a folder or RUN@STEP</source>
<translation>Hub ID、フォルダー、または RUN@STEP</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a file, folder, glob or Hub dataset, or a list of them</source>
<translation>ファイル、フォルダー、glob、Hub のデータセット、またはそのリスト</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>data as in data.train, or a share %1</source>
<translation>data.train と同様のデータ、または割合（%1）</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 or %2</source>
<translation>%1 または %2</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Name</source>
<translation>名前</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What the run is called. If empty, it is named after its data.</source>
<translation>実行の名前。空欄ならデータから名付けます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Method</source>
<translation>手法</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>sft learns the replies in the data; pretrain learns plain text; dpo learns to prefer one reply to another; kto learns from replies that are rated good or bad; grpo learns from rewards for its own replies; distill learns a teacher's probabilities.</source>
<translation>sft はデータの応答を、pretrain はプレーンテキストを学びます。dpo は一方の応答を好むことを、kto は良し悪しのついた応答から、grpo は自分の応答への報酬から学びます。distill は教師の確率を学びます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Model</source>
<translation>モデル</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model to start from. Starting from a LoRA checkpoint continues its adapter.</source>
<translation>起点のモデル。LoRA のチェックポイントから始めると、そのアダプターの続きを学習します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Revision</source>
<translation>リビジョン</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The branch, tag or commit of a model on the Hub. A run records the commit.</source>
<translation>Hub 上のモデルのブランチ、タグ、またはコミット。実行にはコミットが記録されます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Precision</source>
<translation>精度</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The number type of the arithmetic; auto takes bf16 where the hardware has it. fp16, with loss scaling, is for GPUs before Ampere. Trained weights and the optimizer always use fp32.</source>
<translation>演算の数値型。auto は対応するハードウェアで bf16 を選びます。損失スケーリング付きの fp16 は Ampere より前の GPU 用です。学習する重みとオプティマイザーは常に fp32 です。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Quantise</source>
<translation>量子化</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Holds the frozen layers in 4 bits (nf4, which makes it QLoRA) or 8 bits, to fit a larger model.</source>
<translation>凍結した層を 4 ビット（nf4、つまり QLoRA）か 8 ビットで保持し、より大きなモデルを収めます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>From scratch</source>
<translation>ゼロから</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Start from random weights, in the model's own shape (same), a preset size or that of a config.json. The tokenizer is still the model's.</source>
<translation>ランダムな重みから始めます。形状はモデルと同じ（same）、プリセット、または config.json のものです。トークナイザーはモデルのものを使います。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Thinking</source>
<translation>思考</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Whether the model thinks before it answers, in training, scoring and chat alike. With auto, it thinks if the data's replies have thoughts.</source>
<translation>答える前にモデルが思考するかどうか。学習、採点、チャットに共通です。auto では、データの応答に思考があれば思考します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Template variables</source>
<translation>テンプレート変数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Values for the chat template, such as [reasoning_effort=low]. Checkpoints and exports keep them.</source>
<translation>[reasoning_effort=low] など、チャットテンプレートに渡す値。チェックポイントとエクスポートに引き継がれます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Adapter</source>
<translation>アダプター</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>lora trains a small adapter beside the model; none trains every weight and needs far more memory. From scratch, the default is none.</source>
<translation>lora はモデルに添える小さなアダプターを学習します。none は全重みを学習し、はるかに多くのメモリを使います。ゼロからの場合の既定は none です。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rank</source>
<translation>ランク</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Higher learns more and needs more memory.</source>
<translation>高いほど多く学び、メモリも多く使います。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Alpha</source>
<translation>アルファ</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The adapter's effect is multiplied by alpha divided by rank.</source>
<translation>アダプターの効果にアルファ÷ランクを掛けます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Dropout</source>
<translation>ドロップアウト</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The share of the adapter's inputs that is hidden at random in training. Above 0, steps are slower.</source>
<translation>学習中にランダムに隠すアダプター入力の割合。0 より大きいとステップが遅くなります。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Layers</source>
<translation>層</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The layers to adapt, such as [q_proj, v_proj].</source>
<translation>適応させる層。例: [q_proj, v_proj]。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Adapt the experts</source>
<translation>エキスパートにも適用</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>In a mixture of experts, adapt the experts too. That takes more memory.</source>
<translation>混合エキスパートで、エキスパートにもアダプターを適用します。メモリを多く使います。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Train the image encoder</source>
<translation>画像エンコーダーを学習</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>In a model that reads images, train the part that reads them too. Steps are several times slower.</source>
<translation>画像を読むモデルで、画像を読む部分も学習します。ステップは数倍遅くなります。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>rsLoRA</source>
<translation>rsLoRA</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Divide alpha by the square root of the rank, which suits high ranks.</source>
<translation>アルファをランクの平方根で割ります。高いランクに向いています。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>DoRA</source>
<translation>DoRA</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also train the length of each row of the adapted layers. Steps are slower.</source>
<translation>適応させる層の各行の長さも学習します。ステップは遅くなります。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also train</source>
<translation>併せて学習</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Train these whole, beside the adapter. It unties a head from the embeddings.</source>
<translation>アダプターに加えてこれらの全体を学習します。ヘッドと埋め込みの共有は解除されます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Training data</source>
<translation>学習データ</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Conversations, prompts, preference pairs or plain text, as JSONL, JSON, CSV, TSV, Parquet or TXT. With pretrain, synthetic makes up text for a ten-step check of the hardware.</source>
<translation>会話、プロンプト、選好ペア、プレーンテキスト（JSONL、JSON、CSV、TSV、Parquet、TXT）。pretrain で synthetic を指定すると、10 ステップのハードウェアチェック用テキストを生成します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Mix</source>
<translation>混合比</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>One weight for each entry of the training data: [3, 1] draws three examples of the first for one of the second. If empty, every row counts once.</source>
<translation>学習データの項目ごとの重み。[3, 1] なら 1 つ目から 3 例、2 つ目から 1 例を取ります。空欄なら各行を 1 回ずつ使います。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Evaluation data</source>
<translation>評価データ</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rows that are never trained on and show whether the model really learns: a file, or a share of the training data such as 0.05.</source>
<translation>学習に使わず、本当に学べているかを示す行。ファイルか、0.05 のような学習データの割合です。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Evaluation rows</source>
<translation>評価の行数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Each evaluation uses the same sample of the evaluation rows, up to this many.</source>
<translation>各評価は評価用の行から同じサンプルを、この行数まで使います。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Instruction</source>
<translation>指示</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A system prompt for every row that has none. Checkpoints and exports keep it, and use it in every chat that has none.</source>
<translation>システムプロンプトのないすべての行に使うシステムプロンプト。チェックポイントとエクスポートに引き継がれ、指定のないチャットで使われます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Prompt column</source>
<translation>プロンプト列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the user's words. Columns are guessed when none is given.</source>
<translation>ユーザーの発言の列。指定がなければ列を推測します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Response column</source>
<translation>応答列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the reply to learn; for grpo, with the right answer.</source>
<translation>学習する応答の列。grpo では正解の列です。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Chosen column</source>
<translation>採用列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the better reply.</source>
<translation>良い方の応答の列。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rejected column</source>
<translation>不採用列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the worse reply.</source>
<translation>悪い方の応答の列。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rating column</source>
<translation>評価の列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column that says whether the reply is good.</source>
<translation>応答の良し悪しを示す列。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Input column</source>
<translation>入力列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column that is added to the prompt after a blank line, like Alpaca's input.</source>
<translation>Alpaca の input のように、空行を挟んでプロンプトに追加する列。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>System column</source>
<translation>システム列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column with the system prompt.</source>
<translation>システムプロンプトの列。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Messages column</source>
<translation>メッセージ列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column with a whole conversation, in place of a prompt.</source>
<translation>プロンプトの代わりに会話全体を持つ列。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Images column</source>
<translation>画像の列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column with an image or a list of them. A path starts at the data file.</source>
<translation>画像または画像のリストが入った列です。パスはデータファイルの場所から始まります。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Text column</source>
<translation>テキスト列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column of plain text, of which every token is learnt.</source>
<translation>全トークンを学習するプレーンテキストの列。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Encoding</source>
<translation>文字コード</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The encoding of text files that have no byte-order mark, by a name that iconv knows, such as windows-1252.</source>
<translation>バイト順マークのないテキストファイルの文字コード。windows-1252 など iconv が認識する名前で指定します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Ignored fields</source>
<translation>無視するフィールド</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Columns, and fields of messages, to read as if they were not there, such as [input, thinking].</source>
<translation>存在しないものとして扱う列やメッセージのフィールド。例: [input, thinking]。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Maximum length</source>
<translation>最大長</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens that one example may have. auto takes the longest row, within the model's context and the memory. For pretrain it is the length that text is packed to, and auto is 1,024.</source>
<translation>1 つの例の最大トークン数。auto は、モデルのコンテキストとメモリの範囲で最も長い行に合わせます。pretrain ではテキストを詰める長さで、auto は 1,024 です。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Prompt limit</source>
<translation>プロンプト上限</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens before the first reply. Cutting takes them from the middle, which keeps the template's opening and closing.</source>
<translation>最初の応答より前の最大トークン数。中央を削るので、テンプレートの冒頭と末尾は残ります。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Response limit</source>
<translation>応答上限</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most trained tokens in one example.</source>
<translation>1 例で学習する最大トークン数。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Image limit</source>
<translation>画像の上限</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens that one image may take. Larger ones are scaled down, also by the trained model and its exports. auto leaves it to the model.</source>
<translation>画像 1 枚あたりの最大トークン数です。大きい画像は、学習済みモデルとそのエクスポートでも縮小されます。auto はモデルに任せます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Long rows</source>
<translation>長い行</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Whether a row over a limit is cut or left out. Either way the run reports it. With data.max_length: auto, a run that would cut or lose over 2% of its rows is refused until this is set.</source>
<translation>上限を超える行を切り詰めるか除外するか。どちらの場合も報告されます。data.max_length: auto では、2% を超える行が切り詰められるか失われる実行は、これを設定するまで拒否されます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Skip invalid rows</source>
<translation>不正な行を飛ばす</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Leave out and report malformed rows, in place of refusing the file.</source>
<translation>ファイルを拒否せず、不正な行を除外して報告します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Shuffle</source>
<translation>シャッフル</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Take the rows in a new order each epoch. The order depends only on the seed and the epoch.</source>
<translation>エポックごとに行の順序を変えます。順序はシードとエポックだけで決まります。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Loss</source>
<translation>損失</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>sigmoid is DPO itself. It and ipo compare with the starting model; orpo and simpo need no such reference.</source>
<translation>sigmoid が本来の DPO です。sigmoid と ipo は起点のモデルと比較し、orpo と simpo は参照を必要としません。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Beta</source>
<translation>ベータ</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Higher stays closer to the starting model; in orpo it weighs the preference. For simpo the default is 2.</source>
<translation>高いほど起点のモデルの近くに留まります。orpo では選好の重みです。simpo の既定は 2 です。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Target margin</source>
<translation>目標マージン</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The margin by which simpo wants the better reply to win.</source>
<translation>simpo が良い応答に求める差。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Higher stays closer to the starting model.</source>
<translation>大きいほど開始時のモデルに近いままです。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weight of good replies</source>
<translation>良い応答の重み</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Raise it if good replies are much rarer than bad ones.</source>
<translation>良い応答が悪い応答よりずっと少ない場合に上げます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weight of bad replies</source>
<translation>悪い応答の重み</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Raise it if bad replies are much rarer than good ones.</source>
<translation>悪い応答が良い応答よりずっと少ない場合に上げます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Teacher</source>
<translation>教師</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model whose probabilities are learnt. It must have the same tokenizer.</source>
<translation>確率を学ぶ対象のモデル。同じトークナイザーである必要があります。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Teacher's revision</source>
<translation>教師のリビジョン</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>0 learns all that the teacher finds likely (forward KL), 1 only what it finds likeliest (reverse KL), and 0.5 is between.</source>
<translation>0 は教師がありうるとするものすべてを（順方向 KL）、1 は最もありうるものだけを（逆方向 KL）学びます。0.5 はその中間です。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Temperature</source>
<translation>温度</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Above 1, the teacher's less likely tokens count for more.</source>
<translation>1 より大きいと、教師にとって確率の低いトークンの比重が増します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Replies a prompt</source>
<translation>プロンプトごとの応答数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model answers each prompt this many times, and moves towards the replies that score best.</source>
<translation>モデルは各プロンプトにこの回数応答し、高得点の応答に近づきます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Reply limit</source>
<translation>応答の長さ上限</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens in a reply. The prompt may have the rest of data.max_length.</source>
<translation>応答の最大トークン数。プロンプトは data.max_length の残りを使えます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Replies are drawn and scored at this temperature, whatever the model's own defaults say.</source>
<translation>モデルの既定値にかかわらず、この温度で応答を生成して採点します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Normalisation</source>
<translation>正規化</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>dapo averages over all tokens of the step; grpo over each reply first; dr_grpo divides by the reply limit.</source>
<translation>dapo はステップの全トークンで、grpo はまず応答ごとに平均します。dr_grpo は応答の長さ上限で割ります。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Scale rewards</source>
<translation>報酬をスケール</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Divide advantages by the spread of their group's rewards. Dr. GRPO turns this off.</source>
<translation>アドバンテージをグループ内の報酬のばらつきで割ります。Dr. GRPO では無効にします。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>KL weight</source>
<translation>KL の重み</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Above 0, straying from the starting model is measured and penalised.</source>
<translation>0 より大きいと、起点のモデルからのずれを測って罰します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Correct KL</source>
<translation>KL を補正</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weigh the KL term by the importance ratio, which makes its gradient unbiased.</source>
<translation>KL 項を重要度比で重み付けし、勾配を不偏にします。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Updates a step</source>
<translation>ステップごとの更新数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How often each step's replies are learnt from. Clipping acts from the second time on.</source>
<translation>各ステップの応答から学習する回数。クリッピングは 2 回目から働きます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Clip</source>
<translation>クリップ</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A token stops counting once its probability has moved by this share within a step.</source>
<translation>ステップ内で確率がこの割合だけ動いたトークンは数えなくなります。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Upper clip</source>
<translation>上側クリップ</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The same for a rise, if that is to differ. DAPO uses 0.28.</source>
<translation>上昇側を別の値にする場合に指定します。DAPO は 0.28 です。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Final number</source>
<translation>最後の数値</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for ending on the right answer's number. With no other reward, the default is 1.</source>
<translation>正解の数値で終わることへの報酬。他に報酬がなければ既定は 1 です。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Exact match</source>
<translation>完全一致</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for a reply that is the right answer, apart from white space around it.</source>
<translation>前後の空白を除いて正解と一致する応答への報酬。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Valid JSON</source>
<translation>有効な JSON</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for a reply that is one JSON object or list.</source>
<translation>JSON のオブジェクトかリスト 1 つである応答への報酬。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Format</source>
<translation>形式</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A regular expression that a rewarded reply contains, such as ^Answer: [0-9]+$.</source>
<translation>報酬を得る応答が含む正規表現。例: ^Answer: [0-9]+$</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Format weight</source>
<translation>形式の重み</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for that.</source>
<translation>それに対する報酬。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Length</source>
<translation>長さ</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The best length, in characters. Half or twice that length gets half the reward.</source>
<translation>最適な文字数。その半分か 2 倍では報酬が半分になります。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Length weight</source>
<translation>長さの重み</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for exactly that length.</source>
<translation>ちょうどその長さのときの報酬。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Your own program or Python file. It reads a JSON line for each reply and prints a number.</source>
<translation>独自のプログラムか Python ファイル。応答ごとに JSON を 1 行読み、数値を出力します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Program weight</source>
<translation>プログラムの重み</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Its numbers are multiplied by this.</source>
<translation>その数値にこの値を掛けます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Time-out</source>
<translation>タイムアウト</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Seconds that the program may take for one reply before the run stops.</source>
<translation>プログラムが 1 応答にかけられる秒数。超えると実行が止まります。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Judge</source>
<translation>審査モデル</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A model, or a service as URL#NAME, that gives each reply a mark from 0 to 1.</source>
<translation>各応答に 0 から 1 の点を付けるモデル、または URL#NAME 形式のサービス。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rubric</source>
<translation>評価基準</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What the judge looks for. If empty, it looks for the row's answer, or for a right and helpful one.</source>
<translation>審査モデルが重視する点。空の場合は、行の正解、または正しく役立つ応答かどうかを見ます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Judge weight</source>
<translation>審査の重み</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for the best mark.</source>
<translation>最高点に対する報酬。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps</source>
<translation>ステップ数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How many times the weights are updated. With neither steps nor epochs, the run is one epoch.</source>
<translation>重みを更新する回数。ステップ数もエポック数もなければ 1 エポックです。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Epochs</source>
<translation>エポック数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Passes over the data, in place of steps.</source>
<translation>データを何周するか。ステップ数の代わりに指定します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Batch size</source>
<translation>バッチサイズ</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Examples, pairs, prompts or packed sequences per step. The last batch of an epoch may be smaller.</source>
<translation>1 ステップの例、ペア、プロンプト、または系列の数。エポック最後のバッチは小さいことがあります。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Learning rate</source>
<translation>学習率</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The highest rate of the schedule; auto is 2e-4 with LoRA and 2e-5 without, a tenth of that for dpo, kto and grpo, and 6e-4 from scratch.</source>
<translation>スケジュールの最大の学習率。auto は LoRA で 2e-4、LoRA なしで 2e-5、dpo、kto、grpo ではその 10 分の 1、ゼロからの学習では 6e-4 です。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>adamw8bit keeps the optimizer's state in a quarter of the memory.</source>
<translation>adamw8bit はオプティマイザーの状態を 1/4 のメモリで保持します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Schedule</source>
<translation>スケジュール</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How the learning rate falls after the warm-up.</source>
<translation>ウォームアップ後の学習率の下げ方。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Warm-up steps</source>
<translation>ウォームアップ数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps over which the learning rate rises from zero.</source>
<translation>学習率をゼロから上げていくステップ数。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Warm-up share</source>
<translation>ウォームアップ割合</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The same as a share of all steps, rounded up.</source>
<translation>同じものを全ステップに対する割合で指定します（切り上げ）。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weight decay</source>
<translation>重み減衰</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>AdamW's pull towards zero. Biases and norm weights are spared.</source>
<translation>AdamW がゼロへ引く強さ。バイアスと正規化の重みは対象外です。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Gradient limit</source>
<translation>勾配の上限</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A gradient with a larger norm is scaled down to this one; 0 turns that off.</source>
<translation>ノルムがこれを超える勾配はこの値に縮めます。0 で無効です。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Expert balance</source>
<translation>エキスパートの均衡</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>For a mixture of experts: the weight of a loss, taken per example, that spreads tokens evenly.</source>
<translation>混合エキスパート用。トークンを均等に振り分ける損失（例ごと）の重みです。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Seed</source>
<translation>シード</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Decides the data order, new weights, dropout and the replies that grpo draws.</source>
<translation>データの順序、新しい重み、ドロップアウト、grpo が生成する応答を決めます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Evaluate every</source>
<translation>評価の間隔</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps between evaluations; auto keeps them within a tenth of the run's work, or makes about ten with a score or early stopping. There is always one before the first step and one after the last.</source>
<translation>評価の間隔のステップ数。auto は学習全体の 10 分の 1 以内に収めますが、採点や早期終了がある場合は約 10 回行います。最初のステップの前と最後のステップの後には必ず評価します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Score</source>
<translation>採点</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Each evaluation also has the model answer, and the share of right answers decides which checkpoint is the best. auto chooses the way of judging from the data.</source>
<translation>評価のたびにモデルに答えさせ、正答率で最良のチェックポイントを決めます。auto はデータから採点方法を選びます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Early stopping</source>
<translation>早期終了</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Finish after this many evaluations in a row that are no better than the best.</source>
<translation>最良を超えない評価がこの回数続いたら終了します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Sample prompts</source>
<translation>サンプルプロンプト</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model answers these at each evaluation; with pretrain it continues them.</source>
<translation>評価のたびにモデルが応答します。pretrain では続きを書きます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Sample length</source>
<translation>サンプルの長さ</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens in each of those answers.</source>
<translation>その各応答の最大トークン数。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Save every</source>
<translation>保存の間隔</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps between checkpoints; auto saves after each tenth of the run, and at least every ten minutes. There is always one at the end and at a stop.</source>
<translation>チェックポイントの間隔（ステップ数）。auto は実行の 1 割ごと、かつ少なくとも 10 分ごとに保存します。終了時と停止時には必ず保存します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Keep last</source>
<translation>直近の保持数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How many of the newest checkpoints stay; auto keeps about ten, spread over the run. The best, a pinned one, and one that another run starts from are never deleted.</source>
<translation>最新のチェックポイントをいくつ残すか。auto は実行全体に分散した約 10 個を残します。最良のもの、ピン留めしたもの、別の実行の起点は削除されません。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Keep best</source>
<translation>最良を保持</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also save whenever an evaluation is the best so far. With early stopping or train.save_every: auto, the default is true.</source>
<translation>評価がそれまでの最良になったときにも保存します。早期終了または train.save_every: auto では既定で true です。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Start anyway</source>
<translation>それでも開始</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Start although the run is predicted to need more memory or disk than is free.</source>
<translation>空きを超えるメモリやディスクが必要と予測されても開始します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Recompute layers</source>
<translation>層を再計算</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Activation checkpointing: far less memory for long examples, a slower step, and the same numbers.</source>
<translation>活性値のチェックポイント化。長い例でメモリが大幅に減り、ステップは遅くなり、数値は同じです。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Offload</source>
<translation>オフロード</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What to keep in main memory rather than on the GPU. Offloading activations also recomputes layers.</source>
<translation>GPU ではなくメインメモリに置くもの。活性値をオフロードすると層も再計算します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Tokens at a time</source>
<translation>一度のトークン数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A batch is computed in parts of about this many tokens. It changes memory and speed, and the result only by rounding.</source>
<translation>バッチをおよそこのトークン数ずつ計算します。メモリと速度が変わり、結果の違いは丸め誤差だけです。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Processes</source>
<translation>プロセス数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>On each machine, usually one for each GPU. They share every batch, so the result stays the same.</source>
<translation>マシンごとの数で、通常は GPU ごとに 1 つ。各バッチを分担するので結果は同じです。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Sharded</source>
<translation>シャーディング</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Each process holds only its share of the weights, the gradients and the optimizer.</source>
<translation>各プロセスは重み、勾配、オプティマイザーの自分の分だけを保持します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Retries</source>
<translation>再試行回数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Restarts in a row after a run hangs, or a worker of a run with a host, a bucket or several processes dies.</source>
<translation>実行がハングしたとき、またはホスト・バケット・複数プロセスを使う実行のワーカーが落ちたときに、連続して再起動する回数。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>An s3:// or gs:// folder that gets a copy of the run, from which any host can resume it.</source>
<translation>実行のコピーを置く s3:// か gs:// のフォルダー。どのホストでもそこから再開できます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Device</source>
<translation>デバイス</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>auto takes an NVIDIA GPU if there is one.</source>
<translation>auto は NVIDIA GPU があれば使います。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Deterministic</source>
<translation>決定的</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Makes a GPU repeat its results bit for bit, also after a resume, at some cost in speed. A CPU always does.</source>
<translation>速度を多少犠牲にして、再開後も含め GPU の結果をビット単位で再現します。CPU では常にそうなります。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>CPU threads</source>
<translation>CPU スレッド数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>auto is one for each core.</source>
<translation>auto はコアごとに 1 つです。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Matrix route</source>
<translation>行列演算の経路</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What does a CPU's products; auto takes the fastest for this processor. int8, with model.quantize: int8, also rounds activations to integers where that is faster.</source>
<translation>CPU で行列積を担うもの。auto はこのプロセッサーで最速のものを選びます。int8 は model.quantize: int8 と併用し、速くなる箇所で活性値も整数に丸めます。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>TensorBoard</source>
<translation>TensorBoard</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also write the metrics as TensorBoard events, into the run's folder.</source>
<translation>指標を TensorBoard のイベントとして実行フォルダーにも書き出します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>W&amp;B project</source>
<translation>W&amp;B プロジェクト</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also send the settings and metrics to this Weights &amp; Biases project, given as PROJECT or ENTITY/PROJECT.</source>
<translation>設定と指標をこの Weights &amp; Biases プロジェクトにも送ります。PROJECT か ENTITY/PROJECT で指定します。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>MaxText's settings</source>
<translation>MaxText の設定</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>On a TPU, key=value pairs that come after those that the recipe is translated into.</source>
<translation>TPU で、レシピから変換した設定の後に付ける key=value の組。</translation>
</message>
<message>
<location filename="../core/recipe/straycharacters.cpp" />
<source>a no-break space (%1)</source>
<translation>ノーブレークスペース (%1)</translation>
</message>
<message>
<location filename="../core/recipe/straycharacters.cpp" />
<source>an invisible character (%1)</source>
<translation>不可視文字 (%1)</translation>
</message>
<message>
<location filename="../core/recipe/straycharacters.cpp" />
<source>an unusual space (%1)</source>
<translation>特殊な空白 (%1)</translation>
</message>
<message>
<location filename="../core/recipe/yamltext.cpp" />
<source>a comma or other mark is out of place</source>
<translation>カンマなどの記号の位置が正しくありません</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>It names no file.</source>
<translation>ファイルの記載がありません。</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>It names the file %1, which lies outside it.</source>
<translation>外部のファイル %1 が記載されています。</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>This checkpoint is from a newer Luthier.</source>
<translation>このチェックポイントは新しい Luthier のものです。</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>%1 is missing or has changed</source>
<translation>%1 がないか、変更されています</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>its manifest is missing or unreadable</source>
<translation>マニフェストがないか、読めません</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>The checkpoint of step %1 is damaged: %2. It is now %3, and the one before it is used.</source>
<translation>ステップ %1 のチェックポイントは壊れています: %2。%3 に改名し、その前のものを使います。</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>The checkpoint of step %1 arrived damaged: %2.</source>
<translation>ステップ %1 のチェックポイントが壊れて届きました: %2。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Stop it first, or follow it with "luthier-cli logs --follow".</source>
<translation>先に停止するか、「luthier-cli logs --follow」で追跡してください。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This path is not valid UTF-8, so a run could not record it.</source>
<translation>このパスは有効な UTF-8 ではないため、実行に記録できません。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Rename it, or choose another folder.</source>
<translation>名前を変えるか、別のフォルダーを選んでください。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This folder already holds a run, which is never overwritten.</source>
<translation>このフォルダーには既に実行があり、上書きはしません。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Choose another folder, or go on with "luthier-cli resume".</source>
<translation>別のフォルダーを選ぶか、「luthier-cli resume」で再開してください。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This is not an empty folder.</source>
<translation>空のフォルダーではありません。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Choose a new or empty one for the run.</source>
<translation>新しいか空のフォルダーを選んでください。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This recipe comes to %1, and the limit is %2.</source>
<translation>このレシピは %1 になりますが、上限は %2 です。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Shorten its lists, such as train.sample_prompts.</source>
<translation>train.sample_prompts などのリストを短くしてください。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The model is overfitting: the training loss still falls, but the evaluation loss has risen since step %1. Use the checkpoint nearest to that step, or add data.</source>
<translation>過学習しています。学習損失は下がっていますが、評価損失はステップ %1 から上がっています。その付近のチェックポイントを使うか、データを増やしてください。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The run is diverging: the loss has climbed from %1 to %2 and stays there. Start again with a lower train.learning_rate or a longer warm-up.</source>
<translation>発散しています。損失が %1 から %2 に上がったままです。train.learning_rate を下げるか、ウォームアップを延ばしてやり直してください。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Learning has stalled: after %1 steps the loss is where it started. Raise train.learning_rate, or check what is trained on the Data page.</source>
<translation>学習が停滞しています。%1 ステップ後も損失が最初のままです。train.learning_rate を上げるか、データのページで学習対象を確認してください。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Lower grpo.max_completion_length, or speed up the reward program.</source>
<translation>grpo.max_completion_length を下げるか、報酬プログラムを速くしてください。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Raise train.batch_size, or use a faster network.</source>
<translation>train.batch_size を増やすか、速いネットワークを使ってください。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Put the data on a faster disk.</source>
<translation>データを速いディスクに置いてください。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>A larger train.batch_size makes updates rarer.</source>
<translation>train.batch_size を増やすと更新の頻度が下がります。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Raise train.eval_every, or lower data.eval_rows.</source>
<translation>train.eval_every を増やすか、data.eval_rows を減らしてください。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Raise train.save_every.</source>
<translation>train.save_every を増やしてください。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 takes %2 of the time. %3</source>
<translation>%1が時間の %2 を占めています。%3</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The GPU often waits for work. Raise train.micro_batch_tokens or train.batch_size.</source>
<translation>GPU がたびたび待機しています。train.micro_batch_tokens か train.batch_size を増やしてください。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The run gets only %1 of its cores. Other programs may be using them.</source>
<translation>コアの %1 しか使えていません。他のプログラムが使っている可能性があります。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Small operations and memory traffic are the limit, as with small models or few tokens at a time.</source>
<translation>小さな演算とメモリ転送が律速です。小さいモデルや一度のトークン数が少ない場合に起こります。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Matrix products are the limit, as they should be.</source>
<translation>行列積が律速で、正常な状態です。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The run has stalled: a step usually takes %1, and this one is far overdue. The computer may be swapping, or a disk not answering.</source>
<translation>実行が止まっています。通常 %1 のステップが大幅に遅れています。スワップ中か、ディスクが応答していない可能性があります。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Reading data</source>
<translation>データ読み込み</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Generating</source>
<translation>生成</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Forward</source>
<translation>順伝播</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Backward</source>
<translation>逆伝播</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Waiting for other workers</source>
<translation>他のワーカー待ち</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The optimizer</source>
<translation>オプティマイザー</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Saving</source>
<translation>保存</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Unavailable. %1</source>
<translation>取得できません。%1</translation>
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
<translation>モデル FLOP 利用率</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 of the best matrix rate measured here</source>
<translation>ここで測った最高の行列演算速度の %1</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Memory bandwidth</source>
<translation>メモリ帯域</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 GB/s, from cache misses</source>
<translation>%1 GB/秒（キャッシュミスから算出）</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Cache misses</source>
<translation>キャッシュミス</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 million a step</source>
<translation>1 ステップ %1 百万回</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Power</source>
<translation>電力</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 W</source>
<translation>%1 W</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Energy</source>
<translation>エネルギー</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 J a step, %2 Wh in all</source>
<translation>1 ステップ %1 J、合計 %2 Wh</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Tokens per joule</source>
<translation>ジュールあたりのトークン</translation>
</message>
<message>
<location filename="../core/runs/history.cpp" />
<source>These metrics have more than %1 different figures.</source>
<translation>指標の種類が %1 を超えています。</translation>
</message>
<message>
<location filename="../core/runs/history.cpp" />
<source>Read the file itself, which has a JSON object on each line.</source>
<translation>ファイルを直接読んでください。各行が JSON オブジェクトです。</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>A run cannot be called %1.</source>
<translation>実行に %1 という名前は使えません。</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Use up to 120 characters without / or @, such as %1.</source>
<translation>%1 のように、/ と @ を含まない 120 文字以内にしてください。</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Another run is, or was, called %1.</source>
<translation>%1 は別の実行の現在または過去の名前です。</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Choose another name.</source>
<translation>別の名前を選んでください。</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Its step %1 is the start of %2.</source>
<translation>そのステップ %1 は %2 の起点です。</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Its step %1 is the start of %2, which was in %3 and has been moved or removed.</source>
<translation>ステップ %1 は %2 の起点です。それは %3 にありましたが、移動または削除されています。</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Delete that first. If it is gone for good, pass --force.</source>
<translation>先にそちらを削除してください。完全になくなっている場合は --force を指定してください。</translation>
</message>
<message>
<location filename="../core/runs/identity.cpp" />
<source>This run was in %1, and has been moved or removed.</source>
<translation>この実行は %1 にありましたが、移動または削除されています。</translation>
</message>
<message>
<location filename="../core/runs/identity.cpp" />
<source>Give the folder that it is in now.</source>
<translation>現在のフォルダーを指定してください。</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It did not help: on held-out rows, %1. Try more epochs, another learning rate or more data.</source>
<translation>効果はありませんでした。取り分けた行で、%1。エポックを増やすか、学習率を変えるか、データを増やしてください。</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It helped: on held-out rows, %1.</source>
<translation>効果がありました。取り分けた行で、%1。</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It helped until step %1, and then overfitted: on held-out rows, %2, but got worse again. Use the best checkpoint, not the last.</source>
<translation>ステップ %1 までは効果があり、その後は過学習しました。取り分けた行で、%2が、再び悪化しました。最後ではなく最良のチェックポイントを使ってください。</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the reward never rose above %1</source>
<translation>報酬は %1 を超えませんでした</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the reward rose from %1 to %2</source>
<translation>報酬は %1 から %2 に上がりました</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It is unclear whether it helped: on held-out rows the loss fell, but the share of right answers never rose above %1. Try more epochs, or hold out more rows.</source>
<translation>効果があったかは不明です。取り分けた行で損失は下がりましたが、正答率は %1 を超えませんでした。エポックを増やすか、取り分ける行を増やしてください。</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the share of right answers never rose above %1</source>
<translation>正答率は %1 を超えませんでした</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the share of right answers rose from %1 to %2</source>
<translation>正答率は %1 から %2 に上がりました</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It diverged, so its last checkpoint is of no use.</source>
<translation>発散したため、最後のチェックポイントは使えません。</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>Its held-out rows changed on the way. Compare it with its base model.</source>
<translation>取り分けた行が途中で変わりました。ベースモデルと比較してください。</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>No held-out rows tell whether it helped. Try it on questions of your own.</source>
<translation>効果を判断する取り分けた行がありません。自分の質問で試してください。</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the loss stayed near %1 or rose</source>
<translation>損失は %1 付近のままか、上がりました</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the loss fell from %1 to %2</source>
<translation>損失は %1 から %2 に下がりました</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>A profile cannot cover %1 steps.</source>
<translation>%1 ステップのプロファイルは取れません。</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>Choose from 1 to %1.</source>
<translation>1～%1 から選んでください。</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>This run is %1, so it has no next steps.</source>
<translation>この実行は「%1」のため、次のステップがありません。</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>Resume it first.</source>
<translation>先に再開してください。</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>The run ended before the profile was complete.</source>
<translation>プロファイルの完了前に実行が終わりました。</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>Resume it, and ask again.</source>
<translation>再開してから、もう一度要求してください。</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>The queue has no entry %1.</source>
<translation>キューに項目 %1 はありません。</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>It may have ended. List the queue again.</source>
<translation>終了した可能性があります。キューをもう一度表示してください。</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>This queue is from a newer Luthier.</source>
<translation>このキューは新しい Luthier のものです。</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>With these recipes the queue would be larger than %1. Nothing was added.</source>
<translation>これらのレシピを加えるとキューが %1 を超えます。何も追加しませんでした。</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>Add fewer or shorter recipes, or wait until some have run.</source>
<translation>レシピを減らすか短くするか、いくつか実行されるまで待ってください。</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>%1 (%2% right)</source>
<translation>%1（正答率 %2%）</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>best</source>
<translation>最良</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>on the host</source>
<translation>ホスト上</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>pinned</source>
<translation>固定</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>start of %1</source>
<translation>%1 の起点</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>This run has no checkpoint yet.</source>
<translation>この実行にはまだチェックポイントがありません。</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Wait for one, or ask for one with "luthier-cli save".</source>
<translation>保存を待つか、「luthier-cli save」で要求してください。</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>This run has no checkpoint at step %1.</source>
<translation>この実行のステップ %1 にチェックポイントはありません。</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Its steps are %1.</source>
<translation>あるステップは %1 です。</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>This is both a folder here and the name of a run elsewhere.</source>
<translation>これはここのフォルダー名であり、別の場所にある実行の名前でもあります。</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Write ./%1 for the folder, or %2 for the run.</source>
<translation>フォルダーなら ./%1、実行なら %2 と書いてください。</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>There is no run with this name or folder.</source>
<translation>この名前またはフォルダーの実行はありません。</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Start one with "luthier-cli train".</source>
<translation>「luthier-cli train」で始めてください。</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Did you mean %1? "luthier-cli runs" lists them all.</source>
<translation>%1 のことですか？「luthier-cli runs」で一覧できます。</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>queued</source>
<translation>待機中</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>preparing</source>
<translation>準備中</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>running</source>
<translation>実行中</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>stopped</source>
<translation>停止</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>finished</source>
<translation>完了</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>failed</source>
<translation>失敗</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>interrupted</source>
<translation>中断</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>stale</source>
<translation>応答なし</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>This run has format %1, and this version reads format %2.</source>
<translation>この実行は形式 %1 ですが、このバージョンが読めるのは形式 %2 です。</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>Use a newer Luthier.</source>
<translation>新しい Luthier を使ってください。</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>The state %1 is unknown.</source>
<translation>状態 %1 は不明です。</translation>
</message>
<message>
<location filename="../core/runs/track/tracker.cpp" />
<source>Wait for its end, or resume it with the tracker's setting.</source>
<translation>終了を待つか、トラッカーの設定を付けて再開してください。</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Weights &amp; Biases does not answer.</source>
<translation>Weights &amp; Biases が応答しません。</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Check the network and WANDB_BASE_URL.</source>
<translation>ネットワークと WANDB_BASE_URL を確認してください。</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Weights &amp; Biases refused the request (status %1).</source>
<translation>Weights &amp; Biases が要求を拒否しました（ステータス %1）。</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Check the key, and that it may write to this project.</source>
<translation>キーと、このプロジェクトへの書き込み権限を確認してください。</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>This run was sent to a server of your own, and none is set now.</source>
<translation>この実行は自前のサーバーに送信されていましたが、今は設定されていません。</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Set WANDB_BASE_URL.</source>
<translation>WANDB_BASE_URL を設定してください。</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Weights &amp; Biases is set to the mode %1, so nothing is sent.</source>
<translation>Weights &amp; Biases はモード %1 のため、何も送信しません。</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Run "wandb online", and unset WANDB_MODE.</source>
<translation>「wandb online」を実行し、WANDB_MODE を解除してください。</translation>
</message>
<message>
<location filename="../core/runs/track/wandbsettings.cpp" />
<source>There is no key for Weights &amp; Biases.</source>
<translation>Weights &amp; Biases のキーがありません。</translation>
</message>
<message>
<location filename="../core/runs/track/wandbsettings.cpp" />
<source>Set WANDB_API_KEY, or run "wandb login".</source>
<translation>WANDB_API_KEY を設定するか、「wandb login」を実行してください。</translation>
</message>
<message>
<location filename="../core/tasks/api/apiserver.cpp" />
<source>Give a port, such as 8000, or an address and a port, such as 0.0.0.0:8000.</source>
<translation>8000 のようなポートか、0.0.0.0:8000 のようなアドレスとポートを指定してください。</translation>
</message>
<message>
<location filename="../core/tasks/api/apiserver.cpp" />
<source>The server cannot listen on %1.</source>
<translation>サーバーは %1 で待ち受けできません。</translation>
</message>
<message>
<location filename="../core/tasks/api/apiserver.cpp" />
<source>Choose a port that is free, and an address of this computer.</source>
<translation>空いているポートと、このコンピューターのアドレスを選んでください。</translation>
</message>
<message>
<location filename="../core/tasks/api/chatbroker.cpp" />
<source>The server was stopped.</source>
<translation>サーバーは停止されました。</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>within chance</source>
<translation>誤差の範囲</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>better</source>
<translation>改善</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>worse</source>
<translation>悪化</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>won %1, tied %2, lost %3, unreadable %4: %5</source>
<translation>勝ち %1、引き分け %2、負け %3、読み取り不可 %4: %5</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>%1 (%2 to %3): %4</source>
<translation>%1（%2～%3）: %4</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>unbounded</source>
<translation>上限なし</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>right, %1</source>
<translation>正解、%1</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>wrong, %1</source>
<translation>不正解、%1</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>On %1 rows</source>
<translation>%1 行で評価</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Value (95% interval)</source>
<translation>値（95% 区間）</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Change from the first (paired)</source>
<translation>最初との差（対応あり）</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Setting</source>
<translation>設定</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Better</source>
<translation>改善</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Worse</source>
<translation>悪化</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>The data's answer</source>
<translation>データの答え</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>The judge, to whom %1 was reply A</source>
<translation>審査モデル（%1 が応答 A）</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export answers as the checkpoint does.</source>
<translation>エクスポートはチェックポイントと同じように答えます。</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export answers almost as the checkpoint does.</source>
<translation>エクスポートはチェックポイントとほぼ同じように答えます。</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export is close to the checkpoint, but will now and then choose another word.</source>
<translation>エクスポートはチェックポイントに近いものの、ときどき別の語を選びます。</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export differs noticeably from the checkpoint. Try it, or choose a higher precision.</source>
<translation>エクスポートはチェックポイントと目に見えて異なります。試してみるか、より高い精度を選んでください。</translation>
</message>
<message>
<location filename="../core/tasks/export/ggufvocabulary.cpp" />
<source>llama.cpp has no pre-tokenizer that cuts text as this model's does.</source>
<translation>llama.cpp には、このモデルと同じ区切り方をするプリトークナイザーがありません。</translation>
</message>
<message>
<location filename="../core/tasks/export/ggufvocabulary.cpp" />
<source>llama.cpp puts a space after each special token, which this model's own tokenizer does not.</source>
<translation>llama.cpp は特殊トークンの後に空白を入れますが、このモデルのトークナイザーは入れません。</translation>
</message>
<message>
<location filename="../core/tasks/export/ollama.cpp" />
<source>Ollama's Modelfile cannot name a file called %1.</source>
<translation>Ollama の Modelfile には %1 という名前のファイルを書けません。</translation>
</message>
<message>
<location filename="../core/tasks/export/ollama.cpp" />
<source>Choose a name in UTF-8, without quotation marks, tabs or line breaks.</source>
<translation>引用符、タブ、改行を含まない UTF-8 の名前にしてください。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its quantised weights</source>
<translation>量子化された重み</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its parts for images</source>
<translation>画像用の部分</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its scaling of RoPE</source>
<translation>RoPE のスケーリング</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its sliding windows</source>
<translation>スライディングウィンドウ</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its scale of attention</source>
<translation>アテンションのスケール</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its mixture of experts</source>
<translation>エキスパートの混合</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its biases</source>
<translation>バイアス</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its activation or head</source>
<translation>活性化関数またはヘッド</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its size of heads</source>
<translation>ヘッドの大きさ</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>the %1 family</source>
<translation>%1 ファミリー</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>This model cannot go through MaxText, because of %1. The nearest that can is %2.</source>
<translation>%1のため、このモデルは MaxText で扱えません。最も近いのは %2 です。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText's DPO takes one reply, and this pair has several.</source>
<translation>MaxText の DPO は応答を 1 つしか扱えませんが、このペアには複数あります。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Leave such rows out.</source>
<translation>そのような行は除いてください。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText's DPO needs both replies to follow the same tokens.</source>
<translation>MaxText の DPO では、両方の応答が同じトークンに続く必要があります。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText's machines must all write to one place.</source>
<translation>MaxText のマシンはすべて同じ場所に書き込む必要があります。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Give a gs:// folder.</source>
<translation>gs:// のフォルダーを指定してください。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText did not draw every reply of step %1.</source>
<translation>MaxText はステップ %1 の応答をすべては生成しませんでした。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Leave out those that change how it generates.</source>
<translation>生成の方法を変える設定は外してください。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>The model has never learnt the tokens %1, and MaxText's LoRA cannot reach them.</source>
<translation>モデルはトークン %1 を学習しておらず、MaxText の LoRA も届きません。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Start from the instruct model, or set adapter.kind to none.</source>
<translation>instruct モデルから始めるか、adapter.kind を none にしてください。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>Luthier gives MaxText no images. Train on a GPU or a CPU.</source>
<translation>Luthier は MaxText に画像を渡しません。GPU か CPU で学習してください。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText cannot do %1 here. %2</source>
<translation>MaxText はここでは %1 に対応していません。%2</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>The nearest is %1.</source>
<translation>最も近いのは %1 です。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>On a TPU, the judge must be a service.</source>
<translation>TPU では審査モデルはサービスでなければなりません。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText cannot start from an adapter. Export it merged, and start from that.</source>
<translation>MaxText はアダプターから開始できません。マージしてエクスポートし、そこから始めてください。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText must know it beforehand, and not all of the data has been read. Set it.</source>
<translation>MaxText には事前に必要ですが、データをすべて読んではいません。設定してください。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>Each of the %1 chips needs the same number of rows. The nearest is %2.</source>
<translation>%1 個のチップそれぞれに同じ行数が必要です。最も近いのは %2 です。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText's LoRA does not adapt experts. Set this to false.</source>
<translation>MaxText の LoRA はエキスパートに適用できません。false にしてください。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText adapts the same modules in every layer. The nearest is all-linear.</source>
<translation>MaxText はすべての層で同じモジュールを適応させます。最も近いのは all-linear です。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText's GRPO needs a single machine, or else Pathways. The nearest is a v5litepod-8.</source>
<translation>MaxText の GRPO には 1 台のマシンか Pathways が必要です。最も近いのは v5litepod-8 です。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>GRPO through MaxText takes Llama, Qwen2.5 and Qwen3. The nearest is Qwen/Qwen3-4B.</source>
<translation>MaxText での GRPO は Llama、Qwen2.5、Qwen3 に対応します。最も近いのは Qwen/Qwen3-4B です。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>%1 is not of the form key=value.</source>
<translation>%1 は key=value の形ではありません。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>%1 comes from the recipe or your sign-in. Change it there.</source>
<translation>%1 はレシピかサインイン情報で決まります。そちらで変更してください。</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>Put the original back. If it is in another folder now, add that on the Models page or with "luthier-cli hub cache --add FOLDER".</source>
<translation>元のものを戻してください。別のフォルダーに移した場合は、モデルページか「luthier-cli hub cache --add FOLDER」で追加してください。</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>The model that this checkpoint was trained on is no longer in %1.</source>
<translation>このチェックポイントの学習元のモデルは %1 にもうありません。</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>The base model in %1 has changed since this checkpoint was trained on it.</source>
<translation>%1 のベースモデルは、このチェックポイントの学習後に変更されています。</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>This model has changed since the run started from it.</source>
<translation>このモデルは、実行の開始後に変更されています。</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>Put the original back, or name the model itself in place of step 0.</source>
<translation>元のものを戻すか、ステップ 0 の代わりにモデル自体を指定してください。</translation>
</message>
<message>
<location filename="../core/tasks/models/featurecache.cpp" />
<source>a whole number from 0 up</source>
<translation>0 以上の整数</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>Any kind</source>
<translation>すべての方式</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>Its size is not known.</source>
<translation>大きさは不明です。</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>Any kind of training should fit in this computer's %1.</source>
<translation>どの学習もこのコンピューターの %1 に収まる見込みです。</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>LoRA should fit in this computer's %1.</source>
<translation>LoRA ならこのコンピューターの %1 に収まる見込みです。</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>QLoRA should fit in this computer's %1.</source>
<translation>QLoRA ならこのコンピューターの %1 に収まる見込みです。</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>It is too large for this computer's %1.</source>
<translation>このコンピューターの %1 には大きすぎます。</translation>
</message>
<message>
<location filename="../core/tasks/models/integrity.cpp" />
<source>Restore it from a copy, or choose another step.</source>
<translation>コピーから復元するか、別のステップを選んでください。</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>This list of models is from a newer Luthier.</source>
<translation>このモデル一覧は新しい Luthier のものです。</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>Luthier deletes no folder of yours, and lists one for as long as a run starts from it.</source>
<translation>Luthier はユーザーのフォルダーを削除せず、それを起点とする実行がある間は一覧に残します。</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>The run %1 is using this.</source>
<translation>実行 %1 が使用中です。</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>Stop it, or let it finish.</source>
<translation>停止するか、完了を待ってください。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This run started from random weights, which were not saved.</source>
<translation>この実行はランダムな重みから始まり、その重みは保存されていません。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Choose a later step.</source>
<translation>後のステップを選んでください。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>No checkpoint of this run was evaluated.</source>
<translation>この実行に評価済みのチェックポイントはありません。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Give a step in place of best.</source>
<translation>best の代わりにステップを指定してください。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This checkpoint is no longer there.</source>
<translation>このチェックポイントはもうありません。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>A GGUF file can only answer and be scored, and only on this computer.</source>
<translation>GGUF ファイルは、このコンピューターでの応答と評価にのみ使えます。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Use the checkpoint that it was made from.</source>
<translation>元のチェックポイントを使ってください。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This is a file, and a model is a folder.</source>
<translation>これはファイルですが、モデルはフォルダーです。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Give the folder that holds config.json.</source>
<translation>config.json があるフォルダーを指定してください。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>There is no such model folder or run, and this is not a Hub id.</source>
<translation>そのようなモデルのフォルダーや実行はなく、Hub ID でもありません。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Check the path, or give an id of the form owner/name.</source>
<translation>パスを確認するか、owner/name 形式の ID を指定してください。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This adapter names no base model; one from a hardware check has none.</source>
<translation>このアダプターにはベースモデルの指定がありません。ハードウェアチェックのものには元々ありません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>This run has no step %1.</source>
<translation>この実行にステップ %1 はありません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>Choose one from 1 to %1.</source>
<translation>1 から %1 の間で選んでください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>The data has changed since this run, so its batches can no longer be told.</source>
<translation>この実行の後でデータが変わったため、バッチを特定できません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>Put the data back as it was.</source>
<translation>データを元に戻してください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>Rejected:</source>
<translation>不採用:</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatchoice.cpp" />
<source>This model always thinks, and %1 rows have no thought. It learns their answers and goes on thinking. To teach it to leave its thoughts empty, set model.thinking to on.</source>
<translation>このモデルは常に思考しますが、%1 行には思考がありません。モデルはその答えを学び、思考も続けます。思考を空にするよう教えるには、model.thinking を on にしてください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatchoice.cpp" />
<source>%1 of %2 rows have a thought, so the trained model thinks by default.</source>
<translation>%2 行中 %1 行に思考があるため、学習後のモデルは既定で思考します。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatchoice.cpp" />
<source>%1 of %2 rows have a thought, so the trained model does not think by default.</source>
<translation>%2 行中 %1 行に思考があるため、学習後のモデルは既定では思考しません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>A request has no field called %1.</source>
<translation>リクエストに %1 というフィールドはありません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a whole number from 1 up</source>
<translation>1 以上の整数</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a number from 0 up</source>
<translation>0 以上の数</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a number above 0, up to 1</source>
<translation>0 より大きく 1 以下の数</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>true or false</source>
<translation>true か false</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of messages</source>
<translation>メッセージのリスト</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of tools</source>
<translation>ツールのリスト</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of up to 16 texts, each of 1 to 1,000 bytes</source>
<translation>それぞれ 1～1,000 バイトのテキスト 16 個までのリスト</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of paths or data: URLs</source>
<translation>パスまたは data: URL のリスト</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Images need the chat template, and a raw prompt has none.</source>
<translation>画像にはチャットテンプレートが必要ですが、生のプロンプトにはありません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a JSON schema</source>
<translation>JSON スキーマ</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a whole number from 0 to 20</source>
<translation>0～20 の整数</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>A reply that obeys a schema has no thought, no call and no other end.</source>
<translation>スキーマに従う応答には、思考も呼び出しも別の終わり方もありません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Leave out the schema, or thinking, the tools and the stop strings.</source>
<translation>スキーマを省くか、思考、ツール、停止文字列を省いてください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Thinking and tools need the chat template, and a raw prompt has none.</source>
<translation>思考とツールにはチャットテンプレートが必要ですが、生のプロンプトにはありません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>A request needs a model, and either a prompt or messages.</source>
<translation>リクエストにはモデルと、プロンプトかメッセージのどちらかが必要です。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Only a prompt can be raw.</source>
<translation>raw にできるのはプロンプトだけです。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplan.cpp" />
<source>%1: %2 of %3 rows, the first at %4.</source>
<translation>%1: %3 行中 %2 行。最初は %4。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplan.cpp" />
<source>Each evaluation takes the same sample, %1 of %2 rows.</source>
<translation>各評価は同じサンプル（%2 行中 %1 行）を使います。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>This leaves no room for a prompt in the model's %1 tokens.</source>
<translation>これではモデルの %1 トークンの中にプロンプトの余地がありません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>%1 of %2 rows of %3 would be cut or lost, as only %4 tokens fit in the memory.</source>
<translation>メモリに収まるのは %4 トークンまでなので、%3 の %2 行中 %1 行が切り詰められるか失われます。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>%1 of %2 rows of %3 would be cut or lost, as this model reads only %4 tokens.</source>
<translation>このモデルは %4 トークンまでしか読めないため、%3 の %2 行中 %1 行が切り詰められるか失われます。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Set data.long_rows to skip or cut, or set data.max_length, or shorten the rows.</source>
<translation>data.long_rows を skip か cut にするか、data.max_length を設定するか、行を短くしてください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>%1 is read as %2 files, from %3 to %4.</source>
<translation>%1 は %3 から %4 までの %2 個のファイルとして読み込みます。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Every row of %1 is an evaluation row too, which leaves none to train on.</source>
<translation>%1 のすべての行が評価用の行でもあるため、学習に使える行がありません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Evaluate on other rows or on a share such as 0.1, or set it to none.</source>
<translation>別の行か 0.1 のような割合で評価するか、none に設定してください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>No row has anything to train on: each is empty, malformed, or loses its whole reply to the length limit.</source>
<translation>学習できる行がありません。どの行も空か不正か、長さ制限で応答がすべて失われます。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Raise data.max_length, or check the columns.</source>
<translation>data.max_length を増やすか、列を確認してください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Holding out this share leaves no row to train on.</source>
<translation>この割合を取り分けると、学習する行が残りません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Add data, or set it to none.</source>
<translation>データを追加するか、none にしてください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>None of the datasets can give %1.</source>
<translation>どのデータセットからも %1 を得られません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Check their names.</source>
<translation>名前を確認してください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>This data is on a host, and can be read only there.</source>
<translation>このデータはホスト上にあり、そこでしか読めません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>Choose that host for the run.</source>
<translation>そのホストで実行してください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>Data cannot be read from this kind of address.</source>
<translation>この種類のアドレスからはデータを読めません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>Download it first, or use hf://datasets/OWNER/NAME, s3:// or gs://.</source>
<translation>先にダウンロードするか、hf://datasets/OWNER/NAME、s3://、gs:// を使ってください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/heldout.cpp" />
<source>The data has changed since this run, so its held-out rows can no longer be told.</source>
<translation>この実行の後でデータが変わったため、取り分けた行を特定できません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/heldout.cpp" />
<source>Put the data back as it was, or give other data.</source>
<translation>データを元に戻すか、別のデータを指定してください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model has no experts to adapt.</source>
<translation>このモデルには適用先のエキスパートがありません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>Set it to false.</source>
<translation>false にしてください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>data.max_length is lowered to %1, the most that this model reads.</source>
<translation>data.max_length をこのモデルの上限 %1 に下げます。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model has no chat template, so conversations are written as plain "User:" and "Assistant:" turns.</source>
<translation>このモデルにはチャットテンプレートがないため、会話は「User:」と「Assistant:」で書きます。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The dropout in this model's config.json is not applied; only adapter.dropout is.</source>
<translation>このモデルの config.json のドロップアウトは適用されず、adapter.dropout だけが適用されます。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's %1 weights are expanded to fp32, as all weights are trained.</source>
<translation>すべての重みを学習するため、このモデルの %1 の重みは fp32 に展開されます。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's %1 weights stay as they are stored.</source>
<translation>このモデルの %1 の重みは保存された形式のままです。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's %1 weights stay as they are stored; model.quantize applies to its other layers.</source>
<translation>このモデルの %1 の重みは保存された形式のままです。model.quantize はほかの層に適用されます。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The experts of this model stay as they are. Set adapter.experts to adapt them too.</source>
<translation>このモデルのエキスパートは変わりません。エキスパートにも適用するには adapter.experts を設定してください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>A revision is given, but the model is not on the Hub.</source>
<translation>リビジョンが指定されていますが、Hub のモデルではありません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model has no experts to balance.</source>
<translation>このモデルには均衡させるエキスパートがありません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>Set it to 0.</source>
<translation>0 にしてください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's kind of router has no balance loss.</source>
<translation>このモデルの種類のルーターには均衡損失がありません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The model's adapter has another number of tokens than its base, so it is first merged into a copy of the model, in the run's folder.</source>
<translation>モデルのアダプターはベースとトークン数が異なるため、まず実行フォルダー内のモデルのコピーにマージします。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The model's adapter has another %1, so it is first merged into a copy of the model, in the run's folder.</source>
<translation>モデルのアダプターは %1 が異なるため、まず実行フォルダー内のモデルのコピーにマージします。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The run continues the model's adapter.</source>
<translation>モデルのアダプターの続きを学習します。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The run ends within its warm-up, so it never reaches the learning rate.</source>
<translation>実行がウォームアップ中に終わるため、学習率に達しません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>%1: %2 rows, with %3.</source>
<translation>%1: %2 行、%3。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The text is packed into %1 sequences of %2 tokens.</source>
<translation>テキストを %2 トークンの系列 %1 個に詰めます。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>No row has an image, so the image encoder learns nothing.</source>
<translation>画像のある行がないため、画像エンコーダーは何も学習しません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>Only the text part of this model is used.</source>
<translation>このモデルのテキスト部分だけを使います。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The first image has %1 by %2 pixels, and takes %3 tokens.</source>
<translation>最初の画像は %1 × %2 ピクセルで、%3 トークンを使います。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The image encoder stays as it is. Set adapter.vision to train it too.</source>
<translation>画像エンコーダーはそのままです。学習するには adapter.vision を設定してください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The judge reads only the text of a prompt, without its images.</source>
<translation>審査モデルはプロンプトのテキストだけを読み、画像は見ません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>%1 replies are rated good, and %2 bad.</source>
<translation>良い応答は %1 件、悪い応答は %2 件です。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>For both kinds to count alike, set %1 to %2.</source>
<translation>両方を同じ比重にするには、%1 を %2 にしてください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>%1 has no effect with the other settings of this recipe.</source>
<translation>このレシピの他の設定では %1 は効果がありません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>This file should hold from 1 to %1 prompts.</source>
<translation>このファイルには 1～%1 個のプロンプトが必要です。</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>Put one on each line.</source>
<translation>1 行に 1 つ書いてください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>This file holds something other than votes.</source>
<translation>このファイルには投票以外のものが入っています。</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>Give a new file, or one that votes were added to before.</source>
<translation>新しいファイルか、以前に投票を追加したファイルを指定してください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The replies are %1 labels.</source>
<translation>応答は %1 種類のラベルです。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>%1 and %2 count as two labels. If they mean the same, spell them alike.</source>
<translation>%1 と %2 は別のラベルとして数えられます。同じ意味なら表記をそろえてください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The model chooses among %1 labels, and is not told them.</source>
<translation>モデルは %1 種類のラベルから選びます。ラベルは伝えません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The model chooses among %1 labels, and is told them.</source>
<translation>モデルは %1 種類のラベルから選びます。ラベルを伝えます。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>A label is asked for without a thought. To let the model think first, score by exact_match.</source>
<translation>ラベルは思考なしで尋ねます。先に思考させるには exact_match で採点してください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Set data.max_prompt_length.</source>
<translation>data.max_prompt_length を設定してください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>It holds the list of labels. Pass --tell-labels no.</source>
<translation>ラベルの一覧が含まれています。--tell-labels no を指定してください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The answers are not labels, which are at most %1 different lines of up to %2 bytes.</source>
<translation>答えはラベルではありません。ラベルは %2 バイトまでの 1 行で、最大 %1 種類です。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Check the columns, or score by exact_match.</source>
<translation>列を確認するか、exact_match で採点してください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Every row has the same label, so there is nothing to choose.</source>
<translation>すべての行が同じラベルなので、選ぶものがありません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>This row holds the chat template already, so the labels cannot be added to it.</source>
<translation>この行にはすでにチャットテンプレートが含まれるため、ラベルを追加できません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Pass --tell-labels no.</source>
<translation>--tell-labels no を指定してください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>Put it back as it was, or start a new run from this one's checkpoint.</source>
<translation>元に戻すか、このチェックポイントから新しい実行を始めてください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>This setting was %1 and is now %2, so the run cannot be resumed.</source>
<translation>この設定が %1 から %2 に変わったため、再開できません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>The data, or the model's tokenizer or template, has changed since the checkpoint.</source>
<translation>チェックポイント以降にデータ、トークナイザーまたはテンプレートが変わりました。</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>The model's files have changed since the checkpoint.</source>
<translation>チェックポイント以降にモデルのファイルが変わりました。</translation>
</message>
<message>
<location filename="../core/tasks/plan/rewardtrial.cpp" />
<source>Only grpo has rewards.</source>
<translation>報酬があるのは grpo だけです。</translation>
</message>
<message>
<location filename="../core/tasks/plan/rewardtrial.cpp" />
<source>Set it to grpo.</source>
<translation>grpo にしてください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/rewardtrial.cpp" />
<source>There is no such row.</source>
<translation>その行はありません。</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Unicode</source>
<translation>Unicode</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Western European</source>
<translation>西ヨーロッパ</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Central European</source>
<translation>中央ヨーロッパ</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Cyrillic</source>
<translation>キリル文字</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Greek</source>
<translation>ギリシャ語</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Turkish</source>
<translation>トルコ語</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Hebrew</source>
<translation>ヘブライ語</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Arabic</source>
<translation>アラビア語</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Baltic</source>
<translation>バルト諸語</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Vietnamese</source>
<translation>ベトナム語</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Thai</source>
<translation>タイ語</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Japanese</source>
<translation>日本語</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Simplified Chinese</source>
<translation>簡体字中国語</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Traditional Chinese</source>
<translation>繁体字中国語</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Korean</source>
<translation>韓国語</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>The teacher's token %1 is %2, and the model's is %3.</source>
<translation>教師のトークン %1 は %2 ですが、モデルでは %3 です。</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>Choose a teacher with the same tokenizer, such as a larger model of its family.</source>
<translation>同じファミリーの大きなモデルなど、同じトークナイザーの教師を選んでください。</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>The teacher has %1 tokens, and the model has %2.</source>
<translation>教師のトークンは %1 個、モデルは %2 個です。</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>Prompts, right answers and replies are sent to %1, which judges them.</source>
<translation>プロンプト、正解、応答は審査のため %1 に送信されます。</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>It fits as it is.</source>
<translation>このままで収まります。</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>With %1 it needs %2.</source>
<translation>%1 なら %2 が必要です。</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>With %1 it needs %2. %3</source>
<translation>%1 なら %2 で済みます。%3</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>That changes what the model learns.</source>
<translation>モデルが学ぶ内容が変わります。</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>That changes the result only by rounding.</source>
<translation>結果の違いは丸め誤差だけです。</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>data.max_length is %1, as the longest rows would need more memory than is free.</source>
<translation>最も長い行には空きを超えるメモリが必要なため、data.max_length は %1 です。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run makes %1 steps</source>
<translation>この実行は %1 ステップ行い</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run goes %1 times through the data</source>
<translation>この実行はデータを %1 周し</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run covers %1 of the data</source>
<translation>この実行はデータの %1 を使い</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run covers %1 of the %2 examples in %3 steps</source>
<translation>この実行は %3 ステップで %2 例の %1 を使い</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run goes once through the %1 examples in %2 steps</source>
<translation>この実行は %2 ステップで %1 例を 1 周し</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run goes %1 times through the %2 examples in %3 steps</source>
<translation>この実行は %3 ステップで %2 例を %1 周し</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1: Nothing can be written here. Change its permissions, or choose another place.</source>
<translation>%1: 書き込めません。権限を変えるか、別の場所を選んでください。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1: This disk has %2 free, and %3 are needed. %4</source>
<translation>%1: このディスクの空きは %2 ですが、%3 が必要です。%4</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Free some, or choose another place.</source>
<translation>空きを作るか、別の場所を選んでください。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The model's weights are not cached, and HF_HUB_OFFLINE is set. Unset it.</source>
<translation>モデルの重みがキャッシュになく、HF_HUB_OFFLINE が設定されています。解除してください。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>A checkpoint would have a file of %1, and one that is sent to S3 can have at most %2.</source>
<translation>チェックポイントに %1 のファイルができますが、S3 に送れるのは最大 %2 です。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Set train.optimizer to adamw8bit, use LoRA, or leave out the bucket.</source>
<translation>train.optimizer を adamw8bit にするか、LoRA を使うか、バケットを外してください。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Use LoRA, or leave out the bucket.</source>
<translation>LoRA を使うか、バケットを外してください。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run needs more memory than a chip has. Lower data.max_length or train.batch_size, or take a TPU with more chips.</source>
<translation>1 チップのメモリを超えます。data.max_length か train.batch_size を下げるか、チップの多い TPU を使ってください。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>needs %1 of memory and %2 of disk</source>
<translation>メモリ %1 とディスク %2 を必要とします</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, and %2.</source>
<translation>%1、%2。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, takes at most %2, and %3.</source>
<translation>%1、最長で %2 かかり、%3。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, takes about %2, and %3.</source>
<translation>%1、約 %2 かかり、%3。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Nothing is held out to tell whether it helps.</source>
<translation>効果を確かめるための行は取り分けません。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Rows held out to tell whether it helps: %1.</source>
<translation>効果を確かめるために取り分ける行: %1。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>For each of %1 workers, %2</source>
<translation>%1 個のワーカーそれぞれに %2</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1. How much %2 has cannot be told from here</source>
<translation>%1。%2 の容量はここからは分かりません</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>About %1 of the %2 of each of %3 chips</source>
<translation>%3 個のチップそれぞれで %2 のうち約 %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of the %2 free on the GPU</source>
<translation>GPU の空き %2 のうち %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of the %2 free on this computer</source>
<translation>このコンピューターの空き %2 のうち %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of the %2 free on %3</source>
<translation>%3 の空き %2 のうち %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Not known for a TPU</source>
<translation>TPU では不明</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Not measured yet</source>
<translation>未測定</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>At most %1 a step</source>
<translation>1 ステップ最大 %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>About %1 a step</source>
<translation>1 ステップ約 %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>At most %1, at %2 a step</source>
<translation>最大 %1（1 ステップ %2）</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>About %1, at %2 a step</source>
<translation>約 %1（1 ステップ %2）</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of checkpoints</source>
<translation>チェックポイント %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 a checkpoint</source>
<translation>チェックポイントごとに %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, and a download of %2</source>
<translation>%1、ダウンロード %2</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>There are %1 processes for %2 GPUs. Lower train.processes.</source>
<translation>GPU %2 個に対してプロセスが %1 個あります。train.processes を下げてください。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>No NVIDIA GPU can be used here. Check the driver, or set train.device to cpu.</source>
<translation>使える NVIDIA GPU がありません。ドライバーを確認するか、train.device を cpu にしてください。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run needs more memory than is free. %1</source>
<translation>実行に必要なメモリが空きを超えています。%1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Lower data.max_length, or use a smaller model.</source>
<translation>data.max_length を下げるか、小さいモデルを使ってください。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>To start it anyway, pass --force or set train.force.</source>
<translation>それでも開始するには、--force を指定するか train.force を設定してください。</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>This row has no right answer to compare replies with.</source>
<translation>この行には応答と比べる正解がありません。</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>Name its column in data.columns.response.</source>
<translation>その列を data.columns.response に指定してください。</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>The right answer, %1, cannot be read as one number.</source>
<translation>正解 %1 を 1 つの数として読めません。</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>The right answer, %1, has no number in it.</source>
<translation>正解 %1 に数値がありません。</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>Correct it, or judge replies by something other than their final number.</source>
<translation>修正するか、最後の数値以外で応答を採点してください。</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>Check that the data belongs to this task.</source>
<translation>データがこのタスクのものか確認してください。</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>The choices should be a list of at least two.</source>
<translation>選択肢は 2 つ以上のリストにしてください。</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>The right answer is not one of the choices.</source>
<translation>正解が選択肢にありません。</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>Give its text, its letter, or its index from 0.</source>
<translation>テキスト、記号、または 0 始まりの番号で指定してください。</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>There are only %1 worked examples to choose from.</source>
<translation>使える解答例は %1 個だけです。</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>Ask for fewer.</source>
<translation>数を減らしてください。</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Preferred to the first</source>
<translation>最初のモデルより好まれた割合</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Accuracy, by length</source>
<translation>正解率（長さで正規化）</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Accuracy, any format</source>
<translation>正解率（形式不問）</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Perplexity</source>
<translation>パープレキシティ</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>%1 to %2</source>
<translation>%1～%2</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Label</source>
<translation>ラベル</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Rows</source>
<translation>行</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Precision (right when given)</source>
<translation>適合率（答えたときの正しさ）</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Recall (found)</source>
<translation>再現率（見つけた割合）</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Right answer</source>
<translation>正解</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Taken for</source>
<translation>誤った答え</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Times</source>
<translation>回数</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>In rows</source>
<translation>該当する行</translation>
</message>
<message>
<location filename="../core/tasks/score/judge.cpp" />
<source>Judging</source>
<translation>審査中</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>This reward program cannot be run.</source>
<translation>この報酬プログラムは実行できません。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Give it a #! line, and make it executable with chmod +x.</source>
<translation>#! 行を付け、chmod +x で実行可能にしてください。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>%1 It reported:
%2
</source>
<translation>%1 出力:
%2
</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program gave no answer within %1 s.</source>
<translation>報酬プログラムが %1 秒以内に応答しませんでした。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Make it flush its output after each line, or raise reward.timeout.</source>
<translation>行ごとに出力をフラッシュさせるか、reward.timeout を増やしてください。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program printed %1, which answers no reply.</source>
<translation>報酬プログラムが %1 を出力しましたが、どの応答にも対応しません。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Print anything else to standard error.</source>
<translation>それ以外は標準エラーに出力してください。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program was ended by signal %1 before it answered.</source>
<translation>報酬プログラムは応答前にシグナル %1 で終了しました。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program ended with exit code %1 before it answered.</source>
<translation>報酬プログラムは応答前にコード %1 で終了しました。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>It must answer every line until its input ends. Correct it, then resume the run.</source>
<translation>入力が終わるまで全行に応答する必要があります。修正して実行を再開してください。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program answered %1, which is not a reward.</source>
<translation>報酬プログラムの応答 %1 は報酬ではありません。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Print one line for each reply, such as 0.5 or {"reward": 0.5}, and anything else to standard error.</source>
<translation>応答ごとに 0.5 や {"reward": 0.5} のような 1 行を出力し、それ以外は標準エラーに出してください。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewards.cpp" />
<source>%1 is not a valid regular expression.</source>
<translation>%1 は有効な正規表現ではありません。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewards.cpp" />
<source>Write it as for Python or PCRE.</source>
<translation>Python か PCRE の書式で書いてください。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/replyjournal.cpp" />
<source>Another command is writing these rows.</source>
<translation>別のコマンドがこれらの行を書き込み中です。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/replyjournal.cpp" />
<source>Wait for it, or choose another name.</source>
<translation>終了を待つか、別の名前を選んでください。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Writing questions: %1 of %2 passages</source>
<translation>質問を作成中: %2 節中 %1 節</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Files read: %1 of %2. Passages: %3. Facts: %4. Rows to train on: %5. Questions held out: %6.</source>
<translation>読み込んだファイル: %2 件中 %1 件。節: %3。事実: %4。学習用の行: %5。評価用の質問: %6。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Dropped as unsupported: %1. As duplicates: %2. As unclear without the passage: %3. Unreadable replies: %4.</source>
<translation>根拠なしで除外: %1。重複: %2。本文なしでは不明瞭: %3。読み取れない応答: %4。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Reading the documents</source>
<translation>文書を読み込み中</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>No document here can be read.</source>
<translation>ここには読み取れる文書がありません。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Choose PDF, DOCX, XLSX, HTML, Markdown or text files.</source>
<translation>PDF、DOCX、XLSX、HTML、Markdown、またはテキストファイルを選んでください。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>The rows are written as JSON lines.</source>
<translation>行は JSON Lines 形式で書き出されます。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>End the name in .jsonl.</source>
<translation>名前の末尾を .jsonl にしてください。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>The teacher wrote nothing that can be used.</source>
<translation>教師モデルは使えるものを何も書きませんでした。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Choose a stronger teacher. This file has its replies.</source>
<translation>より強力な教師モデルを選んでください。応答はこのファイルにあります。</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>The model's chat template does not write each of these images once.</source>
<translation>モデルのチャットテンプレートは、これらの画像を 1 回ずつ書き出しません。</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>Put images into the user's messages, or give the model's folder another chat_template.jinja.</source>
<translation>画像をユーザーのメッセージに入れるか、モデルのフォルダーに別の chat_template.jinja を置いてください。</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>This model cannot be given images, or its folder lacks the settings for them.</source>
<translation>このモデルには画像を渡せないか、フォルダーに画像の設定がありません。</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>Choose SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 or Gemma 4. To train on the text alone, add the images' column to data.ignore.</source>
<translation>SmolVLM、Qwen3-VL、Qwen3.5、Gemma 3、Gemma 4 を選んでください。テキストだけで学習するには、画像の列を data.ignore に加えます。</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>The model's tokenizer lacks the token %1.</source>
<translation>モデルのトークナイザーにトークン %1 がありません。</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>%1 gives no variable a value.</source>
<translation>%1 はどの変数にも値を与えていません。</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>Write it as name=value, such as reasoning_effort=low.</source>
<translation>reasoning_effort=low のように、名前=値 の形で書いてください。</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>The variable %1 needs exactly one value, and null is none.</source>
<translation>変数 %1 には値がちょうど 1 つ必要です。null は値になりません。</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>Give it one, or leave it out.</source>
<translation>値を 1 つ指定するか、省いてください。</translation>
</message>
<message>
<location filename="../core/text/chatprobes.cpp" />
<source>This lists more than %1 end tokens.</source>
<translation>終端トークンが %1 個を超えています。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model has no place for a thought, so it cannot think.</source>
<translation>このモデルには思考を置く場所がないため、思考できません。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Choose a reasoning model, or leave thinking on auto.</source>
<translation>推論モデルを選ぶか、思考を auto のままにしてください。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model's chat template has no switch that turns thinking off.</source>
<translation>このモデルのチャットテンプレートには思考をオフにするスイッチがありません。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Leave thinking on auto. For shorter thoughts, put reasoning_effort=low into model.template_variables.</source>
<translation>思考は auto のままにしてください。思考を短くするには、model.template_variables に reasoning_effort=low を入れてください。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Leave thinking on auto.</source>
<translation>思考は auto のままにしてください。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model's chat template takes no variable called %1.</source>
<translation>このモデルのチャットテンプレートに %1 という変数はありません。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>%1 switches this model's thinking, as model.thinking does.</source>
<translation>%1 は model.thinking と同じく、このモデルの思考を切り替えます。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This holds one of the template's own tokens, which other programs would not keep as text.</source>
<translation>テンプレート固有のトークンが含まれており、ほかのプログラムではテキストとして扱われません。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model's chat template has no place for a system prompt.</source>
<translation>このモデルのチャットテンプレートにはシステムプロンプトを置く場所がありません。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Put the instruction into each prompt, or choose another model.</source>
<translation>指示を各プロンプトに入れるか、別のモデルを選んでください。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>A reply has a thought under %1, and this model has no place for one.</source>
<translation>応答の %1 に思考がありますが、このモデルには思考を置く場所がありません。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>To learn the thought, choose a reasoning model or move it into the content. To leave it out, add %1 to data.ignore.</source>
<translation>思考を学習するには、推論モデルを選ぶか本文に移してください。除外するには %1 を data.ignore に追加してください。</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>This model's settings for images have %1, which Luthier does not support.</source>
<translation>このモデルの画像設定には %1 があり、Luthier は対応していません。</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>With this model, an image takes at least %1 tokens.</source>
<translation>このモデルでは、画像 1 枚に少なくとも %1 トークン必要です。</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>Raise it.</source>
<translation>値を上げてください。</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>An image has %1 by %2 pixels, and this model reads none so narrow.</source>
<translation>%1 × %2 ピクセルの画像があり、このモデルはこれほど細い画像を読めません。</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>Crop it, or put it on a wider background.</source>
<translation>切り抜くか、幅の広い背景に載せてください。</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it builds a value of more than %1 MiB</source>
<translation>%1 MiB を超える値を作ります</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it uses more than %1 MiB of memory</source>
<translation>%1 MiB を超えるメモリを使います</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it runs for more than %1 seconds</source>
<translation>%1 秒を超えて動きます</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it is nested more than %1 levels deep</source>
<translation>入れ子が %1 段を超えています</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>an expression has more than %1 parts in a row</source>
<translation>式の要素が %1 個を超えて続いています</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>a tag ends too early</source>
<translation>タグが途中で終わっています</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>%1 is not expected here</source>
<translation>ここに %1 は書けません</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>a chain of comparisons is too involved</source>
<translation>比較の連鎖が複雑すぎます</translation>
</message>
<message>
<location filename="../core/text/jinja/filters.cpp" />
<source>it maps the map filter, which is not supported</source>
<translation>map フィルターの map には対応していません</translation>
</message>
<message>
<location filename="../core/text/jinja/filters.cpp" />
<source>the filter %1 is not supported</source>
<translation>フィルター %1 には対応していません</translation>
</message>
<message>
<location filename="../core/text/jinja/filters.cpp" />
<source>the test %1 is not supported</source>
<translation>テスト %1 には対応していません</translation>
</message>
<message>
<location filename="../core/text/jinja/globals.cpp" />
<source>it asks for a range of more than %1 numbers</source>
<translation>%1 個を超える範囲を要求しています</translation>
</message>
<message>
<location filename="../core/text/jinja/globals.cpp" />
<source>it says %1</source>
<translation>%1 と報告しています</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it unpacks %1 values into %2 names</source>
<translation>%1 個の値を %2 個の名前に展開しています</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it assigns to something that is not a name</source>
<translation>名前でないものに代入しています</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it calls %1, which is not defined</source>
<translation>未定義の %1 を呼び出しています</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it calls a stored method</source>
<translation>保存したメソッドを呼び出しています</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a comment is never closed</source>
<translation>コメントが閉じられていません</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a tag is never closed</source>
<translation>タグが閉じられていません</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a string is never closed</source>
<translation>文字列が閉じられていません</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a string has a malformed escape</source>
<translation>文字列のエスケープが不正です</translation>
</message>
<message>
<location filename="../core/text/jinja/methods.cpp" />
<source>it splits at an empty string</source>
<translation>空文字列で分割しています</translation>
</message>
<message>
<location filename="../core/text/jinja/methods.cpp" />
<source>it formats the field %1, which is missing or not supported</source>
<translation>存在しないか未対応のフィールド %1 を書式化しています</translation>
</message>
<message>
<location filename="../core/text/jinja/methods.cpp" />
<source>it calls %1 on %2, which is not supported</source>
<translation>%2に対する %1 の呼び出しには対応していません</translation>
</message>
<message>
<location filename="../core/text/jinja/operators.cpp" />
<source>it divides by zero</source>
<translation>ゼロで割っています</translation>
</message>
<message>
<location filename="../core/text/jinja/operators.cpp" />
<source>it looks for %1 in an undefined value</source>
<translation>未定義の値から %1 を探しています</translation>
</message>
<message>
<location filename="../core/text/jinja/operators.cpp" />
<source>it slices with a step of zero</source>
<translation>ステップ 0 でスライスしています</translation>
</message>
<message>
<location filename="../core/text/jinja/parser.cpp" />
<source>the tag %1 is out of place or not supported</source>
<translation>タグ %1 は位置が不正か未対応です</translation>
</message>
<message>
<location filename="../core/text/jinja/parser.cpp" />
<source>it is larger than %1 MiB</source>
<translation>%1 MiB を超えています</translation>
</message>
<message>
<location filename="../core/text/jinja/printing.cpp" />
<source>it writes %1 as JSON</source>
<translation>%1を JSON にしようとしています</translation>
</message>
<message>
<location filename="../core/text/jinja/printing.cpp" />
<source>it prints %1</source>
<translation>%1を出力しようとしています</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>The chat template cannot be read at its line %1: %2.</source>
<translation>チャットテンプレートの %1 行目を読めません: %2。</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>Correct it, or put another in the model's folder as chat_template.jinja.</source>
<translation>修正するか、別のものを chat_template.jinja としてモデルのフォルダーに置いてください。</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>The model's chat template stopped at its line %1: %2.</source>
<translation>モデルのチャットテンプレートが %1 行目で止まりました: %2。</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>Change the conversation to a form that this template accepts.</source>
<translation>このテンプレートが受け付ける形に会話を直してください。</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>it builds a value that is nested too deeply</source>
<translation>入れ子が深すぎる値を作ります</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>an undefined value</source>
<translation>未定義の値</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a boolean</source>
<translation>真偽値</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>an integer</source>
<translation>整数</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a float</source>
<translation>浮動小数点数</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a string</source>
<translation>文字列</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a list</source>
<translation>リスト</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a tuple</source>
<translation>タプル</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a dict</source>
<translation>辞書</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a namespace</source>
<translation>名前空間</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a function</source>
<translation>関数</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>it needs %1 but has %2</source>
<translation>%1が必要ですが%2です</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a number</source>
<translation>数値</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>it stores a namespace, or a value that is nested too deeply, in a namespace</source>
<translation>名前空間に、名前空間か入れ子が深すぎる値を格納しています</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Luthier cannot make every reply obey %1.</source>
<translation>Luthier はすべての応答を %1 に従わせることができません。</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>The schema, at %1</source>
<translation>スキーマの %1</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Leave it out of the schema, and check it in your program.</source>
<translation>スキーマから省き、プログラム側で確認してください。</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>This is not a JSON schema.</source>
<translation>これは JSON スキーマではありません。</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Correct it.</source>
<translation>修正してください。</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>%1 together with %2</source>
<translation>%1 と %2 の併用</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>The schema is longer than %1.</source>
<translation>スキーマが %1 を超えています。</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Shorten it.</source>
<translation>短くしてください。</translation>
</message>
<message>
<location filename="../core/text/schema/schemafilter.cpp" />
<source>The model has no token with which the reply could go on to obey the schema.</source>
<translation>スキーマに従って応答を続けられるトークンがモデルにありません。</translation>
</message>
<message>
<location filename="../core/text/schema/schemafilter.cpp" />
<source>Loosen the schema.</source>
<translation>スキーマを緩めてください。</translation>
</message>
<message>
<location filename="../core/text/schema/schemafilter.cpp" />
<source>The schema cannot be used: %1</source>
<translation>スキーマを使えません: %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/addedtokens.cpp" />
<source>an added token of more than %1 bytes</source>
<translation>%1 バイトを超える追加トークン</translation>
</message>
<message>
<location filename="../core/text/tokenizer/addedtokens.cpp" />
<source>more than %1 MiB of added tokens</source>
<translation>%1 MiB を超える追加トークン</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>the token id %1</source>
<translation>トークン ID %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>more than %1 merges</source>
<translation>%1 個を超えるマージ</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>a %1 model</source>
<translation>%1 モデル</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>The merge %1 does not fit the vocabulary.</source>
<translation>マージ %1 が語彙と合いません。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>Restore the tokenizer's files, or download them again.</source>
<translation>トークナイザーのファイルを復元するか、再ダウンロードしてください。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/normalizer.cpp" />
<source>the normalizer %1</source>
<translation>ノーマライザー %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>the pattern %1</source>
<translation>パターン %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>A regular expression needs too much work for this text.</source>
<translation>このテキストに対する正規表現の処理が重すぎます。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>Shorten the text, or check reward.regex and the model's tokenizer.json.</source>
<translation>テキストを短くするか、reward.regex とモデルの tokenizer.json を確認してください。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>This tokenizer uses %1, which Luthier does not support.</source>
<translation>このトークナイザーは Luthier が対応していない%1を使っています。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>Choose a model of a supported family.</source>
<translation>対応するファミリーのモデルを選んでください。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>steps that make a text more than %1 times as long</source>
<translation>テキストを %1 倍より長くする処理</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>more than %1 steps in a row</source>
<translation>%1 個を超える連続した処理</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pretokenizer.cpp" />
<source>the pre-tokenizer %1</source>
<translation>プリトークナイザー %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/sentencepiece.cpp" />
<source>This is not a SentencePiece model.</source>
<translation>SentencePiece のモデルではありません。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/sentencepiece.cpp" />
<source>Use the model's Transformers release, which has a tokenizer.json.</source>
<translation>tokenizer.json を含む Transformers 版のモデルを使ってください。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>This folder has no tokenizer.</source>
<translation>このフォルダーにトークナイザーがありません。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>Add the model's tokenizer.json, or its tokenizer.model, or its vocab.json and merges.txt.</source>
<translation>モデルの tokenizer.json、tokenizer.model、または vocab.json と merges.txt を追加してください。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>The text is not valid UTF-8 at byte %1.</source>
<translation>テキストの %1 バイト目が有効な UTF-8 ではありません。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>Save it as UTF-8.</source>
<translation>UTF-8 で保存してください。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>the decoder %1</source>
<translation>デコーダー %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>the post-processor %1</source>
<translation>ポストプロセッサー %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>more than %1 tokens before every text</source>
<translation>各テキストの前の %1 個を超えるトークン</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>the class %1 without a tokenizer.json</source>
<translation>tokenizer.json のないクラス %1</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>No verdict</source>
<translation>判定なし</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>loss %L1</source>
<translation>損失 %L1</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Which rows</source>
<translation>表示する行</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Answers</source>
<translation>回答</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The chosen row</source>
<translation>選択した行</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Search the rows</source>
<translation>行を検索</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>No row matches.</source>
<translation>一致する行はありません。</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>All rows</source>
<translation>全行</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Wrong in any model</source>
<translation>いずれかのモデルで誤答</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Wrong answers</source>
<translation>誤答</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Right in every model</source>
<translation>すべてのモデルで正答</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Right answers</source>
<translation>正答</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The answers differ</source>
<translation>回答が異なる</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Better than the first</source>
<translation>最初のモデルより良い</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Worse than the first</source>
<translation>最初のモデルより悪い</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The rows that changed most</source>
<translation>変化の大きい行</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Row</source>
<translation>行</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Prompt</source>
<translation>プロンプト</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>%L1 of %L2</source>
<translation>%L1 / %L2</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The judge's words</source>
<translation>審査モデルのコメント</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>A model to add</source>
<translation>追加するモデル</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>The models</source>
<translation>モデル一覧</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Put its base model first</source>
<translation>ベースモデルを先頭に追加</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Add</source>
<translation>追加</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Make first</source>
<translation>先頭にする</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Remove</source>
<translation>外す</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Add one to score it, or several to measure them against the first.</source>
<translation>1 つ追加すると採点し、複数なら最初のモデルと比べます。</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>base</source>
<translation>ベース</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>step %L1, best</source>
<translation>ステップ %L1、最良</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>step %L1</source>
<translation>ステップ %L1</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Thinking on</source>
<translation>思考オン</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Thinking off</source>
<translation>思考オフ</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>%1, on %2</source>
<translation>%1（%2）</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Evaluate</source>
<translation>評価</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Results</source>
<translation>結果</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Export</source>
<translation>エクスポート</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Delete…</source>
<translation>削除…</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Every result is kept here</source>
<translation>結果はすべてここに残ります</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>The answers as a table (CSV)…</source>
<translation>回答の表 (CSV)…</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Save Answers</source>
<translation>回答を保存</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>A report (HTML)…</source>
<translation>レポート (HTML)…</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Save Report</source>
<translation>レポートを保存</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Delete this result for %1?</source>
<translation>%1 のこの結果を削除しますか？</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Delete</source>
<translation>削除</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Saved as %1.</source>
<translation>%1 として保存しました。</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>%1: up to %2 of a matrix's size</source>
<translation>%1: 行列の大きさの最大 %2</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>How far the weights moved</source>
<translation>重みの変化量</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>Layer %1, %2: %3</source>
<translation>層 %1、%2: %3</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>Layer</source>
<translation>層</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Labels</source>
<translation>ラベル</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>The rows of the chosen cell</source>
<translation>選んだセルの行</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Confusions</source>
<translation>取り違え</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Each row is a right answer, and each column what the model said.</source>
<translation>行は正解、列はモデルの答えです。</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>%1, taken for %2</source>
<translation>%1 を %2 と判定</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Row %1</source>
<translation>行 %1</translation>
</message>
<message>
<location filename="../widgets/compare/overlay.cpp" />
<source>Figure</source>
<translation>指標</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Views</source>
<translation>表示</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Curves</source>
<translation>曲線</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Scores</source>
<translation>スコア</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>There was no data to evaluate on.</source>
<translation>評価するデータがありませんでした。</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Settings that differ</source>
<translation>異なる設定</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Result</source>
<translation>結果</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>95% interval</source>
<translation>95% 区間</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Task</source>
<translation>タスク</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Tell the labels</source>
<translation>ラベルを伝える</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Told the labels unless trained on them</source>
<translation>未学習の場合だけラベルを伝える</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Told the labels</source>
<translation>ラベルを伝える</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Not told the labels</source>
<translation>ラベルを伝えない</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Loss and answers</source>
<translation>損失と応答</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Loss and perplexity</source>
<translation>損失とパープレキシティ</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, as one of the labels</source>
<translation>答え（ラベルから選択）</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, by final number</source>
<translation>解答（最後の数値）</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, by exact match</source>
<translation>解答（完全一致）</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, by a judge</source>
<translation>回答（審査モデルで評価）</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Multiple choice</source>
<translation>選択式</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>More settings</source>
<translation>その他の設定</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Sample of %1</source>
<translation>%1 のサンプル</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>From the Hub, unless you give a copy here</source>
<translation>ここで指定しなければ Hub から取得</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Drop a file here, or browse</source>
<translation>ファイルをドロップするか参照</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>The run's held-out rows</source>
<translation>実行で取り分けた行</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Add a model.</source>
<translation>モデルを追加してください。</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>This task scores one model at a time.</source>
<translation>このタスクは 1 モデルずつ採点します。</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Choose a judge.</source>
<translation>審査モデルを選んでください。</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Choose data, or a benchmark as the task.</source>
<translation>データを選ぶか、タスクにベンチマークを選んでください。</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Check all rows</source>
<translation>全行を確認</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Add to a mix</source>
<translation>混合に追加</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Use in the new run</source>
<translation>新しい実行で使う</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Search the Hub</source>
<translation>Hub を検索</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>From documents…</source>
<translation>文書から…</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>What the model will see</source>
<translation>モデルが見る内容</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Health</source>
<translation>健全性</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Click a column's name to say what it is.</source>
<translation>列名をクリックして役割を指定できます。</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Name a model to see what it will make of these rows.</source>
<translation>モデルを指定すると、これらの行がどう扱われるかを確認できます。</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Checking the rows…</source>
<translation>行を確認中…</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Checking data from the Hub downloads it.</source>
<translation>Hub のデータは確認時にダウンロードされます。</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>All rows are checked: %1 examples to train on.</source>
<translation>全行を確認しました。学習する例は %1 件です。</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Only the start is checked: %1 examples.</source>
<translation>先頭だけ確認しました: %1 件。</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Write questions</source>
<translation>質問を作成</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Questions and answers</source>
<translation>質問と回答</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Use the ticked rows</source>
<translation>チェックした行を使う</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Rows from Documents</source>
<translation>文書から行を作成</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Question</source>
<translation>質問</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Answer</source>
<translation>回答</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>The questions and answers appear here, for you to review.</source>
<translation>質問と回答はここに表示され、確認できます。</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>These rows are model-written. Untick the wrong ones to delete them.</source>
<translation>これらの行はモデルが書いたものです。誤った行はチェックを外すと削除されます。</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Drop PDF, DOCX, XLSX, HTML, Markdown or text files, or a folder</source>
<translation>PDF、DOCX、XLSX、HTML、Markdown、テキストのファイルかフォルダーをドロップ</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Save as</source>
<translation>保存先</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>A new .jsonl file, or an earlier one to review</source>
<translation>新しい .jsonl ファイル、または確認する既存のファイル</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Browse…</source>
<translation>参照…</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>The teacher reads the documents and writes questions. Take one of 3 billion parameters or more.</source>
<translation>教師が文書を読んで質問を書きます。30 億パラメーター以上のものを選んでください。</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Documents</source>
<translation>文書</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>A folder…</source>
<translation>フォルダー…</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>This file exists. Review it, or choose another name.</source>
<translation>このファイルは存在します。内容を確認するか、別の名前を選んでください。</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Choose documents.</source>
<translation>文書を選んでください。</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Choose a teacher.</source>
<translation>教師モデルを選んでください。</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Choose a file for the rows.</source>
<translation>行を保存するファイルを選んでください。</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>%1, page %2</source>
<translation>%1、%2 ページ</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>The document says</source>
<translation>文書の記述</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Source</source>
<translation>出典</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>%L1 tokens, %L2 trained (highlighted)</source>
<translation>%L1 トークン中 %L2 を学習（強調部分）</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Sequence %L1 of %L2</source>
<translation>シーケンス %L1 / %L2</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Chosen</source>
<translation>採用</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Rejected</source>
<translation>不採用</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Rated bad</source>
<translation>悪いと評価</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Dataset</source>
<translation>データセット</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>The example as the model sees it</source>
<translation>モデルから見た例</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Row </source>
<translation>行 </translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Previous</source>
<translation>前へ</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Next</source>
<translation>次へ</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Findings</source>
<translation>検出結果</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Rows with this finding</source>
<translation>該当する行</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Finding</source>
<translation>検出内容</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Click a row to see it</source>
<translation>行をクリックして表示</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Nothing is wrong with the rows that were checked.</source>
<translation>確認した行に問題はありません。</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>In the mix</source>
<translation>混合の内容</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>Weight</source>
<translation>重み</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>auto</source>
<translation>自動</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>Weight of %1</source>
<translation>%1 の重み</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>With no weights, every row counts once.</source>
<translation>重みがなければ各行を 1 回ずつ使います。</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>Take %1 out of the mix</source>
<translation>%1 を混合から外す</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Columns</source>
<translation>列</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Open or drop a file or folder, or search the Hub.</source>
<translation>ファイルやフォルダーを開くかドロップするか、Hub を検索してください。</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Reading…</source>
<translation>読み込み中…</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>There are no rows.</source>
<translation>行がありません。</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>%L1 rows.</source>
<translation>%L1 行。</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>The first %L1 rows.</source>
<translation>先頭 %L1 行。</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Use as: %1</source>
<translation>用途: %1</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Guess all columns again</source>
<translation>すべての列を推測し直す</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Configuration and split</source>
<translation>構成と分割</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Drop a file or folder here</source>
<translation>ファイルかフォルダーをドロップ</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Open</source>
<translation>開く</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>A file…</source>
<translation>ファイル…</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Open a Dataset</source>
<translation>データセットを開く</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>The Hub has no Parquet copy of this dataset.</source>
<translation>Hub にこのデータセットの Parquet 版がありません。</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Name one of its files: hf://datasets/%1/PATH.</source>
<translation>ファイルを 1 つ指定してください: hf://datasets/%1/PATH。</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>GGUF, for llama.cpp and Ollama</source>
<translation>GGUF（llama.cpp、Ollama 用）</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Merged model, for Transformers</source>
<translation>マージ済みモデル（Transformers 用）</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Adapter alone, for PEFT</source>
<translation>アダプターのみ（PEFT 用）</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Adapter alone, for llama.cpp</source>
<translation>アダプターのみ（llama.cpp 用）</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>To Ollama, llama.cpp or Transformers</source>
<translation>Ollama、llama.cpp、Transformers へ</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Each export is read back and compared with the checkpoint before it gets its name.</source>
<translation>エクスポートは読み直してチェックポイントと比べてから、名前を付けます。</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Place</source>
<translation>場所</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>New folder</source>
<translation>新しいフォルダー</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Where the work is done. The result comes to this computer.</source>
<translation>処理する場所。結果はこのコンピューターに届きます。</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Copy</source>
<translation>コピー</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Open folder</source>
<translation>フォルダーを開く</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>To chat with it in Ollama, run this in a terminal</source>
<translation>Ollama でチャットするには、端末でこれを実行します</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>It picks the same likeliest token at %1% of places, with a KL divergence of %2.</source>
<translation>%1% の位置で同じ最有力トークンを選び、KL ダイバージェンスは %2 です。</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Exported %1 to %2</source>
<translation>%1 を %2 にエクスポートしました</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>The folder of an export</source>
<translation>エクスポートのフォルダー</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>owner/name</source>
<translation>owner/name</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Readers</source>
<translation>公開範囲</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Private</source>
<translation>非公開</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Public: anyone can download it</source>
<translation>公開: 誰でもダウンロード可能</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Upload</source>
<translation>アップロード</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>To the Hub</source>
<translation>Hub へ</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>The export's README.md becomes the model card. Sign in on the Models page first, with a write token.</source>
<translation>エクスポートの README.md がモデルカードになります。先にモデルページで書き込みトークンを使ってサインインしてください。</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Folder</source>
<translation>フォルダー</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Repository</source>
<translation>リポジトリ</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Export first, or choose a folder.</source>
<translation>先にエクスポートするか、フォルダーを選んでください。</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Name the repository.</source>
<translation>リポジトリを指定してください。</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Uploaded to %1
%2</source>
<translation>%1 にアップロードしました
%2</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>As the model has it</source>
<translation>モデルのまま</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>F16: 16 bits</source>
<translation>F16: 16 ビット</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>BF16: 16 bits</source>
<translation>BF16: 16 ビット</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>F32: exact, and twice the size</source>
<translation>F32: 正確、サイズは 2 倍</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q8_0: half the size, nearly the same</source>
<translation>Q8_0: サイズは半分、ほぼ同等</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q6_K: about two fifths of the size, very close</source>
<translation>Q6_K: サイズは約 5 分の 2、ごく近い精度</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q5_K_M: a little smaller, and close</source>
<translation>Q5_K_M: やや小さく、近い精度</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q4_K_M: about a third of the size, a little worse</source>
<translation>Q4_K_M: サイズは約 1/3、やや劣化</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Choose a model.</source>
<translation>モデルを選んでください。</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Serve this model</source>
<translation>このモデルを提供する</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>A program that calls it</source>
<translation>呼び出すプログラム</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Any that is free</source>
<translation>空いているもの</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>To your own program</source>
<translation>自分のプログラムへ</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Programs on this computer can call the model as they call OpenAI's, until you close the window.</source>
<translation>ウィンドウを閉じるまで、このコンピューターのプログラムから OpenAI と同じ方法でモデルを呼び出せます。</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Server</source>
<translation>サーバー</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Serving %1 at %2</source>
<translation>%1 を %2 で提供中</translation>
</message>
<message>
<location filename="../widgets/forms/columnpicker.cpp" />
<source>Choose a column</source>
<translation>列を選択</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>Encodings</source>
<translation>文字コード</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>Script</source>
<translation>文字体系</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>The line would read</source>
<translation>行の読み取り結果</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>Use this encoding</source>
<translation>この文字コードを使う</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>This file is in another encoding. Choose the one in which it reads right.</source>
<translation>このファイルは別の文字コードです。正しく読めるものを選んでください。</translation>
</message>
<message>
<location filename="../widgets/forms/hostchoice.cpp" />
<source>Host</source>
<translation>ホスト</translation>
</message>
<message>
<location filename="../widgets/forms/hostchoice.cpp" />
<source>On this computer</source>
<translation>このコンピューター</translation>
</message>
<message>
<location filename="../widgets/forms/hostchoice.cpp" />
<source>On %1</source>
<translation>%1 上</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Search results</source>
<translation>検索結果</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Show more</source>
<translation>さらに表示</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Search models on the Hub</source>
<translation>Hub でモデルを検索</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Search datasets on the Hub</source>
<translation>Hub でデータセットを検索</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Size</source>
<translation>サイズ</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Any size</source>
<translation>全サイズ</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Fits here</source>
<translation>ここに収まる</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Up to %1B</source>
<translation>%1B まで</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Family</source>
<translation>ファミリー</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Any family</source>
<translation>全ファミリー</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Licence</source>
<translation>ライセンス</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Any licence</source>
<translation>全ライセンス</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Order</source>
<translation>並び順</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Downloads</source>
<translation>ダウンロード</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Likes</source>
<translation>いいね</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Trending</source>
<translation>トレンド</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Newest</source>
<translation>新着</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Access</source>
<translation>アクセス</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Searching…</source>
<translation>検索中…</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Press Enter to search again.</source>
<translation>Enter で再検索します。</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Gated</source>
<translation>制限付き</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Nothing matches. Try fewer words.</source>
<translation>該当なし。語を減らしてみてください。</translation>
</message>
<message>
<location filename="../widgets/forms/imagestrip.cpp" />
<source>%L1 by %L2 pixels</source>
<translation>%L1 × %L2 ピクセル</translation>
</message>
<message>
<location filename="../widgets/forms/imagestrip.cpp" />
<source>Images</source>
<translation>画像</translation>
</message>
<message>
<location filename="../widgets/forms/jobbar.cpp" />
<source>Stop</source>
<translation>停止</translation>
</message>
<message>
<location filename="../widgets/forms/jobbar.cpp" />
<source>Progress</source>
<translation>進行状況</translation>
</message>
<message>
<location filename="../widgets/forms/jobbar.cpp" />
<source>Starting…</source>
<translation>開始中…</translation>
</message>
<message>
<location filename="../widgets/forms/judgechoice.cpp" />
<source>What to look for (the same answer as the data's)</source>
<translation>重視する点（データと同じ答え）</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>A checkpoint, Hub id, folder or .gguf file</source>
<translation>チェックポイント、Hub の ID、フォルダー、または .gguf ファイル</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>%1 · step %2 (best)</source>
<translation>%1 · ステップ %2 (最良)</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>%1 · step %2</source>
<translation>%1 · ステップ %2</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>%1 · base model (%2)</source>
<translation>%1 · ベースモデル（%2）</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Choose a Model</source>
<translation>モデルを選択</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Cancel</source>
<translation>キャンセル</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Use this model</source>
<translation>このモデルを使う</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>The Models page searches the Hub for more.</source>
<translation>モデルのページでは Hub からさらに探せます。</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Choose…</source>
<translation>選択…</translation>
</message>
<message>
<location filename="../widgets/forms/pathedit.cpp" />
<source>Data files (*.jsonl *.json *.csv *.tsv *.xlsx *.parquet *.txt *.gz *.zst)</source>
<translation>データファイル (*.jsonl *.json *.csv *.tsv *.xlsx *.parquet *.txt *.gz *.zst)</translation>
</message>
<message>
<location filename="../widgets/forms/pathedit.cpp" />
<source>All files (*)</source>
<translation>すべてのファイル (*)</translation>
</message>
<message>
<location filename="../widgets/forms/pathedit.cpp" />
<source>Browse for %1</source>
<translation>%1を参照</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Make it fit</source>
<translation>収まるように調整</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Allow it anyway</source>
<translation>それでも許可</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Measure the speed</source>
<translation>速度を測定</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Memory</source>
<translation>メモリ</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Time</source>
<translation>時間</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Disk</source>
<translation>ディスク</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Before you start</source>
<translation>開始の前に</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Otherwise a run that is predicted not to fit is refused.</source>
<translation>そうしない場合、収まらないと予測された実行は拒否されます。</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>About %L1 s a step just now.</source>
<translation>先ほどは 1 ステップ約 %L1 秒でした。</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Choose a model and data.</source>
<translation>モデルとデータを選んでください。</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Checking…</source>
<translation>確認中…</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>MaxText can train this. Luthier has never run on a real TPU, so the memory is a rough guess.</source>
<translation>MaxText で学習できます。Luthier は実機の TPU で動かしたことがないため、メモリは概算です。</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>It fits. The model, the data and the disk are in order.</source>
<translation>収まります。モデル、データ、ディスクに問題はありません。</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>The model and the data are in order.</source>
<translation>モデルとデータに問題はありません。</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>This recipe runs a program to score replies:

%1

It can do whatever you can, such as read or delete your files. Run it only if you trust it.</source>
<translation>このレシピは応答の採点にプログラムを実行します:

%1

ファイルの読み取りや削除など、あなたと同じ操作ができます。信頼できる場合だけ実行してください。</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>There is no such file on this computer, so you will be asked each time.</source>
<translation>このコンピューターにそのファイルがないため、毎回確認します。</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>You will be asked again if the file changes.</source>
<translation>ファイルが変わると再度確認します。</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>Run the program</source>
<translation>プログラムを実行</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Advanced settings</source>
<translation>詳細設定</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Rewards</source>
<translation>報酬</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Training</source>
<translation>学習</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Trackers</source>
<translation>トラッカー</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>TPU</source>
<translation>TPU</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Model and data</source>
<translation>モデルとデータ</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Still to choose: %1</source>
<translation>未選択: %1</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>%1: see the message under it.</source>
<translation>%1: 下のメッセージを確認してください。</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Leave out such rows</source>
<translation>該当する行を除外</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Leave out the long rows</source>
<translation>長い行を除外</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Cut the long rows</source>
<translation>長い行を切り詰める</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Ignore %1</source>
<translation>%1 を無視</translation>
</message>
<message>
<location filename="../widgets/forms/replylimit.h" />
<source>The longest answer</source>
<translation>回答の最大長</translation>
</message>
<message>
<location filename="../widgets/forms/replylimit.h" />
<source>A model that thinks needs room for its thought too.</source>
<translation>思考するモデルには、思考の分の長さも必要です。</translation>
</message>
<message>
<location filename="../widgets/forms/replylimit.h" />
<source>Answers of up to %1 tokens</source>
<translation>回答は最大 %1 トークン</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Write a reply as the model might, and see what it would earn.</source>
<translation>モデルが書きそうな応答を入力して、得られる報酬を確認できます。</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Score it</source>
<translation>採点</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Try the rewards</source>
<translation>報酬を試す</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Row of the data</source>
<translation>データの行</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Reply</source>
<translation>応答</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Reward %1 (%2)
Prompt: %3
Right answer: %4</source>
<translation>報酬 %1（%2）
プロンプト: %3
正解: %4</translation>
</message>
<message>
<location filename="../widgets/forms/settingfield.cpp" />
<source>One on each line</source>
<translation>1 行に 1 つ</translation>
</message>
<message>
<location filename="../widgets/forms/settingfield.cpp" />
<source>A Hub id such as owner/name, or drop a folder here</source>
<translation>owner/name などの Hub ID、またはフォルダーをドロップ</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from examples (SFT)</source>
<translation>例から学ぶ (SFT)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn plain text (pre-training)</source>
<translation>テキストを学ぶ (事前学習)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from pairs of answers (DPO)</source>
<translation>回答のペアから学ぶ (DPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from thumbs up and down (KTO)</source>
<translation>良し悪しの評価から学ぶ (KTO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from rewards (GRPO)</source>
<translation>報酬から学ぶ (GRPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from a teacher (distillation)</source>
<translation>教師から学ぶ (蒸留)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>32 bits (fp32)</source>
<translation>32 ビット (fp32)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>16 bits (bf16)</source>
<translation>16 ビット (bf16)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>16 bits, for older GPUs (fp16)</source>
<translation>16 ビット、旧型 GPU 用 (fp16)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Full weights</source>
<translation>元の重み</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>4 bits (nf4, QLoRA)</source>
<translation>4 ビット (nf4、QLoRA)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>8 bits (int8)</source>
<translation>8 ビット (int8)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>As the data has it</source>
<translation>データに合わせる</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>A small adapter (LoRA)</source>
<translation>小さなアダプター (LoRA)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>None: train every weight</source>
<translation>なし: すべての重みを学習</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>The embeddings</source>
<translation>埋め込み</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>The head</source>
<translation>ヘッド</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Cut them</source>
<translation>切り詰める</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Leave them out</source>
<translation>除外する</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>DPO itself (sigmoid)</source>
<translation>通常の DPO (sigmoid)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By the step's tokens (DAPO)</source>
<translation>ステップのトークン数で (DAPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By each reply (GRPO)</source>
<translation>返答ごとに (GRPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By the reply limit (Dr. GRPO)</source>
<translation>返答の上限で (Dr. GRPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>AdamW in 8 bits</source>
<translation>8 ビットの AdamW</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Falls along a cosine</source>
<translation>コサイン曲線で下がる</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Falls in a straight line</source>
<translation>直線的に下がる</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Stays constant</source>
<translation>一定のまま</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By the loss alone</source>
<translation>損失のみ</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>The activations</source>
<translation>活性値</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>NVIDIA GPU</source>
<translation>NVIDIA GPU</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Luthier's own</source>
<translation>Luthier 独自</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Automatic</source>
<translation>自動</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Nothing</source>
<translation>なし</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Both</source>
<translation>両方</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>On</source>
<translation>オン</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Off</source>
<translation>オフ</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Added input</source>
<translation>追加の入力</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Conversation</source>
<translation>会話</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Plain text</source>
<translation>色なし</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Better answer</source>
<translation>良い方の回答</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Worse answer</source>
<translation>悪い方の回答</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Rating</source>
<translation>評価</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>A Hub id, a folder, or a service as URL#NAME</source>
<translation>Hub の ID、フォルダー、または URL#NAME 形式のサービス</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>The service's key</source>
<translation>サービスのキー</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>The service's key, unless it is in %1</source>
<translation>サービスのキー（%1 にない場合）</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>The service's key. Your text is sent to this service.</source>
<translation>サービスのキー。テキストはこのサービスに送信されます。</translation>
</message>
<message>
<location filename="../widgets/forms/thinkingchoice.h" />
<source>Thinking as trained</source>
<translation>思考は学習時のまま</translation>
</message>
<message>
<location filename="../widgets/forms/thinkingchoice.h" />
<source>Whether a reasoning model thinks before it answers.</source>
<translation>推論モデルが答える前に思考するかどうか。</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>The recipe as YAML</source>
<translation>レシピの YAML</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>Undo</source>
<translation>元に戻す</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>Redo</source>
<translation>やり直す</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>Line %1: %2</source>
<translation>%1 行目: %2</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Kind</source>
<translation>種別</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Fill in a TPU from a file…</source>
<translation>ファイルから TPU を入力…</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Save</source>
<translation>保存</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Save and set up</source>
<translation>保存してセットアップ</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>A .env, or Levanter's launcher file.</source>
<translation>.env か Levanter の起動ファイル。</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Set up checks the host and installs the engine. It needs no root, compiler or Python there.</source>
<translation>セットアップはホストを確認してエンジンを導入します。root、コンパイラー、Python は不要です。</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Fill In a TPU</source>
<translation>TPU を入力</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Forget %1? Its runs go on, but can no longer be followed or fetched from here.</source>
<translation>%1 の登録を消しますか？実行は続きますが、ここから追跡や取得はできなくなります。</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Another host has this name. Choose a new one.</source>
<translation>同じ名前のホストがあります。別の名前にしてください。</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Set up</source>
<translation>セットアップ</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Machine</source>
<translation>マシン</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Step</source>
<translation>ステップ</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Details</source>
<translation>詳細</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Busy</source>
<translation>使用率</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Use</source>
<translation>使用状況</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Now</source>
<translation>現在</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Test</source>
<translation>テスト</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Ready for runs.</source>
<translation>実行の準備ができました。</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Connection</source>
<translation>接続</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Scheduler</source>
<translation>スケジューラー</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Accelerators</source>
<translation>アクセラレーター</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Engine</source>
<translation>エンジン</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Hub access</source>
<translation>Hub への接続</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Passed</source>
<translation>合格</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Failed</source>
<translation>失敗</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Ray's dashboard shows its nodes.</source>
<translation>ノードは Ray のダッシュボードで確認できます。</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Asking…</source>
<translation>問い合わせ中…</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Where</source>
<translation>場所</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>TPUs</source>
<translation>TPU</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Overview</source>
<translation>概要</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Files and shell</source>
<translation>ファイルとシェル</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Launch</source>
<translation>起動</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Settings</source>
<translation>設定</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Add a host</source>
<translation>ホストを追加</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>This computer</source>
<translation>このコンピューター</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>New host</source>
<translation>新しいホスト</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Models and datasets</source>
<translation>モデルとデータセット</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Output</source>
<translation>出力</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Choose one to delete it.</source>
<translation>削除するものを選んでください。</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Models and datasets from the Hub</source>
<translation>Hub のモデルとデータセット</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>It holds none.</source>
<translation>何もありません。</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Delete %1 from %2?</source>
<translation>%2 から %1 を削除しますか？</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Such as nvidia-smi</source>
<translation>例: nvidia-smi</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Run</source>
<translation>実行</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>On each machine</source>
<translation>各マシンで</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Command</source>
<translation>コマンド</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>A file or folder</source>
<translation>ファイルかフォルダー</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Its path there, from the home folder</source>
<translation>ホームフォルダーからの相手側のパス</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Direction</source>
<translation>方向</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>To each machine</source>
<translation>各マシンへ</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>From each machine</source>
<translation>各マシンから</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Copy files</source>
<translation>ファイルをコピー</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>On the host</source>
<translation>ホスト側</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Give both paths.</source>
<translation>両方のパスを指定してください。</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Copied.</source>
<translation>コピーしました。</translation>
</message>
<message>
<location filename="../widgets/hosts/kindchooser.cpp" />
<source>One from your SSH config</source>
<translation>SSH 設定から選ぶ</translation>
</message>
<message>
<location filename="../widgets/hosts/kindchooser.cpp" />
<source>What kind of host is it?</source>
<translation>どの種類のホストですか？</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Your own command</source>
<translation>独自のコマンド</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Such as python train.py --config small.yaml</source>
<translation>例: python train.py --config small.yaml</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Preset</source>
<translation>プリセット</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>None</source>
<translation>なし</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Levanter; the command is its arguments</source>
<translation>Levanter（コマンド欄は引数）</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>EasyDeL's GRPO on GSM8K; the command is its arguments</source>
<translation>EasyDeL の GSM8K 用 GRPO（コマンド欄は引数）</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Working folder</source>
<translation>作業ディレクトリ</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Where it starts</source>
<translation>開始する場所</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Metrics</source>
<translation>指標</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Its file of JSON lines, or its TensorBoard folder</source>
<translation>JSON Lines ファイルか TensorBoard のフォルダー</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Container image</source>
<translation>コンテナーイメージ</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>NAME=VALUE, one a line. They are kept out of the run's folder.</source>
<translation>NAME=VALUE を 1 行に 1 つ。実行フォルダーには保存されません。</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Environment</source>
<translation>環境変数</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Give the command.</source>
<translation>コマンドを指定してください。</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>A run from a bucket</source>
<translation>バケットにある実行</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Address</source>
<translation>アドレス</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>The s3:// or gs:// folder of a run</source>
<translation>実行の s3:// または gs:// フォルダー</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Resume here</source>
<translation>ここで再開</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>It goes on from its newest whole checkpoint.</source>
<translation>最新の完全なチェックポイントから続けます。</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>New Host Key</source>
<translation>新しいホスト鍵</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Log In</source>
<translation>ログイン</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Trust this key</source>
<translation>この鍵を信頼</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Log in</source>
<translation>ログイン</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Compare the fingerprint with one that the host's owner gave you.</source>
<translation>ホストの管理者から受け取ったフィンガープリントと照合してください。</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Luthier does not store this.</source>
<translation>Luthier はこれを保存しません。</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Create a TPU</source>
<translation>TPU を作成</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Id</source>
<translation>ID</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Zone</source>
<translation>ゾーン</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Type</source>
<translation>種類</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>State</source>
<translation>状態</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Up</source>
<translation>稼働時間</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Cost</source>
<translation>費用</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Made for</source>
<translation>用途</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>None of this has run on a real TPU yet. Check in Google's console that a TPU is gone when you expect it to be.</source>
<translation>これらは実機の TPU でまだ動かしていません。TPU が想定どおり削除されたか、Google のコンソールで確認してください。</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>More</source>
<translation>その他</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Create the bucket</source>
<translation>バケットを作成</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>End what holds the chips…</source>
<translation>チップを解放…</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>End the processes that hold the chips, a run's included?</source>
<translation>実行中のものも含め、チップを使っているプロセスを終了しますか？</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>End them</source>
<translation>終了する</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Reboot…</source>
<translation>再起動…</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Reboot every machine of the TPU?</source>
<translation>TPU の全マシンを再起動しますか？</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Reboot</source>
<translation>再起動</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Create</source>
<translation>作成</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Done.</source>
<translation>完了しました。</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>There is no TPU in %1.</source>
<translation>%1 に TPU はありません。</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Delete %1? A run there loses what it has not saved.</source>
<translation>%1 を削除しますか？そこでの実行の未保存分は失われます。</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign in…</source>
<translation>サインイン…</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign out</source>
<translation>サインアウト</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Signed in as %1</source>
<translation>%1 としてサインイン中</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Your token could not be checked</source>
<translation>トークンを確認できませんでした</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign in to the Hub</source>
<translation>Hub にサインイン</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Token</source>
<translation>トークン</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign in</source>
<translation>サインイン</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Paste a token from %1/settings/tokens. It is stored where Hugging Face's own tools look for it, and only you can read it.</source>
<translation>%1/settings/tokens のトークンを貼り付けてください。Hugging Face のツールと同じ場所に、本人だけが読める形で保存します。</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>HF_TOKEN is still set in the environment</source>
<translation>環境変数 HF_TOKEN がまだ設定されています</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Pause</source>
<translation>一時停止</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Resume</source>
<translation>再開</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Download of %1</source>
<translation>%1 のダウンロード</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Cancel the download of %1</source>
<translation>%1 のダウンロードをキャンセル</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Paused</source>
<translation>一時停止中</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Library</source>
<translation>ライブラリ</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Train this model</source>
<translation>このモデルを学習</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Move the cache…</source>
<translation>キャッシュを移動…</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Used by</source>
<translation>使用元</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Nothing is downloaded yet.</source>
<translation>まだ何もダウンロードしていません。</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Add a folder…</source>
<translation>フォルダーを追加…</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Add a Model Folder</source>
<translation>モデルのフォルダーを追加</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Move the Cache into an Empty Folder</source>
<translation>キャッシュを空のフォルダーへ移動</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Local model</source>
<translation>ローカルモデル</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>%1, incomplete</source>
<translation>%1（不完全）</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>The cache holds %1, in %2. Other Hugging Face tools share it.</source>
<translation>キャッシュは %1（%2）。他の Hugging Face ツールと共有です。</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Take off the list</source>
<translation>一覧から外す</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Delete %1 from the cache? That frees %2.</source>
<translation>%1 をキャッシュから削除しますか？%2 空きます。</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>These runs will have to download it again: %1.</source>
<translation>次の実行で再ダウンロードが必要になります: %1。</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>No model chosen</source>
<translation>モデル未選択</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Choose one to read its card and see whether it fits, before you download it.</source>
<translation>選ぶと、ダウンロード前にカードを読み、収まるかを確認できます。</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Download</source>
<translation>ダウンロード</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Open on the Hub</source>
<translation>Hub で開く</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Model card</source>
<translation>モデルカード</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Asking the Hub…</source>
<translation>Hub に問い合わせ中…</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>%1 parameters</source>
<translation>%1 パラメーター</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>%1 to download</source>
<translation>ダウンロード %1</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>gated</source>
<translation>制限付き</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Luthier can train it. %1</source>
<translation>Luthier で学習できます。%1</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Luthier cannot train it. %1</source>
<translation>Luthier では学習できません。%1</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>This model has no card.</source>
<translation>このモデルにカードはありません。</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Downloaded</source>
<translation>ダウンロード済み</translation>
</message>
<message>
<location filename="../widgets/models/modelspage.cpp" />
<source>Find a model</source>
<translation>モデルを探す</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Try it on sample data</source>
<translation>サンプルデータで試す</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Teach a small model to answer as a pirate captain, in a few minutes on a laptop.</source>
<translation>小さなモデルに海賊の船長のような答え方を教えます。ノート PC で数分です。</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>A blank recipe</source>
<translation>空のレシピ</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Every setting, for pre-training, distillation and all else.</source>
<translation>事前学習や蒸留などのための、すべての設定です。</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>What should the model learn?</source>
<translation>モデルに何を学ばせますか？</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Or start another way</source>
<translation>別の方法で始める</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To answer like my examples</source>
<translation>自分の例のように答える</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Learn a tone, a format or a task from questions with good answers.</source>
<translation>質問と良い回答から、口調、形式、タスクを学びます。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table or a file of conversations, with a prompt and its answer in each row.</source>
<translation>各行にプロンプトと回答がある表、または会話のファイルです。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To sort text into labels</source>
<translation>テキストをラベルに分類する</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Route tickets, tag reviews or spot spam, from texts that are sorted already.</source>
<translation>分類済みのテキストから、問い合わせの振り分け、レビューの分類、スパムの判定を学びます。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with a text and its label in each row.</source>
<translation>各行にテキストとラベルがある表です。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To know my documents</source>
<translation>自分の文書を覚える</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A larger model writes questions and answers from your files, and yours learns them.</source>
<translation>大きなモデルがファイルから質問と回答を書き、あなたのモデルがそれを学びます。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>First have questions written from your PDF, Word, HTML or text files.</source>
<translation>まず PDF、Word、HTML、テキストのファイルから質問を書かせます。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To prefer better answers</source>
<translation>より良い回答を選ぶ</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Learn from pairs of a better and a worse answer, or from thumbs up and down.</source>
<translation>良い回答と悪い回答のペア、または良し悪しの評価から学びます。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with a prompt in each row, and either two answers or one with its rating.</source>
<translation>各行にプロンプトと、2 つの回答または評価付きの 1 つの回答がある表です。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To solve problems that can be checked</source>
<translation>検証できる問題を解く</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>The model tries each problem several times, and learns from the tries that were right.</source>
<translation>モデルが各問題に何度か挑み、正解した試みから学びます。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with a problem and its right answer in each row.</source>
<translation>各行に問題と正解がある表です。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To read images</source>
<translation>画像を読む</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Turn receipts, forms, screenshots or charts into text or JSON.</source>
<translation>レシート、帳票、スクリーンショット、グラフをテキストや JSON にします。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with an image's path and its answer in each row, or a folder of images with captions or a subfolder for each label.</source>
<translation>各行に画像のパスと回答がある表、またはキャプション付きかラベルごとのサブフォルダーがある画像フォルダーです。</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Choose documents…</source>
<translation>文書を選択…</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>The kind of rows</source>
<translation>行の種類</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Each row has a better and a worse answer</source>
<translation>各行に良い回答と悪い回答がある</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Each row has one answer, rated good or bad</source>
<translation>各行に良し悪しの評価付きの回答が 1 つある</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>A reply is right if it ends on the right number</source>
<translation>正しい数で終われば正解</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>A reply is right if it is the row's answer</source>
<translation>行の回答と同じなら正解</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>A reply is right if it is valid JSON</source>
<translation>有効な JSON なら正解</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Another goal</source>
<translation>別の目的</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>These suit most data. To try several values, one run for each, type them as 1e-4; 3e-4.</source>
<translation>ほとんどのデータに合う値です。複数の値をそれぞれ実行して試すには、1e-4; 3e-4 のように入力します。</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Add a host…</source>
<translation>ホストを追加…</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Create and start</source>
<translation>作成して開始</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Start %L1 runs</source>
<translation>%L1 件の実行を開始</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Start run</source>
<translation>実行を開始</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>They take turns in the queue. The prediction is for one of them.</source>
<translation>キューで順に実行されます。予測はそのうち 1 件分です。</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Runs on this computer, and goes on if you close the window.</source>
<translation>このコンピューターで実行し、ウィンドウを閉じても続きます。</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Once it has started there, you can turn this computer off.</source>
<translation>開始後はこのコンピューターの電源を切れます。</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Checking the model and every row…</source>
<translation>モデルと全行を確認中…</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Add to queue</source>
<translation>キューに追加</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Your first run is ready</source>
<translation>最初の実行の準備ができました</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>It teaches a small chat model to answer as a pirate captain, and takes a few minutes on a laptop. Press Start run, watch the loss fall, then compare the answers in the Playground.</source>
<translation>小さなチャットモデルに海賊の船長の口調を教えます。ノート PC で数分です。「実行を開始」を押して損失が下がるのを見たら、プレイグラウンドで応答を比べてください。</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Guided steps</source>
<translation>ガイド</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>All settings</source>
<translation>すべての設定</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Search the settings</source>
<translation>設定を検索</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Starter recipes</source>
<translation>入門レシピ</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Current models that fit this computer</source>
<translation>このコンピューターで扱える最新のモデル</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Open or import…</source>
<translation>開く/インポート…</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>A recipe, or a config of torchtune, MaxText, Levanter, axolotl or LLaMA-Factory.</source>
<translation>レシピ、または torchtune、MaxText、Levanter、axolotl、LLaMA-Factory の設定。</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Copy as command</source>
<translation>コマンドをコピー</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>The command is on the clipboard.</source>
<translation>コマンドをクリップボードにコピーしました。</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Default</source>
<translation>既定</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>These were set for the starter's own data, and have been reset: %1.</source>
<translation>次の設定はスターターのデータ用だったため、リセットしました: %1。</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>This recipe was not saved when its window closed, and has been restored.</source>
<translation>ウィンドウを閉じたとき未保存だったレシピを復元しました。</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Open Recipe</source>
<translation>レシピを開く</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Recipes and configs (*.yaml *.yml)</source>
<translation>レシピと設定 (*.yaml *.yml)</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Save Recipe</source>
<translation>レシピを保存</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Changes</source>
<translation>変更点</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>What the import left out</source>
<translation>インポートで省かれた内容</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Nothing differs from the recipe that you started with.</source>
<translation>元のレシピとの違いはありません。</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>YAML</source>
<translation>YAML</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Sweep</source>
<translation>スイープ</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Import</source>
<translation>インポート</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>The settings to sweep</source>
<translation>スイープする設定</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Add a setting</source>
<translation>設定を追加</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Devices</source>
<translation>デバイス</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Devices it was run on: </source>
<translation>元のデバイス数: </translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Its batch size is for one device. Changing this imports the file again.</source>
<translation>バッチサイズは 1 デバイス分です。変更するとファイルを再インポートします。</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Imported from %1.

</source>
<translation>%1 からインポートしました。

</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Missing</source>
<translation>不足</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Different here</source>
<translation>相違点</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Not carried over</source>
<translation>引き継がれない項目</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Changes (%L1)</source>
<translation>変更点（%L1）</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Type several numbers into a field of the form, as 8; 16, or add a setting here. Every combination gets a run.</source>
<translation>フォームの欄に 8; 16 のように複数の数を入力するか、ここで設定を追加します。組み合わせごとに実行します。</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>That makes %L1 runs.</source>
<translation>実行は %L1 件になります。</translation>
</message>
<message>
<location filename="../widgets/parts/sidebar.cpp" />
<source>Pages</source>
<translation>ページ</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>%L1 tokens</source>
<translation>%L1 トークン</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>first after %L1 s</source>
<translation>最初まで %L1 秒</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>%L1 tokens/s</source>
<translation>%L1 トークン/秒</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>%L1 s per 100</source>
<translation>100 個で %L1 秒</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>cut at the limit</source>
<translation>上限で打ち切り</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>Writing</source>
<translation>生成中</translation>
</message>
<message>
<location filename="../widgets/playground/chatstore.cpp" />
<source>This chat is damaged, or a newer Luthier wrote it.</source>
<translation>このチャットは破損しているか、新しい Luthier で書かれています。</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Ask the models something, or drop an image. Enter sends, and Shift+Enter starts a new line.</source>
<translation>モデルに質問するか、画像をドロップします。Enter で送信、Shift+Enter で改行します。</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Attach an image</source>
<translation>画像を添付</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Remove the images</source>
<translation>画像を外す</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Images (*.png *.jpg *.jpeg *.webp)</source>
<translation>画像 (*.png *.jpg *.jpeg *.webp)</translation>
</message>
<message>
<location filename="../widgets/playground/correction.cpp" />
<source>Correct the Answer</source>
<translation>回答を修正</translation>
</message>
<message>
<location filename="../widgets/playground/correction.cpp" />
<source>Save as a training row</source>
<translation>学習用の行として保存</translation>
</message>
<message>
<location filename="../widgets/playground/correction.cpp" />
<source>The answer that the model should have given</source>
<translation>モデルが返すべきだった回答</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>An image</source>
<translation>画像</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Delete this chat…</source>
<translation>このチャットを削除…</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Delete this chat?</source>
<translation>このチャットを削除しますか？</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Saved. That was %1.</source>
<translation>保存しました。%1 でした。</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>The answers are the same, so there is nothing to save.</source>
<translation>応答が同じため、保存するものはありません。</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Added to %1.</source>
<translation>%1 に追加しました。</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Train on the votes</source>
<translation>投票で学習</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Train on the corrections</source>
<translation>修正で学習</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>1 model</source>
<translation>1 モデル</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>2 models</source>
<translation>2 モデル</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>3 models</source>
<translation>3 モデル</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>4 models</source>
<translation>4 モデル</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Colouring</source>
<translation>色分け</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Formatted</source>
<translation>書式付き</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Shade unlikely tokens</source>
<translation>低確率のトークンに色</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Mark differences</source>
<translation>違いを強調</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Vote blind</source>
<translation>ブラインド投票</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Chats</source>
<translation>チャット</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Prompts from a file…</source>
<translation>ファイルのプロンプト…</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>New chat</source>
<translation>新しいチャット</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Regenerate</source>
<translation>再生成</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Generate</source>
<translation>生成</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Shuffles the answers and hides whose they are. Your votes become DPO data.</source>
<translation>応答をシャッフルして出どころを隠します。投票は DPO のデータになります。</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Model %1</source>
<translation>モデル %1</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Answer %1</source>
<translation>応答 %1</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Choose a model for each column.</source>
<translation>各列のモデルを選んでください。</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Waiting for the model</source>
<translation>モデルを待機中</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>A run has started, so the models were unloaded.</source>
<translation>実行が始まったため、モデルを解放しました。</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Open Prompts</source>
<translation>プロンプトを開く</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Prompts (*.txt *.jsonl *.json *.csv *.tsv *.parquet)</source>
<translation>プロンプト (*.txt *.jsonl *.json *.csv *.tsv *.parquet)</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Prompts to go: %L1</source>
<translation>残りのプロンプト: %L1</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Probability %L1%</source>
<translation>確率 %L1%</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Thought</source>
<translation>思考</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Correct…</source>
<translation>修正…</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>This is best</source>
<translation>これが最良</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Write the answer that you wanted, and save it as a row to train on.</source>
<translation>望んでいた回答を書き、学習用の行として保存します。</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Calls %1</source>
<translation>%1 を呼び出し</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Mode</source>
<translation>モード</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Chat</source>
<translation>チャット</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Raw completion</source>
<translation>そのまま続きを生成</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>How the models are held</source>
<translation>モデルの保持方法</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>4-bit weights</source>
<translation>4 ビットの重み</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>On the CPU</source>
<translation>CPU 上</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>4-bit, on the CPU</source>
<translation>4 ビット、CPU 上</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>System prompt</source>
<translation>システムプロンプト</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>The model's own</source>
<translation>モデル自身のもの</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>off</source>
<translation>オフ</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Tokens</source>
<translation>トークン数</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>The longest answer.</source>
<translation>応答の最大の長さ。</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>0 always takes the likeliest token.</source>
<translation>0 なら常に最も確率の高いトークンを選びます。</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Top-k</source>
<translation>Top-k</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Above temperature 0: draw from this many of the likeliest tokens.</source>
<translation>温度が 0 より大きいとき、上位この個数のトークンから選びます。</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Top-p</source>
<translation>Top-p</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Above temperature 0: draw from the likeliest tokens that make up this share.</source>
<translation>温度が 0 より大きいとき、合計がこの割合になる上位のトークンから選びます。</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>The same seed gives the same answer.</source>
<translation>同じシードなら同じ応答になります。</translation>
</message>
<message>
<location filename="../widgets/playground/transcript.cpp" />
<source>The answers appear here.</source>
<translation>応答はここに表示されます。</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Chart of %1</source>
<translation>%1のグラフ</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Save this chart</source>
<translation>このグラフを保存</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Save Chart</source>
<translation>グラフを保存</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Step %L1</source>
<translation>ステップ %L1</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>The run does not report this.</source>
<translation>この実行は報告していません。</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>No value yet.</source>
<translation>まだ値がありません。</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Latest: %1</source>
<translation>最新: %1</translation>
</message>
<message>
<location filename="../widgets/plots/chartinput.cpp" />
<source>Left and Right move the crosshair, and Up takes it to the highest value. + and - zoom, Shift with Left or Right pans, and 0 shows all.</source>
<translation>左右キーで十字線を動かし、上キーで最大値へ移動します。+ と - で拡大縮小、Shift と左右キーでスクロール、0 で全体表示です。</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Histogram of the rows' lengths</source>
<translation>行の長さのヒストグラム</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Left and Right go from bar to bar.</source>
<translation>左右キーで棒を移動します。</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Rows by length in tokens</source>
<translation>トークン長ごとの行数</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Half have at most %L1, 95% at most %L2, and the longest has %L3.</source>
<translation>半数は %L1 以下、95% は %L2 以下、最長は %L3 です。</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Rows with %L1 to %L2 tokens: %L3</source>
<translation>%L1～%L2 トークンの行: %L3</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>cut-off %L1</source>
<translation>上限 %L1</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Speed</source>
<translation>速度</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1 tokens/s</source>
<translation>%1 トークン/秒</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Peak memory</source>
<translation>最大メモリ</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1 GB</source>
<translation>%1 GB</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Gradient norm</source>
<translation>勾配ノルム</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Length reward</source>
<translation>長さの報酬</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1: spread</source>
<translation>%1: ばらつき</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>X axis</source>
<translation>X 軸</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>By step</source>
<translation>ステップ</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>By tokens</source>
<translation>トークン</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>By seconds</source>
<translation>秒</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Smoothing</source>
<translation>平滑化</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>A short run is drawn as it is.</source>
<translation>短い実行はそのまま描画します。</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Log scale</source>
<translation>対数目盛</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>▲ checkpoint · click a spike for its rows</source>
<translation>▲ チェックポイント · 山をクリックで行を表示</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Enter shows the step's rows.</source>
<translation>Enter でそのステップの行を表示します。</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>train</source>
<translation>学習</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>eval</source>
<translation>評価</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1, eval</source>
<translation>%1、評価</translation>
</message>
<message>
<location filename="../widgets/plots/sweepplot.cpp" />
<source>Chart of the sweep</source>
<translation>スイープのグラフ</translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>The step's rows</source>
<translation>ステップの行</translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>Step </source>
<translation>ステップ </translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>Reading the data…</source>
<translation>データを読み込み中…</translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>%1 · %2 tokens</source>
<translation>%1 · %2 トークン</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Checkpoints</source>
<translation>チェックポイント</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Pin</source>
<translation>固定</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Evaluation loss</source>
<translation>評価損失</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Kept as</source>
<translation>保持の理由</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>There is no checkpoint yet.</source>
<translation>まだチェックポイントがありません。</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Train from here</source>
<translation>ここから学習</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Unpin</source>
<translation>固定を解除</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Reply, cut at the limit</source>
<translation>応答（上限で打ち切り）</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Completions</source>
<translation>生成結果</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>The chosen completion</source>
<translation>選択した生成結果</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Advantage</source>
<translation>アドバンテージ</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Latest</source>
<translation>最新</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>This step has not been taken yet.</source>
<translation>このステップはまだ実行されていません。</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Clone</source>
<translation>複製</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Swept setting</source>
<translation>スイープした設定</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Eval loss</source>
<translation>評価損失</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Time, in minutes</source>
<translation>時間（分）</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Memory, in GB</source>
<translation>メモリ（GB）</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Energy, in Wh</source>
<translation>エネルギー（Wh）</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Search the runs</source>
<translation>実行を検索</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Search names, tags, notes and models</source>
<translation>名前、タグ、メモ、モデルを検索</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Sort</source>
<translation>並べ替え</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>by</source>
<translation>対</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Move %1 to the trash, with its checkpoints?</source>
<translation>%1 をチェックポイントごとごみ箱に移しますか？</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Move %L1 runs to the trash, with their checkpoints?</source>
<translation>%L1 件の実行をチェックポイントごとごみ箱に移しますか？</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Move to Trash</source>
<translation>ごみ箱に移動</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>These runs start from what you are deleting, and have been moved or removed: %1. If they still exist, they may stop working.</source>
<translation>次の実行は削除対象を起点にしていますが、移動または削除されています: %1。まだ存在する場合、動かなくなるおそれがあります。</translation>
</message>
<message>
<location filename="../widgets/runs/labelscard.cpp" />
<source>Tags, parted by commas</source>
<translation>タグ（カンマ区切り）</translation>
</message>
<message>
<location filename="../widgets/runs/labelscard.cpp" />
<source>Notes</source>
<translation>メモ</translation>
</message>
<message>
<location filename="../widgets/runs/movedfiles.cpp" />
<source>These are no longer where the run had them. Say where they are now, then resume. Only the same contents are accepted.</source>
<translation>これらは実行が使っていた場所にありません。現在の場所を指定してから再開してください。内容が同じものだけ受け付けます。</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Show that run</source>
<translation>その実行を表示</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Compare with the base</source>
<translation>ベースと比較</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Scores the best checkpoint and the model that it started from on the held-out rows.</source>
<translation>最良のチェックポイントと元のモデルを、取り分けた行で採点します。</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Serve or export the best checkpoint.</source>
<translation>最良のチェックポイントを提供またはエクスポートします。</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>In its sweep, %1 ended with a lower loss.</source>
<translation>同じスイープでは、%1 の最終損失の方が低くなりました。</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>No run of its sweep ended with a lower loss.</source>
<translation>同じスイープに、最終損失がより低い実行はありません。</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Profile</source>
<translation>プロファイル</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Trace</source>
<translation>トレース</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>The costliest operations</source>
<translation>時間のかかる演算</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Where a step's time goes</source>
<translation>ステップの時間の内訳</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Steps to profile</source>
<translation>プロファイルするステップ数</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Next steps: </source>
<translation>次のステップ数: </translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Opens the folder with trace.json, for Perfetto.</source>
<translation>Perfetto 用の trace.json があるフォルダーを開きます。</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Operation</source>
<translation>演算</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Calls</source>
<translation>呼び出し</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Own time</source>
<translation>自己時間</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Share</source>
<translation>割合</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>%L1 ms</source>
<translation>%L1 ミリ秒</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>%L1 s</source>
<translation>%L1 秒</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>No step has been taken yet.</source>
<translation>まだステップを実行していません。</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Only a running run can be profiled.</source>
<translation>プロファイルできるのは実行中のものだけです。</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>A profile times every operation of the next few steps.</source>
<translation>プロファイルは次の数ステップの全演算を計測します。</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Operation, in steps %L1 to %L2</source>
<translation>演算（ステップ %L1～%L2）</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Queue</source>
<translation>キュー</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Earlier</source>
<translation>前へ</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Later</source>
<translation>後へ</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Nothing is waiting. Add runs or a sweep on the New run page.</source>
<translation>待機中のものはありません。新しい実行ページで実行やスイープを追加してください。</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Each run starts when its host has no other, also after you close the window.</source>
<translation>各実行はホストが空くと始まります。ウィンドウを閉じた後も同じです。</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Started</source>
<translation>開始</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Waiting</source>
<translation>待機中</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Start the queue</source>
<translation>キューを開始</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Save now</source>
<translation>今すぐ保存</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Try in Playground</source>
<translation>プレイグラウンドで試す</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Timeline</source>
<translation>タイムライン</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Log</source>
<translation>ログ</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Charts</source>
<translation>グラフ</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Samples</source>
<translation>サンプル</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Performance</source>
<translation>性能</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Batch</source>
<translation>バッチ</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>When</source>
<translation>日時</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>What</source>
<translation>内容</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Open the run's folder</source>
<translation>実行フォルダーを開く</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Start a new recipe from this run's.</source>
<translation>この実行のレシピから新しいレシピを作ります。</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>On %1 · %2</source>
<translation>%1 上 · %2</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Stopping</source>
<translation>停止中</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Its process ended without warning. Resume goes on from the last checkpoint.</source>
<translation>プロセスが予告なく終了しました。「再開」で最後のチェックポイントから続けます。</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>Watch</source>
<translation>モニター</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>All runs</source>
<translation>すべての実行</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>No runs yet</source>
<translation>まだ実行がありません</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>Say what the model should learn to start one.</source>
<translation>モデルに学ばせたいことを選んで始めます。</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>Queue (%L1)</source>
<translation>キュー (%L1)</translation>
</message>
<message>
<location filename="../widgets/runs/runtable.cpp" />
<source>Tags</source>
<translation>タグ</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Starting</source>
<translation>開始中</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Preparing</source>
<translation>準備中</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Running</source>
<translation>実行中</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Stopped</source>
<translation>停止</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Finished</source>
<translation>完了</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Interrupted</source>
<translation>中断</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Out of reach</source>
<translation>接続不可</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Diverged</source>
<translation>発散</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Step %L1 of %L2</source>
<translation>ステップ %L1/%L2</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>ended early, as evaluation stopped improving</source>
<translation>評価が改善しなくなったため早期終了</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>no news since %1</source>
<translation>%1 から応答なし</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>%1 left</source>
<translation>残り %1</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>Sample prompt</source>
<translation>サンプルプロンプト</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>Answers, the newest first</source>
<translation>応答（新しい順）</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>Some steps are left out here. The run's metrics.jsonl has them all.</source>
<translation>一部のステップは省いています。すべて実行の metrics.jsonl にあります。</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>(nothing)</source>
<translation>（なし）</translation>
</message>
<message>
<location filename="../widgets/services/chatclient.cpp" />
<source>The Playground is answering</source>
<translation>プレイグラウンドが回答中</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>%1 could not be started. Build or install Luthier again.</source>
<translation>%1 を起動できませんでした。Luthier を再ビルドか再インストールしてください。</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The engine was ended by the system, which usually means that memory ran out. Close other programs or use a smaller model.</source>
<translation>システムがエンジンを終了しました。多くはメモリ不足です。他のプログラムを閉じるか、小さいモデルを使ってください。</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The engine crashed. Try again, and report it as a bug if it happens again.</source>
<translation>エンジンがクラッシュしました。再試行し、繰り返す場合は不具合として報告してください。</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The engine ended with code %1 and gave no reason. Try again.</source>
<translation>エンジンが理由を示さずコード %1 で終了しました。再試行してください。</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The recipe could not be written to a temporary file: %1</source>
<translation>レシピを一時ファイルに書き込めませんでした: %1</translation>
</message>
<message>
<location filename="../widgets/services/downloads.cpp" />
<source>Connecting</source>
<translation>接続中</translation>
</message>
<message>
<location filename="../widgets/services/draftstore.cpp" />
<source>Unsaved edits to the recipe will be lost if the window closes. %1</source>
<translation>ウィンドウを閉じると、レシピの未保存の変更は失われます。%1</translation>
</message>
<message>
<location filename="../widgets/services/modeloffers.cpp" />
<source>Used before</source>
<translation>使用済み</translation>
</message>
<message>
<location filename="../widgets/services/modeloffers.cpp" />
<source>Your checkpoint</source>
<translation>自分のチェックポイント</translation>
</message>
<message>
<location filename="../widgets/services/modeloffers.cpp" />
<source>Recommended</source>
<translation>おすすめ</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>%L1 million</source>
<translation>%L1M</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>%L1 billion</source>
<translation>%L1B</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>%1 family, %2 parameters.</source>
<translation>%1 ファミリー、%2 パラメーター。</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>It reads images.</source>
<translation>画像を読み取れます。</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>It is downloaded when the run starts.</source>
<translation>実行の開始時にダウンロードします。</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>%1 rows, with %2.</source>
<translation>%1 行、%2。</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>Over %1 rows, with %2.</source>
<translation>%1 行以上、%2。</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>Memory, time and disk are predicted once the recipe is in order.</source>
<translation>レシピが整うと、メモリ、時間、ディスクを予測します。</translation>
</message>
<message>
<location filename="../widgets/services/typednumbers.cpp" />
<source>A comma in %1 could part two values or mark the decimals of one.</source>
<translation>%1 のカンマは、値の区切りとも小数点とも読めます。</translation>
</message>
<message>
<location filename="../widgets/services/typednumbers.cpp" />
<source>Put a semicolon after each value, as in 0,1; 0,25;</source>
<translation>0,1; 0,25; のように各値の後にセミコロンを付けてください。</translation>
</message>
<message>
<location filename="../resources/recipes/distill.yaml" />
<source>Distillation on GSM8K</source>
<translation>GSM8K で蒸留</translation>
</message>
<message>
<location filename="../resources/recipes/dpo.yaml" />
<source>DPO on UltraFeedback</source>
<translation>UltraFeedback で DPO</translation>
</message>
<message>
<location filename="../resources/recipes/first-run.yaml" />
<source>First run</source>
<translation>最初の実行</translation>
</message>
<message>
<location filename="../resources/recipes/full-fine-tune.yaml" />
<source>Full fine-tune on Alpaca</source>
<translation>Alpaca で全体をファインチューニング</translation>
</message>
<message>
<location filename="../resources/recipes/gemma-2-2b-lora.yaml" />
<source>Gemma 2 2B, LoRA on Alpaca</source>
<translation>Gemma 2 2B、Alpaca で LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/gemma-4-e4b-qlora.yaml" />
<source>Gemma 4 E4B, QLoRA on Alpaca</source>
<translation>Gemma 4 E4B、Alpaca で QLoRA</translation>
</message>
<message>
<location filename="../resources/recipes/gpt-oss-20b-lora.yaml" />
<source>gpt-oss-20b, LoRA on Alpaca</source>
<translation>gpt-oss-20b、Alpaca で LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/grpo-format.yaml" />
<source>GRPO with a format reward</source>
<translation>形式の報酬で GRPO</translation>
</message>
<message>
<location filename="../resources/recipes/grpo-gsm8k.yaml" />
<source>GRPO on GSM8K</source>
<translation>GSM8K で GRPO</translation>
</message>
<message>
<location filename="../resources/recipes/kto.yaml" />
<source>KTO on rated replies</source>
<translation>評価済みの応答で KTO</translation>
</message>
<message>
<location filename="../resources/recipes/llama-3.1-8b-lora.yaml" />
<source>Llama 3.1 8B, LoRA on Alpaca</source>
<translation>Llama 3.1 8B、Alpaca で LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/llama-3.1-8b-qlora.yaml" />
<source>Llama 3.1 8B, QLoRA on Alpaca</source>
<translation>Llama 3.1 8B、Alpaca で QLoRA</translation>
</message>
<message>
<location filename="../resources/recipes/pretrain-stories.yaml" />
<source>Pre-training from scratch</source>
<translation>ゼロから事前学習</translation>
</message>
<message>
<location filename="../resources/recipes/pretrain-synthetic.yaml" />
<source>Hardware check</source>
<translation>ハードウェアチェック</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.5-0.8b-lora.yaml" />
<source>Qwen3.5 0.8B, LoRA on Alpaca</source>
<translation>Qwen3.5 0.8B、Alpaca で LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.5-4b-qlora.yaml" />
<source>Qwen3.5 4B, QLoRA on Alpaca</source>
<translation>Qwen3.5 4B、Alpaca で QLoRA</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.5-9b-qlora.yaml" />
<source>Qwen3.5 9B, QLoRA on Alpaca</source>
<translation>Qwen3.5 9B、Alpaca で QLoRA</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.6-27b-qlora.yaml" />
<source>Qwen3.6 27B, QLoRA on Alpaca</source>
<translation>Qwen3.6 27B、Alpaca で QLoRA</translation>
</message>
<message>
<location filename="../resources/recipes/receipts.yaml" />
<source>Receipts to JSON</source>
<translation>レシートを JSON に</translation>
</message>
<message>
<location filename="../resources/recipes/tpu-gemma-2-2b-lora.yaml" />
<source>TPU, Gemma 2 2B with LoRA</source>
<translation>TPU、Gemma 2 2B と LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/tpu-grpo-gsm8k.yaml" />
<source>TPU, GRPO on GSM8K</source>
<translation>TPU、GSM8K で GRPO</translation>
</message>
</context>
</TS>
