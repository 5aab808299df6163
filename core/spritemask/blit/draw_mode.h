#pragma once

#include <QRgb>

namespace spritemask {

/// How a sprite meets what is under it. After the first two come Delphi's copy modes, which apply
/// the unkeyed source as GDI does.
enum class DrawMode {
    Normal,
    MaskOnly,
    Blackness,
    DstInvert,
    MergeCopy,
    MergePaint,
    NotSrcCopy,
    NotSrcErase,
    PatCopy,
    PatInvert,
    PatPaint,
    SrcAnd,
    SrcCopy,
    SrcErase,
    SrcInvert,
    SrcPaint,
    Whiteness
};

/// The pattern color of the copy modes, unless another is given: white.
constexpr QRgb defaultBrush = qRgb(255, 255, 255);

constexpr bool isCopyMode(DrawMode mode) {
    return mode > DrawMode::MaskOnly;
}
constexpr bool usesBrush(DrawMode mode) {
    return mode == DrawMode::MergeCopy || (mode >= DrawMode::PatCopy && mode <= DrawMode::PatPaint);
}

} // namespace spritemask
