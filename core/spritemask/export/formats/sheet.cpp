#include <spritemask/export/formats/encoders.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/encode.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/paste.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

using Row = QList<const FinishedFrame*>;

/// One for each animation; without any, the rows that the sheet had.
QList<Row> rowsOf(const Artwork& artwork) {
    QList<Row> rows;
    for (const Clip& clip : artwork.ownClips) {
        rows.emplaceBack();
        for (const Beat beat : clip.beats)
            rows.last() << &artwork.frames[beat.frame].finished;
    }
    for (qsizetype i = 0; artwork.ownClips.isEmpty() && i < artwork.frames.size(); ++i) {
        if (i == 0 || artwork.frames[i].row != artwork.frames[i - 1].row)
            rows.emplaceBack();
        rows.last() << &artwork.frames[i].finished;
    }
    return rows;
}

QList<Row> rewrapped(const QList<Row>& rows, int columns) {
    QList<Row> wrapped;
    for (const Row& row : rows) {
        for (const FinishedFrame* frame : row) {
            if (wrapped.isEmpty() || wrapped.last().size() == columns)
                wrapped.emplaceBack();
            wrapped.last() << frame;
        }
    }
    return wrapped;
}

} // namespace

qsizetype cellCountOf(const QList<Artwork>& artworks) {
    qsizetype count = 0;
    for (const Artwork& artwork : artworks)
        for (const Row& row : rowsOf(artwork))
            count += row.size();
    return count;
}

Encoded encodeSheet(const EncodeRequest& request) {
    QList<Row> rows;
    QRect cell;
    for (const Artwork& artwork : request.artworks) {
        rows << rowsOf(artwork);
        cell |= artwork.cell;
    }
    // GameMaker takes a file named like this for one row of that many frames.
    const bool isStrip = request.paths.first().endsWith(
        filled("_strip%1.png", cellCountOf(request.artworks)), Qt::CaseInsensitive);
    if (request.options.sheetColumns > 0 || isStrip)
        rows = rewrapped(rows, request.options.sheetColumns);
    const qsizetype columns = request.options.sheetColumns > 0
                                  ? request.options.sheetColumns
                                  : std::ranges::max(rows, {}, &Row::size).size();
    CutOut sheet = blankCutOut(checkedSize(columns * cell.width(), rows.size() * cell.height()));
    for (int y = 0; y < rows.size(); ++y)
        for (int x = 0; x < rows[y].size(); ++x)
            paste(sheet,
                  QPoint(x * cell.width(), y * cell.height()) - rows[y][x]->pivot - cell.topLeft(),
                  rows[y][x]->art);
    return {{encodePng(sheet, request.progress)}};
}

} // namespace spritemask
