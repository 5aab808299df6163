#pragma once

#include <spritemask/base/names.h>
#include <spritemask/base/text.h>

#include <QPoint>
#include <QRgb>

#include <functional>

namespace spritemask {

/// What an option takes, for its help, its errors, its JSON type and its control.
struct ValueForm {
    enum class Kind { Flag, Whole, Choice, Color, Text };

    Kind kind = Kind::Text;
    /// As in "--padding N".
    QString placeholder = {};
    /// Completes "it must be …".
    QString expected = {};
    int least = 0;
    int most = 0;
    /// A choice's spellings, and what the editor calls each.
    QStringList choices = {};
    QStringList labels = {};
    /// What the editor shows for an empty text, or for the least number.
    QString unsetLabel = {};
    /// On the command line, it may be repeated to make a list.
    bool isRepeatable = false;
};

/// A type's text, as users type it, both ways.
template <typename T>
struct Spelling {
    ValueForm form;
    std::function<std::optional<T>(const QString&)> parse;
    std::function<QString(const T&)> spell;
};

/// One row of an option table. It drives the project file, the command line and its help, "Copy
/// Command Line" and the editor's control.
template <typename Owner>
struct Option {
    template <typename T>
    Option(const char* name, T Owner::* member, const Spelling<T>& spelling, QString label,
           QString help)
        : Option(
              name, spelling.form,
              [=](const Owner& owner) { return spelling.spell(owner.*member); },
              [=](Owner& owner, const QString& text) {
                  const std::optional<T> value = spelling.parse(text.trimmed());
                  owner.*member = value.value_or(owner.*member);
                  return value.has_value();
              },
              std::move(label), std::move(help)) {}
    Option(const char* name, ValueForm form, std::function<QString(const Owner&)> get,
           std::function<bool(Owner&, const QString&)> set, QString label, QString help)
        : name(name), form(std::move(form)), get(std::move(get)), set(std::move(set)),
          label(std::move(label)), help(std::move(help)) {}

    bool isSetIn(const Owner& owner) const { return get(owner) != get(Owner()); }

    /// On the command line, without the dashes.
    QString name;
    ValueForm form;
    std::function<QString(const Owner&)> get;
    /// False, with nothing changed, if the text is no such value.
    std::function<bool(Owner&, const QString&)> set;
    QString label;
    QString help;
};

/// An option's name in a project file: "outside-only" is "outsideOnly".
QString jsonKeyOf(const QString& optionName);

/// "X,Y".
std::optional<QPoint> parsePoint(const QString& text);
QString pointText(QPoint point);
/// "WxH".
std::optional<QSize> parseSize(const QString& text);
QString sizeText(QSize size);
/// With a point or a comma.
std::optional<double> parseDecimal(QString text, double least, double most);
QString decimalText(double value);

/// How each kind of value is spelled.
namespace spelled {

Spelling<bool> flag();
Spelling<int> whole(int least, int most, const QString& leastLabel = {});
Spelling<double> decimal(double least, double most);
Spelling<QRgb> color();
Spelling<QPoint> point(int most);
/// An empty text is an empty size.
Spelling<QSize> size(const QString& unsetLabel);
/// With commas between them.
Spelling<QStringList> names(const QString& unsetLabel);
Spelling<QList<int>> wholes(int least, int most, const QString& unsetLabel);

template <typename Enum, std::size_t Count>
Spelling<Enum> choice(const Names<Enum, Count>& names, const QStringList& labels) {
    return {{.kind = ValueForm::Kind::Choice,
             .placeholder = "HOW",
             .expected = filled(Text::tr("one of %1"), names.all().join(", ")),
             .choices = names.all(),
             .labels = labels},
            [names](const QString& text) { return names.parse(text); },
            [names](Enum value) { return names[value]; }};
}

/// An empty text is no value.
template <typename T>
Spelling<std::optional<T>> orUnset(Spelling<T> inner, const QString& unsetLabel) {
    inner.form.kind = ValueForm::Kind::Text;
    inner.form.unsetLabel = unsetLabel;
    return {
        inner.form,
        [inner](const QString& text) {
            const std::optional<T> value = inner.parse(text);
            return value || text.isEmpty() ? std::optional<std::optional<T>>(std::in_place, value)
                                           : std::nullopt;
        },
        [inner](const std::optional<T>& value) { return value ? inner.spell(*value) : QString(); }};
}

} // namespace spelled

} // namespace spritemask
