#include <spritemask/image/match_kernel.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "spritemask/image/match_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace spritemask::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

HWY_INLINE Mask::Word matchWord(const QRgb* pixels, ColorRange range) {
    Mask::Word word = 0;
    const hn::CappedTag<uint32_t, 16> d;
    const auto lowest = hn::Set(d, range.lowest);
    const auto highest = hn::Set(d, range.highest);
    for (std::size_t x = 0; x < Mask::wordBits; x += hn::Lanes(d)) {
        const auto colors = hn::LoadU(d, pixels + x);
#if HWY_TARGET == HWY_SCALAR
        // This target cannot view a lane as bytes.
        auto clamped = hn::Zero(d);
        for (const uint32_t bits : {0xffU, 0xff00U, 0xff0000U, 0xff000000U}) {
            const auto channel = hn::Set(d, bits);
            clamped |= hn::Min(hn::Max(colors & channel, lowest & channel), highest & channel);
        }
#else
        const hn::Repartition<uint8_t, decltype(d)> bytes;
        const auto clamped =
            hn::BitCast(d, hn::Min(hn::Max(hn::BitCast(bytes, colors), hn::BitCast(bytes, lowest)),
                                   hn::BitCast(bytes, highest)));
#endif
        Mask::Word bits = 0;
        hn::StoreMaskBits(d, hn::Eq(clamped, colors), reinterpret_cast<uint8_t*>(&bits));
        word |= bits << x;
    }
    return word;
}

void matchRowsWith(const Rows<const QRgb>& pixels, int top, int bottom,
                   std::span<const ColorRange> ranges, bool inside, Mask& matches) {
    const int wholeWords = matches.width() / Mask::wordBits;
    const int rest = matches.width() % Mask::wordBits;
    const Mask::Word flip = inside ? 0 : ~Mask::Word(0);
    std::array<QRgb, Mask::wordBits> tail{};
    for (int y = top; y < bottom; ++y) {
        Mask::Word* out = matches.writableRow(y);
        const QRgb* in = pixels[y];
        for (int i = 0; i < matches.wordsPerRow(); ++i, in += Mask::wordBits) {
            const bool isWhole = i < wholeWords;
            if (!isWhole)
                std::copy_n(in, rest, tail.begin());
            Mask::Word word = 0;
            for (const ColorRange range : ranges)
                word |= matchWord(isWhole ? in : tail.data(), range);
            out[i] = isWhole ? word ^ flip : (word ^ flip) & Mask::lowBits(rest);
            if (!isWhole)
                break;
        }
    }
}

} // namespace spritemask::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spritemask {

HWY_EXPORT(matchRowsWith);

void matchRows(const Rows<const QRgb>& pixels, int top, int bottom,
               std::span<const ColorRange> ranges, bool inside, Mask& matches) {
    HWY_DYNAMIC_DISPATCH(matchRowsWith)(pixels, top, bottom, ranges, inside, matches);
}

} // namespace spritemask
#endif
