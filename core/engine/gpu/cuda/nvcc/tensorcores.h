#pragma once

// The squares of squares.h for 16-bit types, on a card's tensor cores. The tests' fake device cannot run this file.

#include <mma.h>
#include <type_traits>

namespace luthier::gpu {

namespace wmma = nvcuda::wmma;

template <typename T>
concept OnTensorCores = std::is_same_v<T, Half> || (std::is_same_v<T, Bf16> && __CUDA_ARCH__ >= 800);

template <OnTensorCores T, bool IsLeft, bool StepsAreRows>
struct SquareInput<T, IsLeft, StepsAreRows> {
    // The steps are the columns of the left side, and the rows of the right.
    wmma::fragment<std::conditional_t<IsLeft, wmma::matrix_a, wmma::matrix_b>, squareSide, squareSide, squareSide, T,
                   std::conditional_t<IsLeft == StepsAreRows, wmma::col_major, wmma::row_major>>
        values;

    KERNEL_CODE void load(const T *start, int rowStride) { wmma::load_matrix_sync(values, start, rowStride); }
};

template <OnTensorCores T>
struct SquareSums<T> {
    wmma::fragment<wmma::accumulator, squareSide, squareSide, squareSide, float> sums;

    KERNEL_CODE void clear() { wmma::fill_fragment(sums, 0.0F); }
    template <typename Left, typename Right>
    KERNEL_CODE void add(int, const Left &left, const Right &right)
    {
        wmma::mma_sync(sums, left.values, right.values, sums);
    }
    /// For blocks of up to eight warps.
    KERNEL_CODE Pack share(int warp, int lane) const
    {
        BLOCK_DATA __align__(32) float squares[8][squareSide * squareSide];
        __syncwarp(); // until all have read the last call's
        wmma::store_matrix_sync(squares[warp], sums, squareSide, wmma::mem_row_major);
        __syncwarp();
        Pack own;
        forEachInPack([&](int i) { own[i] = squares[warp][lane * Pack::size + i]; });
        return own;
    }
};

} // namespace luthier::gpu
