#include <spritemask/export/formats/atlas/atlas.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/encode.h>
#include <spritemask/export/formats/atlas/packing.h>
#include <spritemask/export/formats/encoders.h>
#include <spritemask/image/paste.h>
#include <spritemask/image/pixels.h>

#include <QFileInfo>
#include <QMultiHash>

#include <bit>

namespace spritemask {
namespace {

/// Every GPU that runs WebGL or Godot loads this.
constexpr int usualPageSide = 4096;

/// Among several sprites, the names that users gave get the sprite's in front.
QString qualified(const Artwork& artwork, const QString& name, bool isShared) {
    return isShared && name != artwork.name ? artwork.name + '/' + name : name;
}

QString nameOf(const Artwork& artwork, const ArtFrame& frame, bool isShared) {
    switch (artwork.origin) {
    case Artwork::Origin::OnePicture: return artwork.name;
    case Artwork::Origin::NumberedFiles: return frame.label;
    case Artwork::Origin::Sheet: break;
    }
    return frame.name.isEmpty() ? artwork.name + '_' + frame.label
                                : qualified(artwork, frame.name, isShared);
}

std::size_t hashOf(const CutOut& art) {
    const Rows<const QRgb> rows(art.pixels);
    std::size_t hash = 0;
    for (int y = 0; y < art.size().height(); ++y)
        art.visible.forEachRun(y, [&](int begin, int end) {
            hash = qHashBits(rows[y] + begin, (end - begin) * sizeof(QRgb),
                             qHashMulti(hash, y, begin));
        });
    return hash;
}

bool areEqual(const CutOut& a, const CutOut& b) {
    const Rows<const QRgb> first(a.pixels);
    const Rows<const QRgb> second(b.pixels);
    bool isEqual = a.visible == b.visible;
    for (int y = 0; isEqual && y < a.size().height(); ++y)
        a.visible.forEachRun(y, [&](int begin, int end) {
            isEqual = isEqual && std::equal(first[y] + begin, first[y] + end, second[y] + begin);
        });
    return isEqual;
}

/// For each picture, the index of the first that equals it.
QList<int> originalsOf(const QList<CutOut>& art) {
    QMultiHash<std::size_t, int> seen;
    QList<int> originals;
    for (int i = 0; i < art.size(); ++i) {
        const std::size_t hash = hashOf(art[i]);
        const auto [begin, end] = std::as_const(seen).equal_range(hash);
        const auto equal =
            std::find_if(begin, end, [&](int other) { return areEqual(art[i], art[other]); });
        originals << (equal == end ? i : *equal);
        if (originals.last() == i)
            seen.insert(hash, i);
    }
    return originals;
}

PageLimits limitsFor(const TargetOptions& options, int longestFrame) {
    const int needed =
        options.isPowerOfTwo ? int(std::bit_ceil(unsigned(longestFrame))) : longestFrame;
    const int side =
        options.maxSize > 0 ? options.maxSize : std::clamp(needed, usualPageSide, maxSide);
    if (needed > side)
        fail(Text::tr("a frame needs a page of %1 pixels on a side, and the largest size is %2"),
             needed, side);
    return {options.isPowerOfTwo ? int(std::bit_floor(unsigned(side))) : side,
            options.isPowerOfTwo};
}

} // namespace

Atlas::Atlas(const EncodeRequest& request, Canvas canvas)
    : m_request(request), m_pictureIndex(request.wants("png") ? 0 : 1) {
    QList<CutOut> art;
    for (const Artwork& artwork : request.artworks)
        add(artwork, canvas, art);
    QStringList names;
    for (const Clip& clip : std::as_const(m_clips))
        names << clip.name;
    checkNamesDiffer(names);
    arrange(art);
}

void Atlas::add(const Artwork& artwork, Canvas canvas, QList<CutOut>& art) {
    const bool isShared = m_request.artworks.size() > 1;
    const int first = int(m_entries.size());
    for (const ArtFrame& frame : artwork.frames) {
        const FinishedFrame tight = withoutMargin(frame.finished);
        const QRect cell = canvas == Canvas::OneSize ? artwork.cell : artwork.cellOf(frame);
        art << tight.art;
        m_entries << Entry{.name = nameOf(artwork, frame, isShared),
                           .offset = -tight.pivot - cell.topLeft(),
                           .cell = cell,
                           .hasPivot = artwork.hasPivots};
    }
    for (Clip clip :
         artwork.origin == Artwork::Origin::OnePicture ? QList<Clip>() : artwork.clips()) {
        clip.name = qualified(artwork, clip.name, isShared);
        for (Beat& beat : clip.beats) {
            beat.frame += first;
            if (!artwork.ownClips.isEmpty() && m_entries[beat.frame].milliseconds == 0)
                m_entries[beat.frame].milliseconds = qRound(beat.milliseconds);
        }
        m_clips << clip;
    }
}

void Atlas::arrange(const QList<CutOut>& art) {
    const TargetOptions& options = m_request.options;
    const QPoint rim(options.extrusion, options.extrusion);
    const QList<int> originals = originalsOf(art);
    QList<int> stored;
    QList<QSize> sizes;
    int longest = 0;
    for (int i = 0; i < art.size(); ++i) {
        if (originals[i] != i)
            continue;
        stored << i;
        sizes << art[i].size() + 2 * QSize(rim.x(), rim.y());
        longest = std::max({longest, sizes.last().width(), sizes.last().height()});
    }
    const PageLimits limits = limitsFor(options, longest);
    if (options.maxSize == 0 && longest > usualPageSide)
        m_notes << filled(
            Text::tr(
                "a frame is %1 pixels long, which some GPUs do not load; --scale or --fit makes it smaller"),
            longest);
    for (auto next = stored.cbegin();
         const Packing& packing : pack(sizes, options.padding, limits)) {
        m_pages << blankCutOut(checkedSize(packing.size.width(), packing.size.height()));
        for (const QPoint position : packing.positions) {
            const int index = *next++;
            paste(m_pages.last(), position, extruded(art[index], options.extrusion));
            m_entries[index].page = pageCount() - 1;
            m_entries[index].place = {position + rim, art[index].size()};
        }
    }
    for (int i = 0; i < art.size(); ++i) {
        m_entries[i].page = m_entries[originals[i]].page;
        m_entries[i].place = m_entries[originals[i]].place;
    }
    if (pageCount() > 1)
        m_notes << filled(Text::tr("the frames take %1 pages of at most %2 pixels on a side"),
                          pageCount(), limits.longestSide);
}

QList<int> Atlas::stills() const {
    QList<bool> isShown(m_entries.size());
    for (const Clip& clip : m_clips)
        for (const Beat beat : clip.beats)
            isShown[beat.frame] = true;
    QList<int> indices;
    for (int i = 0; i < isShown.size(); ++i)
        if (!isShown[i])
            indices << i;
    return indices;
}

QString Atlas::pathOf(const QString& first, int page) {
    return page == 0 ? first : pagePath(first, toText(page + 1));
}

QString Atlas::pictureName(int page) const {
    return QFileInfo(pathOf(m_request.paths[m_pictureIndex], page)).fileName();
}

Encoded Atlas::files(const QList<QByteArray>& descriptions) const {
    Encoded encoded{.files = {descriptions.first()}, .notes = m_notes};
    encoded.files.insert(m_pictureIndex, encodePng(m_pages.first(), m_request.progress));
    for (int i = 1; i < pageCount(); ++i) {
        encoded.pages << OutputFile{pathOf(m_request.paths[m_pictureIndex], i),
                                    encodePng(m_pages[i], m_request.progress)};
        if (i < descriptions.size())
            encoded.pages << OutputFile{pathOf(m_request.paths[1 - m_pictureIndex], i),
                                        descriptions[i]};
    }
    return encoded;
}

void checkNamesDiffer(const QStringList& names) {
    QSet<QString> seen;
    for (const QString& name : names) {
        if (seen.contains(name))
            fail(Text::tr("the name %1 is used twice; names in an atlas must differ"), name);
        seen << name;
    }
}

Encoded encodeAtlas(const EncodeRequest& request) {
    switch (request.options.atlasStyle) {
    case AtlasStyle::Aseprite: return encodeAsepriteAtlas(request);
    case AtlasStyle::Libgdx: return encodeLibgdxAtlas(request);
    case AtlasStyle::Hash: break;
    }
    return encodeHashAtlas(request);
}

} // namespace spritemask
