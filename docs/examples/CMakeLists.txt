# A project of its own, which uses an installed slidetb or, given -DSLIDETB_GIT=URL, fetches one.
cmake_minimum_required(VERSION 3.22)
project(slidetb_examples LANGUAGES C CXX)

if(SLIDETB_GIT)
    include(FetchContent)
    FetchContent_Declare(slidetb GIT_REPOSITORY "${SLIDETB_GIT}" GIT_TAG main)
    FetchContent_MakeAvailable(slidetb)
else()
    find_package(slidetb 2 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game slidetb::slidetb)

add_executable(solve solve.c)
target_link_libraries(solve slidetb::slidetb)

add_executable(small_game small_game.c)
target_link_libraries(small_game slidetb::lookup)
slidetb_generate(game_table OUTPUT game.mdb SIZES 3x3)
