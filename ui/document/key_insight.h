#pragma once

#include <ui/document/document.h>

#include <spritemask/key/guess.h>

namespace spritemask::ui {

/// What can be said about the current sprite's key, worked out when first asked for.
class KeyInsight : public QObject {
public:
    explicit KeyInsight(const Document& document);

    const KeyGuess& guess();
    /// The visible pixels that are close to a key.
    const Mask& leftovers();
    /// Whether exact edges have left a fringe that soft ones would take off.
    bool hasFringe() const;
    /// The file beside the picture that looks like its mask; empty if there is none, or it has one.
    const QString& maskBeside();

private:
    const Document& m_document;
    KeyGuess m_guess;
    qint64 m_guessedImage = 0;
    SourceFiles m_searchedBeside;
    QString m_maskBeside;
    std::optional<Mask> m_leftovers;
};

} // namespace spritemask::ui
