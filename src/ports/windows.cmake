# CMake's toolchain file for Windows. PORT_LIBRARIES is where `libraries/build` put them.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-win32)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static) # so that a program needs no DLL of the compiler's
# What SDL needs of Windows. These come last, wherever CMake puts SDL among the other libraries.
set(CMAKE_C_STANDARD_LIBRARIES
    "-lwinmm -limm32 -lversion -lsetupapi -lole32 -loleaut32 -lgdi32 -luuid" CACHE STRING "")
include(${CMAKE_CURRENT_LIST_DIR}/search.cmake)
