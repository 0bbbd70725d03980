add_library(gemline_ui STATIC
    App.cpp GameScreen.cpp HeldKey.cpp Notices.cpp Screen.cpp
    controls/ControlPainter.cpp controls/Focus.cpp controls/Form.cpp
    draw/GemCanvas.cpp draw/Motifs.cpp draw/Typeset.cpp
    motion/Effects.cpp
    sound/Sound.cpp
    grid/BoardPainter.cpp grid/Fireworks.cpp grid/GemPicker.cpp grid/GridLayout.cpp
    grid/GridPanel.cpp grid/GridScreen.cpp grid/GridSetupScreen.cpp grid/GridWords.cpp
    grid/Phase.cpp grid/PuzzleScreen.cpp grid/Timeline.cpp
    row/ChanceGraph.cpp row/ReviewScreen.cpp row/RowAim.cpp row/RowScreen.cpp
    row/RowSetupScreen.cpp row/RowTable.cpp row/RowView.cpp row/Tray.cpp
    menus/FileScreen.cpp menus/FolderListing.cpp menus/HelpPages.cpp menus/HelpScreen.cpp
    menus/Illustrations.cpp menus/PauseScreen.cpp menus/RecordsScreen.cpp menus/SettingsScreen.cpp
    menus/TitleScreen.cpp)
gemline_target(gemline_ui)
target_link_libraries(gemline_ui PUBLIC gemline::core)
