#pragma once

#include <string_view>
#include <utility>
#include <vector>

namespace luthier {

/// The two tensors in which Transformers stacks a layer's experts. Luthier names each expert's gate, up and down on
/// their own, as [outputs, inputs], and reads files of either form.
struct FusedExperts {
    enum class Order {
        OutputsFirst, ///< [experts, outputs, inputs]
        InputsFirst,  ///< [experts, inputs, outputs]
        /// Transformers holds the outputs first, and turns a stored tensor whose shape differs from that.
        InputsFirstInFiles,
    };

    /// Within a layer, as Transformers holds them and PEFT targets them. Their biases add "_bias".
    std::string_view input = "mlp.experts.gate_up_proj";
    std::string_view output = "mlp.experts.down_proj";
    Order order = Order::OutputsFirst;
    bool interleaved = false; ///< the outputs of gate and up take turns, rather than the gate's coming first
    bool isOnlyForm = false;  ///< Transformers reads no files that hold the experts apart
};

/// How a family's files differ from its tensors' names and shapes in Luthier.
struct FileForms {
    FusedExperts experts;
    /// A piece of a name in Transformers' memory, and what files have in its place. Both spellings are read.
    std::vector<std::pair<std::string_view, std::string_view>> renamed;
};

} // namespace luthier
