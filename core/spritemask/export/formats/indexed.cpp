#include <spritemask/export/formats/encoders.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/encode.h>
#include <spritemask/codec/formats/gif/gif_encoder.h>
#include <spritemask/codec/palette.h>
#include <spritemask/image/pixels.h>

#include <QSet>
#include <bitset>

namespace spritemask {
namespace {

/// What the cut-out makes of each palette entry.
struct Usage {
    std::bitset<256> visible;
    std::bitset<256> hidden;
    /// Transparent in the file without an entry to say so: skipped by RLE, or masked in an icon.
    Mask unindexed;
};

Usage usageOf(const Artwork& artwork, const QList<QRgb>& palette) {
    const Rows<const uchar> indices(artwork.source.indices);
    const Rows<const QRgb> original(artwork.source.pixels);
    const Rows<const QRgb> colors(artwork.picture.pixels);
    Usage usage{{}, {}, Mask(artwork.picture.size())};
    for (int y = 0; y < usage.unindexed.height(); ++y) {
        for (int x = 0; x < usage.unindexed.width(); ++x) {
            const uchar index = indices[y][x];
            const QRgb entry = palette.value(index, black);
            if (artwork.picture.visible.test(x, y)) {
                if (colors[y][x] != entry)
                    fail(Text::tr(
                        "edge clean-up or painting has made colors that the palette lacks; use exact edges, or export with alpha"));
                usage.visible.set(index);
            } else if (original[y][x] != entry) {
                usage.unindexed.set(x, y);
            } else {
                usage.hidden.set(index);
            }
        }
    }
    return usage;
}

/// The keys' entries, used or not: a tile without background must agree with its siblings.
std::bitset<256> keyEntries(const Artwork& artwork, const QList<QRgb>& palette) {
    std::bitset<256> entries;
    for (const Key& key : artwork.keys) {
        const auto* index = std::get_if<PaletteIndex>(&key);
        const auto color = colorOf(key, artwork.source);
        const qsizetype entry = index != nullptr ? index->value
                                : color          ? palette.indexOf(*color)
                                                 : -1;
        if (entry >= 0 && entry < palette.size())
            entries.set(entry);
    }
    return entries;
}

int firstOf(const std::bitset<256>& entries) {
    int index = 0;
    while (index < 256 && !entries[index])
        ++index;
    return index;
}

Encoded withNewPalette(const EncodeRequest& request) {
    const CutOut& picture = request.artwork().picture;
    const Mask mask = picture.mask();
    const Rows<const QRgb> rows(picture.pixels);
    QSet<QRgb> colors;
    for (int y = 0; y < mask.height(); ++y) {
        mask.forEachPixel(y, [&](int x) { colors << opaque(rows[y][x]); });
        if (colors.size() > 256)
            fail(Text::tr(
                "a palette image has at most 256 colors, and this has more; reduce them with --colors 255"));
    }
    const QImage image = toPalette(picture);
    Encoded encoded{{request.wants("gif") ? encodeGif(image) : encodePng(image, request.progress)}};
    if (picture.hasPartialAlpha)
        encoded.notes << Text::tr("its new palette has no partial alpha, so its edges are hard");
    return encoded;
}

} // namespace

Encoded encodeIndexed(const EncodeRequest& request) {
    const Artwork& artwork = request.artwork();
    QImage image = artwork.source.indices;
    if (image.isNull())
        return withNewPalette(request);
    QList<QRgb> palette = image.colorTable();
    const Usage usage = usageOf(artwork, palette);
    if (const auto both = usage.visible & usage.hidden; both.any())
        fail(
            Text::tr(
                "palette entry %1 is transparent in some pixels and visible in others, which a palette cannot hold; export with alpha"),
            firstOf(both));

    std::bitset<256> clear =
        usage.hidden.any() ? usage.hidden : keyEntries(artwork, palette) & ~usage.visible;
    if (usage.unindexed.count() > 0) {
        const int entry = clear.any() ? firstOf(clear) : firstOf(~usage.visible);
        if (entry == 256)
            fail(Text::tr(
                "all 256 palette entries are in use, so none can be transparent; export with alpha"));
        clear.set(entry);
        const Rows<uchar> indices(image);
        for (int y = 0; y < image.height(); ++y)
            usage.unindexed.forEachPixel(y, [&](int x) { indices[y][x] = uchar(entry); });
    }

    const bool isGif = request.wants("gif");
    for (int i = 0; i < 256; ++i) {
        if (clear[i] || usage.visible[i])
            palette.resize(std::max<qsizetype>(palette.size(), i + 1), black);
        if (clear[i])
            palette[i] = withAlpha(palette[i], 0);
        else if (isGif && i < palette.size() && !usage.visible[i])
            palette[i] = opaque(palette[i]);
    }
    if (isGif && std::ranges::count_if(palette, [](QRgb color) { return qAlpha(color) != 255; }) >
                     std::min<qsizetype>(1, clear.count()))
        fail(Text::tr(
            "a GIF has one transparent palette entry and no partial alpha, and this needs more; use .png"));
    image.setColorTable(palette);
    return {{isGif ? encodeGif(image) : encodePng(image, request.progress)}};
}

} // namespace spritemask
