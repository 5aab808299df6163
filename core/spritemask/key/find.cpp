#include <spritemask/key/find.h>

#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/holes.h>
#include <spritemask/key/litter.h>
#include <spritemask/key/noise.h>
#include <spritemask/key/plate.h>
#include <spritemask/key/ycc.h>

namespace spritemask {
namespace {

/// Someone who says "magenta" or "green" means the hue. An image model paints any shade of it.
bool isNameFor(QRgb name, QRgb color) {
    const auto isRound = [](int level) { return level == 0 || level == 128 || level == 255; };
    if (!isRound(qRed(name)) || !isRound(qGreen(name)) || !isRound(qBlue(name)))
        return false;
    if (colorDistance(name, color) <= noiseTolerance)
        return true;
    constexpr float cosineOf35Degrees = 0.82F;
    return isVivid(name) && isVivid(color) &&
           Chroma::dotProduct(Ycc::fromRgb(name).chroma.normalized(),
                              Ycc::fromRgb(color).chroma.normalized()) > cosineOf35Degrees;
}

/// How far a stain may be from the plate. Art comes close to a gray, but rarely to a vivid key.
int faintestArt(const Background& background) {
    return isVivid(background.color) ? std::max(noiseTolerance, background.grain * 2)
                                     : 8 + background.grain * 2;
}

/// A model that misses magenta by a little paints patches of it that are nearer the mark. No
/// mixture with art is purer than its background, so they are background too.
std::optional<ColorRange> purerThan(const Background& background) {
    constexpr int widestMiss = 32;
    const auto rounded = [](int level) { return level < 128 ? 0 : 255; };
    const QRgb color = background.color;
    const QRgb pure = qRgb(rounded(qRed(color)), rounded(qGreen(color)), rounded(qBlue(color)));
    if (!isVivid(color) || colorDistance(color, pure) > widestMiss)
        return {};
    const ColorRange around = ColorRange::around(color, background.grain);
    return ColorRange{around.lowest & pure & ~alphaBits, around.highest | pure};
}

} // namespace

const std::vector<CommonColor>& BackgroundFinder::commonColors() {
    if (!m_cells) {
        m_common = spritemask::commonColors(m_cells.emplace(m_source.pixels));
        m_plates.resize(m_common.size());
    }
    return m_common;
}

const Background& BackgroundFinder::plateOf(std::size_t common) {
    std::optional<Background>& plate = m_plates[common];
    if (!plate)
        plate = fitPlate(m_source.pixels, *m_cells, m_common[common].color);
    return *plate;
}

bool BackgroundFinder::passesThrough(std::size_t common, QRgb color) {
    const Background& background = plateOf(common);
    const int reach = faintestArt(background);
    return colorDistance(background.color, color) <= reach ||
           (!background.plate.isNull() &&
            pixelsIn(background.plate, ColorRange::around(color, reach)).count() > 0);
}

std::optional<Background> BackgroundFinder::about(QRgb color) {
    constexpr int leastPercentByName = 10;
    if (isExactlyFlat(m_source, color))
        return {};
    const std::vector<CommonColor>& common = commonColors();
    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < common.size() && !chosen; ++i)
        if (common[i].percent > 0 && passesThrough(i, color))
            chosen = i;
    for (std::size_t i = 0; i < common.size() && !chosen; ++i)
        if (common[i].percent >= leastPercentByName && isNameFor(color, common[i].color) &&
            (i == 0 || percentOnBorder(m_source.pixels, plateOf(i)) >= 50))
            chosen = i;
    if (!chosen || isExactlyFlat(m_source, common[*chosen].color))
        return {};
    return plateOf(*chosen);
}

void BackgroundFinder::separate(Background& background) const {
    const QImage& image = m_source.pixels;
    background.clear = pixelsOnPlate(image, background);
    if (const auto purer = purerThan(background))
        background.clear = background.clear | pixelsIn(image, *purer);
    if (m_source.transparency != Transparency::None)
        background.clear = background.clear | pixelsIn(image, ColorRange::alphaBelow(1));
    background.kept = Mask(image.size());
    clearLitter(background, image, faintestArt(background));
    if (!isNeutral(background.color))
        return;
    keepArtsOwn(background, image,
                [&](const Region& hole) { return showsPlate(hole, background, image); });
    clearRinging(background, image, faintestArt(background));
}

} // namespace spritemask
