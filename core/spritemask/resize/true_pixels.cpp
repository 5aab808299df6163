// All frames vote on one spacing. Each then gets lines of its own, since an image model starts a
// new grid for every figure.
#include <spritemask/resize/true_pixels.h>

#include <spritemask/base/parallel.h>
#include <spritemask/resize/block_grid.h>
#include <spritemask/resize/blocks.h>
#include <spritemask/resize/recolor.h>

#include <complex>
#include <numbers>

namespace spritemask {
namespace {

std::vector<FrameEdges> edgesOf(const QList<FinishedFrame>& frames, const Progress& progress) {
    std::vector<FrameEdges> edges(std::size_t(frames.size()));
    parallelFor(
        int(frames.size()),
        [&](int i) { edges[std::size_t(i)] = findEdges(frames[i].art, progress.silent()); },
        progress);
    return edges;
}

BlockLines linesAlongEdges(const FrameEdges& edges, const Spacing& spacing, QSize size) {
    const EdgeStrips& strips = edges[std::size_t(spacing.level)];
    return {findLines(sumOf(strips.alongX), spacing, size.width()),
            findLines(sumOf(strips.alongY), spacing, size.height())};
}

BlockLines linesFromPivot(const FinishedFrame& frame, double pitch) {
    const auto linesThrough = [&](int pivot, int length) {
        return extended({std::remainder(pivot, pitch)}, pitch, length);
    };
    return {linesThrough(frame.pivot.x(), frame.art.size().width()),
            linesThrough(frame.pivot.y(), frame.art.size().height())};
}

/// A place in pixels as a place in blocks.
double inBlocks(int place, const std::vector<double>& lines, double pitch) {
    const auto next = std::ranges::upper_bound(lines, double(place));
    if (next == lines.begin())
        return (place - lines.front()) / pitch;
    const double size = next == lines.end() ? pitch : *next - next[-1];
    return double(next - lines.begin() - 1) + (place - next[-1]) / size;
}

/// Rounds places that share their fraction all the same way. A pivot in the middle of a block
/// would otherwise go left in one frame and right in the next.
std::vector<int> roundedAlike(const std::vector<double>& places) {
    constexpr double turn = 2 * std::numbers::pi;
    std::complex<double> sum;
    for (const double place : places)
        sum += std::polar(1.0, turn * place);
    const bool isShared = std::abs(sum) > double(places.size()) / 2;
    const double fraction = isShared ? std::arg(sum) / turn : 0;
    std::vector<int> rounded;
    rounded.reserve(places.size());
    for (const double place : places)
        rounded.push_back(int(std::lround(place - fraction)));
    return rounded;
}

} // namespace

std::optional<SizedFrames> truePixels(const QList<FinishedFrame>& frames, double pixelSize,
                                      const Progress& progress) {
    const std::vector<FrameEdges> edges = edgesOf(frames, progress);
    const std::optional<Spacing> spacing = pixelSize == Sizing::anyPixelSize
                                               ? findSpacing(edges, progress.silent())
                                               : spacingNear(pixelSize, edges, progress.silent());
    if (!spacing && pixelSize == Sizing::anyPixelSize)
        return {};
    const double pitch = spacing ? spacing->pitch : pixelSize;

    SizedFrames result{.frames = QList<FinishedFrame>(frames.size()), .pixelSize = pitch};
    const std::span sampled(result.frames);
    std::vector<double> pivotsX(edges.size());
    std::vector<double> pivotsY(edges.size());
    std::atomic<qint64> blocks = 0;
    std::atomic<qint64> unevenBlocks = 0;
    const auto sampleFrame = [&](int index) {
        const auto i = std::size_t(index);
        const FinishedFrame& frame = frames[index];
        const BlockLines lines = spacing ? linesAlongEdges(edges[i], *spacing, frame.art.size())
                                         : linesFromPivot(frame, pitch);
        sampled[i].art = sampleBlocks(frame.art, lines, progress.silent());
        pivotsX[i] = inBlocks(frame.pivot.x(), lines.x, pitch);
        pivotsY[i] = inBlocks(frame.pivot.y(), lines.y, pitch);
        blocks += sampled[i].art.visible.count();
        unevenBlocks += pitch < 2 ? 0 : countUnevenBlocks(frame.art, lines);
    };
    parallelFor(int(frames.size()), sampleFrame, progress.silent());

    const std::vector<int> xs = roundedAlike(pivotsX);
    const std::vector<int> ys = roundedAlike(pivotsY);
    for (std::size_t i = 0; i < sampled.size(); ++i)
        sampled[i].pivot = {xs[i], ys[i]};
    // A clean enlargement keeps every one of its colors.
    constexpr int blocksPerFlaw = 20;
    if (unevenBlocks * blocksPerFlaw > blocks)
        mergeColors(result.frames, progress.silent());
    return result;
}

std::optional<double> findPixelSize(const QList<FinishedFrame>& frames, const Progress& progress) {
    const std::optional<Spacing> spacing =
        findSpacing(edgesOf(frames, progress), progress.silent());
    return spacing ? std::optional(spacing->pitch) : std::nullopt;
}

} // namespace spritemask
