warpscope_module(painting FOLDERS widgets/painting USES model)
target_precompile_headers(warpscope_painting REUSE_FROM warpscope_model)

warpscope_module(widgets FOLDERS widgets/common widgets/canvas widgets/forms widgets/plots widgets/timing widgets/editor
  USES painting)
target_link_libraries(warpscope_widgets PUBLIC Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg)
find_library(WARPSCOPE_QSCINTILLA qscintilla2_qt6 REQUIRED)
target_link_libraries(warpscope_widgets PRIVATE ${WARPSCOPE_QSCINTILLA})
set_target_properties(warpscope_widgets PROPERTIES AUTOMOC ON)
target_compile_options(warpscope_widgets PRIVATE ${WARPSCOPE_LIGHT_OPTIMISATION})
target_precompile_headers(warpscope_widgets PRIVATE ${WARPSCOPE_COMMON_HEADERS}
  <QApplication> <QBoxLayout> <QDialog> <QLabel> <QMenu> <QOpenGLWidget> <QPushButton>)

qt_add_resources(warpscope_widgets shaders PREFIX / BASE .. FILES ../shaders/pane.vert ../shaders/pane.frag)
qt_add_resources(warpscope_widgets theme PREFIX / BASE ../resources FILES
  ../resources/theme.qss
  ../resources/icons/check.svg
  ../resources/icons/chevron.svg
  ../resources/icons/close.svg
  ../resources/icons/float.svg
  ../resources/icons/warpscope.svg)

if(CMAKE_CUDA_COMPILER)
  target_link_libraries(warpscope_widgets PRIVATE CUDA::cudart_static)
endif()
