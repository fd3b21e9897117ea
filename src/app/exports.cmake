# A C mod links nothing: it finds the rkt_ functions in the program that loads it. So the program
# must keep every function that the public headers declare, even one that it never calls itself,
# and show those and no others, or a mod's own `explode` could be taken for one of ours.
function(export_public_api program)
    file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/rocketmancer/*.h)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
    set(names "")
    foreach(header IN LISTS headers)
        file(STRINGS ${header} declarations REGEX "^[a-z][a-z0-9_ ]*[ *]rkt_[a-z0-9_]+\\(")
        list(FILTER declarations EXCLUDE REGEX "^(static|typedef) |rkt_mod_init\\(")
        list(TRANSFORM declarations REPLACE "^[^(]*[ *](rkt_[a-z0-9_]+)\\(.*" "\\1")
        # A semicolon splits a CMake list, so a comment after one has become an item too.
        list(FILTER declarations INCLUDE REGEX "^rkt_[a-z0-9_]+$")
        list(APPEND names ${declarations})
    endforeach()

    set(list_file ${CMAKE_CURRENT_BINARY_DIR}/${program}.exports)
    file(CONFIGURE OUTPUT ${list_file} CONTENT "{@names@;};\n" @ONLY)
    list(TRANSFORM names PREPEND "LINKER:--undefined=" OUTPUT_VARIABLE keep_each)
    target_link_options(${program} PRIVATE ${keep_each} -Xlinker --dynamic-list=${list_file})
    set_property(TARGET ${program} APPEND PROPERTY LINK_DEPENDS ${list_file})
endfunction()
