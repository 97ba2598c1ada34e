#include "core/engine/cpu/product.h"

#include "core/engine/cpu/instructions.h"
#include "core/engine/cpu/panels.h"
#include "core/engine/cpu/tasks.h"

#include <ATen/record_function.h>

#include <atomic>

namespace luthier::cpu {
namespace {

// The sums of this many rows stay in a core's second cache.
constexpr int64_t mostRows = 1056;

bool takesDots(const Term &term)
{
    const bool isInBlocks = term.right.format != Format::Nf4 || (term.right.stride | term.right.firstColumn) % 64 == 0;
    return term.left.rows <= kernels().fewRows && term.rowsAre == RowsAre::Outputs && term.left.columns % 64 == 0
           && isInBlocks;
}

/// Converting a weight to bf16 pays only if several rows use it.
bool needsFloats(const Term &term)
{
    return term.left.format == Format::Bf16
           && (!kernels().multipliesBf16
               || (takesDots(term) && term.left.rows <= 2 && term.right.format != Format::Bf16));
}

/// Converts the left sides of a call's terms, once for all that share one.
class Preparer
{
public:
    PreparedTerm prepare(const Term &term)
    {
        PreparedTerm prepared{term, takesDots(term)};
        const int64_t integerBytes = kernels().integerBytes;
        const bool inIntegers = term.inIntegers && (prepared.byDots ? integerBytes == 2 : integerBytes > 0);
        if (!inIntegers && !needsFloats(term))
            return prepared;
        // Where a weight's rows are inputs, their scales go into the left side.
        const float *factors =
            inIntegers && term.rowsAre == RowsAre::Inputs ? term.right.scales + term.right.firstRow : nullptr;
        const Matrix &left = term.left;
        const Key key{left.data, left.indexOf(0), left.rows, left.columns, inIntegers, factors};
        auto found = std::ranges::find(m_copies, key, &Copy::key);
        if (found == m_copies.end()) {
            Copy &copy = *(found = m_copies.emplace(m_copies.end(), key));
            const int64_t stride = roundedUp(left.columns, integerBlock);
            copy.rows.values = inIntegers ? Matrix{copy.values.bytes(left.rows * stride * integerBytes), Format::Int8,
                                                   left.rows, left.columns, stride}
                                          : copy.values.matrix(left.rows, left.columns);
            if (inIntegers)
                copy.rows.notes = static_cast<float *>(copy.notes.bytes(left.rows * stride / integerBlock * 8));
            forEachRows(left.rows, left.columns, [&](int64_t first, int64_t count) {
                const Matrix to = copy.rows.values.someRows(first, count);
                if (inIntegers)
                    kernels().toIntegers(left.someRows(first, count), factors, {to, copy.rows.notes});
                else
                    kernels().convert(left.someRows(first, count), 1, nullptr, false, to);
            });
        }
        prepared.term.left = found->rows.values;
        prepared.integerNotes = found->rows.notes;
        return prepared;
    }

private:
    using Key = std::tuple<const void *, int64_t, int64_t, int64_t, bool, const float *>;
    struct Copy {
        Key key;
        IntegerRows rows{};
        Scratch values;
        Scratch notes;
    };

