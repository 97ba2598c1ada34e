<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<extra-credit>The translations are model-written, and no native speaker has reviewed them.</extra-credit>
<context>
<name>Luthier</name>
<message>
<location filename="../app/cli/check.cpp" />
<source>Timing a scale model</source>
<translation>축소 모델로 시간 측정 중</translation>
</message>
<message>
<location filename="../app/cli/check.cpp" />
<source>A run is going on, so this speed is that of a shared computer, and is not kept.</source>
<translation>진행 중인 실행과 컴퓨터를 함께 쓰며 측정한 속도이므로 저장하지 않습니다.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>There is nothing to compare this model with.</source>
<translation>이 모델과 비교할 대상이 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Give two or more, such as RUN@0 RUN.</source>
<translation>RUN@0 RUN처럼 둘 이상을 지정하세요.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>There must be at least two rows and one token.</source>
<translation>행이 2개 이상, 토큰이 1개 이상 있어야 합니다.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Raise --rows or --max-tokens.</source>
<translation>--rows 또는 --max-tokens 값을 높이세요.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>A comparison takes one dataset.</source>
<translation>비교에는 데이터셋을 하나만 사용할 수 있습니다.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Compare on each in turn.</source>
<translation>데이터셋마다 차례로 비교하세요.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>%1 has no effect on a comparison.</source>
<translation>%1은(는) 비교에 영향을 주지 않습니다.</translation>
</message>
<message>
<location filename="../app/cli/compare.cpp" />
<source>Leave it out.</source>
<translation>해당 항목을 빼세요.</translation>
</message>
<message>
<location filename="../app/cli/completions.cpp" />
<source>Step %1 has no completions.</source>
<translation>스텝 %1에는 생성 결과가 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/completions.cpp" />
<source>Give a step that a grpo run has taken.</source>
<translation>grpo 실행이 이미 수행한 스텝을 지정하세요.</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>Standard output</source>
<translation>표준 출력</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>There is more than the limit of %1.</source>
<translation>한도(%1)를 초과했습니다.</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>Standard input</source>
<translation>표준 입력</translation>
</message>
<message>
<location filename="../app/cli/console.cpp" />
<source>Pass less at a time.</source>
<translation>한 번에 전달하는 양을 줄이세요.</translation>
</message>
<message>
<location filename="../app/cli/data.cpp" />
<source>%1 is not accepted.</source>
<translation>%1은(는) 사용할 수 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/data.cpp" />
<source>Use a whole number from 1 up.</source>
<translation>1 이상의 정수를 사용하세요.</translation>
</message>
<message>
<location filename="../app/cli/data.cpp" />
<source>A run would be refused. %1</source>
<translation>이대로는 실행이 거부됩니다. %1</translation>
</message>
<message>
<location filename="../app/cli/delete.cpp" />
<source>Its checkpoints stay in %1, for the host %2.</source>
<translation>호스트 %2용 체크포인트는 %1에 그대로 남습니다.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>A preset has its own way of scoring.</source>
<translation>프리셋에는 자체 채점 방식이 있습니다.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Leave one of them out.</source>
<translation>둘 중 하나를 빼세요.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Only presets and multiple choice take worked examples.</source>
<translation>풀이 예제는 프리셋과 객관식에서만 사용할 수 있습니다.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Presets and multiple choice are posed without the chat template.</source>
<translation>프리셋과 객관식은 채팅 템플릿 없이 출제됩니다.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>%1 has no effect on this evaluation.</source>
<translation>%1은(는) 이 평가에 영향을 주지 않습니다.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>There is nothing to evaluate on.</source>
<translation>평가에 사용할 데이터가 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Give --data or --preset.</source>
<translation>--data 또는 --preset 옵션을 지정하세요.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>An evaluation takes one dataset.</source>
<translation>평가에는 데이터셋을 하나만 사용할 수 있습니다.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Evaluate each in turn.</source>
<translation>하나씩 차례로 평가하세요.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>The worked examples need data of their own.</source>
<translation>풀이 예제에는 별도의 데이터가 필요합니다.</translation>
</message>
<message>
<location filename="../app/cli/eval.cpp" />
<source>Give --shot-data.</source>
<translation>--shot-data 옵션을 지정하세요.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>The host sent %1, which was not asked for.</source>
<translation>호스트가 요청하지 않은 %1을(를) 보냈습니다.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>Set the host up again.</source>
<translation>호스트를 다시 셋업하세요.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>The result is in %1.</source>
<translation>결과는 %1에 있습니다.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>This exists already.</source>
<translation>이미 존재합니다.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>Give a new name.</source>
<translation>새 이름을 지정하세요.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>The command %1.</source>
<translation>명령이 %1.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>This host only takes runs.</source>
<translation>이 호스트는 실행만 받을 수 있습니다.</translation>
</message>
<message>
<location filename="../app/cli/forward.cpp" />
<source>Leave it out, and the checkpoint is fetched to this computer.</source>
<translation>이 항목을 빼면 체크포인트를 이 컴퓨터로 가져옵니다.</translation>
</message>
<message>
<location filename="../app/cli/generate.cpp" />
<source>There must be either a prompt or a file of them.</source>
<translation>프롬프트와 프롬프트 파일 중 하나가 있어야 합니다.</translation>
</message>
<message>
<location filename="../app/cli/generate.cpp" />
<source>Give --prompt or --prompts.</source>
<translation>--prompt 또는 --prompts 옵션을 지정하세요.</translation>
</message>
<message>
<location filename="../app/cli/generationoptions.cpp" />
<source>The prompt is not valid UTF-8.</source>
<translation>프롬프트가 올바른 UTF-8이 아닙니다.</translation>
</message>
<message>
<location filename="../app/cli/generationoptions.cpp" />
<source>Set the terminal to UTF-8.</source>
<translation>터미널을 UTF-8로 설정하세요.</translation>
</message>
<message>
<location filename="../app/cli/hangguard.cpp" />
<source>A hang would not be noticed. %1</source>
<translation>실행이 멈춰도 감지할 수 없습니다. %1</translation>
</message>
<message>
<location filename="../app/cli/host.cpp" />
<source>This host has no SSH address.</source>
<translation>이 호스트에는 SSH 주소가 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/host.cpp" />
<source>On %1 the command %2.</source>
<translation>%1에서 명령이 %2.</translation>
</message>
<message>
<location filename="../app/cli/hub.cpp" />
<source>HF_TOKEN is still set in the environment.</source>
<translation>환경 변수 HF_TOKEN이 아직 설정되어 있습니다.</translation>
</message>
<message>
<location filename="../app/cli/hub.cpp" />
<source>HF_PROFILE is still set in the environment.</source>
<translation>환경 변수 HF_PROFILE이 아직 설정되어 있습니다.</translation>
</message>
<message>
<location filename="../app/cli/import.cpp" />
<source>Use a whole number from 1 to 65536.</source>
<translation>1에서 65536 사이의 정수를 사용하세요.</translation>
</message>
<message>
<location filename="../app/cli/judging.cpp" />
<source>A judge needs both --score judge and --judge.</source>
<translation>심사 모델을 쓰려면 --score judge 및 --judge 옵션이 모두 필요합니다.</translation>
</message>
<message>
<location filename="../app/cli/judging.cpp" />
<source>Give both, or neither.</source>
<translation>둘 다 지정하거나 둘 다 빼세요.</translation>
</message>
<message>
<location filename="../app/cli/launch.cpp" />
<source>The run can no longer be shown here: %1</source>
<translation>여기서는 더 이상 실행을 표시할 수 없습니다: %1</translation>
</message>
<message>
<location filename="../app/cli/launch.cpp" />
<source>The run goes on, on its host. To end it, use luthier-cli stop.</source>
<translation>실행은 호스트에서 계속됩니다. 끝내려면 luthier-cli stop을 사용하세요.</translation>
</message>
<message>
<location filename="../app/cli/launch.cpp" />
<source>The run's process ended without warning.</source>
<translation>실행 프로세스가 예고 없이 종료되었습니다.</translation>
</message>
<message>
<location filename="../app/cli/main.cpp" />
<source>The CUDA runtime cannot be started, so the GPU is not used. %1</source>
<translation>CUDA 런타임을 시작할 수 없어 GPU를 사용하지 않습니다. %1</translation>
</message>
<message>
<location filename="../app/cli/node.cpp" />
<source>This run is already running.</source>
<translation>이 실행은 이미 진행 중입니다.</translation>
</message>
<message>
<location filename="../app/cli/noengine/noengine.cpp" />
<source>This Luthier was built without its engine, so it cannot run a model on this computer.</source>
<translation>이 Luthier는 엔진 없이 빌드되어 이 컴퓨터에서 모델을 실행할 수 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/noengine/noengine.cpp" />
<source>Choose a host, with --on on the command line, or install the full Luthier.</source>
<translation>호스트를 선택하거나(명령줄에서는 --on) Luthier 전체 버전을 설치하세요.</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>There is no command.</source>
<translation>명령이 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>Give one after --, or a --preset.</source>
<translation>-- 뒤에 명령을 쓰거나 --preset 옵션을 지정하세요.</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>%1 is no variable that is set.</source>
<translation>%1은(는) 설정된 변수가 아닙니다.</translation>
</message>
<message>
<location filename="../app/cli/owncommand.cpp" />
<source>Give NAME=VALUE, or set NAME first.</source>
<translation>NAME=VALUE 형식으로 지정하거나 NAME을 먼저 설정하세요.</translation>
</message>
<message>
<location filename="../app/cli/profile.cpp" />
<source>Waiting for the next steps</source>
<translation>다음 스텝 대기 중</translation>
</message>
<message>
<location filename="../app/cli/queue.cpp" />
<source>The queue was paused: %1</source>
<translation>대기열이 일시 중지되었습니다: %1</translation>
</message>
<message>
<location filename="../app/cli/queue.cpp" />
<source>Checking the recipes</source>
<translation>레시피 확인 중</translation>
</message>
<message>
<location filename="../app/cli/recipearguments.cpp" />
<source>Only a score by label has labels to tell.</source>
<translation>레이블은 레이블로 채점할 때만 알려 줄 수 있습니다.</translation>
</message>
<message>
<location filename="../app/cli/recipearguments.cpp" />
<source>Add --score label.</source>
<translation>--score label 옵션을 추가하세요.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>This run scores its replies with the program %1, which can do whatever you can. Run it only if you trust it.</source>
<translation>이 실행은 %1 프로그램으로 응답을 채점하며, 이 프로그램은 사용자가 할 수 있는 모든 작업을 할 수 있습니다. 신뢰하는 경우에만 실행하세요.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Pass --run-program to allow it.</source>
<translation>허용하려면 --run-program 옵션을 지정하세요.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Nothing was done.</source>
<translation>아무 작업도 하지 않았습니다.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>There is no run here.</source>
<translation>여기에는 실행이 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Give the folder that holds state.json.</source>
<translation>state.json이 있는 폴더를 지정하세요.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>This is a command's run, which has no checkpoints.</source>
<translation>명령으로 시작한 실행이므로 체크포인트가 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Launch the command again.</source>
<translation>명령을 다시 실행하세요.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>MaxText and Luthier's own engine cannot go on with each other's runs.</source>
<translation>MaxText와 Luthier 자체 엔진은 서로의 실행을 이어서 진행할 수 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>Choose a host of the same sort, or start a new run from its checkpoint.</source>
<translation>같은 종류의 호스트를 선택하거나 이 실행의 체크포인트에서 새 실행을 시작하세요.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>This run belongs to the host %1.</source>
<translation>이 실행은 %1 호스트에 속해 있습니다.</translation>
</message>
<message>
<location filename="../app/cli/resume.cpp" />
<source>To move it, resume it with train.bucket, stop it, and resume that address.</source>
<translation>옮기려면 train.bucket 설정과 함께 재개했다가 중지한 다음, 그 주소로 재개하세요.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This data gives other examples than the run was trained on.</source>
<translation>이 데이터에서는 실행이 학습한 것과 다른 예제가 나옵니다.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>Put the data back where it was, or start a new run from this one's checkpoint.</source>
<translation>데이터를 원래 위치로 되돌리거나 이 실행의 체크포인트에서 새 실행을 시작하세요.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This run has finished, so its settings cannot change.</source>
<translation>이 실행은 완료되었으므로 설정을 바꿀 수 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>To train on, start a new run with model.id=%1.</source>
<translation>학습을 이어 가려면 model.id=%1 설정으로 새 실행을 시작하세요.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This run lives in its bucket.</source>
<translation>이 실행은 버킷에 보관되어 있습니다.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>This setting cannot change within a run.</source>
<translation>이 설정은 실행 도중에 바꿀 수 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/resumechanges.cpp" />
<source>Start a new run from this one's checkpoint, with model.id=RUN@STEP.</source>
<translation>model.id=RUN@STEP 설정으로 이 실행의 체크포인트에서 새 실행을 시작하세요.</translation>
</message>
<message>
<location filename="../app/cli/reward.cpp" />
<source>None of the judge's verdicts could be read.</source>
<translation>심사 모델의 판정을 하나도 읽을 수 없었습니다.</translation>
</message>
<message>
<location filename="../app/cli/reward.cpp" />
<source>Choose a stronger judge.</source>
<translation>성능이 더 좋은 심사 모델을 선택하세요.</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>This run is %1, so there is nothing new to save.</source>
<translation>이 실행은 %1 상태이므로 새로 저장할 내용이 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>See its checkpoints with "luthier-cli checkpoints".</source>
<translation>"luthier-cli checkpoints"로 체크포인트를 확인하세요.</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>The run ended before it could save.</source>
<translation>저장하기 전에 실행이 끝났습니다.</translation>
</message>
<message>
<location filename="../app/cli/save.cpp" />
<source>Read its log.</source>
<translation>로그를 확인하세요.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>A request is longer than %1.</source>
<translation>요청의 길이가 한도(%1)를 넘습니다.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>End each request with a line break.</source>
<translation>각 요청을 줄바꿈으로 끝내세요.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>A request should be a JSON object.</source>
<translation>요청은 JSON 객체여야 합니다.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>There is no op called %1.</source>
<translation>이름이 %1인 op가 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>Use generate or cancel.</source>
<translation>generate 또는 cancel을 사용하세요.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>On the standard streams, each request names its model.</source>
<translation>표준 스트림에서는 요청마다 모델을 지정합니다.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>Add --http PORT.</source>
<translation>--http PORT 옵션을 추가하세요.</translation>
</message>
<message>
<location filename="../app/cli/serve.cpp" />
<source>The HTTP server runs only on this computer.</source>
<translation>HTTP 서버는 이 컴퓨터에서만 실행됩니다.</translation>
</message>
<message>
<location filename="../app/cli/servehttp.cpp" />
<source>There is no model to serve.</source>
<translation>서빙할 모델이 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/servehttp.cpp" />
<source>Name one or more, such as RUN@best.</source>
<translation>RUN@best처럼 하나 이상을 지정하세요.</translation>
</message>
<message>
<location filename="../app/cli/servehttp.cpp" />
<source>Loading the model</source>
<translation>모델 로드 중</translation>
</message>
<message>
<location filename="../app/cli/stop.cpp" />
<source>Its host is out of reach, and will be told when it is back.</source>
<translation>호스트에 연결할 수 없으므로 다시 연결되면 전달합니다.</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>This needs a teacher and a file to write.</source>
<translation>교사 모델과 출력 파일이 필요합니다.</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>Give --teacher and --out, or --passages.</source>
<translation>--teacher 및 --out 옵션을 지정하거나 --passages 옵션을 지정하세요.</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>This must be from %1 to %2.</source>
<translation>%1 이상 %2 이하여야 합니다.</translation>
</message>
<message>
<location filename="../app/cli/synthesize.cpp" />
<source>Give another number.</source>
<translation>다른 숫자를 지정하세요.</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Pass --yes to agree.</source>
<translation>동의하려면 --yes 옵션을 지정하세요.</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>This host is not of the kind tpu.</source>
<translation>이 호스트의 종류는 tpu가 아닙니다.</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Add one with "luthier-cli host add NAME --kind tpu".</source>
<translation>"luthier-cli host add NAME --kind tpu"로 추가하세요.</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Luthier did not make %1 for this host, and someone may be using it. Delete it?</source>
<translation>%1은(는) Luthier가 이 호스트용으로 만든 것이 아니며 다른 사람이 사용 중일 수 있습니다. 삭제하시겠습니까?</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>A run is going on there, and loses what it has not saved. Delete the TPU?</source>
<translation>그곳에서 진행 중인 실행은 저장하지 않은 내용을 잃게 됩니다. TPU를 삭제하시겠습니까?</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Its zones do not have exactly one TPU of this id.</source>
<translation>호스트의 영역에 이 ID의 TPU가 없거나 둘 이상 있습니다.</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>See "luthier-cli tpu list".</source>
<translation>"luthier-cli tpu list"로 확인하세요.</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>Reboot every machine of %1?</source>
<translation>%1의 모든 머신을 재부팅하시겠습니까?</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>End whatever holds the chips of %1?</source>
<translation>%1의 칩을 점유한 프로세스를 모두 종료하시겠습니까?</translation>
</message>
<message>
<location filename="../app/cli/tpu.cpp" />
<source>End the process %1 on %2?</source>
<translation>%2에서 %1 프로세스를 종료하시겠습니까?</translation>
</message>
<message>
<location filename="../app/cli/track.cpp" />
<source>%1 names no tracker.</source>
<translation>%1은(는) 트래커를 지정하지 않습니다.</translation>
</message>
<message>
<location filename="../app/cli/track.cpp" />
<source>This run has no tracker.</source>
<translation>이 실행에는 트래커가 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/track.cpp" />
<source>Add track.tensorboard=true or track.wandb=PROJECT.</source>
<translation>track.tensorboard=true 또는 track.wandb=PROJECT 설정을 추가하세요.</translation>
</message>
<message>
<location filename="../app/cli/train.cpp" />
<source>This computer's NVIDIA GPU cannot be used yet. Run "luthier-cli cuda install" to train on it.</source>
<translation>이 컴퓨터의 NVIDIA GPU는 아직 사용할 수 없습니다. GPU로 학습하려면 "luthier-cli cuda install"을 실행하세요.</translation>
</message>
<message>
<location filename="../app/cli/vote.cpp" />
<source>One model leaves nothing to choose.</source>
<translation>모델이 하나뿐이면 선택할 것이 없습니다.</translation>
</message>
<message>
<location filename="../app/cli/vote.cpp" />
<source>Give two or more.</source>
<translation>둘 이상을 지정하세요.</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Install the &amp;CUDA Runtime…</source>
<translation>CUDA 런타임 설치(&amp;C)…</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>This computer has an NVIDIA GPU. To train on it, Luthier needs the CUDA runtime, which is a download of some gigabytes.</source>
<translation>이 컴퓨터에는 NVIDIA GPU가 있습니다. 이 GPU로 학습하려면 CUDA 런타임이 필요하며, 다운로드 크기는 수 GB입니다.</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Install</source>
<translation>설치</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Not now</source>
<translation>나중에</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>The Run menu offers it again.</source>
<translation>실행 메뉴에서 나중에 설치할 수 있습니다.</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>The CUDA runtime is installed. Runs that start from now on can use the GPU.</source>
<translation>CUDA 런타임이 설치되었습니다. 지금부터 시작하는 실행은 GPU를 사용할 수 있습니다.</translation>
</message>
<message>
<location filename="../app/gui/cudaoffer.cpp" />
<source>Dismiss</source>
<translation>닫기</translation>
</message>
<message>
<location filename="../app/gui/main.cpp" />
<source>A recipe to open.</source>
<translation>열 레시피입니다.</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Your choice could not be stored in %1. Check that folder's permissions and the disk's space.</source>
<translation>선택한 내용을 %1에 저장하지 못했습니다. 폴더 권한과 디스크 공간을 확인하세요.</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Waiting in the queue: %L1</source>
<translation>대기열에서 대기 중: %L1</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Nothing is running</source>
<translation>진행 중인 작업 없음</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>An evaluation, comparison, export, transfer or server is under way, and closing stops it. Training runs go on.</source>
<translation>평가, 비교, 내보내기, 전송 또는 서버가 동작 중이며 창을 닫으면 중지됩니다. 학습 실행은 계속됩니다.</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>Close</source>
<translation>닫기</translation>
</message>
<message>
<location filename="../app/gui/mainwindow.cpp" />
<source>The recipe could not be kept for the next window. Save it, then open Luthier again.</source>
<translation>다음 창에서 쓸 수 있도록 레시피를 보관하지 못했습니다. 레시피를 저장한 다음 Luthier를 다시 여세요.</translation>
</message>
<message>
<location filename="../app/gui/manualwindow.cpp" />
<source>The Manual</source>
<translation>설명서</translation>
</message>
<message>
<location filename="../app/gui/manualwindow.cpp" />
<source>Back</source>
<translation>뒤로</translation>
</message>
<message>
<location filename="../app/gui/manualwindow.cpp" />
<source>Contents</source>
<translation>목차</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;File</source>
<translation>파일(&amp;F)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;New Recipe</source>
<translation>새 레시피(&amp;N)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Open or Import Recipe…</source>
<translation>레시피 열기 또는 가져오기(&amp;O)…</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Open the &amp;First-Run Recipe</source>
<translation>첫 실행 레시피 열기(&amp;F)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Save Recipe As…</source>
<translation>다른 이름으로 레시피 저장(&amp;S)…</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Quit</source>
<translation>종료(&amp;Q)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Run</source>
<translation>실행(&amp;R)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Start Run</source>
<translation>실행 시작(&amp;S)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>S&amp;top Run</source>
<translation>실행 중지(&amp;T)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Resume Run</source>
<translation>실행 재개(&amp;R)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Generate</source>
<translation>생성(&amp;G)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Stop G&amp;enerating</source>
<translation>생성 중지(&amp;E)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Help</source>
<translation>도움말(&amp;H)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Help on &amp;This Page</source>
<translation>이 페이지 도움말(&amp;T)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>The &amp;Manual</source>
<translation>설명서(&amp;M)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;About Luthier</source>
<translation>Luthier 정보(&amp;A)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;View</source>
<translation>보기(&amp;V)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Prepare</source>
<translation>준비</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Train</source>
<translation>학습</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Put to use</source>
<translation>활용</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Models</source>
<translation>모델</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Data</source>
<translation>데이터</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>New run</source>
<translation>새 실행</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Runs</source>
<translation>실행</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Compare</source>
<translation>비교</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Playground</source>
<translation>플레이그라운드</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Deploy</source>
<translation>배포</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Hosts</source>
<translation>호스트</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;System Theme</source>
<translation>시스템 테마(&amp;S)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Light Theme</source>
<translation>밝은 테마(&amp;L)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>&amp;Dark Theme</source>
<translation>어두운 테마(&amp;D)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>L&amp;anguage</source>
<translation>언어(&amp;A)</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>System</source>
<translation>시스템</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>The language changes when the window next opens. Restart it now? The recipe is kept, and training runs go on.</source>
<translation>언어는 다음에 창을 열 때 바뀝니다. 지금 다시 시작하시겠습니까? 레시피는 유지되고 학습 실행은 계속됩니다.</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Restart</source>
<translation>다시 시작</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>The translations are model-written</source>
<translation>번역은 모델이 작성했습니다</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>Luthier %1

A workbench for fine-tuning language models. It is free software under the GNU GPL, version 3 or later, and comes with no warranty.

That licence, and the notices of the libraries that it uses, are in %2</source>
<translation>Luthier %1

언어 모델을 파인튜닝하는 워크벤치입니다. GNU GPL 버전 3 이상을 따르는 자유 소프트웨어이며 어떠한 보증도 제공하지 않습니다.

이 라이선스와 사용된 라이브러리의 고지 사항은 다음 위치에 있습니다: %2</translation>
</message>
<message>
<location filename="../app/gui/menus.cpp" />
<source>About Luthier</source>
<translation>Luthier 정보</translation>
</message>
<message>
<location filename="../core/base/checksum/checksum.cpp" />
<source>OpenSSL could not compute a checksum.</source>
<translation>OpenSSL이 체크섬을 계산하지 못했습니다.</translation>
</message>
<message>
<location filename="../core/base/checksum/checksum.cpp" />
<source>Check this system's OpenSSL policy.</source>
<translation>이 시스템의 OpenSSL 정책을 확인하세요.</translation>
</message>
<message>
<location filename="../core/base/cudasupport.h" />
<source>This GPU has compute capability %1.%2. Luthier needs 7.5 or later, as in a T4 or an RTX 2060, so it computes on the CPU.</source>
<translation>이 GPU의 컴퓨트 성능 버전은 %1.%2입니다. Luthier에는 T4나 RTX 2060처럼 7.5 이상이 필요하므로 CPU로 계산합니다.</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>%1 is not an encoding that this system knows.</source>
<translation>%1은(는) 이 시스템이 인식하는 인코딩이 아닙니다.</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>Use a name such as UTF-8, windows-1252 or Shift_JIS.</source>
<translation>UTF-8, windows-1252, Shift_JIS 같은 이름을 사용하세요.</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>This line holds bytes that are not %1 text.</source>
<translation>이 줄에는 %1 텍스트가 아닌 바이트가 있습니다.</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>%1, line %2</source>
<translation>%1, %2번째 줄</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>Save the file again as UTF-8.</source>
<translation>파일을 UTF-8로 다시 저장하세요.</translation>
</message>
<message>
<location filename="../core/base/encoding.cpp" />
<source>Set data.encoding to the file's encoding, such as windows-1252, or save the file again as UTF-8.</source>
<translation>data.encoding 값을 windows-1252 등 파일의 인코딩으로 설정하거나 파일을 UTF-8로 다시 저장하세요.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Memory ran out.</source>
<translation>메모리가 부족합니다.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Close other programs, lower train.micro_batch_tokens or data.max_length, or use a smaller model.</source>
<translation>다른 프로그램을 닫거나, train.micro_batch_tokens 또는 data.max_length 값을 낮추거나, 더 작은 모델을 사용하세요.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is full.</source>
<translation>디스크가 가득 찼습니다.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is full. It is mounted at %1.</source>
<translation>디스크가 가득 찼습니다. 마운트 위치는 %1입니다.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>There is no such file or folder.</source>
<translation>해당 파일이나 폴더가 없습니다.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Check the path.</source>
<translation>경로를 확인하세요.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>This is a folder, not a file.</source>
<translation>파일이 아니라 폴더입니다.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Give the path of a file.</source>
<translation>파일 경로를 지정하세요.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Free some space on that disk, then try again.</source>
<translation>해당 디스크의 공간을 확보한 다음 다시 시도하세요.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Free some of your quota on that disk, then try again.</source>
<translation>해당 디스크의 할당량에 여유를 확보한 다음 다시 시도하세요.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The file has grown larger than is allowed.</source>
<translation>파일이 허용된 크기보다 커졌습니다.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Raise the limit on the size of files, or choose another disk.</source>
<translation>파일 크기 한도를 높이거나 다른 디스크를 선택하세요.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is read-only.</source>
<translation>디스크가 읽기 전용입니다.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The disk is read-only. It is mounted at %1.</source>
<translation>디스크가 읽기 전용입니다. 마운트 위치는 %1입니다.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Mount it for writing, or choose a place on another disk.</source>
<translation>쓰기 가능하게 마운트하거나 다른 디스크의 위치를 선택하세요.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Permission was denied.</source>
<translation>권한이 거부되었습니다.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Make the folder %1 writable, or choose another place.</source>
<translation>%1 폴더에 쓰기 권한을 주거나 다른 위치를 선택하세요.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Change the permissions, or choose another place.</source>
<translation>권한을 바꾸거나 다른 위치를 선택하세요.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Check the path and its disk.</source>
<translation>경로와 디스크를 확인하세요.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>The work was stopped.</source>
<translation>작업이 중지되었습니다.</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Something unexpected went wrong: %1</source>
<translation>예기치 않은 문제가 발생했습니다: %1</translation>
</message>
<message>
<location filename="../core/base/error.cpp" />
<source>Please report this as a bug.</source>
<translation>이 문제를 버그로 신고하세요.</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>This is a pipe or a device, not a file.</source>
<translation>파일이 아니라 파이프 또는 장치입니다.</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>Save it as a file first.</source>
<translation>먼저 파일로 저장하세요.</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>This file holds %1, and the limit for its kind is %2.</source>
<translation>이 파일의 크기는 %1이며, 이 종류의 파일 한도는 %2입니다.</translation>
</message>
<message>
<location filename="../core/base/file.cpp" />
<source>Check that it is the right file.</source>
<translation>올바른 파일인지 확인하세요.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>An embedded image</source>
<translation>내장 이미지</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>The image %1</source>
<translation>이미지 %1</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is damaged or cut short.</source>
<translation>%1이(가) 손상되었거나 잘렸습니다.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Save it again.</source>
<translation>다시 저장하세요.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>An image is given as the address %1, and Luthier fetches none.</source>
<translation>이미지가 주소(%1)로 지정되어 있지만 Luthier는 주소에서 이미지를 가져오지 않습니다.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Download it, and give its file or a data: URL.</source>
<translation>이미지를 다운로드한 다음 파일이나 data: URL을 지정하세요.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is missing.</source>
<translation>%1이(가) 없습니다.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Check its path. In a data file, a path starts at that file's folder.</source>
<translation>경로를 확인하세요. 데이터 파일 안의 경로는 그 파일이 있는 폴더를 기준으로 합니다.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is larger than the limit of %2 MiB.</source>
<translation>%1의 크기가 한도인 %2 MiB를 넘습니다.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Scale it down.</source>
<translation>크기를 줄이세요.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is not a JPEG, PNG or WebP file.</source>
<translation>%1은(는) JPEG, PNG, WebP 파일이 아닙니다.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Save it as one of those.</source>
<translation>이 중 한 형식으로 저장하세요.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 has %2 by %3 pixels, and the limit is %4 million.</source>
<translation>%1의 크기는 %2×%3픽셀이며, 한도는 %4메가픽셀입니다.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 has changed while it was in use.</source>
<translation>%1이(가) 사용 중에 변경되었습니다.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Restore it, or start again.</source>
<translation>복원하거나 다시 시작하세요.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>%1 is drawn only in its transparency, which a model does not see.</source>
<translation>%1은(는) 투명도로만 그려져 있어 모델이 볼 수 없습니다.</translation>
</message>
<message>
<location filename="../core/base/images/imagefile.cpp" />
<source>Save it on a background.</source>
<translation>배경을 넣어 저장하세요.</translation>
</message>
<message>
<location filename="../core/base/ini.cpp" />
<source>This is neither a [section] nor a setting within one.</source>
<translation>[section]도 아니고 그 안의 설정도 아닙니다.</translation>
</message>
<message>
<location filename="../core/base/ini.cpp" />
<source>Correct the line, or delete it.</source>
<translation>해당 줄을 수정하거나 삭제하세요.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON has more than %1 values.</source>
<translation>이 JSON의 값이 %1개를 넘습니다.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON is nested more than %1 levels deep.</source>
<translation>이 JSON의 중첩 깊이가 %1단계를 넘습니다.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON object has more than %1 keys.</source>
<translation>이 JSON 객체의 키가 %1개를 넘습니다.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This JSON has too many very large objects.</source>
<translation>이 JSON에는 매우 큰 객체가 너무 많습니다.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This is not valid JSON: it holds a zero byte.</source>
<translation>올바른 JSON이 아닙니다: 널 바이트가 있습니다.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This is not valid JSON: %1.</source>
<translation>올바른 JSON이 아닙니다: %1.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>This file should hold one JSON object.</source>
<translation>이 파일에는 JSON 객체 하나가 있어야 합니다.</translation>
</message>
<message>
<location filename="../core/base/json.cpp" />
<source>Restore it, or download it again.</source>
<translation>복원하거나 다시 다운로드하세요.</translation>
</message>
<message>
<location filename="../core/base/json.h" />
<source>This file is not laid out as expected: %1.</source>
<translation>이 파일의 구조가 예상과 다릅니다: %1.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>This computer shows no RAPL counter, as virtual machines seldom do.</source>
<translation>이 컴퓨터에는 RAPL 카운터가 보이지 않습니다. 가상 머신에는 대개 없습니다.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>Only root may read %1.</source>
<translation>%1은(는) root만 읽을 수 있습니다.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>The system forbids performance counters; see kernel.perf_event_paranoid.</source>
<translation>시스템이 성능 카운터를 금지하고 있습니다. kernel.perf_event_paranoid를 확인하세요.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>This processor shows no performance counters, as in most virtual machines.</source>
<translation>대부분의 가상 머신처럼 이 프로세서에는 성능 카운터가 보이지 않습니다.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>Neither NVML nor ROCm SMI reports it for this GPU.</source>
<translation>NVML과 ROCm SMI 모두 이 GPU의 해당 값을 보고하지 않습니다.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>The run is not on a GPU.</source>
<translation>GPU를 사용하는 실행이 아닙니다.</translation>
</message>
<message>
<location filename="../core/base/machine/meters.cpp" />
<source>These are counted only on a CPU.</source>
<translation>이 값은 CPU에서만 집계됩니다.</translation>
</message>
<message>
<location filename="../core/base/mappedfile.cpp" />
<source>This file was written to while it was in use.</source>
<translation>이 파일은 사용 중에 변경되었습니다.</translation>
</message>
<message>
<location filename="../core/base/mappedfile.cpp" />
<source>Put it back as it was, and try again.</source>
<translation>원래 상태로 되돌린 다음 다시 시도하세요.</translation>
</message>
<message>
<location filename="../core/base/newfile.cpp" />
<source>This file exists already, or its folder does not.</source>
<translation>이 파일이 이미 있거나 파일을 둘 폴더가 없습니다.</translation>
</message>
<message>
<location filename="../core/base/newfile.cpp" />
<source>Give a new file in an existing folder.</source>
<translation>기존 폴더 안의 새 파일을 지정하세요.</translation>
</message>
<message>
<location filename="../core/base/newfile.cpp" />
<source>There is something here already.</source>
<translation>이 위치에 이미 다른 항목이 있습니다.</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>This program was not found.</source>
<translation>이 프로그램을 찾을 수 없습니다.</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>Install it, or put it on PATH.</source>
<translation>설치하거나 PATH에 추가하세요.</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>This program could not be started: %1.</source>
<translation>이 프로그램을 시작하지 못했습니다: %1.</translation>
</message>
<message>
<location filename="../core/base/process.cpp" />
<source>If it is a script, check its #! line.</source>
<translation>스크립트라면 #! 줄을 확인하세요.</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>A service's address may hold no password and no query.</source>
<translation>서비스 주소에는 비밀번호나 쿼리를 넣을 수 없습니다.</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>Leave that out, and put the key into %1.</source>
<translation>해당 부분을 빼고 키는 %1에 넣으세요.</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>This address names no model.</source>
<translation>이 주소에는 모델 이름이 없습니다.</translation>
</message>
<message>
<location filename="../core/base/serviceaddress.cpp" />
<source>Add # and the model's name, as in http://127.0.0.1:8000/v1#NAME.</source>
<translation>http://127.0.0.1:8000/v1#NAME 형식으로 # 기호와 모델 이름을 추가하세요.</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>This is not an address of the machine that is to listen on it.</source>
<translation>연결을 수신할 머신의 주소가 아닙니다.</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>Give the first machine the address by which the others reach it, with --peer-address.</source>
<translation>다른 머신이 첫 번째 머신에 접속할 때 쓰는 주소를 --peer-address 옵션으로 첫 번째 머신에 지정하세요.</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>Port %1</source>
<translation>포트 %1</translation>
</message>
<message>
<location filename="../core/base/socket.cpp" />
<source>Resume the run, which picks another port.</source>
<translation>실행을 재개하세요. 재개하면 다른 포트가 선택됩니다.</translation>
</message>
<message>
<location filename="../core/base/system.cpp" />
<source>This folder is not yours alone.</source>
<translation>이 폴더는 현재 사용자 전용이 아닙니다.</translation>
</message>
<message>
<location filename="../core/base/system.cpp" />
<source>Delete it, or set XDG_RUNTIME_DIR.</source>
<translation>폴더를 삭제하거나 XDG_RUNTIME_DIR을 설정하세요.</translation>
</message>
<message>
<location filename="../core/base/units.cpp" />
<source>%1 s</source>
<translation>%1초</translation>
</message>
<message>
<location filename="../core/base/units.cpp" />
<source>%1 min %2 s</source>
<translation>%1분 %2초</translation>
</message>
<message>
<location filename="../core/base/units.cpp" />
<source>%1 h %2 min</source>
<translation>%1시간 %2분</translation>
</message>
<message>
<location filename="../core/base/xml/xml.cpp" />
<source>This file is damaged (%1).</source>
<translation>이 파일은 손상되었습니다(%1).</translation>
</message>
<message>
<location filename="../core/base/xml/xml.cpp" />
<source>Save it again, or get another copy.</source>
<translation>다시 저장하거나 다른 사본을 구하세요.</translation>
</message>
<message>
<location filename="../core/base/zip/zipreader.cpp" />
<source>A part of this file unpacks to more than %1 MiB.</source>
<translation>이 파일의 일부는 압축을 풀면 %1 MiB를 넘습니다.</translation>
</message>
<message>
<location filename="../core/base/zip/zipreader.cpp" />
<source>Split it into smaller files.</source>
<translation>더 작은 파일로 나누세요.</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>Choose a model whose template can write this, or give the model's folder another chat_template.jinja.</source>
<translation>이 내용을 쓸 수 있는 템플릿의 모델을 선택하거나 모델 폴더에 다른 chat_template.jinja를 넣으세요.</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>This row has tool calls, and the model's chat template would drop them.</source>
<translation>이 행에는 도구 호출이 있지만 모델의 채팅 템플릿에서 누락됩니다.</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>This row lists tools for tool calls, and the model's chat template would drop them.</source>
<translation>이 행에는 도구 호출용 도구 목록이 있지만 모델의 채팅 템플릿에서 누락됩니다.</translation>
</message>
<message>
<location filename="../core/data/accounting.cpp" />
<source>The model's chat template would drop this row's message %1, of the role %2.</source>
<translation>이 행의 메시지 %1(역할: %2)이(가) 모델의 채팅 템플릿에서 누락됩니다.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>There is no column called %1.</source>
<translation>이름이 %1인 열이 없습니다.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Either %1 or %2 could be meant.</source>
<translation>%1 및 %2 중 어느 쪽인지 알 수 없습니다.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>%1 The columns are: %2.</source>
<translation>%1 열 목록: %2.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Add one of them to data.ignore.</source>
<translation>그중 하나를 data.ignore에 추가하세요.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.text.</source>
<translation>data.columns.text 값을 설정하세요.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.prompt, data.columns.chosen and data.columns.rejected.</source>
<translation>data.columns.prompt, data.columns.chosen, data.columns.rejected 값을 설정하세요.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.prompt or data.columns.messages.</source>
<translation>data.columns.prompt 또는 data.columns.messages 값을 설정하세요.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.prompt and data.columns.response, or data.columns.messages or data.columns.text.</source>
<translation>data.columns.prompt 및 data.columns.response 값을 설정하거나, data.columns.messages 또는 data.columns.text 값을 설정하세요.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which columns hold the better and the worse reply.</source>
<translation>더 좋은 응답과 더 나쁜 응답이 어느 열에 있는지 분명하지 않습니다.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which column holds the prompt.</source>
<translation>프롬프트가 어느 열에 있는지 분명하지 않습니다.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>%1 from %2</source>
<translation>%1: %2 열</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which column says whether a reply is good.</source>
<translation>응답의 좋고 나쁨을 나타내는 열이 어느 것인지 분명하지 않습니다.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Set data.columns.label. For pairs of replies, use the method dpo.</source>
<translation>data.columns.label 값을 설정하세요. 응답 쌍에는 dpo 방법을 사용하세요.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>Pre-training needs a column of plain text.</source>
<translation>사전 학습에는 일반 텍스트 열이 필요합니다.</translation>
</message>
<message>
<location filename="../core/data/columns.cpp" />
<source>It is not clear which columns hold the prompt and the response.</source>
<translation>프롬프트와 응답이 어느 열에 있는지 분명하지 않습니다.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>The model's chat template would drop part of this row's reply.</source>
<translation>이 행의 응답 일부가 모델의 채팅 템플릿에서 누락됩니다.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>This row's reply has a thought, and the model's chat template asks for none.</source>
<translation>이 행의 응답에는 사고 과정이 있지만 모델의 채팅 템플릿은 사고 과정을 요청하지 않습니다.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>The model's chat template writes this row's last reply otherwise than in chat.</source>
<translation>모델의 채팅 템플릿이 이 행의 마지막 응답을 채팅할 때와 다르게 씁니다.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>The model's chat template ends a reply with no end-of-turn token, so the model could never learn to stop.</source>
<translation>모델의 채팅 템플릿이 턴 종료 토큰 없이 응답을 끝내므로 모델이 멈추는 법을 학습할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>This row's reply has a thought, and thinking is off.</source>
<translation>이 행의 응답에는 사고 과정이 있지만 사고가 꺼져 있습니다.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>Set model.thinking to auto or on, or take the thought out, as data.ignore can.</source>
<translation>model.thinking 값을 auto 또는 on으로 설정하거나 data.ignore 등으로 사고 과정을 빼세요.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>This row's reply opens a thought and never closes it.</source>
<translation>이 행의 응답은 사고 과정을 열기만 하고 닫지 않습니다.</translation>
</message>
<message>
<location filename="../core/data/conversationencoder.cpp" />
<source>Correct the row.</source>
<translation>행을 수정하세요.</translation>
</message>
<message>
<location filename="../core/data/dataset.cpp" />
<source>To leave such rows out, set data.skip_invalid to true.</source>
<translation>이런 행을 제외하려면 data.skip_invalid 값을 true로 설정하세요.</translation>
</message>
<message>
<location filename="../core/data/documents/blocks.cpp" />
<source>This document has more than %1 MiB of text.</source>
<translation>이 문서의 텍스트가 %1 MiB를 넘습니다.</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>This is not a kind of document that Luthier reads.</source>
<translation>Luthier가 읽을 수 있는 종류의 문서가 아닙니다.</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>Save it as PDF, DOCX, XLSX, HTML, Markdown or plain text.</source>
<translation>PDF, DOCX, XLSX, HTML, Markdown 또는 일반 텍스트로 저장하세요.</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>This document has no text.</source>
<translation>이 문서에는 텍스트가 없습니다.</translation>
</message>
<message>
<location filename="../core/data/documents/documentfiles.cpp" />
<source>Choose another file.</source>
<translation>다른 파일을 선택하세요.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>page %1 takes over %2 s to read</source>
<translation>%1페이지를 읽는 데 %2초 넘게 걸립니다</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>This PDF is encrypted with a password.</source>
<translation>이 PDF는 비밀번호로 암호화되어 있습니다.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>Save a copy without one.</source>
<translation>비밀번호 없는 사본을 저장하세요.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>This PDF has more than %1 pages.</source>
<translation>이 PDF는 %1페이지를 넘습니다.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>it cannot be read as a PDF</source>
<translation>PDF로 읽을 수 없습니다</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>This PDF has no text that can be read, so it is probably scanned.</source>
<translation>이 PDF에는 읽을 수 있는 텍스트가 없어 스캔본으로 보입니다.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>Add text to it with an OCR program, such as OCRmyPDF.</source>
<translation>OCRmyPDF 같은 OCR 프로그램으로 텍스트를 추가하세요.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>%1: these pages have no text that can be read, and may be scanned: %2.</source>
<translation>%1: 다음 페이지에는 읽을 수 있는 텍스트가 없으며 스캔본일 수 있습니다: %2.</translation>
</message>
<message>
<location filename="../core/data/documents/pdf.cpp" />
<source>%1: the file has a fault, so text may be missing (%2).</source>
<translation>%1: 파일에 오류가 있어 텍스트가 빠졌을 수 있습니다(%2).</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>This row holds the chat template already, so the system prompt cannot be added to it.</source>
<translation>이 행에는 이미 채팅 템플릿이 적용되어 있어 시스템 프롬프트를 추가할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>Set data.system to none.</source>
<translation>data.system 값을 none으로 설정하세요.</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>The sides of this pair differ in several replies, and the model's chat template rewrites the earlier ones.</source>
<translation>이 쌍은 양쪽의 응답이 여러 개 다른데, 모델의 채팅 템플릿이 앞선 응답을 고쳐 씁니다.</translation>
</message>
<message>
<location filename="../core/data/encoder.cpp" />
<source>Let them differ in the last reply alone.</source>
<translation>마지막 응답만 다르게 하세요.</translation>
</message>
<message>
<location filename="../core/data/labels.cpp" />
<source>Either %1 or %2 could hold the labels.</source>
<translation>%1 및 %2 중 어느 쪽에 레이블이 있는지 알 수 없습니다.</translation>
</message>
<message>
<location filename="../core/data/labels.cpp" />
<source>Set data.columns.response.</source>
<translation>data.columns.response 값을 설정하세요.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A tool call has no function name.</source>
<translation>도구 호출에 함수 이름이 없습니다.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>The %1 of a message should be true or false, or 1 or 0.</source>
<translation>메시지의 %1 값은 true나 false, 또는 1이나 0이어야 합니다.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>%1 should be text, but holds something else.</source>
<translation>%1에는 텍스트가 있어야 하지만 다른 값이 있습니다.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message should be an object with a role and a content.</source>
<translation>메시지는 role과 content가 있는 객체여야 합니다.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message has the role %1.</source>
<translation>역할이 %1인 메시지가 있습니다.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>Use system, user, assistant or tool.</source>
<translation>system, user, assistant, tool 중 하나를 사용하세요.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message has both a content and a value.</source>
<translation>메시지에 content와 value가 모두 있습니다.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>A message has no content.</source>
<translation>메시지에 content가 없습니다.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>This row holds messages as Python prints them, which is not JSON.</source>
<translation>이 행의 메시지는 JSON이 아니라 Python 출력 형식입니다.</translation>
</message>
<message>
<location filename="../core/data/messages.cpp" />
<source>Write the cell with json.dumps(), or save the rows as JSONL.</source>
<translation>셀을 json.dumps()로 쓰거나 행을 JSONL로 저장하세요.</translation>
</message>
<message>
<location filename="../core/data/office/officefile.cpp" />
<source>This file is encrypted with a password, or is in Office's format from before 2007.</source>
<translation>이 파일은 비밀번호로 암호화되었거나 2007 이전의 Office 형식입니다.</translation>
</message>
<message>
<location filename="../core/data/office/officefile.cpp" />
<source>Save it as DOCX or XLSX, without a password.</source>
<translation>비밀번호 없이 DOCX 또는 XLSX로 저장하세요.</translation>
</message>
<message>
<location filename="../core/data/office/officefile.cpp" />
<source>it has no %1</source>
<translation>%1이(가) 없습니다</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>%1, sheet %2, cell %3</source>
<translation>%1, 시트 %2, 셀 %3</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>This cell holds the error %1.</source>
<translation>이 셀에는 %1 오류가 있습니다.</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>Correct it, or empty it.</source>
<translation>수정하거나 비우세요.</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>The formula in this cell has no stored result.</source>
<translation>이 셀의 수식에는 저장된 결과가 없습니다.</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>Open the file in a spreadsheet program, and save it.</source>
<translation>스프레드시트 프로그램에서 파일을 열어 저장하세요.</translation>
</message>
<message>
<location filename="../core/data/office/workbook.cpp" />
<source>This sheet has more than %1 MiB of text, or more than %2 columns.</source>
<translation>이 시트는 텍스트가 %1 MiB를 넘거나 열이 %2개를 넘습니다.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>There are %1 images for %2 places that ask for one.</source>
<translation>이미지가 들어갈 자리는 %2곳인데 이미지는 %1개입니다.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>Give one image for each %1 or part of the type image.</source>
<translation>%1 또는 image 유형의 파트마다 이미지를 하나씩 지정하세요.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>An image is neither a path nor the bytes of a JPEG, PNG or WebP file.</source>
<translation>이미지가 경로도 아니고 JPEG, PNG, WebP 파일의 바이트도 아닙니다.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>This row holds a list as Python prints it, which is not JSON.</source>
<translation>이 행의 목록은 JSON이 아니라 Python 출력 형식입니다.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>A reply holds an image, and a model can only read them.</source>
<translation>응답에 이미지가 있지만 모델은 이미지를 읽을 수만 있습니다.</translation>
</message>
<message>
<location filename="../core/data/rowimages.cpp" />
<source>Move it to the user's message.</source>
<translation>사용자 메시지로 옮기세요.</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>This file is damaged or cut short: %1</source>
<translation>이 파일은 손상되었거나 잘렸습니다: %1</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>This file unpacks to more than 500 times its size.</source>
<translation>이 파일은 압축을 풀면 크기가 500배를 넘습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>If that is right, unpack it first.</source>
<translation>정상적인 파일이라면 먼저 압축을 푸세요.</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>%1, row %2</source>
<translation>%1, %2행</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>One row of this file takes more than %1 MiB of memory to unpack.</source>
<translation>이 파일의 한 행은 압축을 푸는 데 메모리가 %1 MiB 넘게 필요합니다.</translation>
</message>
<message>
<location filename="../core/data/rows/arrowfiles.cpp" />
<source>Write it again with smaller rows and pages, or as JSONL.</source>
<translation>행과 페이지를 더 작게 하거나 JSONL로 다시 저장하세요.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>This folder has no files of the split %1.</source>
<translation>이 폴더에는 %1 스플릿의 파일이 없습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Leave out ?split=, or name the files themselves.</source>
<translation>?split= 부분을 빼거나 파일을 직접 지정하세요.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Add ?split= with one of %1, or name the files themselves.</source>
<translation>?split= 뒤에 %1 중 하나를 붙여 추가하거나 파일을 직접 지정하세요.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>%1 and %2 more</source>
<translation>%1 외 %2개</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Skipped in %1, as not of this split: %2.</source>
<translation>%1에서 이 스플릿에 속하지 않는 항목을 건너뛰었습니다: %2.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Read in %1 only where a row names them: %2.</source>
<translation>%1에서 다음 항목은 행이 참조할 때만 읽습니다: %2.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Skipped in %1, as not data: %2.</source>
<translation>%1에서 데이터가 아닌 항목을 건너뛰었습니다: %2.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Only a folder has splits.</source>
<translation>스플릿은 폴더에만 있습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Leave out ?split=.</source>
<translation>?split= 부분을 빼세요.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>No data file is here.</source>
<translation>여기에는 데이터 파일이 없습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/datafiles.cpp" />
<source>Choose a JSONL, JSON, CSV, TSV, XLSX, Parquet or text file, or a folder of images.</source>
<translation>JSONL, JSON, CSV, TSV, XLSX, Parquet, 텍스트 파일 또는 이미지 폴더를 선택하세요.</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>This row is larger than the limit of %1 MiB.</source>
<translation>이 행의 크기가 한도인 %1 MiB를 넘습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>Look for an unclosed quotation mark or bracket, or split the row.</source>
<translation>닫히지 않은 따옴표나 괄호가 있는지 확인하거나 행을 나누세요.</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>This file has more than %1 rows.</source>
<translation>이 파일의 행이 %1개를 넘습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/indexedrows.cpp" />
<source>Split it into several files.</source>
<translation>여러 파일로 나누세요.</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>This file has no rows.</source>
<translation>이 파일에는 행이 없습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>Choose a file with examples in it.</source>
<translation>예제가 들어 있는 파일을 선택하세요.</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>%1 has no rows.</source>
<translation>%1에는 행이 없습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>The slice %1 holds none of the %2 rows.</source>
<translation>%1 범위에는 %2개 행 중 어느 것도 포함되지 않습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/joinedrows.cpp" />
<source>Widen it.</source>
<translation>범위를 넓히세요.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>The fault is on line %1 of this row.</source>
<translation>오류는 이 행의 %1번째 줄에 있습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>This row is not a JSON object.</source>
<translation>이 행은 JSON 객체가 아닙니다.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>Write it as {"prompt": ..., "response": ...}.</source>
<translation>{"prompt": ..., "response": ...} 형식으로 작성하세요.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>This row has the same key twice, so one of its values would be lost.</source>
<translation>이 행에는 같은 키가 두 번 있어 값 하나가 사라집니다.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>There is more text after the end of the JSON array.</source>
<translation>JSON 배열이 끝난 뒤에 텍스트가 더 있습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>Remove it, or move it into the array.</source>
<translation>삭제하거나 배열 안으로 옮기세요.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>The file ends before this JSON is closed.</source>
<translation>이 JSON이 닫히기 전에 파일이 끝납니다.</translation>
</message>
<message>
<location filename="../core/data/rows/jsonrows.cpp" />
<source>Look for a missing bracket, or check that the file is complete.</source>
<translation>빠진 괄호가 있는지, 파일이 온전한지 확인하세요.</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>Split the row, or leave out the columns that are not text.</source>
<translation>행을 나누거나 텍스트가 아닌 열을 빼세요.</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>This row holds bytes that are not UTF-8 text.</source>
<translation>이 행에는 UTF-8 텍스트가 아닌 바이트가 있습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>Two columns have the same name.</source>
<translation>두 열의 이름이 같습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/parquetcells.cpp" />
<source>Rename one of them.</source>
<translation>둘 중 하나의 이름을 바꾸세요.</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>This is a spreadsheet, document or zip archive, not a data file.</source>
<translation>데이터 파일이 아니라 스프레드시트, 문서 또는 zip 압축 파일입니다.</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>Save or unpack it as CSV, XLSX, JSONL or plain text. To train on documents, have "luthier-cli synthesize" write rows from them.</source>
<translation>CSV, XLSX, JSONL 또는 일반 텍스트로 저장하거나 압축을 푸세요. 문서로 학습하려면 "luthier-cli synthesize"로 문서에서 행을 만드세요.</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>The format of this file cannot be told from its name.</source>
<translation>이름으로는 이 파일의 형식을 알 수 없습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/rowsource.cpp" />
<source>End its name in .jsonl, .json, .csv, .tsv, .xlsx, .parquet or .txt.</source>
<translation>확장자를 .jsonl, .json, .csv, .tsv, .xlsx, .parquet, .txt 중 하나로 하세요.</translation>
</message>
<message>
<location filename="../core/data/rows/sheetrows.cpp" />
<source>%1: the sheet %2 is read, and not %3.</source>
<translation>%1: %2 시트를 읽으며 %3은(는) 읽지 않습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/sheetrows.cpp" />
<source>This file has no visible sheet with anything in it.</source>
<translation>이 파일에서 표시된 시트 중에는 내용이 있는 것이 없습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/syntheticrows.cpp" />
<source>synthetic row %1</source>
<translation>합성 행 %1</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>%1: this is taken as the header, and the lines above it as a title.</source>
<translation>%1: 이 줄을 헤더로, 그 위의 줄을 제목으로 간주합니다.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>This row has %1 cells, and the header has %2.</source>
<translation>이 행의 셀은 %1개인데 헤더의 셀은 %2개입니다.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>Put quotation marks around a cell that holds %1 or a line break.</source>
<translation>%1 또는 줄바꿈이 들어 있는 셀은 따옴표로 감싸세요.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>a tab</source>
<translation>탭</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>A quotation mark in this row is never closed.</source>
<translation>이 행에 닫히지 않은 따옴표가 있습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>Close it, and double any mark that is part of the text.</source>
<translation>따옴표를 닫고, 텍스트에 포함된 따옴표는 두 번씩 쓰세요.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>The header has the column %1 twice, or has too many columns.</source>
<translation>헤더에 %1 열이 두 번 있거나 열이 너무 많습니다.</translation>
</message>
<message>
<location filename="../core/data/rows/tablerows.cpp" />
<source>Give each column its own name in the first row.</source>
<translation>첫 행에서 열마다 고유한 이름을 지정하세요.</translation>
</message>
<message>
<location filename="../core/data/rows/wrappedrows.cpp" />
<source>This file holds several lists of rows: %1.</source>
<translation>이 파일에는 행 목록이 여러 개 있습니다: %1.</translation>
</message>
<message>
<location filename="../core/data/rows/wrappedrows.cpp" />
<source>Save each list as a file of its own.</source>
<translation>각 목록을 별도의 파일로 저장하세요.</translation>
</message>
<message>
<location filename="../core/data/rows/wrappedrows.cpp" />
<source>%1: the rows under %2 are read, and not %3.</source>
<translation>%1: %2 아래의 행을 읽으며 %3은(는) 읽지 않습니다.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This row has no %1.</source>
<translation>이 행에는 %1이(가) 없습니다.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This row has %1, and no image for it.</source>
<translation>이 행에는 %1이(가) 있지만 해당하는 이미지가 없습니다.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Correct the row, or add %1 to data.ignore.</source>
<translation>행을 수정하거나 data.ignore에 %1을(를) 추가하세요.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>%1 should be a list of messages.</source>
<translation>%1은(는) 메시지 목록이어야 합니다.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>"history" should be a list of [prompt, response] pairs.</source>
<translation>"history"는 [prompt, response] 쌍의 목록이어야 합니다.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This conversation has more than %1 messages.</source>
<translation>이 대화의 메시지가 %1개를 넘습니다.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Split it into several rows.</source>
<translation>여러 행으로 나누세요.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This conversation has no assistant turn to learn from.</source>
<translation>이 대화에는 학습할 어시스턴트 턴이 없습니다.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Add a reply.</source>
<translation>응답을 추가하세요.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This row has %1, which the model cannot be given.</source>
<translation>이 행에는 모델에 입력할 수 없는 %1이(가) 있습니다.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>To train on the text alone, add it to data.ignore.</source>
<translation>텍스트만 학습하려면 해당 항목을 data.ignore에 추가하세요.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>This pair has no prompt, and its two texts do not start alike.</source>
<translation>이 쌍에는 프롬프트가 없고 두 텍스트의 시작 부분도 서로 다릅니다.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Set data.columns.prompt.</source>
<translation>data.columns.prompt 값을 설정하세요.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>%1 does not say whether the reply is good or bad.</source>
<translation>%1 값으로는 응답이 좋은지 나쁜지 알 수 없습니다.</translation>
</message>
<message>
<location filename="../core/data/sample.cpp" />
<source>Write true or false, 1 or 0, or good or bad.</source>
<translation>true나 false, 1이나 0, 또는 good이나 bad로 작성하세요.</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>This row has the token %1, and the model has only %2.</source>
<translation>이 행에는 토큰 %1이(가) 있지만 모델의 토큰은 %2개뿐입니다.</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Check that the tokenizer and the weights come from the same model.</source>
<translation>토크나이저와 가중치가 같은 모델의 것인지 확인하세요.</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Ignored, %1</source>
<translation>무시됨: %1</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>This row has changed since the run began.</source>
<translation>실행이 시작된 뒤 이 행이 변경되었습니다.</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Restore the file, then resume the run.</source>
<translation>파일을 복원한 다음 실행을 재개하세요.</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Malformed, and left out</source>
<translation>형식 오류로 제외됨</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Over a length limit, and left out</source>
<translation>길이 한도 초과로 제외됨</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Nothing to train on, and left out</source>
<translation>학습할 내용이 없어 제외됨</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Truncated at a length limit</source>
<translation>길이 한도에서 잘림</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>With an empty prompt or reply</source>
<translation>프롬프트나 응답이 비어 있음</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Duplicate of an earlier row</source>
<translation>앞선 행과 중복됨</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Also in the evaluation data, and left out</source>
<translation>평가 데이터에도 있어 제외됨</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>With a token that opens or ends a turn, kept as text</source>
<translation>턴 시작·종료 토큰이 있어 텍스트로 유지됨</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Holding the template's tokens already, used once</source>
<translation>템플릿 토큰이 이미 있어 한 번만 사용됨</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Split, so that each reply follows what chat sends</source>
<translation>각 응답이 채팅 입력에 이어지도록 분할됨</translation>
</message>
<message>
<location filename="../core/data/survey.cpp" />
<source>Opened by the template otherwise than in chat</source>
<translation>템플릿의 시작 부분이 채팅할 때와 다름</translation>
</message>
<message>
<location filename="../core/engine/cluster/meetingstore.h" />
<source>not all came</source>
<translation>일부가 참여하지 않았습니다</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>This worker was not given the run's secret.</source>
<translation>이 워커는 실행의 비밀 키를 받지 못했습니다.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Resume the run from the computer that launched it.</source>
<translation>실행을 시작한 컴퓨터에서 재개하세요.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>The first worker does not answer.</source>
<translation>첫 번째 워커가 응답하지 않습니다.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>%1, port %2</source>
<translation>%1, 포트 %2</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Check the network between the machines.</source>
<translation>머신 사이의 네트워크를 확인하세요.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Not all of the %1 workers came.</source>
<translation>워커 %1개 중 일부가 참여하지 않았습니다.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Check that the other machines are up, and can reach %1 on port %2.</source>
<translation>다른 머신이 켜져 있는지, %1의 %2번 포트에 접속할 수 있는지 확인하세요.</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Another worker was lost: %1</source>
<translation>다른 워커와의 연결이 끊어졌습니다: %1</translation>
</message>
<message>
<location filename="../core/engine/cluster/team.cpp" />
<source>Worker %1: %2</source>
<translation>워커 %1: %2</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>These rows were held out of %1. %2 had other data, and may have trained on them.</source>
<translation>이 행들은 %1에서 따로 둔 것입니다. %2은(는) 데이터가 달라 이 행들로 학습했을 수 있습니다.</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>it has fewer than two rows in common with the first model, so no change is given.</source>
<translation>첫 번째 모델과 공통인 행이 2개 미만이므로 변화량을 표시하지 않습니다.</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>its tokens are not the first model's, or its loss is not finite, so the losses cannot be compared.</source>
<translation>토큰이 첫 번째 모델과 다르거나 손실이 유한한 값이 아니므로 손실을 비교할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>Nothing was evaluated, as no data was given and no SFT run has held-out rows.</source>
<translation>데이터가 없고 따로 둔 행이 있는 SFT 실행도 없어 아무것도 평가하지 않았습니다.</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>its shape is not the first model's, so the weights cannot be compared.</source>
<translation>형상이 첫 번째 모델과 다르므로 가중치를 비교할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/engine/compare/modelcomparison.cpp" />
<source>the movement of its weights includes the rounding of a quantised base.</source>
<translation>가중치 변화량에 양자화된 베이스 모델의 반올림 오차가 포함됩니다.</translation>
</message>
<message>
<location filename="../core/engine/compare/movement.cpp" />
<source>Comparing the weights</source>
<translation>가중치 비교 중</translation>
</message>
<message>
<location filename="../core/engine/cpu/instructions.cpp" />
<source>This processor has no instruction set %1.</source>
<translation>이 프로세서에는 %1 명령어 세트가 없습니다.</translation>
</message>
<message>
<location filename="../core/engine/cpu/instructions.cpp" />
<source>Unset it, or use one of %1.</source>
<translation>설정을 해제하거나 %1 중 하나를 사용하세요.</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>There are no rows here.</source>
<translation>여기에는 행이 없습니다.</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>Choose a file with problems in it.</source>
<translation>문제가 들어 있는 파일을 선택하세요.</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>An answer of %1 tokens leaves this model no room for the question.</source>
<translation>답변이 %1토큰이면 이 모델에 질문을 넣을 공간이 없습니다.</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>Lower --max-tokens, or choose another model.</source>
<translation>--max-tokens 값을 낮추거나 다른 모델을 선택하세요.</translation>
</message>
<message>
<location filename="../core/engine/eval/benchmarkevaluation.cpp" />
<source>Some prompts were longer than the model's context, and lost their start.</source>
<translation>일부 프롬프트가 모델의 컨텍스트보다 길어 앞부분이 잘렸습니다.</translation>
</message>
<message>
<location filename="../core/engine/eval/dataevaluation.cpp" />
<source>None of these rows has anything to score.</source>
<translation>채점할 내용이 있는 행이 하나도 없습니다.</translation>
</message>
<message>
<location filename="../core/engine/eval/dataevaluation.cpp" />
<source>Take more rows, or check the columns.</source>
<translation>행을 더 많이 사용하거나 열을 확인하세요.</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>Answering row %1 of %2</source>
<translation>답변 중: %1/%2행</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>Scoring row %1 of %2</source>
<translation>채점 중: %1/%2행</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>The model's output is not finite.</source>
<translation>모델의 출력이 유한한 값이 아닙니다.</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>Try --precision fp32, or an earlier checkpoint.</source>
<translation>--precision fp32 옵션이나 이전 체크포인트를 사용해 보세요.</translation>
</message>
<message>
<location filename="../core/engine/eval/evaluator.cpp" />
<source>%1 of %2 replies were cut off at %3 tokens, and judged as they stood. Allow longer answers (--max-tokens) to let them end.</source>
<translation>응답 %2개 중 %1개가 %3토큰에서 잘린 채로 판정되었습니다. 끝까지 답하게 하려면 답변 길이(--max-tokens)를 늘리세요.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Comparing it with the checkpoint</source>
<translation>체크포인트와 비교 중</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Read back, the export differs from the checkpoint by a KL divergence of %1, and the limit for %2 is %3. It was deleted.</source>
<translation>내보낸 결과를 다시 읽어 보니 체크포인트와의 KL 발산이 %1이며, %2의 한도는 %3입니다. 내보낸 결과를 삭제했습니다.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Choose a more precise type.</source>
<translation>정밀도가 더 높은 유형을 선택하세요.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Writing the weights</source>
<translation>가중치 쓰는 중</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Reading it back</source>
<translation>다시 읽는 중</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>This model has no adapter: all its weights were trained.</source>
<translation>이 모델은 모든 가중치를 학습했으므로 어댑터가 없습니다.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Export it as a merged model or as GGUF.</source>
<translation>병합 모델이나 GGUF로 내보내세요.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>The adapter was trained on weights in %1. Load the base that way too, or export a merged model.</source>
<translation>어댑터는 %1 가중치에서 학습되었습니다. 베이스 모델도 같은 방식으로 로드하거나 병합 모델을 내보내세요.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>The adapter needs its base model, which is the folder %1.</source>
<translation>어댑터에는 베이스 모델인 %1 폴더가 필요합니다.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>To read images, llama.cpp also needs %1, after --mmproj.</source>
<translation>llama.cpp로 이미지를 읽으려면 --mmproj 뒤에 %1도 지정해야 합니다.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>This format has no type %1.</source>
<translation>이 형식에는 %1 유형이 없습니다.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Use one of: %1.</source>
<translation>다음 중 하나를 사용하세요: %1.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>This format writes a folder, with the adapter and its chat template.</source>
<translation>이 형식은 어댑터와 채팅 템플릿이 담긴 폴더를 만듭니다.</translation>
</message>
<message>
<location filename="../core/engine/export/exporter.cpp" />
<source>Leave .gguf out of the name.</source>
<translation>이름에서 .gguf를 빼세요.</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>llama.cpp cannot apply an adapter with %1.</source>
<translation>llama.cpp는 다음이 포함된 어댑터를 적용할 수 없습니다: %1.</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>Export it as a whole model, with --format gguf.</source>
<translation>--format gguf 옵션으로 전체 모델을 내보내세요.</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>its own embeddings or head</source>
<translation>자체 임베딩 또는 헤드</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>an adapted image encoder</source>
<translation>어댑터가 적용된 이미지 인코더</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>adapted experts</source>
<translation>어댑터가 적용된 전문가</translation>
</message>
<message>
<location filename="../core/engine/export/ggufadapter.cpp" />
<source>LoRA on %1</source>
<translation>%1에 적용된 LoRA</translation>
</message>
<message>
<location filename="../core/engine/export/gguffile.cpp" />
<source>Read back, the tensor %1 differs from the checkpoint's by more than rounding does. The export was deleted.</source>
<translation>다시 읽어 보니 %1 텐서와 체크포인트의 차이가 반올림 오차보다 큽니다. 내보낸 결과를 삭제했습니다.</translation>
</message>
<message>
<location filename="../core/engine/export/gguffile.cpp" />
<source>Export again, or choose a more precise type.</source>
<translation>다시 내보내거나 정밀도가 더 높은 유형을 선택하세요.</translation>
</message>
<message>
<location filename="../core/engine/export/importance.cpp" />
<source>Measuring which weights matter for the run's data</source>
<translation>실행의 데이터에 중요한 가중치 측정 중</translation>
</message>
<message>
<location filename="../core/engine/export/importance.cpp" />
<source>The run's data cannot be read, so all weights are rounded with equal care: %1</source>
<translation>실행의 데이터를 읽을 수 없어 모든 가중치를 같은 중요도로 반올림합니다: %1</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Choose a new or empty folder.</source>
<translation>새 폴더나 빈 폴더를 선택하세요.</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Another export is being written here.</source>
<translation>이 위치에 다른 내보내기가 진행 중입니다.</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Wait for it, or choose another place.</source>
<translation>끝날 때까지 기다리거나 다른 위치를 선택하세요.</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>The disk is too full: the export needs %1, and %2 are free. It is mounted at %3.</source>
<translation>디스크 공간이 부족합니다. 내보내기에 필요한 공간은 %1, 남은 공간은 %2입니다. 마운트 위치는 %3입니다.</translation>
</message>
<message>
<location filename="../core/engine/export/staging.cpp" />
<source>Free some space, or choose another disk.</source>
<translation>공간을 확보하거나 다른 디스크를 선택하세요.</translation>
</message>
<message>
<location filename="../core/engine/generate/decodegraph.cpp" />
<source>CUDA graphs</source>
<translation>CUDA 그래프</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>The prompt is empty.</source>
<translation>프롬프트가 비어 있습니다.</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>Give the model some text to continue.</source>
<translation>모델이 이어 쓸 텍스트를 입력하세요.</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>The prompt has %1 tokens, and this model reads at most %2.</source>
<translation>프롬프트는 %1토큰인데 이 모델은 최대 %2토큰까지 읽습니다.</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>Shorten the prompt.</source>
<translation>프롬프트를 줄이세요.</translation>
</message>
<message>
<location filename="../core/engine/generate/generator.cpp" />
<source>The prompt has the token %1, which is not in the model.</source>
<translation>프롬프트에 모델에 없는 토큰(%1)이 있습니다.</translation>
</message>
<message>
<location filename="../core/engine/generate/sampling.cpp" />
<source>The model's output is not a number.</source>
<translation>모델의 출력이 숫자가 아닙니다(NaN).</translation>
</message>
<message>
<location filename="../core/engine/generate/sampling.cpp" />
<source>Its weights are damaged; try an earlier checkpoint.</source>
<translation>가중치가 손상되었습니다. 이전 체크포인트를 사용해 보세요.</translation>
</message>
<message>
<location filename="../core/engine/gpu/module.cpp" />
<source>The GPU goes without %1, which is slower but gives the same results: %2</source>
<translation>GPU가 %1 없이 동작합니다. 속도는 느려지지만 결과는 같습니다: %2</translation>
</message>
<message>
<location filename="../core/engine/gpu/module.cpp" />
<source>Luthier's own kernels</source>
<translation>Luthier 자체 커널</translation>
</message>
<message>
<location filename="../core/engine/gpu/module.cpp" />
<source>a trial gave other numbers than it should.</source>
<translation>시험 계산에서 예상과 다른 값이 나왔습니다.</translation>
</message>
<message>
<location filename="../core/engine/load/ggufmodel.cpp" />
<source>This is not a whole model that this version of Luthier exported.</source>
<translation>이 버전의 Luthier가 내보낸 전체 모델이 아닙니다.</translation>
</message>
<message>
<location filename="../core/engine/load/ggufmodel.cpp" />
<source>Export it again as GGUF, or use the model that it was made from.</source>
<translation>GGUF로 다시 내보내거나 원본 모델을 사용하세요.</translation>
</message>
<message>
<location filename="../core/engine/load/ggufreader.cpp" />
<source>This GGUF file is damaged or incomplete.</source>
<translation>이 GGUF 파일은 손상되었거나 불완전합니다.</translation>
</message>
<message>
<location filename="../core/engine/load/ggufreader.cpp" />
<source>Check the disk, and export again.</source>
<translation>디스크를 확인하고 다시 내보내세요.</translation>
</message>
<message>
<location filename="../core/engine/nn/modeltensors.cpp" />
<source>one of its values is not a number</source>
<translation>값 중 하나가 숫자가 아닙니다</translation>
</message>
<message>
<location filename="../core/engine/nn/modeltensors.cpp" />
<source>one of its scales is not a finite number</source>
<translation>스케일 중 하나가 유한한 수가 아닙니다</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>attention by batched products</source>
<translation>배치 행렬 곱 어텐션</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>the kernels of convolutions</source>
<translation>컨볼루션 커널</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>the kernels of recurrent layers</source>
<translation>순환 레이어 커널</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>flash attention</source>
<translation>플래시 어텐션</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>flash attention with sinks</source>
<translation>싱크를 사용하는 플래시 어텐션</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>Luthier's kernels for experts</source>
<translation>Luthier의 전문가용 커널</translation>
</message>
<message>
<location filename="../core/engine/ops/gpupaths.cpp" />
<source>grouped products</source>
<translation>그룹 행렬 곱</translation>
</message>
<message>
<location filename="../core/engine/optim/adamw.cpp" />
<source>The system does not pin enough memory for the optimizer, so offloading it is slower.</source>
<translation>시스템이 옵티마이저용 메모리를 충분히 고정하지 못해 오프로드가 느려집니다.</translation>
</message>
<message>
<location filename="../core/engine/serve/backlog.cpp" />
<source>The %1 requests that wait already take up the %2 that there are for them.</source>
<translation>대기 중인 요청 %1개가 할당된 공간(%2)을 이미 모두 차지하고 있습니다.</translation>
</message>
<message>
<location filename="../core/engine/serve/backlog.cpp" />
<source>Send it again when some have been answered.</source>
<translation>일부 요청이 처리된 뒤에 다시 보내세요.</translation>
</message>
<message>
<location filename="../core/engine/serve/localchat.cpp" />
<source>This request may reach %1 tokens, and there is memory for %2.</source>
<translation>이 요청은 %1토큰까지 늘어날 수 있지만 메모리에는 %2토큰만 들어갑니다.</translation>
</message>
<message>
<location filename="../core/engine/serve/localchat.cpp" />
<source>Shorten the prompt, lower max_tokens, or free some memory.</source>
<translation>프롬프트를 줄이거나, max_tokens 값을 낮추거나, 메모리를 확보하세요.</translation>
</message>
<message>
<location filename="../core/engine/serve/localchat.cpp" />
<source>The schema has let through a reply that is not JSON.</source>
<translation>JSON이 아닌 응답이 스키마를 통과했습니다.</translation>
</message>
<message>
<location filename="../core/engine/serve/residentmodels.cpp" />
<source>Downloading: %1</source>
<translation>다운로드 중: %1</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>This model needs %1, and only %2 can be spared beside the run.</source>
<translation>이 모델에 필요한 메모리는 %1인데 실행이 쓰고 남는 메모리는 %2뿐입니다.</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>This model needs %1, and only %2 are free.</source>
<translation>이 모델에 필요한 메모리는 %1인데 남은 메모리는 %2뿐입니다.</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>Load it with 4-bit weights, or on the CPU.</source>
<translation>4비트 가중치로 로드하거나 CPU에 로드하세요.</translation>
</message>
<message>
<location filename="../core/engine/serve/room.cpp" />
<source>Load it with 4-bit weights, or free some memory.</source>
<translation>4비트 가중치로 로드하거나 메모리를 확보하세요.</translation>
</message>
<message>
<location filename="../core/engine/train/checkpointer.cpp" />
<source>Saved the checkpoint %1</source>
<translation>체크포인트 %1 저장 완료</translation>
</message>
<message>
<location filename="../core/engine/train/checkpointer.cpp" />
<source>Saving a checkpoint</source>
<translation>체크포인트 저장 중</translation>
</message>
<message>
<location filename="../core/engine/train/checkpointer.cpp" />
<source>Deleted the checkpoint %1, as train.keep_last is %2.</source>
<translation>train.keep_last 값이 %2이므로 %1 체크포인트를 삭제했습니다.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Set it to cpu.</source>
<translation>cpu로 설정하세요.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>No NVIDIA GPU can be used here.</source>
<translation>여기서는 사용할 수 있는 NVIDIA GPU가 없습니다.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Check the driver with nvidia-smi, or set it to cpu.</source>
<translation>nvidia-smi로 드라이버를 확인하거나 cpu로 설정하세요.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>This GPU cannot multiply in bf16.</source>
<translation>이 GPU는 bf16 곱셈을 지원하지 않습니다.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Set it to fp16.</source>
<translation>fp16으로 설정하세요.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>This LibTorch has no oneDNN.</source>
<translation>이 LibTorch에는 oneDNN이 없습니다.</translation>
</message>
<message>
<location filename="../core/engine/train/device/hardware.cpp" />
<source>Set it to blas.</source>
<translation>blas로 설정하세요.</translation>
</message>
<message>
<location filename="../core/engine/train/objectives/grpoobjective.cpp" />
<source>For three steps in a row, all replies to a prompt got the same reward, which teaches nothing. Try the rewards on sample answers, raise the reply limit, or use easier prompts.</source>
<translation>세 스텝 연속으로 한 프롬프트의 모든 응답이 같은 보상을 받아 아무것도 학습되지 않습니다. 샘플 답변으로 보상을 시험해 보거나, 응답 한도를 높이거나, 더 쉬운 프롬프트를 사용하세요.</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>At its longest examples this run may need %1, and %2 are free. %3</source>
<translation>가장 긴 예제에서 이 실행에 필요한 메모리는 %1에 이를 수 있으며, 남은 메모리는 %2입니다. %3</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Start again with a lower data.max_length, or a smaller model.</source>
<translation>data.max_length 값을 낮추거나 더 작은 모델로 다시 시작하세요.</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Start again with %1.</source>
<translation>%1 설정으로 다시 시작하세요.</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Resume with %1.</source>
<translation>%1 설정으로 재개하세요.</translation>
</message>
<message>
<location filename="../core/engine/train/roomcheck.cpp" />
<source>Memory ran out, and smaller micro-batches could not help.</source>
<translation>메모리가 부족하며 마이크로 배치를 줄여도 해결되지 않았습니다.</translation>
</message>
<message>
<location filename="../core/engine/train/sampleprompts.cpp" />
<source>Answering the sample prompts</source>
<translation>샘플 프롬프트에 답변 중</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>%1: %2 with %3 parameters; %4 are trained, on %5 rows.</source>
<translation>%1: %2, 파라미터 %3개 중 %4개를 %5개 행으로 학습합니다.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Computing on %1 in %2, with %3 threads, the %4 route and %5 tokens at a time.</source>
<translation>%1에서 %2 정밀도로 계산합니다(스레드 %3개, %4 경로, 한 번에 %5토큰).</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>%1 workers share each batch, and the weights and optimizer.</source>
<translation>워커 %1개가 각 배치와 가중치, 옵티마이저를 나누어 맡습니다.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>%1 workers share each batch.</source>
<translation>워커 %1개가 각 배치를 나누어 맡습니다.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>With one process, train.sharded has nothing to share.</source>
<translation>프로세스가 하나뿐이면 train.sharded 설정으로 나눌 것이 없습니다.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>On a CPU everything is in main memory already, so train.offload moves nothing.</source>
<translation>CPU에서는 모든 것이 이미 주 메모리에 있으므로 train.offload 설정으로 옮길 것이 없습니다.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Free some, and resume the run.</source>
<translation>공간을 확보하고 실행을 재개하세요.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>This version of Luthier makes other examples of the data than the one that trained up to step %1, as it corrects faults in reading it. The run goes on from its weights and optimizer state, and its later losses cannot be compared with the earlier ones.</source>
<translation>이 버전의 Luthier는 데이터 읽기 오류를 바로잡았기 때문에 스텝 %1까지 학습한 버전과 다른 예제를 만듭니다. 실행은 기존 가중치와 옵티마이저 상태에서 이어지며, 이후의 손실은 이전 손실과 비교할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Resuming from step %1.</source>
<translation>스텝 %1부터 재개합니다.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>The reward program has been edited since step %1, so later rewards cannot be compared with the earlier ones.</source>
<translation>스텝 %1 이후 보상 프로그램이 수정되어 이후의 보상은 이전 보상과 비교할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>This worker holds %1 of trained weights and optimizer state.</source>
<translation>이 워커가 보유한 학습 가중치와 옵티마이저 상태는 %1입니다.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Downloading %1: %2</source>
<translation>%1 다운로드 중: %2</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Checking the model and the data</source>
<translation>모델과 데이터 확인 중</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>NCCL is not available, so the GPUs exchange gradients through Gloo, which is slower.</source>
<translation>NCCL을 사용할 수 없어 GPU가 더 느린 Gloo로 그래디언트를 교환합니다.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Stopped at step %1.</source>
<translation>스텝 %1에서 중지되었습니다.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Finished.</source>
<translation>완료되었습니다.</translation>
</message>
<message>
<location filename="../core/engine/train/session.cpp" />
<source>Waiting for the other workers</source>
<translation>다른 워커 대기 중</translation>
</message>
<message>
<location filename="../core/engine/train/teamstart.cpp" />
<source>Worker %1 differs from the first in its %2.</source>
<translation>워커 %1의 다음 항목이 첫 번째 워커와 다릅니다: %2.</translation>
</message>
<message>
<location filename="../core/engine/train/teamstart.cpp" />
<source>Give every machine the same files, and set each up again.</source>
<translation>모든 머신에 같은 파일을 두고 각각 다시 셋업하세요.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>loss %1</source>
<translation>손실 %1</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Finishing early: the last %1 evaluations were no better than the best.</source>
<translation>최근 평가 %1회가 최고 기록보다 나아지지 않아 조기 종료합니다.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Memory ran out. Trying %1 tokens at a time, which changes the result only by rounding.</source>
<translation>메모리가 부족합니다. 한 번에 %1토큰씩 시도하며, 결과는 반올림 오차만큼만 달라집니다.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>The profile could not be saved: %1</source>
<translation>프로파일을 저장하지 못했습니다: %1</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Step %1 of %2: %3, %4 tokens/s</source>
<translation>스텝 %1/%2: %3, %4토큰/초</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>The loss or its gradient is not finite. The rows of this batch: %1.</source>
<translation>손실 또는 그래디언트가 유한한 값이 아닙니다. 이 배치의 행: %1.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Step %1</source>
<translation>스텝 %1</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Earlier checkpoints are intact. Some models overflow in fp16: start again in fp32, or with a lower train.learning_rate.</source>
<translation>이전 체크포인트는 온전합니다. 일부 모델은 fp16에서 오버플로가 발생합니다. fp32를 사용하거나 train.learning_rate 값을 낮춰 다시 시작하세요.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Earlier checkpoints are intact. Start again with a lower train.learning_rate.</source>
<translation>이전 체크포인트는 온전합니다. train.learning_rate 값을 낮춰 다시 시작하세요.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Evaluating</source>
<translation>평가 중</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Evaluation at step %1: %2</source>
<translation>스텝 %1 평가: %2</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>The evaluation loss is not finite.</source>
<translation>평가 손실이 유한한 값이 아닙니다.</translation>
</message>
<message>
<location filename="../core/engine/train/trainer.cpp" />
<source>Start again with a lower train.learning_rate.</source>
<translation>train.learning_rate 값을 낮춰 다시 시작하세요.</translation>
</message>
<message>
<location filename="../core/engine/train/untrainedtokens.cpp" />
<source>The model has never learnt the tokens %1, and LoRA cannot reach them, so it may never end a reply. Set adapter.also_train to both, or start from the instruct model.</source>
<translation>모델이 %1 토큰을 학습한 적이 없고 LoRA로도 학습할 수 없어 응답을 끝내지 못할 수 있습니다. adapter.also_train 값을 both로 설정하거나 instruct 모델에서 시작하세요.</translation>
</message>
<message>
<location filename="../core/engine/train/untrainedtokens.cpp" />
<source>The model has never learnt the tokens %1, so their rows of the embeddings and the head are trained too.</source>
<translation>모델이 %1 토큰을 학습한 적이 없으므로 임베딩과 헤드의 해당 행도 함께 학습합니다.</translation>
</message>
<message>
<location filename="../core/hosts/bucketjob.cpp" />
<source>Sending %1</source>
<translation>%1 전송 중</translation>
</message>
<message>
<location filename="../core/hosts/bucketjob.cpp" />
<source>The job names the file %1, which lies outside its folder.</source>
<translation>작업에 지정된 %1 파일이 작업 폴더 밖에 있습니다.</translation>
</message>
<message>
<location filename="../core/hosts/connection/engine.cpp" />
<source>This host has not been set up.</source>
<translation>이 호스트는 아직 셋업되지 않았습니다.</translation>
</message>
<message>
<location filename="../core/hosts/connection/engine.cpp" />
<source>Do so on the Hosts page, or with "luthier-cli host setup".</source>
<translation>호스트 페이지에서 또는 "luthier-cli host setup"으로 셋업하세요.</translation>
</message>
<message>
<location filename="../core/hosts/connection/link.cpp" />
<source>This run is from a newer Luthier.</source>
<translation>이 실행은 더 새로운 버전의 Luthier에서 만들어졌습니다.</translation>
</message>
<message>
<location filename="../core/hosts/connection/link.cpp" />
<source>Use that version.</source>
<translation>해당 버전을 사용하세요.</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>NVIDIA's driver runs CUDA %1, and Luthier needs %2 or later, so it computes on the CPU.</source>
<translation>NVIDIA 드라이버는 CUDA %1 버전을 지원하지만 Luthier에는 %2 이상이 필요하므로 CPU로 계산합니다.</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>free</source>
<translation>사용 가능</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>in use</source>
<translation>사용 중</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>held by %1</source>
<translation>%1 점유 중</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source>load %1 on %2 cores · %3 of %4 memory free · %5 of disk free</source>
<translation>부하 %1(%2코어) · 메모리 %4 중 %3 여유 · 디스크 %5 여유</translation>
</message>
<message>
<location filename="../core/hosts/connection/probe.cpp" />
<source> · chips held by process %1</source>
<translation> · 프로세스 %1에서 칩 점유 중</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>It has no TPU that is ready.</source>
<translation>준비된 TPU가 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Create one, or wait for it.</source>
<translation>TPU를 만들거나 준비될 때까지 기다리세요.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The host's key has changed, so someone may be listening in.</source>
<translation>호스트 키가 바뀌었습니다. 누군가 통신을 엿보고 있을 수 있습니다.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Ask its administrator. If the change is known, remove the old key with ssh-keygen -R.</source>
<translation>관리자에게 문의하세요. 알려진 변경이라면 ssh-keygen -R로 이전 키를 삭제하세요.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The host's key has not been approved.</source>
<translation>호스트 키가 승인되지 않았습니다.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Test the host from the window or a terminal, which shows the key, or pass --accept-key.</source>
<translation>창이나 터미널에서 호스트를 테스트해 키를 확인하거나 --accept-key 옵션을 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The login was refused.</source>
<translation>로그인이 거부되었습니다.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Test the host to type a password, or check the user name and the key file.</source>
<translation>호스트를 테스트해 비밀번호를 입력하거나 사용자 이름과 키 파일을 확인하세요.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The connection was lost.</source>
<translation>연결이 끊어졌습니다.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>The host cannot be reached (%1).</source>
<translation>호스트에 연결할 수 없습니다(%1).</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>Check its address, the network and any VPN.</source>
<translation>주소, 네트워크, VPN을 확인하세요.</translation>
</message>
<message>
<location filename="../core/hosts/connection/ssh.cpp" />
<source>A command ended with code %1.</source>
<translation>명령이 코드 %1(으)로 종료되었습니다.</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>The copy of %1 differs from the original.</source>
<translation>%1의 사본이 원본과 다릅니다.</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Try again, once the file has stopped changing.</source>
<translation>파일이 더 이상 바뀌지 않을 때 다시 시도하세요.</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Sending %1: %2 of %3</source>
<translation>%1 전송 중: %2 / %3</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>This exists already, and the host's file differs from it.</source>
<translation>이미 존재하며 호스트의 파일과 내용이 다릅니다.</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Fetch into another folder, or pass --replace.</source>
<translation>다른 폴더로 가져오거나 --replace 옵션을 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>Fetching %1: %2 of %3</source>
<translation>%1 가져오는 중: %2 / %3</translation>
</message>
<message>
<location filename="../core/hosts/connection/transfer.cpp" />
<source>The host named the file %1, which lies outside the folder.</source>
<translation>호스트가 지정한 %1 파일이 폴더 밖에 있습니다.</translation>
</message>
<message>
<location filename="../core/hosts/dispatch.cpp" />
<source>Starting on %1</source>
<translation>%1에서 시작 중</translation>
</message>
<message>
<location filename="../core/hosts/dispatch.cpp" />
<source>Everyone can see what a job there is given, so it takes no variables.</source>
<translation>그곳에서는 작업에 전달한 내용을 누구나 볼 수 있으므로 변수를 받지 않습니다.</translation>
</message>
<message>
<location filename="../core/hosts/dispatch.cpp" />
<source>Set them on its nodes.</source>
<translation>변수는 노드에서 설정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>These hosts are from a newer Luthier.</source>
<translation>이 호스트 목록은 더 새로운 버전의 Luthier에서 만들어졌습니다.</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>There is no host with this name.</source>
<translation>이 이름의 호스트가 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>Add it with "luthier-cli host add".</source>
<translation>"luthier-cli host add"로 추가하세요.</translation>
</message>
<message>
<location filename="../core/hosts/host.cpp" />
<source>Did you mean %1?</source>
<translation>혹시 %1입니까?</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Members</source>
<translation>구성원</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Names of SSH hosts, parted by commas. The first leads.</source>
<translation>쉼표로 구분한 SSH 호스트 이름입니다. 첫 번째가 리더입니다.</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>SSH address</source>
<translation>SSH 주소</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>USER@MACHINE, or a name from ~/.ssh/config</source>
<translation>USER@MACHINE 또는 ~/.ssh/config의 이름</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Port</source>
<translation>포트</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A number, if it is not the usual one</source>
<translation>기본 포트가 아닌 경우 그 번호</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Key file</source>
<translation>키 파일</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A private key, if ssh does not find it itself</source>
<translation>ssh가 직접 찾지 못하는 경우 개인 키</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Scratch folder</source>
<translation>스크래치 폴더</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>For the engine, models and runs; by default ~/luthier</source>
<translation>엔진, 모델, 실행 저장용(기본값: ~/luthier)</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Bucket</source>
<translation>버킷</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A folder for the runs, such as gs://NAME/runs</source>
<translation>실행을 저장할 폴더(예: gs://NAME/runs)</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>GPUs a node</source>
<translation>노드당 GPU</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>How many a run asks for on each node</source>
<translation>실행이 노드마다 요청하는 개수</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Nodes</source>
<translation>노드</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>How many machines a run gets (1)</source>
<translation>실행에 할당할 머신 수(1)</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>LibTorch</source>
<translation>LibTorch</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>The absolute lib folder of your own, as for ROCm</source>
<translation>ROCm용 등 자체 lib 폴더의 절대 경로</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Reaches the Hub</source>
<translation>Hub 접속 가능</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>yes or no, where Test cannot tell</source>
<translation>테스트로 알 수 없는 경우 yes 또는 no</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>MaxText's image</source>
<translation>MaxText 이미지</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>A container image that has MaxText 0.2.4</source>
<translation>MaxText 0.2.4가 있는 컨테이너 이미지</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>MaxText's Python</source>
<translation>MaxText용 Python</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>One there that has it, if it is not to be installed</source>
<translation>새로 설치하지 않을 경우 이미 설치된 Python</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Webhook</source>
<translation>웹훅</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>An address that is called when a run ends</source>
<translation>실행이 끝나면 호출할 주소</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>Mail</source>
<translation>메일</translation>
</message>
<message>
<location filename="../core/hosts/hostsettings.h" />
<source>An address that the host's sendmail then writes to</source>
<translation>실행이 끝나면 호스트의 sendmail로 알릴 주소</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>This Luthier was built without an engine, so it has none to send to a host.</source>
<translation>이 Luthier는 엔진 없이 빌드되어 호스트에 보낼 엔진이 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Unpack Luthier's package for Linux, and set LUTHIER_ENGINE to its folder.</source>
<translation>Linux용 Luthier 패키지의 압축을 풀고 LUTHIER_ENGINE을 그 폴더로 설정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>This folder holds no unpacked package of Luthier.</source>
<translation>이 폴더에는 압축을 푼 Luthier 패키지가 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Set LUTHIER_ENGINE to the one that has bin, lib and share.</source>
<translation>LUTHIER_ENGINE을 bin, lib, share가 있는 폴더로 설정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>The engine could not be packed: %1</source>
<translation>엔진을 압축하지 못했습니다: %1</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Check the free space.</source>
<translation>남은 공간을 확인하세요.</translation>
</message>
<message>
<location filename="../core/hosts/install/bundle.cpp" />
<source>Packing the engine</source>
<translation>엔진 압축 중</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>Train on the CPU, or on a host with a newer GPU.</source>
<translation>CPU나 더 최신 GPU가 있는 호스트에서 학습하세요.</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>This computer has no NVIDIA GPU that Luthier can use.</source>
<translation>이 컴퓨터에는 Luthier가 사용할 수 있는 NVIDIA GPU가 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>Check that nvidia-smi shows one.</source>
<translation>nvidia-smi에 GPU가 표시되는지 확인하세요.</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>This run is going on.</source>
<translation>이 실행은 진행 중입니다.</translation>
</message>
<message>
<location filename="../core/hosts/install/cudaruntime.cpp" />
<source>Stop it first.</source>
<translation>먼저 중지하세요.</translation>
</message>
<message>
<location filename="../core/hosts/install/installation.cpp" />
<source>This file is not part of an engine for Linux.</source>
<translation>이 파일은 Linux용 엔진의 일부가 아닙니다.</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Getting LibTorch for CUDA needs micromamba or conda on this computer.</source>
<translation>CUDA용 LibTorch를 받으려면 이 컴퓨터에 micromamba 또는 conda가 필요합니다.</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Install one, or give the host a LibTorch folder.</source>
<translation>둘 중 하나를 설치하거나 호스트에 LibTorch 폴더를 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>The disk is too full: the download needs %1, and %2 are free.</source>
<translation>디스크 공간이 부족합니다. 다운로드에 필요한 공간은 %1, 남은 공간은 %2입니다.</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Downloading LibTorch for CUDA, which is some gigabytes</source>
<translation>CUDA용 LibTorch 다운로드 중(수 GB)</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>LibTorch for CUDA %1 could not be downloaded: %2</source>
<translation>CUDA %1용 LibTorch를 다운로드하지 못했습니다: %2</translation>
</message>
<message>
<location filename="../core/hosts/install/libtorch.cpp" />
<source>Check the network and the free space, and update the driver.</source>
<translation>네트워크와 남은 공간을 확인하고 드라이버를 업데이트하세요.</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>A host cannot be called %1.</source>
<translation>%1은(는) 호스트 이름으로 사용할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>Use letters, digits, dots and hyphens, and not "local".</source>
<translation>영문자, 숫자, 점, 하이픈을 사용하고 "local"은 사용하지 마세요.</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>A host of the kind %1 has no such setting.</source>
<translation>%1 종류의 호스트에는 이 설정이 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/kinds/table.cpp" />
<source>This value is not accepted.</source>
<translation>이 값은 사용할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/local/detachedrun.cpp" />
<source>This process was not handed the run's lock.</source>
<translation>이 프로세스는 실행의 잠금을 넘겨받지 못했습니다.</translation>
</message>
<message>
<location filename="../core/hosts/local/detachedrun.cpp" />
<source>Leave out %1.</source>
<translation>%1을(를) 빼세요.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 Google bills deleted checkpoints for seven more days, unless "luthier-cli tpu bucket" made the bucket or you run "gcloud storage buckets update gs://%2 --clear-soft-delete".</source>
<translation>%1 버킷을 "luthier-cli tpu bucket"으로 만들었거나 "gcloud storage buckets update gs://%2 --clear-soft-delete"를 실행한 경우가 아니면, Google은 삭제된 체크포인트에도 7일 동안 요금을 더 청구합니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>This computer can write there. The nodes need credentials of their own.</source>
<translation>이 컴퓨터는 그곳에 쓸 수 있습니다. 노드에는 별도의 자격 증명이 필요합니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It can write to %1.</source>
<translation>%1에 쓸 수 있습니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Logged in to %1.</source>
<translation>%1에 로그인했습니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It is %1, and this Luthier is built for %2.</source>
<translation>호스트는 %1인데 이 Luthier는 %2용으로 빌드되었습니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Launch from a computer of that kind.</source>
<translation>같은 종류의 컴퓨터에서 시작하세요.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It has %1, and the engine needs glibc 2.%2.</source>
<translation>엔진에는 glibc 2.%2 버전이 필요합니다(호스트: %1).</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>no glibc</source>
<translation>glibc 없음</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Use Ubuntu 22.04, Debian 12, RHEL 9 or later there.</source>
<translation>호스트에서 Ubuntu 22.04, Debian 12, RHEL 9 이상을 사용하세요.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It lacks %1.</source>
<translation>호스트에 %1이(가) 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Ask its administrator to install that.</source>
<translation>관리자에게 설치를 요청하세요.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 with %2, %3 cores and %4 of memory.</source>
<translation>%1, %2, %3코어, 메모리 %4.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>A %1, for MaxText.</source>
<translation>MaxText용 %1입니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Its chips are held by process %1.</source>
<translation>프로세스 %1에서 칩을 점유하고 있습니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Runs ask for no GPU.</source>
<translation>실행은 GPU를 요청하지 않습니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Runs ask for %1 on each node.</source>
<translation>실행은 노드마다 GPU %1개를 요청합니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It has AMD's driver. To use that GPU, give the folder of a LibTorch for ROCm.</source>
<translation>AMD 드라이버가 있습니다. 이 GPU를 사용하려면 ROCm용 LibTorch 폴더를 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Check the driver, or change the setting.</source>
<translation>드라이버를 확인하거나 설정을 바꾸세요.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Its GPUs are set to %1, and nvidia-smi lists %2.</source>
<translation>GPU 설정은 %1인데 nvidia-smi에는 %2개가 표시됩니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 × %2, with %3 each.</source>
<translation>%1 × %2, 각 %3.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>AMD's driver.</source>
<translation>AMD 드라이버입니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>None, so runs use the CPU.</source>
<translation>없으므로 실행은 CPU를 사용합니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Only %1 are free in %2.</source>
<translation>%2의 남은 공간이 %1뿐입니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Nothing can be written in %1.</source>
<translation>%1에 쓸 수 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Give the host another scratch folder.</source>
<translation>호스트에 다른 스크래치 폴더를 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>%1 free in %2.</source>
<translation>%2의 남은 공간은 %1입니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Unpacking the engine</source>
<translation>엔진 압축 해제 중</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It is not there yet.</source>
<translation>아직 설치되지 않았습니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It is of another version.</source>
<translation>버전이 다릅니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Set the host up.</source>
<translation>호스트를 셋업하세요.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Its LibTorch cannot use the GPU.</source>
<translation>호스트의 LibTorch가 GPU를 사용할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Update the driver, or give the folder of a LibTorch that suits it.</source>
<translation>드라이버를 업데이트하거나 드라이버에 맞는 LibTorch 폴더를 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Luthier %1 with LibTorch %2.</source>
<translation>Luthier %1, LibTorch %2.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It downloads models and data for itself.</source>
<translation>호스트가 모델과 데이터를 직접 다운로드합니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Out of its reach, so this computer sends it models and data.</source>
<translation>호스트에서 접속할 수 없으므로 이 컴퓨터가 모델과 데이터를 보냅니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>LibTorch for CUDA is too large to go through Ray.</source>
<translation>CUDA용 LibTorch는 너무 커서 Ray로 보낼 수 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>Give the folder of one on the nodes, such as PyTorch's torch/lib.</source>
<translation>PyTorch의 torch/lib처럼 노드에 있는 LibTorch 폴더를 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/machinesetup.cpp" />
<source>It goes with each job.</source>
<translation>작업마다 함께 전송됩니다.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/checkpointfetch.cpp" />
<source>Fetching %1</source>
<translation>%1 가져오는 중</translation>
</message>
<message>
<location filename="../core/hosts/mirror/checkpointfetch.cpp" />
<source>This checkpoint is damaged: %1.</source>
<translation>이 체크포인트는 손상되었습니다: %1.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/checkpointfetch.cpp" />
<source>Choose another step.</source>
<translation>다른 스텝을 선택하세요.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/mirrorserver.cpp" />
<source>The run is no longer on its host.</source>
<translation>실행이 더 이상 호스트에 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/sshchannel.cpp" />
<source>The host has stopped answering.</source>
<translation>호스트가 더 이상 응답하지 않습니다.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/sshchannel.cpp" />
<source>The host sent the file %1, which is no part of a run.</source>
<translation>호스트가 실행에 속하지 않는 %1 파일을 보냈습니다.</translation>
</message>
<message>
<location filename="../core/hosts/mirror/sshchannel.cpp" />
<source>This file was changed here.</source>
<translation>이 파일은 이 컴퓨터에서 변경되었습니다.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray does not answer at %1.</source>
<translation>%1에서 Ray가 응답하지 않습니다.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Check the address, and any tunnel to it.</source>
<translation>주소와 터널을 확인하세요.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray asks for a token.</source>
<translation>Ray가 토큰을 요구합니다.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray refused the token.</source>
<translation>Ray가 토큰을 거부했습니다.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Put the cluster's token in ~/.ray/auth_token or RAY_AUTH_TOKEN.</source>
<translation>클러스터의 토큰을 ~/.ray/auth_token 또는 RAY_AUTH_TOKEN에 넣으세요.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray answered %1: %2</source>
<translation>Ray 응답 %1: %2</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>This is not Ray's dashboard.</source>
<translation>Ray 대시보드가 아닙니다.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Its usual port is 8265.</source>
<translation>기본 포트는 8265입니다.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Ray has dropped a part of the job before it was whole.</source>
<translation>작업이 모두 전송되기 전에 Ray가 일부를 삭제했습니다.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayclient.cpp" />
<source>Try again.</source>
<translation>다시 시도하세요.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayjob.cpp" />
<source>Sending the engine to Ray</source>
<translation>Ray에 엔진 전송 중</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayjob.cpp" />
<source>Ray no longer knows the job.</source>
<translation>Ray에 더 이상 이 작업의 정보가 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/ray/rayjob.cpp" />
<source>Waiting for Ray's nodes</source>
<translation>Ray 노드 대기 중</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Dashboard</source>
<translation>대시보드</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Such as http://127.0.0.1:8265</source>
<translation>예: http://127.0.0.1:8265</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>A Ray cluster</source>
<translation>Ray 클러스터</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Give the address of Ray's dashboard.</source>
<translation>Ray 대시보드의 주소를 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Ray cannot show a job's files. Give either a bucket, or an SSH address with a folder that all nodes share.</source>
<translation>Ray는 작업의 파일을 보여 줄 수 없습니다. 버킷을 지정하거나, 모든 노드가 공유하는 폴더와 SSH 주소를 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Ray shows everyone what a job is given. Set LUTHIER_WEBHOOK on its nodes instead.</source>
<translation>Ray는 작업에 전달한 내용을 누구에게나 보여 줍니다. 대신 노드에서 LUTHIER_WEBHOOK을 설정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Give an absolute path.</source>
<translation>절대 경로를 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/ray/raykind.cpp" />
<source>Ray %1 answers.</source>
<translation>Ray %1에서 응답했습니다.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Check the host's sbatch options.</source>
<translation>호스트의 sbatch 옵션을 확인하세요.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Waiting for Slurm: %1</source>
<translation>Slurm 대기 중: %1</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Stopped while waiting for Slurm.</source>
<translation>Slurm을 기다리는 중에 중지되었습니다.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurm.cpp" />
<source>Slurm's job %1 was cancelled, so the run stops.</source>
<translation>Slurm의 %1 작업이 취소되어 실행을 중지합니다.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>sbatch options</source>
<translation>sbatch 옵션</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>Such as --partition=gpu --time=4:00:00</source>
<translation>예: --partition=gpu --time=4:00:00</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>A Slurm cluster</source>
<translation>Slurm 클러스터</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>Give the address to log in to.</source>
<translation>로그인할 주소를 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>There is no sbatch.</source>
<translation>sbatch가 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/slurm/slurmkind.cpp" />
<source>Give the address of a login node, and have ~/.bashrc load Slurm.</source>
<translation>로그인 노드의 주소를 지정하고 ~/.bashrc에서 Slurm을 로드하세요.</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>GPUs</source>
<translation>GPU</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Such as 0,1; or free, to wait for unused ones</source>
<translation>예: 0,1 또는 free(빈 GPU를 기다림)</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Address in a group</source>
<translation>그룹 내 주소</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>How other machines reach it, if not as you do</source>
<translation>다른 머신이 접속할 주소가 따로 있는 경우</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>TPU type</source>
<translation>TPU 유형</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>If it is a TPU; MaxText then trains there</source>
<translation>TPU인 경우 지정(MaxText로 학습)</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>A machine, by SSH</source>
<translation>SSH 머신</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>A group of such machines</source>
<translation>SSH 머신 그룹</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>It is a member of %1.</source>
<translation>%1의 구성원입니다.</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Take it out of that group first.</source>
<translation>먼저 그 그룹에서 빼세요.</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Only SSH hosts can be in a group.</source>
<translation>그룹에는 SSH 호스트만 넣을 수 있습니다.</translation>
</message>
<message>
<location filename="../core/hosts/ssh/sshkind.cpp" />
<source>Name the hosts of the group.</source>
<translation>그룹에 속할 호스트를 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/announcement.cpp" />
<source>The run %1 is %2, at step %3.</source>
<translation>%1 실행은 스텝 %3에서 %2 상태입니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/announcement.cpp" />
<source>The webhook could not be called.</source>
<translation>웹훅을 호출하지 못했습니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/announcement.cpp" />
<source>The mail could not be sent. The host needs a working sendmail.</source>
<translation>메일을 보내지 못했습니다. 호스트에 정상 동작하는 sendmail이 필요합니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>This folder holds another run, which is never overwritten.</source>
<translation>이 폴더에는 다른 실행이 있으며 실행은 덮어쓰지 않습니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>Choose another folder, or go on with "luthier-cli resume" and this address.</source>
<translation>다른 폴더를 선택하거나 "luthier-cli resume"에 이 주소를 지정해 계속하세요.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>This run is going on elsewhere.</source>
<translation>이 실행은 다른 곳에서 진행 중입니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>Stop it there first.</source>
<translation>먼저 그곳에서 중지하세요.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>The bucket's checkpoint of step %1 is damaged, so the one before it is used.</source>
<translation>버킷의 스텝 %1 체크포인트가 손상되어 그 이전 것을 사용합니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>Fetched step %1 from %2.</source>
<translation>%2에서 스텝 %1을(를) 가져왔습니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>%1 The run goes on, and the bucket is tried again.</source>
<translation>%1 실행은 계속되며 버킷 접속을 다시 시도합니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/bucketsync.cpp" />
<source>The checkpoints are safe on the machine that trained. Resume the run to send them.</source>
<translation>체크포인트는 학습한 머신에 안전하게 남아 있습니다. 전송하려면 실행을 재개하세요.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/foreignmetrics.cpp" />
<source>No metrics were found in %1. It should hold a JSON object on each line, or TensorBoard's events.</source>
<translation>%1에서 지표를 찾지 못했습니다. 줄마다 JSON 객체가 하나씩 있거나 TensorBoard 이벤트가 있어야 합니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/gpuchoice.cpp" />
<source>The run waits for %1 free GPUs, and this machine has %2 in all.</source>
<translation>실행이 빈 GPU %1개를 기다리지만 이 머신의 GPU는 모두 %2개입니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/gpuchoice.cpp" />
<source>Lower train.processes, or change the host's GPUs.</source>
<translation>train.processes 값을 낮추거나 호스트의 GPU 설정을 바꾸세요.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/hangwatch.cpp" />
<source>The run has made no progress for %1.</source>
<translation>실행이 %1 동안 진행되지 않았습니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/job.cpp" />
<source>This job is from a newer Luthier.</source>
<translation>이 작업은 더 새로운 버전의 Luthier에서 만들어졌습니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/job.cpp" />
<source>Start a new one, or resume it from its bucket.</source>
<translation>새로 시작하거나 버킷에서 재개하세요.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/job.cpp" />
<source>line %1</source>
<translation>%1번째 줄</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/maxtextattempt.cpp" />
<source>MaxText did not get to the end. %1</source>
<translation>MaxText가 끝까지 진행하지 못했습니다. %1</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/owncommand.cpp" />
<source>This machine has none of docker, podman and apptainer.</source>
<translation>이 머신에는 docker, podman, apptainer가 모두 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/owncommand.cpp" />
<source>Leave out the image.</source>
<translation>이미지를 빼세요.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/retries.cpp" />
<source>%1 Starting again.</source>
<translation>%1 다시 시작합니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/retries.cpp" />
<source>%1 No retry is left; there were %2.</source>
<translation>%1 재시도 %2회를 모두 사용했습니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Sending checkpoints to the bucket</source>
<translation>버킷에 체크포인트 전송 중</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Converting the checkpoint</source>
<translation>체크포인트 변환 중</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>The checkpoint could not be converted, and is safe in MaxText's form. %1</source>
<translation>체크포인트를 변환하지 못했지만 MaxText 형식으로 안전하게 남아 있습니다. %1</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>The run was cut short %1 times without getting further.</source>
<translation>실행이 진척 없이 %1번 중단되었습니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Give it a longer time limit, or raise train.retries.</source>
<translation>제한 시간을 늘리거나 train.retries 값을 높이세요.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Looking at the bucket</source>
<translation>버킷 확인 중</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Waiting for a free GPU</source>
<translation>빈 GPU 대기 중</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>Starting again</source>
<translation>다시 시작 중</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/supervisor.cpp" />
<source>The scheduler took the machine at step %1. The run goes on when it gives another.</source>
<translation>스케줄러가 스텝 %1에서 머신을 회수했습니다. 다른 머신이 할당되면 실행이 계속됩니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>There are %1 processes for %2 GPUs.</source>
<translation>GPU는 %2개인데 프로세스는 %1개입니다.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>Lower it.</source>
<translation>값을 낮추세요.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>was killed, as happens when memory runs out</source>
<translation>강제 종료되었습니다. 메모리가 부족할 때 흔히 발생합니다</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>was ended by signal %1</source>
<translation>시그널 %1(으)로 종료되었습니다</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>ended with code %1</source>
<translation>코드 %1(으)로 종료되었습니다</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>Worker %1 could not start. See %2.</source>
<translation>%1번 워커를 시작하지 못했습니다. %2을(를) 확인하세요.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>Worker %1 %2.</source>
<translation>%1번 워커가 %2.</translation>
</message>
<message>
<location filename="../core/hosts/supervisor/workers.cpp" />
<source>A worker on another machine was lost.</source>
<translation>다른 머신의 워커와 연결이 끊어졌습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>You are not signed in to Google Cloud.</source>
<translation>Google Cloud에 로그인되어 있지 않습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Run "gcloud auth login".</source>
<translation>"gcloud auth login"을 실행하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Install gcloud, and run "gcloud auth login".</source>
<translation>gcloud를 설치하고 "gcloud auth login"을 실행하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>The API is not enabled in this project.</source>
<translation>이 프로젝트에서 API가 사용 설정되어 있지 않습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Run "gcloud services enable tpu.googleapis.com storage.googleapis.com --project %1".</source>
<translation>"gcloud services enable tpu.googleapis.com storage.googleapis.com --project %1" 명령을 실행하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>The project's quota does not allow this: %1</source>
<translation>프로젝트의 할당량이 부족합니다: %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Ask for more under IAM &amp; Admin, Quotas, or choose another zone, type or capacity.</source>
<translation>IAM 및 관리자의 할당량에서 상향을 요청하거나 다른 영역, 유형 또는 용량 방식을 선택하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Your account lacks a permission: %1</source>
<translation>계정에 권한이 없습니다: %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Ask for the roles TPU Admin, Service Account User and Storage Admin, or sign in as another.</source>
<translation>TPU 관리자, 서비스 계정 사용자, 스토리지 관리자 역할을 요청하거나 다른 계정으로 로그인하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Google Cloud refused: %1</source>
<translation>Google Cloud가 거부했습니다: %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Check the host's settings.</source>
<translation>호스트 설정을 확인하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Google Cloud is busy, and answered %1.</source>
<translation>Google Cloud가 혼잡합니다(응답: %1).</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Google Cloud cannot be reached.</source>
<translation>Google Cloud에 연결할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/cloud.cpp" />
<source>Check the network.</source>
<translation>네트워크를 확인하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Name the Google Cloud project.</source>
<translation>Google Cloud 프로젝트를 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Name a zone.</source>
<translation>영역을 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Give the TPU's type.</source>
<translation>TPU 유형을 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>Give a gs:// folder for the runs, which outlasts the TPU.</source>
<translation>TPU가 삭제되어도 실행이 남도록 gs:// 폴더를 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/googlekind.cpp" />
<source>%1 in %2</source>
<translation>%2의 %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/launcherfile.cpp" />
<source>This file says nothing of a TPU.</source>
<translation>이 파일에는 TPU 정보가 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/launcherfile.cpp" />
<source>Give a .env with GCP_PROJECT and ZONE, or Levanter's launcher file.</source>
<translation>GCP_PROJECT와 ZONE이 있는 .env 파일이나 Levanter 런처 파일을 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/launcherfile.cpp" />
<source>Not carried over: %1. A run gets the tokens of your sign-in to the Hub and W&amp;B.</source>
<translation>반영되지 않은 항목: %1. 실행에는 Hub와 W&amp;B에 로그인한 토큰이 전달됩니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>%1 has no capacity.</source>
<translation>%1에 가용 용량이 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU was preempted while it was being made.</source>
<translation>TPU가 생성되는 도중에 선점되었습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Asked for a %1 in %2, as %3.</source>
<translation>%2에 %1을(를) 요청했습니다(%3).</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 is ready in %2.</source>
<translation>%2에 %1 TPU가 준비되었습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 was preempted.</source>
<translation>%1 TPU가 선점되었습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Someone has stopped the TPU %1.</source>
<translation>누군가 %1 TPU를 중지했습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU in %1 is %2</source>
<translation>%1의 TPU 상태: %2</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU is being replaced</source>
<translation>TPU 교체 중</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The request for a TPU is on its way</source>
<translation>TPU 요청 처리 중</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 was deleted at the end of its lifetime.</source>
<translation>%1 TPU가 수명이 끝나 삭제되었습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 was deleted.</source>
<translation>%1 TPU가 삭제되었습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU was deleted.</source>
<translation>TPU가 삭제되었습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU's lifetime is over, so it is not replaced.</source>
<translation>TPU의 수명이 끝났으므로 교체하지 않습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Create a new one, and resume the run.</source>
<translation>새로 만들고 실행을 재개하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>It has no TPU.</source>
<translation>TPU가 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>Create one on the Hosts page or with "luthier-cli tpu create", and resume the run.</source>
<translation>호스트 페이지에서 또는 "luthier-cli tpu create"로 TPU를 만들고 실행을 재개하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>There is no capacity for a %1 in %2.</source>
<translation>%2에 %1의 가용 용량이 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>List further zones, choose another type, or try later.</source>
<translation>영역을 더 추가하거나, 다른 유형을 선택하거나, 나중에 시도하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/provisioner.cpp" />
<source>The TPU %1 is deleted.</source>
<translation>%1 TPU를 삭제했습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>The TPU may not delete itself, so it costs money until Luthier does so from here or you do. Give its service account the role TPU Admin.</source>
<translation>TPU에 스스로 삭제할 권한이 없어 Luthier가 여기서 삭제하거나 사용자가 삭제할 때까지 비용이 발생합니다. 서비스 계정에 TPU 관리자 역할을 부여하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>The TPU could not find out whether it may delete itself, so it may go on costing money. Enable cloudresourcemanager.googleapis.com, and give its service account the role TPU Admin.</source>
<translation>TPU가 스스로 삭제할 권한이 있는지 확인하지 못해 비용이 계속 발생할 수 있습니다. cloudresourcemanager.googleapis.com을 사용 설정하고 서비스 계정에 TPU 관리자 역할을 부여하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>Create a %1 (%2) in the project %3?</source>
<translation>%3 프로젝트에 %1(%2) TPU를 만드시겠습니까?</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>Google charges for it until it is deleted.</source>
<translation>삭제될 때까지 Google이 요금을 청구합니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It costs %1 an hour until it is deleted.</source>
<translation>삭제될 때까지 시간당 %1의 비용이 발생합니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It is kept when a run ends.</source>
<translation>실행이 끝나도 유지됩니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It deletes itself when a run ends.</source>
<translation>실행이 끝나면 자동으로 삭제됩니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It lives %1 hours at most.</source>
<translation>최대 %1시간 동안 유지됩니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>It has no limit on its lifetime.</source>
<translation>수명 제한이 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/request.cpp" />
<source>Luthier has never run on a real TPU, so check in Google's console that it goes away.</source>
<translation>Luthier는 실제 TPU에서 실행된 적이 없으므로 TPU가 삭제되는지 Google 콘솔에서 확인하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>A TPU in Google Cloud</source>
<translation>Google Cloud TPU</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>%1 finds %2 TPUs.</source>
<translation>%1에서 TPU %2개를 찾았습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Signed in. Its zones have %1 TPUs.</source>
<translation>로그인되어 있습니다. 해당 영역에 TPU가 %1개 있습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Name an SSH host.</source>
<translation>SSH 호스트를 지정하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>It has a TPU, which would go on costing money.</source>
<translation>TPU가 남아 있어 비용이 계속 발생합니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Delete that first.</source>
<translation>그것을 먼저 삭제하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>It is the keeper of %1.</source>
<translation>%1의 관리 호스트입니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>Change that host first.</source>
<translation>그 호스트를 먼저 변경하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpukind.cpp" />
<source>The TPU may delete itself.</source>
<translation>TPU에 스스로 삭제할 권한이 있습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpurecord.cpp" />
<source>This TPU is from a newer Luthier.</source>
<translation>이 TPU는 더 새로운 버전의 Luthier에서 만들어졌습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The run keeps falling silent on the TPU, and no retry is left.</source>
<translation>TPU에서 실행의 응답이 계속 끊기며 남은 재시도가 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU is up, but the run has fallen silent, so it is started again.</source>
<translation>TPU는 켜져 있지만 실행이 응답하지 않아 다시 시작합니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>Waiting for the TPU</source>
<translation>TPU 대기 중</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>%1 Create a new one, and resume the run.</source>
<translation>%1 새로 만들고 실행을 재개하세요.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU was preempted %1 times.</source>
<translation>TPU가 %1번 선점되었습니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU could not be deleted from here, and may still cost money. %1</source>
<translation>여기서 TPU를 삭제하지 못해 비용이 계속 발생할 수 있습니다. %1</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The TPU is kept, as it may have the only copy of a checkpoint.</source>
<translation>체크포인트의 유일한 사본이 있을 수 있어 TPU를 유지합니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>The run is %1.</source>
<translation>실행은 %1 상태입니다.</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpuscheduler.cpp" />
<source>Waiting for %1</source>
<translation>%1 대기 중</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Project</source>
<translation>프로젝트</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Its id in Google Cloud</source>
<translation>Google Cloud의 프로젝트 ID</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Zones</source>
<translation>영역</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Such as us-east5-a; further ones are tried in turn</source>
<translation>예: us-east5-a(여러 개면 차례로 시도)</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Such as v5litepod-8, v4-32, v5p-8 or v6e-4</source>
<translation>예: v5litepod-8, v4-32, v5p-8, v6e-4</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Capacity</source>
<translation>용량 방식</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>on-demand (the default), spot or reserved</source>
<translation>on-demand(기본값), spot 또는 reserved</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Price an hour</source>
<translation>시간당 가격</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Of the whole TPU, to show what it has cost</source>
<translation>비용 표시에 쓸 TPU 전체의 가격</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Lifetime</source>
<translation>수명</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Hours after which it deletes itself, even in a run</source>
<translation>실행 중이어도 자동 삭제되기까지의 시간(시간 단위)</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>After a run</source>
<translation>실행 후</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>delete (the default), or keep it for the next</source>
<translation>delete(기본값) 또는 keep(다음 실행용으로 유지)</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Runtime</source>
<translation>런타임</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Its software version, if not the type's usual one</source>
<translation>유형의 기본값과 다른 경우 소프트웨어 버전</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Subnetwork</source>
<translation>서브네트워크</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>If not the default one</source>
<translation>기본값과 다른 경우</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>Keeper</source>
<translation>관리 호스트</translation>
</message>
<message>
<location filename="../core/hosts/tpu/tpusettings.h" />
<source>An SSH host that is always on, to replace a lost TPU</source>
<translation>사라진 TPU를 교체할, 항상 켜져 있는 SSH 호스트</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>The cluster no longer has the workload %1.</source>
<translation>클러스터에 더 이상 %1 워크로드가 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>The workload has ended: %1</source>
<translation>워크로드가 종료되었습니다: %1</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>Waiting for the cluster</source>
<translation>클러스터 대기 중</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>xpk failed: %1</source>
<translation>xpk가 실패했습니다: %1</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.cpp" />
<source>Sending the engine to the bucket</source>
<translation>버킷에 엔진 전송 중</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.h" />
<source>Cluster</source>
<translation>클러스터</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkjob.h" />
<source>Its name in GKE</source>
<translation>GKE의 클러스터 이름</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>A GKE cluster, through xpk</source>
<translation>GKE 클러스터(xpk 사용)</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>xpk is not on this computer's PATH.</source>
<translation>이 컴퓨터의 PATH에 xpk가 없습니다.</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>Install it with "pip install xpk".</source>
<translation>"pip install xpk"로 설치하세요.</translation>
</message>
<message>
<location filename="../core/hosts/xpk/xpkkind.cpp" />
<source>Give the cluster, and an image with MaxText.</source>
<translation>클러스터와 MaxText가 있는 이미지를 지정하세요.</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>This adapter uses %1, which Luthier does not support.</source>
<translation>이 어댑터는 Luthier가 지원하지 않는 구성을 사용합니다: %1.</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>Merge it into its base model with PEFT, and use the merged model.</source>
<translation>PEFT로 베이스 모델에 병합한 다음 병합 모델을 사용하세요.</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>This adapter has its experts in the order of an older Unsloth, which PEFT reads differently.</source>
<translation>이 어댑터의 전문가는 구버전 Unsloth의 순서로 저장되어 있어 PEFT가 다르게 읽습니다.</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>Load it in a current Unsloth and save it again, or merge it there.</source>
<translation>최신 Unsloth에서 로드해 다시 저장하거나 Unsloth에서 병합하세요.</translation>
</message>
<message>
<location filename="../core/model/adapterconfig.cpp" />
<source>trainable_token_indices beside a whole table</source>
<translation>전체 테이블과 함께 쓰인 trainable_token_indices</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>With this adapter, the embeddings have %1 tokens and the head has %2.</source>
<translation>이 어댑터를 적용하면 임베딩의 토큰은 %1개, 헤드의 토큰은 %2개가 됩니다.</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>Save it from PEFT again, with save_embedding_layers=True.</source>
<translation>PEFT에서 save_embedding_layers=True로 다시 저장하세요.</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>no layer</source>
<translation>대상 레이어 없음</translation>
</message>
<message>
<location filename="../core/model/adaptertensors.cpp" />
<source>the tensor %1</source>
<translation>%1 텐서</translation>
</message>
<message>
<location filename="../core/model/attentionspec.cpp" />
<source>%1 heads for %2 key-value heads</source>
<translation>키-값 헤드 %2개에 헤드 %1개</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>settings of more than %1 KiB</source>
<translation>%1 KiB를 넘는 설정</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>This model has %1, which Luthier does not support.</source>
<translation>이 모델에는 Luthier가 지원하지 않는 구성이 있습니다: %1.</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>Choose another model.</source>
<translation>다른 모델을 선택하세요.</translation>
</message>
<message>
<location filename="../core/model/configkeys.cpp" />
<source>layers of one type with heads of several sizes</source>
<translation>헤드 크기가 서로 다른 같은 유형의 레이어</translation>
</message>
<message>
<location filename="../core/model/convolutionspec.cpp" />
<source>the layer type %1</source>
<translation>레이어 유형 %1</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>more than %1 layers</source>
<translation>%1개를 넘는 레이어</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>a head apart from its embeddings</source>
<translation>임베딩과 분리된 헤드</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>llama.cpp cannot compute this model as it was trained: it has %1.</source>
<translation>llama.cpp는 이 모델을 학습할 때와 똑같이 계산할 수 없습니다. 원인: %1.</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>Export it as a merged model.</source>
<translation>병합 모델로 내보내세요.</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>biases in its attention</source>
<translation>어텐션의 편향</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>a bias in %1</source>
<translation>%1의 편향</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufarchitecture.cpp" />
<source>another soft cap than its family</source>
<translation>같은 계열과 다른 소프트 캡</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>another activation than its family</source>
<translation>같은 계열과 다른 활성화 함수</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>layers without experts</source>
<translation>전문가가 없는 레이어</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>no shared expert</source>
<translation>공유 전문가 없음</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>more than %1 experts</source>
<translation>%1개를 넘는 전문가</translation>
</message>
<message>
<location filename="../core/model/gguf/gguffeedforward.cpp" />
<source>expert weights that do not sum to one</source>
<translation>합이 1이 아닌 전문가 가중치</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no layer of attention</source>
<translation>어텐션 레이어 없음</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>a convolution over one token</source>
<translation>토큰 하나에 대한 컨볼루션</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no recurrent layer</source>
<translation>순환 레이어 없음</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no biases in its attention</source>
<translation>어텐션에 편향 없음</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>heads that do not add up to its hidden size</source>
<translation>크기의 합이 은닉 크기와 다른 헤드</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>no soft caps</source>
<translation>소프트 캡 없음</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>heads of several sizes</source>
<translation>크기가 서로 다른 헤드</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>its own order of sliding layers</source>
<translation>독자적인 슬라이딩 레이어 순서</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>windows of several sizes</source>
<translation>크기가 서로 다른 윈도</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>llama.cpp has no sliding window for this family, so the file states a context of %1 tokens, within which that makes no difference.</source>
<translation>llama.cpp는 이 계열의 슬라이딩 윈도를 지원하지 않으므로 차이가 생기지 않는 범위인 %1토큰을 파일의 컨텍스트로 기록합니다.</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>its own order of layers that share keys</source>
<translation>독자적인 키 공유 레이어 순서</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>q_lora_rank together with %1 layers</source>
<translation>레이어 %1개와 함께 쓰인 q_lora_rank</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>limits on Mamba's time step</source>
<translation>Mamba 타임 스텝의 제한</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>a Mamba width that is no multiple of its state's size</source>
<translation>상태 크기의 배수가 아닌 Mamba 너비</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>a Mamba width that is not twice its hidden size</source>
<translation>은닉 크기의 두 배가 아닌 Mamba 너비</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>keys and values of different sizes in its delta rule</source>
<translation>델타 규칙에서 크기가 서로 다른 키와 값</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufmixers.cpp" />
<source>attention at uneven intervals</source>
<translation>간격이 고르지 않은 어텐션</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>its own order of layers without RoPE</source>
<translation>RoPE가 없는 레이어의 독자적인 순서</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>RoPE on a part of each head</source>
<translation>각 헤드의 일부에만 적용된 RoPE</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>RoPE of the type %1</source>
<translation>%1 유형의 RoPE</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>Llama 3's RoPE scaling</source>
<translation>Llama 3의 RoPE 스케일링</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>LongRoPE</source>
<translation>LongRoPE</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>llama.cpp picks LongRoPE's factors by its context size. For short texts, keep that to %1 tokens.</source>
<translation>llama.cpp는 컨텍스트 크기에 따라 LongRoPE 계수를 고릅니다. 짧은 텍스트에는 컨텍스트를 %1토큰 이하로 유지하세요.</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>its own YaRN ramp</source>
<translation>독자적인 YaRN 램프</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>llama.cpp rounds the ends of this family's YaRN ramp, as it does for the released models. Its predictions therefore differ a little from the checkpoint's.</source>
<translation>llama.cpp는 공개된 모델에서와 마찬가지로 이 계열 YaRN 램프의 양 끝을 반올림합니다. 따라서 예측이 체크포인트와 조금 다릅니다.</translation>
</message>
<message>
<location filename="../core/model/gguf/ggufrope.cpp" />
<source>its own RoPE in the sliding layers</source>
<translation>슬라이딩 레이어의 독자적인 RoPE</translation>
</message>
<message>
<location filename="../core/model/layerinputspec.cpp" />
<source>per-layer embeddings for only %1 of its tokens</source>
<translation>토큰 %1개에만 있는 레이어별 임베딩</translation>
</message>
<message>
<location filename="../core/model/loratargets.cpp" />
<source>This model has no layer called %1 that LoRA can adapt.</source>
<translation>이 모델에는 LoRA를 적용할 수 있는 %1 레이어가 없습니다.</translation>
</message>
<message>
<location filename="../core/model/loratargets.cpp" />
<source>Use all-linear, or some of: %1.</source>
<translation>all-linear 또는 다음 중 일부를 사용하세요: %1.</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Weights</source>
<translation>가중치</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Gradients</source>
<translation>그래디언트</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Optimizer</source>
<translation>옵티마이저</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Activations</source>
<translation>활성값</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Cache</source>
<translation>캐시</translation>
</message>
<message>
<location filename="../core/model/memoryaccount.cpp" />
<source>Program</source>
<translation>프로그램</translation>
</message>
<message>
<location filename="../core/model/mlpspec.cpp" />
<source>the activation %1</source>
<translation>활성화 함수 %1</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>The architecture %1 is not supported.</source>
<translation>%1 아키텍처는 지원되지 않습니다.</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>Choose a model of one of these families: %1.</source>
<translation>다음 계열의 모델을 선택하세요: %1.</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>This model has no image encoder that Luthier can run.</source>
<translation>이 모델에는 Luthier가 실행할 수 있는 이미지 인코더가 없습니다.</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>This model's image encoder cannot be used. %1</source>
<translation>이 모델의 이미지 인코더는 사용할 수 없습니다. %1</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>Choose the folder of a SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 or Gemma 4, or leave out the images.</source>
<translation>SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 또는 Gemma 4의 폴더를 선택하거나 이미지를 빼세요.</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>This folder has no config.json.</source>
<translation>이 폴더에는 config.json이 없습니다.</translation>
</message>
<message>
<location filename="../core/model/modelconfig.cpp" />
<source>Choose the folder that holds the model's files.</source>
<translation>모델 파일이 있는 폴더를 선택하세요.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Check that the weights and their config come from the same model.</source>
<translation>가중치와 설정 파일이 같은 모델의 것인지 확인하세요.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>This copy of the model has its experts in Unsloth's own layout.</source>
<translation>이 모델 사본의 전문가는 Unsloth 고유의 레이아웃으로 저장되어 있습니다.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Use the maker's release, whose experts are in 4 bits already.</source>
<translation>전문가가 이미 4비트로 되어 있는 제작사의 배포본을 사용하세요.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>%1 is not the name of a shard.</source>
<translation>%1은(는) 샤드 이름이 아닙니다.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Restore the index, or download it again.</source>
<translation>인덱스를 복원하거나 다시 다운로드하세요.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 is missing.</source>
<translation>%1 텐서가 없습니다.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 has the shape %2, where the config needs %3.</source>
<translation>%1 텐서의 형상은 %2인데 설정 파일에 따르면 %3이어야 합니다.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 is stored as %2.</source>
<translation>%1 텐서가 %2 형식으로 저장되어 있습니다.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Use the release with 16-bit weights.</source>
<translation>16비트 가중치 배포본을 사용하세요.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>This folder has neither %1 nor %2.</source>
<translation>이 폴더에는 %1도 %2도 없습니다.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Add the model's safetensors weights, or set model.from_scratch to pre-train it. Pickled .bin files are never read, as they can run code.</source>
<translation>모델의 safetensors 가중치를 추가하거나, 사전 학습하려면 model.from_scratch 값을 설정하세요. 피클 형식의 .bin 파일은 코드를 실행할 수 있으므로 읽지 않습니다.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The shard %1 is missing.</source>
<translation>%1 샤드가 없습니다.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>Copy it into this folder, or give the model's Hub id so that Luthier downloads it.</source>
<translation>이 폴더에 복사하거나 Luthier가 다운로드하도록 모델의 Hub ID를 지정하세요.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 is stored twice.</source>
<translation>%1 텐서가 두 번 저장되어 있습니다.</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>it is not a matrix</source>
<translation>행렬이 아닙니다</translation>
</message>
<message>
<location filename="../core/model/modelfiles.cpp" />
<source>The tensor %1 has no place in this architecture.</source>
<translation>%1 텐서는 이 아키텍처에 속하지 않습니다.</translation>
</message>
<message>
<location filename="../core/model/modeltensor.cpp" />
<source>The quantised tensor %1 is damaged: %2.</source>
<translation>양자화된 %1 텐서가 손상되었습니다: %2.</translation>
</message>
<message>
<location filename="../core/model/quantizationconfig.cpp" />
<source>This model's weights are quantised in a way that Luthier cannot read: %1.</source>
<translation>이 모델의 가중치는 Luthier가 읽을 수 없는 방식으로 양자화되어 있습니다: %1.</translation>
</message>
<message>
<location filename="../core/model/quantizationconfig.cpp" />
<source>Use a release in 16 bits, FP8, MXFP4 or bitsandbytes' NF4.</source>
<translation>16비트, FP8, MXFP4 또는 bitsandbytes NF4 배포본을 사용하세요.</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>%1 is missing</source>
<translation>%1이(가) 없습니다</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>%1 is stored as %2</source>
<translation>%1이(가) %2 형식으로 저장되어 있습니다</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its scales have the shape %1, where it needs %2</source>
<translation>스케일의 형상이 %2이어야 하지만 %1입니다</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its quant_state does not describe it</source>
<translation>quant_state가 텐서와 맞지 않습니다</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its quant_map is not that of NF4</source>
<translation>quant_map이 NF4의 것이 아닙니다</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>its blocks are %1 of the shape %2</source>
<translation>블록이 형상 %2의 %1입니다</translation>
</message>
<message>
<location filename="../core/model/quantizedtensors.cpp" />
<source>it is stored plain as well</source>
<translation>양자화되지 않은 형태로도 저장되어 있습니다</translation>
</message>
<message>
<location filename="../core/model/recurrencespec.cpp" />
<source>%1 Mamba heads of size %2 for a width of %3</source>
<translation>너비 %3에 크기가 %2인 Mamba 헤드 %1개</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>This model's RoPE settings have %1, which Luthier does not support.</source>
<translation>이 모델의 RoPE 설정에는 Luthier가 지원하지 않는 구성이 있습니다: %1.</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>Choose a model with plain, linear, llama3, yarn or longrope scaling.</source>
<translation>스케일링이 없거나 linear, llama3, yarn, longrope 스케일링을 쓰는 모델을 선택하세요.</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>%1 rotated dimensions</source>
<translation>회전 차원 %1개</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>a frequency of %1</source>
<translation>주파수 %1</translation>
</message>
<message>
<location filename="../core/model/rope.cpp" />
<source>the type %1</source>
<translation>유형 %1</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>This safetensors file is damaged: %1.</source>
<translation>이 safetensors 파일은 손상되었습니다: %1.</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>the size of %1 does not match its shape</source>
<translation>%1의 크기가 형상과 맞지 않습니다</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>it ends before %1 does</source>
<translation>%1의 도중에 파일이 끝납니다</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>This is a Git LFS pointer, not the weights.</source>
<translation>가중치가 아니라 Git LFS 포인터입니다.</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>Run "git lfs pull" in its folder.</source>
<translation>해당 폴더에서 "git lfs pull"을 실행하세요.</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>its header is cut short or missing</source>
<translation>헤더가 잘렸거나 없습니다</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>its tensors overlap or leave gaps</source>
<translation>텐서가 서로 겹치거나 사이에 빈틈이 있습니다</translation>
</message>
<message>
<location filename="../core/model/safetensors.cpp" />
<source>The number type %1 is not supported.</source>
<translation>%1 자료형은 지원되지 않습니다.</translation>
</message>
<message>
<location filename="../core/model/tokenrows.cpp" />
<source>This adapter's trainable_token_indices do not fit the model's embeddings and head.</source>
<translation>이 어댑터의 trainable_token_indices가 모델의 임베딩 및 헤드와 맞지 않습니다.</translation>
</message>
<message>
<location filename="../core/model/visionspec.cpp" />
<source>The model's settings for images make %1 tokens of %2 by %3 pixels, which its encoder does not.</source>
<translation>모델의 이미지 설정에 따르면 %2×%3픽셀에서 토큰 %1개가 나오지만 인코더의 결과는 이와 다릅니다.</translation>
</message>
<message>
<location filename="../core/model/visionspec.cpp" />
<source>Restore its preprocessor_config.json, or choose another model.</source>
<translation>preprocessor_config.json을 복원하거나 다른 모델을 선택하세요.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>the access key %1</source>
<translation>액세스 키 %1</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>the AWS profile %1, or else this machine's role</source>
<translation>AWS 프로필 %1 또는 이 머신의 역할</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>this machine's service account</source>
<translation>이 머신의 서비스 계정</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>the login in %1</source>
<translation>%1의 로그인 정보</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>The bucket refused %1.</source>
<translation>버킷이 다음 자격 증명을 거부했습니다: %1.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Allow it s3:ListBucket, GetObject, PutObject and DeleteObject there, or use other keys.</source>
<translation>해당 버킷에 대한 s3:ListBucket, GetObject, PutObject, DeleteObject 권한을 허용하거나 다른 키를 사용하세요.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Give it the role Storage Object User there. A VM also needs the scope cloud-platform.</source>
<translation>해당 버킷에 대한 스토리지 객체 사용자 역할을 부여하세요. VM에는 cloud-platform 범위도 필요합니다.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>The bucket could not be used: %1</source>
<translation>버킷을 사용하지 못했습니다: %1</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Check that it exists, and the network.</source>
<translation>버킷이 있는지와 네트워크를 확인하세요.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>This is no address in a bucket.</source>
<translation>버킷 안의 주소가 아닙니다.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Give one such as s3://BUCKET/FOLDER.</source>
<translation>s3://BUCKET/FOLDER 같은 주소를 지정하세요.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>This file became shorter while it was being sent.</source>
<translation>이 파일은 전송 도중에 크기가 줄었습니다.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>What was written here could not be read back.</source>
<translation>여기에 쓴 내용을 다시 읽지 못했습니다.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucket.cpp" />
<source>Use another bucket.</source>
<translation>다른 버킷을 사용하세요.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucketcache.cpp" />
<source>The bucket has no file here.</source>
<translation>버킷의 이 위치에는 파일이 없습니다.</translation>
</message>
<message>
<location filename="../core/net/buckets/bucketcache.cpp" />
<source>Check the address.</source>
<translation>주소를 확인하세요.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The key has several lines.</source>
<translation>키가 여러 줄로 되어 있습니다.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Set it to the key alone.</source>
<translation>키만 넣어 설정하세요.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The service answered with status %1: %2</source>
<translation>서비스가 상태 코드 %1(으)로 응답했습니다: %2</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Put its key into %1.</source>
<translation>서비스의 키를 %1에 넣으세요.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Check the model's name, and the address, which usually ends in /v1.</source>
<translation>모델 이름과 주소를 확인하세요. 주소는 보통 /v1로 끝납니다.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Try again when that is mended.</source>
<translation>문제가 해결되면 다시 시도하세요.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>no reply in %1</source>
<translation>%1 동안 응답 없음</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The service cannot be reached (%1).</source>
<translation>서비스에 연결할 수 없습니다(%1).</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>Check the address, the network and any proxy.</source>
<translation>주소, 네트워크, 프록시를 확인하세요.</translation>
</message>
<message>
<location filename="../core/net/chat/serviceteacher.cpp" />
<source>The service is busy or away, so the next try is in %1.</source>
<translation>서비스가 혼잡하거나 응답하지 않아 %1 후에 다시 시도합니다.</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>The reply is larger than %1.</source>
<translation>응답이 %1보다 큽니다.</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>Check HF_ENDPOINT.</source>
<translation>HF_ENDPOINT를 확인하세요.</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>%1 is not a valid address.</source>
<translation>%1은(는) 올바른 주소가 아닙니다.</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>The network connection to the Hub broke (%1).</source>
<translation>Hub와의 네트워크 연결이 끊어졌습니다(%1).</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>The Hub cannot be reached (%1).</source>
<translation>Hub에 연결할 수 없습니다(%1).</translation>
</message>
<message>
<location filename="../core/net/http.cpp" />
<source>Check the network and any proxy, then try again; a download goes on where it stopped. Offline, use a model folder.</source>
<translation>네트워크와 프록시를 확인한 다음 다시 시도하세요. 다운로드는 멈춘 지점부터 이어집니다. 오프라인에서는 모델 폴더를 사용하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>The Hub sent more than the file holds.</source>
<translation>Hub가 파일 크기보다 많은 데이터를 보냈습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Check HF_ENDPOINT and any proxy.</source>
<translation>HF_ENDPOINT와 프록시를 확인하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>The Hub sends a file this large only by Xet, which Luthier does not speak.</source>
<translation>Hub는 이렇게 큰 파일을 Xet으로만 보내지만 Luthier는 Xet을 지원하지 않습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Fetch it with "hf download"; Luthier then finds it in the cache.</source>
<translation>"hf download"로 받으세요. 그러면 Luthier가 캐시에서 찾습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>the file ended early</source>
<translation>파일이 도중에 끝났습니다</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>The downloaded file does not match the Hub's checksum, so it was thrown away.</source>
<translation>다운로드한 파일이 Hub의 체크섬과 일치하지 않아 삭제했습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Try again. If it happens again, check any proxy or mirror.</source>
<translation>다시 시도하세요. 같은 문제가 반복되면 프록시나 미러를 확인하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/blob.cpp" />
<source>Waiting for another program that is downloading the same file.</source>
<translation>같은 파일을 다운로드 중인 다른 프로그램을 기다리고 있습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This dataset has no file of rows that Luthier can read.</source>
<translation>이 데이터셋에는 Luthier가 행을 읽을 수 있는 파일이 없습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>Name one file: %1%2/PATH.</source>
<translation>파일을 하나 지정하세요: %1%2/PATH.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This dataset has no split %1 in a configuration called %2.</source>
<translation>이 데이터셋의 %2 구성에는 %1 스플릿이 없습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>End the address with one of: %1</source>
<translation>주소 끝에 다음 중 하나를 붙이세요: %1</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This is not the address of a Hub dataset.</source>
<translation>Hub 데이터셋의 주소가 아닙니다.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>Write %1OWNER/NAME, and after it ?config=NAME&amp;split=NAME or /PATH if needed.</source>
<translation>%1OWNER/NAME 형식으로 쓰고, 필요하면 뒤에 ?config=NAME&amp;split=NAME 또는 /PATH를 붙이세요.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This Hub has no dataset viewer.</source>
<translation>이 Hub에는 데이터셋 뷰어가 없습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>Download the split to see its rows.</source>
<translation>행을 보려면 스플릿을 다운로드하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>This dataset's card says how to read its files with %1, which Luthier does not follow.</source>
<translation>이 데이터셋의 카드는 파일을 읽는 방법을 %1(으)로 지정하지만 Luthier는 이를 따르지 않습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>%1 files of this split are left out, such as %2, as the others are of another format.</source>
<translation>이 스플릿에서 %2 등 파일 %1개는 나머지와 형식이 달라 제외됩니다.</translation>
</message>
<message>
<location filename="../core/net/hub/datasets.cpp" />
<source>The Hub has converted only the first 5 GB of %1, and only those are used.</source>
<translation>Hub가 %1의 처음 5 GB만 변환했으므로 그 부분만 사용합니다.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>%1 of %2</source>
<translation>%1 / %2</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>%1, %2/s, %3 left</source>
<translation>%1, %2/s, %3 남음</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>This needs the Hub, but HF_HUB_OFFLINE is set.</source>
<translation>Hub가 필요하지만 HF_HUB_OFFLINE이 설정되어 있습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>Unset it, or use files that are already on this computer.</source>
<translation>설정을 해제하거나 이 컴퓨터에 이미 있는 파일을 사용하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>The Hub's rate limit was reached. Trying again in %1.</source>
<translation>Hub의 요청 한도에 도달했습니다. %1 후에 다시 시도합니다.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>The Hub is busy (status %1). Trying again in %2.</source>
<translation>Hub가 혼잡합니다(상태 코드 %1). %2 후에 다시 시도합니다.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>The reply is not the Hub's JSON.</source>
<translation>응답이 Hub의 JSON이 아닙니다.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>Check HF_ENDPOINT, and whether the network wants a sign-in.</source>
<translation>HF_ENDPOINT를 확인하고, 네트워크에 로그인이 필요한지도 확인하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>This is not a token.</source>
<translation>토큰이 아닙니다.</translation>
</message>
<message>
<location filename="../core/net/hub/hubclient.cpp" />
<source>Copy one from %1/settings/tokens.</source>
<translation>%1/settings/tokens 페이지에서 토큰을 복사하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>sign in on the Models page or with "luthier-cli hub login"</source>
<translation>모델 페이지에서 또는 "luthier-cli hub login"으로 로그인</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your download allowance on the Hub is spent.</source>
<translation>Hub의 다운로드 허용량을 모두 사용했습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your plan on the Hub does not allow this: %1.</source>
<translation>현재 Hub 요금제에서는 허용되지 않습니다: %1.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>See your usage at %1/settings/billing, or use files that you have.</source>
<translation>%1/settings/billing 페이지에서 사용량을 확인하거나 이미 있는 파일을 사용하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your fine-grained token lacks the permission to read gated repositories.</source>
<translation>세분화된(fine-grained) 토큰에 접근 제한 저장소를 읽을 권한이 없습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Turn that permission on at %1/settings/tokens, or sign in with a read token.</source>
<translation>%1/settings/tokens 페이지에서 해당 권한을 켜거나 읽기 토큰으로 로그인하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The Hub does not accept your token.</source>
<translation>Hub가 토큰을 거부했습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Make a new one at %1/settings/tokens, then %2.</source>
<translation>%1/settings/tokens 페이지에서 새 토큰을 만든 다음, %2하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This repository is gated, and you have given no token.</source>
<translation>이 저장소는 접근이 제한되어 있는데 토큰이 지정되지 않았습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Accept its terms at %1, then %2.</source>
<translation>%1 페이지에서 약관에 동의한 다음, %2하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Your account has not accepted this repository's terms, or is still waiting for approval.</source>
<translation>계정이 이 저장소의 약관에 동의하지 않았거나 아직 승인을 기다리고 있습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Ask for access at %1.</source>
<translation>%1 페이지에서 접근 권한을 요청하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This revision was not found on the Hub.</source>
<translation>Hub에서 이 리비전을 찾을 수 없습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Check the name of the branch, tag or commit.</source>
<translation>브랜치, 태그 또는 커밋 이름을 확인하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The file was not found in this repository.</source>
<translation>이 저장소에서 파일을 찾을 수 없습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Look at its files at %1.</source>
<translation>%1 페이지에서 파일 목록을 확인하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This repository has been disabled.</source>
<translation>이 저장소는 비활성화되었습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Choose another.</source>
<translation>다른 것을 선택하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This Hub cannot search or sign you in, as is usual for a mirror.</source>
<translation>이 Hub는 검색과 로그인을 지원하지 않습니다. 미러는 대개 그렇습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Give the full id of a model or dataset, or check HF_ENDPOINT.</source>
<translation>모델이나 데이터셋의 전체 ID를 지정하거나 HF_ENDPOINT를 확인하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>This was not found on the Hub, or is private.</source>
<translation>Hub에 없거나 비공개입니다.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Check the spelling. If it is private, %1 as someone who may read it.</source>
<translation>철자를 확인하세요. 비공개라면 읽기 권한이 있는 계정을 사용해 %1하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The Hub's rate limit was reached.</source>
<translation>Hub의 요청 한도에 도달했습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Wait five minutes, or %1 for a higher limit.</source>
<translation>5분 동안 기다리거나, 한도를 높이려면 %1하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>The Hub answered with status %1%2.</source>
<translation>Hub가 오류로 응답했습니다. 상태 코드 %1%2.</translation>
</message>
<message>
<location filename="../core/net/hub/huberrors.cpp" />
<source>Try again later.</source>
<translation>나중에 다시 시도하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>A download into this folder is going on.</source>
<translation>이 폴더로 다운로드가 진행 중입니다.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>Pause it or let it finish, then try again.</source>
<translation>일시 중지하거나 끝날 때까지 기다린 다음 다시 시도하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>The cache holds %1, and this disk has %2 free.</source>
<translation>캐시 크기는 %1인데 이 디스크의 남은 공간은 %2입니다.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>Choose another disk.</source>
<translation>다른 디스크를 선택하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>This is not in the cache.</source>
<translation>캐시에 없습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>"luthier-cli hub cache" lists what is.</source>
<translation>"luthier-cli hub cache"로 캐시의 내용을 볼 수 있습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>This folder is not empty, or is inside the cache.</source>
<translation>이 폴더는 비어 있지 않거나 캐시 안에 있습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/library.cpp" />
<source>Choose an empty folder elsewhere.</source>
<translation>다른 위치의 빈 폴더를 선택하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/repository.cpp" />
<source>%1 is not a Hub id.</source>
<translation>%1은(는) Hub ID가 아닙니다.</translation>
</message>
<message>
<location filename="../core/net/hub/repository.cpp" />
<source>Write it as owner/name.</source>
<translation>owner/name 형식으로 작성하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/search.cpp" />
<source>It has no config.json.</source>
<translation>config.json이 없습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/search.cpp" />
<source>It has no safetensors weights.</source>
<translation>safetensors 가중치가 없습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>The Hub's reply lacks a usable commit, checksum or size.</source>
<translation>Hub의 응답에 사용할 수 있는 커밋, 체크섬 또는 크기가 없습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>%1 cannot be the name of a file or revision.</source>
<translation>%1은(는) 파일이나 리비전 이름으로 사용할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Check the name.</source>
<translation>이름을 확인하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>The Hub cannot be reached, so the cached copy of %1 is used.</source>
<translation>Hub에 연결할 수 없어 캐시에 있는 %1 사본을 사용합니다.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>%1 is not in the cache, and HF_HUB_OFFLINE is set.</source>
<translation>%1이(가) 캐시에 없고 HF_HUB_OFFLINE이 설정되어 있습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Unset it, so that the file can be downloaded.</source>
<translation>파일을 다운로드할 수 있도록 설정을 해제하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>This repository has no %1.</source>
<translation>이 저장소에는 %1이(가) 없습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Choose a model in Transformers' format, with safetensors weights.</source>
<translation>safetensors 가중치가 있는 Transformers 형식의 모델을 선택하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/snapshot.cpp" />
<source>Delete models or move the cache, on the Models page or with "luthier-cli hub cache".</source>
<translation>모델 페이지에서 또는 "luthier-cli hub cache"로 모델을 삭제하거나 캐시를 옮기세요.</translation>
</message>
<message>
<location filename="../core/net/hub/tokenrenewal.cpp" />
<source>Sign in again.</source>
<translation>다시 로그인하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/tokenrenewal.cpp" />
<source>Your sign-in to the Hub could not be renewed. %1</source>
<translation>Hub 로그인을 갱신하지 못했습니다. %1</translation>
</message>
<message>
<location filename="../core/net/hub/tree.cpp" />
<source>This repository has more than %1 files.</source>
<translation>이 저장소의 파일이 %1개를 넘습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>This repository is public, so nothing was uploaded.</source>
<translation>이 저장소는 공개 상태이므로 아무것도 업로드하지 않았습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Choose another name, or ask for a public upload.</source>
<translation>다른 이름을 선택하거나 공개 업로드를 지정하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>%1 is left out, as the repository's .gitignore says.</source>
<translation>%1은(는) 저장소의 .gitignore에 따라 제외됩니다.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>This repository takes large files only by Xet, which Luthier does not speak.</source>
<translation>이 저장소는 큰 파일을 Xet으로만 받지만 Luthier는 Xet을 지원하지 않습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Upload the export with "hf upload".</source>
<translation>내보낸 결과를 "hf upload"로 업로드하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>These files of an older model are removed, and stay in the repository's history: %1</source>
<translation>이전 모델의 다음 파일은 삭제되며 저장소 기록에는 남습니다: %1</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Your token may not write to this repository.</source>
<translation>토큰에 이 저장소의 쓰기 권한이 없습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Check the owner's name, and sign in with a write token from %1/settings/tokens.</source>
<translation>소유자 이름을 확인하고 %1/settings/tokens 페이지의 쓰기 토큰으로 로그인하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Uploading %1</source>
<translation>%1 업로드 중</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>The Hub offered the wrong number of parts for %1.</source>
<translation>Hub가 제시한 %1의 파트 수가 잘못되었습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Reading %1</source>
<translation>%1 읽는 중</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>The Hub refused %1: %2.</source>
<translation>Hub가 %1을(를) 거부했습니다: %2.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Check your storage quota.</source>
<translation>저장 공간 할당량을 확인하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Uploading needs a token.</source>
<translation>업로드하려면 토큰이 필요합니다.</translation>
</message>
<message>
<location filename="../core/net/hub/upload.cpp" />
<source>Sign in with a write token, on the Models page or with "luthier-cli hub login".</source>
<translation>모델 페이지에서 또는 "luthier-cli hub login"으로 쓰기 토큰을 사용해 로그인하세요.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>%1 names a folder of this computer, which is left out of the copy that is sent.</source>
<translation>%1에 이 컴퓨터의 폴더 경로가 있어 전송하는 사본에서는 그 경로를 뺍니다.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>This file holds a path of this computer, in %1, so nothing was uploaded.</source>
<translation>이 파일의 %1에 이 컴퓨터의 경로가 있어 아무것도 업로드하지 않았습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>Take the path out, or export the model again.</source>
<translation>경로를 지우거나 모델을 다시 내보내세요.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>%1 is left out, as only a resume needs it.</source>
<translation>%1은(는) 재개할 때만 필요하므로 제외됩니다.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>There is nothing to upload here.</source>
<translation>여기에는 업로드할 것이 없습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>There are more than %1 files here.</source>
<translation>여기에 있는 파일이 %1개를 넘습니다.</translation>
</message>
<message>
<location filename="../core/net/hub/uploadfiles.cpp" />
<source>Give the folder that an export made.</source>
<translation>내보내기로 만든 폴더를 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/cadence.cpp" />
<source>Kept: about ten spread over the run, the newest, the best, pinned ones, those that you asked for, and any that another run starts from.</source>
<translation>보관 대상: 실행 전체에 고르게 분포한 약 10개, 최신, 최고, 고정한 것, 직접 요청한 것, 다른 실행의 시작점.</translation>
</message>
<message>
<location filename="../core/recipe/cadence.cpp" />
<source>Kept: the last %1, the best, pinned ones, and any that another run starts from.</source>
<translation>보관 대상: 최근 %1개, 최고, 고정한 것, 다른 실행의 시작점.</translation>
</message>
<message>
<location filename="../core/recipe/cadence.cpp" />
<source>Every checkpoint is kept.</source>
<translation>모든 체크포인트를 보관합니다.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>%1 is not a setting with its values.</source>
<translation>%1은(는) 설정과 값으로 된 형식이 아닙니다.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>The sweep</source>
<translation>스윕</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Write it as key=first,second, such as adapter.rank=8,16.</source>
<translation>adapter.rank=8,16처럼 key=first,second 형식으로 작성하세요.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>%1 is swept twice.</source>
<translation>%1이(가) 스윕에 두 번 있습니다.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Give all its values at once.</source>
<translation>모든 값을 한 번에 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>This makes more than %1 runs.</source>
<translation>만들어지는 실행이 %1개를 넘습니다.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Give fewer values.</source>
<translation>값의 개수를 줄이세요.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>This is no setting that has an effect in this recipe.</source>
<translation>이 레시피에 영향을 주는 설정이 아닙니다.</translation>
</message>
<message>
<location filename="../core/recipe/differences.cpp" />
<source>Leave it out of the sweep.</source>
<translation>스윕에서 빼세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>axolotl's rewards are code. The reward here is the final number; reward.program can run your own.</source>
<translation>axolotl의 보상은 코드입니다. 여기서는 최종 숫자로 보상하며, reward.program 설정으로 직접 만든 보상을 실행할 수 있습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>Both of the experts' matrices are adapted, and no other parameter.</source>
<translation>전문가의 두 행렬 모두에 어댑터를 적용하며 다른 파라미터에는 적용하지 않습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>The rows of %1 go through the model's chat template, not axolotl's %2 prompt.</source>
<translation>%1의 행에는 axolotl의 %2 프롬프트가 아니라 모델의 채팅 템플릿이 적용됩니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>axolotl also trains on the prompts here; Luthier trains on the replies.</source>
<translation>이 설정에서 axolotl은 프롬프트도 학습하지만 Luthier는 응답을 학습합니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/axolotl.cpp" />
<source>The warm-up is 3% of the steps, without axolotl's limit of 100.</source>
<translation>워밍업은 전체 스텝의 3%이며 axolotl의 100스텝 제한은 적용되지 않습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>With its aliases, references and includes, this is far larger or deeper than a trainer's config.</source>
<translation>별칭, 참조, include를 펼치면 트레이너 설정 파일이라기에는 너무 크거나 깊습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Check that none of them refers to itself.</source>
<translation>자기 자신을 참조하는 항목이 없는지 확인하세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>This is not valid YAML: %1.</source>
<translation>올바른 YAML이 아닙니다: %1.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Check its indentation, colons and brackets.</source>
<translation>들여쓰기, 콜론, 괄호를 확인하세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>It includes %1, which is not a YAML file.</source>
<translation>YAML 파일이 아닌 %1을(를) 포함하고 있습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Write the value itself there.</source>
<translation>그 자리에 값을 직접 쓰세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>This line has %1, where YAML takes only plain spaces.</source>
<translation>이 줄에서 YAML이 일반 공백만 허용하는 자리에 다음 문자가 있습니다: %1.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Replace each of them with spaces.</source>
<translation>모두 공백으로 바꾸세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>%1 is not a number.</source>
<translation>%1은(는) 숫자가 아닙니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Write the number itself there.</source>
<translation>그 자리에 숫자를 직접 쓰세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>%1 is neither true nor false.</source>
<translation>%1은(는) true도 false도 아닙니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreignconfig.cpp" />
<source>Write one of those.</source>
<translation>둘 중 하나를 쓰세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>%1 cannot be read from there. Download it, and give the files.</source>
<translation>%1은(는) 그 위치에서 읽을 수 없습니다. 다운로드한 다음 파일을 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>%1 is a pattern. Give the bucket's folder, or its files.</source>
<translation>%1은(는) 패턴입니다. 버킷의 폴더나 파일을 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>There is no file %1.</source>
<translation>%1 파일이 없습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>the slice %1 of %2</source>
<translation>%2의 %1 범위</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>This names more than %1 data files.</source>
<translation>지정된 데이터 파일이 %1개를 넘습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>Name their folder, or a pattern with *.</source>
<translation>파일이 있는 폴더나 * 기호를 쓴 패턴을 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>%1 in one dataset and %2 in another as %3</source>
<translation>%3 값이 한 데이터셋에서는 %1, 다른 데이터셋에서는 %2</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>A recipe has nothing for these, which change what is trained on: %1. Prepare the data accordingly, or decide to do without, and then give it.</source>
<translation>다음 항목은 학습 내용을 바꾸지만 레시피에는 대응하는 설정이 없습니다: %1. 데이터를 그에 맞게 준비하거나 이 항목 없이 진행하기로 정한 다음 데이터를 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/foreigndata.cpp" />
<source>The file names %1.</source>
<translation>파일에 지정된 데이터는 %1입니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Missing:</source>
<translation>누락:</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Different here:</source>
<translation>달라지는 점:</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Not carried over: %1</source>
<translation>반영되지 않음: %1</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>This is only the shape of a MaxText model. It has no data, batch or learning rate.</source>
<translation>MaxText 모델의 형상만 담긴 파일입니다. 데이터, 배치, 학습률이 없습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Import the run's config, which names this one in model_name.</source>
<translation>model_name에서 이 파일을 지정하는 실행 설정 파일을 가져오세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>This is only the data section of a Levanter config. It has no model or trainer.</source>
<translation>Levanter 설정 파일의 데이터 섹션만 담긴 파일입니다. 모델과 트레이너가 없습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Import the config that includes it.</source>
<translation>이 파일을 포함하는 설정 파일을 가져오세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>This is not a config of torchtune, MaxText, Levanter, axolotl or LLaMA-Factory.</source>
<translation>torchtune, MaxText, Levanter, axolotl, LLaMA-Factory의 설정 파일이 아닙니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/importer.cpp" />
<source>Give the file that the trainer is started with. A Luthier recipe needs no import.</source>
<translation>트레이너를 시작할 때 쓰는 파일을 지정하세요. Luthier 레시피는 가져올 필요가 없습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/levanter.cpp" />
<source>Save the model's shape as %1, adding the tokenizer's vocab_size: %2</source>
<translation>토크나이저의 vocab_size를 추가해 모델의 형상을 %1 파일로 저장하세요: %2</translation>
</message>
<message>
<location filename="../core/recipe/import/levanter.cpp" />
<source>lora.target_modules is a regular expression. Give the layers' names.</source>
<translation>lora.target_modules가 정규 표현식입니다. 레이어 이름을 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/levanter.cpp" />
<source>The file has a schedule of batch sizes. Choose one.</source>
<translation>파일에 배치 크기 스케줄이 있습니다. 크기를 하나 선택하세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>The names %1 stand for entries of dataset_info.json, which is not here. Give the files.</source>
<translation>%1은(는) dataset_info.json의 항목 이름인데 그 파일이 여기에 없습니다. 데이터 파일을 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>The entry %1 is far larger than a dataset's.</source>
<translation>%1 항목은 데이터셋 항목이라기에는 너무 큽니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>%1, for which %2 has no file or Hub dataset</source>
<translation>%1(%2에 해당 파일이나 Hub 데이터셋이 없음)</translation>
</message>
<message>
<location filename="../core/recipe/import/llamafactory.cpp" />
<source>LLaMA-Factory also trains on the prompts here; Luthier trains on the replies.</source>
<translation>이 설정에서 LLaMA-Factory는 프롬프트도 학습하지만 Luthier는 응답을 학습합니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Its base configs never end.</source>
<translation>기본 설정 파일의 참조가 끝없이 이어집니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Check base_config.</source>
<translation>base_config를 확인하세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Its base config %1 is not beside it.</source>
<translation>기본 설정 파일 %1이(가) 같은 폴더에 없습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Copy it there.</source>
<translation>그 폴더에 복사하세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>base.yml is not here, so MaxText 0.2.4's defaults stand in for it.</source>
<translation>base.yml이 없어 MaxText 0.2.4의 기본값을 대신 사용합니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The keys of base.yml that have no counterpart are not listed.</source>
<translation>base.yml의 키 중 대응하는 설정이 없는 것은 표시하지 않습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The file has no model_name; MaxText takes it on the command line.</source>
<translation>파일에 model_name이 없습니다. MaxText는 이 값을 명령줄에서 받습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The Hub id of %1 is not known.</source>
<translation>%1의 Hub ID를 알 수 없습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>The weights come from the Hub, not from %1.</source>
<translation>가중치는 %1 대신 Hub에서 가져옵니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>adapter.targets has the layers that lora_module_path names, in every block.</source>
<translation>adapter.targets에는 lora_module_path에 지정된 레이어가 모든 블록에 대해 들어갑니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>Data of the type %1 cannot be read. Give files or a Hub dataset.</source>
<translation>%1 유형의 데이터는 읽을 수 없습니다. 파일이나 Hub 데이터셋을 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>MaxText's rewards and answer tags are code. The reward here is the final number.</source>
<translation>MaxText의 보상과 답변 태그는 코드입니다. 여기서는 최종 숫자로 보상합니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>MaxText also trains on the prompts here; Luthier trains on the replies.</source>
<translation>이 설정에서 MaxText는 프롬프트도 학습하지만 Luthier는 응답을 학습합니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/maxtext.cpp" />
<source>AdamW's second beta is 0.999, not %1.</source>
<translation>AdamW의 두 번째 베타에는 %1 대신 0.999를 사용합니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>The model is the folder %1, which is not here. Give that folder or its Hub id.</source>
<translation>모델로 지정된 %1 폴더가 여기에 없습니다. 그 폴더나 Hub ID를 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>The head gets no adapter. Set adapter.also_train to head to train it whole.</source>
<translation>헤드에는 어댑터가 적용되지 않습니다. 헤드 전체를 학습하려면 adapter.also_train 값을 head로 설정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>%1, whose source is not known</source>
<translation>%1(출처를 알 수 없음)</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>torchtune also trains on this dataset's prompts; Luthier trains on the replies.</source>
<translation>torchtune은 이 데이터셋의 프롬프트도 학습하지만 Luthier는 응답을 학습합니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>torchtune's rewards are code. The reward here is the final number.</source>
<translation>torchtune의 보상은 코드입니다. 여기서는 최종 숫자로 보상합니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/torchtune.cpp" />
<source>It takes all %1 steps, even if an epoch is shorter than max_steps_per_epoch.</source>
<translation>에포크가 max_steps_per_epoch보다 짧아도 %1스텝을 모두 수행합니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The file gives a batch of %1 for each device, but no number of devices. It is taken to be %2.</source>
<translation>파일에 장치당 배치 크기(%1)는 있지만 장치 수가 없습니다. %2개로 간주합니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>There is no schedule like %1, so it is cosine.</source>
<translation>%1에 해당하는 스케줄이 없어 cosine을 사용합니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The optimizer is AdamW, not %1, so the learning rate may not suit it.</source>
<translation>옵티마이저로 %1 대신 AdamW를 사용하므로 학습률이 맞지 않을 수 있습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>%1 is a share of a run whose steps are not known yet, so %2 keeps its default.</source>
<translation>%1은(는) 실행에 대한 비율인데 스텝 수를 아직 알 수 없으므로 %2에는 기본값을 사용합니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>%1 holds out %2 rows. Give that as a share of the data, such as 0.05.</source>
<translation>%1은(는) %2개 행을 평가용으로 떼어 둡니다. 0.05처럼 데이터에 대한 비율로 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>Only the embeddings and the head can be trained whole, not %1.</source>
<translation>전체를 학습할 수 있는 것은 임베딩과 헤드뿐이며 %1은(는) 그럴 수 없습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The run starts from several adapters. Merge them, and give that model.</source>
<translation>실행이 여러 어댑터에서 시작합니다. 어댑터를 병합한 다음 그 모델을 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>Conversations go through the model's own chat template, not the one called %1.</source>
<translation>대화에는 %1 템플릿이 아니라 모델 자체의 채팅 템플릿이 적용됩니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The learning rate falls to 0, not to %1 of its peak.</source>
<translation>학습률은 최댓값의 %1까지가 아니라 0까지 떨어집니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The original's batch counts packed sequences, each of several examples; here it counts examples. Raise train.batch_size to match.</source>
<translation>원본의 배치는 여러 예제를 패킹한 시퀀스 단위로 세지만 여기서는 예제 단위로 셉니다. 그에 맞게 train.batch_size 값을 높이세요.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>This trains with %1, which Luthier does not offer.</source>
<translation>Luthier가 제공하지 않는 %1 방법으로 학습하는 설정입니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>Its methods are %1.</source>
<translation>사용할 수 있는 방법은 %1입니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>The file names none.</source>
<translation>파일에 지정되어 있지 않습니다.</translation>
</message>
<message>
<location filename="../core/recipe/import/translation.cpp" />
<source>%1=%2 is left out, as it has no effect with this method here.</source>
<translation>%1=%2 설정은 여기서 이 방법에 영향을 주지 않으므로 제외됩니다.</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Accuracy</source>
<translation>정확도</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Macro F1</source>
<translation>매크로 F1</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Margin</source>
<translation>마진</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reward of the chosen</source>
<translation>선호 응답 보상</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reward of the rejected</source>
<translation>비선호 응답 보상</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>KL from the start</source>
<translation>시작 모델 대비 KL</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Preferences</source>
<translation>선호도</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Ratings</source>
<translation>평점</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Distillation</source>
<translation>증류</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reinforcement</source>
<translation>강화 학습</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reward</source>
<translation>보상</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Spread in a group</source>
<translation>그룹 내 편차</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Reply length</source>
<translation>응답 길이</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>%1 tokens</source>
<translation>%1토큰</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Cut at the limit</source>
<translation>한도에서 잘림</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Groups with equal rewards</source>
<translation>보상이 같은 그룹</translation>
</message>
<message>
<location filename="../core/recipe/method.cpp" />
<source>Unreadable verdicts</source>
<translation>읽을 수 없는 판정</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Synthetic data is for the method pretrain.</source>
<translation>합성 데이터는 pretrain 방법에서만 사용합니다.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Text is packed to 16 tokens or more.</source>
<translation>텍스트는 16토큰 이상으로 패킹됩니다.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Only pretrain can start from scratch. Use it, or leave out model.from_scratch.</source>
<translation>처음부터 학습하는 것은 pretrain에서만 가능합니다. pretrain을 사용하거나 model.from_scratch 설정을 빼세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Quantised weights cannot be trained. Use lora, or set model.quantize to none.</source>
<translation>양자화된 가중치는 학습할 수 없습니다. lora를 사용하거나 model.quantize 값을 none으로 설정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>An adapter on random weights learns nothing of use. Set this to none.</source>
<translation>무작위 가중치 위의 어댑터는 쓸모 있는 것을 학습하지 못합니다. none으로 설정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>This method gives each prompt another row's reply, so a batch needs two rows or more.</source>
<translation>이 방법은 각 프롬프트에 다른 행의 응답을 짝지으므로 배치에 행이 2개 이상 필요합니다.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>DoRA runs without dropout. Set this to 0.</source>
<translation>DoRA는 드롭아웃 없이 동작합니다. 0으로 설정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>PEFT could not load an adapter on experts that has DoRA or dropout. Turn those off.</source>
<translation>DoRA나 드롭아웃을 쓰는 전문가 어댑터는 PEFT가 로드할 수 없습니다. 해당 기능을 끄세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Moments in 8 bits cannot be sharded. Use adamw.</source>
<translation>8비트 모멘트는 샤딩할 수 없습니다. adamw를 사용하세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give an address such as s3://BUCKET/FOLDER or gs://BUCKET/FOLDER.</source>
<translation>s3://BUCKET/FOLDER 또는 gs://BUCKET/FOLDER 같은 주소를 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>This leaves a prompt under 16 of the %1 tokens in data.max_length. Lower it, or raise that.</source>
<translation>이 값으로는 data.max_length의 %1토큰 중 프롬프트에 남는 토큰이 16개 미만입니다. 이 값을 낮추거나 최대 길이를 높이세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give at least one reward a weight other than 0.</source>
<translation>적어도 하나의 보상에 0이 아닌 가중치를 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give either steps or epochs, not both.</source>
<translation>스텝과 에포크 중 하나만 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give one weight for each entry of the training data.</source>
<translation>학습 데이터의 항목마다 가중치를 하나씩 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Give either a messages column or a prompt column, not both.</source>
<translation>메시지 열과 프롬프트 열 중 하나만 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Plain text has no prompt, response or messages. Give this column alone.</source>
<translation>일반 텍스트에는 프롬프트, 응답, 메시지가 없습니다. 이 열만 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipe.cpp" />
<source>Add it to the recipe, or pass %1=... after it.</source>
<translation>레시피에 추가하거나 레시피 뒤에 %1=... 형식으로 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>There is no setting called %1.</source>
<translation>이름이 %1인 설정이 없습니다.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>This should be a set of "key: value" lines.</source>
<translation>"key: value" 형식의 줄로 이루어져야 합니다.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>See docs/recipe.md for the keys.</source>
<translation>키 목록은 docs/recipe.md를 참고하세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>%1 is given twice.</source>
<translation>%1이(가) 두 번 지정되었습니다.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Remove one of them.</source>
<translation>둘 중 하나를 삭제하세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>%1 cannot take this value.</source>
<translation>%1에는 이 값을 사용할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Use %1.</source>
<translation>다음 값을 사용하세요: %1.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Indent with plain spaces, not tabs, check its colons and brackets, and put quotation marks around list items that hold punctuation.</source>
<translation>탭 대신 일반 공백으로 들여 쓰고, 콜론과 괄호를 확인하고, 문장 부호가 있는 목록 항목은 따옴표로 감싸세요.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>On the command line</source>
<translation>명령줄</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>%1 is not an override.</source>
<translation>%1은(는) 설정을 재정의하는 형식이 아닙니다.</translation>
</message>
<message>
<location filename="../core/recipe/recipefile.cpp" />
<source>Write it as key=value, such as train.steps=60.</source>
<translation>train.steps=60처럼 key=value 형식으로 작성하세요.</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>from %1 to %2</source>
<translation>%1~%2</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>from %1 up</source>
<translation>%1 이상</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>This is required.</source>
<translation>필수 항목입니다.</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 is not valid UTF-8. If it is a path, rename the file or folder, or link to it.</source>
<translation>%1은(는) 올바른 UTF-8이 아닙니다. 경로라면 파일이나 폴더의 이름을 바꾸거나 링크를 만드세요.</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 holds %2. Remove it.</source>
<translation>%1에 %2이(가) 있습니다. 삭제하세요.</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 is not accepted. Use %2. Did you mean %3?</source>
<translation>%1은(는) 사용할 수 없습니다. 다음 값을 사용하세요: %2. 혹시 %3입니까?</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 is not accepted. Use %2.</source>
<translation>%1은(는) 사용할 수 없습니다. 다음 값을 사용하세요: %2.</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>text</source>
<translation>텍스트</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a whole number %1</source>
<translation>정수(%1)</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a number %1</source>
<translation>숫자(%1)</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a list of names</source>
<translation>이름 목록</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a list of numbers %1</source>
<translation>숫자 목록(%1)</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a list of texts</source>
<translation>텍스트 목록</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a file</source>
<translation>파일</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a Hub id, a folder or RUN@STEP</source>
<translation>Hub ID, 폴더 또는 RUN@STEP</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>a file, folder, glob or Hub dataset, or a list of them</source>
<translation>파일, 폴더, glob, Hub 데이터셋 또는 그 목록</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>data as in data.train, or a share %1</source>
<translation>data.train 형식의 데이터 또는 비율(%1)</translation>
</message>
<message>
<location filename="../core/recipe/setting.cpp" />
<source>%1 or %2</source>
<translation>%1 또는 %2</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Name</source>
<translation>이름</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What the run is called. If empty, it is named after its data.</source>
<translation>실행의 이름입니다. 비워 두면 데이터의 이름을 따릅니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Method</source>
<translation>방법</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>sft learns the replies in the data; pretrain learns plain text; dpo learns to prefer one reply to another; kto learns from replies that are rated good or bad; grpo learns from rewards for its own replies; distill learns a teacher's probabilities.</source>
<translation>sft는 데이터의 응답을, pretrain은 일반 텍스트를 학습합니다. dpo는 한 응답을 다른 응답보다 선호하도록 학습하고, kto는 좋음·나쁨으로 평가된 응답으로 학습합니다. grpo는 자신의 응답에 대한 보상으로 학습하고, distill은 교사 모델의 확률을 학습합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Model</source>
<translation>모델</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model to start from. Starting from a LoRA checkpoint continues its adapter.</source>
<translation>학습을 시작할 모델입니다. LoRA 체크포인트에서 시작하면 그 어댑터를 이어서 학습합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Revision</source>
<translation>리비전</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The branch, tag or commit of a model on the Hub. A run records the commit.</source>
<translation>Hub에 있는 모델의 브랜치, 태그 또는 커밋입니다. 실행에는 커밋이 기록됩니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Precision</source>
<translation>정밀도</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The number type of the arithmetic; auto takes bf16 where the hardware has it. fp16, with loss scaling, is for GPUs before Ampere. Trained weights and the optimizer always use fp32.</source>
<translation>연산에 쓰는 자료형입니다. auto는 하드웨어가 지원하면 bf16을 사용합니다. 손실 스케일링을 쓰는 fp16은 Ampere 이전 GPU용입니다. 학습하는 가중치와 옵티마이저는 항상 fp32를 사용합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Quantise</source>
<translation>양자화</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Holds the frozen layers in 4 bits (nf4, which makes it QLoRA) or 8 bits, to fit a larger model.</source>
<translation>더 큰 모델이 메모리에 들어가도록 동결된 레이어를 4비트(nf4, 즉 QLoRA) 또는 8비트로 유지합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>From scratch</source>
<translation>처음부터 학습</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Start from random weights, in the model's own shape (same), a preset size or that of a config.json. The tokenizer is still the model's.</source>
<translation>모델 자체의 형상(same), 프리셋 크기 또는 config.json의 형상으로 무작위 가중치에서 시작합니다. 토크나이저는 모델의 것을 그대로 사용합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Thinking</source>
<translation>사고</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Whether the model thinks before it answers, in training, scoring and chat alike. With auto, it thinks if the data's replies have thoughts.</source>
<translation>모델이 답하기 전에 사고할지 정하며 학습, 채점, 채팅에 모두 적용됩니다. auto에서는 데이터의 응답에 사고 과정이 있으면 사고합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Template variables</source>
<translation>템플릿 변수</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Values for the chat template, such as [reasoning_effort=low]. Checkpoints and exports keep them.</source>
<translation>[reasoning_effort=low]처럼 채팅 템플릿에 전달할 값입니다. 체크포인트와 내보낸 모델에도 유지됩니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Adapter</source>
<translation>어댑터</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>lora trains a small adapter beside the model; none trains every weight and needs far more memory. From scratch, the default is none.</source>
<translation>lora는 모델 옆에 작은 어댑터를 두고 학습합니다. none은 모든 가중치를 학습하므로 메모리가 훨씬 많이 필요합니다. 처음부터 학습할 때의 기본값은 none입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rank</source>
<translation>랭크</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Higher learns more and needs more memory.</source>
<translation>높을수록 더 많이 학습하고 메모리도 더 필요합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Alpha</source>
<translation>알파</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The adapter's effect is multiplied by alpha divided by rank.</source>
<translation>어댑터의 효과에 알파를 랭크로 나눈 값이 곱해집니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Dropout</source>
<translation>드롭아웃</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The share of the adapter's inputs that is hidden at random in training. Above 0, steps are slower.</source>
<translation>학습 중 무작위로 가리는 어댑터 입력의 비율입니다. 0보다 크면 스텝이 느려집니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Layers</source>
<translation>레이어</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The layers to adapt, such as [q_proj, v_proj].</source>
<translation>[q_proj, v_proj]처럼 어댑터를 적용할 레이어입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Adapt the experts</source>
<translation>전문가에도 적용</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>In a mixture of experts, adapt the experts too. That takes more memory.</source>
<translation>전문가 혼합(MoE) 모델에서 전문가에도 어댑터를 적용합니다. 메모리가 더 필요합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Train the image encoder</source>
<translation>이미지 인코더 학습</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>In a model that reads images, train the part that reads them too. Steps are several times slower.</source>
<translation>이미지를 읽는 모델에서 이미지를 읽는 부분도 학습합니다. 스텝이 몇 배 느려집니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>rsLoRA</source>
<translation>rsLoRA</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Divide alpha by the square root of the rank, which suits high ranks.</source>
<translation>알파를 랭크의 제곱근으로 나눕니다. 높은 랭크에 적합합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>DoRA</source>
<translation>DoRA</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also train the length of each row of the adapted layers. Steps are slower.</source>
<translation>어댑터를 적용한 레이어에서 각 행의 크기도 학습합니다. 스텝이 느려집니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also train</source>
<translation>추가 학습 대상</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Train these whole, beside the adapter. It unties a head from the embeddings.</source>
<translation>어댑터와 함께 이 부분 전체를 학습합니다. 헤드와 임베딩의 가중치 공유가 해제됩니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Training data</source>
<translation>학습 데이터</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Conversations, prompts, preference pairs or plain text, as JSONL, JSON, CSV, TSV, Parquet or TXT. With pretrain, synthetic makes up text for a ten-step check of the hardware.</source>
<translation>JSONL, JSON, CSV, TSV, Parquet 또는 TXT 형식의 대화, 프롬프트, 선호도 쌍 또는 일반 텍스트입니다. pretrain에서 synthetic을 지정하면 10스텝짜리 하드웨어 점검용 텍스트를 만듭니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Mix</source>
<translation>혼합 비율</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>One weight for each entry of the training data: [3, 1] draws three examples of the first for one of the second. If empty, every row counts once.</source>
<translation>학습 데이터의 항목별 가중치입니다. [3, 1]은 첫 번째에서 예제 3개를 뽑을 때 두 번째에서 1개를 뽑습니다. 비워 두면 모든 행을 한 번씩 사용합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Evaluation data</source>
<translation>평가 데이터</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rows that are never trained on and show whether the model really learns: a file, or a share of the training data such as 0.05.</source>
<translation>학습에는 쓰지 않고 모델이 실제로 배우는지 확인하는 데 쓰는 행입니다. 파일이나 0.05 같은 학습 데이터의 비율을 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Evaluation rows</source>
<translation>평가 행 수</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Each evaluation uses the same sample of the evaluation rows, up to this many.</source>
<translation>모든 평가는 평가 행에서 최대 이 개수만큼 뽑은 같은 샘플을 사용합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Instruction</source>
<translation>지시문</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A system prompt for every row that has none. Checkpoints and exports keep it, and use it in every chat that has none.</source>
<translation>시스템 프롬프트가 없는 모든 행에 넣을 시스템 프롬프트입니다. 체크포인트와 내보낸 모델에도 유지되어 시스템 프롬프트가 없는 모든 채팅에 사용됩니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Prompt column</source>
<translation>프롬프트 열</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the user's words. Columns are guessed when none is given.</source>
<translation>사용자의 말이 있는 열입니다. 열을 하나도 지정하지 않으면 자동으로 추정합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Response column</source>
<translation>응답 열</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the reply to learn; for grpo, with the right answer.</source>
<translation>학습할 응답이 있는 열입니다. grpo에서는 정답이 있는 열입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Chosen column</source>
<translation>선호 응답 열</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the better reply.</source>
<translation>더 좋은 응답이 있는 열입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rejected column</source>
<translation>비선호 응답 열</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column with the worse reply.</source>
<translation>더 나쁜 응답이 있는 열입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rating column</source>
<translation>평점 열</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The column that says whether the reply is good.</source>
<translation>응답이 좋은지를 나타내는 열입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Input column</source>
<translation>입력 열</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column that is added to the prompt after a blank line, like Alpaca's input.</source>
<translation>Alpaca의 input처럼 프롬프트 뒤에 빈 줄을 두고 덧붙이는 열입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>System column</source>
<translation>시스템 열</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column with the system prompt.</source>
<translation>시스템 프롬프트가 있는 열입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Messages column</source>
<translation>메시지 열</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column with a whole conversation, in place of a prompt.</source>
<translation>프롬프트 대신 대화 전체가 있는 열입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Images column</source>
<translation>이미지 열</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column with an image or a list of them. A path starts at the data file.</source>
<translation>이미지나 이미지 목록이 있는 열입니다. 경로는 데이터 파일의 위치를 기준으로 합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Text column</source>
<translation>텍스트 열</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A column of plain text, of which every token is learnt.</source>
<translation>모든 토큰을 학습하는 일반 텍스트 열입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Encoding</source>
<translation>인코딩</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The encoding of text files that have no byte-order mark, by a name that iconv knows, such as windows-1252.</source>
<translation>BOM이 없는 텍스트 파일의 인코딩입니다. windows-1252처럼 iconv가 인식하는 이름을 사용하세요.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Ignored fields</source>
<translation>무시할 필드</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Columns, and fields of messages, to read as if they were not there, such as [input, thinking].</source>
<translation>[input, thinking]처럼 없는 것으로 취급할 열과 메시지 필드입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Maximum length</source>
<translation>최대 길이</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens that one example may have. auto takes the longest row, within the model's context and the memory. For pretrain it is the length that text is packed to, and auto is 1,024.</source>
<translation>예제 하나의 최대 토큰 수입니다. auto는 모델의 컨텍스트와 메모리가 허용하는 범위에서 가장 긴 행에 맞춥니다. pretrain에서는 텍스트를 패킹하는 길이이며 auto는 1,024입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Prompt limit</source>
<translation>프롬프트 한도</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens before the first reply. Cutting takes them from the middle, which keeps the template's opening and closing.</source>
<translation>첫 응답 앞에 올 수 있는 최대 토큰 수입니다. 자를 때는 가운데를 잘라 템플릿의 시작과 끝을 유지합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Response limit</source>
<translation>응답 한도</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most trained tokens in one example.</source>
<translation>예제 하나에서 학습하는 최대 토큰 수입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Image limit</source>
<translation>이미지 한도</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens that one image may take. Larger ones are scaled down, also by the trained model and its exports. auto leaves it to the model.</source>
<translation>이미지 하나가 차지할 수 있는 최대 토큰 수입니다. 더 큰 이미지는 축소되며 학습된 모델과 내보낸 모델에서도 마찬가지입니다. auto는 모델의 설정을 따릅니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Long rows</source>
<translation>긴 행</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Whether a row over a limit is cut or left out. Either way the run reports it. With data.max_length: auto, a run that would cut or lose over 2% of its rows is refused until this is set.</source>
<translation>한도를 넘는 행을 자를지 제외할지 정합니다. 어느 쪽이든 실행이 보고합니다. data.max_length: auto에서는 행의 2% 넘게 잘리거나 제외되는 실행은 이 값을 설정할 때까지 거부됩니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Skip invalid rows</source>
<translation>잘못된 행 건너뛰기</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Leave out and report malformed rows, in place of refusing the file.</source>
<translation>파일을 거부하는 대신 형식이 잘못된 행을 제외하고 보고합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Shuffle</source>
<translation>셔플</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Take the rows in a new order each epoch. The order depends only on the seed and the epoch.</source>
<translation>에포크마다 행의 순서를 새로 섞습니다. 순서는 시드와 에포크로만 결정됩니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Loss</source>
<translation>손실</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>sigmoid is DPO itself. It and ipo compare with the starting model; orpo and simpo need no such reference.</source>
<translation>sigmoid는 기본 DPO입니다. sigmoid와 ipo는 시작 모델과 비교하며, orpo와 simpo에는 그런 참조 모델이 필요 없습니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Beta</source>
<translation>베타</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Higher stays closer to the starting model; in orpo it weighs the preference. For simpo the default is 2.</source>
<translation>높을수록 시작 모델에 가깝게 유지됩니다. orpo에서는 선호도의 가중치입니다. simpo의 기본값은 2입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Target margin</source>
<translation>목표 마진</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The margin by which simpo wants the better reply to win.</source>
<translation>simpo에서 더 좋은 응답이 앞서야 하는 마진입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Higher stays closer to the starting model.</source>
<translation>높을수록 시작 모델에 가깝게 유지됩니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weight of good replies</source>
<translation>좋은 응답 가중치</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Raise it if good replies are much rarer than bad ones.</source>
<translation>좋은 응답이 나쁜 응답보다 훨씬 적으면 높이세요.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weight of bad replies</source>
<translation>나쁜 응답 가중치</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Raise it if bad replies are much rarer than good ones.</source>
<translation>나쁜 응답이 좋은 응답보다 훨씬 적으면 높이세요.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Teacher</source>
<translation>교사 모델</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model whose probabilities are learnt. It must have the same tokenizer.</source>
<translation>확률을 배울 대상 모델입니다. 토크나이저가 같아야 합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Teacher's revision</source>
<translation>교사 모델 리비전</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>0 learns all that the teacher finds likely (forward KL), 1 only what it finds likeliest (reverse KL), and 0.5 is between.</source>
<translation>0은 교사 모델이 확률이 있다고 보는 모든 것을(순방향 KL), 1은 확률이 가장 높다고 보는 것만(역방향 KL) 학습하며, 0.5는 그 중간입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Temperature</source>
<translation>온도</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Above 1, the teacher's less likely tokens count for more.</source>
<translation>1보다 크면 교사 모델에서 확률이 낮은 토큰의 비중이 커집니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Replies a prompt</source>
<translation>프롬프트당 응답 수</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model answers each prompt this many times, and moves towards the replies that score best.</source>
<translation>모델이 프롬프트마다 이 횟수만큼 답하고 점수가 가장 높은 응답 쪽으로 학습합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Reply limit</source>
<translation>응답 한도</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens in a reply. The prompt may have the rest of data.max_length.</source>
<translation>응답 하나의 최대 토큰 수입니다. data.max_length의 나머지는 프롬프트가 쓸 수 있습니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Replies are drawn and scored at this temperature, whatever the model's own defaults say.</source>
<translation>모델 자체의 기본값과 관계없이 이 온도로 응답을 샘플링하고 점수를 계산합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Normalisation</source>
<translation>정규화</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>dapo averages over all tokens of the step; grpo over each reply first; dr_grpo divides by the reply limit.</source>
<translation>dapo는 스텝의 모든 토큰에 대해 평균하고, grpo는 먼저 응답별로 평균하며, dr_grpo는 응답 한도로 나눕니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Scale rewards</source>
<translation>보상 스케일링</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Divide advantages by the spread of their group's rewards. Dr. GRPO turns this off.</source>
<translation>어드밴티지를 해당 그룹 보상의 편차로 나눕니다. Dr. GRPO에서는 이 기능을 끕니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>KL weight</source>
<translation>KL 가중치</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Above 0, straying from the starting model is measured and penalised.</source>
<translation>0보다 크면 시작 모델에서 벗어난 정도를 측정해 페널티를 줍니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Correct KL</source>
<translation>KL 보정</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weigh the KL term by the importance ratio, which makes its gradient unbiased.</source>
<translation>KL 항에 중요도 비율을 곱해 그래디언트의 편향을 없앱니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Updates a step</source>
<translation>스텝당 업데이트</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How often each step's replies are learnt from. Clipping acts from the second time on.</source>
<translation>각 스텝의 응답으로 학습하는 횟수입니다. 클리핑은 두 번째부터 적용됩니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Clip</source>
<translation>클리핑</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A token stops counting once its probability has moved by this share within a step.</source>
<translation>한 스텝 안에서 확률이 이 비율만큼 변한 토큰은 더 이상 반영하지 않습니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Upper clip</source>
<translation>상한 클리핑</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The same for a rise, if that is to differ. DAPO uses 0.28.</source>
<translation>확률이 오를 때 다른 값을 쓰려는 경우의 비율입니다. DAPO는 0.28을 사용합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Final number</source>
<translation>최종 숫자</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for ending on the right answer's number. With no other reward, the default is 1.</source>
<translation>정답 숫자로 끝나는 응답에 주는 보상입니다. 다른 보상이 없으면 기본값은 1입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Exact match</source>
<translation>완전 일치</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for a reply that is the right answer, apart from white space around it.</source>
<translation>앞뒤 공백을 빼면 정답과 같은 응답에 주는 보상입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Valid JSON</source>
<translation>올바른 JSON</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for a reply that is one JSON object or list.</source>
<translation>JSON 객체나 목록 하나로 된 응답에 주는 보상입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Format</source>
<translation>형식</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A regular expression that a rewarded reply contains, such as ^Answer: [0-9]+$.</source>
<translation>보상을 받을 응답에 들어 있어야 하는 정규 표현식입니다(예: ^Answer: [0-9]+$).</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Format weight</source>
<translation>형식 가중치</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for that.</source>
<translation>형식에 맞을 때 주는 보상입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Length</source>
<translation>길이</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The best length, in characters. Half or twice that length gets half the reward.</source>
<translation>가장 좋은 길이(글자 수)입니다. 길이가 절반이거나 두 배이면 보상의 절반을 받습니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Length weight</source>
<translation>길이 가중치</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for exactly that length.</source>
<translation>정확히 그 길이일 때 주는 보상입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Your own program or Python file. It reads a JSON line for each reply and prints a number.</source>
<translation>직접 만든 프로그램이나 Python 파일입니다. 응답마다 JSON 한 줄을 읽고 숫자를 출력합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Program weight</source>
<translation>프로그램 가중치</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Its numbers are multiplied by this.</source>
<translation>프로그램이 출력한 숫자에 이 값을 곱합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Time-out</source>
<translation>제한 시간</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Seconds that the program may take for one reply before the run stops.</source>
<translation>프로그램이 응답 하나에 쓸 수 있는 시간(초)이며, 넘으면 실행이 중지됩니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Judge</source>
<translation>심사 모델</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A model, or a service as URL#NAME, that gives each reply a mark from 0 to 1.</source>
<translation>각 응답에 0에서 1 사이의 점수를 매기는 모델 또는 URL#NAME 형식의 서비스입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Rubric</source>
<translation>심사 기준</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What the judge looks for. If empty, it looks for the row's answer, or for a right and helpful one.</source>
<translation>심사 모델이 보는 기준입니다. 비워 두면 행의 정답과 맞는지, 또는 올바르고 유용한 답인지를 봅니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Judge weight</source>
<translation>심사 가중치</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The reward for the best mark.</source>
<translation>최고 점수에 주는 보상입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps</source>
<translation>스텝</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How many times the weights are updated. With neither steps nor epochs, the run is one epoch.</source>
<translation>가중치를 업데이트하는 횟수입니다. 스텝과 에포크를 모두 지정하지 않으면 1에포크를 실행합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Epochs</source>
<translation>에포크</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Passes over the data, in place of steps.</source>
<translation>데이터 전체를 반복하는 횟수이며 스텝 대신 지정합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Batch size</source>
<translation>배치 크기</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Examples, pairs, prompts or packed sequences per step. The last batch of an epoch may be smaller.</source>
<translation>스텝당 예제, 쌍, 프롬프트 또는 패킹된 시퀀스의 수입니다. 에포크의 마지막 배치는 더 작을 수 있습니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Learning rate</source>
<translation>학습률</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The highest rate of the schedule; auto is 2e-4 with LoRA and 2e-5 without, a tenth of that for dpo, kto and grpo, and 6e-4 from scratch.</source>
<translation>스케줄의 최대 학습률입니다. auto는 LoRA를 쓰면 2e-4, 쓰지 않으면 2e-5이며, dpo, kto, grpo에서는 그 10분의 1, 처음부터 학습할 때는 6e-4입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>adamw8bit keeps the optimizer's state in a quarter of the memory.</source>
<translation>adamw8bit는 옵티마이저 상태를 4분의 1의 메모리에 저장합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Schedule</source>
<translation>스케줄</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How the learning rate falls after the warm-up.</source>
<translation>워밍업 후 학습률이 감소하는 방식입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Warm-up steps</source>
<translation>워밍업 스텝</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps over which the learning rate rises from zero.</source>
<translation>학습률이 0에서부터 올라가는 스텝 수입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Warm-up share</source>
<translation>워밍업 비율</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The same as a share of all steps, rounded up.</source>
<translation>워밍업을 전체 스텝에 대한 비율로 지정하며, 소수점은 올림합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Weight decay</source>
<translation>가중치 감쇠</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>AdamW's pull towards zero. Biases and norm weights are spared.</source>
<translation>AdamW가 가중치를 0 쪽으로 당기는 정도입니다. 편향과 정규화 가중치는 제외됩니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Gradient limit</source>
<translation>그래디언트 한도</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A gradient with a larger norm is scaled down to this one; 0 turns that off.</source>
<translation>노름이 더 큰 그래디언트는 이 값으로 줄입니다. 0이면 사용하지 않습니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Expert balance</source>
<translation>전문가 균형</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>For a mixture of experts: the weight of a loss, taken per example, that spreads tokens evenly.</source>
<translation>전문가 혼합(MoE) 모델에서 토큰을 고르게 분배하도록 예제별로 계산하는 손실의 가중치입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Seed</source>
<translation>시드</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Decides the data order, new weights, dropout and the replies that grpo draws.</source>
<translation>데이터 순서, 새 가중치, 드롭아웃, grpo가 샘플링하는 응답을 결정합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Evaluate every</source>
<translation>평가 간격</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps between evaluations; auto keeps them within a tenth of the run's work, or makes about ten with a score or early stopping. There is always one before the first step and one after the last.</source>
<translation>평가 사이의 스텝 수입니다. auto는 평가를 실행 작업량의 10분의 1 이내로 유지하며, 점수나 조기 종료를 쓰면 약 10회 평가합니다. 첫 스텝 전과 마지막 스텝 후에는 항상 평가합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Score</source>
<translation>점수</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Each evaluation also has the model answer, and the share of right answers decides which checkpoint is the best. auto chooses the way of judging from the data.</source>
<translation>평가할 때마다 모델이 답변도 생성하며 정답률로 최고 체크포인트를 정합니다. auto는 데이터에 맞게 판정 방식을 고릅니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Early stopping</source>
<translation>조기 종료</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Finish after this many evaluations in a row that are no better than the best.</source>
<translation>평가가 이 횟수만큼 연속으로 최고 기록보다 나아지지 않으면 종료합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Sample prompts</source>
<translation>샘플 프롬프트</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The model answers these at each evaluation; with pretrain it continues them.</source>
<translation>평가할 때마다 모델이 이 프롬프트에 답합니다. pretrain에서는 이어서 씁니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Sample length</source>
<translation>샘플 길이</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>The most tokens in each of those answers.</source>
<translation>각 샘플 답변의 최대 토큰 수입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Save every</source>
<translation>저장 간격</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Steps between checkpoints; auto saves after each tenth of the run, and at least every ten minutes. There is always one at the end and at a stop.</source>
<translation>체크포인트 사이의 스텝 수입니다. auto는 실행의 10분의 1마다, 그리고 적어도 10분마다 저장합니다. 끝날 때와 중지할 때는 항상 저장합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Keep last</source>
<translation>최근 보관 수</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>How many of the newest checkpoints stay; auto keeps about ten, spread over the run. The best, a pinned one, and one that another run starts from are never deleted.</source>
<translation>보관할 최신 체크포인트의 수입니다. auto는 실행 전체에 고르게 약 10개를 보관합니다. 최고 체크포인트, 고정한 것, 다른 실행의 시작점은 삭제하지 않습니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Keep best</source>
<translation>최고 기록 보관</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also save whenever an evaluation is the best so far. With early stopping or train.save_every: auto, the default is true.</source>
<translation>평가가 지금까지의 최고 기록일 때마다 추가로 저장합니다. 조기 종료나 train.save_every: auto를 쓰면 기본값은 true입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Start anyway</source>
<translation>강제 시작</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Start although the run is predicted to need more memory or disk than is free.</source>
<translation>필요한 메모리나 디스크가 남은 양보다 많을 것으로 예측되어도 실행을 시작합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Recompute layers</source>
<translation>레이어 재계산</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Activation checkpointing: far less memory for long examples, a slower step, and the same numbers.</source>
<translation>활성값 체크포인팅입니다. 긴 예제에서 메모리를 훨씬 적게 쓰고 스텝은 느려지며 결과는 같습니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Offload</source>
<translation>오프로드</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What to keep in main memory rather than on the GPU. Offloading activations also recomputes layers.</source>
<translation>GPU 대신 주 메모리에 둘 항목입니다. 활성값을 오프로드하면 레이어 재계산도 적용됩니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Tokens at a time</source>
<translation>1회 처리 토큰</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>A batch is computed in parts of about this many tokens. It changes memory and speed, and the result only by rounding.</source>
<translation>배치를 대략 이 토큰 수만큼씩 나누어 계산합니다. 메모리와 속도가 달라지며 결과는 반올림 오차만큼만 달라집니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Processes</source>
<translation>프로세스</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>On each machine, usually one for each GPU. They share every batch, so the result stays the same.</source>
<translation>머신당 프로세스 수이며 보통 GPU마다 하나입니다. 각 배치를 나누어 맡으므로 결과는 같습니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Sharded</source>
<translation>샤딩</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Each process holds only its share of the weights, the gradients and the optimizer.</source>
<translation>각 프로세스가 가중치, 그래디언트, 옵티마이저 중 자기 몫만 보유합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Retries</source>
<translation>재시도</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Restarts in a row after a run hangs, or a worker of a run with a host, a bucket or several processes dies.</source>
<translation>실행이 멈추거나, 호스트·버킷·여러 프로세스를 쓰는 실행의 워커가 비정상 종료되었을 때 연속으로 다시 시작하는 횟수입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>An s3:// or gs:// folder that gets a copy of the run, from which any host can resume it.</source>
<translation>실행의 사본을 저장할 s3:// 또는 gs:// 폴더입니다. 어느 호스트에서든 이 사본으로 재개할 수 있습니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Device</source>
<translation>장치</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>auto takes an NVIDIA GPU if there is one.</source>
<translation>auto는 NVIDIA GPU가 있으면 사용합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Deterministic</source>
<translation>결정론적 연산</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Makes a GPU repeat its results bit for bit, also after a resume, at some cost in speed. A CPU always does.</source>
<translation>속도가 다소 느려지는 대신 GPU가 재개 후에도 비트 단위로 같은 결과를 내게 합니다. CPU는 항상 같은 결과를 냅니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>CPU threads</source>
<translation>CPU 스레드</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>auto is one for each core.</source>
<translation>auto는 코어마다 하나입니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Matrix route</source>
<translation>행렬 연산 경로</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>What does a CPU's products; auto takes the fastest for this processor. int8, with model.quantize: int8, also rounds activations to integers where that is faster.</source>
<translation>CPU의 행렬 곱을 처리하는 방식입니다. auto는 이 프로세서에서 가장 빠른 것을 고릅니다. int8은 model.quantize: int8과 함께 쓰면 더 빠른 경우에 활성값도 정수로 반올림합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>TensorBoard</source>
<translation>TensorBoard</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also write the metrics as TensorBoard events, into the run's folder.</source>
<translation>지표를 실행 폴더에 TensorBoard 이벤트로도 기록합니다.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>W&amp;B project</source>
<translation>W&amp;B 프로젝트</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>Also send the settings and metrics to this Weights &amp; Biases project, given as PROJECT or ENTITY/PROJECT.</source>
<translation>설정과 지표를 이 Weights &amp; Biases 프로젝트에도 보냅니다. PROJECT 또는 ENTITY/PROJECT 형식으로 지정하세요.</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>MaxText's settings</source>
<translation>MaxText 설정</translation>
</message>
<message>
<location filename="../core/recipe/settings.h" />
<source>On a TPU, key=value pairs that come after those that the recipe is translated into.</source>
<translation>TPU에서 레시피를 변환한 설정 뒤에 덧붙일 key=value 쌍입니다.</translation>
</message>
<message>
<location filename="../core/recipe/straycharacters.cpp" />
<source>a no-break space (%1)</source>
<translation>줄바꿈 없는 공백(%1)</translation>
</message>
<message>
<location filename="../core/recipe/straycharacters.cpp" />
<source>an invisible character (%1)</source>
<translation>보이지 않는 문자(%1)</translation>
</message>
<message>
<location filename="../core/recipe/straycharacters.cpp" />
<source>an unusual space (%1)</source>
<translation>특수 공백(%1)</translation>
</message>
<message>
<location filename="../core/recipe/yamltext.cpp" />
<source>a comma or other mark is out of place</source>
<translation>쉼표나 다른 기호의 위치가 잘못되었습니다</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>It names no file.</source>
<translation>지정된 파일이 없습니다.</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>It names the file %1, which lies outside it.</source>
<translation>지정된 %1 파일이 체크포인트 밖에 있습니다.</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>This checkpoint is from a newer Luthier.</source>
<translation>이 체크포인트는 더 새로운 버전의 Luthier에서 만들어졌습니다.</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>%1 is missing or has changed</source>
<translation>%1이(가) 없거나 변경되었습니다</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>its manifest is missing or unreadable</source>
<translation>매니페스트가 없거나 읽을 수 없습니다</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>The checkpoint of step %1 is damaged: %2. It is now %3, and the one before it is used.</source>
<translation>스텝 %1의 체크포인트가 손상되었습니다: %2. 이 체크포인트는 %3(으)로 옮기고 그 이전 것을 사용합니다.</translation>
</message>
<message>
<location filename="../core/runs/checkpoints.cpp" />
<source>The checkpoint of step %1 arrived damaged: %2.</source>
<translation>스텝 %1의 체크포인트가 손상된 채로 도착했습니다: %2.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Stop it first, or follow it with "luthier-cli logs --follow".</source>
<translation>먼저 중지하거나 "luthier-cli logs --follow"로 진행 상황을 확인하세요.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This path is not valid UTF-8, so a run could not record it.</source>
<translation>이 경로는 올바른 UTF-8이 아니어서 실행에 기록할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Rename it, or choose another folder.</source>
<translation>이름을 바꾸거나 다른 폴더를 선택하세요.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This folder already holds a run, which is never overwritten.</source>
<translation>이 폴더에는 이미 실행이 있으며 실행은 덮어쓰지 않습니다.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Choose another folder, or go on with "luthier-cli resume".</source>
<translation>다른 폴더를 선택하거나 "luthier-cli resume"으로 계속하세요.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This is not an empty folder.</source>
<translation>빈 폴더가 아닙니다.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Choose a new or empty one for the run.</source>
<translation>실행에 쓸 새 폴더나 빈 폴더를 선택하세요.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>This recipe comes to %1, and the limit is %2.</source>
<translation>이 레시피의 크기는 %1이며 한도는 %2입니다.</translation>
</message>
<message>
<location filename="../core/runs/claim.cpp" />
<source>Shorten its lists, such as train.sample_prompts.</source>
<translation>train.sample_prompts 같은 목록을 줄이세요.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The model is overfitting: the training loss still falls, but the evaluation loss has risen since step %1. Use the checkpoint nearest to that step, or add data.</source>
<translation>모델이 과적합되고 있습니다. 학습 손실은 계속 줄지만 평가 손실은 스텝 %1부터 늘었습니다. 그 스텝에 가장 가까운 체크포인트를 사용하거나 데이터를 추가하세요.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The run is diverging: the loss has climbed from %1 to %2 and stays there. Start again with a lower train.learning_rate or a longer warm-up.</source>
<translation>실행이 발산하고 있습니다. 손실이 %1에서 %2까지 올라 내려오지 않습니다. train.learning_rate 값을 낮추거나 워밍업을 늘려 다시 시작하세요.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Learning has stalled: after %1 steps the loss is where it started. Raise train.learning_rate, or check what is trained on the Data page.</source>
<translation>학습이 정체되었습니다. %1 스텝 후에도 손실이 처음과 같습니다. train.learning_rate를 올리거나 데이터 페이지에서 학습 대상을 확인하세요.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Lower grpo.max_completion_length, or speed up the reward program.</source>
<translation>grpo.max_completion_length 값을 낮추거나 보상 프로그램의 속도를 높이세요.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Raise train.batch_size, or use a faster network.</source>
<translation>train.batch_size 값을 높이거나 더 빠른 네트워크를 사용하세요.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Put the data on a faster disk.</source>
<translation>데이터를 더 빠른 디스크에 두세요.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>A larger train.batch_size makes updates rarer.</source>
<translation>train.batch_size 값을 높이면 업데이트 빈도가 줄어듭니다.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Raise train.eval_every, or lower data.eval_rows.</source>
<translation>train.eval_every 값을 높이거나 data.eval_rows 값을 낮추세요.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Raise train.save_every.</source>
<translation>train.save_every 값을 높이세요.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 takes %2 of the time. %3</source>
<translation>전체 시간의 %2을(를) 차지하는 단계: %1. %3</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The GPU often waits for work. Raise train.micro_batch_tokens or train.batch_size.</source>
<translation>GPU가 자주 작업을 기다립니다. train.micro_batch_tokens 또는 train.batch_size 값을 높이세요.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The run gets only %1 of its cores. Other programs may be using them.</source>
<translation>실행이 코어의 %1만 쓰고 있습니다. 다른 프로그램이 코어를 사용 중일 수 있습니다.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Small operations and memory traffic are the limit, as with small models or few tokens at a time.</source>
<translation>작은 연산과 메모리 전송이 병목입니다. 모델이 작거나 한 번에 처리하는 토큰이 적을 때 흔합니다.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Matrix products are the limit, as they should be.</source>
<translation>행렬 곱이 병목이며 이는 정상입니다.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The run has stalled: a step usually takes %1, and this one is far overdue. The computer may be swapping, or a disk not answering.</source>
<translation>실행이 멈춰 있습니다. 스텝은 보통 %1 걸리는데 이번 스텝은 훨씬 오래 걸리고 있습니다. 컴퓨터가 스와핑 중이거나 디스크가 응답하지 않는 것일 수 있습니다.</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Reading data</source>
<translation>데이터 읽기</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Generating</source>
<translation>생성 중</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Forward</source>
<translation>순전파</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Backward</source>
<translation>역전파</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Waiting for other workers</source>
<translation>다른 워커 대기</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>The optimizer</source>
<translation>옵티마이저</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Saving</source>
<translation>저장 중</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Unavailable. %1</source>
<translation>사용할 수 없습니다. %1</translation>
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
<translation>모델 FLOP 활용률</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 of the best matrix rate measured here</source>
<translation>여기서 측정한 최고 행렬 연산 속도의 %1</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Memory bandwidth</source>
<translation>메모리 대역폭</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 GB/s, from cache misses</source>
<translation>%1 GB/s(캐시 미스 기준)</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Cache misses</source>
<translation>캐시 미스</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 million a step</source>
<translation>스텝당 %1백만 회</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Power</source>
<translation>전력</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 W</source>
<translation>%1 W</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Energy</source>
<translation>에너지</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>%1 J a step, %2 Wh in all</source>
<translation>스텝당 %1 J, 총 %2 Wh</translation>
</message>
<message>
<location filename="../core/runs/diagnosis.cpp" />
<source>Tokens per joule</source>
<translation>1 J당 토큰</translation>
</message>
<message>
<location filename="../core/runs/history.cpp" />
<source>These metrics have more than %1 different figures.</source>
<translation>이 지표의 종류가 %1가지를 넘습니다.</translation>
</message>
<message>
<location filename="../core/runs/history.cpp" />
<source>Read the file itself, which has a JSON object on each line.</source>
<translation>파일을 직접 읽으세요. 줄마다 JSON 객체가 하나씩 있습니다.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>A run cannot be called %1.</source>
<translation>%1은(는) 실행 이름으로 사용할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Use up to 120 characters without / or @, such as %1.</source>
<translation>%1처럼 / 및 @ 기호 없이 120자 이내로 지정하세요.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Another run is, or was, called %1.</source>
<translation>%1은(는) 다른 실행이 사용 중이거나 사용했던 이름입니다.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Choose another name.</source>
<translation>다른 이름을 선택하세요.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Its step %1 is the start of %2.</source>
<translation>이 실행의 스텝 %1은(는) %2의 시작점입니다.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Its step %1 is the start of %2, which was in %3 and has been moved or removed.</source>
<translation>이 실행의 스텝 %1은(는) %2의 시작점이며, 그 실행은 %3에 있다가 이동 또는 삭제되었습니다.</translation>
</message>
<message>
<location filename="../core/runs/housekeeping.cpp" />
<source>Delete that first. If it is gone for good, pass --force.</source>
<translation>그 실행을 먼저 삭제하세요. 완전히 없어졌다면 --force 옵션을 지정하세요.</translation>
</message>
<message>
<location filename="../core/runs/identity.cpp" />
<source>This run was in %1, and has been moved or removed.</source>
<translation>이 실행은 %1에 있다가 이동 또는 삭제되었습니다.</translation>
</message>
<message>
<location filename="../core/runs/identity.cpp" />
<source>Give the folder that it is in now.</source>
<translation>현재 있는 폴더를 지정하세요.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It did not help: on held-out rows, %1. Try more epochs, another learning rate or more data.</source>
<translation>도움이 되지 않았습니다. 따로 둔 행에서 %1. 에포크를 늘리거나 학습률을 바꾸거나 데이터를 늘려 보세요.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It helped: on held-out rows, %1.</source>
<translation>도움이 되었습니다. 따로 둔 행에서 %1.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It helped until step %1, and then overfitted: on held-out rows, %2, but got worse again. Use the best checkpoint, not the last.</source>
<translation>%1 스텝까지는 도움이 되었고 그 뒤 과적합되었습니다. 따로 둔 행에서 %2. 그러나 다시 나빠졌습니다. 마지막이 아닌 최고 체크포인트를 쓰세요.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the reward never rose above %1</source>
<translation>보상이 %1을(를) 넘지 못했습니다</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the reward rose from %1 to %2</source>
<translation>보상이 %1에서 %2(으)로 올랐습니다</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It is unclear whether it helped: on held-out rows the loss fell, but the share of right answers never rose above %1. Try more epochs, or hold out more rows.</source>
<translation>도움이 되었는지 분명하지 않습니다. 따로 둔 행에서 손실은 내려갔지만 정답률이 %1를 넘지 못했습니다. 에포크를 늘리거나 더 많은 행을 따로 두세요.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the share of right answers never rose above %1</source>
<translation>정답률이 %1를 넘지 못했습니다</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the share of right answers rose from %1 to %2</source>
<translation>정답률이 %1에서 %2로 올랐습니다</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>It diverged, so its last checkpoint is of no use.</source>
<translation>발산했으므로 마지막 체크포인트는 쓸 수 없습니다.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>Its held-out rows changed on the way. Compare it with its base model.</source>
<translation>따로 둔 행이 도중에 바뀌었습니다. 베이스 모델과 비교하세요.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>No held-out rows tell whether it helped. Try it on questions of your own.</source>
<translation>효과를 판단할 따로 둔 행이 없습니다. 직접 질문해 보세요.</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the loss stayed near %1 or rose</source>
<translation>손실이 %1 근처에 머물거나 올랐습니다</translation>
</message>
<message>
<location filename="../core/runs/outcome.cpp" />
<source>the loss fell from %1 to %2</source>
<translation>손실이 %1에서 %2(으)로 내려갔습니다</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>A profile cannot cover %1 steps.</source>
<translation>%1스텝은 프로파일링할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>Choose from 1 to %1.</source>
<translation>1에서 %1 사이로 선택하세요.</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>This run is %1, so it has no next steps.</source>
<translation>이 실행은 %1 상태이므로 다음 스텝이 없습니다.</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>Resume it first.</source>
<translation>먼저 재개하세요.</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>The run ended before the profile was complete.</source>
<translation>프로파일링이 끝나기 전에 실행이 종료되었습니다.</translation>
</message>
<message>
<location filename="../core/runs/profile.cpp" />
<source>Resume it, and ask again.</source>
<translation>재개한 다음 다시 요청하세요.</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>The queue has no entry %1.</source>
<translation>대기열에 %1 항목이 없습니다.</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>It may have ended. List the queue again.</source>
<translation>이미 끝났을 수 있습니다. 대기열을 다시 조회하세요.</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>This queue is from a newer Luthier.</source>
<translation>이 대기열은 더 새로운 버전의 Luthier에서 만들어졌습니다.</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>With these recipes the queue would be larger than %1. Nothing was added.</source>
<translation>이 레시피를 추가하면 대기열이 %1보다 커집니다. 아무것도 추가하지 않았습니다.</translation>
</message>
<message>
<location filename="../core/runs/queue.cpp" />
<source>Add fewer or shorter recipes, or wait until some have run.</source>
<translation>레시피의 수나 길이를 줄이거나 일부가 실행될 때까지 기다리세요.</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>%1 (%2% right)</source>
<translation>%1(정답률 %2%)</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>best</source>
<translation>최고</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>on the host</source>
<translation>호스트에 있음</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>pinned</source>
<translation>고정됨</translation>
</message>
<message>
<location filename="../core/runs/retention.cpp" />
<source>start of %1</source>
<translation>%1의 시작점</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>This run has no checkpoint yet.</source>
<translation>이 실행에는 아직 체크포인트가 없습니다.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Wait for one, or ask for one with "luthier-cli save".</source>
<translation>저장될 때까지 기다리거나 "luthier-cli save"로 요청하세요.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>This run has no checkpoint at step %1.</source>
<translation>이 실행에는 스텝 %1의 체크포인트가 없습니다.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Its steps are %1.</source>
<translation>체크포인트가 있는 스텝은 %1입니다.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>This is both a folder here and the name of a run elsewhere.</source>
<translation>이곳의 폴더 이름이면서 다른 곳에 있는 실행의 이름이기도 합니다.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Write ./%1 for the folder, or %2 for the run.</source>
<translation>폴더는 ./%1, 실행은 %2 형식으로 지정하세요.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>There is no run with this name or folder.</source>
<translation>이 이름이나 폴더에 해당하는 실행이 없습니다.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Start one with "luthier-cli train".</source>
<translation>"luthier-cli train"으로 실행을 시작하세요.</translation>
</message>
<message>
<location filename="../core/runs/runfolder.cpp" />
<source>Did you mean %1? "luthier-cli runs" lists them all.</source>
<translation>혹시 %1입니까? "luthier-cli runs"로 전체 목록을 볼 수 있습니다.</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>queued</source>
<translation>대기 중</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>preparing</source>
<translation>준비 중</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>running</source>
<translation>실행 중</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>stopped</source>
<translation>중지됨</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>finished</source>
<translation>완료</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>failed</source>
<translation>실패</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>interrupted</source>
<translation>중단됨</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>stale</source>
<translation>응답 없음</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>This run has format %1, and this version reads format %2.</source>
<translation>이 실행의 형식은 %1인데 이 버전이 읽는 형식은 %2입니다.</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>Use a newer Luthier.</source>
<translation>더 새로운 버전의 Luthier를 사용하세요.</translation>
</message>
<message>
<location filename="../core/runs/runstatus.cpp" />
<source>The state %1 is unknown.</source>
<translation>%1 상태는 알 수 없는 값입니다.</translation>
</message>
<message>
<location filename="../core/runs/track/tracker.cpp" />
<source>Wait for its end, or resume it with the tracker's setting.</source>
<translation>끝날 때까지 기다리거나 트래커 설정을 지정해 재개하세요.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Weights &amp; Biases does not answer.</source>
<translation>Weights &amp; Biases가 응답하지 않습니다.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Check the network and WANDB_BASE_URL.</source>
<translation>네트워크와 WANDB_BASE_URL을 확인하세요.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Weights &amp; Biases refused the request (status %1).</source>
<translation>Weights &amp; Biases가 요청을 거부했습니다(상태 코드 %1).</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Check the key, and that it may write to this project.</source>
<translation>키가 올바른지, 이 프로젝트에 쓰기 권한이 있는지 확인하세요.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>This run was sent to a server of your own, and none is set now.</source>
<translation>이 실행은 자체 서버로 전송되었는데 지금은 서버가 설정되어 있지 않습니다.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Set WANDB_BASE_URL.</source>
<translation>WANDB_BASE_URL을 설정하세요.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Weights &amp; Biases is set to the mode %1, so nothing is sent.</source>
<translation>Weights &amp; Biases가 %1 모드로 설정되어 있어 아무것도 전송하지 않습니다.</translation>
</message>
<message>
<location filename="../core/runs/track/wandb.cpp" />
<source>Run "wandb online", and unset WANDB_MODE.</source>
<translation>"wandb online"을 실행하고 WANDB_MODE 설정을 해제하세요.</translation>
</message>
<message>
<location filename="../core/runs/track/wandbsettings.cpp" />
<source>There is no key for Weights &amp; Biases.</source>
<translation>Weights &amp; Biases 키가 없습니다.</translation>
</message>
<message>
<location filename="../core/runs/track/wandbsettings.cpp" />
<source>Set WANDB_API_KEY, or run "wandb login".</source>
<translation>WANDB_API_KEY를 설정하거나 "wandb login"을 실행하세요.</translation>
</message>
<message>
<location filename="../core/tasks/api/apiserver.cpp" />
<source>Give a port, such as 8000, or an address and a port, such as 0.0.0.0:8000.</source>
<translation>8000처럼 포트를 지정하거나 0.0.0.0:8000처럼 주소와 포트를 지정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/api/apiserver.cpp" />
<source>The server cannot listen on %1.</source>
<translation>서버가 %1에서 연결을 수신할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/api/apiserver.cpp" />
<source>Choose a port that is free, and an address of this computer.</source>
<translation>비어 있는 포트와 이 컴퓨터의 주소를 선택하세요.</translation>
</message>
<message>
<location filename="../core/tasks/api/chatbroker.cpp" />
<source>The server was stopped.</source>
<translation>서버가 중지되었습니다.</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>within chance</source>
<translation>오차 범위 내</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>better</source>
<translation>개선</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>worse</source>
<translation>악화</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>won %1, tied %2, lost %3, unreadable %4: %5</source>
<translation>%1승 %2무 %3패, 판독 불가 %4: %5</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>%1 (%2 to %3): %4</source>
<translation>%1(%2~%3): %4</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>unbounded</source>
<translation>상한 없음</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>right, %1</source>
<translation>정답, %1</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>wrong, %1</source>
<translation>오답, %1</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>On %1 rows</source>
<translation>%1개 행 기준</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Value (95% interval)</source>
<translation>값(95% 신뢰 구간)</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Change from the first (paired)</source>
<translation>첫 모델 대비 변화(대응 비교)</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Setting</source>
<translation>설정</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Better</source>
<translation>개선</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>Worse</source>
<translation>악화</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>The data's answer</source>
<translation>데이터의 정답</translation>
</message>
<message>
<location filename="../core/tasks/compare/findings.cpp" />
<source>The judge, to whom %1 was reply A</source>
<translation>심사 모델(응답 A: %1)</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export answers as the checkpoint does.</source>
<translation>내보낸 모델이 체크포인트와 같게 답합니다.</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export answers almost as the checkpoint does.</source>
<translation>내보낸 모델이 체크포인트와 거의 같게 답합니다.</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export is close to the checkpoint, but will now and then choose another word.</source>
<translation>내보낸 모델이 체크포인트에 가깝지만 가끔 다른 단어를 고릅니다.</translation>
</message>
<message>
<location filename="../core/tasks/export/exportformat.cpp" />
<source>The export differs noticeably from the checkpoint. Try it, or choose a higher precision.</source>
<translation>내보낸 모델이 체크포인트와 눈에 띄게 다릅니다. 써 보거나 더 높은 정밀도를 고르세요.</translation>
</message>
<message>
<location filename="../core/tasks/export/ggufvocabulary.cpp" />
<source>llama.cpp has no pre-tokenizer that cuts text as this model's does.</source>
<translation>llama.cpp에는 이 모델과 같은 방식으로 텍스트를 나누는 사전 토크나이저가 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/export/ggufvocabulary.cpp" />
<source>llama.cpp puts a space after each special token, which this model's own tokenizer does not.</source>
<translation>llama.cpp는 이 모델의 토크나이저와 달리 각 특수 토큰 뒤에 공백을 넣습니다.</translation>
</message>
<message>
<location filename="../core/tasks/export/ollama.cpp" />
<source>Ollama's Modelfile cannot name a file called %1.</source>
<translation>Ollama의 Modelfile에는 이름이 %1인 파일을 지정할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/export/ollama.cpp" />
<source>Choose a name in UTF-8, without quotation marks, tabs or line breaks.</source>
<translation>따옴표, 탭, 줄바꿈이 없는 UTF-8 이름을 선택하세요.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its quantised weights</source>
<translation>양자화된 가중치</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its parts for images</source>
<translation>이미지 처리 부분</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its scaling of RoPE</source>
<translation>RoPE 스케일링</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its sliding windows</source>
<translation>슬라이딩 윈도</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its scale of attention</source>
<translation>어텐션 스케일</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its mixture of experts</source>
<translation>전문가 혼합 구조</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its biases</source>
<translation>편향</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its activation or head</source>
<translation>활성화 함수 또는 헤드</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>its size of heads</source>
<translation>헤드 크기</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>the %1 family</source>
<translation>%1 계열</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/model.cpp" />
<source>This model cannot go through MaxText, because of %1. The nearest that can is %2.</source>
<translation>이 모델은 %1 때문에 MaxText로 처리할 수 없습니다. 가능한 모델 중 가장 가까운 것은 %2입니다.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText's DPO takes one reply, and this pair has several.</source>
<translation>MaxText의 DPO는 응답을 하나만 받는데 이 쌍에는 여러 개가 있습니다.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Leave such rows out.</source>
<translation>이런 행은 제외하세요.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText's DPO needs both replies to follow the same tokens.</source>
<translation>MaxText의 DPO에서는 두 응답의 앞에 오는 토큰이 같아야 합니다.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText's machines must all write to one place.</source>
<translation>MaxText의 머신은 모두 같은 위치에 기록해야 합니다.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Give a gs:// folder.</source>
<translation>gs:// 폴더를 지정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>MaxText did not draw every reply of step %1.</source>
<translation>MaxText가 스텝 %1의 응답 중 일부를 생성하지 않았습니다.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Leave out those that change how it generates.</source>
<translation>생성 방식을 바꾸는 설정을 빼세요.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>The model has never learnt the tokens %1, and MaxText's LoRA cannot reach them.</source>
<translation>모델이 %1 토큰을 학습한 적이 없고 MaxText의 LoRA로도 학습할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/service.cpp" />
<source>Start from the instruct model, or set adapter.kind to none.</source>
<translation>instruct 모델에서 시작하거나 adapter.kind 값을 none으로 설정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>Luthier gives MaxText no images. Train on a GPU or a CPU.</source>
<translation>Luthier는 MaxText에 이미지를 전달하지 않습니다. GPU나 CPU에서 학습하세요.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText cannot do %1 here. %2</source>
<translation>여기서는 MaxText가 %1을(를) 지원하지 않습니다. %2</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>The nearest is %1.</source>
<translation>가장 가까운 것은 %1입니다.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>On a TPU, the judge must be a service.</source>
<translation>TPU에서는 심사 모델이 서비스여야 합니다.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText cannot start from an adapter. Export it merged, and start from that.</source>
<translation>MaxText는 어댑터에서 시작할 수 없습니다. 병합해서 내보낸 다음 그 모델에서 시작하세요.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText must know it beforehand, and not all of the data has been read. Set it.</source>
<translation>MaxText가 이 값을 미리 알아야 하는데 데이터를 모두 읽지 않았습니다. 직접 설정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>Each of the %1 chips needs the same number of rows. The nearest is %2.</source>
<translation>칩 %1개에 같은 수의 행이 배분되어야 합니다. 가장 가까운 값은 %2입니다.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText's LoRA does not adapt experts. Set this to false.</source>
<translation>MaxText의 LoRA는 전문가에 적용되지 않습니다. false로 설정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText adapts the same modules in every layer. The nearest is all-linear.</source>
<translation>MaxText는 모든 레이어에서 같은 모듈에 어댑터를 적용합니다. 가장 가까운 값은 all-linear입니다.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>MaxText's GRPO needs a single machine, or else Pathways. The nearest is a v5litepod-8.</source>
<translation>MaxText의 GRPO에는 단일 머신이나 Pathways가 필요합니다. 가장 가까운 것은 v5litepod-8입니다.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>GRPO through MaxText takes Llama, Qwen2.5 and Qwen3. The nearest is Qwen/Qwen3-4B.</source>
<translation>MaxText의 GRPO는 Llama, Qwen2.5, Qwen3을 지원합니다. 가장 가까운 것은 Qwen/Qwen3-4B입니다.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>%1 is not of the form key=value.</source>
<translation>%1은(는) key=value 형식이 아닙니다.</translation>
</message>
<message>
<location filename="../core/tasks/maxtext/translation.cpp" />
<source>%1 comes from the recipe or your sign-in. Change it there.</source>
<translation>%1 값은 레시피나 로그인 정보에서 가져옵니다. 그곳에서 바꾸세요.</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>Put the original back. If it is in another folder now, add that on the Models page or with "luthier-cli hub cache --add FOLDER".</source>
<translation>원본을 되돌려 놓으세요. 지금 다른 폴더에 있다면 모델 페이지에서 또는 "luthier-cli hub cache --add FOLDER"로 그 폴더를 추가하세요.</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>The model that this checkpoint was trained on is no longer in %1.</source>
<translation>이 체크포인트의 학습에 쓰인 모델이 더 이상 %1에 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>The base model in %1 has changed since this checkpoint was trained on it.</source>
<translation>이 체크포인트를 학습한 뒤 %1의 베이스 모델이 변경되었습니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>This model has changed since the run started from it.</source>
<translation>실행이 이 모델에서 시작된 뒤 모델이 변경되었습니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/basemodel.cpp" />
<source>Put the original back, or name the model itself in place of step 0.</source>
<translation>원본을 되돌려 놓거나 스텝 0 대신 모델을 직접 지정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/models/featurecache.cpp" />
<source>a whole number from 0 up</source>
<translation>0 이상의 정수</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>Any kind</source>
<translation>모든 방식</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>Its size is not known.</source>
<translation>크기를 알 수 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>Any kind of training should fit in this computer's %1.</source>
<translation>어떤 방식으로 학습해도 이 컴퓨터의 %1에 들어갈 것으로 예상됩니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>LoRA should fit in this computer's %1.</source>
<translation>LoRA는 이 컴퓨터의 %1에 들어갈 것으로 예상됩니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>QLoRA should fit in this computer's %1.</source>
<translation>QLoRA는 이 컴퓨터의 %1에 들어갈 것으로 예상됩니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/fit.cpp" />
<source>It is too large for this computer's %1.</source>
<translation>이 컴퓨터의 %1에 들어가기에는 너무 큽니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/integrity.cpp" />
<source>Restore it from a copy, or choose another step.</source>
<translation>사본에서 복원하거나 다른 스텝을 선택하세요.</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>This list of models is from a newer Luthier.</source>
<translation>이 모델 목록은 더 새로운 버전의 Luthier에서 만들어졌습니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>Luthier deletes no folder of yours, and lists one for as long as a run starts from it.</source>
<translation>Luthier는 사용자의 폴더를 삭제하지 않으며, 그 폴더에서 시작하는 실행이 있는 동안에는 목록에 표시합니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>The run %1 is using this.</source>
<translation>%1 실행이 사용 중입니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/localmodels.cpp" />
<source>Stop it, or let it finish.</source>
<translation>중지하거나 끝날 때까지 기다리세요.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This run started from random weights, which were not saved.</source>
<translation>이 실행은 무작위 가중치에서 시작했으며 그 가중치는 저장되지 않았습니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Choose a later step.</source>
<translation>이후의 스텝을 선택하세요.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>No checkpoint of this run was evaluated.</source>
<translation>이 실행에는 평가된 체크포인트가 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Give a step in place of best.</source>
<translation>best 대신 스텝을 지정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This checkpoint is no longer there.</source>
<translation>이 체크포인트는 더 이상 존재하지 않습니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>A GGUF file can only answer and be scored, and only on this computer.</source>
<translation>GGUF 파일은 이 컴퓨터에서 답변과 채점에만 사용할 수 있습니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Use the checkpoint that it was made from.</source>
<translation>원본 체크포인트를 사용하세요.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This is a file, and a model is a folder.</source>
<translation>모델은 폴더여야 하는데 파일이 지정되었습니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Give the folder that holds config.json.</source>
<translation>config.json이 있는 폴더를 지정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>There is no such model folder or run, and this is not a Hub id.</source>
<translation>해당 모델 폴더나 실행이 없고 Hub ID도 아닙니다.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>Check the path, or give an id of the form owner/name.</source>
<translation>경로를 확인하거나 owner/name 형식의 ID를 지정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/models/modellocation.cpp" />
<source>This adapter names no base model; one from a hardware check has none.</source>
<translation>이 어댑터에는 베이스 모델이 지정되어 있지 않습니다. 하드웨어 점검으로 만든 어댑터에는 베이스 모델이 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>This run has no step %1.</source>
<translation>이 실행에는 스텝 %1이(가) 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>Choose one from 1 to %1.</source>
<translation>1에서 %1 사이로 선택하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>The data has changed since this run, so its batches can no longer be told.</source>
<translation>이 실행 이후 데이터가 변경되어 더 이상 배치의 내용을 알 수 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>Put the data back as it was.</source>
<translation>데이터를 원래대로 되돌리세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/batchrows.cpp" />
<source>Rejected:</source>
<translation>비선호 응답:</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatchoice.cpp" />
<source>This model always thinks, and %1 rows have no thought. It learns their answers and goes on thinking. To teach it to leave its thoughts empty, set model.thinking to on.</source>
<translation>이 모델은 항상 사고하는데 %1개 행에는 사고 과정이 없습니다. 모델은 그 행의 답변을 학습하고 사고도 계속합니다. 사고 과정을 비우도록 학습시키려면 model.thinking 값을 on으로 설정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatchoice.cpp" />
<source>%1 of %2 rows have a thought, so the trained model thinks by default.</source>
<translation>%2개 행 중 %1개에 사고 과정이 있으므로 학습된 모델은 기본적으로 사고합니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatchoice.cpp" />
<source>%1 of %2 rows have a thought, so the trained model does not think by default.</source>
<translation>%2개 행 중 %1개에 사고 과정이 있으므로 학습된 모델은 기본적으로 사고하지 않습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>A request has no field called %1.</source>
<translation>요청에는 %1 필드를 사용할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a whole number from 1 up</source>
<translation>1 이상의 정수</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a number from 0 up</source>
<translation>0 이상의 숫자</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a number above 0, up to 1</source>
<translation>0 초과 1 이하의 숫자</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>true or false</source>
<translation>true 또는 false</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of messages</source>
<translation>메시지 목록</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of tools</source>
<translation>도구 목록</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of up to 16 texts, each of 1 to 1,000 bytes</source>
<translation>각각 1~1,000바이트인 텍스트 16개 이하의 목록</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a list of paths or data: URLs</source>
<translation>경로 또는 data: URL 목록</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Images need the chat template, and a raw prompt has none.</source>
<translation>이미지에는 채팅 템플릿이 필요하지만 원시 프롬프트에는 템플릿이 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a JSON schema</source>
<translation>JSON 스키마</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>a whole number from 0 to 20</source>
<translation>0에서 20 사이의 정수</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>A reply that obeys a schema has no thought, no call and no other end.</source>
<translation>스키마를 따르는 응답에는 사고 과정, 도구 호출, 다른 종료 조건을 쓸 수 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Leave out the schema, or thinking, the tools and the stop strings.</source>
<translation>스키마를 빼거나, 사고와 도구와 중지 문자열을 빼세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Thinking and tools need the chat template, and a raw prompt has none.</source>
<translation>사고와 도구에는 채팅 템플릿이 필요하지만 원시 프롬프트에는 템플릿이 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>A request needs a model, and either a prompt or messages.</source>
<translation>요청에는 모델과 함께 프롬프트나 메시지 중 하나가 필요합니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/chatrequest.cpp" />
<source>Only a prompt can be raw.</source>
<translation>원시(raw) 입력은 프롬프트에만 사용할 수 있습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplan.cpp" />
<source>%1: %2 of %3 rows, the first at %4.</source>
<translation>%1: %3개 행 중 %2개, 첫 위치는 %4.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplan.cpp" />
<source>Each evaluation takes the same sample, %1 of %2 rows.</source>
<translation>모든 평가는 %2개 행 중 %1개로 된 같은 샘플을 사용합니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>This leaves no room for a prompt in the model's %1 tokens.</source>
<translation>이 값으로는 모델의 %1토큰 안에 프롬프트를 넣을 공간이 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>%1 of %2 rows of %3 would be cut or lost, as only %4 tokens fit in the memory.</source>
<translation>메모리에 %4토큰만 들어가므로 %3의 %2개 행 중 %1개가 잘리거나 제외됩니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>%1 of %2 rows of %3 would be cut or lost, as this model reads only %4 tokens.</source>
<translation>이 모델은 %4토큰까지만 읽으므로 %3의 %2개 행 중 %1개가 잘리거나 제외됩니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Set data.long_rows to skip or cut, or set data.max_length, or shorten the rows.</source>
<translation>data.long_rows 값을 skip 또는 cut으로 설정하거나, data.max_length 값을 설정하거나, 행의 길이를 줄이세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>%1 is read as %2 files, from %3 to %4.</source>
<translation>%1에서 %3부터 %4까지 파일 %2개를 읽습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Every row of %1 is an evaluation row too, which leaves none to train on.</source>
<translation>%1의 모든 행이 평가 행이기도 해서 학습할 행이 남지 않습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Evaluate on other rows or on a share such as 0.1, or set it to none.</source>
<translation>다른 행이나 0.1 같은 비율로 평가하거나 none으로 설정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>No row has anything to train on: each is empty, malformed, or loses its whole reply to the length limit.</source>
<translation>학습할 내용이 있는 행이 없습니다. 모든 행이 비어 있거나, 형식이 잘못되었거나, 길이 한도 때문에 응답 전체가 잘립니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Raise data.max_length, or check the columns.</source>
<translation>data.max_length 값을 높이거나 열을 확인하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Holding out this share leaves no row to train on.</source>
<translation>이 비율을 평가용으로 떼어 두면 학습할 행이 남지 않습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Add data, or set it to none.</source>
<translation>데이터를 추가하거나 none으로 설정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>None of the datasets can give %1.</source>
<translation>다음 열 구성에 맞는 데이터셋이 없습니다: %1.</translation>
</message>
<message>
<location filename="../core/tasks/plan/dataplanner.cpp" />
<source>Check their names.</source>
<translation>열 이름을 확인하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>This data is on a host, and can be read only there.</source>
<translation>이 데이터는 호스트에 있으며 그곳에서만 읽을 수 있습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>Choose that host for the run.</source>
<translation>실행할 곳으로 그 호스트를 선택하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>Data cannot be read from this kind of address.</source>
<translation>이런 종류의 주소에서는 데이터를 읽을 수 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/datasource.cpp" />
<source>Download it first, or use hf://datasets/OWNER/NAME, s3:// or gs://.</source>
<translation>먼저 다운로드하거나 hf://datasets/OWNER/NAME, s3:// 또는 gs:// 주소를 사용하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/heldout.cpp" />
<source>The data has changed since this run, so its held-out rows can no longer be told.</source>
<translation>이 실행 이후 데이터가 바뀌어 따로 둔 행을 더는 알 수 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/heldout.cpp" />
<source>Put the data back as it was, or give other data.</source>
<translation>데이터를 되돌리거나 다른 데이터를 지정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model has no experts to adapt.</source>
<translation>이 모델에는 어댑터를 적용할 전문가가 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>Set it to false.</source>
<translation>false로 설정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>data.max_length is lowered to %1, the most that this model reads.</source>
<translation>data.max_length 값을 이 모델이 읽을 수 있는 최대 길이인 %1토큰으로 낮춥니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model has no chat template, so conversations are written as plain "User:" and "Assistant:" turns.</source>
<translation>이 모델에는 채팅 템플릿이 없어 대화를 단순한 "User:" 및 "Assistant:" 턴으로 작성합니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The dropout in this model's config.json is not applied; only adapter.dropout is.</source>
<translation>이 모델의 config.json에 있는 드롭아웃은 적용되지 않으며 adapter.dropout 값만 적용됩니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's %1 weights are expanded to fp32, as all weights are trained.</source>
<translation>모든 가중치를 학습하므로 이 모델의 %1 가중치를 fp32로 확장합니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's %1 weights stay as they are stored.</source>
<translation>이 모델의 %1 가중치는 저장된 형식 그대로 유지됩니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's %1 weights stay as they are stored; model.quantize applies to its other layers.</source>
<translation>이 모델의 %1 가중치는 저장된 형식 그대로 유지되며 model.quantize 설정은 나머지 레이어에 적용됩니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The experts of this model stay as they are. Set adapter.experts to adapt them too.</source>
<translation>이 모델의 전문가는 그대로 유지됩니다. 전문가에도 어댑터를 적용하려면 adapter.experts 값을 설정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>A revision is given, but the model is not on the Hub.</source>
<translation>리비전이 지정되었지만 Hub에 있는 모델이 아닙니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model has no experts to balance.</source>
<translation>이 모델에는 균형을 맞출 전문가가 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>Set it to 0.</source>
<translation>0으로 설정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>This model's kind of router has no balance loss.</source>
<translation>이 모델의 라우터 방식에는 균형 손실이 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The model's adapter has another number of tokens than its base, so it is first merged into a copy of the model, in the run's folder.</source>
<translation>모델의 어댑터는 베이스 모델과 토큰 수가 다르므로 먼저 실행 폴더의 모델 사본에 병합합니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The model's adapter has another %1, so it is first merged into a copy of the model, in the run's folder.</source>
<translation>모델의 어댑터는 %1 값이 다르므로 먼저 실행 폴더의 모델 사본에 병합합니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/modelplan.cpp" />
<source>The run continues the model's adapter.</source>
<translation>실행은 모델의 어댑터를 이어서 학습합니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The run ends within its warm-up, so it never reaches the learning rate.</source>
<translation>실행이 워밍업 도중에 끝나므로 설정한 학습률에 도달하지 못합니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>%1: %2 rows, with %3.</source>
<translation>%1: %2개 행(%3).</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The text is packed into %1 sequences of %2 tokens.</source>
<translation>텍스트를 %2토큰짜리 시퀀스 %1개로 패킹합니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>No row has an image, so the image encoder learns nothing.</source>
<translation>이미지가 있는 행이 없어 이미지 인코더는 아무것도 학습하지 않습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>Only the text part of this model is used.</source>
<translation>이 모델의 텍스트 부분만 사용합니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The first image has %1 by %2 pixels, and takes %3 tokens.</source>
<translation>첫 번째 이미지는 %1×%2픽셀이며 %3토큰을 차지합니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The image encoder stays as it is. Set adapter.vision to train it too.</source>
<translation>이미지 인코더는 그대로 유지됩니다. 함께 학습하려면 adapter.vision 값을 설정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>The judge reads only the text of a prompt, without its images.</source>
<translation>심사 모델은 프롬프트의 이미지는 보지 않고 텍스트만 읽습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>%1 replies are rated good, and %2 bad.</source>
<translation>좋음으로 평가된 응답은 %1개, 나쁨으로 평가된 응답은 %2개입니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>For both kinds to count alike, set %1 to %2.</source>
<translation>두 종류의 비중을 같게 하려면 %1 값을 %2(으)로 설정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/plan.cpp" />
<source>%1 has no effect with the other settings of this recipe.</source>
<translation>이 레시피의 다른 설정 때문에 %1 설정은 효과가 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>This file should hold from 1 to %1 prompts.</source>
<translation>이 파일에는 프롬프트가 1개 이상 %1개 이하 있어야 합니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>Put one on each line.</source>
<translation>한 줄에 하나씩 쓰세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>This file holds something other than votes.</source>
<translation>이 파일에는 투표가 아닌 내용이 있습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/prompts.cpp" />
<source>Give a new file, or one that votes were added to before.</source>
<translation>새 파일이나 이전에 투표를 추가한 파일을 지정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The replies are %1 labels.</source>
<translation>응답은 %1가지 레이블입니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>%1 and %2 count as two labels. If they mean the same, spell them alike.</source>
<translation>%1 및 %2은(는) 서로 다른 레이블로 취급됩니다. 같은 뜻이라면 표기를 통일하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The model chooses among %1 labels, and is not told them.</source>
<translation>모델은 레이블 %1개 중에서 고르며, 레이블 목록은 모델에 알려 주지 않습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The model chooses among %1 labels, and is told them.</source>
<translation>모델은 레이블 %1개 중에서 고르며, 레이블 목록을 모델에 알려 줍니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>A label is asked for without a thought. To let the model think first, score by exact_match.</source>
<translation>레이블은 사고 과정 없이 답하게 합니다. 모델이 먼저 사고하게 하려면 exact_match로 채점하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Set data.max_prompt_length.</source>
<translation>data.max_prompt_length 값을 설정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>It holds the list of labels. Pass --tell-labels no.</source>
<translation>프롬프트에 레이블 목록이 들어 있습니다. --tell-labels no 옵션을 지정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>The answers are not labels, which are at most %1 different lines of up to %2 bytes.</source>
<translation>정답이 레이블 형태가 아닙니다. 레이블은 %2바이트 이하의 한 줄이어야 하며 최대 %1가지입니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Check the columns, or score by exact_match.</source>
<translation>열을 확인하거나 exact_match로 채점하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Every row has the same label, so there is nothing to choose.</source>
<translation>모든 행의 레이블이 같아 선택할 것이 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>This row holds the chat template already, so the labels cannot be added to it.</source>
<translation>이 행에는 이미 채팅 템플릿이 적용되어 있어 레이블을 추가할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/quiz.cpp" />
<source>Pass --tell-labels no.</source>
<translation>--tell-labels no 옵션을 지정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>Put it back as it was, or start a new run from this one's checkpoint.</source>
<translation>원래대로 되돌리거나 이 실행의 체크포인트에서 새 실행을 시작하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>This setting was %1 and is now %2, so the run cannot be resumed.</source>
<translation>이 설정이 %1에서 %2(으)로 바뀌어 실행을 재개할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>The data, or the model's tokenizer or template, has changed since the checkpoint.</source>
<translation>체크포인트 이후 데이터 또는 모델의 토크나이저나 템플릿이 변경되었습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/resumption.cpp" />
<source>The model's files have changed since the checkpoint.</source>
<translation>체크포인트 이후 모델 파일이 변경되었습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/rewardtrial.cpp" />
<source>Only grpo has rewards.</source>
<translation>보상은 grpo에만 있습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/rewardtrial.cpp" />
<source>Set it to grpo.</source>
<translation>grpo로 설정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/rewardtrial.cpp" />
<source>There is no such row.</source>
<translation>해당 행이 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Unicode</source>
<translation>유니코드</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Western European</source>
<translation>서유럽어</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Central European</source>
<translation>중부 유럽어</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Cyrillic</source>
<translation>키릴 문자</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Greek</source>
<translation>그리스어</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Turkish</source>
<translation>튀르키예어</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Hebrew</source>
<translation>히브리어</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Arabic</source>
<translation>아랍어</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Baltic</source>
<translation>발트어</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Vietnamese</source>
<translation>베트남어</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Thai</source>
<translation>태국어</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Japanese</source>
<translation>일본어</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Simplified Chinese</source>
<translation>중국어 간체</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Traditional Chinese</source>
<translation>중국어 번체</translation>
</message>
<message>
<location filename="../core/tasks/plan/rowpreview.cpp" />
<source>Korean</source>
<translation>한국어</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>The teacher's token %1 is %2, and the model's is %3.</source>
<translation>토큰 %1이(가) 교사 모델에서는 %2, 학습할 모델에서는 %3입니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>Choose a teacher with the same tokenizer, such as a larger model of its family.</source>
<translation>같은 계열의 더 큰 모델처럼 토크나이저가 같은 교사 모델을 선택하세요.</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>The teacher has %1 tokens, and the model has %2.</source>
<translation>교사 모델의 토큰은 %1개, 학습할 모델의 토큰은 %2개입니다.</translation>
</message>
<message>
<location filename="../core/tasks/plan/teacherplan.cpp" />
<source>Prompts, right answers and replies are sent to %1, which judges them.</source>
<translation>프롬프트, 정답, 응답이 심사를 위해 %1에 전송됩니다.</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>It fits as it is.</source>
<translation>현재 설정으로 메모리에 들어갑니다.</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>With %1 it needs %2.</source>
<translation>%1 설정에서 필요한 메모리는 %2입니다.</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>With %1 it needs %2. %3</source>
<translation>%1 설정에서 필요한 메모리는 %2입니다. %3</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>That changes what the model learns.</source>
<translation>이렇게 하면 모델이 학습하는 내용이 달라집니다.</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>That changes the result only by rounding.</source>
<translation>이렇게 해도 결과는 반올림 오차만큼만 달라집니다.</translation>
</message>
<message>
<location filename="../core/tasks/predict/fitting.cpp" />
<source>data.max_length is %1, as the longest rows would need more memory than is free.</source>
<translation>가장 긴 행에는 남은 메모리보다 많은 양이 필요하므로 data.max_length 값은 %1입니다.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run makes %1 steps</source>
<translation>이 실행은 %1 스텝을 진행하고</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run goes %1 times through the data</source>
<translation>이 실행은 데이터를 %1번 돌고</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run covers %1 of the data</source>
<translation>이 실행은 데이터의 %1를 다루고</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run covers %1 of the %2 examples in %3 steps</source>
<translation>이 실행은 %3 스텝 동안 예제 %2개의 %1를 다루고</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run goes once through the %1 examples in %2 steps</source>
<translation>이 실행은 %2 스텝 동안 예제 %1개를 한 번 돌고</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run goes %1 times through the %2 examples in %3 steps</source>
<translation>이 실행은 %3 스텝 동안 예제 %2개를 %1번 돌고</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1: Nothing can be written here. Change its permissions, or choose another place.</source>
<translation>%1: 여기에는 쓸 수 없습니다. 권한을 바꾸거나 다른 위치를 선택하세요.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1: This disk has %2 free, and %3 are needed. %4</source>
<translation>%1: 이 디스크의 남은 공간은 %2, 필요한 공간은 %3입니다. %4</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Free some, or choose another place.</source>
<translation>공간을 확보하거나 다른 위치를 선택하세요.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The model's weights are not cached, and HF_HUB_OFFLINE is set. Unset it.</source>
<translation>모델의 가중치가 캐시에 없고 HF_HUB_OFFLINE이 설정되어 있습니다. 설정을 해제하세요.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>A checkpoint would have a file of %1, and one that is sent to S3 can have at most %2.</source>
<translation>체크포인트에 %1 크기의 파일이 생기는데 S3로 보낼 수 있는 파일은 최대 %2입니다.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Set train.optimizer to adamw8bit, use LoRA, or leave out the bucket.</source>
<translation>train.optimizer 값을 adamw8bit로 설정하거나, LoRA를 사용하거나, 버킷을 빼세요.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Use LoRA, or leave out the bucket.</source>
<translation>LoRA를 사용하거나 버킷을 빼세요.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run needs more memory than a chip has. Lower data.max_length or train.batch_size, or take a TPU with more chips.</source>
<translation>실행에 필요한 메모리가 칩의 메모리보다 많습니다. data.max_length 또는 train.batch_size 값을 낮추거나 칩이 더 많은 TPU를 사용하세요.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>needs %1 of memory and %2 of disk</source>
<translation>메모리 %1와 디스크 %2가 필요합니다</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, and %2.</source>
<translation>%1, %2.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, takes at most %2, and %3.</source>
<translation>%1, 최대 %2 걸리며, %3.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, takes about %2, and %3.</source>
<translation>%1, 약 %2 걸리며, %3.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Nothing is held out to tell whether it helps.</source>
<translation>효과를 확인할 행을 따로 두지 않습니다.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Rows held out to tell whether it helps: %1.</source>
<translation>효과 확인을 위해 따로 두는 행: %1.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>For each of %1 workers, %2</source>
<translation>워커 %1개 각각 %2</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1. How much %2 has cannot be told from here</source>
<translation>%1. %2의 용량은 여기서 알 수 없음</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>About %1 of the %2 of each of %3 chips</source>
<translation>칩 %3개 각각 %2 중 약 %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of the %2 free on the GPU</source>
<translation>GPU의 여유 %2 중 %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of the %2 free on this computer</source>
<translation>이 컴퓨터의 여유 %2 중 %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of the %2 free on %3</source>
<translation>%3의 여유 %2 중 %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Not known for a TPU</source>
<translation>TPU에서는 알 수 없음</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Not measured yet</source>
<translation>아직 측정하지 않음</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>At most %1 a step</source>
<translation>스텝당 최대 %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>About %1 a step</source>
<translation>스텝당 약 %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>At most %1, at %2 a step</source>
<translation>최대 %1(스텝당 %2)</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>About %1, at %2 a step</source>
<translation>약 %1(스텝당 %2)</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 of checkpoints</source>
<translation>체크포인트 %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1 a checkpoint</source>
<translation>체크포인트당 %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>%1, and a download of %2</source>
<translation>%1, 다운로드 %2</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>There are %1 processes for %2 GPUs. Lower train.processes.</source>
<translation>GPU는 %2개인데 프로세스는 %1개입니다. train.processes 값을 낮추세요.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>No NVIDIA GPU can be used here. Check the driver, or set train.device to cpu.</source>
<translation>여기서는 사용할 수 있는 NVIDIA GPU가 없습니다. 드라이버를 확인하거나 train.device 값을 cpu로 설정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>The run needs more memory than is free. %1</source>
<translation>실행에 필요한 메모리가 남은 메모리보다 많습니다. %1</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>Lower data.max_length, or use a smaller model.</source>
<translation>data.max_length 값을 낮추거나 더 작은 모델을 사용하세요.</translation>
</message>
<message>
<location filename="../core/tasks/predict/preflight.cpp" />
<source>To start it anyway, pass --force or set train.force.</source>
<translation>그래도 시작하려면 --force 옵션을 지정하거나 train.force 값을 설정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>This row has no right answer to compare replies with.</source>
<translation>이 행에는 응답과 비교할 정답이 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>Name its column in data.columns.response.</source>
<translation>data.columns.response에 정답 열을 지정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>The right answer, %1, cannot be read as one number.</source>
<translation>정답(%1)을 하나의 숫자로 읽을 수 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>The right answer, %1, has no number in it.</source>
<translation>정답(%1)에 숫자가 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/score/answers.cpp" />
<source>Correct it, or judge replies by something other than their final number.</source>
<translation>정답을 수정하거나 최종 숫자가 아닌 다른 기준으로 응답을 판정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>Check that the data belongs to this task.</source>
<translation>이 태스크에 맞는 데이터인지 확인하세요.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>The choices should be a list of at least two.</source>
<translation>선택지는 항목이 2개 이상인 목록이어야 합니다.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>The right answer is not one of the choices.</source>
<translation>정답이 선택지에 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>Give its text, its letter, or its index from 0.</source>
<translation>선택지의 텍스트, 알파벳 기호 또는 0부터 시작하는 인덱스를 지정하세요.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>There are only %1 worked examples to choose from.</source>
<translation>고를 수 있는 풀이 예제가 %1개뿐입니다.</translation>
</message>
<message>
<location filename="../core/tasks/score/benchmarks.cpp" />
<source>Ask for fewer.</source>
<translation>개수를 줄이세요.</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Preferred to the first</source>
<translation>첫 모델 대비 선호율</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Accuracy, by length</source>
<translation>정확도(길이 정규화)</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Accuracy, any format</source>
<translation>정확도(형식 무관)</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Perplexity</source>
<translation>퍼플렉시티</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>%1 to %2</source>
<translation>%1~%2</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Label</source>
<translation>레이블</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Rows</source>
<translation>행</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Precision (right when given)</source>
<translation>정밀도(예측 중 정답)</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Recall (found)</source>
<translation>재현율(찾아낸 비율)</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Right answer</source>
<translation>정답</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Taken for</source>
<translation>오인한 답</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>Times</source>
<translation>횟수</translation>
</message>
<message>
<location filename="../core/tasks/score/figures.cpp" />
<source>In rows</source>
<translation>해당 행</translation>
</message>
<message>
<location filename="../core/tasks/score/judge.cpp" />
<source>Judging</source>
<translation>심사 중</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>This reward program cannot be run.</source>
<translation>이 보상 프로그램은 실행할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Give it a #! line, and make it executable with chmod +x.</source>
<translation>#! 줄을 넣고 chmod +x로 실행 권한을 주세요.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>%1 It reported:
%2
</source>
<translation>%1 프로그램이 보고한 내용:
%2
</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program gave no answer within %1 s.</source>
<translation>보상 프로그램이 %1초 안에 응답하지 않았습니다.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Make it flush its output after each line, or raise reward.timeout.</source>
<translation>한 줄마다 출력을 플러시하게 하거나 reward.timeout 값을 높이세요.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program printed %1, which answers no reply.</source>
<translation>보상 프로그램이 어느 응답에도 해당하지 않는 내용을 출력했습니다: %1.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Print anything else to standard error.</source>
<translation>그 밖의 내용은 표준 오류로 출력하세요.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program was ended by signal %1 before it answered.</source>
<translation>보상 프로그램이 응답하기 전에 시그널 %1(으)로 종료되었습니다.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program ended with exit code %1 before it answered.</source>
<translation>보상 프로그램이 응답하기 전에 종료 코드 %1(으)로 끝났습니다.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>It must answer every line until its input ends. Correct it, then resume the run.</source>
<translation>프로그램은 입력이 끝날 때까지 모든 줄에 응답해야 합니다. 수정한 다음 실행을 재개하세요.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>The reward program answered %1, which is not a reward.</source>
<translation>보상 프로그램이 보상이 아닌 값을 반환했습니다: %1.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewardprogram.cpp" />
<source>Print one line for each reply, such as 0.5 or {"reward": 0.5}, and anything else to standard error.</source>
<translation>응답마다 0.5 또는 {"reward": 0.5}처럼 한 줄을 출력하고 그 밖의 내용은 표준 오류로 출력하세요.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewards.cpp" />
<source>%1 is not a valid regular expression.</source>
<translation>%1은(는) 올바른 정규 표현식이 아닙니다.</translation>
</message>
<message>
<location filename="../core/tasks/score/rewards.cpp" />
<source>Write it as for Python or PCRE.</source>
<translation>Python이나 PCRE 문법으로 작성하세요.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/replyjournal.cpp" />
<source>Another command is writing these rows.</source>
<translation>다른 명령이 이 행을 쓰고 있습니다.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/replyjournal.cpp" />
<source>Wait for it, or choose another name.</source>
<translation>끝날 때까지 기다리거나 다른 이름을 선택하세요.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Writing questions: %1 of %2 passages</source>
<translation>질문 작성 중: 지문 %1/%2</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Files read: %1 of %2. Passages: %3. Facts: %4. Rows to train on: %5. Questions held out: %6.</source>
<translation>읽은 파일: %1/%2. 지문: %3. 사실: %4. 학습할 행: %5. 평가용 질문: %6.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Dropped as unsupported: %1. As duplicates: %2. As unclear without the passage: %3. Unreadable replies: %4.</source>
<translation>근거가 없어 제외: %1. 중복으로 제외: %2. 지문 없이는 불분명해 제외: %3. 읽을 수 없는 응답: %4.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Reading the documents</source>
<translation>문서 읽는 중</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>No document here can be read.</source>
<translation>여기에는 읽을 수 있는 문서가 없습니다.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Choose PDF, DOCX, XLSX, HTML, Markdown or text files.</source>
<translation>PDF, DOCX, XLSX, HTML, Markdown 또는 텍스트 파일을 선택하세요.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>The rows are written as JSON lines.</source>
<translation>행은 JSON Lines 형식으로 저장됩니다.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>End the name in .jsonl.</source>
<translation>확장자를 .jsonl로 하세요.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>The teacher wrote nothing that can be used.</source>
<translation>교사 모델이 쓸 만한 내용을 작성하지 못했습니다.</translation>
</message>
<message>
<location filename="../core/tasks/synthesize/synthesis.cpp" />
<source>Choose a stronger teacher. This file has its replies.</source>
<translation>성능이 더 좋은 교사 모델을 선택하세요. 교사 모델의 응답은 이 파일에 있습니다.</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>The model's chat template does not write each of these images once.</source>
<translation>모델의 채팅 템플릿이 이 이미지들을 정확히 한 번씩 쓰지 않습니다.</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>Put images into the user's messages, or give the model's folder another chat_template.jinja.</source>
<translation>이미지를 사용자 메시지에 넣거나 모델 폴더에 다른 chat_template.jinja를 넣으세요.</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>This model cannot be given images, or its folder lacks the settings for them.</source>
<translation>이 모델에는 이미지를 입력할 수 없거나 모델 폴더에 이미지 설정이 없습니다.</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>Choose SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 or Gemma 4. To train on the text alone, add the images' column to data.ignore.</source>
<translation>SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 또는 Gemma 4를 선택하세요. 텍스트만 학습하려면 이미지 열을 data.ignore에 추가하세요.</translation>
</message>
<message>
<location filename="../core/text/chatimages.cpp" />
<source>The model's tokenizer lacks the token %1.</source>
<translation>모델의 토크나이저에 %1 토큰이 없습니다.</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>%1 gives no variable a value.</source>
<translation>%1은(는) 변수에 값을 지정하는 형식이 아닙니다.</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>Write it as name=value, such as reasoning_effort=low.</source>
<translation>reasoning_effort=low처럼 name=value 형식으로 작성하세요.</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>The variable %1 needs exactly one value, and null is none.</source>
<translation>%1 변수에는 값이 정확히 하나 필요하며 null은 값이 아닙니다.</translation>
</message>
<message>
<location filename="../core/text/chatoptions.cpp" />
<source>Give it one, or leave it out.</source>
<translation>값을 하나 지정하거나 변수를 빼세요.</translation>
</message>
<message>
<location filename="../core/text/chatprobes.cpp" />
<source>This lists more than %1 end tokens.</source>
<translation>나열된 종료 토큰이 %1개를 넘습니다.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model has no place for a thought, so it cannot think.</source>
<translation>이 모델에는 사고 과정을 넣을 자리가 없어 사고할 수 없습니다.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Choose a reasoning model, or leave thinking on auto.</source>
<translation>추론 모델을 선택하거나 사고를 auto로 두세요.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model's chat template has no switch that turns thinking off.</source>
<translation>이 모델의 채팅 템플릿에는 사고를 끄는 스위치가 없습니다.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Leave thinking on auto. For shorter thoughts, put reasoning_effort=low into model.template_variables.</source>
<translation>사고를 auto로 두세요. 사고 과정을 줄이려면 model.template_variables에 reasoning_effort=low를 넣으세요.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Leave thinking on auto.</source>
<translation>사고를 auto로 두세요.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model's chat template takes no variable called %1.</source>
<translation>이 모델의 채팅 템플릿은 %1 변수를 받지 않습니다.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>%1 switches this model's thinking, as model.thinking does.</source>
<translation>%1 변수는 model.thinking 설정과 마찬가지로 이 모델의 사고를 켜고 끕니다.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This holds one of the template's own tokens, which other programs would not keep as text.</source>
<translation>템플릿 전용 토큰이 들어 있으며, 다른 프로그램은 이 토큰을 텍스트로 유지하지 않습니다.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>This model's chat template has no place for a system prompt.</source>
<translation>이 모델의 채팅 템플릿에는 시스템 프롬프트를 넣을 자리가 없습니다.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>Put the instruction into each prompt, or choose another model.</source>
<translation>지시문을 각 프롬프트에 넣거나 다른 모델을 선택하세요.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>A reply has a thought under %1, and this model has no place for one.</source>
<translation>응답의 %1에 사고 과정이 있지만 이 모델에는 사고 과정을 넣을 자리가 없습니다.</translation>
</message>
<message>
<location filename="../core/text/chatthinking.cpp" />
<source>To learn the thought, choose a reasoning model or move it into the content. To leave it out, add %1 to data.ignore.</source>
<translation>사고 과정을 학습하려면 추론 모델을 선택하거나 사고 과정을 content로 옮기세요. 제외하려면 data.ignore에 %1을(를) 추가하세요.</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>This model's settings for images have %1, which Luthier does not support.</source>
<translation>이 모델의 이미지 설정에는 Luthier가 지원하지 않는 구성이 있습니다: %1.</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>With this model, an image takes at least %1 tokens.</source>
<translation>이 모델에서 이미지 하나는 최소 %1토큰을 차지합니다.</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>Raise it.</source>
<translation>값을 높이세요.</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>An image has %1 by %2 pixels, and this model reads none so narrow.</source>
<translation>%1×%2픽셀인 이미지가 있는데 이 모델은 이렇게 좁은 이미지를 읽지 못합니다.</translation>
</message>
<message>
<location filename="../core/text/imageprocessor.cpp" />
<source>Crop it, or put it on a wider background.</source>
<translation>이미지를 자르거나 더 넓은 배경 위에 놓으세요.</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it builds a value of more than %1 MiB</source>
<translation>%1 MiB를 넘는 값을 만듭니다</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it uses more than %1 MiB of memory</source>
<translation>메모리를 %1 MiB 넘게 사용합니다</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it runs for more than %1 seconds</source>
<translation>%1초 넘게 실행됩니다</translation>
</message>
<message>
<location filename="../core/text/jinja/budget.cpp" />
<source>it is nested more than %1 levels deep</source>
<translation>중첩 깊이가 %1단계를 넘습니다</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>an expression has more than %1 parts in a row</source>
<translation>식에서 연속된 요소가 %1개를 넘습니다</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>a tag ends too early</source>
<translation>태그가 너무 일찍 끝납니다</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>%1 is not expected here</source>
<translation>여기에는 %1이(가) 올 수 없습니다</translation>
</message>
<message>
<location filename="../core/text/jinja/expressionparser.cpp" />
<source>a chain of comparisons is too involved</source>
<translation>연쇄 비교가 너무 복잡합니다</translation>
</message>
<message>
<location filename="../core/text/jinja/filters.cpp" />
<source>it maps the map filter, which is not supported</source>
<translation>map 필터에 map을 적용하는 것은 지원되지 않습니다</translation>
</message>
<message>
<location filename="../core/text/jinja/filters.cpp" />
<source>the filter %1 is not supported</source>
<translation>%1 필터는 지원되지 않습니다</translation>
</message>
<message>
<location filename="../core/text/jinja/filters.cpp" />
<source>the test %1 is not supported</source>
<translation>%1 테스트는 지원되지 않습니다</translation>
</message>
<message>
<location filename="../core/text/jinja/globals.cpp" />
<source>it asks for a range of more than %1 numbers</source>
<translation>숫자가 %1개를 넘는 범위를 요청합니다</translation>
</message>
<message>
<location filename="../core/text/jinja/globals.cpp" />
<source>it says %1</source>
<translation>템플릿의 메시지는 %1입니다</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it unpacks %1 values into %2 names</source>
<translation>값 %1개를 이름 %2개에 언패킹합니다</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it assigns to something that is not a name</source>
<translation>이름이 아닌 대상에 값을 할당합니다</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it calls %1, which is not defined</source>
<translation>정의되지 않은 %1을(를) 호출합니다</translation>
</message>
<message>
<location filename="../core/text/jinja/interpreter.cpp" />
<source>it calls a stored method</source>
<translation>저장된 메서드를 호출합니다</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a comment is never closed</source>
<translation>주석이 닫히지 않았습니다</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a tag is never closed</source>
<translation>태그가 닫히지 않았습니다</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a string is never closed</source>
<translation>문자열이 닫히지 않았습니다</translation>
</message>
<message>
<location filename="../core/text/jinja/lexer.cpp" />
<source>a string has a malformed escape</source>
<translation>문자열에 잘못된 이스케이프가 있습니다</translation>
</message>
<message>
<location filename="../core/text/jinja/methods.cpp" />
<source>it splits at an empty string</source>
<translation>빈 문자열을 기준으로 분할합니다</translation>
</message>
<message>
<location filename="../core/text/jinja/methods.cpp" />
<source>it formats the field %1, which is missing or not supported</source>
<translation>없거나 지원되지 않는 %1 필드를 포맷합니다</translation>
</message>
<message>
<location filename="../core/text/jinja/methods.cpp" />
<source>it calls %1 on %2, which is not supported</source>
<translation>%2에 대한 %1 호출은 지원되지 않습니다</translation>
</message>
<message>
<location filename="../core/text/jinja/operators.cpp" />
<source>it divides by zero</source>
<translation>0으로 나눕니다</translation>
</message>
<message>
<location filename="../core/text/jinja/operators.cpp" />
<source>it looks for %1 in an undefined value</source>
<translation>정의되지 않은 값에서 %1을(를) 찾습니다</translation>
</message>
<message>
<location filename="../core/text/jinja/operators.cpp" />
<source>it slices with a step of zero</source>
<translation>간격을 0으로 슬라이싱합니다</translation>
</message>
<message>
<location filename="../core/text/jinja/parser.cpp" />
<source>the tag %1 is out of place or not supported</source>
<translation>%1 태그는 위치가 잘못되었거나 지원되지 않습니다</translation>
</message>
<message>
<location filename="../core/text/jinja/parser.cpp" />
<source>it is larger than %1 MiB</source>
<translation>크기가 %1 MiB를 넘습니다</translation>
</message>
<message>
<location filename="../core/text/jinja/printing.cpp" />
<source>it writes %1 as JSON</source>
<translation>%1을(를) JSON으로 씁니다</translation>
</message>
<message>
<location filename="../core/text/jinja/printing.cpp" />
<source>it prints %1</source>
<translation>%1을(를) 출력합니다</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>The chat template cannot be read at its line %1: %2.</source>
<translation>채팅 템플릿의 %1번째 줄을 읽을 수 없습니다: %2.</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>Correct it, or put another in the model's folder as chat_template.jinja.</source>
<translation>템플릿을 수정하거나 다른 템플릿을 모델 폴더에 chat_template.jinja로 넣으세요.</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>The model's chat template stopped at its line %1: %2.</source>
<translation>모델의 채팅 템플릿이 %1번째 줄에서 멈췄습니다: %2.</translation>
</message>
<message>
<location filename="../core/text/jinja/template.cpp" />
<source>Change the conversation to a form that this template accepts.</source>
<translation>대화를 이 템플릿이 허용하는 형태로 바꾸세요.</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>it builds a value that is nested too deeply</source>
<translation>너무 깊게 중첩된 값을 만듭니다</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>an undefined value</source>
<translation>정의되지 않은 값</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a boolean</source>
<translation>불리언</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>an integer</source>
<translation>정수</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a float</source>
<translation>부동 소수점 수</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a string</source>
<translation>문자열</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a list</source>
<translation>리스트</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a tuple</source>
<translation>튜플</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a dict</source>
<translation>딕셔너리</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a namespace</source>
<translation>네임스페이스</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a function</source>
<translation>함수</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>it needs %1 but has %2</source>
<translation>필요한 것은 %1인데 받은 것은 %2입니다</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>a number</source>
<translation>숫자</translation>
</message>
<message>
<location filename="../core/text/jinja/value.cpp" />
<source>it stores a namespace, or a value that is nested too deeply, in a namespace</source>
<translation>네임스페이스 안에 네임스페이스나 너무 깊게 중첩된 값을 저장합니다</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Luthier cannot make every reply obey %1.</source>
<translation>Luthier는 모든 응답이 다음 조건을 따르도록 강제할 수 없습니다: %1.</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>The schema, at %1</source>
<translation>스키마의 %1</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Leave it out of the schema, and check it in your program.</source>
<translation>해당 조건을 스키마에서 빼고 사용하는 프로그램에서 검사하세요.</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>This is not a JSON schema.</source>
<translation>JSON 스키마가 아닙니다.</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Correct it.</source>
<translation>수정하세요.</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>%1 together with %2</source>
<translation>%2와(과) 함께 쓰인 %1</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>The schema is longer than %1.</source>
<translation>스키마의 길이가 한도(%1)를 넘습니다.</translation>
</message>
<message>
<location filename="../core/text/schema/checkedschema.cpp" />
<source>Shorten it.</source>
<translation>길이를 줄이세요.</translation>
</message>
<message>
<location filename="../core/text/schema/schemafilter.cpp" />
<source>The model has no token with which the reply could go on to obey the schema.</source>
<translation>스키마를 따르면서 응답을 이어 갈 수 있는 토큰이 모델에 없습니다.</translation>
</message>
<message>
<location filename="../core/text/schema/schemafilter.cpp" />
<source>Loosen the schema.</source>
<translation>스키마의 조건을 완화하세요.</translation>
</message>
<message>
<location filename="../core/text/schema/schemafilter.cpp" />
<source>The schema cannot be used: %1</source>
<translation>스키마를 사용할 수 없습니다: %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/addedtokens.cpp" />
<source>an added token of more than %1 bytes</source>
<translation>%1바이트를 넘는 추가 토큰</translation>
</message>
<message>
<location filename="../core/text/tokenizer/addedtokens.cpp" />
<source>more than %1 MiB of added tokens</source>
<translation>합계가 %1 MiB를 넘는 추가 토큰</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>the token id %1</source>
<translation>토큰 ID %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>more than %1 merges</source>
<translation>%1개를 넘는 병합 규칙</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>a %1 model</source>
<translation>%1 모델</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>The merge %1 does not fit the vocabulary.</source>
<translation>%1 병합 규칙이 어휘와 맞지 않습니다.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/bpe.cpp" />
<source>Restore the tokenizer's files, or download them again.</source>
<translation>토크나이저 파일을 복원하거나 다시 다운로드하세요.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/normalizer.cpp" />
<source>the normalizer %1</source>
<translation>노멀라이저 %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>the pattern %1</source>
<translation>패턴 %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>A regular expression needs too much work for this text.</source>
<translation>이 텍스트에 정규 표현식을 적용하려면 연산이 너무 많이 필요합니다.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>Shorten the text, or check reward.regex and the model's tokenizer.json.</source>
<translation>텍스트를 줄이거나 reward.regex 값과 모델의 tokenizer.json을 확인하세요.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>This tokenizer uses %1, which Luthier does not support.</source>
<translation>이 토크나이저는 Luthier가 지원하지 않는 구성을 사용합니다: %1.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>Choose a model of a supported family.</source>
<translation>지원되는 계열의 모델을 선택하세요.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>steps that make a text more than %1 times as long</source>
<translation>텍스트 길이를 %1배 넘게 늘리는 단계</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pattern.cpp" />
<source>more than %1 steps in a row</source>
<translation>%1개를 넘는 연속 단계</translation>
</message>
<message>
<location filename="../core/text/tokenizer/pretokenizer.cpp" />
<source>the pre-tokenizer %1</source>
<translation>사전 토크나이저 %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/sentencepiece.cpp" />
<source>This is not a SentencePiece model.</source>
<translation>SentencePiece 모델이 아닙니다.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/sentencepiece.cpp" />
<source>Use the model's Transformers release, which has a tokenizer.json.</source>
<translation>tokenizer.json이 있는 모델의 Transformers 배포본을 사용하세요.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>This folder has no tokenizer.</source>
<translation>이 폴더에는 토크나이저가 없습니다.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>Add the model's tokenizer.json, or its tokenizer.model, or its vocab.json and merges.txt.</source>
<translation>모델의 tokenizer.json이나 tokenizer.model, 또는 vocab.json과 merges.txt를 추가하세요.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>The text is not valid UTF-8 at byte %1.</source>
<translation>텍스트의 %1바이트 위치가 올바른 UTF-8이 아닙니다.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizer.cpp" />
<source>Save it as UTF-8.</source>
<translation>UTF-8로 저장하세요.</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>the decoder %1</source>
<translation>디코더 %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>the post-processor %1</source>
<translation>후처리기 %1</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>more than %1 tokens before every text</source>
<translation>모든 텍스트 앞에 붙는 %1개 초과의 토큰</translation>
</message>
<message>
<location filename="../core/text/tokenizer/tokenizerjson.cpp" />
<source>the class %1 without a tokenizer.json</source>
<translation>tokenizer.json이 없는 %1 클래스</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>No verdict</source>
<translation>판정 없음</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>loss %L1</source>
<translation>손실 %L1</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Which rows</source>
<translation>표시할 행</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Answers</source>
<translation>답변</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The chosen row</source>
<translation>선택한 행</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Search the rows</source>
<translation>행 검색</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>No row matches.</source>
<translation>일치하는 행이 없습니다.</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>All rows</source>
<translation>모든 행</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Wrong in any model</source>
<translation>한 모델이라도 오답</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Wrong answers</source>
<translation>오답</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Right in every model</source>
<translation>모든 모델이 정답</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Right answers</source>
<translation>정답</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The answers differ</source>
<translation>답변이 다름</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Better than the first</source>
<translation>첫 모델보다 나음</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Worse than the first</source>
<translation>첫 모델보다 못함</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The rows that changed most</source>
<translation>가장 많이 변한 행</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Row</source>
<translation>행</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>Prompt</source>
<translation>프롬프트</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>%L1 of %L2</source>
<translation>%L1 / %L2</translation>
</message>
<message>
<location filename="../widgets/compare/answersview.cpp" />
<source>The judge's words</source>
<translation>심사 모델의 의견</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>A model to add</source>
<translation>추가할 모델</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>The models</source>
<translation>모델</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Put its base model first</source>
<translation>베이스 모델을 맨 앞에 추가</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Add</source>
<translation>추가</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Make first</source>
<translation>맨 앞으로</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Remove</source>
<translation>제거</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>Add one to score it, or several to measure them against the first.</source>
<translation>하나를 추가해 채점하거나, 여럿을 추가해 첫 모델과 비교하세요.</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>base</source>
<translation>베이스</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>step %L1, best</source>
<translation>%L1 스텝, 최고</translation>
</message>
<message>
<location filename="../widgets/compare/comparedmodels.cpp" />
<source>step %L1</source>
<translation>%L1 스텝</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Thinking on</source>
<translation>사고 켬</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Thinking off</source>
<translation>사고 끔</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>%1, on %2</source>
<translation>%1(%2)</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Evaluate</source>
<translation>평가</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Results</source>
<translation>결과</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Export</source>
<translation>내보내기</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Delete…</source>
<translation>삭제…</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Every result is kept here</source>
<translation>모든 결과가 여기에 보관됩니다</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>The answers as a table (CSV)…</source>
<translation>답변 표(CSV)…</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Save Answers</source>
<translation>답변 저장</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>A report (HTML)…</source>
<translation>보고서(HTML)…</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Save Report</source>
<translation>보고서 저장</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Delete this result for %1?</source>
<translation>%1의 이 결과를 삭제하시겠습니까?</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Delete</source>
<translation>삭제</translation>
</message>
<message>
<location filename="../widgets/compare/comparepage.cpp" />
<source>Saved as %1.</source>
<translation>%1(으)로 저장했습니다.</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>%1: up to %2 of a matrix's size</source>
<translation>%1: 행렬 크기의 최대 %2</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>How far the weights moved</source>
<translation>가중치 변화량</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>Layer %1, %2: %3</source>
<translation>레이어 %1, %2: %3</translation>
</message>
<message>
<location filename="../widgets/compare/heatmap.cpp" />
<source>Layer</source>
<translation>레이어</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Labels</source>
<translation>레이블</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>The rows of the chosen cell</source>
<translation>선택한 칸의 행</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Confusions</source>
<translation>오분류</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Each row is a right answer, and each column what the model said.</source>
<translation>각 행은 정답이고 각 열은 모델의 답입니다.</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>%1, taken for %2</source>
<translation>%1, %2(으)로 판정</translation>
</message>
<message>
<location filename="../widgets/compare/labelsview.cpp" />
<source>Row %1</source>
<translation>%1행</translation>
</message>
<message>
<location filename="../widgets/compare/overlay.cpp" />
<source>Figure</source>
<translation>지표</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Views</source>
<translation>보기</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Curves</source>
<translation>곡선</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Scores</source>
<translation>점수</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>There was no data to evaluate on.</source>
<translation>평가할 데이터가 없었습니다.</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Settings that differ</source>
<translation>서로 다른 설정</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>Result</source>
<translation>결과</translation>
</message>
<message>
<location filename="../widgets/compare/resultview.cpp" />
<source>95% interval</source>
<translation>95% 신뢰 구간</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Task</source>
<translation>태스크</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Tell the labels</source>
<translation>레이블 알려 주기</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Told the labels unless trained on them</source>
<translation>학습하지 않은 경우 레이블 제공</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Told the labels</source>
<translation>레이블 제공</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Not told the labels</source>
<translation>레이블 미제공</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Loss and answers</source>
<translation>손실과 답변</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Loss and perplexity</source>
<translation>손실과 퍼플렉시티</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, as one of the labels</source>
<translation>답변(레이블 선택)</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, by final number</source>
<translation>답변(최종 숫자)</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, by exact match</source>
<translation>답변(완전 일치)</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Answers, by a judge</source>
<translation>답변(심사 모델)</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Multiple choice</source>
<translation>객관식</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>More settings</source>
<translation>추가 설정</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Sample of %1</source>
<translation>샘플 %1개</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>From the Hub, unless you give a copy here</source>
<translation>사본을 지정하지 않으면 Hub에서 가져옴</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Drop a file here, or browse</source>
<translation>파일을 끌어다 놓거나 찾아보세요</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>The run's held-out rows</source>
<translation>실행에서 따로 둔 행</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Add a model.</source>
<translation>모델을 추가하세요.</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>This task scores one model at a time.</source>
<translation>이 과제는 한 번에 모델 하나만 채점합니다.</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Choose a judge.</source>
<translation>심사 모델을 선택하세요.</translation>
</message>
<message>
<location filename="../widgets/compare/scoringform.cpp" />
<source>Choose data, or a benchmark as the task.</source>
<translation>데이터를 선택하거나 태스크로 벤치마크를 선택하세요.</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Check all rows</source>
<translation>모든 행 검사</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Add to a mix</source>
<translation>혼합에 추가</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Use in the new run</source>
<translation>새 실행에 사용</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Search the Hub</source>
<translation>Hub 검색</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>From documents…</source>
<translation>문서로 만들기…</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>What the model will see</source>
<translation>모델이 보는 내용</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Health</source>
<translation>진단</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Click a column's name to say what it is.</source>
<translation>열 이름을 클릭해 용도를 지정하세요.</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Name a model to see what it will make of these rows.</source>
<translation>모델을 지정하면 이 행이 모델에 어떻게 입력되는지 볼 수 있습니다.</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Checking the rows…</source>
<translation>행 검사 중…</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Checking data from the Hub downloads it.</source>
<translation>Hub의 데이터를 검사하면 데이터가 다운로드됩니다.</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>All rows are checked: %1 examples to train on.</source>
<translation>모든 행을 검사했습니다. 학습할 예제는 %1개입니다.</translation>
</message>
<message>
<location filename="../widgets/datasets/datasetspage.cpp" />
<source>Only the start is checked: %1 examples.</source>
<translation>앞부분만 검사했습니다. 예제는 %1개입니다.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Write questions</source>
<translation>질문 작성</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Questions and answers</source>
<translation>질문과 답변</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Use the ticked rows</source>
<translation>체크한 행 사용</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Rows from Documents</source>
<translation>문서로 행 만들기</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Question</source>
<translation>질문</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Answer</source>
<translation>답변</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>The questions and answers appear here, for you to review.</source>
<translation>검토할 질문과 답변이 여기에 표시됩니다.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>These rows are model-written. Untick the wrong ones to delete them.</source>
<translation>이 행은 모델이 작성했습니다. 잘못된 행은 체크를 해제해 삭제하세요.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Drop PDF, DOCX, XLSX, HTML, Markdown or text files, or a folder</source>
<translation>PDF, DOCX, XLSX, HTML, Markdown, 텍스트 파일 또는 폴더를 끌어다 놓으세요</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Save as</source>
<translation>저장할 파일</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>A new .jsonl file, or an earlier one to review</source>
<translation>새 .jsonl 파일 또는 검토할 기존 파일</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Browse…</source>
<translation>찾아보기…</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>The teacher reads the documents and writes questions. Take one of 3 billion parameters or more.</source>
<translation>교사 모델이 문서를 읽고 질문을 씁니다. 파라미터가 30억 개 이상인 모델을 고르세요.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Documents</source>
<translation>문서</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>A folder…</source>
<translation>폴더…</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>This file exists. Review it, or choose another name.</source>
<translation>이 파일은 이미 있습니다. 검토하거나 다른 이름을 선택하세요.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Choose documents.</source>
<translation>문서를 선택하세요.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Choose a teacher.</source>
<translation>교사 모델을 선택하세요.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Choose a file for the rows.</source>
<translation>행을 저장할 파일을 선택하세요.</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>%1, page %2</source>
<translation>%1, %2페이지</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>The document says</source>
<translation>문서의 내용</translation>
</message>
<message>
<location filename="../widgets/datasets/documentsdialog.cpp" />
<source>Source</source>
<translation>출처</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>%L1 tokens, %L2 trained (highlighted)</source>
<translation>%L1토큰, 학습 대상 %L2토큰(강조 표시)</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Sequence %L1 of %L2</source>
<translation>시퀀스 %L1/%L2</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Chosen</source>
<translation>선호 응답</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Rejected</source>
<translation>비선호 응답</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Rated bad</source>
<translation>나쁨으로 평가됨</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Dataset</source>
<translation>데이터셋</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>The example as the model sees it</source>
<translation>모델이 보는 형태의 예제</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Row </source>
<translation>행 </translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Previous</source>
<translation>이전</translation>
</message>
<message>
<location filename="../widgets/datasets/examplesview.cpp" />
<source>Next</source>
<translation>다음</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Findings</source>
<translation>검사 결과</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Rows with this finding</source>
<translation>이 결과에 해당하는 행</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Finding</source>
<translation>검사 결과</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Click a row to see it</source>
<translation>내용을 보려면 행을 클릭하세요</translation>
</message>
<message>
<location filename="../widgets/datasets/healthview.cpp" />
<source>Nothing is wrong with the rows that were checked.</source>
<translation>검사한 행에는 문제가 없습니다.</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>In the mix</source>
<translation>혼합 항목</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>Weight</source>
<translation>가중치</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>auto</source>
<translation>auto</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>Weight of %1</source>
<translation>%1의 가중치</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>With no weights, every row counts once.</source>
<translation>가중치가 없으면 모든 행을 한 번씩 사용합니다.</translation>
</message>
<message>
<location filename="../widgets/datasets/mixlist.cpp" />
<source>Take %1 out of the mix</source>
<translation>혼합에서 %1 제거</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Columns</source>
<translation>열</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Open or drop a file or folder, or search the Hub.</source>
<translation>파일이나 폴더를 열거나 끌어 놓거나 Hub를 검색하세요.</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Reading…</source>
<translation>읽는 중…</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>There are no rows.</source>
<translation>행이 없습니다.</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>%L1 rows.</source>
<translation>%L1개 행입니다.</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>The first %L1 rows.</source>
<translation>처음 %L1개 행입니다.</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Use as: %1</source>
<translation>용도: %1</translation>
</message>
<message>
<location filename="../widgets/datasets/rowsview.cpp" />
<source>Guess all columns again</source>
<translation>모든 열 다시 추정</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Configuration and split</source>
<translation>구성과 스플릿</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Drop a file or folder here</source>
<translation>파일이나 폴더를 끌어다 놓으세요</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Open</source>
<translation>열기</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>A file…</source>
<translation>파일…</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Open a Dataset</source>
<translation>데이터셋 열기</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>The Hub has no Parquet copy of this dataset.</source>
<translation>Hub에 이 데이터셋의 Parquet 사본이 없습니다.</translation>
</message>
<message>
<location filename="../widgets/datasets/sourcepicker.cpp" />
<source>Name one of its files: hf://datasets/%1/PATH.</source>
<translation>파일을 하나 지정하세요: hf://datasets/%1/PATH.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>GGUF, for llama.cpp and Ollama</source>
<translation>GGUF(llama.cpp, Ollama용)</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Merged model, for Transformers</source>
<translation>병합 모델(Transformers용)</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Adapter alone, for PEFT</source>
<translation>어댑터만(PEFT용)</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Adapter alone, for llama.cpp</source>
<translation>어댑터만(llama.cpp용)</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>To Ollama, llama.cpp or Transformers</source>
<translation>Ollama, llama.cpp 또는 Transformers로</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Each export is read back and compared with the checkpoint before it gets its name.</source>
<translation>내보낸 결과는 다시 읽어 체크포인트와 비교한 뒤에 최종 이름으로 저장됩니다.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Place</source>
<translation>위치</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>New folder</source>
<translation>새 폴더</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Where the work is done. The result comes to this computer.</source>
<translation>작업을 수행할 곳입니다. 결과는 이 컴퓨터로 가져옵니다.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Copy</source>
<translation>복사</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Open folder</source>
<translation>폴더 열기</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>To chat with it in Ollama, run this in a terminal</source>
<translation>Ollama에서 대화하려면 터미널에서 이 명령을 실행하세요</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>It picks the same likeliest token at %1% of places, with a KL divergence of %2.</source>
<translation>%1%의 위치에서 같은 최유력 토큰을 고르며 KL 발산은 %2입니다.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Exported %1 to %2</source>
<translation>%1를 %2(으)로 내보냈습니다</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>The folder of an export</source>
<translation>내보낸 폴더</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>owner/name</source>
<translation>owner/name</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Readers</source>
<translation>공개 범위</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Private</source>
<translation>비공개</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Public: anyone can download it</source>
<translation>공개: 누구나 다운로드 가능</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Upload</source>
<translation>업로드</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>To the Hub</source>
<translation>Hub로</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>The export's README.md becomes the model card. Sign in on the Models page first, with a write token.</source>
<translation>내보낸 폴더의 README.md가 모델 카드가 됩니다. 먼저 모델 페이지에서 쓰기 토큰으로 로그인하세요.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Folder</source>
<translation>폴더</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Repository</source>
<translation>저장소</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Export first, or choose a folder.</source>
<translation>먼저 내보내거나 폴더를 선택하세요.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Name the repository.</source>
<translation>저장소 이름을 지정하세요.</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Uploaded to %1
%2</source>
<translation>%1에 업로드했습니다
%2</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>As the model has it</source>
<translation>모델과 동일</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>F16: 16 bits</source>
<translation>F16: 16비트</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>BF16: 16 bits</source>
<translation>BF16: 16비트</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>F32: exact, and twice the size</source>
<translation>F32: 무손실, 크기 2배</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q8_0: half the size, nearly the same</source>
<translation>Q8_0: 크기 절반, 거의 동일</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q6_K: about two fifths of the size, very close</source>
<translation>Q6_K: 크기 약 2/5, 매우 근접</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q5_K_M: a little smaller, and close</source>
<translation>Q5_K_M: 조금 더 작음, 근접</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Q4_K_M: about a third of the size, a little worse</source>
<translation>Q4_K_M: 크기 약 1/3, 약간 저하</translation>
</message>
<message>
<location filename="../widgets/deploy/deploypage.cpp" />
<source>Choose a model.</source>
<translation>모델을 선택하세요.</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Serve this model</source>
<translation>이 모델 서빙</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>A program that calls it</source>
<translation>호출 예제 프로그램</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Any that is free</source>
<translation>빈 포트 자동 선택</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>To your own program</source>
<translation>내 프로그램으로</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Programs on this computer can call the model as they call OpenAI's, until you close the window.</source>
<translation>창을 닫을 때까지 이 컴퓨터의 프로그램에서 OpenAI 모델과 같은 방식으로 이 모델을 호출할 수 있습니다.</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Server</source>
<translation>서버</translation>
</message>
<message>
<location filename="../widgets/deploy/servecard.cpp" />
<source>Serving %1 at %2</source>
<translation>%2에서 %1 제공 중</translation>
</message>
<message>
<location filename="../widgets/forms/columnpicker.cpp" />
<source>Choose a column</source>
<translation>열 선택</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>Encodings</source>
<translation>인코딩</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>Script</source>
<translation>문자 체계</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>The line would read</source>
<translation>해당 줄 미리 보기</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>Use this encoding</source>
<translation>이 인코딩 사용</translation>
</message>
<message>
<location filename="../widgets/forms/encodingchoice.cpp" />
<source>This file is in another encoding. Choose the one in which it reads right.</source>
<translation>이 파일은 인코딩이 다릅니다. 올바르게 읽히는 인코딩을 선택하세요.</translation>
</message>
<message>
<location filename="../widgets/forms/hostchoice.cpp" />
<source>Host</source>
<translation>호스트</translation>
</message>
<message>
<location filename="../widgets/forms/hostchoice.cpp" />
<source>On this computer</source>
<translation>이 컴퓨터에서</translation>
</message>
<message>
<location filename="../widgets/forms/hostchoice.cpp" />
<source>On %1</source>
<translation>%1에서</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Search results</source>
<translation>검색 결과</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Show more</source>
<translation>더 보기</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Search models on the Hub</source>
<translation>Hub에서 모델 검색</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Search datasets on the Hub</source>
<translation>Hub에서 데이터셋 검색</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Size</source>
<translation>크기</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Any size</source>
<translation>모든 크기</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Fits here</source>
<translation>이 컴퓨터에 적합</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Up to %1B</source>
<translation>%1B 이하</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Family</source>
<translation>계열</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Any family</source>
<translation>모든 계열</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Licence</source>
<translation>라이선스</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Any licence</source>
<translation>모든 라이선스</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Order</source>
<translation>정렬</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Downloads</source>
<translation>다운로드 수</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Likes</source>
<translation>좋아요</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Trending</source>
<translation>인기</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Newest</source>
<translation>최신</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Access</source>
<translation>접근</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Searching…</source>
<translation>검색 중…</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Press Enter to search again.</source>
<translation>다시 검색하려면 Enter 키를 누르세요.</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Gated</source>
<translation>접근 제한</translation>
</message>
<message>
<location filename="../widgets/forms/hubsearch.cpp" />
<source>Nothing matches. Try fewer words.</source>
<translation>일치하는 항목이 없습니다. 검색어를 줄여 보세요.</translation>
</message>
<message>
<location filename="../widgets/forms/imagestrip.cpp" />
<source>%L1 by %L2 pixels</source>
<translation>%L1 × %L2 픽셀</translation>
</message>
<message>
<location filename="../widgets/forms/imagestrip.cpp" />
<source>Images</source>
<translation>이미지</translation>
</message>
<message>
<location filename="../widgets/forms/jobbar.cpp" />
<source>Stop</source>
<translation>중지</translation>
</message>
<message>
<location filename="../widgets/forms/jobbar.cpp" />
<source>Progress</source>
<translation>진행률</translation>
</message>
<message>
<location filename="../widgets/forms/jobbar.cpp" />
<source>Starting…</source>
<translation>시작 중…</translation>
</message>
<message>
<location filename="../widgets/forms/judgechoice.cpp" />
<source>What to look for (the same answer as the data's)</source>
<translation>심사 기준(데이터의 정답과 같은 답)</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>A checkpoint, Hub id, folder or .gguf file</source>
<translation>체크포인트, Hub ID, 폴더 또는 .gguf 파일</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>%1 · step %2 (best)</source>
<translation>%1 · %2 스텝(최고)</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>%1 · step %2</source>
<translation>%1 · 스텝 %2</translation>
</message>
<message>
<location filename="../widgets/forms/modelpicker.cpp" />
<source>%1 · base model (%2)</source>
<translation>%1 · 베이스 모델(%2)</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Choose a Model</source>
<translation>모델 선택</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Cancel</source>
<translation>취소</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Use this model</source>
<translation>이 모델 사용</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>The Models page searches the Hub for more.</source>
<translation>모델 페이지에서 Hub를 더 검색할 수 있습니다.</translation>
</message>
<message>
<location filename="../widgets/forms/modelshelf.cpp" />
<source>Choose…</source>
<translation>선택…</translation>
</message>
<message>
<location filename="../widgets/forms/pathedit.cpp" />
<source>Data files (*.jsonl *.json *.csv *.tsv *.xlsx *.parquet *.txt *.gz *.zst)</source>
<translation>데이터 파일 (*.jsonl *.json *.csv *.tsv *.xlsx *.parquet *.txt *.gz *.zst)</translation>
</message>
<message>
<location filename="../widgets/forms/pathedit.cpp" />
<source>All files (*)</source>
<translation>모든 파일 (*)</translation>
</message>
<message>
<location filename="../widgets/forms/pathedit.cpp" />
<source>Browse for %1</source>
<translation>%1 찾아보기</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Make it fit</source>
<translation>메모리에 맞추기</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Allow it anyway</source>
<translation>그래도 허용</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Measure the speed</source>
<translation>속도 측정</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Memory</source>
<translation>메모리</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Time</source>
<translation>시간</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Disk</source>
<translation>디스크</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Before you start</source>
<translation>시작 전 확인</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Otherwise a run that is predicted not to fit is refused.</source>
<translation>허용하지 않으면 용량이 부족할 것으로 예측되는 실행은 거부됩니다.</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>About %L1 s a step just now.</source>
<translation>방금 측정한 속도는 스텝당 약 %L1초입니다.</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Choose a model and data.</source>
<translation>모델과 데이터를 선택하세요.</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>Checking…</source>
<translation>확인 중…</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>MaxText can train this. Luthier has never run on a real TPU, so the memory is a rough guess.</source>
<translation>MaxText로 학습할 수 있습니다. Luthier는 실제 TPU에서 실행된 적이 없으므로 메모리는 대략적인 추정치입니다.</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>It fits. The model, the data and the disk are in order.</source>
<translation>메모리에 들어갑니다. 모델, 데이터, 디스크에 문제가 없습니다.</translation>
</message>
<message>
<location filename="../widgets/forms/preflightcard.cpp" />
<source>The model and the data are in order.</source>
<translation>모델과 데이터에 문제가 없습니다.</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>This recipe runs a program to score replies:

%1

It can do whatever you can, such as read or delete your files. Run it only if you trust it.</source>
<translation>이 레시피는 응답을 채점하기 위해 다음 프로그램을 실행합니다:

%1

이 프로그램은 파일 읽기나 삭제 등 사용자가 할 수 있는 모든 작업을 할 수 있습니다. 신뢰하는 경우에만 실행하세요.</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>There is no such file on this computer, so you will be asked each time.</source>
<translation>이 컴퓨터에 해당 파일이 없으므로 매번 확인합니다.</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>You will be asked again if the file changes.</source>
<translation>파일이 바뀌면 다시 확인합니다.</translation>
</message>
<message>
<location filename="../widgets/forms/programquestion.cpp" />
<source>Run the program</source>
<translation>프로그램 실행</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Advanced settings</source>
<translation>고급 설정</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Rewards</source>
<translation>보상</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Training</source>
<translation>학습</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Trackers</source>
<translation>트래커</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>TPU</source>
<translation>TPU</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Model and data</source>
<translation>모델과 데이터</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>Still to choose: %1</source>
<translation>아직 선택하지 않음: %1</translation>
</message>
<message>
<location filename="../widgets/forms/recipeform.cpp" />
<source>%1: see the message under it.</source>
<translation>%1: 그 아래의 메시지를 확인하세요.</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Leave out such rows</source>
<translation>이런 행 제외</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Leave out the long rows</source>
<translation>긴 행 제외</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Cut the long rows</source>
<translation>긴 행 자르기</translation>
</message>
<message>
<location filename="../widgets/forms/remedies.cpp" />
<source>Ignore %1</source>
<translation>%1 무시</translation>
</message>
<message>
<location filename="../widgets/forms/replylimit.h" />
<source>The longest answer</source>
<translation>최대 답변 길이</translation>
</message>
<message>
<location filename="../widgets/forms/replylimit.h" />
<source>A model that thinks needs room for its thought too.</source>
<translation>사고하는 모델에는 사고 과정을 쓸 공간도 필요합니다.</translation>
</message>
<message>
<location filename="../widgets/forms/replylimit.h" />
<source>Answers of up to %1 tokens</source>
<translation>답변 최대 %1토큰</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Write a reply as the model might, and see what it would earn.</source>
<translation>모델이 쓸 법한 응답을 입력하고 어떤 보상을 받는지 확인하세요.</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Score it</source>
<translation>채점</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Try the rewards</source>
<translation>보상 시험</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Row of the data</source>
<translation>데이터 행</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Reply</source>
<translation>응답</translation>
</message>
<message>
<location filename="../widgets/forms/rewardtrial.cpp" />
<source>Reward %1 (%2)
Prompt: %3
Right answer: %4</source>
<translation>보상 %1(%2)
프롬프트: %3
정답: %4</translation>
</message>
<message>
<location filename="../widgets/forms/settingfield.cpp" />
<source>One on each line</source>
<translation>한 줄에 하나씩</translation>
</message>
<message>
<location filename="../widgets/forms/settingfield.cpp" />
<source>A Hub id such as owner/name, or drop a folder here</source>
<translation>owner/name 같은 Hub ID를 입력하거나 폴더를 끌어다 놓으세요</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from examples (SFT)</source>
<translation>예제로 학습(SFT)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn plain text (pre-training)</source>
<translation>일반 텍스트 학습(사전 학습)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from pairs of answers (DPO)</source>
<translation>답변 쌍으로 학습(DPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from thumbs up and down (KTO)</source>
<translation>좋아요와 싫어요로 학습(KTO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from rewards (GRPO)</source>
<translation>보상으로 학습(GRPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Learn from a teacher (distillation)</source>
<translation>교사에게서 학습(증류)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>32 bits (fp32)</source>
<translation>32비트(fp32)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>16 bits (bf16)</source>
<translation>16비트(bf16)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>16 bits, for older GPUs (fp16)</source>
<translation>16비트, 구형 GPU용(fp16)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Full weights</source>
<translation>원본 가중치</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>4 bits (nf4, QLoRA)</source>
<translation>4비트(nf4, QLoRA)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>8 bits (int8)</source>
<translation>8비트(int8)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>As the data has it</source>
<translation>데이터에 맞춤</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>A small adapter (LoRA)</source>
<translation>작은 어댑터(LoRA)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>None: train every weight</source>
<translation>없음: 모든 가중치 학습</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>The embeddings</source>
<translation>임베딩</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>The head</source>
<translation>헤드</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Cut them</source>
<translation>자르기</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Leave them out</source>
<translation>제외</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>DPO itself (sigmoid)</source>
<translation>기본 DPO(sigmoid)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By the step's tokens (DAPO)</source>
<translation>스텝의 토큰 기준(DAPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By each reply (GRPO)</source>
<translation>응답별(GRPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By the reply limit (Dr. GRPO)</source>
<translation>응답 한도 기준(Dr. GRPO)</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>AdamW in 8 bits</source>
<translation>8비트 AdamW</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Falls along a cosine</source>
<translation>코사인 곡선으로 감소</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Falls in a straight line</source>
<translation>직선으로 감소</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Stays constant</source>
<translation>일정하게 유지</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>By the loss alone</source>
<translation>손실만으로</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>The activations</source>
<translation>활성값</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>NVIDIA GPU</source>
<translation>NVIDIA GPU</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Luthier's own</source>
<translation>Luthier 자체</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Automatic</source>
<translation>자동</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Nothing</source>
<translation>없음</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Both</source>
<translation>둘 다</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>On</source>
<translation>켬</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Off</source>
<translation>끔</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Added input</source>
<translation>추가 입력</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Conversation</source>
<translation>대화</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Plain text</source>
<translation>일반 텍스트</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Better answer</source>
<translation>더 나은 답변</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Worse answer</source>
<translation>더 못한 답변</translation>
</message>
<message>
<location filename="../widgets/forms/settingwords.cpp" />
<source>Rating</source>
<translation>평가</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>A Hub id, a folder, or a service as URL#NAME</source>
<translation>Hub ID, 폴더 또는 URL#NAME 형식의 서비스</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>The service's key</source>
<translation>서비스 키</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>The service's key, unless it is in %1</source>
<translation>서비스 키(%1에 없는 경우)</translation>
</message>
<message>
<location filename="../widgets/forms/teacherchoice.cpp" />
<source>The service's key. Your text is sent to this service.</source>
<translation>서비스 키입니다. 텍스트가 이 서비스로 전송됩니다.</translation>
</message>
<message>
<location filename="../widgets/forms/thinkingchoice.h" />
<source>Thinking as trained</source>
<translation>학습한 대로 사고</translation>
</message>
<message>
<location filename="../widgets/forms/thinkingchoice.h" />
<source>Whether a reasoning model thinks before it answers.</source>
<translation>추론 모델이 답하기 전에 사고할지 정합니다.</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>The recipe as YAML</source>
<translation>YAML 형식의 레시피</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>Undo</source>
<translation>실행 취소</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>Redo</source>
<translation>다시 실행</translation>
</message>
<message>
<location filename="../widgets/forms/yamleditor.cpp" />
<source>Line %1: %2</source>
<translation>%1번째 줄: %2</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Kind</source>
<translation>종류</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Fill in a TPU from a file…</source>
<translation>파일로 TPU 정보 입력…</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Save</source>
<translation>저장</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Save and set up</source>
<translation>저장 후 설정</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>A .env, or Levanter's launcher file.</source>
<translation>.env 파일 또는 Levanter 런처 파일입니다.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Set up checks the host and installs the engine. It needs no root, compiler or Python there.</source>
<translation>셋업은 호스트를 점검하고 엔진을 설치합니다. 호스트에 root 권한, 컴파일러, Python이 없어도 됩니다.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Fill In a TPU</source>
<translation>TPU 정보 입력</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Forget %1? Its runs go on, but can no longer be followed or fetched from here.</source>
<translation>%1 호스트를 목록에서 지우시겠습니까? 이 호스트의 실행은 계속되지만 여기서 확인하거나 가져올 수 없게 됩니다.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostform.cpp" />
<source>Another host has this name. Choose a new one.</source>
<translation>같은 이름의 호스트가 있습니다. 새 이름을 선택하세요.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Set up</source>
<translation>셋업</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Machine</source>
<translation>머신</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Step</source>
<translation>스텝</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Details</source>
<translation>세부 정보</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Busy</source>
<translation>사용률</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Use</source>
<translation>사용 현황</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Now</source>
<translation>현재</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Test</source>
<translation>테스트</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Ready for runs.</source>
<translation>실행할 준비가 되었습니다.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Connection</source>
<translation>연결</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Scheduler</source>
<translation>스케줄러</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Accelerators</source>
<translation>가속기</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Engine</source>
<translation>엔진</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Hub access</source>
<translation>Hub 접속</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Passed</source>
<translation>통과</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Failed</source>
<translation>실패</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Ray's dashboard shows its nodes.</source>
<translation>노드는 Ray 대시보드에서 볼 수 있습니다.</translation>
</message>
<message>
<location filename="../widgets/hosts/hostoverview.cpp" />
<source>Asking…</source>
<translation>조회 중…</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Where</source>
<translation>위치</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>TPUs</source>
<translation>TPU</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Overview</source>
<translation>개요</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Files and shell</source>
<translation>파일과 셸</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Launch</source>
<translation>시작</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Settings</source>
<translation>설정</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>Add a host</source>
<translation>호스트 추가</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>This computer</source>
<translation>이 컴퓨터</translation>
</message>
<message>
<location filename="../widgets/hosts/hostspage.cpp" />
<source>New host</source>
<translation>새 호스트</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Models and datasets</source>
<translation>모델과 데이터셋</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Output</source>
<translation>출력</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Choose one to delete it.</source>
<translation>삭제할 항목을 선택하세요.</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Models and datasets from the Hub</source>
<translation>Hub에서 받은 모델과 데이터셋</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>It holds none.</source>
<translation>항목이 없습니다.</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Delete %1 from %2?</source>
<translation>%2에서 %1을(를) 삭제하시겠습니까?</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Such as nvidia-smi</source>
<translation>예: nvidia-smi</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Run</source>
<translation>실행</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>On each machine</source>
<translation>각 머신에서</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Command</source>
<translation>명령</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>A file or folder</source>
<translation>파일 또는 폴더</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Its path there, from the home folder</source>
<translation>호스트의 경로(홈 폴더 기준)</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Direction</source>
<translation>방향</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>To each machine</source>
<translation>각 머신으로</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>From each machine</source>
<translation>각 머신에서</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Copy files</source>
<translation>파일 복사</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>On the host</source>
<translation>호스트에서</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Give both paths.</source>
<translation>두 경로를 모두 지정하세요.</translation>
</message>
<message>
<location filename="../widgets/hosts/hosttools.cpp" />
<source>Copied.</source>
<translation>복사했습니다.</translation>
</message>
<message>
<location filename="../widgets/hosts/kindchooser.cpp" />
<source>One from your SSH config</source>
<translation>SSH 설정에서 선택</translation>
</message>
<message>
<location filename="../widgets/hosts/kindchooser.cpp" />
<source>What kind of host is it?</source>
<translation>어떤 종류의 호스트입니까?</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Your own command</source>
<translation>사용자 지정 명령</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Such as python train.py --config small.yaml</source>
<translation>예: python train.py --config small.yaml</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Preset</source>
<translation>프리셋</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>None</source>
<translation>없음</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Levanter; the command is its arguments</source>
<translation>Levanter(명령란에 인수 입력)</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>EasyDeL's GRPO on GSM8K; the command is its arguments</source>
<translation>EasyDeL의 GSM8K GRPO(명령란에 인수 입력)</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Working folder</source>
<translation>작업 폴더</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Where it starts</source>
<translation>명령을 시작할 위치</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Metrics</source>
<translation>지표</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Its file of JSON lines, or its TensorBoard folder</source>
<translation>JSON Lines 파일 또는 TensorBoard 폴더</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Container image</source>
<translation>컨테이너 이미지</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>NAME=VALUE, one a line. They are kept out of the run's folder.</source>
<translation>NAME=VALUE 형식으로 한 줄에 하나씩 쓰세요. 실행 폴더에는 저장되지 않습니다.</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Environment</source>
<translation>환경 변수</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Give the command.</source>
<translation>명령을 입력하세요.</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>A run from a bucket</source>
<translation>버킷에 있는 실행</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Address</source>
<translation>주소</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>The s3:// or gs:// folder of a run</source>
<translation>실행의 s3:// 또는 gs:// 폴더</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>Resume here</source>
<translation>여기서 재개</translation>
</message>
<message>
<location filename="../widgets/hosts/otherruns.cpp" />
<source>It goes on from its newest whole checkpoint.</source>
<translation>온전한 최신 체크포인트부터 이어서 진행합니다.</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>New Host Key</source>
<translation>새 호스트 키</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Log In</source>
<translation>로그인</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Trust this key</source>
<translation>이 키 신뢰</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Log in</source>
<translation>로그인</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Compare the fingerprint with one that the host's owner gave you.</source>
<translation>호스트 소유자에게 받은 지문과 비교하세요.</translation>
</message>
<message>
<location filename="../widgets/hosts/sshasker.cpp" />
<source>Luthier does not store this.</source>
<translation>Luthier는 이 정보를 저장하지 않습니다.</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Create a TPU</source>
<translation>TPU 만들기</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Id</source>
<translation>ID</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Zone</source>
<translation>영역</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Type</source>
<translation>유형</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>State</source>
<translation>상태</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Up</source>
<translation>가동 시간</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Cost</source>
<translation>비용</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Made for</source>
<translation>용도</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>None of this has run on a real TPU yet. Check in Google's console that a TPU is gone when you expect it to be.</source>
<translation>이 기능은 아직 실제 TPU에서 실행된 적이 없습니다. TPU가 예상대로 삭제되었는지 Google 콘솔에서 확인하세요.</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>More</source>
<translation>더 보기</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Create the bucket</source>
<translation>버킷 만들기</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>End what holds the chips…</source>
<translation>칩 점유 프로세스 종료…</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>End the processes that hold the chips, a run's included?</source>
<translation>실행의 프로세스를 포함해 칩을 점유한 프로세스를 종료하시겠습니까?</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>End them</source>
<translation>종료</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Reboot…</source>
<translation>재부팅…</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Reboot every machine of the TPU?</source>
<translation>TPU의 모든 머신을 재부팅하시겠습니까?</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Reboot</source>
<translation>재부팅</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Create</source>
<translation>만들기</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Done.</source>
<translation>완료되었습니다.</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>There is no TPU in %1.</source>
<translation>%1에 TPU가 없습니다.</translation>
</message>
<message>
<location filename="../widgets/hosts/tpupanel.cpp" />
<source>Delete %1? A run there loses what it has not saved.</source>
<translation>%1을(를) 삭제하시겠습니까? 그곳의 실행은 저장하지 않은 내용을 잃게 됩니다.</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign in…</source>
<translation>로그인…</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign out</source>
<translation>로그아웃</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Signed in as %1</source>
<translation>%1 계정으로 로그인됨</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Your token could not be checked</source>
<translation>토큰을 확인하지 못했습니다</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign in to the Hub</source>
<translation>Hub에 로그인</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Token</source>
<translation>토큰</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Sign in</source>
<translation>로그인</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>Paste a token from %1/settings/tokens. It is stored where Hugging Face's own tools look for it, and only you can read it.</source>
<translation>%1/settings/tokens 페이지의 토큰을 붙여 넣으세요. 토큰은 Hugging Face 도구가 사용하는 위치에 저장되며 본인만 읽을 수 있습니다.</translation>
</message>
<message>
<location filename="../widgets/models/account.cpp" />
<source>HF_TOKEN is still set in the environment</source>
<translation>환경 변수 HF_TOKEN이 아직 설정되어 있습니다</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Pause</source>
<translation>일시 중지</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Resume</source>
<translation>재개</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Download of %1</source>
<translation>%1 다운로드</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Cancel the download of %1</source>
<translation>%1 다운로드 취소</translation>
</message>
<message>
<location filename="../widgets/models/downloadlist.cpp" />
<source>Paused</source>
<translation>일시 중지됨</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Library</source>
<translation>라이브러리</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Train this model</source>
<translation>이 모델 학습</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Move the cache…</source>
<translation>캐시 이동…</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Used by</source>
<translation>사용처</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Nothing is downloaded yet.</source>
<translation>아직 다운로드한 항목이 없습니다.</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Add a folder…</source>
<translation>폴더 추가…</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Add a Model Folder</source>
<translation>모델 폴더 추가</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Move the Cache into an Empty Folder</source>
<translation>빈 폴더로 캐시 이동</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Local model</source>
<translation>로컬 모델</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>%1, incomplete</source>
<translation>%1, 미완료</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>The cache holds %1, in %2. Other Hugging Face tools share it.</source>
<translation>캐시 크기는 %1이며 %2에 있습니다. 다른 Hugging Face 도구와 공유합니다.</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Take off the list</source>
<translation>목록에서 제거</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>Delete %1 from the cache? That frees %2.</source>
<translation>캐시에서 %1을(를) 삭제하시겠습니까? %2의 공간이 확보됩니다.</translation>
</message>
<message>
<location filename="../widgets/models/librarypanel.cpp" />
<source>These runs will have to download it again: %1.</source>
<translation>다음 실행에서는 다시 다운로드해야 합니다: %1.</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>No model chosen</source>
<translation>선택한 모델 없음</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Choose one to read its card and see whether it fits, before you download it.</source>
<translation>모델을 선택하면 다운로드하기 전에 카드를 읽고 메모리에 들어가는지 확인할 수 있습니다.</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Download</source>
<translation>다운로드</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Open on the Hub</source>
<translation>Hub에서 열기</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Model card</source>
<translation>모델 카드</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Asking the Hub…</source>
<translation>Hub 조회 중…</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>%1 parameters</source>
<translation>파라미터 %1</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>%1 to download</source>
<translation>다운로드 %1</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>gated</source>
<translation>접근 제한</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Luthier can train it. %1</source>
<translation>Luthier로 학습할 수 있습니다. %1</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Luthier cannot train it. %1</source>
<translation>Luthier로 학습할 수 없습니다. %1</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>This model has no card.</source>
<translation>이 모델에는 카드가 없습니다.</translation>
</message>
<message>
<location filename="../widgets/models/modelpanel.cpp" />
<source>Downloaded</source>
<translation>다운로드됨</translation>
</message>
<message>
<location filename="../widgets/models/modelspage.cpp" />
<source>Find a model</source>
<translation>모델 찾기</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Try it on sample data</source>
<translation>샘플 데이터로 해 보기</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Teach a small model to answer as a pirate captain, in a few minutes on a laptop.</source>
<translation>작은 모델이 해적 선장처럼 답하도록 가르칩니다. 노트북에서 몇 분이면 됩니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>A blank recipe</source>
<translation>빈 레시피</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Every setting, for pre-training, distillation and all else.</source>
<translation>사전 학습, 증류 등을 위한 모든 설정입니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>What should the model learn?</source>
<translation>모델이 무엇을 배워야 합니까?</translation>
</message>
<message>
<location filename="../widgets/newrun/goalchooser.cpp" />
<source>Or start another way</source>
<translation>또는 다른 방법으로 시작</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To answer like my examples</source>
<translation>내 예제처럼 답하기</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Learn a tone, a format or a task from questions with good answers.</source>
<translation>질문과 좋은 답변에서 말투, 형식, 과제를 배웁니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table or a file of conversations, with a prompt and its answer in each row.</source>
<translation>행마다 프롬프트와 답변이 있는 표나 대화 파일입니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To sort text into labels</source>
<translation>텍스트를 레이블로 분류하기</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Route tickets, tag reviews or spot spam, from texts that are sorted already.</source>
<translation>이미 분류된 텍스트로 티켓 배정, 리뷰 분류, 스팸 판별을 배웁니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with a text and its label in each row.</source>
<translation>행마다 텍스트와 레이블이 있는 표입니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To know my documents</source>
<translation>내 문서 익히기</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A larger model writes questions and answers from your files, and yours learns them.</source>
<translation>더 큰 모델이 파일에서 질문과 답변을 쓰고, 내 모델이 이를 배웁니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>First have questions written from your PDF, Word, HTML or text files.</source>
<translation>먼저 PDF, Word, HTML, 텍스트 파일에서 질문을 쓰게 하세요.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To prefer better answers</source>
<translation>더 나은 답변 선호하기</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Learn from pairs of a better and a worse answer, or from thumbs up and down.</source>
<translation>더 나은 답변과 못한 답변의 쌍, 또는 좋아요와 싫어요에서 배웁니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with a prompt in each row, and either two answers or one with its rating.</source>
<translation>행마다 프롬프트와, 답변 둘 또는 평가가 붙은 답변 하나가 있는 표입니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To solve problems that can be checked</source>
<translation>검증할 수 있는 문제 풀기</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>The model tries each problem several times, and learns from the tries that were right.</source>
<translation>모델이 문제마다 여러 번 시도하고 맞힌 시도에서 배웁니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with a problem and its right answer in each row.</source>
<translation>행마다 문제와 정답이 있는 표입니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>To read images</source>
<translation>이미지 읽기</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>Turn receipts, forms, screenshots or charts into text or JSON.</source>
<translation>영수증, 양식, 스크린샷, 차트를 텍스트나 JSON으로 바꿉니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/goals.cpp" />
<source>A table with an image's path and its answer in each row, or a folder of images with captions or a subfolder for each label.</source>
<translation>행마다 이미지 경로와 답변이 있는 표, 또는 캡션이나 레이블별 하위 폴더가 있는 이미지 폴더입니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Choose documents…</source>
<translation>문서 선택…</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>The kind of rows</source>
<translation>행의 종류</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Each row has a better and a worse answer</source>
<translation>행마다 더 나은 답변과 못한 답변이 있음</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Each row has one answer, rated good or bad</source>
<translation>행마다 좋음 또는 나쁨으로 평가된 답변 하나가 있음</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>A reply is right if it ends on the right number</source>
<translation>올바른 숫자로 끝나면 정답</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>A reply is right if it is the row's answer</source>
<translation>행의 답과 같으면 정답</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>A reply is right if it is valid JSON</source>
<translation>유효한 JSON이면 정답</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Another goal</source>
<translation>다른 목표</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>These suit most data. To try several values, one run for each, type them as 1e-4; 3e-4.</source>
<translation>대부분의 데이터에 맞는 값입니다. 여러 값을 각각 실행해 보려면 1e-4; 3e-4처럼 입력하세요.</translation>
</message>
<message>
<location filename="../widgets/newrun/guide.cpp" />
<source>Add a host…</source>
<translation>호스트 추가…</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Create and start</source>
<translation>만들고 시작</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Start %L1 runs</source>
<translation>실행 %L1개 시작</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Start run</source>
<translation>실행 시작</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>They take turns in the queue. The prediction is for one of them.</source>
<translation>대기열에서 차례로 실행됩니다. 예측은 그중 하나에 대한 것입니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Runs on this computer, and goes on if you close the window.</source>
<translation>이 컴퓨터에서 실행되며 창을 닫아도 계속됩니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Once it has started there, you can turn this computer off.</source>
<translation>호스트에서 시작된 뒤에는 이 컴퓨터를 꺼도 됩니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/launching.cpp" />
<source>Checking the model and every row…</source>
<translation>모델과 모든 행 검사 중…</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Add to queue</source>
<translation>대기열에 추가</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Your first run is ready</source>
<translation>첫 실행이 준비되었습니다</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>It teaches a small chat model to answer as a pirate captain, and takes a few minutes on a laptop. Press Start run, watch the loss fall, then compare the answers in the Playground.</source>
<translation>작은 채팅 모델이 해적 선장처럼 답하도록 학습시키며 노트북에서 몇 분 걸립니다. 실행 시작을 누르고 손실이 줄어드는 것을 지켜본 다음 플레이그라운드에서 답변을 비교하세요.</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Guided steps</source>
<translation>단계별 안내</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>All settings</source>
<translation>모든 설정</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Search the settings</source>
<translation>설정 검색</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Starter recipes</source>
<translation>시작용 레시피</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Current models that fit this computer</source>
<translation>이 컴퓨터에 맞는 최신 모델</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Open or import…</source>
<translation>열기/가져오기…</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>A recipe, or a config of torchtune, MaxText, Levanter, axolotl or LLaMA-Factory.</source>
<translation>레시피 또는 torchtune, MaxText, Levanter, axolotl, LLaMA-Factory의 설정 파일입니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>Copy as command</source>
<translation>명령으로 복사</translation>
</message>
<message>
<location filename="../widgets/newrun/newrunpage.cpp" />
<source>The command is on the clipboard.</source>
<translation>명령을 클립보드에 복사했습니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Default</source>
<translation>기본값</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>These were set for the starter's own data, and have been reset: %1.</source>
<translation>다음 설정은 시작 레시피의 데이터용이어서 초기화했습니다: %1.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>This recipe was not saved when its window closed, and has been restored.</source>
<translation>창을 닫을 때 저장되지 않았던 레시피를 복원했습니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Open Recipe</source>
<translation>레시피 열기</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Recipes and configs (*.yaml *.yml)</source>
<translation>레시피 및 설정 파일 (*.yaml *.yml)</translation>
</message>
<message>
<location filename="../widgets/newrun/recipesources.cpp" />
<source>Save Recipe</source>
<translation>레시피 저장</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Changes</source>
<translation>변경 사항</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>What the import left out</source>
<translation>가져오기에서 빠진 항목</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Nothing differs from the recipe that you started with.</source>
<translation>처음 레시피와 달라진 것이 없습니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>YAML</source>
<translation>YAML</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Sweep</source>
<translation>스윕</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Import</source>
<translation>가져오기</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>The settings to sweep</source>
<translation>스윕할 설정</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Add a setting</source>
<translation>설정 추가</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Devices</source>
<translation>장치 수</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Devices it was run on: </source>
<translation>원래 사용한 장치 수: </translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Its batch size is for one device. Changing this imports the file again.</source>
<translation>파일의 배치 크기는 장치 하나 기준입니다. 이 값을 바꾸면 파일을 다시 가져옵니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Imported from %1.

</source>
<translation>%1에서 가져왔습니다.

</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Missing</source>
<translation>누락</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Different here</source>
<translation>달라지는 점</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Not carried over</source>
<translation>반영되지 않음</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Changes (%L1)</source>
<translation>변경 사항(%L1)</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>Type several numbers into a field of the form, as 8; 16, or add a setting here. Every combination gets a run.</source>
<translation>양식의 칸에 8; 16처럼 여러 숫자를 입력하거나 여기서 설정을 추가하세요. 조합마다 한 번씩 실행합니다.</translation>
</message>
<message>
<location filename="../widgets/newrun/recipetabs.cpp" />
<source>That makes %L1 runs.</source>
<translation>실행 %L1개가 만들어집니다.</translation>
</message>
<message>
<location filename="../widgets/parts/sidebar.cpp" />
<source>Pages</source>
<translation>페이지</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>%L1 tokens</source>
<translation>%L1토큰</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>first after %L1 s</source>
<translation>첫 토큰 %L1초</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>%L1 tokens/s</source>
<translation>%L1토큰/초</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>%L1 s per 100</source>
<translation>100토큰당 %L1초</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>cut at the limit</source>
<translation>한도에서 잘림</translation>
</message>
<message>
<location filename="../widgets/playground/chat.cpp" />
<source>Writing</source>
<translation>작성 중</translation>
</message>
<message>
<location filename="../widgets/playground/chatstore.cpp" />
<source>This chat is damaged, or a newer Luthier wrote it.</source>
<translation>이 채팅은 손상되었거나 더 새로운 Luthier가 썼습니다.</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Ask the models something, or drop an image. Enter sends, and Shift+Enter starts a new line.</source>
<translation>모델에게 묻거나 이미지를 끌어 놓으세요. Enter는 전송, Shift+Enter는 줄 바꿈입니다.</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Attach an image</source>
<translation>이미지 첨부</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Remove the images</source>
<translation>이미지 제거</translation>
</message>
<message>
<location filename="../widgets/playground/composer.cpp" />
<source>Images (*.png *.jpg *.jpeg *.webp)</source>
<translation>이미지 (*.png *.jpg *.jpeg *.webp)</translation>
</message>
<message>
<location filename="../widgets/playground/correction.cpp" />
<source>Correct the Answer</source>
<translation>답변 수정</translation>
</message>
<message>
<location filename="../widgets/playground/correction.cpp" />
<source>Save as a training row</source>
<translation>학습 행으로 저장</translation>
</message>
<message>
<location filename="../widgets/playground/correction.cpp" />
<source>The answer that the model should have given</source>
<translation>모델이 했어야 할 답변</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>An image</source>
<translation>이미지</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Delete this chat…</source>
<translation>이 채팅 삭제…</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Delete this chat?</source>
<translation>이 채팅을 삭제하시겠습니까?</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Saved. That was %1.</source>
<translation>저장했습니다. 선택한 모델은 %1입니다.</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>The answers are the same, so there is nothing to save.</source>
<translation>답변이 모두 같아 저장할 것이 없습니다.</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Added to %1.</source>
<translation>%1에 추가했습니다.</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Train on the votes</source>
<translation>투표로 학습</translation>
</message>
<message>
<location filename="../widgets/playground/keptanswers.cpp" />
<source>Train on the corrections</source>
<translation>수정한 답변으로 학습</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>1 model</source>
<translation>모델 1개</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>2 models</source>
<translation>모델 2개</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>3 models</source>
<translation>모델 3개</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>4 models</source>
<translation>모델 4개</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Colouring</source>
<translation>색상 표시</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Formatted</source>
<translation>서식 적용</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Shade unlikely tokens</source>
<translation>저확률 토큰 음영</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Mark differences</source>
<translation>차이 표시</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Vote blind</source>
<translation>블라인드 투표</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Chats</source>
<translation>채팅</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Prompts from a file…</source>
<translation>프롬프트 파일…</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>New chat</source>
<translation>새 채팅</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Regenerate</source>
<translation>다시 생성</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Generate</source>
<translation>생성</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Shuffles the answers and hides whose they are. Your votes become DPO data.</source>
<translation>답변의 순서를 섞고 어느 모델의 답인지 숨깁니다. 투표는 DPO 데이터가 됩니다.</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Model %1</source>
<translation>모델 %1</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Answer %1</source>
<translation>답변 %1</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Choose a model for each column.</source>
<translation>열마다 모델을 선택하세요.</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Waiting for the model</source>
<translation>모델 대기 중</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>A run has started, so the models were unloaded.</source>
<translation>실행이 시작되어 모델을 메모리에서 내렸습니다.</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Open Prompts</source>
<translation>프롬프트 열기</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Prompts (*.txt *.jsonl *.json *.csv *.tsv *.parquet)</source>
<translation>프롬프트 (*.txt *.jsonl *.json *.csv *.tsv *.parquet)</translation>
</message>
<message>
<location filename="../widgets/playground/playgroundpage.cpp" />
<source>Prompts to go: %L1</source>
<translation>남은 프롬프트: %L1</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Probability %L1%</source>
<translation>확률 %L1%</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Thought</source>
<translation>생각</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Correct…</source>
<translation>수정…</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>This is best</source>
<translation>최고 답변</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Write the answer that you wanted, and save it as a row to train on.</source>
<translation>원했던 답변을 쓰고 학습 행으로 저장하세요.</translation>
</message>
<message>
<location filename="../widgets/playground/replycell.cpp" />
<source>Calls %1</source>
<translation>%1 호출</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Mode</source>
<translation>모드</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Chat</source>
<translation>채팅</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Raw completion</source>
<translation>원시 텍스트 완성</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>How the models are held</source>
<translation>모델 로드 방식</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>4-bit weights</source>
<translation>4비트 가중치</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>On the CPU</source>
<translation>CPU 사용</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>4-bit, on the CPU</source>
<translation>4비트, CPU 사용</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>System prompt</source>
<translation>시스템 프롬프트</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>The model's own</source>
<translation>모델 기본값</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>off</source>
<translation>끔</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Tokens</source>
<translation>토큰</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>The longest answer.</source>
<translation>답변의 최대 길이입니다.</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>0 always takes the likeliest token.</source>
<translation>0이면 항상 확률이 가장 높은 토큰을 고릅니다.</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Top-k</source>
<translation>Top-k</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Above temperature 0: draw from this many of the likeliest tokens.</source>
<translation>온도가 0보다 크면 확률이 높은 순으로 이 개수의 토큰 중에서 샘플링합니다.</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Top-p</source>
<translation>Top-p</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>Above temperature 0: draw from the likeliest tokens that make up this share.</source>
<translation>온도가 0보다 크면 누적 확률이 이 비율에 이르는 상위 토큰 중에서 샘플링합니다.</translation>
</message>
<message>
<location filename="../widgets/playground/samplingpanel.cpp" />
<source>The same seed gives the same answer.</source>
<translation>시드가 같으면 답변도 같습니다.</translation>
</message>
<message>
<location filename="../widgets/playground/transcript.cpp" />
<source>The answers appear here.</source>
<translation>답변이 여기에 표시됩니다.</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Chart of %1</source>
<translation>%1 차트</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Save this chart</source>
<translation>이 차트 저장</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Save Chart</source>
<translation>차트 저장</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Step %L1</source>
<translation>스텝 %L1</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>The run does not report this.</source>
<translation>실행이 이 값을 보고하지 않습니다.</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>No value yet.</source>
<translation>아직 값이 없습니다.</translation>
</message>
<message>
<location filename="../widgets/plots/chart.cpp" />
<source>Latest: %1</source>
<translation>최신: %1</translation>
</message>
<message>
<location filename="../widgets/plots/chartinput.cpp" />
<source>Left and Right move the crosshair, and Up takes it to the highest value. + and - zoom, Shift with Left or Right pans, and 0 shows all.</source>
<translation>왼쪽·오른쪽 화살표 키는 십자선을 옮기고 위쪽 화살표 키는 최댓값으로 이동합니다. + 및 - 키는 확대·축소, Shift와 왼쪽·오른쪽 화살표 키는 화면 이동, 0 키는 전체 보기입니다.</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Histogram of the rows' lengths</source>
<translation>행 길이 히스토그램</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Left and Right go from bar to bar.</source>
<translation>왼쪽·오른쪽 화살표 키로 막대 사이를 이동합니다.</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Rows by length in tokens</source>
<translation>토큰 길이별 행 수</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Half have at most %L1, 95% at most %L2, and the longest has %L3.</source>
<translation>절반은 %L1 이하, 95%는 %L2 이하이며 최대 길이는 %L3입니다.</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>Rows with %L1 to %L2 tokens: %L3</source>
<translation>%L1~%L2토큰인 행: %L3</translation>
</message>
<message>
<location filename="../widgets/plots/histogram.cpp" />
<source>cut-off %L1</source>
<translation>한도 %L1</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Speed</source>
<translation>속도</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1 tokens/s</source>
<translation>%1토큰/초</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Peak memory</source>
<translation>최대 메모리</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1 GB</source>
<translation>%1 GB</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Gradient norm</source>
<translation>그래디언트 노름</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Length reward</source>
<translation>길이 보상</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1: spread</source>
<translation>%1: 편차</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>X axis</source>
<translation>X축</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>By step</source>
<translation>스텝 기준</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>By tokens</source>
<translation>토큰 기준</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>By seconds</source>
<translation>초 기준</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Smoothing</source>
<translation>스무딩</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>A short run is drawn as it is.</source>
<translation>짧은 실행은 그대로 그립니다.</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Log scale</source>
<translation>로그 스케일</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>▲ checkpoint · click a spike for its rows</source>
<translation>▲ 체크포인트 · 급등 지점을 클릭하면 행 표시</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>Enter shows the step's rows.</source>
<translation>Enter 키를 누르면 해당 스텝의 행을 표시합니다.</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>train</source>
<translation>학습</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>eval</source>
<translation>평가</translation>
</message>
<message>
<location filename="../widgets/plots/runcharts.cpp" />
<source>%1, eval</source>
<translation>%1, 평가</translation>
</message>
<message>
<location filename="../widgets/plots/sweepplot.cpp" />
<source>Chart of the sweep</source>
<translation>스윕 차트</translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>The step's rows</source>
<translation>해당 스텝의 행</translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>Step </source>
<translation>스텝 </translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>Reading the data…</source>
<translation>데이터 읽는 중…</translation>
</message>
<message>
<location filename="../widgets/runs/batchview.cpp" />
<source>%1 · %2 tokens</source>
<translation>%1 · %2토큰</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Checkpoints</source>
<translation>체크포인트</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Pin</source>
<translation>고정</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Evaluation loss</source>
<translation>평가 손실</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Kept as</source>
<translation>보관 사유</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>There is no checkpoint yet.</source>
<translation>아직 체크포인트가 없습니다.</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Train from here</source>
<translation>여기부터 학습</translation>
</message>
<message>
<location filename="../widgets/runs/checkpointsview.cpp" />
<source>Unpin</source>
<translation>고정 해제</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Reply, cut at the limit</source>
<translation>응답(한도에서 잘림)</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Completions</source>
<translation>생성 결과</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>The chosen completion</source>
<translation>선택한 생성 결과</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Advantage</source>
<translation>어드밴티지</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>Latest</source>
<translation>최신</translation>
</message>
<message>
<location filename="../widgets/runs/completionsview.cpp" />
<source>This step has not been taken yet.</source>
<translation>이 스텝은 아직 수행되지 않았습니다.</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Clone</source>
<translation>복제</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Swept setting</source>
<translation>스윕한 설정</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Eval loss</source>
<translation>평가 손실</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Time, in minutes</source>
<translation>시간(분)</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Memory, in GB</source>
<translation>메모리(GB)</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Energy, in Wh</source>
<translation>에너지(Wh)</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Search the runs</source>
<translation>실행 검색</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Search names, tags, notes and models</source>
<translation>이름, 태그, 메모, 모델 검색</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Sort</source>
<translation>정렬</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>by</source>
<translation>기준:</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Move %1 to the trash, with its checkpoints?</source>
<translation>%1 실행을 체크포인트와 함께 휴지통으로 옮기시겠습니까?</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Move %L1 runs to the trash, with their checkpoints?</source>
<translation>실행 %L1개를 체크포인트와 함께 휴지통으로 옮기시겠습니까?</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>Move to Trash</source>
<translation>휴지통으로 이동</translation>
</message>
<message>
<location filename="../widgets/runs/historyview.cpp" />
<source>These runs start from what you are deleting, and have been moved or removed: %1. If they still exist, they may stop working.</source>
<translation>다음 실행은 삭제하려는 항목에서 시작했으며 이동 또는 삭제되었습니다: %1. 아직 남아 있다면 더 이상 동작하지 않을 수 있습니다.</translation>
</message>
<message>
<location filename="../widgets/runs/labelscard.cpp" />
<source>Tags, parted by commas</source>
<translation>태그(쉼표로 구분)</translation>
</message>
<message>
<location filename="../widgets/runs/labelscard.cpp" />
<source>Notes</source>
<translation>메모</translation>
</message>
<message>
<location filename="../widgets/runs/movedfiles.cpp" />
<source>These are no longer where the run had them. Say where they are now, then resume. Only the same contents are accepted.</source>
<translation>다음 항목이 실행에 기록된 위치에 없습니다. 현재 위치를 지정한 다음 재개하세요. 내용이 같아야만 사용할 수 있습니다.</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Show that run</source>
<translation>그 실행 보기</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Compare with the base</source>
<translation>베이스 모델과 비교</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Scores the best checkpoint and the model that it started from on the held-out rows.</source>
<translation>최고 체크포인트와 시작 모델을 따로 둔 행에서 채점합니다.</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>Serve or export the best checkpoint.</source>
<translation>최고 체크포인트를 제공하거나 내보냅니다.</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>In its sweep, %1 ended with a lower loss.</source>
<translation>같은 스윕에서 %1의 최종 손실이 더 낮습니다.</translation>
</message>
<message>
<location filename="../widgets/runs/outcomecard.cpp" />
<source>No run of its sweep ended with a lower loss.</source>
<translation>같은 스윕에 최종 손실이 더 낮은 실행은 없습니다.</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Profile</source>
<translation>프로파일링</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Trace</source>
<translation>트레이스</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>The costliest operations</source>
<translation>가장 오래 걸린 연산</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Where a step's time goes</source>
<translation>스텝 시간 구성</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Steps to profile</source>
<translation>프로파일링할 스텝 수</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Next steps: </source>
<translation>다음 스텝 수: </translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Opens the folder with trace.json, for Perfetto.</source>
<translation>Perfetto용 trace.json이 있는 폴더를 엽니다.</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Operation</source>
<translation>연산</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Calls</source>
<translation>호출 수</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Own time</source>
<translation>자체 시간</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Share</source>
<translation>비율</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>%L1 ms</source>
<translation>%L1 ms</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>%L1 s</source>
<translation>%L1초</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>No step has been taken yet.</source>
<translation>아직 수행한 스텝이 없습니다.</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Only a running run can be profiled.</source>
<translation>진행 중인 실행만 프로파일링할 수 있습니다.</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>A profile times every operation of the next few steps.</source>
<translation>프로파일링은 다음 몇 스텝에서 모든 연산의 시간을 측정합니다.</translation>
</message>
<message>
<location filename="../widgets/runs/performanceview.cpp" />
<source>Operation, in steps %L1 to %L2</source>
<translation>연산(스텝 %L1~%L2)</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Queue</source>
<translation>대기열</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Earlier</source>
<translation>앞으로</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Later</source>
<translation>뒤로</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Nothing is waiting. Add runs or a sweep on the New run page.</source>
<translation>대기 중인 항목이 없습니다. 새 실행 페이지에서 실행이나 스윕을 추가하세요.</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Each run starts when its host has no other, also after you close the window.</source>
<translation>각 실행은 호스트에 다른 실행이 없을 때 시작되며 창을 닫은 뒤에도 마찬가지입니다.</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Started</source>
<translation>시작</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Waiting</source>
<translation>대기 중</translation>
</message>
<message>
<location filename="../widgets/runs/queueview.cpp" />
<source>Start the queue</source>
<translation>대기열 시작</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Save now</source>
<translation>지금 저장</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Try in Playground</source>
<translation>플레이그라운드에서 시험</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Timeline</source>
<translation>타임라인</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Log</source>
<translation>로그</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Charts</source>
<translation>차트</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Samples</source>
<translation>샘플</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Performance</source>
<translation>성능</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Batch</source>
<translation>배치</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>When</source>
<translation>시각</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>What</source>
<translation>내용</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Open the run's folder</source>
<translation>실행 폴더 열기</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Start a new recipe from this run's.</source>
<translation>이 실행의 레시피로 새 레시피를 만듭니다.</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>On %1 · %2</source>
<translation>%1에서 · %2</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Stopping</source>
<translation>중지 중</translation>
</message>
<message>
<location filename="../widgets/runs/rundetail.cpp" />
<source>Its process ended without warning. Resume goes on from the last checkpoint.</source>
<translation>프로세스가 예고 없이 종료되었습니다. 재개하면 마지막 체크포인트부터 이어집니다.</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>Watch</source>
<translation>모니터</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>All runs</source>
<translation>모든 실행</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>No runs yet</source>
<translation>아직 실행 없음</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>Say what the model should learn to start one.</source>
<translation>모델이 배울 내용을 골라 시작하세요.</translation>
</message>
<message>
<location filename="../widgets/runs/runspage.cpp" />
<source>Queue (%L1)</source>
<translation>대기열(%L1)</translation>
</message>
<message>
<location filename="../widgets/runs/runtable.cpp" />
<source>Tags</source>
<translation>태그</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Starting</source>
<translation>시작 중</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Preparing</source>
<translation>준비 중</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Running</source>
<translation>실행 중</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Stopped</source>
<translation>중지됨</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Finished</source>
<translation>완료</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Interrupted</source>
<translation>중단됨</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Out of reach</source>
<translation>연결 불가</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Diverged</source>
<translation>발산</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>Step %L1 of %L2</source>
<translation>스텝 %L1/%L2</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>ended early, as evaluation stopped improving</source>
<translation>평가가 개선되지 않아 조기 종료됨</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>no news since %1</source>
<translation>%1 이후 응답 없음</translation>
</message>
<message>
<location filename="../widgets/runs/runtext.cpp" />
<source>%1 left</source>
<translation>%1 남음</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>Sample prompt</source>
<translation>샘플 프롬프트</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>Answers, the newest first</source>
<translation>답변(최신순)</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>Some steps are left out here. The run's metrics.jsonl has them all.</source>
<translation>여기에는 일부 스텝이 생략되어 있습니다. 전체 내용은 실행의 metrics.jsonl에 있습니다.</translation>
</message>
<message>
<location filename="../widgets/runs/samplesview.cpp" />
<source>(nothing)</source>
<translation>(없음)</translation>
</message>
<message>
<location filename="../widgets/services/chatclient.cpp" />
<source>The Playground is answering</source>
<translation>플레이그라운드가 답변 중</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>%1 could not be started. Build or install Luthier again.</source>
<translation>%1을(를) 시작하지 못했습니다. Luthier를 다시 빌드하거나 설치하세요.</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The engine was ended by the system, which usually means that memory ran out. Close other programs or use a smaller model.</source>
<translation>시스템이 엔진을 종료했습니다. 대개 메모리 부족이 원인입니다. 다른 프로그램을 닫거나 더 작은 모델을 사용하세요.</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The engine crashed. Try again, and report it as a bug if it happens again.</source>
<translation>엔진이 비정상 종료되었습니다. 다시 시도하고, 같은 문제가 반복되면 버그로 신고하세요.</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The engine ended with code %1 and gave no reason. Try again.</source>
<translation>엔진이 이유를 알리지 않고 코드 %1(으)로 종료되었습니다. 다시 시도하세요.</translation>
</message>
<message>
<location filename="../widgets/services/clijob.cpp" />
<source>The recipe could not be written to a temporary file: %1</source>
<translation>레시피를 임시 파일에 쓰지 못했습니다: %1</translation>
</message>
<message>
<location filename="../widgets/services/downloads.cpp" />
<source>Connecting</source>
<translation>연결 중</translation>
</message>
<message>
<location filename="../widgets/services/draftstore.cpp" />
<source>Unsaved edits to the recipe will be lost if the window closes. %1</source>
<translation>창을 닫으면 레시피에서 저장하지 않은 편집 내용이 사라집니다. %1</translation>
</message>
<message>
<location filename="../widgets/services/modeloffers.cpp" />
<source>Used before</source>
<translation>사용한 적 있음</translation>
</message>
<message>
<location filename="../widgets/services/modeloffers.cpp" />
<source>Your checkpoint</source>
<translation>내 체크포인트</translation>
</message>
<message>
<location filename="../widgets/services/modeloffers.cpp" />
<source>Recommended</source>
<translation>추천</translation>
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
<translation>%1 계열이며 파라미터 수는 %2입니다.</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>It reads images.</source>
<translation>이미지를 읽을 수 있습니다.</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>It is downloaded when the run starts.</source>
<translation>실행이 시작될 때 다운로드됩니다.</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>%1 rows, with %2.</source>
<translation>%1개 행(%2).</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>Over %1 rows, with %2.</source>
<translation>%1개 행 초과(%2).</translation>
</message>
<message>
<location filename="../widgets/services/recipechecker.cpp" />
<source>Memory, time and disk are predicted once the recipe is in order.</source>
<translation>레시피에 문제가 없으면 메모리, 시간, 디스크를 예측합니다.</translation>
</message>
<message>
<location filename="../widgets/services/typednumbers.cpp" />
<source>A comma in %1 could part two values or mark the decimals of one.</source>
<translation>%1의 쉼표가 두 값을 구분하는지 소수점인지 알 수 없습니다.</translation>
</message>
<message>
<location filename="../widgets/services/typednumbers.cpp" />
<source>Put a semicolon after each value, as in 0,1; 0,25;</source>
<translation>0,1; 0,25;처럼 각 값 뒤에 세미콜론을 붙이세요.</translation>
</message>
<message>
<location filename="../resources/recipes/distill.yaml" />
<source>Distillation on GSM8K</source>
<translation>GSM8K로 증류</translation>
</message>
<message>
<location filename="../resources/recipes/dpo.yaml" />
<source>DPO on UltraFeedback</source>
<translation>UltraFeedback으로 DPO</translation>
</message>
<message>
<location filename="../resources/recipes/first-run.yaml" />
<source>First run</source>
<translation>첫 실행</translation>
</message>
<message>
<location filename="../resources/recipes/full-fine-tune.yaml" />
<source>Full fine-tune on Alpaca</source>
<translation>Alpaca로 전체 파인튜닝</translation>
</message>
<message>
<location filename="../resources/recipes/gemma-2-2b-lora.yaml" />
<source>Gemma 2 2B, LoRA on Alpaca</source>
<translation>Gemma 2 2B, Alpaca로 LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/gemma-4-e4b-qlora.yaml" />
<source>Gemma 4 E4B, QLoRA on Alpaca</source>
<translation>Gemma 4 E4B, Alpaca로 QLoRA</translation>
</message>
<message>
<location filename="../resources/recipes/gpt-oss-20b-lora.yaml" />
<source>gpt-oss-20b, LoRA on Alpaca</source>
<translation>gpt-oss-20b, Alpaca로 LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/grpo-format.yaml" />
<source>GRPO with a format reward</source>
<translation>형식 보상으로 GRPO</translation>
</message>
<message>
<location filename="../resources/recipes/grpo-gsm8k.yaml" />
<source>GRPO on GSM8K</source>
<translation>GSM8K로 GRPO</translation>
</message>
<message>
<location filename="../resources/recipes/kto.yaml" />
<source>KTO on rated replies</source>
<translation>평가된 응답으로 KTO</translation>
</message>
<message>
<location filename="../resources/recipes/llama-3.1-8b-lora.yaml" />
<source>Llama 3.1 8B, LoRA on Alpaca</source>
<translation>Llama 3.1 8B, Alpaca로 LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/llama-3.1-8b-qlora.yaml" />
<source>Llama 3.1 8B, QLoRA on Alpaca</source>
<translation>Llama 3.1 8B, Alpaca로 QLoRA</translation>
</message>
<message>
<location filename="../resources/recipes/pretrain-stories.yaml" />
<source>Pre-training from scratch</source>
<translation>처음부터 사전 학습</translation>
</message>
<message>
<location filename="../resources/recipes/pretrain-synthetic.yaml" />
<source>Hardware check</source>
<translation>하드웨어 점검</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.5-0.8b-lora.yaml" />
<source>Qwen3.5 0.8B, LoRA on Alpaca</source>
<translation>Qwen3.5 0.8B, Alpaca로 LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.5-4b-qlora.yaml" />
<source>Qwen3.5 4B, QLoRA on Alpaca</source>
<translation>Qwen3.5 4B, Alpaca로 QLoRA</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.5-9b-qlora.yaml" />
<source>Qwen3.5 9B, QLoRA on Alpaca</source>
<translation>Qwen3.5 9B, Alpaca로 QLoRA</translation>
</message>
<message>
<location filename="../resources/recipes/qwen3.6-27b-qlora.yaml" />
<source>Qwen3.6 27B, QLoRA on Alpaca</source>
<translation>Qwen3.6 27B, Alpaca로 QLoRA</translation>
</message>
<message>
<location filename="../resources/recipes/receipts.yaml" />
<source>Receipts to JSON</source>
<translation>영수증을 JSON으로</translation>
</message>
<message>
<location filename="../resources/recipes/tpu-gemma-2-2b-lora.yaml" />
<source>TPU, Gemma 2 2B with LoRA</source>
<translation>TPU, Gemma 2 2B LoRA</translation>
</message>
<message>
<location filename="../resources/recipes/tpu-grpo-gsm8k.yaml" />
<source>TPU, GRPO on GSM8K</source>
<translation>TPU, GSM8K로 GRPO</translation>
</message>
</context>
</TS>
