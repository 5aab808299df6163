#include <spritemask/codec/formats/png/png_filter_kernel.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "spritemask/codec/formats/png/png_filter_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace spritemask::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<uint8_t, pngRowSlack>;
using Bytes = hn::Vec<Tag>;

HWY_INLINE Bytes distance(Bytes a, Bytes b) {
    return hn::Sub(hn::Max(a, b), hn::Min(a, b));
}

/// Within bytes: the distance to the corner's estimate is the sum of the other two or their
/// difference, by whether left and up lie on the same side of the corner.
HWY_INLINE Bytes paeth(Bytes left, Bytes up, Bytes corner) {
    const Bytes toLeft = distance(up, corner);
    const Bytes toUp = distance(left, corner);
    const auto isAbove = [&](Bytes value)
                             HWY_ATTR { return hn::Eq(hn::Max(value, corner), value); };
    const Bytes toCorner = hn::IfThenElse(hn::Xor(isAbove(left), isAbove(up)),
                                          distance(toLeft, toUp), hn::SaturatedAdd(toLeft, toUp));
    const Bytes least = hn::Min(toLeft, hn::Min(toUp, toCorner));
    return hn::IfThenElse(hn::Eq(least, toLeft), left,
                          hn::IfThenElse(hn::Eq(least, toUp), up, corner));
}

HWY_INLINE Bytes residue(PngFilter filter, const uchar* here, const uchar* above, int pixelBytes) {
    const Tag d;
    const Bytes value = hn::LoadU(d, here);
    const Bytes left = hn::LoadU(d, here - pixelBytes);
    const Bytes up = hn::LoadU(d, above);
    switch (filter) {
    case PngFilter::Sub: return hn::Sub(value, left);
    case PngFilter::Up: return hn::Sub(value, up);
    case PngFilter::Paeth: return hn::Sub(value, paeth(left, up, hn::LoadU(d, above - pixelBytes)));
    case PngFilter::None: break;
    }
    return value;
}

void filterRowWith(PngFilter filter, std::span<const uchar> row, const uchar* above, int pixelBytes,
                   uchar* out) {

    *out++ = uchar(filter);
    for (std::size_t i = 0; i < row.size(); i += hn::Lanes(Tag()))
        hn::StoreU(residue(filter, row.data() + i, above + i, pixelBytes), Tag(), out + i);
}

} // namespace spritemask::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spritemask {

HWY_EXPORT(filterRowWith);

void filterRow(PngFilter filter, std::span<const uchar> row, const uchar* above, int pixelBytes,
               uchar* out) {
    HWY_DYNAMIC_DISPATCH(filterRowWith)(filter, row, above, pixelBytes, out);
}

} // namespace spritemask
#endif
