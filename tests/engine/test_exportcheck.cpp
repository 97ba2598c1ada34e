#include "core/engine/export/exporter.h"
#include "tests/support/sandbox.h"
#include "tests/support/tinymodel.h"

#include <QTest>
#include <gguf.h>

using namespace luthier;
using namespace luthier::test;

class ExportCheckTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPlantedFaultFailsTheCheck();
};

namespace {

/// Swaps the last `share` of two tensors of one size.
void swapTensors(const fs::path &file, const char *first, const char *second, double share)
{
    const std::unique_ptr<gguf_context, void (*)(gguf_context *)> header(
        gguf_init_from_file(file.c_str(), {true, nullptr}), gguf_free);
    std::string bytes = bytesOf(file);
    const size_t size = gguf_get_tensor_size(header.get(), gguf_find_tensor(header.get(), first));
    const auto endOf = [&](const char *name) {
        return &bytes[gguf_get_data_offset(header.get())
                      + gguf_get_tensor_offset(header.get(), gguf_find_tensor(header.get(), name)) + size];
    };
    const auto count = static_cast<size_t>(share * static_cast<double>(size));
    std::swap_ranges(endOf(first) - count, endOf(first), endOf(second) - count);
    writeFileAtomically(file, bytes);
}

} // namespace

void ExportCheckTest::aPlantedFaultFailsTheCheck()
{
    const Sandbox box;
    fs::create_directory("model");
    // Its logits are so small that no fault shows in the predictions.
    writeTinyModel(
        "model",
        {{"model_type", "granite"}, {"logits_scaling", 100}, {"hidden_size", 256}, {"intermediate_size", 256}});
    const auto outcome = [&](const std::string &type, const char *first, const char *second, double share) {
        fs::remove_all("out");
        const Watcher planter{.progress = [&](double, const std::string &activity) {
            if (activity == "Reading it back")
                swapTensors(box / filled(".out.part/model-%1.gguf", type), first, second, share);
        }};
        return errorOf([&] { exportModel({"model", ExportFormat::Gguf, type, box / "out"}, planter); });
    };
    for (const char *type : {"q4_k_m", "q8_0", "f16"}) {
        QCOMPARE(outcome(type, "blk.0.attn_q.weight", "blk.1.attn_q.weight", 0), "no error");
        VERIFY_CONTAINS(outcome(type, "blk.0.attn_q.weight", "blk.1.attn_q.weight", 1), "tensor blk.0.attn_q");
        VERIFY_CONTAINS(outcome(type, "blk.1.ffn_gate.weight", "blk.1.ffn_up.weight", 1.0 / 256), "blk.1.ffn_gate");
        QVERIFY(!fs::exists("out"));
    }
}

QTEST_GUILESS_MAIN(ExportCheckTest)
#include "test_exportcheck.moc"
