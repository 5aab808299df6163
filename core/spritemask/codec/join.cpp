#include <spritemask/codec/join.h>

#include <spritemask/codec/frame_sheet.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

/// An icon, or a picture with its mask, has transparency that its palette does not tell of.
bool paletteTellsAll(const SourceImage& picture) {
    return !picture.indices.isNull() &&
           (picture.transparency == Transparency::None ||
            SourceImage::fromImage(picture.indices).pixels == picture.pixels);
}

/// The samples of separate files share no grid, so only the measure of their noise is kept.
std::optional<LossySamples> worstLoss(const QList<SourceImage>& pictures) {
    std::optional<LossySamples> worst;
    for (const SourceImage& picture : pictures) {
        if (!picture.lossy)
            continue;
        LossySamples& loss = worst ? *worst : worst.emplace();
        loss.cell = loss.cell.expandedTo(picture.lossy->cell);
        loss.lumaStep = std::max(loss.lumaStep, picture.lossy->lumaStep);
        loss.chromaStep = std::max(loss.chromaStep, picture.lossy->chromaStep);
    }
    return worst;
}

} // namespace

SourceImage joinPictures(const QList<SourceImage>& pictures) {
    if (pictures.size() == 1)
        return pictures.first();
    QList<QSize> sizes;
    for (const SourceImage& picture : pictures)
        for (const Frame& frame : picture.framesOrWhole())
            sizes << frame.rect.size();
    FrameSheet sheet(sizes);
    const bool keepsIndices = std::ranges::all_of(pictures, [&](const SourceImage& picture) {
        return picture.indices.colorTable() == pictures.first().indices.colorTable() &&
               paletteTellsAll(picture);
    });
    for (const SourceImage& picture : pictures)
        for (const Frame& frame : picture.framesOrWhole())
            sheet.add(keepsIndices ? picture.indices.copy(frame.rect)
                                   : viewOf(picture.pixels, frame.rect),
                      frame.milliseconds);
    SourceImage source = sheet.finish();
    source.lossy = worstLoss(pictures);
    return source;
}

} // namespace spritemask
