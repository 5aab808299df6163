#include <spritemask/sheet/art.h>

#include <spritemask/image/flood.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>

namespace spritemask {

SheetArt SheetArt::of(const CutOut& sheet, const QList<QRgb>& backgrounds) {
    constexpr int noise = 24;
    constexpr int faintestAlpha = 8;
    constexpr int solidAlpha = 160;
    std::vector<ColorRange> ranges;
    for (const QRgb color : backgrounds) {
        // Next to a gray or white key, such colors are as likely to be art.
        const int gray = qGray(color);
        const bool isVivid = colorDistance(color, qRgb(gray, gray, gray)) > 64;
        ranges.push_back(ColorRange::around(color, isVivid ? noise : noise / 4));
    }
    if (sheet.hasPartialAlpha)
        ranges.push_back(ColorRange::alphaBelow(faintestAlpha));
    Mask all = ranges.empty() ? sheet.visible : sheet.visible & pixelsOutside(sheet.pixels, ranges);
    if (all.bounds(all.rect()).isNull())
        all = sheet.visible;
    const Mask none(all.size());
    SheetArt art{.pixels = sheet.pixels,
                 .visible = sheet.visible,
                 .all = all,
                 .solid = all,
                 .fringe = sheet.visible.without(all),
                 .dust = none};
    // A haze over the whole background hangs on everything.
    const bool isHazy = art.fringe.count() * 4 > areaOf(all.size()) - all.count();
    if (sheet.hasPartialAlpha) {
        art.solid = all.without(pixelsIn(sheet.pixels, ColorRange::alphaBelow(solidAlpha)));
        const Mask faint =
            art.fringe & pixelsIn(sheet.pixels, ColorRange::alphaBelow(faintestAlpha));
        // The tail of a glow hangs on a glow; what hangs on solid art is dust.
        const Mask glow = all.without(art.solid);
        art.dust = faint.without(isHazy ? glow.grown(2) : connectedTo(faint, glow.grown()));
        art.fringe = art.fringe.without(art.dust);
    }
    if (isHazy)
        art.fringe = none;
    return art;
}

Paint paintAt(const CutOut& sheet, QPoint point) {
    const QRgb color = Rows<const QRgb>(sheet.pixels)[point];
    return {.color = isClear(color) ? 0 : color,
            .isHidden = !sheet.visible.test(point.x(), point.y())};
}

std::vector<PaintCount> counted(std::vector<Paint> paints) {
    std::ranges::sort(paints);
    std::vector<PaintCount> counts;
    for (const Paint& paint : paints) {
        if (counts.empty() || counts.back().paint != paint)
            counts.push_back({paint});
        ++counts.back().count;
    }
    std::ranges::stable_sort(counts, std::greater(), &PaintCount::count);
    return counts;
}

std::vector<Paint> samplesOf(const CutOut& sheet) {
    constexpr int count = 4096;
    // A large prime step falls in with no grid.
    constexpr qint64 step = 1'000'000'007;
    const qint64 area = areaOf(sheet.size());
    const int width = sheet.size().width();
    std::vector<Paint> samples;
    for (qint64 i = 0; i < std::min<qint64>(count, area); ++i) {
        const qint64 index = i * step % area;
        samples.push_back(paintAt(sheet, {int(index % width), int(index / width)}));
    }
    return samples;
}

bool hasFlatBackground(const CutOut& sheet) {
    std::vector<Paint> hidden = samplesOf(sheet);
    std::erase_if(hidden, [](const Paint& paint) { return !paint.isHidden; });
    std::vector<PaintCount> counts = counted(hidden);
    counts.resize(2);
    return (counts[0].count + counts[1].count) * 10 >= std::ssize(hidden) * 9;
}

} // namespace spritemask
