#include <spritemask/codec/decoders.h>

#include <spritemask/base/parallel.h>
#include <spritemask/codec/byte_reader.h>
#include <spritemask/codec/limits.h>
#include <spritemask/codec/orientation.h>
#include <spritemask/image/pixels.h>

#include <array>
#include <csetjmp>
#include <cstdio>
#include <numeric>
#include <vector>

#include <jpeglib.h>

#include <jerror.h>

namespace spritemask {
namespace {

/// libjpeg's decompressor, with its errors, and its warnings of lost data, turned into exceptions.
class Decompressor {
public:
    explicit Decompressor(QByteArrayView file) {
        info.err = jpeg_std_error(&m_errors);
        info.client_data = this;
        m_errors.error_exit = escape;
        m_errors.emit_message = [](j_common_ptr common, int level) {
            const int code = common->err->msg_code;
            // libjpeg supplies the end marker, and warns again if it then lacks data.
            if (code == JWRN_JPEG_EOF)
                static_cast<Decompressor*>(common->client_data)->m_ranOut = true;
            else if (level < 0 && code != JWRN_JFIF_MAJOR && code != JWRN_ADOBE_XFORM &&
                     code != JWRN_NOT_SEQUENTIAL && !isPadding(common))
                escape(common);
        };
        guarded([&] { jpeg_create_decompress(&info); });
        m_cleanUp.reset(&info);
        guarded([&] {
            jpeg_mem_src(&info, bytesOf(file), static_cast<unsigned long>(file.size()));
            jpeg_save_markers(&info, exifMarker, std::numeric_limits<quint16>::max());
            jpeg_read_header(&info, TRUE);
        });
    }

    /// Calls take(y, samples) for each row.
    template <typename Take>
    void readRows(const Progress& progress, const Take& take) {
        guarded([&] { jpeg_start_decompress(&info); });
        std::vector<uchar> samples(std::size_t(info.output_width) * info.output_components);
        uchar* row = samples.data();
        for (int y = 0; y < int(info.output_height); ++y) {
            guarded([&] { jpeg_read_scanlines(&info, &row, 1); });
            take(y, row);
            progress.report(y, info.output_height);
        }
        if (m_ranOut && !isSureToBeWhole())
            failCutOff();
    }

    QImageIOHandler::Transformations turnUpright() const {
        constexpr QByteArrayView exifStart("Exif\0\0", 6);
        for (const auto* marker = info.marker_list; marker != nullptr; marker = marker->next)
            if (const QByteArrayView data(marker->data, marker->data_length);
                data.startsWith(exifStart))
                return turnOfExif(data.sliced(exifStart.size()));
        return {};
    }

    jpeg_decompress_struct info{};

private:
    static constexpr int exifMarker = JPEG_APP0 + 1;

    /// A file that ends between two scans gives no warning, and neither does arithmetic coding.
    bool isSureToBeWhole() const {
        for (int component = 0; component < info.num_components; ++component) {
            const bool wasScanned = info.comp_info[component].quant_table != nullptr;
            const auto hasLastBit = [](int missingBits) { return missingBits == 0; };
            if (!wasScanned || (info.coef_bits != nullptr &&
                                !std::ranges::all_of(info.coef_bits[component], hasLastBit)))
                return false;
        }
        return info.arith_code == FALSE;
    }

    static bool isPadding(j_common_ptr common) {
        return common->err->msg_code == JWRN_EXTRANEOUS_DATA &&
               (reinterpret_cast<j_decompress_ptr>(common)->input_scan_number == 0 ||
                common->err->msg_parm.i[0] <= 8);
    }

    [[noreturn]] static void escape(j_common_ptr common) {
        std::longjmp(static_cast<Decompressor*>(common->client_data)->m_escape, 1);
    }

    /// The call must own nothing that needs destroying, as an error jumps out of it.
    template <typename Call>
    void guarded(const Call& call) {
        if (setjmp(m_escape) == 0)
            return call();
        if (m_ranOut)
            failCutOff();
        std::array<char, JMSG_LENGTH_MAX> cause{};
        m_errors.format_message(reinterpret_cast<j_common_ptr>(&info), cause.data());
        failDamaged(cause.data());
    }

