#pragma once

// What the fake GPU is asked to do. With LUTHIER_FAKE_LOG, that file gets a line for each: "launch NAME", "wait NAME",
// or within a capture "record NAME".

#include <functional>
#include <string_view>

namespace luthier::fake {

using Work = std::function<void()>;

/// As in LUTHIER_FAKE_CAPABILITY, and 90 without it.
int capability();

/// Does `work` at once. Within capture(), what `forReplay` returns is then recorded; by default that is `work` itself.
void launch(std::string_view name, const Work &work, const std::function<Work()> &forReplay = {});
/// The host waits for the device. Within capture() that throws, as it does in CUDA.
void await(std::string_view name);

/// Like a CUDA graph, the result repeats the launches on the same addresses, and none of the host's work.
Work capture(const Work &work);

} // namespace luthier::fake
