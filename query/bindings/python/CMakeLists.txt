# The wheel's native parts. pip builds this, through ../../../pyproject.toml.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED)

if(SKBUILD_SABI_COMPONENT)
    set(abi STABLE_ABI)
endif()
nanobind_add_module(slidetb_python NB_SUPPRESS_WARNINGS ${abi}
    native/boards.cpp
    native/generator.cpp
    native/module.cpp
    native/tablebase.cpp)
get_target_property(nanobind slidetb_python LINK_LIBRARIES)
list(FILTER nanobind INCLUDE REGEX ^nanobind)
target_compile_options(${nanobind} PRIVATE -w)  # its warnings are not ours to mend
target_link_libraries(slidetb_python PRIVATE slidetb_settings slidetb::generator_library)
set_target_properties(slidetb_python PROPERTIES OUTPUT_NAME _native)

install(TARGETS slidetb_python DESTINATION slidetb)
install(TARGETS slidetb_program slidetb_generator DESTINATION "${SKBUILD_SCRIPTS_DIR}")
