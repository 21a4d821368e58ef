# Refuses the versions of libraries that would write or read other bytes.

# slidetb_version_in(<header> <variable> <macro>...): their values, with dots between.
function(slidetb_version_in header result)
    foreach(macro ${ARGN})
        file(STRINGS "${header}" line REGEX "^#[ \t]*define[ \t]+${macro}[ \t]+[0-9]+" LIMIT_COUNT 1)
        string(REGEX REPLACE ".*${macro}[ \t]+([0-9]+).*" "\\1" number "${line}")
        list(APPEND numbers "${number}")
    endforeach()
    list(JOIN numbers . version)
    set(${result} "${version}" PARENT_SCOPE)
endfunction()

function(slidetb_require_lmdb header)
    slidetb_version_in("${header}" version MDB_VERSION_MAJOR MDB_VERSION_MINOR MDB_VERSION_PATCH)
    # 0.9.90 is what the next series called itself before it was released.
    if(version VERSION_LESS 0.9 OR version VERSION_GREATER_EQUAL 0.9.90)
        message(FATAL_ERROR
            "slidetb's files have the pages of LMDB 0.9, and ${header} is version ${version}, "
            "whose pages differ. Debian's liblmdb-dev will do, and so will the branch mdb.RE/0.9 "
            "at https://git.openldap.org/openldap/openldap: give its folder as "
            "SLIDETB_LMDB_SOURCE. With SLIDETB_GENERATOR=OFF, LMDB is not needed.")
    endif()
endfunction()

function(slidetb_require_xxhash header)
    slidetb_version_in("${header}" version XXH_VERSION_MAJOR XXH_VERSION_MINOR XXH_VERSION_RELEASE)
    if(version VERSION_LESS 0.8)
        message(FATAL_ERROR
            "slidetb needs xxHash 0.8 or later, whose XXH3 is stable; ${header} is ${version}.")
    endif()
endfunction()
