#include <spritemask/export/formats/encoders.h>

#include <spritemask/base/fail.h>
#include <spritemask/export/formats/atlas/atlas.h>

namespace spritemask {
namespace {

/// The format has no escapes: a colon makes a line a field, and an empty line ends the page.
QString asLine(const QString& name) {
    const QString line = name.simplified().replace(':', '_');
    return line.isEmpty() ? "_" : line;
}

/// Offsets and origins count from the bottom left.
QString regionText(const QString& name, const Atlas::Entry& entry) {
    const QRect& place = entry.place;
    QString text = name + filled("\n  bounds: %1, %2, %3, %4\n", place.x(), place.y(),
                                 place.width(), place.height());
    text += filled("  offsets: %1, %2, %3, %4\n", entry.offset.x(),
                   entry.cell.height() - entry.offset.y() - place.height(), entry.cell.width(),
                   entry.cell.height());
    if (entry.hasPivot)
        text += filled("  origin: %1, %2\n", -entry.cell.x(), entry.cell.y() + entry.cell.height());
    return text;
}

} // namespace

// An animation is a run of regions with one name and rising indices, as findRegions() takes it.
Encoded encodeLibgdxAtlas(const EncodeRequest& request) {
    const Atlas atlas(request, Atlas::Canvas::AsChosen);
    if (atlas.pictureName(0).contains(':'))
        fail(Text::tr("libGDX cannot read a file name with a colon"));
    QStringList pages;
    for (int i = 0; i < atlas.pageCount(); ++i)
        pages << atlas.pictureName(i) +
                     filled("\nsize: %1, %2\nformat: RGBA8888\nfilter: %3, %3\nrepeat: none\n",
                            atlas.page(i).size().width(), atlas.page(i).size().height(),
                            QString(atlas.page(i).hasPartialAlpha ? "Linear" : "Nearest"));
    QStringList names;
    for (const Clip& clip : atlas.clips()) {
        names << asLine(clip.name);
        for (int index = 0; const Beat beat : clip.beats) {
            const Atlas::Entry& entry = atlas.entries()[beat.frame];
            pages[entry.page] +=
                regionText(names.last(), entry) +
                filled("  index: %1\n  duration: %2\n", index++, qRound(beat.milliseconds));
        }
    }
    for (const int still : atlas.stills()) {
        const Atlas::Entry& entry = atlas.entries()[still];
        names << asLine(entry.name);
        pages[entry.page] += regionText(names.last(), entry);
    }
    checkNamesDiffer(names);
    return atlas.files({pages.join('\n').toUtf8()});
}

} // namespace spritemask
