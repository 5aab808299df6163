# Writes each weights file as a list of 16-bit numbers that edge_network.cpp includes.
foreach(network smooth smooth_full_chroma hard hard_full_chroma lossless)
    set(weights ${CMAKE_CURRENT_SOURCE_DIR}/networks/${network}.bin)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
    file(READ ${weights} digits HEX)
    string(REGEX REPLACE "(..)(..)" "qint16(0x\\2\\1),\n" numbers ${digits})
    file(CONFIGURE OUTPUT networks/${network}.inc CONTENT "${numbers}")
endforeach()
target_include_directories(spritemask-core SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/networks)
