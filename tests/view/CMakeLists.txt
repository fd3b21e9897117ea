# The flags of SDL2_mixer may bring an _XOPEN_SOURCE of their own, which would clash with ours.
add_compile_options(-U_XOPEN_SOURCE -D_GNU_SOURCE)

add_test_folder(rkt_app)
