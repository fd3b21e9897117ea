add_test_folder(rkt_arena rkt_bots rkt_content)

# Link-time optimisation hides these calls from nm.
if(NOT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
    set(rules base core scene game content lua bots arena mods stream net)
    list(TRANSFORM rules REPLACE ".+" "$<TARGET_FILE:rkt_\\0>")
    add_test(NAME rules_no_varying_maths COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/no_varying_maths ${rules})
endif()
