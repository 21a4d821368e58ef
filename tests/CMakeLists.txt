slidetb_part(slidetb_test_support support/databases.cpp support/oracle.cpp USES slidetb_generator)

if(SLIDETB_TESTS)
    find_package(Catch2 REQUIRED)
    include(Catch)
    slidetb_part(slidetb_test_main support/main.cpp USES Catch2::Catch2)

    add_executable(slidetb_internal_tests
        common/crew_test.cpp
        common/frame_test.cpp
        common/layout_test.cpp
        common/rank_test.cpp
        generator/shuffle_test.cpp
        generator/sweep_test.cpp
        generator/verify_test.cpp
        query/automaton_test.cpp
        query/damage_test.cpp
        query/move_table_test.cpp
        query/pattern_table_test.cpp
        query/reader_test.cpp
        query/sampler_test.cpp
        query/solver_test.cpp
        query/spelling_test.cpp)
    target_link_libraries(slidetb_internal_tests
        slidetb_test_main slidetb_test_support slidetb_text)
    catch_discover_tests(slidetb_internal_tests)

    # These see only what a user of the library does.
    add_executable(slidetb_library_tests
        library/c_interface_test.cpp library/tablebase_test.cpp support/oracle.cpp)
    target_link_libraries(slidetb_library_tests slidetb_test_main slidetb::slidetb)
    target_compile_definitions(slidetb_library_tests
        PRIVATE SLIDETB_GOLDEN="${CMAKE_CURRENT_SOURCE_DIR}/golden/format-1.mdb")
    catch_discover_tests(slidetb_library_tests PROPERTIES LABELS library)

    # They take longer to optimise than to run.
    target_compile_options(slidetb_test_main PRIVATE -O0 -fno-sanitize=all)
    target_compile_options(slidetb_internal_tests PRIVATE -O0)
    target_compile_options(slidetb_library_tests PRIVATE -O0)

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
        target_link_libraries(slidetb_fuzz_${name} slidetb_test_support slidetb_text)
        target_link_options(slidetb_fuzz_${name} PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()

if(SLIDETB_BENCHMARKS)
    find_package(benchmark REQUIRED)
    add_executable(slidetb_kernels benchmarks/kernels.cpp)
    target_link_libraries(slidetb_kernels
        slidetb_test_support slidetb::slidetb benchmark::benchmark)
    add_executable(slidetb_baseline benchmarks/baseline.cpp)
    target_link_libraries(slidetb_baseline slidetb_settings)
endif()
