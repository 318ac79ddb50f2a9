gantry_library(format
    SOURCES carried.cpp document_problems.cpp document_reader.cpp document_writer.cpp
            json_reader.cpp json_writer.cpp project_file.cpp shape.cpp source_text.cpp
            terrain_blocks.cpp
    PUBLIC gantry_document
    PRIVATE nlohmann_json::nlohmann_json)
