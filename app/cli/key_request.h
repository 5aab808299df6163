#pragma once

#include <spritemask/key/recipe.h>

#include <QStringList>

namespace spritemask::cli {

/// The values of --key, with the other key options in `settings`. They become a recipe once there
/// is a picture to hold them against.
class KeyRequest {
public:
    /// What a key that matches no pixel is. A set of tiles has some without background.
    enum class Unmatched { Error, Note };

    KeyRequest(const QStringList& keys, const Recipe& settings, Unmatched unmatched);

    /// Throws an Error rather than guess unasked.
    Recipe recipeFor(const SourceImage& image, QStringList& notes) const;

private:
    struct Guessed {};
    struct NoKey {};
    using Choice = std::variant<Key, QPoint, Guessed, NoKey>;

    void add(const Choice& choice, const SourceImage& image, Recipe& recipe,
             QStringList& notes) const;

    QList<Choice> m_choices;
    Recipe m_recipe;
    Unmatched m_unmatched;
};

} // namespace spritemask::cli
