#include <spritemask/render/scene.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/pixels.h>

#include <cmath>
#include <map>
#include <ranges>
#include <set>

namespace spritemask {
namespace {

/// Turns drawings in the scene's coordinates into blits on a canvas that shows an area of it.
class BlitList {
public:
    BlitList(const QRect& area, int step) : m_area(area), m_step(step) {}

    void add(Blit blit, Flip flip = {}) {
        const QRect inside = blit.part & blit.cutOut->rect();
        if (inside.isEmpty() || !QRect(blit.position, blit.part.size()).intersects(m_area))
            return;
        blit.part = inside;
        blit.position -= m_area.topLeft();
        if (m_step > 1 || flip.any())
            resample(blit, flip);
        m_blits.push_back(blit);
    }

    void drawOn(QImage& canvas) const { draw(canvas, m_blits); }

private:
    void resample(Blit& blit, Flip flip) {
        // A small part is resampled whole, once for all its placements, and a large one only where
        // it shows.
        constexpr int largestShared = 128 * 128;
        if (areaOf(blit.part.size()) > largestShared) {
            const QRect shown = QRect(blit.position, blit.part.size()) & QRect({}, m_area.size());
            const QRect within = shown.translated(-blit.position);
            blit.part = {blit.part.x() + (flip.horizontal ? blit.part.width() - 1 - within.right()
                                                          : within.x()),
                         blit.part.y() + (flip.vertical ? blit.part.height() - 1 - within.bottom()
                                                        : within.y()),
                         shown.width(), shown.height()};
            blit.position = shown.topLeft();
        }
        const QPoint position(-divideDown(-blit.position.x(), m_step),
                              -divideDown(-blit.position.y(), m_step));
        const QPoint first = position * m_step - blit.position;
        const auto [entry, isNew] = m_resampled.try_emplace(
            {quintptr(blit.cutOut),
             {blit.part.x(), blit.part.y(), blit.part.width(), blit.part.height(), first.x(),
              first.y(), flip.horizontal, flip.vertical}});
        if (isNew)
            entry->second = blit.cutOut->sampled(blit.part, m_step, flip, first);
        blit = {&entry->second, position, {}, blit.mode, blit.brush};
    }

