// Calls `solution` as the judge does. Usage: driver INPUT ANSWER
// It is compiled after the solution, in which any `main` has been renamed by a macro.
#undef main
// Many solutions define this as `long long`.
#undef int

#define HARNESS_WITHOUT_MAIN
#include "../cpp/harness.cpp"

int main(int, char** arguments) {
    std::vector<std::string> grid = harness::read_grid(std::fopen(arguments[1], "r"));
    harness::print_list(std::fopen(arguments[2], "w"), solution(grid));
}
