#pragma once

#include "core/model/modules.h"

#include <ATen/core/Tensor.h>

#include <functional>
#include <utility>

namespace luthier {

/// While it lives, it is shown the input of each Projection on its thread, as [tokens, inputs].
class InputWatch
{
public:
    using Look = std::function<void(const std::vector<LinearModule> &modules, const at::Tensor &x)>;

    explicit InputWatch(Look look)
        : m_look(std::move(look))
        , m_outer(std::exchange(current, this))
    {
    }
    InputWatch(const InputWatch &) = delete;
    InputWatch &operator=(const InputWatch &) = delete;
    ~InputWatch() { current = m_outer; }

    static void show(const std::vector<LinearModule> &modules, const at::Tensor &x)
    {
        if (current)
            current->m_look(modules, x);
    }

private:
    static inline thread_local const InputWatch *current = nullptr;

    Look m_look;
    const InputWatch *m_outer;
};

} // namespace luthier
