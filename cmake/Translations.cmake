find_package(Gettext REQUIRED)

set(linguas ${PROJECT_SOURCE_DIR}/po/LINGUAS)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${linguas})
file(STRINGS ${linguas} gemline_languages REGEX "^[a-zA-Z_]+$")

# A .po file states its plural rule as a C expression, so the compiler can be its parser. Nothing but
# arithmetic on n gets through.
function(gemline_plural_rule variable po)
    file(READ ${po} header LIMIT 4000)
    string(REGEX REPLACE "\"[\r\n]+\"" "" header "${header}")
    if(NOT header MATCHES "Plural-Forms: nplurals=[0-9]+; *plural=([n0-9 ()!=<>&|?:%]+);")
        message(FATAL_ERROR "${po} needs a Plural-Forms line in its header.")
    endif()
    set(${variable} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

function(gemline_own_name variable po)
    file(READ ${po} messages)
    if(NOT messages MATCHES "language, in itself\"[\r\n]+msgid \"English\"[\r\n]+msgstr \"([^\"]+)\"")
        message(FATAL_ERROR "${po} needs its language's own name, as the translation of \"English\".")
    endif()
    set(${variable} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

# Compiles each language of po/LINGUAS into a target, and lists them in Languages.inc. A browser
# fetches only the one that it needs, so there they are left beside the target.
function(gemline_embed_catalogues target)
    set(folder ${CMAKE_CURRENT_BINARY_DIR})
    set(rows "")
    set(names "")
    foreach(code IN LISTS gemline_languages)
        set(po ${PROJECT_SOURCE_DIR}/po/${code}.po)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${po})
        gemline_plural_rule(rule ${po})
        gemline_own_name(own_name ${po})
        string(APPEND rows "GEMLINE_LANGUAGE(\"${code}\", \"${own_name}\", ${rule})\n")
        list(APPEND names ${code}.mo)
        add_custom_command(OUTPUT ${folder}/${code}.mo
            COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} --check-format --no-hash --endianness=little
                    -o ${folder}/${code}.mo ${po}
            DEPENDS ${po}
            VERBATIM)
    endforeach()
    file(GENERATE OUTPUT ${folder}/Languages.inc CONTENT "${rows}")
    target_include_directories(${target} SYSTEM PRIVATE ${folder})
    if(GEMLINE_BUILD_WEB)
        list(TRANSFORM names PREPEND ${folder}/)
        target_sources(${target} PRIVATE ${names})
    else()
        gemline_embed_files(${target} words/Catalogue.hpp gemline::catalogueBytes ${folder} ${names})
    endif()
endfunction()

# Writes the desktop entry of packaging/, in every language, to the top of the build folder.
function(gemline_translate_desktop_entry target name)
    file(GLOB catalogues ${PROJECT_SOURCE_DIR}/po/*)
    set(template ${PROJECT_SOURCE_DIR}/packaging/${name})
    add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/${name}
        COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} --desktop -d ${PROJECT_SOURCE_DIR}/po
                --template ${template} -o ${PROJECT_BINARY_DIR}/${name}
        DEPENDS ${template} ${catalogues}
        VERBATIM)
    target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/${name})
endfunction()
