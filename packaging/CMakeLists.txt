# What shipping reads from the data folder, and the rules that install Gantry.

gantry_copy_data(gantry_shipping shipping host-libraries.txt licences/README.txt)

# The font, and code that is compiled into the player: shipping has no library to find them by.
foreach(package fonts-inter libcli11-dev libexpected-dev libglm-dev nlohmann-json3-dev)
    set(notice "/usr/share/doc/${package}/copyright")
    if(EXISTS "${notice}")
        configure_file("${notice}" "${GANTRY_DATA_DIR}/shipping/licences/${package}.txt" COPYONLY)
    else()
        message(WARNING "Shipped games will lack the licence notice of ${package}.")
    endif()
endforeach()

include(Install.cmake)
include(Packages.cmake)
