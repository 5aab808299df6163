// The peaks of an edge profile are candidates for the lines between blocks. Under a given spacing,
// the gap between two lines is near a whole number of blocks, and its evidence is the log of how
// much likelier that makes it than a gap of any length. Dynamic programming finds the chain of
// peaks with the most evidence, less a cost for each peak left out. So half the true pitch loses
// log 2 at every line, twice the pitch loses every other line, and flat runs are counted across.
#include <spritemask/resize/block_grid.h>

#include <spritemask/base/parallel.h>

#include <cmath>
#include <numbers>

namespace spritemask {
namespace {

constexpr double turn = 2 * std::numbers::pi;
/// In reduced pixels: just fine enough to tell edges two pixels apart.
constexpr double peakRadius = 0.75;

struct Peak {
    double place = 0;
    double mass = 0;
    /// From 0 for what may be noise to 1.
    double trust = 0;
    double costToSkip = 0;
};
using Peaks = std::vector<Peak>;

/// Edges within about `radius` pixels of each other make one peak.
Peaks peaksOf(const EdgeProfile& profile, double radius) {
    const int reach = std::max(2, int(std::lround(radius / profile.placeOf(1))));
    const auto margin = 2 * std::size_t(reach) + 1;
    std::vector<float> smooth(profile.bins.size() + 2 * margin);
    for (std::size_t bin = 0; bin < profile.bins.size(); ++bin) {
        if (profile.bins[bin] == 0)
            continue;
        float* center = &smooth[bin + margin];
        for (int i = -2 * reach; i <= 2 * reach; ++i) {
            const float bell = 1 - float(i * i) / float(4 * reach * reach);
            center[i] += profile.bins[bin] * bell * bell * bell;
        }
    }
    Peaks peaks;
    double sum = 0;
    double squares = 0;
    for (std::size_t i = 1; i + 1 < smooth.size(); ++i) {
        const double rise = smooth[i] - smooth[i - 1];
        const double fall = smooth[i] - smooth[i + 1];
        if (rise <= 0 || fall < 0)
            continue;
        const double top = double(i) - double(margin) + (rise - fall) / (rise + fall) / 2;
        peaks.push_back({.place = profile.placeOf(top), .mass = smooth[i]});
        sum += smooth[i];
        squares += smooth[i] * smooth[i];
    }
    constexpr double halfTrusted = 0.15;
    constexpr double negligible = 0.03;
    constexpr double mostCost = 3;
    for (Peak& peak : peaks) {
        peak.mass /= squares / sum;
        peak.trust = 1 / (1 + std::pow(halfTrusted / peak.mass, 2));
        peak.costToSkip = mostCost * peak.mass / (peak.mass + 1);
    }
    std::erase_if(peaks, [](const Peak& peak) { return peak.mass < negligible; });
    return peaks;
}

class GapJudge {
public:
    explicit GapJudge(const Spacing& spacing) : m_pitch(spacing.pitch) {
        for (std::size_t blocks = 1; blocks < m_byBlocks.size(); ++blocks) {
            // No gap is less certain than a gap of any length.
            const double variance =
                std::min(m_pitch * m_pitch / turn,
                         2 * std::pow(spacing.blur, 2) +
                             double(blocks) * std::pow(spacing.unevenness * m_pitch, 2));
            m_byBlocks[blocks] = {std::log(m_pitch / std::sqrt(turn * variance)), 0.5 / variance};
        }
    }

    int blocksIn(double gap) const { return qRound(gap / m_pitch); }

