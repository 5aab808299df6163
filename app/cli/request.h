#pragma once

#include "key_request.h"
#include "options.h"

#include <spritemask/export/inputs.h>
#include <spritemask/export/subject.h>
#include <spritemask/project/project.h>

namespace spritemask::cli {

KeyRequest keyRequestOf(const Arguments& arguments, KeyRequest::Unmatched unmatched);
/// Errors and notes start with the path.
Recipe recipeFor(const KeyRequest& keys, const Source& source, QStringList& notes);

/// The key and frame options.
class SpriteRequest {
public:
    SpriteRequest(const Arguments& arguments, KeyRequest::Unmatched unmatched);

    /// Reads, keys and slices a file. An Error starts with its path.
    Subject load(const Input& input, const Progress& progress) const;

private:
    KeyRequest m_keys;
    std::optional<Slicing> m_slicing;
    std::optional<double> m_fps;
};

} // namespace spritemask::cli
