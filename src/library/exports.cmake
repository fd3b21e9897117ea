# The public headers are the one list of what is exported, from the library and from the game.

# Sets `result` to the functions that these files of include/rocketmancer declare.
function(public_functions result)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/include/rocketmancer/ OUTPUT_VARIABLE headers)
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
    set(${result} ${names} PARENT_SCOPE)
endfunction()

# The library shows what these headers declare, and hides the rest. Its inner names are plain ones,
# such as grid_build, which another game may well have too.
function(export_from_library library)
    public_functions(names ${ARGN})
    set(list_file ${CMAKE_CURRENT_BINARY_DIR}/exports.def)
    if(WIN32)
        list(JOIN names "\n" lines)
        file(CONFIGURE OUTPUT ${list_file} CONTENT "EXPORTS\n@lines@\n" @ONLY)
        target_sources(${library} PRIVATE ${list_file})
    elseif(APPLE)
        list(TRANSFORM names PREPEND "LINKER:-exported_symbol,_")
        target_link_options(${library} PRIVATE ${names})
    else()
        file(CONFIGURE OUTPUT ${list_file} CONTENT "{global: @names@; local: *;};\n" @ONLY)
        target_link_options(${library} PRIVATE "SHELL:-Xlinker \"--version-script=${list_file}\"")
        set_property(TARGET ${library} APPEND PROPERTY LINK_DEPENDS ${list_file})
    endif()
endfunction()

# A C mod finds the rkt_ functions in the program that loads it. So the program must keep every
# function that the public headers declare, even one that it never calls itself, and show those and
# no others, or a mod's own `explode` could be taken for one of ours.
function(export_to_mods program)
    set(folder ${PROJECT_SOURCE_DIR}/include/rocketmancer)
    file(GLOB headers RELATIVE ${folder} CONFIGURE_DEPENDS ${folder}/*.h)
    public_functions(names ${headers})
    set(list_file ${CMAKE_CURRENT_BINARY_DIR}/${program}.exports)
    if(WIN32)
        # A DLL must name the file that has each function. It learns that from an import library.
        list(JOIN names "\n" lines)
        file(CONFIGURE OUTPUT ${list_file}.def CONTENT "EXPORTS\n@lines@\n" @ONLY)
        target_sources(${program} PRIVATE ${list_file}.def)
        set_target_properties(${program} PROPERTIES
            ENABLE_EXPORTS ON IMPORT_PREFIX "" IMPORT_SUFFIX .exe.a)
    elseif(APPLE)
        list(TRANSFORM names PREPEND "LINKER:-u,_" OUTPUT_VARIABLE keep_each)
        list(TRANSFORM names PREPEND "LINKER:-exported_symbol,_" OUTPUT_VARIABLE show_each)
        target_link_options(${program} PRIVATE ${keep_each} ${show_each} LINKER:-export_dynamic)
    else()
        file(CONFIGURE OUTPUT ${list_file} CONTENT "{@names@;};\n" @ONLY)
        list(TRANSFORM names PREPEND "LINKER:--undefined=" OUTPUT_VARIABLE keep_each)
        target_link_options(${program} PRIVATE ${keep_each} -Xlinker --dynamic-list=${list_file})
        set_property(TARGET ${program} APPEND PROPERTY LINK_DEPENDS ${list_file})
    endif()
endfunction()
