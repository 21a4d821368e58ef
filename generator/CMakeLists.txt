slidetb_part(slidetb_generation
    api/c_generator.cpp
    api/generator.cpp
    destination.cpp
    generate.cpp
    plan/budget.cpp
    plan/partitions.cpp
    plan/plan.cpp
    sweep/rows.cpp
    sweep/run_spread.cpp
    sweep/shuffle.cpp
    sweep/sweep.cpp
    tables/colour_values.cpp
    tables/parent_moves.cpp
    tables/pattern_bits.cpp
    verify/colour_proof.cpp
    verify/plain_graph.cpp
    verify/plain_run_search.cpp
    verify/plain_search.cpp
    verify/verify.cpp
    write/atomic_file.cpp
    write/lmdb.cpp
    write/sealing.cpp
    write/writer.cpp
    ${slidetb_lmdb_objects}
    USES slidetb_tables slidetb_c_translation ${slidetb_lmdb_for_programs})

# A shared slidetb hides its internals, so a shared generator needs a copy of those that it uses.
if(BUILD_SHARED_LIBS)
    set(internals slidetb_system slidetb_common slidetb_tables slidetb_c_translation)
    set(internal_objects ${slidetb_zstd_objects})
endif()
slidetb_library(slidetb_generator slidetb-generator
    INCLUDES generator
    PARTS slidetb_generation ${internals}
    OBJECTS ${slidetb_lmdb_objects} ${internal_objects})
target_link_libraries(slidetb_generator PUBLIC slidetb)
slidetb_link_system(slidetb_generator lmdb)
slidetb_link_system(slidetb_generator zstd)
add_library(slidetb::generator_library ALIAS slidetb_generator)
set_target_properties(slidetb_generator PROPERTIES EXPORT_NAME generator_library)

slidetb_program(slidetb_generator_program slidetb-gen
    cli/main.cpp
    cli/options.cpp
    USES slidetb_generation slidetb_console)
add_executable(slidetb::generator ALIAS slidetb_generator_program)
set_target_properties(slidetb_generator_program PROPERTIES EXPORT_NAME generator)
