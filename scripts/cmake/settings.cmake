# What all of the project's targets have in common.

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
if(NOT EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
# Compiling a part as one file takes a third of the time, and lets its functions inline.
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# Installed tables are found relative to the program, or to a shared library.
foreach(folder BIN LIB)
    file(RELATIVE_PATH slidetb_${folder}_to_tables
        "${CMAKE_INSTALL_FULL_${folder}DIR}" "${CMAKE_INSTALL_FULL_DATADIR}/slidetb")
endforeach()
set(slidetb_bin "${PROJECT_BINARY_DIR}/bin")
set(slidetb_tables "${PROJECT_BINARY_DIR}/share/slidetb")
configure_file("${PROJECT_SOURCE_DIR}/data/small.mdb" "${slidetb_tables}/small.mdb" COPYONLY)
set(slidetb_TABLES_DIR "${slidetb_tables}" CACHE INTERNAL "As find_package(slidetb) sets it")

if(SLIDETB_SANITIZE)
    add_compile_options(-fsanitize=${SLIDETB_SANITIZE} -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${SLIDETB_SANITIZE})
    # The quick back end of -O0 takes a third off the time to compile so much checking code.
    add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-mllvm -fast-isel -mllvm -optimize-regalloc=0>")
endif()
if(SLIDETB_FUZZERS)
    # The tests share this build, and tracing comparisons would make them several times as slow.
    add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endif()
if(EMSCRIPTEN)
    add_compile_options(-fwasm-exceptions -msimd128)
    add_link_options(-fwasm-exceptions)
endif()

foreach(part common query generator)
    list(APPEND slidetb_public_includes "${PROJECT_SOURCE_DIR}/${part}/include")
endforeach()

add_library(slidetb_settings INTERFACE)
target_compile_features(slidetb_settings INTERFACE cxx_std_20)
target_compile_definitions(slidetb_settings INTERFACE
    SLIDETB_VERSION="${PROJECT_VERSION}" SLIDETB_BIN_TO_TABLES="${slidetb_BIN_to_tables}")
if(WIN32)
    target_compile_definitions(slidetb_settings INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN
        $<$<BOOL:${BUILD_SHARED_LIBS}>:SLIDETB_BUILDING_DLL>)
else()
    target_compile_definitions(slidetb_settings INTERFACE _FILE_OFFSET_BITS=64)
endif()
target_include_directories(slidetb_settings INTERFACE
    "${PROJECT_SOURCE_DIR}" ${slidetb_public_includes})
target_include_directories(slidetb_settings SYSTEM INTERFACE ${slidetb_system_includes})
target_link_libraries(slidetb_settings INTERFACE Threads::Threads ${CMAKE_DL_LIBS})
if(MSVC)
    target_compile_options(slidetb_settings INTERFACE /utf-8 /permissive- /bigobj)
else()
    target_compile_options(slidetb_settings INTERFACE -ffunction-sections -fdata-sections)
    # GCC would split each function's rare paths off, with a second unwind table for each.
    target_compile_options(slidetb_settings INTERFACE
        $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-reorder-blocks-and-partition -fno-align-jumps -fno-partial-inlining>)
    # Unoptimised, a sweep takes minutes, and a project that embeds this one may set no build type.
    target_compile_options(slidetb_settings INTERFACE $<$<CONFIG:>:-O2>)
endif()

# Reading these headers is most of a part's compile time. A release cannot share them, since its
# parts are optimised in different ways.
if(SLIDETB_SANITIZE)
    file(CONFIGURE OUTPUT standard_headers.cpp CONTENT "")
    add_library(slidetb_standard_headers OBJECT "${PROJECT_BINARY_DIR}/standard_headers.cpp")
    target_link_libraries(slidetb_standard_headers PRIVATE slidetb_settings)
    target_precompile_headers(slidetb_standard_headers PRIVATE <algorithm> <atomic> <bitset> <chrono>
        <filesystem> <functional> <future> <list> <map> <random> <span> <variant>)
endif()

# What a project in C needs beside a static slidetb.
if(APPLE)
    set(slidetb_runtime c++)
elseif(MINGW)
    set(slidetb_runtime stdc++ pthread)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(slidetb_runtime stdc++ m pthread ${CMAKE_DL_LIBS})
endif()
