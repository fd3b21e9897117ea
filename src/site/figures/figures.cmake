# The tutorial's figures: src/core with no game round it, and the scripts that draw its answers.
add_executable(figures ${CMAKE_CURRENT_LIST_DIR}/web_figures.c)
target_link_libraries(figures PRIVATE rkt_core)
target_link_options(figures PRIVATE --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc)
set_target_properties(figures PROPERTIES OUTPUT_NAME core SUFFIX .wasm)

install(FILES $<TARGET_FILE:figures> DESTINATION figures COMPONENT site)
install(DIRECTORY ${CMAKE_CURRENT_LIST_DIR} DESTINATION . COMPONENT site
    FILES_MATCHING PATTERN *.js PATTERN *.css PATTERN *.html)
foreach(sprite barrel barrel-burst barrel-damaged dummy rocket scorch)
    install(FILES ${PROJECT_SOURCE_DIR}/assets/sprites/${sprite}.png DESTINATION figures/sprites
        COMPONENT site)
endforeach()
