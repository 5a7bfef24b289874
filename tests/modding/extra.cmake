foreach(name modding_schema modding_show modding_new modding_program)
  add_dependencies(${name} starcrypt-mod)
endforeach()
add_dependencies(modding_new starcrypt-sim starcrypt-validate)
