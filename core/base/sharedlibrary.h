#pragma once

#include <dlfcn.h>

namespace luthier {

/// A C library that may be absent, and whose functions return 0 for success.
class SharedLibrary
{
public:
    explicit SharedLibrary(const char *file)
        : m_handle(::dlopen(file, RTLD_NOW))
    {
    }

    template <typename... Arguments>
    bool call(const char *name, Arguments... arguments) const
    {
        const auto function = m_handle ? reinterpret_cast<int (*)(Arguments...)>(::dlsym(m_handle, name)) : nullptr;
        return function && function(arguments...) == 0;
    }

private:
    void *m_handle;
};

} // namespace luthier
