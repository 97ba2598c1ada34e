#pragma once

#include "core/base/json.h"

namespace luthier {

/// A JSON schema in the form that a grammar is made from. An object with listed properties gets no others.
/// Refuses every keyword that a reply could break, and says where it stands.
Json checkedSchema(const Json &schema);

} // namespace luthier
