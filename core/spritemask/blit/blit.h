#pragma once

#include <spritemask/blit/draw_mode.h>
#include <spritemask/image/cut_out.h>

#include <span>

namespace spritemask {

/// One drawing of a cut-out, or of a part of it.
struct Blit {
    const CutOut* cutOut = nullptr;
    /// Where the part's top-left corner goes. Any position is safe.
    QPoint position = {};
    /// Null for the whole cut-out.
    QRect part = {};
    DrawMode mode = DrawMode::Normal;
    QRgb brush = defaultBrush;
};

/// Draws the blits in order, clipped, onto a canvas of any format. A hard-edged cut-out gives
/// exactly (canvas AND mask) OR blacked, and partial alpha blends. A canvas with a palette becomes
/// true color. One call with many blits is far quicker than many calls: it skips what is hidden
/// and uses all cores.
void draw(QImage& canvas, std::span<const Blit> blits);

inline void draw(QImage& canvas, const Blit& blit) {
    draw(canvas, {&blit, 1});
}

} // namespace spritemask
