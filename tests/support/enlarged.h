#pragma once

#include <spritemask/image/cut_out.h>

#include <QRandomGenerator>

// Pixel art, enlarged and damaged in the ways that it arrives.
namespace spritemask::test {

/// An outlined figure of 16 to 48 pixels a side in a few flat shades, on transparency.
QImage makePixelArt(QRandomGenerator& random);

struct Enlarging {
    double pitch = 4;
    /// Each block's size strays by up to this share of the pitch.
    double unevenness = 0;
    /// The standard deviation of a Gaussian blur, as a share of the pitch.
    double blur = 0;
    /// Interpolates between the blocks' middles instead.
    bool isBilinear = false;
    /// 0 for none. The file has one chroma sample for 2×2 pixels.
    int jpegQuality = 0;
};
CutOut enlarged(const QImage& art, const Enlarging& how, QRandomGenerator& random);

enum class Damage { Fractional, Uneven, Blurred, Bilinear, Jpeg };
constexpr int damageCount = 5;
/// From 3× to 20×. Blurred is also uneven, and Jpeg is both.
Enlarging randomEnlarging(Damage damage, QRandomGenerator& random);

struct Recovery {
    /// Of the visible part.
    bool hasExactSize = false;
    /// Of the pixels that either picture shows: shown in both, and within 32 levels in each
    /// channel.
    double rightShare = 0;
    /// The mean over those pixels of the largest difference in a channel.
    double meanError = 0;

    bool isGood() const { return hasExactSize && rightShare >= 0.97; }
};
Recovery recoveryOf(const CutOut& result, const QImage& art);

CutOut asCutOut(const QImage& art);

} // namespace spritemask::test
