#include "core/data/rows/parquetcells.h"

#include "core/base/images/imagefile.h"
#include "core/base/strings.h"
#include "core/base/utf8.h"
#include "core/data/rows/rowsource.h"

#include <arrow/array.h>
#include <arrow/extension_type.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>

namespace luthier {
namespace {

Error oversizedRow()
{
    return badInput(tr("This row is larger than the limit of %1 MiB.", maxRowBytes >> 20), {},
                    tr("Split the row, or leave out the columns that are not text."));
}

/// Turns the cells of one row into JSON. Parquet can hold a billion values in a few bytes, so it counts as it goes.
class CellReader
{
public:
    Json jsonOf(const arrow::Array &array, int64_t index)
    {
        spend(2);
        if (array.IsNull(index))
            return nullptr;
        switch (array.type_id()) {
        case arrow::Type::STRING:
            return stringOf(static_cast<const arrow::StringArray &>(array).GetView(index));
        case arrow::Type::LARGE_STRING:
            return stringOf(static_cast<const arrow::LargeStringArray &>(array).GetView(index));
        case arrow::Type::STRING_VIEW:
            return stringOf(static_cast<const arrow::StringViewArray &>(array).GetView(index));
        case arrow::Type::LIST:
            return listOf<arrow::ListArray>(array, index);
        case arrow::Type::LARGE_LIST:
            return listOf<arrow::LargeListArray>(array, index);
        case arrow::Type::FIXED_SIZE_LIST:
            return listOf<arrow::FixedSizeListArray>(array, index);
        case arrow::Type::DICTIONARY: {
            const auto &coded = static_cast<const arrow::DictionaryArray &>(array);
            return jsonOf(*coded.dictionary(), coded.GetValueIndex(index));
        }
        case arrow::Type::EXTENSION:
            return jsonOf(*static_cast<const arrow::ExtensionArray &>(array).storage(), index);
        case arrow::Type::STRUCT:
            return objectOf(static_cast<const arrow::StructArray &>(array), index);
        case arrow::Type::MAP:
            return mapOf(array, index);
        case arrow::Type::BINARY:
            return bytesOf(static_cast<const arrow::BinaryArray &>(array).GetView(index));
        case arrow::Type::LARGE_BINARY:
            return bytesOf(static_cast<const arrow::LargeBinaryArray &>(array).GetView(index));
        default:
            const std::string text = array.GetScalar(index).ValueOr(arrow::MakeNullScalar(array.type()))->ToString();
            spend(text.size());
            if (arrow::is_floating(array.type_id()) && text.ends_with("nan")) // how pandas writes a blank cell
                return nullptr;
            if (arrow::is_floating(array.type_id()) && parseNumber(text)) // 7.0 as other formats spell it, not 7
                return *parseNumber(text);
            const bool isPlain = arrow::is_numeric(array.type_id()) || array.type_id() == arrow::Type::BOOL;
            return isPlain && Json::accept(text) ? Json::parse(text) : Json(text);
        }
    }

private:
    void spend(uint64_t bytes)
    {
        m_bytes += bytes;
        if (m_bytes > maxRowBytes)
            throw oversizedRow();
    }

    Json stringOf(std::string_view text)
    {
        spend(text.size());
        if (utf8::findInvalid(text) != text.npos)
            throw badInput(tr("This row holds bytes that are not UTF-8 text."), {}, tr("Correct the row."));
        return text;
    }

    /// As an object, it is refused if asked for as text.
    Json bytesOf(std::string_view bytes)
    {
        const std::optional<std::string> image = imageAsDataUrl(bytes);
        spend(image ? image->size() : 0);
        return image ? Json{{"bytes", *image}} : Json{{"binary", true}};
    }

    template <typename ListArray>
    Json listOf(const arrow::Array &array, int64_t index)
    {
        const auto items = static_cast<const ListArray &>(array).value_slice(index);
        Json list = Json::array();
        for (int64_t i = 0; i < items->length(); ++i)
            list.push_back(jsonOf(*items, i));
        return list;
    }

    Json objectOf(const arrow::StructArray &fields, int64_t index)
    {
        Json object = Json::object();
        for (int i = 0; i < fields.num_fields(); ++i) {
            const std::string &name = fields.type()->field(i)->name();
            if (fields.field(i)->IsNull(index))
                continue;
            spend(name.size());
            object[name] = jsonOf(*fields.field(i), index);
        }
        return object;
    }

    Json mapOf(const arrow::Array &array, int64_t index)
    {
        const Json entries = listOf<arrow::MapArray>(array, index);
        if (entries.size() > maxJsonKeys)
            throw badInput(tr("This JSON object has more than %1 keys.", maxJsonKeys), {}, tr("Correct the row."));
        Json object = Json::object();
        for (const Json &entry : entries) {
            if (entry.size() == 2)
                object[entry.front().is_string() ? entry.front().get<std::string>() : entry.front().dump()] =
                    entry.back();
        }
        return object;
    }

    uint64_t m_bytes = 0;
};

} // namespace

Json rowOfBatch(const arrow::RecordBatch &batch, int64_t index)
{
    Json row = Json::object();
    CellReader cells;
    for (int column = 0; column < batch.num_columns(); ++column)
        row[batch.column_name(column)] = cells.jsonOf(*batch.column(column), index);
    if (std::cmp_not_equal(row.size(), batch.num_columns()))
        throw badInput(tr("Two columns have the same name."), {}, tr("Rename one of them."));
    return row;
}

} // namespace luthier
