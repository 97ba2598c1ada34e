#ifdef USE_C10D_NCCL

#include <torch/csrc/distributed/c10d/ProcessGroupNCCL.hpp>

/// Team looks this up by name.
extern "C" void makeNcclGroup(const c10::intrusive_ptr<c10d::Store> &store, int rank, int size,
                              c10::intrusive_ptr<c10d::Backend> &group)
{
    group = c10::make_intrusive<c10d::ProcessGroupNCCL>(store, rank, size);
}

#endif
