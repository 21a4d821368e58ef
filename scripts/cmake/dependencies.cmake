# Finds the system's libraries. LMDB has no CMake package, so all are found the same plain way.

set(advice "On Debian or Ubuntu, scripts/setup installs it.")

foreach(header lmdb.h zstd.h xxhash.h CLI/App.hpp)
    string(MAKE_C_IDENTIFIER "SLIDETB_DIR_OF_${header}" folder)
    find_path(${folder} ${header})
    if(NOT ${folder})
        message(FATAL_ERROR "slidetb needs ${header}. ${advice}")
    endif()
    list(APPEND slidetb_system_includes "${${folder}}")
endforeach()

foreach(name lmdb zstd)
    find_library(SLIDETB_LIBRARY_${name} ${name})
    find_library(SLIDETB_ARCHIVE_${name} lib${name}.a)
    if(NOT SLIDETB_LIBRARY_${name})
        message(FATAL_ERROR "slidetb needs lib${name}. ${advice}")
    endif()
endforeach()

file(STRINGS "${SLIDETB_DIR_OF_lmdb_h}/lmdb.h" lmdb_version
    REGEX "^#define MDB_VERSION_(MAJOR|MINOR)")
if(NOT lmdb_version MATCHES "MAJOR[ \t]+0;.*MINOR[ \t]+9$")
    message(FATAL_ERROR
        "slidetb's files are those of LMDB 0.9, which other series of LMDB cannot read, and "
        "${SLIDETB_DIR_OF_lmdb_h}/lmdb.h is not 0.9. Debian's liblmdb-dev has 0.9, and so has the "
        "branch mdb.RE/0.9 at https://git.openldap.org/openldap/openldap. Point CMAKE_PREFIX_PATH "
        "at it.")
endif()

find_package(Threads REQUIRED)
set(slidetb_libraries ${SLIDETB_LIBRARY_lmdb} ${SLIDETB_LIBRARY_zstd})
set(slidetb_program_libraries ${slidetb_libraries})

# Loading shared libraries takes longer than answering a board.
if(SLIDETB_STATIC_PROGRAMS AND SLIDETB_ARCHIVE_lmdb AND SLIDETB_ARCHIVE_zstd
        AND NOT SLIDETB_SANITIZE)
    include(CheckCXXSourceCompiles)
    include(CMakePushCheckState)
    set(archives ${SLIDETB_ARCHIVE_lmdb} ${SLIDETB_ARCHIVE_zstd})
    cmake_push_check_state(RESET)
    set(CMAKE_REQUIRED_FLAGS -fPIE)
    set(CMAKE_REQUIRED_INCLUDES ${slidetb_system_includes})
    set(CMAKE_REQUIRED_LIBRARIES -static-pie ${archives} Threads::Threads)
    check_cxx_source_compiles("
        #include <lmdb.h>
        #include <zstd.h>
        int main() { return mdb_strerror(0) && ZSTD_createDCtx(); }" SLIDETB_CAN_LINK_STATICALLY)
    # This saves 90 kB. An older glibc would link, and then not apply the relocations.
    set(packing -Wl,-z,pack-relative-relocs)
    set(CMAKE_REQUIRED_LINK_OPTIONS ${packing} -Wl,--fatal-warnings)
    check_cxx_source_compiles("
        #include <features.h>
        int main() { static_assert(__GLIBC_PREREQ(2, 36)); }" SLIDETB_CAN_PACK_RELOCATIONS)
    cmake_pop_check_state()
    if(SLIDETB_CAN_LINK_STATICALLY)
        set(slidetb_program_libraries ${archives})
        set(slidetb_program_linking -static-pie -Wl,--gc-sections)
        if(SLIDETB_CAN_PACK_RELOCATIONS)
            list(APPEND slidetb_program_linking ${packing})
        endif()
    endif()
endif()
