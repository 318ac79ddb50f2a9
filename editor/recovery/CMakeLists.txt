find_package(Threads REQUIRED)
gantry_library(editor_recovery PUBLIC gantry_editor_model Threads::Threads)
