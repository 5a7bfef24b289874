# The wrappers let a test choose the machine's memory, and add up what a world allocates.
target_link_options(world_memory_need PRIVATE LINKER:--wrap=machine_memory,--wrap=arena_array,--wrap=arena_reserve)
