#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/cut_out.h>

#include <functional>

namespace spritemask {

/// A still GIF. An Indexed8 image keeps its palette if GIF can hold that.
QByteArray encodeGif(const QImage& image);

struct GifAnimation {
    QSize size;
    /// How long each frame shows.
    QList<double> milliseconds;
    bool loops = true;
    /// Gives one frame at a time, so they need not all be in memory. May be called on any thread.
    std::function<CutOut(int index)> frame;
};

/// Each frame has its own palette: exact up to 255 colors, quantized above.
QByteArray encodeGif(const GifAnimation& animation, const Progress& progress = {});

} // namespace spritemask