    jpeg_error_mgr m_errors{};
    std::jmp_buf m_escape{};
    bool m_ranOut = false;
    std::unique_ptr<jpeg_decompress_struct, decltype(&jpeg_destroy_decompress)> m_cleanUp{
        nullptr, jpeg_destroy_decompress};
};

QImage readPixels(Decompressor& jpeg, QSize size, const Progress& progress) {
    const bool isInk = jpeg.info.num_components == 4;
    jpeg.info.out_color_space = isInk ? JCS_CMYK : JCS_EXT_BGRA;
    QImage image = newImage(size);
    const Rows<QRgb> out(image);
    jpeg.readRows(progress, [&](int y, const uchar* in) {
        std::memcpy(out[y], in, out.span(y).size_bytes());
        // Adobe's programs, which write these, store the inks inverted.
        if (isInk)
            for (QRgb& c : out.span(y))
                c = qRgb(qBlue(c) * qAlpha(c) / 255, qGreen(c) * qAlpha(c) / 255,
                         qRed(c) * qAlpha(c) / 255);
    });
    return image;
}

float typicalStep(const jpeg_decompress_struct& info, int component) {
    const JQUANT_TBL* table = info.comp_info[component].quant_table;
    return table == nullptr
               ? 0
               : float(std::accumulate(table->quantval, table->quantval + DCTSIZE2, 0)) / DCTSIZE2;
}

LossySamples readSamples(QByteArrayView file, QSize size, const Progress& progress) {
    Decompressor jpeg(file);
    LossySamples lossy;
    if (jpeg.info.jpeg_color_space != JCS_YCbCr)
        return lossy;
    jpeg.info.out_color_space = JCS_YCbCr;
    jpeg.info.do_fancy_upsampling = FALSE;
    const jpeg_component_info& chroma = jpeg.info.comp_info[1];
    const QSize cell(std::min(2, jpeg.info.max_h_samp_factor / chroma.h_samp_factor),
                     std::min(2, jpeg.info.max_v_samp_factor / chroma.v_samp_factor));
    const QSize cells(divideUp(size.width(), cell.width()), divideUp(size.height(), cell.height()));
    lossy = {newImage(size, QImage::Format_Grayscale8),
             newImage(cells, QImage::Format_Grayscale8),
             newImage(cells, QImage::Format_Grayscale8),
             cell,
             {}};
    const Rows<uchar> luma(lossy.luma);
    const Rows<uchar> blue(lossy.blue);
    const Rows<uchar> red(lossy.red);
    jpeg.readRows(progress, [&](int y, const uchar* in) {
        for (qsizetype x = 0; x < size.width(); ++x)
            luma[y][x] = in[3 * x];
        if (y % cell.height() != 0)
            return;
        for (qsizetype x = 0; x < cells.width(); ++x) {
            blue[y / cell.height()][x] = in[3 * x * cell.width() + 1];
            red[y / cell.height()][x] = in[3 * x * cell.width() + 2];
        }
    });
    lossy.lumaStep = typicalStep(jpeg.info, 0);
    lossy.chromaStep = typicalStep(jpeg.info, 1);
    return lossy;
}

} // namespace

SourceImage decodeJpeg(QByteArrayView file, const Progress& progress) {
    Decompressor jpeg(file);
    const QSize size = checkedSize(jpeg.info.image_width, jpeg.info.image_height);
    requirePlausible(size, file.size());
    SourceImage source;
    LossySamples lossy;
    const auto read = [&](int part) {
        if (part == 0)
            source.pixels = readPixels(jpeg, size, progress);
        else
            lossy = readSamples(file, size, progress.silent());
    };
    parallelFor(2, read);
    source.lossy = lossy;
    turn(source, jpeg.turnUpright());
    return source;
}

} // namespace spritemask
