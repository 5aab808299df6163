#pragma once

#include <spritemask/base/result.h>

#include <QSize>

namespace spritemask {

constexpr int maxSide = 65'535;
constexpr qint64 maxPixels = 400'000'000;
constexpr qint64 maxFileBytes = qint64(4) << 30;
constexpr int maxPictures = 100'000;

void requireNotEmpty(qint64 width, qint64 height);

/// The size, if it is within the limits. Throws otherwise.
QSize checkedSize(qint64 width, qint64 height);

/// The number of an animation's frames, if it is within the limit. Throws otherwise.
int checkedFrameCount(qint64 count);

/// Throws if a large picture is claimed by far less data than any encoder would need for it.
/// For formats in which a few bytes can skip any number of pixels.
void requirePlausible(QSize size, qsizetype bytes);

} // namespace spritemask
