gantry_library(format
    PUBLIC gantry_document
    PRIVATE nlohmann_json::nlohmann_json)
