#pragma once

#include <QRgb>

#include <algorithm>

namespace spritemask {

/// Source over destination, both with straight alpha, rounded to nearest.
constexpr QRgb overStraight(QRgb source, QRgb destination) {
    const int above = qAlpha(source) * 255;
    const int below = qAlpha(destination) * (255 - qAlpha(source));
    const int total = std::max(1, above + below);
    const auto mix = [&](int a, int b) { return (a * above + b * below + total / 2) / total; };
    return qRgba(mix(qRed(source), qRed(destination)), mix(qGreen(source), qGreen(destination)),
                 mix(qBlue(source), qBlue(destination)), (total + 127) / 255);
}

} // namespace spritemask
