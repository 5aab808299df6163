#include <spritemask/key/lossy_edges.h>

#include <spritemask/image/parallel.h>
#include <spritemask/key/edge_network.h>

#include <atomic>

namespace spritemask {
namespace {

/// Asks the network about patches spread over the picture. A sheet of both kinds stays unknown.
EdgeView::Style styleOf(const EdgeView& view, const Mask& doubts, const Progress& progress) {
    constexpr int side = 32;
    constexpr std::size_t patchesAsked = 16;
    std::vector<QRect> patches;
    for (int y = 0; y < doubts.height(); y += side)
        for (int x = 0; x < doubts.width(); x += side)
            if (const QRect used = doubts.bounds(QRect(x, y, side, side) & doubts.rect());
                !used.isNull())
                patches.push_back(used);
    Mask asked(doubts.size());
    for (std::size_t i = 0; i < patchesAsked && !patches.empty(); ++i) {
        const QRect patch = patches[i * patches.size() / patchesAsked];
        for (int y = patch.top(); y <= patch.bottom(); ++y)
            asked.setRun(y, patch.left(), patch.right() + 1, true);
    }
    // Integers, whose sum does not depend on the order of the threads.
    std::atomic<qint64> hardOdds;
    std::atomic<int> closeCalls = 1;
    judgeEdges(
        EdgeNetwork::Noisy, view, asked & doubts,
        [&](QPoint, const Verdict& verdict) {
            if (std::abs(verdict.front()) < 1) {
                hardOdds += int(verdict.back() * EdgeView::unit);
                ++closeCalls;
            }
        },
        progress);
    const float mean = float(hardOdds) / float(closeCalls) / EdgeView::unit;
    return mean > -0.14F   ? EdgeView::Style::Hard
           : mean < -0.38F ? EdgeView::Style::Smooth
                           : EdgeView::Style::Unknown;
}

} // namespace

void cleanLossyEdges(CutOut& cutOut, const SourceImage& source, QRgb key, bool keepsPartialAlpha,
                     const Progress& progress) {
    // Fainter than this, a pixel cannot be told from the noise.
    constexpr float faintest = 0.06F;
    EdgeView view(source, key);
    const EdgeView::Survey survey = view.surveyNoisy();
    view.assume(styleOf(view, survey.doubts, progress.silent()));
    Mask art = view.pixelsOf(survey.art);
    Mask solid = view.pixelsOf(survey.art);
    Mask changed(cutOut.size());
    makeWritable(cutOut.pixels);
    const Rows<const QRgb> original(source.pixels);
    const Rows<QRgb> colors(cutOut.pixels);
    judgeEdges(
        EdgeNetwork::Noisy, view, survey.doubts,
        [&](QPoint pixel, const Verdict& verdict) {
            const auto [artOdds, opaqueOdds, share, luma, along, across, hardOdds] = verdict;
            const bool isPartial = keepsPartialAlpha && opaqueOdds <= 0 && share < 1;
            if (isPartial ? share < faintest : artOdds <= 0)
                return;
            art.set(pixel.x(), pixel.y());
            solid.set(pixel.x(), pixel.y(), artOdds > 0);
            // An earlier key's edge is done.
            if (colors[pixel] != original[pixel])
                return;
            const float alpha = float(qAlpha(original[pixel])) * (isPartial ? share : 1);
            colors[pixel] = withAlpha(view.shifted(pixel, {luma, along, across}),
                                      std::max<int>(1, toByte(alpha)));
            changed.set(pixel.x(), pixel.y());
        },
        progress);

    // Flat art can look just like a shadow on the key, and must not be taken for one.
    const Mask interior = changed.without((~solid).grown(2));
    parallelRows(cutOut.size(), [&](int y) {
        interior.forEachPixel(y, [&](int x) { colors[y][x] = original[y][x]; });
    });
    cutOut.visible = cutOut.visible & art;
    cutOut.hasPartialAlpha |= keepsPartialAlpha;
}

} // namespace spritemask
