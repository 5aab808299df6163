#pragma once

#include "key_request.h"
#include "options.h"

#include <spritemask/export/inputs.h>
#include <spritemask/export/subject.h>
#include <spritemask/project/project.h>

namespace spritemask::cli {

/// The key options, with the mask's.
class SourceRequest {
public:
    SourceRequest(const Arguments& arguments, KeyRequest::Unmatched unmatched);

    SourceFiles filesOf(const Input& input) const;
    /// Without those that are only the masks of others.
    QList<Input> withoutMasks(QList<Input> inputs) const;
    /// Errors and notes start with the path.
    Recipe recipeFor(const Source& source, QStringList& notes) const;

private:
    QString m_mask;
    KeyRequest m_keys;
    /// Even a tolerance of 0 is taken literally once it is given.
    bool m_hasTolerance;
};

/// The options that turn frames into animations.
class AnimationRequest {
public:
    explicit AnimationRequest(const Arguments& arguments);

    /// For a sprite that has frames.
    void apply(ProjectSprite& sprite, const Mask& art, QStringList& notes) const;
    /// Sets how they play, and adds their mirrors.
    void arrange(QList<Animation>& animations) const;

private:
    const Arguments& m_arguments;
    std::optional<QStringList> m_rowNames;
    QList<std::pair<QString, QString>> m_mirrors;
    bool m_setsPlayback = false;
};

/// The key, frame and size options.
class SpriteRequest {
public:
    struct Loaded {
        Subject subject;
        /// Those that were used, never Auto.
        Edges edges;
    };

    SpriteRequest(const Arguments& arguments, KeyRequest::Unmatched unmatched);

    const SourceRequest& sources() const { return m_sources; }
    /// Reads, keys and slices a file. An Error starts with its path.
    Loaded load(const Input& input, const Progress& progress) const;

private:
    void findFrames(ProjectSprite& sprite, const CutOut& cutOut, QStringList& notes,
                    const Progress& progress) const;

    SourceRequest m_sources;
    Slicing m_slicing{Slicing::Method::File};
    bool m_namesAlignment;
    AnimationRequest m_animations;
    Sizing m_sizing;
};

} // namespace spritemask::cli