    QRect m_area;
    int m_step;
    std::vector<Blit> m_blits;
    std::map<std::pair<quintptr, std::array<int, 8>>, CutOut> m_resampled;
};

void addBackground(BlitList& blits, const CutOut& tile, bool isTiled, const QRect& area) {
    const QSize size = tile.size();
    if (size.isEmpty())
        return;
    if (!isTiled)
        return blits.add({&tile, {}, tile.rect()});
    for (int y = divideDown(area.top(), size.height()) * size.height(); y <= area.bottom();
         y += size.height())
        for (int x = divideDown(area.left(), size.width()) * size.width(); x <= area.right();
             x += size.width())
            blits.add({&tile, {x, y}, tile.rect()});
}

/// How a placement is drawn at one moment.
struct Drawing {
    Blit blit;
    Flip flip;
};

std::optional<Drawing> drawingOf(const SceneState& state, const Placement& placement) {
    const FinishedSprite* finished = state.sprites.finished(placement.sprite);
    if (finished == nullptr)
        return {};
    const ProjectSprite& sprite = *state.project.find(placement.sprite);
    Drawing drawing{{&finished->whole, placement.position, finished->whole.rect(), placement.mode,
                     placement.brush},
                    placement.flip};
    const auto index = shownFrame(sprite, placement.shown, state.time);
    if (index >= finished->frames.size())
        return {};
    if (index) {
        if (placement.shown.kind == Shown::Kind::Animation &&
            sprite.animations[placement.shown.index].isMirrored)
            drawing.flip.horizontal = !drawing.flip.horizontal;
        const FinishedFrame& frame = finished->frames[*index];
        const QRect cell = cellOf(sprite, *finished, placement.shown);
        const QRect extent = extentOf(frame);
        drawing.blit.cutOut = &frame.art;
        drawing.blit.part = frame.art.rect();
        drawing.blit.position += QPoint(
            drawing.flip.horizontal ? cell.right() - extent.right() : extent.left() - cell.left(),
            drawing.flip.vertical ? cell.bottom() - extent.bottom() : extent.top() - cell.top());
    }
    // Copy modes apply the unkeyed source, of which there is none at another size.
    if (isCopyMode(placement.mode) && sprite.sizing == Sizing()) {
        drawing.blit.cutOut = state.sprites.find(placement.sprite)->blit({}, placement.mode).cutOut;
        drawing.blit.part = index ? sprite.frames[*index].rect : drawing.blit.cutOut->rect();
    }
    return drawing;
}

bool coversPoint(const SceneState& state, const Placement& placement, QPoint point) {
    const auto drawing = drawingOf(state, placement);
    if (!drawing || !QRect(drawing->blit.position, drawing->blit.part.size()).contains(point))
        return false;
    const QRect part = drawing->blit.part;
    const QPoint offset = point - drawing->blit.position;
    return isCopyMode(placement.mode) ||
           drawing->blit.cutOut->visible.contains(
               {drawing->flip.horizontal ? part.right() - offset.x() : part.left() + offset.x(),
                drawing->flip.vertical ? part.bottom() - offset.y() : part.top() + offset.y()});
}

} // namespace

QImage renderScene(const SceneState& state, const QRect& area, int step) {
    const Scene& scene = state.project.scene;
    QImage canvas = newImage({divideUp(area.width(), step), divideUp(area.height(), step)});
    const Rows<QRgb> rows(canvas);
    parallelRows(canvas.size(), [&](int y) { std::ranges::fill(rows.span(y), scene.color); });

    BlitList blits(area, step);
    addBackground(blits, state.sprites.background(), scene.isTiled, area);
    // Most placements are far from a small area, and this finds that out without a look-up.
    QSize largest(0, 0);
    for (const ProjectSprite& sprite : state.project.sprites)
        if (const FinishedSprite* finished = state.sprites.finished(sprite.id))
            largest = largest.expandedTo(finished->whole.size()).expandedTo(finished->cell.size());
    const QRect reach = area.adjusted(-largest.width(), -largest.height(), 0, 0);
    for (const Placement& placement : scene.placements) {
        const QPoint at = placement.position;
        if (at.x() < reach.left() || at.x() > reach.right() || at.y() < reach.top() ||
            at.y() > reach.bottom())
            continue;
        if (const auto drawing = drawingOf(state, placement))
            blits.add(drawing->blit, drawing->flip);
    }
    blits.drawOn(canvas);
    return canvas;
}

QImage renderScene(const SceneState& state) {
    return renderScene(state, {{}, state.project.scene.size});
}

QRect cellOf(const ProjectSprite& sprite, const FinishedSprite& finished, Shown shown) {
    if (shown.kind == Shown::Kind::Whole)
        return finished.whole.rect();
    if (sprite.hasOneSize)
        return finished.cell;
    const auto extentAt = [&](int frame) {
        return frame < finished.frames.size() ? extentOf(finished.frames[frame]) : QRect();
    };
    if (shown.kind == Shown::Kind::Frame)
        return extentAt(shown.index);
    QRect cell;
    for (const Step step : sprite.animations[shown.index].steps)
        cell |= extentAt(step.frame);
    return cell;
}

QRect boundsOf(const SceneState& state, const Placement& placement) {
    const FinishedSprite* finished = state.sprites.finished(placement.sprite);
    if (finished == nullptr)
        return {};
    return {placement.position,
            cellOf(*state.project.find(placement.sprite), *finished, placement.shown).size()};
}

std::optional<PlacementId> placementAt(const SceneState& state, QPoint point) {
    const QList<Placement>& stack = state.project.scene.placements;
    const auto found = std::find_if(stack.rbegin(), stack.rend(), [&](const Placement& placement) {
        return coversPoint(state, placement, point);
    });
    return found == stack.rend() ? std::nullopt : std::optional(found->id);
}

PlacementIds placementsIn(const SceneState& state, const QRect& area) {
    PlacementIds ids;
    for (const Placement& placement : state.project.scene.placements)
        if (boundsOf(state, placement).intersects(area))
            ids << placement.id;
    return ids;
}

QList<double> sceneTimeline(const Project& project) {
    std::map<const Animation*, QList<Beat>> timings;
    for (const Placement& placement : project.scene.placements) {
        const ProjectSprite& sprite = *project.find(placement.sprite);
        if (placement.shown.kind == Shown::Kind::Animation &&
            !timings.contains(&sprite.animations[placement.shown.index]))
            timings[&sprite.animations[placement.shown.index]] =
                sprite.animations[placement.shown.index].beats(sprite.frames);
    }
    const auto lengthOf = [](const QList<Beat>& beats) {
        return std::ranges::fold_left(beats | std::views::transform(&Beat::milliseconds), 0.0,
                                      std::plus());
    };
    double longest = timings.empty() ? 1000 / Animation::defaultFps : 0;
    for (const auto& [animation, timing] : timings)
        longest = std::max(longest, lengthOf(timing));
    const auto linesUp = [&](double time) {
        return std::ranges::all_of(timings, [&](const auto& entry) {
            return !entry.first->loops() ||
                   std::abs(std::remainder(time, lengthOf(entry.second))) < 1;
        });
    };
    constexpr double longestLoop = 30'000;
    double end = longest;
    while (end <= longestLoop && !linesUp(end))
        end += longest;
    if (end > longestLoop)
        end = longest;

    std::set<double> changes;
    for (const auto& [animation, timing] : timings) {
        double time = 0;
        for (qsizetype step = 0; time < end && (animation->loops() || step < timing.size()); ++step)
            changes.insert(std::exchange(time, time + timing[step % timing.size()].milliseconds));
    }
    // Changes closer together than a GIF can show become one.
    constexpr double shortest = 20;
    QList<double> timeline{0};
    for (const double time : changes)
        if (time - timeline.last() >= shortest && end - time >= shortest)
            timeline << time;
    return timeline << end;
}

} // namespace spritemask