    std::vector<Copy> m_copies;
};

struct Task {
    size_t product;
    int64_t firstOutput;
    int64_t outputs;
    int64_t firstRow;
    int64_t rows;
};

/// No panel crosses the edge of a term.
void listPanels(size_t index, const Product &product, std::vector<Task> &tasks)
{
    const int64_t rows = product.result.rows;
    const int64_t blocks = (rows + mostRows - 1) / mostRows;
    for (int64_t block = 0; block < blocks; ++block) {
        for (int64_t first = 0, end = 0; first < product.result.columns; first = end) {
            end = std::min(first + panelWidth, product.result.columns);
            for (const Term &term : product.terms) {
                for (const int64_t edge : {term.firstOutput, term.firstOutput + term.outputs()})
                    end = edge > first ? std::min(end, edge) : end;
            }
            tasks.push_back({index, first, end - first, rows * block / blocks,
                             rows * (block + 1) / blocks - rows * block / blocks});
        }
    }
}

Task shareOf(Task task, int64_t index, int64_t shares)
{
    const int64_t tiles = (task.rows + tileRows - 1) / tileRows;
    const int64_t first = tiles * index / shares * tileRows;
    task.firstRow += first;
    task.rows = std::min(task.rows, tiles * (index + 1) / shares * tileRows) - first;
    return task;
}

/// Gives each thread an equal run that ends in small tasks, which others can take over. The panels that do not go round
/// are cut by rows, at the price of packing them for each share.
void evenOut(std::vector<Task> &tasks)
{
    constexpr int64_t fewestRows = 48;
    constexpr int64_t lastShares = 3;
    const int64_t threads = threadCount();
    const int64_t each = std::ssize(tasks) / threads;
    const int64_t spare = std::ssize(tasks) % threads;
    if (threads == 1 || tasks.empty() || each > 64 || tasks.back().rows < 2 * fewestRows)
        return;
    const int64_t sharers = spare > 0 ? std::min(threads / spare, tasks.back().rows / fewestRows) : 1;
    std::vector<Task> runs;
    for (int64_t thread = 0; thread < threads; ++thread) {
        const auto own = std::span(tasks).subspan(thread * each, each);
        runs.insert(runs.end(), own.begin(), own.end());
        if (spare > 0) // with no rows, if there is none for it
            runs.push_back(thread / sharers < spare
                               ? shareOf(tasks[threads * each + thread / sharers], thread % sharers, sharers)
                               : Task{});
        const Task last = runs.back();
        runs.pop_back();
        for (int64_t index = 0; index < lastShares; ++index)
            runs.push_back(shareOf(last, index, lastShares));
    }
    tasks = std::move(runs);
}

Pieces piecesOf(const Task &task, const std::vector<PreparedTerm> &terms)
{
    Pieces pieces;
    for (const PreparedTerm &prepared : terms) {
        if (const int64_t first = task.firstOutput - prepared.term.firstOutput;
            first >= 0 && first < prepared.term.outputs())
            listPieces(prepared, first, task.outputs, pieces);
    }
    return pieces;
}

} // namespace

void compute(std::span<const Product> products)
{
    if (products.empty())
        return;
    RECORD_FUNCTION("matrix product", c10::ArrayRef<const c10::IValue>());
    Preparer preparer;
    std::vector<std::vector<PreparedTerm>> terms(products.size());
    std::vector<Task> tasks;
    for (size_t index = 0; index < products.size(); ++index) {
        for (const Term &term : products[index].terms) {
            if (term.left.columns > 0)
                terms[index].push_back(preparer.prepare(term));
        }
        // The longest goes last, as its rows are stored while it multiplies.
        std::ranges::stable_sort(terms[index], {}, [](const PreparedTerm &one) { return one.term.left.columns; });
        listPanels(index, products[index], tasks);
    }
    evenOut(tasks);

    static std::atomic<uint64_t> calls;
    forEachTask(std::ssize(tasks), [&, call = ++calls](int64_t number) {
        const Task &task = tasks[number];
        const Product &product = products[task.product];
        if (task.rows <= 0)
            return;
        thread_local Scratch space;
        Panels::Turn turn{
            .firstRow = task.firstRow,
            .rows = task.rows,
            .sums = {static_cast<float *>(space.bytes(mostRows * panelWidth * 4)), roundedUp(task.outputs, 16), false}};
        const Ending ending{
            product.result.someRows(task.firstRow, task.rows).someColumns(task.firstOutput, task.outputs),
            product.scale, product.bias ? product.bias + task.firstOutput : nullptr, product.adds};

        Pieces pieces = piecesOf(task, terms[task.product]);
        const int64_t own = std::ssize(pieces);
        if (own == 0) { // a product over no inputs
            std::fill_n(turn.sums.data, task.rows * turn.sums.stride, 0);
            kernels().convert({turn.sums.data, Format::Float, task.rows, task.outputs, turn.sums.stride}, 1,
                              ending.bias, ending.adds, ending.result);
        } else if (pieces.back().isLarge() && number + 1 < std::ssize(tasks)) { // a thread mostly takes that too
            pieces.append(piecesOf(tasks[number + 1], terms[tasks[number + 1].product]));
        }
        for (int64_t index = 0; index < own; ++index, turn.sums.adds = true) {
            const int64_t first = index;
            while (index + 1 < own && pieces[index].leads(pieces[index + 1]))
                ++index;
            turn.leading = {pieces.begin() + first, pieces.begin() + index};
            const auto *next = std::find_if(pieces.begin() + index + 1, pieces.end(), std::mem_fn(&Piece::isLarge));
            turn.next = pieces[index].isLarge() && next != pieces.end() ? next : nullptr;
            turn.ending = index + 1 == own ? &ending : nullptr;
            Panels::during(call).multiply(pieces[index], turn);
        }
    });
}

void computeHere(const Term &term, const Matrix &sums, bool adds)
{
    PreparedTerm prepared{term, takesDots(term)};
    if (needsFloats(term)) {
        thread_local Scratch space;
        prepared.term.left = space.matrix(term.left.rows, term.left.columns);
        kernels().convert(term.left, 1, nullptr, false, prepared.term.left);
    }
    Pieces pieces;
    for (int64_t first = 0; first < term.outputs(); first += panelWidth)
        listPieces(prepared, first, std::min(panelWidth, term.outputs() - first), pieces);
    for (const Piece &piece : pieces) {
        const Sums own{sums.row<float>(0) + piece.firstOutput, sums.stride, adds || piece.firstInput > 0};
        Panels::during(0).multiply(piece, {.firstRow = 0, .rows = term.left.rows, .sums = own});
    }
}

} // namespace luthier::cpu
