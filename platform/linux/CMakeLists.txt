# What `cmake --install` and CPack put where.
install(TARGETS ${programs})
