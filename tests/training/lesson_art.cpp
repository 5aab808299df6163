#include <tests/training/lesson_art.h>

#include <tests/support/art.h>

#include <spritemask/codec/decode.h>
#include <spritemask/image/cut_out.h>
#include <spritemask/image/flood.h>
#include <spritemask/image/pixels.h>

#include <QDirIterator>
#include <QPainter>
#include <QPainterPath>

namespace spritemask::test {
namespace {

constexpr int largestPiece = 160;

/// A small picture whole, and a sheet as its separate figures.
QList<QImage> piecesOf(const SourceImage& source) {
    Mask art = CutOut::unkeyed(source).visible;
    if (source.transparency == Transparency::None || art.count() < 20)
        return {};
    if (std::max(art.width(), art.height()) <= largestPiece)
        return {source.pixels.copy(art.bounds(art.rect()))};
    QList<QImage> pieces;
    for (int y = 0; y < art.height(); ++y) {
        for (int x = 0; (x = art.find(y, x, art.width(), true)) < art.width();) {
            QRect box;
            takeConnected(art, {x, y}, Neighbors::Eight, [&](int row, int begin, int end) {
                box |= {begin, row, end - begin, 1};
            });
            if (std::max(box.width(), box.height()) > largestPiece)
                pieces << source.pixels.copy(box).scaled(96, 96, Qt::KeepAspectRatio,
                                                         Qt::SmoothTransformation);
            else if (std::min(box.width(), box.height()) >= 10)
                pieces << source.pixels.copy(box);
        }
    }
    return pieces;
}

QColor anyColor(QRandomGenerator& random) {
    const int gray = random.bounded(256);
    const int kind = random.bounded(10);
    if (kind == 0)
        return happens(70, random) ? Qt::black : Qt::white;
    if (kind == 1)
        return {gray, gray, gray};
    // Old palettes have these, and some are exactly what half a shadow on the key looks like.
    const auto plain = [&] { return std::array{0, 0, 128, 192, 255}[random.bounded(5)]; };
    return kind == 2 ? QColor(plain(), plain(), plain()) : QColor(opaque(random.generate()));
}

QRgb resembling(QRgb key, QRandomGenerator& random) {
    // A tint or a shade of the key looks just like glass or a shadow on it, and is art all the
    // same.
    const bool isMix = happens(35, random);
    const int gray = std::array{0, 255, 255, random.bounded(256)}[random.bounded(4)];
    const int percent = random.bounded(15, 55);
    const auto near = [&](int channel) {
        if (isMix)
            return channel + (gray - channel) * percent / 100;
        const int apart = happens(20, random) ? random.bounded(30) : random.bounded(30, 110);
        return channel + (channel < 128 ? apart : -apart);
    };
    const QRgb color = qRgb(near(qRed(key)), near(qGreen(key)), near(qBlue(key)));
    return colorDistance(color, key) < 35 ? resembling(key, random) : color;
}

QImage drawnShape(QRgb key, QRandomGenerator& random) {
    const QSize size(random.bounded(8, 60), random.bounded(8, 60));
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(0U);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing, happens(85, random));
    const auto point = [&] {
        return QPointF(2 + random.bounded(size.width() - 4.0),
                       2 + random.bounded(size.height() - 4.0));
    };
    for (int part = random.bounded(1, 4); part > 0; --part) {
        const QRectF box = happens(50, random) ? QRectF(point(), point()).normalized()
                                               : QRectF(image.rect().adjusted(2, 2, -2, -2));
        QPainterPath path(point());
        switch (random.bounded(5)) {
        case 0: path.addEllipse(box); break;
        case 1: path.addRect(happens(50, random) ? box : QRectF(box.toRect())); break;
        case 2: path.addPolygon(QList{point(), point(), point(), point(), point()}); break;
        case 3: path.addRoundedRect(box, 4, 4); break;
        default: path.cubicTo(point(), point(), point());
        }
        const QColor color = happens(12, random) ? resembling(key, random) : anyColor(random);
        QLinearGradient shade(point(), point());
        shade.setStops({{0, color}, {1, color.darker(random.bounded(70, 240))}});
        const bool isFilled = happens(70, random);
        if (isFilled)
            painter.fillPath(path, happens(50, random) ? QBrush(color) : QBrush(shade));
        if (!isFilled || happens(35, random))
            painter.strokePath(path,
                               QPen(happens(50, random) ? color.darker(random.bounded(100, 400))
                                                        : anyColor(random),
                                    happens(35, random) ? 1 : 0.8 + random.bounded(2.0)));
    }
    return image;
}

template <typename Change>
void recolor(QImage& piece, const Change& change) {
    const Rows<QRgb> rows(piece);
    for (int y = 0; y < piece.height(); ++y)
        for (QRgb& pixel : rows.span(y))
            pixel = withAlpha(change(pixel), qAlpha(pixel));
}

/// A patch inside the art that must not be taken for a hole.
void addLookalike(QImage& piece, QRgb key, QRandomGenerator& random) {
    const auto inset = [&](int length) { return random.bounded(length / 8, length / 2 + 1); };
    const QRect patch = piece.rect() - QMargins{inset(piece.width()), inset(piece.height()),
                                                inset(piece.width()), inset(piece.height())};
    QPainter painter(&piece);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(resembling(key, random)));
    const int roundness = 100 * random.bounded(2);
    painter.drawRoundedRect(patch, roundness, roundness, Qt::RelativeSize);
}

