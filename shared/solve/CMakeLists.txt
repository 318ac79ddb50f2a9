find_package(Threads REQUIRED)
gantry_library(solve PUBLIC gantry_replay PRIVATE Threads::Threads)
