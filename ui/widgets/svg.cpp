#include <ui/widgets/svg.h>

#include <QPainterPath>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <cmath>

namespace spritemask::ui {
namespace {

/// An element's own attributes over those of its parents.
using Attributes = QHash<QString, QString>;

QList<double> numbersIn(const QString& text) {
    static const QRegularExpression number(R"(-?(\d*\.\d+|\d+))");
    QList<double> numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(text))
        numbers << match.captured().toDouble();
    return numbers;
}

/// Of the two circles through both ends, the flags choose one, and the way round it.
void addArc(QPainterPath& path, double radius, bool isLong, bool isClockwise, QPointF end) {
    const QLineF chord(path.currentPosition(), end);
    radius = std::max(radius, chord.length() / 2);
    const QLineF normal = chord.normalVector().unitVector();
    const double height = std::sqrt(radius * radius - chord.length() * chord.length() / 4);
    const QPointF center =
        chord.center() + (normal.p2() - normal.p1()) * (isLong == isClockwise ? height : -height);
    const QLineF first(center, chord.p1());
    const double sweep = first.angleTo(QLineF(center, end));
    path.arcTo(QRectF(center - QPointF(radius, radius), QSizeF(radius, radius) * 2), first.angle(),
               isClockwise ? sweep - 360 : sweep);
}

std::optional<QPainterPath> pathOf(const QString& data) {
    static const QRegularExpression command("([A-Za-z])([^A-Za-z]*)");
    static const QHash<char, int> counts{{'m', 2}, {'l', 2}, {'h', 1}, {'v', 1}, {'q', 4},
                                         {'c', 6}, {'s', 4}, {'a', 7}, {'z', 0}};
    QPainterPath path;
    QPointF lastHandle;
    for (const QRegularExpressionMatch& match : command.globalMatch(data)) {
        const QChar letter = match.captured(1).front();
        char kind = letter.toLower().toLatin1();
        const QList<double> numbers = numbersIn(match.captured(2));
        const int count = counts.value(kind);
        if (kind == 'z')
            path.closeSubpath();
        else if (count == 0 || numbers.size() % count != 0)
            return {};
        for (qsizetype start = 0; count > 0 && start < numbers.size(); start += count) {
            const QList<double> n = numbers.sliced(start, count);
            const QPointF here = path.currentPosition();
            const QPointF origin = letter.isLower() ? here : QPointF();
            const auto point = [&](int index) { return origin + QPointF(n[index], n[index + 1]); };
            switch (kind) {
            case 'm': path.moveTo(point(0)); break;
            case 'l': path.lineTo(point(0)); break;
            case 'h': path.lineTo(origin.x() + n[0], here.y()); break;
            case 'v': path.lineTo(here.x(), origin.y() + n[0]); break;
            case 'q': path.quadTo(point(0), point(2)); break;
            case 'c': path.cubicTo(point(0), point(2), point(4)); break;
            case 's': path.cubicTo(here + lastHandle, point(0), point(2)); break;
            default:
                if (n[0] != n[1])
                    return {};
                addArc(path, n[0], n[3] != 0, n[4] != 0, point(5));
            }
            lastHandle =
                kind == 'c' || kind == 's' ? point(count - 2) - point(count - 4) : QPointF();
            // Further points after a move are lines.
            kind = kind == 'm' ? 'l' : kind;
        }
    }
    return path;
}

std::optional<QPainterPath> shapeOf(QStringView element, const Attributes& attributes) {
    const auto number = [&](const char* name) { return attributes[name].toDouble(); };
    QPainterPath path;
    if (element == u"path")
        return pathOf(attributes["d"]);
    if (element == u"rect")
        path.addRoundedRect(number("x"), number("y"), number("width"), number("height"),
                            number("rx"), number("rx"));
    else if (element == u"circle")
        path.addEllipse({number("cx"), number("cy")}, number("r"), number("r"));
    else if (element != u"svg" && element != u"g")
        return {};
    return path;
}

void draw(QPainter& painter, QPainterPath shape, const Attributes& attributes,
          QColor currentColor) {
    const auto number = [&](const QString& name) { return attributes.value(name, "1").toDouble(); };
    const auto brush = [&](const QString& part) {
        if (attributes[part] == "none")
            return QBrush();
        QColor color = attributes[part] == "currentColor" ? currentColor : QColor(attributes[part]);
        color.setAlphaF(float(number("opacity") * number(part + "-opacity")));
        return QBrush(color);
    };
    QPen pen(brush("stroke"), number("stroke-width"), Qt::SolidLine,
             attributes["stroke-linecap"] == "round" ? Qt::RoundCap : Qt::FlatCap,
             attributes["stroke-linejoin"] == "round" ? Qt::RoundJoin : Qt::SvgMiterJoin);
    QList<double> dashes = numbersIn(attributes["stroke-dasharray"]);
    for (double& dash : dashes)
        dash /= pen.widthF();
    pen.setDashPattern(dashes + dashes);
    shape.setFillRule(attributes["fill-rule"] == "evenodd" ? Qt::OddEvenFill : Qt::WindingFill);
    painter.fillPath(shape, brush("fill"));
    painter.strokePath(shape, pen);
}

} // namespace

bool drawSvg(QPainter& painter, const QRectF& target, const QByteArray& svg, QColor currentColor) {
    QList<Attributes> open{{{"fill", "black"}, {"stroke", "none"}}};
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isEndElement())
            open.removeLast();
        if (!reader.isStartElement())
            continue;
        Attributes attributes = open.last();
        for (const QXmlStreamAttribute& attribute : reader.attributes())
            attributes[attribute.name().toString()] = attribute.value().toString();
        open << attributes;

        const QList<double> box = numbersIn(attributes["viewBox"]);
        const auto shape = shapeOf(reader.name(), attributes);
        if (!shape || box.size() != 4 || attributes.contains("transform") ||
            attributes.contains("style"))
            return false;
        painter.save();
        painter.translate(target.topLeft());
        painter.scale(target.width() / box[2], target.height() / box[3]);
        painter.translate(-box[0], -box[1]);
        draw(painter, *shape, attributes, currentColor);
        painter.restore();
    }
    return !reader.hasError();
}

} // namespace spritemask::ui
