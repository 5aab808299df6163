#pragma once

#include <QImage>

// The peers get the settings that suit each picture best, chosen from its true alpha. Their
// formulas are swept here, which takes a moment where running them hundreds of times takes minutes.
namespace spritemask::test {

struct ColorKeySettings {
    double similarity = 0;
    double blend = 0;
};

/// For ffmpeg's colorkey filter, by meanError().
ColorKeySettings bestColorKey(const QImage& flat, QRgb key, const QImage& truth);

/// ImageMagick's -fuzz in percent, by wrongMaskPixels() and by meanError().
int bestFuzzForMask(const QImage& flat, QRgb key, const QImage& truth);
int bestFuzzForError(const QImage& flat, QRgb key, const QImage& truth);

} // namespace spritemask::test
