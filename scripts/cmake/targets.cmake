# What all of the project's targets have in common.

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Compiling a part as one file takes a third of the time, and lets its functions inline.
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# The programs find the small tables relative to themselves, so the build tree mirrors an install.
file(RELATIVE_PATH slidetb_bin_to_tables
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/slidetb")
set(slidetb_bin "${PROJECT_BINARY_DIR}/bin")
cmake_path(SET slidetb_tables NORMALIZE "${slidetb_bin}/${slidetb_bin_to_tables}")

if(SLIDETB_SANITIZE)
    add_compile_options(-fsanitize=${SLIDETB_SANITIZE} -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${SLIDETB_SANITIZE})
endif()
if(SLIDETB_FUZZERS)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

add_library(slidetb_settings INTERFACE)
target_compile_features(slidetb_settings INTERFACE cxx_std_20)
target_compile_definitions(slidetb_settings INTERFACE
    SLIDETB_VERSION="${PROJECT_VERSION}" SLIDETB_BIN_TO_TABLES="${slidetb_bin_to_tables}")
target_include_directories(slidetb_settings INTERFACE "${PROJECT_SOURCE_DIR}")
target_include_directories(slidetb_settings SYSTEM INTERFACE ${slidetb_system_includes})
target_link_libraries(slidetb_settings INTERFACE Threads::Threads)
target_compile_options(slidetb_settings INTERFACE -ffunction-sections -fdata-sections)
# Unoptimised, a sweep takes minutes, and a project that embeds this one may set no build type.
target_compile_options(slidetb_settings INTERFACE $<$<CONFIG:>:-O2>)

# slidetb_part(<name> <source>... [USES <part>...])
function(slidetb_part name)
    cmake_parse_arguments(PARSE_ARGV 1 part "" "" USES)
    add_library(${name} STATIC ${part_UNPARSED_ARGUMENTS})
    target_link_libraries(${name} PUBLIC slidetb_settings ${part_USES})
endfunction()

# slidetb_program(<name> <file name> <source>... USES <part>...)
function(slidetb_program name file)
    cmake_parse_arguments(PARSE_ARGV 2 program "" "" USES)
    add_executable(${name} ${program_UNPARSED_ARGUMENTS})
    target_link_libraries(${name} PRIVATE ${program_USES})
    target_link_options(${name} PRIVATE ${slidetb_program_linking})
    # CLI11 is most of the code and runs once, so small, or quick to compile, beats fast.
    set_source_files_properties(cli/options.cpp PROPERTIES
        COMPILE_OPTIONS $<IF:$<CONFIG:Debug>,-O0,-Os>)
    # The generator expression keeps multi-config generators from adding a folder.
    set_target_properties(${name} PROPERTIES
        OUTPUT_NAME ${file} RUNTIME_OUTPUT_DIRECTORY "$<1:${slidetb_bin}>")
endfunction()
