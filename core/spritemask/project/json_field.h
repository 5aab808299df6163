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
    const QJsonValue& value() const { return m_value; }
    JsonField operator[](const QString& key) const;
    /// Refuses other keys: a mistyped one would be ignored, and lost at the next save.
    void allow(const QStringList& keys) const;
    QList<JsonField> items() const;

    int integer(int least, int most, std::optional<int> fallback = {}) const;
    bool boolean(bool fallback = false) const;
    QString text(std::optional<QString> fallback = {}) const;
    QRgb color(QRgb fallback) const;
    /// Text, a number or a flag, as it would be typed.
    QString spelling() const;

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
