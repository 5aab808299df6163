// Eyes and teeth on white, and shadows on black, have the background's color but are art. A hole in
// a figure is taken for a gap only if it looks just like the background, is not tiny, and does not
// look like an eye: around a pupil, or one of a pair.

#include <spritemask/key/holes.h>

#include <spritemask/image/pixels.h>
#include <spritemask/key/regions.h>

namespace spritemask {
namespace {

/// An eye's white is about as wide as high, and has something much darker in its middle.
bool hasPupil(const Region& hole, const Background& background, const QImage& image) {
    const QRect& box = hole.bounds;
    if (box.width() > 3 * box.height() || box.height() > 2 * box.width())
        return false;
    const QRect middle =
        box.marginsRemoved({box.width() / 4, box.height() / 4, box.width() / 4, box.height() / 4});
    const Rows<const QRgb> pixels(image);
    qint64 dark = 0;
    for (int y = middle.top(); y <= middle.bottom(); ++y)
        for (int x = middle.left(); x <= middle.right(); ++x)
            dark += qGray(pixels[y][x]) * 2 < qGray(background.color) ? 1 : 0;
    return dark * 3 > areaOf(middle.size());
}

bool arePair(const Region& a, const Region& b) {
    const QPoint apart = a.bounds.center() - b.bounds.center();
    const int side = std::max(a.bounds.width(), a.bounds.height());
    return &a != &b && a.area < 2 * b.area && b.area < 2 * a.area &&
           a.bounds.height() < 2 * a.bounds.width() &&
           std::abs(apart.y()) * 2 < a.bounds.height() && std::abs(apart.x()) < 3 * side;
}

void openGaps(const Region& figure, const std::vector<Region>& holes, const Background& background,
              const QImage& image, Mask& open) {
    // More holes than this are a fence or a lattice.
    constexpr std::size_t mostForFace = 12;
    const auto isEye = [&](const Region& hole) {
        const auto partners =
            std::ranges::count_if(holes, [&](const Region& other) { return arePair(hole, other); });
        return hole.area * 25 < figure.area && qGray(background.color) > 200 &&
               (partners == 1 || hasPupil(hole, background, image));
    };
    for (const Region& hole : holes)
        if (holes.size() > mostForFace || !isEye(hole))
            hole.paint(open);
}

} // namespace

bool showsPlate(const Region& hole, const Background& background, const QImage& image) {
    constexpr int edgeWidth = 4;
    const Rows<const QRgb> pixels(image);
    qint64 offset = 0;
    hole.forEachPixel(
        [&](int x, int y) { offset += qGray(pixels[y][x]) - qGray(background.at(x, y)); });
    if (std::abs(offset) * 4 > hole.area * (4 + background.grain))
        return false;
    std::size_t fading = 0;
    for (const Region::Run& run : hole.runs)
        for (const auto& [from, step] : {std::pair(run.begin - 1, -1), {run.end, 1}}) {
            int steepest = 0;
            for (int i = 0, x = from; i <= edgeWidth && image.valid(x, run.y); ++i, x += step)
                steepest =
                    std::max(steepest, colorDistance(pixels[run.y][x], background.at(x, run.y)));
            fading += steepest < 16 + background.grain ? 1 : 0;
        }
    return fading < hole.runs.size();
}

void keepArtsOwn(Background& background, const QImage& image,
                 const std::function<bool(const Region&)>& isAlike) {
    constexpr int figureToSmallestGap = 1500;
    // Shrinking closes the breaks in an outline, through which the outside would leak in.
    const Mask wide = shrunk(background.clear);
    Mask open = connectedToBorder(wide);
    forEachRegion(~open, Neighbors::Eight, [&](const Region& figure) {
        // Only the figure's own box is searched, or many figures would cost many pictures.
        const QPoint corner = figure.bounds.topLeft();
        Mask own(figure.bounds.size());
        for (const Region::Run& run : figure.runs)
            own.setRun(run.y - corner.y(), run.begin - corner.x(), run.end - corner.x(), true);
        std::vector<Region> holes;
        forEachRegion(own & wide.cropped(figure.bounds), Neighbors::Four, [&](Region hole) {
            hole.bounds.translate(corner);
            for (Region::Run& run : hole.runs)
                run = {run.y + corner.y(), run.begin + corner.x(), run.end + corner.x()};
            if (hole.area > 4 + figure.area / figureToSmallestGap && isAlike(hole))
                holes.push_back(std::move(hole));
        });
        openGaps(figure, holes, background, image, open);
    });
    const Mask matching = background.clear;
    background.clear = connectedTo(matching & open.grown(3), open);
    background.kept = matching.without(background.clear.grown());
}

} // namespace spritemask
