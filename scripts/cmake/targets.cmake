# The three kinds of target: a part for each folder, and the libraries and programs made of parts.

# The target for a folder such as query/search/exact, in `result`.
function(slidetb_targets_of result)
    list(TRANSFORM ARGN REPLACE / _)
    list(TRANSFORM ARGN PREPEND slidetb_)
    set(${result} ${ARGN} PARENT_SCOPE)
endfunction()

# Those parts, and all that they use.
function(slidetb_closure result)
    foreach(part ${ARGN})
        get_target_property(below ${part} SLIDETB_CLOSURE)
        list(APPEND all ${below})
    endforeach()
    list(REMOVE_DUPLICATES all)
    set(${result} ${all} PARENT_SCOPE)
endfunction()

# The sources of a folder, in `result`. The named ones, which run once and not for each board, become
# one file that is optimised for size.
function(slidetb_sources_of result target folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(ARGN AND NOT SLIDETB_SANITIZE)
        list(TRANSFORM ARGN REPLACE "(.+)" "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/\\1.cpp")
        list(REMOVE_ITEM sources ${ARGN})
        list(TRANSFORM ARGN REPLACE "(.+)" "#include \"\\1\"\n")
        string(JOIN "" includes ${ARGN})
        set(cold "${CMAKE_CURRENT_BINARY_DIR}/${target}_cold.cpp")
        file(CONFIGURE OUTPUT "${cold}" CONTENT "@includes@" @ONLY)
        set_source_files_properties("${cold}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
            COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-Os>)
    endif()
    set(${result} ${sources} ${cold} PARENT_SCOPE)
endfunction()

# slidetb_part(<folder> [USES <folder>...] [LIBRARIES zstd|lmdb...] [SOURCES <more>...] [SMALL|HOT]
#     [COLD <source>...] [EMBEDS <file in data>...])
# It can include the bytes of an embedded file as "<file>.inc".
# In a release, a SMALL one is optimised for size, a HOT one all the way, and others in between.
function(slidetb_part folder)
    cmake_parse_arguments(PARSE_ARGV 1 part "SMALL;HOT" "" "USES;LIBRARIES;SOURCES;COLD;EMBEDS")
    file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
    slidetb_targets_of(name ${path})
    slidetb_targets_of(uses ${part_USES})
    slidetb_sources_of(sources ${name} ${folder} ${part_COLD})
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources} ${part_SOURCES})
    target_link_libraries(${name} PUBLIC slidetb_settings ${uses})
    foreach(file ${part_EMBEDS})
        add_custom_command(OUTPUT ${file}.inc
            COMMAND "${CMAKE_COMMAND}" "-DFROM=${PROJECT_SOURCE_DIR}/data/${file}" -DTO=${file}.inc
                -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake"
            DEPENDS "${PROJECT_SOURCE_DIR}/data/${file}"
            VERBATIM)
        target_sources(${name} PRIVATE ${file}.inc)
        target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
    endforeach()
    foreach(library ${part_LIBRARIES})
        target_link_libraries(${name} PUBLIC ${slidetb_${library}_for_programs})
    endforeach()
    slidetb_closure(below ${uses})
    set_target_properties(${name} PROPERTIES
        SLIDETB_CLOSURE "${name};${below}" SLIDETB_LIBRARIES "${part_LIBRARIES}")
    set_property(GLOBAL APPEND PROPERTY SLIDETB_PARTS ${name})
    if(TARGET slidetb_standard_headers)
        target_precompile_headers(${name} REUSE_FROM slidetb_standard_headers)
    endif()
    if(NOT MSVC AND NOT part_HOT)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${part_SMALL}>,-Os,-O2>>)
    endif()
endfunction()

# slidetb_library(<name> <file name> PARTS <folder>...), known as slidetb::<name>
# It holds the objects of those parts and of all that they use, so that it is one file.
function(slidetb_library name file)
    cmake_parse_arguments(PARSE_ARGV 2 library "" "" PARTS)
    slidetb_targets_of(parts ${library_PARTS})
    slidetb_closure(parts ${parts})
    string(REPLACE slidetb_slidetb slidetb target slidetb_${name})
    list(TRANSFORM parts REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>" OUTPUT_VARIABLE objects)
    add_library(${target} ${objects})
    add_library(slidetb::${name} ALIAS ${target})
    foreach(part ${parts})
        get_target_property(libraries ${part} SLIDETB_LIBRARIES)
        list(APPEND others ${libraries})
    endforeach()
    list(REMOVE_DUPLICATES others)
    foreach(other ${others})
        if(TARGET slidetb_${other})
            target_sources(${target} PRIVATE $<TARGET_OBJECTS:slidetb_${other}>)
        else()
            target_link_libraries(${target} PRIVATE
                "$<BUILD_INTERFACE:${slidetb_${other}_library}>" "$<INSTALL_INTERFACE:${other}>")
        endif()
    endforeach()

    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PUBLIC
        "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/common/include;${CMAKE_CURRENT_SOURCE_DIR}/include>"
        "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
    target_link_libraries(${target} PRIVATE ${slidetb_runtime})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} OUTPUT_NAME ${file}
        LINKER_LANGUAGE CXX VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
        RUNTIME_OUTPUT_DIRECTORY "$<1:${slidetb_bin}>")
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT SLIDETB_INSTALL)
        set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
    if(BUILD_SHARED_LIBS AND NOT WIN32 AND NOT APPLE)
        target_link_options(${target} PRIVATE
            "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
    endif()
endfunction()

# slidetb_program(<name> <file name> USES <folder>... [COLD <source>...]), from the folder cli
function(slidetb_program name file)
    cmake_parse_arguments(PARSE_ARGV 2 program "" "" "USES;COLD")
    slidetb_targets_of(uses ${program_USES})
    slidetb_sources_of(sources slidetb_${name} cli ${program_COLD})
    add_executable(slidetb_${name} ${sources})
    add_executable(slidetb::${name} ALIAS slidetb_${name})
    target_link_libraries(slidetb_${name} PRIVATE ${uses})
    target_link_options(slidetb_${name} PRIVATE ${slidetb_program_linking})
    if(NOT MSVC)
        target_compile_options(slidetb_${name} PRIVATE $<$<CONFIG:Release>:-O2>)
    endif()
    # The generator expression keeps multi-config generators from adding a folder.
    set_target_properties(slidetb_${name} PROPERTIES EXPORT_NAME ${name}
        LINK_DEPENDS "${PROJECT_SOURCE_DIR}/data/startup.ld"
        OUTPUT_NAME ${file} RUNTIME_OUTPUT_DIRECTORY "$<1:${slidetb_bin}>"
        ARCHIVE_OUTPUT_NAME slidetb_${name})  # or on Windows it overwrites the DLL's import library
endfunction()
