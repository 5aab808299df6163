#include <spritemask/key/edges/lossy_edges.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/edges/edge_chroma.h>
#include <spritemask/key/edges/edge_network.h>

#include <atomic>

namespace spritemask {
namespace {

/// The cells in doubt within a few patches spread over the picture.
Mask sampleOf(const Mask& doubts) {
    constexpr int side = 32;
    constexpr std::size_t patchesTaken = 16;
    std::vector<QRect> patches;
    for (int y = 0; y < doubts.height(); y += side)
        for (int x = 0; x < doubts.width(); x += side)
            if (const QRect used = doubts.bounds(QRect(x, y, side, side) & doubts.rect());
                !used.isNull())
                patches.push_back(used);
    Mask taken(doubts.size());
    for (std::size_t i = 0; i < patchesTaken && !patches.empty(); ++i) {
        const QRect patch = patches[i * patches.size() / patchesTaken];
        for (int y = patch.top(); y <= patch.bottom(); ++y)
            taken.setRun(y, patch.left(), patch.right() + 1, true);
    }
    return taken & doubts;
}

/// Taking smooth art for hard costs far more than the reverse, so a little of it decides.
EdgeNetwork networkFor(const EdgeView& view, const Mask& doubts, const Progress& progress) {
    constexpr float leastSmoothShare = 0.024F;
    const auto [smooth, hard] =
        view.hasFullChroma() ? std::pair(EdgeNetwork::SmoothFullChroma, EdgeNetwork::HardFullChroma)
                             : std::pair(EdgeNetwork::Smooth, EdgeNetwork::Hard);
    const Mask sample = sampleOf(doubts);
    std::atomic<int> surelySmooth;
    judgeEdges(
        smooth, view, sample,
        [&](QPoint, const Verdict& verdict) {
            if (verdict.back() > 1)
                ++surelySmooth;
        },
        progress);
    return float(surelySmooth) > leastSmoothShare * float(sample.count() * EdgeView::cellPixels)
               ? smooth
               : hard;
}

} // namespace

void cleanLossyEdges(CutOut& cutOut, const SourceImage& source, QRgb key, bool keepsPartialAlpha,
                     const Progress& progress) {
    // Fainter than this, a pixel cannot be told from the noise.
    constexpr float faintest = 0.06F;
    const EdgeView view(source, key);
    const EdgeView::Survey survey = view.surveyNoisy();
    Mask art = view.pixelsOf(survey.art);
    Mask solid = view.pixelsOf(survey.art);
    Mask changed(cutOut.size());
    makeWritable(cutOut.pixels);
    const Rows<const QRgb> original(source.pixels);
    const Rows<QRgb> colors(cutOut.pixels);
    judgeEdges(
        networkFor(view, survey.doubts, progress.silent()), view, survey.doubts,
        [&](QPoint pixel, const Verdict& verdict) {
            const auto [artOdds, opaqueOdds, share, luma, along, across, smoothOdds] = verdict;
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
    evenOutChroma(cutOut.pixels, changed.without(interior), cutOut.visible & solid,
                  source.lossy.value_or(LossySamples()));
    cutOut.hasPartialAlpha |= keepsPartialAlpha;
}

} // namespace spritemask
