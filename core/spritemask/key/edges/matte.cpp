#include <spritemask/key/edges/matte.h>

#include <spritemask/key/edges/lossy_edges.h>
#include <spritemask/key/edges/soft_edges.h>
#include <spritemask/key/noise.h>

namespace spritemask {

Edges matte(CutOut& cutOut, const SourceImage& source, const Background& background, Edges edges,
            const Progress& progress) {
    const bool isSoft = edges == Edges::Soft;
    if (isNoisy(source, {background.color})) {
        const Mask kept = cutOut.visible & background.kept;
        cleanLossyEdges(cutOut, source, settledColor(source.pixels, background.color), isSoft,
                        progress);
        cutOut.visible = cutOut.visible | kept;
    } else {
        cutOut.visible = cutOut.visible.without(background.clear);
        unmixEdges(cutOut, source, ColorRange::around(background.color, background.grain),
                   background.color, isSoft, progress);
    }
    return isSoft ? Edges::Soft : Edges::Clean;
}

} // namespace spritemask
