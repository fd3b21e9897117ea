add_library(cross_cmocka STATIC cmocka.c)
target_include_directories(cross_cmocka PUBLIC .)
