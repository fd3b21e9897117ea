# Each transport is built where its library is found. With none, the game has no network play.

# udp.c needs POSIX sockets beside ENet, and a browser has no UDP.
if(UNIX AND NOT EMSCRIPTEN)
    pkg_check_modules(ENet IMPORTED_TARGET GLOBAL libenet)
    if(NOT ENet_FOUND)
        message(WARNING "ENet wasn't found, so the game won't host or join matches.")
    endif()
endif()
if(TARGET PkgConfig::ENet)
    target_link_libraries(rkt_net PUBLIC PkgConfig::ENet)
else()
    set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/transports/udp.c
        PROPERTIES HEADER_FILE_ONLY ON)
    target_compile_definitions(rkt_net PRIVATE WITHOUT_UDP)
endif()

if(NOT EMSCRIPTEN)
    target_compile_definitions(rkt_net PRIVATE WITHOUT_WEBSOCKET)
endif()

pkg_check_modules(qrencode IMPORTED_TARGET GLOBAL libqrencode)
if(TARGET PkgConfig::qrencode)
    target_link_libraries(rkt_net PRIVATE PkgConfig::qrencode)
else()
    target_compile_definitions(rkt_net PRIVATE WITHOUT_QR_CODES)
endif()
