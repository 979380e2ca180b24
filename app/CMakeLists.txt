find_package(GIF REQUIRED)
pkg_check_modules(Archives REQUIRED IMPORTED_TARGET GLOBAL libzip matio zlib)
pkg_check_modules(Formats REQUIRED IMPORTED_TARGET GLOBAL libpng tomlplusplus)
pkg_check_modules(Tiff REQUIRED IMPORTED_TARGET GLOBAL libtiff-4>=4.5)

add_library(warpscope_app STATIC
  cli/arguments.cpp
  cli/batch.cpp
  cli/scene_run.cpp
  cli/bench_command.cpp
  cli/calibrate_command.cpp
  cli/commands.cpp
  cli/info_command.cpp
  cli/panel_json.cpp
  cli/scene_command.cpp
  cli/window_bench_command.cpp
  cli/window_start.cpp
  cli/window_commands.cpp
  cli/record_command.cpp
  cli/translation.cpp
  film/frame_sink.cpp
  film/manifest.cpp
  film/recorder.cpp
  film/timeline.cpp
  film/video_sink.cpp
  film/zoom_camera.cpp
  tours/captions.cpp
  tours/command_line.cpp
  tours/quotes.cpp
  tours/show.cpp
  tours/tour.cpp
  tours/tour_file.cpp
  tours/tour_player.cpp
  tours/tour_text.cpp
  files/toml_text.cpp
  files/bookmark_file.cpp
  files/curve_file.cpp
  files/gif_file.cpp
  files/image.cpp
  files/image_file.cpp
  files/input_file.cpp
  files/json_file.cpp
  files/preferences.cpp
  files/layout_guess.cpp
  files/locations/f3_file.cpp
  files/locations/kfr_file.cpp
  files/locations/location.cpp
  files/locations/location_file.cpp
  files/locations/par_file.cpp
  files/locations/xpf_file.cpp
  files/map_file.cpp
  files/mat_file.cpp
  files/mat_sizes.cpp
  files/npy_file.cpp
  files/number_table.cpp
  files/number_text.cpp
  files/octproz_file.cpp
  files/output_file.cpp
  files/plain_numbers.cpp
  files/png_file.cpp
  files/raw_spectra.cpp
  files/records.cpp
  files/spectra.cpp
  files/spectra_file.cpp
  files/table_file.cpp
  files/text_encoding.cpp
  files/text_spectra.cpp
  files/tiff_file.cpp
  files/thorlabs_file.cpp
  files/tour_kind.cpp
  lab/bench_worker.cpp
  lab/canvas_page.h
  lab/contest.cpp
  lab/diagram_page.cpp
  lab/difference_page.cpp
  lab/lab.cpp
  lab/ladder_page.cpp
  lab/race_page.cpp
  lab/recording_box.cpp
  report/benchmark.cpp
  report/diagrams.cpp
  report/machine.cpp
  report/recording.cpp
  report/report.cpp
  report/report_file.cpp
  report/report_json.cpp
  report/report_text.cpp
  report/timing_json.cpp
  scenes/fingerprint/calibration_choice.cpp
  scenes/fingerprint/calibration_view.cpp
  scenes/fingerprint/fingerprint_job.cpp
  scenes/fingerprint/fingerprint_parameters.cpp
  scenes/fingerprint/fingerprint_scene.cpp
  scenes/fingerprint/prints_view.cpp
  scenes/fingerprint/processing.cpp
  scenes/fingerprint/scan.cpp
  scenes/fingerprint/spectra_import.cpp
  scenes/fingerprint/spectra_view.cpp
  scenes/fingerprint/stored_table.cpp
  scenes/fingerprint/survey.cpp
  scenes/display.cpp
  scenes/image_input.cpp
  scenes/job.cpp
  scenes/lettering.cpp
  scenes/mandelbrot/decoder_sample.cpp
  scenes/mandelbrot/decoder_scene.cpp
  scenes/mandelbrot/expedition.cpp
  scenes/mandelbrot/explorer_job.cpp
  scenes/mandelbrot/explorer_navigator.cpp
  scenes/mandelbrot/explorer_parameters.cpp
  scenes/mandelbrot/explorer_scene.cpp
  scenes/mandelbrot/location_settings.cpp
  scenes/mandelbrot/precision_meter.cpp
  scenes/maxpool/contact_sheet.cpp
  scenes/maxpool/pool_views.cpp
  scenes/maxpool/maxpool_job.cpp
  scenes/maxpool/maxpool_scene.cpp
  scenes/network/dataset.cpp
  scenes/network/decision_surface.cpp
  scenes/network/lesson.cpp
  scenes/network/many_networks.cpp
  scenes/network/network_scene.cpp
  scenes/network/one_network.cpp
  scenes/network/sample_table.cpp
  scenes/palettes.cpp
  scenes/registry.cpp
  scenes/sample_data.cpp
  scenes/scene.cpp
  scenes/unscramble/marker_text.cpp
  scenes/unscramble/nudges.cpp
  scenes/unscramble/row_puzzle.cpp
  scenes/unscramble/scrambling.cpp
  scenes/unscramble/unscramble_job.cpp
  scenes/unscramble/unscramble_scene.cpp
  stage/command_menu.cpp
  stage/inspector.cpp
  stage/stage.cpp
  window/display_choice.cpp
  window/edit_menu.cpp
  window/file_menu.cpp
  window/view_menu.cpp
  window/frame_rate.cpp
  window/go_menu.cpp
  window/help_menu.cpp
  present/autosave.cpp
  present/film_dialog.cpp
  present/notes_window.cpp
  present/presenter.cpp
  present/saved_views.cpp
  present/tour_editor.cpp
  present/tour_menu.cpp
  window/import_dialog.cpp
  window/main_window.cpp
  window/sidebar.cpp
  window/status_line.cpp
  work/engine.cpp
  work/export.cpp
  work/failure.cpp
  work/file_watch.cpp
  work/lens.cpp
  work/history.cpp
  work/job_description.cpp
  work/live_timing.cpp
  work/loading.cpp
  work/pilot.cpp
  work/renderer.cpp
  work/scene_state.cpp
  work/session.cpp
  work/worker.cpp)
