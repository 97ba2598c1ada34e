#include "core/engine/cpu/product.h"

#include "core/engine/cpu/instructions.h"
#include "core/engine/cpu/scratch.h"
#include "core/engine/cpu/tasks.h"

#include <ATen/record_function.h>

#include <numeric>

namespace luthier::cpu {
namespace {

// A panel of this many steps, and the sums of this many rows, stay in a core's second cache together.
constexpr int64_t mostSteps = 576;
constexpr int64_t mostRows = 768;

Matrix someOutputs(const Term &term, int64_t first, int64_t count)
{
    return term.rowsAre == RowsAre::Outputs ? term.right.someRows(first, count) : term.right.someColumns(first, count);
}

bool takesDots(const Term &term)
{
    return term.left.rows <= kernels().fewRows && term.rowsAre == RowsAre::Outputs && term.left.columns % 64 == 0;
}

/// Converting a weight to bf16 pays only if several rows use it.
bool needsFloats(const Term &term)
{
    return term.left.format == Format::Bf16
           && (!kernels().multipliesBf16
               || (takesDots(term) && term.left.rows <= 2 && term.right.format != Format::Bf16));
}

/// A term, with its left side in the form that the kernels multiply.
struct Prepared {
    Term term;
    bool byDots;
    float *integerNotes = nullptr;
};

Prefetch memoryOf(const Matrix &matrix)
{
    const int64_t bits = bitsOf(matrix.format);
    return {static_cast<const char *>(matrix.data) + matrix.indexOf(0) * bits / 8, matrix.rows,
            matrix.columns * bits / 8, matrix.stride * bits / 8};
}

/// `result` is where the sums will go, if they are worth a prefetch.
void addPanel(const Prepared &prepared, int64_t firstRow, int64_t rows, int64_t firstOutput, int64_t outputs, Sums sums,
              const Matrix *result = nullptr)
{
    const Kernels &loops = kernels();
    const Term &term = prepared.term;
    const Matrix left = term.left.someRows(firstRow, rows);
    const Matrix right = someOutputs(term, firstOutput, outputs);
    if (prepared.byDots)
        return prepared.integerNotes ? loops.integerDots({left, prepared.integerNotes}, right, sums)
                                     : loops.dots(left, right, sums);

    thread_local Scratch panelSpace;
    void *panel = panelSpace.bytes(mostSteps * panelWidth * 4);
    const bool outputsAreRows = term.rowsAre == RowsAre::Outputs;
    const int64_t most = mostSteps * 4 / (prepared.integerNotes ? loops.integerBytes : bytesEach(left.format));
    const int64_t parts = (left.columns + most - 1) / most;
    const int64_t each = roundedUp((left.columns + parts - 1) / parts, prepared.integerNotes ? integerBlock : 64);
    const auto partOf = [&](const Matrix &whole, int64_t first) {
        const int64_t count = std::min(each, left.columns - first);
        return outputsAreRows ? whole.someColumns(first, count) : whole.someRows(first, count);
    };
    for (int64_t first = 0; first < left.columns; first += each, sums.adds = true) {
        Upcoming upcoming;
        if (result && first + each < left.columns) {
            upcoming.right = memoryOf(partOf(right, first + each));
        } else if (const int64_t next = firstOutput + outputs; result) { // a thread mostly takes the next panel too
            upcoming = {memoryOf(partOf(someOutputs(term, next, std::min(panelWidth, term.outputs() - next)), 0)),
                        memoryOf(*result)};
        }
        loops.pack(partOf(right, first), term.rowsAre, left.format, panel);
        const Matrix part = left.someColumns(first, std::min(each, left.columns - first));
        if (prepared.integerNotes)
            loops.multiplyIntegers({part, prepared.integerNotes}, panel, outputs,
                                   outputsAreRows ? right.scales + right.firstRow : nullptr, sums, upcoming);
        else
            loops.multiply(part, panel, outputs, sums, upcoming);
    }
}

/// Converts the left sides of a call's terms, once for all that share one.
class Preparer
{
public:
    Prepared prepare(const Term &term)
    {
        Prepared prepared{term, takesDots(term)};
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

/// The panels that do not go round among the threads are cut by rows, at the price of packing them for each piece.
void evenOut(std::vector<Task> &tasks)
{
    constexpr int64_t fewestRows = 48;
    const int64_t threads = threadCount();
    const int64_t spare = std::ssize(tasks) % threads;
    if (spare == 0 || std::ssize(tasks) > 16 * threads || tasks.back().rows < 2 * fewestRows)
        return;
    const std::vector<Task> cut(tasks.end() - spare, tasks.end());
    tasks.resize(tasks.size() - spare);
    for (const Task &task : cut) {
        const int64_t pieces = std::clamp<int64_t>(task.rows / fewestRows, 1, threads / std::gcd(threads, spare));
        for (int64_t piece = 0; piece < pieces; ++piece) {
            const int64_t first = task.rows * piece / pieces;
            tasks.push_back({task.product, task.firstOutput, task.outputs, task.firstRow + first,
                             task.rows * (piece + 1) / pieces - first});
        }
    }
}

} // namespace

void compute(std::span<const Product> products)
{
    if (products.empty())
        return;
    RECORD_FUNCTION("matrix product", c10::ArrayRef<const c10::IValue>());
    Preparer preparer;
    std::vector<std::vector<Prepared>> terms(products.size());
    std::vector<Task> tasks;
    for (size_t index = 0; index < products.size(); ++index) {
        for (const Term &term : products[index].terms) {
            if (term.left.columns > 0)
                terms[index].push_back(preparer.prepare(term));
        }
        listPanels(index, products[index], tasks);
    }
    evenOut(tasks);
    forEachTask(std::ssize(tasks), [&](int64_t number) {
        const Task &task = tasks[number];
        const Product &product = products[task.product];
        const Matrix result =
            product.result.someRows(task.firstRow, task.rows).someColumns(task.firstOutput, task.outputs);
        thread_local Scratch space;
        Sums sums{static_cast<float *>(space.bytes(mostRows * panelWidth * 4)), roundedUp(task.outputs, 16), false};
        for (const Prepared &prepared : terms[task.product]) {
            if (const int64_t first = task.firstOutput - prepared.term.firstOutput;
                first >= 0 && first < prepared.term.outputs()) {
                addPanel(prepared, task.firstRow, task.rows, first, task.outputs, sums,
                         prepared.term.left.columns > 64 ? &result : nullptr);
                sums.adds = true;
            }
        }
        if (!sums.adds) // a product over no inputs
            std::fill_n(sums.data, task.rows * sums.stride, 0);
        kernels().convert({sums.data, Format::Float, task.rows, task.outputs, sums.stride}, product.scale,
                          product.bias ? product.bias + task.firstOutput : nullptr, product.adds, result);
    });
}

void computeHere(const Term &term, const Matrix &sums, bool adds)
{
    Prepared prepared{term, takesDots(term)};
    if (needsFloats(term)) {
        thread_local Scratch space;
        prepared.term.left = space.matrix(term.left.rows, term.left.columns);
        kernels().convert(term.left, 1, nullptr, false, prepared.term.left);
    }
    for (int64_t first = 0; first < term.outputs(); first += panelWidth)
        addPanel(prepared, 0, term.left.rows, first, std::min(panelWidth, term.outputs() - first),
                 {sums.row<float>(0) + first, sums.stride, adds});
}

} // namespace luthier::cpu
