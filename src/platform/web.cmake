# How the game is linked for a web page. The result is an ES module and its WebAssembly, which
# site/pack-game.js packs with the assets.

# Painting is loops over pixels, which vector instructions nearly halve. Every browser that can unzip
# the packs has them.
foreach(painter rkt_view rkt_ui)
    target_compile_options(${painter} PRIVATE -O3 -msimd128)
endforeach()

# SDL's audio calls these from JavaScript, where the linker can't see it. They are in a file because
# CMake mangles a dollar in a link option.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/audio-helpers.json
    CONTENT [=[["$autoResumeAudioContext", "$dynCall"]]=])

set(page_link_options
    -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web
    # The page writes the files first, and then calls main.
    -sINVOKE_RUN=0 -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain
    # Lua's nested calls need a deep stack.
    -sTOTAL_STACK=5MB -sINITIAL_MEMORY=128MB -sALLOW_MEMORY_GROWTH
    # The pages' Content-Security-Policy forbids eval.
    -sDYNAMIC_EXECUTION=0
    -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${PROJECT_BINARY_DIR}/audio-helpers.json)
target_link_options(rocketmancer PRIVATE ${page_link_options})

include(${PROJECT_SOURCE_DIR}/tests/bench/web.cmake)
