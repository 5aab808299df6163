# Debian's own C++ runtime is older than GCC 16's, and the package must start with it alone.
foreach(program spritemask spritemask-cli)
    target_link_options(${program} PRIVATE $<$<AND:$<PLATFORM_ID:Linux>,$<CXX_COMPILER_ID:GNU>>:-static-libstdc++>)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME spritemask)
set(CPACK_PACKAGE_CONTACT "The SpriteMask authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "An editor, a command line and a C++ library for color-keyed sprites.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so the linker does not know of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland")
# For building against the library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-base-dev, pkgconf, libhwy-dev, libspng-dev, libgif-dev, libdeflate-dev, libjpeg-dev, libwebp-dev, libtiff-dev, zlib1g-dev")
include(CPack)
