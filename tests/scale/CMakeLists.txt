add_test_folder(bench_scenes)

# The linker sends our own calls to these three, and no library's, through counters in the test.
target_link_options(scale_allocation PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
