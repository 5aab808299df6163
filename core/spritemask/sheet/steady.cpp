// One frame of each row is its model. Some hundreds of the model's pixels are slid over each other
// frame, coarsely and then finely, to where most of them find their color. Those that do so in most
// frames are the body; a second search with them alone is deaf to limbs and capes. A frame that is
// nothing like the model goes by where it is thickest.
#include <spritemask/sheet/steady.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/pixels.h>
#include <spritemask/sheet/frames.h>
#include <spritemask/sheet/rows.h>

namespace spritemask {
namespace {

struct Figure {
    QRect rect;
    Mask own;
    /// On the sheet. Without glows and shadows, unless there is little else.
    Piece solid;
    /// Where it is thickest.
    QPoint middle;

    int feet() const { return solid.bounds.bottom() + 1; }
};

int thickestAlong(const Piece& piece, Qt::Orientation direction) {
    const std::vector<int> profile = piece.profile(direction);
    double weight = 0;
    double moment = 0;
    for (std::size_t i = 0; i < profile.size(); ++i) {
        const double cubed = double(profile[i]) * profile[i] * profile[i];
        weight += cubed;
        moment += cubed * (double(i) + 0.5);
    }
    return startOf(piece.bounds, direction) + qRound(moment / weight);
}

Figure figureOf(const SheetArt& art, const Frame& frame) {
    Figure figure{
        .rect = frame.rect, .own = ownPixelsOf(art.solid, frame), .solid = {}, .middle = {}};
    if (const Mask all = ownPixelsOf(art.all, frame); figure.own.count() * 4 <= all.count())
        figure.own = all.count() > 0 ? all : Mask(frame.rect.size(), true);
    figure.solid = Piece::of(figure.own, figure.own.rect()).translated(frame.rect.topLeft());
    figure.middle = {thickestAlong(figure.solid, Qt::Horizontal),
                     thickestAlong(figure.solid, Qt::Vertical)};
    return figure;
}

struct Sample {
    QPoint at;
    QRgb color = 0;
};
using Samples = std::vector<Sample>;

struct Match {
    /// From the model to the figure.
    QPoint shift;
    /// From 0 to 1.
    double likeness = 0;

    bool isFound() const { return likeness >= 0.5; }
};

class Matcher {
public:
    explicit Matcher(const SheetArt& art) : m_colors(art.pixels) {}

    Samples samplesOf(const Figure& figure) const {
        constexpr qint64 most = 768;
        const qint64 count =
            std::clamp(figure.solid.area / 4, std::min<qint64>(96, figure.solid.area), most);
        Samples samples;
        auto run = figure.solid.runs.begin();
        for (qint64 i = 0, passed = 0; i < count; ++i) {
            // Uneven steps, so that the samples do not line up and miss an edge.
            const qint64 first = i * figure.solid.area / count;
            const qint64 next = (i + 1) * figure.solid.area / count;
            const qint64 index = first + qint64(quint32(i) * 2654435761U >> 8) % (next - first);
            for (; index >= passed + run->end - run->begin; ++run)
                passed += run->end - run->begin;
            const QPoint at(run->begin + int(index - passed), run->y);
            samples.push_back({at, m_colors[at]});
        }
        return samples;
    }

    /// Landing on the figure counts a little, and on the same color fully.
    int pointsOf(const Sample& sample, const Figure& figure, QPoint shift) const {
        const QPoint at = sample.at + shift;
        const QPoint inside = at - figure.rect.topLeft();
        if (uint(inside.x()) >= uint(figure.own.width()) ||
            uint(inside.y()) >= uint(figure.own.height()) ||
            !figure.own.test(inside.x(), inside.y()))
            return 0;
        return std::max(fullPoints / 3, fullPoints - colorDistance(sample.color, m_colors[at]));
    }

    Match find(const Samples& samples, const Figure& model, const Figure& figure) const {
        constexpr int coarseSteps = 4;
        const QSize size = model.solid.bounds.size();
        const int step = std::max(1, longerSide(size) / 20);
        const std::size_t stride = 1 + samples.size() / 128;
        const QPoint guess = figure.middle - model.middle;
        Match best = matchAt(samples, stride, figure, guess);
        for (int y = -coarseSteps; y <= coarseSteps; ++y)
            for (int x = -coarseSteps; x <= coarseSteps; ++x)
                if (const Match match =
                        matchAt(samples, stride, figure, guess + step * QPoint(x, y));
                    match.likeness > best.likeness)
                    best = match;
        // A standing figure is likely to be level with the model, whatever it holds up.
        const QPoint level(best.shift.x(), figure.feet() - model.feet());
        return std::ranges::max(
            {climbed(samples, figure, best.shift, step), climbed(samples, figure, level, step)}, {},
            &Match::likeness);
    }

    static constexpr int fullPoints = 96;

private:
    Match matchAt(const Samples& samples, std::size_t stride, const Figure& figure,
                  QPoint shift) const {
        int points = 0;
        int count = 0;
        for (std::size_t i = 0; i < samples.size(); i += stride, ++count)
            points += pointsOf(samples[i], figure, shift);
        return {shift, double(points) / (count * fullPoints)};
    }

    Match climbed(const Samples& samples, const Figure& figure, QPoint start, int step) const {
        Match best = matchAt(samples, 1, figure, start);
        for (step = divideUp(step, 2); step > 0;) {
            const QPoint from = best.shift;
            for (const QPoint way : {QPoint(1, 0), {-1, 0}, {0, 1}, {0, -1}})
                if (const Match match = matchAt(samples, 1, figure, from + step * way);
                    match.likeness > best.likeness)
                    best = match;
            if (best.shift == from)
                step /= 2;
        }
        return best;
    }

