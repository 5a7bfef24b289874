add_dependencies(modes_floors starcrypt-sim)
