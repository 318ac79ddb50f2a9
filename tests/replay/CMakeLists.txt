gantry_test(replay SOURCES replay_test.cpp LIBRARIES gantry_replay)
