#pragma once

#include <QStringList>

namespace spritemask::cli {

/// Does for * and ? what sh does, as the shells of Windows leave that to the program. A path that
/// exists, or matches nothing, stays as it is.
QStringList withWildcardsExpanded(const QStringList& paths);

} // namespace spritemask::cli
