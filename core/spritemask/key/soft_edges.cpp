#include <spritemask/key/soft_edges.h>

#include <spritemask/key/tiles.h>
#include <spritemask/key/ycc.h>

#include <QVarLengthArray>
#include <QVector3D>

// The weights here were fitted by coordinate descent; docs/figures.md says on what.
namespace spritemask {
namespace {

/// How far in from the background a shadow or a glow is followed.
constexpr int deepestRamp = 10;
/// How far around a pixel the art's color is looked for.
constexpr int reach = 2;
constexpr int rounds = 3;

using Color = QVector3D;

Color toColor(QRgb rgb) {
    return {float(qRed(rgb)), float(qGreen(rgb)), float(qBlue(rgb))};
}
float dot(Color a, Color b) {
    return Color::dotProduct(a, b);
}

enum class Role : quint8 { Ignored, Background, Interior, Edge, Shadow };

/// Colors are kept as their difference from the key.
struct Pixel {
    Color color;
    float distance = 0;
    float alpha = 0;
    /// How far its unmixed color can be trusted as the art's.
    float trust = 0;
    Role role = Role::Ignored;
    quint8 depth = 0;
};

struct Vote {
    float alpha;
    float weight;
};
using Votes = QVarLengthArray<Vote, 64>;

float medianOf(Votes& votes) {
    float total = 0;
    for (const Vote& vote : votes)
        total += vote.weight;
    std::ranges::sort(votes, {}, &Vote::alpha);
    float below = 0;
    for (const Vote& vote : votes)
        if ((below += vote.weight) >= total / 2)
            return vote.alpha;
    return 1;
}

class TileUnmixer {
public:
    TileUnmixer(const QImage& source, const Mask& background, const Mask& visible, QRgb key,
                const QRect& area)
        : m_key(toColor(key)), m_pixels(area, reach), m_neighbors(m_pixels.neighbors()) {
        const Rows<const QRgb> colors(source);
        m_pixels.forEach(area, [&](Pixel& pixel, int x, int y) {
            if (background.test(x, y)) {
                pixel.role = Role::Background;
            } else if (visible.test(x, y) && qAlpha(colors[y][x]) == 255) {
                const Color color = toColor(colors[y][x]) - m_key;
                pixel = {color, std::sqrt(dot(color, color)), 1, 1, Role::Interior};
            }
        });
        // Against a gray key, all gray art would pass for shadow.
        if (Ycc::fromRgb(key).chroma.length() > 50)
            findShadows(area);
        findEdges(area);
        for (int round = 0; round < rounds; ++round)
            for (Pixel* pixel : m_edges)
                if (round == 0 || pixel->alpha < 1 || mixedOdds(*pixel) > 0.05F)
                    estimate(*pixel);
    }

    void write(const QRect& own, bool keepsPartialAlpha, const Rows<QRgb>& colors, Mask& visible) {
        m_pixels.forEach(own, [&](const Pixel& pixel, int x, int y) {
            const int alpha = toByte(pixel.alpha * 255);
            if (pixel.role < Role::Edge || alpha == 255)
                return;
            if (alpha < (keepsPartialAlpha ? 2 : 128))
                return visible.set(x, y, false);
            const Color art = m_key + pixel.color / pixel.alpha;
            colors[y][x] = qRgba(toByte(art.x()), toByte(art.y()), toByte(art.z()),
                                 keepsPartialAlpha ? alpha : 255);
        });
    }

private:
    std::span<const int> sides() const { return std::span(m_neighbors).first(4); }

    /// Any less, and the art's color would have to lie outside the color cube.
    float leastAlpha(const Pixel& pixel) const {
        float least = 1.0F / 255;
        for (int i = 0; i < 3; ++i)
            least = std::max(least,
                             std::abs(pixel.color[i]) /
                                 (std::max(pixel.color[i] > 0 ? 255 - m_key[i] : m_key[i], 1.0F)));
        return std::min(1.0F, least);
    }

    bool touchesBackground(const Pixel& pixel, std::span<const int> offsets) const {
        return std::ranges::any_of(
            offsets, [&](int offset) { return (&pixel)[offset].role == Role::Background; });
    }

    /// How much black over the key gives exactly this pixel; 0 if none does.
    float shadowIn(const Pixel& pixel) const {
        const float alpha = -dot(pixel.color, m_key) / dot(m_key, m_key);
        return pixel.role == Role::Interior && (pixel.color + m_key * alpha).lengthSquared() < 2
                   ? alpha
                   : 0;
    }

