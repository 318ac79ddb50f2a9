gantry_test(replay LIBRARIES gantry_replay)