target_link_libraries(warpscope_app PUBLIC warpscope_widgets PRIVATE GIF::GIF PkgConfig::Archives PkgConfig::Formats PkgConfig::Tiff)
set_target_properties(warpscope_app PROPERTIES AUTOMOC ON)
target_precompile_headers(warpscope_app PRIVATE
  <QJsonObject> <QTimer> <QWidget> <cmath> <condition_variable> <deque> <span> <thread>)

file(GLOB gallery CONFIGURE_DEPENDS ../resources/gallery/*.kfr)
qt_add_resources(warpscope_app gallery PREFIX / BASE ../resources FILES ${gallery})

file(GLOB tours CONFIGURE_DEPENDS ../resources/tours/*.toml)
qt_add_resources(warpscope_app tours PREFIX / BASE ../resources FILES ${tours})

qt_add_resources(warpscope_app reports PREFIX / BASE ../resources FILES ../resources/reports/h200.json)
# The lab shows each variant's real source.
file(GLOB sources CONFIGURE_DEPENDS ../compute/*/*_plain.cpp ../compute/*/*_tuned.cpp ../compute/*/*_cuda.cu)
qt_add_resources(warpscope_app sources PREFIX / BASE .. FILES ${sources}
  ../compute/maxpool/geometry.h ../compute/unscramble/rows.h ../compute/unscramble/unscramble_cpu.cpp
  ../compute/unscramble/near_marker.cpp ../compute/unscramble/rotation.cpp ../compute/fingerprint/lane.cpp
  ../compute/fingerprint/layers.cpp)

# Measured figures are recorded with the commit, so a new commit configures again.
set(commit unknown)
if(EXISTS ${PROJECT_SOURCE_DIR}/.git/logs/HEAD)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/.git/logs/HEAD)
  execute_process(COMMAND git describe --always --dirty WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    OUTPUT_VARIABLE described OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(described)
    set(commit ${described})
  endif()
endif()
string(REPLACE "-real" "" architectures "${CMAKE_CUDA_ARCHITECTURES}")
string(REPLACE ";" " " architectures "${architectures}")
set_property(SOURCE report/machine.cpp PROPERTY COMPILE_DEFINITIONS
  "WARPSCOPE_VERSION=\"${PROJECT_VERSION}\""
  "WARPSCOPE_COMMIT=\"${commit}\""
  "WARPSCOPE_BUILD_TYPE=\"$<CONFIG>\""
  "WARPSCOPE_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\""
  "WARPSCOPE_CUDA_VERSION=\"${CUDAToolkit_VERSION}\""
  "WARPSCOPE_CUDA_ARCHITECTURES=\"${architectures}\"")

add_executable(warpscope main.cpp)
target_link_libraries(warpscope PRIVATE warpscope_app)
