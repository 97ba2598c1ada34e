#ifdef USE_C10D_NCCL

#include <torch/csrc/distributed/c10d/ProcessGroupNCCL.hpp>

namespace {

/// These classes hold NCCL's own structures, which grow with its versions, and LibTorch may have been built with a
/// newer one than this module. Their constructors and destructors are LibTorch's, so only the size is ours to get
/// right.
template <typename T, typename... Arguments>
c10::intrusive_ptr<T> makeWithRoom(Arguments... arguments)
{
    constexpr size_t roomToGrow = 4096;
    void *const memory = ::operator new(sizeof(T) + roomToGrow);
    try {
        return c10::intrusive_ptr<T>::unsafe_steal_from_new(::new (memory) T(std::move(arguments)...));
    } catch (...) {
        ::operator delete(memory);
        throw;
    }
}

} // namespace

/// Team looks this up by name.
extern "C" void makeNcclGroup(const c10::intrusive_ptr<c10d::Store> &store, int rank, int size,
                              std::chrono::milliseconds timeout, c10::intrusive_ptr<c10d::Backend> &group)
{
    const auto options = makeWithRoom<c10d::ProcessGroupNCCL::Options>(false);
    options->timeout = timeout; // a member of the base class, and so ahead of all that is NCCL's
    group = makeWithRoom<c10d::ProcessGroupNCCL>(store, rank, size, options);
}

#endif
