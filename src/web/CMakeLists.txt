gemline_sources(sources)
add_executable(gemline ${sources})
gemline_target(gemline)
# scripts/check-includes cannot compile these, so here each is a unit by itself.
set_target_properties(gemline PROPERTIES UNITY_BUILD OFF)
target_compile_options(gemline PRIVATE -Oz)
target_link_libraries(gemline PRIVATE gemline_paint embind)
# The page's content security policy allows no eval, and files come and go through the page.
target_link_options(gemline PRIVATE -Oz --no-entry -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
    -sINCOMING_MODULE_JS_API=instantiateWasm)