    Rows<const QRgb> m_colors;
};

/// How far feet stray from the ground line by an unsteady hand, rather than by a jump.
int wobbleOf(const std::vector<Figure>& row) {
    const auto heights =
        measuresOf(row, [](const Figure& figure) { return figure.solid.bounds.height(); });
    return medianOf(heights) / 25;
}

/// Where most feet are, if most agree; otherwise where the lowest are.
int groundOf(const std::vector<Figure>& row) {
    std::vector<int> feet = measuresOf(row, &Figure::feet);
    const auto around = [&feet](int level, int slack) {
        std::vector<int> close;
        std::ranges::copy_if(feet, std::back_inserter(close),
                             [&](int y) { return std::abs(y - level) <= slack; });
        return close;
    };
    const int wobble = wobbleOf(row);
    const std::vector<int> lowest = around(std::ranges::max(feet), wobble);
    const std::vector<int> usual = around(medianOf(feet), wobble);
    return medianOf(lowest.size() == 1 && usual.size() * 3 > feet.size() * 2 ? usual : lowest);
}

struct SteadyRow {
    Figure model;
    Samples body;
    /// The model's, and then every figure's.
    QPoint modelPoint;
    std::vector<QPoint> points;
    std::vector<bool> followsModel;
};

SteadyRow steadied(const Matcher& matcher, const std::vector<Figure>& row) {
    const int ground = groundOf(row);
    const int wobble = wobbleOf(row);
    // The narrowest figure on the ground has the least that sticks out.
    const auto usualArea = [&] {
        return double(
            medianOf(measuresOf(row, [](const Figure& figure) { return figure.solid.area; })));
    }();
    const Figure& model = *std::ranges::min_element(row, {}, [&](const Figure& figure) {
        return std::tuple(!areAlike(double(figure.solid.area), usualArea, 1.3),
                          std::abs(figure.feet() - ground) > wobble, figure.solid.bounds.width());
    });
    const Samples samples = matcher.samplesOf(model);
    std::vector<Match> matches;
    std::vector<int> points(samples.size());
    int found = 0;
    for (const Figure& figure : row) {
        const Match& match = matches.emplace_back(
            &figure == &model ? Match{{}, 1} : matcher.find(samples, model, figure));
        if (&figure == &model || !match.isFound())
            continue;
        ++found;
        for (std::size_t i = 0; i < samples.size(); ++i)
            points[i] += matcher.pointsOf(samples[i], figure, match.shift);
    }
    SteadyRow result{
        .model = model, .body = {}, .modelPoint = {}, .points = {}, .followsModel = {}};
    const int usualPoints = std::min(medianOf(points), found * Matcher::fullPoints * 7 / 8);
    for (std::size_t i = 0; i < samples.size(); ++i)
        if (points[i] >= usualPoints)
            result.body.push_back(samples[i]);

    std::vector<int> middles;
    std::vector<int> levels;
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (!matches[i].isFound())
            continue;
        if (matches[i].likeness < 0.95)
            matches[i].shift = matcher.find(result.body, model, row[i]).shift;
        middles.push_back(row[i].middle.x() - matches[i].shift.x());
        if (std::abs(row[i].feet() - ground) <= wobble)
            levels.push_back(ground - matches[i].shift.y());
    }
    result.modelPoint = {medianOf(middles), medianOf(levels)};
    for (std::size_t i = 0; i < row.size(); ++i) {
        const int feet = row[i].feet();
        QPoint point = matches[i].isFound() ? result.modelPoint + matches[i].shift
                                            : QPoint(row[i].middle.x(), feet);
        // A figure drawn a little high or low is put right; lifted feet and a bobbing body are
        // kept.
        point.setY(std::abs(feet - ground) > wobble
                       ? ground
                       : std::clamp(point.y(), std::min(feet, ground), std::max(feet, ground)));
        result.points.push_back(point);
        result.followsModel.push_back(matches[i].isFound());
    }
    return result;
}

} // namespace

std::vector<QPoint> steadyPoints(const SheetArt& art, const QList<Frame>& frames,
                                 const Progress& progress) {
    // Frames made by hand have no rows yet, and may be empty.
    std::vector<Row> members = rowsOf(rectsOf(frames));
    for (Row& row : members)
        std::erase_if(row, [&](int i) {
            return frames[i].rect.isEmpty() || !art.all.rect().contains(frames[i].rect);
        });
    std::erase_if(members, [](const Row& row) { return row.empty(); });

    const Matcher matcher(art);
    std::vector<SteadyRow> rows(members.size());
    parallelFor(
        int(rows.size()),
        [&](int row) {
            std::vector<Figure> figures;
            for (const int index : members[row])
                figures.push_back(figureOf(art, frames[index]));
            rows[row] = steadied(matcher, figures);
        },
        progress);

    // Rows that show the same body as the first share its point, so that no animation steps aside.
    std::vector<QPoint> points(frames.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        constexpr double sameBody = 0.7;
        const Match match =
            row == 0 ? Match() : matcher.find(rows[0].body, rows[0].model, rows[row].model);
        const int aside = match.likeness >= sameBody
                              ? rows[0].modelPoint.x() + match.shift.x() - rows[row].modelPoint.x()
                              : 0;
        for (std::size_t i = 0; i < members[row].size(); ++i)
            points[members[row][i]] =
                rows[row].points[i] + QPoint(rows[row].followsModel[i] ? aside : 0, 0);
    }
    return points;
}

} // namespace spritemask
