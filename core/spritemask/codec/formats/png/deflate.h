#pragma once

#include <QByteArray>

// Private to the PNG encoder.
namespace spritemask {

/// Raw DEFLATE data, by libdeflate.
QByteArray deflated(QByteArrayView plain, int level);

/// Rewrites a finished DEFLATE stream so that another can follow it as part of the same one.
/// This is what lets strips of a picture be compressed on separate cores.
void leaveOpen(QByteArray& stream);

} // namespace spritemask
