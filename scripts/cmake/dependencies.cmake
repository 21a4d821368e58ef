# Finds the libraries.
# LMDB has no CMake package, so all are found the same plain way.

set(advice "On Debian or Ubuntu, scripts/setup installs it.")

# slidetb_find_header(<header> <variable for its folder> [<find_path option>...])
function(slidetb_find_header header result)
    string(MAKE_C_IDENTIFIER "SLIDETB_DIR_OF_${header}" folder)
    find_path(${folder} ${header} ${ARGN})
    if(NOT ${folder})
        message(FATAL_ERROR "slidetb needs ${header}. ${advice}")
    endif()
    set(${result} "${${folder}}" PARENT_SCOPE)
    set(slidetb_system_includes ${slidetb_system_includes} "${${folder}}" PARENT_SCOPE)
endfunction()

# slidetb_library_from(<name> <source>...): those sources, or with none the system's library.
# It makes the target slidetb_<name>, or else sets slidetb_<name>_library.
function(slidetb_library_from name)
    if(ARGN)
        add_library(slidetb_${name} OBJECT ${ARGN})
        set_target_properties(slidetb_${name} PROPERTIES
            POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden UNITY_BUILD OFF)
        target_compile_options(slidetb_${name} PRIVATE -w)  # its warnings are its own
        add_library(slidetb_${name}_archive STATIC EXCLUDE_FROM_ALL $<TARGET_OBJECTS:slidetb_${name}>)
        set(slidetb_${name}_for_programs slidetb_${name}_archive PARENT_SCOPE)
        return()
    endif()
    find_library(SLIDETB_LIBRARY_${name} ${name})
    find_library(SLIDETB_ARCHIVE_${name} NAMES lib${name}.a lib${name}_s.a)
    if(NOT SLIDETB_LIBRARY_${name})
        message(FATAL_ERROR "slidetb needs lib${name}. ${advice}")
    endif()
    set(slidetb_${name}_library "${SLIDETB_LIBRARY_${name}}" PARENT_SCOPE)
    set(slidetb_${name}_for_programs "${SLIDETB_LIBRARY_${name}}" PARENT_SCOPE)
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/versions.cmake")
find_package(Threads REQUIRED)

foreach(header CLI/App.hpp fmt/core.h fast_float/fast_float.h rapidjson/writer.h)
    slidetb_find_header(${header} folder)
endforeach()
slidetb_find_header(utf8.h folder PATH_SUFFIXES utf8cpp)
slidetb_find_header(xxhash.h folder)
slidetb_require_xxhash("${folder}/xxhash.h")

if(SLIDETB_ZSTD_SOURCE)
    set(folder "${SLIDETB_ZSTD_SOURCE}/lib")
    file(GLOB sources "${folder}/common/*.c" "${folder}/decompress/*.c")
    if(SLIDETB_GENERATOR)
        file(GLOB more "${folder}/compress/*.c")
    endif()
    slidetb_library_from(zstd ${sources} ${more})
    target_compile_definitions(slidetb_zstd PRIVATE ZSTD_DISABLE_ASM ZSTD_TRACE=0)
    if(EMSCRIPTEN)  # where every byte is downloaded, and blocks are small
        target_compile_definitions(slidetb_zstd PRIVATE HUF_FORCE_DECOMPRESS_X1
            ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT ZSTD_STRIP_ERROR_STRINGS)
        target_compile_options(slidetb_zstd PRIVATE -Os)
    endif()
    list(PREPEND slidetb_system_includes "${folder}")
else()
    slidetb_find_header(zstd.h folder)
    slidetb_library_from(zstd)
endif()

if(SLIDETB_GENERATOR AND SLIDETB_LMDB_SOURCE)
    set(folder "${SLIDETB_LMDB_SOURCE}/libraries/liblmdb")
    slidetb_require_lmdb("${folder}/lmdb.h")
    slidetb_library_from(lmdb "${folder}/mdb.c" "${folder}/midl.c")
    list(PREPEND slidetb_system_includes "${folder}")
