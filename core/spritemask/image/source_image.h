#pragma once

#include <spritemask/image/frame.h>

#include <QImage>
#include <QList>

#include <optional>

namespace spritemask {

enum class Transparency { None, Hard, Partial };

/// A lossy file's samples as it stored them, in JPEG's YCbCr. RGB has lost part of them to
/// smoothing and clipping, which matters most next to a saturated key.
struct LossySamples {
    QImage luma;
    QImage blue;
    QImage red;
    /// How many pixels share one chroma sample.
    QSize cell{1, 1};
    /// How far the first cell sticks out of the picture's top left; only after turning upright.
    QPoint overhang;
    /// A typical quantizer step, as a measure of the noise.
    float lumaStep = 0;
    float chromaStep = 0;

    /// Whether the file is known to have kept a chroma sample for every pixel.
    bool hasFullChroma() const { return !luma.isNull() && cell == QSize(1, 1); }
    bool operator==(const LossySamples&) const = default;
};

/// A picture exactly as its file had it. It never changes, and copies are cheap.
struct SourceImage {
    /// Straight ARGB32.
    QImage pixels;
    /// Indexed8 with the file's palette; null if the file had none.
    QImage indices = {};
    Transparency transparency = Transparency::None;
    std::optional<LossySamples> lossy = {};
    /// An animated file's frames, which lie side by side in `pixels`.
    QList<Frame> frames = {};
    /// The animated file asks to stop on its last frame.
    bool playsOnce = false;

    /// Takes an image of any format, and keeps its palette indices if it has them.
    static SourceImage fromImage(const QImage& image);

    bool isNull() const { return pixels.isNull(); }
    QSize size() const { return pixels.size(); }
    /// All of a still picture.
    QRect firstFrame() const { return frames.isEmpty() ? pixels.rect() : frames.first().rect; }
    QList<Frame> framesOrWhole() const {
        if (frames.isEmpty())
            return {Frame{.rect = pixels.rect()}};
        return frames;
    }
    bool operator==(const SourceImage&) const = default;
};

Transparency transparencyOf(const QImage& argb);

} // namespace spritemask
