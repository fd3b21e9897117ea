# Included ahead of Rocketmancer's own CMake code, this makes any search for a package an error.
foreach(command find_package find_library find_path pkg_check_modules)
    macro(${command} name)
        message(FATAL_ERROR "The library alone should need nothing, but looked for ${name}")
    endmacro()
endforeach()
