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

# A browser has WebSockets of its own.
if(NOT EMSCRIPTEN)
    pkg_check_modules(websockets IMPORTED_TARGET GLOBAL libwebsockets>=4.1)
    file(GLOB websocket_sources ${CMAKE_CURRENT_LIST_DIR}/transports/desktop_websocket*.c)
    if(websockets_FOUND)
        target_link_libraries(rkt_net PRIVATE PkgConfig::websockets)
        set_property(SOURCE ${websocket_sources} PROPERTY COMPILE_DEFINITIONS _DEFAULT_SOURCE)
    else()
        message(WARNING "libwebsockets wasn't found, so nobody will be able to join by a link.")
        set_source_files_properties(${websocket_sources} PROPERTIES HEADER_FILE_ONLY ON)
        target_compile_definitions(rkt_net PRIVATE WITHOUT_WEBSOCKET)
    endif()

    # For calling a wss:// address.
    pkg_check_modules(OpenSSL QUIET IMPORTED_TARGET GLOBAL openssl)
    if(websockets_FOUND AND OpenSSL_FOUND)
        target_link_libraries(rkt_net PRIVATE PkgConfig::OpenSSL)
    else()
        target_compile_definitions(rkt_net PRIVATE WITHOUT_OPENSSL)
    endif()
endif()
if(WIN32)
    target_link_libraries(rkt_platform PRIVATE iphlpapi)
    target_link_libraries(rkt_net PRIVATE ws2_32)
endif()

pkg_check_modules(qrencode IMPORTED_TARGET GLOBAL libqrencode)
if(TARGET PkgConfig::qrencode)
    target_link_libraries(rkt_net PRIVATE PkgConfig::qrencode)
else()
    target_compile_definitions(rkt_net PRIVATE WITHOUT_QR_CODES)
endif()
