#include "app/cli/engine.h"

namespace luthier::cli {

bool hasEngine()
{
    return false;
}

const Engine &requireEngine()
{
    throw badInput(tr("This Luthier was built without its engine, so it cannot run a model on this computer."), {},
                   tr("Choose a host, with --on on the command line, or install the full Luthier."));
}

} // namespace luthier::cli
