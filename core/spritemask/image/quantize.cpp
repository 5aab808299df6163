// The palette makes the squared error of all pixels small, in three steps. A histogram merges
// colors only as far as it must to stay small. Its bins start as one cluster, and the cluster whose
// best cut across a channel removes the most error is cut, until there are enough. Rounds of
// k-means then move each entry to the mean of the bins nearest to it.
#include <spritemask/image/quantize.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/pixels.h>

#include <array>
#include <queue>

namespace spritemask {
namespace {

constexpr int channels = 3;
constexpr int levels = 256;
/// How much an error in blue, green and red shows.
constexpr std::array<int, channels> importance{2, 4, 3};
constexpr int cubeSide = 16;
constexpr int cubesPerSide = levels / cubeSide;

constexpr int channelOf(QRgb color, int channel) {
    return int(color >> (8 * channel) & 0xff);
}

int squaredDistance(QRgb a, QRgb b) {
    int sum = 0;
    for (int c = 0; c < channels; ++c) {
        const int difference = channelOf(a, c) - channelOf(b, c);
        sum += importance[c] * difference * difference;
    }
    return sum;
}

/// Some pixels, added up.
struct Mass {
    std::array<qint64, channels> sums{};
    qint64 weight = 0;

    static Mass of(QRgb color, qint64 weight) {
        return {.sums = {qBlue(color) * weight, qGreen(color) * weight, qRed(color) * weight},
                .weight = weight};
    }
    void add(const Mass& other, int sign = 1) {
        for (int c = 0; c < channels; ++c)
            sums[c] += sign * other.sums[c];
        weight += sign * other.weight;
    }
    QRgb mean() const {
        const auto level = [&](int c) { return int((sums[c] + weight / 2) / weight); };
        return qRgb(level(2), level(1), level(0));
    }
};

/// By how much the error falls if two masses each get their own mean rather than one for both.
double gainOfParting(const Mass& a, const Mass& b) {
    const auto weightA = double(a.weight);
    const auto weightB = double(b.weight);
    double apart = 0;
    for (int c = 0; c < channels; ++c) {
        const double difference = double(a.sums[c]) / weightA - double(b.sums[c]) / weightB;
        apart += importance[c] * difference * difference;
    }
    return apart * weightA * weightB / (weightA + weightB);
}

struct Bin {
    QRgb color = 0;
    Mass mass;
};

/// One bin for each color, until there are too many; then for each color less its lowest bits.
class Histogram {
public:
    explicit Histogram(qsizetype mostBins)
        : m_mostBins(std::size_t(mostBins)), m_slots(std::bit_ceil(4 * m_mostBins)) {}

    void add(QRgb color, const Mass& mass) {
        binOf(color).mass.add(mass);
        while (m_bins.size() > m_mostBins)
            coarsen();
    }

    /// Each with the mean color of its pixels.
    std::vector<Bin> bins() && {
        for (Bin& bin : m_bins)
            bin.color = bin.mass.mean();
        return std::move(m_bins);
    }

private:
    Bin& binOf(QRgb color) {
        constexpr quint64 goldenRatio = 0x9e3779b97f4a7c15;
        const QRgb key = color & m_keptBits;
        const std::size_t last = m_slots.size() - 1;
        std::size_t slot = std::size_t(key * goldenRatio >> 40) & last;
        for (; m_slots[slot] != 0; slot = (slot + 1) & last)
            if (m_bins[m_slots[slot] - 1].color == key)
                return m_bins[m_slots[slot] - 1];
        m_slots[slot] = quint32(m_bins.size() + 1);
        return m_bins.emplace_back(Bin{.color = key, .mass = {}});
    }

    void coarsen() {
        constexpr QRgb allButLowestBits = 0xfefefe;
        m_keptBits = m_keptBits << 1 & allButLowestBits;
        std::ranges::fill(m_slots, 0);
        for (const Bin& bin : std::exchange(m_bins, {}))
            binOf(bin.color).mass.add(bin.mass);
    }

