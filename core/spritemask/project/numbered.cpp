#include <spritemask/project/numbered.h>

#include <QRegularExpression>

namespace spritemask {

std::optional<QString> seriesOf(const QString& name) {
    static const QRegularExpression numbered(R"(^(.*?)[ _./-]*(?:[0-9]+|\([0-9]+\))$)");
    const QRegularExpressionMatch match = numbered.match(name);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

QString naturalSortKey(const QString& name) {
    static const QRegularExpression part(R"(([0-9]+)|[^0-9]+)");
    constexpr int longestNumber = 20;
    QString key;
    for (const QRegularExpressionMatch& match : part.globalMatch(name))
        key += match.hasCaptured(1) ? match.captured().rightJustified(longestNumber, '0')
                                    : match.captured();
    // So that "01" and "1" have an order too.
    return key + QChar::Null + name;
}

} // namespace spritemask
