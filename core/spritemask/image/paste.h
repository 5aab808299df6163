#pragma once

#include <spritemask/image/cut_out.h>

namespace spritemask {

/// An empty picture to paste cut-outs on.
CutOut blankCutOut(QSize size);
/// Copies the visible pixels. They must all land inside the target.
void paste(CutOut& target, QPoint position, const CutOut& from);

/// With its outermost pixels repeated this far on every side.
CutOut extruded(const CutOut& art, int reach);

} // namespace spritemask