void varyColors(QImage& piece, QRgb key, QRandomGenerator& random) {
    if (happens(6, random)) {
        recolor(piece, [color = anyColor(random).rgb()](QRgb) { return color; });
    } else if (happens(8, random)) {
        recolor(piece, [key, color = resembling(key, random)](QRgb pixel) {
            const auto shaded = [&](int (*channel)(QRgb)) {
                return channel(key) + (channel(color) - channel(key)) * (qGray(pixel) + 384) / 640;
            };
            return qRgb(shaded(qRed), shaded(qGreen), shaded(qBlue));
        });
    } else if (happens(35, random)) {
        std::array shifts{0, 8, 16};
        std::ranges::shuffle(shifts, random);
        recolor(piece, [&](QRgb pixel) {
            return qRgb(int(pixel >> shifts[0]), int(pixel >> shifts[1]), int(pixel >> shifts[2]));
        });
    }
}

/// Dithered shadows, sparks and spatter, which icons lack and games have.
void perforate(QImage& piece, QRandomGenerator& random) {
    const bool isChecked = happens(30, random);
    const bool isGrainy = happens(25, random);
    if (happens(30, random))
        recolor(piece, [&, color = anyColor(random), spread = random.bounded(1, 80)](QRgb) {
            return color.darker(100 + random.bounded(spread)).rgb();
        });
    const int percent = random.bounded(8, 92);
    const int top = random.bounded(-piece.height(), piece.height());
    for (int y = std::max(0, top); y < piece.height(); ++y)
        for (int x = 0; x < piece.width(); ++x)
            if (isChecked ? (x + y) % 2 == 0 : happens(percent, random))
                piece.setPixel(
                    x, y,
                    withAlpha(piece.pixel(x, y),
                              isGrainy ? random.bounded(qAlpha(piece.pixel(x, y)) + 1) : 0));
}

QImage varied(QImage piece, QRgb key, bool isHardEdged, QRandomGenerator& random) {
    if (const int longest = std::max(piece.width(), piece.height());
        longest > LessonArt::side && happens(60, random)) {
        const int side = random.bounded(16, LessonArt::side);
        piece = piece.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    } else if (longest <= 32 && happens(5, random)) {
        piece = piece.scaled(piece.size() * 2);
    }
    if (happens(15, random))
        piece = piece.transformed(QTransform().rotate(90 * random.bounded(1, 4)));
    if (happens(50, random))
        piece = piece.transformed(QTransform::fromScale(-1, 1));
    piece.convertTo(QImage::Format_ARGB32);
    varyColors(piece, key, random);
    if (happens(8, random))
        addLookalike(piece, key, random);
    if (happens(isHardEdged ? 8 : 2, random))
        perforate(piece, random);
    return happens(6, random) ? hardened(piece) : piece;
}

} // namespace

LessonArt::LessonArt(const QStringList& folders) {
    constexpr qsizetype filesPerSet = 2500;
    QRandomGenerator random(1);
    for (const QString& folder : folders) {
        QStringList files;
        for (QDirIterator each(folder, {"*.png"}, QDir::Files | QDir::NoSymLinks,
                               QDirIterator::Subdirectories);
             each.hasNext();)
            files << each.next();
        files.sort();
        std::ranges::shuffle(files, random);
        QList<QImage> pieces;
        for (const QString& file : files.mid(0, filesPerSet))
            if (const auto source = loadImage(file))
                pieces += piecesOf(*source);
        if (pieces.isEmpty())
            qFatal("%s has no PNG with alpha", qPrintable(folder));
        m_sets << pieces;
    }
}

QImage LessonArt::make(QRgb key, bool isHardEdged, QRandomGenerator& random) const {
    QImage sheet(side, side, QImage::Format_ARGB32);
    sheet.fill(0U);
    QPainter painter(&sheet);
    const bool isDrawn = happens(22, random);
    const QList<QImage>& set = m_sets[random.bounded(m_sets.size())];
    const auto gap = [&] { return random.bounded(isDrawn ? -8 : 0, 7); };
    for (int y = random.bounded(-12, 6), tallest = 0; y < side - 4;
         y += std::max(4, std::exchange(tallest, 0) + gap())) {
        for (int x = random.bounded(-12, 6); x < side - 4;) {
            const QImage piece =
                varied(isDrawn ? drawnShape(key, random) : set[random.bounded(set.size())], key,
                       isHardEdged, random);
            // Of a large piece, any side should get its turn.
            const int left = random.bounded(std::max(1, piece.width() - side + 12));
            const int top = random.bounded(std::max(1, piece.height() - side + 12));
            painter.drawImage(x, y, piece, left, top);
            x += std::max(4, piece.width() - left + gap());
            tallest = std::max(tallest, piece.height() - top);
        }
    }
    painter.end();
    return isHardEdged ? hardened(sheet) : sheet;
}

} // namespace spritemask::test