    std::size_t m_mostBins;
    QRgb m_keptBits = ~alphaBits;
    /// An open hash table of bin numbers, counted from 1.
    std::vector<quint32> m_slots;
    std::vector<Bin> m_bins;
};

std::vector<Bin> binsOf(std::span<const CutOut> pictures, int mostColors,
                        const Progress& progress) {
    constexpr qsizetype enoughBins = 1 << 15;
    constexpr int allColors = 1 << 24;
    Histogram histogram(std::max<qsizetype>(enoughBins, std::min(mostColors, allColors)));
    for (qint64 done = 0; const CutOut& picture : pictures) {
        const Rows<const QRgb> pixels(picture.pixels);
        for (int y = 0; y < picture.size().height(); ++y) {
            progress.report(done, std::ssize(pictures));
            picture.visible.forEachRun(y, [&](int begin, int end) {
                for (const QRgb color : std::span(pixels[y] + begin, pixels[y] + end))
                    histogram.add(color, Mass::of(color, std::max(1, qAlpha(color))));
            });
        }
        ++done;
    }
    return std::move(histogram).bins();
}

/// Some bins, and their best cut: those up to `level` in `channel` against the rest.
struct Cluster {
    std::span<Bin> bins;
    Mass mass = {};
    double gain = 0;
    int channel = 0;
    int level = 0;

