#include <spritemask/codec/channel_kernel.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "spritemask/codec/channel_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace spritemask::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Calls step(tag, x) over [0, count): by whole vectors, then by single lanes.
template <typename Step>
HWY_INLINE void forEachVector(std::size_t count, const Step& step) {
    const hn::ScalableTag<uint8_t> wide;
    std::size_t x = 0;
    for (; x + hn::Lanes(wide) <= count; x += hn::Lanes(wide))
        step(wide, x);
    for (; x < count; ++x)
        step(hn::CappedTag<uint8_t, 1>(), x);
}

void expandBgrWith(const uchar* in, std::span<QRgb> out) {
    auto* bytes = reinterpret_cast<uint8_t*>(out.data());
    forEachVector(out.size(), [&](auto d, std::size_t x) HWY_ATTR {
        hn::Vec<decltype(d)> blue, green, red;
        hn::LoadInterleaved3(d, in + 3 * x, blue, green, red);
        hn::StoreInterleaved4(blue, green, red, hn::Set(d, 255), d, bytes + 4 * x);
    });
}

void packChannelsWith(std::span<const QRgb> in, ByteOrder order, uchar* out) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(in.data());
    forEachVector(in.size(), [&](auto d, std::size_t x) HWY_ATTR {
        hn::Vec<decltype(d)> blue, green, red, alpha;
        hn::LoadInterleaved4(d, bytes + 4 * x, blue, green, red, alpha);
        if (order == ByteOrder::Rgba)
            hn::StoreInterleaved4(red, green, blue, alpha, d, out + 4 * x);
        else if (order == ByteOrder::Rgb)
            hn::StoreInterleaved3(red, green, blue, d, out + 3 * x);
        else
            hn::StoreInterleaved3(blue, green, red, d, out + 3 * x);
    });
}

} // namespace spritemask::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spritemask {

static_assert(Q_BYTE_ORDER == Q_LITTLE_ENDIAN,
              "The kernels view a QRgb as blue, green, red, alpha");

HWY_EXPORT(expandBgrWith);
HWY_EXPORT(packChannelsWith);

void expandBgr(const uchar* in, std::span<QRgb> out) {
    HWY_DYNAMIC_DISPATCH(expandBgrWith)(in, out);
}

void packChannels(std::span<const QRgb> in, ByteOrder order, uchar* out) {
    HWY_DYNAMIC_DISPATCH(packChannelsWith)(in, order, out);
}

} // namespace spritemask
#endif
