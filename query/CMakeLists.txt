# The look-up core asks for the built-in tables. Each library answers with one of these two.
slidetb_part(builtin EMBEDS small.mdb small-mtm.mdb 15-puzzle.mdb)
slidetb_part(builtin/none)
foreach(part slidetb_query_builtin slidetb_query_builtin_none)  # wherever it is among the archives
    target_link_libraries(${part} INTERFACE $<TARGET_OBJECTS:${part}>)
endforeach()

slidetb_part(lookup USES common/tables COLD database_set info legs ranker tablebase)
# Each library has its own Tablebase::random: from draw/small, or from sampler.
slidetb_part(draw USES query/lookup SMALL)
slidetb_part(draw/small USES query/draw SMALL)
slidetb_part(bindings/c/lookup USES query/lookup common/c SMALL)
slidetb_library(lookup slidetb-lookup PARTS query/bindings/c/lookup query/draw/small query/builtin/none)

slidetb_part(search/exact USES query/lookup common/text common/distances
    COLD deadline distance_tables numbering_guide partition_choice partition_set pattern_tables search_memory)
slidetb_part(search/fast USES query/search/exact EMBEDS surroundings.bin
    COLD anytime line_by_line matching peeling scout surroundings weights)
slidetb_part(io USES common/text COLD answer_text database_text settings)
slidetb_part(io/reader USES common/text common/index COLD candidates detect fields headings names)
if(SLIDETB_SANITIZE MATCHES undefined)  # RapidJSON 1.1 adds to a null pointer, to see that it needs room
    foreach(part slidetb_query_io slidetb_query_io_reader)
        target_compile_options(${part} PRIVATE -fno-sanitize=pointer-overflow)
    endforeach()
endif()
slidetb_part(solver USES query/search/fast query/io)
slidetb_part(grade USES query/solver COLD review)
slidetb_part(sampler USES query/solver query/draw SMALL)
slidetb_part(export USES query/solver)
set(calls query/io/reader query/grade query/sampler query/export)
slidetb_part(bindings/c USES ${calls} query/bindings/c/lookup SMALL)
# Apart, so that only a program that reads text has to link what reads CSV and JSON.
set_source_files_properties(bindings/c/boards.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
slidetb_library(slidetb slidetb PARTS query/bindings/c query/builtin)

if(EMSCRIPTEN)  # which has no terminal
    return()
endif()
slidetb_program(program slidetb USES ${calls} query/builtin common/terminal
    COLD grammar invocation main options other_goals remedies simple_commands)
if(NOT PROJECT_IS_TOP_LEVEL AND NOT SLIDETB_INSTALL)
    set_target_properties(slidetb_program PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
