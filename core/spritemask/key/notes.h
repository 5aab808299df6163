#pragma once

#include <spritemask/image/cut_out.h>

#include <QStringList>

namespace spritemask {

/// What an exact match of these keys has left behind, for the command line.
QStringList notesOnExact(const CutOut& cutOut, const QList<QRgb>& keys);

} // namespace spritemask