    /// A blurred shadow darkens the key step by step, over more pixels than anti-aliasing does.
    /// From such a ramp on, even its flat middle is known not to be art.
    void findShadows(const QRect& area) {
        std::vector<Pixel*> found;
        const auto add = [&](Pixel& pixel, int depth) {
            pixel.alpha = shadowIn(pixel);
            pixel.trust = 0.3F;
            pixel.role = Role::Shadow;
            pixel.depth = quint8(depth);
            found.push_back(&pixel);
        };
        m_pixels.forEach(area, [&](Pixel& pixel, int, int) {
            if (pixel.role != Role::Interior)
                return;
            for (const int step : sides()) {
                const Pixel* const first = &pixel;
                if (first[-step].role == Role::Background && shadowIn(pixel) > 0 &&
                    shadowIn(pixel) < 0.2F && shadowIn(first[step]) > shadowIn(pixel) &&
                    shadowIn(first[2 * step]) > shadowIn(first[step]) + 0.02F &&
                    !touchesBackground(first[step], m_neighbors))
                    return add(pixel, 1);
            }
        });
        for (std::size_t next = 0; next < found.size();) {
            Pixel& outer = *found[next++];
            for (const int offset : m_neighbors)
                if (const float alpha = shadowIn((&outer)[offset]);
                    alpha > 0 && alpha < std::min(0.9F, outer.alpha + 0.4F) &&
                    outer.depth < deepestRamp)
                    add((&outer)[offset], outer.depth + 1);
        }
    }

    /// A flat area is art, however much it looks like a mix.
    bool continuesRamp(const Pixel& outer, const Pixel& pixel) const {
        const float along = dot(outer.color, pixel.color) / std::max(1.0F, pixel.distance);
        const float offLine = squared(outer.distance) - squared(along);
        if (pixel.distance <= outer.distance || offLine > 7100.0F + squared(outer.distance * 0.12F))
            return false;
        return std::ranges::any_of(m_neighbors, [&](int offset) {
            return (&pixel)[offset].distance > pixel.distance * 1.03F;
        });
    }

    void findEdges(const QRect& area) {
        float faint = 0;
        float outline = 1;
        m_pixels.forEach(area, [&](Pixel& pixel, int, int) {
            if (pixel.role == Role::Interior && std::ranges::any_of(sides(), [&](int offset) {
                    return (&pixel)[offset].role == Role::Background ||
                           (&pixel)[offset].role == Role::Shadow;
                })) {
                addEdge(pixel, 1);
            }
            if (pixel.role >= Role::Edge && touchesBackground(pixel, sides())) {
                faint += leastAlpha(pixel) < 0.4F ? 1.0F : 0.0F;
                ++outline;
            }
        });
        // Anti-aliased art has many faint pixels on its outline, and hard-edged art has none.
        m_softness = std::min(1.0F, squared(faint / outline / 0.6F));
        // Breadth first: the list grows as it is read.
        for (std::size_t next = 0; next < m_edges.size();) {
            Pixel& outer = *m_edges[next++];
            for (const int offset : m_neighbors) {
                Pixel& pixel = (&outer)[offset];
                if (pixel.role == Role::Interior && outer.depth < deepestRamp &&
                    (outer.depth == 1 || continuesRamp(outer, pixel)))
                    addEdge(pixel, outer.depth + 1);
            }
        }
        // From the inside out, so that the art's color is handed on.
        std::ranges::reverse(m_edges);
    }

    void addEdge(Pixel& pixel, int depth) {
        pixel.role = Role::Edge;
        pixel.depth = quint8(depth);
        pixel.alpha = std::min(1.0F, leastAlpha(pixel) * 2.6F);
        pixel.trust = 0.037F * squared(pixel.alpha);
        m_edges.push_back(&pixel);
    }

    /// The odds that a pixel is mixed at all, before its color is looked at.
    float mixedOdds(const Pixel& pixel) const {
        float faintest = 1;
        for (const int offset : sides())
            if (const Pixel& other = (&pixel)[offset]; other.role != Role::Ignored)
                faintest = std::min(faintest, other.alpha);
        return m_softness * 64.0F * squared(1 - faintest);
    }

