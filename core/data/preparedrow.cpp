#include "core/data/preparedrow.h"

#include "core/base/strings.h"
#include "core/data/messages.h"
#include "core/data/rows/rowsource.h"

namespace luthier {
namespace {

/// Removes these fields from a cell's messages, wherever they lie in it. JSON text that has one is unpacked for that.
void dropFields(Json &cell, const std::vector<std::string> &names)
{
    if (cell.is_string()) {
        const auto &text = cell.get_ref<const std::string &>();
        const auto isIn = [&](const std::string &name) { return contains(text, '"' + name + '"'); };
        if (std::ranges::none_of(names, isIn) || !Json::accept(text) || !messagesIn(cell))
            return;
        cell = unpacked(cell);
    }
    if (cell.is_array()) {
        for (Json &item : cell)
            dropFields(item, names);
    } else if (cell.is_object() && (findCell(cell, "role") || findCell(cell, "from"))) {
        for (const std::string &name : names)
            cell.erase(name);
    }
}

} // namespace

Json preparedRow(Json row, const Columns &columns, const std::vector<std::string> &ignored)
{
    for (const std::string *name :
         {&columns.prompt, &columns.response, &columns.input, &columns.system, &columns.messages, &columns.text,
          &columns.chosen, &columns.rejected, &columns.rating, &columns.images}) {
        if (!contains(*name, ".") || findCell(row, *name))
            continue;
        const Json *outer = findCell(row, name->substr(0, name->find('.')));
        for (Json &cell : row) {
            if (&cell == outer && cell.is_string() && Json::accept(cell.get_ref<const std::string &>()))
                cell = unpacked(cell);
        }
    }
    if (ignored.empty())
        return row;
    std::vector<std::string> fields; // the report calls them messages.NAME
    fields.reserve(ignored.size());
    for (const std::string &name : ignored)
        fields.push_back(name.starts_with("messages.") ? name.substr(name.find('.') + 1) : name);
    Json kept = Json::object();
    for (auto &[name, cell] : row.get_ref<Json::object_t &>()) {
        if (std::ranges::count(ignored, columnKey(name), columnKey) > 0)
            continue;
        dropFields(cell, fields);
        kept.get_ref<Json::object_t &>().emplace_back(name, std::move(cell));
    }
    return kept;
}

} // namespace luthier
