#pragma once

#include <spritemask/base/names.h>
#include <spritemask/project/project.h>

// How choices are spelled in project files and on the command line.
namespace spritemask {

constexpr Names<Edges, 4> edgesNames{{"exact", "clean", "soft", "auto"}};
constexpr Names<TouchUp::Effect, 4> effectNames{{"keep", "clear", "paint", "see-through"}};
constexpr Names<TouchUp::Shape, 2> shapeNames{{"stroke", "region"}};
constexpr Names<Slicing::Method, 4> slicingNames{{"grid", "auto", "blobs", "file"}};
constexpr Names<Align, 4> alignNames{{"auto", "feet", "center", "none"}};
constexpr Names<Loop, 3> loopNames{{"repeat", "once", "ping-pong"}};
constexpr Names<AtlasStyle, 3> atlasStyleNames{{"hash", "aseprite", "libgdx"}};
/// Those of a sprite are also the command line's options.
constexpr Names<OutputKind, 18> outputNames{{"mask", "blacked", "alpha", "indexed", "keyed", "icon",
                                             "sheet", "godot", "atlas", "tileset", "animation",
                                             "adafruit", "arduboy", "arduboy-plus", "mono", "lvgl",
                                             "composite", "scene-animation"}};
constexpr Names<DrawMode, 17> drawModeNames{
    {"normal", "mask-only", "cmBlackness", "cmDstInvert", "cmMergeCopy", "cmMergePaint",
     "cmNotSrcCopy", "cmNotSrcErase", "cmPatCopy", "cmPatInvert", "cmPatPaint", "cmSrcAnd",
     "cmSrcCopy", "cmSrcErase", "cmSrcInvert", "cmSrcPaint", "cmWhiteness"}};

/// Takes Delphi's spelling (cmSrcAnd) or Win32's (SRCAND), in any case.
inline std::optional<DrawMode> parseDrawMode(const QString& text) {
    const auto mode = drawModeNames.parse(text);
    return mode ? mode : drawModeNames.parse("cm" + text);
}

} // namespace spritemask
