# What the core links to. The installed package reads this file too.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui GLOBAL)
find_package(PkgConfig REQUIRED)
find_package(GIF 5 REQUIRED GLOBAL)
pkg_check_modules(SpriteMaskCodecs REQUIRED IMPORTED_TARGET GLOBAL
                  spng zlib libdeflate libjpeg libwebp libwebpdemux libtiff-4>=4.5)
pkg_check_modules(SpriteMaskHighway REQUIRED IMPORTED_TARGET GLOBAL libhwy>=1.0.3)
