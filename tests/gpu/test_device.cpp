// The fake GPU must refuse what a real one refuses, or the tests on it show nothing.
#include "tests/engine/check.h"

#include <sys/wait.h>
#include <unistd.h>

using namespace luthier;

namespace {

void expectRefusal(const std::string &reason, const std::function<void()> &work)
{
    std::string message;
    try {
        work();
    } catch (const std::exception &error) {
        message = error.what();
    }
    check::that(message.find(reason) != std::string::npos, tr("no refusal with \"%1\": %2", reason, message));
}

cpu::Matrix rowAt(const at::Tensor &x, int64_t columns)
{
    return {x.data_ptr(), cpu::Format::Float, 1, columns};
}

} // namespace

int main()
{
    const gpu::Module &module = *gpu::loadModule();
    const at::Tensor x = check::noise({16});
    if (const pid_t child = fork(); child == 0) {
        _exit(*static_cast<const volatile float *>(x.const_data_ptr<float>()) > 0 ? 0 : 1);
    } else {
        int status = 0;
        waitpid(child, &status, 0);
        check::that(WIFSIGNALED(status), "the host could read the device's memory");
    }
    expectRefusal("two devices", [&] { x.dot(x.cpu()); });
    expectRefusal("device", [&] { x.add(x.cpu()); });

    const auto gate = [&](const cpu::Matrix &from) {
        module.kernels.rows.gate(from, cpu::GateShape::of(Activation::Silu), rowAt(x, 8));
    };
    expectRefusal("not pinned", [&] { gate(rowAt(x.cpu(), 16)); });
    expectRefusal("out of bounds", [&] { gate(rowAt(check::noise({15}), 16)); });
    const cpu::Matrix gone = rowAt(x.clone(), 16);
    expectRefusal("after it was freed", [&] { gate(gone); });

    expectRefusal("capturing", [&] { gpu::record(module, [&] { x.sum().item<float>(); }); });
    at::Tensor input = x.clone();
    at::Tensor output;
    double factor = 2;
    const gpu::Module::Work replay = gpu::record(module, [&] { output = input * factor; });
    factor = 3;
    input.add_(1);
    replay();
    check::close(output, (x + 1) * 2, "a replay reads the device anew, and the host not at all");
    input = input.clone();
    expectRefusal("after it was freed", replay);
    return check::failures == 0 ? 0 : 1;
}
