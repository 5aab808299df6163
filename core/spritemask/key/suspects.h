#pragma once

#include <spritemask/key/find.h>

namespace spritemask {

/// A color that could be a picture's background, and what speaks for it.
struct Suspect {
    /// Without its masks.
    Background background;
    int borderPercent = 0;
    int areaPercent = 0;
    /// It lies in areas, not in scattered pixels.
    bool isSolid = false;
    /// Something in the picture is clearly not it.
    bool hasArt = false;

    QRgb color() const { return background.color; }
    bool isFlat() const { return background.grain == 0; }
    /// It varies as much as sand or grass does, so it needs more to speak for it.
    bool isCoarse() const { return background.grain > 20; }
};

class Suspects {
public:
    explicit Suspects(const SourceImage& source);

    /// The one with most of the border first.
    const std::vector<Suspect>& all() const { return m_all; }
    /// The color that meets this one along straight lines, as a box meets its sheet.
    std::optional<Suspect> borderingStraight(const Suspect& suspect);

    Suspect examine(QRgb color);

private:
    void add(QRgb color);

    const SourceImage& m_source;
    BackgroundFinder m_finder;
    std::vector<Suspect> m_all;
};

std::vector<QRgb> borderOf(const QImage& image);

} // namespace spritemask
