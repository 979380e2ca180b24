add_library(warpscope_widgets STATIC
  banner.cpp
  bar_list.cpp
  canvas.cpp
  canvas_input.cpp
  caption_band.cpp
  frame_painter.cpp
  chart.cpp
  command_list.cpp
  decimal_text.cpp
  diagram.cpp
  diagram_view.cpp
  format.cpp
  gradient.cpp
  histogram_view.cpp
  palette_editor.cpp
  pane_layout.cpp
  pane_overlay.cpp
  pane_renderer.cpp
  pane_texture.cpp
  parameter.cpp
  parameter_form.cpp
  parameter_pickers.cpp
  plot.cpp
  save_dialog.cpp
  source_view.cpp
  speed_up_card.cpp
  theme.cpp
  timing_panel.cpp
  timing_progress.cpp
  timing_text.cpp)
target_link_libraries(warpscope_widgets
  PUBLIC warpscope_compute Qt6::Widgets Qt6::OpenGLWidgets
  PRIVATE Qt6::Charts Qt6::Svg)
target_compile_definitions(warpscope_widgets PUBLIC QT_NO_KEYWORDS)
set_target_properties(warpscope_widgets PROPERTIES AUTOMOC ON)
target_precompile_headers(warpscope_widgets PRIVATE
  <QApplication> <QJsonObject> <QOpenGLWidget> <QPainter> <QTimer> <cmath> <condition_variable> <deque> <span> <thread>)

qt_add_resources(warpscope_widgets shaders PREFIX / BASE .. FILES ../shaders/pane.vert ../shaders/pane.frag)
qt_add_resources(warpscope_widgets theme PREFIX / BASE ../resources FILES
  ../resources/theme.qss
  ../resources/icons/check.svg
  ../resources/icons/chevron.svg
  ../resources/icons/close.svg
  ../resources/icons/float.svg
  ../resources/icons/warpscope.svg)

if(CMAKE_CUDA_COMPILER)
  target_sources(warpscope_widgets PRIVATE interop_cuda.cpp)
  target_link_libraries(warpscope_widgets PRIVATE CUDA::cudart_static)
else()
  target_sources(warpscope_widgets PRIVATE interop_absent.cpp)
endif()
