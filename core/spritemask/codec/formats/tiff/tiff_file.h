#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/source_image.h>

#include <tiffio.h>

// Private to the TIFF decoder.
namespace spritemask {

/// libtiff on bytes in memory, and silent.
class TiffFile {
public:
    TiffFile(QByteArrayView file, Progress progress);
    Q_DISABLE_COPY_MOVE(TiffFile)
    ~TiffFile() = default;

    TIFF* get() const { return m_tiff.get(); }
    qsizetype bytes() const { return m_file.size(); }
    /// False if the file has more samples than its colors need, and does not say what they are.
    bool describesExtraSamples() const { return m_describesExtraSamples; }

    template <typename T>
    T field(ttag_t tag) const {
        T value{};
        TIFFGetFieldDefaulted(get(), tag, &value);
        return value;
    }

    /// libtiff carries on without a tag that it cannot reach, so running out of bytes always fails.
    void require(bool isSound) const;

private:
    static tmsize_t read(thandle_t handle, void* out, tmsize_t wanted);
    static toff_t seek(thandle_t handle, toff_t offset, int from);

    QByteArrayView m_file;
    Progress m_progress;
    toff_t m_position = 0;
    bool m_ranOut = false;
    bool m_describesExtraSamples = true;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> m_tiff{nullptr, TIFFClose};
};

} // namespace spritemask
