#include <spritemask/blit/copy_modes.h>

#include <spritemask/image/pixels.h>

#include <utility>

namespace spritemask {

void applyCopyMode(DrawMode mode, QRgb brush, const QRgb* source, std::span<QRgb> destination) {
    // GDI's letters: source, destination and pattern.
    const QRgb p = brush;
    const auto apply = [&](auto operation) {
        for (QRgb& pixel : destination)
            pixel = opaque(operation(*source++, pixel));
    };
    switch (mode) {
    case DrawMode::Blackness: return apply([](QRgb, QRgb) { return black; });
    case DrawMode::DstInvert: return apply([](QRgb, QRgb d) { return ~d; });
    case DrawMode::MergeCopy: return apply([p](QRgb s, QRgb) { return p & s; });
    case DrawMode::MergePaint: return apply([](QRgb s, QRgb d) { return ~s | d; });
    case DrawMode::NotSrcCopy: return apply([](QRgb s, QRgb) { return ~s; });
    case DrawMode::NotSrcErase: return apply([](QRgb s, QRgb d) { return ~(s | d); });
    case DrawMode::PatCopy: return apply([p](QRgb, QRgb) { return p; });
    case DrawMode::PatInvert: return apply([p](QRgb, QRgb d) { return p ^ d; });
    case DrawMode::PatPaint: return apply([p](QRgb s, QRgb d) { return p | ~s | d; });
    case DrawMode::SrcAnd: return apply([](QRgb s, QRgb d) { return s & d; });
    case DrawMode::SrcCopy: return apply([](QRgb s, QRgb) { return s; });
    case DrawMode::SrcErase: return apply([](QRgb s, QRgb d) { return s & ~d; });
    case DrawMode::SrcInvert: return apply([](QRgb s, QRgb d) { return s ^ d; });
    case DrawMode::SrcPaint: return apply([](QRgb s, QRgb d) { return s | d; });
    case DrawMode::Whiteness: return apply([](QRgb, QRgb) { return white; });
    case DrawMode::Normal:
    case DrawMode::MaskOnly: std::unreachable();
    }
}

} // namespace spritemask
