warpscope_module(model FOLDERS app/model)
target_link_libraries(warpscope_model PUBLIC warpscope_compute Qt6::Gui)
target_compile_definitions(warpscope_model PUBLIC QT_NO_KEYWORDS)
# The other modules without widgets reuse it.
target_precompile_headers(warpscope_model PRIVATE ${WARPSCOPE_COMMON_HEADERS})
