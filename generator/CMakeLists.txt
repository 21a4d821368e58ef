slidetb_part(slidetb_generator
    destination.cpp
    generate.cpp
    sweep/rows.cpp
    sweep/shuffle.cpp
    sweep/sweep.cpp
    tables/parent_moves.cpp
    tables/partition.cpp
    tables/pattern_bits.cpp
    verify/plain_search.cpp
    verify/verify.cpp
    write/draft.cpp
    write/sealing.cpp
    write/writer.cpp
    USES slidetb_query)

slidetb_program(slidetb_generator_program slidetb-gen
    cli/interruption.cpp
    cli/main.cpp
    cli/options.cpp
    USES slidetb_generator slidetb_console)
add_executable(slidetb::generator ALIAS slidetb_generator_program)
set_target_properties(slidetb_generator_program PROPERTIES EXPORT_NAME generator)

slidetb_generate(slidetb_small_tables
    OUTPUT "${slidetb_tables}/small.mdb" SIZES 3x3 2x4 2x3 2x2 GOAL any)
set(slidetb_TABLES_DIR "${slidetb_tables}" CACHE INTERNAL "As find_package(slidetb) sets it")
