#pragma once

#include <QImage>

namespace spritemask::test {

struct TiffLayout {
    enum class Colors { Gray, InvertedGray, Palette, Rgb, Cmyk };
    enum class Extra { None, Alpha, Premultiplied, Unspecified, Undescribed, UnspecifiedThenAlpha };

    Colors colors = Colors::Rgb;
    Extra extra = Extra::None;
    int bits = 8;
    bool isFloat = false;
    bool isPlanar = false;
    bool isTiled = false;
    bool isCompressed = false;
    bool isBigEndian = false;
    bool isBigTiff = false;
};

/// An ARGB32 image, written through libtiff. For gray or a palette, the image must be gray.
QByteArray tiffOf(const QImage& image, const TiffLayout& layout);

} // namespace spritemask::test
