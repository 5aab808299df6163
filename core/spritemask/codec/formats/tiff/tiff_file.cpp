#include <spritemask/codec/formats/tiff/tiff_file.h>

#include <spritemask/codec/byte_reader.h>

namespace spritemask {

TiffFile::TiffFile(QByteArrayView file, Progress progress)
    : m_file(file), m_progress(std::move(progress)) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(
        TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
    const auto ignore = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    // libtiff makes up the missing tag, and tells of that only in a warning.
    const auto listen = [](TIFF*, void* self, const char*, const char* warning, va_list) {
        if (QByteArrayView(warning).contains("Defining non-color channels"))
            static_cast<TiffFile*>(self)->m_describesExtraSamples = false;
        return 1;
    };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), ignore, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), listen, this);
    const auto size = [](thandle_t self) { return toff_t(static_cast<TiffFile*>(self)->bytes()); };
    m_tiff.reset(TIFFClientOpenExt(
        "", "rm", this, read, read, seek, [](thandle_t) { return 0; }, size, nullptr, nullptr,
        options.get()));
    require(m_tiff != nullptr);
}

void TiffFile::require(bool isSound) const {
    m_progress.report(0, 0);
    if (m_ranOut)
        failCutOff();
    if (!isSound)
        failDamaged(Text::tr("its TIFF data is invalid, or of a kind that is not supported"));
}

tmsize_t TiffFile::read(thandle_t handle, void* out, tmsize_t wanted) {
    TiffFile& self = *static_cast<TiffFile*>(handle);
    const auto size = toff_t(self.bytes());
    const auto report = [&] {
        self.m_progress.report(qint64(std::min(self.m_position, size)), qint64(size));
    };
    if (!attempt(report))
        return -1;
    if (self.m_position > size || toff_t(wanted) > size - self.m_position) {
        self.m_ranOut = true;
        return 0;
    }
    std::memcpy(out, self.m_file.data() + self.m_position, wanted);
    self.m_position += wanted;
    return wanted;
}

toff_t TiffFile::seek(thandle_t handle, toff_t offset, int from) {
    TiffFile& self = *static_cast<TiffFile*>(handle);
    const toff_t origin = from == SEEK_CUR ? self.m_position : from == SEEK_END ? self.bytes() : 0;
    self.m_position = origin + offset;
    return self.m_position;
}

} // namespace spritemask
