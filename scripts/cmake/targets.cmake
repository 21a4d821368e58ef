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
endif()
if(SLIDETB_FUZZERS)
    add_compile_options(-fsanitize=fuzzer-no-link)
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
    # Unoptimised, a sweep takes minutes, and a project that embeds this one may set no build type.
    target_compile_options(slidetb_settings INTERFACE $<$<CONFIG:>:-O2>)
    set(slidetb_lean $<$<CONFIG:Release>:-O2>)
    set(slidetb_small $<$<CONFIG:Release>:-Os>)
endif()

# What a project in C needs beside a static slidetb.
if(APPLE)
    set(slidetb_runtime c++)
elseif(MINGW)
    set(slidetb_runtime stdc++ pthread)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(slidetb_runtime stdc++ m pthread ${CMAKE_DL_LIBS})
endif()

# slidetb_part(<name> <source>... [USES <part>...])
function(slidetb_part name)
    cmake_parse_arguments(PARSE_ARGV 1 part "" "" USES)
    add_library(${name} STATIC ${part_UNPARSED_ARGUMENTS})
    target_link_libraries(${name} PUBLIC slidetb_settings ${part_USES})
endfunction()

# slidetb_library(<name> <file name> INCLUDES <part>... PARTS <part>... [OBJECTS <object>...])
# A public library holds its parts' objects, so that it is one file.
function(slidetb_library name file)
    cmake_parse_arguments(PARSE_ARGV 2 library "" "" "INCLUDES;PARTS;OBJECTS")
    list(TRANSFORM library_PARTS REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>")
    add_library(${name} ${library_PARTS} ${library_OBJECTS})
    target_compile_features(${name} PUBLIC cxx_std_20)
    foreach(part ${library_INCLUDES})
        target_include_directories(${name} PUBLIC
            "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/${part}/include>")
    endforeach()
    target_include_directories(${name} PUBLIC "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
    target_link_libraries(${name} PRIVATE ${slidetb_runtime})
    set_target_properties(${name} PROPERTIES OUTPUT_NAME ${file} LINKER_LANGUAGE CXX
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
        RUNTIME_OUTPUT_DIRECTORY "$<1:${slidetb_bin}>")
    if(BUILD_SHARED_LIBS AND NOT WIN32 AND NOT APPLE)
        target_link_options(${name} PRIVATE
            "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/api/exports.map")
    endif()
endfunction()

# slidetb_link_system(<library> <zstd or lmdb>): an installed archive names it plainly.
function(slidetb_link_system name other)
    if(slidetb_${other}_library)
        target_link_libraries(${name} PRIVATE
            "$<BUILD_INTERFACE:${slidetb_${other}_library}>" "$<INSTALL_INTERFACE:${other}>")
    endif()
endfunction()

# slidetb_program(<name> <file name> <source>... USES <part>...)
function(slidetb_program name file)
    cmake_parse_arguments(PARSE_ARGV 2 program "" "" USES)
    add_executable(${name} ${program_UNPARSED_ARGUMENTS})
    target_link_libraries(${name} PRIVATE ${program_USES})
    target_link_options(${name} PRIVATE ${slidetb_program_linking})
    if(NOT MSVC)
        # CLI11 is most of the code and runs once, so small, or quick to compile, beats fast.
        set_source_files_properties(cli/options.cpp PROPERTIES
            COMPILE_OPTIONS $<IF:$<CONFIG:Debug>,-O0,-Os>)
    endif()
    # The generator expression keeps multi-config generators from adding a folder.
    set_target_properties(${name} PROPERTIES
        OUTPUT_NAME ${file} RUNTIME_OUTPUT_DIRECTORY "$<1:${slidetb_bin}>"
        ARCHIVE_OUTPUT_NAME ${name})  # or on Windows it overwrites the DLL's import library
endfunction()
