#include <spritemask/key/edges/alpha_guess.h>

#include <spritemask/image/pixels.h>
#include <spritemask/key/edges/tiles.h>
#include <spritemask/key/ycc.h>

#include <QVector3D>

#include <numeric>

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

/// Finds the darker shade of a color that comes closest to the line from the key through a pixel.
/// Outlines are usually shades of what they surround.
class ShadeFinder {
public:
    ShadeFinder(Color key, const Pixel& pixel)
        : m_key(key), m_line(pixel.color / (pixel.distance + 0.001F)),
          m_keyAcross(key - m_line * dot(key, m_line)) {}

    Color operator()(Color rgb) const {
        const float across = dot(rgb, rgb) - squared(dot(rgb, m_line));
        return rgb * std::clamp(dot(m_keyAcross, rgb) / (across + 1), 0.0F, 1.0F) - m_key;
    }

private:
    Color m_key;
    Color m_line;
    Color m_keyAcross;
};

/// The colors that the art may have at one pixel, in columns that the compiler can vectorize.
class Candidates {
public:
    /// `blur` is the variance with which the color stands for the art's.
    void add(Color art, float weight, float blur) {
        m_reds[m_count] = art.x();
        m_greens[m_count] = art.y();
        m_blues[m_count] = art.z();
        m_weights[m_count] = weight * 40 * 255;
        m_blurs[m_count++] = blur;
    }

    /// The median of the alphas that they imply, and the share of the votes that agree with it.
    std::pair<float, float> vote(Color mixed, float least, float odds) {
        // Two places for the votes that have no color, and whole vectors.
        const int spare = m_count;
        while (m_count < spare + 2 || m_count % 4 != 0)
            add({}, 0, 1);
        Column alphas;
        Column votes;
        Column opaqueVotes;
        for (int i = 0; i < m_count; ++i)
            alphas[i] = dot(mixed, artOf(i)) / (dot(artOf(i), artOf(i)) + 0.01F);
        for (int i = 0; i < m_count; ++i)
            alphas[i] = std::min(1.0F, std::max(least, alphas[i]));
        for (int i = 0; i < m_count; ++i) {
            const Color art = artOf(i);
            const float opaqueSpread = m_blurs[i] + dot(art - mixed, art - mixed);
            opaqueVotes[i] = m_weights[i] * std::sqrt(m_blurs[i]) / squared(opaqueSpread);
            const float gain = 1 / alphas[i];
            const Color miss = mixed * gain - art;
            const float variance = m_blurs[i] + squared(gain);
            const float spread = variance + dot(miss, miss);
            votes[i] = odds * m_weights[i] * squared(gain) / spread *
                       std::sqrt(variance / (spread * (dot(art, art) + 1)));
        }
        alphas[spare] = 1;
        votes[spare] = std::accumulate(opaqueVotes.begin(), opaqueVotes.begin() + spare, 0.0005F);
        // Failing all those, the art's color is anywhere on the line.
        alphas[spare + 1] = std::min(1.0F, least * 4.8F);
        votes[spare + 1] = odds * 0.002F / squared(least);
        return medianOf(alphas, votes);
    }

private:
    using Column = std::array<float, 40>;

    Color artOf(int i) const { return {m_reds[i], m_greens[i], m_blues[i]}; }

    /// For so few, comparing all pairs without a branch is quicker than sorting.
    std::pair<float, float> medianOf(const Column& alphas, const Column& votes) const {
        Column votesUpTo{};
        float total = 0;
        for (int voter = 0; voter < m_count; ++voter) {
            const float vote = votes[voter];
            for (int i = 0; i < m_count; ++i)
                votesUpTo[i] += alphas[voter] <= alphas[i] ? vote : 0;
            total += vote;
        }
        float median = 1;
        for (int i = 0; i < m_count; ++i)
            median = std::min(median, alphas[i] + float(votesUpTo[i] < total / 2));
        float agreeing = 0;
        for (int i = 0; i < m_count; ++i)
            agreeing += votes[i] * float(std::abs(alphas[i] - median) < 0.025F);
        return {median, agreeing / total};
    }

    int m_count = 0;
    Column m_reds;
    Column m_greens;
    Column m_blues;
    Column m_weights;
    Column m_blurs;
};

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

    void write(const QRect& own, const Rows<AlphaGuess>& guesses) {
        m_pixels.forEach(own, [&](const Pixel& pixel, int x, int y) {
            if (pixel.role >= Role::Edge)
                guesses[y][x] = {toByte(pixel.alpha * 255), toByte(pixel.trust * 160)};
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
        const ShadeFinder shadeOf(m_key, pixel);
        Candidates candidates;
        for (int dy = -reach; dy <= reach; ++dy) {
            for (int dx = -reach; dx <= reach; ++dx) {
                const Pixel& other = (&pixel)[dy * m_pixels.stride() + dx];
                if (other.trust < 0.02F || &other == &pixel)
                    continue;
                // A neighbor that is just as mixed would only confirm this pixel's own color.
                const float deeper =
                    other.role == Role::Interior || other.distance > pixel.distance * 1.1F ? 1
                                                                                           : 0.1F;
                const float weight = deeper * other.trust / (float(dx * dx + dy * dy) + 0.5F);
                const Color art = other.color * (1 / other.alpha);
                candidates.add(art, weight, other.role == Role::Interior ? 19.0F : 38.0F);
                if (std::abs(dx) + std::abs(dy) <= 2 && other.trust > 0.3F)
                    candidates.add(shadeOf(art + m_key), weight * 0.6F, 200.0F);
            }
        }
        candidates.add(-m_key, 0.3F, 4.9F);
        candidates.add(shadeOf({255, 255, 255}), 0.15F, 30.0F);
        const auto [alpha, agreement] = candidates.vote(pixel.color, least, odds);
        pixel.alpha = alpha;
        pixel.trust = agreement * (0.8F + squared(alpha)) * 0.8F;
    }

    Color m_key;
    TileGrid<Pixel> m_pixels;
    std::array<int, 8> m_neighbors;
    std::vector<Pixel*> m_edges;
    float m_softness = 0;
};

} // namespace

QImage guessAlphas(const QImage& pixels, const Mask& background, const Mask& art, QRgb key,
                   const Progress& progress) {
    QImage image = newImage(pixels.size(), QImage::Format_Grayscale16);
    const Rows<AlphaGuess> guesses(image);
    parallelRows(image.size(), [&](int y) {
        std::ranges::fill(guesses.span(y), AlphaGuess{255, 0});
        background.forEachRun(y, [&](int begin, int end) {
            std::fill(guesses[y] + begin, guesses[y] + end, AlphaGuess{0, 255});
        });
    });
    const Mask outline = background.grown() & art;
    forEachTile(
        image.size(), deepestRamp,
        [&](const Tile& tile) {
            if (!outline.bounds(tile.area).isNull())
                TileUnmixer(pixels, background, art, key, tile.area).write(tile.own, guesses);
        },
        progress);
    return image;
}

} // namespace spritemask
