#pragma once

#include <QByteArray>
#include <QString>

namespace spritemask {

/// A C identifier for any name. Callers add a suffix, so it cannot be a keyword either. Only this,
/// and never the name itself, goes into C source.
QString cIdentifier(const QString& name);

/// The body of an array initializer: little-endian values of 1 or 2 bytes, in short indented lines.
QByteArray cValues(QByteArrayView bytes, int valueBytes = 1);

} // namespace spritemask
