#include "core/data/rowsample.h"

#include "core/base/random.h"
#include "core/data/messages.h"

#include <numeric>

namespace luthier {

uint64_t contentKey(const Json &row)
{
    uint64_t sum = 0;
    for (const auto &[name, cell] : row.items()) {
        if (!isBlankCell(cell))
            sum += Random(0)
                       .derive(columnKey(name))
                       .derive(cell.is_string() ? cell.get<std::string>() : cell.dump())
                       .next();
    }
    return sum;
}

std::vector<uint32_t> sampleKeys(const std::vector<uint64_t> &keys, size_t count)
{
    std::vector<uint32_t> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](uint32_t index) { return keys[index]; });
    std::vector<uint64_t> lots(keys.size());
    for (size_t i = 0, repeats = 0; i < order.size(); ++i) {
        repeats = i > 0 && keys[order[i]] == keys[order[i - 1]] ? repeats + 1 : 0;
        lots[order[i]] = Random(keys[order[i]]).derive(repeats).next();
    }
    std::ranges::sort(order, {}, [&](uint32_t index) { return lots[index]; });
    order.resize(std::min(count, order.size()));
    std::ranges::sort(order);
    return order;
}

std::vector<uint32_t> sampleRows(const RowSource &rows, size_t count)
{
    std::vector<uint64_t> keys(rows.size());
    for (size_t row = 0; row < keys.size() && count < keys.size(); ++row) {
        try {
            keys[row] = contentKey(rows.row(row));
        } catch (const Error &error) {
            throw error.at(rows.place(row));
        }
    }
    return sampleKeys(keys, count);
}

} // namespace luthier
