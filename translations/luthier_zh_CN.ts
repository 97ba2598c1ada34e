<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<extra-credit>The translations are model-written, and no native speaker has reviewed them.</extra-credit>
<context>
<name>Luthier</name>
<message>
<location filename="../app/cli/check.cpp" />
<source>Timing a scale model</source>
<translation>正在用缩小的模型计时</translation>
</message>
<message>
<location filename="../app/cli/check.cpp" />
<source>A run is going on, so this speed is that of a shared computer, and is not kept.</source>
<translation>有任务正在运行，此速度是共用计算机时的速度，不会保存。</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>There is nothing to compare this model with.</source>
<translation>没有可与此模型比较的对象。</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Give two or more, such as RUN@0 RUN.</source>
<translation>请指定两个或更多，例如 RUN@0 RUN。</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>There must be at least two rows and one token.</source>
<translation>至少需要两行和一个词元。</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Raise --rows or --max-tokens.</source>
<translation>请增大 --rows 或 --max-tokens。</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>A comparison takes one dataset.</source>
<translation>一次比较只能用一个数据集。</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Compare on each in turn.</source>
<translation>请逐个比较。</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>%1 has no effect on a comparison.</source>
<translation>%1 对比较没有作用。</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Leave it out.</source>
<translation>请去掉它。</translation>
</message>
<message>
<location filename="../app/cli/completions.cpp" />
<source>Step %1 has no completions.</source>
<translation>第 %1 步没有生成结果。</translation>
</message>
<message>
<location filename="../app/cli/completions.cpp" />
<source>Give a step that a grpo run has taken.</source>
<translation>请指定 grpo 任务已完成的步。</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>Standard output</source>
<translation>标准输出</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>There is more than the limit of %1.</source>
<translation>超过了 %1 的上限。</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>Standard input</source>
<translation>标准输入</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>Pass less at a time.</source>
<translation>请每次少传一些。</translation>
</message>
<message>
<location filename="../app/cli/data.cpp" />
<source>%1 is not accepted.</source>
<translation>不接受 %1。</translation>
</message>
<message>
<location filename="../app/cli/data.cpp" />
<source>Use a whole number from 1 up.</source>
<translation>请使用不小于 1 的整数。</translation>
</message>
<message>
<location filename="../app/cli/data.cpp" />
<source>A run would be refused. %1</source>
<translation>任务将被拒绝。%1</translation>
</message>
<message>
<location filename="../app/cli/delete.cpp" />
<source>Its checkpoints stay in %1, for the host %2.</source>
<translation>其检查点仍保留在主机 %2 的 %1 中。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>A preset has its own way of scoring.</source>
<translation>预设有自己的评分方式。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Leave one of them out.</source>
<translation>请去掉其中一个。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Only presets and multiple choice take worked examples.</source>
<translation>只有预设和选择题可以使用示例。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Presets and multiple choice are posed without the chat template.</source>
<translation>预设测试和选择题不使用对话模板。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>%1 has no effect on this evaluation.</source>
<translation>%1 对此评估没有作用。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>There is nothing to evaluate on.</source>
<translation>没有可用于评估的数据。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Give --data or --preset.</source>
<translation>请指定 --data 或 --preset。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>An evaluation takes one dataset.</source>
<translation>一次评估只能用一个数据集。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Evaluate each in turn.</source>
<translation>请逐个评估。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>The worked examples need data of their own.</source>
<translation>示例需要单独的数据。</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Give --shot-data.</source>
<translation>请指定 --shot-data。</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>The host sent %1, which was not asked for.</source>
<translation>主机发来了未请求的 %1。</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>Set the host up again.</source>
<translation>请重新配置主机。</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>The result is in %1.</source>
<translation>结果位于 %1。</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>This exists already.</source>
<translation>它已存在。</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>Give a new name.</source>
<translation>请指定新名称。</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>The command %1.</source>
<translation>命令%1。</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>This host only takes runs.</source>
<translation>此主机只接受训练任务。</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>Leave it out, and the checkpoint is fetched to this computer.</source>
<translation>去掉它，检查点就会取回到本机。</translation>
</message>
<message>
<location filename="../app/cli/generate.cpp" />
<source>There must be either a prompt or a file of them.</source>
<translation>需要一条提示词或一个提示词文件，二者取一。</translation>
</message>
<message>
<location filename="../app/cli/generate.cpp" />
<source>Give --prompt or --prompts.</source>
<translation>请指定 --prompt 或 --prompts。</translation>
</message>
<message>
<location filename="../app/cli/generationoptions.cpp" />
<source>The prompt is not valid UTF-8.</source>
<translation>提示词不是有效的 UTF-8。</translation>
</message>
<message>
<location filename="../app/cli/generationoptions.cpp" />
<source>Set the terminal to UTF-8.</source>
<translation>请将终端设为 UTF-8。</translation>
</message>
<message>
<location filename="../app/cli/hangguard.cpp" />
<source>A hang would not be noticed. %1</source>
<translation>卡住时将无法察觉。%1</translation>
</message>
<message>
<location filename="../app/cli/host.cpp" />
<source>This host has no SSH address.</source>
<translation>此主机没有 SSH 地址。</translation>
</message>
<message>
<location filename="../app/cli/host.cpp" />
<source>On %1 the command %2.</source>
<translation>在 %1 上，命令%2。</translation>
</message>
<message>
<location filename="../app/cli/hub.cpp" />
<source>HF_TOKEN is still set in the environment.</source>
<translation>环境中仍设置着 HF_TOKEN。</translation>
</message>
<message>
<location filename="../app/cli/hub.cpp" />
<source>HF_PROFILE is still set in the environment.</source>
<translation>环境中仍设置了 HF_PROFILE。</translation>
</message>
<message>
<location filename="../app/cli/import.cpp" />
<source>Use a whole number from 1 to 65536.</source>
<translation>请使用 1 到 65536 的整数。</translation>
</message>
<message>
<location filename="../app/cli/judging.cpp" />
<source>A judge needs both --score judge and --judge.</source>
<translation>使用评判模型需要同时给出 --score judge 和 --judge。</translation>
</message>
<message>
<location filename="../app/cli/judging.cpp" />
<source>Give both, or neither.</source>
<translation>请同时给出两者，或都不给。</translation>
</message>
<message>
<location filename="../app/cli/launch.cpp" />
<source>The run can no longer be shown here: %1</source>
<translation>此处无法继续显示该任务：%1</translation>
</message>
<message>
<location filename="../app/cli/launch.cpp" />
<source>The run goes on, on its host. To end it, use luthier-cli stop.</source>
<translation>运行仍在其主机上继续。要结束它，请使用 luthier-cli stop。</translation>
</message>
<message>
<location filename="../app/cli/launch.cpp" />
<source>The run's process ended without warning.</source>
<translation>任务的进程意外结束。</translation>
</message>
<message>
<location filename="../app/cli/main.cpp" />
<source>The CUDA runtime cannot be started, so the GPU is not used. %1</source>
<translation>无法启动 CUDA 运行时，因此不使用 GPU。%1</translation>
</message>
<message>
<location filename="../app/cli/node.cpp" />
<source>This run is already running.</source>
<translation>此任务已在运行。</translation>
</message>
<message>
<location filename="../app/cli/noengine/noengine.cpp" />
<source>This Luthier was built without its engine, so it cannot run a model on this computer.</source>
<translation>此 Luthier 构建时不含引擎，无法在本机运行模型。</translation>
</message>
<message>
<location filename="../app/cli/noengine/noengine.cpp" />
<source>Choose a host, with --on on the command line, or install the full Luthier.</source>
<translation>请选择主机（命令行中用 --on），或安装完整版 Luthier。</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>There is no command.</source>
<translation>没有命令。</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>Give one after --, or a --preset.</source>
<translation>请在 -- 之后给出命令，或指定 --preset。</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>%1 is no variable that is set.</source>
<translation>变量 %1 未设置。</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>Give NAME=VALUE, or set NAME first.</source>
<translation>请写成 NAME=VALUE，或先设置 NAME。</translation>
</message>
<message>
<location filename="../app/cli/profile.cpp" />
<source>Waiting for the next steps</source>
<translation>正在等待后续的步</translation>
</message>
<message>
<location filename="../app/cli/queue.cpp" />
<source>The queue was paused: %1</source>
<translation>队列已暂停：%1</translation>
</message>
<message>
<location filename="../app/cli/queue.cpp" />
<source>Checking the recipes</source>
<translation>正在检查配方</translation>
</message>
<message>
<location filename="../app/cli/recipearguments.cpp" />
<source>Only a score by label has labels to tell.</source>
<translation>只有按标签评分才有标签可告知。</translation>
</message>
<message>
<location filename="../app/cli/recipearguments.cpp" />
<source>Add --score label.</source>
<translation>请加上 --score label。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>This run scores its replies with the program %1, which can do whatever you can. Run it only if you trust it.</source>
<translation>此任务用程序 %1 为回复评分，该程序拥有与您相同的权限。请仅在信任它时运行。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Pass --run-program to allow it.</source>
<translation>请用 --run-program 允许它。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Nothing was done.</source>
<translation>未执行任何操作。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>There is no run here.</source>
<translation>此处没有任务。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Give the folder that holds state.json.</source>
<translation>请指定包含 state.json 的文件夹。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>This is a command's run, which has no checkpoints.</source>
<translation>这是命令的任务，没有检查点。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Launch the command again.</source>
<translation>请重新启动该命令。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>MaxText and Luthier's own engine cannot go on with each other's runs.</source>
<translation>MaxText 与 Luthier 自带的引擎不能接续对方的任务。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Choose a host of the same sort, or start a new run from its checkpoint.</source>
<translation>请选择同类主机，或从其检查点开始新任务。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>This run belongs to the host %1.</source>
<translation>此任务属于主机 %1。</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>To move it, resume it with train.bucket, stop it, and resume that address.</source>
<translation>如需迁移，请带上 train.bucket 继续，停止后再从该地址继续。</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This data gives other examples than the run was trained on.</source>
<translation>这些数据生成的样例与该任务训练所用的不同。</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>Put the data back where it was, or start a new run from this one's checkpoint.</source>
<translation>请将数据放回原处，或从此检查点开始新任务。</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This run has finished, so its settings cannot change.</source>
<translation>此任务已完成，无法更改其设置。</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>To train on, start a new run with model.id=%1.</source>
<translation>要继续训练，请用 model.id=%1 开始新任务。</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This run lives in its bucket.</source>
<translation>此任务保存在其存储桶中。</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This setting cannot change within a run.</source>
<translation>此设置不能在任务中途更改。</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>Start a new run from this one's checkpoint, with model.id=RUN@STEP.</source>
<translation>请用 model.id=RUN@STEP 从其检查点开始新任务。</translation>
</message>
<message>
<location filename="../app/cli/reward.cpp" />
<source>None of the judge's verdicts could be read.</source>
<translation>评判模型的裁定均无法读取。</translation>
</message>
<message>
<location filename="../app/cli/reward.cpp" />
<source>Choose a stronger judge.</source>
<translation>请选择更强的评判模型。</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>This run is %1, so there is nothing new to save.</source>
<translation>此任务%1，没有新内容可保存。</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>See its checkpoints with "luthier-cli checkpoints".</source>
<translation>可用“luthier-cli checkpoints”查看其检查点。</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>The run ended before it could save.</source>
<translation>任务在保存前就结束了。</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>Read its log.</source>
<translation>请查看其日志。</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>A request is longer than %1.</source>
<translation>有请求超过了 %1。</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>End each request with a line break.</source>
<translation>请以换行结束每个请求。</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>A request should be a JSON object.</source>
<translation>请求应为 JSON 对象。</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>There is no op called %1.</source>
<translation>没有名为 %1 的 op。</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>Use generate or cancel.</source>
<translation>请使用 generate 或 cancel。</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>On the standard streams, each request names its model.</source>
<translation>使用标准流时，由每个请求指定模型。</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>Add --http PORT.</source>
<translation>请加上 --http PORT。</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>The HTTP server runs only on this computer.</source>
<translation>HTTP 服务器只能在此计算机上运行。</translation>
</message>
<message>
<location filename="../app/cli/servehttp.cpp" />
<source>There is no model to serve.</source>
<translation>没有可提供服务的模型。</translation>
</message>
<message>
<location filename="../app/cli/servehttp.cpp" />
<source>Name one or more, such as RUN@best.</source>
<translation>请指定一个或多个，例如 RUN@best。</translation>
</message>
<message>
<location filename="../app/cli/servehttp.cpp" />
<source>Loading the model</source>
<translation>正在加载模型</translation>
</message>
<message>
<location filename="../app/cli/stop.cpp" />
<source>Its host is out of reach, and will be told when it is back.</source>
<translation>其主机无法连接，恢复后会通知它。</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>This needs a teacher and a file to write.</source>
<translation>需要教师模型和输出文件。</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>Give --teacher and --out, or --passages.</source>
<translation>请给出 --teacher 和 --out，或 --passages。</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>This must be from %1 to %2.</source>
<translation>必须在 %1 到 %2 之间。</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>Give another number.</source>
<translation>请换一个数。</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Pass --yes to agree.</source>
<translation>加上 --yes 表示同意。</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>This host is not of the kind tpu.</source>
<translation>此主机的类型不是 tpu。</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Add one with "luthier-cli host add NAME --kind tpu".</source>
<translation>请用“luthier-cli host add NAME --kind tpu”添加。</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Luthier did not make %1 for this host, and someone may be using it. Delete it?</source>
<translation>%1 不是 Luthier 为此主机创建的，可能有人正在使用。要删除吗？</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>A run is going on there, and loses what it has not saved. Delete the TPU?</source>
<translation>那里有任务正在运行，未保存的内容会丢失。要删除 TPU 吗？</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Its zones do not have exactly one TPU of this id.</source>
<translation>其可用区中此 ID 的 TPU 并非恰好一个。</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>See "luthier-cli tpu list".</source>
<translation>请查看“luthier-cli tpu list”。</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Reboot every machine of %1?</source>
<translation>要重启 %1 的所有机器吗？</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>End whatever holds the chips of %1?</source>
<translation>要结束占用 %1 芯片的进程吗？</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>End the process %1 on %2?</source>
<translation>要结束 %2 上的进程 %1 吗？</translation>
</message>
<message>
<location filename="../app/cli/track.cpp" />
<source>%1 names no tracker.</source>
<translation>%1 没有指定跟踪器。</translation>
</message>
<message>
<location filename="../app/cli/track.cpp" />
<source>This run has no tracker.</source>
<translation>此任务没有跟踪器。</translation>
</message>
<message>
<location filename="../app/cli/track.cpp" />
<source>Add track.tensorboard=true or track.wandb=PROJECT.</source>
<translation>请加上 track.tensorboard=true 或 track.wandb=PROJECT。</translation>
</message>
<message>
<location filename="../app/cli/train.cpp" />
<source>This computer's NVIDIA GPU cannot be used yet. Run "luthier-cli cuda install" to train on it.</source>
<translation>本机的 NVIDIA GPU 尚不可用。运行“luthier-cli cuda install”即可用它训练。</translation>
</message>
<message>
<location filename="../app/cli/vote.cpp" />
<source>One model leaves nothing to choose.</source>
<translation>只有一个模型时无从选择。</translation>
</message>
<message>
<location filename="../app/cli/vote.cpp" />
<source>Give two or more.</source>
<translation>请指定两个或更多。</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Install the &amp;CUDA Runtime…</source>
<translation>安装 CUDA 运行时(&amp;C)…</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>This computer has an NVIDIA GPU. To train on it, Luthier needs the CUDA runtime, which is a download of some gigabytes.</source>
<translation>本机有 NVIDIA GPU。要用它训练，Luthier 需要下载数 GB 的 CUDA 运行时。</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Install</source>
<translation>安装</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Not now</source>
<translation>暂不</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>The Run menu offers it again.</source>
<translation>之后可在“任务”菜单中安装。</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>The CUDA runtime is installed. Runs that start from now on can use the GPU.</source>
<translation>CUDA 运行时已安装。此后开始的任务可以使用 GPU。</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Dismiss</source>
<translation>关闭</translation>
</message>
<message>
<location filename="../app/gui/main.cpp" />
<source>A recipe to open.</source>
<translation>要打开的配方。</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Your choice could not be stored in %1. Check that folder's permissions and the disk's space.</source>
<translation>无法将您的选择保存到 %1。请检查该文件夹的权限和磁盘空间。</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Waiting in the queue: %L1</source>
<translation>队列中等待：%L1</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Nothing is running</source>
<translation>没有运行中的任务</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>An evaluation, comparison, export, transfer or server is under way, and closing stops it. Training runs go on.</source>
<translation>有评估、比较、导出、传输或服务器正在运行，关闭会将其停止。训练会继续。</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Close</source>
<translation>关闭</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>The recipe could not be kept for the next window. Save it, then open Luthier again.</source>
<translation>无法为下一个窗口保留配方。请先保存，再重新打开 Luthier。</translation>
</message>
<message>
<location filename="../app/gui/manualwindow.cpp" />
<source>The Manual</source>
<translation>手册</translation>
</message>
<message>
<location filename="../app/gui/manualwindow.cpp" />
<source>Back</source>
<translation>返回</translation>
</message>
<message>
<location filename="../app/gui/manualwindow.cpp" />
<source>Contents</source>
<translation>目录</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;File</source>
<translation>文件(&amp;F)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;New Recipe</source>
<translation>新建配方(&amp;N)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Open or Import Recipe…</source>
<translation>打开或导入配方(&amp;O)…</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Open the &amp;First-Run Recipe</source>
<translation>打开入门配方(&amp;F)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Save Recipe As…</source>
<translation>配方另存为(&amp;S)…</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Quit</source>
<translation>退出(&amp;Q)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Run</source>
<translation>任务(&amp;R)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Start Run</source>
<translation>开始任务(&amp;S)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>S&amp;top Run</source>
<translation>停止任务(&amp;T)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Resume Run</source>
<translation>继续任务(&amp;R)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Generate</source>
<translation>生成(&amp;G)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Stop G&amp;enerating</source>
<translation>停止生成(&amp;E)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Help</source>
<translation>帮助(&amp;H)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Help on &amp;This Page</source>
<translation>本页帮助(&amp;T)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>The &amp;Manual</source>
<translation>手册(&amp;M)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;About Luthier</source>
<translation>关于 Luthier(&amp;A)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;View</source>
<translation>视图(&amp;V)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Prepare</source>
<translation>准备</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Train</source>
<translation>训练</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Put to use</source>
<translation>使用</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Models</source>
<translation>模型</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Data</source>
<translation>数据</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>New run</source>
<translation>新建任务</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Runs</source>
<translation>任务</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Compare</source>
<translation>比较</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Playground</source>
<translation>试验场</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Deploy</source>
<translation>部署</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Hosts</source>
<translation>主机</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;System Theme</source>
<translation>跟随系统主题(&amp;S)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Light Theme</source>
<translation>浅色主题(&amp;L)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Dark Theme</source>
<translation>深色主题(&amp;D)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>L&amp;anguage</source>
<translation>语言(&amp;A)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>System</source>
<translation>系统</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>The language changes when the window next opens. Restart it now? The recipe is kept, and training runs go on.</source>
<translation>语言将在下次打开窗口时更改。现在重启吗？配方会保留，训练任务会继续。</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Restart</source>
<translation>重启</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>The translations are model-written</source>
<translation>翻译由模型撰写</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Luthier %1

A workbench for fine-tuning language models. It is free software under the GNU GPL, version 3 or later, and comes with no warranty.

That licence, and the notices of the libraries that it uses, are in %2</source>
<translation>Luthier %1

用于微调语言模型的工作台。它是依据 GNU GPL 第 3 版或更高版本发布的自由软件，不提供任何担保。

