#pragma once

// The library's front door. These headers and those that they include are all that is installed.
//
// A function that can fail for a reason that its caller's user can mend returns a Result; any other
// throws only when it is canceled or out of memory, except that the encoders, which return plain
// bytes, throw an Error for what their format cannot hold.

#include <spritemask/blit/blit.h>
#include <spritemask/codec/decode.h>
#include <spritemask/codec/encode.h>
#include <spritemask/codec/files.h>
#include <spritemask/export/run.h>
#include <spritemask/key/guess.h>
#include <spritemask/key/recipe.h>
#include <spritemask/project/finished.h>
#include <spritemask/project/project_file.h>
#include <spritemask/project/sprite.h>
#include <spritemask/render/scene.h>
#include <spritemask/resize/sizing.h>
#include <spritemask/sheet/slicing.h>
