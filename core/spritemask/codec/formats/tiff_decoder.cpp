#include <spritemask/codec/decoders.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/byte_reader.h>
#include <spritemask/codec/limits.h>
#include <spritemask/codec/orientation.h>
#include <spritemask/codec/stored_rows.h>
#include <spritemask/image/pixels.h>

#include <tiffio.h>

namespace spritemask {
namespace {

/// libtiff on bytes in memory, and silent.
class Tiff {
public:
    Tiff(QByteArrayView file, const Progress& progress) : m_file(file), m_progress(progress) {
        const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(
            TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
        const auto ignore = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), ignore, nullptr);
        TIFFOpenOptionsSetWarningHandlerExtR(options.get(), ignore, nullptr);
        const auto size = [](thandle_t self) {
            return toff_t(static_cast<Tiff*>(self)->m_file.size());
        };
        m_tiff.reset(TIFFClientOpenExt(
            "", "rm", this, read, read, seek, [](thandle_t) { return 0; }, size, nullptr, nullptr,
            options.get()));
        require(m_tiff != nullptr);
    }
    Q_DISABLE_COPY_MOVE(Tiff)
    ~Tiff() = default;

    TIFF* get() const { return m_tiff.get(); }

    template <typename T>
    T field(ttag_t tag) const {
        T value{};
        TIFFGetFieldDefaulted(get(), tag, &value);
        return value;
    }

    /// libtiff carries on without a tag that it cannot reach, so running out of bytes always fails.
    void require(bool isSound) const {
        m_progress.report(0, 0);
        if (m_ranOut)
            failCutOff();
        if (!isSound)
            failDamaged(Text::tr("its TIFF data is invalid, or of a kind that is not supported"));
    }

private:
    static tmsize_t read(thandle_t handle, void* out, tmsize_t wanted) {
        Tiff& self = *static_cast<Tiff*>(handle);
        const auto size = toff_t(self.m_file.size());
        if (!attempt([&] {
                self.m_progress.report(qint64(std::min(self.m_position, size)), qint64(size));
            }))
            return -1;
        if (self.m_position > size || toff_t(wanted) > size - self.m_position) {
            self.m_ranOut = true;
            return 0;
        }
        std::memcpy(out,
                    self.m_file.data() + std::exchange(self.m_position, self.m_position + wanted),
                    wanted);
        return wanted;
    }

    static toff_t seek(thandle_t handle, toff_t offset, int from) {
        Tiff& self = *static_cast<Tiff*>(handle);
        return self.m_position = offset + (from == SEEK_CUR   ? self.m_position
                                           : from == SEEK_END ? self.m_file.size()
                                                              : 0);
    }

    QByteArrayView m_file;
    Progress m_progress;
    toff_t m_position = 0;
    bool m_ranOut = false;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> m_tiff{nullptr, TIFFClose};
};

SourceImage readIndexed(const Tiff& tiff, QSize size, int bits) {
    std::array<quint16*, 3> map{};
    tiff.require(TIFFGetField(tiff.get(), TIFFTAG_COLORMAP, map.data(), &map[1], &map[2]) != 0);
    const int entries = 1 << bits;
    // Some old writers store 8-bit values in the 16-bit map.
    const int shift =
        std::ranges::all_of(map,
                            [=](const quint16* channel) {
                                return *std::max_element(channel, channel + entries) < 256;
                            })
            ? 0
            : 8;
    QList<QRgb> palette;
    for (int i = 0; i < entries; ++i)
        palette << qRgb(map[0][i] >> shift, map[1][i] >> shift, map[2][i] >> shift);
    const qsizetype stride = TIFFScanlineSize(tiff.get());
    QByteArray bytes = newBytes(stride * size.height());
    for (int y = 0; y < size.height(); ++y)
        tiff.require(TIFFReadScanline(tiff.get(), bytes.data() + y * stride, y) == 1);
    return decodeIndexedRows({bytes, size, bits, stride}, palette, {});
}

SourceImage readColors(const Tiff& tiff, QSize size) {
    // libtiff premultiplies straight alpha, which loses colors, unless it believes that done.
    quint16 extraCount = 0;
    quint16* extras = nullptr;
    TIFFGetFieldDefaulted(tiff.get(), TIFFTAG_EXTRASAMPLES, &extraCount, &extras);
    const bool isPremultiplied = extraCount > 0 && extras[0] == EXTRASAMPLE_ASSOCALPHA;
    if (extraCount > 0)
        extras[0] = EXTRASAMPLE_ASSOCALPHA;
    QImage image = newImage(size, isPremultiplied ? QImage::Format_RGBA8888_Premultiplied
                                                  : QImage::Format_RGBA8888);
    // Asking for the file's own orientation leaves the rows as they are stored.
    tiff.require(TIFFReadRGBAImageOriented(tiff.get(), size.width(), size.height(),
                                           Rows<quint32>(image)[0],
                                           tiff.field<quint16>(TIFFTAG_ORIENTATION), 1) != 0);
    image.convertTo(QImage::Format_ARGB32);
    return SourceImage::fromImage(image);
}

QImageIOHandler::Transformations orientationOf(const Tiff& tiff) {
    using enum QImageIOHandler::Transformation;
    constexpr std::array turns{TransformationNone,
                               TransformationMirror,
                               TransformationRotate180,
                               TransformationFlip,
                               TransformationFlipAndRotate90,
                               TransformationRotate90,
                               TransformationMirrorAndRotate90,
                               TransformationRotate270};
    return turns[std::clamp<int>(tiff.field<quint16>(TIFFTAG_ORIENTATION), 1, turns.size()) - 1];
}

} // namespace

SourceImage decodeTiff(QByteArrayView file, const Progress& progress) {
    const Tiff tiff(file, progress);
    const QSize size = checkedSize(tiff.field<quint32>(TIFFTAG_IMAGEWIDTH),
                                   tiff.field<quint32>(TIFFTAG_IMAGELENGTH));
    requirePlausible(size, file.size());
    const int bits = tiff.field<quint16>(TIFFTAG_BITSPERSAMPLE);
    const bool isIndexed = tiff.field<quint16>(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_PALETTE &&
                           bits > 0 && 8 % bits == 0 &&
                           tiff.field<quint16>(TIFFTAG_SAMPLESPERPIXEL) == 1 &&
                           TIFFIsTiled(tiff.get()) == 0;
    SourceImage source = isIndexed ? readIndexed(tiff, size, bits) : readColors(tiff, size);
    turn(source, orientationOf(tiff));
    if (tiff.field<quint16>(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG)
        source.lossy.emplace();
    return source;
}

} // namespace spritemask
