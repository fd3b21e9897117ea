# A port must find the libraries that were built for it, and never this machine's own.
set(CMAKE_FIND_ROOT_PATH ${PORT_LIBRARIES})
set(CMAKE_PREFIX_PATH ${PORT_LIBRARIES})
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(ENV{PKG_CONFIG_LIBDIR} ${PORT_LIBRARIES}/lib/pkgconfig)
set(ENV{PKG_CONFIG_PATH} "")
set(CMAKE_FIND_PACKAGE_PREFER_CONFIG ON) # CMake's own search for libxml2 would miss its macro
