#include <spritemask/blit/blit_kernel.h>

#include <spritemask/image/blend.h>
#include <spritemask/image/pixels.h>

#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "spritemask/blit/blit_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace spritemask::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using Word = Mask::Word;
using Tag = hn::CappedTag<uint32_t, 16>;
using Pixels = hn::Vec<Tag>;

HWY_INLINE auto lanesOf(Word bits) {
    return hn::LoadMaskBits(Tag(), reinterpret_cast<const uint8_t*>(&bits));
}

/// Copies those of `count` pixels (up to 64) whose bits are set. It touches no memory outside them.
HWY_INLINE void copyWord(const QRgb* from, QRgb* to, int count, Word bits) {
    const Tag d;
    const int lanes = int(hn::Lanes(d));
#if HWY_MEM_OPS_MIGHT_FAULT
    if (count < lanes) {
        for (; bits != 0; bits &= bits - 1)
            to[std::countr_zero(bits)] = from[std::countr_zero(bits)];
        return;
    }
    const auto copyAt = [&](int x) HWY_ATTR {
        hn::StoreU(hn::IfThenElse(lanesOf(bits >> x), hn::LoadU(d, from + x), hn::LoadU(d, to + x)),
                   d, to + x);
    };
    for (int x = 0; x < count - lanes; x += lanes)
        copyAt(x);
    copyAt(count - lanes);
#else
    for (int x = 0; x < count; x += lanes) {
        const auto chosen = lanesOf(bits >> x);
        hn::BlendedStore(hn::MaskedLoad(chosen, d, from + x), chosen, d, to + x);
    }
#endif
}

HWY_INLINE void copyWhole(const QRgb* from, QRgb* to) {
    const Tag d;
    for (std::size_t x = 0; x < Mask::wordBits; x += hn::Lanes(d))
        hn::StoreU(hn::LoadU(d, from + x), d, to + x);
}

/// A stretch of up to 64 columns of a patch, row by row.
struct Strip {
    Strip(const Target& target, const Patch& patch, int x)
        : from(patch.pixels + x), to(target.rows[patch.y] + patch.x + x), bitRows(patch.bits),
          fromStride(patch.pixelStride), toStride(target.rows.stride()), bitStride(patch.bitStride),
          firstBit(patch.firstBit + x), count(std::min(Mask::wordBits, patch.width - x)),
          inside(Mask::lowBits(count)) {}

    HWY_INLINE Word bits(int row) const {
        return Mask::bitsFrom(bitRows + row * bitStride, firstBit) & inside;
    }
    HWY_INLINE void copy(int row, Word bits, int knownCount) const {
        copyWord(from + row * fromStride, to + row * toStride, knownCount, bits);
    }
    /// A lone sprite lands where the cache has nothing, and its stores would wait row by row.
    HWY_INLINE void prefetch(int row, int knownCount) const {
        constexpr int linePixels = 16;
        for (int x = 0; x < knownCount; x += linePixels)
            hwy::Prefetch(to + row * toStride + x);
        hwy::Prefetch(to + row * toStride + knownCount - 1);
    }

    const QRgb* from;
    QRgb* to;
    const Word* bitRows;
    qsizetype fromStride, toStride, bitStride;
    int firstBit, count;
    Word inside;
};

/// Calls visit(count) with a count that the compiler knows, for the usual widths of sprites.
template <typename Visit>
HWY_INLINE void withKnownCount(int count, const Visit& visit) {
    if (count == 16)
        visit(std::integral_constant<int, 16>());
    else if (count == 32)
        visit(std::integral_constant<int, 32>());
    else if (count == 64)
        visit(std::integral_constant<int, 64>());
    else
        visit(count);
}

/// Along the rows, as memory lies.
void copyWide(const Target& target, const Patch& patch) {
    for (int row = 0; row < patch.height; ++row) {
        for (int x = 0; x < patch.width; x += Mask::wordBits) {
            const Strip strip(target, patch, x);
            if (const Word bits = strip.bits(row); bits == ~Word(0))
                copyWhole(strip.from + row * strip.fromStride, strip.to + row * strip.toStride);
            else if (bits != 0)
                strip.copy(row, bits, strip.count);
        }
    }
}

void copyPatchesWith(const Target& target, std::span<const Patch> patches) {
    for (const Patch& patch : patches) {
        if (patch.width > Mask::wordBits) {
            copyWide(target, patch);
            continue;
        }
        const Strip strip(target, patch, 0);
        // Empty rows come first and last, and a test for them in between would often mispredict.
        int first = 0;
        int end = patch.height;
        if (strip.count > 16) {
            while (first < end && strip.bits(first) == 0)
                ++first;
            while (first < end && strip.bits(end - 1) == 0)
                --end;
        }
        withKnownCount(strip.count, [=](auto count) HWY_ATTR {
            constexpr int rowsAhead = 4;
            for (int row = first; row < end; ++row) {
                if (patches.size() == 1 && row + rowsAhead < end)
                    strip.prefetch(row + rowsAhead, count);
                strip.copy(row, strip.bits(row), count);
            }
        });
    }
}