该许可证及所用库的声明位于 %2</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>About Luthier</source>
<translation>关于 Luthier</translation>
</message>
<message>
<location filename="../core/base/checksum/checksum.cpp" />
<source>OpenSSL could not compute a checksum.</source>
<translation>OpenSSL 无法计算校验和。</translation>
</message>
<message>
<location filename="../core/base/checksum/checksum.cpp" />
<source>Check this system's OpenSSL policy.</source>
<translation>请检查此系统的 OpenSSL 策略。</translation>
</message>
<message>
<location filename="../core/base/cudasupport.h" />
<source>This GPU has compute capability %1.%2. Luthier needs 7.5 or later, as in a T4 or an RTX 2060, so it computes on the CPU.</source>
<translation>此 GPU 的计算能力为 %1.%2。Luthier 需要 7.5 或更高（如 T4 或 RTX 2060），因此改用 CPU 计算。</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>%1 is not an encoding that this system knows.</source>
<translation>本系统不识别编码 %1。</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>Use a name such as UTF-8, windows-1252 or Shift_JIS.</source>
<translation>请使用 UTF-8、windows-1252 或 Shift_JIS 等名称。</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>This line holds bytes that are not %1 text.</source>
<translation>此行含有不属于 %1 文本的字节。</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>%1, line %2</source>
<translation>%1，第 %2 行</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>Save the file again as UTF-8.</source>
<translation>请将文件重新保存为 UTF-8。</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>Set data.encoding to the file's encoding, such as windows-1252, or save the file again as UTF-8.</source>
<translation>请将 data.encoding 设为文件的编码（如 windows-1252），或将文件另存为 UTF-8。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Memory ran out.</source>
<translation>内存耗尽。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Close other programs, lower train.micro_batch_tokens or data.max_length, or use a smaller model.</source>
<translation>请关闭其他程序，调低 train.micro_batch_tokens 或 data.max_length，或换用更小的模型。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is full.</source>
<translation>磁盘已满。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is full. It is mounted at %1.</source>
<translation>磁盘已满。它挂载于 %1。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>There is no such file or folder.</source>
<translation>没有此文件或文件夹。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Check the path.</source>
<translation>请检查路径。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>This is a folder, not a file.</source>
<translation>这是文件夹，不是文件。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Give the path of a file.</source>
<translation>请指定文件的路径。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Free some space on that disk, then try again.</source>
<translation>请在该磁盘上腾出空间后重试。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Free some of your quota on that disk, then try again.</source>
<translation>请释放该磁盘上的部分配额后重试。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The file has grown larger than is allowed.</source>
<translation>文件超过了允许的大小。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Raise the limit on the size of files, or choose another disk.</source>
<translation>请提高文件大小上限，或选择其他磁盘。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is read-only.</source>
<translation>磁盘为只读。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is read-only. It is mounted at %1.</source>
<translation>磁盘为只读。它挂载于 %1。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Mount it for writing, or choose a place on another disk.</source>
<translation>请以可写方式挂载，或选择其他磁盘上的位置。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Permission was denied.</source>
<translation>权限被拒绝。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Make the folder %1 writable, or choose another place.</source>
<translation>请将文件夹 %1 设为可写，或选择其他位置。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Change the permissions, or choose another place.</source>
<translation>请更改权限，或选择其他位置。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Check the path and its disk.</source>
<translation>请检查路径及其磁盘。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The work was stopped.</source>
<translation>操作已停止。</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Something unexpected went wrong: %1</source>
<translation>发生了意外错误：%1</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Please report this as a bug.</source>
<translation>请将其作为缺陷报告。</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>This is a pipe or a device, not a file.</source>
<translation>这是管道或设备，不是文件。</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>Save it as a file first.</source>
<translation>请先将其保存为文件。</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>This file holds %1, and the limit for its kind is %2.</source>
<translation>此文件有 %1，而此类文件的上限是 %2。</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>Check that it is the right file.</source>
<translation>请确认文件是否正确。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>An embedded image</source>
<translation>内嵌图像</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>The image %1</source>
<translation>图像 %1</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is damaged or cut short.</source>
<translation>%1 已损坏或不完整。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Save it again.</source>
<translation>请重新保存。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>An image is given as the address %1, and Luthier fetches none.</source>
<translation>图像以地址 %1 给出，而 Luthier 不会获取地址。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Download it, and give its file or a data: URL.</source>
<translation>请下载后给出其文件或 data: URL。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is missing.</source>
<translation>%1 不存在。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Check its path. In a data file, a path starts at that file's folder.</source>
<translation>请检查路径。数据文件中的路径从该文件所在的文件夹算起。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is larger than the limit of %2 MiB.</source>
<translation>%1 超过了 %2 MiB 的上限。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Scale it down.</source>
<translation>请将其缩小。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is not a JPEG, PNG or WebP file.</source>
<translation>%1 不是 JPEG、PNG 或 WebP 文件。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Save it as one of those.</source>
<translation>请另存为其中一种格式。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 has %2 by %3 pixels, and the limit is %4 million.</source>
<translation>%1 有 %2 × %3 像素，上限为 %4 百万。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 has changed while it was in use.</source>
<translation>%1 在使用期间发生了变化。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Restore it, or start again.</source>
<translation>请将其恢复，或重新开始。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is drawn only in its transparency, which a model does not see.</source>
<translation>%1 只画在透明通道中，模型看不到。</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Save it on a background.</source>
<translation>请加上背景后保存。</translation>
</message>
<message>
<location filename="../core/base/ini.cpp" />
<source>This is neither a [section] nor a setting within one.</source>
<translation>这既不是 [节]，也不是节中的设置。</translation>
</message>
<message>
<location filename="../core/base/ini.cpp" />
<source>Correct the line, or delete it.</source>
<translation>请更正或删除该行。</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON has more than %1 values.</source>
<translation>此 JSON 的值超过 %1 个。</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON is nested more than %1 levels deep.</source>
<translation>此 JSON 的嵌套超过 %1 层。</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON object has more than %1 keys.</source>
<translation>此 JSON 对象的键超过 %1 个。</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON has too many very large objects.</source>
<translation>此 JSON 中超大对象过多。</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This is not valid JSON: it holds a zero byte.</source>
<translation>这不是有效的 JSON：含有零字节。</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This is not valid JSON: %1.</source>
<translation>这不是有效的 JSON：%1。</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This file should hold one JSON object.</source>
<translation>此文件应包含一个 JSON 对象。</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>Restore it, or download it again.</source>
<translation>请恢复它，或重新下载。</translation>
</message>
<message>
<location filename="../core/base/json.h" />
<source>This file is not laid out as expected: %1.</source>
<translation>此文件的结构与预期不符：%1。</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>This computer shows no RAPL counter, as virtual machines seldom do.</source>
<translation>本机没有 RAPL 计数器，虚拟机通常如此。</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>Only root may read %1.</source>
<translation>只有 root 可以读取 %1。</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>The system forbids performance counters; see kernel.perf_event_paranoid.</source>
<translation>系统禁止使用性能计数器；参见 kernel.perf_event_paranoid。</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>This processor shows no performance counters, as in most virtual machines.</source>
<translation>此处理器没有性能计数器，多数虚拟机如此。</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>Neither NVML nor ROCm SMI reports it for this GPU.</source>
<translation>NVML 和 ROCm SMI 都不报告此 GPU 的该项数据。</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>The run is not on a GPU.</source>
<translation>任务未使用 GPU。</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>These are counted only on a CPU.</source>
<translation>这些仅在 CPU 上统计。</translation>
</message>
<message>
<location filename="../core/base/mappedfile.cpp" />
<source>This file was written to while it was in use.</source>
<translation>此文件在使用期间被改写。</translation>
</message>
<message>
<location filename="../core/base/mappedfile.cpp" />
<source>Put it back as it was, and try again.</source>
<translation>请将其恢复原状后重试。</translation>
</message>
<message>
<location filename="../core/base/newfile.cpp" />
<source>This file exists already, or its folder does not.</source>
<translation>此文件已存在，或其文件夹不存在。</translation>
</message>
<message>
<location filename="../core/base/newfile.cpp" />
<source>Give a new file in an existing folder.</source>
<translation>请指定现有文件夹中的新文件。</translation>
</message>
<message>
<location filename="../core/base/newfile.cpp" />
<source>There is something here already.</source>
<translation>此处已有内容。</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>This program was not found.</source>
<translation>找不到此程序。</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>Install it, or put it on PATH.</source>
<translation>请安装它，或将其加入 PATH。</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>This program could not be started: %1.</source>
<translation>无法启动此程序：%1。</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>If it is a script, check its #! line.</source>
<translation>如果是脚本，请检查其 #! 行。</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>A service's address may hold no password and no query.</source>
<translation>服务地址不能包含密码或查询参数。</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>Leave that out, and put the key into %1.</source>
<translation>请去掉这部分，并把密钥放入 %1。</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>This address names no model.</source>
<translation>此地址未指定模型。</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>Add # and the model's name, as in http://127.0.0.1:8000/v1#NAME.</source>
<translation>请加上 # 和模型名称，例如 http://127.0.0.1:8000/v1#NAME。</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>This is not an address of the machine that is to listen on it.</source>
<translation>这不是要在其上监听的机器的地址。</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>Give the first machine the address by which the others reach it, with --peer-address.</source>
<translation>请用 --peer-address 为第一台机器指定其他机器访问它的地址。</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>Port %1</source>
<translation>端口 %1</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>Resume the run, which picks another port.</source>
<translation>请继续该任务，它会另选端口。</translation>
</message>
<message>
<location filename="../core/base/system.cpp" />
<source>This folder is not yours alone.</source>
<translation>此文件夹并非您独有。</translation>
</message>
<message>
<location filename="../core/base/system.cpp" />
<source>Delete it, or set XDG_RUNTIME_DIR.</source>
<translation>请删除它，或设置 XDG_RUNTIME_DIR。</translation>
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
<translation>%1 小时 %2 分</translation>
</message>
<message>
<location filename="../core/base/xml/xml.cpp" />
<source>This file is damaged (%1).</source>
<translation>此文件已损坏（%1）。</translation>
</message>
<message>
<location filename="../core/base/xml/xml.cpp" />
<source>Save it again, or get another copy.</source>
<translation>请重新保存，或另找一份副本。</translation>
</message>
<message>
<location filename="../core/base/zip/zipreader.cpp" />
<source>A part of this file unpacks to more than %1 MiB.</source>
<translation>此文件的一部分解压后超过 %1 MiB。</translation>
</message>
<message>
<location filename="../core/base/zip/zipreader.cpp" />
<source>Split it into smaller files.</source>
<translation>请拆分成较小的文件。</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>Choose a model whose template can write this, or give the model's folder another chat_template.jinja.</source>
<translation>请选择模板能写出此内容的模型，或在模型文件夹中放入另一个 chat_template.jinja。</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>This row has tool calls, and the model's chat template would drop them.</source>
<translation>此行含有工具调用，而模型的对话模板会将其丢弃。</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>This row lists tools for tool calls, and the model's chat template would drop them.</source>
<translation>此行列出了供调用的工具，而模型的对话模板会将其丢弃。</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>The model's chat template would drop this row's message %1, of the role %2.</source>
<translation>模型的对话模板会丢弃此行的第 %1 条消息（角色为 %2）。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>There is no column called %1.</source>
<translation>没有名为 %1 的列。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Either %1 or %2 could be meant.</source>
<translation>可能指 %1，也可能指 %2。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>%1 The columns are: %2.</source>
<translation>%1 现有的列：%2。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Add one of them to data.ignore.</source>
<translation>请将其中之一加入 data.ignore。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.text.</source>
<translation>请设置 data.columns.text。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.prompt, data.columns.chosen and data.columns.rejected.</source>
<translation>请设置 data.columns.prompt、data.columns.chosen 和 data.columns.rejected。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.prompt or data.columns.messages.</source>
<translation>请设置 data.columns.prompt 或 data.columns.messages。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.prompt and data.columns.response, or data.columns.messages or data.columns.text.</source>
<translation>请设置 data.columns.prompt 和 data.columns.response，或设置 data.columns.messages 或 data.columns.text。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which columns hold the better and the worse reply.</source>
<translation>无法确定哪些列是较好和较差的回复。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which column holds the prompt.</source>
<translation>无法确定哪一列是提示词。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>%1 from %2</source>
<translation>%1 取自 %2</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which column says whether a reply is good.</source>
<translation>无法确定哪一列表示回复的好坏。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.label. For pairs of replies, use the method dpo.</source>
<translation>请设置 data.columns.label。成对的回复请使用 dpo 方法。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Pre-training needs a column of plain text.</source>
<translation>预训练需要一列纯文本。</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which columns hold the prompt and the response.</source>
<translation>无法确定哪些列是提示词和回复。</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>The model's chat template would drop part of this row's reply.</source>
<translation>模型的对话模板会丢弃此行回复的一部分。</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>This row's reply has a thought, and the model's chat template asks for none.</source>
<translation>此行的回复含有思考内容，而模型的对话模板不要求思考。</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>The model's chat template writes this row's last reply otherwise than in chat.</source>
<translation>模型的对话模板写出此行最后一条回复的方式与对话时不同。</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>The model's chat template ends a reply with no end-of-turn token, so the model could never learn to stop.</source>
<translation>模型的对话模板在回复末尾没有结束词元，模型将永远学不会停止。</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>This row's reply has a thought, and thinking is off.</source>
<translation>此行的回复含有思考内容，而思考已关闭。</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>Set model.thinking to auto or on, or take the thought out, as data.ignore can.</source>
<translation>请将 model.thinking 设为 auto 或 on，或用 data.ignore 等方式去掉思考内容。</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>This row's reply opens a thought and never closes it.</source>
<translation>此行的回复开始了思考却没有结束它。</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>Correct the row.</source>
<translation>请更正此行。</translation>
</message>
<message>
<location filename="../core/data/dataset.cpp" />
<source>To leave such rows out, set data.skip_invalid to true.</source>
<translation>如需跳过此类行，请将 data.skip_invalid 设为 true。</translation>
</message>
<message>
<location filename="../core/data/documents/blocks.cpp" />
<source>This document has more than %1 MiB of text.</source>
<translation>此文档的文本超过 %1 MiB。</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>This is not a kind of document that Luthier reads.</source>
<translation>Luthier 不读取这类文档。</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>Save it as PDF, DOCX, XLSX, HTML, Markdown or plain text.</source>
<translation>请另存为 PDF、DOCX、XLSX、HTML、Markdown 或纯文本。</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>This document has no text.</source>
<translation>此文档没有文本。</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>Choose another file.</source>
<translation>请选择其他文件。</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>page %1 takes over %2 s to read</source>
<translation>读取第 %1 页超过 %2 秒</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>This PDF is encrypted with a password.</source>
<translation>此 PDF 已用密码加密。</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>Save a copy without one.</source>
<translation>请另存一份不带密码的副本。</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>This PDF has more than %1 pages.</source>
<translation>此 PDF 超过 %1 页。</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>it cannot be read as a PDF</source>
<translation>无法作为 PDF 读取</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>This PDF has no text that can be read, so it is probably scanned.</source>
<translation>此 PDF 没有可读取的文本，可能是扫描件。</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>Add text to it with an OCR program, such as OCRmyPDF.</source>
<translation>请用 OCRmyPDF 等 OCR 程序为其添加文本。</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>%1: these pages have no text that can be read, and may be scanned: %2.</source>
<translation>%1：以下页面没有可读取的文本，可能是扫描的：%2。</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>%1: the file has a fault, so text may be missing (%2).</source>
<translation>%1：文件有错误，可能缺少文本（%2）。</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>This row holds the chat template already, so the system prompt cannot be added to it.</source>
<translation>此行已包含对话模板，因此无法加入系统提示词。</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>Set data.system to none.</source>
<translation>请将 data.system 设为 none。</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>The sides of this pair differ in several replies, and the model's chat template rewrites the earlier ones.</source>
<translation>此数据对的两侧在多条回复上不同，而模型的对话模板会改写较早的回复。</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>Let them differ in the last reply alone.</source>
<translation>请让它们仅在最后一条回复上不同。</translation>
</message>
<message>
<location filename="../core/data/labels.cpp" />
<source>Either %1 or %2 could hold the labels.</source>
<translation>%1 和 %2 都可能是标签列。</translation>
</message>
<message>
<location filename="../core/data/labels.cpp" />
<source>Set data.columns.response.</source>
<translation>请设置 data.columns.response。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A tool call has no function name.</source>
<translation>有工具调用缺少函数名。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>The %1 of a message should be true or false, or 1 or 0.</source>
<translation>消息的 %1 应为 true 或 false，或 1 或 0。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>%1 should be text, but holds something else.</source>
<translation>%1 应为文本，但实际不是。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message should be an object with a role and a content.</source>
<translation>消息应为含有 role 和 content 的对象。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message has the role %1.</source>
<translation>有消息的角色是 %1。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>Use system, user, assistant or tool.</source>
<translation>请使用 system、user、assistant 或 tool。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message has both a content and a value.</source>
<translation>某条消息同时含有 content 和 value。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message has no content.</source>
<translation>有消息没有内容。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>This row holds messages as Python prints them, which is not JSON.</source>
<translation>此行的消息是 Python 的打印格式，不是 JSON。</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>Write the cell with json.dumps(), or save the rows as JSONL.</source>
<translation>请用 json.dumps() 写入单元格，或将各行保存为 JSONL。</translation>
</message>
<message>
<location filename="../core/data/office/officefile.cpp" />
<source>This file is encrypted with a password, or is in Office's format from before 2007.</source>
<translation>此文件已用密码加密，或是 2007 年以前的 Office 格式。</translation>
</message>
<message>
<location filename="../core/data/office/officefile.cpp" />
<source>Save it as DOCX or XLSX, without a password.</source>
<translation>请另存为不带密码的 DOCX 或 XLSX。</translation>
</message>
<message>
<location filename="../core/data/office/officefile.cpp" />
<source>it has no %1</source>
<translation>缺少 %1</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>%1, sheet %2, cell %3</source>
<translation>%1，工作表 %2，单元格 %3</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>This cell holds the error %1.</source>
<translation>此单元格包含错误 %1。</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>Correct it, or empty it.</source>
<translation>请更正或清空它。</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>The formula in this cell has no stored result.</source>
<translation>此单元格中的公式没有已保存的结果。</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>Open the file in a spreadsheet program, and save it.</source>
<translation>请用电子表格程序打开并保存该文件。</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>This sheet has more than %1 MiB of text, or more than %2 columns.</source>
<translation>此工作表的文本超过 %1 MiB，或列数超过 %2。</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>There are %1 images for %2 places that ask for one.</source>
<translation>有 %2 处需要图像，却有 %1 张图像。</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>Give one image for each %1 or part of the type image.</source>
<translation>请为每个 %1 或每个 image 类型的部分给出一张图像。</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>An image is neither a path nor the bytes of a JPEG, PNG or WebP file.</source>
<translation>图像既不是路径，也不是 JPEG、PNG 或 WebP 文件的字节。</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>This row holds a list as Python prints it, which is not JSON.</source>
<translation>此行含有 Python 打印格式的列表，它不是 JSON。</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>A reply holds an image, and a model can only read them.</source>
<translation>回复中含有图像，而模型只能读取图像。</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>Move it to the user's message.</source>
<translation>请将其移到用户的消息中。</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>This file is damaged or cut short: %1</source>
<translation>此文件已损坏或不完整：%1</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>This file unpacks to more than 500 times its size.</source>
<translation>此文件解压后超过原大小的 500 倍。</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>If that is right, unpack it first.</source>
<translation>如果确实如此，请先解压。</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>%1, row %2</source>
<translation>%1，第 %2 条</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>One row of this file takes more than %1 MiB of memory to unpack.</source>
<translation>解压此文件的一行需要超过 %1 MiB 内存。</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>Write it again with smaller rows and pages, or as JSONL.</source>
<translation>请用更小的行和页重新写入，或改用 JSONL。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>This folder has no files of the split %1.</source>
<translation>此文件夹没有划分 %1 的文件。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Leave out ?split=, or name the files themselves.</source>
<translation>请去掉 ?split=，或直接指定文件。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Add ?split= with one of %1, or name the files themselves.</source>
<translation>请加上 ?split= 并选用 %1 之一，或直接指定文件。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>%1 and %2 more</source>
<translation>%1 及另外 %2 个</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Skipped in %1, as not of this split: %2.</source>
<translation>%1 中因不属于此划分而跳过：%2。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Read in %1 only where a row names them: %2.</source>
<translation>在 %1 中，仅当某行指明时才读取：%2。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Skipped in %1, as not data: %2.</source>
<translation>%1 中因不是数据而跳过：%2。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Only a folder has splits.</source>
<translation>只有文件夹才有划分。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Leave out ?split=.</source>
<translation>请去掉 ?split=。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>No data file is here.</source>
<translation>此处没有数据文件。</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Choose a JSONL, JSON, CSV, TSV, XLSX, Parquet or text file, or a folder of images.</source>
<translation>请选择 JSONL、JSON、CSV、TSV、XLSX、Parquet 或文本文件，或图像文件夹。</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>This row is larger than the limit of %1 MiB.</source>
<translation>此行超过了 %1 MiB 的上限。</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>Look for an unclosed quotation mark or bracket, or split the row.</source>
<translation>请查找未闭合的引号或括号，或拆分此行。</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>This file has more than %1 rows.</source>
<translation>此文件超过 %1 行。</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>Split it into several files.</source>
<translation>请拆分为多个文件。</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>This file has no rows.</source>
<translation>此文件没有任何行。</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>Choose a file with examples in it.</source>
<translation>请选择含有样本的文件。</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>%1 has no rows.</source>
<translation>%1 没有任何行。</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>The slice %1 holds none of the %2 rows.</source>
<translation>切片 %1 不含这 %2 行中的任何一行。</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>Widen it.</source>
<translation>请扩大范围。</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>The fault is on line %1 of this row.</source>
<translation>错误位于此条数据的第 %1 行。</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>This row is not a JSON object.</source>
<translation>此行不是 JSON 对象。</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>Write it as {"prompt": ..., "response": ...}.</source>
<translation>请写成 {"prompt": ..., "response": ...}。</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>This row has the same key twice, so one of its values would be lost.</source>
<translation>此行同一个键出现两次，其中一个值会丢失。</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>There is more text after the end of the JSON array.</source>
<translation>JSON 数组结束后还有文本。</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>Remove it, or move it into the array.</source>
<translation>请删除它，或将其移入数组。</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>The file ends before this JSON is closed.</source>
<translation>此 JSON 尚未闭合，文件就结束了。</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>Look for a missing bracket, or check that the file is complete.</source>
<translation>请查找缺失的括号，或确认文件完整。</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>Split the row, or leave out the columns that are not text.</source>
<translation>请拆分该行，或去掉非文本列。</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>This row holds bytes that are not UTF-8 text.</source>
<translation>此行含有不属于 UTF-8 文本的字节。</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>Two columns have the same name.</source>
<translation>有两列同名。</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>Rename one of them.</source>
<translation>请重命名其中一列。</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>This is a spreadsheet, document or zip archive, not a data file.</source>
<translation>这是电子表格、文档或 zip 压缩包，不是数据文件。</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>Save or unpack it as CSV, XLSX, JSONL or plain text. To train on documents, have "luthier-cli synthesize" write rows from them.</source>
<translation>请另存或解压为 CSV、XLSX、JSONL 或纯文本。要用文档训练，请用“luthier-cli synthesize”生成数据行。</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>The format of this file cannot be told from its name.</source>
<translation>无法从文件名判断其格式。</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>End its name in .jsonl, .json, .csv, .tsv, .xlsx, .parquet or .txt.</source>
<translation>请让文件名以 .jsonl、.json、.csv、.tsv、.xlsx、.parquet 或 .txt 结尾。</translation>
</message>
<message>
<location filename="../core/data/rows/sheetrows.cpp" />
<source>%1: the sheet %2 is read, and not %3.</source>
<translation>%1：读取工作表 %2，不读取 %3。</translation>
</message>
<message>
<location filename="../core/data/rows/sheetrows.cpp" />
<source>This file has no visible sheet with anything in it.</source>
<translation>此文件没有包含内容的可见工作表。</translation>
</message>
<message>
<location filename="../core/data/rows/syntheticrows.cpp" />
<source>synthetic row %1</source>
<translation>合成数据第 %1 行</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>%1: this is taken as the header, and the lines above it as a title.</source>
<translation>%1：此行被视为表头，其上各行被视为标题。</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>This row has %1 cells, and the header has %2.</source>
<translation>此行有 %1 个单元格，而表头有 %2 个。</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>Put quotation marks around a cell that holds %1 or a line break.</source>
<translation>请用引号括起含有 %1 或换行的单元格。</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>a tab</source>
<translation>制表符</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>A quotation mark in this row is never closed.</source>
<translation>此行中有引号未闭合。</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>Close it, and double any mark that is part of the text.</source>
<translation>请将其闭合，文本中的引号要写两遍。</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>The header has the column %1 twice, or has too many columns.</source>
<translation>表头中列 %1 重复，或列数过多。</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>Give each column its own name in the first row.</source>
<translation>请在第一行为每列取不同的名称。</translation>
</message>
<message>
<location filename="../core/data/rows/wrappedrows.cpp" />
<source>This file holds several lists of rows: %1.</source>
<translation>此文件含有多个行列表：%1。</translation>
</message>
<message>
<location filename="../core/data/rows/wrappedrows.cpp" />
<source>Save each list as a file of its own.</source>
<translation>请将每个列表保存为单独的文件。</translation>
</message>
<message>
<location filename="../core/data/rows/wrappedrows.cpp" />
<source>%1: the rows under %2 are read, and not %3.</source>
<translation>%1：读取 %2 下的行，不读取 %3。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This row has no %1.</source>
<translation>此行没有 %1。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This row has %1, and no image for it.</source>
<translation>此行有 %1，却没有对应的图像。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Correct the row, or add %1 to data.ignore.</source>
<translation>请更正该行，或将 %1 加入 data.ignore。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>%1 should be a list of messages.</source>
<translation>%1 应为消息列表。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>"history" should be a list of [prompt, response] pairs.</source>
<translation>“history”应为 [prompt, response] 对的列表。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This conversation has more than %1 messages.</source>
<translation>此对话超过 %1 条消息。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Split it into several rows.</source>
<translation>请拆分为多行。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This conversation has no assistant turn to learn from.</source>
<translation>此对话没有可供学习的助手发言。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Add a reply.</source>
<translation>请添加回复。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This row has %1, which the model cannot be given.</source>
<translation>此行含有无法提供给模型的 %1。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>To train on the text alone, add it to data.ignore.</source>
<translation>若只用文本训练，请将它加入 data.ignore。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This pair has no prompt, and its two texts do not start alike.</source>
<translation>此数据对没有提示，且两段文本的开头不同。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Set data.columns.prompt.</source>
<translation>请设置 data.columns.prompt。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>%1 does not say whether the reply is good or bad.</source>
<translation>%1 没有说明回复是好是坏。</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Write true or false, 1 or 0, or good or bad.</source>
<translation>请写 true 或 false、1 或 0、good 或 bad。</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>This row has the token %1, and the model has only %2.</source>
<translation>此行含有词元 %1，而模型只有 %2 个。</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Check that the tokenizer and the weights come from the same model.</source>
<translation>请确认分词器和权重来自同一模型。</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Ignored, %1</source>
<translation>已忽略，%1</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>This row has changed since the run began.</source>
<translation>此行在任务开始后被修改过。</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Restore the file, then resume the run.</source>
<translation>请恢复文件后继续任务。</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Malformed, and left out</source>
<translation>格式有误，已跳过</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Over a length limit, and left out</source>
<translation>超过长度上限，已跳过</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Nothing to train on, and left out</source>
<translation>没有可训练的内容，已跳过</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Truncated at a length limit</source>
<translation>在长度上限处截断</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>With an empty prompt or reply</source>
<translation>提示词或回复为空</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Duplicate of an earlier row</source>
<translation>与前面的行重复</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Also in the evaluation data, and left out</source>
<translation>也在评估数据中，已排除</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>With a token that opens or ends a turn, kept as text</source>
<translation>含有开始或结束轮次的词元，按文本保留</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Holding the template's tokens already, used once</source>
<translation>已含模板词元，仅使用一次</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Split, so that each reply follows what chat sends</source>
<translation>已拆分，使每条回复紧随对话时发送的内容</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Opened by the template otherwise than in chat</source>
<translation>模板的开头与对话时不同</translation>
</message>
<message>
<location filename="../core/engine/cluster/meetingstore.h" />
<source>not all came</source>
<translation>未全部到齐</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>This worker was not given the run's secret.</source>
<translation>此工作进程未获得任务的密钥。</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Resume the run from the computer that launched it.</source>
<translation>请从启动该任务的计算机继续它。</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>The first worker does not answer.</source>
<translation>第一个工作进程没有响应。</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>%1, port %2</source>
<translation>%1，端口 %2</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Check the network between the machines.</source>
<translation>请检查机器之间的网络。</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Not all of the %1 workers came.</source>
<translation>%1 个工作进程未全部到齐。</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Check that the other machines are up, and can reach %1 on port %2.</source>
<translation>请确认其他机器已启动，且能访问 %1 的端口 %2。</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Another worker was lost: %1</source>
<translation>另一个工作进程失联：%1</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Worker %1: %2</source>
<translation>工作进程 %1：%2</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>These rows were held out of %1. %2 had other data, and may have trained on them.</source>
<translation>这些行是 %1 的留出行。%2 的数据不同，可能用它们训练过。</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>it has fewer than two rows in common with the first model, so no change is given.</source>
<translation>它与第一个模型共有的行少于两行，因此不给出变化。</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>its tokens are not the first model's, or its loss is not finite, so the losses cannot be compared.</source>
<translation>它的词元与第一个模型不同，或损失不是有限值，因此无法比较损失。</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>Nothing was evaluated, as no data was given and no SFT run has held-out rows.</source>
<translation>未做评估，因为没有给出数据，也没有 SFT 运行带有留出行。</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>its shape is not the first model's, so the weights cannot be compared.</source>
<translation>它的形状与第一个模型不同，因此无法比较权重。</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>the movement of its weights includes the rounding of a quantised base.</source>
<translation>其权重的变化包含量化基座的舍入误差。</translation>
</message>
<message>
<location filename="../core/engine/compare/movement.cpp" />
<source>Comparing the weights</source>
<translation>正在比较权重</translation>
</message>
<message>
<location filename="../core/engine/cpu/instructions.cpp" />
<source>This processor has no instruction set %1.</source>
<translation>此处理器没有 %1 指令集。</translation>
</message>
<message>
<location filename="../core/engine/cpu/instructions.cpp" />
<source>Unset it, or use one of %1.</source>
<translation>请取消该设置，或使用 %1 之一。</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>There are no rows here.</source>
<translation>此处没有任何行。</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>Choose a file with problems in it.</source>
<translation>请选择含有题目的文件。</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>An answer of %1 tokens leaves this model no room for the question.</source>
<translation>%1 个词元的回答使此模型没有空间容纳问题。</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>Lower --max-tokens, or choose another model.</source>
<translation>请调低 --max-tokens，或选择其他模型。</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>Some prompts were longer than the model's context, and lost their start.</source>
<translation>部分提示词超过了模型的上下文长度，开头已被截去。</translation>
</message>
<message>
<location filename="../core/engine/eval/dataevaluation.cpp" />
<source>None of these rows has anything to score.</source>
<translation>这些行都没有可评分的内容。</translation>
</message>
<message>
<location filename="../core/engine/eval/dataevaluation.cpp" />
<source>Take more rows, or check the columns.</source>
<translation>请增加行数，或检查各列。</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>Answering row %1 of %2</source>
<translation>正在回答第 %1 行，共 %2 行</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>Scoring row %1 of %2</source>
<translation>正在为第 %1 行评分，共 %2 行</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>The model's output is not finite.</source>
<translation>模型的输出不是有限值。</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>Try --precision fp32, or an earlier checkpoint.</source>
<translation>请尝试 --precision fp32 或更早的检查点。</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>%1 of %2 replies were cut off at %3 tokens, and judged as they stood. Allow longer answers (--max-tokens) to let them end.</source>
<translation>%2 条回复中有 %1 条在 %3 个词元处被截断，并按原样评判。请允许更长的回答（--max-tokens）让它们写完。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Comparing it with the checkpoint</source>
<translation>正在与检查点比较</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Read back, the export differs from the checkpoint by a KL divergence of %1, and the limit for %2 is %3. It was deleted.</source>
<translation>读回后，导出结果与检查点的 KL 散度为 %1，而 %2 的上限是 %3。已将其删除。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Choose a more precise type.</source>
<translation>请选择精度更高的类型。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Writing the weights</source>
<translation>正在写入权重</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Reading it back</source>
<translation>正在读回</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>This model has no adapter: all its weights were trained.</source>
<translation>此模型没有适配器：训练的是全部权重。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Export it as a merged model or as GGUF.</source>
<translation>请导出为合并模型或 GGUF。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>The adapter was trained on weights in %1. Load the base that way too, or export a merged model.</source>
<translation>适配器是在 %1 权重上训练的。请以同样方式加载基座，或导出合并模型。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>The adapter needs its base model, which is the folder %1.</source>
<translation>适配器需要其基座模型，即文件夹 %1。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>To read images, llama.cpp also needs %1, after --mmproj.</source>
<translation>要读取图像，llama.cpp 还需要在 --mmproj 后给出 %1。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>This format has no type %1.</source>
<translation>此格式没有 %1 类型。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Use one of: %1.</source>
<translation>请使用以下之一：%1。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>This format writes a folder, with the adapter and its chat template.</source>
<translation>此格式会写出一个文件夹，内含适配器及其聊天模板。</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Leave .gguf out of the name.</source>
<translation>请从名称中去掉 .gguf。</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>llama.cpp cannot apply an adapter with %1.</source>
<translation>llama.cpp 无法应用带有%1的适配器。</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>Export it as a whole model, with --format gguf.</source>
<translation>请用 --format gguf 导出为完整模型。</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>its own embeddings or head</source>
<translation>自有嵌入或输出头</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>an adapted image encoder</source>
<translation>经过适配的图像编码器</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>adapted experts</source>
<translation>已适配专家</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>LoRA on %1</source>
<translation>%1 上的 LoRA</translation>
</message>
<message>
<location filename="../core/engine/export/gguffile.cpp" />
<source>Read back, the tensor %1 differs from the checkpoint's by more than rounding does. The export was deleted.</source>
<translation>回读后，张量 %1 与检查点的差异超出舍入误差。导出已删除。</translation>
</message>
<message>
<location filename="../core/engine/export/gguffile.cpp" />
<source>Export again, or choose a more precise type.</source>
<translation>请重新导出，或选择更精确的类型。</translation>
</message>
<message>
<location filename="../core/engine/export/importance.cpp" />
<source>Measuring which weights matter for the run's data</source>
<translation>正在测量哪些权重对此次运行的数据重要</translation>
</message>
<message>
<location filename="../core/engine/export/importance.cpp" />
<source>The run's data cannot be read, so all weights are rounded with equal care: %1</source>
<translation>无法读取此次运行的数据，因此所有权重按同等精度舍入：%1</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Choose a new or empty folder.</source>
<translation>请选择新的或空的文件夹。</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Another export is being written here.</source>
<translation>另一项导出正在写入此处。</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Wait for it, or choose another place.</source>
<translation>请等待其完成，或选择其他位置。</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>The disk is too full: the export needs %1, and %2 are free. It is mounted at %3.</source>
<translation>磁盘空间不足：导出需要 %1，可用 %2。它挂载于 %3。</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Free some space, or choose another disk.</source>
<translation>请腾出空间，或选择其他磁盘。</translation>
</message>
<message>
<location filename="../core/engine/generate/decodegraph.cpp" />
<source>CUDA graphs</source>
<translation>CUDA 图</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>The prompt is empty.</source>
<translation>提示词为空。</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>Give the model some text to continue.</source>
<translation>请给模型一些可续写的文本。</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>The prompt has %1 tokens, and this model reads at most %2.</source>
<translation>提示词有 %1 个词元，而此模型最多读取 %2 个。</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>Shorten the prompt.</source>
<translation>请缩短提示词。</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>The prompt has the token %1, which is not in the model.</source>
<translation>提示词含有模型中没有的词元 %1。</translation>
</message>
<message>
<location filename="../core/engine/generate/sampling.cpp" />
<source>The model's output is not a number.</source>
<translation>模型的输出不是数字。</translation>
</message>
<message>
<location filename="../core/engine/generate/sampling.cpp" />
<source>Its weights are damaged; try an earlier checkpoint.</source>
<translation>其权重已损坏；请尝试更早的检查点。</translation>
</message>
<message>
<location filename="../core/engine/gpu/module.cpp" />
<source>The GPU goes without %1, which is slower but gives the same results: %2</source>
<translation>GPU 不使用 %1，速度较慢但结果相同：%2</translation>
</message>
<message>
<location filename="../core/engine/gpu/module.cpp" />
<source>Luthier's own kernels</source>
<translation>Luthier 自带的内核</translation>
</message>
<message>
<location filename="../core/engine/gpu/module.cpp" />
<source>a trial gave other numbers than it should.</source>
<translation>试算得到的数值与预期不符。</translation>
</message>
<message>
<location filename="../core/engine/load/ggufmodel.cpp" />
<source>This is not a whole model that this version of Luthier exported.</source>
<translation>这不是此版本 Luthier 导出的完整模型。</translation>
</message>
<message>
<location filename="../core/engine/load/ggufmodel.cpp" />
<source>Export it again as GGUF, or use the model that it was made from.</source>
<translation>请重新导出为 GGUF，或使用其来源模型。</translation>
</message>
<message>
<location filename="../core/engine/load/ggufreader.cpp" />
<source>This GGUF file is damaged or incomplete.</source>
<translation>此 GGUF 文件已损坏或不完整。</translation>
</message>
<message>
<location filename="../core/engine/load/ggufreader.cpp" />
<source>Check the disk, and export again.</source>
<translation>请检查磁盘后重新导出。</translation>
</message>
<message>
<location filename="../core/engine/nn/modeltensors.cpp" />
<source>one of its values is not a number</source>
<translation>其中一个值不是数字</translation>
</message>
<message>
<location filename="../core/engine/nn/modeltensors.cpp" />
<source>one of its scales is not a finite number</source>
<translation>其中一个缩放系数不是有限数</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>attention by batched products</source>
<translation>基于批量矩阵乘的注意力</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>the kernels of convolutions</source>
<translation>卷积内核</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>the kernels of recurrent layers</source>
<translation>循环层内核</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>flash attention</source>
<translation>Flash Attention</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>flash attention with sinks</source>
<translation>带汇点的 Flash Attention</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>Luthier's kernels for experts</source>
<translation>Luthier 的专家内核</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>grouped products</source>
<translation>分组矩阵乘</translation>
</message>
<message>
<location filename="../core/engine/optim/adamw.cpp" />
<source>The system does not pin enough memory for the optimizer, so offloading it is slower.</source>
<translation>系统无法为优化器锁定足够的内存，因此卸载会较慢。</translation>
</message>
<message>
<location filename="../core/engine/serve/backlog.cpp" />
<source>The %1 requests that wait already take up the %2 that there are for them.</source>
<translation>等待中的 %1 个请求已占满为其预留的 %2。</translation>
</message>
<message>
<location filename="../core/engine/serve/backlog.cpp" />
<source>Send it again when some have been answered.</source>
<translation>请等部分请求得到应答后再发送。</translation>
</message>
<message>
<location filename="../core/engine/serve/localchat.cpp" />
<source>This request may reach %1 tokens, and there is memory for %2.</source>
<translation>此请求可能达到 %1 个词元，而内存只够 %2 个。</translation>
</message>
<message>
<location filename="../core/engine/serve/localchat.cpp" />
<source>Shorten the prompt, lower max_tokens, or free some memory.</source>
<translation>请缩短提示、调低 max_tokens 或释放一些内存。</translation>
</message>
<message>
<location filename="../core/engine/serve/localchat.cpp" />
<source>The schema has let through a reply that is not JSON.</source>
<translation>该模式放过了一条不是 JSON 的回复。</translation>
</message>
<message>
<location filename="../core/engine/serve/residentmodels.cpp" />
<source>Downloading: %1</source>
<translation>正在下载：%1</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>This model needs %1, and only %2 can be spared beside the run.</source>
<translation>此模型需要 %1，而任务之外只剩 %2 可用。</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>This model needs %1, and only %2 are free.</source>
<translation>此模型需要 %1，而可用的只有 %2。</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>Load it with 4-bit weights, or on the CPU.</source>
<translation>请用 4 位权重或在 CPU 上加载。</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>Load it with 4-bit weights, or free some memory.</source>
<translation>请用 4 位权重加载，或释放一些内存。</translation>
</message>
<message>
<location filename="../core/engine/train/checkpointer.cpp" />
<source>Saved the checkpoint %1</source>
<translation>已保存检查点 %1</translation>
</message>
<message>
<location filename="../core/engine/train/checkpointer.cpp" />
<source>Saving a checkpoint</source>
<translation>正在保存检查点</translation>
</message>
<message>
<location filename="../core/engine/train/checkpointer.cpp" />
<source>Deleted the checkpoint %1, as train.keep_last is %2.</source>
<translation>train.keep_last 为 %2，已删除检查点 %1。</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Set it to cpu.</source>
<translation>请将其设为 cpu。</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>No NVIDIA GPU can be used here.</source>
<translation>此处没有可用的 NVIDIA GPU。</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Check the driver with nvidia-smi, or set it to cpu.</source>
<translation>请用 nvidia-smi 检查驱动，或将其设为 cpu。</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>This GPU cannot multiply in bf16.</source>
<translation>此 GPU 不支持 bf16 乘法。</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Set it to fp16.</source>
<translation>请将其设为 fp16。</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>This LibTorch has no oneDNN.</source>
<translation>此 LibTorch 不含 oneDNN。</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Set it to blas.</source>
<translation>请将其设为 blas。</translation>
</message>
<message>
<location filename="../core/engine/train/objectives/grpoobjective.cpp" />
<source>For three steps in a row, all replies to a prompt got the same reward, which teaches nothing. Try the rewards on sample answers, raise the reply limit, or use easier prompts.</source>
<translation>连续三步中，同一提示词的所有回复都得到相同奖励，模型学不到东西。请用示例回答测试奖励，提高回复上限，或使用更简单的提示词。</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>At its longest examples this run may need %1, and %2 are free. %3</source>
<translation>处理最长的样本时，此任务可能需要 %1，可用 %2。%3</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Start again with a lower data.max_length, or a smaller model.</source>
<translation>请用更小的 data.max_length 或更小的模型重新开始。</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Start again with %1.</source>
<translation>请用 %1 重新开始。</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Resume with %1.</source>
<translation>请用 %1 继续。</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Memory ran out, and smaller micro-batches could not help.</source>
<translation>内存耗尽，减小微批次也无济于事。</translation>
</message>
<message>
<location filename="../core/engine/train/sampleprompts.cpp" />
<source>Answering the sample prompts</source>
<translation>正在回复示例提示词</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>%1: %2 with %3 parameters; %4 are trained, on %5 rows.</source>
<translation>%1：%2，共 %3 个参数；训练其中 %4 个，使用 %5 行。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Computing on %1 in %2, with %3 threads, the %4 route and %5 tokens at a time.</source>
<translation>在 %1 上以 %2 计算，%3 个线程，%4 路径，每次 %5 个词元。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>%1 workers share each batch, and the weights and optimizer.</source>
<translation>%1 个工作进程分担每个批次以及权重和优化器。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>%1 workers share each batch.</source>
<translation>%1 个工作进程分担每个批次。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>With one process, train.sharded has nothing to share.</source>
<translation>只有一个进程时，train.sharded 没有可分片的内容。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>On a CPU everything is in main memory already, so train.offload moves nothing.</source>
<translation>在 CPU 上一切都已在主内存中，train.offload 不会移动任何内容。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Free some, and resume the run.</source>
<translation>请释放一些空间后继续任务。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>This version of Luthier makes other examples of the data than the one that trained up to step %1, as it corrects faults in reading it. The run goes on from its weights and optimizer state, and its later losses cannot be compared with the earlier ones.</source>
<translation>此版本的 Luthier 修正了读取数据的错误，因此生成的样例与训练到第 %1 步的版本不同。任务将从其权重和优化器状态继续，之后的损失无法与之前的比较。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Resuming from step %1.</source>
<translation>从第 %1 步继续。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>The reward program has been edited since step %1, so later rewards cannot be compared with the earlier ones.</source>
<translation>奖励程序在第 %1 步之后被修改过，因此之后的奖励无法与之前的比较。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>This worker holds %1 of trained weights and optimizer state.</source>
<translation>此工作进程持有 %1 的训练权重和优化器状态。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Downloading %1: %2</source>
<translation>正在下载 %1：%2</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Checking the model and the data</source>
<translation>正在检查模型和数据</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>NCCL is not available, so the GPUs exchange gradients through Gloo, which is slower.</source>
<translation>NCCL 不可用，GPU 改用较慢的 Gloo 交换梯度。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Stopped at step %1.</source>
<translation>已在第 %1 步停止。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Finished.</source>
<translation>已完成。</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Waiting for the other workers</source>
<translation>正在等待其他工作进程</translation>
</message>
<message>
<location filename="../core/engine/train/teamstart.cpp" />
<source>Worker %1 differs from the first in its %2.</source>
<translation>工作进程 %1 的 %2 与第一个不同。</translation>
</message>
<message>
<location filename="../core/engine/train/teamstart.cpp" />
<source>Give every machine the same files, and set each up again.</source>
<translation>请给每台机器相同的文件，并逐一重新配置。</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>loss %1</source>
<translation>损失 %1</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Finishing early: the last %1 evaluations were no better than the best.</source>
<translation>提前结束：最近 %1 次评估都不优于最佳结果。</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Memory ran out. Trying %1 tokens at a time, which changes the result only by rounding.</source>
<translation>内存耗尽。改为每次 %1 个词元，结果仅有舍入差异。</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>The profile could not be saved: %1</source>
<translation>无法保存性能分析：%1</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Step %1 of %2: %3, %4 tokens/s</source>
<translation>第 %1/%2 步：%3，%4 词元/秒</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>The loss or its gradient is not finite. The rows of this batch: %1.</source>
<translation>损失或其梯度不是有限值。此批次的行：%1。</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Step %1</source>
<translation>第 %1 步</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Earlier checkpoints are intact. Some models overflow in fp16: start again in fp32, or with a lower train.learning_rate.</source>
<translation>之前的检查点完好。有些模型在 fp16 下会溢出：请改用 fp32 或降低 train.learning_rate 后重新开始。</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Earlier checkpoints are intact. Start again with a lower train.learning_rate.</source>
<translation>之前的检查点完好。请降低 train.learning_rate 后重新开始。</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Evaluating</source>
<translation>正在评估</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Evaluation at step %1: %2</source>
<translation>第 %1 步的评估：%2</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>The evaluation loss is not finite.</source>
<translation>评估损失不是有限值。</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Start again with a lower train.learning_rate.</source>
<translation>请降低 train.learning_rate 后重新开始。</translation>
</message>
<message>
<location filename="../core/engine/train/untrainedtokens.cpp" />
<source>The model has never learnt the tokens %1, and LoRA cannot reach them, so it may never end a reply. Set adapter.also_train to both, or start from the instruct model.</source>
<translation>模型从未学过词元 %1，LoRA 也触及不到，因此它可能永远不会结束回复。请将 adapter.also_train 设为 both，或从 instruct 模型开始。</translation>
</message>
<message>
<location filename="../core/engine/train/untrainedtokens.cpp" />
<source>The model has never learnt the tokens %1, so their rows of the embeddings and the head are trained too.</source>
<translation>模型从未学过词元 %1，因此也会训练它们在嵌入和输出头中的对应行。</translation>
</message>
<message>
<location filename="../core/hosts/bucketjob.cpp" />
<source>Sending %1</source>
<translation>正在发送 %1</translation>
</message>
<message>
<location filename="../core/hosts/bucketjob.cpp" />
<source>The job names the file %1, which lies outside its folder.</source>
<translation>作业指定的文件 %1 位于其文件夹之外。</translation>
</message>
<message>
<location filename="../core/hosts/connection/engine.cpp" />
<source>This host has not been set up.</source>
<translation>此主机尚未设置。</translation>
</message>
<message>
<location filename="../core/hosts/connection/engine.cpp" />
<source>Do so on the Hosts page, or with "luthier-cli host setup".</source>
<translation>请在“主机”页面或用“luthier-cli host setup”设置。</translation>
</message>
<message>
<location filename="../core/hosts/connection/link.cpp" />
<source>This run is from a newer Luthier.</source>
<translation>此任务来自更新版本的 Luthier。</translation>
</message>
<message>
<location filename="../core/hosts/connection/link.cpp" />
<source>Use that version.</source>
<translation>请使用该版本。</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>NVIDIA's driver runs CUDA %1, and Luthier needs %2 or later, so it computes on the CPU.</source>
<translation>NVIDIA 驱动支持 CUDA %1，而 Luthier 需要 %2 或更高版本，因此改用 CPU 计算。</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>free</source>
<translation>空闲</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>in use</source>
<translation>使用中</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>held by %1</source>
<translation>被 %1 占用</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>load %1 on %2 cores · %3 of %4 memory free · %5 of disk free</source>
<translation>负载 %1（%2 核） · 内存可用 %3 / %4 · 磁盘可用 %5</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source> · chips held by process %1</source>
<translation> · 芯片被进程 %1 占用</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>It has no TPU that is ready.</source>
<translation>它没有就绪的 TPU。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Create one, or wait for it.</source>
<translation>请创建一个，或等待其就绪。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The host's key has changed, so someone may be listening in.</source>
<translation>主机密钥已更改，可能有人在窃听。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Ask its administrator. If the change is known, remove the old key with ssh-keygen -R.</source>
<translation>请询问管理员。若更改属实，请用 ssh-keygen -R 删除旧密钥。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The host's key has not been approved.</source>
<translation>主机密钥尚未确认。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Test the host from the window or a terminal, which shows the key, or pass --accept-key.</source>
<translation>请在窗口或终端中测试主机以查看密钥，或传入 --accept-key。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The login was refused.</source>
<translation>登录被拒绝。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Test the host to type a password, or check the user name and the key file.</source>
<translation>请测试主机以输入密码，或检查用户名和密钥文件。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The connection was lost.</source>
<translation>连接已断开。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The host cannot be reached (%1).</source>
<translation>无法连接主机（%1）。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Check its address, the network and any VPN.</source>
<translation>请检查其地址、网络和 VPN。</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>A command ended with code %1.</source>
<translation>命令以代码 %1 结束。</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>The copy of %1 differs from the original.</source>
<translation>%1 的副本与原件不同。</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Try again, once the file has stopped changing.</source>
<translation>请在文件不再变化后重试。</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Sending %1: %2 of %3</source>
<translation>正在发送 %1：%2 / %3</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>This exists already, and the host's file differs from it.</source>
<translation>此文件已存在，且与主机上的文件不同。</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Fetch into another folder, or pass --replace.</source>
<translation>请获取到其他文件夹，或使用 --replace。</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Fetching %1: %2 of %3</source>
<translation>正在获取 %1：%2 / %3</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>The host named the file %1, which lies outside the folder.</source>
<translation>主机指定的文件 %1 位于文件夹之外。</translation>
</message>
<message>
<location filename="../core/hosts/dispatch.cpp" />
<source>Starting on %1</source>
<translation>正在 %1 上启动</translation>
</message>
<message>
<location filename="../core/hosts/dispatch.cpp" />
<source>Everyone can see what a job there is given, so it takes no variables.</source>
<translation>那里所有人都能看到传给作业的内容，因此不接受变量。</translation>
</message>
<message>
<location filename="../core/hosts/dispatch.cpp" />
<source>Set them on its nodes.</source>
<translation>请在其节点上设置。</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>These hosts are from a newer Luthier.</source>
<translation>这些主机来自更新版本的 Luthier。</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>There is no host with this name.</source>
<translation>没有此名称的主机。</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>Add it with "luthier-cli host add".</source>
<translation>请用“luthier-cli host add”添加。</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>Did you mean %1?</source>
<translation>您是指 %1 吗？</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Members</source>
<translation>成员</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Names of SSH hosts, parted by commas. The first leads.</source>
<translation>SSH 主机名，以逗号分隔。第一个为主节点。</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>SSH address</source>
<translation>SSH 地址</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>USER@MACHINE, or a name from ~/.ssh/config</source>
<translation>USER@MACHINE，或 ~/.ssh/config 中的名称</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Port</source>
<translation>端口</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A number, if it is not the usual one</source>
<translation>端口号（若非常用端口）</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Key file</source>
<translation>密钥文件</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A private key, if ssh does not find it itself</source>
<translation>私钥（若 ssh 无法自行找到）</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Scratch folder</source>
<translation>工作文件夹</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>For the engine, models and runs; by default ~/luthier</source>
<translation>存放引擎、模型和任务；默认为 ~/luthier</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Bucket</source>
<translation>存储桶</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A folder for the runs, such as gs://NAME/runs</source>
<translation>存放任务的文件夹，例如 gs://NAME/runs</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>GPUs a node</source>
<translation>每节点 GPU 数</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>How many a run asks for on each node</source>
<translation>任务在每个节点上申请的数量</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Nodes</source>
<translation>节点数</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>How many machines a run gets (1)</source>
<translation>任务使用的机器数（1）</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>LibTorch</source>
<translation>LibTorch</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>The absolute lib folder of your own, as for ROCm</source>
<translation>自备版本的 lib 文件夹绝对路径，如 ROCm 版</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Reaches the Hub</source>
<translation>可访问 Hub</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>yes or no, where Test cannot tell</source>
<translation>测试无法判断时填 yes 或 no</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>MaxText's image</source>
<translation>MaxText 镜像</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A container image that has MaxText 0.2.4</source>
<translation>含 MaxText 0.2.4 的容器镜像</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>MaxText's Python</source>
<translation>MaxText 的 Python</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>One there that has it, if it is not to be installed</source>
<translation>那里已装有它的 Python（若不想安装）</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Webhook</source>
<translation>Webhook</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>An address that is called when a run ends</source>
<translation>任务结束时调用的地址</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Mail</source>
<translation>邮件</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>An address that the host's sendmail then writes to</source>
<translation>届时主机的 sendmail 发信的地址</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>This Luthier was built without an engine, so it has none to send to a host.</source>
<translation>此 Luthier 构建时不含引擎，没有可发送到主机的引擎。</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Unpack Luthier's package for Linux, and set LUTHIER_ENGINE to its folder.</source>
<translation>请解压 Luthier 的 Linux 软件包，并将 LUTHIER_ENGINE 设为其文件夹。</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>This folder holds no unpacked package of Luthier.</source>
<translation>此文件夹中没有已解压的 Luthier 软件包。</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Set LUTHIER_ENGINE to the one that has bin, lib and share.</source>
<translation>请将 LUTHIER_ENGINE 设为含有 bin、lib 和 share 的文件夹。</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>The engine could not be packed: %1</source>
<translation>无法打包引擎：%1</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Check the free space.</source>
<translation>请检查可用空间。</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Packing the engine</source>
<translation>正在打包引擎</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>Train on the CPU, or on a host with a newer GPU.</source>
<translation>请在 CPU 上训练，或使用配有较新 GPU 的主机。</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>This computer has no NVIDIA GPU that Luthier can use.</source>
<translation>本机没有 Luthier 可用的 NVIDIA GPU。</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>Check that nvidia-smi shows one.</source>
<translation>请确认 nvidia-smi 能显示它。</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>This run is going on.</source>
<translation>此任务正在进行。</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>Stop it first.</source>
<translation>请先停止它。</translation>
</message>
<message>
<location filename="../core/hosts/install/installation.cpp" />
<source>This file is not part of an engine for Linux.</source>
<translation>此文件不属于 Linux 版引擎。</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Getting LibTorch for CUDA needs micromamba or conda on this computer.</source>
<translation>获取 CUDA 版 LibTorch 需要本机装有 micromamba 或 conda。</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Install one, or give the host a LibTorch folder.</source>
<translation>请安装其一，或为主机指定 LibTorch 文件夹。</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>The disk is too full: the download needs %1, and %2 are free.</source>
<translation>磁盘空间不足：下载需要 %1，可用 %2。</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Downloading LibTorch for CUDA, which is some gigabytes</source>
<translation>正在下载 CUDA 版 LibTorch（数 GB）</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>LibTorch for CUDA %1 could not be downloaded: %2</source>
<translation>无法下载 CUDA %1 版 LibTorch：%2</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Check the network and the free space, and update the driver.</source>
<translation>请检查网络和可用空间，并更新驱动程序。</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>A host cannot be called %1.</source>
<translation>主机不能命名为 %1。</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>Use letters, digits, dots and hyphens, and not "local".</source>
<translation>请使用字母、数字、点和连字符，且不能是“local”。</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>A host of the kind %1 has no such setting.</source>
<translation>%1 类型的主机没有此设置。</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>This value is not accepted.</source>
<translation>不接受此值。</translation>
</message>
<message>
<location filename="../core/hosts/local/detachedrun.cpp" />
<source>This process was not handed the run's lock.</source>
<translation>此进程未获得任务的锁。</translation>
</message>
<message>
<location filename="../core/hosts/local/detachedrun.cpp" />
<source>Leave out %1.</source>
<translation>请去掉 %1。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 Google bills deleted checkpoints for seven more days, unless "luthier-cli tpu bucket" made the bucket or you run "gcloud storage buckets update gs://%2 --clear-soft-delete".</source>
<translation>%1 除非存储桶由“luthier-cli tpu bucket”创建，或您运行了“gcloud storage buckets update gs://%2 --clear-soft-delete”，否则 Google 会对已删除的检查点再计费七天。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>This computer can write there. The nodes need credentials of their own.</source>
<translation>本机可以写入那里。节点需要各自的凭据。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It can write to %1.</source>
<translation>它可以写入 %1。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Logged in to %1.</source>
<translation>已登录 %1。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It is %1, and this Luthier is built for %2.</source>
<translation>它是 %1，而此 Luthier 是为 %2 构建的。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Launch from a computer of that kind.</source>
<translation>请从同类计算机启动。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It has %1, and the engine needs glibc 2.%2.</source>
<translation>它的情况是 %1，而引擎需要 glibc 2.%2。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>no glibc</source>
<translation>没有 glibc</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Use Ubuntu 22.04, Debian 12, RHEL 9 or later there.</source>
<translation>请在那里使用 Ubuntu 22.04、Debian 12、RHEL 9 或更高版本。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It lacks %1.</source>
<translation>它缺少 %1。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Ask its administrator to install that.</source>
<translation>请让管理员安装。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 with %2, %3 cores and %4 of memory.</source>
<translation>%1，%2，%3 核，%4 内存。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>A %1, for MaxText.</source>
<translation>%1，用于 MaxText。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Its chips are held by process %1.</source>
<translation>其芯片被进程 %1 占用。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Runs ask for no GPU.</source>
<translation>任务不申请 GPU。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Runs ask for %1 on each node.</source>
<translation>任务在每个节点上申请 %1。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It has AMD's driver. To use that GPU, give the folder of a LibTorch for ROCm.</source>
<translation>它装有 AMD 驱动。要使用该 GPU，请指定 ROCm 版 LibTorch 的文件夹。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Check the driver, or change the setting.</source>
<translation>请检查驱动程序或更改设置。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Its GPUs are set to %1, and nvidia-smi lists %2.</source>
<translation>其 GPU 设为 %1，而 nvidia-smi 列出 %2。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 × %2, with %3 each.</source>
<translation>%1 × %2，每个 %3。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>AMD's driver.</source>
<translation>AMD 驱动。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>None, so runs use the CPU.</source>
<translation>没有，任务将使用 CPU。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Only %1 are free in %2.</source>
<translation>%2 中仅有 %1 可用。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Nothing can be written in %1.</source>
<translation>无法写入 %1。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Give the host another scratch folder.</source>
<translation>请为主机指定其他工作文件夹。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 free in %2.</source>
<translation>%2 中有 %1 可用。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Unpacking the engine</source>
<translation>正在解压引擎</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It is not there yet.</source>
<translation>尚未安装。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It is of another version.</source>
<translation>版本不同。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Set the host up.</source>
<translation>请设置主机。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Its LibTorch cannot use the GPU.</source>
<translation>其 LibTorch 无法使用 GPU。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Update the driver, or give the folder of a LibTorch that suits it.</source>
<translation>请更新驱动程序，或指定与之匹配的 LibTorch 文件夹。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Luthier %1 with LibTorch %2.</source>
<translation>Luthier %1，LibTorch %2。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It downloads models and data for itself.</source>
<translation>它自行下载模型和数据。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Out of its reach, so this computer sends it models and data.</source>
<translation>它无法访问，因此由本机发送模型和数据。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>LibTorch for CUDA is too large to go through Ray.</source>
<translation>CUDA 版 LibTorch 太大，无法通过 Ray 发送。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Give the folder of one on the nodes, such as PyTorch's torch/lib.</source>
<translation>请指定节点上的文件夹，例如 PyTorch 的 torch/lib。</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It goes with each job.</source>
<translation>它随每个作业发送。</translation>
</message>
<message>
<location filename="../core/hosts/mirror/checkpointfetch.cpp" />
<source>Fetching %1</source>
<translation>正在获取 %1</translation>
</message>
<message>
<location filename="../core/hosts/mirror/checkpointfetch.cpp" />
<source>This checkpoint is damaged: %1.</source>
<translation>此检查点已损坏：%1。</translation>
</message>
<message>
<location filename="../core/hosts/mirror/checkpointfetch.cpp" />
<source>Choose another step.</source>
<translation>请选择其他步。</translation>
</message>
<message>
<location filename="../core/hosts/mirror/mirrorserver.cpp" />
<source>The run is no longer on its host.</source>
<translation>任务已不在其主机上。</translation>
</message>
<message>
<location filename="../core/hosts/mirror/sshchannel.cpp" />
<source>The host has stopped answering.</source>
<translation>主机已停止响应。</translation>
</message>
<message>
<location filename="../core/hosts/mirror/sshchannel.cpp" />
<source>The host sent the file %1, which is no part of a run.</source>
<translation>主机发来的文件 %1 不属于任务。</translation>
</message>
<message>
<location filename="../core/hosts/mirror/sshchannel.cpp" />
<source>This file was changed here.</source>
<translation>此文件已在本机被更改。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray does not answer at %1.</source>
<translation>%1 上的 Ray 没有响应。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Check the address, and any tunnel to it.</source>
<translation>请检查地址以及通往它的隧道。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray asks for a token.</source>
<translation>Ray 需要令牌。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray refused the token.</source>
<translation>Ray 拒绝了令牌。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Put the cluster's token in ~/.ray/auth_token or RAY_AUTH_TOKEN.</source>
<translation>请将集群的令牌放入 ~/.ray/auth_token 或 RAY_AUTH_TOKEN。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray answered %1: %2</source>
<translation>Ray 返回 %1：%2</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>This is not Ray's dashboard.</source>
<translation>这不是 Ray 的仪表板。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Its usual port is 8265.</source>
<translation>其常用端口为 8265。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray has dropped a part of the job before it was whole.</source>
<translation>作业尚未传完，Ray 就丢弃了其中一部分。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Try again.</source>
<translation>请重试。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayjob.cpp" />
<source>Sending the engine to Ray</source>
<translation>正在向 Ray 发送引擎</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayjob.cpp" />
<source>Ray no longer knows the job.</source>
<translation>Ray 已没有此作业的记录。</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayjob.cpp" />
<source>Waiting for Ray's nodes</source>
<translation>正在等待 Ray 节点</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Dashboard</source>
<translation>仪表板</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Such as http://127.0.0.1:8265</source>
<translation>例如 http://127.0.0.1:8265</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>A Ray cluster</source>
<translation>Ray 集群</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Give the address of Ray's dashboard.</source>
<translation>请提供 Ray 仪表板的地址。</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Ray cannot show a job's files. Give either a bucket, or an SSH address with a folder that all nodes share.</source>
<translation>Ray 无法显示作业的文件。请提供存储桶，或带有所有节点共享文件夹的 SSH 地址。</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Ray shows everyone what a job is given. Set LUTHIER_WEBHOOK on its nodes instead.</source>
<translation>Ray 会向所有人显示传给作业的内容。请改为在节点上设置 LUTHIER_WEBHOOK。</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Give an absolute path.</source>
<translation>请提供绝对路径。</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Ray %1 answers.</source>
<translation>Ray %1 有响应。</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Check the host's sbatch options.</source>
<translation>请检查主机的 sbatch 选项。</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Waiting for Slurm: %1</source>
<translation>正在等待 Slurm：%1</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Stopped while waiting for Slurm.</source>
<translation>在等待 Slurm 时停止。</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Slurm's job %1 was cancelled, so the run stops.</source>
<translation>Slurm 作业 %1 已取消，任务随之停止。</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>sbatch options</source>
<translation>sbatch 选项</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>Such as --partition=gpu --time=4:00:00</source>
<translation>例如 --partition=gpu --time=4:00:00</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>A Slurm cluster</source>
<translation>Slurm 集群</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>Give the address to log in to.</source>
<translation>请提供登录地址。</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>There is no sbatch.</source>
<translation>没有 sbatch。</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>Give the address of a login node, and have ~/.bashrc load Slurm.</source>
<translation>请提供登录节点的地址，并让 ~/.bashrc 加载 Slurm。</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>GPUs</source>
<translation>GPU</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Such as 0,1; or free, to wait for unused ones</source>
<translation>例如 0,1；或 free，等待空闲的 GPU</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Address in a group</source>
<translation>组内地址</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>How other machines reach it, if not as you do</source>
<translation>其他机器访问它的地址（若与您的不同）</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>TPU type</source>
<translation>TPU 类型</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>If it is a TPU; MaxText then trains there</source>
<translation>若它是 TPU，则由 MaxText 在那里训练</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>A machine, by SSH</source>
<translation>通过 SSH 连接的机器</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>A group of such machines</source>
<translation>这类机器组成的组</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>It is a member of %1.</source>
<translation>它是 %1 的成员。</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Take it out of that group first.</source>
<translation>请先将它移出该组。</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Only SSH hosts can be in a group.</source>
<translation>只有 SSH 主机可以加入组。</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Name the hosts of the group.</source>
<translation>请指定组内的主机。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/announcement.cpp" />
<source>The run %1 is %2, at step %3.</source>
<translation>任务 %1 %2，位于第 %3 步。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/announcement.cpp" />
<source>The webhook could not be called.</source>
<translation>无法调用 Webhook。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/announcement.cpp" />
<source>The mail could not be sent. The host needs a working sendmail.</source>
<translation>无法发送邮件。主机需要可用的 sendmail。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>This folder holds another run, which is never overwritten.</source>
<translation>此文件夹存有另一个任务，不会被覆盖。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>Choose another folder, or go on with "luthier-cli resume" and this address.</source>
<translation>请选择其他文件夹，或用“luthier-cli resume”加此地址继续。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>This run is going on elsewhere.</source>
<translation>此任务正在别处进行。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>Stop it there first.</source>
<translation>请先在那里停止它。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>The bucket's checkpoint of step %1 is damaged, so the one before it is used.</source>
<translation>存储桶中第 %1 步的检查点已损坏，改用前一个。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>Fetched step %1 from %2.</source>
<translation>已从 %2 获取第 %1 步。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>%1 The run goes on, and the bucket is tried again.</source>
<translation>%1 任务继续，稍后重试存储桶。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>The checkpoints are safe on the machine that trained. Resume the run to send them.</source>
<translation>检查点安全保存在训练机器上。继续任务即可发送。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/foreignmetrics.cpp" />
<source>No metrics were found in %1. It should hold a JSON object on each line, or TensorBoard's events.</source>
<translation>在 %1 中未找到指标。它应每行一个 JSON 对象，或是 TensorBoard 事件。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/gpuchoice.cpp" />
<source>The run waits for %1 free GPUs, and this machine has %2 in all.</source>
<translation>任务在等待 %1 个空闲 GPU，而此机器共有 %2 个。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/gpuchoice.cpp" />
<source>Lower train.processes, or change the host's GPUs.</source>
<translation>请调低 train.processes，或更改主机的 GPU。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/hangwatch.cpp" />
<source>The run has made no progress for %1.</source>
<translation>任务已有 %1 没有进展。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/job.cpp" />
<source>This job is from a newer Luthier.</source>
<translation>此作业来自更新版本的 Luthier。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/job.cpp" />
<source>Start a new one, or resume it from its bucket.</source>
<translation>请新建一个，或从其存储桶继续。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/job.cpp" />
<source>line %1</source>
<translation>第 %1 行</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/maxtextattempt.cpp" />
<source>MaxText did not get to the end. %1</source>
<translation>MaxText 未运行到结束。%1</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/owncommand.cpp" />
<source>This machine has none of docker, podman and apptainer.</source>
<translation>此机器没有 docker、podman 或 apptainer。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/owncommand.cpp" />
<source>Leave out the image.</source>
<translation>请去掉镜像。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/retries.cpp" />
<source>%1 Starting again.</source>
<translation>%1 正在重新启动。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/retries.cpp" />
<source>%1 No retry is left; there were %2.</source>
<translation>%1 %2 次重试已用完。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Sending checkpoints to the bucket</source>
<translation>正在向存储桶发送检查点</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Converting the checkpoint</source>
<translation>正在转换检查点</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>The checkpoint could not be converted, and is safe in MaxText's form. %1</source>
<translation>无法转换检查点，它仍以 MaxText 格式安全保存。%1</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>The run was cut short %1 times without getting further.</source>
<translation>任务被中断了 %1 次且没有进展。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Give it a longer time limit, or raise train.retries.</source>
<translation>请延长时限，或调高 train.retries。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Looking at the bucket</source>
<translation>正在查看存储桶</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Waiting for a free GPU</source>
<translation>正在等待空闲 GPU</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Starting again</source>
<translation>正在重新启动</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>The scheduler took the machine at step %1. The run goes on when it gives another.</source>
<translation>调度器在第 %1 步收回了机器。分配到新机器后任务将继续。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>There are %1 processes for %2 GPUs.</source>
<translation>有 %1 个进程，但只有 %2 个 GPU。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>Lower it.</source>
<translation>请调低它。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>was killed, as happens when memory runs out</source>
<translation>被强制终止，内存耗尽时会如此</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>was ended by signal %1</source>
<translation>被信号 %1 终止</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>ended with code %1</source>
<translation>以代码 %1 结束</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>Worker %1 could not start. See %2.</source>
<translation>工作进程 %1 无法启动。请查看 %2。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>Worker %1 %2.</source>
<translation>工作进程 %1 %2。</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>A worker on another machine was lost.</source>
<translation>另一台机器上的工作进程已失联。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>You are not signed in to Google Cloud.</source>
<translation>您尚未登录 Google Cloud。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Run "gcloud auth login".</source>
<translation>请运行“gcloud auth login”。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Install gcloud, and run "gcloud auth login".</source>
<translation>请安装 gcloud 并运行“gcloud auth login”。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>The API is not enabled in this project.</source>
<translation>此项目未启用该 API。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Run "gcloud services enable tpu.googleapis.com storage.googleapis.com --project %1".</source>
<translation>请运行“gcloud services enable tpu.googleapis.com storage.googleapis.com --project %1”。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>The project's quota does not allow this: %1</source>
<translation>项目配额不允许：%1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Ask for more under IAM &amp; Admin, Quotas, or choose another zone, type or capacity.</source>
<translation>请在“IAM 和管理”的“配额”中申请，或改选可用区、类型或容量。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Your account lacks a permission: %1</source>
<translation>您的账户缺少权限：%1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Ask for the roles TPU Admin, Service Account User and Storage Admin, or sign in as another.</source>
<translation>请申请 TPU Admin、Service Account User 和 Storage Admin 角色，或换用其他账户。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Google Cloud refused: %1</source>
<translation>Google Cloud 拒绝了请求：%1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Check the host's settings.</source>
<translation>请检查主机设置。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Google Cloud is busy, and answered %1.</source>
<translation>Google Cloud 繁忙，返回了 %1。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Google Cloud cannot be reached.</source>
<translation>无法连接 Google Cloud。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Check the network.</source>
<translation>请检查网络。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Name the Google Cloud project.</source>
<translation>请指定 Google Cloud 项目。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Name a zone.</source>
<translation>请指定可用区。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Give the TPU's type.</source>
<translation>请指定 TPU 类型。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Give a gs:// folder for the runs, which outlasts the TPU.</source>
<translation>请为任务指定一个 gs:// 文件夹，它在 TPU 删除后仍保留。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>%1 in %2</source>
<translation>%2 的 %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/launcherfile.cpp" />
<source>This file says nothing of a TPU.</source>
<translation>此文件没有 TPU 的信息。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/launcherfile.cpp" />
<source>Give a .env with GCP_PROJECT and ZONE, or Levanter's launcher file.</source>
<translation>请提供含 GCP_PROJECT 和 ZONE 的 .env，或 Levanter 的启动文件。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/launcherfile.cpp" />
<source>Not carried over: %1. A run gets the tokens of your sign-in to the Hub and W&amp;B.</source>
<translation>未转换：%1。任务会使用您登录 Hub 和 W&amp;B 的令牌。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>%1 has no capacity.</source>
<translation>%1 没有容量。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU was preempted while it was being made.</source>
<translation>TPU 在创建过程中被抢占。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Asked for a %1 in %2, as %3.</source>
<translation>已在 %2 申请 %1，名为 %3。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 is ready in %2.</source>
<translation>TPU %1 已在 %2 就绪。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 was preempted.</source>
<translation>TPU %1 被抢占。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Someone has stopped the TPU %1.</source>
<translation>有人停止了 TPU %1。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU in %1 is %2</source>
<translation>%1 中的 TPU 状态为 %2</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU is being replaced</source>
<translation>正在替换 TPU</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The request for a TPU is on its way</source>
<translation>正在申请 TPU</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 was deleted at the end of its lifetime.</source>
<translation>TPU %1 存续时间已到，已删除。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 was deleted.</source>
<translation>TPU %1 已被删除。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU was deleted.</source>
<translation>TPU 已被删除。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU's lifetime is over, so it is not replaced.</source>
<translation>TPU 存续时间已到，不再替换。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Create a new one, and resume the run.</source>
<translation>请新建一个并继续任务。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>It has no TPU.</source>
<translation>它没有 TPU。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Create one on the Hosts page or with "luthier-cli tpu create", and resume the run.</source>
<translation>请在“主机”页面或用“luthier-cli tpu create”创建，然后继续任务。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>There is no capacity for a %1 in %2.</source>
<translation>%2 中没有 %1 的容量。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>List further zones, choose another type, or try later.</source>
<translation>请添加可用区、改选类型或稍后再试。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 is deleted.</source>
<translation>已删除 TPU %1。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>The TPU may not delete itself, so it costs money until Luthier does so from here or you do. Give its service account the role TPU Admin.</source>
<translation>TPU 无权删除自身，因此在 Luthier 从这里删除或您删除它之前会一直计费。请为其服务账号授予 TPU Admin 角色。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>The TPU could not find out whether it may delete itself, so it may go on costing money. Enable cloudresourcemanager.googleapis.com, and give its service account the role TPU Admin.</source>
<translation>TPU 无法确认是否有权删除自身，因此可能持续计费。请启用 cloudresourcemanager.googleapis.com，并为其服务账号授予 TPU Admin 角色。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>Create a %1 (%2) in the project %3?</source>
<translation>要在项目 %3 中创建 %1（%2）吗？</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>Google charges for it until it is deleted.</source>
<translation>删除之前 Google 会持续计费。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It costs %1 an hour until it is deleted.</source>
<translation>删除之前每小时花费 %1。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It is kept when a run ends.</source>
<translation>任务结束后会保留。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It deletes itself when a run ends.</source>
<translation>任务结束后会自动删除。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It lives %1 hours at most.</source>
<translation>最多存续 %1 小时。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It has no limit on its lifetime.</source>
<translation>存续时间不限。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>Luthier has never run on a real TPU, so check in Google's console that it goes away.</source>
<translation>Luthier 从未在真实 TPU 上运行过，请在 Google 控制台确认它已删除。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>A TPU in Google Cloud</source>
<translation>Google Cloud 中的 TPU</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>%1 finds %2 TPUs.</source>
<translation>%1 找到 %2 个 TPU。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Signed in. Its zones have %1 TPUs.</source>
<translation>已登录。其可用区有 %1 个 TPU。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Name an SSH host.</source>
<translation>请指定 SSH 主机。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>It has a TPU, which would go on costing money.</source>
<translation>它有一个 TPU，会继续产生费用。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Delete that first.</source>
<translation>请先删除它。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>It is the keeper of %1.</source>
<translation>它是 %1 的看护主机。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Change that host first.</source>
<translation>请先更改那台主机。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>The TPU may delete itself.</source>
<translation>TPU 有权删除自身。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpurecord.cpp" />
<source>This TPU is from a newer Luthier.</source>
<translation>此 TPU 来自更新版本的 Luthier。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The run keeps falling silent on the TPU, and no retry is left.</source>
<translation>任务在 TPU 上反复失去响应，且重试次数已用完。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU is up, but the run has fallen silent, so it is started again.</source>
<translation>TPU 正常，但任务失去响应，将重新启动。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>Waiting for the TPU</source>
<translation>正在等待 TPU</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>%1 Create a new one, and resume the run.</source>
<translation>%1 请新建一个并继续任务。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU was preempted %1 times.</source>
<translation>TPU 被抢占了 %1 次。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU could not be deleted from here, and may still cost money. %1</source>
<translation>无法从这里删除 TPU，它可能仍在计费。%1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU is kept, as it may have the only copy of a checkpoint.</source>
<translation>TPU 上可能有检查点的唯一副本，因此予以保留。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The run is %1.</source>
<translation>任务%1。</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>Waiting for %1</source>
<translation>正在等待 %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Project</source>
<translation>项目</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Its id in Google Cloud</source>
<translation>它在 Google Cloud 中的 ID</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Zones</source>
<translation>可用区</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Such as us-east5-a; further ones are tried in turn</source>
<translation>例如 us-east5-a；多个时依次尝试</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Such as v5litepod-8, v4-32, v5p-8 or v6e-4</source>
<translation>例如 v5litepod-8、v4-32、v5p-8 或 v6e-4</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Capacity</source>
<translation>容量类型</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>on-demand (the default), spot or reserved</source>
<translation>on-demand（默认）、spot 或 reserved</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Price an hour</source>
<translation>每小时价格</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Of the whole TPU, to show what it has cost</source>
<translation>整个 TPU 的价格，用于显示费用</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Lifetime</source>
<translation>存续时间</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Hours after which it deletes itself, even in a run</source>
<translation>多少小时后自动删除，即使任务仍在进行</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>After a run</source>
<translation>任务结束后</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>delete (the default), or keep it for the next</source>
<translation>delete（默认），或 keep 留给下一个任务</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Runtime</source>
<translation>运行时</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Its software version, if not the type's usual one</source>
<translation>软件版本（若非该类型的常用版本）</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Subnetwork</source>
<translation>子网</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>If not the default one</source>
<translation>若非默认子网</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Keeper</source>
<translation>看护主机</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>An SSH host that is always on, to replace a lost TPU</source>
<translation>常开的 SSH 主机，用于替换丢失的 TPU</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>The cluster no longer has the workload %1.</source>
<translation>集群中已没有工作负载 %1。</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>The workload has ended: %1</source>
<translation>工作负载已结束：%1</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>Waiting for the cluster</source>
<translation>正在等待集群</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>xpk failed: %1</source>
<translation>xpk 失败：%1</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>Sending the engine to the bucket</source>
<translation>正在向存储桶发送引擎</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.h" />
<source>Cluster</source>
<translation>集群</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.h" />
<source>Its name in GKE</source>
<translation>它在 GKE 中的名称</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>A GKE cluster, through xpk</source>
<translation>通过 xpk 使用的 GKE 集群</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>xpk is not on this computer's PATH.</source>
<translation>本机的 PATH 中没有 xpk。</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>Install it with "pip install xpk".</source>
<translation>请用“pip install xpk”安装。</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>Give the cluster, and an image with MaxText.</source>
<translation>请指定集群和含 MaxText 的镜像。</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>This adapter uses %1, which Luthier does not support.</source>
<translation>此适配器使用了 Luthier 不支持的 %1。</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>Merge it into its base model with PEFT, and use the merged model.</source>
<translation>请用 PEFT 将它合并到基座模型，再使用合并后的模型。</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>This adapter has its experts in the order of an older Unsloth, which PEFT reads differently.</source>
<translation>此适配器的专家按旧版 Unsloth 的顺序排列，PEFT 的读法与之不同。</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>Load it in a current Unsloth and save it again, or merge it there.</source>
<translation>请在新版 Unsloth 中加载并重新保存，或在那里合并。</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>trainable_token_indices beside a whole table</source>
<translation>与整张表并用的 trainable_token_indices</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>With this adapter, the embeddings have %1 tokens and the head has %2.</source>
<translation>使用此适配器时，嵌入有 %1 个词元，而输出头有 %2 个。</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>Save it from PEFT again, with save_embedding_layers=True.</source>
<translation>请在 PEFT 中用 save_embedding_layers=True 重新保存。</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>no layer</source>
<translation>空的层列表</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>the tensor %1</source>
<translation>张量 %1</translation>
</message>
<message>
<location filename="../core/model/attentionspec.cpp" />
<source>%1 heads for %2 key-value heads</source>
<translation>%1 个头配 %2 个键值头</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>settings of more than %1 KiB</source>
<translation>超过 %1 KiB 的设置</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>This model has %1, which Luthier does not support.</source>
<translation>此模型含有 Luthier 不支持的%1。</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>Choose another model.</source>
<translation>请选择其他模型。</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>layers of one type with heads of several sizes</source>
<translation>同类层中大小不一的头</translation>
</message>
<message>
<location filename="../core/model/convolutionspec.cpp" />
<source>the layer type %1</source>
<translation>层类型 %1</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>more than %1 layers</source>
<translation>层数超过 %1</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>a head apart from its embeddings</source>
<translation>输出头与嵌入分离</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>llama.cpp cannot compute this model as it was trained: it has %1.</source>
<translation>llama.cpp 无法按训练时的方式计算此模型，原因：%1。</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>Export it as a merged model.</source>
<translation>请导出为合并模型。</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>biases in its attention</source>
<translation>注意力带有偏置</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>a bias in %1</source>
<translation>%1 带有偏置</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>another soft cap than its family</source>
<translation>软上限与其家族不同</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>another activation than its family</source>
<translation>激活函数与其系列不同</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>layers without experts</source>
<translation>存在没有专家的层</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>no shared expert</source>
<translation>没有共享专家</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>more than %1 experts</source>
<translation>专家数超过 %1</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>expert weights that do not sum to one</source>
<translation>专家权重之和不为一</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no layer of attention</source>
<translation>没有注意力层</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>a convolution over one token</source>
<translation>卷积只覆盖一个词元</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no recurrent layer</source>
<translation>没有循环层</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no biases in its attention</source>
<translation>注意力不带偏置</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>heads that do not add up to its hidden size</source>
<translation>各头之和不等于隐藏维度</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no soft caps</source>
<translation>没有软上限</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>heads of several sizes</source>
<translation>头的大小不一</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>its own order of sliding layers</source>
<translation>滑动层顺序特殊</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>windows of several sizes</source>
<translation>窗口大小不一</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>llama.cpp has no sliding window for this family, so the file states a context of %1 tokens, within which that makes no difference.</source>
<translation>llama.cpp 对此系列没有滑动窗口，因此文件声明的上下文为 %1 个词元，在此范围内没有差别。</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>its own order of layers that share keys</source>
<translation>共享键的层采用自定义顺序</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>q_lora_rank together with %1 layers</source>
<translation>q_lora_rank 与 %1 层同时使用</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>limits on Mamba's time step</source>
<translation>Mamba 的时间步长设有限制</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>a Mamba width that is no multiple of its state's size</source>
<translation>Mamba 宽度不是其状态大小的倍数</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>a Mamba width that is not twice its hidden size</source>
<translation>Mamba 宽度不是隐藏层大小的两倍</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>keys and values of different sizes in its delta rule</source>
<translation>delta 规则中键与值的大小不同</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>attention at uneven intervals</source>
<translation>注意力层间隔不均</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>its own order of layers without RoPE</source>
<translation>不带 RoPE 的层采用自定义顺序</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>RoPE on a part of each head</source>
<translation>RoPE 只作用于每个头的一部分</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>RoPE of the type %1</source>
<translation>%1 类型的 RoPE</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>Llama 3's RoPE scaling</source>
<translation>Llama 3 的 RoPE 缩放</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>LongRoPE</source>
<translation>LongRoPE</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>llama.cpp picks LongRoPE's factors by its context size. For short texts, keep that to %1 tokens.</source>
<translation>llama.cpp 按上下文大小选择 LongRoPE 系数。短文本请保持在 %1 个词元以内。</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>its own YaRN ramp</source>
<translation>YaRN 斜坡特殊</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>llama.cpp rounds the ends of this family's YaRN ramp, as it does for the released models. Its predictions therefore differ a little from the checkpoint's.</source>
<translation>与处理已发布的模型一样，llama.cpp 会对此家族 YaRN 斜坡的两端取整，因此其预测与检查点略有不同。</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>its own RoPE in the sliding layers</source>
<translation>滑动层的 RoPE 特殊</translation>
</message>
<message>
<location filename="../core/model/layerinputspec.cpp" />
<source>per-layer embeddings for only %1 of its tokens</source>
<translation>仅覆盖 %1 个词元的逐层嵌入</translation>
</message>
<message>
<location filename="../core/model/loratargets.cpp" />
<source>This model has no layer called %1 that LoRA can adapt.</source>
<translation>此模型没有可供 LoRA 适配的 %1 层。</translation>
</message>
<message>
<location filename="../core/model/loratargets.cpp" />
<source>Use all-linear, or some of: %1.</source>
<translation>请使用 all-linear，或从以下选择：%1。</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Weights</source>
<translation>权重</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Gradients</source>
<translation>梯度</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Optimizer</source>
<translation>优化器</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Activations</source>
<translation>激活值</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Cache</source>
<translation>缓存</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Program</source>
<translation>程序</translation>
</message>
<message>
<location filename="../core/model/mlpspec.cpp" />
<source>the activation %1</source>
<translation>激活函数 %1</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>The architecture %1 is not supported.</source>
<translation>不支持 %1 架构。</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>Choose a model of one of these families: %1.</source>
<translation>请选择以下系列的模型：%1。</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>This model has no image encoder that Luthier can run.</source>
<translation>此模型没有 Luthier 能运行的图像编码器。</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>This model's image encoder cannot be used. %1</source>
<translation>无法使用此模型的图像编码器。%1</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>Choose the folder of a SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 or Gemma 4, or leave out the images.</source>
<translation>请选择 SmolVLM、Qwen3-VL、Qwen3.5、Gemma 3 或 Gemma 4 的文件夹，或去掉图像。</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>This folder has no config.json.</source>
<translation>此文件夹没有 config.json。</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>Choose the folder that holds the model's files.</source>
<translation>请选择存放模型文件的文件夹。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Check that the weights and their config come from the same model.</source>
<translation>请确认权重和配置来自同一模型。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>This copy of the model has its experts in Unsloth's own layout.</source>
<translation>此模型副本的专家采用 Unsloth 自己的布局。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Use the maker's release, whose experts are in 4 bits already.</source>
<translation>请使用官方版本，其专家本来就是 4 位的。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>%1 is not the name of a shard.</source>
<translation>%1 不是分片的名称。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Restore the index, or download it again.</source>
<translation>请恢复索引或重新下载。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 is missing.</source>
<translation>缺少张量 %1。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 has the shape %2, where the config needs %3.</source>
<translation>张量 %1 的形状为 %2，而配置需要 %3。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 is stored as %2.</source>
<translation>张量 %1 以 %2 存储。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Use the release with 16-bit weights.</source>
<translation>请使用 16 位权重的版本。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>This folder has neither %1 nor %2.</source>
<translation>此文件夹既没有 %1 也没有 %2。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Add the model's safetensors weights, or set model.from_scratch to pre-train it. Pickled .bin files are never read, as they can run code.</source>
<translation>请添加 safetensors 权重，或设置 model.from_scratch 进行预训练。pickle 格式的 .bin 文件可能执行代码，因此从不读取。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The shard %1 is missing.</source>
<translation>缺少分片 %1。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Copy it into this folder, or give the model's Hub id so that Luthier downloads it.</source>
<translation>请将它复制到此文件夹，或提供 Hub ID 让 Luthier 下载。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 is stored twice.</source>
<translation>张量 %1 存储了两次。</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>it is not a matrix</source>
<translation>它不是矩阵</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 has no place in this architecture.</source>
<translation>张量 %1 不属于此架构。</translation>
</message>
<message>
<location filename="../core/model/modeltensor.cpp" />
<source>The quantised tensor %1 is damaged: %2.</source>
<translation>量化张量 %1 已损坏：%2。</translation>
</message>
<message>
<location filename="../core/model/quantizationconfig.cpp" />
<source>This model's weights are quantised in a way that Luthier cannot read: %1.</source>
<translation>此模型的权重采用了 Luthier 无法读取的量化方式：%1。</translation>
</message>
<message>
<location filename="../core/model/quantizationconfig.cpp" />
<source>Use a release in 16 bits, FP8, MXFP4 or bitsandbytes' NF4.</source>
<translation>请使用 16 位、FP8、MXFP4 或 bitsandbytes NF4 的版本。</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>%1 is missing</source>
<translation>缺少 %1</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>%1 is stored as %2</source>
<translation>%1 以 %2 存储</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its scales have the shape %1, where it needs %2</source>
<translation>其缩放系数的形状为 %1，而应为 %2</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its quant_state does not describe it</source>
<translation>其 quant_state 与之不符</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its quant_map is not that of NF4</source>
<translation>其 quant_map 不是 NF4 的</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its blocks are %1 of the shape %2</source>
<translation>其分块是形状为 %2 的 %1</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>it is stored plain as well</source>
<translation>它同时以未量化形式存储</translation>
</message>
<message>
<location filename="../core/model/recurrencespec.cpp" />
<source>%1 Mamba heads of size %2 for a width of %3</source>
<translation>宽度为 %3 时的 %1 个大小为 %2 的 Mamba 头</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>This model's RoPE settings have %1, which Luthier does not support.</source>
<translation>此模型的 RoPE 设置含有 Luthier 不支持的%1。</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>Choose a model with plain, linear, llama3, yarn or longrope scaling.</source>
<translation>请选择无缩放或使用 linear、llama3、yarn、longrope 缩放的模型。</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>%1 rotated dimensions</source>
<translation>%1 个旋转维度</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>a frequency of %1</source>
<translation>频率 %1</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>the type %1</source>
<translation>类型 %1</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>This safetensors file is damaged: %1.</source>
<translation>此 safetensors 文件已损坏：%1。</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>the size of %1 does not match its shape</source>
<translation>%1 的大小与形状不符</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>it ends before %1 does</source>
<translation>文件在 %1 结束前中断</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>This is a Git LFS pointer, not the weights.</source>
<translation>这是 Git LFS 指针，而非权重。</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>Run "git lfs pull" in its folder.</source>
<translation>请在其文件夹中运行“git lfs pull”。</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>its header is cut short or missing</source>
<translation>文件头不完整或缺失</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>its tensors overlap or leave gaps</source>
<translation>张量重叠或留有空隙</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>The number type %1 is not supported.</source>
<translation>不支持数值类型 %1。</translation>
</message>
<message>
<location filename="../core/model/tokenrows.cpp" />
<source>This adapter's trainable_token_indices do not fit the model's embeddings and head.</source>
<translation>此适配器的 trainable_token_indices 与模型的嵌入和输出头不匹配。</translation>
</message>
<message>
<location filename="../core/model/visionspec.cpp" />
<source>The model's settings for images make %1 tokens of %2 by %3 pixels, which its encoder does not.</source>
<translation>模型的图像设置把 %2 × %3 像素变成 %1 个词元，与其编码器不符。</translation>
</message>
<message>
<location filename="../core/model/visionspec.cpp" />
<source>Restore its preprocessor_config.json, or choose another model.</source>
<translation>请恢复其 preprocessor_config.json，或选择其他模型。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>the access key %1</source>
<translation>访问密钥 %1</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>the AWS profile %1, or else this machine's role</source>
<translation>AWS 配置 %1 或本机的角色</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>this machine's service account</source>
<translation>本机的服务账号</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>the login in %1</source>
<translation>%1 中的登录信息</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>The bucket refused %1.</source>
<translation>存储桶拒绝了%1。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Allow it s3:ListBucket, GetObject, PutObject and DeleteObject there, or use other keys.</source>
<translation>请授予其 s3:ListBucket、GetObject、PutObject 和 DeleteObject 权限，或换用其他密钥。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Give it the role Storage Object User there. A VM also needs the scope cloud-platform.</source>
<translation>请授予其 Storage Object User 角色。虚拟机还需要 cloud-platform 范围。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>The bucket could not be used: %1</source>
<translation>无法使用存储桶：%1</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Check that it exists, and the network.</source>
<translation>请确认它存在，并检查网络。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>This is no address in a bucket.</source>
<translation>这不是存储桶中的地址。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Give one such as s3://BUCKET/FOLDER.</source>
<translation>请指定形如 s3://BUCKET/FOLDER 的地址。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>This file became shorter while it was being sent.</source>
<translation>此文件在发送过程中变短了。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>What was written here could not be read back.</source>
<translation>无法读回写入此处的内容。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Use another bucket.</source>
<translation>请换用其他存储桶。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucketcache.cpp" />
<source>The bucket has no file here.</source>
<translation>存储桶的此位置没有文件。</translation>
</message>
<message>
<location filename="../core/net/buckets/bucketcache.cpp" />
<source>Check the address.</source>
<translation>请检查地址。</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The key has several lines.</source>
<translation>密钥包含多行。</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Set it to the key alone.</source>
<translation>请只填入密钥。</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The service answered with status %1: %2</source>
<translation>服务返回了状态 %1：%2</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Put its key into %1.</source>
<translation>请把它的密钥放入 %1。</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Check the model's name, and the address, which usually ends in /v1.</source>
<translation>请检查模型名称和地址，地址通常以 /v1 结尾。</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Try again when that is mended.</source>
<translation>问题解决后请重试。</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>no reply in %1</source>
<translation>%1 内没有回复</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The service cannot be reached (%1).</source>
<translation>无法连接到服务（%1）。</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Check the address, the network and any proxy.</source>
<translation>请检查地址、网络和代理。</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The service is busy or away, so the next try is in %1.</source>
<translation>服务繁忙或不可用，将在 %1 后重试。</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>The reply is larger than %1.</source>
<translation>响应超过 %1。</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>Check HF_ENDPOINT.</source>
<translation>请检查 HF_ENDPOINT。</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>%1 is not a valid address.</source>
<translation>%1 不是有效的地址。</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>The network connection to the Hub broke (%1).</source>
<translation>与 Hub 的连接中断（%1）。</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>The Hub cannot be reached (%1).</source>
<translation>无法连接 Hub（%1）。</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>Check the network and any proxy, then try again; a download goes on where it stopped. Offline, use a model folder.</source>
<translation>请检查网络和代理后重试，下载会从中断处继续。离线时请使用模型文件夹。</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>The Hub sent more than the file holds.</source>
<translation>Hub 发送的数据超过了文件大小。</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Check HF_ENDPOINT and any proxy.</source>
<translation>请检查 HF_ENDPOINT 和代理。</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>The Hub sends a file this large only by Xet, which Luthier does not speak.</source>
<translation>Hub 仅通过 Xet 发送这么大的文件，而 Luthier 不支持 Xet。</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Fetch it with "hf download"; Luthier then finds it in the cache.</source>
<translation>请用“hf download”获取，之后 Luthier 会在缓存中找到它。</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>the file ended early</source>
<translation>文件提前结束</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>The downloaded file does not match the Hub's checksum, so it was thrown away.</source>
<translation>下载的文件与 Hub 的校验和不符，已丢弃。</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Try again. If it happens again, check any proxy or mirror.</source>
<translation>请重试。若再次出现，请检查代理或镜像。</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Waiting for another program that is downloading the same file.</source>
<translation>正在等待另一个下载同一文件的程序。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This dataset has no file of rows that Luthier can read.</source>
<translation>此数据集没有 Luthier 能读取的行文件。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>Name one file: %1%2/PATH.</source>
<translation>请指定一个文件：%1%2/PATH。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This dataset has no split %1 in a configuration called %2.</source>
<translation>此数据集的配置 %2 中没有划分 %1。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>End the address with one of: %1</source>
<translation>请在地址末尾加上以下之一：%1</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This is not the address of a Hub dataset.</source>
<translation>这不是 Hub 数据集的地址。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>Write %1OWNER/NAME, and after it ?config=NAME&amp;split=NAME or /PATH if needed.</source>
<translation>请写成 %1OWNER/NAME，必要时再加 ?config=NAME&amp;split=NAME 或 /PATH。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This Hub has no dataset viewer.</source>
<translation>此 Hub 没有数据集查看器。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>Download the split to see its rows.</source>
<translation>请下载该划分以查看其中的行。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This dataset's card says how to read its files with %1, which Luthier does not follow.</source>
<translation>此数据集的卡片用 %1 指定了文件的读取方式，Luthier 不支持。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>%1 files of this split are left out, such as %2, as the others are of another format.</source>
<translation>此划分有 %1 个文件（如 %2）被排除，因为其余文件是另一种格式。</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>The Hub has converted only the first 5 GB of %1, and only those are used.</source>
<translation>Hub 只转换了 %1 的前 5 GB，仅使用这部分。</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>%1 of %2</source>
<translation>%1 / %2</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>%1, %2/s, %3 left</source>
<translation>%1，%2/秒，剩余 %3</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>This needs the Hub, but HF_HUB_OFFLINE is set.</source>
<translation>此操作需要 Hub，但已设置 HF_HUB_OFFLINE。</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>Unset it, or use files that are already on this computer.</source>
<translation>请取消设置，或使用本机已有的文件。</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>The Hub's rate limit was reached. Trying again in %1.</source>
<translation>已达到 Hub 的速率限制。%1 后重试。</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>The Hub is busy (status %1). Trying again in %2.</source>
<translation>Hub 繁忙（状态 %1）。%2 后重试。</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>The reply is not the Hub's JSON.</source>
<translation>响应不是 Hub 的 JSON。</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>Check HF_ENDPOINT, and whether the network wants a sign-in.</source>
<translation>请检查 HF_ENDPOINT，以及网络是否需要登录。</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>This is not a token.</source>
<translation>这不是令牌。</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>Copy one from %1/settings/tokens.</source>
<translation>请从 %1/settings/tokens 复制一个。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>sign in on the Models page or with "luthier-cli hub login"</source>
<translation>在“模型”页面或用“luthier-cli hub login”登录</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your download allowance on the Hub is spent.</source>
<translation>您在 Hub 上的下载额度已用完。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your plan on the Hub does not allow this: %1.</source>
<translation>您在 Hub 上的套餐不允许此操作：%1。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>See your usage at %1/settings/billing, or use files that you have.</source>
<translation>请在 %1/settings/billing 查看用量，或使用已有的文件。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your fine-grained token lacks the permission to read gated repositories.</source>
<translation>您的细粒度令牌没有读取受限仓库的权限。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Turn that permission on at %1/settings/tokens, or sign in with a read token.</source>
<translation>请在 %1/settings/tokens 开启该权限，或用读取令牌登录。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The Hub does not accept your token.</source>
<translation>Hub 不接受您的令牌。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Make a new one at %1/settings/tokens, then %2.</source>
<translation>请在 %1/settings/tokens 新建一个，然后%2。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This repository is gated, and you have given no token.</source>
<translation>此仓库受限，而您未提供令牌。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Accept its terms at %1, then %2.</source>
<translation>请在 %1 接受其条款，然后%2。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your account has not accepted this repository's terms, or is still waiting for approval.</source>
<translation>您的账户尚未接受此仓库的条款，或仍在等待批准。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Ask for access at %1.</source>
<translation>请在 %1 申请访问。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This revision was not found on the Hub.</source>
<translation>在 Hub 上找不到此版本。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Check the name of the branch, tag or commit.</source>
<translation>请检查分支、标签或提交的名称。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The file was not found in this repository.</source>
<translation>在此仓库中找不到该文件。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Look at its files at %1.</source>
<translation>请在 %1 查看其文件。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This repository has been disabled.</source>
<translation>此仓库已被停用。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Choose another.</source>
<translation>请另选一个。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This Hub cannot search or sign you in, as is usual for a mirror.</source>
<translation>此 Hub 不支持搜索或登录，镜像站通常如此。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Give the full id of a model or dataset, or check HF_ENDPOINT.</source>
<translation>请输入模型或数据集的完整 ID，或检查 HF_ENDPOINT。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This was not found on the Hub, or is private.</source>
<translation>在 Hub 上找不到，或它是私有的。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Check the spelling. If it is private, %1 as someone who may read it.</source>
<translation>请检查拼写。若是私有的，请以有权读取的账户%1。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The Hub's rate limit was reached.</source>
<translation>已达到 Hub 的速率限制。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Wait five minutes, or %1 for a higher limit.</source>
<translation>请等待五分钟，或%1以提高限额。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The Hub answered with status %1%2.</source>
<translation>Hub 返回状态 %1%2。</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Try again later.</source>
<translation>请稍后重试。</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>A download into this folder is going on.</source>
<translation>正在向此文件夹下载。</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>Pause it or let it finish, then try again.</source>
<translation>请暂停或等待其完成后重试。</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>The cache holds %1, and this disk has %2 free.</source>
<translation>缓存占 %1，而此磁盘可用 %2。</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>Choose another disk.</source>
<translation>请选择其他磁盘。</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>This is not in the cache.</source>
<translation>它不在缓存中。</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>"luthier-cli hub cache" lists what is.</source>
<translation>“luthier-cli hub cache”可列出缓存内容。</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>This folder is not empty, or is inside the cache.</source>
<translation>此文件夹非空，或位于缓存之内。</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>Choose an empty folder elsewhere.</source>
<translation>请在别处选择一个空文件夹。</translation>
</message>
<message>
<location filename="../core/net/hub/repository.cpp" />
<source>%1 is not a Hub id.</source>
<translation>%1 不是 Hub ID。</translation>
</message>
<message>
<location filename="../core/net/hub/repository.cpp" />
<source>Write it as owner/name.</source>
<translation>请写成 owner/name。</translation>
</message>
<message>
<location filename="../core/net/hub/search.cpp" />
<source>It has no config.json.</source>
<translation>它没有 config.json。</translation>
</message>
<message>
<location filename="../core/net/hub/search.cpp" />
<source>It has no safetensors weights.</source>
<translation>它没有 safetensors 权重。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>The Hub's reply lacks a usable commit, checksum or size.</source>
<translation>Hub 的响应缺少可用的提交、校验和或大小。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>%1 cannot be the name of a file or revision.</source>
<translation>%1 不能作为文件或版本的名称。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Check the name.</source>
<translation>请检查名称。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>The Hub cannot be reached, so the cached copy of %1 is used.</source>
<translation>无法连接 Hub，改用 %1 的缓存副本。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>%1 is not in the cache, and HF_HUB_OFFLINE is set.</source>
<translation>%1 不在缓存中，且已设置 HF_HUB_OFFLINE。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Unset it, so that the file can be downloaded.</source>
<translation>请取消设置，以便下载该文件。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>This repository has no %1.</source>
<translation>此仓库没有 %1。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Choose a model in Transformers' format, with safetensors weights.</source>
<translation>请选择带 safetensors 权重的 Transformers 格式模型。</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Delete models or move the cache, on the Models page or with "luthier-cli hub cache".</source>
<translation>请在“模型”页面或用“luthier-cli hub cache”删除模型或移动缓存。</translation>
</message>
<message>
<location filename="../core/net/hub/tokenrenewal.cpp" />
<source>Sign in again.</source>
<translation>请重新登录。</translation>
</message>
<message>
<location filename="../core/net/hub/tokenrenewal.cpp" />
<source>Your sign-in to the Hub could not be renewed. %1</source>
<translation>无法续期您的 Hub 登录。%1</translation>
</message>
<message>
<location filename="../core/net/hub/tree.cpp" />
<source>This repository has more than %1 files.</source>
<translation>此仓库的文件超过 %1 个。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>This repository is public, so nothing was uploaded.</source>
<translation>此仓库是公开的，因此未上传任何内容。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Choose another name, or ask for a public upload.</source>
<translation>请另选名称，或选择公开上传。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>%1 is left out, as the repository's .gitignore says.</source>
<translation>按仓库的 .gitignore 跳过 %1。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>This repository takes large files only by Xet, which Luthier does not speak.</source>
<translation>此仓库仅通过 Xet 接收大文件，而 Luthier 不支持 Xet。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Upload the export with "hf upload".</source>
<translation>请用“hf upload”上传导出。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>These files of an older model are removed, and stay in the repository's history: %1</source>
<translation>以下旧模型的文件将被移除，但保留在仓库历史中：%1</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Your token may not write to this repository.</source>
<translation>您的令牌无权写入此仓库。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Check the owner's name, and sign in with a write token from %1/settings/tokens.</source>
<translation>请检查所有者名称，并用 %1/settings/tokens 的写入令牌登录。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Uploading %1</source>
<translation>正在上传 %1</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>The Hub offered the wrong number of parts for %1.</source>
<translation>Hub 为 %1 提供的分片数不正确。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Reading %1</source>
<translation>正在读取 %1</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>The Hub refused %1: %2.</source>
<translation>Hub 拒绝了 %1：%2。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Check your storage quota.</source>
<translation>请检查存储配额。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Uploading needs a token.</source>
<translation>上传需要令牌。</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Sign in with a write token, on the Models page or with "luthier-cli hub login".</source>
<translation>请在“模型”页面或用“luthier-cli hub login”以写入令牌登录。</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>%1 names a folder of this computer, which is left out of the copy that is sent.</source>
<translation>%1 含有本机的文件夹名，发送的副本中将略去它。</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>This file holds a path of this computer, in %1, so nothing was uploaded.</source>
<translation>此文件的 %1 中含有本机路径，因此未上传任何内容。</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>Take the path out, or export the model again.</source>
<translation>请去掉该路径，或重新导出模型。</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>%1 is left out, as only a resume needs it.</source>
<translation>%1 仅在继续任务时需要，已略去。</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>There is nothing to upload here.</source>
<translation>这里没有可上传的内容。</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>There are more than %1 files here.</source>
<translation>这里的文件超过 %1 个。</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>Give the folder that an export made.</source>
<translation>请指定导出生成的文件夹。</translation>
</message>
<message>
<location filename="../core/recipe/cadence.cpp" />
<source>Kept: about ten spread over the run, the newest, the best, pinned ones, those that you asked for, and any that another run starts from.</source>
<translation>保留：均匀分布于任务中的约十个、最新的、最佳的、已固定的、您要求保存的，以及被其他任务用作起点的。</translation>
</message>
<message>
<location filename="../core/recipe/cadence.cpp" />
<source>Kept: the last %1, the best, pinned ones, and any that another run starts from.</source>
<translation>保留：最近 %1 个、最佳的、已固定的，以及作为其他任务起点的。</translation>
</message>
<message>
<location filename="../core/recipe/cadence.cpp" />
<source>Every checkpoint is kept.</source>
<translation>保留所有检查点。</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>%1 is not a setting with its values.</source>
<translation>%1 不是带取值的设置。</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>The sweep</source>
<translation>参数扫描</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Write it as key=first,second, such as adapter.rank=8,16.</source>
<translation>请写成 key=first,second，例如 adapter.rank=8,16。</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>%1 is swept twice.</source>
<translation>%1 被扫描了两次。</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Give all its values at once.</source>
<translation>请一次给出其所有取值。</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>This makes more than %1 runs.</source>
<translation>这会产生超过 %1 个任务。</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Give fewer values.</source>
<translation>请减少取值。</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>This is no setting that has an effect in this recipe.</source>
<translation>它不是在此配方中起作用的设置。</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Leave it out of the sweep.</source>
<translation>请将它从扫描中去掉。</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>axolotl's rewards are code. The reward here is the final number; reward.program can run your own.</source>
<translation>axolotl 的奖励是代码。这里按最终数字奖励；reward.program 可运行您自己的程序。</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>Both of the experts' matrices are adapted, and no other parameter.</source>
<translation>专家的两个矩阵都会被适配，其他参数不会。</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>The rows of %1 go through the model's chat template, not axolotl's %2 prompt.</source>
<translation>%1 的行使用模型的对话模板，而非 axolotl 的 %2 提示词。</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>axolotl also trains on the prompts here; Luthier trains on the replies.</source>
<translation>axolotl 在此也训练提示词；Luthier 只训练回复。</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>The warm-up is 3% of the steps, without axolotl's limit of 100.</source>
<translation>预热为步数的 3%，没有 axolotl 的 100 步上限。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>With its aliases, references and includes, this is far larger or deeper than a trainer's config.</source>
<translation>展开别名、引用和包含后，它远比训练配置更大或更深。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Check that none of them refers to itself.</source>
<translation>请确认其中没有自我引用。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>This is not valid YAML: %1.</source>
<translation>这不是有效的 YAML：%1。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Check its indentation, colons and brackets.</source>
<translation>请检查缩进、冒号和括号。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>It includes %1, which is not a YAML file.</source>
<translation>它包含的 %1 不是 YAML 文件。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Write the value itself there.</source>
<translation>请直接写入该值。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>This line has %1, where YAML takes only plain spaces.</source>
<translation>此行含有%1，而 YAML 在此只接受普通空格。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Replace each of them with spaces.</source>
<translation>请将它们都替换为空格。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>%1 is not a number.</source>
<translation>%1 不是数字。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Write the number itself there.</source>
<translation>请直接写入数字。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>%1 is neither true nor false.</source>
<translation>%1 既不是 true 也不是 false。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Write one of those.</source>
<translation>请写其中之一。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>%1 cannot be read from there. Download it, and give the files.</source>
<translation>无法从那里读取 %1。请下载后指定文件。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>%1 is a pattern. Give the bucket's folder, or its files.</source>
<translation>%1 是通配模式。请给出存储桶的文件夹或其文件。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>There is no file %1.</source>
<translation>文件 %1 不存在。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>the slice %1 of %2</source>
<translation>%2 的切片 %1</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>This names more than %1 data files.</source>
<translation>这里指定的数据文件超过 %1 个。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>Name their folder, or a pattern with *.</source>
<translation>请指定其文件夹，或使用带 * 的模式。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>%1 in one dataset and %2 in another as %3</source>
<translation>一个数据集中的 %1 与另一个中的 %2 同作 %3</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>A recipe has nothing for these, which change what is trained on: %1. Prepare the data accordingly, or decide to do without, and then give it.</source>
<translation>以下各项会改变训练内容，但配方中没有对应项：%1。请相应地准备数据或决定不用它们，然后再指定数据。</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>The file names %1.</source>
<translation>文件中指定的是 %1。</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Missing:</source>
<translation>缺少：</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Different here:</source>
<translation>不同之处：</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Not carried over: %1</source>
<translation>未转换：%1</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>This is only the shape of a MaxText model. It has no data, batch or learning rate.</source>
<translation>这只是 MaxText 模型的形状，没有数据、批次或学习率。</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Import the run's config, which names this one in model_name.</source>
<translation>请导入在 model_name 中引用它的任务配置。</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>This is only the data section of a Levanter config. It has no model or trainer.</source>
<translation>这只是 Levanter 配置的数据部分，没有模型或训练器。</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Import the config that includes it.</source>
<translation>请导入包含它的配置。</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>This is not a config of torchtune, MaxText, Levanter, axolotl or LLaMA-Factory.</source>
<translation>这不是 torchtune、MaxText、Levanter、axolotl 或 LLaMA-Factory 的配置。</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Give the file that the trainer is started with. A Luthier recipe needs no import.</source>
<translation>请指定启动训练器所用的文件。Luthier 配方无需导入。</translation>
</message>
<message>
<location filename="../core/recipe/import/levanter.cpp" />
<source>Save the model's shape as %1, adding the tokenizer's vocab_size: %2</source>
<translation>请将模型形状保存为 %1，并加上分词器的 vocab_size：%2</translation>
</message>
<message>
<location filename="../core/recipe/import/levanter.cpp" />
<source>lora.target_modules is a regular expression. Give the layers' names.</source>
<translation>lora.target_modules 是正则表达式。请给出各层的名称。</translation>
</message>
<message>
<location filename="../core/recipe/import/levanter.cpp" />
<source>The file has a schedule of batch sizes. Choose one.</source>
<translation>文件中有一组随时间变化的批次大小。请选择一个。</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>The names %1 stand for entries of dataset_info.json, which is not here. Give the files.</source>
<translation>名称 %1 是 dataset_info.json 中的条目，但该文件不在这里。请指定文件。</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>The entry %1 is far larger than a dataset's.</source>
<translation>条目 %1 远大于正常的数据集条目。</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>%1, for which %2 has no file or Hub dataset</source>
<translation>%1（%2 中没有对应的文件或 Hub 数据集）</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>LLaMA-Factory also trains on the prompts here; Luthier trains on the replies.</source>
<translation>此处 LLaMA-Factory 还会训练提示；Luthier 只训练回复。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Its base configs never end.</source>
<translation>其基础配置无穷无尽。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Check base_config.</source>
<translation>请检查 base_config。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Its base config %1 is not beside it.</source>
<translation>其基础配置 %1 不在同一位置。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Copy it there.</source>
<translation>请将它复制过去。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>base.yml is not here, so MaxText 0.2.4's defaults stand in for it.</source>
<translation>没有 base.yml，改用 MaxText 0.2.4 的默认值。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The keys of base.yml that have no counterpart are not listed.</source>
<translation>未列出 base.yml 中没有对应项的键。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The file has no model_name; MaxText takes it on the command line.</source>
<translation>文件中没有 model_name；MaxText 从命令行获取它。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The Hub id of %1 is not known.</source>
<translation>%1 的 Hub ID 未知。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The weights come from the Hub, not from %1.</source>
<translation>权重来自 Hub，而非 %1。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>adapter.targets has the layers that lora_module_path names, in every block.</source>
<translation>adapter.targets 包含每个块中 lora_module_path 指定的层。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Data of the type %1 cannot be read. Give files or a Hub dataset.</source>
<translation>无法读取 %1 类型的数据。请指定文件或 Hub 数据集。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>MaxText's rewards and answer tags are code. The reward here is the final number.</source>
<translation>MaxText 的奖励和答案标签是代码。这里按最终数字奖励。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>MaxText also trains on the prompts here; Luthier trains on the replies.</source>
<translation>MaxText 在此也训练提示词；Luthier 只训练回复。</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>AdamW's second beta is 0.999, not %1.</source>
<translation>AdamW 的第二个 beta 为 0.999，而非 %1。</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>The model is the folder %1, which is not here. Give that folder or its Hub id.</source>
<translation>模型文件夹 %1 不在这里。请指定该文件夹或其 Hub ID。</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>The head gets no adapter. Set adapter.also_train to head to train it whole.</source>
<translation>输出头没有适配器。将 adapter.also_train 设为 head 可完整训练它。</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>%1, whose source is not known</source>
<translation>%1（来源不明）</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>torchtune also trains on this dataset's prompts; Luthier trains on the replies.</source>
<translation>torchtune 也训练此数据集的提示词；Luthier 只训练回复。</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>torchtune's rewards are code. The reward here is the final number.</source>
<translation>torchtune 的奖励是代码。这里按最终数字奖励。</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>It takes all %1 steps, even if an epoch is shorter than max_steps_per_epoch.</source>
<translation>即使一轮短于 max_steps_per_epoch，也会走完全部 %1 步。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The file gives a batch of %1 for each device, but no number of devices. It is taken to be %2.</source>
<translation>文件给出每个设备的批次为 %1，但未给出设备数。按 %2 计。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>There is no schedule like %1, so it is cosine.</source>
<translation>没有类似 %1 的调度，改用 cosine。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The optimizer is AdamW, not %1, so the learning rate may not suit it.</source>
<translation>优化器是 AdamW 而非 %1，学习率可能不合适。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>%1 is a share of a run whose steps are not known yet, so %2 keeps its default.</source>
<translation>%1 是相对于步数未知的任务的比例，因此 %2 保持默认值。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>%1 holds out %2 rows. Give that as a share of the data, such as 0.05.</source>
<translation>%1 留出 %2 行。请以数据比例给出，如 0.05。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>Only the embeddings and the head can be trained whole, not %1.</source>
<translation>只有嵌入和输出头可以整体训练，%1 不行。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The run starts from several adapters. Merge them, and give that model.</source>
<translation>该任务从多个适配器开始。请先合并它们，再指定该模型。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>Conversations go through the model's own chat template, not the one called %1.</source>
<translation>对话使用模型自带的对话模板，而不是名为 %1 的模板。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The learning rate falls to 0, not to %1 of its peak.</source>
<translation>学习率降到 0，而非峰值的 %1。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The original's batch counts packed sequences, each of several examples; here it counts examples. Raise train.batch_size to match.</source>
<translation>原配置的批次按打包序列计（每个含多个样本），这里按样本计。请相应调高 train.batch_size。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>This trains with %1, which Luthier does not offer.</source>
<translation>它使用 Luthier 不提供的 %1 训练。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>Its methods are %1.</source>
<translation>可用的方法有 %1。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The file names none.</source>
<translation>文件未指定。</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>%1=%2 is left out, as it has no effect with this method here.</source>
<translation>%1=%2 对此方法无效，已略去。</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Accuracy</source>
<translation>准确率</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Macro F1</source>
<translation>宏平均 F1</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Margin</source>
<translation>间隔</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reward of the chosen</source>
<translation>选中回复的奖励</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reward of the rejected</source>
<translation>被拒回复的奖励</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>KL from the start</source>
<translation>相对起点的 KL</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Preferences</source>
<translation>偏好</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Ratings</source>
<translation>评价</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Distillation</source>
<translation>蒸馏</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reinforcement</source>
<translation>强化学习</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reward</source>
<translation>奖励</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Spread in a group</source>
<translation>组内离散度</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reply length</source>
<translation>回复长度</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>%1 tokens</source>
<translation>%1 个词元</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Cut at the limit</source>
<translation>在上限处截断</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Groups with equal rewards</source>
<translation>奖励相同的组</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Unreadable verdicts</source>
<translation>无法读取的裁定</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Synthetic data is for the method pretrain.</source>
<translation>合成数据用于 pretrain 方法。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Text is packed to 16 tokens or more.</source>
<translation>文本打包长度至少为 16 个词元。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Only pretrain can start from scratch. Use it, or leave out model.from_scratch.</source>
<translation>只有 pretrain 可以从零开始。请改用它，或去掉 model.from_scratch。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Quantised weights cannot be trained. Use lora, or set model.quantize to none.</source>
<translation>量化权重无法训练。请使用 lora，或将 model.quantize 设为 none。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>An adapter on random weights learns nothing of use. Set this to none.</source>
<translation>随机权重上的适配器学不到有用的东西。请设为 none。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>This method gives each prompt another row's reply, so a batch needs two rows or more.</source>
<translation>此方法会把另一行的回复配给每个提示词，因此每批至少需要两行。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>DoRA runs without dropout. Set this to 0.</source>
<translation>DoRA 不使用 dropout。请设为 0。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>PEFT could not load an adapter on experts that has DoRA or dropout. Turn those off.</source>
<translation>PEFT 无法加载带有 DoRA 或 dropout 的专家适配器。请关闭它们。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Moments in 8 bits cannot be sharded. Use adamw.</source>
<translation>8 位动量无法分片。请使用 adamw。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give an address such as s3://BUCKET/FOLDER or gs://BUCKET/FOLDER.</source>
<translation>请提供形如 s3://BUCKET/FOLDER 或 gs://BUCKET/FOLDER 的地址。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>This leaves a prompt under 16 of the %1 tokens in data.max_length. Lower it, or raise that.</source>
<translation>data.max_length 的 %1 个词元中留给提示词的不足 16 个。请调低此项或调高那一项。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give at least one reward a weight other than 0.</source>
<translation>请至少给一项奖励设置非 0 的权重。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give either steps or epochs, not both.</source>
<translation>步数和轮数只能指定一个。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give one weight for each entry of the training data.</source>
<translation>请为每项训练数据给出一个权重。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give either a messages column or a prompt column, not both.</source>
<translation>消息列和提示词列只能指定一个。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Plain text has no prompt, response or messages. Give this column alone.</source>
<translation>纯文本没有提示词、回复或消息。请只指定此列。</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Add it to the recipe, or pass %1=... after it.</source>
<translation>请将它加入配方，或在后面传入 %1=...。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>There is no setting called %1.</source>
<translation>没有名为 %1 的设置。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>This should be a set of "key: value" lines.</source>
<translation>这里应是若干“key: value”行。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>See docs/recipe.md for the keys.</source>
<translation>可用的键见 docs/recipe.md。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>%1 is given twice.</source>
<translation>%1 出现了两次。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Remove one of them.</source>
<translation>请删除其中一个。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>%1 cannot take this value.</source>
<translation>%1 不能取此值。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Use %1.</source>
<translation>请使用%1。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Indent with plain spaces, not tabs, check its colons and brackets, and put quotation marks around list items that hold punctuation.</source>
<translation>请用半角空格而非制表符缩进，检查冒号和括号，并给含标点的列表项加引号。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>On the command line</source>
<translation>命令行中</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>%1 is not an override.</source>
<translation>%1 不是覆盖项。</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Write it as key=value, such as train.steps=60.</source>
<translation>请写成 key=value，例如 train.steps=60。</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>from %1 to %2</source>
<translation>%1 到 %2</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>from %1 up</source>
<translation>%1 及以上</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>This is required.</source>
<translation>此项必填。</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 is not valid UTF-8. If it is a path, rename the file or folder, or link to it.</source>
<translation>%1 不是有效的 UTF-8。若它是路径，请重命名该文件或文件夹，或为其建立链接。</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 holds %2. Remove it.</source>
<translation>%1 含有%2。请删除它。</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 is not accepted. Use %2. Did you mean %3?</source>
<translation>不接受 %1。请使用 %2。您是想输入 %3 吗？</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 is not accepted. Use %2.</source>
<translation>不接受 %1。请使用%2。</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>text</source>
<translation>文本</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a whole number %1</source>
<translation>整数（%1）</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a number %1</source>
<translation>数字（%1）</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a list of names</source>
<translation>名称列表</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a list of numbers %1</source>
<translation>数字列表（%1）</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a list of texts</source>
<translation>文本列表</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a file</source>
<translation>文件</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a Hub id, a folder or RUN@STEP</source>
<translation>Hub ID、文件夹或 RUN@STEP</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a file, folder, glob or Hub dataset, or a list of them</source>
<translation>文件、文件夹、通配符或 Hub 数据集，或它们的列表</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>data as in data.train, or a share %1</source>
<translation>与 data.train 相同形式的数据，或比例（%1）</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 or %2</source>
<translation>%1 或 %2</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Name</source>
<translation>名称</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What the run is called. If empty, it is named after its data.</source>
<translation>任务的名称。留空则按数据命名。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Method</source>
<translation>方法</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>sft learns the replies in the data; pretrain learns plain text; dpo learns to prefer one reply to another; kto learns from replies that are rated good or bad; grpo learns from rewards for its own replies; distill learns a teacher's probabilities.</source>
<translation>sft 学习数据中的回复；pretrain 学习纯文本；dpo 学习偏好某个回复；kto 从标有好坏的回复中学习；grpo 从自己回复所得的奖励中学习；distill 学习教师的概率。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Model</source>
<translation>模型</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model to start from. Starting from a LoRA checkpoint continues its adapter.</source>
<translation>起始模型。从 LoRA 检查点开始会继续训练其适配器。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Revision</source>
<translation>版本</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The branch, tag or commit of a model on the Hub. A run records the commit.</source>
<translation>Hub 上模型的分支、标签或提交。任务会记录提交。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Precision</source>
<translation>精度</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The number type of the arithmetic; auto takes bf16 where the hardware has it. fp16, with loss scaling, is for GPUs before Ampere. Trained weights and the optimizer always use fp32.</source>
<translation>运算的数值类型；硬件支持时 auto 选用 bf16。带损失缩放的 fp16 用于 Ampere 之前的 GPU。训练的权重和优化器始终使用 fp32。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Quantise</source>
<translation>量化</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Holds the frozen layers in 4 bits (nf4, which makes it QLoRA) or 8 bits, to fit a larger model.</source>
<translation>以 4 位（nf4，即 QLoRA）或 8 位保存冻结层，以放入更大的模型。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>From scratch</source>
<translation>从零开始</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Start from random weights, in the model's own shape (same), a preset size or that of a config.json. The tokenizer is still the model's.</source>
<translation>从随机权重开始，形状可与模型相同（same）、取预设大小或来自 config.json。分词器仍用模型的。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Thinking</source>
<translation>思考</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Whether the model thinks before it answers, in training, scoring and chat alike. With auto, it thinks if the data's replies have thoughts.</source>
<translation>模型是否先思考再回答，对训练、评分和对话同样生效。设为 auto 时，若数据中的回复含有思考内容则思考。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Template variables</source>
<translation>模板变量</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Values for the chat template, such as [reasoning_effort=low]. Checkpoints and exports keep them.</source>
<translation>传给对话模板的值，例如 [reasoning_effort=low]。检查点和导出结果会保留它们。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Adapter</source>
<translation>适配器</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>lora trains a small adapter beside the model; none trains every weight and needs far more memory. From scratch, the default is none.</source>
<translation>lora 在模型旁训练一个小适配器；none 训练全部权重，所需内存多得多。从零开始时默认为 none。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rank</source>
<translation>秩</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Higher learns more and needs more memory.</source>
<translation>越高学得越多，所需内存也越多。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Alpha</source>
<translation>Alpha</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The adapter's effect is multiplied by alpha divided by rank.</source>
<translation>适配器的作用会乘以 alpha 除以秩。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Dropout</source>
<translation>Dropout</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The share of the adapter's inputs that is hidden at random in training. Above 0, steps are slower.</source>
<translation>训练时随机屏蔽的适配器输入比例。大于 0 时每步会变慢。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Layers</source>
<translation>层</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The layers to adapt, such as [q_proj, v_proj].</source>
<translation>要适配的层，例如 [q_proj, v_proj]。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Adapt the experts</source>
<translation>适配专家</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>In a mixture of experts, adapt the experts too. That takes more memory.</source>
<translation>在混合专家模型中同时适配专家。这会占用更多内存。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Train the image encoder</source>
<translation>训练图像编码器</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>In a model that reads images, train the part that reads them too. Steps are several times slower.</source>
<translation>对于能读图的模型，同时训练读图的部分。每步会慢数倍。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>rsLoRA</source>
<translation>rsLoRA</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Divide alpha by the square root of the rank, which suits high ranks.</source>
<translation>用 alpha 除以秩的平方根，适合较高的秩。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>DoRA</source>
<translation>DoRA</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also train the length of each row of the adapted layers. Steps are slower.</source>
<translation>同时训练被适配层每一行的长度。每步会变慢。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also train</source>
<translation>同时训练</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Train these whole, beside the adapter. It unties a head from the embeddings.</source>
<translation>在适配器之外整体训练这些部分。这会解除输出头与嵌入的绑定。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Training data</source>
<translation>训练数据</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Conversations, prompts, preference pairs or plain text, as JSONL, JSON, CSV, TSV, Parquet or TXT. With pretrain, synthetic makes up text for a ten-step check of the hardware.</source>
<translation>对话、提示词、偏好对或纯文本，格式为 JSONL、JSON、CSV、TSV、Parquet 或 TXT。使用 pretrain 时，synthetic 会生成文本，用于十步的硬件检查。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Mix</source>
<translation>混合比例</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>One weight for each entry of the training data: [3, 1] draws three examples of the first for one of the second. If empty, every row counts once.</source>
<translation>每项训练数据一个权重：[3, 1] 表示第一项取三个样本、第二项取一个。留空则每行计一次。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Evaluation data</source>
<translation>评估数据</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rows that are never trained on and show whether the model really learns: a file, or a share of the training data such as 0.05.</source>
<translation>从不参与训练、用来检验模型是否真正学会的行：一个文件，或训练数据的一个比例，如 0.05。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Evaluation rows</source>
<translation>评估行数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Each evaluation uses the same sample of the evaluation rows, up to this many.</source>
<translation>每次评估使用评估行中的同一份样本，最多这么多行。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Instruction</source>
<translation>指令</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A system prompt for every row that has none. Checkpoints and exports keep it, and use it in every chat that has none.</source>
<translation>用于所有没有系统提示词的行。检查点和导出结果会保留它，并用于所有未指定系统提示词的对话。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Prompt column</source>
<translation>提示词列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the user's words. Columns are guessed when none is given.</source>
<translation>包含用户话语的列。未指定时会自动推断。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Response column</source>
<translation>回复列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the reply to learn; for grpo, with the right answer.</source>
<translation>包含要学习的回复的列；grpo 中为正确答案。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Chosen column</source>
<translation>选中列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the better reply.</source>
<translation>包含较好回复的列。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rejected column</source>
<translation>被拒列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the worse reply.</source>
<translation>包含较差回复的列。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rating column</source>
<translation>评价列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column that says whether the reply is good.</source>
<translation>表示回复好坏的列。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Input column</source>
<translation>输入列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column that is added to the prompt after a blank line, like Alpaca's input.</source>
<translation>空一行后附加到提示词的列，类似 Alpaca 的 input。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>System column</source>
<translation>系统列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column with the system prompt.</source>
<translation>包含系统提示词的列。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Messages column</source>
<translation>消息列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column with a whole conversation, in place of a prompt.</source>
<translation>包含完整对话的列，代替提示词。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Images column</source>
<translation>图像列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column with an image or a list of them. A path starts at the data file.</source>
<translation>含一张图像或图像列表的列。路径从数据文件所在位置算起。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Text column</source>
<translation>文本列</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column of plain text, of which every token is learnt.</source>
<translation>纯文本列，其中每个词元都参与学习。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Encoding</source>
<translation>编码</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The encoding of text files that have no byte-order mark, by a name that iconv knows, such as windows-1252.</source>
<translation>没有字节顺序标记的文本文件的编码，用 iconv 识别的名称表示，如 windows-1252。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Ignored fields</source>
<translation>忽略的字段</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Columns, and fields of messages, to read as if they were not there, such as [input, thinking].</source>
<translation>读取时视作不存在的列和消息字段，如 [input, thinking]。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Maximum length</source>
<translation>最大长度</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens that one example may have. auto takes the longest row, within the model's context and the memory. For pretrain it is the length that text is packed to, and auto is 1,024.</source>
<translation>单个样例的最大词元数。auto 在模型上下文和内存允许的范围内取最长的行。对 pretrain 而言是文本打包的长度，auto 为 1,024。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Prompt limit</source>
<translation>提示词上限</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens before the first reply. Cutting takes them from the middle, which keeps the template's opening and closing.</source>
<translation>第一条回复之前的最大词元数。从中间截去，以保留模板的开头和结尾。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Response limit</source>
<translation>回复上限</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most trained tokens in one example.</source>
<translation>单个样本中参与训练的最大词元数。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Image limit</source>
<translation>图像上限</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens that one image may take. Larger ones are scaled down, also by the trained model and its exports. auto leaves it to the model.</source>
<translation>一张图像最多占用的词元数。更大的图像会被缩小，训练后的模型及其导出也是如此。auto 表示由模型决定。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Long rows</source>
<translation>过长的行</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Whether a row over a limit is cut or left out. Either way the run reports it. With data.max_length: auto, a run that would cut or lose over 2% of its rows is refused until this is set.</source>
<translation>超限的行是截断还是排除。两种情况任务都会报告。使用 data.max_length: auto 时，会截断或丢失超过 2% 行的任务将被拒绝，直到设置此项。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Skip invalid rows</source>
<translation>跳过无效行</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Leave out and report malformed rows, in place of refusing the file.</source>
<translation>略去并报告格式有误的行，而不是拒绝整个文件。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Shuffle</source>
<translation>打乱</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Take the rows in a new order each epoch. The order depends only on the seed and the epoch.</source>
<translation>每轮以新的顺序取行。顺序只取决于种子和轮次。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Loss</source>
<translation>损失</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>sigmoid is DPO itself. It and ipo compare with the starting model; orpo and simpo need no such reference.</source>
<translation>sigmoid 即 DPO 本身。它和 ipo 会与起始模型比较；orpo 和 simpo 不需要参考模型。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Beta</source>
<translation>Beta</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Higher stays closer to the starting model; in orpo it weighs the preference. For simpo the default is 2.</source>
<translation>越高越贴近起始模型；在 orpo 中是偏好的权重。simpo 默认为 2。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Target margin</source>
<translation>目标间隔</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The margin by which simpo wants the better reply to win.</source>
<translation>simpo 希望较好回复胜出的幅度。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Higher stays closer to the starting model.</source>
<translation>值越大，越接近起始模型。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weight of good replies</source>
<translation>好回复的权重</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Raise it if good replies are much rarer than bad ones.</source>
<translation>若好回复远少于坏回复，请调高。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weight of bad replies</source>
<translation>坏回复的权重</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Raise it if bad replies are much rarer than good ones.</source>
<translation>若坏回复远少于好回复，请调高。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Teacher</source>
<translation>教师</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model whose probabilities are learnt. It must have the same tokenizer.</source>
<translation>其概率被学习的模型。它必须使用相同的分词器。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Teacher's revision</source>
<translation>教师的版本</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>0 learns all that the teacher finds likely (forward KL), 1 only what it finds likeliest (reverse KL), and 0.5 is between.</source>
<translation>0 学习教师认为可能的一切（正向 KL），1 只学习它认为最可能的（反向 KL），0.5 介于两者之间。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Temperature</source>
<translation>温度</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Above 1, the teacher's less likely tokens count for more.</source>
<translation>大于 1 时，教师认为不太可能的词元所占比重更大。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Replies a prompt</source>
<translation>每条提示词的回复数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model answers each prompt this many times, and moves towards the replies that score best.</source>
<translation>模型对每条提示词回复这么多次，并向得分最高的回复靠拢。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Reply limit</source>
<translation>回复长度上限</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens in a reply. The prompt may have the rest of data.max_length.</source>
<translation>单条回复的最大词元数。提示词可使用 data.max_length 的其余部分。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Replies are drawn and scored at this temperature, whatever the model's own defaults say.</source>
<translation>无论模型默认值如何，都以此温度采样并计算回复。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Normalisation</source>
<translation>归一化</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>dapo averages over all tokens of the step; grpo over each reply first; dr_grpo divides by the reply limit.</source>
<translation>dapo 对本步所有词元取平均；grpo 先对每条回复取平均；dr_grpo 除以回复长度上限。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Scale rewards</source>
<translation>缩放奖励</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Divide advantages by the spread of their group's rewards. Dr. GRPO turns this off.</source>
<translation>用组内奖励的离散度去除优势值。Dr. GRPO 会关闭此项。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>KL weight</source>
<translation>KL 权重</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Above 0, straying from the starting model is measured and penalised.</source>
<translation>大于 0 时，会度量并惩罚对起始模型的偏离。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Correct KL</source>
<translation>校正 KL</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weigh the KL term by the importance ratio, which makes its gradient unbiased.</source>
<translation>用重要性比率加权 KL 项，使其梯度无偏。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Updates a step</source>
<translation>每步更新次数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How often each step's replies are learnt from. Clipping acts from the second time on.</source>
<translation>每步的回复被学习多少次。裁剪从第二次起生效。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Clip</source>
<translation>裁剪</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A token stops counting once its probability has moved by this share within a step.</source>
<translation>词元的概率在一步内变动达到此比例后便不再计入。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Upper clip</source>
<translation>上界裁剪</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The same for a rise, if that is to differ. DAPO uses 0.28.</source>
<translation>上升方向如需不同则用此值。DAPO 使用 0.28。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Final number</source>
<translation>最终数字</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for ending on the right answer's number. With no other reward, the default is 1.</source>
<translation>以正确答案的数字结尾所得的奖励。没有其他奖励时默认为 1。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Exact match</source>
<translation>完全匹配</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for a reply that is the right answer, apart from white space around it.</source>
<translation>回复除首尾空白外与正确答案一致所得的奖励。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Valid JSON</source>
<translation>有效 JSON</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for a reply that is one JSON object or list.</source>
<translation>回复是单个 JSON 对象或列表所得的奖励。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Format</source>
<translation>格式</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A regular expression that a rewarded reply contains, such as ^Answer: [0-9]+$.</source>
<translation>获奖励的回复须包含的正则表达式，例如 ^Answer: [0-9]+$。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Format weight</source>
<translation>格式权重</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for that.</source>
<translation>对应的奖励。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Length</source>
<translation>长度</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The best length, in characters. Half or twice that length gets half the reward.</source>
<translation>最佳长度（字符数）。一半或两倍长度得一半奖励。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Length weight</source>
<translation>长度权重</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for exactly that length.</source>
<translation>恰为该长度时的奖励。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Your own program or Python file. It reads a JSON line for each reply and prints a number.</source>
<translation>您自己的程序或 Python 文件。它为每条回复读取一行 JSON 并输出一个数字。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Program weight</source>
<translation>程序权重</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Its numbers are multiplied by this.</source>
<translation>其输出的数字会乘以此值。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Time-out</source>
<translation>超时</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Seconds that the program may take for one reply before the run stops.</source>
<translation>程序处理一条回复可用的秒数，超过则任务停止。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Judge</source>
<translation>评判模型</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A model, or a service as URL#NAME, that gives each reply a mark from 0 to 1.</source>
<translation>为每条回复打 0 到 1 分的模型，或写作 URL#NAME 的服务。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rubric</source>
<translation>评分标准</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What the judge looks for. If empty, it looks for the row's answer, or for a right and helpful one.</source>
<translation>评判模型关注的内容。留空则看是否符合该行的答案，或是否正确且有帮助。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Judge weight</source>
<translation>评判权重</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for the best mark.</source>
<translation>最高分对应的奖励。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps</source>
<translation>步数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How many times the weights are updated. With neither steps nor epochs, the run is one epoch.</source>
<translation>权重更新的次数。步数和轮数都未指定时训练一轮。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Epochs</source>
<translation>轮数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Passes over the data, in place of steps.</source>
<translation>遍历数据的次数，代替步数。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Batch size</source>
<translation>批次大小</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Examples, pairs, prompts or packed sequences per step. The last batch of an epoch may be smaller.</source>
<translation>每步的样本、偏好对、提示词或打包序列数。每轮最后一批可能较小。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Learning rate</source>
<translation>学习率</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The highest rate of the schedule; auto is 2e-4 with LoRA and 2e-5 without, a tenth of that for dpo, kto and grpo, and 6e-4 from scratch.</source>
<translation>调度中的最高学习率；auto 在使用 LoRA 时为 2e-4，否则为 2e-5，dpo、kto 和 grpo 为其十分之一，从零训练为 6e-4。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>adamw8bit keeps the optimizer's state in a quarter of the memory.</source>
<translation>adamw8bit 只用四分之一的内存保存优化器状态。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Schedule</source>
<translation>调度</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How the learning rate falls after the warm-up.</source>
<translation>预热之后学习率如何下降。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Warm-up steps</source>
<translation>预热步数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps over which the learning rate rises from zero.</source>
<translation>学习率从零上升所用的步数。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Warm-up share</source>
<translation>预热比例</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The same as a share of all steps, rounded up.</source>
<translation>以占总步数的比例表示，向上取整。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weight decay</source>
<translation>权重衰减</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>AdamW's pull towards zero. Biases and norm weights are spared.</source>
<translation>AdamW 向零收缩的力度。偏置和归一化权重除外。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Gradient limit</source>
<translation>梯度上限</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A gradient with a larger norm is scaled down to this one; 0 turns that off.</source>
<translation>范数更大的梯度会缩放到此值；0 表示关闭。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Expert balance</source>
<translation>专家均衡</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>For a mixture of experts: the weight of a loss, taken per example, that spreads tokens evenly.</source>
<translation>用于混合专家：使词元均匀分配的损失（按样本计算）的权重。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Seed</source>
<translation>随机种子</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Decides the data order, new weights, dropout and the replies that grpo draws.</source>
<translation>决定数据顺序、新权重、dropout 以及 grpo 采样的回复。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Evaluate every</source>
<translation>评估间隔</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps between evaluations; auto keeps them within a tenth of the run's work, or makes about ten with a score or early stopping. There is always one before the first step and one after the last.</source>
<translation>两次评估之间的步数；auto 将其控制在总工作量的十分之一以内，启用评分或早停时则评估约十次。第一步之前和最后一步之后总会各评估一次。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Score</source>
<translation>评分</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Each evaluation also has the model answer, and the share of right answers decides which checkpoint is the best. auto chooses the way of judging from the data.</source>
<translation>每次评估还会让模型作答，由正确率决定哪个检查点最佳。auto 根据数据选择评判方式。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Early stopping</source>
<translation>早停</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Finish after this many evaluations in a row that are no better than the best.</source>
<translation>连续这么多次评估都不优于最佳结果时结束。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Sample prompts</source>
<translation>示例提示词</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model answers these at each evaluation; with pretrain it continues them.</source>
<translation>每次评估时模型都会回复它们；pretrain 下则续写。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Sample length</source>
<translation>示例长度</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens in each of those answers.</source>
<translation>每条此类回复的最大词元数。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Save every</source>
<translation>保存间隔</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps between checkpoints; auto saves after each tenth of the run, and at least every ten minutes. There is always one at the end and at a stop.</source>
<translation>两个检查点之间的步数；auto 每完成任务的十分之一保存一次，且至少每十分钟一次。结束和停止时总会保存。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Keep last</source>
<translation>保留最近</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How many of the newest checkpoints stay; auto keeps about ten, spread over the run. The best, a pinned one, and one that another run starts from are never deleted.</source>
<translation>保留多少个最新的检查点；auto 保留均匀分布于任务中的约十个。最佳的、已固定的和被其他任务用作起点的永不删除。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Keep best</source>
<translation>保留最佳</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also save whenever an evaluation is the best so far. With early stopping or train.save_every: auto, the default is true.</source>
<translation>每当评估结果为迄今最佳时也保存。启用早停或 train.save_every: auto 时，默认为 true。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Start anyway</source>
<translation>仍然开始</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Start although the run is predicted to need more memory or disk than is free.</source>
<translation>即使预计任务所需内存或磁盘超过可用量也开始。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Recompute layers</source>
<translation>重算各层</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Activation checkpointing: far less memory for long examples, a slower step, and the same numbers.</source>
<translation>激活检查点：长样本所需内存大幅减少，每步变慢，数值不变。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Offload</source>
<translation>卸载</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What to keep in main memory rather than on the GPU. Offloading activations also recomputes layers.</source>
<translation>哪些内容放在主内存而非 GPU。卸载激活值时也会重算各层。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Tokens at a time</source>
<translation>每次词元数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A batch is computed in parts of about this many tokens. It changes memory and speed, and the result only by rounding.</source>
<translation>批次按大约这么多词元分段计算。它影响内存和速度，结果仅有舍入差异。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Processes</source>
<translation>进程数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>On each machine, usually one for each GPU. They share every batch, so the result stays the same.</source>
<translation>每台机器上的数量，通常每个 GPU 一个。它们分担每个批次，结果不变。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Sharded</source>
<translation>分片</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Each process holds only its share of the weights, the gradients and the optimizer.</source>
<translation>每个进程只持有自己那份权重、梯度和优化器状态。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Retries</source>
<translation>重试次数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Restarts in a row after a run hangs, or a worker of a run with a host, a bucket or several processes dies.</source>
<translation>任务卡住，或使用主机、存储桶或多进程的任务有工作进程退出后，连续重启的次数。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>An s3:// or gs:// folder that gets a copy of the run, from which any host can resume it.</source>
<translation>保存任务副本的 s3:// 或 gs:// 文件夹，任何主机都可从中继续。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Device</source>
<translation>设备</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>auto takes an NVIDIA GPU if there is one.</source>
<translation>auto 在有 NVIDIA GPU 时使用它。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Deterministic</source>
<translation>确定性</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Makes a GPU repeat its results bit for bit, also after a resume, at some cost in speed. A CPU always does.</source>
<translation>让 GPU 逐位重现结果（继续任务后亦然），代价是略慢。CPU 总是如此。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>CPU threads</source>
<translation>CPU 线程数</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>auto is one for each core.</source>
<translation>auto 为每核一个。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Matrix route</source>
<translation>矩阵路径</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What does a CPU's products; auto takes the fastest for this processor. int8, with model.quantize: int8, also rounds activations to integers where that is faster.</source>
<translation>由什么计算 CPU 上的矩阵乘积；auto 选用此处理器上最快的。int8 配合 model.quantize: int8 时，还会在更快的地方把激活值舍入为整数。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>TensorBoard</source>
<translation>TensorBoard</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also write the metrics as TensorBoard events, into the run's folder.</source>
<translation>同时将指标以 TensorBoard 事件写入任务文件夹。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>W&amp;B project</source>
<translation>W&amp;B 项目</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also send the settings and metrics to this Weights &amp; Biases project, given as PROJECT or ENTITY/PROJECT.</source>
<translation>同时将设置和指标发送到此 Weights &amp; Biases 项目，写作 PROJECT 或 ENTITY/PROJECT。</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>MaxText's settings</source>
<translation>MaxText 设置</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>On a TPU, key=value pairs that come after those that the recipe is translated into.</source>
<translation>在 TPU 上，附加在配方转换所得设置之后的 key=value 对。</translation>
</message>
<message>
<location filename="../core/recipe/straycharacters.cpp" />
<source>a no-break space (%1)</source>
<translation>不换行空格（%1）</translation>
</message>
<message>
<location filename="../core/recipe/straycharacters.cpp" />
<source>an invisible character (%1)</source>
<translation>不可见字符（%1）</translation>
</message>
<message>
<location filename="../core/recipe/straycharacters.cpp" />
<source>an unusual space (%1)</source>
<translation>特殊空格（%1）</translation>
</message>
<message>
<location filename="../core/recipe/yamltext.cpp" />
<source>a comma or other mark is out of place</source>
<translation>逗号或其他符号位置不对</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>It names no file.</source>
<translation>它没有列出任何文件。</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>It names the file %1, which lies outside it.</source>
<translation>它列出的文件 %1 位于其外部。</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>This checkpoint is from a newer Luthier.</source>
<translation>此检查点来自更新版本的 Luthier。</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>%1 is missing or has changed</source>
<translation>%1 缺失或已更改</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>its manifest is missing or unreadable</source>
<translation>其清单缺失或无法读取</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>The checkpoint of step %1 is damaged: %2. It is now %3, and the one before it is used.</source>
<translation>第 %1 步的检查点已损坏：%2。它已改名为 %3，改用前一个。</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>The checkpoint of step %1 arrived damaged: %2.</source>
<translation>收到的第 %1 步检查点已损坏：%2。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Stop it first, or follow it with "luthier-cli logs --follow".</source>
<translation>请先停止它，或用“luthier-cli logs --follow”跟踪。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This path is not valid UTF-8, so a run could not record it.</source>
<translation>此路径不是有效的 UTF-8，任务无法记录它。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Rename it, or choose another folder.</source>
<translation>请重命名它，或选择其他文件夹。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This folder already holds a run, which is never overwritten.</source>
<translation>此文件夹已有任务，不会被覆盖。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Choose another folder, or go on with "luthier-cli resume".</source>
<translation>请选择其他文件夹，或用“luthier-cli resume”继续。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This is not an empty folder.</source>
<translation>这不是空文件夹。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Choose a new or empty one for the run.</source>
<translation>请为任务选择新的或空的文件夹。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This recipe comes to %1, and the limit is %2.</source>
<translation>此配方大小为 %1，上限为 %2。</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Shorten its lists, such as train.sample_prompts.</source>
<translation>请缩短其中的列表，如 train.sample_prompts。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The model is overfitting: the training loss still falls, but the evaluation loss has risen since step %1. Use the checkpoint nearest to that step, or add data.</source>
<translation>模型正在过拟合：训练损失仍在下降，但评估损失自第 %1 步起上升。请使用最接近该步的检查点，或增加数据。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The run is diverging: the loss has climbed from %1 to %2 and stays there. Start again with a lower train.learning_rate or a longer warm-up.</source>
<translation>任务正在发散：损失从 %1 升到 %2 且居高不下。请降低 train.learning_rate 或延长预热后重新开始。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Learning has stalled: after %1 steps the loss is where it started. Raise train.learning_rate, or check what is trained on the Data page.</source>
<translation>学习已停滞：%1 步之后损失仍在起点。请调高 train.learning_rate，或在数据页检查训练的内容。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Lower grpo.max_completion_length, or speed up the reward program.</source>
<translation>请调低 grpo.max_completion_length，或加快奖励程序。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Raise train.batch_size, or use a faster network.</source>
<translation>请调高 train.batch_size，或使用更快的网络。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Put the data on a faster disk.</source>
<translation>请将数据放到更快的磁盘上。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>A larger train.batch_size makes updates rarer.</source>
<translation>更大的 train.batch_size 可减少更新次数。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Raise train.eval_every, or lower data.eval_rows.</source>
<translation>请调高 train.eval_every 或调低 data.eval_rows。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Raise train.save_every.</source>
<translation>请调高 train.save_every。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 takes %2 of the time. %3</source>
<translation>%1占用了 %2 的时间。%3</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The GPU often waits for work. Raise train.micro_batch_tokens or train.batch_size.</source>
<translation>GPU 经常空等。请调高 train.micro_batch_tokens 或 train.batch_size。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The run gets only %1 of its cores. Other programs may be using them.</source>
<translation>任务只获得了 %1 的核心时间。可能有其他程序在占用。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Small operations and memory traffic are the limit, as with small models or few tokens at a time.</source>
<translation>瓶颈是小运算和内存传输，常见于小模型或每次词元数较少时。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Matrix products are the limit, as they should be.</source>
<translation>瓶颈是矩阵乘积，这是正常的。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The run has stalled: a step usually takes %1, and this one is far overdue. The computer may be swapping, or a disk not answering.</source>
<translation>任务已卡住：每步通常需要 %1，而这一步已远远超时。计算机可能在使用交换空间，或磁盘没有响应。</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Reading data</source>
<translation>读取数据</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Generating</source>
<translation>生成</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Forward</source>
<translation>前向</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Backward</source>
<translation>反向</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Waiting for other workers</source>
<translation>等待其他工作进程</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The optimizer</source>
<translation>优化器</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Saving</source>
<translation>保存</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Unavailable. %1</source>
<translation>不可用。%1</translation>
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
<translation>模型算力利用率</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 of the best matrix rate measured here</source>
<translation>本机实测最高矩阵速率的 %1</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Memory bandwidth</source>
<translation>内存带宽</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 GB/s, from cache misses</source>
<translation>%1 GB/秒（按缓存未命中推算）</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Cache misses</source>
<translation>缓存未命中</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 million a step</source>
<translation>每步 %1 百万次</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Power</source>
<translation>功率</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 W</source>
<translation>%1 W</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Energy</source>
<translation>能耗</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 J a step, %2 Wh in all</source>
<translation>每步 %1 J，共 %2 Wh</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Tokens per joule</source>
<translation>每焦耳词元数</translation>
</message>
<message>
<location filename="../core/runs/history.cpp" />
<source>These metrics have more than %1 different figures.</source>
<translation>这些指标的种类超过 %1 个。</translation>
</message>
<message>
<location filename="../core/runs/history.cpp" />
<source>Read the file itself, which has a JSON object on each line.</source>
<translation>请直接读取该文件，其每行是一个 JSON 对象。</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>A run cannot be called %1.</source>
<translation>任务不能命名为 %1。</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Use up to 120 characters without / or @, such as %1.</source>
<translation>请使用不含 / 或 @ 的至多 120 个字符，例如 %1。</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Another run is, or was, called %1.</source>
<translation>另一个任务现在或曾经叫 %1。</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Choose another name.</source>
<translation>请另选名称。</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Its step %1 is the start of %2.</source>
<translation>其第 %1 步是 %2 的起点。</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Its step %1 is the start of %2, which was in %3 and has been moved or removed.</source>
<translation>其第 %1 步是 %2 的起点，后者原在 %3，现已被移动或删除。</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Delete that first. If it is gone for good, pass --force.</source>
<translation>请先删除它。若它已彻底不在，请使用 --force。</translation>
</message>
<message>
<location filename="../core/runs/identity.cpp" />
<source>This run was in %1, and has been moved or removed.</source>
<translation>此任务原在 %1，现已被移动或删除。</translation>
</message>
<message>
<location filename="../core/runs/identity.cpp" />
<source>Give the folder that it is in now.</source>
<translation>请给出它现在所在的文件夹。</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It did not help: on held-out rows, %1. Try more epochs, another learning rate or more data.</source>
<translation>没有效果：在留出行上，%1。请尝试更多轮次、其他学习率或更多数据。</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It helped: on held-out rows, %1.</source>
<translation>有效果：在留出行上，%1。</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It helped until step %1, and then overfitted: on held-out rows, %2, but got worse again. Use the best checkpoint, not the last.</source>
<translation>到第 %1 步为止有效果，之后过拟合：在留出行上，%2，但随后又变差。请使用最佳检查点，而不是最后一个。</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the reward never rose above %1</source>
<translation>奖励从未超过 %1</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the reward rose from %1 to %2</source>
<translation>奖励从 %1 升至 %2</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It is unclear whether it helped: on held-out rows the loss fell, but the share of right answers never rose above %1. Try more epochs, or hold out more rows.</source>
<translation>尚不清楚是否有效：在留出行上损失下降了，但正确率从未超过 %1。请尝试更多轮次，或留出更多行。</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the share of right answers never rose above %1</source>
<translation>正确率从未超过 %1</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the share of right answers rose from %1 to %2</source>
<translation>正确率从 %1 升至 %2</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It diverged, so its last checkpoint is of no use.</source>
<translation>运行已发散，最后的检查点不可用。</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>Its held-out rows changed on the way. Compare it with its base model.</source>
<translation>其留出行中途发生了变化。请与基础模型比较。</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>No held-out rows tell whether it helped. Try it on questions of your own.</source>
<translation>没有留出行可判断是否有效。请用自己的问题试一试。</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the loss stayed near %1 or rose</source>
<translation>损失停留在 %1 附近或有所上升</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the loss fell from %1 to %2</source>
<translation>损失从 %1 降至 %2</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>A profile cannot cover %1 steps.</source>
<translation>性能分析无法覆盖 %1 步。</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>Choose from 1 to %1.</source>
<translation>请在 1 到 %1 之间选择。</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>This run is %1, so it has no next steps.</source>
<translation>此任务%1，没有后续步骤。</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>Resume it first.</source>
<translation>请先继续它。</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>The run ended before the profile was complete.</source>
<translation>任务在性能分析完成前结束。</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>Resume it, and ask again.</source>
<translation>请继续任务后再次请求。</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>The queue has no entry %1.</source>
<translation>队列中没有条目 %1。</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>It may have ended. List the queue again.</source>
<translation>它可能已结束。请重新列出队列。</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>This queue is from a newer Luthier.</source>
<translation>此队列来自更新版本的 Luthier。</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>With these recipes the queue would be larger than %1. Nothing was added.</source>
<translation>加入这些配方后队列将超过 %1。未添加任何内容。</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>Add fewer or shorter recipes, or wait until some have run.</source>
<translation>请添加更少或更短的配方，或等部分配方运行完。</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>%1 (%2% right)</source>
<translation>%1（正确率 %2%）</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>best</source>
<translation>最佳</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>on the host</source>
<translation>在主机上</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>pinned</source>
<translation>已固定</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>start of %1</source>
<translation>%1 的起点</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>This run has no checkpoint yet.</source>
<translation>此任务还没有检查点。</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Wait for one, or ask for one with "luthier-cli save".</source>
<translation>请等待，或用“luthier-cli save”请求保存。</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>This run has no checkpoint at step %1.</source>
<translation>此任务在第 %1 步没有检查点。</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Its steps are %1.</source>
<translation>现有的步为 %1。</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>This is both a folder here and the name of a run elsewhere.</source>
<translation>这既是此处的文件夹，也是别处某个任务的名称。</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Write ./%1 for the folder, or %2 for the run.</source>
<translation>文件夹请写 ./%1，任务请写 %2。</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>There is no run with this name or folder.</source>
<translation>没有此名称或文件夹的任务。</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Start one with "luthier-cli train".</source>
<translation>请用“luthier-cli train”启动一个。</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Did you mean %1? "luthier-cli runs" lists them all.</source>
<translation>您是指 %1 吗？“luthier-cli runs”可列出全部。</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>queued</source>
<translation>排队中</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>preparing</source>
<translation>准备中</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>running</source>
<translation>运行中</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>stopped</source>
<translation>已停止</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>finished</source>
<translation>已完成</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>failed</source>
<translation>已失败</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>interrupted</source>
<translation>已中断</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>stale</source>
<translation>已失联</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>This run has format %1, and this version reads format %2.</source>
<translation>此任务的格式为 %1，而此版本读取格式 %2。</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>Use a newer Luthier.</source>
<translation>请使用更新版本的 Luthier。</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>The state %1 is unknown.</source>
<translation>状态 %1 未知。</translation>
</message>
<message>
<location filename="../core/runs/track/tracker.cpp" />
<source>Wait for its end, or resume it with the tracker's setting.</source>
<translation>请等待其结束，或带上跟踪器设置继续。</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Weights &amp; Biases does not answer.</source>
<translation>Weights &amp; Biases 没有响应。</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Check the network and WANDB_BASE_URL.</source>
<translation>请检查网络和 WANDB_BASE_URL。</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Weights &amp; Biases refused the request (status %1).</source>
<translation>Weights &amp; Biases 拒绝了请求（状态 %1）。</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Check the key, and that it may write to this project.</source>
<translation>请检查密钥及其对此项目的写入权限。</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>This run was sent to a server of your own, and none is set now.</source>
<translation>此任务曾发送到您自己的服务器，而现在未设置服务器。</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Set WANDB_BASE_URL.</source>
<translation>请设置 WANDB_BASE_URL。</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Weights &amp; Biases is set to the mode %1, so nothing is sent.</source>
<translation>Weights &amp; Biases 处于 %1 模式，因此不发送任何内容。</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Run "wandb online", and unset WANDB_MODE.</source>
<translation>请运行“wandb online”，并取消 WANDB_MODE。</translation>
</message>
<message>
<location filename="../core/runs/track/wandbsettings.cpp" />
<source>There is no key for Weights &amp; Biases.</source>
<translation>没有 Weights &amp; Biases 的密钥。</translation>
</message>
<message>
<location filename="../core/runs/track/wandbsettings.cpp" />
<source>Set WANDB_API_KEY, or run "wandb login".</source>
<translation>请设置 WANDB_API_KEY 或运行“wandb login”。</translation>
</message>
<message>
<location filename="../core/tasks/api/apiserver.cpp" />
<source>Give a port, such as 8000, or an address and a port, such as 0.0.0.0:8000.</source>
<translation>请给出端口（如 8000），或地址和端口（如 0.0.0.0:8000）。</translation>
</message>
<message>
<location filename="../core/tasks/api/apiserver.cpp" />
<source>The server cannot listen on %1.</source>
<translation>服务器无法监听 %1。</translation>
</message>
<message>
<location filename="../core/tasks/api/apiserver.cpp" />
<source>Choose a port that is free, and an address of this computer.</source>
<translation>请选择空闲的端口和此计算机的地址。</translation>
</message>
<message>
<location filename="../core/tasks/api/chatbroker.cpp" />
<source>The server was stopped.</source>
<translation>服务器已停止。</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>within chance</source>
<translation>在随机误差内</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>better</source>
<translation>更好</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>worse</source>
<translation>更差</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>won %1, tied %2, lost %3, unreadable %4: %5</source>
<translation>胜 %1，平 %2，负 %3，无法读取 %4：%5</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>%1 (%2 to %3): %4</source>
<translation>%1（%2 至 %3）：%4</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>unbounded</source>
<translation>无界</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>right, %1</source>
<translation>正确，%1</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>wrong, %1</source>
<translation>错误，%1</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>On %1 rows</source>
<translation>基于 %1 行</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Value (95% interval)</source>
<translation>数值（95% 区间）</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Change from the first (paired)</source>
<translation>相对第一个的变化（配对）</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Setting</source>
<translation>设置</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Better</source>
<translation>更好</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Worse</source>
<translation>更差</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>The data's answer</source>
<translation>数据中的答案</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>The judge, to whom %1 was reply A</source>
<translation>评判模型（%1 为回复 A）</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export answers as the checkpoint does.</source>
<translation>导出的模型与检查点的回答一致。</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export answers almost as the checkpoint does.</source>
<translation>导出的模型与检查点的回答几乎一致。</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export is close to the checkpoint, but will now and then choose another word.</source>
<translation>导出的模型接近检查点，但偶尔会选用别的词。</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export differs noticeably from the checkpoint. Try it, or choose a higher precision.</source>
<translation>导出的模型与检查点有明显差异。请试用，或选择更高的精度。</translation>
</message>
<message>
<location filename="../core/tasks/export/ggufvocabulary.cpp" />
<source>llama.cpp has no pre-tokenizer that cuts text as this model's does.</source>
<translation>llama.cpp 没有与此模型切分方式相同的预分词器。</translation>
</message>
<message>
<location filename="../core/tasks/export/ggufvocabulary.cpp" />
<source>llama.cpp puts a space after each special token, which this model's own tokenizer does not.</source>
<translation>llama.cpp 会在每个特殊词元后加空格，而此模型的分词器不会。</translation>
</message>
<message>
<location filename="../core/tasks/export/ollama.cpp" />
<source>Ollama's Modelfile cannot name a file called %1.</source>
<translation>Ollama 的 Modelfile 无法引用名为 %1 的文件。</translation>
</message>
<message>
<location filename="../core/tasks/export/ollama.cpp" />
<source>Choose a name in UTF-8, without quotation marks, tabs or line breaks.</source>
<translation>请选用不含引号、制表符或换行的 UTF-8 名称。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its quantised weights</source>
<translation>其量化权重</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its parts for images</source>
<translation>其图像部分</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its scaling of RoPE</source>
<translation>其 RoPE 缩放</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its sliding windows</source>
<translation>其滑动窗口</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its scale of attention</source>
<translation>其注意力缩放</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its mixture of experts</source>
<translation>其专家混合方式</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its biases</source>
<translation>其偏置</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its activation or head</source>
<translation>其激活函数或输出头</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its size of heads</source>
<translation>其注意力头大小</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>the %1 family</source>
<translation>%1 系列</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>This model cannot go through MaxText, because of %1. The nearest that can is %2.</source>
<translation>由于%1，此模型无法通过 MaxText 训练。最接近的可用模型是 %2。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText's DPO takes one reply, and this pair has several.</source>
<translation>MaxText 的 DPO 只接受一条回复，而此偏好对有多条。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Leave such rows out.</source>
<translation>请去掉这类行。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText's DPO needs both replies to follow the same tokens.</source>
<translation>MaxText 的 DPO 要求两条回复接在相同的词元之后。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText's machines must all write to one place.</source>
<translation>MaxText 的各台机器必须写入同一位置。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Give a gs:// folder.</source>
<translation>请指定 gs:// 文件夹。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText did not draw every reply of step %1.</source>
<translation>MaxText 没有生成第 %1 步的全部回复。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Leave out those that change how it generates.</source>
<translation>请去掉会改变生成方式的设置。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>The model has never learnt the tokens %1, and MaxText's LoRA cannot reach them.</source>
<translation>模型从未学过词元 %1，MaxText 的 LoRA 也触及不到。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Start from the instruct model, or set adapter.kind to none.</source>
<translation>请从 instruct 模型开始，或将 adapter.kind 设为 none。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>Luthier gives MaxText no images. Train on a GPU or a CPU.</source>
<translation>Luthier 不向 MaxText 提供图像。请在 GPU 或 CPU 上训练。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText cannot do %1 here. %2</source>
<translation>MaxText 在此无法执行 %1。%2</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>The nearest is %1.</source>
<translation>最接近的是 %1。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>On a TPU, the judge must be a service.</source>
<translation>在 TPU 上，评判模型必须是服务。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText cannot start from an adapter. Export it merged, and start from that.</source>
<translation>MaxText 无法从适配器开始。请合并导出后再从它开始。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText must know it beforehand, and not all of the data has been read. Set it.</source>
<translation>MaxText 须事先知道它，而数据尚未全部读取。请设置它。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>Each of the %1 chips needs the same number of rows. The nearest is %2.</source>
<translation>%1 个芯片各需相同的行数。最接近的是 %2。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText's LoRA does not adapt experts. Set this to false.</source>
<translation>MaxText 的 LoRA 不适配专家。请将其设为 false。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText adapts the same modules in every layer. The nearest is all-linear.</source>
<translation>MaxText 在每层适配相同的模块。最接近的是 all-linear。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText's GRPO needs a single machine, or else Pathways. The nearest is a v5litepod-8.</source>
<translation>MaxText 的 GRPO 需要单台机器或 Pathways。最接近的是 v5litepod-8。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>GRPO through MaxText takes Llama, Qwen2.5 and Qwen3. The nearest is Qwen/Qwen3-4B.</source>
<translation>通过 MaxText 的 GRPO 支持 Llama、Qwen2.5 和 Qwen3。最接近的是 Qwen/Qwen3-4B。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>%1 is not of the form key=value.</source>
<translation>%1 不是 key=value 形式。</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>%1 comes from the recipe or your sign-in. Change it there.</source>
<translation>%1 来自配方或您的登录信息。请在那里更改。</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>Put the original back. If it is in another folder now, add that on the Models page or with "luthier-cli hub cache --add FOLDER".</source>
<translation>请放回原件。若它已在别的文件夹，请在“模型”页面或用“luthier-cli hub cache --add FOLDER”添加该文件夹。</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>The model that this checkpoint was trained on is no longer in %1.</source>
<translation>训练此检查点所用的模型已不在 %1。</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>The base model in %1 has changed since this checkpoint was trained on it.</source>
<translation>%1 中的基础模型在训练此检查点之后已被更改。</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>This model has changed since the run started from it.</source>
<translation>此模型在任务开始之后已被更改。</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>Put the original back, or name the model itself in place of step 0.</source>
<translation>请放回原件，或直接指定模型来代替第 0 步。</translation>
</message>
<message>
<location filename="../core/tasks/models/featurecache.cpp" />
<source>a whole number from 0 up</source>
<translation>不小于 0 的整数</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>Any kind</source>
<translation>任何方式</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>Its size is not known.</source>
<translation>其大小未知。</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>Any kind of training should fit in this computer's %1.</source>
<translation>任何训练方式应该都能放入本机的 %1。</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>LoRA should fit in this computer's %1.</source>
<translation>LoRA 应该能放入本机的 %1。</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>QLoRA should fit in this computer's %1.</source>
<translation>QLoRA 应该能放入本机的 %1。</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>It is too large for this computer's %1.</source>
<translation>对本机的 %1 来说太大。</translation>
</message>
<message>
<location filename="../core/tasks/models/integrity.cpp" />
<source>Restore it from a copy, or choose another step.</source>
<translation>请从副本恢复，或选择其他步。</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>This list of models is from a newer Luthier.</source>
<translation>此模型列表来自更新版本的 Luthier。</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>Luthier deletes no folder of yours, and lists one for as long as a run starts from it.</source>
<translation>Luthier 不会删除您的文件夹；只要有任务以它为起点，就会列出它。</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>The run %1 is using this.</source>
<translation>任务 %1 正在使用它。</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>Stop it, or let it finish.</source>
<translation>请停止它或等待其完成。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This run started from random weights, which were not saved.</source>
<translation>此任务从随机权重开始，这些权重未保存。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Choose a later step.</source>
<translation>请选择靠后的一步。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>No checkpoint of this run was evaluated.</source>
<translation>此任务没有经过评估的检查点。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Give a step in place of best.</source>
<translation>请用步数代替 best。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This checkpoint is no longer there.</source>
<translation>此检查点已不存在。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>A GGUF file can only answer and be scored, and only on this computer.</source>
<translation>GGUF 文件只能在本机上用于回答和评分。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Use the checkpoint that it was made from.</source>
<translation>请使用其来源检查点。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This is a file, and a model is a folder.</source>
<translation>这是文件，而模型是文件夹。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Give the folder that holds config.json.</source>
<translation>请指定含有 config.json 的文件夹。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>There is no such model folder or run, and this is not a Hub id.</source>
<translation>没有这样的模型文件夹或任务，它也不是 Hub ID。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Check the path, or give an id of the form owner/name.</source>
<translation>请检查路径，或提供 owner/name 形式的 ID。</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This adapter names no base model; one from a hardware check has none.</source>
<translation>此适配器未指定基座模型；硬件检查生成的适配器没有基座。</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>This run has no step %1.</source>
<translation>此任务没有第 %1 步。</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>Choose one from 1 to %1.</source>
<translation>请在 1 到 %1 之间选择。</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>The data has changed since this run, so its batches can no longer be told.</source>
<translation>数据在此任务之后已更改，无法再确定其批次。</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>Put the data back as it was.</source>
<translation>请将数据恢复原状。</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>Rejected:</source>
<translation>被拒：</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatchoice.cpp" />
<source>This model always thinks, and %1 rows have no thought. It learns their answers and goes on thinking. To teach it to leave its thoughts empty, set model.thinking to on.</source>
<translation>此模型总是思考，而有 %1 行没有思考内容。它会学习这些回答并继续思考。若要教它把思考留空，请将 model.thinking 设为 on。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatchoice.cpp" />
<source>%1 of %2 rows have a thought, so the trained model thinks by default.</source>
<translation>%2 行中有 %1 行含有思考内容，因此训练后的模型默认会思考。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatchoice.cpp" />
<source>%1 of %2 rows have a thought, so the trained model does not think by default.</source>
<translation>%2 行中有 %1 行含有思考内容，因此训练后的模型默认不思考。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>A request has no field called %1.</source>
<translation>请求没有名为 %1 的字段。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a whole number from 1 up</source>
<translation>不小于 1 的整数</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a number from 0 up</source>
<translation>不小于 0 的数</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a number above 0, up to 1</source>
<translation>大于 0 且不超过 1 的数</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>true or false</source>
<translation>true 或 false</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of messages</source>
<translation>消息列表</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of tools</source>
<translation>工具列表</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of up to 16 texts, each of 1 to 1,000 bytes</source>
<translation>最多 16 个文本的列表，每个 1 到 1,000 字节</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of paths or data: URLs</source>
<translation>路径或 data: URL 的列表</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Images need the chat template, and a raw prompt has none.</source>
<translation>图像需要对话模板，而原始提示词不使用模板。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a JSON schema</source>
<translation>JSON 模式</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a whole number from 0 to 20</source>
<translation>0 到 20 的整数</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>A reply that obeys a schema has no thought, no call and no other end.</source>
<translation>遵循模式的回复没有思考、调用或其他结束方式。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Leave out the schema, or thinking, the tools and the stop strings.</source>
<translation>请去掉模式，或去掉思考、工具和停止字符串。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Thinking and tools need the chat template, and a raw prompt has none.</source>
<translation>思考和工具需要对话模板，而原始提示词不使用模板。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>A request needs a model, and either a prompt or messages.</source>
<translation>请求需要一个模型，以及提示词或消息之一。</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Only a prompt can be raw.</source>
<translation>只有提示词可以是原始文本。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplan.cpp" />
<source>%1: %2 of %3 rows, the first at %4.</source>
<translation>%1：%3 行中有 %2 行，第一处在 %4。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplan.cpp" />
<source>Each evaluation takes the same sample, %1 of %2 rows.</source>
<translation>每次评估使用相同的样本：%2 行中的 %1 行。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>This leaves no room for a prompt in the model's %1 tokens.</source>
<translation>这样模型的 %1 个词元中就没有提示的位置了。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>%1 of %2 rows of %3 would be cut or lost, as only %4 tokens fit in the memory.</source>
<translation>内存只容得下 %4 个词元，因此 %3 的 %2 行中有 %1 行会被截断或丢失。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>%1 of %2 rows of %3 would be cut or lost, as this model reads only %4 tokens.</source>
<translation>此模型最多读取 %4 个词元，因此 %3 的 %2 行中有 %1 行会被截断或丢失。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Set data.long_rows to skip or cut, or set data.max_length, or shorten the rows.</source>
<translation>请将 data.long_rows 设为 skip 或 cut，或设置 data.max_length，或缩短这些行。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>%1 is read as %2 files, from %3 to %4.</source>
<translation>%1 按 %2 个文件读取，从 %3 到 %4。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Every row of %1 is an evaluation row too, which leaves none to train on.</source>
<translation>%1 的每一行同时也是评估行，没有可供训练的行。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Evaluate on other rows or on a share such as 0.1, or set it to none.</source>
<translation>请改用其他行或 0.1 这样的比例来评估，或将其设为 none。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>No row has anything to train on: each is empty, malformed, or loses its whole reply to the length limit.</source>
<translation>没有可训练的行：每行都为空、格式有误，或因长度限制丢失了整条回复。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Raise data.max_length, or check the columns.</source>
<translation>请调高 data.max_length 或检查列。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Holding out this share leaves no row to train on.</source>
<translation>留出这一比例后就没有可训练的行了。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Add data, or set it to none.</source>
<translation>请添加数据，或将其设为 none。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>None of the datasets can give %1.</source>
<translation>没有数据集能提供 %1。</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Check their names.</source>
<translation>请检查它们的名称。</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>This data is on a host, and can be read only there.</source>
<translation>此数据位于主机上，只能在那里读取。</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>Choose that host for the run.</source>
<translation>请为任务选择该主机。</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>Data cannot be read from this kind of address.</source>
<translation>无法从这类地址读取数据。</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>Download it first, or use hf://datasets/OWNER/NAME, s3:// or gs://.</source>
<translation>请先下载，或使用 hf://datasets/OWNER/NAME、s3:// 或 gs://。</translation>
</message>
<message>
<location filename="../core/tasks/plan/heldout.cpp" />
<source>The data has changed since this run, so its held-out rows can no longer be told.</source>
<translation>数据在此次运行后已改变，无法再确定其留出行。</translation>
</message>
<message>
<location filename="../core/tasks/plan/heldout.cpp" />
<source>Put the data back as it was, or give other data.</source>
<translation>请恢复数据，或给出其他数据。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model has no experts to adapt.</source>
<translation>此模型没有可适配的专家。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>Set it to false.</source>
<translation>请将其设为 false。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>data.max_length is lowered to %1, the most that this model reads.</source>
<translation>data.max_length 已降到 %1，即此模型的上限。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model has no chat template, so conversations are written as plain "User:" and "Assistant:" turns.</source>
<translation>此模型没有对话模板，对话将写成简单的“User:”和“Assistant:”轮次。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The dropout in this model's config.json is not applied; only adapter.dropout is.</source>
<translation>不应用此模型 config.json 中的 dropout，只应用 adapter.dropout。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's %1 weights are expanded to fp32, as all weights are trained.</source>
<translation>由于训练全部权重，此模型的 %1 权重将展开为 fp32。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's %1 weights stay as they are stored.</source>
<translation>此模型的 %1 权重保持其存储形式。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's %1 weights stay as they are stored; model.quantize applies to its other layers.</source>
<translation>此模型的 %1 权重保持其存储形式；model.quantize 作用于其余的层。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The experts of this model stay as they are. Set adapter.experts to adapt them too.</source>
<translation>此模型的专家保持不变。若要同时适配它们，请设置 adapter.experts。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>A revision is given, but the model is not on the Hub.</source>
<translation>指定了版本，但模型不在 Hub 上。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model has no experts to balance.</source>
<translation>此模型没有需要均衡的专家。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>Set it to 0.</source>
<translation>请设为 0。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's kind of router has no balance loss.</source>
<translation>此模型的路由器类型没有均衡损失。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The model's adapter has another number of tokens than its base, so it is first merged into a copy of the model, in the run's folder.</source>
<translation>模型适配器的词元数与基础模型不同，因此先将它合并到任务文件夹中的模型副本。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The model's adapter has another %1, so it is first merged into a copy of the model, in the run's folder.</source>
<translation>模型适配器的 %1 不同，因此先将它合并到任务文件夹中的模型副本。</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The run continues the model's adapter.</source>
<translation>任务将继续训练模型的适配器。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The run ends within its warm-up, so it never reaches the learning rate.</source>
<translation>任务在预热期间结束，达不到设定的学习率。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>%1: %2 rows, with %3.</source>
<translation>%1：%2 行，%3。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The text is packed into %1 sequences of %2 tokens.</source>
<translation>文本被打包为 %1 个序列，每个 %2 词元。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>No row has an image, so the image encoder learns nothing.</source>
<translation>没有任何行含有图像，因此图像编码器学不到东西。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>Only the text part of this model is used.</source>
<translation>仅使用此模型的文本部分。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The first image has %1 by %2 pixels, and takes %3 tokens.</source>
<translation>第一张图像为 %1 × %2 像素，占用 %3 个词元。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The image encoder stays as it is. Set adapter.vision to train it too.</source>
<translation>图像编码器保持不变。设置 adapter.vision 可一并训练。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The judge reads only the text of a prompt, without its images.</source>
<translation>评判模型只读取提示词的文本，不看其中的图像。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>%1 replies are rated good, and %2 bad.</source>
<translation>%1 条回复被评为好，%2 条被评为坏。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>For both kinds to count alike, set %1 to %2.</source>
<translation>若要两类比重相同，请将 %1 设为 %2。</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>%1 has no effect with the other settings of this recipe.</source>
<translation>在此配方的其他设置下，%1 不起作用。</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>This file should hold from 1 to %1 prompts.</source>
<translation>此文件应包含 1 到 %1 条提示词。</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>Put one on each line.</source>
<translation>请每行写一条。</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>This file holds something other than votes.</source>
<translation>此文件含有投票以外的内容。</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>Give a new file, or one that votes were added to before.</source>
<translation>请指定新文件，或以前添加过投票的文件。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The replies are %1 labels.</source>
<translation>回复是 %1 个标签。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>%1 and %2 count as two labels. If they mean the same, spell them alike.</source>
<translation>%1 和 %2 算作两个标签。若含义相同，请统一写法。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The model chooses among %1 labels, and is not told them.</source>
<translation>模型在 %1 个标签中选择，且不会被告知这些标签。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The model chooses among %1 labels, and is told them.</source>
<translation>模型在 %1 个标签中选择，且会被告知这些标签。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>A label is asked for without a thought. To let the model think first, score by exact_match.</source>
<translation>询问标签时不经过思考。若要让模型先思考，请用 exact_match 评分。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Set data.max_prompt_length.</source>
<translation>请设置 data.max_prompt_length。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>It holds the list of labels. Pass --tell-labels no.</source>
<translation>其中包含标签列表。请传入 --tell-labels no。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The answers are not labels, which are at most %1 different lines of up to %2 bytes.</source>
<translation>这些答案不是标签；标签最多为 %1 种，每种是不超过 %2 字节的一行。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Check the columns, or score by exact_match.</source>
<translation>请检查各列，或用 exact_match 评分。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Every row has the same label, so there is nothing to choose.</source>
<translation>所有行的标签都相同，因此无从选择。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>This row holds the chat template already, so the labels cannot be added to it.</source>
<translation>此行已包含对话模板，因此无法加入标签。</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Pass --tell-labels no.</source>
<translation>请传入 --tell-labels no。</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>Put it back as it was, or start a new run from this one's checkpoint.</source>
<translation>请恢复原状，或从此检查点开始新任务。</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>This setting was %1 and is now %2, so the run cannot be resumed.</source>
<translation>此设置原为 %1，现为 %2，因此任务无法继续。</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>The data, or the model's tokenizer or template, has changed since the checkpoint.</source>
<translation>数据、分词器或模板在该检查点之后已更改。</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>The model's files have changed since the checkpoint.</source>
<translation>模型文件在该检查点之后已更改。</translation>
</message>
<message>
<location filename="../core/tasks/plan/rewardtrial.cpp" />
<source>Only grpo has rewards.</source>
<translation>只有 grpo 有奖励。</translation>
</message>
<message>
<location filename="../core/tasks/plan/rewardtrial.cpp" />
<source>Set it to grpo.</source>
<translation>请设为 grpo。</translation>
</message>
<message>
<location filename="../core/tasks/plan/rewardtrial.cpp" />
<source>There is no such row.</source>
<translation>没有这一行。</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Unicode</source>
<translation>Unicode</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Western European</source>
<translation>西欧</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Central European</source>
<translation>中欧</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Cyrillic</source>
<translation>西里尔文</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Greek</source>
<translation>希腊文</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Turkish</source>
<translation>土耳其文</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Hebrew</source>
<translation>希伯来文</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Arabic</source>
<translation>阿拉伯文</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Baltic</source>
<translation>波罗的海文</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Vietnamese</source>
<translation>越南文</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Thai</source>
<translation>泰文</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Japanese</source>
<translation>日文</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Simplified Chinese</source>
<translation>简体中文</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Traditional Chinese</source>
<translation>繁体中文</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Korean</source>
<translation>韩文</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>The teacher's token %1 is %2, and the model's is %3.</source>
<translation>教师的词元 %1 是 %2，而模型的是 %3。</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>Choose a teacher with the same tokenizer, such as a larger model of its family.</source>
<translation>请选择分词器相同的教师，例如同一家族中更大的模型。</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>The teacher has %1 tokens, and the model has %2.</source>
<translation>教师有 %1 个词元，而模型有 %2 个。</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>Prompts, right answers and replies are sent to %1, which judges them.</source>
<translation>提示、正确答案和回复会发送到 %1 进行评判。</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>It fits as it is.</source>
<translation>无需改动即可放下。</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>With %1 it needs %2.</source>
<translation>使用 %1 时需要 %2。</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>With %1 it needs %2. %3</source>
<translation>使用 %1 时需要 %2。%3</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>That changes what the model learns.</source>
<translation>这会改变模型学到的内容。</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>That changes the result only by rounding.</source>
<translation>结果仅有舍入差异。</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>data.max_length is %1, as the longest rows would need more memory than is free.</source>
<translation>最长的行所需内存超过可用内存，因此 data.max_length 为 %1。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run makes %1 steps</source>
<translation>此次运行进行 %1 步</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run goes %1 times through the data</source>
<translation>此次运行遍历数据 %1 遍</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run covers %1 of the data</source>
<translation>此次运行覆盖 %1 的数据</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run covers %1 of the %2 examples in %3 steps</source>
<translation>此次运行用 %3 步覆盖 %2 个样本中的 %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run goes once through the %1 examples in %2 steps</source>
<translation>此次运行用 %2 步遍历 %1 个样本一遍</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run goes %1 times through the %2 examples in %3 steps</source>
<translation>此次运行用 %3 步遍历 %2 个样本 %1 遍</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1: Nothing can be written here. Change its permissions, or choose another place.</source>
<translation>%1：无法写入。请更改权限或选择其他位置。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1: This disk has %2 free, and %3 are needed. %4</source>
<translation>%1：此磁盘可用 %2，需要 %3。%4</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Free some, or choose another place.</source>
<translation>请释放一些空间，或选择其他位置。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The model's weights are not cached, and HF_HUB_OFFLINE is set. Unset it.</source>
<translation>模型权重未缓存，且已设置 HF_HUB_OFFLINE。请取消设置。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>A checkpoint would have a file of %1, and one that is sent to S3 can have at most %2.</source>
<translation>检查点会含有 %1 的文件，而发送到 S3 的文件最大为 %2。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Set train.optimizer to adamw8bit, use LoRA, or leave out the bucket.</source>
<translation>请将 train.optimizer 设为 adamw8bit、使用 LoRA，或不用存储桶。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Use LoRA, or leave out the bucket.</source>
<translation>请使用 LoRA，或不用存储桶。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run needs more memory than a chip has. Lower data.max_length or train.batch_size, or take a TPU with more chips.</source>
<translation>任务所需内存超过单个芯片。请调低 data.max_length 或 train.batch_size，或选用芯片更多的 TPU。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>needs %1 of memory and %2 of disk</source>
<translation>需要 %1 内存和 %2 磁盘空间</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, and %2.</source>
<translation>%1，%2。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, takes at most %2, and %3.</source>
<translation>%1，最多耗时 %2，%3。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, takes about %2, and %3.</source>
<translation>%1，耗时约 %2，%3。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Nothing is held out to tell whether it helps.</source>
<translation>没有留出任何行来判断是否有效。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Rows held out to tell whether it helps: %1.</source>
<translation>留出以判断是否有效的行数：%1。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>For each of %1 workers, %2</source>
<translation>%1 个工作进程各需 %2</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1. How much %2 has cannot be told from here</source>
<translation>%1。从这里无法得知 %2 有多少</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>About %1 of the %2 of each of %3 chips</source>
<translation>%3 个芯片各约占 %1（共 %2）</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of the %2 free on the GPU</source>
<translation>%1（GPU 可用 %2）</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of the %2 free on this computer</source>
<translation>%1（本机可用 %2）</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of the %2 free on %3</source>
<translation>%1（%3 可用 %2）</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Not known for a TPU</source>
<translation>TPU 上未知</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Not measured yet</source>
<translation>尚未测量</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>At most %1 a step</source>
<translation>每步最多 %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>About %1 a step</source>
<translation>每步约 %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>At most %1, at %2 a step</source>
<translation>最多 %1，每步 %2</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>About %1, at %2 a step</source>
<translation>约 %1，每步 %2</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of checkpoints</source>
<translation>检查点共 %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 a checkpoint</source>
<translation>每个检查点 %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, and a download of %2</source>
<translation>%1，另需下载 %2</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>There are %1 processes for %2 GPUs. Lower train.processes.</source>
<translation>有 %1 个进程，但只有 %2 个 GPU。请调低 train.processes。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>No NVIDIA GPU can be used here. Check the driver, or set train.device to cpu.</source>
<translation>这里没有可用的 NVIDIA GPU。请检查驱动程序，或将 train.device 设为 cpu。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run needs more memory than is free. %1</source>
<translation>任务所需内存超过可用内存。%1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Lower data.max_length, or use a smaller model.</source>
<translation>请调低 data.max_length 或使用更小的模型。</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>To start it anyway, pass --force or set train.force.</source>
<translation>若仍要开始，请使用 --force 或设置 train.force。</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>This row has no right answer to compare replies with.</source>
<translation>此行没有可与回复比较的正确答案。</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>Name its column in data.columns.response.</source>
<translation>请在 data.columns.response 中指定其所在列。</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>The right answer, %1, cannot be read as one number.</source>
<translation>正确答案 %1 无法读作单个数字。</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>The right answer, %1, has no number in it.</source>
<translation>正确答案 %1 中没有数字。</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>Correct it, or judge replies by something other than their final number.</source>
<translation>请更正它，或改用最终数字以外的方式评判回复。</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>Check that the data belongs to this task.</source>
<translation>请确认数据属于此评测任务。</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>The choices should be a list of at least two.</source>
<translation>选项应是至少含两项的列表。</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>The right answer is not one of the choices.</source>
<translation>正确答案不在选项之中。</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>Give its text, its letter, or its index from 0.</source>
<translation>请给出其文本、字母或从 0 起的序号。</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>There are only %1 worked examples to choose from.</source>
<translation>可选的示例只有 %1 个。</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>Ask for fewer.</source>
<translation>请减少数量。</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Preferred to the first</source>
<translation>优于第一个的比例</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Accuracy, by length</source>
<translation>准确率（按长度归一）</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Accuracy, any format</source>
<translation>准确率（不限格式）</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Perplexity</source>
<translation>困惑度</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>%1 to %2</source>
<translation>%1 至 %2</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Label</source>
<translation>标签</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Rows</source>
<translation>行</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Precision (right when given)</source>
<translation>精确率（给出时正确）</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Recall (found)</source>
<translation>召回率（被找出）</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Right answer</source>
<translation>正确答案</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Taken for</source>
<translation>被当作</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Times</source>
<translation>次数</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>In rows</source>
<translation>所在行</translation>
</message>
<message>
<location filename="../core/tasks/score/judge.cpp" />
<source>Judging</source>
<translation>正在评判</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>This reward program cannot be run.</source>
<translation>无法运行此奖励程序。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Give it a #! line, and make it executable with chmod +x.</source>
<translation>请添加 #! 行，并用 chmod +x 设为可执行。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>%1 It reported:
%2
</source>
<translation>%1 它报告：
%2
</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program gave no answer within %1 s.</source>
<translation>奖励程序在 %1 秒内没有应答。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Make it flush its output after each line, or raise reward.timeout.</source>
<translation>请让它每行后刷新输出，或调高 reward.timeout。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program printed %1, which answers no reply.</source>
<translation>奖励程序输出了 %1，它不对应任何回复。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Print anything else to standard error.</source>
<translation>其他内容请输出到标准错误。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program was ended by signal %1 before it answered.</source>
<translation>奖励程序在应答前被信号 %1 终止。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program ended with exit code %1 before it answered.</source>
<translation>奖励程序在应答前以代码 %1 退出。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>It must answer every line until its input ends. Correct it, then resume the run.</source>
<translation>它必须应答每一行直到输入结束。请更正后继续任务。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program answered %1, which is not a reward.</source>
<translation>奖励程序返回的 %1 不是奖励。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Print one line for each reply, such as 0.5 or {"reward": 0.5}, and anything else to standard error.</source>
<translation>请为每条回复输出一行，如 0.5 或 {"reward": 0.5}，其他内容输出到标准错误。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewards.cpp" />
<source>%1 is not a valid regular expression.</source>
<translation>%1 不是有效的正则表达式。</translation>
</message>
<message>
<location filename="../core/tasks/score/rewards.cpp" />
<source>Write it as for Python or PCRE.</source>
<translation>请按 Python 或 PCRE 的语法书写。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/replyjournal.cpp" />
<source>Another command is writing these rows.</source>
<translation>另一条命令正在写入这些行。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/replyjournal.cpp" />
<source>Wait for it, or choose another name.</source>
<translation>请等它结束，或换一个名称。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Writing questions: %1 of %2 passages</source>
<translation>正在编写问题：%1/%2 个段落</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Files read: %1 of %2. Passages: %3. Facts: %4. Rows to train on: %5. Questions held out: %6.</source>
<translation>已读文件：%1/%2。段落：%3。事实：%4。训练行：%5。留出的问题：%6。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Dropped as unsupported: %1. As duplicates: %2. As unclear without the passage: %3. Unreadable replies: %4.</source>
<translation>因无依据而丢弃：%1。因重复：%2。因脱离段落不明确：%3。无法读取的回复：%4。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Reading the documents</source>
<translation>正在读取文档</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>No document here can be read.</source>
<translation>这里没有可读取的文档。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Choose PDF, DOCX, XLSX, HTML, Markdown or text files.</source>
<translation>请选择 PDF、DOCX、XLSX、HTML、Markdown 或文本文件。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>The rows are written as JSON lines.</source>
<translation>数据行以 JSON Lines 格式写出。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>End the name in .jsonl.</source>
<translation>请让名称以 .jsonl 结尾。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>The teacher wrote nothing that can be used.</source>
<translation>教师模型没有写出可用的内容。</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Choose a stronger teacher. This file has its replies.</source>
<translation>请选择更强的教师模型。它的回复在此文件中。</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>The model's chat template does not write each of these images once.</source>
<translation>模型的对话模板没有把这些图像各写一次。</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>Put images into the user's messages, or give the model's folder another chat_template.jinja.</source>
<translation>请把图像放在用户的消息中，或在模型文件夹中放入另一个 chat_template.jinja。</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>This model cannot be given images, or its folder lacks the settings for them.</source>
<translation>此模型不能接收图像，或其文件夹缺少相关设置。</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>Choose SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 or Gemma 4. To train on the text alone, add the images' column to data.ignore.</source>
<translation>请选择 SmolVLM、Qwen3-VL、Qwen3.5、Gemma 3 或 Gemma 4。若只用文本训练，请把图像列加入 data.ignore。</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>The model's tokenizer lacks the token %1.</source>
<translation>模型的分词器缺少词元 %1。</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>%1 gives no variable a value.</source>
<translation>%1 没有为任何变量赋值。</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>Write it as name=value, such as reasoning_effort=low.</source>
<translation>请写成“名称=值”的形式，例如 reasoning_effort=low。</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>The variable %1 needs exactly one value, and null is none.</source>
<translation>变量 %1 需要恰好一个值，null 不算。</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>Give it one, or leave it out.</source>
<translation>请给它一个值，或将其省略。</translation>
</message>
<message>
<location filename="../core/text/chatprobes.cpp" />
<source>This lists more than %1 end tokens.</source>
<translation>列出的结束词元超过 %1 个。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model has no place for a thought, so it cannot think.</source>
<translation>此模型没有放置思考内容的位置，因此无法思考。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Choose a reasoning model, or leave thinking on auto.</source>
<translation>请选择推理模型，或将思考保持为 auto。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model's chat template has no switch that turns thinking off.</source>
<translation>此模型的对话模板没有关闭思考的开关。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Leave thinking on auto. For shorter thoughts, put reasoning_effort=low into model.template_variables.</source>
<translation>请将思考保持为 auto。若要缩短思考，请在 model.template_variables 中加入 reasoning_effort=low。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Leave thinking on auto.</source>
<translation>请将思考保持为 auto。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model's chat template takes no variable called %1.</source>
<translation>此模型的对话模板不接受名为 %1 的变量。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>%1 switches this model's thinking, as model.thinking does.</source>
<translation>%1 与 model.thinking 一样，会切换此模型的思考。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This holds one of the template's own tokens, which other programs would not keep as text.</source>
<translation>其中含有模板自己的词元，其他程序不会把它当作文本。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model's chat template has no place for a system prompt.</source>
<translation>此模型的对话模板没有放置系统提示词的位置。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Put the instruction into each prompt, or choose another model.</source>
<translation>请把指令写入每个提示词，或换一个模型。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>A reply has a thought under %1, and this model has no place for one.</source>
<translation>某条回复的 %1 中含有思考内容，而此模型没有放置它的位置。</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>To learn the thought, choose a reasoning model or move it into the content. To leave it out, add %1 to data.ignore.</source>
<translation>要学习思考内容，请选择推理模型或将其移入正文。要排除它，请将 %1 加入 data.ignore。</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>This model's settings for images have %1, which Luthier does not support.</source>
<translation>此模型的图像设置含有 %1，Luthier 不支持。</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>With this model, an image takes at least %1 tokens.</source>
<translation>对于此模型，一张图像至少占用 %1 个词元。</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>Raise it.</source>
<translation>请调高此值。</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>An image has %1 by %2 pixels, and this model reads none so narrow.</source>
<translation>有一张图像为 %1 × %2 像素，此模型无法读取这么窄的图像。</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>Crop it, or put it on a wider background.</source>
<translation>请裁剪，或将其放在更宽的背景上。</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it builds a value of more than %1 MiB</source>
<translation>它生成了超过 %1 MiB 的值</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it uses more than %1 MiB of memory</source>
<translation>它使用了超过 %1 MiB 的内存</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it runs for more than %1 seconds</source>
<translation>它运行超过 %1 秒</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it is nested more than %1 levels deep</source>
<translation>它的嵌套超过 %1 层</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>an expression has more than %1 parts in a row</source>
<translation>表达式连续的部分超过 %1 个</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>a tag ends too early</source>
<translation>标签过早结束</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>%1 is not expected here</source>
<translation>此处不应出现 %1</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>a chain of comparisons is too involved</source>
<translation>比较链过于复杂</translation>
</message>
<message>
<location filename="../core/text/jinja/filters.cpp" />
<source>it maps the map filter, which is not supported</source>
<translation>不支持对 map 过滤器使用 map</translation>
</message>
<message>
<location filename="../core/text/jinja/filters.cpp" />
<source>the filter %1 is not supported</source>
<translation>不支持过滤器 %1</translation>
</message>
<message>
<location filename="../core/text/jinja/filters.cpp" />
<source>the test %1 is not supported</source>
<translation>不支持测试 %1</translation>
</message>
<message>
<location filename="../core/text/jinja/globals.cpp" />
<source>it asks for a range of more than %1 numbers</source>
<translation>它请求的范围超过 %1 个数</translation>
</message>
<message>
<location filename="../core/text/jinja/globals.cpp" />
<source>it says %1</source>
<translation>它报告 %1</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it unpacks %1 values into %2 names</source>
<translation>它把 %1 个值解包到 %2 个名称</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it assigns to something that is not a name</source>
<translation>它给非名称的对象赋值</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it calls %1, which is not defined</source>
<translation>它调用了未定义的 %1</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it calls a stored method</source>
<translation>它调用了存储的方法</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a comment is never closed</source>
<translation>注释未闭合</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a tag is never closed</source>
<translation>标签未闭合</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a string is never closed</source>
<translation>字符串未闭合</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a string has a malformed escape</source>
<translation>字符串含有错误的转义</translation>
</message>
<message>
<location filename="../core/text/jinja/methods.cpp" />
<source>it splits at an empty string</source>
<translation>它按空字符串拆分</translation>
</message>
<message>
<location filename="../core/text/jinja/methods.cpp" />
<source>it formats the field %1, which is missing or not supported</source>
<translation>它格式化的字段 %1 缺失或不受支持</translation>
</message>
<message>
<location filename="../core/text/jinja/methods.cpp" />
<source>it calls %1 on %2, which is not supported</source>
<translation>不支持对%2调用 %1</translation>
</message>
<message>
<location filename="../core/text/jinja/operators.cpp" />
<source>it divides by zero</source>
<translation>它除以零</translation>
</message>
<message>
<location filename="../core/text/jinja/operators.cpp" />
<source>it looks for %1 in an undefined value</source>
<translation>它在未定义的值中查找 %1</translation>
</message>
<message>
<location filename="../core/text/jinja/operators.cpp" />
<source>it slices with a step of zero</source>
<translation>它的切片步长为零</translation>
</message>
<message>
<location filename="../core/text/jinja/parser.cpp" />
<source>the tag %1 is out of place or not supported</source>
<translation>标签 %1 位置不对或不受支持</translation>
</message>
<message>
<location filename="../core/text/jinja/parser.cpp" />
<source>it is larger than %1 MiB</source>
<translation>它大于 %1 MiB</translation>
</message>
<message>
<location filename="../core/text/jinja/printing.cpp" />
<source>it writes %1 as JSON</source>
<translation>它把%1写成 JSON</translation>
</message>
<message>
<location filename="../core/text/jinja/printing.cpp" />
<source>it prints %1</source>
<translation>它输出%1</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>The chat template cannot be read at its line %1: %2.</source>
<translation>对话模板第 %1 行无法读取：%2。</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>Correct it, or put another in the model's folder as chat_template.jinja.</source>
<translation>请更正它，或将另一个模板以 chat_template.jinja 放入模型文件夹。</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>The model's chat template stopped at its line %1: %2.</source>
<translation>模型的对话模板在第 %1 行停止：%2。</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>Change the conversation to a form that this template accepts.</source>
<translation>请将对话改为此模板接受的形式。</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>it builds a value that is nested too deeply</source>
<translation>它生成的值嵌套过深</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>an undefined value</source>
<translation>未定义的值</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a boolean</source>
<translation>布尔值</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>an integer</source>
<translation>整数</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a float</source>
<translation>浮点数</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a string</source>
<translation>字符串</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a list</source>
<translation>列表</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a tuple</source>
<translation>元组</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a dict</source>
<translation>字典</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a namespace</source>
<translation>命名空间</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a function</source>
<translation>函数</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>it needs %1 but has %2</source>
<translation>它需要%1，得到的却是%2</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a number</source>
<translation>数字</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>it stores a namespace, or a value that is nested too deeply, in a namespace</source>
<translation>它在命名空间中存入了命名空间或嵌套过深的值</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Luthier cannot make every reply obey %1.</source>
<translation>Luthier 无法保证每条回复都遵循 %1。</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>The schema, at %1</source>
<translation>模式中的 %1</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Leave it out of the schema, and check it in your program.</source>
<translation>请从模式中去掉它，并在您的程序中检查。</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>This is not a JSON schema.</source>
<translation>这不是 JSON 模式。</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Correct it.</source>
<translation>请更正。</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>%1 together with %2</source>
<translation>%1 与 %2 同时使用</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>The schema is longer than %1.</source>
<translation>模式超过了 %1。</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Shorten it.</source>
<translation>请缩短它。</translation>
</message>
<message>
<location filename="../core/text/schema/schemafilter.cpp" />
<source>The model has no token with which the reply could go on to obey the schema.</source>
<translation>模型没有能让回复继续遵循模式的词元。</translation>
</message>
<message>
<location filename="../core/text/schema/schemafilter.cpp" />
<source>Loosen the schema.</source>
<translation>请放宽模式。</translation>
</message>
<message>
<location filename="../core/text/schema/schemafilter.cpp" />
<source>The schema cannot be used: %1</source>
<translation>无法使用该模式：%1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/addedtokens.cpp" />
<source>an added token of more than %1 bytes</source>
<translation>超过 %1 字节的附加词元</translation>
</message>
<message>
<location filename="../core/text/tokenizer/addedtokens.cpp" />
<source>more than %1 MiB of added tokens</source>
<translation>超过 %1 MiB 的附加词元</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>the token id %1</source>
<translation>词元 ID %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>more than %1 merges</source>
<translation>超过 %1 条合并规则</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>a %1 model</source>
<translation>%1 模型</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>The merge %1 does not fit the vocabulary.</source>
<translation>合并规则 %1 与词表不符。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>Restore the tokenizer's files, or download them again.</source>
<translation>请恢复分词器文件或重新下载。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/normalizer.cpp" />
<source>the normalizer %1</source>
<translation>规范化器 %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>the pattern %1</source>
<translation>模式 %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>A regular expression needs too much work for this text.</source>
<translation>正则表达式处理此文本的开销过大。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>Shorten the text, or check reward.regex and the model's tokenizer.json.</source>
<translation>请缩短文本，或检查 reward.regex 和模型的 tokenizer.json。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>This tokenizer uses %1, which Luthier does not support.</source>
<translation>此分词器使用了 Luthier 不支持的%1。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>Choose a model of a supported family.</source>
<translation>请选择受支持系列的模型。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>steps that make a text more than %1 times as long</source>
<translation>使文本变长超过 %1 倍的步骤</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>more than %1 steps in a row</source>
<translation>超过 %1 个连续步骤</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pretokenizer.cpp" />
<source>the pre-tokenizer %1</source>
<translation>预分词器 %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/sentencepiece.cpp" />
<source>This is not a SentencePiece model.</source>
<translation>这不是 SentencePiece 模型。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/sentencepiece.cpp" />
<source>Use the model's Transformers release, which has a tokenizer.json.</source>
<translation>请使用带 tokenizer.json 的 Transformers 版模型。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>This folder has no tokenizer.</source>
<translation>此文件夹没有分词器。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>Add the model's tokenizer.json, or its tokenizer.model, or its vocab.json and merges.txt.</source>
<translation>请添加模型的 tokenizer.json、tokenizer.model，或 vocab.json 和 merges.txt。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>The text is not valid UTF-8 at byte %1.</source>
<translation>文本在第 %1 字节处不是有效的 UTF-8。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>Save it as UTF-8.</source>
<translation>请保存为 UTF-8。</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>the decoder %1</source>
<translation>解码器 %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>the post-processor %1</source>
<translation>后处理器 %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>more than %1 tokens before every text</source>
<translation>每段文本前超过 %1 个的词元</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>the class %1 without a tokenizer.json</source>
<translation>没有 tokenizer.json 的类 %1</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>No verdict</source>
<translation>无裁定</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>loss %L1</source>
<translation>损失 %L1</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Which rows</source>
<translation>显示哪些行</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Answers</source>
<translation>回答</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The chosen row</source>
<translation>所选行</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Search the rows</source>
<translation>搜索行</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>No row matches.</source>
<translation>没有匹配的行。</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>All rows</source>
<translation>所有行</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Wrong in any model</source>
<translation>任一模型答错</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Wrong answers</source>
<translation>错误的回答</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Right in every model</source>
<translation>所有模型都答对</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Right answers</source>
<translation>正确的回答</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The answers differ</source>
<translation>回答不同</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Better than the first</source>
<translation>优于第一个</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Worse than the first</source>
<translation>不如第一个</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The rows that changed most</source>
<translation>变化最大的行</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Row</source>
<translation>行</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Prompt</source>
<translation>提示词</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>%L1 of %L2</source>
<translation>%L1 / %L2</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The judge's words</source>
<translation>评判模型的说明</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>A model to add</source>
<translation>要添加的模型</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>The models</source>
<translation>模型列表</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Put its base model first</source>
<translation>把基础模型放在首位</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Add</source>
<translation>添加</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Make first</source>
<translation>设为第一个</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Remove</source>
<translation>移除</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Add one to score it, or several to measure them against the first.</source>
<translation>添加一个模型以评分，或添加多个与第一个比较。</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>base</source>
<translation>基础</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>step %L1, best</source>
<translation>第 %L1 步，最佳</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>step %L1</source>
<translation>第 %L1 步</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Thinking on</source>
<translation>思考开启</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Thinking off</source>
<translation>思考关闭</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>%1, on %2</source>
<translation>%1，基于 %2</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Evaluate</source>
<translation>评估</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Results</source>
<translation>结果</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Export</source>
<translation>导出</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Delete…</source>
<translation>删除…</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Every result is kept here</source>
<translation>所有结果都保存在这里</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>The answers as a table (CSV)…</source>
<translation>回答表格 (CSV)…</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Save Answers</source>
<translation>保存回答</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>A report (HTML)…</source>
<translation>报告 (HTML)…</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Save Report</source>
<translation>保存报告</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Delete this result for %1?</source>
<translation>要删除 %1 的这项结果吗？</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Delete</source>
<translation>删除</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Saved as %1.</source>
<translation>已保存为 %1。</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>%1: up to %2 of a matrix's size</source>
<translation>%1：最多为矩阵大小的 %2</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>How far the weights moved</source>
<translation>权重的变化幅度</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>Layer %1, %2: %3</source>
<translation>第 %1 层，%2：%3</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>Layer</source>
<translation>层</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Labels</source>
<translation>标签</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>The rows of the chosen cell</source>
<translation>所选单元格的行</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Confusions</source>
<translation>混淆</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Each row is a right answer, and each column what the model said.</source>
<translation>每行是正确答案，每列是模型的回答。</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>%1, taken for %2</source>
<translation>%1，被判为 %2</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Row %1</source>
<translation>第 %1 行</translation>
</message>
<message>
<location filename="../widgets/compare/overlay.cpp" />
<source>Figure</source>
<translation>指标</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Views</source>
<translation>视图</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Curves</source>
<translation>曲线</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Scores</source>
<translation>得分</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>There was no data to evaluate on.</source>
<translation>没有可供评估的数据。</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Settings that differ</source>
<translation>不同的设置</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Result</source>
<translation>结果</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>95% interval</source>
<translation>95% 区间</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Task</source>
<translation>评测任务</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Tell the labels</source>
<translation>告知标签</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Told the labels unless trained on them</source>
<translation>未经训练时才告知标签</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Told the labels</source>
<translation>告知标签</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Not told the labels</source>
<translation>不告知标签</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Loss and answers</source>
<translation>损失和回复</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Loss and perplexity</source>
<translation>损失和困惑度</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, as one of the labels</source>
<translation>答案（从标签中选择）</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, by final number</source>
<translation>答案（按最终数字）</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, by exact match</source>
<translation>答案（按完全匹配）</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, by a judge</source>
<translation>回答，由评判模型评价</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Multiple choice</source>
<translation>选择题</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>More settings</source>
<translation>更多设置</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Sample of %1</source>
<translation>%1 的样本</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>From the Hub, unless you give a copy here</source>
<translation>未在此指定副本则从 Hub 获取</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Drop a file here, or browse</source>
<translation>拖入文件或浏览</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>The run's held-out rows</source>
<translation>该运行的留出行</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Add a model.</source>
<translation>请添加模型。</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>This task scores one model at a time.</source>
<translation>此任务一次只评一个模型。</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Choose a judge.</source>
<translation>请选择评判模型。</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Choose data, or a benchmark as the task.</source>
<translation>请选择数据，或选一个基准作为评测任务。</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Check all rows</source>
<translation>检查所有行</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Add to a mix</source>
<translation>加入混合</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Use in the new run</source>
<translation>用于新任务</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Search the Hub</source>
<translation>搜索 Hub</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>From documents…</source>
<translation>从文档生成…</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>What the model will see</source>
<translation>模型将看到的内容</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Health</source>
<translation>健康状况</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Click a column's name to say what it is.</source>
<translation>点击列名可指定其用途。</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Name a model to see what it will make of these rows.</source>
<translation>指定模型即可查看它如何处理这些行。</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Checking the rows…</source>
<translation>正在检查各行…</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Checking data from the Hub downloads it.</source>
<translation>检查 Hub 上的数据时会下载它。</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>All rows are checked: %1 examples to train on.</source>
<translation>已检查所有行：%1 个可训练样本。</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Only the start is checked: %1 examples.</source>
<translation>仅检查了开头：%1 个样本。</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Write questions</source>
<translation>编写问题</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Questions and answers</source>
<translation>问题与答案</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Use the ticked rows</source>
<translation>使用勾选的行</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Rows from Documents</source>
<translation>从文档生成数据行</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Question</source>
<translation>问题</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Answer</source>
<translation>答案</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>The questions and answers appear here, for you to review.</source>
<translation>问题与答案会显示在这里，供您审阅。</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>These rows are model-written. Untick the wrong ones to delete them.</source>
<translation>这些行由模型编写。取消勾选错误的行即可删除。</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Drop PDF, DOCX, XLSX, HTML, Markdown or text files, or a folder</source>
<translation>拖入 PDF、DOCX、XLSX、HTML、Markdown 或文本文件，或文件夹</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Save as</source>
<translation>保存为</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>A new .jsonl file, or an earlier one to review</source>
<translation>新的 .jsonl 文件，或要审阅的已有文件</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Browse…</source>
<translation>浏览…</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>The teacher reads the documents and writes questions. Take one of 3 billion parameters or more.</source>
<translation>教师模型阅读文档并编写问题。请选择 30 亿参数以上的模型。</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Documents</source>
<translation>文档</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>A folder…</source>
<translation>文件夹…</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>This file exists. Review it, or choose another name.</source>
<translation>此文件已存在。请审阅它，或换一个名称。</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Choose documents.</source>
<translation>请选择文档。</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Choose a teacher.</source>
<translation>请选择教师模型。</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Choose a file for the rows.</source>
<translation>请选择用于保存数据行的文件。</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>%1, page %2</source>
<translation>%1，第 %2 页</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>The document says</source>
<translation>文档原文</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Source</source>
<translation>来源</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>%L1 tokens, %L2 trained (highlighted)</source>
<translation>%L1 个词元，%L2 个参与训练（高亮）</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Sequence %L1 of %L2</source>
<translation>序列 %L1 / %L2</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Chosen</source>
<translation>选中</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Rejected</source>
<translation>被拒</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Rated bad</source>
<translation>被评为坏</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Dataset</source>
<translation>数据集</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>The example as the model sees it</source>
<translation>模型看到的样本</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Row </source>
<translation>行 </translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Previous</source>
<translation>上一个</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Next</source>
<translation>下一个</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Findings</source>
<translation>发现的问题</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Rows with this finding</source>
<translation>有此问题的行</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Finding</source>
<translation>问题</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Click a row to see it</source>
<translation>点击某行以查看</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Nothing is wrong with the rows that were checked.</source>
<translation>已检查的行没有问题。</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>In the mix</source>
<translation>混合内容</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>Weight</source>
<translation>权重</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>auto</source>
<translation>自动</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>Weight of %1</source>
<translation>%1 的权重</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>With no weights, every row counts once.</source>
<translation>不设权重时每行计一次。</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>Take %1 out of the mix</source>
<translation>从混合中移除 %1</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Columns</source>
<translation>列</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Open or drop a file or folder, or search the Hub.</source>
<translation>打开或拖入文件或文件夹，或搜索 Hub。</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Reading…</source>
<translation>正在读取…</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>There are no rows.</source>
<translation>没有任何行。</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>%L1 rows.</source>
<translation>%L1 行。</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>The first %L1 rows.</source>
<translation>前 %L1 行。</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Use as: %1</source>
<translation>用作：%1</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Guess all columns again</source>
<translation>重新推断所有列</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Configuration and split</source>
<translation>配置和划分</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Drop a file or folder here</source>
<translation>将文件或文件夹拖到这里</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Open</source>
<translation>打开</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>A file…</source>
<translation>文件…</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Open a Dataset</source>
<translation>打开数据集</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>The Hub has no Parquet copy of this dataset.</source>
<translation>Hub 上没有此数据集的 Parquet 副本。</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Name one of its files: hf://datasets/%1/PATH.</source>
<translation>请指定其中一个文件：hf://datasets/%1/PATH。</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>GGUF, for llama.cpp and Ollama</source>
<translation>GGUF，用于 llama.cpp 和 Ollama</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Merged model, for Transformers</source>
<translation>合并模型，用于 Transformers</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Adapter alone, for PEFT</source>
<translation>仅适配器，用于 PEFT</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Adapter alone, for llama.cpp</source>
<translation>仅适配器，用于 llama.cpp</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>To Ollama, llama.cpp or Transformers</source>
<translation>用于 Ollama、llama.cpp 或 Transformers</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Each export is read back and compared with the checkpoint before it gets its name.</source>
<translation>每次导出都会先读回并与检查点比较，之后才正式命名。</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Place</source>
<translation>位置</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>New folder</source>
<translation>新文件夹</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Where the work is done. The result comes to this computer.</source>
<translation>执行工作的位置。结果会传回本机。</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Copy</source>
<translation>复制</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Open folder</source>
<translation>打开文件夹</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>To chat with it in Ollama, run this in a terminal</source>
<translation>要在 Ollama 中与它对话，请在终端运行此命令</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>It picks the same likeliest token at %1% of places, with a KL divergence of %2.</source>
<translation>在 %1% 的位置上选出相同的最可能词元，KL 散度为 %2。</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Exported %1 to %2</source>
<translation>已将 %1 导出到 %2</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>The folder of an export</source>
<translation>导出的文件夹</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>owner/name</source>
<translation>owner/name</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Readers</source>
<translation>可见范围</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Private</source>
<translation>私有</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Public: anyone can download it</source>
<translation>公开：任何人都可下载</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Upload</source>
<translation>上传</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>To the Hub</source>
<translation>到 Hub</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>The export's README.md becomes the model card. Sign in on the Models page first, with a write token.</source>
<translation>导出的 README.md 将成为模型卡。请先在“模型”页面用写入令牌登录。</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Folder</source>
<translation>文件夹</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Repository</source>
<translation>仓库</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Export first, or choose a folder.</source>
<translation>请先导出，或选择文件夹。</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Name the repository.</source>
<translation>请指定仓库。</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Uploaded to %1
%2</source>
<translation>已上传到 %1
%2</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>As the model has it</source>
<translation>与模型一致</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>F16: 16 bits</source>
<translation>F16：16 位</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>BF16: 16 bits</source>
<translation>BF16：16 位</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>F32: exact, and twice the size</source>
<translation>F32：精确，大小加倍</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q8_0: half the size, nearly the same</source>
<translation>Q8_0：大小减半，几乎无损</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q6_K: about two fifths of the size, very close</source>
<translation>Q6_K：约五分之二大小，非常接近</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q5_K_M: a little smaller, and close</source>
<translation>Q5_K_M：再小一些，仍较接近</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q4_K_M: about a third of the size, a little worse</source>
<translation>Q4_K_M：约三分之一大小，略有损失</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Choose a model.</source>
<translation>请选择模型。</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Serve this model</source>
<translation>提供此模型的服务</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>A program that calls it</source>
<translation>调用它的程序</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Any that is free</source>
<translation>任意空闲端口</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>To your own program</source>
<translation>提供给您的程序</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Programs on this computer can call the model as they call OpenAI's, until you close the window.</source>
<translation>在关闭窗口之前，此计算机上的程序可以像调用 OpenAI 那样调用该模型。</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Server</source>
<translation>服务器</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Serving %1 at %2</source>
<translation>正在 %2 提供 %1</translation>
</message>
<message>
<location filename="../widgets/forms/columnpicker.cpp" />
<source>Choose a column</source>
<translation>选择列</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>Encodings</source>
<translation>编码</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>Script</source>
<translation>文字</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>The line would read</source>
<translation>该行将读作</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>Use this encoding</source>
<translation>使用此编码</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>This file is in another encoding. Choose the one in which it reads right.</source>
<translation>此文件使用其他编码。请选择能正确显示的那一种。</translation>
</message>
<message>
<location filename="../widgets/forms/hostchoice.cpp" />
<source>Host</source>
<translation>主机</translation>
</message>
<message>
<location filename="../widgets/forms/hostchoice.cpp" />
<source>On this computer</source>
<translation>在本机</translation>
</message>
<message>
<location filename="../widgets/forms/hostchoice.cpp" />
<source>On %1</source>
<translation>在 %1</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Search results</source>
<translation>搜索结果</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Show more</source>
<translation>显示更多</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Search models on the Hub</source>
<translation>在 Hub 上搜索模型</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Search datasets on the Hub</source>
<translation>在 Hub 上搜索数据集</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Size</source>
<translation>大小</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Any size</source>
<translation>任意大小</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Fits here</source>
<translation>本机可容纳</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Up to %1B</source>
<translation>不超过 %1B</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Family</source>
<translation>系列</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Any family</source>
<translation>任意系列</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Licence</source>
<translation>许可证</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Any licence</source>
<translation>任意许可证</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Order</source>
<translation>排序</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Downloads</source>
<translation>下载量</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Likes</source>
<translation>点赞数</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Trending</source>
<translation>热门</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Newest</source>
<translation>最新</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Access</source>
<translation>访问</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Searching…</source>
<translation>正在搜索…</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Press Enter to search again.</source>
<translation>按回车键重新搜索。</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Gated</source>
<translation>受限</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Nothing matches. Try fewer words.</source>
<translation>没有匹配项。请减少关键词。</translation>
</message>
<message>
<location filename="../widgets/forms/imagestrip.cpp" />
<source>%L1 by %L2 pixels</source>
<translation>%L1 × %L2 像素</translation>
</message>
<message>
<location filename="../widgets/forms/imagestrip.cpp" />
<source>Images</source>
<translation>图像</translation>
</message>
<message>
<location filename="../widgets/forms/jobbar.cpp" />
<source>Stop</source>
<translation>停止</translation>
</message>
<message>
<location filename="../widgets/forms/jobbar.cpp" />
<source>Progress</source>
<translation>进度</translation>
</message>
<message>
<location filename="../widgets/forms/jobbar.cpp" />
<source>Starting…</source>
<translation>正在启动…</translation>
</message>
<message>
<location filename="../widgets/forms/judgechoice.cpp" />
<source>What to look for (the same answer as the data's)</source>
<translation>关注的内容（与数据相同的答案）</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>A checkpoint, Hub id, folder or .gguf file</source>
<translation>检查点、Hub ID、文件夹或 .gguf 文件</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>%1 · step %2 (best)</source>
<translation>%1 · 第 %2 步（最佳）</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>%1 · step %2</source>
<translation>%1 · 第 %2 步</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>%1 · base model (%2)</source>
<translation>%1 · 基座模型（%2）</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Choose a Model</source>
<translation>选择模型</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Cancel</source>
<translation>取消</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Use this model</source>
<translation>使用此模型</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>The Models page searches the Hub for more.</source>
<translation>可在模型页搜索 Hub 上的更多模型。</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Choose…</source>
<translation>选择…</translation>
</message>
<message>
<location filename="../widgets/forms/pathedit.cpp" />
<source>Data files (*.jsonl *.json *.csv *.tsv *.xlsx *.parquet *.txt *.gz *.zst)</source>
<translation>数据文件 (*.jsonl *.json *.csv *.tsv *.xlsx *.parquet *.txt *.gz *.zst)</translation>
</message>
<message>
<location filename="../widgets/forms/pathedit.cpp" />
<source>All files (*)</source>
<translation>所有文件 (*)</translation>
</message>
<message>
<location filename="../widgets/forms/pathedit.cpp" />
<source>Browse for %1</source>
<translation>浏览%1</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Make it fit</source>
<translation>调整到放得下</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Allow it anyway</source>
<translation>仍然允许</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Measure the speed</source>
<translation>测量速度</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Memory</source>
<translation>内存</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Time</source>
<translation>时间</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Disk</source>
<translation>磁盘</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Before you start</source>
<translation>开始之前</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Otherwise a run that is predicted not to fit is refused.</source>
<translation>否则，预计放不下的任务将被拒绝。</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>About %L1 s a step just now.</source>
<translation>刚才每步约 %L1 秒。</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Choose a model and data.</source>
<translation>请选择模型和数据。</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Checking…</source>
<translation>正在检查…</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>MaxText can train this. Luthier has never run on a real TPU, so the memory is a rough guess.</source>
<translation>MaxText 可以训练它。Luthier 从未在真实 TPU 上运行过，内存只是粗略估计。</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>It fits. The model, the data and the disk are in order.</source>
<translation>放得下。模型、数据和磁盘均无问题。</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>The model and the data are in order.</source>
<translation>模型和数据均无问题。</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>This recipe runs a program to score replies:

%1

It can do whatever you can, such as read or delete your files. Run it only if you trust it.</source>
<translation>此配方会运行一个程序来给回复打分：

%1

它能做您能做的任何事，例如读取或删除您的文件。请只在信任它时运行。</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>There is no such file on this computer, so you will be asked each time.</source>
<translation>本机没有此文件，因此每次都会询问。</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>You will be asked again if the file changes.</source>
<translation>文件更改后会再次询问。</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>Run the program</source>
<translation>运行程序</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Advanced settings</source>
<translation>高级设置</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Rewards</source>
<translation>奖励</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Training</source>
<translation>训练</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Trackers</source>
<translation>跟踪器</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>TPU</source>
<translation>TPU</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Model and data</source>
<translation>模型和数据</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Still to choose: %1</source>
<translation>尚待选择：%1</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>%1: see the message under it.</source>
<translation>%1：请查看其下方的消息。</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Leave out such rows</source>
<translation>排除此类行</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Leave out the long rows</source>
<translation>排除过长的行</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Cut the long rows</source>
<translation>截断过长的行</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Ignore %1</source>
<translation>忽略 %1</translation>
</message>
<message>
<location filename="../widgets/forms/replylimit.h" />
<source>The longest answer</source>
<translation>最长回答</translation>
</message>
<message>
<location filename="../widgets/forms/replylimit.h" />
<source>A model that thinks needs room for its thought too.</source>
<translation>会思考的模型还需要为思考内容留出空间。</translation>
</message>
<message>
<location filename="../widgets/forms/replylimit.h" />
<source>Answers of up to %1 tokens</source>
<translation>回答最多 %1 个词元</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Write a reply as the model might, and see what it would earn.</source>
<translation>写一条模型可能给出的回复，看看能得多少奖励。</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Score it</source>
<translation>打分</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Try the rewards</source>
<translation>试用奖励</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Row of the data</source>
<translation>数据行</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Reply</source>
<translation>回复</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Reward %1 (%2)
Prompt: %3
Right answer: %4</source>
<translation>奖励 %1（%2）
提示词：%3
正确答案：%4</translation>
</message>
<message>
<location filename="../widgets/forms/settingfield.cpp" />
<source>One on each line</source>
<translation>每行一个</translation>
</message>
<message>
<location filename="../widgets/forms/settingfield.cpp" />
<source>A Hub id such as owner/name, or drop a folder here</source>
<translation>Hub ID（如 owner/name），或拖入文件夹</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from examples (SFT)</source>
<translation>从示例学习 (SFT)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn plain text (pre-training)</source>
<translation>学习纯文本（预训练）</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from pairs of answers (DPO)</source>
<translation>从成对回答学习 (DPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from thumbs up and down (KTO)</source>
<translation>从赞和踩学习 (KTO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from rewards (GRPO)</source>
<translation>从奖励学习 (GRPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from a teacher (distillation)</source>
<translation>向教师学习（蒸馏）</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>32 bits (fp32)</source>
<translation>32 位 (fp32)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>16 bits (bf16)</source>
<translation>16 位 (bf16)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>16 bits, for older GPUs (fp16)</source>
<translation>16 位，用于旧款 GPU (fp16)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Full weights</source>
<translation>完整权重</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>4 bits (nf4, QLoRA)</source>
<translation>4 位 (nf4, QLoRA)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>8 bits (int8)</source>
<translation>8 位 (int8)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>As the data has it</source>
<translation>与数据一致</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>A small adapter (LoRA)</source>
<translation>小型适配器 (LoRA)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>None: train every weight</source>
<translation>无：训练全部权重</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>The embeddings</source>
<translation>嵌入层</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>The head</source>
<translation>输出头</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Cut them</source>
<translation>截断</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Leave them out</source>
<translation>略过</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>DPO itself (sigmoid)</source>
<translation>标准 DPO (sigmoid)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By the step's tokens (DAPO)</source>
<translation>按每步的词元数 (DAPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By each reply (GRPO)</source>
<translation>按每条回复 (GRPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By the reply limit (Dr. GRPO)</source>
<translation>按回复上限 (Dr. GRPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>AdamW in 8 bits</source>
<translation>8 位 AdamW</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Falls along a cosine</source>
<translation>按余弦曲线下降</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Falls in a straight line</source>
<translation>线性下降</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Stays constant</source>
<translation>保持不变</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By the loss alone</source>
<translation>仅看损失</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>The activations</source>
<translation>激活值</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>NVIDIA GPU</source>
<translation>NVIDIA GPU</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Luthier's own</source>
<translation>Luthier 自带</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Automatic</source>
<translation>自动</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Nothing</source>
<translation>无</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Both</source>
<translation>两者</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>On</source>
<translation>开</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Off</source>
<translation>关</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Added input</source>
<translation>附加输入</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Conversation</source>
<translation>对话</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Plain text</source>
<translation>纯文本</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Better answer</source>
<translation>较好的回答</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Worse answer</source>
<translation>较差的回答</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Rating</source>
<translation>评价</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>A Hub id, a folder, or a service as URL#NAME</source>
<translation>Hub ID、文件夹，或写作 URL#NAME 的服务</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>The service's key</source>
<translation>服务的密钥</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>The service's key, unless it is in %1</source>
<translation>服务的密钥（若不在 %1 中）</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>The service's key. Your text is sent to this service.</source>
<translation>服务的密钥。您的文本会发送到此服务。</translation>
</message>
<message>
<location filename="../widgets/forms/thinkingchoice.h" />
<source>Thinking as trained</source>
<translation>思考与训练时一致</translation>
</message>
<message>
<location filename="../widgets/forms/thinkingchoice.h" />
<source>Whether a reasoning model thinks before it answers.</source>
<translation>推理模型是否先思考再回答。</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>The recipe as YAML</source>
<translation>YAML 形式的配方</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>Undo</source>
<translation>撤销</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>Redo</source>
<translation>重做</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>Line %1: %2</source>
<translation>第 %1 行：%2</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Kind</source>
<translation>种类</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Fill in a TPU from a file…</source>
<translation>从文件填写 TPU…</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Save</source>
<translation>保存</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Save and set up</source>
<translation>保存并配置</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>A .env, or Levanter's launcher file.</source>
<translation>.env 或 Levanter 的启动文件。</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Set up checks the host and installs the engine. It needs no root, compiler or Python there.</source>
<translation>“设置主机”会检查主机并安装引擎，无需 root、编译器或 Python。</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Fill In a TPU</source>
<translation>填写 TPU</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Forget %1? Its runs go on, but can no longer be followed or fetched from here.</source>
<translation>要移除 %1 吗？其任务会继续，但无法再从这里跟踪或获取。</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Another host has this name. Choose a new one.</source>
<translation>已有同名主机。请另选名称。</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Set up</source>
<translation>设置主机</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Machine</source>
<translation>机器</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Step</source>
<translation>步</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Details</source>
<translation>详情</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Busy</source>
<translation>利用率</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Use</source>
<translation>使用情况</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Now</source>
<translation>当前</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Test</source>
<translation>测试</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Ready for runs.</source>
<translation>可以运行任务。</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Connection</source>
<translation>连接</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Scheduler</source>
<translation>调度器</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Accelerators</source>
<translation>加速器</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Engine</source>
<translation>引擎</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Hub access</source>
<translation>Hub 访问</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Passed</source>
<translation>通过</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Failed</source>
<translation>失败</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Ray's dashboard shows its nodes.</source>
<translation>Ray 的仪表板会显示其节点。</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Asking…</source>
<translation>正在查询…</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Where</source>
<translation>位置</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>TPUs</source>
<translation>TPU</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Overview</source>
<translation>概览</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Files and shell</source>
<translation>文件和 Shell</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Launch</source>
<translation>启动</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Settings</source>
<translation>设置</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Add a host</source>
<translation>添加主机</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>This computer</source>
<translation>本机</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>New host</source>
<translation>新主机</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Models and datasets</source>
<translation>模型和数据集</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Output</source>
<translation>输出</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Choose one to delete it.</source>
<translation>选择一项即可删除。</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Models and datasets from the Hub</source>
<translation>来自 Hub 的模型和数据集</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>It holds none.</source>
<translation>它没有任何内容。</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Delete %1 from %2?</source>
<translation>要从 %2 删除 %1 吗？</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Such as nvidia-smi</source>
<translation>例如 nvidia-smi</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Run</source>
<translation>运行</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>On each machine</source>
<translation>在每台机器上</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Command</source>
<translation>命令</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>A file or folder</source>
<translation>文件或文件夹</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Its path there, from the home folder</source>
<translation>在那里相对于主目录的路径</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Direction</source>
<translation>方向</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>To each machine</source>
<translation>发往每台机器</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>From each machine</source>
<translation>取自每台机器</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Copy files</source>
<translation>复制文件</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>On the host</source>
<translation>主机上</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Give both paths.</source>
<translation>请提供两个路径。</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Copied.</source>
<translation>已复制。</translation>
</message>
<message>
<location filename="../widgets/hosts/kindchooser.cpp" />
<source>One from your SSH config</source>
<translation>从 SSH 配置中选择</translation>
</message>
<message>
<location filename="../widgets/hosts/kindchooser.cpp" />
<source>What kind of host is it?</source>
<translation>这是哪种主机？</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Your own command</source>
<translation>自定义命令</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Such as python train.py --config small.yaml</source>
<translation>例如 python train.py --config small.yaml</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Preset</source>
<translation>预设</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>None</source>
<translation>无</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Levanter; the command is its arguments</source>
<translation>Levanter；命令即其参数</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>EasyDeL's GRPO on GSM8K; the command is its arguments</source>
<translation>EasyDeL 的 GSM8K GRPO；命令即其参数</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Working folder</source>
<translation>工作目录</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Where it starts</source>
<translation>启动位置</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Metrics</source>
<translation>指标</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Its file of JSON lines, or its TensorBoard folder</source>
<translation>其 JSON 行文件或 TensorBoard 文件夹</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Container image</source>
<translation>容器镜像</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>NAME=VALUE, one a line. They are kept out of the run's folder.</source>
<translation>NAME=VALUE，每行一个。不会写入任务文件夹。</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Environment</source>
<translation>环境变量</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Give the command.</source>
<translation>请输入命令。</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>A run from a bucket</source>
<translation>存储桶中的任务</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Address</source>
<translation>地址</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>The s3:// or gs:// folder of a run</source>
<translation>任务的 s3:// 或 gs:// 文件夹</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Resume here</source>
<translation>在此继续</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>It goes on from its newest whole checkpoint.</source>
<translation>从其最新的完整检查点继续。</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>New Host Key</source>
<translation>新的主机密钥</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Log In</source>
<translation>登录</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Trust this key</source>
<translation>信任此密钥</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Log in</source>
<translation>登录</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Compare the fingerprint with one that the host's owner gave you.</source>
<translation>请将指纹与主机所有者提供的进行核对。</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Luthier does not store this.</source>
<translation>Luthier 不会保存它。</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Create a TPU</source>
<translation>创建 TPU</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Id</source>
<translation>ID</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Zone</source>
<translation>可用区</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Type</source>
<translation>类型</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>State</source>
<translation>状态</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Up</source>
<translation>已运行</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Cost</source>
<translation>费用</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Made for</source>
<translation>用于</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>None of this has run on a real TPU yet. Check in Google's console that a TPU is gone when you expect it to be.</source>
<translation>这些功能尚未在真实 TPU 上运行过。请在 Google 控制台确认 TPU 已按预期删除。</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>More</source>
<translation>更多</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Create the bucket</source>
<translation>创建存储桶</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>End what holds the chips…</source>
<translation>释放芯片…</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>End the processes that hold the chips, a run's included?</source>
<translation>要结束占用芯片的进程（包括任务的进程）吗？</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>End them</source>
<translation>结束它们</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Reboot…</source>
<translation>重启…</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Reboot every machine of the TPU?</source>
<translation>要重启 TPU 的所有机器吗？</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Reboot</source>
<translation>重启</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Create</source>
<translation>创建</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Done.</source>
<translation>完成。</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>There is no TPU in %1.</source>
<translation>%1 中没有 TPU。</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Delete %1? A run there loses what it has not saved.</source>
<translation>要删除 %1 吗？其上任务未保存的内容将丢失。</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign in…</source>
<translation>登录…</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign out</source>
<translation>退出登录</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Signed in as %1</source>
<translation>已登录为 %1</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Your token could not be checked</source>
<translation>无法验证您的令牌</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign in to the Hub</source>
<translation>登录 Hub</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Token</source>
<translation>令牌</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign in</source>
<translation>登录</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Paste a token from %1/settings/tokens. It is stored where Hugging Face's own tools look for it, and only you can read it.</source>
<translation>请粘贴来自 %1/settings/tokens 的令牌。它保存在 Hugging Face 工具查找的位置，且只有您能读取。</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>HF_TOKEN is still set in the environment</source>
<translation>环境中仍设置着 HF_TOKEN</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Pause</source>
<translation>暂停</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Resume</source>
<translation>继续</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Download of %1</source>
<translation>%1 的下载</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Cancel the download of %1</source>
<translation>取消下载 %1</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Paused</source>
<translation>已暂停</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Library</source>
<translation>模型库</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Train this model</source>
<translation>训练此模型</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Move the cache…</source>
<translation>移动缓存…</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Used by</source>
<translation>使用者</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Nothing is downloaded yet.</source>
<translation>尚未下载任何内容。</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Add a folder…</source>
<translation>添加文件夹…</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Add a Model Folder</source>
<translation>添加模型文件夹</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Move the Cache into an Empty Folder</source>
<translation>将缓存移到空文件夹</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Local model</source>
<translation>本地模型</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>%1, incomplete</source>
<translation>%1，不完整</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>The cache holds %1, in %2. Other Hugging Face tools share it.</source>
<translation>缓存占 %1，位于 %2。其他 Hugging Face 工具也使用它。</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Take off the list</source>
<translation>从列表移除</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Delete %1 from the cache? That frees %2.</source>
<translation>要从缓存中删除 %1 吗？可释放 %2。</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>These runs will have to download it again: %1.</source>
<translation>这些任务将需要重新下载它：%1。</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>No model chosen</source>
<translation>未选择模型</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Choose one to read its card and see whether it fits, before you download it.</source>
<translation>选择一个，即可在下载前阅读模型卡并查看是否放得下。</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Download</source>
<translation>下载</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Open on the Hub</source>
<translation>在 Hub 上打开</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Model card</source>
<translation>模型卡</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Asking the Hub…</source>
<translation>正在查询 Hub…</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>%1 parameters</source>
<translation>%1 参数</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>%1 to download</source>
<translation>需下载 %1</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>gated</source>
<translation>受限</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Luthier can train it. %1</source>
<translation>Luthier 可以训练它。%1</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Luthier cannot train it. %1</source>
<translation>Luthier 无法训练它。%1</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>This model has no card.</source>
<translation>此模型没有模型卡。</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Downloaded</source>
<translation>已下载</translation>
</message>
<message>
<location filename="../widgets/models/modelspage.cpp" />
<source>Find a model</source>
<translation>查找模型</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Try it on sample data</source>
<translation>用示例数据试一试</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Teach a small model to answer as a pirate captain, in a few minutes on a laptop.</source>
<translation>教一个小模型像海盗船长那样回答，在笔记本电脑上只需几分钟。</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>A blank recipe</source>
<translation>空白配方</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Every setting, for pre-training, distillation and all else.</source>
<translation>全部设置，用于预训练、蒸馏及其他用途。</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>What should the model learn?</source>
<translation>要让模型学什么？</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Or start another way</source>
<translation>或以其他方式开始</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To answer like my examples</source>
<translation>像我的示例那样回答</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Learn a tone, a format or a task from questions with good answers.</source>
<translation>从带有好答案的问题中学习语气、格式或任务。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table or a file of conversations, with a prompt and its answer in each row.</source>
<translation>每行含提示词及其回答的表格或对话文件。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To sort text into labels</source>
<translation>把文本按标签分类</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Route tickets, tag reviews or spot spam, from texts that are sorted already.</source>
<translation>根据已分类的文本，学习分派工单、标注评论或识别垃圾信息。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with a text and its label in each row.</source>
<translation>每行含文本及其标签的表格。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To know my documents</source>
<translation>了解我的文档</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A larger model writes questions and answers from your files, and yours learns them.</source>
<translation>较大的模型根据您的文件编写问答，再由您的模型学习。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>First have questions written from your PDF, Word, HTML or text files.</source>
<translation>先根据您的 PDF、Word、HTML 或文本文件编写问题。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To prefer better answers</source>
<translation>偏好更好的回答</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Learn from pairs of a better and a worse answer, or from thumbs up and down.</source>
<translation>从一好一差的成对回答，或从赞和踩中学习。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with a prompt in each row, and either two answers or one with its rating.</source>
<translation>每行含提示词，以及两个回答或一个带评价的回答的表格。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To solve problems that can be checked</source>
<translation>解答可检验的题目</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>The model tries each problem several times, and learns from the tries that were right.</source>
<translation>模型对每道题尝试多次，并从答对的尝试中学习。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with a problem and its right answer in each row.</source>
<translation>每行含题目及其正确答案的表格。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To read images</source>
<translation>读取图像</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Turn receipts, forms, screenshots or charts into text or JSON.</source>
<translation>把收据、表单、截图或图表转为文本或 JSON。</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with an image's path and its answer in each row, or a folder of images with captions or a subfolder for each label.</source>
<translation>每行含图像路径及其回答的表格，或带说明文字、或每个标签一个子文件夹的图像文件夹。</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Choose documents…</source>
<translation>选择文档…</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>The kind of rows</source>
<translation>行的类型</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Each row has a better and a worse answer</source>
<translation>每行有一好一差两个回答</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Each row has one answer, rated good or bad</source>
<translation>每行有一个回答，评为好或差</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>A reply is right if it ends on the right number</source>
<translation>以正确的数字结尾即为答对</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>A reply is right if it is the row's answer</source>
<translation>与该行的答案相同即为答对</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>A reply is right if it is valid JSON</source>
<translation>是有效的 JSON 即为答对</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Another goal</source>
<translation>其他目标</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>These suit most data. To try several values, one run for each, type them as 1e-4; 3e-4.</source>
<translation>这些值适合大多数数据。要逐个运行尝试多个值，请输入如 1e-4; 3e-4。</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Add a host…</source>
<translation>添加主机…</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Create and start</source>
<translation>创建并开始</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Start %L1 runs</source>
<translation>开始 %L1 次运行</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Start run</source>
<translation>开始任务</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>They take turns in the queue. The prediction is for one of them.</source>
<translation>它们在队列中依次运行。预测针对其中一次。</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Runs on this computer, and goes on if you close the window.</source>
<translation>在本机运行，关闭窗口后仍会继续。</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Once it has started there, you can turn this computer off.</source>
<translation>在那里启动后，即可关闭本机。</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Checking the model and every row…</source>
<translation>正在检查模型和每一行…</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Add to queue</source>
<translation>加入队列</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Your first run is ready</source>
<translation>您的第一个任务已就绪</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>It teaches a small chat model to answer as a pirate captain, and takes a few minutes on a laptop. Press Start run, watch the loss fall, then compare the answers in the Playground.</source>
<translation>它教一个小型对话模型用海盗船长的口吻回答，在笔记本电脑上只需几分钟。点击“开始任务”，看着损失下降，再到试验场比较回复。</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Guided steps</source>
<translation>引导步骤</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>All settings</source>
<translation>全部设置</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Search the settings</source>
<translation>搜索设置</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Starter recipes</source>
<translation>入门配方</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Current models that fit this computer</source>
<translation>适合此计算机的当前模型</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Open or import…</source>
<translation>打开或导入…</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>A recipe, or a config of torchtune, MaxText, Levanter, axolotl or LLaMA-Factory.</source>
<translation>配方，或 torchtune、MaxText、Levanter、axolotl、LLaMA-Factory 的配置。</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Copy as command</source>
<translation>复制为命令</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>The command is on the clipboard.</source>
<translation>命令已复制到剪贴板。</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Default</source>
<translation>默认</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>These were set for the starter's own data, and have been reset: %1.</source>
<translation>这些设置是为入门配方自带的数据而设的，现已重置：%1。</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>This recipe was not saved when its window closed, and has been restored.</source>
<translation>此配方在窗口关闭时未保存，现已恢复。</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Open Recipe</source>
<translation>打开配方</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Recipes and configs (*.yaml *.yml)</source>
<translation>配方和配置 (*.yaml *.yml)</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Save Recipe</source>
<translation>保存配方</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Changes</source>
<translation>更改</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>What the import left out</source>
<translation>导入时略去的内容</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Nothing differs from the recipe that you started with.</source>
<translation>与起始配方没有差异。</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>YAML</source>
<translation>YAML</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Sweep</source>
<translation>参数扫描</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Import</source>
<translation>导入</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>The settings to sweep</source>
<translation>要扫描的设置</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Add a setting</source>
<translation>添加设置</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Devices</source>
<translation>设备</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Devices it was run on: </source>
<translation>原设备数： </translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Its batch size is for one device. Changing this imports the file again.</source>
<translation>其批次大小按单个设备计。更改此项会重新导入文件。</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Imported from %1.

</source>
<translation>已从 %1 导入。

</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Missing</source>
<translation>缺少</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Different here</source>
<translation>不同之处</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Not carried over</source>
<translation>未转换</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Changes (%L1)</source>
<translation>更改（%L1）</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Type several numbers into a field of the form, as 8; 16, or add a setting here. Every combination gets a run.</source>
<translation>在表单字段中输入多个数字，如 8; 16，或在此添加设置。每种组合各运行一次。</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>That makes %L1 runs.</source>
<translation>共 %L1 个任务。</translation>
</message>
<message>
<location filename="../widgets/parts/sidebar.cpp" />
<source>Pages</source>
<translation>页面</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>%L1 tokens</source>
<translation>%L1 个词元</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>first after %L1 s</source>
<translation>首个用时 %L1 秒</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>%L1 tokens/s</source>
<translation>%L1 词元/秒</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>%L1 s per 100</source>
<translation>每 100 个 %L1 秒</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>cut at the limit</source>
<translation>在上限处截断</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>Writing</source>
<translation>正在生成</translation>
</message>
<message>
<location filename="../widgets/playground/chatstore.cpp" />
<source>This chat is damaged, or a newer Luthier wrote it.</source>
<translation>此对话已损坏，或由更新版本的 Luthier 写入。</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Ask the models something, or drop an image. Enter sends, and Shift+Enter starts a new line.</source>
<translation>向模型提问，或拖入图像。Enter 发送，Shift+Enter 换行。</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Attach an image</source>
<translation>附加图像</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Remove the images</source>
<translation>移除图像</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Images (*.png *.jpg *.jpeg *.webp)</source>
<translation>图像 (*.png *.jpg *.jpeg *.webp)</translation>
</message>
<message>
<location filename="../widgets/playground/correction.cpp" />
<source>Correct the Answer</source>
<translation>修正回答</translation>
</message>
<message>
<location filename="../widgets/playground/correction.cpp" />
<source>Save as a training row</source>
<translation>保存为训练行</translation>
</message>
<message>
<location filename="../widgets/playground/correction.cpp" />
<source>The answer that the model should have given</source>
<translation>模型本应给出的回答</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>An image</source>
<translation>一张图像</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Delete this chat…</source>
<translation>删除此对话…</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Delete this chat?</source>
<translation>删除此对话？</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Saved. That was %1.</source>
<translation>已保存。那是 %1。</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>The answers are the same, so there is nothing to save.</source>
<translation>回复相同，无需保存。</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Added to %1.</source>
<translation>已添加到 %1。</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Train on the votes</source>
<translation>用投票训练</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Train on the corrections</source>
<translation>用修正训练</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>1 model</source>
<translation>1 个模型</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>2 models</source>
<translation>2 个模型</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>3 models</source>
<translation>3 个模型</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>4 models</source>
<translation>4 个模型</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Colouring</source>
<translation>着色</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Formatted</source>
<translation>带格式</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Shade unlikely tokens</source>
<translation>标出低概率词元</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Mark differences</source>
<translation>标出差异</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Vote blind</source>
<translation>盲选投票</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Chats</source>
<translation>对话</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Prompts from a file…</source>
<translation>从文件读提示词…</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>New chat</source>
<translation>新对话</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Regenerate</source>
<translation>重新生成</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Generate</source>
<translation>生成</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Shuffles the answers and hides whose they are. Your votes become DPO data.</source>
<translation>打乱回复并隐藏来源。您的投票会成为 DPO 数据。</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Model %1</source>
<translation>模型 %1</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Answer %1</source>
<translation>回复 %1</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Choose a model for each column.</source>
<translation>请为每列选择模型。</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Waiting for the model</source>
<translation>正在等待模型</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>A run has started, so the models were unloaded.</source>
<translation>有任务启动，模型已卸载。</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Open Prompts</source>
<translation>打开提示词</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Prompts (*.txt *.jsonl *.json *.csv *.tsv *.parquet)</source>
<translation>提示词 (*.txt *.jsonl *.json *.csv *.tsv *.parquet)</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Prompts to go: %L1</source>
<translation>剩余提示词：%L1</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Probability %L1%</source>
<translation>概率 %L1%</translation>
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
<translation>这个最好</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Write the answer that you wanted, and save it as a row to train on.</source>
<translation>写下您想要的回答，并保存为训练行。</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Calls %1</source>
<translation>调用 %1</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Mode</source>
<translation>模式</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Chat</source>
<translation>对话</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Raw completion</source>
<translation>直接续写</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>How the models are held</source>
<translation>模型的加载方式</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>4-bit weights</source>
<translation>4 位权重</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>On the CPU</source>
<translation>在 CPU 上</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>4-bit, on the CPU</source>
<translation>4 位，在 CPU 上</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>System prompt</source>
<translation>系统提示词</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>The model's own</source>
<translation>模型自带的</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>off</source>
<translation>关</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Tokens</source>
<translation>词元数</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>The longest answer.</source>
<translation>回复的最大长度。</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>0 always takes the likeliest token.</source>
<translation>0 表示总是选最可能的词元。</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Top-k</source>
<translation>Top-k</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Above temperature 0: draw from this many of the likeliest tokens.</source>
<translation>温度大于 0 时：从最可能的这么多个词元中采样。</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Top-p</source>
<translation>Top-p</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Above temperature 0: draw from the likeliest tokens that make up this share.</source>
<translation>温度大于 0 时：从累计概率达到此比例的词元中采样。</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>The same seed gives the same answer.</source>
<translation>相同的种子得到相同的回复。</translation>
</message>
<message>
<location filename="../widgets/playground/transcript.cpp" />
<source>The answers appear here.</source>
<translation>回复将显示在这里。</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Chart of %1</source>
<translation>%1图表</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Save this chart</source>
<translation>保存此图表</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Save Chart</source>
<translation>保存图表</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Step %L1</source>
<translation>第 %L1 步</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>The run does not report this.</source>
<translation>任务不报告此项。</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>No value yet.</source>
<translation>尚无数值。</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Latest: %1</source>
<translation>最新：%1</translation>
</message>
<message>
<location filename="../widgets/plots/chartinput.cpp" />
<source>Left and Right move the crosshair, and Up takes it to the highest value. + and - zoom, Shift with Left or Right pans, and 0 shows all.</source>
<translation>左右键移动十字线，上键跳到最大值。+ 和 - 缩放，Shift 加左右键平移，0 显示全部。</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Histogram of the rows' lengths</source>
<translation>行长度直方图</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Left and Right go from bar to bar.</source>
<translation>左右键在各柱之间移动。</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Rows by length in tokens</source>
<translation>按词元长度统计的行数</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Half have at most %L1, 95% at most %L2, and the longest has %L3.</source>
<translation>一半不超过 %L1，95% 不超过 %L2，最长为 %L3。</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Rows with %L1 to %L2 tokens: %L3</source>
<translation>%L1 到 %L2 个词元的行：%L3</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>cut-off %L1</source>
<translation>截断 %L1</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Speed</source>
<translation>速度</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1 tokens/s</source>
<translation>%1 词元/秒</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Peak memory</source>
<translation>峰值内存</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1 GB</source>
<translation>%1 GB</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Gradient norm</source>
<translation>梯度范数</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Length reward</source>
<translation>长度奖励</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1: spread</source>
<translation>%1：离散度</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>X axis</source>
<translation>X 轴</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>By step</source>
<translation>按步</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>By tokens</source>
<translation>按词元</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>By seconds</source>
<translation>按秒</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Smoothing</source>
<translation>平滑</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>A short run is drawn as it is.</source>
<translation>较短的任务按原样绘制。</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Log scale</source>
<translation>对数刻度</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>▲ checkpoint · click a spike for its rows</source>
<translation>▲ 检查点 · 点击尖峰查看对应行</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Enter shows the step's rows.</source>
<translation>回车键显示该步的行。</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>train</source>
<translation>训练</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>eval</source>
<translation>评估</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1, eval</source>
<translation>%1，评估</translation>
</message>
<message>
<location filename="../widgets/plots/sweepplot.cpp" />
<source>Chart of the sweep</source>
<translation>参数扫描图表</translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>The step's rows</source>
<translation>该步的行</translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>Step </source>
<translation>步 </translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>Reading the data…</source>
<translation>正在读取数据…</translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>%1 · %2 tokens</source>
<translation>%1 · %2 个词元</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Checkpoints</source>
<translation>检查点</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Pin</source>
<translation>固定</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Evaluation loss</source>
<translation>评估损失</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Kept as</source>
<translation>保留原因</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>There is no checkpoint yet.</source>
<translation>还没有检查点。</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Train from here</source>
<translation>从这里训练</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Unpin</source>
<translation>取消固定</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Reply, cut at the limit</source>
<translation>回复（在上限处截断）</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Completions</source>
<translation>生成结果</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>The chosen completion</source>
<translation>所选生成结果</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Advantage</source>
<translation>优势</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Latest</source>
<translation>最新</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>This step has not been taken yet.</source>
<translation>这一步尚未执行。</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Clone</source>
<translation>克隆</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Swept setting</source>
<translation>扫描的设置</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Eval loss</source>
<translation>评估损失</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Time, in minutes</source>
<translation>时间（分钟）</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Memory, in GB</source>
<translation>内存（GB）</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Energy, in Wh</source>
<translation>能耗（Wh）</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Search the runs</source>
<translation>搜索任务</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Search names, tags, notes and models</source>
<translation>搜索名称、标签、备注和模型</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Sort</source>
<translation>排序</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>by</source>
<translation>对</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Move %1 to the trash, with its checkpoints?</source>
<translation>要将 %1 及其检查点移到回收站吗？</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Move %L1 runs to the trash, with their checkpoints?</source>
<translation>要将 %L1 个任务及其检查点移到回收站吗？</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Move to Trash</source>
<translation>移到回收站</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>These runs start from what you are deleting, and have been moved or removed: %1. If they still exist, they may stop working.</source>
<translation>以下任务以您要删除的内容为起点，且已被移动或删除：%1。若它们仍存在，可能无法再使用。</translation>
</message>
<message>
<location filename="../widgets/runs/labelscard.cpp" />
<source>Tags, parted by commas</source>
<translation>标签，以逗号分隔</translation>
</message>
<message>
<location filename="../widgets/runs/labelscard.cpp" />
<source>Notes</source>
<translation>备注</translation>
</message>
<message>
<location filename="../widgets/runs/movedfiles.cpp" />
<source>These are no longer where the run had them. Say where they are now, then resume. Only the same contents are accepted.</source>
<translation>这些内容已不在任务原先使用的位置。请指明它们现在的位置后继续。仅接受内容相同的文件。</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Show that run</source>
<translation>显示该运行</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Compare with the base</source>
<translation>与基础模型比较</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Scores the best checkpoint and the model that it started from on the held-out rows.</source>
<translation>在留出行上为最佳检查点和起始模型评分。</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Serve or export the best checkpoint.</source>
<translation>提供或导出最佳检查点。</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>In its sweep, %1 ended with a lower loss.</source>
<translation>在同一参数扫描中，%1 的最终损失更低。</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>No run of its sweep ended with a lower loss.</source>
<translation>同一参数扫描中没有最终损失更低的运行。</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Profile</source>
<translation>性能分析</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Trace</source>
<translation>跟踪</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>The costliest operations</source>
<translation>最耗时的运算</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Where a step's time goes</source>
<translation>每步的时间去向</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Steps to profile</source>
<translation>要分析的步数</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Next steps: </source>
<translation>后续步数： </translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Opens the folder with trace.json, for Perfetto.</source>
<translation>打开含 trace.json 的文件夹，供 Perfetto 使用。</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Operation</source>
<translation>运算</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Calls</source>
<translation>调用次数</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Own time</source>
<translation>自身时间</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Share</source>
<translation>占比</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>%L1 ms</source>
<translation>%L1 毫秒</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>%L1 s</source>
<translation>%L1 秒</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>No step has been taken yet.</source>
<translation>尚未执行任何一步。</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Only a running run can be profiled.</source>
<translation>只能分析运行中的任务。</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>A profile times every operation of the next few steps.</source>
<translation>性能分析会对接下来几步的每项运算计时。</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Operation, in steps %L1 to %L2</source>
<translation>运算（第 %L1 到 %L2 步）</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Queue</source>
<translation>队列</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Earlier</source>
<translation>提前</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Later</source>
<translation>推后</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Nothing is waiting. Add runs or a sweep on the New run page.</source>
<translation>没有等待中的任务。请在“新任务”页面添加任务或参数扫描。</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Each run starts when its host has no other, also after you close the window.</source>
<translation>每个任务在其主机空闲时开始，关闭窗口后也是如此。</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Started</source>
<translation>已开始</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Waiting</source>
<translation>等待中</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Start the queue</source>
<translation>启动队列</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Save now</source>
<translation>立即保存</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Try in Playground</source>
<translation>在试验场试用</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Timeline</source>
<translation>时间线</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Log</source>
<translation>日志</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Charts</source>
<translation>图表</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Samples</source>
<translation>示例</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Performance</source>
<translation>性能</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Batch</source>
<translation>批次</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>When</source>
<translation>时间</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>What</source>
<translation>事件</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Open the run's folder</source>
<translation>打开任务文件夹</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Start a new recipe from this run's.</source>
<translation>以此任务的配方为基础新建配方。</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>On %1 · %2</source>
<translation>在 %1 · %2</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Stopping</source>
<translation>正在停止</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Its process ended without warning. Resume goes on from the last checkpoint.</source>
<translation>其进程意外结束。“继续”会从最后一个检查点接着运行。</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>Watch</source>
<translation>监控</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>All runs</source>
<translation>全部运行</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>No runs yet</source>
<translation>还没有任务</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>Say what the model should learn to start one.</source>
<translation>选择要让模型学什么，即可开始。</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>Queue (%L1)</source>
<translation>队列 (%L1)</translation>
</message>
<message>
<location filename="../widgets/runs/runtable.cpp" />
<source>Tags</source>
<translation>标签</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Starting</source>
<translation>启动中</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Preparing</source>
<translation>准备中</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Running</source>
<translation>运行中</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Stopped</source>
<translation>已停止</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Finished</source>
<translation>已完成</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Interrupted</source>
<translation>已中断</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Out of reach</source>
<translation>无法连接</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Diverged</source>
<translation>已发散</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Step %L1 of %L2</source>
<translation>第 %L1/%L2 步</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>ended early, as evaluation stopped improving</source>
<translation>评估不再改善，已提前结束</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>no news since %1</source>
<translation>自 %1 起没有消息</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>%1 left</source>
<translation>剩余 %1</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>Sample prompt</source>
<translation>示例提示词</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>Answers, the newest first</source>
<translation>回复（最新的在前）</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>Some steps are left out here. The run's metrics.jsonl has them all.</source>
<translation>这里略去了一些步。任务的 metrics.jsonl 中有全部记录。</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>(nothing)</source>
<translation>（无）</translation>
</message>
<message>
<location filename="../widgets/services/chatclient.cpp" />
<source>The Playground is answering</source>
<translation>试验场正在回答</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>%1 could not be started. Build or install Luthier again.</source>
<translation>无法启动 %1。请重新构建或安装 Luthier。</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The engine was ended by the system, which usually means that memory ran out. Close other programs or use a smaller model.</source>
<translation>引擎被系统终止，通常是内存耗尽。请关闭其他程序或使用更小的模型。</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The engine crashed. Try again, and report it as a bug if it happens again.</source>
<translation>引擎崩溃了。请重试；若再次发生，请报告缺陷。</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The engine ended with code %1 and gave no reason. Try again.</source>
<translation>引擎以代码 %1 结束且未说明原因。请重试。</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The recipe could not be written to a temporary file: %1</source>
<translation>无法将配方写入临时文件：%1</translation>
</message>
<message>
<location filename="../widgets/services/downloads.cpp" />
<source>Connecting</source>
<translation>正在连接</translation>
</message>
<message>
<location filename="../widgets/services/draftstore.cpp" />
<source>Unsaved edits to the recipe will be lost if the window closes. %1</source>
<translation>窗口关闭后，配方中未保存的修改将丢失。%1</translation>
</message>
<message>
<location filename="../widgets/services/modeloffers.cpp" />
<source>Used before</source>
<translation>用过的</translation>
</message>
<message>
<location filename="../widgets/services/modeloffers.cpp" />
<source>Your checkpoint</source>
<translation>您的检查点</translation>
</message>
<message>
<location filename="../widgets/services/modeloffers.cpp" />
<source>Recommended</source>
<translation>推荐</translation>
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
<translation>%1 系列，%2 参数。</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>It reads images.</source>
<translation>它可以读取图像。</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>It is downloaded when the run starts.</source>
<translation>任务开始时下载。</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>%1 rows, with %2.</source>
<translation>%1 行，%2。</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>Over %1 rows, with %2.</source>
<translation>超过 %1 行，%2。</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>Memory, time and disk are predicted once the recipe is in order.</source>
<translation>配方无误后即可预测内存、时间和磁盘用量。</translation>
</message>
<message>
<location filename="../widgets/services/typednumbers.cpp" />
<source>A comma in %1 could part two values or mark the decimals of one.</source>
<translation>%1 中的逗号既可能分隔两个值，也可能是小数点。</translation>
</message>
<message>
<location filename="../widgets/services/typednumbers.cpp" />
<source>Put a semicolon after each value, as in 0,1; 0,25;</source>
<translation>请在每个值后加分号，如 0,1; 0,25;</translation>
</message>
<message>
<location filename="../resources/recipes/distill.yaml" />
<source>Distillation on GSM8K</source>
<translation>在 GSM8K 上蒸馏</translation>
</message>
<message>
<location filename="../resources/recipes/dpo.yaml" />
<source>DPO on UltraFeedback</source>
<translation>在 UltraFeedback 上做 DPO</translation>
</message>
<message>
<location filename="../resources/recipes/first-run.yaml" />
<source>First run</source>
<translation>第一个任务</translation>
</message>
<message>
<location filename="../resources/recipes/full-fine-tune.yaml" />
<source>Full fine-tune on Alpaca</source>
<translation>在 Alpaca 上全量微调</translation>
</message>
<message>
<location filename="../resources/recipes/gemma-2-2b-lora.yaml" />
<source>Gemma 2 2B, LoRA on Alpaca</source>
<translation>Gemma 2 2B，在 Alpaca 上做 LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/gemma-4-e4b-qlora.yaml" />
<source>Gemma 4 E4B, QLoRA on Alpaca</source>
<translation>Gemma 4 E4B，在 Alpaca 上做 QLoRA</translation>
</message>
<message>
<location filename="../resources/recipes/gpt-oss-20b-lora.yaml" />
<source>gpt-oss-20b, LoRA on Alpaca</source>
<translation>gpt-oss-20b，在 Alpaca 上做 LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/grpo-format.yaml" />
<source>GRPO with a format reward</source>
<translation>带格式奖励的 GRPO</translation>
</message>
<message>
<location filename="../resources/recipes/grpo-gsm8k.yaml" />
<source>GRPO on GSM8K</source>
<translation>在 GSM8K 上做 GRPO</translation>
</message>
<message>
<location filename="../resources/recipes/kto.yaml" />
<source>KTO on rated replies</source>
<translation>用已评价的回复做 KTO</translation>
</message>
<message>
<location filename="../resources/recipes/llama-3.1-8b-lora.yaml" />
<source>Llama 3.1 8B, LoRA on Alpaca</source>
<translation>Llama 3.1 8B，在 Alpaca 上做 LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/llama-3.1-8b-qlora.yaml" />
<source>Llama 3.1 8B, QLoRA on Alpaca</source>
<translation>Llama 3.1 8B，在 Alpaca 上做 QLoRA</translation>
</message>
<message>
<location filename="../resources/recipes/pretrain-stories.yaml" />
<source>Pre-training from scratch</source>
<translation>从零预训练</translation>
</message>
<message>
<location filename="../resources/recipes/pretrain-synthetic.yaml" />
<source>Hardware check</source>
<translation>硬件检查</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.5-0.8b-lora.yaml" />
<source>Qwen3.5 0.8B, LoRA on Alpaca</source>
<translation>Qwen3.5 0.8B，在 Alpaca 上做 LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.5-4b-qlora.yaml" />
<source>Qwen3.5 4B, QLoRA on Alpaca</source>
<translation>Qwen3.5 4B，在 Alpaca 上做 QLoRA</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.5-9b-qlora.yaml" />
<source>Qwen3.5 9B, QLoRA on Alpaca</source>
<translation>Qwen3.5 9B，在 Alpaca 上做 QLoRA</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.6-27b-qlora.yaml" />
<source>Qwen3.6 27B, QLoRA on Alpaca</source>
<translation>Qwen3.6 27B，在 Alpaca 上做 QLoRA</translation>
</message>
<message>
<location filename="../resources/recipes/receipts.yaml" />
<source>Receipts to JSON</source>
<translation>收据转 JSON</translation>
</message>
<message>
<location filename="../resources/recipes/tpu-gemma-2-2b-lora.yaml" />
<source>TPU, Gemma 2 2B with LoRA</source>
<translation>TPU，Gemma 2 2B 加 LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/tpu-grpo-gsm8k.yaml" />
<source>TPU, GRPO on GSM8K</source>
<translation>TPU，在 GSM8K 上做 GRPO</translation>
</message>
</context>
</TS>
