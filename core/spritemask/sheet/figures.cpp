// What is plainly not a figure goes first. The islands that remain show how large a figure is;
// those of several figures are parted, and those of less join their neighbors.
#include <spritemask/sheet/figures.h>

#include <spritemask/sheet/furniture.h>
#include <spritemask/sheet/islands.h>
#include <spritemask/sheet/labels.h>

#include <ranges>

namespace spritemask {
namespace {

/// Figures of an animation are about one size. A jumble may be parts, or figures run together.
bool isJumble(const Pieces& figures, const Typical& typical) {
    const auto odd = std::ranges::count_if(figures, [&](const Piece& figure) {
        return !areAlike(double(figure.area), double(typical.area), 3);
    });
    return odd * 4 > std::ssize(figures);
}

} // namespace

Figures findFigures(const SheetArt& art, Mask pool, int height, const Progress& progress) {
    Figures found;
    found.furniture = Mask(pool.size());
    paint(panelsOf(art, pool), found.furniture, true);
    pool = pool.without(found.furniture);
    found.lines = ruledLinesOf(pool);
    pool = pool.without(found.lines);

    Pieces islands = islandsOf(pool, progress);
    paint(takeSwatches(art, islands), found.furniture, true);
    paint(takeLabels(art, islands, height, progress), found.furniture, true);
    found.art = pool.without(found.furniture);
    for (const Piece& island : islands)
        found.islands << island.bounds;
    paint(specksAmong(islands), found.art, false);
    if (islands.empty())
        return found;

    const Typical typical = typicalFigureOf(art, islands, progress);
    Parted parts = parted(art, std::move(islands), typical, progress);
    Pieces strays = takeFillers(art, parts.pieces, typical.area);
    Gathered whole = gathered(std::move(parts.pieces), typical, pool.size(), progress);
    strays.append_range(whole.logos | std::views::as_rvalue);
    paint(strays, found.furniture, true);
    paint(strays, found.art, false);
    found.pieces = std::move(whole.figures);
    found.isUnsure = parts.isUnsure || isJumble(found.pieces, typical);
    return found;
}

} // namespace spritemask
