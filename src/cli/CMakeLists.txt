add_library(gemline_terminal STATIC
    Advise.cpp Arena.cpp Bench.cpp Console.cpp GridTerminal.cpp Pictures.cpp Play.cpp Program.cpp
    RowTerminal.cpp Show.cpp TerminalGame.cpp)
gemline_target(gemline_terminal)
target_link_libraries(gemline_terminal PUBLIC gemline_flags)

add_executable(gemline-cli main.cpp)
gemline_target(gemline-cli)
target_link_libraries(gemline-cli PRIVATE gemline_terminal)
