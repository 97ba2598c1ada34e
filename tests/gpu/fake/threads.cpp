// A block's threads as coroutines. In each round every one runs up to its next shuffle or barrier, the last one first.

#include "tests/gpu/fake/activity.h"
#include "tests/gpu/fake/kernelplatform.h"

#include <algorithm>
#include <array>
#include <bit>
#include <csetjmp>
#include <memory>
#include <span>
#include <ucontext.h>
#include <utility>

namespace luthier::gpu {
namespace {

/// What a thread did at the end of a round. A barrier names no lanes.
struct Call {
    int64_t round = -1;
    uint32_t lanes = 0;
    float value = 0;
};

/// It is started by setcontext(), and from then on switched by _longjmp(), which needs no system call.
struct Coroutine {
    jmp_buf place;
    bool isStarted = false;
    bool isDone;
    std::array<Call, 2> calls; ///< of this round and the last
    std::array<char, 65536> stack;
};

[[gnu::noinline]] void switchFrom(jmp_buf own, jmp_buf other)
{
    if (_setjmp(own) == 0)
        _longjmp(other, 1);
}

struct Block {
    std::unique_ptr<Coroutine[]> all = std::make_unique_for_overwrite<Coroutine[]>(largestBlock);
    std::span<Coroutine> threads;
    jmp_buf scheduler{};
    std::function<void()> body;
    uint32_t running = 0;
    int64_t round = 0;
    std::exception_ptr failure;

    /// Returns the round in which it was made.
    int64_t pauseAt(uint32_t lanes, float value)
    {
        const int64_t own = round;
        threads[running].calls[own % 2] = {own, lanes, value};
        switchFrom(threads[running].place, scheduler);
        return own;
    }

    float callOf(uint32_t thread, int64_t inRound, uint32_t lanes) const
    {
        const Call call = thread < threads.size() ? threads[thread].calls[inRound % 2] : Call();
        if (call.round != inRound || call.lanes != lanes)
            throwLaunchError("a kernel", "threads that must meet have gone different ways");
        return call.value;
    }

    void start(Coroutine &thread);
    void run(uint32_t count);
};

Block &block()
{
    thread_local Block only;
    return only;
}

[[noreturn]] void serveAsThread()
{
    for (Block &own = block();;) {
        switchFrom(own.threads[own.running].place, own.scheduler);
        try {
            own.body();
        } catch (...) {
            own.failure = std::current_exception();
        }
        own.threads[own.running].isDone = true;
    }
}

[[gnu::noinline]] void Block::start(Coroutine &thread)
{
    ucontext_t context;
    getcontext(&context);
    context.uc_stack = {.ss_sp = thread.stack.data(), .ss_size = thread.stack.size()};
    makecontext(&context, serveAsThread, 0);
    if (_setjmp(scheduler) == 0)
        setcontext(&context);
}

void Block::run(uint32_t count)
{
    threads = {all.get(), count};
    for (running = 0; running < count; ++running) {
        Coroutine &thread = threads[running];
        if (!std::exchange(thread.isStarted, true) || !thread.isDone) // a failure leaves some in the middle
            start(thread);
        thread.calls = {};
        thread.isDone = false;
    }
    for (round = 0; !std::ranges::all_of(threads, &Coroutine::isDone); ++round) {
        for (running = count; running-- > 0;) {
            if (!threads[running].isDone)
                switchFrom(scheduler, threads[running].place);
            if (failure)
                std::rethrow_exception(std::exchange(failure, {}));
        }
    }
}

} // namespace

float exchangeInWarp(uint32_t lanes, float value, int distance)
{
    const uint32_t own = block().running;
    const uint32_t partner = own ^ distance;
    if (distance >= 32 || (lanes >> own % 32 & lanes >> partner % 32 & 1) == 0)
        throwLaunchError("a kernel", "a shuffle leaves its lanes");
    return block().callOf(partner, block().pauseAt(lanes, value), lanes);
}

void multiplyInWarp(float (&sums)[4], const float (&left)[4], const float (&right)[2])
{
    struct Sides {
        float left[16][8];
        float right[8][8];
    };
    thread_local Sides ofWarps[2][largestBlock / 32]; // in this round and the last
    const auto cut = [](float value) { return std::bit_cast<float>(std::bit_cast<uint32_t>(value) & 0xFFFFE000); };
    const uint32_t own = block().running, across = own % 32 / 4, along = own % 4;
    Sides &sides = ofWarps[block().round % 2][own / 32];
    for (uint32_t i = 0; i < 4; ++i)
        sides.left[across + i % 2 * 8][along + i / 2 * 4] = cut(left[i]);
    for (uint32_t i = 0; i < 2; ++i)
        sides.right[along + i * 4][across] = cut(right[i]);
    block().callOf(own / 32 * 32 + (own + 1) % 32, block().pauseAt(~0U, 0), ~0U);
    for (uint32_t i = 0; i < 4; ++i) {
        for (int step = 0; step < 8; ++step)
            sums[i] += sides.left[across + i / 2 * 8][step] * sides.right[step][2 * along + i % 2];
    }
}

void awaitBlock()
{
    const int64_t round = block().pauseAt(0, 0);
    block().callOf((block().running + 1) % block().threads.size(), round, 0); // each vouches for the next
}

void startBlocks(const char *name, uint32_t blocks, uint32_t threads,
                 const std::function<void(uint32_t, uint32_t)> &thread)
{
    if (blocks == 0 || threads == 0 || threads > largestBlock)
        throwLaunchError(name, "invalid configuration argument");
    fake::launch(name, [=] {
        for (uint32_t index = blocks; index-- > 0;) {
            block().body = [&] { thread(index, block().running); };
            block().run(threads);
        }
    });
}

void throwLaunchError(const char *kernel, const char *reason)
{
    throw std::runtime_error(std::string("fake GPU: ") + reason + ", in " + kernel);
}

} // namespace luthier::gpu
