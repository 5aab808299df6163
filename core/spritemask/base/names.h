#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace spritemask {

/// How an enum's values are spelled in project files and on the command line, in their order.
template <typename Enum, std::size_t Count>
struct Names {
    std::array<const char*, Count> spellings;

    QString operator[](Enum value) const { return spellings.at(std::size_t(value)); }
    QStringList all() const { return {spellings.begin(), spellings.end()}; }

    std::optional<Enum> parse(const QString& text) const {
        for (std::size_t i = 0; i < Count; ++i)
            if (text.compare(QLatin1String(spellings[i]), Qt::CaseInsensitive) == 0)
                return Enum(i);
        return {};
    }
};

} // namespace spritemask
