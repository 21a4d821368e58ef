cmake_minimum_required(VERSION 3.22)
project(slidetb
    VERSION 3.0.0
    DESCRIPTION "A tablebase for sliding-tile puzzles"
    LANGUAGES C CXX)

option(BUILD_SHARED_LIBS "Build the library shared, not static" OFF)
include(CMakeDependentOption)
# liblmdb writes its pages in the machine's word size, and a database has 64-bit ones.
cmake_dependent_option(SLIDETB_GENERATOR "Build the generator" ON "CMAKE_SIZEOF_VOID_P EQUAL 8" OFF)
option(SLIDETB_TESTS "Build the tests" OFF)
option(SLIDETB_BENCHMARKS "Build the benchmarks" OFF)
option(SLIDETB_FUZZERS "Build the fuzzers (needs Clang)" OFF)
option(SLIDETB_STATIC_PROGRAMS "Link the programs statically where possible: they start sooner" ON)
cmake_dependent_option(SLIDETB_INSTALL "Add slidetb's install rules" ${PROJECT_IS_TOP_LEVEL}
    "NOT SKBUILD;NOT EMSCRIPTEN" OFF)
set(SLIDETB_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")
set(SLIDETB_ZSTD_SOURCE "" CACHE PATH "zstd's source, to compile in instead of the system's")
set(SLIDETB_LMDB_SOURCE "" CACHE PATH "LMDB 0.9's source, likewise")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)
include(scripts/cmake/dependencies.cmake)
include(scripts/cmake/settings.cmake)
include(scripts/cmake/targets.cmake)
include(scripts/cmake/slidetb-generate.cmake)

add_subdirectory(common)
add_subdirectory(query)
if(SLIDETB_GENERATOR)
    add_subdirectory(generator)
endif()
if(SKBUILD)
    add_subdirectory(query/bindings/python)
elseif(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
    add_subdirectory(query/bindings/javascript)
endif()

if(SLIDETB_TESTS OR SLIDETB_BENCHMARKS OR SLIDETB_FUZZERS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(SLIDETB_INSTALL)
    include(scripts/cmake/install.cmake)
endif()
