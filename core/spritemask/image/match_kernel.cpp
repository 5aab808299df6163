#include <spritemask/image/match_kernel.h>

#include <spritemask/image/pixels.h>

#include <functional>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "spritemask/image/match_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace spritemask::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Writes the bits of `words` × 64 pixels.
HWY_INLINE void matchWords(const QRgb* pixels, int words, ColorRange range, Mask::Word* out) {
    const hn::CappedTag<uint32_t, 16> d;
    const auto lowest = hn::Set(d, range.lowest);
    const auto highest = hn::Set(d, range.highest);
    const auto matches = [&](const QRgb* at) HWY_ATTR {
        const auto colors = hn::LoadU(d, at);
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
        return hn::Eq(clamped, colors);
    };
    for (int i = 0; i < words; ++i, pixels += Mask::wordBits) {
        out[i] = 0;
        for (std::size_t x = 0; x < Mask::wordBits; x += hn::Lanes(d)) {
            // Whole bytes go straight to their place.
            Mask::Word bits = 0;
            const bool fillsBytes = hn::Lanes(d) >= 8;
            hn::StoreMaskBits(d, matches(pixels + x),
                              fillsBytes ? reinterpret_cast<uint8_t*>(out + i) + x / 8
                                         : reinterpret_cast<uint8_t*>(&bits));
            if (!fillsBytes)
                out[i] |= bits << x;
        }
    }
}

void matchRowsWith(const Rows<const QRgb>& pixels, int top, int bottom,
                   std::span<const ColorRange> ranges, bool inside, Mask& matches) {
    const int words = matches.wordsPerRow();
    const int wholeWords = matches.width() / Mask::wordBits;
    const int rest = matches.width() % Mask::wordBits;
    const std::span<Mask::Word> all(matches.writableRow(top), std::size_t(bottom - top) * words);
    const auto match = [&](ColorRange range, Mask::Word* out) HWY_ATTR {
        std::array<QRgb, Mask::wordBits> tail{};
        for (int y = top; y < bottom; ++y, out += words) {
            matchWords(pixels[y], wholeWords, range, out);
            if (rest > 0) {
                std::copy_n(pixels[y] + matches.width() - rest, rest, tail.begin());
                matchWords(tail.data(), 1, range, out + wholeWords);
            }
        }
    };

    if (ranges.empty())
        std::ranges::fill(all, 0);
    else
        match(ranges.front(), all.data());
    std::vector<Mask::Word> more(ranges.size() > 1 ? all.size() : 0);
    for (std::size_t i = 1; i < ranges.size(); ++i) {
        match(ranges[i], more.data());
        std::ranges::transform(all, more, all.begin(), std::bit_or());
    }
    if (!inside)
        for (Mask::Word& word : all)
            word = ~word;
    for (std::size_t last = words - 1; rest > 0 && last < all.size(); last += words)
        all[last] &= Mask::lowBits(rest);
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
