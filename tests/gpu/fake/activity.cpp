#include "tests/gpu/fake/activity.h"

#include "tests/gpu/fake/memory.h"

#include <ATen/record_function.h>
#include <c10/util/ScopeExit.h>

#include <fstream>
#include <mutex>

namespace luthier::fake {
namespace {

thread_local std::vector<Work> *recording = nullptr;

void note(std::string_view kind, std::string_view name)
{
    static const char *const path = std::getenv("LUTHIER_FAKE_LOG");
    if (!path)
        return;
    static std::mutex lock;
    static std::ofstream &log = *new std::ofstream(path, std::ios::app);
    const std::scoped_lock held(lock);
    log << kind << ' ' << name << '\n' << std::flush;
}

/// The CPU ops that stand in for the device's are hidden from autograd and from profilers.
void perform(const Work &work)
{
    const at::AutoDispatchBelowADInplaceOrView noGraph;
    const at::DisableRecordFunctionGuard unobserved;
    work();
}

} // namespace

int capability()
{
    const char *const given = std::getenv("LUTHIER_FAKE_CAPABILITY");
    return given ? std::stoi(given) : 90;
}

void launch(std::string_view name, const Work &work, const std::function<Work()> &forReplay)
{
    note(recording ? "record" : "launch", name);
    perform(work);
    if (recording)
        recording->push_back(forReplay ? forReplay() : work);
}

void await(std::string_view name)
{
    TORCH_CHECK(!recording, "CUDA error: operation not permitted when stream is capturing: ", name);
    note("wait", name);
}

Work capture(const Work &work)
{
    await("capture");
    work();
    const auto pool = std::make_shared<Pool>();
    std::vector<Work> launches;
    recording = &launches;
    const auto ending = c10::make_scope_exit([] { recording = nullptr; });
    work();
    pool->close();
    return [pool, launches] { launch("graph", [&] { std::ranges::for_each(launches, &Work::operator()); }); };
}

} // namespace luthier::fake
