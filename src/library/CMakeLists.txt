# librocketmancer: src/core by itself, for other programs. See docs/library.md.
include(CMakePackageConfigHelpers)
include(exports.cmake)

set(headers geometry.h world.h contacts.h deaths.h)
file(GLOB_RECURSE core CONFIGURE_DEPENDS ../core/*.c)

# Shared, because a static library can't keep its inner names to itself.
add_library(rocketmancer-library SHARED ${core} ../base/array.c ../base/problem.c)
add_library(rocketmancer::rocketmancer ALIAS rocketmancer-library)
set_target_properties(rocketmancer-library PROPERTIES
    OUTPUT_NAME rocketmancer EXPORT_NAME rocketmancer
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(rocketmancer-library
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ../base ../core ../core/broad_phase)
# geometry.h calls sqrtf and the like from the user's own code.
if(UNIX)
    target_link_libraries(rocketmancer-library PUBLIC m)
endif()
# Otherwise gcc won't inline a public function, in case the program brings one of the same name.
target_compile_options(rocketmancer-library PRIVATE
    ${core_options} $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)
export_from_library(rocketmancer-library ${headers})

install(TARGETS rocketmancer-library EXPORT rocketmancer)
list(TRANSFORM headers PREPEND ${PROJECT_SOURCE_DIR}/include/rocketmancer/)
install(FILES ${headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/rocketmancer)

# For find_package.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/rocketmancer)
install(EXPORT rocketmancer NAMESPACE rocketmancer:: FILE rocketmancer-targets.cmake
    DESTINATION ${package_folder})
write_basic_package_version_file(rocketmancer-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES rocketmancer-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/rocketmancer-config-version.cmake
    DESTINATION ${package_folder})

# For pkg-config. Its paths start from the file itself, so that the tree can be moved.
file(RELATIVE_PATH headers_from_library
    ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(rocketmancer.pc.in rocketmancer.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rocketmancer.pc
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
