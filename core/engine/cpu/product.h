#pragma once

#include "core/engine/cpu/kernels.h"

#include <span>
#include <vector>

namespace luthier::cpu {

/// left · right, or left · rightᵀ where its rows are the outputs.
struct Term {
    Matrix left;
    Matrix right;
    RowsAre rowsAre;
    int64_t firstOutput = 0; ///< its place among the result's columns
    bool inIntegers = false; ///< with an Int8 right side: round the left side to integers, if that is faster

    int64_t outputs() const { return rowsAre == RowsAre::Outputs ? right.rows : right.columns; }
};

/// result = scale · the sum of the terms + bias, summed in fp32 and rounded once. The terms cover every column.
struct Product {
    Matrix result;
    std::vector<Term> terms;
    const float *bias = nullptr;
    float scale = 1;
    bool adds = false; ///< to what the result holds
};

/// On all threads. The numbers do not depend on how many there are.
void compute(std::span<const Product> products);
inline void compute(const Product &product)
{
    compute({&product, 1});
}

/// On this thread, into fp32 rows that have room for whole vectors.
void computeHere(const Term &term, const Matrix &sums, bool adds);

} // namespace luthier::cpu
