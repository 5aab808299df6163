#include <spritemask/key/edges/convolve.h>

#include <algorithm>
#include <cstring>

// Vectors of no fixed size cannot be kept in arrays. Such processors also have NEON or plain code.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "spritemask/key/edges/convolve.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace spritemask::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<int32_t, channelCount / 2>;
using Sums = hn::Vec<Tag>;
constexpr int lanes = int(hn::MaxLanes(Tag()));

/// Adds up, for each lane, a pair of inputs times that lane's pair of weights.
struct PairSums {
    Sums first;
    Sums second;

    HWY_INLINE void add(const qint16* inputs, const qint16* weights) {
#if HWY_TARGET == HWY_SCALAR
        first = hn::Add(first, hn::Set(Tag(), inputs[0] * weights[0]));
        second = hn::Add(second, hn::Set(Tag(), inputs[1] * weights[1]));
#else
        const hn::Repartition<int16_t, Tag> halves;
        int32_t pair = 0;
        std::memcpy(&pair, inputs, sizeof pair);
        first = hn::ReorderWidenMulAccumulate(Tag(), hn::BitCast(halves, hn::Set(Tag(), pair)),
                                              hn::Load(halves, weights), first, second);
#endif
    }

    HWY_INLINE Sums total() const {
#if HWY_TARGET == HWY_SCALAR
        return hn::Add(first, second);
#else
        return hn::RearrangeToOddPlusEven(first, second);
#endif
    }
};

void convolveWith(const Layer& layer, std::span<const Taps> cells, const Channels* in, qint16 floor,
                  Channels* out) {
    // Four cells by two vectors: as many sums as the registers hold.
    constexpr int group = 4;
    const hn::Rebind<int16_t, Tag> narrow;
    for (std::size_t next = 0; next < cells.size(); next += group) {
        std::array<const Taps*, group> taps{};
        for (int cell = 0; cell < group; ++cell)
            taps[cell] = &cells[std::min(next + cell, cells.size() - 1)];
        for (int channel = 0; channel < channelCount; channel += 2 * lanes) {
            std::array<PairSums, std::size_t{2} * group> sums;
            sums.fill({hn::Zero(Tag()), hn::Zero(Tag())});
            const qint16* weights = &layer.weights[std::size_t{2} * channel];
            for (int tap = 0; tap < tapCount; ++tap) {
                for (int input = 0; input < channelCount; input += 2) {
                    HWY_UNROLL(8)
                    for (int i = 0; i < 2 * group; ++i)
                        sums[i].add(&in[(*taps[i / 2])[tap]][input],
                                    weights + std::ptrdiff_t{2} * lanes * (i % 2));
                    weights += std::ptrdiff_t{2} * channelCount;
                }
            }
            HWY_UNROLL(8)
            for (int i = 0; i < 2 * group; ++i) {
                const int first = channel + lanes * (i % 2);
                const Sums rounded = hn::ShiftRight<weightBits>(
                    hn::Add(sums[i].total(), hn::Set(Tag(), 1 << (weightBits - 1))));
                const auto result = hn::SaturatedAdd(hn::DemoteTo(narrow, rounded),
                                                     hn::LoadU(narrow, &layer.biases[first]));
                hn::StoreU(hn::Max(result, hn::Set(narrow, floor)), narrow,
                           &out[(*taps[i / 2])[ownTap]][first]);
            }
        }
    }
}

} // namespace spritemask::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spritemask {

HWY_EXPORT(convolveWith);

void convolve(const Layer& layer, std::span<const Taps> cells, const Channels* in, qint16 floor,
              Channels* out) {
    HWY_DYNAMIC_DISPATCH(convolveWith)(layer, cells, in, floor, out);
}

} // namespace spritemask
#endif
