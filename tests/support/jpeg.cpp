#include <tests/support/jpeg.h>

#include <cstdio>
#include <cstdlib>
#include <memory>

#include <jpeglib.h>

namespace spritemask::test {

QByteArray jpegOf(const QImage& image, int quality, QSize cell) {
    jpeg_compress_struct info{};
    jpeg_error_mgr errors{};
    info.err = jpeg_std_error(&errors);
    jpeg_create_compress(&info);
    uchar* bytes = nullptr;
    unsigned long size = 0;
    jpeg_mem_dest(&info, &bytes, &size);
    info.image_width = image.width();
    info.image_height = image.height();
    info.input_components = 4;
    info.in_color_space = JCS_EXT_BGRX;
    jpeg_set_defaults(&info);
    jpeg_set_quality(&info, quality, TRUE);
    info.comp_info[0].h_samp_factor = cell.width();
    info.comp_info[0].v_samp_factor = cell.height();
    jpeg_start_compress(&info, TRUE);
    for (int y = 0; y < image.height(); ++y) {
        auto* row = const_cast<uchar*>(image.constScanLine(y));
        jpeg_write_scanlines(&info, &row, 1);
    }
    jpeg_finish_compress(&info);
    jpeg_destroy_compress(&info);
    const std::unique_ptr<uchar, decltype(&std::free)> owner(bytes, std::free);
    return {reinterpret_cast<const char*>(bytes), qsizetype(size)};
}

} // namespace spritemask::test