elseif(SLIDETB_GENERATOR)
    slidetb_find_header(lmdb.h folder)
    slidetb_require_lmdb("${folder}/lmdb.h")
    slidetb_library_from(lmdb)
endif()

# Loading shared libraries takes longer than answering a board.
foreach(name zstd lmdb)
    if(slidetb_${name}_library)
        list(APPEND archives ${SLIDETB_ARCHIVE_${name}})
    endif()
endforeach()
if(SLIDETB_STATIC_PROGRAMS AND MINGW)
    set(slidetb_program_linking -static -Wl,--gc-sections)
elseif(SLIDETB_STATIC_PROGRAMS AND CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT SLIDETB_SANITIZE
        AND NOT "${archives}" MATCHES NOTFOUND)
    include(CheckCXXSourceCompiles)
    include(CMakePushCheckState)
    cmake_push_check_state(RESET)
    set(CMAKE_REQUIRED_FLAGS -fPIE)
    set(CMAKE_REQUIRED_LIBRARIES -static-pie
        -Wl,--whole-archive ${archives} -Wl,--no-whole-archive Threads::Threads)
    check_cxx_source_compiles("int main() {}" SLIDETB_CAN_LINK_STATICALLY)
    # This saves 90 kB. An older glibc would link, and then not apply the relocations.
    set(packing -Wl,-z,pack-relative-relocs)
    set(CMAKE_REQUIRED_LINK_OPTIONS ${packing} -Wl,--fatal-warnings)
    check_cxx_source_compiles("
        #include <features.h>
        int main() { static_assert(__GLIBC_PREREQ(2, 36)); }" SLIDETB_CAN_PACK_RELOCATIONS
        FAIL_REGEX ignored)
    set(order "-T${PROJECT_SOURCE_DIR}/data/startup.ld")  # see scripts/order-startup
    set(CMAKE_REQUIRED_LINK_OPTIONS "${order}")
    check_cxx_source_compiles("int main() {}" SLIDETB_CAN_ORDER_CODE)
    cmake_pop_check_state()
    if(SLIDETB_CAN_LINK_STATICALLY)
        foreach(name zstd lmdb)
            if(slidetb_${name}_library)
                set(slidetb_${name}_for_programs ${SLIDETB_ARCHIVE_${name}})
            endif()
        endforeach()
        # 150 kB that no run reaches: what would name an uncaught exception, and zstd's decoders
        # for the frames of its earliest versions, which BlockCache refuses.
        set(unreached _ZN9__gnu_cxx27__verbose_terminate_handlerEv)
        foreach(old v05 v06 v07)
            foreach(name createDCtx freeDCtx decompress_usingDict getFrameParams findFrameSizeInfoLegacy
                    decompressInitDictionary decompressContinue)
                list(APPEND unreached ZSTD${old}_${name} ZBUFF${old}_${name})
            endforeach()
        endforeach()
        list(TRANSFORM unreached REPLACE "(.+)" "-Wl,--defsym=\\1=abort")
        set(slidetb_program_linking -static-pie -Wl,--gc-sections ${unreached})
        # CLI11 includes <iostream>, which would set up std::cout and every locale facet at each start.
        # Nothing uses those streams, so their initialiser and its end become a call with no effect.
        list(APPEND slidetb_program_linking -Wl,--defsym=_ZNSt8ios_base4InitC1Ev=labs
            -Wl,--defsym=_ZNSt8ios_base4InitD1Ev=labs)
        if(SLIDETB_CAN_PACK_RELOCATIONS)
            list(APPEND slidetb_program_linking ${packing})
        endif()
        if(SLIDETB_CAN_ORDER_CODE)
            list(APPEND slidetb_program_linking "${order}")
        endif()
    endif()
endif()
