gantry_test(sim
    SOURCES body_index_test.cpp camera_test.cpp combat_test.cpp crates_test.cpp items_test.cpp
            level_test.cpp logic_test.cpp machines_test.cpp movement_test.cpp point_tree_test.cpp
            properties_test.cpp rest_test.cpp shooter_test.cpp space_test.cpp work_test.cpp
            world_test.cpp
    LIBRARIES gantry_test_heap_meter gantry_test_levels gantry_script)