    /// No two are equal, so that the order does not depend on the standard library.
    bool operator<(const Cluster& other) const {
        return std::pair(gain, bins.data()) < std::pair(other.gain, other.bins.data());
    }
};

Cluster clusterOf(std::span<Bin> bins) {
    Cluster cluster{.bins = bins};
    for (const Bin& bin : bins)
        cluster.mass.add(bin.mass);
    for (int channel = 0; channel < channels; ++channel) {
        std::array<Mass, levels> slices{};
        for (const Bin& bin : bins)
            slices[channelOf(bin.color, channel)].add(bin.mass);
        Mass below;
        Mass above = cluster.mass;
        for (int level = 0; slices[level].weight < above.weight; ++level) {
            if (slices[level].weight == 0)
                continue;
            below.add(slices[level]);
            above.add(slices[level], -1);
            if (const double gain = gainOfParting(below, above); gain > cluster.gain)
                cluster = {bins, cluster.mass, gain, channel, level};
        }
    }
    return cluster;
}

QList<QRgb> cutIntoClusters(std::span<Bin> bins, int count) {
    std::priority_queue<Cluster> clusters;
    clusters.push(clusterOf(bins));
    while (std::ssize(clusters) < count && clusters.top().gain > 0) {
        const Cluster best = clusters.top();
        clusters.pop();
        const auto above = std::ranges::stable_partition(best.bins, [&](const Bin& bin) {
            return channelOf(bin.color, best.channel) <= best.level;
        });
        clusters.push(clusterOf(best.bins.first(best.bins.size() - above.size())));
        clusters.push(clusterOf(best.bins.last(above.size())));
    }
    QList<QRgb> palette;
    for (; !clusters.empty(); clusters.pop())
        palette << clusters.top().mass.mean();
    return palette;
}

/// A round of k-means.
QList<QRgb> recentered(std::span<const Bin> bins, QList<QRgb> palette) {
    NearestColor nearest(palette);
    std::vector<Mass> masses(palette.size());
    for (const Bin& bin : bins)
        masses[nearest.indexOf(bin.color)].add(bin.mass);
    for (qsizetype i = 0; i < palette.size(); ++i)
        if (masses[i].weight > 0)
            palette[i] = masses[i].mean();
    return palette;
}

/// A flat area should keep its very color, so an entry moves to its commonest color wherever
/// that adds little to its error.
QList<QRgb> snapped(std::span<const Bin> bins, QList<QRgb> palette) {
    constexpr double affordableShare = 0.125;
    struct Entry {
        Bin commonest;
        double weight = 0;
        double error = 0;
    };
    NearestColor nearest(palette);
    std::vector<Entry> entries(palette.size());
    for (const Bin& bin : bins) {
        const int index = nearest.indexOf(bin.color);
        Entry& entry = entries[index];
        if (bin.mass.weight > entry.commonest.mass.weight)
            entry.commonest = bin;
        entry.weight += double(bin.mass.weight);
        entry.error += double(bin.mass.weight) * squaredDistance(bin.color, palette.at(index));
    }
    for (qsizetype i = 0; i < palette.size(); ++i) {
        const Entry& entry = entries[i];
        const bool isFlat = double(entry.commonest.mass.weight) > entry.weight / 2;
        const double added = entry.weight * squaredDistance(entry.commonest.color, palette[i]);
        if (isFlat && added <= affordableShare * entry.error)
            palette[i] = entry.commonest.color;
    }
    return palette;
}

} // namespace

QList<QRgb> choosePalette(std::span<const CutOut> pictures, int mostColors,
                          const Progress& progress) {
    std::vector<Bin> bins = binsOf(pictures, mostColors, progress);
    QList<QRgb> palette;
    if (std::ssize(bins) <= std::max(1, mostColors)) {
        std::ranges::transform(bins, std::back_inserter(palette), &Bin::color);
    } else {
        constexpr int mostRounds = 10;
        palette = cutIntoClusters(bins, mostColors);
        QList<QRgb> before;
        for (int round = 0; round < mostRounds && palette != before; ++round)
            before = std::exchange(palette, recentered(bins, palette));
        palette = snapped(bins, palette);
    }
    std::ranges::sort(palette);
    palette.erase(std::unique(palette.begin(), palette.end()), palette.end());
    return palette;
}

CutOut withPalette(const CutOut& picture, const QList<QRgb>& palette, const Progress& progress) {
    if (palette.isEmpty())
        return picture;
    CutOut result = picture;
    result.pixels = newImage(picture.size());
    const Rows<const QRgb> in(picture.pixels);
    const Rows<QRgb> out(result.pixels);
    const auto recolorBand = [&](int top, int bottom) {
        NearestColor nearest(palette);
        const auto recolor = [&](QRgb color) {
            return withAlpha(palette[nearest.indexOf(color)], qAlpha(color));
        };
        for (int y = top; y < bottom; ++y) {
            std::ranges::fill(out.span(y), 0);
            picture.visible.forEachRun(y, [&](int begin, int end) {
                std::transform(in[y] + begin, in[y] + end, out[y] + begin, recolor);
            });
        }
    };
    parallelBands(picture.size(), recolorBand, progress);
    return result;
}

NearestColor::NearestColor(QList<QRgb> palette)
    : m_palette(std::move(palette)),
      m_cubes(std::size_t(cubesPerSide) * cubesPerSide * cubesPerSide) {}

int NearestColor::indexOf(QRgb color) {
    int cube = 0;
    for (int c = 0; c < channels; ++c)
        cube = cube * cubesPerSide + channelOf(color, c) / cubeSide;
    Range& range = m_cubes[cube];
    if (range.end == 0)
        range = listCandidates(color);
    // The distance above the index, so that one comparison without a branch keeps both.
    auto best = std::numeric_limits<quint64>::max();
    for (int i = range.begin; i < range.end; ++i) {
        const int index = m_candidates[i];
        best = std::min(best, quint64(squaredDistance(color, m_palette.at(index))) << 32 | index);
    }
    return int(quint32(best));
}

/// An entry cannot win anywhere in the color's cube if it is further from all of it than another
/// entry is from the cube's furthest corner.
NearestColor::Range NearestColor::listCandidates(QRgb color) {
    std::vector<int> gaps(m_palette.size());
    int reach = std::numeric_limits<int>::max();
    for (qsizetype i = 0; i < m_palette.size(); ++i) {
        int furthest = 0;
        for (int c = 0; c < channels; ++c) {
            const int low = channelOf(color, c) / cubeSide * cubeSide;
            const int high = low + cubeSide - 1;
            const int level = channelOf(m_palette.at(i), c);
            const int gap = level - std::clamp(level, low, high);
            const int span = std::max(level - low, high - level);
            gaps[i] += importance[c] * gap * gap;
            furthest += importance[c] * span * span;
        }
        reach = std::min(reach, furthest);
    }
    const int begin = int(m_candidates.size());
    for (int i = 0; i < m_palette.size(); ++i)
        if (gaps[i] <= reach)
            m_candidates.push_back(i);
    return {.begin = begin, .end = int(m_candidates.size())};
}

} // namespace spritemask