void copyTopmostWith(const Target& target, std::span<const Patch> patches, int top) {
    // For each 64 columns of the band, the pixels in each row that nothing has been drawn on.
    using Column = std::array<Word, bandRows>;
    Column untouched;
    untouched.fill(~Word(0));
    std::vector<Column> open(divideUp(target.width, Mask::wordBits) + 1, untouched);
    for (std::size_t rest = patches.size(); rest > 0; --rest) {
        const Patch& patch = patches[rest - 1];
        const int height = patch.height;
        const int shift = patch.x & 63;
        for (int x = 0; x < patch.width; x += Mask::wordBits) {
            const Strip strip(target, patch, x);
            Word* const left = &open[(patch.x + x) >> 6][patch.y - top];
            Word* const right = &open[((patch.x + x) >> 6) + 1][patch.y - top];
            // Without a branch for each row: first the bits that show, then the rows that have any.
            Column showing;
            Word rows = 0;
            for (int row = 0; row < height; ++row) {
                const Word bits =
                    strip.bits(row) & (left[row] >> shift | right[row] << 1 << (63 - shift));
                left[row] ^= bits << shift;
                right[row] ^= bits >> 1 >> (63 - shift);
                showing[row] = bits;
                rows |= Word(bits != 0) << row;
            }
            withKnownCount(strip.count, [&](auto count) HWY_ATTR {
                for (; rows != 0; rows &= rows - 1)
                    strip.copy(std::countr_zero(rows), showing[std::countr_zero(rows)], count);
            });
        }
    }
}

/// Source over destination, rounded to nearest, for an opaque or premultiplied destination.
/// Two channels share each 32-bit product.
HWY_INLINE Pixels over(Pixels source, Pixels destination) {
    const Tag d;
    const auto pair = hn::Set(d, 0x00ff00ffU);
    const auto alpha = hn::ShiftRight<24>(source);
    const auto rest = hn::Sub(hn::Set(d, 255U), alpha);
    const auto mix = [&](Pixels a, Pixels b) HWY_ATTR {
        const auto sum =
            hn::Add(hn::Add(hn::Mul(hn::And(a, pair), alpha), hn::Mul(hn::And(b, pair), rest)),
                    hn::Set(d, 0x00800080U));
        return hn::And(hn::ShiftRight<8>(hn::Add(sum, hn::And(hn::ShiftRight<8>(sum), pair))),
                       pair);
    };
    source = hn::Or(source, hn::Set(d, alphaBits));
    return hn::Or(mix(source, destination),
                  hn::ShiftLeft<8>(mix(hn::ShiftRight<8>(source), hn::ShiftRight<8>(destination))));
}

void blendPatchWith(const Target& target, const Patch& patch) {
    const Tag d;
    const int lanes = int(hn::Lanes(d));
    const auto blendWord = [&](const QRgb* from, QRgb* to, int count, Word bits) HWY_ATTR {
        int x = 0;
        for (; x + lanes <= count; x += lanes) {
            const auto below = hn::LoadU(d, to + x);
            if (target.hasStraightAlpha &&
                !hn::AllTrue(d, hn::Eq(hn::ShiftRight<24>(below), hn::Set(d, 255U))))
                break;
            hn::StoreU(
                hn::IfThenElse(lanesOf(bits >> x), over(hn::LoadU(d, from + x), below), below), d,
                to + x);
        }
        for (; x < count; ++x) {
            if ((bits >> x & 1) == 0)
                continue;
            to[x] = target.hasStraightAlpha && qAlpha(to[x]) != 255
                        ? overStraight(from[x], to[x])
                        : hn::GetLane(over(hn::Set(d, from[x]), hn::Set(d, to[x])));
        }
    };
    for (int row = 0; row < patch.height; ++row) {
        for (int x = 0; x < patch.width; x += Mask::wordBits) {
            const Strip strip(target, patch, x);
            if (const Word bits = strip.bits(row); bits != 0)
                blendWord(strip.from + row * strip.fromStride, strip.to + row * strip.toStride,
                          strip.count, bits);
        }
    }
}

} // namespace spritemask::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spritemask {

HWY_EXPORT(copyPatchesWith);
HWY_EXPORT(blendPatchWith);

HWY_EXPORT(copyTopmostWith);

void copyPatches(const Target& target, std::span<const Patch> patches) {
    HWY_DYNAMIC_DISPATCH(copyPatchesWith)(target, patches);
}

void copyTopmost(const Target& target, std::span<const Patch> patches, int top) {
    HWY_DYNAMIC_DISPATCH(copyTopmostWith)(target, patches, top);
}

void blendPatch(const Target& target, const Patch& patch) {
    HWY_DYNAMIC_DISPATCH(blendPatchWith)(target, patch);
}

} // namespace spritemask
#endif
