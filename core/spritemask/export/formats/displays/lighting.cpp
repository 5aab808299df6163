#include <spritemask/export/formats/displays/lighting.h>

#include <spritemask/image/pixels.h>

#include <array>

namespace spritemask {
namespace {

constexpr int halfBright = 128;

int brightnessOf(QRgb color) {
    return (299 * qRed(color) + 587 * qGreen(color) + 114 * qBlue(color)) / 1000;
}

template <typename Visit>
void forEachBrightness(const CutOut& frame, const Visit& visit) {
    const Mask mask = frame.mask();
    const Rows<const QRgb> rows(frame.pixels);
    for (int y = 0; y < mask.height(); ++y)
        mask.forEachPixel(y, [&](int x) { visit(x, y, brightnessOf(rows[y][x])); });
}

/// Otsu's split into dark and bright, among those that show a real contrast and light a third of
/// the art: lighting only its eyes would leave a sprite invisible. Failing that, all that is not
/// black is lit, and a black silhouette is lit whole.
int thresholdFor(const QList<CutOut>& frames) {
    constexpr double leastContrast = 32;
    constexpr int darkestColor = 16;
    std::array<double, 256> counts{};
    double count = 0;
    double sum = 0;
    for (const CutOut& frame : frames)
        forEachBrightness(frame, [&](int, int, int brightness) {
            ++counts[brightness];
            ++count;
            sum += brightness;
        });
    const bool isBlack =
        std::all_of(counts.begin() + darkestColor, counts.end(), [](double n) { return n == 0; });
    int best = isBlack ? 0 : darkestColor;
    double bestSpread = 0;
    double dark = 0;
    double darkSum = 0;
    for (int threshold = 1; threshold < 256; ++threshold) {
        dark += counts[threshold - 1];
        darkSum += counts[threshold - 1] * (threshold - 1);
        const double lit = count - dark;
        if (dark == 0 || 3 * lit < count)
            continue;
        const double contrast = (sum - darkSum) / lit - darkSum / dark;
        if (const double spread = dark * lit * contrast * contrast;
            contrast >= leastContrast && spread > bestSpread) {
            bestSpread = spread;
            best = threshold;
        }
    }
    return best;
}

/// An ordered pattern, which unlike error diffusion holds still from frame to frame. Half of it is
/// lit at the threshold, none at black and all at white.
int ditheredThreshold(int threshold, int x, int y) {
    constexpr std::array bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    const int sixteenths = 2 * bayer[y % 4 * 4 + x % 4] + 1;
    return sixteenths < 16 ? divideUp(threshold * sixteenths, 16)
                           : threshold + (255 - threshold) * (sixteenths - 16) / 16;
}

} // namespace

QList<Mask> litPixels(const QList<CutOut>& frames, const TargetOptions& options) {
    const int threshold = options.threshold || options.dithers
                              ? options.threshold.value_or(halfBright)
                              : thresholdFor(frames);
    QList<Mask> lit;
    for (const CutOut& frame : frames) {
        Mask& pixels = lit.emplaceBack(frame.size());
        forEachBrightness(frame, [&](int x, int y, int brightness) {
            const bool isBright =
                brightness >= (options.dithers ? ditheredThreshold(threshold, x, y) : threshold);
            if (isBright != options.invertsLight)
                pixels.set(x, y);
        });
    }
    return lit;
}

} // namespace spritemask
