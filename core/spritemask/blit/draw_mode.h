#pragma once

#include <spritemask/image/names.h>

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

constexpr Names<DrawMode, 17> drawModeNames{
    {"normal", "mask-only", "cmBlackness", "cmDstInvert", "cmMergeCopy", "cmMergePaint",
     "cmNotSrcCopy", "cmNotSrcErase", "cmPatCopy", "cmPatInvert", "cmPatPaint", "cmSrcAnd",
     "cmSrcCopy", "cmSrcErase", "cmSrcInvert", "cmSrcPaint", "cmWhiteness"}};

constexpr bool isCopyMode(DrawMode mode) {
    return mode > DrawMode::MaskOnly;
}
constexpr bool usesBrush(DrawMode mode) {
    return mode == DrawMode::MergeCopy || (mode >= DrawMode::PatCopy && mode <= DrawMode::PatPaint);
}

/// Takes Delphi's spelling (cmSrcAnd) or Win32's (SRCAND), in any case.
inline std::optional<DrawMode> parseDrawMode(const QString& text) {
    const auto mode = drawModeNames.parse(text);
    return mode ? mode : drawModeNames.parse("cm" + text);
}

} // namespace spritemask
