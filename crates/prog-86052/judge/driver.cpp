// Calls `solution` as the judge does. Usage: driver INPUT ANSWER
// It is compiled after the solution, in which any `main` has been renamed by a macro.
#undef main
#include <vector>

// Many solutions define `int` as `long long`, which then holds for their caller too.
using JudgesAnswer = std::vector<int>;
#undef int

#define HARNESS_WITHOUT_MAIN
#include "../cpp/harness.cpp"

int main(int, char** arguments) {
    std::vector<std::string> grid = harness::read_grid(std::fopen(arguments[1], "r"));
    const JudgesAnswer answer = solution(grid);
    harness::print_list(std::fopen(arguments[2], "w"), answer);
}
