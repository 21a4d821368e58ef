# Install rules and packages. Every path is relative, so an install can be moved.

include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/slidetb")
set(tables_folder "${CMAKE_INSTALL_DATADIR}/slidetb")
set(templates "${CMAKE_CURRENT_LIST_DIR}")

install(TARGETS slidetb EXPORT slidetb-targets)
install(TARGETS slidetb_program)
install(DIRECTORY common/include/ query/include/ TYPE INCLUDE)
set(descriptions slidetb)
if(SLIDETB_GENERATOR)
    install(TARGETS slidetb_generator slidetb_generator_program EXPORT slidetb-targets)
    install(DIRECTORY generator/include/ TYPE INCLUDE)
    list(APPEND descriptions slidetb-generator)
endif()
install(FILES "${slidetb_tables}/small.mdb" DESTINATION "${tables_folder}")
install(FILES docs/slidetb.1 docs/slidetb-gen.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES README.md TYPE DOC)
# With docs/licences, which the libraries inside the programs demand.
install(DIRECTORY docs TYPE DOC PATTERN "*.1" EXCLUDE PATTERN __pycache__ EXCLUDE)

install(EXPORT slidetb-targets NAMESPACE slidetb:: DESTINATION "${package_folder}")
configure_package_config_file("${templates}/slidetb-config.cmake.in" slidetb-config.cmake
    INSTALL_DESTINATION "${package_folder}" PATH_VARS tables_folder)
write_basic_package_version_file(slidetb-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES
    "${PROJECT_BINARY_DIR}/slidetb-config.cmake"
    "${PROJECT_BINARY_DIR}/slidetb-config-version.cmake"
    "${templates}/slidetb-generate.cmake"
    DESTINATION "${package_folder}")

foreach(folder INCLUDEDIR DATADIR)
    file(RELATIVE_PATH pc_to_${folder}
        "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_${folder}}")
endforeach()
if(NOT BUILD_SHARED_LIBS)
    set(pc_libraries ${slidetb_zstd_name} ${slidetb_runtime})
    set(pc_generator_libraries ${slidetb_lmdb_name})
    foreach(list pc_libraries pc_generator_libraries)
        list(TRANSFORM ${list} PREPEND -l)
        list(JOIN ${list} " " ${list})
    endforeach()
endif()
foreach(name ${descriptions})
    configure_file("${templates}/${name}.pc.in" ${name}.pc @ONLY)
    install(FILES "${PROJECT_BINARY_DIR}/${name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endforeach()

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR DEB TGZ)
    set(CPACK_PACKAGE_CONTACT "The slidetb developers" CACHE STRING "The packages' maintainer")
    set(CPACK_PACKAGE_DESCRIPTION
        "Shortest solutions of the 8-puzzle, the 15-puzzle and their kin, from precomputed tables.")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    if(BUILD_SHARED_LIBS OR NOT slidetb_program_linking)
        set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    endif()
    if(BUILD_SHARED_LIBS)
        set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
    else()
        set(CPACK_DEBIAN_PACKAGE_DEPENDS "liblmdb-dev, libzstd-dev")
    endif()
    include(CPack)
endif()
