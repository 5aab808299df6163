#pragma once

#include <spritemask/base/names.h>
#include <spritemask/base/result.h>
#include <spritemask/base/text.h>

#include <QJsonValue>
#include <QRgb>

namespace spritemask {

/// A JSON value that knows where it stands, such as sprites[2].recipe.edges, and throws an Error
/// with that place when it is not what is asked for. A missing value gives the fallback, if any.
class JsonField {
public:
    explicit JsonField(QJsonValue value, QString place = {})
        : m_value(std::move(value)), m_place(std::move(place)) {}
    static JsonField parse(const QByteArray& file);

    bool exists() const { return !m_value.isUndefined() && !m_value.isNull(); }
    JsonField operator[](QLatin1String key) const;
    JsonField operator[](const char* key) const { return (*this)[QLatin1String(key)]; }
    /// Refuses other keys: a mistyped one would be ignored, and lost at the next save.
    void allow(std::initializer_list<const char*> keys) const;
    QList<JsonField> items() const;

    int integer(int least, int most, std::optional<int> fallback = {}) const;
    double number(double least, double most) const;
    bool boolean(bool fallback = false) const;
    QString text(std::optional<QString> fallback = {}) const;
    QRgb color(QRgb fallback) const;

    template <typename Enum, std::size_t Count>
    Enum oneOf(const Names<Enum, Count>& names,
               std::optional<std::type_identity_t<Enum>> fallback = {}) const {
        const std::optional<Enum> value =
            exists() ? names.parse(m_value.toString().trimmed()) : fallback;
        if (!value)
            reject(filled(Text::tr("one of %1"), names.all().join(", ")));
        return *value;
    }

    [[noreturn]] void reject(const QString& expected) const;

private:
    QJsonValue m_value;
    QString m_place;
};

} // namespace spritemask
