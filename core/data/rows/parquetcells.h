#pragma once

#include "core/base/json.h"

namespace arrow {
class RecordBatch;
}

namespace luthier {

/// Within a struct, a null field is left out: Parquet fills in nulls for the fields that a row never had. Refuses a
/// row past the limit of size before it is built. Errors have no place.
Json rowOfBatch(const arrow::RecordBatch &batch, int64_t index);

} // namespace luthier
