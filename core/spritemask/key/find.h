#pragma once

#include <spritemask/image/source_image.h>
#include <spritemask/key/background.h>
#include <spritemask/key/cells.h>

namespace spritemask {

/// Finds the grainy, shaded or compressed backgrounds of one picture. It looks the picture over
/// only when first asked about a color that is not exactly flat.
class BackgroundFinder {
public:
    explicit BackgroundFinder(const SourceImage& source) : m_source(source) {}

    const std::vector<CommonColor>& commonColors();
    /// The background of about this color, without its masks. Nothing if the color is exactly flat
    /// or no background is like it.
    std::optional<Background> about(QRgb color);
    /// Fills in the masks.
    void separate(Background& background) const;

private:
    const Background& plateOf(std::size_t common);
    bool passesThrough(std::size_t common, QRgb color);

    const SourceImage& m_source;
    std::optional<Cells> m_cells;
    std::vector<CommonColor> m_common;
    std::vector<std::optional<Background>> m_plates;
};

} // namespace spritemask
