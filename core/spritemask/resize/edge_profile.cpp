// An edge is a place where the step from one pixel to the next is steeper than the steps beside it,
// measured in that step's own direction in color space. Its place is the middle of its steep part,
// so a blurred edge is as narrow in the profile as a hard one. Where noise breaks up a wide edge,
// a reduced picture shows it whole.
#include <spritemask/resize/edge_profile.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

/// An image model keeps to one grid for about this far.
constexpr int stripWidth = 128;

/// Chroma counts for little, since lossy files blur and move it.
struct Step {
    float luma = 0;
    float blue = 0;
    float red = 0;
    float alpha = 0;

    static Step between(QRgb from, QRgb to) {
        const auto red = float(qRed(to) - qRed(from));
        const auto blue = float(qBlue(to) - qBlue(from));
        const float luma = 0.299F * red + 0.587F * float(qGreen(to) - qGreen(from)) + 0.114F * blue;
        return {luma, (blue - luma) / 4, (red - luma) / 4, float(qAlpha(to) - qAlpha(from)) / 2};
    }
    float dot(const Step& other) const {
        return luma * other.luma + blue * other.blue + red * other.red + alpha * other.alpha;
    }
};

/// Adds the edge whose steepest step is steps[at], if there is one. Both ends of `steps` are zero.
void addEdge(std::span<const Step> steps, int at, EdgeProfile& profile) {
    constexpr float steepShare = 0.7F;
    constexpr float footShare = 0.25F;
    constexpr float faintest = 6;
    constexpr float halfCountedContrast = 40;
    constexpr int farthest = 16;
    const Step& steepest = steps[std::size_t(at)];
    const float squared = steepest.dot(steepest);
    float height = 1;
    float mass = 1 - footShare;
    float moment = 0;
    for (const int side : {-1, 1}) {
        float share = 1;
        for (int i = side; share > steepShare && std::abs(i) <= farthest; i += side) {
            const float along = steepest.dot(steps[std::size_t(at) + std::size_t(i)]);
            if (side < 0 ? along >= squared : along > squared)
                return;
            share = std::max(0.0F, along / squared);
            height += share;
            mass += std::max(0.0F, share - footShare);
            moment += std::max(0.0F, share - footShare) * float(i);
        }
    }
    const float contrastSquared = squared * height * height;
    if (contrastSquared < faintest * faintest)
        return;
    const auto bin =
        std::size_t(qRound((double(at - 1) + moment / mass) * EdgeProfile::binsPerPixel));
    profile.bins[bin] +=
        contrastSquared / (contrastSquared + halfCountedContrast * halfCountedContrast);
}

/// The edges across rows [top, bottom). Beyond the picture all is clear.
EdgeProfile profileOf(const QImage& picture, int top, int bottom, int reduction) {
    constexpr float leastSteepness = 2;
    const auto width = std::size_t(picture.width());
    EdgeProfile profile{reduction, std::vector<float>(width * EdgeProfile::binsPerPixel + 1)};
    std::vector<Step> steps(width + 3);
    const Rows<const QRgb> rows(picture);
    for (int y = top; y < bottom; ++y) {
        const QRgb* row = rows[y];
        steps[1] = Step::between(0, row[0]);
        for (std::size_t x = 1; x < width; ++x)
            steps[x + 1] = Step::between(row[x - 1], row[x]);
        steps[width + 1] = Step::between(row[width - 1], 0);
        for (std::size_t i = 1; i <= width + 1; ++i)
            if (steps[i].dot(steps[i]) >= leastSteepness * leastSteepness)
                addEdge(steps, int(i), profile);
    }
    return profile;
}

/// Columns [left, right) as rows.
QImage transposed(const QImage& picture, int left, int right) {
    constexpr int tile = 16;
    QImage result = newImage({picture.height(), right - left});
    const Rows<const QRgb> in(picture);
    const Rows<QRgb> out(result);
    for (int top = 0; top < picture.height(); top += tile)
        for (int x = left; x < right; ++x)
            for (int y = top; y < std::min(top + tile, picture.height()); ++y)
                out[x - left][y] = in[y][x];
    return result;
}

QImage premultiplied(const CutOut& art) {
    QImage result = newImage(art.size());
    const Rows<const QRgb> in(art.pixels);
    const Rows<QRgb> out(result);
    parallelRows(art.size(), [&](int y) {
        std::ranges::fill(out.span(y), 0);
        art.visible.forEachRun(y, [&](int begin, int end) {
            std::transform(in[y] + begin, in[y] + end, out[y] + begin,
                           [](QRgb color) { return qPremultiply(color); });
        });
    });
    return result;
}

QImage halved(const QImage& picture) {
    constexpr QRgb everyOtherChannel = 0x00ff00ff;
    QImage result = newImage({divideUp(picture.width(), 2), divideUp(picture.height(), 2)});
    const Rows<const QRgb> in(picture);
    const Rows<QRgb> out(result);
    const QSize size = picture.size();
    parallelRows(result.size(), [&](int y) {
        for (int x = 0; 2 * x < size.width(); ++x) {
            QRgb low = 0;
            QRgb high = 0;
            for (int row = 2 * y; row < std::min(2 * y + 2, size.height()); ++row) {
                for (int column = 2 * x; column < std::min(2 * x + 2, size.width()); ++column) {
                    low += in[row][column] & everyOtherChannel;
                    high += in[row][column] >> 8 & everyOtherChannel;
                }
            }
            out[y][x] = (low >> 2 & everyOtherChannel) | (high >> 2 & everyOtherChannel) << 8;
        }
    });
    return result;
}

EdgeStrips stripsOf(const QImage& picture, int reduction, const Progress& progress) {
    const int width = stripWidth / reduction;
    const int rows = divideUp(picture.height(), width);
    const int columns = divideUp(picture.width(), width);
    EdgeStrips strips{std::vector<EdgeProfile>(std::size_t(rows)),
                      std::vector<EdgeProfile>(std::size_t(columns))};
    const auto findStrip = [&](int i) {
        if (i < rows) {
            strips.alongX[std::size_t(i)] = profileOf(
                picture, i * width, std::min(picture.height(), (i + 1) * width), reduction);
            return;
        }
        const int left = (i - rows) * width;
        const QImage strip = transposed(picture, left, std::min(picture.width(), left + width));
        strips.alongY[std::size_t(i - rows)] = profileOf(strip, 0, strip.height(), reduction);
    };
    parallelFor(rows + columns, findStrip, progress);
    return strips;
}

} // namespace

std::array<EdgeStrips, edgeLevels> findEdges(const CutOut& art, const Progress& progress) {
    std::array<EdgeStrips, edgeLevels> levels;
    QImage picture;
    for (int level = 0; level < edgeLevels; ++level) {
        picture = level == 0 ? premultiplied(art) : halved(picture);
        levels[std::size_t(level)] = stripsOf(picture, 1 << level, progress);
    }
    return levels;
}

EdgeProfile sumOf(const std::vector<EdgeProfile>& strips) {
    EdgeProfile sum = strips.front();
    for (const EdgeProfile& strip : std::span(strips).subspan(1))
        std::ranges::transform(sum.bins, strip.bins, sum.bins.begin(), std::plus());
    return sum;
}

} // namespace spritemask
