#include "core/tasks/models/featurecache.h"
#include "tests/support/sandbox.h"

#include <ranges>

using namespace luthier;
using namespace luthier::test;

class FeatureCacheTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itKeepsItsSizeAndSparesWhatIsInUse();
};

void FeatureCacheTest::itKeepsItsSizeAndSparesWhatIsInUse()
{
    const Sandbox box;
    constexpr uint64_t most = 100'000;
    const std::string values(10'000, 'v');
    const auto filesOf = [] {
        return std::views::filter(fs::recursive_directory_iterator("cache"),
                                  [](const auto &file) { return file.is_regular_file(); });
    };
    const auto bytesKept = [&] {
        uint64_t bytes = 0;
        for (const fs::directory_entry &file : filesOf())
            bytes += file.file_size();
        return bytes;
    };

    FeatureCache first(box / "cache", most);
    for (int image = 0; image < 30; ++image)
        first.write(filled("a%1", image), values);
    QCOMPARE_LE(bytesKept(), most);
    QVERIFY(first.has("a0") && !first.has("a29")); // an epoch's start is not pushed out by its end

    for (const fs::directory_entry &file : filesOf())
        fs::last_write_time(file, file.last_write_time() - std::chrono::hours(1));
    FeatureCache later(box / "cache", most);
    std::string read(values.size(), ' ');
    QVERIFY(later.read("a0", read));
    QCOMPARE(read, values);
    for (int image = 0; image < 30; ++image)
        later.write(filled("b%1", image), values);
    QCOMPARE_LE(bytesKept(), most);
    QVERIFY(later.has("a0") && later.has("b0") && !later.has("a1"));
}

QTEST_GUILESS_MAIN(FeatureCacheTest)
#include "test_featurecache.moc"
