# The wheel's native parts. pip builds this, through ../../pyproject.toml.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(slidetb_python NB_SUPPRESS_WARNINGS
    native/boards.cpp
    native/generator.cpp
    native/module.cpp
    native/tablebase.cpp)
target_link_libraries(slidetb_python PRIVATE slidetb_settings slidetb::generator_library)
set_target_properties(slidetb_python PROPERTIES OUTPUT_NAME _native)

install(TARGETS slidetb_python DESTINATION slidetb)
install(TARGETS slidetb_program slidetb_generator_program DESTINATION "${SKBUILD_SCRIPTS_DIR}")
