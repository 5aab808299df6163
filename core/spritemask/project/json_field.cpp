#include <spritemask/project/json_field.h>

#include <spritemask/base/fail.h>
#include <spritemask/image/color.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

namespace spritemask {

JsonField JsonField::parse(const QByteArray& file) {
    const QString text = QTextStream(file).readAll();
    if (text.contains(QChar::ReplacementCharacter))
        fail(Text::tr("this is not UTF-8 text; if you edited it, save it as UTF-8"));
    const QByteArray utf8 = text.toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError)
        fail(Text::tr("line %1 is not valid JSON: %2"), utf8.left(error.offset).count('\n') + 1,
             error.errorString());
    return JsonField(document.object());
}

JsonField JsonField::operator[](const QString& key) const {
    return JsonField(m_value[key], m_place.isEmpty() ? key : m_place + '.' + key);
}

void JsonField::allow(const QStringList& keys) const {
    if (exists() && !m_value.isObject())
        reject(Text::tr("an object in braces"));
    const QJsonObject object = m_value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member)
        if (const QString key = member.key(); !keys.contains(key))
            fail(Text::tr("\"%1\" is unknown; the names allowed there are %2"),
                 m_place.isEmpty() ? key : m_place + '.' + key, keys.join(", "));
}

QList<JsonField> JsonField::items() const {
    if (exists() && !m_value.isArray())
        reject(Text::tr("a list in square brackets"));
    QList<JsonField> fields;
    for (const auto& item : m_value.toArray())
        fields << JsonField(item, m_place + '[' + QString::number(fields.size()) + ']');
    return fields;
}

int JsonField::integer(int least, int most, std::optional<int> fallback) const {
    if (!exists() && fallback)
        return *fallback;
    const qint64 value = m_value.toInteger(qint64(least) - 1);
    if (value < least || value > most)
        reject(filled(Text::tr("a whole number from %1 to %2"), least, most));
    return int(value);
}

QString JsonField::spelling() const {
    return m_value.isDouble() || m_value.isBool() ? m_value.toVariant().toString() : text();
}

bool JsonField::boolean(bool fallback) const {
    if (exists() && !m_value.isBool())
        reject(Text::tr("true or false"));
    return m_value.toBool(fallback);
}

QString JsonField::text(std::optional<QString> fallback) const {
    if (!exists() && fallback)
        return *fallback;
    if (!m_value.isString())
        reject(Text::tr("text in quotes"));
    return m_value.toString();
}

QRgb JsonField::color(QRgb fallback) const {
    const auto color = exists() ? parseColor(m_value.toString()) : fallback;
    if (!color)
        reject(Text::tr("a color such as \"#FF00FF\""));
    return *color;
}

void JsonField::reject(const QString& expected) const {
    if (!exists())
        fail(Text::tr("%1 is missing; it must be %2"), m_place, expected);
    constexpr int longestQuote = 60;
    const QString inBrackets = QJsonDocument(QJsonArray{m_value}).toJson(QJsonDocument::Compact);
    fail(Text::tr("%1 is %2; it must be %3"), m_place,
         inBrackets.sliced(1).chopped(1).left(longestQuote), expected);
}

} // namespace spritemask
