#pragma once

#include <spritemask/codec/files.h>
#include <spritemask/project/target.h>

namespace spritemask {

/// What a file says about itself when SpriteMask wrote it. With it comes a CRC-32 of the whole
/// file, so one that has been edited since counts as the user's.
struct Mark {
    /// Of numbered files, so that those left over from a longer run can be told. A file that was
    /// renamed has left its series.
    struct Series {
        quint32 id = 0;
        quint32 fileName = 0;

        bool operator==(const Series&) const = default;
    };

    OutputKind kind = OutputKind::Alpha;
    std::optional<Series> series = {};
};

quint32 checksumOf(const QString& text);

/// The content with the mark in a comment, or after its end where the format has no comments.
FileContent marked(const OutputFile& file, const Mark& mark);

/// Nothing unless SpriteMask wrote the file and it is unchanged. Line ends do not count, as git
/// changes them.
std::optional<Mark> markOf(const QString& path);
/// Reads only the file's ends, and so cannot tell whether it is unchanged.
std::optional<Mark> claimedMarkOf(const QString& path);

} // namespace spritemask
