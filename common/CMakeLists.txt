slidetb_part(slidetb_common
    format/bytes.cpp
    format/catalog.cpp
    format/lmdb.cpp
    format/pack.cpp
    format/seal.cpp
    index/layout.cpp
    index/rank.cpp
    index/rotation.cpp
    puzzle/board.cpp
    puzzle/frame.cpp
    puzzle/goal.cpp
    puzzle/moves.cpp
    puzzle/shape.cpp
    system/crew.cpp
    system/file.cpp
    system/memory.cpp
    USES ${slidetb_program_libraries})
