#include <spritemask/image/color.h>

#include <spritemask/image/pixels.h>

#include <QColor>

#include <array>

namespace spritemask {
namespace {

std::optional<QRgb> parseHex(QStringView digits) {
    const auto isDigit = [](QChar c) { return QStringView(u"0123456789abcdef").contains(c); };
    if (digits.isEmpty() || digits.size() > 6 || !std::ranges::all_of(digits, isDigit))
        return {};
    return opaque(digits.toUInt(nullptr, 16));
}

std::optional<QRgb> parseDelphiHex(QStringView digits) {
    const auto bgr =
        parseHex(digits.size() == 8 && digits.startsWith(u"00") ? digits.sliced(2) : digits);
    if (!bgr)
        return {};
    return qRgb(qBlue(*bgr), qGreen(*bgr), qRed(*bgr));
}

std::optional<QRgb> parseTriple(QStringView text) {
    if (text.startsWith(u"rgb(") && text.endsWith(u')'))
        text = text.sliced(4).chopped(1);
    const auto parts = text.split(u',');
    if (parts.size() != 3)
        return {};
    QRgb color = 0;
    for (const QStringView part : parts) {
        bool isNumber = false;
        const uint channel = part.trimmed().toUInt(&isNumber);
        if (!isNumber || channel > 255)
            return {};
        color = color << 8 | channel;
    }
    return opaque(color);
}

std::optional<QRgb> parseName(QStringView name) {
    const QColor color = QColor::fromString(name);
    if (!color.isValid() || color.alpha() != 255)
        return {};
    return color.rgb();
}

std::optional<QRgb> parseDelphiName(QStringView name) {
    // Delphi's other color names mean what they do in CSS.
    constexpr std::array<std::pair<QStringView, QRgb>, 6> own{{{u"ltgray", 0xc0c0c0},
                                                               {u"dkgray", 0x808080},
                                                               {u"medgray", 0xa0a0a4},
                                                               {u"moneygreen", 0xc0dcc0},
                                                               {u"skyblue", 0xa6caf0},
                                                               {u"cream", 0xfffbf0}}};
    for (const auto& [ownName, color] : own)
        if (name == ownName)
            return opaque(color);
    return parseName(name);
}

} // namespace

std::optional<QRgb> parseColor(const QString& text) {
    const QString lowered = text.trimmed().toLower();
    const QStringView view = lowered;
    if (view.contains(u','))
        return parseTriple(view);
    if (view.startsWith(u'#'))
        return view.size() == 4 || view.size() == 7 ? parseName(view) : std::nullopt;
    if (view.startsWith(u'$'))
        return parseDelphiHex(view.sliced(1));
    if (view.startsWith(u"0x"))
        return view.size() == 8 ? parseHex(view.sliced(2)) : std::nullopt;
    if (view.startsWith(u"cl"))
        return parseDelphiName(view.sliced(2));
    if (const auto color = parseHex(view); color && view.size() == 6)
        return color;
    return parseName(view);
}

QString colorName(QRgb color) {
    return QColor(color).name().toUpper();
}

} // namespace spritemask