    void estimate(Pixel& pixel) const {
        const float least = leastAlpha(pixel);
        const float odds = mixedOdds(pixel);
        if (least > 0.998F || odds < 0.001F) {
            pixel.alpha = pixel.trust = 1;
            return;
        }
        Votes votes;
        float total = 0;
        float opaqueWeight = 0.0005F;
        // `blur` is the variance with which the candidate stands for the art's color.
        const auto consider = [&](Color art, float weight, float blur) {
            const float length = dot(art, art);
            const float opaqueFit = blur / (blur + dot(art - pixel.color, art - pixel.color));
            opaqueWeight += weight * 40.0F * squared(opaqueFit) / (blur * std::sqrt(blur)) * 255;
            const float alpha =
                std::clamp(dot(pixel.color, art) / std::max(1.0F, length), least, 1.0F);
            const Color miss = pixel.color / alpha - art;
            const float variance = blur + 1.0F / squared(alpha);
            const float fit = variance / (variance + dot(miss, miss));
            const float vote = odds * weight * 40 * fit * std::sqrt(fit) / variance * 255 /
                               (squared(alpha) * std::sqrt(length + 1));
            if (vote * 200 > total)
                votes.append({alpha, vote});
            total += vote;
        };

        for (int dy = -reach; dy <= reach; ++dy) {
            for (int dx = -reach; dx <= reach; ++dx) {
                const Pixel& other = (&pixel)[dy * m_pixels.stride() + dx];
                if (other.trust < 0.02F || &other == &pixel)
                    continue;
                const Color art = other.color / other.alpha;
                // A neighbor that is just as mixed would only confirm this pixel's own color.
                const float deeper =
                    other.role == Role::Interior || other.distance > pixel.distance * 1.1F ? 1
                                                                                           : 0.1F;
                const float weight = deeper * other.trust / (float(dx * dx + dy * dy) + 0.5F);
                consider(art, weight, other.role == Role::Interior ? 19.0F : 38.0F);
                if (std::abs(dx) + std::abs(dy) <= 2 && other.trust > 0.3F)
                    consider(shadeFacing(pixel, art + m_key), weight * 0.6F, 200.0F);
            }
        }
        consider(-m_key, 0.3F, 4.9F);
        consider(shadeFacing(pixel, {255, 255, 255}), 0.15F, 30.0F);
        // Failing all those, the art's color is anywhere on the line.
        const float vague = odds * 0.002F / squared(least);
        votes.append({std::min(1.0F, least * 4.8F), vague});
        votes.append({1, opaqueWeight});
        total += vague + opaqueWeight;

        pixel.alpha = medianOf(votes);
        float agreeing = 0;
        for (const Vote& vote : votes)
            agreeing += std::abs(vote.alpha - pixel.alpha) < 0.025F ? vote.weight : 0;
        pixel.trust = agreeing / total * (0.8F + squared(pixel.alpha)) * 0.8F;
    }

    /// The darker shade of a color that comes closest to the line through the pixel. Outlines are
    /// usually shades of what they surround.
    Color shadeFacing(const Pixel& pixel, Color rgb) const {
        const auto across = [&](Color vector) {
            return vector -
                   pixel.color * (dot(vector, pixel.color) / (squared(pixel.distance) + 0.01F));
        };
        const Color direction = across(rgb);
        return rgb * std::clamp(dot(across(m_key), direction) / (dot(direction, direction) + 1),
                                0.0F, 1.0F) -
               m_key;
    }

    Color m_key;
    TileGrid<Pixel> m_pixels;
    std::array<int, 8> m_neighbors;
    std::vector<Pixel*> m_edges;
    float m_softness = 0;
};

} // namespace

void unmixEdges(CutOut& cutOut, const SourceImage& source, ColorRange background, QRgb key,
                bool keepsPartialAlpha, const Progress& progress) {
    background.lowest = withAlpha(background.lowest, 1);
    const Mask visible = cutOut.visible;
    const Mask keyed = pixelsIn(source.pixels, background).without(visible);
    const Mask outline = keyed.grown() & visible;
    // Hidden pixels aside, an earlier key's edges are partial by now and so are left alone.
    const QImage before = cutOut.pixels;
    makeWritable(cutOut.pixels);
    const Rows<QRgb> colors(cutOut.pixels);
    cutOut.visible.detach();
    cutOut.hasPartialAlpha |= keepsPartialAlpha;
    forEachTile(
        cutOut.size(), deepestRamp,
        [&](const Tile& tile) {
            if (!outline.bounds(tile.area).isNull())
                TileUnmixer(before, keyed, visible, key, tile.area)
                    .write(tile.own, keepsPartialAlpha, colors, cutOut.visible);
        },
        progress);
}

} // namespace spritemask
