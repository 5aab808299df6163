#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/cut_out.h>

#include <QStringList>

namespace spritemask {

constexpr int maxFrames = 100'000;

/// A length across and one down. One number stands for both.
struct PerAxis {
    constexpr PerAxis(int both = 0) : x(both), y(both) {}
    constexpr PerAxis(int x, int y) : x(x), y(y) {}

    int x;
    int y;

    bool operator==(const PerAxis&) const = default;
};

/// Where frames get their pivots.
enum class Align {
    /// A true grid or a box keeps the artist's placing. Free figures hold their body still, and
    /// keep their height above the row's ground line.
    Auto,
    /// At the bottom middle of the art.
    Feet,
    /// At the middle of the art.
    Center,
    /// At the top-left corner.
    None
};

/// A way to cut a sheet into frames.
struct Slicing {
    enum class Method {
        /// Every whole cell of the given grid, empty or not.
        Grid,
        /// Whatever the art shows: boxes, a grid without its empty cells, figures in rows, or one
        /// sprite.
        Auto,
        /// Each island of art, with its loose bits.
        Islands,
        /// Those of an animated file. slice() has nothing to do for it.
        File
    };

    Method method = Method::Auto;
    QSize cell{16, 16};
    PerAxis margin = {};
    PerAxis spacing = {};
    /// The counts, where the user knows them; otherwise 0. A given grid ends there.
    int columns = 0;
    int rows = 0;
    Align align = Align::Auto;
    /// Makes a given grid leave out empty cells, as one that was found does.
    bool skipsEmptyCells = false;

    bool operator==(const Slicing&) const = default;
};

/// What slicing found.
struct Layout {
    /// In reading order, with their rows, pivots and regions.
    QList<Frame> frames;
    /// The grid that gives just these frames, if there is one.
    std::optional<Slicing> grid = {};
    /// What the user should hear about: doubts, and art that is in no frame.
    QStringList notes = {};
};

/// Pixels close to one of the `backgrounds` are noise, not art. Boxes are found by the colors that
/// the cut-out keeps under its hidden pixels.
Result<Layout> findLayout(const CutOut& sheet, const Slicing& slicing,
                          const QList<QRgb>& backgrounds = {}, const Progress& progress = {});

/// Just the frames of findLayout.
Result<QList<Frame>> slice(const CutOut& sheet, const Slicing& slicing,
                           const QList<QRgb>& backgrounds = {}, const Progress& progress = {});

/// The frames with new pivots. For Align::Auto, frames of one size keep the artist's placing.
QList<Frame> aligned(const CutOut& sheet, QList<Frame> frames, Align align,
                     const Progress& progress = {});

/// A frame's figures, or else its two halves at the best seam, in reading order. The first keeps
/// its name. A frame with nothing to part comes back alone.
QList<Frame> splitFrame(const CutOut& sheet, const Frame& frame);

/// One frame with the pixels of all, and the name and pivot of the first.
Frame mergedFrame(const QList<Frame>& frames);

} // namespace spritemask
