#include <spritemask/blit/blit_kernel.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "spritemask/blit/blit_kernel.cpp"
#include <hwy/foreach_target.h>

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

/// Calls visit(from, to, count, bits, x, y) for each stretch of up to 64 pixels with any visible.
template <typename Visit>
HWY_INLINE void forEachWord(const Target& target, const Patch patch, const Visit& visit) {
    const qsizetype stride = target.rows.stride();
    const QRgb* from = patch.pixels;
    const Word* bitRow = patch.bits;
    QRgb* to = target.rows[patch.y] + patch.x;
    for (int row = 0; row < patch.height; ++row) {
        for (int x = 0; x < patch.width; x += Mask::wordBits) {
            const int count = std::min(Mask::wordBits, patch.width - x);
            const Word bits = Mask::bitsFrom(bitRow, patch.firstBit + x) & Mask::lowBits(count);
            if (bits != 0)
                visit(from + x, to + x, count, bits, patch.x + x, patch.y + row);
        }
        if (row + 1 < patch.height) {
            from += patch.pixelStride;
            bitRow += patch.bitStride;
            to += stride;
        }
    }
}

void copyPatchesWith(const Target& target, std::span<const Patch> patches, Coverage* coverage) {
    if (coverage == nullptr) {
        for (const Patch& patch : patches)
            forEachWord(target, patch,
                        [](const QRgb* from, QRgb* to, int count, Word bits, int, int)
                            HWY_ATTR { copyWord(from, to, count, bits); });
        return;
    }
    Word* const open = coverage->open.writableRow(0);
    const qsizetype stride = coverage->open.wordsPerRow();
    const int top = coverage->top;
    for (const Patch& patch : patches) {
        forEachWord(target, patch,
                    [=](const QRgb* from, QRgb* to, int count, Word bits, int x, int y) HWY_ATTR {
                        Word* row = open + (y - top) * stride;
                        bits &= Mask::bitsFrom(row, x);
                        if (bits == 0)
                            return;
                        row[x >> 6] ^= bits << (x & 63);
                        row[(x >> 6) + 1] ^= bits >> 1 >> (63 - (x & 63));
                        copyWord(from, to, count, bits);
                    });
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

QRgb overStraight(QRgb source, QRgb destination) {
    const int above = qAlpha(source) * 255;
    const int below = qAlpha(destination) * (255 - qAlpha(source));
    const int total = std::max(1, above + below);
    const auto mix = [&](int a, int b) { return (a * above + b * below + total / 2) / total; };
    return qRgba(mix(qRed(source), qRed(destination)), mix(qGreen(source), qGreen(destination)),
                 mix(qBlue(source), qBlue(destination)), (total + 127) / 255);
}

void blendPatchWith(const Target& target, const Patch& patch) {
    const Tag d;
    const int lanes = int(hn::Lanes(d));
    forEachWord(target, patch,
                [&](const QRgb* from, QRgb* to, int count, Word bits, int, int) HWY_ATTR {
                    int x = 0;
                    for (; x + lanes <= count; x += lanes) {
                        const auto below = hn::LoadU(d, to + x);
                        if (target.hasStraightAlpha &&
                            !hn::AllTrue(d, hn::Eq(hn::ShiftRight<24>(below), hn::Set(d, 255U))))
                            break;
                        hn::StoreU(hn::IfThenElse(lanesOf(bits >> x),
                                                  over(hn::LoadU(d, from + x), below), below),
                                   d, to + x);
                    }
                    for (; x < count; ++x) {
                        if ((bits >> x & 1) == 0)
                            continue;
                        to[x] = target.hasStraightAlpha && qAlpha(to[x]) != 255
                                    ? overStraight(from[x], to[x])
                                    : hn::GetLane(over(hn::Set(d, from[x]), hn::Set(d, to[x])));
                    }
                });
}

} // namespace spritemask::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spritemask {

HWY_EXPORT(copyPatchesWith);
HWY_EXPORT(blendPatchWith);

void copyPatches(const Target& target, std::span<const Patch> patches, Coverage* coverage) {
    HWY_DYNAMIC_DISPATCH(copyPatchesWith)(target, patches, coverage);
}

void blendPatch(const Target& target, const Patch& patch) {
    HWY_DYNAMIC_DISPATCH(blendPatchWith)(target, patch);
}

} // namespace spritemask
#endif
