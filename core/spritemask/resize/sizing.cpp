#include <spritemask/resize/sizing.h>

#include <spritemask/base/fail.h>
#include <spritemask/resize/block_grid.h>
#include <spritemask/resize/recolor.h>
#include <spritemask/resize/scale.h>
#include <spritemask/resize/true_pixels.h>

#include <cmath>

namespace spritemask {
namespace {

void check(const QList<FinishedFrame>& frames, const Sizing& sizing) {
    const double pixelSize = sizing.pixelSize.value_or(Sizing::anyPixelSize);
    const bool isInRange = pixelSize >= 1 && pixelSize <= largestPitch;
    if (pixelSize != Sizing::anyPixelSize && !isInRange)
        fail(Text::tr("the pixel size must be from 1 to %1"), largestPitch);
    if (std::ranges::any_of(frames,
                            [](const FinishedFrame& frame) { return frame.art.size().isEmpty(); }))
        fail(Text::tr("a frame has no pixels"));
}

/// Returns whether the frames are now known to be pixel art.
bool takeTruePixels(SizedFrames& sized, double pixelSize, const Progress& progress) {
    std::optional<SizedFrames> found = truePixels(sized.frames, pixelSize, progress);
    if (!found) {
        sized.notes << Text::tr(
            "the art is not drawn in blocks, so its pixels are left as they are");
        return false;
    }
    sized = std::move(*found);
    return true;
}

void changeSize(SizedFrames& sized, const Sizing& sizing, bool isPixelArt,
                const Progress& progress) {
    const bool fits = !sizing.fit.isEmpty();
    if (!fits && sizing.scale == 1)
        return;
    const double scale = fits ? scaleToFit(sized.frames, sizing) : sizing.scale;
    const ScaleStyle style =
        isPixelArt ? ScaleStyle::Blocks : styleFor(sized.frames, scale, progress);
    if (style == ScaleStyle::Blocks && !fits && scale > 1 && scale != std::floor(scale))
        sized.notes << Text::tr("the scale is not a whole number, so the pixels differ in size");
    sized.frames = *(fits ? fitFrames(sized.frames, sizing, style, progress)
                          : scaleFrames(sized.frames, scale, style, progress));
}

} // namespace

Result<SizedFrames> resizeFrames(const QList<FinishedFrame>& frames, const Sizing& sizing,
                                 const Progress& progress) {
    return attempt([&] {
        SizedFrames sized{frames};
        if (frames.isEmpty() || sizing == Sizing())
            return sized;
        check(frames, sizing);
        const bool isPixelArt =
            sizing.pixelSize && takeTruePixels(sized, *sizing.pixelSize, progress);
        if (sizing.colors > 0) {
            changeSize(sized, sizing, isPixelArt, progress);
            reduceColors(sized.frames, sizing.colors, progress);
            sized.notes << swapColors(sized.frames, sizing.swaps);
        } else {
            // A filter would mix the old color into its neighbors, where no swap could find it.
            sized.notes << swapColors(sized.frames, sizing.swaps);
            changeSize(sized, sizing, isPixelArt, progress);
        }
        return sized;
    });
}

} // namespace spritemask
