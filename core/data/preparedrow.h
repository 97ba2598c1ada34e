#pragma once

#include "core/data/columns.h"

namespace luthier {

/// A row without the columns and fields of messages that `ignored` names, and with JSON text unpacked where
/// `columns` reach into it.
Json preparedRow(Json row, const Columns &columns, const std::vector<std::string> &ignored);

} // namespace luthier
