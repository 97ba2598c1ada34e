// Attention where flash attention does not serve: one token over a cache, and the softmax between batched products.

#include "core/engine/gpu/cuda/pack.h"

namespace luthier::gpu {
namespace {

/// A unit is one stretch of keys for one head, and each lane has a pack of the head (after Flash-Decoding, Dao et al.,
/// 2023). Heads that share their keys are neighbours, so that those are fetched once.
template <typename T>
void decodeStretches(const Decoding &decoding)
{
    const Rows<T> queries(decoding.queries), keys(decoding.keys), values(decoding.values);
    const Rows<float> partialValues(decoding.partialValues), partialTotals(decoding.partialTotals);
    const int64_t size = decoding.headSize, layer = decoding.layer;
    const auto heads = static_cast<uint32_t>(decoding.queries.columns / size);
    const auto keyHeads = static_cast<uint32_t>(decoding.keys.columns / size);
    const auto splits = static_cast<uint32_t>(decoding.splits);
    const auto window = static_cast<int>(decoding.window);
    const CacheEntry *caches = decoding.caches;
    const Capping capped{decoding.scale, decoding.softCap};
    launch("decodeStretches", decoding.partialValues.rows, lanesFor(size), [=] KERNEL_CODE(const Group &group) {
        const uint32_t head = group.unit % heads, split = group.unit / heads % splits;
        const uint32_t row = group.unit / heads / splits, keyHead = head / (heads / keyHeads);
        const int64_t column = int64_t{group.lane} * Pack::size, left = size - column;
        const CacheEntry cache = *reach(caches + row);
        const auto cached = static_cast<int>(cache.cached);
        T *oldKeys = static_cast<T *>(cache.data) + (2 * layer * keyHeads + keyHead) * cache.capacity * size + column;
        T *oldValues = oldKeys + keyHeads * cache.capacity * size;
        const T *newKey = keys.at(row, keyHead * size + column);
        const T *newValue = values.at(row, keyHead * size + column);
        if (cache.data && split == 0 && head % (heads / keyHeads) == 0) {
            const Pack key = readPack(newKey, left), value = readPack(newValue, left);
            writePack(oldKeys + cached * size, left, [&](int i) { return key[i]; });
            writePack(oldValues + cached * size, left, [&](int i) { return value[i]; });
        }

        const int first = window > 0 && cached >= window ? cached + 1 - window : 0;
        const int stretch = (cached - first) / static_cast<int>(splits) + 1;
        const int begin = first + static_cast<int>(split) * stretch;
        const int end = begin + stretch <= cached ? begin + stretch : cached + 1;
        const Pack query = readPack(queries.at(row, head * size + column), left);
        RunningSoftmax softmax;
        Pack sums{};
        constexpr int atOnce = 4; // so that several reads are under way together
        for (int place = begin; place < end; place += atOnce) {
            PackBits<T> seenKeys[atOnce], seenValues[atOnce];
            UNROLLED
            for (int k = 0; k < atOnce; ++k) { // the new key comes from the input, as it may not be stored yet
                const bool isOld = place + k < end && place + k < cached;
                seenKeys[k] = fetchPack(isOld ? oldKeys + (place + k) * size : newKey, left);
                seenValues[k] = fetchPack(isOld ? oldValues + (place + k) * size : newValue, left);
            }
            float scores[atOnce]{};
            UNROLLED
            for (int k = 0; k < atOnce; ++k) {
                const Pack key = seenKeys[k].unpacked();
                forEachInPack([&](int i) { scores[k] += query[i] * key[i]; });
            }
            group.sum(scores);
            UNROLLED
            for (int k = 0; k < atOnce; ++k)
                scores[k] = place + k < end ? capped(scores[k]) : -INFINITY;
            const float fading = softmax.add(scores);
            forEachInPack([&](int i) { sums[i] *= fading; });
            UNROLLED
            for (int k = 0; k < atOnce; ++k) {
                const Pack value = seenValues[k].unpacked();
                forEachInPack([&](int i) { sums[i] += scores[k] * value[i]; });
            }
        }
        const int64_t partial = (int64_t{row} * heads + head) * splits + split;
        writePack(partialValues.at(partial, column), left, [&](int i) { return sums[i]; });
        if (group.lane == 0) {
            *reach(partialTotals.at(partial, 0)) = softmax.largest;
            *reach(partialTotals.at(partial, 1)) = softmax.total;
        }
    });
}

/// A unit is a pack of a head, and each lane has one stretch.
template <typename T>
void joinStretches(const Decoding &decoding)
{
    const Rows<T> result(decoding.result);
    const Rows<float> partialValues(decoding.partialValues), partialTotals(decoding.partialTotals);
    const int64_t size = decoding.headSize, heads = decoding.queries.columns / size;
    const Pieces packs(size), headsOfRows(decoding.queries.columns, size);
    const float *sinks = decoding.sinks;
    const int64_t units = packs.in(decoding.queries.rows * heads);
    launch("joinStretches", units, static_cast<int>(decoding.splits), [=] KERNEL_CODE(const Group &group) {
        const auto pack = packs[group.unit];
        const int64_t partial = pack.row * group.width + group.lane;
        RunningSoftmax softmax{*reach(partialTotals.at(partial, 0)), *reach(partialTotals.at(partial, 1))};
        Pack sums = readPack(partialValues.at(partial, pack.column), pack.left);
        float fading = softmax.join(group);
        if (sinks) {
            float sink[]{*reach(sinks + pack.row % heads)};
            fading *= softmax.add(sink);
        }
        forEachInPack([&](int i) { sums[i] *= fading / softmax.total; });
        group.sum(sums.values);
        const auto head = headsOfRows[static_cast<uint32_t>(pack.row)];
        if (group.lane == 0)
            writePack(result.at(head.row, head.column + pack.column), pack.left, [&](int i) { return sums[i]; });
    });
}

template <typename T, bool IsBack>
void weighBand(const Band &band, const Matrix &upstream, const Matrix &gradient, float *dSinks)
{
    const Rows<float> scores(band.scores), dWeights(upstream);
    const Rows<T> weights(band.weights), dScores(gradient);
    const auto keys = static_cast<int>(band.scores.columns), firstKey = static_cast<int>(band.firstKey);
    const auto queries = static_cast<uint32_t>(band.queries), sharing = static_cast<uint32_t>(band.sharingHeads);
    const int32_t *sights = band.sights;
    const float *sinks = band.sinks;
    const Capping capped{band.scale, band.softCap};
    const char *name = IsBack ? "weighBandBack" : "weighBand";
    launch(name, band.scores.rows, lanesFor(keys / 4), [=] KERNEL_CODE(const Group &group) {
        const int64_t row = group.unit;
        const int32_t *sight = reach(sights + 2 * int64_t{group.unit / sharing % queries}, 2);
        const int from = sight[0] - firstKey, to = sight[1] - firstKey;
        const auto forEachScore = [&](const auto &visit) {
            forEachPack(group, keys, [&](int first, int left) {
                const int count = first + Pack::size <= from || first >= to ? 0 : left;
                Pack values = readPack(scores.at(row, first), count);
                const Pack slopes = readPack(dWeights.at(row, first), IsBack ? count : 0);
                forEachInPack(
                    [&](int i) { values[i] = first + i >= from && first + i < to ? capped(values[i]) : -INFINITY; });
                visit(first, left, values, slopes);
            });
        };
        RunningSoftmax softmax;
        float along[]{0};
        forEachScore([&](int, int, Pack &values, const Pack &slopes) {
            along[0] *= softmax.add(values.values);
            forEachInPack([&](int i) { along[0] += values[i] * slopes[i]; });
        });
        along[0] *= softmax.join(group);
        if (IsBack)
            group.sum(along);
        float sink[]{0};
        if (sinks) {
            sink[0] = *reach(sinks + size_t{group.unit / sharing / queries} * sharing + group.unit % sharing);
            along[0] *= softmax.add(sink);
        }
        const float inverse = 1 / softmax.total;
        if (dSinks && group.lane == 0)
            *reach(dSinks + row) = -sink[0] * inverse * along[0] * inverse;
        forEachScore([&](int first, int left, const Pack &values, const Pack &slopes) {
            Pack shares;
            forEachInPack([&](int i) { shares[i] = expf(values[i] - softmax.largest) * inverse; });
            writePack(weights.at(row, first), left, [&](int i) { return shares[i]; });
            writePack(dScores.at(row, first), IsBack ? left : 0, [&](int i) {
                const float slope = (slopes[i] - along[0] * inverse) * capped.slopeAt(values[i]) * capped.scale;
                return shares[i] == 0 ? 0 : shares[i] * slope;
            });
        });
    });
}

} // namespace

void listAttentionKernels(Kernels &kernels)
{
    kernels.decode = [](const Decoding &decoding) {
        withTypeOf(decoding.queries, [&]<typename T>(T) {
            decodeStretches<T>(decoding);
            joinStretches<T>(decoding);
        });
    };
    kernels.weighBand = [](const Band &band) {
        withTypeOf(band.weights, [&]<typename T>(T) { weighBand<T, false>(band, band.scores, band.weights, nullptr); });
    };
    kernels.weighBandBack = [](const Band &band, const Matrix &dWeights, const Matrix &dScores, float *dSinks) {
        withTypeOf(band.weights, [&]<typename T>(T) { weighBand<T, true>(band, dWeights, dScores, dSinks); });
    };
}

} // namespace luthier::gpu
