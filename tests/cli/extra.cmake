add_dependencies(cli_options starcrypt-sim starcrypt-validate)
add_dependencies(cli_sim starcrypt-sim)
add_dependencies(cli_validate starcrypt-validate)
