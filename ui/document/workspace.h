#pragma once

#include <ui/document/key_insight.h>
#include <ui/document/options.h>
#include <ui/document/playback.h>
#include <ui/document/review.h>

namespace spritemask::ui {

/// All that one window's views, tools and panels share.
struct Workspace {
    Document document;
    Playback playback{document};
    KeyInsight insight{document};
    Review review{document};
    Options options;
};

} // namespace spritemask::ui
