#pragma once

#include <spritemask/project/json_field.h>

namespace spritemask {

/// A project file of any released version, as today's version would have it.
JsonField migrated(const JsonField& root);

} // namespace spritemask
