#pragma once

#include <spritemask/image/cut_out.h>
#include <spritemask/image/names.h>
#include <spritemask/image/progress.h>

namespace spritemask {

constexpr int maxFrames = 100'000;

/// A way to cut a sheet into frames.
struct Slicing {
    enum class Method {
        /// Every whole cell of the given grid, empty or not.
        Grid,
        /// The cells of a grid found from the art, without the empty ones.
        Auto,
        /// Each island of art, with its loose bits.
        Islands,
        /// Those of an animated file. slice() has nothing to do for it.
        File
    };

    Method method = Method::Auto;
    QSize cell{16, 16};
    int margin = 0;
    int spacing = 0;

    bool operator==(const Slicing&) const = default;
};
constexpr Names<Slicing::Method, 4> slicingNames{{"grid", "auto", "blobs", "file"}};

/// The frames in reading order. Pixels close to one of the `backgrounds` are noise, not art.
Result<QList<Frame>> slice(const CutOut& sheet, const Slicing& slicing,
                           const QList<QRgb>& backgrounds = {}, const Progress& progress = {});

} // namespace spritemask
