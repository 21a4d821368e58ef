if(WIN32)
    set(platform windows)
else()
    set(platform posix)
endif()

if(EMSCRIPTEN)
    slidetb_part(system SOURCES system/wasm/machine.cpp system/posix/environment.cpp
        system/posix/file.cpp system/posix/mapped_file.cpp SMALL)
else()
    file(GLOB sources CONFIGURE_DEPENDS system/${platform}/*.cpp)
    slidetb_part(system SOURCES ${sources} SMALL)
endif()
slidetb_part(workers USES common/system SMALL)
slidetb_part(puzzle USES common/system SMALL)
slidetb_part(index USES common/puzzle COLD move_index rotation)
slidetb_part(format USES common/index SMALL)
slidetb_part(tables USES common/format LIBRARIES zstd SMALL)
slidetb_part(distances USES common/tables common/workers HOT COLD coarser)
slidetb_part(text USES common/puzzle COLD formatted numbers words)
slidetb_part(c USES common/puzzle SMALL)

if(NOT EMSCRIPTEN)
    slidetb_part(terminal SOURCES terminal/${platform}/process.cpp USES common/text common/system SMALL)
    if(WIN32)
        target_link_libraries(slidetb_common_terminal PUBLIC shell32)
    endif()
endif()

# A shared library finds tables beside itself, and a DLL is beside the programs. Only this file
# differs for that, so it is compiled apart.
set_source_files_properties(tables/places.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(BUILD_SHARED_LIBS)
    set_source_files_properties(tables/places.cpp PROPERTIES COMPILE_DEFINITIONS
        SLIDETB_LIB_TO_TABLES="$<IF:$<BOOL:${WIN32}>,${slidetb_BIN_to_tables},${slidetb_LIB_to_tables}>")
endif()
