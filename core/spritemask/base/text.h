#pragma once

#include <QCoreApplication>
#include <QSize>
#include <QString>

#include <concepts>

namespace spritemask {

/// The one translation context of the library and both programs.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(spritemask::Text)
};

inline QString toText(const QString& text) {
    return text;
}
inline QString toText(std::integral auto number) {
    return QString::number(number);
}
inline QString toText(QSize size) {
    return QString("%1×%2").arg(size.width()).arg(size.height());
}

/// Fills %1, %2… in one pass, so a "%2" inside a user's file name stays text.
template <typename... Values>
QString filled(const QString& pattern, const Values&... values) {
    if constexpr (sizeof...(values) == 0)
        return pattern;
    else
        return pattern.arg(toText(values)...);
}

} // namespace spritemask
