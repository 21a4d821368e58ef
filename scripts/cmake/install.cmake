# Install rules and packages. Every path is relative, so an install can be moved.

include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/slidetb")
set(tables_folder "${CMAKE_INSTALL_DATADIR}/slidetb")
set(templates "${CMAKE_CURRENT_LIST_DIR}")

install(TARGETS slidetb slidetb_lookup EXPORT slidetb-targets)
install(TARGETS slidetb_program)
install(DIRECTORY common/include/ query/include/ TYPE INCLUDE)
if(SLIDETB_GENERATOR)
    install(TARGETS slidetb_generator_library slidetb_generator EXPORT slidetb-targets)
    install(DIRECTORY generator/include/ TYPE INCLUDE)
endif()
install(FILES "${slidetb_tables}/small.mdb" DESTINATION "${tables_folder}")
install(FILES docs/slidetb.1 docs/slidetb-gen.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

# Each program writes its own completion scripts, so a cross build has none.
function(slidetb_install_completion target)
    get_target_property(name ${target} OUTPUT_NAME)
    set(shells bash zsh fish)
    set(folders bash-completion/completions zsh/site-functions fish/vendor_completions.d)
    set(files ${name} _${name} ${name}.fish)
    foreach(shell folder file IN ZIP_LISTS shells folders files)
        set(script "${PROJECT_BINARY_DIR}/${name}.${shell}")
        add_custom_command(OUTPUT "${script}"
            COMMAND ${target} --completion ${shell} > "${script}" DEPENDS ${target})
        install(FILES "${script}" DESTINATION "${CMAKE_INSTALL_DATADIR}/${folder}" RENAME ${file})
        list(APPEND scripts "${script}")
    endforeach()
    add_custom_target(${target}_completion ALL DEPENDS ${scripts})
endfunction()
if(NOT CMAKE_CROSSCOMPILING AND NOT WIN32)
    slidetb_install_completion(slidetb_program)
    if(SLIDETB_GENERATOR)
        slidetb_install_completion(slidetb_generator)
    endif()
endif()

install(FILES README.md CHANGELOG.md TYPE DOC)
# With the notices in docs/licences, but for those of the wheel and the web.
install(DIRECTORY docs TYPE DOC USE_SOURCE_PERMISSIONS PATTERN "*.1" EXCLUDE PATTERN __pycache__ EXCLUDE
    REGEX "licences/(emscripten|munkres|nanobind)" EXCLUDE)

install(EXPORT slidetb-targets NAMESPACE slidetb:: DESTINATION "${package_folder}")
configure_package_config_file("${templates}/slidetb-config.cmake.in" slidetb-config.cmake
    INSTALL_DESTINATION "${package_folder}" PATH_VARS tables_folder)
# A project that asks for an earlier version has only to be compiled again.
write_basic_package_version_file(slidetb-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES
    "${PROJECT_BINARY_DIR}/slidetb-config.cmake"
    "${PROJECT_BINARY_DIR}/slidetb-config-version.cmake"
    "${templates}/slidetb-generate.cmake"
    DESTINATION "${package_folder}")

foreach(folder INCLUDEDIR DATADIR)
    file(RELATIVE_PATH pc_to_${folder}
        "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_${folder}}")
endforeach()
# slidetb_describe(<name> <description> <package that it requires>...)
function(slidetb_describe pc_name pc_description)
    list(JOIN ARGN " " pc_requires)
    configure_file("${templates}/slidetb.pc.in" ${pc_name}.pc @ONLY)
    install(FILES "${PROJECT_BINARY_DIR}/${pc_name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

# Whoever links a static library links what it needs too. Those packages know where they are.
if(NOT BUILD_SHARED_LIBS)
    list(TRANSFORM slidetb_runtime PREPEND -l OUTPUT_VARIABLE pc_runtime)
    list(JOIN pc_runtime " " pc_runtime)
    foreach(name zstd lmdb)
        if(slidetb_${name}_library)
            string(REPLACE zstd libzstd pc_${name} ${name})
        endif()
    endforeach()
endif()
slidetb_describe(slidetb-lookup "Looks boards up in slidetb's move tables" ${pc_zstd})
if(SLIDETB_GENERATOR)
    slidetb_describe(slidetb-generator "Writes and verifies slidetb's databases" slidetb ${pc_lmdb})
endif()
slidetb_describe(slidetb "${PROJECT_DESCRIPTION}" ${pc_zstd})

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
