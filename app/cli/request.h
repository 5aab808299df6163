#pragma once

#include "options.h"

#include <spritemask/export/inputs.h>
#include <spritemask/export/subject.h>
#include <spritemask/project/project.h>

namespace spritemask::cli {

/// The key options. They become a recipe once there is a picture to hold them against.
class KeyRequest {
public:
    /// What a key that matches no pixel is. A set of tiles has some without background.
    enum class Unmatched { Error, Note };

    KeyRequest(const Arguments& arguments, Unmatched unmatched);

    /// Throws an Error rather than guess unasked.
    Recipe recipeFor(const Source& source, QStringList& notes) const;

private:
    struct Guessed {};
    struct NoKey {};
    using Choice = std::variant<Key, QPoint, Guessed, NoKey>;

    void add(const Choice& choice, const SourceImage& image, Recipe& recipe,
             QStringList& notes) const;

    QList<Choice> m_choices;
    Recipe m_recipe;
    std::optional<Edges> m_edges;
    Unmatched m_unmatched;
};

/// The key and frame options.
class SpriteRequest {
public:
    SpriteRequest(const Arguments& arguments, KeyRequest::Unmatched unmatched);

    /// Reads, keys and slices a file. An Error starts with its path.
    Subject load(const Input& input, const Progress& progress) const;

private:
    KeyRequest m_keys;
    std::optional<Slicing> m_slicing;
    std::optional<double> m_fps;
};

} // namespace spritemask::cli
