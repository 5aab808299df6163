#include <spritemask/project/option.h>

#include <spritemask/codec/limits.h>
#include <spritemask/image/color.h>

#include <QLocale>
#include <QRect>
#include <QRegularExpression>

namespace spritemask {
namespace {

std::optional<int> parseWhole(const QString& text, int least, int most) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

QStringList partsOf(const QString& text) {
    QStringList parts = text.isEmpty() ? QStringList() : text.split(',');
    for (QString& part : parts)
        part = part.trimmed();
    return parts;
}

} // namespace

QString jsonKeyOf(const QString& optionName) {
    QStringList words = optionName.split('-');
    for (qsizetype i = 1; i < words.size(); ++i)
        words[i][0] = words[i][0].toUpper();
    return words.join(QString());
}

std::optional<QPoint> parsePoint(const QString& text) {
    bool hasX = false;
    bool hasY = false;
    const QPoint point(text.section(',', 0, 0).toInt(&hasX), text.section(',', 1).toInt(&hasY));
    return hasX && hasY ? std::optional(point) : std::nullopt;
}

QString pointText(QPoint point) {
    return filled("%1,%2", point.x(), point.y());
}

std::optional<QSize> parseSize(const QString& text) {
    static const QRegularExpression pattern(R"(^\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*$)");
    const QRegularExpressionMatch match = pattern.match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    return size.isEmpty() || std::max(size.width(), size.height()) > maxSide ? std::nullopt
                                                                             : std::optional(size);
}

QString sizeText(QSize size) {
    return filled("%1x%2", size.width(), size.height());
}

std::optional<double> parseDecimal(QString text, double least, double most) {
    const double value = text.replace(',', '.').toDouble();
    return value >= least && value <= most ? std::optional(value) : std::nullopt;
}

QString decimalText(double value) {
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

namespace spelled {

Spelling<bool> flag() {
    return {{.kind = ValueForm::Kind::Flag, .expected = Text::tr("true or false")},
            [](const QString& text) {
                return text == "true" || text == "false" ? std::optional(text == "true")
                                                         : std::nullopt;
            },
            [](bool value) { return QString(value ? "true" : "false"); }};
}

Spelling<int> whole(int least, int most, const QString& leastLabel) {
    return {{.kind = ValueForm::Kind::Whole,
             .placeholder = "N",
             .expected = filled(Text::tr("a whole number from %1 to %2"), least, most),
             .least = least,
             .most = most,
             .unsetLabel = leastLabel},
            [=](const QString& text) { return parseWhole(text, least, most); },
            [](int value) { return toText(value); }};
}

Spelling<double> decimal(double least, double most) {
    return {{.placeholder = "N",
             .expected =
                 filled(Text::tr("a number from %1 to %2"), decimalText(least), decimalText(most))},
            [=](const QString& text) { return parseDecimal(text, least, most); },
            decimalText};
}

Spelling<QRgb> color() {
    return {{.kind = ValueForm::Kind::Color,
             .placeholder = "COLOR",
             .expected = Text::tr("a color such as \"#FF00FF\"")},
            parseColor,
            colorName};
}

Spelling<QPoint> point(int most) {
    return {{.placeholder = "X,Y", .expected = filled("X,Y (0-%1)", most)},
            [=](const QString& text) {
                const auto point = parsePoint(text);
                return point && QRect(0, 0, most + 1, most + 1).contains(*point) ? point
                                                                                 : std::nullopt;
            },
            pointText};
}

Spelling<QSize> size(const QString& unsetLabel) {
    return {{.placeholder = "WxH",
             .expected = Text::tr("a size such as 32x32"),
             .unsetLabel = unsetLabel},
            [](const QString& text) { return text.isEmpty() ? QSize(0, 0) : parseSize(text); },
            [](QSize size) { return size.isEmpty() ? QString() : sizeText(size); }};
}

Spelling<QStringList> names(const QString& unsetLabel) {
    return {{.placeholder = "A,B", .unsetLabel = unsetLabel},
            partsOf,
            [](const QStringList& names) { return names.join(','); }};
}

Spelling<QList<int>> wholes(int least, int most, const QString& unsetLabel) {
    return {{.placeholder = "N,N",
             .expected = filled(Text::tr("whole numbers from %1 to %2, with commas between them"),
                                least, most),
             .unsetLabel = unsetLabel},
            [=](const QString& text) -> std::optional<QList<int>> {
                QList<int> numbers;
                for (const QString& part : partsOf(text)) {
                    const auto number = parseWhole(part, least, most);
                    if (!number)
                        return {};
                    numbers << *number;
                }
                return numbers;
            },
            [](const QList<int>& numbers) {
                QStringList parts;
                for (const int number : numbers)
                    parts << toText(number);
                return parts.join(',');
            }};
}

} // namespace spelled

} // namespace spritemask