    /// For a gap of at least one block.
    double evidenceOf(double gap) const {
        // A grid may start anew, as it does between two figures.
        constexpr double ofABreak = -3;
        const int blocks = blocksIn(gap);
        const Bell& bell = m_byBlocks[std::min(std::size_t(blocks), m_byBlocks.size() - 1)];
        const double miss = gap - blocks * m_pitch;
        return std::max(ofABreak, bell.top - bell.steepness * miss * miss);
    }

private:
    struct Bell {
        double top = 0;
        double steepness = 0;
    };
    double m_pitch;
    std::array<Bell, 17> m_byBlocks;
};

struct Chain {
    std::vector<double> places;
    double evidence = 0;
};

Chain bestChain(const Peaks& peaks, const GapJudge& judge) {
    constexpr int mostSkipped = 8;
    struct Link {
        /// Of the best chain that ends here, with the costs of its own peaks paid back.
        double worth = 0;
        int previous = -1;
    };
    std::vector<Link> links(peaks.size());
    Link end;
    double allCosts = 0;
    for (int i = 0; i < std::ssize(peaks); ++i) {
        const Peak& peak = peaks[std::size_t(i)];
        Link& link = links[std::size_t(i)];
        for (int j = i - 1; j >= std::max(0, i - 1 - mostSkipped); --j) {
            const double gap = peak.place - peaks[std::size_t(j)].place;
            if (judge.blocksIn(gap) == 0)
                continue;
            const double evidence = judge.evidenceOf(gap);
            const double worth =
                links[std::size_t(j)].worth + std::min(evidence, evidence * peak.trust);
            if (worth > link.worth)
                link = {worth, j};
        }
        link.worth += peak.costToSkip;
        allCosts += peak.costToSkip;
        if (link.worth > end.worth)
            end = {link.worth, i};
    }
    Chain chain{{}, end.worth - allCosts};
    for (int i = end.previous; i >= 0; i = links[std::size_t(i)].previous)
        chain.places.push_back(peaks[std::size_t(i)].place);
    std::ranges::reverse(chain.places);
    return chain;
}

/// The chain's lines, and those that flat runs hide between them.
std::vector<double> filledIn(const Chain& chain, const GapJudge& judge) {
    std::vector<double> lines;
    for (const double place : chain.places) {
        const double last = lines.empty() ? place : lines.back();
        const int blocks = judge.blocksIn(place - last);
        for (int i = 1; i < blocks; ++i)
            lines.push_back(std::lerp(last, place, double(i) / blocks));
        lines.push_back(place);
    }
    return lines;
}

struct Strip {
    Peaks peaks;
    /// Unreduced, so that it shows the detail which tells a tile from a block.
    const EdgeProfile* profile;
};

/// Enough of a level's strips to judge by, from all over the frames.
std::vector<Strip> sampleOf(const std::vector<FrameEdges>& frames, int level) {
    constexpr std::size_t enoughBins = std::size_t(16'000) * EdgeProfile::binsPerPixel;
    std::vector<std::pair<const EdgeProfile*, const EdgeProfile*>> profiles;
    std::size_t bins = 0;
    for (const FrameEdges& frame : frames) {
        for (const auto axis : {&EdgeStrips::alongX, &EdgeStrips::alongY}) {
            for (std::size_t i = 0; i < (frame[0].*axis).size(); ++i) {
                const EdgeProfile& full = (frame[0].*axis)[i];
                if (std::ranges::any_of(full.bins, [](float mass) { return mass > 0; })) {
                    profiles.emplace_back(&full, &(frame[std::size_t(level)].*axis)[i]);
                    bins += full.bins.size();
                }
            }
        }
    }
    std::vector<Strip> sample;
    // An odd step takes from both axes.
    for (std::size_t i = 0; i < profiles.size(); i += bins / enoughBins | 1) {
        const auto [full, reduced] = profiles[i];
        sample.push_back({peaksOf(*reduced, peakRadius * reduced->reduction), full});
    }
    return sample;
}

struct Fit {
    Spacing spacing;
    double evidence = -std::numeric_limits<double>::infinity();
    /// The pitch that the chains turned out to have.
    double measuredPitch = 0;
    /// In the longest chain.
    std::size_t lines = 0;
};

Fit fitOf(const std::vector<Strip>& strips, const Spacing& spacing) {
    const GapJudge judge(spacing);
    double evidence = 0;
    double length = 0;
    double blocks = 0;
    std::size_t lines = 0;
    for (const Strip& strip : strips) {
        const Chain chain = bestChain(strip.peaks, judge);
        evidence += chain.evidence;
        lines = std::max(lines, chain.places.size());
        for (std::size_t i = 1; i < chain.places.size(); ++i) {
            const double gap = chain.places[i] - chain.places[i - 1];
            // The count of a long run is only as good as the pitch that it was made with.
            constexpr int longestSure = 4;
            if (judge.blocksIn(gap) <= longestSure) {
                length += gap;
                blocks += judge.blocksIn(gap);
            }
        }
    }
    return {spacing, evidence, blocks > 0 ? length / blocks : spacing.pitch, lines};
}

/// The best of several degrees of evenness, at the pitch that the chains have.
Fit refined(const std::vector<Strip>& strips, const Fit& rough) {
    Spacing spacing = rough.spacing;
    spacing.pitch = rough.measuredPitch;
    spacing.pitch = fitOf(strips, spacing).measuredPitch;
    Fit best;
    for (const double unevenness : {0.01, 0.04, 0.08, 0.14}) {
        spacing.unevenness = unevenness;
        best = std::ranges::max(best, fitOf(strips, spacing), {}, &Fit::evidence);
    }
    // Small blocks stand out from chance only by being exact.
    const Spacing exact{.pitch = std::round(spacing.pitch), .blur = 0.15, .unevenness = 0};
    if (spacing.level == 0)
        best.evidence = std::max(best.evidence, fitOf(strips, exact).evidence);
    return best;
}

/// Scans the pitches coarsely, and refines the best few.
Fit bestFit(const std::vector<Strip>& strips, int level, double least, double most) {
    constexpr double step = 1.06;
    constexpr std::size_t finalists = 4;
    std::vector<Fit> scan(1);
    for (int i = 0; least * std::pow(step, i) <= most; ++i)
        scan.push_back(fitOf(strips, {.pitch = least * std::pow(step, i),
                                      .blur = level == 0 ? 0.3 : 0.15 * (1 << level),
                                      .unevenness = 0.09,
                                      .level = level}));
    scan.emplace_back();
    std::vector<Fit> tops;
    for (std::size_t i = 1; i + 1 < scan.size(); ++i)
        if (scan[i].evidence > scan[i - 1].evidence && scan[i].evidence >= scan[i + 1].evidence)
            tops.push_back(scan[i]);
    std::ranges::stable_sort(tops, std::greater(), &Fit::evidence);
    tops.resize(std::min(tops.size(), finalists));
    for (Fit& top : tops)
        top = refined(strips, top);
    return tops.empty() ? Fit() : std::ranges::max(tops, {}, &Fit::evidence);
}

/// 1 if all edges lie on lines, 0 if they lie anywhere, and -1 if all lie halfway between.
double alignmentOf(const std::vector<Strip>& strips, const Spacing& spacing) {
    const GapJudge judge(spacing);
    double aligned = 0;
    double all = 0;
    for (const Strip& strip : strips) {
        const std::vector<double> lines = filledIn(bestChain(strip.peaks, judge), judge);
        for (std::size_t bin = 0; bin < strip.profile->bins.size(); ++bin) {
            const double mass = strip.profile->bins[bin];
            if (mass == 0)
                continue;
            const double place = strip.profile->placeOf(double(bin));
            const auto next = std::ranges::lower_bound(lines, place);
            const double distance = std::min(
                {next == lines.end() ? spacing.pitch : *next - place,
                 next == lines.begin() ? spacing.pitch : place - next[-1], spacing.pitch / 2});
            aligned += mass * std::cos(turn * distance / spacing.pitch);
            all += mass;
        }
    }
    return all > 0 ? aligned / all : 0;
}

struct Demand {
    double evidence = 0;
    double evidencePerPeak = 0;
    /// A plain rectangle is one block of any size.
    std::size_t lines = 2;
};

bool convinces(const Fit& fit, const std::vector<Strip>& strips, const Demand& demand) {
    double peaks = 0;
    for (const Strip& strip : strips)
        for (const Peak& peak : strip.peaks)
            peaks += peak.trust;
    // The finer the blocks, the more edges a chain can meet by chance.
    const double leastAlignment = 0.3 + 0.6 / fit.spacing.pitch;
    return fit.evidence >= demand.evidence + demand.evidencePerPeak * peaks &&
           fit.lines >= demand.lines && alignmentOf(strips, fit.spacing) >= leastAlignment;
}

std::optional<Spacing> bestSpacing(const std::vector<FrameEdges>& frames, double least, double most,
                                   const Demand& demand, const Progress& progress) {
    std::array<Fit, edgeLevels> fits;
    const auto fitLevel = [&](int level) {
        const std::vector<Strip> strips = sampleOf(frames, level);
        const double finest = level == 0 ? 2 : 3 << level;
        const Fit fit = bestFit(strips, level, std::max(least, finest), most);
        if (convinces(fit, strips, demand))
            fits[std::size_t(level)] = fit;
    };
    parallelFor(edgeLevels, fitLevel, progress);
    const Fit best = std::ranges::max(fits, {}, &Fit::evidence);
    return best.lines > 0 ? std::optional(best.spacing) : std::nullopt;
}

} // namespace

std::optional<Spacing> findSpacing(const std::vector<FrameEdges>& frames,
                                   const Progress& progress) {
    constexpr Demand beyondChance{.evidence = 8, .evidencePerPeak = 0.1, .lines = 5};
    return bestSpacing(frames, 2, largestPitch, beyondChance, progress);
}

std::optional<Spacing> spacingNear(double pitch, const std::vector<FrameEdges>& frames,
                                   const Progress& progress) {
    constexpr double leeway = 1.2;
    return bestSpacing(frames, pitch / leeway, pitch * leeway, {}, progress);
}

std::vector<double> findLines(const EdgeProfile& profile, const Spacing& spacing, int length) {
    const GapJudge judge(spacing);
    const Peaks peaks =
        peaksOf(profile, std::max(peakRadius * profile.reduction, spacing.pitch / 8));
    return extended(peaks.empty() ? std::vector{0.0} : filledIn(bestChain(peaks, judge), judge),
                    spacing.pitch, length);
}

std::vector<double> extended(const std::vector<double>& lines, double pitch, int length) {
    std::vector<double> all;
    for (int before = qRound(lines.front() / pitch); before > 0; --before)
        all.push_back(lines.front() - before * pitch);
    all.append_range(lines);
    while (all.size() < 2 || all.back() + pitch / 2 <= length)
        all.push_back(all.back() + pitch);
    return all;
}

} // namespace spritemask
