# slidetb_generate(<target> OUTPUT <file> SIZES <RxC>... [GOAL <goal>] [METRIC <metric>]
#                  [MAX_SIZE <bytes>])
#
# Adds a target, built by default, that writes a database. A relative <file> is in the current
# build folder. The values are what slidetb-gen's options take.
function(slidetb_generate target)
    cmake_parse_arguments(PARSE_ARGV 1 table "" "OUTPUT;GOAL;METRIC;MAX_SIZE" SIZES)
    if(NOT table_OUTPUT OR NOT table_SIZES OR table_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR
            "usage: slidetb_generate(<target> OUTPUT <file> SIZES <RxC>... [GOAL <goal>] "
            "[METRIC <metric>] [MAX_SIZE <bytes>])")
    endif()
    set(options)
    foreach(name GOAL METRIC MAX_SIZE)
        if(DEFINED table_${name})
            string(TOLOWER "--${name}" option)
            string(REPLACE _ - option ${option})
            list(APPEND options ${option} "${table_${name}}")
        endif()
    endforeach()
    cmake_path(ABSOLUTE_PATH table_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    cmake_path(GET table_OUTPUT PARENT_PATH folder)
    add_custom_command(
        OUTPUT "${table_OUTPUT}"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
        COMMAND slidetb::generator ${table_SIZES} ${options} --quiet -o "${table_OUTPUT}"
        DEPENDS slidetb::generator
        VERBATIM)
    add_custom_target(${target} ALL DEPENDS "${table_OUTPUT}")
endfunction()
