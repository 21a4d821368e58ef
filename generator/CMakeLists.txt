slidetb_part(sweep USES common/format common/text common/workers HOT)
slidetb_part(tables USES generator/sweep HOT)
slidetb_part(write USES common/format common/text common/workers LIBRARIES lmdb zstd)
slidetb_part(plan USES generator/sweep common/distances SMALL)
slidetb_part(verify USES common/distances common/text HOT)
slidetb_part(api USES generator/plan generator/tables generator/write generator/verify common/c SMALL)

slidetb_library(generator_library slidetb-generator PARTS generator/api)
target_link_libraries(slidetb_generator_library INTERFACE slidetb)

slidetb_program(generator slidetb-gen USES generator/api common/terminal)
