# A consumer that has never heard of C++.
cmake_minimum_required(VERSION 3.22)
project(only_c LANGUAGES C)

find_package(slidetb 1 REQUIRED)
add_executable(solve "${EXAMPLES}/solve.c")
target_link_libraries(solve slidetb::slidetb)
file(COPY "${slidetb_TABLES_DIR}/small.mdb" DESTINATION .)

add_executable(installed installed.c)
target_link_libraries(installed slidetb::slidetb)
add_executable(make_table make_table.c)
target_link_libraries(make_table slidetb::generator_library)
