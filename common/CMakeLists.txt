slidetb_part(slidetb_common
    format/btree.cpp
    format/bytes.cpp
    format/catalog.cpp
    format/pack.cpp
    format/partitions.cpp
    format/seal.cpp
    index/layout.cpp
    index/line_index.cpp
    index/rank.cpp
    index/rotation.cpp
    puzzle/board.cpp
    puzzle/frame.cpp
    puzzle/goal.cpp
    puzzle/packed_moves.cpp
    puzzle/shape.cpp
    system/environment.cpp
    system/memory.cpp
    system/workers.cpp
    USES slidetb_system)

if(WIN32)
    slidetb_part(slidetb_system
        system/windows/environment.cpp
        system/windows/file.cpp
        system/windows/machine.cpp)
    slidetb_part(slidetb_process system/windows/process.cpp USES slidetb_system shell32)
elseif(EMSCRIPTEN)
    slidetb_part(slidetb_system
        system/posix/environment.cpp
        system/posix/file.cpp
        system/wasm/machine.cpp)
else()
    slidetb_part(slidetb_system
        system/posix/environment.cpp
        system/posix/file.cpp
        system/posix/memory_limits.cpp
        system/posix/pages.cpp
        system/posix/threads.cpp)
    slidetb_part(slidetb_process system/posix/process.cpp)
endif()
target_link_libraries(slidetb_system PUBLIC slidetb_common)
target_compile_options(slidetb_system PRIVATE ${slidetb_small})
