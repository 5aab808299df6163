#include <spritemask/sheet/axis.h>

#include <spritemask/image/pixels.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace spritemask {
namespace {

constexpr int shortestPitch = 4;
/// Above this, only pitches that divide the sheet evenly are tried, which keeps the search linear.
constexpr int longestFreePitch = 1024;

/// Roots, so that where the art is counts for more than how much there is of it.
std::vector<double> rootsOf(const std::vector<int>& counts) {
    std::vector<double> roots(counts.size());
    std::ranges::transform(counts, roots.begin(), [](int count) { return std::sqrt(count); });
    return roots;
}

class PitchJudge {
public:
    explicit PitchJudge(const Profile& profile)
        : m_profile(profile), m_artRoots(rootsOf(profile.art)), m_joinRoots(rootsOf(profile.joins)),
          m_artBefore(profile.length() + 1) {
        const auto hasArt = [](int count) { return count > 0; };
        m_first = int(std::ranges::find_if(profile.art, hasArt) - profile.art.begin());
        m_end = int(profile.art.rend() -
                    std::find_if(profile.art.rbegin(), profile.art.rend(), hasArt));
        std::inclusive_scan(profile.art.begin(), profile.art.end(), m_artBefore.begin() + 1,
                            std::plus(), 0.0);
        m_meanJoin = std::max(1.0, std::ranges::fold_left(profile.joins, 0.0, std::plus()) /
                                       double(std::ranges::count_if(profile.art, hasArt)));
    }

    int extent() const { return m_end - m_first; }
    Axis whole() const { return {m_first, extent(), m_profile.length(), 1, 1.2}; }

    Axis judge(int pitch) const {
        std::vector<double> joins(pitch);
        std::vector<int> art(pitch);
        for (int x = m_first, phase = m_first % pitch; x < m_end;
             ++x, phase = phase + 1 == pitch ? 0 : phase + 1) {
            joins[phase] += m_profile.joins[x];
            art[phase] |= m_profile.art[x];
        }
        const auto [phase, gap] = bestCut(joins, art);
        Axis axis{phase + divideDown(m_first - phase, pitch) * pitch, pitch - gap, pitch};
        axis.count = divideUp(m_end - axis.start, pitch);
        if (axis.count < 2)
            return {.score = -1000};

        const double torn = joins[phase] / ((axis.count - 1) * m_meanJoin);
        const bool dividesEvenly = m_profile.length() % pitch == 0 && (phase == 0 || phase <= gap);
        const int before = axis.start;
        const int after = m_profile.length() - axis.start - (axis.count - 1) * pitch - axis.size;
        const bool fits = before >= 0 && after >= 0;
        axis.score = std::log2(axis.count) - 7 * std::sqrt(torn) - 2 * unevenness(axis) +
                     2 * std::max(likeness(m_artRoots, pitch), likeness(m_joinRoots, pitch)) +
                     (dividesEvenly ? 0.8 : 0) + (fits ? 0 : -2) + 0.5 * gap / pitch;
        return axis;
    }

    /// With the right pitch, one edge or the middle of the art stays in place from cell to cell.
    double steadiness(const Axis& axis) const {
        std::array<double, 3> sums{};
        std::array<double, 3> squares{};
        int cells = 0;
        for (int start = axis.start; start < m_end; start += axis.pitch) {
            int first = axis.pitch;
            int last = 0;
            double mass = 0;
            double moment = 0;
            for (int x = std::max(start, m_first); x < std::min(start + axis.pitch, m_end); ++x) {
                if (m_profile.art[x] > 0) {
                    first = std::min(first, x - start);
                    last = x - start;
                    mass += m_profile.art[x];
                    moment += double(m_profile.art[x]) * (x - start);
                }
            }
            if (mass == 0)
                continue;
            ++cells;
            const std::array<double, 3> places{double(first), double(last), moment / mass};
            for (std::size_t i = 0; i < places.size(); ++i) {
                sums[i] += places[i];
                squares[i] += places[i] * places[i];
            }
        }
        double likelihood = 0;
        for (std::size_t i = 0; i < sums.size(); ++i)
            likelihood -=
                (cells - 1) * std::log(0.2 + (squares[i] - sums[i] * sums[i] / cells) / cells) / 6;
        return likelihood;
    }

private:
    /// The phase at which cells start, and how many empty positions come before it.
    std::pair<int, int> bestCut(const std::vector<double>& joins,
                                const std::vector<int>& art) const {
        const int pitch = int(joins.size());
        std::pair best(0, 0);
        for (int i = 0, gap = 0; i < 2 * pitch; ++i) {
            const int phase = i % pitch;
            if (art[phase] != 0 && gap > best.second)
                best = {phase, gap};
            gap = art[phase] == 0 ? gap + 1 : 0;
        }
        // Art with a gap down its middle may touch its neighbors. The sheet's edge settles it.
        const auto least = std::ranges::min_element(joins);
        const bool dividesEvenly = m_profile.length() % pitch == 0;
        if (dividesEvenly && joins[0] <= *least + 0.1 * m_meanJoin * m_profile.length() / pitch) {
            int first = 0;
            int last = pitch - 1;
            while (art[first] == 0)
                ++first;
            while (art[last] == 0)
                --last;
            return {first, pitch - 1 - last + first};
        }
        return best.second > 0 ? best : std::pair(int(least - joins.begin()), 0);
    }

