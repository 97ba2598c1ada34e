#include "core/engine/gpu/module.h"

#include "core/base/message.h"
#include "core/base/system.h"

#include <dlfcn.h>
#include <mutex>

namespace luthier::gpu {
namespace {

std::mutex noticeLock;
std::vector<std::string> notices;

void notice(const std::string &what, const std::string &why)
{
    const std::scoped_lock lock(noticeLock);
    notices.push_back(tr("The GPU goes without %1, which is slower but gives the same results: %2", what,
                         why.substr(0, why.find('\n'))));
}

} // namespace

const Module *loadModule()
{
    void *const library = ::dlopen((resourceFolder() / "modules/luthier-cuda.so").c_str(), RTLD_NOW);
    const auto *module = library ? static_cast<const Module *>(::dlsym(library, "luthierCudaModule")) : nullptr;
    if (!module)
        notice(tr("Luthier's own kernels"), ::dlerror());
    return module;
}

bool passesTrial(const std::string &what, const std::function<bool()> &agrees)
{
    try {
        if (agrees())
            return true;
        notice(what, tr("a trial gave other numbers than it should."));
    } catch (const std::exception &error) {
        notice(what, error.what());
    }
    return false;
}

std::vector<std::string> takeNotices()
{
    const std::scoped_lock lock(noticeLock);
    return std::exchange(notices, {});
}

} // namespace luthier::gpu
