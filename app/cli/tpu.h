#pragma once

#include <string>

namespace luthier::cli {

/// If the host is a TPU's and has none, asks for one, once the user has agreed. `isAgreed` stands for that.
void provideTpu(const std::string &host, bool isAgreed);

} // namespace luthier::cli
