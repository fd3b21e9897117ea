add_test_folder(rkt_core)
