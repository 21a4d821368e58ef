# The library as WebAssembly. scripts/build-web makes the package from it.
add_executable(slidetb_wasm native/calls.cpp native/translation.cpp)
target_link_libraries(slidetb_wasm PRIVATE slidetb_settings slidetb::slidetb embind)
target_compile_options(slidetb_wasm PRIVATE -Os)
target_link_options(slidetb_wasm PRIVATE
    -O2 -Wno-version-check
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sINITIAL_HEAP=4MB
    -sFILESYSTEM=0 -sAUTO_NATIVE_LIBRARIES=0
    -sDYNAMIC_EXECUTION=0  # which a page's security policy may forbid
    # The package hands over the compiled module, so this fetches nothing and suits Node too.
    -sMODULARIZE -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm)
set_target_properties(slidetb_wasm PROPERTIES
    OUTPUT_NAME native SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_executable(slidetb_wasm_lookup lookup/native.cpp)
target_link_libraries(slidetb_wasm_lookup PRIVATE slidetb_settings slidetb::lookup)
target_compile_options(slidetb_wasm_lookup PRIVATE -Os)
target_link_options(slidetb_wasm_lookup PRIVATE
    -Os -Wno-version-check --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sFILESYSTEM=0 -sAUTO_NATIVE_LIBRARIES=0)
set_target_properties(slidetb_wasm_lookup PROPERTIES
    OUTPUT_NAME lookup SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
