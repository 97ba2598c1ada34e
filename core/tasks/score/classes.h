#pragma once

#include "core/base/json.h"

#include <span>

namespace luthier {

struct EvaluatedRow;

/// How a model did on each label, as scikit-learn counts it. A share of no rows is 0.
struct ClassReport {
    struct Class {
        std::string label;
        int64_t rows = 0; ///< whose right answer it is
        double precision = 0;
        double recall = 0;
        double f1 = 0;
    };
    /// The rows that have one right answer, and were given the same wrong one.
    struct Confusion {
        std::string answer;
        std::string reply;
        std::vector<int64_t> rows;
    };

    std::vector<Class> classes;        ///< that are a right answer or were given, in order of label
    std::vector<Confusion> confusions; ///< the commonest first

    /// Each row has an answer and a reply.
    static ClassReport of(std::span<const EvaluatedRow> rows);
    double macroF1() const;

    /// The fields "classes" and "confusions" of a result, unless it is empty.
    void addTo(Json &result) const;
    static ClassReport fromJson(const Json &result);
};

} // namespace luthier