    /// How much the cells differ in their amount of art: 0 for not at all, 1 for every other empty.
    double unevenness(const Axis& axis) const {
        const auto artBefore = [&](int cell) {
            return m_artBefore[std::clamp(axis.start + cell * axis.pitch, 0, m_profile.length())];
        };
        const double mean = m_artBefore.back() / axis.count;
        double deviation = 0;
        int empty = 0;
        for (int cell = 0; cell < axis.count; ++cell) {
            deviation += std::abs(artBefore(cell + 1) - artBefore(cell) - mean);
            empty += artBefore(cell + 1) == artBefore(cell) ? 1 : 0;
        }
        return 0.6 * deviation / m_artBefore.back() + 3.0 * empty / axis.count;
    }

    /// The correlation of the profile with itself, one pitch on.
    double likeness(const std::vector<double>& values, int pitch) const {
        double a = 0, b = 0, aa = 0, bb = 0, ab = 0;
        const int begin = std::max(0, m_first - 2);
        const int end = std::min(m_profile.length(), m_end + 2) - pitch;
        for (int x = begin; x < end; ++x) {
            const double here = values[x];
            const double there = values[x + pitch];
            a += here;
            b += there;
            aa += here * here;
            bb += there * there;
            ab += here * there;
        }
        const int n = end - begin;
        const double spread = (n * aa - a * a) * (n * bb - b * b);
        return spread > 1e-3 ? (n * ab - a * b) / std::sqrt(spread) : 0.5;
    }

    const Profile& m_profile;
    std::vector<double> m_artRoots;
    std::vector<double> m_joinRoots;
    std::vector<double> m_artBefore;
    int m_first = 0;
    int m_end = 0;
    double m_meanJoin = 1;
};

} // namespace

std::pair<Profile, Profile> profilesOf(const Mask& art, const QImage& pixels,
                                       const Progress& progress) {
    Profile across{std::vector<int>(art.width()), std::vector<int>(art.width())};
    Profile down{std::vector<int>(art.height()), std::vector<int>(art.height())};
    const Rows<const QRgb> colors(pixels);
    // Frames that touch mostly differ in color where they do.
    const auto strength = [](QRgb a, QRgb b) {
        return a == b || colorDistance(a, b) <= 16 ? 24 : 1;
    };
    for (int y = 0; y < art.height(); ++y) {
        progress.report(y, art.height());
        art.forEachRun(y, [&](int begin, int end) {
            down.art[y] += end - begin;
            for (int x = begin; x < end; ++x) {
                ++across.art[x];
                if (x > begin)
                    across.joins[x] += strength(colors[y][x - 1], colors[y][x]);
                if (y > 0 && art.test(x, y - 1))
                    down.joins[y] += strength(colors[y - 1][x], colors[y][x]);
            }
        });
    }
    return {across, down};
}

std::vector<Axis> likelyAxes(const Profile& profile) {
    const PitchJudge judge(profile);
    std::vector<Axis> axes;
    for (int pitch = shortestPitch; pitch < profile.length(); ++pitch) {
        if (profile.length() % pitch != 0 && (pitch > longestFreePitch || pitch >= judge.extent()))
            continue;
        axes.push_back(judge.judge(pitch));
    }
    constexpr std::size_t kept = 64;
    std::ranges::stable_sort(axes, std::greater(), &Axis::score);
    axes.resize(std::min(kept, axes.size()));
    std::erase_if(axes, [](const Axis& axis) { return axis.count < 2; });
    for (Axis& axis : axes)
        axis.steadiness = judge.steadiness(axis);
    axes.push_back(judge.whole());
    return axes;
}

} // namespace spritemask
