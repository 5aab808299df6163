#pragma once

#include <spritemask/codec/files.h>

namespace spritemask {

/// A C identifier for any name. Callers add a suffix, so it cannot be a keyword either. Only this,
/// and never the name itself, goes into C source.
QString cIdentifier(const QString& name);

/// Writes the body of an array initializer: little-endian values of 1 or 2 bytes, in short lines.
void pourCValues(QByteArrayView bytes, int valueBytes, const FileContent::Sink& sink);

} // namespace spritemask
