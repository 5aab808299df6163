#include <spritemask/sheet/grid.h>

#include <spritemask/base/fail.h>

#include <numeric>

namespace spritemask {

QList<QRect> Grid::cells() const {
    checkFrameCount(std::ssize(columns) * std::ssize(rows));
    QList<QRect> cells;
    for (const Span& row : rows)
        for (const Span& column : columns)
            cells << QRect(column.start, row.start, column.size, row.size);
    return cells;
}

Grid Grid::given(const Slicing& slicing, QSize sheet) {
    const auto spans = [](int length, int size, int margin, int spacing, int most) {
        if (size <= 0 || margin < 0 || spacing < 0)
            return Spans();
        const int count = (length - margin + spacing) / (size + spacing);
        return steadySpans(margin, size, size + spacing, most > 0 ? std::min(most, count) : count);
    };
    Grid grid{.columns = spans(sheet.width(), slicing.cell.width(), slicing.margin.x,
                               slicing.spacing.x, slicing.columns),
              .rows = spans(sheet.height(), slicing.cell.height(), slicing.margin.y,
                            slicing.spacing.y, slicing.rows)};
    if (grid.columns.empty() || grid.rows.empty())
        fail(Text::tr("no frame of %1 fits the %2 picture"), slicing.cell, sheet);
    return grid;
}

Grid::Spans steadySpans(int start, int size, int pitch, int count) {
    Grid::Spans spans;
    for (int i = 0; i < count; ++i)
        spans.push_back({start + i * pitch, size});
    return spans;
}

Grid::Spans evenSpans(int length, int count, int margin, int spacing, double bias) {
    const double shared = length - 2 * margin + spacing;
    const auto startOf = [&](int cell) { return margin + int(shared * cell / count + bias); };
    Grid::Spans spans;
    for (int i = 0; i < count; ++i)
        spans.push_back({startOf(i), startOf(i + 1) - spacing - startOf(i)});
    return spans;
}

std::optional<Slicing> gridThrough(const QList<QRect>& cells) {
    const QSize size = cells[0].size();
    QRect all;
    QSize pitch(0, 0);
    for (const QRect& cell : cells) {
        if (cell.size() != size)
            return {};
        all |= cell;
        pitch = {std::gcd(pitch.width(), cell.x() - cells[0].x()),
                 std::gcd(pitch.height(), cell.y() - cells[0].y())};
    }
    pitch = {pitch.width() > 0 ? pitch.width() : size.width(),
             pitch.height() > 0 ? pitch.height() : size.height()};
    const QSize spacing = pitch - size;
    if (!spacing.isValid())
        return {};
    return Slicing{.method = Slicing::Method::Grid,
                   .cell = size,
                   .margin = {all.x(), all.y()},
                   .spacing = {spacing.width(), spacing.height()},
                   .columns = (all.width() + spacing.width()) / pitch.width(),
                   .rows = (all.height() + spacing.height()) / pitch.height()};
}

void checkFrameCount(qint64 count) {
    if (count > maxFrames)
        fail(Text::tr("that makes %1 frames; the limit is %2"), count, maxFrames);
}

} // namespace spritemask
