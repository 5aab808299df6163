#pragma once

#include <spritemask/project/project.h>

// The changes to frames and animations that must keep a project consistent.
namespace spritemask {

/// Puts newly found frames in place of the sprite's. Names, nudges, animations and placements
/// follow the `art` to the new frame that holds most of it. Returns the names of the animations
/// that are gone, as none of their art is in a frame any more.
QStringList setFrames(Project& project, SpriteId id, QList<Frame> frames, const Slicing& slicing,
                      const Mask& art);
/// Call after changing a frame's outline by hand.
void markFramesHandMade(ProjectSprite& sprite);
/// Adds a frame by hand, aligned as the others are and in the row that it lies in.
void addFrame(ProjectSprite& sprite, const QRect& rect);
/// Animations lose the steps whose frames are gone, and placements fall back to the whole image.
void removeFrames(Project& project, SpriteId id, const QList<int>& indices);
/// Puts the new frames where the first of the old ones was: one for several, or several for one.
/// What showed an old frame shows the first new one.
void replaceFrames(Project& project, SpriteId id, const QList<int>& indices, QList<Frame> frames);

/// The frames of a source that is several pictures. Those of unequal size stand on one ground line.
QList<Frame> framesOfPictures(const Source& source);
/// After sources were read anew. An animated file's frames are what the file has now, and a sheet
/// whose size has changed is sliced again, unless its frames were made by hand.
void followSources(Project& project, const Progress& progress = {});
/// Fails if the frames were made for a picture of another size, or lie outside this one.
Result<> checkFrames(const ProjectSprite& sprite);

/// An animation for each row, without the frames at its end that have no `art`. A row past the
/// names is called "row1", "row2" and so on; one whose name is empty is left out.
QList<Animation> animationsOfRows(const QList<Frame>& frames, const Mask& art,
                                  const QStringList& names);
void renameAnimation(Project& project, SpriteId id, int index, const QString& name);
void removeAnimation(Project& project, SpriteId id, int index);

} // namespace spritemask
