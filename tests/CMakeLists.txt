# slidetb_test_part(<name> <source> <library>...)
function(slidetb_test_part name source)
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PUBLIC slidetb_settings ${ARGN})
endfunction()

slidetb_test_part(slidetb_oracle support/oracle.cpp)
if(SLIDETB_GENERATOR)
    slidetb_test_part(slidetb_test_support support/databases.cpp slidetb_oracle
        slidetb_generator_api slidetb_query_bindings_c)
    target_link_libraries(slidetb_test_support INTERFACE $<TARGET_OBJECTS:slidetb_query_builtin> slidetb_query_builtin)
endif()

# Each part is linked with only those that it says it uses, so the linker holds their order.
if(SLIDETB_TESTS AND CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT SLIDETB_SANITIZE
        AND slidetb_zstd_library AND slidetb_lmdb_library)
    get_property(parts GLOBAL PROPERTY SLIDETB_PARTS)
    foreach(part ${parts})
        slidetb_closure(allowed ${part})
        if(part STREQUAL slidetb_query_bindings_c_lookup)
            slidetb_closure(allowed ${part} slidetb_query_draw_small)
        endif()
        if(slidetb_query_lookup IN_LIST allowed)
            list(APPEND allowed slidetb_query_builtin_none)
        endif()
        list(TRANSFORM allowed REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>")
        add_library(${part}_alone MODULE ${allowed})
        target_link_libraries(${part}_alone slidetb_settings ${slidetb_lmdb_library} ${slidetb_zstd_library})
        target_link_options(${part}_alone PRIVATE LINKER:--no-undefined)
    endforeach()
endif()

if(SLIDETB_TESTS)
    find_package(Catch2 REQUIRED)
    slidetb_test_part(slidetb_test_main support/main.cpp Catch2::Catch2)

    # slidetb_tests(<name> <source>... USES <library>...)
    function(slidetb_tests name)
        cmake_parse_arguments(PARSE_ARGV 1 tests "" "" USES)
        add_executable(${name} ${tests_UNPARSED_ARGUMENTS})
        target_link_libraries(${name} slidetb_test_main ${tests_USES})
        target_compile_definitions(${name}
            PRIVATE SLIDETB_GOLDEN="${CMAKE_CURRENT_SOURCE_DIR}/golden/format-1.mdb")
        target_compile_options(${name} PRIVATE ${quick_to_compile})
        if(NOT CMAKE_CROSSCOMPILING)
            include(Catch)
            catch_discover_tests(${name})
        endif()
    endfunction()

    # They take longer to optimise than to run.
    if(NOT MSVC)
        set(quick_to_compile -O0 $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
        target_compile_options(slidetb_test_main PRIVATE ${quick_to_compile} -fno-sanitize=all)
    endif()

    # These see only what a user of the libraries does.
    slidetb_tests(slidetb_library_tests
        library/c_interface_test.cpp
        library/changed_file_test.cpp
        library/fast_test.cpp
        library/solver_test.cpp
        library/tablebase_test.cpp
        USES slidetb_oracle slidetb::slidetb)
    if(SLIDETB_GENERATOR)
        target_sources(slidetb_library_tests PRIVATE library/generator_test.cpp)
        target_link_libraries(slidetb_library_tests slidetb::generator_library)
    endif()
    # A sanitizer's own locks, or an emulator's, may not survive a fork.
    if(UNIX AND NOT SLIDETB_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
        target_sources(slidetb_library_tests PRIVATE library/fork_test.cpp)
    endif()
endif()

if(SLIDETB_TESTS AND SLIDETB_GENERATOR AND CMAKE_HOST_UNIX AND NOT CMAKE_CROSSCOMPILING)
    slidetb_tests(slidetb_internal_tests
        common/btree_test.cpp
        common/cover_test.cpp
        common/frame_test.cpp
        common/layout_test.cpp
        common/limits_test.cpp
        common/rank_test.cpp
        common/workers_test.cpp
        generator/plan_test.cpp
        generator/shuffle_test.cpp
        generator/sweep_test.cpp
        generator/verify_test.cpp
        query/answer_test.cpp
        query/beam_test.cpp
        query/crossing_test.cpp
        query/damage_test.cpp
        query/duplicate_pruner_test.cpp
        query/goal_test.cpp
        query/method_test.cpp
        query/move_table_test.cpp
        query/pattern_table_test.cpp
        query/reader_test.cpp
        query/record_test.cpp
        query/sampler_test.cpp
        query/search_memory_test.cpp
        query/solver_test.cpp
        query/spelling_test.cpp
        query/partition_choice_test.cpp
        USES slidetb_test_support)

    # The system's Python first: that is the one that its packages are installed for.
    find_program(SLIDETB_PYTHON python3 HINTS /usr/bin REQUIRED)
    file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" programs/test_*.py)
    foreach(script ${scripts})
        add_test(NAME ${script}
            COMMAND "${SLIDETB_PYTHON}" -B -m pytest -q -p no:cacheprovider ${script}
            WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
        set_tests_properties(${script} PROPERTIES
            ENVIRONMENT "SLIDETB_BIN=${slidetb_bin};SLIDETB_SANITIZE=${SLIDETB_SANITIZE}")
    endforeach()
endif()

if(SLIDETB_FUZZERS)
    foreach(name database reader)
        add_executable(slidetb_fuzz_${name} fuzz/${name}.cpp)
        target_link_libraries(slidetb_fuzz_${name} slidetb_test_support)
        target_link_options(slidetb_fuzz_${name} PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()

if(SLIDETB_BENCHMARKS)
    find_package(benchmark REQUIRED)
    add_executable(slidetb_kernels benchmarks/kernels.cpp)
    target_link_libraries(slidetb_kernels
        slidetb_test_support benchmark::benchmark)
    add_executable(slidetb_fit_weights benchmarks/fit_weights.cpp)
    target_link_libraries(slidetb_fit_weights slidetb_query_sampler slidetb_query_io_reader slidetb_query_builtin_none)
    add_executable(slidetb_baseline benchmarks/baseline.cpp)
    target_link_libraries(slidetb_baseline slidetb_settings)
endif()
