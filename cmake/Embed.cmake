# Run with -P. Writes OUTPUT, a C++ file that defines FUNCTION for the files in INPUTS, which are
# named from the folder ROOT. The assembler takes in a file at once, where the compiler would need
# minutes for the music; only MSVC and Emscripten, which have no such directive, are given arrays.
set(data "")
set(branches "")
foreach(name IN LISTS INPUTS)
    string(MAKE_C_IDENTIFIER gemline_${name} symbol)
    file(SIZE ${ROOT}/${name} size)
    if(SECTION)
        string(APPEND data
            "asm(\"${SECTION}\\n.balign 16\\n${symbol}:\\n.incbin \\\"${ROOT}/${name}\\\"\\n.text\");\n"
            "extern const unsigned char ${symbol}[] asm(\"${symbol}\") ${VISIBILITY};\n")
    else()
        file(READ ${ROOT}/${name} hex HEX)
        string(REGEX REPLACE "(................................................................)" "\\1\n" hex "${hex}")
        string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
        string(APPEND data "static const unsigned char ${symbol}[] = {\n${bytes}};\n")
    endif()
    string(APPEND branches "    if (name == \"${name}\") return {${symbol}, ${size}};\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"${HEADER}\"
${data}
gemline::Bytes ${FUNCTION}(std::string_view name) {
${branches}    return {};
}
")
