slidetb_part(slidetb_query
    sampler.cpp
    solver.cpp
    search/automaton.cpp
    search/classic.cpp
    search/linear_conflict.cpp
    search/pattern_sum.cpp
    search/search_tree.cpp
    tables/block_cache.cpp
    tables/database.cpp
    tables/move_table.cpp
    tables/pattern_index.cpp
    tables/pattern_table.cpp
    tables/patterns.cpp
    tables/places.cpp
    tables/shelf.cpp
    tables/stream.cpp
    USES slidetb_common)

slidetb_part(slidetb_text
    text/assembler.cpp
    text/characters.cpp
    text/forms.cpp
    text/reader.cpp
    text/scanner.cpp
    text/sketch.cpp
    text/stencil.cpp
    USES slidetb_common)

slidetb_part(slidetb_console
    console/arguments.cpp
    console/console.cpp
    console/input.cpp
    console/output.cpp
    USES slidetb_text)

slidetb_program(slidetb_program slidetb
    cli/batch.cpp
    cli/boards.cpp
    cli/context.cpp
    cli/info.cpp
    cli/main.cpp
    cli/options.cpp
    cli/play.cpp
    cli/printer.cpp
    cli/solve.cpp
    USES slidetb_console slidetb_query)

if(NOT PROJECT_IS_TOP_LEVEL AND NOT SLIDETB_INSTALL)
    set_target_properties(slidetb_program PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# A static program is mostly the C and C++ runtimes, so slidetb's own part has to be lean.
target_compile_options(slidetb_query PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_options(slidetb_console PRIVATE $<$<CONFIG:Release>:-Os>)

# The public library holds its internals' objects, so that it is one file.
add_library(slidetb
    api/c_interface.cpp
    api/tablebase.cpp
    $<TARGET_OBJECTS:slidetb_query>
    $<TARGET_OBJECTS:slidetb_common>)
add_library(slidetb::slidetb ALIAS slidetb)
target_compile_features(slidetb PUBLIC cxx_std_20)
target_include_directories(slidetb PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
# An installed archive names its libraries plainly, and the C++ ones too, for projects in C.
target_link_libraries(slidetb PRIVATE
    "$<BUILD_INTERFACE:slidetb_settings;${slidetb_libraries}>"
    "$<INSTALL_INTERFACE:lmdb;zstd;pthread>" stdc++ m)
set_target_properties(slidetb PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
if(BUILD_SHARED_LIBS)
    target_link_options(slidetb PRIVATE
        "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/api/exports.map")
endif()
