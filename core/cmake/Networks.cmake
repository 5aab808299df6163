# Writes each network's weights as a list of 16-bit numbers that key/edges/network.cpp includes.
foreach(name any_rim hard_rim)
    set(weights ${CMAKE_CURRENT_SOURCE_DIR}/networks/${name}.bin)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
    file(READ ${weights} digits HEX)
    string(REGEX REPLACE "(..)(..)" "qint16(0x\\2\\1),\n" numbers ${digits})
    file(CONFIGURE OUTPUT networks/${name}.inc CONTENT "${numbers}")
endforeach()
target_include_directories(spritemask-core SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/networks)
