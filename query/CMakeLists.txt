foreach(name small 15-puzzle small-mtm)
    set(database "${PROJECT_SOURCE_DIR}/data/${name}.mdb")
    add_custom_command(OUTPUT ${name}.mdb.inc
        COMMAND "${CMAKE_COMMAND}" "-DFROM=${database}" -DTO=${name}.mdb.inc
            -P "${PROJECT_SOURCE_DIR}/scripts/cmake/embed.cmake"
        DEPENDS "${database}"
        VERBATIM)
    list(APPEND built_in ${name}.mdb.inc)
endforeach()

slidetb_part(slidetb_tables
    tables/block_cache.cpp
    tables/built_in.cpp
    tables/database.cpp
    tables/database_set.cpp
    tables/move_index.cpp
    tables/move_table.cpp
    tables/pattern_index.cpp
    tables/pattern_table.cpp
    tables/patterns.cpp
    tables/places.cpp
    tables/ranker.cpp
    tables/rare_boards.cpp
    tables/stream.cpp
    ${built_in}
    ${slidetb_zstd_objects}
    USES slidetb_common ${slidetb_zstd_for_programs})
target_include_directories(slidetb_tables PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
if(BUILD_SHARED_LIBS AND NOT WIN32)  # a DLL is beside the programs
    target_compile_definitions(slidetb_tables PRIVATE
        SLIDETB_LIB_TO_TABLES="${slidetb_LIB_to_tables}")
elseif(BUILD_SHARED_LIBS)
    target_compile_definitions(slidetb_tables PRIVATE
        SLIDETB_LIB_TO_TABLES="${slidetb_BIN_to_tables}")
endif()

slidetb_part(slidetb_text
    api/puzzle.cpp
    api/reader.cpp
    text/brackets.cpp
    text/characters.cpp
    text/csv.cpp
    text/grid.cpp
    text/heading.cpp
    text/json_reader.cpp
    text/json_writer.cpp
    text/line.cpp
    text/line_template.cpp
    text/move_text.cpp
    text/plain_reader.cpp
    text/reader.cpp
    text/record_reader.cpp
    text/sink.cpp
    text/splitter.cpp
    text/text_writer.cpp
    text/tokeniser.cpp
    text/written_cells.cpp
    USES slidetb_common)

slidetb_part(slidetb_fast
    fast/beam.cpp
    fast/line_by_line.cpp
    fast/peeling.cpp
    fast/score.cpp
    fast/weights.cpp
    USES slidetb_tables)

slidetb_part(slidetb_solving
    api/solver.cpp
    api/tablebase.cpp
    search/classic.cpp
    search/colour_bound.cpp
    search/deadline.cpp
    search/duplicate_pruner.cpp
    search/pattern_sum.cpp
    search/search_tree.cpp
    search/tile_distance.cpp
    solve/batch.cpp
    solve/check.cpp
    solve/context.cpp
    solve/export.cpp
    solve/fast.cpp
    solve/hint.cpp
    solve/puzzle.cpp
    solve/random_walk.cpp
    solve/sampling.cpp
    solve/search.cpp
    solve/solve.cpp
    USES slidetb_fast slidetb_text)

slidetb_part(slidetb_c_translation c/translation.cpp USES slidetb_common)
slidetb_part(slidetb_c
    c/boards.cpp
    c/solver.cpp
    c/tablebase.cpp
    USES slidetb_c_translation slidetb_solving)

slidetb_library(slidetb slidetb
    INCLUDES common query
    PARTS slidetb_system slidetb_common slidetb_tables slidetb_text slidetb_fast slidetb_solving
        slidetb_c_translation slidetb_c
    OBJECTS ${slidetb_zstd_objects})
slidetb_link_system(slidetb zstd)
add_library(slidetb::slidetb ALIAS slidetb)

# A static program is mostly the C and C++ runtimes, so slidetb's own part has to be lean.
foreach(part tables text fast solving)
    target_compile_options(slidetb_${part} PRIVATE ${slidetb_lean})
endforeach()
foreach(part c c_translation)
    target_compile_options(slidetb_${part} PRIVATE ${slidetb_small})
endforeach()

if(EMSCRIPTEN)  # which has no terminal
    return()
endif()

slidetb_part(slidetb_console
    console/arguments.cpp
    console/console.cpp
    console/input.cpp
    console/line_input.cpp
    console/output.cpp
    USES slidetb_text slidetb_process)

slidetb_program(slidetb_program slidetb
    cli/advice.cpp
    cli/board_command.cpp
    cli/check.cpp
    cli/invocation.cpp
    cli/main.cpp
    cli/options.cpp
    cli/simple_commands.cpp
    cli/solve.cpp
    cli/words.cpp
    USES slidetb_console slidetb_solving)

if(NOT PROJECT_IS_TOP_LEVEL AND NOT SLIDETB_INSTALL)
    set_target_properties(slidetb_program PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

target_compile_options(slidetb_console PRIVATE ${slidetb_small})
target_compile_options(slidetb_program PRIVATE ${slidetb_lean})
