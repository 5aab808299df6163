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

private:
    const Document& m_document;
    KeyGuess m_guess;
    qint64 m_guessedImage = 0;
    std::optional<Mask> m_leftovers;
};

} // namespace spritemask::ui
