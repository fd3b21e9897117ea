add_test_folder(rkt_arena rkt_bots rkt_content)
