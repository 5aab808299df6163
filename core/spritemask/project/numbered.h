#pragma once

#include <QStringList>

#include <optional>

namespace spritemask {

/// What a name that ends in a number has before it: "walk" for "walk_03" and for "walk/3". Empty
/// for a bare number, and nothing for a name without one.
std::optional<QString> seriesOf(const QString& name);

/// Sorts as people count: "run_2" before "run_10".
QString naturalSortKey(const QString& name);

} // namespace spritemask
