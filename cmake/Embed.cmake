# Run with -P. Writes OUTPUT, a C++ file that defines assetNamed() for the files in INPUTS,
# which are named from the folder ROOT.
set(arrays "")
set(branches "")
foreach(name IN LISTS INPUTS)
    string(MAKE_C_IDENTIFIER ${name} identifier)
    file(READ ${ROOT}/${name} hex HEX)
    string(REGEX REPLACE "(................................................................)" "\\1\n" hex "${hex}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
    string(APPEND arrays "static const unsigned char ${identifier}[] = {\n${bytes}};\n")
    string(APPEND branches "    if (name == \"${name}\") return ${identifier};\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"desktop/Assets.hpp\"
${arrays}
gemline::desktop::Bytes gemline::desktop::assetNamed(std::string_view name) {
${branches}    return {};
}
")
