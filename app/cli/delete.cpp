#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/runs/housekeeping.h"

namespace luthier::cli {

Command deleteCommand()
{
    const auto reference = std::make_shared<std::string>();
    return {"delete", "Move a run to the trash", {runOption(reference.get())}, [reference] {
                const RunFolder run = requireRun(*reference);
                trashRun(run);
                printResult({{"path", run.path().string()}}, tr("Moved %1 to the trash.", run.path()));
            }};
}

} // namespace luthier::cli
